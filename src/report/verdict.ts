import type { Row } from '../engine/row.js'
import type { Outcome } from './outcome.js'
import { countOf, formatDuration } from './wording.js'

/** How the run ended, in a sentence. */
export function verdictOf(outcome: Outcome): string {
  const { command, clusterName, problems, result, rows } = outcome
  if (problems.length > 0) return `The input has ${countOf(problems.length, 'mistake')}. Nothing was changed.`
  const run = clusterName && command !== 'validate' ? `${command} of cluster ${clusterName}` : command
  const { start, end } = spanOf(rows)
  const time = rows.length > 0 ? ` (${formatDuration(end - start)})` : ''
  const endings = {
    ok: `succeeded: ${describeSuccess(outcome)}`,
    failed: 'failed',
    'rolled-back': 'failed, and its changes were rolled back',
    'rollback-incomplete': 'failed, and some of its changes could not be rolled back',
  }
  return `${run} ${outcome.verdict ?? endings[result]}${time}.`
}

export function spanOf(rows: readonly Row[]): { start: number; end: number } {
  return {
    start: rows.reduce((first, row) => Math.min(first, row.startedAt), Infinity),
    end: rows.reduce((last, row) => Math.max(last, row.endedAt), -Infinity),
  }
}

function describeSuccess({ command, rows, cluster, resolvedHosts, isDryRun }: Outcome): string {
  if (resolvedHosts) return `the inventory has ${countOf(resolvedHosts.length, 'host')}`
  const count = rows.filter(({ status }) => status === 'changed').length
  const changes = count > 0 ? countOf(count, 'change') : 'no changes'
  if (command === 'plan' || isDryRun) return `${changes} to make`
  return cluster ? `${countOf(cluster.nodes.length, 'node')}, ${changes}` : changes
}
