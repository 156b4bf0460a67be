import { randomUUID } from 'node:crypto'
import { Failure } from '../core/failure.js'
import { done, RUNNER, type Step } from '../engine/step.js'
import type { InspectedHost } from '../host/node.js'
import { CLUSTER_STATE, INSPECTED, type Cluster, type ClusterState, type ExistingCluster } from './cluster.js'
import { certificatesOf, expiryFailure, isFatal, warnOfExpiry } from './expiry.js'
import { CertificateExpired, ifApiDown, Kube } from './kube/kube.js'
import type { RegisteredNode } from './kube/registered-node.js'
import { identityOf } from './ownership.js'
import type { ClusterSpec } from './spec.js'

/** Finds out whether the cluster exists, and through which control plane to reach it. */
export function findCluster(cluster: Cluster, controlPlanes = cluster.controlPlanes): Step<ClusterState> {
  return {
    name: 'Find the cluster',
    readOnly: true,
    hosts: [RUNNER],
    after: [],
    afterAll: cluster.allNew ? [] : [INSPECTED],
    gives: CLUSTER_STATE,
    async check(context) {
      const hosts = cluster.allNew ? new Map<string, InspectedHost>() : context.resultsOf(INSPECTED)
      const existing = await askControlPlanes(cluster, controlPlanes, hosts, context.signal)
      if (existing) {
        warnOfExpiry(ownHosts(cluster, hosts), cluster.log)
        const detail = `Kubernetes ${existing.version}, through ${existing.leader}`
        return done({ source: 'hosts', existing, id: existing.id, hosts }, detail)
      }
      const unreachable = controlPlanes.filter((name) => !hosts.has(name) && !cluster.fleet.isMissing(name))
      if (unreachable.length > 0) {
        throw new Failure(
          `The run needs these control planes, and could not log in to them: ${unreachable.join(', ')}`,
          {
            fix: "Fix what each one's own error names. The cluster may well be running.",
          },
        )
      }
      // A run that was interrupted has chosen one already.
      const id = hosts.get(controlPlanes[0] ?? '')?.facts.mark?.id ?? randomUUID()
      return done({ source: 'hosts', id, hosts }, 'none yet')
    },
  }
}

/** The control plane that the run works through: one that answers, or else the first. */
export function leaderOf({ controlPlanes }: ClusterSpec, { existing }: ClusterState): string {
  return existing?.leader ?? controlPlanes[0] ?? ''
}

export interface RunningCluster extends ExistingCluster {
  leader: string
  leaderHost: InspectedHost
  nodes: readonly RegisteredNode[]
}

/** For a command that needs an API server that answers. */
export function requireRunning({ name }: ClusterSpec, { existing, hosts }: ClusterState, fix?: string): RunningCluster {
  const { leader = '', nodes } = existing ?? {}
  const leaderHost = hosts.get(leader)
  if (existing && nodes && leaderHost) return { ...existing, leader, leaderHost, nodes }
  throw new Failure(`No API server of the cluster "${name}" answers.`, { fix })
}

const ownHosts = ({ name }: ClusterSpec, hosts: ClusterState['hosts']): [string, InspectedHost][] =>
  [...hosts].filter(([, { facts }]) => facts.mark?.cluster === name)

/** Then an API server that runs would only keep its clients waiting. */
function hasEtcdExpired({ controlPlanes, etcdHosts }: ClusterSpec, hosts: ClusterState['hosts']): boolean {
  const members = (etcdHosts.length > 0 ? etcdHosts : controlPlanes).map((name) => hosts.get(name)?.facts)
  const expired = members.filter((facts) => facts && certificatesOf(facts, 'stackedEtcd', 'externalEtcd').some(isFatal))
  return expired.length * 2 >= members.length
}

/** Throws if expired certificates are why none answers. */
async function askControlPlanes(
  cluster: ClusterSpec,
  controlPlanes: readonly string[],
  hosts: ClusterState['hosts'],
  signal: AbortSignal,
): Promise<ExistingCluster | undefined> {
  let down: ExistingCluster | undefined
  let expired: CertificateExpired | undefined
  for (const leader of controlPlanes) {
    const inspected = hosts.get(leader)
    const { joined, mark, caCert, apiServerVersion } = inspected?.facts ?? {}
    if (!inspected || !joined || mark?.cluster !== cluster.name || !mark.controlPlane) continue
    if (!caCert || !apiServerVersion) {
      throw new Failure(`${leader} was a control plane, but its files under /etc/kubernetes are gone.`, {
        fix: 'Run `down`, then `up`, to build the cluster anew.',
      })
    }
    const isFutile = hasEtcdExpired(cluster, hosts) || certificatesOf(inspected.facts, 'controlPlane').some(isFatal)
    const nodes = isFutile
      ? undefined
      : await new Kube(inspected.host).nodes(signal).catch((thrown: unknown) => {
          if (!(thrown instanceof CertificateExpired)) return ifApiDown(thrown)
          expired ??= thrown
          return undefined
        })
    const found = { ...identityOf(inspected.facts), leader, version: apiServerVersion, caCert, nodes }
    if (nodes) return found
    down ??= found
  }
  const failure = down && (expiryFailure(ownHosts(cluster, hosts)) ?? expired)
  if (failure) throw failure
  return down
}
