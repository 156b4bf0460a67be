import { randomBytes } from 'node:crypto'
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { BadInput } from '../../core/bad-input.js'
import { decodeText } from '../../core/decode-text.js'
import { asFailure, Failure } from '../../core/failure.js'
import { poll } from '../../core/poll.js'
import type { Front } from '../execution.js'
import { mergeAccess, parseKubeconfig, type AdminAccess } from './merge.js'

/** Only the command line lets the user name the file. */
const KEY = '--kubeconfig'

/** kubectl holds its lock for the moment of one write. */
const LOCK_PATIENCE_MS = 10_000

/** Where the command line keeps a file for each cluster, unless told otherwise. */
export function defaultKubeconfigFolder(env: NodeJS.ProcessEnv): string {
  return join(env.HOME || homedir(), '.kube', 'k8s-bootstrap')
}

/** Before any change, so that a cluster is not built for credentials that then cannot be saved. */
export function checkKubeconfigPath(path: string): void {
  checkWritable(path, KEY)
  let text: string
  try {
    const target = followLinks(path)
    checkWritable(target, KEY)
    if (existsSync(target)) accessSync(target, constants.W_OK)
    text = textIn(target)
  } catch (thrown) {
    if (thrown instanceof BadInput) throw thrown
    const message = `${path} cannot be updated (${asFailure(thrown).message}).`
    throw new BadInput({ key: KEY, message, fix: 'Name a file that you may read and write.' })
  }
  const lock = statSync(lockOf(path), { throwIfNoEntry: false })
  if (lock && Date.now() - lock.mtimeMs > LOCK_PATIENCE_MS) {
    const { message, detail } = stillLocked(path)
    throw new BadInput({ key: KEY, message, fix: detail.fix })
  }
  parseKubeconfig(text, path)
}

/** `key` is the input that names the file. */
export function checkWritable(path: string, key: string): void {
  try {
    if (existsSync(path) && !statSync(path).isFile()) throw new Error('it is not a file')
    let folder = dirname(path)
    while (!existsSync(folder)) folder = dirname(folder)
    if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`)
    accessSync(folder, constants.W_OK)
  } catch (thrown) {
    const message = `${path} cannot be written (${asFailure(thrown).message}).`
    throw new BadInput({ key, message, fix: 'Name a file in a folder that you may write to.' })
  }
}

/** Merges the cluster into the file, and gives the name of its context, which is now the current one. */
export async function writeKubeconfig(
  path: string,
  access: AdminAccess,
  { env, log }: Pick<Front, 'env' | 'log'>,
): Promise<string> {
  const target = followLinks(path)
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 })
  await takeLock(path)
  try {
    const document = parseKubeconfig(textIn(target), path)
    const context = mergeAccess(document, access, dirname(path) === defaultKubeconfigFolder(env))
    const wasOpen = ((statSync(target, { throwIfNoEntry: false })?.mode ?? 0) & 0o077) > 0
    replaceFile(target, document.toString({ lineWidth: 0, indentSeq: false }))
    if (wasOpen) log.warn(`${path} was open to other users. It now holds an admin's key, so its mode is 0600.`)
    return context
  } finally {
    rmSync(lockOf(path), { force: true })
  }
}

export function textIn(path: string): string {
  return existsSync(path) ? decodeText(readFileSync(path)) : ''
}

/** Also to a file that is not there yet. */
export function followLinks(path: string): string {
  try {
    return realpathSync(path)
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code !== 'ENOENT') throw thrown
    if (!lstatSync(path, { throwIfNoEntry: false })) return path
    return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)))
  }
}

/** The lock that kubectl and kind take. */
const lockOf = (path: string): string => `${path}.lock`

function stillLocked(path: string): Failure {
  return new Failure(`The kubeconfig is locked by ${lockOf(path)}.`, {
    fix: 'If no kubectl is running, delete the lock.',
  })
}

async function takeLock(path: string): Promise<void> {
  const attempt = (): Promise<true | undefined> =>
    writeFile(lockOf(path), '', { flag: 'wx' }).then(
      () => true,
      (error: NodeJS.ErrnoException) => (error.code === 'EEXIST' ? undefined : Promise.reject(error)),
    )
  // Not the run's signal: a cluster that is kept after a cancel still needs its kubeconfig.
  const { signal } = new AbortController()
  await poll(attempt, { signal, intervalMs: 50, timeoutMs: LOCK_PATIENCE_MS, onTimeout: () => stillLocked(path) })
}

/** Through a new file, so that a full disk or a kill leaves the old one whole. */
export function replaceFile(path: string, text: string): void {
  const part = `${path}.${randomBytes(4).toString('hex')}.part`
  const old = statSync(path, { throwIfNoEntry: false })
  try {
    writeFileSync(part, text, { mode: 0o600, flag: 'wx', flush: true })
    // Under sudo, the file stays its user's.
    if (old && process.getuid?.() === 0) chownSync(part, old.uid, old.gid)
    renameSync(part, path)
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code !== 'EBUSY') throw thrown
    // A file that is mounted into a container can only be written in place.
    chmodSync(path, 0o600)
    writeFileSync(path, text)
  } finally {
    rmSync(part, { force: true })
  }
}
