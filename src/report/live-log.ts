import type { Log } from '../core/log.js'
import type { Observer, Row } from '../engine/row.js'
import { firstLine, formatDuration } from './wording.js'

const MAX_HELD_CHARACTERS = 2_000_000

interface StepLog {
  name: string
  held: string[]
  ended: boolean
}

/**
 * Prints a group per step. Steps overlap and groups cannot, so the group that is open belongs to the earliest
 * unfinished step, and the lines of later steps are held until their turn.
 */
export function liveLog(log: Log, isPlan = false): Observer {
  let steps: StepLog[] = []
  let current = 0
  let groupIsOpen = false
  let heldCharacters = 0

  function begin(names: readonly string[]): void {
    for (const step of steps) step.ended = true
    advance()
    steps = names.map((name) => ({ name, held: [], ended: false }))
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

  return (event) => {
    if (event.kind === 'sequence') return begin(event.steps)
    const step = steps[event.index]
    if (!step) return
    switch (event.kind) {
      case 'row': {
        const line = describeRow(event.row, isPlan)
        if (event.row.failure && event.index > current) printOutOfTurn(step, line)
        return printInTurn(event.index, step, line)
      }
      case 'output':
        return printInTurn(event.index, step, `${event.host} | ${event.line}`)
      case 'waiting': {
        const line = `${event.host}: waiting - ${event.what} (${formatDuration(event.elapsedMs)} so far)`
        return event.index === current ? print(step, line) : printOutOfTurn(step, line)
      }
      case 'step-end':
        step.ended = true
        return advance()
    }
  }
}

function describeRow({ host, status, detail, failure, startedAt, endedAt }: Row, isPlan: boolean): string {
  const ending = isPlan && status === 'changed' ? 'would change' : status
  const said = firstLine(failure?.message ?? detail ?? '')
  return `${host}: ${ending}${said && ` - ${said}`} (${formatDuration(endedAt - startedAt)})`
}
