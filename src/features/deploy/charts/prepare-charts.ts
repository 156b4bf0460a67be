import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Cluster } from '../../../cluster/cluster.js'
import { objectOf } from '../../../cluster/manifests/read-manifests.js'
import { runnerToolsOf } from '../../../cluster/runner-tools.js'
import { BadInput } from '../../../core/bad-input.js'
import type { Log } from '../../../core/log.js'
import { sha256Of } from '../../../downloads/cache.js'
import { DEFAULT_KUBERNETES_VERSION } from '../../../inventory/kubernetes-version.js'
import { listSource } from '../../../inventory/source-files.js'
import type { Chart } from '../../../inventory/chart.js'
import { splitDocuments } from '../../../inventory/yaml-syntax.js'
import { readValuesFiles } from './chart-files.js'
import { fetchChart, type Fetching } from './fetch-chart.js'
import { Helm, HelmFailed } from './helm.js'

/** A chart that is on the runner, with its values. */
export interface PreparedChart extends Chart {
  helm: Helm
  /** What follows `helm upgrade` or `helm template`, in `cwd`. */
  args: readonly string[]
  cwd: string
  /** Of the chart's files and the values. What they render to may differ each time. */
  digest: string
  /** As they render with no cluster to ask. None if they do not. */
  objects: readonly unknown[]
}

/** With these, a template may render in the cluster and fail without one. */
const ASKS_CLUSTER = /\blookup\b|\.Capabilities|\.Is(Install|Upgrade)|\.Revision|^kubeVersion:/m
const FAILS_ANYWHERE = /parse error at|failed (to parse|parsing)|specifications of the schema|not installable/

/** For `cluster.shared`. All that can be done for the charts without a cluster. */
export async function prepareCharts(cluster: Cluster): Promise<PreparedChart[]> {
  const { inventory, signal, log } = cluster
  const { charts, versions } = inventory
  if (charts.length === 0) return []
  const tools = cluster.shared(runnerToolsOf)
  const own = await Helm.find(tools, signal, versions.helm)
  const helm = own ?? (await Helm.download(tools, signal, versions.helm))
  log.info(`Charts are installed by ${own ? "the runner's" : 'a downloaded'} Helm ${helm.version}.`)
  // None may still be writing when their folder is deleted.
  const settled = await Promise.allSettled(charts.map((chart) => prepareChart(chart, { helm, inventory, signal }, log)))
  return settled.map((result) => {
    if (result.status === 'rejected') throw result.reason
    return result.value
  })
}

export async function prepareChart(chart: Chart, fetching: Fetching, log: Log): Promise<PreparedChart> {
  const { helm, inventory, signal } = fetching
  const { name, namespace, place } = chart
  const { files, flags, secrets } = valuesOf(chart)
  for (const secret of secrets) log.mask(secret)
  const archive = await fetchChart(chart, fetching)
  const unpacked = await helm.tools.unpack(archive, signal)
  if (!unpacked) throw new BadInput({ ...place, message: 'This is not a gzipped archive.', fix: 'Package it again.' })
  const cwd = helm.tools.newFolder()
  for (const [file, text] of files) writeFileSync(join(cwd, file), text)

  const hash = createHash('sha256').update(JSON.stringify([files, flags]))
  let asksCluster = false
  // An archive and a lock file hold the time when they were made.
  for (const { path, relative, isFolder } of listSource(unpacked)) {
    if (isFolder || /\/(Chart|requirements)\.lock$/.test(relative)) continue
    const content = readFileSync(path)
    hash.update(`${relative}\0${sha256Of(content)}`)
    asksCluster ||= relative.endsWith('.tgz') || (!relative.endsWith('.md') && ASKS_CLUSTER.test(String(content)))
  }

  const args = [name, archive, `--namespace=${namespace}`, ...flags]
  const render = ['template', ...args, `--kube-version=${inventory.kubernetes.version ?? DEFAULT_KUBERNETES_VERSION}`]
  const rendered = await helm.run(render, '', { signal, cwd }).catch((thrown: unknown) => {
    if (!(thrown instanceof HelmFailed)) throw thrown
    const reason = thrown.detail.output?.replace(/^Error: /, '') ?? ''
    if (!asksCluster || FAILS_ANYWHERE.test(reason))
      throw new BadInput({ ...place, message: `Helm cannot render the chart for ${name}: ${reason}` })
    log.warn(`The chart for ${name} does not render without a cluster, and may not with one: ${reason}`)
    return ''
  })
  return { ...chart, helm, args, cwd, digest: hash.digest('hex').slice(0, 40), objects: objectsIn(rendered) }
}

export const objectsIn = (yaml: string): unknown[] => splitDocuments(yaml).map(objectOf)

/** Text goes in files, which keeps it from Helm's own syntax and from the list of processes. */
function valuesOf(chart: Chart): { files: [name: string, text: string][]; flags: string[]; secrets: string[] } {
  const values = readValuesFiles(chart)
  const files = values.map(({ name, text }, index): [string, string] => [
    `${index + 1}-${name.replace(/[^\w.-]/g, '_')}`,
    text,
  ])
  const flags = files.map(([name]) => `--values=${name}`)
  for (const [key, value] of Object.entries(chart.set)) {
    const file = `set-${files.length}`
    if (typeof value === 'string') files.push([file, value])
    flags.push(typeof value === 'string' ? `--set-file=${key}=${file}` : `--set=${key}=${value}`)
  }
  return { files, flags, secrets: values.flatMap(({ secrets }) => secrets) }
}
