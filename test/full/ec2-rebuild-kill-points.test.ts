import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { afterAll, beforeAll, expect, it, vi } from 'vitest'
import { startEc2Lab } from '../lab/ec2/ec2-lab.js'
import { NO_ANSWER } from '../lab/ec2/front.js'
import { modelledProduct } from '../lab/ec2/modelled-product.js'
import { refusal } from '../lab/ec2/wire.js'
import { say } from '../lab/process.js'

/** Most of a point's time is a wait for reads to catch up. Each lane is a repository, so that `reap` keeps to its own. */
const LANES = { address: 10, 'target-group': 4 }
const KEYS = Object.keys(LANES)
/** The writes that make, switch or remove a cluster. The others are to rules and tags that go with it. */
const DECISIVE = /^(?!Describe).*(Group|Instances|Address|Targets|pending)$/
const PROMOTE = 'DeleteTags pending'

let ec2, lab, modelled, lanes, points

/** Calls overlap, so a point is the Nth call of its kind. */
function kindOf({ action, params }) {
  if (params.has('DryRun')) return `${action} dry`
  const subjects = /Tags$|Ingress$/.test(action) ? ['pending', 'lock', 'runner', 'heartbeat', 'host-key'] : []
  const subject = subjects.find((word) => String(params).includes(word))
  return subject ? `${action} ${subject}` : action
}

const inventoryOf = ({ key, id }) => ({ ...lab.versions, name: 'staging', ec2: { ttl: '1d', [key]: id } })
const idsIn = ({ repository }) => ec2.existing({ repository }).flatMap(({ id }) => (id.startsWith('sgr-') ? [] : id))

/** With `fails`, EC2 refuses the very last write before the switch, so that all of the rollback is swept too. */
async function rebuildUntil(lane, { kind, nth, side, fails }) {
  const { caller, env } = ec2.user(lane.repository)
  const step = lab.startAction({ command: 'rebuild', inventory: inventoryOf(lane) }, { env, product: modelled })
  const kinds = []
  let isPromoted = false
  const stop = ec2.front.intercept(async (call, next) => {
    if (call.caller !== caller) return next(call)
    const own = kindOf(call)
    kinds.push(own)
    const isThePoint = own === kind && kinds.filter((each) => each === kind).length === nth
    let reply = refusal('OperationNotPermitted')
    if (!(isThePoint && side === 'before') && !(fails && own === PROMOTE)) {
      reply = await next(call)
      isPromoted ||= own === PROMOTE
    }
    if (isThePoint) step.kill('SIGKILL')
    return isThePoint ? NO_ANSWER : reply
  })
  return { main: await step.done.finally(stop), kinds, isPromoted }
}

function pointsOf(kinds, { key, fails }) {
  // Up to its own calls, a rebuild that fails, or has a target group, makes those of the first.
  const first = fails ? kinds.indexOf(PROMOTE) + 1 : key === 'address' ? 0 : kinds.indexOf('RegisterTargets')
  return kinds.flatMap((kind, index) => {
    const nth = kinds.slice(0, index + 1).filter((each) => each === kind).length
    const isOwn = index >= first || (!fails && /Target|Listeners|Balancers|Interfaces/.test(kind))
    if (!isOwn || kind.endsWith('heartbeat')) return []
    // Just before a call is otherwise as just after the one before it.
    const sides = DECISIVE.test(kind) ? ['before', 'after'] : ['after']
    return sides.map((side) => ({ key, kind, nth, side, fails }))
  })
}

async function newLane(key, number) {
  const repository = `example/${key}-${number}`
  const ip = key === 'address' && ec2.front.elasticIps.allocate()
  const group = !ip && (await ec2.front.balancers.create())
  const lane = { repository, key, id: ip ? ip.id : group.arn, leadsTo: () => (ip ? [ip.instanceId] : group.registered) }
  const { env } = ec2.user(repository)
  const { code, log } = await lab.action({ inventory: inventoryOf(lane) }, { env, product: modelled })
  expect(code, log).toBe(0)
  return lane
}

/** As by the time that anyone comes, who then need not wait out a dead run's lease. */
async function ageLocks({ repository }) {
  const Resources = ec2.existing({ repository, rule: 'lock' }).map(({ id }) => id)
  const Tags = [{ Key: 'k8s-bootstrap:heartbeat', Value: '2020-01-01T00:00:00Z' }]
  if (Resources.length > 0) await ec2.admin.createTags({ Resources, Tags })
  await sleep(ec2.front.lagMs)
}

/** It would spend most of the sweep on its catalogues, and on listing the instances of past points. */
function spareMoto() {
  const catalogues = new Map()
  ec2.front.behaviours.push(async (call, next) => {
    const params = new URLSearchParams(call.params)
    if (call.action === 'DescribeInstances') {
      const filter = `Filter.${[...params.keys()].filter((key) => key.endsWith('.Name')).length + 1}`
      params.set(`${filter}.Name`, 'instance-id')
      for (const [index, { id }] of [{ id: 'none' }, ...ec2.front.instances.live].entries())
        params.set(`${filter}.Value.${index + 1}`, id)
    }
    if (!/^Describe(Images|InstanceType|Subnets|RouteTables)/.test(call.action)) return next({ ...call, params })
    if (!catalogues.has(String(params))) catalogues.set(String(params), await next(call))
    return structuredClone(catalogues.get(String(params)))
  })
}

beforeAll(async () => {
  // Sampling the argument lists of so many runs at once would take a core. Other tests search these commands for secrets.
  vi.stubEnv('SECRET_SEARCH_TALLY', '')
  ec2 = await startEc2Lab()
  lab = ec2.lab
  Object.assign(ec2.front, { pageSize: 1000, lagMs: 0 })
  ec2.front.instances.boots = () => false

  modelled = await modelledProduct(lab)
  spareMoto()

  const wanted = KEYS.flatMap((key) => Array.from({ length: LANES[key] }, (_, number) => [key, number]))
  lanes = await Promise.all(wanted.map(([key, number]) => newLane(key, number)))
  const rehearse = async (key, fails) => {
    const lane = lanes.filter((each) => each.key === key)[Number(fails)]
    const { main, kinds } = await rebuildUntil(lane, { fails })
    expect([main.outputs.result, idsIn(lane).length], main.log).toEqual([fails ? 'rolled-back' : 'ok', 2])
    return pointsOf(kinds, { key, fails })
  }
  points = (await Promise.all(KEYS.flatMap((key) => [rehearse(key, false), rehearse(key, true)]))).flat()
  // Long enough that the post step starts before reads show the last write.
  ec2.front.lagMs = 2500
})
afterAll(() => ec2?.stop())

async function sweep(title, some, cleanUp) {
  const faults = []
  const queues = Object.fromEntries(KEYS.map((key) => [key, some.filter((point) => point.key === key)]))
  let count = 0
  async function work(lane) {
    for (let point; (point = queues[lane.key].shift());) {
      await ageLocks(lane)
      const old = idsIn(lane)
      const { main, isPromoted } = await rebuildUntil(lane, point)
      const made = idsIn(lane).filter((id) => !old.includes(id))
      const { code, log } = await cleanUp(lane, main)
      const running = idsIn(lane).filter((id) => ec2.front.instances.get(id)?.state === 'running')
      const found = { code, left: idsIn(lane), running: running.length, address: lane.leadsTo() }
      const wanted = { code: 0, left: isPromoted ? made : old, running: 1, address: running }
      if (!isDeepStrictEqual(found, wanted)) faults.push({ point, found, wanted })
      if (faults.at(-1)?.point === point) say(`${JSON.stringify(faults.at(-1))}\n${main.log}\n${log}`)
      if (main.signal === 'SIGKILL') count++
    }
  }
  await Promise.all(lanes.map(work))
  // A run that happens to poll less often than the first never comes to the last repeats.
  say(`${title}: killed at ${count} of ${some.length} points, ${faults.length} ended with another than the one cluster`)
  expect(faults).toEqual([])
  expect(count).toBeGreaterThan(some.length * 0.7)
}

const afterWrites = () => points.filter(({ side, kind }) => side === 'after' && DECISIVE.test(kind))

it('the next command leaves the one cluster that answers to the name, after a kill at any decisive write', () =>
  sweep('with the next command', afterWrites(), async (lane) => {
    await ageLocks(lane)
    return lab.action({ inventory: inventoryOf(lane) }, { env: ec2.user(lane.repository).env, product: modelled })
  }))

it('so does reap', () =>
  sweep('with reap', afterWrites(), async (lane) => {
    await ageLocks(lane)
    return lab.action({ command: 'reap' }, { env: ec2.user(lane.repository).env })
  }))

it('so does the post step, wherever the main step is killed', () =>
  sweep('with the post step', points, (_, main) => main.post()))
