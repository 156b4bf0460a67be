import { CLUSTER_STATE, INSPECTED, NODE, type Cluster } from '../../cluster/cluster.js'
import { identify } from '../../cluster/node-identity.js'
import { isMember, refuseOtherMember } from '../../cluster/ownership.js'
import { refuseOpenTransaction } from '../../cluster/transaction/record.js'
import { Failure } from '../../core/failure.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import { architectureOf } from '../../host/facts.js'
import type { Node } from '../../host/node.js'
import type { Member } from '../../inventory/model.js'

/** Stands in for preflight where no node is to change. A host that has not joined runs no pod, and is left out. */
export function identifyNodes(cluster: Cluster): Step<Node> {
  const strangers = new Set<string>()
  return {
    name: 'Identify the nodes',
    readOnly: true,
    hosts: cluster.loginHosts,
    afterAll: [CLUSTER_STATE],
    gives: NODE,
    onFailure: (host) => (strangers.has(host) ? 'tolerate' : 'stop-run'),
    async check(context) {
      const host = context.resultOf(INSPECTED)
      const state = context.resultOf(CLUSTER_STATE, RUNNER)
      refuseOtherMember(host.facts, cluster.name, state.existing)
      await refuseOpenTransaction(host, context.signal)
      const architecture = architectureOf(host.facts)
      const { name, address } = identify(context.host, host, cluster, state)
      if (!isMember(host.facts) || !architecture || !address) {
        strangers.add(context.host)
        throw new Failure('The host has not joined the cluster, so it is left out.', { fix: '`up` adds it.' })
      }
      const member = cluster.members.get(context.host) as Member
      return done({ ...host, member, name, address, architecture, launched: false }, `${name} at ${address}`)
    },
  }
}
