import { mkdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { SshOption } from '../host.js'
import { sh } from '../sh.js'
import type { SshAttempt } from '../ssh-login.js'
import { configArguments } from './apply-config.js'
import type { Master } from './master.js'
import { hostKeyOptions, NO_PASSWORD } from './options.js'
import { asArguments, findProgram } from './program.js'

/** Lies in the master's folder while an ssh whose password a program types has not logged in. */
const TYPING = 'typing'

/**
 * An ssh that the ProxyCommand starts gets our keys and our rules too, from a program of that name ahead of it. Gives
 * the PATH that has it.
 */
export function wrapInnerSsh(master: Master, attempt: SshAttempt, keys: readonly SshOption[]): string | undefined {
  const program = findProgram('ssh', master.env)
  if (!program) return undefined
  const knownHosts = master.write('known_on_the_way', attempt.hostKeyCheck().knownOnTheWay())
  const options: SshOption[] = [
    ...hostKeyOptions(knownHosts, attempt.login.hostKeys === 'strict' ? 'yes' : 'accept-new'),
    ...keys,
    ['ControlPath', 'none'],
  ]
  const typing = join(master.folder, TYPING)
  const typed: SshOption[] = [
    ['NumberOfPasswordPrompts', '1'],
    ['PermitLocalCommand', 'yes'],
    ['LocalCommand', `rm -f ${typing}`],
  ]
  const unattended: SshOption[] = [['BatchMode', attempt.passphrase ? 'no' : 'yes'], ...NO_PASSWORD]
  const configFile = configArguments({ ...attempt.login, command: undefined }, master.env)
  const ssh = sh`${program} ${[...configFile, ...asArguments(options)]}`
  // We give it no terminal, so one that it has is from a program that types the password, such as sshpass.
  const script = sh`if (: </dev/tty) 2>/dev/null; then
  : >${typing}
  SSH_ASKPASS_REQUIRE=never exec ${ssh} ${asArguments(typed)} "$@"
fi
exec ${ssh} ${asArguments(unattended)} "$@"`
  mkdirSync(join(master.folder, 'bin'))
  master.writeProgram('bin/ssh', script.text)
  return [join(master.folder, 'bin'), master.env.PATH ?? '/usr/bin:/bin'].join(delimiter)
}

/** sshpass ends in silence at a wrong password, which must not be sent again. Ask before the master is cleared away. */
export const wasTypedInVain = (master: Master): boolean =>
  master.read(TYPING) !== undefined && !/^(ssh|kex_exchange_identification): /m.test(master.output)
