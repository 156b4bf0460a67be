import { asFailure, Unreachable, type FailureDetail } from '../core/failure.js'
import { retry } from '../core/retry.js'
import { HostKeyRefused, type HostKeyCheck } from './host-key-check.js'
import type { SshLogin } from './host.js'
import { valueOf } from './openssh/apply-config.js'
import { OpenSshUnusable } from './openssh/program.js'
import { LoginRefused, PasswordRefused, withPassword, type PasswordTry, type RefusalNotes } from './password.js'
import { ForwardingRefused, type SshConnection } from './transport.js'

export interface UserCertificate {
  file: string
  text: string
}

export interface SshAttempt {
  login: SshLogin
  privateKeys: readonly string[]
  /** Those of them that nobody named. */
  defaultKeys?: readonly string[]
  /** By the text of their key. */
  certificates?: ReadonlyMap<string, UserCertificate>
  /** For the keys that OpenSSH opens itself. */
  passphrase?: string
  agentSocket?: string
  /** For OpenSSH and a ProxyCommand. */
  env: NodeJS.ProcessEnv
  refusalNotes?: RefusalNotes
  /** What of the login the built-in client has to leave out. */
  unusable?: string
  hostKeyCheck(): HostKeyCheck
  /** Hears how many of the keys were offered until one was taken, the agent counting as one more. */
  onLogin(keysOffered: number): void
  /** The logged-in bastion, if there is one. */
  via?(signal: AbortSignal): Promise<SshConnection>
  /** For how long to try again when the host does not answer. */
  patienceMs: number
  /** A booting host may run sshd before it has its keys, so its refusals are not final either. */
  booting: boolean
  signal: AbortSignal
}

/** One client's single try at a login. */
export type Handshake = (
  attempt: SshAttempt,
  means: { bastion?: SshConnection; password?: PasswordTry; withoutAgent: boolean },
) => Promise<SshConnection>

/** The agent failed, or its keys used up sshd's MaxAuthTries before the rest had a turn. */
export class AgentInTheWay extends Error {}

export function logInOverSsh(handshake: Handshake, attempt: SshAttempt): Promise<SshConnection> {
  const { signal, booting, login } = attempt
  const deadline = Date.now() + attempt.patienceMs
  let bastion: SshConnection | undefined
  const shakeHands = (password?: PasswordTry, withoutAgent = false): Promise<SshConnection> =>
    handshake(attempt, { bastion, password, withoutAgent }).catch((thrown: unknown) => {
      if (!(thrown instanceof AgentInTheWay)) throw thrown
      if (withoutAgent || password?.wasSent) throw loginRefused(attempt, {})
      return shakeHands(password, true)
    })
  const logIn = async (): Promise<SshConnection> => {
    bastion = undefined
    bastion = await attempt.via?.(signal)
    return withPassword(login, attempt.refusalNotes, shakeHands)
  }
  const delayMs = (thrown: unknown): number | undefined => {
    const refused = thrown instanceof LoginRefused || thrown instanceof HostKeyRefused
    // A booting host is no reason to wait for its bastion.
    const final = attempt.via && !bastion ? refused || booting : refused && !booting
    const lasts = [ForwardingRefused, PasswordRefused, OpenSshUnusable].some((kind) => thrown instanceof kind)
    if (final || lasts || Date.now() >= deadline) return undefined
    // sshd blocks an address that gathers five seconds of penalty per refused login faster than they run out.
    return thrown instanceof LoginRefused ? 4000 : refused ? 1500 : 300 + Math.random() * 400
  }
  return retry(logIn, { signal, delayMs }).catch((thrown: unknown) => {
    throw signal.aborted || thrown instanceof Unreachable ? thrown : noAnswer(attempt, thrown)
  })
}

export function loginRefused(attempt: SshAttempt, detail: FailureDetail): LoginRefused {
  const { login, privateKeys, agentSocket, unusable } = attempt
  const hasKey = privateKeys.length > 0 || agentSocket || login.config
  const fix = [
    hasKey
      ? `Check \`ssh.user\`, and that the key's public half is in the authorized_keys of ${login.user}.`
      : 'Give a key with `ssh-private-key` or an SSH agent, or give `ssh-password`.',
    valueOf(login.config?.options ?? [], 'identityfile') && 'If the key is locked, check `ssh-passphrase`.',
    login.password ? 'It did not ask for the password: see PasswordAuthentication in its sshd_config.' : undefined,
    login.password ? undefined : login.passwordProblem,
    unusable,
  ]
  return new LoginRefused(`${login.address} refused the login of ${login.user}.`, {
    ...detail,
    fix: fix.filter(Boolean).join(' '),
  })
}

function noAnswer({ login }: SshAttempt, cause: unknown): Unreachable {
  const via = login.bastion ? ` through ${login.bastion.address}` : ''
  const { message, detail } = asFailure(cause)
  return new Unreachable(`No SSH connection to ${login.address} port ${login.port}${via}: ${message}`, {
    fix:
      cause instanceof ForwardingRefused
        ? "Allow it in the bastion's sshd: see AllowTcpForwarding, DisableForwarding and PermitOpen."
        : login.proxyCommand
          ? 'Check that the ProxyCommand works on the runner, with no terminal to ask at.'
          : 'Check the address and the port, that sshd runs, and that firewalls let the runner through.',
    output: detail.output,
    cause,
  })
}
