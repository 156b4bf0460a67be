import type { ResourceType, Tag, TagSpecification } from '@aws-sdk/client-ec2'
import type { Creator } from '../fleet.js'
import type { Ec2 } from './api.js'

/** The version of what our tags and user data mean. */
export const FORMAT = '1'

const PREFIX = 'k8s-bootstrap:'

/** Instances also have `Name`, and `kubernetes.io/role` as `master` or `node`. */
export const TAG = {
  format: `${PREFIX}format`,
  /** The owner. Both are on every resource. */
  repository: `${PREFIX}repository`,
  cluster: `${PREFIX}cluster`,
  /** An ISO time, or `never`. */
  expires: `${PREFIX}expires`,
  /**
   * On the group: the pull request that the cluster goes with, and the last `up` by one of its jobs. Without `tied-at`,
   * the number counts only if the cluster's name is generated or holds it.
   */
  pullRequest: `${PREFIX}pull-request`,
  tiedAt: `${PREFIX}tied-at`,
  /** On the group: the last run to lock the cluster for an `up`. */
  claimedBy: `${PREFIX}claimed-by`,
  /** On the group: the application's ports, which every runner is given, with spaces between them. */
  ports: `${PREFIX}ports`,
  /** On the group: the API server's port, unless that is 6443. */
  apiPort: `${PREFIX}api-port`,
  /** On the group: the user's Elastic IP or target group, and the targets that we gave it. Empty for none. */
  address: `${PREFIX}address`,
  targets: `${PREFIX}targets`,
  /** The run that made the resource. */
  run: `${PREFIX}run`,
  /** On the group of a cluster that was rebuilt: the run that made the original cluster. */
  replaces: `${PREFIX}replaces`,
  /**
   * Which of a name's clusters the resource belongs to (0 if unset), and on the group that this one is not promoted
   * yet. The highest generation whose group has no `pending` answers to the name.
   */
  generation: `${PREFIX}generation`,
  pending: `${PREFIX}pending`,
  /** On an instance: its host name in the inventory, its pool, role and image, and the user who logs in. */
  member: `${PREFIX}member`,
  pool: `${PREFIX}pool`,
  role: `${PREFIX}role`,
  image: `${PREFIX}image`,
  user: `${PREFIX}user`,
  /** Public half of the host key in user data. Present until that key is out of use. */
  bootHostKey: `${PREFIX}boot-host-key`,
  /** Public half of the key that replaces it, which is made on the host. */
  hostKey: `${PREFIX}host-key`,
  /** On a snapshot: whose root it is, its name among that instance's, and since when the disk may differ from it. */
  instance: `${PREFIX}instance`,
  snapshot: `${PREFIX}snapshot`,
  changed: `${PREFIX}changed`,
  /** What a security group rule is for: `cluster`, `allow`, `runner` or `lock`. */
  rule: `${PREFIX}rule`,
  /** On the lock's rule: the run that holds it, and its last sign of life. */
  holder: `${PREFIX}holder`,
  heartbeat: `${PREFIX}heartbeat`,
  /** Followed by the id of a run that uses a runner rule. The value is when that use lapses. */
  usedBy: `${PREFIX}used-by:`,
}

export type Tags = Readonly<Record<string, string>>

/** With the region, what tells one cluster from all others. */
export interface ClusterId {
  repository: string
  name: string
}

/** One execution of one step. Its post step has the same id. */
export interface RunId {
  id: string
  /** How it is named to people. */
  label: string
  /** The open pull request that its job is for. */
  pullRequest?: number
  /** The creator of the cluster that this run rebuilds. Its post step answers for the new one too. */
  replaces?: Creator
}

export interface Resource {
  id: string
  tags: Tags
}

/** What marks a resource as this cluster's. Whatever carries it is removed with the cluster. */
export function ownerTags({ repository, name }: ClusterId): Tags {
  return { [TAG.format]: FORMAT, [TAG.repository]: repository, [TAG.cluster]: name }
}

/** Selects one cluster's resources, or without a name all of a repository's. */
export type Owner = { repository: string; name?: string }

export function ownerFilter({ repository, name }: Owner): Tags {
  const literal = (value: string): string => value.replace(/[\\*?]/g, '\\$&')
  return { [`tag:${TAG.repository}`]: literal(repository), [`tag:${TAG.cluster}`]: name ? literal(name) : '*' }
}

export function readTags(resource: { Tags?: Tag[] }): Tags {
  return Object.fromEntries((resource.Tags ?? []).map(({ Key = '', Value = '' }) => [Key, Value]))
}

export function tagList(tags: Tags): Tag[] {
  return Object.entries(tags).map(([Key, Value]) => ({ Key, Value }))
}

/** Also updates our own copies, as a read may lag. */
export async function addTags(ec2: Ec2, targets: readonly Resource[], tags: Tags, signal: AbortSignal): Promise<void> {
  await ec2.callOnNew('CreateTags', { Resources: targets.map(({ id }) => id), Tags: tagList(tags) }, signal)
  for (const target of targets) target.tags = { ...target.tags, ...tags }
}

export function tagsFor(types: readonly ResourceType[], tags: Tags): TagSpecification[] {
  return types.map((ResourceType) => ({ ResourceType, Tags: tagList(tags) }))
}

/** `Infinity` is never. */
export function writeTime(ms: number): string {
  return ms === Infinity ? 'never' : new Date(ms).toISOString().replace(/\.\d+Z$/, 'Z')
}

/** A time that is missing or unreadable counts as never, so that nothing is removed on its word. */
export function readTime(text: string | undefined): number {
  return /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(text ?? '') ? Date.parse(text!) || Infinity : Infinity
}
