/* The kubelet's own log files, which are there whether or not the API is. */

export const POD_LOGS_DIR = '/var/log/pods'
/** NAMESPACE_POD_UID/CONTAINER/RESTARTS.log, and the same with a time once it has been rotated. */
const LISTED = /^(\d+) ([\d.]+) (([a-z\d-]+)_([\w.-]+)_[\w-]+\/([\w.-]+)\/\d+\.log)(\.\d{8}-\d{6})?$/
const RECORD = /^(\S+) (stdout|stderr) ([PF])\S* ([^]*)/
/** containerd splits a longer line. */
const RECORD_BYTES = 16_384

/** The log of one run of a container. */
export interface LogFile {
  namespace: string
  pod: string
  container: string
  /** Oldest first: the last rotated part, if there is one, and the current one. */
  paths: string[]
  bytes: number
  changedAt: number
  /** 0 for the container's last run, 1 for the one before it. */
  age: number
}

/** From lines of SIZE TIME PATH. Newest first. */
export function parseLogFiles(listing: string): LogFile[] {
  const files = new Map<string, LogFile>()
  const parts = listing.split('\n').flatMap((line) => [LISTED.exec(line) ?? []].filter(({ length }) => length > 0))
  // The current part, which has no time in its name, and then the rotated ones from the newest.
  parts.sort((a, b) => (b[7] ?? '.9').localeCompare(a[7] ?? '.9'))
  for (const [, bytes, time, path = '', namespace = '', pod = '', container = '', rotation = ''] of parts) {
    const file = files.get(path) ?? { namespace, pod, container, paths: [], bytes: 0, changedAt: Number(time), age: 0 }
    if (file.paths.length < 2) file.paths.unshift(`${POD_LOGS_DIR}/${path}${rotation}`)
    file.bytes += Number(bytes)
    files.set(path, file)
  }
  const runs = new Map<string, number>()
  return [...files.values()]
    .sort((a, b) => b.changedAt - a.changedAt || b.paths[0]!.localeCompare(a.paths[0]!, 'en', { numeric: true }))
    .map((file) => {
      const key = [file.namespace, file.pod, file.container].join('/')
      const age = runs.get(key) ?? 0
      runs.set(key, age + 1)
      return { ...file, age }
    })
}

/** The greatest size, up to `most`, that all files can be cut to for them to fit in `bytes`. */
export function shareOf(files: readonly Pick<LogFile, 'bytes'>[], bytes: number, most: number): number {
  const sizes = files.map((file) => file.bytes).sort((a, b) => a - b)
  for (const [index, size] of sizes.entries()) {
    const share = Math.floor(bytes / (sizes.length - index))
    if (size > share) return Math.min(share, most)
    bytes -= size
  }
  return most
}

/**
 * The lines that a container printed, each with its time. No part of a line is kept without the rest, as a secret may
 * lie across the gap.
 */
export function linesOfLog(content: Buffer, isCut: boolean): string {
  // Latin-1 keeps the bytes of a character that lies across two records.
  const records = content
    .toString('latin1')
    .split('\n')
    .slice(isCut ? 1 : 0, -1)
  const open = new Map<string, { text: string; lastBytes: number }>()
  const headless = new Set(isCut ? ['stdout', 'stderr'] : [])
  const lines: string[] = []
  for (const record of records) {
    const [, time, stream = '', tag, part = ''] = RECORD.exec(record) ?? []
    if (!time) continue
    const text = (open.get(stream)?.text ?? `${time.replace(/(?<=\.\d{3})\d+/, '')} `) + part
    open.delete(stream)
    if (tag === 'P') open.set(stream, { text, lastBytes: part.length })
    else if (!headless.delete(stream)) lines.push(text)
  }
  // A short last part is what the container printed as it ended, with no newline.
  for (const [stream, { text, lastBytes }] of open)
    if (lastBytes < RECORD_BYTES && !headless.has(stream)) lines.push(text)
  return Buffer.from(lines.map((line) => `${line}\n`).join(''), 'latin1').toString()
}
