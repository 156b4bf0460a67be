import type { Terms } from '../commands/advice.js'
import { INPUTS } from '../commands/inputs.js'
import { variableFor } from './flags.js'

/** Names an input as the user gave it, or else as they would: by its flag, and a secret by its variable. */
export function cliTerms(flags: ReadonlyMap<string, string> = new Map(), env: NodeJS.ProcessEnv = {}): Terms {
  return {
    front: 'cli',
    command: (name) => `k8s-bootstrap ${name}`,
    input(name, value) {
      if (name === 'command' || name === 'inventory') return name
      const flag = name === 'ssh-private-key' ? 'ssh-key' : name
      if (value !== undefined) return `--${flag} ${value}`
      const isVariable = INPUTS.get(flag)?.secret || (env[variableFor(name)] !== undefined && !flags.has(flag))
      return isVariable ? variableFor(name) : `--${flag}`
    },
  }
}
