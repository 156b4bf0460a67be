import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'

export type Environment = Record<string, string | undefined>

export interface ProcessOptions {
  env?: Environment
  cwd?: string
  /** Written to stdin, which is then closed. */
  input?: string | Buffer
  /** Copies the output to our stderr as it comes. */
  echo?: boolean
}

export interface Result {
  /** Null when a signal ended the process. */
  code: number | null
  signal: NodeJS.Signals | null
  stdout: string
  stderr: string
  /** Both streams, in the order of arrival. */
  log: string
}

export interface Running<Finished = Result> {
  child: ChildProcessWithoutNullStreams
  done: Promise<Finished>
  kill(signal?: NodeJS.Signals): void
  /** Resolves once the output holds this, and rejects if the process ends first. */
  waitFor(text: string | RegExp): Promise<void>
}

/** How long output may still arrive after the exit. A daemon left behind keeps the pipes open for ever. */
const DRAIN_MS = 2000

export const projectPath = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url))
export const scriptPath = (name: string) => projectPath(`test/lab/scripts/${name}.sh`)

export function start([program, ...args]: string[], options: ProcessOptions = {}): Running {
  const child = spawn(program!, args, { env: options.env, cwd: options.cwd })
  const output = { stdout: '', stderr: '', log: '' }
  const watchers = new Set<() => void>()
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => {
      output[stream] += text
      output.log += text
      if (options.echo) process.stderr.write(text)
      watchers.forEach((watcher) => watcher())
    })
  }
  child.stdin.on('error', () => {}).end(options.input)

  const done = new Promise<Result>((resolve, reject) => {
    const finish = () => resolve({ code: child.exitCode, signal: child.signalCode, ...output })
    child.on('error', reject).on('close', finish)
    child.on('exit', () => setTimeout(() => setImmediate(finish), DRAIN_MS).unref())
  })
  const waitFor = (text: string | RegExp) =>
    new Promise<void>((resolve, reject) => {
      const look = () => {
        if (typeof text === 'string' ? !output.log.includes(text) : !text.test(output.log)) return
        watchers.delete(look)
        resolve()
      }
      watchers.add(look)
      look()
      done.then(() => reject(new Error(`The process ended without printing ${text}:\n${output.log}`)), reject)
    })
  return { child, done, waitFor, kill: (signal = 'SIGKILL') => void child.kill(signal) }
}

/** The trimmed stdout of a command that has to succeed. */
export function outputOf(what: string, result: Result): string {
  if (result.code === 0) return result.stdout.trim()
  throw new Error(`${what} ended with ${result.code ?? result.signal}:\n${result.log.slice(-4000)}`)
}

export async function check(command: string[], options?: ProcessOptions): Promise<string> {
  return outputOf(command.join(' '), await start(command, options).done)
}

/** Asks until the answer is truthy. */
export async function until<Value>(what: string, ask: () => Value | Promise<Value>, timeoutMs = 120_000) {
  const deadline = Date.now() + timeoutMs
  for (let pause = 20; ; pause = Math.min(pause * 1.5, 500)) {
    const answer = await ask()
    if (answer) return answer as Exclude<NonNullable<Value>, false>
    if (Date.now() > deadline) throw new Error(`Waited ${timeoutMs / 1000} s for ${what}.`)
    await sleep(pause)
  }
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

/** Straight to stderr, because vitest holds back what goes through the console. */
export function say(text: string): void {
  process.stderr.write(`lab: ${text}\n`)
}
