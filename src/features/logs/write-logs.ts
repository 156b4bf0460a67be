import { setImmediate } from 'node:timers/promises'
import { renderTable } from '../../report/closing-log.js'
import type { ClusterEvent, Trouble } from '../../report/outcome.js'
import { troubleTables } from '../../report/tables.js'
import { countOf } from '../../report/wording.js'
import type { ClusterFindings } from './gather.js'
import { writeNew } from './logs-folder.js'
import { objectsAsYaml } from './object-text.js'
import type { Gathered } from './read-node.js'
import { describeEvents, podName } from './trouble.js'

const MOST_PODS = 500

const LAYOUT = `overview.txt            Nodes, pods and workloads, as \`kubectl get\` lists them
events.txt              All events, oldest first
pods/NAMESPACE/POD/     CONTAINER.log, CONTAINER.previous.log from before its last restart, and pod.yaml
objects/KIND.yaml       Workloads, Services, ingresses, claims and Nodes in full
nodes/HOST/             kubelet.log, containerd.log, the whole journal.log, and system.txt

*** stands for a secret, or for what may be one, such as the value of a variable.`

interface Writing {
  title: string
  trouble: Trouble
  signal: AbortSignal
  /** Scrubbing is slow work, so the files that are left by then are left out. */
  timeoutMs: number
}

/** Writes all that was found, scrubbed, and a README.txt that says what was not. Gives the number of those gaps. */
export async function writeLogs(folder: string, findings: ClusterFindings, writing: Writing): Promise<number> {
  const { title, trouble, signal, timeoutMs } = writing
  const { api, scrub } = findings
  const [gaps, cut] = [[...findings.gaps], [] as string[]]
  const { first, last } = filesOfApi(findings, gaps)
  const logs = findings.files.map((file) => ({ ...file, text: () => scrub(file.text()) }))
  const files = [...first, ...logs, ...last]
  const deadline = Date.now() + timeoutMs
  for (const [index, file] of files.entries()) {
    // Lets a cancel in, and the heartbeats out that keep the hosts' locks.
    await setImmediate()
    signal.throwIfAborted()
    if (Date.now() > deadline) {
      gaps.push(`${countOf(files.length - index, 'file')} that there was no time to write.`)
      break
    }
    const path = writeNew(folder, file.path.map(scrub), (file.isCut ? '(Earlier lines are cut.)\n' : '') + file.text())
    if (file.isCut) cut.push(path)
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
  writeNew(folder, ['README.txt'], parts.map(([heading, text]) => `# ${heading}\n\n${text}\n`).join('\n'))
  return gaps.length
}

/** Their texts are scrubbed. `first` tell more than the logs do, and `last` less. Adds to `gaps`. */
function filesOfApi(
  { api, detail, unhealthy, scrub }: ClusterFindings,
  gaps: string[],
): Record<'first' | 'last', Gathered[]> {
  if (!api || !detail) return { first: [], last: [] }
  const { overview, normalEvents, objects } = detail
  const listings = { pods: api.pods, 'warning events': api.warnings, 'normal events': normalEvents }
  for (const [what, listing] of [...Object.entries(listings), ...objects]) {
    if (!listing) gaps.push(`The ${what}: the API server did not give them.`)
    else if (!listing.isWhole) gaps.push(`The ${what} after the first ${listing.items.length}.`)
  }
  if (!overview) gaps.push('overview.txt: the API server did not give it.')

  const asYaml = (path: string[], items: object[]): Gathered => ({ path, text: () => objectsAsYaml(items, scrub) })
  const names = new Set(unhealthy.map(({ name }) => name))
  const pods = api.pods.items
    .toSorted((a, b) => Number(names.has(podName(b))) - Number(names.has(podName(a))))
    .map((pod) => asYaml(['pods', ...podName(pod).split('/'), 'pod.yaml'], [pod]))
  const left = pods.splice(MOST_PODS).length
  if (left > 0) gaps.push(`pod.yaml of ${countOf(left, 'pod')}: there are too many. Unhealthy ones come first.`)
  const events = describeEvents([...api.warnings.items, ...(normalEvents?.items ?? [])])
  const first = [
    { path: ['events.txt'], text: () => scrub(events.map(lineOfEvent).join('')) },
    ...(overview ? [{ path: ['overview.txt'], text: () => scrub(overview) }] : []),
    ...pods.splice(0, unhealthy.length),
  ]
  const kinds = [...objects].flatMap(([kind, listing]) =>
    listing?.items.length ? asYaml(['objects', `${kind}.yaml`], listing.items) : [],
  )
  return { first, last: [...kinds, ...pods] }
}

function lineOfEvent({ time, type, object, reason, count, message }: ClusterEvent): string {
  return `${time}  ${type.padEnd(7)}  ${object}  ${reason}: ${message}${count > 1 ? ` (${count} times)` : ''}\n`
}
