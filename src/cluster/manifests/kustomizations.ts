import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { BadInput } from '../../core/bad-input.js'
import { readSource } from '../../inventory/source-text.js'
import { isMapping, readYaml } from '../../inventory/yaml-data.js'

export const KUSTOMIZATION_FILES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization']
/** The fields that name other files and folders. */
const LISTS = ['resources', 'bases', 'components']
/** A URL, or Git's `user@host:path` or `host/path`. */
const REMOTE = /:\/\/|^[\w-]+@|^git::|^[\w-]+(\.[\w-]+)+\/./

const filesIn = (folder: string): string[] =>
  KUSTOMIZATION_FILES.map((name) => join(folder, name)).filter((path) => existsSync(path))

export const isKustomization = (folder: string): boolean => filesIn(folder).length > 0

/** Those of these kustomizations that stand alone: no component, and no base of another. Refuses a broken reference. */
export function outermostOf(folders: readonly string[]): string[] {
  const parts = new Set<string>()
  const seen = new Set<string>()

  function visit(folder: string, ancestors: readonly string[]): void {
    const real = realpathSync(folder)
    if (ancestors.includes(real)) throw new BadInput({ message: `The kustomization ${folder} includes itself.` })
    if (seen.has(real)) return
    seen.add(real)
    const [path = '', second] = filesIn(folder)
    if (second) throw new BadInput({ message: `${folder} has more than one kustomization file.`, fix: 'Keep one.' })
    const { text, file } = readSource(path, process.cwd())
    const data = readYaml(text, file)
    const fields = data.value
    if (!isMapping(fields))
      throw new BadInput({ file, message: 'This is not a kustomization.', fix: 'List `resources`.' })
    if (fields.kind === 'Component') parts.add(real)
    for (const list of LISTS.map((name) => fields[name]).filter(Array.isArray)) {
      for (const [index, item] of list.entries()) {
        const [named, place] = [resolve(real, String(item)), { file, line: data.lineOf(list, index) }]
        if (!existsSync(named)) {
          if (REMOTE.test(String(item))) continue
          throw new BadInput({ ...place, message: `${item} does not exist.`, fix: 'Paths are relative to this file.' })
        }
        if (statSync(named).isFile() && ['fffe', 'feff'].includes(readFileSync(named).toString('hex', 0, 2))) {
          const message = `${item} is UTF-16, of which Kustomize would read only the first document.`
          throw new BadInput({ ...place, message, fix: 'Save it as UTF-8.' })
        }
        if (!statSync(named).isDirectory()) continue
        if (!isKustomization(named))
          throw new BadInput({
            ...place,
            message: `${item} has no kustomization.yaml.`,
            fix: 'Add one, or name files.',
          })
        parts.add(realpathSync(named))
        visit(named, [...ancestors, real])
      }
    }
  }

  for (const folder of folders) visit(folder, [])
  return folders.filter((folder) => !parts.has(realpathSync(folder)))
}
