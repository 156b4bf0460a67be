import { randomBytes } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { abortable } from '../core/abortable.js'
import { Unreachable } from '../core/failure.js'
import type { Log } from '../core/log.js'
import { HostKeyPolicy } from './host-key-check.js'
import type { ConnectOptions, Connector, SshLogin } from './host.js'
import type { KnownHosts } from './known-hosts.js'
import { localTransport } from './local-transport.js'
import { ShellHost } from './shell-host.js'
import { logInOverSsh } from './ssh-login.js'
import type { SshTransport } from './ssh-transport.js'

/** Rides out an sshd that is restarting, or dropping logins because many are pending. */
const FIRST_LOGIN_PATIENCE_MS = 4000

export interface Credentials {
  /** Unencrypted, in a form that ssh2 reads. */
  privateKeys: readonly string[]
  /** The same for each `keyFile` that a login names. */
  keysByFile?: ReadonlyMap<string, string>
  agentSocket?: string
  knownHosts: KnownHosts
  /** For logins that bring none of their own. */
  sudoPassword?: string
}

export function createConnector(credentials: Credentials, log: Log): Connector {
  const runTag = `k8s-bootstrap-${randomBytes(8).toString('hex')}`
  const policy = new HostKeyPolicy(credentials.knownHosts, log)
  const hosts: ShellHost[] = []
  const bastions = new Map<string, Promise<SshTransport>>()
  const closing = new AbortController()
  setMaxListeners(0, closing.signal)

  function logIn(login: SshLogin, patienceMs: number, options: ConnectOptions): Promise<SshTransport> {
    const ownKey = login.keyFile && credentials.keysByFile?.get(login.keyFile)
    const { bastion } = login
    return logInOverSsh({
      login,
      privateKeys: [...new Set([...(ownKey ? [ownKey] : []), ...credentials.privateKeys])],
      agentSocket: credentials.agentSocket,
      hostKeyCheck: () => policy.checkFor(login, options.pinnedHostKeys),
      via: bastion && ((signal) => abortable(sharedBastion(bastion), signal)),
      patienceMs,
      booting: options.bootTimeoutMs !== undefined,
      signal: options.signal,
    })
  }

  /** One connection carries every host behind a bastion, which keeps within its limit on pending logins. */
  async function sharedBastion(login: SshLogin): Promise<SshTransport> {
    const key = JSON.stringify(login)
    const current = bastions.get(key)
    const transport = await current
    if (transport?.isOpen) return transport
    if (bastions.get(key) !== current) return sharedBastion(login)
    const next = logIn(login, FIRST_LOGIN_PATIENCE_MS, { signal: closing.signal })
    bastions.set(key, next)
    next.catch(() => bastions.delete(key))
    return next
  }

  return {
    async connect(login, options) {
      const { pinnedHostKeys, bootTimeoutMs = FIRST_LOGIN_PATIENCE_MS } = options
      const transport = login.connection === 'local' ? localTransport : await logIn(login, bootTimeoutMs, options)
      const host = new ShellHost(transport, {
        runTag,
        sudoPassword: login.sudoPassword ?? credentials.sudoPassword,
        reconnect: (patienceMs, signal) => logIn(login, patienceMs, { signal, pinnedHostKeys }),
      })
      hosts.push(host)
      await host.logIn(options.signal)
      return host
    },
    async close() {
      await Promise.all(hosts.splice(0).map((host) => host.close()))
      closing.abort(new Unreachable('The connection was closed.'))
      await Promise.allSettled([...bastions.values()].map(async (bastion) => (await bastion).close()))
    },
  }
}
