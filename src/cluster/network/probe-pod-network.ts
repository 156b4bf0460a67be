import { dnsDomainOf } from '../../inventory/kubeadm-documents.js'
import type { KubernetesSettings } from '../../inventory/model.js'
import type { Host } from '../../remote/host.js'
import type { Lack } from '../kube/waits.js'
import { probeFromPod } from './pod-probe.js'
import { serviceAddresses } from './service-addresses.js'

/** What a pod on the host lacks to reach the cluster's DNS and API. */
export function probePodNetwork(
  host: Host,
  { serviceCidr, config }: KubernetesSettings,
  signal: AbortSignal,
): Promise<Lack | undefined> {
  return runPodProbe(host, { ...serviceAddresses(serviceCidr), domain: dnsDomainOf(config) }, signal)
}

export async function runPodProbe(host: Host, targets: Parameters<typeof probeFromPod>[0], signal: AbortSignal): Promise<Lack | undefined> {
  const { code, stdout, stderr } = await host.run(probeFromPod(targets), { signal, allowFailure: true })
  return code === 0 ? undefined : { lacking: stdout.trim() || "a pod's network", output: stderr }
}
