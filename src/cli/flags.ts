import type { Input } from '../commands/input.js'
import { INPUTS } from '../commands/inputs.js'

export interface Flag {
  about: string
  /** What the help calls its value. A flag without one is a switch. */
  value?: string
  short?: string
}

/** The flags that are not inputs of the action. */
export const OWN_FLAGS: Readonly<Record<string, Flag>> = {
  'ssh-key': { value: 'FILE', about: 'The login key. Without one, the SSH agent and `~/.ssh/id_*` are tried.' },
  kubeconfig: {
    value: 'FILE',
    about:
      'The kubeconfig to merge the cluster into. By default, a file for this inventory under `~/.kube/k8s-bootstrap`.',
  },
  repository: {
    value: 'OWNER/NAME',
    about: 'The repository that owns an EC2 cluster. By default, `GITHUB_REPOSITORY`.',
  },
  json: { about: 'Print the outputs as one JSON object on stdout, join secrets included, and the log on stderr.' },
  help: { short: 'h', about: "Print the help: after a command, that command's own." },
  version: { about: 'Print the version of k8s-bootstrap.' },
}

function flagOf({ name, about, default: usual, isSwitch }: Input<unknown>): Flag {
  const text = usual ? `${about} Default: ${usual}.` : about
  if (isSwitch) return { about: text }
  return name === 'inventory' ? { about: text, value: 'FILE', short: 'i' } : { about: text, value: 'VALUE' }
}

/** The flags for these inputs, and those of the command line itself. */
export function flagsFor(inputs: Iterable<Input<unknown>>): Map<string, Flag> {
  const asFlags = [...inputs].filter(({ name, secret, only }) => name !== 'command' && !secret && only !== 'action')
  return new Map([...asFlags.map((input) => [input.name, flagOf(input)] as const), ...Object.entries(OWN_FLAGS)])
}

export const FLAGS: ReadonlyMap<string, Flag> = flagsFor(INPUTS.values())

export function variableFor(input: string): string {
  return `K8S_BOOTSTRAP_${input.toUpperCase().replaceAll('-', '_')}`
}

export function usageOf(name: string, { short, value }: Flag): string {
  return `${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}`
}
