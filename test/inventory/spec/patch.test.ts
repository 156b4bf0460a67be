import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { load, refusalOf } from '../workspace.js'

const spec = (keys: string) => `hosts: {other: [a.test]}\npatch: {tasks: [{run: 'true'}], ${keys}}\n`

it('has the documented defaults', async () => {
  expect((await load(spec(''))).patch).toMatchObject({
    hosts: { pattern: 'all' },
    snapshot: 'auto',
    serial: { count: 1 },
    drain: true,
    drainTimeoutMs: 300_000,
    reboot: 'if-required',
    rebootTimeoutMs: 600_000,
  })
})

it.each([
  ['serial: 3', { serial: { count: 3 } }],
  ["serial: '3'", { serial: { count: 3 } }],
  ['serial: 25%', { serial: { percent: 25 } }],
  ['drain: no', { drain: false }],
  ['snapshot: files, paths: /etc//app/../ssh/', { paths: ['/etc/ssh'] }],
  ['snapshot: {take: a, restore: b}', { snapshot: { take: 'a', restore: 'b' } }],
])('reads %s', async (keys, expected) => expect((await load(spec(keys))).patch).toMatchObject(expected))

it.each([
  ['serial: 0', /patch.serial: "0" is not a number of hosts/],
  ['serial: 101%', /patch.serial: "101%" is not/],
  ['snapshot: files', /patch.paths: "snapshot: files" needs it/],
  ['paths: [/etc]', /patch.paths: Only "snapshot: files" uses it/],
  ['snapshot: files, paths: [etc]', /not an absolute path/],
  ['snapshot: files, paths: [/etc/*.conf]', /Wildcards are not expanded/],
  ['snapshot: files, paths: [/etc/..]', /cannot cover a whole running system/],
  ['snapshot: lmv', /patch.snapshot: .*lvm/],
  ['snapshot: {take: a}', /patch.snapshot.*restore/],
  ['reboot: true', /patch.reboot: .*if-required/],
  ['verify: [{run: a, at: ready}]', /patch.verify\[0\].at/],
])('refuses %s', async (keys, said) => expect(await refusalOf(spec(keys))).toMatch(said))

it('refuses a patch that does nothing', async () => {
  expect(await refusalOf('hosts: {other: [a.test]}\npatch: {serial: 2}\n')).toMatch(/The patch does nothing/)
})

it('reads the weekly example', async () => {
  const { env } = parse(readFileSync('examples/weekly-patching.yml', 'utf8'))
  expect((await load(env.INVENTORY)).patch).toMatchObject({ serial: { percent: 25 }, verify: [{ kind: 'run' }] })
})
