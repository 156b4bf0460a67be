import { asFailure, type Failure } from '../../core/failure.js'
import type { Log } from '../../core/log.js'
import { Ec2 } from './api.js'
import { withdrawRunner } from './runner-rules.js'

const TIMEOUT_MS = 60_000

/**
 * Closes an EC2 cluster to the runner of a job that has ended, with the first of the logins that works. A failure is a
 * warning, as `reap` makes up for it.
 */
export async function endAdmission(
  jobId: string,
  region: string,
  logins: readonly (() => void)[],
  log: Log,
): Promise<void> {
  let failure: Failure | undefined
  for (const logIn of logins) {
    try {
      logIn()
      const count = await withdrawRunner(await Ec2.open({ region }), jobId, AbortSignal.timeout(TIMEOUT_MS))
      if (count > 0) return log.info('This job no longer admits its runner to the cluster.')
      if (!failure) return
    } catch (error) {
      failure ??= asFailure(error)
    }
  }
  log.warn(
    `This runner's address stays admitted until \`up\` or \`reap\` runs a day from now. ${failure?.message} ${failure?.detail.fix ?? ''}`,
  )
}
