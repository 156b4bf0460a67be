import { Failure } from '../../../core/failure.js'
import { RUNNER, type Step, type StepContext } from '../../../engine/step.js'
import type { Ec2Cluster } from '../cluster.js'
import { Ec2Error } from '../ec2-error.js'
import type { FoundGroup } from '../find-resources.js'
import { requireSameVpc, type LaunchPlan } from '../launch-plan.js'
import { isLockedByAnother, takeLock, type Lock } from '../lock.js'
import { removeCluster } from '../remove-cluster.js'
import { createGroup } from '../security-group.js'
import { TAG, tagList, writeTime } from '../tags.js'

const IDS_PER_CALL = 200

export interface ClaimOptions {
  cluster: Ec2Cluster
  /** Undefined while no member is missing. */
  plan(signal: AbortSignal): Promise<LaunchPlan | undefined>
  onLock(lock: Lock): void
}

/** Makes the security group, takes the lock that lives in it, and moves the expiry in the tags. */
export function claimCluster(options: ClaimOptions): Step {
  const { cluster } = options
  const { ec2, id, run, census } = cluster

  async function lockGroup(context: StepContext, vpcId: string | undefined): Promise<FoundGroup> {
    const { signal } = context
    const group = (census.group ??= await createGroup(cluster, vpcId!, signal))
    try {
      options.onLock(await takeLock({ ...context, ec2, cluster: id, groupId: group.id, run }))
    } catch (error) {
      if (!(error instanceof Ec2Error && error.isNotFound)) throw error
      throw new Failure(`Another run has just removed cluster ${id.name}.`, { fix: 'Run again.', cause: error })
    }
    return group
  }

  async function apply(context: StepContext, vpcId: string | undefined): Promise<void> {
    const group = await lockGroup(context, vpcId)
    // The lock's last holder may have changed anything.
    await census.refresh(ec2, id, context.signal)
    const ids = census.resources.filter(({ tags }) => tags[TAG.run] !== run.id).map((resource) => resource.id)
    const expires = { [TAG.expires]: writeTime(cluster.expiresAt) }
    while (ids.length > 0) {
      await ec2.callOnNew(
        'CreateTags',
        { Resources: ids.splice(0, IDS_PER_CALL), Tags: tagList(expires) },
        context.signal,
      )
    }
    for (const resource of [group, ...census.instances.values()]) resource.tags = { ...resource.tags, ...expires }
  }

  return {
    name: 'Claim the cluster',
    hosts: [RUNNER],
    async check({ signal }) {
      refuseChangedImage(cluster)
      const plan = await options.plan(signal)
      if (plan) requireSameVpc(plan, census.group?.vpcId)
      const vpcId = plan?.subnets[0]!.vpcId
      if (census.group)
        return { kind: 'action', detail: 'lock and renew it', apply: (context) => apply(context, vpcId) }
      if (!vpcId) {
        throw new Failure(`The security group of cluster ${id.name} is gone, or has lost its tags.`, {
          fix: 'Run `rebuild`.',
        })
      }
      return {
        kind: 'change',
        detail: `create a security group in ${vpcId}`,
        apply: (context) => apply(context, vpcId),
        async undo(context) {
          await census.refresh(ec2, id, context.signal)
          if (census.resources.some(({ tags }) => tags[TAG.run] !== run.id)) return
          if (census.group && (await isLockedByAnother(ec2, census.group.id, run, context.signal))) return
          const groups = census.group ? [census.group] : []
          await removeCluster({ ...context, ec2, cluster: id }, { groups, instances: [], snapshots: [] })
          census.group = undefined
          census.instances.clear()
        },
      }
    },
  }
}

function refuseChangedImage({ census, settings }: Ec2Cluster): void {
  for (const [member, { tags }] of census.instances) {
    if (tags[TAG.image] === settings.image) continue
    throw new Failure(`${member} runs the image ${tags[TAG.image]}, but ec2.image is now ${settings.image}.`, {
      fix: '`up` only adds. Run `rebuild` to change the image.',
    })
  }
}
