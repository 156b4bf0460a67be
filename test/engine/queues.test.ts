import pLimit from 'p-limit'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { inTurn } from '../../src/core/activity.js'
import { periodsOf } from '../../src/engine/row.js'
import { Run } from '../../src/engine/run.js'
import { done } from '../../src/engine/step.js'

beforeEach(() => void vi.useFakeTimers({ now: 0 }))
afterEach(() => void vi.useRealTimers())

const sleep = (ms) => new Promise<void>((resolve) => setTimeout(resolve, ms))
const step = (name, work, more = {}) => ({ name, hosts: ['a'], check: () => work().then(() => done()), ...more })

async function periodsAfter(steps) {
  const run = new Run({ signal: new AbortController().signal, observer() {} })
  await Promise.all([run.perform(steps), vi.advanceTimersByTimeAsync(5000)])
  return run.rows.map((row) => `${row.step} ${row.host} ${periodsOf(row).map((period) => period.join('-'))}`)
}

test('the wait for an earlier step or for another host is no part of a row', async () => {
  const steps = [step('First', () => sleep(100)), step('Next', () => sleep(10), { hosts: ['a', 'b'], concurrency: 1 })]
  expect(await periodsAfter(steps)).toEqual(['First a 0-100', 'Next a 100-110', 'Next b 110-120'])
})

test('nor is the wait for a slot, unless the step works meanwhile', async () => {
  const [one, other] = [pLimit(1), pLimit(1)]
  const slow = step('Slow', () => inTurn(one, () => sleep(1000)))
  const work = () => Promise.all([inTurn(other, () => sleep(200)), inTurn(one, () => sleep(50))])
  expect(await periodsAfter([slow, step('Quick', work, { after: [] })])).toEqual([
    'Slow a 0-1000',
    'Quick a 0-200,1000-1050',
  ])
})
