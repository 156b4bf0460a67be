import { ETCD_DATA_DIR, TRANSACTION_DIR, VOLUMES_DIR } from '../../../host/paths.js'
import { lines, sh, shellFile, type Script } from '../../../remote/sh.js'

/** Writes a name as /proc/self/mountinfo does, which is how mounts.sh takes it. */
export function escapeName(name: string): string {
  return name.replace(/[ \t\n\\]/g, (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`)
}

export function unescapeName(word: string): string {
  return word.replace(/\\(040|011|012|134)/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)))
}

/** Exists once a restore of files has found something to put back. */
export const FILES_DIFFERED_FILE = `${TRANSACTION_DIR}/differed`
/** Lines of "old POINT", "new POINT" or "gone POINT", for the mounts below the paths. */
export const MOUNTS_LEFT_FILE = `${TRANSACTION_DIR}/mounts-left`

export interface Coverage {
  /** No folder above any of these paths is a symbolic link. */
  paths: readonly string[]
  etcdDataDir?: string
}

/** What belongs to running pods or to the cluster, and would be damaged by going back. */
export function neverCovered({ etcdDataDir }: Coverage): string[] {
  const fixed = [TRANSACTION_DIR, '/var/lib/containerd', '/var/lib/kubelet/pods', '/var/lib/etcd', ETCD_DATA_DIR]
  return [...fixed, VOLUMES_DIR, ...(etcdDataDir ? [etcdDataDir] : [])]
}

/**
 * Runs a script after mounts.sh and coverage.sh, in a mount namespace of its own, where it can detach mounts while the
 * host keeps them. It must not remove or replace their mount points: the kernel would unmount them for the host too.
 */
export function withCoverage(coverage: Coverage, script: Script): Script {
  const functions = shellFile('features/patch/snapshots/coverage.sh', {
    TRANSACTION_DIR,
    COVERED: coverage.paths.map(escapeName),
    NEVER_COVERED: neverCovered(coverage).map(escapeName),
  })
  return sh`
set -- ${coverage.paths}
# An automount would not reach the new namespace.
for path; do [ -L "$path" ] || [ -e "$path/." ] || :; done
if unshare --mount --propagation private true 2>/dev/null; then set -- env has_namespace=yes unshare --mount --propagation private
else set -- env has_namespace=no; fi
"$@" sh -euc ${lines(shellFile('features/patch/snapshots/mounts.sh'), functions, script).text}`
}

// These scripts are for `withCoverage`.
const leaveOutMounts = sh`
left=$(mounts below $tops)
detach_below "$tops" "$dir"`

/** Prints how many KiB a copy takes. */
export const measureFiles = sh`${leaveOutMounts}
walk / -printf '%k\n' | awk '{ sum += $1 } END { printf "%.0f\n", sum }'`

export const saveFiles = lines(leaveOutMounts, shellFile('features/patch/snapshots/save-files.sh'))

/** For `withCoverage`. */
export const restoreFiles = shellFile('features/patch/snapshots/restore-files.sh', {
  FILES_DIFFERED_FILE,
  MOUNTS_LEFT_FILE,
  PUT_BACK: shellFile('features/patch/snapshots/put-back.sh'),
  RELINK: shellFile('features/patch/snapshots/relink.sh'),
})
