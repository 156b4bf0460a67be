import { done, goesWithEarlierWork, type Step, type StepContext } from '../engine/step.js'
import type { Lack } from '../engine/wait-until.js'
import type { ApiRoute } from './await-api.js'
import { NODE, type Cluster } from './cluster.js'
import { managedState, nodePatch, type Wanted } from './kube/node-patch.js'
import { CONTROL_PLANE_ROLE, type RegisteredNode } from './kube/registered-node.js'
import { awaitNode, refusedAs, sharedNodeList } from './kube/waits.js'
import { taintsOf } from './spec.js'

/** Keeps each Node's labels and taints as the inventory has them. A kubelet may not set most labels itself. */
export function labelStep(cluster: Cluster, route: ApiRoute): Step {
  const listNodes = sharedNodeList()

  async function bringTo(wanted: Wanted, name: string, context: StepContext): Promise<void> {
    const { signal } = context
    const kube = route.kube(context)
    const also = async (node: RegisteredNode): Promise<Lack | undefined> => {
      const patch = nodePatch(node, wanted)
      // A controller may have changed the Node meanwhile.
      if (patch)
        return kube
          .patch({ object: `node/${name}` }, patch, signal)
          .then(() => undefined, refusedAs(`${name} to take its labels and taints`))
    }
    const wait = { listNodes: () => listNodes(kube, signal), mustBeReady: false, also, intervalMs: 500, minutes: 1 }
    await awaitNode(name, wait, context)
  }

  return {
    name: 'Label the nodes',
    hosts: cluster.nodeTargets,
    afterAll: route.afterAll,
    check(context) {
      const node = context.resultOf(NODE)
      const wanted = { labels: { ...node.labels, ...node.member.labels }, taints: taintsOf(node.member, cluster) }
      const registered = node.facts.joined ? route.registered(context) : []
      // A node cannot change its own taints, so without a control plane one that has joined is left as it is.
      if (!registered) return done()
      const before = registered.find(({ name }) => name === node.name)
      const hasOwn =
        Object.keys(wanted.labels).length > 0 || wanted.taints.some(({ key }) => key !== CONTROL_PLANE_ROLE)
      if (before ? !nodePatch(before, wanted) : !hasOwn) return done()
      return {
        kind: 'change',
        detail: 'set labels and taints',
        apply: (context) => bringTo(wanted, node.name, context),
        undo: before ? (context) => bringTo(managedState(before, wanted), node.name, context) : goesWithEarlierWork,
      }
    },
  }
}
