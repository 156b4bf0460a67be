import { afterAll, beforeAll, expect, it } from 'vitest'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { NO_ANSWER } from '../lab/ec2/front.js'
import { refusal } from '../lab/ec2/wire.js'
import { pollApi } from '../lab/poll-api.js'
import { unpackRelease } from './released-product.js'

let ec2, lab, inventory, kubeconfig
const instanceIds = () => ec2.front.instances.live.flatMap(({ id, state }) => (state === 'running' ? id : []))
const resourceIds = () => ec2.existing().flatMap(({ id }) => (id.startsWith('sgr-') ? [] : id))
const step = (command, change = {}, options = {}) =>
  lab.action({ command, inventory: { ...inventory, ...change } }, { env: ec2.user().env, ...options })

beforeAll(async () => {
  ec2 = await startEc2Lab({ cluster: true })
  lab = ec2.lab
  inventory = { ...lab.versions, name: 'staging', ec2: { ttl: '1h' } }
  const { code, log, outputs } = await step('up', {}, { product: unpackRelease(lab, '1.3.0') })
  expect(code, log).toBe(0)
  kubeconfig = outputs.kubeconfig
})
afterAll(() => ec2?.stop())

it('keeps the old cluster, and gives it its ttl anew, when there is no quota for both', async () => {
  const before = resourceIds()
  const stop = ec2.front.intercept((call, next) =>
    call.action === 'RunInstances' && !call.params.has('DryRun') ? refusal('VcpuLimitExceeded') : next(call),
  )
  const { outputs, summary, log } = await step('rebuild', { ec2: { ttl: '3h' } }).finally(stop)
  expect([outputs.result, resourceIds()], log).toEqual(['rolled-back', before])
  expect(summary).toContain('order: old-first')
  const host = await ec2.front.instances.live[0].host
  const expiresAt = Number(await host.check('cat /etc/k8s-bootstrap-expires.v1')) * 1000
  expect(expiresAt - Date.now()).toBeGreaterThan(2.5 * 3_600_000)
})

it('removes the new cluster when its last task fails, and the old one never stops serving', async () => {
  const before = resourceIds()
  const client = await pollApi(lab, kubeconfig)
  const failed = await step('rebuild', { tasks: [{ name: 'Smoke test', at: 'ready', run: 'false' }] })
  const { requests, errors } = await client.stop('the old cluster, during a rebuild that fails')
  expect([failed.outputs.result, resourceIds()], failed.log).toEqual(['rolled-back', before])
  expect(failed.log).toContain('Smoke test')
  expect(failed.summary).toContain('the new cluster was removed, and the old one still serves')
  expect(requests).toBeGreaterThan(10)
  expect(String(errors)).not.toMatch(/refused|unreachable/i)
  expect(await lab.kubectl(kubeconfig, ['get', 'nodes'])).toMatch(/control-plane-1 +Ready/)
})

it("replaces a released version's cluster, and runs the teardown tasks on the old one alone", async () => {
  const [old] = ec2.front.instances.live
  const tasks = [{ at: 'teardown', run: 'echo "leaving $(uname -n)"' }]
  const { code, log, outputs, post } = await step('rebuild', { tasks, ec2: { ttl: '1h', workers: {} } })
  expect(code, log).toBe(0)
  expect(log.match(/leaving ip-[\d-]+/g)).toEqual([`leaving ip-${old.privateAddress.replaceAll('.', '-')}`])
  expect(instanceIds()).toHaveLength(2)
  expect(resourceIds()).toHaveLength(3)
  expect(instanceIds()).not.toContain(old.id)
  expect(await lab.kubectl(outputs.kubeconfig, ['get', 'nodes'])).toMatch(/worker-1 +Ready/)
  expect((await post()).log).not.toMatch(/warning|Removed/)
})

it('names the remove that a lower count needs, and that one works', async () => {
  const { log } = await step('plan')
  const [, limit] = /`command: remove` and `limit: (.*?)`/.exec(log)
  const removed = await lab.action({ command: 'remove', inventory, limit }, { env: ec2.user().env })
  expect([removed.code, instanceIds().length], removed.log).toEqual([0, 1])
  expect(ec2.front.calls.findLast(({ action }) => action === 'TerminateInstances').params.has('SkipOsShutdown')).toBe(
    false,
  )
})

it('has the post step remove the old cluster, when the runner is killed just after the switch', async () => {
  const [old] = instanceIds()
  const main = lab.startAction({ command: 'rebuild', inventory }, { env: ec2.user().env })
  const stop = ec2.front.intercept(async (call, next) => {
    const reply = await next(call)
    if (call.action !== 'DeleteTags' || call.params.get('Tag.1.Key') !== 'k8s-bootstrap:pending') return reply
    main.kill('SIGKILL')
    return NO_ANSWER
  })
  const killed = await main.done.finally(stop)
  expect([killed.signal, instanceIds().length], killed.log).toEqual(['SIGKILL', 2])
  const [next] = instanceIds().filter((id) => id !== old)
  const status = await step('status')
  expect(status.outputs.nodes, status.log).toContain(next)
  expect(status.log).toContain('has beside it the old cluster')

  const post = await killed.post()
  expect([instanceIds(), resourceIds().length], post.log).toEqual([[next], 2])
})

it('is terminated by down with no shutdown', async () => {
  const Resources = ec2.existing({ rule: 'lock' }).map(({ id }) => id)
  // The killed run's lock, which need not be waited out.
  await ec2.admin.createTags({ Resources, Tags: [{ Key: 'k8s-bootstrap:heartbeat', Value: '2020-01-01T00:00:00Z' }] })
  const { code, log } = await step('down')
  expect([code, ec2.existing()], log).toEqual([0, []])
  expect(ec2.front.calls.findLast(({ action }) => action === 'TerminateInstances').params.get('SkipOsShutdown')).toBe(
    'true',
  )
})
