import { existsSync } from 'node:fs'
import { BadInput } from '../../core/bad-input.js'
import type { Login, SshLogin } from '../../remote/host.js'
import { checkAddress, checkUser, parsePort } from '../address.js'
import { type Reading, resolvePath } from '../source-text.js'
import { DEFAULT_USER, type SshDefaults } from '../spec/ssh.js'
import type { HostScope, Setting } from './host-scope.js'
import { shellWords } from './shell-words.js'
import { acceptsNewKeys, jumpHostOf, parseSshArguments, type SshArguments } from './ssh-arguments.js'

export interface LoginContext extends Reading {
  ssh: SshDefaults
  /** The inventory's folder. */
  directory: string
  /** The host of the `bastion` group. */
  bastion?: SshLogin
}

const SSH_CONNECTIONS = ['ssh', 'smart', 'paramiko', 'paramiko_ssh', 'libssh']

/** Reads a setting with `parse`. An INI `:vars` line keeps its comment, which can be no part of these values. */
export function parseSetting<T>(
  setting: Setting | undefined,
  parse: (text: string) => T,
  { findings }: Reading,
): T | undefined {
  return setting && findings.attempt(setting.place, () => parse(setting.text.replace(/\s[#;].*/, '').trim()))
}

/** Where a variable has two names, they stand here in the order in which Ansible prefers them. */
export function readLogin(scope: HostScope, context: LoginContext): Login {
  const { ssh, findings } = context
  const read = <T>(parse: (text: string) => T, ...names: string[]): T | undefined =>
    parseSetting(scope.setting(...names), parse, context)
  const { name, place } = scope.host
  const host = scope.setting('ansible_ssh_host', 'ansible_host')
  const isLocalhost = !host && name === 'localhost' && !scope.setting('ansible_ssh_port', 'ansible_port')
  const connection =
    read(parseConnection, 'ansible_connection') ?? (isLocalhost && scope.host.groups.length === 0 ? 'local' : 'ssh')
  const given = connection === 'ssh' ? readSshArguments(scope, context) : undefined
  const option = (key: string): Setting | undefined => {
    const text = given?.options.get(key)
    return given && text ? { text, place: given.place } : undefined
  }
  const keyPath = (typed: string): string => resolveKeyFile(typed, context)

  const address =
    parseSetting(host ?? { text: name, place }, connection === 'ssh' ? parseAddress : String, context) ?? name
  const port =
    read(parsePort, 'ansible_ssh_port', 'ansible_port') ?? parseSetting(option('port'), parsePort, context) ?? ssh.port
  const user =
    read(checkUser, 'ansible_ssh_user', 'ansible_user') ??
    parseSetting(option('user'), checkUser, context) ??
    ssh.user ??
    DEFAULT_USER
  const keyFile =
    read(keyPath, 'ansible_ssh_private_key_file', 'ansible_private_key_file') ??
    parseSetting(option('identityfile'), keyPath, context)
  const sudoPassword = scope.setting(
    'ansible_sudo_pass',
    'ansible_sudo_password',
    'ansible_become_pass',
    'ansible_become_password',
  )?.text
  if (sudoPassword) findings.secrets.add(sudoPassword)

  const checking = scope.setting('ansible_ssh_host_key_checking', 'ansible_host_key_checking')
  const relaxedAt =
    given && acceptsNewKeys(given) ? given.place : /^(false|no|off|0)$/i.test(checking?.text ?? '') && checking?.place
  const hostKeys = ssh.hostKeys ?? (relaxedAt ? 'accept-new' : 'strict')
  if (relaxedAt && !ssh.hostKeys) {
    findings.warnings.add(
      'The inventory turns off StrictHostKeyChecking, so unknown host keys are accepted. A changed key is still refused. To verify them, set known-hosts, and ssh.host-keys to strict.',
    )
  }
  const own = { address, port, user, hostKeys, ...(keyFile && { keyFile }) }
  const login: Login = { connection, ...own, ...(sudoPassword && { sudoPassword }) }
  if (connection === 'local') return login

  const defaults = { user, hostKeys, ...(keyFile && { keyFile }), resolveKeyFile: keyPath }
  const namesJump = given && (given.options.has('proxyjump') || given.options.has('proxycommand'))
  const bastion = namesJump
    ? findings.attempt(given.place, () => jumpHostOf(given, defaults))
    : (ssh.bastion ?? context.bastion)
  const isItself = bastion?.address === address && bastion.port === port
  const via = isItself ? bastion.bastion : bastion
  return { ...login, ...(via && { bastion: via }) }
}

const parseAddress = (text: string): string => checkAddress(text.replace(/^\[(.*:.*)\]$/, '$1'))

function parseConnection(text: string): Login['connection'] {
  const plugin = text.replace(/^ansible\.\w+\./, '')
  if (plugin === 'local') return plugin
  if (SSH_CONNECTIONS.includes(plugin)) return 'ssh'
  throw new BadInput({ message: `The connection "${text}" is not supported.`, fix: 'Use ssh or local.' })
}

function readSshArguments(
  scope: HostScope,
  { findings }: Reading,
): (SshArguments & Pick<Setting, 'place'>) | undefined {
  const settings = ['ansible_ssh_args', 'ansible_ssh_common_args', 'ansible_ssh_extra_args'].flatMap(
    (name) => scope.setting(name) ?? [],
  )
  const place = (settings.find(({ text }) => /proxy|-J/i.test(text)) ?? settings[0])?.place
  if (!place) return undefined
  const given = parseSshArguments(
    settings.flatMap(({ text, place }) => findings.attempt(place, () => shellWords(text)) ?? []),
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
  return fromWorkspace !== besideInventory && !existsSync(fromWorkspace) && existsSync(besideInventory)
    ? besideInventory
    : fromWorkspace
}
