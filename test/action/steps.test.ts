import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { TOKEN } from '../report/outcomes.js'
import { runStep, scratchFolder, SCRIPTED } from './front-process.js'

vi.setConfig({ testTimeout: 120_000 })
const INPUTS = { inventory: 'hosts: {}', 'sudo-password': 'hunter2&more' }

const main = (folder, SCRIPT, inputs = {}, env = {}) =>
  runStep(folder, SCRIPTED, { ...INPUTS, ...inputs }, { FRONT: 'action', SCRIPT, ...env })
const post = (folder, { state }, inputs = {}, env = {}) =>
  runStep(folder, SCRIPTED, { ...INPUTS, ...inputs }, { FRONT: 'post', SCRIPT: 'find', ...state, ...env })

test('a success sets the outputs and the environment, and the post step deletes the kubeconfig', () => {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'event'), '{"pull_request": {"number": 7}}')
  const env = { https_proxy: 'proxy.test:1', no_proxy: 'a.test', GITHUB_EVENT_PATH: 'event', GITHUB_REPOSITORY: 'o/r' }
  const step = main(folder, 'succeed', { 'cluster-name': 'demo' }, env)
  expect(step.status).toBe(0)
  expect(step.request).toMatchObject({ command: 'up', repository: 'o/r', pullRequest: 7 })
  expect(step.outputs).toMatchObject({ result: 'ok', changed: 'true', 'join-token': TOKEN, 'worker-ips': '192.0.2.2' })
  expect(JSON.parse(step.outputs.nodes)).toHaveLength(2)
  const noProxy = 'a.test,192.0.2.1'
  expect(step.exported).toEqual({ KUBECONFIG: step.outputs.kubeconfig, NO_PROXY: noProxy, no_proxy: noProxy })
  expect(step.stdout).toMatch(/^::add-mask::hunter2&more\n/)
  expect(step.stdout).toContain(`::add-mask::${TOKEN}\n`)
  expect(step.log).toMatch(/PLAY RECAP \*+\ncp .*\nw1 .*\n$/)
  expect(JSON.stringify(step.state)).not.toContain('hunter2')
  expect(existsSync(step.outputs.kubeconfig)).toBe(true)
  expect(post(folder, step)).toMatchObject({ status: 0, request: undefined })
  expect(existsSync(step.outputs.kubeconfig)).toBe(false)
})

test('a failure is annotated once, leaks nothing and commands nothing', () => {
  const step = main(scratchFolder(), 'fail')
  expect(step.status).toBe(3)
  expect(step.outputs).toMatchObject({ result: 'rollback-incomplete', 'failed-hosts': 'w1,w2' })
  expect(step.log.match(/^\s*::.*/gm).map((line) => line.trim())).toEqual([
    '::error title=Join failed on w1%2C w2::Join failed on w1, w2: kubeadm join failed.%0AFix: Open port 6443.',
  ])
  expect(step.log + step.summary).not.toMatch(/hunter2|##\[|\r/)
  expect(step.summary).toContain('Open port 6443.')
})

test('all bad inputs are refused at once, before anything runs', () => {
  const step = main(scratchFolder(), 'succeed', { clean_up: 'never', 'on-failure': 'kep', inventory: '' })
  expect(step).toMatchObject({ status: 2, request: undefined, outputs: { result: 'failed', recap: '{}' } })
  expect(step.log.match(/^::error/gm)).toHaveLength(3)
  expect(step.log).toMatch(/clean_up: .*Did you mean .?cleanup/)
})

test.each([
  ['cancel', 'The run was cancelled (SIGINT).'],
  ['crash', 'Internal error: bad ***'],
])('a %s aborts the run, which is still reported', (script, said) => {
  const step = main(scratchFolder(), script)
  expect(step).toMatchObject({ status: 1, outputs: { result: 'failed' } })
  expect(step.log).toContain(said)
  expect(step.log + step.stderr + step.summary).not.toContain('hunter2')
})

test.each([
  ['succeed', { cleanup: 'always', 'cluster-name': 'demo' }, 'failure', 'down'],
  ['succeed', { cleanup: 'on-success' }, 'success', 'down'],
  ['succeed', { cleanup: 'on-success' }, 'cancelled', undefined],
  ['succeed', { cleanup: 'never', 'export-kubeconfig': 'false' }, 'success', undefined],
  ['find', { cleanup: 'always' }, 'success', undefined],
])('after %s with %j and a job %s, the post step runs %s', (script, inputs, status, command) => {
  const folder = scratchFolder()
  const step = main(folder, script, inputs)
  if (inputs['export-kubeconfig']) expect(step.exported).toEqual({})
  const after = post(folder, step, { ...inputs, 'job-status': status })
  expect([after.status, after.request?.command]).toEqual([0, command])
})

test('a killed step is cleaned up, whatever later steps changed', () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'specs'))
  writeFileSync(join(folder, 'specs/ci.yaml'), 'ec2:\n  ttl: 1h\n')
  const step = main(folder, 'die', { inventory: 'specs/ci.yaml' }, { AWS_REGION: 'eu-west-1' })
  expect(step.status).toBe(null)
  rmSync(join(folder, 'specs/ci.yaml'))
  const changed = { inventory: '', limit: 'w1', cleanup: 'never', stray: '1', 'join-ttl': '?' }
  const after = post(folder, step, changed, { AWS_REGION: 'us-east-1', SCRIPT: 'fail' })
  expect(after.request).toMatchObject({
    command: 'down',
    clusterName: 'demo',
    inventory: 'ec2:\n  ttl: 1h\n',
    workspace: join(folder, 'specs'),
    region: 'eu-west-1',
  })
  expect(after.status).toBe(3)
  expect(after.log).toContain('Cluster demo may be left')
})

test.each([
  ['blanked', ''],
  ["another account's", 'THEIRS'],
])("the post step uses the main step's AWS credentials when the job's are %s by then", (_, AWS_ACCESS_KEY_ID) => {
  const folder = scratchFolder()
  const step = main(folder, 'die', {}, { AWS_ACCESS_KEY_ID: 'OURS', AWS_SECRET_ACCESS_KEY: 'never-in-the-state' })
  expect(JSON.stringify(step.state)).not.toContain('never-in-the-state')
  expect(post(folder, step, {}, { AWS_ACCESS_KEY_ID }).request).toMatchObject({ command: 'down', key: 'OURS' })
})
