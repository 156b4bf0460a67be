import { accessSync, constants, readdirSync, realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { BadInput } from '../core/bad-input.js'

const MOST_ENTRIES = 20_000

/** A file or folder on the runner. */
export interface SourceEntry {
  path: string
  /** From the top, with "/" between names. Empty for the top itself. */
  relative: string
  isFolder: boolean
  size: number
  /** The permission bits. */
  mode: number
}

/**
 * A file, or a folder and all below it, by name and with folders before their contents. Links are followed.
 * A folder that `isClosed` is listed without its contents.
 */
export function listSource(top: string, isClosed: (folder: string) => boolean = () => false): SourceEntry[] {
  const entries: SourceEntry[] = []
  const visit = (path: string, relative: string, ancestors: readonly string[]): void => {
    const stats = statSync(path)
    const isFolder = stats.isDirectory()
    if (!isFolder && !stats.isFile()) throw new BadInput({ message: `${path} is neither a file nor a folder.` })
    if (entries.push({ path, relative, isFolder, size: stats.size, mode: stats.mode & 0o777 }) > MOST_ENTRIES) {
      throw new BadInput({ message: `${top} holds more than the limit of ${MOST_ENTRIES} files.` })
    }
    if (!isFolder) return accessSync(path, constants.R_OK)
    if (isClosed(path)) return
    const real = realpathSync(path)
    if (ancestors.includes(real)) throw new BadInput({ message: `${path} is a link to a folder that holds it.` })
    for (const name of readdirSync(path).sort()) {
      visit(join(path, name), relative ? `${relative}/${name}` : name, [...ancestors, real])
    }
  }
  try {
    visit(top, '', [])
  } catch (thrown) {
    const { code, path = top } = thrown as NodeJS.ErrnoException
    if (!code) throw thrown
    const reasons: Record<string, string> = { ENOENT: 'it does not exist', EACCES: 'permission was denied' }
    throw new BadInput({
      message: `Cannot read ${path}: ${reasons[code] ?? code}.`,
      fix: 'Paths are relative to the spec. In a workflow, check out the repository first.',
    })
  }
  return entries
}
