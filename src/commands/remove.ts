import { BadInput } from '../core/bad-input.js'
import { RUNNER } from '../engine/step.js'
import { requireControlPlane } from '../inventory/require-control-plane.js'
import { clusterSpecOf } from '../cluster/spec.js'
import { inspectHost } from '../cluster/inspect-host.js'
import { controlPlaneAddresses } from '../cluster/kube/kubectl.js'
import { lockHosts } from '../cluster/lock-hosts.js'
import { planRemoval } from '../features/remove/plan-removal.js'
import { deleteNode, drainDeparture, leaveEtcd } from '../features/remove/remove-node.js'
import { resetHost } from '../cluster/reset-host.js'
import { shareAddresses } from '../cluster/share-addresses.js'
import { findCluster } from '../cluster/find-cluster.js'
import { limitedTo, type Job } from './job.js'
import { openFleet } from './open-fleet.js'
import { tearDown, tryToTearDown } from '../tasks/teardown.js'

export async function remove(job: Job): Promise<void> {
  const { request, inventory, front, run } = job
  requireControlPlane(inventory)
  const fleet = await openFleet(job)
  const blueprint = clusterSpecOf(inventory, fleet, limitedTo(job, fleet.members) ?? [])
  const { targets, controlPlanes } = blueprint
  const staying = controlPlanes.filter((name) => !targets.includes(name))
  if (targets.length === 0) {
    throw new BadInput({ key: 'limit', message: 'It names no host of the cluster.', fix: 'Name the hosts to remove.' })
  }
  if (staying.length === 0) {
    throw new BadInput({
      key: 'limit',
      message: 'It leaves no control plane.',
      fix: '`down` removes the whole cluster.',
    })
  }
  // Every node is told when a control plane goes.
  const tellsAll = staying.length < controlPlanes.length && !inventory.kubernetes.endpoint
  const involved = tellsAll ? [...blueprint.members.keys()] : [...staying, ...targets]
  job.report({ hosts: involved })

  const access = fleet.access(involved, { launch: false, onFailure: () => 'tolerate' })
  const lock = lockHosts(involved, access.connect, request.runLabel)
  const inspect = inspectHost(access.connect, [lock], front.log)
  const survey = findCluster({ ...blueprint, controlPlanes: staying }, inspect)
  const plan = planRemoval(blueprint, survey, front.log)
  if (!(await run.perform([...access.steps, lock, inspect, survey, plan]))) return
  const removal = run.results.get(plan, RUNNER)
  const { leavingNodes } = removal
  const leaving = leavingNodes.flatMap(({ name, host }) => (host ? [name] : []))
  if (fleet.terminate) await tryToTearDown(job, fleet, leaving)
  else if (!(await tearDown(job, fleet, leaving, access.connect))) return

  if (!(await run.perform(leavingNodes.flatMap((leavingNode) => drainDeparture(leavingNode, removal))))) return
  run.commit()
  for (const leavingNode of leavingNodes) {
    const { name, host } = leavingNode
    const wipe = fleet.terminate ? fleet.terminate(name) : resetHost(host ? [name] : [], inspect, [])
    for (const step of [...leaveEtcd(leavingNode, removal), wipe, ...deleteNode(leavingNode, removal)]) {
      if (!(await run.perform([step]))) return
    }
  }
  if (!tellsAll) return

  const { hosts: inspected, running } = run.results.get(survey, RUNNER)
  const hosts = involved.filter(
    (name) => !targets.includes(name) && inspected.get(name)?.facts.caCert === running?.caCert,
  )
  await run.perform(
    [shareAddresses({ hosts, inspect, afterAll: [], addresses: () => controlPlaneAddresses(removal.staying) })],
    () => 'stop-host',
  )
  run.commit()
}
