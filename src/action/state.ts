import { randomBytes } from 'node:crypto'
import { existsSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import * as core from '@actions/core'
import type { Request } from '../cluster/execution.js'
import { decodeText } from '../core/decode-text.js'
import { resolvePath } from '../inventory/source-text.js'
import type { Cleanup, NewCluster, WorkflowStep } from '../providers/provider.js'

const FORMAT = 1
const FOLDER_PREFIX = 'k8s-bootstrap-'

/** What the main step leaves for the post step. It holds no secret: the runner gives those again. */
export interface StepState extends Pick<WorkflowStep, 'id' | 'folder' | 'cleanup'> {
  created?: CreatedCluster
  /** What a provider saved, for its own part in the post step. */
  provider?: { name: string; state: object }
}

export interface CreatedCluster extends NewCluster {
  /** Unset for an inline inventory. */
  inventoryPath?: string
}

/** Synchronous, so that the state is there even if the process is killed straight after. */
function saveState(state: StepState): void {
  core.saveState('step', JSON.stringify({ format: FORMAT, ...state }))
}

export function newState(cleanup: Cleanup, env: NodeJS.ProcessEnv): StepState {
  const state = {
    id: randomBytes(8).toString('hex'),
    folder: mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), FOLDER_PREFIX)),
    cleanup,
  }
  saveState(state)
  return state
}

export function workflowStepOf(state: StepState): WorkflowStep {
  const { id, folder, cleanup } = state
  const parent = dirname(folder)
  return {
    ...{ id, folder, cleanup },
    jobFolders: () => readdirSync(parent).flatMap((name) => (name.startsWith(FOLDER_PREFIX) ? join(parent, name) : [])),
    saveState: (name, saved) => saveState(Object.assign(state, { provider: { name, state: saved } })),
  }
}

export function loadState(env: NodeJS.ProcessEnv): StepState | undefined {
  if (!env.STATE_step) return undefined
  const { format, ...state } = JSON.parse(env.STATE_step) as StepState & { format: number }
  if (format !== FORMAT) throw new Error(`The main step saved state of format ${format}; this one reads ${FORMAT}.`)
  return state
}

export function recordCreation(state: StepState, cluster: NewCluster, request: Request, env: NodeJS.ProcessEnv): void {
  const path = resolvePath(request.inventory ?? '', request.workspace, env)
  const inventoryPath = existsSync(path) ? path : undefined
  const text = inventoryPath ? textOf(inventoryPath) : request.inventory
  if (text !== undefined) writeFileSync(join(state.folder, 'inventory'), text, { mode: 0o600 })
  state.created = { ...cluster, inventoryPath }
  saveState(state)
}

/** The inventory that the cluster was made from, even if a later step has edited or deleted its file. */
export function originalInventory(
  folder: string,
  { inventoryPath }: CreatedCluster,
): Partial<Pick<Request, 'inventory' | 'workspace'>> {
  const copy = textOf(join(folder, 'inventory'))
  if (!inventoryPath) return copy === undefined ? {} : { inventory: copy }
  if (copy === undefined || copy === textOf(inventoryPath)) return { inventory: inventoryPath }
  return { inventory: copy, workspace: dirname(inventoryPath) }
}

function textOf(path: string): string | undefined {
  return existsSync(path) && statSync(path).isFile() ? decodeText(readFileSync(path)) : undefined
}
