import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { runNode, scratchFolder, SCRIPTED } from '../action/front-process.js'
import { TOKEN } from '../report/outcomes.js'

vi.setConfig({ testTimeout: 120_000 })
const cli = (folder, line, env = {}) =>
  runNode(folder, [...SCRIPTED, ...line.split(' ')], { FRONT: 'cli', SCRIPT: 'succeed', ...env })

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

test('reports every mistake at once with status 2, by its flag or variable', () => {
  const line = 'backup --ssh-key nowhere --repository x --on-failure kep'
  const { status, stderr, request } = cli(scratchFolder(), line, { K8S_BOOTSTRAP_TIMEOUT_MINUTES: '0' })
  expect([status, request]).toEqual([2, undefined])
  expect([...stderr.matchAll(/^error: (.*?): /gm)].map(([, key]) => key)).toEqual([
    ...['--ssh-key', '--repository', '--on-failure', 'K8S_BOOTSTRAP_TIMEOUT_MINUTES'],
    ...['inventory', '--backup-file', 'K8S_BOOTSTRAP_ENCRYPTION_KEY'],
  ])
})

test('help answers for a command, and refuses one that does not exist', () => {
  const folder = scratchFolder()
  expect(cli(folder, 'help down')).toMatchObject({ status: 0, stdout: expect.stringContaining('k8s-bootstrap down ') })
  expect(cli(folder, 'plna --help')).toMatchObject({
    status: 2,
    stderr: 'error: There is no such command. Did you mean "plan"?\n',
  })
})
