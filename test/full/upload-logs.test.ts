import { mkdtempSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'
import type { Lab, LabHost } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'

let ec2: Awaited<ReturnType<typeof startEc2Lab>>, lab: Lab, host: LabHost
beforeAll(async () => {
  ec2 = await startEc2Lab()
  lab = ec2.lab
  host = await lab.addHost({ name: 'bare' })
})
afterAll(() => ec2?.stop())

const inventoryWith = (...tasks: object[]) => ({ hosts: { 'control-plane': [host.address] }, tasks })
const newJob = () => ({ RUNNER_TEMP: mkdtempSync(join(lab.gateway.dir, 'tmp/job-')) })
const ending = (status: string, env = {}) => ({ env: { 'INPUT_JOB-STATUS': status, ...env } })

let port = 7100
/** See artifact-store.js. `env` is what the runner would set. */
async function startStore(fault = 'none') {
  const store = lab.spawn([process.execPath, projectPath('test/lab/artifact-store.js'), String(++port), fault])
  onTestFinished(() => void store.kill('SIGKILL'))
  await store.waitFor('listening')
  const claims = Buffer.from(JSON.stringify({ scp: 'Actions.Results:1:1' })).toString('base64url')
  return { ...store, env: { ACTIONS_RESULTS_URL: `http://127.0.0.1:${port}`, ACTIONS_RUNTIME_TOKEN: `e30.${claims}.` } }
}

it('`always` uploads for a job that passed, once, by way of the proxy', async () => {
  const store = await startStore()
  const proxy = store.env.ACTIONS_RESULTS_URL
  const env = { ...newJob(), ...store.env, ACTIONS_RESULTS_URL: 'http://store.invalid', http_proxy: proxy }
  const inputs = { command: 'run', inventory: inventoryWith({ run: 'true' }) }
  const first = await lab.action({ ...inputs, 'upload-logs': 'always' }, { env })
  const second = await lab.action(inputs, { env })

  const { summary, log } = await second.post()
  expect(summary, log).toMatch(/after the job passed[^]*the artifact logs-test-default-1-/)
  await store.waitFor('PUT store.invalid')
  expect((await first.post()).summary).toBe('')
})

it('a `down` in a failed job uploads first, and a job that passes uploads nothing', async () => {
  const store = await startStore()
  const inputs = { command: 'run', inventory: inventoryWith({ run: 'true' }), 'upload-logs': 'on-failure' }
  const passing = await lab.action(inputs, { env: store.env })
  expect((await passing.post()).log).not.toContain('Connect')

  const env = { ...newJob(), ...store.env }
  const main = await lab.action(inputs, { env })
  const down = await lab.action({ command: 'down', 'job-status': 'failure' }, { env })
  expect(down.summary, down.log).toMatch(/after the job failed[^]*the artifact logs-[^]*down of cluster/)
  for (const step of [down, main]) expect((await step.post(ending('failure'))).summary).toBe('')
})

const FAILING_UP = {
  inventory: { ec2: {}, tasks: [{ at: 'start', run: 'false' }] },
  'ssh-private-key': undefined,
  'upload-logs': 'on-failure',
}

it('a store that refuses stops no rollback, and its signed URL is not shown', async () => {
  const store = await startStore('refuses')
  const env = { ...ec2.user('a/refused').env, ...store.env, RUNNER_DEBUG: '1' }
  const { log, outputs } = await lab.action(FAILING_UP, { env })
  expect(outputs.result, log).toBe('rolled-back')
  expect(log).toMatch(/::warning.*The diagnostics could not be uploaded.*not allowed/)
  expect(log).not.toContain('SIGNATURE')
  expect(readFileSync(join(outputs['logs-dir'], 'nodes/control-plane-1/journal.log'), 'utf8')).toContain('cloud-init')
  expect(ec2.existing({ repository: 'a/refused' })).toEqual([])
})

it('a cancel ends an upload that hangs, and the post step of the cancelled job tries once more and cleans up', async () => {
  const [hanging, working] = [await startStore('hangs'), await startStore()]
  const env = { ...ec2.user('a/cancelled').env, ...hanging.env }
  const running = lab.startAction({ ...FAILING_UP, 'on-failure': 'keep' }, { env })
  await Promise.race([hanging.waitFor('PUT'), running.done])
  running.kill('SIGINT')
  const main = await running.done
  expect(main.log).toContain('Stopping on SIGINT')
  await hanging.waitFor('abandoned')
  expect(ec2.existing({ repository: 'a/cancelled' })).not.toEqual([])

  const { code, log, summary } = await main.post(ending('cancelled', working.env))
  expect(code, log).toBe(0)
  expect(summary, log).toMatch(/after the job was cancelled[^]*the artifact logs-/)
  expect(ec2.existing({ repository: 'a/cancelled' })).toEqual([])
})
