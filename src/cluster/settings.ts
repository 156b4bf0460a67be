import { createHash } from 'node:crypto'
import { Failure } from '../core/failure.js'
import type { ClusterSettings } from '../host/cluster-settings.js'
import { API_VERSIONS, type UserConfig } from '../inventory/kubeadm-documents.js'
import { isMapping } from '../inventory/yaml-data.js'
import type { Cluster } from './cluster.js'
import type { ClusterSpec } from './spec.js'

export function settingsOf({ name, inventory, etcdHosts }: ClusterSpec, id?: string): ClusterSettings {
  const { network, podCidr, serviceCidr, endpoint, config } = inventory.kubernetes
  const externalEtcd = etcdHosts.length > 0 || undefined
  return { cluster: name, id, network, podCidr, serviceCidr, endpoint, externalEtcd, config: configDigests(config) }
}

export function configDigests({ documents }: UserConfig): ClusterSettings['config'] {
  const sorted = (_: string, value: unknown): unknown =>
    isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
  const digests = Object.entries(documents).map(
    ([kind, fields]) => [kind, createHash('sha256').update(JSON.stringify(fields, sorted)).digest('hex')] as const,
  )
  return digests.length > 0 ? Object.fromEntries(digests) : undefined
}

export interface SettingChange {
  /** As the spec names it, or a kind of `kubernetes.config`. */
  key: string
  has?: string
  wants?: string
}

export function diffSettings(has: ClusterSettings, wants: ClusterSettings): SettingChange[] {
  const flatten = (settings: ClusterSettings): Record<string, string | undefined> => ({
    name: settings.cluster,
    network: settings.network,
    'pod-cidr': settings.podCidr,
    'service-cidr': settings.serviceCidr,
    endpoint: settings.endpoint ?? 'unset',
    etcd: settings.externalEtcd ? 'external' : 'stacked',
    ...settings.config,
  })
  const [before, after] = [flatten(has), flatten(wants)]
  return Object.keys({ ...before, ...after })
    .map((key) => ({ key, has: before[key], wants: after[key] }))
    .filter((change) => change.has !== change.wants)
}

const FIXES = {
  cluster: 'Put the inventory back, or use `rebuild` to replace the cluster.',
  backup: 'Use the inventory that the cluster had when the backup was taken, or another backup.',
}

export function refuseChanges(what: keyof typeof FIXES, changes: readonly SettingChange[]): void {
  if (changes.length === 0) return
  const listed = changes.map(({ key, has, wants }) => `its ${key} is ${has}, not ${wants}`)
  throw new Failure(`The ${what} differs from the inventory: ${listed.join('; ')}.`, { fix: FIXES[what] })
}

/** Refuses an inventory that asks for other settings. kubeadm reads its own once, so a change would have no effect. */
export function refuseChangedSettings(what: keyof typeof FIXES, has: ClusterSettings, cluster: Cluster): void {
  const changes = diffSettings(has, settingsOf(cluster))
  const kinds = changes.map(({ key }) => key).filter((key) => key in API_VERSIONS)
  refuseChanges(
    what,
    changes.filter(({ key }) => !kinds.includes(key)),
  )
  const refused = kinds.filter((kind) => kind !== 'JoinConfiguration')
  if (refused.length > 0) {
    const message = `kubernetes.config has changed since the cluster was made: ${refused.join(', ')}.`
    throw new Failure(message, { fix: FIXES[what] })
  }
  if (kinds.length > 0) {
    cluster.log.warn(
      'The JoinConfiguration in kubernetes.config has changed. Nodes that have joined keep what they had.',
    )
  }
}
