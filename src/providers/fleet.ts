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
}

/** One cluster's hosts, as a provider found them. */
export interface Fleet {
  readonly clusterName: string
  readonly nameIsGenerated: boolean
  readonly members: readonly Member[]
  /** Absent when the machines are not ours to make or remove. */
  readonly lifecycle?: Lifecycle
  /** Whether a member has no machine yet. A machine made by this run is undone by removing it whole. */
  isMissing(name: string): boolean
  access(names: readonly string[], options: AccessOptions): Access
  /** Facts for the summary, by label, such as the region and the expiry. */
  describe(): Readonly<Record<string, string>>
  /** Gives back what it held for the run, and closes its connections. */
  close(): Promise<void>
}

/** What can be done with machines that the provider makes. */
export interface Lifecycle {
  /** Undefined when there is no cluster. */
  readonly creator: Creator | undefined
  /** Whether a member has a machine, whoever made it. */
  hasMachine(name: string): boolean
  /** `claim` has a result for the runner if this run may remove the cluster. `removal` then removes all of it. */
  release(): { claim: Step<unknown>; removal: readonly Step<unknown>[] }
  /** A step of the runner's that removes one member's machine. */
  terminate(name: string): Step
  /** A step that only reads, and fails if the machines could not be removed and made anew. */
  checkReplacement(): Step
  /** Undefined where the provider cannot save the member's disk. */
  rootDisk(name: string): RootDisk | undefined
  /** `describe` after a failure, which may have ended machines. */
  describeAnew(): Promise<Record<string, string>>
  /** A sentence that names the clusters which the provider knows. */
  describeClusters(signal: AbortSignal): Promise<string>
}
