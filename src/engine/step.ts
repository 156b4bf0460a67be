/** Stands in `Step.hosts` for work that belongs to no host, such as making a security group. */
export const RUNNER = '(runner)'

export interface StepContext {
  /** The inventory name of the host that this turn of the step is for. */
  readonly host: string
  readonly signal: AbortSignal
  /** What an earlier step gave for a host, by default this one. The step must have been waited for. */
  resultOf<Result>(step: Step<Result>, host?: string): Result
  /** Whether an earlier step has a result for a host: it has none if it skipped it, failed or was only planned. */
  hasResult(step: Step<unknown>, host?: string): boolean
  /** Says what a wait is for. It is shown only if the wait goes on. */
  waitingFor(what: string): void
  /** Shows a line of the host's output in the live log. */
  print(line: string): void
}

/** Work that a check found to be needed. Its functions get a context of their own, as undo has its own deadline. */
export interface Work<Result> {
  /** `change` alters the host. `action` does not count as a change: a wait, say, or a fresh token. */
  kind: 'change' | 'action'
  /** What it does, in the imperative: "install containerd 2.3.4". */
  detail: string
  apply(context: StepContext): Promise<Result>
  /**
   * Called if the run fails once `apply` has begun, so it must cope with work half done. The verdict names a change
   * that has none as not undone.
   */
  undo?(context: StepContext): Promise<void>
}

export type CheckResult<Result> =
  { kind: 'done'; result: Result; detail?: string } | { kind: 'skipped'; detail?: string } | Work<Result>

export interface Step<Result = void> {
  readonly name: string
  readonly hosts: readonly string[]
  /** Steps to wait for on the same host. Default: every earlier one. */
  readonly after?: readonly Step<unknown>[]
  /** Steps to wait for on all of their hosts. */
  readonly afterAll?: readonly Step<unknown>[]
  /** How many hosts at a time, in the order of `hosts`. Default: all. */
  readonly concurrency?: number
  /**
   * What a failure on one host does. `stop-run`, the default, starts nothing more anywhere.
   * `stop-host` drops that host and fails the run at its end. `tolerate` drops that host and does not fail the run.
   * The runner is not dropped for a tolerated failure.
   */
  readonly onFailure?: (host: string) => 'stop-run' | 'stop-host' | 'tolerate'
  /** How long to put off the work that the check found, to let another host go first. */
  readonly delayMs?: (context: StepContext) => number
  /** It never changes anything, so a plan that cannot yet make its check need not mention it. */
  readonly readOnly?: boolean
  /** Looks, and never writes: `plan` is the checks alone. */
  check(context: StepContext): CheckResult<Result> | Promise<CheckResult<Result>>
}

export function done(): CheckResult<void>
export function done<Result>(result: Result, detail?: string): CheckResult<Result>
export function done(result?: unknown, detail?: string): CheckResult<unknown> {
  return { kind: 'done', result, detail }
}

/** The `undo` of a change to something that an earlier step of the run made, and that its undo removes whole. */
export function goesWithEarlierWork(): Promise<void> {
  return Promise.resolve()
}

export function skipped(detail?: string): CheckResult<never> {
  return { kind: 'skipped', detail }
}
