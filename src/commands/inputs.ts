import { BadInput, type Problem } from '../core/bad-input.js'
import { DURATION_FIX, parseDuration } from '../core/duration.js'
import { didYouMean } from '../core/near-miss.js'
import { isSealed } from '../features/join/join-data.js'
import { COMMANDS, DEFAULT_TIMEOUT_MINUTES, type CommandName, type Request } from './request.js'

const MINUTE_MS = 60_000
const MAX_TIMEOUT_MINUTES = 7 * 24 * 60

/** The part of a request that a front knows without being told. */
export type Surroundings = Pick<
  Request,
  'workspace' | 'kubeconfigPath' | 'showVars' | 'repository' | 'pullRequest' | 'runLabel'
>

export type Settings = Omit<Request, keyof Surroundings> & { exportKubeconfig?: boolean }

export interface Input {
  about: string
  default?: string
  /** Masked before anything is printed, and never a flag. */
  secret?: boolean
  actionOnly?: boolean
  /** As a flag it takes no value, and means `true`. */
  isSwitch?: boolean
  /** Is given text that is not blank, and throws BadInput at a mistake. */
  read(text: string): Partial<Settings>
}

const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[]

/** Both fronts, action.yml and the reference come from this table: run `npm run reference` after changing it. */
export const INPUTS: Readonly<Record<string, Input>> = {
  command: {
    about: `One of ${COMMAND_NAMES.map((name) => `\`${name}\``).join(', ')}.`,
    default: 'up',
    read: (text) => ({ command: oneOf(text, COMMAND_NAMES) }),
  },
  inventory: {
    about:
      'A spec or an Ansible inventory: its path, or the text itself. `reap` needs none, nor do `status` and `down` of a named EC2 cluster.',
    // Trimming a text would shift its line numbers and the indentation of its first line.
    read: (text) => ({ inventory: text.trim().includes('\n') ? text : text.trim() }),
  },
  'cluster-name': { about: "Replaces the spec's `name`.", read: (text) => ({ clusterName: text.trim() }) },
  'kubernetes-version': {
    about: "Replaces the spec's `kubernetes.version`. Quote it in YAML, which reads 1.40 as 1.4.",
    read: (text) => ({ kubernetesVersion: text.trim() }),
  },
  ttl: { about: "Replaces the spec's `ec2.ttl`.", read: (text) => ({ ttl: text.trim() }) },
  'ssh-private-key': {
    about: 'The text of the login key, in OpenSSH, PEM or PKCS#8 form. Without it, EC2 gets a key made for the run.',
    secret: true,
    read: (text) => ({ sshPrivateKey: text }),
  },
  'ssh-passphrase': {
    about: 'The passphrase of the login key.',
    secret: true,
    read: (text) => ({ sshPassphrase: withoutLineEnd(text) }),
  },
  'sudo-password': {
    about: 'The password for hosts where sudo asks for one.',
    secret: true,
    read: (text) => ({ sudoPassword: withoutLineEnd(text) }),
  },
  'known-hosts': {
    about: "The hosts' keys as an OpenSSH known_hosts file: its path, or the text. Launched instances need none.",
    read: (text) => ({ knownHosts: text.trim() }),
  },
  limit: {
    about: 'A host pattern: only these hosts are acted on. A blank one is refused.',
    default: 'all',
    read: (text) => (text.trim() === 'all' ? {} : { limit: text.trim() }),
  },
  'join-data': {
    about: 'For `join`: the output of that name.',
    secret: true,
    read: (text) => ({ joinData: text }),
  },
  'join-ttl': {
    about: 'How long the token in the join outputs lasts, such as `30m`. `0` makes no token.',
    default: '1h',
    read: (text) => ({ joinTtlMs: duration(text.trim()) }),
  },
  'encryption-key': {
    about: 'A long random secret. It encrypts a backup, and seals `join-data`, which can then pass between jobs.',
    secret: true,
    read: (text) => ({ encryptionKey: text.trim() }),
  },
  'backup-file': {
    about: 'The file that `backup` writes and `restore` reads.',
    read: (text) => ({ backupFile: text.trim() }),
  },
  cleanup: {
    about:
      'Whether a cluster that this step created is removed when the job ends: `always`, `on-success`, `never`, ' +
      'or `auto`, which removes an EC2 cluster whose name was generated.',
    default: 'auto',
    actionOnly: true,
    read: (text) => ({ cleanup: oneOf(text, ['auto', 'always', 'on-success', 'never']) }),
  },
  'on-failure': {
    about: '`rollback` undoes what a failed run did. `keep` leaves it, to debug or resume.',
    default: 'rollback',
    read: (text) => ({ onFailure: oneOf(text, ['rollback', 'keep']) }),
  },
  'timeout-minutes': {
    about: `How long the command may take; unless set, ${DEFAULT_TIMEOUT_MINUTES}, and no limit for \`patch\`, \`upgrade\` and \`rollback\`. Undoing a failed run gets time of its own.`,
    read: (text) => ({ timeoutMs: minutes(text.trim()) }),
  },
  'export-kubeconfig': {
    about: 'Whether to set `KUBECONFIG` for later steps.',
    default: 'true',
    actionOnly: true,
    read: (text) => ({ exportKubeconfig: oneOf(text, ['true', 'false']) === 'true' }),
  },
  'dry-run': {
    about: 'With `reap`: list what it would remove, and remove nothing.',
    isSwitch: true,
    read: (text) => ({ dryRun: oneOf(text, ['true', 'false']) === 'true' }),
  },
  comment: {
    about: 'Whether to keep one comment on the pull request for the cluster, updated in place.',
    default: 'false',
    actionOnly: true,
    read: (text) => (oneOf(text, ['true', 'false']), {}),
  },
  'github-token': {
    about: 'For `comment`, and for `reap` to learn which pull requests are closed.',
    default: '${{ github.token }}',
    secret: true,
    read: (text) => (text.startsWith('${{') ? {} : { githubToken: text.trim() }),
  },
  'job-status': {
    about: 'Leave this unset. It tells the post step how the job ended, for `cleanup: on-success`.',
    default: '${{ job.status }}',
    actionOnly: true,
    read: () => ({}),
  },
}

export type GivenInputs = Readonly<Record<string, string | undefined>>

export function secretInputs(given: GivenInputs): string[] {
  return Object.entries(INPUTS).flatMap(([name, { secret }]) =>
    secret && given[name] && !isSealed(given[name]) ? [given[name]] : [],
  )
}

/** Reads inputs by name; a blank one counts as not given. Throws every mistake at once, the front's own with them. */
export function parseInputs(given: GivenInputs, front: 'action' | 'cli', found: readonly Problem[] = []): Settings {
  const problems = [...found]
  const settings: Partial<Settings> = {}
  for (const [key, input] of Object.entries(INPUTS)) {
    if (input.actionOnly && front !== 'action') continue
    const text = given[key]?.trim() ? given[key] : input.default
    try {
      if (text !== undefined) Object.assign(settings, input.read(text))
    } catch (error) {
      if (!(error instanceof BadInput)) throw error
      problems.push(...error.problems.map((problem) => ({ ...problem, key })))
    }
  }
  const { command, clusterName } = settings
  // Tags say all that these need to know.
  if (command === 'reap' || (clusterName && (command === 'down' || command === 'status')))
    settings.inventory ??= 'ec2: {}'
  if (settings.inventory === undefined) {
    problems.push({ key: 'inventory', message: 'It is missing.', fix: 'Set it to a spec or an Ansible inventory.' })
  }
  if (settings.dryRun && command !== 'reap') {
    problems.push({ key: 'dry-run', message: 'Only reap has a dry run.', fix: 'To see what up would do, use plan.' })
  }
  if (command === 'backup' || command === 'restore') {
    const message = `${command} needs it.`
    if (!settings.backupFile) problems.push({ key: 'backup-file', message, fix: 'Name the file.' })
    if (!settings.encryptionKey) problems.push({ key: 'encryption-key', message, fix: 'Check that the secret is set.' })
  }
  if (command === 'remove' && !settings.limit) {
    problems.push({ key: 'limit', message: 'remove needs it.', fix: 'Name the hosts to remove.' })
  }
  if (problems.length > 0) throw new BadInput(problems)
  return settings as Settings
}

function refuse(message: string, fix: string): never {
  throw new BadInput({ message, fix })
}

function oneOf<const Choice extends string>(text: string, choices: readonly Choice[]): Choice {
  const word = text.trim().toLowerCase()
  return (
    choices.find((choice) => choice === word) ??
    refuse(`"${text.trim()}" is not one of ${choices.join(', ')}.`, didYouMean(word, choices) ?? 'Use one of them.')
  )
}

function duration(text: string): number {
  return parseDuration(text) ?? refuse(`"${text}" is not a length of time.`, DURATION_FIX)
}

function minutes(text: string): number {
  const count = /^\d*\.?\d+$/.test(text) ? Number(text) : 0
  if (count > 0 && count <= MAX_TIMEOUT_MINUTES) return Math.ceil(count * MINUTE_MS)
  refuse(`"${text}" is not a number of minutes.`, `Give a number above 0 and up to ${MAX_TIMEOUT_MINUTES}.`)
}

/** Spaces may be part of a password. A line end is what `echo` or a YAML block left behind. */
function withoutLineEnd(text: string): string {
  return text.replace(/(?<![\r\n])[\r\n]+$/, '')
}
