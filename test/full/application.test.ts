// The slower tests of deploying, add-ons and diagnostics, on one cluster.
import { afterAll, beforeAll } from 'vitest'
import { startSharedCluster, type SharedCluster } from '../e2e/application/cluster.js'
import { slowChartsTests } from './application/charts.js'
import { moreImagesTests } from './application/images.js'
import { ingressBesideOthersTests } from './application/ingress.js'
import { slowLogsTests } from './application/logs.js'

let cluster: SharedCluster
beforeAll(async () => void (cluster = await startSharedCluster()))
afterAll(() => cluster?.lab.stop())

for (const suite of [slowChartsTests, moreImagesTests, ingressBesideOthersTests, slowLogsTests]) suite(() => cluster)
