// The hosts are the recording harness's model. test/full/ec2-rebuild.test.ts rebuilds real clusters.
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { REPOSITORY, startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { modelledProduct } from '../lab/ec2/modelled-product.js'
import { refusal } from '../lab/ec2/wire.js'
import { expectListing } from './day-two/list.js'

let ec2, lab, product, first
const idsOf = () => ec2.existing({ repository: REPOSITORY }).flatMap(({ id }) => (id.startsWith('sgr-') ? [] : id))
const isSwitch = ({ action, params }) => action === 'DeleteTags' && params.get('Tag.1.Key').endsWith(':pending')

async function step(command, { cleanup, ...spec } = {}) {
  const inventory = { ...lab.versions, name: 'staging', ec2: { ttl: '1h' }, ...spec }
  const result = await lab.action({ command, inventory, cleanup }, { env: ec2.user().env, product })
  await sleep(ec2.front.lagMs)
  return result
}

beforeAll(async () => {
  ec2 = await startEc2Lab()
  lab = ec2.lab
  ec2.front.instances.boots = () => false
  ec2.front.pageSize = 1000
  product = await modelledProduct(lab)
  first = await step('up', { cleanup: 'always' })
  expect(first.code, first.log).toBe(0)
})
afterAll(() => ec2?.stop())

it('too little quota for both keeps the old cluster and names old-first, for which it is enough', async () => {
  const old = idsOf()
  ec2.front.instances.vcpuQuota = 2
  const refused = await step('rebuild')
  expect([refused.outputs.result, idsOf()], refused.log).toEqual(['rolled-back', old])
  expect(refused.summary).toContain('the old one still serves')
  expect(refused.summary).toContain('order: old-first')

  const { code, log } = await step('rebuild', { rebuild: { order: 'old-first' } })
  ec2.front.instances.vcpuQuota = Infinity
  expect([code, idsOf().map((id) => old.includes(id))], log).toEqual([0, [false, false]])
})

it('a switch that reports an error, and has happened all the same, is taken back', async () => {
  const old = idsOf()
  const stop = ec2.front.intercept(async (call, next) => {
    const reply = await next(call)
    return isSwitch(call) ? refusal('OperationNotPermitted') : reply
  })
  const { outputs, log } = await step('rebuild').finally(stop)
  expect([outputs.result, idsOf()], log).toEqual(['rolled-back', old])
})

it('reap leaves both clusters to a rebuild that is still running', async () => {
  const old = idsOf()
  let reaping, standing
  const stop = ec2.front.intercept(async (call, next) => {
    if (!isSwitch(call)) return next(call)
    reaping ??= lab.action({ command: 'reap' }, { env: ec2.user().env })
    await reaping
    standing ??= idsOf()
    return next(call)
  })
  const { code, log } = await step('rebuild').finally(stop)
  const reap = await reaping
  expect([reap.code, reap.log, standing.length]).toEqual([0, expect.stringContaining('is being rebuilt by'), 4])
  expect([code, idsOf().map((id) => old.includes(id))], log).toEqual([0, [false, false]])
  expect(ec2.front.instances.get(old.find((id) => id.startsWith('i-'))).skippedShutdown).toBe(true)
})

it('the step that first created the cluster still removes it', async () => {
  const { code, log } = await first.post()
  expect([code, idsOf()], log).toEqual([0, []])
})

it('list shows the clusters of one repository', () => expectListing(ec2))
