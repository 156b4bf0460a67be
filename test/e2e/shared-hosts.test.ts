import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { probeFromPod } from '../../src/cluster/network/pod-probe.js'
import { GATEWAY, startLab, until } from '../lab/lab.js'
import { hostState, interceptKubeadm, nodeProcesses } from './host-state.js'
import { addOtherSoftware, containerState, otherSoftware, startContainer } from './other-software.js'
import { expectPodTraffic } from './pod-traffic.js'
import { awaitAllDnsPods } from './scheduling.js'

const IPTABLES = `
  iptables -A INPUT -i lo -j ACCEPT
  iptables -A INPUT -m conntrack --ctstate ESTABLISHED,RELATED -j ACCEPT
  iptables -A INPUT -s ${GATEWAY} -j ACCEPT
  iptables -A INPUT -j REJECT
  iptables -A FORWARD -j REJECT`
const NFTABLES = `nft -f - <<'END'
table inet wall {
  chain in { type filter hook input priority 0; policy drop; iif lo accept; ct state established,related accept; ip saddr ${GATEWAY} accept; }
  chain through { type filter hook forward priority 0; policy drop; }
}
END`

// One cluster's life, in order: each test goes on from the one before.
describe('a cluster on hosts that other software uses too', () => {
  let lab, cp1, w1, w2, kubeconfig
  const each = (look) => Promise.all([cp1, w1, w2].map(look))
  const spec = (kubernetes = {}) => ({
    ...lab.versions,
    kubernetes: { ...lab.versions.kubernetes, ...kubernetes },
    hosts: { 'control-plane': [cp1.address], workers: [w1.address, w2.address] },
  })
  const kubectl = (...args) => lab.kubectl(kubeconfig, args)
  const withManifests = (...objects) => {
    writeFileSync(join(lab.workspace, 'app.yml'), objects.map((one) => JSON.stringify(one)).join('\n---\n'))
    return spec({ manifests: ['app.yml'] })
  }

  beforeAll(async () => {
    lab = await startLab({ cluster: true })
    ;[cp1, w1, w2] = await lab.addHosts('cp1', 'w1', 'w2')
    await w2.check('apt-get -qq update; apt-get -qq install -y nftables')
    await each((host) => addOtherSoftware(host, 'early', { etcd: host !== cp1 }))
    await Promise.all([cp1.check(IPTABLES), w1.check(`${IPTABLES}; ip route del default`), w2.check(NFTABLES)])
  })
  afterAll(() => lab?.stop())

  it('leaves the hosts as they were when up fails', async () => {
    const before = [await each(hostState), await each(otherSoftware)]
    const restore = await interceptKubeadm(w2, 'join', '/usr/local/bin/kubeadm "$@"; exit 7')
    const { code, log, outputs } = await lab.cli(['up'], { inventory: spec() }).finally(restore)
    expect([code, outputs.result], log).toEqual([1, 'rolled-back'])
    expect([await each(hostState), await each(otherSoftware)]).toEqual(before)
  })

  it('carries pod traffic through firewalls that drop all else, and without a default route', async () => {
    const { code, log, outputs } = await lab.cli(['up'], { inventory: spec() })
    expect(code, log).toBe(0)
    kubeconfig = outputs.kubeconfig
    await expectPodTraffic(lab, kubeconfig, ['cp1', 'w1', 'w2'])
    const container = { name: 'a', image: 'busybox', command: ['sleep', '1d'] }
    for (const nodeName of ['w1', 'w2']) {
      const overrides = { spec: { nodeName, terminationGracePeriodSeconds: 0, containers: [container] } }
      await kubectl('run', nodeName, '--image=busybox', `--overrides=${JSON.stringify(overrides)}`)
    }
    await kubectl('wait', '--for=condition=Ready', '--timeout=120s', 'pod/w1', 'pod/w2')
  })

  const resolves = async (pod) => {
    const ask = ['exec', pod, '--', 'timeout', '2', 'nslookup', 'kubernetes.default.svc.cluster.local']
    return (await lab.run(['kubectl', '--kubeconfig', kubeconfig, ...ask])).code === 0
  }

  it.each([
    ['a firewall reload', 'w1', 'iptables -t nat -F POSTROUTING; iptables -F FORWARD; iptables -P FORWARD DROP'],
    ['a rule that is put first', 'w1', 'iptables -I FORWARD -j DROP'],
    ['the loss of its devices', 'w1', 'ip link delete k8s-vxlan; ip link delete cni0'],
    ['a flush of every table', 'w1', 'iptables -F; iptables -t nat -F; iptables -t mangle -F'],
    ['the end of forwarding', 'w1', 'echo 0 >/proc/sys/net/ipv4/ip_forward'],
    ['a reload of nftables', 'w2', `nft flush ruleset; ${NFTABLES}`],
  ])('mends the network of running pods after %s', async (_, node, script) => {
    await { w1, w2 }[node].check(script)
    await until('the pod to reach DNS', () => resolves(node), 90_000)
  })

  it('tries the network from a static pod too, as for Flannel and Calico', async () => {
    const probe = probeFromPod({ dns: '10.96.0.10', domain: 'cluster.local', api: '10.96.0.1' })
    await w2.check(probe.text.replace('"builtin"', '"another"'))
    expect(await w2.check('ls /etc/kubernetes/manifests')).toBe('mine-early.yaml')
  })

  it('fails status while a Ready node has no pod network, which up repairs', async () => {
    await w1.check('systemctl stop k8s-bootstrap-network; ip link delete k8s-vxlan; iptables -I FORWARD -j DROP')
    const broken = await lab.cli(['status'], { inventory: spec() })
    expect([broken.code, broken.outputs['failed-hosts']], broken.log).toEqual([1, w1.address])
    expect(broken.log).toContain("its pods' network fails")
    for (const command of ['up', 'status']) {
      const { code, log } = await lab.cli([command], { inventory: spec() })
      expect(code, log).toBe(0)
    }
    expect(await resolves('w1')).toBe(true)
  })

  it("undoes its own fields in a failed run's manifests, and nobody else's", async () => {
    const object = (kind, name, rest) => ({ apiVersion: 'v1', kind, metadata: { name }, ...rest })
    const secret = object('Secret', 'login', { stringData: { user: 'app' } })
    const settings = (level) => object('ConfigMap', 'settings', { data: { level } })
    const first = await lab.cli(['up'], { inventory: withManifests(secret, settings('1')) })
    expect(first.code, first.log).toBe(0)

    const asOperator = (what) => `kubectl patch ${what} --field-manager operator -p '{"data":{"theirs":"a2VwdA=="}}'`
    const run = `${asOperator('secret/login')}; ${asOperator('configmap/settings')}; false`
    const inventory = { ...withManifests(secret, settings('2')), tasks: [{ run, hosts: 'control-plane' }] }
    const { code, log, outputs } = await lab.cli(['up'], { inventory })
    expect([code, outputs.result], log).toEqual([1, 'rolled-back'])
    const dataOf = async (what) => JSON.parse(await kubectl('get', what, '-o', 'jsonpath={.data}'))
    expect(await dataOf('secret/login')).toEqual({ user: 'YXBw', theirs: 'a2VwdA==' })
    expect(await dataOf('configmap/settings')).toEqual({ level: '1', theirs: 'a2VwdA==' })
  })

  it('names a Secret that the API refuses, and not its value', async () => {
    const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'pin' }, stringData: { password: 8675309421 } }
    const { code, log, summary } = await lab.action({ inventory: withManifests(secret) })
    expect(code, log).toBe(1)
    expect(log).toContain('stringData.password')
    expect(log + summary).not.toMatch(/675309/)
  })

  it.each([
    ['a field that the API does not know', { manifests: ['typo.yml'] }, '.dtaa: field not declared'],
    ['a release that does not exist', { version: '1.34.33' }, '1.34.33'],
    ['a manifest that does not exist', { manifests: ['https://github.com/none/app.yml'] }, 'none/app.yml'],
    [
      'images that do not exist',
      { config: [{ kind: 'ClusterConfiguration', imageRepository: 'registry.k8s.io/none' }] },
      'registry.k8s.io/none',
    ],
    [
      'a setting that kubeadm refuses',
      { config: [{ kind: 'ClusterConfiguration', encryptionAlgorithm: 'ROT13' }] },
      'ROT13',
    ],
  ])('keeps the cluster when a rebuild would fail on %s', async (_, change, cause) => {
    const typo = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a', namespace: 'new' }, dtaa: {} }
    writeFileSync(join(lab.workspace, 'typo.yml'), JSON.stringify(typo))
    await awaitAllDnsPods(lab, kubeconfig)
    const before = await each(nodeProcesses)
    const { code, log, outputs } = await lab.cli(['rebuild'], { inventory: spec(change) })
    expect([code, outputs.result, outputs.changed], log).toEqual([1, 'failed', false])
    expect(log).toContain(cause)
    expect(log).toContain('failed before anything was removed')
    expect(await each(nodeProcesses)).toEqual(before)
    expect(await cp1.check('ls -A /usr/local/bin')).not.toContain('trial')
  })

  it('keeps what came since up through a rebuild', async () => {
    await each((host) => addOtherSoftware(host, 'late', { etcd: host !== cp1 }))
    const before = await each(otherSoftware)
    // The old cluster would refuse this one, as it cannot change its type.
    const login = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, type: 'example.com/other' }
    const { code, log, outputs } = await lab.cli(['rebuild'], { inventory: withManifests(login) })
    expect(code, log).toBe(0)
    expect(await each(otherSoftware)).toEqual(before)
    await expectPodTraffic(lab, outputs.kubeconfig, ['w1', 'w2'])
  })

  it('says that the old cluster is gone when a rebuild fails after that, and has removed only its own', async () => {
    await startContainer(w1)
    await w2.check('echo "# mine" >>/etc/containerd/config.toml')
    const before = await each(otherSoftware)
    const inventory = { ...spec(), tasks: [{ at: 'start', run: 'false' }] }
    const { code, log, outputs } = await lab.cli(['rebuild'], { inventory })
    expect([code, outputs.result], log).toEqual([1, 'failed'])
    expect(log).toContain('failed after the old cluster was removed')

    expect(await each(otherSoftware)).toEqual(before)
    expect(await containerState(w1)).toBe('RUNNING')
    expect(await w2.check('tail -n 1 /etc/containerd/config.toml')).toBe('# mine')
    expect(log).toMatch(/Kept containerd[^]*Kept \/etc\/containerd|Kept \/etc\/containerd[^]*Kept containerd/)
    const ours =
      /kubelet\.conf|admin\.conf|ca\.crt|(?<!zz-)k8s-bootstrap(?! is not)|K8S-BOOTSTRAP|KUBE-[A-Z]|cni0|k8s-vxlan|kubeadm/
    for (const state of await each(hostState)) expect(state).not.toMatch(ours)
    expect(await w2.check('nft list table inet wall')).not.toMatch(ours)
  })
})
