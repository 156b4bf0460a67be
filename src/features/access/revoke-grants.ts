import { awaitApi } from '../../cluster/await-api.js'
import { CLUSTER_STATE, type Cluster } from '../../cluster/cluster.js'
import { requireRunning } from '../../cluster/find-cluster.js'
import { Kube } from '../../cluster/kube/kube.js'
import { didYouMean } from '../../core/near-miss.js'
import { done, goesWithEarlierWork, RUNNER, type CheckResult, type Step, type StepContext } from '../../engine/step.js'
import { listNames } from '../../inventory/host-pattern.js'
import type { Grant } from '../../report/outcome.js'
import { deleteGrants, hasLapsed, readGrants } from './grants.js'

const kubeOf = (cluster: Cluster, context: StepContext): Kube =>
  new Kube(requireRunning(cluster, context.resultOf(CLUSTER_STATE)).leaderHost.host)

const idsOf = (grants: readonly Grant[]): string => listNames(grants.map(({ id }) => id))

/** Never undone: access that was to end must not come back because something else failed. */
function removal(kube: Kube, grants: readonly Grant[]): CheckResult<void> {
  if (grants.length === 0) return done()
  return {
    kind: 'change',
    detail: `delete ${idsOf(grants)}`,
    apply: ({ signal }) => deleteGrants(kube, grants, signal),
  }
}

/** Deletes the grants that have expired, and those that `whose` names: a user, an id, or `all`. */
export function revokeGrants(cluster: Cluster, whose?: string): Step {
  return {
    name: whose ? 'Revoke access' : 'Delete expired grants',
    hosts: [RUNNER],
    onFailure: () => (whose ? 'stop-run' : 'tolerate'),
    async check(context) {
      const kube = kubeOf(cluster, context)
      const grants = await readGrants(kube, context.signal)
      const namesOf = ({ id, user = id }: Grant): string[] => [user, id]
      const named = grants.filter((grant) => whose && ['all', ...namesOf(grant)].includes(whose))
      if (whose && whose !== 'all' && named.length === 0) {
        cluster.log.warn(`"${whose}" has no grant. ${didYouMean(whose, grants.flatMap(namesOf)) ?? ''}`.trim())
      }
      return removal(
        kube,
        grants.filter((grant) => named.includes(grant) || hasLapsed(grant)),
      )
    },
  }
}

/** Reports the grants that are in force. */
export function listGrants(cluster: Cluster): Step {
  return {
    name: 'List the grants',
    hosts: [RUNNER],
    readOnly: true,
    async check(context) {
      const grants = (await readGrants(kubeOf(cluster, context), context.signal)).filter((one) => !hasLapsed(one))
      cluster.report({ grants, details: { 'Grants in force': String(grants.length) } })
      return done()
    },
  }
}

/** A backup cannot know which of its grants were revoked after it, and their tokens would work again. */
export function revokeRestoredGrants({ log }: Cluster): Step {
  return {
    name: "Revoke the backup's grants",
    hosts: [RUNNER],
    afterAll: [awaitApi],
    async check(context) {
      const { kube } = context.resultOf(awaitApi)
      const grants = await readGrants(kube, context.signal)
      const live = grants.filter((grant) => !hasLapsed(grant))
      if (live.length > 0) log.warn(`A restore ends every grant. \`kubeconfig\` can replace these: ${idsOf(live)}`)
      const work = removal(kube, grants)
      // Undoing the restore puts other data in the place of all this.
      return work.kind === 'change' ? { ...work, undo: goesWithEarlierWork } : work
    },
  }
}
