import { afterAll, beforeAll, expect, it } from 'vitest'
import { COMMENT, looksAt } from '../e2e/ec2-looks.js'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'

let ec2, lab
const { instanceOf, commentsOn, isOpen } = looksAt(() => ec2)

beforeAll(async () => {
  ec2 = await startEc2Lab({ cluster: true })
  lab = ec2.lab
})
afterAll(() => ec2?.stop())

it('jobs on other runners use, repair and remove a cluster by its name', async () => {
  const inventory = { ...lab.versions, name: 'pr-2', ec2: { ttl: '1h', image: 'debian-12', workers: {} } }
  async function onNewRunner(inputs) {
    await ec2.front.network.changeRunner()
    const env = { ...ec2.user().env, ...ec2.pullRequest(2) }
    const step = await lab.action({ 'known-hosts': undefined, ...COMMENT, ...inputs }, { env })
    expect(step.code, step.log).toBe(0)
    return step
  }
  const expiryOn = async (member) =>
    Number(await (await instanceOf(member).host).check('cat /etc/k8s-bootstrap-expires.v1'))

  const first = await onNewRunner({ inventory })
  const firstExpiry = await expiryOn('control-plane-1')
  expect((await first.post()).log).toContain('is kept')
  expect(await isOpen(instanceOf('control-plane-1').publicAddress, 6443)).toBe(false)

  const status = await onNewRunner({ command: 'status', 'cluster-name': 'pr-2' })
  expect(await lab.kubectl(status.outputs.kubeconfig, ['get', 'nodes', '-o', 'name'])).toContain('node/worker-1')
  await status.post()

  await ec2.front.instances.end(instanceOf('worker-1').id, 'Server.SpotInstanceTermination')
  const repair = await onNewRunner({ inventory, ttl: '3h' })
  const address = ['get', 'node', 'worker-1', '-o', 'jsonpath={.status.addresses[0].address}']
  expect(await lab.kubectl(repair.outputs.kubeconfig, address)).toBe(instanceOf('worker-1').privateAddress)
  expect((await expiryOn('control-plane-1')) - firstExpiry).toBeGreaterThanOrEqual(7200)
  expect((await onNewRunner({ inventory })).outputs.changed).toBe('false')

  await onNewRunner({ command: 'down', 'cluster-name': 'pr-2', 'ssh-private-key': undefined })
  expect(ec2.existing()).toEqual([])
  expect(commentsOn(2)).toEqual([expect.stringContaining('Cluster pr-2 was removed')])
})
