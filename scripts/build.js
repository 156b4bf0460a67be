// Bundles src into dist, or into the folder given as an argument.
//
// package.json calls this `bundle`. If a package has a script named `build`, `prepare`, `prepack` or `(pre|post)install`,
// npm installs every development dependency before it installs the package from a git URL, and dist needs none.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import ncc from '@vercel/ncc'

/** The files that load on demand, each with a pattern that only its code matches. */
const LAZY_FILES = {
  'aws-sdk.js': /\bclass EC2Client\b/,
  'artifact.js': /\bclass DefaultArtifactClient\b/,
  'github.js': /\bclass Octokit\b/,
  'live-view.js': /\bfunction createLogUpdate\b/,
}

const root = resolve(import.meta.dirname, '..')
const dist = resolve(process.argv[2] ?? join(root, 'dist'))
// Module ids derive from paths relative to the working folder.
process.chdir(root)

const { code, assets } = await ncc(join(root, 'src/main.ts'), {
  transpileOnly: true,
  cache: false,
  quiet: true,
  license: 'licenses.txt',
  // ssh2 runs without its native add-ons, and whether they were compiled must not change the bundle. Nor does
  // node-fetch need `encoding`.
  externals: ['encoding', 'cpu-features', './crypto/build/Release/sshcrypto.node'],
  // Left uncaught, an error would come with a line of ncc's source that is megabytes long.
}).catch((error) => fail(error.message))

function fail(message) {
  console.error(message)
  process.exit(1)
}

function replaceOnce(text, pattern, replacement) {
  if (!pattern.test(text)) fail(`ncc's output has changed: nothing in it matches ${pattern}.`)
  return text.replace(pattern, () => replacement)
}

// ncc splits each import() into numbered chunks, and has no option to name or join them. So that is done here.
const chunks = new Map()
const files = {}
for (const [name, { source }] of Object.entries(assets)) {
  if (/^\d+\.index\.js$/.test(name)) chunks.set(parseInt(name), source.toString())
  else if (['licenses.txt', 'package.json'].includes(name)) files[name] = source
  // ssh2's client for Pageant, which only runs on Windows.
  else if (!name.endsWith('.exe')) fail(`ncc made an unexpected file, ${name}.`)
}

const allCode = [code, ...chunks.values()].join('\n')
// ncc leaves an import that it cannot resolve to fail at run time.
const unresolved = allCode.match(/(?<=eval\("require"\)\()"[^"]*"/g)
if (unresolved) fail(`These imports were not found: ${unresolved.join(', ')}`)
for (const [name, pattern] of Object.entries(LAZY_FILES)) {
  if (pattern.test(code)) fail(`The code of ${name} is in index.js: something imports it statically.`)
}

const fileOfChunk = {}
// Each import() is one line, which asks for its chunks by number.
for (const line of allCode.split('\n')) {
  if (!line.includes('/* import() */')) continue
  const ids = [...line.matchAll(/_require__\.e\(\D*(\d+)\)/g)].map(([, id]) => Number(id))
  const name = Object.keys(LAZY_FILES).find((file) => ids.some((id) => LAZY_FILES[file].test(chunks.get(id))))
  if (ids.length > 0 && !name)
    fail(`This import() makes an unnamed chunk. Make it static, or add to LAZY_FILES:\n${line}`)
  // The artifact library shares Octokit, and a comment should not have to load all of it.
  for (const id of ids) if (!fileOfChunk[id] || fileOfChunk[id] === 'artifact.js') fileOfChunk[id] = name
}
for (const id of chunks.keys()) if (!fileOfChunk[id]) fail(`ncc made chunk ${id}, which no import() asks for.`)
for (const name of new Set(Object.values(fileOfChunk))) {
  const ids = [...chunks.keys()].filter((id) => fileOfChunk[id] === name).sort((a, b) => a - b)
  const header = /^export const id = \d+;\nexport const ids = \[\d+\];\nexport const modules =/
  files[name] = [
    ...ids.map((id) => replaceOnce(chunks.get(id), header, `const chunk${id} =`)),
    `export const ids = [${ids}];`,
    `export const modules = { ${ids.map((id) => `...chunk${id}`).join(', ')} };\n`,
  ].join('\n')
}

const shellFiles = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.sh'))
  .sort()
  .map((path) => [path.replaceAll('\\', '/'), readFileSync(join('src', path), 'utf8')])

const entry = (front) => `import { start } from './index.js'\n\nawait start('${front}')\n`
Object.assign(files, {
  'index.js': [
    // ssh2 reads __dirname as it loads, and an ES module has none.
    'globalThis.__dirname = import.meta.dirname;',
    // For shellFile, in src/remote/sh.ts.
    `const BUNDLED_SHELL_FILES = ${JSON.stringify(Object.fromEntries(shellFiles), null, 2)};`,
    replaceOnce(code, /"" \+ chunkId \+ "\.index\.js"/, `${JSON.stringify(fileOfChunk)}[chunkId]`),
  ].join('\n'),
  'action.js': entry('action'),
  'post.js': entry('post'),
  'tunnel.js': entry('tunnel'),
  'upload.js': entry('upload'),
  'cli.js': `#!/usr/bin/env node\n${entry('cli')}`,
})

rmSync(dist, { recursive: true, force: true })
mkdirSync(dist, { recursive: true })
for (const [name, content] of Object.entries(files)) {
  writeFileSync(join(dist, name), content, { mode: name === 'cli.js' ? 0o755 : 0o644 })
}
