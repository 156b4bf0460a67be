import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readArguments } from '../../src/cli/arguments.js'
import { buildRequest } from '../../src/cli/build-request.js'
import { describeProblem } from '../../src/core/bad-input.js'
import { workspaceWith } from '../inventory/workspace.js'

const saidOf = (words) => readArguments(words).problems.map(describeProblem).join('\n')
const requestOf = (line, env = {}, files = { hosts: 'a' }) =>
  buildRequest(readArguments(line.split(' ')), env, workspaceWith(files), { mask() {}, info() {} })

test.each([
  ['up --inventroy x', /^--inventroy: .*Did you mean .?--inventory.*$/],
  ['--jsno up', /^--jsno: .*$/],
  ['up --sudo-password hunter2', /^--sudo-password: .*K8S_BOOTSTRAP_SUDO_PASSWORD\.$/],
  ['up a.yml --sudo-password my hunter2', /^--sudo-password: .*$/],
  ['up --sudo-password -hunter2', /^--sudo-password: .*$/],
  ['up --ssh-passphrase=hunter2', /^--ssh-passphrase: A secret cannot be a flag.*$/],
  ['up --ssh-private-key -----BEGIN_hunter2', /^--ssh-private-key: .*--ssh-key FILE\.$/],
  ['up --sudo-password --hunter2', /^--sudo-password: A secret cannot be a flag.*$/],
  ['up --sudo-password -hunter2', /^--sudo-password: A secret cannot be a flag.*$/],
  ['up --password --hunter2', /^--password: There is no such flag.*$/],
  ['up -----BEGIN_hunter2', /^Argument 2 is no flag\. See k8s-bootstrap up --help\.$/],
  ['up --cleanup always', /^--cleanup: Only the action.*$/],
  ['up --inventory --json', /^--inventory: It needs a value\.$/],
  ['up --json=no', /^--json: It takes no value\.$/],
  ['reap --dry-run false', /^--dry-run: It takes no value\.$/],
  ['up a.yml --json true', /^--json: It takes no value\.$/],
  ['up -i a -i b', /^-i: It is given twice.*$/],
  ['up -i a hunter2', /^The inventory is given twice: by --inventory, and as argument 4\..*$/],
  ['ssh a.yml -i b w1', /^The inventory is given twice.*$/],
  ['down a.yml hunter2 c.yml', /^Argument 3 is one too many.*$/],
  ['up a.yml -qv', /^--quiet and --verbose do not go together.*$/],
  ['up a.yml --version 1.36', /^--version: .*--kubernetes-version\?$/],
  ['plna a.yml b.yml', /^There is no such command\. Did you mean "plan"\?$/],
  ['hunter2', /^There is no such command\. See k8s-bootstrap --help\.$/],
  ['constructor', /^There is no such command.*$/],
  ['help plna', /^There is no such command.*$/],
  ['-i x', /^No command.*$/],
  ['ssh -i x', /^No host is given.*$/],
  ['ssh a.yml', /^No host is given.*$/],
  ['ssh --json w1', /^--json: .*$/],
])('refuses %s', (line, said) => {
  const text = saidOf(line.split(' '))
  expect(text).toMatch(said)
  expect(text).not.toContain('hunter2')
})

test.each([
  ['ssh -i x w1', ['w1'], ['inventory']],
  ['ssh w1 -t -i x ls -i --help -- y', ['w1', 'ls', '-i', '--help', '--', 'y'], ['tty', 'inventory']],
  ['ssh w1 -- -i x', ['w1', '-i', 'x'], []],
  ['-i x ssh -- w1 --json', ['w1', '--json'], ['inventory']],
  ['ssh w1 -t true', ['w1', 'true'], ['tty']],
  ['ssh w1 ./a.yml', ['w1', './a.yml'], []],
  ['ssh a.yml w1 cat b.yml -v', ['w1', 'cat', 'b.yml', '-v'], [], 'a.yml'],
  ['ssh ./hosts w1.example.com', ['w1.example.com'], [], './hosts'],
])('tells the inventory, the host and the remote command apart in %s', (line, operands, flags, inventory) => {
  const read = readArguments(line.split(' '))
  expect([read.operands, [...read.flags.keys()], read.problems]).toEqual([operands, flags, []])
  expect(read.inventory?.path).toBe(inventory)
})

test.each(['up --help', 'up -h', 'help up', '--help up'])('%s asks for the help of up', (line) => {
  const { command, flags, problems } = readArguments(line.split(' '))
  expect([command, flags.has('help'), problems]).toEqual(['up', true, []])
})

test.each(['hosts', 'a.ini,b.ini', 'inventory/prod'])('%s is an inventory, which wins over the variable', (path) => {
  expect(requestOf(`up --json ${path}`, { K8S_BOOTSTRAP_INVENTORY: 'other.yml' }).inventory).toBe(path)
})

test.each([
  ['up hunter2', /^Argument 2 is taken for the inventory, but there is no such file.*$/],
  ['up aB/hunter2+==', /^Argument 2 is taken for the inventory.*$/],
  ['plna', /^There is no such command.*$/],
  ['down --inventroy a.yml', /^--inventroy: .*$/],
  ['remove a.yml --limit', /^--limit: It needs a value\.$/],
  ['remove a.yml --limit=', /^limit: It is blank.*$/],
  ['revoke a.yml --user !', /^user: This is not a name.*$/],
])('%s has one mistake, and none that follows from it', (line, said) => {
  const files = { 'ansible.cfg': '[defaults]\ninventory = hosts', hosts: 'a' }
  expect(() => requestOf(line, {}, files)).toThrow(said)
})

test('the inventory means the same in either form, wherever it stands among the flags', () => {
  const flags = [['--json'], ['-q'], ['--limit', 'w1'], ['--ttl=1h'], ['--cluster-name', 'up']]
  const path = fc.stringMatching(/^[a-z][\w/]{0,12}\.yml$/)
  const folder = workspaceWith({})
  const read = (groups) => buildRequest(readArguments(['up', ...groups.flat()]), {}, folder, { mask() {} })
  fc.assert(
    fc.property(fc.shuffledSubarray(flags), fc.nat(5), path, (some, at, inventory) => {
      expect(read(some.toSpliced(at, 0, [inventory]))).toEqual(read([...some, ['--inventory', inventory]]))
    }),
    { seed: 1 },
  )
})

test('no order of arguments gets a stray value echoed', () => {
  const words = [
    'up',
    'ssh',
    'help',
    '--',
    '-i',
    '--json',
    '--limit',
    '--sudo-password',
    '--x',
    'a.yml',
    'hunter2',
    '-hunter2',
  ]
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 8 }), (args) => {
      expect(saidOf(args)).not.toMatch(/hunter2|-u:.*\n.*-n:/)
    }),
    { seed: 1, numRuns: 2000 },
  )
})
