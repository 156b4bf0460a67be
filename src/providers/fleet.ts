import type { Step, StepContext } from '../engine/step.js'
import type { Member } from '../inventory/model.js'
import type { Host, Login, SshRoute } from '../remote/host.js'
import type { StableAddress } from './stable-address.js'

/** A member's machine, logged in to. */
export interface Machine {
  host: Host
  login: Login
  /** Where the cluster reaches it, if the provider knows. */
  nodeAddress?: string
  instanceId?: string
  /** A firewall of the provider's, such as a security group, guards it. */
  hasProviderFirewall: boolean
  /** Node labels that only the provider knows, such as the zone. */
  labels: Readonly<Record<string, string>>
}

export interface Access {
  /** To be run first, in this order. `connect` is among them. */
  steps: readonly Step<unknown>[]
  connect: Step<Machine>
}

export interface AccessOptions {
  /** Make the machines that are missing. Without it, a member with no machine is unreachable. */
  launch: boolean
  /** Becomes the `onFailure` of the steps. */
  onFailure?: Step['onFailure']
}

/** Who made a cluster. Its successor in a `rebuild` inherits this. */
export interface Creator {
  /** The id of the run that made the original cluster, before any rebuild. */
  run: string
  /** The pull request that it still goes with. */
  pullRequest?: number
  /** Tells the cluster from another of its name. */
  generation: number
}

/** One cluster's hosts, as a provider found them. */
export interface Fleet {
  readonly clusterName: string
  readonly nameIsGenerated: boolean
  /** Each of these tells the cluster from others of its name. A cluster that has a control plane has at least one. */
  readonly places: readonly string[]
  readonly members: readonly Member[]
  /** Absent when the machines are not ours to make or remove. */
  readonly lifecycle?: Lifecycle
  /** Whether a member has no machine yet. A machine made by this run is undone by removing it whole. */
  isMissing(name: string): boolean
  access(names: readonly string[], options: AccessOptions): Access
  /** How a member is logged in to now, whether or not this run has. Undefined if it has no machine or no login. */
  routeTo(name: string): SshRoute | 'local' | undefined
  /** Facts for the summary, by label, such as the region and the expiry. */
  describe(): Readonly<Record<string, string>>
  /** Gives back what it held for the run, and closes its connections. */
  close(): Promise<void>
}

/** What can be done with machines that the provider makes. */
export interface Lifecycle {
  /** Undefined when there is no cluster. */
  readonly creator: Creator | undefined
  /** Undefined for a cluster that neither has one nor is to have one. */
  readonly stableAddress?: StableAddress
  /** Whether a member has a machine, whoever made it. */
  hasMachine(name: string): boolean
  hasMachines(): boolean
  /** `claim` has a result for the runner if this run may remove the cluster. `removal` then removes all of it. */
  release(): { claim: Step<unknown>; removal: readonly Step<unknown>[] }
  /** A step of the runner's that removes one member's machine. */
  terminate(name: string): Step
  /** Those that a member's next machine may have. */
  architecturesOf(name: string): ('amd64' | 'arm64')[]
  /** A step that only reads, and fails if the machines could not be removed and made anew. */
  checkReplacement(): Step
  /** Steps that keep other runs and the expiry off the cluster, while its successor is built beside it. */
  standBy(): Step<unknown>[]
  /** The step that makes a cluster which was built beside the old one answer to the name. */
  promote(): Step
  /** Steps for a second cluster of the name that a killed `rebuild` has left. They only warn, unless they may remove it. */
  leftovers(mayRemove: boolean): Step[]
  /** Undefined where the provider cannot save the member's disk. */
  rootDisk(name: string): RootDisk | undefined
  /** `describe` after a failure, which may have ended machines. */
  describeAnew(): Promise<Record<string, string>>
  /** A sentence that names the clusters which the provider knows. */
  describeClusters(signal: AbortSignal): Promise<string>
}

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
