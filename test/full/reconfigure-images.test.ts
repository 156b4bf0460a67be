import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { watchRestarts } from '../e2e/day-two/reconfigure.js'
import { expectPodTraffic } from '../e2e/pod-traffic.js'
import { GATEWAY, KUBERNETES, startLab } from '../lab/lab.js'
import { expectNothingToDo } from './kept-cluster.js'

const MIRROR = 'mirror.lab.test'

// One cluster's life, in order: each test goes on from the one before.
describe('a cluster with external etcd, whose kubernetes.config changes', () => {
  let lab, cp1, w1, kubeconfig
  const spec = (fields) => ({
    ...lab.versions,
    kubernetes: { version: KUBERNETES, config: [{ kind: 'ClusterConfiguration', ...fields }] },
    hosts: { 'control-plane': [cp1.address], workers: [w1.address], etcd: [w1.address] },
  })
  const apiServer = { extraArgs: { 'event-ttl': '2h' } }
  const upgrade = (fields) => lab.cli(['upgrade'], { inventory: spec(fields), echo: true })
  const images = async () =>
    (await lab.kubectl(kubeconfig, ['get', 'pods', '-A', '-o', 'jsonpath={..spec.containers[*].image}'])).split(' ')
  const imagesFrom = async (prefix) => (await images()).filter((image) => image.startsWith(prefix))

  beforeAll(async () => {
    lab = await startLab({ cluster: true, names: { [MIRROR]: GATEWAY } })
    lab.mirror.alias(`${MIRROR}/v2/dns`, 'registry.k8s.io/v2/coredns')
    for (const name of ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler', 'kube-proxy', 'pause', 'etcd'])
      lab.mirror.alias(`${MIRROR}/v2/k8s/${name}`, `registry.k8s.io/v2/${name}`)
    lab.mirror.alias(`${MIRROR}/v2/k8s/coredns`, 'registry.k8s.io/v2/coredns/coredns')
    ;[cp1, w1] = await lab.addHosts('cp1', 'w1')
    const { code, log, outputs } = await lab.cli(['up'], { inventory: spec({}) })
    expect(code, log).toBe(0)
    kubeconfig = outputs.kubeconfig
  })
  afterAll(() => lab?.stop())

  it('restarts the API server for a flag, and not etcd', async () => {
    const restarted = await watchRestarts([cp1, w1])
    expect((await upgrade({ apiServer })).code).toBe(0)
    // The controller manager and the scheduler end by themselves when their API server is away for long.
    expect((await restarted()).filter((one) => !/manager|scheduler/.test(one))).toEqual(['cp1 kube-apiserver'])
    expect(await cp1.check('cat /etc/kubernetes/manifests/kube-apiserver.yaml')).toContain('--event-ttl=2h')
  })

  it('refuses a repository that lacks the images, before any restart', async () => {
    const restarted = await watchRestarts([cp1, w1])
    const { code, log } = await upgrade({ apiServer, imageRepository: `${MIRROR}/empty` })
    expect([code, log]).toEqual([1, expect.stringContaining(`${MIRROR}/empty/`)])
    expect(await restarted()).toEqual([])
  })

  it("replaces CoreDNS alone for dns's repository", async () => {
    const restarted = await watchRestarts([cp1, w1])
    expect((await upgrade({ apiServer, dns: { imageRepository: `${MIRROR}/dns` } })).code).toBe(0)
    expect(await restarted()).toEqual([])
    expect(await imagesFrom(`${MIRROR}/dns/coredns:`)).toHaveLength(2)
  })

  it('takes all images from another repository, and then has nothing left to do', async () => {
    const fields = { apiServer, imageRepository: `${MIRROR}/k8s` }
    expect((await upgrade(fields)).code).toBe(0)
    await expect.poll(() => imagesFrom('registry.k8s.io'), { timeout: 60_000, interval: 1000 }).toEqual([])
    expect(await imagesFrom(`${MIRROR}/k8s/coredns:`)).toHaveLength(2)
    expect(await w1.check('cat /etc/containerd/config.toml')).toContain(`${MIRROR}/k8s/pause:`)
    await expectPodTraffic(lab, kubeconfig, ['cp1', 'w1'])
    for (const command of ['upgrade', 'up']) await expectNothingToDo(lab, command, spec(fields))
  })
})
