import type { Arrival, Kind } from './kind.js'

const listOf =
  (...kinds: string[]) =>
  ({ cluster }: Arrival) => ({ items: [...cluster.objects.values()].filter(({ kind }) => kinds.includes(kind)) })

/** One on each Node, and ready. */
const enforcerPods = ({ cluster }: Arrival) => ({
  items: cluster.listNodes().items.map(({ metadata }) => ({
    spec: { nodeName: metadata.name },
    status: { containerStatuses: [{ ready: true }] },
  })),
})

export const NETWORK_POLICY: Kind[] = [
  {
    name: 'list-enforcer-pods',
    has: 'labelSelector=k8s-app=k8s-bootstrap-network-policy',
    reads: true,
    answer: enforcerPods,
  },
  {
    name: 'read-enforcer',
    has: "'daemonset/k8s-bootstrap-network-policy'",
    reads: true,
    answer: ({ cluster }) => cluster.objects.get('DaemonSet/k8s-bootstrap-network-policy'),
  },
  { name: 'list-policies', has: '/v1/networkpolicies', reads: true, answer: listOf('NetworkPolicy') },
  {
    name: 'find-enforcer',
    has: /get 'daemonsets[a-z,]*' --all-namespaces/,
    reads: true,
    answer: listOf('DaemonSet', 'ClusterRole', 'ClusterRoleBinding'),
  },
]
