import { describe, expect, test } from 'vitest'
import { serve } from '../recording/scenarios/addons.js'
import { Testbed } from '../recording/testbed.js'

const BALANCED = { addons: ['load-balancer'] }
const POLICY = 'ValidatingAdmissionPolicy/k8s-bootstrap-load-balancer'
const RECORD = 'ConfigMap/k8s-bootstrap-addon-load-balancer'
const PORTS_UNIT = '/etc/systemd/system/k8s-bootstrap-ports.service'

const changesOf = ({ outcome }: { outcome: { rows: readonly { status: string; host: string; detail?: string }[] } }) =>
  outcome.rows.filter(({ status }) => status === 'changed').map(({ host, detail }) => `${host}: ${detail}`)

async function adding(hosts = 'cp1 w1') {
  const testbed = await Testbed.running(hosts)
  testbed.spec = BALANCED
  return testbed
}

async function dropping(hosts = 'cp1 w1') {
  const testbed = await Testbed.running(hosts, BALANCED)
  testbed.spec = {}
  return testbed
}

describe('an add-on', () => {
  test('costs nothing in a cluster that has none', async () => {
    const run = await (await Testbed.running('cp1 w1')).run('up')
    expect(run.order('read-addon-records', 'list-services', 'check-addon-service-gone')).toEqual([])
    expect(run.outcome.appAddress).toBeUndefined()
  })

  test('is planned, added to a running cluster, and then left as it is', async () => {
    const testbed = await adding()
    const plan = await testbed.run('plan')
    expect(plan.changes).toEqual([])
    const first = await testbed.prepare('up')
    expect(changesOf(plan)).toContain('(runner): install the built-in load balancer')
    expect(changesOf(first).sort()).toEqual(changesOf(plan).sort())
    const again = await testbed.prepare('up')
    expect([changesOf(again), again.order('make-trial-service'), again.outcome.appAddress]).toEqual([
      [],
      [],
      '10.0.0.11',
    ])
  })

  test('is taken back by a run that fails', async () => {
    const testbed = await adding()
    const run = await testbed.fail('ask-trial-service').run('up')
    expect([run.result, run.errors]).toEqual(['rolled-back', expect.stringContaining('a Service to answer')])
    expect([...testbed.cluster.objects.keys()]).toEqual([])
    expect([testbed.cluster.node('cp1').annotations, testbed.host('w1').files.has(PORTS_UNIT)]).toEqual([{}, false])
  })

  test('that was kept after it failed is tried again', async () => {
    const testbed = await adding()
    await testbed.answer('try-guard', {}).run('up --on-failure keep')
    expect((await testbed.answer('try-guard', {}).run('up')).errors).toContain("to guard the nodes' ports")
  })

  test("neither overwrites nor deletes the user's object of the same name", async () => {
    const theirs = { kind: 'ValidatingAdmissionPolicy', metadata: { name: 'k8s-bootstrap-load-balancer' } }
    const [added, dropped] = [await adding(), await dropping()]
    for (const { cluster } of [added, dropped]) cluster.objects.set(POLICY, theirs)
    expect((await added.run('up')).errors).toContain('would overwrite')
    await dropped.prepare('up')
    for (const { cluster } of [added, dropped]) expect([...cluster.objects.values()]).toEqual([theirs])
  })

  test('whose record has a later format is left alone', async () => {
    const testbed = await dropping()
    testbed.cluster.objects.get(RECORD)!['data'].format = '2'
    const run = await testbed.run('up')
    expect([run.errors, testbed.cluster.objects.has(POLICY)]).toEqual([expect.stringContaining('has format 2'), true])
  })

  test('is taken out, except what holds data, and then costs nothing', async () => {
    const testbed = await dropping()
    const claim = { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data' } }
    const labels = { 'k8s-bootstrap/addon': 'load-balancer' }
    const { data } = testbed.cluster.objects.get(RECORD) as { data: { objects: string } }
    data.objects = JSON.stringify([...JSON.parse(data.objects), claim])
    testbed.cluster.objects.set('PersistentVolumeClaim/data', { ...claim, metadata: { name: 'data', labels } })
    const plan = await testbed.run('plan')
    expect([plan.changes, changesOf(plan)]).toEqual([
      [],
      expect.arrayContaining(['w1: remove k8s-bootstrap-ports.service']),
    ])
    await testbed.prepare('up')
    expect([...testbed.cluster.objects.keys()]).toEqual(['PersistentVolumeClaim/data'])
    expect(testbed.host('w1').files.has(PORTS_UNIT)).toBe(false)
    expect((await testbed.prepare('up')).order('read-addon-records')).toEqual([])
  })

  test('that was taken out by half is finished by the next run', async () => {
    const testbed = await dropping()
    expect((await testbed.fail('w1 stop-addon-service').run('up')).result).toBe('failed')
    await testbed.prepare('up')
    expect([testbed.cluster.objects.size, testbed.host('w1').files.has(PORTS_UNIT)]).toEqual([0, false])
  })

  test('is neither added nor taken out under a limit that leaves out a control plane', async () => {
    for (const testbed of [await adding(), await dropping()]) {
      const run = await testbed.prepare('up --limit w1')
      expect([changesOf(run), run.warnings]).toEqual([[], expect.stringMatching(/add-ons.*load-balancer/)])
    }
  })

  test('stays while a control plane is away', async () => {
    const testbed = await dropping('cp1 cp2 cp3')
    testbed.host('cp3').reachable = false
    expect((await testbed.prepare('up')).warnings).toContain('until a run reaches cp3')
    expect(testbed.cluster.objects.has(POLICY)).toBe(true)
  })

  test('reaches a worker that joins later, by up or by join', async () => {
    const testbed = await Testbed.running('cp1', BALANCED)
    testbed.hosts = 'cp1 w1'
    const { outcome } = await testbed.prepare('up --limit w1')
    Object.assign(testbed, { hosts: 'w2', spec: {} }).env.K8S_BOOTSTRAP_JOIN_DATA = outcome.join!.data
    await testbed.prepare('join')
    expect(['w1', 'w2'].map((name) => testbed.host(name).files.has(PORTS_UNIT))).toEqual([true, true])
  })

  test('is not waited for while pods have no network', async () => {
    const run = await new Testbed('cp1', { ...BALANCED, kubernetes: { network: 'none' } }).prepare('up')
    expect(run.order('make-trial-service')).toEqual([])
  })

  test('whose image cannot be had stops a rebuild before anything is removed', async () => {
    const testbed = await Testbed.running('cp1 w1')
    testbed.spec = { addons: ['storage'] }
    const { outcome } = await testbed.fail('try-images: local-path-provisioner').run('rebuild')
    expect(outcome.verdict).toBe('failed before anything was removed')
  })

  test('is shown by status, whatever the inventory names', async () => {
    const testbed = await dropping()
    serve(testbed, 'db', '10.0.0.11', 5432)
    serve(testbed, 'web', '10.0.0.21', 80)
    const { outcome, changes } = await testbed.prepare('status')
    expect([outcome.details['Add-on load-balancer'], outcome.appAddress, changes]).toEqual([
      'the built-in load balancer: healthy',
      '10.0.0.21',
      [],
    ])
    expect((await testbed.fail('ask-load-balancer').prepare('status')).warnings).toContain(
      'load-balancer is not healthy',
    )
  })
})

test.each([
  [{ addons: ['ingres'] }, 'Did you mean "ingress"?'],
  [{ addons: 'metrics-server' }, 'Did you mean "metrics"?'],
  [{ addons: 'storage, ingress' }, 'Write a list'],
  [{ addons: ['dashboard'] }, 'Choose from: all, storage'],
  [{ addons: 'network-policy', kubernetes: { network: 'none' } }, 'needs a pod network of ours'],
])('validate refuses %j', async (spec, advice) => {
  expect((await new Testbed('cp1', spec).run('validate')).errors).toContain(advice)
})

test.each([['ingress'], [['all']], ['all'], [[]]])('validate takes addons: %j', async (addons) => {
  expect((await new Testbed('cp1', { addons }).run('validate')).result).toBe('ok')
})

test("validate refuses the load balancer with kube-proxy's mode ipvs", async () => {
  const testbed = new Testbed('cp1', { addons: ['ingress'], kubernetes: { config: ['proxy.yaml'] } })
  testbed.files['proxy.yaml'] =
    'apiVersion: kubeproxy.config.k8s.io/v1alpha1\nkind: KubeProxyConfiguration\nmode: ipvs\n'
  expect((await testbed.run('validate')).errors).toContain('mode ipvs')
})
