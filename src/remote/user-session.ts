import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { finished } from 'node:stream/promises'
import type { ClientChannel, PseudoTtyOptions } from 'ssh2'
import { abortable } from '../core/abortable.js'
import { Unreachable } from '../core/failure.js'
import type { UserSession } from './host.js'

/** As a shell gives it for a command that a signal ended. */
const statusOfSignal = (name: string): number => 128 + (constants.signals[name as NodeJS.Signals] ?? 127)

/** Connects the user's streams to the channel that `open` gives, until it closes. Gives the exit status. */
export async function attachToChannel(
  open: (pty: PseudoTtyOptions | false) => Promise<ClientChannel>,
  { terminal, stdio: { stdin, stdout, stderr, env }, signal }: UserSession,
): Promise<number> {
  const screen = [stdout, stderr].find(({ isTTY }) => isTTY)
  const size = (): { rows: number; cols: number } => ({ rows: screen?.rows || 24, cols: screen?.columns || 80 })
  const channel = await abortable(open(terminal && { term: env.TERM || 'dumb', ...size() }), signal)
  const ended = new Promise<number>((resolve, reject) => {
    // The status comes with `close` too, which unlike `exit` cannot have passed already.
    channel.on('close', (code?: number | null, name?: string) => {
      const status = name ? statusOfSignal(name) : code
      if (typeof status !== 'number') return reject(new Unreachable('The connection was lost.'))
      finished(channel.stderr, { writable: false }).then(() => resolve(status), reject)
    })
    for (const stream of [stdout, stderr]) stream.on('error', () => resolve(statusOfSignal('SIGPIPE')))
  })
  const resize = (): void => channel.setWindow(size().rows, size().cols, 0, 0)
  const isRaw = terminal && stdin.isTTY
  try {
    if (terminal) screen?.on('resize', resize)
    if (isRaw) {
      stdin.setRawMode(true)
      // Node's raw mode still turns a line feed into a new line, which garbles full-screen programs.
      spawnSync('stty', ['-opost'], { stdio: ['inherit', 'ignore', 'ignore'] })
    }
    channel.on('error', () => {})
    stdin.on('error', () => channel.end()).pipe(channel)
    channel.pipe(stdout, { end: false })
    channel.stderr.pipe(stderr, { end: false })
    return await abortable(ended, signal)
  } finally {
    screen?.off('resize', resize)
    stdin.unpipe(channel)
    if (isRaw) stdin.setRawMode(false)
  }
}

/** The user's own shell, on this machine and without the run's secrets. */
export async function attachLocally({ command, stdio, signal }: UserSession): Promise<number> {
  const env = Object.fromEntries(Object.entries(stdio.env).filter(([name]) => !name.startsWith('K8S_BOOTSTRAP_')))
  const args = command === undefined ? [] : ['-c', command]
  const child = spawn(env.SHELL || '/bin/sh', args, { stdio: 'inherit', env, signal, killSignal: 'SIGHUP' })
  const [code, name] = (await abortable(once(child, 'exit'), signal)) as [number | null, string]
  return code ?? statusOfSignal(name)
}
