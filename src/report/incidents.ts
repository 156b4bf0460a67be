import type { Failure } from '../core/failure.js'
import type { Row, RowStatus } from '../engine/row.js'
import { RUNNER } from '../engine/step.js'
import { listNames } from '../inventory/host-pattern.js'
import type { Outcome } from './outcome.js'

const HOSTS_NAMED = 5

/** A failure, reported once however many hosts had it. Its output and logs are those of the first. */
export interface Incident {
  title: string
  failure: Failure
  /** Output and logs, by title. */
  evidence: [title: string, text: string][]
}

/** Causes before their consequences: hosts that could not be reached, other failures, and last those of undoing. */
export function incidentsOf({ rows, failure, command }: Outcome): Incident[] {
  const isTold = rows.some((row) => row.failure?.message === failure?.message)
  const among = (status: RowStatus): Incident[] => groupAlike(rows.filter((row) => row.status === status))
  return [
    ...among('unreachable'),
    ...among('failed'),
    ...(failure && !isTold ? [incident(`${command} failed`, failure)] : []),
    ...among('rollback-failed'),
  ]
}

function groupAlike(rows: readonly Row[]): Incident[] {
  const alike = new Map<string, { step: string; hosts: string[]; failure: Failure }>()
  for (const { step: name, host, status, failure } of rows) {
    if (!failure) continue
    const step = status === 'rollback-failed' && !/^undo/i.test(name) ? `Undo: ${name}` : name
    const key = JSON.stringify([step, failure.message, failure.detail.fix])
    if (!alike.has(key)) alike.set(key, { step, hosts: [], failure })
    if (host !== RUNNER) alike.get(key)!.hosts.push(host)
  }
  return [...alike.values()].map(({ step, hosts, failure }) => {
    const where = hosts.length > 0 ? ` on ${listNames(hosts, HOSTS_NAMED)}` : ''
    return incident(`${step} failed${where}`, failure, hosts[0])
  })
}

function incident(title: string, failure: Failure, host?: string): Incident {
  const { output = '', logs = {} } = failure.detail
  const texts: [string, string][] = [['End of the output', output], ...Object.entries(logs)]
  const evidence = texts
    .filter(([, text]) => text.trim())
    .map(([name, text]): [string, string] => [host ? `${name} (${host})` : name, text.trimEnd()])
  return { title, failure, evidence }
}
