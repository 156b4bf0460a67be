import type { Activity, Transfer } from '../core/activity.js'
import { RUNNER } from '../engine/step.js'
import { describeTransfers } from './transfer-bar.js'
import { clip, countOf, formatDuration } from './wording.js'

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'
const SPIN_MS = 100
const COLOURS = { busy: 36, failed: 31, idle: 2 }
/** Of the screen's rows. The rest is for the log above. */
const SHARE_OF_ROWS = 2 / 3
const NARROWEST_STEP = 12

interface HostLine {
  host: string
  state: keyof typeof COLOURS
  text: string
  transfers: readonly Transfer[]
  startedAt?: number
}

/** What the live view shows: a line for each host, with its steps and its transfers. */
export class HostBoard {
  readonly #running = new Map<string, Activity[]>()
  /** The step in which each host last failed. */
  readonly #failedIn = new Map<string, string>()

  /** `clean` hides secrets and control characters. */
  constructor(
    private readonly clean: (text: string) => string,
    private readonly hasColour: boolean,
  ) {}

  add(activity: Activity): void {
    const { host } = activity
    this.#running.set(host, [...this.#stillRunning(host), activity])
  }

  /** No lines if nothing runs. */
  render({ columns, rows }: { columns: number; rows: number }, now: number): string[] {
    const all = this.#lines()
    if (!all.some(({ state }) => state === 'busy')) return []
    const room = Math.max(1, Math.floor(rows * SHARE_OF_ROWS) - 1)
    const among = (state: HostLine['state']): HostLine[] => all.filter((line) => line.state === state)
    const ranked = [...among('busy'), ...among('failed'), ...among('idle')]
    const hidden = new Set(all.length > room ? ranked.slice(room - 1) : [])
    const shown = all.filter((line) => !hidden.has(line))
    // Some terminals wrap as soon as the last column is written.
    const width = Math.max(columns - 1, 1)
    const names = shown.map(({ host }) => clip(this.#oneLine(host), Math.max(Math.floor(width / 3), 1)))
    const nameWidth = Math.max(0, ...names.map(({ length }) => length))
    const lines = shown.map((line, at) => this.#layOut(line, names[at]!.padEnd(nameWidth), width, now))
    if (hidden.size === 0) return lines
    const count = (state: HostLine['state']): number => among(state).filter((line) => hidden.has(line)).length
    const failed = count('failed') > 0 ? `, ${count('failed')} failed` : ''
    const rest = `  and ${countOf(hidden.size, 'more host')}: ${count('busy')} busy${failed}`
    return [...lines, this.#paint('idle', clip(rest, width))]
  }

  #stillRunning(host: string): Activity[] {
    const known = this.#running.get(host) ?? []
    for (const { step, ending } of known) if (ending === 'failed') this.#failedIn.set(host, step)
    return known.filter(({ ending }) => !ending)
  }

  #lines(): HostLine[] {
    const onRunner: Transfer[] = []
    const lines = [...this.#running.keys()].map((host): HostLine => {
      const running = this.#stillRunning(host)
      this.#running.set(host, running)
      const all = running.flatMap(({ transfers }) => transfers)
      const isOwn = ({ kind }: Transfer): boolean => host === RUNNER || kind !== 'runner-download'
      onRunner.push(...all.filter((transfer) => !isOwn(transfer)))
      const [first] = running
      if (first) {
        return {
          host,
          state: 'busy',
          text: describe(running),
          transfers: all.filter(isOwn),
          startedAt: first.startedAt,
        }
      }
      const step = this.#failedIn.get(host)
      return { host, state: step ? 'failed' : 'idle', text: step ? `failed: ${step}` : 'idle', transfers: [] }
    })
    // The runner has a line only while it works, and last, so that the hosts' lines stay where they are.
    const own = lines.find(({ host, state }) => host === RUNNER && state === 'busy')
    const transfers = [...(own?.transfers ?? []), ...onRunner]
    const runner: HostLine = { host: RUNNER, state: 'busy', text: 'Download for the hosts', ...own, transfers }
    const isAtWork = own !== undefined || onRunner.some(({ isOver }) => !isOver)
    return [...lines.filter(({ host }) => host !== RUNNER), ...(isAtWork ? [runner] : [])]
  }

  #layOut({ state, text, transfers, startedAt }: HostLine, name: string, width: number, now: number): string {
    const mark = { busy: SPINNER[Math.floor(now / SPIN_MS) % SPINNER.length]!, failed: 'x', idle: ' ' }[state]
    const time = startedAt === undefined ? '' : formatDuration(now - startedAt).padStart(5)
    const room = width - name.length - 4
    const bar = describeTransfers(transfers, Math.min(room - NARROWEST_STEP, Math.max(room / 2, 22)) - 2)
    const tails = [[bar, time], [bar || time]].map((parts) => parts.map((part) => part && `  ${part}`).join(''))
    const tail = tails.find(({ length }) => room - length >= NARROWEST_STEP) ?? ''
    const step = clip(this.#oneLine(text), Math.max(room - tail.length, 1))
    const line = clip(`${mark} ${name}  ${tail ? step.padEnd(room - tail.length) : step}${tail}`, width)
    return state === 'busy' ? this.#paint(state, line.slice(0, 1)) + line.slice(1) : this.#paint(state, line)
  }

  /** Cleaned before it is cut, as a cut can split a secret. */
  #oneLine(text: string): string {
    return this.clean(text).replace(/\s+/g, ' ')
  }

  #paint(state: HostLine['state'], text: string): string {
    return this.hasColour ? `\x1b[${COLOURS[state]}m${text}\x1b[0m` : text
  }
}

/** Steps that only wait for a shell are named if there is no other. */
function describe(running: readonly Activity[]): string {
  const working = running.filter(({ isQueued }) => !isQueued)
  const names = (working.length > 0 ? working : running).map(({ step }) => step).join(', ')
  if (working.length === 0) return `${names} (queued)`
  const what = working.length === 1 && working[0]!.what
  return what ? `${names} - ${what}` : names
}
