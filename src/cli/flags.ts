import type { Input } from '../commands/input.js'
import { INPUTS, inputsOf } from '../commands/inputs.js'
import { COMMANDS } from '../commands/registry.js'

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
      'The kubeconfig to merge the cluster into, or the new file for `kubeconfig` to write. By default, a file for this inventory under `~/.kube/k8s-bootstrap`.',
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
  if (isSwitch) return name === 'tty' ? { about: text, short: 't' } : { about: text }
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

type Entry = [term: string, about: string]

const TERM_WIDTH = 32
const TEXT_LINE = /\S.{0,64}(?=\s|$)/g

/** Given a command, it shows only what that one takes. */
export function helpText(name = ''): string {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined
  const inputs = command ? inputsOf(command) : [...INPUTS.values()]
  const describe = (input: string, about: string): string =>
    command && inputs.some((one) => one.name === input && one.requiredFix)
      ? `Required. ${about.replace(/ Default: .*/, '')}`
      : about
  const flags = [...flagsFor(inputs)].map(([flag, about]): Entry => [usageOf(flag, about), describe(flag, about.about)])
  const secrets = inputs
    .filter(({ secret }) => secret)
    .map(({ name, about }): Entry => [variableFor(name), describe(name, about)])
  const commands = Object.entries(COMMANDS).map(([name, { about }]): Entry => [name, about])
  return [
    `Usage: k8s-bootstrap ${command ? name : 'COMMAND'} ${command?.inventory ? '[--inventory FILE]' : '--inventory FILE'} [FLAGS] ${command?.operands ?? ''}`.trim(),
    command?.about.replaceAll('`', '') ?? 'Turns an inventory into a kubeadm cluster, on EC2 or on SSH hosts.',
    ...(command ? [] : [section('Commands:', commands)]),
    section('Flags:', flags),
    section('Secrets, from the environment only:', secrets),
    name === 'ssh'
      ? "Exit status: the command's own, or 2 for bad input and 255 for a failed connection.\n"
      : 'Exit status: 0 done, 1 failed, 2 bad input, 3 rollback incomplete.\n',
  ].join('\n\n')
}

function section(title: string, entries: readonly Entry[]): string {
  const lines = entries.flatMap(([term, about]) =>
    (about.replaceAll('`', '').match(TEXT_LINE) ?? []).map(
      (text, index) => `  ${(index === 0 ? term : '').padEnd(TERM_WIDTH)}${text}`,
    ),
  )
  return [title, ...lines].join('\n')
}
