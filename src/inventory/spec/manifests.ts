import * as z from 'zod'
import { secretsIn } from '../host-variables.js'
import type { ManifestSource } from '../model.js'
import { oneOrMany } from './fields.js'
import type { SpecKey } from './spec-key.js'

export const manifestsSchema = oneOrMany(z.string().min(1)).describe(
  'Files, folders or URLs, applied once the cluster is ready.',
)

export function readManifestList(items: readonly string[] = [], at: SpecKey): ManifestSource[] {
  return items.flatMap((item, index): ManifestSource[] => {
    const key = at.child(index)
    const typed = item.trim()
    if (!/^\w+:\/\//.test(typed)) return [{ path: key.resolvePath(typed), place: key.place }]
    for (const secret of secretsIn('', typed)) at.findings.secrets.add(secret)
    if (/^https?:/i.test(typed) && URL.canParse(typed)) return [{ url: typed }]
    return key.report('It is not an http:// or https:// URL.') ?? []
  })
}
