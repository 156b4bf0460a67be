import { withDeadline } from '../core/abortable.js'
import { asFailure, Failure } from '../core/failure.js'
import { Run } from '../engine/run.js'
import type { Step } from '../engine/step.js'
import type { Fleet, Machine } from '../providers/fleet.js'
import { liveLog } from '../report/live-log.js'
import { lockHosts } from '../cluster/lock-hosts.js'
import { TaskRunner } from './task-runner.js'
import type { Job } from '../commands/job.js'
import { timeLimitOf } from '../commands/request.js'

const LONGEST_MS = 10 * 60_000
/** GitHub gives the steps of a cancelled job five minutes in all. */
const LONGEST_IN_POST_STEP_MS = 2 * 60_000

/**
 * Runs the `teardown` tasks for the hosts that are about to go, and says whether the removal may go on.
 * `connect` is the step that has logged in to them, if one has.
 */
export async function tearDown(
  job: Job,
  fleet: Fleet,
  leaving: readonly string[],
  connect?: Step<Machine>,
): Promise<boolean> {
  const { inventory, front, run } = job
  const tasks = inventory.tasks.teardown
  if (tasks.length === 0 || leaving.length === 0) return true
  const runner = new TaskRunner({ inventory, fleet, log: front.log })
  runner.check(tasks)
  const outsiders = fleet.members.filter(({ roles }) => roles.length === 0).map(({ name }) => name)
  const taskHosts = { hosts: leaving, ifNamed: outsiders }
  const { targets, delegates } = runner.hostsNeeded(tasks, leaving, outsiders)
  const guests = [...targets, ...delegates].filter((name) => !connect?.hosts.includes(name))
  const policy = fleet.release ? 'tolerate' : 'stop-run'
  const access =
    guests.length > 0
      ? fleet.access(guests, { launch: false, onFailure: (name) => (targets.includes(name) ? policy : 'tolerate') })
      : undefined
  const connects = [connect, access?.connect].filter((step) => step !== undefined)
  const steps = [
    ...(access?.steps ?? []),
    // Nothing may keep machines that cost money from being removed.
    ...(access && !fleet.release ? [lockHosts(guests, access.connect, job.request.runLabel)] : []),
    ...runner.steps(tasks, { ...taskHosts, connect: connects, onFailure: () => policy }),
  ]
  const before = run.rows.length
  await run.perform(steps)
  job.report({ facts: runner.registered.facts(targets) })
  return !run.rows.slice(before).some(({ host, failure }) => failure && targets.includes(host))
}

/** The same for machines that cost money. It has a run and a deadline of its own, so nothing in it can keep one alive. */
export async function tryToTearDown(job: Job, fleet: Fleet, leaving: readonly string[]): Promise<void> {
  const { request, front } = job
  const longest = front.job?.cleansUp ? LONGEST_IN_POST_STEP_MS : LONGEST_MS
  const timeoutMs = Math.min(longest, timeLimitOf(request) / 2)
  const onTimeout = (): Failure => new Failure(`The teardown tasks did not end within ${timeoutMs / 1000} s.`)
  await withDeadline({ signal: front.signal, timeoutMs, onTimeout }, async (signal) => {
    const run = new Run({ signal, observer: liveLog(front.log) })
    const present = leaving.filter((name) => fleet.hasMachine?.(name) ?? true)
    await tearDown({ ...job, run }, fleet, present).catch((thrown: unknown) =>
      front.log.warn(`The teardown tasks were not run. ${asFailure(thrown).message}`),
    )
    job.run.rows.push(...run.rows)
  })
}
