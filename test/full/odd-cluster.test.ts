import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { startLab, until } from '../lab/lab.js'
import { dropConnections, SUDO_PASSWORD } from '../e2e/host-layouts.js'
import { hostState } from '../e2e/host-state.js'
import { addOddHosts } from './odd-hosts.js'
import { expectPodTraffic } from '../e2e/pod-traffic.js'

// One cluster's life, in order: each test goes on from the one before.
describe('a cluster of odd hosts behind a bastion', () => {
  let lab, odd, pristine, first, step, names
  const action = (inputs) =>
    lab.action({ inventory: odd.inventory, 'known-hosts': odd.knownHosts, 'sudo-password': SUDO_PASSWORD, ...inputs })
  const startCli = (...args) =>
    lab.startCli([...args, '--known-hosts', odd.knownHosts, '--kubeconfig', 'kubeconfig'], {
      inventory: odd.inventory,
      env: { K8S_BOOTSTRAP_SUDO_PASSWORD: SUDO_PASSWORD },
    })
  const readiness = (kubeconfig) => lab.run(['kubectl', '--kubeconfig', kubeconfig, 'get', '--raw', '/readyz'])
  const firewalld = () =>
    odd.rhel.check(`for when in --permanent ''; do firewall-cmd $when --list-all-zones; done; getenforce`)
  /** firewalld saves its zones anew, and a containerd that was there keeps the images. */
  const states = async () => [
    await firewalld(),
    ...(await Promise.all(lab.hosts.map(hostState))).map((state) =>
      state.replace(/^.*(\/etc\/firewalld\/zones|\/var\/lib\/containerd\/).*\n/gm, ''),
    ),
  ]

  beforeAll(async () => {
    lab = await startLab({ cluster: true })
    odd = await addOddHosts(lab)
    pristine = await states()
  })
  afterAll(() => lab?.stop())

  it('is built around a host that is unreachable, over one connection to the bastion', async () => {
    await odd.coreos.check('systemctl stop ssh')
    first = await action({ 'on-failure': 'keep' })
    const { code, log, outputs } = first
    expect([code, outputs['failed-hosts']], log).toEqual([1, odd.coreos.address])
    expect(JSON.parse(outputs.recap)[odd.coreos.address], log).toMatchObject({ unreachable: 1, changed: 0 })
    expect(log).toContain('locksmithd reboots the host')
    expect((await readiness(outputs.kubeconfig)).stdout, log).toBe('ok')
    // The second is the tunnel's.
    expect(await odd.jump.check('journalctl --sync; journalctl -u ssh | grep -c Accepted')).toBe('2')
  })

  it('adds just that host when failed-hosts is given as the limit', async () => {
    await odd.coreos.check('systemctl start ssh')
    step = await action({ limit: first.outputs['failed-hosts'] })
    const { code, log, outputs } = step
    expect(code, log).toBe(0)
    const changed = Object.entries<{ changed: number }>(JSON.parse(outputs.recap)).filter(([, row]) => row.changed > 0)
    expect(changed.map(([host]) => host)).toEqual([odd.coreos.address])
  })

  it('gives each node a name of its own, and the address that the others reach', async () => {
    const nodes = Object.fromEntries(JSON.parse(step.outputs.nodes).map(({ name, nodeAddress }) => [name, nodeAddress]))
    const byAddress = ({ address }) => `node-${address.replaceAll('.', '-')}`
    names = Object.keys(nodes)
    expect(nodes).toEqual({
      'rhel-1.example.com': odd.rhel.address,
      [byAddress(odd.flatcar)]: odd.flatcar.address,
      clone: odd.docker.address,
      [byAddress(odd.coreos)]: odd.coreos.address,
    })
  })

  it('carries pod traffic through both firewalls, with kubectl going through the tunnel', async () => {
    expect(readFileSync(step.outputs.kubeconfig, 'utf8')).toContain('server: https://127.0.0.1:')
    await expectPodTraffic(lab, step.outputs.kubeconfig, names)
  })

  it('has fitted in with each system', async () => {
    const { rhel, flatcar, coreos, docker } = odd
    expect(await rhel.check('getenforce; head -n 1 /etc/selinux/config; firewall-cmd --state')).toBe(
      'Permissive\nSELINUX=permissive\nrunning',
    )
    expect(await flatcar.check('ls /opt/bin')).not.toMatch(/containerd|runc/)
    expect(await flatcar.check('systemctl show -p ExecStartPre containerd')).toContain('socket-link-for-docker')
    await Promise.all([flatcar, docker].map((host) => host.check('test -x /opt/bin/kubelet')))
    await coreos.check('test -x /var/usrlocal/bin/kubelet')
    expect(await docker.check('sed 1d /proc/swaps; cut -c 1 /etc/fstab; systemctl is-active docker')).toBe('#\nactive')
    expect(await docker.check('systemctl cat dev-zram0.swap')).toContain('ConditionPathExists=!')
    expect(await docker.check('ufw status')).toMatch(/Status: active[^]*8472\/udp +ALLOW +10\.77\.0\.0\/16/)
  })

  it("keeps each step's tunnel through a drop, with no secret in sight, until its post step", async () => {
    await dropConnections(odd.jump)
    expect((await readiness(step.outputs.kubeconfig)).stdout).toBe('ok')
    for (const { state, post } of [first, step]) {
      const look = (file) => lab.run(['cat', `/proc/${state.tunnel}/${file}`])
      expect((await look('cmdline')).stdout).toContain('tunnel.js')
      expect((await look('environ')).stdout).not.toMatch(/INPUT_|PRIVATE KEY/)
      expect((await post()).code).toBe(0)
      await until('the tunnel to end', async () => (await look('cmdline')).stdout === '')
    }
  })

  it("changes nothing when run again, and the command line's kubeconfig works while tunnel runs", async () => {
    const { code, log, outputs } = await startCli('up').done
    expect([code, outputs.changed], log).toEqual([0, false])
    expect(log).toContain('while k8s-bootstrap tunnel runs')
    await lab.check('cp kubeconfig earlier')
    const tunnel = startCli('tunnel')
    await tunnel.waitFor('The tunnel is open')
    expect((await readiness('earlier')).stdout).toBe('ok')
    tunnel.kill('SIGINT')
    const ended = await tunnel.done
    expect(ended.code, ended.log).toBe(0)
    expect((await readiness('earlier')).code).toBe(1)
  })

  it('leaves each system as it found it', async () => {
    const { code, log } = await startCli('down').done
    expect(code, log).toBe(0)
    expect(await states()).toEqual(pristine)
    expect(await odd.docker.check('systemctl is-active docker; sort /run/swapped-on')).toBe(
      'active\n-p 100 /dev/zram0\n/swap.img',
    )
  })
})
