import { awaitApi } from '../../cluster/await-api.js'
import {
  CLUSTER_STATE,
  CONTROL_PLANE_START,
  NODE,
  type Cluster,
  type ClusterStep,
  type ControlPlaneStart,
} from '../../cluster/cluster.js'
import {
  bringDataBack,
  buildData,
  haltControlPlane,
  haltExternalEtcd,
  replaceData,
  requirePlainData,
  requireRoom,
  REVISION_JUMP,
  type EtcdRestore,
} from '../../cluster/etcd/data.js'
import { awaitExternalEtcd, ETCD_UNIT } from '../../cluster/etcd/external.js'
import { sendSnapshot } from '../../cluster/etcd/snapshot.js'
import { fetchEtcdTools } from '../../cluster/etcd/tools.js'
import { expiryFailure } from '../../cluster/expiry.js'
import { inspectMachine } from '../../cluster/inspect-host.js'
import { awaitApiServer } from '../../cluster/kube/waits.js'
import { listImages } from '../../cluster/list-images.js'
import { runOnNode, type NodeWork } from '../../cluster/run-on-node.js'
import { manifestOf } from '../../cluster/static-pods.js'
import { action, done, goesWithEarlierWork, RUNNER, type Step, type StepContext, type Work } from '../../engine/step.js'
import type { Node } from '../../host/node.js'
import { STATE_DIR } from '../../host/paths.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import type { Backup } from './contents.js'
import { addressesOfAll, holdsData } from './layout.js'
import { rebuildControlPlane, rebuildEtcdHost, type Rebuilding } from './rebuild-host.js'

export const RESTORE_DIR = `${STATE_DIR}/restore`
const API_SERVER_MANIFEST = manifestOf('kube-apiserver')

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
    undo: node.launched ? goesWithEarlierWork : undo && ((context) => runOnNode(node, undo, context)),
  }
}

/** Up to API servers that answer from the backup's data. Undone, the hosts have the data that they had. */
export function restoreControlPlanes(cluster: Cluster, { backup, id }: Restoring): ClusterStep[] {
  const { controlPlanes, etcdHosts } = cluster
  const external = etcdHosts.length > 0
  const members = external ? etcdHosts : controlPlanes
  const revisionJump = revisionJumpFor(backup.takenAt, Date.now())
  const nodesOf = (names: readonly string[], context: StepContext): Node[] =>
    names.map((name) => context.resultOf(NODE, name))
  const etcdRestoreOf = (context: StepContext): EtcdRestore => ({
    ...{ id, external, revisionJump },
    peers: nodesOf(members, context),
  })
  const rebuilding = (context: StepContext): Rebuilding => {
    const version = context.resultOf(CLUSTER_STATE, RUNNER).existing?.version ?? backup.version
    return { cluster, backup, version, etcdRestore: etcdRestoreOf(context), work: RESTORE_DIR }
  }
  const isControlPlane = ({ member, facts }: Node): boolean => controlPlanes.includes(member.name) && facts.joined
  const isEtcdHost = ({ member, facts }: Node): boolean => etcdHosts.includes(member.name) && facts.etcd === 'in-use'
  const hasData = ({ member, facts }: Node): boolean => holdsData(cluster, member.name, facts)
  const halt = (node: Node): Script =>
    lines(isControlPlane(node) && haltControlPlane(node.name), isEtcdHost(node) && haltExternalEtcd)

  // A node that is in place has been given no images.
  const pull: Step = {
    name: "Pull etcd's image",
    hosts: etcdHosts,
    async check(context) {
      const node = context.resultOf(NODE)
      if (hasData(node) || !node.facts.joined) return done()
      return (await cluster.downloads.images(node, [context.resultOf(listImages).etcd], context.signal)) ?? done()
    },
  }
  const build: Step = {
    name: "Prepare etcd's data",
    hosts: members,
    afterAll: [NODE],
    check(context) {
      const node = context.resultOf(NODE)
      const tools = fetchEtcdTools(RESTORE_DIR, external, hasData(node) ? undefined : context.resultOf(listImages).etcd)
      const script = lines(
        tools,
        buildData(RESTORE_DIR, node, etcdRestoreOf(context)),
        hasData(node) && [requirePlainData(external), requireRoom(RESTORE_DIR, external)],
      )
      const work = change(node, `unpack the snapshot of ${backup.takenAt}`, script, sh`rm -rf ${RESTORE_DIR}`)
      const apply = (context: StepContext): Promise<void> =>
        sendSnapshot(node.host, RESTORE_DIR, backup.snapshot, context.signal).then(() => work.apply(context))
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
      return change(node, "save it, and put the backup's in its place", replaceData(RESTORE_DIR, etcdRestore), undo)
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
  const point: Step = {
    name: 'Point the API server at etcd',
    hosts: external ? controlPlanes : [],
    async check(context) {
      const node = context.resultOf(NODE)
      if (!node.facts.joined) return done()
      const read = sh`sed -n 's/^ *- --etcd-servers=//p' ${API_SERVER_MANIFEST}`
      const had = (await node.host.run(read, { signal: context.signal })).stdout.trim()
      const wanted = String(addressesOfAll(nodesOf(members, context)).map((address) => `https://${address}:2379`))
      if (String(had.split(',').toSorted()) === wanted) return done()
      const set = (urls: string): Script =>
        sh`sed -i ${`s|\\(- --etcd-servers=\\).*|\\1${urls}|`} ${API_SERVER_MANIFEST}`
      return change(node, `use ${wanted}`, set(wanted), set(had))
    },
  }
  const start: Step<ControlPlaneStart> = {
    name: 'Start the control plane',
    hosts: controlPlanes,
    afterAll: [replace, quorum],
    gives: CONTROL_PLANE_START,
    check(context) {
      const node = context.resultOf(NODE)
      if (!node.facts.joined) return rebuildControlPlane(rebuilding(context), node, nodesOf(controlPlanes, context))
      return change(node, 'start it', async (context) => {
        await node.host.run(sh`systemctl start kubelet`, { signal: context.signal })
        await awaitApiServer(node.host, node.facts.apiServerVersion ?? '', context)
      })
    },
  }
  // The steps of `up` that follow must take the new control planes for ones that are there, with Nodes that may be old.
  const inspect: Step<Node> = {
    name: 'Gather facts anew',
    readOnly: true,
    hosts: cluster.targets,
    gives: NODE,
    async check(context) {
      const node = context.resultOf(NODE)
      const isNew =
        (etcdHosts.includes(context.host) && !isEtcdHost(node)) ||
        (controlPlanes.includes(context.host) && !node.facts.joined)
      if (isNew) return done({ ...node, ...(await inspectMachine(node, context.signal)) })
      // A worker that has been without a control plane for too long must join anew.
      return done(expiryFailure([[node.name, node]]) ? { ...node, facts: { ...node.facts, joined: false } } : node)
    },
  }
  return [pull, build, prepared, stop, replace, startEtcd, quorum, point, start, awaitApi, inspect]
}
