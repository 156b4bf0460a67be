import type { Place } from './findings.js'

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

/** Its tasks already hold the settings that they inherit. */
export interface Block extends Conditions, TaskSettings {
  kind: 'block'
  tasks: readonly Task[]
}

export type SingleTask = RunTask | CopyTask
export type Task = SingleTask | Block
export type TasksByPhase = Readonly<Record<Phase, readonly Task[]>>

/** Every task and block, each block before its own. */
export function walkTasks(tasks: readonly Task[]): Task[] {
  return tasks.flatMap((task) => (task.kind === 'block' ? [task, ...walkTasks(task.tasks)] : [task]))
}
