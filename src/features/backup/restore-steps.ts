import { done, RUNNER, type Step, type StepContext, type Work } from '../../engine/step.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { awaitExternalEtcd } from '../../cluster/etcd/await-health.js'
import {
  bringDataBack,
  buildData,
  replaceData,
  requirePlainData,
  requireRoom,
  REVISION_JUMP,
  type EtcdRestore,
} from '../../cluster/etcd/data.js'
import { ETCD_UNIT } from '../../cluster/etcd/external.js'
import { haltControlPlane, haltExternalEtcd } from '../../cluster/etcd/halt.js'
import { fetchEtcdTools } from '../../cluster/etcd/tools.js'
import { explainFailure } from '../../host/explain-failure.js'
import { STATE_DIR } from '../../host/paths.js'
import { awaitApiServer, awaitKubelet } from '../../cluster/kube/await-restart.js'
import type { Images } from '../../cluster/list-images.js'
import type { Node } from '../../host/node.js'
import type { ClusterState } from '../../cluster/find-cluster.js'
import type { Backup } from './contents.js'
import { rebuildControlPlane, rebuildEtcdHost, type Rebuilding } from './rebuild-host.js'
import { sendSnapshot } from '../../cluster/etcd/send-snapshot.js'

const WORK_DIR = `${STATE_DIR}/restore`

export interface Restoring {
  blueprint: ClusterSpec
  backup: Backup
  id: string
  survey: Step<ClusterState>
  nodes: Step<Node>
  images: Step<Images>
}

/** Grows with the backup's age, so that it also clears the jumps of earlier restores. */
export function revisionJumpFor(takenAt: string, now: number): number {
  return REVISION_JUMP + 1000 * Math.max(0, now - Date.parse(takenAt))
}

function scripted(node: Node, detail: string, script: Script, undo?: Script): Work<void> {
  const run = async (text: Script, { signal }: StepContext): Promise<void> => {
    const units = ['kubelet', ...(node.facts.etcd ? [ETCD_UNIT] : [])]
    await node.host.run(text, { signal, timeoutMs: 30 * 60_000 }).catch(explainFailure(node.host, units, signal))
  }
  return {
    kind: 'change',
    detail,
    apply: (context) => run(script, context),
    undo: undo && ((context) => run(undo, context)),
  }
}

/** Up to API servers that answer from the backup's data. Undone, the hosts have the data that they had. */
export function restoreControlPlanes({ blueprint, backup, id, survey, nodes, images }: Restoring): Step[] {
  const { controlPlanes, etcdHosts } = blueprint
  const external = etcdHosts.length > 0
  const members = external ? etcdHosts : controlPlanes
  const revisionJump = revisionJumpFor(backup.takenAt, Date.now())
  const peersOf = (context: StepContext): Node[] => members.map((name) => context.resultOf(nodes, name))
  const etcdRestoreOf = (context: StepContext): EtcdRestore => ({ id, external, revisionJump, peers: peersOf(context) })
  const rebuilding = (context: StepContext): Rebuilding => {
    const version = context.resultOf(survey, RUNNER).running?.version ?? backup.version
    return { blueprint, backup, version, etcdRestore: etcdRestoreOf(context), work: WORK_DIR }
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
      const node = context.resultOf(nodes)
      const tools = fetchEtcdTools(WORK_DIR, external, hasData(node) ? undefined : context.resultOf(images).etcd)
      const script = lines(
        tools,
        buildData(WORK_DIR, node, etcdRestoreOf(context)),
        hasData(node) && [requirePlainData(external), requireRoom(WORK_DIR, external)],
      )
      const work = scripted(node, `unpack the snapshot of ${backup.takenAt}`, script, sh`rm -rf ${WORK_DIR}`)
      const apply = (context: StepContext): Promise<void> =>
        sendSnapshot(node.host, WORK_DIR, backup.snapshot, context.signal).then(() => work.apply(context))
      return { ...work, apply }
    },
  }
  // No host stops before all, the bare ones too, are ready to start.
  const prepared: Step = { name: 'Be ready to restore', hosts: blueprint.targets, readOnly: true, check: () => done() }
  const stop: Step = {
    name: 'Stop the control plane',
    hosts: blueprint.targets,
    afterAll: [prepared],
    check(context) {
      const node = context.resultOf(nodes)
      const units = [...(isEtcdHost(node) ? [ETCD_UNIT] : []), ...(isControlPlane(node) ? ['kubelet'] : [])]
      if (units.length === 0) return done()
      // By the time of the undoing, an API server may have run on the backup's data.
      return scripted(node, 'stop it', halt(node), lines(halt(node), sh`systemctl start ${units}`))
    },
  }
  const replace: Step = {
    name: "Replace etcd's data",
    hosts: members,
    afterAll: [stop],
    check(context) {
      const node = context.resultOf(nodes)
      if (!hasData(node)) return done()
      const etcdRestore = etcdRestoreOf(context)
      const undo = lines(halt(node), bringDataBack(etcdRestore))
      return scripted(node, "save it, and put the backup's in its place", replaceData(WORK_DIR, etcdRestore), undo)
    },
  }
  const startEtcd: Step = {
    name: 'Start etcd',
    hosts: etcdHosts,
    afterAll: [replace],
    check(context) {
      const node = context.resultOf(nodes)
      if (isEtcdHost(node)) return scripted(node, 'start the member', sh`systemctl start ${ETCD_UNIT}`)
      return rebuildEtcdHost(rebuilding(context), node, peersOf(context), context.resultOf(images).etcd)
    },
  }
  const quorum: Step = {
    name: 'Wait for etcd',
    hosts: etcdHosts,
    afterAll: [startEtcd],
    check: (context) => ({
      ...scripted(context.resultOf(nodes), 'it has a quorum', awaitExternalEtcd),
      kind: 'action',
    }),
  }
  const start: Step = {
    name: 'Start the control plane',
    hosts: controlPlanes,
    afterAll: [replace, quorum],
    check(context) {
      const node = context.resultOf(nodes)
      if (!node.facts.joined) return rebuildControlPlane(rebuilding(context), node)
      const script = lines(sh`systemctl start kubelet`, awaitApiServer(node.facts.apiServerVersion ?? ''))
      return scripted(node, 'start it', script)
    },
  }
  return [build, prepared, stop, replace, startEtcd, quorum, start]
}

/** A kubelet that starts anew lists its pods anew, and registers again if the backup is older than its Node. */
export function resumeNodes({ blueprint, survey, nodes }: Restoring): Step {
  return {
    name: 'Resume the nodes',
    hosts: [...blueprint.members.keys()],
    check(context) {
      const node = context.resultOf(nodes)
      const { joined, binaries } = node.facts
      const isControlPlane = blueprint.controlPlanes.includes(context.host)
      const version = (joined ? binaries.kubelet : context.resultOf(survey, RUNNER).running)?.version ?? ''
      const script = lines(
        sh`rm -rf ${WORK_DIR}`,
        joined && !isControlPlane && sh`systemctl restart kubelet`,
        (joined || isControlPlane) && awaitKubelet(node.name, version),
      )
      return { ...scripted(node, 'its kubelet reports to the restored cluster', script), kind: 'action' }
    },
  }
}
