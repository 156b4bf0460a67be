import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { openEc2 } from '../../../src/providers/ec2/open.js'
import { loadInventory } from '../../../src/inventory/load-inventory.js'

const root = mkdtempSync(join(tmpdir(), 'open-ec2-'))
const log = { info() {}, warn() {}, mask() {} }

const tag = (key, value) => `<item><key>k8s-bootstrap:${key}</key><value>${value}</value></item>`
const ONE_INSTANCE = `<reservationSet><item><instancesSet><item>
  <instanceId>i-1</instanceId><instanceType>t3.medium</instanceType>
  <tagSet>${tag('format', 1)}${tag('member', 'control-plane-1')}</tagSet>
</item></instancesSet></item></reservationSet>`

const server = createServer(async (request, response) => {
  const action = new URLSearchParams(await text(request)).get('Action')
  response.end(`<${action}Response>${action === 'DescribeInstances' ? ONE_INSTANCE : ''}</${action}Response>`)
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
    npm_config_no_proxy: '*',
  }
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
})

afterAll(() => {
  vi.unstubAllEnvs()
  server.close()
  rmSync(root, { recursive: true })
})

/** Opens a running cluster, as the first step of a job that has no key. */
async function open(command, ttl) {
  const folder = mkdtempSync(join(mkdtempSync(join(root, 'job-')), 'k8s-bootstrap-'))
  const env = { HOME: folder }
  const spec = { name: 'kept', ec2: { region: 'eu-west-1', ttl } }
  const inventory = await loadInventory({ inventory: JSON.stringify(spec), workspace: folder, env })
  const request = { command, cleanup: 'always', repository: 'example/app', kubeconfigPath: join(folder, 'kubeconfig') }
  const front = { log, env, signal: AbortSignal.timeout(30_000) }
  return openEc2({ request, inventory, front, report() {}, closeAtEnd() {} }, inventory.source.ec2)
}

test('restore needs the ttl, which it would otherwise cut to the default', async () => {
  await expect(open('restore')).rejects.toThrow('ec2.ttl: A named cluster must state how long it may live.')
  expect((await open('restore', 'never')).clusterName).toBe('kept')
  expect((await open('backup')).clusterName).toBe('kept')
})

test.each([
  ['up', 'Cluster kept exists already.'],
  ['rebuild', 'A cluster that outlives its job needs a key of your own'],
])("%s does not give a cluster that was there the job's own key", async (command, said) => {
  await expect(open(command, '1h')).rejects.toThrow(`ssh-private-key: ${said}`)
})
