import type { Host } from '../../remote/host.js'
import { lines, sh } from '../../remote/sh.js'
import { linesOfLog, shareOf, type LogFile } from './pod-logs.js'
import { readSections } from './sections.js'

const MOST_FILE_BYTES = 2 * 2 ** 20
/** No line of the journal is shorter, so it is always the bytes that run out first. */
const SHORTEST_LINE = 40

/** What journalctl is asked for, by the file that it goes to. */
const JOURNALS = {
  'kubelet.log': ['--unit', 'kubelet'],
  'containerd.log': ['--unit', 'containerd'],
  'journal.log': [],
}

/** A file to write. */
export interface Gathered {
  path: string[]
  text(): string
  isCut?: boolean
}

export interface NodeFiles {
  files: Gathered[]
  problem?: string
}

const describeSystem = sh`
describe() {
  for look in uptime 'free -m' 'df -hl -x tmpfs -x overlay' 'systemctl --failed --no-pager' 'ip -brief address' 'ip route'; do
    printf '$ %s\n' "$look"
    eval "timeout 3 $look" 2>&1 | head -n 200
    echo
  done
}`

/** The journal's end, in about so many bytes, and the state of the system. */
export async function readJournals(name: string, host: Host, bytes: number, signal: AbortSignal): Promise<NodeFiles> {
  const most = Math.min(MOST_FILE_BYTES, Math.floor(bytes / Object.keys(JOURNALS).length))
  const script = lines(
    sh`journal() { journalctl --quiet --no-pager --all --utc -o short-iso-precise -n ${Math.ceil(most / SHORTEST_LINE)} "$@" | tail -c ${most}; }`,
    describeSystem,
    Object.entries(JOURNALS).map(([file, flags]) => sh`section ${file} journal ${flags}`),
    sh`section system.txt describe`,
  )
  const { sections, problem } = await readSections(host, script, signal)
  const files = sections.map(([file, content]) => {
    const isCut = file in JOURNALS && content.length >= most
    // A cut takes a whole line, so that it splits no secret.
    const text = (): string => content.subarray(isCut ? content.indexOf('\n') + 1 || Infinity : 0).toString()
    return { path: ['nodes', name, file], text, isCut }
  })
  return { files: files.filter((_, index) => sections[index]![1].length > 0), problem }
}

/** The ends of these logs, in this order, in so many bytes in all. */
export async function readPodLogs(
  host: Host,
  logs: readonly LogFile[],
  bytes: number,
  signal: AbortSignal,
): Promise<NodeFiles> {
  if (logs.length === 0) return { files: [] }
  const most = shareOf(logs, bytes, MOST_FILE_BYTES)
  const script = lines(
    sh`log_end() { for part; do tail -c ${most} "$part" || :; done | tail -c ${most}; }`,
    logs.map(({ paths }, index) => sh`section ${index} log_end ${paths}`),
  )
  const { sections, problem } = await readSections(host, script, signal)
  const files = sections.map(([index, content]) => {
    const { namespace, pod, container, age, paths } = logs[Number(index)]!
    const run = age === 0 ? '' : age === 1 ? '.previous' : `.previous-${age}`
    const isCut = content.length >= most || /\d$/.test(paths[0]!)
    return { path: ['pods', namespace, pod, `${container}${run}.log`], text: () => linesOfLog(content, isCut), isCut }
  })
  return { files, problem }
}
