import { RUNNER, type Step } from '../engine/step.js'
import { API_PORT } from '../inventory/model.js'
import { requireControlPlane } from '../inventory/require-control-plane.js'
import { clusterSpecOf, type ClusterSpec } from '../cluster/spec.js'
import { compareWithInventory } from '../cluster/compare-with-inventory.js'
import { inspectHost } from '../cluster/inspect-host.js'
import { lockHosts } from '../cluster/lock-hosts.js'
import type { Node } from '../host/node.js'
import { preflight } from '../cluster/preflight/preflight.js'
import { fetchKubeconfig } from '../cluster/fetch-kubeconfig.js'
import { ifApiDown, listNodes, type RegisteredNode } from '../cluster/kube/kubectl.js'
import { findCluster } from '../cluster/find-cluster.js'
import { enterState } from '../cluster/transaction/record-steps.js'
import { newTransaction } from '../cluster/transaction/record.js'
import { changeSteps } from '../features/upgrade/change-steps.js'
import { planUpgrade } from '../features/upgrade/plan-upgrade.js'
import { prepareUpgrade } from '../features/upgrade/prepare-steps.js'
import { refuseLimit, type Job } from './job.js'
import { checkKubeconfigPath } from '../cluster/kubeconfig/file.js'
import { openFleet } from './open-fleet.js'
import { reportCluster } from './report-cluster.js'
import { openStage } from './stage.js'
import { transact } from './transact.js'

export async function upgrade(job: Job): Promise<void> {
  const { request, inventory, front, run } = job
  refuseLimit(job)
  requireControlPlane(inventory)
  checkKubeconfigPath(request.kubeconfigPath)
  const fleet = await openFleet(job)
  const blueprint = clusterSpecOf(inventory, fleet)
  job.report({ hosts: blueprint.targets })

  const access = fleet.access(blueprint.targets, { launch: false })
  const lock = lockHosts(blueprint.targets, access.connect, request.runLabel)
  const inspect = inspectHost(access.connect, [lock], front.log)
  const survey = findCluster(blueprint, inspect)
  // All that `up` refuses is refused here too, but for the versions.
  const kubernetes = { ...inventory.kubernetes, version: undefined }
  const anyVersion = { ...blueprint, inventory: { ...inventory, kubernetes, versions: {} } }
  const compare = compareWithInventory(anyVersion, survey, front.log)
  const nodes = preflight(anyVersion, inspect, survey, compare)
  const planning = planUpgrade(blueprint, survey, nodes)
  if (!(await run.perform([...access.steps, lock, inspect, survey, compare, nodes, planning]))) return

  const plan = run.results.get(planning, RUNNER)
  if (plan) {
    const participants = plan.hosts.map(({ host }) => host)
    const transaction = newTransaction({ kind: 'upgrade', runLabel: request.runLabel, participants, plan })
    const stage = openStage(job, fleet, access.connect)
    const upgrading = { blueprint, transaction, nodes }
    const { steps, objects } = prepareUpgrade(upgrading)
    const saved = enterState(transaction, 'saved', participants, stage.reach)
    await transact(stage, transaction, async () => {
      for (const sequence of [steps, [saved], ...changeSteps(upgrading, objects)]) {
        if (sequence.some(({ hosts }) => hosts.length > 0) && !(await run.perform(sequence))) return false
      }
      return true
    })
  }
  const { leader, running } = run.results.get(survey, RUNNER)
  if (run.result !== 'ok') return
  const version = plan?.to ?? running?.version ?? ''
  await report(job, blueprint, nodes, { leader, version, before: running?.nodes ?? [] })
}

/** Sets the outputs of `status`. The kubeconfig is a new one, as kubeadm renews its certificate. */
async function report(
  job: Job,
  blueprint: ClusterSpec,
  nodes: Step<Node>,
  cluster: { leader: string; version: string; before: readonly RegisteredNode[] },
): Promise<void> {
  const { run, front, inventory } = job
  const leader = run.results.get(nodes, cluster.leader)
  const kubeconfig = fetchKubeconfig(blueprint.name, () => leader, [], front.log)
  if (!(await run.perform([kubeconfig]))) return
  const registered = await listNodes(leader.host, front.signal).catch(ifApiDown)
  if (!registered) front.log.warn('The API server did not answer at the end. The nodes are listed as last verified.')
  await reportCluster(job, blueprint, {
    version: cluster.version,
    endpoint: inventory.kubernetes.endpoint ?? `${leader.address}:${API_PORT}`,
    kubeconfig: run.results.get(kubeconfig, RUNNER),
    registered: registered ?? cluster.before.map((node) => ({ ...node, version: cluster.version })),
    hosts: new Map(run.results.allOf(nodes).map((node) => [node.name, [node.member.name, node]])),
  })
}
