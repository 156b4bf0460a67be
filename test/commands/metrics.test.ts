import { expect, test } from 'vitest'
import { expectRefusal } from '../recording/refusal.js'
import { SMALL } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

const METRICS = () => ({ addons: ['metrics'] })
const bootstrap = (serverTLSBootstrap: boolean) => ({ config: [{ kind: 'KubeletConfiguration', serverTLSBootstrap }] })
const EDITS = ['start-approver', 'set-shared-kubelet-config', 'set-kubelet-serving']
const hasApprover = (testbed: Testbed) =>
  testbed.host('cp1').files.has('/etc/systemd/system/k8s-bootstrap-approver.service')

test('a new cluster restarts no kubelet, and a second run keeps its key', async () => {
  const testbed = new Testbed(SMALL, METRICS())
  expect((await testbed.prepare('up')).order(...EDITS)).toEqual(['cp1 start-approver'])
  expect((await testbed.prepare('up')).order(...EDITS, 'manifests-apply')).toEqual([])
})

test('a running cluster gets the approver first, and then one kubelet at a time asks', async () => {
  const testbed = await Testbed.running(SMALL)
  testbed.spec = METRICS()
  expect((await testbed.prepare('plan')).changes).toEqual([])
  const run = await testbed.prepare('up')
  expect(run.order(...EDITS)).toEqual([...EDITS.map((name) => `cp1 ${name}`), 'w1 set-kubelet-serving'])
  expect(run.waves('set-kubelet-serving')).toEqual([['cp1'], ['w1']])
})

test('up fails while `kubectl top` lacks a node, and puts the kubelets back', async () => {
  const testbed = await Testbed.running(SMALL)
  testbed.spec = METRICS()
  const run = await testbed.answer('top-nodes', { stdout: 'cp1  5m  1%\nw1  <unknown>  <unknown>\n' }).run('up')
  expect([run.result, run.errors]).toEqual(['rolled-back', expect.stringContaining('`kubectl top` to show w1')])
  expect([testbed.host('w1').files.has('/var/lib/kubelet/config.yaml'), hasApprover(testbed)]).toEqual([false, false])
  expect(run.sent('set-shared-kubelet-config').at(-1)!.text).not.toContain('serverTLSBootstrap')
})

test.each([
  ['goes', SMALL, {}, 2, false],
  ['stays for a node that the inventory lacks', 'cp1', {}, 1, true],
  ['stays for kubelets that the user has ask', SMALL, bootstrap(true), 0, true],
])('taken out, the approver %s', async (_, hosts, kubernetes, restarts, stays) => {
  const testbed = await Testbed.running(SMALL, { ...METRICS(), kubernetes })
  Object.assign(testbed, { hosts, spec: { kubernetes } })
  const run = await testbed.prepare('up')
  expect([run.sent('set-kubelet-serving').length, hasApprover(testbed)]).toEqual([restarts, stays])
})

test('join leaves a kubelet alone if the add-on has been taken out since its data was issued', async () => {
  const testbed = await Testbed.running('cp1')
  testbed.spec = METRICS()
  const { outcome } = await testbed.prepare('up')
  testbed.spec = {}
  await testbed.prepare('up')
  testbed.env.K8S_BOOTSTRAP_JOIN_DATA = outcome.join!.data
  testbed.hosts = 'w1'
  expect((await testbed.prepare('join')).order('read-shared-kubelet-config', ...EDITS)).toEqual([
    'w1 read-shared-kubelet-config',
  ])
})

test('a configuration that forbids signed certificates is refused', async () => {
  expectRefusal(
    await new Testbed('cp1', { ...METRICS(), kubernetes: bootstrap(false) }).run('up'),
    'serverTLSBootstrap',
  )
})
