import { awaitApi } from '../../cluster/await-api.js'
import { DEPLOYED, type Cluster } from '../../cluster/cluster.js'
import { areUp, awaitWorkloads } from '../../cluster/kube/workloads.js'
import { action, done, RUNNER, skipped, type Step } from '../../engine/step.js'
import { applyManifests } from './apply-manifests.js'
import { installCharts } from './charts/install-charts.js'

const FIX =
  'To give it more time, or none if it can only come up later, list it like `{from: PATH, wait: 10m}` or `wait: false`.'

/** In `up` it follows the `ready` tasks, which may bring what a manifest's workload needs. */
export function awaitApplication({ inventory: { charts, kubernetes } }: Cluster): Step {
  return {
    name: 'Wait for the workloads',
    hosts: [...charts, ...kubernetes.manifests].some(({ waitMs }) => waitMs) ? [RUNNER] : [],
    afterAll: [DEPLOYED],
    readOnly: true,
    alwaysShown: true,
    async check(context) {
      const { kube } = context.resultOf(awaitApi)
      const awaited = [installCharts, applyManifests]
        .flatMap((step) => (context.hasResult(step) ? context.resultOf(step) : []))
        .filter(({ refs, waitMs }) => waitMs && refs.length > 0)
      const refs = awaited.flatMap(({ refs }) => refs)
      if (!awaited.some(({ areNew }) => areNew) && (await areUp(kube, refs, context.signal))) return done()
      if (kubernetes.network === 'none' && !(await kube.nodes(context.signal)).some(({ ready }) => ready))
        return skipped('there is no pod network yet')
      const minutes = Math.max(...awaited.map(({ waitMs = 0 }) => waitMs)) / 60_000
      return action('they are up', (context) => awaitWorkloads(kube, refs, context, { minutes, fix: FIX }))
    },
  }
}
