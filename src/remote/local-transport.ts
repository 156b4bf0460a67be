import { spawn } from 'node:child_process'
import type { Transport } from './transport.js'

export const localTransport: Transport = {
  isOpen: true,
  offersTerminal: false,
  start(command) {
    // Detached, as a root shell ends its whole session when it is cancelled.
    const child = spawn('/bin/sh', ['-c', command], { detached: true })
    const closed = new Promise<void>((resolve) => child.on('close', resolve).on('error', () => resolve()))
    return Promise.resolve({ stdin: child.stdin, stdout: child.stdout, stderr: child.stderr, closed })
  },
  close() {},
}
