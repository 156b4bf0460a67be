import * as z from 'zod'
import { openSealedFile, type Snapshot } from '../../cluster/etcd/sealed-file.js'
import type { Log } from '../../core/log.js'
import { clusterSettingsSchema, type ClusterSettings } from '../../host/cluster-settings.js'
import type { HostFile } from '../../host/files.js'

const filesByPath = z.record(z.string().regex(/^(?!\/)(?!(.*\/)?\.\.(\/|$))/), z.string())

/** What a backup holds beside etcd's snapshot. */
const contents = clusterSettingsSchema.omit({ externalEtcd: true }).extend({
  takenAt: z.iso.datetime(),
  version: z.string().regex(/^\d+\.\d+\.\d+$/),

  controlPlanes: z.array(z.object({ name: z.string(), address: z.string() })).min(1),
  /** The addresses of external etcd's members. Empty when etcd is stacked. */
  etcdHosts: z.array(z.string()),
  /** The files that all control planes share, by their path in the PKI folder. */
  pki: filesByPath,
  /** Those that are not text, in base64. */
  binaryPki: filesByPath.optional(),
})
export type BackupContents = z.infer<typeof contents>

export interface Backup extends BackupContents {
  snapshot: Snapshot
}

export const settingsOfBackup = (backup: BackupContents): ClusterSettings => ({
  ...backup,
  externalEtcd: backup.etcdHosts.length > 0 || undefined,
})

export async function openBackup(path: string, passphrase: string, log: Log): Promise<Backup> {
  const { note, snapshot } = await openSealedFile(path, passphrase)
  const stored = contents.parse(JSON.parse(note))
  for (const [name, content] of Object.entries(stored.pki)) if (name.endsWith('.key')) log.mask(content)
  return { ...stored, snapshot }
}

/** The PKI files that `isWanted` accepts, as they are to be written under a folder. */
export function pkiFiles(contents: BackupContents, folder: string, isWanted: (name: string) => boolean): HostFile[] {
  const listed = (files: Record<string, string>, isBase64: boolean): HostFile[] =>
    Object.entries(files)
      .filter(([name]) => isWanted(name))
      .map(([name, content]) => ({
        path: `${folder}/${name}`,
        content,
        isBase64,
        mode: /\.(crt|pub)$/.test(name) ? '644' : '600',
      }))
  return [...listed(contents.pki, false), ...listed(contents.binaryPki ?? {}, true)]
}
