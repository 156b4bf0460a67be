// Bundles src into dist, or into the folder given as an argument.
//
// package.json runs this as `postbuild` and leaves `build` empty: for a package with a `build` script, an install from
// a git URL first installs every development dependency, and dist needs none.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import ncc from '@vercel/ncc'

const root = resolve(import.meta.dirname, '..')
const dist = resolve(process.argv[2] ?? join(root, 'dist'))
// Module ids derive from paths relative to the working folder.
process.chdir(root)

const { code, assets } = await ncc(join(root, 'src/main.ts'), {
  transpileOnly: true,
  cache: false,
  quiet: true,
  license: 'licenses.txt',
  // ssh2 runs without its native add-ons, and whether they were compiled must not change the bundle.
  externals: ['cpu-features', './crypto/build/Release/sshcrypto.node'],
}).catch((error) => {
  // Left uncaught, it would come with a line of ncc's source that is megabytes long.
  console.error(error.message)
  process.exit(1)
})

const entry = (front) => `import { start } from './index.js'\n\nawait start('${front}')\n`
const files = {
  ...Object.fromEntries(Object.entries(assets).map(([name, { source }]) => [name, source])),
  'index.js': code,
  'action.js': entry('action'),
  'post.js': entry('post'),
  'tunnel.js': entry('tunnel'),
  'cli.js': `#!/usr/bin/env node\n${entry('cli')}`,
}

rmSync(dist, { recursive: true, force: true })
for (const [name, content] of Object.entries(files)) {
  if (name.endsWith('.exe')) continue
  mkdirSync(dirname(join(dist, name)), { recursive: true })
  writeFileSync(join(dist, name), content, { mode: name === 'cli.js' ? 0o755 : 0o644 })
}
