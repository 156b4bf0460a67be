import { expect } from 'vitest'
import { fleetDriver } from '../../lab/ec2/drive-fleet.js'
import type { Ec2Lab } from '../../lab/ec2/ec2-lab.js'

/** Lists two clusters of a repository of their own, and not that of another. From then on, instances boot nothing. */
export async function expectListing(ec2: Ec2Lab, repository = 'example/listed') {
  const job = fleetDriver(ec2)
  await Promise.all([
    job('pr-7', { workers: { count: 2, type: 'm5.large' } }, { repository, pullRequest: 7 }).up(),
    job('staging', {}, { repository }).up(),
    job('other', {}, { repository: `${repository}-not` }).up(),
  ])
  const { env, caller } = ec2.user(repository)
  const { code, log, outputs } = await ec2.lab.cli(['list'], { env, credentials: false })
  expect(code, log).toBe(0)
  const expires = expect.stringMatching(/^\d{4}-.*Z$/)
  // On-demand prices in us-east-1: 0.0416 for a t3.medium, 0.096 for an m5.large, and 0.005 for an address.
  expect(outputs.clusters).toEqual([
    { name: 'pr-7', instances: 3, size: '2 × m5.large, 1 × t3.medium', expires, pullRequest: 7, costPerHour: 0.249 },
    { name: 'staging', instances: 1, size: '1 × t3.medium', expires, costPerHour: 0.047 },
  ])
  expect(log).toMatch(/^pr-7 .* 7 +0\.25$/m)
  expect(ec2.front.calls.filter((call) => call.caller === caller && !call.action.startsWith('Describe'))).toEqual([])
}
