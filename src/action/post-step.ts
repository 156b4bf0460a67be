import { rmSync } from 'node:fs'
import { abortOnInterruption, attempt } from '../commands/attempt.js'
import type { Execute } from '../commands/execute.js'
import { secretInputs } from '../commands/inputs.js'
import { RUNNER } from '../engine/step.js'
import type { Cleanup, NewCluster, PostStep } from '../providers/provider.js'
import { createConnector } from '../remote/connector.js'
import { printClosing } from '../report/closing-log.js'
import { changesOf, type Outcome } from '../report/outcome.js'
import { exitStatusOf } from '../report/outputs.js'
import type { SafeLog } from '../report/safe-log.js'
import { resumeProvider } from './job-cluster.js'
import { diagnoseInPostStep } from './job-diagnostics.js'
import { readInputs, workspaceOf } from './job.js'
import { runnerLog, updateComments, writeSummary } from './publish.js'
import { stopMainStep } from './running-step.js'
import { loadState, workflowStepOf, type StepState } from './state.js'
import { inputsOfStep, requestFor } from './step-inputs.js'
import { endTunnelChild } from './tunnel-child.js'

/**
 * Reports on a failed job. Then removes the cluster that the main step created, if `cleanup` says so, and the kubeconfig.
 * Returns the exit status.
 */
export async function runPostStep(execute: Execute): Promise<number> {
  const { env } = process
  const saved = loadState(env)
  if (!saved) return 0
  const given = readInputs(env)
  const log = runnerLog(workspaceOf(env))
  for (const secret of [given, inputsOfStep(saved)?.inputs ?? {}].flatMap(secretInputs)) log.mask(secret)
  const state = await stopMainStep(saved, log)
  endTunnelChild(state.folder, env)
  try {
    const { created } = state
    const own = resumeProvider(state, env, log)
    await diagnoseInPostStep(execute, { log, env, createConnector, workflowStep: workflowStepOf(state) }, () => {
      own?.logins[0]?.()
      return requestFor({ command: 'logs' }, state, given, env)
    })
    const removal = created && (await cleanUp(state, created, own?.logins ?? [], execute, log, env))
    const isGone =
      removal?.result === 'ok' && !removal.rows.some(({ host, status }) => host === RUNNER && status === 'skipped')
    if (!isGone) await own?.release()
    if (removal && (isGone || removal.result !== 'ok')) await updateComments(removal, given, log, env)
    return removal ? exitStatusOf(removal) : 0
  } finally {
    rmSync(state.folder, { recursive: true, force: true })
  }
}

/** Gives undefined for a cluster that is kept. */
async function cleanUp(
  state: StepState,
  created: NewCluster,
  [first, ...others]: PostStep['logins'],
  execute: Execute,
  log: SafeLog,
  env: NodeJS.ProcessEnv,
): Promise<Outcome | undefined> {
  const given = readInputs(env)
  if (!isToBeRemoved(state.cleanup, created, given['job-status'])) {
    log.info(`Cluster ${created.clusterName} is kept (cleanup: ${state.cleanup}). The down command removes it.`)
    return undefined
  }
  const workflowStep = { ...workflowStepOf(state), cleansUp: created, saveState: () => {} }
  const front = { log, signal: abortOnInterruption(log), env, createConnector, workflowStep }
  const remove = (logIn?: () => void): Promise<Outcome> => {
    logIn?.()
    return attempt('down', log, () => execute(requestFor({ command: 'down' }, state, given, env), front))
  }
  let outcome = await remove(first)
  for (const logIn of others) {
    if (outcome.result === 'ok' || front.signal.aborted) break
    log.info('Trying again, with the cloud credentials that the job has now.')
    const again = await remove(logIn)
    // They may be another account's, where nothing is to be found.
    if (changesOf(again).length > 0) outcome = again
  }
  const status = exitStatusOf(outcome)
  if (status !== 0) writeSummary(outcome, log, env)
  printClosing(outcome, log, status === 0 ? [] : [`Cluster ${created.clusterName} may be left. Run down to remove it.`])
  return outcome
}

function isToBeRemoved(cleanup: Cleanup, { nameIsGenerated }: NewCluster, jobStatus: string | undefined): boolean {
  if (cleanup === 'on-success') return jobStatus?.toLowerCase() === 'success'
  return cleanup === 'always' || (cleanup === 'auto' && nameIsGenerated)
}
