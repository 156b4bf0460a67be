import { Failure } from '../core/failure.js'
import { poll } from '../core/poll.js'
import { action, done, RUNNER, type Step, type StepContext, type StepRef } from '../engine/step.js'
import { explainFailure } from '../host/explain-failure.js'
import type { Node } from '../host/node.js'
import type { Cluster } from './cluster.js'
import { leaderOf } from './find-cluster.js'
import { ifApiDown, Kube } from './kube/kube.js'
import { controlPlaneAddresses, type RegisteredNode } from './kube/registered-node.js'
import { CLUSTER_STATE, CONTROL_PLANE_START, NODE } from './results.js'

/** The cluster, as the steps that come after its first control plane need it. */
export interface ControlPlane {
  leader: Node
  kube: Kube
  id?: string
  version: string
  caCert: string
  /** Of the control planes that were there before this run joined any, the leader first. */
  addresses: readonly string[]
  /** This run initialised it. */
  isNew: boolean
  /** As they were before this run joined any. */
  registered: readonly RegisteredNode[]
}

/** How the steps that follow a join reach the API: through a control plane, or with each node's own credentials. */
export interface ApiRoute {
  afterAll: readonly StepRef[]
  kube(context: StepContext): Kube
  /** The Nodes as they were before the run, if known. */
  registered(context: StepContext): readonly RegisteredNode[] | undefined
}

/** Follows the cluster's initialisation, or the repair of its services, up to an API server that answers. */
export function awaitApi(cluster: Cluster): Step<ControlPlane> {
  return {
    name: 'Wait for the API server',
    readOnly: true,
    hosts: [RUNNER],
    afterAll: cluster.allNew ? [CONTROL_PLANE_START] : [NODE, CONTROL_PLANE_START],
    check(context) {
      const state = context.resultOf(CLUSTER_STATE)
      const { existing, id } = state
      const name = leaderOf(cluster, state)
      const leader = context.resultOf(NODE, name)
      const { version = '', caCert = '' } = existing ?? context.resultOf(CONTROL_PLANE_START, name) ?? {}
      const kube = new Kube(leader.host)
      const describe = (registered: readonly RegisteredNode[]): ControlPlane => {
        const addresses = [...new Set([leader.address, ...controlPlaneAddresses(registered)])]
        return { leader, kube, id, version, caCert, addresses, isNew: !existing, registered }
      }
      if (!existing || existing.nodes) return done(describe(existing?.nodes ?? []))
      return action(`wait for the API server on ${name}`, ({ signal }) => {
        const onTimeout = (): Failure => new Failure(`The API server on ${name} does not answer.`)
        return poll(() => kube.nodes(signal).catch(ifApiDown), {
          signal,
          intervalMs: 1000,
          timeoutMs: 180_000,
          onTimeout,
        })
          .catch(explainFailure(leader.host, ['kubelet', 'containerd'], signal))
          .then(describe)
      })
    },
  }
}
