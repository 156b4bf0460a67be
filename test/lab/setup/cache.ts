import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { lock } from '../lock.js'
import { say } from '../process.js'

export const CACHE = process.env.LAB_CACHE ?? join(homedir(), '.cache', 'k8s-bootstrap-lab')

type Build = (dir: string) => Promise<unknown>
const requested = new Map<string, Promise<string>>()

export async function lockInCache(name: string, what: string): Promise<() => void> {
  await mkdir(join(CACHE, 'locks'), { recursive: true })
  return lock(join(CACHE, 'locks', name), what)
}

/**
 * Returns a folder that `build` fills once per machine. Its name comes from `recipe`, so a changed recipe gets a new
 * folder and leaves the old one to the labs that are using it.
 */
export function piece(name: string, recipe: unknown, build: Build): Promise<string> {
  const id = `${name}-${createHash('sha256').update(JSON.stringify(recipe)).digest('hex').slice(0, 8)}`
  if (!requested.has(id)) requested.set(id, buildOnce(name, id, build))
  return requested.get(id)!
}

async function buildOnce(name: string, id: string, build: Build): Promise<string> {
  const dir = join(CACHE, 'pieces', id)
  const stamp = `${dir}.done`
  if (existsSync(stamp)) return dir

  const release = await lockInCache(id, `the build of ${name}`)
  try {
    if (existsSync(stamp)) return dir
    const started = Date.now()
    say(`preparing ${name}`)
    await rm(dir, { recursive: true, force: true })
    await mkdir(dir, { recursive: true })
    await build(dir)
    await writeFile(stamp, '')
    say(`prepared ${name} in ${Math.round((Date.now() - started) / 1000)} s`)
    return dir
  } finally {
    release()
  }
}
