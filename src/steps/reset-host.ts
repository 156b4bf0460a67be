import { done, type Step } from '../engine/step.js'
import { lines, sh } from '../remote/sh.js'
import { explainFailure } from './explain-failure.js'
import { replayJournal } from './host/journal.js'
import { NODE_DIR, STATE_DIR } from './host/paths.js'
import { resetNode } from './kubernetes/reset-node.js'
import type { InspectedHost } from './node.js'
import { refuseForeignHost } from './ownership.js'
import { refuseOpenTransaction } from './transaction/refuse-open.js'

export function checkOwnership(clusterName: string, inspect: Step<InspectedHost>): Step {
  return {
    name: 'Check whose the host is',
    hosts: inspect.hosts,
    async check(context) {
      const host = context.resultOf(inspect)
      refuseForeignHost(host.facts, clusterName)
      // A reset would take the record, and strand the patch's snapshots. What an upgrade saved goes with the node.
      if (host.facts.mark) await refuseOpenTransaction(host, context.signal, 'patch')
      return done()
    },
  }
}

/** Takes all of ours off a host, once no host has turned out to be someone else's. */
export function resetHost(
  hosts: readonly string[],
  inspect: Step<InspectedHost>,
  afterAll: readonly Step<unknown>[],
): Step {
  const script = lines(sh`if [ -d ${NODE_DIR} ]; then`, resetNode, sh`fi`, replayJournal(), sh`rm -rf ${STATE_DIR}`)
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
          await host.run(script, { signal }).catch(explainFailure(host, ['containerd'], signal))
        },
      }
    },
  }
}
