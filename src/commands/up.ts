import { awaitApi } from '../cluster/await-api.js'
import { CLUSTER_READY, milestone, type Cluster, type ClusterStep, type Stage } from '../cluster/cluster.js'
import { compareWithInventory } from '../cluster/compare-with-inventory.js'
import { findCluster } from '../cluster/find-cluster.js'
import { fetchKubeconfig } from '../cluster/kubeconfig/fetch.js'
import { preflight } from '../cluster/preflight/preflight.js'
import { reportCluster } from '../cluster/report-cluster.js'
import { canDoWithout } from '../cluster/spec.js'
import { switchAddress } from '../cluster/stable-address.js'
import { RUNNER } from '../engine/step.js'
import { addonSteps } from '../features/addons/addon-steps.js'
import { announceAddresses } from '../features/addons/load-balancer/announce-addresses.js'
import { warnOfPolicies } from '../features/addons/network-policy/warn-of-policies.js'
import { reportApplication } from '../features/addons/report-application.js'
import { takeOutAddons } from '../features/addons/take-out.js'
import { awaitApplication } from '../features/deploy/await-application.js'
import { deploySteps } from '../features/deploy/deploy-steps.js'
import { checkImages } from '../features/deploy/images/check-images.js'
import { startApiFailover } from '../features/install/api-failover.js'
import { awaitReady, awaitServiceAccount, labelNodes } from '../features/install/await-cluster.js'
import { initControlPlane } from '../features/install/init-control-plane.js'
import { installNodes } from '../features/install/install-nodes.js'
import { dropSavedCa } from '../features/install/keep-ca/saved-ca.js'
import { applyPodNetwork } from '../features/install/pod-network.js'
import { pullImages, pullLateImages } from '../features/install/pull-images.js'
import { createEtcdCa, protectExternalEtcd, startExternalEtcd } from '../features/install/start-external-etcd.js'
import { issueJoinData, JOIN_OUTPUTS } from '../features/join/issue-join-data.js'
import { joinControlPlanes, joinWorkers, shareAddresses, spreadDns } from '../features/join/join-nodes.js'
import { requireControlPlane, requireRoomForNodes } from '../inventory/check-hosts.js'
import { requireFittingEtcd } from '../inventory/etcd-version.js'
import { tasksAt } from '../tasks/phases.js'
import { checkUserFiles } from './check-user-files.js'
import { defineCommand, type ValuesOf } from './command.js'
import { encryptionKey, images, joinTtl, limit } from './options.js'
import type { Procedure } from './procedure.js'

export const BUILD_OPTIONS = { joinTtlMs: joinTtl, encryptionKey, images }

const addons = addonSteps({ runtime: pullImages, joined: labelNodes, ready: awaitReady })

/** Also the last part of `rebuild`. */
export const build: Procedure<ValuesOf<typeof BUILD_OPTIONS>> = {
  machines: 'create',
  locks: true,
  requires: [requireControlPlane, requireRoomForNodes, requireFittingEtcd],
  writesKubeconfig: true,
  // When nothing is to be undone, one worker's failure need not hold the others back.
  onFailure: (host, { request, controlPlanes, etcdHosts }) =>
    request.onFailure === 'keep' && ![RUNNER, ...controlPlanes, ...etcdHosts].includes(host) ? 'stop-host' : 'stop-run',
  ifUnreachable: (host, cluster) => (canDoWithout(host, cluster, cluster.fleet) ? 'tolerate' : cluster.onFailure(host)),
  prepare: (cluster) => checkUserFiles(cluster),
  steps: (options) => [
    checkImages,
    findCluster,
    compareWithInventory,
    tasksAt('start', findCluster),
    preflight,
    ...installNodes,
    startApiFailover,
    tasksAt('installed'),
    createEtcdCa,
    startExternalEtcd,
    initControlPlane,
    pullLateImages,
    ...completeBuild(options),
  ],
  finish: reportBuild,
}

/** All that follows the start of a control plane, in `restore` too. `ofApplication` may hold the user's steps back. */
export function completeBuild(
  { joinTtlMs, encryptionKey }: ValuesOf<typeof BUILD_OPTIONS>,
  ofApplication = (item: ClusterStep | Stage): ClusterStep | Stage => item,
): (ClusterStep | Stage)[] {
  return [
    awaitApi,
    fetchKubeconfig,
    applyPodNetwork,
    protectExternalEtcd,
    joinControlPlanes,
    joinWorkers,
    labelNodes,
    shareAddresses,
    spreadDns,
    tasksAt('joined'),
    issueJoinData(joinTtlMs, encryptionKey),
    awaitServiceAccount,
    awaitReady,
    ...addons.start,
    ...addons.beforeDeploy,
    milestone(CLUSTER_READY, [awaitServiceAccount, awaitReady, ...addons.beforeDeploy]),
    ...deploySteps.map(ofApplication),
    ...addons.afterDeploy,
    ...[tasksAt('ready'), awaitApplication].map(ofApplication),
    takeOutAddons,
    warnOfPolicies,
    switchAddress,
    announceAddresses,
    dropSavedCa,
  ]
}

export const up = defineCommand({
  about: 'Creates the cluster, or adds what it lacks.',
  more: 'It waits until the cluster is ready. Run again, it changes nothing.',
  purpose: 'build',
  examples: [
    'cluster.yml',
    'hosts.ini --ssh-key ~/.ssh/id_ed25519 --kubeconfig ~/.kube/config',
    'ec2.yml --repository acme/shop --ssh-key ~/.ssh/id_ed25519',
  ],
  pulls: true,
  options: { limit, ...BUILD_OPTIONS },
  ...build,
})

export const plan = defineCommand({
  about: 'Shows what `up` would change.',
  more: 'It logs in to the hosts, and only reads.',
  purpose: 'inspect',
  examples: ['cluster.yml'],
  pulls: true,
  options: { limit, ...BUILD_OPTIONS },
  planOnly: () => true,
  ...build,
  machines: 'plan',
})

async function reportBuild(cluster: Cluster): Promise<void> {
  const { run, fleet, request, report } = cluster
  const { results } = run
  const { lifecycle } = fleet
  // The rollback may yet terminate instances.
  if (run.result !== 'ok' && lifecycle) cluster.atEnd(async () => report({ details: await lifecycle.describeAnew() }))
  else report({ details: fleet.describe() })
  if (!results.has(fetchKubeconfig, RUNNER) || (run.result !== 'ok' && request.onFailure === 'rollback')) return
  const { version, registered, kube } = results.get(awaitApi, RUNNER)
  await reportCluster(cluster, version, [...registered, ...results.allOf(awaitReady)])
  await reportApplication(cluster, kube, registered)
  report({ join: results.allOf(JOIN_OUTPUTS)[0] })
}
