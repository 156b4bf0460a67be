import minor from 'semver/functions/minor.js'
import { awaitApi } from '../../cluster/await-api.js'
import { awaitPodCidr } from '../../cluster/await-ready.js'
import { CLUSTER_STATE, NODE, stage, type Cluster, type Stage } from '../../cluster/cluster.js'
import { keptDir } from '../../cluster/etcd/data.js'
import { CONTROL_PLANE_ROLE, type RegisteredNode } from '../../cluster/kube/registered-node.js'
import { awaitKubelet, awaitNode } from '../../cluster/kube/waits.js'
import { NETWORK_UNIT } from '../../cluster/network/builtin-network.js'
import { isMember } from '../../cluster/ownership.js'
import { runOnNode } from '../../cluster/run-on-node.js'
import { addressesStep } from '../../cluster/share-addresses.js'
import { isControlPlane } from '../../cluster/spec.js'
import { action, RUNNER, type Step, type StepContext } from '../../engine/step.js'
import type { Lack } from '../../engine/wait-until.js'
import type { Node } from '../../host/node.js'
import { CONTAINERD_SOCKET } from '../../host/paths.js'
import { lines, sh } from '../../remote/sh.js'
import { deleteGoneNodes, sortNodes } from './gone-nodes.js'
import { addressesOfAll, replacedOn } from './layout.js'
import { RESTORE_DIR, type Restoring } from './restore-steps.js'
import { awaitOwnEndpoints, updateObjects } from './update-objects.js'

/** Before 1.34, kubeadm upgrades no node whose Node lacks it. */
const CRI_SOCKET = 'kubeadm.alpha.kubernetes.io/cri-socket'

/** What kubeadm put on a Node, and one that its kubelet has registered anew lacks. */
function kubeadmMarks({ member }: Node, registered: RegisteredNode): object | undefined {
  const labels = isControlPlane(member) &&
    !registered.controlPlane && {
      [CONTROL_PLANE_ROLE]: '',
      'node.kubernetes.io/exclude-from-external-load-balancers': '',
    }
  const annotations = minor(registered.version) < 34 &&
    !(CRI_SOCKET in registered.annotations) && { [CRI_SOCKET]: `unix://${CONTAINERD_SOCKET}` }
  return labels || annotations ? { metadata: { labels: labels || {}, annotations: annotations || {} } } : undefined
}

/** A kubelet that starts anew lists its pods anew, and registers again if the backup is older than its Node. */
function resumeNodes(cluster: Cluster, inPlace: readonly string[], hasMoved: boolean): Step {
  async function resume(node: Node, context: StepContext): Promise<void> {
    const { signal } = context
    const { name, host, facts, address } = node
    const { kube } = context.resultOf(awaitApi, RUNNER)
    const wasNode = inPlace.includes(context.host)
    const restart = lines(
      wasNode && !isControlPlane(node.member) && sh`systemctl restart kubelet`,
      // It may be dialling a control plane that is gone.
      wasNode && hasMoved && sh`systemctl try-restart ${NETWORK_UNIT} 2>/dev/null || :`,
    )
    await host.run(lines(sh`rm -rf ${RESTORE_DIR}`, restart), { signal })
    if (!facts.joined) return
    if (wasNode) await awaitKubelet(host, name, facts.binaries.kubelet?.version ?? '', context)
    const also = (found: RegisteredNode): Lack | undefined =>
      found.address === address ? undefined : { lacking: `${name} to report its address` }
    const registered = await awaitNode(name, { listNodes: () => kube.nodes(signal), mustBeReady: false, also }, context)
    const patch = kubeadmMarks(node, registered)
    if (patch) await kube.patch({ object: `node/${name}` }, patch, signal)
  }
  return {
    name: 'Reconnect the kubelets',
    hosts: cluster.targets,
    // Their pod ranges may be needed.
    afterAll: [deleteGoneNodes],
    check(context) {
      const node = context.resultOf(NODE)
      const work = (context: StepContext): Promise<void> => resume(node, context)
      return action('its kubelet reports to the restored cluster', (context) => runOnNode(node, work, context))
    },
  }
}

/** Fits the objects and the hosts to each other. If data was replaced, that is then final, but for fresh workers. */
export function finishRestore({ backup, id }: Restoring): Stage {
  return stage(async (cluster) => {
    const { run, controlPlanes, etcdHosts, inventory, log } = cluster
    const before = [...run.results.get(CLUSTER_STATE, RUNNER).hosts]
    const inPlace = before.flatMap(([name, { facts }]) =>
      facts.joined && run.results.get(NODE, name).facts.joined ? name : [],
    )
    const planes = addressesOfAll(controlPlanes.map((name) => run.results.get(NODE, name)))
    const hasMoved = String(planes) !== String(addressesOfAll(backup.controlPlanes))
    const { endpoint, network } = inventory.kubernetes

    const { alive } = run.results.get(sortNodes, RUNNER)
    if (alive.length > 0) {
      const advice = hasMoved && !endpoint ? ' They do not know the new control planes: list them, and run `up`.' : ''
      log.warn(`These nodes run and are not in the inventory, so their Nodes stay: ${alive.join(', ')}.${advice}`)
    }
    // A Node that registers anew is Ready at once, with a pod range that it loses when a controller manager takes the lead.
    const needRange = ['builtin', 'flannel'].includes(network) ? inPlace : []
    await cluster.perform(
      [
        deleteGoneNodes,
        updateObjects(cluster, backup),
        addressesStep(endpoint ? [] : inPlace, [], () => planes),
        resumeNodes(cluster, inPlace, hasMoved),
        awaitPodCidr(needRange),
        awaitOwnEndpoints(cluster, backup),
      ],
      () => 'stop-host',
    )
    const keptOn = replacedOn(cluster)
    if (keptOn.length === 0) return
    const isFresh = ([name, { facts }]: (typeof before)[0]): boolean =>
      !isMember(facts) && ![...controlPlanes, ...etcdHosts].includes(name)
    run.commit(before.filter(isFresh).map(([name]) => name))
    cluster.report({
      irreversible: `etcd was restored to ${backup.takenAt}`,
      details: { 'Replaced etcd data': `${keptDir(id)}/member on ${keptOn.join(', ')}` },
    })
  })
}
