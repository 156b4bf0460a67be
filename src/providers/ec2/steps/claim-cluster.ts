import { Failure } from '../../../core/failure.js'
import { RUNNER, type Step, type StepContext } from '../../../engine/step.js'
import type { Waiting } from '../../fleet.js'
import { newTieTags, type Ec2Cluster } from '../cluster.js'
import { Ec2Error } from '../ec2-error.js'
import { listGroups, type FoundGroup } from '../find-resources.js'
import type { FindLaunchPlan } from '../launch-plan.js'
import { isLockedByAnother, takeEc2Lock } from '../lock.js'
import { removeCluster } from '../remove-cluster.js'
import { noteRebuild } from '../saved-state.js'
import { createGroup } from '../security-group.js'
import { ownerFilter, TAG, tagList, writeTime } from '../tags.js'
import { explainQuota } from './replace-cluster.js'

/** Takes the lock until the fleet is closed, and ends the run if it is lost. */
export async function holdLock(cluster: Ec2Cluster, groupId: string, waiting: Waiting): Promise<void> {
  const { lost } = (cluster.lock = await takeEc2Lock(cluster, groupId, waiting))
  lost.addEventListener('abort', () => cluster.request.abort(lost.reason as Failure))
}

/** The lock's last holder may have changed anything. */
export async function lockAndRefresh(cluster: Ec2Cluster, groupId: string, waiting: Waiting): Promise<void> {
  const { ec2, id, resources } = cluster
  const { generation } = resources
  const outdated = (verb: string, cause?: unknown): Failure =>
    new Failure(`Another run has just ${verb} cluster ${id.name}.`, { fix: 'Run again.', cause })
  await holdLock(cluster, groupId, waiting).catch((error: unknown) => {
    throw error instanceof Ec2Error && error.isNotFound ? outdated('removed', error) : error
  })
  await resources.refresh(ec2, id, waiting.signal)
  if (resources.generation !== generation) throw outdated('rebuilt')
}

/** Makes the security group, takes the lock that lives in it, and tags the group with this run. */
export function claimCluster(cluster: Ec2Cluster, findPlan: FindLaunchPlan): Step {
  const { ec2, id, run, resources } = cluster

  async function apply(context: StepContext, vpcId: string | undefined): Promise<void> {
    noteRebuild(cluster, 'begun')
    resources.group ??= await createGroup(cluster, vpcId!, context.signal).catch(explainQuota(cluster))
    await lockAndRefresh(cluster, resources.group.id, context)
    await tagClaim(cluster, resources.group, context.signal)
  }

  return {
    name: 'Claim the cluster',
    hosts: [RUNNER],
    async check({ signal }) {
      refuseChangedImage(cluster)
      const vpcId = (await findPlan(signal))?.subnets[0]!.vpcId
      if (vpcId && resources.group && resources.group.vpcId !== vpcId) {
        throw new Failure(`The cluster is in ${resources.group.vpcId}, but its subnets are now in ${vpcId}.`, {
          fix: 'Put ec2.subnets back, or run `rebuild` to move the cluster.',
        })
      }
      if (resources.group) return { kind: 'action', detail: 'lock it', apply: (context) => apply(context, vpcId) }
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
          await resources.refresh(ec2, id, context.signal)
          const groups = resources.group ? [resources.group] : []
          if ([...groups, ...resources.instances.values()].some(({ tags }) => tags[TAG.run] !== run.id)) return
          if (resources.group && (await isLockedByAnother(ec2, resources.group.id, run, context.signal))) return
          await removeCluster(cluster, { groups, instances: [], snapshots: [] }, context, resources.generation)
          if (resources.group) noteRebuild(cluster, 'settled')
          resources.group = undefined
          resources.instances.clear()
        },
      }
    },
  }
}

/** A cluster goes with a pull request only while all of its `up`s, from the first, come from there. */
async function tagClaim({ ec2, run, resources }: Ec2Cluster, group: FoundGroup, signal: AbortSignal): Promise<void> {
  if (group.tags[TAG.claimedBy] === run.id) return
  const goesOn = run.pullRequest !== undefined && resources.tie?.pullRequest === run.pullRequest
  const tie = resources.instances.size === 0 ? newTieTags(run) : goesOn ? { [TAG.tiedAt]: writeTime(Date.now()) } : {}
  const Resources = [group.id]
  if (!(TAG.tiedAt in tie)) {
    await ec2.callOnNew('DeleteTags', { Resources, Tags: [{ Key: TAG.pullRequest }, { Key: TAG.tiedAt }] }, signal)
  }
  await ec2.callOnNew('CreateTags', { Resources, Tags: tagList({ ...tie, [TAG.claimedBy]: run.id }) }, signal)
}

/** Once a run has lost the lock, what it made may have become part of another run's cluster, and must stay. */
export async function refuseIfTakenOver(
  { ec2, id, run, resources, lock, mayBePromoted }: Ec2Cluster,
  signal: AbortSignal,
): Promise<void> {
  if (mayBePromoted) {
    throw new Failure(`The new cluster may answer to the name ${id.name} by now, so both are left.`, {
      fix: '`up` or `reap` removes the one that does not. In a workflow, the post step does so too.',
    })
  }
  if (!lock?.lost.aborted) return
  const group = (await listGroups(ec2, ownerFilter(id), signal)).find((each) => each.id === resources.group?.id)
  if (!group) return
  if (group.tags[TAG.claimedBy] === run.id && !(await isLockedByAnother(ec2, group.id, run, signal))) return
  throw new Failure(`Another run has taken cluster ${id.name} over, so this is left to it.`, {
    fix: 'Run `status` when that run has ended, and `down` if the cluster is not wanted.',
  })
}

function refuseChangedImage({ resources, settings }: Ec2Cluster): void {
  for (const [member, { tags }] of resources.instances) {
    if (tags[TAG.image] === settings.image) continue
    throw new Failure(`${member} runs the image ${tags[TAG.image]}, but ec2.image is now ${settings.image}.`, {
      fix: '`up` only adds. Run `rebuild` to change the image.',
    })
  }
}
