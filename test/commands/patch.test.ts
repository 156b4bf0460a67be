import { describe, expect, test } from 'vitest'
import { TRANSACTION } from '../recording/machine.js'
import { expectRefusal } from '../recording/refusal.js'
import { patchable, SMALL, SNAPSHOT_SCRIPTS, THREE } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

const APPLY = 'user-script: apply-it'
const VERIFY = 'user-script: verify-it'

describe('a patch', () => {
  test('saves every host before it changes one', async () => {
    const run = await (await patchable(SMALL)).run('patch')
    expect(run.result).toBe('ok')
    expect(run.order('files-save', APPLY, 'files-drop')).toEqual(
      ['files-save', 'user-script', 'files-drop'].flatMap((name) => [`cp1 ${name}`, `w1 ${name}`]),
    )
  })

  test.each([2, '40%'])('takes control planes one at a time, then workers by a serial of %s', async (serial) => {
    const run = await (await patchable(`${THREE} w2 w3`, { serial })).run('patch')
    expect(run.waves(APPLY)).toEqual([['cp1'], ['cp2'], ['cp3'], ['w1', 'w2'], ['w3']])
  })

  test('drains, patches, reboots, verifies and uncordons', async () => {
    const run = await (await patchable(SMALL, { hosts: 'w1', reboot: 'always' })).run('patch')
    expect(run.order('drain', APPLY, 'reboot', VERIFY, 'uncordon')).toEqual([
      'cp1 drain',
      'w1 user-script',
      'w1 reboot',
      'w1 user-script',
      'cp1 uncordon',
    ])
  })

  test.each([
    ['if-required', ['w1 reboot']],
    ['never', []],
  ])('with reboot: %s reboots %j when w1 asks for it', async (reboot, rebooted) => {
    const testbed = (await patchable(SMALL, { reboot })).answer('w1 ask-reboot-required', { stdout: 'it asks\n' })
    expect((await testbed.run('patch')).order('reboot')).toEqual(rebooted)
  })

  test('leaves a cordoned node cordoned', async () => {
    const testbed = await patchable(SMALL)
    testbed.cluster.node('w1').cordoned = true
    await testbed.prepare('patch')
    expect(['cp1', 'w1'].map((name) => testbed.cluster.node(name).cordoned)).toEqual([false, true])
  })

  test.each([
    ['cp1', {}],
    [SMALL, { drain: false }],
  ])('of %s with %j drains nothing', async (hosts, patch) => {
    const run = await (await patchable(hosts, patch)).run('patch')
    expect([run.result, run.order('drain', 'uncordon')]).toEqual(['ok', []])
  })

  test('needs no cluster', async () => {
    const run = await new Testbed('db1', { patch: { snapshot: 'lvm', tasks: [{ run: 'apply-it' }] } }).run('patch')
    expect([run.result, run.order(APPLY, 'list-nodes')]).toEqual(['ok', ['db1 user-script']])
  })

  test('of a worker does without one control plane', async () => {
    const testbed = await patchable(THREE)
    testbed.host('cp1').reachable = false
    const run = await testbed.run('patch --limit w1')
    expect([run.result, run.order('drain')]).toEqual(['ok', ['cp2 drain']])
  })

  test.each<[string, (testbed: Testbed) => unknown]>([
    ['w1: The host does not answer', (testbed) => (testbed.host('w1').reachable = false)],
    ['quorum', (testbed) => (testbed.cluster.node('cp3').ready = false)],
    ['cannot be drained', (testbed) => testbed.fail('list-nodes')],
    ['too little room', (testbed) => testbed.answer('w1 files-measure', { stdout: '900000\n1000\n' })],
    [
      'would cover nothing',
      (testbed) => testbed.answer('patch-find-absent-paths', { stdout: '/etc/app\0/etc/app\0\0' }),
    ],
    ['is a bastion', (testbed) => (testbed.hostKeys.cp1 = { bastion: 'w1.invalid' })],
    ['no usable snapshot', (testbed) => (testbed.answer('lvm-list', {}).spec.patch = { tasks: [{ run: 'a' }] })],
  ])('is refused with "%s"', async (phrase, change) => {
    const testbed = await patchable(THREE)
    change(testbed)
    expectRefusal(await testbed.run('patch'), phrase)
  })
})

describe('a failed patch', () => {
  test('restores the hosts that it touched, newest first, and lets pods back', async () => {
    const testbed = await patchable('cp1 w1 w2 w3', { 'after-restore': [{ run: 'restart-it' }] })
    const run = await testbed.fail(`w2 ${VERIFY}`).run('patch')
    expect(run.result).toBe('rolled-back')
    expect(run.order('files-restore', 'user-script: restart-it')).toEqual(
      ['w2', 'w1', 'cp1'].flatMap((host) => [`${host} files-restore`, `${host} user-script`]),
    )
    expect([...testbed.cluster.nodes.values()].filter(({ cordoned }) => cordoned)).toEqual([])
  })

  test('runs no task if one snapshot fails', async () => {
    const run = await (await patchable(SMALL)).fail('w1 files-save').run('patch')
    expect([run.result, run.order(APPLY, 'files-restore')]).toEqual(['rolled-back', []])
  })

  test('uncordons a node that would not drain, and does not restore it', async () => {
    const run = await (await patchable(SMALL, { hosts: 'w1' })).fail('drain').run('patch')
    expect([run.result, run.order(APPLY, 'files-restore'), run.order('uncordon').at(0)]).toEqual([
      'rolled-back',
      [],
      'cp1 uncordon',
    ])
  })

  test("carries etcd's data through an LVM merge", async () => {
    const run = await (await patchable('cp1', { snapshot: 'lvm' })).fail(VERIFY).run('patch')
    const steps = [
      'etcd-stop-and-pack',
      'lvm-carry-file',
      'lvm-merge',
      'reboot',
      'etcd-unpack',
      'etcd-hold-release-and-start',
    ]
    expect([run.result, run.order(...steps)]).toEqual(['rolled-back', steps.map((name) => `cp1 ${name}`)])
  })

  test('stops nothing for an LVM snapshot that has overflowed', async () => {
    const run = await (await patchable('cp1', { snapshot: 'lvm' })).fail(VERIFY).fail('lvm-check-snapshot').run('patch')
    expect([run.result, run.order('etcd-stop-and-pack', 'lvm-merge', 'lvm-drop')]).toEqual(['rollback-incomplete', []])
  })

  test("keeps etcd's data on another host, encrypted, and sends it back to a restored disk", async () => {
    const testbed = (await patchable(SMALL, { snapshot: SNAPSHOT_SCRIPTS })).fail(`cp1 ${VERIFY}`)
    testbed.answer('user-script: restore-it', () => {
      for (const name of ['touched', 'etcd.tar.gz']) testbed.host('cp1').files.delete(`${TRANSACTION}/${name}`)
    })
    const run = await testbed.run('patch')
    const uploads = run.sent('parcel-upload').map(({ host, stdin }) => [host, stdin?.includes('packed data')])
    expect([run.result, uploads]).toEqual([
      'rolled-back',
      [
        ['w1', false],
        ['cp1', true],
      ],
    ])
  })

  test("starts etcd again when the user's restore script fails", async () => {
    const testbed = (await patchable('cp1', { snapshot: SNAPSHOT_SCRIPTS }))
      .fail(VERIFY)
      .fail('user-script: restore-it')
    const run = await testbed.run('patch')
    expect([run.result, run.changes.at(-1)]).toEqual(['rollback-incomplete', 'cp1 etcd-hold-release-and-start'])
  })
})
