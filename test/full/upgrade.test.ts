import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { hostState, interceptKubeadm, nodeProcesses } from '../e2e/host-state.js'
import { expectPodTraffic } from '../e2e/pod-traffic.js'
import { awaitAllDnsPods } from '../e2e/scheduling.js'
import { KUBERNETES, OLDER_KUBERNETES, startLab } from '../lab/lab.js'
import {
  expectClusterAt,
  expectNothingToDo,
  hostWithDeadProxy,
  KEY,
  notes,
  replaceHost,
  withKey,
} from './kept-cluster.js'

// One cluster's life, in order: each test goes on from the one before.
describe('a cluster with stacked etcd, backed up, restored and upgraded', () => {
  let lab, cp1, cp2, w1, pristine, kubeconfig
  const names = ['cp1', 'cp2', 'w1']
  const spec = (version = OLDER_KUBERNETES, pins = {}) => ({
    kubernetes: { version },
    versions: { ...lab.versions.versions, ...pins },
    hosts: { 'control-plane': [cp1.address, cp2.address], workers: [w1.address] },
  })
  const kubectl = (...args) => lab.kubectl(kubeconfig, args)
  const restore = (file, key = KEY) =>
    lab.cli(['restore', '--backup-file', file], { inventory: spec(), ...withKey(key) })
  const writeNote = (name) => `kubectl --kubeconfig /etc/kubernetes/admin.conf create configmap ${name}`
  const filesOf = () =>
    Promise.all(
      [cp1, cp2, w1].map((host) =>
        host.check(`find /etc/kubernetes /etc/containerd /usr/local/bin /var/lib/kubelet/*.* /var/lib/k8s-bootstrap/mark \
          -type f -exec cksum {} + | sort -k 3; ls /var/lib/k8s-bootstrap/transaction 2>&1 || :`),
      ),
    )

  beforeAll(async () => {
    lab = await startLab({ cluster: true, kubernetes: [OLDER_KUBERNETES, KUBERNETES] })
    cp1 = await hostWithDeadProxy(lab, 'cp1')
    ;[cp2, w1] = await Promise.all(['cp2', 'w1'].map((name) => hostWithDeadProxy(lab, name)))
    pristine = await hostState(w1)
    const { code, log, outputs } = await lab.cli(['up'], { inventory: spec() })
    expect(code, log).toBe(0)
    kubeconfig = outputs.kubeconfig
    await kubectl('create', 'configmap', 'first')
  })
  afterAll(() => lab?.stop())

  it('writes a backup, and refuses to restore it damaged or with another key', async () => {
    await awaitAllDnsPods(lab, kubeconfig)
    await cp1.check(`printf '\\377\\0key' >/etc/kubernetes/pki/mine.der`)
    const before = await nodeProcesses(cp1)
    const { code, log, outputs } = await lab.cli(['backup', '--backup-file', 'saved/backup'], {
      inventory: spec(),
      ...withKey(),
    })
    expect([code, outputs.changed], log).toEqual([0, false])
    const path = join(lab.workspace, 'saved/backup')
    expect(statSync(path).mode & 0o777).toBe(0o600)
    writeFileSync(`${path}-cut`, readFileSync(path).subarray(0, -1))
    for (const [file, key, why] of [
      ['saved/backup-cut', KEY, 'is damaged'],
      ['saved/backup', 'another key', 'not the key'],
    ]) {
      const refused = await restore(file, key)
      expect([refused.code, refused.log]).toEqual([2, expect.stringContaining(why)])
    }
    expect(await nodeProcesses(cp1)).toBe(before)
  })

  it('restores it on the running cluster', async () => {
    await kubectl('delete', 'configmap', 'first')
    await kubectl('create', 'configmap', 'later')
    const { code, log } = await restore('saved/backup')
    expect(code, log).toBe(0)
    expect(await notes(lab, kubeconfig)).toEqual(['first'])
    const kept = /\/var\/lib\/k8s-bootstrap\/etcd-before-\w+\/member/.exec(log)?.[0]
    await cp2.check(`grep -qa configmaps/default/later ${kept}/snap/db`)
  })

  it('restores it onto fresh control planes, and the worker carries on', async () => {
    ;[cp1, cp2] = await Promise.all([cp1, cp2].map((host) => replaceHost(lab, host)))
    const { code, log } = await restore('saved/backup')
    expect(code, log).toBe(0)
    expect(await notes(lab, kubeconfig)).toEqual(['first'])
    expect(await cp2.check('base64 /etc/kubernetes/pki/mine.der')).toBe('/wBrZXk=')
    await expectClusterAt(lab, kubeconfig, OLDER_KUBERNETES, names)
    await expectPodTraffic(lab, kubeconfig, ['cp2', 'w1'])
  })

  it('refuses a downgrade, a skipped minor and a node that is not listed', async () => {
    for (const [inventory, why] of [
      [spec('1.32'), 'cannot be downgraded'],
      [spec('1.35'), 'would skip a minor'],
      [{ ...spec(KUBERNETES), hosts: { 'control-plane': [cp1.address, cp2.address] } }, 'not in the inventory: w1'],
    ]) {
      const { code, log, outputs } = await lab.cli(['upgrade'], { inventory })
      expect([code, outputs.changed, log]).toEqual([1, false, expect.stringContaining(why)])
    }
  })

  async function failUpgrade(host, script) {
    const before = await filesOf()
    const release = await interceptKubeadm(host, 'upgrade', `${script}; exit 7`)
    const result = await lab.action({ command: 'upgrade', inventory: spec(KUBERNETES) })
    await release()
    expect(result.outputs, result.log).toMatchObject({ result: 'rolled-back', 'failed-hosts': host.address })
    expect(await filesOf()).toEqual(before)
    await expectClusterAt(lab, kubeconfig, OLDER_KUBERNETES, names)
    return result
  }

  it('loses no write when it fails before a new API server has run', async () => {
    const { summary } = await failUpgrade(cp1, writeNote('kept'))
    expect(await notes(lab, kubeconfig)).toEqual(['first', 'kept'])
    expect(summary).not.toContain('Writes undone')
  })

  it('goes back when the second control plane fails, and says which writes that undid', async () => {
    const { summary } = await failUpgrade(cp2, writeNote('undone'))
    expect(await notes(lab, kubeconfig)).toEqual(['first', 'kept'])
    expect(summary).toMatch(/undid every write from 2\S+Z to 2\S+Z/)
    const kept = /\/var\/lib\/k8s-bootstrap\/etcd-before-\w+\/member/.exec(summary)?.[0]
    await cp1.check(`grep -qa configmaps/default/undone ${kept}/snap/db`)
  })

  it('goes back when the last worker fails', async () => {
    const before = await notes(lab, kubeconfig)
    await failUpgrade(w1, '/usr/local/bin/kubeadm "$@"')
    expect(await notes(lab, kubeconfig)).toEqual(before)
    await expectNothingToDo(lab, 'up', spec())
    await expectPodTraffic(lab, kubeconfig, ['cp2', 'w1'])
  })

  it('moves every node, with the pins and the stored configuration', async () => {
    // The lab has one release of each, so these are the same programs under other names.
    const { etcd } = lab.versions.versions
    const pins = { etcd: etcd.replace(/-0$/, '-1'), runc: '1.99.0' }
    const image = 'registry.k8s.io/etcd'
    for (const host of [cp1, cp2])
      await host.check(`ctr -n k8s.io images tag --force ${image}:${etcd} ${image}:${pins.etcd}`)
    await w1.check('cp /usr/local/bin/runc /tmp/runc; echo newer >>/tmp/runc')
    const [sha256] = (await w1.check('sha256sum /tmp/runc')).split(' ')
    const release = `https://github.com/opencontainers/runc/releases/download/v${pins.runc}`
    await lab.mirror.publish(`${release}/runc.amd64`, Buffer.from(await w1.check('base64 /tmp/runc'), 'base64'))
    await lab.mirror.publish(`${release}/runc.sha256sum`, `${sha256}  runc.amd64\n`)

    const container = { name: 'a', image: 'busybox', command: ['sleep', '1d'] }
    const overrides = { spec: { nodeName: 'w1', containers: [container] } }
    await kubectl('run', 'bare', '--image=busybox', `--overrides=${JSON.stringify(overrides)}`)

    const inventory = spec(KUBERNETES.replace(/\.\d+$/, ''), pins)
    const { code, log, outputs } = await lab.cli(['upgrade'], { inventory })
    expect([code, outputs['kubernetes-version']], log).toEqual([0, KUBERNETES])
    await expectClusterAt(lab, kubeconfig, KUBERNETES, names)
    expect(await notes(lab, kubeconfig)).toEqual(['first', 'kept'])
    expect(await kubectl('get', 'pod/bare', '-o', 'name')).toBe('pod/bare')
    expect(await cp2.check('sha256sum /usr/local/bin/runc')).toContain(sha256)
    const manifests = await cp2.check('cat /etc/kubernetes/manifests/*')
    for (const text of [`${image}:${pins.etcd}`, 'flex-volume-plugin-dir=/opt']) expect(manifests).toContain(text)
    for (const command of ['up', 'upgrade']) await expectNothingToDo(lab, command, inventory)
    await expectPodTraffic(lab, kubeconfig, ['cp2', 'w1'])
  })

  it('refuses the older backup, and leaves the hosts clean after down', async () => {
    const refused = await restore('saved/backup')
    expect([refused.code, refused.log]).toEqual([1, expect.stringContaining(`is of Kubernetes ${OLDER_KUBERNETES}`)])
    const { code, log } = await lab.cli(['down'], { inventory: spec() })
    expect(code, log).toBe(0)
    expect(await hostState(w1)).toBe(pristine)
    await cp1.check('test ! -e /usr/local/bin/kubelet; test ! -e /var/lib/k8s-bootstrap; test ! -e /var/lib/etcd')
  })
})
