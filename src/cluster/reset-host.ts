import { done, type Step } from '../engine/step.js'
import { lines } from '../remote/sh.js'
import { explainFailure } from '../host/explain-failure.js'
import { removeStateDir, replayJournal } from '../host/journal.js'
import { defineRemoveTree } from '../host/remove-tree.js'
import { keptIn } from '../host/journal-undo.js'
import { resetNodeIfAny } from './kubeadm/reset-node.js'
import type { InspectedHost } from '../host/node.js'

/** Takes all of ours off a host, once no host has turned out to be someone else's. */
export function resetHost(
  hosts: readonly string[],
  inspect: Step<InspectedHost>,
  afterAll: readonly Step<unknown>[],
): Step {
  const script = lines(resetNodeIfAny, replayJournal(), defineRemoveTree, removeStateDir)
  return {
    name: 'Reset the host',
    hosts,
    afterAll,
    onFailure: () => 'stop-host',
    check(context) {
      const { host, facts } = context.resultOf(inspect)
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
