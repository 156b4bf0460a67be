// Brings a fresh or edited checkout to where tests can run. Plain JavaScript, because nothing may be installed yet.
import { execSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

process.chdir(join(import.meta.dirname, '..'))
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
const run = (command) => execSync(command, { stdio: 'inherit' })

// npm writes this file last, so an interrupted install is done again.
if (!changedAt('node_modules/.package-lock.json')) run('npm ci --ignore-scripts --include=dev --no-audit --no-fund')

const sources = readdirSync('src', { recursive: true }).map((path) => join('src', path))
const builtAt = changedAt('dist/index.js')
if ([...sources, 'package-lock.json', 'scripts/build.js'].some((path) => changedAt(path) > builtAt)) {
  run('npm run bundle')
}
