import type { MaintainedNode } from '../../cluster/maintenance.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { BadInput, withLocation } from '../../core/bad-input.js'
import { selectHosts } from '../../inventory/host-pattern.js'
import type { Inventory, PatchSettings, SnapshotScripts } from '../../inventory/model.js'
import type { Task } from '../../inventory/task.js'
import type { NodeIdentity } from '../../tasks/task-environment.js'

/** What a patch stores in its record: all that undoing it needs. Part of the record's format. */
export interface PatchPlan extends Pick<PatchSettings, 'reboot' | 'drainTimeoutMs' | 'rebootTimeoutMs'> {
  /** In the order in which they are patched. */
  hosts: readonly HostPlan[]
  /** How many at a time, of those that need not go alone. */
  serial: number
  /** The hosts through which the cluster can be asked. */
  controlPlanes: readonly string[]
  scripts?: SnapshotScripts
}

/** A host as it was before the patch. */
export interface HostPlan {
  name: string
  identity: NodeIdentity
  bootId: string
  snapshot: SnapshotPlan
  /** It runs a control plane or etcd, so no other host is worked on at the same time. */
  alone: boolean
  node?: MaintainedNode & { wasReady: boolean }
  etcd?: LocalEtcd
}

export interface LocalEtcd {
  dataDir: string
  /** The systemd unit that starts it: the kubelet, for a static pod. */
  unit: string
  wasHealthy: boolean
}

export interface Volume {
  group: string
  name: string
  mount: string
  snapshotMib: number
}

export type SnapshotPlan =
  | { method: 'files'; paths: readonly string[] }
  /** `paths` are /boot and what is mounted below it, where they are not on LVM. */
  | { method: 'lvm'; volumes: readonly Volume[]; paths: readonly string[] }
  | { method: 'ebs' }
  | { method: 'scripts' }

/** Control planes and etcd members one by one, then the others. */
export function batchesOf({ hosts, serial }: Pick<PatchPlan, 'hosts' | 'serial'>): string[][] {
  const others = hosts.filter(({ alone }) => !alone).map(({ name }) => name)
  const batches = hosts.filter(({ alone }) => alone).map(({ name }) => [name])
  for (let start = 0; start < others.length; start += serial) batches.push(others.slice(start, start + serial))
  return batches
}

export function patchSettingsOf(inventory: Inventory): PatchSettings {
  if (inventory.patch) return inventory.patch
  throw new BadInput({ key: 'patch', message: 'The inventory has no patch.', fix: 'Add this key, with its `tasks`.' })
}

export function patchTasksOf({ tasks, verify, afterRestore }: PatchSettings): Task[] {
  return [...tasks, ...verify, ...afterRestore]
}

/** The hosts that `patch.hosts` names. */
export function hostsToPatch({ inventory, hosts }: Pick<ClusterSpec, 'inventory' | 'hosts'>): string[] {
  const { pattern, place } = patchSettingsOf(inventory).hosts
  return withLocation(place, () => selectHosts(pattern, hosts, inventory.groups)).map(({ name }) => name)
}
