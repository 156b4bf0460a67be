import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { expectPodTraffic } from '../e2e/pod-traffic.js'
import { KUBERNETES, startLab } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'
import { expectClusterAt, expectNothingToDo, notes, withKey } from './kept-cluster.js'
import { unpackRelease } from './released-product.js'
import { claimOn, expectNoTraceOf, startWeb } from './restored-cluster.js'

let lab, kubeconfig
const kubectl = (...args) => lab.kubectl(kubeconfig, args)
/** With no version, which the backup gives. */
const spec = (hosts, kubernetes = {}) => ({
  versions: lab.versions.versions,
  kubernetes,
  hosts: Object.fromEntries(Object.entries(hosts).map(([role, list]) => [role, list.map(({ address }) => address)])),
})
const version = KUBERNETES
/** Of the one node in the backups under test/released. */
const RELEASED_ADDRESS = '10.77.0.11'
const removeAll = (...hosts) => Promise.all(hosts.map((host) => host?.remove()))

async function succeed(args, inventory, options = {}) {
  const { code, log, outputs } = await lab.cli(args, { inventory, ...withKey(), echo: true, ...options })
  expect(code, log).toBe(0)
  kubeconfig = outputs.kubeconfig ?? kubeconfig
  return log
}
const restore = (inventory, file = 'backup') =>
  succeed(['restore', '--backup-file', file, '--timeout-minutes', '4'], inventory)

beforeAll(async () => void (lab = await startLab({ cluster: true })))
afterAll(() => lab?.stop())

// Each test goes on from the one before.
describe('a cluster that moves twice', () => {
  let plane, stays, unlisted, first, second, log
  const config = [{ kind: 'KubeletConfiguration', maxPods: 77 }]
  const before = () => spec({ 'control-plane': [plane], workers: [stays, unlisted] })
  const now = (...more) => spec({ 'control-plane': [first, second], workers: [stays, ...more] }, { config })
  const nodeNames = () => kubectl('get', 'nodes', '-o', 'jsonpath={.items[*].metadata.name}')
  afterAll(() => removeAll(plane, stays, unlisted, first, second))

  it('comes from a backup of release 1.1.0, onto hosts of which one has the old address', async () => {
    stays = await lab.addHost({ name: 'stays', address: RELEASED_ADDRESS })
    ;[plane, unlisted] = await lab.addHosts('plane', 'unlisted')
    await restore(before(), projectPath('test/released/1.1.0/backup'))
    await expectClusterAt(lab, kubeconfig, version, ['plane', 'stays', 'unlisted'])
  })

  it('comes from one of release 1.3.0 onto two control planes, and keeps the Node of a worker that runs', async () => {
    await kubectl('create', 'configmap', 'moved')
    await claimOn(lab, kubeconfig, 'plane')
    await startWeb(lab, kubeconfig, 'plane')
    await succeed(['backup', '--backup-file', 'backup'], before(), { product: unpackRelease(lab, '1.3.0') })
    ;[first, second] = await lab.addHosts('first', 'second')
    await plane.remove()
    log = await restore(now())
    expect(await notes(lab, kubeconfig)).toContain('moved')
    expect(await nodeNames()).toBe('first second stays unlisted')
    expect(log).toContain('their Nodes stay: unlisted. They do not know the new control planes')
  })

  it('names the pod and the volume that are lost, and keeps the claim', async () => {
    expect(log).toContain('no controller makes them anew: default/bare')
    expect(log).toContain('these claims is gone: default/data (plane:')
    expect(await kubectl('get', 'pvc/data', '-o', 'jsonpath={.status.phase}')).toBe('Bound')
  })

  it("has today's kubernetes.config, also for nodes that join later", async () => {
    await first.check("grep -x 'maxPods: 77' /var/lib/kubelet/config.yaml")
    expect(await kubectl('get', 'configmap/kubelet-config', '-n', 'kube-system', '-o', 'yaml')).toContain('maxPods: 77')
  })

  it('gets the other worker back from up, and then works as one', async () => {
    await succeed(['up', '--timeout-minutes', '2'], now(unlisted))
    await kubectl('rollout', 'status', 'deployment/web', '--timeout=60s')
    await expectPodTraffic(lab, kubeconfig, ['second', 'stays', 'unlisted'])
    await expectNoTraceOf(lab, kubeconfig, [plane.address])
  })
})

describe('external etcd', () => {
  let cp, store, next, other
  afterAll(() => removeAll(cp, store, next, other))

  it('moves to another host under a control plane that stays', async () => {
    ;[cp, store, next, other] = await lab.addHosts('cp', 'store', 'next', 'other')
    const inventory = spec({ 'control-plane': [cp], etcd: [store] }, { version })
    await succeed(['up'], inventory, { echo: false })
    await kubectl('create', 'configmap', 'before')
    await succeed(['backup', '--backup-file', 'backup'], inventory, { echo: false })
    await store.remove()
    await restore(spec({ 'control-plane': [cp], etcd: [next] }))
    expect(await notes(lab, kubeconfig)).toEqual(['before'])
    await expectNoTraceOf(lab, kubeconfig, [store.address])
  })

  it('is not shared with a control plane that is left out and still runs, but gains a member once that is gone', async () => {
    const inventory = spec({ 'control-plane': [other], etcd: [next, other] })
    const { log, outputs } = await lab.cli(['restore', '--backup-file', 'backup'], { inventory, ...withKey() })
    expect([outputs.result, log]).toEqual(['rolled-back', expect.stringContaining(`API server at ${cp.address}`)])
    await cp.remove()
    await restore(inventory)
    expect(await notes(lab, kubeconfig)).toEqual(['before'])
    expect(await succeed(['status'], inventory)).toContain('2 of 2 members healthy')
    await expectNoTraceOf(lab, kubeconfig, [store.address, cp.address])
  })
})

it('the backup that release 1.0.0 wrote comes back on another host', async () => {
  const host = await lab.addHost({ name: 'elsewhere', address: '10.77.0.99' })
  try {
    const inventory = spec({ 'control-plane': [host] }, { version: version.replace(/\.\d+$/, '') })
    await restore(inventory, projectPath('test/released/1.0.0/backup'))
    await expectClusterAt(lab, kubeconfig, version, ['elsewhere'])
    await expectNoTraceOf(lab, kubeconfig, [RELEASED_ADDRESS])
    await expectNothingToDo(lab, 'up', inventory)
  } finally {
    await host.remove()
  }
})

it('a copy beside the cluster that still runs has none of its Nodes, and leaves it alone', async () => {
  const [original, worker, copy] = await lab.addHosts('original', 'worker', 'copy')
  try {
    const inventory = spec({ 'control-plane': [original], workers: [worker] }, { version })
    await succeed(['up', '--kubeconfig', 'original.yaml'], inventory, { echo: false })
    const originals = kubeconfig
    await kubectl('create', 'configmap', 'copied')
    await succeed(['backup', '--backup-file', 'backup'], inventory, { echo: false })
    expect(await restore(spec({ 'control-plane': [copy] }))).toContain('The restored cluster is a copy')
    await kubectl('create', 'configmap', 'own')
    await expectClusterAt(lab, kubeconfig, version, ['copy'])
    await expectClusterAt(lab, originals, version, ['original', 'worker'])
    expect([await notes(lab, kubeconfig), await notes(lab, originals)]).toEqual([['copied', 'own'], ['copied']])
  } finally {
    await removeAll(original, worker, copy)
  }
})
