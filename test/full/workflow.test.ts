import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { stringify } from 'yaml'
import { startLab, type Lab } from '../lab/lab.js'
import { act, actTools } from '../e2e/act.js'

let lab: Lab

beforeAll(async () => {
  await actTools()
  lab = await startLab({ cluster: true })
})
afterAll(() => lab?.stop())

it('builds a cluster in one step of a workflow, serves the next steps, and removes it in the post step', async () => {
  const hosts = await lab.addHosts('cp1', 'w1')
  const [cp1, w1] = hosts
  const inventory = { ...lab.versions, hosts: { 'control-plane': [cp1.address], workers: [w1.address] } }
  writeFileSync(join(lab.workspace, 'inventory.yml'), stringify(inventory))

  const { code, log } = await act(lab, 'test/e2e/workflows/cluster.yml')

  expect(code, log).toBe(0)
  expect([...log.matchAll(/\| seen: (.*)/g)].map(([, seen]) => seen)).toEqual([
    expect.stringMatching(/^node v24\./),
    'cp1 Ready',
    'w1 Ready',
    'user system:bootstrap',
    expect.stringMatching(/^kubeadm join \S+:6443 --token \*\*\* --discovery-token-ca-cert-hash sha256:\w{64}$/),
  ])
  expect(log).toContain('PLAY RECAP')
  for (const host of hosts) {
    expect((await host.exec('systemctl is-active kubelet')).stdout, log).toBe('inactive\n')
    expect((await host.exec('test -e /etc/kubernetes/kubelet.conf')).code).toBe(1)
  }
})
