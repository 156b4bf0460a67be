import type { Log } from '../core/log.js'
import type { Observer, Row, RunEvent } from '../engine/row.js'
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
  const groups = new StepGroups(log, isPlan)
  return (event) => groups.observe(event)
}

class StepGroups {
  private steps: StepLog[] = []
  private current = 0
  private groupIsOpen = false
  private heldCharacters = 0

  constructor(
    private readonly log: Log,
    private readonly isPlan: boolean,
  ) {}

  observe(event: RunEvent): void {
    if (event.kind === 'sequence') return this.begin(event.steps)
    const step = this.steps[event.index]
    if (!step) return
    switch (event.kind) {
      case 'row': {
        const line = describeRow(event.row, this.isPlan)
        if (event.row.failure && event.index > this.current) this.printOutOfTurn(step, line)
        return this.printInTurn(event.index, step, line)
      }
      case 'output':
        return this.printInTurn(event.index, step, `${event.host} | ${event.line}`)
      case 'waiting': {
        const line = `${event.host}: waiting - ${event.what} (${formatDuration(event.elapsedMs)} so far)`
        return event.index === this.current ? this.print(step, line) : this.printOutOfTurn(step, line)
      }
      case 'step-end':
        step.ended = true
        return this.advance()
    }
  }

  private begin(names: readonly string[]): void {
    for (const step of this.steps) step.ended = true
    this.advance()
    this.steps = names.map((name) => ({ name, held: [], ended: false }))
    this.current = 0
  }

  private advance(): void {
    for (let step; (step = this.steps[this.current]); this.current++) {
      for (const line of this.release(step)) this.print(step, line)
      if (!step.ended) return
      if (this.groupIsOpen) this.log.endGroup()
      this.groupIsOpen = false
    }
  }

  private printInTurn(index: number, step: StepLog, line: string): void {
    if (index === this.current) return this.print(step, line)
    if (index < this.current) return this.printOutOfTurn(step, line)
    step.held.push(line)
    this.heldCharacters += line.length
    if (this.heldCharacters <= MAX_HELD_CHARACTERS) return
    // Past the bound, order gives way: no line is lost.
    for (const held of this.release(step)) this.printOutOfTurn(step, held)
  }

  private release(step: StepLog): string[] {
    const lines = step.held.splice(0)
    for (const line of lines) this.heldCharacters -= line.length
    return lines
  }

  private print(step: StepLog, line: string): void {
    if (!this.groupIsOpen) this.log.startGroup(step.name)
    this.groupIsOpen = true
    this.log.info(line)
  }

  private printOutOfTurn(step: StepLog, line: string): void {
    this.log.info(`${line} [${step.name}]`)
  }
}

function describeRow({ host, status, detail, failure, startedAt, endedAt }: Row, isPlan: boolean): string {
  const ending = isPlan && status === 'changed' ? 'would change' : status
  const said = firstLine(failure?.message ?? detail ?? '')
  return `${host}: ${ending}${said && ` - ${said}`} (${formatDuration(endedAt - startedAt)})`
}
