import * as z from 'zod'
import {
  PHASES,
  secretsIn,
  VARIABLE_NAME,
  whyReserved,
  whyUnfit,
  type Conditions,
  type Task,
  type TasksByPhase,
  type TaskSettings,
} from '../task.js'
import { duration, hostPattern, matching, oneOrMany, text, wholeNumber } from './fields.js'
import type { SpecKey } from './spec-key.js'

const ACTIONS = ['run', 'copy', 'fetch', 'tasks'] as const
const LONGEST_NAME = 60

export const filled = text
  .refine((typed) => typed.trim() !== '', 'It must not be empty.')
  .refine((typed) => !typed.includes('\0'), 'It must not hold a NUL character.')
export const hostPath = matching(
  // eslint-disable-next-line no-control-regex
  /^\/[^\x00]*$/,
  'an absolute path',
  'Start it with "/". Variables are not expanded here.',
)
const variable = z.string().regex(VARIABLE_NAME, 'This is not a variable name. Use letters, digits and "_".')
/** Also as Ansible's users write it, and in the quotes that an expression in a workflow often leaves. */
export const flag = z
  .union([z.boolean(), z.string().regex(/^([Tt]rue|[Ff]alse|[Yy]es|[Nn]o)$/, 'It must be true or false.')])
  .transform((typed) => /^[ty]/i.test(String(typed)))

const ownKeys = z.strictObject({
  name: text.describe('Its title in the log. Default: the start of what it does.'),
  run: filled.describe('A script, run as root under sh -e or its own #! line.'),
  copy: z
    .strictObject({
      from: filled.describe('A file or folder, relative to the spec.'),
      to: hostPath.describe('Where the file, or the contents of the folder, go on the host.'),
      mode: matching(/^0?[0-7]{3,4}$/, 'a file mode', 'Write it like 0644.')
        .optional()
        .describe(
          'Default: a file keeps its mode, and a new one gets 0644, or 0755 if it is executable. A Windows runner has no execute bit, so set it for a script there.',
        ),
    })
    .describe('Copies files from the runner.'),
  fetch: z
    .strictObject({
      from: hostPath.describe('A file or folder on the host.'),
      to: filled.describe('A folder, relative to the spec. The file, or the contents of the folder, land in TO/HOST/.'),
    })
    .describe('Copies files to the runner.'),
  hosts: hostPattern.describe('A host pattern. Default: all.'),
  when: filled.describe('A shell test, on the host that the task is for.'),
  creates: hostPath.describe('Skips the task if this path exists on the host that it is for.'),
  'delegate-to': hostPattern.describe(
    'A host pattern. A host in it runs the task itself; others hand it to one that is.',
  ),
  once: flag.describe('Runs for the first host only. Every host sees what it registers.'),
  register: variable.describe("The variable in which later tasks get this one's standard output."),
  secret: flag.describe('Prints nothing of the task, and masks what it registers.'),
  env: z.record(variable, text.optional()).describe('Environment variables.'),
  timeout: duration.refine((ms) => ms > 0, 'It must be longer than zero.').describe('How long one try may take.'),
  retries: wholeNumber(0, 1000).describe('How many more times to try after a failure. Default: 0.'),
  'ignore-errors': flag.describe('Goes on after a failure.'),
})

export type TaskKeys = Partial<z.output<typeof ownKeys>> & { tasks?: TaskKeys[] }

/** A new one for each use, or the JSON Schema would move it, with its description, into a definition. */
function block(): z.ZodOptional<z.ZodType<TaskKeys[]>> {
  return z
    .lazy(() => taskListSchema)
    .optional()
    .describe('A block: its tasks inherit the other keys.')
}

/** Tasks with no `at`, as in a block. Read them with `readTaskList`. */
export const taskListSchema: z.ZodType<TaskKeys[]> = oneOrMany(ownKeys.partial().extend({ tasks: block() })).meta({
  id: 'tasks',
})

export const tasksSchema = oneOrMany(
  ownKeys.partial().extend({
    tasks: block(),
    at: z
      .enum(PHASES)
      .optional()
      .describe(
        'When it runs. Default: ready. start, installed and joined do not run again on a node that has joined, even if they failed.',
      ),
  }),
).describe('Scripts to run and files to copy, in order.')

export function readTasks(section: z.output<typeof tasksSchema> = [], at: SpecKey): TasksByPhase {
  const phases: Record<keyof TasksByPhase, Task[]> = { start: [], installed: [], joined: [], ready: [], teardown: [] }
  for (const [index, keys] of section.entries()) phases[keys.at ?? 'ready'].push(...readTask(keys, at.child(index)))
  return phases
}

export function readTaskList(list: readonly TaskKeys[] = [], at: SpecKey, outer?: Inherited): Task[] {
  return list.flatMap((keys, index) => readTask(keys, at.child(index), outer))
}

type Inherited = TaskSettings & { title?: string }
const DEFAULTS: Inherited = { once: false, secret: false, env: {}, retries: 0, ignoreErrors: false }

function readTask(keys: TaskKeys, at: SpecKey, outer = DEFAULTS): Task[] {
  const { run, copy, fetch, tasks, register, hosts, when, creates } = keys
  const settings = readSettings(keys, at, outer)
  const conditions: Conditions = { hosts, when, creates, once: settings.once, place: at.place }
  const [action, ...surplus] = ACTIONS.filter((key) => keys[key] !== undefined)
  for (const key of surplus) at.child(key).report(`A task cannot have both "${action}" and "${key}".`, 'Make it two.')
  if (!action && !at.hasRefusedKeys) at.report('The task does nothing.', 'Give it "run", "copy", "fetch" or "tasks".')
  if (register && action && action !== 'run') {
    at.child('register').report('Only a "run" has output to register.', 'Move it to the task that prints the value.')
  }
  const reserved = register && whyReserved(register, 'data')
  if (reserved) at.child('register').report(reserved, 'Choose another name.')

  const title = (own?: string): string => [outer.title, keys.name?.trim() || own].filter(Boolean).join(': ')
  if (run !== undefined) {
    const name = title(settings.secret ? 'Run a secret script' : `Run ${gistOf(run)}`)
    return [{ kind: 'run', ...conditions, ...settings, name, script: run, register }]
  }
  if (copy) {
    const name = title(`Copy ${copy.from}`)
    return [{ kind: 'copy', ...conditions, ...settings, name, ...copy, from: at.resolvePath(copy.from) }]
  }
  if (fetch) {
    const name = title(`Fetch ${fetch.from}`)
    return [{ kind: 'fetch', ...conditions, ...settings, name, ...fetch, to: at.resolvePath(fetch.to) }]
  }
  const inner = readTaskList(tasks, at.child('tasks'), { ...settings, title: title() })
  return [{ kind: 'block', ...conditions, ...settings, tasks: inner }]
}

function readSettings(keys: TaskKeys, at: SpecKey, outer: TaskSettings): TaskSettings {
  const env = Object.entries(keys.env ?? {}).map(([name, value = '']) => [name, value] as const)
  for (const [name, value] of env) {
    const problem = whyReserved(name, 'env') ?? whyUnfit(value)
    if (problem) at.child('env', name).report(problem)
    for (const secret of secretsIn(name, value)) at.findings.secrets.add(secret)
  }
  const delegate = keys['delegate-to']
  return {
    delegateTo: delegate === undefined ? outer.delegateTo : { pattern: delegate, place: at.child('delegate-to').place },
    once: keys.once ?? outer.once,
    secret: keys.secret ?? outer.secret,
    env: { ...outer.env, ...Object.fromEntries(env) },
    timeoutMs: keys.timeout ?? outer.timeoutMs,
    retries: keys.retries ?? outer.retries,
    ignoreErrors: keys['ignore-errors'] ?? outer.ignoreErrors,
  }
}

/** Cut between words, as half a secret would not be masked. */
function gistOf(script: string): string {
  const [first = '', ...rest] = script.split('\n').filter((line) => /^\s*[^\s#]/.test(line))
  const line = first.trim()
  if (line.length <= LONGEST_NAME) return rest.length > 0 ? `${line} ...` : line
  return `${line.slice(0, LONGEST_NAME + 1).replace(/\S*$/, '')}...`
}
