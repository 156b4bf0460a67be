import { RUNNER, type Step } from '../../../engine/step.js'
import type { Ec2Cluster } from '../cluster.js'
import { expiryOf } from '../find-resources.js'
import type { InstanceReacher } from '../reach-instance.js'
import { allowRunner } from './allow-runner.js'
import { lockAndRefresh } from './claim-cluster.js'
import { renewOthers } from './secure-instances.js'

/** A rebuild that fails leaves the old cluster as the only one, so that gets its `ttl` anew, as from an `up`. */
export function standBy(cluster: Ec2Cluster, reacher: InstanceReacher): Step<unknown>[] {
  const { resources, expiresAt } = cluster
  const { group, instances } = resources
  if (!group) return []
  const lock: Step = {
    name: 'Claim the old cluster',
    hosts: [RUNNER],
    check: () => ({
      kind: 'action',
      detail: 'lock it',
      apply: (context) => lockAndRefresh(cluster, group.id, context),
    }),
  }
  const endSooner = [...instances].filter(([, instance]) => (expiryOf([instance]) ?? Infinity) < expiresAt)
  if (endSooner.length === 0) return [lock]
  const renew = renewOthers(
    cluster,
    reacher,
    endSooner.map(([name]) => name),
  )
  // A broken cluster is a common reason to rebuild.
  const allow = { ...allowRunner(cluster, () => Promise.resolve(undefined)), onFailure: () => 'tolerate' as const }
  return [lock, allow, { ...renew, name: 'Renew the old cluster' }]
}
