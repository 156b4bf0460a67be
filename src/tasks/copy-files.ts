import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { basename } from 'node:path'
import { Readable } from 'node:stream'
import type { CopyTask } from '../inventory/task.js'
import type { Host, RunOptions } from '../remote/host.js'
import { lines, sh, type Script } from '../remote/sh.js'
import { listSource, type SourceEntry } from '../inventory/source-files.js'

export interface CopyItem extends SourceEntry {
  sha256: string
}

/** An item that the host lacks. With `modeOnly` it has the content, under another mode. */
export interface Difference extends CopyItem {
  modeOnly: boolean
}

type Limits = Pick<RunOptions, 'signal' | 'timeoutMs'>

export async function readItems({ from }: CopyTask): Promise<CopyItem[]> {
  const items: CopyItem[] = []
  for (const entry of listSource(from)) {
    const hash = createHash('sha256')
    if (!entry.isFolder) for await (const chunk of createReadStream(entry.path)) hash.update(chunk as Buffer)
    items.push({ ...entry, sha256: hash.digest('hex') })
  }
  return items
}

/** Sets `$top`. As with cp, a file that is sent to a folder goes into it. */
function destination({ from, to }: CopyTask, { isFolder }: Pick<CopyItem, 'isFolder'>): Script {
  const inside = sh`top=$top/${basename(from)}`
  return lines(sh`top=${to}`, !isFolder && (to.endsWith('/') ? inside : sh`[ ! -d "$top" ] || ${inside}`))
}

const pathOf = ({ relative }: CopyItem): Script => (relative ? sh`"$top"/${relative}` : sh`"$top"`)

/** Never more open than its source. */
function newModeOf({ mode, isFolder }: CopyItem): string {
  return (mode & (isFolder || mode & 0o100 ? 0o755 : 0o644)).toString(8)
}

/** Only reads. */
export async function findDifferences(
  host: Host,
  task: CopyTask,
  items: readonly CopyItem[],
  limits: Limits,
): Promise<Difference[]> {
  const mode = task.mode && parseInt(task.mode, 8).toString(8)
  const script = lines(
    destination(task, items[0] as CopyItem),
    sh`folder() { [ -d "$2" ] || echo "$1 content"; }
file() {
  if [ ! -f "$2" ] || [ "$(sha256sum <"$2")" != "$3  -" ]; then echo "$1 content"
  elif [ -n "$4" ] && [ "$(stat -L -c %a "$2")" != "$4" ]; then echo "$1 mode"; fi
}`,
    items.map((item, index) =>
      item.isFolder
        ? sh`folder ${index} ${pathOf(item)}`
        : sh`file ${index} ${pathOf(item)} ${item.sha256} ${mode ?? ''}`,
    ),
  )
  const { stdout } = await host.run(script, limits)
  return [...stdout.matchAll(/^(\d+) (\w+)$/gm)].map(([, index, what]) => ({
    ...(items[Number(index)] as CopyItem),
    modeOnly: what === 'mode',
  }))
}

/** Sends all files as one stream. Each is checked beside its place and then moved there, so none is ever half written. */
export async function sendDifferences(
  host: Host,
  task: CopyTask,
  top: CopyItem,
  differences: readonly Difference[],
  limits: Limits,
): Promise<void> {
  const { mode = '' } = task
  const files = differences.filter(({ isFolder, modeOnly }) => !isFolder && !modeOnly)
  const script = lines(
    destination(task, top),
    !top.isFolder && sh`mkdir -p "\${top%/*}/"`,
    sh`part=''; trap 'rm -f "$part"' EXIT; trap 'exit 1' TERM HUP
put() {
  [ ! -d "$1" ] || { echo "$1 is a folder on the host." >&2; exit 1; }
  part=$(mktemp "\${1%/*}/.k8s-bootstrap.XXXXXX")
  head -c "$2" >"$part"
  [ "$(sha256sum <"$part")" = "$3  -" ] || { echo "$1 did not arrive whole." >&2; exit 1; }
  if [ -e "$1" ]; then chown "$(stat -L -c %u:%g "$1")" "$part"; usual=$(stat -L -c %a "$1"); else usual=$5; fi
  chmod "\${4:-$usual}" "$part"
  mv -f "$part" "$1"
}`,
    differences.map((item) => {
      if (item.isFolder) return sh`mkdir -p -m ${newModeOf(item)} ${pathOf(item)}`
      if (item.modeOnly) return sh`chmod ${mode} ${pathOf(item)}`
      return sh`put ${pathOf(item)} ${item.size} ${item.sha256} ${mode} ${newModeOf(item)}`
    }),
  )
  const size = files.reduce((sum, file) => sum + file.size, 0)
  await host.run(script, {
    ...limits,
    stdin: { size, open: () => Readable.from(contentsOf(files), { objectMode: false }) },
  })
}

/** The host counts bytes, so a file must give exactly as many as were announced. */
async function* contentsOf(files: readonly CopyItem[]): AsyncGenerator<Buffer> {
  for (const { path, size } of files.filter((file) => file.size > 0)) {
    const stream = createReadStream(path, { end: size - 1 })
    yield* stream
    if (stream.bytesRead < size) throw new Error(`${path} changed while it was being copied.`)
  }
}
