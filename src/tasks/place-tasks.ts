import type { ClusterSpec } from '../cluster/spec.js'
import { selectHosts } from '../inventory/host-pattern.js'
import type { SingleTask, Task } from '../inventory/task.js'
import { checkTasks } from './check-tasks.js'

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
