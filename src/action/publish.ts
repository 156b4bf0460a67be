import { appendFileSync, existsSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import * as core from '@actions/core'
import { ACTION_TERMS, fitAdvice } from '../commands/advice.js'
import type { GivenInputs } from '../commands/inputs.js'
import { asFailure } from '../core/failure.js'
import { proxyExemption } from '../core/no-proxy.js'
import { commentsFor } from '../report/comment.js'
import type { Outcome } from '../report/outcome.js'
import { outputsOf } from '../report/outputs.js'
import { SafeLog, type Sink } from '../report/safe-log.js'
import { renderSummary } from '../report/summary.js'
import { pullRequestOfEvent, runUrlOf } from './job.js'

/** A log that speaks in the runner's workflow commands. GitHub's debug logging makes it verbose. */
export function runnerLog(workspace: string): SafeLog {
  const sink: Sink = {
    info: core.info,
    startGroup: core.startGroup,
    endGroup: core.endGroup,
    mask: core.setSecret,
    annotate({ level, message, title, file, line }) {
      const path = file && relative(workspace, resolve(workspace, file))
      // An inline inventory has a name but no file, and GitHub can only point at the repository's files.
      const inRepository = path && !path.startsWith('../') && existsSync(resolve(workspace, path))
      core[level](message, inRepository ? { title, file: path, startLine: line } : { title })
    },
  }
  const log = new SafeLog(sink, core.isDebug() ? 'verbose' : 'normal')
  return log.wordAdviceWith((advice) => fitAdvice(advice, ACTION_TERMS))
}

export function setOutputs(outcome: Outcome): void {
  for (const [name, value] of Object.entries(outputsOf(outcome))) core.setOutput(name, value)
}

/** Lets the kubectl of later steps reach the cluster. Returns notes for the log. */
export function exportAccess(outcome: Outcome, env: NodeJS.ProcessEnv, isWanted: boolean): string[] {
  const cluster = outcome.issued ?? outcome.cluster
  if (!cluster) return []
  // A file that is made for somebody else must not take the place of the job's own.
  const staysAsItIs = isWanted && outcome.issued && env.KUBECONFIG
  const exportKubeconfig = isWanted && !staysAsItIs
  if (exportKubeconfig) core.exportVariable('KUBECONFIG', cluster.kubeconfig)
  const exemption = proxyExemption(cluster.apiAddress, env)
  for (const [name, value] of Object.entries(exemption ?? {})) core.exportVariable(name, value)
  return [
    ...(exportKubeconfig ? ['KUBECONFIG is set for later steps.'] : []),
    ...(staysAsItIs ? ['KUBECONFIG stays as it was. The output kubeconfig has the path of the new file.'] : []),
    ...(exemption ? [`${cluster.apiAddress} is added to NO_PROXY for later steps.`] : []),
  ]
}

export function writeSummary(outcome: Outcome, log: SafeLog, env: NodeJS.ProcessEnv): void {
  addToSummary(() => renderSummary(outcome, log.clean), log, env)
}

/** A summary that cannot be written does not fail the step. */
export function addToSummary(render: () => string, log: SafeLog, env: NodeJS.ProcessEnv): void {
  if (!env.GITHUB_STEP_SUMMARY) return
  try {
    appendFileSync(env.GITHUB_STEP_SUMMARY, render())
  } catch (error) {
    log.warn(`The job summary could not be written: ${asFailure(error).message}`)
  }
}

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
