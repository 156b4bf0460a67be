import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { mkdir, mkdtemp, rename, rm, stat, symlink, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { check } from '../process.js'

const OCI = 'application/vnd.oci.image'
export const MANIFEST_TYPE = `${OCI}.manifest.v1+json`

export interface Image {
  /** A folder that the image starts as, with its links and modes. */
  root?: string
  /** Path in the image, and the file or folder to copy there. */
  files: Record<string, string>
  /** Path in the image, and the target of the symbolic link there. */
  links?: Record<string, string>
  /** For a large program, where gzip costs more than it saves. */
  uncompressed?: boolean
  config?: { Entrypoint?: string[]; Cmd?: string[]; Env?: string[]; User?: string }
}

export async function sha256(file: string): Promise<string> {
  const hash = createHash('sha256')
  await pipeline(createReadStream(file), hash)
  return hash.digest('hex')
}

async function packLayer({ root, files, links = {} }: Image, stage: string, archive: string): Promise<void> {
  if (root) await check(['cp', '--archive', `${root}/.`, stage])
  for (const path of [...Object.keys(files), ...Object.keys(links), 'tmp/.']) {
    await mkdir(join(stage, dirname(path)), { recursive: true })
  }
  // Not hard links: tar fails when another image links the file that it is reading.
  for (const [path, source] of Object.entries(files)) await check(['cp', '-RL', source, join(stage, path)])
  for (const [path, target] of Object.entries(links)) await symlink(target, join(stage, path))
  await check(['tar', '--create', '--file', archive, '--directory', stage, '.'])
}

/** Writes a one-layer image under `site`, at the paths where a registry's clients ask for it. */
export async function publishImage(site: string, reference: string, image: Image): Promise<void> {
  const [, registry, name, tag] = /^([^/]+)\/(.+):(.+)$/.exec(reference)!
  const repository = join(site, registry!, 'v2', name!)
  const scratch = await mkdtemp(join(site, 'scratch-'))
  const store = async (kind: string, file: string, mediaType: string) => {
    const descriptor = { mediaType, digest: `sha256:${await sha256(file)}`, size: (await stat(file)).size }
    await mkdir(join(repository, kind), { recursive: true })
    await rename(file, join(repository, kind, descriptor.digest))
    return descriptor
  }
  const storeJson = async (kind: string, value: object, mediaType: string) => {
    await writeFile(join(scratch, 'json'), JSON.stringify(value))
    return store(kind, join(scratch, 'json'), mediaType)
  }

  const archive = join(scratch, 'layer.tar')
  await packLayer(image, join(scratch, 'stage'), archive)
  const rootfs = { type: 'layers', diff_ids: [`sha256:${await sha256(archive)}`] }
  if (!image.uncompressed) await check(['gzip', '--fast', archive])
  const [file, type] = image.uncompressed ? [archive, 'tar'] : [`${archive}.gz`, 'tar+gzip']
  const layers = [await store('blobs', file, `${OCI}.layer.v1.${type}`)]
  const settings = { Env: ['PATH=/usr/local/bin:/usr/sbin:/usr/bin:/bin'], ...image.config }
  const description = { os: 'linux', architecture: 'amd64', config: settings, rootfs }
  const config = await storeJson('blobs', description, `${OCI}.config.v1+json`)
  const manifest = { schemaVersion: 2, mediaType: MANIFEST_TYPE, config, layers }
  const { digest } = await storeJson('manifests', manifest, MANIFEST_TYPE)
  await symlink(digest, join(repository, 'manifests', tag!))
  await rm(scratch, { recursive: true })
}
