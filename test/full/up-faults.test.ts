import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { dropConnections } from '../e2e/host-layouts.js'
import { hostState } from '../e2e/host-state.js'
import { startLab, until } from '../lab/lab.js'
import { say } from '../lab/process.js'
import { makeFaulty, plantFault, scriptsSeen } from './faulty-host.js'

const HANG = 'exec sleep 600'
let lab, hosts
const counts = {}
/** For each step, the last script of it that was seen to matter, and where. */
const steps = new Map<string, { at: number; script: string }>()

const inputs = () => ({
  // A run that hangs would end here, in a failure that no case accepts.
  'timeout-minutes': '3',
  inventory: {
    ...lab.versions,
    hosts: {
      'control-plane': [{ name: 'cp', address: hosts[0].address }],
      workers: [{ name: 'worker', address: hosts[1].address, labels: { tier: 'gold' } }],
    },
  },
})
const states = () => Promise.all(hosts.map(hostState))
const count = (what, cases = 1) => void (counts[what] = (counts[what] ?? 0) + cases)

async function freshHosts() {
  await Promise.all((hosts ?? []).map((host) => host.remove()))
  hosts = await lab.addHosts('cp', 'worker')
  await Promise.all(hosts.map(makeFaulty))
  return states()
}

/** The recap must say what the log's lines say, host by host. */
function expectTrueRecap({ log, outputs }) {
  for (const [host, recap] of Object.entries(JSON.parse(outputs.recap))) {
    const lines = (status) => new Set(log.match(new RegExp(`^${host}: ${status}\\b.*?\\)(?=$| \\[)`, 'gm'))).size
    const logged = { failed: lines('failed'), unreachable: lines('unreachable'), changed: lines('changed') }
    expect(recap, log).toMatchObject(logged)
    expect(outputs['failed-hosts'].split(',').includes(host), log).toBe(logged.failed + logged.unreachable > 0)
  }
  expect(log).not.toContain('did not end within')
}

async function expectCluster(run) {
  expect([run.code, run.outputs.result], run.log).toEqual([0, 'ok'])
  expectTrueRecap(run)
  const nodes = await lab.kubectl(run.outputs.kubeconfig, ['get', 'nodes', '--no-headers', '--label-columns', 'tier'])
  expect(nodes).toMatch(/^cp +Ready .*\nworker +Ready .* gold$/)
}

async function expectRolledBack(run, pristine) {
  expect(run.code, run.log).toBe(1)
  expect(run.outputs.changed === 'true' ? ['rolled-back'] : ['rolled-back', 'failed'], run.log).toContain(
    run.outputs.result,
  )
  expectTrueRecap(run)
  expect(await states(), run.log).toEqual(pristine)
}

async function expectEither(fault, run, pristine, cases = 1) {
  await (run.code === 0 ? expectCluster(run) : expectRolledBack(run, pristine))
  count(`${fault}, ${run.code === 0 ? 'completed' : 'rolled back'}`, cases)
}

/**
 * Plants a hang at every step, and strikes at each as the run gets there. A run that is killed is followed by another on
 * the same hosts. Steps that it did not come to, having ended or found their work done, get fresh hosts.
 */
async function strikeAtEveryStep(fault, strike) {
  const left = new Set(steps.values())
  expect(left.size).toBeGreaterThan(10)
  while (left.size > 0) {
    const pristine = await freshHosts()
    const planted = new Map()
    for (const place of left) planted.set(place, await plantFault(hosts[place.at], place.script, HANG))
    const before = left.size
    let result
    do {
      const run = lab.startAction(inputs())
      result = undefined
      void run.done.then((ended) => (result = ended))
      const watch = async () => {
        const reached = [...left].filter((place) => planted.get(place)())
        for (const place of reached) left.delete(place)
        for (const at of new Set(reached.map(({ at }) => at))) await strike(run, hosts[at])
        return result
      }
      await until('the run to end', watch, 300_000)
    } while (result.signal)
    expect(left.size, result.log).toBeLessThan(before)
    if (fault === 'killed') await expectCluster(result)
    await expectEither(fault, result, pristine, before - left.size)
  }
}

beforeAll(async () => void (lab = await startLab({ cluster: true })))
afterAll(async () => {
  say(`faults in up, over ${steps.size} steps: ${JSON.stringify(counts)}`)
  await lab?.stop()
})

describe('up', () => {
  it('is rolled back, whichever script fails', async () => {
    await freshHosts()
    await expectCluster(await lab.action(inputs()))
    const [onControlPlane, onWorker] = await Promise.all(hosts.map(scriptsSeen))
    const places = [
      ...onWorker.map((script) => ({ at: 1, script })),
      ...onControlPlane.filter((script) => !onWorker.includes(script)).map((script) => ({ at: 0, script })),
    ]
    for (const { at, script } of places) {
      const pristine = await freshHosts()
      const wasReached = await plantFault(hosts[at], script, 'echo a planted fault >&2; exit 1')
      const run = await lab.action(inputs())
      expect.soft(wasReached(), `script ${script}\n${run.log}`).toBe(true)
      const step = /^::error title=(.*) failed/m.exec(run.log)?.[1] ?? `the wait in script ${script}`
      say(`${step}, on ${hosts[at].name}: ${run.outputs.result}`)
      if (wasReached() && (at === 1 || steps.get(step)?.at !== 1)) steps.set(step, { at, script })
      // A wait asks again, and so rides out one failure. No case that goes wrong should hide the next.
      await expectEither('failed', run, pristine).catch((error) => expect.soft(error, step).toBeUndefined())
      if (run.code !== 0) expect.soft(run.summary, step).toContain('a planted fault')
    }
  })

  it('is completed or rolled back when a connection drops at any step', () =>
    strikeAtEveryStep('dropped', (_, host) => dropConnections(host)))

  it('is completed by the next when the runner is killed at any step', () =>
    strikeAtEveryStep('killed', (run) => run.kill('SIGKILL')))

  it.each(['Install Kubernetes', 'Initialise the control plane', 'Join the workers'])(
    'is completed or rolled back when a host reboots during "%s"',
    async (step) => {
      const { at, script } = steps.get(step)
      const pristine = await freshHosts()
      const wasReached = await plantFault(hosts[at], script, HANG)
      const run = lab.startAction(inputs())
      await until('the step', wasReached)
      await hosts[at].powerOff()
      await hosts[at].powerOn()
      await expectEither('rebooted', await run.done, pristine)
    },
  )

  it('is rolled back when a download is corrupt', async () => {
    const pristine = await freshHosts()
    const url = `https://dl.k8s.io/release/v${lab.versions.kubernetes.version}/bin/linux/amd64/kubelet`
    const withdraw = lab.mirror.publish(url, 'not the kubelet')
    const run = await lab.action(inputs()).finally(withdraw)
    await expectRolledBack(run, pristine)
    expect(run.summary).toContain('The download was damaged or altered')
    count('corrupt download, rolled back')
  })

  it.each(['/usr/local/bin', '/var/lib/containerd/io.containerd.content.v1.content', '/var/lib/k8s-bootstrap'])(
    'is rolled back when the disk of %s fills up',
    async (folder) => {
      await freshHosts()
      const size = folder.endsWith('bootstrap') ? '12k' : '20m'
      await hosts[1].check(`mkdir -p ${folder}; mount -t tmpfs -o size=${size},mode=755 tmpfs ${folder}`)
      const run = await lab.action(inputs())
      expect([run.code, run.outputs.result], run.log).toEqual([1, 'rolled-back'])
      expect(run.summary).toContain('The disk is full')
      await hosts[1].check(`umount ${folder}`)
      for (const host of hosts)
        await host.check('test ! -e /usr/local/bin/kubeadm; test ! -e /var/lib/k8s-bootstrap/mark')
      count('full disk, rolled back')
    },
  )
})
