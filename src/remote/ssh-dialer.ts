import { setMaxListeners } from 'node:events'
import { abortable } from '../core/abortable.js'
import { Unreachable } from '../core/failure.js'
import type { Log } from '../core/log.js'
import { HostKeyPolicy } from './host-key-check.js'
import type { ConnectOptions, SshLogin, SshRoute } from './host.js'
import type { KnownHosts } from './known-hosts.js'
import { logInOverSsh } from './ssh-login.js'
import type { SshTransport } from './ssh-transport.js'

/** Rides out an sshd that is restarting, or dropping logins because many are pending. */
export const FIRST_LOGIN_PATIENCE_MS = 4000

export interface SshCredentials {
  /** Unencrypted, in a form that ssh2 reads. */
  privateKeys: readonly string[]
  /** The same for each `keyFile` that a login names. */
  keysByFile?: ReadonlyMap<string, string>
  /** The file that each key was read from, by its text. */
  filesByKey?: ReadonlyMap<string, string>
  agentSocket?: string
  knownHosts: KnownHosts
}

/** Makes SSH connections, and owns those to bastions. */
export class SshDialer {
  readonly #credentials: SshCredentials
  readonly #policy: HostKeyPolicy
  readonly #bastions = new Map<string, Promise<SshTransport>>()
  readonly #keysOffered = new Map<string, number>()
  readonly #closing = new AbortController()

  constructor(credentials: SshCredentials, log: Log) {
    this.#credentials = credentials
    this.#policy = new HostKeyPolicy(credentials.knownHosts, log)
    setMaxListeners(0, this.#closing.signal)
  }

  logIn(login: SshLogin, patienceMs: number, options: ConnectOptions): Promise<SshTransport> {
    const { bastion } = login
    return logInOverSsh({
      login,
      privateKeys: this.#keysFor(login),
      agentSocket: this.#credentials.agentSocket,
      onLogin: (count) => this.#keysOffered.set(JSON.stringify(login), count),
      hostKeyCheck: () => this.#policy.checkFor(login, options.pinnedHostKeys),
      via: bastion && ((signal) => abortable(this.bastion(bastion), signal)),
      patienceMs,
      booting: options.bootTimeoutMs !== undefined,
      signal: options.signal,
    })
  }

  /** Once there has been a login, it leaves out the keys that were not needed. */
  routeOf(login: SshLogin, hostKeys: readonly string[] = this.#policy.trustedKeys(login)): SshRoute {
    const { address, port, user, bastion } = login
    const { filesByKey, agentSocket } = this.#credentials
    const [all, offered = Infinity] = [this.#keysFor(login), this.#keysOffered.get(JSON.stringify(login))]
    const keys = all.slice(0, offered).map((text) => ({ text, file: filesByKey?.get(text) }))
    const mayUseAgent = all.length === 0 || (agentSocket !== undefined && offered > all.length)
    return { address, port, user, hostKeys, keys, mayUseAgent, bastion: bastion && this.routeOf(bastion) }
  }

  #keysFor({ keyFile }: SshLogin): string[] {
    const { privateKeys, keysByFile } = this.#credentials
    const ownKey = keyFile && keysByFile?.get(keyFile)
    return [...new Set([...(ownKey ? [ownKey] : []), ...privateKeys])]
  }

  /** One connection carries all that is behind a bastion, which keeps within its limit on pending logins. */
  async bastion(login: SshLogin): Promise<SshTransport> {
    const key = JSON.stringify(login)
    const current = this.#bastions.get(key)
    const transport = await current
    if (transport?.isOpen) return transport
    if (this.#bastions.get(key) !== current) return this.bastion(login)
    const next = this.logIn(login, FIRST_LOGIN_PATIENCE_MS, { signal: this.#closing.signal })
    this.#bastions.set(key, next)
    next.catch(() => this.#bastions.delete(key))
    return next
  }

  async close(): Promise<void> {
    this.#closing.abort(new Unreachable('The connection was closed.'))
    await Promise.allSettled([...this.#bastions.values()].map(async (bastion) => (await bastion).close()))
  }
}
