export const id = 2586;
export const ids = [2586];
export const modules = {

/***/ 35385:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const parse = __webpack_require__(16353)
const { safeRe: re, t } = __webpack_require__(95471)

const coerce = (version, options) => {
  if (version instanceof SemVer) {
    return version
  }

  if (typeof version === 'number') {
    version = String(version)
  }

  if (typeof version !== 'string') {
    return null
  }

  options = options || {}

  let match = null
  if (!options.rtl) {
    match = version.match(options.includePrerelease ? re[t.COERCEFULL] : re[t.COERCE])
  } else {
    // Find the right-most coercible string that does not share
    // a terminus with a more left-ward coercible string.
    // Eg, '1.2.3.4' wants to coerce '2.3.4', not '3.4' or '4'
    // With includePrerelease option set, '1.2.3.4-rc' wants to coerce '2.3.4-rc', not '2.3.4'
    //
    // Walk through the string checking with a /g regexp
    // Manually set the index so as to pick up overlapping matches.
    // Stop when we get a match that ends at the string end, since no
    // coercible string can be more right-ward without the same terminus.
    const coerceRtlRegex = options.includePrerelease ? re[t.COERCERTLFULL] : re[t.COERCERTL]
    let next
    while ((next = coerceRtlRegex.exec(version)) &&
        (!match || match.index + match[0].length !== version.length)
    ) {
      if (!match ||
            next.index + next[0].length !== match.index + match[0].length) {
        match = next
      }
      coerceRtlRegex.lastIndex = next.index + next[1].length + next[2].length
    }
    // leave it in a clean state
    coerceRtlRegex.lastIndex = -1
  }

  if (match === null) {
    return null
  }

  const major = match[2]
  const minor = match[3] || '0'
  const patch = match[4] || '0'
  const prerelease = options.includePrerelease && match[5] ? `-${match[5]}` : ''
  const build = options.includePrerelease && match[6] ? `+${match[6]}` : ''

  return parse(`${major}.${minor}.${patch}${prerelease}${build}`, options)
}
module.exports = coerce


/***/ }),

/***/ 32603:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const minor = (a, loose) => new SemVer(a, loose).minor
module.exports = minor


/***/ }),

/***/ 16353:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const parse = (version, options, throwErrors = false) => {
  if (version instanceof SemVer) {
    return version
  }
  try {
    return new SemVer(version, options)
  } catch (er) {
    if (!throwErrors) {
      return null
    }
    throw er
  }
}

module.exports = parse


/***/ }),

/***/ 48387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ awaitExternalEtcd)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89850);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28525);



/** Waits on a host of external etcd until its member is part of a quorum. */
const awaitExternalEtcd = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
deadline=$(($(date +%s) + 120))
until ${(0,_members_js__WEBPACK_IMPORTED_MODULE_0__/* .etcdCurl */ .Xp)(_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ETCD_PKI_DIR */ .qu)} https://127.0.0.1:2379/health 2>/dev/null | grep -q '"health": *"true"'; do
  [ "$(date +%s)" -lt $deadline ] || { echo 'etcd has no quorum. Its hosts must reach each other on TCP 2380.' >&2; exit 1; }
  sleep 0.3
done`;


/***/ }),

/***/ 26896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ buildData),
/* harmony export */   E3: () => (/* binding */ requirePlainData),
/* harmony export */   IR: () => (/* binding */ printSnapshot),
/* harmony export */   Oo: () => (/* binding */ placeData),
/* harmony export */   PD: () => (/* binding */ REVISION_JUMP),
/* harmony export */   Pu: () => (/* binding */ snapshotFile),
/* harmony export */   hr: () => (/* binding */ requireRoom),
/* harmony export */   kn: () => (/* binding */ keptDir),
/* harmony export */   ob: () => (/* binding */ bringDataBack),
/* harmony export */   pl: () => (/* binding */ replaceData)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89850);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93417);



/** etcd's advice: more than a cluster writes in a week. */
const REVISION_JUMP = 1_000_000_000;
const snapshotFile = (work) => `${work}/snapshot.gz`;
/** Holds `member`, the data that a restore replaced, and `replaced-at` once it has been replaced. */
const keptDir = (id) => `${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$}/etcd-before-${id}`;
const findDataDir = (external) => external ? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `data=${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_DATA_DIR */ .UR}` : (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `data=$(sed -n 's/^ *- --data-dir=//p' ${_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .ETCD_MANIFEST */ .jl}); [ -n "$data" ]`;
/** Writes a gzipped snapshot to standard output, and nothing else. */
function printSnapshot(work, external) {
    const pki = external ? _host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_PKI_DIR */ .qu : _host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .PKI_DIR */ .Hw;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${work}/etcdctl --endpoints https://127.0.0.1:2379 --cacert ${pki}/etcd/ca.crt \
  --cert ${pki}/apiserver-etcd-client.crt --key ${pki}/apiserver-etcd-client.key snapshot save ${work}/taken.db >&2
gzip -1 <${work}/taken.db
rm ${work}/taken.db`;
}
/** Makes this member's new data from the snapshot in the folder. The running member is not touched. */
function buildData(work, self, { id, peers, revisionJump }) {
    const url = ({ address }) => `https://${address}:2380`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${(0,_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .findRestorer */ .IO)(work)}
[ -n "$restorer" ] || { echo ${`${work} has no etcdutl.`} >&2; exit 1; }
rm -rf ${work}/built
gzip -d <${snapshotFile(work)} >${work}/unpacked.db
"$restorer" snapshot restore ${work}/unpacked.db --data-dir ${work}/built --name ${self.name} \
  --initial-advertise-peer-urls ${url(self)} --initial-cluster ${peers.map((peer) => `${peer.name}=${url(peer)}`).join(',')} \
  --initial-cluster-token ${id} --bump-revision ${revisionJump} --mark-compacted >&2
rm ${work}/unpacked.db`;
}
/** Fails unless all of a member's data is in the one folder `member`, which is what a restore exchanges. */
function requirePlainData(external) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findDataDir(external)}
refuse() { echo "etcd's data cannot be replaced whole: $1." >&2; exit 1; }
! grep -qs '^ *- --wal-dir=.' ${external ? '/dev/null' : _tools_js__WEBPACK_IMPORTED_MODULE_0__/* .ETCD_MANIFEST */ .jl} || refuse 'its --wal-dir is set'
if [ -e "$data/member" ]; then
  apart=$(find "$data/member" -type l; findmnt -rno TARGET | awk -v dir="$(realpath "$data/member")/" 'index($0 "/", dir) == 1')
  [ -z "$apart" ] || refuse "$apart is a link or a mount"
fi`;
}
/** Fails unless `replaceData` has room for its copies: of the old data where it is kept, and of the new beside it. */
function requireRoom(work, external) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findDataDir(external)}
size() { [ ! -d "$1" ] || du -sk "$1" | cut -f 1; }
room() {
  [ "$(df -Pk "$1" | awk 'NR == 2 { print $4 }')" -gt "$2" ] ||
    { echo "No space left on device: $1 needs $(($2 / 1024)) MiB for a copy of etcd's data." >&2; exit 1; }
}
old=$(size "$data/member") new=$(size ${work}/built)
if [ ! -d "$data" ] || [ "$(stat -c %d "$data/")" = "$(stat -c %d ${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$}/)" ]; then
  room ${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$} $((old + new))
else
  room ${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$} $((old + 0))
  room "$data" "$new"
fi`;
}
/**
 * The data folder may be a disk of its own, so the copy is made beside the old data, and then takes its name. All else
 * in that folder is someone else's, such as a `member.old` that was put aside by hand.
 */
function putInPlace(member, external) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findDataDir(external)}
(umask 077; mkdir -p "$data")
new=$data/.k8s-bootstrap.new old=$data/.k8s-bootstrap.old
rm -rf --one-file-system "$new" "$old"
cp -a ${member} "$new" || { rm -rf "$new"; exit 1; }
sync -f "$data"
[ ! -d "$data/member" ] || mv "$data/member" "$old"
mv "$new" "$data/member"
sync "$data"
rm -rf --one-file-system "$old"`;
}
/** For a member that has no data yet. Any that is there is not ours, and nothing has saved it. */
function placeData(work, { external }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findDataDir(external)}
[ ! -e "$data/member" ] || { echo "$data/member holds the data of another etcd. Move it away." >&2; exit 1; }
${putInPlace(`${work}/built/member`, external)}`;
}
/** Saves a stopped member's data, then gives it the new. However often it runs, that happens once. */
function replaceData(work, rebirth) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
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
  ${putInPlace(`${work}/built/member`, rebirth.external)}
  date -u +%Y-%m-%dT%H:%M:%SZ >"$kept/replaced-at"
  sync "$kept/replaced-at" "$kept"
fi`;
}
/** Undoes `replaceData`, on a stopped member. */
function bringDataBack({ id, external }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
if [ -d ${keptDir(id)}/member ]; then
  ${putInPlace(`${keptDir(id)}/member`, external)}
fi
rm -rf ${keptDir(id)}`;
}


/***/ }),

/***/ 69919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ ETCD_CLIENT_FILES),
/* harmony export */   M4: () => (/* binding */ ETCD_UNIT),
/* harmony export */   MU: () => (/* binding */ etcdService),
/* harmony export */   XA: () => (/* binding */ installEtcdPrograms),
/* harmony export */   sT: () => (/* binding */ externalEtcdProgram),
/* harmony export */   zs: () => (/* binding */ makeCertificates)
/* harmony export */ });
/* harmony import */ var _inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33324);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89850);
/* harmony import */ var _host_services_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89048);
/* harmony import */ var _kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96340);





/* External etcd is a systemd service, in folders of its own, so that its host may also be, or cease to be, a node. */
const ETCD_UNIT = 'etcd-external.service';
/** What an API server needs to talk to it, relative to either PKI folder. */
const ETCD_CLIENT_FILES = ['etcd/ca.crt', 'apiserver-etcd-client.crt', 'apiserver-etcd-client.key'];
/** Has kubeadm make certificates. They last ten years, as no upgrade renews those of an external etcd. */
function makeCertificates(node, version, names, dir = _host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ETCD_PKI_DIR */ .qu) {
    const config = [
        {
            apiVersion: _inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .API_VERSIONS */ .Bo.InitConfiguration,
            kind: 'InitConfiguration',
            localAPIEndpoint: { advertiseAddress: node.address },
            nodeRegistration: { name: node.name },
        },
        {
            apiVersion: _inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .API_VERSIONS */ .Bo.ClusterConfiguration,
            kind: 'ClusterConfiguration',
            kubernetesVersion: `v${version}`,
            certificatesDir: dir,
            encryptionAlgorithm: 'ECDSA-P256',
            certificateValidityPeriod: '87600h',
        },
    ];
    const text = config.map((document) => JSON.stringify(document)).join('\n---\n');
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `
set -- ${names}
for name; do printf '%s\n' --- ${text} | kubeadm init phase certs "$name" --config /dev/stdin; done`;
}
/**
 * Copies etcd's programs out of its image, in a script that is `journalled`. It mounts the snapshot of a container that
 * never starts, as `ctr images mount` always fails in containerd 2.2.0 and 2.2.1, which Ubuntu 24.04 ships.
 */
function installEtcdPrograms(image, binDir) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `(
release() {
  for id in $(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} containers list --quiet 'id~=k8s-bootstrap-etcd'); do ${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} containers delete "$id" || :; done
  rmdir /run/k8s-bootstrap-etcd.* 2>/dev/null || :
}
release
trap release EXIT
# From containerd 2.2 on, a name stays taken until garbage is collected.
root=$(mktemp -d /run/k8s-bootstrap-etcd.XXXXXXXX)
${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} containers create ${image} "\${root##*/}" etcd
mount=$(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} snapshots mounts "$root" "\${root##*/}")
# The mount ends with its namespace. The kernel's newer mount calls take no list of layers beyond 255 bytes.
in_image() { LIBMOUNT_FORCE_MOUNT2=always unshare -m sh -ec "$mount -o ro; cd $root/usr/local/bin; "'exec "$@"' sh "$@"; }
names=$(in_image ls)
for name in etcd etcdctl $(printf '%s\n' "$names" | grep -x etcdutl); do
  to=${binDir}/$name
  keep "$to"
  in_image cp "$name" "$to.part"
  mv -f "$to.part" "$to"
done
)`;
}
/** The program that a host's member runs, whatever other etcd comes first on the path. */
const externalEtcdProgram = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `"$(sed -n 's/^ExecStart=\([^ ]*\).*/\1/p' ${`${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .UNITS_DIR */ .Ij}/${ETCD_UNIT}`})"`;
function etcdService({ name, address, facts }, peers) {
    const pki = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ETCD_PKI_DIR */ .qu}/etcd`;
    const flags = [
        `--name=${name} --data-dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ETCD_DATA_DIR */ .UR}`,
        `--listen-client-urls=https://${address}:2379,https://127.0.0.1:2379 --advertise-client-urls=https://${address}:2379`,
        `--listen-peer-urls=https://${address}:2380 --initial-advertise-peer-urls=https://${address}:2380`,
        `--initial-cluster=${peers.map((peer) => `${peer.name}=https://${peer.address}:2380`).join(',')}`,
        `--client-cert-auth --trusted-ca-file=${pki}/ca.crt --cert-file=${pki}/server.crt --key-file=${pki}/server.key`,
        `--peer-client-cert-auth --peer-trusted-ca-file=${pki}/ca.crt`,
        `--peer-cert-file=${pki}/peer.crt --peer-key-file=${pki}/peer.key`,
    ];
    const content = `[Unit]
Description=etcd for Kubernetes
Wants=network-online.target
After=network-online.target
StartLimitIntervalSec=0

[Service]
${_host_services_js__WEBPACK_IMPORTED_MODULE_1__/* .UNSET_PROXY */ .l4}
ExecStart=${facts.binDir}/etcd ${flags.join(' \\\n  ')}
Restart=always
RestartSec=2
OOMScoreAdjust=-997

[Install]
WantedBy=multi-user.target
`;
    return { unit: ETCD_UNIT, files: [{ path: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .UNITS_DIR */ .Ij}/${ETCD_UNIT}`, content }] };
}


/***/ }),

/***/ 13463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ haltExternalEtcd),
/* harmony export */   x: () => (/* binding */ haltControlPlane)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96340);
/* harmony import */ var _external_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69919);



/**
 * Stops a control plane's static pods until its kubelet is started again. Other pods run on, whatever their
 * containers are called. An API server must not outlive a restore, as its cache would be ahead of etcd.
 */
const haltControlPlane = (nodeName) => (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
node=${nodeName}
systemctl stop kubelet
systemctl start containerd
running() {
  ids=$(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_0__/* .CTR */ .c} containers list --quiet \
    "labels.\"io.kubernetes.pod.namespace\"==kube-system,labels.\"io.kubernetes.pod.name\"==\"$1-$node\",labels.\"io.kubernetes.container.name\"==$1")
  tasks=$(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_0__/* .CTR */ .c} tasks list)
  for id in $ids; do printf '%s\n' "$tasks" | awk -v id="$id" '$1 == id && $3 != "STOPPED" { print id }'; done
}
for name in kube-apiserver kube-controller-manager kube-scheduler etcd; do
  tries=0
  while left=$(running $name) || exit; [ -n "$left" ]; do
    # etcd gets time to write out what it holds. An API server would wait a minute for its watchers.
    if [ $name = etcd ] && [ $tries -lt 30 ]; then signal=SIGTERM; else signal=SIGKILL; fi
    if [ $signal = SIGKILL ] || [ $tries = 0 ]; then
      for id in $left; do ${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_0__/* .CTR */ .c} tasks kill --signal $signal "$id" 2>/dev/null || :; done
    fi
    [ $((tries += 1)) -lt 150 ] || { echo "$name would not stop." >&2; exit 1; }
    sleep 0.3
  done
done`;
const haltExternalEtcd = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `systemctl stop ${_external_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_UNIT */ .M4}`;


/***/ }),

/***/ 28525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ healthyMembers),
/* harmony export */   Xp: () => (/* binding */ etcdCurl),
/* harmony export */   YV: () => (/* binding */ listMembers),
/* harmony export */   ci: () => (/* binding */ isMemberOf),
/* harmony export */   pt: () => (/* binding */ removeMember)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _remote_shell_host_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54489);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89850);





function etcdCurl(pkiDir) {
    const client = `${pkiDir}/apiserver-etcd-client`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `curl -q -sS --connect-timeout 2 --max-time 10 --cacert ${`${pkiDir}/etcd/ca.crt`} \
    --cert ${`${client}.crt`} --key ${`${client}.key`}`;
}
/** Gives etcd's answer, which may be a refusal. */
async function ask(controlPlane, path, body, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
for url in $(sed -n 's/.*--etcd-servers=//p' /etc/kubernetes/manifests/kube-apiserver.yaml | tr , ' '); do
  if ${etcdCurl(_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PKI_DIR */ .Hw)} --data ${JSON.stringify(body)} "$url"${path}; then exit 0; fi
done
exit 1`;
    const result = await controlPlane.run(script, { signal, allowFailure: true });
    if (result.code === 0 && result.stdout.startsWith('{'))
        return JSON.parse(result.stdout);
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('etcd does not answer.', { output: (0,_remote_shell_host_js__WEBPACK_IMPORTED_MODULE_2__/* .endOfOutput */ .I)(result), fix: 'Bring most of its members back.' });
}
async function listMembers(controlPlane, signal) {
    const answer = await ask(controlPlane, '/v3/cluster/member/list', {}, signal);
    if (!answer.members)
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('etcd did not list its members.', { output: JSON.stringify(answer) });
    return answer.members.map(({ ID, name = '', peerURLs: [url = ''], isLearner }) => ({
        id: ID,
        name,
        address: new URL(url).hostname,
        votes: !isLearner,
    }));
}
async function healthyMembers(controlPlane, members, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
set -- ${members.map(({ address }) => address)}
for address; do
  { ! ${etcdCurl(_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PKI_DIR */ .Hw)} "https://$address:2379/health" | grep -q '"health": *"true"' || echo "$address"; } &
done
wait`;
    const healthy = (await controlPlane.run(script, { signal })).stdout.split('\n');
    return members.filter(({ address }) => healthy.includes(address));
}
function isMemberOf(member, host) {
    return member.name === host.name || member.address === host.address;
}
/** Takes a host's member out, if it has one. For some seconds after any change etcd refuses the next. */
async function removeMember(controlPlane, host, signal) {
    let output = '';
    const attempt = async () => {
        const member = (await listMembers(controlPlane, signal)).find((one) => isMemberOf(one, host));
        if (!member)
            return true;
        output = JSON.stringify(await ask(controlPlane, '/v3/cluster/member/remove', { ID: member.id }, signal));
        return undefined;
    };
    const onTimeout = () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`etcd would not remove the member ${host.name ?? host.address}.`, {
        output,
        fix: 'Bring its other members back, then run again.',
    });
    await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(attempt, { signal, intervalMs: 500, timeoutMs: 60_000, onTimeout });
}


/***/ }),

/***/ 93417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: () => (/* binding */ findRestorer),
/* harmony export */   Qh: () => (/* binding */ fetchEtcdTools),
/* harmony export */   RE: () => (/* binding */ parseEtcdTools),
/* harmony export */   U7: () => (/* binding */ cannotRestore),
/* harmony export */   dO: () => (/* binding */ describeEtcdTools),
/* harmony export */   jl: () => (/* binding */ ETCD_MANIFEST)
/* harmony export */ });
/* harmony import */ var semver_functions_coerce_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35385);
/* harmony import */ var semver_functions_coerce_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_functions_coerce_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _external_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69919);




const ETCD_MANIFEST = '/etc/kubernetes/manifests/etcd.yaml';
/** Puts etcd's programs in the folder: those of an image, or by default of the member that the host runs. */
function fetchEtcdTools(work, external, image) {
    const fromImage = (0,_external_js__WEBPACK_IMPORTED_MODULE_2__/* .installEtcdPrograms */ .XA)(image ?? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `"$(sed -n 's/^ *image: //p' ${ETCD_MANIFEST})"`, work);
    const fromService = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
program=${_external_js__WEBPACK_IMPORTED_MODULE_2__/* .externalEtcdProgram */ .sT}
cp "$program" "$program"ctl ${work}
[ ! -e "$program"utl ] || cp "$program"utl ${work}`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `(umask 077; mkdir -p ${work}); rm -f ${work}/etcdutl`, external && !image ? fromService : (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `(keep() { :; }; ${fromImage})`);
}
/**
 * Sets `$restorer` to the program in the folder that can restore a snapshot, or to nothing. Kubernetes' images of etcd
 * up to 3.6.4 have no etcdutl, and etcdctl can do it only before 3.6.
 */
function findRestorer(work) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
restorer=
for program in ${work}/etcdctl ${work}/etcdutl; do
  case $("$program" snapshot restore --help 2>&1 || :) in *--bump-revision*) restorer=$program ;; esac
done`;
}
/** Prints what `parseEtcdTools` reads. */
function describeEtcdTools(work) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)(findRestorer(work), (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `${work}/etcd --version`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ -z "$restorer" ] || echo can-restore`);
}
function parseEtcdTools(output) {
    const version = semver_functions_coerce_js__WEBPACK_IMPORTED_MODULE_0___default()(/^etcd Version: (.*)/m.exec(output)?.[1])?.version;
    if (!version)
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('etcd did not tell its version.', { output });
    return { version, canRestore: /^can-restore$/m.test(output) };
}
function cannotRestore({ version }, consequence, then) {
    return new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`etcd ${version} comes with no program that restores a snapshot, so ${consequence}.`, {
        fix: `Set \`versions.etcd\` to an image that has etcdutl, as 3.6.5-0 and later do, and ${then}.`,
    });
}


/***/ }),

/***/ 89048:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iL: () => (/* binding */ startService),
/* harmony export */   l4: () => (/* binding */ UNSET_PROXY),
/* harmony export */   tW: () => (/* binding */ serviceIsUp),
/* harmony export */   vM: () => (/* binding */ installService)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37685);


/** A test that passes when the service is configured, enabled and running. */
function serviceIsUp({ unit, files }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `${(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .filesMatch */ .bR)(files)} && systemctl -q is-enabled ${unit} && systemctl -q is-active ${unit}`;
}
/** Writes a service's files and enables it, in a script that is `journalled`. Undone, it is as it was. */
function installService({ unit, files }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
unit=${unit}
if systemctl -q is-active "$unit"; then was_active=yes; on_undo "systemctl restart $unit"; else was_active=''; fi
on_undo "systemctl daemon-reload; systemctl reset-failed $unit 2>/dev/null || :"
known=$(systemctl show -p LoadState --value "$unit")
${(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .putFiles */ .po)(files)}
# A stop would take along the services that require it, such as Docker, and the restart would not bring them back.
[ -n "$was_active" ] || on_undo "systemctl stop $unit || ! systemctl -q is-active $unit"
if ! systemctl -q is-enabled "$unit"; then
  on_undo "systemctl -q --no-reload disable $unit || :"
  systemctl -q --no-reload enable "$unit"
fi
# systemd loads a new unit by itself, and a reload is slow.
[ "$known" = not-found ] || systemctl daemon-reload`;
}
function startService(service) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `${installService(service)}
systemctl restart ${service.unit}`;
}
/** What services must not take from systemd's own environment: kubelet would reach its cluster through the proxy. */
const UNSET_PROXY = 'UnsetEnvironment=HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy no_proxy';


/***/ }),

/***/ 55160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ awaitApiServer),
/* harmony export */   G5: () => (/* binding */ STATIC_POD_SETTLING_S),
/* harmony export */   a0: () => (/* binding */ waitUntil),
/* harmony export */   h8: () => (/* binding */ awaitKubelet)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);
/* harmony import */ var _kubectl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26898);


const PATIENCE_S = 300;
/** Repeats a test on the host. What it last left in `$seen` is shown if time runs out. */
function waitUntil(what, test) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
deadline=$(($(date +%s) + ${PATIENCE_S})) seen=
until ${test}; do
  [ "$(date +%s)" -lt $deadline ] || { echo ${`Waited ${PATIENCE_S / 60} minutes for ${what}.`} "$seen" >&2; exit 1; }
  sleep 1
done`;
}
/** For a control plane's own API server to be ready, and to have been so for this many seconds. */
function awaitApiServer(version, steadySeconds = 0) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
since=
is_steady() {
  if ! { seen=$(${_kubectl_js__WEBPACK_IMPORTED_MODULE_0__/* .KUBECTL */ .J0} get --raw /readyz 2>&1) && seen=$(${_kubectl_js__WEBPACK_IMPORTED_MODULE_0__/* .KUBECTL */ .J0} get --raw /version 2>&1) &&
    printf %s "$seen" | grep -q ${`"gitVersion": *"v${version}[-+"]`}; }; then
    since=
    return 1
  fi
  since=\${since:-$(date +%s)}
  [ $(($(date +%s) - since)) -ge ${steadySeconds} ]
}
${waitUntil(`an API server of ${version} to be ready`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `is_steady`)}`;
}
/**
 * A kubelet of another version may replace the static pods just after it has reported. Until then the old ones answer,
 * and to go on to the next control plane would take two members of etcd down at once.
 */
const STATIC_POD_SETTLING_S = 15;
/**
 * For the kubelet that now runs to report its Node Ready. A Node says Ready for a while after its kubelet has stopped,
 * and one from a snapshot says what it said then, so the report must be newer than the process.
 */
function awaitKubelet(node, version) {
    const ready = '.status.conditions[?(@.type=="Ready")]';
    const fields = `jsonpath={${ready}.status} {.status.nodeInfo.kubeletVersion} {${ready}.lastHeartbeatTime} {${ready}.message}`;
    // A control plane that drops packets takes its share of Go's 30 s for dialling, before the next is tried.
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
has_reported() {
  seen=$(GODEBUG=netdns=go kubectl --kubeconfig /etc/kubernetes/kubelet.conf --cache-dir /run/k8s-bootstrap.cache \
    --request-timeout 40s get node ${node} -o ${fields} 2>&1) || return
  set -- $(printf '%s\n' "$seen" | tail -n 1 | cut -d ' ' -f 1-3)
  [ $# = 3 ] && [ "$1" = True ] && [ "\${2%%[-+]*}" = ${`v${version}`} ] && systemctl -q is-active kubelet || return
  started=$(TZ=UTC systemctl show -p ExecMainStartTimestamp --value kubelet)
  [ "$(date -d "$3" +%s)" -ge "$(date -d "$started" +%s)" ]
}
${waitUntil(`the kubelet ${version} to report ${node} Ready`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `has_reported`)}`;
}


/***/ }),

/***/ 92174:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ RUN_TOKEN_TTL_MS),
/* harmony export */   JZ: () => (/* binding */ caCertHash),
/* harmony export */   Mi: () => (/* binding */ tokenSecret),
/* harmony export */   ni: () => (/* binding */ deleteToken),
/* harmony export */   uv: () => (/* binding */ newToken)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _kubectl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26898);



/** Life of the token that a run joins its own nodes with. The run deletes it, unless it is killed. */
const RUN_TOKEN_TTL_MS = 60 * 60_000;
function newToken(log) {
    const word = (length) => Array.from({ length }, () => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(36).toString(36)).join('');
    const secret = word(16);
    const token = `${word(6)}.${secret}`;
    log.mask(token);
    log.mask(secret);
    return token;
}
const secretName = (token) => `bootstrap-token-${token.slice(0, 6)}`;
/** What `kubeadm token create` would make, which would take the token as an argument. */
function tokenSecret(token, expires) {
    const [id, secret] = token.split('.');
    return {
        apiVersion: 'v1',
        kind: 'Secret',
        type: 'bootstrap.kubernetes.io/token',
        metadata: { name: secretName(token), namespace: 'kube-system' },
        stringData: {
            description: 'Made by k8s-bootstrap',
            'token-id': id,
            'token-secret': secret,
            expiration: expires.toISOString().replace(/\.\d+/, ''),
            'usage-bootstrap-authentication': 'true',
            'usage-bootstrap-signing': 'true',
            'auth-extra-groups': 'system:bootstrappers:kubeadm:default-node-token',
        },
    };
}
function deleteToken(token) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} -n kube-system delete secret ${secretName(token)} --ignore-not-found --wait=false >/dev/null`;
}
/** The value of kubeadm's --discovery-token-ca-cert-hash. */
function caCertHash(caCert) {
    const publicKey = new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(caCert).publicKey.export({ type: 'spki', format: 'der' });
    return `sha256:${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(publicKey).digest('hex')}`;
}


/***/ }),

/***/ 3362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E3: () => (/* binding */ DISCOVERY_FILE),
/* harmony export */   EU: () => (/* binding */ discoveryKubeconfig),
/* harmony export */   MP: () => (/* binding */ patchFiles),
/* harmony export */   NN: () => (/* binding */ joinConfig),
/* harmony export */   pw: () => (/* binding */ initConfig),
/* harmony export */   qR: () => (/* binding */ DNS_ON_SEPARATE_NODES)
/* harmony export */ });
/* harmony import */ var _inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33324);
/* harmony import */ var _inventory_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97129);
/* harmony import */ var _blueprint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44486);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89850);
/* harmony import */ var _api_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90730);
/* harmony import */ var _bootstrap_token_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92174);






const KUBEADM_API = 'kubeadm.k8s.io/v1beta4';
/** The default lies under /usr, which some systems mount read-only. */
const VOLUME_PLUGINS_DIR = '/opt/libexec/kubernetes/kubelet-plugins/volume/exec/';
const CONTROLLER_MANAGER_ARGS = [
    { name: 'flex-volume-plugin-dir', value: VOLUME_PLUGINS_DIR },
    // At the default 20 calls a second, it takes five seconds to start its controllers.
    { name: 'kube-api-qps', value: '100' },
    { name: 'kube-api-burst', value: '200' },
    // Its first tries come before the API server has its roles, and by default the next is up to 4.4 s later.
    { name: 'leader-elect-retry-period', value: '500ms' },
];
const DISCOVERY_FILE = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .NODE_DIR */ .Ld}/discovery.conf`;
/** Ours, with the user's merged over them. JSON is YAML in which no text can be taken for anything else. */
function documents({ inventory }, ...ours) {
    return ours
        .map((document) => (0,_inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeDocuments */ .JP)(document, inventory.kubernetes.config.documents[document.kind] ?? {}))
        .map((document) => `---\n${JSON.stringify(document, null, 2)}\n`)
        .join('');
}
function nodeSettings(blueprint, node) {
    return {
        nodeRegistration: {
            name: node.name,
            criSocket: `unix://${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .CONTAINERD_SOCKET */ .Oe}`,
            taints: (0,_blueprint_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOf */ .fl)(node.member, blueprint),
            kubeletExtraArgs: [{ name: 'node-ip', value: node.address }],
            // Our preflight covers the first, which fails wherever the kernel's build options are not on disk.
            // kube-proxy brings its own conntrack.
            ignorePreflightErrors: [
                'SystemVerification',
                'FileExisting-conntrack',
                // A disk of its own for etcd has nothing but this.
                ...(String(node.facts.etcdDirEntries) === 'lost+found' ? ['DirAvailable--var-lib-etcd'] : []),
            ],
        },
        patches: { directory: _host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PATCHES_DIR */ .rf },
    };
}
function externalEtcd(addresses) {
    return {
        endpoints: addresses.map((address) => `https://${address}:2379`),
        caFile: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PKI_DIR */ .Hw}/etcd/ca.crt`,
        certFile: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PKI_DIR */ .Hw}/apiserver-etcd-client.crt`,
        keyFile: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PKI_DIR */ .Hw}/apiserver-etcd-client.key`,
    };
}
function initConfig(blueprint, node, version, { token, etcdAddresses } = {}) {
    const { kubernetes, versions } = blueprint.inventory;
    const { facts, login } = node;
    return documents(blueprint, {
        apiVersion: KUBEADM_API,
        kind: 'InitConfiguration',
        bootstrapTokens: token && [{ token, ttl: `${_bootstrap_token_js__WEBPACK_IMPORTED_MODULE_3__/* .RUN_TOKEN_TTL_MS */ .Cy / 1000}s` }],
        localAPIEndpoint: { advertiseAddress: node.address, bindPort: _inventory_model_js__WEBPACK_IMPORTED_MODULE_5__/* .API_PORT */ .l },
        ...nodeSettings(blueprint, node),
    }, {
        apiVersion: KUBEADM_API,
        kind: 'ClusterConfiguration',
        kubernetesVersion: `v${version}`,
        controlPlaneEndpoint: (0,_api_name_js__WEBPACK_IMPORTED_MODULE_2__/* .apiServerOf */ .$d)(kubernetes),
        // Made in milliseconds, where RSA keys take seconds.
        encryptionAlgorithm: 'ECDSA-P256',
        networking: { podSubnet: kubernetes.podCidr, serviceSubnet: kubernetes.serviceCidr },
        apiServer: { certSANs: ['127.0.0.1', login.address.toLowerCase()].filter((name) => /^[a-z0-9.:-]+$/.test(name)) },
        controllerManager: { extraArgs: CONTROLLER_MANAGER_ARGS },
        etcd: etcdAddresses ? { external: externalEtcd(etcdAddresses) } : { local: { imageTag: versions.etcd } },
    }, {
        apiVersion: 'kubelet.config.k8s.io/v1beta1',
        kind: 'KubeletConfiguration',
        cgroupDriver: 'systemd',
        volumePluginDir: VOLUME_PLUGINS_DIR,
    }, {
        apiVersion: 'kubeproxy.config.k8s.io/v1alpha1',
        kind: 'KubeProxyConfiguration',
        conntrack: facts.canSetGlobalSysctls ? undefined : { maxPerCore: 0 },
    });
}
function joinConfig(blueprint, node, token, discovery = DISCOVERY_FILE) {
    return documents(blueprint, {
        apiVersion: KUBEADM_API,
        kind: 'JoinConfiguration',
        // Discovery by token would wait, five seconds at a time, for the controller manager to sign cluster-info.
        discovery: { file: { kubeConfigPath: discovery }, tlsBootstrapToken: token },
        controlPlane: (0,_blueprint_js__WEBPACK_IMPORTED_MODULE_1__/* .isControlPlane */ .gx)(node.member)
            ? { localAPIEndpoint: { advertiseAddress: node.address, bindPort: _inventory_model_js__WEBPACK_IMPORTED_MODULE_5__/* .API_PORT */ .l } }
            : undefined,
        ...nodeSettings(blueprint, node),
    });
}
/** A kubeconfig that names a cluster and no user, as discovery and cluster-info hold. */
function discoveryKubeconfig(server, caCert) {
    const cluster = { server: `https://${server}`, 'certificate-authority-data': Buffer.from(caCert).toString('base64') };
    return JSON.stringify({ apiVersion: 'v1', kind: 'Config', clusters: [{ name: '', cluster }] });
}
/** kubeadm only prefers this, so both DNS pods land on the first node, and DNS would go down with it. */
const DNS_ON_SEPARATE_NODES = {
    requiredDuringSchedulingIgnoredDuringExecution: [
        { labelSelector: { matchLabels: { 'k8s-app': 'kube-dns' } }, topologyKey: 'kubernetes.io/hostname' },
    ],
};
/** What differs from node to node, or has no place in kubeadm's configuration. They stay on the host for upgrades. */
function patchFiles({ controlPlanes, inventory }, { facts }) {
    const given = inventory.kubernetes.config.documents.KubeletConfiguration;
    const kubelet = {
        resolvConf: given?.resolvConf ?? (facts.usesSystemdResolved ? '/run/systemd/resolve/resolv.conf' : '/etc/resolv.conf'),
        failCgroupV1: given?.failCgroupV1 ?? (facts.cgroupVersion === 1 ? false : undefined),
    };
    // At the default period, DNS would stay out of service for ten seconds after it could answer.
    const readinessProbe = { periodSeconds: 1, failureThreshold: 10 };
    const affinity = controlPlanes.length > 1 ? { podAntiAffinity: DNS_ON_SEPARATE_NODES } : undefined;
    const coredns = { spec: { template: { spec: { affinity, containers: [{ name: 'coredns', readinessProbe }] } } } };
    return [
        { path: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PATCHES_DIR */ .rf}/kubeletconfiguration+merge.json`, content: JSON.stringify(kubelet) },
        { path: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PATCHES_DIR */ .rf}/corednsdeployment+strategic.json`, content: JSON.stringify(coredns) },
    ];
}


/***/ }),

/***/ 50643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ kubeProxyAlias),
/* harmony export */   v: () => (/* binding */ clusterInfo)
/* harmony export */ });
/* harmony import */ var _api_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90730);
/* harmony import */ var _kubeadm_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3362);


/* A host that joins with the raw kubeadm command has no line for the API's name, so these lead it by address. */
function clusterInfo(endpoint, caCert) {
    return {
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name: 'cluster-info', namespace: 'kube-public' },
        data: { kubeconfig: (0,_kubeadm_config_js__WEBPACK_IMPORTED_MODULE_1__/* .discoveryKubeconfig */ .EU)(endpoint, caCert) },
    };
}
/** Changing it restarts every kube-proxy. */
function kubeProxyAlias(address) {
    return {
        apiVersion: 'apps/v1',
        kind: 'DaemonSet',
        metadata: { name: 'kube-proxy', namespace: 'kube-system' },
        spec: { template: { spec: { hostAliases: [{ ip: address, hostnames: [_api_name_js__WEBPACK_IMPORTED_MODULE_0__/* .API_NAME */ .FZ] }] } } },
    };
}


/***/ }),

/***/ 86423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ TUNNEL_PORT),
/* harmony export */   NF: () => (/* binding */ BRIDGE_DEVICE),
/* harmony export */   OT: () => (/* binding */ CNI_TEMPLATE),
/* harmony export */   Sx: () => (/* binding */ NODE_READER_ROLE),
/* harmony export */   _L: () => (/* binding */ CNI_CONFIG),
/* harmony export */   k6: () => (/* binding */ TUNNEL_DEVICE),
/* harmony export */   ms: () => (/* binding */ NETWORK_UNIT),
/* harmony export */   rY: () => (/* binding */ NETWORK_RUN_DIR)
/* harmony export */ });
const NETWORK_UNIT = 'k8s-bootstrap-network.service';
const TUNNEL_PORT = 8472;
const TUNNEL_DEVICE = 'k8s-vxlan';
const BRIDGE_DEVICE = 'cni0';
const CNI_CONFIG = '/etc/cni/net.d/10-k8s-bootstrap.conflist';
/** The service's memory, which ends with a boot. */
const NETWORK_RUN_DIR = '/run/k8s-bootstrap.network';
/** Lets each node follow the Node list with its kubelet's credentials. */
const NODE_READER_ROLE = [
    {
        apiVersion: 'rbac.authorization.k8s.io/v1',
        kind: 'ClusterRole',
        metadata: { name: 'k8s-bootstrap:node-reader' },
        rules: [{ apiGroups: [''], resources: ['nodes'], verbs: ['list', 'watch'] }],
    },
    {
        apiVersion: 'rbac.authorization.k8s.io/v1',
        kind: 'ClusterRoleBinding',
        metadata: { name: 'k8s-bootstrap:node-reader' },
        roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'k8s-bootstrap:node-reader' },
        subjects: [{ apiGroup: 'rbac.authorization.k8s.io', kind: 'Group', name: 'system:nodes' }],
    },
];
/** For printf, with the MTU and the node's pod range. */
const CNI_TEMPLATE = JSON.stringify({
    cniVersion: '1.0.0',
    name: 'k8s-bootstrap',
    plugins: [
        {
            type: 'bridge',
            bridge: BRIDGE_DEVICE,
            isDefaultGateway: true,
            forceAddress: true,
            hairpinMode: true,
            mtu: '%s',
            // In /run, because leases from before a reboot would never be given back.
            ipam: { type: 'host-local', dataDir: '/run/cni/networks', ranges: [[{ subnet: '%s' }]] },
        },
        { type: 'portmap', capabilities: { portMappings: true } },
    ],
}).replace('"mtu":"%s"', '"mtu":%s');


/***/ }),

/***/ 45379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ probeFromPod)
/* harmony export */ });
/* unused harmony export askClusterDns */
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _host_go_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54278);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89850);
/* harmony import */ var _kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96340);
/* harmony import */ var _builtin_network_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86423);





/**
 * Asks the DNS Service, for a few seconds. Hosts need have no dig: getent does it, with a resolv.conf that exists in
 * its own mount namespace only. Most tries are short, as a query sent too early is never answered.
 */
function askClusterDns(address, domain) {
    const ask = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
mount -n -t tmpfs tmpfs /etc
echo ${`nameserver ${address}`} >/etc/resolv.conf
for patience in 0.3 0.3 0.3 0.3 0.3 0.3 0.3 0.3 1; do
  ! timeout $patience getent -s dns ahostsv4 ${`kubernetes.default.svc.${domain}.`} || exit 0
  sleep 0.1
done
exit 1`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `unshare --mount --propagation private sh -ec ${ask.text}`;
}
/* Each of these two sets `$pid` to a process that has a pod's network, for as long as the script runs. */
/** The plugin wires an empty namespace as it would a pod's, in a tenth of the time that a pod takes. */
const joinBuiltinNetwork = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
[ -e ${_builtin_network_js__WEBPACK_IMPORTED_MODULE_2__/* .CNI_CONFIG */ ._L} ] || lack 'the pod network to start'
unshare --net sleep 60 </dev/null >/dev/null 2>&1 3>&- &
pid=$!
plugin() {
  sed 's/"plugins":\[{//; s/,{"type":"portmap".*//' ${_builtin_network_js__WEBPACK_IMPORTED_MODULE_2__/* .CNI_CONFIG */ ._L} | CNI_COMMAND=$1 CNI_CONTAINERID=k8s-bootstrap-probe-$pid \
    CNI_NETNS=/proc/$pid/ns/net CNI_IFNAME=eth0 CNI_PATH=${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .CNI_BIN_DIR */ .L9} ${`${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .CNI_BIN_DIR */ .L9}/bridge`} 2>&1
}
trap 'plugin DEL >/dev/null || :; kill $pid' EXIT
while [ "$(readlink /proc/$pid/ns/net)" = "$(readlink /proc/self/ns/net)" ]; do sleep 0.01; done
said=$(plugin ADD) || { echo "$said" >&2; lack 'a pod to get an address'; }`;
/** Other networks serve only pods that the cluster knows. A static one needs no rights in the API. */
const startProbePod = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
name=k8s-bootstrap-probe-$(od -An -N4 -tx4 /dev/urandom | tr -d ' ')
manifest=$(sed -n 's/^staticPodPath: *//p' /var/lib/kubelet/config.yaml)/k8s-bootstrap-probe.yaml
image=$(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_1__/* .CTR */ .c} images list --quiet | grep -m 1 '/pause:') || lack 'the pause image'
trap 'rm -f "$manifest"' EXIT
mkdir -p "\${manifest%/*}"
printf '{"apiVersion":"v1","kind":"Pod","metadata":{"name":"%s","namespace":"kube-system"},"spec":{"terminationGracePeriodSeconds":0,"containers":[{"name":"%s","image":"%s"}]}}\n' \
  "$name" "$name" "$image" >"$manifest"
for _ in $(seq 90); do
  id=$(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_1__/* .CTR */ .c} containers list --quiet "labels.\"io.kubernetes.container.name\"==$name")
  pid=$(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_1__/* .CTR */ .c} tasks list | awk -v id="$id" '$1 == id && $3 == "RUNNING" { print $2 }')
  [ -z "$pid" ] || break
  sleep 0.5
done
[ -n "$pid" ] || lack 'a pod to start'`;
/** Passes if a pod on this node reaches the cluster's DNS and its API. Otherwise it prints what there is to wait for. */
function probeFromPod({ dns, domain, api }) {
    const askApi = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
said=$(nsenter -t "$pid" -n env ${_host_go_js__WEBPACK_IMPORTED_MODULE_0__/* .QUICK_START */ .b} kubectl --kubeconfig ${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .KUBELET_KUBECONFIG */ .NU} --server ${`https://${api}`} \
  --tls-server-name kubernetes --request-timeout 4s get --raw /version 2>&1) || { echo "$said" >&2; lack 'a pod to reach the API'; }`;
    const byMark = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `if grep -q '"network": *"builtin"' ${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .MARK_FILE */ .NN}; then ${joinBuiltinNetwork}; else ${startProbePod}; fi`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `(
lack() { echo "$1"; exit 1; }
trap 'exit 1' TERM HUP
${byMark}
nsenter -t "$pid" -n ${askClusterDns(dns, domain)} >/dev/null || lack 'the cluster DNS to answer a pod'
${api ? askApi : []}
)`;
}


/***/ }),

/***/ 47912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ awaitDns)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _kubernetes_await_restart_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55160);
/* harmony import */ var _networks_pod_probe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45379);



function awaitDns({ dns }) {
    return (dns &&
        (0,_kubernetes_await_restart_js__WEBPACK_IMPORTED_MODULE_0__/* .waitUntil */ .a0)('the cluster DNS to answer a pod', (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `seen=$( ${(0,_networks_pod_probe_js__WEBPACK_IMPORTED_MODULE_1__/* .probeFromPod */ .C)({ dns: dns.address, domain: dns.domain })} )`));
}


/***/ }),

/***/ 57611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ readObjects),
/* harmony export */   Gj: () => (/* binding */ pinEtcd),
/* harmony export */   Ji: () => (/* binding */ restoreProxyAlias),
/* harmony export */   ju: () => (/* binding */ awaitRollouts),
/* harmony export */   v5: () => (/* binding */ putObjectsBack)
/* harmony export */ });
/* unused harmony export withEtcdTag */
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26898);
/* harmony import */ var _kubernetes_raw_join_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50643);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99177);





const REWRITTEN = [
    ...['kubeadm-config', 'kubelet-config', 'kube-proxy', 'coredns'].map((name) => `configmap/${name}`),
    ...['daemonset/kube-proxy', 'deployment/coredns'],
];
/** The objects in kube-system that kubeadm rewrites, fit to replace whatever is there later. */
async function readObjects(controlPlane, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `${_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} get --namespace kube-system --ignore-not-found -o json ${REWRITTEN}`;
    const { items } = JSON.parse((await controlPlane.run(script, { signal })).stdout);
    return items.map((item) => ({ ...item, metadata: { ...item.metadata, resourceVersion: undefined, uid: undefined } }));
}
const putObjectsBack = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `${_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} replace --validate=false -f ${_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .OBJECTS_FILE */ .q9} >/dev/null`;
/** kubeadm takes etcd's tag from the stored configuration. All else in that stays. Undefined if it has this one. */
function withEtcdTag(clusterConfiguration, imageTag) {
    const config = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(clusterConfiguration, { version: '1.1' });
    if (!config.etcd?.local || config.etcd.local.imageTag === imageTag)
        return undefined;
    config.etcd.local.imageTag = imageTag;
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(config, { version: '1.1', lineWidth: 0 });
}
function pinEtcd(objects, imageTag) {
    const stored = objects.find(({ metadata }) => metadata.name === 'kubeadm-config')?.data?.ClusterConfiguration;
    const ClusterConfiguration = stored && withEtcdTag(stored, imageTag);
    if (!ClusterConfiguration)
        return undefined;
    const patch = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `patch --namespace kube-system configmap kubeadm-config --type merge --patch-file /dev/stdin`;
    return (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .kubectlWith */ .NO)({ data: { ClusterConfiguration } }, patch);
}
/** kubeadm writes kube-proxy anew, without the alias by which it finds the API on a node that joined by hand. */
function restoreProxyAlias(objects) {
    const address = objects.find(({ kind }) => kind === 'DaemonSet')?.spec?.template.spec.hostAliases?.[0]?.ip;
    return address ? (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .applyObjects */ .r3)([(0,_kubernetes_raw_join_js__WEBPACK_IMPORTED_MODULE_2__/* .kubeProxyAlias */ .m)(address)]) : undefined;
}
function awaitRollouts(objects, nodeCount) {
    // kube-proxy is replaced one node at a time.
    const timeout = `${300 + 30 * nodeCount}s`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)(objects
        .filter(({ kind }) => kind !== 'ConfigMap')
        .map(({ kind, metadata: { name } }) => (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `${_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} rollout status --namespace kube-system --timeout ${timeout} ${`${kind}/${name}`}`));
}


/***/ }),

/***/ 52834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bp: () => (/* binding */ dropSaved),
/* harmony export */   Gp: () => (/* binding */ printTouched),
/* harmony export */   Iz: () => (/* binding */ stageFiles),
/* harmony export */   MH: () => (/* binding */ differsFromStaged),
/* harmony export */   PQ: () => (/* binding */ saveFiles),
/* harmony export */   _y: () => (/* binding */ restartChangedRuntime),
/* harmony export */   il: () => (/* binding */ putFilesBack),
/* harmony export */   ki: () => (/* binding */ installStaged)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27703);
/* harmony import */ var _etcd_tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93417);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37685);
/* harmony import */ var _host_journal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42197);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89850);
/* harmony import */ var _host_spare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77413);
/* harmony import */ var _kubernetes_certificates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85734);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99177);








/* We replace a file in one move, so a hard link saves it. kubeadm writes in place, so its files are copied. */
const API_SERVER_MANIFEST = '/etc/kubernetes/manifests/kube-apiserver.yaml';
const KUBELET_FILES = ['config.yaml', 'kubeadm-flags.env', 'instance-config.yaml'].map((name) => `/var/lib/kubelet/${name}`);
/** All that `kubeadm upgrade` writes. Whatever else lies beside these is the user's. */
const KUBEADM_FILES = [
    ...KUBELET_FILES,
    ...['etcd', 'kube-apiserver', 'kube-controller-manager', 'kube-scheduler'].map((name) => `/etc/kubernetes/manifests/${name}.yaml`),
    ...[..._kubernetes_certificates_js__WEBPACK_IMPORTED_MODULE_4__/* .KUBECONFIGS */ .PM, 'kubelet.conf'].map((name) => `/etc/kubernetes/${name}`),
    ..._kubernetes_certificates_js__WEBPACK_IMPORTED_MODULE_4__/* .HOST_CERTIFICATES */ .eq.flatMap((name) => [`${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PKI_DIR */ .Hw}/${name}.crt`, `${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PKI_DIR */ .Hw}/${name}.key`]),
];
/** What kubeadm wrote anew in the last upgrade, as it was before, with any edits that were made by hand. */
const REWRITTEN_DIR = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .STATE_DIR */ .e$}/before-upgrade`;
const journalTag = (id) => `upgrade-${id}`;
/**
 * Defines `files_in ROOT`, which lists full paths; `same A B`; `put FROM TO`; and `stamp FILE`, which prints what
 * changes when a file is moved, even if it is then moved back.
 */
const functions = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
files_in() { [ ! -d "$1" ] || find "$1" ! -type d | cut -c "$((\${#1} + 1))-"; }
same() {
  [ "$1" -ef "$2" ] || { [ -f "$2" ] && [ "$(wc -c <"$1")" = "$(wc -c <"$2")" ] && [ "$(sha256sum <"$1")" = "$(sha256sum <"$2")" ]; }
}
put() {
  # The kubelet would read any other name in its folder of manifests.
  part=\${2%/*}/.k8s-bootstrap.part
  mkdir -p "\${2%/*}"
  rm -f "$part"
  # A new file takes the SELinux label of its folder.
  cp -P --preserve=mode,ownership "$1" "$part"
  sync "$part"
  mv -f "$part" "$2"
}
stamp() { stat -c '%i %z' "$1" 2>/dev/null || :; }`;
function stageFiles(files) {
    const staged = files.map((file) => ({ ...file, path: _plan_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_ROOT */ .Gp + file.path }));
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `mkdir -p ${staged.map(({ path }) => path.replace(/\/[^/]*$/, ''))}`, staged.map(_host_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeFile */ ._h));
}
/** Saves what the staged files will replace, and all that kubeadm may rewrite. */
const saveFiles = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
${functions}
old=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .OLD_ROOT */ .xD}
rm -rf "$old"
files_in ${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_ROOT */ .Gp} | while IFS= read -r path; do
  [ ! -e "$path" ] || { mkdir -p "$old\${path%/*}"; cp -al "$path" "$old$path" 2>/dev/null || cp -a "$path" "$old$path"; }
done
for path in ${KUBEADM_FILES}; do
  [ ! -e "$path" ] || { mkdir -p "$old\${path%/*}"; cp -a "$path" "$old$path"; }
done
stamp ${API_SERVER_MANIFEST} >${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .UPGRADE_DIR */ .B7}/api-server.stamp
stamp ${_etcd_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .ETCD_MANIFEST */ .jl} >${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .UPGRADE_DIR */ .B7}/etcd.stamp
sync -f "$old"`;
/** Installs the staged files of these names, or all. Those that are new are journalled, for `down` and the way back. */
function installStaged(id, names) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
${(0,_host_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .journalled */ .bP)(journalTag(id))}
${functions}
for path in ${KUBELET_FILES}; do [ -e "$path" ] || keep "$path"; done
new=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_ROOT */ .Gp}
files_in "$new" | grep -E ${`/(${names?.join('|') ?? '.*'})$`} | while IFS= read -r path; do
  [ -e "$path" ] || keep "$path"
  same "$new$path" "$path" || put "$new$path" "$path"
done
: >${_host_spare_js__WEBPACK_IMPORTED_MODULE_3__/* .UPGRADED_STAMP */ .$P}`;
}
/** A test that passes if a program in this folder is not the one that is staged. */
function differsFromStaged(path) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `(${functions}
[ -e ${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_ROOT */ .Gp + path} ] && ! same ${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_ROOT */ .Gp + path} ${path})`;
}
/** Prints `api-server` and `etcd`, each if the upgrade has put, or tried to put, another in its place on this host. */
const printTouched = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
${functions}
dir=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .UPGRADE_DIR */ .B7} old=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .OLD_ROOT */ .xD}
[ ! -e "$dir/api-server.stamp" ] || [ "$(stamp ${API_SERVER_MANIFEST})" = "$(cat "$dir/api-server.stamp")" ] || echo api-server
[ ! -e "$dir/etcd.stamp" ] || [ "$(stamp ${_etcd_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .ETCD_MANIFEST */ .jl})" = "$(cat "$dir/etcd.stamp")" ] || echo etcd
for path in $(files_in "$old" | grep '/bin/etcd$'); do same "$old$path" "$path" || echo etcd; done`;
/** Other containers, and services that are bound to it, feel a restart, so it is made only for new files. */
const restartChangedRuntime = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
${functions}
systemctl daemon-reload
new=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_ROOT */ .Gp} old=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .OLD_ROOT */ .xD}
changed=$(files_in "$new" | grep containerd | while IFS= read -r path; do same "$new$path" "$old$path" || echo "$path"; done)
if [ -n "$changed" ]; then systemctl restart containerd; else systemctl start containerd; fi`;
/** Makes each file that the upgrade or kubeadm may have written what it was when it was saved, and no other. */
function putFilesBack(id) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
${functions}
new=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_ROOT */ .Gp} old=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .OLD_ROOT */ .xD}
[ -d "$old" ] || { echo "$old is gone, and with it the old programs." >&2; exit 1; }
{
  printf '%s\n' ${KUBEADM_FILES}
  files_in "$new" | while IFS= read -r path; do same "$new$path" "$old$path" || echo "$path"; done
} | while IFS= read -r path; do
  [ ! -e "$old$path" ] && [ ! -L "$old$path" ] || same "$old$path" "$path" || put "$old$path" "$path"
done
: >${_host_spare_js__WEBPACK_IMPORTED_MODULE_3__/* .UPGRADED_STAMP */ .$P}
${(0,_host_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .replayJournal */ .Nu)(journalTag(id))}`;
}
/** With the copies that kubeadm made meanwhile, which it never removes, and of which one holds all of etcd. */
const dropSaved = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
old=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .OLD_ROOT */ .xD} kept=${REWRITTEN_DIR}
if grep -qsx commit ${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .TRANSACTION_DIR */ .TU}/decision && [ -d "$old" ]; then
  mkdir -p "$kept"
  for file in "$old"/etc/kubernetes/manifests/*.yaml "$old"/var/lib/kubelet/*; do [ ! -f "$file" ] || cp -p "$file" "$kept"; done
fi
[ ! -d /etc/kubernetes/tmp ] || find /etc/kubernetes/tmp -mindepth 1 -maxdepth 1 \
  '(' -name 'kubeadm-backup-*' -o -name 'kubeadm-upgraded-manifests*' -o -name 'kubeadm-kubelet-config*' ')' \
  -newer ${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .TRANSACTION_DIR */ .TU}/record -exec rm -rf --one-file-system {} +
rmdir /etc/kubernetes/tmp 2>/dev/null || :
rm -rf ${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .UPGRADE_DIR */ .B7}`;


/***/ }),

/***/ 99177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ UPGRADE_DIR),
/* harmony export */   Ew: () => (/* binding */ SNAPSHOT_TIME_FILE),
/* harmony export */   Gp: () => (/* binding */ NEW_ROOT),
/* harmony export */   Ry: () => (/* binding */ ETCD_WORK_DIR),
/* harmony export */   kr: () => (/* binding */ ETCD_MINOR_FILE),
/* harmony export */   q9: () => (/* binding */ OBJECTS_FILE),
/* harmony export */   xD: () => (/* binding */ OLD_ROOT)
/* harmony export */ });
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89850);

/** All that an upgrade keeps on a host until its side is final. */
const UPGRADE_DIR = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .TRANSACTION_DIR */ .TU}/upgrade`;
/** These two hold files under their full paths: what is to be installed, and what was there. */
const NEW_ROOT = `${UPGRADE_DIR}/new`;
const OLD_ROOT = `${UPGRADE_DIR}/old`;
/** On etcd's members: the old release's tools, and the snapshot. */
const ETCD_WORK_DIR = `${UPGRADE_DIR}/etcd`;
const SNAPSHOT_TIME_FILE = `${ETCD_WORK_DIR}/taken-at`;
/** On etcd's members, if etcd goes to another minor. */
const ETCD_MINOR_FILE = `${ETCD_WORK_DIR}/new-minor`;
/** On the control planes: the objects that kubeadm rewrites. */
const OBJECTS_FILE = `${UPGRADE_DIR}/objects.json`;


/***/ }),

/***/ 52586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  recoverUpgrade: () => (/* binding */ recoverUpgrade)
});

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/etcd/await-health.ts
var await_health = __webpack_require__(48387);
// EXTERNAL MODULE: ./src/steps/etcd/data.ts
var etcd_data = __webpack_require__(26896);
// EXTERNAL MODULE: ./src/steps/etcd/external.ts
var external = __webpack_require__(69919);
// EXTERNAL MODULE: ./src/steps/etcd/halt.ts
var halt = __webpack_require__(13463);
// EXTERNAL MODULE: ./src/steps/kubernetes/await-restart.ts
var await_restart = __webpack_require__(55160);
// EXTERNAL MODULE: ./src/steps/kubernetes/kubectl.ts
var kubectl = __webpack_require__(26898);
// EXTERNAL MODULE: ./src/steps/upgrade/await-dns.ts
var await_dns = __webpack_require__(47912);
// EXTERNAL MODULE: ./src/steps/upgrade/cluster-objects.ts
var cluster_objects = __webpack_require__(57611);
// EXTERNAL MODULE: ./src/steps/upgrade/host-files.ts
var host_files = __webpack_require__(52834);
// EXTERNAL MODULE: ./src/steps/upgrade/plan.ts
var upgrade_plan = __webpack_require__(99177);
// EXTERNAL MODULE: ./src/engine/step.ts
var engine_step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/steps/explain-failure.ts
var explain_failure = __webpack_require__(26359);
// EXTERNAL MODULE: ./node_modules/semver/functions/minor.js
var minor = __webpack_require__(32603);
var minor_default = /*#__PURE__*/__webpack_require__.n(minor);
;// CONCATENATED MODULE: ./src/steps/upgrade/verdict.ts





/** An earlier try at undoing has given this member the snapshot's data. */
const DATA_RESTORED = 'data-restored';
const hasBegun = (state) => state === 'changing' || state === 'changed';
/**
 * Whether etcd's data must go back too, which loses writes. It must once the old programs may be unable to read it:
 * when an API server of a new minor has run, or when every member has run a new minor of etcd. A host that is away has
 * no traces, and is taken to have got as far as it could have.
 */
function mustRestoreEtcd(plan, traces) {
    const found = [...traces.values()];
    const anyShows = (trace) => found.some(({ seen }) => seen.has(trace));
    if (anyShows(DATA_RESTORED))
        return true;
    // An earlier try chose to keep the data, and the cluster may have been in use since.
    if (found.some(({ state }) => state === 'restored'))
        return false;
    const controlPlanes = plan.hosts.filter(({ apiServer }) => apiServer);
    const leaderIsAway = !traces.has(controlPlanes[0]?.host ?? '');
    const mayHaveRun = leaderIsAway && controlPlanes.some(({ host }) => hasBegun(traces.get(host)?.state));
    if (minor_default()(plan.from) !== minor_default()(plan.to) && (anyShows('api-server') || mayHaveRun))
        return true;
    const members = plan.hosts.filter(({ runsEtcd }) => runsEtcd);
    return (anyShows('etcd-minor') &&
        anyShows('etcd') &&
        members.every(({ host }) => traces.get(host)?.seen.has('etcd') ?? true));
}
async function reachVerdict({ transaction, records, reach }, signal) {
    const { id, plan } = transaction;
    const script = (0,sh/* lines */.M)(host_files/* printTouched */.Gp, (0,sh.sh) `[ ! -e ${upgrade_plan/* ETCD_MINOR_FILE */.kr} ] || echo etcd-minor`, (0,sh.sh) `[ ! -e ${(0,etcd_data/* keptDir */.kn)(id)}/replaced-at ] || echo ${DATA_RESTORED}`);
    const traces = new Map();
    for (const { host } of plan.hosts.filter(({ apiServer, runsEtcd }) => apiServer ?? runsEtcd)) {
        const state = records.get(host)?.state;
        if (!state)
            continue;
        // Before the change nothing of ours has touched the host, whatever else may have.
        const isUntouched = state === 'open' || state === 'saving';
        const shown = isUntouched ? '' : (await (await reach(host, signal)).run(script, { signal })).stdout;
        traces.set(host, { state, seen: new Set(shown.split('\n')) });
    }
    const restored = [...traces].filter(([, { seen }]) => seen.has(DATA_RESTORED)).map(([host]) => host);
    return { restoresEtcd: mustRestoreEtcd(plan, traces), restored };
}

;// CONCATENATED MODULE: ./src/steps/upgrade/undo-step.ts





const TIMEOUT_MS = 30 * 60_000;
/** Makes steps for these hosts that all follow one verdict, reached before the first of them changes anything. */
function undoStepsFor(scene, pending) {
    const { transaction, records, reach } = scene;
    const hosts = transaction.plan.hosts.filter(({ host }) => pending.includes(host) && records.get(host)?.state !== 'restored');
    let verdict;
    return (step) => ({
        name: step.name,
        afterAll: step.afterAll,
        hosts: hosts.map(({ host }) => host),
        async check(context) {
            const { signal } = context;
            if (!records.has(context.host))
                throw new failure/* Unreachable */.LL('Its record could not be read.');
            const turn = {
                ...hosts.find(({ host }) => host === context.host),
                ...(await (verdict ??= reachVerdict(scene, signal))),
                wasChanged: hasBegun(records.get(context.host)?.state),
                context,
            };
            const script = step.script(turn);
            if (!script)
                return (0,engine_step/* done */.Vw)();
            return {
                kind: step.isAction ? 'action' : 'change',
                detail: step.detail,
                async apply() {
                    const host = await reach(step.through?.(turn) ?? context.host, signal);
                    const { stdout } = await host
                        .run(script, { signal, timeoutMs: TIMEOUT_MS })
                        .catch((0,explain_failure/* explainFailure */.S)(host, ['kubelet', external/* ETCD_UNIT */.M4], signal));
                    step.onOutput?.(stdout, turn);
                },
            };
        },
    });
}

;// CONCATENATED MODULE: ./src/steps/upgrade/recover-upgrade.ts













/** A member that runs the program on its disk is left running. */
const startExternalEtcd = (0,sh.sh) `
pid=$(systemctl show -p MainPID --value ${external/* ETCD_UNIT */.M4})
[ "/proc/$pid/exe" -ef ${external/* externalEtcdProgram */.sT} ] || systemctl restart ${external/* ETCD_UNIT */.M4}`;
const isAffected = ({ wasChanged, restoresEtcd }) => wasChanged || restoresEtcd;
function recoverUpgrade(scene) {
    const { id, plan } = scene.transaction;
    if (plan.format !== 1) {
        throw new failure/* Failure */.HR('The upgrade was begun by a later release.', { fix: 'Run `rollback` with that one.' });
    }
    const losses = [];
    return {
        restore(hosts) {
            const step = undoStepsFor(scene, hosts);
            return [...stopAndRestoreEtcd(scene, step, (loss) => losses.push(loss)), ...startOldVersion(scene, step)];
        },
        drop: async ({ host, signal }) => void (await (await scene.reach(host, signal)).run(host_files/* dropSaved */.Bp, { signal })),
        describe() {
            const last = losses.toSorted((a, b) => a.until.localeCompare(b.until)).at(-1);
            if (!last)
                return {};
            const keptOn = hostsInOrder(plan, losses);
            return {
                'Writes undone': `etcd was restored, which undid every write from ${last.from} to ${last.until}.`,
                'Newer etcd data': `${(0,etcd_data/* keptDir */.kn)(id)}/member on ${keptOn.join(', ')}`,
            };
        },
    };
}
function hostsInOrder({ hosts }, losses) {
    return hosts.map(({ host }) => host).filter((host) => losses.some((loss) => loss.host === host));
}
function stopAndRestoreEtcd({ transaction }, step, onLoss) {
    const { id, plan } = transaction;
    const members = plan.hosts.filter(({ runsEtcd }) => runsEtcd);
    const rebirth = { id, external: plan.externalEtcd, peers: members, revisionJump: etcd_data/* REVISION_JUMP */.PD };
    const isMost = (count) => count > members.length / 2;
    const needsData = ({ host, runsEtcd, restoresEtcd, restored }) => restoresEtcd && runsEtcd && !restored.includes(host);
    /** With fewer than most members restored, the others could carry on with the newer data. */
    function requireMajority(passed, { restored, context }) {
        const ready = members.filter(({ host }) => restored.includes(host) || context.hasResult(passed, host));
        if (isMost(ready.length))
            return;
        throw new failure/* Failure */.HR(`etcd must be restored, and only ${ready.length} of its ${members.length} members can be.`, {
            fix: 'Bring most of them back, and run `rollback`.',
        });
    }
    const build = step({
        name: "Prepare etcd's old data",
        detail: 'unpack the snapshot',
        isAction: true,
        script: (turn) => needsData(turn) && (0,etcd_data/* buildData */.$s)(upgrade_plan/* ETCD_WORK_DIR */.Ry, turn, rebirth),
    });
    const stop = step({
        name: 'Stop the services',
        detail: 'stop them',
        afterAll: [build],
        script(turn) {
            if (!isAffected(turn))
                return false;
            if (turn.restoresEtcd)
                requireMajority(build, turn);
            return (0,sh/* lines */.M)(turn.apiServer && turn.restoresEtcd
                ? (0,halt/* haltControlPlane */.x)(turn.name)
                : !!turn.kubelet && (0,sh.sh) `systemctl stop kubelet`, plan.externalEtcd && needsData(turn) && halt/* haltExternalEtcd */.L);
        },
    });
    const data = step({
        name: 'Restore etcd',
        detail: 'save its newer state, and put the snapshot in its place',
        afterAll: [stop],
        script(turn) {
            if (!turn.restoresEtcd)
                return false;
            requireMajority(stop, turn);
            const printSpan = (0,sh.sh) `cat ${upgrade_plan/* SNAPSHOT_TIME_FILE */.Ew} ${(0,etcd_data/* keptDir */.kn)(id)}/replaced-at`;
            return turn.runsEtcd && (0,sh/* lines */.M)((0,etcd_data/* replaceData */.pl)(upgrade_plan/* ETCD_WORK_DIR */.Ry, rebirth), printSpan);
        },
        onOutput(stdout, { host, restored }) {
            const [from = '', until = ''] = stdout.trim().split('\n');
            // A member that comes after the others undoes nothing more.
            if (restored.includes(host) || !isMost(restored.length))
                onLoss({ host, from, until });
        },
    });
    return [build, stop, data];
}
function startOldVersion({ transaction, records }, step) {
    const { id, plan } = transaction;
    const files = step({
        name: 'Put the old files back',
        detail: `Kubernetes ${plan.from}`,
        script: ({ wasChanged }) => wasChanged && (0,host_files/* putFilesBack */.il)(id),
    });
    const start = step({
        name: 'Start the services',
        detail: 'start them',
        afterAll: [files],
        script: (turn) => isAffected(turn) &&
            (0,sh/* lines */.M)(turn.wasChanged && host_files/* restartChangedRuntime */._y, plan.externalEtcd && turn.runsEtcd && startExternalEtcd, !!turn.kubelet && (0,sh.sh) `systemctl restart kubelet`),
    });
    const running = step({
        name: 'Wait for the old version',
        detail: 'it runs, and the node is Ready',
        isAction: true,
        script: (turn) => isAffected(turn) &&
            (0,sh/* lines */.M)(plan.externalEtcd && turn.runsEtcd && await_health/* awaitExternalEtcd */.s, !!turn.kubelet && (0,await_restart/* awaitKubelet */.h8)(turn.name, turn.kubelet), !!turn.apiServer && (0,await_restart/* awaitApiServer */.E9)(turn.apiServer, await_restart/* STATIC_POD_SETTLING_S */.G5)),
    });
    const controlPlanes = plan.hosts.filter(({ apiServer }) => apiServer).map(({ host }) => host);
    const backAlready = controlPlanes.filter((host) => records.get(host)?.state === 'restored');
    function firstBack({ context }) {
        const found = controlPlanes.find((host) => backAlready.includes(host) || context.hasResult(running, host));
        if (!found)
            throw new failure/* Failure */.HR('No control plane is back.', { fix: 'Repair one, and run `rollback`.' });
        return found;
    }
    // A restored etcd holds the old objects, and no cordon of ours.
    const leftMarks = ({ wasChanged, restoresEtcd }) => wasChanged && !restoresEtcd;
    const objects = step({
        name: "Put kubeadm's objects back",
        detail: 'its configuration, kube-proxy and CoreDNS',
        afterAll: [running],
        script: (turn) => leftMarks(turn) && backAlready.length === 0 && turn.host === firstBack(turn) && cluster_objects/* putObjectsBack */.v5,
    });
    const uncordon = step({
        name: 'Uncordon',
        detail: 'let it take pods',
        through: firstBack,
        script: (turn) => leftMarks(turn) &&
            !!turn.kubelet &&
            !turn.cordoned &&
            turn.drains !== false &&
            (0,await_restart/* waitUntil */.a0)(`${turn.name} to be uncordoned`, (0,sh.sh) `seen=$(${kubectl/* KUBECTL */.J0} uncordon ${turn.name} 2>&1)`),
    });
    const dns = step({
        name: 'Wait for DNS',
        detail: 'the cluster DNS answers',
        isAction: true,
        script: (turn) => isAffected(turn) && !!turn.kubelet && (0,await_dns/* awaitDns */.q)(plan),
    });
    return [files, start, running, objects, uncordon, dns];
}


/***/ })

};
