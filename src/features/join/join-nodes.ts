import type { Log } from '../../core/log.js'
import { done, RUNNER, type CheckResult, type Step, type StepContext, type Work } from '../../engine/step.js'
import { lines, sh } from '../../remote/sh.js'
import type { ControlPlane } from '../../cluster/await-api.js'
import { isControlPlane, type ClusterSpec } from '../../cluster/spec.js'
import { ETCD_CLIENT_FILES } from '../../cluster/etcd/external.js'
import { removeMember } from '../../cluster/etcd/members.js'
import { PKI_DIR } from '../../host/paths.js'
import { deleteToken, RUN_TOKEN_TTL_MS, tokenSecret } from '../../cluster/kubeadm/bootstrap-token.js'
import { joinDetail, kubeadmJoin } from './kubeadm-join.js'
import { applyObjects, KUBECTL } from '../../cluster/kube/kubectl.js'
import { readPki } from '../../host/pki.js'
import type { Node } from '../../host/node.js'

const SHARED_PKI = ['ca.crt', 'ca.key', 'sa.key', 'sa.pub', 'front-proxy-ca.crt', 'front-proxy-ca.key']

export interface Joining {
  blueprint: ClusterSpec
  nodes: Step<Node>
  api: Step<ControlPlane>
  runToken: string
  log: Log
}

/** One at a time, as etcd takes one learner at a time. Keys are copied, so no uploaded certificate can have expired. */
export function joinControlPlanes(joining: Joining): Step {
  const { controlPlanes, targets } = joining.blueprint
  return {
    name: 'Join the control planes',
    hosts: controlPlanes.length > 1 ? controlPlanes.filter((name) => targets.includes(name)) : [],
    afterAll: [joining.api],
    concurrency: 1,
    check: (context) => joinIfNeeded(joining, context),
  }
}

export function joinWorkers(joining: Joining): Step {
  const { controlPlanes, nodeTargets } = joining.blueprint
  return {
    name: 'Join the workers',
    hosts: nodeTargets.filter((name) => !controlPlanes.includes(name)),
    afterAll: [joining.api],
    check: (context) => joinIfNeeded(joining, context),
  }
}

function joinIfNeeded({ blueprint, nodes, api, runToken, log }: Joining, context: StepContext): CheckResult<void> {
  const node = context.resultOf(nodes)
  const { leader, caCert, addresses, isNew, registered } = context.resultOf(api, RUNNER)
  const controlPlane = isControlPlane(node.member)
  const own = registered.find(({ name }) => name === node.name)
  // A control plane that was removed while it was down registers again when it is back, but without its role.
  if (node === leader || (node.facts.joined && own && (own.controlPlane || !controlPlane))) return done()

  const stacked = blueprint.etcdHosts.length === 0
  const hasMember = controlPlane && stacked && !isNew
  const names = [...SHARED_PKI, ...(stacked ? ['etcd/ca.crt', 'etcd/ca.key'] : ETCD_CLIENT_FILES)]
  const deleteNode = sh`${KUBECTL} delete node ${node.name} --ignore-not-found`
  let join: Work<void> | undefined
  return {
    kind: 'change',
    detail: joinDetail(node),
    async apply(context) {
      const { signal } = context
      // A member or Node of this name is what is left of a machine that was replaced, or of a join that was cut short.
      if (hasMember) await removeMember(leader.host, node, signal)
      const admit = applyObjects([tokenSecret(runToken, new Date(Date.now() + RUN_TOKEN_TTL_MS))])
      if (!isNew) await leader.host.run(lines(admit, own && deleteNode), { signal })
      const pki = controlPlane ? await readPki(leader.host, { from: PKI_DIR, to: PKI_DIR, names }, log, signal) : []
      join = kubeadmJoin(blueprint, node, { token: runToken, caCert, addresses, pki })
      await join.apply(context)
    },
    async undo(context) {
      const { signal } = context
      // While the member still runs: with two members, etcd needs both to agree.
      if (hasMember && join) await removeMember(leader.host, node, signal)
      try {
        await join?.undo?.(context)
      } finally {
        if (!isNew) await leader.host.run(lines(join && deleteNode, deleteToken(runToken)), { signal })
      }
    },
  }
}
