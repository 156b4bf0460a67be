import type { Cluster } from '../cluster/cluster.js'
import { withDeadline } from '../core/abortable.js'
import { asFailure, Failure } from '../core/failure.js'
import type { FailurePolicy } from '../engine/step.js'
import { hostsForTasks } from './place-tasks.js'
import { TaskRunner } from './task-runner.js'

const LONGEST_MS = 10 * 60_000
/** GitHub gives the steps of a cancelled job five minutes in all. */
const LONGEST_IN_POST_STEP_MS = 2 * 60_000

/**
 * Runs the `teardown` tasks for the hosts that are about to go, and says whether the removal may go on. For machines
 * that cost money it always may: the tasks then have a run and a deadline of their own, and take no lock.
 */
export async function runTeardown(cluster: Cluster, leaving: readonly string[]): Promise<boolean> {
  const { lifecycle } = cluster.fleet
  if (!lifecycle) return performTasks(cluster, leaving, 'stop-run')
  const longest = cluster.front.workflowStep?.cleansUp ? LONGEST_IN_POST_STEP_MS : LONGEST_MS
  const timeoutMs = Math.min(longest, cluster.request.timeoutMs / 2)
  const onTimeout = (): Failure => new Failure(`The teardown tasks did not end within ${timeoutMs / 1000} s.`)
  const present = leaving.filter((name) => lifecycle.hasMachine(name))
  await withDeadline({ signal: cluster.signal, timeoutMs, onTimeout }, (signal) =>
    performTasks(cluster.branch(signal), present, 'tolerate'),
  ).catch((thrown: unknown) => cluster.log.warn(`The teardown tasks were not run. ${asFailure(thrown).message}`))
  return true
}

async function performTasks(
  cluster: Cluster,
  leaving: readonly string[],
  policy: 'stop-run' | 'tolerate',
): Promise<boolean> {
  const { run } = cluster
  const tasks = cluster.inventory.tasks.teardown
  if (tasks.length === 0 || leaving.length === 0) return true
  const runner = new TaskRunner(cluster)

  const nonMembers = cluster.hosts.filter(({ roles }) => roles.length === 0).map(({ name }) => name)
  const { targets, delegates } = hostsForTasks(cluster, tasks, leaving, nonMembers)
  const others = [...targets, ...delegates].filter(
    (name) => !cluster.connections.some(({ hosts }) => hosts.includes(name)),
  )
  const ifUnreachable: FailurePolicy = (name) => (targets.includes(name) ? policy : 'tolerate')
  const login = others.length > 0 ? cluster.loginSteps(others, { lock: policy === 'stop-run', ifUnreachable }) : []
  const before = run.rows.length
  await cluster.perform([
    ...login,
    ...runner.steps(tasks, { hosts: leaving, ifNamed: nonMembers, onFailure: () => policy }),
  ])
  cluster.report({ facts: runner.registered.facts(targets) })
  return !run.rows.slice(before).some(({ host, failure }) => failure && targets.includes(host))
}
