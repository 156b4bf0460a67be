import type { Front, Request, WantedDiagnostics } from '../cluster/execution.js'
import { abortOnInterruption } from '../commands/attempt.js'
import type { Execute } from '../commands/execute.js'
import { abortable, orTimeout } from '../core/abortable.js'
import { describeProblem } from '../core/bad-input.js'
import { asFailure } from '../core/failure.js'
import type { WorkflowStep } from '../providers/provider.js'
import { printFindings } from '../report/closing-log.js'
import { incidentsOf } from '../report/incidents.js'
import type { Outcome } from '../report/outcome.js'
import type { Fingerprint } from '../report/redactor.js'
import type { SafeLog } from '../report/safe-log.js'
import { renderDiagnostics } from '../report/summary.js'
import { JobNotes } from './job-notes.js'
import { readInputs } from './job.js'
import { addToSummary } from './publish.js'
import { uploadFolder } from './upload-child.js'

const TIMEOUT_MS = 135_000
/** For all clusters together. The runner ends a cancelled job after five minutes, and the cleanups need most of them. */
const CANCELLED_TIMEOUT_MS = 60_000
const SHORTEST_TRY_MS = 10_000

type StepFront = Front & { log: SafeLog; workflowStep: WorkflowStep }

/** What is known of one cluster in this job. A later note overrides an earlier one. */
interface ClusterNote {
  cluster: string
  /** By the id of each step that used it: whether that step's post step can reach it. */
  [step: `step ${string}`]: boolean
  uploadsOnFailure?: boolean
  uploadsAlways?: boolean
  /** The summary has its pods and events. */
  isTold?: boolean
  /** How the job stood when it got its artifact. */
  uploadedOn?: 'failure' | 'success' | 'nothing'
  isRemoved?: boolean
  /** When a cancelled job has no more time for diagnostics. */
  deadline?: number
}

/** Sees to it that a job gets a cluster's diagnostics once, however many steps use the cluster. */
class JobDiagnostics {
  readonly #notes: JobNotes<ClusterNote>
  readonly status: string

  constructor(private readonly front: Omit<StepFront, 'signal'>) {
    this.#notes = new JobNotes(front.workflowStep, 'diagnostics.jsonl')
    this.status = readInputs(front.env)['job-status']?.trim().toLowerCase() || 'success'
  }

  get hasFailed(): boolean {
    return this.status !== 'success'
  }

  clusters(): ClusterNote[] {
    const merged = new Map<string, ClusterNote>()
    for (const note of this.#notes.read()) merged.set(note.cluster, { ...merged.get(note.cluster), ...note })
    return [...merged.values()]
  }

  noteOf(cluster: string): ClusterNote {
    return this.clusters().find((note) => note.cluster === cluster) ?? { cluster }
  }

  add(note: ClusterNote): void {
    this.#notes.add(note)
  }

  wanted(note: ClusterNote, hasFailed = this.hasFailed): WantedDiagnostics {
    if (note.isRemoved) return { summary: false }
    const isAsked = note.uploadsAlways || (hasFailed && note.uploadsOnFailure)
    const uploads = isAsked && note.uploadedOn !== (hasFailed ? 'failure' : 'success')
    return {
      summary: hasFailed && !note.isTold,
      upload: uploads ? (folder, name, signal) => uploadFolder(folder, name, this.front.env, signal) : undefined,
    }
  }

  /** A step that did not reach a control plane has told too little to count. */
  record(cluster: string, { trouble, artifact }: Outcome, hasFailed = this.hasFailed): void {
    if (trouble && hasFailed) this.add({ cluster, isTold: true })
    const isWhole = !hasFailed || this.noteOf(cluster).isTold
    if (artifact && isWhole) this.add({ cluster, uploadedOn: hasFailed ? 'failure' : 'success' })
  }
}

const isAny = ({ summary, upload }: WantedDiagnostics): boolean => summary || upload !== undefined
const masksOf = ({ workflowStep }: Pick<StepFront, 'workflowStep'>): JobNotes<Fingerprint> =>
  new JobNotes(workflowStep, 'masks.jsonl')

/** Executes a main step's request, with the diagnostics that its failure, or its `down`, calls for. */
export async function executeInJob(execute: Execute, request: Request, front: StepFront): Promise<Outcome> {
  const { command, uploadLogs = 'never' } = request
  const job = new JobDiagnostics(front)
  const masks = masksOf(front)
  front.log.maskByFingerprints(masks.read())
  front.log.shareFingerprints((fingerprints) => masks.add(...fingerprints))

  // For `logs`, `always` means now, and not once more at the job's end.
  const policy =
    uploadLogs === 'never'
      ? {}
      : uploadLogs === 'always' && command !== 'logs'
        ? { uploadsAlways: true }
        : { uploadsOnFailure: true }
  if (command === 'down' && (job.hasFailed || [policy, ...job.clusters()].some((one) => 'uploadsAlways' in one))) {
    const isKnown = job.clusters().length > 0 || uploadLogs !== 'never'
    if (isKnown)
      await diagnoseUnasked(execute, job, () => ({ ...request, command: 'logs', options: {} }), front, policy)
  }

  const reaches = (can: boolean): object => ({ [`step ${front.workflowStep.id}`]: can })
  let cluster: string | undefined
  const diagnosticsFor = (id: string): WantedDiagnostics => {
    // A job that still passes has let any earlier failure go by.
    const fresh = job.hasFailed ? {} : ({ isTold: false, uploadedOn: 'nothing' } as const)
    if (cluster !== id)
      job.add({
        cluster: id,
        ...reaches(command !== 'plan'),
        ...policy,
        ...fresh,
        ...(command !== 'down' && { isRemoved: false }),
      })
    const note = job.noteOf((cluster = id))
    if (command !== 'logs') return job.wanted(note, true)
    const { upload } = job.wanted({
      ...note,
      uploadsAlways: uploadLogs === 'always' || (job.hasFailed && note.uploadsAlways),
    })
    return { summary: !job.hasFailed || !note.isTold, upload }
  }
  const outcome = await execute(request, { ...front, diagnosticsFor })
  if (cluster === undefined) return outcome
  const { result, hosts, rows } = outcome
  if (result !== 'ok' || job.hasFailed) job.record(cluster, outcome, true)
  if (command === 'down' && result === 'ok') job.add({ cluster, isRemoved: true })
  const isUnreachable = (name: string): boolean =>
    rows.some(({ host, status }) => host === name && status === 'unreachable')
  if (hosts.length > 0 && hosts.every(isUnreachable)) job.add({ cluster, ...reaches(false) })
  return outcome
}

/** Reports on the main step's cluster, if the job has failed or `upload-logs` is `always`. It never throws. */
export async function diagnoseInPostStep(
  execute: Execute,
  front: Omit<StepFront, 'signal'>,
  request: () => Request,
): Promise<void> {
  try {
    const job = new JobDiagnostics(front)
    if (!job.clusters().some((note) => note[`step ${front.workflowStep.id}`] && isAny(job.wanted(note)))) return
    front.log.maskByFingerprints(masksOf(front).read())
    await diagnoseUnasked(execute, job, request, { ...front, signal: abortOnInterruption(front.log) })
  } catch (thrown) {
    front.log.warn(`No diagnostics were gathered. ${asFailure(thrown).message}`)
  }
}

/** What follows may be all that ends paid instances, so nothing here throws, or outlasts its deadline. */
async function diagnoseUnasked(
  execute: Execute,
  job: JobDiagnostics,
  request: () => Request,
  front: StepFront,
  policy = {},
): Promise<void> {
  const { log, env } = front
  try {
    const timeoutMs = job.status === 'cancelled' ? timeLeft(job) : TIMEOUT_MS
    if (timeoutMs < SHORTEST_TRY_MS) return log.warn('The cancelled job has no more time for diagnostics.')
    let cluster = ''
    const diagnosticsFor = (id: string): WantedDiagnostics => ({
      ...job.wanted({ ...job.noteOf((cluster = id)), ...policy }),
      isUnasked: true,
    })
    const running = execute({ ...request(), timeoutMs, warnings: [] }, { ...front, diagnosticsFor })
    const outcome = await abortable(running, orTimeout(front.signal, timeoutMs + 5000))
    // An upload that failed counts too, or each post step would wait for the store again.
    job.record(cluster, { ...outcome, artifact: outcome.logsDir })
    const reasons = [
      ...outcome.problems.map(describeProblem),
      ...incidentsOf(outcome).map(({ failure }) => failure.message),
    ]
    if (outcome.result !== 'ok') log.warn(`The diagnostics are not complete. ${[...new Set(reasons)].join(' ')}`)
    if (Object.keys(outcome.details).length === 0) return
    addToSummary(() => renderDiagnostics(outcome, job.status, log.clean), log, env)
    printFindings(outcome, log)
  } catch (thrown) {
    log.warn(`No diagnostics were gathered. ${asFailure(thrown).message}`)
  }
}

function timeLeft(job: JobDiagnostics): number {
  const { deadline = Date.now() + CANCELLED_TIMEOUT_MS } = job.noteOf('')
  job.add({ cluster: '', deadline })
  return deadline - Date.now()
}
