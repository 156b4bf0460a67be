import { BadInput, type Problem } from '../core/bad-input.js'
import type { Inventory, Member } from '../inventory/model.js'
import { readLocalManifests } from '../steps/manifests/read-manifests.js'
import { checkTasks } from '../steps/tasks/check-tasks.js'

/** Refuses the tasks, configuration files and manifests that `up` could not use. `down` must work without them. */
export function checkUserFiles({ tasks, groups, kubernetes }: Inventory, members: readonly Member[]): void {
  const problems: Problem[] = [...kubernetes.config.unreadable]
  const checks = [
    () => checkTasks(Object.values(tasks).flat(), members, groups),
    ...kubernetes.manifests.map((source) => () => 'path' in source && readLocalManifests(source)),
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
