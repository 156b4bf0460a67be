import type { FailureDetail } from '../../core/failure.js'
import { sh } from '../../remote/sh.js'
import type { Scrub } from '../diagnostics/scrub.js'
import type { Kube } from './kube.js'
import {
  containersOf,
  partsOf,
  unboundClaimsOf,
  type ContainerState,
  type ContainerStatus,
  type LiveObject,
} from './workload-state.js'

const MOST = { events: 12, containers: 3, logLines: 20, logBytes: 2 ** 20 }

interface Event {
  type: string
  reason: string
  message: string
  count?: number
  lastTimestamp?: string
  eventTime?: string
  involvedObject: { kind: string; name: string; uid: string }
}

/**
 * The state of one of a workload's pods, its events, and its last log lines. `objects` are its namespace's. A log may
 * quote a Secret, so with no `scrub` it is left out.
 */
export async function reportWorkload(
  kube: Kube,
  workload: LiveObject,
  objects: readonly LiveObject[],
  { signal, pod: suspect, scrub }: { signal: AbortSignal; pod?: LiveObject; scrub?: Scrub },
): Promise<Required<Pick<FailureDetail, 'output' | 'logs'>>> {
  const { pods, replicaSets } = partsOf(workload, objects)
  const pod = suspect ?? pods[0]
  const read = async (path: string): Promise<string> => {
    const script = sh`${kube.kubectl} get --raw ${`/api/v1/namespaces/${workload.metadata.namespace}/${path}`} 2>/dev/null`
    // Trouble in getting these must not hide the failure.
    return (await kube.host.run(script, { signal, timeoutMs: 15_000 }).catch(() => undefined))?.stdout ?? ''
  }
  // The limit on bytes may have cut the last line, and a secret in it.
  const readLog = async (path: string): Promise<string> => {
    const text = await read(path)
    return Buffer.byteLength(text) < MOST.logBytes ? text : text.slice(0, text.lastIndexOf('\n') + 1)
  }
  const clean = (text: string): string => (scrub?.(text) ?? text).trimEnd()
  const subjects = [workload, ...replicaSets, ...(pod ? [pod, ...unboundClaimsOf(pod, objects)] : [])]
  const wanted: [string, Promise<string>][] = [
    [`Events of ${workload.metadata.name}`, read('events').then((list) => describeEvents(list, subjects))],
  ]
  const hasRun = ({ state, restartCount }: ContainerStatus): boolean => !state?.waiting || restartCount > 0
  const failing = pod && scrub ? containersOf(pod).filter((one) => !one.ready && hasRun(one)) : []
  for (const { name, state, restartCount } of failing.slice(0, MOST.containers)) {
    const title = `${pod?.metadata.name}, container ${name}`
    const log = `pods/${pod?.metadata.name}/log?container=${name}&tailLines=${MOST.logLines}&limitBytes=${MOST.logBytes}`
    if (!state?.waiting) wanted.push([`Log of ${title}`, readLog(log)])
    if (restartCount > 0) wanted.push([`Log of ${title}, before its last restart`, readLog(`${log}&previous=true`)])
  }
  const texts = await Promise.all(wanted.map(async ([title, text]) => [title, clean(await text)] as const))
  const state = [...describeConditions(workload === pod ? undefined : workload), ...(pod ? describePod(pod) : [])]
  return { output: clean(state.join('\n')), logs: Object.fromEntries(texts.filter(([, text]) => text)) }
}

function describeConditions(object?: LiveObject): string[] {
  const isBad = (type: string, status: string): boolean =>
    (status === 'True') === /^(Failed|ReplicaFailure)$/.test(type)
  return (object?.status?.conditions ?? [])
    .filter(({ type, status, message }) => message && isBad(type, status) && !/Ready|FailureTarget/.test(type))
    .map(({ reason, message }) => `${object?.kind} ${object?.metadata.name}: ${reason}: ${message}`)
}

function describePod(pod: LiveObject): string[] {
  const { metadata, spec, status } = pod
  const containers = containersOf(pod).map(({ name, image, ready, restartCount, state, lastState }) => {
    const restarts = restartCount > 0 ? `; restarts: ${restartCount}, last ${describeState(lastState)}` : ''
    return `  ${name} (${image}): ${describeState(state)}${state?.running && !ready ? ', not ready' : ''}${restarts}`
  })
  const where = spec?.nodeName ? `on ${spec.nodeName}` : 'on no node'
  return [
    `Pod ${metadata.name}: ${status?.reason ?? status?.phase} ${where}`,
    ...containers,
    ...describeConditions(pod),
  ]
}

function describeState({ waiting, terminated, running }: ContainerState = {}): string {
  const { reason, message } = waiting ?? terminated ?? {}
  const state = terminated ? `exited with ${terminated.exitCode}` : running ? 'running' : 'waiting'
  return [state, reason, message].filter(Boolean).join(': ')
}

function describeEvents(list: string, subjects: readonly LiveObject[]): string {
  const timeOf = ({ lastTimestamp, eventTime }: Event): string => lastTimestamp ?? eventTime ?? ''
  return (JSON.parse(list || '{"items":[]}') as { items: Event[] }).items
    .filter(({ involvedObject }) => subjects.some(({ metadata }) => metadata.uid === involvedObject.uid))
    .sort((one, other) => timeOf(one).localeCompare(timeOf(other)))
    .slice(-MOST.events)
    .map(({ type, reason, message, count = 1, involvedObject: { kind, name } }) => {
      return `${type} ${reason}, ${kind} ${name}: ${message.trim()}${count > 1 ? ` (${count} times)` : ''}`
    })
    .join('\n')
}
