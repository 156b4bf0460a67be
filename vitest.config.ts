import { defineConfig } from 'vitest/config'
import { ClustersInTurn } from './test/lab/sequencer.js'
import { labObstacle } from './test/lab/support.js'

const labProject = (name: string, groupOrder: number, minutes: number, maxWorkers: number) => ({
  test: {
    name,
    include: [`test/${name}/**/*.test.ts`],
    // Files that build a cluster take turns through the lab's lock, and the others fill their waits.
    maxWorkers,
    sequence: { groupOrder },
    testTimeout: minutes * 60_000,
    // Hooks start labs, which may first have to be built, or wait for another's cluster. Their own waits have deadlines.
    hookTimeout: 0,
  },
})

const obstacle = labObstacle()
if (obstacle) {
  const message = `The tests in test/e2e, test/full and test/upstream need the lab, and ${obstacle}.`
  if (process.env.CI) throw new Error(`${message} Under CI nothing may be skipped.`)
  console.warn(`SKIPPED: ${message}`)
}

export default defineConfig({
  test: {
    sequence: { sequencer: ClustersInTurn },
    globalSetup: 'test/lab/tally-secrets.ts',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{e2e,full,upstream}/**'],
          testTimeout: 120_000,
          // Beside test/e2e.
          maxWorkers: 3,
          sequence: { groupOrder: 1 },
        },
      },
      ...(obstacle
        ? []
        : [labProject('e2e', 1, 10, 3), labProject('full', 2, 30, 1), labProject('upstream', 3, 10, 1)]),
    ],
  },
})
