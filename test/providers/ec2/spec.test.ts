import { expect, test } from 'vitest'
import { ec2SettingsOf } from '../../../src/providers/ec2/spec.js'
import { readInventory } from '../../../src/providers/registry.js'

const load = async (inventory) => ec2SettingsOf(await readInventory({ inventory, workspace: '/', env: {} }))

test('reads every key', async () => {
  const settings = await load(`
ec2:
  subnets: [subnet-0123abcd, subnet-0123abcd]
  security-groups: sg-0123456789abcdef0
  allow: [203.0.113.7, 198.51.100.0/24]
  connect: private
  instance-profile: my-nodes
  tags: {cost-centre: 0012, version: 1.10, empty: }
  workers: [{count: 2, spot: "true"}, {name: gpu, taints: gpu:NoSchedule}]`)
  expect(settings).toMatchObject({
    subnets: ['subnet-0123abcd'],
    securityGroups: ['sg-0123456789abcdef0'],
    allow: ['203.0.113.7/32', '198.51.100.0/24'],
    connect: 'private',
    instanceProfile: 'my-nodes',
    tags: { 'cost-centre': '0012', version: '1.10', empty: '' },
  })
  expect(settings.members.map(({ name, groups, pool, taints }) => [name, ...groups, pool.spot, taints.length])).toEqual(
    [
      ['control-plane-1', 'control-plane', false, 0],
      ['worker-1', 'workers', true, 0],
      ['worker-2', 'workers', true, 0],
      ['gpu-1', 'gpu', false, 1],
    ],
  )
})

const GROUP = 'arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/api/0123456789abcdef'
const addresses = (count) => Array.from({ length: count }, (_, index) => `203.0.113.${index}`)

test.each([
  ['ec2: {ports: 8080}', ['8080']],
  ['ec2: {ports: [30000-32767, 53/UDP, "0053/tcp", 53, 9-9, 22, 6443]}', ['9', '53', '53/udp', '30000-32767']],
  ['ec2: {ports: 443}\naddons: [ingress]', ['80', '443']],
  [`ec2: {allow: [${addresses(20)}]}\naddons: [storage]`, []],
])('reads the ports of %s', async (inventory, ports) => {
  expect((await load(inventory)).ports).toEqual(ports)
})

test.each([
  ['ec2: {ports: ["8080:80"]}', /"8080:80" is not a port/],
  ['ec2: {ports: 53/sctp}', /is not a port/],
  ['ec2: {ports: [-1]}', /is not a port/],
  ['ec2: {ports: [0]}', /not within 1-65535/],
  ['ec2: {ports: [80-65536]}', /not within 1-65535/],
  ['ec2: {ports: [90-80]}', /runs backwards/],
  [`ec2: {ports: [${Array.from({ length: 15 }, (_, index) => 8000 + index)}]}`, /At most 14/],
  [`ec2: {allow: [${addresses(13)}]}\naddons: all`, /takes 4 of the security group's 60 rules .* only 12 fit/],
  ['ec2: {allow: 10.0.0.1/8}', /Did you mean 10.0.0.0\/8/],
  ['ec2: {allow: "::/0"}', /not an IPv4 CIDR/],
  ['ec2: {allow: 300.0.0.0/8}', /not an IPv4 CIDR/],
  ['ec2: {subnets: sg-0123abcd}', /not a subnet id/],
  ['ec2: {tags: {"k8s-bootstrap:cluster": other}}', /reserved/],
  [`ec2: {tags: {a: ${'x'.repeat(257)}}}`, /256 characters/],
  ['ec2: {ttl: 999999999w}', /over ten years/],
  ['ec2: {workers: {name: GPU_pool}}', /not a pool name/],
  ['ec2: {workers: {name: etcd}}', /built-in group/],
  ['ec2: {workers: [{}, {name: worker}]}', /Another pool/],
  ['ec2: {address: 203.0.113.7}', /not the allocation id of an Elastic IP/],
  [`ec2: {target-group: "${GROUP.replace('targetgroup', 'loadbalancer/net')}"}`, /not the ARN of a target group/],
  [`ec2: {target-group: "${GROUP}", address: eipalloc-0123abcd}`, /one stable address/],
  [`ec2: {target-group: "${GROUP}", region: us-east-1}`, /in eu-west-1, and the cluster in us-east-1/],
  [`ec2: {target-group: "${GROUP}", allow: [${addresses(12)}]}\naddons: all`, /only 11 fit/],
  ['ec2: {address: eipalloc-0123abcd}\nkubernetes: {endpoint: api.example.com}', /cannot join through it/],
  ['ec2: {}\nssh: {bastion: jump.example.com}', /No ingress rule allows the bastion/],
])('refuses %s', async (inventory, message) => {
  await expect(load(inventory)).rejects.toThrow(message)
})
