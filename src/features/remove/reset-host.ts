import { resetNodeIfAny } from '../../cluster/kubeadm/reset-node.js'
import { INSPECTED } from '../../cluster/results.js'
import { done, type Step, type StepRef } from '../../engine/step.js'
import { explainFailure } from '../../host/explain-failure.js'
import { keptIn } from '../../host/journal-undo.js'
import { removeStateDir, replayJournal } from '../../host/journal.js'
import { defineRemoveTree } from '../../host/remove-tree.js'
import { lines } from '../../remote/sh.js'

/** Takes all of ours off a host, once no host has turned out to be someone else's. */
export function resetHost(hosts: readonly string[], afterAll: readonly StepRef[] = []): Step {
  const script = lines(resetNodeIfAny, replayJournal(), defineRemoveTree, removeStateDir)
  return {
    name: 'Reset the host',
    hosts,
    afterAll,
    onFailure: () => 'stop-host',
    check(context) {
      const { host, facts } = context.resultOf(INSPECTED)
      if (!facts.mark) return done(undefined, 'nothing of ours')
      return {
        kind: 'change',
        detail: 'remove the node and all that was installed for it',
        async apply({ signal }) {
          const { stdout } = await host.run(script, { signal }).catch(explainFailure(host, ['containerd'], signal))
          for (const line of keptIn(stdout)) context.print(line)
        },
      }
    },
  }
}
