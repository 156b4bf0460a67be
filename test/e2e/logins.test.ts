import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { debianLayer, startLab, until } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'
import { expectRecentStack } from './debian-13.js'
import { addUser, STRICT_SSHD, SUDO_PASSWORD, withFiles } from './host-layouts.js'

const NOISE = 'printf "Welcome\\n\\033[1mno line end"\necho "a warning" >/dev/stderr\numask 077\n'
const USERS = {
  password: { sudo: 'ALL', defaults: '!use_pty, lecture=always' },
  terminal: { defaults: 'requiretty, !use_pty' },
  both: { sudo: 'ALL', defaults: 'requiretty, use_pty, timestamp_timeout=0, umask=0077' },
  csh: { shell: '/usr/bin/tcsh' },
  fish: { shell: '/usr/bin/fish' },
  zsh: { shell: '/usr/bin/zsh' },
  plain: { sudo: '' },
  nologin: { shell: '/usr/sbin/nologin' },
}
const FAILLOCK = `auth requisite pam_faillock.so preauth
auth sufficient pam_unix.so
auth required pam_faillock.so authfail
auth required pam_deny.so
`

let lab, host, recent
const plan = (user, password?, { address } = host) =>
  lab.cli(['plan'], {
    inventory: { ...lab.versions, ssh: { user }, hosts: { 'control-plane': [address] } },
    env: { K8S_BOOTSTRAP_SUDO_PASSWORD: password },
  })

beforeAll(async () => {
  lab = await startLab()
  const profiles = {
    'etc/skel/.bashrc': `${NOISE}export PATH=/nowhere http_proxy=http://proxy.invalid; readonly TMOUT=900; export TMOUT\n`,
    'etc/skel/.cshrc': NOISE,
    'etc/skel/.zshenv': NOISE,
    'etc/skel/.config/fish/config.fish': NOISE,
  }
  const layers = [await debianLayer(['tcsh', 'fish', 'zsh'])]
  host = await lab.addHost({ name: 'strict', layers, prepare: withFiles({ ...STRICT_SSHD, ...profiles }) })
  for (const [name, options] of Object.entries(USERS)) await addUser(host, name, options)
  recent = await lab.addHost({ name: 'recent', suite: 'trixie', prepare: withFiles(STRICT_SSHD) })
  await addUser(recent, 'password', { sudo: 'ALL', defaults: 'timestamp_timeout=0' })
  await addUser(recent, 'plain', USERS.plain)
})
afterAll(() => lab?.stop())

describe.concurrent('a noisy login to an sshd that allows one session', () => {
  it.each(['password', 'terminal', 'both', 'csh', 'fish', 'zsh'])('works for the user "%s"', async (user) => {
    const { code, log } = await plan(user, USERS[user].sudo && SUDO_PASSWORD)
    expect(code, log).toBe(0)
    expect(log).toContain(`strict at ${host.address}`)
    expect(log).not.toContain(SUDO_PASSWORD)
  })

  it.each([
    ['password', undefined, 'Give `K8S_BOOTSTRAP_SUDO_PASSWORD`'],
    ['both', 'mistaken', 'sudo refused the password'],
    ['plain', undefined, 'sudo'],
    ['nologin', undefined, 'account is currently not available'],
  ])('says why "%s" with the password %s does not become root', async (user, password, why) => {
    const { code, log, outputs } = await plan(user, password)
    expect([code, outputs['failed-hosts']], log).toEqual([1, host.address])
    expect(log).toContain(why)
  })
})

describe('sudo-rs, on Debian 13', () => {
  it('is in use, as are networkd and resolved', () => expectRecentStack(recent))

  it.concurrent.each([
    ['admin', undefined, 0, 'recent at'],
    ['password', SUDO_PASSWORD, 0, 'recent at'],
    ['password', undefined, 1, 'Give `K8S_BOOTSTRAP_SUDO_PASSWORD`'],
    ['plain', undefined, 1, 'may run any command through sudo'],
  ])('ends the plan of "%s", with the password %s, with status %i', async (user, password, status, text) => {
    const { code, log } = await plan(user, password, recent)
    expect(code, log).toBe(status)
    expect(log).toContain(text)
  })

  it('is given a wrong password once, so that pam_faillock does not lock the account', async () => {
    await addUser(recent, 'typo', { sudo: 'ALL' })
    await recent.check('cat >/etc/pam.d/common-auth', { input: FAILLOCK })
    const { code, log } = await plan('typo', 'mistaken', recent)
    expect(code, log).toBe(1)
    expect(log).toContain('sudo refused the password')
    await until('sudo to end', async () => (await recent.exec('pgrep -x sudo')).code === 1)
    expect(await recent.check('faillock --user typo | grep -c " V$"')).toBe('1')
  })
})

it.each([
  ['root', 'dash', 'strict', 'builtin'],
  ['terminal', 'dash', 'strict', 'builtin'],
  ['password', 'bash', 'strict', 'builtin'],
  ['both', 'bash', 'strict', 'builtin'],
  ['password', 'dash', 'recent', 'builtin'],
  ['terminal', 'dash', 'strict', 'openssh'],
  ['password', 'dash', 'recent', 'openssh'],
])('carries scripts and uploads, and ends them, for "%s" with %s on %s (%s)', async (user, shell, name, client) => {
  const target = name === 'recent' ? recent : host
  await target.check(`ln -sf ${shell} /usr/bin/sh`)
  const login = { address: target.address, user, client, sudoPassword: SUDO_PASSWORD }
  const input = JSON.stringify({ key: lab.key, knownHosts: lab.knownHosts, login })
  const driver = [process.execPath, '--import', 'tsx', 'test/e2e/script-driver.ts']
  const unknown = expect.stringContaining('its result is unknown')
  expect(JSON.parse(await lab.check(driver, { input, cwd: projectPath('') }))).toEqual({
    streams: { code: 3, stdout: 'a\r\nb', stderr: 'oops\n' },
    surroundings: '0\n0022\n',
    longScript: true,
    together: ['1\n', '2\n', '3\n', '4\n', '5\n', '6\n'],
    upload: true,
    unreadUpload: 4,
    shortUpload: expect.stringContaining('no longer 3000001 bytes'),
    longUpload: expect.stringContaining('no longer 5 bytes'),
    timeout: 'The command did not end within 1 s.',
    leftovers: 0,
    lostOnce: unknown,
    wentOn: [unknown, '', unknown, ''],
    afterwards: 'alive\n',
  })
})
