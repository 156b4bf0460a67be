import type { Row } from '../engine/row.js'
import { listNames } from '../inventory/host-pattern.js'
import { changesOf, isPlan, wasRefused, type Outcome } from './outcome.js'
import { failedHostsOf } from './recap.js'
import { countOf, formatDuration } from './wording.js'

const MOST_NAMED = 3

/** How the run ended, in a sentence. */
export function verdictOf(outcome: Outcome): string {
  const { command, clusterName, problems, rows } = outcome
  if (wasRefused(outcome)) return `The input has ${countOf(problems.length, 'mistake')}. Nothing was changed.`
  const run = clusterName && command !== 'validate' ? `${command} of cluster ${clusterName}` : command
  const { start, end } = spanOf(rows)
  const time = rows.length > 0 ? ` (${formatDuration(end - start)})` : ''
  return `${run} ${outcome.verdict ?? describeEnding(outcome)}${time}.`
}

export function spanOf(rows: readonly Row[]): { start: number; end: number } {
  return {
    start: rows.reduce((first, row) => Math.min(first, row.startedAt), Infinity),
    end: rows.reduce((last, row) => Math.max(last, row.endedAt), -Infinity),
  }
}

function describeEnding(outcome: Outcome): string {
  const { result, irreversible, notUndone = [] } = outcome
  if (result === 'ok') return `succeeded: ${describeSuccess(outcome)}${describeFailedHosts(outcome)}`
  const failed = irreversible ? `failed after ${irreversible}` : 'failed'
  if (result === 'rollback-incomplete') return `${failed}, and some of its changes could not be rolled back`
  if (irreversible) return failed
  const steps = listNames([...new Set(notUndone.map(({ step }) => `"${step}"`))], MOST_NAMED)
  if (result === 'failed') return steps ? `failed, and the changes of ${steps} were not undone` : 'failed'
  return `failed, and its changes were rolled back${steps && `, except those of ${steps}`}`
}

function describeSuccess(outcome: Outcome): string {
  const { cluster, resolvedHosts } = outcome
  if (resolvedHosts) return `the inventory has ${countOf(resolvedHosts.length, 'host')}`
  const count = changesOf(outcome).length
  const changes = count > 0 ? countOf(count, 'change') : 'no changes'
  if (isPlan(outcome)) return `${changes} to make`
  return cluster ? `${countOf(cluster.nodes.length, 'node')}, ${changes}` : changes
}

/** Names the hosts that failed in a run that still succeeded. */
function describeFailedHosts(outcome: Outcome): string {
  const hosts = failedHostsOf(outcome)
  return hosts.length > 0 ? `, but it failed on ${listNames(hosts, MOST_NAMED)}` : ''
}
