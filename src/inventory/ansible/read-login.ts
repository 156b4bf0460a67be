import { existsSync } from 'node:fs'
import { BadInput } from '../../core/bad-input.js'
import type { Login, SshLogin } from '../../remote/host.js'
import { checkAddress, checkUser, parsePort } from '../address.js'
import { Findings } from '../findings.js'
import { resolvePath, type Reading } from '../source-text.js'
import { DEFAULT_USER, type SshDefaults } from '../spec/ssh.js'
import { parseSetting, textOfSetting, type HostScope, type Setting } from './host-scope.js'
import { shellWords } from './shell-words.js'
import { acceptsNewKeys, jumpHostOf, parseSshArguments, type SshArguments } from './ssh-arguments.js'

export interface LoginContext extends Reading {
  ssh: SshDefaults
  /** Whether the run has a password of its own, to stand in for one that is in a vault. */
  hasSudoPassword: boolean
  /** The inventory's folder. */
  directory: string
  /** The host of the `bastion` group. */
  bastion?: SshLogin
}

const SSH_CONNECTIONS = ['ssh', 'smart', 'paramiko', 'paramiko_ssh', 'libssh']

/** Where a variable has several names, they stand in this file in the order in which Ansible prefers them. */
export function readLogin(scope: HostScope, context: LoginContext): Login {
  const { ssh, findings } = context
  const { name, place } = scope.host
  const host = scope.setting('ansible_ssh_host', 'ansible_host')
  const typedPort = scope.setting('ansible_ssh_port', 'ansible_port')
  const isImplicitlyLocal = !host && !typedPort && name === 'localhost' && scope.host.groups.length === 0
  const connection =
    parseSetting(scope.setting('ansible_connection'), parseConnection, findings) ??
    (isImplicitlyLocal ? 'local' : 'ssh')
  const given = connection === 'ssh' ? readSshArguments(scope, findings) : undefined
  const option = (key: string): Setting | undefined => {
    const text = given?.options.get(key)
    return given && text ? { text, place: given.place } : undefined
  }
  // A local connection uses none of these, so nothing in them can be wrong.
  const read = <T>(setting: Setting | undefined, parse: (text: string) => T): T | undefined =>
    parseSetting(setting, parse, connection === 'ssh' ? findings : new Findings())
  const keyPath = (typed: string): string => resolveKeyFile(typed, context)

  const address = read(host ?? { text: name, place }, parseAddress) ?? name
  const port = read(typedPort ?? option('port'), parsePort) ?? ssh.port
  const user =
    read(scope.setting('ansible_ssh_user', 'ansible_user') ?? option('user'), checkUser) ?? ssh.user ?? DEFAULT_USER
  const keyFile = read(
    scope.setting('ansible_ssh_private_key_file', 'ansible_private_key_file') ?? option('identityfile'),
    keyPath,
  )
  const shared = { user, hostKeys: readHostKeyPolicy(scope, given, context), ...(keyFile && { keyFile }) }
  const sudoPassword = readSudoPassword(scope, context)
  const login: Login = { connection, address, port, ...shared, ...(sudoPassword && { sudoPassword }) }
  if (connection === 'local') return login

  const namesJump = given && (given.options.has('proxyjump') || given.options.has('proxycommand'))
  const jump = namesJump
    ? findings.attempt(given.place, () => jumpHostOf(given, { ...shared, resolveKeyFile: keyPath }))
    : (ssh.bastion ?? context.bastion)
  // The jump host is often listed too, under arguments meant for the others.
  const bastion = jump?.address === address && jump.port === port ? jump.bastion : jump
  return { ...login, ...(bastion && { bastion }) }
}

function readSudoPassword(scope: HostScope, { findings, hasSudoPassword }: LoginContext): string | undefined {
  const setting = scope.setting('ansible_sudo_pass', 'ansible_become_pass', 'ansible_become_password')
  if (setting?.unresolved && hasSudoPassword) return undefined
  const password = textOfSetting(setting, findings, 'Pass the password as sudo-password instead.')
  if (password) findings.secrets.add(password)
  return password
}

function readHostKeyPolicy(
  scope: HostScope,
  given: SshArguments | undefined,
  { ssh, findings }: LoginContext,
): Login['hostKeys'] {
  if (ssh.hostKeys) return ssh.hostKeys
  const checking = scope.setting('ansible_ssh_host_key_checking', 'ansible_host_key_checking')
  if (!(given && acceptsNewKeys(given)) && !/^(false|no|off|0)$/i.test(checking?.text ?? '')) return 'strict'
  findings.warnings.add(
    'The inventory turns off StrictHostKeyChecking, so unknown host keys are accepted. A changed key is still refused. To verify them, set known-hosts, and ssh.host-keys to strict.',
  )
  return 'accept-new'
}

const parseAddress = (text: string): string => checkAddress(text.replace(/^\[(.*:.*)\]$/, '$1'))

function parseConnection(text: string): Login['connection'] {
  const plugin = text.replace(/^ansible\.\w+\./, '')
  if (plugin === 'local') return plugin
  if (SSH_CONNECTIONS.includes(plugin)) return 'ssh'
  throw new BadInput({ message: `The connection "${text}" is not supported.`, fix: 'Use ssh or local.' })
}

function readSshArguments(scope: HostScope, findings: Findings): (SshArguments & Pick<Setting, 'place'>) | undefined {
  const settings = ['ansible_ssh_args', 'ansible_ssh_common_args', 'ansible_ssh_extra_args'].flatMap(
    (name) => scope.setting(name) ?? [],
  )
  const place = (settings.find(({ text }) => /proxy|-J/i.test(text)) ?? settings[0])?.place
  if (!place) return undefined
  const given = parseSshArguments(
    settings.flatMap(
      (setting) => findings.attempt(setting.place, () => shellWords(textOfSetting(setting, findings) ?? '')) ?? [],
    ),
  )
  if (given.options.has('configfile')) {
    findings.warnings.add(
      'The SSH configuration file that the inventory names with -F is not read. Set its hosts, users and jump hosts as variables.',
    )
  }
  return { ...given, place }
}

/** Ansible starts from where it is run, which is the workspace or else most often the inventory's folder. */
function resolveKeyFile(typed: string, { workspace, directory, env }: LoginContext): string {
  const expanded = typed.replace(/^(\$HOME|\$\{HOME\}|%d)\//, '~/')
  const fromWorkspace = resolvePath(expanded, workspace, env)
  const besideInventory = resolvePath(expanded, directory, env)
  return [fromWorkspace, besideInventory].find((path) => existsSync(path)) ?? fromWorkspace
}
