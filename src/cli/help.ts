import { fitAdvice } from '../commands/advice.js'
import { PURPOSES, type Command } from '../commands/command.js'
import type { Input } from '../commands/input.js'
import { DEFAULT_TIMEOUT_MINUTES, inputsOf } from '../commands/inputs.js'
import { COMMANDS } from '../commands/registry.js'
import { flagsFor, usageOf, variableFor } from './flags.js'
import { cliTerms } from './terms.js'

type Entry = [term: string, about: string]

const WIDTH = 100
const TERM_WIDTH = 33

const BUILD = ['up', 'rebuild', 'restore']
const CHANGE = [...BUILD, 'deploy', 'join', 'patch', 'upgrade', 'renew', 'run', 'remove']
const allBut = (...names: string[]): string[] => Object.keys(COMMANDS).filter((name) => !names.includes(name))
const LOG_IN = allBut('validate', 'list', 'reap')

/** Every command accepts the common inputs, so that a script can pass one set to all. Its help has those that it uses. */
export const USED_BY: Readonly<Record<string, readonly string[]>> = {
  'cluster-name': allBut('list', 'reap'),
  'kubernetes-version': [...BUILD, 'plan', 'validate', 'upgrade'],
  ttl: [...BUILD, 'plan', 'validate'],
  'ssh-key': LOG_IN,
  'ssh-private-key': LOG_IN,
  'ssh-passphrase': LOG_IN,
  'ssh-password': LOG_IN,
  'sudo-password': LOG_IN.filter((name) => name !== 'ssh'),
  'known-hosts': LOG_IN,
  'vault-password': allBut('list', 'reap'),
  'docker-config': Object.keys(COMMANDS).filter((name) => COMMANDS[name]?.pulls),
  'on-failure': CHANGE,
  'logs-dir': [...CHANGE, 'logs', 'status'],
  'github-token': ['reap'],
  kubeconfig: [...BUILD, 'deploy', 'status', 'upgrade', 'renew', 'tunnel', 'kubeconfig'],
  repository: allBut('validate'),
  json: allBut('ssh'),
  quiet: allBut('ssh'),
  verbose: allBut('ssh'),
  // It needs a job's OIDC token.
  'role-to-assume': [],
  inventory: [],
  version: [],
}

export function helpText(name?: string): string {
  const command = name === undefined ? undefined : COMMANDS[name]
  return `${(name && command ? commandHelp(name, command) : overview()).filter(Boolean).join('\n\n')}\n`
}

function overview(): string[] {
  const commandsFor = (purpose: string): Entry[] =>
    Object.entries(COMMANDS).flatMap(([name, command]) => (command.purpose === purpose ? [[name, command.about]] : []))
  return [
    'Turns an inventory into a kubeadm cluster, on EC2 or on SSH hosts.',
    'Usage: k8s-bootstrap COMMAND [INVENTORY] [FLAGS]',
    ...Object.entries(PURPOSES).map(([purpose, title]) => section(title, commandsFor(purpose), 12)),
    'To start:\n  k8s-bootstrap validate cluster.yml\n  k8s-bootstrap up cluster.yml',
    "For a command's flags and examples, run k8s-bootstrap COMMAND --help. For the version, --version.",
  ]
}

function commandHelp(name: string, command: Command): string[] {
  const isUsed = (flag: string): boolean => USED_BY[flag]?.includes(name) ?? true
  const own = Object.values(command.options ?? {})
  const inputs = [...new Set([...own, ...inputsOf(command)])].filter((input) => isUsed(input.name))
  const isRequired = (flag: string): boolean => own.some((input) => input.name === flag && input.requiredFix)
  const describe = (flag: string, { about, more, default: usual }: Described): string =>
    [isRequired(flag) && 'Required.', about, more, !isRequired(flag) && usual && `Default: ${usual}.`]
      .filter(Boolean)
      .join(' ')
  const flags = [...flagsFor(inputs)]
    .filter(([flag]) => isUsed(flag))
    .map(([flag, usual]) => [flag, { ...usual, ...wordingFor(name, command)[flag] }] as const)
  const secrets = inputs.filter(({ secret }) => secret)
  const required = flags.flatMap(([flag, { value }]) => (isRequired(flag) ? `--${flag} ${value}` : []))
  const inventory = command.inventory ? '[INVENTORY]' : 'INVENTORY'
  return [
    wrap(plain([command.about, command.more].join(' ')), WIDTH).join('\n'),
    ['Usage: k8s-bootstrap', name, inventory, ...required, '[FLAGS]', command.operands ?? ''].join(' ').trim(),
    ['Examples:', ...command.examples.map((example) => `  k8s-bootstrap ${name} ${example}`)].join('\n'),
    section('Flags', [
      ['INVENTORY, -i, --inventory FILE', INVENTORY[command.inventory ?? 'required']],
      ...flags.map(([flag, about]): Entry => [usageOf(flag, about), describe(flag, about)]),
    ]),
    section(
      'Secrets, from the environment only',
      secrets.map(({ name, about, more }) => [variableFor(name), describe(name, { about, more })]),
    ),
    name === 'ssh'
      ? "Exit status: the command's own, or 2 for bad input and 255 for a failed connection."
      : 'Exit status: 0 done, 1 failed, 2 bad input, 3 rollback incomplete.',
  ]
}

/** For the flags whose meaning depends on the command. */
function wordingFor(name: string, { hasNoTimeLimit }: Command): Record<string, Partial<Described> | false> {
  return {
    'timeout-minutes': {
      about: 'The time limit.',
      more: CHANGE.includes(name) ? 'A rollback gets time of its own.' : undefined,
      default: hasNoTimeLimit ? 'none' : String(DEFAULT_TIMEOUT_MINUTES),
    },
    'ssh-key': BUILD.includes(name) && { more: 'EC2 needs this, or a key in the agent: none is made for you.' },
    'logs-dir': name !== 'logs' && { about: 'Where a failed run leaves diagnostics.', more: undefined },
    kubeconfig: name === 'kubeconfig' && { about: 'The file to write. Default: one in `~/.kube/k8s-bootstrap`.' },
  }
}

type Described = Pick<Input<unknown>, 'about' | 'more' | 'default'>

const INVENTORY = {
  required: 'A spec or an Ansible inventory.',
  'optional-if-named': 'A spec or an Ansible inventory. On EC2, `cluster-name` is enough.',
  optional: "A spec, for its region alone. Without one, the region is the AWS SDK's.",
}

const plain = (text: string): string =>
  fitAdvice(text, { ...cliTerms(), command: (name) => `"${name}"` }).replaceAll('`', '')

const wrap = (text: string, width: number): string[] =>
  text.trim().match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)`, 'g')) ?? []

function section(title: string, entries: readonly Entry[], termWidth = TERM_WIDTH): string {
  const lines = entries.flatMap(([term, about]) =>
    wrap(plain(about), WIDTH - termWidth - 2).map((text, index) => `  ${(index ? '' : term).padEnd(termWidth)}${text}`),
  )
  return lines.length > 0 ? [`${title}:`, ...lines].join('\n') : ''
}
