import { describe, expect, test } from 'vitest'
import type { Recording } from '../recording/recording.js'
import { expectRefusal } from '../recording/refusal.js'
import { SMALL } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

const AT_EACH_PHASE = ['start', 'installed', 'joined', 'ready', 'teardown'].map((at) => ({ at, run: `task-${at}` }))

/** "HOST WORD" for each task `task-WORD`, among these other scripts. */
const story = (run: Recording, ...others: string[]) =>
  run.sent('user-script', ...others).map(({ host, name, text }) => `${host} ${/task-(\w+)/.exec(text)?.[1] ?? name}`)

describe('phases', () => {
  test('all hosts meet at each one', async () => {
    const run = await new Testbed(SMALL, { tasks: AT_EACH_PHASE }).run('up')
    const both = (what: string) => [`cp1 ${what}`, `w1 ${what}`]
    expect(story(run, 'mark', 'pull-images', 'kubeadm-init', 'kubeadm-join', 'probe-from-pod')).toEqual([
      ...['start', 'mark', 'pull-images', 'installed'].flatMap(both),
      ...['cp1 kubeadm-init', 'w1 kubeadm-join'],
      ...['joined', 'probe-from-pod', 'ready'].flatMap(both),
    ])
  })

  test('only `ready` runs on hosts that were there already', async () => {
    const testbed = await Testbed.running('cp1', { tasks: AT_EACH_PHASE })
    testbed.hosts = SMALL
    expect(story(await testbed.run('up'))).toEqual(['w1 start', 'w1 installed', 'w1 joined', 'cp1 ready', 'w1 ready'])
  })

  test('a `start` task may put an unfit host right', async () => {
    const testbed = new Testbed('cp1', { tasks: AT_EACH_PHASE })
    testbed.host('cp1').facts.disk = '1000'
    testbed.answer('user-script: task-start', () => void delete testbed.host('cp1').facts.disk)
    expect((await testbed.run('up')).result).toBe('ok')
  })

  test("no `start` task runs while a host is another's", async () => {
    const testbed = new Testbed(SMALL, { tasks: AT_EACH_PHASE })
    testbed.host('w1').facts.state = '/etc/kubernetes/kubelet.conf'
    expectRefusal(await testbed.run('up'), 'did not make')
  })

  test('a host that only a task needs must answer before anything changes', async () => {
    const testbed = new Testbed('cp1 db1', { tasks: [{ run: 'a', hosts: 'db1' }] })
    testbed.host('db1').reachable = false
    expectRefusal(await testbed.run('up'), 'db1')
  })

  test('`teardown` runs on the hosts that leave, before they are drained or reset', async () => {
    const testbed = await Testbed.running(SMALL, { tasks: AT_EACH_PHASE })
    expect(story(await testbed.run('remove --limit w1'), 'drain-for-good')).toEqual([
      'w1 teardown',
      'cp1 drain-for-good',
    ])
    expect(story(await testbed.run('down'), 'reset-host')).toEqual(['cp1 teardown', 'cp1 reset-host'])
  })

  test.each(['down', 'remove --limit w1'])('a failed `teardown` stops %s', async (command) => {
    const testbed = await Testbed.running(SMALL, { tasks: AT_EACH_PHASE })
    const run = await testbed.fail('w1 user-script').run(command)
    expect([run.result, run.order('drain-for-good', 'reset-host')]).toEqual(['failed', []])
  })
})

describe('run', () => {
  const withTasks = (...tasks: object[]) => new Testbed('cp1 cp2 w1', { tasks })

  test('runs `ready` tasks alone, on the hosts of the limit', async () => {
    const run = await withTasks(...AT_EACH_PHASE).run('run --limit w1')
    expect([run.logins, story(run)]).toEqual([['w1'], ['w1 ready']])
  })

  test('drops a host that fails or is away, and goes on with the others', async () => {
    const testbed = withTasks({ run: 'task-a' }, { run: 'task-b' }).fail('cp1 user-script')
    testbed.host('cp2').reachable = false
    const run = await testbed.run('run')
    expect([run.result, story(run)]).toEqual(['failed', ['cp1 a', 'w1 a', 'w1 b']])
  })

  test('gives every host what a `once` task registers', async () => {
    const testbed = withTasks({ run: 'task-a', once: true, register: 'found' }, { run: 'task-b', hosts: 'w1' })
    const run = await testbed.answer('user-script: task-a', { stdout: 'it\n' }).run('run')
    expect(story(run)).toEqual(['cp1 a', 'w1 b'])
    expect(run.order("user-script: export 'found=it'")).toEqual(['w1 user-script'])
  })

  test('stops all hosts when a `once` task fails', async () => {
    const run = await withTasks({ run: 'task-a', once: true }, { run: 'task-b' }).fail('user-script').run('run')
    expect([run.result, story(run)]).toEqual(['failed', ['cp1 a']])
  })

  test('reports what is registered, unless it is secret', async () => {
    const testbed = withTasks({ run: 'a', register: 'open' }, { run: 'b', register: 'hidden', secret: true })
    const { outcome } = await testbed.answer('user-script', { stdout: 'value\n' }).run('run --limit w1')
    expect(outcome.facts).toEqual({ w1: { open: 'value' } })
  })

  test('skips a host by `creates` or by `when`', async () => {
    const testbed = withTasks({ run: 'task-a', creates: '/done', when: 'task-when' }).fail('cp2 user-script: task-when')
    testbed.host('cp1').files.set('/done', '')
    const run = await testbed.run('run')
    expect([run.result, story(run)]).toEqual(['ok', ['cp2 when', 'w1 when', 'w1 a']])
  })

  test('fails at a `when` that cannot run', async () => {
    const run = await withTasks({ run: 'task-a', when: 'task-when' })
      .answer('user-script', { code: 127 })
      .run('run --limit w1')
    expect([run.result, story(run)]).toEqual(['failed', ['w1 when']])
  })

  test.each([
    [{ retries: 2 }, 'ok', 3],
    [{ retries: 1 }, 'failed', 2],
    [{ 'ignore-errors': true }, 'ok', 1],
  ])('with %j ends as %s after two failures', async (keys, result, tries) => {
    const run = await withTasks({ run: 'a', ...keys })
      .fail('user-script', { times: 2 })
      .run('run --limit w1')
    expect([run.result, run.sent('user-script').length]).toEqual([result, tries])
  })

  test('hands a task to the first delegate that answers', async () => {
    const testbed = withTasks({ run: 'task-a', hosts: 'w1', 'delegate-to': 'control-plane' }).lose('cp1 ping')
    const run = await testbed.run('run')
    expect([run.result, run.order("user-script: 'NODE_NAME=w1'")]).toEqual(['ok', ['cp2 user-script']])
  })

  test('copies a file only if the host lacks it', async () => {
    const testbed = withTasks({ copy: { from: 'motd', to: '/etc/motd' }, hosts: 'w1' })
    testbed.files.motd = 'hello\n'
    expect((await testbed.run('run')).sent('copy-files').map(({ stdin }) => String(stdin))).toEqual(['hello\n'])
    expect((await testbed.run('run')).changes).toEqual([])
  })
})
