import { abortable } from '../core/abortable.js'
import { joinQueue } from '../core/activity.js'
import { Failure } from '../core/failure.js'
import { pause } from '../core/poll.js'
import { openRootChannel, SudoNeedsTerminal, type RootOptions } from './become-root.js'
import { RootShell } from './root-shell.js'
import { ChannelRefused, type Transport } from './transport.js'

// sshd allows ten sessions on a connection by default, and hardened hosts four.
const MOST_SHELLS = 4
const MOST_REFUSALS = 10

/** The root shells on one connection, opened as scripts need them. */
export class ShellPool {
  ignoredProxyVariables: readonly string[] = []
  readonly #shells = new Set<RootShell>()
  readonly #idle: RootShell[] = []
  readonly #waiting: (() => void)[] = []
  #inUse = 0
  #capacity = MOST_SHELLS
  #terminal = false
  #closed = false

  constructor(
    readonly transport: Transport,
    private readonly login: Pick<RootOptions, 'runTag' | 'sudoPassword' | 'sudoPasswordProblem'>,
    private readonly onLastShellEnd: () => void,
  ) {}

  /** Process ids of every shell opened, for ending them from another connection. */
  get pids(): number[] {
    return [...this.#shells].map((shell) => shell.pid)
  }

  async use<Value>(signal: AbortSignal, work: (shell: RootShell) => Promise<Value>, refusals = 0): Promise<Value> {
    const turn = joinQueue()
    while (this.#inUse >= this.#capacity) {
      await abortable(new Promise<void>((resolve) => this.#waiting.push(resolve)), signal).catch((thrown: unknown) => {
        turn.end()
        throw thrown
      })
    }
    turn.begin()
    this.#inUse++
    let shell: RootShell | undefined
    try {
      shell = this.#takeIdle() ?? (await this.#open(signal))
      return await work(shell)
    } catch (thrown) {
      if (!(thrown instanceof ChannelRefused)) throw thrown
      if (refusals === MOST_REFUSALS) {
        throw new Failure(thrown.message, { fix: "Check sshd's MaxSessions, and PermitTTY if sudo needs a terminal." })
      }
      this.#capacity = Math.max(1, [...this.#shells].filter(({ isOpen }) => isOpen).length)
    } finally {
      turn.end()
      this.#inUse--
      if (shell) this.#idle.push(shell)
      for (const wake of this.#waiting.splice(0)) wake()
    }
    // sshd counts a session for a moment after it has closed.
    await pause(refusals * 100, signal)
    return this.use(signal, work, refusals + 1)
  }

  async close(): Promise<void> {
    this.#closed = true
    await Promise.all([...this.#shells].map((shell) => shell.close()))
    this.transport.close()
  }

  #takeIdle(): RootShell | undefined {
    const shell = this.#idle.pop()
    return !shell || shell.isOpen ? shell : this.#takeIdle()
  }

  async #open(signal: AbortSignal): Promise<RootShell> {
    const terminal = this.#terminal
    try {
      const root = await openRootChannel(this.transport, { ...this.login, terminal, signal })
      this.ignoredProxyVariables = root.ignoredProxyVariables
      const shell = new RootShell(root)
      this.#shells.add(shell)
      void root.channel.closed.then(() => {
        if (!this.#closed && ![...this.#shells].some(({ isOpen }) => isOpen)) this.onLastShellEnd()
      })
      return shell
    } catch (thrown) {
      if (!(thrown instanceof SudoNeedsTerminal) || terminal || !this.transport.offersTerminal) throw thrown
      this.#terminal = true
      return this.#open(signal)
    }
  }
}
