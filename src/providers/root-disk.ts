import type { StepContext } from '../engine/step.js'

export type Waiting = Pick<StepContext, 'signal' | 'waitingFor'>

/** A machine's root disk, as its provider can save and replace it from outside. Snapshots go by a name of ours. */
export interface RootDisk {
  /** Throws if it could be, but the credentials do not allow it. */
  isUsable(signal: AbortSignal): Promise<boolean>
  /** Returns the provider's id for the snapshot, once it is complete. */
  take(name: string, waiting: Waiting): Promise<string>
  /** Notes on the snapshot that the disk is about to change, for when the machine cannot be asked. */
  markChanged(name: string, signal: AbortSignal): Promise<void>
  /** Whether the disk was marked as changed and not restored since. Waits out a restore that is under way. */
  isChanged(name: string, waiting: Waiting): Promise<boolean>
  /** Reboots the machine from a disk made from the snapshot. Returns why not, if it still has its old one. */
  restore(name: string, waiting: Waiting): Promise<string | undefined>
  /** Removes the snapshots whose names begin so. */
  drop(name: string, signal: AbortSignal): Promise<void>
}
