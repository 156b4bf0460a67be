import { inKubeSystem } from '../../../cluster/kube/kube.js'
import type { RegisteredNode } from '../../../cluster/kube/registered-node.js'
import { refusedAs } from '../../../cluster/kube/waits.js'
import { awaitWorkloads, workloadsAmong } from '../../../cluster/kube/workloads.js'
import { ENFORCER, ENFORCER_IMAGE } from '../../../cluster/network/builtin-network.js'
import { Failure } from '../../../core/failure.js'
import { waitUntil, type Lack } from '../../../engine/wait-until.js'
import type { Inventory } from '../../../inventory/model.js'
import { imageOf, type Addon, type AddonContext, type PinnedImage } from '../addon.js'
import { OwnedObjects } from '../owned-objects.js'
import { listEverywhere, type ClusterObject } from './find-enforcer.js'
import { cleaner, enforcer, REVISION, RIGHTS, type DaemonSet } from './objects.js'

const KUBE_ROUTER: PinnedImage = {
  repository: ENFORCER_IMAGE,
  version: '2.11.1',
  tagPrefix: 'v',
  digest: 'sha256:64da9a538d29e13780e256ce3897a52932a68657793bef009063bbeb2762146a',
}

interface Pod {
  spec: { nodeName?: string }
  status: { containerStatuses?: { ready: boolean; state?: { waiting?: { reason?: string } } }[] }
}

const imageFor = ({ versions }: Inventory): string => imageOf(KUBE_ROUTER, versions.kubeRouter)
const enforcerFor = (inventory: Inventory): DaemonSet => enforcer(imageFor(inventory), inventory.kubernetes.serviceCidr)
const isAway = ({ taints }: RegisteredNode): boolean =>
  taints.some(({ key }) => key === 'node.kubernetes.io/unreachable')
const isReady = ({ status }: Pod): boolean => status.containerStatuses?.[0]?.ready ?? false
const lacksImage = ({ status }: Pod): boolean =>
  /Image/.test(status.containerStatuses?.[0]?.state?.waiting?.reason ?? '')

export const networkPolicy: Addon = {
  name: 'network-policy',
  title: ({ versions }) => `kube-router ${versions.kubeRouter ?? KUBE_ROUTER.version}`,
  images: (inventory) => [imageFor(inventory)],
  runsOnEveryNode: true,
  holdsNodesBack: true,

  async objects(context) {
    await refuseOtherRouter(context)
    return [...RIGHTS, enforcerFor(context.cluster.inventory)]
  },

  async verify(context) {
    const daemonSet = enforcerFor(context.cluster.inventory)
    const away = await awaitPods(daemonSet, () => true, 'a pod of kube-router', context)
    // This wait tells why a pod fails, but would not end while a node is away.
    if (away.length === 0) await awaitWorkloads(context.kube, workloadsAmong([daemonSet]), context)
    else await awaitPods(daemonSet, isReady, "kube-router's rules", context)
  },

  /** Through the cluster, which also reaches the nodes that the inventory lacks. Stale rules would cut off each new pod. */
  async beforeRemoval(context) {
    const { cluster, kube, signal } = context
    // The spec may have lost its version together with the add-on, and the nodes have this image.
    const running = await kube.get<ClusterObject>(inKubeSystem(`daemonset/${ENFORCER}`), signal)
    const daemonSet = cleaner(running?.spec?.template.spec.containers[0]?.image ?? imageFor(cluster.inventory))
    await new OwnedObjects(kube, 'network-policy').batch([daemonSet], false).apply(signal)
    // A node that cannot get the image has never run the enforcer.
    const isClean = (pod: Pod): boolean => isReady(pod) || lacksImage(pod)
    for (const name of await awaitPods(daemonSet, isClean, "kube-router's rules to be deleted", context))
      cluster.log.warn(
        `${name} does not answer, and keeps kube-router's rules. Reboot it, or new pods there have no network.`,
      )
  },
}

/** Two would delete each other's rules, and so would taking ours out. */
async function refuseOtherRouter({ kube, signal }: AddonContext): Promise<void> {
  const other = (await listEverywhere(kube, 'daemonsets', signal)).find(
    ({ metadata, spec }) =>
      metadata.name !== ENFORCER &&
      spec?.template.spec.containers.some(({ image = '' }) => /\/kube-router\b/.test(image)),
  )
  if (!other) return
  throw new Failure(`The cluster runs kube-router already, as ${other.metadata.namespace}/${other.metadata.name}.`, {
    fix: 'To keep your own, leave network-policy out of `addons`. Else uninstall it first.',
  })
}

/** Waits until each node has a pod of this template that passes the test. Gives the nodes that are away. */
async function awaitPods(
  daemonSet: DaemonSet,
  passes: (pod: Pod) => boolean,
  what: string,
  context: AddonContext,
): Promise<string[]> {
  const { kube, signal } = context
  const selector = `k8s-app=${ENFORCER},${REVISION}=${daemonSet.spec.template.metadata.labels[REVISION]}`
  let nodes: RegisteredNode[] = []
  const look = async (): Promise<Lack | undefined> => {
    nodes = await kube.nodes(signal)
    const listed = await kube.raw(`/api/v1/namespaces/kube-system/pods?labelSelector=${selector}`, signal)
    const done = (JSON.parse(listed) as { items: Pod[] }).items.filter(passes).map(({ spec }) => spec.nodeName)
    const left = nodes.filter((node) => !isAway(node) && !done.includes(node.name)).map(({ name }) => name)
    return left.length > 0 ? { lacking: `${what} on ${left.join(', ')}` } : undefined
  }
  const fix = `See \`kubectl --namespace kube-system describe pods --selector k8s-app=${ENFORCER}\`.`
  await waitUntil(() => look().catch(refusedAs('the API server to answer')), context, { fix })
  return nodes.filter(isAway).map(({ name }) => name)
}
