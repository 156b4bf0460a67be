import { parseArgs } from 'node:util'
import { INPUTS } from '../commands/inputs.js'
import { COMMANDS } from '../commands/registry.js'
import type { Problem } from '../core/bad-input.js'
import { didYouMean } from '../core/near-miss.js'
import { FLAGS, variableFor } from './flags.js'

export interface Arguments {
  command?: string
  /** What follows a command that takes any. */
  operands: string[]
  /** By name. A switch that is on has an empty value. */
  flags: Map<string, string>
  problems: Problem[]
}

const OPTIONS = Object.fromEntries(
  [...FLAGS].map(([name, { value, short }]) => [
    name,
    { type: value ? ('string' as const) : ('boolean' as const), ...(short && { short }) },
  ]),
)

/** Collects every mistake, where strict parsing stops at the first. It echoes no stray value, as one may be a secret. */
export function readArguments(args: readonly string[]): Arguments {
  const { tokens } = parseArgs({ args: [...args], options: OPTIONS, strict: false, tokens: true })
  const read: Arguments = { operands: [], flags: new Map(), problems: [] }
  let valueOfUnknownFlag = -1
  for (const token of tokens) {
    if (token.kind === 'option-terminator') continue
    if (token.kind === 'positional') {
      if (token.index === valueOfUnknownFlag && !Object.hasOwn(COMMANDS, token.value)) continue
      if (read.command === undefined) read.command = token.value
      else if (!COMMANDS[read.command]?.operands) {
        read.problems.push({ message: `Argument ${token.index + 1} belongs to no flag.`, fix: 'See --help.' })
      } else if (read.operands.length === 0) read.operands.push(token.value)
      else {
        // As with ssh, the flags that follow are the remote command's.
        read.operands.push(...args.slice(token.index))
        break
      }
    } else if (FLAGS.has(token.name)) {
      const message = misuseOf(token, read.flags)
      if (message) read.problems.push({ key: token.rawName, message })
      read.flags.set(token.name, token.value ?? '')
    } else if (token.index !== valueOfUnknownFlag || /^--?[a-z][\w-]*$/.test(token.rawName)) {
      read.problems.push({ key: token.rawName, ...unknownFlag(token.name) })
      if (token.value === undefined) valueOfUnknownFlag = token.index + 1
    }
  }
  if (!read.command?.trim()) {
    read.problems.unshift({ message: 'No command is given.', fix: `Use one of ${Object.keys(COMMANDS).join(', ')}.` })
  }
  if (read.command === 'ssh') {
    if (!read.operands[0]) read.problems.push({ message: 'No host is given.', fix: 'Write: ssh HOST [COMMAND]' })
    if (read.flags.has('json')) read.problems.push({ key: '--json', message: "ssh prints only the host's output." })
  }
  return read
}

function misuseOf(
  { name, value, inlineValue }: { name: string; value?: string; inlineValue?: boolean },
  earlier: ReadonlyMap<string, string>,
): string | undefined {
  if (!FLAGS.get(name)?.value) return value === undefined ? undefined : 'It takes no value.'
  if (value === undefined || (!inlineValue && /^--?[a-z]/.test(value))) return 'It needs a value.'
  return earlier.has(name) ? 'It is given twice. Give it once.' : undefined
}

function unknownFlag(name: string): Problem {
  if (INPUTS.get(name)?.secret) {
    const fix = `Set ${variableFor(name)}${name === 'ssh-private-key' ? ', or use --ssh-key FILE' : ''}.`
    return { message: 'A secret cannot be a flag, because other users can see arguments.', fix }
  }
  if (INPUTS.get(name)?.only === 'action') return { message: 'Only the action has this input.', fix: 'Remove it.' }
  const flags = [...FLAGS.keys()].map((flag) => `--${flag}`)
  return { message: 'There is no such flag.', fix: didYouMean(`--${name}`, flags) ?? 'See --help.' }
}
