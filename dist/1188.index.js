export const id = 1188;
export const ids = [1188];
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
/* harmony import */ var _steps_blueprint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44486);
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
    const lock = (0,_steps_lock_cluster_js__WEBPACK_IMPORTED_MODULE_5__/* .lockCluster */ ._)(blueprint.involved, access.connect, request.runLabel);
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
/* harmony export */   d4: () => (/* binding */ defaultKubeconfigFolder),
/* harmony export */   fQ: () => (/* binding */ writeKubeconfig),
/* harmony export */   r4: () => (/* binding */ checkKubeconfigPath)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14553);
/* harmony import */ var _core_decode_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5497);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88822);
/* harmony import */ var _kubeconfig_merge_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40378);










/** kubectl holds its lock for the moment of one write. */
const LOCK_PATIENCE_MS = 10_000;
/** Where the command line keeps a file for each inventory, unless told otherwise. */
function defaultKubeconfigFolder(env) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_3__.homedir)(), '.kube', 'k8s-bootstrap');
}
/** Before any change, so that a cluster is not built for credentials that then cannot be saved. */
function checkKubeconfigPath(path) {
    checkWritable(path, 'kubeconfig');
    let text;
    try {
        const target = followLinks(path);
        checkWritable(target, 'kubeconfig');
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(target))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(target, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
        text = textIn(target);
    }
    catch (thrown) {
        if (thrown instanceof _core_bad_input_js__WEBPACK_IMPORTED_MODULE_5__/* .BadInput */ .kp)
            throw thrown;
        const message = `${path} cannot be updated (${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .asFailure */ .h_)(thrown).message}).`;
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_5__/* .BadInput */ .kp({ key: 'kubeconfig', message, fix: 'Name a file that you may read and write.' });
    }
    const lock = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(lockOf(path), { throwIfNoEntry: false });
    if (lock && Date.now() - lock.mtimeMs > LOCK_PATIENCE_MS) {
        const { message, detail } = stillLocked(path);
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_5__/* .BadInput */ .kp({ key: 'kubeconfig', message, fix: detail.fix });
    }
    (0,_kubeconfig_merge_js__WEBPACK_IMPORTED_MODULE_9__/* .parseKubeconfig */ .DU)(text, path);
}
/** `key` is the input that names the file. */
function checkWritable(path, key) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).isFile())
            throw new Error('it is not a file');
        let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(path);
        while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
            folder = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(folder);
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(folder).isDirectory())
            throw new Error(`${folder} is not a folder`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(folder, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
    }
    catch (thrown) {
        const message = `${path} cannot be written (${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .asFailure */ .h_)(thrown).message}).`;
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_5__/* .BadInput */ .kp({ key, message, fix: 'Name a file in a folder that you may write to.' });
    }
}
/** Merges the cluster into the file, and gives the name of its context, which is now the current one. */
async function writeKubeconfig(path, access, { env, log }) {
    const target = followLinks(path);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(target), { recursive: true, mode: 0o700 });
    await takeLock(path);
    try {
        const document = (0,_kubeconfig_merge_js__WEBPACK_IMPORTED_MODULE_9__/* .parseKubeconfig */ .DU)(textIn(target), path);
        const context = (0,_kubeconfig_merge_js__WEBPACK_IMPORTED_MODULE_9__/* .mergeAccess */ .zz)(document, access, (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(path) === defaultKubeconfigFolder(env));
        const wasOpen = (((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(target, { throwIfNoEntry: false })?.mode ?? 0) & 0o077) > 0;
        replaceFile(target, document.toString({ lineWidth: 0, indentSeq: false }));
        if (wasOpen)
            log.warn(`${path} was open to other users. It now holds an admin's key, so its mode is 0600.`);
        return context;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(lockOf(path), { force: true });
    }
}
function textIn(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) ? (0,_core_decode_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)) : '';
}
/** Also to a file that is not there yet. */
function followLinks(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(path);
    }
    catch (thrown) {
        if (thrown.code !== 'ENOENT')
            throw thrown;
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false }))
            return path;
        return followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(path)), (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(path)));
    }
}
/** The lock that kubectl and kind take. */
const lockOf = (path) => `${path}.lock`;
function stillLocked(path) {
    return new _core_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .Failure */ .HR(`The kubeconfig is locked by ${lockOf(path)}.`, {
        fix: 'If no kubectl is running, delete the lock.',
    });
}
async function takeLock(path) {
    const attempt = () => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)(lockOf(path), '', { flag: 'wx' }).then(() => true, (error) => (error.code === 'EEXIST' ? undefined : Promise.reject(error)));
    // Not the run's signal: a cluster that is kept after a cancel still needs its kubeconfig.
    const { signal } = new AbortController();
    await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_8__/* .poll */ .w)(attempt, { signal, intervalMs: 50, timeoutMs: LOCK_PATIENCE_MS, onTimeout: () => stillLocked(path) });
}
/** Through a new file, so that a full disk or a kill leaves the old one whole. */
function replaceFile(path, text) {
    const part = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}.part`;
    const old = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(part, text, { mode: 0o600, flag: 'wx', flush: true });
        // Under sudo, the file stays its user's.
        if (old && process.getuid?.() === 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chownSync)(part, old.uid, old.gid);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(part, path);
    }
    catch (thrown) {
        if (thrown.code !== 'EBUSY')
            throw thrown;
        // A file that is mounted into a container can only be written in place.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(path, 0o600);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path, text);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(part, { force: true });
    }
}


/***/ }),

/***/ 40378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DU: () => (/* binding */ parseKubeconfig),
/* harmony export */   gz: () => (/* binding */ SERVER_NAME),
/* harmony export */   zz: () => (/* binding */ mergeAccess)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14553);
/* harmony import */ var _inventory_unreadable_yaml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19201);





/** Every API server's certificate has this name, whatever NAT or tunnel leads to it. */
const SERVER_NAME = 'kubernetes';
const LISTS = ['clusters', 'users', 'contexts'];
const KEYS = [...LISTS, 'apiVersion', 'kind', 'current-context', 'preferences', 'extensions'];
/** What YAML 1.1, which kubectl reads, takes for text without quotes. */
const PLAIN_TEXT = /^(?!(y|n|yes|no|on|off|true|false|null)$)[a-z]/i;
/** All scalars stay text, so that others' entries are written back as they were typed. */
function parseKubeconfig(text, file) {
    (0,_inventory_unreadable_yaml_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseUnreadableYaml */ .H)(text, file);
    const refuse = (message, line) => {
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp({ file, line, message, fix: 'Repair it, or name another file with --kubeconfig.' });
    };
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .Tp)(text, { schema: 'failsafe' });
    const [error] = document.errors;
    // The library's message quotes the text, which may be a key.
    if (error)
        refuse(`This kubeconfig is not valid YAML (${error.code}).`, error.linePos?.[0].line);
    if (isEmpty(document.contents))
        document.contents = new yaml__WEBPACK_IMPORTED_MODULE_2__/* .YAMLMap */ .CA();
    const root = document.contents;
    const isKubeconfig = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(root) &&
        (root.has('kind') ? root.get('kind') === 'Config' : root.items.every(({ key }) => KEYS.includes(String(key)))) &&
        LISTS.map((list) => root.get(list, true)).every((list) => isEmpty(list) || (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isSeq */ .oP)(list));
    if (!isKubeconfig)
        refuse('This file is not a kubeconfig.');
    try {
        document.toString();
    }
    catch {
        refuse('This kubeconfig has an alias with no anchor.');
    }
    return document;
}
/**
 * Adds or updates the cluster's three entries, and makes its context the current one. They take the cluster's name,
 * or that name with a suffix where it is another's. `isOwnFile` says that the file was made for this inventory.
 */
function mergeAccess(document, access, isOwnFile) {
    const { authority, address, port, user } = access;
    const server = `https://${(0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIPv6)(address) ? `[${address}]` : address}:${port}`;
    const root = document.contents;
    const isJson = root.flow === true;
    const name = chooseName(root, access, (cluster) => {
        // One that we wrote for the same address was for a cluster that this one has replaced.
        return isOwnFile || cluster.get('certificate-authority-data') === authority || cluster.get('server') === server;
    });
    const set = (mapping, fields) => {
        for (const [key, value] of Object.entries(fields)) {
            const scalar = new yaml__WEBPACK_IMPORTED_MODULE_2__/* .Scalar */ .X5(value);
            if (!PLAIN_TEXT.test(value))
                scalar.type = yaml__WEBPACK_IMPORTED_MODULE_2__/* .Scalar */ .X5.QUOTE_DOUBLE;
            if (mapping.get(key) !== value)
                mapping.set(new yaml__WEBPACK_IMPORTED_MODULE_2__/* .Scalar */ .X5(key), scalar);
        }
    };
    const setEntry = (list, entryName, fields) => {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isSeq */ .oP)(root.get(list)))
            root.set(new yaml__WEBPACK_IMPORTED_MODULE_2__/* .Scalar */ .X5(list), new yaml__WEBPACK_IMPORTED_MODULE_2__/* .YAMLSeq */ .Rw());
        const entries = root.get(list);
        let body = bodyOf(root, list, entryName);
        if (!body) {
            const entry = new yaml__WEBPACK_IMPORTED_MODULE_2__/* .YAMLMap */ .CA();
            set(entry, { name: entryName });
            entry.set(new yaml__WEBPACK_IMPORTED_MODULE_2__/* .Scalar */ .X5(list.slice(0, -1)), (body = new yaml__WEBPACK_IMPORTED_MODULE_2__/* .YAMLMap */ .CA()));
            if (entries.items.length === 0)
                entries.flow = isJson;
            entries.add(entry);
        }
        set(body, fields);
    };
    set(root, { apiVersion: 'v1', kind: 'Config', 'current-context': name });
    setEntry('contexts', name, { cluster: name, user: adminOf(name) });
    setEntry('clusters', name, { 'certificate-authority-data': authority, server, 'tls-server-name': SERVER_NAME });
    setEntry('users', adminOf(name), user);
    // What we made has no place in the source, and JSON needs it quoted.
    if (isJson)
        (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .visit */ .YR)(root, { Scalar: (_, node) => void (node.range || (node.type = yaml__WEBPACK_IMPORTED_MODULE_2__/* .Scalar */ .X5.QUOTE_DOUBLE)) });
    return name;
}
/** The name whose entries we wrote for this cluster, or else the first that nothing has. */
function chooseName(root, access, isThisCluster) {
    const entriesOf = (name) => LISTS.map((list) => bodyOf(root, list, list === 'users' ? adminOf(name) : name));
    const isOurs = (name) => {
        const [cluster, user, context] = entriesOf(name);
        return (cluster?.get('tls-server-name') === SERVER_NAME &&
            isThisCluster(cluster) &&
            (!user || user.has('client-key-data')) &&
            (!context || (context.get('cluster') === name && context.get('user') === adminOf(name))));
    };
    const suffixed = `${access.clusterName}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(access.authority).digest('hex').slice(0, 8)}`;
    const names = [access.clusterName, suffixed];
    const isFree = (name) => entriesOf(name).every((entry) => !entry);
    while (!names.some(isFree))
        names.push(`${suffixed}-${names.length}`);
    return names.findLast(isOurs) ?? names.find(isFree);
}
const adminOf = (name) => `${name}-admin`;
/** What stands under `cluster`, `user` or `context` in the entry of that name. */
function bodyOf(root, list, name) {
    const entries = root.get(list);
    const entry = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isSeq */ .oP)(entries) ? entries.items.filter(yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh).find((item) => item.get('name') === name) : undefined;
    const body = entry?.get(list.slice(0, -1));
    return entry && ((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(body) ? body : new yaml__WEBPACK_IMPORTED_MODULE_2__/* .YAMLMap */ .CA());
}
function isEmpty(node) {
    return !node || ((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isScalar */ .jn)(node) && /^(|null|~)$/.test(String(node.value)));
}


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

/***/ 16763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ takeLock),
/* harmony export */   _: () => (/* binding */ lockCluster)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);


/** Outlasts the 30 s after which a host ends the shells of a runner that vanished. */
const WAIT_MS = 40_000;
class Busy extends _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
}
/**
 * Keeps other runs off those of the hosts that `connect` reached. It gets all of their locks or none.
 * With `areNew`, for machines that this run has just made, each is locked as soon as it answers.
 */
function lockCluster(hosts, connect, runLabel, areNew = false) {
    let locking;
    let isBusy = false;
    const apply = async (context) => {
        const hostOf = (name) => context.resultOf(connect, name).host;
        const own = hostOf(context.host);
        const reached = () => hosts.filter((name) => context.hasResult(connect, name)).map(hostOf);
        try {
            if (areNew)
                return await takeLock(own, runLabel, context);
            const troubles = await (locking ??= lockAll(reached(), runLabel, context));
            if (troubles.has(own))
                throw troubles.get(own);
        }
        catch (thrown) {
            isBusy ||= thrown instanceof Busy;
            throw thrown;
        }
    };
    return {
        name: 'Lock the cluster',
        hosts,
        afterAll: areNew ? undefined : [connect],
        onFailure: (host) => (isBusy ? 'stop-run' : (connect.onFailure?.(host) ?? 'stop-run')),
        check: () => ({ kind: 'action', detail: 'keep other runs out', apply }),
    };
}
/** The same for one host, such as one that is logged in to later. */
async function takeLock(host, runLabel, context) {
    const troubles = await lockAll([host], runLabel, context);
    if (troubles.has(host))
        throw troubles.get(host);
}
/** Asks all hosts at once. A run holds no lock while it waits, so two runs cannot wait for each other. */
async function lockAll(hosts, runLabel, context) {
    const { signal } = context;
    const deadline = Date.now() + WAIT_MS;
    const troubles = new Map();
    const onEach = (some, act) => Promise.all(some
        .filter((host) => !troubles.has(host))
        .map((host) => act(host).catch((thrown) => void troubles.set(host, thrown))));
    const firstRefusal = async (some) => {
        const answers = await onEach(some, async (host) => ({ host, holder: await host.lock(runLabel, signal) }));
        return answers.flatMap((one) => (one?.holder === undefined ? [] : { host: one.host, holder: one.holder }))[0];
    };
    for (let busy = [];;) {
        const began = Date.now();
        const refusal = (await firstRefusal(busy)) ?? (await firstRefusal(hosts.filter((host) => !busy.includes(host))));
        if (!refusal)
            return troubles;
        busy = [refusal.host];
        await onEach(hosts, (host) => host.unlock(signal));
        if (Date.now() >= deadline) {
            throw new Busy(`Another run is changing this cluster: ${refusal.holder}`, {
                fix: 'Run again when it has ended. A `concurrency` group makes workflow runs take turns.',
            });
        }
        context.waitingFor(`another run to end: ${refusal.holder}`);
        // At random, and for longer than a try takes, so that two runs that got half each do not meet again.
        await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .pause */ .v)(Math.random() * Math.min(1000 + 3 * (Date.now() - began), 5000), signal);
    }
}


/***/ }),

/***/ 94718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NB: () => (/* binding */ isMember),
/* harmony export */   Rx: () => (/* binding */ refuseStranger),
/* harmony export */   b7: () => (/* binding */ naming),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   nj: () => (/* binding */ holdsOtherCluster),
/* harmony export */   vB: () => (/* binding */ refuseForeignHost)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);

/** Certificates count only once they are in use: a run that starts over makes new ones. */
function identityOf({ mark, joined, etcd, caCert, etcdCaCert }) {
    const usesEtcd = etcd === 'in-use' || (joined && mark?.controlPlane);
    return { id: mark?.id, caCert: joined ? caCert : undefined, etcdCaCert: usesEtcd ? etcdCaCert : undefined };
}
/** A node, or a member of etcd that a cluster keeps its state in. A host that is only half built is neither. */
function isMember({ joined, etcd }) {
    return joined || etcd === 'in-use';
}
function holdsOtherCluster(facts, cluster) {
    if (!facts.joined && !facts.etcd && facts.kubernetesState.length === 0)
        return false;
    const own = identityOf(facts);
    return ['id', 'caCert', 'etcdCaCert'].some((part) => {
        const [one, other] = [own[part]?.trim(), cluster[part]?.trim()];
        return one && other && one !== other;
    });
}
/** Throws unless the host bears this name, or is in no cluster. */
function refuseForeignHost({ mark, kubernetesState }, clusterName) {
    if (mark && mark.cluster !== clusterName) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The host belongs to the cluster "${mark.cluster}", not to "${clusterName}".`, {
            fix: `Set \`cluster-name: ${mark.cluster}\` if you mean that cluster, or take the host out of the inventory.`,
        });
    }
    if (!mark && kubernetesState.length > 0) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('The host holds a Kubernetes node that k8s-bootstrap did not make, so it is left as it is.', {
            output: kubernetesState.join('\n'),
            fix: 'Take the host out of the inventory. If that node is not needed, run `kubeadm reset` there yourself.',
        });
    }
}
/** Throws unless the host is in the cluster that the inventory's control planes hold, if they hold one, or in none. */
function refuseStranger(facts, clusterName, running) {
    refuseForeignHost(facts, clusterName);
    if (running && holdsOtherCluster(facts, running)) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR("The host belongs to another cluster of the same name, not to the control plane's.", {
            fix: 'Take it out of the inventory. If that cluster is gone, run `down` with an inventory of that host alone.',
        });
    }
    if (!running && isMember(facts)) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('The host belongs to a cluster, but no control plane in the inventory does.', {
            fix: "Check the inventory. If that cluster's control planes are gone, `restore` a backup, or run `down`, then `up`.",
        });
    }
}
/** Names the host in a refusal, for a step that is the runner's. */
function naming(host, refuse) {
    try {
        refuse();
    }
    catch (thrown) {
        throw thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR ? new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${host}: ${thrown.message}`, thrown.detail) : thrown;
    }
}


/***/ }),

/***/ 45882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ clusterIdOf),
/* harmony export */   v: () => (/* binding */ surveyCluster)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40614);
/* harmony import */ var _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26898);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94718);





/** Finds out whether the cluster exists, and through which control plane to reach it. */
function surveyCluster(blueprint, inspect) {
    return {
        name: 'Find the cluster',
        readOnly: true,
        hosts: [_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .RUNNER */ .zK],
        after: [],
        afterAll: blueprint.allNew ? [] : [inspect],
        async check(context) {
            const inspected = blueprint.allNew ? [] : inspect.hosts.filter((name) => context.hasResult(inspect, name));
            const hosts = new Map(inspected.map((name) => [name, context.resultOf(inspect, name)]));
            const found = await findRunning(blueprint, hosts, context);
            if (found)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .done */ .Vw)({ ...found, hosts }, `Kubernetes ${found.running.version}, through ${found.leader}`);
            const away = blueprint.controlPlanes.filter((name) => !hosts.has(name) && !blueprint.fleet.isMissing(name));
            if (away.length > 0) {
                throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The run needs these control planes, and could not log in to them: ${away.join(', ')}`, {
                    fix: "Mend what each one's own error names. The cluster may well be running.",
                });
            }
            const leader = blueprint.controlPlanes[0] ?? '';
            // A run that was cut short has chosen one already.
            return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .done */ .Vw)({ leader, hosts, newId: hosts.get(leader)?.facts.mark?.id ?? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)() }, 'none yet');
        },
    };
}
function clusterIdOf({ running, newId }) {
    return running ? running.id : newId;
}
async function findRunning(blueprint, hosts, { signal }) {
    let silent;
    let expired;
    for (const leader of blueprint.controlPlanes) {
        const inspected = hosts.get(leader);
        const { joined, mark, caCert, apiServerVersion } = inspected?.facts ?? {};
        if (!inspected || !joined || mark?.cluster !== blueprint.name || !mark.controlPlane)
            continue;
        if (!caCert || !apiServerVersion) {
            throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${leader} was a control plane, but its files under /etc/kubernetes are gone.`, {
                fix: 'Run `down`, then `up`, to build the cluster anew.',
            });
        }
        const nodes = await (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_2__/* .listNodes */ .iR)(inspected.host, signal).catch((thrown) => {
            if (!(thrown instanceof _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_2__/* .CertificateExpired */ .L1))
                return (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_2__/* .ifSilent */ .H2)(thrown);
            expired ??= thrown;
            return undefined;
        });
        const found = { leader, running: { ...(0,_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOf */ .cu)(inspected.facts), version: apiServerVersion, caCert, nodes } };
        if (nodes)
            return found;
        silent ??= found;
    }
    if (expired)
        throw expired;
    return silent;
}


/***/ }),

/***/ 14699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BY: () => (/* binding */ GIVEN_UP_FILE),
/* harmony export */   C6: () => (/* binding */ openRecord),
/* harmony export */   EJ: () => (/* binding */ describeTransaction),
/* harmony export */   Fz: () => (/* binding */ clearRemains),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   d$: () => (/* binding */ newTransaction),
/* harmony export */   nT: () => (/* binding */ setDecision),
/* harmony export */   wb: () => (/* binding */ setState),
/* harmony export */   yv: () => (/* binding */ closeRecord)
/* harmony export */ });
/* unused harmony export parseRecord */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92857);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89850);





/*
 * Every host of a transaction keeps a record of it. The record is written before anything is saved, so a snapshot of
 * the disk holds it too: restoring that disk cannot erase it, and only turns it back to `saving`, which is then true.
 */
const FORMAT = 1;
const STATES = ['open', 'saving', 'saved', 'changing', 'changed', 'restored', 'finished'];
const GIVEN_UP_FILE = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}/given-up`;
function newTransaction(about) {
    return { ...about, id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex'), startedAt: new Date().toISOString() };
}
function describeTransaction({ kind, id, startedAt, runLabel }) {
    return `${kind} ${id}, begun at ${startedAt} by ${runLabel}`;
}
function openRecord(transaction, host) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}
if ! grep -qsF ${`"id":"${transaction.id}"`} "$dir/record"; then
  umask 077
  rm -rf "$dir.part"
  mkdir -p "$dir.part"
  printf '%s\n' ${JSON.stringify({ format: FORMAT, host, transaction })} >"$dir.part/record"
  echo open >"$dir.part/state"
  sync "$dir.part/record" "$dir.part/state" "$dir.part"
  mv -T "$dir.part" "$dir"
fi
sync ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_DIR */ .e$} "\${dir%/*/*}"`;
}
/** Defines `put NAME VALUE`, a durable write, after making sure that the record is this transaction's and ours alone. */
function editRecord({ id }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}
refuse() { echo "$1" >&2; exit 1; }
grep -qsF ${`"id":"${id}"`} "$dir/record" || refuse "The record in $dir is gone."
exec 9<"$dir/record"
flock 9
decision=$(cat "$dir/decision" 2>/dev/null) || :
put() { echo "$2" >"$dir/$1.part"; sync "$dir/$1.part"; mv -f "$dir/$1.part" "$dir/$1"; sync "$dir"; }`;
}
/** A run that was overtaken by a `rollback` cannot go on: once there is a decision, only its ends can be recorded. */
function setState(transaction, state) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)(editRecord(transaction), state !== 'restored' && state !== 'finished' && (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ -z "$decision" ] || refuse "Another run chose to $decision."`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `put state ${state}`);
}
/** The first decision on a host stands. */
function setDecision(transaction, decision) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)(editRecord(transaction), (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ "$decision" != ${decision} ] || exit 0`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ -z "$decision" ] || refuse "Another run chose to $decision."`, decision === 'commit' && (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ "$(cat "$dir/state")" = changed ] || refuse "The host no longer holds the change."`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `put decision ${decision}`);
}
/** Removes a record that was left half opened or half closed, and so is none. */
const clearRemains = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}
if [ -d "$dir.part" ]; then
  rm -rf "$dir.part"
  rmdir ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_DIR */ .e$} 2>/dev/null || :
  sync "\${dir%/*/*}"
fi`;
const closeRecord = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}
[ ! -d "$dir" ] || { rm -rf "$dir.part"; mv -T "$dir" "$dir.part"; }
${clearRemains}`;
const storedRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    host: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    transaction: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[0-9a-f]+$/),
        startedAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        runLabel: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        participants: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).min(1),
        plan: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J(),
    }),
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(STATES),
    decision: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['commit', 'abort']).optional(),
    givenUp: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
async function readRecord(host, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
cd ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU} 2>/dev/null || exit 0
for file in record state decision; do printf '%s\n' "$(cat $file 2>/dev/null)"; done
cat ${GIVEN_UP_FILE} 2>/dev/null || :`;
    const { stdout } = await host.run(script, { signal, timeoutMs: 60_000 });
    return stdout === '' ? undefined : parseRecord(stdout);
}
/** Takes the record, the state and the decision, a line each, and then the names that were given up. */
function parseRecord(text) {
    const [json = '', state, decision, ...names] = text.split('\n').map((line) => line.trim());
    const damaged = (cause) => new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The record in ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU} is damaged.`, {
        fix: 'Put the host right by hand, remove that folder, and run `rollback`.',
        cause,
    });
    let stored;
    try {
        stored = { ...JSON.parse(json) };
    }
    catch (cause) {
        throw damaged(cause);
    }
    if (typeof stored.format === 'number' && stored.format !== FORMAT) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The record in ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU} has format ${stored.format}, which this release does not know.`, {
            fix: 'Run `rollback` with the release that wrote it, or a later one.',
        });
    }
    const givenUp = names.filter(Boolean);
    const { data, error } = storedRecord.safeParse({ ...stored, state, decision: decision || undefined, givenUp });
    if (!data)
        throw damaged(error);
    return data;
}


/***/ })

};
