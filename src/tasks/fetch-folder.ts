import { createHash, randomBytes } from 'node:crypto'
import {
  accessSync,
  closeSync,
  constants,
  createReadStream,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { BadInput } from '../core/bad-input.js'
import { asFailure, Failure } from '../core/failure.js'

export interface IncomingFile {
  write(chunk: Buffer): void
  /** Moves it into place, so that no file is ever half written. */
  keep(): void
  drop(): void
}

/** Throws BadInput unless `to` is a folder that we may write to, or could be made. */
export function checkFetchTarget(to: string): void {
  try {
    let folder = to
    while (!existsSync(folder)) folder = dirname(folder)
    if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`)
    accessSync(folder, constants.W_OK)
  } catch (thrown) {
    const message = `${to} cannot be written to (${asFailure(thrown).message}).`
    throw new BadInput({ message, fix: 'Name a folder on the runner. Paths are relative to the spec.' })
  }
}

/** One host's folder on the runner. Whatever names the host gives, it writes only below itself and through no link. */
export class FetchFolder {
  readonly path: string

  /** Nothing is more open to others than its source, nor set-user-ID. */
  readonly #mostOpen: number

  constructor(to: string, hostName: string, isSecret: boolean) {
    this.#mostOpen = isSecret ? 0o700 : 0o755
    const escape = (text: string): string => Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&')
    this.path = join(to, hostName.replace(/^\.|[^\p{L}\p{N}_.-]/gu, escape))
  }

  /** Whether it is there. Throws if something else is in its place. The empty path is the folder itself. */
  has(relative: string, kind: 'file' | 'folder'): boolean {
    const names = relative === '' ? [] : relative.split('/')
    if (names.some((name) => /^\.{0,2}$/.test(name))) {
      throw new Failure(`The host lists ${JSON.stringify(relative)}, which is no path inside a folder.`)
    }
    let path = this.path
    for (const [depth, name] of ['', ...names].entries()) {
      path = join(path, name)
      const stats = lstatSync(path, { throwIfNoEntry: false })
      if (!stats) return false
      const wanted = depth < names.length ? 'folder' : kind
      if (wanted === 'folder' ? stats.isDirectory() : stats.isFile()) continue
      throw new Failure(`${path} is in the way: it is ${stats.isSymbolicLink() ? 'a link' : `not a ${wanted}`}.`, {
        fix: 'Remove it, or fetch to another folder.',
      })
    }
    return true
  }

  async sha256(relative: string): Promise<string> {
    const hash = createHash('sha256')
    for await (const chunk of createReadStream(join(this.path, relative))) hash.update(chunk as Buffer)
    return hash.digest('hex')
  }

  makeFolder(relative: string, mode: number): void {
    if (this.has(relative, 'folder')) return
    if (relative === '') mkdirSync(dirname(this.path), { recursive: true })
    mkdirSync(join(this.path, relative), { mode: (mode & this.#mostOpen) | 0o700 })
  }

  receive(relative: string, mode: number): IncomingFile {
    this.has(relative, 'file')
    const path = join(this.path, relative)
    const part = join(dirname(path), `.k8s-bootstrap.${randomBytes(6).toString('hex')}`)
    const file = openSync(part, 'wx', (mode & this.#mostOpen) | 0o600)
    const drop = (): void => {
      closeSync(file)
      rmSync(part, { force: true })
    }
    return {
      // Blocking, so that the host cannot send faster than the disk takes it.
      write: (chunk) => writeFileSync(file, chunk),
      keep() {
        try {
          renameSync(part, path)
        } finally {
          drop()
        }
      },
      drop,
    }
  }
}
