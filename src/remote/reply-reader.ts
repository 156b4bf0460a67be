import { Failure } from '../core/failure.js'
import type { RunResult } from './host.js'

const STDOUT_LIMIT = 64 * 1024 * 1024
const STREAMED_TAIL = 16 * 1024

/** Takes one reply of the shell protocol apart, however the network cut it into chunks. */
export class ReplyReader {
  readonly #mark: Buffer
  readonly #onOutput: ((chunk: Buffer) => void) | undefined
  #unread: Buffer = Buffer.alloc(0)
  #stdout: Buffer[] = []
  #stdoutBytes = 0
  #stdoutEnded = false

  constructor(mark: string, onOutput?: (chunk: Buffer) => void) {
    this.#mark = Buffer.from(mark)
    this.#onOutput = onOutput
  }

  /** Returns the result once the reply is whole. */
  read(chunk: Buffer): RunResult | undefined {
    this.#unread = Buffer.concat([this.#unread, chunk])
    if (!this.#stdoutEnded) this.#readStdout()
    const end = this.#stdoutEnded ? this.#unread.indexOf(this.#mark) : -1
    if (end < 0) return undefined
    const trailer = this.#unread.toString('utf8', 0, end)
    const lastLine = trailer.lastIndexOf('\n')
    const status = trailer.slice(lastLine + 1)
    return {
      // With no status the script's wrapper was killed, which is no success.
      code: /^\d+$/.test(status) ? Number(status) : 255,
      stdout: Buffer.concat(this.#stdout).toString(),
      stderr: trailer.slice(0, Math.max(lastLine, 0)),
    }
  }

  #readStdout(): void {
    const markAt = this.#unread.indexOf(this.#mark)
    this.#stdoutEnded = markAt >= 0
    const end = this.#stdoutEnded ? markAt : this.#startOfPossibleMark()
    const output = this.#unread.subarray(0, end)
    this.#unread = this.#unread.subarray(this.#stdoutEnded ? end + this.#mark.length : end)
    if (output.length === 0) return
    this.#stdout.push(output)
    if (this.#onOutput) {
      this.#onOutput(output)
      this.#stdout = [Buffer.concat(this.#stdout).subarray(-STREAMED_TAIL)]
    } else if ((this.#stdoutBytes += output.length) > STDOUT_LIMIT) {
      throw new Failure('The command printed more than 64 MiB.')
    }
  }

  #startOfPossibleMark(): number {
    const unread = this.#unread
    for (let at = Math.max(0, unread.length - this.#mark.length + 1); at < unread.length; at++) {
      if (unread.subarray(at).equals(this.#mark.subarray(0, unread.length - at))) return at
    }
    return unread.length
  }
}
