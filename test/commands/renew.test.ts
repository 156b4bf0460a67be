import { expect, test } from 'vitest'
import { expire, expiriesOf, KUBELET_CLIENT } from '../recording/host-certificates.js'
import { MARK, PKI } from '../recording/machine.js'
import type { Recording } from '../recording/recording.js'
import { expectRefusal } from '../recording/refusal.js'
import { RENEWED } from '../recording/scripts/renew.js'
import { EXTERNAL, outdated, patchable, SMALL, THREE, UPGRADE } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

const PLANES = ['cp1', 'cp2', 'cp3']
const apiDays = (testbed: Testbed) => PLANES.map((name) => expiriesOf(testbed.host(name)).get(`${PKI}/apiserver.crt`))
const turnsOf = ({ changes }: Recording) =>
  changes.map((change) => change.split(' ')[0]).filter((host, index, all) => host !== all[index - 1])

/** Nothing answers on a host until it has been renewed. */
function expireAll(testbed: Testbed): Testbed {
  for (const name of testbed.hosts.split(' ')) expire(testbed.host(name), '291201')
  const refuse = ({ host }: { host: string }) =>
    [...expiriesOf(testbed.host(host)).values()].includes('291201') ? { code: 1 } : undefined
  return testbed.answer('ask-api-ready', refuse).answer('renew-ask-etcd', refuse)
}

test('control planes are renewed one at a time, and neither etcd nor a kubelet is restarted', async () => {
  const testbed = await Testbed.running(THREE)
  const run = await testbed.run('renew')
  expect([run.result, run.warnings, turnsOf(run)]).toEqual(['ok', '', PLANES])
  expect(run.order('renew-and-start', 'renew-kubelet')).toEqual([])
  expect(run.outcome.details).toEqual({ 'Certificates expire': '2031-06-01' })
  expect(run.order('renew-files', 'read-kubeconfig').at(-1)).toBe('cp1 read-kubeconfig')
})

test("the user's period and algorithm are for the cluster's certificates, not for external etcd's", async () => {
  const config = [{ kind: 'ClusterConfiguration', certificateValidityPeriod: '720h', encryptionAlgorithm: 'RSA-2048' }]
  const testbed = await Testbed.running(EXTERNAL, { kubernetes: { config } })
  const run = await testbed.run('renew')
  expect(run.order('renew-sign: "RSA-2048","certificateValidityPeriod":"720h"')).toEqual(['cp1 renew-sign'])
  expect(turnsOf(run)).toEqual(['etcd1', 'etcd2', 'etcd3', 'cp1'])
  expect(expiriesOf(testbed.host('cp1')).get(`${PKI}/apiserver-etcd-client.crt`)).toBe(RENEWED)
})

test('a control plane that does not come back gets its old files, and the next is left alone', async () => {
  const testbed = await Testbed.running(THREE)
  testbed.answer('cp2 ask-api-ready', () => (apiDays(testbed)[1] === RENEWED ? { code: 1 } : undefined))
  const run = await testbed.run('renew')
  expect([run.result, turnsOf(run), apiDays(testbed)]).toEqual([
    'failed',
    ['cp1', 'cp2'],
    [RENEWED, '310101', '310101'],
  ])
  expect(run.changes.at(-1)).toBe('cp2 renew-and-start')
})

test('one that is down comes first, and is back before another is touched', async () => {
  const testbed = await Testbed.running(THREE)
  const run = await testbed.fail('cp3 ask-api-ready', { times: 3 }).run('renew')
  expect([run.result, turnsOf(run)]).toEqual(['ok', ['cp3', 'cp1', 'cp2']])
  expect(run.order('cp3 ask-api-ready', 'renew-files').indexOf('cp1 renew-files')).toBe(4)
})

test('one that is unready for a moment is not taken for down', async () => {
  const testbed = await Testbed.running(THREE)
  testbed.answer('ask-api-ready', { code: 1, stderr: 'Error from server (InternalError)' }, { times: 3 })
  const run = await testbed.run('renew')
  expect([run.result, run.order('renew-and-start')]).toEqual(['ok', []])
})

test('an API server that crashes is reported without a wait for the scheduler', async () => {
  const testbed = await Testbed.running('cp1')
  testbed.answer('ask-pod: kube-apiserver', { stdout: 'stopped a\nstopped b\nstopped c\n' })
  const run = await testbed.answer('ask-pod: kube-scheduler', { stdout: 'running new\n' }).run('renew')
  expect([run.result, run.errors]).toEqual(['rolled-back', 'cp1: kube-apiserver exits as soon as it starts.'])
  expect(run.sent('ask-pod: kube-scheduler').length).toBeLessThan(5)
})

test('an expired cluster has all its files replaced before any wait', async () => {
  const testbed = expireAll(await Testbed.running(THREE))
  const run = await testbed.run('renew')
  const each = (kind: string, hosts = PLANES) => hosts.map((host) => `${host} ${kind}`)
  expect(run.order('renew-kubelet', 'renew-and-start', 'ask-api-ready')).toEqual([
    ...each('ask-api-ready'),
    ...each('renew-kubelet', [...PLANES, 'w1']),
    ...each('renew-and-start'),
    ...each('ask-api-ready'),
  ])
  expect(run.order("renew-sign-kubelet: 'system:node:w1'")).toEqual(['cp1 renew-sign-kubelet'])
  expect([run.result, (await testbed.run('up')).warnings]).toEqual(['ok', ''])
})

test('what had expired is not put back', async () => {
  const testbed = expireAll(await Testbed.running(THREE))
  expect((await testbed.fail('ask-api-ready').run('renew')).result).toBe('failed')
  expect(apiDays(testbed)).toEqual([RENEWED, RENEWED, RENEWED])
})

test("a kubeconfig that holds the kubelet's certificate gets a new one", async () => {
  const testbed = await Testbed.running(SMALL)
  expiriesOf(testbed.host('w1')).set('/etc/kubernetes/kubelet.conf', '300201')
  const old = 'server: here\nclient-certificate-data: old\nclient-key-data: old\n\0'
  testbed.answer('w1 renew-read', { stdout: old }).answer('w1 renew-kubelet', {})
  const [call] = (await testbed.run('renew')).sent('renew-kubelet')
  expect(call?.text).toMatch(/'server: here\nclient-certificate-data: \S{20,}\nclient-key-data: \S{8}\n'/)
  expect(call?.text).not.toContain(KUBELET_CLIENT)
})

test('a control plane that is away is named, and the others are renewed', async () => {
  const testbed = await Testbed.running(THREE)
  testbed.host('cp1').reachable = false
  const { result, errors, outcome } = await testbed.run('renew')
  expect([result, apiDays(testbed)]).toEqual(['failed', ['310101', RENEWED, RENEWED]])
  expect([errors, outcome.cluster?.apiAddress]).toEqual([
    expect.stringContaining('old certificates: cp1'),
    'cp2.invalid',
  ])
})

test('limit narrows it, and the kubeconfig is of one that was renewed', async () => {
  const run = await (await Testbed.running(THREE)).run('renew --limit cp2')
  expect([run.result, turnsOf(run), run.order('read-kubeconfig')]).toEqual(['ok', ['cp2'], ['cp2 read-kubeconfig']])
})

test('it does not wait for a quorum that it cannot bring back', async () => {
  const run = await expireAll(await Testbed.running(THREE)).run('renew --limit cp1')
  expect(run.errors).toContain('etcd has no quorum without cp2, cp3')
  expect(run.order('ask-api-ready', 'renew-and-start')).toEqual(['cp1 ask-api-ready', 'cp1 renew-and-start'])
})

test('a control plane that the inventory lacks is named', async () => {
  const testbed = await Testbed.running(THREE)
  testbed.hosts = 'cp1 cp2'
  expect((await testbed.run('renew')).warnings).toContain('The Node cp3 was not logged in to')
})

test.each<[string, (testbed: Testbed) => unknown]>([
  ['CA certificates on cp3 have expired', (testbed) => expire(testbed.host('cp3'), '291201', /./)],
  [`not have ${PKI}/ca.crt with its key`, (testbed) => testbed.host('cp3').files.delete(`${PKI}/ca.key`)],
  ["behind the runner's", (testbed) => (testbed.host('cp3').facts.clock = '1000')],
  ['belongs to the cluster "other"', (testbed) => testbed.host('w1').files.set(MARK, '{"format":1,"cluster":"other"}')],
  ['No control plane of the cluster', (testbed) => PLANES.forEach((name) => testbed.host(name).wipe())],
  ['could not log in to them', (testbed) => PLANES.forEach((name) => (testbed.host(name).reachable = false))],
])('it refuses before any change: %s', async (phrase, change) => {
  const testbed = await Testbed.running(THREE)
  change(testbed)
  expectRefusal(await testbed.run('renew'), phrase)
})

test('it is refused in an unfinished patch', async () => {
  const testbed = await patchable(SMALL)
  await testbed.fail('w1 user-script').run('patch --on-failure keep')
  expectRefusal(await testbed.run('renew'), 'unfinished patch')
})

test('in an unfinished upgrade it renews only what has expired, which the rollback needs', async () => {
  const testbed = await outdated(SMALL)
  await testbed.fail('w1 upgrade-node').run(`${UPGRADE} --on-failure keep`)
  expire(testbed.host('cp1'), '291201', /apiserver/)
  const { errors, changes } = await testbed.fail('ask-api-ready').run('renew')
  expect([errors, changes]).toEqual([expect.stringContaining('unfinished upgrade'), ['cp1 renew-and-start']])
})
