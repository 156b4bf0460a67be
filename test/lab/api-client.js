// Usage: api-client.js, with poll-api.ts's settings as JSON on stdin. Asks until SIGTERM, then prints what it saw.
import { readFileSync } from 'node:fs'
import { request } from 'node:https'
import { setTimeout as sleep } from 'node:timers/promises'

const { servers, tls, path, writes, intervalMs, timeoutMs } = JSON.parse(readFileSync(0, 'utf8'))
const seen = { requests: 0, failed: 0, longestGapMs: 0, errors: {}, written: [] }
let isStopped = false
process.on('SIGTERM', () => (isStopped = true))

/** Gives the error, if any. Each request has a connection of its own, as each run of kubectl has. */
const ask = (server, name) =>
  new Promise((resolve) => {
    const options = { ...tls, agent: false, method: writes ? 'POST' : 'GET', signal: AbortSignal.timeout(timeoutMs) }
    request(server + path, { ...options, headers: { 'content-type': 'application/json' } }, (response) => {
      // A conflict means that the server before this one took the write, and did not get to say so.
      resolve(response.statusCode < 300 || response.statusCode === 409 ? undefined : `HTTP ${response.statusCode}`)
      response.on('error', () => {}).resume()
    })
      .on('error', (error) => resolve(error.code ?? error.message))
      .end(writes ? JSON.stringify({ metadata: { name, labels: { polled: '' } } }) : undefined)
  })

for (let answeredAt; !isStopped; await sleep(intervalMs)) {
  const name = `polled-${process.pid}-${seen.requests}`
  let error
  for (const server of servers) if (!(error = await ask(server, name))) break
  if (answeredAt === undefined) console.error(error ? `waiting: ${error}` : 'polling')
  if (answeredAt === undefined && error) continue
  seen.requests++
  seen.longestGapMs = Math.max(seen.longestGapMs, Date.now() - (answeredAt ?? Date.now()))
  if (error) {
    seen.failed++
    seen.errors[error] = (seen.errors[error] ?? 0) + 1
    continue
  }
  answeredAt = Date.now()
  if (writes) seen.written.push(name)
}
console.log(JSON.stringify(seen))
