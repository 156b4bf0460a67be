import { attempt } from '../commands/attempt.js'
import type { Front, Request } from '../cluster/execution.js'
import type { Execute } from '../commands/execute.js'
import { printClosing } from '../report/closing-log.js'
import { wasRefused } from '../report/outcome.js'
import type { SafeLog } from '../report/safe-log.js'

/** OpenSSH's, which few commands end with. */
const SSH_FAILED = 255

/** Gives the exit status of the user's shell or command, and reports only what kept that from running. */
export async function runSsh(
  [hostName = '', ...words]: readonly string[],
  readRequest: () => Request,
  execute: Execute,
  front: Front & { log: SafeLog },
): Promise<number> {
  // As with ssh, it is the host's shell that splits the words.
  const command = words.length > 0 ? words.join(' ') : undefined
  let status: number | undefined
  const outcome = await attempt('ssh', front.log, () => {
    const request = readRequest()
    const terminal = request.options.tty === true || (command === undefined && process.stdin.isTTY === true)
    const attach: NonNullable<Front['session']>['attach'] = async (host, signal) => {
      status = await host.attach({ command, terminal, stdio: process, signal })
    }
    return execute(request, { ...front, session: { hostName, attach } })
  })
  if (status !== undefined) return status
  printClosing(outcome, front.log)
  return wasRefused(outcome) ? 2 : SSH_FAILED
}
