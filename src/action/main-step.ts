import { randomBytes } from 'node:crypto'
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { abortOnInterruption, attempt } from '../commands/attempt.js'
import { parseInputs, secretInputs } from '../commands/inputs.js'
import type { Execute, NewCluster, TunnelOrder } from '../commands/request.js'
import { printClosing } from '../report/closing-log.js'
import { exitStatusOf } from '../report/outputs.js'
import { saveAwsLogin } from '../providers/ec2/aws-login.js'
import { updateComments } from './comment.js'
import { readInputs, surroundingsOf, unknownInputs, workspaceOf } from './job.js'
import { exportAccess, setOutputs, writeSummary } from './publish.js'
import { runnerLog } from './runner-log.js'
import { recordCreation, saveState, type State } from './state.js'
import { startTunnelChild } from './tunnel-child.js'

/** Returns the exit status. */
export async function runMainStep(execute: Execute): Promise<number> {
  const { env } = process
  const given = readInputs(env)
  const log = runnerLog(workspaceOf(env))
  for (const secret of secretInputs(given)) log.mask(secret)
  const signal = abortOnInterruption(log)
  let exportKubeconfig = false

  const outcome = await attempt(given.command || 'up', log, () => {
    const { exportKubeconfig: wanted, ...settings } = parseInputs(given, 'action', unknownInputs(given))
    exportKubeconfig = wanted === true
    const folder = mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), 'k8s-bootstrap-'))
    const state: State = { folder, id: randomBytes(8).toString('hex') }
    saveState(state)
    const request = { ...settings, ...surroundingsOf(env, join(folder, 'kubeconfig')) }
    const beforeCreating = (cluster: NewCluster): void => recordCreation(state, cluster, request, env)
    const beforeAdmitting = (admittedIn: string): void => saveState(Object.assign(state, { admittedIn }))
    const job = { id: state.id, beforeAdmitting, beforeUsingEc2: () => saveAwsLogin(folder, env) }
    const openTunnel = (order: TunnelOrder): Promise<number> => startTunnelChild(order, folder, log)
    return execute(request, { log, signal, env, beforeCreating, job, openTunnel })
  })

  setOutputs(outcome)
  const notes = outcome.cluster ? exportAccess(outcome.cluster, env, exportKubeconfig) : []
  writeSummary(outcome, log, env)
  await updateComments(outcome, given, log, env)
  printClosing(outcome, log, notes)
  return exitStatusOf(outcome)
}
