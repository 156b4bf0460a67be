import { conditionOf, containersOf, isUp, type LiveObject } from '../../cluster/kube/workload-state.js'
import type { ClusterEvent, UnhealthyPod } from '../../report/outcome.js'

/** A pod that crashed so lately counts as unhealthy even while it is ready. */
const RECENT_MS = 60 * 60_000

export interface EventObject {
  metadata: { creationTimestamp?: string }
  involvedObject: { kind?: string; namespace?: string; name?: string }
  type?: string
  reason?: string
  message?: string
  count?: number
  lastTimestamp?: string
  eventTime?: string
  series?: { count?: number; lastObservedTime?: string }
}

export const podName = ({ metadata }: LiveObject): string => `${metadata.namespace}/${metadata.name}`

/** Those that are down come first. */
export function unhealthyAmong(pods: readonly LiveObject[], now = Date.now()): UnhealthyPod[] {
  const hasCrashed = (pod: LiveObject): boolean =>
    containersOf(pod).some(({ lastState }) => {
      const { exitCode, finishedAt = '' } = (lastState?.terminated ?? {}) as { exitCode?: number; finishedAt?: string }
      return exitCode && now - Date.parse(finishedAt) < RECENT_MS
    })
  const restarted = pods.filter((pod) => conditionOf(pod, 'Ready') && hasCrashed(pod))
  return [...pods.filter((pod) => !isUp(pod)), ...restarted].map(describePod)
}

function describePod(pod: LiveObject): UnhealthyPod {
  const { metadata, spec, status = {} } = pod
  const containers = containersOf(pod)
  const hasEnded = ({ state }: (typeof containers)[number]): boolean => state?.terminated?.exitCode === 0
  const culprit =
    containers.find((one) => !one.ready && !hasEnded(one)) ?? containers.find(({ restartCount }) => restartCount > 0)
  const { waiting, terminated } = culprit?.state ?? {}
  const exit = terminated ?? culprit?.lastState?.terminated
  const ofContainer = [exit && `exited with ${exit.exitCode} (${exit.reason})`, exit?.message ?? waiting?.message]
  const unscheduled = conditionOf(pod, 'PodScheduled', 'False')
  const running = isUp(pod) ? 'Restarted' : status.phase === 'Running' ? 'NotReady' : status.phase
  return {
    name: podName(pod),
    state: metadata.deletionTimestamp
      ? 'Terminating'
      : (status.reason ?? (waiting ?? terminated)?.reason ?? running ?? 'Unknown'),
    restarts: containers.reduce((sum, { restartCount }) => sum + restartCount, 0),
    node: spec?.nodeName,
    reason:
      (status as { message?: string }).message ??
      unscheduled?.message ??
      (culprit && `${culprit.name}: ${ofContainer.filter(Boolean).join(': ') || 'not ready'}`),
  }
}

/** Oldest first. */
export function describeEvents(events: readonly EventObject[]): ClusterEvent[] {
  return events
    .map(({ metadata, involvedObject: { kind, namespace, name }, series, ...event }) => ({
      time: (
        series?.lastObservedTime ??
        event.lastTimestamp ??
        event.eventTime ??
        metadata.creationTimestamp ??
        ''
      ).replace(/\.\d+/, ''),
      type: event.type ?? 'Normal',
      object: `${kind} ${namespace ? `${namespace}/` : ''}${name}`,
      reason: event.reason ?? '',
      count: series?.count ?? event.count ?? 1,
      message: event.message?.trim() ?? '',
    }))
    .sort((a, b) => a.time.localeCompare(b.time))
}

/** So many events, oldest first: those of unhealthy pods before any other, and otherwise the newest. */
export function mostTelling(
  events: readonly ClusterEvent[],
  pods: readonly UnhealthyPod[],
  most: number,
): ClusterEvent[] {
  const objects = new Set(pods.map(({ name }) => `Pod ${name}`))
  const ranked = events.toSorted((a, b) => Number(objects.has(a.object)) - Number(objects.has(b.object)))
  const kept = new Set(ranked.slice(-most))
  return events.filter((event) => kept.has(event))
}
