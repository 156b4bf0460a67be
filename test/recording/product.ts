// The harness's only imports from src/.
import { fileURLToPath } from 'node:url'
import { readArguments } from '../../src/cli/arguments.js'
import { buildRequest } from '../../src/cli/build-request.js'
import { execute } from '../../src/commands/execute.js'
import { describeProblem } from '../../src/core/bad-input.js'

export { Failure, Unreachable } from '../../src/core/failure.js'
export type { Connector, Host, RunOptions } from '../../src/remote/host.js'
export { becomeRoot, endLostShells, serveRequests } from '../../src/remote/shell-protocol.js'

export const SOURCE_FOLDER = fileURLToPath(new URL('../../src', import.meta.url))

/** Runs a command line in a workspace, and logs in to hosts through `createConnector` alone. */
export async function runCommand(words: string[], { workspace, env, signal, createConnector, level, watch }) {
  const warnings: string[] = []
  const lines: string[] = []
  const log = {
    level,
    info: (text) => void lines.push(text),
    warn: (text) => void warnings.push(text),
    startGroup: (title) => void lines.push(`> ${title}`),
    endGroup() {},
    mask() {},
  }
  const request = { ...buildRequest(readArguments(words), env, workspace, log), runLabel: 'a test' }
  const outcome = await execute(request, { log, watch, signal, env, createConnector })
  const errors = [
    ...outcome.problems.map(describeProblem),
    ...outcome.rows.flatMap(({ host, failure }) => (failure ? `${host}: ${failure.message}` : [])),
    ...(outcome.failure ? [outcome.failure.message] : []),
  ]
  return {
    outcome,
    result: outcome.result,
    errors: errors.join('\n'),
    warnings: warnings.join('\n'),
    log: lines.join('\n'),
  }
}
