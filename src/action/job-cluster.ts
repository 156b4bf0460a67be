import { COMMANDS } from '../commands/registry.js'
import { INPUTS, type GivenInputs } from '../commands/inputs.js'
import { BadInput } from '../core/bad-input.js'
import type { Log } from '../core/log.js'
import type { PostStep } from '../providers/provider.js'
import { providerNamed } from '../providers/registry.js'
import { isPlan, wasRefused, type Outcome } from '../report/outcome.js'
import { awaitEnd, isRunning } from './running-step.js'
import { jobSteps, type StepState } from './state.js'
import { changedInventory, INHERITED_INPUTS, inputsOfStep, pickInputs } from './step-inputs.js'

export interface JobInputs extends Pick<StepState, 'follows' | 'nameIsGenerated'> {
  inputs: GivenInputs
}

/** Gives a step that has no inventory the inputs of the earlier step whose cluster it means. */
export async function withJobCluster(
  given: GivenInputs,
  env: NodeJS.ProcessEnv,
  log: Log,
  signal: AbortSignal,
): Promise<JobInputs> {
  const commandName = given.command?.trim().toLowerCase() || 'up'
  const command = COMMANDS[commandName]
  if (!command || command.inventory === 'optional' || given.inventory?.trim()) return { inputs: given }
  const name = given['cluster-name']?.trim()
  const mayBeMeant = (step: StepState): boolean => !name || name === inputsOfStep(step)?.inputs['cluster-name']?.trim()
  for (const step of jobSteps(env).filter((step) => !step.follows && isRunning(step) && mayBeMeant(step))) {
    log.info(`Waiting for the step ${step.action}, which runs in the background.`)
    await awaitEnd(step, signal)
  }

  const step = chooseStep(jobSteps(env).filter(({ cluster }) => cluster && (!name || cluster.name === name)))
  const saved = step && inputsOfStep(step)
  if (!saved) return { inputs: given }
  const isCreated = jobSteps(env).some((other) => other.created && isSameCluster(step, other))
  if (!name && !isCreated && command.destroys) {
    const message = `This job did not create cluster ${step.cluster?.name}, so ${commandName} needs its name.`
    throw new BadInput({ key: 'cluster-name', message, fix: 'Set it, if that is the cluster that you mean.' })
  }
  const changed = changedInventory(saved)
  if (changed && name && command.inventory) return { inputs: given }
  if (changed) {
    const message = `${changed.path} has changed since an earlier step used it for cluster ${step.cluster?.name}.`
    throw new BadInput({ key: 'inventory', message, fix: 'Give this step the inventory, `cluster-name` and the key.' })
  }

  const inherited = [...INHERITED_INPUTS, ...(name ? [] : ['comment'])]
  const own = Object.keys(given).filter((key) => given[key] !== INPUTS.get(key)?.default)
  // Those of the job as they are now, but with the cluster's region.
  if (!name && step.provider) resumeProvider(step, env, log)?.logins.at(-1)?.()
  return {
    inputs: {
      ...given,
      ...pickInputs(saved.inputs, inherited),
      ...pickInputs(given, own),
      'cluster-name': step.cluster?.name,
    },
    follows: step.id,
    nameIsGenerated: step.created?.nameIsGenerated || step.nameIsGenerated,
  }
}

export function resumeProvider(step: StepState, env: NodeJS.ProcessEnv, log: Log): PostStep | undefined {
  const roleToAssume = inputsOfStep(step)?.inputs['role-to-assume']?.trim() || env['INPUT_ROLE-TO-ASSUME']?.trim()
  return (
    step.provider && providerNamed(step.provider.name).resume?.(step.provider.state, step, { env, log, roleToAssume })
  )
}

/** Of steps that are given newest first, the last one on the only cluster that they have. */
function chooseStep(steps: readonly StepState[]): StepState | undefined {
  const latest = steps.filter((step, index) => !steps.slice(0, index).some((later) => isSameCluster(later, step)))
  const standing = latest.filter(({ cluster }) => !cluster?.isRemoved)
  const candidates = standing.length > 0 ? standing : latest
  if (candidates.length <= 1) return candidates[0]
  const names = candidates.map(({ cluster }) => cluster?.name).reverse()
  throw new BadInput({
    key: 'inventory',
    message: `It is missing, and this job has ${names.length} clusters: ${names.join(', ')}.`,
    fix:
      new Set(names).size < names.length ? 'Give it, or give each cluster a `name`.' : 'Say which with `cluster-name`.',
  })
}

/** Clusters on existing hosts are often all named `default`. */
function isSameCluster(later: StepState, earlier: StepState): boolean {
  const inventoryOf = (step: StepState): string | undefined => inputsOfStep(step)?.inputs.inventory
  const { name, endpoint } = later.cluster ?? {}
  if (name !== earlier.cluster?.name) return false
  if (endpoint !== undefined && endpoint === earlier.cluster?.endpoint) return true
  return inventoryOf(later) === inventoryOf(earlier)
}

/** What later steps may know of the cluster that a step acted on. */
export function clusterOf(outcome: Outcome): StepState['cluster'] {
  const { command, clusterName: name, cluster, result } = outcome
  if (!name || COMMANDS[command]?.hasNoCluster || isPlan(outcome) || wasRefused(outcome)) return undefined
  return { name, endpoint: cluster?.endpoint, isRemoved: command === 'down' && result === 'ok' }
}
