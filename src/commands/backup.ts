import { resolve } from 'node:path'
import { findCluster } from '../cluster/find-cluster.js'
import { checkWritable } from '../cluster/kubeconfig/file.js'
import { takeBackup } from '../features/backup/take-backup.js'
import { requireControlPlane } from '../inventory/check-hosts.js'
import { defineCommand } from './command.js'
import { oneOf, type Input } from './input.js'
import { BACKUP_OPTIONS } from './options.js'

const ifNoCluster: Input<'fail' | 'skip'> = {
  name: 'if-no-cluster',
  about: '`skip` succeeds when there is no cluster to back up.',
  more: 'One that does not answer still fails.',
  value: 'fail|skip',
  default: 'fail',
  read: (text) => oneOf(text, ['fail', 'skip']),
}

export const backup = defineCommand({
  about: 'Saves etcd and the PKI, encrypted.',
  purpose: 'change',
  examples: ['cluster.yml --backup-file cluster.backup'],
  options: { ...BACKUP_OPTIONS, ifNoCluster },
  machines: 'use',
  locks: true,
  requires: [requireControlPlane],
  select: () => [],
  login: ({ involved }, fleet) => involved.filter((name) => !fleet.isMissing(name)),
  ifUnreachable: () => 'tolerate',
  prepare: ({ request }, { backupFile }) => checkWritable(resolve(request.workspace, backupFile), 'backup-file'),
  steps: ({ backupFile, encryptionKey, ifNoCluster }, { request }) => [
    findCluster,
    takeBackup(resolve(request.workspace, backupFile), encryptionKey, ifNoCluster),
  ],
})
