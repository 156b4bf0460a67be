import type { Problem } from '../core/bad-input.js'
import type { Failure } from '../core/failure.js'
import type { Change, Conclusion, Row } from '../engine/row.js'
import type { Member, Role } from '../inventory/model.js'

export interface NodeReport {
  name: string
  roles: readonly Role[]
  address: string
  nodeAddress: string
  instanceId?: string
  ready?: boolean
  version?: string
}

export interface ClusterReport {
  kubernetesVersion: string
  /** The `host:port` that nodes join through. */
  endpoint: string
  /** Path of the file written on the runner. */
  kubeconfig: string
  /** The cluster's context in that file. */
  context?: string
  /** The address in that file. The runner must reach it without a proxy. */
  apiAddress: string
  /** That address is a tunnel's, which the `tunnel` command has to hold open. */
  needsTunnel?: boolean
  nodes: readonly NodeReport[]
}

export interface JoinReport {
  command: string
  token: string
  caCertHash: string
  data: string
}

/** Access that `kubeconfig` gave. One whose record is of an unknown format has only its id. */
export interface Grant {
  id: string
  user?: string
  access?: string
  /** Undefined for all. */
  namespaces?: readonly string[]
  expires?: string
}

export interface ListedCluster {
  name: string
  /** How many answer to the name, and of which types. */
  instances: number
  size: string
  /** A UTC time, or `never`. */
  expires?: string
  pullRequest?: number
  /** An estimate in US dollars, for all that has the name. */
  costPerHour: number
  note?: string
}

/** A host as `validate` resolves it. An instance that is not launched yet has no address. */
export interface ResolvedHost extends Pick<Member, 'name' | 'roles' | 'groups'> {
  address: string | null
  port: number
  user: string
  vars?: Readonly<Record<string, string>>
}

/** Where a host stands when a transaction stays open, and what to do about it. */
export interface HostStatus {
  host: string
  state: string
  next: string
}

export interface UnhealthyPod {
  /** `NAMESPACE/NAME` */
  name: string
  state: string
  restarts: number
  node?: string
  reason?: string
}

export interface ClusterEvent {
  time: string
  type: string
  /** `KIND NAMESPACE/NAME` */
  object: string
  reason: string
  count: number
  message: string
}

/** The most telling of a cluster's unhealthy pods and warning events. */
export interface Trouble {
  pods: readonly UnhealthyPod[]
  events: readonly ClusterEvent[]
}

/** All that a command found and did. The log's recap, the summary and the outputs are functions of it. */
export interface Outcome {
  command: string
  result: Conclusion
  /** How the run ended, where `result` alone would mislead. It follows "up of cluster NAME", with no full stop. */
  verdict?: string
  /** What the run did that nothing can undo, as a clause: "the old cluster was removed". A failure says so. */
  irreversible?: string
  clusterName?: string
  /** Inventory names of the hosts that the command was for, in order. */
  hosts: readonly string[]
  rows: readonly Row[]
  /** The changes that the rollback of a failed run does not reach, such as those of tasks. */
  notUndone?: readonly Change[]
  /** Mistakes in the input. */
  problems: readonly Problem[]
  /** A failure that belongs to no row, such as a cancelled run or refused credentials. */
  failure?: Failure
  /** Facts for the summary, by label. */
  details: Readonly<Record<string, string>>
  cluster?: ClusterReport
  join?: JoinReport
  /** The grant that `kubeconfig` made, and its file. */
  issued?: Pick<ClusterReport, 'kubeconfig' | 'apiAddress'> & { id: string; expires: string }
  /** Those that are in force. */
  grants?: readonly Grant[]
  /** What `list` found. */
  clusters?: readonly ListedCluster[]
  /** Where the runner reaches the ingress and Services of type LoadBalancer. */
  appAddress?: string
  /** The application's ingresses and routes, for a reviewer to open. */
  links?: readonly { title: string; url: string }[]
  /** Path of the file for `ssh -F`. */
  sshConfig?: string
  /** Where a backup was written. */
  backupFile?: string
  /** Where diagnostics were written. */
  logsDir?: string
  /** The job's artifact that holds them. */
  artifact?: string
  /** Set once the control planes have been asked. */
  trouble?: Trouble
  /** Where each host stands, when a patch or upgrade could not be finished. */
  hostStatuses?: readonly HostStatus[]
  /** What tasks registered and is not secret, by host and name. */
  facts?: Readonly<Record<string, Readonly<Record<string, string>>>>
  resolvedHosts?: readonly ResolvedHost[]
  /** The clusters that `reap` removed. */
  removed?: readonly { name: string; reason: string; pullRequest?: number }[]
  /** Its changes are only listed, as in a plan. */
  isDryRun?: boolean
}

/** Whether the rows that say `changed` are changes that were only found. */
export function isPlan({ command, isDryRun }: Outcome): boolean {
  return command === 'plan' || isDryRun === true
}

/** The changes that a run made or, in a plan, would make. For `rollback`, undoing is the change. */
export function changesOf({ command, rows }: Outcome): Row[] {
  return rows.filter(({ status }) => status === 'changed' || (command === 'rollback' && status === 'rolled-back'))
}

/** Whether the run ended at a mistake in the input, with nothing touched. */
export function wasRefused(outcome: Outcome): boolean {
  return outcome.problems.length > 0 && !outcome.irreversible && (isPlan(outcome) || changesOf(outcome).length === 0)
}
