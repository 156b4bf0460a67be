import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { GATEWAY, startLab } from '../lab/lab.js'
import { RELEASE_ASSETS } from '../lab/mirror.js'
import { APT_HOST } from '../lab/setup/common-site.js'
import {
  closeIn,
  distrustLab,
  plantProxy,
  programsWithProxy,
  PROXY_PASSWORD,
  startSquid,
} from '../e2e/closed-network.js'
import { hostState, nodeProcesses } from '../e2e/host-state.js'
import { awaitAllDnsPods, runPlainPod } from '../e2e/scheduling.js'

const SITES = ['dl.k8s.io', 'github.com', RELEASE_ASSETS, 'registry.k8s.io']

// Each test goes on from the one before.
describe('a cluster behind a proxy', () => {
  let lab, squid, cp1, w1, pristine, kubeconfig
  const spec = (...workers) => ({
    ...lab.versions,
    kubernetes: { version: lab.versions.kubernetes.version.replace(/\.\d+$/, '') },
    hosts: { 'control-plane': [cp1.address], workers },
    proxy: { http: squid.url, ca: lab.caFile },
  })

  beforeAll(async () => {
    lab = await startLab({ cluster: true })
    ;[[cp1, w1], squid] = await Promise.all([lab.addHosts('cp1', 'w1'), startSquid(lab)])
    await Promise.all(
      [cp1, w1].map(async (host) => {
        await closeIn(host)
        await distrustLab(host)
        // With no login, so whatever inherits it is refused, and shows in the log.
        await plantProxy(host, `http://${squid.host.address}:3128`)
      }),
    )
    await w1.check('dpkg --purge iptables')
    pristine = await Promise.all([cp1, w1].map(hostState))
  })
  afterAll(() => lab?.stop())

  it('is built from a runner with a proxy of its own, and the kubeconfig works there', async () => {
    const env = { HTTPS_PROXY: `http://${squid.host.address}:3128` }
    const { code, log, outputs, exported, summary, masks } = await lab.action({ inventory: spec() }, { env })
    expect(code, log).toBe(0)
    expect(log).toMatch(/ignored the login's proxy variables: .*HTTPS_PROXY/)
    expect(masks).toContain(PROXY_PASSWORD)
    expect(log.replace(/^::add-mask::.*/gm, '') + summary).not.toContain('HOME')
    kubeconfig = outputs.kubeconfig
    expect(await lab.check(['kubectl', 'get', '--raw', '/readyz'], { env: { ...env, ...exported } })).toBe('ok')
  })

  it('takes a new node without a restart on the old one', async () => {
    await awaitAllDnsPods(lab, kubeconfig)
    const before = await nodeProcesses(cp1)
    for (const changed of [true, false]) {
      const { code, log, outputs } = await lab.cli(['up'], { inventory: spec(w1.address) })
      expect([code, outputs.changed], log).toEqual([0, changed])
    }
    expect(await nodeProcesses(cp1)).toBe(before)
  })

  it('gives tasks the proxy, which kubectl does not use for the cluster', async () => {
    // Without -q, the task's curl would take the proxy in root's .curlrc over any variable.
    const run = 'curl -q -fsS https://registry.k8s.io/v2/ && kubectl get --raw /readyz'
    const { log, outputs } = await lab.cli(['run'], { inventory: { ...spec(), tasks: [{ run, register: 'API' }] } })
    expect(outputs.facts, log).toEqual({ [cp1.address]: { API: 'ok' } })
  })

  it("pulls a pod's image through the proxy", async () => {
    expect(await runPlainPod(lab, kubeconfig, 'env')).toMatch(/^(?![^]*_proxy)[^]*HOSTNAME=job/i)
  })

  it('gives the proxy to containerd, and to no part of Kubernetes', async () => {
    const objects = await lab.kubectl(kubeconfig, ['get', 'pods,daemonsets', '-A', '-o', 'yaml'])
    expect(objects).toMatch(/name: etcd-cp1[^]*kind: DaemonSet/)
    expect(objects).not.toMatch(/_proxy/i)
    for (const host of [cp1, w1]) {
      const programs = await programsWithProxy(host)
      expect(programs).toContain('containerd')
      expect(programs.filter((name) => /kube|etcd|coredns|k8s/.test(name))).toEqual([])
    }
    const environment = await w1.check('tr "\\0" "\\n" </proc/$(pidof containerd)/environ')
    expect(/^NO_PROXY=(.*)/m.exec(environment)[1].split(',')).toEqual(
      expect.arrayContaining(['cp1', 'w1', cp1.address, w1.address, '10.96.0.0/12', '.svc']),
    )
    expect(environment).not.toContain('ALL_PROXY')
  })

  it('shows the password to root alone', async () => {
    const search = `grep -rls -D skip '%24HOM[E]' /etc /run/systemd /var/lib/k8s-bootstrap /var/log /tmp /proc/[0-9]*/cmdline`
    expect(await w1.check(`${search} | xargs stat -c '%a %U %n'`)).toBe(
      '600 root /etc/containerd/k8s-bootstrap-proxy.env',
    )
    expect(await w1.check('systemctl show containerd; journalctl -b')).not.toContain('%24HOME')
  })

  it('is removed without a trace, having sent the proxy nothing but downloads', async () => {
    const whileUp = await squid.requests()
    const { code, log } = await lab.cli(['down'], { inventory: spec(w1.address) })
    expect(code, log).toBe(0)
    expect(await Promise.all([cp1, w1].map(hostState))).toEqual(pristine)

    const requests = [...whileUp, ...(await squid.requests())]
    const targets = new Set(requests.map(({ target }) => target))
    expect(targets).toEqual(new Set([...SITES, APT_HOST, 'registry-1.docker.io']))
    expect(requests.filter(({ user, client }) => user !== 'corp' || client === GATEWAY)).toEqual([])
    expect(new Set(lab.mirror.requests().map(({ client }) => client))).toEqual(new Set([squid.host.address]))
  })
})

describe('a cluster on hosts that reach nothing but each other', () => {
  let lab, cp1, w1
  const spec = (...workers) => ({
    ...lab.versions,
    hosts: { 'control-plane': [cp1.address], workers },
    downloads: { via: 'runner' },
  })

  beforeAll(async () => {
    lab = await startLab({ cluster: true })
    ;[cp1, w1] = await lab.addHosts('cp1', 'w1')
    await Promise.all([cp1, w1].map(closeIn))
    await w1.check('dpkg --purge curl')
  })
  afterAll(() => lab?.stop())

  it('gets everything from the runner, which fetches nothing a second time', async () => {
    const first = await lab.cli(['up'], { inventory: spec() })
    expect(first.code, first.log).toBe(0)
    const requests = lab.mirror.requests()
    expect(new Set(requests.map(({ client }) => client))).toEqual(new Set([GATEWAY]))
    expect(new Set(requests.map(({ host }) => host))).toEqual(new Set(SITES))

    const second = await lab.cli(['up'], { inventory: spec(w1.address) })
    expect(second.code, second.log).toBe(0)
    expect(lab.mirror.requests()).toEqual(requests)
  })

  it('pins the images, and never tries to pull one', async () => {
    for (const host of [cp1, w1]) {
      const images = (await host.check('ctr -n k8s.io images list')).match(/^registry\.k8s\.io\/[^@ ]+ .*/gm)
      expect(images).toHaveLength(host === cp1 ? 7 : 3)
      for (const image of images) expect(image).toContain('io.cri-containerd.pinned=pinned')
      const log = await host.check('journalctl -u containerd -o cat')
      expect(log).toContain('RunPodSandbox')
      expect(log).not.toContain('PullImage')
    }
  })
})
