import type { Place } from './findings.js'
import { isMapping } from './yaml-data.js'

export const PHASES = ['start', 'installed', 'joined', 'ready', 'teardown'] as const
export type Phase = (typeof PHASES)[number]

/** What narrows the hosts that a task, or a whole block, is for. */
export interface Conditions {
  /** A host pattern. */
  hosts?: string
  when?: string
  creates?: string
  once: boolean
  place: Place
}

/** What a block hands down to its tasks. */
export interface TaskSettings {
  /** A host pattern, and where it was written. */
  delegateTo?: { pattern: string; place: Place }
  once: boolean
  secret: boolean
  env: Readonly<Record<string, string>>
  timeoutMs?: number
  retries: number
  ignoreErrors: boolean
}

export interface RunTask extends Conditions, TaskSettings {
  kind: 'run'
  name: string
  script: string
  register?: string
}

export interface CopyTask extends Conditions, TaskSettings {
  kind: 'copy'
  name: string
  /** An absolute path on the runner. */
  from: string
  to: string
  /** Octal digits. */
  mode?: string
}

export interface FetchTask extends Conditions, TaskSettings {
  kind: 'fetch'
  name: string
  from: string
  /** An absolute path on the runner. */
  to: string
}

/** Its tasks already hold the settings that they inherit. */
export interface Block extends Conditions, TaskSettings {
  kind: 'block'
  tasks: readonly Task[]
}

export type SingleTask = RunTask | CopyTask | FetchTask
export type Task = SingleTask | Block
export type TasksByPhase = Readonly<Record<Phase, readonly Task[]>>

/** Every task and block, each block before its own. */
export function walkTasks(tasks: readonly Task[]): Task[] {
  return tasks.flatMap((task) => (task.kind === 'block' ? [task, ...walkTasks(task.tasks)] : [task]))
}

/** Linux takes 128 KiB for one variable, its name included. */
export const MOST_VALUE_BYTES = 128_000

export const VARIABLE_NAME = /^[A-Za-z_]\w{0,254}$/

const OURS = /^(NODE_NAME|NODE_ADDRESS|NODE_ROLES|CLUSTER_NAME)$/
/** A shell stops when one of these is assigned. */
const SHELLS_OWN = /^(BASHOPTS|BASH_VERSINFO|EUID|OPTIND|PPID|SHELLOPTS|UID)$/
/** These choose what a script runs, or are themselves run. */
const STEERING = /^(PATH|HOME|IFS|ENV|BASH_ENV|CDPATH|PS4|KUBECONFIG|GCONV_PATH|LD_\w+)$/

/** Why a variable cannot have this name. Only a task's own `env` may steer it. */
export function whyReserved(name: string, source: 'env' | 'data'): string | undefined {
  if (OURS.test(name)) return `${name} is set for every task.`
  if (SHELLS_OWN.test(name)) return `${name} belongs to the shell.`
  return source === 'data' && STEERING.test(name) ? `${name} changes how scripts run: only "env" sets it.` : undefined
}

/** Why no environment can hold this value. */
export function whyUnfit(value: string): string | undefined {
  if (value.includes('\0')) return 'It holds a NUL character, which no variable can.'
  if (Buffer.byteLength(value) <= MOST_VALUE_BYTES) return undefined
  return `It is longer than the ${MOST_VALUE_BYTES} bytes that a variable can hold.`
}

const SECRET_NAME =
  /(^|_|db|sql|admin|root|user)(pass|pwd|pw)(_?\d+)?$|(^|_|access|private|licen[cs]e|signing|encryption|auth|ssh)key(_?\d+)?$|passw(or)?d|passphrase|secret|token|credential|apikey/i

/** Whether a variable is handed to tasks, which get it in their environment. */
export function isTaskVariable(name: string): boolean {
  return /^[a-z_]\w*$/i.test(name) && !/^(ansible_|(https?|ftp|all|no)_proxy$)/i.test(name)
}

/** The parts of a variable that must not be printed: all of it where its name says so, else a URL's password. */
export function secretsIn(name: string, held: unknown): string[] {
  if (Array.isArray(held)) return held.flatMap((item) => secretsIn(name, item))
  if (isMapping(held)) {
    return Object.entries(held).flatMap(([key, item]) => (key === 'key' ? [] : secretsIn(key, item)))
  }
  const value = typeof held === 'string' || typeof held === 'number' ? String(held) : ''
  const words = name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[-. ]/g, '_')
  const isSecretName = SECRET_NAME.test(words) || SECRET_NAME.test(name)
  const isAboutASecret = /_(file|path|dir|name|namespace|ttl|enabled?)$|pub(lic)?_?key/i.test(words)
  // Masking a switch or a small number would blank out half the log.
  if (isSecretName && !isAboutASecret && value.length > 3 && !/^(true|false|none)$/i.test(value)) return [value]
  return [...value.matchAll(/:\/\/[^\s/:@]*:([^\s/]+)@/g)].flatMap(([, password]) => password ?? [])
}
