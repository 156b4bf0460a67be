import { Failure } from '../../core/failure.js'
import { endTransfer, startTransfer } from '../../core/transfers.js'
import { requireChecksum } from '../../downloads/checksums.js'
import { STATE_DIR } from '../../host/paths.js'
import type { Host } from '../../remote/host.js'
import { lines, sh } from '../../remote/sh.js'
import { printSnapshot, snapshotFile } from './data.js'
import type { Snapshot } from './sealed-file.js'
import { cannotRestore, describeEtcdTools, fetchEtcdTools, parseEtcdTools } from './tools.js'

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

const WORK_DIR = `${STATE_DIR}/backup`
const inWorkDir = sh`work=${WORK_DIR}; rm -rf "$work"; trap 'rm -rf "$work"' EXIT; trap 'exit 1' TERM HUP PIPE`

/** `restore` has only the binaries that come with the cluster's etcd. */
export async function requireRestorable(host: Host, external: boolean, signal: AbortSignal): Promise<void> {
  const script = lines(inWorkDir, fetchEtcdTools(WORK_DIR, external), describeEtcdTools(WORK_DIR))
  const tools = parseEtcdTools((await host.run(script, { signal })).stdout)
  if (!tools.canRestore) throw cannotRestore(tools, 'no backup is written', 'run `upgrade`')
}

/** Gives a gzipped snapshot of the host's member, and leaves nothing on the host. */
export async function streamSnapshot(
  host: Host,
  external: boolean,
  write: (chunk: Buffer) => void,
  signal: AbortSignal,
): Promise<void> {
  const script = lines(inWorkDir, fetchEtcdTools(WORK_DIR, external), printSnapshot(WORK_DIR, external))
  const transfer = startTransfer('download')
  const onOutput = (chunk: Buffer): void => {
    transfer.bytes += chunk.length
    write(chunk)
  }
  const options = { signal, onOutput, repeatable: false, allowFailure: true, timeoutMs: SNAPSHOT_TIMEOUT_MS }
  const { code, stderr } = await host.run(script, options)
  endTransfer(transfer, code === 0)
  // The usual message would show the end of standard output, which is the cluster's data.
  if (code !== 0) {
    throw new Failure('etcd could not be saved.', {
      output: stderr,
      fix: `Check with \`status\` that etcd is healthy, and that ${STATE_DIR} has room for a copy of it.`,
    })
  }
}
