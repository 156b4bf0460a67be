import { RUNNER, type Step, type StepContext } from '../engine/step.js'
import { requireControlPlane } from '../inventory/require-control-plane.js'
import { requireRoomForNodes } from '../inventory/room-for-nodes.js'
import { applyPodNetwork } from '../features/install/apply-pod-network.js'
import { awaitApi, viewFromLeader } from '../cluster/await-api.js'
import { awaitReady } from '../cluster/await-ready.js'
import { awaitServiceAccount } from '../features/install/await-service-account.js'
import { canDoWithout, clusterSpecOf } from '../cluster/spec.js'
import { compareWithInventory } from '../cluster/compare-with-inventory.js'
import { fetchKubeconfig } from '../cluster/fetch-kubeconfig.js'
import { initControlPlane } from '../features/install/init-control-plane.js'
import { inspectHost } from '../cluster/inspect-host.js'
import { installNodes } from '../features/install/install-nodes.js'
import { issueJoinData } from '../features/join/issue-join-data.js'
import { joinControlPlanes, joinWorkers } from '../features/join/join-nodes.js'
import { newToken } from '../cluster/kubeadm/bootstrap-token.js'
import { labelNode } from '../cluster/label-node.js'
import { lockHosts } from '../cluster/lock-hosts.js'
import { applyManifests } from '../features/install/manifests/apply-manifests.js'
import { preflight } from '../cluster/preflight/preflight.js'
import { shareAddresses } from '../cluster/share-addresses.js'
import { spreadDns } from '../features/install/spread-dns.js'
import { protectExternalEtcd, startExternalEtcd } from '../features/install/start-external-etcd.js'
import { findCluster } from '../cluster/find-cluster.js'
import { checkUserFiles } from './check-user-files.js'
import { limitedTo, type Job } from './job.js'
import { checkKubeconfigPath } from '../cluster/kubeconfig/file.js'
import { openFleet } from './open-fleet.js'
import { reportCluster } from './report-cluster.js'
import { performWithTasks } from '../tasks/phases.js'

/** Also `plan`, for which the engine runs the checks alone. */
export async function up(job: Job): Promise<void> {
  const { request, inventory, front, run } = job
  const { log } = front
  requireControlPlane(inventory)
  requireRoomForNodes(inventory)
  checkKubeconfigPath(request.kubeconfigPath)
  const fleet = await openFleet(job)
  checkUserFiles(inventory, fleet.members)
  const blueprint = clusterSpecOf(inventory, fleet, limitedTo(job, fleet.members))
  const { controlPlanes, etcdHosts, involved, allNew } = blueprint
  job.report({ hosts: involved })
  const runToken = newToken(log)
  const nameIsGenerated = inventory.source.kind === 'ec2' && inventory.name === undefined
  const announce = (): void => front.beforeCreating({ clusterName: fleet.clusterName, nameIsGenerated })

  // When nothing is to be undone, one worker's failure need not hold the others back.
  const onFailure: Step['onFailure'] = (host) =>
    request.onFailure === 'keep' && host !== RUNNER && ![...controlPlanes, ...etcdHosts].includes(host)
      ? 'stop-host'
      : 'stop-run'

  const access = fleet.access(involved, {
    launch: true,
    onFailure: (host) => (canDoWithout(host, blueprint) ? 'tolerate' : onFailure(host)),
  })
  const lock = lockHosts(involved, access.connect, request.runLabel, allNew)
  const inspect = inspectHost(access.connect, allNew ? [] : [lock], log)
  const survey = findCluster(blueprint, inspect)
  const compare = compareWithInventory(blueprint, survey, log)
  const nodes = preflight(blueprint, inspect, survey, compare)

  const installation = installNodes(
    blueprint,
    nodes,
    survey,
    (context) => void (context.resultOf(survey, RUNNER).running ?? announce()),
  )
  const { versions, images, pull } = installation

  const earlier = { nodes, survey, versions }
  const etcd = startExternalEtcd(blueprint, earlier, images, pull, log)
  const init = initControlPlane(blueprint, earlier, etcd.start, runToken)
  const api = awaitApi(blueprint, init, earlier, allNew ? [init] : [nodes, init])
  const network = applyPodNetwork(blueprint, api)
  const protect = protectExternalEtcd(etcd, earlier, api)
  const planes = joinControlPlanes({ blueprint, nodes, api, runToken, log })
  const join = joinWorkers({ blueprint, nodes, api, runToken, log })
  const addresses = (context: StepContext): string[] => {
    const joined = planes.hosts.filter((name) => context.hasResult(planes, name))
    return [
      ...new Set([
        ...context.resultOf(api, RUNNER).addresses,
        ...joined.map((name) => context.resultOf(nodes, name).address),
      ]),
    ]
  }
  const hosts = inventory.kubernetes.endpoint ? [] : blueprint.nodeTargets
  const share = shareAddresses({ hosts, inspect, afterAll: [planes], addresses })
  const spread = spreadDns(blueprint, api, planes)
  const label = labelNode(blueprint, nodes, viewFromLeader(api))
  const ready = awaitReady(blueprint, nodes, { ...viewFromLeader(api), afterAll: [api, ...network] }, [
    ...installation.steps,
    init,
    planes,
    join,
  ])
  const kubeconfig = fetchKubeconfig(blueprint.name, (context) => context.resultOf(api).leader, [api], log)
  const joinData = issueJoinData(blueprint, api, [planes, join], {
    runToken,
    addresses,
    ttlMs: request.joinTtlMs,
    encryptionKey: request.encryptionKey,
    log,
  })
  const account = awaitServiceAccount(api, [join])
  const manifests = applyManifests(blueprint, api, [account, ready])

  if (allNew && request.command !== 'plan') announce()
  // prettier-ignore
  const succeeded = await performWithTasks(job, blueprint, { connect: access.connect, inspect, survey, nodes, api }, [
    ...access.steps, lock, inspect, survey, compare,
    'start', nodes, ...installation.steps,
    'installed', ...etcd.steps, init, api, ...network, protect, planes, join, label, share, spread,
    'joined', kubeconfig, joinData, account, ready, manifests,
    'ready',
  ], onFailure)

  job.report({ details: fleet.describe() })
  // By then a rollback may have terminated instances.
  if (!succeeded) job.closeAtEnd({ close: async () => job.report({ details: (await fleet.describeAnew?.()) ?? {} }) })
  const { results } = run
  if (!results.has(kubeconfig, RUNNER) || (!succeeded && request.onFailure === 'rollback')) return
  const { version, endpoint, registered } = results.get(api, RUNNER)
  await reportCluster(job, blueprint, {
    version,
    endpoint,
    kubeconfig: results.get(kubeconfig, RUNNER),
    registered: [...registered, ...results.allOf(ready)],
    hosts: new Map(results.allOf(nodes).map((node) => [node.name, [node.member.name, node]])),
  })
  job.report({ join: results.allOf(joinData)[0] })
}
