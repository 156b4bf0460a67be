import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { SshOption } from '../host.js'
import { publicHalfOf } from '../private-key.js'
import { sh } from '../sh.js'
import { literal, quoted } from '../ssh-config.js'
import type { SshAttempt } from '../ssh-login.js'
import { configArguments, valueOf } from './apply-config.js'
import { wrapInnerSsh } from './inner-ssh.js'
import type { Master } from './master.js'
import { hostKeyOptions, plainOptions } from './options.js'
import { asArguments } from './program.js'
import type { OpenSshTransport } from './transport.js'

/** In seconds. They run until the host's greeting, and a ProxyCommand may first have to log in to its service. */
const CONNECT_TIMEOUT = { booting: 5, direct: 10, proxied: 30 }
const KEYS = 'keys'

export interface MasterSettings {
  bastion?: OpenSshTransport
  /** They overrule all others. */
  options: readonly SshOption[]
  env: NodeJS.ProcessEnv
}

export function connectSeconds({ login, booting }: SshAttempt): number {
  const ours = CONNECT_TIMEOUT[login.proxyCommand ? 'proxied' : booting && !login.bastion ? 'booting' : 'direct']
  return Math.max(ours, Number(valueOf(login.config?.options ?? [], 'connecttimeout') ?? 0))
}

/** Starts ssh with the user's settings, under ours. */
export function startMaster(master: Master, attempt: SshAttempt, { bastion, options, env }: MasterSettings): void {
  const { login } = attempt
  const check = attempt.hostKeyCheck()
  const keys = writeKeys(master, attempt)
  const proxy = bastion?.proxyTo(login.address, login.port)
  const all: SshOption[] = [
    ...options,
    ...hostKeyOptions(master.write('known_hosts', check.knownHosts()), 'yes'),
    ...plainOptions(login, check.isExclusive),
    ...inOrder(keys, attempt),
    ['ControlMaster', 'yes'],
    ['ControlPath', master.socket],
    ['ConnectTimeout', String(connectSeconds(attempt))],
    ...(proxy ? [['ProxyCommand', literal(sh`${proxy}`.text)] as const, ['ProxyUseFdpass', 'no'] as const] : []),
    ...(login.command?.options ?? []),
  ]
  const destination = ['-l', login.user, '-p', String(login.port), '--', login.config?.alias ?? login.address]
  const path = login.proxyCommand && wrapInnerSsh(master, attempt, keys)
  master.start([...configArguments(login, master.env), '-N', ...asArguments(all), ...destination], {
    cwd: login.command?.directory,
    env: { ...env, ...(path && { PATH: path }) },
  })
}

/** ssh reads keys only from files. These lie in the master's folder until the login is done. */
function writeKeys(master: Master, { privateKeys, certificates }: SshAttempt): SshOption[] {
  mkdirSync(join(master.folder, KEYS))
  return privateKeys.map((key, index) => {
    const name = join(KEYS, String(index + 1))
    const [publicHalf, certificate] = [publicHalfOf(key), certificates?.get(key)]
    // Without it, ssh cannot tell that a key in PEM form is the one of a certificate.
    if (publicHalf) master.write(`${name}.pub`, `${publicHalf}\n`)
    if (certificate) master.write(`${name}-cert.pub`, certificate.text)
    return ['IdentityFile', master.write(name, key)]
  })
}

/** ssh tries the command line's keys first, and those that nobody named could use up sshd's MaxAuthTries. */
function inOrder(keys: readonly SshOption[], { login, privateKeys, defaultKeys = [] }: SshAttempt): SshOption[] {
  const unnamed = keys.filter((_, index) => defaultKeys.includes(privateKeys[index]!))
  const configured = (login.config?.options ?? []).flatMap(([name, path]): SshOption[] =>
    name === 'identityfile' && path !== 'none' ? [[name, quoted(path)]] : [],
  )
  return [...keys.filter((key) => !unnamed.includes(key)), ...configured, ...unnamed]
}

export function removeKeys(master: Master): void {
  rmSync(join(master.folder, KEYS), { recursive: true, force: true })
}
