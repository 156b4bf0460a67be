import type { Instance } from '@aws-sdk/client-ec2'
import { Failure } from '../../core/failure.js'
import { filters, type Ec2, type Query } from './api.js'
import { FORMAT, ownerFilter, readTags, readTime, TAG, type Owner, type Resource } from './tags.js'

export interface FoundInstance extends Resource {
  state: string
  /** Why it stopped or ended. */
  reason?: string
  launchedAt: number
  type: string
  zone: string
  subnetId?: string
  spot: boolean
  privateAddress?: string
  publicAddress?: string
  /** A volume that outlives it is attached, which must be unmounted in good order. */
  hasLastingVolume: boolean
}

export interface FoundGroup extends Resource {
  vpcId: string
}

export type FoundSnapshot = Resource & { state?: string }

export function readInstance(instance: Instance): FoundInstance {
  return {
    id: instance.InstanceId!,
    tags: readTags(instance),
    state: instance.State?.Name ?? 'pending',
    reason: instance.StateReason?.Message,
    launchedAt: instance.LaunchTime?.getTime() ?? 0,
    type: instance.InstanceType!,
    zone: instance.Placement?.AvailabilityZone ?? '',
    subnetId: instance.SubnetId,
    spot: instance.InstanceLifecycle === 'spot',
    privateAddress: instance.PrivateIpAddress,
    publicAddress: instance.PublicIpAddress,
    hasLastingVolume: (instance.BlockDeviceMappings ?? []).some(({ Ebs }) => Ebs?.DeleteOnTermination === false),
  }
}

export function isLive({ state }: FoundInstance): boolean {
  return state !== 'shutting-down' && state !== 'terminated'
}

export async function listInstances(ec2: Ec2, query: Query, signal: AbortSignal): Promise<Instance[]> {
  const reservations = await ec2.list('DescribeInstances', { Filters: filters(query), MaxResults: 1000 }, signal)
  return reservations.flatMap(({ Instances = [] }) => Instances)
}

/** Includes the instances that were terminated in the last hour. */
export async function findInstances(ec2: Ec2, owner: Owner, signal: AbortSignal): Promise<FoundInstance[]> {
  return (await listInstances(ec2, ownerFilter(owner), signal)).map(readInstance)
}

export async function listGroups(ec2: Ec2, query: Query, signal: AbortSignal): Promise<FoundGroup[]> {
  const groups = await ec2.list('DescribeSecurityGroups', { Filters: filters(query), MaxResults: 1000 }, signal)
  return groups
    .map((group) => ({ id: group.GroupId!, vpcId: group.VpcId!, tags: readTags(group) }))
    .sort((a, b) => a.id.localeCompare(b.id))
}

/** The account that the credentials are of, read from its default security groups, which needs no further permission. */
export async function findAccount(ec2: Ec2, signal: AbortSignal): Promise<string | undefined> {
  const input = { Filters: filters({ 'group-name': 'default' }), MaxResults: 1000 }
  return (await ec2.list('DescribeSecurityGroups', input, signal)).map(({ OwnerId }) => OwnerId).sort()[0]
}

export async function listSnapshots(ec2: Ec2, query: Query, signal: AbortSignal): Promise<FoundSnapshot[]> {
  const input = { OwnerIds: ['self'], Filters: filters(query), MaxResults: 1000 }
  const snapshots = await ec2.list('DescribeSnapshots', input, signal)
  return snapshots.map((snapshot) => ({ id: snapshot.SnapshotId!, tags: readTags(snapshot), state: snapshot.State }))
}

export interface FoundResources {
  /** Leaves out terminated instances. */
  instances: FoundInstance[]
  groups: FoundGroup[]
  snapshots: Resource[]
}

export async function findResources(ec2: Ec2, owner: Owner, signal: AbortSignal): Promise<FoundResources> {
  const [instances, groups, snapshots] = await Promise.all([
    findInstances(ec2, owner, signal),
    listGroups(ec2, ownerFilter(owner), signal),
    listSnapshots(ec2, ownerFilter(owner), signal),
  ])
  // AWS Backup and the like copy a volume's tags, which name a member, to snapshots that are the user's.
  const ours = snapshots.filter(({ tags }) => TAG.snapshot in tags || !(TAG.member in tags))
  return { instances: instances.filter(({ state }) => state !== 'terminated'), groups, snapshots: ours }
}

export function allOf({ instances, groups, snapshots }: FoundResources): Resource[] {
  return [...instances, ...groups, ...snapshots]
}

export function clusterNamesIn(found: FoundResources): string[] {
  return [...new Set(allOf(found).flatMap(({ tags }) => tags[TAG.cluster] || []))].sort()
}

/** The latest expiry that any of them states, as a renewal may have been interrupted. */
export function expiryOf(resources: readonly Resource[]): number | undefined {
  const stated = resources.filter(({ tags }) => TAG.expires in tags)
  return stated.length > 0 ? Math.max(...stated.map(({ tags }) => readTime(tags[TAG.expires]))) : undefined
}

export function requireKnownFormat(resources: readonly Resource[]): void {
  const strange = resources.find(({ tags }) => tags[TAG.format] !== FORMAT)
  if (!strange) return
  const format = strange.tags[TAG.format] ?? 'none'
  throw new Failure(`${strange.id} has tags of format ${format}, and this release reads format ${FORMAT}.`, {
    fix: 'Use the release of k8s-bootstrap that made the cluster, or a newer one.',
  })
}
