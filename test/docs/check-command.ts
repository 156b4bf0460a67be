import { existsSync } from 'node:fs'
import { expect } from 'vitest'
import { readArguments } from '../../src/cli/arguments.js'
import { buildRequest } from '../../src/cli/build-request.js'
import { GIVEN_UP_FILE } from '../../src/cluster/transaction/record.js'
import { shellWords } from '../../src/inventory/ansible/shell-words.js'
import { workspaceWith } from '../inventory/workspace.js'
import { read } from './markdown.js'

const { scripts } = JSON.parse(read('package.json'))

/** Reads one shell command, and never runs it. */
export function checkCommand(line) {
  const words = shellWords(line.replace(/ &$/, ''), { comments: true })
  const text = words.join(' ')
  if (words.length === 0 || text === 'npm install --global .') return
  if (words[0] === 'k8s-bootstrap') return checkArguments(words.slice(1))
  if (text.startsWith('node dist/cli.js ')) return checkArguments(words.slice(2))
  if (text.startsWith('npm run lab -- run ')) return checkCommand(words[5])
  if (/^npm (run|test)\b/.test(text)) return expect(Object.keys(scripts)).toContain(words[words[1] === 'run' ? 2 : 1])
  if (text.startsWith('npx vitest run ')) return expect(existsSync(words.at(-1)), words.at(-1)).toBe(true)
  const [, policy] = /^aws iam .* file:\/\/(.*)/.exec(text) ?? []
  if (policy) return expect(JSON.parse(read(`docs/${policy}`)).Statement).not.toHaveLength(0)
  if (text.startsWith('aws iam create-open-id-connect-provider ')) {
    return expect(read('docs/trust-policy.json')).toContain(`"${new URL(words[4]).host}:aud": "${words[6]}"`)
  }
  if (text === `echo HOST >>${GIVEN_UP_FILE}`) return
  throw new Error(`The test cannot classify this command: ${line}`)
}

function checkArguments(words) {
  const args = readArguments(words)
  expect(args.problems).toEqual([])
  if (args.flags.has('help')) return
  // The example's own path may be a real key of whoever runs the test.
  if (args.flags.has('ssh-key')) args.flags.set('ssh-key', 'key')
  const env = { K8S_BOOTSTRAP_ENCRYPTION_KEY: 'placeholder' }
  buildRequest(args, env, workspaceWith({ key: 'placeholder' }), { mask() {} })
}
