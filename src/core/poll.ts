import { setTimeout as sleep } from 'node:timers/promises'

export interface PollOptions {
  signal: AbortSignal
  intervalMs: number
  timeoutMs: number
  /** Builds the error for when time runs out. */
  onTimeout: () => Error | Promise<Error>
}

/** Like a timer, but an abort rejects with the signal's own reason. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => signal.throwIfAborted())
}

/** Asks until the answer is not undefined. */
export async function poll<Value>(ask: () => Promise<Value | undefined>, options: PollOptions): Promise<Value> {
  const deadline = Date.now() + options.timeoutMs
  for (;;) {
    options.signal.throwIfAborted()
    const answer = await ask()
    if (answer !== undefined) return answer
    if (Date.now() >= deadline) throw await options.onTimeout()
    await pause(options.intervalMs, options.signal)
  }
}
