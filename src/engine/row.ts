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
  failure?: Failure
}

export type Change = Pick<Row, 'step' | 'host'>

export type Conclusion = 'ok' | 'failed' | 'rolled-back' | 'rollback-incomplete'

/** The steps of a run overlap, so each event carries its step's place in the announced order. */
export type RunEvent =
  /** Opens a sequence of steps. Undoing is announced as a sequence of its own. */
  | { kind: 'sequence'; steps: readonly string[] }
  | { kind: 'row'; index: number; row: Row }
  | { kind: 'output'; index: number; host: string; line: string }
  /** Repeated while a host stays in one step for long. */
  | { kind: 'waiting'; index: number; host: string; what: string; elapsedMs: number }
  /** Sent for every announced step, also for one that no host reached. */
  | { kind: 'step-end'; index: number }

export type Observer = (event: RunEvent) => void
