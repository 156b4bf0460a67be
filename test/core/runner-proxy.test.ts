import { once } from 'node:events'
import http from 'node:http'
import net from 'node:net'
import { text } from 'node:stream/consumers'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { RunnerAgent, runnerFetch } from '../../src/core/runner-proxy.js'

const servers = []
afterEach(() => {
  vi.unstubAllEnvs()
  for (const server of servers.splice(0)) server.close().closeAllConnections()
})

async function listen(server) {
  servers.push(server.listen(0, '127.0.0.1'))
  await once(server, 'listening')
  return `127.0.0.1:${server.address().port}`
}

async function setUp(noProxy) {
  const tunnels = []
  const origin = await listen(http.createServer((_, response) => response.end('hello')))
  const proxy = await listen(
    http.createServer().on('connect', (request, socket) => {
      tunnels.push([request.url, atob(request.headers['proxy-authorization'].split(' ')[1])])
      const upstream = net.connect(Number(origin.split(':')[1]), '127.0.0.1')
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      socket.pipe(upstream).pipe(socket)
      for (const end of [socket, upstream]) end.on('error', () => {})
    }),
  )
  for (const prefix of ['', 'npm_config_']) {
    vi.stubEnv(`${prefix}http_proxy`, `http://me:p%40ss@${proxy}`)
    vi.stubEnv(`${prefix}no_proxy`, noProxy)
  }
  return { origin, tunnels }
}

describe.each([
  ['RunnerAgent', async (url) => text((await once(http.get(url, { agent: new RunnerAgent() }), 'response'))[0])],
  ['runnerFetch', async (url) => (await runnerFetch(url)).text()],
])('%s', (_, get) => {
  test('goes through the proxy, with its credentials', async () => {
    const { origin, tunnels } = await setUp('example.com')
    expect(await get(`http://${origin}/`)).toBe('hello')
    expect(tunnels).toEqual([[origin, 'me:p@ss']])
  })

  test('goes straight to a host in no_proxy', async () => {
    const { origin, tunnels } = await setUp('example.com, 127.0.0.1')
    expect(await get(`http://${origin}/`)).toBe('hello')
    expect(tunnels).toEqual([])
  })
})
