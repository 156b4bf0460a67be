import { BadInput, withLocation, type Problem } from '../core/bad-input.js'
import { selectHosts } from '../inventory/host-pattern.js'
import type { Inventory, Member } from '../inventory/model.js'
import type { PatchSettings } from '../inventory/patch.js'
import { readLocalManifests } from '../features/install/manifests/read-manifests.js'
import { checkTasks } from '../tasks/check-tasks.js'

/**
 * Refuses the tasks, configuration files and manifests that `up` could not use. `down` must work without them.
 * Given the patch, it checks that too.
 */
export function checkUserFiles(
  { tasks, groups, kubernetes }: Inventory,
  members: readonly Member[],
  patch?: PatchSettings,
): void {
  const problems: Problem[] = [...kubernetes.config.unreadable]
  const checks = [
    () => checkTasks(Object.values(tasks).flat(), members, groups),
    ...kubernetes.manifests.map((source) => () => 'path' in source && readLocalManifests(source)),
    () => patch && withLocation(patch.hosts.place, () => selectHosts(patch.hosts.pattern, members, groups)),
    () => patch && checkTasks([...patch.tasks, ...patch.verify, ...patch.afterRestore], members, groups),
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
