import { syncBuiltinESMExports } from 'node:module'
import timers from 'node:timers/promises'
import { vi } from 'vitest'

const START = Date.parse('2030-01-01T00:00:00Z')
/** Spares a wait that is to run out thousands of tries. */
const SHORTEST_SLEEP_MS = 2000

/** Does the work under a clock that moves only when something sleeps, and then at once. */
export async function withFakeClock<Value>(work: () => Promise<Value>): Promise<Value> {
  vi.useFakeTimers({ toFake: ['Date'], now: START })
  const sleep = vi.spyOn(timers, 'setTimeout').mockImplementation(async (ms = 0, value) => {
    const end = Date.now() + Math.max(ms, SHORTEST_SLEEP_MS)
    await timers.setImmediate()
    vi.setSystemTime(Math.max(end, Date.now()))
    return value
  })
  syncBuiltinESMExports()
  try {
    return await work()
  } finally {
    sleep.mockRestore()
    syncBuiltinESMExports()
    vi.useRealTimers()
  }
}
