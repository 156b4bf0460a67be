import type { Cluster, ClusterStep, Stage } from '../cluster/cluster.js'
import { providerRequestOf, ROLLBACK_TIMEOUT_MS, type Execution, type Front } from '../cluster/execution.js'
import { checkKubeconfigPath } from '../cluster/kubeconfig/file.js'
import { kubeconfigPathOf } from '../cluster/local-files.js'
import { openCluster } from '../cluster/open-cluster.js'
import { reportSshConfig } from '../cluster/report-ssh-config.js'
import { clusterSpecOf, type ClusterSpec } from '../cluster/spec.js'
import { BadInput, withLocation } from '../core/bad-input.js'
import { makeStep, type FailurePolicy, type Step } from '../engine/step.js'
import { diagnoseFailure, wantedDiagnostics } from '../features/logs/diagnose.js'
import { selectHosts } from '../inventory/host-pattern.js'
import type { Inventory, Member } from '../inventory/model.js'
import type { Fleet } from '../providers/fleet.js'
import type { FleetRequest, MachineIntent } from '../providers/provider.js'
import { providerOf } from '../providers/registry.js'

/** One visit to a cluster: whom to log in to, and what to do there. Most commands are one procedure. */
export interface Procedure<Options = object> {
  machines: MachineIntent
  /** Whether other runs are kept off the hosts that it logs in to. */
  locks: boolean
  /** Whether the hosts' facts are gathered after the login, as `INSPECTED`. Default: true. */
  inspects?: boolean
  /** Whether a failure is followed by diagnostics, before the rollback. Default: true. */
  diagnoses?: boolean
  /** Each throws if the inventory lacks something. They run before the provider is asked. */
  requires?: readonly ((inventory: Inventory) => unknown)[]
  /** The path is then checked before any change. */
  writesKubeconfig?: boolean
  /** Narrows the hosts that the run is for, after `limit`. */
  select?(spec: ClusterSpec): readonly string[]
  /** Undefined for no login at all. Default: the targets, and the control planes and etcd hosts. */
  login?(spec: ClusterSpec, fleet: Fleet): readonly string[] | undefined
  /** What a failure on one host does. Default: `stop-run`. */
  onFailure?(host: string, cluster: Cluster): ReturnType<FailurePolicy>
  /** The same for the login. Default: as `onFailure`. */
  ifUnreachable?(host: string, cluster: Cluster): ReturnType<FailurePolicy>
  /** Runs before any host is asked. It throws to refuse. */
  prepare?(cluster: Cluster, options: Options): void
  /** They follow the login. */
  steps(options: Options, cluster: Cluster): readonly (ClusterStep | Stage)[]
  /** Runs when the steps have ended. After a failure too: the hosts are still logged in to, and not yet rolled back. */
  finish?(cluster: Cluster, options: Options): Promise<void> | void
}

/** For a command with no time limit: as long as a job on GitHub's own runners may take. */
const LONGEST_HOLD_MS = 6 * 3_600_000

/** What one procedure of a command is told of the others. */
export interface ProcedureContext extends Pick<FleetRequest, 'replaces' | 'side'> {
  existedBefore?: boolean
  openTunnel?: Front['openTunnel']
}

/** Gives the cluster, which stays logged in to until it is closed or the command has ended. */
export async function performProcedure<Options extends { limit?: string } | object>(
  procedure: Procedure<Options>,
  execution: Execution,
  options: Options,
  context: ProcedureContext = {},
): Promise<Cluster> {
  for (const requirement of procedure.requires ?? []) requirement(execution.inventory)
  execution.run.readmitHosts()
  execution.report({ clusterName: execution.inventory.name })
  const fleet = await openFleet(procedure, execution, context)
  let closing: Promise<void> | undefined
  const close = (): Promise<void> => (closing ??= fleet.close().catch(() => {}))
  execution.atEnd(close)
  execution.report({ clusterName: fleet.clusterName })
  const limited = clusterSpecOf(execution.inventory, fleet, limitedTo(options, execution.inventory, fleet.members))
  const only = procedure.select?.(limited).filter((name) => limited.selected.includes(name))
  const spec = only ? clusterSpecOf(execution.inventory, fleet, only) : limited
  const loginHosts = procedure.login ? procedure.login(spec, fleet) : spec.involved
  const wanted = wantedDiagnostics(execution.front, spec)
  let diagnosis: Promise<void> | undefined
  const diagnose = async (): Promise<void> => {
    if (procedure.diagnoses ?? true) await (diagnosis ??= diagnoseFailure(cluster, wanted))
  }
  const cluster: Cluster = openCluster(
    { ...execution, diagnose },
    {
      ...{ spec, fleet, close, loginHosts: loginHosts ?? [], existedBefore: context.existedBefore ?? false },
      onFailure: (host) => procedure.onFailure?.(host, cluster) ?? 'stop-run',
      openTunnel: context.openTunnel ?? execution.front.openTunnel,
    },
  )
  execution.report({ hosts: loginHosts ?? spec.targets })
  if (procedure.writesKubeconfig) {
    checkKubeconfigPath(kubeconfigPathOf(cluster))
    reportSshConfig(cluster)
  }
  procedure.prepare?.(cluster, options)

  const login =
    loginHosts &&
    cluster.loginSteps(loginHosts, {
      lock: procedure.locks,
      launch: procedure.machines === 'create' || procedure.machines === 'plan',
      inspect: procedure.inspects ?? true,
      ifUnreachable: (host) => procedure.ifUnreachable?.(host, cluster) ?? cluster.onFailure(host),
    })
  const leftovers = fleet.lifecycle?.leftovers(procedure.locks && !execution.planOnly) ?? []
  if (procedure.machines === 'create' && spec.allNew) cluster.beforeCreating()
  try {
    await performList(cluster, [...leftovers, ...(login ?? []), ...procedure.steps(options, cluster)])
    await procedure.finish?.(cluster, options)
  } catch (thrown) {
    if (!(thrown instanceof BadInput)) await diagnose()
    throw thrown
  }
  if (cluster.run.result !== 'ok') await diagnose()
  return cluster
}

function openFleet(
  { machines, locks }: Pick<Procedure, 'machines' | 'locks'>,
  execution: Execution,
  { replaces, side }: ProcedureContext,
): Promise<Fleet> {
  const { request, front, abort } = execution
  const holdMs = request.timeoutMs === Infinity ? LONGEST_HOLD_MS : request.timeoutMs + ROLLBACK_TIMEOUT_MS
  return providerOf(execution.inventory).open({
    ...providerRequestOf(execution),
    replaces,
    side,
    createConnector: front.createConnector,
    abort,
    intent: machines,
    holdMs: locks && machines === 'use' ? holdMs : undefined,
    login: request,
  })
}

/** The names that `limit` selects, or undefined when there is no limit. */
export function limitedTo(
  { limit }: { limit?: string },
  inventory: Inventory,
  hosts: readonly Member[],
): string[] | undefined {
  if (limit === undefined) return undefined
  return withLocation({ key: 'limit' }, () => selectHosts(limit, hosts, inventory.groups)).map(({ name }) => name)
}

/** The order of all steps is checked before the first one runs. */
async function performList(cluster: Cluster, items: readonly (ClusterStep | Stage)[]): Promise<void> {
  const made = items.map((item) => (typeof item === 'function' ? makeStep(item, cluster) : item))
  cluster.run.checkOrder(made.filter((item) => 'check' in item))
  for (const item of made) if ('perform' in item) await item.prepare?.(cluster)
  const pending: Step<unknown>[] = []
  for (const item of made) {
    if ('check' in item) pending.push(item)
    else if (item.isNeeded?.(cluster) ?? true) {
      await cluster.perform(pending.splice(0))
      if (!(await item.perform(cluster))) return
    }
  }
  await cluster.perform(pending)
}
