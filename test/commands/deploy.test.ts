import { expect, test } from 'vitest'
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
