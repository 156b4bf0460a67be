import type { HostRecord, Transaction } from './record.js'

export type Direction = 'back' | 'forward' | 'in-doubt'

/** What is known of a transaction's hosts. */
export interface TransactionRecords {
  transaction: Transaction
  /** By participant. A host that answered and has no record maps to undefined; one that did not answer is absent. */
  records: ReadonlyMap<string, HostRecord | undefined>
}

export function givenUpIn({ records }: TransactionRecords): Set<string> {
  return new Set([...records.values()].flatMap((record) => record?.givenUp ?? []))
}

/**
 * Whether all hosts must end with the change or without it. The commit is decided by one write, on the first participant, and only once
 * every host is `changed`. The others then get copies, and a host drops what it saved only when it has its copy.
 * So the answer is the same for every runner that gets one, whichever hosts it can reach.
 */
export function directionOf(found: TransactionRecords): Direction {
  const { transaction, records } = found
  const known = [...records.values()].filter((record) => record !== undefined)
  if (known.some(({ decision }) => decision === 'commit')) return 'forward'
  if (known.some(({ decision, state }) => decision === 'abort' || state !== 'changed')) return 'back'
  const [decider = ''] = transaction.participants
  return records.has(decider) || givenUpIn(found).has(decider) ? 'back' : 'in-doubt'
}

/**
 * Whether a host that answers without a record has lost it. None leaves `open` until all records are written, and
 * none is removed until all are `finished`.
 */
export function allMustHaveRecords({ records }: TransactionRecords): boolean {
  return [...records.values()].some((record) => record && record.state !== 'open' && record.state !== 'finished')
}
