import { existsSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { abortOnInterruption, attempt } from '../commands/attempt.js'
import { parseInputs, secretInputs, type GivenInputs } from '../commands/inputs.js'
import type { Execute, Request } from '../commands/request.js'
import { RUNNER } from '../engine/step.js'
import { printClosing } from '../report/closing-log.js'
import { changesOf, type Outcome } from '../report/outcome.js'
import { exitStatusOf } from '../report/outputs.js'
import type { SafeLog } from '../report/safe-log.js'
import { awsLogins, useAwsLogin } from '../providers/ec2/aws-login.js'
import { updateComments } from './comment.js'
import { readInputs, surroundingsOf, workspaceOf } from './job.js'
import { writeSummary } from './publish.js'
import { runnerLog } from './runner-log.js'
import { loadState, originalInventory, type CreatedCluster, type State } from './state.js'
import { endTunnelChild } from './tunnel-child.js'

/** Removes the cluster that the main step created, if `cleanup` says so, and the kubeconfig. Returns the exit status. */
export async function runPostStep(execute: Execute): Promise<number> {
  const { env } = process
  const state = loadState(env)
  if (!state) return 0
  endTunnelChild(state.folder, env)
  const given = readInputs(env)
  const log = runnerLog(workspaceOf(env))
  for (const secret of secretInputs(given)) log.mask(secret)
  try {
    const logins = awsLogins(state.folder, env, log)
    const removal = state.created && (await cleanUp(state, state.created, logins, execute, log, env))
    const isGone =
      removal?.result === 'ok' && !removal.rows.some(({ host, status }) => host === RUNNER && status === 'skipped')
    if (state.admittedIn && !isGone) {
      const { endAdmission } = await import('../providers/ec2/end-admission.js')
      await endAdmission(
        state.id,
        state.admittedIn,
        logins.map((login) => () => useAwsLogin(login, env)),
        log,
      )
    }
    if (removal && (isGone || removal.result !== 'ok')) await updateComments(removal, given, log, env)
    return removal ? exitStatusOf(removal) : 0
  } finally {
    rmSync(state.folder, { recursive: true, force: true })
  }
}

/** Gives undefined for a cluster that is kept. */
async function cleanUp(
  { folder, id }: State,
  created: CreatedCluster,
  [first = {}, second]: readonly Record<string, string>[],
  execute: Execute,
  log: SafeLog,
  env: NodeJS.ProcessEnv,
): Promise<Outcome | undefined> {
  const given = readInputs(env)
  if (!isToBeRemoved(created, given['job-status'])) {
    log.info(`Cluster ${created.clusterName} is kept (cleanup: ${created.cleanup}). The down command removes it.`)
    return undefined
  }
  const job = { id, cleansUp: created, beforeAdmitting: () => {} }
  const front = { log, signal: abortOnInterruption(log), env, beforeCreating: () => {}, job }
  const remove = (login: Record<string, string>): Promise<Outcome> => {
    useAwsLogin(login, env)
    return attempt('down', log, () => execute(downRequest(folder, created, given, env), front))
  }
  let outcome = await remove(first)
  if (second && outcome.result !== 'ok' && !front.signal.aborted) {
    log.info('Trying again, with the AWS credentials that the job has now.')
    const again = await remove(second)
    // They may be another account's, where nothing is to be found.
    if (changesOf(again).length > 0) outcome = again
  }
  const status = exitStatusOf(outcome)
  if (status !== 0) writeSummary(outcome, log, env)
  printClosing(outcome, log, status === 0 ? [] : [`Cluster ${created.clusterName} may be left. Run down to remove it.`])
  return outcome
}

function isToBeRemoved({ cleanup, nameIsGenerated }: CreatedCluster, jobStatus: string | undefined): boolean {
  if (cleanup === 'on-success') return jobStatus?.toLowerCase() === 'success'
  return cleanup === 'always' || (cleanup === 'auto' && nameIsGenerated)
}

/**
 * The runner evaluates the inputs anew for this step, and they may have changed. So that none can stop or misdirect the
 * cleanup, it takes only those that it needs to read the inventory and log in, and the default time limit.
 */
function downRequest(folder: string, created: CreatedCluster, given: GivenInputs, env: NodeJS.ProcessEnv): Request {
  const surroundings = surroundingsOf(env, join(folder, 'kubeconfig'))
  const { inventory = given.inventory, workspace = surroundings.workspace } = originalInventory(folder, created)
  const knownHosts = given['known-hosts']?.trim()
  const knownHostsPath = knownHosts && resolve(surroundings.workspace, knownHosts)
  const inputs = {
    command: 'down',
    inventory,
    'cluster-name': created.clusterName,
    'kubernetes-version': given['kubernetes-version'],
    ttl: given.ttl,
    'ssh-private-key': given['ssh-private-key'],
    'ssh-passphrase': given['ssh-passphrase'],
    'sudo-password': given['sudo-password'],
    'known-hosts': knownHostsPath && existsSync(knownHostsPath) ? knownHostsPath : knownHosts,
    cleanup: created.cleanup,
  }
  return { ...parseInputs(inputs, 'action'), ...surroundings, workspace }
}
