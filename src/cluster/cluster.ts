import type { Downloads } from '../downloads/downloads.js'
import type { FailurePolicy, Step, StepFactory } from '../engine/step.js'
import type { Fleet, Machine } from '../providers/fleet.js'
import type { Host } from '../remote/host.js'
import type { Execution, Front } from './execution.js'
import type { ClusterSpec } from './spec.js'

/** The cluster of one command, logged in to. Its connections and locks last until after the rollback. */
export interface Cluster extends ClusterSpec, Execution {
  readonly fleet: Fleet
  readonly downloads: Downloads
  /** The hosts that the command logs in to at its start. */
  readonly loginHosts: readonly string[]
  /** The steps that have logged in to hosts so far. */
  readonly connections: readonly Step<Machine>[]
  /** For the steps that have no policy of their own. */
  readonly onFailure: FailurePolicy
  readonly openTunnel: Front['openTunnel']
  /** Tells the front that a cluster is about to be made where there was none. */
  beforeCreating(): void
  /** Performs steps, and says whether the run is still without failure. */
  perform(this: void, steps: readonly ClusterStep[], onFailure?: FailurePolicy): Promise<boolean>
  /** The steps that log in to these hosts and lock them. They give the machines to `connections`. */
  loginSteps(hosts: readonly string[], options: LoginOptions): Step<unknown>[]
  /** Any host of the inventory, logged in to if need be. Throws `Unreachable`. */
  machine(this: void, name: string, signal: AbortSignal): Promise<Machine>
  hostOf(this: void, name: string, signal: AbortSignal): Promise<Host>
  /** What this function made for the cluster when it was first asked. */
  shared<Value>(make: (cluster: Cluster) => Value): Value
  /** The same cluster with its own logins, deadline and result, for work whose failure must not stop the command. */
  branch(signal: AbortSignal): Cluster
  /** Ends the logins, and with them the locks. */
  close(this: void): Promise<void>
}

export interface LoginOptions {
  lock: boolean
  /** Makes the machines that are missing. */
  launch?: boolean
  /** Gathers each host's facts, as `INSPECTED`. */
  inspect?: boolean
  ifUnreachable?: FailurePolicy
}

export type ClusterStep = Step<unknown> | StepFactory<unknown, Cluster>

/** Stands among a command's steps for work that depends on their results. All hosts meet before and after it. */
export interface Stage {
  /** If it is not needed, hosts do not meet. Default: it is. */
  isNeeded?(cluster: Cluster): boolean
  /** Runs before the command's first step. */
  prepare?(cluster: Cluster): Promise<void>
  /** Says whether the steps after it may follow. It is called after a failure too. */
  perform(cluster: Cluster): Promise<boolean>
}

/** A stage that runs, and lets the command go on, only while nothing has failed. */
export function stage(work: (cluster: Cluster) => unknown): Stage {
  return {
    async perform(cluster) {
      if (cluster.run.result === 'ok') await work(cluster)
      return cluster.run.result === 'ok'
    },
  }
}
