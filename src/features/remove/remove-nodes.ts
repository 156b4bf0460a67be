import { CLUSTER_STATE, stage } from '../../cluster/cluster.js'
import { removeMember } from '../../cluster/etcd/members.js'
import { Kube } from '../../cluster/kube/kube.js'
import { controlPlaneAddresses } from '../../cluster/kube/registered-node.js'
import { aliasOf, KUBE_PROXY, kubeProxyAlias } from '../../cluster/kubeadm/raw-join.js'
import { Maintenance } from '../../cluster/maintenance.js'
import { nodeAddressOf } from '../../cluster/node-identity.js'
import { addressesStep } from '../../cluster/share-addresses.js'
import { RUNNER, type Step, type Work } from '../../engine/step.js'
import { runTeardown } from '../../tasks/teardown.js'
import { changesApiAddresses, planRemoval, type LeavingNode, type RemovalPlan } from './plan-removal.js'
import { resetHost } from './remove-cluster.js'

/** Up to the last drain a failure changes nothing. From then on the nodes go one at a time, and nothing is undone. */
export const removeNodes = stage(async (cluster) => {
  const { run, fleet, perform } = cluster
  const plan = run.results.get(planRemoval, RUNNER)
  const answering = plan.leavingNodes.flatMap(({ name, host }) => (host ? [name] : []))
  if (!(await runTeardown(cluster, answering))) return
  // Another listed control plane may be another cluster's.
  const maintenance = new Maintenance(cluster, [plan.leaderName])
  if (!(await perform(plan.leavingNodes.flatMap((leaving) => drain(leaving, maintenance))))) return
  run.commit()
  for (const leaving of plan.leavingNodes) {
    const wipe = fleet.lifecycle?.terminate(leaving.name) ?? resetHost(leaving.host ? [leaving.name] : [])
    for (const step of [...leaveEtcd(leaving, plan), wipe, ...deleteNode(leaving, plan)]) {
      if (!(await perform([step]))) return
    }
  }
})

export const shareRemainingAddresses = stage(async (cluster) => {
  if (!changesApiAddresses(cluster)) return
  const { run, loginHosts, targets } = cluster
  const { hosts, existing } = run.results.get(CLUSTER_STATE, RUNNER)
  const staying = loginHosts.filter(
    (name) => !targets.includes(name) && hosts.get(name)?.facts.caCert === existing?.caCert,
  )
  const addresses = controlPlaneAddresses(run.results.get(planRemoval, RUNNER).staying)
  await cluster.perform([addressesStep(staying, [], () => addresses)], () => 'stop-host')
  run.commit()
})

/** The engine runs no step on a host that does not answer, so the cluster's part of its removal is the runner's. */
function stepFor({ name, host }: LeavingNode, title: string, work: Omit<Work<void>, 'kind'>): Step[] {
  return [{ name: `${title} ${name}`, hosts: [host ? name : RUNNER], check: () => ({ kind: 'change', ...work }) }]
}

/** A Node that is not Ready would never confirm that its pods have ended. They go when it is deleted. */
function drain(leaving: LeavingNode, maintenance: Maintenance): Step[] {
  if (!leaving.host || !leaving.node?.ready) return []
  const node = { name: leaving.node.name, drain: true, wasCordoned: leaving.node.cordoned }
  return stepFor(leaving, 'Drain', {
    detail: `evict the pods of ${node.name}`,
    apply: (context) => maintenance.drain(node, context, { forGood: true }),
    undo: node.wasCordoned ? undefined : (context) => maintenance.uncordon(node, context),
  })
}

function leaveEtcd(leaving: LeavingNode, { leader }: RemovalPlan): Step[] {
  const { member } = leaving
  if (!member) return []
  return stepFor(leaving, 'Remove the etcd member of', {
    detail: `remove the member at ${member.address}`,
    apply: ({ signal }) => removeMember(leader.host, member, signal),
  })
}

/** Comes after the host's reset, as a running kubelet could register again. */
function deleteNode(leaving: LeavingNode, { leader }: RemovalPlan): Step[] {
  const { node } = leaving
  if (!node) return []
  const kube = new Kube(leader.host)
  return stepFor(leaving, 'Delete the Node of', {
    detail: `delete the Node ${node.name}`,
    async apply({ signal }) {
      const alias = node.controlPlane && aliasOf(await kube.get(KUBE_PROXY, signal))
      if (alias && alias === node.address) await kube.apply([kubeProxyAlias(nodeAddressOf(leader) ?? '')], signal)
      await kube.delete({ object: `node/${node.name}` }, signal)
    },
  })
}
