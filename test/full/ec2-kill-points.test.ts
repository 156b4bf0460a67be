import pLimit from 'p-limit'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { REPOSITORY, startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { NO_ANSWER } from '../lab/ec2/front.js'
import { until } from '../lab/lab.js'
import { say } from '../lab/process.js'

const LANES = ['lane-1', 'lane-2', 'lane-3', 'lane-4']
/** Made only once the step has logged in. All other calls are reached sooner with instances that boot nothing. */
const CALLS_ON_HOSTS = ['CreateTags i', 'CreateTags i', 'DeleteTags i', 'DeleteTags i']

let ec2, lab, points, bystanders
const bootingCallers = new Set()

/** Calls overlap, so a point is the Nth call of its kind. */
function kindOf({ action, params }) {
  const isSubject = ([key, value]) =>
    /^ResourceId|Tag.*\.Value$/.test(key) && /^(i-|sgr-|(lock|runner|cluster)$)/.test(value)
  return [action, [...params].find(isSubject)?.[1].replace(/-.*/, '')].filter(Boolean).join(' ')
}

/** Runs the main step up to a point. One with no hosts is cancelled as it waits for SSH, so its rollback is swept too. */
async function runUntil(point, name, ttl = '1h') {
  const { caller, env } = ec2.user()
  const inventory = { ...lab.versions, name, ec2: { ttl, workers: {} } }
  const step = lab.startAction({ inventory, cleanup: 'always' }, { env })
  const lines = [/open SSH and the API to/, /control-plane-1: changed - launch/, /worker-1: changed - launch/]
  if (CALLS_ON_HOSTS.includes(point?.kind)) bootingCallers.add(caller)
  else
    Promise.all(lines.map((line) => step.waitFor(line))).then(
      () => step.kill('SIGINT'),
      () => {},
    )

  const kinds = []
  const stop = ec2.front.intercept(async (call, next) => {
    if (call.caller !== caller) return next(call)
    kinds.push(kindOf(call))
    const isThePoint = point?.kind === kinds.at(-1) && kinds.filter((kind) => kind === point.kind).length === point.nth
    if (!isThePoint) return next(call)
    if (point.side === 'after') await next(call)
    step.kill('SIGKILL')
    return NO_ANSWER
  })
  return { main: await step.done.finally(stop), kinds }
}

beforeAll(async () => {
  ec2 = await startEc2Lab()
  lab = ec2.lab
  Object.assign(ec2.front, { pageSize: 1000, lagMs: 0 })
  ec2.front.instances.boots = ({ call }) => bootingCallers.has(call.caller)
  const { main, kinds } = await runUntil(undefined, 'rehearsal')
  expect([main.outputs.result, ec2.existing()], main.log).toEqual(['rolled-back', []])
  points = [...kinds, ...CALLS_ON_HOSTS].flatMap((kind, index, all) => {
    const nth = all.slice(0, index + 1).filter((each) => each === kind).length
    return ['before', 'after'].map((side) => ({ kind, nth, side }))
  })

  // Untagged resources, and another repository's expired clusters with the same names as ours.
  for (const cluster of [undefined, ...LANES, 'point-9']) {
    const tags = { format: '1', repository: 'example/other', cluster, expires: '2020-01-01T00:00:00Z' }
    const Tags = Object.entries(tags).map(([key, Value]) => ({ Key: `k8s-bootstrap:${key}`, Value }))
    const tagged = (ResourceType) => ({ TagSpecifications: cluster && [{ ResourceType, Tags }] })
    await ec2.admin.createSecurityGroup({
      GroupName: `other-${cluster}`,
      Description: 'other',
      ...tagged('security-group'),
    })
    await ec2.admin.runInstances({ ImageId: 'ami-00000000000000001', MinCount: 1, MaxCount: 1, ...tagged('instance') })
  }
  bystanders = structuredClone(ec2.existing())
})
afterAll(() => ec2?.stop())

function report(title, results, leaked) {
  // A run that happens to poll less often than the first never comes to the last repeats.
  const killed = results.filter(({ main }) => main.signal === 'SIGKILL').length
  say(`${title}: killed at ${killed} of ${results.length} points, ${leaked.length} resources leaked`)
  expect(leaked).toEqual([])
  expect(killed).toBeGreaterThan(results.length * 0.7)
  expect(ec2.existing()).toEqual(bystanders)
  // The policy stops a call on what is not ours, and the product must not rely on that.
  expect(ec2.front.calls.filter(({ error }) => error === 'UnauthorizedOperation')).toEqual([])
}

it('the post step leaves nothing, wherever the main step is killed', async () => {
  // Long enough that the post step starts before reads show the last write.
  ec2.front.lagMs = 2500
  const names = [...LANES]
  const leaked = []
  const results = await pLimit(LANES.length).map(points, async (point) => {
    const cluster = names.pop()
    const result = await runUntil(point, cluster)
    const post = await result.main.post()
    expect(post.code, post.log).toBe(0)
    leaked.push(...ec2.existing({ repository: REPOSITORY, cluster }).map(({ id }) => ({ id, ...point })))
    names.push(cluster)
    return result
  })
  report('with the post step', results, leaked)
})

it('the TTL and reap leave nothing when there is no post step either', async () => {
  ec2.front.lagMs = 0
  // A kill at a read leaves what a kill after the write before it leaves.
  const writes = points.filter(({ kind }) => !kind.startsWith('Describe')).reverse()
  const results = await pLimit(LANES.length).map(writes, (point, index) => runUntil(point, `point-${index}`, '2m'))
  const ours = () => ec2.existing({ repository: REPOSITORY })
  const hasExpired = ({ tags }) => !(Date.parse(tags['k8s-bootstrap:expires']) > Date.now())
  await until('every host to end by itself', () => lab.hosts.length === 0 && ours().every(hasExpired), 400_000)
  // As by the time that a scheduled reap comes, which then need not wait out each dead run's lease.
  const Resources = ec2.existing({ rule: 'lock' }).map(({ id }) => id)
  await ec2.admin.createTags({ Resources, Tags: [{ Key: 'k8s-bootstrap:heartbeat', Value: '2020-01-01T00:00:00Z' }] })
  const reap = await lab.action({ command: 'reap' }, { env: ec2.user().env })
  expect(reap.code, reap.log).toBe(0)
  report('with the TTL and reap', results, ours())
})
