import type { Log } from '../core/log.js'
import type { Host } from '../remote/host.js'
import { lines, sh } from '../remote/sh.js'
import type { HostFile } from './files.js'

interface PkiFiles {
  from: string
  to: string
  names: readonly string[]
  /** Those of these that are missing or empty are left out. */
  optional?: readonly string[]
}

/** Reads keys and certificates below `from`, to write them below `to` on another host. They never touch our disk. */
export async function readPki(
  host: Host,
  { from, to, names, optional = [] }: PkiFiles,
  log: Log,
  signal: AbortSignal,
): Promise<HostFile[]> {
  const script = lines(
    sh`
cd ${from}
set -- ${names}
for name; do cat "$name"; printf '\0'; done`,
    optional.length > 0 && sh`set -- ${optional}; for name; do [ ! -e "$name" ] || cat "$name"; printf '\0'; done`,
  )
  const contents = (await host.run(script, { signal, printsSecrets: true })).stdout.split('\0')
  return [...names, ...optional].flatMap((name, index) => {
    const content = contents[index] ?? ''
    if (!content && index >= names.length) return []
    const isKey = name.endsWith('.key')
    if (isKey) log.mask(content)
    return { path: `${to}/${name}`, content, mode: isKey ? '600' : '644' }
  })
}
