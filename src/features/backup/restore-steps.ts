import { awaitPodCidr } from '../../cluster/await-ready.js'
import {
  CLUSTER_STATE,
  CONTROL_PLANE_START,
  NODE,
  stage,
  type Cluster,
  type ControlPlaneStart,
  type Stage,
} from '../../cluster/cluster.js'
import {
  bringDataBack,
  buildData,
  haltControlPlane,
  haltExternalEtcd,
  keptDir,
  replaceData,
  requirePlainData,
  requireRoom,
  REVISION_JUMP,
  type EtcdRestore,
} from '../../cluster/etcd/data.js'
import { awaitExternalEtcd, ETCD_UNIT } from '../../cluster/etcd/external.js'
import { sendSnapshot } from '../../cluster/etcd/snapshot.js'
import { fetchEtcdTools } from '../../cluster/etcd/tools.js'
import { awaitApiServer, awaitKubelet } from '../../cluster/kube/waits.js'
import { listImages } from '../../cluster/list-images.js'
import { runOnNode, type NodeWork } from '../../cluster/run-on-node.js'
import { action, done, RUNNER, type Step, type StepContext, type Work } from '../../engine/step.js'
import type { Node } from '../../host/node.js'
import { STATE_DIR } from '../../host/paths.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import type { Backup } from './contents.js'
import { rebuildControlPlane, rebuildEtcdHost, type Rebuilding } from './rebuild-host.js'

const WORK_DIR = `${STATE_DIR}/restore`

export interface Restoring {
  backup: Backup
  id: string
}

/** Grows with the backup's age, so that it also clears the jumps of earlier restores. */
export function revisionJumpFor(takenAt: string, now: number): number {
  return REVISION_JUMP + 1000 * Math.max(0, now - Date.parse(takenAt))
}

function change(node: Node, detail: string, work: NodeWork, undo?: Script): Work<void> {
  return {
    kind: 'change',
    detail,
    apply: (context) => runOnNode(node, work, context),
    undo: undo && ((context) => runOnNode(node, undo, context)),
  }
}

/** Up to API servers that answer from the backup's data. Undone, the hosts have the data that they had. */
export function restoreControlPlanes(cluster: Cluster, { backup, id }: Restoring): Step<unknown>[] {
  const { controlPlanes, etcdHosts } = cluster
  const external = etcdHosts.length > 0
  const members = external ? etcdHosts : controlPlanes
  const revisionJump = revisionJumpFor(backup.takenAt, Date.now())
  const etcdRestoreOf = (context: StepContext): EtcdRestore => ({
    id,
    external,
    revisionJump,
    peers: members.map((name) => context.resultOf(NODE, name)),
  })
  const rebuilding = (context: StepContext): Rebuilding => {
    const version = context.resultOf(CLUSTER_STATE, RUNNER).existing?.version ?? backup.version
    return { cluster, backup, version, etcdRestore: etcdRestoreOf(context), work: WORK_DIR }
  }
  const isControlPlane = ({ member, facts }: Node): boolean => controlPlanes.includes(member.name) && facts.joined
  const isEtcdHost = ({ member, facts }: Node): boolean => etcdHosts.includes(member.name) && facts.etcd === 'in-use'
  const hasData = external ? isEtcdHost : isControlPlane
  const halt = (node: Node): Script =>
    lines(isControlPlane(node) && haltControlPlane(node.name), isEtcdHost(node) && haltExternalEtcd)

  const build: Step = {
    name: "Prepare etcd's data",
    hosts: members,
    check(context) {
      const node = context.resultOf(NODE)
      const tools = fetchEtcdTools(WORK_DIR, external, hasData(node) ? undefined : context.resultOf(listImages).etcd)
      const script = lines(
        tools,
        buildData(WORK_DIR, node, etcdRestoreOf(context)),
        hasData(node) && [requirePlainData(external), requireRoom(WORK_DIR, external)],
      )
      const work = change(node, `unpack the snapshot of ${backup.takenAt}`, script, sh`rm -rf ${WORK_DIR}`)
      const apply = (context: StepContext): Promise<void> =>
        sendSnapshot(node.host, WORK_DIR, backup.snapshot, context.signal).then(() => work.apply(context))
      return { ...work, apply }
    },
  }
  // No host stops before all, the bare ones too, are ready to start.
  const prepared: Step = { name: 'Wait for all hosts', hosts: cluster.targets, readOnly: true, check: () => done() }
  const stop: Step = {
    name: 'Stop the control plane',
    hosts: cluster.targets,
    afterAll: [prepared],
    check(context) {
      const node = context.resultOf(NODE)
      const units = [...(isEtcdHost(node) ? [ETCD_UNIT] : []), ...(isControlPlane(node) ? ['kubelet'] : [])]
      if (units.length === 0) return done()
      // By the time of the undoing, an API server may have run on the backup's data.
      return change(node, 'stop it', halt(node), lines(halt(node), sh`systemctl start ${units}`))
    },
  }
  const replace: Step = {
    name: "Replace etcd's data",
    hosts: members,
    afterAll: [stop],
    check(context) {
      const node = context.resultOf(NODE)
      if (!hasData(node)) return done()
      const etcdRestore = etcdRestoreOf(context)
      const undo = lines(halt(node), bringDataBack(etcdRestore))
      return change(node, "save it, and put the backup's in its place", replaceData(WORK_DIR, etcdRestore), undo)
    },
  }
  const startEtcd: Step = {
    name: 'Start etcd',
    hosts: etcdHosts,
    afterAll: [replace],
    check(context) {
      const node = context.resultOf(NODE)
      if (isEtcdHost(node)) return change(node, 'start the member', sh`systemctl start ${ETCD_UNIT}`)
      return rebuildEtcdHost(rebuilding(context), node, context.resultOf(listImages).etcd)
    },
  }
  const quorum: Step = {
    name: 'Wait for etcd',
    hosts: etcdHosts,
    afterAll: [startEtcd],
    check: () => action('it has a quorum', (context) => runOnNode(context.resultOf(NODE), awaitExternalEtcd, context)),
  }
  const start: Step<ControlPlaneStart> = {
    name: 'Start the control plane',
    hosts: controlPlanes,
    afterAll: [replace, quorum],
    gives: CONTROL_PLANE_START,
    check(context) {
      const node = context.resultOf(NODE)
      if (!node.facts.joined) return rebuildControlPlane(rebuilding(context), node)
      return change(node, 'start it', async (context) => {
        await node.host.run(sh`systemctl start kubelet`, { signal: context.signal })
        await awaitApiServer(node.host, node.facts.apiServerVersion ?? '', context)
      })
    },
  }
  return [build, prepared, stop, replace, startEtcd, quorum, start]
}

/** A kubelet that starts anew lists its pods anew, and registers again if the backup is older than its Node. */
function resumeNodes(cluster: Cluster): Step {
  return {
    name: 'Reconnect the kubelets',
    hosts: [...cluster.members.keys()],
    check(context) {
      const node = context.resultOf(NODE)
      const { joined, binaries } = node.facts
      const isControlPlane = cluster.controlPlanes.includes(context.host)
      const version = (joined ? binaries.kubelet : context.resultOf(CLUSTER_STATE, RUNNER).existing)?.version ?? ''
      const script = lines(sh`rm -rf ${WORK_DIR}`, joined && !isControlPlane && sh`systemctl restart kubelet`)
      const resume = async (context: StepContext): Promise<void> => {
        await node.host.run(script, { signal: context.signal })
        if (joined || isControlPlane) await awaitKubelet(node.host, node.name, version, context)
      }
      return action('its kubelet reports to the restored cluster', (context) => runOnNode(node, resume, context))
    },
  }
}

/** From here on the restore is final, whatever fails. */
export function finishRestore({ backup, id }: Restoring): Stage {
  return stage(async (cluster) => {
    cluster.run.commit()
    const keptOn = cluster.run.results
      .allOf(NODE)
      .filter(({ facts }) =>
        cluster.etcdHosts.length > 0 ? facts.etcd === 'in-use' : facts.apiServerVersion && facts.joined,
      )
      .map(({ member }) => member.name)
    const details = {
      Restored: `etcd is as it was at ${backup.takenAt}.`,
      ...(keptOn.length > 0 && { 'Replaced etcd data': `${keptDir(id)}/member on ${keptOn.join(', ')}` }),
    }
    cluster.report({ irreversible: `etcd was restored to ${backup.takenAt}`, details })
    // A Node that registers anew is Ready at once, with a pod range that it loses when a controller manager takes the lead.
    const usesPodCidr = ['builtin', 'flannel'].includes(cluster.inventory.kubernetes.network)
    const workers = cluster.run.results
      .allOf(NODE)
      .filter(({ facts }) => usesPodCidr && facts.joined && !facts.apiServerVersion)
    await cluster.perform([resumeNodes, awaitPodCidr(workers.map(({ member }) => member.name))], () => 'stop-host')
  })
}
