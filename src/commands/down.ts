import { clusterSpecOf } from '../cluster/spec.js'
import { checkMayReset } from '../features/remove/check-may-reset.js'
import { inspectHost } from '../cluster/inspect-host.js'
import { lockHosts } from '../cluster/lock-hosts.js'
import { resetHost } from '../cluster/reset-host.js'
import { refuseLimit, type Job } from './job.js'
import { openFleet } from './open-fleet.js'
import { NO_SUCH_CLUSTER, releaseMachines } from './release-machines.js'
import { tearDown } from '../tasks/teardown.js'

export async function down(job: Job): Promise<void> {
  const { request, inventory, front, run } = job
  refuseLimit(job)
  const fleet = await openFleet(job)
  const blueprint = clusterSpecOf(inventory, fleet)
  const { targets } = blueprint
  if (fleet.release) return releaseMachines(job, fleet, targets)
  job.report({ hosts: targets })

  // A host that is away fails the run, but does not keep the others from being reset.
  const access = fleet.access(targets, { launch: false, onFailure: () => 'stop-host' })
  const lock = lockHosts(targets, access.connect, request.runLabel)
  const inspect = inspectHost(access.connect, [lock], front.log)
  const ownership = checkMayReset(blueprint, inspect)
  await run.perform([...access.steps, lock, inspect, ownership])
  const ours = targets.filter((name) => run.results.has(ownership, name) && run.results.get(inspect, name).facts.mark)
  if (await tearDown(job, fleet, ours, access.connect)) await run.perform([resetHost(targets, inspect, [ownership])])
  if (run.result === 'ok' && ours.length === 0 && !job.isPartOfRebuild) job.report({ verdict: NO_SUCH_CLUSTER })
}
