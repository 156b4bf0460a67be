import { mkdir, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Lab, LabHost } from '../lab.js'
import { start } from '../process.js'
import type { Instances } from './instances.js'
import { itemsOf, refusal, valuesOf, type Behaviour, type Call, type Next, type Reply } from './wire.js'

const PENDING_MS = 1000
/** All that a host has written. */
const DISK_FOLDERS = ['disk', 'volumes']

interface Task {
  replaceRootVolumeTaskId: string
  instanceId: string
  snapshotId: string
  taskState: string
}

/** Snapshots that hold a host's disk, and root volume replacements that really put it back, with a hard reset. */
export class RootVolumes {
  readonly tasks: Task[] = []
  /** Which replacements fail, leaving the old volume attached. */
  fails: (task: Task) => boolean = () => false
  readonly #snapshots = new Map<string, { instanceId: string; copy: string; status: string }>()
  readonly #byToken = new Map<string, Task>()

  constructor(
    private readonly lab: Lab,
    private readonly instances: Instances,
  ) {}

  readonly behaviour: Behaviour = async (call, next) => {
    const { action, params } = call
    if (/^Create(Snapshot|ReplaceRootVolumeTask)$/.test(action) && params.has('DryRun')) {
      return refusal('DryRunOperation', 'Request would have succeeded, but DryRun flag is set.', 412)
    }
    if (action === 'CreateSnapshot') return this.#snapshot(call, next)
    if (action === 'CreateReplaceRootVolumeTask') return this.#replace(call)
    if (action === 'DescribeReplaceRootVolumeTasks') {
      const item = this.tasks.filter(({ instanceId }) => valuesOf(call, /^Filter\.1\.Value\./).includes(instanceId))
      return { status: 200, body: { replaceRootVolumeTaskSet: { item } } }
    }
    const reply = await next(call)
    if (action === 'DescribeSnapshots') {
      for (const item of itemsOf(reply.body.snapshotSet)) item.status = this.#snapshots.get(item.snapshotId)?.status
    }
    const deleted = action === 'DeleteSnapshot' && this.#snapshots.get(params.get('SnapshotId')!)
    if (deleted && reply.status === 200) await rm(deleted.copy, { recursive: true, force: true })
    return reply
  }

  async #snapshot(call: Call, next: Next): Promise<Reply> {
    const reply = await next(call)
    if (reply.status !== 200) return reply
    const params = new URLSearchParams({ 'VolumeId.1': call.params.get('VolumeId')! })
    const [volume] = itemsOf((await next({ ...call, action: 'DescribeVolumes', params })).body.volumeSet)
    const instanceId = itemsOf(volume.attachmentSet)[0]?.instanceId
    const copy = join(this.lab.gateway.dir, reply.body.snapshotId)
    const host = await this.instances.get(instanceId)?.host
    const snapshot = { instanceId, copy, status: 'pending' }
    this.#snapshots.set(reply.body.snapshotId, snapshot)
    void Promise.all([host && copyDisk(host.dir, copy), sleep(PENDING_MS)]).then(
      () => (snapshot.status = 'completed'),
      () => (snapshot.status = 'error'),
    )
    return { ...reply, body: { ...reply.body, status: 'pending' } }
  }

  #replace({ params }: Call): Reply {
    const [instanceId = '', snapshotId = '', token = ''] = ['InstanceId', 'SnapshotId', 'ClientToken'].map(
      (name) => params.get(name) ?? '',
    )
    let task = this.#byToken.get(token)
    if (!task) {
      if (this.instances.get(instanceId)?.state !== 'running') return refusal('IncorrectInstanceState')
      if (this.#snapshots.get(snapshotId)?.instanceId !== instanceId) return refusal('InvalidParameterValue')
      if (this.#snapshots.get(snapshotId)?.status !== 'completed') return refusal('IncorrectState')
      if (params.get('DeleteReplacedRootVolume') !== 'true') return refusal('LabError', 'The old volume would be left.')
      task = {
        replaceRootVolumeTaskId: `replacevol-${this.tasks.length}`,
        instanceId,
        snapshotId,
        taskState: 'pending',
      }
      this.tasks.push(task)
      this.#byToken.set(token, task)
      void this.#swap(task).catch(() => (task!.taskState = 'failed-detached'))
    }
    return { status: 200, body: { replaceRootVolumeTask: { ...task } } }
  }

  async #swap(task: Task): Promise<void> {
    await sleep(PENDING_MS)
    if (this.fails(task)) return void (task.taskState = 'failed')
    task.taskState = 'in-progress'
    const host: LabHost | undefined = await this.instances.get(task.instanceId)!.host
    if (host) {
      await host.powerOff()
      for (const folder of [...DISK_FOLDERS, 'work']) await rm(join(host.dir, folder), { recursive: true, force: true })
      await copyDisk(this.#snapshots.get(task.snapshotId)!.copy, host.dir)
      host.powerOn().catch(() => {})
    }
    task.taskState = 'succeeded'
  }
}

/** Not an instant, as a real snapshot is: a file that vanishes meanwhile is left out. */
async function copyDisk(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true })
  const { stderr } = await start(['cp', '-a', ...DISK_FOLDERS.map((folder) => join(from, folder)), to]).done
  const errors = stderr.split('\n').filter((line) => line && !line.includes('No such file'))
  if (errors.length > 0) throw new Error(`${basename(from)} was not copied:\n${errors.join('\n')}`)
}
