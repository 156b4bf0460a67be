import { INSPECTED, stage, type Cluster, type Stage } from '../../cluster/cluster.js'
import { resetNodeIfAny } from '../../cluster/kubeadm/reset-node.js'
import { done, RUNNER, type Step, type StepRef } from '../../engine/step.js'
import { explainFailure } from '../../host/explain-failure.js'
import { keptIn } from '../../host/journal-undo.js'
import { removeStateDir, replayJournal } from '../../host/journal.js'
import { defineRemoveTree } from '../../host/remove-tree.js'
import { removeVolumes } from '../../host/volumes.js'
import type { Lifecycle } from '../../providers/fleet.js'
import { lines } from '../../remote/sh.js'
import { countOf } from '../../report/wording.js'
import { runTeardown } from '../../tasks/teardown.js'
import { checkMayReset } from './check-may-reset.js'
import { findDisposableVolumes } from './disposable-volumes.js'

/** On the hosts that are ours. A host that is unreachable has failed the run, but does not keep the others from being reset. */
export const teardownHosts: Stage = {
  perform(cluster) {
    const { results } = cluster.run
    const ours = [...results.byHost(checkMayReset).keys()].filter((name) => results.get(INSPECTED, name).facts.mark)
    return runTeardown(cluster, ours)
  },
}

export const resetHosts = (cluster: Cluster): Step => resetHost(cluster.targets, findDisposableVolumes)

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

/** Takes all of ours off a host, once no host has turned out to be someone else's. Volumes stay, but for the `disposable`. */
export function resetHost(hosts: readonly string[], disposable?: StepRef<readonly string[]>): Step {
  return {
    name: 'Reset the host',
    hosts,
    afterAll: disposable && [checkMayReset, disposable],
    onFailure: () => 'stop-host',
    check(context) {
      const { host, facts } = context.resultOf(INSPECTED)
      if (!facts.mark) return done(undefined, 'nothing of ours')
      const volumes = facts.volumes.filter((path) => disposable && context.resultOf(disposable, RUNNER).includes(path))
      const script = lines(resetNodeIfAny, removeVolumes(volumes), replayJournal(), defineRemoveTree, removeStateDir)
      const data = volumes.length > 0 ? `, the data of ${countOf(volumes.length, 'volume')},` : ''
      return {
        kind: 'change',
        detail: `remove the node${data} and all that was installed for it`,
        async apply({ signal }) {
          const { stdout } = await host.run(script, { signal }).catch(explainFailure(host, ['containerd'], signal))
          for (const line of keptIn(stdout)) context.print(line)
        },
      }
    },
  }
}
