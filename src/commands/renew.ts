import { findCluster } from '../cluster/find-cluster.js'
import { inspectHosts } from '../cluster/inspect-host.js'
import { fetchKubeconfig } from '../cluster/kubeconfig/fetch.js'
import { planRenewal } from '../features/renew/plan-renewal.js'
import { renewHosts, reportRenewal } from '../features/renew/renew-hosts.js'
import { clusterNotFound, requireApi } from '../features/status/check-nodes.js'
import { requireControlPlane } from '../inventory/check-hosts.js'
import { checkConfigFiles } from './check-user-files.js'
import { defineCommand } from './command.js'
import { limit } from './options.js'

export const renew = defineCommand({
  about: 'Renews the certificates, even expired ones.',
  more: 'It takes one control plane at a time.',
  purpose: 'change',
  examples: ['cluster.yml'],
  options: { limit },
  hasNoTimeLimit: true,
  machines: 'use',
  locks: true,
  requires: [requireControlPlane],
  writesKubeconfig: true,
  ifUnreachable: () => 'tolerate',
  prepare(cluster) {
    // They may set how long a certificate lasts.
    checkConfigFiles(cluster)
    if (cluster.allNew) throw clusterNotFound(cluster)
  },
  steps: (_, { connections, controlPlanes, targets, log }) => [
    planRenewal,
    renewHosts,
    ...connections.map((connect) => inspectHosts(connect, [], log)),
    // The kubeconfig comes from one that was renewed.
    (cluster) =>
      findCluster(cluster, [...new Set([...controlPlanes.filter((name) => targets.includes(name)), ...controlPlanes])]),
    requireApi,
    fetchKubeconfig,
    reportRenewal,
  ],
})
