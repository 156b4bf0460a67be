import { done, RUNNER, type Step } from '../../engine/step.js'
import { lines, sh } from '../../remote/sh.js'
import type { ControlPlane } from '../../cluster/await-api.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { applyObjects, KUBECTL } from '../../cluster/kube/kubectl.js'
import { networkObjects, UPSTREAM_NETWORKS } from '../../cluster/network/upstream-networks.js'

/** For Flannel and Calico. Once one is there it is the user's to tune, and is not applied again. */
export function applyPodNetwork({ inventory, downloads }: ClusterSpec, api: Step<ControlPlane>): Step[] {
  const network = UPSTREAM_NETWORKS[inventory.kubernetes.network]
  if (!network) return []
  const { namespace, name } = network.daemonSet
  const step: Step = {
    name: 'Apply the pod network',
    hosts: [RUNNER],
    after: [api],
    async check(context) {
      const { leader } = context.resultOf(api)
      const find = sh`${KUBECTL} -n ${namespace} get daemonset ${name} --ignore-not-found -o name`
      if ((await leader.host.run(find, { signal: context.signal })).stdout) return done()
      return {
        kind: 'change',
        detail: `apply ${network.title}`,
        async apply({ signal }) {
          const manifest = await downloads.text(network.url, leader, signal)
          const objects = networkObjects(network, manifest, inventory.kubernetes.podCidr)
          await leader.host.run(lines(applyObjects(objects.slice(0, -1)), applyObjects(objects.slice(-1))), { signal })
        },
      }
    },
  }
  return [step]
}
