import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { open, rm, type FileHandle } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import type { Execution } from '../../../cluster/execution.js'
import { BadInput } from '../../../core/bad-input.js'
import { Failure } from '../../../core/failure.js'
import { shortImageName } from '../../../inventory/image-name.js'
import { BadArchive, sliceOf, truncated } from './tar-file.js'

export type Runner = Pick<Execution, 'front' | 'signal' | 'atEnd'>

/** It may only be that it has not been built yet. */
export class MissingImage extends BadInput {}

const OTHER_FORMATS: Readonly<Record<string, RegExp>> = {
  zip: /^504b0304/,
  zstd: /^28b52ffd/,
  xz: /^fd377a58/,
  bzip2: /^425a68/,
}

/** A file as a plain tar archive, which stays open until the command ends. */
export async function openArchive(path: string, shown: string, runner: Runner): Promise<FileHandle> {
  const file = await open(path).catch(({ code }: NodeJS.ErrnoException) => {
    if (code !== 'ENOENT') throw new BadArchive(`cannot be read (${code}).`, 'Check its path and permissions.')
    throw new MissingImage({ message: `${shown} does not exist.`, fix: 'Save or download it first.' })
  })
  runner.atEnd(() => file.close())
  const stats = await file.stat()
  if (!stats.isFile()) throw new BadArchive('is not a file.', 'Pack an OCI layout with `tar -cf FILE.tar -C FOLDER .`.')
  if (stats.size === 0) throw new BadArchive('is empty.')
  if (!(await startOf(file)).startsWith('1f8b')) return requireTar(file)
  const plain = await openScratch(runner)
  await pipeline(sliceOf(file, 0, stats.size).read(), createGunzip({ chunkSize: 2 ** 18 }), plain.fill, {
    signal: runner.signal,
  }).catch((thrown: NodeJS.ErrnoException) => {
    if (!thrown.code?.startsWith('Z_')) throw thrown
    throw thrown.code === 'Z_BUF_ERROR' ? truncated() : new BadArchive(`is damaged: gzip finds an ${thrown.message}.`)
  })
  return requireTar(plain.file)
}

/** The same for an image in the runner's Docker. */
export async function saveFromDocker(name: string, runner: Runner): Promise<FileHandle> {
  const { file, fill } = await openScratch(runner)
  const short = shortImageName(name)
  const { front, signal } = runner
  const docker = spawn('docker', ['save', short], { env: front.env, signal, stdio: ['ignore', 'pipe', 'pipe'] })
  const [[status], errors] = await Promise.all([
    once(docker, 'close') as Promise<[number | null]>,
    text(docker.stderr),
    fill(docker.stdout),
  ]).catch((thrown: NodeJS.ErrnoException) => {
    docker.kill()
    if (thrown.code !== 'ENOENT') throw thrown
    throw new MissingImage({
      message: `${short} is to come from Docker, and the runner has no \`docker\` on its PATH.`,
      fix: 'Install Docker, or give the path of an archive, such as build/shop.tar.',
    })
  })
  if (status === 0) return file
  throw dockerError(short, errors.trim().slice(-500))
}

function dockerError(name: string, said: string): BadInput {
  if (/no such image|reference does not exist|image not known/i.test(said)) {
    return new MissingImage({
      message: `The runner's Docker has no image ${name}.`,
      fix: 'Build or pull it first. `docker buildx build` needs `--load`. In a workflow, docker/build-push-action needs `load: true`.',
    })
  }
  if (/permission denied.*docker (daemon|API)/i.test(said)) {
    return new BadInput({ message: `Docker refuses this user: ${said}`, fix: 'Add the user to the group `docker`.' })
  }
  if (/(cannot|failed to) connect|error during connect/i.test(said)) {
    return new MissingImage({
      message: `Docker's daemon does not answer, so ${name} cannot be read: ${said}`,
      fix: 'Start it, check DOCKER_HOST, or give the path of an archive.',
    })
  }
  return new BadInput({ message: `\`docker save ${name}\` failed: ${said}`, fix: 'Build or pull the image again.' })
}

async function startOf(file: FileHandle): Promise<string> {
  return (await file.read(Buffer.alloc(512), 0, 512, 0)).buffer.toString('hex')
}

async function requireTar(file: FileHandle): Promise<FileHandle> {
  const start = await startOf(file)
  if (Buffer.from(start, 'hex').toString('latin1', 257, 262) === 'ustar') return file
  const format = Object.keys(OTHER_FORMATS).find((name) => OTHER_FORMATS[name]!.test(start))
  if (format) throw new BadArchive(`is a ${format} file.`, 'Unpack it: an archive is a tar file, gzipped or not.')
  throw new BadArchive('is not a tar archive.', 'Write it with `docker save --output FILE NAME`.')
}

/** A file with no name, so that nothing is left however the run ends. */
async function openScratch({
  front: { env },
  atEnd,
}: Runner): Promise<{ file: FileHandle; fill: (chunks: AsyncIterable<Buffer>) => Promise<void> }> {
  // /tmp is often held in memory.
  const folder = env.RUNNER_TEMP || env.TMPDIR || (existsSync('/var/tmp') ? '/var/tmp' : tmpdir())
  const unwritable = ({ code }: NodeJS.ErrnoException): never => {
    throw new Failure(`The runner cannot write an image to ${folder} (${code}).`, {
      fix: `Make room there, or set ${env.RUNNER_TEMP ? 'RUNNER_TEMP' : 'TMPDIR'} to another folder.`,
    })
  }
  const path = join(folder, `k8s-bootstrap-${randomUUID()}.tar`)
  const file = await open(path, 'wx+', 0o600).catch(unwritable)
  atEnd(() => file.close())
  await rm(path)
  const fill = async (chunks: AsyncIterable<Buffer>): Promise<void> => {
    for await (const chunk of chunks) await file.appendFile(chunk).catch(unwritable)
  }
  return { file, fill }
}
