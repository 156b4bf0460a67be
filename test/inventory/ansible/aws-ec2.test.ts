import { describe, expect, test } from 'vitest'
import { loadInventory } from '../../../src/inventory/load-inventory.js'

const instance = (number, tags, more = {}) => ({
  InstanceId: `i-${number}`,
  InstanceType: 't3.medium',
  PrivateIpAddress: `10.0.0.${number}`,
  PrivateDnsName: `ip-10-0-0-${number}.ec2.internal`,
  PublicDnsName: '',
  Placement: { AvailabilityZone: 'eu-west-1a' },
  Tags: Object.entries(tags).map(([Key, Value]) => ({ Key, Value })),
  ...more,
})

const INSTANCES = [
  instance(2, { Name: 'node', Role: 'worker', Spare: '' }),
  instance(
    1,
    { Name: 'brain', Role: 'Master', 'kubernetes.io/role': 'master' },
    { PublicIpAddress: '203.0.113.1', PublicDnsName: 'ec2-1.example' },
  ),
]

async function load(options, instances = INSTANCES, queries = []) {
  const findInstances = async (query) => {
    queries.push(query)
    const ids = query.filters['instance-id']
    return instances.filter(({ InstanceId }) => ids?.includes(InstanceId) ?? true)
  }
  const inventory = `plugin: amazon.aws.aws_ec2\n${options}\n`
  const { hosts, warnings } = await loadInventory({ inventory, workspace: '/', env: { STAGE: 'ci' }, findInstances })
  return { hosts, warnings }
}

const groupsOf = async (options) =>
  (await load(options)).hosts.map(({ groups }) => groups.filter((name) => name !== 'aws_ec2').sort())

test('asks each region with the filters, for live instances unless told otherwise', async () => {
  const queries = []
  await load(`regions: [eu-west-1, us-east-2]\nfilters:\n  tag:Stage: "{{ lookup('env', 'STAGE') }}"`, [], queries)
  const filters = { 'tag:Stage': ['ci'], 'instance-state-name': ['pending', 'running', 'stopping', 'stopped'] }
  expect(queries).toEqual([
    { region: 'eu-west-1', filters },
    { region: 'us-east-2', filters },
  ])
  await load('filters: {instance-state-name: running}', [], queries)
  expect(queries.at(-1)).toEqual({ filters: { 'instance-state-name': ['running'] } })
})

test('gives existing hosts, with roles from tags and addresses from compose', async () => {
  const { hosts } = await load(`
keyed_groups: [{key: tags.Role, prefix: role}]
hostnames: [tag:Name]
compose:
  ansible_host: public_ip_address | default(private_ip_address)
  ansible_user: "'ubuntu'"`)
  expect(hosts.map(({ name, roles, login }) => [name, roles, login.address, login.user])).toEqual([
    ['brain', ['control-plane'], '203.0.113.1', 'ubuntu'],
    ['node', ['worker'], '10.0.0.2', 'ubuntu'],
  ])
})

test.each([
  ['', ['ec2-1.example', 'ip-10-0-0-2.ec2.internal']],
  ['hostnames: [ip-address, private-ip-address]', ['203.0.113.1', '10.0.0.2']],
  ['hostnames: ["tag:Role=worker,Name"]', ['brain', 'Role_worker']],
  ['hostnames: [{name: instance-id, prefix: tag:Name, separator: "-"}]', ['brain-i-1', 'node-i-2']],
  ['hostnames: [instance_id]\nexclude_filters: [{instance-id: i-1}]', ['i-2']],
  ['hostnames: [instance-id]\nfilters: {instance-id: i-2}\ninclude_filters: [{instance-id: i-1}]', ['i-1', 'i-2']],
])('names hosts by %j', async (options, names) => {
  expect((await load(options)).hosts.map(({ name }) => name)).toEqual(names)
})

test.each([
  [
    'keyed_groups: [{key: tags, prefix: tag}]',
    [
      ['tag_Name_brain', 'tag_Role_Master', 'tag_kubernetes_io_role_master'],
      ['tag_Name_node', 'tag_Role_worker', 'tag_Spare_'],
    ],
  ],
  [`keyed_groups: [{key: "tags['kubernetes.io/role']"}]`, [['_master'], []]],
  ['keyed_groups: [{key: tags.Role | lower}]\nleading_separator: no', [['master'], ['worker']]],
  [
    'keyed_groups: [{key: placement.region, separator: "", parent_group: regions}]',
    [
      ['eu_west_1', 'regions'],
      ['eu_west_1', 'regions'],
    ],
  ],
  ['keyed_groups: [{key: tags.Spare, prefix: spare, default_value: none}]', [[], ['spare_none']]],
  [
    `groups: {a: "tags.Role == 'worker'", b: "'ra' in tags.Name", c: "tags.get('Spare') != 'x'", d: "'Spare' not in tags"}`,
    [
      ['b', 'c', 'd'],
      ['a', 'c'],
    ],
  ],
])('groups them by %j', async (options, groups) => {
  expect(await groupsOf(options)).toEqual(groups)
})

test('never reads a tag as a template', async () => {
  const { hosts } = await load('compose: {note: tags.Note}', [instance(1, { Note: "{{ lookup('env', 'STAGE') }}" })])
  expect(hosts[0].vars).toMatchObject({ instance_id: 'i-1', tags: '{}' })
  expect(hosts[0].vars).not.toHaveProperty('note')
})

describe('mistakes', () => {
  test.each([
    ['filter: {}', /inventory:2: filter: .*Did you mean "?filters/],
    ['keyed_groups: [{prefix: a}]', /keyed_groups.0.key/],
    ['hostnames: [instance-type]', /i-1 and i-2 are both named "t3.medium"/],
    ['compose: {ansible_host: private_ip_address | ipaddr}', /has no value for ec2-1.example/],
    ['strict: true\nkeyed_groups: [{key: tags.Spare}]', /Spare is not defined/],
  ])('%j', async (options, message) => {
    await expect(load(options)).rejects.toThrow(message)
  })

  test('a group that cannot be worked out is one warning', async () => {
    const { warnings } = await load(`groups: {web: "tags.Name.startswith('web') and 1"}`)
    expect(warnings.filter((warning) => warning.includes('startswith'))).toHaveLength(1)
  })
})
