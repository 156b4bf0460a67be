import { CLUSTER_STATE, INSPECTED, NODE, type Cluster, type ClusterState } from '../../../cluster/cluster.js'
import { inspectMachine } from '../../../cluster/inspect-host.js'
import { preflight } from '../../../cluster/preflight/preflight.js'
import { orTimeout } from '../../../core/abortable.js'
import type { MoreDownloads } from '../../../downloads/more-downloads.js'
import { done, RUNNER, type ResultKey, type Step } from '../../../engine/step.js'
import { architectureOf } from '../../../host/facts.js'
import type { Node } from '../../../host/node.js'
import { hostsForTasks } from '../../../tasks/place-tasks.js'
import { predictReset, type ResetHost } from './after-reset.js'
import { askFromRunner } from './ask-from-runner.js'
import { tryDownloads } from './try-downloads.js'

/* A `rebuild` finds, while the old cluster stands, all that can be known to stop its `up`. */

/** Less than an instance gets to boot, as a broken one is a common reason to rebuild. */
export const OLD_MACHINE_TIMEOUT_MS = 30_000

/** For hosts that are reset and used again: preflight and the downloads, on the facts that a reset would leave. */
export async function dryRunOnHosts(cluster: Cluster, more: MoreDownloads): Promise<void> {
  const { inventory, targets, run } = cluster
  const marked = targets.filter((name) => run.results.get(INSPECTED, name).facts.mark)
  if (marked.length === 0) return
  // A `start` task may yet put a new host right.
  const withTasks = hostsForTasks(cluster, inventory.tasks.start, targets).targets
  const hosts = targets.filter((name) => marked.includes(name) || !withTasks.includes(name))
  const reset: Step<ResetHost> = {
    name: 'Predict the reset',
    hosts,
    gives: INSPECTED as ResultKey<ResetHost>,
    check: async (context) => done(await predictReset(context.resultOf(INSPECTED), context.signal)),
  }
  const state: Step<ClusterState> = {
    name: 'Plan the new cluster',
    hosts: [RUNNER],
    afterAll: [reset],
    gives: CLUSTER_STATE,
    check: (context) => done({ source: 'hosts', hosts: context.resultsOf(reset) }),
  }
  if (!(await cluster.perform([reset, state, { ...preflight(cluster), hosts }]))) return
  const canFetch = (name: string): boolean =>
    inventory.downloads.via === 'runner' || !run.results.get(reset, name).facts.missingCommands.includes('curl')
  await performDownloads(cluster, hosts.filter(canFetch), reset, more)
}

/** For machines that are made anew. An old control plane has their egress, so it tries the downloads if it answers. */
export async function dryRunOnOldMachine(cluster: Cluster, more: MoreDownloads): Promise<void> {
  const { lifecycle } = cluster.fleet
  if (!lifecycle?.creator) return
  const name = cluster.controlPlanes.find((one) => lifecycle.hasMachine(one)) ?? ''
  const signal = orTimeout(cluster.signal, OLD_MACHINE_TIMEOUT_MS)
  const found = await cluster
    .machine(name, signal)
    .then((machine) => inspectMachine(machine, signal))
    .catch(() => undefined)
  if (!found?.facts.mark) return void (await cluster.perform([askFromRunner(cluster.inventory)]))
  const { nodeName, nodeAddress: address } = found.facts.mark
  const [member, architecture = 'amd64'] = [cluster.members.get(name)!, architectureOf(found.facts)]
  const node: Step<ResetHost & Node> = {
    name: 'Use an old machine in place of the new ones',
    hosts: [name],
    gives: NODE as ResultKey<ResetHost & Node>,
    check: async ({ signal }) =>
      done({ ...(await predictReset(found, signal)), member, name: nodeName, address, architecture, launched: false }),
  }
  if (await cluster.perform([node])) await performDownloads(cluster, [name], node, more)
}

async function performDownloads(
  cluster: Cluster,
  hosts: readonly string[],
  reset: Step<ResetHost>,
  more: MoreDownloads,
): Promise<void> {
  if (hosts.length === 0) return
  const { steps, tidy } = tryDownloads(cluster, hosts, reset, more)
  await cluster.perform(steps).finally(tidy)
}
