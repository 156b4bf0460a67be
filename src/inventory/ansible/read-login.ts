import { existsSync } from 'node:fs'
import { BadInput } from '../../core/bad-input.js'
import type { Login, SshLogin, SshOption } from '../../remote/host.js'
import { checkAddress, checkUser, defaultedOf, parsePort, USER_NAME } from '../address.js'
import { Findings } from '../findings.js'
import { resolvePath, type Reading } from '../source-text.js'
import { DEFAULT_USER, type SshDefaults } from '../spec/ssh.js'
import { parseSetting, textOfSetting, type HostScope, type Setting } from './host-scope.js'
import { shellWords } from './shell-words.js'
import {
  acceptsNewKeys,
  commandOf,
  jumpHostOf,
  parseSshArguments,
  SSH_ARGUMENTS,
  type CommandContext,
  type SshArguments,
} from './ssh-arguments.js'

export interface LoginContext extends Reading {
  ssh: SshDefaults
  /** The folder of the ansible.cfg that was read. */
  configDirectory?: string
  /** Whether the run has a password of its own, to stand in for one that is in a vault. */
  hasSudoPassword: boolean
  hasKnownHosts: boolean
  /** The inventory's folder. */
  directory: string
  /** The host of the `bastion` group. */
  bastion?: SshLogin
}

const NOT_BUILTIN = 'Leave `ssh.client` out of the spec, or set it to openssh.'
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

  const address = read(host ?? { text: name, place }, parseAddress) ?? name
  const ownPort = read(typedPort ?? option('port'), parsePort)
  const port = ownPort ?? ssh.port
  const user = read(scope.setting('ansible_ssh_user', 'ansible_user') ?? option('user'), parseUser) ?? ssh.user
  const namedKey = scope.setting('ansible_ssh_private_key_file', 'ansible_private_key_file')
  const keyFile = read(namedKey ?? option('identityfile'), (typed) => locate(typed, context).path)
  const shared = {
    user: user ?? DEFAULT_USER,
    hostKeys: readHostKeyPolicy(scope, given, context),
    ...(keyFile && { keyFile }),
    ...(ssh.client && { client: ssh.client }),
  }
  const sudoPassword = readSudoPassword(scope, context)
  const login: Login = { connection, address, port, ...shared, ...(sudoPassword && { sudoPassword }) }
  if (!given) return login

  const calling: CommandContext = {
    locate: (typed) => locate(typed, context),
    warn: (text) => findings.warnings.add(text),
    mask: (secret) => findings.secrets.add(secret),
    env: context.env,
    program: read(scope.setting('ansible_ssh_executable'), (typed) => readProgram(typed, context)),
  }
  const namesJump = given.options.has('proxyjump') || given.options.has('proxycommand')
  const named = namesJump
    ? findings.attempt(given.place, () => jumpHostOf(given, shared, calling))
    : (ssh.bastion ?? context.bastion)
  const jump = named === 'unread' ? undefined : named
  // The jump host is often listed too, under arguments meant for the others.
  const bastion = jump?.address === address && jump.port === port ? jump.bastion : jump
  const typed = [...given.typed, ...readOptionVariables(scope, findings)]
  const command = commandOf({ ...given, typed }, { key: !namedKey, jump: named !== 'unread' }, calling)
  if (ssh.client === 'builtin' && named === 'unread') {
    findings.report(
      given.place,
      'Its ProxyCommand is not an ssh to a jump host, so only OpenSSH can run it.',
      NOT_BUILTIN,
    )
  } else if (ssh.client === 'builtin' && command?.isUnread) {
    findings.warnings.add(`The built-in client passes over some of the inventory's SSH arguments. ${NOT_BUILTIN}`)
  }
  return {
    ...login,
    ...readPassword(scope, findings),
    ...defaultedOf({ user, port: ownPort ?? (ssh.hasPort || undefined) }),
    ...(named === 'unread' && { client: 'openssh' }),
    ...(command && { command }),
    ...(bastion && { bastion }),
  }
}

function readOptionVariables(scope: HostScope, findings: Findings): SshOption[] {
  const seconds = scope.setting('ansible_ssh_timeout', 'ansible_timeout')?.text
  const provider = parseSetting(scope.setting('ansible_ssh_pkcs11_provider'), (path) => JSON.stringify(path), findings)
  return [
    ...(seconds && /^\d{1,4}$/.test(seconds) ? [['connecttimeout', seconds] as const] : []),
    ...(provider ? [['pkcs11provider', provider] as const] : []),
  ]
}

/** One that cannot be read is no error yet, as a key or `ssh-password` may do. */
function readPassword(scope: HostScope, findings: Findings): Pick<Login, 'password' | 'passwordProblem'> {
  const setting = scope.setting('ansible_ssh_password', 'ansible_ssh_pass', 'ansible_password')
  if (setting?.unresolved) {
    const { reason, fix = 'Give `ssh-password`.' } = setting.unresolved
    return { passwordProblem: `The inventory's password was not tried, as ${reason}. ${fix}` }
  }
  if (!setting?.text) return {}
  findings.secrets.add(setting.text)
  return { password: setting.text }
}

/** Undefined for plain ssh. */
function readProgram(typed: string, context: LoginContext): string | undefined {
  if (/^(\/usr)?(\/bin\/)?ssh$/.test(typed)) return undefined
  if (!typed.includes('/')) return typed
  const { path } = locate(typed, context)
  if (existsSync(path)) return path
  context.findings.warnings.add(`The ssh that the inventory names, ${path}, does not exist.`)
  return undefined
}

function readSudoPassword(scope: HostScope, { findings, hasSudoPassword }: LoginContext): string | undefined {
  const setting = scope.setting('ansible_sudo_pass', 'ansible_become_pass', 'ansible_become_password')
  if (setting?.unresolved && hasSudoPassword) return undefined
  const password = textOfSetting(setting, findings, 'Pass the password as `sudo-password` instead.')
  if (password) findings.secrets.add(password)
  return password
}

function readHostKeyPolicy(
  scope: HostScope,
  given: SshArguments | undefined,
  { ssh, findings, hasKnownHosts }: LoginContext,
): Login['hostKeys'] {
  if (ssh.hostKeys) return ssh.hostKeys
  const checking = scope.setting('ansible_ssh_host_key_checking', 'ansible_host_key_checking')
  const lax = [
    ...(given && acceptsNewKeys(given) ? sshArgumentsOf(scope).filter(({ text }) => /stricthostkey/i.test(text)) : []),
    ...(checking && /^(false|no|off|0)$/i.test(checking.text) ? [checking] : []),
  ]
  // Only Ansible's own settings have other names. As with any of those, what the run was given itself wins.
  const isInInventory = lax.some(({ place }) => place.key?.startsWith('ansible_'))
  if (!lax[0] || (hasKnownHosts && !isInInventory)) return 'strict'
  const culprit = isInInventory ? 'The inventory' : (lax[0].place.file ?? lax[0].place.key)
  findings.warnings.add(
    `${culprit} turns off StrictHostKeyChecking, so unknown host keys are accepted. A changed key is still refused. To verify them, set \`known-hosts\`, and ssh.host-keys to strict.`,
  )
  return 'accept-new'
}

/** A gateway such as Warpgate or CyberArk takes its target in the name, as in `ops:cp1`. */
const parseUser = (text: string): string => (USER_NAME.test(text.replace(/(?!^)[:+#]/g, '')) ? text : checkUser(text))

const parseAddress = (text: string): string => checkAddress(text.replace(/^\[(.*:.*)\]$/, '$1'))

function parseConnection(text: string): Login['connection'] {
  const plugin = text.replace(/^ansible\.\w+\./, '')
  if (plugin === 'local') return plugin
  if (SSH_CONNECTIONS.includes(plugin)) return 'ssh'
  throw new BadInput({ message: `The connection "${text}" is not supported.`, fix: 'Use ssh or local.' })
}

const sshArgumentsOf = (scope: HostScope): Setting[] => SSH_ARGUMENTS.flatMap((name) => scope.setting(name) ?? [])

function readSshArguments(scope: HostScope, findings: Findings): SshArguments & Pick<Setting, 'place'> {
  const settings = sshArgumentsOf(scope)
  const { place } = settings.find(({ text }) => /proxy|-J/i.test(text)) ?? settings[0] ?? scope.host
  const words = settings.flatMap(
    (setting) => findings.attempt(setting.place, () => shellWords(textOfSetting(setting, findings) ?? '')) ?? [],
  )
  return { ...parseSshArguments(words), place }
}

/** Ansible starts from where it is run, which is the workspace, or else the folder of the inventory or ansible.cfg. */
function locate(typed: string, context: LoginContext): { path: string; directory: string } {
  const { workspace, workingDirectory = workspace, directory, configDirectory = directory, env } = context
  const expanded = typed.replace(/^(\$HOME|\$\{HOME\}|%d)\//, '~/')
  const places = [workingDirectory, directory, configDirectory].map((start) => ({
    path: resolvePath(expanded, start, env),
    directory: start,
  }))
  return places.find(({ path }) => existsSync(path)) ?? places[0]!
}
