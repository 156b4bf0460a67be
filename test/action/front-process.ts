import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export const SCRIPTED = [
  '--import',
  createRequire(import.meta.url).resolve('tsx'),
  `${import.meta.dirname}/scripted-front.ts`,
]

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'front-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function runNode(folder, args, env = {}) {
  const recorded = join(folder, 'request.json')
  rmSync(recorded, { force: true })
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, AWS_EC2_METADATA_DISABLED: 'true', ...env },
    encoding: 'utf8',
    timeout: 100_000,
  })
  return {
    status,
    stdout,
    stderr,
    request: existsSync(recorded) ? JSON.parse(readFileSync(recorded, 'utf8')) : undefined,
  }
}

/** Runs a step as the runner does, and reads the files that it leaves. */
export function runStep(folder, args, inputs, env = {}) {
  const files = ['OUTPUT', 'ENV', 'STATE', 'STEP_SUMMARY'].map((name) => [`GITHUB_${name}`, join(folder, name)])
  for (const [, path] of files) writeFileSync(path, '')
  const ran = runNode(folder, args, {
    ...Object.fromEntries(files),
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    GITHUB_WORKSPACE: folder,
    RUNNER_TEMP: folder,
    ...env,
  })
  const text = (name) => readFileSync(join(folder, name), 'utf8')
  const pairs = (name, prefix = '') =>
    Object.fromEntries([...text(name).matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm)].map((m) => [prefix + m[1], m[3]]))
  return {
    ...ran,
    log: ran.stdout.replace(/^::add-mask::.*\n/gm, ''),
    outputs: pairs('OUTPUT'),
    exported: pairs('ENV'),
    state: pairs('STATE', 'STATE_'),
    summary: text('STEP_SUMMARY'),
  }
}
