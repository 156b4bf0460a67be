import type { Log } from '../core/log.js'

export const COMMANDS = ['up', 'plan', 'validate', 'status', 'down'] as const
export type CommandName = (typeof COMMANDS)[number]

/** What the user asked for, the same from both fronts. */
export interface Request {
  command: CommandName
  /** A path, or the text itself. */
  inventory: string
  /** What relative paths start from. */
  workspace: string
  clusterName?: string
  kubernetesVersion?: string
  ttl?: string
  /** The key's text. */
  sshPrivateKey?: string
  sshPassphrase?: string
  sudoPassword?: string
  /** known_hosts text, or a path. */
  knownHosts?: string
  limit?: string
  joinTtlMs: number
  onFailure: 'rollback' | 'keep'
  timeoutMs?: number
  /** Where to write the kubeconfig. */
  kubeconfigPath: string
  showVars: boolean
  /** `owner/name` of the repository that owns an EC2 cluster. */
  repository?: string
  pullRequest?: number
  /** How another run is told who holds the cluster: a job's URL, or a user and machine. */
  runLabel: string
  /** Whether the front removes a cluster that this run creates. Unset for the command line, which never does. */
  cleanup?: 'auto' | 'always' | 'on-success' | 'never'
}

/** A cluster that this run is about to create. */
export interface NewCluster {
  clusterName: string
  nameIsGenerated: boolean
}

/** What a front lends to a command. */
export interface Front {
  log: Log
  /** Aborts when the user cancels. */
  signal: AbortSignal
  env: NodeJS.ProcessEnv
  /** Called before the first change, and only for a cluster that was not there, so that cleanup outlives a kill. */
  beforeCreating(cluster: NewCluster): void
}
