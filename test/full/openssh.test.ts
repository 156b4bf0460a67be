import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { addUser, dropConnections, stallInspection, withFiles } from '../e2e/host-layouts.js'
import { folderWith, startLoginBench, withRelay } from '../e2e/login-bench.js'
import { sshCommand } from '../e2e/ssh-command.js'
import { until } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'

let bench, lab, box, jump, inner
beforeAll(async () => void ({ lab, box, jump, inner } = bench = await startLoginBench()))
afterAll(() => lab?.stop())

const expectEnd = ({ code, log }, status, text) => expect([code, log]).toEqual([status, expect.stringContaining(text)])
const spec = (address = box.address, ssh = {}) => ({
  ssh: { client: 'openssh', user: 'admin', ...ssh },
  hosts: { 'control-plane': [address] },
})
const withConfig = (config, host = 'db') => ({ 'hosts.ini': `[masters]\n${host}`, '.ssh/config': config })
const alias = (host, more = '') => `Host db\n HostName ${host.address}\n User admin\n ${more}\n`
const lineOf = (host) => lab.knownHosts.split('\n').find((line) => line.includes(host.address))!

/** The folders of ssh's files, and the processes that name one. */
async function leftovers() {
  const { TMPDIR } = lab.gateway.env
  const folders = readdirSync(TMPDIR).filter((name) => name.startsWith('k8s-bootstrap-ssh'))
  const processes = (await lab.check('ps -eo args')).split('\n')
  return [...folders, ...processes.filter((line) => line.includes(`${TMPDIR}/k8s-bootstrap-ssh`))]
}

describe.concurrent('a host key', () => {
  const careless = 'StrictHostKeyChecking no\n UserKnownHostsFile /dev/null\n NoHostAuthenticationForLocalhost yes'
  const run = (known, ssh = {}) =>
    bench.run({ ...withConfig(alias(box, careless)), known }, { spec: { ssh }, args: ['--known-hosts', 'known'] })

  it('that has changed is refused, under accept-new too', async () => {
    const other = lineOf(jump).replace(jump.address, box.address)
    expectEnd(await run(other, { 'host-keys': 'accept-new' }), 1, 'has changed')
  })

  it('that is revoked is refused', async () => expectEnd(await run(`@revoked ${lineOf(box)}`), 1, 'marked as revoked'))

  it('that is new is taken under accept-new, with a warning', async () => {
    const result = await run('', { 'host-keys': 'accept-new' })
    expectEnd(result, 0, 'Took an unknown host key on trust')
    expect(readFileSync(join(result.cwd, 'known'), 'utf8')).toBe('')
  })

  it('is taken under accept-new for each of two machines that have one address', async () => {
    const line = ({ name, address }) =>
      `${name} ansible_host=node ansible_user=admin ansible_ssh_common_args='-o ProxyCommand="./relay.cjs ${address} 22"'`
    const files = { ...withRelay, 'hosts.ini': `[masters]\n${line(box)}\n[nodes]\n${line(jump)}` }
    const result = await bench.run(files, { spec: { ssh: { 'host-keys': 'accept-new' } } })
    expectEnd(result, 0, 'root on box')
    expectEnd(result, 0, 'root on jump')
  })

  it("goes by HostKeyAlias, in ssh_config's own file", async () => {
    const files = withConfig(alias(box, 'HostKeyAlias pet\n UserKnownHostsFile own'))
    const own = lineOf(box).replace(/^\S+/, 'pet')
    const options = { args: ['--ssh-key', lab.keyFile], credentials: false }
    expectEnd(await bench.run({ ...files, own }, options), 0, 'root on box')
    expectEnd(await bench.run({ ...files, own }), 1, 'The host key of pet is not known')
  })

  it("is checked although the user's own master is logged in", async () => {
    const cwd = folderWith(lab, {})
    const trusting = ['-i', lab.keyFile, '-o', `UserKnownHostsFile=${lab.knownHostsFile}`]
    const master = lab.spawn(['ssh', '-MNS', 'own', ...trusting, `admin@${box.address}`], { cwd })
    await until('the master', () => existsSync(join(cwd, 'own')))
    const files = withConfig(alias(box, `ControlMaster auto\n ControlPath ${cwd}/own`))
    const result = await bench.run(files, { args: ['--known-hosts', '/dev/null'] })
    master.kill()
    expectEnd(result, 1, 'is not known')
  })

  it.each(['ProxyJump admin@JUMP', 'ProxyCommand ssh -o StrictHostKeyChecking=no -W %h:%p admin@JUMP'])(
    'is checked on the way, under %s',
    async (jumping) => {
      const files = { ...withConfig(alias(inner, jumping.replace('JUMP', jump.address))), known: lineOf(inner) }
      expectEnd(await bench.run(files), 0, 'root on inner')
      expectEnd(await bench.run(files, { args: ['--known-hosts', 'known'] }), 1, 'is not known')
    },
  )
})

describe.concurrent('a login', () => {
  it('takes its user and a locked key from `Host *`', async () => {
    const folder = folderWith(lab, { key: lab.key })
    await lab.check(`ssh-keygen -q -p -a 1 -N 'open sesame' -f key`, { cwd: folder })
    const files = withConfig(`Host *\n User admin\n IdentityFile ${folder}/key\n`, box.address)
    const options = { args: ['--known-hosts', lab.knownHostsFile], credentials: false }
    const withPassphrase = (text) => bench.run(files, { ...options, env: { K8S_BOOTSTRAP_SSH_PASSPHRASE: text } })
    expectEnd(await withPassphrase('open sesame'), 0, 'root on box')
    expectEnd(await withPassphrase('open barley'), 1, 'refused the login of admin')
    expectEnd(await bench.run(files, options), 1, 'refused the login of admin')
  })

  it("offers ssh_config's key before the default ones, which still count", async () => {
    const limit = { 'etc/ssh/sshd_config.d/own.conf': 'MaxAuthTries 2\n' }
    const strict = await lab.addHost({ name: 'strict', prepare: withFiles(limit) })
    const folder = folderWith(lab, {})
    await lab.check(`for type in ed25519 ecdsa; do ssh-keygen -q -t $type -N '' -f $type; done`, { cwd: folder })
    const [one, two] = ['ed25519', 'ecdsa'].map((name) => readFileSync(join(folder, name), 'utf8'))
    const options = { args: ['--known-hosts', lab.knownHostsFile], credentials: false }
    const run = (keys) => bench.run({ ...withConfig(alias(strict, 'IdentityFile "my key"')), ...keys }, options)
    expectEnd(await run({ 'my key': lab.key, '.ssh/id_ed25519': one, '.ssh/id_ecdsa': two }), 0, 'root on strict')
    expectEnd(await run({ 'my key': one, '.ssh/id_ed25519': lab.key }), 0, 'root on strict')
  })

  it("goes through the inventory's own program", async () => {
    const files = {
      'hosts.ini': `[masters]\n${box.address} ansible_user=admin ansible_ssh_executable=./own-ssh`,
      'own-ssh': '#!/bin/sh\n: >"${0%/*}/used"\nexec ssh "$@"\n',
    }
    const run = await bench.run(files)
    expectEnd(run, 0, 'root on box')
    expect(existsSync(join(run.cwd, 'used'))).toBe(true)
  })

  it.each([
    ['a refused user', () => spec(box.address, { user: 'root' }), '', 'refused the login of root'],
    ['a closed port', () => spec(box.address, { port: 1 }), '', 'port 1: Connection refused'],
    ['no route', () => spec('10.77.0.250'), '', 'No SSH connection to 10.77.0.250'],
    ['a closed port behind a bastion', () => spec(box.address, { port: 1, bastion: jump.address }), '', 'refused'],
    ['a ProxyCommand that fails', spec, 'ProxyCommand sh -c "echo no ticket >&2"', 'no ticket'],
    ['a ProxyCommand that is missing', spec, 'ProxyCommand absent-tool %h', 'absent-tool'],
  ])('says why it fails with %s', async (_, makeSpec, config, why) => {
    const run = await bench.run({ '.ssh/config': config }, { spec: makeSpec() })
    expectEnd(run, 1, why)
  })

  it('names a bastion that does not forward', async () => {
    await addUser(jump, 'fenced')
    await jump.check(`sed -i 's/^/no-port-forwarding /' /home/fenced/.ssh/authorized_keys`)
    const run = await bench.run({}, { spec: spec(box.address, { bastion: `fenced@${jump.address}` }) })
    expectEnd(run, 1, 'AllowTcpForwarding')
  })

  it('is refused before anything else for a mistake in ssh_config, or with no ssh', async () => {
    expectEnd(await bench.run({ '.ssh/config': 'Prot 22\n' }, { spec: spec() }), 2, 'Bad configuration option: prot')
    const cli = ['env', 'PATH=/nowhere', process.execPath, projectPath('dist/cli.js')]
    expectEnd(await lab.run([...cli, 'plan', '--inventory', JSON.stringify(spec())]), 2, 'has no program ssh')
  })
})

describe('with an authority for hosts and users', () => {
  let cwd, inventory
  const trusting = ['--known-hosts', 'known_hosts']
  beforeAll(async () => {
    cwd = folderWith(lab, { 'host.pub': await box.check('cat /etc/ssh/ssh_host_ed25519_key.pub') })
    const sign = `for name in ca user; do ssh-keygen -q -t ed25519 -N '' -f $name; done
      ssh-keygen -q -s ca -I host -h -n ${box.address} host.pub; ssh-keygen -q -s ca -I user -n admin user.pub
      echo "@cert-authority 10.77.* $(cat ca.pub)" >known_hosts; cat host-cert.pub ca.pub`
    const trust = `read -r certificate; cat >/etc/ssh/ca.pub; echo "$certificate" >/etc/ssh/host-cert.pub
      /usr/sbin/sshd -p 2200 -o PidFile=none -o HostCertificate=/etc/ssh/host-cert.pub -o TrustedUserCAKeys=/etc/ssh/ca.pub`
    await box.check(trust, { input: `${await lab.check(sign, { cwd })}\n` })
    inventory = (ssh = {}) => ({ ...lab.versions, ...spec(box.address, { client: undefined, port: 2200, ...ssh }) })
  })

  it('a certificate in the agent logs in', async () => {
    const plan = `'${process.execPath}' '${projectPath('dist/cli.js')}' plan --verbose --inventory "$SPEC"`
    const script = `ssh-add -q user; ${plan} --known-hosts '${lab.knownHostsFile}'`
    const env = { SPEC: JSON.stringify(inventory()) }
    expectEnd(await lab.run(['ssh-agent', 'sh', '-c', script], { cwd, env }), 0, 'box at')
  })

  it('the ssh-config output has both certificates', async () => {
    const { outputs } = await lab.cli(['status', '--ssh-key', 'user', ...trusting], { cwd, inventory: inventory() })
    expect(await lab.check(['ssh', '-F', outputs['ssh-config'], box.address, 'uname -n'])).toBe('box')
  })

  it('a host without a certificate is not known', async () => {
    expectEnd(await lab.cli(['plan', ...trusting], { cwd, inventory: inventory({ port: 22 }) }), 1, 'is not known')
  })

  it('the built-in client says what it cannot use', async () => {
    const options = { cwd, inventory: inventory({ client: 'builtin' }) }
    expectEnd(await lab.cli(['plan', ...trusting], options), 1, 'Only OpenSSH can use a host certificate')
    expectEnd(await lab.cli(['plan', '--ssh-key', 'user'], options), 1, 'Only OpenSSH can use a user certificate')
  })
})

describe('a connection', () => {
  it.each([
    ['host', () => inner],
    ['bastion', () => jump],
  ])('that the %s drops is made again, and the command repeated', async (_, host) => {
    const stall = await stallInspection(inner)
    const inventory = { ...lab.versions, ...spec(inner.address, { bastion: jump.address }) }
    const run = lab.startCli(['plan'], { inventory })
    await stall.begun()
    await dropConnections(host())
    expectEnd(await run.done, 0, 'inner at')
    expect(await stall.tries()).toEqual(['first', 'again, alone'])
  })

  it('leaves no key once it is made, and nothing when the runner is killed', async () => {
    const files = { ...withConfig(alias(box, 'ProxyCommand ./relay.cjs %h %p')), ...withRelay }
    const run = bench.start(files, { spec: { tasks: [{ run: 'echo started $((1+1)); sleep 4322' }] } })
    await run.waitFor('started 2')
    expect(await leftovers()).not.toEqual([])
    expect((await lab.run(`grep -rl 'PRIVATE KEY' "$TMPDIR"`)).stdout).toBe('')
    run.kill('SIGKILL')
    await until('ssh to end', async () => (await leftovers()).length === 0)
    await until('the task to end', async () => !(await box.check('ps -eo args')).includes('sleep 4322'))
  })

  it('that a ProxyCommand never makes ends with the runner, and takes the key along', async () => {
    const stuck = '#!/bin/sh\ntrap "" TERM HUP; echo $$ >pid; exec sleep 4323\n'
    const run = bench.start({ ...withConfig(alias(box, 'ProxyCommand ./stuck')), stuck })
    await until('the ProxyCommand', () => existsSync(join(run.cwd, 'pid')))
    run.kill('SIGKILL')
    await until('it to end', async () => !(await lab.check('ps -eo args')).includes('sleep 4323'))
    await until('ssh to end', async () => (await leftovers()).length === 0)
  })

  it('carries a tunnel through a ProxyCommand, also after a drop', async () => {
    const directory = folderWith(lab, withRelay)
    const command = { options: [['proxycommand', './relay.cjs %h %p']], directory }
    const bastion = { address: box.address, port: 22, user: 'admin', hostKeys: 'strict', client: 'openssh', command }
    // sshd stands for the API server.
    const routes = [6443, 22].map((port) => ({ bastion, address: '127.0.0.1', port }))
    const keys = { privateKeys: [lab.key], keysByFile: [], knownHosts: lab.knownHosts }
    const folder = await lab.check('mktemp -d')
    const input = JSON.stringify({ routes, ...keys, env: lab.gateway.env })
    const child = lab.spawn([process.execPath, projectPath('dist/tunnel.js'), folder], { input })
    const { port, warning } = JSON.parse(await new Promise((resolve) => child.child.stdout.once('data', resolve)))
    expect(warning).toBeUndefined()
    const greeting = async () => (await lab.run(['bash', '-c', `head -n 1 </dev/tcp/127.0.0.1/${port}`])).stdout
    expect(await greeting()).toContain('SSH-2.0')
    await until('the channels to close', async () => !(await leftovers()).some((line) => line.includes(' -W ')))
    await dropConnections(box)
    expect(await greeting()).toContain('SSH-2.0')
    await lab.check(['rmdir', folder])
    expect((await child.done).code).toBe(0)
    await until('ssh to end', async () => (await leftovers()).length === 0)
  })
})

describe('getting onto a host that only ssh_config knows', () => {
  let cwd
  beforeAll(() => {
    const gate = `Host gate\n HostName ${jump.address}\n User admin\n ProxyCommand RELAY %h %p\n`
    cwd = folderWith(lab, { ...withRelay, 'hosts.ini': '[masters]\ndb ansible_ssh_common_args="-F ssh.cfg"' })
    writeFileSync(join(cwd, 'ssh.cfg'), alias(inner, 'ProxyJump gate') + gate.replace('RELAY', `${cwd}/relay.cjs`))
  })

  it('by the ssh command passes bytes and the exit status, and nothing else', async () => {
    const command = `${sshCommand(lab, 'hosts.ini')} db -- 'cat; echo oops >&2;' exit 7 <bytes >back`
    const { code, log } = await lab.run(`head -c 3000000 /dev/urandom >bytes; ${command}`, { cwd })
    expect([code, log]).toEqual([7, 'oops\n'])
    await lab.check('cmp bytes back', { cwd })
  })

  it('by the ssh command gives a shell a terminal, and puts the modes back', async () => {
    const inside = `stty rows 30 cols 100; stty -g >before; ${sshCommand(lab, 'hosts.ini')} db; echo "ended $?"; stty -g >after`
    writeFileSync(join(cwd, 'inside'), inside)
    const session = lab.spawn('mkfifo keys; exec 3<>keys; exec script -qc "sh inside" /dev/null <&3', { cwd })
    await session.waitFor('admin@inner')
    writeFileSync(join(cwd, 'keys'), 'stty size; exit 3\r')
    await session.waitFor(/30 100[^]*ended 3/)
    await session.done
    await lab.check('cmp before after', { cwd })
  })

  it('by the ssh-config output takes the same way, from any folder', async () => {
    const { outputs } = await lab.cli(['status', '--inventory', 'hosts.ini'], { cwd })
    expect(await lab.check(['ssh', '-F', outputs['ssh-config'], 'db', 'echo $(id -un) $(uname -n)'])).toBe(
      'admin inner',
    )
  })
})
