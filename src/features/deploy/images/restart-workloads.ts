import { awaitApi } from '../../../cluster/await-api.js'
import type { Cluster } from '../../../cluster/cluster.js'
import { allWorkloads } from '../../../cluster/kube/all-workloads.js'
import type { LiveObject } from '../../../cluster/kube/workload-state.js'
import { areUp, awaitWorkloads, type WorkloadRef } from '../../../cluster/kube/workloads.js'
import { action, done, RUNNER, skipped, type Step, type StepContext } from '../../../engine/step.js'
import { pullWarner, workloadHosts } from './check-images.js'
import { imageUses, isActive, titleOf, type ImageUse } from './image-uses.js'
import { sendImages } from './load-images.js'
import { canRestart, findStale, type Stale } from './stale-workloads.js'
import { withdrawalOf } from './withdrawal.js'

const listed = (objects: readonly LiveObject[]): string => objects.map(titleOf).join(', ')

const refOf = ({ kind, metadata: { namespace, name } }: LiveObject): WorkloadRef =>
  ({ kind, namespace, name }) as WorkloadRef

/** A restart would move pods to nodes that lack the new content. */
const isLimited = (cluster: Cluster): boolean =>
  workloadHosts(cluster).some((host) => !cluster.nodeTargets.includes(host))

async function lookForStale(cluster: Cluster, context: StepContext): Promise<Stale & { uses: ImageUse[] }> {
  const loaded = new Map(cluster.run.results.allOf(sendImages).map(({ nodeName, digests }) => [nodeName, digests]))
  const objects = await allWorkloads(context.resultOf(awaitApi).kube, context.signal)
  const names = [...loaded.values()].flatMap((digests) => [...digests.keys()])
  const uses = imageUses(objects.filter(isActive))
  cluster.shared(pullWarner)(names, uses)
  const stale = findStale(
    objects,
    ({ nodeName = '', image }, digest) => loaded.get(nodeName)?.get(image)?.includes(digest) === false,
  )
  return { ...stale, uses }
}

/** Before a wait for these workloads, which old content might never let end. It does not wait. */
export async function restartStale(
  cluster: Cluster,
  context: StepContext,
  refs: readonly WorkloadRef[],
): Promise<void> {
  if (cluster.inventory.images.length === 0 || isLimited(cluster) || context.resultOf(awaitApi).isNew) return
  const due = (await lookForStale(cluster, context)).toRestart.filter(
    ({ kind, metadata, status }) =>
      // A change that its controller has yet to see may roll it anyway.
      status?.observedGeneration === metadata.generation &&
      refs.some((ref) => ref.kind === kind && ref.namespace === metadata.namespace && ref.name === metadata.name),
  )
  if (due.length > 0) context.print(`restart ${listed(due)}`)
  await cluster.shared(withdrawalOf).restart(due, context.signal)
}

export function restartWorkloads(cluster: Cluster): Step {
  const { inventory, log, nodeTargets } = cluster
  return {
    name: 'Restart the workloads whose images changed',
    hosts: inventory.images.length > 0 ? [RUNNER] : [],
    afterAll: [sendImages],
    async check(context) {
      const takers = workloadHosts(cluster).filter((host) => nodeTargets.includes(host))
      if (cluster.planOnly) for (const host of takers) context.requireDone(sendImages, host)
      const { kube, registered, isNew } = context.resultOf(awaitApi)
      const { toRestart, rolling, stuck, uses } = await lookForStale(cluster, context)
      if (isNew) return done()
      if (stuck.length > 0) {
        log.warn(`Still running an image that was replaced: ${listed(stuck)}. Delete them, as no rollout will.`)
      }
      if (isLimited(cluster)) {
        if (toRestart.length === 0) return done()
        log.warn(
          `Not restarted, as \`limit\` kept the images from some nodes: ${listed(toRestart)}. Run again without it.`,
        )
        return skipped()
      }
      const loads = cluster.run.results.allOf(sendImages)
      const known = loads.map(({ nodeName }) => nodeName)
      const others = registered.flatMap(({ name, controlPlane }) => (controlPlane || known.includes(name) ? [] : name))
      if (others.length > 0)
        log.warn(`The images are not on ${others.join(', ')}, as only the inventory's nodes get them.`)

      // A container that was crashing has taken the new content by itself.
      const users = uses.filter(
        ({ image, isAlwaysPulled }) => !isAlwaysPulled && loads.some(({ replaced }) => replaced.includes(image)),
      )
      const affected = [...new Set([...toRestart, ...rolling, ...users.map(({ object }) => object).filter(canRestart)])]
      const awaited = affected.map(refOf)
      if (toRestart.length === 0) {
        if (await areUp(kube, awaited, context.signal)) return done()
        return action(`wait for ${listed(affected)}`, (context) => awaitWorkloads(kube, awaited, context))
      }
      const withdrawal = cluster.shared(withdrawalOf)
      return {
        kind: 'change',
        detail: `restart ${listed(toRestart)}`,
        async apply(context) {
          await withdrawal.restart(toRestart, context.signal)
          await awaitWorkloads(kube, awaited, context)
        },
        undo: (context) => withdrawal.undoRestarts(context),
      }
    },
  }
}
