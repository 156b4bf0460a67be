import type { Host } from '../../remote/host.js'
import { lines, sh } from '../../remote/sh.js'
import { snapshotFile } from './data.js'
import { requireChecksum } from '../../downloads/artifacts.js'
import type { Snapshot } from './sealed-file.js'

/** etcd may hold 8 GiB. */
export const SNAPSHOT_TIMEOUT_MS = 60 * 60_000

export async function sendSnapshot(host: Host, work: string, snapshot: Snapshot, signal: AbortSignal): Promise<void> {
  const path = snapshotFile(work)
  const script = lines(
    sh`umask 077; mkdir -p ${work}; cat >${path}`,
    requireChecksum(path, sh`${snapshot.sha256}`, "etcd's snapshot"),
    sh`sync ${path}`,
  )
  await host.run(script, { signal, stdin: snapshot, timeoutMs: SNAPSHOT_TIMEOUT_MS })
}
