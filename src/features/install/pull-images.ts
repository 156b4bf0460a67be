import { done, type Step } from '../../engine/step.js'
import { isControlPlane, type ClusterSpec } from '../../cluster/spec.js'
import type { Images } from '../../cluster/list-images.js'
import type { Node } from '../../host/node.js'

/** All at once, and on workers while the control plane starts, where the kubelet would pull one by one and late. */
export function pullImages(blueprint: ClusterSpec, nodes: Step<Node>, images: Step<Images>, runtime: Step): Step {
  return {
    name: 'Pull the images',
    hosts: blueprint.targets,
    after: [runtime],
    async check(context) {
      const node = context.resultOf(nodes)
      // From here on the kubelet looks after a node's images.
      if (node.facts.joined) return done()
      context.resultOf(runtime)
      // DNS starts on a control plane, and a worker that can pull fetches its image if it ever moves there.
      const canWait = !isControlPlane(node.member) && blueprint.inventory.downloads.via === 'hosts'
      const wanted = context.resultOf(images).needed.filter((image) => !canWait || !image.includes('/coredns:'))
      return (await blueprint.downloads.images(node, wanted, context.signal)) ?? done()
    },
  }
}
