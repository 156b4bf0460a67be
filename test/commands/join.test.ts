import { expect, test } from 'vitest'
import { expectRefusal } from '../recording/refusal.js'
import { joinable } from '../recording/setups.js'

test('join adds the workers with no login to a control plane, and then changes nothing', async () => {
  const testbed = await joinable('cp1 w1 w2')
  const run = await testbed.run('join')
  expect([run.result, run.logins, run.locks]).toEqual(['ok', ['w1', 'w2'], ['w1', 'w2']])
  expect([...testbed.cluster.nodes.keys()]).toEqual(['cp1', 'w1', 'w2'])
  expect(await testbed.run('join')).toMatchObject({ result: 'ok', changes: [] })
})

test.each([
  [{ name: 'other' }, 'join data is for'],
  [{ kubernetes: { version: '1.35' } }, 'runs 1.36.2'],
])('join refuses an inventory with %j', async (spec, phrase) => {
  const testbed = await joinable('w1')
  testbed.spec = spec
  expectRefusal(await testbed.run('join'), phrase)
})

test('join refuses a label that a node may not give itself', async () => {
  const testbed = await joinable('w1')
  testbed.hostKeys.w1 = { labels: { 'node-role.kubernetes.io/web': '' } }
  expectRefusal(await testbed.run('join'), 'give itself')
})

test('join refuses a worker of another cluster of the same name', async () => {
  const testbed = await joinable('cp2 w1')
  await testbed.prepare('up')
  expectRefusal(await testbed.run('join'), 'another cluster of the same name')
})

test('a failed join undoes every worker, and names the Nodes that it cannot delete', async () => {
  const testbed = await joinable('w1 w2')
  const { result, outcome } = await testbed.fail('w2 kubeadm-join').run('join')
  expect([result, testbed.host('w1').files.size, testbed.host('w2').files.size]).toEqual(['rolled-back', 0, 0])
  expect(outcome.details['Not undone']).toContain('w1')
})

test('on-failure: keep lets the other workers join', async () => {
  const testbed = await joinable('w1 w2')
  const run = await testbed.fail('w1 download-runtime').run('join --on-failure keep')
  expect([run.result, run.order('kubeadm-join', 'undo')]).toEqual(['failed', ['w2 kubeadm-join']])
})
