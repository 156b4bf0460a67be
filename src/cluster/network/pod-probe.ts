import type { Lack } from '../../engine/wait-until.js'
import { defineCtr, QUICK_START } from '../../host/clients.js'
import * as paths from '../../host/paths.js'
import { dnsDomainOf } from '../../inventory/kubeadm-documents.js'
import type { KubernetesSettings } from '../../inventory/model.js'
import type { Host } from '../../remote/host.js'
import { lines, sh, shellFile, type Script } from '../../remote/sh.js'
import { CNI_CONFIG, PROBE_PORT, RULE_COMMENT } from './builtin-network.js'
import { serviceAddresses } from './service-addresses.js'

interface ProbeTargets {
  dns: string
  domain: string
  api?: string
}

/**
 * Asks the DNS Service, for a few seconds. Hosts need have no dig: getent does it, with a resolv.conf that exists in
 * its own mount namespace only. Most tries are short, as a query sent too early is never answered.
 */
export function askClusterDns(address: string, domain: string): Script {
  const ask = sh`
mount -n -t tmpfs tmpfs /etc
echo ${`nameserver ${address}`} >/etc/resolv.conf
for seconds in 0.3 0.3 0.3 0.3 0.3 0.3 0.3 0.3 1; do
  ! timeout $seconds getent -s dns ahostsv4 ${`kubernetes.default.svc.${domain}.`} || exit 0
  sleep 0.1
done
exit 1`
  return sh`unshare --mount --propagation private sh -ec ${ask.text}`
}

/** Passes if a pod on this node reaches the cluster's DNS and its API. Otherwise it prints what there is to wait for. */
export function probeFromPod({ dns, domain, api }: ProbeTargets): Script {
  const askDns = sh`ask_dns() { nsenter -t "$1" -n ${askClusterDns(dns, domain)}; }`
  const values = { ...paths, CNI_CONFIG, PROBE_PORT, QUICK_START, API_ADDRESS: api ?? '' }
  const tools = shellFile('cluster/network/firewall-tools.sh', { RULE_COMMENT })
  return lines(sh`(`, defineCtr, tools, askDns, shellFile('cluster/network/pod-probe.sh', values), sh`)`)
}

/** What a pod on the host lacks to reach the cluster's DNS and API. */
export function probePodNetwork(
  host: Host,
  { serviceCidr, config }: KubernetesSettings,
  signal: AbortSignal,
): Promise<Lack | undefined> {
  return runPodProbe(host, { ...serviceAddresses(serviceCidr), domain: dnsDomainOf(config) }, signal)
}

export async function runPodProbe(host: Host, targets: ProbeTargets, signal: AbortSignal): Promise<Lack | undefined> {
  const { code, stdout, stderr } = await host.run(probeFromPod(targets), { signal, allowFailure: true })
  return code === 0 ? undefined : { lacking: stdout.trim() || "a pod's network", output: stderr }
}
