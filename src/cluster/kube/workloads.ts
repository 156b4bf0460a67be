import { Failure } from '../../core/failure.js'
import { pause } from '../../core/poll.js'
import type { StepContext } from '../../engine/step.js'
import { waitUntil, type Lack, type WaitOptions } from '../../engine/wait-until.js'
import { sh, type Script } from '../../remote/sh.js'
import { scrubberFor } from '../diagnostics/scrub.js'
import { listOf, type Kube } from './kube.js'
import { refusedAs } from './waits.js'
import { reportWorkload } from './workload-report.js'
import { lacksProbe, nameOf, shortfallOf, WORKLOAD_KINDS, type LiveObject, type WorkloadRef } from './workload-state.js'
import { isAnyStarting, Prognosis, stuckPodsOf, symptomOf, type Symptom } from './workload-symptoms.js'

export type { WorkloadRef }

/** Most workloads are up before their pods need a look, which costs a listing of the namespace. */
const POD_LOOK_MS = 3000
/** How long a container with no probe must have stayed up. */
const STEADY_MS = 2000
const MOST_REPORTED = 3

/** A workload that is not up. */
interface Laggard {
  ref: WorkloadRef
  shortfall: string
  workload?: LiveObject
  /** The pods, ReplicaSets and claims of its namespace. */
  objects?: LiveObject[]
  symptom?: Symptom
}

/** The workloads among objects of any kind. */
export function workloadsAmong(objects: readonly unknown[], defaultNamespace = 'default'): WorkloadRef[] {
  return (objects as (Partial<LiveObject> & { apiVersion?: string; items?: unknown[] })[]).flatMap((object) => {
    if (Array.isArray(object?.items)) return workloadsAmong(object.items, defaultNamespace)
    const kind = object?.kind as WorkloadRef['kind']
    const { name, namespace } = object?.metadata ?? {}
    const isOne = name && object.apiVersion && WORKLOAD_KINDS[kind] === object.apiVersion
    return isOne ? [{ kind, name, namespace: namespace || defaultNamespace }] : []
  })
}

/** One look, for a step's `check`. */
export async function areUp(kube: Kube, refs: readonly WorkloadRef[], signal: AbortSignal): Promise<boolean> {
  return laggardsOf(refs, await readWorkloads(kube, refs, signal)).length === 0
}

/** Those that should be up again after a rollback, which runs no Job anew. */
export async function whichAreUp(
  kube: Kube,
  refs: readonly WorkloadRef[],
  signal: AbortSignal,
): Promise<WorkloadRef[]> {
  const lasting = refs.filter(({ kind }) => kind !== 'Job')
  const laggards = laggardsOf(lasting, await readWorkloads(kube, lasting, signal))
  return lasting.filter((one) => !laggards.some(({ ref }) => ref === one))
}

/** Whether one was deleted. */
export async function lacksAny(kube: Kube, refs: readonly WorkloadRef[], signal: AbortSignal): Promise<boolean> {
  return laggardsOf(refs, await readWorkloads(kube, refs, signal)).some(({ workload }) => !workload)
}

/**
 * The one wait for workloads to be rolled out, and for Jobs to complete. It fails with the pods' state, events and
 * logs: at the deadline, or as soon as waiting cannot help.
 */
export async function awaitWorkloads(
  kube: Kube,
  refs: readonly WorkloadRef[],
  context: StepContext,
  options: WaitOptions = {},
): Promise<void> {
  const { signal } = context
  const findHopeless = prognosisOf(refs)
  let [podsSeenAt, upSince] = [Date.now(), Infinity]
  let laggards: Laggard[] = []
  let hopeless: Laggard | undefined

  async function look(): Promise<Lack | undefined> {
    const workloads = await readWorkloads(kube, refs, signal)
    laggards = laggardsOf(refs, workloads)
    const [first] = laggards
    upSince = first ? Infinity : Math.min(upSince, Date.now())
    if (!first) {
      const isEarly = workloads.some(lacksProbe) && Date.now() - upSince < STEADY_MS
      return isEarly ? { lacking: 'containers that have no probe to stay up' } : undefined
    }
    if (Date.now() - podsSeenAt >= POD_LOOK_MS) {
      laggards = await examine(kube, laggards, signal)
      podsSeenAt = Date.now()
      hopeless = findHopeless(laggards)
      for (const { name, namespace } of laggards.flatMap(stuckPodsOf).map(({ metadata }) => metadata)) {
        context.print(`replacing the pod ${name}, which holds up its StatefulSet`)
        await kube.delete({ object: `pods/${name}`, namespace }, signal, { wait: false })
      }
    }
    const others = laggards.length > 1 ? `, and ${laggards.length - 1} more` : ''
    return hopeless ? undefined : { lacking: `${nameOf(first.ref)} (${first.shortfall})${others}` }
  }

  if (refs.length === 0) return
  try {
    const lookOrWait = (): Promise<Lack | undefined> => look().catch(refusedAs('the API server to answer'))
    await waitUntil(lookOrWait, context, { intervalMs: 500, ...options })
  } catch (thrown) {
    if (signal.aborted || thrown?.constructor !== Failure) throw thrown
    const late = thrown as Failure
    throw await explain(kube, late, await examine(kube, laggards, signal).catch(() => []), signal)
  }
  if (hopeless) throw await giveUp(kube, hopeless, laggards, signal)
}

/** Until the signal aborts, looks for one of those made since a time of the API's that cannot come up, and says why. */
export async function watchWorkloads(
  kube: Kube,
  refs: readonly WorkloadRef[],
  since: string,
  signal: AbortSignal,
): Promise<Failure | undefined> {
  if (refs.length === 0) return undefined
  const findHopeless = prognosisOf(refs)
  for (; ; await pause(POD_LOOK_MS, signal)) {
    const all = laggardsOf(refs, await readWorkloads(kube, refs, signal))
    const recent = all.filter(({ workload }) => (workload?.metadata.creationTimestamp ?? '') >= since)
    const hopeless = findHopeless(await examine(kube, recent, signal))
    if (hopeless) return giveUp(kube, hopeless, [], signal)
  }
}

function prognosisOf(refs: readonly WorkloadRef[]): (laggards: readonly Laggard[]) => Laggard | undefined {
  const prognoses = new Map(refs.map((ref) => [ref, new Prognosis()]))
  return (laggards) => {
    const areStarting = laggards.some(({ objects = [] }) => isAnyStarting(objects))
    return laggards.filter(({ ref, symptom }) => prognoses.get(ref)?.isHopeless(symptom, areStarting))[0]
  }
}

function giveUp(kube: Kube, hopeless: Laggard, others: readonly Laggard[], signal: AbortSignal): Promise<Failure> {
  const message = `${nameOf(hopeless.ref)} does not come up: ${hopeless.symptom?.cause}.`
  return explain(kube, new Failure(message), [...new Set([hopeless, ...others])], signal)
}

/** The failure, with a report of those of these workloads that exist and are not up. */
export async function withWorkloads(
  kube: Kube,
  failure: Failure,
  refs: readonly WorkloadRef[],
  signal: AbortSignal,
): Promise<Failure> {
  const found = await readWorkloads(kube, refs, signal)
    .then((workloads) => examine(kube, laggardsOf(refs, workloads), signal))
    .catch(() => [])
  return explain(kube, failure, found, signal)
}

async function explain(kube: Kube, failure: Failure, laggards: Laggard[], signal: AbortSignal): Promise<Failure> {
  // What the run itself has masked is hidden when the failure is printed.
  const scrub = await scrubberFor(kube, {}, signal).catch(() => undefined)
  const reports = await Promise.all(
    laggards
      .slice(0, MOST_REPORTED)
      .flatMap(({ workload, objects = [], symptom }) =>
        workload ? [reportWorkload(kube, workload, objects, { signal, pod: symptom?.pod, scrub })] : [],
      ),
  )
  return new Failure(failure.message, {
    output: [failure.detail, ...reports].flatMap(({ output }) => output || []).join('\n'),
    logs: Object.fromEntries(reports.flatMap(({ logs }) => Object.entries(logs))),
    fix: laggards.find(({ symptom }) => symptom)?.symptom?.fix ?? failure.detail.fix,
  })
}

function laggardsOf(refs: readonly WorkloadRef[], workloads: readonly LiveObject[]): Laggard[] {
  return refs.flatMap((ref) => {
    const workload = workloads.find(
      ({ kind, metadata }) => kind === ref.kind && metadata.name === ref.name && metadata.namespace === ref.namespace,
    )
    // A Job may be deleted as soon as it has ended.
    const shortfall = workload ? shortfallOf(workload) : ref.kind !== 'Job' && 'it does not exist'
    return shortfall ? [{ ref, shortfall, workload }] : []
  })
}

async function examine(kube: Kube, laggards: readonly Laggard[], signal: AbortSignal): Promise<Laggard[]> {
  const byNamespace = new Map<string, LiveObject[]>()
  for (const namespace of new Set(laggards.map(({ ref }) => ref.namespace))) {
    const script = sh`${kube.kubectl} get pods,replicasets,persistentvolumeclaims --namespace ${namespace} -o json`
    byNamespace.set(namespace, await readObjects(kube, script, signal))
  }
  return laggards.map((laggard) => {
    const objects = byNamespace.get(laggard.ref.namespace) ?? []
    return { ...laggard, objects, symptom: laggard.workload && symptomOf(laggard.workload, objects) }
  })
}

async function readWorkloads(kube: Kube, refs: readonly WorkloadRef[], signal: AbortSignal): Promise<LiveObject[]> {
  if (refs.length === 0) return []
  const named = listOf(
    refs.map(({ kind, namespace, name }) => ({
      apiVersion: WORKLOAD_KINDS[kind],
      kind,
      metadata: { namespace, name },
    })),
  )
  return readObjects(kube, sh`printf %s ${named} | ${kube.kubectl} get -f - --ignore-not-found -o json`, signal)
}

async function readObjects(kube: Kube, script: Script, signal: AbortSignal): Promise<LiveObject[]> {
  // A pod's variables may be secrets.
  const { stdout } = await kube.host.run(script, { signal, printsSecrets: true })
  const answer = JSON.parse(stdout.trim() || '{"items":[]}') as LiveObject & { items?: LiveObject[] }
  return answer.items ?? [answer]
}
