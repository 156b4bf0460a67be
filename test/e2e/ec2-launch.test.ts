import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { Unreachable } from '../../src/core/failure.js'
import { fleetDriver } from '../lab/ec2/drive-fleet.js'
import { REPOSITORY, startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { NO_ANSWER } from '../lab/ec2/front.js'
import { documentedPolicy } from '../lab/ec2/iam.js'
import { refusal } from '../lab/ec2/wire.js'

let ec2, job
beforeAll(async () => {
  ec2 = await startEc2Lab()
  job = fleetDriver(ec2)
})
afterAll(() => ec2?.stop())

const instancesOf = (cluster) =>
  ec2.front.instances.live
    .filter(({ tags }) => tags['k8s-bootstrap:cluster'] === cluster)
    .sort((a, b) => a.tags.Name.localeCompare(b.tags.Name))
const paramsOf = (instance) => Object.fromEntries(instance.call.params)
const writesOf = (run) => run.calls().filter(({ action }) => !action.startsWith('Describe'))
const noCapacity = () => refusal('InsufficientInstanceCapacity', 'We currently do not have sufficient capacity', 500)

async function subnetIn(CidrBlock, VpcId?) {
  VpcId ??= (await ec2.admin.createVpc({ CidrBlock })).Vpc.VpcId
  return (await ec2.admin.createSubnet({ VpcId, CidrBlock })).Subnet
}

describe.concurrent('launching', () => {
  it('launches hardened, tagged instances across zones, and nothing more the second time', async () => {
    const spec = {
      tags: { team: 'platform' },
      workers: [
        { count: 2, disk: 50 },
        { name: 'arm', type: 't4g.large', spot: true },
      ],
    }
    const first = await job('plain', spec).up()
    expect(first.failure).toBeUndefined()
    const [arm, controlPlane, worker] = instancesOf('plain')
    expect(paramsOf(worker)).toMatchObject({
      'MetadataOptions.HttpTokens': 'required',
      'BlockDeviceMapping.1.Ebs.Encrypted': 'true',
      'BlockDeviceMapping.1.Ebs.DeleteOnTermination': 'true',
      'BlockDeviceMapping.1.Ebs.VolumeSize': '50',
      InstanceInitiatedShutdownBehavior: 'terminate',
    })
    expect(controlPlane.tags).toMatchObject({
      Name: 'plain-control-plane-1',
      team: 'platform',
      'kubernetes.io/role': 'master',
      'k8s-bootstrap:format': '1',
      'k8s-bootstrap:repository': REPOSITORY,
      'k8s-bootstrap:role': 'control-plane',
      'k8s-bootstrap:expires': first.fleet.describe().Expires,
    })
    expect(paramsOf(arm)['InstanceMarketOptions.MarketType']).toBe('spot')
    expect(first.changes.join('\n')).toMatch(/arm-1: launch spot t4g.large .*noble-24.04-arm64-server-20261201/)
    expect(first.machine('worker-2').labels).toEqual({
      'topology.kubernetes.io/region': 'eu-west-1',
      'topology.kubernetes.io/zone': 'eu-west-1b',
      'node.kubernetes.io/instance-type': 't3.medium',
    })
    expect(first.fleet.describe()['Estimated cost']).toMatch(/^about US\$0.23 an hour .*spot costs less/)

    const again = job('plain', spec, { ttlMs: 7_200_000 })
    const second = await again.up()
    expect([second.result, second.changes, again.calls('RunInstances')]).toEqual(['ok', [], []])
    const expiries = ec2.existing({ cluster: 'plain' }).flatMap(({ tags }) => tags['k8s-bootstrap:expires'] ?? [])
    expect(expiries).toEqual(Array(5).fill(second.fleet.describe().Expires))
    expect(Date.parse(expiries[0]) - Date.parse(first.fleet.describe().Expires)).toBeGreaterThanOrEqual(3_600_000)

    await ec2.front.instances.end(arm.id, 'Server.SpotInstanceTermination')
    const third = await job('plain', spec).up()
    expect(third.changes).toEqual([expect.stringMatching(/^arm-1: launch/), expect.stringMatching(/^arm-1: replace/)])
    expect(instancesOf('plain')).toHaveLength(4)
  })

  it.each([
    ['ubuntu-22.04', 'ubuntu-jammy-22.04-amd64-server-20261201', 'ubuntu'],
    ['debian-12', 'debian-12-amd64-20261201', 'admin'],
    ['debian-13', 'debian-13-amd64-20261201', 'admin'],
    ['al2023', 'al2023-ami-2023.10.20261201', 'ec2-user'],
    ['rocky-9', 'Rocky-9-EC2-Base-9.8', 'rocky'],
    ['flatcar', 'Flatcar-stable-4593.2.1-amd64-hvm', 'core'],
  ])('finds %s', async (image, name, user) => {
    const { changes, machine } = await job(image, { image }).up()
    expect(changes.join()).toContain(name)
    expect(machine('control-plane-1').login.user).toBe(user)
    const userData = parse(instancesOf(image)[0].userData.toString())
    expect(image === 'flatcar' ? userData.passwd.users[0].name : userData.user.name).toBe(user)
  })

  it('plans without writing', async () => {
    const run = job('planned', { workers: { type: 'm5.large' } })
    const { changes, fleet } = await run.plan()
    expect(changes).toContainEqual(expect.stringMatching(/^worker-1: launch on-demand m5.large in eu-west-1a, 30 GiB/))
    expect(fleet.describe().Instances).toBe('1 × t3.medium, 1 × m5.large')
    expect(writesOf(run)).toEqual([])
  })

  it('tries the next type, the next zone and then on-demand, and says so', async () => {
    const run = job('scarce', { 'control-plane': { type: ['m6i.large', 'm5.large'], spot: true } })
    run.intercept('RunInstances', (call, next) =>
      call.params.has('InstanceMarketOptions.MarketType') || call.params.get('InstanceType') === 'm6i.large'
        ? noCapacity()
        : next(call),
    )
    const { warnings } = await run.up()
    const tried = [...warnings[0].matchAll(/(spot|on-demand) (\S+) in eu-west-1(.)/g)].map((match) =>
      match.slice(1).join(' '),
    )
    expect(tried).toEqual([
      'on-demand m5.large a',
      ...['a', 'b', 'c'].flatMap((zone) => [`spot m6i.large ${zone}`, `spot m5.large ${zone}`]),
      'on-demand m6i.large a',
    ])
    expect(run.calls('RunInstances').filter(({ error }) => error === 'InsufficientInstanceCapacity')).toHaveLength(7)
  })

  it('launches once when every call is throttled, and then loses its answer', async () => {
    const run = job('lossy', { workers: {} })
    const seen = new Map()
    run.intercept('', async (call, next) => {
      const key = [call.action, call.params.get('ClientToken'), call.params.get('IpPermissions.1.FromPort')].join()
      const count = seen.set(key, (seen.get(key) ?? 0) + 1).get(key)
      if (count === 1) return refusal('RequestLimitExceeded', 'Request limit exceeded.', 503)
      const reply = await next(call)
      return count === 2 ? NO_ANSWER : reply
    })
    expect((await run.up()).failure).toBeUndefined()
    expect(instancesOf('lossy')).toHaveLength(2)
    expect((await run.down()).failure).toBeUndefined()
    expect(ec2.existing({ cluster: 'lossy' })).toEqual([])
  })

  it('launches once when a call times out', async () => {
    const run = job('slow', {}, { pace: { requestMs: 4000 } })
    const stop = run.intercept('RunInstances', async (call, next) => {
      const reply = await next(call)
      return reply.status === 200 ? new Promise(stop) : reply
    })
    expect((await run.up()).failure).toBeUndefined()
    expect(instancesOf('slow')).toHaveLength(1)
  })

  it('uses the given subnet, groups and private addresses', async () => {
    const { SubnetId, VpcId } = await subnetIn('10.5.0.0/24')
    const { GroupId } = await ec2.admin.createSecurityGroup({ GroupName: 'extra', Description: 'extra', VpcId })
    const spec = { subnets: SubnetId, 'security-groups': GroupId, connect: 'private' }
    const { machine, warnings } = await job('private', spec).up()
    const [instance] = instancesOf('private')
    expect([instance.publicAddress, instance.groups[1]]).toEqual([undefined, GroupId])
    expect(machine('control-plane-1').login.address).toBe(instance.privateAddress)
    expect(warnings).toEqual([expect.stringContaining('has no default route')])
    const Filters = [{ Name: 'group-id', Values: [instance.groups[0]] }]
    const { SecurityGroupRules } = await ec2.admin.describeSecurityGroupRules({ Filters })
    expect(SecurityGroupRules.filter(({ CidrIpv4 }) => CidrIpv4 === '10.9.9.9/32')).toHaveLength(2)

    expect((await job('private', spec).down()).result).toBe('ok')
    expect(ec2.front.ledger.has(GroupId)).toBe(true)
  })
})

describe.concurrent('what stops a launch', () => {
  async function expectRefusal(name, run, message, fix) {
    const { failure } = await run.up()
    expect([failure?.message, failure?.detail.fix]).toEqual([
      expect.stringMatching(message),
      expect.stringMatching(fix),
    ])
    expect(ec2.existing({ cluster: name })).toEqual([])
    return failure
  }

  it('a missing permission', async () => {
    const policy = documentedPolicy(REPOSITORY).filter(({ Sid }) => Sid !== 'LaunchFromAnyImageAndSubnet')
    const run = job('denied', {}, { policy })
    const failure = await expectRefusal('denied', run, /not authorized/, /Allow ec2:RunInstances/)
    expect(failure.message).not.toContain('Encoded')
    expect((await run.checkReplacement()).failure.code).toBe('UnauthorizedOperation')
  })

  it('a quota, with the instances launched before it undone', async () => {
    const run = job('quota', { workers: { type: 'm5.large' } })
    run.intercept('RunInstances', (call, next) =>
      call.params.get('InstanceType') === 'm5.large' ? refusal('VcpuLimitExceeded') : next(call),
    )
    await expectRefusal('quota', run, /VcpuLimitExceeded/, /Service Quotas/)
  })

  it('no default VPC', async () => {
    const run = job('no-vpc')
    run.intercept('DescribeSubnets', () => ({ status: 200, body: {} }))
    await expectRefusal('no-vpc', run, /no default VPC/, /create-default-vpc/)
  })

  it('no route, subnets of two VPCs, and a range that overlaps', async () => {
    const [{ SubnetId: one }, { SubnetId: other }] = await Promise.all([
      subnetIn('10.9.0.0/24'),
      subnetIn('10.100.0.0/24'),
    ])
    await expectRefusal('net', job('net', { subnets: one }), /no route to an internet gateway/, /connect to private/)
    await expectRefusal('net', job('net', { subnets: [one, other] }), /in both vpc-/, /one VPC/)
    await expectRefusal(
      'net',
      job('net', { subnets: other, connect: 'private' }),
      /overlaps kubernetes.service-cidr/,
      /outside/,
    )
  })

  it('a wrong type, disk or image', async () => {
    const refuse = (spec, message, fix) => expectRefusal('wrong', job('wrong', spec), message, fix)
    await refuse({ workers: { type: 't3.mdium' } }, /no instance type t3.mdium/, /Correct/)
    await refuse({ 'control-plane': { type: 't3.micro' } }, /needs 2 of each/, /t3.small/)
    await refuse({ workers: { disk: 8 } }, /needs a disk of 15 GiB/, /15 or more/)
    await refuse({ image: 'ami-00000000000000002' }, /image for arm64/, /match/)
    await refuse({ image: 'ami-0000000000000ffff' }, /InvalidAMIID.NotFound/, /one region only/)
  })

  it('an instance that never answers shows its console', async () => {
    const connector = { connect: () => Promise.reject(new Unreachable('No SSH connection')) }
    const failure = await expectRefusal('mute', job('mute', {}, { connector }), /No SSH connection/, /cloud-init/)
    expect(Object.entries(failure.detail.logs)).toEqual([
      [expect.stringMatching(/^Console output of i-/), 'No bootable device.'],
    ])
  })

  it('a changed image, and tags of a later format, leave the cluster as it is', async () => {
    await job('changed').up()
    const run = job('changed', { image: 'debian-12' })
    expect((await run.up()).failure.detail.fix).toContain('rebuild')
    await ec2.admin.createTags({
      Resources: [instancesOf('changed')[0].id],
      Tags: [{ Key: 'k8s-bootstrap:format', Value: '2' }],
    })
    await expect(run.down()).rejects.toThrow(/format 2/)
    expect(writesOf(run)).toEqual([])
  })
})
