import { afterAll, beforeAll, expect, it } from 'vitest'
import { startLab } from '../lab/lab.js'
import { hostState, interceptKubeadm } from './host-state.js'

let lab, one, two
const spec = (more = {}) => ({ ...lab.versions, hosts: { 'control-plane': [one.address] }, ...more })
const plan = (knownHosts, more) => lab.action({ command: 'plan', inventory: spec(more), 'known-hosts': knownHosts })

beforeAll(async () => {
  lab = await startLab()
  ;[one, two] = await lab.addHosts('one', 'two')
})
afterAll(() => lab?.stop())

it('refuses an unknown host key, and shows the line that makes it known', async () => {
  const { code, log, outputs } = await plan(two.knownHostsLine)
  expect(code, log).toBe(1)
  expect(JSON.parse(outputs.recap)[one.address].unreachable).toBe(1)
  const line = new RegExp(`${one.address} ssh-ed25519 [\\w+/=]+`).exec(log)?.[0]
  expect((await plan(line)).code).toBe(0)
})

it('takes an unknown key under accept-new, and never a changed one', async () => {
  const ssh = { 'host-keys': 'accept-new' }
  expect((await plan(two.knownHostsLine, { ssh })).code).toBe(0)
  const { code, log } = await plan(two.knownHostsLine.replace(two.address, one.address), { ssh })
  expect(code).toBe(1)
  expect(log).toContain('has changed')
})

it('refuses a download that does not have its published checksum, and leaves nothing', async () => {
  const before = await hostState(one)
  const url = `https://dl.k8s.io/release/v${lab.versions.kubernetes.version}/bin/linux/amd64/kubelet`
  const withdraw = lab.mirror.publish(url, '#!/bin/sh\ntouch /etc/ran\n')
  const { code, log, outputs } = await lab.cli(['up'], { inventory: spec() })
  withdraw()
  expect([code, outputs.result], log).toEqual([1, 'rolled-back'])
  expect(log).toContain(`Checksum mismatch for ${url}`)
  expect(await hostState(one)).toBe(before)
})

it('never runs a line of the journal that a full disk cut short', async () => {
  const before = await hostState(one)
  const url = `https://dl.k8s.io/release/v${lab.versions.kubernetes.version}/bin/linux/amd64/kubelet`
  const withdraw = lab.mirror.publish(url, 'not the kubelet')
  await lab.cli(['up', '--on-failure', 'keep'], { inventory: spec() }).finally(withdraw)
  await one.check('mkdir /srv/mine; printf "\\nabc123 rm -rf /srv" >>/var/lib/k8s-bootstrap/journal')
  const { code, log } = await lab.cli(['down'], { inventory: spec() })
  expect(code, log).toBe(0)
  await one.check('rmdir /srv/mine')
  expect(await hostState(one)).toBe(before)
})

it('lets one run at a time change a cluster, and undoes a run that is cancelled', async () => {
  const before = await hostState(one)
  const restore = await interceptKubeadm(one, 'config', 'sleep 1234')
  const first = lab.startCli(['up'], { inventory: spec(), env: { USER: 'first' } })
  await first.waitFor('STEP [Write the ownership mark]')
  const second = await lab.cli(['down'], { inventory: spec() })
  expect([second.code, second.outputs.changed], second.log).toEqual([1, false])
  expect(second.log).toContain('Another run is changing this cluster: first@')

  first.kill('SIGINT')
  const { code, log, outputs } = await first.done
  expect([code, outputs.result], log).toEqual([1, 'rolled-back'])
  expect(await one.check('ps -eo args')).not.toContain('sleep 1234')
  await restore()
  expect(await hostState(one)).toBe(before)
})

it.each(['status', 'upgrade', 'remove'])(
  '%s reports a wrong key as that, not as a missing cluster',
  async (command) => {
    await lab.check(`[ -e stranger ] || ssh-keygen -q -t ed25519 -N '' -f stranger`)
    const limit = command === 'remove' ? ['--limit', two.address] : []
    const inventory = spec({ hosts: { 'control-plane': [one.address], workers: [two.address] } })
    const { code, log } = await lab.cli([command, '--ssh-key', 'stranger', ...limit], { inventory })
    expect(code, log).toBe(1)
    expect(/^error: .*/m.exec(log)[0]).toMatch(/refused|key/)
    expect(log).not.toMatch(/no control plane|run `k8s-bootstrap up`/i)
  },
)
