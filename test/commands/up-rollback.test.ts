import { expect, test } from 'vitest'
import { API_ADDRESSES } from '../recording/machine.js'
import { configMap, EXTERNAL, SMALL, THREE } from '../recording/setups.js'
import { Site } from '../recording/site.js'

const hostsWithFiles = (site: Site) => site.hosts.split(' ').filter((name) => site.host(name).files.size > 0)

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
  const site = new Site(hosts).fail(script)
  const { result, outcome } = await site.run('up')
  expect([result, hostsWithFiles(site), outcome.cluster]).toEqual(['rolled-back', [], undefined])
})

test('a cancelled run is undone too', async () => {
  const site = new Site(SMALL).cancelAt('kubeadm-init')
  const run = await site.run('up')
  expect([run.result, hostsWithFiles(site), run.order('kubeadm-join')]).toEqual(['rolled-back', [], []])
  expect(run.errors).toContain('cancelled')
})

test('a node that never becomes Ready ends the wait', async () => {
  const site = new Site(SMALL).answer('w1 probe-from-pod', () => void (site.cluster.node('w1').ready = false))
  const { result, errors } = await site.run('up')
  expect(result).toBe('rolled-back')
  expect(errors).toContain('w1 to be Ready')
})

test('a configuration that kubeadm refuses never reaches init', async () => {
  const site = new Site('cp1', { kubernetes: { config: ['kubelet.yaml'] } }).fail('validate-config')
  site.files['kubelet.yaml'] = 'apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\nmaxPods: many\n'
  const run = await site.run('up')
  expect([run.result, run.order('kubeadm-init')]).toEqual(['rolled-back', []])
})

test('the other hosts are undone when one is lost', async () => {
  const site = new Site(SMALL).lose('w1 kubeadm-join')
  expect([(await site.run('up')).result, hostsWithFiles(site)]).toEqual(['rollback-incomplete', ['w1']])
})

test('a running cluster is as it was after a control plane failed to become ready', async () => {
  const site = await Site.running(SMALL)
  site.hosts = 'cp1 cp2 w1'
  const run = await site.fail('cp2 probe-from-pod').run('up')
  expect(run.result).toBe('rolled-back')
  expect(run.order('etcd-remove-member', 'undo-node', 'delete-node')).toEqual([
    'cp1 etcd-remove-member',
    'cp2 undo-node',
    'cp1 delete-node',
  ])
  expect(hostsWithFiles(site)).toEqual(['cp1', 'w1'])
  expect(site.host('w1').files.get(API_ADDRESSES)).toBe('10.0.0.11\n')
  expect([[...site.cluster.nodes.keys()], site.cluster.spreadsDns]).toEqual([['cp1', 'w1'], false])
})

test('labels and manifests go back, and a task is reported as not undone', async () => {
  const site = new Site(SMALL, { kubernetes: { manifests: ['app.yaml'] } })
  site.files['app.yaml'] = configMap('app', 'one')
  await site.prepare('up')
  const objects = structuredClone(site.cluster.objects)
  site.files['app.yaml'] = `${configMap('app', 'two')}---\n${configMap('extra', 'one')}`
  site.hostKeys.w1 = { labels: { tier: 'web' } }
  site.spec.tasks = [{ run: 'a', hosts: 'w1' }]
  const run = await site.fail('user-script').run('up')
  expect([run.result, run.sent('label-node').length, run.sent('manifests-apply').length]).toEqual(['rolled-back', 2, 1])
  expect([site.cluster.objects, site.cluster.node('w1').labels]).toEqual([objects, {}])
  expect(run.outcome.notUndone).toMatchObject([{ host: 'w1' }])
})

test('on-failure: keep lets the other workers finish, and the next run adds only the one that failed', async () => {
  const site = new Site('cp1 w1 w2').fail('w1 pull-images')
  const first = await site.run('up --on-failure keep')
  expect([first.result, first.order('undo', 'undo-node')]).toEqual(['failed', []])
  expect(first.outcome.cluster?.nodes.map(({ name }) => name)).toEqual(['cp1', 'w2'])

  const second = await site.run('up')
  expect([second.result, second.order('download-kubernetes', 'kubeadm-init', 'kubeadm-join')]).toEqual([
    'ok',
    ['w1 kubeadm-join'],
  ])
})

test('on-failure: keep stops all hosts for a control plane', async () => {
  const run = await new Site(SMALL).fail('cp1 download-runtime').run('up --on-failure keep')
  expect([run.result, run.order('pull-images', 'undo')]).toEqual(['failed', []])
})
