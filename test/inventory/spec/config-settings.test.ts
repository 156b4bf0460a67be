import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { configDigests } from '../../../src/cluster/settings.js'
import { BadInput } from '../../../src/core/bad-input.js'
import { load, refusalOf } from '../workspace.js'

const HOSTS = 'hosts: {control-plane: 192.0.2.1, workers: 192.0.2.2}'
const args = (documents, { kubernetes = {}, rest = HOSTS, overrides = {} } = {}) => {
  const files = {
    'cluster.yml': `${stringify({ kubernetes: { ...kubernetes, config: 'k.yml' } })}${rest}\n`,
    'k.yml': [documents]
      .flat()
      .map((one) => (typeof one === 'string' ? one : stringify(one)))
      .join('\n---\n'),
  }
  return ['cluster.yml', { files, overrides }] as const
}
const read = (documents, options?) => load(...args(documents, options))
const refusal = (documents, options?) => refusalOf(...args(documents, options))
const cluster = (fields) => ({ kind: 'ClusterConfiguration', ...fields })
const init = (fields) => ({ kind: 'InitConfiguration', ...fields })
const join = (fields) => ({ kind: 'JoinConfiguration', ...fields })
const flag = (section, name, value) => cluster({ [section]: { extraArgs: [{ name, value: String(value) }] } })

describe('a setting that the spec has a key for', () => {
  const range = (first) => fc.nat(255).map((second) => `${first}.${second}.0.0/16`)
  const [pods, services, ports] = [range(11), range(12), fc.integer({ min: 3000, max: 9999 })]
  const versions = fc.tuple(fc.integer({ min: 31, max: 40 }), fc.nat(9)).map((parts) => `1.${parts.join('.')}`)
  const SETTINGS: [string, string, fc.Arbitrary<unknown>, (value) => object][] = [
    ['version', 'version', versions, (value) => cluster({ kubernetesVersion: `v${value}` })],
    ['pod-cidr', 'podCidr', pods, (podSubnet) => cluster({ networking: { podSubnet } })],
    ['pod-cidr', 'podCidr', pods, (clusterCIDR) => ({ kind: 'KubeProxyConfiguration', clusterCIDR })],
    ['pod-cidr', 'podCidr', pods, (value) => flag('controllerManager', 'cluster-cidr', value)],
    ['service-cidr', 'serviceCidr', services, (serviceSubnet) => cluster({ networking: { serviceSubnet } })],
    ['service-cidr', 'serviceCidr', services, (value) => flag('apiServer', 'service-cluster-ip-range', value)],
    ['api-port', 'apiPort', ports, (bindPort) => init({ localAPIEndpoint: { bindPort } })],
    ['api-port', 'apiPort', ports, (value) => flag('apiServer', 'secure-port', value)],
    [
      'endpoint',
      'endpoint',
      ports.map((port) => `lb.test:${port}`),
      (value) => cluster({ controlPlaneEndpoint: value }),
    ],
  ]

  test.each(SETTINGS)(
    '%s is taken, accepted twice, and refused with both places if they differ',
    (key, property, values, write) =>
      fc.assert(
        fc.asyncProperty(values, values, async (value, other) => {
          expect((await read(write(value))).kubernetes[property]).toBe(value)
          expect((await read(write(value), { kubernetes: { [key]: value } })).kubernetes[property]).toBe(value)
          if (other === value) return
          expect(await refusal(write(value), { kubernetes: { [key]: other } })).toMatch(
            new RegExp(`^k\\.yml:[2-4]: .*${value}, and \`kubernetes.${key}\` at cluster\\.yml:2 makes it ${other}\\.`),
          )
        }),
        { seed: 14, numRuns: 5 },
      ),
  )

  test.each([
    ['1.34', 'v1.34.3', '1.34.3'],
    ['1.34.3', 'stable-1.34', '1.34.3'],
    [undefined, 'stable-1.34', '1.34'],
    ['1.35', 'stable', '1.35'],
    [undefined, 'stable-1', undefined],
  ])('the versions %s and %s come to %s', async (version, kubernetesVersion, result) => {
    expect((await read(cluster({ kubernetesVersion }), { kubernetes: { version } })).kubernetes.version).toBe(result)
  })

  test('the input wins over the file, and says so', async () => {
    const { kubernetes, warnings } = await read(cluster({ kubernetesVersion: 'v1.28.0' }), {
      overrides: { kubernetesVersion: '1.35' },
    })
    expect([kubernetes.version, warnings]).toEqual([
      '1.35',
      [expect.stringContaining('`kubernetes-version: 1.35` counts instead')],
    ])
  })

  test("takes etcd's tag, the kubelet's domain, and an endpoint without a port", async () => {
    const { kubernetes, versions } = await read([
      cluster({ etcd: { local: { imageTag: '3.6.8-0' } }, controlPlaneEndpoint: 'LB.test' }),
      init({ localAPIEndpoint: { bindPort: 7443 } }),
      { kind: 'KubeletConfiguration', clusterDomain: 'shop.internal' },
    ])
    expect([versions.etcd, kubernetes.endpoint]).toEqual(['3.6.8-0', 'lb.test:7443'])
    expect(kubernetes.config.documents.ClusterConfiguration).toEqual({ networking: { dnsDomain: 'shop.internal' } })
  })

  test('an endpoint in the file rules out a stable address, as one in the spec does', async () => {
    const rest = 'ec2: {address: eipalloc-0123456789abcdef0}'
    expect(await refusal(cluster({ controlPlaneEndpoint: 'lb.test' }), { rest })).toContain('cannot join through it')
  })

  test('our own name for the API is no load balancer', async () => {
    const { kubernetes } = await read(cluster({ controlPlaneEndpoint: 'api.k8s-bootstrap.internal:6443' }))
    expect(kubernetes.endpoint).toBeUndefined()
  })
})

describe('what is about one node', () => {
  const named = (name, more = {}) => ({ nodeRegistration: { name, ...more } })

  test('becomes part of its host', async () => {
    const taints = [{ key: 'a', value: 'b', effect: 'NoExecute' }]
    const { hosts, kubernetes } = await read([
      init({ ...named('First', { taints: [] }), localAPIEndpoint: { advertiseAddress: '198.51.100.1' } }),
      join(named('second', { taints, kubeletExtraArgs: { 'node-ip': '198.51.100.2' } })),
    ])
    expect(hosts).toMatchObject([
      { nodeName: 'first', nodeAddress: '198.51.100.1', taints: [], hasExactTaints: true },
      { nodeName: 'second', nodeAddress: '198.51.100.2', taints },
    ])
    expect(kubernetes.config.documents).toEqual({})
  })

  test('may be that of any of the nodes that join', async () => {
    const rest = 'hosts: {control-plane: a, workers: [b, c]}'
    expect((await read(join(named('c')), { rest })).hosts.map(({ nodeName }) => nodeName)).toEqual([
      undefined,
      undefined,
      'c',
    ])
    expect(await refusal(join(named('d')), { rest })).toContain('is for 2 nodes')
  })

  test.each([
    [init(named('b')), '{control-plane: {address: x, name: a}}', "host's `name` is a"],
    [init(named('b')), '{control-plane: [a, b]}', 'listed first'],
    [
      init({ localAPIEndpoint: { advertiseAddress: '192.0.2.9' } }),
      '{control-plane: {address: x, node-address: 192.0.2.1}}',
      'is 192.0.2.1',
    ],
    [
      init({ nodeRegistration: { taints: [] } }),
      '{control-plane: {address: x, taints: "a:NoSchedule"}}',
      'has the taints a:NoSchedule',
    ],
    [join({ controlPlane: {} }), '{control-plane: a, workers: b}', 'is a worker'],
    [flag('apiServer', 'bind-address', '192.0.2.9'), '{control-plane: a}', 'the runner reaches'],
    [cluster({ etcd: { external: { endpoints: ['https://e:2379'] } } }), '{control-plane: a}', 'an etcd that we run'],
    [cluster({ etcd: { local: { extraArgs: { v: 2 } } } }), '{control-plane: a, etcd: e}', 'runs etcd apart'],
  ])('%j conflicts with %s', async (document, hosts, phrase) => {
    const message = await refusal(document, { rest: `hosts: ${hosts}` })
    expect(message).toContain(phrase)
    expect(message).toMatch(/^k\.yml:\d: [^\n]* at cluster\.yml:3[^\n]*$/)
  })

  test('cannot be given to an instance', async () => {
    expect(await refusal(init(named('a')), { rest: 'ec2: {}' })).toContain('when it is launched')
  })
})

test('v1beta3 becomes v1beta4', async () => {
  const apiVersion = 'kubeadm.k8s.io/v1beta3'
  const { kubernetes, warnings } = await read([
    init({ apiVersion, nodeRegistration: { criSocket: 'unix:///var/run/containerd/containerd.sock', taints: [] } }),
    cluster({ apiVersion, apiServer: { timeoutForControlPlane: '7m', extraArgs: { 'event-ttl': '30m' } } }),
    join({ apiVersion, discovery: { timeout: '9m' } }),
    'kind: KubeletConfiguration\nfailSwapOn: no',
  ])
  expect(warnings).toEqual([])
  expect(kubernetes.config.documents).toEqual({
    InitConfiguration: { timeouts: { controlPlaneComponentHealthCheck: '7m' } },
    ClusterConfiguration: { apiServer: { extraArgs: [{ name: 'event-ttl', value: '30m' }] } },
    JoinConfiguration: { timeouts: { controlPlaneComponentHealthCheck: '7m', discovery: '9m' } },
    KubeletConfiguration: { failSwapOn: false },
  })
})

test("kubeadm's samples give way to the spec, and the user's own token is kept and masked", async () => {
  const own = { token: 'k7p2xq.m4n8b1v5c9z3l6j0', ttl: '2h' }
  const bootstrapTokens = [{ token: 'abcdef.0123456789abcdef' }, own]
  const { kubernetes, hosts, secrets, warnings } = await read(
    [
      init({ bootstrapTokens, localAPIEndpoint: { advertiseAddress: '1.2.3.4' }, nodeRegistration: { name: 'node' } }),
      cluster({ kubernetesVersion: '1.34.0' }),
      { kind: 'KubeProxyConfiguration', clusterCIDR: '' },
    ],
    { kubernetes: { version: '1.34.3' } },
  )
  expect([kubernetes.version, hosts[0].nodeName, hosts[0].nodeAddress]).toEqual(['1.34.3', undefined, undefined])
  expect(kubernetes.config.documents).toEqual({ InitConfiguration: { bootstrapTokens: [own] } })
  expect([secrets, warnings.length]).toEqual([[own.token, own.token.slice(7)], 2])
})

test.each([
  [{ kind: 'ResetConfiguration' }, 'is not used'],
  [{ kind: 'KubeletConfiguration', cgroupDriver: 'cgroupfs' }, "containerd's driver"],
  [join({ discovery: { file: { kubeConfigPath: '/x' } } }), 'is not used'],
])('%j draws a warning, and is left out', async (document, phrase) => {
  const { kubernetes, warnings } = await read(document)
  expect([kubernetes.config.documents, warnings]).toEqual([{}, [expect.stringContaining(phrase)]])
})

test.each(['unix:/run', 'unix:///var/run', '/run'])("containerd's socket may be under %s", async (folder) => {
  const { warnings } = await read(init({ nodeRegistration: { criSocket: `${folder}/containerd/containerd.sock` } }))
  expect(warnings).toEqual([])
})

test('ranges that overlap are refused with the place of each', async () => {
  const documents = cluster({ networking: { podSubnet: '10.50.0.0/16' } })
  const message = await refusal(documents, { kubernetes: { 'service-cidr': '10.50.1.0/24' } })
  expect(message).toMatch(/^k\.yml:3: .*overlaps the service CIDR.* the other at cluster\.yml:2\./s)
})

test('what earlier releases accepted keeps the digests that their marks hold', async () => {
  const documents = {
    InitConfiguration: { dryRun: false, nodeRegistration: { criSocket: 'unix:///run/containerd/containerd.sock' } },
    ClusterConfiguration: {
      ...{ clusterName: 'c', certificatesDir: '/etc/kubernetes/pki', dns: { disabled: false }, scheduler: {} },
      networking: { podSubnet: '10.244.0.0/16', serviceSubnet: '10.96.0.0/12', dnsDomain: 'shop.internal' },
      etcd: { local: { dataDir: '/var/lib/etcd' } },
    },
    JoinConfiguration: {},
    KubeletConfiguration: { cgroupDriver: 'systemd', clusterDomain: 'cluster.local' },
    KubeProxyConfiguration: { clusterCIDR: '10.244.0.0/16' },
  }
  const { name, kubernetes } = await read(Object.entries(documents).map(([kind, fields]) => ({ kind, ...fields })))
  expect([name, configDigests(kubernetes.config)]).toEqual([undefined, configDigests({ documents, unreadable: [] })])
})

test('any value in any field is read or refused, and never crashes', () => {
  const paths = `kubernetesVersion controlPlaneEndpoint networking networking.podSubnet etcd etcd.local etcd.external
    etcd.external.endpoints etcd.local.imageTag apiServer apiServer.extraArgs dns dns.disabled proxy skipPhases patches
    bootstrapTokens localAPIEndpoint localAPIEndpoint.bindPort nodeRegistration nodeRegistration.taints discovery
    nodeRegistration.name controlPlane controlPlane.localAPIEndpoint timeouts`.split(/\s+/)
  const awkward = fc.constantFrom([{ name: 'local' }], [{ name: 'disabled' }], [{ name: 'name' }], [[]], ['addon'], {})
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...paths),
      fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 })),
      async (path, value) => {
        const fields = path.split('.').reduceRight((inner, step) => ({ [step]: inner }), value)
        const documents = [cluster, init, join].map((kind) => JSON.stringify(kind(fields)))
        const rest = 'hosts: {control-plane: [a, b], etcd: e}'
        await read(documents, { rest }).catch((thrown) => expect(thrown).toBeInstanceOf(BadInput))
      },
    ),
    { seed: 14, numRuns: 200 },
  )
})
