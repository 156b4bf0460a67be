import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { startLab, type Lab, type LabHost } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'
import {
  DO_THEN_HANG,
  patchFixture,
  RECORD_DIR,
  recording,
  SNAPSHOTS,
  trap,
  type PatchFixture,
} from './patch-fixture.js'

let lab: Lab, a: LabHost, b: LabHost, c: LabHost, app: PatchFixture
beforeAll(async () => {
  lab = await startLab()
  ;[a, b, c] = await lab.addHosts('a', 'b', 'c')
  app = await patchFixture(lab, [a, b, c])
})
beforeEach(() => app.reset())
afterAll(() => lab?.stop())

const all = (side: string) => [side, side, side]

describe('patch', () => {
  it('patches every host, reboots the one that asks for it, and leaves nothing behind', async () => {
    const bootIds = () => Promise.all([a, b].map((host) => host.check('cat /proc/sys/kernel/random/boot_id')))
    const before = await bootIds()
    const tasks = [...app.spec({}).patch.tasks, { run: ': >/run/reboot-required', hosts: 'b' }]
    const { code, log, outputs } = await app.patch({ ...SNAPSHOTS.files, serial: '70%', tasks })
    expect(code, log).toBe(0)
    expect(log).toContain('3 to patch, 2 at a time')
    expect(outputs).toMatchObject({ result: 'ok', changed: true })
    expect(await app.sides()).toEqual(all('patched'))
    expect((await bootIds()).map((id, index) => id === before[index])).toEqual([true, false])
  })

  it('restores the files of every host that was touched, and of no other', async () => {
    await app.failAt(b, 'verify')
    const { code, log, outputs } = await app.patch(SNAPSHOTS.files)
    expect(code, log).toBe(1)
    expect(log).toContain('verify broke')
    expect(outputs).toMatchObject({ result: 'rolled-back', 'failed-hosts': 'b' })
    expect(outputs.recap).toMatchObject({
      a: { rolledBack: 1 },
      b: { rolledBack: 1 },
      c: { rolledBack: 0, changed: 0 },
    })
    expect(await app.sides()).toEqual(all('before'))
  })

  it('applies nothing unless every snapshot was taken', async () => {
    await app.failAt(c, 'take')
    const { code, log } = await app.patch(SNAPSHOTS.scripts)
    expect(code, log).toBe(1)
    expect(await app.stages()).toEqual(all('take drop'))
    expect(await app.sides()).toEqual(all('before'))
  })

  it('goes on past a restore that fails, keeps the snapshots, and says where each host stands', async () => {
    await Promise.all([app.failAt(c, 'apply'), app.failAt(b, 'restore')])
    const { code, log, outputs } = await app.patch(SNAPSHOTS.scripts)
    expect([code, outputs.result], log).toEqual([3, 'rollback-incomplete'])
    expect(log).toMatch(/^a +as it was before +run `k8s-bootstrap rollback`/m)
    expect(log).toMatch(/^b +not verified as restored +fix what failed on it, and run `k8s-bootstrap rollback`/m)
    expect(await app.stages()).toEqual(['take apply verify restore', 'take apply verify restore', 'take apply restore'])

    const again = await app.rollback()
    expect(again.code, again.log).toBe(0)
    expect(again.outputs.recap).toMatchObject({ a: { rolledBack: 0 }, b: { rolledBack: 1 } })
    expect(await app.sides()).toEqual(all('before'))
  })

  it('stays open with on-failure: keep, and refuses a patch, `up` and `down` until it is rolled back', async () => {
    await app.failAt(a, 'apply')
    const kept = await app.patch(SNAPSHOTS.files, ['--on-failure', 'keep'])
    expect([kept.code, kept.outputs.result], kept.log).toEqual([1, 'failed'])
    const inventory = { ...lab.versions, hosts: { 'control-plane': [c.address] } }
    const refused = [await app.patch(SNAPSHOTS.files), await lab.cli(['up'], { inventory })]
    await c.check(`echo '{"format":1,"cluster":"default","versions":{}}' >/var/lib/k8s-bootstrap/mark`)
    refused.push(await lab.cli(['down'], { inventory }))
    await c.check('rm /var/lib/k8s-bootstrap/mark')
    for (const { code, log } of refused) {
      expect(code, log).toBe(1)
      expect(log).toMatch(/There is an unfinished patch \w+, begun at .*\nFix: Run `k8s-bootstrap rollback`/)
    }
    expect((await app.rollback()).code).toBe(0)
    expect(await app.sides()).toEqual(all('before'))
  })
})

describe('the rollback of files', () => {
  const onA = (patch: object) =>
    lab.cli(['patch'], {
      inventory: { hosts: { other: app.listing.hosts.other.slice(0, 1) }, patch: { ...SNAPSHOTS.files, ...patch } },
    })

  it.each([
    ['after the snapshot, over a new folder', '', 'mkdir media; mount --bind /mnt/nas media'],
    ['after the snapshot, over saved files', '', 'mount --bind /mnt/nas sub'],
    ['after the snapshot, over a saved file', '', 'mount --bind /mnt/nas/film same-size'],
    ['before the snapshot', 'mount --bind /mnt/nas sub', ':'],
  ])('never writes through a mount made %s', async (_, before, during) => {
    await a.check(`rm -rf /mnt/nas; mkdir /mnt/nas; echo old >/mnt/nas/film; cd /srv/app; ${before}`)
    const run = `cd /srv/app; echo 2 >version; ${during}; echo new >/mnt/nas/film; echo new >/mnt/nas/upload; false`
    const { code, log } = await onA({ tasks: [{ run }] }).finally(() =>
      a.check("grep -o ' /srv/app/[^ ]*' /proc/mounts | xargs -r umount"),
    )
    expect(code, log).toBe(1)
    expect(await a.check('cat /srv/app/version; cd /mnt/nas; grep -r . | sort')).toBe('1\nfilm:new\nupload:new')
    expect(log).toMatch(/Not undone: .*\/srv\/app\/(media|sub|same-size) on a/)
  })

  it('runs after-restore on the restored files, and says what was and was not undone', async () => {
    const start = { run: 'cat /srv/app/version >/run/running' }
    const failing = { tasks: [{ run: 'echo 2 >/srv/app/version' }, start], verify: [{ run: 'false' }] }
    const without = await onA(failing)
    expect(without.log).toMatch(/Undone: .*\/srv\/app[^]*Not undone: .*running processes/)
    expect(without.log).not.toContain('undone on every host')
    expect(await a.check('cat /run/running')).toBe('2')

    const { log, outputs } = await onA({ ...failing, 'after-restore': [start] })
    expect(outputs.result, log).toBe('rolled-back')
    expect(await a.check('cat /run/running')).toBe('1')
  })

  it('is not complete until after-restore has passed', async () => {
    const first = await onA({ tasks: [{ run: 'false' }], 'after-restore': [{ run: 'false' }] })
    expect([first.code, first.outputs.result], first.log).toEqual([3, 'rollback-incomplete'])
    expect((await app.rollback()).code).toBe(0)
  })

  it('follows a verify whose `when` cannot run', async () => {
    const { log, outputs } = await app.patch({ ...SNAPSHOTS.files, verify: [{ run: 'false', when: '[[ -e /srv ]]' }] })
    expect(outputs.result, log).toBe('rolled-back')
    expect(await app.sides()).toEqual(all('before'))
  })
})

describe('rollback, after the runner was killed', () => {
  async function killAt(host: LabHost) {
    const running = lab.startCli(['patch'], { inventory: app.spec(SNAPSHOTS.files) })
    await app.hanging(host)
    running.kill()
    await running.done
  }

  it('goes back from the middle of a task', async () => {
    await app.hangAt(c, 'apply')
    await killAt(c)
    const { code, log, outputs } = await app.rollback()
    expect([code, outputs.result], log).toEqual([0, 'ok'])
    expect(await app.sides()).toEqual(all('before'))
  })

  it('waits for the host that decides, and goes forward on its word', async () => {
    await trap(a, recording('commit'), DO_THEN_HANG)
    await killAt(a)
    const withoutA = await lab.cli(['rollback'], { inventory: { hosts: { other: app.listing.hosts.other.slice(1) } } })
    expect(withoutA.code, withoutA.log).toBe(3)
    expect(withoutA.log).toMatch(/^b +changed, and waiting for the decision +run `k8s-bootstrap rollback` when a,/m)
    expect(await b.check(`cat /srv/app/version ${RECORD_DIR}/state`)).toBe('2\nchanged')

    const { code, log } = await app.rollback()
    expect(code, log).toBe(0)
    expect(await app.sides()).toEqual(all('patched'))
  })
})

describe('patch refuses, before any change,', () => {
  const entry = ({ name, address }: LabHost) => ({ name, address })
  async function expectRefusal(inventory: object, said: RegExp) {
    const { code, log, outputs } = await lab.cli(['patch'], { inventory })
    expect([code, outputs.result], log).toEqual([1, 'failed'])
    expect(log).toMatch(said)
    expect(await app.stages()).toEqual(all(''))
    expect(await app.sides()).toEqual(all('before'))
  }
  const over = (...other: object[]) => ({ ...app.spec(SNAPSHOTS.files), hosts: { other } })

  it('a host that is unreachable', () =>
    expectRefusal(over(entry(a), { ...entry(b), user: 'nobody' }), /b: unreachable/))

  it('a host with no snapshot method', () =>
    expectRefusal(app.spec({}), /no usable snapshot method: LVM is not installed, and it is not an instance/))

  it('a path that looks like a typo', () =>
    expectRefusal(app.spec({ snapshot: 'files', paths: ['/srv/ap', '/srv/app.conf'] }), /Did you mean \/srv\/app\?/))

  it('too little room', async () => {
    await b.check('mkdir /var/lib/k8s-bootstrap; mount -t tmpfs -o size=8m tmpfs /var/lib/k8s-bootstrap')
    const { code, log } = await app.patch(SNAPSHOTS.files).finally(() => b.check('umount /var/lib/k8s-bootstrap'))
    expect(code, log).toBe(1)
    expect(log).toMatch(/Preflight failed on b: There is too little room for a snapshot/)
    expect(await app.stages()).toEqual(all(''))
  })

  it('the bastion, under whichever address it is listed', async () => {
    await expectRefusal(over(entry(a), { ...entry(b), bastion: a.address }), /failed on a: The host is a bastion/)
    await a.check('ip address add 10.77.9.9/16 dev eth0')
    const inventory = { ...over(entry(a), { ...entry(b), bastion: '10.77.9.9' }), ssh: { 'host-keys': 'accept-new' } }
    await expectRefusal(inventory, /a is a bastion/)
  })

  it('the runner itself, however it is reached', async () => {
    const inside = join(c.dir, 'volumes/kubelet')
    await lab.check(['cp', '-r', projectPath('dist'), process.execPath, lab.keyFile, lab.knownHostsFile, inside])
    for (const host of [{ ...entry(c), connection: 'local' }, entry(c)]) {
      const cli = './node dist/cli.js patch --inventory spec.json --ssh-key key --known-hosts known_hosts'
      const input = JSON.stringify(over(host))
      const { code, log } = await c.exec(`cd /var/lib/kubelet; cat >spec.json; ${cli}`, { input })
      expect(code, log).toBe(1)
      expect(log).toContain('The host is the runner.')
    }
    expect(await app.sides()).toEqual(all('before'))
  })
})
