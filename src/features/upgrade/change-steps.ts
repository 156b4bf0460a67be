import { RUNNER, type Step, type StepContext } from '../../engine/step.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import { awaitExternalEtcd } from '../../cluster/etcd/await-health.js'
import { ETCD_UNIT } from '../../cluster/etcd/external.js'
import { explainFailure } from '../../host/explain-failure.js'
import { PATCHES_DIR } from '../../host/paths.js'
import { movedComponents } from '../install/install-runtime.js'
import { awaitApiServer, awaitKubelet, STATIC_POD_SETTLING_S } from '../../cluster/kube/await-restart.js'
import { drainNode, uncordonNode } from '../../cluster/kube/drain.js'
import type { Node } from '../../host/node.js'
import { setState } from '../../cluster/transaction/record.js'
import { awaitDns } from './await-dns.js'
import { awaitRollouts, pinEtcd, restoreProxyAlias, type SavedObject } from './cluster-objects.js'
import { differsFromStaged, installStaged, restartChangedRuntime } from './host-files.js'
import { etcdPinMoves } from './plan-upgrade.js'
import type { PlannedHost } from './plan.js'
import type { Upgrading } from './prepare-steps.js'

/** kubeadm waits five minutes for each of four components, and as long again to put one back. */
const TIMEOUT_MS = 45 * 60_000

/**
 * Our own checks cover these. kubeadm gives its test Job 15 s, which a busy cluster misses, and its system check fails
 * wherever the kernel's build options are not on disk.
 */
const kubeadmUpgrade = (args: readonly string[]): Script =>
  sh`GODEBUG=netdns=go kubeadm upgrade ${args} --patches ${PATCHES_DIR} --ignore-preflight-errors CreateJob,SystemVerification 2>&1`

async function runOn({ host, facts }: Node, script: Script, { signal }: StepContext): Promise<void> {
  const units = ['kubelet', 'containerd', ...(facts.etcd ? [ETCD_UNIT] : [])]
  await host.run(script, { signal, timeoutMs: TIMEOUT_MS }).catch(explainFailure(host, units, signal))
}

/**
 * kubeadm's order: etcd, every control plane, then each kubelet, so that none is ever newer than an API server.
 * Each inner list is one sequence, to be begun only when the one before has passed on all its hosts.
 */
export function changeSteps(upgrading: Upgrading, objects: Step<SavedObject[]>): Step[][] {
  const { blueprint, transaction, nodes } = upgrading
  const { id, plan, participants } = transaction
  const [leader = ''] = participants
  const named = (isWanted: (host: PlannedHost) => unknown): string[] =>
    plan.hosts.filter(isWanted).map(({ host }) => host)
  const changing = setState(transaction, 'changing')
  const scripted = (
    about: Pick<Step, 'name' | 'hosts' | 'concurrency'> & { detail: string; kind?: 'action' },
    script: (node: Node, context: StepContext) => Script,
  ): Step => ({
    ...about,
    check: () => ({
      kind: about.kind ?? 'change',
      detail: about.detail,
      apply: (context) => runOn(context.resultOf(nodes), script(context.resultOf(nodes), context), context),
    }),
  })

  const etcd = scripted(
    { name: 'Upgrade etcd', hosts: blueprint.etcdHosts, concurrency: 1, detail: 'move the member, if its image has' },
    ({ facts }) => sh`
if ${differsFromStaged(`${facts.binDir}/etcd`)}; then
${changing}
${installStaged(id, ['etcd', 'etcdctl', 'etcdutl'])}
systemctl restart ${ETCD_UNIT}
fi
${awaitExternalEtcd}`,
  )
  const controlPlanes = named(({ apiServer }) => apiServer)
  // On all of them first: if the leader is lost, the others' records tell that its API server may have run.
  const begin = scripted(
    { name: 'Record: changing', hosts: controlPlanes, kind: 'action', detail: 'changing' },
    () => changing,
  )
  const planes = scripted(
    {
      name: 'Upgrade the control planes',
      hosts: controlPlanes,
      concurrency: 1,
      detail: `kubeadm upgrade to ${plan.to}`,
    },
    (node, context) => {
      const isLeader = context.host === leader
      const movesEtcd = !plan.externalEtcd && etcdPinMoves(blueprint, node)
      if (plan.from === plan.to && !movesEtcd) return installStaged(id, ['kubeadm'])
      return lines(
        installStaged(id, ['kubeadm']),
        isLeader && movesEtcd && pinEtcd(context.resultOf(objects, RUNNER), blueprint.inventory.versions.etcd),
        kubeadmUpgrade(isLeader ? ['apply', `v${plan.to}`, '--yes'] : ['node']),
        awaitApiServer(plan.to),
        // kubeadm turns to the add-ons once the last control plane has moved.
        context.host === controlPlanes.at(-1) && restoreProxyAlias(context.resultOf(objects, RUNNER)),
      )
    },
  )
  const addOns = scripted(
    { name: 'Wait for the add-ons', hosts: [leader], kind: 'action', detail: 'kube-proxy and CoreDNS have moved' },
    (_, context) => awaitRollouts(context.resultOf(objects, RUNNER), plan.hosts.length),
  )
  const verify = scripted(
    { name: 'Verify the nodes', hosts: participants, kind: 'action', detail: 'the node is Ready, and DNS answers' },
    (node, context) =>
      lines(
        blueprint.nodeTargets.includes(context.host) && lines(awaitKubelet(node.name, plan.to), awaitDns(plan)),
        setState(transaction, 'changed'),
      ),
  )
  return [[etcd], [begin], [planes], [upgradeNodes(upgrading)], [addOns], [verify]]
}

function upgradeNodes({ blueprint, transaction, nodes }: Upgrading): Step {
  const { id, plan, participants } = transaction
  return {
    name: 'Upgrade the nodes',
    hosts: participants,
    concurrency: 1,
    check(context) {
      const node = context.resultOf(nodes)
      const { host: leader } = context.resultOf(nodes, participants[0])
      const { kubelet, apiServer, cordoned, drains } = plan.hosts.find(
        ({ host }) => host === context.host,
      ) as PlannedHost
      const components = movedComponents(blueprint, node)
      const install = lines(
        kubelet !== undefined &&
          kubelet !== plan.to &&
          !apiServer && [installStaged(id, ['kubeadm']), kubeadmUpgrade(['node'])],
        installStaged(id),
        restartChangedRuntime,
        kubelet !== undefined && [sh`systemctl restart kubelet`, awaitKubelet(node.name, plan.to)],
        apiServer !== undefined && awaitApiServer(plan.to, STATIC_POD_SETTLING_S),
      )
      return {
        kind: 'change',
        detail: `${drains ? 'drain, and ' : ''}install ${[`Kubernetes ${plan.to}`, ...components].join(', ')}`,
        async apply(context) {
          const { signal } = context
          await runOn(node, setState(transaction, 'changing'), context)
          context.waitingFor(`${node.name} to drain`)
          if (drains) await drainNode(leader, node.name, signal)
          context.waitingFor(`${node.name} to be Ready on ${plan.to}`)
          await runOn(node, install, context)
          if (drains && !cordoned) await uncordonNode(leader, node.name, signal)
        },
      }
    },
  }
}
