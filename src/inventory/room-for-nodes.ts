import { BadInput, type Problem } from '../core/bad-input.js'
import type { Inventory, Member } from './model.js'

/** Each node takes a /24 of the pod range. */
export const NODE_PREFIX = 24

export function lackOfRoom(podCidr: string, hosts: readonly Member[]): Problem | undefined {
  const capacity = 2 ** (NODE_PREFIX - Number(podCidr.split('/')[1]))
  const nodes = hosts.filter(({ roles }) => roles.some((role) => role !== 'etcd')).length
  if (nodes <= capacity) return undefined
  return {
    key: 'kubernetes.pod-cidr',
    message: `${podCidr} has room for ${capacity} node${capacity > 1 ? 's' : ''} at a /${NODE_PREFIX} each, and there are ${nodes}.`,
    fix: `Set a /${NODE_PREFIX - Math.ceil(Math.log2(nodes))} or larger in the spec.`,
  }
}

/** For commands that create nodes. The loader only warns when the default range is too small, as others have no use for it. */
export function requireRoomForNodes({ kubernetes, hosts, origin }: Inventory): void {
  const problem = lackOfRoom(kubernetes.podCidr, hosts)
  if (problem) throw new BadInput({ file: origin?.file, ...problem })
}
