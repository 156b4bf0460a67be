import { randomBytes } from 'node:crypto'
import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { abortable } from '../core/abortable.js'
import { asFailure, Failure } from '../core/failure.js'
import { metered } from '../core/transfers.js'
import type { RootChannel } from './become-root.js'
import type { RunOptions, RunResult } from './host.js'
import { ReplyReader } from './reply-reader.js'
import type { Script } from './sh.js'
import { HEARTBEAT_MS, request, serveRequests } from './shell-protocol.js'
import { ConnectionLost, type Channel } from './transport.js'

const CLOSE_TIMEOUT_MS = 2500

/** Our side of one root shell, which runs one script at a time. */
export class RootShell {
  readonly pid: number
  readonly #channel: Channel
  readonly #mark = `~${randomBytes(12).toString('hex')}`
  #open = true
  #uploading = false
  #current: { onData(chunk: Buffer): void; onClose(): void } | undefined

  constructor({ channel, pid }: RootChannel) {
    this.pid = pid
    this.#channel = channel
    channel.stdin.write(serveRequests(this.#mark))
    channel.stdout.on('data', (chunk: Buffer) => this.#current?.onData(chunk))
    channel.stderr.resume()
    const heartbeat = setInterval(() => this.#open && !this.#uploading && channel.stdin.write('\n'), HEARTBEAT_MS)
    heartbeat.unref()
    void channel.closed.then(() => {
      clearInterval(heartbeat)
      this.#open = false
      this.#current?.onClose()
    })
  }

  get isOpen(): boolean {
    return this.#open
  }

  /** Any error leaves the shell closed, and the script ended if the host can still be told. */
  async run(script: Script, { signal, stdin, onOutput }: RunOptions): Promise<RunResult> {
    if (!this.#open) throw new ConnectionLost()
    const input = stdin?.size
      ? Readable.from(metered('upload', stdin.size, exactly(stdin.size, stdin.open())))
      : undefined
    const reader = new ReplyReader(this.#mark, onOutput)
    const reply = new Promise<RunResult>((resolve, reject) => {
      this.#current = {
        onData: (chunk) => {
          try {
            const result = reader.read(chunk)
            if (result) resolve(result)
          } catch (thrown) {
            // What follows would reach `onOutput` with a gap before it.
            this.#current!.onData = () => {}
            reject(asFailure(thrown))
          }
        },
        onClose: () => reject(new ConnectionLost()),
      }
      input?.on('error', reject)
    })
    this.#channel.stdin.write(request(script, this.#mark, stdin?.size ?? 0))
    this.#uploading = input !== undefined
    input?.pipe(this.#channel.stdin, { end: false })
    // A script may end before it has read its input, and the next request must not land in the middle of that.
    const sent = input && new Promise((resolve) => input.on('close', resolve))
    try {
      const result = await abortable(reply, signal)
      if (sent) await abortable(Promise.race([sent, this.#channel.closed]), signal)
      if (input?.errored) throw input.errored
      return result
    } catch (thrown) {
      input?.destroy()
      await this.#finish('')
      throw thrown
    } finally {
      this.#current = undefined
      this.#uploading = false
    }
  }

  close(): Promise<void> {
    return this.#finish(this.#current ? '' : 'end\n')
  }

  /** Input that ends without an "end" request makes the shell end all that it started. */
  async #finish(lastWord: string): Promise<void> {
    if (!this.#open) return
    this.#open = false
    this.#channel.stdin.end(lastWord)
    await Promise.race([this.#channel.closed, sleep(CLOSE_TIMEOUT_MS, undefined, { ref: false })])
  }
}

/** The shell would wait for bytes that are missing, and take any surplus for its next request. */
async function* exactly(size: number, input: Readable): AsyncGenerator<Buffer | string> {
  let left = size
  for await (const chunk of input as AsyncIterable<Buffer | string>) {
    left -= Buffer.byteLength(chunk)
    if (left < 0) break
    yield chunk
  }
  if (left !== 0) throw new Failure(`What was to be sent is no longer ${size} bytes long.`)
}
