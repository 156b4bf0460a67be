import { done, type Step } from '../engine/step.js'
import { inParallel, sh } from '../remote/sh.js'
import type { Blueprint } from './blueprint.js'
import { REGISTRY_HOSTS_DIR } from './host/paths.js'
import { CTR } from './kubernetes/ctr.js'
import type { Images } from './list-images.js'
import { journalledChange, type Node } from './node.js'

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
      const listing = await node.host.run(sh`${CTR} images list --quiet`, { signal: context.signal })
      const missing = context.resultOf(images).needed.filter((image) => !listing.stdout.split('\n').includes(image))
      if (missing.length === 0) return done()
      const pulls = missing.map(
        (image) => sh`
pull() { ${CTR} images pull --hosts-dir ${REGISTRY_HOSTS_DIR} ${image} >/dev/null; }
pull || { sleep 2; pull; }`,
      )
      const remove = sh`${CTR} images remove ${missing} >/dev/null 2>&1 || :`
      return journalledChange(node, {
        detail: `pull ${missing.map((image) => image.replace(/.*\/|:.*/g, '')).join(', ')}`,
        script: sh`on_undo ${remove.text}
${inParallel(pulls)}`,
        units: ['containerd'],
      })
    },
  }
}
