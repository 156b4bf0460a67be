import { RUNNER, type Step, type StepContext } from '../../engine/step.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import type { ClusterState } from '../../cluster/find-cluster.js'

/** Less than the first control plane needs for its further images and `kubeadm init`, so no host is late for it. */
const HEAD_START_MS = 11_000
/** The downloads of more hosts than this, begun in the middle of `kubeadm init`, starve it until they end. */
const MOST_HOSTS = 5

/**
 * For `Step.delayMs`. Nothing can join until the first control plane is up. Hosts often share a line, a proxy or a
 * hypervisor, so it downloads first, and the others while it starts.
 */
export function headStart(blueprint: ClusterSpec, survey: Step<ClusterState>): (context: StepContext) => number {
  const { controlPlanes, etcdHosts, inventory, targets } = blueprint
  if (targets.length > MOST_HOSTS) return () => 0
  let endsAt: number | undefined
  return (context) => {
    // Tasks at `installed` make all hosts meet before kubeadm runs.
    if (context.resultOf(survey, RUNNER).running || inventory.tasks.installed.length > 0) return 0
    endsAt ??= Date.now() + HEAD_START_MS
    return [controlPlanes[0], ...etcdHosts].includes(context.host) ? 0 : endsAt - Date.now()
  }
}
