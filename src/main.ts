import { join } from 'node:path'
import { runMainStep } from './action/main-step.js'
import { runPostStep } from './action/post-step.js'
import { runTunnelChild } from './action/tunnel-front.js'
import { runCli } from './cli/run-cli.js'
import { execute } from './commands/execute.js'

const FRONTS = {
  action: () => runMainStep(execute),
  post: () => runPostStep(execute),
  tunnel: () => runTunnelChild(),
  upload: async () => (await import('./action/upload-front.js')).runUploadChild(),
  cli: () => runCli(execute, join(import.meta.dirname, '..', 'package.json')),
}

/** What each entry in dist calls. */
export async function start(front: keyof typeof FRONTS): Promise<never> {
  const streams = [process.stdout, process.stderr]
  for (const stream of streams) {
    // A closed pipe, as after `| head`, must not stop a run halfway.
    stream.on('error', () => {})
    // Blocking writes keep output for a slow reader from piling up in memory. Node has no public API for them.
    ;(stream as { _handle?: { setBlocking?(blocking: boolean): void } })._handle?.setBlocking?.(true)
  }
  // If the run awaits a promise that can never settle, Node exits by itself. That exit must count as a failure.
  process.exitCode = 1
  const status = await FRONTS[front]()
  await Promise.all(streams.map((stream) => new Promise((flushed) => stream.write('', flushed))))
  // A socket to an unreachable host would otherwise keep the process alive.
  process.exit(status)
}
