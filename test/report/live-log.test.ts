import { expect, test } from 'vitest'
import { Failure } from '../../src/core/failure.js'
import { liveLog } from '../../src/report/live-log.js'

const watch = (...steps) => watchAt('verbose', {}, steps)

function watchAt(level, options, steps) {
  const lines = []
  const push = (text) => lines.push(text)
  const observe = liveLog(
    {
      level,
      info: push,
      warn: push,
      startGroup: (title) => push(`> ${title}`),
      endGroup: () => push('<'),
      mask() {},
    },
    options,
  )
  observe({ kind: 'sequence', steps })
  const row = (index, host, status, more = {}) =>
    observe({ kind: 'row', index, row: { step: steps[index], host, status, startedAt: 0, endedAt: 1200, ...more } })
  return { lines, observe, row, end: (index) => observe({ kind: 'step-end', index }) }
}

test('holds a later step until the earlier ones end, and opens no empty group', () => {
  const { lines, row, end } = watch('Connect', 'Nobody', 'Install')
  row(0, 'a', 'ok')
  row(2, 'a', 'changed', { detail: 'install runc' })
  end(1)
  expect(lines).toEqual(['> Connect', 'a: ok (1.2s)'])
  row(0, 'b', 'ok', { endedAt: 125_000 })
  end(0)
  row(2, 'b', 'skipped')
  end(2)
  expect(lines.slice(2)).toEqual([
    'b: ok (2m05s)',
    '<',
    '> Install',
    'a: changed - install runc (1.2s)',
    'b: skipped (1.2s)',
    '<',
  ])
})

test('shows the waits and failures of a later step at once', () => {
  const { lines, observe, row } = watch('Connect', 'Join')
  observe({ kind: 'waiting', index: 1, host: 'a', what: 'the API server', elapsedMs: 15_000 })
  row(1, 'a', 'failed', { failure: new Failure('kubeadm failed\nmore') })
  expect(lines).toEqual(['a: waiting - the API server (15s so far) [Join]', 'a: failed - kubeadm failed (1.2s) [Join]'])
})

test('a new sequence closes what the last one left open', () => {
  const { lines, observe, row } = watch('One', 'Two')
  row(1, 'a', 'ok')
  observe({ kind: 'sequence', steps: ['Undo'] })
  row(0, 'a', 'rolled-back')
  expect(lines).toEqual(['> Two', 'a: ok (1.2s)', '<', '> Undo', 'a: rolled-back (1.2s)'])
})

test('prints held output early rather than hoard or lose it', () => {
  const { lines, observe, end } = watch('Slow', 'Chatty')
  for (let n = 0; n < 5000; n++) observe({ kind: 'output', index: 1, host: 'a', line: `${n} ${'x'.repeat(1000)}` })
  expect(lines.length).toBeGreaterThan(3000)
  end(0)
  const numbers = lines.filter((line) => line.startsWith('a |')).map((line) => Number(line.split(' ')[2]))
  expect(numbers).toEqual([...Array(5000).keys()])
})

test('by default it shows what changed, was waited for or was asked for, and no heading for the rest', () => {
  const { lines, observe, row, end } = watchAt('normal', {}, ['Connect', 'Install', 'Wait', 'Task'])
  row(0, 'a', 'ok')
  row(0, 'b', 'ok', { endedAt: 9000, queued: [[100, 8900]] })
  row(1, 'a', 'skipped')
  row(1, 'b', 'changed')
  row(2, 'a', 'ok', { endedAt: 5000 })
  observe({ kind: 'row', index: 3, alwaysShown: true, row: { host: 'a', status: 'skipped', startedAt: 0, endedAt: 0 } })
  for (const index of [0, 1, 2, 3]) end(index)
  expect(lines.join('|')).toBe('> Install|b: changed (1.2s)|<|> Wait|a: ok (5.0s)|<|> Task|a: skipped (0.0s)|<')
})

test('by default a cause is left to the closing lines, and told once if the run goes on for long', () => {
  const { lines, observe, row, end } = watchAt('normal', {}, ['Install', 'Join'])
  for (const host of ['a', 'b']) row(1, host, 'failed', { failure: new Failure('No route.') })
  expect(lines.splice(0)).toEqual(['a: failed (1.2s) [Join]', 'b: failed (1.2s) [Join]'])
  for (const elapsedMs of [10_000, 20_000]) observe({ kind: 'waiting', index: 0, host: 'c', what: 'apt', elapsedMs })
  end(0)
  expect(lines.filter((line) => /fail/.test(line))).toEqual(['Cause of the failure: No route.'])
})

test('a cause is told in a long rollback of short steps too', () => {
  const { lines, observe, row } = watchAt('normal', {}, ['Join'])
  row(0, 'a', 'failed', { failure: new Failure('No route.') })
  observe({ kind: 'sequence', steps: ['Undo: Join'] })
  row(0, 'a', 'rolled-back', { endedAt: 8000 })
  expect(lines).not.toContain('Cause of the failure: No route.')
  row(0, 'b', 'rolled-back', { startedAt: 8000, endedAt: 16_000 })
  expect(lines).toContain('Cause of the failure: No route.')
})

test('leaves waits to the live view', () => {
  const { lines, observe } = watchAt('normal', { hasView: true }, ['Join'])
  observe({ kind: 'waiting', index: 0, host: 'a', what: 'the API server', elapsedMs: 15_000 })
  expect(lines).toEqual([])
})
