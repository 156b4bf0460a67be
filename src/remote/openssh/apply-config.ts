import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir, userInfo } from 'node:os'
import { join } from 'node:path'
import { asFailure } from '../../core/failure.js'
import type { SshLogin, SshOption } from '../host.js'
import { quoted } from '../ssh-config.js'
import { asArguments, ask, OpenSshUnusable, requireSsh } from './program.js'

const SYSTEM_CONFIG = '/etc/ssh/ssh_config'
const MOST_HOPS = 8
const NO_USER = 'k8s-bootstrap-no-user'
/** FreeIPA sets it for every host. It connects directly. */
const DIRECT_COMMAND = /^(none$|\S*sss_ssh_knownhostsproxy\s)/i

export interface ConfigContext {
  env: NodeJS.ProcessEnv
  signal: AbortSignal
}

const localUser = (): { username?: string; homedir?: string } => {
  try {
    return userInfo()
  } catch {
    // A container may run under an id that has no name.
    return {}
  }
}

const configIn = (home: string | undefined): string | undefined =>
  [join(home ?? '', '.ssh/config')].find((path) => home && existsSync(path))

/** ssh ignores HOME, which in a container job is where steps put their files. */
export function configArguments({ command }: SshLogin, { HOME }: NodeJS.ProcessEnv): string[] {
  const file = command?.configFile ?? (HOME === localUser().homedir ? undefined : configIn(HOME))
  return file ? ['-F', file] : []
}

export const affectsLogins = (config: string): boolean =>
  /^\s*(Host(Name|KeyAlias)|User|Port|Proxy|Identity|Cert|Canon|PKCS|Bind|\w*KnownHosts(File|Command))/im.test(config)

/** Whether the runner has an ssh_config that could have a say in a login. Most have none, and need not start ssh. */
export function hasSshConfig({ HOME }: NodeJS.ProcessEnv): boolean {
  if (configIn(HOME) ?? configIn(localUser().homedir)) return true
  const folder = `${SYSTEM_CONFIG}.d`
  try {
    const parts = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []
    return [SYSTEM_CONFIG, ...parts].some((path) => affectsLogins(readFileSync(path, 'utf8')))
  } catch {
    return existsSync(SYSTEM_CONFIG)
  }
}

export const valueOf = (options: readonly SshOption[], name: string): string | undefined =>
  options.find(([other]) => other === name)?.[1]

async function dump(login: SshLogin, args: readonly string[], { env, signal }: ConfigContext): Promise<SshOption[]> {
  const program = requireSsh(login, env)
  const cwd = login.command?.directory
  const text = await ask(program, ['-G', ...args, '--', login.address], { env, cwd, signal }).catch((cause) => {
    signal.throwIfAborted()
    throw new OpenSshUnusable(`ssh refuses its settings for ${login.address}: ${asFailure(cause).message}`, {
      fix: 'Correct the ssh_config, or the SSH arguments of the inventory.',
    })
  })
  return [...text.matchAll(/^(\w+) (.*)$/gm)].map(([, name, value]) => [name!.toLowerCase(), value!])
}

const defaultsByProgram = new Map<string, Promise<SshOption[]>>()

function defaultsOf(login: SshLogin, { env }: ConfigContext): Promise<SshOption[]> {
  const program = requireSsh(login, env)
  if (!defaultsByProgram.has(program)) {
    const { signal } = new AbortController()
    defaultsByProgram.set(program, dump({ ...login, address: 'localhost' }, ['-F', '/dev/null'], { env, signal }))
  }
  return defaultsByProgram.get(program)!
}

/** ssh prints the runner's user both when a file names it and when none names any. A last resort tells which. */
async function namesUser(login: SshLogin, args: readonly string[], context: ConfigContext): Promise<boolean> {
  const [, given] = configArguments(login, context.env)
  const files = given ? [given] : [configIn(localUser().homedir) ?? [], SYSTEM_CONFIG].flat()
  const folder = mkdtempSync(join(tmpdir(), 'k8s-bootstrap-'))
  try {
    const includes = files.map((file) => `Include ${quoted(file.replace(/[*?[]/g, '[$&]'))}\n`)
    writeFileSync(join(folder, 'config'), `${includes.join('')}User ${NO_USER}\n`)
    // An included file is refused for permissions that -F lets pass.
    const options = await dump(login, ['-F', join(folder, 'config'), ...args], context).catch(() => undefined)
    return !options || valueOf(options, 'user') !== NO_USER
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** Asks `ssh -G` where a login leads and as whom, and the same for its jump hosts. It connects to nothing. */
export async function applyConfig<Given extends SshLogin>(
  login: Given,
  context: ConfigContext,
  hops = 0,
): Promise<Given> {
  if (login.config) return login
  if (hops > MOST_HOPS) {
    throw new OpenSshUnusable(`The jump hosts of ${login.address} go round in a circle.`, {
      fix: 'In the ssh_config, give the first jump host `ProxyJump none`.',
    })
  }
  const { defaulted = [], ...rest } = login
  const file = configArguments(login, context.env)
  const args = [...(defaulted.includes('port') ? [] : ['-p', String(login.port)])]
  args.push(...asArguments(login.command?.options ?? []))
  let all = defaulted.includes('user') ? await dump(login, [...file, ...args], context) : undefined
  const user = all && valueOf(all, 'user')
  const isOpen = user === localUser().username && user !== login.user && !(await namesUser(login, args, context))
  if (!all || isOpen) all = await dump(login, [...file, '-l', login.user, ...args], context)

  const defaults = new Set((await defaultsOf(login, context)).map(String))
  const options = all.filter((option) => !defaults.has(String(option)))
  const place = { address: valueOf(all, 'hostname') ?? login.address, port: Number(valueOf(all, 'port')) }
  const command = login.bastion ? undefined : valueOf(all, 'proxycommand')
  const jump = login.bastion ?? jumpHostsIn(valueOf(all, 'proxyjump'), login)
  return {
    ...(rest as Given),
    ...place,
    // It lowers the case, which would change nothing but the cluster's certificate.
    ...(place.address === login.address.toLowerCase() && { address: login.address }),
    user: valueOf(all, 'user') ?? login.user,
    client: 'openssh',
    config: { alias: login.address, options },
    bastion: jump && (await applyConfig(jump, context, hops + 1)),
    proxyCommand: command && !DIRECT_COMMAND.test(command) ? command : undefined,
  }
}

/** We log in to them ourselves: ssh would hand its own jump none of our keys, and none of our rules for host keys. */
function jumpHostsIn(list: string | undefined, { command, hostKeys, keyFile, user }: SshLogin): SshLogin | undefined {
  if (!list || list === 'none') return undefined
  return list.split(',').reduce<SshLogin | undefined>((bastion, hop) => {
    const [, name, host = '', port] = /^(?:ssh:\/\/)?(?:(.*)@)?(\[.*\]|.*?)(?::(\d+))?$/.exec(hop)!
    return {
      ...{ hostKeys, keyFile, bastion, command: command && { ...command, options: [] } },
      address: host.replace(/^\[(.*)\]$/, '$1'),
      port: Number(port ?? 22),
      user: name ?? localUser().username ?? user,
      defaulted: [...(name ? [] : ['user' as const]), ...(port ? [] : ['port' as const])],
    }
  }, undefined)
}
