import { expect, test } from 'vitest'
import { Failure } from '../../src/core/failure.js'
import { renderTimeline } from '../../src/report/timeline.js'
import { row } from './outcomes.js'

const at = (from, to, more = {}) => ({ startedAt: from * 1000, endedAt: to * 1000, ...more })
const chartOf = (rows) => renderTimeline(rows, (text) => text)!
const linesOf = (rows) =>
  chartOf(rows)
    .replace(/^#160; :(\w+), \S+ \S+:([\d.]+), \S+:([\d.]+)$/gm, (_, tag, from, to) => `${tag} ${+from}-${+to}`)
    .split('todayMarker off\n')[1]!
    .split('\n')

test('a step has a bar for each time that it ran, and the time between hosts does not count', () => {
  const failure = new Failure('No.')
  const rows = [row('List', 'a', 'ok', at(0, 1)), row('List', 'b', 'ok', at(0.5, 2))]
  expect(linesOf([...rows, row('List', 'c', 'failed', at(15, 16, { failure }))])).toEqual([
    'section 1. List (3.0s)',
    'done 0-2',
    'crit 15-16',
  ])
})

test('a bar starts when the wait for a shell has ended', () => {
  const rows = [row('Mark', 'a', 'changed', at(0, 10, { queued: [[0, 9000]] })), row('Pull', 'a', 'changed', at(0, 9))]
  expect(linesOf(rows)).toEqual(['section 1. Pull (9.0s)', 'active 0-9', 'section 2. Mark (1.0s)', 'active 9-10'])
})

test('the grid begins further right for a longer label', () => {
  const paddingFor = (name) => Number(/"leftPadding":(\d+)/.exec(chartOf([row(name, 'a', 'changed')]))![1])
  expect(paddingFor('Wait for the service account')).toBeGreaterThan(paddingFor('Join') + 100)
})

test("a long rolling run stays within Mermaid's limit, and keeps a short failure", () => {
  const rows = [...Array(10_000).keys()].map((n) => row(`Step ${n % 100}`, `h${n}`, 'changed', at(n, n + 1)))
  const chart = chartOf([...rows, row('Last', 'a', 'failed', at(10_000, 10_000, { failure: new Failure('No.') }))])
  expect(chart.length).toBeLessThan(50_000)
  expect(chart).toMatch(/Last \(0\.0s\)\n#160; :crit/)
})

test('a rollback is one line, and an undo that failed has its own', () => {
  const done = ['A', 'B', 'C'].map((step) => row(step, 'a', 'changed', at(0, 1)))
  const stuck = row('A', 'a', 'rollback-failed', at(3, 4, { failure: new Failure('No.') }))
  const undone = [row('C', 'a', 'rolled-back', at(1, 2)), row('B', 'a', 'rolled-back', at(2, 3)), stuck]
  expect(linesOf([...done, ...undone]).slice(6)).toEqual([
    'section 4. Roll back (2.0s)',
    'active 1-3',
    'section 5. Undo A (1.0s)',
    'crit 3-4',
  ])
})
