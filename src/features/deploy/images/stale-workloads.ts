import type { Kube } from '../../../cluster/kube/kube.js'
import { containersOf, partsOf, type LiveObject } from '../../../cluster/kube/workload-state.js'
import { imageUses, isActive, type ImageUse } from './image-uses.js'

/** The one that `kubectl rollout restart` sets. */
const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt'

export interface Stale {
  /** Their present template has pods that run other content. */
  toRestart: LiveObject[]
  /** A rollout is replacing those pods already. */
  rolling: LiveObject[]
  /** Pods that no restart would replace. */
  stuck: LiveObject[]
}

/** Goes by what pods really run, so it does not matter which run loaded an image, or whether that run ended. */
export function findStale(objects: readonly LiveObject[], isStale: (use: ImageUse, digest: string) => boolean): Stale {
  const runsStale = (use: ImageUse): boolean => {
    const status = containersOf(use.object).find(({ name }) => name === use.container) as
      { imageID?: string } | undefined
    const digest = /sha256:\w+$/.exec(status?.imageID ?? '')?.[0]
    return digest !== undefined && !use.isAlwaysPulled && isStale(use, digest)
  }
  const pods = objects.filter((one) => one.kind === 'Pod' && isActive(one) && !one.metadata.deletionTimestamp)
  const stale = new Set(imageUses(pods).flatMap((use) => (runsStale(use) ? use.object : [])))
  // With no status, a pod counts among the parts that are not up.
  const stuck = new Set<LiveObject>([...stale].map(({ kind, metadata }) => ({ kind, metadata })))
  const parts = [...objects.filter(({ kind }) => kind === 'ReplicaSet'), ...stuck]
  const [toRestart, rolling]: [LiveObject[], LiveObject[]] = [[], []]
  for (const workload of stuck.size > 0 ? objects.filter(canRestart) : []) {
    const { pods, currentPods } = partsOf(workload, parts)
    if (pods.length > 0) (currentPods.length > 0 ? toRestart : rolling).push(workload)
    for (const pod of pods) stuck.delete(pod)
  }
  return { toRestart, rolling, stuck: [...stuck] }
}

export function canRestart({ kind, spec }: LiveObject): boolean {
  return /^(Deployment|StatefulSet|DaemonSet)$/.test(kind) && !spec?.paused && spec?.updateStrategy?.type !== 'OnDelete'
}

export const restart = (kube: Kube, workload: LiveObject, signal: AbortSignal): Promise<void> =>
  stamp(kube, workload, new Date().toISOString(), signal)

/** Goes back to the template that the workload had when it was read. */
export function undoRestart(kube: Kube, workload: LiveObject, signal: AbortSignal): Promise<void> {
  const template: Partial<LiveObject> | undefined = workload.spec?.template
  return stamp(kube, workload, template?.metadata?.annotations?.[RESTARTED_AT] ?? null, signal)
}

function stamp(kube: Kube, { kind, metadata }: LiveObject, time: string | null, signal: AbortSignal): Promise<void> {
  const patch = { spec: { template: { metadata: { annotations: { [RESTARTED_AT]: time } } } } }
  return kube.patch({ object: `${kind}.apps/${metadata.name}`, namespace: metadata.namespace }, patch, signal)
}
