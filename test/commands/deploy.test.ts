import { expect, test } from 'vitest'
import { crashing, withWorkload } from '../recording/application.js'
import type { Recording } from '../recording/recording.js'
import { Testbed } from '../recording/testbed.js'

const SETTINGS = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\ndata: {color: blue}\n'

async function withManifest(hosts: string): Promise<Testbed> {
  const testbed = await Testbed.running(hosts)
  testbed.files['settings.yaml'] = SETTINGS
  testbed.spec = { kubernetes: { manifests: ['settings.yaml'] } }
  return testbed
}

test('deploy applies the manifests, reports the cluster, and changes nothing the second time', async () => {
  const testbed = await withManifest('cp1 w1')
  const first = await testbed.run('deploy')
  expect([first.result, first.changes]).toEqual(['ok', ['cp1 manifests-apply']])
  expect(first.outcome.cluster?.nodes.map(({ name }) => name)).toEqual(['cp1', 'w1'])
  expect((await testbed.run('deploy')).changes).toEqual([])
})

test('deploy makes no cluster', async () => {
  const run = await new Testbed('cp1 w1').run('deploy')
  expect([run.result, run.changes]).toEqual(['failed', []])
  expect(run.errors).toContain('No control plane of the cluster "default" was found')
})

test('deploy leaves out a host that has not joined, and does without a dead worker', async () => {
  const testbed = await withManifest('cp1 w1')
  testbed.hosts = 'cp1 w1 w2'
  testbed.host('w1').reachable = false
  const run = await testbed.run('deploy')
  expect([run.result, run.changes]).toEqual(['ok', ['cp1 manifests-apply']])
  expect(run.errors).toContain('has not joined')
})

const failureOf = ({ outcome }: Recording) => outcome.rows.find(({ failure }) => failure)!.failure!

test('a workload that keeps crashing is reported, with no Secret, before its manifest is undone', async () => {
  const run = await (await withWorkload(crashing())).run('deploy')
  const { message, detail } = failureOf(run)
  expect(message).toBe('DaemonSet default/web does not come up: the container app of the pod web-1 keeps crashing.')
  expect(detail.output).toContain('app (shop:ci): waiting; restarts: 3, last exited with 2')
  expect(detail.logs).toEqual({
    'Events of web': 'Warning BackOff, Pod web-1: Back-off',
    'Log of web-1, container app, before its last restart': 'cannot log in with ***',
  })
  expect(run.order('read-workload-log', 'manifests-delete')).toEqual(['cp1 read-workload-log', 'cp1 manifests-delete'])
})

test('a workload that is only slow is reported when its own time is up', async () => {
  const slow = () => ({ restartCount: 0, state: { running: {} } })
  const { message, detail } = failureOf(
    await (await withWorkload(slow, { from: 'web.yaml', wait: '90s' })).run('deploy'),
  )
  expect(message).toBe('Waited 90 seconds for DaemonSet default/web (0 of 1 pods are ready).')
  expect(Object.keys(detail.logs!)).toEqual(['Events of web', 'Log of web-1, container app'])
})

test('a workload with wait: false is not waited for', async () => {
  const run = await (await withWorkload(crashing(), { from: 'web.yaml', wait: false })).run('deploy')
  expect([run.result, run.sent('list-workload-parts')]).toEqual(['ok', []])
})

test('up waits for the workloads of manifests only after the ready tasks', async () => {
  const testbed = await withWorkload(crashing())
  testbed.spec.tasks = [{ run: 'make-the-secret' }]
  const run = await testbed.run('up')
  expect(run.order('user-script', 'list-workload-parts')[0]).toBe('cp1 user-script')
})
