import { Failure, Unreachable } from '../../core/failure.js'
import { action, done, type Step, type StepContext } from '../../engine/step.js'
import type { Host } from '../../remote/host.js'
import type { Script } from '../../remote/sh.js'
import type { Cluster } from '../cluster.js'
import {
  clearRemains,
  openRecord,
  readRecord,
  setState,
  type HostRecord,
  type HostState,
  type Transaction,
} from './record.js'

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
  { hostOf }: Pick<Cluster, 'hostOf'>,
  script: (host: string) => Script,
): Step {
  const apply = async ({ host, signal }: StepContext): Promise<void> =>
    writeRecord(await hostOf(host, signal), script(host), signal)
  return { ...about, check: () => action(about.detail, apply) }
}

export function openRecords(transaction: Transaction, cluster: Cluster): Step {
  const { kind, id, participants } = transaction
  const about = { name: `Open the ${kind}`, hosts: participants, detail: `record ${kind} ${id}` }
  return recordStep(about, cluster, (host) => openRecord(transaction, host))
}

/** Records the state of the step's host. */
export async function enterState(
  cluster: Cluster,
  transaction: Transaction,
  state: HostState,
  { host, signal }: StepContext,
): Promise<void> {
  await writeRecord(await cluster.hostOf(host, signal), setState(transaction, state), signal)
}

export function stateStep(
  cluster: Cluster,
  transaction: Transaction,
  state: HostState,
  hosts: readonly string[],
): Step {
  return recordStep({ name: `Record: ${state}`, hosts, detail: state }, cluster, () => setState(transaction, state))
}

/** A host whose record cannot be read is left without a result. */
export function readRecords(
  hosts: readonly string[],
  { hostOf }: Pick<Cluster, 'hostOf'>,
): Step<HostRecord | undefined> {
  return {
    name: 'Read the transaction record',
    hosts,
    onFailure: () => 'tolerate',
    async check({ host, signal }) {
      const machine = await hostOf(host, signal)
      const record = await readRecord(machine, signal)
      const tidy = (): Promise<undefined> => machine.run(clearRemains, { signal }).then(() => undefined)
      if (!record) return action('none', tidy)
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
