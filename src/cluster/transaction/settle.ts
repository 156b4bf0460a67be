import { Failure } from '../../core/failure.js'
import { action, type FailurePolicy, type Step, type StepContext } from '../../engine/step.js'
import type { Cluster } from '../cluster.js'
import { allMustHaveRecords, directionOf, givenUpIn, type Direction, type TransactionRecords } from './direction.js'
import { enterState, recordStep } from './record-steps.js'
import { closeRecord, setDecision, setState, type Decision, type Transaction } from './record.js'

/** What a recovery has to work with. It is the same in the run that failed and in a later `rollback`. */
export interface RecoveryContext<Plan = unknown> extends TransactionRecords {
  cluster: Cluster
  transaction: Transaction<Plan>
}

/** A kind of transaction's own part. Its plan is whatever that kind stored. */
export type Recover = (recovering: RecoveryContext<never>) => Recovery

/** How one kind of transaction ends. Any of it may be interrupted and run again, by another runner. */
export interface Recovery {
  /**
   * Steps that bring these hosts back and verify it; their changes count as rolled back. A host that fails one leaves
   * the rest of them, and the others carry on. The hosts may be in any state but `open` and `finished`, or be unreachable.
   */
  restore(hosts: readonly string[]): readonly Step<unknown>[]
  /** Removes what was saved for a host, which may be nothing or half of it. Called once the commit or the rollback is final. */
  drop(context: StepContext): Promise<void>
  /** A clause that says what came back, where that is less than the whole of each host. */
  extent?(): string | undefined
  /** Facts for the summary, by label, once its steps have run. */
  describe?(): Readonly<Record<string, string>>
}

export interface Settlement {
  direction: Direction
  /** The participants that are known to be committed, or rolled back. */
  settled: ReadonlySet<string>
  /** No record and nothing saved is left. */
  closed: boolean
}

export interface SettleOptions {
  signal: AbortSignal
  /** What the run that opened the transaction knows for itself: that it committed, or that it never tried to. */
  known?: 'forward' | 'back'
}

const carryOn: FailurePolicy = () => 'stop-host'

/** Commits or rolls back every host of a transaction, as far as they can be reached, and then closes it. */
export async function settle(
  recovering: RecoveryContext,
  recovery: Recovery,
  options: SettleOptions,
): Promise<Settlement> {
  const direction = options.known ?? directionOf(recovering)
  if (direction === 'in-doubt') return { direction, settled: new Set(), closed: false }
  const { transaction, records, cluster } = recovering
  const { signal } = options
  const perform = (steps: readonly Step<unknown>[]): Promise<boolean> =>
    cluster.run.branch({ signal }).perform(steps, carryOn)
  const givenUp = givenUpIn(recovering)
  const expected = transaction.participants.filter((name) => !givenUp.has(name))

  const settled = await (direction === 'back'
    ? rollBackHosts(recovering, recovery, options, expected)
    : commitHosts(recovering, options, expected))
  const allSettled = expected.every((name) => settled.has(name))
  // In a rollback all that was saved is kept until every host is back.
  if (direction === 'back' && !allSettled) return { direction, settled, closed: false }

  // A recovery may have brought back a host that did not answer at first.
  const holders = transaction.participants.filter((name) => (records.has(name) ? records.get(name) : settled.has(name)))
  const toDrop = holders.filter((name) => settled.has(name) || givenUp.has(name))
  const dropped = await perform([dropSaved(recovering, recovery, toDrop)])
  // A host that is unreachable will need the others' records to learn the decision.
  if (!allSettled || !dropped) return { direction, settled, closed: false }
  const about = { name: `Close the ${transaction.kind}`, hosts: holders, detail: 'remove the record' }
  return { direction, settled, closed: await perform([recordStep(about, cluster, () => closeRecord)]) }
}

async function commitHosts(recovering: RecoveryContext, options: SettleOptions, hosts: string[]): Promise<Set<string>> {
  const told = await recordDecision('commit', recovering, options, hosts)
  return new Set(
    hosts.filter((name) => told.has(name) || (recovering.records.has(name) && !recovering.records.get(name))),
  )
}

async function rollBackHosts(
  recovering: RecoveryContext,
  recovery: Recovery,
  options: SettleOptions,
  hosts: string[],
): Promise<Set<string>> {
  const { transaction, records, cluster } = recovering
  const [decider = ''] = transaction.participants
  // The run that opened the transaction may still be alive, and have committed since the records were read.
  const mayCommit = [...records.values()].every((record) => record?.state === 'changed' && !record.decision)
  if (mayCommit && !options.known && hosts.includes(decider)) {
    if ((await recordDecision('abort', recovering, options, [decider])).size === 0) return new Set()
  }
  await recordDecision('abort', recovering, options, hosts)

  const unrecorded = hosts.filter((name) => records.has(name) && !records.get(name))
  const lost = allMustHaveRecords(recovering) ? unrecorded : []
  const idle = hosts.filter((name) => ['open', 'finished'].includes(records.get(name)?.state ?? ''))
  const pending = hosts.filter((name) => !unrecorded.includes(name) && !idle.includes(name))
  const about = { name: 'Record: restored', hosts: pending, detail: 'as it was before' }
  const attest = recordStep(about, cluster, () => setState(transaction, 'restored'))
  const undo = cluster.run.branch({ signal: options.signal, undoing: true })
  await undo.perform([reportLost(lost), ...recovery.restore(pending), attest], carryOn)
  return new Set(
    hosts.filter((name) => (pending.includes(name) ? undo.results.has(attest, name) : !lost.includes(name))),
  )
}

/** Writes the decision on the hosts that lack it, and returns those that have it. */
async function recordDecision(
  decision: Decision,
  recovering: RecoveryContext,
  options: SettleOptions,
  hosts: string[],
): Promise<Set<string>> {
  const { transaction, records, cluster } = recovering
  const holders = hosts.filter((name) => records.get(name))
  const untold = holders.filter((name) => records.get(name)?.decision !== decision)
  const about = { name: `Record: ${decision}`, hosts: untold, detail: decision }
  const step = recordStep(about, cluster, () => setDecision(transaction, decision))
  const branch = cluster.run.branch({ signal: options.signal })
  await branch.perform([step], carryOn)
  return new Set(holders.filter((name) => !untold.includes(name) || branch.results.has(step, name)))
}

function reportLost(hosts: readonly string[]): Step {
  return {
    name: 'Find the transaction record',
    hosts,
    check() {
      throw new Failure('The host has lost its record, so nothing shows whether it has the change.')
    },
  }
}

function dropSaved(
  { transaction, records, cluster }: RecoveryContext,
  recovery: Recovery,
  hosts: readonly string[],
): Step {
  return {
    name: 'Drop the snapshot',
    hosts: hosts.filter((name) => records.get(name)?.state !== 'finished'),
    check: () =>
      action('remove what was saved', async (context) => {
        if (records.get(context.host)?.state !== 'open') await recovery.drop(context)
        await enterState(cluster, transaction, 'finished', context)
      }),
  }
}
