import { readFileSync } from 'node:fs'
import { BaseSequencer, type TestSpecification } from 'vitest/node'

const BUILDS_CLUSTER = /cluster: true|startSharedCluster\(/
/** The share of the run by which the other files have started, so that none is left after the last cluster. */
const OTHERS_BY = 0.75

/**
 * Files with a cluster take turns, and so decide how long a run takes. One of them starts first, and the others are
 * spread between them, to fill their waits.
 */
export class ClustersInTurn extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const kinds = new Map<string, TestSpecification[]>()
    for (const file of await super.sort(files)) {
      const kind = BUILDS_CLUSTER.test(readFileSync(file.moduleId, 'utf8')) ? 'cluster' : file.project.name
      kinds.set(kind, [...(kinds.get(kind) ?? []), file])
    }
    const placed = [...kinds].flatMap(([kind, all]) =>
      all.map((file, index) => ({ file, at: (kind === 'cluster' ? index : (index + 0.5) * OTHERS_BY) / all.length })),
    )
    return placed.sort((a, b) => a.at - b.at).map(({ file }) => file)
  }
}
