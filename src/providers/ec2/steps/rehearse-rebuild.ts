import { Failure } from '../../../core/failure.js'
import { done, RUNNER, type Step } from '../../../engine/step.js'
import { filters } from '../api.js'
import type { Ec2Cluster } from '../cluster.js'
import { Ec2Error, ignoring } from '../ec2-error.js'
import { findResources, isLive, listInstances, readInstance, type FoundGroup } from '../find-resources.js'
import { runInstancesRequest } from '../launch-instance.js'
import { describeCandidate, planLaunch, type LaunchPlan } from '../launch-plan.js'
import { listEc2Members } from '../members.js'
import { findRules, ruleRequest } from '../rules.js'
import { groupRequest, nameIsTaken } from '../security-group.js'
import { readTags, TAG, tagList } from '../tags.js'
import { findRunnerAddress, type Admission } from './admit-runner.js'

export interface RehearsalOptions {
  cluster: Ec2Cluster
  /** The public half. */
  loginKey: string
  admission: Admission
  /** Throws if the bastion, where there is one, does not let this run in. */
  checkBastion?: () => Promise<void>
}

/** Finds all that can be known to stop the removal or the launch, while the old cluster stands. It writes nothing. */
export function rehearseRebuild({ cluster, loginKey, admission, checkBastion }: RehearsalOptions): Step {
  return {
    name: 'Check the launch',
    hosts: [RUNNER],
    async check({ signal }) {
      const plan = await planLaunch(cluster, signal)
      const { group } = cluster.census
      requireAddresses(cluster, plan)
      await rehearseLaunches(cluster, plan, loginKey, signal)
      await rehearseGroup(cluster, plan.subnets[0]!.vpcId, signal)
      if (group) await requireDeletable(cluster, group, signal)
      if (group) await rehearseChanges(cluster, group, signal)
      if (cluster.settings.ssh.bastion) await checkBastion?.()
      else await findRunnerAddress({ cluster, admission, plan: () => Promise.resolve(plan) }, signal)
      return done()
    },
  }
}

function requireAddresses({ settings, census }: Ec2Cluster, { subnets }: LaunchPlan): void {
  const freed = [...census.instances.values()].filter(({ subnetId }) => subnets.some(({ id }) => id === subnetId))
  const free = subnets.reduce((sum, { freeAddresses }) => sum + freeAddresses, freed.length)
  const needed = listEc2Members(settings).length
  if (free >= needed) return
  throw new Failure(`The subnets have addresses for ${free} instances, and the cluster has ${needed}.`, {
    fix: 'Add a subnet with free addresses to ec2.subnets.',
  })
}

/** Each pool in each subnet, going on to the next candidate where a launch would. */
async function rehearseLaunches(
  cluster: Ec2Cluster,
  plan: LaunchPlan,
  loginKey: string,
  signal: AbortSignal,
): Promise<void> {
  const { ec2, census, settings } = cluster
  const groupId = census.group?.vpcId === plan.subnets[0]!.vpcId ? census.group.id : undefined
  for (const member of listEc2Members(settings).filter(({ index }) => index < plan.subnets.length)) {
    const candidates = plan.candidatesFor(member)
    for (const candidate of candidates) {
      try {
        await ec2.dryRun('RunInstances', runInstancesRequest(cluster, { member, loginKey, groupId }, candidate), signal)
        break
      } catch (error) {
        if (!(error instanceof Ec2Error && error.lacksCapacity)) throw error
        if (candidate !== candidates.at(-1)) continue
        throw new Failure(error.message, { ...error.detail, output: candidates.map(describeCandidate).join('\n') })
      }
    }
  }
}

async function rehearseGroup(cluster: Ec2Cluster, vpcId: string, signal: AbortSignal): Promise<void> {
  const { ec2, census } = cluster
  const request = groupRequest(cluster, vpcId)
  await ec2.dryRun('CreateSecurityGroup', request, signal).catch(ignoring(/^InvalidGroup\.Duplicate$/))
  const query = { Filters: filters({ 'vpc-id': vpcId, 'group-name': request.GroupName! }) }
  const namesakes = await ec2.list('DescribeSecurityGroups', query, (page) => page.SecurityGroups, signal)
  if (namesakes.some(({ GroupId }) => GroupId !== census.group?.id)) throw nameIsTaken(request)
}

/** EC2 says that a group is in use only once the cluster's instances have gone. */
async function requireDeletable(cluster: Ec2Cluster, group: FoundGroup, signal: AbortSignal): Promise<void> {
  const { ec2, id, settings } = cluster
  if (settings.securityGroups.includes(group.id)) {
    throw new Failure(`${group.id} is the cluster's own security group, which \`rebuild\` replaces.`, {
      fix: 'Take it out of ec2.security-groups.',
    })
  }
  const referring = ['ip-permission.group-id', 'egress.ip-permission.group-id'].map((name) =>
    ec2.list(
      'DescribeSecurityGroups',
      { Filters: filters({ [name]: group.id }) },
      (page) => page.SecurityGroups,
      signal,
    ),
  )
  const [inside, ...groups] = await Promise.all([
    listInstances(ec2, { 'instance.group-id': group.id }, signal),
    ...referring,
  ])
  const isOurs = (resource: Parameters<typeof readTags>[0]): boolean =>
    readTags(resource)[TAG.repository] === id.repository && readTags(resource)[TAG.cluster] === id.name
  const users = new Set([
    ...inside.filter((each) => !isOurs(each) && isLive(readInstance(each))).map((each) => each.InstanceId),
    ...groups.flat().flatMap((each) => (isOurs(each) ? [] : each.GroupId)),
  ])
  if (users.size === 0) return
  throw new Failure(
    `EC2 would not delete the cluster's security group ${group.id}, as ${[...users].join(', ')} use it.`,
    {
      fix: 'Take those instances out of the group, and remove the rules that name it.',
    },
  )
}

/** The other calls that `down` and `up` make, tried on the old cluster, as the new one will have the same tags. */
async function rehearseChanges(cluster: Ec2Cluster, group: FoundGroup, signal: AbortSignal): Promise<void> {
  const { ec2, id } = cluster
  const { instances, snapshots } = await findResources(ec2, id, signal)
  const [rule] = await findRules(ec2, { 'group-id': group.id }, signal)
  const InstanceIds = instances.map((instance) => instance.id)
  const Resources = [group.id, ...InstanceIds.slice(0, 1)]
  const opening = { sourceGroup: group.id }
  const calls = [
    ec2.dryRun(
      'AuthorizeSecurityGroupIngress',
      ruleRequest({ cluster: id, groupId: group.id, opening, purpose: 'cluster' }),
      signal,
    ),
    ec2.dryRun('CreateTags', { Resources, Tags: tagList({ [TAG.hostKey]: '' }) }, signal),
    ec2.dryRun('DeleteTags', { Resources, Tags: [{ Key: TAG.bootHostKey }] }, signal),
    ec2.dryRun('DeleteSecurityGroup', { GroupId: group.id }, signal),
    rule && ec2.dryRun('RevokeSecurityGroupIngress', { GroupId: group.id, SecurityGroupRuleIds: [rule.id] }, signal),
    InstanceIds.length > 0 ? ec2.dryRun('TerminateInstances', { InstanceIds }, signal) : undefined,
    snapshots[0] && ec2.dryRun('DeleteSnapshot', { SnapshotId: snapshots[0].id }, signal),
  ]
  // These answers are about the old cluster, and come only to those who are allowed the call.
  const allowed = ignoring(/^(DependencyViolation|InvalidPermission\.Duplicate)$|\.NotFound$/)
  await Promise.all(calls.map(async (call) => call?.catch(allowed)))
}
