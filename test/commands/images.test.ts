import { expect, test } from 'vitest'
import { configOf, digestOf, dockerArchive, OciLayout } from '../recording/image-archives.js'
import { dockerConfigOf } from '../recording/scenarios/images.js'
import { LOADED, LOGINS } from '../recording/scripts/images.js'
import { Testbed } from '../recording/testbed.js'

const SHOP = `${LOADED}/docker.io/library/shop:ci`
const idOf = (layer: string) => digestOf(configOf(layer))

function withImage(testbed: Testbed, layer = 'one', architecture?: string): Testbed {
  testbed.spec.images = ['shop.tar']
  testbed.files['shop.tar'] = dockerArchive(['shop:ci'], layer, architecture)
  return testbed
}

test.each([
  [undefined, true],
  ['v3', false],
])('a build of the variant %s is imported past the transfer service: %s', async (variant, isLocal) => {
  const layout = new OciLayout()
  const config = layout.add({ ...JSON.parse(configOf('one')), variant })
  const testbed = await Testbed.running('cp1')
  testbed.spec.images = ['shop:ci=shop.tar']
  testbed.files['shop.tar'] = layout.pack([layout.add({ config, layers: [layout.add('one')] })])
  const [{ text }] = (await testbed.prepare('deploy')).sent('load-images')
  expect(text.includes('--local')).toBe(isLocal)
})

function withManifest(testbed: Testbed, pod: object): Testbed {
  const job = { apiVersion: 'batch/v1', kind: 'CronJob', metadata: { name: 'sweep' } }
  testbed.files['job.json'] = JSON.stringify({ ...job, spec: { jobTemplate: { spec: { template: { spec: pod } } } } })
  testbed.spec.kubernetes = { manifests: ['job.json'] }
  return testbed
}

/** A DaemonSet at its second template, and its one pod, which is of this template and runs this content. */
function daemonSet(name: string, generation: number, layer: string, more: object = {}) {
  const spec = { containers: [{ name: 'main', image: 'shop:ci' }] }
  const annotations = { 'deprecated.daemonset.template.generation': '2' }
  const labels = { 'pod-template-generation': String(generation) }
  return [
    {
      kind: 'DaemonSet',
      metadata: { name, namespace: 'app', uid: name, annotations },
      spec: { template: { spec }, ...more },
    },
    {
      kind: 'Pod',
      metadata: { name: `${name}-1`, namespace: 'app', labels, ownerReferences: [{ uid: name }] },
      spec: { ...spec, nodeName: 'w1' },
      status: { containerStatuses: [{ name: 'main', imageID: idOf(layer) }] },
    },
  ]
}

const listing = (...objects: object[][]) => ({ stdout: JSON.stringify({ items: objects.flat() }) })

test('images go at once to all workers, tainted or not, each for its platform, and not a second time', async () => {
  const testbed = withImage(new Testbed('cp1 w1 w2'))
  testbed.files['arm.tar'] = dockerArchive(['shop:ci'], 'for arm', 'arm64')
  testbed.host('w2').facts.machine = 'aarch64'
  testbed.hostKeys.w2 = { taints: ['gpu=yes:NoSchedule'] }
  const run = await testbed.prepare('up --images arm.tar')
  expect(run.waves('load-images')).toEqual([['w1', 'w2']])
  expect(run.sent('load-images').map(({ stdin }) => stdin!.includes('for arm'))).toEqual([false, true])
  expect((await testbed.prepare('deploy --images arm.tar')).changes).toEqual([])
})

test('a control plane gets an image if it is alone, or a workload tolerates it', async () => {
  expect((await withImage(new Testbed('cp1')).prepare('up')).order('load-images')).toEqual(['cp1 load-images'])
  const pod = { containers: [{ image: 'shop:ci' }], tolerations: [{ operator: 'Exists' }] }
  const run = await withManifest(withImage(new Testbed('cp1 w1')), pod).prepare('up')
  expect(run.order('load-images')).toEqual(['cp1 load-images', 'w1 load-images'])
})

test.each<[string, (testbed: Testbed) => unknown]>([
  ['is built for linux/arm64, and the nodes are linux/amd64', (testbed) => withImage(testbed, 'one', 'arm64')],
  ['shop.tar is cut short', (testbed) => (testbed.files['shop.tar'] = dockerArchive([], '').subarray(0, 1100))],
  ['shop.tar does not exist', (testbed) => delete testbed.files['shop.tar']],
  [
    'CronJob sweep pulls shop:ci from a registry',
    (testbed) => withManifest(testbed, { initContainers: [{ image: 'library/shop:ci', imagePullPolicy: 'Always' }] }),
  ],
])('nothing changes when an image %s', async (message, harm) => {
  const testbed = withImage(await Testbed.running('cp1 w1'))
  harm(testbed)
  testbed.hosts += ' w2'
  for (const command of ['up', 'deploy --limit w1', 'rebuild']) {
    const run = await testbed.run(command)
    expect([run.result, run.changes], command).toEqual(['failed', []])
    expect(run.errors).toContain(message)
  }
})

test('validate, plan and down do without an image that is not built yet', async () => {
  const testbed = await Testbed.running('cp1 w1')
  testbed.spec.images = ['shop=shop.tar']
  expect((await testbed.prepare('validate')).warnings).toContain('as it does for the tag `latest` or none')
  const plan = await testbed.prepare('plan')
  expect(plan.changes).toEqual([])
  expect(plan.outcome.rows).toContainEqual(expect.objectContaining({ host: 'w1', detail: 'load shop:latest' }))
  await testbed.prepare('down')
})

test('only a workload whose present template runs other content is restarted, whichever run loaded it', async () => {
  const testbed = withImage(await Testbed.running('cp1 w1'), 'two')
  await testbed.prepare('deploy')
  const manual = daemonSet('manual', 2, 'one', { updateStrategy: { type: 'OnDelete' } })
  testbed.answer(
    'list-workloads',
    listing(daemonSet('stale', 2, 'one'), daemonSet('rolled', 1, 'one'), daemonSet('fresh', 2, 'two'), manual),
  )
  const run = await testbed.prepare('deploy')
  expect([run.changes, run.order('restart-workload: DaemonSet.apps/stale')]).toEqual([
    ['cp1 restart-workload'],
    ['cp1 restart-workload'],
  ])
  expect(run.order('read-workloads: rolled')).not.toEqual([])
  expect(run.warnings).toContain('Still running an image that was replaced: Pod app/manual-1.')
})

test('nothing is restarted while a limit keeps the image from a worker', async () => {
  const testbed = withImage(await Testbed.running('cp1 w1 w2'), 'two')
  const run = await testbed.answer('list-workloads', listing(daemonSet('stale', 2, 'one'))).prepare('deploy --limit w1')
  expect(run.order('load-images', 'restart-workload')).toEqual(['w1 load-images'])
  expect(run.warnings).toContain('Not restarted')
})

test('a rollback puts the tags back before the workloads', async () => {
  const testbed = withImage(await Testbed.running('cp1 w1'))
  await testbed.prepare('deploy')
  withImage(testbed, 'two').answer('list-workloads', listing(daemonSet('stale', 2, 'one')))
  const run = await testbed.fail('restart-workload', { times: 1 }).run('deploy')
  expect([run.result, ...run.changes.slice(-2)]).toEqual(['rolled-back', 'w1 undo', 'cp1 restart-workload'])
  expect(testbed.host('w1').files.get(SHOP)).toBe(idOf('one'))
})

const MIRRORED = { downloads: { registries: { 'registry.k8s.io': 'https://mirror.invalid/k8s' } } }
const MIRROR_FILE = '/etc/containerd/certs.d/registry.k8s.io/hosts.toml'
const authsOn = (testbed: Testbed, host: string) => JSON.parse(testbed.host(host).files.get(LOGINS)!).auths

test("a mirror is shown its own login, and never the registry's", async () => {
  const testbed = new Testbed('cp1', MIRRORED)
  testbed.env.K8S_BOOTSTRAP_DOCKER_CONFIG = dockerConfigOf({ 'registry.k8s.io': 'me:upstream' })
  await testbed.prepare('up')
  expect([authsOn(testbed, 'cp1'), testbed.host('cp1').files.get(MIRROR_FILE)!.includes('Basic')]).toEqual([{}, false])
  testbed.env.K8S_BOOTSTRAP_DOCKER_CONFIG = dockerConfigOf({ 'mirror.invalid': 'me:mirror' })
  await testbed.prepare('upgrade')
  expect(authsOn(testbed, 'cp1')['registry.k8s.io']).toEqual({ auth: btoa('me:mirror') })
  expect(testbed.host('cp1').files.get(MIRROR_FILE)).toContain(`Basic ${btoa('me:mirror')}`)
})

test("without docker-config, nodes keep their logins and a new one gets the control plane's", async () => {
  const testbed = new Testbed('cp1 w1', MIRRORED)
  testbed.env.K8S_BOOTSTRAP_DOCKER_CONFIG = dockerConfigOf({ 'mirror.invalid': 'me:mirror' })
  await testbed.prepare('up')
  delete testbed.env.K8S_BOOTSTRAP_DOCKER_CONFIG
  testbed.hosts += ' w2'
  expect((await testbed.prepare('up')).order('prepare-downloads')).toEqual(['w2 prepare-downloads'])
  for (const path of [LOGINS, MIRROR_FILE])
    expect(testbed.host('w2').files.get(path)).toBe(testbed.host('w1').files.get(path))
})

test('a rebuild that would lose the logins is refused', async () => {
  const testbed = new Testbed('cp1')
  testbed.env.K8S_BOOTSTRAP_DOCKER_CONFIG = dockerConfigOf({ 'a.invalid': 'me:secret' })
  await testbed.prepare('up')
  delete testbed.env.K8S_BOOTSTRAP_DOCKER_CONFIG
  const run = await testbed.run('rebuild')
  expect([run.changes, run.errors]).toEqual([[], expect.stringContaining('has logins for a.invalid')])
})

test("a host's own logins stay beside ours, and come back when ours go", async () => {
  const testbed = await Testbed.running('cp1')
  const own = dockerConfigOf({ 'a.invalid': 'own:a', 'b.invalid': 'own:b' })
  testbed.host('cp1').files.set(LOGINS, own)
  for (const password of ['first', 'second']) {
    testbed.env.K8S_BOOTSTRAP_DOCKER_CONFIG = dockerConfigOf({ 'b.invalid': `ci:${password}` })
    expect((await testbed.prepare('deploy')).order('give-logins: try-restart')).toEqual(['cp1 give-logins'])
    expect(authsOn(testbed, 'cp1')).toEqual({
      'a.invalid': { auth: btoa('own:a') },
      'b.invalid': { auth: btoa(`ci:${password}`) },
    })
  }
  expect((await testbed.prepare('deploy')).changes).toEqual([])
  testbed.env.K8S_BOOTSTRAP_DOCKER_CONFIG = dockerConfigOf({})
  expect((await testbed.prepare('deploy')).warnings).toContain('cp1 loses its login for b.invalid')
  expect(JSON.parse(testbed.host('cp1').files.get(LOGINS)!)).toEqual(JSON.parse(own))
})
