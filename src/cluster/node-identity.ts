import type { InspectedHost } from '../host/node.js'
import { NODE_NAME } from '../inventory/spec/fields.js'
import type { ClusterState } from './cluster.js'
import type { ClusterSpec } from './spec.js'

/** Where the cluster reaches a host: as told, else where SSH arrived, which also sees through NAT and DNS names. */
export function nodeAddressOf({ nodeAddress, facts }: InspectedHost): string | undefined {
  const kept = facts.joined ? facts.mark?.nodeAddress : undefined
  const guesses = [facts.sshAddress, facts.defaultAddress, facts.addresses[0]]
  return nodeAddress ?? kept ?? guesses.find((address) => address && facts.addresses.includes(address))
}

/** A node keeps the name that it joined with. A host name that is unusable or shared gives way to the inventory's. */
export function identify(
  name: string,
  host: InspectedHost,
  { members }: ClusterSpec,
  state: ClusterState,
): { name: string; address?: string } {
  const { facts } = host
  const address = nodeAddressOf(host)
  const settledName = (listed: string, { facts }: InspectedHost): string | undefined =>
    members.get(listed)?.nodeName ?? (facts.joined ? facts.mark?.nodeName : undefined)
  const settled = settledName(name, host)
  if (settled) return { name: settled, address }

  const own = facts.hostname.toLowerCase()
  const others = [...state.hosts].filter(([other]) => other !== name)
  const claimed = new Set([
    ...others.map(([other, inspected]) => settledName(other, inspected) ?? inspected.facts.hostname.toLowerCase()),
    ...(state.existing?.nodes ?? []).filter((node) => node.address !== address).map((node) => node.name),
  ])
  const isFree = (wish: string): boolean => NODE_NAME.test(wish) && !/^localhost(\.|$)/.test(wish) && !claimed.has(wish)
  if (isFree(own)) return { name: own, address }

  const listed = name.toLowerCase()
  const usable = isFree(listed) && /[a-z]/.test(listed) && !others.some(([other]) => other.toLowerCase() === listed)
  return { name: usable ? listed : `node-${address?.replaceAll('.', '-')}`, address }
}
