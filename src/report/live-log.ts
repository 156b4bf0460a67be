import type { Log } from '../core/log.js'
import type { Observer } from '../engine/row.js'
import { describeRow, isWorthShowing } from './row-line.js'
import { firstLine, formatDuration } from './wording.js'

const MAX_HELD_CHARACTERS = 2_000_000
/** A run that is killed has no closing lines, so a cause waits for them no longer than this. */
const CAUSE_PATIENCE_MS = 10_000

interface StepLog {
  name: string
  held: string[]
  ended: boolean
  /** The hosts that have a line in it, and so need one that says how they ended. */
  heardOf: Set<string>
}

export interface LiveLogOptions {
  isPlan?: boolean
  /** A live view shows what the hosts wait for. */
  hasView?: boolean
}

/**
 * Prints a group per step. Steps overlap and groups cannot, so the group that is open belongs to the earliest
 * unfinished step, and the lines of later steps are held until their turn.
 */
export function liveLog(log: Log, { isPlan = false, hasView = false }: LiveLogOptions = {}): Observer {
  const isVerbose = log.level === 'verbose'
  /** Whether each cause of a failure has been printed. */
  const causes = new Map<string, boolean>()
  let steps: StepLog[] = []
  let current = 0
  let groupIsOpen = false
  let heldCharacters = 0
  let firstFailedAt: number | undefined

  function begin(names: readonly string[]): void {
    for (const step of steps) step.ended = true
    advance()
    steps = names.map((name) => ({ name, held: [], ended: false, heardOf: new Set() }))
    current = 0
  }

  function advance(): void {
    for (let step; (step = steps[current]); current++) {
      for (const line of release(step)) print(step, line)
      if (!step.ended) return
      if (groupIsOpen) log.endGroup()
      groupIsOpen = false
    }
  }

  function printInTurn(index: number, step: StepLog, line: string): void {
    if (index === current) return print(step, line)
    if (index < current) return printOutOfTurn(step, line)
    step.held.push(line)
    heldCharacters += line.length
    if (heldCharacters <= MAX_HELD_CHARACTERS) return
    // Past the bound, order gives way: no line is lost.
    for (const held of release(step)) printOutOfTurn(step, held)
  }

  function release(step: StepLog): string[] {
    const lines = step.held.splice(0)
    for (const line of lines) heldCharacters -= line.length
    return lines
  }

  function print(step: StepLog, line: string): void {
    if (!groupIsOpen) log.startGroup(step.name)
    groupIsOpen = true
    log.info(line)
  }

  function printOutOfTurn(step: StepLog, line: string): void {
    log.info(`${line} [${step.name}]`)
  }

  /** Causes are left to the closing lines, unless those are slow to come, as after a long rollback. */
  function tellCauses(): void {
    for (const [cause, isTold] of causes) {
      if (!isTold) log.info(`Cause of the failure: ${cause}`)
      causes.set(cause, true)
    }
  }

  return (event) => {
    if (event.kind === 'sequence') return begin(event.steps)
    const step = steps[event.index]
    if (!step) return
    switch (event.kind) {
      case 'row': {
        const { row, alwaysShown } = event
        if (row.failure) firstFailedAt ??= row.endedAt
        else if (row.endedAt - (firstFailedAt ?? Infinity) > CAUSE_PATIENCE_MS) tellCauses()
        if (!isVerbose && !alwaysShown && !step.heardOf.has(row.host) && !isWorthShowing(row)) return
        const line = describeRow(row, { isPlan, withCause: isVerbose })
        const cause = firstLine(row.failure?.message ?? '')
        if (cause && !isVerbose && !causes.has(cause)) causes.set(cause, false)
        if (row.failure && event.index > current) {
          printOutOfTurn(step, line)
          if (!isVerbose) return
        }
        return printInTurn(event.index, step, line)
      }
      case 'output':
        step.heardOf.add(event.host)
        return printInTurn(event.index, step, `${event.host} | ${event.line}`)
      case 'waiting': {
        tellCauses()
        if (hasView && !isVerbose) return
        step.heardOf.add(event.host)
        const line = `${event.host}: waiting - ${event.what} (${formatDuration(event.elapsedMs)} so far)`
        return event.index === current ? print(step, line) : printOutOfTurn(step, line)
      }
      case 'step-end':
        step.ended = true
        return advance()
    }
  }
}
