import type { Cluster } from '../../cluster/cluster.js'
import type { Kube } from '../../cluster/kube/kube.js'
import type { WorkloadRef } from '../../cluster/kube/workload-state.js'
import { awaitWorkloads } from '../../cluster/kube/workloads.js'
import { asFailure } from '../../core/failure.js'
import type { StepContext } from '../../engine/step.js'

/** The workloads of one chart, or of one item of the manifests. */
export interface Workloads {
  refs: readonly WorkloadRef[]
  /** Unset where they are not waited for. */
  waitMs?: number
  /** This run applied them. */
  areNew?: boolean
}

/** Goes on past errors, and then throws the first. */
export async function undoInReverse<Item>(items: readonly Item[], undo: (item: Item) => Promise<void>): Promise<void> {
  const failures: unknown[] = []
  for (const item of items.toReversed()) await undo(item).catch((thrown) => failures.push(thrown))
  if (failures.length > 0) throw asFailure(failures[0])
}

/** Ends an undo. A tag gets its old image back only later in the rollback, so until then a pod may not come up. */
export async function awaitReturn(
  { inventory }: Cluster,
  kube: Kube,
  refs: readonly WorkloadRef[],
  context: StepContext,
): Promise<void> {
  if (inventory.images.length === 0) return awaitWorkloads(kube, refs, context)
  await awaitWorkloads(kube, refs, context, { minutes: 0.5 }).catch((thrown) =>
    context.print(asFailure(thrown).message),
  )
}
