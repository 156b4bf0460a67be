import { awaitApi } from '../../../cluster/await-api.js'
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
  readonly #goneBack = new Set<string | undefined>()
  #restarting: Promise<void> | undefined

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
        await this.#putTagsBack(context)
        await undo(context)
        await (this.#restarting ??= this.#restartTheRest(context.signal))
      },
    }
  }

  async undoRestarts(workloads: readonly LiveObject[], context: StepContext): Promise<void> {
    const { kube } = this.cluster.run.results.get(awaitApi, RUNNER)
    await this.#putTagsBack(context)
    for (const workload of workloads) {
      await undoRestart(kube, workload, context.signal)
      this.#goneBack.add(workload.metadata.uid)
    }
  }

  /** Each node's own undo reports its failure. */
  async #putTagsBack(context: StepContext): Promise<void> {
    await Promise.allSettled(this.#undoings.map(async (undo) => undo(context)))
  }

  /** A chart's rollback makes its pods while the tags still name the new content. */
  async #restartTheRest(signal: AbortSignal): Promise<void> {
    const { kube, isNew } = this.cluster.run.results.get(awaitApi, RUNNER)
    if (isNew || this.#digests.size === 0) return
    const { toRestart } = findStale(await allWorkloads(kube, signal), (_, digest) => this.#digests.has(digest))
    for (const workload of toRestart)
      if (!this.#goneBack.has(workload.metadata.uid)) await restart(kube, workload, signal)
  }
}

export const withdrawalOf = (cluster: Cluster): Withdrawal => new Withdrawal(cluster)
