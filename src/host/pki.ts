import type { Log } from '../core/log.js'
import type { Host } from '../remote/host.js'
import { sh } from '../remote/sh.js'
import type { HostFile } from './files.js'

export interface PkiCopy {
  from: string
  to: string
  /** Relative to both folders. */
  names: readonly string[]
}

/** Reads keys and certificates in order to write them on another host. They pass through memory and SSH alone. */
export async function readPki(
  host: Host,
  { from, to, names }: PkiCopy,
  log: Log,
  signal: AbortSignal,
): Promise<HostFile[]> {
  const script = sh`
cd ${from}
set -- ${names}
for name; do cat "$name"; printf '\0'; done`
  const contents = (await host.run(script, { signal, printsSecrets: true })).stdout.split('\0')
  return names.map((name, index) => {
    const content = contents[index] ?? ''
    const isKey = name.endsWith('.key')
    if (isKey) log.mask(content)
    return { path: `${to}/${name}`, content, mode: isKey ? '600' : '644' }
  })
}
