import { setMaxListeners } from 'node:events'
import pLimit from 'p-limit'
import { abortable } from '../core/abortable.js'
import { asFailure, Unreachable } from '../core/failure.js'
import { pause } from '../core/poll.js'
import type { Change, Observer, Row, Conclusion } from './row.js'
import { RUNNER, type Step, type StepContext, type Work } from './step.js'
import { NoResult, StepResults } from './step-results.js'

const WAITING_NOTICE_MS = 10_000

export interface EngineOptions {
  signal: AbortSignal
  observer: Observer
  /** Run the checks, and report the work that they find without doing it. */
  planOnly?: boolean
  /** The steps undo earlier work, so their changes count as rolled back. */
  undoing?: boolean
}

/** One step on one host, at its place in the announced sequence. */
interface Turn {
  index: number
  step: Step<unknown>
  host: string
  signal: AbortSignal
}

type Ending = Pick<Row, 'status' | 'detail' | 'failure'>

/** Runs steps over hosts, each host as far ahead as its steps allow, and keeps what is needed to undo them. */
export class Run {
  readonly rows: Row[]
  readonly results = new StepResults()
  readonly #options: EngineOptions
  readonly #begun = new Map<Step<unknown>, Map<string, Work<unknown>>>()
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

  /** What a rollback leaves: changes that have no undo, or were committed. A command that concludes knows better. */
  get lastingChanges(): readonly Change[] {
    return this.#isConcluded ? [] : this.#lasting
  }

  /**
   * Returns once nothing is running, and says whether the run is still without failure. May be called again.
   * `onFailure` is for the steps that have none of their own.
   */
  async perform(steps: readonly Step<unknown>[], onFailure?: Step['onFailure']): Promise<boolean> {
    const { observer, signal } = this.#options
    observer({ kind: 'sequence', steps: steps.map((step) => step.name) })
    const turns = new Map<Step<unknown>, Map<string, Promise<void>>>()
    const ends = new Map<Step<unknown>, Promise<void>>()

    for (const [index, step] of steps.entries()) {
      if (!this.#begun.has(step)) this.#begun.set(step, new Map())
      const limit = pLimit(step.concurrency ?? Infinity)
      const barrier = Promise.all((step.afterAll ?? []).flatMap((earlier) => ends.get(earlier) ?? []))
      const earlierSteps = step.after ?? steps.slice(0, index)
      const own = new Map<string, Promise<void>>()
      for (const host of step.hosts) {
        const start = Promise.all([barrier, ...earlierSteps.flatMap((earlier) => turns.get(earlier)?.get(host) ?? [])])
        // The slot is taken before the wait, so that limited steps keep the order of their hosts.
        own.set(
          host,
          limit(() => start.then(() => this.#take({ index, step, host, signal }, step.onFailure ?? onFailure))),
        )
      }
      turns.set(step, own)
      ends.set(
        step,
        Promise.all([barrier, ...own.values()]).then(() => observer({ kind: 'step-end', index })),
      )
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
    observer({ kind: 'sequence', steps: undoable.map(([step]) => `Undo: ${step.name}`) })
    let complete = true

    for (const [index, [step, works]] of undoable.entries()) {
      await pLimit(step.concurrency ?? Infinity).map([...works].reverse(), ([host, work]) =>
        this.#record({ index, step, host, signal }, async (context) => {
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
    return new Run({ observer: this.#options.observer, ...options }, this.rows)
  }

  /** Settles the result, for a command that has done its own undoing in branches. A rollback can only worsen it. */
  conclude(result: Conclusion): void {
    this.#result = result
    this.#isConcluded = result !== 'ok'
  }

  /** Makes the work done so far final: a later failure does not undo it, and so does not end as `rolled-back`. */
  commit(): void {
    for (const [step, works] of this.#begun) {
      for (const [host, { kind }] of works) if (kind === 'change') this.#lasting.push({ step: step.name, host })
    }
    this.#hasCommittedChanges = this.#lasting.length > 0
    this.#begun.clear()
  }

  /** Ends a run for a reason that belongs to no step. */
  fail(): void {
    this.#stopping.abort()
    if (this.#result === 'ok') this.#result = 'failed'
  }

  async #take(turn: Turn, onFailure: Step['onFailure']): Promise<void> {
    const { step, host, signal } = turn
    if (signal.aborted) this.fail()
    // After a failure a host still makes the checks that are its own affair, so that all refusals come at once.
    if (signal.aborted || (this.#stopped && step.afterAll?.length)) this.#droppedHosts.add(host)
    if (this.#droppedHosts.has(host)) return
    await this.#record(turn, async (context) => {
      try {
        return await this.#checkAndApply(step, context)
      } catch (thrown) {
        return this.#endInError(turn, thrown, onFailure)
      }
    })
  }

  async #checkAndApply(step: Step<unknown>, context: StepContext): Promise<Ending | undefined> {
    const finding = await step.check(context)
    const { detail } = finding
    if (finding.kind === 'skipped') return { status: 'skipped', detail }
    if (finding.kind === 'done') {
      this.results.set(step, context.host, finding.result)
      return { status: 'ok', detail }
    }
    if (!this.#options.planOnly) await this.#putOff(step.delayMs?.(context) ?? 0, context)
    if (this.#stopped) {
      this.#droppedHosts.add(context.host)
      return undefined
    }
    if (this.#options.planOnly) return finding.kind === 'change' ? { status: 'changed', detail } : undefined
    if (finding.undo) this.#begun.get(step)?.set(context.host, finding)
    else if (finding.kind === 'change') this.#lasting.push({ step: step.name, host: context.host })
    context.waitingFor(finding.detail)
    this.results.set(step, context.host, await finding.apply(context))
    if (finding.kind === 'action') return { status: 'ok', detail }
    return { status: this.#options.undoing ? 'rolled-back' : 'changed', detail }
  }

  async #putOff(ms: number, { signal }: StepContext): Promise<void> {
    if (ms <= 0) return
    const stopOrTime = pause(ms, this.#stopping.signal).catch(() => {})
    await abortable(stopOrTime, signal)
  }

  #endInError({ step, host, signal }: Turn, thrown: unknown, onFailure: Step['onFailure']): Ending | undefined {
    if (thrown instanceof NoResult && this.#stopped) {
      this.#droppedHosts.add(host)
      return undefined
    }
    if (thrown instanceof NoResult && this.#options.planOnly) {
      return step.readOnly ? undefined : { status: 'changed', detail: 'as needed, after the changes before it' }
    }
    const policy = signal.aborted ? 'stop-run' : (onFailure?.(host) ?? 'stop-run')
    // The runner's steps have nothing in common but the place where they run.
    if (host !== RUNNER || policy !== 'tolerate') this.#droppedHosts.add(host)
    if (policy === 'stop-run') this.#stopping.abort()
    if (policy !== 'tolerate') this.#result = 'failed'
    const failure = asFailure(signal.aborted ? signal.reason : thrown)
    if (failure instanceof Unreachable) return { status: 'unreachable', failure }
    return { status: this.#options.undoing ? 'rollback-failed' : 'failed', failure }
  }

  async #record(turn: Turn, act: (context: StepContext) => Promise<Ending | undefined>): Promise<void> {
    const { index, step, host, signal } = turn
    const { observer } = this.#options
    const startedAt = Date.now()
    let what = step.name
    const notices = setInterval(
      () => observer({ kind: 'waiting', index, host, what, elapsedMs: Date.now() - startedAt }),
      WAITING_NOTICE_MS,
    )
    const ending = await act({
      host,
      signal,
      resultOf: (earlier, of = host) => this.results.get(earlier, of),
      hasResult: (earlier, of = host) => this.results.has(earlier, of),
      waitingFor: (text) => void (what = text),
      print: (line) => observer({ kind: 'output', index, host, line }),
    }).finally(() => clearInterval(notices))
    if (!ending) return
    const row = { step: step.name, host, startedAt, endedAt: Date.now(), ...ending }
    this.rows.push(row)
    observer({ kind: 'row', index, row })
  }
}
