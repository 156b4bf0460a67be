import { RUNNER } from '../engine/step.js'
import type { Fleet } from '../providers/fleet.js'
import type { Job } from './job.js'
import { tryToTearDown } from './teardown.js'

/** `down` of machines that we launched. */
export async function releaseMachines(job: Job, fleet: Fleet, targets: readonly string[]): Promise<void> {
  const { run } = job
  job.report({ hosts: targets })
  const [claim, ...removal] = fleet.release?.() ?? []
  if (!claim || !(await run.perform([claim]))) return
  if (run.results.has(claim, RUNNER)) await tryToTearDown(job, fleet, targets)
  await run.perform(removal)
}
