import { Failure } from '../core/failure.js'
import { Run } from '../engine/run.js'
import { done, type Step } from '../engine/step.js'
import type { Machine } from '../providers/fleet.js'
import { TaskRunner } from './task-runner.js'
import type { RecoveryContext } from '../cluster/transaction/recovery.js'
import type { Stage } from '../commands/stage.js'

/** The tasks are a part of each host's restore, since it may not become healthy without them. */
export function afterRestoreOf({
  job: { inventory, front },
  fleet,
  machineOf,
}: Stage): RecoveryContext['afterRestore'] {
  const tasks = inventory.patch?.afterRestore ?? []
  if (tasks.length === 0) return undefined
  const runner = new TaskRunner({ inventory, fleet, log: front.log })
  return async (identity, context) => {
    const { host, signal } = context
    runner.check(tasks)
    const connect: Step<Machine> = {
      name: 'Connect',
      hosts: [host, ...runner.hostsNeeded(tasks, [host]).delegates.filter((name) => name !== host)],
      onFailure: (name) => (name === host ? 'stop-run' : 'tolerate'),
      check: async ({ host: name }) => done(await machineOf(name, signal)),
    }
    const run = new Run({
      signal,
      observer(event) {
        if (event.kind === 'output') context.print(event.line)
        if (event.kind === 'row' && event.index > 0)
          context.print(`after-restore: ${event.row.step}: ${event.row.status}`)
      },
    })
    if (await run.perform([connect, ...runner.steps(tasks, { hosts: [host], connect, identify: () => identity })]))
      return
    signal.throwIfAborted()
    const { step, failure } = run.rows.find((row) => row.host === host && row.failure) ?? {}
    throw new Failure(`The host was restored, but "${step}" of \`patch.after-restore\` failed. ${failure?.message}`, {
      ...failure?.detail,
      fix: 'Put the task or the host right, then run `rollback`.',
    })
  }
}
