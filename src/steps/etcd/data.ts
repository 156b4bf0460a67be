import { lines, sh, type Script } from '../../remote/sh.js'
import { ETCD_DATA_DIR, ETCD_PKI_DIR, PKI_DIR, STATE_DIR } from '../host/paths.js'
import { installEtcdPrograms } from './external.js'

/* Scripts for a host that runs an etcd member, stacked or external. They work in a folder that the caller owns. */

export const ETCD_MANIFEST = '/etc/kubernetes/manifests/etcd.yaml'

export interface Peer {
  name: string
  address: string
}

/** One restore. Every member must be given the same, or they would not form one cluster. */
export interface Rebirth {
  /** Makes the new cluster a stranger to any member that still holds the old data. */
  id: string
  external: boolean
  peers: readonly Peer[]
  /** Added to the revision. Clients have seen later ones, and must be made to list anew. */
  revisionJump: number
}

/** etcd's advice: more than a cluster writes in a week. */
export const REVISION_JUMP = 1_000_000_000

export const snapshotFile = (work: string): string => `${work}/snapshot.gz`

/** Holds `member`, the data that a restore replaced, and `replaced-at` once it has been replaced. */
export const keptDir = (id: string): string => `${STATE_DIR}/etcd-before-${id}`

const findDataDir = (external: boolean): Script =>
  external ? sh`data=${ETCD_DATA_DIR}` : sh`data=$(sed -n 's/^ *- --data-dir=//p' ${ETCD_MANIFEST}); [ -n "$data" ]`

/** Puts etcd's programs in the folder: those of an image, or by default of the member that the host runs. */
export function fetchEtcdTools(work: string, external: boolean, image?: string): Script {
  const fromImage = installEtcdPrograms(image ?? sh`"$(sed -n 's/^ *image: //p' ${ETCD_MANIFEST})"`, work)
  return lines(
    sh`(umask 077; mkdir -p ${work})`,
    external && !image
      ? sh`for name in etcd etcdctl etcdutl; do cp "$(command -v $name)" ${work}; done`
      : sh`(keep() { :; }; ${fromImage})`,
  )
}

/** Writes a gzipped snapshot to standard output, and nothing else. */
export function printSnapshot(work: string, external: boolean): Script {
  const pki = external ? ETCD_PKI_DIR : PKI_DIR
  return sh`
${work}/etcdctl --endpoints https://127.0.0.1:2379 --cacert ${pki}/etcd/ca.crt \
  --cert ${pki}/apiserver-etcd-client.crt --key ${pki}/apiserver-etcd-client.key snapshot save ${work}/taken.db >&2
gzip -1 <${work}/taken.db
rm ${work}/taken.db`
}

/** Makes this member's new data from the snapshot in the folder. The running member is not touched. */
export function buildData(work: string, self: Peer, { id, peers, revisionJump }: Rebirth): Script {
  const url = ({ address }: Peer): string => `https://${address}:2380`
  return sh`
rm -rf ${work}/built
gzip -d <${snapshotFile(work)} >${work}/unpacked.db
${work}/etcdutl snapshot restore ${work}/unpacked.db --data-dir ${work}/built --name ${self.name} \
  --initial-advertise-peer-urls ${url(self)} --initial-cluster ${peers.map((peer) => `${peer.name}=${url(peer)}`).join(',')} \
  --initial-cluster-token ${id} --bump-revision ${revisionJump} --mark-compacted >&2
rm ${work}/unpacked.db`
}

/** The data folder may be a disk of its own, so the copy is made beside the old data, and then takes its name. */
function putInPlace(member: string, external: boolean): Script {
  return sh`
${findDataDir(external)}
(umask 077; mkdir -p "$data")
rm -rf "$data/member.new" "$data/member.old"
cp -a ${member} "$data/member.new"
sync -f "$data"
[ ! -d "$data/member" ] || mv "$data/member" "$data/member.old"
mv "$data/member.new" "$data/member"
sync "$data"
rm -rf "$data/member.old"`
}

/** For a member that has no data yet. */
export function placeData(work: string, { external }: Rebirth): Script {
  return putInPlace(`${work}/built/member`, external)
}

/** Saves a stopped member's data, then gives it the new. However often it runs, that happens once. */
export function replaceData(work: string, rebirth: Rebirth): Script {
  return sh`
kept=${keptDir(rebirth.id)}
if [ ! -e "$kept/replaced-at" ]; then
  ${findDataDir(rebirth.external)}
  (umask 077; mkdir -p "$kept")
  if [ ! -d "$kept/member" ] && [ -d "$data/member" ]; then
    rm -rf "$kept/part"
    cp -a "$data/member" "$kept/part"
    sync -f "$kept"
    mv "$kept/part" "$kept/member"
  fi
  ${placeData(work, rebirth)}
  date -u +%Y-%m-%dT%H:%M:%SZ >"$kept/replaced-at"
  sync "$kept/replaced-at" "$kept"
fi`
}

/** Undoes `replaceData`, on a stopped member. */
export function bringDataBack({ id, external }: Rebirth): Script {
  return sh`
if [ -d ${keptDir(id)}/member ]; then
  ${putInPlace(`${keptDir(id)}/member`, external)}
fi
rm -rf ${keptDir(id)}`
}
