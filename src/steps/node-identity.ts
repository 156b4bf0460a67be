import type { Blueprint } from './blueprint.js'
import type { InspectedHost } from './node.js'
import type { Survey } from './survey-cluster.js'

const NODE_NAME = /^(?=.{1,63}$)[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*$/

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
  { members }: Blueprint,
  survey: Survey,
): { name: string; address?: string } {
  const { facts } = host
  const address = nodeAddressOf(host)
  const settled = members.get(name)?.nodeName ?? (facts.joined ? facts.mark?.nodeName : undefined)
  if (settled) return { name: settled, address }

  const own = facts.hostname.toLowerCase()
  const claimedBy = (other: string, { facts }: InspectedHost): string =>
    members.get(other)?.nodeName ?? facts.hostname.toLowerCase()
  const shared =
    [...survey.hosts].some(([other, inspected]) => other !== name && claimedBy(other, inspected) === own) ||
    survey.running?.nodes?.some((node) => node.name === own && node.address !== address)
  if (!shared && NODE_NAME.test(own) && !/^localhost(\.|$)/.test(own)) return { name: own, address }

  const listed = name.toLowerCase()
  const usable = NODE_NAME.test(listed) && /[a-z]/.test(listed) && listed !== 'localhost'
  return { name: usable ? listed : `node-${address?.replaceAll('.', '-')}`, address }
}
