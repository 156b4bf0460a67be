import { describe, expect, test } from 'vitest'
import { TRANSACTION } from '../recording/machine.js'
import { expectRefusal } from '../recording/refusal.js'
import { EXTERNAL, outdated, SMALL, THREE, UPGRADE } from '../recording/setups.js'
import type { Testbed } from '../recording/testbed.js'

const hostsOf = (testbed: Testbed) => testbed.hosts.split(' ').map((name) => testbed.host(name))
const versionsOn = (testbed: Testbed) => [...new Set(hostsOf(testbed).map((host) => host.versionOf('kubelet')))]
const leftInRecords = (testbed: Testbed) => hostsOf(testbed).flatMap((host) => host.list(TRANSACTION))

describe('an upgrade', () => {
  test('moves every node, and leaves nothing for `upgrade` or `up` to do', async () => {
    const testbed = await outdated(SMALL)
    expect((await testbed.run(UPGRADE)).outcome.cluster?.kubernetesVersion).toBe('1.36.2')
    expect([versionsOn(testbed), leftInRecords(testbed)]).toEqual([['1.36.2'], []])
    expect(await testbed.run(UPGRADE)).toMatchObject({ result: 'ok', changes: [] })
    expect(await testbed.run('up')).toMatchObject({
      result: 'ok',
      changes: ['cp1 issue-join-token'],
    })
  })

  test('saves etcd, then moves the control planes, then the kubelets, one at a time', async () => {
    const run = await (await outdated(THREE)).run(UPGRADE)
    expect(
      run.order('etcd-take-snapshot', 'upgrade-first-control-plane', 'cp3 upgrade-control-plane', 'cp1 upgrade-node'),
    ).toEqual([
      'cp1 etcd-take-snapshot',
      'cp1 upgrade-first-control-plane',
      'cp3 upgrade-control-plane',
      'cp1 upgrade-node',
    ])
    expect(run.waves('upgrade-control-plane')).toEqual([['cp2'], ['cp3']])
    expect(run.waves('upgrade-node')).toEqual([['cp1'], ['cp2'], ['cp3'], ['w1']])
  })

  test('moves external etcd first, a member at a time', async () => {
    const run = await (await outdated(EXTERNAL)).run(UPGRADE)
    expect(run.waves('upgrade-external-etcd')).toEqual([['etcd1'], ['etcd2'], ['etcd3']])
    expect(run.order('upgrade-external-etcd', 'upgrade-first-control-plane').at(-1)).toBe(
      'cp1 upgrade-first-control-plane',
    )
  })

  test('drains a node before its change, and uncordons it after unless it was cordoned', async () => {
    const testbed = await outdated('cp1 w1 w2 w3')
    testbed.cluster.node('w2').cordoned = true
    const run = await testbed.run(UPGRADE)
    const of = (node: string) => run.order(`drain: '${node}'`, `${node} upgrade-node`, `uncordon: '${node}'`)
    expect(of('w1')).toEqual(['cp1 drain', 'w1 upgrade-node', 'cp1 uncordon'])
    expect(of('w2')).toEqual(['cp1 drain', 'w2 upgrade-node'])
  })

  test.each([
    ['cp1', 'cp1'],
    [SMALL, 'w1'],
  ])('of %s does not drain %s, whose pods have nowhere to go', async (hosts, node) => {
    const run = await (await outdated(hosts)).run(UPGRADE)
    expect([run.result, run.order(`drain: '${node}'`)]).toEqual(['ok', []])
  })

  test.each([
    ['1.34.9', 'downgraded'],
    ['1.37', 'skip a minor'],
  ])('to %s is refused', async (version, phrase) => {
    expectRefusal(await (await outdated(SMALL)).run(`upgrade --kubernetes-version ${version}`), phrase)
  })

  test.each<[string, (testbed: Testbed) => unknown]>([
    ['not in the inventory: w1', (testbed) => (testbed.hosts = 'cp1 cp2 cp3')],
    ['has not joined', (testbed) => (testbed.hosts += ' w2')],
    ['w1 is not Ready', (testbed) => (testbed.cluster.node('w1').ready = false)],
    [
      'etcd on cp3 is not healthy',
      (testbed) => testbed.answer('etcd-ask-health', { stdout: '10.0.0.11\n10.0.0.12\n' }),
    ],
    ['API server on cp2', (testbed) => testbed.fail('cp2 ask-api-ready')],
    [
      'could not be drained',
      (testbed) => testbed.answer('dry-run-drain', { code: 1, stdout: 'error when evicting pods' }),
    ],
    ['cp3: The host does not answer', (testbed) => (testbed.host('cp3').reachable = false)],
    ['pod-cidr', (testbed) => (testbed.spec.kubernetes = { 'pod-cidr': '10.32.0.0/16' })],
  ])('is refused with "%s"', async (phrase, change) => {
    const testbed = await outdated(THREE)
    change(testbed)
    expectRefusal(await testbed.run(UPGRADE), phrase)
  })
})

describe('a failed upgrade', () => {
  test.each([
    ['1.35.2', 'w1 download-kubernetes', []],
    ['1.35.2', 'upgrade-first-control-plane', []],
    ['1.35.2', 'cp2 upgrade-control-plane', ['cp1', 'cp2', 'cp3']],
    ['1.35.2', 'w1 record-changed', ['cp1', 'cp2', 'cp3']],
    ['1.36.1', 'w1 record-changed', []],
  ])('from %s, at %s, restores etcd on %j', async (from, script, restored) => {
    const testbed = await outdated(THREE, from)
    const run = await testbed.fail(script).run(UPGRADE)
    expect([run.result, versionsOn(testbed), leftInRecords(testbed)]).toEqual(['rolled-back', [from], []])
    expect(run.waves('etcd-replace-data').flat()).toEqual(restored)
    expect('Writes undone' in run.outcome.details).toBe(restored.length > 0)
  })

  test('stops no service if it had only downloaded', async () => {
    const run = await (await outdated(SMALL)).fail('w1 pull-images').run(UPGRADE)
    expect([run.result, run.order('stop-kubelet', 'stop-control-plane', 'upgrade-put-files-back')]).toEqual([
      'rolled-back',
      [],
    ])
  })

  test('goes back when it is cancelled', async () => {
    const testbed = (await outdated(SMALL)).cancelAt('w1 upgrade-node')
    expect([(await testbed.run(UPGRADE)).result, versionsOn(testbed)]).toEqual(['rolled-back', ['1.35.2']])
  })

  test('uncordons the node that it had drained', async () => {
    const testbed = await outdated('cp1 w1 w2', '1.36.1')
    testbed.cluster.node('cp1').cordoned = true
    await testbed.fail('w1 upgrade-node').run(UPGRADE)
    expect(['cp1', 'w1'].map((name) => testbed.cluster.node(name).cordoned)).toEqual([true, false])
  })

  test('does not restore etcd on a minority of its members', async () => {
    const testbed = (await outdated(THREE))
      .fail('w1 upgrade-node')
      .fail('cp2 etcd-build-data')
      .fail('cp3 etcd-build-data')
    const run = await testbed.run(UPGRADE)
    expect([run.result, run.order('stop-control-plane', 'etcd-replace-data')]).toEqual(['rollback-incomplete', []])
  })

  test.each([
    [1, 'ok'],
    [3, 'rollback-incomplete'],
  ])('whose plan has format %i ends as %s in `rollback`', async (format, result) => {
    const testbed = (await outdated(SMALL)).fail('w1 upgrade-node')
    await testbed.run(`${UPGRADE} --on-failure keep`)
    for (const { files } of hostsOf(testbed)) {
      const path = `${TRANSACTION}/record`
      files.set(path, files.get(path)!.replace('"plan":{"format":2', `"plan":{"format":${format}`))
    }
    expect((await testbed.run('rollback')).result).toBe(result)
  })

  test('stays as it is with on-failure: keep, until `rollback`', async () => {
    const testbed = (await outdated(SMALL)).fail('w1 upgrade-node')
    expect([(await testbed.run(`${UPGRADE} --on-failure keep`)).result, versionsOn(testbed)]).toEqual([
      'failed',
      ['1.36.2', '1.35.2'],
    ])
    expect([(await testbed.run('rollback')).result, versionsOn(testbed), leftInRecords(testbed)]).toEqual([
      'ok',
      ['1.35.2'],
      [],
    ])
  })
})
