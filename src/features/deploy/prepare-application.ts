import type { Cluster, Stage } from '../../cluster/cluster.js'
import type { Execution } from '../../cluster/execution.js'
import { buildManifests, findKustomize } from '../../cluster/manifests/kustomize.js'
import { buildLocalManifests } from '../../cluster/manifests/load-manifests.js'
import { objectOf } from '../../cluster/manifests/read-manifests.js'
import { runnerToolsOf } from '../../cluster/runner-tools.js'
import { needsNoDownload } from './charts/fetch-chart.js'
import { Helm } from './charts/helm.js'
import { prepareChart, prepareCharts } from './charts/prepare-charts.js'

/** Fetches and renders the charts and builds the kustomizations before the command's first step, wherever it is listed. */
export const prepareApplication: Stage = {
  isNeeded: () => false,
  async prepare(cluster) {
    await cluster.shared(buildLocalManifests)
    await cluster.shared(prepareCharts)
  },
  perform: () => Promise.resolve(true),
}

/** The objects of the charts and the local manifests, as far as they can be known without a cluster. */
export async function plannedObjects(cluster: Cluster): Promise<unknown[]> {
  const [charts, manifests] = [await cluster.shared(prepareCharts), await cluster.shared(buildLocalManifests)]
  return [...charts.flatMap(({ objects }) => objects), ...manifests.flat().map(objectOf)]
}

/** For `validate`: renders what it can with the runner's own programs, and downloads none. */
export async function renderLocally(execution: Execution): Promise<void> {
  const { inventory, signal, log } = execution
  const tools = runnerToolsOf(execution)
  for (const source of inventory.kubernetes.manifests)
    if ('path' in source) await buildManifests(source, tools, { kustomize: () => findKustomize(tools, signal), signal })
  const charts = inventory.charts.filter(needsNoDownload)
  const helm = charts.length > 0 && (await Helm.find(tools, signal))
  for (const chart of charts) if (helm) await prepareChart(chart, { helm, inventory, signal }, log)
}
