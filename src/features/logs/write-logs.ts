import { setImmediate } from 'node:timers/promises'
import { renderTable } from '../../report/closing-log.js'
import type { ClusterEvent, Trouble } from '../../report/outcome.js'
import { troubleTables } from '../../report/tables.js'
import type { Findings } from './gather.js'
import { writeNew } from './logs-folder.js'
import { objectsAsYaml } from './object-text.js'
import { describeEvents, podName } from './trouble.js'

const MOST_PODS = 500

const LAYOUT = `overview.txt            Nodes, pods and workloads, as \`kubectl get\` lists them
events.txt              All events, oldest first
pods/NAMESPACE/POD/     CONTAINER.log, CONTAINER.previous.log from before its last restart, and pod.yaml
objects/KIND.yaml       Workloads, Services, ingresses, claims and Nodes in full
nodes/HOST/             kubelet.log, containerd.log, the whole journal.log, and system.txt

*** stands for a secret, or for what may be one, such as the value of a variable.`

/** Writes all that was found, scrubbed, and a README.txt that says what was not. */
export async function writeLogs(
  folder: string,
  { title, trouble }: { title: string; trouble: Trouble },
  findings: Findings,
  signal: AbortSignal,
): Promise<void> {
  const { api, detail, scrub } = findings
  const [gaps, cut] = [[...findings.gaps], [] as string[]]
  const write = async (path: string[], text: string): Promise<string> => {
    // Lets a cancel in, and the heartbeats out that keep the hosts' locks.
    await setImmediate()
    signal.throwIfAborted()
    return writeNew(folder, path.map(scrub), text)
  }
  const noteGap = (what: string, listing?: { items: unknown[]; isWhole: boolean }): unknown =>
    listing?.isWhole ||
    gaps.push(
      listing ? `${what} after the first ${listing.items.length}.` : `${what}: the API server did not give them.`,
    )

  for (const file of findings.files) {
    const path = await write(file.path, `${file.isCut ? '(Earlier lines are cut.)\n' : ''}${scrub(file.text())}`)
    if (file.isCut) cut.push(path)
  }
  if (api && detail) {
    const events = describeEvents([...api.warnings.items, ...(detail.normalEvents?.items ?? [])])
    await write(['events.txt'], scrub(events.map(lineOfEvent).join('')))
    if (detail.overview) await write(['overview.txt'], scrub(detail.overview))
    else noteGap('The tables of overview.txt')
    noteGap('Pods', api.pods)
    noteGap('Warning events', api.warnings)
    noteGap('Normal events', detail.normalEvents)
    for (const [kind, listing] of detail.objects) {
      noteGap(`The ${kind}`, listing)
      if (listing?.items.length) await write(['objects', `${kind}.yaml`], objectsAsYaml(listing.items, scrub))
    }
    const unhealthy = new Set(findings.unhealthy.map(({ name }) => name))
    const pods = api.pods.items.toSorted(
      (a, b) => Number(unhealthy.has(podName(b))) - Number(unhealthy.has(podName(a))),
    )
    for (const pod of pods.slice(0, MOST_PODS))
      await write(['pods', ...podName(pod).split('/'), 'pod.yaml'], objectsAsYaml([pod], scrub))
    if (pods.length > MOST_PODS) gaps.push(`pod.yaml of ${pods.length - MOST_PODS} pods. Unhealthy ones come first.`)
  }

  const tables = troubleTables(trouble).map((table) => [
    table.title,
    table.rows.length > 0 ? renderTable(table) : 'None.',
  ])
  const parts = [
    [title, LAYOUT],
    ...(api ? tables : []),
    ['Missing', gaps.sort().map(scrub).join('\n') || 'Nothing.'],
    ['Cut to their last lines', cut.sort().join('\n') || 'No log was.'],
  ]
  await write(['README.txt'], parts.map(([heading, text]) => `# ${heading}\n\n${text}\n`).join('\n'))
}

function lineOfEvent({ time, type, object, reason, count, message }: ClusterEvent): string {
  return `${time}  ${type.padEnd(7)}  ${object}  ${reason}: ${message}${count > 1 ? ` (${count} times)` : ''}\n`
}
