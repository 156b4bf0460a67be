import type { StepContext } from '../engine/step.js'
import type { Conditions } from '../inventory/task.js'
import { sh } from '../remote/sh.js'
import type { Host } from '../remote/host.js'

/** Why a task is not for a host after all, or undefined if it is. */
export type Verdict = string | undefined
export type Gate = (context: StepContext) => Promise<Verdict>

export interface Looks {
  hostOf(context: StepContext): Host
  /** Runs a `when` on the host that it is for, and gives its exit status. Absent in a plan, which takes every one to hold. */
  test?: (script: string, context: StepContext) => Promise<number>
}

/** Decides once for each host, after the enclosing block has. Under `once`, hosts must come in their order. */
export function gateFor({ when, creates, once }: Conditions, looks: Looks, outer?: Gate): Gate {
  const verdicts = new Map<string, Promise<Verdict>>()
  let first: string | undefined

  async function decide(context: StepContext): Promise<Verdict> {
    const refusal = await outer?.(context)
    if (refusal) return refusal
    if (once && (first ??= context.host) !== context.host) return `once, for ${first}`
    if (creates !== undefined) {
      const { stdout } = await looks
        .hostOf(context)
        .run(sh`[ ! -e ${creates} ] || echo yes`, { signal: context.signal })
      if (stdout) return `${creates} exists`
    }
    if (when === undefined || !looks.test) return undefined
    const code = await looks.test(when, context)
    return code === 0 ? undefined : `\`when\` gave exit status ${code}`
  }

  return (context) => {
    if (!verdicts.has(context.host)) verdicts.set(context.host, decide(context))
    return verdicts.get(context.host) as Promise<Verdict>
  }
}
