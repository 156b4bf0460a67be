import { componentsToUpgrade } from '../../cluster/binaries.js'
import { CLUSTER_STATE, NODE, type Cluster } from '../../cluster/cluster.js'
import { controlPlaneMarks } from '../../cluster/compare-with-inventory.js'
import type { ConfigChange } from '../../cluster/config/compare-config.js'
import { healthyMembers, listMembers, type EtcdMember } from '../../cluster/etcd/members.js'
import { requireRunning } from '../../cluster/find-cluster.js'
import { dryRunDrain } from '../../cluster/kube/drain.js'
import { ifApiDown, Kube } from '../../cluster/kube/kube.js'
import { podsCanMove, type RegisteredNode } from '../../cluster/kube/registered-node.js'
import { serviceAddresses } from '../../cluster/network/service-addresses.js'
import { changedKinds } from '../../cluster/settings.js'
import { isControlPlane, type ClusterSpec } from '../../cluster/spec.js'
import { asFailure, Failure } from '../../core/failure.js'
import { resolveVersion } from '../../downloads/downloads.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import type { Node } from '../../host/node.js'
import { dnsDomainOf } from '../../inventory/kubeadm-documents.js'
import { planConfig, planKubelet } from './plan-config.js'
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
export function refuseUnhealthy(
  hosts: readonly PlannedHost[],
  registered: readonly RegisteredNode[],
  etcd: { members: readonly EtcdMember[]; healthy: readonly EtcdMember[] },
): void {
  const unlisted = [
    ...registered.filter(({ name }) => !hosts.some((host) => host.name === name)),
    ...etcd.members.filter(({ address }) => !hosts.some((host) => host.runsEtcd && host.address === address)),
  ]
  if (unlisted.length > 0) {
    const names = [...new Set(unlisted.map(({ name }) => name))].join(', ')
    throw new Failure(`The cluster has members that are not in the inventory: ${names}`, {
      fix: 'An upgrade moves every node or none. List them, or take them out of the cluster.',
    })
  }
  const faults = [
    ...registered.flatMap(({ name, ready, reason }) => (ready ? [] : `${name} is not Ready (${reason})`)),
    ...hosts.flatMap(({ runsEtcd, address, name }) =>
      runsEtcd && !etcd.healthy.some((member) => member.address === address) ? `etcd on ${name} is not healthy` : [],
    ),
  ]
  if (faults.length > 0) {
    throw new Failure(`The cluster is not healthy: ${faults.join('; ')}.`, {
      fix: 'Repair that, or take the node out with `remove`.',
    })
  }
}

/** Refuses what must not be upgraded. Gives no plan when every host is as the inventory has it. */
export function planUpgrade(cluster: Cluster): Step<{ plan?: UpgradePlan; change?: ConfigChange }> {
  const { etcdHosts, nodeTargets, inventory } = cluster
  const { kubernetes } = inventory
  return {
    name: 'Plan the upgrade',
    alwaysShown: true,
    readOnly: true,
    hosts: [RUNNER],
    afterAll: [NODE],
    async check(context) {
      const { signal } = context
      const fix = 'Check `cluster-name` and the inventory. `up` makes a cluster, and starts stopped services.'
      const running = requireRunning(cluster, context.resultOf(CLUSTER_STATE), fix)
      const leaderName = running.leader
      const registered = running.nodes
      const all = inUpgradeOrder(cluster, leaderName).map((name) => context.resultOf(NODE, name))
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
      const leader = context.resultOf(NODE, leaderName)
      let to = kubernetes.version ?? running.version
      refuseSkew(to, versions)
      if (to.split('.').length < 3)
        refuseSkew((to = await resolveVersion(cluster.downloads, to, leader, signal)), versions)

      const isThere = (node: Node): boolean =>
        [node.facts.binaries.kubeadm, node.facts.binaries.kubelet].every((binary) => binary?.version === to) &&
        componentsToUpgrade(cluster, node).length === 0 &&
        !(isControlPlane(node.member) && etcdPinMoves(cluster, node))
      const areThere =
        all.every(isThere) &&
        Object.values(versions)
          .flat()
          .every((version) => version === to)
      const kinds = changedKinds(controlPlaneMarks(all), cluster)
      if (areThere && kinds.length === 0) return done({}, `every node runs ${to}`)

      const nodes = all.filter(({ member }) => nodeTargets.includes(member.name))
      const change = kinds.length > 0 ? await planConfig(cluster, nodes, kinds, context) : undefined

      const hosts = listed.map((host): PlannedHost => {
        const moves = host.kubelet !== to || componentsToUpgrade(cluster, context.resultOf(NODE, host.host)).length > 0
        const drains = host.kubelet !== undefined && moves && podsCanMove(host.name, registered)
        return { ...host, drains, config: change && planKubelet(change, host, registered) }
      })
      const members = await listMembers(leader.host, signal)
      refuseUnhealthy(hosts, registered, { members, healthy: await healthyMembers(leader.host, members, signal) })
      for (const node of all.filter(({ member }) => isControlPlane(member))) await requireReadyApi(node, signal)
      // A drain that fails comes after the control planes have moved, when going back may cost writes.
      for (const { name } of hosts.filter(({ drains, config }) => drains || config?.drains))
        await dryRunDrain(new Kube(leader.host), name, signal)
      const from = oldestOf(versions.apiServers)
      const { network, serviceCidr } = kubernetes
      const dns =
        network === 'none'
          ? undefined
          : { address: serviceAddresses(serviceCidr).dns, domain: dnsDomainOf(kubernetes.config) }
      // containerd names the pause image in a file of its own.
      const isAll = areThere && !change?.differences.some(({ key }) => key === 'ClusterConfiguration.imageRepository')
      const config = change && { objects: [...change.patches.keys()], isAll }
      const plan: UpgradePlan = { format: 2, from, to, externalEtcd: etcdHosts.length > 0, hosts, dns, config }
      return done({ plan, change }, [...kinds, ...(areThere ? [] : [`${from} to ${to}`])].join(', '))
    },
  }
}

async function requireReadyApi({ host, name }: Node, signal: AbortSignal): Promise<void> {
  await new Kube(host).raw('/readyz', signal).catch((thrown: unknown) => {
    ifApiDown(thrown)
    throw new Failure(`The cluster is not healthy: the API server on ${name} is not ready.`, {
      output: asFailure(thrown).detail.output,
      fix: 'Repair that, or take the node out with `remove`.',
    })
  })
}
