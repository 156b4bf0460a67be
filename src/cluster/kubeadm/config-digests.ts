import { createHash } from 'node:crypto'
import { Failure } from '../../core/failure.js'
import type { Log } from '../../core/log.js'
import { API_VERSIONS, type UserConfig } from '../../inventory/kubeadm-documents.js'
import { isMapping } from '../../inventory/yaml-data.js'

type Digests = Readonly<Record<string, string>>

/** What a host's mark keeps of `kubernetes.config`: enough to tell a change, by kind, and nothing that may be secret. */
export function configDigests({ documents }: UserConfig): Digests | undefined {
  const sorted = (_: string, value: unknown): unknown =>
    isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
  const digests = Object.entries(documents).map(
    ([kind, fields]) => [kind, createHash('sha256').update(JSON.stringify(fields, sorted)).digest('hex')] as const,
  )
  return digests.length > 0 ? Object.fromEntries(digests) : undefined
}

/** kubeadm reads the documents once, so a later change would have no effect on the nodes that are there. */
export function refuseChangedConfig(config: UserConfig, built: Digests | undefined, log: Log): void {
  const wanted = configDigests(config)
  const changed = Object.keys(API_VERSIONS).filter((kind) => wanted?.[kind] !== built?.[kind])
  const refused = changed.filter((kind) => kind !== 'JoinConfiguration')
  if (refused.length > 0) {
    throw new Failure(`kubernetes.config has changed since the cluster was made: ${refused.join(', ')}.`, {
      fix: 'Put the inventory back, or use `rebuild` to replace the cluster.',
    })
  }
  if (changed.length > 0) {
    log.warn('The JoinConfiguration in kubernetes.config has changed. Nodes that have joined keep what they had.')
  }
}
