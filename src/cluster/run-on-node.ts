import type { StepContext } from '../engine/step.js'
import { explainFailure } from '../host/explain-failure.js'
import type { Host } from '../remote/host.js'
import type { Script } from '../remote/sh.js'
import { ETCD_UNIT } from './etcd/external.js'

/** kubeadm waits five minutes for each of four components, and as long again to put one back. */
export const NODE_WORK_TIMEOUT_MS = 45 * 60_000

export type NodeWork = Script | ((context: StepContext) => Promise<void>)

/** Does work that has no journal, and explains its failure with the logs of the host's Kubernetes services. */
export async function runOnNode({ host }: { host: Host }, work: NodeWork, context: StepContext): Promise<void> {
  const { signal } = context
  const running =
    typeof work === 'function' ? work(context) : host.run(work, { signal, timeoutMs: NODE_WORK_TIMEOUT_MS })
  await running.catch(explainFailure(host, ['kubelet', 'containerd', ETCD_UNIT], signal))
}
