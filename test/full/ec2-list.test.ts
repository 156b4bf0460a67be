import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { expectListing } from '../e2e/day-two/list.js'
import { fleetDriver } from '../lab/ec2/drive-fleet.js'
import { REPOSITORY, startEc2Lab, type Ec2Lab } from '../lab/ec2/ec2-lab.js'

let ec2: Ec2Lab
beforeAll(async () => void (ec2 = await startEc2Lab()))
afterAll(() => ec2?.stop())

it("lists the repository's clusters, and only reads", () => expectListing(ec2))

it('says when there is none, and that hosts are not listed', async () => {
  const { env } = ec2.user('example/empty')
  const { log, outputs } = await ec2.lab.cli(['list'], { env })
  expect([outputs.clusters, log]).toEqual([[], expect.stringContaining('list found 0 clusters.')])
  const refused = await ec2.lab.cli(['list'], { env, inventory: { hosts: { workers: ['w1.invalid'] } } })
  expect([refused.code, refused.log]).toEqual([2, expect.stringContaining('list is for EC2')])
})

it('tells of a second generation, an unknown format and an expiry that has passed, in the action too', async () => {
  const job = fleetDriver(ec2)
  await Promise.all(['lapsed', 'newer', 'staging', 'successor'].map((name) => job(name).up()))
  const retag = (cluster: string, tags: Record<string, string>) =>
    ec2.admin.createTags({
      Resources: ec2.existing({ repository: REPOSITORY, cluster }).flatMap(({ id }) => (/^(i|sg)-/.test(id) ? id : [])),
      Tags: Object.entries(tags).map(([key, Value]) => ({ Key: `k8s-bootstrap:${key}`, Value })),
    })
  await retag('lapsed', { expires: '2020-01-01T00:00:00Z' })
  await retag('newer', { format: '2' })
  await retag('successor', { cluster: 'staging', generation: '1', pending: 'true' })
  await sleep(ec2.front.lagMs)

  const { code, log, outputs, summary } = await ec2.lab.action({ command: 'list' }, { env: ec2.user().env })
  expect(code, log).toBe(0)
  const clusters = JSON.parse(outputs.clusters)
  expect(clusters).toMatchObject([
    { name: 'lapsed', expires: '2020-01-01T00:00:00Z', note: expect.stringContaining('has expired') },
    { name: 'newer', instances: 1, note: expect.stringContaining('format 2') },
    { name: 'staging', instances: 1, costPerHour: 0.093, note: expect.stringContaining('building a second cluster') },
  ])
  expect(clusters[1].expires).toBeUndefined()
  expect(summary).toMatch(/\| staging \| 1 × t3.medium \|[^]*about US&#36;0.19 an hour/)
})
