import { awaitApi, type ControlPlane } from '../../../cluster/await-api.js'
import type { Cluster } from '../../../cluster/cluster.js'
import { allWorkloads } from '../../../cluster/kube/all-workloads.js'
import type { LiveObject } from '../../../cluster/kube/workload-state.js'
import { RUNNER, type StepContext, type Work } from '../../../engine/step.js'
import { findStale, restart, undoRestart } from './stale-workloads.js'

/** The rollback of loaded images. Tags must name the old content on all nodes before any pod is made anew. */
class Withdrawal {
  readonly #undoings: ((context: StepContext) => Promise<void> | undefined)[] = []
  /** The digests of the content that took the place of other content. */
  readonly #digests = new Set<string>()
  readonly #restarted: LiveObject[] = []
  readonly #goneBack = new Set<string | undefined>()
  #ending: Promise<void> | undefined

  constructor(private readonly cluster: Cluster) {}

  /** The same change, whose undo also replaces the pods that have come to run its content. */
  track(change: Work<void>, replacing: ReadonlyMap<string, readonly string[]>): Work<void> {
    let undoing: Promise<void> | undefined
    const undo = (context: StepContext): Promise<void> | undefined => (undoing ??= change.undo?.(context))
    return {
      ...change,
      apply: (context) => {
        this.#undoings.push(undo)
        for (const digest of [...replacing.values()].flat()) this.#digests.add(digest)
        return change.apply(context)
      },
      undo: async (context) => {
        await (this.#ending ??= this.undoRestarts(context).then(() => this.#restartTheRest(context.signal)))
        await undo(context)
      },
    }
  }

  async restart(workloads: readonly LiveObject[], signal: AbortSignal): Promise<void> {
    for (const workload of workloads) {
      this.#restarted.unshift(workload)
      await restart(this.#api.kube, workload, signal)
    }
  }

  async undoRestarts(context: StepContext): Promise<void> {
    // Each node's own undo reports its failure.
    await Promise.allSettled(this.#undoings.map(async (undo) => undo(context)))
    for (const workload of this.#restarted.splice(0)) {
      await undoRestart(this.#api.kube, workload, context.signal)
      this.#goneBack.add(workload.metadata.uid)
    }
  }

  get #api(): ControlPlane {
    return this.cluster.run.results.get(awaitApi, RUNNER)
  }

  /** A chart's rollback makes its pods while the tags still name the new content. */
  async #restartTheRest(signal: AbortSignal): Promise<void> {
    if (this.#digests.size === 0 || this.#api.isNew) return
    const { kube } = this.#api
    const { toRestart } = findStale(await allWorkloads(kube, signal), (_, digest) => this.#digests.has(digest))
    for (const workload of toRestart)
      if (!this.#goneBack.has(workload.metadata.uid)) await restart(kube, workload, signal)
  }
}

export const withdrawalOf = (cluster: Cluster): Withdrawal => new Withdrawal(cluster)
