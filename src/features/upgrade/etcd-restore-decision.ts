import minor from 'semver/functions/minor.js'
import { keptDir } from '../../cluster/etcd/data.js'
import type { HostState } from '../../cluster/transaction/record.js'
import type { RecoveryContext } from '../../cluster/transaction/settle.js'
import { lines, sh } from '../../remote/sh.js'
import { printTouched } from './host-files.js'
import { ETCD_MINOR_FILE, VERSIONS_BEGUN_FILE, type UpgradePlan } from './plan.js'

export interface EtcdRestoreDecision {
  restoresEtcd: boolean
  /** No version has moved, so the hosts can go back one at a time while the cluster serves. */
  onlyConfig: boolean
  /** The members that an earlier try has given the snapshot's data. */
  restored: readonly string[]
}

/** What a control plane or a member of etcd shows of how far the upgrade, and its undoing, have come. */
export interface UpgradeProgress {
  state: HostState
  /** `api-server` and `etcd`: another was put in its place. `etcd-minor`: the new etcd is of another minor. */
  seen: ReadonlySet<string>
}

/** An earlier try at undoing has given this member the snapshot's data. */
const DATA_RESTORED = 'data-restored'

export const hasBegun = (state: HostState | undefined): boolean => state === 'changing' || state === 'changed'

/**
 * Whether etcd's data must go back too, which loses writes. It must once the old binaries may be unable to read it:
 * when an API server of a new minor has run, or when every member has run a new minor of etcd. A host that is unreachable has
 * no progress, and is taken to have got as far as it could have.
 */
export function mustRestoreEtcd(plan: UpgradePlan, progress: ReadonlyMap<string, UpgradeProgress>): boolean {
  const found = [...progress.values()]
  const anyShows = (trace: string): boolean => found.some(({ seen }) => seen.has(trace))
  if (anyShows(DATA_RESTORED)) return true
  // An earlier try chose to keep the data, and the cluster may have been in use since.
  if (found.some(({ state }) => state === 'restored')) return false

  const controlPlanes = plan.hosts.filter(({ apiServer }) => apiServer)
  const leaderIsAway = !progress.has(controlPlanes[0]?.host ?? '')
  const mayHaveRun = leaderIsAway && controlPlanes.some(({ host }) => hasBegun(progress.get(host)?.state))
  if (minor(plan.from) !== minor(plan.to) && (anyShows('api-server') || mayHaveRun)) return true

  const members = plan.hosts.filter(({ runsEtcd }) => runsEtcd)
  return (
    anyShows('etcd-minor') &&
    anyShows('etcd') &&
    members.every(({ host }) => progress.get(host)?.seen.has('etcd') ?? true)
  )
}

export async function decideEtcdRestore(
  { transaction, records, cluster }: RecoveryContext<UpgradePlan>,
  signal: AbortSignal,
): Promise<EtcdRestoreDecision> {
  const { id, plan } = transaction
  const script = lines(
    printTouched,
    sh`[ ! -e ${ETCD_MINOR_FILE} ] || echo etcd-minor`,
    sh`[ ! -e ${VERSIONS_BEGUN_FILE} ] || echo versions-begun`,
    sh`[ ! -e ${keptDir(id)}/replaced-at ] || echo ${DATA_RESTORED}`,
  )
  const progress = new Map<string, UpgradeProgress>()
  for (const { host } of plan.hosts.filter(({ apiServer, runsEtcd }) => apiServer ?? runsEtcd)) {
    const state = records.get(host)?.state
    if (!state) continue
    // Before the change nothing of ours has touched the host, whatever else may have.
    const isUntouched = state === 'open' || state === 'saving'
    const shown = isUntouched ? '' : (await (await cluster.hostOf(host, signal)).run(script, { signal })).stdout
    progress.set(host, { state, seen: new Set(shown.split('\n')) })
  }
  const restored = [...progress].filter(([, { seen }]) => seen.has(DATA_RESTORED)).map(([host]) => host)
  const onlyConfig =
    !!plan.config && (plan.config.isAll || [...progress.values()].some(({ seen }) => !seen.has('versions-begun')))
  return { restoresEtcd: !onlyConfig && mustRestoreEtcd(plan, progress), onlyConfig, restored }
}
