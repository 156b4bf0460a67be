import { asFailure, Failure } from '../core/failure.js'
import { poll } from '../core/poll.js'
import { done, goesWithEarlierWork, type Step, type StepContext } from '../engine/step.js'
import type { ApiRoute } from './await-api.js'
import type { Cluster } from './cluster.js'
import { ifApiDown } from './kube/kube.js'
import { managedState, nodePatch, type Wanted } from './kube/node-patch.js'
import { CONTROL_PLANE_ROLE } from './kube/registered-node.js'
import { sharedNodeList } from './kube/waits.js'
import { NODE } from './results.js'
import { taintsOf } from './spec.js'

/** Keeps each Node's labels and taints as the inventory has them. A kubelet may not set most labels itself. */
export function labelStep(cluster: Cluster, route: ApiRoute): Step {
  const listNodes = sharedNodeList()

  async function bringTo(wanted: Wanted, name: string, context: StepContext): Promise<void> {
    const { signal } = context
    const kube = route.kube(context)
    let output: string | undefined = 'The Node is not registered.'
    const attempt = async (): Promise<true | undefined> => {
      const registered = (await listNodes(kube, signal).catch(ifApiDown))?.find((node) => node.name === name)
      const patch = registered && nodePatch(registered, wanted)
      try {
        if (patch) await kube.patch({ object: `node/${name}` }, patch, signal)
        return registered && true
      } catch (thrown) {
        // A controller may have changed the Node meanwhile.
        output = asFailure(thrown).detail.output
        if (output === undefined) throw thrown
      }
    }
    const onTimeout = (): Failure => new Failure(`Could not set the labels and taints of ${name}.`, { output })
    await poll(attempt, { signal, intervalMs: 500, timeoutMs: 60_000, onTimeout })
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
