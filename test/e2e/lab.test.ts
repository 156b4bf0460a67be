import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { debianLayer, GATEWAY, startLab, until, type Lab, type LabHost } from '../lab/lab.js'

let lab: Lab
let one: LabHost
let two: LabHost

beforeAll(async () => {
  lab = await startLab()
  ;[one, two] = await lab.addHosts('one', 'two')
})
afterAll(() => lab?.stop())

const ssh = (target: string, script: string) =>
  lab.run([
    ...['ssh', '-F', '/dev/null', '-i', lab.keyFile, '-o', `UserKnownHostsFile=${lab.knownHostsFile}`],
    ...['-o', 'BatchMode=yes', '-o', 'ConnectTimeout=5', target, script],
  ])
const bootId = (host: LabHost) => host.check('cat /proc/sys/kernel/random/boot_id')

describe('a lab host', () => {
  it('boots cleanly, without Python, and admits root and a sudo user', async () => {
    expect(await one.check('systemctl --failed --no-legend')).toBe('')
    expect((await one.exec('command -v python3')).code).not.toBe(0)
    expect((await ssh(`root@${one.address}`, 'hostname')).stdout).toBe('one\n')
    expect((await ssh(`admin@${two.address}`, 'sudo -n id -u')).stdout).toBe('0\n')
  })

  it('keeps its disk across a reboot, and gets a new boot id', async () => {
    const before = await bootId(one)
    await one.check('touch /etc/kept /run/lost')
    await one.reboot()
    expect(await bootId(one)).not.toBe(before)
    expect((await ssh(`root@${one.address}`, 'ls /etc/kept /run/lost')).stdout).toBe('/etc/kept\n')
  })

  it('tells when it powers itself off, but not when its plug is pulled', async () => {
    let told = 0
    two.onPowerOff(() => told++)
    await two.powerOff()
    await expect(two.exec('true')).rejects.toThrow('not running')
    await two.powerOn()
    expect(told).toBe(0)
    await two.exec('systemctl poweroff')
    await until('the power to go', () => !two.isOn)
    expect(told).toBe(1)
    await two.powerOn()
  })

  it('stays cut off across a reboot, until it is reconnected', async () => {
    await two.cutOff()
    await two.reboot()
    expect((await ssh(`root@${two.address}`, 'true')).code).toBe(255)
    await two.reconnect()
    await until('sshd to answer', async () => (await ssh(`root@${two.address}`, 'true')).code === 0)
  })

  it('takes layers and files, and gives its address back', async () => {
    const host = await lab.addHost({
      name: 'layered',
      layers: [await debianLayer(['hello'], 'hello >/etc/greeting')],
      sshKeys: false,
      prepare: (disk) => writeFileSync(join(disk, 'etc/note'), 'noted'),
    })
    expect(await host.check('cat /etc/greeting /etc/note')).toBe('Hello, world!\nnoted')
    expect(await host.check('find /etc/ssh /root -name "*_key*"')).toBe('')
    await host.remove()
    expect((await lab.addHost({ name: 'layered', start: false })).address).toBe(host.address)
  })

  it('has control groups of its own in every hierarchy', async () => {
    const init = readFileSync(join(one.dir, 'init'), 'utf8').trim()
    const groups = readFileSync(`/proc/${init}/cgroup`, 'utf8').trim().split('\n')
    expect(groups.filter((group) => !group.includes('/host-one'))).toEqual([])
  })

  it("has no hold on the machine's kernel", async () => {
    const writable = await one.check('find /proc/sys -path /proc/sys/net -prune -o -type f -writable -print')
    const standIns = await one.check('findmnt --list --noheadings --types noproc --output TARGET')
    expect(standIns.split('\n')).toEqual(expect.arrayContaining([...writable.split('\n'), '/proc/swaps']))
    expect(await one.check('find /dev -type b')).toBe('')
    for (const powers of [await one.check('setpriv --dump'), (await ssh(`root@${one.address}`, 'setpriv -d')).stdout]) {
      expect(powers).toContain('sys_admin')
      expect(powers).not.toMatch(/sys_time|sys_module|sys_rawio/)
    }
    expect(await bootId(one)).not.toBe(readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim())
  })
})

describe('the runner', () => {
  it('has an environment of its own, and passes on names with hyphens', async () => {
    const env = await lab.check(['env'], { env: { 'INPUT_KNOWN-HOSTS': 'given' } })
    expect(env.split('\n')).toEqual(expect.arrayContaining(['INPUT_KNOWN-HOSTS=given', `PWD=${lab.workspace}`]))
    expect(env).not.toContain('VITEST')
  })

  it('delivers a signal to the command itself', async () => {
    const running = lab.spawn('trap "exit 7" INT; echo waiting; while sleep 0.1; do :; done')
    await running.waitFor('waiting')
    running.kill('SIGINT')
    expect((await running.done).code).toBe(7)
  })
})

describe('the network', () => {
  it('has no route out, and no names but its own', async () => {
    expect(await lab.check('ip route | cut -d " " -f 1-3')).toBe('10.77.0.0/16 dev br0')
    expect(await lab.check('getent hosts dl.k8s.io')).toContain(GATEWAY)
    expect((await lab.run('getent hosts absent.test')).code).toBe(2)
  })

  it('serves releases as GitHub does, through a redirect', async () => {
    const release = `https://github.com/opencontainers/runc/releases/download/v${lab.versions.versions.runc}`
    await one.check(`cd /tmp; curl -fsSL -O ${release}/runc.amd64 -O ${release}/runc.sha256sum`)
    expect(await one.check('cd /tmp; grep amd64 runc.sha256sum | sha256sum -c')).toBe('runc.amd64: OK')
    expect(lab.mirror.requests().filter(({ path }) => path.endsWith('runc.amd64'))).toMatchObject([
      { client: one.address, host: 'github.com', status: 302 },
      { client: one.address, status: 200 },
    ])
  })

  it('serves what a test publishes, until it is withdrawn', async () => {
    const url = 'https://dl.k8s.io/release/stable-1.34.txt'
    const withdraw = lab.mirror.publish(url, 'damaged')
    expect(await lab.check(['curl', '-fsS', url])).toBe('damaged')
    withdraw()
    expect(await lab.check(['curl', '-fsS', url])).toBe(`v${lab.versions.kubernetes.version}`)
  })

  it('lets a host install a package that it lacks', async () => {
    await one.check('dpkg --purge iptables libip6tc2 && ! command -v iptables')
    await one.check('apt-get update && apt-get install --yes iptables')
    expect(await one.check('iptables --version')).toMatch(/^iptables v/)
  })

  it('is not shared with another lab that has the same names and addresses', async () => {
    const other = await startLab()
    try {
      const [twin] = await other.addHosts('one')
      expect(twin.address).toBe(one.address)
      expect(await bootId(twin)).not.toBe(await bootId(one))
    } finally {
      await other.stop()
    }
    expect((await ssh(`root@${one.address}`, 'true')).code).toBe(0)
  })
})
