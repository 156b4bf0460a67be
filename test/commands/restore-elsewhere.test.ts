import { expect, test } from 'vitest'
import { API_ADDRESSES, PKI } from '../recording/machine.js'
import { certificate } from '../recording/certificate.js'
import { expectRefusal } from '../recording/refusal.js'
import { moved } from '../recording/scenarios/restore.js'
import { backedUp, configMap, EXTERNAL, RESTORE, SMALL, takeBackup, THREE } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

const nodesOf = (testbed: Testbed) => [...testbed.cluster.nodes.keys()].sort().join(' ')
const FAILS_LAST = [{ at: 'ready', run: 'check-it' }]

test.each([
  [SMALL, 'cp1 w1', 'cp2 w2'],
  [THREE, 'cp1 cp2 cp3', 'cp4 w1'],
  [THREE, 'cp1 cp3', 'cp2 cp4 cp5 w1 w2'],
  [SMALL, '', THREE],
])('a backup of %s, with "%s" lost, comes back on %s', async (before, lost, now) => {
  const testbed = await moved(before, lost, now)
  await testbed.prepare(RESTORE)
  expect(nodesOf(testbed)).toBe(now)
  const planes = now.match(/cp\d/g)!.map((name) => testbed.host(name).address)
  for (const name of now.split(' ')) {
    expect(testbed.host(name).files.get(API_ADDRESSES)?.trim().split('\n').sort()).toEqual(planes)
  }
})

test('a restore onto the same hosts leaves the stored settings and the Nodes alone', async () => {
  const run = await (await backedUp(EXTERNAL)).prepare(RESTORE)
  expect(run.order('upload-restored-config', 'delete-gone-nodes', 'set-etcd-servers')).toEqual([])
})

test('a worker that runs and is in no inventory keeps its Node', async () => {
  const testbed = await moved('cp1 w1 w2', 'cp1 w2', 'cp2')
  const run = await testbed.prepare(RESTORE)
  expect(nodesOf(testbed)).toBe('cp2 w1')
  expect(run.warnings).toContain('their Nodes stay: w1. They do not know the new control planes')
})

test('a fresh host may not take the name of a node that runs', async () => {
  const testbed = await moved(SMALL, '', 'cp1 w2')
  testbed.hostKeys.w2 = { name: 'w1' }
  const run = await testbed.run(RESTORE)
  expect([run.result, run.errors]).toEqual(['rolled-back', expect.stringContaining('w1 still runs at 10.0.0.21')])
})

test("a copy beside the backup's cluster has none of its Nodes", async () => {
  const testbed = (await moved(SMALL, '', 'cp2')).answer('read-api-endpoints', { stdout: '"10.0.0.12"' })
  const run = await testbed.prepare(RESTORE)
  expect([nodesOf(testbed), run.logins, run.warnings]).toEqual(['cp2', ['cp2'], expect.stringContaining('is a copy')])
})

test('a control plane that is left out and runs may share neither nodes nor an endpoint', async () => {
  const behindBalancer = await Testbed.running('cp1', { kubernetes: { endpoint: 'api.invalid:6443' } })
  await takeBackup(behindBalancer)
  behindBalancer.hosts = 'cp2'
  for (const testbed of [await moved(THREE, 'cp2', 'cp1 w1'), behindBalancer]) {
    const run = await testbed.run(RESTORE)
    expect(run.errors).toContain('Two clusters would share')
    expect(run.order('stop-control-plane', 'kubeadm-init-from-backup')).toEqual([])
  }
})

test('an API server that stays is pointed at the new etcd, and back if it does not start', async () => {
  const testbed = await moved('cp1 etcd1', 'etcd1', 'cp1 etcd2')
  const run = await testbed.fail('start-control-plane').run(RESTORE)
  const urls = run.sent('set-etcd-servers').map(({ text }) => /https:[^|]*/.exec(text)?.[0])
  expect([run.result, urls]).toEqual(['rolled-back', ['https://10.0.0.32:2379', 'https://10.0.0.31:2379']])
})

test("fresh hosts may have another endpoint than the backup's", async () => {
  const testbed = await moved('cp1', 'cp1', 'cp2')
  testbed.spec.kubernetes = { endpoint: 'api.invalid:6443' }
  const run = await testbed.prepare(RESTORE)
  expect(run.sent("upload-restored-config: 'addon' 'kube-proxy'")[0].text).toContain('api.invalid:6443')
})

test("a backup from before an upgrade changed kubernetes.config gets today's", async () => {
  const testbed = await backedUp(SMALL)
  testbed.spec.kubernetes = { config: [{ kind: 'KubeletConfiguration', maxPods: 77 }] }
  await testbed.prepare('upgrade')
  const stored = () => JSON.stringify(testbed.cluster.objects.get('ConfigMap/kubelet-config'))
  // As the snapshot has it.
  testbed.cluster.objects.delete('ConfigMap/kubelet-config')
  await testbed.prepare(RESTORE)
  expect(stored()).toContain('maxPods: 77')
})

test('fresh hosts may not change what a cluster keeps for life', async () => {
  const testbed = await moved('cp1', 'cp1', 'cp2')
  testbed.spec.kubernetes = { config: [{ kind: 'ClusterConfiguration', networking: { dnsDomain: 'other.local' } }] }
  const run = await testbed.run(RESTORE)
  expect([run.result, run.errors]).toEqual(['rolled-back', expect.stringContaining('networking.dnsDomain')])
})

test('a late failure leaves fresh hosts bare, and a worker with the addresses that it had', async () => {
  const testbed = await moved(SMALL, 'cp1', 'cp2 w1')
  testbed.files['app.yaml'] = configMap('app', 'new')
  testbed.spec = { tasks: FAILS_LAST, kubernetes: { manifests: ['app.yaml'] } }
  const run = await testbed.fail('user-script: check-it').run(RESTORE)
  expect([run.result, testbed.host('cp2').mark]).toEqual(['rolled-back', undefined])
  expect(run.order('manifests-apply', 'manifests-delete')).toEqual(['cp2 manifests-apply'])
  expect(testbed.host('w1').files.get(API_ADDRESSES)).toBe('10.0.0.11\n')
})

test('after data was replaced, a failure takes only the fresh workers back', async () => {
  const testbed = await moved(SMALL, '', 'cp1 cp2 w1 w2')
  testbed.spec.tasks = FAILS_LAST
  const run = await testbed.fail('user-script: check-it').run(RESTORE)
  expect([run.result, run.order('etcd-bring-data-back')]).toEqual(['failed', []])
  expect([nodesOf(testbed), testbed.host('cp2').joined, testbed.host('w2').mark]).toEqual([
    'cp1 cp2 w1',
    true,
    undefined,
  ])
})

test.each([
  ['w1', 'default/data (w1:'],
  ['w2', undefined],
  ['w3', undefined],
])('a volume on %s is lost if its folder is, and then the application is left alone', async (node, named) => {
  const testbed = await moved('cp1 w1 w2 w3', 'w1', 'cp1 w2')
  const path = '/var/lib/k8s-bootstrap-volumes/pvc-1'
  testbed.host('w2').facts.volume = path
  const nodeAffinity = { required: { nodeSelectorTerms: [{ matchExpressions: [{ values: [node] }] }] } }
  const spec = { local: { path }, nodeAffinity, claimRef: { namespace: 'default', name: 'data' } }
  testbed.cluster.objects.set('PersistentVolume/pvc-1', { spec, status: { phase: 'Bound' } })
  testbed.files['app.yaml'] = configMap('app', 'new')
  testbed.spec = { tasks: FAILS_LAST, kubernetes: { manifests: ['app.yaml'] } }
  const run = await testbed.prepare(RESTORE)
  expect(run.outcome.details['Claims without data']?.slice(0, named?.length)).toBe(named)
  expect(['manifests-apply', 'user-script'].map((name) => run.sent(name).length === 0)).toEqual([!!named, !!named])
})

test('a worker whose certificate has expired joins anew', async () => {
  const testbed = await moved(SMALL, 'cp1', 'cp2 w1')
  const expired = certificate('w1', '210101').replace(/-.*-|\n/g, '')
  testbed.host('w1').facts.certificate = `/var/lib/kubelet/pki/kubelet-client-current.pem no ${expired}`
  const run = await testbed.prepare(RESTORE)
  expect(run.order('ask-kubelet-start', 'kubeadm-join')).toEqual(['w1 kubeadm-join'])
})

test('a backup whose CA has expired is refused', async () => {
  const testbed = await Testbed.running('cp1')
  testbed.host('cp1').files.set(`${PKI}/front-proxy-ca.crt`, certificate('old', '210101'))
  await takeBackup(testbed)
  testbed.hosts = 'cp2'
  expectRefusal(await testbed.run(RESTORE), 'front-proxy-ca.crt expired on 2021-01-01')
})
