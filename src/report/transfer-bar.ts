import type { Transfer } from '../core/activity.js'
import { formatBytes } from './wording.js'

const WIDEST_BAR = 20
const NARROWEST_BAR = 5
/** That of `↓ 999 MB/999 MB`, so that the bar stays in place as the figures grow. */
const FIGURES_WIDTH = 15

/**
 * The sum of a host's transfers in the direction of the first that is under way, in at most `width` columns. It has a
 * bar only if every total is known.
 */
export function describeTransfers(transfers: readonly Transfer[], width: number): string {
  const kind = transfers.find(({ isOver }) => !isOver)?.kind
  if (!kind) return ''
  const alike = transfers.filter((transfer) => transfer.kind === kind)
  const bytes = alike.reduce((sum, transfer) => sum + transfer.bytes, 0)
  // A total that the bytes have passed was not true.
  const isKnown = alike.every((transfer) => transfer.total !== undefined && transfer.bytes <= transfer.total)
  const total = isKnown ? alike.reduce((sum, transfer) => sum + transfer.total!, 0) : 0
  const moved = `${kind === 'upload' ? '↑' : '↓'} ${formatBytes(bytes)}`
  const figures = `${moved}/${formatBytes(total)}`
  const cells = Math.min(Math.floor(width) - FIGURES_WIDTH - 1, WIDEST_BAR)
  const bar = '█'.repeat(Math.max(total && Math.floor((cells * bytes) / total), 0)).padEnd(cells, '░')
  const withTotal = cells >= NARROWEST_BAR ? [`${bar} ${figures.padEnd(FIGURES_WIDTH)}`, figures] : [figures]
  return [...(total > 0 ? withTotal : []), moved].find(({ length }) => length <= width) ?? ''
}
