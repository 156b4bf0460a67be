import { RUNNER } from '../engine/step.js'
import type { Fleet } from '../providers/fleet.js'
import type { Job } from './job.js'
import { tryToTearDown } from '../tasks/teardown.js'

export const NO_SUCH_CLUSTER = 'found no such cluster, and changed nothing'

/** `down` of machines that we launched. */
export async function releaseMachines(job: Job, fleet: Fleet, targets: readonly string[]): Promise<void> {
  const { run, front } = job
  job.report({ hosts: targets.filter((name) => fleet.hasMachine?.(name)) })
  const [claim, ...removal] = fleet.release?.() ?? []
  if (!claim || !(await run.perform([claim]))) return
  if (run.results.has(claim, RUNNER)) await tryToTearDown(job, fleet, targets)
  if (!(await run.perform(removal)) || run.rows.some(({ status }) => status !== 'ok')) return
  if (job.isPartOfRebuild) return
  job.report({ verdict: NO_SUCH_CLUSTER })
  if (front.job?.cleansUp) return
  const others = (await fleet.describeClusters?.(front.signal)) ?? ''
  front.log.warn(`There is no cluster named ${fleet.clusterName}. ${others}`)
}
