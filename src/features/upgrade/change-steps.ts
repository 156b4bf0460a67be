import { componentsToUpgrade } from '../../cluster/binaries.js'
import { NODE } from '../../cluster/cluster.js'
import { awaitExternalEtcd, ETCD_UNIT } from '../../cluster/etcd/external.js'
import { Kube } from '../../cluster/kube/kube.js'
import { awaitApiServer, awaitKubelet, STATIC_POD_SETTLING_MS } from '../../cluster/kube/waits.js'
import { Maintenance } from '../../cluster/maintenance.js'
import { runPodProbe } from '../../cluster/network/pod-probe.js'
import { NODE_WORK_TIMEOUT_MS, runOnNode, type NodeWork } from '../../cluster/run-on-node.js'
import { enterState, stateStep } from '../../cluster/transaction/record-steps.js'
import { setState } from '../../cluster/transaction/record.js'
import { RUNNER, type Step, type StepContext } from '../../engine/step.js'
import { waitUntil } from '../../engine/wait-until.js'
import { rememberAdmin } from '../../host/kept-files.js'
import type { Node } from '../../host/node.js'
import { PATCHES_DIR } from '../../host/paths.js'
import type { Host } from '../../remote/host.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import { awaitRollouts, pinEtcd, restoreProxyAlias, type SavedObject } from './cluster-objects.js'
import { differsFromStaged, installStaged, restartChangedRuntime } from './host-files.js'
import { etcdPinMoves } from './plan-upgrade.js'
import { controlPlanesIn, maintainedNodeOf, type PlannedHost, type UpgradePlan, type Upgrading } from './plan.js'

/**
 * Our own checks cover these. kubeadm gives its test Job 15 s, which a busy cluster misses, and its system check fails
 * wherever the kernel's build options are not on disk.
 */
const kubeadmUpgrade = (args: readonly string[]): Script =>
  sh`GODEBUG=netdns=go kubeadm upgrade ${args} --patches ${PATCHES_DIR} --ignore-preflight-errors CreateJob,SystemVerification 2>&1`

/**
 * kubeadm's order: etcd, every control plane, then each kubelet, so that none is ever newer than an API server.
 * Each inner list is one sequence, to be begun only when the one before has passed on all its hosts.
 */
export function changeSteps(upgrading: Upgrading, objects: Step<SavedObject[]>): Step<unknown>[][] {
  const { cluster, transaction } = upgrading
  const { id, plan, participants } = transaction
  const [leader = ''] = participants
  const controlPlanes = controlPlanesIn(plan)

  const etcd = nodeStep(
    { name: 'Upgrade etcd', hosts: cluster.etcdHosts, detail: 'install the new etcd, if its version differs' },
    ({ facts }) => sh`
if ${differsFromStaged(`${facts.binDir}/etcd`)}; then
${setState(transaction, 'changing')}
${installStaged(id, ['etcd', 'etcdctl', 'etcdutl'])}
systemctl restart ${ETCD_UNIT}
fi
${awaitExternalEtcd}`,
  )
  const planes = nodeStep(
    { name: 'Upgrade the control planes', hosts: controlPlanes, detail: `kubeadm upgrade to ${plan.to}` },
    (node) => async (context) => {
      const { host, signal } = context
      const [kube, saved] = [new Kube(node.host), context.resultOf(objects, RUNNER)]
      const movesEtcd = !plan.externalEtcd && etcdPinMoves(cluster, node)
      await node.host.run(installStaged(id, ['kubeadm']), { signal })
      if (plan.from === plan.to && !movesEtcd) return
      if (host === leader && movesEtcd) await pinEtcd(kube, cluster.inventory.versions.etcd, signal)
      const args = host === leader ? ['apply', `v${plan.to}`, '--yes'] : ['node']
      await node.host.run(lines(rememberAdmin, kubeadmUpgrade(args)), { signal, timeoutMs: NODE_WORK_TIMEOUT_MS })
      await awaitApiServer(node.host, plan.to, context)
      // kubeadm turns to the add-ons once the last control plane has moved.
      if (host === controlPlanes.at(-1)) await restoreProxyAlias(kube, saved, signal)
    },
  )
  const addOns = nodeStep(
    { name: 'Wait for the add-ons', hosts: [leader], kind: 'action', detail: 'kube-proxy and CoreDNS are upgraded' },
    (node) => (context) =>
      awaitRollouts(new Kube(node.host), context.resultOf(objects, RUNNER), plan.hosts.length, context.signal),
  )
  // On all of them first: if the leader is lost, the others' records tell that its API server may have run.
  const begin = stateStep(cluster, transaction, 'changing', controlPlanes)
  return [[etcd], [begin], [planes], ...plan.hosts.map((host) => upgradeNode(upgrading, host)), [addOns]]
}

export function verifyNodes({ cluster, transaction }: Upgrading): Step {
  const { plan, participants } = transaction
  return nodeStep(
    { name: 'Verify the nodes', hosts: participants, kind: 'action', detail: 'the node is Ready, and DNS answers' },
    (node) => async (context) => {
      if (cluster.nodeTargets.includes(context.host)) {
        await awaitKubelet(node.host, node.name, plan.to, context)
        await awaitDns(node.host, plan, context)
      }
      await enterState(cluster, transaction, 'changed', context)
    },
  )
}

export type NodeStepAbout = Pick<Step, 'name' | 'hosts'> & { detail: string; kind?: 'change' | 'action' }

/** Changes are made on one host at a time. */
export function nodeStep({ kind = 'change', detail, ...about }: NodeStepAbout, workOf: (node: Node) => NodeWork): Step {
  const apply = (context: StepContext): Promise<void> =>
    runOnNode(context.resultOf(NODE), workOf(context.resultOf(NODE)), context)
  return { ...about, concurrency: kind === 'change' ? 1 : undefined, check: () => ({ kind, detail, apply }) }
}

function upgradeNode({ cluster, transaction }: Upgrading, planned: PlannedHost): Step<unknown>[] {
  const { id, plan } = transaction
  const { kubelet, apiServer } = planned
  const hosts = [planned.host]
  const components = componentsToUpgrade(cluster, cluster.run.results.get(NODE, planned.host))
  const script = lines(
    kubelet !== undefined &&
      kubelet !== plan.to &&
      !apiServer && [installStaged(id, ['kubeadm']), kubeadmUpgrade(['node'])],
    installStaged(id),
    restartChangedRuntime,
    kubelet !== undefined && sh`systemctl restart kubelet`,
  )
  const install = nodeStep(
    { name: 'Upgrade the node', hosts, detail: `install ${[`Kubernetes ${plan.to}`, ...components].join(', ')}` },
    (node) => async (context) => {
      await enterState(cluster, transaction, 'changing', context)
      await node.host.run(script, { signal: context.signal, timeoutMs: NODE_WORK_TIMEOUT_MS })
    },
  )
  const healthy = nodeStep(
    { name: 'Wait until healthy', hosts: kubelet ? hosts : [], kind: 'action', detail: `it is Ready on ${plan.to}` },
    (node) => async (context) => {
      await awaitKubelet(node.host, node.name, plan.to, context)
      if (apiServer) await awaitApiServer(node.host, plan.to, context, STATIC_POD_SETTLING_MS)
    },
  )
  return new Maintenance(cluster, controlPlanesIn(plan)).steps({
    hosts,
    nodeOf: () => maintainedNodeOf(planned),
    beforeDrain: (context) => enterState(cluster, transaction, 'changing', context),
    change: [install, healthy],
  })
}

export async function awaitDns(host: Host, { dns }: UpgradePlan, context: StepContext): Promise<void> {
  if (!dns) return
  await waitUntil(() => runPodProbe(host, { dns: dns.address, domain: dns.domain }, context.signal), context)
}
