import { BadInput } from '../core/bad-input.js'
import { asFailure, Failure } from '../core/failure.js'
import type { Outcome } from '../report/outcome.js'
import type { SafeLog } from '../report/safe-log.js'
import { isSealed } from '../features/join/join-data.js'
import { fitOutcome } from './advice.js'

/** Gives a front an outcome to report in its own terms, even when the request could not be made. Masks the join secrets. */
export async function attempt(command: string, log: SafeLog, act: () => Promise<Outcome>): Promise<Outcome> {
  return fitOutcome(await outcomeOf(command, log, act), log.word)
}

async function outcomeOf(command: string, log: SafeLog, act: () => Promise<Outcome>): Promise<Outcome> {
  try {
    const outcome = await act()
    if (outcome.join) log.mask(outcome.join.token)
    if (outcome.join && !isSealed(outcome.join.data)) log.mask(outcome.join.data)
    return outcome.facts ? { ...outcome, facts: withoutSecrets(outcome.facts, log) } : outcome
  } catch (thrown) {
    const nothing: Outcome = { command, result: 'failed', hosts: [], rows: [], problems: [], details: {} }
    if (thrown instanceof BadInput) return { ...nothing, problems: thrown.problems }
    return { ...nothing, failure: asFailure(thrown) }
  }
}

/** Facts leave as data, which no masking reaches. */
function withoutSecrets(facts: NonNullable<Outcome['facts']>, log: SafeLog): Outcome['facts'] {
  const shown = Object.entries(facts).flatMap(([host, values]) => {
    const open = Object.entries(values).filter(([, value]) => !log.holdsSecret(value))
    return open.length > 0 ? [[host, Object.fromEntries(open)] as const] : []
  })
  return Object.fromEntries(shown)
}

/**
 * Aborts when the process is told to stop, and at an error that nothing caught: either way the run then ends in good
 * order, with its rollback and its report, where Node would die on the spot and print the error unmasked.
 */
export function abortOnInterruption(log: SafeLog): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    // Only once, so that a second Ctrl-C ends the process.
    process.once(name, () => {
      if (!controller.signal.aborted) log.info(`Stopping on ${name}.`)
      controller.abort(new Failure(`The run was cancelled (${name}).`))
    })
  }
  process.on('uncaughtException', (error: unknown) => {
    const output = error instanceof Error ? error.stack : undefined
    const failure = new Failure(`Internal error: ${asFailure(error).message}`, { output, fix: 'Please report it.' })
    if (controller.signal.aborted) log.warn(failure.message)
    controller.abort(failure)
  })
  return controller.signal
}
