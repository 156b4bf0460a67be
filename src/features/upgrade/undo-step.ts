import { runOnNode } from '../../cluster/run-on-node.js'
import type { RecoveryContext } from '../../cluster/transaction/settle.js'
import { Unreachable } from '../../core/failure.js'
import { done, type Step, type StepContext } from '../../engine/step.js'
import type { Host } from '../../remote/host.js'
import type { Script } from '../../remote/sh.js'
import { decideEtcdRestore, hasBegun, type EtcdRestoreDecision } from './etcd-restore-decision.js'
import type { PlannedHost, UpgradePlan } from './plan.js'

/** One host that is being rolled back. */
export interface HostRollback extends PlannedHost, EtcdRestoreDecision {
  /** The upgrade may have replaced its files. */
  wasChanged: boolean
  context: StepContext
}

export interface UndoStep extends Pick<Step, 'name' | 'afterAll'> {
  detail: string
  /** One host at a time, the last to be changed first. */
  rolling?: boolean
  /** Default: `change`. */
  kind?: 'action'
  /** What to do for a host, if anything. */
  work: (rollback: HostRollback) => Script | ((host: Host) => Promise<void>) | false
}

/** Makes steps for these hosts that all follow one decision, reached before the first of them changes anything. */
export function undoStepsFor(
  recovering: RecoveryContext<UpgradePlan>,
  pending: readonly string[],
): (step: UndoStep) => Step {
  const { transaction, records, cluster } = recovering
  const hosts = transaction.plan.hosts.filter(
    ({ host }) => pending.includes(host) && records.get(host)?.state !== 'restored',
  )
  let decision: Promise<EtcdRestoreDecision> | undefined
  return (step) => ({
    name: step.name,
    afterAll: step.afterAll,
    hosts: (step.rolling ? hosts.toReversed() : hosts).map(({ host }) => host),
    concurrency: step.rolling ? 1 : undefined,
    async check(context) {
      const { signal } = context
      if (!records.has(context.host)) throw new Unreachable('Its record could not be read.')
      const rollback = {
        ...(hosts.find(({ host }) => host === context.host) as PlannedHost),
        ...(await (decision ??= decideEtcdRestore(recovering, signal))),
        wasChanged: hasBegun(records.get(context.host)?.state),
        context,
      }
      const work = step.work(rollback)
      if (!work) return done()
      return {
        kind: step.kind ?? 'change',
        detail: step.detail,
        async apply() {
          const host = await cluster.hostOf(context.host, signal)
          await runOnNode({ host }, typeof work === 'function' ? () => work(host) : work, context)
        },
      }
    },
  })
}
