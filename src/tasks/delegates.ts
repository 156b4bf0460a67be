import { asFailure, Unreachable } from '../core/failure.js'
import { withDeadline } from '../core/abortable.js'
import type { Step, StepContext } from '../engine/step.js'
import type { Machine } from '../providers/fleet.js'
import { sh } from '../remote/sh.js'

const PROBE_TIMEOUT_MS = 15_000

export interface Delegate {
  name: string
  machine: Machine
}

/** The machine of any host that one of the steps has logged in to. */
export function machineOf(name: string, connects: readonly Step<Machine>[], context: StepContext): Machine | undefined {
  const connect = connects.find((step) => context.hasResult(step, name))
  return connect && context.resultOf(connect, name)
}

/** The first of the candidates that still answers. `unreachable` remembers those that did not, and they go last. */
export async function chooseDelegate(
  candidates: readonly string[],
  connects: readonly Step<Machine>[],
  unreachable: Set<string>,
  context: StepContext,
): Promise<Delegate> {
  const connected = [...candidates]
    .sort((a, b) => Number(unreachable.has(a)) - Number(unreachable.has(b)))
    .flatMap((name) => {
      const machine = machineOf(name, connects, context)
      return machine ? [{ name, machine }] : []
    })
  for (const delegate of connected) {
    // The last one is worth the whole wait of a reconnection, which the task itself then makes.
    if (delegate === connected.at(-1)) return delegate
    const onTimeout = (): Error => new Unreachable('It does not answer.')
    try {
      await withDeadline({ signal: context.signal, timeoutMs: PROBE_TIMEOUT_MS, onTimeout }, (signal) =>
        delegate.machine.host.run(sh`:`, { signal }),
      )
      return delegate
    } catch (thrown) {
      context.signal.throwIfAborted()
      unreachable.add(delegate.name)
      context.print(`Passing over the delegate ${delegate.name}: ${asFailure(thrown).message}`)
    }
  }
  throw new Error(`No host to delegate to can be reached. Tried: ${candidates.join(', ')}.`)
}
