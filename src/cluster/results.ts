import { ResultKey } from '../engine/step.js'
import type { InspectedHost, Node } from '../host/node.js'
import type { RegisteredNode } from './kube/registered-node.js'
import type { ClusterIdentity } from './ownership.js'

/* The results that pass between features, or that different steps give in different commands. */

export const INSPECTED = new ResultKey<InspectedHost>("a host's facts")
export const CLUSTER_STATE = new ResultKey<ClusterState>("the cluster's state")
/** A host that has passed preflight. */
export const NODE = new ResultKey<Node>("a host's preflight")
export const KUBERNETES_INSTALL = new ResultKey<KubernetesBinaries>("a host's Kubernetes binaries")
/** Undefined when the control plane was there already. */
export const CONTROL_PLANE_START = new ResultKey<ControlPlaneStart | void>("the control plane's start")

export const WORKERS_JOINED = new ResultKey<void>("the workers' join")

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

export const KUBERNETES_BINARIES = ['kubeadm', 'kubelet', 'kubectl'] as const

export interface KubernetesBinaries {
  version: string
  kubelet: string
  /** Where that release of kubeadm is, if it is not installed yet. */
  kubeadm?: string
}

export interface ControlPlaneStart {
  version: string
  caCert: string
}
