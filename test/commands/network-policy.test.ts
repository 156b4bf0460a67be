import { describe, expect, test } from 'vitest'
import { SMALL } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

const ON = { addons: ['network-policy'] }
const ENFORCER = 'DaemonSet/k8s-bootstrap-network-policy'
const containerOf = (testbed: Testbed) => testbed.cluster.objects.get(ENFORCER).spec.template.spec.containers[0]

function daemonSet(name: string, container: object, pod: object = {}) {
  const spec = { hostNetwork: true, containers: [{ name: 'agent', ...container }], ...pod }
  return { kind: 'DaemonSet', metadata: { name, namespace: 'own' }, spec: { template: { spec } } }
}
const policy = (name: string) => ({ kind: 'NetworkPolicy', metadata: { name, namespace: 'shop' } })
const rightTo = (resource: string, account: string) => [
  { kind: 'ClusterRole', metadata: { name: 'reader' }, rules: [{ resources: [resource] }] },
  {
    kind: 'ClusterRoleBinding',
    metadata: { name: 'reader' },
    roleRef: { name: 'reader' },
    subjects: [{ name: account, namespace: 'own' }],
  },
]

async function clusterWith(objects: { kind: string; metadata: { name: string } }[], spec = {}) {
  const testbed = await Testbed.running(SMALL, spec)
  for (const object of objects) testbed.cluster.objects.set(`${object.kind}/${object.metadata.name}`, object)
  return testbed
}

describe('the add-on', () => {
  test('is pinned by digest, unless `versions` names a release', async () => {
    const testbed = await Testbed.running(SMALL, { ...ON, kubernetes: { 'service-cidr': '10.200.0.0/20' } })
    expect(containerOf(testbed).image).toMatch(/kube-router:v2\.11\.1@sha256:[0-9a-f]{64}$/)
    expect(containerOf(testbed).args).toContain('--service-cluster-ip-range=10.200.0.0/20')
    testbed.spec.versions = { 'kube-router': '2.12.0' }
    await testbed.prepare('up')
    expect(containerOf(testbed).image).toMatch(/kube-router:v2\.12\.0$/)
  })

  test('fails `up` while a node lacks it', async () => {
    const items = [{ spec: { nodeName: 'cp1' }, status: {} }]
    const testbed = new Testbed(SMALL, ON).answer('list-enforcer-pods', { stdout: JSON.stringify({ items }) })
    expect((await testbed.run('up')).errors).toContain('for a pod of kube-router on w1')
  })

  test("is refused beside a kube-router of the user's own, which is left alone", async () => {
    const testbed = await clusterWith([daemonSet('router', { image: 'cloudnativelabs/kube-router:v2.1.1' })])
    testbed.spec = ON
    const run = await testbed.run('up')
    expect(run.errors).toContain('runs kube-router already, as own/router')
    expect(run.sent('manifests-apply')).toEqual([])
  })

  test('deletes its rules, with the image that the nodes have, before its objects', async () => {
    const testbed = await Testbed.running(SMALL, { ...ON, versions: { 'kube-router': '2.12.0' } })
    testbed.spec = {}
    const run = await testbed.prepare('up')
    const [first, second] = run.sent('manifests-apply', 'manifests-delete')
    expect([first.name, second.name]).toEqual(['manifests-apply', 'manifests-delete'])
    expect(first.text).toContain('"name":"clean-up","image":"docker.io/cloudnativelabs/kube-router:v2.12.0"')
    expect(testbed.cluster.objects.has(ENFORCER)).toBe(false)
  })

  test('is rolled back at once from nodes that cannot pull its image', async () => {
    const testbed = await Testbed.running(SMALL)
    testbed.spec = ON
    const status = { containerStatuses: [{ ready: false, state: { waiting: { reason: 'ImagePullBackOff' } } }] }
    const items = ['cp1', 'w1'].map((nodeName) => ({ spec: { nodeName }, status }))
    const run = await testbed
      .answer('list-enforcer-pods', { stdout: JSON.stringify({ items }) })
      .fail('read-workloads')
      .run('up')
    expect(run.result).toBe('rolled-back')
    expect(run.sent('manifests-apply: "clean-up"')).toHaveLength(1)
    expect(run.sent('list-enforcer-pods')).toHaveLength(2)
    expect(testbed.cluster.objects.has(ENFORCER)).toBe(false)
  })
})

describe('the warning', () => {
  test.each(['up', 'deploy', 'status'])('of %s names the policies and the fix', async (command) => {
    const { result, warnings } = await (await clusterWith([policy('deny-all'), policy('web')])).run(command)
    expect(result).toBe('ok')
    expect(warnings).toMatch(
      /Nothing enforces the NetworkPolicies shop\/deny-all, shop\/web, .* Add `network-policy` to `addons`/,
    )
  })

  test('names ten at most', async () => {
    const testbed = await clusterWith([...'abcdefghijkl'].map(policy))
    expect((await testbed.run('status')).warnings).toContain('shop/j and 2 more,')
  })

  test.each([
    ['Calico', false, [daemonSet('calico-node', { image: 'quay.io/calico/node:v3.32.1' })]],
    ['Cilium from a mirror', false, [daemonSet('agent', { name: 'cilium-agent', image: 'corp/net:1' })]],
    [
      'an unknown agent that may read policies',
      false,
      [daemonSet('a', {}, { serviceAccountName: 'a' }), ...rightTo('networkpolicies', 'a')],
    ],
    [
      'an agent that may read everything',
      true,
      [daemonSet('a', {}, { serviceAccountName: 'a' }), ...rightTo('*', 'a')],
    ],
    ['an agent beside another that may read policies', true, [daemonSet('a', {}), ...rightTo('networkpolicies', 'b')]],
    ['Flannel', true, [daemonSet('kube-flannel-ds', { image: 'flannel-io/flannel:v0.28.9' })]],
    ['kube-router with no firewall', true, [daemonSet('a', { image: 'kube-router', args: ['--run-firewall=false'] })]],
  ])('with %s: %s', async (_, warns, objects) => {
    const { warnings } = await (await clusterWith([policy('web'), ...objects])).run('status')
    expect(warnings.includes('Nothing enforces the NetworkPolicy shop/web')).toBe(warns)
  })

  test('is not given with the add-on', async () => {
    expect((await (await clusterWith([policy('web')], ON)).run('up')).warnings).toBe('')
  })

  test("waits for the user's own network, and then does not point to the add-on", async () => {
    const testbed = await clusterWith([policy('web')], { kubernetes: { network: 'none' } })
    const listed = (status: string) => {
      const { items } = testbed.cluster.listNodes()
      for (const node of items) node.status.conditions = [{ ...node.status.conditions[0], type: 'Ready', status }]
      return { stdout: JSON.stringify({ items }) }
    }
    expect((await testbed.answer('list-nodes', listed('False')).run('up')).warnings).not.toContain('enforces')
    expect((await testbed.answer('list-nodes', listed('True')).run('up')).warnings).toContain(
      'Install a network or an enforcer',
    )
  })

  test('does not fail a command when it cannot look', async () => {
    const { result, warnings } = await (await clusterWith([])).fail('list-policies').run('up')
    expect([result, warnings]).toEqual(['ok', expect.stringContaining('Could not tell whether')])
  })
})
