import { dirname } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { parse } from 'yaml'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { busybox } from '../lab/setup/kubernetes-site.js'
import { COMMENT, looksAt } from './ec2-looks.js'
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
const { instanceOf, commentsOn, isOpen } = looksAt(() => ec2)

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
