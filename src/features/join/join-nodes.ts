import { awaitApi } from '../../cluster/await-api.js'
import { NODE, WORKERS_JOINED, type Cluster } from '../../cluster/cluster.js'
import { ETCD_CLIENT_FILES } from '../../cluster/etcd/external.js'
import { removeMember } from '../../cluster/etcd/members.js'
import { inKubeSystem } from '../../cluster/kube/kube.js'
import { deleteRunToken, RUN_TOKEN_TTL_MS, runTokenOf, tokenSecret } from '../../cluster/kubeadm/bootstrap-token.js'
import { DNS_ON_SEPARATE_NODES } from '../../cluster/kubeadm/config.js'
import { joinDetail, kubeadmJoin } from '../../cluster/kubeadm/run-kubeadm.js'
import { addressesStep } from '../../cluster/share-addresses.js'
import { isControlPlane } from '../../cluster/spec.js'
import { done, RUNNER, type CheckResult, type Step, type StepContext, type Work } from '../../engine/step.js'
import { KEPT_FILES } from '../../host/kept-files.js'
import { PKI_DIR } from '../../host/paths.js'
import { readPki } from '../../host/pki.js'

const SHARED_PKI = ['ca.crt', 'ca.key', 'sa.key', 'sa.pub', 'front-proxy-ca.crt', 'front-proxy-ca.key']

/** One at a time, as etcd takes one learner at a time. Keys are copied, so no uploaded certificate can have expired. */
export function joinControlPlanes(cluster: Cluster): Step {
  const { controlPlanes, targets } = cluster
  return {
    name: 'Join the control planes',
    hosts: controlPlanes.length > 1 ? controlPlanes.filter((name) => targets.includes(name)) : [],
    afterAll: [awaitApi],
    concurrency: 1,
    check: (context) => joinIfNeeded(cluster, context),
  }
}

export function joinWorkers(cluster: Cluster): Step {
  const { controlPlanes, nodeTargets } = cluster
  return {
    name: 'Join the workers',
    hosts: nodeTargets.filter((name) => !controlPlanes.includes(name)),
    afterAll: [awaitApi],
    gives: WORKERS_JOINED,
    check: (context) => joinIfNeeded(cluster, context),
  }
}

/** Once the control planes have joined. */
export function allControlPlaneAddresses(context: StepContext): string[] {
  const joined = [...context.resultsOf(joinControlPlanes).keys()].map((name) => context.resultOf(NODE, name).address)
  return [...new Set([...context.resultOf(awaitApi, RUNNER).addresses, ...joined])]
}

/** With a load balancer, nodes need no list. */
export function shareAddresses({ inventory, nodeTargets }: Cluster): Step {
  return addressesStep(inventory.kubernetes.endpoint ? [] : nodeTargets, [joinControlPlanes], allControlPlaneAddresses)
}

function joinIfNeeded(cluster: Cluster, context: StepContext): CheckResult<void> {
  const node = context.resultOf(NODE)
  const { leader, kube, caCert, addresses, isNew, registered } = context.resultOf(awaitApi, RUNNER)
  const controlPlane = isControlPlane(node.member)
  const own = registered.find(({ name }) => name === node.name)
  // A control plane that was removed while it was down registers again when it is back, but without its role.
  if (node === leader || (node.facts.joined && own && (own.controlPlane || !controlPlane))) return done()

  const runToken = runTokenOf(cluster)
  const stacked = cluster.etcdHosts.length === 0
  const hasMember = controlPlane && stacked && !isNew
  const names = [...SHARED_PKI, ...(stacked ? ['etcd/ca.crt', 'etcd/ca.key'] : ETCD_CLIENT_FILES)]
  const nodeRef = { object: `node/${node.name}` }
  let join: Work<void> | undefined
  return {
    kind: 'change',
    detail: joinDetail(node),
    async apply(context) {
      const { signal } = context
      // A member or Node of this name is what is left of a machine that was replaced, or of a join that was interrupted.
      if (hasMember) await removeMember(leader.host, node, signal)
      if (!isNew) await kube.apply([tokenSecret(runToken, new Date(Date.now() + RUN_TOKEN_TTL_MS))], signal)
      if (!isNew && own) await kube.delete(nodeRef, signal)
      const pki = controlPlane
        ? await readPki(
            leader.host,
            { from: PKI_DIR, to: PKI_DIR, names, optional: Object.values(KEPT_FILES) },
            cluster.log,
            signal,
          )
        : []
      join = kubeadmJoin(cluster, node, { token: runToken, caCert, addresses, pki })
      await join.apply(context)
    },
    async undo(context) {
      const { signal } = context
      // While the member still runs: with two members, etcd needs both to agree.
      if (hasMember && join) await removeMember(leader.host, node, signal)
      try {
        await join?.undo?.(context)
      } finally {
        if (!isNew && join) await kube.delete(nodeRef, signal)
        if (!isNew) await deleteRunToken(cluster, kube, signal)
      }
    },
  }
}

const COREDNS = inKubeSystem('deployment/coredns')

/** For a cluster that began with one control plane, where both DNS pods still sit. */
export function spreadDns(cluster: Cluster): Step {
  return {
    name: 'Spread CoreDNS over nodes',
    hosts: cluster.controlPlanes.length > 1 ? [RUNNER] : [],
    after: [awaitApi],
    afterAll: [joinControlPlanes],
    async check(context) {
      const { kube } = context.resultOf(awaitApi)
      const deployment = await kube.get<object>(COREDNS, context.signal)
      const [rule = ''] = Object.keys(DNS_ON_SEPARATE_NODES)
      if (!deployment || JSON.stringify(deployment).includes(rule)) return done()
      const set = (podAntiAffinity: object, { signal }: StepContext): Promise<void> =>
        kube.patch(COREDNS, { spec: { template: { spec: { affinity: { podAntiAffinity } } } } }, signal)
      return {
        kind: 'change',
        detail: 'keep the DNS pods on separate nodes',
        apply: (context) => set(DNS_ON_SEPARATE_NODES, context),
        undo: (context) => set({ [rule]: null }, context),
      }
    },
  }
}
