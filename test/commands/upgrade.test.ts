import { describe, expect, test } from 'vitest'
import { TRANSACTION } from '../recording/machine.js'
import { expectRefusal } from '../recording/refusal.js'
import { EXTERNAL, outdated, SMALL, THREE, UPGRADE } from '../recording/setups.js'
import type { Site } from '../recording/site.js'

const hostsOf = (site: Site) => site.hosts.split(' ').map((name) => site.host(name))
const versionsOn = (site: Site) => [...new Set(hostsOf(site).map((host) => host.versionOf('kubelet')))]
const leftInRecords = (site: Site) => hostsOf(site).flatMap((host) => host.list(TRANSACTION))

describe('an upgrade', () => {
  test('moves every node, and leaves nothing for `upgrade` or `up` to do', async () => {
    const site = await outdated(SMALL)
    expect((await site.run(UPGRADE)).outcome.cluster?.kubernetesVersion).toBe('1.36.2')
    expect([versionsOn(site), leftInRecords(site)]).toEqual([['1.36.2'], []])
    expect(await site.run(UPGRADE)).toMatchObject({ result: 'ok', changes: [] })
    expect(await site.run('up')).toMatchObject({ result: 'ok', changes: ['cp1 delete-token', 'cp1 issue-join-token'] })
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
    const site = await outdated('cp1 w1 w2 w3')
    site.cluster.node('w2').cordoned = true
    const run = await site.run(UPGRADE)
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

  test.each<[string, (site: Site) => unknown]>([
    ['not in the inventory: w1', (site) => (site.hosts = 'cp1 cp2 cp3')],
    ['has not joined', (site) => (site.hosts += ' w2')],
    ['w1 is not Ready', (site) => (site.cluster.node('w1').ready = false)],
    ['etcd on cp3 is not healthy', (site) => site.answer('etcd-ask-health', { stdout: '10.0.0.11\n10.0.0.12\n' })],
    ['API server on cp2', (site) => site.fail('cp2 ask-api-ready')],
    ['could not be drained', (site) => site.answer('dry-run-drain', { code: 1, stdout: 'error when evicting pods' })],
    ['cp3: The host does not answer', (site) => (site.host('cp3').reachable = false)],
    ['pod-cidr', (site) => (site.spec.kubernetes = { 'pod-cidr': '10.32.0.0/16' })],
  ])('is refused with "%s"', async (phrase, change) => {
    const site = await outdated(THREE)
    change(site)
    expectRefusal(await site.run(UPGRADE), phrase)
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
    const site = await outdated(THREE, from)
    const run = await site.fail(script).run(UPGRADE)
    expect([run.result, versionsOn(site), leftInRecords(site)]).toEqual(['rolled-back', [from], []])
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
    const site = (await outdated(SMALL)).cancelAt('w1 upgrade-node')
    expect([(await site.run(UPGRADE)).result, versionsOn(site)]).toEqual(['rolled-back', ['1.35.2']])
  })

  test('uncordons the node that it had drained', async () => {
    const site = await outdated('cp1 w1 w2', '1.36.1')
    site.cluster.node('cp1').cordoned = true
    await site.fail('w1 upgrade-node').run(UPGRADE)
    expect(['cp1', 'w1'].map((name) => site.cluster.node(name).cordoned)).toEqual([true, false])
  })

  test('does not restore etcd on a minority of its members', async () => {
    const site = (await outdated(THREE)).fail('w1 upgrade-node').fail('cp2 etcd-build-data').fail('cp3 etcd-build-data')
    const run = await site.run(UPGRADE)
    expect([run.result, run.order('stop-control-plane', 'etcd-replace-data')]).toEqual(['rollback-incomplete', []])
  })

  test('stays as it is with on-failure: keep, until `rollback`', async () => {
    const site = (await outdated(SMALL)).fail('w1 upgrade-node')
    expect([(await site.run(`${UPGRADE} --on-failure keep`)).result, versionsOn(site)]).toEqual([
      'failed',
      ['1.36.2', '1.35.2'],
    ])
    expect([(await site.run('rollback')).result, versionsOn(site), leftInRecords(site)]).toEqual(['ok', ['1.35.2'], []])
  })
})
