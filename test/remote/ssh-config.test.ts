import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { fitsSshConfig, renderSshConfig } from '../../src/remote/ssh-config.js'

const scratch = mkdtempSync(join(tmpdir(), 'ssh-config-'))
afterAll(() => rmSync(scratch, { recursive: true }))

const route = (address, more = {}) => ({ address, port: 22, user: 'root', hostKeys: [], keys: [], ...more })
const render = (hosts, folder = '/f') => renderSshConfig(hosts, { folder, fileOf: ({ file }) => file, prompts: false })

/** What the real ssh makes of the file for this name. `-G` connects to nothing. */
function settingsOf(name: string, { config }: Record<string, string>): Record<string, string> {
  writeFileSync(join(scratch, 'config'), config)
  const printed = execFileSync('ssh', ['-G', '-T', '-F', join(scratch, 'config'), '--', name]).toString()
  return Object.fromEntries([...printed.matchAll(/^(\w+) (.*)/gm)].map(([, key, value]) => [key, value]))
}

const awkward = fc.string({ unit: fc.constantFrom(...`'"\\$\`(){}[]*?!#~;&|<>=,@ \t\n\r-%hAé😀`), minLength: 1 })
const path = awkward.map((text) => `/x${text}`).filter(fitsSshConfig)

test('any path and user reach ssh, and the shell of a jump, as the same text', () => {
  fc.assert(
    fc.property(path, path, fc.stringMatching(/^\w[\w.@\\$-]*$/), (folder, file, user) => {
      const target = route('fe80::1%eth0', { user, port: 2222, keys: [{ file }], bastion: route('jump.invalid') })
      const found = settingsOf('w1', render([{ names: ['w1'], route: target }], folder))
      expect(found).toMatchObject({
        ...{ hostname: 'fe80::1%eth0', user, port: '2222', stricthostkeychecking: 'true' },
        userknownhostsfile: `${folder}/known_hosts`,
        // ssh expands this one and the next only as it connects.
        identityfile: file.replaceAll('%', '%%'),
      })
      const jump = found.proxycommand.replace(/%(.)/g, (_, token) => ({ '%': '%', h: 'HOST', p: 'PORT' })[token])
      const words = execFileSync('sh', { input: `ssh() { printf '%s\\n' "$@"; }; ${jump}` }).toString()
      expect(words.split('\n')).toEqual(['-F', `${folder}/config`, '-W', '[HOST]:PORT', 'bastion-1', ''])
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('no name becomes a pattern or a line of its own, and each host keeps one that ssh takes', () => {
  fc.assert(
    fc.property(awkward, (name) => {
      const odd = { names: [`${name}\nPort 9`, name], route: route('odd.invalid') }
      const files = render([odd, { names: ['plain'], route: route('plain.invalid') }])
      expect(settingsOf('plain', files)).toMatchObject({ hostname: 'plain.invalid', port: '22' })
      const [, alias] = /^Host "[^"]*" "([^"]*)"\n/.exec(files.config)!
      expect([...alias].map((letter, at) => (letter === '_' ? [...name][at] : letter)).join('')).toBe(name)
      expect(settingsOf(alias, files)).toMatchObject({ hostname: 'odd.invalid', port: '22' })
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('a name goes to the host with the best claim, and to none on a tie', () => {
  const files = render([
    { names: ['a b', 'db', 'twin'], route: route('one.invalid', { bastion: route('jump.invalid') }) },
    { names: ['db', 'a_b', 'twin'], route: route('two.invalid') },
    { names: ['bastion-1'], route: route('three.invalid') },
  ])
  const hostnames = ['db', 'a_b', 'twin', 'bastion-1'].map((name) => settingsOf(name, files).hostname)
  expect(hostnames).toEqual(['two.invalid', 'two.invalid', 'twin', 'three.invalid'])
})

test('refuses a folder that ssh cannot name', () => {
  for (const folder of ['/a\nb', '/a${HOME}']) expect(() => render([], folder)).toThrow('cannot name')
})
