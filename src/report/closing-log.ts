import { describeProblem } from '../core/bad-input.js'
import { incidentsOf } from './incidents.js'
import { linkLines } from './links.js'
import type { Outcome } from './outcome.js'
import { renderRecap } from './recap.js'
import type { SafeLog } from './safe-log.js'
import { tablesOf, type Table } from './tables.js'
import { verdictOf } from './verdict.js'
import { lastLines } from './wording.js'

const INCIDENTS_WITH_EVIDENCE = 10
const WIDEST_COLUMN = 60

/** Ends the log: what went wrong, what was found, the verdict, the action's or CLI's notes, and last the recap. */
export function printClosing(outcome: Outcome, log: SafeLog, notes: readonly string[] = []): void {
  log.endGroup()
  for (const problem of outcome.problems) {
    const { file, line } = problem
    log.annotate({ level: 'error', title: 'Bad input', message: describeProblem(problem), file, line })
  }
  printIncidents(outcome, log)
  // The nodes are what `status` is run for, and only a by-product of the other commands.
  const isResult = ({ title }: Table): boolean => title !== 'Nodes' || outcome.command === 'status'
  const printResult = (text: string): void => {
    log.info('')
    log.info(text, 'result')
  }
  for (const table of tablesOf(outcome)) if (log.level !== 'quiet' || isResult(table)) printResult(renderTable(table))
  const details = Object.entries(outcome.details).map(([label, value]) => `${label}: ${value}`)
  printResult([verdictOf(outcome), ...details, ...linkLines(outcome), ...notes].join('\n'))
  if (outcome.rows.length > 0) log.info(`\n${renderRecap(outcome)}`)
}

/** The tables and details alone, for a run that nobody asked for. */
export function printFindings(outcome: Outcome, log: SafeLog): void {
  log.endGroup()
  for (const table of tablesOf(outcome)) log.info(`\n${renderTable(table)}`)
  for (const [label, value] of Object.entries(outcome.details)) log.info(`${label}: ${value}`)
}

function printIncidents(outcome: Outcome, log: SafeLog): void {
  const level = outcome.result === 'ok' ? 'warning' : 'error'
  const incidents = incidentsOf(outcome)
  for (const [index, { title, failure, evidence }] of incidents.entries()) {
    // A shared fix goes with the first failure, as GitHub drops annotations past the tenth.
    const isShared = failure.detail.fix === incidents[index - 1]?.failure.detail.fix
    const fix = failure.detail.fix && !isShared ? `\nFix: ${failure.detail.fix}` : ''
    const where = title === `${outcome.command} failed` ? '' : `${title}: `
    log.info('')
    log.annotate({ level, title, message: `${where}${failure.message}${fix}` })
    if (index >= INCIDENTS_WITH_EVIDENCE) continue
    for (const [name, text] of evidence) {
      log.info(`${name}:\n${lastLines(log.clean(text)).replace(/^/gm, '  | ')}`, 'result')
    }
  }
}

export function renderTable({ head, rows }: Table): string {
  const oneLine = (cell: string): string => cell.replace(/[\r\n]+/g, ' ')
  const lines = [head.map((name) => name.toUpperCase()), ...rows.map((row) => row.map(oneLine))]
  const widths = head.map((_, column) => lines.reduce((widest, row) => Math.max(widest, row[column]!.length), 0))
  const pad = (cell: string, column: number): string => cell.padEnd(Math.min(widths[column]!, WIDEST_COLUMN))
  return lines.map((row) => row.map(pad).join('  ').trimEnd()).join('\n')
}
