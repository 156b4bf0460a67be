import { Failure, Unreachable } from '../../core/failure.js'
import type { StepContext } from '../../engine/step.js'
import type { RunOptions } from '../../remote/host.js'
import type { Script } from '../../remote/sh.js'
import { TRANSACTION_DIR } from '../../host/paths.js'
import type { RecoveryContext } from '../../cluster/transaction/recovery.js'
import type { HostPlan, PatchPlan } from './plan.js'

/** Written just before a host's first task, so it is in no snapshot, and a restore of the disk removes it. */
export const TOUCHED_FILE = `${TRANSACTION_DIR}/touched`

export type PatchContext = Omit<RecoveryContext<PatchPlan>, 'records'>

/** One host of a patch, in one step. */
export interface PatchHost {
  patch: PatchContext
  plan: PatchPlan
  host: HostPlan
  context: StepContext
  /** Returns the standard output. */
  run(script: Script, options?: Partial<RunOptions>): Promise<string>
}

export function patchHostOf(patch: PatchContext, context: StepContext): PatchHost {
  const { plan } = patch.transaction
  const { host: name, signal } = context
  return {
    patch,
    plan,
    context,
    host: plan.hosts.find((host) => host.name === name) as HostPlan,
    run: async (script, options) =>
      (await (await patch.reach(name, signal)).run(script, { signal, ...options })).stdout,
  }
}

/** For `catch`: says what a script's failure means, and keeps its output. */
export function explainAs(message: string, fix?: string, Kind = Failure): (thrown: unknown) => never {
  return (thrown) => {
    if (!(thrown instanceof Failure) || thrown instanceof Unreachable || thrown.detail.output === undefined)
      throw thrown
    throw new Kind(message, { output: thrown.detail.output, fix })
  }
}
