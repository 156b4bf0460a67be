import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { hostState } from '../e2e/host-state.js'
import { expectPodTraffic } from '../e2e/pod-traffic.js'
import { startLab } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'

// As in many Kubespray inventories, etcd's hosts are a control plane, a worker, and one that is neither.
describe("external etcd, and two control planes behind the user's load balancer", () => {
  let lab, cp1, cp2, w1, store, pristine, kubeconfig
  const endpoint = 'api.example.test:8443'
  const spec = (hosts = {}) => ({
    ...lab.versions,
    kubernetes: { ...lab.versions.kubernetes, endpoint },
    hosts: {
      'control-plane': [cp1.address, cp2.address],
      workers: [w1.address],
      etcd: [cp1.address, w1.address, store.address],
      ...hosts,
    },
  })
  const states = () => Promise.all([cp1, cp2, w1, store].map(hostState))

  beforeAll(async () => {
    lab = await startLab({ cluster: true, names: { 'api.example.test': '10.77.0.1' } })
    ;[cp1, cp2, w1, store] = await lab.addHosts('cp1', 'cp2', 'w1', 'store')
    await lab
      .spawn([process.execPath, projectPath('test/lab/load-balancer.js'), '8443', cp1.address, cp2.address])
      .waitFor('listening')
    pristine = await states()
  })
  afterAll(() => lab?.stop())

  it('builds it, and then has nothing to do', async () => {
    for (const changed of [true, false]) {
      const { code, log, outputs } = await lab.cli(['up'], { inventory: spec() })
      expect([code, outputs.changed, outputs.endpoint], log).toEqual([0, changed, endpoint])
      expect(outputs.nodes.map(({ name }) => name)).toEqual(['cp1', 'cp2', 'w1'])
      kubeconfig = outputs.kubeconfig
    }
    expect(await lab.kubectl(kubeconfig, ['config', 'view', '-o', 'jsonpath={.clusters[0].cluster.server}'])).toBe(
      `https://${endpoint}`,
    )
    expect(await w1.check('cat /etc/kubernetes/kubelet.conf /etc/hosts')).toContain(`server: https://${endpoint}`)
    expect(await lab.kubectl(kubeconfig, ['get', 'pods', '-n', 'kube-system', '-o', 'name'])).not.toContain('etcd')
    expect((await store.exec('curl -sk https://127.0.0.1:2379/health')).code, 'a client with no certificate').not.toBe(
      0,
    )
    await expectPodTraffic(lab, kubeconfig, ['cp2', 'w1'])
  })

  it('refuses to become stacked, and to start over on data that is in use', async () => {
    for (const [hosts, why] of [
      [{ etcd: [] }, 'etcd is external, not stacked'],
      [
        { 'control-plane': [store.address], workers: [], etcd: [w1.address, store.address] },
        'no control plane in the inventory does',
      ],
    ]) {
      const { code, log, outputs } = await lab.cli(['up'], { inventory: spec(hosts) })
      expect([code, outputs.changed], log).toEqual([1, false])
      expect(log).toContain(why)
    }
  })

  it('outlives the loss of an etcd host, which rejoins after its boot', async () => {
    const health = async () =>
      /\d of 3 members healthy/.exec((await lab.cli(['status'], { inventory: spec() })).log)?.[0]
    await store.powerOff()
    expect(await health()).toBe('2 of 3 members healthy')
    await lab.kubectl(kubeconfig, ['create', 'configmap', 'written'])
    await store.powerOn()
    await expect.poll(health, { timeout: 120_000 }).toBe('3 of 3 members healthy')
  })

  it('removes an etcd host, then all the rest', async () => {
    const removed = await lab.cli(['remove', '--limit', store.address], { inventory: spec() })
    expect(removed.code, removed.log).toBe(0)
    expect(await hostState(store)).toBe(pristine[3])
    await lab.kubectl(kubeconfig, ['delete', 'configmap', 'written'])
    const { code, log } = await lab.cli(['down'], { inventory: spec() })
    expect(code, log).toBe(0)
    expect(await states()).toEqual(pristine)
  })
})
