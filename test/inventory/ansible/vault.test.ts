import { existsSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { openEnvelope, parseEnvelope } from '../../../src/inventory/ansible/vault/decrypt.js'
import { readInventory } from '../../../src/providers/registry.js'
import { SafeLog } from '../../../src/report/safe-log.js'
import { hostsOf, load, refusalOf, workspaceWith } from '../workspace.js'
import { encrypt, vaultValue } from './encrypt.js'

const PASSWORD = 'open sesame'
const overrides = { vaultPassword: PASSWORD }
const WORDS = 'sudo_words: {cp1: first-word, w1: second-word}\nvault_cp1: first-word\nwords: [first-word]\n'
const site = (template = '{{ sudo_words[inventory_hostname] }}', vault = encrypt(WORDS, PASSWORD)) => ({
  hosts: `[masters]\ncp1 ansible_become_password="${template}"\n[workers]\nw1`,
  'group_vars/all/vault.yml': vault,
})
const passwordOf = async (options) => (await hostsOf('hosts', options)).cp1.login.sudoPassword

describe('the format', () => {
  const settings = { seed: 14, numRuns: 25 }
  const password = fc.string({ unit: 'grapheme', minLength: 1 })

  test('any bytes come back, with their password only', () =>
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 70 }), password, fc.constantFrom(undefined, 'prod'), (bytes, key, id) => {
        const envelope = parseEnvelope(encrypt(Buffer.from(bytes), key, id))
        expect(openEnvelope(envelope, key)).toEqual(Buffer.from(bytes))
        expect(openEnvelope(envelope, `${key}x`)).toBeUndefined()
      }),
      settings,
    ))

  test('a vault that is cut or altered gives its own text or none', () => {
    const vault = encrypt(WORDS, PASSWORD)
    fc.assert(
      fc.property(fc.nat(vault.length), fc.nat(90), fc.stringMatching(/^[\da-g;\n ]{0,3}$/), (at, cut, put) => {
        const envelope = parseEnvelope(vault.slice(0, at) + put + vault.slice(at + (cut % 3 ? cut % 3 : cut)))
        expect([undefined, WORDS]).toContain(
          typeof envelope === 'string' ? undefined : openEnvelope(envelope, PASSWORD)?.toString(),
        )
      }),
      { ...settings, numRuns: 100 },
    )
  })

  test.each(
    Object.entries({
      CRLF: (text) => text.replaceAll('\n', '\r\n'),
      'a byte-order mark': (text) => `\ufeff${text}`,
      'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      'indentation and blank lines': (text) => `\n${text.replace(/^/gm, '    ')}\n`,
      'no last line end': (text) => text.trim(),
    }),
  )('a file with %s opens', async (_, save) => {
    const vault = save(encrypt(`\ufeff${WORDS.replaceAll('\n', '\r\n')}`, PASSWORD, 'prod'))
    expect(await passwordOf({ files: site(undefined, vault), overrides })).toBe('first-word')
  })
})

test.each([
  '{{ vault_cp1 }}',
  '{{ sudo_words[inventory_hostname] }}',
  '{{ sudo_words.cp1 | string | trim }}',
  '{{ words[0] | mandatory }}',
  '{{ words.0 }}',
  "{{ hostvars['w1'].sudo_words['cp1'] }}",
  "{{ sudo_words[inventory_hostname] | default('other') }}",
  '{{ sudo_words.nobody | default(vault_cp1) }}',
  "{{ sudo_words.get(inventory_hostname, 'other') }}",
  "{{ sudo_words.get('nobody', vault_cp1) }}",
  "{{ vars['vault_' + inventory_hostname] }}",
  "{{ lookup('vars', 'vault_' ~ inventory_hostname) }}",
  "{{ lookup('ansible.builtin.vars', 'nobody', default=vault_cp1) }}",
])('%s is read', async (template) => expect(await passwordOf({ files: site(template), overrides })).toBe('first-word'))

test('a sum is not taken for joined text', async () => {
  expect(await refusalOf('[masters]\na base=22 ansible_port="{{ base + 1 }}"')).toContain('Jinja beyond')
})

describe('a single value', () => {
  const hosts = '[masters]\ncp1'

  test('is no template, and as a password loses the line end that echo gave it', async () => {
    const vars = `ansible_become_password: ${vaultValue('a{{ b }} #c\n', PASSWORD)}note: ${vaultValue('x\r\ny\n', PASSWORD)}`
    const { cp1 } = await hostsOf('hosts', { files: { hosts, 'host_vars/cp1': vars }, overrides })
    expect([cp1.login.sudoPassword, cp1.vars.note]).toEqual(['a{{ b }} #c', 'x\r\ny\n'])
  })

  test('comes from a script as __ansible_vault', async () => {
    const vars = {
      ansible_become_password: { __ansible_vault: encrypt('pw', PASSWORD) },
      raw: { __ansible_unsafe: '{{' },
    }
    const listing = JSON.stringify({ masters: ['cp1'], _meta: { hostvars: { cp1: vars } } })
    const { cp1 } = await hostsOf('hosts', { files: { hosts: `#!/bin/sh\ncat <<'E'\n${listing}\nE` }, overrides })
    expect([cp1.login.sudoPassword, cp1.vars.raw]).toEqual(['pw', '{{'])
  })

  test('that stays shut spoils no other item of its mapping', async () => {
    const vars = `words:\n  cp1: ${vaultValue('mine', PASSWORD)}  w1: ${vaultValue('theirs', 'another')}`
    const files = (key) => ({ hosts, 'host_vars/cp1': `${vars}ansible_become_password: "{{ words.${key} }}"` })
    expect(await passwordOf({ files: files('cp1'), overrides })).toBe('mine')
    expect(await refusalOf('hosts', { files: files('w1'), overrides })).toMatch(
      /but words in host_vars\/cp1:1 is encrypted with Ansible Vault, and `vault-password` does not open it/,
    )
  })
})

describe('the password', () => {
  test('is not needed for a vault that no login uses', async () => {
    const files = { ...site('plain'), 'ansible.cfg': '[defaults]\nvault_password_file = ~/.absent' }
    const { hosts, warnings } = await load('hosts', { files, env: { HOME: '/nowhere' } })
    expect(hosts[0].login.sudoPassword).toBe('plain')
    expect(warnings).toEqual([expect.stringMatching(/vault.yml: Skipped.*ansible.cfg:2.*\/nowhere\/.absent/)])
  })

  test('is asked for by the name of the vault, unless sudo-password stands in', async () => {
    expect(await refusalOf('hosts', { files: site() })).toMatch(
      /^hosts:2: ansible_become_password: .*"sudo_words" is not defined, unless in group_vars\/all\/vault.yml, .* Set `vault-password`\. Or .*sudo-password/,
    )
    expect(await passwordOf({ files: site(), overrides: { sudoPassword: 'given' } })).toBeUndefined()
  })

  test.each([
    [encrypt(WORDS, 'another'), '`vault-password` does not open it'],
    [encrypt(WORDS, PASSWORD).slice(0, -20), 'damaged or cut short'],
    ['$ANSIBLE_VAULT;1.0;AES\n3031', 'in a format other than'],
  ])('that opens no vault is refused (%#)', async (vault, reason) => {
    const refusal = await refusalOf('hosts', { files: site('plain', vault), overrides })
    expect(refusal).toMatch(new RegExp(`^group_vars/all/vault.yml: It is .*${reason}`))
  })

  test('may be one of several, and need not open every vault', async () => {
    const files = { ...site(), 'host_vars/cp1': encrypt('a: b', 'second', 'dev'), 'host_vars/w1': encrypt('', 'third') }
    const { hosts, warnings } = await load('hosts', { files, overrides: { vaultPassword: `second\r\n${PASSWORD} ` } })
    expect(hosts[0]).toMatchObject({ login: { sudoPassword: 'first-word' }, vars: { a: 'b' } })
    expect(warnings).toEqual([expect.stringMatching(/^host_vars\/w1: Skipped/)])
  })

  test.each([
    ['vault_password_file = pw', { pw: ` ${PASSWORD}\r\n` }],
    ['vault_password_file = pw', { pw: `#!/bin/sh\necho '${PASSWORD}'` }],
    ['vault_identity_list = a@absent, b@prompt, c@wrong, pw', { wrong: 'wrong', pw: PASSWORD }],
    ['vault_identity_list = sesame@pw-client.sh', { 'pw-client.sh': '#!/bin/sh\n[ $1 = --vault-id ] && echo open $2' }],
  ])('comes from %s', async (setting, more) => {
    expect(await passwordOf({ files: { ...site(), ...more, 'ansible.cfg': `[defaults]\n${setting}` } })).toBe(
      'first-word',
    )
  })

  test('is asked of a script only when needed, and its errors are not shown', async () => {
    const workspace = workspaceWith({ ...site(), pw: '#!/bin/sh\n: >ran; echo hunter2 >&2; exit 3' })
    const options = { inventory: 'hosts', workspace, env: { ANSIBLE_VAULT_PASSWORD_FILE: 'pw' } }
    await readInventory({ ...options, overrides })
    expect(existsSync(join(workspace, 'ran'))).toBe(false)
    const { message } = await readInventory(options).catch((error) => error)
    expect(message).toMatch(/ANSIBLE_VAULT_PASSWORD_FILE: The script \S+ failed \(exit status 3\)/)
    expect(message).not.toContain('hunter2')
  })
})

describe('masking', () => {
  /** All that a run would print of the inventory, or of its refusal. */
  async function printed(files) {
    const log = new SafeLog({ mask() {}, info() {} })
    const options = { inventory: 'hosts', workspace: workspaceWith(files), env: {}, overrides, log }
    const shown = await readInventory(options).then(
      ({ hosts, warnings }) => JSON.stringify({ hosts, warnings }),
      (error) => error.message,
    )
    return log.clean(shown)
  }
  const inVars = (text) => ({ hosts: '[masters]\ncp1', 'group_vars/all': encrypt(text, PASSWORD) })
  const inInventory = (text) => ({ hosts: encrypt(text, PASSWORD) })

  test.each([
    [inVars('colour: xq-blue\ndeep: {list: [{n: xq-item}]}\nraw: !unsafe "xq{{"'), '"colour":"***"'],
    [inVars('ansible_host: "{{ inventory_hostname }}.xq.example"'), '"address":"***"'],
    [inVars('ansible_ssh_common_args: -J xq-user@xq.example'), '"bastion":{'],
    [inVars('ansible_ssh_common_args: -o ProxyCommand="gate --token xq %h"'), '["proxycommand","***"]'],
    [inVars('kube_override_hostname: XQ-Node'), '"nodeName":"***"'],
    [inVars('a: "\\xq-escape"'), 'group_vars/all:1: This is not valid YAML.'],
    [inVars('a: b\nc: |xq\n  d'), 'group_vars/all:2: This is not valid YAML.'],
    [inVars('ansible_port: xq'), 'ansible_port: "***" is not a port'],
    [inVars('ansible_become_password: a{{xq}}b'), 'holds a template'],
    [{ ...inVars('p: xq'), hosts: '[masters]\na ansible_port={{p}}' }, 'hosts:2: ansible_port: "***" is not a port'],
    [{ ...inVars('p: a{{xq}}'), hosts: '[masters]\na ansible_user={{p}}' }, 'p in group_vars/all:1 holds a template'],
    [{ hosts: `masters:\n hosts:\n  a:\n   ip: ${vaultValue('xq', PASSWORD)}` }, '"***" is not an IP address'],
    [inInventory('[masters]\nxq.example:2222\ncp2 ansible_host=xq2.example'), '"name":"cp2"'],
    [inInventory('[masters]\ncp1\n[all:vars]\nansible_user=xq-user # who'), '"user":"***"'],
    [inInventory('xq is the password'), 'hosts:1: Only name=value'],
    [inInventory('masters:\n  hosts: {xq.example: , "a:xq": }'), '"***" is'],
  ])('nothing of a vault is printed (%#)', async (files, expected) => {
    const text = await printed(files)
    expect(text).toContain(expected)
    expect(text).not.toMatch(/xq/i)
  })

  test('switches and short values are left in the log, unless a login uses them as its password', async () => {
    const files = inVars('a: true\nb: 22\nc: root\nd: admin\ne: 4711\nansible_become_password: pw')
    const { secrets } = await load('hosts', { files, overrides })
    expect([...secrets].sort()).toEqual(['4711', 'admin', PASSWORD, 'pw'])
  })
})
