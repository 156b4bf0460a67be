import { findCluster } from '../cluster/find-cluster.js'
import { fetchKubeconfig } from '../cluster/kubeconfig/fetch.js'
import { checkAddons } from '../features/addons/check-addons.js'
import { warnOfPolicies } from '../features/addons/network-policy/warn-of-policies.js'
import { checkNodes, clusterNotFound, requireApi } from '../features/status/check-nodes.js'
import { readCertificateExpiry, readEtcdHealth, reportHealth } from '../features/status/read-health.js'
import { requireControlPlane } from '../inventory/check-hosts.js'
import { defineCommand } from './command.js'
import { limit } from './options.js'
import type { Procedure } from './procedure.js'

/** Succeeds when an API server answers. Hosts that do not answer are warnings. */
export const checkHealth: Procedure = {
  machines: 'use',
  locks: false,
  requires: [requireControlPlane],
  writesKubeconfig: true,
  ifUnreachable: () => 'tolerate',
  prepare(cluster) {
    if (cluster.allNew) throw clusterNotFound(cluster)
    cluster.report({ details: cluster.fleet.describe() })
  },
  steps: () => [
    findCluster,
    requireApi,
    fetchKubeconfig,
    readEtcdHealth,
    readCertificateExpiry,
    reportHealth,
    checkAddons,
    warnOfPolicies,
    checkNodes,
  ],
}

export const status = defineCommand({
  about: "Reports the cluster's health.",
  more: 'It also writes the kubeconfig, and gives the outputs of `up` except the join data.',
  purpose: 'inspect',
  examples: ['cluster.yml', '--cluster-name staging --repository acme/shop'],
  options: { limit },
  inventory: 'optional-if-named',
  ...checkHealth,
})
