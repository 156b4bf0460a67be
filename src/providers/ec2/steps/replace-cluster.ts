import { Failure } from '../../../core/failure.js'
import { RUNNER, type Step } from '../../../engine/step.js'
import type { Ec2Cluster } from '../cluster.js'
import { addTags, TAG } from '../tags.js'

const QUOTA =
  /\b(Vcpu|Instance|Volume|SecurityGroup|NetworkInterface)LimitExceeded|MaxSpotInstanceCountExceeded|InsufficientFreeAddresses/

export const OLD_FIRST_FIX =
  'The old cluster stands until the new one is ready, so there must be room for both. With `rebuild: {order: old-first}` the old one goes first.'

/** For `catch`: a quota that would do for one cluster may not do for two. */
export function explainQuota({ request }: Ec2Cluster): (error: unknown) => never {
  return (error) => {
    if (request.side !== 'new' || !(error instanceof Failure)) throw error
    const { message, detail } = error
    if (!QUOTA.test(`${message}\n${detail.output}`)) throw error
    throw new Failure(message, { ...detail, fix: `${detail.fix ?? ''} ${OLD_FIRST_FIX}`.trim(), cause: error })
  }
}

/** One write decides which cluster answers to the name. */
export function promoteCluster(cluster: Ec2Cluster): Step {
  const { ec2, id, resources } = cluster
  return {
    name: 'Switch to the new cluster',
    hosts: [RUNNER],
    check: () => ({
      kind: 'change',
      detail: `give it the name ${id.name}`,
      async apply({ signal }) {
        cluster.lock?.lost.throwIfAborted()
        cluster.mayBePromoted = true
        await ec2.call('DeleteTags', { Resources: [resources.group!.id], Tags: [{ Key: TAG.pending }] }, signal)
      },
      async undo({ signal }) {
        // Without the lock, another run may already be removing the old cluster.
        if (!cluster.mayBePromoted || cluster.lock?.lost.aborted) return
        await addTags(ec2, [resources.group!], { [TAG.pending]: 'true' }, signal)
        cluster.mayBePromoted = false
      },
    }),
  }
}
