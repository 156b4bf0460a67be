import { setMaxListeners } from 'node:events'
import { abortable } from '../core/abortable.js'
import { Unreachable } from '../core/failure.js'
import type { Log } from '../core/log.js'
import { builtinHandshake } from './builtin-login.js'
import { HostKeyPolicy, HostKeyRefused, type KnownHostsSource } from './host-key-check.js'
import type { ConnectOptions, SshLogin, SshRoute } from './host.js'
import { applyConfig } from './openssh/apply-config.js'
import { openSshHandshake } from './openssh/log-in.js'
import { ask, findProgram } from './openssh/program.js'
import { routeOptions } from './openssh/route-options.js'
import type { RefusalNotes } from './password.js'
import { isForOpenSshOnly } from './private-key.js'
import { logInOverSsh, type UserCertificate } from './ssh-login.js'
import type { SshConnection } from './transport.js'

/** Rides out an sshd that is restarting, or dropping logins because many are pending. */
export const FIRST_LOGIN_PATIENCE_MS = 4000
const AGENT_TIMEOUT_MS = 5000

export interface SshCredentials extends KnownHostsSource {
  /** Unencrypted, in a form that ssh2 reads. */
  privateKeys: readonly string[]
  /** The files of security keys, as they are. */
  securityKeys?: readonly string[]
  /** Those of both that lay in ~/.ssh, and that nobody named. */
  defaultKeys?: readonly string[]
  /** One of either kind for each `keyFile` that a login names. */
  keysByFile?: ReadonlyMap<string, string>
  /** The file that each key was read from, by its text. */
  filesByKey?: ReadonlyMap<string, string>
  /** By the text of their key. */
  certificates?: ReadonlyMap<string, UserCertificate>
  passphrase?: string
  agentSocket?: string
  /** For OpenSSH and a ProxyCommand. */
  env?: NodeJS.ProcessEnv
  refusalNotes?: RefusalNotes
}

/** Makes SSH connections, and owns those to bastions. */
export class SshDialer {
  readonly #credentials: SshCredentials
  readonly #env: NodeJS.ProcessEnv
  readonly #policy: HostKeyPolicy
  readonly #bastions = new Map<string, Promise<SshConnection>>()
  readonly #keysOffered = new Map<string, number>()
  readonly #configured = new Map<string, SshLogin>()
  readonly #closing = new AbortController()
  #agentKeys: Promise<string> | undefined

  constructor(credentials: SshCredentials, log: Log) {
    this.#credentials = credentials
    this.#env = credentials.env ?? {}
    this.#policy = new HostKeyPolicy(credentials, log)
    setMaxListeners(0, this.#closing.signal)
  }

  async logIn(given: SshLogin, patienceMs: number, options: ConnectOptions): Promise<SshConnection> {
    const { signal, pinnedHostKeys } = options
    const { certificates, defaultKeys, passphrase, agentSocket, refusalNotes } = this.#credentials
    // An instance that we launched knows one plain key of ours.
    const need = given.client === 'openssh' || pinnedHostKeys ? undefined : await this.#needForOpenSsh(given)
    const hasSsh = findProgram('ssh', this.#env) !== undefined
    const usesOpenSsh = given.client === 'openssh' || (need !== undefined && hasSsh && !given.client)
    const login = usesOpenSsh ? await applyConfig(given, { env: this.#env, signal }) : given
    this.#configured.set(JSON.stringify(given), login)
    const remedy = given.client ? 'set `ssh.client` to openssh' : 'install it on the runner'
    const unusable = need && !usesOpenSsh ? `Only OpenSSH can use ${need}: ${remedy}.` : undefined
    const { bastion } = login
    return logInOverSsh(usesOpenSsh ? openSshHandshake : builtinHandshake, {
      ...{ login, certificates, passphrase, agentSocket, refusalNotes, unusable, patienceMs, signal, env: this.#env },
      privateKeys: this.#keysFor(login),
      defaultKeys: defaultKeys?.filter((key) => key !== this.#ownKeyOf(login)),
      onLogin: (count) => this.#keysOffered.set(JSON.stringify(login), count),
      hostKeyCheck: () => this.#policy.checkFor(login, pinnedHostKeys),
      via: bastion && ((signal) => abortable(this.bastion(bastion), signal)),
      booting: options.bootTimeoutMs !== undefined,
    }).catch((thrown: unknown) => {
      if (!unusable || !(thrown instanceof HostKeyRefused)) throw thrown
      throw new HostKeyRefused(`${thrown.message} ${unusable}`, thrown.detail)
    })
  }

  /** The login as it was last made, with what ssh_config had to say. */
  asConfigured(login: SshLogin): SshLogin {
    return this.#configured.get(JSON.stringify(login)) ?? login
  }

  /** Once there has been a login, it leaves out the keys that were not needed. */
  routeOf(given: SshLogin, pinnedHostKeys?: readonly string[]): SshRoute {
    const login = this.asConfigured(given)
    const { address, port, user, bastion, config } = login
    const { filesByKey, certificates, agentSocket } = this.#credentials
    const [all, offered = Infinity] = [this.#keysFor(login), this.#keysOffered.get(JSON.stringify(login))]
    const keys = all
      .slice(0, offered)
      .map((text) => ({ text, file: filesByKey?.get(text), certificate: certificates?.get(text)?.file }))
    const mayUseAgent = all.length === 0 || (agentSocket !== undefined && offered > all.length)
    return {
      ...{ address, port, user, keys, mayUseAgent },
      ...(pinnedHostKeys ? { hostKeys: pinnedHostKeys } : this.#policy.trustIn(login)),
      takesPassword: login.password !== undefined,
      options: config && routeOptions(login),
      bastion: bastion && this.routeOf(bastion),
    }
  }

  #ownKeyOf({ keyFile }: SshLogin): string | undefined {
    return keyFile && this.#credentials.keysByFile?.get(keyFile)
  }

  #keysFor(login: SshLogin): string[] {
    const { privateKeys, securityKeys = [] } = this.#credentials
    const ownKey = this.#ownKeyOf(login)
    return [...new Set([...(ownKey ? [ownKey] : []), ...privateKeys, ...securityKeys])]
  }

  /** What the login has that the built-in client cannot use, if anything. */
  async #needForOpenSsh(login: SshLogin): Promise<string | undefined> {
    const { certificates, agentSocket } = this.#credentials
    const keys = this.#keysFor(login)
    if (this.#policy.trustIn(login).authorities) return 'a host certificate'
    if (keys.some((key) => certificates?.has(key))) return 'a user certificate'
    if (keys.some(isForOpenSshOnly)) return 'a security key, or a public key that picks one of the agent'
    if (!agentSocket) return undefined
    // ssh2 passes over these in silence.
    const env = { ...this.#env, SSH_AUTH_SOCK: agentSocket }
    this.#agentKeys ??= ask('ssh-add', ['-L'], { env, signal: AbortSignal.timeout(AGENT_TIMEOUT_MS) }).catch(() => '')
    return /^(sk-|\S+-cert-)/m.test(await this.#agentKeys) ? "the agent's certificate or security key" : undefined
  }

  /** One connection carries all that is behind a bastion, which keeps within its limit on pending logins. */
  async bastion(login: SshLogin): Promise<SshConnection> {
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
