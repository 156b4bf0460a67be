import { describe, expect, test } from 'vitest'
import { parseAllDocuments } from 'yaml'
import { gatewayCrds } from '../lab/setup/gateway-crds.js'
import { gatewayRelease } from '../recording/scripts/ingress.js'
import { Testbed } from '../recording/testbed.js'

const GROUP = 'gateway.networking.k8s.io'
const IS_DEFAULT = 'ingressclass.kubernetes.io/is-default-class'
const withIngress = (versions: object = gatewayRelease()) => ({ addons: ['ingress'], versions })

/** A running cluster that has these objects of the user's, and a spec that now names the add-on. */
async function clusterWith(...objects) {
  const testbed = await Testbed.running('cp1 w1')
  for (const object of objects) testbed.cluster.objects.set(`${object.kind}/${object.metadata.name}`, object)
  testbed.spec = withIngress()
  return testbed
}

const ingressClass = (name: string, controller: string, annotations = {}) => ({
  kind: 'IngressClass',
  metadata: { name, annotations },
  spec: { controller },
})
const crdsOf = (release: string) => parseAllDocuments(gatewayCrds(release)).map((document) => document.toJS())
const find = (testbed: Testbed, key: string) => testbed.cluster.objects.get(key)
const traefik = (testbed: Testbed) => find(testbed, 'Deployment/traefik').spec.template.spec.containers[0]
const routeCrd = (testbed: Testbed) => find(testbed, `CustomResourceDefinition/httproutes.${GROUP}`)
const releaseIn = (testbed: Testbed) => routeCrd(testbed)?.metadata.annotations[`${GROUP}/bundle-version`]

describe('Traefik', () => {
  test('goes by digest, unless versions names a tag, and does not call home', async () => {
    const testbed = await Testbed.running('cp1', withIngress())
    expect(traefik(testbed).image).toMatch(/^docker\.io\/library\/traefik:v[\d.]+@sha256:[0-9a-f]{64}$/)
    expect(traefik(testbed).args).toContain('--global.checkNewVersion=false')
    testbed.spec = withIngress({ ...gatewayRelease(), traefik: 'v3.7.2' })
    await testbed.prepare('up')
    expect(traefik(testbed).image).toBe('docker.io/library/traefik:v3.7.2')
  })

  test('is waited for until it answers through every node', async () => {
    const testbed = await clusterWith()
    const run = await testbed.fail('w1 ask-traefik', { times: 2 }).run('up')
    expect([run.result, run.sent('w1 ask-traefik').length]).toEqual(['ok', 3])
  })

  test.each([
    ['ask-traefik', { code: 7 }, 'Traefik to answer'],
    ['read-ingress-address', { stdout: '{}' }, 'ports 80 and 443'],
    ['read-gateway', { stdout: '{}' }, 'program its Gateway'],
  ])('is rolled back, with its CRDs, if %s never passes', async (script, reply, cause) => {
    const testbed = await clusterWith()
    const before = [...testbed.cluster.objects.keys()]
    const run = await testbed.answer(script, reply).run('up')
    expect([run.result, run.errors]).toEqual(['rolled-back', expect.stringContaining(cause)])
    expect([...testbed.cluster.objects.keys()]).toEqual(before)
  })

  test('is a fault in status when it does not answer', async () => {
    const testbed = await Testbed.running('cp1', withIngress())
    const { outcome } = await testbed.fail('ask-traefik').run('status')
    expect(JSON.stringify(outcome)).toContain('Traefik to answer cp1')
  })
})

describe("a cluster's own", () => {
  test.each([
    ['example.com/haproxy', true],
    ['traefik.io/ingress-controller', false],
  ])('default class, of %s, stays the only one', async (controller, keepsToItsClass) => {
    const testbed = await clusterWith(ingressClass('public', controller, { [IS_DEFAULT]: 'true' }))
    await testbed.prepare('up')
    expect(find(testbed, 'IngressClass/traefik').metadata.annotations).toBeUndefined()
    expect(traefik(testbed).args.includes('--providers.kubernetesIngress.ingressClass=traefik')).toBe(keepsToItsClass)
  })

  test('class nginx keeps its Ingresses', async () => {
    const nginx = ingressClass('nginx', 'k8s.io/ingress-nginx')
    const testbed = await clusterWith(nginx)
    await testbed.prepare('up')
    expect(find(testbed, 'IngressClass/nginx')).toBe(nginx)
    expect(traefik(testbed).args.join()).not.toMatch(/nginx/i)
  })

  test('Traefik is not taken over', async () => {
    const own = ingressClass('traefik', 'traefik.io/ingress-controller')
    const testbed = await clusterWith(own)
    expect((await testbed.run('up')).errors).toContain('would overwrite')
    expect([find(testbed, 'IngressClass/traefik'), releaseIn(testbed)]).toEqual([own, undefined])
  })

  test('CRDs are used as they are', async () => {
    const testbed = await clusterWith(...crdsOf('1.5.0'))
    const run = await testbed.prepare('up')
    expect([run.sent('fetch-gateway-crds'), run.warnings, releaseIn(testbed)]).toEqual([[], '', 'v1.5.0'])
    expect(find(testbed, 'Gateway/traefik')).toBeDefined()
  })

  test('CRDs stay even if Traefik cannot use them, with a warning', async () => {
    const testbed = await clusterWith(...crdsOf('1.4.0').filter(({ spec }) => spec.names.kind !== 'TLSRoute'))
    const run = await testbed.prepare('up')
    expect(run.warnings).toContain('lack tlsroutes v1.')
    expect([releaseIn(testbed), find(testbed, 'Gateway/traefik')]).toEqual(['v1.4.0', undefined])
    expect(traefik(testbed).args.join()).not.toContain('Gateway')
  })
})

describe('our CRDs', () => {
  test('are not installed by plan', async () => {
    const run = await (await clusterWith()).run('plan')
    expect([run.result, run.changes]).toEqual(['ok', []])
  })

  test('are refused unless they have the pinned hash', async () => {
    const testbed = await clusterWith()
    testbed.spec = withIngress({})
    expect((await testbed.run('up')).errors).toMatch(/Checksum mismatch for https:\S+standard-install\.yaml/)
    expect(releaseIn(testbed)).toBeUndefined()
  })

  test('are tried before rebuild removes anything', async () => {
    const testbed = await Testbed.running('cp1', withIngress())
    const { cluster } = testbed
    const run = await testbed.answer('fetch-gateway-crds', { stdout: 'Please sign in.' }).run('rebuild')
    expect(run.errors).toContain('Checksum mismatch')
    expect([run.result, testbed.cluster, cluster.nodes.size]).toEqual(['failed', cluster, 1])
  })

  test.each([
    ['1.6.0', 'v1.6.0', 0],
    ['1.10.0', 'v1.10.0', 1],
    ['1.6.0-rc.1', 'v1.6.0', 0],
  ])('only move forward from 1.6.0: %s gives %s', async (asked, found, downloads) => {
    const testbed = await Testbed.running('cp1', withIngress())
    testbed.spec = withIngress(gatewayRelease(asked))
    const run = await testbed.prepare('up')
    expect([releaseIn(testbed), run.sent('fetch-gateway-crds').length]).toEqual([found, downloads])
  })

  test('are completed after a run that was cut short', async () => {
    const testbed = await Testbed.running('cp1', withIngress())
    testbed.cluster.objects.delete(`CustomResourceDefinition/httproutes.${GROUP}`)
    await testbed.prepare('up')
    expect(releaseIn(testbed)).toBe('v1.6.0')
  })

  test("are the user's once another channel has been applied over them", async () => {
    const testbed = await Testbed.running('cp1', withIngress())
    routeCrd(testbed).metadata.annotations[`${GROUP}/channel`] = 'experimental'
    testbed.spec = withIngress(gatewayRelease('1.7.0'))
    expect([(await testbed.prepare('up')).changes.join(), releaseIn(testbed)]).toEqual([
      expect.not.stringContaining('manifests-apply'),
      'v1.6.0',
    ])
  })
})

test.each([
  [{ traefik: '3.6.12' }, 'Use 3.7.0 or later'],
  [gatewayRelease('1.4.1'), 'Use 1.5.0 or later'],
  [{ 'gateway-api': '1.6.1' }, 'not a release with its SHA-256'],
])('validate refuses the versions %j', async (versions, fix) => {
  expect((await new Testbed('cp1', withIngress(versions)).run('validate')).errors).toContain(fix)
})
