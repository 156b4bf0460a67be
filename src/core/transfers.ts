import { currentActivity, type Activity, type Transfer } from './activity.js'

export function isWatched(): boolean {
  return currentActivity()?.isWatched ?? false
}

/** A stream's callbacks run outside the step's context, so they must be given its `activity`. */
export function startTransfer(
  kind: Transfer['kind'],
  total?: number,
  activity: Activity | undefined = currentActivity(),
): Transfer {
  const transfer = { kind, bytes: 0, total, isOver: false }
  if (activity?.isWatched) activity.transfers.push(transfer)
  return transfer
}

/** One that broke off counts for nothing, as another try starts afresh. */
export function endTransfer(transfer: Transfer, isWhole: boolean): void {
  if (!isWhole) transfer.bytes = 0
  transfer.total = transfer.bytes
  transfer.isOver = true
}

/** The same bytes, counted as they are taken if anybody watches. */
export function metered<Chunk extends Uint8Array | string>(
  kind: Transfer['kind'],
  total: number | undefined,
  chunks: AsyncIterable<Chunk>,
): AsyncIterable<Chunk> {
  return isWatched() ? counted(startTransfer(kind, total), chunks) : chunks
}

async function* counted<Chunk extends Uint8Array | string>(
  transfer: Transfer,
  chunks: AsyncIterable<Chunk>,
): AsyncGenerator<Chunk> {
  let isWhole = false
  try {
    for await (const chunk of chunks) {
      transfer.bytes += Buffer.byteLength(chunk)
      yield chunk
    }
    isWhole = true
  } finally {
    endTransfer(transfer, isWhole)
  }
}
