import { isIP } from 'node:net'
import { CLUSTER_STATE, type Cluster } from '../../cluster/cluster.js'
import { healthyMembers, isMemberOf, keepsQuorum, listMembers, type EtcdMember } from '../../cluster/etcd/members.js'
import { requireRunning } from '../../cluster/find-cluster.js'
import type { RegisteredNode } from '../../cluster/kube/registered-node.js'
import { identify } from '../../cluster/node-identity.js'
import { refuseOtherMember, withHostName } from '../../cluster/ownership.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { refuseOpenTransaction } from '../../cluster/transaction/record.js'
import { BadInput } from '../../core/bad-input.js'
import { Failure } from '../../core/failure.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import type { InspectedHost } from '../../host/node.js'

/** A host on its way out, with whichever of its parts still exist. */
export interface LeavingNode {
  name: string
  host?: InspectedHost
  node?: RegisteredNode
  member?: EtcdMember
}

export interface RemovalPlan {
  /** A control plane that stays. */
  leader: InspectedHost
  leaderName: string
  /** Those whose etcd member is down come first. */
  leavingNodes: readonly LeavingNode[]
  staying: readonly RegisteredNode[]
}

/** A host that does not answer is known by what the inventory says of it. */
function guessIdentity(name: string, { inventory, members }: ClusterSpec): { name?: string; address?: string } {
  const { nodeAddress, login } = inventory.hosts.find((host) => host.name === name) ?? {}
  const nodeName = members.get(name)?.nodeName
  return { name: nodeName ?? name.toLowerCase(), address: nodeAddress ?? login?.address }
}

/** Unless its name is certain, a host is found by its address, and never takes a Node that is alive at another. */
export function findNode(
  nodes: readonly RegisteredNode[],
  { name, address }: { name?: string; address?: string },
  isNamed: boolean,
): RegisteredNode | undefined {
  const named = nodes.find((node) => node.name === name)
  const there = nodes.filter((node) => address !== undefined && node.address === address)
  if (isNamed || (named && there.includes(named))) return named
  if (there.length > 1) {
    throw new Failure(`Several Nodes are at ${address}: ${there.map((node) => node.name).join(', ')}`, {
      fix: "Set the host's `name` to that of its Node.",
    })
  }
  const isElsewhere = named?.ready && address !== undefined && named.address !== undefined && isIP(address) !== 0
  return there[0] ?? (isElsewhere ? undefined : named)
}

export const stayingControlPlanes = ({ controlPlanes, targets }: ClusterSpec): string[] =>
  controlPlanes.filter((name) => !targets.includes(name))

/** Without a load balancer, every node is told when a control plane goes. */
export const changesApiAddresses = ({ controlPlanes, targets, inventory }: ClusterSpec): boolean =>
  !inventory.kubernetes.endpoint && controlPlanes.some((name) => targets.includes(name))

export function planRemoval(cluster: Cluster): Step<RemovalPlan> {
  return {
    name: 'Check the removal',
    hosts: [RUNNER],
    async check(context) {
      const found = context.resultOf(CLUSTER_STATE)
      const fix =
        'Check `cluster-name`, and bring back most of the control planes that are to stay. `down` removes the whole cluster.'
      const { leader: leaderName, leaderHost: leader, nodes } = requireRunning(cluster, found, fix)
      for (const host of found.hosts.values()) await refuseOpenTransaction(host, context.signal)
      const members = await listMembers(leader.host, context.signal)
      const leavingNodes = cluster.targets.map((name): LeavingNode => {
        const host = found.hosts.get(name)
        if (host) withHostName(name, () => refuseOtherMember(host.facts, cluster.name, found.existing))
        const identity = host ? identify(name, host, cluster, found) : guessIdentity(name, cluster)
        const isNamed = host ? host.facts.joined : cluster.members.get(name)?.nodeName !== undefined
        const node = findNode(nodes, identity, isNamed)
        const own = node ?? identity
        const others = nodes.filter((one) => one !== node).map((one) => one.name)
        const member = members.find((one) => isMemberOf(one, own) && !others.includes(one.name))
        if (!host && !node && !member) cluster.log.warn(`${name} does not answer, and no Node has its name or address.`)
        else if (!host && !cluster.fleet.lifecycle)
          cluster.log.warn(
            `${name} does not answer, so it is not reset. Once it is back it registers again: remove it again then.`,
          )
        return { name, host, node, member }
      })

      const leaving = leavingNodes.flatMap(({ member }) => member ?? [])
      const healthy = leaving.length > 0 ? await healthyMembers(leader.host, members, context.signal) : []
      if (leaving.length > 0 && !keepsQuorum(members, healthy, leaving)) {
        const down = members.filter((member) => !healthy.includes(member)).map(({ name, address }) => name || address)
        throw new Failure(
          `This would cost etcd its quorum: of its ${members.length} members, ${down.length} are down.`,
          {
            fix:
              down.length > 0 ? `First remove, or bring back: ${down.join(', ')}` : '`down` removes the whole cluster.',
          },
        )
      }
      const isUp = ({ member }: LeavingNode): number => Number(member !== undefined && healthy.includes(member))
      return done({
        leader,
        leaderName,
        leavingNodes: leavingNodes.toSorted((a, b) => isUp(a) - isUp(b)),
        staying: nodes.filter((node) => !leavingNodes.some((leavingNode) => leavingNode.node === node)),
      })
    },
  }
}

export function refuseEmptyOrWhole(spec: ClusterSpec): void {
  const refusal = (message: string, fix: string): BadInput => new BadInput({ key: 'limit', message, fix })
  if (spec.targets.length === 0) throw refusal('It names no host of the cluster.', 'Name the hosts to remove.')
  if (stayingControlPlanes(spec).length === 0)
    throw refusal('It leaves no control plane.', '`down` removes the whole cluster.')
}
