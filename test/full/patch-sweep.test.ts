import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { calling, DO_THEN_HANG, patchFixture, recording, SNAPSHOTS, trap } from '../e2e/patch-fixture.js'
import type { Moment, PatchFixture } from '../e2e/patch-fixture.js'
import { startLab, type Lab, type LabHost } from '../lab/lab.js'

let lab: Lab, hosts: LabHost[], app: PatchFixture
beforeAll(async () => {
  lab = await startLab()
  hosts = await lab.addHosts('a', 'b', 'c')
  app = await patchFixture(lab, hosts)
})
beforeEach(() => app.reset())
afterAll(() => lab?.stop())

type Side = 'before' | 'patched'
interface Stage {
  name: string
  /** A stage of the fixture's scripts, or a moment in the product's. */
  at: string | Moment
  side: Side
  method?: keyof typeof SNAPSHOTS
  /** It is reached only after the last host has failed to verify. */
  undoing?: boolean
}

const closing = calling('mv', '*/transaction.part')
const STAGES: Stage[] = [
  { name: 'opening the record', at: calling('mv', '*/transaction'), side: 'before' },
  { name: 'copying the files', at: calling('tar', '-x*'), side: 'before' },
  { name: 'the take script', at: 'take', side: 'before', method: 'scripts' },
  { name: 'recording the snapshot', at: recording('saved'), side: 'before' },
  { name: 'beginning the change', at: recording('changing'), side: 'before' },
  { name: 'a task', at: 'apply', side: 'before' },
  { name: 'verify', at: 'verify', side: 'before' },
  { name: 'recording the change', at: recording('changed'), side: 'before' },
  { name: 'the commit', at: recording('commit'), side: 'patched' },
  { name: 'the drop script', at: 'drop', side: 'patched', method: 'scripts' },
  { name: 'closing the record', at: closing, side: 'patched' },
  { name: 'the abort', at: recording('abort'), side: 'before', undoing: true },
  { name: 'restoring the files', at: calling('xargs', '*rm*'), side: 'before', undoing: true },
  { name: 'the restore script', at: 'restore', side: 'before', method: 'scripts', undoing: true },
  { name: 'recording the restore', at: recording('restored'), side: 'before', undoing: true },
  { name: 'closing after a rollback', at: closing, side: 'before', undoing: true },
]

async function expectAll(side: Side, log: string) {
  expect(await app.sides(), log).toEqual([side, side, side])
}

async function expectRollbackTo(side: Side, earlierLog: string) {
  const { code, log } = await app.rollback()
  expect(code, earlierLog + log).toBe(0)
  await expectAll(side, earlierLog + log)
}

async function kill(host: LabHost, patch: object, signal?: NodeJS.Signals) {
  const running = lab.startCli(['patch'], { inventory: app.spec(patch) })
  await app.hanging(host)
  running.kill(signal)
  return running.done
}

describe.each(STAGES)('at $name', ({ name, at, side, method = 'files', undoing }) => {
  beforeEach(async () => void (undoing && (await app.failAt(hosts[2]!, 'verify'))))

  it.each([0, 1, 2])('host %i fails', async (index) => {
    const host = hosts[index]!
    await (typeof at === 'string' ? app.failAt(host, at) : trap(host, at, 'echo it broke >&2; exit 7'))
    const { code, log, outputs } = await app.patch(SNAPSHOTS[method])
    expect(await host.check('ls /var/tmp/stages'), 'the fault was never reached').not.toMatch(/trap|fail-/)
    // A commit that the first host could not write was never decided.
    const expected = name === 'the commit' && index === 0 ? 'before' : side
    // An abort that is not written is presumed.
    const endsByItself = expected === 'before' && (!undoing || name === 'the abort')
    const ending = endsByItself ? [1, 'rolled-back'] : undoing ? [3, 'rollback-incomplete'] : [1, 'failed']
    expect([code, outputs.result], log).toEqual(ending)
    await (endsByItself ? expectAll(expected, log) : expectRollbackTo(expected, log))
  })

  it.each([0, 1, 2])('the runner is killed on host %i', async (index) => {
    const host = hosts[index]!
    await (typeof at === 'string' ? app.hangAt(host, at) : trap(host, at, DO_THEN_HANG))
    await expectRollbackTo(side, (await kill(host, SNAPSHOTS[method])).log)
  })
})

describe.each([0, 1, 2])('at the reboot of host %i', (index) => {
  const patch = () => {
    const required = { run: ': >/run/reboot-required', hosts: hosts[index]!.name }
    return { ...SNAPSHOTS.files, tasks: [...app.spec({}).patch.tasks, required] }
  }
  const reboot = calling('systemctl', '*reboot')

  it('it powers off, and is restored when it is back', async () => {
    const host = hosts[index]!
    await trap(host, reboot, 'exec "$real" --no-block poweroff')
    const { code, log } = await app.patch({ ...patch(), 'reboot-timeout': '60s' })
    expect(code, log).toBe(3)
    expect(log).toMatch(new RegExp(`^${host.name} +unknown: its record was not read`, 'm'))
    for (const other of hosts.filter((one) => one !== host)) expect(await other.check('cat /srv/app/version')).toBe('1')
    await host.powerOn()
    await expectRollbackTo('before', log)
  })

  it('the runner is killed', async () => {
    const host = hosts[index]!
    await trap(host, reboot, ': >/var/tmp/stages/hanging; exec sleep 600')
    const { log } = await kill(host, patch())
    await host.reboot()
    await expectRollbackTo('before', log)
  })
})

it('a cancelled run rolls itself back', async () => {
  await app.hangAt(hosts[1]!, 'apply')
  const { code, log, outputs } = await kill(hosts[1]!, SNAPSHOTS.files, 'SIGINT')
  expect([code, outputs.result], log).toEqual([1, 'rolled-back'])
  await expectAll('before', log)
})

it('a host that has lost its record is not called restored', async () => {
  const tasks = [...app.spec({}).patch.tasks, { run: 'rm -r /var/lib/k8s-bootstrap', hosts: 'b' }]
  for (const { code, log } of [await app.patch({ ...SNAPSHOTS.files, tasks }), await app.rollback()]) {
    expect(code, log).toBe(3)
    expect(log).toMatch(/^b +unknown: it has lost its record/m)
  }
})
