import type { Activity } from '../core/activity.js'
import type { Failure } from '../core/failure.js'
import type { Log } from '../core/log.js'
import type { Run } from '../engine/run.js'
import type { Inventory } from '../inventory/model.js'
import type { LoginInputs, NewCluster, ProviderRequest, WorkflowStep } from '../providers/provider.js'
import type { createConnector } from '../remote/connector.js'
import type { Host } from '../remote/host.js'
import type { SshCredentials } from '../remote/ssh-dialer.js'
import type { Route } from '../remote/tunnel.js'
import type { Outcome } from '../report/outcome.js'

/** What the user asked for, the same from both fronts. */
export interface Request extends LoginInputs {
  command: string
  /** The values of the inputs that the command itself declares. */
  options: Readonly<Record<string, unknown>>
  /** A path, or the text itself. */
  inventory?: string
  /** Where ansible.cfg is looked for, if not in the workspace. */
  workingDirectory?: string
  clusterName?: string
  kubernetesVersion?: string
  ttl?: string
  dockerConfig?: string
  vaultPassword?: string
  roleToAssume?: string
  onFailure: 'rollback' | 'keep'
  logsDir?: string
  uploadLogs?: 'never' | 'on-failure' | 'always'
  /** `Infinity` for none. */
  timeoutMs: number
  /** Where to write the kubeconfig, if not in the cluster's usual file. Read it with `kubeconfigPathOf`. */
  kubeconfigPath?: string
  githubToken?: string
  /** `owner/name` of the repository that owns the cluster. */
  repository?: string
  /** The open pull request that the job is for. */
  pullRequest?: number
  /** How another run is told who holds the cluster: a job's URL, or a user and machine. */
  runLabel: string
  /** About inputs that were given and have no effect. */
  warnings: readonly string[]
}

export interface TunnelRequest {
  routes: readonly Route[]
  credentials: SshCredentials
  /** The same for a cluster in every run, so that a kubeconfig written earlier fits a tunnel opened later. */
  usualPort: number
}

/** What a job still lacks of a cluster's diagnostics. */
export interface WantedDiagnostics {
  /** The unhealthy pods and the warning events. */
  summary: boolean
  /** No step asked for `logs`, so it does no more than this, and a cluster that has gone is no error. */
  isUnasked?: boolean
  /** Gives the artifact's name. Unset if none is wanted. */
  upload?: (folder: string, clusterName: string, signal: AbortSignal) => Promise<string>
}

/** What the action or the command line gives a command. */
export interface Front {
  log: Log
  /** Set if a live view follows the steps. */
  watch?: (activity: Activity) => void
  /** Aborts when the user cancels. */
  signal: AbortSignal
  env: NodeJS.ProcessEnv
  createConnector: typeof createConnector
  /** Called before the first change, and only for a cluster that was not there, so that cleanup outlives a kill. */
  beforeCreating?(cluster: NewCluster): void
  /** Opens a tunnel to the API that outlasts the command, and gives its port. Unset where nothing outlasts it. */
  openTunnel?: (tunnel: TunnelRequest) => Promise<number>
  /** For `ssh`, on the command line: the host as it was typed, and what connects the user to it. */
  session?: { hostName: string; attach(host: Host, signal: AbortSignal): Promise<void> }
  /** Told of each cluster that the command opens, by an id that is the same in all steps of the job. */
  diagnosticsFor?(clusterId: string): WantedDiagnostics
  workflowStep?: WorkflowStep
}

/** One command under way. */
export interface Execution {
  readonly request: Request
  readonly inventory: Inventory
  readonly front: Front
  readonly log: Log
  /** Aborts at a cancel, and at the time limit. */
  readonly signal: AbortSignal
  /** Rolled back if the command fails. */
  readonly run: Run
  /** Only the checks are made. */
  readonly planOnly: boolean
  /** Ends the command as a cancel would, for a reason that no step can see. */
  abort(this: void, reason: Failure): void
  /** Adds to the outcome, and to its `details` and `hostStatuses`. It stands even if the command then throws. */
  report(this: void, found: Partial<Outcome>): void
  /** Set once a cluster is open. Reports on it as a failure has left it, for a command that does its own undoing. */
  diagnose?(this: void): Promise<void>
  /** Calls this when the command and its rollback have ended. */
  atEnd(this: void, finish: () => Promise<void>): void
}

export const ROLLBACK_TIMEOUT_MS = 15 * 60_000

export function providerRequestOf({ request, inventory, front, log, signal }: Execution): ProviderRequest {
  const { command, repository, pullRequest, runLabel, roleToAssume } = request
  const { env, workflowStep } = front
  return { inventory, command, repository, pullRequest, runLabel, roleToAssume, workflowStep, env, log, signal }
}
