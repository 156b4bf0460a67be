import { awaitApi } from '../../cluster/await-api.js'
import { CLUSTER_STATE, DEPLOYED, NODE, type Cluster, type ClusterStep } from '../../cluster/cluster.js'
import { awaitWorkloads, workloadsAmong, type WorkloadRef } from '../../cluster/kube/workloads.js'
import { taintsOf } from '../../cluster/spec.js'
import type { MoreDownloads } from '../../downloads/more-downloads.js'
import { action, done, RUNNER, skipped, type Step, type StepContext, type StepFactory } from '../../engine/step.js'
import type { Addon, AddonContext, HostPart } from './addon.js'
import { describeObject, OwnedObjects } from './owned-objects.js'
import { HAS_ADDONS, readAddonRecords, recordObject, RECORDS, setVerified, type AddonRecord } from './record.js'
import { ADDONS } from './registry.js'

/** The steps of other features that add-ons wait for. */
export interface Landmarks {
  /** A host can take images. */
  runtime: ClusterStep
  /** A host has its Node. */
  joined: ClusterStep
  ready: ClusterStep
}

interface Applied {
  changed: boolean
  workloads: readonly WorkloadRef[]
}

const isNamed = ({ name }: Addon, { inventory }: Cluster): boolean => inventory.addons.includes(name)

/** Add-ons belong to the whole cluster, so a `limit` that leaves out a control plane leaves their objects alone. */
const mayChange = ({ controlPlanes, targets }: Cluster): boolean =>
  controlPlanes.every((name) => targets.includes(name))

/** Pods then wait for the one that the charts or manifests bring. */
const hasNoNetwork = ({ inventory }: Cluster): boolean => inventory.kubernetes.network === 'none'

/** The records are then a backup's, and the Nodes may be new. */
export const isRestored = ({ run }: Cluster): boolean => run.results.get(CLUSTER_STATE, RUNNER).source === 'backup'

const onRunner = (addon: Addon, cluster: Cluster): string[] =>
  isNamed(addon, cluster) && mayChange(cluster) ? [RUNNER] : []

export const hostsOf = ({ on }: HostPart, { nodeTargets, controlPlanes }: Cluster): string[] =>
  nodeTargets.filter((name) => on === 'nodes' || controlPlanes.includes(name))

export function addonContext(cluster: Cluster, context: StepContext): AddonContext {
  const { kube, leader } = context.resultOf(awaitApi, RUNNER)
  return { ...context, cluster, kube, leader }
}

/**
 * A step follows all that are listed before it unless it says otherwise. So these are listed late, where they hold
 * nothing back, and say what they wait for, so that they start early.
 */
export function addonSteps(landmarks: Landmarks): Record<'start' | 'beforeDeploy' | 'afterDeploy', ClusterStep[]> {
  const start: ClusterStep[] = [findAddons, (cluster) => noteAddons(cluster, landmarks)]
  const [beforeDeploy, afterDeploy]: [ClusterStep[], ClusterStep[]] = [[], []]
  for (const addon of ADDONS) {
    const images = (cluster: Cluster): Step => fetchImages(addon, cluster, landmarks.runtime)
    const prepare = (cluster: Cluster): Step => prepareAddon(addon, cluster)
    const apply = (cluster: Cluster): Step<Applied> => applyAddon(addon, cluster, prepare, images)
    const parts = hostPartSteps(addon, landmarks.joined, [findAddons, apply])
    const isLate = (cluster: Cluster): boolean => addon.isSlow || hasNoNetwork(cluster)
    const wait = (late: boolean) => (cluster: Cluster) => ({
      ...awaitAddon(addon, cluster, apply),
      hosts: isLate(cluster) === late ? onRunner(addon, cluster) : [],
      afterAll: [
        ...start,
        landmarks[addon.holdsNodesBack ? 'joined' : 'ready'],
        ...(late && hasNoNetwork(cluster) ? [DEPLOYED] : []),
      ],
    })
    start.push(images, prepare, apply, ...parts)
    beforeDeploy.push(wait(false))
    afterDeploy.push(wait(true))
  }
  return { start, beforeDeploy, afterDeploy }
}

/** For `join`, which has no admin's API: what a worker needs of the cluster's add-ons. */
export function workerSteps({ runtime, joined }: Omit<Landmarks, 'ready'>): ClusterStep[] {
  return ADDONS.flatMap((addon) => [
    (cluster: Cluster) => fetchImages(addon, cluster, runtime),
    ...hostPartSteps(addon, joined, []),
  ])
}

export function findAddons(cluster: Cluster): Step<readonly AddonRecord[]> {
  return {
    name: 'Find the add-ons',
    readOnly: true,
    hosts: cluster.inventory.addons.length > 0 ? [RUNNER] : [],
    after: [awaitApi],
    gives: RECORDS,
    async check(context) {
      const { kube, isNew } = context.resultOf(awaitApi)
      const records = isNew ? [] : await readAddonRecords(kube, context.signal)
      const names = records.map(({ name }) => name)
      const missing = cluster.inventory.addons.filter((name) => !names.includes(name))
      if (missing.length > 0 && !mayChange(cluster))
        cluster.log.warn(`\`limit\` leaves out a control plane, so these add-ons are not added: ${missing.join(', ')}`)
      return done(records, names.join(', ') || 'none yet')
    },
  }
}

function noteAddons(cluster: Cluster, { joined }: Landmarks): Step {
  return {
    name: 'Note that the cluster has add-ons',
    hosts: cluster.inventory.addons.length > 0 && mayChange(cluster) ? cluster.controlPlanes : [],
    after: [joined],
    afterAll: [awaitApi],
    check(context) {
      const { name, facts } = context.resultOf(NODE)
      const { kube, registered, isNew } = context.resultOf(awaitApi, RUNNER)
      if (facts.joined && registered.some((node) => node.name === name && HAS_ADDONS in node.annotations)) return done()
      const set = (value: string | null, { signal }: StepContext): Promise<void> =>
        kube.patch({ object: `node/${name}` }, { metadata: { annotations: { [HAS_ADDONS]: value } } }, signal)
      return {
        kind: 'change',
        detail: 'annotate the Node',
        apply: (context) => set('true', context),
        undo: async (context) => void (isNew || (await set(null, context))),
      }
    },
  }
}

/** As the kubelet looks for them: it drops the tag of a name that has a digest. */
function imagesOf(addon: Addon, cluster: Cluster): string[] {
  const images = (isNamed(addon, cluster) && addon.images?.(cluster.inventory)) || []
  return images.map((image) => image.replace(/:[^:/@]+@/, '@'))
}

/** For the dry run of `rebuild`. */
export const addonDownloads = (cluster: Cluster): MoreDownloads => ({
  images: ADDONS.flatMap((addon) => imagesOf(addon, cluster)),
  async check(node, signal) {
    for (const addon of ADDONS) if (isNamed(addon, cluster)) await addon.checkDownloads?.(cluster, node, signal)
  },
})

function fetchImages(addon: Addon, cluster: Cluster, runtime: ClusterStep): Step {
  const { inventory, downloads } = cluster
  const names = imagesOf(addon, cluster)
  const runsThere = (name: string): boolean => {
    const member = cluster.members.get(name)
    return Boolean(addon.runsOnEveryNode || (member && taintsOf(member, cluster).length === 0))
  }
  // A node that cannot pull must have what may ever move there.
  const canPull = inventory.downloads.via === 'hosts'
  return {
    name: `Pull the images of ${addon.name}`,
    hosts: names.length > 0 ? cluster.nodeTargets.filter((name) => !canPull || runsThere(name)) : [],
    after: [runtime],
    async check(context) {
      const node = context.resultOf(NODE)
      if (canPull && node.facts.joined) return done()
      context.requireDone(runtime)
      return (await downloads.images(node, names, context.signal)) ?? done()
    },
  }
}

function prepareAddon(addon: Addon, cluster: Cluster): Step {
  return {
    name: `Prepare for ${addon.name}`,
    hosts: addon.prepare ? onRunner(addon, cluster) : [],
    after: [awaitApi],
    check: async (context) => (await addon.prepare?.(addonContext(cluster, context))) ?? done(),
  }
}

function applyAddon(addon: Addon, cluster: Cluster, prepare: ClusterStep, images: ClusterStep): Step<Applied> {
  const { name } = addon
  return {
    name: `Add ${name}`,
    hosts: onRunner(addon, cluster),
    after: [awaitApi, findAddons, prepare],
    // A kubelet that has failed to pull backs off.
    afterAll: cluster.inventory.downloads.via === 'runner' ? [images] : [],
    async check(context) {
      const { kube, isNew } = context.resultOf(awaitApi)
      const before = context.resultOf(findAddons).find((record) => record.name === name)
      const [title, objects] = [addon.title(cluster.inventory), await addon.objects(addonContext(cluster, context))]
      const [owned, workloads] = [new OwnedObjects(kube, name), workloadsAmong(objects)]
      // A new cluster is undone as a whole.
      const batch = owned.batch([recordObject({ name, title, objects }), ...objects], !isNew)
      if (before && (await batch.isApplied(context.signal)))
        return done({ changed: !before.isVerified || isRestored(cluster), workloads }, title)
      if (!isNew) await owned.refuseOthers(objects, context.signal)
      const wanted = objects.map(describeObject)
      const dropped = before?.objects.filter((object) => !wanted.includes(describeObject(object))) ?? []
      let deleted: object[] = []
      return {
        kind: 'change',
        detail: `${before ? 'update' : 'install'} ${title}`,
        async apply({ signal }) {
          if (before) await setVerified(kube, name, false, signal)
          deleted = await owned.delete(dropped, signal)
          await batch.apply(signal)
          return { changed: true, workloads }
        },
        async undo(context) {
          try {
            if (!isNew && !before) await addon.beforeRemoval?.(addonContext(cluster, context))
          } finally {
            await batch.undo(context.signal)
            if (deleted.length > 0) await kube.apply(deleted, context.signal)
          }
        },
      }
    },
  }
}

function hostPartSteps(addon: Addon, joined: ClusterStep, afterAll: readonly ClusterStep[]): ClusterStep[] {
  const steps: ClusterStep[] = []
  for (const part of addon.hostParts ?? []) {
    const earlier = [...steps]
    steps.push((cluster) => ({
      name: part.name,
      hosts: isNamed(addon, cluster) ? hostsOf(part, cluster) : [],
      after: [joined],
      afterAll: [...afterAll, ...earlier],
      check(context) {
        const isMissing =
          afterAll.length > 0 &&
          !mayChange(cluster) &&
          !context
            .resultsOf(findAddons)
            .get(RUNNER)
            ?.some(({ name }) => name === addon.name)
        return isMissing ? skipped() : part.add(context.resultOf(NODE), cluster, context)
      },
    }))
  }
  return steps
}

function awaitAddon(addon: Addon, cluster: Cluster, apply: StepFactory<Applied, Cluster>): Omit<Step, 'hosts'> {
  const { charts, kubernetes } = cluster.inventory
  return {
    name: `Wait for ${addon.name}`,
    readOnly: true,
    after: [awaitApi, apply],
    check(context) {
      const { kube, registered } = context.resultOf(awaitApi)
      const bringsNetwork = !hasNoNetwork(cluster) || charts.length + kubernetes.manifests.length > 0
      if (!bringsNetwork && !registered.some(({ ready }) => ready)) return skipped('it starts once pods have a network')
      const { changed, workloads } = context.resultOf(apply)
      return action('it works', async (context) => {
        if (!addon.holdsNodesBack) await awaitWorkloads(kube, workloads, context)
        await addon.verify(addonContext(cluster, context), changed)
        if (changed) await setVerified(kube, addon.name, true, context.signal)
      })
    },
  }
}
