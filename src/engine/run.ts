import { setMaxListeners } from 'node:events'
import pLimit from 'p-limit'
import { Activity } from '../core/activity.js'
import { asFailure, Unreachable } from '../core/failure.js'
import type { Change, Conclusion, Observer, Row } from './row.js'
import { DependencyError, resolveResult, StepGraph, type ScheduledStep } from './step-graph.js'
import { NoResult, StepResults } from './step-results.js'
import { RUNNER, type FailurePolicy, type Step, type StepContext, type StepRef, type Work } from './step.js'

const WAITING_NOTICE_MS = 10_000

export interface EngineOptions {
  signal: AbortSignal
  observer: Observer
  /** Given each step as it begins on a host, by a view that follows its progress. */
  watch?: (activity: Activity) => void
  /** Run the checks, and report the work that they find without doing it. */
  planOnly?: boolean
  /** The steps undo earlier work, so their changes count as rolled back. */
  undoing?: boolean
}

/** One step on one host, at its place in the announced sequence. */
interface HostStep {
  index: number
  scheduled: ScheduledStep
  host: string
  signal: AbortSignal
  /** What it was announced as, if not by the step's name. */
  title?: string
}

type Ending = Pick<Row, 'status' | 'detail' | 'failure'>

/** Runs steps over hosts, each host as far ahead as its steps allow, and keeps what is needed to undo them. */
export class Run {
  readonly rows: Row[]
  readonly results = new StepResults((ref) => this.#graph.find(ref))
  readonly #graph = new StepGraph()
  readonly #options: EngineOptions
  readonly #begun = new Map<ScheduledStep, Map<string, Work<unknown>>>()
  /** The changes that were begun and that no rollback reaches. */
  readonly #lasting: Change[] = []
  readonly #droppedHosts = new Set<string>()
  readonly #stopping = new AbortController()
  #result: Conclusion = 'ok'
  #hasCommittedChanges = false
  #isConcluded = false

  constructor(options: EngineOptions, rows: Row[] = []) {
    this.#options = options
    this.rows = rows
    setMaxListeners(0, this.#stopping.signal)
  }

  get #stopped(): boolean {
    return this.#stopping.signal.aborted
  }

  get result(): Conclusion {
    return this.#result
  }

  /** What a rollback leaves: changes that have no undo, or were committed. None if the command did its own undoing. */
  get lastingChanges(): readonly Change[] {
    return this.#isConcluded ? [] : this.#lasting
  }

  /** Throws unless these steps could be performed in this order, for a list that is performed in parts. */
  checkOrder(steps: readonly Step<unknown>[]): void {
    this.#graph.check(steps)
  }

  /**
   * Returns once nothing is running, and says whether the run is still without failure. May be called again.
   * `onFailure` is for the steps that have none of their own.
   */
  async perform(steps: readonly Step<unknown>[], onFailure?: FailurePolicy): Promise<boolean> {
    const { observer, signal } = this.#options
    const sequence = this.#graph.add(steps)
    observer({ kind: 'sequence', steps: steps.map((step) => step.name) })
    const onHosts = new Map<ScheduledStep, Map<string, Promise<void>>>()
    const ends = new Map<ScheduledStep, Promise<void>>()
    for (const [index, scheduled] of sequence.entries()) {
      const { step, after, afterAll } = scheduled
      this.#begun.set(scheduled, new Map())
      const limit = pLimit(step.concurrency ?? Infinity)
      const barrier = Promise.all(afterAll.flatMap((earlier) => ends.get(earlier) ?? []))
      const own = new Map<string, Promise<void>>()
      for (const host of step.hosts) {
        const start = Promise.all([barrier, ...after.flatMap((earlier) => onHosts.get(earlier)?.get(host) ?? [])])
        const take = (): Promise<void> => this.#take({ index, scheduled, host, signal }, step.onFailure ?? onFailure)
        // The slot is taken before the wait, so that limited steps keep the order of their hosts.
        own.set(
          host,
          limit(() => start.then(take)),
        )
      }
      onHosts.set(scheduled, own)
      const end = Promise.all([barrier, ...own.values()]).then(() => observer({ kind: 'step-end', index }))
      ends.set(scheduled, end)
    }
    await Promise.all(ends.values())
    return this.#result === 'ok'
  }

  /** Undoes the work that was begun, newest step first. It goes on past errors. */
  async rollBack(signal: AbortSignal): Promise<void> {
    const { observer } = this.#options
    const undoable = [...this.#begun].filter(([, works]) => works.size > 0).reverse()
    this.#begun.clear()
    if (undoable.length === 0) return
    const titles = undoable.map(([{ step }]) => `Undo: ${step.name}`)
    observer({ kind: 'sequence', steps: titles })
    let complete = true

    for (const [index, [scheduled, works]] of undoable.entries()) {
      await pLimit(scheduled.step.concurrency ?? Infinity).map([...works].reverse(), ([host, work]) =>
        this.#record({ index, scheduled, host, signal, title: titles[index] }, async (context) => {
          try {
            await work.undo?.(context)
            return { status: 'rolled-back', detail: work.detail }
          } catch (thrown) {
            complete = false
            return { status: 'rollback-failed', detail: work.detail, failure: asFailure(thrown) }
          }
        }),
      )
      observer({ kind: 'step-end', index })
    }
    if (!complete) this.#result = 'rollback-incomplete'
    else if (!this.#isConcluded && !this.#hasCommittedChanges) this.#result = 'rolled-back'
  }

  /** A run with a fresh start that adds to this one's log and rows, for what must be done after a failure. */
  branch(options: Pick<EngineOptions, 'signal' | 'undoing'>): Run {
    const { observer, watch } = this.#options
    return new Run({ observer, watch, ...options }, this.rows)
  }

  /** Settles the result, for a command that has done its own undoing in branches. A rollback can only worsen it. */
  conclude(result: Conclusion): void {
    this.#result = result
    this.#isConcluded = result !== 'ok'
  }

  /**
   * Makes the work done so far final, but for that on the hosts in `except`: a later failure does not undo it, and so
   * does not end as `rolled-back`.
   */
  commit(except: readonly string[] = []): void {
    for (const [scheduled, works] of this.#begun) {
      for (const [host, { kind }] of works) {
        if (except.includes(host)) continue
        if (kind === 'change') this.#lasting.push({ step: scheduled.step.name, host })
        works.delete(host)
      }
      if (works.size === 0) this.#begun.delete(scheduled)
    }
    this.#hasCommittedChanges = this.#lasting.length > 0
  }

  /** Tries the hosts again whose failures were tolerated, in steps that log in anew. */
  readmitHosts(): void {
    this.#droppedHosts.clear()
  }

  /** Ends a run for a reason that belongs to no step. */
  fail(): void {
    this.#stopping.abort()
    if (this.#result === 'ok') this.#result = 'failed'
  }

  async #take(hostStep: HostStep, onFailure: FailurePolicy | undefined): Promise<void> {
    const {
      scheduled: { step },
      host,
      signal,
    } = hostStep
    if (signal.aborted) this.fail()
    // After a failure a host still makes the checks that wait for no other host, so that all errors come at once.
    if (signal.aborted || (this.#stopped && step.afterAll?.length)) this.#droppedHosts.add(host)
    if (this.#droppedHosts.has(host)) return
    await this.#record(hostStep, async (context) => {
      try {
        return await this.#checkAndApply(hostStep.scheduled, context)
      } catch (thrown) {
        return this.#endInError(hostStep, thrown, onFailure)
      }
    })
  }

  async #checkAndApply(scheduled: ScheduledStep, context: StepContext): Promise<Ending | undefined> {
    const { step } = scheduled
    const found = await step.check(context)
    const { detail } = found
    if (found.kind === 'skipped') return { status: 'skipped', detail }
    if (found.kind === 'done') {
      this.results.set(step, context.host, found.result)
      return { status: 'ok', detail }
    }
    if (this.#stopped) {
      this.#droppedHosts.add(context.host)
      return undefined
    }
    if (this.#options.planOnly) return found.kind === 'change' ? { status: 'changed', detail } : undefined
    if (found.undo) this.#begun.get(scheduled)?.set(context.host, found)
    else if (found.kind === 'change') this.#lasting.push({ step: step.name, host: context.host })
    context.waitingFor(found.detail)
    this.results.set(step, context.host, await found.apply(context))
    if (found.kind === 'action') return { status: 'ok', detail }
    return { status: this.#options.undoing ? 'rolled-back' : 'changed', detail }
  }

  #endInError(
    { scheduled: { step }, host, signal }: HostStep,
    thrown: unknown,
    onFailure: FailurePolicy | undefined,
  ): Ending | undefined {
    if (thrown instanceof NoResult && this.#stopped) {
      this.#droppedHosts.add(host)
      return undefined
    }
    if (thrown instanceof NoResult && this.#options.planOnly) {
      return step.readOnly ? undefined : { status: 'changed', detail: 'as needed, after the changes before it' }
    }
    const policy = signal.aborted || thrown instanceof DependencyError ? 'stop-run' : (onFailure?.(host) ?? 'stop-run')
    // The runner's steps have nothing in common but the place where they run.
    if (host !== RUNNER || policy !== 'tolerate') this.#droppedHosts.add(host)
    if (policy === 'stop-run') this.#stopping.abort()
    if (policy !== 'tolerate') this.#result = 'failed'
    const failure = asFailure(signal.aborted ? signal.reason : thrown)
    if (failure instanceof Unreachable) return { status: 'unreachable', failure }
    return { status: this.#options.undoing ? 'rollback-failed' : 'failed', failure }
  }

  async #record(hostStep: HostStep, act: (context: StepContext) => Promise<Ending | undefined>): Promise<void> {
    const { index, scheduled, host, signal } = hostStep
    const { step } = scheduled
    const { observer, watch } = this.#options
    const activity = new Activity(hostStep.title ?? step.name, host, watch !== undefined)
    const { startedAt, queued } = activity
    watch?.(activity)
    const notices = setInterval(
      () =>
        observer({ kind: 'waiting', index, host, what: activity.what ?? step.name, elapsedMs: Date.now() - startedAt }),
      WAITING_NOTICE_MS,
    )
    const resultOf = <Result>(ref: StepRef<Result>, of = host): Result =>
      this.results.get(resolveResult(scheduled, host, ref, of) as Step<Result>, of)
    const earlier = <Result>(ref: StepRef<Result>): StepRef<Result> =>
      (scheduled.earlier.get(ref)?.step as Step<Result>) ?? ref
    const context: StepContext = {
      host,
      signal,
      resultOf,
      requireDone: resultOf,
      resultsOf: (ref) => this.results.byHost(earlier(ref)),
      hasResult: (ref, of = host) => this.results.has(earlier(ref), of),
      waitingFor: (text) => void (activity.what = text),
      print: (line) => observer({ kind: 'output', index, host, line }),
    }
    const ending = await activity.run(() => act(context)).finally(() => clearInterval(notices))
    activity.ending = ending?.failure ? 'failed' : 'passed'
    if (!ending) return
    const row = { step: step.name, host, startedAt, endedAt: Date.now(), ...(queued[0] && { queued }), ...ending }
    this.rows.push(row)
    observer({ kind: 'row', index, row, alwaysShown: step.alwaysShown })
  }
}
