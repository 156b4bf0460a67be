import type { Cluster } from '../cluster/cluster.js'
import { proxyEnvironment } from '../downloads/proxy-environment.js'
import { skipped, type FailurePolicy, type Step, type StepContext } from '../engine/step.js'
import type { Member } from '../inventory/model.js'
import type { Task } from '../inventory/task.js'
import type { Machine } from '../providers/fleet.js'
import { gateFor, testWhen, type ConditionRunner, type Gate } from './conditions.js'
import { readItems, type CopyItem } from './copy-files.js'
import { chooseDelegate, machineOf, type Delegate } from './delegates.js'
import { delegatesOf, placeTasks, type TaskHosts } from './place-tasks.js'
import { RegisteredValues } from './registered-values.js'
import { hostEnvironment, lookUpIdentity, type NodeIdentity } from './task-environment.js'
import { copyWork, fetchWork, runWork, type TaskTarget } from './task-work.js'

type TaskCluster = Pick<Cluster, 'name' | 'inventory' | 'hosts' | 'connections' | 'log' | 'planOnly'>

export interface Placement extends TaskHosts {
  onFailure?: FailurePolicy
  /** A host's name and address as a node, where a step has settled them. Otherwise the host is asked. */
  identify?: (host: string, context: StepContext) => NodeIdentity | undefined
}

/** Turns tasks into steps for hosts that are logged in to. In a plan no script of the user's runs, `when` included. */
export class TaskRunner {
  readonly registered = new RegisteredValues()
  readonly #cluster: TaskCluster
  readonly #members: ReadonlyMap<string, Member>
  readonly #unreachableDelegates = new Set<string>()
  readonly #warnings = new Set<string>()

  constructor(cluster: TaskCluster) {
    this.#cluster = cluster
    this.#members = new Map(cluster.hosts.map((member) => [member.name, member]))
  }

  /** A step for each task that has hosts, to be performed in this order. Each waits for the one before on all hosts. */
  steps(tasks: readonly Task[], placement: Placement): Step[] {
    const connects = [...this.#cluster.connections]
    const hostOf = (context: StepContext): Machine =>
      machineOf(context.host, connects, context) ?? context.resultOf(connects[0] as Step<Machine>)
    const environment = this.#environments(placement, connects, hostOf)
    const gates = new Map<Task, Gate>()
    const gateOf = (task: Task, blocks: readonly Task[]): Gate => {
      const block = blocks.at(-1)
      const outer: Gate = block ? gateOf(block, blocks.slice(0, -1)) : () => Promise.resolve(undefined)
      const runner: ConditionRunner = { hostOf: (context) => hostOf(context).host }
      if (!this.#cluster.planOnly) {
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
    for (const { task, hosts, blocks } of placeTasks(this.#cluster, tasks, placement)) {
      const gate = gateOf(task, blocks)
      const candidates = delegatesOf(this.#cluster, task)
      const isConditional = this.#cluster.planOnly && [task, ...blocks].some(({ when }) => when !== undefined)
      let delegate: Promise<Delegate> | undefined
      let items: Promise<CopyItem[]> | undefined
      steps.push({
        name: task.name,
        alwaysShown: true,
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
              ? await (delegate ??= chooseDelegate(candidates, connects, this.#unreachableDelegates, context))
              : undefined
          const target: TaskTarget = {
            host: (other?.machine ?? own).host,
            remark: `${other ? ` on ${other.name}` : ''}${isConditional ? ', if `when` holds' : ''}`,
            environment: () => environment(context),
            register: (name, value) => {
              if (task.secret) this.#cluster.log.mask(value)
              this.registered.add({ host: task.once ? undefined : context.host, name, value, secret: task.secret })
            },
          }
          if (task.kind === 'fetch') return fetchWork(task, target, context)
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
    const { inventory } = this.#cluster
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
        ? this.#cluster.hosts.flatMap((one) => namesOf(one, context)).flatMap((name) => name ?? [])
        : []
      return {
        ...hostEnvironment(member, identity, this.#cluster.name, (text) => this.#warnOnce(text)),
        ...proxyEnvironment(inventory, [...nodes, identity.name, identity.address ?? '']),
      }
    }
    return async (context) => {
      if (!known.has(context.host)) known.set(context.host, await describe(context))
      return { ...known.get(context.host), ...this.registered.seenBy(context.host) }
    }
  }

  #warnOnce(text: string): void {
    if (!this.#warnings.has(text)) this.#cluster.log.warn(text)
    this.#warnings.add(text)
  }
}
