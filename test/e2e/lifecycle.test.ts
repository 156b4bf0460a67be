import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { KUBERNETES, OLDER_KUBERNETES, startLab, until } from '../lab/lab.js'
import { expectRevocableAccess } from './day-two/access.js'
import { expectReconfigured } from './day-two/reconfigure.js'
import { expectRenewal } from './day-two/renew.js'
import { hostState } from './host-state.js'
import { expectPodTraffic } from './pod-traffic.js'

/** Without this, an API server that is told to stop waits for its watches until it is killed. */
const QUICK_RESTARTS = [
  { kind: 'ClusterConfiguration', apiServer: { extraArgs: { 'shutdown-send-retry-after': 'true' } } },
]

// One cluster's life, in order: each test goes on from the one before.
describe('a cluster of three control planes', () => {
  let lab, cp1, cp2, cp3, w1, jump, pristine, inventory, kubeconfig, joinData
  const env = { K8S_BOOTSTRAP_ENCRYPTION_KEY: 'a phrase that is long enough' }
  const spec = (version, planes, workers) => ({
    ...lab.versions,
    kubernetes: { version, config: QUICK_RESTARTS },
    hosts: { 'control-plane': planes.map(({ address }) => address), workers: workers.map(({ address }) => address) },
  })
  async function succeed(args, options = {}) {
    const { code, log, outputs } = await lab.cli(args, { inventory, env, ...options })
    expect(code, log).toBe(0)
    return outputs
  }
  const kubectl = (...args) => lab.kubectl(kubeconfig, args)
  const list = async (...args) => JSON.parse(await kubectl('get', ...args, '-o', 'json')).items
  const notes = async () => (await list('configmaps', '-l', 'note')).map(({ metadata }) => metadata.name)
  async function writeNote(name) {
    await kubectl('create', 'configmap', name)
    await kubectl('label', 'configmap', name, 'note=')
  }

  async function expectNodes(version, names) {
    const nodes = (await list('nodes')).map(({ metadata, spec, status }) => ({
      name: metadata.name,
      kubelet: status.nodeInfo.kubeletVersion,
      ready: status.conditions.find(({ type }) => type === 'Ready').status,
      cordoned: spec.unschedulable ?? false,
    }))
    expect(nodes).toEqual(names.map((name) => ({ name, kubelet: `v${version}`, ready: 'True', cordoned: false })))
  }

  async function etcdMembers() {
    const pki = '/etc/kubernetes/pki/etcd'
    const tls = [`--cacert=${pki}/ca.crt`, `--cert=${pki}/server.crt`, `--key=${pki}/server.key`]
    const etcdctl = ['-n', 'kube-system', 'exec', 'etcd-cp2', '--', 'etcdctl', ...tls]
    const { members } = JSON.parse(await kubectl(...etcdctl, 'member', 'list', '-w', 'json'))
    return members.map(({ name, isLearner }) => (isLearner ? `${name} (learner)` : name)).sort()
  }

  beforeAll(async () => {
    lab = await startLab({ cluster: true, kubernetes: [OLDER_KUBERNETES, KUBERNETES] })
    ;[cp1, cp2, cp3, w1, jump] = await lab.addHosts('cp1', 'cp2', 'cp3', 'w1', 'jump')
    pristine = await Promise.all([cp1, cp2, cp3, w1].map(hostState))
  })
  afterAll(() => lab?.stop())

  it('is built with a voting member of etcd on each', async () => {
    inventory = spec(OLDER_KUBERNETES, [cp1, cp2, cp3], [])
    ;({ kubeconfig, 'join-data': joinData } = await succeed(['up']))
    await expectNodes(OLDER_KUBERNETES, ['cp1', 'cp2', 'cp3'])
    expect(await etcdMembers()).toEqual(['cp1', 'cp2', 'cp3'])
  })

  // Before anything else restarts its pods, which the kubelet would then be slow to start again.
  it('has the certificates of one renewed', () => expectRenewal(lab, inventory, cp3))

  it('gives a teammate access, and takes it back', () => expectRevocableAccess(lab, inventory))

  it('is joined by a worker that has only the sealed join data', async () => {
    await succeed(['join'], {
      inventory: { hosts: { workers: [w1.address] } },
      env: { ...env, K8S_BOOTSTRAP_JOIN_DATA: joinData },
    })
    await kubectl('wait', '--for=condition=Ready', '--timeout=120s', 'node/w1')
    inventory = spec(OLDER_KUBERNETES, [cp1, cp2, cp3], [w1])
    expect((await succeed(['status'])).nodes.map(({ name }) => name)).toEqual(['cp1', 'cp2', 'cp3', 'w1'])
  })

  it('is reached through a bastion for as long as the tunnel runs', async () => {
    const tunnel = lab.startCli(['tunnel', '--kubeconfig', 'tunnelled'], {
      inventory: { ...inventory, ssh: { bastion: jump.address } },
    })
    const isReady = async () =>
      (await lab.run('test -s tunnelled; kubectl --kubeconfig tunnelled get --raw /readyz')).stdout === 'ok'
    try {
      await until('the tunnel to open', async () => tunnel.child.exitCode !== null || (await isReady()))
    } finally {
      tunnel.kill('SIGINT')
    }
    const { code, log } = await tunnel.done
    expect(code, log).toBe(0)
    expect(await lab.check('cat tunnelled')).toContain('server: https://127.0.0.1:')
    expect(await isReady()).toBe(false)
  })

  it('is restored to what it held at its backup', async () => {
    await writeNote('before')
    expect((await succeed(['backup', '--backup-file', 'cluster.backup'])).changed).toBe(false)
    await kubectl('delete', 'configmap', 'before')
    await writeNote('after')

    await succeed(['restore', '--backup-file', 'cluster.backup'])
    expect(await notes()).toEqual(['before'])
    expect(await etcdMembers()).toEqual(['cp1', 'cp2', 'cp3'])
    await expectNodes(OLDER_KUBERNETES, ['cp1', 'cp2', 'cp3', 'w1'])
  })

  // Before the upgrade, which takes minutes for each control plane. test/full upgrades more than one.
  it('loses two to remove, the first among them, with their Nodes and members of etcd', async () => {
    await succeed(['remove', '--limit', `${cp1.address},${cp3.address}`])
    expect(await Promise.all([cp1, cp3].map(hostState))).toEqual([pristine[0], pristine[2]])

    inventory = spec(OLDER_KUBERNETES, [cp2], [w1])
    kubeconfig = (await succeed(['status'])).kubeconfig
    await expectNodes(OLDER_KUBERNETES, ['cp2', 'w1'])
    expect(await etcdMembers()).toEqual(['cp2'])
  })

  it("takes a changed kubelet's setting, and restarts nothing else", async () => {
    inventory = await expectReconfigured(lab, { inventory, kubeconfig, hosts: [cp2, w1] })
  })

  it('is upgraded on every node, and keeps its data and its pod network', async () => {
    inventory.kubernetes.version = KUBERNETES
    expect(await succeed(['upgrade'])).toMatchObject({ changed: true, 'kubernetes-version': KUBERNETES })
    await expectNodes(KUBERNETES, ['cp2', 'w1'])
    expect(JSON.parse(await kubectl('get', '--raw', '/version')).gitVersion).toBe(`v${KUBERNETES}`)
    expect(await notes()).toEqual(['before'])
    await expectPodTraffic(lab, kubeconfig, ['cp2', 'w1'])
  })

  it('leaves the hosts as it found them', async () => {
    await succeed(['down'])
    expect(await Promise.all([cp1, cp2, cp3, w1].map(hostState))).toEqual(pristine)
  })
})
