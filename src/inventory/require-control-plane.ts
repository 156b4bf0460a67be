import { BadInput } from '../core/bad-input.js'
import { listNames } from './host-pattern.js'
import type { Inventory } from './model.js'

/** For commands that need a cluster. `join`, `run` and `patch` do without. */
export function requireControlPlane({ hosts, section, groups, origin }: Inventory): void {
  const file = origin?.file
  const message = 'The inventory has no control plane.'
  if (hosts.some(({ roles }) => roles.includes('control-plane'))) return
  if (section) throw new BadInput({ file, message, ...section.controlPlaneHint })
  if (!origin?.ansibleInventory) {
    throw new BadInput({ file, key: 'hosts', message, fix: 'Add "control-plane: [ADDRESS]" under "hosts".' })
  }

  const filled = new Set(hosts.flatMap((host) => host.groups))
  const listed = listNames(groups.map((group) => (filled.has(group) ? group : `${group} (empty)`)))
  const line = 'groups: {control-plane: GROUP}'
  throw new BadInput({
    file,
    message: `${message} ${groups.length > 0 ? `Its groups are: ${listed}.` : 'It has no groups.'}`,
    fix:
      origin.ansibleInventory === file
        ? `Put a host in a group named "masters", or name its group in a spec: ansible: {inventory: ${origin.inline ? 'FILE' : file}, ${line}}`
        : `Name its group under "ansible": ${line}`,
  })
}
