import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import * as z from 'zod'
import { jsonContent, type Content, type HashedContent, type ImageContents } from '../../../downloads/image-archive.js'
import { parseJson } from '../../../core/parse-json.js'
import { fullImageName } from '../../../inventory/image-name.js'
import { BadArchive, readWhole } from './tar-file.js'

const OCI = 'application/vnd.oci.image'
const MOST_MANIFESTS = 1000

const descriptor = z.object({ digest: z.string(), annotations: z.record(z.string(), z.string()).nullish() })
const indexShape = z.object({ manifests: z.array(descriptor).nullable() })
const manifestShape = z.object({ config: descriptor, layers: z.array(descriptor).nullish() })
const dockerShape = z.array(
  z.object({ Config: z.string(), RepoTags: z.array(z.string()).nullish(), Layers: z.array(z.string()).nullish() }),
)
const configShape = z
  .object({
    os: z.string(),
    architecture: z.string(),
    variant: z.string(),
    rootfs: z.object({ diff_ids: z.array(z.string()).nullish() }),
  })
  .partial()

/** An image for one platform. */
export interface Build extends ImageContents {
  /** The digest of its configuration, which is the same however the image was packed. */
  id: string
  /** Such as `linux/amd64`. */
  platform: string
  /** Such as `v3`, or empty. */
  variant: string
}

export interface ArchivedImage {
  /** Undefined if it has no tag. */
  name?: string
  builds: Build[]
}

/** Where an archive has the parts of one build. */
interface Paths {
  config: string
  layers: string[]
}

/** The images of an archive in the OCI layout or in Docker's older one, with every byte held to its digest. */
export async function readArchive(files: ReadonlyMap<string, Content>): Promise<ArchivedImage[]> {
  const archive = new Archive(files)
  const listed = files.has('index.json') ? (await archive.json('index.json', indexShape)).manifests : undefined
  const images: ArchivedImage[] = []
  for (const { digest, annotations } of listed ?? []) {
    const reference = annotations?.['io.containerd.image.name'] ?? annotations?.['org.opencontainers.image.ref.name']
    // The second may be a tag alone.
    const name = reference && /[:/]/.test(reference) ? fullImageName(reference) : undefined
    images.push({ name, builds: await archive.builds(await archive.resolve(digest)) })
  }
  if (!listed?.length && files.has('manifest.json')) {
    for (const { Config, RepoTags, Layers } of await archive.json('manifest.json', dockerShape)) {
      const builds = await archive.builds([{ config: Config, layers: Layers ?? [] }])
      for (const tag of RepoTags?.length ? RepoTags : ['']) images.push({ name: fullImageName(tag), builds })
    }
  }
  const found = images.filter(({ builds }) => builds.length > 0)
  if (found.length > 0) return found
  if (images.length > 0)
    throw new BadArchive('has no image whole, for any platform.', 'Build or pull it, and save it again.')
  throw new BadArchive('holds no image.', 'Write it with `docker save`, not `docker export` or `--output type=tar`.')
}

const blobPath = (digest: string): string => `blobs/${digest.replace(':', '/')}`

class Archive {
  readonly #hashes = new Map<Content, HashedContent>()
  #manifests = 0

  constructor(private readonly files: ReadonlyMap<string, Content>) {}

  async json<Value>(path: string, shape: z.ZodType<Value>): Promise<Value> {
    const { data, error } = shape.safeParse(parseJson((await readWhole(await this.#verified(path))).toString()))
    if (error) throw new BadArchive(`is damaged: its ${path} cannot be read.`)
    return data
  }

  /** Docker's containerd store saves the index of all platforms, and the parts of only those that it has. */
  async resolve(digest: string): Promise<Paths[]> {
    if (++this.#manifests > MOST_MANIFESTS) throw new BadArchive(`has over ${MOST_MANIFESTS} manifests.`, 'Split it.')
    const found = await this.json(blobPath(digest), z.union([manifestShape, indexShape]))
    if ('config' in found) {
      return [
        { config: blobPath(found.config.digest), layers: (found.layers ?? []).map((one) => blobPath(one.digest)) },
      ]
    }
    const all: Paths[] = []
    for (const entry of found.manifests ?? []) {
      if (this.files.has(blobPath(entry.digest))) all.push(...(await this.resolve(entry.digest)))
    }
    return all.filter(({ config, layers }) => [config, ...layers].every((path) => this.files.has(path)))
  }

  /** One for each platform: the variant that asks the least of the processor. */
  async builds(all: readonly Paths[]): Promise<Build[]> {
    const chosen = new Map<string, { paths: Paths; variant: string; diffIds: string[] }>()
    for (const paths of all) {
      const { os, architecture, variant = '', rootfs } = await this.json(paths.config, configShape)
      // Attestations are packed as images of an unknown platform.
      if (!os || !architecture || os === 'unknown') continue
      const platform = `${os}/${architecture}`
      if (variant < (chosen.get(platform)?.variant ?? '~'))
        chosen.set(platform, { paths, variant, diffIds: rootfs?.diff_ids ?? [] })
    }
    const builds: Build[] = []
    for (const [platform, { paths, variant, diffIds }] of chosen)
      builds.push({ platform, variant, ...(await this.#pack(paths, diffIds)) })
    return builds
  }

  /** With a manifest of our own, as Docker's older layout has none. */
  async #pack(paths: Paths, diffIds: readonly string[]): Promise<Omit<Build, 'platform' | 'variant'>> {
    if (paths.layers.length !== diffIds.length) throw new BadArchive('is damaged: an image lacks some of its layers.')
    const config = await this.#verified(paths.config)
    const layers: (HashedContent & { mediaType: string })[] = []
    for (const [index, path] of paths.layers.entries()) {
      const layer = await this.#verified(path)
      const compression = await compressionOf(layer)
      // Where the name of a compressed layer vouches for nothing, what it unpacks to must.
      const isGzipUnnamed = compression === 'gzip' && !hashIn(path)
      const unpacked = isGzipUnnamed ? await hashOf(layer, true).catch(() => '') : layer.sha256
      if ((!compression || isGzipUnnamed) && `sha256:${unpacked}` !== diffIds[index]) throw mismatch(path)
      layers.push({ ...layer, mediaType: `${OCI}.layer.v1.tar${compression ? `+${compression}` : ''}` })
    }
    const describe = ({ sha256, size }: HashedContent, mediaType: string): object => ({
      mediaType,
      digest: `sha256:${sha256}`,
      size,
    })
    const mediaType = `${OCI}.manifest.v1+json`
    const manifest = jsonContent({
      ...{ schemaVersion: 2, mediaType, config: describe(config, `${OCI}.config.v1+json`) },
      layers: layers.map((layer) => describe(layer, layer.mediaType)),
    })
    return { id: `sha256:${config.sha256}`, mediaType, manifest, parts: [config, ...layers] }
  }

  async #verified(path: string): Promise<HashedContent> {
    const content = this.files.get(posix.join('.', path))
    if (!content) throw new BadArchive(`is incomplete: it lacks ${path}.`)
    const hashed = this.#hashes.get(content) ?? { ...content, sha256: await hashOf(content) }
    this.#hashes.set(content, hashed)
    if (hashed.sha256 !== (hashIn(path) ?? hashed.sha256)) throw mismatch(path)
    return hashed
  }
}

const mismatch = (path: string): BadArchive => new BadArchive(`is damaged: its ${path} does not match its digest.`)

/** A file that is named by its digest. skopeo names a layer `HASH.tar` by what it unpacks to. */
const hashIn = (path: string): string | undefined =>
  /(?:^|sha256[/:])([a-f\d]{64})(?:\.json|\.tar\.gz)?$/.exec(path)?.[1]

async function hashOf(content: Content, gunzip = false): Promise<string> {
  const hash = createHash('sha256')
  await (gunzip ? pipeline(content.read(), createGunzip(), hash) : pipeline(content.read(), hash))
  return hash.digest('hex')
}

async function compressionOf(content: Content): Promise<'gzip' | 'zstd' | undefined> {
  for await (const chunk of content.read()) {
    const magic = chunk.toString('hex', 0, 4)
    return magic.startsWith('1f8b') ? 'gzip' : magic === '28b52ffd' ? 'zstd' : undefined
  }
  return undefined
}
