import type { Step, StepContext } from '../../engine/step.js'
import type { Host } from '../../remote/host.js'
import { ifApiDown, listNodes, type Client, type RegisteredNode } from './kubectl.js'

/** How the steps that follow a join see the cluster: through a control plane, or through each node's own kubelet. */
export interface ClusterView {
  afterAll: readonly Step<unknown>[]
  from(context: StepContext): Client
  /** The Nodes as they were before the run, if known. */
  registered(context: StepContext): readonly RegisteredNode[] | undefined
}

/** Undefined while the API is silent. */
type Listing = Promise<RegisteredNode[] | undefined>

/** Lists Nodes for many hosts at the cost of one: those who ask while a listing is under way share the next. */
export function sharedNodeList(): (client: Client, signal: AbortSignal) => Listing {
  const queues = new Map<Host, { running: Promise<unknown>; next?: Listing }>()
  return ({ host, kubectl }, signal) => {
    const queue = queues.get(host) ?? { running: Promise.resolve() }
    queues.set(host, queue)
    queue.next ??= queue.running.then(() => {
      queue.next = undefined
      return listNodes(host, signal, kubectl).catch(ifApiDown)
    })
    queue.running = queue.next.catch(() => {})
    return queue.next
  }
}
