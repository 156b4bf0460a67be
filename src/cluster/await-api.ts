import { action, done, RUNNER, type Step, type StepContext, type StepRef } from '../engine/step.js'
import { waitUntil, type Lack } from '../engine/wait-until.js'
import type { Node } from '../host/node.js'
import { CLUSTER_STATE, CONTROL_PLANE_START, NODE, type Cluster } from './cluster.js'
import { leaderOf } from './find-cluster.js'
import { Kube } from './kube/kube.js'
import { controlPlaneAddresses, type RegisteredNode } from './kube/registered-node.js'
import { lackOfApi } from './kube/waits.js'
import { runOnNode } from './run-on-node.js'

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
      return action(`wait for the API server on ${name}`, async (context) => {
        let nodes: RegisteredNode[] = []
        const ask = (): Promise<Lack | undefined> =>
          kube.nodes(context.signal).then((all) => void (nodes = all), lackOfApi)
        await runOnNode(leader, () => waitUntil(ask, context, { minutes: 3 }), context)
        return describe(nodes)
      })
    },
  }
}
