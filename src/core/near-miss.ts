import { distance } from 'fastest-levenshtein'

const bare = (word: string): string => word.toLowerCase().replace(/[-_ ]/g, '')
const letters = (word: string): string => [...word].sort().join('')

/** "Did you mean X?" when one of `known` is a typo away from `typed`. */
export function didYouMean(typed: string, known: Iterable<string>): string | undefined {
  const word = bare(typed.slice(0, 256))
  let best: string | undefined
  let limit = Math.max(1, Math.floor(word.length / 3)) + 1
  for (const candidate of known) {
    const other = bare(candidate)
    const edits = distance(word, other)
    // Two letters swapped count as two edits, but are one typo.
    const slips = edits === 2 && letters(word) === letters(other) ? 1 : edits
    if (slips < limit) [best, limit] = [candidate, slips]
  }
  return best === undefined ? undefined : `Did you mean "${best}"?`
}
