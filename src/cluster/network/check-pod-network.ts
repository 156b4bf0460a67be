import { Failure } from '../../core/failure.js'
import { done, type Step } from '../../engine/step.js'
import { dnsDomainOf } from '../../inventory/kubeadm-documents.js'
import type { KubernetesSettings } from '../../inventory/model.js'
import type { Host } from '../../remote/host.js'
import { explainFailure } from '../../host/explain-failure.js'
import { serviceAddresses } from './service-addresses.js'
import { NETWORK_UNIT } from './builtin-network.js'
import { probeFromPod } from './pod-probe.js'
import type { InspectedHost } from '../../host/node.js'

/** A Service picks an endpoint at random, and one of them may be on a node that has just died. */
const TRIES = 4

/** What a pod on the host still lacks, as the object of "waiting for". */
export async function findPodTrouble(
  host: Host,
  { serviceCidr, config }: KubernetesSettings,
  signal: AbortSignal,
): Promise<{ lacking: string; output: string } | undefined> {
  const probe = probeFromPod({ ...serviceAddresses(serviceCidr), domain: dnsDomainOf(config) })
  const { code, stdout, stderr } = await host.run(probe, { signal, allowFailure: true })
  return code === 0 ? undefined : { lacking: stdout.trim() || "a pod's network", output: stderr }
}

/** For Nodes that say that they are Ready. */
export function checkPodNetwork(
  hosts: readonly string[],
  inspect: Step<InspectedHost>,
  kubernetes: KubernetesSettings,
  onFailure: Step['onFailure'],
): Step {
  return {
    name: 'Try the pod network',
    hosts,
    onFailure,
    async check(context) {
      const { signal } = context
      const { host } = context.resultOf(inspect)
      for (let tries = 1; ; tries++) {
        const trouble = await findPodTrouble(host, kubernetes, signal)
        if (!trouble) return done(undefined, 'a pod reaches DNS and the API')
        if (tries < TRIES) continue
        const failure = new Failure(
          `The Node says Ready, but its pods' network fails: waited in vain for ${trouble.lacking}.`,
          {
            output: trouble.output,
            fix: 'Run `up`, which repairs the built-in network. Check that CoreDNS and kube-proxy run.',
          },
        )
        return explainFailure(host, [NETWORK_UNIT], signal)(failure)
      }
    },
  }
}
