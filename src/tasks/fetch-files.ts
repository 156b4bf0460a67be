import { isUtf8 } from 'node:buffer'
import { randomBytes } from 'node:crypto'
import { posix } from 'node:path'
import { Failure } from '../core/failure.js'
import type { Host, RunOptions } from '../remote/host.js'
import { lines, sh, type Script } from '../remote/sh.js'
import type { FetchFolder, IncomingFile } from './fetch-folder.js'

const MOST_ENTRIES = 20_000
const MOST_LISTING_BYTES = 16 * 1024 * 1024

interface HostEntry {
  /** On the host. */
  path: string
  /** In the host's folder on the runner. */
  relative: string
  mode: number
}

/** What the runner lacks of a source. */
export interface Lacking {
  /** Each comes before those inside it. */
  folders: HostEntry[]
  files: HostEntry[]
  /** Links, devices and the like, and names that are not UTF-8. */
  leftOut: string[]
  isOneFile: boolean
}

type Limits = Pick<RunOptions, 'signal' | 'timeoutMs'>

/** Only reads. */
export async function findLacking(host: Host, from: string, folder: FetchFolder, limits: Limits): Promise<Lacking> {
  const [top, ...below] = await listEntries(host, from, limits)
  if (!top) throw new Failure(`${from} does not exist.`, { fix: 'If that may be so, set `when` or `ignore-errors`.' })
  if (top.type !== 'f' && top.type !== 'd') throw new Failure(`${from} is neither a file nor a folder.`)
  const isOneFile = top.type === 'f'
  const entries = isOneFile
    ? [
        { ...top, type: 'd', mode: 0o755 },
        { ...top, relative: posix.basename(from) },
      ]
    : [top, ...below]
  const files = entries.filter(({ type }) => type === 'f')
  const held = files.filter(({ relative }) => folder.has(relative, 'file'))
  const same = await findSame(host, held, folder, limits)
  return {
    folders: entries.filter(({ type, relative }) => type === 'd' && !folder.has(relative, 'folder')),
    files: files.filter((file) => !same.has(file)),
    leftOut: entries.filter(({ type }) => type !== 'f' && type !== 'd').map(({ relative }) => relative),
    isOneFile,
  }
}

/** Follows a link only at the top: anyone who may write to a folder could plant one that leads root to a key. */
async function listEntries(host: Host, from: string, limits: Limits): Promise<(HostEntry & { type: string })[]> {
  let [chunks, bytes] = [[] as Buffer[], 0]
  const tooMany = new Failure(`${from} holds more than the limit of ${MOST_ENTRIES} entries.`, {
    fix: 'Pack it with tar in an earlier task, and fetch the archive.',
  })
  const script = sh`[ ! -e ${from} ] || find -H ${from} -ignore_readdir_race -printf '%y %m %P\0'`
  let count = 0
  await host.run(script, {
    ...limits,
    onStart: () => ([chunks, bytes, count] = [[], 0, 0]),
    onOutput(chunk) {
      chunks.push(chunk)
      count += chunk.filter((byte) => byte === 0).length
      if (count > MOST_ENTRIES + 1 || (bytes += chunk.length) > MOST_LISTING_BYTES) throw tooMany
    },
  })
  const records = Buffer.concat(chunks).toString('latin1').split('\0').slice(0, -1)
  return records.map((record) => {
    const [, type = '', mode = '', name = ''] = /^(.) ([0-7]+) (.*)$/s.exec(record) ?? []
    const raw = Buffer.from(name, 'latin1')
    const relative = raw.toString()
    const path = relative ? `${from}/${relative}` : from
    return { type: isUtf8(raw) ? type : '', path, relative, mode: parseInt(mode, 8) }
  })
}

/** Sizes would not tell: files in /proc and /sys state wrong ones. */
async function findSame(host: Host, files: HostEntry[], folder: FetchFolder, limits: Limits): Promise<Set<HostEntry>> {
  if (files.length === 0) return new Set()
  const script = lines(
    sh`hash_of() { { [ -f "$1" ] && sha256sum <"$1"; } || echo gone; }`,
    files.map(({ path }) => sh`hash_of ${path}`),
  )
  const hashes = (await host.run(script, limits)).stdout.split('\n')
  const same = new Set<HostEntry>()
  for (const [index, file] of files.entries()) {
    if (hashes[index] === `${await folder.sha256(file.relative)}  -`) same.add(file)
  }
  return same
}

/** A log may grow while it is read, so a mark ends each file, with a letter: `y` for whole, `n` for gone. */
function sendScript({ files, isOneFile }: Lacking, mark: string): Script {
  const isPlain = isOneFile ? sh`:` : sh`[ -f "$1" ] && [ ! -L "$1" ]`
  return lines(
    sh`send() { if ${isPlain}; then cat -- "$1"; printf %sy ${mark}; else printf %sn ${mark}; fi; }`,
    files.map(({ path }) => sh`send ${path}`),
  )
}

/** Takes all files as one stream. One that has gone from its folder since it was listed is passed over. */
export async function fetchLacking(host: Host, lacking: Lacking, folder: FetchFolder, limits: Limits): Promise<void> {
  const { folders, files } = lacking
  for (const { relative, mode } of folders) folder.makeFolder(relative, mode)
  if (files.length === 0) return
  const mark = `end${randomBytes(12).toString('hex')}`
  let [unread, index] = [Buffer.alloc(0), 0]
  let incoming: IncomingFile | undefined
  const finish = (how: 'keep' | 'drop'): void => {
    const file = incoming
    incoming = undefined
    file?.[how]()
  }
  const onStart = (): void => {
    finish('drop')
    ;[unread, index] = [Buffer.alloc(0), 0]
  }
  const onOutput = (chunk: Buffer): void => {
    unread = Buffer.concat([unread, chunk])
    while (unread.length > mark.length) {
      const file = files[index]
      if (!file) throw new Failure('The host sent more files than it was asked for.')
      incoming ??= folder.receive(file.relative, file.mode)
      // The last byte cannot be part of a mark that has its letter.
      const end = unread.subarray(0, -1).indexOf(mark)
      const taken = end < 0 ? unread.length - mark.length : end
      incoming.write(unread.subarray(0, taken))
      unread = unread.subarray(taken)
      if (end < 0) return
      finish(unread.toString('latin1', mark.length, mark.length + 1) === 'y' ? 'keep' : 'drop')
      unread = unread.subarray(mark.length + 1)
      index++
    }
  }
  try {
    await host.run(sendScript(lacking, mark), { ...limits, printsSecrets: true, onStart, onOutput })
    if (index < files.length) throw new Failure(`${files[index]!.path} did not arrive whole.`)
  } finally {
    finish('drop')
  }
}
