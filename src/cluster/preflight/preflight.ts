import { Failure } from '../../core/failure.js'
import { done, RUNNER, type Step } from '../../engine/step.js'
import { architectureOf } from '../../host/facts.js'
import type { Node } from '../../host/node.js'
import type { Member } from '../../inventory/model.js'
import { CLUSTER_STATE, INSPECTED, NODE, type Cluster, type ClusterState } from '../cluster.js'
import { identify } from '../node-identity.js'
import { refuseOtherMember } from '../ownership.js'
import type { ClusterSpec } from '../spec.js'
import { refuseOpenTransaction } from '../transaction/record.js'
import { forEveryNode, forJoinedNodes, forNewNodes, hasPinnedVersions, type PreflightError } from './checks.js'
import { leftoverChecks } from './leftover-checks.js'
import { systemChecks } from './system-checks.js'

/** Settles what each host is to be in the cluster, and refuses a host that cannot be it. */
export function preflight(cluster: Cluster, { anyVersion = false } = {}): Step<Node> {
  return {
    name: 'Preflight',
    readOnly: true,
    hosts: cluster.loginHosts,
    afterAll: [CLUSTER_STATE],
    gives: NODE,
    onFailure: () => 'stop-run',
    async check(context) {
      const host = context.resultOf(INSPECTED)
      const found = context.resultOf(CLUSTER_STATE, RUNNER)
      refuseOtherMember(host.facts, cluster.name, found.existing)
      await refuseOpenTransaction(host, context.signal)
      const architecture = architectureOf(host.facts)
      if (!architecture) {
        throw new Failure(`The host's processor is ${host.facts.machine}.`, { fix: 'Use an amd64 or arm64 host.' })
      }
      const { name, address } = identify(context.host, host, cluster, found)
      if (!address) throw new Failure('The host has no IPv4 address.', { fix: 'Give it one: the cluster uses IPv4.' })

      const member = cluster.members.get(context.host) as Member
      const node = { ...host, member, name, address, architecture, launched: cluster.fleet.isMissing(context.host) }
      const errors = findPreflightErrors(node, cluster, found, anyVersion)
      if (errors.length === 0) return done(node, `${name} at ${address}`)
      throw new Failure(errors.map((error) => error.found).join(' '), {
        fix: [...new Set(errors.map((error) => error.fix))].join(' '),
      })
    },
  }
}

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

export function findPreflightErrors(
  node: Node,
  cluster: ClusterSpec,
  state: ClusterState,
  anyVersion = false,
): PreflightError[] {
  const checks = [
    ...forEveryNode,
    ...(node.facts.joined
      ? [...forJoinedNodes, ...(anyVersion ? [] : [hasPinnedVersions])]
      : [...forNewNodes, ...systemChecks, ...leftoverChecks]),
  ]
  return checks.flatMap((check) => check(node, cluster, state) || [])
}
