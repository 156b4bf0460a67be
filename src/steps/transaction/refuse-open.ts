import { Failure } from '../../core/failure.js'
import type { InspectedHost } from '../node.js'
import { describeTransaction, readRecord } from './record.js'

/** Throws if the host is part of a patch or an upgrade that has not been finished. */
export async function refuseOpenTransaction({ host, facts }: InspectedHost, signal: AbortSignal): Promise<void> {
  const record = facts.inTransaction ? await readRecord(host, signal) : undefined
  if (!record) return
  throw new Failure(`There is an unfinished ${describeTransaction(record.transaction)}.`, {
    fix: 'Run `rollback` first, which brings all of its hosts to one side.',
  })
}
