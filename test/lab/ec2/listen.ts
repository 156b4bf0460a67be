import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Server } from 'node:http'
import type { Lab } from '../lab.js'

const HAND_OVER = `
  const server = require('net').createServer().listen(0, '127.0.0.1', () => process.send('', server, () => process.exit()))`

/** Has a server of this process listen on the runner's loopback, by taking over a socket made there. Gives its URL. */
export async function listenOnRunner(lab: Lab, server: Server): Promise<string> {
  const namespace = `--net=/proc/${lab.gateway.pid}/ns/net`
  const child = spawn('nsenter', [namespace, process.execPath, '-e', HAND_OVER], { stdio: ['ignore', 2, 2, 'ipc'] })
  const [, socket] = await once(child, 'message')
  const { port } = socket.address()
  await once(server.listen(socket), 'listening')
  return `http://127.0.0.1:${port}`
}
