import { RUNNER, type Step, type Work } from '../../engine/step.js'
import { lines, sh } from '../../remote/sh.js'
import { removeMember } from '../../cluster/etcd/members.js'
import { emptyNode, uncordonNode } from '../../cluster/kube/drain.js'
import { applyObjects, KUBECTL } from '../../cluster/kube/kubectl.js'
import { kubeProxyAlias } from '../../cluster/kubeadm/raw-join.js'
import { nodeAddressOf } from '../../cluster/node-identity.js'
import type { LeavingNode, RemovalPlan } from './plan-removal.js'

/** The engine gives no turn to a host that does not answer, so the cluster's part of its removal is the runner's. */
function stepFor({ name, host }: LeavingNode, title: string, work: Omit<Work<void>, 'kind'>): Step {
  return { name: `${title} ${name}`, hosts: [host ? name : RUNNER], check: () => ({ kind: 'change', ...work }) }
}

/** A Node that is not Ready would never confirm that its pods have ended. They go when it is deleted. */
export function drainDeparture(leavingNode: LeavingNode, { leader }: RemovalPlan): Step[] {
  const { node } = leavingNode
  if (!leavingNode.host || !node?.ready) return []
  const wasCordoned = node.taints.some(({ key }) => key === 'node.kubernetes.io/unschedulable')
  return [
    stepFor(leavingNode, 'Drain', {
      detail: `evict the pods of ${node.name}`,
      apply: ({ signal }) => emptyNode(leader.host, node.name, signal),
      undo: wasCordoned ? undefined : ({ signal }) => uncordonNode(leader.host, node.name, signal),
    }),
  ]
}

export function leaveEtcd(leavingNode: LeavingNode, { leader }: RemovalPlan): Step[] {
  const { member } = leavingNode
  if (!member) return []
  return [
    stepFor(leavingNode, 'Remove the etcd member of', {
      detail: `remove the member at ${member.address}`,
      apply: ({ signal }) => removeMember(leader.host, member, signal),
    }),
  ]
}

/** Comes after the host's reset, as a running kubelet could register again. */
export function deleteNode(leavingNode: LeavingNode, { leader }: RemovalPlan): Step[] {
  const { node } = leavingNode
  if (!node) return []
  const aliases = sh`${KUBECTL} -n kube-system get daemonset kube-proxy --ignore-not-found \
    -o 'jsonpath={.spec.template.spec.hostAliases[0].ip}'`
  const moveAlias = sh`[ "$(${aliases})" != ${node.address ?? 'none'} ] || ${applyObjects([kubeProxyAlias(nodeAddressOf(leader) ?? '')])}`
  const script = lines(node.controlPlane && moveAlias, sh`${KUBECTL} delete node ${node.name} --ignore-not-found`)
  return [
    stepFor(leavingNode, 'Delete the Node of', {
      detail: `delete the Node ${node.name}`,
      apply: async ({ signal }) => void (await leader.host.run(script, { signal })),
    }),
  ]
}
