import { awaitApi } from '../../cluster/await-api.js'
import { CLUSTER_READY, type Cluster } from '../../cluster/cluster.js'
import { WORKLOAD_KINDS, type WorkloadRef } from '../../cluster/kube/workload-state.js'
import { whichAreUp, workloadsAmong } from '../../cluster/kube/workloads.js'
import { loadManifests } from '../../cluster/manifests/load-manifests.js'
import { KubectlRefused, ObjectBatch } from '../../cluster/manifests/object-batch.js'
import { objectOf, type Manifest } from '../../cluster/manifests/read-manifests.js'
import { holdsSecret } from '../../cluster/manifests/secret-errors.js'
import { retry } from '../../core/retry.js'
import { done, RUNNER, type Step, type StepContext } from '../../engine/step.js'
import { awaitReturn, undoInReverse, type Workloads } from './deployed.js'
import { loadImages } from './images/image-steps.js'

const COME_FIRST = ['Namespace', 'CustomResourceDefinition']
/** An earlier manifest may have started what a later one needs. */
const TRANSIENT_ERROR =
  /failed calling webhook|unable to handle the request|serviceaccount "default" not found|no matches for kind/
const RETRY_TIMEOUT_MS = 2 * 60_000

export function applyManifests(cluster: Cluster): Step<Workloads[]> {
  return {
    name: 'Apply the manifests',
    hosts: cluster.inventory.kubernetes.manifests.length > 0 ? [RUNNER] : [],
    afterAll: [CLUSTER_READY, ...loadImages],
    async check(context) {
      const { leader, kube, isNew } = context.resultOf(awaitApi)
      const sources = await loadManifests(cluster, leader, context.signal)
      const comesFirst = ({ kind }: Manifest): boolean => COME_FIRST.includes(kind)
      const groups = [sources.flat().filter(comesFirst), ...sources.map((all) => all.filter((one) => !comesFirst(one)))]
      const due: ObjectBatch[] = []
      for (const manifests of groups.flatMap(setSecretsApart).filter((group) => group.length > 0)) {
        // A new cluster is undone as a whole.
        const batch = new ObjectBatch(kube, manifests, !isNew)
        if (isNew || !(await batch.isApplied(context.signal))) due.push(batch)
      }
      const workloadsOf = (manifests: readonly Manifest[]): WorkloadRef[] =>
        workloadsAmong(manifests.filter(({ kind }) => kind in WORKLOAD_KINDS || kind.endsWith('List')).map(objectOf))
      const changed = workloadsOf(due.flatMap(({ manifests }) => manifests))
      const workloads = cluster.inventory.kubernetes.manifests.map(({ waitMs }, index) => {
        return { refs: workloadsOf(sources[index] ?? []), waitMs, areNew: changed.length > 0 }
      })
      if (due.length === 0) return done(workloads)
      let wereUp: WorkloadRef[] = []
      const kinds = new Set(due.flatMap(({ manifests }) => manifests.map(({ kind }) => kind)))
      return {
        kind: 'change',
        detail: `apply ${[...kinds].join(', ')}`,
        async apply(context) {
          if (!isNew) wereUp = await whichAreUp(kube, changed, context.signal)
          for (const batch of due) for (const line of await applyWithRetries(batch, context)) context.print(line)
          return workloads
        },
        async undo(context) {
          await undoInReverse(due, (batch) => batch.undo(context.signal))
          await awaitReturn(cluster, kube, wereUp, context)
        },
      }
    },
  }
}

/** In their order. Errors about Secrets are cut down, and those about other objects should not be. */
function setSecretsApart(manifests: readonly Manifest[]): Manifest[][] {
  const runs: Manifest[][] = []
  for (const manifest of manifests) {
    const last = runs.at(-1)
    if (last?.some(holdsSecret) === holdsSecret(manifest)) last.push(manifest)
    else runs.push([manifest])
  }
  return runs
}

function applyWithRetries(batch: ObjectBatch, context: StepContext): Promise<string[]> {
  const deadline = Date.now() + RETRY_TIMEOUT_MS
  return retry(() => batch.apply(context.signal), {
    signal: context.signal,
    delayMs(error) {
      const reason = error instanceof KubectlRefused && TRANSIENT_ERROR.exec(error.detail.output ?? '')
      if (reason) context.waitingFor(`the API server to stop answering "${reason[0]}"`)
      return reason && Date.now() < deadline ? 1000 : undefined
    },
  })
}
