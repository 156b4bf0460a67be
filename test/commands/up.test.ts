import { describe, expect, test } from 'vitest'
import { API_ADDRESSES, BIN } from '../recording/machine.js'
import { configMap, EXTERNAL, FLANNEL, SMALL, THREE } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

describe('a new cluster', () => {
  test('is reported with its nodes, its version and a way to join it', async () => {
    const { result, outcome } = await new Testbed(SMALL).run('up')
    expect(result).toBe('ok')
    expect(outcome.cluster).toMatchObject({
      kubernetesVersion: '1.36.2',
      nodes: [
        { name: 'cp1', nodeAddress: '10.0.0.11', ready: true },
        { name: 'w1', nodeAddress: '10.0.0.21', ready: true },
      ],
    })
    expect(outcome.join?.command).toContain('kubeadm join 10.0.0.11:6443')
  })

  test('has no join outputs with a join-ttl of 0', async () => {
    const { result, outcome } = await new Testbed('cp1').run('up --join-ttl 0')
    expect([result, outcome.join]).toEqual(['ok', undefined])
  })

  test('asks once for the newest patch of a minor, and never for an exact version', async () => {
    expect((await new Testbed(THREE).run('up')).sent('fetch-text')).toHaveLength(1)
    expect((await new Testbed(THREE).run('up --kubernetes-version 1.35.1')).sent('fetch-text')).toEqual([])
  })

  test('marks each host before any other change to it', async () => {
    const { changes } = await new Testbed(SMALL).run('up')
    expect(['cp1', 'w1'].map((host) => changes.find((one) => one.startsWith(host)))).toEqual(['cp1 mark', 'w1 mark'])
  })

  test('starts its first control plane without the images that the API can do without', async () => {
    const run = await new Testbed(THREE).run('up')
    const addonsIn = (text: string) => [...new Set(text.match(/kube-proxy|coredns/g))].sort()
    const pullsOn = (name: string) =>
      run.sent('pull-images').flatMap(({ host, text }) => (host === name ? [addonsIn(text)] : []))
    expect(['cp1', 'cp2', 'w1'].map(pullsOn)).toEqual([
      [[], ['coredns', 'kube-proxy']],
      [['coredns', 'kube-proxy']],
      [['kube-proxy']],
    ])
  })

  test('has its DNS pods probed early, and only once in its life', async () => {
    const testbed = new Testbed('cp1')
    const hurrying = async () => (await testbed.run('up')).sent('hurry-dns').map(({ host }) => host)
    expect([await hurrying(), await hurrying()]).toEqual([['cp1'], []])
  })

  test('becomes ready with another DNS than CoreDNS', async () => {
    const testbed = new Testbed('cp1')
    testbed.fail('cp1 find-dns')
    const run = await testbed.run('up')
    expect([run.result, run.sent('hurry-dns').length, run.sent('probe-from-pod').length]).toEqual(['ok', 0, 1])
  })

  test('has its DNS pods probed early through the control plane when they start on a worker', async () => {
    const run = await new Testbed(SMALL).fail('cp1 find-dns').run('up')
    expect([run.result, run.sent('hurry-dns').map(({ host }) => host)]).toEqual(['ok', ['cp1']])
  })

  test('joins control planes one at a time, and workers together', async () => {
    const waves = (await new Testbed('cp1 cp2 cp3 w1 w2').run('up')).waves('kubeadm-join')
    const only = (prefix: string) =>
      waves.map((wave) => wave.filter((host) => host.startsWith(prefix))).filter((wave) => wave.length > 0)
    expect(only('cp')).toEqual([['cp2'], ['cp3']])
    expect(only('w')).toEqual([['w1', 'w2']])
  })

  test('tells every node of every control plane, and a control plane of itself first', async () => {
    const testbed = await Testbed.running(THREE)
    const addressesOn = (name) => testbed.host(name).files.get(API_ADDRESSES).trim().split('\n')
    for (const name of ['w1', 'cp3']) expect(addressesOn(name).sort()).toEqual(['10.0.0.11', '10.0.0.12', '10.0.0.13'])
    expect(['cp1', 'cp2', 'cp3'].map((name) => addressesOn(name)[0])).toEqual(['10.0.0.11', '10.0.0.12', '10.0.0.13'])
  })

  test('starts external etcd on all members at once, and protects its data only after init', async () => {
    const run = await new Testbed(EXTERNAL).run('up')
    expect(run.waves('etcd-start-external')).toEqual([['etcd1', 'etcd2', 'etcd3']])
    expect(run.order('etcd-make-ca', 'etcd3 etcd-start-external', 'kubeadm-init', 'etcd1 etcd-mark-in-use')).toEqual([
      'etcd1 etcd-make-ca',
      'etcd3 etcd-start-external',
      'cp1 kubeadm-init',
      'etcd1 etcd-mark-in-use',
    ])
  })

  test('keeps a runtime that the host has, unless it is too old', async () => {
    const testbed = new Testbed(SMALL)
    for (const [host, version] of [
      ['cp1', '2.1.0'],
      ['w1', '1.7.0'],
    ])
      testbed.host(host).files.set(`${BIN}/containerd`, version)
    expect((await testbed.run('up')).order('download-runtime: containerd/releases')).toEqual(['w1 download-runtime'])
  })

  test("waits for the package manager's lock", async () => {
    const testbed = new Testbed('cp1').answer('install-packages', { code: 75 }, { times: 2 })
    testbed.host('cp1').facts.missing = 'tar'
    const run = await testbed.run('up')
    expect([run.result, run.sent('install-packages').length]).toEqual(['ok', 3])
  })

  test('warns of an even number of control planes', async () => {
    expect((await new Testbed('cp1 cp2').run('up')).warnings).toContain('even number')
  })
})

describe('a running cluster', () => {
  test.each([SMALL, THREE, EXTERNAL])('of %s only gets a new token', async (hosts) => {
    const run = await (await Testbed.running(hosts)).run('up')
    expect([run.result, run.changes]).toEqual(['ok', ['cp1 issue-join-token']])
    expect(run.outcome.rows.filter(({ status }) => status === 'changed')).toEqual([])
  })

  test('is asked for its Nodes once while nothing changes, and again after a repair', async () => {
    const testbed = await Testbed.running('cp1')
    expect((await testbed.run('up')).sent('list-nodes')).toHaveLength(1)
    testbed.host('cp1').files.set('/etc/systemd/system/kubelet.service', 'altered')
    expect((await testbed.run('up')).sent('list-nodes')).toHaveLength(2)
  })

  test('keeps its Flannel as it is', async () => {
    const testbed = await Testbed.running('cp1', FLANNEL)
    expect((await testbed.run('up')).changes).toEqual(['cp1 issue-join-token'])
  })

  test('gives a new worker its own version, not the newest', async () => {
    const testbed = new Testbed('cp1')
    await testbed.prepare('up --kubernetes-version 1.35.1')
    testbed.hosts = SMALL
    await testbed.prepare('up')
    expect(testbed.host('w1').versionOf('kubelet')).toBe('1.35.1')
  })

  test('has a service repaired whose files were altered', async () => {
    const testbed = await Testbed.running(SMALL)
    testbed.host('w1').files.set('/etc/systemd/system/kubelet.service', 'altered')
    expect((await testbed.run('up')).changes).toEqual(['w1 configure-kubelet', 'cp1 issue-join-token'])
  })

  test('loses the member and the Node of a replaced control plane before it joins again', async () => {
    const testbed = await Testbed.running(THREE)
    testbed.host('cp3').wipe()
    const run = await testbed.run('up')
    expect(run.order('etcd-remove-member', 'delete-node', 'kubeadm-join')).toEqual([
      'cp1 etcd-remove-member',
      'cp1 delete-node',
      'cp3 kubeadm-join',
    ])
  })

  test("loses the labels that the inventory drops, and keeps the user's own", async () => {
    const testbed = new Testbed(SMALL)
    testbed.hostKeys.w1 = { labels: { old: 'a' } }
    await testbed.prepare('up')
    testbed.cluster.node('w1').labels.own = 'b'
    testbed.hostKeys.w1 = { labels: { new: 'c' } }
    await testbed.prepare('up')
    expect(testbed.cluster.node('w1').labels).toEqual({ own: 'b', new: 'c' })
  })

  test('has a manifest applied again only if it has changed', async () => {
    const testbed = new Testbed('cp1', { kubernetes: { manifests: ['app.yaml'] } })
    testbed.files['app.yaml'] = configMap('app', 'one')
    await testbed.prepare('up')
    expect((await testbed.run('up')).order('manifests-apply')).toEqual([])
    testbed.files['app.yaml'] = configMap('app', 'two')
    expect((await testbed.run('up')).order('manifests-apply')).toEqual(['cp1 manifests-apply'])
  })

  test('keeps a node that is not in the inventory', async () => {
    const testbed = await Testbed.running('cp1 w1 w2')
    testbed.hosts = SMALL
    expect((await testbed.run('up')).warnings).toMatch(/not in the inventory.*w2/)
    expect(testbed.cluster.nodes.has('w2')).toBe(true)
  })

  test('goes on without one of its three control planes', async () => {
    const testbed = await Testbed.running(THREE)
    testbed.host('cp1').reachable = false
    testbed.hosts += ' w2'
    const run = await testbed.run('up')
    expect([run.result, run.order('admit-node', 'kubeadm-join')]).toEqual(['ok', ['cp2 admit-node', 'w2 kubeadm-join']])
    expect(run.warnings).toContain('without these hosts: cp1')
  })

  test('gets only the worker that the limit names', async () => {
    const testbed = await Testbed.running('cp1')
    testbed.hosts = 'cp1 w1 w2'
    const run = await testbed.run('up --limit w2')
    expect([run.logins, run.order('kubeadm-join')]).toEqual([['cp1', 'w2'], ['w2 kubeadm-join']])
  })
})

describe('plan', () => {
  test.each([SMALL, EXTERNAL])('of %s finds changes, and makes none', async (hosts) => {
    const run = await new Testbed(hosts, { tasks: [{ run: 'a', when: 'b', at: 'start' }] }).run('plan')
    expect([run.result, run.changes]).toEqual(['ok', []])
    expect(run.outcome.rows.map(({ status }) => status)).toContain('changed')
  })

  test('finds none in a cluster that is as the inventory has it', async () => {
    const run = await (await Testbed.running(THREE)).run('plan')
    expect([run.result, run.changes, run.outcome.rows.filter(({ status }) => status === 'changed')]).toEqual([
      'ok',
      [],
      [],
    ])
  })
})
