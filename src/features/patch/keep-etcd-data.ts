import { SNAPSHOT_TIMEOUT_MS } from '../../cluster/etcd/snapshot.js'
import { Failure } from '../../core/failure.js'
import { TRANSACTION_DIR } from '../../host/paths.js'
import type { Host } from '../../remote/host.js'
import { lines, sh } from '../../remote/sh.js'
import { EncryptedFile, type StreamedBytes } from './encrypted-file.js'
import { askHold, HOLD_FILE, KEY_FILE, PACKED_FILE, releaseHold, stopAndPack, unpack } from './etcd-hold.js'
import { explainAs, TOUCHED_FILE, type PatchHost } from './patch-host.js'
import type { LocalEtcd } from './plan.js'
import { hasTouchedFile, RestoreEnded, type SnapshotMethod } from './snapshots/method.js'

/** Takes a member's newest data through the restore of its host. */
export class EtcdDataKeeper {
  #held: EncryptedFile | undefined
  #lastState: string | undefined

  constructor(
    private readonly target: PatchHost,
    private readonly etcd: LocalEtcd,
    private readonly method: SnapshotMethod,
  ) {}

  /** Stops the member, and puts its data where the restore does not reach, and where a next runner finds it. */
  async setAside(): Promise<void> {
    const { target, etcd, method } = this
    target.context.waitingFor("etcd's data to be set aside")
    await target
      .run(stopAndPack(etcd), { timeoutMs: SNAPSHOT_TIMEOUT_MS })
      .catch(explainAs("etcd's data could not be set aside, so the host was not restored.", undefined, RestoreEnded))
    if (method.carry) return method.carry(PACKED_FILE)
    const own = await target.patch.cluster.hostOf(target.host.name, target.context.signal)
    // It holds every Secret of the cluster, and the host that keeps it may be a worker.
    this.#held = await EncryptedFile.seal(download(own, PACKED_FILE, target), await this.#key())
    const { sealed } = this.#held
    for await (const peer of this.#peers()) {
      // A host that is yet to be restored would lose it.
      const stored = sh`[ -d ${TRANSACTION_DIR} ] && [ ! -e ${TOUCHED_FILE} ] || exit 1`
      const send = async (): Promise<boolean> => {
        await peer.run(stored, { signal: target.context.signal })
        await upload(peer, this.#copyPath, sealed, target)
        return true
      }
      if (await send().catch(() => false)) return
    }
    await this.keepLastState()
  }

  /** For when the data cannot be fetched, or has only the runner to keep it. */
  async keepLastState(): Promise<void> {
    this.#lastState = await this.method.takeLastState?.()
    if (this.#lastState) this.target.context.print(`The disk as it is now, with etcd's data, is in ${this.#lastState}.`)
  }

  /** Lets the member start again, on its newest data. */
  async putBack(): Promise<void> {
    const { target, etcd } = this
    const { signal } = target.context
    const found = (await target.run(askHold(etcd))).trim()
    // On a disk that was not restored, the data is still in its place.
    const isNewest = found === 'missing' && (await hasTouchedFile(target))
    if (found === 'missing' && !isNewest) {
      await upload(
        await target.patch.cluster.hostOf(target.host.name, signal),
        PACKED_FILE,
        await this.#fetch(),
        target,
      )
    }
    if (found === 'packed' || (found === 'missing' && !isNewest)) {
      await target
        .run(unpack(etcd), { timeoutMs: SNAPSHOT_TIMEOUT_MS })
        .catch(explainAs("etcd's data could not be put back."))
    }
    // From here on any copy is out of date.
    await this.#held?.close()
    this.#held = undefined
    if (found !== 'free' && !this.method.carry) {
      for await (const peer of this.#peers()) await peer.run(sh`rm -f ${this.#copyPath}`, { signal }).catch(() => {})
    }
    await target.run(lines(releaseHold, sh`rm -f ${PACKED_FILE}`, sh`systemctl --no-block start ${etcd.unit}`))
  }

  get #copyPath(): string {
    return `${TRANSACTION_DIR}/etcd-of-${this.target.plan.hosts.indexOf(this.target.host)}`
  }

  async #key(): Promise<Buffer> {
    return Buffer.from(await this.target.run(sh`cat ${KEY_FILE}`), 'hex')
  }

  async *#peers(): AsyncGenerator<Host> {
    const { patch, plan, host, context } = this.target
    for (const { name } of plan.hosts.filter((other) => other !== host)) {
      const peer = await patch.cluster.hostOf(name, context.signal).catch(() => undefined)
      if (peer) yield peer
    }
  }

  async #fetch(): Promise<StreamedBytes> {
    for await (const peer of this.#held ? [] : this.#peers()) {
      this.#held = await EncryptedFile.store(download(peer, this.#copyPath, this.target)).catch(() => undefined)
      if (this.#held) break
    }
    if (this.#held) {
      const packed = await this.#held.unseal(await this.#key())
      if (!packed) throw new Failure("The copy of etcd's data is damaged.")
      return packed
    }
    const where = this.#lastState ?? (this.method.takeLastState && "the instance's newest snapshot")
    throw new Failure(
      "The disk is restored, but etcd's newest data is on no host that answers, so etcd is held back.",
      {
        fix:
          `Bring back a host that is unreachable${where ? `, or copy ${this.etcd.dataDir} from ${where}` : ''}. ` +
          `To start etcd on the data that is then on the disk, remove ${HOLD_FILE}. Then run \`rollback\`. ` +
          'If etcd has other members, rather give this host up, and replace it with `remove` and `up`.',
      },
    )
  }
}

function download(
  host: Host,
  path: string,
  { context: { signal } }: PatchHost,
): (write: (chunk: Buffer) => void) => Promise<unknown> {
  const options = { signal, repeatable: false, printsSecrets: true, timeoutMs: SNAPSHOT_TIMEOUT_MS }
  return (onOutput) => host.run(sh`cat ${path}`, { ...options, onOutput })
}

async function upload(
  host: Host,
  path: string,
  stdin: StreamedBytes,
  { context: { signal } }: PatchHost,
): Promise<void> {
  const script = sh`
umask 077; file=${path}
cat >"$file.part"
[ "$(stat -c %s "$file.part")" = ${stdin.size} ]
sync "$file.part"; mv "$file.part" "$file"; sync ${TRANSACTION_DIR}`
  await host.run(script, { signal, stdin, timeoutMs: SNAPSHOT_TIMEOUT_MS })
}
