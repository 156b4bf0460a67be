import { stage, type Cluster, type Stage } from '../../cluster/cluster.js'
import { INSPECTED } from '../../cluster/results.js'
import { RUNNER, type Step } from '../../engine/step.js'
import type { Lifecycle } from '../../providers/fleet.js'
import { runTeardown } from '../../tasks/teardown.js'
import { checkMayReset } from './check-may-reset.js'
import { resetHost } from './reset-host.js'

/** On the hosts that are ours. A host that is away has failed the run, but does not keep the others from being reset. */
export const teardownHosts: Stage = {
  perform(cluster) {
    const { results } = cluster.run
    const ours = [...results.byHost(checkMayReset).keys()].filter((name) => results.get(INSPECTED, name).facts.mark)
    return runTeardown(cluster, ours)
  },
}

export const resetHosts = (cluster: Cluster): Step => resetHost(cluster.targets, [checkMayReset])

/** For machines that the provider made. */
export function releaseMachines(lifecycle: Lifecycle): Stage {
  return stage(async (cluster) => {
    cluster.report({ hosts: cluster.targets.filter((name) => lifecycle.hasMachine(name)) })
    const { claim, removal } = lifecycle.release()
    if (!(await cluster.perform([claim]))) return
    if (cluster.run.results.has(claim, RUNNER)) await runTeardown(cluster, cluster.targets)
    await cluster.perform(removal)
  })
}
