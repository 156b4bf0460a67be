import { Unreachable } from '../core/failure.js'
import { Run } from '../engine/run.js'
import type { Step } from '../engine/step.js'
import type { Fleet, Machine } from '../providers/fleet.js'
import type { Reach } from '../cluster/transaction/record-steps.js'
import type { Job } from './job.js'

/** Where a transaction takes place. */
export interface Stage {
  job: Job
  fleet: Fleet
  reach: Reach
  machineOf: (name: string, signal: AbortSignal) => Promise<Machine>
}

/** Reaches hosts over the logins that `connect` made, and logs in to any other when it is first asked for. */
export function openStage(job: Job, fleet: Fleet, connect: Step<Machine>): Stage {
  const { results } = job.run
  const later = new Map<string, Machine>()
  const machineOf: Stage['machineOf'] = async (name, signal) => {
    const known = results.has(connect, name) ? results.get(connect, name) : later.get(name)
    if (known) return known
    if (!fleet.members.some((member) => member.name === name)) throw new Unreachable('It is not in the inventory.')
    const access = fleet.access([name], { launch: false })
    const quiet = new Run({ signal, observer: () => {} })
    await quiet.perform(access.steps)
    signal.throwIfAborted()
    const failure = quiet.rows.find((row) => row.failure)?.failure
    if (failure) throw failure
    const machine = quiet.results.get(access.connect, name)
    later.set(name, machine)
    return machine
  }
  return { job, fleet, machineOf, reach: async (name, signal) => (await machineOf(name, signal)).host }
}
