import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { hostState, interceptKubeadm } from '../e2e/host-state.js'
import { KUBERNETES, OLDER_KUBERNETES, startLab } from '../lab/lab.js'
import { until } from '../lab/process.js'
import { expectClusterAt, expectNothingToDo, hostWithDeadProxy, notes, replaceHost, withKey } from './kept-cluster.js'

// One cluster's life, in order: each test goes on from the one before.
describe('a cluster with external etcd, backed up, restored and upgraded', () => {
  let lab, cp1, store, spare, pristine, kubeconfig
  const spec = (version = OLDER_KUBERNETES) => ({
    ...lab.versions,
    kubernetes: { version, config },
    hosts: { 'control-plane': [cp1.address], etcd: [store.address, cp1.address, spare.address] },
    tasks: ['start', 'installed', 'joined'].map((at) => ({ at, hosts: 'control-plane', run: `echo ${at} >>/srv/ran` })),
  })
  const config = [
    { kind: 'ClusterConfiguration', apiServer: { extraArgs: [{ name: 'event-ttl', value: '7h' }] } },
    { kind: 'KubeletConfiguration', maxPods: 77 },
  ]
  async function expectConfig() {
    expect(await cp1.check('cat /etc/kubernetes/manifests/kube-apiserver.yaml')).toContain('--event-ttl=7h')
    expect(await lab.kubectl(kubeconfig, ['get', 'node/cp1', '-o', 'jsonpath={.status.capacity.pods}'])).toBe('77')
  }
  const withBackup = (command) => lab.cli([command, '--backup-file', 'backup'], { inventory: spec(), ...withKey() })
  const states = () => Promise.all([cp1, store].map(hostState))
  /** The lab has one release of etcd, so the installed program is made to differ from the one in the image. */
  const ageEtcd = () =>
    store.check(`cd /usr/local/bin; cp etcd older; echo older >>older; mv older etcd; systemctl restart etcd-external
      until ss -ltn | grep -q :2379; do sleep 0.2; done; sleep 5`)
  const runningEtcd = () => store.check('cksum </proc/$(systemctl show -p MainPID --value etcd-external)/exe')

  beforeAll(async () => {
    lab = await startLab({ cluster: true, kubernetes: [OLDER_KUBERNETES, KUBERNETES] })
    ;[cp1, store, spare] = await Promise.all(['cp1', 'store', 'spare'].map((name) => hostWithDeadProxy(lab, name)))
    const { code, log, outputs } = await lab.cli(['up'], { inventory: spec() })
    expect(code, log).toBe(0)
    kubeconfig = outputs.kubeconfig
    await lab.kubectl(kubeconfig, ['create', 'configmap', 'first'])
    const backup = await withBackup('backup')
    expect(backup.code, backup.log).toBe(0)
  })
  afterAll(() => lab?.stop())

  it('undoes a restore whose control plane does not start', async () => {
    ;[cp1, store] = await Promise.all([cp1, store].map((host) => replaceHost(lab, host)))
    // As on RHEL and Amazon Linux.
    await store.check('ln -sf bash /usr/bin/sh')
    pristine = await states()
    const release = await interceptKubeadm(cp1, 'init', '[ "$2" = phase ] || exit 7')
    const { log, outputs } = await withBackup('restore')
    await release()
    expect(outputs, log).toMatchObject({ result: 'rolled-back', 'failed-hosts': cp1.address })
    expect(await states()).toEqual(pristine)
    // A restored member's log starts afresh, without the writes that made the data.
    await spare.check(
      'systemctl is-active etcd-external; grep -qa default/first /var/lib/etcd-external/member/wal/*.wal',
    )
    await cp1.check('rm /srv/ran')
  })

  it('comes back when the control plane and most of etcd were destroyed', async () => {
    const { code, log } = await withBackup('restore')
    expect(code, log).toBe(0)
    expect(await notes(lab, kubeconfig)).toEqual(['first'])
    await expectConfig()
    expect(await cp1.check('cat /srv/ran')).toBe('start\ninstalled\njoined')
  })

  it('is not upgraded while a member of etcd is down', async () => {
    await spare.check('systemctl stop etcd-external')
    const { code, log, outputs } = await lab.cli(['upgrade'], { inventory: spec(KUBERNETES) })
    await spare.check('systemctl start etcd-external')
    expect([code, outputs.changed, log]).toEqual([1, false, expect.stringContaining('etcd on spare is not healthy')])
  })

  it('undoes an upgrade whose runner died, as far as its hosts answer', async () => {
    await ageEtcd()
    const older = await runningEtcd()
    const release = await interceptKubeadm(cp1, 'upgrade', '/usr/local/bin/kubeadm "$@"; touch /run/applied; sleep 600')
    const killed = lab.startCli(['upgrade'], { inventory: spec(KUBERNETES) })
    await Promise.race([
      until('kubeadm to end', async () => (await cp1.exec('rm /run/applied')).code === 0, 900_000),
      killed.done.then(({ log }) => expect.fail(log)),
    ])
    killed.kill('SIGKILL')
    await release()
    expect(await runningEtcd()).not.toBe(older)
    await lab.kubectl(kubeconfig, ['create', 'configmap', 'undone'])
    expect((await withBackup('backup')).log).toContain('Run `k8s-bootstrap rollback` first')

    await spare.powerOff()
    const { code, log } = await lab.cli(['rollback'], { inventory: spec(KUBERNETES) })
    expect([code, log]).toEqual([3, expect.stringContaining('undid every write')])
    expect(await runningEtcd()).toBe(older)
    expect(await notes(lab, kubeconfig)).toEqual(['first'])
    await expectClusterAt(lab, kubeconfig, OLDER_KUBERNETES, ['cp1'])
  })

  it('brings the last member after the others, and undoes no more writes', async () => {
    await lab.kubectl(kubeconfig, ['create', 'configmap', 'since'])
    await spare.powerOn()
    const { code, log } = await lab.cli(['rollback'], { inventory: spec(KUBERNETES) })
    expect(code, log).toBe(0)
    expect(log).not.toContain('undid every write')
    expect(await notes(lab, kubeconfig)).toEqual(['first', 'since'])
    expect((await lab.cli(['status'], { inventory: spec() })).log).toContain('3 of 3 members healthy')
  })

  it('is restored while it runs', async () => {
    const { code, log } = await withBackup('restore')
    expect(code, log).toBe(0)
    expect(await notes(lab, kubeconfig)).toEqual(['first'])
  })

  it('is upgraded with its etcd, and then removed', async () => {
    const older = await runningEtcd()
    const upgraded = await lab.cli(['upgrade'], { inventory: spec(KUBERNETES) })
    expect(upgraded.code, upgraded.log).toBe(0)
    expect(await runningEtcd()).not.toBe(older)
    await expectClusterAt(lab, kubeconfig, KUBERNETES, ['cp1'])
    await expectConfig()
    await expectNothingToDo(lab, 'up', spec(KUBERNETES))
    const { code, log } = await lab.cli(['down'], { inventory: spec() })
    expect(code, log).toBe(0)
    expect(await states()).toEqual(pristine)
  })
})
