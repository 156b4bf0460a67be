import { execFile } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { encrypt } from '../inventory/ansible/encrypt.js'
import { startLab } from '../lab/lab.js'
import { condaTool } from '../lab/setup/conda.js'
import { addUser } from './host-layouts.js'

const PASSWORD = 'sésame, open'
const WORDS = { a: `first's "word" $1`, b: 'second {{ word }}' }
const HIDDEN = [PASSWORD, 'prod-password', ...Object.values(WORDS), 'periwinkle']
const env = { K8S_BOOTSTRAP_VAULT_PASSWORD: PASSWORD }

let lab, a, b, ansibleVault

function write(files) {
  for (const [name, text] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(lab.workspace, name)), { recursive: true })
    writeFileSync(join(lab.workspace, name), text)
  }
}

beforeAll(async () => {
  const program = join(await condaTool('ansible-core'), 'ansible-vault')
  lab = await startLab()
  // From another folder than the one with ansible.cfg.
  const options = { cwd: join(lab.workspace, 'site'), env: { LC_ALL: 'C.UTF-8', HOME: lab.workspace } }
  ansibleVault = async (...args) => (await promisify(execFile)(program, args, options)).stdout
  ;[a, b] = await lab.addHosts('a', 'b')
  write({
    'ansible.cfg': '[defaults]\ninventory = site/hosts\nremote_user = ops\nvault_identity_list = prod@site/prod.txt\n',
    'site/main.txt': `${PASSWORD}\n`,
    'site/prod.txt': 'prod-password\n',
    'site/hosts': `[masters]\na ansible_host=${a.address}\n[workers]\nb ansible_host=${b.address}\n`,
    'site/group_vars/all/main.yml': 'ansible_become_password: "{{ sudo_words[inventory_hostname] }}"\n',
    'site/group_vars/all/vault.yml': JSON.stringify({ sudo_words: { a: WORDS.a }, colour: 'periwinkle', pin: 12 }),
    'site/whole/hosts.ini': `[masters]\na ansible_host=${a.address} ansible_user=keeper\n`,
  })
  const [value] = await Promise.all([
    ansibleVault('encrypt_string', '--vault-id', 'prod@prod.txt', '--name', 'ansible_become_pass', WORDS.b),
    ansibleVault('encrypt', '--vault-password-file', 'main.txt', 'group_vars/all/vault.yml', 'whole/hosts.ini'),
    ...[a, b].map(async (host) => {
      await addUser(host, 'ops', { sudo: 'ALL' })
      await host.check('chpasswd; rm /root/.ssh/authorized_keys', { input: `ops:${WORDS[host.name]}\n` })
    }),
  ])
  expect(value).toContain('$ANSIBLE_VAULT;1.2;AES256;prod')
  write({ 'site/host_vars/b.yml': value.replaceAll('\n', '\r\n') })
})
afterAll(() => lab?.stop())

describe.concurrent(
  'with the user in ansible.cfg, and a sudo password for each host in what ansible-vault wrote',
  () => {
    it('a task runs as root on both, and what it prints of the vault is masked', async () => {
      const inventory = {
        ansible: { inventory: 'site/hosts' },
        tasks: [{ run: 'echo "$(id -un) likes $colour" | tee /said; exit 1' }],
      }
      const { log } = await lab.cli(['run', '--on-failure', 'keep'], { inventory, env })
      expect(await Promise.all([a, b].map((host) => host.check('cat /said')))).toEqual(
        Array(2).fill('root likes periwinkle'),
      )
      expect(log).toContain("Ansible's settings are read from ansible.cfg.")
      expect(log).toContain('root likes ***')
      expect(HIDDEN.filter((secret) => log.includes(secret))).toEqual([])
    })

    it('the action needs no inventory, and keeps it and the password for its later steps', async () => {
      const job = { env: { RUNNER_TEMP: join(lab.workspace, 'job') } }
      mkdirSync(job.env.RUNNER_TEMP)
      const first = await lab.action({ command: 'logs', 'vault-password': PASSWORD }, job)
      expect(first.code, first.log).toBe(0)
      expect(first.masks).toEqual(expect.arrayContaining(HIDDEN))
      const later = await lab.action({ command: 'logs', 'ssh-private-key': undefined }, job)
      expect([later.code, later.outputs['failed-hosts']], later.log).toEqual([0, ''])
    })

    it.each([
      [undefined, 'from Ansible.s settings does not open it'],
      ['not the one', '`K8S_BOOTSTRAP_VAULT_PASSWORD` does not open it'],
    ])('with the password %s, the error names the vault', async (password, reason) => {
      const { code, log } = await lab.cli(['plan'], { env: { K8S_BOOTSTRAP_VAULT_PASSWORD: password } })
      expect(code, log).toBe(2)
      expect(log).toMatch(new RegExp(`error: .*site/group_vars/all/vault.yml, which is .*(${reason})`))
    })

    it('sudo, when it asks for a password that a skipped vault may hold, has the vault named', async () => {
      write({ 'shut/hosts': `[masters]\n${a.address}`, 'shut/group_vars/all': encrypt('', PASSWORD) })
      const { code, log } = await lab.cli(['plan', '--inventory', 'shut/hosts'])
      expect(code, log).toBe(1)
      expect(log).toMatch(
        /sudo needs a password\.\s.*may be in shut\/group_vars\/all, .* Set `K8S_BOOTSTRAP_VAULT_PASSWORD`/s,
      )
    })

    it('validate shows nothing of a vault, however short', async () => {
      const { outputs, log } = await lab.cli(['validate', '--show-vars'], { env })
      expect(outputs.hosts?.[0], log).toMatchObject({
        user: 'ops',
        vars: { colour: '***', pin: '***', sudo_words: '***' },
      })
      const whole = await lab.cli(['validate', '--inventory', 'site/whole/hosts.ini'], { env })
      expect(whole.outputs.hosts, whole.log).toMatchObject([{ name: 'a', address: '***', user: '***' }])
    })

    it('Ansible opens the vaults that the unit tests write', async () => {
      write({ 'site/ours': encrypt('sixteen bytes é', PASSWORD, 'dev') })
      expect(await ansibleVault('decrypt', '--vault-password-file', 'main.txt', '--output', '-', 'ours')).toBe(
        'sixteen bytes é',
      )
    })
  },
)
