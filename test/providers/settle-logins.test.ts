import { existsSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { commandOf, parseSshArguments } from '../../src/inventory/ansible/ssh-arguments.js'
import { readInventory } from '../../src/providers/registry.js'
import { settleLogins } from '../../src/providers/settle-logins.js'
import { affectsLogins, applyConfig } from '../../src/remote/openssh/apply-config.js'
import { load, refusalOf, workspaceWith } from '../inventory/workspace.js'

const { signal } = new AbortController()
const ansible = (...lines) => `[masters]\na\n[all:vars]\n${lines.join('\n')}`
const args = (text) => ansible(`ansible_ssh_common_args=${text}`)
const SPEC = 'hosts: {control-plane: a}\n'

/** The first host's login, by the runner's real ssh, which connects to nothing. */
async function settled(text, config = '', { files = {}, PATH = process.env.PATH, ...settings } = {}) {
  const workspace = workspaceWith({ '.ssh/config': config, ...files })
  const env = { HOME: workspace, PATH }
  const inventory = await readInventory({ inventory: text, workspace, env, signal })
  const warnings = [...inventory.warnings]
  const log = { warn: (warning) => warnings.push(warning) }
  const { hosts } = await settleLogins(inventory, { env, log, signal, runsNothing: false, ...settings })
  return { ...hosts[0].login, warnings, workspace }
}

describe('the built-in client stays', () => {
  test.each([
    [
      args('-C -o ControlMaster=auto -o ControlPersist=30m -o ConnectionAttempts=100 -o UserKnownHostsFile=/dev/null'),
      '',
    ],
    [args('-A -o IdentitiesOnly=yes -o PreferredAuthentications=publickey -o GSSAPIAuthentication=no -i k'), ''],
    [args('-o ProxyCommand="ssh -q -o UserKnownHostsFile=/dev/null -W %h:%p me@j"'), ''],
    [args('-F /dev/null'), 'HostName elsewhere'],
    [ansible('ansible_ssh_executable=/usr/bin/ssh', 'ansible_timeout=60'), ''],
    [ansible(), 'Host other\n HostName x\nHost *\n ServerAliveInterval 9\n UserKnownHostsFile /dev/null'],
    [ansible('ansible_user=root', 'ansible_port=22'), 'User me\nPort 2'],
    [ansible(), 'ProxyCommand /usr/bin/sss_ssh_knownhostsproxy -p %p %h'],
    [SPEC, 'User me\nPort 2\nIdentityFile k'],
  ])('for %j with %j', async (text, config) => {
    const { client, address, user, port, warnings } = await settled(text, config)
    expect([client, address, user, port, warnings]).toEqual([undefined, 'a', 'root', 22, []])
  })

  test('when the spec insists, which an unread ProxyCommand cannot bear', async () => {
    expect(await settled(`${SPEC}ssh: {client: builtin}`, 'HostName x')).toMatchObject({ address: 'a' })
    const files = { hosts: args('-o ProxyCommand="corkscrew proxy 80 %h %p"') }
    expect(await refusalOf('ansible: {inventory: hosts}\nssh: {client: builtin}', { files })).toContain('only OpenSSH')
  })

  test.each([
    [args('-F absent.cfg'), '', {}, 'does not exist'],
    [ansible(), 'UseKeychain yes', {}, 'Bad configuration option'],
    [args('-c aes256-ctr'), '', { PATH: '/nowhere' }, 'has no program ssh'],
  ])('with a warning, for %j with %j and %j', async (text, config, options, why) => {
    const { client, warnings } = await settled(text, config, options)
    expect([client, warnings]).toEqual([undefined, [expect.stringContaining(why)]])
  })
})

describe('OpenSSH is chosen', () => {
  test.each([
    [ansible(), 'Host a\n HostName 10.0.0.4\n User me\n Port 2', { address: '10.0.0.4', user: 'me', port: 2 }],
    [ansible('ansible_user=u', 'ansible_port=3'), 'HostName x\nUser me\nPort 2', { user: 'u', port: 3 }],
    [ansible(), 'Host *\n User me', { user: 'me' }],
    [ansible(), 'Host *\n IdentityFile k', { user: 'root' }],
    [
      ansible(),
      'Host a\n ProxyJump one,me@[::1]:2',
      { bastion: { address: '::1', port: 2, bastion: { address: 'one' } } },
    ],
    [args('-J j'), 'Host j\n HostName x\n User me', { bastion: { address: 'x', user: 'me', client: 'openssh' } }],
    [args('-o ProxyCommand="tool %h"'), 'ProxyJump j', { proxyCommand: 'tool %h', bastion: undefined }],
    [args('-o ProxyCommand="ssh -W %h:%p $(pick)"'), '', { proxyCommand: 'ssh -W %h:%p $(pick)' }],
    [args('-o CertificateFile=c'), '', {}],
    [args('-o HostKeyAlgorithms=+ssh-rsa'), '', {}],
    [ansible('ansible_ssh_pkcs11_provider=/lib/card.so'), '', {}],
    [SPEC, 'Host a\n HostName x\n User me', { address: 'x', user: 'me' }],
    [`${SPEC}ssh: {client: openssh, port: 22, bastion: j}`, 'Port 2', { port: 22, bastion: { port: 2 } }],
  ])('for %j with %j', async (text, config, login) =>
    expect(await settled(text, config)).toMatchObject({ client: 'openssh', ...login }),
  )

  test('for -F, beside the inventory or in the workspace', async () => {
    const files = { 'deep/hosts': args('-F "my ssh.cfg"'), 'deep/my ssh.cfg': 'Host a\r\n HostName x\r\n' }
    const { address, command, workspace } = await settled('deep/hosts', '', { files })
    expect([address, command.directory]).toEqual(['x', join(workspace, 'deep')])
  })

  test('for -F beside the ansible.cfg, and in the working directory of a post step', async () => {
    const files = { 'ops/ansible.cfg': '[ssh_connection]\nssh_args = -F ssh.cfg', 'ops/prod/hosts': ansible() }
    const env = { ANSIBLE_CONFIG: 'ops/ansible.cfg' }
    const { hosts } = await load('ops/prod/hosts', { files: { ...files, 'ops/ssh.cfg': '' }, env })
    expect(hosts[0].login.command.configFile).toMatch(/\/ops\/ssh\.cfg$/)

    const workingDirectory = workspaceWith({ 'ssh.cfg': '', 'prod/other': '' })
    const places = { workspace: join(workingDirectory, 'prod'), workingDirectory }
    const copy = await readInventory({ inventory: args('-F ssh.cfg'), ...places, env: {}, signal })
    expect(copy.hosts[0].login.command.configFile).toBe(join(workingDirectory, 'ssh.cfg'))
  })

  test("with the runner's own user only if ssh_config names it", async () => {
    const { username } = userInfo()
    const jumpWith = async (config) =>
      (await settled(`${SPEC}ssh: {client: openssh, user: u, bastion: j}`, config)).bastion
    expect([(await jumpWith('')).user, (await jumpWith(`User ${username}`)).user]).toEqual(['u', username])
  })

  test("and `validate` starts no program of the inventory's", async () => {
    const files = { own: '#!/bin/sh\n: >"${0%/*}/ran"; exec ssh "$@"' }
    const ran = async (runsNothing) => {
      const { workspace } = await settled(ansible('ansible_ssh_executable=./own'), '', { files, runsNothing })
      return existsSync(join(workspace, 'ran'))
    }
    expect([await ran(true), await ran(false)]).toEqual([false, true])
  })

  test('and jump hosts in a circle are refused', async () => {
    const config = 'Host j\n ProxyJump k\nHost *\n ProxyJump j'
    await expect(settled(`${SPEC}ssh: {client: openssh}`, config)).rejects.toThrow('in a circle')
  })

  test('and a name that starts with a dash is no option', async () => {
    const login = { address: '-oHostName=x', port: 22, user: 'u', hostKeys: 'strict' }
    const outcome = await applyConfig(login, { env: {}, signal }).catch((error) => error.message)
    expect(outcome.address ?? outcome).toContain('-oHostName=x')
  })
})

test("the password is the inventory's, else the input's, and no bastion's", async () => {
  const options = { sshPassword: 'given' }
  const own = await settled(ansible('ansible_password=one', 'ansible_ssh_pass=two'), '', options)
  const given = await settled(args('-J j'), '', options)
  expect([own.password, given.password, given.bastion.password]).toEqual(['two', 'given', undefined])
  expect((await settled(ansible('ansible_password={{ nobody }}'))).passwordProblem).toContain('"nobody" is not defined')
})

test.each([
  ['sshpass -p hunter22', 'hunter22'],
  ["/usr/bin/sshpass -p'a $b;c%%'", 'a $b;c%'],
  ['sshpass -e', 'from the job'],
])('%s gives a jump host its password', async (start, password) => {
  const inventory = args(`-o ProxyCommand="${start} ssh -W %h:%p me@j"`)
  const { hosts, secrets } = await load(inventory, { env: { SSHPASS: 'from the job' } })
  const { bastion, ...own } = hosts[0].login
  expect(bastion).toMatchObject({ address: 'j', user: 'me', password })
  expect(JSON.stringify(own)).not.toContain('sshpass')
  expect(own.password).toBeUndefined()
  expect([...secrets]).toContain(password)
})

describe('one address', () => {
  const twice = (...ways) =>
    `[masters]\n${ways.map((way, n) => `h${n} ansible_host=10.0.0.4 ansible_ssh_common_args='${way}'`).join('\n')}`
  const files = { east: '', west: '' }

  test.each([
    ['-o ProxyCommand="tool east %h"', '-o ProxyCommand="tool west %h"'],
    ['-o ProxyCommand="tool east %h"', ''],
    ['-J east', '-J west'],
    ['-F east', '-F west'],
    ['-F east -J gate', '-F west -J gate'],
  ])('is two hosts by %j and %j', async (...ways) =>
    expect((await load(twice(...ways), { files })).hosts).toHaveLength(2),
  )

  test.each([
    ['-o ProxyCommand="tool hunter22 %h"', '-o ProxyCommand="tool hunter22 %h"'],
    ['-F east', '-F ./east'],
    ['-o ProxyCommand=none -F /dev/null', ''],
  ])('is one host by %j and %j', async (...ways) => {
    const refusal = await refusalOf(twice(...ways), { files })
    expect(refusal).toContain('h1 has the same address (10.0.0.4 port 22) as h0')
    expect(refusal).not.toContain('hunter22')
  })
})

test('any words give only named options, and none that turns off a check', () => {
  const word = fc.oneof(
    fc.string(),
    fc.constantFrom(
      '-o',
      '-i',
      '-S',
      '-F',
      '-fNM',
      '-E',
      'StrictHostKeyChecking=no',
      'ControlPath x',
      '-oLogLevel=QUIET',
    ),
  )
  const context = { locate: () => ({ path: '/absent', directory: '/' }), warn() {} }
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const { options = [] } = commandOf(parseSshArguments(words), { key: true, jump: true }, context) ?? {}
      for (const [name] of options) expect(name).toMatch(/^(?!control|strict|loglevel)\w+$/)
    }),
    { seed: 14, numRuns: 300 },
  )
})

test.each([
  ['Host *\n  SendEnv LANG LC_*\n  HashKnownHosts yes\n  GSSAPIAuthentication yes\n# Port 22', false],
  ['Host *\n  GlobalKnownHostsFile /etc/keys', true],
  ['knownhostscommand /bin/keys', true],
  ['Host a\n  ProxyJump b', true],
])("ssh is started for each host only if the system's ssh_config could change a login: %j", (config, expected) => {
  expect(affectsLogins(config)).toBe(expected)
})
