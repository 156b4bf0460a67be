import { createReadStream } from 'node:fs'
import { Readable } from 'node:stream'
import type { Image } from './registry.js'

const BLOCK = 512

interface Entry {
  name: string
  size: number
  read(): AsyncIterable<Buffer> | Buffer[]
}

/** An image as a tar stream in the OCI layout. An upload must state its size first, which tar libraries cannot. */
export function imageArchive(name: string, image: Image): { size: number; open: () => Readable } {
  const { mediaType, manifest, parts } = image
  const annotations = { 'io.containerd.image.name': name }
  const manifests = [{ mediaType, digest: `sha256:${manifest.sha256}`, size: manifest.size, annotations }]
  const blobs = new Map([manifest, ...parts].map((blob) => [blob.sha256, blob]))
  const entries: Entry[] = [
    jsonEntry('oci-layout', { imageLayoutVersion: '1.0.0' }),
    jsonEntry('index.json', { schemaVersion: 2, manifests }),
    ...[...blobs.values()].map(({ sha256, size, path }) => ({
      name: `blobs/sha256/${sha256}`,
      size,
      read: () => createReadStream(path),
    })),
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

function jsonEntry(name: string, value: object): Entry {
  const content = Buffer.from(JSON.stringify(value))
  return { name, size: content.length, read: () => [content] }
}

const padding = ({ size }: Entry): number => (BLOCK - (size % BLOCK)) % BLOCK

/** The ustar header of a plain file. */
function header({ name, size }: Entry): Buffer {
  const octal = (value: number, width: number): string => `${value.toString(8).padStart(width - 1, '0')}\0`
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
