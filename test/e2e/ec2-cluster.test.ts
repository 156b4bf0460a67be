import { dirname } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { parse } from 'yaml'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { GITHUB_TOKEN } from '../lab/ec2/github.js'
import { busybox } from '../lab/setup/kubernetes-site.js'
import { expectPodTraffic } from './pod-traffic.js'
import { lastingTaints } from './scheduling.js'
import { testShopOnEc2 } from './shop-on-ec2.js'

let ec2, lab
beforeAll(async () => {
  ec2 = await startEc2Lab({ cluster: true })
  lab = ec2.lab
})
afterAll(() => ec2?.stop())

const NO_CREDENTIALS = { 'ssh-private-key': undefined, 'known-hosts': undefined }
const COMMENT = { comment: 'true', 'github-token': GITHUB_TOKEN }
const instanceOf = (member) => ec2.front.instances.live.findLast(({ tags }) => tags['k8s-bootstrap:member'] === member)
const commentsOn = (number) => ec2.github.comments.filter(({ issue }) => issue === number).map(({ body }) => body)

async function isOpen(address, port) {
  return (await lab.run(['timeout', '2', 'bash', '-c', `</dev/tcp/${address}/${port}`])).code === 0
}

it('one step builds three nodes that run pods, and its post step leaves nothing', async () => {
  const workers = [{}, { name: 'tools', type: 'm5.large', labels: { tier: 'tools' }, taints: 'tools:PreferNoSchedule' }]
  const inventory = { ...lab.versions, ec2: { workers } }
  const env = { ...ec2.user().env, ...ec2.pullRequest(1) }
  const up = await lab.action({ inventory, ...NO_CREDENTIALS, ...COMMENT }, { env })
  expect(up.code, up.log).toBe(0)
  const { kubeconfig, 'cluster-name': name } = up.outputs
  await expectPodTraffic(lab, kubeconfig, ['worker-1', 'tools-1'])

  const { id, publicAddress, privateAddress, userData, host } = instanceOf('tools-1')
  expect(JSON.parse(up.outputs.nodes)).toContainEqual({
    name: 'tools-1',
    roles: ['worker'],
    address: publicAddress,
    nodeAddress: privateAddress,
    instanceId: id,
  })
  const { metadata, spec } = JSON.parse(await lab.kubectl(kubeconfig, ['get', 'node', 'tools-1', '-o', 'json']))
  expect(metadata.labels).toMatchObject({
    tier: 'tools',
    'topology.kubernetes.io/zone': 'eu-west-1a',
    'node.kubernetes.io/instance-type': 'm5.large',
  })
  expect(lastingTaints(spec)).toEqual([{ key: 'tools', effect: 'PreferNoSchedule' }])
  expect(up.summary).toMatch(/Expires \| 20.*\n\| Estimated cost \| about US&#36;0.20 an hour/)
  expect(commentsOn(1)).toEqual([expect.stringContaining(id)])

  expect([await isOpen(publicAddress, 22), await isOpen(publicAddress, 10250)]).toEqual([true, false])
  const bootKey = parse(userData.toString()).ssh_keys.ed25519_public
  const served = await lab.check(['ssh-keyscan', publicAddress])
  expect(served).not.toContain(bootKey)
  expect(served).toContain(ec2.front.ledger.get(id).tags['k8s-bootstrap:host-key'])
  await (await host).check('cloud-init schema --system')
  const stored = JSON.stringify([userData.toString(), ec2.existing()])
  expect(stored).not.toContain(up.outputs['join-token'].split('.')[1])
  // That one is the host key, now out of use.
  expect(stored.match(/BEGIN [A-Z ]*PRIVATE KEY/g)).toHaveLength(1)

  const sameJob = { ...env, RUNNER_TEMP: dirname(dirname(kubeconfig)) }
  const callsBefore = ec2.front.calls.length
  const status = await lab.action({ command: 'status', ...NO_CREDENTIALS }, { env: sameJob })
  expect(JSON.parse(status.outputs.nodes ?? '[]'), status.log).toHaveLength(3)
  // It joins the first step's two rules, and need not watch over them as it would over another job's.
  expect(ec2.front.calls.slice(callsBefore).filter(({ action }) => action === 'CreateTags')).toHaveLength(2)
  expect((await status.post()).code).toBe(0)

  // The lab enforces the group between nodes too, so the cluster above could not have worked without this rule.
  const kubelet = `timeout 2 bash -c '</dev/tcp/${instanceOf('worker-1').privateAddress}/10250'`
  await (await host).check(kubelet)
  const [rule] = ec2.existing({ rule: 'cluster' })
  await ec2.admin.revokeSecurityGroupIngress({ GroupId: rule.parent, SecurityGroupRuleIds: [rule.id] })
  expect((await (await host).exec(kubelet)).code).toBe(124)

  const post = await up.post()
  expect(post.code, post.log).toBe(0)
  expect([ec2.existing(), lab.hosts]).toEqual([[], []])
  expect(commentsOn(1)).toEqual([expect.stringContaining(`Cluster ${name} was removed`)])
})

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

it("the example's workflow tests an application, and a red job leaves its logs and no instance", async () => {
  const red = 'kubectl run broken --image busybox -- sh -c "echo Out of $((6 * 7)) tins; exit 1"'
  const wait = 'kubectl wait pod/broken --for jsonpath={.status.containerStatuses[0].lastState.terminated}; exit 1'
  const { code, log, artifacts } = await testShopOnEc2(ec2, 'ingress', [{ run: `${red}; ${wait}` }])
  expect(code, log).toBe(1)
  expect(log).toMatch(/Summary - [^]*default\/broken/)
  const [zip, ...others] = (await lab.check(['find', artifacts, '-type', 'f'])).split('\n')
  expect(others).toEqual([])
  expect(await lab.check([await busybox(), 'unzip', '-p', zip, '*broken*'])).toContain('Out of 42 tins')
})
