import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { readPrivateKey } from '../../src/remote/private-key.js'
import { addUser, dropConnections, standIn, STRICT_SSHD, SUDO_PASSWORD, withFiles } from '../e2e/host-layouts.js'
import { sshCommand } from '../e2e/ssh-command.js'
import { startLab, until } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'

let lab, host
const spec = (user, tasks?) => ({
  ...lab.versions,
  ssh: { user },
  hosts: { 'control-plane': [{ name: 'strict', address: host.address }] },
  tasks,
})
const inWorkspace = (path) => join(lab.workspace, path)

beforeAll(async () => {
  lab = await startLab()
  const prepare = (disk) => {
    withFiles(STRICT_SSHD)(disk)
    for (const path of ['dist', 'package.json']) cpSync(projectPath(path), join(disk, 'srv', path), { recursive: true })
    cpSync(process.execPath, join(disk, 'srv/node'), { dereference: true })
  }
  host = await lab.addHost({ name: 'strict', prepare })
  await addUser(host, 'terminal', { sudo: 'ALL', defaults: 'requiretty, use_pty' })
  await addUser(host, 'plain', { sudo: '' })
  await addUser(host, 'runner')
  await host.check('touch /home/plain/.hushlogin')
  await host.check('head -c 3000000 /dev/urandom >/root/bytes')
  writeFileSync(inWorkspace('plain.yml'), JSON.stringify(spec('plain')))
})
afterAll(() => lab?.stop())

/** The command line on the host itself, as a user with sudo. */
async function locally(line, tasks = [], input = '') {
  const inventory = { hosts: { 'control-plane': [{ name: 'here', connection: 'local' }] }, tasks }
  await host.check('cat >/home/runner/spec', { input: JSON.stringify(inventory) })
  const asRunner =
    'HOME=/home/runner K8S_BOOTSTRAP_SSH_PASSPHRASE=unseen setpriv --reuid runner --regid runner --init-groups'
  return host.exec(`${asRunner} /srv/node /srv/dist/cli.js -i /home/runner/spec ${line}`, { input })
}

describe('the ssh command, for a user with no sudo, where sshd allows one session', () => {
  const start = (rest) => lab.spawn(['bash', '-c', `${sshCommand(lab, 'plain.yml')} ${rest}`])

  it.each([
    ['reads a shell script from its input', "strict <<<'id -un; exit 3'", 3, 'plain\n'],
    ['gives a command a terminal only if asked', "strict 'test -t 1'", 1, ''],
    ['gives a command a terminal', "-t strict 'test -t 1'", 0, ''],
    ['tells of a signal as a shell does', "strict 'kill -TERM $$'", 143, ''],
    ['ends when its reader does', 'strict yes | head -n 1; exit ${PIPESTATUS[0]}', 141, 'y\n'],
    ['ends though its input does not', 'strict true < <(yes)', 0, ''],
    ['delivers all of standard error', "strict 'head -c 5000000 /dev/zero >&2' 2>&1 | wc -c", 0, '5000000\n'],
  ])('%s', async (_, rest, status, printed) => {
    const { code, log } = await start(rest).done
    expect([code, log]).toEqual([status, printed])
  })

  it('holds no lock, and never repeats a command whose connection is lost', async () => {
    const session = start("strict 'echo once; sleep 600'")
    await session.waitFor('once')
    const other = await lab.cli(['run'], { inventory: spec('root', [{ run: 'true' }]) })
    expect(other.code, other.log).toBe(0)
    await dropConnections(host)
    const { code, stdout, stderr } = await session.done
    expect([code, stdout, stderr]).toEqual([255, 'once\n', expect.stringContaining('connection was lost')])
  })

  it("runs a local host's command in place, without the run's secrets", async () => {
    const { code, log } = await locally(`ssh here 'cat; id -un; env | grep K8S_; exit 5'`, [], 'typed\n')
    expect([code, log]).toEqual([5, 'typed\nrunner\n'])
  })
})

describe('the ssh-config output', () => {
  it.each(['ed25519', 'rsa'])('serves a PKCS#8 key of the type %s', async (type) => {
    const key = await lab.check(['openssl', 'genpkey', '-quiet', '-algorithm', type, '-aes256', '-pass', 'pass:sesame'])
    writeFileSync(inWorkspace(type), readPrivateKey(key, 'sesame', type), { mode: 0o600 })
    const input = `${await lab.check(['ssh-keygen', '-y', '-f', type])}\n`
    await host.check('cat >>/home/runner/.ssh/authorized_keys', { input })
    const inputs = { command: 'status', inventory: spec('runner'), 'ssh-private-key': key, 'ssh-passphrase': 'sesame' }
    const { outputs } = await lab.action(inputs)
    expect(await lab.check(['ssh', '-F', outputs['ssh-config'], 'strict', 'id -un'])).toBe('runner')
  })

  it('on the command line links to a key whose path ssh cannot read, and leaves one from a variable to the agent', async () => {
    await lab.check(['cp', lab.keyFile, 'a\n${key}'])
    const linked = await lab.cli(['status', '--ssh-key', 'a\n${key}'], { inventory: spec('root') })
    expect(await lab.check(['ssh', '-F', linked.outputs['ssh-config'], 'strict', 'id -un'])).toBe('root')

    const options = { inventory: spec('root'), credentials: false, env: { K8S_BOOTSTRAP_SSH_PRIVATE_KEY: lab.key } }
    const config = (await lab.cli(['status', '--known-hosts', lab.knownHostsFile], options)).outputs['ssh-config']
    expect(readdirSync(dirname(config)).sort()).toEqual(['config', 'known_hosts'])
    const withAgent = `ssh-add -q ${lab.keyFile} && ssh -F ${config} strict id -un`
    expect(await lab.check(['ssh-agent', 'sh', '-c', withAgent])).toBe('root')
  })
})

describe('the fetch task', () => {
  const task = (from, to, more = {}) => [{ fetch: { from, to }, ...more }]
  async function expectCopy(path, original) {
    expect(await lab.check(`sha256sum <${path}`)).toBe(await host.check(`sha256sum <${original}`))
  }

  it('keeps every byte where sudo insists on a terminal, and a secret file to its owner', async () => {
    const inventory = spec('terminal', task('/root/bytes', 'terminal', { secret: true }))
    const { code, log } = await lab.cli(['run'], { inventory, env: { K8S_BOOTSTRAP_SUDO_PASSWORD: SUDO_PASSWORD } })
    expect(code, log).toBe(0)
    await expectCopy('terminal/strict/bytes', '/root/bytes')
    expect(statSync(inWorkspace('terminal/strict/bytes')).mode & 0o777).toBe(0o600)
  })

  it("takes root's file on a local host, as the runner's own", async () => {
    const { code, log } = await locally('run', task('/root/bytes', 'out'))
    expect(code, log).toBe(0)
    expect(await host.check('cd /home/runner/out/here; cmp bytes /root/bytes; stat -c %U bytes')).toBe('runner')
  })

  it('starts again after a dropped connection, and leaves no part behind', async () => {
    const stall = `[ "$2" = /root/bytes ] && mkdir /run/stalled 2>/dev/null && head -c 99999 "$2" && exec sleep 600\nexec /usr/bin/cat "$@"`
    const restore = await standIn(host, 'cat', stall)
    const run = lab.startCli(['run'], { inventory: spec('root', task('/root/bytes', 'dropped')) })
    const folder = inWorkspace('dropped/strict')
    await until('a part of the file', () => existsSync(folder) && readdirSync(folder).length > 0)
    await dropConnections(host)
    const { code, log } = await run.done
    await restore()
    expect([code, readdirSync(folder)], log).toEqual([0, ['bytes']])
    await expectCopy('dropped/strict/bytes', '/root/bytes')
  })

  it('needs less memory than the file is large', async () => {
    await host.check('truncate -s 512M /root/large')
    const run = lab.startCli(['run'], {
      inventory: spec('root', [...task('/root/large', 'large'), { run: 'echo rest; sleep 3' }]),
    })
    await run.waitFor('| rest')
    const status = readFileSync(`/proc/${run.child.pid}/status`, 'utf8')
    expect(status).toContain('node')
    expect(Number(/VmHWM:\s*(\d+)/.exec(status)![1])).toBeLessThan(384 * 1024)
    expect((await run.done).code).toBe(0)
    expect(statSync(inWorkspace('large/strict/large')).size).toBe(512 * 1024 * 1024)
    await lab.check('rm -r large')
  })

  it('in a plan writes nothing, and allows for a source that an earlier task may make', async () => {
    const tasks = [...task('/root/bytes', 'planned'), ...task('/root/later', 'planned')]
    const { code, log } = await lab.cli(['plan'], { inventory: spec('root', tasks) })
    expect([code, existsSync(inWorkspace('planned'))], log).toEqual([0, false])
    expect(log).toMatch(/would change - fetch \/root\/bytes[^]*would change - fetch \/root\/later/)
  })

  it('waits for its source with `retries`', async () => {
    const run = lab.startCli(['run'], { inventory: spec('root', task('/root/soon', 'soon', { retries: 30 })) })
    await run.waitFor('Retry 1 of 30')
    await host.check('ln -s bytes /root/soon')
    expect((await run.done).code).toBe(0)
    await expectCopy('soon/strict/soon', '/root/bytes')
  })

  it('is refused by validate if its folder is a file', async () => {
    const { code, log } = await lab.cli(['validate'], { inventory: spec('root', task('/etc', 'plain.yml/out')) })
    expect([code, log]).toEqual([2, expect.stringMatching(/fetch\.to.*is not a folder/)])
  })
})
