import { awaitApi } from '../cluster/await-api.js'
import { CLUSTER_READY, CONTROL_PLANE_START, milestone, type Cluster } from '../cluster/cluster.js'
import { findCluster } from '../cluster/find-cluster.js'
import { fetchKubeconfig } from '../cluster/kubeconfig/fetch.js'
import { renewLogins } from '../cluster/registry-logins.js'
import { reportCluster } from '../cluster/report-cluster.js'
import { RUNNER } from '../engine/step.js'
import { warnOfPolicies } from '../features/addons/network-policy/warn-of-policies.js'
import { reportApplication } from '../features/addons/report-application.js'
import { awaitApplication } from '../features/deploy/await-application.js'
import { deploySteps } from '../features/deploy/deploy-steps.js'
import { identifyNodes } from '../features/deploy/identify-nodes.js'
import { checkImages } from '../features/deploy/images/check-images.js'
import { clusterNotFound, requireApi } from '../features/status/check-nodes.js'
import { requireControlPlane } from '../inventory/check-hosts.js'
import { checkUserFiles } from './check-user-files.js'
import { defineCommand } from './command.js'
import { images, limit } from './options.js'

export const deploy = defineCommand({
  about: 'Loads images, and applies charts and manifests.',
  more: 'It waits for their workloads. `up` ends with the same steps.',
  purpose: 'change',
  examples: ['cluster.yml --images shop:dev'],
  pulls: true,
  options: { limit, images },
  inventory: 'optional-if-named',
  machines: 'use',
  locks: true,
  requires: [requireControlPlane],
  writesKubeconfig: true,
  // A node that missed an image would go on running the old one.
  ifUnreachable: (host, { inventory, nodeTargets, fleet }) =>
    inventory.images.length > 0 && nodeTargets.includes(host) && !fleet.isMissing(host) ? 'stop-run' : 'tolerate',
  prepare(cluster) {
    checkUserFiles(cluster)
    if (cluster.allNew) throw clusterNotFound(cluster)
    const { images, charts, kubernetes, registryLogins } = cluster.inventory
    if (images.length + charts.length + kubernetes.manifests.length + registryLogins.size === 0)
      cluster.log.warn('There is nothing to deploy: give `images`, `charts` or `kubernetes.manifests`.')
    cluster.report({ details: cluster.fleet.describe() })
  },
  steps: () => [
    checkImages,
    findCluster,
    requireApi,
    identifyNodes,
    milestone(CONTROL_PLANE_START),
    awaitApi,
    fetchKubeconfig,
    renewLogins,
    milestone(CLUSTER_READY, [identifyNodes, renewLogins]),
    ...deploySteps,
    awaitApplication,
    warnOfPolicies,
  ],
  finish: reportDeployment,
})

/** After a failure too, as the cluster is still there to be looked at. */
async function reportDeployment(cluster: Cluster): Promise<void> {
  const { results } = cluster.run
  if (!results.has(fetchKubeconfig, RUNNER)) return
  const { version, registered, kube } = results.get(awaitApi, RUNNER)
  await reportCluster(cluster, version, registered)
  await reportApplication(cluster, kube, registered)
}
