import { existsSync } from 'node:fs'
import { abortable, withDeadline } from '../../core/abortable.js'
import { Failure } from '../../core/failure.js'
import { pause } from '../../core/poll.js'
import { HostKeyRefused } from '../host-key-check.js'
import type { SshOption } from '../host.js'
import { LoginRefused, type PasswordTry } from '../password.js'
import { AgentInTheWay, loginRefused, type Handshake, type SshAttempt } from '../ssh-login.js'
import { serveAskpass, type Askpass } from './askpass.js'
import { wasTypedInVain } from './inner-ssh.js'
import { Master } from './master.js'
import { hostKeyOptions, NO_PASSWORD } from './options.js'
import { requireSsh } from './program.js'
import { connectSeconds, removeKeys, startMaster, type MasterSettings } from './start-master.js'
import { OpenSshTransport } from './transport.js'

/** After the host's greeting. It leaves time to touch a security key. */
const AUTHENTICATION_SECONDS = 60
const HOST_KEY_FAILED = /^Host key verification failed/m

/** Logs in with the runner's ssh. The login has had ssh_config applied, and so has any bastion's. */
export const openSshHandshake: Handshake = async (attempt, { password, withoutAgent, ...route }) => {
  const bastion = route.bastion as OpenSshTransport | undefined
  const options: SshOption[] = [
    ['BatchMode', password || attempt.passphrase ? 'no' : 'yes'],
    ...(password ? [] : NO_PASSWORD),
    ...(withoutAgent ? [['IdentitiesOnly', 'yes'] as const] : []),
  ]
  const logIn = (): Promise<Master> => runMaster(attempt, { bastion, options }, password)
  let master = await logIn()
  if (!master.isRunning && HOST_KEY_FAILED.test(master.log)) {
    await judgeHostKey(attempt, master.log, bastion)
    master = await logIn()
  }
  if (master.isRunning) return new OpenSshTransport(master)
  throw explain(master, attempt, bastion)
}

/** Gives a master that has logged in, or one that has ended and been cleared away. */
async function runMaster(
  attempt: SshAttempt,
  settings: Omit<MasterSettings, 'env'>,
  password?: PasswordTry,
  master = new Master(requireSsh(attempt.login, attempt.env), attempt.env),
  beforeClearing = (): void => {},
): Promise<Master> {
  const unanswerable = new AbortController()
  const seconds = connectSeconds(attempt) + AUTHENTICATION_SECONDS
  const onTimeout = (): Error => new Failure(`no login within ${seconds} s`, { output: master.output })
  let askpass: Askpass | undefined
  try {
    if (password || attempt.passphrase) {
      askpass = serveAskpass(master, (prompt, asker) => {
        try {
          return answer(prompt, asker === master.pid, attempt, password)
        } catch (thrown) {
          return void unanswerable.abort(thrown)
        }
      })
    }
    startMaster(master, attempt, { ...settings, env: askpass?.env ?? { SSH_ASKPASS_REQUIRE: 'never' } })
    const signal = AbortSignal.any([attempt.signal, unanswerable.signal])
    await withDeadline({ signal, timeoutMs: seconds * 1000, onTimeout }, async (deadline) => {
      // It listens once it has logged in.
      while (master.isRunning && !existsSync(master.socket)) await pause(10, deadline)
      if (!master.isRunning) await abortable(master.ended, deadline)
    })
    beforeClearing()
    if (!master.isRunning && wasTypedInVain(master) && !HOST_KEY_FAILED.test(master.output)) {
      throw proxyRefused(attempt.login.address, master.output)
    }
    if (master.isRunning) removeKeys(master)
    else master.stop()
    return master
  } catch (thrown) {
    master.stop()
    throw thrown
  } finally {
    askpass?.close()
  }
}

/** An ssh that a ProxyCommand starts asks here too, and the password is not meant for its host. */
function answer(prompt: string, isMaster: boolean, attempt: SshAttempt, password: PasswordTry | undefined): string {
  const { login, passphrase = '' } = attempt
  if (prompt.startsWith('Enter passphrase for key ')) return passphrase
  // A notice, whose answer is not read.
  if (prompt.startsWith('Confirm user presence ')) return ''
  const [, who, question = prompt] = /^\(?(\S+@[^\s')]+)(?:\) |'s )(.*)/s.exec(prompt) ?? []
  // A program that stands in for ssh may run it as a child.
  const isWrapped = login.command?.program && who?.toLowerCase() === `${login.user}@${login.address}`.toLowerCase()
  if (password && (isMaster || isWrapped) && !prompt.startsWith('Enter PIN')) return password.answer(question)
  throw new LoginRefused(`On the way to ${login.address}, ssh asked what the run cannot answer: ${prompt.trim()}`, {
    fix: 'Give a jump host a key, as it never gets the password. Put a key that needs a PIN into an SSH agent.',
  })
}

/**
 * ssh does not say which key it refused. So a second one takes the key into a file of its own and offers no login, and
 * the run's policy judges that. Returns only if the policy has taken the key on trust.
 */
async function judgeHostKey(attempt: SshAttempt, log: string, bastion: OpenSshTransport | undefined): Promise<void> {
  const probe = new Master(requireSsh(attempt.login, attempt.env), attempt.env)
  const options: SshOption[] = [
    ...hostKeyOptions(probe.write('shown', ''), 'accept-new'),
    ['PreferredAuthentications', 'none'],
    ['BatchMode', 'yes'],
  ]
  let key: string | undefined
  await runMaster(attempt, { bastion, options }, undefined, probe, () => (key = probe.read('shown')?.split(/\s/)[2]))
  probe.stop()
  const isUnknown = /^No \S+ host key is known/m.test(log)
  if (!key && isUnknown) throw explain(probe, attempt, bastion)
  const refusal = key ? attempt.hostKeyCheck().refusal(Buffer.from(key, 'base64'), !isUnknown) : undefined
  const aboutCertificate = /^Certificate invalid.*/m.exec(log)?.[0]
  if (refusal) throw new HostKeyRefused(refusal.message, { ...refusal.detail, output: aboutCertificate })
  if (!isUnknown) throw hostKeyRefused(`ssh refuses the host key of ${attempt.login.address}.`, log)
}

const hostKeyRefused = (message: string, output: string): HostKeyRefused =>
  new HostKeyRefused(message, { output, fix: 'Confirm the key on the host, then put its line in `known-hosts`.' })

const proxyRefused = (address: string, output: string): LoginRefused =>
  new LoginRefused(`The ProxyCommand for ${address} was refused its own login.`, {
    output,
    fix: 'Check the user, and the key or the password, that it logs in with.',
  })

function explain({ log, output }: Master, attempt: SshAttempt, bastion: OpenSshTransport | undefined): Error {
  const { address, proxyCommand } = attempt.login
  if (HOST_KEY_FAILED.test(log)) return hostKeyRefused(`ssh refuses the host key of ${address}.`, log)
  if (/Too many authentication failures/.test(log)) return new AgentInTheWay()
  if (/Permission denied \(/.test(log)) return loginRefused(attempt, { output: log })
  if (bastion && /forwarding request failed/.test(output)) return bastion.forwardingFault()
  if (proxyCommand && HOST_KEY_FAILED.test(output)) {
    return hostKeyRefused(`The ProxyCommand for ${address} met a host key that is not known, or has changed.`, output)
  }
  if (proxyCommand && /Permission denied \(/.test(output)) return proxyRefused(address, output)
  const reason = (log || output).split('\n').at(-1)!
  const isFromProxy = proxyCommand && /UNKNOWN|kex_exchange_identification|Broken pipe/.test(reason)
  const message = isFromProxy
    ? `its ProxyCommand ${/timed out/.test(reason) ? 'gave no answer' : 'ended'}`
    : reason.replace(/^ssh: (connect to host \S+ port \d+: )?/, '') || 'ssh ended'
  return new Failure(message, { output: output || undefined })
}
