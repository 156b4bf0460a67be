import type { ClusterSpec } from '../cluster/spec.js'
import { BadInput, type Problem } from '../core/bad-input.js'
import { readLocalManifests } from '../cluster/manifests/read-manifests.js'
import { checkChartPath, readValuesFiles } from '../features/deploy/charts/chart-files.js'
import { checkHelmVersion } from '../features/deploy/charts/helm.js'
import { hostsToPatch, patchTasksOf } from '../features/patch/plan.js'
import { checkTasks } from '../tasks/place-tasks.js'

/** A file that cannot be read must not pass for settings that were taken out. */
export function checkConfigFiles({ inventory }: Pick<ClusterSpec, 'inventory'>): void {
  const { unreadable } = inventory.kubernetes.config
  if (unreadable.length > 0) throw new BadInput(unreadable)
}

/** Refuses the tasks, configuration files, charts and manifests that `up` could not use. `down` must work without them. */
export function checkUserFiles(
  { inventory, hosts: members }: Pick<ClusterSpec, 'inventory' | 'hosts'>,
  { withPatch = false } = {},
): void {
  const { tasks, groups, kubernetes, charts, versions } = inventory
  const patch = withPatch && inventory.patch
  const problems: Problem[] = [...kubernetes.config.unreadable]
  const checks = [
    () => checkTasks(Object.values(tasks).flat(), members, groups),
    ...kubernetes.manifests.map((source) => () => 'path' in source && readLocalManifests(source)),
    ...charts.flatMap((chart) => [() => checkChartPath(chart), () => readValuesFiles(chart)]),
    () => checkHelmVersion(versions.helm),
    () => patch && hostsToPatch({ inventory, hosts: members }),
    () => patch && checkTasks(patchTasksOf(patch), members, groups),
  ]
  for (const check of checks) {
    try {
      check()
    } catch (thrown) {
      if (!(thrown instanceof BadInput)) throw thrown
      problems.push(...thrown.problems)
    }
  }
  if (problems.length > 0) throw new BadInput(problems)
}
