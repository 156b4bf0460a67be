import { createHash } from 'node:crypto'
import { lines, sh, type Script } from '../remote/sh.js'

export interface HostFile {
  path: string
  content: string
  isBase64?: boolean
  /** Default: 644. */
  mode?: '600' | '644' | '755'
}

/** Replaces a file in one move. `printf` is built into the shell, so the content is in no argument list. */
export function writeFile({ path, content, isBase64, mode = '644' }: HostFile): Script {
  const part = `${path}.part`
  return sh`(umask 077; printf %s ${content} ${isBase64 ? sh`| base64 -d` : []} >${part}); chmod ${mode} ${part}; mv -f ${part} ${path}`
}

/** The same, in a script that is `journalled`. */
export function putFiles(files: readonly HostFile[]): Script {
  return lines(files.flatMap((file) => [sh`keep ${file.path}`, writeFile(file)]))
}

/** A test that passes when every file has its content. */
export function filesMatch(files: readonly HostFile[]): Script {
  if (files.length === 0) return sh`true`
  const sums = files.map(({ path, content, isBase64 }) => {
    const hash = createHash('sha256').update(content, isBase64 ? 'base64' : 'utf8')
    return `${hash.digest('hex')}  ${path}`
  })
  return sh`printf '%s\n' ${sums} | sha256sum -c >/dev/null 2>&1`
}

export function scriptFile(path: string, script: Script): HostFile {
  return { path, mode: '755', content: `#!/bin/sh\n# Written by k8s-bootstrap.\n${script.text.trim()}\n` }
}
