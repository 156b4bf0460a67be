import { requireControlPlane } from '../inventory/require-control-plane.js'
import { requireRoomForNodes } from '../inventory/room-for-nodes.js'
import type { Fleet } from '../providers/fleet.js'
import { checkUserFiles } from './check-user-files.js'
import { down } from './down.js'
import { asCommand, refuseLimit, runStage, type Job } from './job.js'
import { checkKubeconfigPath } from '../cluster/kubeconfig/file.js'
import { openFleet } from './open-fleet.js'
import { rehearse } from './rehearse.js'
import { up } from './up.js'

export async function rebuild(job: Job): Promise<void> {
  const { front, run } = job
  const { creator } = await runStage(checkBeforeRemoving, job)
  if (run.result !== 'ok') return job.report({ verdict: 'failed before anything was removed' })

  const before = run.rows.length
  await runStage(down, { ...asCommand(job, 'down'), isPartOfRebuild: true })
  const wasThere = run.rows.slice(before).some(({ status }) => status === 'changed')
  const isGone = run.result === 'ok'
  if (wasThere)
    job.report({ irreversible: isGone ? 'the old cluster was removed' : 'the removal of the old cluster had begun' })
  if (!isGone) return
  // `cleanup` never touches a cluster that was there before the step.
  await up({
    ...asCommand(job, 'up'),
    replaces: creator,
    front: wasThere ? { ...front, beforeCreating: () => {} } : front,
  })
}

/** Whatever would stop `up` must stop us while the old cluster still stands. */
async function checkBeforeRemoving(job: Job): Promise<Fleet> {
  refuseLimit(job)
  requireControlPlane(job.inventory)
  requireRoomForNodes(job.inventory)
  checkKubeconfigPath(job.request.kubeconfigPath)
  const fleet = await openFleet(job)
  checkUserFiles(job.inventory, fleet.members)
  await rehearse(job, fleet)
  return fleet
}
