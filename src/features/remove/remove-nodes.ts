import { CLUSTER_STATE, INSPECTED, stage, type Cluster } from '../../cluster/cluster.js'
import { removeMember } from '../../cluster/etcd/members.js'
import { Kube } from '../../cluster/kube/kube.js'
import { controlPlaneAddresses } from '../../cluster/kube/registered-node.js'
import { lackOfApi } from '../../cluster/kube/waits.js'
import { aliasOf, KUBE_PROXY, kubeProxyAlias } from '../../cluster/kubeadm/raw-join.js'
import { Maintenance } from '../../cluster/maintenance.js'
import { probePodNetwork } from '../../cluster/network/pod-probe.js'
import { nodeAddressOf } from '../../cluster/node-identity.js'
import { addressesStep } from '../../cluster/share-addresses.js'
import { pointAddress } from '../../cluster/stable-address.js'
import { action, RUNNER, type Step, type StepContext, type Work } from '../../engine/step.js'
import { waitUntil, type Lack } from '../../engine/wait-until.js'
import type { InspectedHost } from '../../host/node.js'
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
  if (!(await perform(pointAddress(cluster, cluster.targets)))) return
  run.commit()
  for (const leaving of plan.leavingNodes) {
    const wipe = fleet.lifecycle?.terminate(leaving.name) ?? resetHost(leaving.host ? [leaving.name] : [])
    for (const step of [...leaveEtcd(leaving, plan), wipe, ...deleteNode(leaving, plan)]) {
      if (!(await perform([step]))) return
    }
  }
})

/** The nodes that stay, and their pods, stop using the control planes that left. */
export const forgetControlPlanes = stage(async (cluster) => {
  const { run, loginHosts, targets, perform } = cluster
  const { hosts, existing } = run.results.get(CLUSTER_STATE, RUNNER)
  const plan = run.results.get(planRemoval, RUNNER)
  const kept = loginHosts.filter((one) => !targets.includes(one) && hosts.get(one)?.facts.caCert === existing?.caCert)
  const share = addressesStep(kept, [], () => controlPlaneAddresses(plan.staying))
  if (changesApiAddresses(cluster)) await perform([share], () => 'stop-host')
  run.commit()
  if (plan.leavingNodes.some(({ node }) => node?.controlPlane)) await perform([awaitApiService(cluster, plan, kept)])
})

/** The `kubernetes` Service sends pods to a removed API server until its lease has ended and kube-proxy has heard. */
function awaitApiService({ inventory: { kubernetes }, log }: Cluster, plan: RemovalPlan, hosts: string[]): Step {
  const endpoints = '/apis/discovery.k8s.io/v1/namespaces/default/endpointslices/kubernetes'
  async function findLack({ host }: InspectedHost, signal: AbortSignal): Promise<Lack | undefined> {
    const slice = await new Kube(plan.leader.host).raw(endpoints, signal)
    const stale = plan.leavingNodes.find(({ node }) => node && slice.includes(`"${node.address}"`))
    if (stale) return { lacking: `the Service "kubernetes" to drop ${stale.name}` }
    return kubernetes.network === 'none' ? undefined : probePodNetwork(host, kubernetes, signal)
  }
  async function wait(context: StepContext): Promise<void> {
    const deadline = Date.now() + 60_000
    await waitUntil(async () => {
      const lack = await findLack(context.resultOf(INSPECTED), context.signal).catch(lackOfApi)
      if (!lack || Date.now() < deadline) return lack
      // The removal is done, and this node may have been broken before it.
      log.warn(`${context.host}: waited a minute for ${lack.lacking}. Run \`status\`.`)
    }, context)
  }
  return { name: "Wait for the API's Service", readOnly: true, hosts, check: () => action('test it from a pod', wait) }
}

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
