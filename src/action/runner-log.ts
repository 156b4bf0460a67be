import { existsSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import * as core from '@actions/core'
import { SafeLog } from '../report/safe-log.js'

/** A log that speaks in the runner's workflow commands. */
export function runnerLog(workspace: string): SafeLog {
  return new SafeLog({
    info: core.info,
    startGroup: core.startGroup,
    endGroup: core.endGroup,
    mask: core.setSecret,
    annotate({ level, message, title, file, line }) {
      const path = file && relative(workspace, resolve(workspace, file))
      // An inline inventory has a name but no file, and GitHub can only point at the repository's files.
      const inRepository = path && !path.startsWith('../') && existsSync(resolve(workspace, path))
      core[level](message, inRepository ? { title, file: path, startLine: line } : { title })
    },
  })
}
