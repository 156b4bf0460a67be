import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { MARK } from '../recording/machine.js'
import { sections } from '../recording/scripts/logs.js'
import { patchable, SMALL } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

const scratch = mkdtempSync(join(tmpdir(), 'logs-'))
afterAll(() => rmSync(scratch, { recursive: true }))

const listOf = (items: object[], more?: string) => ({ stdout: JSON.stringify({ items, metadata: { continue: more } }) })
const pod = (name: string, status: object) => ({
  metadata: { namespace: 'shop', name },
  spec: { nodeName: 'w1' },
  status,
})
const READY = { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] }
const container = (more: object) => ({ containerStatuses: [{ name: 'app', ready: false, restartCount: 0, ...more }] })
const CRASHING = pod('web', {
  phase: 'Running',
  ...container({
    restartCount: 3,
    state: { waiting: { reason: 'CrashLoopBackOff' } },
    lastState: { terminated: { exitCode: 1, reason: 'Error', message: 'bad login letmein' } },
  }),
})
const SECRET = { data: { login: Buffer.from('letmein').toString('base64') } }

async function logsOf(testbed: Testbed, command = 'logs', folder = mkdtempSync(join(scratch, 'out-'))) {
  const run = await testbed.run(`${command} --logs-dir ${folder}`)
  const read = (path: string) => readFileSync(join(run.outcome.logsDir!, path), 'utf8')
  return { ...run, read, list: (path: string) => readdirSync(join(run.outcome.logsDir!, path)) }
}

describe('logs', () => {
  test('only reads, while another run holds the lock, and does without a host that is gone', async () => {
    const testbed = await Testbed.running('cp1 w1 w2')
    testbed.host('cp1').lockedBy = 'another run'
    testbed.host('w2').reachable = false
    const run = await logsOf(testbed)
    expect([run.result, run.changes, run.locks, run.list('nodes')]).toEqual(['ok', [], [], ['cp1', 'w1']])
    expect(run.read('README.txt')).toContain('All of w2: it could not be logged in to.')
  })

  test('asks the control plane that answers, and keeps to `limit`', async () => {
    const testbed = (await Testbed.running('cp1 cp2 cp3 w1 w2')).fail('cp1 logs-objects')
    const run = await logsOf(testbed, 'logs --limit w1')
    expect([run.order('logs-pods'), run.list('nodes')]).toEqual([['cp2 logs-pods'], ['w1']])
    expect(run.logins).not.toContain('w2')
  })

  test("takes nothing from another cluster's host, and no pod's log from a host that is not ours", async () => {
    const testbed = await Testbed.running('cp1 w1 w2')
    testbed.host('w1').files.set(MARK, JSON.stringify({ ...testbed.host('w1').mark, cluster: 'other' }))
    testbed.host('w2').files.delete(MARK)
    const run = await logsOf(testbed)
    expect([run.list('nodes'), run.order('logs-survey')]).toEqual([['cp1', 'w2'], ['cp1 logs-survey']])
    const wrong = await logsOf(testbed, 'logs --cluster-name third --limit cp1')
    expect(wrong.errors).toContain('It belongs to the cluster "default", not to "third".')
  })

  test('leaves what a folder holds, and refuses a file before any login', async () => {
    const testbed = await Testbed.running('cp1')
    const folder = mkdtempSync(join(scratch, 'own-'))
    writeFileSync(join(folder, 'README.txt'), 'mine')
    const run = await logsOf(testbed, 'logs', folder)
    expect(run.outcome.logsDir).toContain(`${folder}/logs-`)
    expect(readFileSync(join(folder, 'README.txt'), 'utf8')).toBe('mine')
    const refused = await logsOf(testbed, 'up', join(folder, 'README.txt'))
    expect([refused.errors, refused.logins]).toEqual([expect.stringContaining('is no folder'), []])
  })

  test('of thousands of pods, has the unhealthy one and says what it left out', async () => {
    const healthy = Array.from({ length: 3100 }, (_, index) => pod(`p${index}`, READY))
    const files = [
      ...healthy.map(({ metadata }) => `9 5 shop_${metadata.name}_1/app/0.log`),
      '9 1 shop_web_1/app/0.log',
    ]
    const testbed = (await Testbed.running('cp1'))
      .answer('logs-pods: continue=next', listOf([CRASHING]))
      .answer('logs-pods', listOf(healthy, 'next'))
      .answer('logs-survey', { stdout: sections(['logs', files.join('\n')]) })
    const run = await logsOf(testbed)
    expect(run.list('pods/shop/web')).toEqual(['app.log', 'pod.yaml'])
    expect(run.read('README.txt')).toMatch(/101 logs of pods on cp1: there are too many[^]*pod.yaml of 2601 pods/)
  })

  test("leaves out an application's logs when nothing says which secrets they may hold", async () => {
    const survey = sections(['logs', '9 1 shop_web_1/app/0.log\n9 1 kube-system_etcd_1/etcd/0.log'])
    const testbed = (await Testbed.running('cp1')).fail('logs-secrets').answer('logs-survey', { stdout: survey })
    const run = await logsOf(testbed.answer('logs-pods', listOf([CRASHING])))
    expect([run.result, run.list('pods'), run.outcome.trouble?.pods]).toEqual(['ok', ['kube-system'], []])
    expect(run.read('README.txt')).toContain('1 log of pods on cp1: neither the API server nor containerd')
  })

  test('keeps the whole files of a host that breaks off, and no half of one', async () => {
    const stdout = `${sections(['kubelet.log', 'whole\n'])}journal.log\0half of a sec`
    const run = await logsOf((await Testbed.running('cp1')).answer('logs-journal', { code: 1, stdout }))
    expect(run.list('nodes/cp1')).toEqual(['kubelet.log'])
    expect(run.read('README.txt')).toContain('Some or all of the journal of cp1')
  })
})

describe('a failed command', () => {
  test('says which pods are unhealthy and why, with no Secret', async () => {
    const killed = { exitCode: 137, reason: 'OOMKilled', finishedAt: '2029-12-31T23:59:00Z' }
    const pods = [
      pod('well', READY),
      pod('done', { phase: 'Succeeded' }),
      pod('back', { ...READY, ...container({ ready: true, restartCount: 1, lastState: { terminated: killed } }) }),
      pod('big', { phase: 'Pending', conditions: [{ type: 'PodScheduled', status: 'False', message: 'No room.' }] }),
      CRASHING,
    ]
    const event = (name: string, lastTimestamp: string) => ({
      ...{ metadata: {}, lastTimestamp, message: 'Probe said letmein' },
      involvedObject: { kind: 'Pod', namespace: 'shop', name },
    })
    const testbed = await Testbed.running('cp1')
    testbed.spec = { tasks: [{ run: 'test-it' }] }
    testbed
      .fail('user-script')
      .answer('logs-pods', listOf(pods))
      .answer('logs-secrets', listOf([SECRET]))
    testbed.answer('logs-events', listOf([event('web', '1'), ...Array(30).fill(event('well', '2'))]))
    const { trouble, details, logsDir } = (await testbed.run('run')).outcome
    expect(trouble?.pods.map(({ name, state, reason }) => [name, state, reason])).toEqual([
      ['shop/big', 'Pending', 'No room.'],
      ['shop/web', 'CrashLoopBackOff', 'app: exited with 1 (Error): bad login ***'],
      ['shop/back', 'Restarted', 'app: exited with 137 (OOMKilled)'],
    ])
    expect(trouble?.events[0]).toMatchObject({ object: 'Pod shop/web', message: 'Probe said ***' })
    expect([details['Warning events'], logsDir]).toEqual(['31 (25 are shown)', undefined])
  })

  test('is looked at before its rollback, and a look that fails stops nothing', async () => {
    const testbed = new Testbed(SMALL).fail('w1 kubeadm-join').fail('logs-pods').fail('w1 logs-journal')
    const run = await logsOf(testbed, 'up')
    const lastLook = run.calls.findLastIndex(({ name }) => name.startsWith('logs-'))
    expect([run.result, run.list('nodes')]).toEqual(['rolled-back', ['cp1']])
    expect(run.calls.slice(0, lastLook).filter(({ name }) => name.startsWith('undo'))).toEqual([])
    expect(run.calls.slice(lastLook).some(({ name }) => name.startsWith('undo'))).toBe(true)
  })

  test('that undoes its own work is looked at first, and once', async () => {
    const run = await logsOf((await patchable('cp1')).fail('user-script: verify-it'), 'patch')
    expect(run.order('logs-journal', 'files-restore')).toEqual(['cp1 logs-journal', 'cp1 files-restore'])
  })

  test.each(['w1 kubeadm-join', 'logs-mark'])('goes straight to its rollback when cancelled at %s', async (script) => {
    const testbed = new Testbed(SMALL).cancelAt(script).fail('w1 kubeadm-join')
    const run = await logsOf(testbed, 'up')
    expect([run.result, run.order('logs-journal'), run.warnings]).toEqual(['rolled-back', [], ''])
  })
})
