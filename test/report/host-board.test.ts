import { expect, test } from 'vitest'
import { Activity } from '../../src/core/activity.js'
import { HostBoard } from '../../src/report/host-board.js'
import { SafeLog } from '../../src/report/safe-log.js'

function board({ hasColour = false } = {}) {
  const log = new SafeLog({ mask() {} } as never)
  const hosts = new HostBoard(log.clean, hasColour)
  const begin = (step, host, ...transfers) => {
    const activity = new Activity(step, host, true)
    activity.transfers.push(...transfers.map((one) => ({ kind: 'download', isOver: false, ...one })))
    hosts.add(activity)
    return activity
  }
  return { log, begin, draw: (columns = 100, rows = 24) => hosts.render({ columns, rows }, Date.now()) }
}

test('has a line for each host, with the sum of its transfers, and none once nothing runs', () => {
  const { begin, draw } = board()
  const running = [
    begin('Install runc', 'cp', { bytes: 10e6, total: 10e6, isOver: true }),
    begin('Install kubeadm', 'cp', { bytes: 10e6, total: 30e6 }),
    begin('Load', 'w1', { kind: 'upload', bytes: 0, total: 2e9 }, { kind: 'runner-download', bytes: 5e6 }),
  ]
  begin('Connect', 'w2').ending = 'failed'
  expect(draw()).toEqual([
    expect.stringMatching(/ cp +Install runc, Install kubeadm +█{10}░{10} ↓ 20 MB\/40 MB /),
    expect.stringMatching(/ w1 +Load +░{20} ↑ 0 kB\/2\.0 GB /),
    expect.stringMatching(/^x w2 +failed: Connect$/),
    expect.stringMatching(/ \(runner\) +Download for the hosts +↓ 5\.0 MB$/),
  ])
  for (const activity of running) activity.ending = 'passed'
  expect(draw()).toEqual([])
})

test.each([undefined, 1e6])('draws no bar if one total is %s for more bytes than that', (total) => {
  const { begin, draw } = board()
  begin('Install', 'cp', { bytes: 1e6, total: 2e6 }, { bytes: 3e6, total })
  expect(draw()[0]).toMatch(/Install +↓ 4\.0 MB +\d/)
})

test('with more hosts than rows, those at work come first', () => {
  const { begin, draw } = board()
  for (let n = 0; n < 50; n++) begin('Join', `w${n}`).ending = n === 0 ? 'failed' : n < 40 ? 'passed' : undefined
  const lines = draw(80, 9)
  expect(lines.slice(0, -1).map((line) => line.split(' ')[1])).toEqual(['w40', 'w41', 'w42', 'w43'])
  expect(lines.at(-1)).toBe('  and 46 more hosts: 6 busy, 1 failed')
})

test('fits any width', () => {
  const { begin, draw } = board()
  begin('Install the whole of Kubernetes', 'a-host-with-a-long-name.example', { bytes: 1e6, total: 2e8 })
  for (let columns = 2; columns < 130; columns++) expect(draw(columns)[0]!.length).toBeLessThan(columns)
})

test('hides a secret before it cuts a line, and passes no control character', () => {
  const { log, begin, draw } = board()
  log.mask('a-secret-of-such-length-that-it-would-be-cut')
  begin('Run\x1b[2J\n\ta-secret-of-such-length-that-it-would-be-cut', 'w\x071')
  expect(draw(40)[0]).toMatch(/^. w1 {2}Run \*\*\* +[\d.]+s$/)
})

test('has colour only if asked', () => {
  const { begin, draw } = board({ hasColour: true })
  begin('Join', 'w1')
  expect(draw()[0]).toContain('\x1b[36m')
})
