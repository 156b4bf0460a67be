import type { Downloads } from '../downloads/downloads.js'
import { done, ResultKey, type FailurePolicy, type Step, type StepFactory } from '../engine/step.js'
import type { InspectedHost, Node } from '../host/node.js'
import type { Fleet, Machine } from '../providers/fleet.js'
import type { Host } from '../remote/host.js'
import type { Execution, Front } from './execution.js'
import type { RegisteredNode } from './kube/registered-node.js'
import type { ClusterIdentity } from './ownership.js'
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

/** A step that does nothing, so that later steps can wait for all of these by one key. */
export function milestone(gives: ResultKey<unknown>, items: readonly (ClusterStep | Stage)[] = []): Step<unknown> {
  const afterAll = items.filter((item): item is ClusterStep => !('perform' in item))
  return { name: `Reach ${gives.name}`, hosts: [], afterAll, gives, check: () => done() }
}

/* The results that pass between features, or that different steps give in different commands. */

export const INSPECTED = new ResultKey<InspectedHost>("a host's facts")
export const CLUSTER_STATE = new ResultKey<ClusterState>("the cluster's state")
/** A host that has passed preflight. */
export const NODE = new ResultKey<Node>("a host's preflight")
export const KUBERNETES_INSTALL = new ResultKey<KubernetesBinaries>("a host's Kubernetes binaries")
/** Undefined when the control plane was there already. */
export const CONTROL_PLANE_START = new ResultKey<ControlPlaneStart>("the control plane's start")

export const WORKERS_JOINED = new ResultKey<void>("the workers' join")
/** The nodes are Ready, the API accepts pods, and the add-ons work. */
export const CLUSTER_READY = new ResultKey<void>('a cluster that is ready')
/** The user's images, charts and manifests are in, and their workloads are up. */
export const DEPLOYED = new ResultKey<void>('a deployed application')

export interface ExistingCluster extends ClusterIdentity {
  version: string
  caCert: string
  /** The control plane that was asked. Unset unless the cluster was found on its hosts. */
  leader?: string
  /** Of the control planes, where they are not logged in to. */
  addresses?: readonly string[]
  /** Undefined while no API server answers. */
  nodes?: readonly RegisteredNode[]
}

/** What is known of the cluster before the run changes it. */
export interface ClusterState {
  source: 'hosts' | 'join-data' | 'backup'
  /** Undefined when the cluster is yet to be made. */
  existing?: ExistingCluster
  /** The cluster's own, or the one that it is to be made with. One that release 1.0.0 made has none. */
  id?: string
  /** Every host that was inspected. Empty when all machines are new. */
  hosts: ReadonlyMap<string, InspectedHost>
}

export interface KubernetesBinaries {
  version: string
  kubelet: string
  /** Where that release of kubeadm is, if it is not installed yet. */
  kubeadm?: string
}

export type ControlPlaneStart = { version: string; caCert: string } | void
