import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { hostState, interceptKubeadm } from '../e2e/host-state.js'
import { expectPodTraffic } from '../e2e/pod-traffic.js'
import { startLab } from '../lab/lab.js'
import { asBearer, expectAdmins, expectStatus, keepCopy, loginsOf, type Logins } from './kept-access.js'
import { unpackRelease } from './released-product.js'

// One cluster's life, in order: each test goes on from the one before.
describe('rebuild.keep-ca on existing hosts, from a cluster of release 1.3.0', () => {
  let lab, cp1, cp2, w1, w2, pristine, joinData
  const kubeconfigs: string[] = []
  const logins: Logins[] = []
  const spec = (hosts = {}) => ({
    ...lab.versions,
    hosts: { 'control-plane': [cp1.address], workers: [w1.address], ...hosts },
  })
  const keeping = (hosts = {}) => ({ ...spec(hosts), rebuild: { 'keep-ca': true } })
  const larger = () => keeping({ 'control-plane': [cp2.address, cp1.address], etcd: [w2.address] })
  const states = () => Promise.all([cp1, cp2, w1, w2].map(hostState))
  const saved = (host) => host.check('find /var/lib /run -maxdepth 1 -name "k8s-bootstrap[-.]ca*" ! -name "*.cache"')

  /** Runs a command that makes a cluster, and notes all that logs in to it. */
  async function night(command, options, plane = cp1) {
    const { code, log, outputs } = await lab.cli([command, '--timeout-minutes', '3'], options)
    expect(code, log).toBe(0)
    kubeconfigs.push(keepCopy(lab, outputs.kubeconfig))
    joinData ??= outputs['join-data']
    const today = { ...(await loginsOf(lab, outputs.kubeconfig, plane, w1)), join: asBearer(outputs['join-token']) }
    await expectStatus(lab, plane.address, today, 200)
    logins.push(today)
  }

  beforeAll(async () => {
    lab = await startLab({ cluster: true })
    ;[cp1, cp2, w1, w2] = await lab.addHosts('cp1', 'cp2', 'w1', 'w2')
    pristine = await states()
  })
  afterAll(() => lab?.stop())

  it('starts with a cluster in which all of its logins work', () =>
    night('up', { inventory: spec(), product: unpackRelease(lab, '1.3.0') }))

  it("admits the first cluster's kubeconfig to the second, and none of its nodes", async () => {
    await night('rebuild', { inventory: keeping() })
    await expectAdmins(lab, kubeconfigs)
    await expectStatus(lab, cp1.address, logins[0], 401)
    expect(await saved(cp1)).toBe('')
    await expectPodTraffic(lab, kubeconfigs[0], ['cp1', 'w1'])
  })

  it('serves a chain that OpenSSL follows to either CA, and gives the same kubeconfig again', async () => {
    for (const ca of ['ca', 'kept-ca']) {
      const curl = `curl -sS --cacert /etc/kubernetes/pki/${ca}.crt --connect-to ::127.0.0.1: https://kubernetes:6443/livez`
      expect(await cp1.check(curl)).toBe('ok')
    }
    const { outputs } = await lab.cli(['status'], { inventory: keeping() })
    expect(readFileSync(outputs.kubeconfig, 'utf8')).toBe(readFileSync(kubeconfigs[1], 'utf8'))
  })

  it('refuses the old join data', async () => {
    const config = [{ apiVersion: 'kubeadm.k8s.io/v1beta4', kind: 'JoinConfiguration', timeouts: { discovery: '3s' } }]
    const { code, log } = await lab.cli(['join', '--timeout-minutes', '1'], {
      inventory: { hosts: { workers: [w2.address] }, kubernetes: { config } },
      env: { K8S_BOOTSTRAP_JOIN_DATA: joinData },
    })
    expect([code, log]).toEqual([1, expect.stringContaining('certificate signed by unknown authority')])
  })

  it('keeps the CA through a rebuild that fails after the old cluster has gone', async () => {
    const restore = await interceptKubeadm(cp2, 'init', 'case "$*" in *--skip-token-print*) exit 1 ;; esac')
    const { code, log } = await lab.cli(['rebuild'], { inventory: larger() })
    await restore()
    expect([code, log]).toEqual([1, expect.stringContaining('failed after the old cluster was removed')])
    expect(await states()).toEqual(pristine)
    expect(await cp1.check(`stat -c %a ${await saved(cp1)}`)).toBe('600')
  })

  it('admits both to a third, with external etcd, at each of two control planes', async () => {
    await night('rebuild', { inventory: larger() }, cp2)
    await expectAdmins(lab, kubeconfigs, [cp1.address, cp2.address])
    for (const old of logins.slice(0, 2))
      for (const { address } of [cp1, cp2]) await expectStatus(lab, address, old, 401)
    expect(await Promise.all([cp1, cp2].map(saved))).toEqual(['', ''])
  })

  it('leaves no key after down', async () => {
    const { code, log } = await lab.cli(['down'], { inventory: larger() })
    expect(code, log).toBe(0)
    expect(await states()).toEqual(pristine)
  })
})
