import { conditionOf, containersOf, isUp, partsOf, unboundClaimsOf, type LiveObject } from './workload-state.js'

/** Why a workload is not up. */
export interface Symptom {
  cause: string
  fix: string
  /** How long it must last, with nothing else in the namespace starting, before waiting is given up. */
  patienceMs: number
  pod?: LiveObject
  /** For a crash, which is judged by these and not by time. */
  restarts?: number
}

const IMAGE_FIX = 'Check its name. Name an image that you built in `images`, and give logins in `docker-config`.'
const ALWAYS_FIX = `${IMAGE_FIX} This one is pulled even if it is loaded: set imagePullPolicy to IfNotPresent.`
const LOG_FIX = 'Read its log and events below.'
/** Registries say so in many ways. Any other error of a pull may pass. */
const NO_SUCH_IMAGE = /not found|manifest unknown|denied|unauthorized|forbidden|authorization failed|no such host/i

/** By the reason that a container is waiting. */
const WAITING: Readonly<Record<string, (message: string) => Omit<Symptom, 'pod'>>> = {
  InvalidImageName: () => ({ cause: 'has an image name that is not valid', fix: 'Correct it.', patienceMs: 0 }),
  ErrImageNeverPull: () => ({ cause: 'has an image that is not on its node', fix: IMAGE_FIX, patienceMs: 0 }),
  ErrImagePull: cannotPull,
  ImagePullBackOff: cannotPull,
  CreateContainerConfigError: () => ({
    cause: 'cannot be configured',
    fix: 'Make what its message names. Charts are installed in their order, and before `kubernetes.manifests`.',
    patienceMs: 60_000,
  }),
}

function cannotPull(message: string): Omit<Symptom, 'pod'> {
  return { cause: 'cannot pull its image', fix: IMAGE_FIX, patienceMs: NO_SUCH_IMAGE.test(message) ? 30_000 : Infinity }
}

/** `objects` are the pods, ReplicaSets and claims of its namespace. */
export function symptomOf(workload: LiveObject, objects: readonly LiveObject[]): Symptom | undefined {
  const { currentPods, replicaSets } = partsOf(workload, objects)
  const failed = workload.kind === 'Job' ? conditionOf(workload, 'Failed') : workload.status?.phase === 'Failed'
  if (failed) return { cause: 'it has failed', fix: LOG_FIX, patienceMs: 0 }
  if (replicaSets.some((one) => conditionOf(one, 'ReplicaFailure')))
    return { cause: 'the API server refuses its pods', fix: 'Read the events below.', patienceMs: 30_000 }
  const symptoms = currentPods.flatMap((pod) => symptomOfPod(pod, objects) ?? [])
  // A Job has its own limit on tries.
  return symptoms.find(({ restarts }) => workload.kind !== 'Job' || !restarts)
}

/** A StatefulSet waits for a broken pod to be ready before it replaces it, even once its template is put right. */
export function stuckPodsOf({
  workload,
  objects = [],
}: {
  workload?: LiveObject
  objects?: LiveObject[]
}): LiveObject[] {
  const { type, rollingUpdate } = workload?.spec?.updateStrategy ?? {}
  if (workload?.kind !== 'StatefulSet' || type === 'OnDelete' || rollingUpdate?.partition) return []
  if (workload.status?.observedGeneration !== workload.metadata.generation) return []
  const { pods, currentPods } = partsOf(workload, objects)
  // While a pod of the new template is not up, the old ones are rightly kept.
  return currentPods.length > 0 ? [] : pods.filter((pod) => symptomOfPod(pod, objects))
}

function symptomOfPod(pod: LiveObject, objects: readonly LiveObject[]): Symptom | undefined {
  const found = (symptom: Symptom, container?: string): Symptom => {
    const subject = `${container ? `the container ${container} of ` : ''}the pod ${pod.metadata.name}`
    return { ...symptom, cause: `${subject} ${symptom.cause}`, pod }
  }
  const specs = [...(pod.spec?.initContainers ?? []), ...(pod.spec?.containers ?? [])]
  for (const { name, ready, restartCount: restarts, state } of containersOf(pod)) {
    const { reason = '', message = '' } = state?.waiting ?? {}
    const waiting = WAITING[reason]?.(message)
    const isAlwaysPulled = specs.some((one) => one.name === name && one.imagePullPolicy === 'Always')
    if (waiting)
      return found(waiting.fix === IMAGE_FIX && isAlwaysPulled ? { ...waiting, fix: ALWAYS_FIX } : waiting, name)
    if (!ready && restarts > 0) return found({ cause: 'keeps crashing', fix: LOG_FIX, patienceMs: 0, restarts }, name)
  }
  const claims = unboundClaimsOf(pod, objects)
  if (claims.some(({ spec }) => !spec?.storageClassName)) {
    const fix = 'Add `storage` to `addons`, or give the claim a storage class.'
    return found({ cause: 'has a claim that no storage class provides for', fix, patienceMs: 30_000 })
  }
  if (claims.length > 0 || !conditionOf(pod, 'PodScheduled', 'False')) return undefined
  const fix = 'Lower its requests, correct its selectors and tolerations, or add a node.'
  return found({ cause: 'fits no node', fix, patienceMs: 60_000 })
}

/** Whether a pod is on its way up, such as the database that another one crashes without. */
export function isAnyStarting(objects: readonly LiveObject[]): boolean {
  return objects.some(
    (one) => one.kind === 'Pod' && !isUp(one) && one.status?.phase !== 'Failed' && !symptomOfPod(one, objects),
  )
}

/** The kubelet doubles its pause after each failure, so it tries again within a pod's age and this much. */
const KUBELET_PAUSE_MS = 15_000
const RESTARTS = { inAll: 3, withNothingStarting: 2 }

/** Tells, from one look after another, when waiting for one workload cannot help. */
export class Prognosis {
  #first?: { cause: string; at: number; restarts: number; retryMs: number }

  isHopeless(symptom: Symptom | undefined, othersAreStarting: boolean, now = Date.now()): boolean {
    // A crashing container looks well for a moment after each start.
    if (!symptom && !this.#first?.restarts) this.#first = undefined
    if (!symptom) return false
    const { cause, patienceMs, pod, restarts = 0 } = symptom
    // What the pod lacked may have come since its last try.
    const retryMs = pod
      ? (Math.max(now - Date.parse(pod.metadata.creationTimestamp ?? ''), 0) || 0) + KUBELET_PAUSE_MS
      : 0
    if (this.#first?.cause !== cause) this.#first = { cause, at: now, restarts, retryMs }
    // Another pod may bring a database, a Secret or room, but mends no name and revives no Job.
    if (othersAreStarting && (restarts > 0 || patienceMs > 0)) Object.assign(this.#first, { at: now, restarts })
    if (restarts > 0)
      return restarts >= RESTARTS.inAll && restarts - this.#first.restarts >= RESTARTS.withNothingStarting
    return now - this.#first.at >= Math.max(patienceMs, this.#first.retryMs)
  }
}
