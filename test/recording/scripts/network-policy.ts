import type { Arrival, Kind } from './kind.js'

const listOf =
  (...kinds: string[]) =>
  ({ cluster }: Arrival) => ({ items: [...cluster.objects.values()].filter(({ kind }) => kinds.includes(kind)) })

export const NETWORK_POLICY: Kind[] = [
  { name: 'list-policies', has: '/v1/networkpolicies', reads: true, answer: listOf('NetworkPolicy') },
  {
    name: 'find-enforcer',
    has: 'get daemonsets,clusterroles,',
    reads: true,
    answer: listOf('DaemonSet', 'ClusterRole', 'ClusterRoleBinding'),
  },
]
