import { lockHosts } from '../cluster/lock-hosts.js'
import { TaskRunner } from '../tasks/task-runner.js'
import { limitedTo, type Job } from './job.js'
import { openFleet } from './open-fleet.js'

/** Nothing here can be undone, so a host that fails drops out and the others go on. */
export async function runTasks(job: Job): Promise<void> {
  const { request, inventory, front, run } = job
  const tasks = inventory.tasks.ready
  const fleet = await openFleet(job)
  const runner = new TaskRunner({ inventory, fleet, log: front.log })
  runner.check(tasks)
  const hosts = limitedTo(job, fleet.members) ?? fleet.members.map(({ name }) => name)
  const { targets, delegates } = runner.hostsNeeded(tasks, hosts)
  job.report({ hosts: targets })
  if (targets.length === 0) front.log.warn('No `ready` task is for any of the hosts, so there is nothing to run.')

  const { steps, connect } = fleet.access([...targets, ...delegates], {
    launch: false,
    onFailure: (host) => (delegates.includes(host) ? 'tolerate' : 'stop-host'),
  })
  await run.perform([...steps, lockHosts(connect.hosts, connect, request.runLabel)])
  await run.perform(runner.steps(tasks, { hosts, connect, onFailure: () => 'stop-host' }))
  job.report({ facts: runner.registered.facts(hosts) })
}
