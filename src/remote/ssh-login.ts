import { once } from 'node:events'
import { connect } from 'node:net'
import type { Duplex } from 'node:stream'
import { NodeSSH } from 'node-ssh'
import type { AnyAuthMethod } from 'ssh2'
import { abortable, withDeadline } from '../core/abortable.js'
import { asFailure, Unreachable } from '../core/failure.js'
import { retry } from '../core/retry.js'
import { HostKeyRefused, type HostKeyCheck } from './host-key-check.js'
import type { SshLogin } from './host.js'
import { SshTransport } from './ssh-transport.js'
import { ForwardingRefused } from './transport.js'

const DIAL_TIMEOUT_MS = 10_000
/** A booting machine drops packets, and the kernel's own retries grow too far apart. */
const BOOT_DIAL_TIMEOUT_MS = 3000
const HANDSHAKE_TIMEOUT_MS = 30_000

class LoginRefused extends Unreachable {}

export interface SshAttempt {
  login: SshLogin
  privateKeys: readonly string[]
  agentSocket?: string
  hostKeyCheck(): HostKeyCheck
  /** Hears how many of the keys were offered until one was taken, the agent counting as one more. */
  onLogin(keysOffered: number): void
  /** The logged-in bastion, if there is one. */
  via?(signal: AbortSignal): Promise<SshTransport>
  /** For how long to try again when the host does not answer. */
  patienceMs: number
  /** A booting host may run sshd before it has its keys, so its refusals are not final either. */
  booting: boolean
  signal: AbortSignal
}

export function logInOverSsh(attempt: SshAttempt): Promise<SshTransport> {
  const { signal, booting } = attempt
  const deadline = Date.now() + attempt.patienceMs
  let bastion: SshTransport | undefined
  const logIn = async (): Promise<SshTransport> => {
    bastion = undefined
    bastion = await attempt.via?.(signal)
    return handshake(await dial(attempt, bastion), attempt)
  }
  const delayMs = (thrown: unknown): number | undefined => {
    const refused = thrown instanceof LoginRefused || thrown instanceof HostKeyRefused
    // A booting host is no reason to wait for its bastion.
    const final = attempt.via && !bastion ? refused || booting : refused && !booting
    if (final || thrown instanceof ForwardingRefused || Date.now() >= deadline) return undefined
    // sshd blocks an address that gathers five seconds of penalty per refused login faster than they run out.
    return thrown instanceof LoginRefused ? 4000 : refused ? 1500 : 300 + Math.random() * 400
  }
  return retry(logIn, { signal, delayMs }).catch((thrown: unknown) => {
    throw signal.aborted || thrown instanceof Unreachable ? thrown : noAnswer(attempt, thrown)
  })
}

function noAnswer({ login }: SshAttempt, cause: unknown): Unreachable {
  const via = login.bastion ? ` through ${login.bastion.address}` : ''
  return new Unreachable(
    `No SSH connection to ${login.address} port ${login.port}${via}: ${asFailure(cause).message}`,
    {
      fix:
        cause instanceof ForwardingRefused
          ? "Allow it in the bastion's sshd: see AllowTcpForwarding, DisableForwarding and PermitOpen."
          : 'Check the address and the port, that sshd runs, and that firewalls let the runner through.',
      cause,
    },
  )
}

function dial({ login, booting, signal }: SshAttempt, bastion: SshTransport | undefined): Promise<Duplex> {
  const timeoutMs = booting && !bastion ? BOOT_DIAL_TIMEOUT_MS : DIAL_TIMEOUT_MS
  const onTimeout = (): Error => new Error(`no answer within ${timeoutMs / 1000} s`)
  return withDeadline({ signal, timeoutMs, onTimeout }, async (deadline) => {
    if (bastion) return bastion.forward(login.address, login.port, deadline)
    const socket = connect({ host: login.address, port: login.port, noDelay: true })
    try {
      await abortable(once(socket, 'connect'), deadline)
      return socket.on('error', () => {})
    } catch (thrown) {
      socket.destroy()
      throw thrown
    }
  })
}

async function handshake(socket: Duplex, attempt: SshAttempt): Promise<SshTransport> {
  const { login, privateKeys, agentSocket } = attempt
  const username = login.user
  const methods: AnyAuthMethod[] = privateKeys.map((key) => ({ type: 'publickey', username, key }))
  if (agentSocket) methods.push({ type: 'agent', username, agent: agentSocket })
  const check = attempt.hostKeyCheck()
  let refusal: HostKeyRefused | undefined
  let offered = 0

  const ssh = new NodeSSH()
  const loggedIn = ssh.connect({
    sock: socket,
    username,
    authHandler: () => methods[offered++] ?? false,
    algorithms: { serverHostKey: check.algorithms },
    // ssh2 takes anything but a literal false, a promise included, for consent.
    hostVerifier: (key: Buffer): boolean => (refusal = check.refusal(key)) === undefined,
    readyTimeout: HANDSHAKE_TIMEOUT_MS,
    keepaliveInterval: 5000,
    keepaliveCountMax: 4,
  })
  const client = ssh.connection?.on('error', () => {})
  try {
    await abortable(loggedIn, attempt.signal)
    if (!client) throw new Error('the connection closed')
    attempt.onLogin(offered)
    return new SshTransport(client, socket)
  } catch (thrown) {
    socket.destroy()
    if (refusal) throw refusal
    if (!/^(client-authentication|agent)$/.test(String((thrown as { level?: string }).level))) throw thrown
    throw new LoginRefused(`${login.address} refused the login of ${username}.`, {
      fix:
        methods.length === 0
          ? 'Give a key: `ssh-private-key`, or on the command line --ssh-key or an SSH agent.'
          : `Check \`ssh.user\`, and that the key's public half is in the authorized_keys of ${username}.`,
      cause: thrown,
    })
  }
}
