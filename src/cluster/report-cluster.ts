import { RUNNER } from '../engine/step.js'
import type { NodeReport } from '../report/outcome.js'
import { apiPortOf } from './api-port.js'
import { CLUSTER_STATE, INSPECTED, NODE, type Cluster } from './cluster.js'
import { leaderOf } from './find-cluster.js'
import type { RegisteredNode } from './kube/registered-node.js'
import { saveKubeconfig } from './kubeconfig/api-access.js'
import { fetchKubeconfig } from './kubeconfig/fetch.js'
import { kubeconfigPathOf } from './local-files.js'
import { identify, nodeAddressOf } from './node-identity.js'
import { endpointOf } from './spec.js'

/** Saves the kubeconfig that was fetched, and reports every Node: those of the inventory in its order, then any others. */
export async function reportCluster(
  cluster: Cluster,
  kubernetesVersion: string,
  registered: readonly RegisteredNode[],
): Promise<void> {
  const { results } = cluster.run
  const state = results.get(CLUSTER_STATE, RUNNER)
  const [inspected, passed] = [results.byHost(INSPECTED), results.byHost(NODE)]
  const hosts = new Map(
    [...(passed.size > 0 ? passed : inspected)].map(([listedAs, host]) => [
      passed.get(listedAs)?.name ?? identify(listedAs, host, cluster, state).name,
      [listedAs, host] as const,
    ]),
  )
  const access = await saveKubeconfig(cluster, results.get(fetchKubeconfig, RUNNER), inspected)
  const byName = new Map(registered.map((node) => [node.name, node]))
  const nodes = [...new Set([...hosts.keys(), ...byName.keys()])].flatMap((name): NodeReport[] => {
    const node = byName.get(name)
    if (!node) return []
    const [listedAs = name, host] = hosts.get(name) ?? []
    const nodeAddress = node.address ?? ''
    return [
      {
        name,
        roles: cluster.members.get(listedAs)?.roles ?? [node.controlPlane ? 'control-plane' : 'worker'],
        address: host?.login.address ?? nodeAddress,
        nodeAddress,
        instanceId: host?.instanceId,
        ready: node.ready,
        version: node.version,
      },
    ]
  })
  const leader = results.get(INSPECTED, leaderOf(cluster, state))
  const endpoint = endpointOf(cluster, nodeAddressOf(leader), apiPortOf(cluster, inspected))
  cluster.report({
    cluster: { kubernetesVersion, endpoint, kubeconfig: kubeconfigPathOf(cluster), ...access, nodes },
  })
}
