import type { HostStatus } from '../../report/outcome.js'
import { givenUpIn, type TransactionRecords } from './direction.js'
import { GIVEN_UP_FILE } from './record.js'
import type { Settlement } from './settle.js'

export function hostStatusesOf(found: TransactionRecords, { direction, settled }: Settlement): HostStatus[] {
  const { transaction, records } = found
  const givenUp = givenUpIn(found)
  return transaction.participants.map((host) => {
    const record = records.get(host)
    if (givenUp.has(host)) return { host, state: 'given up', next: 'nothing' }
    if (settled.has(host)) {
      const state = direction === 'forward' ? 'changed, and that is final' : 'as it was before'
      return { host, state, next: 'run `rollback` to close the record' }
    }
    if (!records.has(host)) return { host, state: 'unknown: its record was not read', next: fixThenRollBack }
    if (direction === 'in-doubt') {
      const next = `run \`rollback\` when ${transaction.participants[0]}, which holds the decision, is back`
      return { host, state: 'changed, and waiting for the decision', next }
    }
    if (!record) return { host, state: 'unknown: it has lost its record', next: 'check it by hand, and give it up' }
    const state = direction === 'forward' ? 'changed, and not yet told that it is final' : 'not verified as restored'
    return { host, state, next: fixThenRollBack }
  })
}

const fixThenRollBack = 'fix what failed on it, and run `rollback`'

export const HOW_TO_GIVE_UP =
  `To give up on a host that is gone, or that you put right by hand, run \`echo HOST >>${GIVEN_UP_FILE}\` ` +
  'as root on any host that has the record, and then `rollback`.'
