import { checkDuplicates, type PlacedHost } from '../check-hosts.js'
import type { Findings } from '../findings.js'
import { isTaskVariable, secretsIn } from '../host-variables.js'
import type { Login } from '../../remote/host.js'
import type { Reading } from '../source-text.js'
import type { SshDefaults } from '../spec/ssh.js'
import { HostScope, type SharedScope } from './host-scope.js'
import { readKubeVersion, readNodeIdentity, warnOfIgnoredSettings } from './kubespray.js'
import { type FlatHost, flattenHosts, isOwnGroup } from './precedence.js'
import { type LoginContext, readLogin } from './read-login.js'
import { type AnsibleInput, readSources } from './read-sources.js'
import { assignRoles, type RoleGroups } from './roles.js'
import { toText, Unresolved } from './template.js'

export type { AnsibleInput }

export interface AnsibleHosts {
  placed: PlacedHost[]
  groups: string[]
  /** Reads `kube_version`, which may be anything so long as nobody asks. */
  kubernetesVersion: () => string | undefined
}

const BASTION_GROUP = /^(bastions?|jump_?hosts?)$/i

export async function readAnsible(
  input: AnsibleInput,
  { ssh, roleGroups }: { ssh: SshDefaults; roleGroups: RoleGroups },
  reading: Reading,
): Promise<AnsibleHosts> {
  const { findings } = reading
  const { graph, directory } = await readSources(input, reading)
  const groups = [...graph.groups.keys()].filter(isOwnGroup)
  const hosts = flattenHosts(graph, findings)
  if (hosts.length === 0 && !findings.hasProblems) findings.warnings.add('The inventory lists no hosts.')
  const roles = assignRoles(hosts, groups, roleGroups, findings)
  const scopes = makeScopes(hosts, groups, { ...reading, directory })
  const isInCluster = ({ host }: HostScope): boolean => Boolean(roles.get(host.name)?.length)

  const direct: LoginContext = { ...reading, ssh, directory }
  const isBastion = ({ host }: HostScope): boolean => host.groups.some((group) => BASTION_GROUP.test(group))
  const jump = scopes.find(isBastion) ?? scopes.find(({ host }) => host.name === 'bastion')
  const jumpLogin = jump && readLogin(jump, direct)
  const behindBastion = { ...direct, bastion: jumpLogin?.connection === 'ssh' ? asJumpHost(jumpLogin) : undefined }

  const placed = scopes.map((scope): PlacedHost => {
    const { name, place, groups } = scope.host
    const login = readLogin(scope, scope === jump || isBastion(scope) ? direct : behindBastion)
    const identity = isInCluster(scope) ? readNodeIdentity(scope, login, reading) : {}
    const vars = readTaskVariables(scope, findings)
    return {
      place,
      host: { name, roles: roles.get(name) ?? [], groups, labels: {}, taints: [], vars, login, ...identity },
    }
  })

  // Outside the cluster, a second name for one machine is common and harmless.
  checkDuplicates(
    placed.filter(({ host }) => host.roles.length > 0),
    findings,
  )
  const nodes = scopes.filter(isInCluster)
  warnOfIgnoredSettings(nodes, reading)
  return { placed, groups, kubernetesVersion: () => readKubeVersion(nodes, reading) }
}

function asJumpHost({ address, port, user, hostKeys, keyFile, bastion }: Login): Login['bastion'] {
  return { address, port, user, hostKeys, ...(keyFile && { keyFile }), ...(bastion && { bastion }) }
}

function makeScopes(
  hosts: readonly FlatHost[],
  groups: readonly string[],
  base: Pick<SharedScope, 'env' | 'findings' | 'directory'>,
): HostScope[] {
  let members: Record<string, string[]> | undefined
  function listMembers(): Record<string, string[]> {
    const lists = Object.fromEntries(['all', ...groups].map((group) => [group, [] as string[]]))
    for (const host of hosts) for (const group of ['all', ...host.groups]) lists[group]?.push(host.name)
    return lists
  }
  const shared: SharedScope = {
    ...base,
    rendering: [],
    groups: () => (members ??= listMembers()),
    scopeOf: (name) => scopes.get(name),
  }
  const scopes = new Map(hosts.map((host) => [host.name, new HostScope(host, shared)]))
  return [...scopes.values()]
}

/** Leaves out what cannot be rendered. A list or a mapping becomes JSON. */
function readTaskVariables(scope: HostScope, findings: Findings): Record<string, string> {
  const vars: [string, string][] = []
  for (const name of scope.names()) {
    const value = scope.variable(name)
    if (value instanceof Unresolved) continue
    const text = toText(value)
    for (const secret of secretsIn(name, value)) findings.secrets.add(secret)
    if (isTaskVariable(name)) vars.push([name, text])
  }
  return Object.fromEntries(vars)
}
