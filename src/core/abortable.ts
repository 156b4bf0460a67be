import { setMaxListeners } from 'node:events'
import { Failure } from './failure.js'

/** Stops waiting for a promise when the signal aborts, with the signal's reason. The work itself goes on. */
export async function abortable<Value>(promise: Promise<Value>, signal: AbortSignal): Promise<Value> {
  let onAbort = (): void => {}
  const aborted = new Promise<never>((_, reject) => {
    onAbort = () => reject(signal.reason as Error)
    if (signal.aborted) onAbort()
    signal.addEventListener('abort', onAbort)
  })
  return Promise.race([aborted, promise]).finally(() => signal.removeEventListener('abort', onAbort))
}

/** Runs work under a signal that also aborts, with the given error, when time runs out. */
export async function withDeadline<Value>(
  { signal, timeoutMs, onTimeout }: { signal?: AbortSignal; timeoutMs: number; onTimeout: () => Error },
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const controller = new AbortController()
  // Every host of a run listens to the one signal.
  setMaxListeners(0, controller.signal)
  const forward = (): void => controller.abort(signal?.reason)
  if (signal?.aborted) forward()
  signal?.addEventListener('abort', forward)
  // Node fires a longer timer at once.
  const timer = timeoutMs < 2 ** 31 ? setTimeout(() => controller.abort(onTimeout()), timeoutMs) : undefined
  try {
    return await work(controller.signal)
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', forward)
  }
}

/** With `AbortSignal.timeout` in place of the timer, Node 20 may collect it as garbage, and never abort. */
export function orTimeout(signal: AbortSignal, timeoutMs: number): AbortSignal {
  const timer = new AbortController()
  setTimeout(() => timer.abort(new Failure(`No answer came within ${timeoutMs / 1000} s.`)), timeoutMs).unref()
  const either = AbortSignal.any([signal, timer.signal])
  setMaxListeners(0, either)
  return either
}
