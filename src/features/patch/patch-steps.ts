import { stage } from '../../cluster/cluster.js'
import { enterState } from '../../cluster/transaction/record-steps.js'
import { newTransaction, type HostState } from '../../cluster/transaction/record.js'
import { transact } from '../../cluster/transaction/transact.js'
import { action, done, RUNNER, skipped, type Step } from '../../engine/step.js'
import { TRANSACTION_DIR } from '../../host/paths.js'
import { lines, sh } from '../../remote/sh.js'
import { taskRunnerOf } from '../../tasks/phases.js'
import type { NodeIdentity } from '../../tasks/task-environment.js'
import { awaitHealthy } from './await-healthy.js'
import { installHold, releaseHold } from './etcd-hold.js'
import {
  patchContextOf,
  patchHostOf,
  patchStep,
  TOUCHED_FILE,
  type PatchContext,
  type PatchHost,
} from './patch-host.js'
import { planPatch } from './plan-patch.js'
import { batchesOf, patchSettingsOf, type HostPlan } from './plan.js'
import { rebootHost, whyRebootIsRequired } from './reboot.js'
import { recoverPatch } from './recover-patch.js'
import { methodOf } from './snapshots/choose-method.js'

/** Snapshots every host, then patches them batch by batch, as one transaction. */
export const applyPatch = stage(async (cluster) => {
  const { tasks, verify } = patchSettingsOf(cluster.inventory)
  const plan = cluster.run.results.get(planPatch, RUNNER)
  const participants = plan.hosts.map(({ name }) => name)
  const transaction = newTransaction({ kind: 'patch', runLabel: cluster.request.runLabel, participants, plan })
  const patch = patchContextOf(cluster, transaction)
  const runner = cluster.shared(taskRunnerOf)
  const identify = (host: string): NodeIdentity | undefined => plan.hosts.find(({ name }) => name === host)?.identity

  await transact(cluster, transaction, recoverPatch, async () => {
    if (!(await cluster.perform([takeSnapshots(patch)]))) return false
    for (const hosts of batchesOf(plan)) {
      const steps = patchBatch(
        patch,
        hosts,
        runner.steps(tasks, { hosts, identify }),
        runner.steps(verify, { hosts, identify }),
      )
      if (!(await cluster.perform(steps))) return false
    }
    return true
  })
  cluster.report({ facts: runner.registered.facts(cluster.selected) })
})

function enter(state: HostState, { patch, context }: PatchHost): Promise<void> {
  return enterState(patch.cluster, patch.transaction, state, context)
}

function takeSnapshots(patch: PatchContext): Step {
  return patchStep(patch, 'Take a snapshot', patch.transaction.participants, (target) => {
    const method = methodOf(target)
    const etcd = method.scope === 'files' ? undefined : target.host.etcd
    return action(`save ${method.summary}`, async () => {
      await enter('saving', target)
      if (etcd) await target.run(installHold(etcd))
      await method.take().finally(() => etcd && target.run(releaseHold))
      await enter('saved', target)
    })
  })
}

/** All that happens to some hosts, from service and back into it. */
function patchBatch(patch: PatchContext, hosts: readonly string[], tasks: Step[], verify: Step[]): Step<unknown>[] {
  const { plan } = patch.transaction
  const planOf = (host: string): HostPlan | undefined => plan.hosts.find(({ name }) => name === host)

  const begin = patchStep(patch, 'Begin the patch', hosts, (target) =>
    action('from here on, a failure restores the host', async () => {
      await enter('changing', target)
      await target.run(lines(sh`: >${TOUCHED_FILE}`, sh`sync ${TRANSACTION_DIR}`))
      await methodOf(target).beforeChange?.()
    }),
  )
  const reboot = patchStep(patch, 'Reboot', hosts, async (target) => {
    if (plan.reboot === 'never') return skipped('never')
    const reason = plan.reboot === 'always' ? 'always' : await whyRebootIsRequired(target)
    return reason
      ? { kind: 'change', detail: `reboot: ${reason}`, apply: () => rebootHost(target) }
      : done(undefined, 'not required')
  })
  const inCluster = hosts.filter((host) => planOf(host)?.node ?? planOf(host)?.etcd)
  const healthy = patchStep(patch, 'Wait until healthy', inCluster, (target) =>
    action('as it was before', () => awaitHealthy(target)),
  )
  const end = patchStep(patch, 'End the patch', hosts, (target) =>
    action('record that the host passed', () => enter('changed', target)),
  )

  const steps = patch.maintenance.steps({
    hosts,
    nodeOf: (host) => planOf(host)?.node,
    beforeDrain: (context) => enter('changing', patchHostOf(patch, context)),
    // A host of the batch may be another's delegate.
    change: [begin, ...tasks, { ...reboot, afterAll: tasks.slice(-1) }, healthy, ...verify],
  })
  return [...steps, end]
}
