import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { providerNamed, providerOf, readInventory } from '../../../src/providers/registry.js'

const root = mkdtempSync(join(tmpdir(), 'open-ec2-'))
const log = { info() {}, warn() {}, mask() {} }

const tag = (key, value) => `<item><key>k8s-bootstrap:${key}</key><value>${value}</value></item>`
const ONE_INSTANCE = `<reservationSet><item><instancesSet><item>
  <instanceId>i-1</instanceId><instanceType>t3.medium</instanceType>
  <tagSet>${tag('format', 1)}${tag('member', 'control-plane-1')}</tagSet>
</item></instancesSet></item></reservationSet>`

let account = '111111111111'
const server = createServer(async (request, response) => {
  const params = new URLSearchParams(await text(request))
  const action = params.get('Action')
  const group = `<securityGroupInfo><item><ownerId>${account}</ownerId></item></securityGroupInfo>`
  const groups = params.get('Filter.1.Value.1') === 'default' ? group : ''
  response.end(`<${action}Response>${action === 'DescribeInstances' ? ONE_INSTANCE : groups}</${action}Response>`)
})

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const variables = {
    AWS_ENDPOINT_URL_EC2: `http://127.0.0.1:${server.address().port}`,
    AWS_ACCESS_KEY_ID: 'test',
    AWS_SECRET_ACCESS_KEY: 'test',
    AWS_PROFILE: undefined,
    AWS_EC2_METADATA_DISABLED: 'true',
    no_proxy: '*',
  }
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
})

afterAll(() => {
  vi.unstubAllEnvs()
  server.close()
  rmSync(root, { recursive: true })
})

/** Opens a running cluster, as the first step of a job that has no key. */
async function open(request, ttl, step = {}) {
  const folder = mkdtempSync(join(root, 'step-'))
  const env = { HOME: folder }
  const spec = { name: 'kept', ec2: { region: 'eu-west-1', ttl } }
  const inventory = await readInventory({ inventory: JSON.stringify(spec), workspace: folder, env })
  return providerOf(inventory).open({
    ...{ inventory, env, log, repository: 'example/app', login: {}, signal: AbortSignal.timeout(30_000) },
    workflowStep: { id: 'step', folder, jobFolders: () => [folder], cleanup: 'always', saveState() {}, ...step },
    createConnector: () => ({}),
    ...request,
  })
}

test('a command that creates needs the ttl, which it would otherwise cut to the default', async () => {
  await expect(open({ intent: 'plan' })).rejects.toThrow('ec2.ttl: A named cluster must state how long it may live.')
  expect((await open({ intent: 'plan' }, 'never')).clusterName).toBe('kept')
  expect((await open({ intent: 'use' })).clusterName).toBe('kept')
})

test.each([
  ['create', 'Cluster kept exists already.'],
  ['replace', 'This cluster needs a key of your own'],
])("%s does not give a cluster that was there the job's own key", async (intent, said) => {
  await expect(open({ intent }, '1h')).rejects.toThrow(`ssh-private-key: ${said}`)
})

test('clusters of one name in two accounts are in different places, and so get a kubeconfig each', async () => {
  const placesNow = async () => (await open({ intent: 'use', workflowStep: undefined })).places
  const first = await placesNow()
  expect(await placesNow()).toEqual(first)
  account = '222222222222'
  expect(await placesNow()).not.toEqual(first)
})

test('opening again in one step does not reset what the post step is told', async () => {
  const step = { folder: mkdtempSync(join(root, 'step-')), saveState: vi.fn() }
  await open({ intent: 'use' }, '1h', step)
  await open({ intent: 'remove' }, '1h', step)
  expect(step.saveState.mock.calls).toEqual([['ec2', {}]])
})

test('the post step tries the login of the main step, and then the renewed one in the same region', async () => {
  const step = { id: 'step', folder: mkdtempSync(join(root, 'step-')) }
  const first = { AWS_ACCESS_KEY_ID: 'first', AWS_REGION: 'eu-west-1' }
  await open({ intent: 'use', env: { HOME: step.folder, ...first } }, '1h', step)
  const env = { AWS_ACCESS_KEY_ID: 'renewed', AWS_REGION: 'us-east-1' }
  const { logins } = providerNamed('ec2').resume({}, step, { env, log })
  const tried = logins.map((logIn) => (logIn(), { ...env }))
  expect(tried).toEqual([first, { ...first, AWS_ACCESS_KEY_ID: 'renewed' }])
})

test('with no inventory, clusters are looked for on EC2', async () => {
  expect(providerOf(await readInventory({ workspace: root, env: {} })).name).toBe('ec2')
})
