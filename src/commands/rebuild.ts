import { requireControlPlane } from '../inventory/require-control-plane.js'
import { requireRoomForNodes } from '../inventory/room-for-nodes.js'
import type { Fleet } from '../providers/fleet.js'
import { drawBlueprint } from '../steps/blueprint.js'
import { checkUserFiles } from './check-user-files.js'
import { down } from './down.js'
import { refuseLimit, runStage, type Job } from './job.js'
import { checkKubeconfigPath } from './kubeconfig-file.js'
import { openFleet } from './open-fleet.js'
import type { CommandName } from './request.js'
import { up } from './up.js'

export async function rebuild(job: Job): Promise<void> {
  const { front, run } = job
  const { creator } = await runStage(checkBeforeRemoving, job)
  if (run.result === 'ok') await runStage(down, as(job, 'down'))
  if (run.result !== 'ok') return
  // `cleanup` never touches a cluster that was there before the step.
  const wasThere = run.rows.some(({ status }) => status === 'changed')
  await up({ ...as(job, 'up'), replaces: creator, front: wasThere ? { ...front, beforeCreating: () => {} } : front })
}

/** Whatever would stop `up` at its start must stop us while the old cluster still stands. */
async function checkBeforeRemoving(job: Job): Promise<Fleet> {
  refuseLimit(job)
  requireControlPlane(job.inventory)
  requireRoomForNodes(job.inventory)
  checkKubeconfigPath(job.request.kubeconfigPath)
  const fleet = await openFleet(job)
  checkUserFiles(job.inventory, fleet.members)
  const blueprint = drawBlueprint(job.inventory, fleet)
  job.report({ hosts: blueprint.targets })
  await job.run.perform(fleet.rehearse ? [fleet.rehearse()] : fleet.access(blueprint.targets, { launch: false }).steps)
  return fleet
}

function as(job: Job, command: CommandName): Job {
  return { ...job, request: { ...job.request, command } }
}
