import { parseArgs } from 'node:util'
import { INPUTS } from '../commands/inputs.js'
import { COMMANDS } from '../commands/registry.js'
import type { Problem } from '../core/bad-input.js'
import { didYouMean } from '../core/near-miss.js'
import { FLAGS, variableFor } from './flags.js'

export interface Arguments {
  /** Undefined if there is no such command. With `help`, the one that is asked about. */
  command?: string
  /** The inventory, where it is a plain argument, and its place among the arguments, from 1. */
  inventory?: { path: string; position: number }
  /** For `ssh`: the host, and the words of the remote command. */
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

/** No host is named like this. */
const PATH_BEFORE_HOST = /\/|\.(ya?ml|ini|json)$/
const SWITCH_VALUE = /^(true|false|yes|no|on|off|0|1)$/i

const SECRET_FLAG = /pass|token|secret|private|key$/i

const isCommand = (word: string): boolean => Object.hasOwn(COMMANDS, word)
const seeHelp = (command = ''): string => `See k8s-bootstrap ${command && `${command} `}--help.`

/** Collects every mistake, where strict parsing stops at the first. It echoes no stray value, as one may be a secret. */
export function readArguments(args: readonly string[]): Arguments {
  const { tokens } = parseArgs({ args: [...args], options: OPTIONS, strict: false, tokens: true })
  const read: Arguments = { operands: [], flags: new Map(), problems: [] }
  let hasCommand = false
  let valueOfUnknownFlag = -1
  let valueOfSecretFlag = -1
  let lastSwitch: { rawName: string; index: number } | undefined
  for (const token of tokens) {
    // A secret may look like a flag, and is then neither obeyed nor echoed.
    if (token.kind === 'option-terminator' || token.index === valueOfSecretFlag) continue
    if (token.kind === 'option') {
      const { name, rawName, index, value } = token
      if (FLAGS.has(name)) {
        const message = misuseOf(token, read.flags)
        if (message) read.problems.push({ key: rawName, message })
        else read.flags.set(name, value ?? '')
        if (!FLAGS.get(name)?.value) lastSwitch = token
      } else if (index !== valueOfUnknownFlag - 1 && (index !== valueOfUnknownFlag || isFlagLike(args[index]))) {
        read.problems.push(unknownFlag(token, read.command))
        valueOfUnknownFlag = value === undefined ? index + 1 : -1
        if (INPUTS.get(name)?.secret || SECRET_FLAG.test(name)) valueOfSecretFlag = valueOfUnknownFlag
      }
      continue
    }
    const { value, index } = token
    if (index === valueOfUnknownFlag && (hasCommand || !isCommand(value))) continue
    if (read.operands.length > 0) {
      // As with ssh, the flags that follow are the remote command's.
      read.operands.push(...args.slice(index))
      break
    }
    if (lastSwitch?.index === index - 1 && SWITCH_VALUE.test(value) && read.command !== 'ssh') {
      read.problems.push({ key: lastSwitch.rawName, message: 'It takes no value.' })
    } else if (!hasCommand && value === 'help') read.flags.set('help', '')
    else if (!hasCommand) {
      hasCommand = true
      takeCommand(value.trim().toLowerCase(), read)
    } else if (read.command) takeOperand(value, index + 1, read)
  }
  const isQuestion = read.flags.has('help') || read.flags.has('version')
  if (!hasCommand && !isQuestion && read.problems.length === 0) {
    read.problems.push({ message: 'No command is given.', fix: seeHelp() })
  }
  if (!read.flags.has('help')) read.problems.push(...conflictsIn(read, hasCommand))
  return read
}

function takeCommand(word: string, read: Arguments): void {
  if (isCommand(word)) read.command = word
  else {
    const fix = didYouMean(word, Object.keys(COMMANDS)) ?? seeHelp()
    read.problems.unshift({ message: 'There is no such command.', fix })
  }
}

function takeOperand(word: string, position: number, read: Arguments): void {
  const { command, inventory, flags } = read
  if (command === 'ssh' && (inventory || flags.has('inventory') || !PATH_BEFORE_HOST.test(word))) {
    read.operands.push(word)
  } else if (!inventory) read.inventory = { path: word, position }
  // What follows a mistake is most likely part of it.
  else if (read.problems.length === 0 && !flags.has('version')) {
    read.problems.push({
      message: `Argument ${position} is one too many: ${command} takes one inventory.`,
      fix: `Join several Ansible sources with commas. ${seeHelp(command)}`,
    })
  }
}

function conflictsIn({ command, inventory, operands, flags, problems }: Arguments, hasCommand: boolean): Problem[] {
  const conflicts: Problem[] = []
  const isSound = problems.length === 0
  // `up --version 1.36` is a mistake, not a question.
  if (hasCommand && flags.has('version')) {
    conflicts.push({ key: '--version', message: 'It takes no command.', fix: 'Did you mean --kubernetes-version?' })
  } else if (inventory && flags.has('inventory') && isSound) {
    const message = `The inventory is given twice: by --inventory, and as argument ${inventory.position}.`
    conflicts.push({ message, fix: 'Give it once.' })
  }
  if (flags.has('quiet') && flags.has('verbose')) {
    conflicts.push({ message: '--quiet and --verbose do not go together.', fix: 'Give one of them.' })
  }
  if (command === 'ssh') {
    if (!operands[0] && isSound) conflicts.push({ message: 'No host is given.', fix: seeHelp(command) })
    if (flags.has('json')) conflicts.push({ key: '--json', message: "ssh prints only the host's output." })
  }
  return conflicts
}

function misuseOf(
  { name, value, inlineValue }: { name: string; value?: string; inlineValue?: boolean },
  earlier: ReadonlyMap<string, string>,
): string | undefined {
  if (!FLAGS.get(name)?.value) return value === undefined ? undefined : 'It takes no value.'
  if (value === undefined || (!inlineValue && /^--?[a-z]/.test(value))) return 'It needs a value.'
  return earlier.has(name) ? 'It is given twice. Give it once.' : undefined
}

const isFlagLike = (word = ''): boolean => /^--[a-z][\w-]*(=|$)|^-[a-z]$/.test(word)

function unknownFlag(
  { name, rawName, index }: { name: string; rawName: string; index: number },
  command?: string,
): Problem {
  // Such as the text of a key.
  if (!/^--?\w[\w-]{0,39}$/.test(rawName))
    return { message: `Argument ${index + 1} is no flag.`, fix: seeHelp(command) }
  const key = rawName
  if (INPUTS.get(name)?.secret) {
    const fix = `Set ${variableFor(name)}${name === 'ssh-private-key' ? ', or use --ssh-key FILE' : ''}.`
    return { key, message: 'A secret cannot be a flag, because other users can see arguments.', fix }
  }
  if (INPUTS.get(name)?.only === 'action') return { key, message: 'Only the action has this input.', fix: 'Remove it.' }
  const flags = [...FLAGS.keys()].map((flag) => `--${flag}`)
  return { key, message: 'There is no such flag.', fix: didYouMean(`--${name}`, flags) ?? seeHelp(command) }
}
