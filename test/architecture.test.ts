import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { ESLint } from 'eslint'
import typescript from 'typescript-eslint'
import { expect, it, onTestFinished } from 'vitest'
import { architecture } from '../scripts/architecture.js'

const root = join(import.meta.dirname, '..')
const sources = (extension: string) =>
  readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(extension))
    .map((path) => ({ path, text: readFileSync(join(root, 'src', path), 'utf8') }))

/** What the rule says of the first of these files. */
async function lint(files: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), 'architecture-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, 'src', path)), { recursive: true })
    writeFileSync(join(cwd, 'src', path), text)
  }
  const overrideConfig = [{ languageOptions: { parser: typescript.parser } }, architecture]
  const eslint = new ESLint({ cwd, overrideConfigFile: true, overrideConfig })
  const [{ messages }] = await eslint.lintFiles(`src/${Object.keys(files)[0]}`)
  return messages.map(({ message }) => message)
}

it("has the rule on in the project's configuration", async () => {
  const { rules } = await new ESLint({ cwd: root }).calculateConfigForFile('src/core/log.ts')
  expect(rules['architecture/imports']).toEqual([2])
})

it.each([
  ['host/a.ts', "import { b } from '../cluster/b.js'", 'a higher layer'],
  ['host/a.ts', "import type { B } from '../cluster/b.js'", 'a higher layer'],
  ['host/a.ts', "export { b } from '../cluster/b.js'", 'a higher layer'],
  ['host/a.ts', "const load = () => import('../cluster/b.js')", 'a higher layer'],
  ['host/a.ts', "type B = import('../cluster/b.js').B", 'a higher layer'],
  ['steps/a.ts', "import '../core/b.js'", 'not one of the layers'],
  ['features/patch/deep/a.ts', "import '../../upgrade/b.js'", 'One feature may not import another'],
  ['cli/a.ts', "import '@actions/core'", 'Only src/action'],
  ['providers/a.ts', "import type { Tag } from '@aws-sdk/client-ec2'", 'Only src/providers/ec2'],
  ['commands/a.ts', "import '../providers/ec2/b.js'", 'a single provider'],
  ['commands/a.ts', "import '../providers/existing-hosts.js'", 'a single provider'],
])('refuses in %s: %s', async (path, text, message) => {
  expect(await lint({ [path]: text })).toEqual([expect.stringContaining(message)])
})

it.each([
  ['main.ts', "import './action/b.js'"],
  ['action/a.ts', "import '@actions/core'"],
  ['features/patch/deep/a.ts', "import '../b.js'; import '../../../tasks/b.js'"],
  ['commands/a.ts', "import '../providers/provider.js'"],
  ['providers/a.ts', "import './ec2/b.js'"],
  ['providers/ec2/a.ts', "import '@aws-sdk/client-ec2'"],
])('allows in %s: %s', async (path, text) => {
  expect(await lint({ [path]: text })).toEqual([])
})

it('refuses an import cycle, and shows it', async () => {
  const files = { 'core/a.ts': "import './b.js'", 'core/b.ts': "import type { C } from './c.js'" }
  expect(await lint({ ...files, 'core/c.ts': '' })).toEqual([])
  expect(await lint({ ...files, 'core/c.ts': "import './a.js'" })).toEqual([
    'Import cycle: core/a.ts -> core/b.ts -> core/c.ts -> core/a.ts',
  ])
})

it('declares each exported name in one file', () => {
  const declaration = /^export (?:async |abstract )?(?:function\*?|const|let|class|interface|type|enum) (\w+)/gm
  const files = new Map<string, Set<string>>()
  for (const { path, text } of sources('.ts')) {
    for (const [, name] of text.matchAll(declaration)) files.set(name, (files.get(name) ?? new Set()).add(path))
  }
  const twice = [...files].filter(([, paths]) => paths.size > 1)
  expect(twice.map(([name, paths]) => `${name}: ${[...paths].join(', ')}`)).toEqual([])
})

it('loads every .sh file in src, and none that is missing', () => {
  const loaded = sources('.ts').flatMap(({ text }) => text.match(/(?<=shellFile\(\s*')[^']+/g) ?? [])
  expect(new Set(loaded)).toEqual(new Set(sources('.sh').map(({ path }) => path)))
})

// shellFile drops lines that start with #, which would damage a here-document or a continued line.
it.each(sources('.sh'))('$path starts with a comment, and is safe to strip of comments', ({ text }) => {
  expect(text).toMatch(/^# /)
  expect(text).not.toMatch(/<<|\\\n *#/)
})
