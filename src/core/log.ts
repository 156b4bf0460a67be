export type Span = [start: number, end: number]

/** `quiet` has only warnings, errors and results. `normal` leaves out the steps that did nothing. */
export type LogLevel = 'quiet' | 'normal' | 'verbose'

/** The log of a run. The action and the CLI mask secrets and escape control text, so callers may pass anything. */
export interface Log {
  /** Default: `normal`. */
  readonly level?: LogLevel
  /** A `result` is what the command was run for, which even a quiet log has. */
  info(text: string, kind?: 'result'): void
  warn(text: string): void
  startGroup(title: string): void
  endGroup(): void
  /** Hides a value in all that is printed or summarised from now on. */
  mask(secret: string): void
  /** Where the masked values are, in a text that is bound for a file. A log that masks nothing lacks it. */
  findMasked?(text: string): Span[]
}
