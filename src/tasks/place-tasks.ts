import type { ClusterSpec } from '../cluster/spec.js'
import { BadInput, type Problem } from '../core/bad-input.js'
import type { Place } from '../inventory/findings.js'
import { selectHosts } from '../inventory/host-pattern.js'
import type { Member } from '../inventory/model.js'
import { walkTasks, type SingleTask, type Task } from '../inventory/task.js'
import { whyNoShellTest } from './conditions.js'
import { checkFetchTarget } from './fetch-folder.js'
import { listSource } from '../inventory/source-files.js'

type TaskInventory = Pick<ClusterSpec, 'inventory' | 'hosts'>

export interface TaskHosts {
  /** The hosts that the tasks may be for. Each task's own pattern narrows them. */
  hosts: readonly string[]
  /** Further hosts, which only a pattern other than `all` brings in. */
  ifNamed?: readonly string[]
}

/** A task with the hosts that it is for, and the blocks around it, outermost first. */
interface Placed {
  task: SingleTask
  hosts: readonly string[]
  blocks: readonly Task[]
}

export interface TaskLogins {
  /** The hosts that a task is for. */
  targets: string[]
  /** The others that may be handed one. */
  delegates: string[]
}

/** Whom to log in to. It throws BadInput for patterns and files that are wrong, so call it before any change. */
export function hostsForTasks(
  spec: TaskInventory,
  tasks: readonly Task[],
  hosts: readonly string[],
  ifNamed: readonly string[] = [],
): TaskLogins {
  checkTasks(tasks, spec.hosts, spec.inventory.groups)
  const placed = placeTasks(spec, tasks, { hosts, ifNamed })
  const targets = new Set(placed.flatMap((one) => one.hosts))
  const delegates = placed.flatMap(({ task, hosts }) => {
    const candidates = delegatesOf(spec, task)
    return candidates && hosts.some((host) => !candidates.includes(host)) ? candidates : []
  })
  return {
    targets: [...hosts, ...ifNamed].filter((host) => targets.has(host)),
    delegates: [...new Set(delegates)].filter((host) => !targets.has(host)),
  }
}

export function placeTasks(
  spec: TaskInventory,
  tasks: readonly Task[],
  taskHosts: TaskHosts,
  blocks: readonly Task[] = [],
): Placed[] {
  return tasks.flatMap((task) => {
    const { hosts, ifNamed = [] } = taskHosts
    const named = task.hosts === undefined || task.hosts === 'all' ? undefined : new Set(select(spec, task.hosts))
    const own = named ? { hosts: [...hosts, ...ifNamed].filter((host) => named.has(host)) } : taskHosts
    if (task.kind === 'block') return placeTasks(spec, task.tasks, own, [...blocks, task])
    return own.hosts.length > 0 ? [{ task, hosts: own.hosts, blocks }] : []
  })
}

export function delegatesOf(spec: TaskInventory, { delegateTo }: SingleTask): string[] | undefined {
  return delegateTo && select(spec, delegateTo.pattern)
}

function select({ hosts, inventory }: TaskInventory, pattern: string): string[] {
  return selectHosts(pattern, hosts, inventory.groups).map(({ name }) => name)
}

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
    if (task.kind === 'fetch') attempt({ ...place, key: `${place.key}.fetch.to` }, () => checkFetchTarget(task.to))
    if (task.kind === 'block' || !task.delegateTo) continue
    const { pattern } = task.delegateTo
    attempt(task.delegateTo.place, () => {
      if (selectHosts(pattern, members, groups).length > 0) return
      throw new BadInput({ message: `"${pattern}" has no host to delegate to.`, fix: 'Name a group that has one.' })
    })
  }
  if (problems.size > 0) throw new BadInput([...problems.values()])
}
