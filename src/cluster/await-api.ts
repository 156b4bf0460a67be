import { Failure } from '../core/failure.js'
import { poll } from '../core/poll.js'
import { done, RUNNER, type Step } from '../engine/step.js'
import { API_PORT } from '../inventory/model.js'
import type { ClusterSpec } from './spec.js'
import { explainFailure } from '../host/explain-failure.js'
import type { InitSteps } from '../features/install/init-control-plane.js'
import { controlPlaneAddresses, ifApiDown, KUBECTL, listNodes, type RegisteredNode } from './kube/kubectl.js'
import type { ClusterView } from './kube/cluster-view.js'
import type { Node } from '../host/node.js'
import { clusterIdOf } from './find-cluster.js'

/** The cluster, as the steps that come after its first control plane need it. */
export interface ControlPlane {
  /** The node to run kubectl on. */
  leader: Node
  id?: string
  version: string
  caCert: string
  /** The `host:port` for those who join by address. */
  endpoint: string
  /** Of the control planes that were there before this run joined any, the leader first. */
  addresses: readonly string[]
  /** This run initialised it. */
  isNew: boolean
  /** As they were before this run joined any. */
  registered: readonly RegisteredNode[]
}

export function viewFromLeader(api: Step<ControlPlane>): ClusterView {
  return {
    afterAll: [api],
    from: (context) => ({ host: context.resultOf(api, RUNNER).leader.host, kubectl: KUBECTL }),
    registered: (context) => context.resultOf(api, RUNNER).registered,
  }
}

/** Follows the cluster's initialisation, or the repair of its services, up to an API server that answers. */
export function awaitApi(
  blueprint: ClusterSpec,
  init: Step<string | undefined> | undefined,
  steps: InitSteps,
  afterAll: readonly Step<unknown>[],
): Step<ControlPlane> {
  return {
    name: 'Reach the API',
    readOnly: true,
    hosts: [RUNNER],
    afterAll,
    check(context) {
      const found = context.resultOf(steps.survey)
      const { leader: name, running } = found
      const leader = context.resultOf(steps.nodes, name)
      const describe = (registered: readonly RegisteredNode[]): ControlPlane => ({
        leader,
        id: clusterIdOf(found),
        version: running?.version ?? context.resultOf(steps.versions, name),
        caCert: running?.caCert ?? (init && context.resultOf(init, name)) ?? '',
        endpoint: blueprint.inventory.kubernetes.endpoint ?? `${leader.address}:${API_PORT}`,
        addresses: [...new Set([leader.address, ...controlPlaneAddresses(registered)])],
        isNew: !running,
        registered,
      })
      if (!running || running.nodes) return done(describe(running?.nodes ?? []))
      return {
        kind: 'action',
        detail: `wait for the API server on ${name}`,
        async apply({ signal }) {
          const onTimeout = (): Failure => new Failure(`The API server on ${name} does not answer.`)
          const wait = { signal, intervalMs: 1000, timeoutMs: 180_000, onTimeout }
          const registered = await poll(() => listNodes(leader.host, signal).catch(ifApiDown), wait).catch(
            explainFailure(leader.host, ['kubelet', 'containerd'], signal),
          )
          return describe(registered)
        },
      }
    },
  }
}
