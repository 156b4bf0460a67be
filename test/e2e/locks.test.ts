import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest'
import { startLab, until } from '../lab/lab.js'
import { dropConnections } from './host-layouts.js'

let lab, a, b, c
const spec = (hosts, tasks) => ({ hosts: { other: hosts.map(({ name, address }) => ({ name, address })) }, tasks })
const start = (hosts, tasks) => lab.startCli(['run'], { inventory: spec(hosts, tasks) })
const hold = { hosts: 'a', run: 'echo holding; until [ -e /root/go ]; do sleep 0.1; done' }
const note = (text: string, more = {}) => ({ run: `echo ${text} >>/root/notes`, ...more })
const lockOf = (host) => host.check('cat /run/k8s-bootstrap.lock 2>/dev/null || :')

beforeAll(async () => {
  lab = await startLab()
  ;[a, b, c] = await lab.addHosts('a', 'b', 'c')
})
beforeEach(() => Promise.all([a, b, c].map((host) => host.check('rm -f /root/go /root/notes'))))
afterAll(() => lab?.stop())

it('lets runs that start together take turns, whatever the order of their hosts', async () => {
  const orders = [
    [a, b, c],
    [c, b, a],
    [b, c, a],
  ]
  const runs = orders.map((hosts, index) => start(hosts, [note(`${index}`), { run: 'sleep 1' }, note(`${index}`)]).done)
  for (const { code, log } of await Promise.all(runs)) expect(code, log).toBe(0)
  const notes = await a.check('cat /root/notes')
  expect(notes).toMatch(/^(\d)\n\1\n(\d)\n\2\n(\d)\n\3$/)
  for (const host of [b, c]) expect(await host.check('cat /root/notes')).toBe(notes)
})

it('holds no host while it waits for another', async () => {
  const first = start([a], [hold, note('first')])
  await first.waitFor('holding')
  const second = start([b, a], [note('second')])
  await second.waitFor('another run to end')
  expect((await start([b], [note('third')]).done).code).toBe(0)
  await a.check('touch /root/go')
  expect([(await first.done).code, (await second.done).code]).toEqual([0, 0])
  expect([await a.check('cat /root/notes'), await b.check('cat /root/notes')]).toEqual([
    'first\nsecond',
    'third\nsecond',
  ])
})

it('takes its lock again after a timeout, a dropped connection and a reboot', async () => {
  const timeOut = { hosts: 'b', run: 'sleep 600', timeout: '1s', 'ignore-errors': true }
  const running = start([a, b], [timeOut, hold, note('kept')])
  await running.waitFor('holding')
  const lock = await lockOf(b)
  const isHeld = async () =>
    (await lockOf(b)) === lock && (await b.check('ps -ewwo args')).includes(/^run (.*)/m.exec(lock)![1])
  await until('the lock after the timeout', isHeld)
  await dropConnections(b)
  await until('the lock after the drop', isHeld)
  await b.reboot()
  await until('the lock after the reboot', isHeld)
  await a.check('touch /root/go')
  const { code, log } = await running.done
  expect(code, log).toBe(0)
})

it('leaves a host alone that another run has used meanwhile, whatever the task ignores', async () => {
  const first = start([a, b], [hold, note('first', { 'ignore-errors': true })])
  await first.waitFor('holding')
  await b.check('rm /run/k8s-bootstrap.lock')
  expect((await start([b], [note('second')]).done).code).toBe(0)
  await a.check('touch /root/go')
  const { code, log, outputs } = await first.done
  expect([code, outputs['failed-hosts']], log).toEqual([1, 'b'])
  expect(log).toContain('lost its lock')
  expect(await b.check('cat /root/notes')).toBe('second')
})
