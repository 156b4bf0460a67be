import type { NodeReport } from '../report/outcome.js'
import type { ClusterSpec } from '../cluster/spec.js'
import type { Kubeconfig } from '../cluster/fetch-kubeconfig.js'
import type { RegisteredNode } from '../cluster/kube/kubectl.js'
import type { InspectedHost } from '../host/node.js'
import { saveKubeconfig } from '../cluster/kubeconfig/api-access.js'
import type { Job } from './job.js'

export interface FoundCluster {
  version: string
  endpoint: string
  kubeconfig: Kubeconfig
  registered: readonly RegisteredNode[]
  /** The hosts that the run logged in to, each with its inventory name, by the name of its Node. */
  hosts: ReadonlyMap<string, readonly [string, InspectedHost]>
}

/** Saves the kubeconfig, and reports every Node: those of the inventory in its order, then any others. */
export async function reportCluster(job: Job, blueprint: ClusterSpec, found: FoundCluster): Promise<void> {
  const { kubeconfigPath } = job.request
  const access = await saveKubeconfig(job, blueprint, found.kubeconfig, new Map(found.hosts.values()))
  const byName = new Map(found.registered.map((node) => [node.name, node]))
  const nodes = [...new Set([...found.hosts.keys(), ...byName.keys()])].flatMap((name): NodeReport[] => {
    const node = byName.get(name)
    if (!node) return []
    const [listedAs = name, host] = found.hosts.get(name) ?? []
    const nodeAddress = node.address ?? ''
    return [
      {
        name,
        roles: blueprint.members.get(listedAs)?.roles ?? [node.controlPlane ? 'control-plane' : 'worker'],
        address: host?.login.address ?? nodeAddress,
        nodeAddress,
        instanceId: host?.instanceId,
        ready: node.ready,
        version: node.version,
      },
    ]
  })
  const { version: kubernetesVersion, endpoint } = found
  job.report({
    cluster: { kubernetesVersion, endpoint, kubeconfig: kubeconfigPath, ...access, nodes },
  })
}
