import { expect, test } from 'vitest'
import { expectRefusal } from '../recording/refusal.js'
import { BACKUP_COMMAND, patchable, RESTORE, takeBackup } from '../recording/setups.js'

const NODES = ['cp1', 'cp2', 'cp3', 'w1', 'w2']

async function cluster() {
  const testbed = await patchable(`${NODES.join(' ')} db1`, { hosts: 'w1' })
  testbed.spec.tasks = [{ run: 'a', hosts: 'w2' }]
  return testbed
}

test.each([
  ['up', NODES],
  ['up --limit w1', ['cp1', 'cp2', 'cp3', 'w1']],
  ['plan', []],
  ['status', []],
  ['run', ['w2']],
  [BACKUP_COMMAND, ['cp1', 'cp2', 'cp3']],
  [RESTORE, NODES],
  ['remove --limit w1', ['cp1', 'cp2', 'cp3', 'w1']],
  ['remove --limit cp3', NODES],
  ['patch', ['cp1', 'cp2', 'cp3', 'w1']],
  ['upgrade --kubernetes-version 1.36.3', NODES],
  ['rollback', [...NODES, 'db1'].sort()],
  ['down', NODES],
  ['rebuild', NODES],
])('%s locks %j, changes no other host, and lets go', async (command, hosts) => {
  const testbed = await cluster()
  if (command === RESTORE) await takeBackup(testbed)
  const run = await testbed.run(command)
  expect([run.result, run.locks]).toEqual(['ok', hosts])
  expect(run.calls.filter(({ reads, locked }) => !reads && !locked)).toEqual([])
  expect(run.logins.filter((name) => testbed.host(name).lockedBy)).toEqual([])
})

test.each(['up', 'run', BACKUP_COMMAND, 'remove --limit w1', 'patch', 'upgrade', 'rollback', 'down', 'rebuild'])(
  '%s gives way to a run that holds one host',
  async (command) => {
    const testbed = await cluster()
    testbed.host(command === 'run' ? 'w2' : 'cp3').lockedBy = 'the other run'
    expectRefusal(await testbed.run(command), 'the other run')
  },
)
