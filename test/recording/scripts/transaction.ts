import { TRANSACTION } from '../machine.js'
import { words } from '../shell-text.js'
import type { Kind } from './kind.js'

const STATES = ['saving', 'saved', 'changing', 'changed', 'restored', 'finished']

export const RECORDS: Kind[] = [
  {
    name: 'record-open',
    has: 'echo open >',
    answer({ text, machine: { files } }) {
      files.set(`${TRANSACTION}/record`, words(text, /(?<=n' )WORD >"\$dir/)[0])
      files.set(`${TRANSACTION}/state`, 'open')
    },
  },
  {
    name: 'record-read',
    has: 'for file in record state decision',
    reads: true,
    answer: ({ machine: { files } }) =>
      files.has(`${TRANSACTION}/record`) &&
      ['record', 'state', 'decision', 'given-up']
        .map((name) => `${files.get(`${TRANSACTION}/${name}`) ?? ''}\n`)
        .join(''),
  },
  ...STATES.map((state) => ({ name: `record-${state}`, has: `put state '${state}'` })),
  ...['commit', 'abort'].map((decision) => ({ name: `record-${decision}`, has: `put decision '${decision}'` })),
  { name: 'record-close', has: 'mv -T "$dir" "$dir.part"', answer: ({ machine }) => machine.remove(TRANSACTION) },
  { name: 'record-clear-remains', has: 'if [ -d "$dir.part" ]', reads: true },
]
