import { asFailure } from '../core/failure.js'
import type { Log } from '../core/log.js'
import { Ec2 } from '../providers/ec2/api.js'
import { withdrawRunner } from '../providers/ec2/runner-rules.js'

const TIMEOUT_MS = 60_000

/** Closes an EC2 cluster to the runner of a job that has ended. A failure is a warning, as `reap` makes up for it. */
export async function endAdmission(jobId: string, region: string, log: Log): Promise<void> {
  try {
    const count = await withdrawRunner(await Ec2.open({ region }), jobId, AbortSignal.timeout(TIMEOUT_MS))
    if (count > 0) log.info('This job no longer admits its runner to the cluster.')
  } catch (error) {
    const { message, detail } = asFailure(error)
    log.warn(
      `This runner's address stays admitted until \`up\` or \`reap\` runs a day from now. ${message} ${detail.fix ?? ''}`,
    )
  }
}
