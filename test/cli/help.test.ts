import { expect, test } from 'vitest'
import { readArguments } from '../../src/cli/arguments.js'
import { buildRequest } from '../../src/cli/build-request.js'
import { FLAGS } from '../../src/cli/flags.js'
import { helpText, USED_BY } from '../../src/cli/help.js'
import { INPUTS } from '../../src/commands/inputs.js'
import { COMMANDS } from '../../src/commands/registry.js'
import { shellWords } from '../../src/inventory/ansible/shell-words.js'
import { workspaceWith } from '../inventory/workspace.js'

const NAMES = Object.keys(COMMANDS)

test.each(NAMES)('the help of %s has examples that are accepted, and describes their flags', (name) => {
  const help = helpText(name)
  const examples = [...help.matchAll(/^ {2}k8s-bootstrap (.*)/gm)].map(([, line]) =>
    shellWords(line, { comments: false }),
  )
  expect(examples.length).toBeGreaterThan(0)
  for (const words of examples) {
    const args = readArguments(words)
    for (const flag of args.flags.keys()) expect(help).toMatch(new RegExp(`^  (-\\w, )?--${flag} `, 'm'))
    // The example's own path may be a real key of whoever runs the test.
    if (args.flags.has('ssh-key')) args.flags.set('ssh-key', 'key')
    const env = { K8S_BOOTSTRAP_ENCRYPTION_KEY: 'placeholder' }
    const request = buildRequest(args, env, workspaceWith({ key: 'placeholder' }), { mask() {} })
    expect(request).toMatchObject({ command: name, warnings: [] })
  }
})

test.each([undefined, ...NAMES])('the help of %s fits 100 columns, and does not speak of workflows', (name) => {
  expect(helpText(name)).not.toMatch(/^.{101}|workflow|\bjob|`/im)
})

test("a command's help has its own flags and secrets, and no other's", () => {
  expect(helpText('backup')).toMatch(/--backup-file FILE +Required\.[^]*K8S_BOOTSTRAP_ENCRYPTION_KEY +Required\./)
  expect(helpText('backup')).not.toMatch(/--limit|--dry-run|--ttl|JOIN_DATA/)
  expect(helpText('validate')).not.toMatch(/--ssh-key|--on-failure|--kubeconfig/)
})

test("the help gives the command's own time limit, and promises no key", () => {
  expect(helpText('up')).toMatch(/--timeout-minutes .*Default: 30\./s)
  expect(helpText('patch')).toMatch(/--timeout-minutes .*Default: none\./s)
  expect(helpText('up').replace(/\s+/g, ' ')).toContain('none is made for you')
})

test('the overview lists every command once, and no flags', () => {
  const listed = [...helpText().matchAll(/^ {2}([a-z]+) {2}/gm)].map(([, name]) => name)
  expect(listed.sort()).toEqual([...NAMES].sort())
  expect(helpText()).not.toContain('--limit')
})

test('the table of who uses a flag names only flags and commands, and all that write a kubeconfig', () => {
  expect(Object.keys(USED_BY).filter((name) => !FLAGS.has(name) && !INPUTS.has(name))).toEqual([])
  expect(NAMES).toEqual(expect.arrayContaining(Object.values(USED_BY).flat()))
  const writers = NAMES.filter((name) => COMMANDS[name].writesKubeconfig && !COMMANDS[name].planOnly)
  expect(USED_BY.kubeconfig).toEqual(expect.arrayContaining(writers))
})
