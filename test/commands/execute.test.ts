import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { execute } from '../../src/commands/execute.js'
import { parseInputs } from '../../src/commands/inputs.js'
import { describeProblem } from '../../src/core/bad-input.js'
import { createConnector } from '../../src/remote/connector.js'

const workspace = mkdtempSync(join(tmpdir(), 'execute-'))
afterAll(() => rmSync(workspace, { recursive: true }))

const log = { info() {}, warn() {}, startGroup() {}, endGroup() {}, mask() {} }
const hosts = { 'control-plane': '127.0.0.1:1' }

async function mistakesOf(inputs, spec) {
  const settings = parseInputs({ inventory: JSON.stringify(spec), ...inputs }, 'cli')
  const request = { ...settings, workspace, kubeconfigPath: join(workspace, 'kubeconfig'), runLabel: 'test' }
  const front = { log, signal: AbortSignal.timeout(20_000), env: { HOME: workspace }, createConnector }
  const { problems, rows } = await execute(request, front)
  expect(rows).toEqual([])
  return problems.map(describeProblem)
}

test('rebuild refuses more nodes than the pod range holds before it logs in', async () => {
  const spec = { hosts: { ...hosts, workers: '127.0.[1:2].[1:128]:1' } }
  expect(await mistakesOf({ command: 'rebuild' }, spec)).toEqual([
    expect.stringContaining('room for 256 nodes at a /24 each, and there are 257'),
  ])
})

test('validate checks the hosts and the tasks of the patch', async () => {
  const patch = { hosts: 'wrokers', tasks: [{ copy: { from: 'absent', to: '/etc/motd' } }] }
  expect(await mistakesOf({ command: 'validate' }, { hosts, patch })).toEqual([
    expect.stringContaining('patch.hosts: No host or group matches "wrokers".'),
    expect.stringContaining('patch.tasks[0].copy.from: Cannot read'),
  ])
})
