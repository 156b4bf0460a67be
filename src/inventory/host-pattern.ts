import { isIPv6 } from 'node:net'
import { BadInput, type Problem } from '../core/bad-input.js'
import { didYouMean } from '../core/near-miss.js'
import { matchesWildcard } from '../core/wildcard.js'
import type { Member, Role } from './model.js'

type Selectable = Pick<Member, 'name' | 'roles' | 'groups'>

/**
 * The members that an Ansible host pattern names, in their own order. As in Ansible, plain terms are joined first, then
 * `&` terms narrow them and `!` terms are taken away, wherever each stands.
 */
export function selectHosts<T extends Selectable>(
  pattern: string,
  members: readonly T[],
  groups: readonly string[],
): T[] {
  const byGroup = indexGroups(members, groups)
  const byName = new Map(members.map((member) => [member.name, member]))
  const terms = splitTerms(pattern, (name) => byName.has(name) || byGroup.has(name))
  if (terms.length === 0) throw new BadInput({ message: 'The host pattern is empty.', fix: 'Name hosts or groups.' })

  const problems: Problem[] = []
  const matches = terms.map((term) => {
    const sign = /^[!&]/.exec(term)?.[0] ?? ''
    const name = term.slice(sign.length)
    const found = lookUp(name, byName, byGroup)
    if (!found && !(sign === '!' && /[*?]/.test(name))) {
      const guess = problems.length < 10 ? didYouMean(name, [...byGroup.keys(), ...byName.keys()]) : undefined
      problems.push({
        message: `No host or group matches "${name}".`,
        fix: `${guess ?? ''} The groups are: ${listNames([...byGroup.keys()])}.`.trim(),
      })
    }
    return { sign, hosts: found ?? [] }
  })
  if (problems.length > 0) throw new BadInput(problems)

  const signed = (sign: string): (readonly T[])[] => matches.filter((m) => m.sign === sign).map((m) => m.hosts)
  const wanted = new Set(signed('').length > 0 ? signed('').flat() : members)
  const required = signed('&').map((hosts) => new Set(hosts))
  const excluded = new Set(signed('!').flat())
  return members.filter((host) => wanted.has(host) && !excluded.has(host) && required.every((set) => set.has(host)))
}

/** Names for a message, truncated where there are very many. */
export function listNames(names: readonly string[], most = 40): string {
  const shown = names.slice(0, most).join(', ')
  return names.length > most ? `${shown} and ${names.length - most} more` : shown
}

function indexGroups<T extends Selectable>(members: readonly T[], groups: readonly string[]): Map<string, T[]> {
  const etcdRole: Role = members.some(({ roles }) => roles.includes('etcd')) ? 'etcd' : 'control-plane'
  const index = new Map(['all', 'control-plane', 'workers', 'etcd', ...groups].map((name) => [name, [] as T[]]))
  for (const member of members) {
    const names = new Set(['all', ...member.groups])
    if (member.roles.includes('control-plane')) names.add('control-plane')
    if (member.roles.includes('worker')) names.add('workers')
    if (member.roles.includes(etcdRole)) names.add('etcd')
    for (const name of names) {
      if (!index.has(name)) index.set(name, [])
      index.get(name)?.push(member)
    }
  }
  return index
}

/** A colon joins terms, except inside a name, an IPv6 address or brackets. */
function splitTerms(pattern: string, isKnown: (name: string) => boolean): string[] {
  return pattern
    .replace(/([!&])\s+/g, '$1')
    .split(/[,\s]+/)
    .flatMap((piece) => {
      const name = piece.replace(/^[!&]/, '')
      if (isKnown(name) || isIPv6(name) || name.startsWith('~')) return [piece]
      return piece.match(/(?:\[[^[\]]*\]|[^:])+/g) ?? []
    })
    .filter(Boolean)
}

function lookUp<T extends Selectable>(
  name: string,
  byName: ReadonlyMap<string, T>,
  byGroup: ReadonlyMap<string, T[]>,
): readonly T[] | undefined {
  const host = byName.get(name) ?? byName.get(name.replace(/^\[(.*)\]$/, '$1'))
  if (host) return [host, ...(byGroup.get(name) ?? [])]
  if (byGroup.has(name)) return byGroup.get(name)
  if (name === 'ungrouped') return [...byName.values()].filter(({ groups }) => groups.length === 0)
  if (name === 'other') return [...byName.values()].filter(({ roles }) => roles.length === 0)

  const [, base, from, colon, to] = /^([^~[][^[]*)\[(-?\d*)(:?)(\d*)\]$/.exec(name) ?? []
  if (base && (from || colon)) {
    // Ansible's slices include their end.
    const last = colon ? Number(to || -1) : Number(from)
    return lookUp(base, byName, byGroup)?.slice(Number(from), last + 1 || undefined)
  }

  const fits = matcherFor(name)
  if (!fits) return undefined
  const groups = [...byGroup].filter(([group]) => fits(group))
  const hosts = [...byName.values()].filter((member) => fits(member.name))
  return groups.length + hosts.length > 0 ? [...groups.flatMap(([, members]) => members), ...hosts] : undefined
}

function matcherFor(name: string): ((candidate: string) => boolean) | undefined {
  if (!name.startsWith('~')) return /[*?]/.test(name) ? (candidate) => matchesWildcard(name, candidate) : undefined
  try {
    const expression = new RegExp(`^(?:${name.slice(1)})`)
    return (candidate) => expression.test(candidate)
  } catch {
    throw new BadInput({ message: `"${name}" is not a valid regular expression.` })
  }
}
