import { expect, test, vi } from 'vitest'
import { canRedraw } from '../../src/cli/terminal.js'
import { runNode, scratchFolder, SCRIPTED } from '../action/front-process.js'

vi.setConfig({ testTimeout: 120_000 })

test.each([
  [{}, { TERM: 'xterm', NO_COLOR: '1' }, true],
  [{}, { CI: 'false' }, true],
  [{}, { CI: 'true' }, false],
  [{}, { TERM: 'dumb' }, false],
  [{ isTTY: false }, {}, false],
  [{ columns: 0, rows: 0 }, {}, false],
])('a screen with %j and %j has a live view: %s', (screen, env, expected) => {
  expect(canRedraw({ isTTY: true, columns: 80, rows: 24, ...screen }, env)).toBe(expected)
})

test('--quiet prints the verdict and where the kubeconfig is, and no table', () => {
  const words = [...SCRIPTED, 'up', '--inventory', 'ci.yaml', '--quiet']
  const { status, stdout } = runNode(scratchFolder(), words, { FRONT: 'cli', SCRIPT: 'succeed' })
  expect(status).toBe(0)
  expect(stdout).toMatch(/^up of cluster demo succeeded/)
  expect(stdout).toContain('/usual/demo.yaml')
  expect(stdout).not.toMatch(/RECAP|ROLES/)
})
