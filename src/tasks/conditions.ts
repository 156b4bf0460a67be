import { Failure } from '../core/failure.js'
import type { StepContext } from '../engine/step.js'
import type { Conditions } from '../inventory/task.js'
import type { Host } from '../remote/host.js'
import { sh } from '../remote/sh.js'
import { runUserScript, SCRIPT_PATH, type UserScript } from './user-script.js'

/** What a shell says when the answer is merely no. */
const PLAIN_NO = /: (cd|type|hash|kill): |: cannot open |\d: [^.:]*\/[^:]*: No such file or directory$/
/** dash gives 127 for these when the program is not installed. */
const LOOKS_FOR_PROGRAM = /(^|[\s;&|(!])(command\s+-[vV]|type|hash)\s/
const FIX =
  '`when` is a shell test, run by `sh` unless it has a `#!` line. To look for a program, use `command -v NAME`.'

/** Gives the exit status of a `when`, and throws if it could not run, whatever that status is. */
export async function testWhen(host: Host, script: UserScript): Promise<number> {
  let complaint: string | undefined
  const print = (line: string): void => {
    script.print?.(line)
    // An interpreter names the script in its own errors, also in those that `!` or `||` would hide.
    if (line.includes(SCRIPT_PATH) && !PLAIN_NO.test(line)) complaint ??= line
  }
  const { code, tail } = await runUserScript(host, { ...script, print })
  const wasNotFound = code === 127 && !LOOKS_FOR_PROGRAM.test(script.text)
  const wasKilled = code > 128 && code < 160
  if (!complaint && !wasNotFound && !wasKilled && code !== 126) return code
  const output = script.print && (tail || complaint)
  throw new Failure(`\`when\` could not run (exit status ${code}).`, { output, fix: FIX })
}

/** Why a `when` can be seen not to be a shell's. `a==b` would even pass, as an assignment. */
export function whyNoShellTest(when: string): string | undefined {
  return /^\s*(\{[{%]|[\w.]+==)/.test(when) ? 'This is a Jinja expression, and `when` is a shell test.' : undefined
}

/** Why a task is not for a host after all, or undefined if it is. */
export type SkipReason = string | undefined
export type Gate = (context: StepContext) => Promise<SkipReason>

export interface ConditionRunner {
  hostOf(context: StepContext): Host
  /** Runs a `when` on the host that it is for, and gives its exit status. Absent in a plan, which takes every one to hold. */
  test?: (script: string, context: StepContext) => Promise<number>
}

/** Decides once for each host, after the enclosing block has. Under `once`, hosts must come in their order. */
export function gateFor({ when, creates, once }: Conditions, runner: ConditionRunner, outer?: Gate): Gate {
  const reasons = new Map<string, Promise<SkipReason>>()
  let first: string | undefined

  async function decide(context: StepContext): Promise<SkipReason> {
    const refusal = await outer?.(context)
    if (refusal) return refusal
    if (once && (first ??= context.host) !== context.host) return `once, for ${first}`
    if (creates !== undefined) {
      const { stdout } = await runner
        .hostOf(context)
        .run(sh`[ ! -e ${creates} ] || echo yes`, { signal: context.signal })
      if (stdout) return `${creates} exists`
    }
    if (when === undefined || !runner.test) return undefined
    const code = await runner.test(when, context)
    return code === 0 ? undefined : `\`when\` gave exit status ${code}`
  }

  return (context) => {
    if (!reasons.has(context.host)) reasons.set(context.host, decide(context))
    return reasons.get(context.host) as Promise<SkipReason>
  }
}
