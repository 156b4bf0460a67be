import { Failure } from '../../core/failure.js'
import type { InspectedHost } from '../../host/node.js'
import { describeTransaction, readRecord } from './record.js'

/** Throws if the host is part of a patch or an upgrade that has not been finished, or of `kind` alone. */
export async function refuseOpenTransaction(
  { host, facts }: InspectedHost,
  signal: AbortSignal,
  kind?: string,
): Promise<void> {
  const record = facts.inTransaction ? await readRecord(host, signal) : undefined
  if (!record || (kind && record.transaction.kind !== kind)) return
  throw new Failure(`There is an unfinished ${describeTransaction(record.transaction)}.`, {
    fix: 'Run `rollback` first, which undoes it on every host, or completes it.',
  })
}
