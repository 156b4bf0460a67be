import type { Request } from '../cluster/execution.js'
import { BadInput, type Problem } from '../core/bad-input.js'
import { isSealed } from '../features/join/join-data.js'
import type { Cleanup } from '../providers/provider.js'
import type { Command } from './command.js'
import { asBoolean, asMinutes, asText, oneOf, withoutLineEnd, type Input } from './input.js'
import { COMMANDS } from './registry.js'

const COMMAND_NAMES = Object.keys(COMMANDS)
export const DEFAULT_TIMEOUT_MINUTES = 30

const inCode = (names: readonly string[]): string => names.map((name) => `\`${name}\``).join(', ')
const unlimited = inCode(COMMAND_NAMES.filter((name) => COMMANDS[name]?.hasNoTimeLimit)).replace(/, (?!.*,)/, ' and ')

function asRoleArn(text: string): string {
  const arn = text.trim()
  if (/^arn:aws[a-z-]*:iam::\d{12}:role\/\S+$/.test(arn)) return arn
  throw new BadInput({
    message: 'This is not the ARN of a role.',
    fix: 'Write it like arn:aws:iam::123456789012:role/NAME.',
  })
}

/** The inputs of every command. */
const COMMON = {
  command: {
    name: 'command',
    about: 'What to do.',
    more: `One of ${inCode(COMMAND_NAMES)}.`,
    default: 'up',
    read: (text) => oneOf(text, COMMAND_NAMES),
  },
  inventory: {
    name: 'inventory',
    about: 'A spec or Ansible inventory: path or text.',
    more: 'A later step of the job needs none, nor do `list` and `reap`, nor `status` and `down` of a named EC2 cluster.',
    value: 'FILE',
    // Trimming a text would shift its line numbers and the indentation of its first line.
    read: (text): string | undefined => (text.trim().includes('\n') ? text : text.trim()),
  },
  clusterName: { name: 'cluster-name', about: "Overrides the spec's `name`.", value: 'NAME', read: asText },
  kubernetesVersion: {
    name: 'kubernetes-version',
    about: 'Overrides `kubernetes.version`.',
    more: 'In a workflow, quote it, as YAML reads 1.40 as 1.4.',
    value: 'VERSION',
    read: asText,
  },
  ttl: {
    name: 'ttl',
    about: 'Overrides `ec2.ttl`.',
    more: 'It is how long an EC2 cluster may live, such as `3d` or `never`.',
    value: 'DURATION',
    read: asText,
  },
  sshPrivateKey: {
    name: 'ssh-private-key',
    about: "The login key's text: OpenSSH, PEM or PKCS#8.",
    more: 'In a workflow, an EC2 cluster that ends with its job needs none, as one is made for it.',
    secret: true,
    read: (text) => text,
  },
  sshPassphrase: {
    name: 'ssh-passphrase',
    about: "The key's passphrase.",
    secret: true,
    read: withoutLineEnd,
  },
  sshPassword: {
    name: 'ssh-password',
    about: 'The login password, unless the inventory has one.',
    more: 'A bastion never gets it.',
    secret: true,
    read: withoutLineEnd,
  },
  sudoPassword: {
    name: 'sudo-password',
    about: 'The password for sudo.',
    secret: true,
    read: withoutLineEnd,
  },
  vaultPassword: {
    name: 'vault-password',
    about: 'Ansible Vault passwords, one per line.',
    secret: true,
    read: withoutLineEnd,
  },
  dockerConfig: {
    name: 'docker-config',
    about: "Registry logins, as Docker's `config.json`: path or text.",
    more: "They are for the nodes' pulls, mirrors and OCI charts.",
    secret: true,
    isPublic: (text) => /^[^{\n]+\.json$/.test(text.trim()),
    read: asText,
  },
  knownHosts: {
    name: 'known-hosts',
    about: 'A known_hosts file: path or text.',
    more: 'Launched instances need none.',
    value: 'FILE',
    read: asText,
  },
  roleToAssume: {
    name: 'role-to-assume',
    about: "An IAM role's ARN, assumed through OIDC.",
    more: 'It is renewed as needed, in the post step too.',
    value: 'ARN',
    read: asRoleArn,
  },
  cleanup: {
    name: 'cleanup',
    about: 'Whether to remove the cluster when the job ends.',
    more: 'One of `always`, `on-success`, `never`, or `auto`, which removes an EC2 cluster whose name was generated. It applies only to a cluster that this step created.',
    default: 'auto',
    only: 'action',
    read: (text) => oneOf(text, ['auto', 'always', 'on-success', 'never']),
  },
  onFailure: {
    name: 'on-failure',
    about: '`keep` leaves a failed run as it is, instead of undoing it.',
    value: 'rollback|keep',
    default: 'rollback',
    read: (text) => oneOf(text, ['rollback', 'keep']),
  },
  logsDir: {
    name: 'logs-dir',
    about: 'Where diagnostics go. Default: a temporary folder.',
    more: '`logs` writes them, and so does any other command that fails.',
    value: 'FOLDER',
    read: asText,
  },
  uploadLogs: {
    name: 'upload-logs',
    about: 'Uploads diagnostics as an artifact: `never`, `on-failure` or `always`.',
    more: "They are collected before any rollback or cleanup. It holds for the job's later steps on that cluster too.",
    default: 'never',
    only: 'action',
    read: (text) => oneOf(text, ['never', 'on-failure', 'always']),
  },
  timeoutMs: {
    name: 'timeout-minutes',
    about: `The time limit: ${DEFAULT_TIMEOUT_MINUTES} by default, but none for ${unlimited}.`,
    more: 'Undoing a failed run gets time of its own.',
    value: 'MINUTES',
    read: asMinutes,
  },
  exportKubeconfig: {
    name: 'export-kubeconfig',
    about: 'Sets `KUBECONFIG` for later steps.',
    default: 'true',
    only: 'action',
    read: asBoolean,
  },
  comment: {
    name: 'comment',
    about: 'Keeps one pull request comment up to date.',
    default: 'false',
    only: 'action',
    read: asBoolean,
  },
  githubToken: {
    name: 'github-token',
    about: 'A token for pull requests.',
    more: '`reap` reads which ones are closed. In a workflow, `comment` needs it too.',
    default: '${{ github.token }}',
    secret: true,
    read: (text) => (text.startsWith('${{') ? undefined : text.trim()),
  },
  jobStatus: {
    name: 'job-status',
    about: 'Leave it unset.',
    more: 'It tells the post step how the job ended, for `cleanup: on-success` and the diagnostics.',
    default: '${{ job.status }}',
    only: 'action',
    read: () => undefined,
  },
} satisfies Record<string, Input<unknown>>

/** By name. Both fronts, action.yml and the reference come from this: run `npm run reference` after changing it. */
export const INPUTS: ReadonlyMap<string, Input<unknown>> = new Map(
  [COMMON, ...Object.values(COMMANDS).map(({ options = {} }) => options)]
    .flatMap((table) => Object.values<Input<unknown>>(table))
    .map((input) => [input.name, input]),
)

/** The part of a request that a front knows without being told. */
export type FrontSettings = Pick<Request, 'workspace' | 'kubeconfigPath' | 'repository' | 'pullRequest' | 'runLabel'>

export type ParsedInputs = Omit<Request, keyof FrontSettings> & { cleanup?: Cleanup; exportKubeconfig?: boolean }

export type GivenInputs = Readonly<Record<string, string | undefined>>

export function secretInputs(given: GivenInputs): string[] {
  return [...INPUTS.values()].flatMap(({ name, secret, isPublic = isSealed }) =>
    secret && given[name] && !isPublic(given[name]) ? [given[name]] : [],
  )
}

/** The inputs that a command takes, the common ones first. */
export function inputsOf(command: Command): Input<unknown>[] {
  return [...Object.values(COMMON), ...Object.values(command.options ?? {})]
}

/**
 * Reads inputs by name; a blank one counts as not given. Throws every mistake at once, the front's own with them.
 * `isGarbled` says that the front could not make out all that it was given, so what seems missing may not be.
 */
export function parseInputs(
  given: GivenInputs,
  front: 'action' | 'cli',
  found: readonly Problem[] = [],
  isGarbled = false,
): ParsedInputs {
  const problems = [...found]
  const values = new Map<string, unknown>()
  for (const { name: key, only = front, blankFix, ...input } of INPUTS.values()) {
    const text = given[key]?.trim() ? given[key] : input.default
    if (blankFix && given[key]?.trim() === '') problems.push({ key, message: 'It is blank.', fix: blankFix })
    try {
      if (only === front && text !== undefined) values.set(key, input.read(text))
    } catch (error) {
      if (!(error instanceof BadInput)) throw error
      problems.push(...error.problems.map((problem) => ({ ...problem, key })))
    }
  }
  const valuesOf = (table: object): Record<string, unknown> =>
    Object.fromEntries(Object.entries(table).map(([key, { name }]) => [key, values.get(name as string)]))
  const common = valuesOf(COMMON) as Partial<ParsedInputs>
  const command = COMMANDS[common.command ?? '']
  const isOptional = command?.inventory === 'optional' || (command?.inventory && common.clusterName)
  const missing: Problem[] = []
  if (command && common.inventory === undefined && !isOptional) missing.push(missingInventory(command, front))
  const warnings = command ? checkOptions(common.command ?? '', command, values, problems) : []
  for (const { name: key, requiredFix: fix } of command ? inputsOf(command) : []) {
    if (fix && values.get(key) === undefined) missing.push({ key, message: `${common.command} needs it.`, fix })
  }
  // An input that could not be read is not missing as well.
  if (!isGarbled) problems.push(...missing.filter(({ key }) => !problems.some((problem) => problem.key === key)))
  if (problems.length > 0) throw new BadInput(problems)
  const timeoutMs = common.timeoutMs ?? (command?.hasNoTimeLimit ? Infinity : DEFAULT_TIMEOUT_MINUTES * 60_000)
  return { ...common, timeoutMs, options: valuesOf(command?.options ?? {}), warnings } as ParsedInputs
}

function missingInventory({ inventory }: Command, front: 'action' | 'cli'): Problem {
  const message = `It is missing${front === 'action' ? ', and no earlier step of this job has the cluster' : ''}.`
  const fix =
    front === 'action'
      ? 'Set it to a spec or an Ansible inventory.'
      : 'Give the path of a spec or an Ansible inventory after the command.'
  return { key: 'inventory', message, fix: inventory ? `${fix} On EC2, \`cluster-name\` is enough.` : fix }
}

/** Adds the options that a command must not be given to the problems. Gives warnings for those it ignores. */
function checkOptions(
  name: string,
  command: Command,
  values: ReadonlyMap<string, unknown>,
  problems: Problem[],
): string[] {
  const own = inputsOf(command)
  // A secret is often set once for all steps.
  const surplus = [...INPUTS.values()].filter((input) => {
    const [value, usual] = [values.get(input.name), input.default && input.read(input.default)]
    return (
      !input.secret &&
      value !== undefined &&
      value !== false &&
      value !== usual &&
      !own.some((one) => one.name === input.name)
    )
  })
  problems.push(...surplus.flatMap((input) => (input.refusal ? { key: input.name, ...input.refusal(name) } : [])))
  return surplus.map((input) => `${name} does not use \`${input.name}\`.`)
}
