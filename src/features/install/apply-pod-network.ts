import { awaitApi } from '../../cluster/await-api.js'
import type { Cluster } from '../../cluster/cluster.js'
import { networkObjects, UPSTREAM_NETWORKS } from '../../cluster/network/upstream-networks.js'
import { done, RUNNER, type Step } from '../../engine/step.js'

/** For Flannel and Calico. Once one is there it is the user's to tune, and is not applied again. */
export function applyPodNetwork(cluster: Cluster): Step {
  const { network: name, podCidr } = cluster.inventory.kubernetes
  const network = UPSTREAM_NETWORKS[name]
  return {
    name: 'Apply the pod network',
    hosts: network ? [RUNNER] : [],
    after: [awaitApi],
    async check(context) {
      const { leader, kube } = context.resultOf(awaitApi)
      const { namespace, name } = network?.daemonSet ?? {}
      if (!network || (await kube.get({ object: `daemonset/${name}`, namespace }, context.signal))) return done()
      return {
        kind: 'change',
        detail: `apply ${network.title}`,
        async apply({ signal }) {
          const objects = networkObjects(network, await cluster.downloads.text(network.url, leader, signal), podCidr)
          await kube.apply(objects.slice(0, -1), signal)
          await kube.apply(objects.slice(-1), signal)
        },
      }
    },
  }
}
