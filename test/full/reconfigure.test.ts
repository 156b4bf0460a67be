import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { expectReconfigured, watchRestarts } from '../e2e/day-two/reconfigure.js'
import { KUBERNETES, startLab } from '../lab/lab.js'
import { pollApi } from '../lab/poll-api.js'
import { expectClusterAt, expectNothingToDo } from './kept-cluster.js'
import { unpackRelease } from './released-product.js'

const SECRET = 'not-for-the-log-7c1f'

// One cluster's life, in order: each test goes on from the one before.
describe('three control planes that release 1.3.0 built, with a changed kubernetes.config', () => {
  let lab, planes, kubeconfig, inventory
  const withApiServer = (apiServer) => ({
    ...lab.versions,
    kubernetes: { version: KUBERNETES, config: [{ kind: 'ClusterConfiguration', apiServer }] },
    hosts: { 'control-plane': planes.map(({ address }) => address) },
  })
  const onEach = (script) => Promise.all<string>(planes.map((host) => host.check(script)))
  const files = () =>
    onEach('find /etc/kubernetes /var/lib/kubelet/*.* /var/lib/k8s-bootstrap/mark -type f -exec cksum {} + | sort')
  /** The controller manager or scheduler that leads ends by itself when its API server is away for long. */
  const restartsOf = async (restarted) => (await restarted()).filter((one) => !/manager|scheduler/.test(one))

  /** Runs `upgrade` while a client writes, and checks that all that was acknowledged is there. */
  async function upgradeWhileWriting(title, inventory) {
    const client = await pollApi(lab, kubeconfig, { addresses: planes.map(({ address }) => address), writes: true })
    const result = await lab.cli(['upgrade'], { inventory, echo: true })
    const { written, failed } = await client.stop(title)
    const names = await lab.kubectl(kubeconfig, [
      'get',
      'configmaps',
      '-l',
      'polled',
      '-o',
      'jsonpath={.items[*].metadata.name}',
    ])
    const found = new Set(names.split(' '))
    expect(written.length).toBeGreaterThan(failed)
    expect(written.filter((name) => !found.has(name))).toEqual([])
    return result
  }

  beforeAll(async () => {
    lab = await startLab({ cluster: true })
    planes = await lab.addHosts('cp1', 'cp2', 'cp3')
    inventory = withApiServer({ certSANs: ['old.example'], extraArgs: { 'event-ttl': '7h', 'goaway-chance': '0.001' } })
    const { code, log, outputs } = await lab.cli(['up'], { inventory, product: unpackRelease(lab, '1.3.0') })
    expect(code, log).toBe(0)
    kubeconfig = outputs.kubeconfig
  })
  afterAll(() => lab?.stop())

  const changed = () =>
    withApiServer({
      certSANs: ['new.example'],
      extraArgs: { 'event-ttl': '2h' },
      extraEnvs: [{ name: 'LOGIN', value: SECRET }],
      extraVolumes: [{ name: 'srv', hostPath: '/srv', mountPath: '/srv', pathType: 'Directory' }],
    })

  it('is shown the difference by plan, with no secret', async () => {
    const { code, log } = await lab.cli(['plan'], { inventory: changed(), echo: true })
    expect(code).toBe(1)
    for (const text of [
      '~ ClusterConfiguration.apiServer.extraArgs.event-ttl: 7h -> 2h',
      '- ClusterConfiguration.apiServer.extraArgs.goaway-chance: 0.001',
      '+ ClusterConfiguration.apiServer.extraEnvs.LOGIN\n',
      `\`upgrade\` restarts kube-apiserver on ${planes.map(({ address }) => address).join(', ')}.`,
    ])
      expect(log).toContain(text)
    expect(log).not.toContain(SECRET)
  })

  it('takes back a flag that stops the API server, and loses no write', async () => {
    const [before, restarted] = await Promise.all([files(), watchRestarts(planes)])
    const bad = withApiServer({ extraArgs: { 'enable-admission-plugins': 'NoSuchPlugin' } })
    const { log, outputs } = await upgradeWhileWriting('A bad flag', bad)
    expect([outputs.result, log]).toEqual(['rolled-back', expect.stringMatching(/NoSuchPlugin.* is unknown/)])
    expect(await files()).toEqual(before)
    expect(await restartsOf(restarted)).toEqual(['cp1 kube-apiserver'])
  })

  it('restarts the API servers alone for their flags, names, variables and volumes', async () => {
    const restarted = await watchRestarts(planes)
    const { code, log } = await upgradeWhileWriting('New API server flags', (inventory = changed()))
    expect([code, log.includes(SECRET)]).toEqual([0, false])
    expect(await restartsOf(restarted)).toEqual(planes.map(({ name }) => `${name} kube-apiserver`))
    for (const flags of await onEach(
      `cat /proc/[0-9]*/cmdline 2>/dev/null | tr '\\0' '\\n' | grep -E '^--(event-ttl|goaway)'`,
    ))
      expect(flags).toBe('--event-ttl=2h')
    const ask = (name) =>
      lab.run(['kubectl', '--kubeconfig', kubeconfig, '--tls-server-name', name, 'get', '--raw', '/readyz'])
    expect([(await ask('new.example')).code, (await ask('old.example')).code]).toEqual([0, 1])
  })

  it('restarts the kubelets alone for their configuration', async () => {
    inventory = await expectReconfigured(lab, { inventory, kubeconfig, hosts: planes })
  })

  it('keeps its quorum while etcd, the controller manager and the scheduler take flags', async () => {
    const extraArgs = { 'kube-api-burst': '150' }
    const etcd = { local: { extraArgs: { 'snapshot-count': '5000' }, serverCertSANs: ['etcd.example'] } }
    inventory.kubernetes.config.push({
      kind: 'ClusterConfiguration',
      etcd,
      controllerManager: { extraArgs },
      scheduler: { extraArgs },
    })
    const restarted = await watchRestarts(planes)
    expect((await upgradeWhileWriting('New etcd flags', inventory)).code).toBe(0)
    const programs = ['etcd', 'kube-controller-manager', 'kube-scheduler']
    expect(await restarted()).toEqual(planes.flatMap(({ name }) => programs.map((program) => `${name} ${program}`)))
    for (const manifests of await onEach('cat /etc/kubernetes/manifests/*'))
      for (const flag of ['--snapshot-count=5000', '--kube-api-burst=150']) expect(manifests).toContain(flag)
  })

  it('then has nothing left to do', async () => {
    await expectNothingToDo(lab, 'upgrade', inventory)
    // The first `up` renews the host services of 1.3.0, and must restart no pod.
    const restarted = await watchRestarts(planes)
    const { code, log } = await lab.cli(['up'], { inventory })
    expect([code, await restarted()], log).toEqual([0, []])
    await expectNothingToDo(lab, 'up', inventory)
    await expectClusterAt(lab, kubeconfig, KUBERNETES, ['cp1', 'cp2', 'cp3'])
  })
})
