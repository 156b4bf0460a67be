export const id = 6399;
export const ids = [6399];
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

/***/ 66466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ unseal),
/* harmony export */   Hz: () => (/* binding */ deriveKey),
/* harmony export */   R$: () => (/* binding */ TAG_BYTES),
/* harmony export */   RW: () => (/* binding */ SALT_BYTES),
/* harmony export */   od: () => (/* binding */ seal),
/* harmony export */   qI: () => (/* binding */ NONCE_BYTES)
/* harmony export */ });
/* unused harmony exports encrypt, decrypt */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const SALT_BYTES = 16;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** The key may be a phrase that someone chose, so guessing it is made slow. These costs are part of every format. */
function deriveKey(phrase, salt) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(phrase.normalize(), salt, 32, { N: 2 ** 15, r: 8, p: 1, maxmem: 64 * 1024 * 1024 });
}
/** AES-256-GCM, laid out as nonce, ciphertext, tag. */
function encrypt(plain, key) {
    const nonce = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(NONCE_BYTES);
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)('aes-256-gcm', key, nonce);
    return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}
/** Undefined when the key is wrong or the bytes were altered, which the cipher cannot tell apart. */
function decrypt(encrypted, key) {
    if (encrypted.length < NONCE_BYTES + TAG_BYTES)
        return undefined;
    try {
        const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)('aes-256-gcm', key, encrypted.subarray(0, NONCE_BYTES));
        decipher.setAuthTag(encrypted.subarray(-TAG_BYTES));
        return Buffer.concat([decipher.update(encrypted.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
    }
    catch {
        return undefined;
    }
}
/** The same under a phrase, whose salt comes first. */
function seal(plain, phrase) {
    const salt = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(SALT_BYTES);
    return Buffer.concat([salt, encrypt(plain, deriveKey(phrase, salt))]);
}
function unseal(sealed, phrase) {
    return decrypt(sealed.subarray(SALT_BYTES), deriveKey(phrase, sealed.subarray(0, SALT_BYTES)));
}


/***/ }),

/***/ 751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ SNAPSHOT_TIMEOUT_MS),
/* harmony export */   T: () => (/* binding */ sendSnapshot)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _etcd_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26896);
/* harmony import */ var _host_downloads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22427);



/** etcd may hold 8 GiB. */
const SNAPSHOT_TIMEOUT_MS = 60 * 60_000;
async function sendSnapshot(host, work, snapshot, signal) {
    const path = (0,_etcd_data_js__WEBPACK_IMPORTED_MODULE_0__/* .snapshotFile */ .Pu)(work);
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `umask 077; mkdir -p ${work}; cat >${path}`, (0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_1__/* .requireChecksum */ .hb)(path, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${snapshot.sha256}`, "etcd's snapshot"), (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `sync ${path}`);
    await host.run(script, { signal, stdin: snapshot, timeoutMs: SNAPSHOT_TIMEOUT_MS });
}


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

/***/ 22427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G2: () => (/* binding */ installProgram),
/* harmony export */   Gx: () => (/* binding */ installArchive),
/* harmony export */   NJ: () => (/* binding */ architectureOf),
/* harmony export */   UF: () => (/* binding */ newestPatchUrl),
/* harmony export */   X4: () => (/* binding */ cniPluginsArtifact),
/* harmony export */   bq: () => (/* binding */ kubernetesArtifact),
/* harmony export */   dk: () => (/* binding */ runcArtifact),
/* harmony export */   hb: () => (/* binding */ requireChecksum),
/* harmony export */   iX: () => (/* binding */ DEFAULT_VERSIONS),
/* harmony export */   s0: () => (/* binding */ containerdArtifact)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27703);

const DEFAULT_VERSIONS = { containerd: '2.3.4', runc: '1.4.3', cniPlugins: '1.9.1' };
function architectureOf({ machine }) {
    return { x86_64: 'amd64', aarch64: 'arm64' }[machine];
}
const github = (repository, version) => `https://github.com/${repository}/releases/download/v${version}`;
function kubernetesArtifact(program, version, architecture) {
    const url = `https://dl.k8s.io/release/v${version}/bin/linux/${architecture}/${program}`;
    return { url, checksumUrl: `${url}.sha256` };
}
function newestPatchUrl(minor) {
    return `https://dl.k8s.io/release/stable-${minor}.txt`;
}
function containerdArtifact(version, architecture, glibc) {
    // The default build needs glibc 2.35.
    const build = Number(glibc?.split('.')[1]) >= 35 ? 'containerd' : 'containerd-static';
    const url = `${github('containerd/containerd', version)}/${build}-${version}-linux-${architecture}.tar.gz`;
    return { url, checksumUrl: `${url}.sha256sum` };
}
function runcArtifact(version, architecture) {
    const release = github('opencontainers/runc', version);
    return { url: `${release}/runc.${architecture}`, checksumUrl: `${release}/runc.sha256sum` };
}
function cniPluginsArtifact(version, architecture) {
    const url = `${github('containernetworking/plugins', version)}/cni-plugins-linux-${architecture}-v${version}.tgz`;
    return { url, checksumUrl: `${url}.sha256` };
}
/** Fails unless the file has this SHA-256. `source` names it in the message. */
function requireChecksum(path, sha256, source) {
    // OpenSSL uses the processor's SHA instructions, which many builds of sha256sum do not.
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
published=${sha256}
have=$(openssl dgst -sha256 -r ${path} 2>/dev/null || sha256sum ${path})
[ "\${have%% *}" = "$published" ] || { echo "Checksum mismatch for "${source}": got \${have%% *}, published \${published:-none}" >&2; exit 1; }`;
}
function installProgram(artifact, to) {
    const path = `${to}.part`;
    return {
        artifact,
        path,
        before: (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `keep ${to}; on_undo ${`rm -f ${path}`}`,
        after: (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `chmod 755 ${path}; mv -f ${path} ${to}`,
    };
}
/** Unpacking is most of an install's work, and apt's zlib does it in 0.6 of gzip's time. A pipe would hide its failure. */
const unpackArchive = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
{ /usr/lib/apt/apt-helper cat-file "$work/archive.gz" && : >"$work/.whole"; } 2>/dev/null |
  tar -xf - -b 2048 -C "$work" --no-same-owner 2>/dev/null && [ -e "$work/.whole" ] ||
  tar -xzf "$work/archive.gz" -C "$work" --no-same-owner`;
/** Installs the programs in one folder of an archive, `last` last. */
function installArchive(artifact, archive) {
    const work = `${archive.to}/.k8s-bootstrap-${archive.last}`;
    const names = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `to=${archive.to} last=${archive.last} work=${work}`;
    const before = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
${names}
make_dir "$to"
on_undo "rm -rf $work"
rm -rf "$work"; mkdir "$work"`;
    const after = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
${names}
${unpackArchive}
for program in "$work"/${archive.folder}/*; do
  name=\${program##*/}
  case $name in "$last" | *[!a-z0-9-]*) continue ;; esac
  [ ! -x "$program" ] || { keep "$to/$name"; mv -f "$program" "$to/$name"; }
done
keep "$to/$last"
mv -f "$work"/${archive.folder}/"$last" "$to/$last"
rm -rf "$work"`;
    return { artifact, path: `${work}/archive.gz`, before, after };
}


/***/ }),

/***/ 54278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ QUICK_START)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27703);

/** For Go programs that run briefly. kubectl and kubeadm spend a third of their start on collecting garbage. */
const QUICK_START = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `GOGC=800`;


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

/***/ 85734:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PM: () => (/* binding */ KUBECONFIGS),
/* harmony export */   de: () => (/* binding */ HOW_TO_RENEW),
/* harmony export */   eq: () => (/* binding */ HOST_CERTIFICATES),
/* harmony export */   fZ: () => (/* binding */ tellsOfExpiry),
/* harmony export */   wO: () => (/* binding */ readFirstExpiry)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89850);



const AUTHORITIES = ['ca', 'front-proxy-ca', 'etcd/ca'];
/** kubeadm makes these for each control plane, and renews them. */
const HOST_CERTIFICATES = [
    ...['apiserver', 'apiserver-kubelet-client', 'apiserver-etcd-client', 'front-proxy-client'],
    ...['etcd/server', 'etcd/peer', 'etcd/healthcheck-client'],
];
/** The kubeconfigs under /etc/kubernetes that hold a certificate which kubeadm renews. */
const KUBECONFIGS = ['admin', 'super-admin', 'controller-manager', 'scheduler'].map((name) => `${name}.conf`);
const HOW_TO_RENEW = 'Run `kubeadm certs renew all` on each control plane, and reboot them one at a time. `status` then gives a new kubeconfig.';
const HOW_TO_REPLACE = 'Nothing renews a certificate authority. Rotate it by hand, or replace the cluster with `rebuild`.';
/** Of the certificates that a control plane needs, the one that expires first. */
async function readFirstExpiry(host, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
for path in ${[...AUTHORITIES, ...HOST_CERTIFICATES].map((name) => `${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .PKI_DIR */ .Hw}/${name}.crt`)}; do
  [ ! -s "$path" ] || echo "$path $(sed -n '/BEGIN CERTIFICATE/,/END CERTIFICATE/p' "$path" | base64 -w 0)"
done
for path in ${KUBECONFIGS.map((name) => `/etc/kubernetes/${name}`)}; do
  [ ! -s "$path" ] || sed -n "s,^ *client-certificate-data: *,$path ,p" "$path"
done`;
    const { stdout } = await host.run(script, { signal });
    return [...stdout.matchAll(/^(\S+) (\S+)$/gm)]
        .map(([, path = '', pem = '']) => {
        const certificate = new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(Buffer.from(pem, 'base64'));
        const at = Date.parse(certificate.validTo);
        const day = new Date(at).toISOString().slice(0, 10);
        return { path, at, day, fix: certificate.ca ? HOW_TO_REPLACE : HOW_TO_RENEW };
    })
        .toSorted((a, b) => a.at - b.at)[0];
}
/** Whether Go refused a certificate whose end has truly passed. Else the clock of the host that said so is wrong. */
function tellsOfExpiry(output) {
    const end = /x509: certificate has expired.* is after (\d[\dT:+-]*Z?)/.exec(output)?.[1];
    return end !== undefined && Date.parse(end) < Date.now();
}


/***/ }),

/***/ 96340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ CTR)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89850);


/** containerd's own client, on the kubelet's images and containers. Hosts need have no crictl. */
const CTR = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `ctr --address ${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTAINERD_SOCKET */ .Oe} --namespace k8s.io`;


/***/ }),

/***/ 26898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H2: () => (/* binding */ ifSilent),
/* harmony export */   J0: () => (/* binding */ KUBECTL),
/* harmony export */   L1: () => (/* binding */ CertificateExpired),
/* harmony export */   NO: () => (/* binding */ kubectlWith),
/* harmony export */   Nm: () => (/* binding */ asKubelet),
/* harmony export */   U1: () => (/* binding */ CONTROL_PLANE_ROLE),
/* harmony export */   iR: () => (/* binding */ listNodes),
/* harmony export */   r3: () => (/* binding */ applyObjects),
/* harmony export */   sp: () => (/* binding */ controlPlaneAddresses),
/* harmony export */   zr: () => (/* binding */ ApiServerSilent)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _inventory_model_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97129);
/* harmony import */ var _remote_shell_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54489);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27703);
/* harmony import */ var _host_go_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54278);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89850);
/* harmony import */ var _certificates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85734);







const CONTROL_PLANE_ROLE = 'node-role.kubernetes.io/control-plane';
/** kubectl on a control plane, talking to that host's own API server. Its cache goes where a reboot clears it. */
const KUBECTL = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `env ${_host_go_js__WEBPACK_IMPORTED_MODULE_2__/* .QUICK_START */ .b} kubectl --kubeconfig ${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .ADMIN_KUBECONFIG */ .G5} --server ${`https://127.0.0.1:${_inventory_model_js__WEBPACK_IMPORTED_MODULE_6__/* .API_PORT */ .l}`} \
  --tls-server-name kubernetes --cache-dir /run/k8s-bootstrap.cache --request-timeout 20s`;
/** A node's own credentials, which can read Nodes and label its own. */
function asKubelet(nodes) {
    const kubectl = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `env ${_host_go_js__WEBPACK_IMPORTED_MODULE_2__/* .QUICK_START */ .b} kubectl --kubeconfig /etc/kubernetes/kubelet.conf --cache-dir /run/k8s-bootstrap.cache --request-timeout 20s`;
    return (context) => ({ host: context.resultOf(nodes).host, kubectl });
}
/** Gives kubectl an object on standard input, which keeps secrets out of its arguments. */
function kubectlWith(object, args, kubectl = KUBECTL) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `printf %s ${JSON.stringify(object)} | ${kubectl} ${args}`;
}
/** Sets the given fields of these objects, and makes those that are not there. */
function applyObjects(items) {
    const args = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `apply --server-side --force-conflicts --field-manager k8s-bootstrap --validate=false -f - >/dev/null`;
    return kubectlWith({ apiVersion: 'v1', kind: 'List', items }, args);
}
async function listNodes(host, signal, kubectl = KUBECTL) {
    const result = await host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `${kubectl} get --raw /api/v1/nodes`, { signal, allowFailure: true });
    if (result.code !== 0)
        throw whyNoAnswer((0,_remote_shell_host_js__WEBPACK_IMPORTED_MODULE_1__/* .endOfOutput */ .I)(result));
    return JSON.parse(result.stdout).items.map(({ metadata, spec, status }) => {
        const ready = status.conditions?.find(({ type }) => type === 'Ready');
        return {
            name: metadata.name,
            address: status.addresses?.find(({ type }) => type === 'InternalIP')?.address,
            controlPlane: CONTROL_PLANE_ROLE in (metadata.labels ?? {}),
            ready: ready?.status === 'True',
            reason: ready?.message,
            version: status.nodeInfo.kubeletVersion.replace(/^v|[-+].*/g, ''),
            cordoned: spec.unschedulable ?? false,
            bootId: status.nodeInfo.bootID,
            labels: metadata.labels ?? {},
            annotations: metadata.annotations ?? {},
            taints: spec.taints ?? [],
            resourceVersion: metadata.resourceVersion,
        };
    });
}
function controlPlaneAddresses(nodes) {
    return nodes.flatMap(({ controlPlane, address }) => (controlPlane && address ? [address] : []));
}
class ApiServerSilent extends _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
}
/** No wait and no restart ends this silence. */
class CertificateExpired extends ApiServerSilent {
}
function whyNoAnswer(output) {
    return (0,_certificates_js__WEBPACK_IMPORTED_MODULE_3__/* .tellsOfExpiry */ .fZ)(output)
        ? new CertificateExpired("The API server's certificate has expired.", { output, fix: _certificates_js__WEBPACK_IMPORTED_MODULE_3__/* .HOW_TO_RENEW */ .de })
        : new ApiServerSilent('The API server does not answer.', { output });
}
/** For `catch`, where a silent API server is something to wait out or to work around. */
function ifSilent(thrown) {
    if (thrown instanceof ApiServerSilent && !(thrown instanceof CertificateExpired))
        return undefined;
    throw thrown;
}


/***/ }),

/***/ 7926:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  recoverPatch: () => (/* binding */ recoverPatch)
});

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
// EXTERNAL MODULE: ./src/steps/backup/send-snapshot.ts
var send_snapshot = __webpack_require__(751);
// EXTERNAL MODULE: ./src/steps/patch/etcd-hold.ts
var etcd_hold = __webpack_require__(29618);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./src/core/seal.ts
var seal = __webpack_require__(66466);
;// CONCATENATED MODULE: ./src/steps/patch/parcel.ts








const CHUNK_BYTES = 256 * 1024;
/** Encrypted data in a nameless file on the runner, as it may not fit in memory. It is laid out as by `encrypt`. */
class Parcel {
    file;
    size;
    constructor(file, size) {
        this.file = file;
        this.size = size;
    }
    /** Takes data that is encrypted already. */
    static async store(source) {
        const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'k8s-bootstrap-'));
        const file = await (0,promises_.open)((0,external_node_path_.join)(folder, 'parcel'), 'w+', 0o600).finally(() => (0,external_node_fs_.rmSync)(folder, { recursive: true }));
        try {
            await source((chunk) => (0,external_node_fs_.writeFileSync)(file.fd, chunk));
            return new Parcel(file, (await file.stat()).size);
        }
        catch (thrown) {
            await file.close();
            throw thrown;
        }
    }
    static seal(source, key) {
        const nonce = (0,external_node_crypto_.randomBytes)(seal/* NONCE_BYTES */.qI);
        const cipher = (0,external_node_crypto_.createCipheriv)('aes-256-gcm', key, nonce);
        return Parcel.store(async (write) => {
            write(nonce);
            await source((chunk) => write(cipher.update(chunk)));
            write(Buffer.concat([cipher.final(), cipher.getAuthTag()]));
        });
    }
    get sealed() {
        return { size: this.size, open: () => external_node_stream_.Readable.from(this.#chunks(0, this.size), { objectMode: false }) };
    }
    /** Undefined if the key is wrong or the bytes were altered. */
    async unseal(key) {
        const size = this.size - seal/* NONCE_BYTES */.qI - seal/* TAG_BYTES */.R$;
        if (size < 0)
            return undefined;
        const plain = { size, open: () => external_node_stream_.Readable.from(this.#decrypted(key), { objectMode: false }) };
        return (0,external_node_stream_promises_.finished)(plain.open().resume()).then(() => plain, () => undefined);
    }
    close() {
        return this.file.close();
    }
    async *#decrypted(key) {
        const end = this.size - seal/* TAG_BYTES */.R$;
        const decipher = (0,external_node_crypto_.createDecipheriv)('aes-256-gcm', key, await this.#read(0, seal/* NONCE_BYTES */.qI));
        decipher.setAuthTag(await this.#read(end, seal/* TAG_BYTES */.R$));
        for await (const chunk of this.#chunks(seal/* NONCE_BYTES */.qI, end))
            yield decipher.update(chunk);
        decipher.final();
    }
    async *#chunks(start, end) {
        for (let at = start; at < end; at += CHUNK_BYTES)
            yield await this.#read(at, Math.min(CHUNK_BYTES, end - at));
    }
    async #read(position, length) {
        return (await this.file.read(Buffer.alloc(length), 0, length, position)).buffer;
    }
}

// EXTERNAL MODULE: ./src/steps/patch/site.ts
var patch_site = __webpack_require__(16647);
// EXTERNAL MODULE: ./src/steps/patch/snapshots/method.ts
var snapshots_method = __webpack_require__(90383);
;// CONCATENATED MODULE: ./src/steps/patch/carry-etcd.ts








/** Takes a member's newest data through the restore of its host. */
class EtcdCarrier {
    site;
    etcd;
    method;
    #held;
    #lastState;
    constructor(site, etcd, method) {
        this.site = site;
        this.etcd = etcd;
        this.method = method;
    }
    /** Stops the member, and puts its data where the restore does not reach, and where a next runner finds it. */
    async pickUp() {
        const { site, etcd, method } = this;
        site.context.waitingFor("etcd's data to be set aside");
        await site
            .run((0,etcd_hold/* stopAndPack */.Fn)(etcd), { timeoutMs: send_snapshot/* SNAPSHOT_TIMEOUT_MS */.M })
            .catch((0,patch_site/* meaning */.ak)("etcd's data could not be set aside, so the host was not restored.", undefined, snapshots_method/* RestoreEnded */.z));
        if (method.carry)
            return method.carry(etcd_hold/* PACKED_FILE */.M9);
        const own = await site.scene.reach(site.host.name, site.context.signal);
        // It holds every Secret of the cluster, and the host that keeps it may be a worker.
        this.#held = await Parcel.seal(download(own, etcd_hold/* PACKED_FILE */.M9, site), await this.#key());
        const { sealed } = this.#held;
        for await (const peer of this.#peers()) {
            // A host that is yet to be restored would lose it.
            const stored = (0,sh.sh) `[ -d ${paths/* TRANSACTION_DIR */.TU} ] && [ ! -e ${patch_site/* TOUCHED_FILE */.IF} ] || exit 1`;
            const { signal } = site.context;
            if ((await peer.run(stored, { signal, allowFailure: true }).catch(() => undefined))?.code !== 0)
                continue;
            if (await upload(peer, this.#parcel, sealed, site).then(() => true, () => false))
                return;
        }
        await this.keepLastState();
    }
    /** For when the data cannot be fetched, or has only the runner to keep it. */
    async keepLastState() {
        this.#lastState = await this.method.takeLastState?.();
        if (this.#lastState)
            this.site.context.print(`The disk as it is now, with etcd's data, is in ${this.#lastState}.`);
    }
    /** Lets the member start again, on its newest data. */
    async putDown() {
        const { site, etcd } = this;
        const { signal } = site.context;
        const found = (await site.run((0,etcd_hold/* askHold */.Zf)(etcd))).trim();
        // On a disk that was not restored, the data is still in its place.
        const isNewest = found === 'missing' && (await (0,snapshots_method/* hasTouchedFile */.l)(site));
        if (found === 'missing' && !isNewest) {
            await upload(await site.scene.reach(site.host.name, signal), etcd_hold/* PACKED_FILE */.M9, await this.#fetch(), site);
        }
        if (found === 'packed' || (found === 'missing' && !isNewest)) {
            await site
                .run((0,etcd_hold/* unpack */.l1)(etcd), { timeoutMs: send_snapshot/* SNAPSHOT_TIMEOUT_MS */.M })
                .catch((0,patch_site/* meaning */.ak)("etcd's data could not be put back."));
        }
        // From here on any copy is out of date.
        await this.#held?.close();
        this.#held = undefined;
        if (found !== 'free' && !this.method.carry) {
            for await (const peer of this.#peers())
                await peer.run((0,sh.sh) `rm -f ${this.#parcel}`, { signal }).catch(() => { });
        }
        await site.run((0,sh/* lines */.M)(etcd_hold/* releaseHold */.f0, (0,sh.sh) `rm -f ${etcd_hold/* PACKED_FILE */.M9}`, (0,sh.sh) `systemctl --no-block start ${etcd.unit}`));
    }
    get #parcel() {
        return `${paths/* TRANSACTION_DIR */.TU}/etcd-of-${this.site.plan.hosts.indexOf(this.site.host)}`;
    }
    async #key() {
        return Buffer.from(await this.site.run((0,sh.sh) `cat ${etcd_hold/* KEY_FILE */.d$}`), 'hex');
    }
    async *#peers() {
        const { scene, plan, host, context } = this.site;
        for (const { name } of plan.hosts.filter((other) => other !== host)) {
            const peer = await scene.reach(name, context.signal).catch(() => undefined);
            if (peer)
                yield peer;
        }
    }
    async #fetch() {
        for await (const peer of this.#held ? [] : this.#peers()) {
            this.#held = await Parcel.store(download(peer, this.#parcel, this.site)).catch(() => undefined);
            if (this.#held)
                break;
        }
        if (this.#held) {
            const packed = await this.#held.unseal(await this.#key());
            if (!packed)
                throw new failure/* Failure */.HR("The copy of etcd's data is damaged.");
            return packed;
        }
        const where = this.#lastState ?? (this.method.takeLastState && "the instance's newest snapshot");
        throw new failure/* Failure */.HR("The disk is restored, but etcd's newest data is on no host that answers, so etcd is held back.", {
            fix: `Bring back a host that is away${where ? `, or copy ${this.etcd.dataDir} from ${where}` : ''}. ` +
                `To start etcd on the data that is then on the disk, remove ${etcd_hold/* HOLD_FILE */.Zb}. Then run \`rollback\`. ` +
                'If etcd has other members, rather give this host up, and replace it with `remove` and `up`.',
        });
    }
}
function download(host, path, { context: { signal } }) {
    const options = { signal, repeatable: false, printsSecrets: true, timeoutMs: send_snapshot/* SNAPSHOT_TIMEOUT_MS */.M };
    return (onOutput) => host.run((0,sh.sh) `cat ${path}`, { ...options, onOutput });
}
async function upload(host, path, stdin, { context: { signal } }) {
    const script = (0,sh.sh) `
umask 077; file=${path}
cat >"$file.part"
[ "$(stat -c %s "$file.part")" = ${stdin.size} ]
sync "$file.part"; mv "$file.part" "$file"; sync ${paths/* TRANSACTION_DIR */.TU}`;
    await host.run(script, { signal, stdin, timeoutMs: send_snapshot/* SNAPSHOT_TIMEOUT_MS */.M });
}

// EXTERNAL MODULE: ./src/steps/patch/cluster-access.ts
var cluster_access = __webpack_require__(8235);
// EXTERNAL MODULE: ./src/steps/patch/reboot.ts
var reboot = __webpack_require__(2841);
// EXTERNAL MODULE: ./src/steps/patch/restore-notes.ts
var restore_notes = __webpack_require__(18800);
// EXTERNAL MODULE: ./src/steps/patch/snapshots/choose-method.ts + 9 modules
var choose_method = __webpack_require__(95942);
;// CONCATENATED MODULE: ./src/steps/patch/recover-patch.ts












function recoverPatch(scene) {
    const { plan } = scene.transaction;
    const cluster = new cluster_access/* ClusterAccess */.t(plan.controlPlanes, scene.reach);
    const notes = new restore_notes/* RestoreNotes */.Kb(plan, scene.afterRestore !== undefined);
    return {
        restore(names) {
            // A host that is `saved` was not even drained.
            const hosts = plan.hosts
                .filter(({ name }) => names.includes(name) && !['saved', 'restored'].includes(scene.records.get(name)?.state ?? ''))
                .reverse();
            const restoreStep = (alone, afterAll) => ({
                name: alone ? 'Restore, one at a time' : 'Restore',
                hosts: hosts.filter((host) => host.alone === alone).map(({ name }) => name),
                concurrency: alone ? 1 : plan.serial,
                afterAll,
                check: (context) => findRestore((0,patch_site/* siteOf */.zU)(scene, context), cluster, scene.afterRestore),
            });
            const others = restoreStep(false, []);
            const controlPlanes = restoreStep(true, [others]);
            // No API server may have answered when a node's own turn came.
            const serve = {
                name: 'Return to service',
                hosts: hosts.filter(({ node, etcd }) => node ?? etcd).map(({ name }) => name),
                afterAll: [controlPlanes],
                check: (context) => ({
                    kind: 'action',
                    detail: 'healthy, and schedulable if it was',
                    apply: () => returnToService((0,patch_site/* siteOf */.zU)(scene, context), cluster),
                }),
            };
            return [others, controlPlanes, serve];
        },
        async drop(context) {
            const site = (0,patch_site/* siteOf */.zU)(scene, context);
            const method = (0,choose_method/* methodOf */.N)(site);
            await notes.read(site);
            await method.drop();
            if (site.host.etcd && method.scope !== 'files')
                await site.run((0,etcd_hold/* removeHold */.od)(site.host.etcd));
        },
        extent: () => notes.extent,
        describe: () => notes.describe(),
    };
}
async function findRestore(site, cluster, afterRestore) {
    const method = (0,choose_method/* methodOf */.N)(site);
    const { etcd } = site.host;
    const carrier = etcd && method.scope !== 'files' ? new EtcdCarrier(site, etcd, method) : undefined;
    const isTouched = await method.isTouched();
    // A disk that has come back does not show whether an earlier run got as far as the tasks.
    const runsTasks = afterRestore && (isTouched || method.scope === 'disk');
    if (!isTouched && !carrier && !runsTasks)
        return (0,step/* done */.Vw)(undefined, 'as it was');
    return {
        kind: isTouched ? 'change' : 'action',
        detail: isTouched ? `restore ${method.summary}` : carrier ? 'let etcd run' : 'run `after-restore`',
        async apply({ signal }) {
            if (isTouched)
                await restoreHost(site, method, cluster, carrier);
            await carrier?.putDown();
            if (runsTasks)
                await afterRestore(site.host.identity, site.context);
            if (!isTouched)
                return;
            // From now on it can keep another host's data, and a later run need not restore it again.
            await site.run((0,sh.sh) `rm -f ${patch_site/* TOUCHED_FILE */.IF}; sync ${paths/* TRANSACTION_DIR */.TU}`);
            // The next host may only go down when this one is back.
            if (site.host.alone || (site.host.node && (await cluster.look(signal))))
                await returnToService(site, cluster);
        },
    };
}
async function restoreHost(site, method, cluster, carrier) {
    const { scene, plan, host, context } = site;
    await method.checkUsable?.();
    const bootId = await (0,reboot/* bootIdOf */.Nc)(site).catch((thrown) => {
        if (method.worksFromOutside && !context.signal.aborted)
            return undefined;
        throw thrown;
    });
    // What a reboot put to use, only another reboot takes out of use.
    const reboots = method.scope !== 'disk' && plan.reboot !== 'never' && (plan.reboot === 'always' || bootId !== host.bootId);
    if (bootId) {
        await cluster.drain(site).catch((thrown) => {
            context.signal.throwIfAborted();
            scene.log.warn(`${host.name} is restored without being drained: ${(0,failure/* asFailure */.h_)(thrown).message}`);
        });
    }
    try {
        await (bootId ? carrier?.pickUp() : carrier?.keepLastState());
        await method.restore();
    }
    catch (thrown) {
        // A restore that may yet take effect must find etcd still stopped, or it would undo newer writes.
        if (thrown instanceof snapshots_method/* RestoreEnded */.z)
            await carrier?.putDown().catch((also) => {
                const { message, detail } = (0,failure/* asFailure */.h_)(also);
                throw new failure/* Failure */.HR(`${thrown.message} Its etcd could not be started again, and is still stopped: ${message}`, {
                    output: [thrown.detail.output, detail.output].filter(Boolean).join('\n'),
                    fix: [thrown.detail.fix, detail.fix ?? '`rollback` starts etcd again.'].filter(Boolean).join(' '),
                });
            });
        throw thrown;
    }
    if (reboots)
        await (0,reboot/* rebootHost */.mZ)(site);
}
async function returnToService(site, cluster) {
    await cluster.awaitHealthy(site);
    await cluster.uncordon(site);
}


/***/ })

};
