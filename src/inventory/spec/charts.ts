import * as z from 'zod'
import { BadInput } from '../../core/bad-input.js'
import type { Chart, ChartSource } from '../chart.js'
import { parseServiceUrl } from '../service-url.js'
import { secretsIn } from '../task.js'
import { isMapping, Tagged, type Mapping } from '../yaml-data.js'
import { matching, oneOrMany, text } from './fields.js'
import type { SpecKey } from './spec-key.js'
import { readWait, waitSchema } from './wait.js'

const dnsName = (most: number, what: string): z.ZodType<string> =>
  matching(
    new RegExp(`^[a-z0-9](?:[a-z0-9-]{0,${most - 2}}[a-z0-9])?$`),
    what,
    `Use up to ${most} lower-case letters, digits and "-", with a letter or digit at each end.`,
  )

const SET_STEP = String.raw`(?:[^.,=[\\]|\\.)+(?:\[\d{1,4}\])*`
const SET_KEY = new RegExp(String.raw`^${SET_STEP}(?:\.${SET_STEP})*$`)
const SET_FIX = String.raw`Write it like image.tag or hosts[0].name, with "\" before a ".", ",", "=" or "[" in a name.`

const chartSchema = z.strictObject({
  name: dnsName(53, 'a valid release name').describe('The name of the Helm release.'),
  chart: z.string().min(1).describe('A folder, a .tgz file or its URL, an oci:// address, or a name in `repo`.'),
  repo: z.string().describe('The URL of a chart repository.').optional(),
  version: text
    .describe("The chart's version, or a range, in a repository or registry. Default: the newest.")
    .optional(),
  namespace: dnsName(63, 'a valid namespace').describe('It is made if it is missing. Default: default.').optional(),
  values: oneOrMany(z.union([z.string().min(1), z.record(z.string(), z.unknown())]))
    .describe('Files of values, or mappings. A later one wins.')
    .optional(),
  set: z
    .record(
      z.string().regex(SET_KEY, `This is not a key that Helm can set. ${SET_FIX}`),
      z.union([z.string(), z.number(), z.boolean()]).optional(),
    )
    .describe('Single values, by keys such as image.tag. They win over `values`, and arrive as typed.')
    .optional(),
  wait: waitSchema.optional(),
})

export const chartsSchema = oneOrMany(chartSchema).describe('Helm charts to install, in order. Each is waited for.')

export function readCharts(items: z.output<typeof chartsSchema> = [], at: SpecKey): Chart[] {
  const releases = new Set<string>()
  return items.flatMap((item, index): Chart[] => {
    const key = at.child(index)
    const { name, namespace = 'default' } = item
    if (releases.has(`${namespace}/${name}`))
      key.child('name').report(`Another chart is named ${name} in the namespace ${namespace}.`, 'Rename one.')
    releases.add(`${namespace}/${name}`)
    const source = readChartSource(item, key)
    const version = item.version?.trim() || undefined
    if (version && source && ('path' in source || 'url' in source))
      key.child('version').report('A folder or an archive has only one version.', 'Leave `version` out.')
    const values = (item.values ?? []).map((one, index) => readValues(one, key.child('values', index)))
    const set = Object.entries(item.set ?? {}).map(([name, value]) => [name, readSetValue(name, value, key)] as const)
    const rest = { version, values, set: Object.fromEntries(set), waitMs: readWait(item.wait) }
    return source ? [{ name, namespace, source, ...rest, place: key.child('chart').place }] : []
  })
}

function readChartSource(item: z.output<typeof chartSchema>, at: SpecKey): ChartSource | undefined {
  const [chart, repo] = [item.chart.trim(), item.repo?.trim()]
  if (repo && !/^\w[\w.-]*$/.test(chart))
    return at
      .child('chart')
      .report('With `repo`, it is the name of a chart there.', 'Give the name alone, or no `repo`.')
  const location = repo || chart
  if (!repo && !/^\w+:\/\//.test(chart)) return { path: at.resolvePath(chart) }
  return at.child(repo ? 'repo' : 'chart').attempt(() => {
    const isOci = /^oci:\/\//i.test(location)
    // The "@" of a digest would be read as the end of a login.
    const { url, secrets } = parseServiceUrl(location.replace(/^oci:\/\/|@sha256:\w+$/gi, ''), 'https')
    for (const secret of secrets) at.findings.secrets.add(secret)
    if (!isOci) return repo ? { repo: url.href.replace(/\/+$/, ''), name: chart } : { url: url.href }
    if (url.username) throw new BadInput({ message: 'It cannot hold a login.', fix: 'Give that in `docker-config`.' })
    const oci = `oci://${location.slice('oci://'.length).replace(/\/+$/, '')}`
    return { oci: repo ? `${oci}/${chart}` : oci }
  })
}

function readValues(item: string | Mapping, at: SpecKey): Chart['values'][number] {
  if (typeof item === 'string') return { path: at.resolvePath(item.trim()), place: at.place }
  const plain = (value: unknown): unknown => {
    if (value instanceof Tagged) return at.report(`A ${value.tag} value cannot be given to Helm.`, 'Write it plainly.')
    if (Array.isArray(value)) return value.map(plain)
    if (!isMapping(value)) return value ?? null
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, plain(inner)]))
  }
  for (const secret of secretValuesIn(item)) at.findings.secrets.add(secret)
  return { mapping: plain(item) as Mapping }
}

/** As with Helm's own flag, a fraction is text. So is a secret, as only text can be kept out of Helm's arguments. */
function readSetValue(name: string, value: string | number | boolean | undefined, at: SpecKey): Chart['set'][string] {
  const secrets = secretValuesIn({ [name.replace(/(\[\d+\])+$/, '').replace(/.*[^\\]\./, '')]: value })
  for (const secret of secrets) at.findings.secrets.add(secret)
  const isText = typeof value === 'number' && (!Number.isSafeInteger(value) || secrets.length > 0)
  return isText ? String(value) : (value ?? null)
}

/** Charts name Secrets and their keys far more often than they hold one, and such a name is worth reading in an error. */
export function secretValuesIn(values: unknown): string[] {
  if (Array.isArray(values)) return values.flatMap(secretValuesIn)
  if (!isMapping(values)) return []
  // The form of a container's variable.
  const variable = typeof values.name === 'string' ? secretsIn(values.name, values.value) : []
  const inner = Object.entries(values).flatMap(([name, value]) => {
    if (/^existing|pullSecrets?$|Ref$/i.test(name)) return []
    return typeof value === 'object' ? secretValuesIn(value) : secretsIn(name, value)
  })
  return [...variable, ...inner]
}
