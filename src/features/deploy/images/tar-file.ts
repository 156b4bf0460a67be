import type { FileHandle } from 'node:fs/promises'
import { posix } from 'node:path'
import { buffer } from 'node:stream/consumers'
import type { Content } from '../../../downloads/image-archive.js'

const BLOCK = 512
const CHUNK = 256 * 1024
const MOST_ENTRIES = 100_000
const LARGEST_TEXT = 16 * 2 ** 20

/** Its message goes on from the archive's name. */
export class BadArchive extends Error {
  constructor(
    message: string,
    readonly fix = 'Save or download it again, and check that the disk was not full.',
  ) {
    super(message)
  }
}

export const truncated = (): BadArchive => new BadArchive('is cut short.')

/** The files of a tar archive by path, to read in any order and many times at once, which tar libraries cannot. */
export async function listTar(file: FileHandle): Promise<Map<string, Content>> {
  const { size: end } = await file.stat()
  const files = new Map<string, Content>()
  const links = new Map<string, string>()
  let extended: Record<string, string | undefined> = {}
  for (let offset = 0, count = 0; offset < end; count++) {
    if (count > MOST_ENTRIES) throw new BadArchive(`has over ${MOST_ENTRIES} files.`, 'Give an archive of images.')
    const header = await readWhole(sliceOf(file, offset, BLOCK))
    if (header.every((byte) => byte === 0)) break
    const text = (start: number, length: number): string => untilNul(header.subarray(start, start + length))
    const sum = header.reduce((total, byte, at) => total + (at >= 148 && at < 156 ? 32 : byte), 0)
    const size = Number(
      extended.size ?? (header[124] === 0x80 ? header.readBigUInt64BE(128) : parseInt(text(124, 12), 8)),
    )
    if (parseInt(text(148, 8), 8) !== sum || !Number.isSafeInteger(size) || size < 0) {
      throw new BadArchive(`is damaged at byte ${offset}.`)
    }
    const content = sliceOf(file, offset + BLOCK, size)
    offset += BLOCK + Math.ceil(size / BLOCK) * BLOCK
    if (offset > end) throw truncated()

    const type = text(156, 1)
    if (type === 'x') extended = parsePax(await readWhole(content))
    else if (type === 'L') extended.path = untilNul(await readWhole(content))
    else if (type === 'K') extended.linkpath = untilNul(await readWhole(content))
    else {
      const prefix = text(257, 6) === 'ustar' ? text(345, 155) : ''
      const path = posix.join('.', extended.path ?? posix.join(prefix, text(0, 100)))
      const target = extended.linkpath ?? text(157, 100)
      if (type === '0' || type === '') files.set(path, content)
      if (type === '1' || type === '2') links.set(path, posix.join(type === '1' ? '.' : posix.dirname(path), target))
      extended = {}
    }
  }
  // A layer that occurs twice is a link.
  for (const [path, target] of links) if (files.has(target)) files.set(path, files.get(target)!)
  return files
}

export function readWhole(content: Content): Promise<Buffer> {
  if (content.size > LARGEST_TEXT) throw new BadArchive(`is damaged: it lists its contents in over 16 MiB.`)
  return buffer(content.read() as AsyncIterable<Buffer>)
}

export function sliceOf(file: FileHandle, start: number, size: number): Content {
  return {
    size,
    async *read() {
      for (let done = 0; done < size;) {
        const chunk = Buffer.allocUnsafe(Math.min(CHUNK, size - done))
        const { bytesRead } = await file.read(chunk, 0, chunk.length, start + done)
        if (bytesRead === 0) throw truncated()
        done += bytesRead
        yield chunk.subarray(0, bytesRead)
      }
    },
  }
}

const untilNul = (bytes: Buffer): string => bytes.toString().split('\0', 1)[0]!

function parsePax(records: Buffer): Record<string, string | undefined> {
  const found = records.toString().matchAll(/^\d+ (path|linkpath|size)=(.*)$/gm)
  return Object.fromEntries([...found].map(([, key, value]) => [key!, value]))
}
