import { join } from 'node:path'
import { awaitApi } from '../../../cluster/await-api.js'
import { CLUSTER_READY, INSPECTED, type Cluster } from '../../../cluster/cluster.js'
import type { Kube } from '../../../cluster/kube/kube.js'
import { awaitWorkloads, lacksAny, workloadsAmong } from '../../../cluster/kube/workloads.js'
import { saveOwnKubeconfig } from '../../../cluster/kubeconfig/api-access.js'
import { fetchKubeconfig } from '../../../cluster/kubeconfig/fetch.js'
import { runnerToolsOf } from '../../../cluster/runner-tools.js'
import { Failure } from '../../../core/failure.js'
import { done, RUNNER, type Step } from '../../../engine/step.js'
import { awaitReturn, undoInReverse, type Workloads } from '../deployed.js'
import { loadImages } from '../images/image-steps.js'
import { restartStale } from '../images/restart-workloads.js'
import { prepareCharts, type PreparedChart } from './prepare-charts.js'
import { isUnfinished, ReleaseChange } from './release-change.js'
import { LABEL, readHistory, readReleaseObjects, type Revision } from './release.js'

/** Gives the workloads of the charts that did not change. Those are waited for later, once a new image is in use. */
export function installCharts(cluster: Cluster): Step<Workloads[]> {
  return {
    name: 'Install the charts',
    hosts: cluster.inventory.charts.length > 0 ? [RUNNER] : [],
    afterAll: [CLUSTER_READY, ...loadImages],
    async check(context) {
      const { kube, isNew } = context.resultOf(awaitApi)
      const charts = await cluster.shared(prepareCharts)
      const found = await Promise.all(charts.map((chart) => compare(kube, chart, context.signal)))
      const changes = found.filter((one) => one instanceof ReleaseChange)
      const unchanged = found.flatMap((one) => (one instanceof ReleaseChange ? [] : one))
      if (changes.length === 0) return done(unchanged)
      return {
        kind: 'change',
        detail: changes.map(({ detail }) => detail).join(', '),
        async apply(context) {
          const kubeconfig = join(cluster.shared(runnerToolsOf).newFolder(), 'kubeconfig')
          await saveOwnKubeconfig(cluster, context.resultOf(fetchKubeconfig), context.resultsOf(INSPECTED), kubeconfig)
          for (const change of changes) {
            const refs = await change.apply(kubeconfig, context)
            await restartStale(cluster, context, refs)
            const { waitMs } = change.chart
            const fix = `If it only needs more time, raise \`wait\` for the chart ${change.chart.name}.`
            if (waitMs) await awaitWorkloads(kube, refs, context, { minutes: waitMs / 60_000, fix })
          }
          return unchanged
        },
        async undo(context) {
          // A new cluster is undone as a whole.
          if (isNew) return
          await undoInReverse(changes, (change) => change.undo(context))
          await awaitReturn(
            cluster,
            kube,
            changes.flatMap(({ wereUp }) => wereUp),
            context,
          )
        },
      }
    },
  }
}

async function compare(kube: Kube, chart: PreparedChart, signal: AbortSignal): Promise<ReleaseChange | Workloads> {
  const history = await readHistory(kube, chart, signal)
  const last = history.at(-1)
  if (last) refuseOthers(chart, last)
  if (last?.status === 'deployed' && last.isOwn && last.digest === chart.digest) {
    const refs = workloadsAmong((await readReleaseObjects(kube, chart, last.number, signal)).objects, chart.namespace)
    if (!(await lacksAny(kube, refs, signal))) return { refs, waitMs: chart.waitMs }
  }
  return new ReleaseChange(kube, chart, history)
}

/** An upgrade would drop the values that the release was given, and the objects that our chart lacks. */
function refuseOthers({ name, namespace }: PreparedChart, last: Revision): void {
  const release = `The release ${name} in the namespace ${namespace}`
  if (last.digest === undefined && last.status !== 'uninstalled') {
    const handOver = `kubectl label secret -n ${namespace} -l owner=helm,name=${name} ${LABEL.inputs}=none`
    throw new Failure(`${release} was not installed by k8s-bootstrap, so it is left as it is.`, {
      fix: `Give the chart another \`name\`. Or, once the spec has all of its values, hand it over: \`${handOver}\``,
    })
  }
  // A rollback bears the labels of the revision that it goes back to.
  if (isUnfinished(last) && !last.isOwn && last.status !== 'pending-rollback') {
    throw new Failure(`${release} is ${last.status}, by a Helm that k8s-bootstrap did not start.`, {
      fix: `Let that end. If it was killed, run \`helm rollback -n ${namespace} ${name}\`.`,
    })
  }
}
