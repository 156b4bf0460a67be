import { Failure, Unreachable } from '../../core/failure.js'
import { poll } from '../../core/poll.js'
import type { Host } from '../../remote/host.js'
import { drainNode, uncordonNode } from '../../cluster/kube/drain.js'
import { ApiServerDown, listNodes, type RegisteredNode } from '../../cluster/kube/kubectl.js'
import type { Reach } from '../../cluster/transaction/record-steps.js'
import { awaitEtcd } from './etcd-member.js'
import { bootIdOf } from './reboot.js'
import type { PatchHost } from './patch-host.js'

const READY_TIMEOUT_MS = 5 * 60_000

export interface NodeListing {
  through: Host
  nodes: readonly RegisteredNode[]
}

/** Asks the cluster through whichever control plane answers, since each of them is down in its turn. */
export class ClusterAccess {
  #controlPlanes: readonly string[]

  constructor(
    controlPlanes: readonly string[],
    private readonly reach: Reach,
  ) {
    this.#controlPlanes = controlPlanes
  }

  async look(signal: AbortSignal, only?: string): Promise<NodeListing | undefined> {
    for (const name of only ? [only] : this.#controlPlanes) {
      try {
        const through = await this.reach(name, signal)
        return { through, nodes: await listNodes(through, signal) }
      } catch (thrown) {
        if (!(thrown instanceof ApiServerDown || thrown instanceof Unreachable)) throw thrown
        this.#controlPlanes = [...this.#controlPlanes.filter((other) => other !== name), name]
      }
    }
    return undefined
  }

  async drain({ host, plan, context }: PatchHost): Promise<void> {
    if (!host.node?.drain) return
    const view = await this.look(context.signal)
    if (!view) throw new Failure(`No API server answers, so ${host.node.name} cannot be drained.`)
    context.waitingFor(`the pods of ${host.node.name} to be evicted`)
    await drainNode(view.through, host.node.name, context.signal, plan.drainTimeoutMs)
  }

  /** Waits for what worked on the host before: its etcd, its own API server, and its Node, Ready in this boot. */
  async awaitHealthy(target: PatchHost): Promise<void> {
    await awaitEtcd(target)
    const { host, plan, context } = target
    if (!host.node?.wasReady) return
    const { name } = host.node
    const bootId = await bootIdOf(target)
    const own = plan.controlPlanes.includes(host.name) ? host.name : undefined
    let seen = ''
    const isReady = async (): Promise<true | undefined> => {
      const view = await this.look(context.signal, own)
      const node = view?.nodes.find((one) => one.name === name)
      if (!node) seen = view ? 'It is not registered.' : 'The API server does not answer.'
      else seen = node.bootId === bootId ? (node.reason ?? '') : 'Its kubelet has not reported since the boot.'
      return (node?.ready && node.bootId === bootId) || undefined
    }
    context.waitingFor(`${name} to be Ready`)
    await poll(isReady, {
      signal: context.signal,
      intervalMs: 1000,
      timeoutMs: READY_TIMEOUT_MS,
      onTimeout: () =>
        new Failure(`${name} did not become Ready. ${seen}`, { fix: 'Look at `journalctl -u kubelet`.' }),
    })
  }

  async uncordon({ host: { node }, context: { signal } }: PatchHost): Promise<void> {
    if (!node?.drain || node.wasCordoned) return
    let refusal: unknown
    // An API server that has just started answers reads before it takes writes.
    const attempt = async (): Promise<true | undefined> => {
      const view = await this.look(signal)
      const done = view && uncordonNode(view.through, node.name, signal).then(() => true as const)
      return done?.catch((thrown: unknown) => void (refusal = thrown))
    }
    const onTimeout = (): Failure =>
      new Failure(`${node.name} could not be uncordoned.`, refusal instanceof Failure ? refusal.detail : {})
    await poll(attempt, { signal, intervalMs: 1000, timeoutMs: READY_TIMEOUT_MS, onTimeout })
  }
}
