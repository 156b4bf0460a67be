import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { dropConnections } from '../e2e/host-layouts.js'
import { hostState } from '../e2e/host-state.js'
import { startLab, until } from '../lab/lab.js'
import { say } from '../lab/process.js'
import { makeFaulty, plantFault, scriptsSeen } from './faulty-host.js'

const HANG = 'exec sleep 600'
let lab, hosts
const counts = {}
/** Every script that `up` sends: to which host, and for which step. */
const places: { at: number; script: string; step: string }[] = []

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
    // A failure may also be printed ahead of its turn, and then ends in its step's name.
    const lines = (status) => log.match(new RegExp(`^${host}: ${status}\\b.*\\)$`, 'gm'))?.length ?? 0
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
 * Plants a hang in every script, and strikes at each as the run gets there. A run that is killed is followed by another on
 * the same hosts. Scripts that it did not come to, having ended or found their work done, get fresh hosts.
 */
async function strikeAtEveryStep(fault, strike) {
  const left = new Set(places)
  expect(left.size).toBeGreaterThan(10)
  while (left.size > 0) {
    const pristine = await freshHosts()
    const planted = new Map()
    for (const place of left) planted.set(place, await plantFault(hosts[place.at], place.script, HANG))
    const before = left.size
    let result
    do {
      const run = lab.startAction(inputs())
      let hasEnded = false
      run.done.finally(() => (hasEnded = true)).catch(() => {})
      const watch = async () => {
        const reached = [...left].filter((place) => planted.get(place)())
        for (const place of reached) left.delete(place)
        for (const at of new Set(reached.map(({ at }) => at))) await strike(run, hosts[at])
        return hasEnded
      }
      await until('the run to end', watch, 300_000)
      result = await run.done
    } while (result.signal)
    expect(left.size, result.log).toBeLessThan(before)
    if (fault === 'killed') await expectCluster(result)
    await expectEither(fault, result, pristine, before - left.size)
  }
}

beforeAll(async () => void (lab = await startLab({ cluster: true })))
afterAll(async () => {
  say(`faults in up, at ${places.length} scripts: ${JSON.stringify(counts)}`)
  await lab?.stop()
})

describe('up', () => {
  it('is rolled back, whichever script fails', async () => {
    await freshHosts()
    await expectCluster(await lab.action(inputs()))
    const [onControlPlane, onWorker] = await Promise.all(hosts.map(scriptsSeen))
    const sent = [
      ...onWorker.map((script) => ({ at: 1, script })),
      ...onControlPlane.filter((script) => !onWorker.includes(script)).map((script) => ({ at: 0, script })),
    ]
    for (const { at, script } of sent) {
      const pristine = await freshHosts()
      const wasReached = await plantFault(hosts[at], script, 'echo a planted fault >&2; exit 1')
      const run = await lab.action(inputs())
      expect.soft(wasReached(), `script ${script}\n${run.log}`).toBe(true)
      const step = /^::error title=(.*?) failed/m.exec(run.log)?.[1] ?? `the wait in script ${script}`
      say(`${step}, on ${hosts[at].name}: ${run.outputs.result}`)
      if (wasReached()) places.push({ at, script, step })
      // A wait asks again, and so rides out one failure. No case that goes wrong should hide the next.
      await expectEither('failed', run, pristine).catch((error) => expect.soft(error, step).toBeUndefined())
      if (run.code !== 0) expect.soft(run.summary, step).toContain('a planted fault')
    }
  })

  it('is completed or rolled back when a connection drops at any step', () =>
    strikeAtEveryStep('dropped', (_, host) =>
      until('a connection', () =>
        dropConnections(host).then(
          () => true,
          () => false,
        ),
      ),
    ))

  it('is completed by the next when the runner is killed at any step', () =>
    strikeAtEveryStep('killed', (run) => run.kill('SIGKILL')))

  it.each(['Install Kubernetes', 'Initialise the control plane', 'Join the workers'])(
    'is completed or rolled back when a host reboots during "%s"',
    async (step) => {
      const { at, script } = places.find((place) => place.step === step)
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

  it.each([
    [20, 500],
    [150, 500],
    [500, 10],
  ])('is rolled back when %i MiB for programs or %i for images fill up', async (mib, imageMib) => {
    await freshHosts()
    // Preflight looks at containerd's own folder, which therefore stays on the large disk.
    await hosts[1].check(`
      mount -t tmpfs -o size=${mib}m,mode=755 tmpfs /mnt; cd /mnt; mkdir lib bin opt tmp
      cp -ax /var/lib/. lib; rm -r lib/dpkg/info; mount --bind /var/lib/containerd lib/containerd
      mount --rbind lib /var/lib; mount --bind bin /usr/local/bin; mount --bind opt /opt; mount --bind tmp /tmp
      snapshots=/var/lib/containerd/io.containerd.snapshotter.v1.overlayfs; mkdir $snapshots; mount -t tmpfs -o size=${imageMib}m tmpfs $snapshots`)
    const withoutImages = async () =>
      (await states()).map((state) => state.replace(/^.*\/var\/lib\/containerd\/.*\n/gm, ''))
    const pristine = await withoutImages()
    const run = await lab.action(inputs())
    expect([run.code, run.outputs.result], run.log).toEqual([1, 'rolled-back'])
    expect(run.summary).toContain('The disk is full')
    expectTrueRecap(run)
    expect(await withoutImages()).toEqual(pristine)
    count('full disk, rolled back')
  })
})
