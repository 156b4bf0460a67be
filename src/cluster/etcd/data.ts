import { CTR } from '../../host/clients.js'
import { ETCD_DATA_DIR, ETCD_PKI_DIR, PKI_DIR, STATE_DIR } from '../../host/paths.js'
import { sh, type Script } from '../../remote/sh.js'
import { ETCD_UNIT, type Peer } from './external.js'
import { ETCD_MANIFEST, findRestorer } from './tools.js'

/* Scripts for a host that runs an etcd member, stacked or external. They work in a folder that the caller owns. */

/** One restore. Every member must be given the same, or they would not form one cluster. */
export interface EtcdRestore {
  /** Keeps the new cluster from accepting any member that still holds the old data. */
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
export function buildData(work: string, self: Peer, { id, peers, revisionJump }: EtcdRestore): Script {
  const url = ({ address }: Peer): string => `https://${address}:2380`
  return sh`
${findRestorer(work)}
[ -n "$restorer" ] || { echo ${`${work} has no etcdutl.`} >&2; exit 1; }
rm -rf ${work}/built
gzip -d <${snapshotFile(work)} >${work}/unpacked.db
"$restorer" snapshot restore ${work}/unpacked.db --data-dir ${work}/built --name ${self.name} \
  --initial-advertise-peer-urls ${url(self)} --initial-cluster ${peers.map((peer) => `${peer.name}=${url(peer)}`).join(',')} \
  --initial-cluster-token ${id} --bump-revision ${revisionJump} --mark-compacted >&2
rm ${work}/unpacked.db`
}

/** Fails unless all of a member's data is in the one folder `member`, which is what a restore exchanges. */
export function requirePlainData(external: boolean): Script {
  return sh`
${findDataDir(external)}
refuse() { echo "etcd's data cannot be replaced whole: $1." >&2; exit 1; }
! grep -qs '^ *- --wal-dir=.' ${external ? '/dev/null' : ETCD_MANIFEST} || refuse 'its --wal-dir is set'
if [ -e "$data/member" ]; then
  apart=$(find "$data/member" -type l; findmnt -rno TARGET | awk -v dir="$(realpath "$data/member")/" 'index($0 "/", dir) == 1')
  [ -z "$apart" ] || refuse "$apart is a link or a mount"
fi`
}

/** Fails unless `replaceData` has room for its copies: of the old data where it is kept, and of the new beside it. */
export function requireRoom(work: string, external: boolean): Script {
  return sh`
${findDataDir(external)}
size() { [ ! -d "$1" ] || du -sk "$1" | cut -f 1; }
room() {
  [ "$(df -Pk "$1" | awk 'NR == 2 { print $4 }')" -gt "$2" ] ||
    { echo "No space left on device: $1 needs $(($2 / 1024)) MiB for a copy of etcd's data." >&2; exit 1; }
}
old=$(size "$data/member") new=$(size ${work}/built)
if [ ! -d "$data" ] || [ "$(stat -c %d "$data/")" = "$(stat -c %d ${STATE_DIR}/)" ]; then
  room ${STATE_DIR} $((old + new))
else
  room ${STATE_DIR} $((old + 0))
  room "$data" "$new"
fi`
}

/**
 * The data folder may be a disk of its own, so the copy is made beside the old data, and then takes its name. All else
 * in that folder is someone else's, such as a `member.old` that was put aside by hand.
 */
function putInPlace(member: string, external: boolean): Script {
  return sh`
${findDataDir(external)}
(umask 077; mkdir -p "$data")
new=$data/.k8s-bootstrap.new old=$data/.k8s-bootstrap.old
rm -rf --one-file-system "$new" "$old"
cp -a ${member} "$new" || { rm -rf "$new"; exit 1; }
sync -f "$data"
[ ! -d "$data/member" ] || mv "$data/member" "$old"
mv "$new" "$data/member"
sync "$data"
rm -rf --one-file-system "$old"`
}

/** For a member that has no data yet. Any that is there is not ours, and nothing has saved it. */
export function placeData(work: string, { external }: EtcdRestore): Script {
  return sh`
${findDataDir(external)}
[ ! -e "$data/member" ] || { echo "$data/member holds the data of another etcd. Move it away." >&2; exit 1; }
${putInPlace(`${work}/built/member`, external)}`
}

/** Saves a stopped member's data, then gives it the new. However often it runs, that happens once. */
export function replaceData(work: string, etcdRestore: EtcdRestore): Script {
  return sh`
kept=${keptDir(etcdRestore.id)}
if [ ! -e "$kept/replaced-at" ]; then
  ${findDataDir(etcdRestore.external)}
  (umask 077; mkdir -p "$kept")
  if [ ! -d "$kept/member" ] && [ -d "$data/member" ]; then
    rm -rf "$kept/part"
    cp -a "$data/member" "$kept/part"
    sync -f "$kept"
    mv "$kept/part" "$kept/member"
  fi
  ${putInPlace(`${work}/built/member`, etcdRestore.external)}
  date -u +%Y-%m-%dT%H:%M:%SZ >"$kept/replaced-at"
  sync "$kept/replaced-at" "$kept"
fi`
}

/** Undoes `replaceData`, on a stopped member. */
export function bringDataBack({ id, external }: EtcdRestore): Script {
  return sh`
if [ -d ${keptDir(id)}/member ]; then
  ${putInPlace(`${keptDir(id)}/member`, external)}
fi
rm -rf ${keptDir(id)}`
}

/**
 * Stops a control plane's static pods until its kubelet is started again. Other pods run on, whatever their
 * containers are called. An API server must not outlive a restore, as its cache would be ahead of etcd.
 */
export const haltControlPlane = (nodeName: string): Script => sh`
node=${nodeName}
systemctl stop kubelet
systemctl start containerd
running() {
  ids=$(${CTR} containers list --quiet \
    "labels.\"io.kubernetes.pod.namespace\"==kube-system,labels.\"io.kubernetes.pod.name\"==\"$1-$node\",labels.\"io.kubernetes.container.name\"==$1")
  tasks=$(${CTR} tasks list)
  for id in $ids; do printf '%s\n' "$tasks" | awk -v id="$id" '$1 == id && $3 != "STOPPED" { print id }'; done
}
for name in kube-apiserver kube-controller-manager kube-scheduler etcd; do
  tries=0
  while left=$(running $name) || exit; [ -n "$left" ]; do
    # etcd gets time to write out what it holds. An API server would wait a minute for its watchers.
    if [ $name = etcd ] && [ $tries -lt 30 ]; then signal=SIGTERM; else signal=SIGKILL; fi
    if [ $signal = SIGKILL ] || [ $tries = 0 ]; then
      for id in $left; do ${CTR} tasks kill --signal $signal "$id" 2>/dev/null || :; done
    fi
    [ $((tries += 1)) -lt 150 ] || { echo "$name would not stop." >&2; exit 1; }
    sleep 0.3
  done
done`

export const haltExternalEtcd = sh`systemctl stop ${ETCD_UNIT}`
