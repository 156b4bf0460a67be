import { awaitAddOns } from '../../cluster/config/stored-config.js'
import {
  buildData,
  haltControlPlane,
  haltExternalEtcd,
  keptDir,
  replaceData,
  REVISION_JUMP,
} from '../../cluster/etcd/data.js'
import { awaitExternalEtcd, ETCD_UNIT, externalEtcdBinary } from '../../cluster/etcd/external.js'
import { Kube } from '../../cluster/kube/kube.js'
import { awaitApiServer, awaitKubelet, STATIC_POD_SETTLING_MS } from '../../cluster/kube/waits.js'
import { Maintenance } from '../../cluster/maintenance.js'
import { NODE_WORK_TIMEOUT_MS } from '../../cluster/run-on-node.js'
import { CONTROL_PLANE_PODS, restartStaticPod } from '../../cluster/static-pods.js'
import type { Transaction } from '../../cluster/transaction/record.js'
import type { Recovery, RecoveryContext } from '../../cluster/transaction/settle.js'
import { Failure } from '../../core/failure.js'
import type { Step } from '../../engine/step.js'
import { lines, sh } from '../../remote/sh.js'
import { awaitDns } from './change-steps.js'
import { dropSaved, putFilesBack, resetKubeletState, restartChangedRuntime } from './host-files.js'
import {
  controlPlanesIn,
  ETCD_WORK_DIR,
  maintainedNodeOf,
  OBJECTS_FILE,
  RECONFIGURED_FILE,
  SNAPSHOT_TIME_FILE,
  type UpgradePlan,
} from './plan.js'
import { undoStepsFor, type HostRollback, type UndoStep } from './undo-step.js'

type MakeStep = (step: UndoStep) => Step

/** The writes that one member lost. */
interface Loss {
  host: string
  from: string
  until: string
}

/** A member that runs the binary on its disk is left running. */
const startExternalEtcd = sh`
pid=$(systemctl show -p MainPID --value ${ETCD_UNIT})
[ "/proc/$pid/exe" -ef ${externalEtcdBinary} ] || systemctl restart ${ETCD_UNIT}`

const isAffected = ({ wasChanged, restoresEtcd }: HostRollback): boolean => wasChanged || restoresEtcd

export function recoverUpgrade(recovering: RecoveryContext<UpgradePlan>): Recovery {
  const { id, plan } = recovering.transaction
  if (plan.format > 2) {
    throw new Failure('The upgrade was begun by a later release.', { fix: 'Run `rollback` with that one.' })
  }
  const losses: Loss[] = []
  return {
    restore(hosts) {
      const step = undoStepsFor(recovering, hosts)
      const config = plan.config ? [putConfigBack(id, step)] : []
      const versions = plan.config?.isAll ? [] : goBackTogether(recovering.transaction, step, losses)
      return [...config, ...versions, ...awaitOldCluster(recovering, step)]
    },
    drop: async ({ host, signal }) =>
      void (await (await recovering.cluster.hostOf(host, signal)).run(dropSaved, { signal })),
    describe(): Record<string, string> {
      const last = losses.toSorted((a, b) => a.until.localeCompare(b.until)).at(-1)
      if (!last) return {}
      const keptOn = plan.hosts.map(({ host }) => host).filter((host) => losses.some((loss) => loss.host === host))
      return {
        'Writes undone': `etcd was restored, which undid every write from ${last.from} to ${last.until}.`,
        'Newer etcd data': `${keptDir(id)}/member on ${keptOn.join(', ')}`,
      }
    },
  }
}

/** Restarts only what was restarted for the new configuration. */
function putConfigBack(id: string, step: MakeStep): Step {
  return step({
    name: 'Put the old configuration back',
    detail: 'restart what had the new one',
    rolling: true,
    work: ({ onlyConfig, wasChanged, name, config, context }) =>
      onlyConfig &&
      wasChanged &&
      (async (host) => {
        const script = sh`
${putFilesBack(id)}
if grep -qsx kubelet ${RECONFIGURED_FILE}; then
  ${lines(config?.resetsKubelet && resetKubeletState, sh`systemctl restart kubelet`)}
fi
cat ${RECONFIGURED_FILE} 2>/dev/null || :`
        const programs = (await host.run(script, { signal: context.signal })).stdout.split('\n')
        const pods = CONTROL_PLANE_PODS.filter((pod) => programs.includes(pod))
        await Promise.all(pods.map((pod) => restartStaticPod({ host, name }, pod, context, { patient: true })))
      }),
  })
}

function goBackTogether(transaction: Transaction<UpgradePlan>, makeStep: MakeStep, losses: Loss[]): Step[] {
  const { id, plan } = transaction
  const step: MakeStep = (one) => makeStep({ ...one, work: (rollback) => !rollback.onlyConfig && one.work(rollback) })
  const files = step({
    name: 'Put the old files back',
    detail: `Kubernetes ${plan.from}`,
    work: ({ wasChanged }) => wasChanged && putFilesBack(id),
  })
  const start = step({
    name: 'Start the services',
    detail: 'start them',
    afterAll: [files],
    work: (rollback) =>
      isAffected(rollback) &&
      lines(
        rollback.wasChanged && restartChangedRuntime,
        plan.externalEtcd && rollback.runsEtcd && startExternalEtcd,
        rollback.config?.resetsKubelet && resetKubeletState,
        !!rollback.kubelet && sh`systemctl restart kubelet`,
      ),
  })
  return [...stopAndRestoreEtcd(transaction, step, losses), files, start]
}

function stopAndRestoreEtcd({ id, plan }: Transaction<UpgradePlan>, step: MakeStep, losses: Loss[]): Step[] {
  const members = plan.hosts.filter(({ runsEtcd }) => runsEtcd)
  const etcdRestore = { id, external: plan.externalEtcd, peers: members, revisionJump: REVISION_JUMP }
  const isMost = (count: number): boolean => count > members.length / 2
  const needsData = ({ host, runsEtcd, restoresEtcd, restored }: HostRollback): boolean =>
    restoresEtcd && runsEtcd && !restored.includes(host)
  /** With fewer than most members restored, the others could carry on with the newer data. */
  function requireMajority(passed: Step, { restored, context }: HostRollback): void {
    const ready = members.filter(({ host }) => restored.includes(host) || context.hasResult(passed, host))
    if (isMost(ready.length)) return
    throw new Failure(`etcd must be restored, and only ${ready.length} of its ${members.length} members can be.`, {
      fix: 'Bring most of them back, and run `rollback`.',
    })
  }

  const build = step({
    name: "Prepare etcd's old data",
    detail: 'unpack the snapshot',
    kind: 'action',
    work: (rollback) => needsData(rollback) && buildData(ETCD_WORK_DIR, rollback, etcdRestore),
  })
  const stop = step({
    name: 'Stop the services',
    detail: 'stop them',
    afterAll: [build],
    work(rollback) {
      if (!isAffected(rollback)) return false
      if (rollback.restoresEtcd) requireMajority(build, rollback)
      return lines(
        rollback.apiServer && rollback.restoresEtcd
          ? haltControlPlane(rollback.name)
          : !!rollback.kubelet && sh`systemctl stop kubelet`,
        plan.externalEtcd && needsData(rollback) && haltExternalEtcd,
      )
    },
  })
  const data = step({
    name: 'Restore etcd',
    detail: 'save its newer state, and put the snapshot in its place',
    afterAll: [stop],
    work(rollback) {
      if (!rollback.restoresEtcd) return false
      requireMajority(stop, rollback)
      const { host: name, runsEtcd, restored, context } = rollback
      const script = lines(
        replaceData(ETCD_WORK_DIR, etcdRestore),
        sh`cat ${SNAPSHOT_TIME_FILE} ${keptDir(id)}/replaced-at`,
      )
      return (
        runsEtcd &&
        (async (host) => {
          const { stdout } = await host.run(script, { signal: context.signal, timeoutMs: NODE_WORK_TIMEOUT_MS })
          const [from = '', until = ''] = stdout.trim().split('\n')
          // A member that comes after the others undoes nothing more.
          if (restored.includes(name) || !isMost(restored.length)) losses.push({ host: name, from, until })
        })
      )
    },
  })
  return [build, stop, data]
}

function awaitOldCluster({ cluster, transaction, records }: RecoveryContext<UpgradePlan>, step: MakeStep): Step[] {
  const { plan } = transaction
  const running = step({
    name: 'Wait for the old version',
    detail: 'it runs, and the node is Ready',
    kind: 'action',
    work: (rollback) =>
      isAffected(rollback) &&
      (async (host) => {
        const { name, kubelet, apiServer, onlyConfig, context } = rollback
        if (plan.externalEtcd && rollback.runsEtcd) await host.run(awaitExternalEtcd, { signal: context.signal })
        if (kubelet) await awaitKubelet(host, name, kubelet, context)
        if (apiServer) await awaitApiServer(host, apiServer, context, onlyConfig ? 0 : STATIC_POD_SETTLING_MS)
      }),
  })

  const controlPlanes = controlPlanesIn(plan)
  const backAlready = controlPlanes.filter((host) => records.get(host)?.state === 'restored')
  function firstBack({ context }: HostRollback): string {
    const found = controlPlanes.find((host) => backAlready.includes(host) || context.hasResult(running, host))
    if (!found) throw new Failure('No control plane is back.', { fix: 'Repair one, and run `rollback`.' })
    return found
  }
  // A restored etcd holds the old objects, and no cordon of ours.
  const changedObjects = ({ wasChanged, restoresEtcd }: HostRollback): boolean => wasChanged && !restoresEtcd
  const objects = step({
    name: "Put kubeadm's objects back",
    detail: 'its configuration, kube-proxy and CoreDNS',
    afterAll: [running],
    work: (rollback) =>
      changedObjects(rollback) &&
      backAlready.length === 0 &&
      rollback.host === firstBack(rollback) &&
      !(rollback.onlyConfig && plan.config?.objects.length === 0) &&
      (async (host) => {
        await new Kube(host).replaceFrom(OBJECTS_FILE, rollback.context.signal)
        if (rollback.onlyConfig) await awaitAddOns(new Kube(host), plan.config?.objects ?? [], rollback.context)
      }),
  })
  const uncordon = step({
    name: 'Uncordon',
    detail: 'let it take pods',
    work(rollback) {
      const node = maintainedNodeOf({ ...rollback, drains: rollback.config?.drains || rollback.drains })
      if (!changedObjects(rollback) || !node.drain || node.wasCordoned) return false
      return () => new Maintenance(cluster, [firstBack(rollback)]).uncordon(node, rollback.context)
    },
  })
  const dns = step({
    name: 'Wait for DNS',
    detail: 'the cluster DNS answers',
    kind: 'action',
    work: (rollback) =>
      isAffected(rollback) && !!rollback.kubelet && ((host) => awaitDns(host, plan, rollback.context)),
  })
  return [running, objects, uncordon, dns]
}
