import type { Cluster, ClusterStep, Stage } from '../../cluster/cluster.js'
import { goesWithEarlierWork, makeStep, skipped } from '../../engine/step.js'
import { replacedOn } from './layout.js'
import { findLostVolumes } from './lost-volumes.js'

/** One of the steps that deploy the user's application and wait for it, as a restore needs it. */
export function afterRestore(item: ClusterStep | Stage, cluster: Cluster): ClusterStep | Stage {
  // A wait for pods that cannot start would fail the restore, and take the restored cluster with it.
  const lacksData = (): boolean => cluster.run.results.allOf(findLostVolumes).flat().length > 0
  if ('perform' in item) return { ...item, isNeeded: () => !lacksData() && (item.isNeeded?.(cluster) ?? true) }
  const step = typeof item === 'function' ? makeStep(item, cluster) : item
  return {
    ...step,
    async check(context) {
      if (lacksData()) return skipped('volumes have lost their data')
      const found = await step.check(context)
      // To wait for old workloads in a cluster that is about to go could use up the time for terminating it.
      return 'undo' in found && replacedOn(cluster).length === 0 ? { ...found, undo: goesWithEarlierWork } : found
    },
  }
}
