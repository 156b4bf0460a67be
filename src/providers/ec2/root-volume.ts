import { randomUUID } from 'node:crypto'
import type { CreateReplaceRootVolumeTaskRequest, ReplaceRootVolumeTask } from '@aws-sdk/client-ec2'
import { Failure } from '../../core/failure.js'
import { poll } from '../../core/poll.js'
import type { RootDisk, Waiting } from '../fleet.js'
import { filters } from './api.js'
import type { Ec2Cluster } from './cluster.js'
import { Ec2Error, ignoringNotFound } from './ec2-error.js'
import { listInstances, listSnapshots, type FoundInstance, type FoundSnapshot } from './find-resources.js'
import { generationTags } from './generations.js'
import { ownerFilter, ownerTags, readTime, TAG, tagList, tagsFor, type Resource, type Tags } from './tags.js'

/** The first snapshot of a volume copies all of it. */
const SNAPSHOT_TIMEOUT_MS = 3 * 3_600_000
const REPLACEMENT_TIMEOUT_MS = 30 * 60_000
const ENDED = ['succeeded', 'failed', 'failed-detached']

/** An instance's root EBS volume. Its snapshots carry the cluster's tags, so `down` and `reap` remove them. */
export class RootVolume implements RootDisk {
  constructor(
    private readonly cluster: Ec2Cluster,
    private readonly instance: FoundInstance,
    private readonly onRestored: () => void,
  ) {}

  async isUsable(signal: AbortSignal): Promise<boolean> {
    const VolumeId = await this.#volumeId(signal)
    if (!VolumeId) return false
    // A snapshot is of no use if the credentials turn out not to allow the restore.
    const { ec2 } = this.cluster
    const TagSpecifications = tagsFor(['snapshot'], this.#tags)
    await ec2.dryRun('CreateSnapshot', { VolumeId, TagSpecifications }, signal)
    await ec2.dryRun('CreateReplaceRootVolumeTask', this.#replacement, signal)
    return true
  }

  async take(name: string, waiting: Waiting): Promise<string> {
    const { ec2 } = this.cluster
    const { signal } = waiting
    const TagSpecifications = tagsFor(['snapshot'], { ...this.#tags, [TAG.snapshot]: name })
    const VolumeId = await this.#volumeId(signal)
    const { SnapshotId: id = '' } = await ec2.call('CreateSnapshot', { VolumeId, TagSpecifications }, signal)
    const isComplete = async (): Promise<string | undefined> => {
      const [found] = (await ec2.callOnNew('DescribeSnapshots', { SnapshotIds: [id] }, signal)).Snapshots ?? []
      if (found?.State === 'error') throw new Failure(`The snapshot ${id} failed. ${found.StateMessage ?? ''}`.trim())
      waiting.waitingFor(`the snapshot ${id} to complete: ${found?.Progress || '0%'}`)
      return found?.State === 'completed' ? id : undefined
    }
    const onTimeout = (): Failure => new Failure(`The snapshot ${id} did not complete.`)
    return poll(isComplete, { signal, intervalMs: 2 * ec2.pace.pollMs, timeoutMs: SNAPSHOT_TIMEOUT_MS, onTimeout })
  }

  async markChanged(name: string, signal: AbortSignal): Promise<void> {
    const Resources = [(await this.#requireSnapshot(name, signal)).id]
    const Tags = tagList({ [TAG.changed]: new Date().toISOString() })
    await this.cluster.ec2.call('CreateTags', { Resources, Tags }, signal)
  }

  async isChanged(name: string, waiting: Waiting): Promise<boolean> {
    const snapshots = await this.#snapshots(name, waiting.signal)
    if (!snapshots.some(({ tags }) => TAG.changed in tags)) return false
    const tasks = await this.#awaitTasks(waiting)
    return !tasks.some((task) => task.TaskState === 'succeeded' && snapshots.some(({ id }) => id === task.SnapshotId))
  }

  async restore(name: string, waiting: Waiting): Promise<string | undefined> {
    const { signal } = waiting
    const { id: SnapshotId, tags } = await this.#requireSnapshot(name, signal)
    if (readTime(tags[TAG.expires]) < Date.now() + this.cluster.ec2.pace.bootMs) {
      return `${SnapshotId} holds the expiry ${tags[TAG.expires]}, so the instance would end as it booted from it.`
    }
    this.onRestored()
    const request = { ...this.#replacement, SnapshotId, ClientToken: randomUUID() }
    let id: string | undefined
    try {
      const started = await this.cluster.ec2.call('CreateReplaceRootVolumeTask', request, signal)
      id = started.ReplaceRootVolumeTask?.ReplaceRootVolumeTaskId
    } catch (thrown) {
      if (thrown instanceof Ec2Error && thrown.wasRefused) return thrown.message
      throw thrown
    }
    const task = (await this.#awaitTasks(waiting, id)).find((one) => one.ReplaceRootVolumeTaskId === id)
    if (task?.TaskState === 'succeeded') return undefined
    if (task?.TaskState === 'failed') return `EC2 could not replace the root volume (${id}), and left the old one.`
    throw new Failure(`EC2 could not replace the root volume (${id}), and ${this.instance.id} now has none.`, {
      fix: `Stop the instance, attach a volume made from ${SnapshotId} as its root, start it, and run \`rollback\`.`,
    })
  }

  async drop(name: string, signal: AbortSignal): Promise<void> {
    for (const { id } of await this.#snapshots(`${name}*`, signal)) {
      await this.cluster.ec2.call('DeleteSnapshot', { SnapshotId: id }, signal).catch(ignoringNotFound)
    }
  }

  /** The instance's own expiry, which is what counts for a snapshot that outlives it. */
  get #tags(): Tags {
    const { Name = this.instance.id, [TAG.expires]: expires = 'never', [TAG.member]: member = '' } = this.instance.tags
    const ours = { [TAG.expires]: expires, [TAG.member]: member, [TAG.instance]: this.instance.id }
    const { settings, id, resources } = this.cluster
    return { Name, ...settings.tags, ...ownerTags(id), ...generationTags(resources.generation), ...ours }
  }

  /** The old volume goes at once, as nothing else would remove it. */
  get #replacement(): CreateReplaceRootVolumeTaskRequest {
    const TagSpecifications = tagsFor(['replace-root-volume-task', 'volume'], this.#tags)
    return { InstanceId: this.instance.id, DeleteReplacedRootVolume: true, TagSpecifications }
  }

  async #volumeId(signal: AbortSignal): Promise<string | undefined> {
    const [found] = await listInstances(this.cluster.ec2, { 'instance-id': this.instance.id }, signal)
    return found?.BlockDeviceMappings?.find(({ DeviceName }) => DeviceName === found.RootDeviceName)?.Ebs?.VolumeId
  }

  /** Gives more than one snapshot if a call whose answer was lost was repeated. */
  #snapshots(name: string, signal: AbortSignal): Promise<FoundSnapshot[]> {
    const ours = { [`tag:${TAG.instance}`]: this.instance.id, [`tag:${TAG.snapshot}`]: name }
    return listSnapshots(this.cluster.ec2, { ...ownerFilter(this.cluster.id), ...ours }, signal)
  }

  async #requireSnapshot(name: string, signal: AbortSignal): Promise<Resource> {
    const snapshot = await this.cluster.ec2.waitOutLag(signal, async () =>
      (await this.#snapshots(name, signal)).find(({ state }) => state === 'completed'),
    )
    if (!snapshot) throw new Failure(`The snapshot of ${this.instance.id} is gone.`)
    return snapshot
  }

  /** The instance's replacements, once none is under way and the expected one is listed. */
  #awaitTasks({ signal, waitingFor }: Waiting, expected?: string): Promise<ReplaceRootVolumeTask[]> {
    const { ec2 } = this.cluster
    const query = { Filters: filters({ 'instance-id': this.instance.id }) }
    const look = async (): Promise<ReplaceRootVolumeTask[] | undefined> => {
      const tasks = await ec2.list('DescribeReplaceRootVolumeTasks', query, signal)
      const isListed = !expected || tasks.some((task) => task.ReplaceRootVolumeTaskId === expected)
      if (isListed && tasks.every(({ TaskState = '' }) => ENDED.includes(TaskState))) return tasks
      waitingFor('EC2 to replace the root volume')
      return undefined
    }
    const onTimeout = (): Failure =>
      new Failure('EC2 is still replacing the root volume.', { fix: 'Run `rollback` when it has done so.' })
    return poll(look, { signal, intervalMs: 2 * ec2.pace.pollMs, timeoutMs: REPLACEMENT_TIMEOUT_MS, onTimeout })
  }
}
