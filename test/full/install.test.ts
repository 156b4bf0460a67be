import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { afterEach, beforeEach, expect, it } from 'vitest'
import { startLab } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'

let lab
beforeEach(async () => void (lab = await startLab({ cluster: true })))
afterEach(() => lab?.stop())

// The lab has no registry, so an install that needed any other package would fail.
it.each([
  ['npm pack', async (cwd) => `./${await lab.check(['npm', 'pack', '--silent', projectPath('')], { cwd })}`],
  ['a git URL', async () => `git+file://${projectPath('')}`],
])('builds a cluster when installed from %s', async (_, source) => {
  const cwd = join(lab.workspace, 'elsewhere')
  mkdirSync(cwd)
  const [cp, worker] = await lab.addHosts('cp', 'worker')
  const spec = { ...lab.versions, hosts: { 'control-plane': [cp.address], workers: [worker.address] } }
  writeFileSync(join(cwd, 'cluster.yml'), stringify(spec))
  await lab.check(['npm', 'install', '--offline', '--global', '--prefix', cwd, await source(cwd)], { cwd })

  const credentials = ['--ssh-key', lab.keyFile, '--known-hosts', lab.knownHostsFile]
  const up = ['bin/k8s-bootstrap', 'up', '--inventory', 'cluster.yml', '--json', ...credentials]
  const { kubeconfig } = JSON.parse(await lab.check(up, { cwd }))
  expect(await lab.kubectl(kubeconfig, ['get', 'nodes', '--no-headers'])).toMatch(/^cp +Ready .*\nworker +Ready /)
})
