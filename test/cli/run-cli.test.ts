import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { readArguments } from '../../src/cli/arguments.js'
import { helpText } from '../../src/cli/flags.js'
import { describeProblem } from '../../src/core/bad-input.js'
import { runNode, scratchFolder, SCRIPTED } from '../action/front-process.js'
import { TOKEN } from '../report/outcomes.js'

vi.setConfig({ testTimeout: 120_000 })
const cli = (folder, line, env = {}) =>
  runNode(folder, [...SCRIPTED, ...line.split(' ')], { FRONT: 'cli', SCRIPT: 'succeed', ...env })

test.each([
  ['up --inventroy x', /^--inventroy: .*Did you mean .?--inventory.*$/],
  ['--jsno up', /^--jsno: .*$/],
  ['up --sudo-password hunter2', /^--sudo-password: .*K8S_BOOTSTRAP_SUDO_PASSWORD\.$/],
  ['up --ssh-passphrase=hunter2', /^--ssh-passphrase: A secret cannot be a flag.*$/],
  ['up --ssh-private-key -----BEGIN_hunter2', /^--ssh-private-key: .*--ssh-key FILE\.$/],
  ['up --cleanup always', /^--cleanup: Only the action.*$/],
  ['up --inventory --json', /^--inventory: It needs a value\.$/],
  ['up --json=no', /^--json: It takes no value\.$/],
  ['up -i a -i b', /^-i: It is given twice.*$/],
  ['up hunter2', /^Argument 2 belongs to no flag.*$/],
  ['-i x', /^No command.*$/],
  ['ssh -i x', /^No host is given.*$/],
  ['ssh --json w1', /^--json: .*$/],
])('refuses %s', (line, said) => {
  const text = readArguments(line.split(' ')).problems.map(describeProblem).join('\n')
  expect(text).toMatch(said)
  expect(text).not.toContain('hunter2')
})

test.each([
  ['ssh -i x w1', ['w1'], ['inventory']],
  ['ssh w1 -t -i x ls -i --help -- y', ['w1', 'ls', '-i', '--help', '--', 'y'], ['tty', 'inventory']],
  ['ssh w1 -- -i x', ['w1', '-i', 'x'], []],
  ['-i x ssh -- w1 --json', ['w1', '--json'], ['inventory']],
])('leaves the flags after its start to the remote command in %s', (line, operands, flags) => {
  const read = readArguments(line.split(' '))
  expect([read.operands, [...read.flags.keys()], read.problems]).toEqual([operands, flags, []])
})

test('takes flags over variables, says where the kubeconfig is, and prints no secret', () => {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'key'), Buffer.from('\ufeffthe key', 'utf16le'))
  const env = { K8S_BOOTSTRAP_TTL: '1h', K8S_BOOTSTRAP_LIMIT: 'w1', HTTPS_PROXY: 'proxy.test:1' }
  const { status, stdout, request } = cli(folder, 'up -i ci.yaml --ttl 2h --ssh-key key', env)
  expect(status).toBe(0)
  expect(request).toMatchObject({
    inventory: 'ci.yaml',
    workspace: folder,
    ttl: '2h',
    options: { limit: 'w1' },
    sshPrivateKey: 'the key',
  })
  expect(request.cleanup).toBeUndefined()
  expect(request.kubeconfigPath).toBeUndefined()
  expect(stdout).toContain('The kubeconfig is /usual/demo.yaml.')
  expect(stdout).toContain('NO_PROXY=192.0.2.1')
  expect(stdout).not.toContain(TOKEN)
})

test('--json prints the outputs as values, with the log on stderr', () => {
  const folder = scratchFolder()
  const { stdout, stderr } = cli(folder, 'up -i ci.yaml --json --kubeconfig kc')
  expect(JSON.parse(stdout)).toMatchObject({
    kubeconfig: join(folder, 'kc'),
    changed: true,
    'join-token': TOKEN,
    recap: { w1: { ok: 2, changed: 1 } },
  })
  expect(stderr).toContain('PLAY RECAP')
})

test('reports every mistake at once with status 2', () => {
  const { status, stderr, request } = cli(scratchFolder(), 'plna --ssh-key nowhere --repository x --version 1.36')
  expect([status, request]).toEqual([2, undefined])
  for (const said of ['Did you mean', 'nowhere cannot be read', 'OWNER/NAME', '--kubernetes-version', 'inventory: ']) {
    expect(stderr).toContain(said)
  }
})

test("a command's help has its own flags and secrets, and no other's", () => {
  expect(helpText('backup')).toMatch(/--backup-file VALUE +Required\.[^]*K8S_BOOTSTRAP_ENCRYPTION_KEY +Required\./)
  expect(helpText('backup')).not.toMatch(/--limit|--dry-run|JOIN_DATA|Commands:/)
  expect(helpText()).toMatch(/Commands:[^]*--limit[^]*--backup-file[^]*--dry-run[^]*JOIN_DATA/)
})
