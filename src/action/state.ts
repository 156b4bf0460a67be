import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as core from '@actions/core'
import type { NewCluster, Request } from '../commands/request.js'
import { decodeText } from '../core/decode-text.js'
import { resolvePath } from '../inventory/source-text.js'

const FORMAT = 1

/** What the main step leaves for the post step. It holds no secret: the runner gives those again. */
export interface State {
  /** This step's private folder, for the kubeconfig, the AWS login and a copy of the inventory. */
  folder: string
  /** Marks what this step makes on EC2. */
  id: string
  created?: CreatedCluster
  /** The region in which a cluster was opened to this runner. */
  admittedIn?: string
}

export interface CreatedCluster extends NewCluster {
  cleanup: Request['cleanup']
  /** Unset for an inline inventory. */
  inventoryPath?: string
}

/** Synchronous, so that the state is there even if the process is killed straight after. */
export function saveState(state: State): void {
  core.saveState('step', JSON.stringify({ format: FORMAT, ...state }))
}

export function loadState(env: NodeJS.ProcessEnv): State | undefined {
  if (!env.STATE_step) return undefined
  const { format, ...state } = JSON.parse(env.STATE_step) as State & { format: number }
  if (format !== FORMAT) throw new Error(`The main step saved state of format ${format}; this one reads ${FORMAT}.`)
  return state
}

export function recordCreation(state: State, cluster: NewCluster, request: Request, env: NodeJS.ProcessEnv): void {
  const path = resolvePath(request.inventory, request.workspace, env)
  const inventoryPath = existsSync(path) ? path : undefined
  const text = inventoryPath ? textOf(inventoryPath) : request.inventory
  if (text !== undefined) writeFileSync(join(state.folder, 'inventory'), text, { mode: 0o600 })
  state.created = { ...cluster, cleanup: request.cleanup, inventoryPath }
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
