import type { Findings, Place } from '../findings.js'
import { selectHosts } from '../host-pattern.js'
import type { Role } from '../model.js'
import type { FlatHost } from './precedence.js'

const KEYS = { 'control-plane': 'control-plane', worker: 'workers', etcd: 'etcd' } as const

/** The spec's `ansible.groups`. */
export interface RoleGroups {
  patterns: Partial<Record<(typeof KEYS)[Role], string>>
  placeOf(key: string): Place
}

const PRODUCT = '(?:(?:k8s|kube|kubernetes|kubeadm|k3s|k0s|rke2?)_?)?'
const MACHINES = '(?:_?(?:node|host|server)s?)?'

/** Whole names only: `elasticsearch_master` and `del-master` are not control planes, and `control` may be Ansible's own machine. */
const NAMES: Readonly<Record<Role, RegExp>> = {
  'control-plane': new RegExp(
    `^${PRODUCT}(?:(?:(?:primary|secondary|initial|first|other|additional)_)?(?:masters?|control_?planes?|controllers?)${MACHINES}|servers?)$`,
  ),
  worker: new RegExp(`^${PRODUCT}(?:(?:worker|minion|slave|agent)s?${MACHINES}|nodes?)$`),
  etcd: new RegExp(`^${PRODUCT}etcds?${MACHINES}$`),
}

/** Names that mean a role only where no clearer group has it. */
const VAGUE = /^(servers?|controllers?|agents?)$/

/** `tag_KEY_VALUE`, as ec2.py names groups, or a keyed group such as `role_worker`. */
const TAG_PREFIX =
  /^(?:tag_(?:[a-z0-9]+_)*?(?:[a-z0-9]*(?:role|type|group)s?)_|tag_[a-z0-9]+_|tag_|(?:(?:k8s|kube|kubernetes|node)_?)?(?:role|type)s?_|_)/

const asWords = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '_')

function roleOfGroup(name: string): Role | undefined {
  const words = asWords(name)
  const value = words.replace(TAG_PREFIX, '')
  // `tag_Name_web_server` and `tag_App_agent` say nothing of Kubernetes.
  if (value !== words && /^(servers?|agents?)$/.test(value)) return undefined
  return (Object.keys(NAMES) as Role[]).find((role) => NAMES[role].test(words) || NAMES[role].test(value))
}

/** Beside `masters`, neither `tag_mysql_master` nor `servers` is the control plane. `controller` beside `initial_controller` is. */
function clearestOf(names: readonly string[]): readonly string[] {
  const plain = names.filter((name) => !TAG_PREFIX.test(asWords(name)))
  const clear = plain.filter((name) => !VAGUE.test(asWords(name)))
  const isKin = (name: string): boolean =>
    clear.some((other) => asWords(other).includes(asWords(name).replace(/s$/, '')))
  if (clear.length > 0) return plain.filter(isKin)
  return plain.length < names.length ? names.filter((name) => !plain.includes(name)) : plain
}

export function assignRoles(
  hosts: readonly FlatHost[],
  groups: readonly string[],
  roleGroups: RoleGroups,
  findings: Findings,
): Map<string, Role[]> {
  const members = hosts.map(({ name, groups }) => ({ name, groups, roles: [] }))
  const filled = new Set(hosts.flatMap((host) => host.groups))
  const recognised = [...filled].map((name) => ({ name, role: roleOfGroup(name) }))
  const roles = new Map(hosts.map(({ name }) => [name, [] as Role[]]))

  for (const [role, key] of Object.entries(KEYS) as [Role, (typeof KEYS)[Role]][]) {
    const pattern = roleGroups.patterns[key]
    const named = recognised.filter((group) => group.role === role).map(({ name }) => name)
    const chosen = new Set(clearestOf(named))
    const selected =
      pattern === undefined
        ? members.filter((member) => member.groups.some((group) => chosen.has(group)))
        : pattern && findings.attempt(roleGroups.placeOf(key), () => selectHosts(pattern, members, groups))
    for (const { name } of selected || []) roles.get(name)?.push(role)
  }
  return roles
}
