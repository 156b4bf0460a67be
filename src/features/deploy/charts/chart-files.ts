import { existsSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { isChart, objectOf } from '../../../cluster/manifests/read-manifests.js'
import { BadInput, withLocation } from '../../../core/bad-input.js'
import { displayPath, readSource } from '../../../inventory/source-text.js'
import type { Chart } from '../../../inventory/chart.js'
import { secretValuesIn } from '../../../inventory/spec/charts.js'
import { isMapping, readYaml } from '../../../inventory/yaml-data.js'
import { splitDocuments } from '../../../inventory/yaml-syntax.js'

export interface ValuesFile {
  /** For Helm's messages. */
  name: string
  /** Kept as text so that Helm, and not we, decides what `on` or `0644` means. */
  text: string
  secrets: string[]
}

/** Refuses a local chart that is not there. */
export function checkChartPath({ source, place }: Chart): void {
  if (!('path' in source)) return
  const shown = displayPath(source.path, process.cwd())
  if (!existsSync(source.path)) {
    const fix = "Paths are relative to the spec. In a workflow, check out first. A repository's chart needs `repo`."
    throw new BadInput({ ...place, message: `${shown} does not exist.`, fix })
  }
  const isFolder = statSync(source.path).isDirectory()
  if (isFolder ? isChart(source.path) : /\.(tgz|tar\.gz)$/i.test(source.path)) return
  const fix = 'Name the folder that holds Chart.yaml, or a .tgz that `helm package` made.'
  throw new BadInput({ ...place, message: `${shown} is not a chart.`, fix })
}

export function readValuesFiles({ values }: Chart): ValuesFile[] {
  return values.map((item) => {
    if ('mapping' in item) return { name: 'values.json', text: asYamlSafeJson(item.mapping), secrets: [] }
    const { text, file } = withLocation(item.place, () => readSource(item.path, process.cwd()))
    const secrets = splitDocuments(text).flatMap(({ text, line }) => {
      const { value } = readYaml('\n'.repeat(line - 1) + text, file)
      // Our reader takes a pasted no-break space for a space, and Helm's for part of the text.
      const pasted = text.search(/(^[ -]*|:)\u00a0/m)
      if (pasted >= 0 && shapeOf(value) !== shapeOf(objectOf({ text }))) {
        const place = { file, line: line + text.slice(0, pasted).split('\n').length - 1 }
        throw new BadInput({ ...place, message: 'It has a no-break space.', fix: 'Type a plain space in its place.' })
      }
      if (value === undefined || isMapping(value)) return secretValuesIn(value)
      throw new BadInput({ file, line, message: "A chart's values must be a mapping.", fix: 'Write `KEY: VALUE`.' })
    })
    return { name: basename(item.path), text, secrets }
  })
}

/** Its keys and lists, without the values. */
const shapeOf = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) => (inner && typeof inner === 'object' ? inner : 0))

/** Helm reads it as YAML 1.1, which refuses some characters that JSON allows, and takes others for line ends. */
function asYamlSafeJson(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escape)
}
