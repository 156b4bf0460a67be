import type { Input } from '../commands/input.js'
import { INPUTS } from '../commands/inputs.js'

export interface Flag extends Pick<Input<unknown>, 'about' | 'more' | 'default'> {
  /** What the help calls its value. A flag without one is a switch. */
  value?: string
  short?: string
}

/** The flags that are not inputs of the action. */
export const OWN_FLAGS: Readonly<Record<string, Flag>> = {
  'ssh-key': {
    value: 'FILE',
    about: 'The login key. Default: the SSH agent and `~/.ssh/id_*`.',
  },
  kubeconfig: {
    value: 'FILE',
    about: 'The kubeconfig to merge into. Default: one file per cluster in `~/.kube/k8s-bootstrap`.',
  },
  repository: { value: 'OWNER/NAME', about: "An EC2 cluster's owner. Default: `GITHUB_REPOSITORY`." },
  json: { about: 'Print the outputs, join secrets included, as JSON. The log goes to stderr.' },
  quiet: { short: 'q', about: 'Print only warnings, errors and the result.' },
  verbose: { short: 'v', about: 'Print every step on every host, even with nothing to do.' },
  help: { short: 'h', about: 'Print the help.' },
  version: { about: 'Print the version.' },
}

const SHORT: Readonly<Record<string, string>> = { inventory: 'i', tty: 't' }

function flagOf({ name, about, more, default: usual, isSwitch, value = 'VALUE' }: Input<unknown>): Flag {
  return { about, more, default: usual, short: SHORT[name], value: isSwitch ? undefined : value }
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
