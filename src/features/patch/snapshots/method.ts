import { Failure } from '../../../core/failure.js'
import { sh } from '../../../remote/sh.js'
import { TOUCHED_FILE, type PatchHost } from '../patch-host.js'

/** One way to save a host and bring it back. All but `take` may be interrupted and called again by another runner. */
export interface SnapshotMethod {
  /** For the log. */
  readonly summary: string
  /** `disk` reboots by itself. It and `unknown` may turn etcd's data back. */
  readonly scope: 'files' | 'disk' | 'unknown'
  /** It can restore a host that does not answer. */
  readonly worksFromOutside?: boolean
  take(): Promise<void>
  /** Called just before the host's first task. */
  beforeChange?(): Promise<void>
  /** Whether the host may differ from its snapshot. Returns once no restore is under way. */
  isTouched(): Promise<boolean>
  /** Throws if a restore could not work, so that nothing is stopped for it. */
  checkUsable?(): Promise<void>
  /** Returns only once the host is verified to be as it was. */
  restore(): Promise<void>
  /** Gets a file of the host's through the restore, on the host itself. */
  carry?(path: string): Promise<void>
  /** Saves the disk as it is now, as a last resort, and says where. */
  takeLastState?(): Promise<string>
  drop(): Promise<void>
}

/** A restore failed and is over: nothing of it is left to take effect later. */
export class RestoreEnded extends Failure {}

export async function hasTouchedFile(target: PatchHost): Promise<boolean> {
  return (await target.run(sh`[ ! -e ${TOUCHED_FILE} ] || echo yes`)) !== ''
}
