import fc from 'fast-check'
import { expect, test } from 'vitest'
import { shellWords } from '../../../src/inventory/ansible/shell-words.js'

const quotings = [
  (word) => `'${word.replaceAll("'", `'\\''`)}'`,
  (word) => `"${word.replace(/["\\]/g, '\\$&')}"`,
  (word) => word.replace(/\W/g, '\\$&') || '""',
]

test('any words survive any of the three quotings', () => {
  const property = fc.property(fc.array(fc.tuple(fc.string(), fc.constantFrom(...quotings))), (words) => {
    const line = `${words.map(([word, quote]) => quote(word)).join(' \t')} # it's a comment`
    expect(shellWords(line, { comments: true })).toEqual(words.map(([word]) => word))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
