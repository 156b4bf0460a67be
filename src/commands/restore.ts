import { randomBytes } from 'node:crypto'
import { resolve } from 'node:path'
import { preflight } from '../cluster/preflight/preflight.js'
import type { ClusterSpec } from '../cluster/spec.js'
import { revokeRestoredGrants } from '../features/access/revoke-grants.js'
import { afterRestore } from '../features/backup/application.js'
import { openBackup } from '../features/backup/contents.js'
import { finishRestore } from '../features/backup/finish-restore.js'
import { sortNodes } from '../features/backup/gone-nodes.js'
import { findOriginal } from '../features/backup/layout.js'
import { findLostVolumes } from '../features/backup/lost-volumes.js'
import { checkBackup, matchBackup } from '../features/backup/match-backup.js'
import { restoreControlPlanes, type Restoring } from '../features/backup/restore-steps.js'
import { compareStoredConfig } from '../features/backup/update-objects.js'
import { checkImages } from '../features/deploy/images/check-images.js'
import { loadImages } from '../features/deploy/images/image-steps.js'
import { startApiFailover } from '../features/install/api-failover.js'
import { installNodes } from '../features/install/install-nodes.js'
import type { Fleet } from '../providers/fleet.js'
import { providerOf } from '../providers/registry.js'
import { tasksAt } from '../tasks/phases.js'
import { defineCustomCommand, type ValuesOf } from './command.js'
import { BACKUP_OPTIONS } from './options.js'
import { performProcedure, type Procedure } from './procedure.js'
import { build, BUILD_OPTIONS, completeBuild } from './up.js'

export const restore = defineCustomCommand({
  about: 'Restores a backup.',
  more: 'It works in place or onto other machines. On EC2 it launches them.',
  purpose: 'change',
  examples: ['cluster.yml --backup-file cluster.backup'],
  pulls: true,
  destroys: true,
  options: { ...BUILD_OPTIONS, ...BACKUP_OPTIONS },
  async run(execution, options) {
    const { request, inventory, run, log, report } = execution
    const backup = await openBackup(resolve(request.workspace, options.backupFile), options.encryptionKey, log)
    const restoring = { ...options, backup, id: randomBytes(6).toString('hex') }
    if (providerOf(inventory).makesMachines)
      await (await performProcedure(checkSurvivors, execution, restoring)).close()
    if (run.result === 'ok') await performProcedure(restoreCluster, execution, restoring)
    if (run.result === 'ok') report({ details: { Restored: `etcd is as it was at ${backup.takenAt}.` } })
  },
})

const lacksMachines = ({ targets }: ClusterSpec, fleet: Fleet): boolean => targets.some((name) => fleet.isMissing(name))

/** What the machines that are left would have us refuse is refused before any other is launched. */
const checkSurvivors: Procedure<Restoring> = {
  machines: 'use',
  locks: false,
  diagnoses: false,
  requires: build.requires,
  login: (spec, fleet) =>
    lacksMachines(spec, fleet) ? spec.targets.filter((name) => !fleet.isMissing(name)) : undefined,
  prepare: (cluster, { backup }) => checkBackup(cluster, backup),
  steps: ({ backup }, cluster) =>
    lacksMachines(cluster, cluster.fleet) ? [matchBackup(cluster, backup), preflight] : [],
}

/** `up`, with control planes that start from the backup. No host may be away, and any failure stops all. */
const restoreCluster: Procedure<Restoring & ValuesOf<typeof BUILD_OPTIONS>> = {
  ...build,
  onFailure: undefined,
  ifUnreachable: undefined,
  prepare(cluster, options) {
    build.prepare?.(cluster, options)
    checkBackup(cluster, options.backup)
  },
  steps: (options, cluster) => [
    checkImages,
    matchBackup(cluster, options.backup),
    tasksAt('start', matchBackup(cluster, options.backup)),
    preflight,
    ...installNodes,
    startApiFailover,
    findOriginal(cluster, options.backup),
    tasksAt('installed'),
    ...restoreControlPlanes(cluster, options),
    revokeRestoredGrants,
    compareStoredConfig(cluster, options.backup),
    sortNodes,
    findLostVolumes,
    finishRestore(options),
    ...completeBuild(options, (item) =>
      loadImages.some((step) => step === item) ? item : afterRestore(item, cluster),
    ),
  ],
}
