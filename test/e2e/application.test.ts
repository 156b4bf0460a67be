// Deploying, add-ons and diagnostics, on one cluster.
import { afterAll, beforeAll } from 'vitest'
import { startSharedCluster, type SharedCluster } from './application/cluster.js'
import { approverTests } from './application/approver.js'
import { chartsTests } from './application/charts.js'
import { imagesTests } from './application/images.js'
import { ingressTests } from './application/ingress.js'
import { loadBalancerTests } from './application/load-balancer.js'
import { logsTests } from './application/logs.js'
import { policyWarningTests } from './application/policy-warning.js'

let cluster: SharedCluster
beforeAll(async () => void (cluster = await startSharedCluster()))
afterAll(() => cluster?.lab.stop())

for (const suite of [
  approverTests,
  chartsTests,
  imagesTests,
  ingressTests,
  loadBalancerTests,
  logsTests,
  policyWarningTests,
])
  suite(() => cluster)
