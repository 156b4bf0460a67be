// The add-ons whose programs have no package, run from the lab's given folder.
import { afterAll, beforeAll } from 'vitest'
import { startSharedCluster, type SharedCluster } from '../e2e/application/cluster.js'
import { GIVEN_PARTS, givenVersions } from '../lab/given.js'
import { allAddonsTests } from './all-addons.js'
import { gatewayApiTests } from './ingress.js'
import { metricsTests } from './metrics.js'
import { networkPolicyTests } from './network-policy.js'
import { storageTests } from './storage.js'

let cluster: SharedCluster
beforeAll(async () => {
  await givenVersions(GIVEN_PARTS)
  cluster = await startSharedCluster()
})
afterAll(() => cluster?.lab.stop())

// The last two replace the cluster.
for (const suite of [gatewayApiTests, metricsTests, networkPolicyTests, storageTests, allAddonsTests])
  suite(() => cluster)
