import { asFailure, Failure, Unreachable } from '../core/failure.js'
import { retry } from '../core/retry.js'
import { done, type CheckResult, type StepContext } from '../engine/step.js'
import { listNames } from '../inventory/host-pattern.js'
import { whyUnfit, type CopyTask, type FetchTask, type RunTask, type SingleTask } from '../inventory/task.js'
import { LockLost } from '../remote/host-lock.js'
import type { Host } from '../remote/host.js'
import { findDifferences, sendDifferences, type CopyItem } from './copy-files.js'
import { fetchLacking, findLacking, type Lacking } from './fetch-files.js'
import { FetchFolder } from './fetch-folder.js'
import { runUserScript } from './user-script.js'

const LONGEST_PAUSE_MS = 5000

/** Where a task is carried out for one host. */
export interface TaskTarget {
  host: Host
  /** Words for the log, such as " on cp-1". */
  remark: string
  environment(): Promise<Record<string, string>>
  register(name: string, value: string): void
}

export function runWork(task: RunTask, target: TaskTarget): CheckResult<void> {
  const { script: text, register, secret, timeoutMs } = task
  const attempt = async (context: StepContext): Promise<void> => {
    const env = { ...(await target.environment()), ...task.env }
    const print = secret ? undefined : (line: string): void => context.print(line)
    const capture = register !== undefined
    const { code, value, tail } = await runUserScript(target.host, {
      text,
      env,
      capture,
      print,
      timeoutMs,
      signal: context.signal,
    })
    const unfit = whyUnfit(value)
    if (register && !unfit) target.register(register, value)
    if (code !== 0) {
      const fix = secret ? 'The task is secret, so its output is not shown.' : undefined
      throw new Failure(`The script failed${target.remark} with exit status ${code}.`, { output: tail, fix })
    }
    if (unfit) throw new Failure(`The output cannot be registered. ${unfit}`, { fix: 'Write it to a file.' })
  }
  return {
    kind: 'change',
    detail: `run the script${target.remark}`,
    apply: (context) => withRetries(task, context, attempt),
  }
}

export async function copyWork(
  task: CopyTask,
  items: readonly CopyItem[],
  target: TaskTarget,
  { signal }: StepContext,
): Promise<CheckResult<void>> {
  const { timeoutMs = Infinity } = task
  const differences = await findDifferences(target.host, task, items, { signal })
  if (differences.length === 0) return done()
  const files = differences.filter(({ isFolder }) => !isFolder).length
  const send = (context: StepContext): Promise<void> =>
    sendDifferences(target.host, task, items[0] as CopyItem, differences, { signal: context.signal, timeoutMs })
  return {
    kind: 'change',
    detail: `write ${items.length > 1 ? `${files} of the files in ` : ''}${task.to}${target.remark}`,
    apply: (context) => withRetries(task, context, send),
  }
}

export async function fetchWork(task: FetchTask, target: TaskTarget, context: StepContext): Promise<CheckResult<void>> {
  const { from, secret, timeoutMs = Infinity } = task
  const folder = new FetchFolder(task.to, context.host, secret)
  const look = async (context: StepContext): Promise<Lacking> => {
    const lacking = await findLacking(target.host, from, folder, { signal: context.signal, timeoutMs })
    const { leftOut } = lacking
    if (leftOut.length > 0 && !secret) context.print(`Left out, as links or special files: ${listNames(leftOut)}`)
    return lacking
  }
  // A failure waits for the work, which `retries` covers. In a plan, an earlier task may yet make the source.
  let first: Lacking | Failure | undefined = await look(context).catch((thrown: unknown) => {
    if (isLost(thrown) || context.signal.aborted) throw thrown
    return asFailure(thrown)
  })
  const attempt = async (context: StepContext): Promise<void> => {
    const seen = first
    first = undefined
    if (seen instanceof Failure) throw seen
    await fetchLacking(target.host, seen ?? (await look(context)), folder, { signal: context.signal, timeoutMs })
  }
  const apply = (context: StepContext): Promise<void> => withRetries(task, context, attempt)
  const where = `${from}${target.remark}`
  if (first instanceof Failure) return { kind: 'change', detail: `fetch ${where} (for now: ${first.message})`, apply }
  const { files, folders, isOneFile } = first
  if (files.length + folders.length === 0) return done()
  return { kind: 'change', detail: `fetch ${isOneFile ? '' : `${files.length} of the files in `}${where}`, apply }
}

const isLost = (error: unknown): boolean => error instanceof Unreachable || error instanceof LockLost

/** Applies `retries` and `ignore-errors`. Neither covers a lost host or lock, where what happened is unknown. */
async function withRetries(
  { retries, ignoreErrors }: SingleTask,
  context: StepContext,
  attempt: (context: StepContext) => Promise<void>,
): Promise<void> {
  await retry(() => attempt(context), {
    signal: context.signal,
    delayMs(error, tries) {
      if (isLost(error) || tries > retries) return undefined
      context.print(`${asFailure(error).message} Retry ${tries} of ${retries}.`)
      return Math.min(tries * 1000, LONGEST_PAUSE_MS)
    },
  }).catch((thrown: unknown) => {
    if (isLost(thrown) || context.signal.aborted || !ignoreErrors) throw thrown
    context.print(`${asFailure(thrown).message} Ignored.`)
  })
}
