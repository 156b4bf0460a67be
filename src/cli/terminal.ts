import type { LogLevel } from '../core/log.js'
import { SafeLog, type Sink } from '../report/safe-log.js'
import type { Arguments } from './arguments.js'
import type { LiveView } from './live-view.js'

/** The command line's log, and on a terminal the live view below it. */
export async function openTerminal(
  { command, flags }: Pick<Arguments, 'command' | 'flags'>,
  env: NodeJS.ProcessEnv,
): Promise<{ log: SafeLog; view?: LiveView }> {
  const { stdout, stderr } = process
  const level: LogLevel = flags.has('quiet') ? 'quiet' : flags.has('verbose') ? 'verbose' : 'normal'
  const isSsh = command === 'ssh'
  // The output of ssh is the host's alone, so it has only warnings and errors unless more is asked for.
  const stream = isSsh ? (level === 'verbose' ? stderr : undefined) : flags.has('json') ? stderr : stdout
  const write = (to: NodeJS.WriteStream | undefined, text: string): void => {
    view?.makeRoom()
    to?.write(`${text}\n`)
  }
  const sink: Sink = {
    info: (text) => write(stream, text),
    annotate: ({ level, message }) => write(stderr, `${level}: ${message}`),
    startGroup: (title) => write(stream, `\n${`STEP [${title}] `.padEnd(Math.min(stream?.columns || 80, 80), '*')}`),
    endGroup: () => {},
    mask: () => {},
  }
  const log = new SafeLog(sink, level)
  const isWanted = stream && !isSsh && level !== 'quiet' && canRedraw(stream, env)
  const view: LiveView | undefined = isWanted
    ? new (await import('./live-view.js')).LiveView(stream, log.clean, env)
    : undefined
  return { log, view }
}

/** Some CI systems give a job a terminal, and keep all that is drawn on it. */
export function canRedraw(
  { isTTY, columns, rows }: Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'rows'>,
  { CI, TERM }: NodeJS.ProcessEnv,
): boolean {
  const isJob = Boolean(CI) && CI !== 'false' && CI !== '0'
  return isTTY === true && columns > 0 && rows > 2 && TERM !== 'dumb' && !isJob
}
