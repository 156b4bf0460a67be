import type { Log } from '../core/log.js'
import type { SshCredentials } from '../remote/ssh-dialer.js'
import type { Route } from '../remote/tunnel.js'
import type { Outcome } from '../report/outcome.js'

/** The help, action.yml and the reference come from this table: run `npm run reference` after changing it. */
export const COMMANDS = {
  up: 'Adds what the inventory has and the cluster lacks, and waits until it is ready. Run again, it changes nothing.',
  plan: 'Shows what `up` would do on each host. Only reads.',
  validate: 'Checks the inventory and prints its hosts. Logs in to none of them.',
  join: "Prepares the inventory's workers and joins them with `join-data` alone, with no login to a control plane.",
  status: 'Finds the cluster, reports its health, and sets the outputs of `up` except the join data.',
  patch: "Applies the inventory's `patch` to every host or to none. Needs no cluster.",
  upgrade: 'Moves every node to `kubernetes.version` and the pinned `versions`, or none.',
  rollback: 'Finishes a patch or upgrade that was cut short: undoes it, or completes it if every host had passed.',
  run: "Runs the inventory's `ready` tasks and nothing else. Needs no cluster.",
  backup: 'Saves etcd and the PKI to `backup-file`, encrypted with `encryption-key`.',
  restore: 'Brings the cluster back from `backup-file`, also onto fresh control planes at the same addresses.',
  remove: "Drains and removes the nodes that `limit` names, also dead ones. Refuses to break etcd's quorum.",
  down: 'Terminates the instances that `up` launched, and resets other hosts. Succeeds when nothing is there.',
  rebuild: 'Checks all that it can of the new cluster, downloads included, then runs `down`, then `up`.',
  reap: "Removes this repository's EC2 clusters that are past their TTL or whose pull request is closed.",
  tunnel: 'On the command line only: holds open the tunnel that the kubeconfig needs behind a bastion, until stopped.',
}
export type CommandName = keyof typeof COMMANDS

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
  joinData?: string
  joinTtlMs: number
  encryptionKey?: string
  backupFile?: string
  onFailure: 'rollback' | 'keep'
  timeoutMs?: number
  /** Where to write the kubeconfig. */
  kubeconfigPath: string
  showVars: boolean
  /** For `reap`. */
  dryRun?: boolean
  githubToken?: string
  /** `owner/name` of the repository that owns an EC2 cluster. */
  repository?: string
  /** The open pull request that the job is for. */
  pullRequest?: number
  /** How another run is told who holds the cluster: a job's URL, or a user and machine. */
  runLabel: string
  /** Whether the front removes a cluster that this run creates. Unset for the command line, which never does. */
  cleanup?: 'auto' | 'always' | 'on-success' | 'never'
}

export const DEFAULT_TIMEOUT_MINUTES = 30
export const ROLLBACK_TIMEOUT_MS = 15 * 60_000
/** Their time grows with the number of hosts, and each of their waits has a deadline of its own. */
const UNLIMITED: readonly CommandName[] = ['patch', 'upgrade', 'rollback']

/** In milliseconds. */
export function timeLimitOf({ command, timeoutMs }: Pick<Request, 'command' | 'timeoutMs'>): number {
  return timeoutMs ?? (UNLIMITED.includes(command) ? Infinity : DEFAULT_TIMEOUT_MINUTES * 60_000)
}

/** A cluster that this run is about to create. */
export interface NewCluster {
  clusterName: string
  nameIsGenerated: boolean
}

export interface TunnelOrder {
  routes: readonly Route[]
  credentials: SshCredentials
  /** The same for a cluster in every run, so that a kubeconfig written earlier fits a tunnel opened later. */
  usualPort: number
}

/** What a front lends to a command. */
export interface Front {
  log: Log
  /** Aborts when the user cancels. */
  signal: AbortSignal
  env: NodeJS.ProcessEnv
  /** Called before the first change, and only for a cluster that was not there, so that cleanup outlives a kill. */
  beforeCreating(cluster: NewCluster): void
  /** Opens a tunnel to the API that outlasts the command, and gives its port. Unset where nothing outlasts it. */
  openTunnel?(order: TunnelOrder): Promise<number>
  /** The step of a workflow job that this run is. The command line has none. */
  job?: {
    /** Unique to one execution of the step, and the same in its post step. */
    id: string
    /** In the post step, what the main step set out to create. */
    cleansUp?: NewCluster
    /** Called before an EC2 cluster is opened to the runner, so that the post step closes it again. */
    beforeAdmitting(region: string): void
    /** Called before EC2 is asked anything, so that the post step can ask with the same credentials. */
    beforeUsingEc2?(): void
  }
}

/** Carries out a request. It never throws: what went wrong is in the outcome. */
export type Execute = (request: Request, front: Front) => Promise<Outcome>
