import type { Step } from '../engine/step.js'
import type { Member } from '../inventory/model.js'
import type { Host, Login } from '../remote/host.js'
import type { RootDisk } from './root-disk.js'

/** A member's machine, logged in to. */
export interface Machine {
  host: Host
  login: Login
  /** Where the cluster reaches it, if the provider knows. */
  nodeAddress?: string
  instanceId?: string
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
  /** The id of the run that made the first of its line. */
  run: string
  /** The pull request that it still goes with. */
  pullRequest?: number
}

/** One cluster's hosts, as a provider found them. CheckResult them changes nothing. */
export interface Fleet {
  readonly clusterName: string
  readonly members: readonly Member[]
  /** Unset where the provider does not keep it, or there is no cluster. */
  readonly creator?: Creator
  /** Whether a member has no machine yet. A machine made by this run is undone by removing it whole. */
  isMissing(name: string): boolean
  /** Whether a member had a machine when the fleet was opened, whoever made it. Absent where all do. */
  hasMachine?(name: string): boolean
  access(names: readonly string[], options: AccessOptions): Access
  /**
   * Steps that remove the machines and all that was made for them. Absent when they are not ours to remove.
   * The first changes nothing, and has a result for the runner if this run may remove them.
   */
  readonly release?: () => readonly Step<unknown>[]
  /** `describe` after a failure, which may have ended machines. */
  describeAnew?(): Promise<Record<string, string>>
  /** A sentence that names the clusters which the provider knows. */
  describeClusters?(signal: AbortSignal): Promise<string>
  /** A step of the runner's that removes one member's machine. Absent when it is not ours to remove. */
  terminate?(name: string): Step
  /** A step that only reads, and fails if the machines could not be made. Absent when they are not ours to make. */
  rehearse?(): Step
  /** Absent, or undefined, where the provider cannot save a member's disk. */
  rootDisk?(name: string): RootDisk | undefined
  /** Facts for the summary, by label, such as the region and the expiry. */
  describe(): Readonly<Record<string, string>>
}
