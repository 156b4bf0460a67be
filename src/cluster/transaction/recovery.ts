import type { Log } from '../../core/log.js'
import type { Step, StepContext } from '../../engine/step.js'
import type { Fleet } from '../../providers/fleet.js'
import type { Identity } from '../../tasks/task-environment.js'
import type { Reach } from './record-steps.js'
import type { HostRecord, Transaction } from './record.js'

/** What a recovery has to work with. It is the same in the run that failed and in a later `rollback`. */
export interface RecoveryContext<Plan = unknown> {
  transaction: Transaction<Plan>
  fleet: Fleet
  log: Log
  runLabel: string
  /** As they were when the recovery began. A host that did not answer has none. */
  records: ReadonlyMap<string, HostRecord | undefined>
  /** Any host of the inventory, logged in to if need be. Throws `Unreachable`. */
  reach: Reach
  /** Runs the inventory's `patch.after-restore` for a host. Unset if it has none. */
  afterRestore?: (identity: Identity, context: StepContext) => Promise<void>
}

/** How one kind of transaction ends. Any of it may be cut short and run again, by another runner. */
export interface Recovery {
  /**
   * Steps that bring these hosts back and verify it; their changes count as rolled back. A host that fails one leaves
   * the rest of them, and the others carry on. The hosts may be in any state but `open` and `finished`, or be away.
   */
  restore(hosts: readonly string[]): readonly Step<unknown>[]
  /** Removes what was saved for a host, which may be nothing or half of it. Called once its side is final. */
  drop(context: StepContext): Promise<void>
  /** A clause that says what came back, where that is less than the whole of each host. */
  extent?(): string | undefined
  /** Facts for the summary, by label, once its steps have run. */
  describe?(): Readonly<Record<string, string>>
}
