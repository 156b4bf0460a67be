import { expect, test } from 'vitest'
import { TRANSACTION } from '../recording/machine.js'
import { patchable, SMALL } from '../recording/setups.js'
import { Site } from '../recording/site.js'

const WORKERS = { hosts: 'workers' }
const withRecord = (site: Site) => site.hosts.split(' ').filter((name) => site.host(name).list(TRANSACTION).length > 0)

test('rollback with nothing to undo changes nothing', async () => {
  expect(await new Site(SMALL).run('rollback')).toMatchObject({ result: 'ok', changes: [] })
})

test('rollback cannot vouch for a host that is away', async () => {
  const site = new Site(SMALL)
  site.host('w1').reachable = false
  expect(await site.run('rollback')).toMatchObject({
    result: 'rollback-incomplete',
    errors: expect.stringContaining('these may: w1'),
  })
})

test('rollback undoes a kept patch from its record alone', async () => {
  const site = (await patchable(SMALL)).fail('w1 user-script')
  const kept = await site.run('patch --on-failure keep')
  expect([kept.result, kept.order('files-restore'), withRecord(site)]).toEqual(['failed', [], ['cp1', 'w1']])
  site.spec = {}
  const run = await site.run('rollback')
  expect([run.result, run.order('files-restore'), withRecord(site)]).toEqual([
    'ok',
    ['w1 files-restore', 'cp1 files-restore'],
    [],
  ])
})

test('all snapshots stay until a lost host is back, and only it is then restored', async () => {
  const site = (await patchable('cp1 w1 w2', WORKERS)).lose('w2 user-script')
  const patch = await site.run('patch')
  expect([patch.result, patch.order('files-restore', 'files-drop')]).toEqual([
    'rollback-incomplete',
    ['w1 files-restore'],
  ])
  site.host('w2').reachable = true
  const run = await site.run('rollback')
  expect([run.result, run.order('files-restore'), withRecord(site)]).toEqual(['ok', ['w2 files-restore'], []])
})

test('rollback closes the record without a host that was given up', async () => {
  const site = (await patchable('cp1 w1 w2', WORKERS)).lose('w2 user-script')
  await site.run('patch')
  site.host('w1').files.set(`${TRANSACTION}/given-up`, 'w2')
  expect([(await site.run('rollback')).result, withRecord(site)]).toEqual(['ok', ['w2']])
})

test('rollback completes a patch that was committed', async () => {
  const site = (await patchable('cp1 w1 w2', WORKERS)).lose('w2 record-commit')
  expect((await site.run('patch')).result).toBe('failed')
  site.host('w2').reachable = true
  const run = await site.run('rollback')
  expect([run.result, run.order('files-restore', 'files-drop'), withRecord(site)]).toEqual([
    'ok',
    ['w2 files-drop'],
    [],
  ])
})

test('rollback chooses no side while the host that holds the decision is away', async () => {
  const site = (await patchable('cp1 w1 w2', WORKERS)).lose('w1 record-commit')
  await site.run('patch')
  expect(await site.run('rollback')).toMatchObject({ result: 'rollback-incomplete', changes: [] })
  site.host('w1').reachable = true
  expect((await site.run('rollback')).order('files-restore')).toEqual(['w2 files-restore', 'w1 files-restore'])
})
