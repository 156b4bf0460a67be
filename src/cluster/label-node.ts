import { Failure } from '../core/failure.js'
import { poll } from '../core/poll.js'
import { done, goesWithEarlierWork, type Step, type StepContext } from '../engine/step.js'
import { endOfOutput } from '../remote/shell-host.js'
import { sh } from '../remote/sh.js'
import { taintsOf, type ClusterSpec } from './spec.js'
import { sharedNodeList, type ClusterView } from './kube/cluster-view.js'
import { CONTROL_PLANE_ROLE, kubectlWith } from './kube/kubectl.js'
import { managedState, nodePatch, type Wanted } from './kube/node-patch.js'
import type { Node } from '../host/node.js'

/** Keeps each Node's labels and taints as the inventory has them. A kubelet may not set most labels itself. */
export function labelNode(blueprint: ClusterSpec, nodes: Step<Node>, view: ClusterView): Step {
  const listNodes = sharedNodeList()

  async function bringTo(wanted: Wanted, name: string, context: StepContext): Promise<void> {
    const { signal } = context
    const client = view.from(context)
    let output = 'The Node is not registered.'
    const attempt = async (): Promise<true | undefined> => {
      const registered = (await listNodes(client, signal))?.find((node) => node.name === name)
      if (!registered) return undefined
      const patch = nodePatch(registered, wanted)
      if (!patch) return true
      const script = kubectlWith(patch, sh`patch node ${name} --type merge --patch-file /dev/stdin`, client.kubectl)
      const result = await client.host.run(script, { signal, allowFailure: true })
      output = endOfOutput(result)
      return result.code === 0 || undefined
    }
    const onTimeout = (): Failure => new Failure(`Could not set the labels and taints of ${name}.`, { output })
    await poll(attempt, { signal, intervalMs: 500, timeoutMs: 60_000, onTimeout })
  }

  return {
    name: 'Label the nodes',
    hosts: blueprint.nodeTargets,
    afterAll: view.afterAll,
    check(context) {
      const node = context.resultOf(nodes)
      const wanted = { labels: { ...node.labels, ...node.member.labels }, taints: taintsOf(node.member, blueprint) }
      const registered = node.facts.joined ? view.registered(context) : []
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
