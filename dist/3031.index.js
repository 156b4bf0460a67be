export const id = 3031;
export const ids = [3031];
export const modules = {

/***/ 66446:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ openFleet)
});

// UNUSED EXPORTS: DEFAULT_CLUSTER_NAME

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
;// CONCATENATED MODULE: ./src/providers/existing-hosts.ts


/** Hosts that the user brought. They are only ever logged in to. */
function existingFleet(clusterName, hosts, connector) {
    const byName = new Map(hosts.map((host) => [host.name, host]));
    return {
        clusterName,
        members: hosts,
        isMissing: () => false,
        describe: () => ({}),
        access(names, { onFailure }) {
            const connect = {
                name: 'Connect',
                hosts: names,
                onFailure,
                async check({ host: name, signal }) {
                    const { login, loginProblem, nodeAddress } = byName.get(name);
                    if (loginProblem)
                        throw new failure/* Unreachable */.LL(loginProblem);
                    const host = await connector.connect(login, { signal });
                    return (0,step/* done */.Vw)({ host, login, nodeAddress, labels: {} });
                },
            };
            return { steps: [connect], connect };
        },
    };
}

// EXTERNAL MODULE: ./src/remote/connector.ts + 1 modules
var remote_connector = __webpack_require__(13085);
// EXTERNAL MODULE: ./src/commands/credentials.ts
var credentials = __webpack_require__(14096);
;// CONCATENATED MODULE: ./src/commands/open-fleet.ts



const DEFAULT_CLUSTER_NAME = 'default';
/** Finds the inventory's hosts through their provider. It changes nothing. */
async function openFleet(job) {
    const { request, inventory, front } = job;
    const { source } = inventory;
    // The AWS SDK is half of the program, so only EC2 pays for loading it.
    if (source.kind === 'ec2')
        return (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(965), __webpack_require__.e(5193), __webpack_require__.e(1879), __webpack_require__.e(2266)]).then(__webpack_require__.bind(__webpack_require__, 92266))).openEc2(job, source.ec2);
    const logins = source.hosts.map(({ login }) => login);
    const connector = (0,remote_connector/* createConnector */.U)((0,credentials/* readCredentials */.L)(request, logins, front), front.log);
    job.closeAtEnd(connector);
    const fleet = existingFleet(inventory.name ?? DEFAULT_CLUSTER_NAME, source.hosts, connector);
    job.report({ clusterName: fleet.clusterName });
    return fleet;
}


/***/ }),

/***/ 8079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ openSealedFile),
/* harmony export */   k: () => (/* binding */ writeSealedFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14553);
/* harmony import */ var _core_seal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66466);







/*
 *   "k8s-bootstrap backup 1\n"   salt   nonce   key check   checksum of all before it
 *   AES-256-GCM of: the note's length (32 bits, big-endian), the note, the snapshot
 *   GCM's tag, which also covers the first line above
 *
 * The key check and the checksum add no safety. They tell a wrong key from a damaged file.
 */
const FORMAT = 1;
const FIRST_LINE = Buffer.from(`k8s-bootstrap backup ${FORMAT}\n`);
const SALT_AT = FIRST_LINE.length;
const NONCE_AT = SALT_AT + 16;
const KEY_CHECK_AT = NONCE_AT + 12;
const CHECKSUM_AT = KEY_CHECK_AT + 16;
const HEADER_BYTES = CHECKSUM_AT + 8;
const LENGTH_BYTES = 4;
const TAG_BYTES = 16;
const MOST_NOTE_BYTES = 16 * 1024 * 1024;
const keyCheck = (key) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', key).update('key check').digest().subarray(0, 16);
const checksum = (bytes) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest().subarray(0, 8);
/** `produce` gives the snapshot, piece by piece. A file that was there stays until the new one is whole. */
async function writeSealedFile(path, passphrase, note, produce) {
    const noteBytes = Buffer.from(note);
    if (noteBytes.length > MOST_NOTE_BYTES)
        throw new Error("The cluster's keys and certificates exceed 16 MiB.");
    const [salt, nonce] = [(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(16), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(12)];
    const key = (0,_core_seal_js__WEBPACK_IMPORTED_MODULE_6__/* .deriveKey */ .Hz)(passphrase, salt);
    const start = Buffer.concat([FIRST_LINE, salt, nonce, keyCheck(key)]);
    const header = Buffer.concat([start, checksum(start)]);
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)('aes-256-gcm', key, nonce).setAAD(header);
    const length = Buffer.alloc(LENGTH_BYTES);
    length.writeUInt32BE(noteBytes.length);
    const part = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}.part`;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true });
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.open)(part, 'wx', 0o600);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(file.fd, Buffer.concat([header, cipher.update(length), cipher.update(noteBytes)]));
        let trouble;
        // Writing blocks, so a slow disk holds the sender back and nothing piles up in memory.
        await produce((chunk) => {
            try {
                if (!trouble)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(file.fd, cipher.update(chunk));
            }
            catch (thrown) {
                trouble = thrown;
            }
        });
        if (trouble)
            throw trouble;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(file.fd, Buffer.concat([cipher.final(), cipher.getAuthTag()]));
        await file.sync();
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(part, path);
    }
    finally {
        await file.close();
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(part, { force: true });
    }
}
function refuse(path, message, fix) {
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_5__/* .BadInput */ .k({ key: 'backup-file', message: `${path} ${message}`, fix });
}
const refuseDamaged = (path) => refuse(path, 'is damaged: it was cut short or altered.', 'Fetch it again, or use another backup.');
async function* readRange(path, start, end) {
    if (end > start)
        yield* (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(path, { start, end: end - 1 });
}
async function bytesAt(path, start, end) {
    const chunks = [];
    for await (const chunk of readRange(path, start, end))
        chunks.push(chunk);
    return Buffer.concat(chunks);
}
function keyOf(path, header, passphrase) {
    const format = /^k8s-bootstrap backup (\d+)\r?\n/.exec(header.toString('latin1'))?.[1];
    if (!format)
        refuse(path, 'is not a backup.', 'Name a file that `backup` wrote, and unpack it if it is in an archive.');
    if (format !== String(FORMAT)) {
        refuse(path, `has format ${format}, which this release does not know.`, 'Use the release that wrote it.');
    }
    if (!checksum(header.subarray(0, CHECKSUM_AT)).equals(header.subarray(CHECKSUM_AT)))
        refuseDamaged(path);
    const key = (0,_core_seal_js__WEBPACK_IMPORTED_MODULE_6__/* .deriveKey */ .Hz)(passphrase, header.subarray(SALT_AT, NONCE_AT));
    if (keyCheck(key).equals(header.subarray(KEY_CHECK_AT, CHECKSUM_AT)))
        return key;
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_5__/* .BadInput */ .k({
        key: 'encryption-key',
        message: `It is not the key that ${path} was encrypted with.`,
        fix: 'Give the one that `backup` had.',
    });
}
/** Reads the whole file once, and returns only if every byte of it is authentic. */
async function openSealedFile(path, passphrase) {
    const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(path).catch(() => undefined);
    if (!found?.isFile())
        refuse(path, found ? 'is not a file.' : 'does not exist.', 'Name a file that `backup` wrote.');
    const header = await bytesAt(path, 0, HEADER_BYTES).catch((thrown) => refuse(path, `cannot be read (${thrown.message}).`, 'Check its owner and mode.'));
    const key = keyOf(path, header, passphrase);
    const end = found.size - TAG_BYTES;
    if (end < HEADER_BYTES + LENGTH_BYTES)
        refuseDamaged(path);
    const newDecipher = () => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)('aes-256-gcm', key, header.subarray(NONCE_AT, KEY_CHECK_AT)).setAAD(header);
    const decipher = newDecipher().setAuthTag(await bytesAt(path, end, found.size));
    const noteAt = HEADER_BYTES + LENGTH_BYTES;
    const noteLength = decipher.update(await bytesAt(path, HEADER_BYTES, noteAt)).readUInt32BE();
    const snapshotAt = noteAt + noteLength;
    if (noteLength > MOST_NOTE_BYTES || snapshotAt > end)
        refuseDamaged(path);
    const note = decipher.update(await bytesAt(path, noteAt, snapshotAt)).toString();
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for await (const chunk of readRange(path, snapshotAt, end))
        hash.update(decipher.update(chunk));
    try {
        decipher.final();
    }
    catch {
        refuseDamaged(path);
    }
    async function* decrypt() {
        const again = newDecipher();
        again.update(await bytesAt(path, HEADER_BYTES, snapshotAt));
        for await (const chunk of readRange(path, snapshotAt, end))
            yield again.update(chunk);
    }
    const openSnapshot = () => node_stream__WEBPACK_IMPORTED_MODULE_4__.Readable.from(decrypt(), { objectMode: false });
    return { note, snapshot: { size: end - snapshotAt, sha256: hash.digest('hex'), open: openSnapshot } };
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

/***/ 3390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ streamSnapshot),
/* harmony export */   a: () => (/* binding */ takeBackup)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27703);
/* harmony import */ var _etcd_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26896);
/* harmony import */ var _etcd_members_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28525);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89850);
/* harmony import */ var _kubernetes_pki_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72560);
/* harmony import */ var _transaction_refuse_open_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2439);
/* harmony import */ var _sealed_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8079);
/* harmony import */ var _send_snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(751);










const WORK_DIR = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .STATE_DIR */ .e$}/backup`;
/** kubeadm makes these for each host, and a restore makes them anew. */
const PER_HOST = /^(apiserver(-kubelet-client|-etcd-client)?|front-proxy-client|etcd\/(server|peer|healthcheck-client))\./;
/** Also what the user keeps there, such as the configuration without which encrypted Secrets cannot be read. */
async function readSharedPki(host, log, signal) {
    const list = async (test) => (await host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__.sh) `cd ${_host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .PKI_DIR */ .Hw}; find -L . -type f ${test} -print`, { signal })).stdout
        .split('\n')
        .map((line) => line.slice('./'.length))
        .filter((name) => name && !PER_HOST.test(name));
    const read = await readFiles(host, _host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .PKI_DIR */ .Hw, await list((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__.sh) `-exec grep -Iq '' {} ';'`), log, signal);
    const texts = Object.fromEntries(Object.entries(read).filter(([, content]) => !content.includes('\uFFFD')));
    const others = (await list((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__.sh) `-size +0`)).filter((name) => !Object.hasOwn(texts, name));
    if (others.length > 0)
        log.warn(`These files in ${_host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .PKI_DIR */ .Hw} are not text, and are not saved: ${others.join(', ')}`);
    return texts;
}
async function readFiles(host, folder, names, log, signal) {
    const files = await (0,_kubernetes_pki_js__WEBPACK_IMPORTED_MODULE_8__/* .readPki */ .t)(host, { from: folder, to: '', names }, log, signal);
    return Object.fromEntries(files.map(({ path, content }) => [path.slice(1), content]));
}
/** Needs one control plane that answers, and one healthy member of etcd. */
function takeBackup(blueprint, survey, file, log) {
    return {
        name: 'Write the backup',
        hosts: [_engine_step_js__WEBPACK_IMPORTED_MODULE_9__/* .RUNNER */ .zK],
        after: [survey],
        async check(context) {
            const { signal } = context;
            const { hosts, leader: leaderName, running } = context.resultOf(survey);
            const leader = hosts.get(leaderName);
            const mark = leader?.facts.mark;
            if (!running?.nodes || !leader || !mark) {
                throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`No API server of the cluster "${blueprint.name}" answers.`, {
                    fix: 'Check `cluster-name` and the inventory. `up` starts stopped services.',
                });
            }
            await (0,_transaction_refuse_open_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseOpenTransaction */ .f)(leader, signal);
            const external = mark.externalEtcd === true;
            const members = external ? await (0,_etcd_members_js__WEBPACK_IMPORTED_MODULE_2__/* .listMembers */ .YV)(leader.host, signal) : [];
            const healthy = external ? await (0,_etcd_members_js__WEBPACK_IMPORTED_MODULE_2__/* .healthyMembers */ .D3)(leader.host, members, signal) : [];
            const source = external
                ? [...hosts.values()].find(({ facts }) => healthy.some(({ address }) => address === facts.mark?.nodeAddress))
                : leader;
            if (!source) {
                throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('No healthy member of the external etcd could be logged in to.', {
                    fix: "List etcd's hosts in the inventory.",
                });
            }
            const { network, podCidr, serviceCidr, endpoint, config } = mark;
            const about = {
                ...{ cluster: blueprint.name, version: running.version, network, podCidr, serviceCidr, endpoint, config },
                controlPlanes: running.nodes.flatMap(({ controlPlane, name, address = '' }) => controlPlane ? [{ name, address }] : []),
                etcdHosts: members.map(({ address }) => address),
            };
            return {
                kind: 'action',
                detail: `save etcd and the PKI to ${file.path}`,
                async apply({ signal }) {
                    const pki = {
                        ...(await readSharedPki(leader.host, log, signal)),
                        ...(external && (await readFiles(source.host, _host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .ETCD_PKI_DIR */ .qu, ['etcd/ca.crt', 'etcd/ca.key'], log, signal))),
                    };
                    const contents = { ...about, takenAt: new Date().toISOString(), pki };
                    await (0,_sealed_file_js__WEBPACK_IMPORTED_MODULE_4__/* .writeSealedFile */ .k)(file.path, file.passphrase, JSON.stringify(contents), (write) => streamSnapshot(source.host, external, write, signal));
                    return contents;
                },
            };
        },
    };
}
/** Gives a gzipped snapshot of the host's member, and leaves nothing on the host. */
async function streamSnapshot(host, external, write, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__.sh) `work=${WORK_DIR}; rm -rf "$work"; trap 'rm -rf "$work"' EXIT; trap 'exit 1' TERM HUP PIPE`, (0,_etcd_data_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchEtcdTools */ .Qh)(WORK_DIR, external), (0,_etcd_data_js__WEBPACK_IMPORTED_MODULE_1__/* .printSnapshot */ .IR)(WORK_DIR, external));
    const options = { signal, onOutput: write, repeatable: false, allowFailure: true, timeoutMs: _send_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .SNAPSHOT_TIMEOUT_MS */ .M };
    const { code, stderr } = await host.run(script, options);
    // The usual message would show the end of standard output, which is the cluster's data.
    if (code !== 0) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('etcd could not be saved.', {
            output: stderr,
            fix: `Check with \`status\` that etcd is healthy, and that ${_host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .STATE_DIR */ .e$} has room for a copy of it.`,
        });
    }
}


/***/ }),

/***/ 26896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ buildData),
/* harmony export */   IR: () => (/* binding */ printSnapshot),
/* harmony export */   Oo: () => (/* binding */ placeData),
/* harmony export */   PD: () => (/* binding */ REVISION_JUMP),
/* harmony export */   Pu: () => (/* binding */ snapshotFile),
/* harmony export */   Qh: () => (/* binding */ fetchEtcdTools),
/* harmony export */   jl: () => (/* binding */ ETCD_MANIFEST),
/* harmony export */   kn: () => (/* binding */ keptDir),
/* harmony export */   ob: () => (/* binding */ bringDataBack),
/* harmony export */   pl: () => (/* binding */ replaceData)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89850);
/* harmony import */ var _external_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69919);



/* Scripts for a host that runs an etcd member, stacked or external. They work in a folder that the caller owns. */
const ETCD_MANIFEST = '/etc/kubernetes/manifests/etcd.yaml';
/** etcd's advice: more than a cluster writes in a week. */
const REVISION_JUMP = 1_000_000_000;
const snapshotFile = (work) => `${work}/snapshot.gz`;
/** Holds `member`, the data that a restore replaced, and `replaced-at` once it has been replaced. */
const keptDir = (id) => `${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$}/etcd-before-${id}`;
const findDataDir = (external) => external ? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `data=${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_DATA_DIR */ .UR}` : (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `data=$(sed -n 's/^ *- --data-dir=//p' ${ETCD_MANIFEST}); [ -n "$data" ]`;
/** Puts etcd's programs in the folder: those of an image, or by default of the member that the host runs. */
function fetchEtcdTools(work, external, image) {
    const fromImage = (0,_external_js__WEBPACK_IMPORTED_MODULE_0__/* .installEtcdPrograms */ .XA)(image ?? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `"$(sed -n 's/^ *image: //p' ${ETCD_MANIFEST})"`, work);
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `(umask 077; mkdir -p ${work})`, external && !image
        ? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `for name in etcd etcdctl etcdutl; do cp "$(command -v $name)" ${work}; done`
        : (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `(keep() { :; }; ${fromImage})`);
}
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
rm -rf ${work}/built
gzip -d <${snapshotFile(work)} >${work}/unpacked.db
${work}/etcdutl snapshot restore ${work}/unpacked.db --data-dir ${work}/built --name ${self.name} \
  --initial-advertise-peer-urls ${url(self)} --initial-cluster ${peers.map((peer) => `${peer.name}=${url(peer)}`).join(',')} \
  --initial-cluster-token ${id} --bump-revision ${revisionJump} --mark-compacted >&2
rm ${work}/unpacked.db`;
}
/** The data folder may be a disk of its own, so the copy is made beside the old data, and then takes its name. */
function putInPlace(member, external) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findDataDir(external)}
(umask 077; mkdir -p "$data")
rm -rf "$data/member.new" "$data/member.old"
cp -a ${member} "$data/member.new"
sync -f "$data"
[ ! -d "$data/member" ] || mv "$data/member" "$data/member.old"
mv "$data/member.new" "$data/member"
sync "$data"
rm -rf "$data/member.old"`;
}
/** For a member that has no data yet. */
function placeData(work, { external }) {
    return putInPlace(`${work}/built/member`, external);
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
  ${placeData(work, rebirth)}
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
/* harmony export */   zs: () => (/* binding */ makeCertificates)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89850);
/* harmony import */ var _host_services_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89048);
/* harmony import */ var _kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96340);




/* External etcd is a systemd service, in folders of its own, so that its host may also be, or cease to be, a node. */
const ETCD_UNIT = 'etcd-external.service';
/** What an API server needs to talk to it, relative to either PKI folder. */
const ETCD_CLIENT_FILES = ['etcd/ca.crt', 'apiserver-etcd-client.crt', 'apiserver-etcd-client.key'];
/** Has kubeadm make certificates. They last ten years, as no upgrade renews those of an external etcd. */
function makeCertificates(node, version, names, dir = _host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ETCD_PKI_DIR */ .qu) {
    const apiVersion = 'kubeadm.k8s.io/v1beta4';
    const config = [
        {
            apiVersion,
            kind: 'InitConfiguration',
            localAPIEndpoint: { advertiseAddress: node.address },
            nodeRegistration: { name: node.name },
        },
        {
            apiVersion,
            kind: 'ClusterConfiguration',
            kubernetesVersion: `v${version}`,
            certificatesDir: dir,
            encryptionAlgorithm: 'ECDSA-P256',
            certificateValidityPeriod: '87600h',
        },
    ];
    const text = config.map((document) => JSON.stringify(document)).join('\n---\n');
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
set -- ${names}
for name; do printf '%s\n' --- ${text} | kubeadm init phase certs "$name" --config /dev/stdin; done`;
}
/** Copies etcd's programs out of its image, in a script that is `journalled`. */
function installEtcdPrograms(image, binDir) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
root=/run/k8s-bootstrap-etcd
release() { ${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_1__/* .CTR */ .c} images unmount --rm $root >/dev/null 2>&1 || :; rmdir $root 2>/dev/null || :; }
release
trap release EXIT
mkdir $root
${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_1__/* .CTR */ .c} images mount ${image} $root >/dev/null
for name in etcd etcdctl etcdutl; do
  [ $name != etcdutl ] || [ -e $root/usr/local/bin/$name ] || continue
  to=${binDir}/$name
  keep "$to"
  cp $root/usr/local/bin/$name "$to.part"
  mv -f "$to.part" "$to"
done`;
}
function etcdService({ name, address, facts }, peers) {
    const pki = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ETCD_PKI_DIR */ .qu}/etcd`;
    const flags = [
        `--name=${name} --data-dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ETCD_DATA_DIR */ .UR}`,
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
${_host_services_js__WEBPACK_IMPORTED_MODULE_0__/* .UNSET_PROXY */ .l4}
ExecStart=${facts.binDir}/etcd ${flags.join(' \\\n  ')}
Restart=always
RestartSec=2
OOMScoreAdjust=-997

[Install]
WantedBy=multi-user.target
`;
    return { unit: ETCD_UNIT, files: [{ path: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .UNITS_DIR */ .Ij}/${ETCD_UNIT}`, content }] };
}


/***/ }),

/***/ 78605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ parseMark),
/* harmony export */   r: () => (/* binding */ formatMark)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);

const FORMAT = 1;
function formatMark(mark) {
    return `${JSON.stringify({ format: FORMAT, ...mark })}\n`;
}
function parseMark(text) {
    let stored;
    try {
        stored = JSON.parse(text);
    }
    catch (cause) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR("The host's mark is damaged.", { output: text, fix: 'Restore it from another node.', cause });
    }
    if (stored.format === FORMAT)
        return stored;
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The host's mark has format ${String(stored.format)}, which this release does not know.`, {
        fix: 'Use the release that made the cluster, or a later one.',
    });
}


/***/ }),

/***/ 89850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G5: () => (/* binding */ ADMIN_KUBECONFIG),
/* harmony export */   Hw: () => (/* binding */ PKI_DIR),
/* harmony export */   Ij: () => (/* binding */ UNITS_DIR),
/* harmony export */   JH: () => (/* binding */ CONTROL_PLANES_FILE),
/* harmony export */   K5: () => (/* binding */ REGISTRY_HOSTS_DIR),
/* harmony export */   L9: () => (/* binding */ CNI_BIN_DIR),
/* harmony export */   Ld: () => (/* binding */ NODE_DIR),
/* harmony export */   NN: () => (/* binding */ MARK_FILE),
/* harmony export */   Oe: () => (/* binding */ CONTAINERD_SOCKET),
/* harmony export */   RD: () => (/* binding */ JOURNAL_FILE),
/* harmony export */   TU: () => (/* binding */ TRANSACTION_DIR),
/* harmony export */   UR: () => (/* binding */ ETCD_DATA_DIR),
/* harmony export */   ZD: () => (/* binding */ JOINED_FILE),
/* harmony export */   e$: () => (/* binding */ STATE_DIR),
/* harmony export */   e6: () => (/* binding */ SAVED_DIR),
/* harmony export */   mr: () => (/* binding */ ETCD_IN_USE_FILE),
/* harmony export */   qu: () => (/* binding */ ETCD_PKI_DIR),
/* harmony export */   rf: () => (/* binding */ PATCHES_DIR),
/* harmony export */   z: () => (/* binding */ CONTAINERD_CONFIG)
/* harmony export */ });
/** All that we keep on a host. docs/formats.md describes it. */
const STATE_DIR = '/var/lib/k8s-bootstrap';
const MARK_FILE = `${STATE_DIR}/mark`;
const JOURNAL_FILE = `${STATE_DIR}/journal`;
const SAVED_DIR = `${STATE_DIR}/saved`;
/** The record of a patch or upgrade that is not finished, and what was saved for it. */
const TRANSACTION_DIR = `${STATE_DIR}/transaction`;
/** What lasts only as long as the host is a node. */
const NODE_DIR = `${STATE_DIR}/node`;
/** Written last by init and join. Kubernetes state without it is a run that was cut short. */
const JOINED_FILE = `${NODE_DIR}/joined`;
const CONTROL_PLANES_FILE = `${NODE_DIR}/control-planes`;
const PATCHES_DIR = `${NODE_DIR}/patches`;
const CNI_BIN_DIR = '/opt/cni/bin';
const CONTAINERD_CONFIG = '/etc/containerd/config.toml';
const CONTAINERD_SOCKET = '/run/containerd/containerd.sock';
const REGISTRY_HOSTS_DIR = '/etc/containerd/certs.d';
const UNITS_DIR = '/etc/systemd/system';
const PKI_DIR = '/etc/kubernetes/pki';
const ADMIN_KUBECONFIG = '/etc/kubernetes/admin.conf';
/** External etcd's own folders. */
const ETCD_DATA_DIR = '/var/lib/etcd-external';
/** Laid out as /etc/kubernetes/pki is. */
const ETCD_PKI_DIR = '/etc/etcd-external';
/** Written once a control plane keeps its state here. From then on the data is never started over. */
const ETCD_IN_USE_FILE = `${ETCD_PKI_DIR}/in-use`;


/***/ }),

/***/ 72560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ readPki)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27703);

/** Reads keys and certificates in order to write them on another host. They pass through memory and SSH alone. */
async function readPki(host, { from, to, names }, log, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
cd ${from}
set -- ${names}
# Checked first, as a failure halfway would show the keys read until then.
ls -- "$@" >/dev/null
for name; do cat "$name"; printf '\0'; done`;
    const contents = (await host.run(script, { signal })).stdout.split('\0');
    return names.map((name, index) => {
        const content = contents[index] ?? '';
        const isKey = name.endsWith('.key');
        if (isKey)
            log.mask(content);
        return { path: `${to}/${name}`, content, mode: isKey ? '600' : '644' };
    });
}


/***/ })

};
