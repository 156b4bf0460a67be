import { afterAll, beforeAll, expect, it } from 'vitest'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'

let ec2, lab
beforeAll(async () => {
  ec2 = await startEc2Lab({ cluster: true })
  lab = ec2.lab
})
afterAll(() => ec2?.stop())

it('up builds anew around a lone control plane that was terminated, and its worker joins again', async () => {
  const options = {
    inventory: { ...lab.versions, name: 'headless', ec2: { ttl: '1h', workers: {} } },
    env: ec2.user().env,
  }
  const first = await lab.cli(['up'], options)
  expect(first.code, first.log).toBe(0)
  await ec2.front.instances.end(first.outputs.nodes[0].instanceId, 'Server.SpotInstanceTermination')

  const second = await lab.cli(['up'], options)
  expect(second.code, second.log).toBe(0)
  expect(
    second.outputs.nodes.map(({ instanceId }, index) => instanceId === first.outputs.nodes[index].instanceId),
  ).toEqual([false, true])
  expect((await lab.cli(['down'], options)).code).toBe(0)
})

it('rebuild replaces a cluster on existing hosts, but not while one is away, and cleanup keeps it', async () => {
  const host = await lab.addHost({ name: 'cp1' })
  const away = await lab.addHost({ name: 'w1', start: false })
  const inventory = { ...lab.versions, hosts: { 'control-plane': [host.address] } }
  const first = await lab.action({ command: 'rebuild', inventory })
  expect(first.code, first.log).toBe(0)
  const authority = () => host.check('cat /etc/kubernetes/pki/ca.crt')
  const old = await authority()

  const larger = { ...inventory, hosts: { ...inventory.hosts, workers: [away.address] } }
  expect((await lab.action({ command: 'rebuild', inventory: larger })).outputs['failed-hosts']).toBe(away.address)
  expect(await authority()).toBe(old)

  const second = await lab.action({ command: 'rebuild', inventory, cleanup: 'always' })
  expect(second.code, second.log).toBe(0)
  await second.post()
  expect(await authority()).not.toBe(old)
})
