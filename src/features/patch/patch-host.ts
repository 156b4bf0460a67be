import type { Cluster } from '../../cluster/cluster.js'
import { Maintenance } from '../../cluster/maintenance.js'
import type { Transaction } from '../../cluster/transaction/record.js'
import { Failure, Unreachable } from '../../core/failure.js'
import type { CheckResult, Step, StepContext } from '../../engine/step.js'
import { TRANSACTION_DIR } from '../../host/paths.js'
import type { RunOptions } from '../../remote/host.js'
import type { Script } from '../../remote/sh.js'
import type { HostPlan, PatchPlan } from './plan.js'

/** Written just before a host's first task, so it is in no snapshot, and a restore of the disk removes it. */
export const TOUCHED_FILE = `${TRANSACTION_DIR}/touched`

export interface PatchContext {
  cluster: Cluster
  transaction: Transaction<PatchPlan>
  maintenance: Maintenance
}

export function patchContextOf(cluster: Cluster, transaction: Transaction<PatchPlan>): PatchContext {
  const { controlPlanes, drainTimeoutMs } = transaction.plan
  return { cluster, transaction, maintenance: new Maintenance(cluster, controlPlanes, drainTimeoutMs) }
}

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
      (await (await patch.cluster.hostOf(name, signal)).run(script, { signal, ...options })).stdout,
  }
}

export function patchStep(
  patch: PatchContext,
  name: string,
  hosts: readonly string[],
  check: (target: PatchHost) => CheckResult<void> | Promise<CheckResult<void>>,
): Step {
  return { name, hosts, check: (context) => check(patchHostOf(patch, context)) }
}

/** For `catch`: says what a script's failure means, and keeps its output. */
export function explainAs(message: string, fix?: string, Kind = Failure): (thrown: unknown) => never {
  return (thrown) => {
    if (!(thrown instanceof Failure) || thrown instanceof Unreachable || thrown.detail.output === undefined)
      throw thrown
    throw new Kind(message, { output: thrown.detail.output, fix })
  }
}
