import { Failure } from '../core/failure.js'
import { pause } from '../core/poll.js'
import { action, type Step, type StepContext } from '../engine/step.js'
import type { Machine } from '../providers/fleet.js'
import type { Host } from '../remote/host.js'

/** Outlasts the 30 s after which a host ends the shells of a runner that vanished. */
const WAIT_MS = 40_000

class Busy extends Failure {}

/** The hosts that could not be asked for their lock, and why. */
type LockErrors = Map<Host, unknown>

/**
 * Keeps other runs off those of the hosts that `connect` reached. It gets all of their locks or none.
 * With `areNew`, for machines that this run has just made, each is locked as soon as it answers.
 */
export function lockHosts(connect: Step<Machine>, runLabel: string, areNew: boolean): Step {
  let locking: Promise<LockErrors> | undefined
  let isBusy = false
  const apply = async (context: StepContext): Promise<void> => {
    const own = context.resultOf(connect).host
    const reached = (): Host[] => [...context.resultsOf(connect).values()].map(({ host }) => host)
    try {
      if (areNew) return await takeLock(own, runLabel, context)
      const errors = await (locking ??= lockAll(reached(), runLabel, context))
      if (errors.has(own)) throw errors.get(own)
    } catch (thrown) {
      isBusy ||= thrown instanceof Busy
      throw thrown
    }
  }
  return {
    name: 'Lock the cluster',
    hosts: connect.hosts,
    afterAll: areNew ? undefined : [connect],
    onFailure: (host) => (isBusy ? 'stop-run' : (connect.onFailure?.(host) ?? 'stop-run')),
    check: () => action('keep other runs out', apply),
  }
}

/** The same for one host, such as one that is logged in to later. */
export async function takeLock(host: Host, runLabel: string, context: StepContext): Promise<void> {
  const errors = await lockAll([host], runLabel, context)
  if (errors.has(host)) throw errors.get(host)
}

/** Asks all hosts at once. A run holds no lock while it waits, so two runs cannot wait for each other. */
async function lockAll(hosts: readonly Host[], runLabel: string, context: StepContext): Promise<LockErrors> {
  const { signal } = context
  const deadline = Date.now() + WAIT_MS
  const errors: LockErrors = new Map()
  const onEach = <Value>(some: readonly Host[], act: (host: Host) => Promise<Value>): Promise<(Value | undefined)[]> =>
    Promise.all(
      some
        .filter((host) => !errors.has(host))
        .map((host) => act(host).catch((thrown: unknown) => void errors.set(host, thrown))),
    )
  const firstRefusal = async (some: readonly Host[]): Promise<{ host: Host; holder: string } | undefined> => {
    const answers = await onEach(some, async (host) => ({ host, holder: await host.lock(runLabel, signal) }))
    return answers.flatMap((one) => (one?.holder === undefined ? [] : { host: one.host, holder: one.holder }))[0]
  }

  for (let busy: Host[] = []; ;) {
    const began = Date.now()
    const refusal = (await firstRefusal(busy)) ?? (await firstRefusal(hosts.filter((host) => !busy.includes(host))))
    if (!refusal) return errors
    busy = [refusal.host]
    await onEach(hosts, (host) => host.unlock(signal))
    if (Date.now() >= deadline) {
      throw new Busy(`Another run is changing this cluster: ${refusal.holder}`, {
        fix: 'Run again when it has ended. In a workflow, a `concurrency` group makes runs take turns.',
      })
    }
    context.waitingFor(`another run to end: ${refusal.holder}`)
    // At random, and for longer than a try takes, so that two runs that got half each do not meet again.
    await pause(Math.random() * Math.min(1000 + 3 * (Date.now() - began), 5000), signal)
  }
}
