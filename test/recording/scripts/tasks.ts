import { MARK } from '../machine.js'
import { allWords, words } from '../shell-text.js'
import type { Kind } from './kind.js'

const copied = (sha256: string) => `/copied/${sha256}`

export const TASKS: Kind[] = [
  {
    name: 'user-script',
    has: '/dev/fd/4',
    wrap({ code, stdout }, text) {
      const [end] = /end[0-9a-f]{24}/.exec(text)!
      const trailer = text.includes('captured=') ? `\n${stdout}` : ' '
      return { code: 0, stdout: `${stdout}${end}${trailer}status ${code}\n`, stderr: '' }
    },
  },
  {
    name: 'ask-identity',
    has: '/proc/sys/kernel/hostname',
    reads: true,
    answer: ({ machine }) => `${machine.name}\n${machine.address}\n${machine.files.get(MARK) ?? ''}`,
  },
  {
    name: 'compare-files',
    has: 'echo "$1 content"',
    reads: true,
    answer: ({ text, machine }) =>
      [...text.matchAll(/^(?:folder|file) (\d+) \S+(?: '(\w{64})')?/gm)]
        .filter(([, , sha256]) => !machine.files.has(copied(sha256 ?? '')))
        .map(([, index]) => `${index} content\n`)
        .join(''),
  },
  {
    name: 'copy-files',
    has: 'did not arrive whole',
    answer({ text, machine }) {
      for (const [sha256] of [[''], ...allWords(text, /(?<=\d )WORD/)]) machine.files.set(copied(sha256), '')
    },
  },
  {
    name: 'test-path',
    has: /^\[ ! -e '(?!\/var\/lib\/k8s-bootstrap)[^']*' \] \|\| echo yes$/,
    reads: true,
    answer: ({ text, machine }) => machine.files.has(words(text, /WORD/)[0]) && 'yes\n',
  },
  { name: 'ping', has: /^:$/, reads: true },
]
