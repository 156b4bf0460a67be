import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { Failure, Unreachable } from '../../src/core/failure.js'
import { Run } from '../../src/engine/run.js'
import { done, makeStep, ResultKey, RUNNER, skipped } from '../../src/engine/step.js'

function setUp(options = {}) {
  const controller = new AbortController()
  const events = []
  const trace = []
  const run = new Run({ signal: controller.signal, observer: (event) => events.push(event), ...options })
  const change = (name, hosts, { apply, undo, ...rest } = {}) => ({
    name,
    hosts,
    ...rest,
    check: () => ({
      kind: 'change',
      detail: name,
      async apply(context) {
        const result = await apply?.(context)
        trace.push(`${name} ${context.host}`)
        return result
      },
      async undo(context) {
        await undo?.(context)
        trace.push(`undo ${name} ${context.host}`)
      },
    }),
  })
  const rows = () => run.rows.map((row) => `${row.step} ${row.host} ${row.status}`)
  return { run, controller, events, trace, change, rows }
}

const slowOn = (slow) => (context) => (context.host === slow ? sleep(20) : undefined)
const failOn = (bad, error = new Failure('broken')) =>
  function fail({ host }) {
    if (host === bad) throw error
  }
const fresh = () => new AbortController().signal

describe('order', () => {
  test('a host does not wait for another', async () => {
    const { run, trace, change } = setUp()
    await run.perform([change('one', ['a', 'b'], { apply: slowOn('a') }), change('two', ['a', 'b'])])
    expect(trace).toEqual(['one b', 'two b', 'one a', 'two a'])
  })

  test('afterAll waits for every host, and results pass between hosts', async () => {
    const { run, trace, change } = setUp()
    const init = change('init', ['a'], { apply: () => sleep(20, 'token') })
    const join = change('join', ['b'], { afterAll: [init], apply: (context) => context.resultOf(init, 'a') })
    await run.perform([init, join])
    expect(trace).toEqual(['init a', 'join b'])
    expect(run.results.get(join, 'b')).toBe('token')
  })

  test('after lets steps on one host overlap', async () => {
    const { run, trace, change } = setUp()
    await run.perform([change('slow', ['a'], { apply: slowOn('a') }), change('quick', ['a'], { after: [] })])
    expect(trace).toEqual(['quick a', 'slow a'])
  })

  test('a serial step keeps the order of its hosts, whichever is ready first', async () => {
    const { run, trace, change } = setUp()
    await run.perform([change('one', ['a'], { apply: slowOn('a') }), change('two', ['a', 'b'], { concurrency: 1 })])
    expect(trace).toEqual(['one a', 'two a', 'two b'])
  })
})

describe('failure', () => {
  test('lets running hosts settle, then undoes newest first, the failed step included', async () => {
    const { run, trace, change } = setUp()
    const two = change('two', ['a', 'b'], { apply: (context) => failOn('a')(context) ?? sleep(20) })
    expect(await run.perform([change('one', ['a', 'b']), two, change('three', ['a', 'b'])])).toBe(false)
    await run.rollBack(fresh())
    expect(trace.slice(2)).toEqual(['two b', 'undo two b', 'undo two a', 'undo one b', 'undo one a'])
    expect(run.result).toBe('rolled-back')
  })

  test('undo goes on past an error, and the first failure stays', async () => {
    const { run, change, rows } = setUp()
    await run.perform([change('one', ['a']), change('two', ['a'], { apply: failOn('a'), undo: failOn('a') })])
    await run.rollBack(fresh())
    expect(rows()).toEqual(['one a changed', 'two a failed', 'two a rollback-failed', 'one a rolled-back'])
    expect(run.result).toBe('rollback-incomplete')
  })

  test('every host that a check refuses is reported, and nothing is changed', async () => {
    const { run, change, rows, events } = setUp()
    const look = {
      name: 'look',
      hosts: ['a', 'b'],
      check: (context) => Promise.resolve(slowOn('b')(context)).then(done),
    }
    const refuse = { name: 'refuse', hosts: ['a', 'b'], check: () => Promise.reject(new Unreachable('no')) }
    await run.perform([look, refuse, change('alter', ['c'], { afterAll: [refuse] })])
    await run.rollBack(fresh())
    expect(rows()).toEqual(['look a ok', 'refuse a unreachable', 'look b ok', 'refuse b unreachable'])
    expect(run.result).toBe('failed')
    expect(events.filter((event) => event.kind === 'step-end')).toHaveLength(3)
  })

  test.each([
    ['stop-host', 'failed'],
    ['tolerate', 'ok'],
  ])('%s drops only the failed host', async (policy, result) => {
    const { run, trace, change } = setUp()
    const one = change('one', ['a', 'b'], { apply: failOn('a'), onFailure: () => policy })
    await run.perform([one, change('two', ['a', 'b'], { afterAll: [one] })])
    expect(trace).toEqual(['one b', 'two b'])
    expect(run.result).toBe(result)
  })

  test('a cancel between steps is never a success', async () => {
    const { run, controller, trace, change } = setUp()
    await run.perform([change('one', ['a'], { apply: () => controller.abort() }), change('two', ['a'])])
    expect(trace).toEqual(['one a'])
    expect(run.result).toBe('failed')
  })
})

test('a plan applies nothing, and names work that hangs on earlier work', async () => {
  const { run, trace, change, rows } = setUp({ planOnly: true })
  const launch = change('launch', ['a'])
  await run.perform([
    launch,
    { name: 'look', hosts: ['a'], check: (context) => done(context.resultOf(launch)) },
    { name: 'pass', hosts: ['a'], check: () => skipped() },
    { name: 'wait', hosts: ['a'], check: () => ({ kind: 'action', detail: '', apply: () => trace.push('wait') }) },
  ])
  expect(trace).toEqual([])
  expect(rows()).toEqual(['launch a changed', 'look a changed', 'pass a skipped'])
})

test('a tolerated failure on the runner does not skip its later steps', async () => {
  const { run, rows, change } = setUp()
  const health = change('health', [RUNNER], { apply: failOn(RUNNER), onFailure: () => 'tolerate' })
  expect(await run.perform([health, change('save', [RUNNER])])).toBe(true)
  expect(rows()).toEqual(['health (runner) failed', 'save (runner) changed'])
})

describe('a rollback does not claim', () => {
  const broken = (change) => change('broken', ['a'], { apply: failOn('a') })

  test('a change that has no undo', async () => {
    const { run, change } = setUp()
    const task = { name: 'task', hosts: ['a'], check: () => ({ kind: 'change', detail: '', apply() {} }) }
    await run.perform([task, broken(change)])
    await run.rollBack(fresh())
    expect([run.result, run.lastingChanges]).toEqual(['rolled-back', [{ step: 'task', host: 'a' }]])
  })

  test('what was committed', async () => {
    const { run, change } = setUp()
    await run.perform([change('replace', ['a'])])
    run.commit()
    await run.perform([broken(change)])
    await run.rollBack(fresh())
    expect([run.result, run.lastingChanges]).toEqual(['failed', [{ step: 'replace', host: 'a' }]])
  })

  test.each(['failed', 'rollback-incomplete'])('more than a command that concluded with %s', async (result) => {
    const { run, change } = setUp()
    await run.perform([broken(change)])
    run.conclude(result)
    await run.rollBack(fresh())
    expect(run.result).toBe(result)
  })
})

describe('dependencies', () => {
  const KEY = new ResultKey('a value')
  const giver = (value) => ({ name: 'give', hosts: [RUNNER], gives: KEY, check: () => done(value) })
  const reader = (rest, of = RUNNER, ref = KEY) => ({
    name: 'read',
    hosts: ['a'],
    ...rest,
    check: (context) => done(context.resultOf(ref, of)),
  })

  test.each([
    [
      'is listed later',
      (step, other) => [step({ after: [other] }), other],
      /waits for "other", which is listed after it/,
    ],
    ['is not listed', (step, other) => [step({ afterAll: [other] })], /waits for "other", which is not listed/],
    ['no step gives', (step) => [step({ afterAll: [KEY] })], /waits for "a value", which is not listed/],
    [
      'lacks a host',
      (step, other) => [other, step({ after: [other] })],
      /waits on b for "other", which does not run there/,
    ],
  ])('one that %s is refused before anything runs', async (_, stepsOf, message) => {
    const { run, trace, change } = setUp()
    const steps = [
      change('first', ['a']),
      ...stepsOf((rest) => change('step', ['a', 'b'], rest), change('other', ['a'])),
    ]
    expect(() => run.checkOrder(steps)).toThrow(message)
    await expect(run.perform(steps)).rejects.toThrow(message)
    expect(trace).toEqual([])
  })

  test('one that is switched off, or has ended in an earlier sequence, is honoured', async () => {
    const { run, trace, change } = setUp()
    const [off, earlier] = [change('off', []), change('earlier', ['b'])]
    await run.perform([earlier])
    await run.perform([off, change('step', ['a'], { after: [off, earlier] })])
    expect(trace).toEqual(['earlier b', 'step a'])
  })

  test('a check of the order leaves no step behind to wait for', () => {
    const { run } = setUp()
    run.checkOrder([giver(1)])
    expect(() => run.checkOrder([reader({ afterAll: [KEY] })])).toThrow('is not listed')
  })

  test('a key stands for the last step before its user that gives it, and a factory for the step that it made', async () => {
    const { run } = setUp()
    const [first, second] = [reader({ afterAll: [KEY] }), reader({ afterAll: [giver] }, RUNNER, giver)]
    await run.perform([giver(1), giver(2), first, makeStep(giver, 3), second])
    expect([first, second].map((step) => run.results.get(step, 'a'))).toEqual([2, 3])
  })

  test('a result may be read through any chain of waits', async () => {
    const { run, change } = setUp()
    const middle = change('middle', ['b'], { afterAll: [KEY] })
    const read = reader({})
    expect(await run.perform([giver(1), middle, change('near', ['a'], { afterAll: [middle] }), read])).toBe(true)
    expect(run.results.get(read, 'a')).toBe(1)
  })

  test('a result that is there only by luck stops the run, even where failures are tolerated', async () => {
    const { run, change } = setUp()
    await run.perform([
      giver(1),
      change('slow', ['a'], { apply: slowOn('a') }),
      reader({ onFailure: () => 'tolerate' }),
    ])
    expect([run.result, run.rows.at(-1).failure.message]).toEqual([
      'failed',
      expect.stringContaining('does not wait for it'),
    ])
  })
})
