import { describe, expect, test } from 'vitest'
import { DEFAULT_VERSIONS } from '../../src/downloads/artifacts.js'
import { BIN, TRANSACTION } from '../recording/machine.js'
import type { Recording } from '../recording/recording.js'
import { expectRefusal } from '../recording/refusal.js'
import { FLAGS, MADE } from '../recording/scripts/config.js'
import { EXTERNAL, outdated, SMALL, THREE, UPGRADE } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

const extraArgs = { v: 2 }
const shared = (fields: object) => ({ kind: 'ClusterConfiguration', ...fields })
const kubelet = (fields: object) => ({ kind: 'KubeletConfiguration', ...fields })
const flags = (kind: string, kubeletExtraArgs: object) => ({ kind, nodeRegistration: { kubeletExtraArgs } })
const API_FLAG = shared({ apiServer: { extraArgs } })
const CRASHES = { stdout: 'stopped a\nstopped b\n' }

const configure = (testbed: Testbed, ...config: object[]) =>
  Object.assign(testbed, { spec: { ...testbed.spec, kubernetes: { config } } })
const changed = async (hosts: string, ...config: object[]) => configure(await Testbed.running(hosts), ...config)
const restartsIn = (run: Recording) =>
  run
    .sent('restart-pod', 'config-restart-kubelet', 'config-roll-add-on')
    .map(
      ({ host, text }) =>
        `${host} ${/container\.name"==([\w-]+)|daemonset\/(kube-proxy)/.exec(text)?.findLast(Boolean) ?? 'kubelet'}`,
    )
const on = (hosts: string, program: string) => hosts.split(' ').map((host) => `${host} ${program}`)

describe('a changed kubernetes.config', () => {
  test.each<[object, string[]]>([
    [API_FLAG, on('cp1 cp2 cp3', 'kube-apiserver')],
    [shared({ scheduler: { extraEnvs: [{ name: 'A', value: 'b' }] } }), on('cp1 cp2 cp3', 'kube-scheduler')],
    [shared({ controllerManager: { extraArgs } }), on('cp1 cp2 cp3', 'kube-controller-manager')],
    [shared({ etcd: { local: { extraArgs } } }), on('cp1 cp2 cp3', 'etcd')],
    [shared({ certificateValidityPeriod: '100h' }), []],
    [kubelet({ maxPods: 50 }), on(THREE, 'kubelet')],
    [flags('InitConfiguration', extraArgs), ['cp1 kubelet']],
    [flags('JoinConfiguration', extraArgs), on('cp2 cp3 w1', 'kubelet')],
    [{ kind: 'JoinConfiguration', timeouts: { discovery: '9m' } }, []],
    [{ kind: 'KubeProxyConfiguration', mode: 'nftables' }, ['cp1 kube-proxy']],
  ])('%j restarts %j, when it is added and when it is taken out', async (document, restarts) => {
    const testbed = await Testbed.running(THREE)
    for (const config of [[document], []]) {
      const run = await configure(testbed, ...config).prepare('upgrade')
      expect([restartsIn(run), run.order('drain', 'etcd-take-snapshot', 'upgrade-node')]).toEqual([restarts, []])
      expect(await testbed.run('upgrade')).toMatchObject({ result: 'ok', changes: [] })
      expect((await testbed.run('plan')).result).toBe('ok')
    }
  })

  test('leaves the controller manager the flags that an earlier release gave it', async () => {
    const former = { 'kube-api-qps': '100', 'kube-api-burst': '200' }
    const testbed = configure(new Testbed('cp1'), shared({ controllerManager: { extraArgs: former } }))
    await testbed.prepare('up')
    expect(restartsIn(await configure(testbed, API_FLAG).prepare('upgrade'))).toEqual(['cp1 kube-apiserver'])
  })

  test('leaves external etcd alone, and marks its hosts', async () => {
    const testbed = await changed(EXTERNAL, API_FLAG)
    expect(restartsIn(await testbed.prepare('upgrade'))).toEqual(['cp1 kube-apiserver'])
    expect(Object.keys(testbed.host('etcd3').mark.config)).toEqual(['ClusterConfiguration'])
  })

  test("keeps the node's address among the kubelet's flags", async () => {
    const testbed = await changed(SMALL, flags('JoinConfiguration', extraArgs))
    await testbed.prepare('upgrade')
    expect(testbed.host('w1').files.get(MADE + FLAGS)).toBe('KUBELET_KUBEADM_ARGS="--node-ip=10.0.0.21 --v=2"\n')
  })

  test.each([
    [['metrics'], [], true],
    [[], ['metrics'], false],
  ])('keeps serverTLSBootstrap as the add-ons %j have it, with an inventory of %j', async (has, addons, isOn) => {
    const testbed = await Testbed.running('cp1', { addons: has })
    testbed.spec = { addons }
    const [{ text }] = (await configure(testbed, kubelet({ maxPods: 50 })).prepare('upgrade')).sent(
      'set-shared-kubelet-config',
    )
    expect([text.includes('maxPods: 50'), text.includes('serverTLSBootstrap: true')]).toEqual([true, isOn])
  })

  test.each([kubelet({ cpuManagerPolicy: 'static' }), flags('JoinConfiguration', { 'reserved-cpus': '0' })])(
    '%j drains, and has the kubelet forget its assignments',
    async (document) => {
      const run = await (await changed('cp1 w1 w2', document)).prepare('upgrade')
      expect(run.order("drain: 'w1'", 'w1 config-restart-kubelet: cpu_manager_state', "uncordon: 'w1'")).toEqual([
        ...['cp1 drain', 'w1 config-restart-kubelet', 'cp1 uncordon'],
      ])
    },
  )

  test.each(['up', 'plan'])('is shown by %s, with no secret', async (command) => {
    const before = shared({
      apiServer: { extraArgs: { 'event-ttl': '1h', profiling: false, hook: 'https://old-secret' } },
    })
    const testbed = await Testbed.running(SMALL, { kubernetes: { config: [before] } })
    const apiServer = {
      extraArgs: { 'event-ttl': '2h', hook: 'https://new-secret' },
      extraEnvs: [{ name: 'CODE', value: '4711' }],
    }
    const run = await configure(testbed, shared({ apiServer })).run(command)
    expectRefusal(run, "differs from the cluster's: ClusterConfiguration")
    expect(run.outcome.rows.find(({ failure }) => failure)?.failure?.detail).toEqual({
      fix: expect.stringContaining('`upgrade`'),
      logs: {
        'The difference': [
          '~ ClusterConfiguration.apiServer.extraArgs.event-ttl: 1h -> 2h',
          '- ClusterConfiguration.apiServer.extraArgs.profiling: false',
          '~ ClusterConfiguration.apiServer.extraArgs.hook',
          '+ ClusterConfiguration.apiServer.extraEnvs.CODE',
          '`upgrade` restarts kube-apiserver on cp1.',
        ].join('\n'),
      },
    })
  })

  test('does not stop `up` if it is the JoinConfiguration, which a new node takes', async () => {
    const testbed = await changed(SMALL, flags('JoinConfiguration', extraArgs))
    testbed.hosts += ' w2'
    await testbed.prepare('up')
    expect(restartsIn(await testbed.prepare('upgrade'))).toEqual(['w1 kubelet'])
  })

  test.each<[object, string]>([
    [shared({ networking: { dnsDomain: 'shop.internal' } }), 'dnsDomain'],
    [shared({ encryptionAlgorithm: 'RSA-2048' }), 'the CAs have been made'],
    [shared({ apiServer: { extraArgs: { 'etcd-prefix': '/other' } } }), 'etcd-prefix'],
    [shared({ etcd: { local: { extraArgs: { 'wal-dir': '/wal' } } } }), 'wal-dir'],
    [flags('InitConfiguration', { 'root-dir': '/data' }), 'root-dir'],
  ])('%j is refused first', async (document, phrase) => {
    const testbed = await changed(SMALL, document)
    for (const command of ['upgrade', 'up']) expectRefusal(await testbed.run(command), phrase)
  })

  test('is not taken out because its file cannot be read', async () => {
    const testbed = await Testbed.running('cp1', { kubernetes: { config: [API_FLAG] } })
    testbed.spec = { kubernetes: { config: ['missing.yaml'] } }
    expect(await testbed.run('upgrade')).toMatchObject({ errors: expect.stringContaining('missing.yaml'), logins: [] })
  })

  test('is refused first if kubeadm refuses it, or a path that it mounts is missing', async () => {
    const extraVolumes = [{ name: 'a', hostPath: '/etc/audit.yaml', mountPath: '/a', pathType: 'File' }]
    const testbed = await changed(THREE, shared({ apiServer: { extraVolumes } }))
    expectRefusal(await testbed.fail('config-ask-kubeadm').run('upgrade'), 'kubeadm refuses')
    testbed.answer('cp2 config-find-volumes', { stdout: '/etc/audit.yaml\n' })
    expectRefusal(await testbed.run('upgrade'), 'cp2 lacks /etc/audit.yaml')
  })
})

describe('a configuration that fails', () => {
  const halts = (run: Recording) => run.order('etcd-replace-data', 'stop-control-plane', 'stop-kubelet')

  test.each(['upgrade', UPGRADE])(
    'in `%s` goes back one control plane at a time, with no snapshot',
    async (command) => {
      const testbed = configure(await outdated(THREE), API_FLAG)
      testbed.answer('cp2 ask-pod', CRASHES, { times: 8 })
      const run = await testbed.run(command)
      expect([run.result, halts(run)]).toEqual(['rolled-back', []])
      expect(run.errors).toContain('kube-apiserver exits as soon as it starts')
      expect(restartsIn(run)).toEqual(on('cp1 cp2 cp2 cp1', 'kube-apiserver'))
      expect(run.waves('upgrade-put-files-back')).toEqual([['cp3'], ['cp2'], ['cp1']])
      expect((await configure(testbed).run('plan')).result).toBe('ok')
    },
  )

  test('with the first control plane lost is not taken for a new API server that has run', async () => {
    const testbed = configure(await outdated(THREE), API_FLAG).lose('cp1 ask-pod')
    const run = await testbed.run(UPGRADE)
    expect([run.result, halts(run)]).toEqual(['rollback-incomplete', []])
  })

  test('is finished by `rollback`, which `up` names meanwhile', async () => {
    const testbed = await changed('cp1 w1 w2', kubelet({ cpuManagerPolicy: 'static' }))
    testbed.answer('w1 config-ask-crashes', { stdout: 'crashes\nno such policy\n' })
    expect((await testbed.run('upgrade --on-failure keep')).errors).toContain('The kubelet exits')
    expectRefusal(await testbed.run('up'), 'unfinished upgrade')
    const run = await configure(testbed).prepare('rollback')
    expect([halts(run), testbed.cluster.node('w1').cordoned, testbed.host('w1').list(TRANSACTION)]).toEqual([
      [],
      false,
      [],
    ])
    expect(run.order('upgrade-put-files-back: cpu_manager_state')).toEqual(on('w1 cp1', 'upgrade-put-files-back'))
  })

  test('is noticed when no controller manager stays in the lead', async () => {
    const testbed = await changed('cp1', shared({ controllerManager: { extraArgs } }))
    testbed.answer('config-read-lease', () => {
      const now = new Date().toISOString()
      return { stdout: JSON.stringify({ spec: { holderIdentity: now, acquireTime: now, renewTime: now } }) }
    })
    expect(await testbed.run('upgrade')).toMatchObject({
      result: 'rolled-back',
      errors: expect.stringContaining('as soon as it leads'),
    })
  })
})

describe('a configuration with a new version', () => {
  test('is in force before the version moves, and a new pin of etcd keeps it', async () => {
    const testbed = configure(await outdated(SMALL), API_FLAG)
    testbed.spec.versions = { etcd: '3.6.9-0' }
    const run = await testbed.prepare(UPGRADE)
    expect(run.order('restart-pod', 'upgrade-pin-etcd: name: v', 'upgrade-first-control-plane')).toEqual([
      ...['cp1 restart-pod', 'cp1 upgrade-pin-etcd', 'cp1 upgrade-pin-etcd', 'cp1 upgrade-first-control-plane'],
    ])
  })

  test('goes back with a version that fails', async () => {
    const testbed = configure(await outdated(SMALL), API_FLAG).fail('w1 upgrade-node')
    const run = await testbed.run(UPGRADE)
    expect([run.result, run.order('etcd-replace-data')]).toEqual(['rolled-back', ['cp1 etcd-replace-data']])
    expect(testbed.host('cp1').mark.config).toBeUndefined()
  })

  test('stops before any restart at a flag that the new version has dropped', async () => {
    const testbed = configure(await outdated(SMALL), API_FLAG)
    const run = await testbed.answer('config-try-flags', { stdout: 'Error: unknown flag: --v\n' }).run(UPGRADE)
    expect([run.result, run.order('restart-pod', 'upgrade-first-control-plane')]).toEqual(['rolled-back', []])
    expect(run.errors).toContain('kube-apiserver 1.36.2 refuses a flag')
  })
})

describe('the runtime', () => {
  test.each<[string, string, string[], string | undefined, string, string | undefined]>([
    ['ours and old', '2.1.0', ['containerd'], undefined, DEFAULT_VERSIONS.containerd, '`upgrade` moves it'],
    ["the host's own", '2.1.0', [], undefined, '2.1.0', "the host's own"],
    ['pinned', '2.1.0', ['containerd'], '2.1.0', '2.1.0', undefined],
    ['newer than the default', '2.10.0', ['containerd'], undefined, '2.10.0', undefined],
  ])('that is %s', async (_, version, installed, containerd, after, warning) => {
    const testbed = await Testbed.running(SMALL, { versions: { containerd } })
    for (const name of ['cp1', 'w1']) {
      testbed.host(name).files.set(`${BIN}/containerd`, version)
      testbed.host(name).facts.installed = installed
    }
    const { warnings } = await testbed.prepare('status')
    expect(warnings).toMatch(
      new RegExp(warning ? `On cp1, w1, containerd 2.1.0 is behind.*2.1 is out of support.*${warning}` : '^$'),
    )
    expect((await testbed.prepare('up')).warnings).toBe(warnings)
    await testbed.prepare('upgrade')
    expect(testbed.host('w1').versionOf('containerd')).toBe(after)
    expect((await testbed.run('upgrade')).changes).toEqual([])
  })
})
