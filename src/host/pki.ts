import type { Log } from '../core/log.js'
import type { Host } from '../remote/host.js'
import { sh } from '../remote/sh.js'
import type { HostFile } from './files.js'

/** Reads keys and certificates below `from`, to write them below `to` on another host. They never touch our disk. */
export async function readPki(
  host: Host,
  { from, to, names }: { from: string; to: string; names: readonly string[] },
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
