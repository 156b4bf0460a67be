import { Failure } from '../../core/failure.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import { dnsDomainOf } from '../../inventory/kubeadm-documents.js'
import { sh } from '../../remote/sh.js'
import { isControlPlane, type ClusterSpec } from '../../cluster/spec.js'
import { newestPatch } from '../install/choose-version.js'
import { healthyMembers, listMembers, type EtcdMember } from '../../cluster/etcd/members.js'
import { movedComponents } from '../install/install-runtime.js'
import { podsCanMove, rehearseDrain } from '../../cluster/kube/drain.js'
import { KUBECTL, type RegisteredNode } from '../../cluster/kube/kubectl.js'
import { serviceAddresses } from '../../cluster/network/service-addresses.js'
import type { Node } from '../../host/node.js'
import type { ClusterState } from '../../cluster/find-cluster.js'
import type { PlannedHost, UpgradePlan } from './plan.js'
import { oldestOf, refuseSkew } from './skew.js'

export function etcdPinMoves({ inventory }: ClusterSpec, { facts }: Node): boolean {
  return inventory.versions.etcd !== facts.mark?.versions.etcd
}

/** Control planes, the one that leads first; then hosts that only run etcd; then workers. */
export function inUpgradeOrder({ controlPlanes, nodeTargets, targets }: ClusterSpec, leader: string): string[] {
  return [...new Set([leader, ...controlPlanes, ...targets.filter((name) => !nodeTargets.includes(name)), ...targets])]
}

/** An upgrade takes in the whole cluster, so the inventory must list all of it, and all of it must be well. */
export function refuseUnfit(
  hosts: readonly PlannedHost[],
  registered: readonly RegisteredNode[],
  etcd: { members: readonly EtcdMember[]; healthy: readonly EtcdMember[] },
): void {
  const strangers = [
    ...registered.filter(({ name }) => !hosts.some((host) => host.name === name)),
    ...etcd.members.filter(({ address }) => !hosts.some((host) => host.runsEtcd && host.address === address)),
  ]
  if (strangers.length > 0) {
    const names = [...new Set(strangers.map(({ name }) => name))].join(', ')
    throw new Failure(`The cluster has members that are not in the inventory: ${names}`, {
      fix: 'An upgrade moves every node or none. List them, or take them out of the cluster.',
    })
  }
  const ills = [
    ...registered.flatMap(({ name, ready, reason }) => (ready ? [] : `${name} is not Ready (${reason})`)),
    ...hosts.flatMap(({ runsEtcd, address, name }) =>
      runsEtcd && !etcd.healthy.some((member) => member.address === address) ? `etcd on ${name} is not healthy` : [],
    ),
  ]
  if (ills.length > 0) {
    throw new Failure(`The cluster is not healthy: ${ills.join('; ')}.`, { fix: 'Repair that, or `remove` the node.' })
  }
}

/** Refuses what must not be upgraded. Gives no plan when every host is as the inventory has it. */
export function planUpgrade(
  blueprint: ClusterSpec,
  survey: Step<ClusterState>,
  nodes: Step<Node>,
): Step<UpgradePlan | undefined> {
  const { etcdHosts, nodeTargets, inventory } = blueprint
  const { kubernetes } = inventory
  return {
    name: 'Plan the upgrade',
    readOnly: true,
    hosts: [RUNNER],
    afterAll: [nodes],
    async check(context) {
      const { signal } = context
      const { leader: leaderName, running } = context.resultOf(survey)
      if (!running?.nodes) {
        throw new Failure(`No API server of the cluster "${blueprint.name}" answers.`, {
          fix: 'Check `cluster-name` and the inventory. `up` makes a cluster, and starts stopped services.',
        })
      }
      const registered = running.nodes
      const all = inUpgradeOrder(blueprint, leaderName).map((name) => context.resultOf(nodes, name))
      const listed = all.map(({ member, name, address, facts }): PlannedHost => {
        const own = registered.find((node) => node.name === name)
        if (nodeTargets.includes(member.name) && !(facts.joined && own)) {
          throw new Failure(`${member.name} is in the inventory, and has not joined the cluster.`, {
            fix: 'Add it with `up` at the present version, or list it only after the upgrade.',
          })
        }
        return {
          ...{ host: member.name, name, address, kubelet: own?.version, apiServer: facts.apiServerVersion },
          runsEtcd: etcdHosts.length > 0 ? etcdHosts.includes(member.name) : isControlPlane(member),
          cordoned: own?.cordoned ?? false,
        }
      })
      const versions = {
        apiServers: listed.flatMap(({ apiServer }) => apiServer ?? []),
        kubelets: listed.flatMap(({ kubelet }) => kubelet ?? []),
      }
      const leader = context.resultOf(nodes, leaderName)
      let to = kubernetes.version ?? running.version
      refuseSkew(to, versions)
      if (to.split('.').length < 3) refuseSkew((to = await newestPatch(blueprint, to, leader, signal)), versions)

      const isThere = (node: Node): boolean =>
        [node.facts.binaries.kubeadm, node.facts.binaries.kubelet].every((program) => program?.version === to) &&
        movedComponents(blueprint, node).length === 0 &&
        !(isControlPlane(node.member) && etcdPinMoves(blueprint, node))
      if (all.every(isThere) && Object.values(versions).every((each) => each.every((version) => version === to))) {
        return done(undefined, `every node runs ${to}`)
      }

      const hosts = listed.map((host): PlannedHost => {
        const moves = host.kubelet !== to || movedComponents(blueprint, context.resultOf(nodes, host.host)).length > 0
        return { ...host, drains: host.kubelet !== undefined && moves && podsCanMove(host.name, registered) }
      })
      const members = await listMembers(leader.host, signal)
      refuseUnfit(hosts, registered, { members, healthy: await healthyMembers(leader.host, members, signal) })
      for (const node of all.filter(({ member }) => isControlPlane(member))) await requireReadyApi(node, signal)
      // A drain that fails comes after the control planes have moved, when going back may cost writes.
      for (const { name } of hosts.filter(({ drains }) => drains)) await rehearseDrain(leader.host, name, signal)
      const from = oldestOf(versions.apiServers)
      const { network, serviceCidr, config } = kubernetes
      const dns =
        network === 'none' ? undefined : { address: serviceAddresses(serviceCidr).dns, domain: dnsDomainOf(config) }
      return done({ format: 1, from, to, externalEtcd: etcdHosts.length > 0, hosts, dns }, `${from} to ${to}`)
    },
  }
}

async function requireReadyApi({ host, name }: Node, signal: AbortSignal): Promise<void> {
  const { code, stderr } = await host.run(sh`${KUBECTL} get --raw /readyz`, { signal, allowFailure: true })
  if (code === 0) return
  throw new Failure(`The cluster is not healthy: the API server on ${name} is not ready.`, {
    output: stderr,
    fix: 'Repair that, or `remove` the node.',
  })
}
