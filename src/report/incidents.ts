import { Unreachable, type Failure } from '../core/failure.js'
import type { Row, RowStatus } from '../engine/row.js'
import { RUNNER } from '../engine/step.js'
import { listNames } from '../inventory/host-pattern.js'
import type { Outcome } from './outcome.js'
import { countOf } from './wording.js'

const HOSTS_NAMED = 5

/** A failure, reported once however many hosts or steps had it. Its output and logs are those of the first. */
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
  const alike = new Map<string, { steps: Set<string>; hosts: Set<string>; failure: Failure }>()
  const firstSteps = new Map<Failure, string>()
  for (const { step: name, host, status, failure } of rows) {
    if (!failure) continue
    const step = status === 'rollback-failed' && !/^undo/i.test(name) ? `Undo: ${name}` : name
    if (!firstSteps.has(failure)) firstSteps.set(failure, step)
    // A cancel or a lost host ends every step under way. Other failures of two steps only read alike.
    const origin = failure instanceof Unreachable ? '' : firstSteps.get(failure)
    const key = JSON.stringify([origin, failure.message, failure.detail.fix])
    if (!alike.has(key)) alike.set(key, { steps: new Set(), hosts: new Set(), failure })
    alike.get(key)!.steps.add(step)
    if (host !== RUNNER) alike.get(key)!.hosts.add(host)
  }
  return [...alike.values()].map(({ steps, hosts: [...hosts], failure }) => {
    const [first, ...others] = steps
    const what = others.length > 0 ? `${first} and ${countOf(others.length, 'other step')}` : first
    const where = hosts.length > 0 ? ` on ${listNames(hosts, HOSTS_NAMED)}` : ''
    return incident(`${what} failed${where}`, failure, hosts[0])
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
