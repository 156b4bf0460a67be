import { expect, test } from 'vitest'
import { expectRefusal } from '../recording/refusal.js'
import { BACKUP_COMMAND, outdated, patchable, RESTORE, SMALL, takeBackup, UPGRADE } from '../recording/setups.js'

test.each(['up', 'plan', BACKUP_COMMAND, RESTORE, 'remove --limit w1', 'patch', 'upgrade', 'down', 'rebuild'])(
  '%s refuses hosts with an unfinished patch',
  async (command) => {
    const testbed = await patchable(SMALL)
    if (command === RESTORE) await takeBackup(testbed)
    await testbed.fail('w1 user-script').run('patch --on-failure keep')
    expectRefusal(await testbed.run(command), 'unfinished patch')
  },
)

test('down takes an unfinished upgrade away with the cluster', async () => {
  const testbed = await outdated(SMALL)
  await testbed.fail('w1 upgrade-node').run(`${UPGRADE} --on-failure keep`)
  expectRefusal(await testbed.run('up'), 'unfinished upgrade')
  expect((await testbed.run('down')).changes).toEqual(['cp1 reset-host', 'w1 reset-host'])
})
