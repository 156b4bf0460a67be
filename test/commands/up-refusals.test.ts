import { expect, test } from 'vitest'
import { expectRefusal } from '../recording/refusal.js'
import { EXTERNAL, SMALL, THREE } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

test.each([
  ['w1', { state: '/etc/kubernetes/kubelet.conf' }, 'did not make'],
  ['w1', { systemd: undefined }, 'systemd'],
  ['w1', { machine: 'riscv64' }, 'riscv64'],
  ['cp1', { cpus: '1' }, '2 CPUs'],
  ['cp1', { memory: '1000000' }, 'memory'],
  ['w1', { disk: '1000' }, 'MiB free'],
  ['w1', { clock: '0' }, 'clock'],
  ['cp1', { port: '192B' }, '6443 is in use'],
  ['cp1', { 'etcd-entry': 'member' }, '/var/lib/etcd'],
  ['w1', { missing: 'tar', manager: undefined }, 'lacks tar'],
  ['w1', { module: 'overlay absent' }, 'no module overlay'],
  ['w1', { 'name-server': '127.0.0.1' }, 'loopback'],
  ['w1', { device: 'cni0' }, 'cni0'],
  ['w1', { 'containerd-config': '[' }, 'TOML'],
  ['w1', { mark: '{' }, 'damaged'],
])('up changes no host when %s has %j', async (host, facts, phrase) => {
  const testbed = new Testbed(SMALL)
  testbed.host(host).facts = facts
  expectRefusal(await testbed.run('up'), phrase)
})

test('up names every unfit host at once', async () => {
  const testbed = new Testbed(SMALL)
  for (const host of ['cp1', 'w1']) testbed.host(host).facts.disk = '1000'
  expect((await testbed.run('up')).errors).toMatch(/cp1: .*\nw1: /)
})

test.each([
  [{ name: 'other' }, 'belongs to the cluster "default"'],
  [{ kubernetes: { version: '1.35' } }, 'runs Kubernetes 1.36.2'],
  [{ kubernetes: { network: 'flannel' } }, 'network is builtin'],
  [{ kubernetes: { 'pod-cidr': '10.32.0.0/16' } }, 'pod-cidr'],
  [{ kubernetes: { 'service-cidr': '10.33.0.0/16' } }, 'service-cidr'],
  [{ kubernetes: { config: ['kubelet.yaml'] } }, 'KubeletConfiguration'],
  [{ versions: { runc: '1.3.0' } }, 'runc'],
])('up refuses to give a running cluster %j', async (spec, phrase) => {
  const testbed = await Testbed.running(SMALL)
  testbed.files['kubelet.yaml'] = 'apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\nmaxPods: 50\n'
  testbed.spec = spec
  expectRefusal(await testbed.run('up'), phrase)
})

test.each([
  [SMALL, EXTERNAL, 'etcd is stacked'],
  [EXTERNAL, `${EXTERNAL} etcd4 etcd5`, 'is no member'],
  [SMALL, 'cp2 w1', 'no control plane in the inventory'],
])('up refuses to turn %s into %s', async (before, after, phrase) => {
  const testbed = await Testbed.running(before)
  testbed.hosts = after
  expectRefusal(await testbed.run('up'), phrase)
})

test('up refuses a worker of another cluster of the same name', async () => {
  const testbed = await Testbed.running(SMALL)
  testbed.hosts = 'cp2'
  await testbed.prepare('up')
  testbed.hosts = 'cp2 w1'
  expectRefusal(await testbed.run('up'), 'another cluster of the same name')
})

test.each(['cp2', 'w1'])('up builds no cluster while %s is away', async (host) => {
  const testbed = new Testbed(THREE)
  testbed.host(host).reachable = false
  expectRefusal(await testbed.run('up'), `${host}: The host does not answer`)
})

test('up builds no cluster if the limit leaves out its first control plane', async () => {
  expectRefusal(await new Testbed(SMALL).run('up --limit w1'), 'no cluster yet')
})
