import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { startLab, type Lab, type LabHost } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'

let lab: Lab
let good: LabHost
let closed: LabHost

beforeAll(async () => {
  lab = await startLab()
  ;[good, closed] = await lab.addHosts('good', 'closed')
  await closed.check('printf "" > /root/.ssh/authorized_keys')
  writeFileSync(join(lab.workspace, 'bad.yaml'), `hosts:\n  control-plane: [${good.address}]\n  wokers: []\nnmae: x\n`)
})
afterAll(() => lab?.stop())

const twoHosts = () => ({
  ...lab.versions,
  hosts: {
    'control-plane': [{ name: 'good', address: good.address }],
    workers: [{ name: 'closed', address: closed.address }],
  },
})

describe('bad input', () => {
  it('gives the action status 2 and an annotation at each line', async () => {
    const { code, stdout, outputs, summary, post } = await lab.action({ inventory: 'bad.yaml' })
    expect(code).toBe(2)
    expect(stdout).toMatch(/^::error title=Bad input,file=bad\.yaml,line=3::.*"workers"/m)
    expect(stdout).toMatch(/^::error title=Bad input,file=bad\.yaml,line=4::.*"name"/m)
    expect(outputs).toMatchObject({ result: 'failed', changed: 'false', recap: '{}' })
    expect(summary).toContain('| bad.yaml:3 |')
    expect((await post()).code).toBe(0)
  })

  it('gives the command line status 2', async () => {
    const { code, stderr } = await lab.cli(['up', '--inventory', 'bad.yaml'])
    expect(code).toBe(2)
    expect(stderr).toMatch(/^error: bad\.yaml:3: .*\nerror: bad\.yaml:4: /m)
  })

  it('names a public key given as the private one', async () => {
    const publicKey = await lab.check(['cat', `${lab.keyFile}.pub`])
    const { code, stdout } = await lab.action({ inventory: twoHosts(), 'ssh-private-key': publicKey })
    expect(code).toBe(2)
    expect(stdout).toContain('This is a public key')
  })
})

it('validate --json prints the hosts, from a dist with no node_modules above it', async () => {
  for (const name of ['dist', 'package.json']) {
    cpSync(projectPath(name), join(lab.workspace, 'package', name), { recursive: true })
  }
  writeFileSync(join(lab.workspace, 'hosts.ini'), `[masters]\ncp ansible_host=${good.address} ansible_user=admin\n`)
  const printed = await lab.check([process.execPath, 'package/dist/cli.js', 'validate', '-i', 'hosts.ini', '--json'])
  expect(JSON.parse(printed)).toEqual({
    hosts: [
      {
        name: 'cp',
        address: good.address,
        port: 22,
        user: 'admin',
        roles: expect.arrayContaining(['control-plane']),
        groups: ['masters'],
      },
    ],
  })
})

it('a plan says what would change, and nowhere that it has', async () => {
  const inventory = { ...lab.versions, hosts: { 'control-plane': [{ name: 'good', address: good.address }] } }
  const { code, log, outputs, summary } = await lab.action({ command: 'plan', inventory })
  expect([code, outputs.changed], log).toEqual([0, 'true'])
  expect(log).toMatch(/^good: would change - [^]*^good +: ok=\d+ +wouldChange=[1-9]/m)
  expect(summary).toContain('| would change |')
  expect(log + summary).not.toMatch(/changed/)
})

it('a host that refuses the login is in the recap, the summary and an annotation', async () => {
  const { code, stdout, outputs, summary } = await lab.action({ inventory: twoHosts() })
  expect(code).toBe(1)
  expect(outputs['failed-hosts']).toBe('closed')
  expect(JSON.parse(outputs.recap!)).toMatchObject({ closed: { ok: 0, unreachable: 1 }, good: { unreachable: 0 } })
  expect(stdout).toMatch(/^::error title=.* failed on closed::.*%0AFix: /m)
  expect(stdout).toMatch(/PLAY RECAP \*+\ngood +: ok=.*\nclosed +: ok=0 +changed=0 +unreachable=1 .*\n$/)
  expect(stdout.match(/^::endgroup::/gm)).toHaveLength(stdout.match(/^::group::/gm)!.length)
  expect(summary).toMatch(/### .* failed on closed[^]*\*\*Fix:\*\*[^]*\| ❌ closed \| 0 \| 0 \| 1 \|[^]*```mermaid/)
  expect(stdout.replace(/^::add-mask::.*/gm, '') + summary).not.toContain(lab.key.split('\n')[3])
})
