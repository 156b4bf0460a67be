import { X509Certificate } from 'node:crypto'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { approverScript } from '../../src/features/addons/metrics/approver.js'
import { lines, sh } from '../../src/remote/sh.js'
import { servedCertificate } from '../e2e/application/approver.js'
import { daysLeft, expectRenewal, expectRenewed, inUse, presented } from '../e2e/day-two/renew.js'
import { hostState } from '../e2e/host-state.js'
import { expectPodTraffic } from '../e2e/pod-traffic.js'
import { startLab, until, type Lab, type LabHost } from '../lab/lab.js'
import { pollApi } from '../lab/poll-api.js'
import { age, dayIn, pkiOf } from './aged-certificates.js'
import { withKey } from './kept-cluster.js'

let lab: Lab, inventory: object, kubeconfig: string
const addresses = (...hosts: LabHost[]) => hosts.map(({ address }) => address)
const specOf = (hosts: object, config: object[] = []) => ({
  ...lab.versions,
  kubernetes: { ...lab.versions.kubernetes, config },
  hosts,
})
const run = (...args: string[]) => lab.cli(args, { inventory, ...withKey() })

async function succeed(...args: string[]): Promise<string> {
  const { code, log, outputs } = await run(...args)
  expect(code, log).toBe(0)
  kubeconfig = outputs.kubeconfig ?? kubeconfig
  return log
}

/** As if the cluster had been left switched off until its certificates had expired. */
async function switchOffForAYear(hosts: LabHost[]): Promise<void> {
  await age(hosts, -30)
  await Promise.all(hosts.map((host) => host.powerOff()))
  await Promise.all(hosts.map((host) => host.powerOn()))
}

async function expectToldOfExpiry(...args: string[]): Promise<void> {
  const { code, log, outputs } = await run(...args)
  expect.soft([code, outputs.changed], log).toEqual([args[0] === 'logs' ? 0 : 1, false])
  expect.soft(log).toMatch(new RegExp(`have expired.*expired on ${dayIn(-30)}[^]*Run \`k8s-bootstrap renew\``))
}

/** It takes the scheduler and the controller manager to start this, and the API's login at the kubelet to read its log. */
async function expectJobToRun(name: string): Promise<void> {
  const spec = {
    containers: [{ name, image: 'busybox:latest', imagePullPolicy: 'IfNotPresent', args: ['echo', name] }],
  }
  const template = { spec: { ...spec, restartPolicy: 'Never' } }
  const input = JSON.stringify({ apiVersion: 'batch/v1', kind: 'Job', metadata: { name }, spec: { template } })
  await lab.kubectl(kubeconfig, ['create', '-f', '-'], { input })
  const output = async () => (await lab.run(['kubectl', '--kubeconfig', kubeconfig, 'logs', `job/${name}`])).log.trim()
  await expect.poll(output, { timeout: 60_000, interval: 1000 }).toBe(name)
}

describe('three control planes and a worker', () => {
  let planes: [LabHost, LabHost, LabHost], w1: LabHost
  const config = { certificateValidityPeriod: '4800h', apiServer: { certSANs: ['api.example.test'] } }

  beforeAll(async () => {
    lab = await startLab({ cluster: true })
    ;[w1, ...planes] = await lab.addHosts('w1', 'cp1', 'cp2', 'cp3')
    inventory = specOf({ 'control-plane': addresses(...planes), workers: [w1.address] }, [
      { kind: 'ClusterConfiguration', ...config },
    ])
    await succeed('up')
  })
  afterAll(() => lab?.stop())

  it('are warned of, and then renewed while a client writes, with their names and their period', async () => {
    await age([planes[2]], 59, /scheduler/)
    expect.soft(await succeed('up')).toContain(`scheduler.conf on ${planes[2].address}, expires on ${dayIn(59)}`)

    const before = await Promise.all(planes.map((host) => inUse(host)))
    const client = await pollApi(lab, kubeconfig, { addresses: addresses(...planes), writes: true })
    const ofOne = await pollApi(lab, kubeconfig)
    const log = await succeed('renew')
    const { written } = await client.stop('Renewing, a client of all three')
    await ofOne.stop('Renewing, a client of the first')

    expect(log).not.toContain('expire soon')
    expect(log).toContain(dayIn(200))
    expect(before[0]!.certificates[0]!.subjectAltName).toContain('api.example.test')
    for (const [index, host] of planes.entries()) await expectRenewed(host, before[index]!, 200)
    const stored = await lab.kubectl(kubeconfig, ['get', 'configmaps', '-o', 'jsonpath={.items[*].metadata.name}'])
    expect(stored.split(' ')).toEqual(expect.arrayContaining(written))
  })

  it('say that they have expired, and come back with a quorum though the first run is killed', async () => {
    await switchOffForAYear([...planes, w1])
    await expectToldOfExpiry('status')
    const killed = lab.startCli(['renew'], { inventory })
    await killed.waitFor('renew its certificates')
    killed.kill()
    await killed.done
    await succeed('renew')
    for (const host of planes) expect(daysLeft(await presented(host, 2380))).toBe(200)
    expect(daysLeft(await presented(w1, 10250))).toBe(365)
    await expectJobToRun('revived')
    expect(await succeed('status')).toContain('3 of 3 members healthy')
  })

  it('are renewed one by one, with limit', () => expectRenewal(lab, inventory, planes[0], 200))

  it('give one that does not come back its old files, and leave the next alone', async () => {
    const [, cp2, cp3] = planes
    const before = await Promise.all([cp2, cp3].map(pkiOf))
    const untouched = await inUse(cp3)
    // An API server misses this only as it starts.
    await cp2.check('mv /etc/kubernetes/pki/sa.pub /run/sa.pub')
    const renewing = lab.startCli(['renew', '--limit', addresses(cp2, cp3).join()], { inventory })
    await renewing.waitFor('exits as soon as it starts')
    await cp2.check('mv /run/sa.pub /etc/kubernetes/pki/')
    const { log, outputs } = await renewing.done
    expect(outputs.result, log).toBe('rolled-back')
    expect(await Promise.all([cp2, cp3].map(pkiOf))).toEqual(before)
    expect((await inUse(cp3)).processes).toEqual(untouched.processes)
    const old = new X509Certificate(before[0]!.get('/etc/kubernetes/pki/apiserver.crt')!)
    expect((await presented(cp2, 6443)).serialNumber).toBe(old.serialNumber)
  })
})

describe('external etcd, and a worker whose kubelet serves a signed certificate', () => {
  let cp1: LabHost, w1: LabHost, store: LabHost, hosts: LabHost[], pristine: string[]

  beforeAll(async () => {
    lab = await startLab({ cluster: true })
    hosts = [cp1, w1, store] = await lab.addHosts('cp1', 'w1', 'store')
    pristine = await Promise.all(hosts.map(hostState))
    const roles = { 'control-plane': [cp1.address], workers: [w1.address], etcd: addresses(...hosts) }
    inventory = specOf(roles, [{ kind: 'KubeletConfiguration', serverTLSBootstrap: true }])
    await succeed('up')
    await startApprover()
    for (const host of [cp1, w1]) await until('a signed certificate', () => servedCertificate(host).catch(() => ''))
  })
  afterAll(() => lab?.stop())

  /** Of the `metrics` add-on, whose image has no package. */
  function startApprover() {
    const kube = sh`kube() { kubectl --kubeconfig /etc/kubernetes/admin.conf --cache-dir /run/approver.cache "$@"; }`
    return cp1.check('cat >/run/approver; systemd-run sh /run/approver', { input: lines(kube, approverScript).text })
  }

  async function expectEtcdRenewed() {
    const served = await Promise.all(hosts.flatMap((host) => [presented(host, 2379), presented(host, 2380)]))
    const client = new X509Certificate(await cp1.check('cat /etc/kubernetes/pki/apiserver-etcd-client.crt'))
    expect([...served, client].map(daysLeft)).toEqual(Array(7).fill(3650))
  }

  it('is warned of, and renewed with no restart of etcd', async () => {
    await age(hosts, 20, /etcd/)
    const pids = () => Promise.all(hosts.map((host) => host.check('systemctl show -p MainPID etcd-external')))
    const before = await pids()
    expect.soft(await succeed('plan')).toContain(`Certificates on ${addresses(...hosts).join(', ')} expire soon`)
    const client = await pollApi(lab, kubeconfig)
    await succeed('renew').finally(() => client.stop('Renewing the only control plane'))
    await expectEtcdRenewed()
    expect(await pids()).toEqual(before)
  })

  it('is said to have expired', async () => {
    await switchOffForAYear(hosts)
    await startApprover()
    await expectToldOfExpiry('status')
  })

  it('has every other command say so too', async () => {
    // A patch only warns here: with no kubelet that can start, it has no node to drain.
    const commands = ['up', 'plan', 'deploy', 'upgrade', 'logs', 'kubeconfig', 'backup --backup-file backup']
    for (const command of [...commands, `remove --limit ${w1.address}`]) await expectToldOfExpiry(...command.split(' '))
  })

  it('comes back without the member that is away, which is named', async () => {
    await store.check('systemctl stop ssh')
    const { code, log, outputs } = await run('renew')
    await store.check('systemctl start ssh')
    expect(code, log).toBe(1)
    expect(log).toContain(`keep their old certificates: ${store.address}`)
    kubeconfig = outputs.kubeconfig
    for (const host of [cp1, w1]) {
      expect(await servedCertificate(host)).toContain('serial=')
      const client = await host.check('cd /var/lib/kubelet/pki; cat $(readlink kubelet-client-current.pem)')
      expect(daysLeft(new X509Certificate(client))).toBe(365)
    }
    await succeed('renew', '--limit', store.address)
    await expectEtcdRenewed()
  })

  it('then carries the traffic of pods, and has nothing for up to do', async () => {
    await expectPodTraffic(lab, kubeconfig, ['cp1', 'w1'])
    const { code, log, outputs } = await run('up')
    expect([code, outputs.changed], log).toEqual([0, false])
  })

  it('can be rebuilt when it has expired', async () => {
    await age(hosts, -30)
    await succeed('rebuild')
  })

  it('can be taken down when it has expired', async () => {
    await age(hosts, -30)
    await succeed('down')
    expect(await Promise.all(hosts.map(hostState))).toEqual(pristine)
  })
})
