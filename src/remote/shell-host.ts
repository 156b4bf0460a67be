import { abortable, withDeadline } from '../core/abortable.js'
import { Failure, Unreachable } from '../core/failure.js'
import type { Host, RunOptions, RunResult } from './host.js'
import { lines, sh, type Script } from './sh.js'
import { ShellPool } from './shell-pool.js'
import { endLostShells } from './shell-protocol.js'
import { ConnectionLost, type Transport } from './transport.js'

const DEFAULT_TIMEOUT_MS = 10 * 60_000
/** Long enough for most hosts to reboot. */
const RECONNECT_TIMEOUT_MS = 90_000
const MOST_REPEATS = 3
const OUTPUT_LINES = 40

export interface ShellHostOptions {
  runTag: string
  sudoPassword?: string
  /** Makes a new connection, trying for that long. */
  reconnect(patienceMs: number, signal: AbortSignal): Promise<Transport>
}

/** Runs scripts in root shells, and reconnects when the way to them is lost. */
export class ShellHost implements Host {
  readonly #options: ShellHostOptions
  readonly #closing = new AbortController()
  #pool: ShellPool
  #reconnecting: Promise<void> | undefined
  #givenUp = false

  constructor(transport: Transport, options: ShellHostOptions) {
    this.#options = options
    this.#pool = new ShellPool(transport, options)
  }

  get ignoredProxyVariables(): readonly string[] {
    return this.#pool.ignoredProxyVariables
  }

  /** Opens the first shell, so that trouble with sudo shows as part of logging in. */
  async logIn(signal: AbortSignal): Promise<void> {
    await this.#withPool({ signal }, (pool) => pool.use(signal, () => Promise.resolve()))
  }

  async run(script: Script, options: RunOptions): Promise<RunResult> {
    const { timeoutMs = DEFAULT_TIMEOUT_MS, env = {} } = options
    const exports = Object.entries(env).map(([name, value]) => sh`export ${`${name}=${value}`}`)
    const onTimeout = (): Failure => new Failure(`The command did not end within ${timeoutMs / 1000} s.`)
    const result = await this.#withPool(options, (pool) =>
      pool.use(options.signal, (shell) =>
        withDeadline({ signal: options.signal, timeoutMs, onTimeout }, (signal) =>
          shell.run(lines(exports, script), { ...options, signal }),
        ),
      ),
    )
    if (result.code === 0 || options.allowFailure) return result
    const output = endOfOutput(options.printsSecrets ? { ...result, stdout: '' } : result)
    throw new Failure(`The command failed with exit status ${result.code}.`, { output })
  }

  async close(): Promise<void> {
    this.#closing.abort(new Unreachable('The connection was closed.'))
    await this.#pool.close()
  }

  async #withPool<Value>(
    { signal, repeatable = true }: Pick<RunOptions, 'signal' | 'repeatable'>,
    work: (pool: ShellPool) => Promise<Value>,
  ): Promise<Value> {
    for (let losses = 0; ; losses++) {
      signal.throwIfAborted()
      if (!this.#pool.transport.isOpen) {
        this.#reconnecting ??= this.#reconnect().finally(() => (this.#reconnecting = undefined))
        await abortable(this.#reconnecting, signal)
      }
      try {
        return await work(this.#pool)
      } catch (thrown) {
        if (!(thrown instanceof ConnectionLost)) throw thrown
        if (repeatable && losses < MOST_REPEATS) continue
        throw new Unreachable('The connection was lost while a command ran, so its result is unknown.', {
          fix: 'Check the host and the network to it, then run again.',
        })
      }
    }
  }

  async #reconnect(): Promise<void> {
    const { signal } = this.#closing
    // A host that stayed away once gets one try at a time, or undoing would wait for it at every step.
    const patienceMs = this.#givenUp ? 0 : RECONNECT_TIMEOUT_MS
    this.#givenUp = true
    const pool = new ShellPool(await this.#options.reconnect(patienceMs, signal), this.#options)
    try {
      await pool.use(signal, (shell) => shell.run(endLostShells(this.#pool.pids), { signal }))
    } catch (thrown) {
      await pool.close()
      // The caller finds the old connection still closed, and counts that as one more loss.
      if (!(thrown instanceof ConnectionLost)) throw thrown
      this.#givenUp = false
      return
    }
    this.#pool = pool
    this.#givenUp = false
  }
}

/** The last lines that a command printed, errors last. */
export function endOfOutput({ stdout, stderr }: RunResult): string {
  const text = `${stdout.slice(-16_384).trimEnd()}\n${stderr}`.trim()
  return text.split('\n').slice(-OUTPUT_LINES).join('\n')
}
