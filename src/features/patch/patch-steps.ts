import { done, skipped, type Finding, type Step, type Work } from '../../engine/step.js'
import { lines, sh } from '../../remote/sh.js'
import { TRANSACTION_DIR } from '../../host/paths.js'
import { writeRecord } from '../../cluster/transaction/record-steps.js'
import { setState, type HostState } from '../../cluster/transaction/record.js'
import { ClusterAccess } from './cluster-access.js'
import { installHold, releaseHold } from './etcd-hold.js'
import { rebootHost, whyRebootIsRequired } from './reboot.js'
import { siteOf, TOUCHED_FILE, type PatchScene, type Site } from './patch-host.js'
import { methodOf } from './snapshots/choose-method.js'

const action = (detail: string, apply: () => Promise<void>): Work<void> => ({ kind: 'action', detail, apply })

async function enter(state: HostState, { scene, context: { host, signal } }: Site): Promise<void> {
  await writeRecord(await scene.reach(host, signal), setState(scene.transaction, state), signal)
}

type Check = (site: Site) => Finding<void> | Promise<Finding<void>>

function stepOver(scene: PatchScene, hosts: readonly string[]): (name: string, check: Check, only?: string[]) => Step {
  return (name, check, only) => ({
    name,
    hosts: only ?? hosts,
    check: (context) => check(siteOf(scene, context)),
  })
}

export function takeSnapshots(scene: PatchScene): Step {
  return stepOver(scene, scene.transaction.participants)('Take a snapshot', (site) => {
    const method = methodOf(site)
    const etcd = method.scope === 'files' ? undefined : site.host.etcd
    return action(`save ${method.summary}`, async () => {
      await enter('saving', site)
      if (etcd) await site.run(installHold(etcd))
      await method.take().finally(() => etcd && site.run(releaseHold))
      await enter('saved', site)
    })
  })
}

export interface UserSteps {
  tasks: readonly Step[]
  verify: readonly Step[]
}

/** All that happens to some hosts, from service and back into it. */
export function patchBatch(scene: PatchScene, batch: readonly string[], { tasks, verify }: UserSteps): Step[] {
  const { plan } = scene.transaction
  const cluster = new ClusterAccess(plan.controlPlanes, scene.reach)
  const step = stepOver(scene, batch)
  const those = (test: (host: Site['host']) => unknown): string[] =>
    plan.hosts.filter((host) => batch.includes(host.name) && test(host)).map(({ name }) => name)
  const drained = those(({ node }) => node?.drain)

  const drain = step(
    'Drain',
    (site) =>
      action('evict its pods', async () => {
        await enter('changing', site)
        await cluster.drain(site)
      }),
    drained,
  )
  const begin = step('Begin the patch', (site) =>
    action('from here on, a failure restores the host', async () => {
      await enter('changing', site)
      await site.run(lines(sh`: >${TOUCHED_FILE}`, sh`sync ${TRANSACTION_DIR}`))
      await methodOf(site).beforeChange?.()
    }),
  )
  const reboot = step('Reboot', async (site) => {
    if (plan.reboot === 'never') return skipped('never')
    const reason = plan.reboot === 'always' ? 'always' : await whyRebootIsRequired(site)
    return reason
      ? { kind: 'change', detail: `reboot: ${reason}`, apply: () => rebootHost(site) }
      : done(undefined, 'not required')
  })
  const healthy = step(
    'Wait until healthy',
    (site) => action('as it was before', () => cluster.awaitHealthy(site)),
    those(({ node, etcd }) => node ?? etcd),
  )
  const uncordon = step('Uncordon', (site) => action('let pods back', () => cluster.uncordon(site)), drained)
  const end = step('End the patch', (site) => action('record that the host passed', () => enter('changed', site)))
  // A host of the batch may be another's delegate.
  const afterTasks = { ...reboot, afterAll: tasks.slice(-1) }
  return [drain, begin, ...tasks, afterTasks, healthy, ...verify, uncordon, end].filter(({ hosts }) => hosts.length > 0)
}
