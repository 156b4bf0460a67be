import type { ClusterState } from '../cluster/find-cluster.js'
import { inspectHost } from '../cluster/inspect-host.js'
import { lockHosts } from '../cluster/lock-hosts.js'
import { preflight } from '../cluster/preflight/preflight.js'
import { clusterSpecOf, type ClusterSpec } from '../cluster/spec.js'
import { orTimeout } from '../core/abortable.js'
import { Run } from '../engine/run.js'
import { done, RUNNER, type Step } from '../engine/step.js'
import { foreseeReset, type ResetHost } from '../features/install/dry-run/after-reset.js'
import { tryDownloads } from '../features/install/dry-run/try-downloads.js'
import { checkMayReset } from '../features/remove/check-may-reset.js'
import { architectureOf } from '../host/facts.js'
import type { InspectedHost, Node } from '../host/node.js'
import type { Fleet } from '../providers/fleet.js'
import { TaskRunner } from '../tasks/task-runner.js'
import type { Job } from './job.js'

/** Less than an instance gets to boot, as a broken one is a common reason to rebuild. */
const STAND_IN_TIMEOUT_MS = 30_000

/** Finds, while the old cluster stands, all that can be known to stop the `up` of a `rebuild`. */
export async function rehearse(job: Job, fleet: Fleet): Promise<void> {
  const blueprint = clusterSpecOf(job.inventory, fleet)
  job.report({ hosts: blueprint.targets })
  if (!fleet.rehearse) return rehearseOnHosts(job, blueprint)
  if ((await job.run.perform([fleet.rehearse()])) && fleet.creator) await rehearseOnInstance(job, blueprint)
}

async function rehearseOnHosts(job: Job, blueprint: ClusterSpec): Promise<void> {
  const { request, inventory, front, run } = job
  const { fleet, targets } = blueprint
  const { teardown, start, ...later } = inventory.tasks
  const outsiders = fleet.members.map(({ name }) => name).filter((name) => !targets.includes(name))
  const runner = new TaskRunner({ inventory, fleet, log: front.log })
  const guests = [
    ...runner.hostsNeeded([...start, ...teardown, ...Object.values(later).flat()], targets, outsiders).targets,
    ...runner.hostsNeeded(later.ready, outsiders).targets,
  ]
  const access = fleet.access([...new Set([...targets, ...guests])], { launch: false })
  const lock = lockHosts(access.connect.hosts, access.connect, request.runLabel)
  const inspect = { ...inspectHost(access.connect, [lock], front.log), hosts: targets }
  if (!(await run.perform([...access.steps, lock, inspect, checkMayReset(blueprint, inspect)]))) return
  const marked = targets.filter((name) => run.results.get(inspect, name).facts.mark)
  if (marked.length === 0) return

  // A `start` task may yet put a new host right.
  const unsettled = runner.hostsNeeded(start, targets).targets.filter((name) => !marked.includes(name))
  const reset = foreseeReset(
    targets.filter((name) => !unsettled.includes(name)),
    inspect,
  )
  const survey: Step<ClusterState> = {
    name: 'Foresee the new cluster',
    hosts: [RUNNER],
    afterAll: [reset],
    check: (context) =>
      done({
        leader: blueprint.controlPlanes[0] ?? '',
        hosts: new Map(reset.hosts.map((name) => [name, context.resultOf(reset, name)])),
      }),
  }
  const nodes = preflight(blueprint, reset, survey, survey)
  if (!(await run.perform([reset, survey, nodes]))) return
  const canFetch = (name: string): boolean =>
    inventory.downloads.via === 'runner' || !run.results.get(reset, name).facts.missingCommands.includes('curl')
  await performDownloads(job, { ...blueprint, targets: reset.hosts.filter(canFetch) }, reset, nodes)
}

/** An old control plane stands in for the new instances, as it has their way out. It need not answer. */
async function rehearseOnInstance(job: Job, blueprint: ClusterSpec): Promise<void> {
  const { inventory, front, run } = job
  const { fleet } = blueprint
  const targets = blueprint.controlPlanes.filter((name) => fleet.hasMachine?.(name)).slice(0, 1)
  const access = fleet.access(targets, { launch: false })
  const inspect = inspectHost(access.connect, [], front.log)
  const quiet = new Run({
    signal: orTimeout(front.signal, STAND_IN_TIMEOUT_MS),
    observer: () => {},
  })
  await quiet.perform([...access.steps, inspect])
  const [found] = quiet.results.allOf(inspect)
  if (!found?.facts.mark) {
    const { askFromRunner } = await import('../features/install/dry-run/ask-from-runner.js')
    return void (await run.perform([askFromRunner(inventory)]))
  }
  const { nodeName: name, nodeAddress: address } = found.facts.mark
  const known: Step<InspectedHost> = { name: 'Inspect', hosts: targets, check: () => done(found) }
  const reset = foreseeReset(targets, known)
  const nodes: Step<Node> = {
    name: 'Stand in for the new instances',
    hosts: targets,
    check(context) {
      const [member, architecture = 'amd64'] = [blueprint.members.get(context.host)!, architectureOf(found.facts)]
      return done({ ...context.resultOf(reset), member, name, address, architecture, launched: false })
    },
  }
  if (await run.perform([known, reset, nodes])) await performDownloads(job, { ...blueprint, targets }, reset, nodes)
}

async function performDownloads(
  { run }: Job,
  blueprint: ClusterSpec,
  reset: Step<ResetHost>,
  nodes: Step<Node>,
): Promise<void> {
  if (blueprint.targets.length === 0) return
  const { steps, tidy } = tryDownloads(blueprint, reset, nodes)
  await run.perform(steps).finally(tidy)
}
