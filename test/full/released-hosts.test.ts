import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { hostState, interceptKubeadm } from '../e2e/host-state.js'
import { addOtherSoftware, containerState, otherSoftware, startContainer } from '../e2e/other-software.js'
import { expectPodTraffic } from '../e2e/pod-traffic.js'
import { awaitAllDnsPods } from '../e2e/scheduling.js'
import { KUBERNETES, OLDER_KUBERNETES, startLab } from '../lab/lab.js'
import { expectClusterAt, notes, withKey } from './kept-cluster.js'
import { RELEASES, unpackRelease } from './released-product.js'

let lab, cp1, w1, w2, w3, w4, etcd1, bare
const spec = (hosts) => ({
  ...lab.versions,
  hosts: Object.fromEntries(Object.entries(hosts).map(([role, list]) => [role, list.map(({ address }) => address)])),
})

async function succeed(args, options) {
  const { code, log, outputs } = await lab.cli(args, options)
  expect(code, log).toBe(0)
  return outputs
}

beforeAll(async () => {
  lab = await startLab({ cluster: true, kubernetes: [OLDER_KUBERNETES, KUBERNETES] })
  ;[cp1, w1, w2, w3, w4, etcd1, bare] = await lab.addHosts('cp1', 'w1', 'w2', 'w3', 'w4', 'etcd1', 'bare')
})
afterAll(() => lab?.stop())

// One cluster's life, in order: each test goes on from the one before.
describe.each(RELEASES)('a cluster that release %s built', (release) => {
  let product, pristine, kubeconfig, plain, sealed
  const original = () => spec({ 'control-plane': [cp1], workers: [w1] })
  const states = () => Promise.all([cp1, w1, w2, w3, w4].map(hostState))
  const kubectl = (...args) => lab.kubectl(kubeconfig, args)

  beforeAll(async () => {
    product = unpackRelease(lab, release)
    pristine = await states()
    const inventory = original()
    ;({ kubeconfig, 'join-data': plain } = await succeed(['up'], { inventory, product }))
    sealed = (await succeed(['up'], { inventory, product, ...withKey() }))['join-data']
    await awaitAllDnsPods(lab, kubeconfig)
    await kubectl('create', 'configmap', 'before')
    await succeed(['backup', '--backup-file', `${release}.backup`], { inventory, product, ...withKey() })
  })

  it('is found by status, and up restarts none of its containers', async () => {
    const containers = async () => (await kubectl('get', 'pods', '-A', '-o', 'jsonpath={..containerID}')).split(' ')
    const before = await containers()
    const { nodes } = await succeed(['status'], { inventory: original() })
    expect(nodes.map(({ name }) => name)).toEqual(['cp1', 'w1'])
    // The first rewrites the pod network's service.
    await succeed(['up'], { inventory: original() })
    expect((await succeed(['up'], { inventory: original() })).changed).toBe(false)
    expect(await containers()).toEqual(expect.arrayContaining(before))
  })

  it('is rolled back from an upgrade that the release left open', async () => {
    const files = () => cp1.check('cksum /usr/local/bin/* /etc/kubernetes/manifests/*')
    const before = await files()
    const inventory = { ...original(), kubernetes: { version: KUBERNETES } }
    const stopFailing = await interceptKubeadm(cp1, 'upgrade', 'exit 7')
    const open = await lab.cli(['upgrade', '--on-failure', 'keep'], { inventory, product })
    await stopFailing()
    expect(open.outputs.result, open.log).toBe('failed')
    expect(await files(), open.log).not.toBe(before)

    await succeed(['rollback'], { inventory: original() })
    expect(await files()).toBe(before)
    await expectClusterAt(lab, kubeconfig, OLDER_KUBERNETES, ['cp1', 'w1'])
  })

  it("gains workers by up, and by the release's join data, plain and sealed", async () => {
    await succeed(['up'], { inventory: spec({ 'control-plane': [cp1], workers: [w1, w2] }) })
    expect([plain, sealed].map((data) => data.split('.')[1])).toEqual(['plain', 'sealed'])
    const join = ({ address }, env) => succeed(['join'], { inventory: { hosts: { workers: [address] } }, env })
    await Promise.all([
      join(w3, { K8S_BOOTSTRAP_JOIN_DATA: plain }),
      join(w4, { K8S_BOOTSTRAP_JOIN_DATA: sealed, ...withKey().env }),
    ])
    await expectPodTraffic(lab, kubeconfig, ['w1', 'w2', 'w3', 'w4'])
  })

  it("is restored from the release's backup, though later workers then get other pod ranges", async () => {
    // That frees a range below those of the other two.
    await succeed(['remove', '--limit', w2.address], {
      inventory: spec({ 'control-plane': [cp1], workers: [w1, w2, w3, w4] }),
    })
    await kubectl('delete', 'configmap', 'before')
    await kubectl('create', 'configmap', 'after')
    const inventory = spec({ 'control-plane': [cp1], workers: [w1, w3, w4] })
    await succeed(['restore', '--backup-file', `${release}.backup`], { inventory, ...withKey() })
    expect(await notes(lab, kubeconfig)).toEqual(['before'])
    expect((await kubectl('get', 'nodes', '-o', 'jsonpath={..podCIDR}')).split(' ')).toHaveLength(4)
    await expectPodTraffic(lab, kubeconfig, ['w1', 'w3', 'w4'])
    for (const host of [w3, w4]) {
      const prefix = (await kubectl('get', 'node', host.name, '-o', 'jsonpath={.spec.podCIDR}')).replace('.0/24', '')
      const held = await host.check("ip -o -4 address show to 10.244.0.0/16 | awk '{ print $4 }' | sort")
      expect(held.split('\n')).toEqual([`${prefix}.0/32`, `${prefix}.1/24`])
    }
  })

  it('leaves its hosts as the release found them', async () => {
    await succeed(['down'], { inventory: spec({ 'control-plane': [cp1], workers: [w1, w2, w3, w4] }) })
    expect(await states()).toEqual(pristine)
  })
})

it("removes only its own from hosts that the first release built, and not for another's inventory", async () => {
  const hosts = [cp1, w1, etcd1]
  const inventory = spec({ 'control-plane': [cp1], workers: [w1], etcd: [etcd1] })
  await succeed(['up'], { inventory, product: unpackRelease(lab, '1.0.0') })
  await Promise.all(hosts.map((host) => addOtherSoftware(host, 'late')))
  await startContainer(w1)
  const before = await Promise.all(hosts.map(otherSoftware))

  for (const theirs of [{ workers: [w1] }, { etcd: [etcd1] }]) {
    const { code, log, outputs } = await lab.cli(['down'], { inventory: spec({ 'control-plane': [bare], ...theirs }) })
    expect([code, outputs.changed], log).toEqual([1, false])
  }
  await succeed(['down'], { inventory })
  expect(await Promise.all(hosts.map(otherSoftware))).toEqual(before)
  expect(await containerState(w1)).toBe('RUNNING')
  for (const host of hosts)
    expect(await hostState(host)).not.toMatch(/kubernetes\/.*\.(crt|key)$|kubelet\.conf|KUBE-[A-Z]|cni0/m)
})
