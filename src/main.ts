import { join } from 'node:path'
import type { Execute } from './commands/execute.js'

// Each front, and the commands behind them, is a chunk of the bundle that loads only when it is needed.
const execute: Execute = async (request, front) => (await import('./commands/execute.js')).execute(request, front)

const FRONTS = {
  action: async () => (await import('./action/main-step.js')).runMainStep(execute),
  post: async () => (await import('./action/post-step.js')).runPostStep(execute),
  tunnel: async () => (await import('./action/tunnel-front.js')).runTunnelChild(),
  cli: async () => (await import('./cli/run-cli.js')).runCli(execute, join(import.meta.dirname, '..', 'package.json')),
}

/** What each entry in dist calls. */
export async function start(front: keyof typeof FRONTS): Promise<never> {
  // ssh2 reads this as it loads, and an ES module has none.
  Object.assign(globalThis, { __dirname: import.meta.dirname })
  const streams = [process.stdout, process.stderr]
  for (const stream of streams) {
    // A reader that has gone, as after `| head`, must not stop a run halfway.
    stream.on('error', () => {})
    // Or what a slow reader has not yet taken would pile up in memory. Node has no public way to ask for this.
    ;(stream as { _handle?: { setBlocking?(blocking: boolean): void } })._handle?.setBlocking?.(true)
  }
  // Stands if the run should stall with nothing left to wait for, which Node takes for success.
  process.exitCode = 1
  const status = await FRONTS[front]()
  await Promise.all(streams.map((stream) => new Promise((flushed) => stream.write('', flushed))))
  // A socket to a host that has gone quiet would otherwise keep the process alive.
  process.exit(status)
}
