import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { vi } from 'vitest'
import { textAt } from './releases.js'

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex')
const CONFIG = JSON.stringify({ os: 'linux', architecture: 'amd64' })

function contentAt(path: string): string {
  if (path.includes('/manifests/'))
    return JSON.stringify({ config: { digest: `sha256:${sha256(CONFIG)}` }, layers: [] })
  if (path.includes('/blobs/')) return CONFIG
  if (path.includes('.sha256')) return sha256('a program')
  return path.endsWith('.txt') ? textAt(path) : 'a program'
}

/** Serves every program and image on the loopback, and gives the work the `downloads` that send the runner there. */
export async function withMirror<Value>(work: (downloads: object) => Promise<Value>): Promise<Value> {
  const server = createServer((request, response) => response.end(contentAt(request.url!)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/mirror`
  const cache = mkdtempSync(join(tmpdir(), 'recording-cache-'))
  vi.stubEnv('XDG_CACHE_HOME', cache).stubEnv('no_proxy', '*')
  try {
    return await work({
      via: 'runner',
      mirrors: { 'dl.k8s.io': url, 'github.com': url },
      registries: { 'registry.k8s.io': url },
    })
  } finally {
    vi.unstubAllEnvs()
    server.close().closeAllConnections()
    rmSync(cache, { recursive: true })
  }
}
