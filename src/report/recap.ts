import type { Row, RowStatus } from '../engine/row.js'
import { RUNNER } from '../engine/step.js'
import { isPlan, type Outcome } from './outcome.js'

export const COUNTERS = ['ok', 'changed', 'unreachable', 'failed', 'skipped', 'rolledBack'] as const
export type HostCounts = Record<(typeof COUNTERS)[number], number>

/** As in Ansible, a change counts as ok too. */
const COUNTED_AS: Record<RowStatus, (keyof HostCounts)[]> = {
  ok: ['ok'],
  changed: ['ok', 'changed'],
  skipped: ['skipped'],
  failed: ['failed'],
  unreachable: ['unreachable'],
  'rolled-back': ['rolledBack'],
  'rollback-failed': ['failed'],
}

export function countByHost({ hosts, rows }: Pick<Outcome, 'hosts' | 'rows'>): Map<string, HostCounts> {
  const recap = new Map<string, HostCounts>()
  for (const [host, own] of rowsByHost({ hosts, rows })) {
    if (host === RUNNER) continue
    const counts = { ok: 0, changed: 0, unreachable: 0, failed: 0, skipped: 0, rolledBack: 0 }
    for (const counter of own.flatMap(({ status }) => COUNTED_AS[status])) counts[counter]++
    recap.set(host, counts)
  }
  return recap
}

/** In the inventory's order, with the hosts that no step reached. */
export function rowsByHost({ hosts, rows }: Pick<Outcome, 'hosts' | 'rows'>): Map<string, Row[]> {
  const byHost = new Map<string, Row[]>(hosts.map((host) => [host, []]))
  for (const row of rows) {
    if (!byHost.has(row.host)) byHost.set(row.host, [])
    byHost.get(row.host)!.push(row)
  }
  return byHost
}

export function hasFailed({ failed, unreachable }: HostCounts): boolean {
  return failed + unreachable > 0
}

export function failedHostsOf(outcome: Outcome): string[] {
  return [...countByHost(outcome)].flatMap(([host, counts]) => (hasFailed(counts) ? host : []))
}

export function renderRecap(outcome: Outcome): string {
  const recap = countByHost(outcome)
  const labelOf = (counter: string): string => (counter === 'changed' && isPlan(outcome) ? 'wouldChange' : counter)
  const width = [...recap.keys()].reduce((widest, host) => Math.max(widest, host.length), 26)
  const lines = [...recap].map(([host, counts]) => {
    const cells = COUNTERS.map((counter) => `${labelOf(counter)}=${String(counts[counter]).padEnd(4)}`)
    return `${host.padEnd(width)} : ${cells.join(' ')}`.trimEnd()
  })
  return [`${isPlan(outcome) ? 'PLAN' : 'PLAY'} RECAP `.padEnd(80, '*'), ...lines].join('\n')
}
