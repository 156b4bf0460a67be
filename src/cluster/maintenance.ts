import { Unreachable } from '../core/failure.js'
import { action, type Step, type StepContext } from '../engine/step.js'
import { waitUntil } from '../engine/wait-until.js'
import type { Cluster } from './cluster.js'
import { drainForRemoval, drainNode } from './kube/drain.js'
import { ApiServerDown, Kube } from './kube/kube.js'
import type { RegisteredNode } from './kube/registered-node.js'
import { refusedAs } from './kube/waits.js'

/** A Node that is taken out of service for a change. One that was cordoned stays so. */
export interface MaintainedNode {
  name: string
  drain: boolean
  wasCordoned: boolean
}

/** Drains and uncordons through whichever control plane answers, since each of them is down in its turn. */
export class Maintenance {
  constructor(
    private readonly cluster: Pick<Cluster, 'hostOf'>,
    private controlPlanes: readonly string[],
    private readonly drainTimeoutMs?: number,
  ) {}

  /** Throws `ApiServerDown` if none answers. */
  async findApi(signal: AbortSignal, only?: string): Promise<{ kube: Kube; nodes: RegisteredNode[] }> {
    for (const name of only ? [only] : this.controlPlanes) {
      try {
        const kube = new Kube(await this.cluster.hostOf(name, signal))
        return { kube, nodes: await kube.nodes(signal) }
      } catch (thrown) {
        if (!(thrown instanceof ApiServerDown || thrown instanceof Unreachable)) throw thrown
        this.controlPlanes = [...this.controlPlanes.filter((other) => other !== name), name]
      }
    }
    throw new ApiServerDown('No API server answers.')
  }

  /** With `forGood`, pods that have no controller go too. */
  async drain(node: MaintainedNode | undefined, context: StepContext, { forGood = false } = {}): Promise<void> {
    if (!node?.drain) return
    const { kube } = await this.findApi(context.signal)
    context.waitingFor(`the pods of ${node.name} to be evicted`)
    await (forGood ? drainForRemoval : drainNode)(kube, node.name, context.signal, this.drainTimeoutMs)
  }

  async uncordon(node: MaintainedNode | undefined, context: StepContext): Promise<void> {
    if (!node?.drain || node.wasCordoned) return
    const attempt = async (): Promise<undefined> =>
      void (await (await this.findApi(context.signal)).kube.uncordon(node.name, context.signal))
    // An API server that has just started answers reads before it takes writes.
    await waitUntil(() => attempt().catch(refusedAs(`${node.name} to be uncordoned`)), context)
  }

  /** The steps that take some hosts out of service, change them, wait for them, and put them back. */
  steps({ hosts, nodeOf, beforeDrain, change }: RollingChange): Step<unknown>[] {
    const drained = hosts.filter((host) => nodeOf(host)?.drain)
    const drain = async (context: StepContext): Promise<void> => {
      await beforeDrain(context)
      await this.drain(nodeOf(context.host), context)
    }
    const uncordon = (context: StepContext): Promise<void> => this.uncordon(nodeOf(context.host), context)
    return [
      { name: 'Drain', alwaysShown: true, hosts: drained, check: () => action('evict its pods', drain) },
      ...change,
      { name: 'Uncordon', alwaysShown: true, hosts: drained, check: () => action('let pods back', uncordon) },
    ].filter((step) => step.hosts.length > 0)
  }
}

export interface RollingChange {
  hosts: readonly string[]
  nodeOf: (host: string) => MaintainedNode | undefined
  /** Records that the host is about to change, so that a rollback uncordons it. */
  beforeDrain: (context: StepContext) => Promise<void>
  /** They end with the wait until the host is healthy again. */
  change: readonly Step<unknown>[]
}
