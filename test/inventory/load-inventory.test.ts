import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { BadInput } from '../../src/core/bad-input.js'
import { readInventory } from '../../src/providers/registry.js'
import { hostsOf, refusalOf } from './workspace.js'

const FORMATS = {
  spec: 'ssh:\n  user: pi\nhosts:\n  control-plane:\n    - a\n  workers:\n    - b\n',
  INI: '[masters]\na\n[nodes]\nb\n[all:vars]\nansible_user=pi\n',
  YAML: '---\nall:\n  vars:\n    ansible_user: pi\nmasters:\n  hosts:\n    a:\nnodes:\n  hosts:\n    b:\n',
  JSON: JSON.stringify({ masters: ['a'], nodes: { hosts: ['b'] }, all: { vars: { ansible_user: 'pi' } } }, null, 2),
}

const WAYS_TO_SAVE = {
  'as it is': (text) => text,
  'with CRLF and a mark': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'as UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  indented: (text) => text.replace(/^/gm, '    '),
  'indented, then trimmed': (text) => text.replace(/^/gm, '    ').trim(),
  'with tabs': (text) => text.replaceAll('  ', '\t'),
  'in a Markdown fence': (text) => `\`\`\`text\n${text}\n\`\`\`\n`,
  'from a web page': (text) => text.replaceAll(' ', '\u00a0'),
  'with stray white space': (text) => `\n \n${text.replaceAll('\n', ' \t\n\n')}`,
}

/** With Latin-1's é in place of each @. */
const withStrayByte = (text) => Buffer.from(Buffer.from(text).map((byte) => (byte === 0x40 ? 0xe9 : byte)))

describe.each(Object.entries(FORMATS))('%s', (_, text) => {
  test.each(Object.entries(WAYS_TO_SAVE))('is read %s', async (_, save) => {
    const saved = save(text)
    const expected = { a: { roles: ['control-plane'], login: { user: 'pi' } }, b: { roles: ['worker'] } }
    expect(await hostsOf('hosts', { files: { hosts: saved } })).toMatchObject(expected)
    if (typeof saved === 'string') expect(await hostsOf(saved)).toMatchObject(expected)
  })

  test('has a comment in another encoding', async () => {
    const hosts = withStrayByte(`${text.startsWith('{') ? '//' : '#'} caf@\n${text}`)
    expect(await hostsOf('hosts', { files: { hosts } })).toMatchObject({ a: { login: { user: 'pi' } } })
  })

  test('is refused at the line of a value in another encoding', async () => {
    const line = text.split('\n').findIndex((each) => each.includes('pi')) + 1
    const refusal = await refusalOf('hosts', { files: { hosts: withStrayByte(text.replace('pi', 'p@')) } })
    expect(refusal).toMatch(new RegExp(`^hosts:${line}: .*not valid UTF-8`))
  })

  test('is accepted or refused, whatever is done to it', async () => {
    const scraps = fc.constantFrom(...'[]{}:,-#&*!"\'=|>?\\@ \n\t', '{{', '__proto__', '<<: ', '[1:3]', 'hosts', '')
    const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(4), scraps), { minLength: 1, maxLength: 4 })
    const property = fc.asyncProperty(edits, async (all) => {
      const inventory = all.reduce((now, [at, cut, scrap]) => now.slice(0, at) + scrap + now.slice(at + cut), text)
      await readInventory({ inventory, workspace: '/nowhere', env: {} }).catch((error) => {
        if (!(error instanceof BadInput && error.problems.length > 0)) throw error
      })
    })
    await fc.assert(property, { seed: 1, numRuns: 400 })
  })
})

test.each([
  ['hosts', '[masters] ; caf@\na v=é # caf@\n[all:vars]\nn=1 # caf@\n'],
  ['hosts', 'masters: # caf@\n  hosts:\n    a:\n      v: |- # caf@\n        é\n'],
])('a comment at the end of a line may be in another encoding: %s %j', async (name, text) => {
  expect((await hostsOf(name, { files: { [name]: withStrayByte(text) } })).a.vars.v).toBe('é')
})

test.each([
  [{ hosts: '[masters]\na\n[caf@]\n' }, 'hosts:3: '],
  [{ hosts: '[masters]\na v="# caf@"\n' }, 'hosts:2: '],
  [{ hosts: 'hosts: {workers: a}\ntasks:\n- run: |\n    # caf@\n' }, 'hosts:4: '],
  [{ hosts: '[masters]\na\n', 'group_vars/all': 'a: 1\nb: "x\n  # caf@"\n' }, 'group_vars/all:3: '],
  [{ hosts: '#!/bin/sh\necho; echo \'{"masters": ["caf@"]}\'\n' }, 'Line 2 of what'],
])('refuses the stray byte in %j', async (texts, place) => {
  const files = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, withStrayByte(text)]))
  expect(await refusalOf('hosts', { files })).toMatch(new RegExp(`${place}.*not valid UTF-8`))
})

test('UTF-16 with no byte-order mark is refused, not guessed at', async () => {
  const files = { hosts: Buffer.from(FORMATS.INI, 'utf16le') }
  expect(await refusalOf('hosts', { files })).toContain('Save it as UTF-8')
})

test('JSON may have comment lines', async () => {
  expect(Object.keys(await hostsOf('// ours\n{\n  // one\n  "masters": ["a"]\n}'))).toEqual(['a'])
})

test('a group named like a key of the spec does not make a spec', async () => {
  const hosts = await hostsOf('kubernetes:\n  children:\n    masters:\n      hosts:\n        a:\nec2: [a]')
  expect(hosts.a.groups).toEqual(['ec2', 'kubernetes', 'masters'])
})

test.each([
  ['host.ini', /host.ini does not exist .* Did you mean "hosts.ini"\?/],
  ['  ', /It is empty/],
  ['empty', /The inventory is empty/],
  ['binary', /not a text file/],
  ['ansible: {inventory: gone.ini}', /inventory:1: ansible.inventory: Cannot read gone.ini: it does not exist/],
  ['host:\n  control-plane: [a]', /host: Unknown key. Did you mean "hosts"\?/],
  ['hosts:\n  workers: [a\nname: b', /inventory:3: This is not valid YAML/],
  ['hosts: {workers: a}\n---\nname: b', /second YAML document/],
  ['hosts:\n  workers:\n\t- a', /inventory:3: It is indented with both tabs and spaces/],
  ['- a\n- b', /neither a spec nor an Ansible inventory/],
])('%j is refused', async (inventory, reason) => {
  const files = { 'hosts.ini': '', empty: '# nothing\n', binary: Buffer.from([1, 2, 0, 0, 3, 4]) }
  expect(await refusalOf(inventory, { files })).toMatch(reason)
})

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n')

test.each([
  ['size', `#${'x'.repeat(9 * 2 ** 20)}\n[a]`, 'limit of 8 MiB'],
  ['a range', '[nodes]\nn[1:99999999999999999999]', 'limit of 20000 hosts'],
  ['ranges multiplied', '[nodes]\nn[1:999]-[1:999]-[1:999]', 'limit of 20000 hosts'],
  ['hosts', `[web]\n${lines(9, (n) => `n${n}-[1:20000]`)}`, 'limit of 50000 hosts'],
  ['hosts of a spec', `hosts:\n  other:\n${lines(9, (n) => `  - n${n}-[1:20000]`)}`, 'limit of 50000 hosts'],
  ['aliases', `a0: &a0 [x]\n${lines(30, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)}`, 'limit of 1000000 values'],
  ['nesting', `hosts: ${'['.repeat(100_000)}`, 'limit of 64 levels'],
  ['groups', `${lines(5000, (n) => `[g${n}:children]\ng${n + 1}`)}\n[g5000]\na`, 'limit of 64 levels'],
  ['inherited groups', `[a]\nn[1:20000]\n${lines(3000, (n) => `[p${n}:children]\na`)}`, 'limit of 1000000 memberships'],
  ['variables', `[a]\nn[1:20000]\n[a:vars]\n${lines(3000, (n) => `v${n}=1`)}`, 'limit of 5000000 variables'],
  ['mistakes', `[a]\n${lines(5000, (n) => `h${n} oops`)}`, 'Stopped after 200 mistakes'],
])('the limit on %s holds', async (_, inventory, reason) => expect(await refusalOf(inventory)).toContain(reason))
