import { Unreachable } from '../../core/failure.js'
import { done, type Step, type StepContext } from '../../engine/step.js'
import type { Script } from '../../remote/sh.js'
import { ETCD_UNIT } from '../../cluster/etcd/external.js'
import { explainFailure } from '../../host/explain-failure.js'
import type { Scene } from '../../cluster/transaction/recovery.js'
import type { PlannedHost, UpgradePlan } from './plan.js'
import { hasBegun, reachVerdict, type Verdict } from './etcd-restore-decision.js'

const TIMEOUT_MS = 30 * 60_000

/** One host on its way back. */
export interface Turn extends PlannedHost, Verdict {
  /** The upgrade may have replaced its files. */
  wasChanged: boolean
  context: StepContext
}

export interface UndoStep extends Pick<Step, 'name' | 'afterAll'> {
  detail: string
  /** It does not count as a change. */
  isAction?: boolean
  /** What to run for a host, if anything. */
  script: (turn: Turn) => Script | false | undefined
  /** Where to run it. Default: on that host. */
  through?: (turn: Turn) => string
  onOutput?: (stdout: string, turn: Turn) => void
}

/** Makes steps for these hosts that all follow one verdict, reached before the first of them changes anything. */
export function undoStepsFor(scene: Scene<UpgradePlan>, pending: readonly string[]): (step: UndoStep) => Step {
  const { transaction, records, reach } = scene
  const hosts = transaction.plan.hosts.filter(
    ({ host }) => pending.includes(host) && records.get(host)?.state !== 'restored',
  )
  let verdict: Promise<Verdict> | undefined
  return (step) => ({
    name: step.name,
    afterAll: step.afterAll,
    hosts: hosts.map(({ host }) => host),
    async check(context) {
      const { signal } = context
      if (!records.has(context.host)) throw new Unreachable('Its record could not be read.')
      const turn = {
        ...(hosts.find(({ host }) => host === context.host) as PlannedHost),
        ...(await (verdict ??= reachVerdict(scene, signal))),
        wasChanged: hasBegun(records.get(context.host)?.state),
        context,
      }
      const script = step.script(turn)
      if (!script) return done()
      return {
        kind: step.isAction ? 'action' : 'change',
        detail: step.detail,
        async apply() {
          const host = await reach(step.through?.(turn) ?? context.host, signal)
          const { stdout } = await host
            .run(script, { signal, timeoutMs: TIMEOUT_MS })
            .catch(explainFailure(host, ['kubelet', ETCD_UNIT], signal))
          step.onOutput?.(stdout, turn)
        },
      }
    },
  })
}
