import { Unreachable } from '../../core/failure.js'
import { done, type Step, type StepContext } from '../../engine/step.js'
import type { Script } from '../../remote/sh.js'
import { ETCD_UNIT } from '../../cluster/etcd/external.js'
import { explainFailure } from '../../host/explain-failure.js'
import type { RecoveryContext } from '../../cluster/transaction/recovery.js'
import type { PlannedHost, UpgradePlan } from './plan.js'
import { hasBegun, decideEtcdRestore, type EtcdRestoreDecision } from './etcd-restore-decision.js'

const TIMEOUT_MS = 30 * 60_000

/** One host on its way back. */
export interface HostRollback extends PlannedHost, EtcdRestoreDecision {
  /** The upgrade may have replaced its files. */
  wasChanged: boolean
  context: StepContext
}

export interface UndoStep extends Pick<Step, 'name' | 'afterAll'> {
  detail: string
  /** It does not count as a change. */
  isAction?: boolean
  /** What to run for a host, if anything. */
  script: (rollback: HostRollback) => Script | false | undefined
  /** Where to run it. Default: on that host. */
  through?: (rollback: HostRollback) => string
  onOutput?: (stdout: string, rollback: HostRollback) => void
}

/** Makes steps for these hosts that all follow one decision, reached before the first of them changes anything. */
export function undoStepsFor(
  recovering: RecoveryContext<UpgradePlan>,
  pending: readonly string[],
): (step: UndoStep) => Step {
  const { transaction, records, reach } = recovering
  const hosts = transaction.plan.hosts.filter(
    ({ host }) => pending.includes(host) && records.get(host)?.state !== 'restored',
  )
  let decision: Promise<EtcdRestoreDecision> | undefined
  return (step) => ({
    name: step.name,
    afterAll: step.afterAll,
    hosts: hosts.map(({ host }) => host),
    async check(context) {
      const { signal } = context
      if (!records.has(context.host)) throw new Unreachable('Its record could not be read.')
      const rollback = {
        ...(hosts.find(({ host }) => host === context.host) as PlannedHost),
        ...(await (decision ??= decideEtcdRestore(recovering, signal))),
        wasChanged: hasBegun(records.get(context.host)?.state),
        context,
      }
      const script = step.script(rollback)
      if (!script) return done()
      return {
        kind: step.isAction ? 'action' : 'change',
        detail: step.detail,
        async apply() {
          const host = await reach(step.through?.(rollback) ?? context.host, signal)
          const { stdout } = await host
            .run(script, { signal, timeoutMs: TIMEOUT_MS })
            .catch(explainFailure(host, ['kubelet', ETCD_UNIT], signal))
          step.onOutput?.(stdout, rollback)
        },
      }
    },
  })
}
