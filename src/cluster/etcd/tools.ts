import coerce from 'semver/functions/coerce.js'
import { Failure } from '../../core/failure.js'
import { lines, sh, type Script } from '../../remote/sh.js'
import { externalEtcdBinary, installEtcdBinaries } from './external.js'

export const ETCD_MANIFEST = '/etc/kubernetes/manifests/etcd.yaml'

/** Puts etcd's binaries in the folder: those of an image, or by default of the member that the host runs. */
export function fetchEtcdTools(work: string, external: boolean, image?: string): Script {
  const fromImage = installEtcdBinaries(image ?? sh`"$(sed -n 's/^ *image: //p' ${ETCD_MANIFEST})"`, work)
  const fromService = sh`
binary=${externalEtcdBinary}
cp "$binary" "$binary"ctl ${work}
[ ! -e "$binary"utl ] || cp "$binary"utl ${work}`
  return lines(
    sh`(umask 077; mkdir -p ${work}); rm -f ${work}/etcdutl`,
    external && !image ? fromService : sh`(keep() { :; }; ${fromImage})`,
  )
}

/**
 * Sets `$restorer` to the binary in the folder that can restore a snapshot, or to nothing. Kubernetes' images of etcd
 * up to 3.6.4 have no etcdutl, and etcdctl can do it only before 3.6.
 */
export function findRestorer(work: string): Script {
  return sh`
restorer=
for binary in ${work}/etcdctl ${work}/etcdutl; do
  case $("$binary" snapshot restore --help 2>&1 || :) in *--bump-revision*) restorer=$binary ;; esac
done`
}

export interface EtcdTools {
  version: string
  canRestore: boolean
}

/** Prints what `parseEtcdTools` reads. */
export function describeEtcdTools(work: string): Script {
  return lines(findRestorer(work), sh`${work}/etcd --version`, sh`[ -z "$restorer" ] || echo can-restore`)
}

export function parseEtcdTools(output: string): EtcdTools {
  const version = coerce(/^etcd Version: (.*)/m.exec(output)?.[1])?.version
  if (!version) throw new Failure('etcd did not tell its version.', { output })
  return { version, canRestore: /^can-restore$/m.test(output) }
}

export function cannotRestore({ version }: EtcdTools, consequence: string, then: string): Failure {
  return new Failure(`etcd ${version} comes with no binary that restores a snapshot, so ${consequence}.`, {
    fix: `Set \`versions.etcd\` to an image that has etcdutl, as 3.6.5-0 and later do, and ${then}.`,
  })
}
