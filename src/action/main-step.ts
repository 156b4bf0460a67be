import { join } from 'node:path'
import { abortOnInterruption, attempt } from '../commands/attempt.js'
import type { Execute } from '../commands/execute.js'
import { parseInputs, secretInputs } from '../commands/inputs.js'
import { createConnector } from '../remote/connector.js'
import { printClosing } from '../report/closing-log.js'
import { exitStatusOf } from '../report/outputs.js'
import { frontSettingsOf, readInputs, unknownInputs, workspaceOf } from './job.js'
import { exportAccess, runnerLog, setOutputs, updateComments, writeSummary } from './publish.js'
import { newState, recordCreation, workflowStepOf } from './state.js'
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
    const { exportKubeconfig: wanted, cleanup = 'auto', ...inputs } = parseInputs(given, 'action', unknownInputs(given))
    exportKubeconfig = wanted === true
    const state = newState(cleanup, env)
    const request = { ...inputs, ...frontSettingsOf(env, join(state.folder, 'kubeconfig')) }
    return execute(request, {
      ...{ log, signal, env, createConnector },
      workflowStep: workflowStepOf(state),
      beforeCreating: (cluster) => recordCreation(state, cluster, request, env),
      openTunnel: (tunnel) => startTunnelChild(tunnel, state.folder, log),
    })
  })

  setOutputs(outcome)
  const notes = outcome.cluster ? exportAccess(outcome.cluster, env, exportKubeconfig) : []
  writeSummary(outcome, log, env)
  await updateComments(outcome, given, log, env)
  printClosing(outcome, log, notes)
  return exitStatusOf(outcome)
}
