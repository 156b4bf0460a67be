import { describe, expect, test } from 'vitest'
import { requireControlPlane, requireRoomForNodes } from '../../../src/inventory/check-hosts.js'
import { hostsOf, load, refusalOf } from '../workspace.js'

const HOSTS = 'hosts: {control-plane: 10.0.0.1}\n'

describe('hosts', () => {
  test('take their own keys over those of ssh', async () => {
    const hosts = await hostsOf(`
      ssh: {user: ubuntu, port: 2200, bastion: "admin@jump:2022", host-keys: accept-new}
      hosts:
        control-plane: [10.0.0.3]
        workers:
          - core@10.0.0.[4:5]:22
          - name: gpu-1
            address: 203.0.113.7
            bastion: none
            node-address: 10.0.0.9
            groups: [gpu]
            labels: {example.com/card: a10, cuda: 12.10}
            taints: [gpu=true:NoSchedule, spot:NoExecute]
            vars: {MODE: 0644, http_proxy: x}
        other: [{connection: local}]`)
    expect(Object.keys(hosts)).toEqual(['10.0.0.3', '10.0.0.4', '10.0.0.5', 'gpu-1', 'localhost'])
    expect(hosts['10.0.0.3'].login.bastion).toEqual({
      address: 'jump',
      port: 2022,
      user: 'admin',
      hostKeys: 'accept-new',
    })
    expect(hosts['10.0.0.5'].login).toMatchObject({ user: 'core', port: 22 })
    expect(hosts.localhost).toMatchObject({ roles: [], login: { connection: 'local' } })
    expect(hosts['gpu-1']).toEqual({
      name: 'gpu-1',
      nodeName: 'gpu-1',
      nodeAddress: '10.0.0.9',
      roles: ['worker'],
      groups: ['gpu'],
      labels: { 'example.com/card': 'a10', cuda: '12.10' },
      taints: [
        { key: 'gpu', value: 'true', effect: 'NoSchedule' },
        { key: 'spot', effect: 'NoExecute' },
      ],
      vars: { MODE: '0644' },
      login: { connection: 'ssh', address: '203.0.113.7', port: 2200, user: 'ubuntu', hostKeys: 'accept-new' },
    })
  })

  test.each([
    ['10.0.0.1', '10.0.0.1'],
    ['{name: a, address: 10.0.0.1}', 'a'],
    ['{name: a, address: 10.0.0.1}', '10.0.0.1'],
    ['10.0.0.1', '{name: a, address: 10.0.0.1}'],
    ['a', '{name: a, address: 10.0.0.1}'],
    ['"fd00::1"', '"fd00:0::1"'],
  ])('%s as control plane and %s as worker are one host', async (first, second) => {
    const hosts = Object.values(await hostsOf(`hosts: {control-plane: [${first}], workers: [${second}]}`))
    expect(hosts.map(({ roles }) => roles)).toEqual([['control-plane', 'worker']])
  })

  test('on one address are told apart by port or by bastion', async () => {
    const ports = await hostsOf('hosts: {workers: ["127.0.0.1:2201", "127.0.0.1:2202"]}')
    expect(Object.keys(ports)).toEqual(['127.0.0.1:2201', '127.0.0.1:2202'])
    const sites = 'hosts: {workers: [{name: a, address: x, bastion: east}, {name: b, address: x, bastion: west}]}'
    expect(Object.keys(await hostsOf(sites))).toEqual(['a', 'b'])
  })

  test.each([
    ['workers: [a, A]', 'duplicate of the host on line 1'],
    ['workers: [a], other: [a]', 'duplicate'],
    ['workers: ["10.0.0.[1:3]", 10.0.0.2]', '10.0.0.2 is a duplicate'],
    ['workers: [{name: a, address: x}, {name: b, address: x}]', 'same address (x port 22) as a'],
    ['etcd: [{name: a, address: x}], workers: [{name: a, address: y}]', 'different address'],
    ['workers: [{address: x, bastion: east}, {address: x, bastion: west}]', 'same name'],
    ['workers: [{name: a, node-address: 10.0.0.1}, {name: b, node-address: 10.0.0.1}]', 'same node address'],
    ['workers: [10.0.0.1, {name: b, node-address: 10.0.0.1}]', 'same node address'],
    ['workers: [{name: a, connection: local}, {name: b, connection: local}]', 'the runner itself'],
    ['workers: [{name: a, address: "x[1:2]"}]', 'cannot share a name'],
    ['workers: [10.0.0.256]', 'neither an IP address nor a host name'],
    ['workers: ["-oProxyCommand=x"]', 'neither an IP address nor a host name'],
    ['workers: [10.0.0.[4:5]]', 'put an address with a range in quotes'],
    ['workers: [{user: a}]', 'has no address'],
    ['workers: []', 'lists no hosts'],
  ])('%s is refused', async (lists, reason) => expect(await refusalOf(`hosts: {${lists}}`)).toContain(reason))
})

test('every mistake is told at once, each with its line and key', async () => {
  const spec = `nmae: x
kubernetes:
  version: 1.4
  service-cidr: 10.0.0.0/16
ssh: {port: abc}
hosts:
  control-plane: {address: 10.0.0.1, conection: ssh}
  workers:
    - [nested]
    - adress: x
    - 10.0.0.2
    - 10.0.0.2
name: a
name: b`
  const lines = (await refusalOf('k8s/spec.yml', { files: { 'k8s/spec.yml': spec } })).split('\n')
  expect(lines).toEqual(
    [
      ':1: nmae: Unknown key. Did you mean "name"?',
      ':3: kubernetes.version: Kubernetes 1.4 is not supported.',
      ':4: kubernetes.service-cidr: 10.0.0.0/16 overlaps the address 10.0.0.1',
      ':5: ssh.port: "abc" is not a whole number',
      ':7: hosts.control-plane.conection: Unknown key. Did you mean "connection"?',
      ':9: hosts.workers[0]: It must be text or a mapping, not a list.',
      ':10: hosts.workers[1].adress: Unknown key. Did you mean "address"?',
      ':12: hosts.workers[3]: 10.0.0.2 is a duplicate of the host on line 11.',
      ':14: name: This key is already on line 13.',
    ].map((start) => expect.stringContaining(`k8s/spec.yml${start}`)),
  )
})

test.each([
  ['1.40', '1.40'],
  ['v1.31.2', '1.31.2'],
  ['"1.36"', '1.36'],
  ['', undefined],
])('the version %j is read as %j', async (typed, version) => {
  expect((await load(`${HOSTS}kubernetes:\n  version: ${typed}`)).kubernetes.version).toBe(version)
})

test.each([
  ['version: 1.30', '1.30 is not supported'],
  ['version: 2.0', 'not supported'],
  ['pod-cidr: 10.96.0.0/16', 'overlaps the service CIDR'],
  ['pod-cidr: 10.1.0.1/16', 'Did you mean 10.1.0.0/16?'],
  ['pod-cidr: 10.1.0.0/25', 'too small'],
  ['pod-cidr: "fd00::/56"', 'not an IPv4 CIDR'],
  ['service-cidr: 11.0.0.0/8', 'too large'],
])('kubernetes.%s is refused', async (key, reason) => {
  expect(await refusalOf(`${HOSTS}kubernetes: {${key}}`)).toContain(reason)
})

test('a pod CIDR needs a /24 for each node', async () => {
  const spec = (last) => `kubernetes: {pod-cidr: 10.1.0.0/22}\nhosts: {control-plane: a, workers: "w[1:${last}]"}`
  await load(spec(3))
  expect(await refusalOf(spec(4))).toContain('room for 4 nodes at a /24 each, and there are 5. Set a /21')
})

test('outgrowing the default pod CIDR stops only a command that creates nodes', async () => {
  requireRoomForNodes(await load('[masters]\nm\n[nodes]\nn[1:255]'))
  const inventory = await load('[masters]\nm\n[nodes]\nn[1:256]')
  expect(inventory.warnings).toEqual([expect.stringContaining('room for 256 nodes')])
  expect(() => requireRoomForNodes(inventory)).toThrow('there are 257. Set a /15')
})

test('a refused CIDR is not then checked as its default', async () => {
  expect(await refusalOf('kubernetes: {pod-cidr: x}\nhosts: {control-plane: 10.244.0.1}')).not.toContain('overlaps')
})

test('inputs win over the spec, and are checked like it', async () => {
  const spec = 'name: a\nkubernetes: {version: 1.35}\nversions: {cni-plugins: v1.9.1}\nec2: {ttl: 1h}'
  expect(await load(spec, { overrides: { clusterName: 'b', kubernetesVersion: 'v1.36', ttl: '2h' } })).toMatchObject({
    name: 'b',
    kubernetes: { version: '1.36' },
    versions: { cniPlugins: '1.9.1' },
    section: { settings: { ttl: { ms: 7_200_000 } } },
  })
  const refusal = await refusalOf(spec, { overrides: { clusterName: 'B!', kubernetesVersion: '1.2', ttl: '5' } })
  expect(
    refusal
      .split('\n')
      .map((line) => line.split(':')[0])
      .sort(),
  ).toEqual(['cluster-name', 'kubernetes-version', 'ttl'])
})

test.each([
  ['hosts: {workers: a}', 'Add "control-plane: [ADDRESS]"'],
  ['ec2: {control-plane: {count: 0}}', 'control-plane: {count: 1}'],
  [
    'hosts.ini',
    'Its groups are: brains, spare (empty). Put a host in a group named "masters", or name its group in a spec: ansible: {inventory: hosts.ini, groups: {control-plane: GROUP}}',
  ],
  ['ansible: {inventory: hosts.ini}', 'under "ansible": groups: {control-plane: GROUP}'],
])('%s loads, but has no control plane', async (given, fix) => {
  const inventory = await load(given, { files: { 'hosts.ini': '[brains]\na\n[spare]' } })
  expect(() => requireControlPlane(inventory)).toThrow(fix)
})
