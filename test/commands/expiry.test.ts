import { expect, test } from 'vitest'
import { expire, expiriesOf, KUBELET_CLIENT } from '../recording/host-certificates.js'
import { expectRefusal } from '../recording/refusal.js'
import { BACKUP_COMMAND, EXTERNAL, patchable, SMALL, THREE } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

test.each(['up', 'plan', 'status', 'deploy', 'upgrade', 'kubeconfig', BACKUP_COMMAND, 'remove --limit w1', 'patch'])(
  '%s says when the certificates expired, and does not wait for the API',
  async (command) => {
    const testbed = await patchable(SMALL)
    expire(testbed.host('cp1'), '291201')
    const run = await testbed.run(command)
    expectRefusal(run, 'on cp1, expired on 2029-12-01')
    expect(run.outcome.rows.find(({ failure }) => failure)?.failure?.detail.fix).toContain('Run `renew`')
    expect(run.order('list-nodes')).toEqual([])
  },
)

test('logs says it too', async () => {
  const testbed = await Testbed.running(SMALL)
  expire(testbed.host('cp1'), '291201')
  const { result, outcome } = await testbed.fail('logs-pods').run('logs')
  expect([result, outcome.details.Certificates]).toEqual(['ok', expect.stringMatching(/2029-12-01. Run `renew`/)])
})

test.each(['down', 'rebuild'])('%s works though even the CA has expired', async (command) => {
  const testbed = await Testbed.running(SMALL)
  for (const name of ['cp1', 'w1']) expire(testbed.host(name), '291201', /./)
  expect((await testbed.run(command)).result).toBe('ok')
})

test("external etcd's are a reason once its quorum is gone", async () => {
  const testbed = await Testbed.running(EXTERNAL)
  expire(testbed.host('etcd1'), '291201')
  expect(await testbed.run('status')).toMatchObject({ result: 'ok', warnings: expect.stringContaining('have expired') })
  expire(testbed.host('etcd2'), '291202')
  expectRefusal(await testbed.run('status'), 'Certificates on etcd1, etcd2 have expired')
})

test('status goes through another control plane than the one that has expired', async () => {
  const testbed = await Testbed.running(THREE)
  expire(testbed.host('cp1'), '291201', /admin/)
  const run = await testbed.run('status')
  expect([run.result, run.order('read-kubeconfig')]).toEqual(['ok', ['cp2 read-kubeconfig']])
  expect(run.warnings).toContain('admin.conf on cp1, expired on 2029-12-01')
})

test.each(['up', 'plan', 'status'])('%s warns from 60 days before, and sends no more for that', async (command) => {
  const testbed = await Testbed.running(EXTERNAL)
  expire(testbed.host('etcd3'), '300303')
  const early = await testbed.run(command)
  expire(testbed.host('etcd3'), '300301')
  const late = await testbed.run(command)
  expect([early.warnings, late.result, late.calls.length]).toEqual(['', 'ok', early.calls.length])
  expect(late.warnings).toMatch(/on etcd3, expires on 2030-03-01\. Run `renew`/)
})

test('a CA that is near its end is not sent to renew', async () => {
  const testbed = await Testbed.running(SMALL)
  expire(testbed.host('cp1'), '300201', /front-proxy-ca/)
  expect((await testbed.run('status')).warnings).toMatch(/^CA certificates on cp1 expire soon.*`rebuild` makes/)
})

test('files that a host does not use are no reason', async () => {
  const testbed = await Testbed.running(SMALL)
  expiriesOf(testbed.host('w1')).set('/etc/kubernetes/admin.conf', '291201')
  expect(await testbed.run('up')).toMatchObject({ result: 'ok', warnings: '' })
})

test('up does not wait for a kubelet whose certificate has expired', async () => {
  const testbed = await Testbed.running(SMALL)
  expire(testbed.host('w1'), '291201')
  expectRefusal(await testbed.run('up'), `${KUBELET_CLIENT} on w1, expired`)
})
