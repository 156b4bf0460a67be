import { Failure, Unreachable } from '../../core/failure.js'
import { done, type Step, type StepContext } from '../../engine/step.js'
import type { Host } from '../../remote/host.js'
import type { Script } from '../../remote/sh.js'
import {
  clearRemains,
  openRecord,
  readRecord,
  setState,
  type HostRecord,
  type HostState,
  type Transaction,
} from './record.js'

export type Reach = (name: string, signal: AbortSignal) => Promise<Host>

/** Runs one of the record's scripts, whose complaint is a sentence for the user. */
export async function writeRecord(host: Host, script: Script, signal: AbortSignal): Promise<void> {
  await host.run(script, { signal, timeoutMs: 300_000 }).catch((thrown: unknown) => {
    if (!(thrown instanceof Failure) || thrown instanceof Unreachable || !thrown.detail.output) throw thrown
    throw new Failure(`The record could not be written: ${thrown.detail.output}`)
  })
}

/** A step that only writes to the hosts' records. */
export function recordStep(
  about: Pick<Step, 'name' | 'hosts' | 'afterAll'> & { detail: string },
  reach: Reach,
  script: (host: string) => Script,
): Step {
  const apply = async ({ host, signal }: StepContext): Promise<void> =>
    writeRecord(await reach(host, signal), script(host), signal)
  return { ...about, check: () => ({ kind: 'action', detail: about.detail, apply }) }
}

export function openRecords(transaction: Transaction, reach: Reach): Step {
  const { kind, id, participants } = transaction
  const about = { name: `Open the ${kind}`, hosts: participants, detail: `record ${kind} ${id}` }
  return recordStep(about, reach, (host) => openRecord(transaction, host))
}

/** Moves hosts to a state. A kind whose own step does the work can call `setState` there instead. */
export function enterState(transaction: Transaction, state: HostState, hosts: readonly string[], reach: Reach): Step {
  return recordStep({ name: `Record: ${state}`, hosts, detail: state }, reach, () => setState(transaction, state))
}

/** A host whose record cannot be read is left without a result. */
export function readRecords(hosts: readonly string[], reach: Reach): Step<HostRecord | undefined> {
  return {
    name: 'Read the record',
    hosts,
    onFailure: () => 'tolerate',
    async check({ host, signal }) {
      const machine = await reach(host, signal)
      const record = await readRecord(machine, signal)
      const tidy = (): Promise<undefined> => machine.run(clearRemains, { signal }).then(() => undefined)
      if (!record) return { kind: 'action', detail: 'none', apply: tidy }
      const { transaction, state, decision } = record
      if (record.host !== host) {
        throw new Failure(`The host takes part in ${transaction.kind} ${transaction.id} as "${record.host}".`, {
          fix: 'Give it that name in the inventory, and run `rollback`.',
        })
      }
      return done(record, `${transaction.kind} ${transaction.id}: ${[state, decision].filter(Boolean).join(', ')}`)
    },
  }
}
