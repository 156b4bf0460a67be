import { describe, expect, test } from 'vitest'
import { expectRefusal } from '../recording/refusal.js'
import { configMap, EXTERNAL, SMALL } from '../recording/setups.js'
import { Site } from '../recording/site.js'

describe('down', () => {
  test('resets all hosts at once, and then finds nothing', async () => {
    const site = await Site.running(EXTERNAL)
    expect((await site.run('down')).waves('reset-host')).toEqual([EXTERNAL.split(' ')])
    const { result, changes, outcome } = await site.run('down')
    expect([result, changes, outcome.verdict]).toEqual(['ok', [], expect.stringContaining('no such cluster')])
  })

  test('fails for a host that is away, and resets the others', async () => {
    const site = await Site.running(SMALL)
    site.host('cp1').reachable = false
    expect(await site.run('down')).toMatchObject({ result: 'failed', changes: ['w1 reset-host'] })
  })

  test('resets a worker whose control plane has been wiped', async () => {
    const site = await Site.running(SMALL)
    site.host('cp1').wipe()
    expect(await site.run('down')).toMatchObject({ result: 'ok', changes: ['w1 reset-host'] })
  })
})

test.each(
  ['down', 'rebuild'].flatMap((command): [string, string, (site: Site) => unknown][] => [
    [command, 'belongs to the cluster "default"', (site) => (site.spec.name = 'other')],
    [command, 'did not make', (site) => ((site.hosts += ' w2'), (site.host('w2').facts.state = '/var/lib/k0s/bin'))],
    [command, 'That cluster is running', (site) => (site.hosts = 'cp2 w1')],
  ]),
)('%s is refused with "%s"', async (command, phrase, change) => {
  const site = await Site.running(SMALL)
  change(site)
  expectRefusal(await site.run(command), phrase)
})

describe('rebuild', () => {
  test('tries the downloads, removes the cluster, and makes one with the new settings', async () => {
    const site = await Site.running(SMALL)
    site.spec.kubernetes = { version: '1.35', 'pod-cidr': '10.32.0.0/16' }
    const run = await site.run('rebuild')
    expect(run.order('try-downloads', 'reset-host', 'kubeadm-init')).toEqual([
      'cp1 try-downloads',
      'cp1 reset-host',
      'w1 reset-host',
      'cp1 kubeadm-init',
    ])
    expect([run.outcome.cluster?.kubernetesVersion, site.host('w1').mark.podCidr]).toEqual(['1.35.2', '10.32.0.0/16'])
  })

  test.each(['try-downloads', 'w1 try-images'])('removes nothing when %s fails', async (script) => {
    const run = await (await Site.running(SMALL)).fail(script).run('rebuild')
    expectRefusal(run, 'failed')
    expect(run.order('cp1 remove-tried-downloads')).toHaveLength(1)
  })

  test('removes nothing when a new host is unfit', async () => {
    const site = await Site.running('cp1')
    site.hosts = SMALL
    site.host('w1').facts.disk = '1000'
    expectRefusal(await site.run('rebuild'), 'MiB free')
  })

  test('removes nothing when a manifest has an unknown field', async () => {
    const site = await Site.running('cp1')
    site.spec.kubernetes = { manifests: ['app.yaml'] }
    site.files['app.yaml'] = configMap('app', 'one')
    site.answer('manifests-dry-run', { code: 1, stderr: '.dta: field not declared in schema' })
    expectRefusal(await site.run('rebuild'), 'would refuse a manifest')
  })

  test('is no rollback once the old cluster is gone', async () => {
    const { result, outcome } = await (await Site.running(SMALL)).fail('kubeadm-init').run('rebuild')
    expect([result, outcome.irreversible]).toEqual(['failed', 'the old cluster was removed'])
  })
})
