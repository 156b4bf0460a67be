import { parseDocument } from 'yaml'
import { BadInput, withLocation } from '../../core/bad-input.js'
import type { Place } from '../../inventory/findings.js'
import { readSource } from '../../inventory/source-text.js'
import { refuseUnreadableYaml, splitDocuments } from '../../inventory/yaml-syntax.js'
import { listSource } from '../../inventory/source-files.js'

/** One document, kept as text so that kubectl, and not we, decides what `0644` or `on` means. */
export interface Manifest {
  kind: string
  text: string
}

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
      const fix = 'Each document needs `apiVersion` and `kind`. Render a chart or a kustomization in an earlier step.'
      throw new BadInput({ file, line, message: 'This is not a Kubernetes object.', fix })
    }
    return { kind, text }
  })
}

/** A file, or the YAML and JSON files in a folder and below it, in the order of their names. */
export function readLocalManifests({ path, place }: { path: string; place: Place }): Manifest[] {
  return withLocation(place, () => {
    const manifests = listSource(path)
      .filter(
        ({ isFolder, relative }) => !isFolder && !/(^|\/)\./.test(relative) && /^$|\.(ya?ml|json)$/i.test(relative),
      )
      .map((entry) => readSource(entry.path, process.cwd()))
      .flatMap(({ text, file }) => parseManifests(text, file))
    if (manifests.length > 0) return manifests
    throw new BadInput({ message: `${path} holds no manifest.`, fix: 'In a folder, they end in .yaml, .yml or .json.' })
  })
}
