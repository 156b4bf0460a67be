import { randomBytes } from 'node:crypto'
import { resolve } from 'node:path'
import { awaitApi } from '../cluster/await-api.js'
import { preflight } from '../cluster/preflight/preflight.js'
import { refuseChangedSettings } from '../cluster/settings.js'
import { openBackup, settingsOfBackup } from '../features/backup/contents.js'
import { matchBackup } from '../features/backup/match-backup.js'
import { finishRestore, restoreControlPlanes, type Restoring } from '../features/backup/restore-steps.js'
import { checkImages } from '../features/deploy/images/check-images.js'
import { installNodes } from '../features/install/install-nodes.js'
import { requireControlPlane } from '../inventory/check-hosts.js'
import { tasksAt } from '../tasks/phases.js'
import { checkUserFiles } from './check-user-files.js'
import { defineCustomCommand } from './command.js'
import { BACKUP_OPTIONS } from './options.js'
import { performProcedure, type Procedure } from './procedure.js'
import { build, BUILD_OPTIONS } from './up.js'

export const restore = defineCustomCommand({
  about: 'Brings the cluster back from `backup-file`, also onto fresh control planes at the same addresses.',
  pulls: true,
  destroys: true,
  options: { ...BUILD_OPTIONS, ...BACKUP_OPTIONS },
  // `up` does the rest: bare workers, the wait for readiness, the outputs.
  async run(execution, options) {
    const path = resolve(execution.request.workspace, options.backupFile)
    const restoring = {
      backup: await openBackup(path, options.encryptionKey, execution.log),
      id: randomBytes(6).toString('hex'),
    }
    const cluster = await performProcedure(restoreData, execution, restoring, { createsLater: true })
    if (execution.run.result !== 'ok') return
    await cluster.close()
    await performProcedure(build, execution, options)
  },
})

const restoreData: Procedure<Restoring> = {
  machines: 'use',
  locks: true,
  requires: [requireControlPlane],
  writesKubeconfig: true,
  // Hosts with no role are there for tasks.
  select: ({ hosts, members, controlPlanes, etcdHosts }) => [
    ...controlPlanes,
    ...etcdHosts,
    ...hosts.map(({ name }) => name).filter((name) => !members.has(name)),
  ],
  login: ({ members }) => [...members.keys()],
  prepare(cluster, { backup }) {
    checkUserFiles(cluster)
    refuseChangedSettings('backup', settingsOfBackup(backup), cluster)
  },
  // A fresh host needs what the user's tasks gave the one that it replaces.
  steps: (restoring, cluster) => [
    checkImages,
    matchBackup(cluster, restoring.backup),
    tasksAt('start', matchBackup(cluster, restoring.backup)),
    preflight,
    ...installNodes,
    tasksAt('installed'),
    ...restoreControlPlanes(cluster, restoring),
    awaitApi,
    tasksAt('joined'),
    finishRestore(restoring),
  ],
}
