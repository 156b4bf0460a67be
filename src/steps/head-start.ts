import { RUNNER, type Step, type StepContext } from '../engine/step.js'
import type { Blueprint } from './blueprint.js'
import type { Survey } from './survey-cluster.js'

/** Less than the first control plane needs for its further images and `kubeadm init`, so no host is late for it. */
const HEAD_START_MS = 11000

/**
 * For `Step.delayMs`. Nothing can join until the first control plane is up. Hosts often share a line, a proxy or a
 * hypervisor, so it downloads first, and the others while it starts.
 */
export function headStart(blueprint: Blueprint, survey: Step<Survey>): (context: StepContext) => number {
  const { controlPlanes, etcdHosts, inventory } = blueprint
  let endsAt: number | undefined
  return (context) => {
    // Tasks at `installed` make all hosts meet before kubeadm runs.
    if (context.resultOf(survey, RUNNER).running || inventory.tasks.installed.length > 0) return 0
    endsAt ??= Date.now() + HEAD_START_MS
    return [controlPlanes[0], ...etcdHosts].includes(context.host) ? 0 : endsAt - Date.now()
  }
}
