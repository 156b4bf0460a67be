import { expect, test } from 'vitest'
import { parseInputs } from '../../src/commands/inputs.js'

const parse = (given) => parseInputs({ inventory: 'ci.yaml', ...given }, 'action')

test('blank inputs take their defaults', () => {
  expect(parse({ command: '', ttl: ' \n', 'join-ttl': '' })).toEqual({
    command: 'up',
    inventory: 'ci.yaml',
    options: { joinTtlMs: 3_600_000 },
    timeoutMs: 1_800_000,
    warnings: [],
    comment: false,
    cleanup: 'auto',
    onFailure: 'rollback',
    uploadLogs: 'never',
    exportKubeconfig: true,
  })
})

test.each([
  [{ command: ' Plan\r\n' }, { command: 'plan' }],
  [{ inventory: 'ci.yaml\n' }, { inventory: 'ci.yaml' }],
  [{ inventory: '\n  a: 1\n  b: 2\n' }, { inventory: '\n  a: 1\n  b: 2\n' }],
  [{ 'sudo-password': ' a b \r\n' }, { sudoPassword: ' a b ' }],
  [{ 'join-ttl': '0' }, { options: { joinTtlMs: 0 } }],
  [{ 'join-ttl': '30m' }, { options: { joinTtlMs: 1_800_000 } }],
  [{ 'timeout-minutes': '0.5' }, { timeoutMs: 30_000 }],
  [{ 'export-kubeconfig': 'False' }, { exportKubeconfig: false }],
])('reads %j', (given, settings) => {
  expect(parse(given)).toMatchObject(settings)
})

test.each([
  [{ command: 'migrate' }, 'command: "migrate" is not one of up, plan'],
  [{ limit: '' }, 'limit: It is blank.'],
  [{ command: 'patch', limit: ' \n' }, 'limit: It is blank.'],
  [{ command: 'remove' }, 'limit: remove needs it.'],
  [{ command: 'remove', limit: 'all' }, 'limit: remove needs it.'],
  [{ command: 'backup' }, /backup-file: backup needs it.*\nencryption-key: backup needs it/],
  [{ 'dry-run': 'true' }, 'dry-run: Only reap has a dry run.'],
  [{ command: 'up', inventory: '', 'cluster-name': 'a' }, 'inventory: It is missing, and no earlier step'],
  [{ command: 'down', inventory: '' }, 'inventory: It is missing, and no earlier step'],
  [{ 'join-ttl': '15' }, 'join-ttl: "15"'],
  [{ 'timeout-minutes': '0' }, 'timeout-minutes: "0"'],
  [{ 'timeout-minutes': '99999' }, 'up to 10080'],
  [{ 'timeout-minutes': '1h', cleanup: 'alway' }, /cleanup: .*Did you mean.*\ntimeout-minutes: /],
])('refuses %j', (given, said) => {
  expect(() => parse(given)).toThrow(said)
})

test.each([
  [{ command: 'up' }, 1_800_000],
  [{ command: 'down' }, 1_800_000],
  [{ command: 'patch' }, Infinity],
  [{ command: 'upgrade' }, Infinity],
  [{ command: 'rollback' }, Infinity],
  [{ command: 'patch', 'timeout-minutes': '5' }, 300_000],
])('%j may take %d ms', (given, limit) => {
  expect(parse(given).timeoutMs).toBe(limit)
})

test.each(['down', 'rebuild', 'upgrade', 'rollback', 'backup', 'restore', 'reap'])('%s refuses a limit', (command) => {
  expect(() => parse({ command, limit: 'w1' })).toThrow(`limit: ${command} acts on the whole cluster. Leave it out.`)
})

test.each([{ command: 'reap' }, { command: 'status', 'cluster-name': 'a' }, { command: 'down', 'cluster-name': 'a' }])(
  '%j needs no inventory',
  (given) => {
    expect(parse({ ...given, inventory: '' })).toMatchObject({ command: given.command, inventory: undefined })
  },
)

test("an input of another command's draws a warning, unless it has its default or is a secret", () => {
  const others = { 'backup-file': 'a', 'join-ttl': '1h', limit: 'all', 'dry-run': 'false', 'encryption-key': 'k' }
  const { warnings, options } = parse({ command: 'down', ...others })
  expect({ warnings, options }).toEqual({ warnings: ['down does not use `backup-file`.'], options: {} })
})
