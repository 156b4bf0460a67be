export const id = 9698;
export const ids = [9698];
export const modules = {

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

/***/ 38751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ reportCluster)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(41692);
// EXTERNAL MODULE: ./src/inventory/address.ts
var address = __webpack_require__(61584);
// EXTERNAL MODULE: ./src/inventory/model.ts
var model = __webpack_require__(97129);
// EXTERNAL MODULE: ./src/remote/tunnel.ts
var tunnel = __webpack_require__(38430);
// EXTERNAL MODULE: ./src/commands/credentials.ts
var credentials = __webpack_require__(14096);
// EXTERNAL MODULE: ./src/commands/kubeconfig-file.ts
var kubeconfig_file = __webpack_require__(29190);
// EXTERNAL MODULE: ./src/commands/kubeconfig-merge.ts
var kubeconfig_merge = __webpack_require__(40378);
;// CONCATENATED MODULE: ./src/commands/api-access.ts









/** Above the common services, and below NodePorts and the ports that kernels give to outgoing connections. */
const USUAL_PORTS = { first: 20_000, count: 10_000 };
/** The user's load balancer outlives any one control plane, but may be for the cluster's own network alone. */
async function servesCluster(host, port, { authority }) {
    const socket = (0,external_node_tls_.connect)({ host, port, servername: kubeconfig_merge/* SERVER_NAME */.gz, ca: Buffer.from(authority, 'base64') });
    const verified = (0,external_node_events_.once)(socket, 'secureConnect', { signal: AbortSignal.timeout(3000) });
    return verified
        .then(() => true, () => false)
        .finally(() => socket.on('error', () => { }).destroy());
}
/** Writes a kubeconfig that works from the runner, which behind a bastion takes a tunnel. */
async function saveKubeconfig(job, { controlPlanes, inventory }, kubeconfig, hosts) {
    const { request, front } = job;
    const { login } = kubeconfig;
    const { endpoint } = inventory.kubernetes;
    const { host, port: balancerPort = model/* API_PORT */.l } = (0,address/* splitPort */.yY)(endpoint ?? '');
    const save = async (address, port, needsTunnel = false) => {
        const context = await (0,kubeconfig_file/* writeKubeconfig */.fQ)(request.kubeconfigPath, { ...kubeconfig, address, port }, front);
        return { apiAddress: address, needsTunnel, context };
    };
    if (endpoint && (await servesCluster(host, balancerPort, kubeconfig)))
        return save(host, balancerPort);
    if (login.connection === 'local' || !login.bastion) {
        return save(login.connection === 'local' ? tunnel/* LOOPBACK */.Ws : login.address, model/* API_PORT */.l);
    }
    const logins = new Set([login, ...controlPlanes.flatMap((name) => hosts.get(name)?.login ?? [])]);
    const routes = [...logins].flatMap(({ bastion, address }) => (bastion ? [{ bastion, address, port: model/* API_PORT */.l }] : []));
    const bastions = routes.map(({ bastion }) => bastion);
    const { privateKeys, keysByFile, agentSocket, knownHosts } = (0,credentials/* readCredentials */.L)(request, bastions, front);
    const hash = (0,external_node_crypto_.createHash)('sha256').update(kubeconfig.authority).digest().readUInt32BE();
    const usualPort = USUAL_PORTS.first + (hash % USUAL_PORTS.count);
    const port = await front.openTunnel?.({
        routes,
        credentials: { privateKeys, keysByFile, agentSocket, knownHosts },
        usualPort,
    });
    return save(tunnel/* LOOPBACK */.Ws, port ?? usualPort, port === undefined);
}

;// CONCATENATED MODULE: ./src/commands/report-cluster.ts

/** Saves the kubeconfig, and reports every Node: those of the inventory in its order, then any others. */
async function reportCluster(job, blueprint, found) {
    const { kubeconfigPath } = job.request;
    const access = await saveKubeconfig(job, blueprint, found.kubeconfig, new Map(found.hosts.values()));
    const byName = new Map(found.registered.map((node) => [node.name, node]));
    const nodes = [...new Set([...found.hosts.keys(), ...byName.keys()])].flatMap((name) => {
        const node = byName.get(name);
        if (!node)
            return [];
        const [listedAs = name, host] = found.hosts.get(name) ?? [];
        const nodeAddress = node.address ?? '';
        return [
            {
                name,
                roles: blueprint.members.get(listedAs)?.roles ?? [node.controlPlane ? 'control-plane' : 'worker'],
                address: host?.login.address ?? nodeAddress,
                nodeAddress,
                instanceId: host?.instanceId,
                ready: node.ready,
                version: node.version,
            },
        ];
    });
    const { version: kubernetesVersion, endpoint } = found;
    job.report({
        cluster: { kubernetesVersion, endpoint, kubeconfig: kubeconfigPath, ...access, nodes },
    });
}


/***/ }),

/***/ 38430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: () => (/* binding */ Tunnel),
/* harmony export */   Ws: () => (/* binding */ LOOPBACK),
/* harmony export */   x7: () => (/* binding */ TUNNEL_FIX)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_abortable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80145);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83333);
/* harmony import */ var _ssh_dialer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96581);





/** kubectl gives a TLS handshake ten seconds, which must leave time for a second route. */
const ROUTE_TIMEOUT_MS = 4000;
const LOOPBACK = '127.0.0.1';
const TUNNEL_FIX = "Let the bastion reach that port: see the firewalls between, and its sshd's PermitOpen.";
/** A local port that leads, for each connection, to the first route that answers. It logs in again as needed. */
class Tunnel {
    #dialer;
    #log;
    #clients = new Set();
    #server = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.createServer)({ noDelay: true, pauseOnConnect: true }, (client) => void this.#serve(client));
    /** The one that last answered comes first. */
    #routes;
    constructor(routes, credentials, log) {
        this.#routes = routes;
        this.#dialer = new _ssh_dialer_js__WEBPACK_IMPORTED_MODULE_4__/* .SshDialer */ .Z(credentials, log);
        this.#log = log;
    }
    /** Gives the port that it listens on, which is any free one if the wish is 0 or taken. */
    async listen(wish) {
        try {
            await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(this.#server.listen(wish, LOOPBACK), 'listening');
        }
        catch (thrown) {
            if (wish === 0)
                throw thrown;
            return this.listen(0);
        }
        return this.#server.address().port;
    }
    /** Says why no route answers, if none does. */
    async fault() {
        try {
            ;
            (await this.#connect()).resume().destroy();
            return undefined;
        }
        catch (thrown) {
            return (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .asFailure */ .h_)(thrown).message;
        }
    }
    async close() {
        this.#server.close();
        for (const client of this.#clients)
            client.destroy();
        await this.#dialer.close();
    }
    async #serve(client) {
        this.#clients.add(client);
        const gone = new Promise((resolve) => client.on('error', () => { }).on('close', resolve));
        void gone.then(() => this.#clients.delete(client));
        try {
            const far = await this.#connect();
            client.pipe(far).pipe(client);
            far.on('close', () => client.end());
            // A channel closes only once it has been read to its end.
            void gone.then(() => far.unpipe().resume().destroy());
        }
        catch (thrown) {
            this.#log.warn((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .asFailure */ .h_)(thrown).message);
            client.destroy();
        }
    }
    async #connect() {
        const reasons = [];
        for (const route of this.#routes) {
            try {
                const far = await this.#follow(route);
                this.#routes = [route, ...this.#routes.filter((other) => other !== route)];
                return far;
            }
            catch (thrown) {
                reasons.push(`${route.address} port ${route.port} through ${route.bastion.address}: ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .asFailure */ .h_)(thrown).message}`);
            }
        }
        throw new Error(`The tunnel does not reach ${reasons.join('; ')}`);
    }
    async #follow({ bastion, address, port }) {
        const transport = await this.#dialer.bastion(bastion);
        const onTimeout = () => new Error('no answer');
        return (0,_core_abortable_js__WEBPACK_IMPORTED_MODULE_2__/* .withDeadline */ .NE)({ timeoutMs: ROUTE_TIMEOUT_MS, onTimeout }, (signal) => transport.forward(address, port, signal));
    }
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

/***/ 15083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ fetchKubeconfig)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89850);




/** The admin's kubeconfig, to be pointed at wherever the runner reaches the API. */
function fetchKubeconfig(clusterName, leaderOf, after, log) {
    return {
        name: 'Fetch the kubeconfig',
        hosts: [_engine_step_js__WEBPACK_IMPORTED_MODULE_1__/* .RUNNER */ .zK],
        after,
        check: () => ({
            kind: 'action',
            detail: 'read the admin credentials',
            async apply(context) {
                const { host, login } = leaderOf(context);
                const { stdout } = await host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `cat ${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ADMIN_KUBECONFIG */ .G5}`, { signal: context.signal, printsSecrets: true });
                const admin = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(stdout, { prettyErrors: false });
                const user = admin.users[0]?.user ?? {};
                if (user['client-key-data'])
                    log.mask(user['client-key-data']);
                const authority = admin.clusters[0]?.cluster['certificate-authority-data'] ?? '';
                return { login, clusterName, authority, user };
            },
        }),
    };
}


/***/ }),

/***/ 40922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ serviceAddresses)
/* harmony export */ });
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_0__);

function nthAddress(cidr, offset) {
    const bytes = Buffer.from(ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv4.networkAddressFromCIDR(cidr).toByteArray());
    bytes.writeUInt32BE(bytes.readUInt32BE() + offset);
    return bytes.join('.');
}
/** kubeadm gives the API the first address of the Service range, and the cluster DNS the tenth. */
function serviceAddresses(serviceCidr) {
    return { api: nthAddress(serviceCidr, 1), dns: nthAddress(serviceCidr, 10) };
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

/***/ 30878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ nodeAddressOf),
/* harmony export */   l: () => (/* binding */ identify)
/* harmony export */ });
/* harmony import */ var _inventory_spec_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81153);

/** Where the cluster reaches a host: as told, else where SSH arrived, which also sees through NAT and DNS names. */
function nodeAddressOf({ nodeAddress, facts }) {
    const kept = facts.joined ? facts.mark?.nodeAddress : undefined;
    const guesses = [facts.sshAddress, facts.defaultAddress, facts.addresses[0]];
    return nodeAddress ?? kept ?? guesses.find((address) => address && facts.addresses.includes(address));
}
/** A node keeps the name that it joined with. A host name that is unusable or shared gives way to the inventory's. */
function identify(name, host, { members }, survey) {
    const { facts } = host;
    const address = nodeAddressOf(host);
    const settledName = (listed, { facts }) => members.get(listed)?.nodeName ?? (facts.joined ? facts.mark?.nodeName : undefined);
    const settled = settledName(name, host);
    if (settled)
        return { name: settled, address };
    const own = facts.hostname.toLowerCase();
    const others = [...survey.hosts].filter(([other]) => other !== name);
    const claimed = new Set([
        ...others.map(([other, inspected]) => settledName(other, inspected) ?? inspected.facts.hostname.toLowerCase()),
        ...(survey.running?.nodes ?? []).filter((node) => node.address !== address).map((node) => node.name),
    ]);
    const isFree = (wish) => _inventory_spec_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .NODE_NAME */ .BM.test(wish) && !/^localhost(\.|$)/.test(wish) && !claimed.has(wish);
    if (isFree(own))
        return { name: own, address };
    const listed = name.toLowerCase();
    const usable = isFree(listed) && /[a-z]/.test(listed) && !others.some(([other]) => other.toLowerCase() === listed);
    return { name: usable ? listed : `node-${address?.replaceAll('.', '-')}`, address };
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


/***/ })

};
