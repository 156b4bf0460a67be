import type { Problem } from '../core/bad-input.js'
import { Failure } from '../core/failure.js'
import type { Outcome } from '../report/outcome.js'
import { INPUTS } from './inputs.js'
import { COMMANDS } from './registry.js'

/*
 * Advice is written once for both fronts, and reads well as it stands. It puts a command or an input in backticks, as
 * `up`, `limit` or `limit: w1`, and opens a sentence that is for one front alone with that front's OPENING.
 */

export type FrontName = 'action' | 'cli'

export const OPENINGS: Readonly<Record<FrontName, string>> = { action: 'In a workflow, ', cli: 'On the command line, ' }

/** How a front's user writes things. */
export interface Terms {
  front: FrontName
  command(name: string): string
  input(name: string, value?: string): string
}

export const ACTION_TERMS: Terms = {
  front: 'action',
  command: (name) => `command: ${name}`,
  input: (name, value) => (value === undefined ? name : `${name}: ${value}`),
}

/** Messages put a user's text in double quotes. It is matched only to be passed over. */
const QUOTED = '".*?"'
const SENTENCE_FOR_ONE = new RegExp(`${QUOTED}|(^| )(${OPENINGS.action}|${OPENINGS.cli})(.*?\\.)(?=\\s|$)`, 'gm')
const TERM = new RegExp(`${QUOTED}|\`([a-z-]+)(?:: ([^\`]+))?\``, 'g')

/** Leaves out the sentences that are for the other front. */
export function sentencesFor(front: FrontName, text: string): string {
  const keep = (written: string, space: string, opening: string | undefined, rest: string): string => {
    if (!opening) return written
    return opening === OPENINGS[front] ? space + rest.charAt(0).toUpperCase() + rest.slice(1) : ''
  }
  return text.replace(SENTENCE_FOR_ONE, keep).trimStart()
}

export function fitAdvice(text: string, terms: Terms): string {
  return sentencesFor(terms.front, text).replace(TERM, (written, name?: string, value?: string) => {
    if (!name) return written
    if (value === undefined && Object.hasOwn(COMMANDS, name)) return `\`${terms.command(name)}\``
    return INPUTS.has(name) ? `\`${terms.input(name, value)}\`` : written
  })
}

/** Rewords what we advise. What hosts printed, which a failure's message may quote, stays as it is. */
export function fitOutcome(outcome: Outcome, fit: (advice: string) => string): Outcome {
  const fitFailure = (failure?: Failure): Failure | undefined =>
    failure?.detail.fix ? new Failure(failure.message, { ...failure.detail, fix: fit(failure.detail.fix) }) : failure
  const fitProblem = ({ key, message, fix, ...place }: Problem): Problem => ({
    ...place,
    // A key in a file is the spec's own.
    key: key && !place.file && INPUTS.has(key) ? fit(`\`${key}\``).slice(1, -1) : key,
    message: fit(message),
    fix: fix && fit(fix),
  })
  return {
    ...outcome,
    problems: outcome.problems.map(fitProblem),
    failure: fitFailure(outcome.failure),
    rows: outcome.rows.map((row) => (row.failure ? { ...row, failure: fitFailure(row.failure) } : row)),
    details: Object.fromEntries(Object.entries(outcome.details).map(([label, text]) => [label, fit(text)])),
    hostStatuses: outcome.hostStatuses?.map((status) => ({ ...status, next: fit(status.next) })),
  }
}
