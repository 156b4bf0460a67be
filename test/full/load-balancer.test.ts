import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { balancedIn } from '../e2e/application/load-balancer.js'
import { sharedClusterOn, type SharedCluster } from '../e2e/application/cluster.js'
import { hostState } from '../e2e/host-state.js'
import { debianLayer, startLab, type Lab, type LabHost } from '../lab/lab.js'

const SOON = { timeout: 120_000, interval: 300 }

// One cluster's life, in order: each test goes on from the one before.
describe('the load balancer of three control planes', () => {
  let lab: Lab, cluster: SharedCluster, planes: LabHost[], w1: LabHost, pristine: string
  const { startServer, expose, addressesOf, fetch } = balancedIn(() => cluster, 'balanced')
  const listed = (hosts: LabHost[]) => hosts.map(({ address }) => address)
  const spec = (workers: LabHost[] = []) => ({
    ...lab.versions,
    addons: ['load-balancer'],
    hosts: { 'control-plane': listed(planes), workers: listed(workers) },
  })
  async function succeed(args: string[], inventory: object, env = {}) {
    const { code, log, outputs } = await lab.cli(args, { inventory, env })
    expect(code, log).toBe(0)
    return outputs
  }

  beforeAll(async () => {
    lab = await startLab({ cluster: true })
    planes = await lab.addHosts('cp1', 'cp2', 'cp3')
    w1 = await lab.addHost({ name: 'w1', layers: [await debianLayer(['ufw'])] })
    await w1.check(`
      sed -i 's/^IPV6=.*/IPV6=no/; s/^IPT_SYSCTL=.*//' /etc/default/ufw
      ufw logging off; ufw allow 22/tcp; ufw --force enable`)
    pristine = await hostState(w1)
    cluster = sharedClusterOn(lab, `${lab.workspace}/kubeconfig`)
  })
  afterAll(() => lab?.stop())

  it("takes in a worker that joins by join data, and lets traffic through that worker's firewall", async () => {
    const outputs = await succeed(['up', '--kubeconfig', cluster.kubeconfig], spec())
    expect(outputs['app-address']).toBe(planes[0].address)
    await Promise.all([startServer('cp2'), expose({ web: 80 })])
    await succeed(['join'], { hosts: { workers: [w1.address] } }, { K8S_BOOTSTRAP_JOIN_DATA: outputs['join-data'] })
    await expect.poll(() => addressesOf('web'), SOON).toBe(listed([...planes, w1]).join(' '))
    await expect.poll(() => fetch(w1.address, 80), SOON).toBe('hello\n')
  })

  it('drops a worker that is removed, and leaves nothing on it', async () => {
    await succeed(['remove', '--limit', w1.address], spec([w1]))
    await expect.poll(() => addressesOf('web'), SOON).toBe(listed(planes).join(' '))
    expect(await hostState(w1)).toBe(pristine)
  })

  it('serves new Services after the loss of a control plane, and drops that one', async () => {
    await planes[2].powerOff()
    await expect.poll(() => expose({ later: 81 }), SOON).toContain('later')
    await expect.poll(() => fetch(planes[0].address, 81), SOON).toBe('hello\n')
    await expect.poll(() => addressesOf('web'), SOON).toBe(listed(planes.slice(0, 2)).join(' '))
  })
})
