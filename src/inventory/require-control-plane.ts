import { BadInput } from '../core/bad-input.js'
import { listNames } from './host-pattern.js'
import type { Inventory } from './model.js'

/** For commands that need a cluster. `join`, `run` and `patch` do without. */
export function requireControlPlane({ source, groups, origin }: Inventory): void {
  const file = origin?.file
  const message = 'The inventory has no control plane.'
  if (source.kind === 'ec2') {
    if (source.ec2.pools.some(({ role, count }) => role === 'control-plane' && count > 0)) return
    throw new BadInput({ file, key: 'ec2.control-plane', message, fix: 'Set "control-plane: {count: 1}".' })
  }
  if (source.hosts.some(({ roles }) => roles.includes('control-plane'))) return
  if (!origin?.ansibleInventory) {
    throw new BadInput({ file, key: 'hosts', message, fix: 'Add "control-plane: [ADDRESS]" under "hosts".' })
  }

  const filled = new Set(source.hosts.flatMap((host) => host.groups))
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
