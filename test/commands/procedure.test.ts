import { expect, test } from 'vitest'
import { INSPECTED } from '../../src/cluster/cluster.js'
import { performProcedure } from '../../src/commands/procedure.js'
import { Run } from '../../src/engine/run.js'
import { readInventory } from '../../src/providers/registry.js'
import { sh } from '../../src/remote/sh.js'
import { Model } from '../recording/model.js'
import { Recorder } from '../recording/recorder.js'

async function perform(procedure) {
  const recorder = new Recorder(new Model(), () => {})
  const { signal } = new AbortController()
  const env = { HOME: '/nonexistent' }
  const hosts = { 'control-plane': [{ name: 'cp1', address: 'cp1.invalid' }] }
  const inventory = await readInventory({ inventory: JSON.stringify({ hosts }), workspace: '/', env, signal })
  const run = new Run({ signal, observer() {} })
  const log = { warn() {}, mask() {} }
  const front = { env, log, signal, createConnector: recorder.createConnector }
  const execution = { request: { runLabel: 'a test' }, inventory, front, log, signal, run, report() {}, atEnd() {} }
  const error = await performProcedure({ machines: 'use', locks: true, ...procedure }, execution, {}).then(
    () => undefined,
    (thrown) => thrown,
  )
  return { run, recorder, error }
}

const failing = { name: 'Fail', hosts: ['cp1'], check: () => Promise.reject(new Error('broken')) }

test('after a failure the hosts can still be read, under the lock and with no new login', async () => {
  const { run, recorder, error } = await perform({
    steps: () => [failing],
    finish: ({ run, signal }) => run.results.get(INSPECTED, 'cp1').host.run(sh`journalctl`, { signal }),
  })
  expect([run.result, error]).toEqual(['failed', undefined])
  expect(recorder.calls.map(({ name, locked }) => [name, locked])).toEqual([
    ['facts', true],
    ['read-service-log', true],
    ['logs-mark', true],
  ])
})

test('a wrong order is refused before the login, also across a stage', async () => {
  const waiting = { ...failing, name: 'Wait', after: [failing] }
  const { recorder, error } = await perform({ steps: () => [{ perform: async () => true }, waiting, failing] })
  expect(error.message).toBe('The step "Wait" waits for "Fail", which is listed after it.')
  expect(recorder.logins.size).toBe(0)
})
