import { RUNNER, type Step } from '../engine/step.js'
import { PHASES, type Phase } from '../inventory/task.js'
import type { Machine } from '../providers/fleet.js'
import type { ControlPlane } from '../cluster/await-api.js'
import { awaitPodRange } from '../cluster/await-pod-range.js'
import type { ClusterSpec } from '../cluster/spec.js'
import { checkOwnership } from '../cluster/check-ownership.js'
import { lockHosts } from '../cluster/lock-hosts.js'
import { identify } from '../cluster/node-identity.js'
import type { InspectedHost, Node } from '../host/node.js'
import type { ClusterState } from '../cluster/find-cluster.js'
import { TaskRunner, type TaskHosts } from './task-runner.js'
import { limitedTo, type Job } from '../commands/job.js'

type UpPhase = Exclude<Phase, 'teardown'>

/** The steps of `up` or `join` that tasks depend on. */
export interface UpSteps {
  connect: Step<Machine>
  inspect: Step<InspectedHost>
  survey: Step<ClusterState>
  nodes: Step<Node>
  /** Absent in `join`, which logs in to no control plane. */
  api?: Step<ControlPlane>
}

/**
 * Performs steps, and the user's tasks where their phase is named among them. All hosts meet before and after a phase
 * that has tasks to run. Around one that has none, each goes on at its own pace.
 */
export async function performWithTasks(
  job: Job,
  blueprint: ClusterSpec,
  steps: UpSteps,
  sequence: readonly (Step<unknown> | UpPhase)[],
  onFailure: Step['onFailure'],
): Promise<boolean> {
  const { request, inventory, front, run } = job
  const { fleet, targets } = blueprint
  const involved = steps.connect.hosts
  const runner = new TaskRunner({ inventory, fleet, log: front.log, planOnly: request.command === 'plan' })
  const limit = limitedTo(job, fleet.members) ?? fleet.members.map(({ name }) => name)
  const hosts = limit.filter((name) => targets.includes(name) || !blueprint.members.has(name))
  const outsiders = hosts.filter((name) => !blueprint.members.has(name))
  const taskHostsOf = (phase: Phase, added: readonly string[]): TaskHosts =>
    phase === 'ready' ? { hosts } : { hosts: added, ifNamed: added.length > 0 ? outsiders : [] }
  const phases = PHASES.filter((phase) => phase !== 'teardown' && inventory.tasks[phase].length > 0)

  // Before any change, so that a host that only tasks need is not found to be away half way through.
  const needs = phases.map((phase) => {
    const { hosts, ifNamed } = taskHostsOf(phase, targets)
    return runner.hostsNeeded(inventory.tasks[phase], hosts, ifNamed)
  })
  const needed = new Set(needs.flatMap((need) => need.targets))
  const guests = [...new Set([...needed, ...needs.flatMap((need) => need.delegates)])].filter(
    (name) => !involved.includes(name),
  )
  const connects = [steps.connect]
  let pending: Step<unknown>[] = []
  if (guests.length > 0) {
    job.report({ hosts: [...involved, ...guests] })
    const access = fleet.access(guests, {
      launch: false,
      onFailure: (name) => (needed.has(name) ? 'stop-run' : 'tolerate'),
    })
    connects.push(access.connect)
    await run.perform([...access.steps, lockHosts(guests, access.connect, request.runLabel)])
  }

  for (const item of sequence) {
    if (typeof item !== 'string') pending.push(item)
    if (typeof item !== 'string' || !phases.includes(item)) continue
    await run.perform(pending, onFailure)
    const added = targets.filter((name) => isBeingAdded(name, job, blueprint, steps))
    const tasks = runner.steps(inventory.tasks[item], {
      ...taskHostsOf(item, added),
      connect: connects,
      onFailure,
      identify: (name, context) =>
        context.hasResult(steps.inspect, name)
          ? identify(name, context.resultOf(steps.inspect, name), blueprint, context.resultOf(steps.survey, RUNNER))
          : undefined,
    })
    pending = []
    if (tasks.length === 0) continue
    if (item === 'start') await run.perform([checkOwnership(blueprint.name, steps.inspect, steps.survey)])
    if (item === 'joined' && steps.api)
      await run.perform([awaitPodRange(blueprint, added, steps.nodes, steps.api)], onFailure)
    await run.perform(tasks)
    // They may have installed programs, mounted disks or renamed the host.
    if (item === 'start' && request.command !== 'plan') await run.perform([steps.inspect, steps.survey], onFailure)
  }
  const succeeded = await run.perform(pending, onFailure)
  job.report({ facts: runner.registered.facts(hosts) })
  return succeeded
}

function isBeingAdded(name: string, { run: { results } }: Job, blueprint: ClusterSpec, steps: UpSteps): boolean {
  if (!results.has(steps.inspect, name)) return blueprint.fleet.isMissing(name)
  const { joined, mark } = results.get(steps.inspect, name).facts
  const registered = results.has(steps.survey, RUNNER) ? results.get(steps.survey, RUNNER).running?.nodes : undefined
  const isNode = blueprint.members.get(name)?.roles.some((role) => role !== 'etcd')
  return !joined || Boolean(isNode && registered?.every((node) => node.name !== mark?.nodeName))
}
