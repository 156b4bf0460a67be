import { Failure } from '../core/failure.js'
import { poll } from '../core/poll.js'
import type { StepContext } from './step.js'

/** What a wait still lacks, as the object of "waiting for". */
export interface Lack {
  lacking: string
  output?: string
}

export interface WaitOptions {
  intervalMs?: number
  /** Default: 5. */
  minutes?: number
  fix?: string
}

/** Asks until nothing is lacking, and says meanwhile what is. */
export async function waitUntil(
  findLack: () => Promise<Lack | undefined>,
  context: StepContext,
  { intervalMs = 1000, minutes = 5, fix }: WaitOptions = {},
): Promise<void> {
  let last: Lack | undefined
  const look = async (): Promise<true | undefined> => {
    last = await findLack()
    if (last) context.waitingFor(last.lacking)
    return !last || undefined
  }
  const [count, unit] = Number.isInteger(minutes) ? [minutes, 'minute'] : [Math.round(minutes * 60), 'second']
  const onTimeout = (): Failure =>
    new Failure(`Waited ${count} ${unit}${count === 1 ? '' : 's'} for ${last?.lacking}.`, {
      output: last?.output,
      fix,
    })
  await poll(look, { signal: context.signal, intervalMs, timeoutMs: minutes * 60_000, onTimeout })
}
