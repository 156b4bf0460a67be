import { Failure, Unreachable } from '../../../core/failure.js'
import { sh } from '../../../remote/sh.js'
import { awaitBoot } from '../reboot.js'
import type { PatchHost } from '../patch-host.js'
import { hasTouchedFile, RestoreEnded, type SnapshotMethod } from './method.js'

/** EC2 replaces the root volume, so this also brings back a host that no longer boots. */
export function ebsMethod(target: PatchHost): SnapshotMethod {
  const { patch, context } = target
  const { id } = patch.transaction
  const disk = patch.cluster.fleet.lifecycle?.rootDisk(context.host)
  if (!disk) throw new Unreachable('The inventory has no such instance on EC2.')
  return {
    summary: 'the root volume',
    scope: 'disk',
    worksFromOutside: true,
    async take() {
      // A snapshot has only what has reached the volume.
      await target.run(sh`sync`)
      await disk.take(id, context)
    },
    beforeChange: () => disk.markChanged(id, context.signal),
    async isTouched() {
      if (await disk.isChanged(id, context)) return true
      // An earlier run may have replaced the volume a moment ago.
      if (!(await patch.cluster.hostOf(context.host, context.signal).then(() => true, isUnreachable)))
        await awaitBoot(target)
      return hasTouchedFile(target)
    },
    takeLastState: () => disk.take(`${id}-${Date.now()}`, context),
    async restore() {
      const refusal = await disk.restore(id, context)
      if (refusal)
        throw new RestoreEnded(refusal, { fix: 'Look at the instance in the EC2 console, then run `rollback`.' })
      await awaitBoot(target)
      if (await hasTouchedFile(target))
        throw new Failure('EC2 reports a new root volume, but the host still has the patch.')
    },
    drop: () => disk.drop(id, context.signal),
  }
}

function isUnreachable(thrown: unknown): false {
  if (thrown instanceof Unreachable) return false
  throw thrown
}
