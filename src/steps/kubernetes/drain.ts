import { Failure, Unreachable } from '../../core/failure.js'
import type { Host } from '../../remote/host.js'
import { sh } from '../../remote/sh.js'
import { KUBECTL } from './kubectl.js'

const DRAIN_TIMEOUT_MS = 5 * 60_000

/** Cordons a Node and evicts its pods, as far as their disruption budgets allow before the deadline. */
export async function drainNode(
  controlPlane: Host,
  name: string,
  signal: AbortSignal,
  timeoutMs = DRAIN_TIMEOUT_MS,
): Promise<void> {
  const script = sh`${KUBECTL} drain ${name} --ignore-daemonsets --delete-emptydir-data --force \
    --timeout ${`${timeoutMs}ms`} 2>&1`
  try {
    await controlPlane.run(script, { signal, timeoutMs: timeoutMs + 120_000 })
  } catch (thrown) {
    if (!(thrown instanceof Failure) || thrown instanceof Unreachable || signal.aborted) throw thrown
    throw new Failure(`${name} could not be drained within ${timeoutMs / 1000} s.`, {
      output: thrown.detail.output,
      fix: 'Give the pods named above room on another node, or loosen their PodDisruptionBudget.',
    })
  }
}

export async function uncordonNode(controlPlane: Host, name: string, signal: AbortSignal): Promise<void> {
  await controlPlane.run(sh`${KUBECTL} uncordon ${name}`, { signal })
}
