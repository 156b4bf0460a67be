import { BadInput, withLocation } from '../core/bad-input.js'
import type { Failure } from '../core/failure.js'
import type { Run } from '../engine/run.js'
import { selectHosts } from '../inventory/host-pattern.js'
import type { Inventory, Member } from '../inventory/model.js'
import type { Creator } from '../providers/fleet.js'
import type { Outcome } from '../report/outcome.js'
import type { CommandName, Front, Request } from './request.js'

export interface Closable {
  close(): Promise<void>
}

/** One command under way. */
export interface Job {
  readonly request: Request
  readonly inventory: Inventory
  /** Its signal also aborts at the request's time limit. */
  readonly front: Front
  /** Aborts only when the user cancels. */
  readonly cancelled: AbortSignal
  /** Rolled back for the command if it fails. */
  readonly run: Run
  readonly isPartOfRebuild?: boolean
  /** In a `rebuild`, the `creator` of the fleet that was removed. */
  readonly replaces?: Creator
  /** Ends the command as a cancel would, for a reason that no step can see. */
  abort(reason: Failure): void
  /** Adds to the outcome. What was said stands even if the command then throws. */
  report(findings: Partial<Outcome>): void
  /** Closes something when the command, and its rollback, have ended. */
  closeAtEnd(resource: Closable): void
}

export type Command = (job: Job) => Promise<void> | void

export async function closeAll(resources: readonly Closable[]): Promise<void> {
  await Promise.allSettled(resources.map((resource) => resource.close()))
}

/** Runs one command as a part of another, and closes its connections, and with them its locks, when it ends. */
export async function runStage<Result>(command: (job: Job) => Promise<Result> | Result, job: Job): Promise<Result> {
  const resources: Closable[] = []
  try {
    return await command({ ...job, closeAtEnd: (resource) => void resources.push(resource) })
  } finally {
    await closeAll(resources)
  }
}

export function asCommand(job: Job, command: CommandName): Job {
  return { ...job, request: { ...job.request, command } }
}

/** The names that `limit` selects, or undefined when there is no limit. */
export function limitedTo({ request, inventory }: Job, members: readonly Member[]): string[] | undefined {
  const { limit } = request
  if (limit === undefined) return undefined
  return withLocation({ key: 'limit' }, () => selectHosts(limit, members, inventory.groups)).map(({ name }) => name)
}

export function refuseLimit({ request }: Job): void {
  if (request.limit === undefined) return
  throw new BadInput({ key: 'limit', message: `${request.command} acts on the whole cluster.`, fix: 'Leave it out.' })
}
