import { Failure } from '../../../core/failure.js'
import { RUNNER, type Step, type StepContext } from '../../../engine/step.js'
import type { Ec2Cluster } from '../cluster.js'
import { Ec2Error } from '../ec2-error.js'
import { findGroups, type FoundGroup } from '../find-resources.js'
import { requireSameVpc, type LaunchPlan } from '../launch-plan.js'
import { isLockedByAnother, takeLock, type Lock } from '../lock.js'
import { newTieTags } from '../pull-request-tie.js'
import { removeCluster } from '../remove-cluster.js'
import { createGroup } from '../security-group.js'
import { TAG, tagList, writeTime } from '../tags.js'

export interface ClaimOptions {
  cluster: Ec2Cluster
  /** Undefined while no member is missing. */
  plan(signal: AbortSignal): Promise<LaunchPlan | undefined>
  onLock(lock: Lock): void
}

/** Makes the security group, takes the lock that lives in it, and notes whose the cluster now is. */
export function claimCluster(options: ClaimOptions): Step {
  const { cluster } = options
  const { ec2, id, run, census } = cluster

  async function lockGroup(context: StepContext, vpcId: string | undefined): Promise<void> {
    const { signal } = context
    const group = (census.group ??= await createGroup(cluster, vpcId!, signal))
    try {
      options.onLock(await takeLock({ ...context, ec2, cluster: id, groupId: group.id, run }))
    } catch (error) {
      if (!(error instanceof Ec2Error && error.isNotFound)) throw error
      throw new Failure(`Another run has just removed cluster ${id.name}.`, { fix: 'Run again.', cause: error })
    }
  }

  async function apply(context: StepContext, vpcId: string | undefined): Promise<void> {
    await lockGroup(context, vpcId)
    // The lock's last holder may have changed anything.
    await census.refresh(ec2, id, context.signal)
    await tagClaim(cluster, census.group!, context.signal)
  }

  return {
    name: 'Claim the cluster',
    hosts: [RUNNER],
    async check({ signal }) {
      refuseChangedImage(cluster)
      const plan = await options.plan(signal)
      if (plan) requireSameVpc(plan, census.group?.vpcId)
      const vpcId = plan?.subnets[0]!.vpcId
      if (census.group) return { kind: 'action', detail: 'lock it', apply: (context) => apply(context, vpcId) }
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
          await refuseIfTakenOver(cluster, context.signal)
          await census.refresh(ec2, id, context.signal)
          if (census.resources.some(({ tags }) => tags[TAG.run] !== run.id)) return
          if (census.group && (await isLockedByAnother(ec2, census.group.id, run, context.signal))) return
          const groups = census.group ? [census.group] : []
          await removeCluster(
            { ...context, ec2, cluster: id, lock: cluster.lock },
            { groups, instances: [], snapshots: [] },
          )
          census.group = undefined
          census.instances.clear()
        },
      }
    },
  }
}

/** A cluster goes with a pull request only while all of its `up`s, from the first, come from there. */
async function tagClaim({ ec2, run, census }: Ec2Cluster, group: FoundGroup, signal: AbortSignal): Promise<void> {
  if (group.tags[TAG.claimedBy] === run.id) return
  const goesOn = run.pullRequest !== undefined && census.tie?.pullRequest === run.pullRequest
  const tie = census.instances.size === 0 ? newTieTags(run) : goesOn ? { [TAG.tiedAt]: writeTime(Date.now()) } : {}
  const Resources = [group.id]
  if (!(TAG.tiedAt in tie)) {
    await ec2.callOnNew('DeleteTags', { Resources, Tags: [{ Key: TAG.pullRequest }, { Key: TAG.tiedAt }] }, signal)
  }
  await ec2.callOnNew('CreateTags', { Resources, Tags: tagList({ ...tie, [TAG.claimedBy]: run.id }) }, signal)
}

/** Once a run has lost the lock, what it made may have become part of another run's cluster, and must stay. */
export async function refuseIfTakenOver(
  { ec2, id, run, census, lock }: Ec2Cluster,
  signal: AbortSignal,
): Promise<void> {
  if (!lock?.lost.aborted) return
  const group = (await findGroups(ec2, id, signal)).find((each) => each.id === census.group?.id)
  if (!group) return
  if (group.tags[TAG.claimedBy] === run.id && !(await isLockedByAnother(ec2, group.id, run, signal))) return
  throw new Failure(`Another run has taken cluster ${id.name} over, so this is left to it.`, {
    fix: 'Run `status` when that run has ended, and `down` if the cluster is not wanted.',
  })
}

function refuseChangedImage({ census, settings }: Ec2Cluster): void {
  for (const [member, { tags }] of census.instances) {
    if (tags[TAG.image] === settings.image) continue
    throw new Failure(`${member} runs the image ${tags[TAG.image]}, but ec2.image is now ${settings.image}.`, {
      fix: '`up` only adds. Run `rebuild` to change the image.',
    })
  }
}
