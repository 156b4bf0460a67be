import { describe, expect, test } from 'vitest'
import { API_ADDRESSES, BIN } from '../recording/machine.js'
import { configMap, EXTERNAL, SMALL, THREE } from '../recording/setups.js'
import { Site } from '../recording/site.js'

describe('a new cluster', () => {
  test('is reported with its nodes, its version and a way to join it', async () => {
    const { result, outcome } = await new Site(SMALL).run('up')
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
    const { result, outcome } = await new Site('cp1').run('up --join-ttl 0')
    expect([result, outcome.join]).toEqual(['ok', undefined])
  })

  test('asks once for the newest patch of a minor, and never for an exact version', async () => {
    expect((await new Site(THREE).run('up')).sent('fetch-text')).toHaveLength(1)
    expect((await new Site(THREE).run('up --kubernetes-version 1.35.1')).sent('fetch-text')).toEqual([])
  })

  test('marks each host before any other change to it', async () => {
    const { changes } = await new Site(SMALL).run('up')
    expect(['cp1', 'w1'].map((host) => changes.find((one) => one.startsWith(host)))).toEqual(['cp1 mark', 'w1 mark'])
  })

  test('joins control planes one at a time, and workers together', async () => {
    const waves = (await new Site('cp1 cp2 cp3 w1 w2').run('up')).waves('kubeadm-join')
    const only = (prefix: string) =>
      waves.map((wave) => wave.filter((host) => host.startsWith(prefix))).filter((wave) => wave.length > 0)
    expect(only('cp')).toEqual([['cp2'], ['cp3']])
    expect(only('w')).toEqual([['w1', 'w2']])
  })

  test('tells every node of every control plane, and a control plane of itself first', async () => {
    const site = await Site.running(THREE)
    expect(site.host('w1').files.get(API_ADDRESSES)).toBe('10.0.0.11\n10.0.0.12\n10.0.0.13\n')
    expect(site.host('cp3').files.get(API_ADDRESSES)).toBe('10.0.0.13\n10.0.0.11\n10.0.0.12\n')
  })

  test('starts external etcd on all members at once, and protects its data only after init', async () => {
    const run = await new Site(EXTERNAL).run('up')
    expect(run.waves('etcd-start-external')).toEqual([['etcd1', 'etcd2', 'etcd3']])
    expect(run.order('etcd-make-ca', 'etcd3 etcd-start-external', 'kubeadm-init', 'etcd1 etcd-mark-in-use')).toEqual([
      'etcd1 etcd-make-ca',
      'etcd3 etcd-start-external',
      'cp1 kubeadm-init',
      'etcd1 etcd-mark-in-use',
    ])
  })

  test('keeps a runtime that the host has, unless it is too old', async () => {
    const site = new Site(SMALL)
    for (const [host, version] of [
      ['cp1', '2.1.0'],
      ['w1', '1.7.0'],
    ])
      site.host(host).files.set(`${BIN}/containerd`, version)
    expect((await site.run('up')).order('download-runtime: containerd/releases')).toEqual(['w1 download-runtime'])
  })

  test("waits for the package manager's lock", async () => {
    const site = new Site('cp1').answer('install-packages', { code: 75 }, { times: 2 })
    site.host('cp1').facts.missing = 'tar'
    const run = await site.run('up')
    expect([run.result, run.sent('install-packages').length]).toEqual(['ok', 3])
  })

  test('warns of an even number of control planes', async () => {
    expect((await new Site('cp1 cp2').run('up')).warnings).toContain('even number')
  })
})

describe('a running cluster', () => {
  test.each([SMALL, THREE, EXTERNAL])('of %s only gets a new token', async (hosts) => {
    const run = await (await Site.running(hosts)).run('up')
    expect([run.result, run.changes]).toEqual(['ok', ['cp1 delete-token', 'cp1 issue-join-token']])
    expect(run.outcome.rows.filter(({ status }) => status === 'changed')).toEqual([])
  })

  test('keeps its Flannel as it is', async () => {
    const site = await Site.running('cp1', { kubernetes: { network: 'flannel' } })
    expect((await site.run('up')).changes).toEqual(['cp1 delete-token', 'cp1 issue-join-token'])
  })

  test('gives a new worker its own version, not the newest', async () => {
    const site = new Site('cp1')
    await site.prepare('up --kubernetes-version 1.35.1')
    site.hosts = SMALL
    await site.prepare('up')
    expect(site.host('w1').versionOf('kubelet')).toBe('1.35.1')
  })

  test('has a service repaired whose files were altered', async () => {
    const site = await Site.running(SMALL)
    site.host('w1').files.set('/etc/systemd/system/kubelet.service', 'altered')
    expect((await site.run('up')).changes).toEqual(['w1 configure-kubelet', 'cp1 delete-token', 'cp1 issue-join-token'])
  })

  test('loses the member and the Node of a replaced control plane before it joins again', async () => {
    const site = await Site.running(THREE)
    site.host('cp3').wipe()
    const run = await site.run('up')
    expect(run.order('etcd-remove-member', 'delete-node', 'kubeadm-join')).toEqual([
      'cp1 etcd-remove-member',
      'cp1 delete-node',
      'cp3 kubeadm-join',
    ])
  })

  test("loses the labels that the inventory drops, and keeps the user's own", async () => {
    const site = new Site(SMALL)
    site.hostKeys.w1 = { labels: { old: 'a' } }
    await site.prepare('up')
    site.cluster.node('w1').labels.own = 'b'
    site.hostKeys.w1 = { labels: { new: 'c' } }
    await site.prepare('up')
    expect(site.cluster.node('w1').labels).toEqual({ own: 'b', new: 'c' })
  })

  test('has a manifest applied again only if it has changed', async () => {
    const site = new Site('cp1', { kubernetes: { manifests: ['app.yaml'] } })
    site.files['app.yaml'] = configMap('app', 'one')
    await site.prepare('up')
    expect((await site.run('up')).order('manifests-apply')).toEqual([])
    site.files['app.yaml'] = configMap('app', 'two')
    expect((await site.run('up')).order('manifests-apply')).toEqual(['cp1 manifests-apply'])
  })

  test('keeps a node that is not in the inventory', async () => {
    const site = await Site.running('cp1 w1 w2')
    site.hosts = SMALL
    expect((await site.run('up')).warnings).toMatch(/not in the inventory.*w2/)
    expect(site.cluster.nodes.has('w2')).toBe(true)
  })

  test('goes on without one of its three control planes', async () => {
    const site = await Site.running(THREE)
    site.host('cp1').reachable = false
    site.hosts += ' w2'
    const run = await site.run('up')
    expect([run.result, run.order('admit-node', 'kubeadm-join')]).toEqual(['ok', ['cp2 admit-node', 'w2 kubeadm-join']])
    expect(run.warnings).toContain('without these hosts: cp1')
  })

  test('gets only the worker that the limit names', async () => {
    const site = await Site.running('cp1')
    site.hosts = 'cp1 w1 w2'
    const run = await site.run('up --limit w2')
    expect([run.logins, run.order('kubeadm-join')]).toEqual([['cp1', 'w2'], ['w2 kubeadm-join']])
  })
})

describe('plan', () => {
  test.each([SMALL, EXTERNAL])('of %s finds changes, and makes none', async (hosts) => {
    const run = await new Site(hosts, { tasks: [{ run: 'a', when: 'b', at: 'start' }] }).run('plan')
    expect([run.result, run.changes]).toEqual(['ok', []])
    expect(run.outcome.rows.map(({ status }) => status)).toContain('changed')
  })

  test('finds none in a cluster that is as the inventory has it', async () => {
    const run = await (await Site.running(THREE)).run('plan')
    expect([run.result, run.changes, run.outcome.rows.filter(({ status }) => status === 'changed')]).toEqual([
      'ok',
      [],
      [],
    ])
  })
})
