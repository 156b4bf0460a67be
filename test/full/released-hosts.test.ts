import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { hostState } from '../e2e/host-state.js'
import { addOtherSoftware, containerState, otherSoftware, startContainer } from '../e2e/other-software.js'
import { expectPodTraffic } from '../e2e/pod-traffic.js'
import { awaitAllDnsPods } from '../e2e/scheduling.js'
import { startLab } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'

/** The first release, which needs a clone with its history. */
const RELEASE = '7e21949'

let lab, cp1, w1, w2, etcd1, bare
const spec = (hosts) => ({
  ...lab.versions,
  hosts: Object.fromEntries(Object.entries(hosts).map(([role, list]) => [role, list.map(({ address }) => address)])),
})

async function released(args, inventory) {
  writeFileSync(join(lab.workspace, 'released.json'), JSON.stringify(inventory))
  const login = ['--ssh-key', lab.keyFile, '--known-hosts', lab.knownHostsFile]
  const command = [process.execPath, 'dist/cli.js', ...args, '--inventory', 'released.json', '--json', ...login]
  return JSON.parse(await lab.check(command, { env: { K8S_BOOTSTRAP_ENCRYPTION_KEY: 'a phrase that is long enough' } }))
}

async function succeed(args, inventory, env = {}) {
  const { code, log, outputs } = await lab.cli(args, { inventory, env })
  expect(code, log).toBe(0)
  return outputs
}

beforeAll(async () => {
  lab = await startLab({ cluster: true })
  const input = execFileSync('git', ['archive', RELEASE, 'dist'], { cwd: projectPath('.'), maxBuffer: 2 ** 28 })
  execFileSync('tar', ['-x', '-C', lab.workspace], { input })
  ;[cp1, w1, w2, etcd1, bare] = await lab.addHosts('cp1', 'w1', 'w2', 'etcd1', 'bare')
})
afterAll(() => lab?.stop())

it('adds to, restores and removes a cluster that the first release built and backed up', async () => {
  const hosts = [cp1, w1, w2]
  const pristine = await Promise.all(hosts.map(hostState))
  const old = spec({ 'control-plane': [cp1], workers: [w1] })
  const { kubeconfig } = await released(['up'], old)
  await awaitAllDnsPods(lab, kubeconfig)
  await released(['backup', '--backup-file', 'old.backup'], old)

  const inventory = spec({ 'control-plane': [cp1], workers: [w1, w2] })
  await succeed(['status'], old)
  const pods = () => lab.kubectl(kubeconfig, ['get', 'pods', '-A', '-o', 'jsonpath={..containerID}'])
  const before = await pods()
  await succeed(['up'], old)
  expect((await pods()).split(' ')).toEqual(expect.arrayContaining(before.split(' ')))
  await expectPodTraffic(lab, (await succeed(['up'], inventory)).kubeconfig, ['w1', 'w2'])
  expect((await succeed(['up'], inventory)).changed).toBe(false)
  const env = { K8S_BOOTSTRAP_ENCRYPTION_KEY: 'a phrase that is long enough' }
  await succeed(['restore', '--backup-file', 'old.backup'], inventory, env)
  await succeed(['down'], inventory)
  expect(await Promise.all(hosts.map(hostState))).toEqual(pristine)
})

it("removes only its own from hosts that the first release built, and not for another's inventory", async () => {
  const hosts = [cp1, w1, etcd1]
  const inventory = spec({ 'control-plane': [cp1], workers: [w1], etcd: [etcd1] })
  await released(['up'], inventory)
  await Promise.all(hosts.map((host) => addOtherSoftware(host, 'late')))
  await startContainer(w1)
  const before = await Promise.all(hosts.map(otherSoftware))

  for (const theirs of [{ workers: [w1] }, { etcd: [etcd1] }]) {
    const { code, log, outputs } = await lab.cli(['down'], { inventory: spec({ 'control-plane': [bare], ...theirs }) })
    expect([code, outputs.changed], log).toEqual([1, false])
  }
  await succeed(['down'], inventory)
  expect(await Promise.all(hosts.map(otherSoftware))).toEqual(before)
  expect(await containerState(w1)).toBe('RUNNING')
  for (const host of hosts)
    expect(await hostState(host)).not.toMatch(/kubernetes\/.*\.(crt|key)$|kubelet\.conf|KUBE-[A-Z]|cni0/m)
})
