import { Failure } from '../../../core/failure.js'
import type { Host } from '../../../remote/host.js'
import { sh } from '../../../remote/sh.js'
import { STATE_DIR } from '../../host/paths.js'
import { meaning, type Site } from '../site.js'
import { dropFiles, measureFiles, restoreFiles, saveFiles, type Coverage } from './file-scripts.js'
import { hasTouchedFile, type SnapshotMethod } from './method.js'

/** Left for the patch itself, and for the record. */
const SPARE_MIB = 64
const COPY_TIMEOUT_MS = 60 * 60_000

/** Refuses a host that cannot hold a copy. Returns the paths with their links followed, and the links themselves. */
export async function planFiles(host: Host, coverage: Coverage, signal: AbortSignal): Promise<string[]> {
  const resolve = sh`
tar --version | grep -q GNU && find . -maxdepth 0 -printf '' && sha256sum -z /dev/null >/dev/null || exit 1
set -- ${coverage.paths}
for path; do
  printf '%s/%s\0' "$(realpath -m "\${path%/*}/")" "\${path##*/}"
  realpath -zm "$path"
done`
  const { stdout } = await host
    .run(resolve, { signal })
    .catch(meaning('A snapshot of files needs GNU tar, findutils and coreutils 8.30.', 'Install them on the host.'))
  const paths = [...new Set(stdout.replaceAll('//', '/').split('\0').filter(Boolean))]
  const measure = sh`${measureFiles({ ...coverage, paths })}
{ df -Pk ${STATE_DIR} 2>/dev/null || df -Pk /var/lib; } | awk 'NR == 2 { print $4 }'`
  const sizes = (await host.run(measure, { signal })).stdout.split('\n')
  const [neededMib = 0, freeMib = 0] = sizes.map((kib) => Math.ceil(Number(kib) / 1024))
  if (neededMib + SPARE_MIB <= freeMib) return paths
  throw new Failure(
    `There is too little room for a snapshot: it needs ${neededMib + SPARE_MIB} MiB in /var/lib, which has ${freeMib}.`,
    {
      fix: 'Make room there, or narrow `patch.paths`.',
    },
  )
}

export function filesMethod(site: Site, paths: readonly string[]): SnapshotMethod {
  const coverage = { paths, etcdDataDir: site.host.etcd?.dataDir }
  const options = { timeoutMs: COPY_TIMEOUT_MS }
  return {
    summary: `the files in ${paths.join(', ')}`,
    scope: 'files',
    async take() {
      await site.run(saveFiles(coverage), options).catch(meaning('The files could not be copied.'))
    },
    isTouched: () => hasTouchedFile(site),
    async restore() {
      await site.run(restoreFiles(coverage), options).catch(meaning('The files could not be restored.'))
      // Units may be among them.
      await site.run(sh`[ ! -d /run/systemd/system ] || systemctl daemon-reload`)
    },
    async drop() {
      await site.run(dropFiles, options)
    },
  }
}
