import type { Cluster } from '../../cluster/cluster.js'
import type { MaintainedNode } from '../../cluster/maintenance.js'
import type { Transaction } from '../../cluster/transaction/record.js'
import { TRANSACTION_DIR } from '../../host/paths.js'

/** All that an upgrade keeps on a host until it is committed or rolled back. */
export const UPGRADE_DIR = `${TRANSACTION_DIR}/upgrade`
/** These two hold files under their full paths: what is to be installed, and what was there. */
export const NEW_ROOT = `${UPGRADE_DIR}/new`
export const OLD_ROOT = `${UPGRADE_DIR}/old`
/** The same for the files of a changed `kubernetes.config`, which are those of the old version. */
export const CONFIG_ROOT = `${UPGRADE_DIR}/config`
/** The programs that have been given such files, one a line. */
export const RECONFIGURED_FILE = `${UPGRADE_DIR}/reconfigured`
/** Written on every host once the configuration is in force, and before any version moves. */
export const VERSIONS_BEGUN_FILE = `${UPGRADE_DIR}/versions-begun`
/** On etcd's members: the old release's tools, and the snapshot. */
export const ETCD_WORK_DIR = `${UPGRADE_DIR}/etcd`
export const SNAPSHOT_TIME_FILE = `${ETCD_WORK_DIR}/taken-at`
/** On etcd's members, if etcd goes to another minor. */
export const ETCD_MINOR_FILE = `${ETCD_WORK_DIR}/new-minor`
/** On the control planes: the objects that kubeadm rewrites. */
export const OBJECTS_FILE = `${UPGRADE_DIR}/objects.json`

export interface PlannedHost {
  /** Its inventory name. */
  host: string
  name: string
  address: string
  runsEtcd: boolean
  /** The versions before the upgrade. Only a node has the first, and only a control plane the second. */
  kubelet?: string
  apiServer?: string
  /** The user had cordoned it, so it stays so. */
  cordoned: boolean
  /** False if it keeps its binaries, or its pods have nowhere to go. A plan that does not say may have drained it. */
  drains?: boolean
  /** What a changed configuration takes here: a drain, and that the kubelet forgets its CPU and memory assignments. */
  config?: { drains: boolean; resetsKubelet: boolean }
}

/** Stored in every host's record: it is all that `rollback` knows. */
export interface UpgradePlan {
  /** 1 has no `config`. */
  format: 1 | 2
  from: string
  to: string
  externalEtcd: boolean
  /** In the order of the upgrade. `kubeadm upgrade apply` runs on the first. */
  hosts: readonly PlannedHost[]
  /** The cluster DNS Service, unless the pod network is the user's affair. */
  dns?: { address: string; domain: string }
  /** For a changed `kubernetes.config`: the objects that it alters, and whether nothing else moves. */
  config?: { objects: readonly string[]; isAll: boolean }
}

export function maintainedNodeOf({ name, kubelet, cordoned, drains = true }: PlannedHost): MaintainedNode {
  return { name, drain: kubelet !== undefined && drains, wasCordoned: cordoned }
}

export const controlPlanesIn = ({ hosts }: UpgradePlan): string[] =>
  hosts.filter(({ apiServer }) => apiServer).map(({ host }) => host)

export interface Upgrading {
  cluster: Cluster
  transaction: Transaction<UpgradePlan>
}
