import { resolve } from 'node:path'
import { RUNNER } from '../engine/step.js'
import { requireControlPlane } from '../inventory/require-control-plane.js'
import { takeBackup } from '../features/backup/take-backup.js'
import { clusterSpecOf } from '../cluster/spec.js'
import { inspectHost } from '../cluster/inspect-host.js'
import { lockHosts } from '../cluster/lock-hosts.js'
import { findCluster } from '../cluster/find-cluster.js'
import { refuseLimit, type Job } from './job.js'
import { checkWritable } from '../cluster/kubeconfig/file.js'
import { openFleet } from './open-fleet.js'

export async function backup(job: Job): Promise<void> {
  const { request, inventory, front, run } = job
  const { workspace, backupFile = '', encryptionKey = '' } = request
  const path = resolve(workspace, backupFile)
  refuseLimit(job)
  requireControlPlane(inventory)
  checkWritable(path, 'backup-file')
  const fleet = await openFleet(job)
  const blueprint = clusterSpecOf(inventory, fleet, [])
  job.report({ hosts: blueprint.involved })

  const access = fleet.access(blueprint.involved, { launch: false, onFailure: () => 'tolerate' })
  const lock = lockHosts(blueprint.involved, access.connect, request.runLabel)
  const inspect = inspectHost(access.connect, [lock], front.log)
  const survey = findCluster(blueprint, inspect)
  const take = takeBackup(blueprint, survey, { path, passphrase: encryptionKey }, front.log)
  if (!(await run.perform([...access.steps, lock, inspect, survey, take]))) return
  const { version, takenAt } = run.results.get(take, RUNNER)
  job.report({ details: { Backup: `${path} holds Kubernetes ${version} as it was at ${takenAt}.` } })
}
