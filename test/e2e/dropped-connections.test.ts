import { afterAll, beforeAll, expect, it } from 'vitest'
import { startLab } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'
import { addUser, dropConnections, stallInspection } from './host-layouts.js'

let lab, one, two, jump
const spec = (ssh = {}) => ({
  ...lab.versions,
  ssh,
  hosts: { 'control-plane': [one.address], workers: [two.address] },
})

beforeAll(async () => {
  lab = await startLab()
  ;[one, two, jump] = await lab.addHosts('one', 'two', 'jump')
})
afterAll(() => lab?.stop())

it('starts a command again after its connection drops, once the first try has ended', async () => {
  const stall = await stallInspection(two)
  const run = lab.startCli(['plan'], { inventory: spec() })
  await stall.begun()
  await dropConnections(two)
  const { code, log } = await run.done
  expect(code, log).toBe(0)
  expect(await stall.tries()).toEqual(['first', 'again, alone'])
})

it('waits for a bastion that goes away in the middle', async () => {
  const stall = await stallInspection(two)
  const run = lab.startCli(['plan'], { inventory: spec({ bastion: `admin@${jump.address}` }) })
  await stall.begun()
  await jump.check('systemctl stop ssh')
  await dropConnections(jump)
  // Longer than a first login is tried for.
  await jump.check('sleep 5; systemctl start ssh')
  const { code, log } = await run.done
  expect(code, log).toBe(0)
  expect(await stall.tries()).toEqual(['first', 'again, alone'])
})

it('names a bastion that does not forward', async () => {
  await addUser(jump, 'fenced')
  await jump.check(`sed -i 's/^/no-port-forwarding /' /home/fenced/.ssh/authorized_keys`)
  const { code, log } = await lab.cli(['plan'], { inventory: spec({ bastion: `fenced@${jump.address}` }) })
  expect(code, log).toBe(1)
  expect(log).toContain('AllowTcpForwarding')
})

it('tunnels to the next control plane when one is down, and logs in again when the bastion drops', async () => {
  const bastion = { address: jump.address, port: 22, user: 'admin', hostKeys: 'strict' }
  // sshd stands for the API server, as its greeting shows just as well that a connection got through.
  const routes = [6443, 22].map((port) => ({ bastion, address: one.address, port }))
  const input = JSON.stringify({ routes, privateKeys: [lab.key], keysByFile: [], knownHosts: lab.knownHosts })
  const folder = await lab.check('mktemp -d')
  const child = lab.spawn([process.execPath, projectPath('dist/tunnel.js'), folder], { input })
  const answer = await new Promise<string>((resolve) => child.child.stdout.once('data', resolve))
  const { port, warning } = JSON.parse(answer)
  expect(warning).toBeUndefined()
  const greeting = async () => (await lab.run(['bash', '-c', `head -n 1 </dev/tcp/127.0.0.1/${port}`])).stdout
  expect(await greeting()).toContain('SSH-2.0')
  await dropConnections(jump)
  expect(await greeting()).toContain('SSH-2.0')
  await lab.check(['rmdir', folder])
  expect((await child.done).code).toBe(0)
})

it('has no use for the tunnel command without a bastion, or in the action', async () => {
  const direct = await lab.cli(['tunnel'], { inventory: spec() })
  const action = await lab.action({ command: 'tunnel', inventory: spec({ bastion: jump.address }) })
  expect([direct.code, action.code], direct.log + action.log).toEqual([2, 2])
  expect(direct.log).toContain('needs no tunnel')
  expect(action.log).toContain('Use `command: status`')
})
