import { BadInput, withLocation } from '../core/bad-input.js'
import { RUNNER, type Step } from '../engine/step.js'
import { selectHosts } from '../inventory/host-pattern.js'
import type { Member } from '../inventory/model.js'
import type { PatchSettings } from '../inventory/patch.js'
import { isControlPlane } from '../cluster/spec.js'
import { inspectHost } from '../cluster/inspect-host.js'
import { lockHosts } from '../cluster/lock-hosts.js'
import { planPatch } from '../features/patch/plan-patch.js'
import { patchBatch, takeSnapshots } from '../features/patch/patch-steps.js'
import { batchesOf } from '../features/patch/plan.js'
import { preflightHost } from '../features/patch/preflight-host.js'
import type { Identity } from '../tasks/task-environment.js'
import { TaskRunner } from '../tasks/task-runner.js'
import { newTransaction } from '../cluster/transaction/record.js'
import { limitedTo, type Job } from './job.js'
import { openFleet } from './open-fleet.js'
import { openStage } from './stage.js'
import { transact } from './transact.js'

export async function patch(job: Job): Promise<void> {
  const { request, inventory, front, run } = job
  const { log } = front
  const { runLabel } = request
  const settings = inventory.patch
  if (!settings) {
    throw new BadInput({ key: 'patch', message: 'The inventory has no patch.', fix: 'Add this key, with its `tasks`.' })
  }
  const fleet = await openFleet(job)
  const runner = new TaskRunner({ inventory, fleet, log })
  const allTasks = [...settings.tasks, ...settings.verify, ...settings.afterRestore]
  runner.check(allTasks)
  const hosts = selectTargets(job, settings, fleet.members)
  job.report({ hosts })
  if (hosts.length === 0) return log.warn('The patch is for no host, so there is nothing to do.')

  // Others are needed only to ask the cluster, to keep other runs off it, and for delegated tasks.
  const controlPlanes = fleet.members.filter(isControlPlane).map(({ name }) => name)
  const needed = [...hosts, ...controlPlanes, ...runner.hostsNeeded(allTasks, hosts).delegates]
  const involved = fleet.members.map(({ name }) => name).filter((name) => needed.includes(name))
  const onFailure: Step['onFailure'] = (host) => (hosts.includes(host) ? 'stop-run' : 'tolerate')
  const { steps, connect } = fleet.access(involved, { launch: false, onFailure })
  const stage = openStage(job, fleet, connect)
  const { reach } = stage
  const lock = lockHosts(involved, connect, runLabel)
  const inspect = inspectHost(connect, [lock], log)
  const survey = preflightHost({ settings, inventory, fleet, hosts, inspect })
  const planning = planPatch({ settings, inspect, survey, controlPlanes, reach })
  if (!(await run.perform([...steps, lock, inspect, survey, planning]))) return

  const plan = run.results.get(planning, RUNNER)
  const participants = plan.hosts.map(({ name }) => name)
  const transaction = newTransaction({ kind: 'patch', runLabel, participants, plan })
  const scene = { transaction, fleet, log, runLabel, reach }
  const identify = (host: string): Identity | undefined => plan.hosts.find(({ name }) => name === host)?.identity
  await transact(stage, transaction, async () => {
    if (!(await run.perform([takeSnapshots(scene)]))) return false
    for (const batch of batchesOf(plan)) {
      const placement = { hosts: batch, connect, identify }
      const own = { tasks: runner.steps(settings.tasks, placement), verify: runner.steps(settings.verify, placement) }
      if (!(await run.perform(patchBatch(scene, batch, own)))) return false
    }
    return true
  })
  job.report({ facts: runner.registered.facts(hosts) })
}

function selectTargets(job: Job, { hosts: { pattern, place } }: PatchSettings, members: readonly Member[]): string[] {
  const limit = limitedTo(job, members)
  const selected = withLocation(place, () => selectHosts(pattern, members, job.inventory.groups))
  return selected.map(({ name }) => name).filter((name) => limit?.includes(name) ?? true)
}
