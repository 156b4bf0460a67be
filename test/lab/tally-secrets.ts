import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { say } from './process.js'

/** vitest's global set-up: turns on the search for secrets, and ends the run with its counts. */
export default function tallySecrets() {
  const folder = mkdtempSync(join(tmpdir(), 'secret-search-'))
  const tally = (process.env.SECRET_SEARCH_TALLY = join(folder, 'tally'))
  writeFileSync(tally, '')
  return () => {
    const rows = readFileSync(tally, 'utf8').split('\n').slice(0, -1)
    rmSync(folder, { recursive: true })
    const [runs, secrets, lists, found] = [0, 1, 2, 3].map((at) =>
      rows.reduce((sum, row) => sum + +row.split(',')[at], 0),
    )
    if (runs > 0) say(`searched ${runs} runs and ${lists} argument lists for ${secrets} secrets, and found ${found}`)
    if (found > 0) process.exitCode = 1
  }
}
