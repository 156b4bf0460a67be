import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { withAddress, type Driving } from '../lab/ec2/drive-address.js'
import { fleetDriver } from '../lab/ec2/drive-fleet.js'
import { REPOSITORY, startEc2Lab, type Ec2Lab } from '../lab/ec2/ec2-lab.js'
import { NO_ANSWER } from '../lab/ec2/front.js'
import { documentedPolicy } from '../lab/ec2/iam.js'
import type { BalancerOptions } from '../lab/ec2/target-group.js'
import { refusal } from '../lab/ec2/wire.js'

let ec2: Ec2Lab, job: ReturnType<typeof fleetDriver>
beforeAll(async () => {
  ec2 = await startEc2Lab()
  job = fleetDriver(ec2)
})
afterAll(() => ec2?.stop())

const THREE = { 'control-plane': { count: 3 } }
const run = (name: string, spec: object, how?: Driving, options = {}) => withAddress(ec2, job(name, spec, options), how)
const instanceOf = (cluster: string, number = 1) =>
  [...ec2.front.instances.values()].findLast(({ tags }) => tags.Name === `${cluster}-control-plane-${number}`)!
const writesOf = (one: ReturnType<typeof job>) => one.calls().filter(({ action }) => !action.startsWith('Describe'))
const lose = (cluster: string, number = 1) => ec2.front.instances.end(instanceOf(cluster, number).id, 'Server.Failure')
const balancerRules = (cluster: string) => ec2.existing({ cluster, rule: 'allow' })

describe.concurrent('an Elastic IP', () => {
  it('goes to the first control plane, whose login follows, stays there, and outlives down untouched', async () => {
    const ip = ec2.front.elasticIps.allocate()
    const [spec, policy] = [{ address: ip.id }, documentedPolicy(REPOSITORY, { address: ip.id })]
    const pointed = `point the Elastic IP ${ip.address} at control-plane-1`
    const planning = job('plain', spec)
    expect((await withAddress(ec2, planning, { as: 'plan' })).said).toBe(`changed: ${pointed}`)
    expect(writesOf(planning)).toEqual([])

    const first = await run('plain', spec, {}, { policy })
    expect([first.said, first.loginOf('control-plane-1'), first.reconnected]).toEqual([
      `changed: ${pointed}`,
      ip.address,
      ['control-plane-1'],
    ])
    expect(ip.instanceId).toBe(instanceOf('plain').id)
    expect((await run('plain', spec)).said).toBe(`ok: the Elastic IP ${ip.address} leads to control-plane-1`)
    const located = await (await run('plain', {}, { as: 'status' })).locate()
    expect(located).toEqual({ host: ip.address, port: 6443, leadsHere: true, isNew: false })

    await job('plain').down()
    expect([ip.instanceId, ip.associations.length]).toEqual([undefined, 2])
    const naming = ec2.front.calls.filter(({ params }) => [...params.values()].includes(ip.id))
    expect(naming.filter(({ params }) => params.get('ResourceId.1') === ip.id)).toEqual([])
  })

  it('leaves a control plane that is lost, sick or leaving, and is not taken back by a replacement', async () => {
    const ip = ec2.front.elasticIps.allocate()
    const spec = { ...THREE, address: ip.id }
    await run('three', spec)
    await lose('three')
    const fault = `The Elastic IP ${ip.address} leads to no running control plane.`
    const looking = await job('three', { 'control-plane': { count: 0 } }).status()
    const located = await looking.fleet.lifecycle!.stableAddress!.locate(AbortSignal.timeout(60_000))
    expect([located?.leadsHere, located?.fault, ip.instanceId]).toEqual([false, fault, undefined])

    // A rollback takes the replacement, but does not leave the address leading nowhere again.
    await run('three', spec, { thenFails: true })
    expect(ip.instanceId).toBe(instanceOf('three', 2).id)
    expect((await run('three', spec)).said).toMatch(/^ok: .* leads to control-plane-2$/)

    const sick = await run('three', spec, { down: ['control-plane-2'] })
    expect([sick.loginOf('control-plane-1'), sick.loginOf('control-plane-2')]).toEqual([
      ip.address,
      expect.stringMatching(/^10\.77\.43\./),
    ])
    const removal = await run('three', THREE, { as: 'status', leaving: ['control-plane-1'] })
    expect([ip.instanceId, removal.reconnected]).toEqual([instanceOf('three', 2).id, ['control-plane-2']])
  })

  it('is added to a running cluster, changed and dropped, and a failed run puts each back', async () => {
    const [one, other] = [ec2.front.elasticIps.allocate(), ec2.front.elasticIps.allocate()]
    await run('later', {})
    const { id } = instanceOf('later')
    for (const [address, before] of [[one], [other, one], [undefined, other]]) {
      const holders = () => [one, other].filter(({ instanceId }) => instanceId === id)
      const failed = await run('later', { address: address?.id }, { thenFails: true })
      expect([failed.result, holders()]).toEqual(['rolled-back', before ? [before] : []])
      expect(failed.loginOf('control-plane-1')).toBe(instanceOf('later').publicAddress)
      const changed = await run('later', { address: address?.id })
      expect([changed.result, holders()]).toEqual(['ok', address ? [address] : []])
      expect(changed.loginOf('control-plane-1')).toBe(instanceOf('later').publicAddress)
    }
    expect((await run('later', {})).said).toBeUndefined()
  })

  it('is refused before any change while it serves a gateway or another cluster, or does not exist', async () => {
    const [gateway, taken] = [ec2.front.elasticIps.allocate('eni-0123abcd'), ec2.front.elasticIps.allocate()]
    await run('holder', { address: taken.id })
    const cases = [
      [gateway.id, 'serves something else: eni-0123abcd'],
      [taken.id, `serves something else: ${instanceOf('holder').id}`],
      ['eipalloc-0123abcd', 'does not exist'],
    ]
    for (const [address, message] of cases) {
      for (const command of ['up', 'plan', 'checkReplacement'] as const) {
        const refused = job('greedy', { address })
        expect((await refused[command]()).failure?.message).toContain(message)
        expect(writesOf(refused)).toEqual([])
      }
    }
  })

  it("displaces no other of the user's, and needs its own grant", async () => {
    const [own, ip] = [ec2.front.elasticIps.allocate(), ec2.front.elasticIps.allocate()]
    await run('busy', {})
    const policy = documentedPolicy(REPOSITORY, { address: own.id })
    const dry = await job('busy', { address: ip.id }, { policy }).checkReplacement()
    expect(dry.failure?.detail.fix).toMatch(/^Allow ec2:AssociateAddress .* once it names your address/)
    expect((await run('busy', { address: ip.id }, {}, { policy })).result).toBe('rolled-back')

    await ec2.admin.associateAddress({ AllocationId: own.id, InstanceId: instanceOf('busy').id })
    expect((await run('busy', { address: ip.id })).failure?.message).toContain(`which ${ip.address} would displace`)
    expect([own.instanceId, ip.instanceId]).toEqual([instanceOf('busy').id, undefined])
  })

  it('is given back when the answer to its association was lost', async () => {
    const ip = ec2.front.elasticIps.allocate()
    await run('deaf', {})
    const deaf = job('deaf', { address: ip.id })
    deaf.intercept('AssociateAddress', async (call, next) => (await next(call), NO_ANSWER))
    const { result, loginOf } = await withAddress(ec2, deaf)
    expect([result, ip.instanceId, ip.associations.length]).toEqual(['rolled-back', undefined, 3])
    expect(loginOf('control-plane-1')).toBe(instanceOf('deaf').publicAddress)
  })

  it('leaves private logins alone, and needs a public subnet', async () => {
    const ip = ec2.front.elasticIps.allocate()
    const { VpcId } = (await ec2.admin.createVpc({ CidrBlock: '10.9.0.0/24' })).Vpc!
    const subnets = (await ec2.admin.createSubnet({ VpcId, CidrBlock: '10.9.0.0/24' })).Subnet!.SubnetId
    const spec = { address: ip.id, connect: 'private' }
    expect((await run('inside', { ...spec, subnets })).failure?.message).toContain('would lead nowhere')
    const { reconnected } = await run('inside', spec)
    expect([reconnected, ip.instanceId]).toEqual([[], instanceOf('inside').id])
    expect([(await run('inside', { connect: 'private' })).result, ip.instanceId]).toEqual(['ok', undefined])
  })
})

describe.concurrent('a target group', () => {
  it.each(['instance', 'ip'] as const)(
    'of the type %s has the control planes, and only while they live',
    async (type) => {
      const group = await ec2.front.balancers.create({ type })
      const [name, spec] = [`by-${type}`, { ...THREE, workers: {}, 'target-group': group.arn }]
      const policy = documentedPolicy(REPOSITORY, { targetGroup: group.name })
      const targets = (...numbers: number[]) =>
        numbers.map((number) => instanceOf(name, number)[type === 'ip' ? 'privateAddress' : 'id']).sort()
      const first = await run(name, spec, {}, { policy })
      expect([first.failure, group.registered, balancerRules(name).length]).toEqual([undefined, targets(1, 2, 3), 1])
      expect(await first.locate()).toMatchObject({ host: group.dnsName, port: 443, fault: undefined })
      expect((await run(name, spec, { down: ['control-plane-3'] })).said).toMatch(/^ok/)

      await lose(name)
      await run(name, spec)
      expect(group.registered).toEqual(targets(1, 2, 3))
      await run(name, THREE, { as: 'status', leaving: ['control-plane-2'] })
      expect(group.targets.map(({ id }) => id).sort()).toEqual(targets(1, 3))

      // One that the user adds later is neither a reason to keep instances nor ours to take out.
      const stranger = type === 'ip' ? '10.1.2.3' : 'i-0123abcd'
      group.register(stranger)
      expect((await run(name, spec)).failure?.message).toContain(`serves something else: ${stranger}`)
      await lose(name, 3)
      await job(name).down()
      expect([group.registered, ec2.existing({ cluster: name })]).toEqual([[stranger], []])
    },
  )

  it('is left as it was when the health checks fail, and when the key is dropped', async () => {
    const [group, broken] = [await ec2.front.balancers.create(), await ec2.front.balancers.create()]
    broken.passes = () => false
    await run('checked', { 'target-group': group.arn })
    const failed = await run('checked', { 'target-group': broken.arn }, {}, { pace: { healthMs: 2000 } })
    const { id } = instanceOf('checked')
    expect([failed.result, failed.failure?.detail.output]).toEqual([
      'rolled-back',
      `${id} is unhealthy: Health checks failed`,
    ])
    expect([group.registered, broken.registered]).toEqual([[id], []])
    expect((await run('checked', {})).said).toBe(`changed: give back the target group ${group.name}`)
    expect([group.registered, balancerRules('checked')]).toEqual([[], []])
  })

  it('loses the addresses of an expired cluster to reap, and never keeps down from removing one', async () => {
    const [repository, group] = ['example/expired', await ec2.front.balancers.create({ type: 'ip' })]
    await run('expired', { 'target-group': group.arn }, {}, { repository, ttlMs: 1 })
    await lose('expired')
    expect(group.registered).toHaveLength(1)
    await job('', {}, { repository }).reap()
    expect(group.registered).toEqual([])

    await run('denied', { 'target-group': group.arn })
    const removal = job('denied')
    removal.intercept('DeregisterTargets', () => refusal('AccessDenied', 'No.', 403))
    const { result, warnings } = await removal.down()
    expect([result, warnings]).toEqual(['ok', [expect.stringContaining('Deregister them yourself')]])
    expect(ec2.existing({ cluster: 'denied' })).toEqual([])
  })

  it('that does not exist is refused, and one that was deleted can be dropped', async () => {
    const group = await ec2.front.balancers.create()
    const { failure } = await job('orphan', { 'target-group': group.arn.replace('api', 'no') }).up()
    expect(failure?.detail.fix).toBe('Check ec2.target-group and ec2.region.')
    await run('orphan', { 'target-group': group.arn })
    const dropping = job('orphan')
    dropping.intercept('DescribeTargetGroups', () => refusal('TargetGroupNotFound'))
    expect((await withAddress(ec2, dropping)).said).toBe(`changed: give back ${group.arn}`)
  })

  it.each<[BalancerOptions, string]>([
    [{ group: { Protocol: 'TLS' } }, 'whose protocol is TLS'],
    [{ group: { TargetType: 'alb' } }, 'whose targets are alb'],
    [{ group: { IpAddressType: 'ipv6' } }, 'whose targets are IPv6'],
    [{ group: { VpcId: 'vpc-0123abcd' } }, 'which is in vpc-0123abcd'],
    [{ group: { HealthCheckProtocol: 'HTTP' } }, 'whose health check is HTTP on traffic-port'],
    [{ group: { HealthCheckPort: '80' } }, 'whose health check is TCP on 80'],
    [{ group: { LoadBalancerArns: '' } }, 'no TCP listener'],
    [{ listener: { Protocol: 'TLS' } }, 'no TCP listener'],
    [{ zones: ['eu-west-1a', 'eu-west-1c'] }, 'is not in eu-west-1b,'],
  ])('is refused before any change with %j', async (options, message) => {
    const group = await ec2.front.balancers.create(options)
    const refused = job('unfit', { 'target-group': group.arn })
    expect((await refused.up()).failure?.message).toContain(message)
    expect(writesOf(refused)).toEqual([])
    group.stop()
  })
})
