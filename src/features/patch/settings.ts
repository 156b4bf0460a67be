import type { ClusterSpec } from '../../cluster/spec.js'
import { BadInput, withLocation } from '../../core/bad-input.js'
import { selectHosts } from '../../inventory/host-pattern.js'
import type { Inventory, PatchSettings } from '../../inventory/model.js'
import type { Task } from '../../inventory/task.js'

export function patchSettingsOf({ inventory }: { inventory: Inventory }): PatchSettings {
  if (inventory.patch) return inventory.patch
  throw new BadInput({ key: 'patch', message: 'The inventory has no patch.', fix: 'Add this key, with its `tasks`.' })
}

export function patchTasksOf({ tasks, verify, afterRestore }: PatchSettings): Task[] {
  return [...tasks, ...verify, ...afterRestore]
}

/** The hosts that `patch.hosts` names. */
export function hostsToPatch({ inventory, hosts }: Pick<ClusterSpec, 'inventory' | 'hosts'>): string[] {
  const { pattern, place } = patchSettingsOf({ inventory }).hosts
  return withLocation(place, () => selectHosts(pattern, hosts, inventory.groups)).map(({ name }) => name)
}
