import { distance } from 'fastest-levenshtein'
import * as z from 'zod'
import { BadInput, type Problem } from '../../core/bad-input.js'
import { didYouMean } from '../../core/near-miss.js'
import { API_VERSIONS, mergeDocuments, valueAt, type ConfigKind, type UserConfig } from '../kubeadm-documents.js'
import type { KubernetesSettings } from '../model.js'
import { readSource, type SourceText } from '../source-text.js'
import { isMapping, readYaml, type Mapping } from '../yaml-data.js'
import { splitDocuments } from '../yaml-syntax.js'
import { COMMON_FIELDS, KUBEADM_FIELDS, settledFields } from './config-rules.js'
import { NODE_NAME, oneOrMany } from './fields.js'
import { SpecKey } from './spec-key.js'

type Ranges = Pick<KubernetesSettings, 'podCidr' | 'serviceCidr'>

export const configSchema = oneOrMany(z.union([z.string().min(1), z.record(z.string(), z.unknown())])).describe(
  'kubeadm, kubelet and kube-proxy documents, or files of them, merged over ours by kind.',
)

export function readConfig(items: z.output<typeof configSchema> = [], ranges: Ranges, at: SpecKey): UserConfig {
  const documents: UserConfig['documents'] = {}
  const unreadable: Problem[] = []
  const take = (document: unknown, key: SpecKey): void => {
    const [kind, fields] = readDocument(document, ranges, key) ?? []
    if (kind && fields) documents[kind] = mergeDocuments(documents[kind] ?? {}, fields)
  }
  const takeAll = (source: SourceText, key: SpecKey, firstLine = 1): void => {
    for (const { text, line } of splitDocuments(source.text)) {
      const data = key.attempt(() => readYaml('\n'.repeat(firstLine + line - 2) + text, source.file))
      if (data) take(data.value, new SpecKey({ source, data, reading: at.reading, refused: new Set() }))
    }
  }
  for (const [index, item] of items.entries()) {
    const key = at.child(index)
    if (typeof item !== 'string') take(item, key)
    else if (item.includes('\n')) {
      const { file = '', line = 0 } = key.place
      takeAll({ text: item, file, directory: '' }, key, line + 1)
    } else {
      try {
        takeAll(readSource(key.resolvePath(item), at.reading.workspace), key)
      } catch (thrown) {
        if (!(thrown instanceof BadInput)) throw thrown
        unreadable.push(...thrown.problems.map((problem) => ({ ...key.place, ...problem })))
      }
    }
  }
  return { documents, unreadable }
}

function readDocument(document: unknown, ranges: Ranges, at: SpecKey): [ConfigKind, Mapping] | undefined {
  const kinds = Object.keys(API_VERSIONS) as ConfigKind[]
  const { kind: typed, apiVersion, ...typedFields } = isMapping(document) ? document : ({} as Mapping)
  const kind = kinds.find((known) => known === typed)
  if (!kind) {
    const guess = typeof typed === 'string' ? didYouMean(typed, kinds) : undefined
    return at.child('kind').report(`It must be one of ${kinds.join(', ')}.`, guess)
  }
  if (apiVersion !== undefined && apiVersion !== API_VERSIONS[kind]) {
    const fix = 'Leave it out, or convert an older document with `kubeadm config migrate`.'
    at.child('apiVersion').report(`It must be ${API_VERSIONS[kind]}.`, fix)
  }
  const fields = normalise(typedFields, at)
  checkNames(kind, fields, at)
  for (const [path, fix, settled] of settledFields(kind, ranges)) {
    const value = valueAt(fields, path)
    if (value !== undefined && value !== settled) at.child(...path.split('.')).report('The spec settles this.', fix)
  }
  const domain = valueAt(fields, 'networking.dnsDomain')
  if (domain !== undefined && !(typeof domain === 'string' && NODE_NAME.test(domain))) {
    at.child('networking', 'dnsDomain').report('It is not a DNS name.', 'Write it like cluster.local.')
  }
  return [kind, fields]
}

function checkNames(kind: ConfigKind, fields: Mapping, at: SpecKey): void {
  for (const [path, known] of Object.entries(KUBEADM_FIELDS[kind] ?? {})) {
    const [parent, key] = path ? [valueAt(fields, path), at.child(...path.split('.'))] : [fields, at]
    if (parent !== undefined && !isMapping(parent)) key.report('It must be a mapping.')
    for (const name of Object.keys(isMapping(parent) ? parent : {}).filter((name) => !known.includes(name))) {
      key.child(name).report('Unknown key.', didYouMean(name, known) ?? `The keys here are: ${known.join(', ')}.`)
    }
  }
  const common = COMMON_FIELDS[kind] ?? []
  for (const name of Object.keys(fields).filter((name) => !common.includes(name))) {
    const meant = common.find((known) => distance(known.toLowerCase(), name.toLowerCase()) <= 2)
    if (meant) at.child(name).report('Unknown key.', `Did you mean "${meant}"?`)
  }
}

/** Drops empty keys, and takes arguments as people write them: as a mapping too, and with values that are not text. */
function normalise(mapping: Mapping, at: SpecKey): Mapping {
  return Object.fromEntries(
    Object.entries(mapping).flatMap(([name, value]): [string, unknown][] => {
      if (value === undefined) return []
      const key = at.child(name)
      if (/^(kubeletE|e)xtraArgs$/.test(name)) return [[name, readArguments(value, key)]]
      if (/certSANs$/i.test(name)) return [[name, [value].flat()]]
      return [[name, isMapping(value) ? normalise(value, key) : value]]
    }),
  )
}

const argument = z.strictObject({
  name: z.string().transform((name) => name.replace(/^--/, '')),
  value: z.union([z.string(), z.number(), z.boolean()]).default('').transform(String),
})

function readArguments(typed: unknown, at: SpecKey): unknown[] {
  const entries = isMapping(typed) ? Object.entries(typed).map(([name, value]) => ({ name, value })) : [typed].flat()
  return entries.flatMap(
    (entry, index) =>
      argument.safeParse(entry).data ??
      at.child(index).report('It is not an argument.', 'Write it like {name: v, value: 2}.') ??
      [],
  )
}
