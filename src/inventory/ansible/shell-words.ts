import { BadInput } from '../../core/bad-input.js'

/** Splits a line as Python's shlex does, which is how Ansible reads host lines and SSH arguments. */
export function shellWords(line: string, { comments = false } = {}): string[] {
  const words: string[] = []
  let word: string | undefined
  let quote: string | undefined
  for (let index = 0; index < line.length; index++) {
    const character = line.charAt(index)
    const next = line.charAt(index + 1)
    if (character === quote) quote = undefined
    else if (character === '\\' && (!quote || (quote === '"' && /["\\]/.test(next))))
      word = (word ?? '') + line.charAt(++index)
    else if (quote) word += character
    else if (character === '"' || character === "'") [quote, word] = [character, word ?? '']
    else if (character === '#' && comments) break
    else if (!/\s/.test(character)) word = (word ?? '') + character
    else if (word !== undefined) {
      words.push(word)
      word = undefined
    }
  }
  if (quote) throw new BadInput({ message: `A ${quote} quote is not closed.` })
  return word === undefined ? words : [...words, word]
}
