import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { parseDocument } from 'yaml'
import { BadInput, withLocation } from '../../core/bad-input.js'
import type { Place } from '../../inventory/findings.js'
import { readSource } from '../../inventory/source-text.js'
import { refuseUnreadableYaml, splitDocuments } from '../../inventory/yaml-syntax.js'
import { listSource } from '../../inventory/source-files.js'
import { isKustomization, KUSTOMIZATION_FILES, outermostOf } from './kustomizations.js'

/** One document, kept as text so that kubectl, and not we, decides what `0644` or `on` means. */
export interface Manifest {
  kind: string
  text: string
}

/** For its kind, its name and the like. Its other values may differ from what kubectl makes of them. */
export const objectOf = ({ text }: Pick<Manifest, 'text'>): unknown =>
  parseDocument(text, { uniqueKeys: false, merge: true, logLevel: 'silent' }).toJS({ maxAliasCount: -1 })

export function parseManifests(text: string, file: string): Manifest[] {
  refuseUnreadableYaml(text, file)
  return splitDocuments(text).map(({ text, line }) => {
    const document = parseDocument(text, { uniqueKeys: false })
    const [error] = document.errors
    if (error) {
      // The library's message quotes the text, which may be a Secret's.
      const at = line + (error.linePos?.[0].line ?? 1) - 1
      throw new BadInput({ file, line: at, message: `This is not valid YAML (${error.code}).` })
    }
    const [kind, apiVersion] = [document.get('kind'), document.get('apiVersion')]
    if (typeof kind !== 'string' || typeof apiVersion !== 'string' || apiVersion.startsWith('kustomize.config.')) {
      const fix =
        'Each document needs `apiVersion` and `kind`. A chart goes in `charts`, and a kustomization in a local folder.'
      throw new BadInput({ file, line, message: 'This is not a Kubernetes object.', fix })
    }
    return { kind, text }
  })
}

/** What is applied of a local source. A kustomization is given by its folder, as it is yet to be built. */
export type LocalPart = { manifests: Manifest[] } | { kustomization: string }

/** A file, or the YAML and JSON files and the kustomizations in a folder and below it, in the order of their names. */
export function readLocalManifests({ path, place }: { path: string; place: Place }): LocalPart[] {
  return withLocation(place, () => {
    const top = KUSTOMIZATION_FILES.includes(basename(path)) && existsSync(path) ? dirname(path) : path
    const isHidden = (entry: string): boolean => entry !== top && basename(entry).startsWith('.')
    const entries = listSource(top, (folder) => isHidden(folder) || isKustomization(folder) || isChart(folder)).filter(
      (entry) => !isHidden(entry.path),
    )
    const folders = entries.filter(({ isFolder }) => isFolder).map((entry) => entry.path)
    const chart = folders.find((folder) => isChart(folder) && !isKustomization(folder))
    if (chart) throw new BadInput({ message: `${chart} is a Helm chart.`, fix: 'List it in `charts`.' })
    const outermost = outermostOf(folders.filter(isKustomization))
    const parts = entries.flatMap(({ path, relative, isFolder }): LocalPart[] => {
      if (isFolder) return outermost.includes(path) ? [{ kustomization: path }] : []
      if (!/^$|\.(ya?ml|json)$/i.test(relative)) return []
      const { text, file } = readSource(path, process.cwd())
      const manifests = parseManifests(text, file)
      return manifests.length > 0 ? [{ manifests }] : []
    })
    if (parts.length > 0) return parts
    throw new BadInput({ message: `${path} holds no manifest.`, fix: 'In a folder, they end in .yaml, .yml or .json.' })
  })
}

export const isChart = (folder: string): boolean => existsSync(join(folder, 'Chart.yaml'))
