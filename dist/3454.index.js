export const id = 3454;
export const ids = [3454];
export const modules = {

/***/ 33454:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   backup: () => (/* binding */ backup)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(40614);
/* harmony import */ var _inventory_require_control_plane_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93788);
/* harmony import */ var _steps_backup_take_backup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3390);
/* harmony import */ var _steps_blueprint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21665);
/* harmony import */ var _steps_inspect_host_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31978);
/* harmony import */ var _steps_lock_cluster_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16763);
/* harmony import */ var _steps_survey_cluster_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45882);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94773);
/* harmony import */ var _kubeconfig_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29190);
/* harmony import */ var _open_fleet_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66446);











async function backup(job) {
    const { request, inventory, front, run } = job;
    const { workspace, backupFile = '', encryptionKey = '' } = request;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workspace, backupFile);
    (0,_job_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseLimit */ .Y$)(job);
    (0,_inventory_require_control_plane_js__WEBPACK_IMPORTED_MODULE_1__/* .requireControlPlane */ .v)(inventory);
    (0,_kubeconfig_file_js__WEBPACK_IMPORTED_MODULE_8__/* .checkWritable */ .ZB)(path, 'backup-file');
    const fleet = await (0,_open_fleet_js__WEBPACK_IMPORTED_MODULE_9__/* .openFleet */ .x)(job);
    const blueprint = (0,_steps_blueprint_js__WEBPACK_IMPORTED_MODULE_3__/* .drawBlueprint */ .W3)(inventory, fleet, []);
    job.report({ hosts: blueprint.involved });
    const access = fleet.access(blueprint.involved, { launch: false, onFailure: () => 'tolerate' });
    const lock = (0,_steps_lock_cluster_js__WEBPACK_IMPORTED_MODULE_5__/* .lockCluster */ ._)(blueprint.controlPlanes, access.connect, request.runLabel);
    const inspect = (0,_steps_inspect_host_js__WEBPACK_IMPORTED_MODULE_4__/* .inspectHost */ .x)(access.connect, [lock], front.log);
    const survey = (0,_steps_survey_cluster_js__WEBPACK_IMPORTED_MODULE_6__/* .surveyCluster */ .v)(blueprint, inspect);
    const take = (0,_steps_backup_take_backup_js__WEBPACK_IMPORTED_MODULE_2__/* .takeBackup */ .a)(blueprint, survey, { path, passphrase: encryptionKey }, front.log);
    if (!(await run.perform([...access.steps, lock, inspect, survey, take])))
        return;
    const { version, takenAt } = run.results.get(take, _engine_step_js__WEBPACK_IMPORTED_MODULE_10__/* .RUNNER */ .zK);
    job.report({ details: { Backup: `${path} holds Kubernetes ${version} as it was at ${takenAt}.` } });
}


/***/ }),

/***/ 29190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZB: () => (/* binding */ checkWritable),
/* harmony export */   fQ: () => (/* binding */ writeKubeconfig),
/* harmony export */   r4: () => (/* binding */ checkKubeconfigPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14553);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83333);




/** Before any change, so that a cluster is not built for credentials that then cannot be saved. */
function checkKubeconfigPath(path) {
    checkWritable(path, 'kubeconfig');
}
/** `key` is the input that names the file. */
function checkWritable(path, key) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile())
            throw new Error('it is not a file');
        let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
        while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
            folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory())
            throw new Error(`${folder} is not a folder`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(folder, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
    }
    catch (thrown) {
        const message = `${path} cannot be written (${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .asFailure */ .h_)(thrown).message}).`;
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({ key, message, fix: 'Name a file in a folder that you may write to.' });
    }
}
/** Through a new file, as one that was there could be open to others. */
function writeKubeconfig(path, text) {
    const part = `${path}.${process.pid}.part`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true, mode: 0o700 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(part, { force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(part, text, { mode: 0o600, flag: 'wx' });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(part, path);
}


/***/ }),

/***/ 66466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ unseal),
/* harmony export */   Hz: () => (/* binding */ deriveKey),
/* harmony export */   R$: () => (/* binding */ TAG_BYTES),
/* harmony export */   RW: () => (/* binding */ SALT_BYTES),
/* harmony export */   Yc: () => (/* binding */ decrypt),
/* harmony export */   od: () => (/* binding */ seal),
/* harmony export */   qI: () => (/* binding */ NONCE_BYTES),
/* harmony export */   w: () => (/* binding */ encrypt)
/* harmony export */ });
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
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14553);
/* harmony import */ var _core_seal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66466);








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
const NONCE_AT = SALT_AT + _core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .SALT_BYTES */ .RW;
const KEY_CHECK_AT = NONCE_AT + _core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .NONCE_BYTES */ .qI;
const CHECKSUM_AT = KEY_CHECK_AT + 16;
const HEADER_BYTES = CHECKSUM_AT + 8;
const LENGTH_BYTES = 4;
const MOST_NOTE_BYTES = 16 * 1024 * 1024;
const keyCheck = (key) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', key).update('key check').digest().subarray(0, 16);
const checksum = (bytes) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest().subarray(0, 8);
/** `produce` gives the snapshot, piece by piece. A file that was there stays until the new one is whole. */
async function writeSealedFile(path, passphrase, note, produce) {
    const noteBytes = Buffer.from(note);
    if (noteBytes.length > MOST_NOTE_BYTES)
        throw new Error("The cluster's keys and certificates exceed 16 MiB.");
    const [salt, nonce] = [(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(_core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .SALT_BYTES */ .RW), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(_core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .NONCE_BYTES */ .qI)];
    const key = (0,_core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .deriveKey */ .Hz)(passphrase, salt);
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
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_6__/* .BadInput */ .kp({ key: 'backup-file', message: `${path} ${message}`, fix });
}
const refuseDamaged = (path) => refuse(path, 'is damaged: it was cut short or altered.', 'Fetch it again, or use another backup.');
async function* readRange(path, start, end) {
    if (end > start)
        yield* (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(path, { start, end: end - 1 });
}
const bytesAt = (path, start, end) => (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__.buffer)(readRange(path, start, end));
function keyOf(path, header, passphrase) {
    const format = /^k8s-bootstrap backup (\d+)\r?\n/.exec(header.toString('latin1'))?.[1];
    if (!format)
        refuse(path, 'is not a backup.', 'Name a file that `backup` wrote, and unpack it if it is in an archive.');
    if (format !== String(FORMAT)) {
        refuse(path, `has format ${format}, which this release does not know.`, 'Use the release that wrote it.');
    }
    if (!checksum(header.subarray(0, CHECKSUM_AT)).equals(header.subarray(CHECKSUM_AT)))
        refuseDamaged(path);
    const key = (0,_core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .deriveKey */ .Hz)(passphrase, header.subarray(SALT_AT, NONCE_AT));
    if (keyCheck(key).equals(header.subarray(KEY_CHECK_AT, CHECKSUM_AT)))
        return key;
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_6__/* .BadInput */ .kp({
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
    const end = found.size - _core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .TAG_BYTES */ .R$;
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
/** Copies etcd's programs out of its image, in a script that is `journalled`. */
function installEtcdPrograms(image, binDir) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `
root=/run/k8s-bootstrap-etcd
release() { ${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} images unmount --rm $root >/dev/null 2>&1 || :; rmdir $root 2>/dev/null || :; }
release
trap release EXIT
mkdir $root
${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} images mount ${image} $root >/dev/null
for name in etcd etcdctl etcdutl; do
  [ $name != etcdutl ] || [ -e $root/usr/local/bin/$name ] || continue
  to=${binDir}/$name
  keep "$to"
  cp $root/usr/local/bin/$name "$to.part"
  mv -f "$to.part" "$to"
done`;
}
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
for name; do cat "$name"; printf '\0'; done`;
    const contents = (await host.run(script, { signal, printsSecrets: true })).stdout.split('\0');
    return names.map((name, index) => {
        const content = contents[index] ?? '';
        const isKey = name.endsWith('.key');
        if (isKey)
            log.mask(content);
        return { path: `${to}/${name}`, content, mode: isKey ? '600' : '644' };
    });
}


/***/ }),

/***/ 45882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ surveyCluster)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40614);
/* harmony import */ var _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26898);



/** Finds out whether the cluster exists, and through which control plane to reach it. */
function surveyCluster(blueprint, inspect) {
    return {
        name: 'Find the cluster',
        readOnly: true,
        hosts: [_engine_step_js__WEBPACK_IMPORTED_MODULE_2__/* .RUNNER */ .zK],
        after: [],
        afterAll: blueprint.allNew ? [] : [inspect],
        async check(context) {
            const inspected = blueprint.allNew ? [] : inspect.hosts.filter((name) => context.hasResult(inspect, name));
            const hosts = new Map(inspected.map((name) => [name, context.resultOf(inspect, name)]));
            const found = await findRunning(blueprint, hosts, context);
            const detail = found ? `Kubernetes ${found.running.version}, through ${found.leader}` : 'none yet';
            return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_2__/* .done */ .Vw)({ leader: blueprint.controlPlanes[0] ?? '', ...found, hosts }, detail);
        },
    };
}
async function findRunning(blueprint, hosts, { signal }) {
    let silent;
    for (const leader of blueprint.controlPlanes) {
        const inspected = hosts.get(leader);
        const { joined, mark, caCert, apiServerVersion } = inspected?.facts ?? {};
        if (!inspected || !joined || mark?.cluster !== blueprint.name || !mark.controlPlane)
            continue;
        if (!caCert || !apiServerVersion) {
            throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${leader} was a control plane, but its files under /etc/kubernetes are gone.`, {
                fix: 'Run `down`, then `up`, to build the cluster anew.',
            });
        }
        const nodes = await (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .listNodes */ .iR)(inspected.host, signal).catch(_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .ifSilent */ .H2);
        const found = { leader, running: { version: apiServerVersion, caCert, nodes } };
        if (nodes)
            return found;
        silent ??= found;
    }
    return silent;
}


/***/ })

};
