import { INPUTS, inputsOf } from '../commands/inputs.js'
import { COMMANDS } from '../commands/registry.js'
import { flagsFor, usageOf, variableFor } from './flags.js'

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
    `Usage: k8s-bootstrap ${command ? name : 'COMMAND'} ${command?.inventory ? '[--inventory FILE]' : '--inventory FILE'} [FLAGS]`,
    command?.about.replaceAll('`', '') ?? 'Turns an inventory into a kubeadm cluster, on EC2 or on SSH hosts.',
    ...(command ? [] : [section('Commands:', commands)]),
    section('Flags:', flags),
    section('Secrets, from the environment only:', secrets),
    'Exit status: 0 done, 1 failed, 2 bad input, 3 rollback incomplete.\n',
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
