import { createHash } from 'node:crypto'
import { allWords, words } from '../shell-text.js'
import type { Kind } from './kind.js'

export const SSH: Kind[] = [
  {
    name: 'list-fetched',
    has: "-printf '%y %m %P",
    reads: true,
    answer({ text, machine }) {
      const [from] = words(text, /WORD/)
      if (machine.files.has(from)) return 'f 644 \0'
      const below = [...machine.files.keys()].filter((path) => path.startsWith(`${from}/`))
      return below.length > 0 && `d 755 \0${below.map((path) => `f 644 ${path.slice(from.length + 1)}\0`).join('')}`
    },
  },
  {
    name: 'hash-fetched',
    has: 'hash_of() {',
    reads: true,
    answer: ({ text, machine }) =>
      allWords(text, /hash_of WORD/)
        .map(([path]) => `${createHash('sha256').update(machine.files.get(path)!).digest('hex')}  -\n`)
        .join(''),
  },
  {
    name: 'fetch-files',
    has: 'then cat -- "$1"; printf %sy',
    reads: true,
    answer: ({ text, machine }) =>
      allWords(text, /\nsend WORD/)
        .map(([path]) => `${machine.files.get(path)}${words(text, /%sy WORD/)[0]}y`)
        .join(''),
  },
]
