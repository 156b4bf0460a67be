import { expect, test } from 'vitest'
import { load, refusalOf } from '../workspace.js'

const spec = (tasks) => `hosts: {control-plane: a}\ntasks:\n${tasks}`

test('a block hands its settings down, and tasks are sorted into phases', async () => {
  const { tasks } = await load(
    spec(`
  - {at: teardown, copy: {from: a, to: /a, mode: 0640}}
  - name: Outer
    retries: 2
    secret: yes
    env: {A: 1.10, B: b}
    tasks:
      - run: echo hunter2
      - {run: "# why\\nfirst\\nsecond", secret: false, timeout: 2m, env: {B: c}}`),
  )
  expect(tasks.teardown).toMatchObject([{ kind: 'copy', mode: '0640' }])
  expect(tasks.ready[0].tasks).toMatchObject([
    { name: 'Outer: Run a secret script', retries: 2, secret: true, env: { A: '1.10', B: 'b' } },
    { name: 'Outer: Run first ...', retries: 2, secret: false, timeoutMs: 120_000, env: { A: '1.10', B: 'c' } },
  ])
})

test.each([
  ['{name: x}', 'tasks[0]: The task does nothing.'],
  ['{run: a, tasks: []}', 'tasks[0].tasks: A task cannot have both'],
  ['{run: a, delegate_to: b}', 'Did you mean "delegate-to"?'],
  ['{tasks: [{run: a, at: start}]}', 'tasks[0].tasks[0].at: Unknown key.'],
  ['{tasks: [{run: a}], register: X}', 'Only a "run" has output'],
  ['{run: a, register: pod-range}', 'not a variable name'],
  ['{run: a, register: PATH}', 'PATH changes how scripts run'],
  ['{run: a, env: {NODE_NAME: x}}', 'tasks[0].env.NODE_NAME: NODE_NAME is set for every task.'],
  ['{run: a, env: {A: "\\0"}}', 'NUL'],
  ['{run: a, creates: $HOME/x}', 'not an absolute path'],
  ['{run: a, timeout: 0s}', 'longer than zero'],
  ['{copy: {from: a, to: /a, mode: rw}}', 'not a file mode'],
])('refuses %s', async (task, message) => {
  const refusal = await refusalOf(spec(`  - ${task}`))
  expect(refusal).toContain(message)
  expect(refusal).toMatch(/^[^\n]*:3: [^\n]*$/)
})
