import type { Cluster } from '../../cluster/cluster.js'
import { listImages } from '../../cluster/list-images.js'
import { NODE } from '../../cluster/results.js'
import { isControlPlane } from '../../cluster/spec.js'
import { done, type Step } from '../../engine/step.js'
import { startRuntime } from './start-runtime.js'

/** All at once, and on workers while the control plane starts, where the kubelet would pull one by one and late. */
export function pullImages(cluster: Cluster): Step {
  return {
    name: 'Pull the images',
    hosts: cluster.targets,
    after: [startRuntime],
    async check(context) {
      const node = context.resultOf(NODE)
      // From here on the kubelet looks after a node's images.
      if (node.facts.joined) return done()
      context.requireDone(startRuntime)
      // DNS starts on a control plane, and a worker that can pull fetches its image if it ever moves there.
      const canWait = !isControlPlane(node.member) && cluster.inventory.downloads.via === 'hosts'
      const wanted = context.resultOf(listImages).needed.filter((image) => !canWait || !image.includes('/coredns:'))
      return (await cluster.downloads.images(node, wanted, context.signal)) ?? done()
    },
  }
}
