import { lines, shellFile } from '../../remote/sh.js'
import { MARK_FILE } from '../../host/paths.js'
import * as network from './builtin-network.js'

/** The chains of the kubelet and kube-proxy. Other software's chains may start with KUBE- too. */
const KUBE_CHAINS = [
  ...['SERVICES', 'EXTERNAL-SERVICES', 'NODEPORTS', 'POSTROUTING', 'MARK-MASQ', 'MARK-DROP', 'FORWARD', 'FIREWALL'],
  ...['PROXY-FIREWALL', 'PROXY-CANARY', 'KUBELET-CANARY', 'IPTABLES-HINT', 'NODE-PORT', 'LOAD-BALANCER'],
  ...['SOURCE-RANGES-FIREWALL', 'IPVS-FILTER', 'IPVS-OUT-FILTER', `(SVC|SVL|SEP|EXT|FW)-${'[A-Z2-7]'.repeat(16)}`],
]
const CHAIN_PATTERN = [`KUBE-(${KUBE_CHAINS.join('|')})`, ...network.OWN_CHAINS].join('|')

/** Needs `remove_tree`. */
export const resetNetwork = lines(
  shellFile('cluster/network/firewall-tools.sh', network),
  shellFile('cluster/network/reset-network.sh', { ...network, MARK_FILE, CHAIN_PATTERN }),
)
