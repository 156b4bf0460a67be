import { randomBytes } from 'node:crypto'
import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import * as core from '@actions/core'
import type { NewCluster, WorkflowStep } from '../providers/provider.js'

const FORMAT = 1
const FOLDER_PREFIX = 'k8s-bootstrap-'
const FILE = 'state.json'

/** What the main step leaves for its post step and for the job's later steps. It holds no secret. */
export interface StepState extends Pick<WorkflowStep, 'id' | 'folder' | 'cleanup' | 'nameIsGenerated'> {
  /** The runner's name for the step, which its post step has too. */
  action?: string
  startedAt: number
  /** Of the main step, until that ends by itself. */
  pid?: number
  /** The id of the step that it took its cluster from. */
  follows?: string
  /** The cluster that it acted on. */
  cluster?: { name: string; endpoint?: string; isRemoved?: boolean }
  created?: NewCluster
  /** What a provider saved, for its own part in the post step. */
  provider?: { name: string; state: object }
}

/**
 * Synchronous, so that the state is there even if the process is killed straight after. The runner's copy outlives a
 * step that empties RUNNER_TEMP, but is read only when this process has ended.
 */
export function updateState(state: StepState, change: Partial<StepState>): void {
  const text = JSON.stringify({ format: FORMAT, ...Object.assign(state, change) })
  core.saveState('step', text)
  if (!existsSync(state.folder)) return
  const path = join(state.folder, FILE)
  writeFileSync(`${path}.part`, text)
  renameSync(`${path}.part`, path)
}

/** Also for a step that was refused before it had a state, whose post step then looks for none. */
export function recordEnd(state: StepState | undefined, cluster: StepState['cluster']): void {
  core.saveState('ended', 'true')
  if (state) updateState(state, { pid: undefined, cluster: cluster ?? state.cluster })
}

const tempOf = (env: NodeJS.ProcessEnv): string => env.RUNNER_TEMP || tmpdir()

export function newState(
  known: Pick<StepState, 'cleanup' | 'follows' | 'nameIsGenerated'>,
  env: NodeJS.ProcessEnv,
): StepState {
  const folder = mkdtempSync(join(tempOf(env), FOLDER_PREFIX))
  const state = { ...known, id: randomBytes(8).toString('hex'), folder, startedAt: Date.now() }
  updateState(state, { action: env.GITHUB_ACTION, pid: process.pid })
  return state
}

const foldersIn = (temp: string): string[] =>
  readdirSync(temp).flatMap((name) => (name.startsWith(FOLDER_PREFIX) ? join(temp, name) : []))

export function workflowStepOf(state: StepState): WorkflowStep {
  const { id, folder, cleanup, nameIsGenerated } = state
  return {
    ...{ id, folder, cleanup, nameIsGenerated },
    jobFolders: () => foldersIn(dirname(folder)),
    jobStepIds: () => foldersIn(dirname(folder)).flatMap((each) => stateIn(each)?.id ?? []),
    saveState: (name, saved) => updateState(state, { provider: { name, state: saved } }),
  }
}

function parseState(text: string): StepState {
  const { format, ...state } = JSON.parse(text) as StepState & { format: number }
  if (format !== FORMAT) throw new Error(`The main step saved state of format ${format}; this one reads ${FORMAT}.`)
  return state
}

/** Undefined once the step's folder has gone. */
export function stateIn(folder: string): StepState | undefined {
  const path = join(folder, FILE)
  return existsSync(path) ? parseState(readFileSync(path, 'utf8')) : undefined
}

/** Of this action's steps in the job, the newest first. Only RUNNER_TEMP is the job's own. */
export function jobSteps({ RUNNER_TEMP: temp }: NodeJS.ProcessEnv): StepState[] {
  const states = temp && existsSync(temp) ? foldersIn(temp).flatMap((folder) => stateIn(folder) ?? []) : []
  return states.sort((a, b) => b.startedAt - a.startedAt)
}

/**
 * For the post step. The runner waits only 7.5 s for a background step that it has cancelled, and may then start the
 * post step with no state.
 */
export function loadState(env: NodeJS.ProcessEnv): StepState | undefined {
  if (env.STATE_step) return parseState(env.STATE_step)
  return env.STATE_ended ? undefined : jobSteps(env).find(({ action }) => action === env.GITHUB_ACTION)
}
