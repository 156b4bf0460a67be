import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Lab } from '../lab/lab.js'
import { projectPath } from '../lab/process.js'

const COMMITS = { '1.0.0': '7e21949', '1.1.0': '542f8c1', '1.3.0': 'ecb521c', '1.4.0': 'b17fce8', '1.5.0': '2ff8c35' }
type Release = keyof typeof COMMITS

/** The releases whose clusters and stored data every later one must take over. */
export const RELEASES = Object.keys(COMMITS) as Release[]

/** Gives the folder to pass as `product` to the lab's `cli` and `action`. Needs a clone with its history. */
export function unpackRelease(lab: Lab, release: Release): string {
  const dir = join(lab.workspace, `release-${release}`)
  mkdirSync(dir, { recursive: true })
  const archive = ['archive', COMMITS[release], 'dist', 'action.yml']
  const input = execFileSync('git', archive, { cwd: projectPath('.'), maxBuffer: 2 ** 28 })
  execFileSync('tar', ['-x', '-C', dir], { input })
  return dir
}
