import { expect, test } from 'vitest'
import { API_ADDRESSES } from '../recording/machine.js'
import { configMap, EXTERNAL, SMALL, THREE } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

const hostsWithFiles = (testbed: Testbed) =>
  testbed.hosts.split(' ').filter((name) => testbed.host(name).files.size > 0)

test.each([
  [SMALL, 'w1 mark'],
  [SMALL, 'w1 download-kubernetes'],
  [SMALL, 'cp1 start-containerd'],
  [SMALL, 'kubeadm-init'],
  [SMALL, 'finish-init'],
  [SMALL, 'issue-join-token'],
  [THREE, 'cp3 kubeadm-join'],
  [EXTERNAL, 'etcd2 etcd-start-external'],
  [EXTERNAL, 'w1 kubeadm-join'],
])('a new cluster of %s leaves nothing behind when %s fails', async (hosts, script) => {
  const testbed = new Testbed(hosts).fail(script)
  const { result, outcome } = await testbed.run('up')
  expect([result, hostsWithFiles(testbed), outcome.cluster]).toEqual(['rolled-back', [], undefined])
})

test('a cancelled run is undone too', async () => {
  const testbed = new Testbed(SMALL).cancelAt('kubeadm-init')
  const run = await testbed.run('up')
  expect([run.result, hostsWithFiles(testbed), run.order('kubeadm-join')]).toEqual(['rolled-back', [], []])
  expect(run.errors).toContain('cancelled')
})

test('a node that never becomes Ready ends the wait', async () => {
  const testbed = new Testbed(SMALL).answer('w1 probe-from-pod', () => void (testbed.cluster.node('w1').ready = false))
  const { result, errors } = await testbed.run('up')
  expect(result).toBe('rolled-back')
  expect(errors).toContain('w1 to be Ready')
})

test('a configuration that kubeadm refuses never reaches init', async () => {
  const testbed = new Testbed('cp1', { kubernetes: { config: ['kubelet.yaml'] } }).fail('validate-config')
  testbed.files['kubelet.yaml'] =
    'apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\nmaxPods: many\n'
  const run = await testbed.run('up')
  expect([run.result, run.order('kubeadm-init')]).toEqual(['rolled-back', []])
})

test('the other hosts are undone when one is lost', async () => {
  const testbed = new Testbed(SMALL).lose('w1 kubeadm-join')
  expect([(await testbed.run('up')).result, hostsWithFiles(testbed)]).toEqual(['rollback-incomplete', ['w1']])
})

test('a running cluster is as it was after a control plane failed to become ready', async () => {
  const testbed = await Testbed.running(SMALL)
  testbed.hosts = 'cp1 cp2 w1'
  const run = await testbed.fail('cp2 probe-from-pod').run('up')
  expect(run.result).toBe('rolled-back')
  expect(run.order('etcd-remove-member', 'undo-node', 'delete-node')).toEqual([
    'cp1 etcd-remove-member',
    'cp2 undo-node',
    'cp1 delete-node',
  ])
  expect(hostsWithFiles(testbed)).toEqual(['cp1', 'w1'])
  expect(testbed.host('w1').files.get(API_ADDRESSES)).toBe('10.0.0.11\n')
  expect([[...testbed.cluster.nodes.keys()], testbed.cluster.spreadsDns]).toEqual([['cp1', 'w1'], false])
})

test('labels and manifests go back, and a task is reported as not undone', async () => {
  const testbed = new Testbed(SMALL, { kubernetes: { manifests: ['app.yaml'] } })
  testbed.files['app.yaml'] = configMap('app', 'one')
  await testbed.prepare('up')
  const objects = structuredClone(testbed.cluster.objects)
  testbed.files['app.yaml'] = `${configMap('app', 'two')}---\n${configMap('extra', 'one')}`
  testbed.hostKeys.w1 = { labels: { tier: 'web' } }
  testbed.spec.tasks = [{ run: 'a', hosts: 'w1' }]
  const run = await testbed.fail('user-script').run('up')
  expect([run.result, run.sent('label-node').length, run.sent('manifests-apply').length]).toEqual(['rolled-back', 2, 1])
  expect([testbed.cluster.objects, testbed.cluster.node('w1').labels]).toEqual([objects, {}])
  expect(run.outcome.notUndone).toMatchObject([{ host: 'w1' }])
})

test('on-failure: keep lets the other workers finish, and the next run adds only the one that failed', async () => {
  const testbed = new Testbed('cp1 w1 w2').fail('w1 pull-images')
  const first = await testbed.run('up --on-failure keep')
  expect([first.result, first.order('undo', 'undo-node')]).toEqual(['failed', []])
  expect(first.outcome.cluster?.nodes.map(({ name }) => name)).toEqual(['cp1', 'w2'])

  const second = await testbed.run('up')
  expect([second.result, second.order('download-kubernetes', 'kubeadm-init', 'kubeadm-join')]).toEqual([
    'ok',
    ['w1 kubeadm-join'],
  ])
})

test('on-failure: keep stops all hosts for a control plane', async () => {
  const run = await new Testbed(SMALL).fail('cp1 download-runtime').run('up --on-failure keep')
  expect([run.result, run.order('pull-images', 'undo')]).toEqual(['failed', []])
})
