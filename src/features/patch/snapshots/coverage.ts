import { lines, sh, type Script } from '../../../remote/sh.js'
import { ETCD_DATA_DIR, TRANSACTION_DIR } from '../../../host/paths.js'
import { escapeName, inOwnNamespace, mountFunctions, nameFunctions } from './mounts.js'

export interface Coverage {
  /** With no link among their ancestors. */
  paths: readonly string[]
  etcdDataDir?: string
}

/** What belongs to running pods or to the cluster, and would be damaged by going back. */
export function neverCovered({ etcdDataDir }: Coverage): string[] {
  const fixed = [TRANSACTION_DIR, '/var/lib/containerd', '/var/lib/kubelet/pods', '/var/lib/etcd', ETCD_DATA_DIR]
  return etcdDataDir ? [...fixed, etcdDataDir] : fixed
}

/**
 * - `link_above ROOT NAME` tells whether an ancestor of the name is a link, which may lead anywhere.
 * - `walk ROOT EXPRESSION...` is find over `$tops` below ROOT. It leaves out `$never`, and the mount points in `$left`.
 * - `describe ROOT FILE` lists all that is restored, as NUL-ended "FACT PATH" entries.
 */
const walkFunctions = sh`
link_above() (
  unescape_name "$2"
  rest=\${name#/} above=\${1%/}
  while [ "$rest" != "\${rest#*/}" ]; do
    above=$above/\${rest%%/*} rest=\${rest#*/}
    [ ! -L "$above" ] || exit 0
  done
  exit 1
)
as_tests() {
  unescape | sed -z "s/[\\\\*?[]/\\\\&/g; s/'/'\\\\''/g; s|.*|-path '.&' -o |" | tr -d '\0'
}
# shellcheck disable=SC2086
walk() (
  root=$1; shift
  cd "$root"
  for top in $tops; do
    for one in $never; do case $top/ in "$one"/*) continue 2 ;; esac; done
    ! link_above "$root" "$top" || continue
    unescape_name "$top"
    [ -L ".$name" ] || [ -e ".$name" ] || continue
    tests=$(for one in $never $left; do case $one in "$top"/*) each "$one" ;; esac; done | as_tests)
    eval 'find ".$name" -xdev -ignore_readdir_race \(' "$tests" '-type s \) -prune -o "$@"'
  done
)
describe() {
  walk "$1" -printf 'type:%y %p\0mode:%m:%U:%G %p\0' -type f -printf 'time:%Ts %p\0' >"$2"
  walk "$1" -type f -exec sha256sum -z {} + >"$work/sums"
  sed -z 's/  / /' "$work/sums" >>"$2"
  walk "$1" -type l -printf 'link:%l\0%p\0' >"$work/links"
  sed -z 's/%/%25/g; s/ /%20/g; N; s/\x00/ /' "$work/links" >>"$2"
  sort -zu -o "$2" "$2"
}`

/** A script with the functions above and those of mounts.ts, and with `$dir`, `$copy` and `$work` set. */
export function withCoverage(coverage: Coverage, script: Script): Script {
  return inOwnNamespace(coverage.paths, coverageScript(coverage, script))
}

export function coverageScript(coverage: Coverage, script: Script): Script {
  const words = (names: readonly string[]): string => names.map(escapeName).join(' ')
  return lines(
    sh`dir=${TRANSACTION_DIR}`,
    sh`copy=$dir/files work=$dir/work tops=${words(coverage.paths)} never=${words(neverCovered(coverage))} left=''`,
    nameFunctions,
    mountFunctions,
    walkFunctions,
    script,
  )
}
