import { readFileSync, realpathSync, statSync } from 'node:fs'
import { hostname } from 'node:os'
import { resolve } from 'node:path'
import type { Request } from '../cluster/execution.js'
import { withDefaultInventory } from '../commands/default-inventory.js'
import { INPUTS, parseInputs, secretInputs } from '../commands/inputs.js'
import { BadInput, type Problem } from '../core/bad-input.js'
import { decodeText } from '../core/decode-text.js'
import { asFailure } from '../core/failure.js'
import type { Log } from '../core/log.js'
import { resolvePath } from '../inventory/source-text.js'
import type { Arguments } from './arguments.js'
import { variableFor } from './flags.js'
import { checkPlainInventory } from './plain-inventory.js'

const MAX_KEY_BYTES = 256 * 1024

/** A flag wins over its variable. Masks the secrets, then throws BadInput with every mistake. */
export function buildRequest(args: Arguments, env: NodeJS.ProcessEnv, cwd: string, log: Log): Request {
  const { flags } = args
  const problems = [...args.problems]
  if (args.inventory && problems.length === 0) problems.push(...checkPlainInventory(args.inventory, cwd, env))
  const isGarbled = problems.length > 0
  const given = Object.fromEntries([...INPUTS.keys()].map((name) => [name, flags.get(name) ?? env[variableFor(name)]]))
  for (const name of flags.keys()) if (INPUTS.get(name)?.isSwitch) given[name] = 'true'
  given.command = args.command
  if (args.inventory) given.inventory = args.inventory.path
  const keyFile = flags.get('ssh-key')
  if (keyFile) given['ssh-private-key'] = readKeyFile(keyFile, cwd, problems)
  for (const secret of secretInputs(given)) log.mask(secret)

  const repository = flags.get('repository') || env.GITHUB_REPOSITORY || undefined
  if (repository && !/^[\w.-]+\/[\w.-]+$/.test(repository)) {
    problems.push({
      key: '--repository',
      message: `"${repository}" is not a repository.`,
      fix: 'Give it as OWNER/NAME.',
    })
  }
  // Without a command, there is no telling which inputs are wrong.
  if (!args.command) throw new BadInput(problems)
  const inputs = isGarbled ? given : withDefaultInventory(given, { directory: cwd, env }, log)
  const settings = parseInputs(inputs, 'cli', problems, isGarbled)
  const kubeconfig = flags.get('kubeconfig')
  return {
    ...settings,
    workspace: cwd,
    sshKeyFile: keyFile && lastingPath(resolve(cwd, keyFile)),
    kubeconfigPath: kubeconfig ? resolvePath(kubeconfig, cwd, env) : undefined,
    repository,
    runLabel: `${env.USER || env.LOGNAME || 'someone'}@${hostname()} (process ${process.pid})`,
  }
}

function readKeyFile(name: string, cwd: string, problems: Problem[]): string | undefined {
  const refuse = (message: string): undefined =>
    void problems.push({ key: '--ssh-key', message, fix: 'Give the path of a private key.' })
  if (name.includes('PRIVATE KEY')) return refuse('This is the text of a key.')
  try {
    const path = resolve(cwd, name)
    if (statSync(path).size > MAX_KEY_BYTES) return refuse(`${name} is over 256 KiB.`)
    const text = decodeText(readFileSync(path))
    return text.trim() ? text : refuse(`${name} is empty.`)
  } catch (error) {
    return refuse(`${name} cannot be read (${asFailure(error).message}).`)
  }
}

/** Undefined for a pipe, as from `<(...)`, or a file that is gone once it is read. */
function lastingPath(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? realpathSync(path) : undefined
  } catch {
    return undefined
  }
}
