import { randomBytes } from 'node:crypto'
import { done, type CheckResult, type StepContext, type Work } from '../engine/step.js'
import type { RunOptions, RunResult } from '../remote/host.js'
import { lines, sh, type Script } from '../remote/sh.js'
import { explainFailure } from './explain-failure.js'
import { keptIn } from './journal-undo.js'
import { replayJournal, stamped } from './journal.js'
import type { Node } from './node.js'

/** Runs one script of a change, with the journal's functions defined. */
export type JournalledRun = (script: Script, options?: Omit<RunOptions, 'signal'>) => Promise<RunResult>

export interface JournalledScript {
  detail: string
  /** Runs with the journal's functions defined, and journals what it changes. A function may run several. */
  script: Script | ((run: JournalledRun, context: StepContext) => Promise<void>)
  /** The services whose logs explain a failure. */
  units?: readonly string[]
  /** Undoes what is too large for a line of the journal. `down` must do the same. */
  beforeUndo?: Script
  repeatable?: boolean
}

/** A change that the host's journal undoes. */
export function journalledChange(
  node: Node,
  { detail, script, units = [], beforeUndo, repeatable }: JournalledScript,
): Work<void> {
  const tag = randomBytes(6).toString('hex')
  return {
    kind: 'change',
    detail,
    async apply(context) {
      const { signal } = context
      const run: JournalledRun = (part, options) =>
        node.host
          .run(stamped(tag, part), { repeatable, ...options, signal })
          .catch(explainFailure(node.host, units, signal))
      await (typeof script === 'function' ? script(run, context) : run(script))
    },
    async undo(context) {
      if (node.launched) return
      const { stdout } = await node.host.run(lines(beforeUndo, replayJournal(tag)), { signal: context.signal })
      for (const line of keptIn(stdout)) context.print(line)
    },
  }
}

/** Makes a change unless a shell test, which only reads, passes. */
export async function changeUnless(
  test: Script,
  node: Node,
  change: JournalledScript,
  context: StepContext,
): Promise<CheckResult<void>> {
  const { stdout } = await node.host.run(sh`if ${test}; then echo passed; fi`, { signal: context.signal })
  return stdout.endsWith('passed\n') ? done() : journalledChange(node, change)
}

/** The same work, with a result. */
export function returning<Result>(
  work: Work<void>,
  result: (context: StepContext) => Result | Promise<Result>,
): Work<Result> {
  return { ...work, apply: (context) => work.apply(context).then(() => result(context)) }
}
