import { lengthOf, periodsOf, type Row } from '../engine/row.js'
import { firstLine, formatDuration } from './wording.js'

/** A pause that a reader notices, and wants explained. */
const NOTICEABLE_MS = 2000

/** Whether it changed something, failed, or was waited for. */
export function isWorthShowing(row: Row): boolean {
  return (row.status !== 'ok' && row.status !== 'skipped') || lengthOf(periodsOf(row)) >= NOTICEABLE_MS
}

export function describeRow(row: Row, { isPlan, withCause }: { isPlan: boolean; withCause: boolean }): string {
  const { host, status, detail, failure } = row
  const ending = isPlan && status === 'changed' ? 'would change' : status
  const said = firstLine((withCause ? failure?.message : undefined) ?? detail ?? '')
  return `${host}: ${ending}${said && ` - ${said}`} (${formatDuration(lengthOf(periodsOf(row)))})`
}
