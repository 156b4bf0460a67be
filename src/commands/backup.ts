import { resolve } from 'node:path'
import { findCluster } from '../cluster/find-cluster.js'
import { checkWritable } from '../cluster/kubeconfig/file.js'
import { takeBackup } from '../features/backup/take-backup.js'
import { requireControlPlane } from '../inventory/check-hosts.js'
import { defineCommand } from './command.js'
import { BACKUP_OPTIONS } from './options.js'

export const backup = defineCommand({
  about: 'Saves etcd and the PKI to `backup-file`, encrypted with `encryption-key`.',
  options: BACKUP_OPTIONS,
  machines: 'use',
  locks: true,
  requires: [requireControlPlane],
  select: () => [],
  ifUnreachable: () => 'tolerate',
  prepare: ({ request }, { backupFile }) => checkWritable(resolve(request.workspace, backupFile), 'backup-file'),
  steps: ({ backupFile, encryptionKey }, { request }) => [
    findCluster,
    takeBackup(resolve(request.workspace, backupFile), encryptionKey),
  ],
})
