import { describe, expect, test } from 'vitest'
import { PKI } from '../recording/machine.js'
import { expectRefusal } from '../recording/refusal.js'
import { BACKUP_COMMAND, backedUp, EXTERNAL, RESTORE, SMALL, takeBackup, THREE, UPGRADE } from '../recording/setups.js'
import { BACKUP, Testbed } from '../recording/testbed.js'

const SKIPPING = `${BACKUP_COMMAND} --if-no-cluster skip`

describe('backup', () => {
  test.each([
    [THREE, 'cp1', 'cp2'],
    [EXTERNAL, 'etcd1', 'etcd2'],
  ])('of %s does without %s, and asks %s', async (hosts, away, source) => {
    const testbed = await Testbed.running(hosts)
    testbed.host(away).reachable = false
    const run = await takeBackup(testbed)
    expect([run.result, run.changes, run.order('etcd-take-snapshot')]).toEqual([
      'ok',
      [],
      [`${source} etcd-take-snapshot`],
    ])
  })

  test('needs a cluster', async () => {
    expectRefusal(await takeBackup(new Testbed(SMALL)), 'holds a cluster named')
  })

  test('may be told to do without one, and then writes no file', async () => {
    const testbed = new Testbed(SMALL)
    const { result, outcome } = await testbed.run(SKIPPING)
    expect([result, outcome.backupFile, testbed.files[BACKUP]]).toEqual(['ok', undefined, undefined])
    await testbed.prepare('up')
    expect((await testbed.prepare(SKIPPING)).outcome.backupFile).toContain(BACKUP)
  })

  test.each<[string, (testbed: Testbed) => unknown]>([
    ['could not log in', (testbed) => (testbed.host('cp1').reachable = false)],
    ['No API server', (testbed) => testbed.fail('list-nodes')],
    ['belongs to the cluster "default"', (testbed) => (testbed.spec.name = 'other')],
  ])('does not take "%s" for no cluster', async (phrase, change) => {
    const testbed = await Testbed.running(SMALL)
    change(testbed)
    expectRefusal(await testbed.run(SKIPPING), phrase)
  })

  test('is refused if nothing could restore it', async () => {
    const testbed = (await Testbed.running(SMALL)).answer('etcd-describe-tools', { stdout: 'etcd Version: 3.6.4\n' })
    expectRefusal(await takeBackup(testbed), 'no binary that restores')
  })

  test('leaves the earlier file when the snapshot fails', async () => {
    const testbed = await backedUp(SMALL)
    const earlier = testbed.files[BACKUP]
    expect((await takeBackup(testbed.fail('etcd-take-snapshot'))).result).toBe('failed')
    expect(testbed.files[BACKUP]).toEqual(earlier)
  })
})

describe('restore', () => {
  test('takes all control planes through each stage together', async () => {
    const run = await (await backedUp(THREE)).run(RESTORE)
    const stages = ['etcd-build-data', 'stop-control-plane', 'etcd-replace-data', 'start-control-plane']
    expect(run.result).toBe('ok')
    expect(run.order(...stages)).toEqual(
      stages.flatMap((stage) => ['cp1', 'cp2', 'cp3'].map((host) => `${host} ${stage}`)),
    )
    expect(run.sent('etcd-receive-snapshot').map(({ stdin }) => String(stdin))).toEqual(Array(3).fill('a snapshot'))
  })

  test("gives fresh hosts the cluster's keys and version, and joins the workers", async () => {
    const testbed = new Testbed(SMALL)
    await testbed.prepare('up --kubernetes-version 1.35.1')
    await takeBackup(testbed)
    await testbed.prepare('down')
    const run = await testbed.run(RESTORE)
    expect(run.order('kubeadm-init', 'kubeadm-init-from-backup', 'kubeadm-join')).toEqual([
      'cp1 kubeadm-init-from-backup',
      'w1 kubeadm-join',
    ])
    expect(testbed.host('cp1').files.get(`${PKI}/ca.crt`)).toBe(testbed.cluster.pki['ca.crt'])
    expect(run.outcome.cluster?.kubernetesVersion).toBe('1.35.1')
  })

  test('stops nothing if one member cannot build its data', async () => {
    const run = await (await backedUp(THREE)).fail('cp3 etcd-build-data').run(RESTORE)
    expect([run.result, run.order('stop-control-plane')]).toEqual(['rolled-back', []])
  })

  test('brings the old data back if external etcd finds no quorum', async () => {
    const run = await (await backedUp(EXTERNAL)).fail('etcd-await-quorum').run(RESTORE)
    expect(run.result).toBe('rolled-back')
    expect(run.order('etcd-bring-data-back', 'restart-control-plane')).toEqual([
      ...['etcd1', 'etcd2', 'etcd3'].map((host) => `${host} etcd-bring-data-back`),
      'cp1 restart-control-plane',
    ])
  })

  test('keeps the restored data once the API has answered', async () => {
    const run = await (await backedUp(SMALL)).fail('w1 resume-node').run(RESTORE)
    expect([run.result, run.order('etcd-bring-data-back')]).toEqual(['failed', []])
    expect(run.outcome.irreversible).toContain('etcd was restored')
  })

  test.each<[string, (testbed: Testbed) => unknown]>([
    ['not the key', (testbed) => (testbed.env.K8S_BOOTSTRAP_ENCRYPTION_KEY = 'another long random secret')],
    ['its name is default', (testbed) => (testbed.spec.name = 'other')],
    ['pod-cidr', (testbed) => (testbed.spec.kubernetes = { 'pod-cidr': '10.32.0.0/16' })],
    ['no longer has that address', (testbed) => (testbed.host('w1').facts.address = '10.0.0.99')],
    [
      'another KubeletConfiguration',
      (testbed) => (testbed.spec.kubernetes = { config: [{ kind: 'KubeletConfiguration', maxPods: 9 }] }),
    ],
    ['another endpoint', (testbed) => (testbed.spec.kubernetes = { endpoint: 'api.invalid:6443' })],
    ['another cluster of the same name', (testbed) => testbed.prepare('rebuild')],
    ['hosts run 1.37', (testbed) => testbed.prepare(UPGRADE.replace('1.36', '1.37'))],
    ['w1: The host does not answer', (testbed) => (testbed.host('w1').reachable = false)],
  ])('is refused with "%s"', async (phrase, change) => {
    const testbed = await backedUp(SMALL)
    await change(testbed)
    expectRefusal(await testbed.run(RESTORE), phrase)
  })
})
