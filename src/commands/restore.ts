import { randomBytes } from 'node:crypto'
import { resolve } from 'node:path'
import { requireControlPlane } from '../inventory/require-control-plane.js'
import { awaitApi } from '../cluster/await-api.js'
import { openBackup, type Backup } from '../features/backup/contents.js'
import { matchBackup, refuseOtherSettings } from '../features/backup/match-backup.js'
import { restoreControlPlanes, resumeNodes } from '../features/backup/restore-steps.js'
import { clusterSpecOf } from '../cluster/spec.js'
import { keptDir } from '../cluster/etcd/data.js'
import { inspectHost } from '../cluster/inspect-host.js'
import { installNodes } from '../features/install/install-nodes.js'
import { refuseChangedConfig } from '../cluster/kubeadm/config-digests.js'
import { lockHosts } from '../cluster/lock-hosts.js'
import { preflight } from '../cluster/preflight/preflight.js'
import { checkUserFiles } from './check-user-files.js'
import { asCommand, closeAll, refuseLimit, type Closable, type Job } from './job.js'
import { checkKubeconfigPath } from '../cluster/kubeconfig/file.js'
import { openFleet } from './open-fleet.js'
import { performWithTasks } from '../tasks/phases.js'
import { up } from './up.js'

/** Brings the control planes back, and leaves the rest to `up`: bare workers, the wait for readiness, the outputs. */
export async function restore(job: Job): Promise<void> {
  const { request, inventory, front } = job
  const { workspace, backupFile = '', encryptionKey = '' } = request
  refuseLimit(job)
  requireControlPlane(inventory)
  checkKubeconfigPath(request.kubeconfigPath)
  const backup = await openBackup(resolve(workspace, backupFile), encryptionKey, front.log)

  const connections: Closable[] = []
  const closeAtEnd: Job['closeAtEnd'] = (resource) => void connections.push(resource)
  job.closeAtEnd({ close: () => closeAll(connections) })
  const restored = await restoreData({ ...job, closeAtEnd }, backup)
  if (!restored) return
  // They hold the lock that `up` needs.
  await closeAll(connections.splice(0))
  await up({
    ...asCommand(job, 'up'),
    report: (found) => job.report({ ...found, details: { ...restored, ...found.details } }),
  })
}

/** Gives the facts for the summary if it succeeds. */
async function restoreData(job: Job, backup: Backup): Promise<Record<string, string> | undefined> {
  const { request, inventory, front, run } = job
  const fleet = await openFleet(job)
  const whole = clusterSpecOf(inventory, fleet)
  const blueprint = clusterSpecOf(inventory, fleet, [...whole.controlPlanes, ...whole.etcdHosts])
  checkUserFiles(inventory, fleet.members)
  refuseOtherSettings(blueprint, backup)
  refuseChangedConfig(inventory.kubernetes.config, backup.config, front.log)
  job.report({ hosts: whole.targets })

  const access = fleet.access(whole.targets, { launch: false })
  const lock = lockHosts(whole.targets, access.connect, request.runLabel)
  const inspect = inspectHost(access.connect, [lock], front.log)
  const survey = matchBackup(blueprint, inspect, backup)
  const nodes = preflight(blueprint, inspect, survey, survey)
  const { steps, versions, images } = installNodes(blueprint, nodes, survey)
  const restoring = { blueprint, backup, id: randomBytes(6).toString('hex'), survey, nodes, images }
  const planes = restoreControlPlanes(restoring)
  const api = awaitApi(blueprint, undefined, { nodes, survey, versions }, planes)
  // A fresh host needs what the user's tasks gave the one that it replaces.
  // prettier-ignore
  const succeeded = await performWithTasks(job, blueprint, { connect: access.connect, inspect, survey, nodes, api }, [
    ...access.steps, lock, inspect, survey,
    'start', nodes, ...steps,
    'installed', ...planes, api,
    'joined',
  ], undefined)
  if (!succeeded) return undefined
  run.commit()
  job.report({ irreversible: `etcd was restored to ${backup.takenAt}` })

  const keptOn = run.results
    .allOf(nodes)
    .filter(({ facts }) =>
      blueprint.etcdHosts.length > 0 ? facts.etcd === 'in-use' : facts.apiServerVersion && facts.joined,
    )
    .map(({ member }) => member.name)
  const details = {
    Restored: `etcd is as it was at ${backup.takenAt}.`,
    ...(keptOn.length > 0 && { 'Replaced etcd data': `${keptDir(restoring.id)}/member on ${keptOn.join(', ')}` }),
  }
  job.report({ details })
  return (await run.perform([resumeNodes(restoring)], () => 'stop-host')) ? details : undefined
}
