import { done, RUNNER, type Step } from '../engine/step.js'
import type { InspectedHost } from '../host/node.js'
import { refuseOtherMember } from './ownership.js'
import type { ClusterState } from './find-cluster.js'
import { refuseOpenTransaction } from './transaction/refuse-open.js'

/** The part of preflight that must come before any task, which runs as root. */
export function checkOwnership(clusterName: string, inspect: Step<InspectedHost>, survey: Step<ClusterState>): Step {
  return {
    name: 'Check whose the host is',
    hosts: inspect.hosts,
    async check(context) {
      const host = context.resultOf(inspect)
      refuseOtherMember(host.facts, clusterName, context.resultOf(survey, RUNNER).running)
      await refuseOpenTransaction(host, context.signal)
      return done()
    },
  }
}
