import { expect, test } from 'vitest'
import { parseInputs } from '../../src/commands/inputs.js'
import { timeLimitOf } from '../../src/commands/request.js'

const parse = (given) => parseInputs({ inventory: 'ci.yaml', ...given }, 'action')

test('blank inputs take their defaults', () => {
  expect(parse({ command: '', limit: ' \n', 'join-ttl': '' })).toEqual({
    command: 'up',
    inventory: 'ci.yaml',
    joinTtlMs: 3_600_000,
    cleanup: 'auto',
    onFailure: 'rollback',
    exportKubeconfig: true,
  })
})

test.each([
  [{ command: ' Plan\r\n' }, { command: 'plan' }],
  [{ inventory: 'ci.yaml\n' }, { inventory: 'ci.yaml' }],
  [{ inventory: '\n  a: 1\n  b: 2\n' }, { inventory: '\n  a: 1\n  b: 2\n' }],
  [{ 'sudo-password': ' a b \r\n' }, { sudoPassword: ' a b ' }],
  [{ 'join-ttl': '0' }, { joinTtlMs: 0 }],
  [{ 'join-ttl': '30m' }, { joinTtlMs: 1_800_000 }],
  [{ 'timeout-minutes': '0.5' }, { timeoutMs: 30_000 }],
  [{ 'export-kubeconfig': 'False' }, { exportKubeconfig: false }],
])('reads %j', (given, settings) => {
  expect(parse(given)).toMatchObject(settings)
})

test.each([
  [{ command: 'migrate' }, 'command: "migrate" is not one of up, plan'],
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
  expect(timeLimitOf(parse(given))).toBe(limit)
})
