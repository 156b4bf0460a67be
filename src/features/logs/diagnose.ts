import type { Cluster } from '../../cluster/cluster.js'
import type { Front, WantedDiagnostics } from '../../cluster/execution.js'
import { expiryFailure } from '../../cluster/expiry.js'
import { CertificateExpired } from '../../cluster/kube/kube.js'
import type { ClusterSpec } from '../../cluster/spec.js'
import { abortable, orTimeout } from '../../core/abortable.js'
import { asFailure, Failure } from '../../core/failure.js'
import { Run } from '../../engine/run.js'
import { gatherFacts, parseFacts } from '../../host/facts.js'
import type { Host } from '../../remote/host.js'
import type { Trouble } from '../../report/outcome.js'
import { clip } from '../../report/wording.js'
import { gather, type ClusterFindings } from './gather.js'
import { makeLogsFolder } from './logs-folder.js'
import { describeEvents, mostTelling } from './trouble.js'
import { writeLogs } from './write-logs.js'

/** Each holds up a rollback or a cleanup. */
const TIMEOUT_MS = { login: 15_000, summary: 15_000, facts: 5000, files: 45_000, writing: 15_000, upload: 60_000 }
const LONGEST_MS = TIMEOUT_MS.login + TIMEOUT_MS.files + TIMEOUT_MS.writing + TIMEOUT_MS.upload
const MOST_SHOWN = 25
const LONGEST_MESSAGE = 300

const paced = (ms: number, pace: number): number => Math.ceil((ms * pace) / 1000) * 1000

const metExpiry = ({ run }: Cluster): boolean => run.rows.some(({ failure }) => failure instanceof CertificateExpired)

export function wantedDiagnostics(front: Front, { name, inventory, controlPlanes }: ClusterSpec): WantedDiagnostics {
  // Clusters on existing hosts are often all named `default`.
  const address = inventory.hosts.find((host) => host.name === controlPlanes[0])?.login.address
  return front.diagnosticsFor?.(`${name} ${address ?? ''}`) ?? { summary: true }
}

/** Before the rollback of a failed command, over the logins that it has. It never throws. */
export async function diagnoseFailure(cluster: Cluster, wanted: WantedDiagnostics): Promise<void> {
  const { front, request, run, loginHosts, log } = cluster
  const withFiles = Boolean(wanted.upload ?? request.logsDir)
  const hosts = new Map(
    cluster.connections.flatMap((connect) =>
      [...run.results.byHost(connect)].map(([name, { host }]) => [name, host] as const),
    ),
  )
  // A cancelled step has seconds left, which the rollback needs.
  if (front.signal.aborted || front.workflowStep?.cleansUp || cluster.planOnly || hosts.size === 0) return
  if (!withFiles && metExpiry(cluster)) return
  if (!withFiles && !(wanted.summary && cluster.controlPlanes.some((name) => hosts.has(name)))) return

  async function diagnose(signal: AbortSignal): Promise<void> {
    const others = withFiles ? cluster.targets.filter((name) => !loginHosts.includes(name)) : []
    const quiet = new Run({ signal: orTimeout(signal, TIMEOUT_MS.login), observer: () => {} })
    const logins = new Map([...hosts, ...(await logIn(cluster, others, quiet))])
    await reportDiagnostics(cluster, {
      ...wanted,
      hosts: logins,
      tried: [...loginHosts, ...others],
      withFiles,
      signal,
      isQuietIfWell: !front.workflowStep,
    })
  }
  if (withFiles) log.info('Gathering the diagnostics.')
  // Not the command's own signal, as its time limit may be why it failed.
  await abortable(diagnose(front.signal), front.signal).catch((thrown: unknown) => {
    if (!front.signal.aborted) log.warn(`No diagnostics were written. ${asFailure(thrown).message}`)
  })
}

/** Not `isMissing`, which in a post step holds for all that the main step launched. */
export const hasMachine = ({ fleet }: Cluster, name: string): boolean => fleet.lifecycle?.hasMachine(name) ?? true

/** For `logs`. A time limit shortens the waits, so that it ends with what there is. */
export async function diagnoseCluster(cluster: Cluster, wanted: WantedDiagnostics, withFiles: boolean): Promise<void> {
  const { run, signal, request, controlPlanes, targets } = cluster
  const pace = Math.min(1, request.timeoutMs / LONGEST_MS)
  const names = [...new Set([...controlPlanes, ...(withFiles ? targets : [])])].filter((name) =>
    hasMachine(cluster, name),
  )
  cluster.report({ hosts: names })
  const hosts = await logIn(cluster, names, run.branch({ signal: orTimeout(signal, paced(TIMEOUT_MS.login, pace)) }))
  signal.throwIfAborted()
  if (hosts.size === 0) throw new Failure('No host could be logged in to.')
  await reportDiagnostics(cluster, { ...wanted, hosts, tried: names, withFiles, signal, pace })
}

async function logIn({ fleet }: Cluster, names: readonly string[], run: Run): Promise<Map<string, Host>> {
  if (names.length === 0) return new Map()
  const { steps, connect } = fleet.access(names, { launch: false, onFailure: () => 'tolerate' })
  await run.perform(steps)
  return new Map([...run.results.byHost(connect)].map(([name, { host }]) => [name, host]))
}

interface Diagnosis extends WantedDiagnostics {
  hosts: ReadonlyMap<string, Host>
  /** Those too that could not be logged in to. */
  tried: readonly string[]
  withFiles: boolean
  signal: AbortSignal
  /** The share of its usual time that each part gets. */
  pace?: number
  /** Nothing is said of pods and events unless a pod is unhealthy. */
  isQuietIfWell?: boolean
}

async function reportDiagnostics(cluster: Cluster, diagnosis: Diagnosis): Promise<void> {
  const { hosts, withFiles, signal, upload, pace = 1 } = diagnosis
  const { name, report, log } = cluster
  const timeoutMs = withFiles ? paced(TIMEOUT_MS.files, pace) : TIMEOUT_MS.summary
  const findings = await gather(cluster, { hosts, withFiles, timeoutMs, signal })
  signal.throwIfAborted()
  const { trouble, details } = troubleOf(findings)
  const expired =
    findings.api || findings.isUnbuilt || metExpiry(cluster) ? undefined : await findExpired(cluster, hosts, signal)
  if (expired) report({ details: { Certificates: `${expired.message} ${expired.detail.fix}` } })
  const wasAsked = cluster.controlPlanes.some((one) => diagnosis.tried.includes(one))
  if (diagnosis.summary && wasAsked && !(diagnosis.isQuietIfWell && trouble.pods.length === 0))
    report({ trouble, details })
  if (!withFiles) return

  for (const host of cluster.targets)
    if (!hosts.has(host)) findings.gaps.push(`All of ${host}: it could not be logged in to.`)
  if (findings.reached.length === 0 && !findings.api)
    throw new Failure(`No host gave its logs. ${findings.scrub(findings.gaps.at(-1) ?? '')}`)
  const logsDir = makeLogsFolder(cluster)
  const title = `Cluster ${name} at ${new Date().toISOString()}`
  const gaps = await writeLogs(logsDir, findings, {
    title,
    trouble,
    signal,
    timeoutMs: paced(TIMEOUT_MS.writing, pace),
  })
  const caveat = gaps > 0 ? ' (README.txt says what is missing)' : ''
  report({ logsDir, details: { Diagnostics: logsDir + caveat } })
  try {
    const artifact = await upload?.(logsDir, name, orTimeout(signal, TIMEOUT_MS.upload))
    if (artifact) report({ artifact, details: { Diagnostics: `the artifact ${artifact} of this run${caveat}` } })
  } catch (thrown) {
    log.warn(`The diagnostics could not be uploaded. ${asFailure(thrown).message}`)
  }
}

/** It may be why no API server answered. */
async function findExpired(
  { controlPlanes, etcdHosts }: ClusterSpec,
  hosts: Diagnosis['hosts'],
  signal: AbortSignal,
): Promise<Failure | undefined> {
  const members = [...hosts].filter(([name]) => controlPlanes.includes(name) || etcdHosts.includes(name))
  const answers = await Promise.allSettled(
    members.map(async ([name, host]) => {
      const { stdout } = await host.run(gatherFacts, { signal: orTimeout(signal, TIMEOUT_MS.facts) })
      return [name, { facts: parseFacts(stdout, 0, 0) }] as const
    }),
  )
  return expiryFailure(answers.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : [])))
}

function troubleOf({ api, unhealthy, isUnbuilt, scrub }: ClusterFindings): {
  trouble: Trouble
  details: Record<string, string>
} {
  const shown = <Row extends object>(row: Row): Row =>
    Object.fromEntries(
      Object.entries(row).map(([key, cell]) => [
        key,
        typeof cell === 'string' ? clip(scrub(cell), LONGEST_MESSAGE) : cell,
      ]),
    ) as Row
  const warnings = describeEvents(api?.warnings.items ?? [])
  const trouble = {
    pods: unhealthy.slice(0, MOST_SHOWN).map(shown),
    events: mostTelling(warnings, unhealthy, MOST_SHOWN).map(shown),
  }
  if (!api) return { trouble, details: isUnbuilt ? {} : { 'Pods and events': 'unknown, as no API server gave them' } }
  const count = ({ length }: unknown[]): string =>
    length > MOST_SHOWN ? `${length} (${MOST_SHOWN} are shown)` : String(length || 'none')
  const among = `${api.pods.isWhole ? '' : 'the first '}${api.pods.items.length}`
  return {
    trouble,
    details: { 'Unhealthy pods': `${count(unhealthy)} of ${among}`, 'Warning events': count(warnings) },
  }
}
