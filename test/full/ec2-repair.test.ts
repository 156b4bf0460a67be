import { afterAll, beforeAll, expect, it } from 'vitest'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { until } from '../lab/lab.js'

let ec2, lab
beforeAll(async () => {
  ec2 = await startEc2Lab({ cluster: true })
  lab = ec2.lab
})
afterAll(() => ec2?.stop())

it('up refuses to start over when a lone control plane was terminated, and leaves no new instance', async () => {
  const options = {
    inventory: { ...lab.versions, name: 'headless', ec2: { ttl: '1h', workers: {} } },
    env: ec2.user().env,
  }
  const first = await lab.cli(['up'], options)
  expect(first.code, first.log).toBe(0)
  await ec2.front.instances.end(first.outputs.nodes[0].instanceId, 'Server.SpotInstanceTermination')

  const second = await lab.cli(['up'], options)
  expect([second.outputs.result, second.log]).toEqual([
    'rolled-back',
    expect.stringContaining('no control plane in the inventory'),
  ])
  await until('the new instance to end', () => ec2.front.instances.live.length === 1)
  expect(ec2.front.instances.live[0].id).toBe(first.outputs.nodes[1].instanceId)
  expect((await lab.cli(['down'], options)).code).toBe(0)
})

it('up replaces one of three control planes that was terminated, and remove terminates a worker', async () => {
  const inventory = { ...lab.versions, name: 'three', ec2: { ttl: '1h', 'control-plane': { count: 3 }, workers: {} } }
  const succeed = async (...args) => {
    const { code, log, outputs } = await lab.cli(args, { inventory, env: ec2.user().env })
    expect(code, log).toBe(0)
    return { log, outputs }
  }
  const { nodes } = (await succeed('up')).outputs
  await ec2.front.instances.end(nodes[0].instanceId, 'Server.SpotInstanceTermination')
  const { outputs } = await succeed('up')
  expect((await succeed('status')).log).toContain('3 of 3 members healthy')

  await succeed('remove', '--limit', 'workers')
  await until("the worker's instance to end", () => ec2.front.instances.live.length === 3)
  expect(await lab.kubectl(outputs.kubeconfig, ['get', 'nodes', '--no-headers'])).toMatch(
    /^(\S+ +Ready +control-plane.*\n?){3}$/,
  )
  await succeed('down')
})

it('restore works beside an instance that is not listed, and rebuild keeps what it cannot replace', async () => {
  const inventory = { ...lab.versions, name: 'kept', ec2: { ttl: '1h', workers: {} } }
  const env = { ...ec2.user().env, K8S_BOOTSTRAP_ENCRYPTION_KEY: 'a phrase that is long enough' }
  async function expectCode(expected, args, change = {}) {
    const { code, log } = await lab.cli(args, { inventory: { ...inventory, ...change }, env })
    expect(code, log).toBe(expected)
    return log
  }
  await expectCode(0, ['up'])
  await expectCode(0, ['backup', '--backup-file', 'backup'])
  await expectCode(0, ['restore', '--backup-file', 'backup'], { ec2: { ttl: '1h' } })

  const before = ec2.front.instances.live.map(({ id }) => id)
  expect(await expectCode(1, ['rebuild', '--kubernetes-version', '1.34.33'])).toContain('before anything was removed')
  expect(ec2.front.instances.live.map(({ id }) => id)).toEqual(before)
  const log = await expectCode(1, ['rebuild'], {
    tasks: [{ at: 'start', run: 'false' }],
    rebuild: { order: 'old-first' },
  })
  expect(log).toContain('failed after the old cluster was removed')
  expect(log).not.toMatch(/Estimated cost|Expires:/)
  expect(ec2.existing({ cluster: 'kept' })).toEqual([])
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
