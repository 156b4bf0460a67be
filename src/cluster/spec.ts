import type { Inventory, Member, Taint } from '../inventory/model.js'
import type { Fleet } from '../providers/fleet.js'
import { openDownloads, type Downloads } from '../downloads/downloads.js'
import { CONTROL_PLANE_ROLE } from './kube/kubectl.js'

/** The cluster that a run is asked for. It is fixed before the first step. */
export interface ClusterSpec {
  readonly name: string
  readonly inventory: Inventory
  readonly fleet: Fleet
  readonly downloads: Downloads
  /** Control planes, workers and the hosts of external etcd, by inventory name. */
  readonly members: ReadonlyMap<string, Member>
  readonly controlPlanes: readonly string[]
  /** Empty when etcd is stacked on the control planes. */
  readonly etcdHosts: readonly string[]
  /** The members that the run may change: all of them, or those that `limit` names. */
  readonly targets: readonly string[]
  /** The targets that are control planes or workers. */
  readonly nodeTargets: readonly string[]
  /** The targets, and the control planes and etcd hosts that they depend on. */
  readonly involved: readonly string[]
  /** No machine exists yet, so none can hold anything that the others should wait to hear of. */
  readonly allNew: boolean
}

export function clusterSpecOf(inventory: Inventory, fleet: Fleet, limit?: readonly string[]): ClusterSpec {
  const nodes = fleet.members.filter(({ roles }) => roles.length > 0)
  const names = nodes.map(({ name }) => name)
  const controlPlanes = nodes.filter(isControlPlane).map(({ name }) => name)
  const etcd = nodes.filter(({ roles }) => roles.includes('etcd')).map(({ name }) => name)
  const etcdHosts = String(etcd) === String(controlPlanes) ? [] : etcd
  const members = new Map(nodes.map((member) => [member.name, member]))
  const targets = limit ? names.filter((name) => limit.includes(name)) : names
  return {
    name: fleet.clusterName,
    inventory,
    fleet,
    downloads: openDownloads(inventory),
    members,
    controlPlanes,
    etcdHosts,
    targets,
    nodeTargets: targets.filter((name) => members.get(name)?.roles.some((role) => role !== 'etcd')),
    involved: [...new Set([...controlPlanes, ...etcdHosts, ...targets])],
    allNew: names.every((name) => fleet.isMissing(name)),
  }
}

export function isControlPlane(member: Member): boolean {
  return member.roles.includes('control-plane')
}

/** One of several control planes or etcd hosts may be away, if the cluster turns out to be running. */
export function canDoWithout(name: string, { controlPlanes, etcdHosts, fleet }: ClusterSpec): boolean {
  const groups = [controlPlanes, etcdHosts].filter((group) => group.includes(name))
  return groups.length > 0 && groups.every((group) => group.length > 1) && !fleet.isMissing(name)
}

/** A control plane takes workloads when it is also a worker, or when there are no workers. */
export function taintsOf(member: Member, { members }: ClusterSpec): readonly Taint[] {
  const hasWorkers = [...members.values()].some(({ roles }) => roles.includes('worker'))
  const reserved = hasWorkers && !member.roles.includes('worker')
  const others = member.taints.filter(({ key }) => !reserved || key !== CONTROL_PLANE_ROLE)
  return reserved ? [{ key: CONTROL_PLANE_ROLE, effect: 'NoSchedule' }, ...others] : others
}
