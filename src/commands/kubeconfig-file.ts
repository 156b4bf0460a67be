import { accessSync, constants, existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { BadInput } from '../core/bad-input.js'
import { asFailure } from '../core/failure.js'

/** Before any change, so that a cluster is not built for credentials that then cannot be saved. */
export function checkKubeconfigPath(path: string): void {
  checkWritable(path, 'kubeconfig')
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

/** Through a new file, as one that was there could be open to others. */
export function writeKubeconfig(path: string, text: string): void {
  const part = `${path}.${process.pid}.part`
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  rmSync(part, { force: true })
  writeFileSync(part, text, { mode: 0o600, flag: 'wx' })
  renameSync(part, path)
}
