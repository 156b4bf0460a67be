import { expect, test } from 'vitest'
import { describeCost, hourlyCost } from '../../../src/providers/ec2/describe-cluster.js'

const billed = (type) => ({
  type: { architecture: 'x86_64', ...type },
  diskGib: 0,
  hasPublicAddress: false,
  spot: false,
})

test.each([
  ['t3.medium', { vcpus: 2, memoryGib: 4, burstable: true }, 0.0416],
  ['t4g.large', { vcpus: 2, memoryGib: 8, burstable: true, architecture: 'arm64' }, 0.0672],
  ['c5.xlarge', { vcpus: 4, memoryGib: 8 }, 0.17],
  ['m6g.large', { vcpus: 2, memoryGib: 8, architecture: 'arm64' }, 0.077],
  ['r5.large', { vcpus: 2, memoryGib: 16 }, 0.126],
])('%s is within 5% of its list price', (_, type, price) => {
  expect(Math.abs(hourlyCost(billed(type)) / price - 1)).toBeLessThan(0.05)
})

test('says what the estimate leaves out', () => {
  expect(describeCost([billed({ vcpus: 4, memoryGib: 16, hasGpu: true })])).toMatch(/US\$0.19 .*GPUs/)
})
