import { withDeadline } from '../../core/abortable.js'
import { asFailure } from '../../core/failure.js'
import type { Run } from '../../engine/run.js'
import type { Step } from '../../engine/step.js'
import type { HostStatus } from '../../report/outcome.js'
import type { Cluster } from '../cluster.js'
import { givenUpIn, type TransactionRecords } from './direction.js'
import { openRecords, readRecords, recordStep } from './record-steps.js'
import { GIVEN_UP_FILE, setDecision, type HostRecord, type Transaction } from './record.js'
import { settle, type Recover, type RecoveryContext, type Settlement, type SettleOptions } from './settle.js'

/**
 * Makes a change on all participants or on none, and settles the run's result. The caller has locked them and refused
 * an open transaction. `change` performs its steps on `cluster.run`, with no `undo` of their own, and says whether they
 * passed. It takes every host through `saving` and `saved`, and only then each through `changing` to `changed`.
 */
export async function transact(
  cluster: Cluster,
  transaction: Transaction,
  recover: Recover,
  change: () => Promise<boolean>,
): Promise<void> {
  const { run, request } = cluster
  const { kind, id, participants } = transaction
  const about = { name: 'Commit', hosts: participants.slice(0, 1), detail: `decide to keep the ${kind}` }
  const commit = recordStep(about, cluster, () => setDecision(transaction, 'commit'))

  const changed =
    (await run.perform([openRecords(transaction, cluster)])) &&
    (await change().catch((thrown: unknown) => {
      cluster.report({ failure: asFailure(thrown) })
      run.fail()
      return false
    }))
  const committed = changed && (await run.perform([commit]))
  if (!committed) await cluster.diagnose?.()
  if (!committed && request.onFailure === 'keep') {
    return cluster.report({ details: { [`Unfinished ${kind}`]: `${id} is left open. Run \`rollback\` to end it.` } })
  }

  const known = committed ? 'forward' : changed ? undefined : 'back'
  // A cancel or the time limit may be why the hosts must be settled, so neither applies to that.
  const unlimited = { timeoutMs: Infinity, onTimeout: () => new Error() }
  const { direction, closed } = await withDeadline(unlimited, async (signal) => {
    const reading = run.branch({ signal })
    const read = readRecords(participants, cluster)
    await reading.perform([read])
    return settleAndReport({ cluster, ...recordsOf(transaction, reading, read) }, recover, { signal, known })
  })
  if (direction === 'forward') cluster.report({ irreversible: `the ${kind} was committed` })
  if (direction === 'forward') run.conclude(closed ? 'ok' : 'failed')
  else run.conclude(closed ? 'rolled-back' : 'rollback-incomplete')
}

export function recordsOf(
  transaction: Transaction,
  { results }: Run,
  read: Step<HostRecord | undefined>,
): TransactionRecords {
  const answered = transaction.participants.filter((name) => results.has(read, name))
  const recordOf = (name: string): HostRecord | undefined => {
    const record = results.get(read, name)
    return record?.transaction.id === transaction.id ? record : undefined
  }
  return { transaction, records: new Map(answered.map((name) => [name, recordOf(name)])) }
}

/** Commits or rolls back a transaction, and reports where that left it. `suffix` tells it from others in the summary. */
export async function settleAndReport(
  recovering: RecoveryContext,
  recover: Recover,
  options: SettleOptions,
  suffix = '',
): Promise<Settlement> {
  const { cluster, transaction } = recovering
  const { kind, id } = transaction
  const recovery = recover(recovering as RecoveryContext<never>)
  const settlement = await settle(recovering, recovery, options)
  const report = (details: Record<string, string>): void =>
    cluster.report({
      details: Object.fromEntries(
        Object.entries({ ...details, ...recovery.describe?.() }).map(([label, text]) => [label + suffix, text]),
      ),
    })

  const extent = settlement.closed && settlement.direction === 'back' ? recovery.extent?.() : undefined
  if (extent && !suffix)
    cluster.report({ verdict: `${cluster.request.command === 'rollback' ? 'succeeded:' : 'failed, and'} ${extent}` })
  const ending = {
    back: extent ? 'rolled back as far as its snapshots reach' : 'undone on every host',
    forward: 'kept on every host',
    'in-doubt': '',
  }[settlement.direction]
  const givenUp = transaction.participants.filter((name) => givenUpIn(recovering).has(name))
  const exception = givenUp.length > 0 ? `, except those given up: ${givenUp.join(', ')}` : ''
  if (settlement.closed) report({ [`The ${kind}`]: `${id} is ${ending}${exception}.` })
  else {
    report({ [`Unfinished ${kind}`]: `${id} is still open. ${HOW_TO_GIVE_UP}` })
    cluster.report({ hostStatuses: hostStatusesOf(recovering, settlement) })
  }
  return settlement
}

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
