import { afterAll, beforeAll, expect, it } from 'vitest'
import { fleetDriver } from '../lab/ec2/drive-fleet.js'
import { startEc2Lab, type Ec2Lab } from '../lab/ec2/ec2-lab.js'
import { itemsOf } from '../lab/ec2/wire.js'

let ec2: Ec2Lab, job: ReturnType<typeof fleetDriver>
beforeAll(async () => {
  ec2 = await startEc2Lab()
  job = fleetDriver(ec2)
})
afterAll(() => ec2?.stop())

it("leaves nothing of three instances that a new account's quota does not hold, and launches two", async () => {
  ec2.front.instances.vcpuQuota = 5
  const { result, failure } = await job('new', { workers: { count: 2 } }).up()
  expect([result, failure?.message, ec2.existing()]).toEqual(['rolled-back', expect.stringContaining('limit of 5'), []])
  expect((await job('new', { workers: {} }).up()).result).toBe('ok')
  ec2.front.instances.vcpuQuota = Infinity
})

it('skips the shutdown of every instance but a Xen one, which it waits for', async () => {
  ec2.front.instances.gracefulMs = 2000
  const launch = job('mixed', { workers: { type: 'm4.large' } })
  // moto's images need UEFI, which Xen types lack.
  launch.intercept('DescribeImages', async (call, next) => {
    const reply = await next(call)
    for (const image of itemsOf(reply.body.imagesSet)) image.bootMode = 'uefi-preferred'
    return reply
  })
  expect((await launch.up()).failure).toBeUndefined()
  const made = ec2.front.instances.live.filter(({ tags }) => tags['k8s-bootstrap:cluster'] === 'mixed')
  expect([(await job('mixed').down()).result, ec2.existing({ cluster: 'mixed' })]).toEqual(['ok', []])
  expect(Object.fromEntries(made.map(({ tags, skippedShutdown }) => [tags.Name, skippedShutdown]))).toEqual({
    'mixed-control-plane-1': true,
    'mixed-worker-1': false,
  })
})
