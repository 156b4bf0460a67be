import { sh } from '../remote/sh.js'
import { ETCD_DATA_DIR, ETCD_PKI_DIR, SAVED_DIR } from './paths.js'

/** A file whose time is that of the last upgrade. An upgrade replaces files that the journal knows from `up`. */
export const UPGRADED_STAMP = `${SAVED_DIR}/upgraded`

export const ETCD_PKI_FILES = [
  ...['ca', 'server', 'peer', 'healthcheck-client'].map((name) => `etcd/${name}`),
  'apiserver-etcd-client',
].flatMap((name) => [`${name}.crt`, `${name}.key`])

/** Needs `remove_tree`. */
export const removeExternalEtcd = sh`
remove_tree ${['member', '.k8s-bootstrap.new', '.k8s-bootstrap.old'].map((name) => `${ETCD_DATA_DIR}/${name}`)}
for name in in-use ${ETCD_PKI_FILES}; do rm -f ${ETCD_PKI_DIR}/"$name" ${ETCD_PKI_DIR}/"$name.part"; done
rmdir ${ETCD_PKI_DIR}/etcd 2>/dev/null || :`

/** The "Kept ..." lines in the output of journal-undo.sh. */
export function keptIn(output: string): string[] {
  return [...new Set(output.match(/^Kept .*/gm))]
}
