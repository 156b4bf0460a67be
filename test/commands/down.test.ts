import { describe, expect, test } from 'vitest'
import { expectRefusal } from '../recording/refusal.js'
import { configMap, EXTERNAL, SMALL } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

describe('down', () => {
  test('resets all hosts at once, and then finds nothing', async () => {
    const testbed = await Testbed.running(EXTERNAL)
    expect((await testbed.run('down')).waves('reset-host')).toEqual([EXTERNAL.split(' ')])
    const { result, changes, outcome } = await testbed.run('down')
    expect([result, changes, outcome.verdict]).toEqual(['ok', [], expect.stringContaining('no such cluster')])
  })

  test('fails for a host that is away, and resets the others', async () => {
    const testbed = await Testbed.running(SMALL)
    testbed.host('cp1').reachable = false
    expect(await testbed.run('down')).toMatchObject({ result: 'failed', changes: ['w1 reset-host'] })
  })

  test('resets a worker whose control plane has been wiped', async () => {
    const testbed = await Testbed.running(SMALL)
    testbed.host('cp1').wipe()
    expect(await testbed.run('down')).toMatchObject({ result: 'ok', changes: ['w1 reset-host'] })
  })
})

test.each(
  ['down', 'rebuild'].flatMap((command): [string, string, (testbed: Testbed) => unknown][] => [
    [command, 'belongs to the cluster "default"', (testbed) => (testbed.spec.name = 'other')],
    [
      command,
      'did not make',
      (testbed) => ((testbed.hosts += ' w2'), (testbed.host('w2').facts.state = '/var/lib/k0s/bin')),
    ],
    [command, 'That cluster is running', (testbed) => (testbed.hosts = 'cp2 w1')],
  ]),
)('%s is refused with "%s"', async (command, phrase, change) => {
  const testbed = await Testbed.running(SMALL)
  change(testbed)
  expectRefusal(await testbed.run(command), phrase)
})

describe('rebuild', () => {
  test('tries the downloads, removes the cluster, and makes one with the new settings', async () => {
    const testbed = await Testbed.running(SMALL)
    testbed.spec.kubernetes = { version: '1.35', 'pod-cidr': '10.32.0.0/16' }
    const run = await testbed.run('rebuild')
    expect(run.order('try-downloads', 'reset-host', 'kubeadm-init')).toEqual([
      'cp1 try-downloads',
      'cp1 reset-host',
      'w1 reset-host',
      'cp1 kubeadm-init',
    ])
    expect([run.outcome.cluster?.kubernetesVersion, testbed.host('w1').mark.podCidr]).toEqual([
      '1.35.2',
      '10.32.0.0/16',
    ])
  })

  test.each(['try-downloads', 'w1 try-images'])('removes nothing when %s fails', async (script) => {
    const run = await (await Testbed.running(SMALL)).fail(script).run('rebuild')
    expectRefusal(run, 'failed')
    expect(run.order('cp1 remove-tried-downloads')).toHaveLength(1)
  })

  test('removes nothing when a new host is unfit', async () => {
    const testbed = await Testbed.running('cp1')
    testbed.hosts = SMALL
    testbed.host('w1').facts.disk = '1000'
    expectRefusal(await testbed.run('rebuild'), 'MiB free')
  })

  test('removes nothing when a manifest has an unknown field', async () => {
    const testbed = await Testbed.running('cp1')
    testbed.spec.kubernetes = { manifests: ['app.yaml'] }
    testbed.files['app.yaml'] = configMap('app', 'one')
    testbed.answer('manifests-dry-run', { code: 1, stderr: '.dta: field not declared in schema' })
    expectRefusal(await testbed.run('rebuild'), 'would refuse a manifest')
  })

  test('is no rollback once the old cluster is gone', async () => {
    const { result, outcome } = await (await Testbed.running(SMALL)).fail('kubeadm-init').run('rebuild')
    expect([result, outcome.irreversible]).toEqual(['failed', 'the old cluster was removed'])
  })
})
