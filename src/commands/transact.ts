import { withDeadline } from '../core/abortable.js'
import { asFailure, Failure } from '../core/failure.js'
import type { Run } from '../engine/run.js'
import type { Step } from '../engine/step.js'
import { givenUpIn, type Evidence } from '../cluster/transaction/direction.js'
import { openRecords, readRecords, recordStep } from '../cluster/transaction/record-steps.js'
import { setDecision, type HostRecord, type Transaction } from '../cluster/transaction/record.js'
import type { Recovery, RecoveryContext } from '../cluster/transaction/recovery.js'
import { settle, type SettleOptions, type Settlement } from '../cluster/transaction/settle.js'
import { HOW_TO_GIVE_UP, hostStatusesOf } from '../cluster/transaction/host-status.js'
import { afterRestoreOf } from '../tasks/after-restore.js'
import type { Stage } from './stage.js'

/** By the kind in the record. A plan is whatever that kind stored. */
const RECOVERIES: Record<string, () => Promise<(scene: RecoveryContext<never>) => Recovery>> = {
  patch: async () => (await import('../features/patch/recover-patch.js')).recoverPatch,
  upgrade: async () => (await import('../features/upgrade/recover-upgrade.js')).recoverUpgrade,
}

/**
 * Makes a change on all participants or on none, and settles the run's result. The caller has locked them and refused
 * an open transaction. `change` performs its steps on `job.run`, with no `undo` of their own, and says whether they
 * passed. It takes every host through `saving` and `saved`, and only then each through `changing` to `changed`.
 */
export async function transact(stage: Stage, transaction: Transaction, change: () => Promise<boolean>): Promise<void> {
  const { job, reach } = stage
  const { run, request } = job
  const { kind, id, participants } = transaction
  const about = { name: 'Commit', hosts: participants.slice(0, 1), detail: `decide to keep the ${kind}` }
  const commit = recordStep(about, reach, () => setDecision(transaction, 'commit'))

  const changed =
    (await run.perform([openRecords(transaction, reach)])) &&
    (await change().catch((thrown: unknown) => {
      job.report({ failure: asFailure(thrown) })
      run.fail()
      return false
    }))
  const committed = changed && (await run.perform([commit]))
  if (!committed && request.onFailure === 'keep') {
    return job.report({ details: { [`Unfinished ${kind}`]: `${id} is left open. Run \`rollback\` to end it.` } })
  }

  const known = committed ? 'forward' : changed ? undefined : 'back'
  // A cancel or the time limit may be why the hosts must be settled, so neither applies to that.
  const unlimited = { timeoutMs: Infinity, onTimeout: () => new Error() }
  const { direction, closed } = await withDeadline(unlimited, async (signal) => {
    const reading = run.branch({ signal })
    const read = readRecords(participants, reach)
    await reading.perform([read])
    return settleAndReport(stage, evidenceOf(transaction, reading, read), { run, signal, known })
  })
  if (direction === 'forward') job.report({ irreversible: `the ${kind} was committed` })
  if (direction === 'forward') run.conclude(closed ? 'ok' : 'failed')
  else run.conclude(closed ? 'rolled-back' : 'rollback-incomplete')
}

export function evidenceOf(transaction: Transaction, { results }: Run, read: Step<HostRecord | undefined>): Evidence {
  const answered = transaction.participants.filter((name) => results.has(read, name))
  const recordOf = (name: string): HostRecord | undefined => {
    const record = results.get(read, name)
    return record?.transaction.id === transaction.id ? record : undefined
  }
  return { transaction, records: new Map(answered.map((name) => [name, recordOf(name)])) }
}

/** Hands a transaction to the recovery of its kind, and reports where that left it. */
export async function settleAndReport(stage: Stage, evidence: Evidence, options: SettleOptions): Promise<Settlement> {
  const { job, fleet, reach } = stage
  const { kind, id } = evidence.transaction
  const load = Object.hasOwn(RECOVERIES, kind) ? RECOVERIES[kind] : undefined
  if (!load) {
    throw new Failure(`This release cannot finish a transaction of the kind "${kind}".`, {
      fix: 'Run `rollback` with the release that began it, or a later one.',
    })
  }
  const scene = {
    ...evidence,
    fleet,
    reach,
    log: job.front.log,
    runLabel: job.request.runLabel,
    afterRestore: afterRestoreOf(stage),
  }
  const recovery = (await load())(scene as RecoveryContext<never>)
  const settlement = await settle(scene, recovery, options)
  const facts = recovery.describe?.()
  const extent = settlement.closed && settlement.direction === 'back' ? recovery.extent?.() : undefined
  if (extent) job.report({ verdict: `${job.request.command === 'rollback' ? 'succeeded:' : 'failed, and'} ${extent}` })
  const side = {
    back: extent ? 'rolled back as far as its snapshots reach' : 'undone on every host',
    forward: 'kept on every host',
    'in-doubt': '',
  }[settlement.direction]
  const givenUp = evidence.transaction.participants.filter((name) => givenUpIn(evidence).has(name))
  const exception = givenUp.length > 0 ? `, except those given up: ${givenUp.join(', ')}` : ''
  if (settlement.closed) job.report({ details: { [`The ${kind}`]: `${id} is ${side}${exception}.`, ...facts } })
  else {
    const details = { [`Unfinished ${kind}`]: `${id} is still open. ${HOW_TO_GIVE_UP}`, ...facts }
    job.report({ details, hostStatuses: hostStatusesOf(evidence, settlement) })
  }
  return settlement
}
