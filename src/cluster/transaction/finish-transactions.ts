import { Failure } from '../../core/failure.js'
import { stage, type Stage } from '../cluster.js'
import { readRecords } from './record-steps.js'
import type { Recover } from './settle.js'
import { recordsOf, settleAndReport } from './transact.js'

/** Finishes every transaction that the hosts have a record of. */
export function finishTransactions(recoveries: ReadonlyMap<string, Recover>): Stage {
  return stage(async (cluster) => {
    const { run, loginHosts, signal } = cluster
    const read = readRecords(loginHosts, cluster)
    if (!(await cluster.perform([read]))) return
    const records = run.results.allOf(read).filter((record) => record !== undefined)
    const transactions = new Map(records.map(({ transaction }) => [transaction.id, transaction]))
    const unread = loginHosts.filter((name) => !run.results.has(read, name))
    if (transactions.size === 0 && unread.length === 0) {
      return cluster.report({ details: { Found: 'no unfinished patch or upgrade.' } })
    }
    // Set first, so that it is also the result of a run that is cancelled from here on.
    run.conclude('rollback-incomplete')
    if (transactions.size === 0) {
      throw new Failure(`No host that answered has anything to undo, but these may: ${unread.join(', ')}`, {
        fix: 'Run `rollback` again when they answer.',
      })
    }
    let allClosed = true
    for (const transaction of transactions.values()) {
      const recover = recoveries.get(transaction.kind)
      if (!recover) {
        throw new Failure(`This release cannot finish a transaction of the kind "${transaction.kind}".`, {
          fix: 'Run `rollback` with the release that began it, or a later one.',
        })
      }
      const suffix = transactions.size > 1 ? ` (${transaction.id})` : ''
      const recovering = { cluster, ...recordsOf(transaction, run, read) }
      allClosed = (await settleAndReport(recovering, recover, { signal }, suffix)).closed && allClosed
    }
    if (allClosed) run.conclude('ok')
  })
}
