import { awaitApi } from '../cluster/await-api.js'
import { awaitPodCidr } from '../cluster/await-ready.js'
import { CLUSTER_STATE, INSPECTED, type Cluster, type ClusterStep, type Stage } from '../cluster/cluster.js'
import { inspectHosts } from '../cluster/inspect-host.js'
import { identify } from '../cluster/node-identity.js'
import { checkOwnership } from '../cluster/preflight/preflight.js'
import { RUNNER, type FailurePolicy, type Step } from '../engine/step.js'
import { PHASES, type Phase } from '../inventory/task.js'
import type { Machine } from '../providers/fleet.js'
import { hostsForTasks, type TaskHosts } from './place-tasks.js'
import { TaskRunner } from './task-runner.js'

type BuildPhase = Exclude<Phase, 'teardown'>

/** One runner serves a whole command, so that what a task registers reaches every later one. */
export const taskRunnerOf = (cluster: Cluster): TaskRunner => new TaskRunner(cluster)

/** `ready` is for every host. The other phases are for those that the run adds, and then for others that a task names. */
function taskHostsOf({ selected, members }: Cluster, phase: Phase, added: readonly string[]): TaskHosts {
  if (phase === 'ready') return { hosts: selected }
  return { hosts: added, ifNamed: added.length > 0 ? selected.filter((name) => !members.has(name)) : [] }
}

/** Before any change, so that a host that only tasks need is not found to be unreachable half way through. */
export async function logInForTasks(
  cluster: Cluster,
  phases: readonly Phase[] = PHASES.filter((phase) => phase !== 'teardown'),
): Promise<void> {
  const needs = phases.map((phase) => {
    const { hosts, ifNamed } = taskHostsOf(cluster, phase, cluster.targets)
    return hostsForTasks(cluster, cluster.inventory.tasks[phase], hosts, ifNamed)
  })
  const needed = needs.flatMap(({ targets }) => targets)
  const others = [...new Set([...needed, ...needs.flatMap(({ delegates }) => delegates)])].filter(
    (name) => !cluster.loginHosts.includes(name),
  )
  cluster.report({ hosts: [...cluster.loginHosts, ...others], facts: {} })
  const ifUnreachable: FailurePolicy = (name) => (needed.includes(name) ? 'stop-run' : 'tolerate')
  if (others.length > 0) await cluster.perform(cluster.loginSteps(others, { lock: true, ifUnreachable }))
}

/**
 * The user's tasks of one phase. Around a phase that has none, each host goes on at its own pace.
 * `start` tasks may install software, mount disks or rename the host, so the facts and `readState` are then read anew.
 */
export function tasksAt(phase: BuildPhase, readState?: ClusterStep): Stage {
  return {
    isNeeded: ({ inventory }) => inventory.tasks[phase].length > 0,
    prepare: (cluster) => cluster.shared(logInForTasks),
    async perform(cluster) {
      const { run, perform } = cluster
      const runner = cluster.shared(taskRunnerOf)
      const added = cluster.targets.filter((name) => isBeingAdded(name, cluster))
      const tasks = runner.steps(cluster.inventory.tasks[phase], {
        ...taskHostsOf(cluster, phase, added),
        onFailure: cluster.onFailure,
        identify: (name, context) =>
          context.hasResult(INSPECTED, name)
            ? identify(name, context.resultOf(INSPECTED, name), cluster, context.resultOf(CLUSTER_STATE, RUNNER))
            : undefined,
      })
      if (tasks.length === 0) return true
      if (phase === 'start') await perform([checkOwnership])
      if (phase === 'joined' && run.results.has(awaitApi, RUNNER))
        await perform([awaitPodCidr(added.filter((name) => cluster.nodeTargets.includes(name)))])
      await perform(tasks)
      cluster.report({ facts: runner.registered.facts(cluster.selected) })
      const connect = cluster.connections[0] as Step<Machine>
      if (readState && !cluster.planOnly) await perform([inspectHosts(connect, [], cluster.log), readState])
      return true
    },
  }
}

/** The `ready` tasks alone, for hosts whose facts are not gathered. */
export const readyTasks: Stage = {
  async perform(cluster) {
    const { inventory, selected: hosts, onFailure } = cluster
    const runner = cluster.shared(taskRunnerOf)
    await cluster.perform(runner.steps(inventory.tasks.ready, { hosts, onFailure }))
    cluster.report({ facts: runner.registered.facts(hosts) })
    return true
  },
}

function isBeingAdded(name: string, { run: { results }, fleet, nodeTargets }: Cluster): boolean {
  if (!results.has(INSPECTED, name)) return fleet.isMissing(name)
  const { joined, mark } = results.get(INSPECTED, name).facts
  const registered = results.allOf(CLUSTER_STATE)[0]?.existing?.nodes
  return !joined || Boolean(nodeTargets.includes(name) && registered?.every((node) => node.name !== mark?.nodeName))
}
