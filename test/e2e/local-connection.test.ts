import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { startLab } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'
import { addUser, SUDO_PASSWORD } from './host-layouts.js'
import { hostState, interceptKubeadm } from './host-state.js'

let lab, host

beforeAll(async () => {
  lab = await startLab()
  const prepare = (disk) => {
    for (const path of ['dist', 'package.json']) cpSync(projectPath(path), join(disk, 'srv', path), { recursive: true })
    cpSync(process.execPath, join(disk, 'srv/node'), { dereference: true })
  }
  host = await lab.addHost({ name: 'runner', prepare })
  await addUser(host, 'runner', { sudo: 'ALL' })
})
afterAll(() => lab?.stop())

it('prepares the machine that it runs on, with no sshd and in a clean environment, and undoes that', async () => {
  const inventory = { ...lab.versions, hosts: { 'control-plane': [{ name: 'here', connection: 'local' }] } }
  await host.check('systemctl stop ssh; cat >/srv/inventory', { input: JSON.stringify(inventory) })
  await interceptKubeadm(host, 'init', '{ id -u; env; cat "$3"; ctr -n k8s.io images list; } >/run/seen; exit 1')
  const before = await hostState(host)
  const { code, stdout, log } = await host.exec(
    `K8S_BOOTSTRAP_SUDO_PASSWORD=$(cat) HOME=/home/runner HTTPS_PROXY=http://proxy.invalid \\
      setpriv --reuid runner --regid runner --init-groups /srv/node /srv/dist/cli.js up --json -i /srv/inventory`,
    { input: SUDO_PASSWORD },
  )
  expect([code, JSON.parse(stdout).result], log).toEqual([1, 'rolled-back'])
  expect(log).toContain("ignored the login's proxy variables: HTTPS_PROXY")
  const seen = await host.check('cat /run/seen')
  expect(seen).toMatch(new RegExp(`^0\\n[^]*"advertiseAddress": "${host.address}"[^]*kube-apiserver`))
  expect(seen).not.toMatch(/proxy\.invalid|K8S_BOOTSTRAP/)
  expect(await hostState(host)).toBe(before)
})
