import { awaitApi } from '../../../cluster/await-api.js'
import { CLUSTER_READY, NODE, type Cluster } from '../../../cluster/cluster.js'
import { allWorkloads } from '../../../cluster/kube/all-workloads.js'
import { done, RUNNER, skipped, type Step } from '../../../engine/step.js'
import { journalledChange, returning } from '../../../host/change.js'
import { shortImageName } from '../../../inventory/image-name.js'
import { plannedObjects } from '../prepare-application.js'
import { isReserved, pullWarner, workloadHosts } from './check-images.js'
import { ImageStore } from './image-store.js'
import { imageUses, isActive, type ImageUse } from './image-uses.js'
import { localImages } from './local-images.js'
import type { Build } from './read-archive.js'
import { withdrawalOf } from './withdrawal.js'

/** What a node now has: by full name, the digests by which a pod's status may name that content. */
export interface Loaded {
  nodeName: string
  digests: ReadonlyMap<string, readonly string[]>
  /** The tags that named other content before this run. */
  replaced: readonly string[]
}

const ifImages = ({ inventory }: Cluster, hosts: readonly string[]): readonly string[] =>
  inventory.images.length > 0 ? hosts : []

export function findImageUses(cluster: Cluster): Step<ImageUse[]> {
  return {
    name: 'Find the workloads that use the images',
    readOnly: true,
    hosts: ifImages(cluster, [RUNNER]),
    afterAll: [CLUSTER_READY],
    async check(context) {
      const api = context.hasResult(awaitApi) ? context.resultOf(awaitApi) : undefined
      const live = api && !api.isNew ? await allWorkloads(api.kube, context.signal) : []
      const uses = imageUses([...(await plannedObjects(cluster)), ...live.filter(isActive)])
      cluster.shared(pullWarner)([...(await localImages(cluster)).keys()], uses)
      return done(uses)
    },
  }
}

export function sendImages(cluster: Cluster): Step<Loaded> {
  const takers = workloadHosts(cluster)
  return {
    name: 'Load the images',
    hosts: ifImages(cluster, cluster.nodeTargets),
    afterAll: [findImageUses],
    async check(context) {
      const node = context.resultOf(NODE)
      const uses = context.resultOf(findImageUses, RUNNER)
      const store = await ImageStore.of(node, context.signal)
      const registered = context.hasResult(awaitApi, RUNNER) ? context.resultOf(awaitApi, RUNNER).registered : []
      const isUntainted = registered.some(({ name, taints }) => name === node.name && !isReserved(taints))
      const canComeHere = (use: ImageUse): boolean => use.toleratesControlPlane || use.nodeName === node.name
      const isWanted = (name: string): boolean =>
        takers.includes(context.host) ||
        isUntainted ||
        store.hasTag(name) ||
        uses.some((use) => use.image === name && canComeHere(use))

      const wanted = [...(await localImages(cluster))].filter(([name]) => isWanted(name))
      if (wanted.length === 0) return skipped('it takes no workloads')
      const platform = `linux/${node.architecture}`
      const builds = new Map<string, Build>()
      const unbuilt: string[] = []
      for (const [name, all] of wanted) {
        if (all.has(platform)) builds.set(name, all.get(platform)!)
        else if (all.size === 0) unbuilt.push(name)
        else cluster.log.warn(`${context.host} gets no ${shortImageName(name)}, which is not built for ${platform}.`)
      }
      const digestsOf = (some: typeof builds): Loaded['digests'] =>
        new Map([...some].map(([name, build]) => [name, store.digestsOf(build)]))
      const replacing = new Map([...builds].filter(([name, build]) => store.hasTag(name) && !store.has(name, build)))
      const loaded = { nodeName: node.name, digests: digestsOf(builds), replaced: [...replacing.keys()] }
      const due = new Map([...builds].filter(([name, build]) => !store.keeps(name, build)))
      if (due.size + unbuilt.length === 0) return done(loaded)

      const change = journalledChange(node, {
        detail: `load ${[...due.keys(), ...unbuilt].map(shortImageName).join(', ')}`,
        units: ['containerd'],
        async script(run) {
          await store.load(due, run)
          await store.tidy(builds, new Set(uses.map(({ image }) => image)), run)
        },
      })
      return returning(cluster.shared(withdrawalOf).track(change, digestsOf(replacing)), () => loaded)
    },
  }
}
