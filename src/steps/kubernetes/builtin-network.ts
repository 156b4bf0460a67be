import type { KubernetesSettings } from '../../inventory/model.js'
import { sh, type Script } from '../../remote/sh.js'
import { JOINED_FILE } from '../host/paths.js'
import { serviceAddresses } from './service-addresses.js'

export const NETWORK_UNIT = 'k8s-bootstrap-network.service'
export const TUNNEL_PORT = 8472
export const TUNNEL_DEVICE = 'k8s-vxlan'
export const BRIDGE_DEVICE = 'cni0'
export const CNI_CONFIG = '/etc/cni/net.d/10-k8s-bootstrap.conflist'

/** Lets each node follow the Node list with its kubelet's credentials. */
export const NODE_READER_ROLE = [
  {
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRole',
    metadata: { name: 'k8s-bootstrap:node-reader' },
    rules: [{ apiGroups: [''], resources: ['nodes'], verbs: ['list', 'watch'] }],
  },
  {
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRoleBinding',
    metadata: { name: 'k8s-bootstrap:node-reader' },
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'k8s-bootstrap:node-reader' },
    subjects: [{ apiGroup: 'rbac.authorization.k8s.io', kind: 'Group', name: 'system:nodes' }],
  },
]

const CNI_TEMPLATE = JSON.stringify({
  cniVersion: '1.0.0',
  name: 'k8s-bootstrap',
  plugins: [
    {
      type: 'bridge',
      bridge: BRIDGE_DEVICE,
      isDefaultGateway: true,
      forceAddress: true,
      hairpinMode: true,
      mtu: '%s',
      // In /run, because leases from before a reboot would never be given back.
      ipam: { type: 'host-local', dataDir: '/run/cni/networks', ranges: [[{ subnet: '%s' }]] },
    },
    { type: 'portmap', capabilities: { portMappings: true } },
  ],
}).replace('"mtu":"%s"', '"mtu":%s')

const NODE_EVENT =
  '{.type} {.object.metadata.name} {.object.spec.podCIDR} ' +
  '{.object.status.addresses[?(@.type=="InternalIP")].address}{"\\n"}'

/**
 * The service that runs on every node. Pods hang on a bridge, and each other node's pod range is routed through one
 * VXLAN device. A node's tunnel MAC follows from its address, so the Node list is all that nodes need to share.
 */
export function networkAgent(
  node: { name: string; address: string },
  { podCidr, serviceCidr }: KubernetesSettings,
): Script {
  return sh`
self=${node.name} own_address=${node.address} pods=${podCidr} tunnel=${TUNNEL_DEVICE} config=${CNI_CONFIG}
set -eu
# shellcheck disable=SC2046,SC2183
mac_of() { printf '02:6b:%02x:%02x:%02x:%02x' $(echo "$1" | tr . ' '); }
rule() { table=$1; shift; iptables -w -t "$table" -C "$@" 2>/dev/null || iptables -w -t "$table" -A "$@"; }

# After a boot, too, pods must wait for the rules below.
[ -e "/sys/class/net/$tunnel" ] || rm -f "$config"
# A join restarts this service, so it need not look often.
until [ -e ${JOINED_FILE} ]; do sleep 5; done

card=$(ip -o -4 address show to "$own_address/32" | awk '{ print $2; exit }')
mtu=$(($(cat "/sys/class/net/$card/mtu") - 50))
[ -e "/sys/class/net/$tunnel" ] || ip link add "$tunnel" address "$(mac_of "$own_address")" mtu $mtu \
  type vxlan id 8472 local "$own_address" dstport ${TUNNEL_PORT} nolearning
ip link set "$tunnel" up
rule nat POSTROUTING -s "$pods" ! -d "$pods" -m comment --comment k8s-bootstrap -j MASQUERADE --random-fully
# Let out before kube-proxy has its rules, a pod's dial of the API would hang for 30 s. Dropped, it is soon sent again.
rule filter FORWARD -d ${serviceAddresses(serviceCidr).api} -m comment --comment k8s-bootstrap -j DROP
# Docker and ufw make the kernel drop what it would forward.
rule filter FORWARD -s "$pods" -m comment --comment k8s-bootstrap -j ACCEPT
rule filter FORWARD -d "$pods" -m comment --comment k8s-bootstrap -j ACCEPT

serve_pods() {
  ip address replace "\${1%/*}/32" dev "$tunnel"
  ! grep -qsF "\"$1\"" "$config" || return 0
  mkdir -p "\${config%/*}"
  printf ${`${CNI_TEMPLATE}\\n`} "$mtu" "$1" >"$config.part"
  mv "$config.part" "$config"
}
reach() {
  mac=$(mac_of "$2")
  bridge fdb replace "$mac" dev "$tunnel" dst "$2" self permanent
  ip neighbour replace "\${1%/*}" lladdr "$mac" dev "$tunnel" nud permanent
  ip route replace "$1" via "\${1%/*}" dev "$tunnel" onlink
}

# Each watch starts afresh, and so puts back what someone has removed.
while :; do
  seen=
  kubectl --kubeconfig /etc/kubernetes/kubelet.conf --cache-dir /run/k8s-bootstrap.cache --request-timeout 10m \
    get nodes --watch --output-watch-events -o ${`jsonpath=${NODE_EVENT}`} |
    while read -r event name range address _; do
      # A new Node lacks one or the other at first.
      case $range/$address in *.*/*/*.*) ;; *) continue ;; esac
      # Most events are of a Node's status, and change no route.
      case $event:$seen in DELETED:*) seen= ;; *" $range@$address "*) continue ;; esac
      if [ "$name" = "$self" ]; then
        serve_pods "$range"
      elif [ "$event" = DELETED ]; then
        ip route del "$range" dev "$tunnel" || :
      else
        reach "$range" "$address" || continue
      fi
      [ "$event" = DELETED ] || seen="$seen $range@$address "
    done
  sleep 1
done`
}
