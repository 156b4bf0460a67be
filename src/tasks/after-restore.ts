import type { Cluster } from '../cluster/cluster.js'
import { Failure } from '../core/failure.js'
import { Run } from '../engine/run.js'
import { done, type Step, type StepContext } from '../engine/step.js'
import type { Machine } from '../providers/fleet.js'
import { hostsForTasks } from './place-tasks.js'
import type { NodeIdentity } from './task-environment.js'
import { TaskRunner } from './task-runner.js'

export type AfterRestore = (identity: NodeIdentity, context: StepContext) => Promise<void>

/** The tasks are a part of each host's restore, since it may not become healthy without them. */
export function afterRestoreOf(cluster: Cluster): AfterRestore | undefined {
  const tasks = cluster.inventory.patch?.afterRestore ?? []
  if (tasks.length === 0) return undefined
  return async (identity, context) => {
    const { host, signal } = context
    const connections: Step<Machine>[] = []
    const runner = new TaskRunner({ ...cluster, connections })

    const connect: Step<Machine> = {
      name: 'Connect',
      hosts: [host, ...hostsForTasks(cluster, tasks, [host]).delegates.filter((name) => name !== host)],
      onFailure: (name) => (name === host ? 'stop-run' : 'tolerate'),
      check: async ({ host: name }) => done(await cluster.machine(name, signal)),
    }
    connections.push(connect)
    const run = new Run({
      signal,
      observer(event) {
        if (event.kind === 'output') context.print(event.line)
        if (event.kind === 'row' && event.index > 0)
          context.print(`after-restore: ${event.row.step}: ${event.row.status}`)
      },
    })
    if (await run.perform([connect, ...runner.steps(tasks, { hosts: [host], identify: () => identity })])) return
    signal.throwIfAborted()
    const { step, failure } = run.rows.find((row) => row.host === host && row.failure) ?? {}
    throw new Failure(`The host was restored, but "${step}" of \`patch.after-restore\` failed. ${failure?.message}`, {
      ...failure?.detail,
      fix: 'Put the task or the host right, then run `rollback`.',
    })
  }
}
