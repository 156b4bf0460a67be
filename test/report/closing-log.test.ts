import { expect, test } from 'vitest'
import { Failure, Unreachable } from '../../src/core/failure.js'
import { printClosing } from '../../src/report/closing-log.js'
import { exitStatusOf, outputsOf } from '../../src/report/outputs.js'
import { SafeLog } from '../../src/report/safe-log.js'
import { failed, outcome, row, success } from './outcomes.js'

function closing(ended, level?) {
  const lines = []
  const log = new SafeLog(
    {
      info: (text) => lines.push(text),
      annotate: ({ level, message }) => lines.push(`${level}: ${message}`),
      startGroup() {},
      endGroup: () => lines.push('(end of group)'),
    },
    level,
  )
  log.startGroup('left open')
  printClosing(ended, log)
  return lines.join('\n')
}

test('tells a failure once, outside any group, and ends with the recap', () => {
  expect(closing(failed())).toBe(`(end of group)

error: Join failed on w1, w2: kubeadm join failed.
Fix: Open port 6443.
End of the output (w1):
  | it broke
kubelet (w1):
  | no route

up of cluster demo failed, and its changes were rolled back (1.0s).

PLAY RECAP *********************************************************************
cp                         : ok=1    changed=1    unreachable=0    failed=0    skipped=1    rolledBack=1
w1                         : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rolledBack=0
w2                         : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rolledBack=0`)
})

test('a failure that was tolerated is a warning', () => {
  expect(closing(failed('', 'ok'))).toContain('warning: Join failed')
})

test('shows a plan host by host', () => {
  const rows = [
    row('Install', 'b', 'changed', { detail: 'install runc' }),
    row('Install', 'a', 'ok'),
    row('Find', '(runner)', 'ok'),
    row('Join', 'b', 'changed', { detail: 'join' }),
  ]
  expect(closing(outcome({ command: 'plan', hosts: ['a', 'b'], rows }))).toContain(`
HOST  STEP     CHANGE
a     -        none
b     Install  install runc
      Join     join

plan of cluster demo succeeded: 2 changes to make`)
})

test('counts a host of any name, one that no step reached, and an undo that failed', () => {
  const rows = [row('A', '__proto__', 'unreachable'), row('A', 'b', 'rollback-failed')]
  const outputs = outputsOf(outcome({ hosts: ['__proto__', 'b', 'idle'], rows }))
  expect(Object.keys(outputs.recap)).toEqual(['__proto__', 'b', 'idle'])
  expect(outputs).toMatchObject({ 'failed-hosts': '__proto__,b', changed: false })
})

test('the exit status follows the result', () => {
  const results = ['ok', 'failed', 'rolled-back', 'rollback-incomplete']
  expect(results.map((result) => exitStatusOf(outcome({ result })))).toEqual([0, 1, 1, 3])
})

test('a host that could not be logged in to comes before what follows from it', () => {
  const rows = [
    row('Install', 'a', 'rollback-failed', { failure: new Failure('Still there.') }),
    row('Connect', 'cp', 'unreachable', { failure: new Unreachable('The key was refused.') }),
  ]
  const failure = new Failure('No control plane answered.')
  expect(closing(outcome({ result: 'failed', rows, failure })).match(/^error: .*/gm)).toEqual([
    'error: Connect failed on cp: The key was refused.',
    'error: No control plane answered.',
    'error: Undo: Install failed on a: Still there.',
  ])
})

test('failures that have one fix give it once', () => {
  const refused = (host) =>
    row('Connect', host, 'unreachable', { failure: new Unreachable(`${host} refused.`, { fix: 'Check the key.' }) })
  expect(
    closing(outcome({ result: 'failed', rows: [refused('a'), refused('b')] })).match(/^(error|Fix): .*/gm),
  ).toEqual(['error: Connect failed on a: a refused.', 'Fix: Check the key.', 'error: Connect failed on b: b refused.'])
})

const away = row('Connect', 'cp2', 'unreachable', { failure: new Unreachable('No answer.') })
const notUndone = [{ step: 'Seed', host: 'a' }]

test.each([
  [{ result: 'rolled-back', notUndone }, /^Seed +a\n[^]*rolled back, except those of "Seed"\.$/m],
  [{ result: 'failed', notUndone }, 'failed, and the changes of "Seed" were not undone.'],
  [
    { result: 'failed', irreversible: 'etcd was replaced', problems: [{ message: 'No.' }] },
    'failed after etcd was replaced.',
  ],
  [{ command: 'rollback', rows: [row('Restore', 'a', 'rolled-back')] }, 'succeeded: 1 change'],
  [{ rows: [away] }, 'succeeded: no changes, but it failed on cp2'],
  [{ command: 'plan', rows: [away] }, /^cp2 +- +unknown/m],
])('says what stands after %j', (ended, said) => {
  expect(closing(outcome(ended))).toMatch(said)
})

test('a mistake that is found after a change is not told as if nothing had changed', () => {
  const late = outcome({ result: 'failed', problems: [{ message: 'No.' }], rows: [row('Reset', 'a', 'changed')] })
  expect(closing(late)).toContain('up of cluster demo failed')
  expect(exitStatusOf(late)).toBe(1)
})

test('the cause comes before the tables', () => {
  expect(closing({ ...failed(), notUndone })).toMatch(/^\(end of group\)\n\nerror: Join failed[^]*NOT UNDONE/)
})

test('a cancel or a lost host is told once for all the steps that it ended, and like failures of two steps are not', () => {
  const cancel = new Failure('Cancelled.')
  const rows = ['A', 'B'].flatMap((step) => [
    row(step, 'a', 'failed', { failure: cancel }),
    row(step, 'b', 'unreachable', { failure: new Unreachable('No answer.') }),
    row(step, 'c', 'failed', { failure: new Failure('Exit status 1.') }),
  ])
  expect(closing(outcome({ result: 'failed', rows })).match(/^error: .*/gm)).toEqual([
    'error: A and 1 other step failed on b: No answer.',
    'error: A and 1 other step failed on a: Cancelled.',
    'error: A failed on c: Exit status 1.',
    'error: B failed on c: Exit status 1.',
  ])
})

test('a quiet log has the errors and the result, and no recap', () => {
  expect(closing(success(), 'quiet')).toBe('up of cluster demo succeeded: 2 nodes, 1 change (1.0s).')
  expect(closing({ ...success(), command: 'status' }, 'quiet')).toMatch(/^w1 +worker +Ready/m)
  expect(closing(failed(), 'quiet')).toMatch(/^error: Join failed[^]*it broke[^]*rolled back \(1\.0s\)\.$/)
})
