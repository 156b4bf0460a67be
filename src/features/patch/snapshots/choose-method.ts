import { Failure } from '../../../core/failure.js'
import type { PatchSettings } from '../../../inventory/model.js'
import type { RootDisk } from '../../../providers/fleet.js'
import type { Host } from '../../../remote/host.js'
import type { PatchHost } from '../patch-host.js'
import type { SnapshotPlan } from '../plan.js'
import { ebsMethod } from './ebs.js'
import { filesMethod } from './files.js'
import { lvmMethod } from './lvm.js'
import type { SnapshotMethod } from './method.js'
import { planFiles } from './plan-files.js'
import { planVolumes } from './plan-volumes.js'
import { scriptsMethod } from './scripts.js'

export interface SnapshotCandidate {
  host: Host
  rootDisk?: RootDisk
  etcdDataDir?: string
  signal: AbortSignal
}

/** Settles how a host is to be saved, or refuses it. Only reads. */
export async function planSnapshot(
  { snapshot, paths }: PatchSettings,
  candidate: SnapshotCandidate,
): Promise<SnapshotPlan> {
  const { host, etcdDataDir, signal } = candidate
  if (typeof snapshot === 'object') return { method: 'scripts' }
  if (snapshot === 'files') return { method: 'files', paths: await planFiles(host, { paths, etcdDataDir }, signal) }
  const reasons: string[] = []
  if (snapshot !== 'ebs') {
    const found = await planVolumes(host, signal)
    if (typeof found === 'string') reasons.push(found)
    else {
      const bootPaths = found.paths.length > 0 ? await planFiles(host, found, signal) : []
      return { method: 'lvm', volumes: found.volumes, paths: bootPaths }
    }
  }
  if (snapshot !== 'lvm') {
    if (await candidate.rootDisk?.isUsable(signal)) return { method: 'ebs' }
    reasons.push("it is not an instance of the spec's `ec2` with its root on EBS")
  }
  throw new Failure(`The host has no usable snapshot method: ${reasons.join(', and ')}.`, {
    fix: 'Set `patch.snapshot` to `files`, with `patch.paths`, or to scripts of your own.',
  })
}

export function methodOf(target: PatchHost): SnapshotMethod {
  const { snapshot } = target.host
  switch (snapshot.method) {
    case 'files':
      return filesMethod(target, snapshot.paths)
    case 'lvm':
      return lvmMethod(target, snapshot)
    case 'ebs':
      return ebsMethod(target)
    case 'scripts':
      return scriptsMethod(target, target.plan.scripts!)
  }
}
