import type { Log } from '../core/log.js'
import { skipped, type Step, type StepContext } from '../engine/step.js'
import { selectHosts } from '../inventory/host-pattern.js'
import type { Inventory, Member } from '../inventory/model.js'
import type { SingleTask, Task } from '../inventory/task.js'
import type { Fleet, Machine } from '../providers/fleet.js'
import { proxyEnvironment } from '../downloads/proxy-environment.js'
import { checkTasks } from './check-tasks.js'
import { gateFor, type Gate, type ConditionRunner } from './conditions.js'
import { readItems, type CopyItem } from './copy-files.js'
import { chooseDelegate, machineOf, type Delegate } from './delegates.js'
import { RegisteredValues } from './registered-values.js'
import { hostEnvironment, lookUpIdentity, type Identity } from './task-environment.js'
import { copyWork, runWork, type TaskTarget } from './task-work.js'
import { testWhen } from './when.js'

export interface TaskRunnerOptions {
  inventory: Inventory
  fleet: Fleet
  log: Log
  /** No script of the user's is run, `when` included. */
  planOnly?: boolean
}

export interface TaskHosts {
  /** The hosts that the tasks may be for. Each task's own pattern narrows them. */
  hosts: readonly string[]
  /** Further hosts, which only a pattern other than `all` brings in. */
  ifNamed?: readonly string[]
}

export interface Placement extends TaskHosts {
  /** The step, or steps, that logged in to those hosts and to the delegates. It may be of an earlier `perform`. */
  connect: Step<Machine> | readonly Step<Machine>[]
  onFailure?: Step['onFailure']
  /** A host's name and address as a node, where a step has settled them. Otherwise the host is asked. */
  identify?: (host: string, context: StepContext) => Identity | undefined
}

/** A task with the hosts that it is for, and the blocks around it, outermost first. */
interface Placed {
  task: SingleTask
  hosts: readonly string[]
  blocks: readonly Task[]
}

/** Turns tasks into steps. One serves a whole command, so that what a task registers reaches every later one. */
export class TaskRunner {
  readonly registered = new RegisteredValues()
  readonly #options: TaskRunnerOptions
  readonly #members: ReadonlyMap<string, Member>
  readonly #silentDelegates = new Set<string>()
  readonly #warnings = new Set<string>()

  constructor(options: TaskRunnerOptions) {
    this.#options = options
    this.#members = new Map(options.fleet.members.map((member) => [member.name, member]))
  }

  /** Throws BadInput for patterns and files that are wrong. Call it before the other methods, and before any change. */
  check(tasks: readonly Task[]): void {
    checkTasks(tasks, this.#options.fleet.members, this.#options.inventory.groups)
  }

  /** Whom to log in to: those of `hosts` that a task is for, and the others that may be handed one. */
  hostsNeeded(
    tasks: readonly Task[],
    hosts: readonly string[],
    ifNamed: readonly string[] = [],
  ): { targets: string[]; delegates: string[] } {
    const placed = this.#place(tasks, { hosts, ifNamed })
    const targets = new Set(placed.flatMap((one) => one.hosts))
    const delegates = placed.flatMap(({ task, hosts }) => {
      const candidates = this.#delegatesOf(task)
      return candidates && hosts.some((host) => !candidates.includes(host)) ? candidates : []
    })
    return {
      targets: [...hosts, ...ifNamed].filter((host) => targets.has(host)),
      delegates: [...new Set(delegates)].filter((host) => !targets.has(host)),
    }
  }

  /** A step for each task that has hosts, to be performed in this order. Each waits for the one before on all hosts. */
  steps(tasks: readonly Task[], placement: Placement): Step[] {
    const connects = [placement.connect].flat()
    const hostOf = ({ host, ...context }: StepContext): Machine =>
      context.resultOf(connects.find((step) => context.hasResult(step, host)) ?? (connects[0] as Step<Machine>))
    const environment = this.#environments(placement, connects, hostOf)
    const gates = new Map<Task, Gate>()
    const gateOf = (task: Task, blocks: readonly Task[]): Gate => {
      const block = blocks.at(-1)
      const outer: Gate = block ? gateOf(block, blocks.slice(0, -1)) : () => Promise.resolve(undefined)
      const runner: ConditionRunner = { hostOf: (context) => hostOf(context).host }
      if (!this.#options.planOnly) {
        runner.test = async (text, context) =>
          testWhen(hostOf(context).host, {
            text,
            env: { ...(await environment(context)), ...task.env },
            print: task.secret ? undefined : (line) => context.print(line),
            timeoutMs: task.timeoutMs,
            signal: context.signal,
          })
      }
      // With nothing to test, a block leaves `once` to its tasks, whose hosts may differ.
      const isPlain = task.kind === 'block' && task.when === undefined && task.creates === undefined
      if (!gates.has(task)) gates.set(task, isPlain ? outer : gateFor(task, runner, outer))
      return gates.get(task) as Gate
    }

    const steps: Step[] = []
    for (const { task, hosts, blocks } of this.#place(tasks, placement)) {
      const gate = gateOf(task, blocks)
      const candidates = this.#delegatesOf(task)
      const isConditional = this.#options.planOnly && [task, ...blocks].some(({ when }) => when !== undefined)
      let delegate: Promise<Delegate> | undefined
      let items: Promise<CopyItem[]> | undefined
      steps.push({
        name: task.name,
        hosts,
        afterAll: steps.length > 0 ? steps.slice(-1) : connects,
        concurrency: [task, ...blocks].some(({ once }) => once) ? 1 : undefined,
        // The other hosts may depend on what it registers.
        onFailure: (host) => {
          const policy = placement.onFailure?.(host) ?? 'stop-run'
          return task.once && policy === 'stop-host' ? 'stop-run' : policy
        },
        check: async (context) => {
          const own = hostOf(context)
          const reason = await gate(context)
          if (reason) return skipped(reason)
          const other =
            candidates && !candidates.includes(context.host)
              ? await (delegate ??= chooseDelegate(candidates, connects, this.#silentDelegates, context))
              : undefined
          const target: TaskTarget = {
            host: (other?.machine ?? own).host,
            remark: `${other ? ` on ${other.name}` : ''}${isConditional ? ', if `when` holds' : ''}`,
            environment: () => environment(context),
            register: (name, value) => {
              if (task.secret) this.#options.log.mask(value)
              this.registered.add({ host: task.once ? undefined : context.host, name, value, secret: task.secret })
            },
          }
          return task.kind === 'run'
            ? runWork(task, target)
            : copyWork(task, await (items ??= readItems(task)), target, context)
        },
      })
    }
    return steps
  }

  #environments(
    { identify }: Placement,
    connects: readonly Step<Machine>[],
    hostOf: (context: StepContext) => Machine,
  ): (context: StepContext) => Promise<Record<string, string>> {
    const { inventory, fleet } = this.#options
    const known = new Map<string, Record<string, string>>()
    let nodes: string[] | undefined
    const namesOf = ({ name, roles }: Member, context: StepContext): (string | undefined)[] => {
      const [machine, identity] = [machineOf(name, connects, context), identify?.(name, context)]
      return roles.length > 0
        ? [name, machine?.login.address, machine?.nodeAddress, identity?.name, identity?.address]
        : []
    }
    const describe = async (context: StepContext): Promise<Record<string, string>> => {
      const member = this.#members.get(context.host) as Member
      const identity =
        identify?.(member.name, context) ?? (await lookUpIdentity(member, hostOf(context), context.signal))
      nodes ??= inventory.proxy
        ? fleet.members.flatMap((one) => namesOf(one, context)).flatMap((name) => name ?? [])
        : []
      return {
        ...hostEnvironment(member, identity, fleet.clusterName, (text) => this.#warnOnce(text)),
        ...proxyEnvironment(inventory, [...nodes, identity.name, identity.address ?? '']),
      }
    }
    return async (context) => {
      if (!known.has(context.host)) known.set(context.host, await describe(context))
      return { ...known.get(context.host), ...this.registered.seenBy(context.host) }
    }
  }

  #place(tasks: readonly Task[], taskHosts: TaskHosts, blocks: readonly Task[] = []): Placed[] {
    return tasks.flatMap((task) => {
      const { hosts, ifNamed = [] } = taskHosts
      const named = task.hosts === undefined || task.hosts === 'all' ? undefined : new Set(this.#select(task.hosts))
      const own = named ? { hosts: [...hosts, ...ifNamed].filter((host) => named.has(host)) } : taskHosts
      if (task.kind === 'block') return this.#place(task.tasks, own, [...blocks, task])
      return own.hosts.length > 0 ? [{ task, hosts: own.hosts, blocks }] : []
    })
  }

  #delegatesOf({ delegateTo }: SingleTask): string[] | undefined {
    return delegateTo && this.#select(delegateTo.pattern)
  }

  #select(pattern: string): string[] {
    const { fleet, inventory } = this.#options
    return selectHosts(pattern, fleet.members, inventory.groups).map(({ name }) => name)
  }

  #warnOnce(text: string): void {
    if (!this.#warnings.has(text)) this.#options.log.warn(text)
    this.#warnings.add(text)
  }
}
