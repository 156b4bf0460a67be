import { expect, test } from 'vitest'
import { expectRefusal } from '../recording/refusal.js'
import { SMALL, THREE } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

test('status reports a healthy cluster, and changes nothing', async () => {
  const { result, changes, warnings, outcome } = await (await Testbed.running(THREE)).run('status')
  expect([result, changes, warnings, outcome.join]).toEqual(['ok', [], '', undefined])
  expect(outcome.details).toEqual({ etcd: '3 of 3 members healthy', 'Certificates expire': '2031-01-01' })
})

test('status only warns of a control plane that is away', async () => {
  const testbed = await Testbed.running(THREE)
  testbed.host('cp1').reachable = false
  const { result, warnings, outcome } = await testbed.run('status')
  expect([result, outcome.details.etcd]).toEqual(['ok', '2 of 3 members healthy'])
  expect(warnings).toContain('cp1 is not Ready')
})

test('status warns of a worker that has not joined', async () => {
  const testbed = await Testbed.running('cp1')
  testbed.hosts = SMALL
  expect(await testbed.run('status')).toMatchObject({
    result: 'ok',
    warnings: expect.stringContaining('w1 has not joined'),
  })
})

test("status fails when a Ready node's pods have no network, but not for one lost try", async () => {
  const testbed = await Testbed.running(SMALL)
  expect((await testbed.fail('w1 probe-from-pod', { times: 1 }).run('status')).result).toBe('ok')
  const { result, outcome } = await testbed.fail('w1 probe-from-pod').run('status')
  expect([result, outcome.cluster?.nodes.map(({ ready }) => ready)]).toEqual(['failed', [true, false]])
})

test('status fails where there is no cluster', async () => {
  expectRefusal(await new Testbed(SMALL).run('status'), 'No control plane')
})

test('status fails when no API server answers', async () => {
  expectRefusal(await (await Testbed.running(SMALL)).fail('list-nodes').run('status'), 'No API server')
})
