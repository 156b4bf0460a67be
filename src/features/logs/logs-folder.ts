import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, parse } from 'node:path'
import type { Execution, Request } from '../../cluster/execution.js'
import { checkWritable } from '../../cluster/kubeconfig/file.js'
import { BadInput } from '../../core/bad-input.js'
import { resolvePath } from '../../inventory/source-text.js'

const LONGEST_NAME = 200

export function checkLogsDir({ logsDir, workspace }: Request, env: NodeJS.ProcessEnv): void {
  if (!logsDir) return
  const path = resolvePath(logsDir, workspace, env)
  try {
    checkWritable(join(path, randomUUID()), 'logs-dir')
  } catch {
    const message = `${path} is no folder that can be written to, nor can it be made.`
    throw new BadInput({ key: 'logs-dir', message, fix: 'Name a folder of your own, or a new one.' })
  }
}

/** An empty folder. Where `logs-dir` holds something already, that is a new one inside it. */
export function makeLogsFolder({ request: { logsDir, workspace }, front: { env, workflowStep } }: Execution): string {
  const parent = logsDir ? resolvePath(logsDir, workspace, env) : (workflowStep?.folder ?? tmpdir())
  mkdirSync(parent, { recursive: true })
  if (logsDir && readdirSync(parent).length === 0) return parent
  return mkdtempSync(join(parent, `logs-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}-`))
}

/** Stays in its folder, is not hidden, and suits every file system and the artifact store. */
export function safeName(name: string): string {
  const plain = name.replace(/[^\w.-]/g, '_').replace(/^[.-]|\.$|^$/g, '_')
  return plain.length > LONGEST_NAME ? `${plain.slice(0, LONGEST_NAME - 40)}_${plain.slice(-39)}` : plain
}

/** Never replaces a file: one whose name is taken gets a number. Gives the path inside the folder. */
export function writeNew(folder: string, names: readonly string[], text: string): string {
  const wanted = join(...names.map(safeName))
  const { dir, name, ext } = parse(wanted)
  mkdirSync(dirname(join(folder, wanted)), { recursive: true })
  let path = wanted
  for (let count = 2; existsSync(join(folder, path)); count++) path = join(dir, `${name}-${count}${ext}`)
  writeFileSync(join(folder, path), text, { flag: 'wx' })
  return path
}
