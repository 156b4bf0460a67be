import { Failure } from '../core/failure.js'
import type { Outcome } from '../report/outcome.js'
import { lockHosts } from '../cluster/lock-hosts.js'
import { readRecords } from '../cluster/transaction/record-steps.js'
import { refuseLimit, type Job } from './job.js'
import { openFleet } from './open-fleet.js'
import { openStage } from './stage.js'
import { evidenceOf, settleAndReport } from './transact.js'

/** Finishes every transaction that the inventory's hosts have a record of. */
export async function rollback(job: Job): Promise<void> {
  const { request, front, run } = job
  refuseLimit(job)
  const fleet = await openFleet(job)
  const hosts = fleet.members.map(({ name }) => name)
  job.report({ hosts })
  const access = fleet.access(hosts, { launch: false, onFailure: () => 'tolerate' })
  const stage = openStage(job, fleet, access.connect)
  const read = readRecords(hosts, stage.reach)
  if (!(await run.perform([...access.steps, lockHosts(hosts, access.connect, request.runLabel)]))) return
  if (!(await run.perform([read]))) return

  const records = run.results.allOf(read).filter((record) => record !== undefined)
  const transactions = new Map(records.map(({ transaction }) => [transaction.id, transaction]))
  const unread = hosts.filter((name) => !run.results.has(read, name))
  if (transactions.size === 0 && unread.length === 0) {
    return job.report({ details: { Found: 'no unfinished patch or upgrade.' } })
  }
  // Until it is shown otherwise, also if this is cancelled.
  run.conclude('rollback-incomplete')
  if (transactions.size === 0) {
    throw new Failure(`No host that answered has anything to undo, but these may: ${unread.join(', ')}`, {
      fix: 'Run `rollback` again when they answer.',
    })
  }
  let allClosed = true
  const details: Record<string, string> = {}
  const hostStatuses: NonNullable<Outcome['hostStatuses']>[number][] = []
  for (const transaction of transactions.values()) {
    const report: Job['report'] = (found) => {
      if (transactions.size === 1) return job.report(found)
      for (const [label, text] of Object.entries(found.details ?? {})) details[`${label} (${transaction.id})`] = text
      hostStatuses.push(...(found.hostStatuses ?? []))
      job.report({ details, hostStatuses })
    }
    const evidence = evidenceOf(transaction, run, read)
    const { closed } = await settleAndReport({ ...stage, job: { ...job, report } }, evidence, {
      run,
      signal: front.signal,
    })
    allClosed &&= closed
  }
  if (allClosed) run.conclude('ok')
}
