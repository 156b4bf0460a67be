import { done, skipped, type CheckResult, type Step, type Work } from '../../engine/step.js'
import { lines, sh } from '../../remote/sh.js'
import { TRANSACTION_DIR } from '../../host/paths.js'
import { writeRecord } from '../../cluster/transaction/record-steps.js'
import { setState, type HostState } from '../../cluster/transaction/record.js'
import { ClusterAccess } from './cluster-access.js'
import { installHold, releaseHold } from './etcd-hold.js'
import { rebootHost, whyRebootIsRequired } from './reboot.js'
import { patchHostOf, TOUCHED_FILE, type PatchContext, type PatchHost } from './patch-host.js'
import { methodOf } from './snapshots/choose-method.js'

const action = (detail: string, apply: () => Promise<void>): Work<void> => ({ kind: 'action', detail, apply })

async function enter(state: HostState, { patch, context: { host, signal } }: PatchHost): Promise<void> {
  await writeRecord(await patch.reach(host, signal), setState(patch.transaction, state), signal)
}

type Check = (target: PatchHost) => CheckResult<void> | Promise<CheckResult<void>>

function stepOver(
  patch: PatchContext,
  hosts: readonly string[],
): (name: string, check: Check, only?: string[]) => Step {
  return (name, check, only) => ({
    name,
    hosts: only ?? hosts,
    check: (context) => check(patchHostOf(patch, context)),
  })
}

export function takeSnapshots(patch: PatchContext): Step {
  return stepOver(patch, patch.transaction.participants)('Take a snapshot', (target) => {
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

export interface UserSteps {
  tasks: readonly Step[]
  verify: readonly Step[]
}

/** All that happens to some hosts, from service and back into it. */
export function patchBatch(patch: PatchContext, batch: readonly string[], { tasks, verify }: UserSteps): Step[] {
  const { plan } = patch.transaction
  const cluster = new ClusterAccess(plan.controlPlanes, patch.reach)
  const step = stepOver(patch, batch)
  const those = (test: (host: PatchHost['host']) => unknown): string[] =>
    plan.hosts.filter((host) => batch.includes(host.name) && test(host)).map(({ name }) => name)
  const drained = those(({ node }) => node?.drain)

  const drain = step(
    'Drain',
    (target) =>
      action('evict its pods', async () => {
        await enter('changing', target)
        await cluster.drain(target)
      }),
    drained,
  )
  const begin = step('Begin the patch', (target) =>
    action('from here on, a failure restores the host', async () => {
      await enter('changing', target)
      await target.run(lines(sh`: >${TOUCHED_FILE}`, sh`sync ${TRANSACTION_DIR}`))
      await methodOf(target).beforeChange?.()
    }),
  )
  const reboot = step('Reboot', async (target) => {
    if (plan.reboot === 'never') return skipped('never')
    const reason = plan.reboot === 'always' ? 'always' : await whyRebootIsRequired(target)
    return reason
      ? { kind: 'change', detail: `reboot: ${reason}`, apply: () => rebootHost(target) }
      : done(undefined, 'not required')
  })
  const healthy = step(
    'Wait until healthy',
    (target) => action('as it was before', () => cluster.awaitHealthy(target)),
    those(({ node, etcd }) => node ?? etcd),
  )
  const uncordon = step('Uncordon', (target) => action('let pods back', () => cluster.uncordon(target)), drained)
  const end = step('End the patch', (target) => action('record that the host passed', () => enter('changed', target)))
  // A host of the batch may be another's delegate.
  const afterTasks = { ...reboot, afterAll: tasks.slice(-1) }
  return [drain, begin, ...tasks, afterTasks, healthy, ...verify, uncordon, end].filter(({ hosts }) => hosts.length > 0)
}
