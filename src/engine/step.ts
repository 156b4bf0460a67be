/** Stands in `Step.hosts` for work that belongs to no host, such as making a security group. */
export const RUNNER = '(runner)'

/** Names a result that different steps give in different commands. It stands for the last such step before its user. */
export class ResultKey<Result> {
  declare private readonly type: Result
  constructor(readonly name: string) {}
}

/** A function that makes a step, and stands for the step that it made. */
export type StepFactory<Result = void, Subject = never> = (subject: Subject) => Step<Result>

/** How one step names another. */
export type StepRef<Result = unknown> = Step<Result> | StepFactory<Result> | ResultKey<Result>

/**
 * What a failure on one host does. `stop-run` starts nothing more anywhere. `stop-host` drops that host and fails the
 * run at its end. `tolerate` drops that host and does not fail the run. The runner is not dropped for that.
 */
export type FailurePolicy = (host: string) => 'stop-run' | 'stop-host' | 'tolerate'

export interface StepContext {
  /** The inventory name of the host that the step is now running for. */
  readonly host: string
  readonly signal: AbortSignal
  /** What an earlier step gave for a host, by default this one. It throws unless this step waits for that one. */
  resultOf<Result>(step: StepRef<Result>, host?: string): Result
  /** The results that a step has by now, by host, whether or not this one waits for it. */
  resultsOf<Result>(step: StepRef<Result>): Map<string, Result>
  /** Whether an earlier step has a result for a host: it has none if it skipped it, failed or was only planned. */
  hasResult(step: StepRef, host?: string): boolean
  /** For a check that cannot be made until an earlier step's work is done. A plan then says "as needed". */
  requireDone(step: StepRef, host?: string): void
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
  /** Steps to wait for on the same host, each of which must have that host or none. Default: every earlier one. */
  readonly after?: readonly StepRef[]
  /** Steps to wait for on all of their hosts. */
  readonly afterAll?: readonly StepRef[]
  readonly gives?: ResultKey<Result>
  /** Set by `makeStep`. */
  readonly factory?: StepFactory<Result>
  /** How many hosts at a time, in the order of `hosts`. Default: all. */
  readonly concurrency?: number
  /** Default: `stop-run`. */
  readonly onFailure?: FailurePolicy
  /** It never changes anything, so a plan that cannot yet make its check need not mention it. */
  readonly readOnly?: boolean
  /** The user asked for it, or for what it finds, so the default log has its rows even if they changed nothing. */
  readonly alwaysShown?: boolean
  /** Looks, and never writes: `plan` is the checks alone. */
  check(context: StepContext): CheckResult<Result> | Promise<CheckResult<Result>>
}

export function makeStep<Result, Subject>(factory: StepFactory<Result, Subject>, subject: Subject): Step<Result> {
  return { ...factory(subject), factory }
}

/** Work that is always needed and is no change, such as a wait. */
export function action<Result>(detail: string, apply: Work<Result>['apply']): Work<Result> {
  return { kind: 'action', detail, apply }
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
