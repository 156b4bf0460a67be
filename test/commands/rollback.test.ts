import { expect, test } from 'vitest'
import { TRANSACTION } from '../recording/machine.js'
import { patchable, SMALL } from '../recording/setups.js'
import { Testbed } from '../recording/testbed.js'

const WORKERS = { hosts: 'workers' }
const withRecord = (testbed: Testbed) =>
  testbed.hosts.split(' ').filter((name) => testbed.host(name).list(TRANSACTION).length > 0)

test('rollback with nothing to undo changes nothing', async () => {
  expect(await new Testbed(SMALL).run('rollback')).toMatchObject({ result: 'ok', changes: [] })
})

test('rollback cannot vouch for a host that is away', async () => {
  const testbed = new Testbed(SMALL)
  testbed.host('w1').reachable = false
  expect(await testbed.run('rollback')).toMatchObject({
    result: 'rollback-incomplete',
    errors: expect.stringContaining('these may: w1'),
  })
})

test('rollback undoes a kept patch from its record alone', async () => {
  const testbed = (await patchable(SMALL)).fail('w1 user-script')
  const kept = await testbed.run('patch --on-failure keep')
  expect([kept.result, kept.order('files-restore'), withRecord(testbed)]).toEqual(['failed', [], ['cp1', 'w1']])
  testbed.spec = {}
  const run = await testbed.run('rollback')
  expect([run.result, run.order('files-restore'), withRecord(testbed)]).toEqual([
    'ok',
    ['w1 files-restore', 'cp1 files-restore'],
    [],
  ])
})

test('all snapshots stay until a lost host is back, and only it is then restored', async () => {
  const testbed = (await patchable('cp1 w1 w2', WORKERS)).lose('w2 user-script')
  const patch = await testbed.run('patch')
  expect([patch.result, patch.order('files-restore', 'files-drop')]).toEqual([
    'rollback-incomplete',
    ['w1 files-restore'],
  ])
  testbed.host('w2').reachable = true
  const run = await testbed.run('rollback')
  expect([run.result, run.order('files-restore'), withRecord(testbed)]).toEqual(['ok', ['w2 files-restore'], []])
})

test('rollback closes the record without a host that was given up', async () => {
  const testbed = (await patchable('cp1 w1 w2', WORKERS)).lose('w2 user-script')
  await testbed.run('patch')
  testbed.host('w1').files.set(`${TRANSACTION}/given-up`, 'w2')
  expect([(await testbed.run('rollback')).result, withRecord(testbed)]).toEqual(['ok', ['w2']])
})

test('rollback completes a patch that was committed', async () => {
  const testbed = (await patchable('cp1 w1 w2', WORKERS)).lose('w2 record-commit')
  expect((await testbed.run('patch')).result).toBe('failed')
  testbed.host('w2').reachable = true
  const run = await testbed.run('rollback')
  expect([run.result, run.order('files-restore', 'files-drop'), withRecord(testbed)]).toEqual([
    'ok',
    ['w2 files-drop'],
    [],
  ])
})

test('rollback chooses no side while the host that holds the decision is away', async () => {
  const testbed = (await patchable('cp1 w1 w2', WORKERS)).lose('w1 record-commit')
  await testbed.run('patch')
  expect(await testbed.run('rollback')).toMatchObject({ result: 'rollback-incomplete', changes: [] })
  testbed.host('w1').reachable = true
  expect((await testbed.run('rollback')).order('files-restore')).toEqual(['w2 files-restore', 'w1 files-restore'])
})
