import type { StepContext } from '../engine/step.js'
import type { Conditions } from '../inventory/task.js'
import { sh } from '../remote/sh.js'
import type { Host } from '../remote/host.js'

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
