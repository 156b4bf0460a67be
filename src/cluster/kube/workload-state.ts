/* What the API's objects say of a workload. Nothing here asks the cluster. */

/** The API version of each kind that runs pods and can be waited for. */
export const WORKLOAD_KINDS = {
  Deployment: 'apps/v1',
  StatefulSet: 'apps/v1',
  DaemonSet: 'apps/v1',
  Job: 'batch/v1',
  Pod: 'v1',
} as const

export interface WorkloadRef {
  kind: keyof typeof WORKLOAD_KINDS
  namespace: string
  name: string
}

interface Condition {
  type: string
  status: string
  reason?: string
  message?: string
}

export type ContainerState = Partial<
  Record<'waiting' | 'running' | 'terminated', { reason?: string; message?: string; exitCode?: number }>
>

export interface ContainerStatus {
  name: string
  image?: string
  ready: boolean
  restartCount: number
  state?: ContainerState
  lastState?: ContainerState
}

interface Container {
  name: string
  imagePullPolicy?: string
  readinessProbe?: object
  startupProbe?: object
}

type Count = `${'ready' | 'updated' | 'available'}Replicas` | `${'desired' | 'updated'}NumberScheduled`

/** The fields that are read of workloads, ReplicaSets and claims. */
export interface LiveObject {
  kind: string
  metadata: {
    name: string
    namespace?: string
    uid?: string
    generation?: number
    creationTimestamp?: string
    deletionTimestamp?: string
    labels?: Record<string, string>
    annotations?: Record<string, string>
    ownerReferences?: { uid: string }[]
  }
  spec?: {
    replicas?: number
    paused?: boolean
    suspend?: boolean
    updateStrategy?: { type?: string; rollingUpdate?: { partition?: number } }
    template?: { spec?: LiveObject['spec'] }
    containers?: Container[]
    initContainers?: Container[]
    volumes?: { persistentVolumeClaim?: { claimName: string } }[]
    nodeName?: string
    storageClassName?: string
  }
  status?: Partial<Record<Count | 'replicas' | 'numberAvailable' | 'observedGeneration', number>> & {
    phase?: string
    reason?: string
    updateRevision?: string
    conditions?: Condition[]
    initContainerStatuses?: ContainerStatus[]
    containerStatuses?: ContainerStatus[]
  }
}

export const nameOf = ({ kind, namespace, name }: WorkloadRef): string => `${kind} ${namespace}/${name}`

export const conditionOf = ({ status }: LiveObject, type: string, is = 'True'): Condition | undefined =>
  status?.conditions?.find((one) => one.type === type && one.status === is)

export const containersOf = ({ status }: LiveObject): ContainerStatus[] => [
  ...(status?.initContainerStatuses ?? []),
  ...(status?.containerStatuses ?? []),
]

export const isUp = (pod: LiveObject): boolean => pod.status?.phase === 'Succeeded' || !!conditionOf(pod, 'Ready')

/** How far it is from being up, or undefined once it is. The counts are those that `kubectl rollout status` goes by. */
export function shortfallOf(workload: LiveObject): string | undefined {
  const { kind, metadata, spec = {}, status = {} } = workload
  if (kind === 'Pod') return isUp(workload) ? undefined : 'it is not ready'
  if (spec.paused || spec.suspend) return undefined
  if (kind === 'Job') return conditionOf(workload, 'Complete') ? undefined : 'it is not complete'
  if ((status.observedGeneration ?? 0) < (metadata.generation ?? 0)) return 'its controller has yet to see the change'
  const [wanted = 1, updated = 0, ready = 0] =
    kind === 'DaemonSet'
      ? [status.desiredNumberScheduled ?? 0, status.updatedNumberScheduled, status.numberAvailable]
      : [spec.replicas, status.updatedReplicas, status.availableReplicas]
  const { type, rollingUpdate } = spec.updateStrategy ?? {}
  const due = type === 'OnDelete' ? 0 : wanted - (rollingUpdate?.partition ?? 0)
  if (ready < wanted) return `${ready} of ${wanted} pods are ready`
  if (updated < due) return `${updated} of ${due} pods are updated`
  return kind === 'Deployment' && (status.replicas ?? 0) > updated ? 'old pods are still needed' : undefined
}

/** Such a container counts as ready the moment that it starts, even if it is about to crash. */
export function lacksProbe({ kind, spec }: LiveObject): boolean {
  const { containers = [] } = spec?.template?.spec ?? spec ?? {}
  return kind !== 'Job' && containers.some(({ readinessProbe, startupProbe }) => !readinessProbe && !startupProbe)
}

/** What a workload has among the objects of its namespace. */
export interface Parts {
  replicaSets: LiveObject[]
  /** Those that are not up, the ones of its present template first. */
  pods: LiveObject[]
  /** Those of them that a rollout is not about to replace. */
  currentPods: LiveObject[]
}

export function partsOf(workload: LiveObject, objects: readonly LiveObject[]): Parts {
  const { kind, metadata, status } = workload
  const ownedBy = (owners: readonly LiveObject[], wanted: string): LiveObject[] =>
    objects.filter(
      (one) =>
        one.kind === wanted &&
        one.metadata.ownerReferences?.some(({ uid }) => owners.some((owner) => owner.metadata.uid === uid)),
    )
  const revisionOf = (one: LiveObject): unknown => one.metadata.annotations?.['deployment.kubernetes.io/revision']
  const allSets = ownedBy([workload], 'ReplicaSet')
  const replicaSets = allSets.filter((one) => revisionOf(one) === revisionOf(workload))
  const all = kind === 'Pod' ? [workload] : ownedBy([workload, ...allSets], 'Pod')
  const down = all.filter((pod) => !isUp(pod) && !pod.metadata.deletionTimestamp)
  const ofNewSet = ownedBy(replicaSets, 'Pod')
  const isCurrent = (pod: LiveObject): boolean => {
    const { labels = {} } = pod.metadata
    if (kind === 'Deployment') return ofNewSet.includes(pod)
    if (kind === 'StatefulSet') return labels['controller-revision-hash'] === status?.updateRevision
    const generation = metadata.annotations?.['deprecated.daemonset.template.generation']
    return kind !== 'DaemonSet' || labels['pod-template-generation'] === generation
  }
  const currentPods = down.filter(isCurrent)
  return { replicaSets, currentPods, pods: [...new Set([...currentPods, ...down])] }
}

export function unboundClaimsOf({ spec }: LiveObject, objects: readonly LiveObject[]): LiveObject[] {
  const names = spec?.volumes?.map(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName) ?? []
  return objects.filter(
    ({ kind, metadata, status }) =>
      kind === 'PersistentVolumeClaim' && names.includes(metadata.name) && status?.phase === 'Pending',
  )
}
