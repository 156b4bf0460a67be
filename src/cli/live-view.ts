import { createLogUpdate } from 'log-update'
import type { Activity } from '../core/activity.js'
import { HostBoard } from '../report/host-board.js'

const FRAME_MS = 100

/** Keeps a line for each host at the foot of a terminal. It is there only while steps run, so prompts are safe. */
export class LiveView {
  readonly #board: HostBoard
  readonly #update: ReturnType<typeof createLogUpdate>
  #frames: NodeJS.Timeout | undefined
  #isDrawn = false

  constructor(
    private readonly stream: NodeJS.WriteStream,
    clean: (text: string) => string,
    env: NodeJS.ProcessEnv,
  ) {
    this.#board = new HostBoard(clean, !env.NO_COLOR && stream.hasColors(env))
    // To bring a hidden cursor back, the library handles SIGINT by ending the process, which would skip the rollback.
    this.#update = createLogUpdate(stream, { showCursor: true })
  }

  readonly watch = (activity: Activity): void => {
    this.#board.add(activity)
    this.#frames ??= setInterval(() => this.#draw(), FRAME_MS).unref()
  }

  /** To be called before anything else is written. The view comes back below that. */
  makeRoom(): void {
    if (!this.#isDrawn) return
    this.#erase()
    setImmediate(() => this.#frames && this.#draw())
  }

  close(): void {
    clearInterval(this.#frames)
    this.#frames = undefined
    this.#erase()
  }

  #draw(): void {
    const lines = this.#board.render(this.stream, Date.now())
    if (lines.length === 0) return this.close()
    this.#update(['', ...lines].join('\n'))
    this.#isDrawn = true
  }

  #erase(): void {
    if (this.#isDrawn) this.#update.clear()
    this.#isDrawn = false
  }
}
