// The add-ons whose programs have no package, run from the lab's given folder.
import { afterAll, beforeAll } from 'vitest'
import { startSharedCluster, type SharedCluster } from '../e2e/application/cluster.js'
import { GIVEN_PARTS, givenVersions } from '../lab/given.js'
import { allAddonsTests } from './all-addons.js'

let cluster: SharedCluster
beforeAll(async () => {
  await givenVersions(GIVEN_PARTS)
  cluster = await startSharedCluster()
})
afterAll(() => cluster?.lab.stop())

allAddonsTests(() => cluster)
