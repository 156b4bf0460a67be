import { done, RUNNER, type Step } from '../engine/step.js'
import type { Cluster } from './cluster.js'
import { refuseOtherMember } from './ownership.js'
import { CLUSTER_STATE, INSPECTED } from './results.js'
import { refuseOpenTransaction } from './transaction/refuse-open.js'

/** The part of preflight that must come before any task, which runs as root. */
export function checkOwnership(cluster: Cluster): Step {
  return {
    name: 'Check which cluster owns the host',
    hosts: cluster.loginHosts,
    onFailure: () => 'stop-run',
    async check(context) {
      const host = context.resultOf(INSPECTED)
      refuseOtherMember(host.facts, cluster.name, context.resultOf(CLUSTER_STATE, RUNNER).existing)
      await refuseOpenTransaction(host, context.signal)
      return done()
    },
  }
}
