import type { Period } from '../core/activity.js'
import type { Failure } from '../core/failure.js'

export type RowStatus = 'ok' | 'changed' | 'skipped' | 'failed' | 'unreachable' | 'rolled-back' | 'rollback-failed'

/** How one step, or its undoing, ended on one host. In a plan, `changed` means that it would change. */
export interface Row {
  step: string
  host: string
  status: RowStatus
  detail?: string
  /** Milliseconds since the epoch. */
  startedAt: number
  endedAt: number
  /** The times between those two in which it only waited for a shell or a slot, in order. */
  queued?: readonly Period[]
  failure?: Failure
}

/** When a row's work ran. */
export function periodsOf({ startedAt, endedAt, queued = [] }: Row): Period[] {
  const edges = [startedAt, ...queued.flat(), endedAt]
  const periods = [...Array(queued.length + 1).keys()].map((at): Period => [edges[2 * at]!, edges[2 * at + 1]!])
  const lasting = periods.filter(([start, end]) => end > start)
  return lasting.length > 0 ? lasting : periods.slice(-1)
}

export function lengthOf(periods: readonly Period[]): number {
  return periods.reduce((sum, [start, end]) => sum + end - start, 0)
}

export type Change = Pick<Row, 'step' | 'host'>

export type Conclusion = 'ok' | 'failed' | 'rolled-back' | 'rollback-incomplete'

/** The steps of a run overlap, so each event carries its step's place in the announced order. */
export type RunEvent =
  /** Opens a sequence of steps. Undoing is announced as a sequence of its own. */
  | { kind: 'sequence'; steps: readonly string[] }
  | { kind: 'row'; index: number; row: Row; alwaysShown?: boolean }
  | { kind: 'output'; index: number; host: string; line: string }
  /** Repeated while a host stays in one step for long. */
  | { kind: 'waiting'; index: number; host: string; what: string; elapsedMs: number }
  /** Sent for every announced step, also for one that no host reached. */
  | { kind: 'step-end'; index: number }

export type Observer = (event: RunEvent) => void
