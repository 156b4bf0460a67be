import { expect, test } from 'vitest'
import { Testbed } from '../recording/testbed.js'

const headingsOf = ({ log }) => log.match(/(?<=^> ).*/gm) ?? []

function atDefault(testbed: Testbed): Testbed {
  testbed.logLevel = 'normal'
  return testbed
}

test('the default log of up has every change, and none of the checks that the verbose one adds', async () => {
  const verbose = await new Testbed('cp1 w1 w2').run('up')
  const usual = await atDefault(new Testbed('cp1 w1 w2')).run('up')
  const changesOf = ({ log }) => log.match(/^\S+: changed - [^(]*/gm).sort()
  expect(changesOf(usual)).toEqual(changesOf(verbose))
  for (const check of ['Connect', 'Preflight', 'List the images']) {
    expect(headingsOf(verbose)).toContain(check)
    expect(headingsOf(usual)).not.toContain(check)
  }
})

test('an up with nothing to do has no heading', async () => {
  const run = await atDefault(await Testbed.running('cp1 w1')).run('up')
  expect([run.result, run.log]).toEqual(['ok', ''])
})

test('a plan shows what would change, and status what it found', async () => {
  expect((await atDefault(new Testbed('cp1')).run('plan')).log).toContain('cp1: would change - install kubeadm')
  const { log } = await atDefault(await Testbed.running('cp1')).run('status')
  expect(log).toMatch(/cp1: ok - the first expires[^]*cp1: ok - a pod reaches DNS/)
})

test('a task is shown even if it does nothing', async () => {
  const testbed = atDefault(new Testbed('cp1 w1', { tasks: [{ name: 'Seed', run: 'true', once: true }] }))
  expect((await testbed.run('run')).log).toMatch(/^> Seed\ncp1: changed .*\nw1: skipped - once/)
})

test('hosts report their downloads only if somebody watches', async () => {
  const reports = async (watch?) => {
    const { calls } = await Object.assign(new Testbed('cp1'), { watch }).run('up')
    return calls.some(({ text }) => text.includes('report_progress'))
  }
  expect([await reports(), await reports(() => {})]).toEqual([false, true])
})
