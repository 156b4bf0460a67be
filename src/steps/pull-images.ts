import { done, type Step } from '../engine/step.js'
import type { Blueprint } from './blueprint.js'
import type { Images } from './list-images.js'
import type { Node } from './node.js'

/** All at once, and on workers while the control plane starts, where the kubelet would pull one by one and late. */
export function pullImages(blueprint: Blueprint, nodes: Step<Node>, images: Step<Images>, runtime: Step): Step {
  return {
    name: 'Pull the images',
    hosts: blueprint.targets,
    after: [runtime],
    async check(context) {
      const node = context.resultOf(nodes)
      // From here on the kubelet looks after a node's images.
      if (node.facts.joined) return done()
      context.resultOf(runtime)
      return (await blueprint.downloads.images(node, context.resultOf(images).needed, context.signal)) ?? done()
    },
  }
}
