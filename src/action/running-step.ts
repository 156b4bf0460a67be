import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Failure } from '../core/failure.js'
import type { Log } from '../core/log.js'
import { pause } from '../core/poll.js'
import { stateIn, type StepState } from './state.js'

/*
 * A main step can outlast its turn: in the background, or in a container job, whose cancel never reaches the process.
 * It is stopped through a file, as its process id may have gone to another.
 */

const STOP_FILE = 'stop'
const POLL_MS = 200
/** Of the five minutes that a cancelled job has, the rest is for the cleanup. */
const STOP_TIMEOUT_MS = 60_000

export function isRunning({ folder }: StepState): boolean {
  const pid = stateIn(folder)?.pid
  try {
    return pid !== undefined && process.kill(pid, 0)
  } catch {
    return false
  }
}

export async function awaitEnd(step: StepState, signal: AbortSignal): Promise<void> {
  while (isRunning(step)) await pause(POLL_MS, signal)
}

/** For the main step: aborts when its post step has begun. */
export function abortAtPostStep({ folder }: StepState): AbortSignal {
  const controller = new AbortController()
  const look = (): unknown => existsSync(join(folder, STOP_FILE)) && controller.abort(new Failure('The job has ended.'))
  setInterval(look, POLL_MS).unref()
  return controller.signal
}

/** For the post step, so that nothing is launched behind its cleanup. Gives the state as the main step left it. */
export async function stopMainStep(state: StepState, log: Log): Promise<StepState> {
  if (isRunning(state)) {
    log.info('The main step is still running. Waiting for it to stop.')
    writeFileSync(join(state.folder, STOP_FILE), '')
    await awaitEnd(state, AbortSignal.timeout(STOP_TIMEOUT_MS)).catch(() => {})
  }
  return stateIn(state.folder) ?? state
}
