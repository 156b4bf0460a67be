// Runs each benchmark in turn, so that none shares the machine with another, and fails if one misses its target.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'

const BENCHMARKS = ['cluster', 'scale', 'deploy', 'tasks', 'validate']
const chosen = process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS

for (const name of chosen) {
  if (!BENCHMARKS.includes(name)) throw new Error(`There is no benchmark "${name}". Choose from: ${BENCHMARKS}`)
  console.log(`\n== ${name}`)
  const script = join(import.meta.dirname, `${name}.ts`)
  if (spawnSync(process.execPath, [...process.execArgv, script], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1
}
