import type { Step, StepContext } from '../../engine/step.js'
import type { Cluster } from '../cluster.js'
import type { TransactionRecords } from './direction.js'
import type { Transaction } from './record.js'

/** What a recovery has to work with. It is the same in the run that failed and in a later `rollback`. */
export interface RecoveryContext<Plan = unknown> extends TransactionRecords {
  cluster: Cluster
  transaction: Transaction<Plan>
}

/** A kind of transaction's own part. Its plan is whatever that kind stored. */
export type Recover = (recovering: RecoveryContext<never>) => Recovery

/** How one kind of transaction ends. Any of it may be cut short and run again, by another runner. */
export interface Recovery {
  /**
   * Steps that bring these hosts back and verify it; their changes count as rolled back. A host that fails one leaves
   * the rest of them, and the others carry on. The hosts may be in any state but `open` and `finished`, or be away.
   */
  restore(hosts: readonly string[]): readonly Step<unknown>[]
  /** Removes what was saved for a host, which may be nothing or half of it. Called once the commit or the rollback is final. */
  drop(context: StepContext): Promise<void>
  /** A clause that says what came back, where that is less than the whole of each host. */
  extent?(): string | undefined
  /** Facts for the summary, by label, once its steps have run. */
  describe?(): Readonly<Record<string, string>>
}
