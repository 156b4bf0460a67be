import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { say } from './process.js'

/** Takes a machine-wide lock and returns its release. The holder reads our pipe, so our death releases it too. */
export async function lock(file: string, what: string): Promise<() => void> {
  const holder = spawn('flock', [file, 'sh', '-c', 'echo; exec cat'], { stdio: ['pipe', 'pipe', 'inherit'] })
  const notice = setInterval(() => say(`waiting for ${what}, held by ${readFileSync(file, 'utf8')}`), 20_000)
  try {
    await Promise.race([
      once(holder.stdout, 'data'),
      once(holder, 'exit').then(() => Promise.reject(new Error(`Could not lock ${file}.`))),
    ])
  } finally {
    clearInterval(notice)
  }
  writeFileSync(file, `process ${process.pid} in ${process.cwd()} since ${new Date().toISOString()}`)
  return () => void holder.stdin.end()
}
