import { asFailure, Failure } from '../core/failure.js'
import { done, RUNNER, type Step } from '../engine/step.js'
import type { Mark } from '../host/mark.js'
import type { Node } from '../host/node.js'
import { requireFittingEtcd } from '../inventory/etcd-version.js'
import { DEFAULT_KUBERNETES_VERSION, fitsVersion } from '../inventory/kubernetes-version.js'
import { warnOfOldRuntimes } from './binaries.js'
import { CLUSTER_STATE, type Cluster, type ClusterState } from './cluster.js'
import { compareConfig, describeChange } from './config/compare-config.js'
import { leaderOf } from './find-cluster.js'
import { identify } from './node-identity.js'
import { warnOfCgroupV1 } from './preflight/cgroup-warning.js'
import { changedKinds, refuseChangedSettings } from './settings.js'

/** Refuses what `up` cannot do to the cluster as a whole, since it only adds. Preflight waits for its result. */
export function compareWithInventory(cluster: Cluster, { anyVersion = false } = {}): Step<ClusterState> {
  const { controlPlanes, etcdHosts, targets, log } = cluster
  return {
    name: 'Compare with the inventory',
    readOnly: true,
    hosts: [RUNNER],
    after: [CLUSTER_STATE],
    gives: CLUSTER_STATE,
    async check(context) {
      const state = context.resultOf(CLUSTER_STATE)
      const { existing, hosts } = state
      const leader = leaderOf(cluster, state)
      const isUnreachable = (name: string): boolean => !hosts.has(name) && !cluster.fleet.isMissing(name)
      const unreachable = controlPlanes.filter(isUnreachable)
      const allUnreachable = [...new Set([...unreachable, ...etcdHosts.filter(isUnreachable)])]
      const listed = new Set([...hosts].map(([name, host]) => identify(name, host, cluster, state).name))
      const unlisted = (existing?.nodes ?? []).filter((node) => !listed.has(node.name))
      // The run can do without a control plane only if that one is in the cluster already.
      if (
        allUnreachable.length > 0 &&
        (!existing || unreachable.length > unlisted.filter((node) => node.controlPlane).length)
      ) {
        throw new Failure(`The run needs these hosts, and could not reach them: ${allUnreachable.join(', ')}`)
      }
      if (allUnreachable.length > 0) log.warn(`Going on without these hosts: ${allUnreachable.join(', ')}`)

      const { version } = cluster.inventory.kubernetes
      if (existing && version && !anyVersion && !fitsVersion(existing.version, version)) {
        throw new Failure(`The cluster runs Kubernetes ${existing.version}, and the inventory asks for ${version}.`, {
          fix: `Ask for ${existing.version} to keep it. Use \`upgrade\` to move it to a later version, or \`rebuild\` to replace it.`,
        })
      }
      const mark = existing && hosts.get(leader)?.facts.mark
      if (mark) refuseChangedSettings('cluster', mark, cluster)
      if (mark && !anyVersion) await refuseChangedConfig(cluster, state, context.signal)
      const leftOut = existing ? [] : [leader, ...etcdHosts].filter((name) => !targets.includes(name))
      if (leftOut.length > 0) {
        throw new Failure(`There is no cluster yet, and \`limit\` leaves out ${leftOut.join(', ')}, where it starts.`, {
          fix: 'Add that to `limit`, or run without one.',
        })
      }

      const target = version ?? existing?.version ?? DEFAULT_KUBERNETES_VERSION
      requireFittingEtcd(cluster.inventory, target)
      warnOfCgroupV1(cluster, hosts, target)
      if (!anyVersion) warnOfOldRuntimes(cluster, hosts)

      const voters = etcdHosts.length || controlPlanes.length
      if (voters % 2 === 0) {
        log.warn(
          `etcd has an even number of members, ${voters}, and so survives no more failures than ${voters - 1} would.`,
        )
      }
      const surplus = unlisted.filter((node) => unreachable.length === 0 || !node.controlPlane).map((node) => node.name)
      if (surplus.length > 0 && targets.length === cluster.members.size) {
        log.warn(`These nodes are not in the inventory, and are left as they are: ${surplus.join(', ')}`)
      }
      return done(state)
    },
  }
}

/** Shows how `kubernetes.config` differs from what runs. A JoinConfiguration is no reason to stop: new nodes can take it. */
async function refuseChangedConfig(cluster: Cluster, state: ClusterState, signal: AbortSignal): Promise<void> {
  const nodes = [...new Set([leaderOf(cluster, state), ...state.hosts.keys()])].flatMap((name) => {
    const [host, member] = [state.hosts.get(name), cluster.members.get(name)]
    const mark = host?.facts.joined ? host.facts.mark : undefined
    const isOurs = mark?.cluster === cluster.name && mark.id === state.id
    return isOurs ? ({ ...host, member, name: mark.nodeName, address: mark.nodeAddress } as Node) : []
  })
  const kinds = changedKinds(controlPlaneMarks(nodes), cluster)
  // Preflight names `rollback` for those.
  if (kinds.length === 0 || nodes.some(({ facts }) => facts.inTransaction)) return
  const describe = async (): Promise<string> =>
    state.existing?.nodes ? describeChange(await compareConfig(cluster, nodes, kinds, signal)).join('\n') : ''
  const message = `kubernetes.config differs from the cluster's: ${kinds.join(', ')}.`
  if (kinds.some((kind) => kind !== 'JoinConfiguration')) {
    const fix = 'Use `upgrade` to apply it, or put the inventory back.'
    throw new Failure(message, { logs: { 'The difference': await describe() }, fix })
  }
  const difference = await describe().catch((thrown: unknown) => asFailure(thrown).message)
  cluster.log.warn(`${message} Nodes that join get it, and \`upgrade\` gives it to the others.\n${difference}`.trim())
}

/** A worker's mark may be from the inventory of its `join`. */
export const controlPlaneMarks = (nodes: readonly Node[]): Mark[] =>
  nodes.flatMap(({ facts: { mark } }) => (mark?.controlPlane ? mark : []))
