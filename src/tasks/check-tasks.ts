import { BadInput, type Problem } from '../core/bad-input.js'
import type { Place } from '../inventory/findings.js'
import { selectHosts } from '../inventory/host-pattern.js'
import type { Member } from '../inventory/model.js'
import { walkTasks, type Task } from '../inventory/task.js'
import { whyNoShellTest } from './conditions.js'
import { listSource } from './source-files.js'

/**
 * Refuses patterns that name nothing and files that are not there. It is not part of reading the spec, so that a
 * command is never stopped by tasks that it does not run.
 */
export function checkTasks(
  tasks: readonly Task[],
  members: readonly Pick<Member, 'name' | 'roles' | 'groups'>[],
  groups: readonly string[],
): void {
  const problems = new Map<string, Problem>()
  const attempt = (place: Place, check: () => unknown): void => {
    try {
      check()
    } catch (thrown) {
      if (!(thrown instanceof BadInput)) throw thrown
      // The tasks of a block share its delegate, and with it any mistake.
      for (const problem of thrown.problems) problems.set(`${place.key} ${problem.message}`, { ...problem, ...place })
    }
  }
  for (const task of walkTasks(tasks)) {
    const { hosts, place } = task
    if (hosts !== undefined) attempt({ ...place, key: `${place.key}.hosts` }, () => selectHosts(hosts, members, groups))
    attempt({ ...place, key: `${place.key}.when` }, () => {
      const message = whyNoShellTest(task.when ?? '')
      if (message) throw new BadInput({ message, fix: 'Write it like: test "$tier" = web' })
    })
    if (task.kind === 'copy') attempt({ ...place, key: `${place.key}.copy.from` }, () => listSource(task.from))
    if (task.kind === 'block' || !task.delegateTo) continue
    const { pattern } = task.delegateTo
    attempt(task.delegateTo.place, () => {
      if (selectHosts(pattern, members, groups).length > 0) return
      throw new BadInput({ message: `"${pattern}" has no host to delegate to.`, fix: 'Name a group that has one.' })
    })
  }
  if (problems.size > 0) throw new BadInput([...problems.values()])
}
