import { Failure } from '../../core/failure.js'
import type { Step } from '../../engine/step.js'
import { lines, sh } from '../../remote/sh.js'
import { awaitExternalEtcd } from '../../cluster/etcd/await-health.js'
import { buildData, keptDir, replaceData, REVISION_JUMP } from '../../cluster/etcd/data.js'
import { ETCD_UNIT, externalEtcdProgram } from '../../cluster/etcd/external.js'
import { haltControlPlane, haltExternalEtcd } from '../../cluster/etcd/halt.js'
import { awaitApiServer, awaitKubelet, STATIC_POD_SETTLING_S, waitUntil } from '../../cluster/kube/await-restart.js'
import { KUBECTL } from '../../cluster/kube/kubectl.js'
import type { Recovery, Scene } from '../../cluster/transaction/recovery.js'
import { awaitDns } from './await-dns.js'
import { putObjectsBack } from './cluster-objects.js'
import { dropSaved, putFilesBack, restartChangedRuntime } from './host-files.js'
import { ETCD_WORK_DIR, SNAPSHOT_TIME_FILE, type UpgradePlan } from './plan.js'
import { undoStepsFor, type Turn, type UndoStep } from './undo-step.js'

type MakeStep = (step: UndoStep) => Step

/** The writes that one member lost. */
interface Loss {
  host: string
  from: string
  until: string
}

/** A member that runs the program on its disk is left running. */
const startExternalEtcd = sh`
pid=$(systemctl show -p MainPID --value ${ETCD_UNIT})
[ "/proc/$pid/exe" -ef ${externalEtcdProgram} ] || systemctl restart ${ETCD_UNIT}`

const isAffected = ({ wasChanged, restoresEtcd }: Turn): boolean => wasChanged || restoresEtcd

export function recoverUpgrade(scene: Scene<UpgradePlan>): Recovery {
  const { id, plan } = scene.transaction
  if (plan.format !== 1) {
    throw new Failure('The upgrade was begun by a later release.', { fix: 'Run `rollback` with that one.' })
  }
  const losses: Loss[] = []
  return {
    restore(hosts) {
      const step = undoStepsFor(scene, hosts)
      return [...stopAndRestoreEtcd(scene, step, (loss) => losses.push(loss)), ...startOldVersion(scene, step)]
    },
    drop: async ({ host, signal }) => void (await (await scene.reach(host, signal)).run(dropSaved, { signal })),
    describe(): Record<string, string> {
      const last = losses.toSorted((a, b) => a.until.localeCompare(b.until)).at(-1)
      if (!last) return {}
      const keptOn = hostsInOrder(plan, losses)
      return {
        'Writes undone': `etcd was restored, which undid every write from ${last.from} to ${last.until}.`,
        'Newer etcd data': `${keptDir(id)}/member on ${keptOn.join(', ')}`,
      }
    },
  }
}

function hostsInOrder({ hosts }: UpgradePlan, losses: readonly Loss[]): string[] {
  return hosts.map(({ host }) => host).filter((host) => losses.some((loss) => loss.host === host))
}

function stopAndRestoreEtcd({ transaction }: Scene<UpgradePlan>, step: MakeStep, onLoss: (loss: Loss) => void): Step[] {
  const { id, plan } = transaction
  const members = plan.hosts.filter(({ runsEtcd }) => runsEtcd)
  const rebirth = { id, external: plan.externalEtcd, peers: members, revisionJump: REVISION_JUMP }
  const isMost = (count: number): boolean => count > members.length / 2
  const needsData = ({ host, runsEtcd, restoresEtcd, restored }: Turn): boolean =>
    restoresEtcd && runsEtcd && !restored.includes(host)
  /** With fewer than most members restored, the others could carry on with the newer data. */
  function requireMajority(passed: Step, { restored, context }: Turn): void {
    const ready = members.filter(({ host }) => restored.includes(host) || context.hasResult(passed, host))
    if (isMost(ready.length)) return
    throw new Failure(`etcd must be restored, and only ${ready.length} of its ${members.length} members can be.`, {
      fix: 'Bring most of them back, and run `rollback`.',
    })
  }

  const build = step({
    name: "Prepare etcd's old data",
    detail: 'unpack the snapshot',
    isAction: true,
    script: (turn) => needsData(turn) && buildData(ETCD_WORK_DIR, turn, rebirth),
  })
  const stop = step({
    name: 'Stop the services',
    detail: 'stop them',
    afterAll: [build],
    script(turn) {
      if (!isAffected(turn)) return false
      if (turn.restoresEtcd) requireMajority(build, turn)
      return lines(
        turn.apiServer && turn.restoresEtcd
          ? haltControlPlane(turn.name)
          : !!turn.kubelet && sh`systemctl stop kubelet`,
        plan.externalEtcd && needsData(turn) && haltExternalEtcd,
      )
    },
  })
  const data = step({
    name: 'Restore etcd',
    detail: 'save its newer state, and put the snapshot in its place',
    afterAll: [stop],
    script(turn) {
      if (!turn.restoresEtcd) return false
      requireMajority(stop, turn)
      const printSpan = sh`cat ${SNAPSHOT_TIME_FILE} ${keptDir(id)}/replaced-at`
      return turn.runsEtcd && lines(replaceData(ETCD_WORK_DIR, rebirth), printSpan)
    },
    onOutput(stdout, { host, restored }) {
      const [from = '', until = ''] = stdout.trim().split('\n')
      // A member that comes after the others undoes nothing more.
      if (restored.includes(host) || !isMost(restored.length)) onLoss({ host, from, until })
    },
  })
  return [build, stop, data]
}

function startOldVersion({ transaction, records }: Scene<UpgradePlan>, step: MakeStep): Step[] {
  const { id, plan } = transaction
  const files = step({
    name: 'Put the old files back',
    detail: `Kubernetes ${plan.from}`,
    script: ({ wasChanged }) => wasChanged && putFilesBack(id),
  })
  const start = step({
    name: 'Start the services',
    detail: 'start them',
    afterAll: [files],
    script: (turn) =>
      isAffected(turn) &&
      lines(
        turn.wasChanged && restartChangedRuntime,
        plan.externalEtcd && turn.runsEtcd && startExternalEtcd,
        !!turn.kubelet && sh`systemctl restart kubelet`,
      ),
  })
  const running = step({
    name: 'Wait for the old version',
    detail: 'it runs, and the node is Ready',
    isAction: true,
    script: (turn) =>
      isAffected(turn) &&
      lines(
        plan.externalEtcd && turn.runsEtcd && awaitExternalEtcd,
        !!turn.kubelet && awaitKubelet(turn.name, turn.kubelet),
        !!turn.apiServer && awaitApiServer(turn.apiServer, STATIC_POD_SETTLING_S),
      ),
  })

  const controlPlanes = plan.hosts.filter(({ apiServer }) => apiServer).map(({ host }) => host)
  const backAlready = controlPlanes.filter((host) => records.get(host)?.state === 'restored')
  function firstBack({ context }: Turn): string {
    const found = controlPlanes.find((host) => backAlready.includes(host) || context.hasResult(running, host))
    if (!found) throw new Failure('No control plane is back.', { fix: 'Repair one, and run `rollback`.' })
    return found
  }
  // A restored etcd holds the old objects, and no cordon of ours.
  const leftMarks = ({ wasChanged, restoresEtcd }: Turn): boolean => wasChanged && !restoresEtcd
  const objects = step({
    name: "Put kubeadm's objects back",
    detail: 'its configuration, kube-proxy and CoreDNS',
    afterAll: [running],
    script: (turn) => leftMarks(turn) && backAlready.length === 0 && turn.host === firstBack(turn) && putObjectsBack,
  })
  const uncordon = step({
    name: 'Uncordon',
    detail: 'let it take pods',
    through: firstBack,
    script: (turn) =>
      leftMarks(turn) &&
      !!turn.kubelet &&
      !turn.cordoned &&
      turn.drains !== false &&
      waitUntil(`${turn.name} to be uncordoned`, sh`seen=$(${KUBECTL} uncordon ${turn.name} 2>&1)`),
  })
  const dns = step({
    name: 'Wait for DNS',
    detail: 'the cluster DNS answers',
    isAction: true,
    script: (turn) => isAffected(turn) && !!turn.kubelet && awaitDns(plan),
  })
  return [files, start, running, objects, uncordon, dns]
}
