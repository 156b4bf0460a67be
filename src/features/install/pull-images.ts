import { CLUSTER_STATE, NODE, type Cluster } from '../../cluster/cluster.js'
import { listImages } from '../../cluster/list-images.js'
import { done, RUNNER, type Step, type StepContext } from '../../engine/step.js'
import { startRuntime } from './start-runtime.js'

const isDns = (image: string): boolean => image.includes('/coredns:')
/** The API server answers without these. */
const isAddon = (image: string): boolean => isDns(image) || image.includes('/kube-proxy:')

/** A node that cannot pull must have its images before its kubelet asks for them. */
const canPull = ({ inventory }: Cluster): boolean => inventory.downloads.via === 'hosts'

/** All others wait for the first control plane, so it starts with the least. An `installed` task may count on all. */
const pullsLate = (cluster: Cluster, host: string): boolean =>
  canPull(cluster) && host === cluster.controlPlanes[0] && cluster.inventory.tasks.installed.length === 0

function pull(cluster: Cluster, isDue: (image: string, context: StepContext) => boolean): Step['check'] {
  return async (context) => {
    const node = context.resultOf(NODE)
    // From here on the kubelet looks after a node's images.
    if (node.facts.joined) return done()
    context.requireDone(startRuntime)
    const wanted = context.resultOf(listImages).needed.filter((image) => isDue(image, context))
    return (await cluster.downloads.images(node, wanted, context.signal)) ?? done()
  }
}

/** All at once, and on workers while the control plane starts, where the kubelet would pull one by one and late. */
export function pullImages(cluster: Cluster): Step {
  function isDue(image: string, context: StepContext): boolean {
    const { host } = context
    // A restore runs no `kubeadm init` for the rest to come beside.
    if (pullsLate(cluster, host) && context.resultOf(CLUSTER_STATE, RUNNER).source !== 'backup') return !isAddon(image)
    // DNS starts on a control plane, and a worker that can pull fetches its image if it ever moves there.
    return !isDns(image) || !canPull(cluster) || cluster.controlPlanes.includes(host)
  }
  return { name: 'Pull the images', hosts: cluster.targets, after: [startRuntime], check: pull(cluster, isDue) }
}

/** Runs beside `kubeadm init`, so it is listed after it. */
export function pullLateImages(cluster: Cluster): Step {
  return {
    name: 'Pull kube-proxy and CoreDNS',
    hosts: cluster.targets.filter((host) => pullsLate(cluster, host)),
    after: [pullImages],
    check: pull(cluster, isAddon),
  }
}
