import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { expectPodTraffic } from '../e2e/pod-traffic.js'
import { GATEWAY, startLab, type Lab } from '../lab/lab.js'
import { startNodeMachine, type NodeMachine } from '../lab/node-machine.js'
import { say, until } from '../lab/process.js'

const FILES = {
  'etc/fstab': '/dev/vda / ext4 defaults 0 0\nLABEL=spare none swap sw,pri=5 0 0\n',
  'etc/systemd/zram-generator.conf': '[zram0]\nzram-size = 64\n',
  'etc/systemd/system/swapfile.swap': '[Swap]\nWhat=/swapfile\nPriority=3\n[Install]\nWantedBy=swap.target\n',
  'etc/apparmor.d/no-notes':
    'profile no-notes flags=(attach_disconnected) {\n  file,\n  signal,\n  unix,\n  deny /tmp/note w,\n}\n',
}
const SWAP = 'swapon --show=NAME,PRIO --noheadings --raw | sort'
const ALL_SWAP = '/dev/vdb 5\n/dev/zram0 100\n/swapfile 3'
const MODULES = 'ls /sys/module/*/initstate | cut -d / -f 4 | grep -xE "overlay|br_netfilter|vxlan" | xargs'
const PATIENCE_MS = 1_200_000

/** What a user with a slow machine would set. */
const noElection = { extraArgs: [{ name: 'leader-elect', value: 'false' }] }
const SLOW_MACHINE = [
  { kind: 'InitConfiguration', timeouts: { controlPlaneComponentHealthCheck: '15m', kubernetesAPICall: '5m' } },
  { kind: 'ClusterConfiguration', controllerManager: noElection, scheduler: noElection },
]

// One cluster's life, in order: each test goes on from the one before. It takes about 25 minutes and needs two idle
// cores, as the control plane keeps both emulated processors busy. The controller manager may restart several times.
describe('a cluster of one on a kernel of its own', () => {
  let lab: Lab, machine: NodeMachine, kubeconfig: string
  const kubectl = (...args: string[]): Promise<string> => lab.kubectl(kubeconfig, args)

  async function run(command: string) {
    const kubernetes = { ...lab.versions.kubernetes, config: SLOW_MACHINE }
    const inventory = { ...lab.versions, kubernetes, hosts: { 'control-plane': [machine.address] } }
    const started = Date.now()
    const { code, log, outputs } = await lab.cli([command], { inventory })
    say(`${command} took ${Math.round((Date.now() - started) / 1000)} s`)
    expect(code, log).toBe(0)
    return outputs
  }

  async function startPod(name: string, container: object): Promise<void> {
    const command = ['sleep', '9999']
    const spec = { terminationGracePeriodSeconds: 0, containers: [{ name, image: 'busybox', command, ...container }] }
    await kubectl('run', name, '--image=busybox', `--overrides=${JSON.stringify({ spec })}`)
    await kubectl('wait', '--for=condition=Ready', '--timeout=300s', `pod/${name}`)
  }
  const inPod = (name: string, script: string): Promise<string> => kubectl('exec', name, '--', 'sh', '-c', script)

  async function expectWorkingNode(): Promise<void> {
    expect(await machine.check(SWAP)).toBe('')
    expect(await machine.check(MODULES)).toBe('br_netfilter overlay vxlan')
    expect(await machine.check('sysctl -n net.ipv4.ip_forward net.bridge.bridge-nf-call-iptables')).toBe('1\n1')
    await expectPodTraffic(lab, kubeconfig, ['vm'])
    expect(await inPod('plain', 'nslookup -type=a dl.k8s.io.')).toContain(`Address: ${GATEWAY}`)
  }

  beforeAll(async () => {
    lab = await startLab({ cluster: true })
    machine = await startNodeMachine(lab, 'vm', FILES)
    await machine.check(
      'fallocate -l 64M /swapfile; chmod 600 /swapfile; mkswap /swapfile; systemctl enable --now swapfile.swap',
    )
  })
  afterAll(() => lab?.stop())

  it('is built where swap is on and no module is loaded', async () => {
    expect(await machine.check(SWAP)).toBe(ALL_SWAP)
    expect(await machine.check(MODULES)).toBe('')
    kubeconfig = (await run('up')).kubeconfig
    await startPod('plain', { resources: { limits: { memory: '64Mi' } } })
    await expectWorkingNode()
  })

  it("holds a pod to its limit through cgroup v2's own files", async () => {
    expect(await inPod('plain', 'cat /proc/self/cgroup /sys/fs/cgroup/memory.max')).toBe(`0::/\n${64 * 2 ** 20}`)
  })

  it("confines pods with containerd's AppArmor profile, or with the one that they name", async () => {
    await startPod('confined', {
      securityContext: { appArmorProfile: { type: 'Localhost', localhostProfile: 'no-notes' } },
    })
    const attempt = 'cat /proc/self/attr/current; touch /tmp/other /tmp/note 2>&1; ls /tmp'
    expect(await inPod('plain', attempt)).toBe('cri-containerd.apparmor.d (enforce)\nnote\nother')
    expect(await inPod('confined', attempt)).toBe('no-notes (enforce)\ntouch: /tmp/note: Permission denied\nother')
    await kubectl('delete', 'pod/confined')
  })

  it('comes back from a reboot by itself', async () => {
    await machine.reboot()
    // Until the kubelet reports, the API has the pods as they were before.
    const restartedAndReady = async (): Promise<boolean> => {
      await sleep(5000)
      const pods = JSON.parse(await kubectl('get', 'pods', '--all-namespaces', '-o', 'json')).items
      return pods.every(({ status }) => status.containerStatuses.every((one) => one.restartCount > 0 && one.ready))
    }
    await until('every pod to run again', () => restartedAndReady().catch(() => false), PATIENCE_MS)
    await expectWorkingNode()
    // The kubelet's unit turns swap off too, which would hide a swap unit that had run.
    expect(await machine.check('journalctl -b -k -o cat | grep "^Adding .* swap" || :')).toBe('')
    expect((await run('up')).changed).toBe(false)
  })

  it('gives the swap back', async () => {
    await run('down')
    expect(await machine.check(SWAP)).toBe(ALL_SWAP)
    expect(await machine.check('cat /etc/fstab')).toBe(FILES['etc/fstab'].trim())
    expect(await machine.check('find /sys/fs/cgroup -path "*kubepods*" -name cgroup.procs -exec cat {} +')).toBe('')
  })
})
