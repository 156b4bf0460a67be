import { waitUntil } from '../../cluster/kube/waits.js'
import { runPodProbe } from '../../cluster/network/probe-pod-network.js'
import type { StepContext } from '../../engine/step.js'
import type { Host } from '../../remote/host.js'
import type { UpgradePlan } from './plan.js'

export async function awaitDns(host: Host, { dns }: UpgradePlan, context: StepContext): Promise<void> {
  if (!dns) return
  await waitUntil(() => runPodProbe(host, { dns: dns.address, domain: dns.domain }, context.signal), context)
}
