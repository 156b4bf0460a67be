import { ifApiDown } from '../../cluster/kube/kube.js'
import type { Recovery, RecoveryContext } from '../../cluster/transaction/settle.js'
import { asFailure, Failure } from '../../core/failure.js'
import { action, done, type CheckResult, type Step } from '../../engine/step.js'
import { TRANSACTION_DIR } from '../../host/paths.js'
import { sh } from '../../remote/sh.js'
import { afterRestoreOf, type AfterRestore } from '../../tasks/after-restore.js'
import { awaitHealthy } from './await-healthy.js'
import { removeHold } from './etcd-hold.js'
import { EtcdDataKeeper } from './keep-etcd-data.js'
import { patchContextOf, patchHostOf, patchStep, TOUCHED_FILE, type PatchHost } from './patch-host.js'
import type { PatchPlan } from './plan.js'
import { bootIdOf, rebootHost } from './reboot.js'
import { RestoreNotes } from './restore-notes.js'
import { methodOf } from './snapshots/choose-method.js'
import { RestoreEnded, type SnapshotMethod } from './snapshots/method.js'

export function recoverPatch({ cluster, transaction, records }: RecoveryContext<PatchPlan>): Recovery {
  const { plan } = transaction
  const patch = patchContextOf(cluster, transaction)
  const afterRestore = afterRestoreOf(cluster)
  const notes = new RestoreNotes(plan, afterRestore !== undefined)
  return {
    restore(names) {
      // A host that is `saved` was not even drained.
      const hosts = plan.hosts
        .filter(({ name }) => names.includes(name) && !['saved', 'restored'].includes(records.get(name)?.state ?? ''))
        .reverse()
      const restoreStep = (alone: boolean, afterAll: Step[]): Step => ({
        name: alone ? 'Restore, one at a time' : 'Restore',
        hosts: hosts.filter((host) => host.alone === alone).map(({ name }) => name),
        concurrency: alone ? 1 : plan.serial,
        afterAll,
        check: (context) => findRestore(patchHostOf(patch, context), afterRestore),
      })
      const others = restoreStep(false, [])
      const controlPlanes = restoreStep(true, [others])
      // No API server may have answered when a node's own turn came.
      const inCluster = hosts.filter(({ node, etcd }) => node ?? etcd).map(({ name }) => name)
      const serve = patchStep(patch, 'Return to service', inCluster, (target) =>
        action('healthy, and schedulable if it was', () => returnToService(target)),
      )
      return [others, controlPlanes, { ...serve, afterAll: [controlPlanes] }]
    },

    async drop(context) {
      const target = patchHostOf(patch, context)
      const method = methodOf(target)
      await notes.read(target)
      await method.drop()
      if (target.host.etcd && method.scope !== 'files') await target.run(removeHold(target.host.etcd))
    },
    extent: () => notes.extent,
    describe: () => notes.describe(),
  }
}

async function findRestore(target: PatchHost, afterRestore: AfterRestore | undefined): Promise<CheckResult<void>> {
  const method = methodOf(target)
  const { etcd } = target.host
  const etcdData = etcd && method.scope !== 'files' ? new EtcdDataKeeper(target, etcd, method) : undefined
  const isTouched = await method.isTouched()
  // A disk that has come back does not show whether an earlier run got as far as the tasks.
  const runsTasks = afterRestore && (isTouched || method.scope === 'disk')
  if (!isTouched && !etcdData && !runsTasks) return done(undefined, 'as it was')
  return {
    kind: isTouched ? 'change' : 'action',
    detail: isTouched ? `restore ${method.summary}` : etcdData ? 'let etcd run' : 'run `after-restore`',
    async apply({ signal }) {
      if (isTouched) await restoreHost(target, method, etcdData)
      await etcdData?.putBack()
      if (runsTasks) await afterRestore(target.host.identity, target.context)
      if (!isTouched) return
      // From now on it can keep another host's data, and a later run need not restore it again.
      await target.run(sh`rm -f ${TOUCHED_FILE}; sync ${TRANSACTION_DIR}`)
      // The next host may only go down when this one is back.
      if (target.host.alone || (target.host.node && (await target.patch.maintenance.findApi(signal).catch(ifApiDown))))
        await returnToService(target)
    },
  }
}

async function restoreHost(target: PatchHost, method: SnapshotMethod, etcdData?: EtcdDataKeeper): Promise<void> {
  const { patch, plan, host, context } = target
  await method.checkUsable?.()
  const bootId = await bootIdOf(target).catch((thrown: unknown) => {
    if (method.worksFromOutside && !context.signal.aborted) return undefined
    throw thrown
  })
  // What a reboot put to use, only another reboot takes out of use.
  const reboots =
    method.scope !== 'disk' && plan.reboot !== 'never' && (plan.reboot === 'always' || bootId !== host.bootId)
  if (bootId) {
    await patch.maintenance.drain(host.node, context).catch((thrown: unknown) => {
      context.signal.throwIfAborted()
      patch.cluster.log.warn(`${host.name} is restored without being drained: ${asFailure(thrown).message}`)
    })
  }
  try {
    await (bootId ? etcdData?.setAside() : etcdData?.keepLastState())
    await method.restore()
  } catch (thrown) {
    // A restore that may yet take effect must find etcd still stopped, or it would undo newer writes.
    if (thrown instanceof RestoreEnded)
      await etcdData?.putBack().catch((also: unknown) => {
        const { message, detail } = asFailure(also)
        throw new Failure(`${thrown.message} Its etcd could not be started again, and is still stopped: ${message}`, {
          output: [thrown.detail.output, detail.output].filter(Boolean).join('\n'),
          fix: [thrown.detail.fix, detail.fix ?? '`rollback` starts etcd again.'].filter(Boolean).join(' '),
        })
      })
    throw thrown
  }
  if (reboots) await rebootHost(target)
}

async function returnToService(target: PatchHost): Promise<void> {
  await awaitHealthy(target)
  await target.patch.maintenance.uncordon(target.host.node, target.context)
}
