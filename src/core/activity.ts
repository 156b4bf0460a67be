import { AsyncLocalStorage } from 'node:async_hooks'

/** From and to, in milliseconds since the epoch. */
export type Period = readonly [start: number, end: number]

/** Bytes on their way. Whoever moves them keeps it up to date. */
export interface Transfer {
  /** `runner-download` ends on the runner, though a host's step asked for it. */
  readonly kind: 'download' | 'upload' | 'runner-download'
  bytes: number
  /** Unset where nothing states it. */
  total?: number
  isOver: boolean
}

const current = new AsyncLocalStorage<Activity>()

/**
 * One step on one host, while it runs. Code far below the step, such as the pool of shells, finds it by the async
 * context, so that no function in between has to pass it on.
 */
export class Activity {
  readonly startedAt = Date.now()
  /** The times in which it did nothing but wait for a shell or a slot. */
  readonly queued: Period[] = []
  /** Kept only if it is watched. */
  readonly transfers: Transfer[] = []
  /** What it is doing, or waiting for. */
  what?: string
  ending?: 'passed' | 'failed'
  readonly #counts = { waiting: 0, working: 0 }
  #queuedSince: number | undefined

  constructor(
    readonly step: string,
    readonly host: string,
    /** Someone sees its progress, which is then worth some work to measure. */
    readonly isWatched: boolean,
  ) {}

  get isQueued(): boolean {
    return this.#queuedSince !== undefined
  }

  run<Value>(work: () => Value): Value {
    return current.run(this, work)
  }

  count(state: 'waiting' | 'working', change: 1 | -1): void {
    this.#counts[state] += change
    if (this.#counts.waiting > 0 && this.#counts.working === 0) this.#queuedSince ??= Date.now()
    else if (this.#queuedSince !== undefined) {
      if (!this.ending && Date.now() > this.#queuedSince) this.queued.push([this.#queuedSince, Date.now()])
      this.#queuedSince = undefined
    }
  }
}

/** A step's place in the queue for a shell or a slot. */
export interface Turn {
  begin(): void
  /** Also for a turn that never came. */
  end(): void
}

export function joinQueue(): Turn {
  const activity = current.getStore()
  let state: 'waiting' | 'working' = 'waiting'
  activity?.count(state, 1)
  return {
    begin() {
      activity?.count('working', 1)
      activity?.count(state, -1)
      state = 'working'
    },
    end: () => activity?.count(state, -1),
  }
}

/** Works under a limit on concurrency, and counts the wait for a slot as queued. */
export function inTurn<Value>(
  limit: (work: () => Promise<Value>) => Promise<Value>,
  work: () => Promise<Value>,
): Promise<Value> {
  const turn = joinQueue()
  return limit(() => {
    turn.begin()
    return work()
  }).finally(() => turn.end())
}

export function currentActivity(): Activity | undefined {
  return current.getStore()
}
