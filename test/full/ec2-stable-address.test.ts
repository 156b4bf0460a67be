import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest'
import { looksAt } from '../e2e/ec2-looks.js'
import { startEc2Lab, type Ec2Lab } from '../lab/ec2/ec2-lab.js'
import { until, type Lab } from '../lab/lab.js'
import { pollApi } from '../lab/poll-api.js'
import { expectAdmins, keepCopy } from './kept-access.js'

let ec2: Ec2Lab, lab: Lab
const { instanceOf } = looksAt(() => ec2)
beforeAll(async () => {
  ec2 = await startEc2Lab({ cluster: true })
  lab = ec2.lab
})
afterEach(() => Promise.all(ec2.front.instances.live.map(({ id }) => ec2.front.instances.end(id, 'Client.Test'))))
afterAll(() => ec2?.stop())

/** A cluster that a client at the runner's address may reach whether or not a job is running. */
function staging(name: string, keys: object, more: object = {}) {
  const allow = ec2.front.network.runnerAddress
  const inventory = { ...lab.versions, name, rebuild: { 'keep-ca': true }, ec2: { ttl: '1h', allow, ...keys }, ...more }
  return async (...args: string[]) => {
    const { code, log, outputs } = await lab.cli(args, { inventory, env: ec2.user().env, echo: true })
    expect(code, log).toBe(0)
    const server = outputs.kubeconfig && /server: (.*)/.exec(readFileSync(outputs.kubeconfig, 'utf8'))?.[1]
    return { log, outputs, server }
  }
}

/** The add-on load-balancer, with a Service that it serves. */
function withService() {
  const spec = { type: 'LoadBalancer', ports: [{ port: 80 }] }
  const service = { apiVersion: 'v1', kind: 'Service', metadata: { name: 'web' }, spec }
  writeFileSync(join(lab.workspace, 'web.json'), JSON.stringify(service))
  const manifests = [join(lab.workspace, 'web.json')]
  return { addons: ['load-balancer'], kubernetes: { ...lab.versions.kubernetes, manifests } }
}

const servedAt = async (kubeconfig: string) =>
  (await lab.kubectl(kubeconfig, ['get', 'service', 'web', '-o', 'jsonpath={..ingress[*].ip}'])).split(' ').sort()
const idOf = (kubeconfig: string) => lab.kubectl(kubeconfig, ['get', 'ns', 'default', '-o', 'jsonpath={.metadata.uid}'])

/** Gives the rebuild, through which a client has polled with yesterday's kubeconfig. */
async function rebuildWhilePolled(run: ReturnType<typeof staging>, server: string, title: string) {
  const first = await run('up')
  expect(first.server).toBe(server)
  const yesterdays = keepCopy(lab, first.outputs.kubeconfig)
  const old = await idOf(yesterdays)
  const client = await pollApi(lab, yesterdays)
  const rebuilt = await run('rebuild').finally(() => client.stop(title))
  expect([rebuilt.server, ec2.front.instances.live.length]).toEqual([server, 1])
  expect(await idOf(yesterdays)).not.toBe(old)
  await expectAdmins(lab, [yesterdays, rebuilt.outputs.kubeconfig])
  return rebuilt
}

it("an Elastic IP keeps yesterday's kubeconfig working through a rebuild and a renewal, and every output names it", async () => {
  const ip = ec2.front.elasticIps.allocate()
  const tasks = [{ at: 'teardown', run: 'echo torn down' }]
  const run = staging('elastic', { address: ip.id }, { ...withService(), tasks })
  const { log, outputs } = await rebuildWhilePolled(run, `https://${ip.address}:6443`, 'A rebuild behind an Elastic IP')
  const { id, privateAddress } = instanceOf('control-plane-1')!
  expect.soft(log).toContain('| torn down')
  expect.soft([ip.instanceId, outputs['app-address'], outputs.nodes[0].address]).toEqual([id, ip.address, ip.address])
  expect.soft(await servedAt(outputs.kubeconfig)).toEqual([privateAddress, ip.address])
  expect.soft(await lab.check(['ssh', '-F', outputs['ssh-config'], 'control-plane-1', 'id -un'])).toBe('ubuntu')
  expect((await run('up')).outputs.changed).toBe(false)

  const beforeRenewal = keepCopy(lab, outputs.kubeconfig)
  const grant = await run('kubeconfig', '--user', 'dana')
  const renewed = await run('renew')
  expect([grant.server, renewed.server]).toEqual(Array(2).fill(`https://${ip.address}:6443`))
  await expectAdmins(lab, [beforeRenewal, renewed.outputs.kubeconfig])
  expect(await lab.kubectl(grant.outputs.kubeconfig, ['get', 'nodes'])).toMatch(/control-plane-1 +Ready/)
})

it("a target group keeps yesterday's kubeconfig working through a rebuild, and is empty after down", async () => {
  const group = await ec2.front.balancers.create()
  const run = staging('balanced', { 'target-group': group.arn })
  await rebuildWhilePolled(run, group.server, 'A rebuild behind a load balancer')
  expect(group.targets).toMatchObject([{ id: instanceOf('control-plane-1')!.id, state: 'healthy' }])
  await run('down')
  expect([group.registered, ec2.existing({ cluster: 'balanced' })]).toEqual([[], []])
})

it('an Elastic IP outlives the loss of the first of three control planes', async () => {
  const ip = ec2.front.elasticIps.allocate()
  const run = staging('three', { address: ip.id, 'control-plane': { count: 3 } }, withService())
  expect.soft((await run('plan')).log).toContain(`point the Elastic IP ${ip.address} at control-plane-1`)
  const kubeconfig = keepCopy(lab, (await run('up')).outputs.kubeconfig)
  await ec2.front.instances.end(instanceOf('control-plane-1')!.id, 'Server.InternalError')

  expect.soft((await run('plan')).log).toContain(`point the Elastic IP ${ip.address} at control-plane-2`)
  const status = await run('status')
  expect.soft(status.log).toContain(`The Elastic IP ${ip.address} leads to no running control plane.`)
  expect.soft([ip.instanceId, status.server]).toEqual([undefined, expect.not.stringContaining(ip.address)])
  await expectAdmins(lab, [status.outputs.kubeconfig])

  expect((await run('up')).server).toBe(`https://${ip.address}:6443`)
  expect(ip.instanceId).toBe(instanceOf('control-plane-2')!.id)
  await expectAdmins(lab, [kubeconfig])
})

it('a target group serves while the first of three is lost, and gives way to an Elastic IP that remove moves', async () => {
  const group = await ec2.front.balancers.create({ type: 'ip', port: 6443 })
  const run = staging('spread', { 'target-group': group.arn, 'control-plane': { count: 3 } }, withService())
  const { kubeconfig } = (await run('up')).outputs
  const [lost, ...others] = [1, 2, 3].map((number) => instanceOf(`control-plane-${number}`)!)
  const client = await pollApi(lab, kubeconfig)
  await ec2.front.instances.end(lost!.id, 'Server.InternalError')
  await until('the health checks', () => group.targets.some(({ state }) => state === 'unhealthy'))
  const status = await run('status').finally(() => client.stop('Losing a control plane behind a load balancer'))
  expect.soft(status.server).toBe(group.server)
  expect.soft(status.log).toContain(`leads to unhealthy ${lost!.privateAddress}`)

  await run('remove', '--limit', 'control-plane-1')
  expect(group.registered).toEqual(others.map(({ privateAddress }) => privateAddress).sort())
  await expectAdmins(lab, [kubeconfig])

  const ip = ec2.front.elasticIps.allocate()
  const elastic = staging('spread', { address: ip.id, 'control-plane': { count: 3 } }, withService())
  const moved = (await elastic('up')).outputs.kubeconfig
  expect([group.registered, ip.instanceId]).toEqual([[], others[0]!.id])
  const polling = await pollApi(lab, moved)
  await elastic('remove', '--limit', 'control-plane-2').finally(() =>
    polling.stop('Removing the holder of an Elastic IP'),
  )
  await until('the instance to end', () => ec2.front.instances.live.length === 2)
  const addresses = ec2.front.instances.live.flatMap((each) => [each.privateAddress, each.publicAddress])
  expect([await servedAt(moved), addresses]).toEqual([addresses.toSorted(), expect.arrayContaining([ip.address])])
})
