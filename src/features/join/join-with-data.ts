import { done, RUNNER, type Step } from '../../engine/step.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import type { JoinData } from './join-data.js'
import { kubeadmJoin } from './kubeadm-join.js'
import type { InspectedHost, Node } from '../../host/node.js'
import type { ClusterState } from '../../cluster/find-cluster.js'

/** Stands in for the survey, as no control plane is logged in to. */
export function takeClusterFrom(
  { id, kubernetes, caCert, controlPlaneAddresses: addresses }: JoinData,
  inspect: Step<InspectedHost>,
): Step<ClusterState> {
  return {
    name: 'Read the join data',
    hosts: [RUNNER],
    readOnly: true,
    afterAll: [inspect],
    check(context) {
      const inspected = inspect.hosts.filter((name) => context.hasResult(inspect, name))
      const hosts = new Map(inspected.map((name) => [name, context.resultOf(inspect, name)]))
      return done(
        { leader: '', running: { id, version: kubernetes.version, caCert, addresses }, hosts },
        `Kubernetes ${kubernetes.version}`,
      )
    },
  }
}

export function joinWithData(blueprint: ClusterSpec, nodes: Step<Node>, data: JoinData): Step {
  const { token, caCert, controlPlaneAddresses: addresses } = data
  return {
    name: 'Join the workers',
    hosts: blueprint.targets,
    check(context) {
      const node = context.resultOf(nodes)
      return node.facts.joined ? done() : kubeadmJoin(blueprint, node, { token, caCert, addresses })
    },
  }
}
