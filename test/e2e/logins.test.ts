import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { debianLayer, startLab } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'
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

let lab, host
const plan = (user, password?) =>
  lab.cli(['plan'], {
    inventory: { ...lab.versions, ssh: { user }, hosts: { 'control-plane': [host.address] } },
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
    ['password', undefined, 'Give `sudo-password`'],
    ['both', 'mistaken', 'sudo refused the password'],
    ['plain', undefined, 'sudo'],
    ['nologin', undefined, 'account is currently not available'],
  ])('says why "%s" with the password %s does not become root', async (user, password, why) => {
    const { code, log, outputs } = await plan(user, password)
    expect([code, outputs['failed-hosts']], log).toEqual([1, host.address])
    expect(log).toContain(why)
  })
})

it.each([
  ['root', 'dash'],
  ['terminal', 'dash'],
  ['password', 'bash'],
  ['both', 'bash'],
])('carries scripts and uploads unchanged, and ends them, for "%s" where sh is %s', async (user, shell) => {
  await host.check(`ln -sf ${shell} /usr/bin/sh`)
  const login = { address: host.address, user, sudoPassword: SUDO_PASSWORD }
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
