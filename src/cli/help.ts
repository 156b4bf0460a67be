import { INPUTS } from '../commands/inputs.js'
import { COMMANDS } from '../commands/request.js'
import { FLAGS, SECRET_INPUTS, usageOf, variableFor } from './flags.js'

const TERM_WIDTH = 32
const TEXT_LINE = /\S.{0,64}(?=\s|$)/g

export function helpText(): string {
  const flags = [...FLAGS].map(([name, flag]): [string, string] => [usageOf(name, flag), flag.about])
  const secrets = SECRET_INPUTS.map((name): [string, string] => [variableFor(name), INPUTS[name]!.about])
  return [
    'Usage: k8s-bootstrap COMMAND --inventory FILE [FLAGS]',
    'Turns an inventory into a kubeadm cluster, on EC2 or on SSH hosts.',
    section('Commands:', Object.entries(COMMANDS)),
    section('Flags:', flags),
    section('Secrets, from the environment only:', secrets),
    'Exit status: 0 done, 1 failed, 2 bad input, 3 rollback incomplete.\n',
  ].join('\n\n')
}

function section(title: string, entries: readonly [string, string][]): string {
  const lines = entries.flatMap(([term, about]) =>
    (about.replaceAll('`', '').match(TEXT_LINE) ?? []).map(
      (text, index) => `  ${(index === 0 ? term : '').padEnd(TERM_WIDTH)}${text}`,
    ),
  )
  return [title, ...lines].join('\n')
}
