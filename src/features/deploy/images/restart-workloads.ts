import { awaitApi } from '../../../cluster/await-api.js'
import type { Cluster } from '../../../cluster/cluster.js'
import { allWorkloads } from '../../../cluster/kube/all-workloads.js'
import type { LiveObject } from '../../../cluster/kube/workload-state.js'
import { areUp, awaitWorkloads, type WorkloadRef } from '../../../cluster/kube/workloads.js'
import { action, done, RUNNER, skipped, type Step } from '../../../engine/step.js'
import { pullWarner, workloadHosts } from './check-images.js'
import { imageUses, isActive, titleOf } from './image-uses.js'
import { sendImages } from './load-images.js'
import { findStale, restart } from './stale-workloads.js'
import { withdrawalOf } from './withdrawal.js'

const listed = (objects: readonly LiveObject[]): string => objects.map(titleOf).join(', ')

const refOf = ({ kind, metadata: { namespace, name } }: LiveObject): WorkloadRef =>
  ({ kind, namespace, name }) as WorkloadRef

export function restartWorkloads(cluster: Cluster): Step {
  const { inventory, log, nodeTargets } = cluster
  return {
    name: 'Restart the workloads whose images changed',
    hosts: inventory.images.length > 0 ? [RUNNER] : [],
    afterAll: [sendImages],
    async check(context) {
      if (cluster.planOnly)
        for (const host of workloadHosts(cluster)) if (nodeTargets.includes(host)) context.requireDone(sendImages, host)
      const { kube, registered } = context.resultOf(awaitApi)
      const loaded = new Map([...context.resultsOf(sendImages).values()].map((one) => [one.nodeName, one.digests]))
      const objects = await allWorkloads(kube, context.signal)
      const { toRestart, rolling, stuck } = findStale(
        objects,
        ({ nodeName = '', image }, digest) => loaded.get(nodeName)?.get(image)?.includes(digest) === false,
      )
      const names = new Set([...loaded.values()].flatMap((digests) => [...digests.keys()]))
      cluster.shared(pullWarner)([...names], imageUses(objects.filter(isActive)))
      if (stuck.length > 0) {
        log.warn(`Still running an image that was replaced: ${listed(stuck)}. Delete them, as no rollout will.`)
      }

      if (workloadHosts(cluster).some((host) => !nodeTargets.includes(host))) {
        if (toRestart.length === 0) return done()
        log.warn(
          `Not restarted, as \`limit\` kept the images from some nodes: ${listed(toRestart)}. Run again without it.`,
        )
        return skipped()
      }
      const strangers = registered.filter(({ name, controlPlane }) => !controlPlane && !loaded.has(name))
      if (strangers.length > 0) {
        log.warn(`Got no images: ${strangers.map(({ name }) => name).join(', ')}. Only the inventory's nodes do.`)
      }
      const awaited = [...toRestart, ...rolling].map(refOf)
      if (toRestart.length === 0) {
        if (await areUp(kube, awaited, context.signal)) return done()
        return action(`wait for ${listed(rolling)}`, (context) => awaitWorkloads(kube, awaited, context))
      }
      return {
        kind: 'change',
        detail: `restart ${listed(toRestart)}`,
        async apply(context) {
          for (const workload of toRestart) await restart(kube, workload, context.signal)
          await awaitWorkloads(kube, awaited, context)
        },
        undo: (context) => cluster.shared(withdrawalOf).undoRestarts(toRestart, context),
      }
    },
  }
}
