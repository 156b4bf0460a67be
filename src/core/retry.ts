import { pause } from './poll.js'

export interface RetryOptions {
  signal: AbortSignal
  /** How long to wait after this many tries have failed, the last with this error. Undefined gives up. */
  delayMs(error: unknown, tries: number): number | undefined
}

/** Repeats an attempt that throws, counting tries from 1. Giving up throws its error, and an abort the signal's reason. */
export async function retry<Value>(attempt: (tries: number) => Promise<Value>, options: RetryOptions): Promise<Value> {
  const { signal } = options
  for (let tries = 1; ; tries++) {
    signal.throwIfAborted()
    try {
      return await attempt(tries)
    } catch (error) {
      signal.throwIfAborted()
      const delayMs = options.delayMs(error, tries)
      if (delayMs === undefined) throw error
      await pause(delayMs, signal)
    }
  }
}
