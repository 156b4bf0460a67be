import { dropSavedCa } from '../features/install/keep-ca/saved-ca.js'
import { checkMayReset } from '../features/remove/check-may-reset.js'
import { findDisposableVolumes } from '../features/remove/disposable-volumes.js'
import { releaseMachines, resetHosts, teardownHosts } from '../features/remove/remove-cluster.js'
import { defineCommand } from './command.js'
import type { Procedure } from './procedure.js'

/** Also the second part of `rebuild`. */
export const destroy: Procedure = {
  machines: 'remove',
  locks: true,
  // Machines that the provider made are removed from outside, whether or not they answer.
  login: ({ targets }, { lifecycle }) => (lifecycle ? undefined : targets),
  // A host that is unreachable fails the run, but does not keep the others from being reset.
  ifUnreachable: () => 'stop-host',
  steps: (_, { fleet }) =>
    fleet.lifecycle
      ? [releaseMachines(fleet.lifecycle)]
      : [checkMayReset, teardownHosts, findDisposableVolumes, resetHosts],
}

export const down = defineCommand({
  about: 'Removes the cluster.',
  more: 'It terminates the instances that `up` launched, and resets other hosts. It succeeds when nothing is there.',
  purpose: 'build',
  examples: ['cluster.yml', '--cluster-name staging --repository acme/shop'],
  destroys: true,
  inventory: 'optional-if-named',
  ...destroy,
  steps: (options, cluster) => [...destroy.steps(options, cluster), dropSavedCa],
  async finish({ run, name, fleet: { lifecycle }, front, log, signal, report }) {
    if (run.result !== 'ok' || run.rows.some(({ status }) => status !== 'ok')) return
    report({ verdict: 'found no such cluster, and changed nothing' })
    if (!lifecycle || front.workflowStep?.cleansUp) return
    log.warn(`There is no cluster named ${name}. ${await lifecycle.describeClusters(signal)}`)
  },
})
