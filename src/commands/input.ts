import { BadInput, type Problem } from '../core/bad-input.js'
import { DURATION_FIX, parseDuration } from '../core/duration.js'
import { didYouMean } from '../core/near-miss.js'

/** An input of the action, which is also a flag. */
export interface Input<Value> {
  name: string
  /** One line, for the reference's table. The help and action.yml add `more`. */
  about: string
  more?: string
  /** What the help calls its value. */
  value?: string
  default?: string
  /** Masked before anything is printed, and never a flag. */
  secret?: boolean
  /** Of a secret input: whether this value is none, such as a path. */
  isPublic?: (text: string) => boolean
  only?: 'action' | 'cli'
  /** As a flag it takes no value, and means `true`. */
  isSwitch?: boolean
  /** How to supply it, for a command that cannot do without. */
  requiredFix?: string
  /** Set where a blank must not count as "not given": how to put that right. */
  blankFix?: string
  /** Set where to ignore it would do more than was asked. Otherwise a command that does not take it only warns. */
  refusal?: (command: string) => Problem
  /** Is given text that is not blank, and throws BadInput at a mistake. */
  read(this: void, text: string): Value
}

export function required<Value>(input: Input<Value | undefined>, fix: string): Input<Value> {
  return { ...(input as Input<Value>), requiredFix: fix }
}

export const asText = (text: string): string | undefined => text.trim()

export const asBoolean = (text: string): boolean => oneOf(text, ['true', 'false']) === 'true'

const MAX_TIMEOUT_MINUTES = 7 * 24 * 60

export function refuse(message: string, fix: string): never {
  throw new BadInput({ message, fix })
}

export function oneOf<const Choice extends string>(text: string, choices: readonly Choice[]): Choice {
  const word = text.trim().toLowerCase()
  return (
    choices.find((choice) => choice === word) ??
    refuse(`"${text.trim()}" is not one of ${choices.join(', ')}.`, didYouMean(word, choices) ?? 'Use one of them.')
  )
}

export function asDuration(text: string): number {
  return parseDuration(text) ?? refuse(`"${text.trim()}" is not a length of time.`, DURATION_FIX)
}

export function asMinutes(text: string): number {
  const count = /^\d*\.?\d+$/.test(text.trim()) ? Number(text) : 0
  if (count > 0 && count <= MAX_TIMEOUT_MINUTES) return Math.ceil(count * 60_000)
  refuse(`"${text.trim()}" is not a number of minutes.`, `Give a number above 0 and up to ${MAX_TIMEOUT_MINUTES}.`)
}

/** Spaces may be part of a password. A line end is what `echo` or a YAML block left behind. */
export function withoutLineEnd(text: string): string {
  return text.replace(/(?<![\r\n])[\r\n]+$/, '')
}
