import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { stringify } from 'yaml'
import { condaTool, startLab, type Lab } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'

let lab: Lab
let tools: string[]

beforeAll(async () => {
  tools = await Promise.all([condaTool('act'), condaTool('nodejs')])
  lab = await startLab({ cluster: true })
})
afterAll(() => lab?.stop())

/** Runs a workflow straight on the runner, in a checkout that has the action and no node_modules. */
function act(workflow: string) {
  for (const path of ['action.yml', 'dist']) cpSync(projectPath(path), join(lab.workspace, path), { recursive: true })
  const command = [
    ...['act', 'push', '--workflows', projectPath(workflow), '--platform', 'ubuntu-latest=-self-hosted'],
    ...['--action-offline-mode', '--no-cache-server', '--container-daemon-socket', '-'],
    ...['--secret', 'SSH_KEY', '--secret', 'GITHUB_TOKEN=unused', '--var', `KNOWN_HOSTS=${lab.knownHosts}`],
  ]
  return lab.run(command, {
    env: {
      PATH: [...tools, lab.gateway.env.PATH].join(':'),
      SSH_KEY: lab.key,
      ACT_DISABLE_VERSION_CHECK: '1',
      DOCKER_HOST: `unix://${lab.workspace}/no-docker.sock`,
    },
  })
}

it('builds a cluster in one step of a workflow, serves the next steps, and removes it in the post step', async () => {
  const hosts = await lab.addHosts('cp1', 'w1')
  const [cp1, w1] = hosts
  const inventory = { ...lab.versions, hosts: { 'control-plane': [cp1.address], workers: [w1.address] } }
  writeFileSync(join(lab.workspace, 'inventory.yml'), stringify(inventory))

  const { code, log } = await act('test/e2e/workflows/cluster.yml')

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
