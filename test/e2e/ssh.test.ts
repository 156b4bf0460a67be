import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { startLab } from '../lab/lab.js'
import { addUser, withFiles } from './host-layouts.js'
import { sshCommand } from './ssh-command.js'

let lab, cp, inner, jump
/** `inner` takes SSH only from `jump`, on another port, and has a key of its own there. */
const inventory = () => `
[masters]
first ansible_host=${cp.address} ansible_user=admin
[workers]
${inner.address} ansible_port=2222 ansible_user=plain ansible_ssh_private_key_file="my 100% key" ansible_ssh_common_args="-J admin@${cp.address},root@${jump.address}"
`
const spec = (more = {}) => ({
  hosts: { 'control-plane': [cp.address], other: [{ name: 'here', connection: 'local' }] },
  ...more,
})

beforeAll(async () => {
  lab = await startLab()
  ;[cp, jump] = await lab.addHosts('cp', 'jump')
  const sshd = `Port 2222\nAllowUsers plain@${jump.address}\n`
  inner = await lab.addHost({ name: 'inner', prepare: withFiles({ 'etc/ssh/sshd_config.d/own.conf': sshd }) })
  await addUser(inner, 'plain')
  await lab.check(['ssh-keygen', '-q', '-t', 'ecdsa', '-N', '', '-f', 'my 100% key'])
  await inner.check('cat >/home/plain/.ssh/authorized_keys', { input: await lab.check(['cat', 'my 100% key.pub']) })
  writeFileSync(join(lab.workspace, 'hosts.ini'), inventory())
})
afterAll(() => lab?.stop())

const ssh = (config, ...words) => lab.run(['ssh', '-F', config, ...words])

describe.concurrent('the ssh-config output', () => {
  it('of a failed step serves ssh and scp through a chain, with a locked key, until the post step', async () => {
    await lab.check(`cp ${lab.keyFile} locked; ssh-keygen -q -p -a 1 -N 'open sesame' -f locked`)
    const RUNNER_TEMP = join(lab.workspace, `it's "100%" a * \\temp`)
    mkdirSync(RUNNER_TEMP)
    const key = { 'ssh-private-key': await lab.check('cat locked'), 'ssh-passphrase': 'open sesame' }
    const step = await lab.action({ command: 'status', inventory: 'hosts.ini', ...key }, { env: { RUNNER_TEMP } })
    expect(step.code, step.log).toBe(1)
    const config = step.outputs['ssh-config']
    for (const [name, whoAndWhere] of [
      ['first', 'admin cp'],
      [inner.address, 'plain inner'],
      ['inner', 'plain inner'],
    ]) {
      expect((await ssh(config, name, 'echo $(id -un) $(uname -n)')).log).toBe(`${whoAndWhere}\n`)
    }
    expect(await lab.check(['scp', '-F', config, 'inner:/etc/hostname', 'copied'])).toBe('')
    expect(await lab.check('cat copied')).toBe('inner')
    for (const name of readdirSync(dirname(config)))
      expect(statSync(join(dirname(config), name)).mode & 0o777).toBe(0o600)

    await step.post()
    expect(existsSync(dirname(config))).toBe(false)
  })

  it('on the command line pins a key that was taken on trust, and copies no private key', async () => {
    writeFileSync(join(lab.workspace, 'none'), '')
    const args = ['status', '--known-hosts', 'none']
    const { outputs, log } = await lab.cli(args, { inventory: spec({ ssh: { 'host-keys': 'accept-new' } }) })
    const config = outputs['ssh-config']
    expect(log).toContain(`-F ${config}`)
    expect(readdirSync(dirname(config)).sort()).toEqual(['config', 'known_hosts'])
    expect((await ssh(config, 'cp', 'uname -n')).log).toBe('cp\n')
    const another = await ssh(config, '-o', `HostName=${jump.address}`, 'cp', 'true')
    expect([another.code, another.log]).toEqual([255, expect.stringContaining('Host key verification failed')])
    expect((await ssh(config, 'here', 'true')).log).toContain('is the runner itself')
  })
})

describe.concurrent('the ssh command', () => {
  const run = (rest: string, before = '') => lab.run(`${before} ${sshCommand(lab, 'hosts.ini')} ${rest}`)

  it('passes bytes and the exit status through a chain, for a Node name, and prints nothing else', async () => {
    const command = `inner -- 'cat; echo oops >&2;' exit 7 <bytes >back`
    const { code, log } = await run(command, 'head -c 3000000 /dev/urandom >bytes;')
    expect([code, log]).toEqual([7, 'oops\n'])
    expect(readFileSync(join(lab.workspace, 'back')).equals(readFileSync(join(lab.workspace, 'bytes')))).toBe(true)
  })

  it('gives a shell a terminal that follows the window, and puts the modes back', async () => {
    const inside = `stty rows 30 cols 100; tty >tty; stty -g >before; ${sshCommand(lab, 'hosts.ini')} first; echo "ended $?"; stty -g >after`
    writeFileSync(join(lab.workspace, 'inside'), inside)
    const session = lab.spawn('mkfifo keys; exec 3<>keys; exec script -qc "sh inside" /dev/null <&3')
    const type = async (keys: string, answer: string | RegExp) => {
      writeFileSync(join(lab.workspace, 'keys'), keys)
      await session.waitFor(answer)
    }
    await session.waitFor('admin@cp')
    await type('stty size\r', '30 100')
    await lab.check('stty -F "$(cat tty)" rows 40')
    await type('until [ "$(stty size)" != "30 100" ]; do sleep 0.1; done; stty size\r', '40 100')
    await type(`sh -c 'echo sleeping $((1+1)); exec sleep 600'\r`, 'sleeping 2')
    await type('\x03', /sleeping 2[^]*admin@cp/)
    await type('exit\r', 'ended 130')
    await session.done
    expect(await lab.check('cat after')).toBe(await lab.check('cat before'))
  })

  it('refuses an unknown name, an unknown host key, and a workflow', async () => {
    const typo = await run('frist true')
    expect([typo.code, typo.stdout, typo.stderr]).toEqual([2, '', expect.stringMatching(/Did you mean .?first/)])
    const stranger = await lab.run(`${sshCommand(lab, 'hosts.ini', '/dev/null')} first true`)
    expect([stranger.code, stranger.stdout, stranger.stderr]).toEqual([255, '', expect.stringContaining('not known')])
    const step = await lab.action({ command: 'ssh', inventory: 'hosts.ini' })
    expect([step.code, step.log]).toEqual([2, expect.stringContaining('for the command line')])
  })
})

describe('the fetch task', () => {
  const fetch = (command, tasks) => lab.cli([command], { inventory: { ansible: { inventory: 'hosts.ini' }, tasks } })
  const fetched = (path) => readFileSync(join(lab.workspace, path))

  it("takes root's folder through a chain, with no link, and then only what has changed", async () => {
    await inner.check(`mkdir -p /root/app/empty '/root/app/a b'; cd /root/app; head -c 3000000 /dev/urandom >bytes
      printf odd >'a b/it'"'"'s $(odd)\n*'; : >zero; chmod 4750 zero; ln -s /etc/shadow link; ln -s / top; mkfifo pipe`)
    const tasks = [{ fetch: { from: '/root/app', to: 'out' }, hosts: 'workers' }]
    const first = await fetch('run', tasks)
    expect(first.code, first.log).toBe(0)
    expect(first.log).toMatch(/Left out.*link/)
    const folder = join(lab.workspace, 'out', inner.address)
    const names = ['a b', "a b/it's $(odd)\n*", 'bytes', 'empty', 'zero']
    expect(readdirSync(folder, { recursive: true }).sort()).toEqual(names)
    expect(await lab.check('sha256sum <bytes', { cwd: folder })).toBe(await inner.check('sha256sum </root/app/bytes'))
    expect(statSync(join(folder, 'zero')).mode & 0o7777).toBe(0o750)

    const { outputs, log } = await fetch('run', [
      ...tasks,
      { run: 'echo 1 >/root/app/zero', hosts: 'workers' },
      ...tasks,
    ])
    expect(outputs.recap[inner.address].changed, log).toBe(2)
    expect(log).toContain('fetch 1 of the files in /root/app')
    expect(String(fetched(`out/${inner.address}/zero`))).toBe('1\n')
  })

  it('follows `when`, a delegate and `ignore-errors`, and fails on a missing source', async () => {
    const { code, log } = await fetch('run', [
      { fetch: { from: '/proc/sys/kernel/hostname', to: 'names' }, 'delegate-to': 'first' },
      { fetch: { from: '/etc/hostname', to: 'some' }, when: 'test "$(uname -n)" = cp' },
      { fetch: { from: '/absent', to: 'none-1' }, 'ignore-errors': true },
      { fetch: { from: '/missing', to: 'none-2' } },
    ])
    expect([code, log]).toEqual([1, expect.stringMatching(/\/absent does not exist. Ignored[^]*\/missing does not/)])
    expect(String(fetched(`names/${inner.address}/hostname`))).toBe('cp\n')
    expect(readdirSync(join(lab.workspace, 'some'))).toEqual(['first'])
    expect(readdirSync(lab.workspace).filter((name) => name.startsWith('none-'))).toEqual([])
  })
})
