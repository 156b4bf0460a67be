import { createReadStream } from 'node:fs'
import { Readable } from 'node:stream'
import type { RunOptions } from '../remote/host.js'
import { sha256Of, type Blob } from './cache.js'
import type { Image } from './registry.js'

const BLOCK = 512

export interface Content {
  size: number
  read(this: void): AsyncIterable<Buffer> | Buffer[]
}

export interface HashedContent extends Content {
  sha256: string
}

interface Entry extends Content {
  name: string
}

export interface ImageContents {
  mediaType: string
  manifest: HashedContent
  /** Its configuration and layers. */
  parts: readonly HashedContent[]
}

type Upload = NonNullable<RunOptions['stdin']>

export function imageArchive(name: string, { mediaType, manifest, parts }: Image): Upload {
  const onDisk = (blob: Blob): HashedContent => ({ ...blob, read: () => createReadStream(blob.path) })
  return layoutArchive(new Map([[name, { mediaType, manifest: onDisk(manifest), parts: parts.map(onDisk) }]]))
}

/** Images as a tar stream in the OCI layout. An upload must state its size first, which tar libraries cannot. */
export function layoutArchive(images: ReadonlyMap<string, ImageContents>): Upload {
  const manifests = [...images].map(([name, { mediaType, manifest }]) => ({
    ...{ mediaType, digest: `sha256:${manifest.sha256}`, size: manifest.size },
    annotations: { 'io.containerd.image.name': name },
  }))
  const all = [...images.values()].flatMap(({ manifest, parts }) => [manifest, ...parts])
  const blobs = new Map(all.map((blob) => [blob.sha256, blob]))
  const entries: Entry[] = [
    { name: 'oci-layout', ...jsonContent({ imageLayoutVersion: '1.0.0' }) },
    { name: 'index.json', ...jsonContent({ schemaVersion: 2, manifests }) },
    ...[...blobs.values()].map((blob) => ({ ...blob, name: `blobs/sha256/${blob.sha256}` })),
  ]
  async function* bytes(): AsyncGenerator<Buffer> {
    for (const entry of entries) {
      yield header(entry)
      yield* entry.read()
      yield Buffer.alloc(padding(entry))
    }
    yield Buffer.alloc(2 * BLOCK)
  }
  return {
    size: entries.reduce((total, entry) => total + BLOCK + entry.size + padding(entry), 2 * BLOCK),
    open: () => Readable.from(bytes(), { objectMode: false }),
  }
}

export function jsonContent(value: object): HashedContent {
  const content = Buffer.from(JSON.stringify(value))
  return { sha256: sha256Of(content), size: content.length, read: () => [content] }
}

const padding = ({ size }: Entry): number => (BLOCK - (size % BLOCK)) % BLOCK

/** The ustar header of a plain file. */
function header({ name, size }: Entry): Buffer {
  // From 8 GiB on, a size takes the place of its terminator too.
  const octal = (value: number, width: number): string =>
    value
      .toString(8)
      .padStart(width - 1, '0')
      .padEnd(width, '\0')
  const block = Buffer.alloc(BLOCK)
  block.write(name)
  // Mode, owner, group, size, time, a blank checksum, and the type.
  block.write(
    [octal(0o644, 8), octal(0, 8), octal(0, 8), octal(size, 12), octal(0, 12), ' '.repeat(8), '0'].join(''),
    100,
  )
  block.write('ustar\x0000', 257)
  const checksum = block.reduce((sum, byte) => sum + byte, 0)
  block.write(octal(checksum, 7), 148)
  return block
}
