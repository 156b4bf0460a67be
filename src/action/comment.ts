import type { GivenInputs } from '../commands/inputs.js'
import { asFailure } from '../core/failure.js'
import { commentsFor } from '../report/comment.js'
import type { Outcome } from '../report/outcome.js'
import type { SafeLog } from '../report/safe-log.js'
import { pullRequestOfEvent, runUrlOf } from './job.js'

/** Keeps the pull request's comment on each cluster up to date. Nothing here fails the step. */
export async function updateComments(
  outcome: Outcome,
  given: GivenInputs,
  log: SafeLog,
  env: NodeJS.ProcessEnv,
): Promise<void> {
  if (given.comment?.trim().toLowerCase() !== 'true') return
  for (const comment of commentsFor(outcome, log.clean, runUrlOf(env))) {
    const pullRequest = comment.pullRequest ?? pullRequestOfEvent(env)?.number
    if (pullRequest === undefined) return log.info('No comment is written, as this job is not for a pull request.')
    try {
      const { putComment } = await import('./comment-api.js')
      await putComment({ ...comment, pullRequest }, given['github-token']?.trim() ?? '', env)
    } catch (error) {
      log.warn(
        `The comment on pull request #${pullRequest} could not be written: ${asFailure(error).message}. ` +
          'The job needs `pull-requests: write`, which pull requests from forks do not get.',
      )
    }
  }
}
