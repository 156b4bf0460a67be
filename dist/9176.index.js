export const id = 9176;
export const ids = [9176];
export const modules = {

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

/***/ 37685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ scriptFile),
/* harmony export */   _h: () => (/* binding */ writeFile),
/* harmony export */   bR: () => (/* binding */ filesMatch),
/* harmony export */   po: () => (/* binding */ putFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);


/** Replaces a file in one move. `printf` is built into the shell, so the content is in no argument list. */
function writeFile({ path, content, mode = '644' }) {
    const part = `${path}.part`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `(umask 077; printf %s ${content} >${part}); chmod ${mode} ${part}; mv -f ${part} ${path}`;
}
/** The same, in a script that is `journalled`. */
function putFiles(files) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .M)(files.flatMap((file) => [(0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `keep ${file.path}`, writeFile(file)]));
}
/** A test that passes when every file has its content. */
function filesMatch(files) {
    if (files.length === 0)
        return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `true`;
    const sums = files.map(({ path, content }) => `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex')}  ${path}`);
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `printf '%s\n' ${sums} | sha256sum -c >/dev/null 2>&1`;
}
function scriptFile(path, script) {
    return { path, mode: '755', content: `#!/bin/sh\n# Written by k8s-bootstrap.\n${script.text.trim()}\n` };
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

/***/ 26898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H2: () => (/* binding */ ifSilent),
/* harmony export */   J0: () => (/* binding */ KUBECTL),
/* harmony export */   NO: () => (/* binding */ kubectlWith),
/* harmony export */   Nm: () => (/* binding */ asKubelet),
/* harmony export */   U1: () => (/* binding */ CONTROL_PLANE_ROLE),
/* harmony export */   iR: () => (/* binding */ listNodes),
/* harmony export */   r3: () => (/* binding */ applyObjects),
/* harmony export */   sp: () => (/* binding */ controlPlaneAddresses),
/* harmony export */   zr: () => (/* binding */ ApiServerSilent)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _inventory_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97129);
/* harmony import */ var _remote_shell_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54489);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _host_go_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54278);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89850);






const CONTROL_PLANE_ROLE = 'node-role.kubernetes.io/control-plane';
/** kubectl on a control plane, talking to that host's own API server. Its cache goes where a reboot clears it. */
const KUBECTL = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `env ${_host_go_js__WEBPACK_IMPORTED_MODULE_2__/* .QUICK_START */ .b} kubectl --kubeconfig ${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ADMIN_KUBECONFIG */ .G5} --server ${`https://127.0.0.1:${_inventory_model_js__WEBPACK_IMPORTED_MODULE_5__/* .API_PORT */ .l}`} \
  --tls-server-name kubernetes --cache-dir /run/k8s-bootstrap.cache --request-timeout 20s`;
/** A node's own credentials, which can read Nodes and label its own. */
function asKubelet(nodes) {
    const kubectl = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `env ${_host_go_js__WEBPACK_IMPORTED_MODULE_2__/* .QUICK_START */ .b} kubectl --kubeconfig /etc/kubernetes/kubelet.conf --cache-dir /run/k8s-bootstrap.cache --request-timeout 20s`;
    return (context) => ({ host: context.resultOf(nodes).host, kubectl });
}
/** Gives kubectl an object on standard input, which keeps secrets out of its arguments. */
function kubectlWith(object, args, kubectl = KUBECTL) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `printf %s ${JSON.stringify(object)} | ${kubectl} ${args}`;
}
/** Sets the given fields of these objects, and makes those that are not there. */
function applyObjects(items) {
    const args = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `apply --server-side --force-conflicts --field-manager k8s-bootstrap --validate=false -f - >/dev/null`;
    return kubectlWith({ apiVersion: 'v1', kind: 'List', items }, args);
}
async function listNodes(host, signal, kubectl = KUBECTL) {
    const result = await host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `${kubectl} get --raw /api/v1/nodes`, { signal, allowFailure: true });
    if (result.code !== 0)
        throw new ApiServerSilent('The API server does not answer.', { output: (0,_remote_shell_host_js__WEBPACK_IMPORTED_MODULE_1__/* .endOfOutput */ .I)(result) });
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
/** For `catch`, where a silent API server is something to wait out or to work around. */
function ifSilent(thrown) {
    if (thrown instanceof ApiServerSilent)
        return undefined;
    throw thrown;
}


/***/ }),

/***/ 6010:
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
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./src/core/seal.ts
var seal = __webpack_require__(66466);
// EXTERNAL MODULE: ./src/steps/patch/etcd-hold.ts
var etcd_hold = __webpack_require__(29618);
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
    #packed;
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
            .run((0,etcd_hold/* stopAndPack */.Fn)(etcd))
            .catch((0,patch_site/* meaning */.ak)("etcd's data could not be set aside, so the host was not restored.", undefined, snapshots_method/* RestoreEnded */.z));
        if (method.carry)
            return method.carry(etcd_hold/* PACKED_FILE */.M9);
        this.#packed = await download(await site.scene.reach(site.host.name, site.context.signal), etcd_hold/* PACKED_FILE */.M9, site);
        // It holds every Secret of the cluster, and the host that keeps it may be a worker.
        const sealed = (0,seal/* encrypt */.w)(this.#packed, await this.#key());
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
            await upload(await site.scene.reach(site.host.name, signal), etcd_hold/* PACKED_FILE */.M9, this.#packed ?? (await this.#fetch()), site);
        }
        if (found === 'packed' || (found === 'missing' && !isNewest)) {
            await site.run((0,etcd_hold/* unpack */.l1)(etcd)).catch((0,patch_site/* meaning */.ak)("etcd's data could not be put back."));
        }
        // From here on any copy is out of date.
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
        const key = await this.#key();
        for await (const peer of this.#peers()) {
            const sealed = await download(peer, this.#parcel, this.site).catch(() => undefined);
            if (!sealed)
                continue;
            const packed = (0,seal/* decrypt */.Yc)(sealed, key);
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
async function download(host, path, { context: { signal } }) {
    const chunks = [];
    await host.run((0,sh.sh) `cat ${path}`, {
        signal,
        repeatable: false,
        printsSecrets: true,
        onOutput: (chunk) => void chunks.push(chunk),
    });
    return Buffer.concat(chunks);
}
async function upload(host, path, data, { context: { signal } }) {
    const script = (0,sh.sh) `
umask 077; file=${path}
cat >"$file.part"
[ "$(stat -c %s "$file.part")" = ${data.length} ]
sync "$file.part"; mv "$file.part" "$file"; sync ${paths/* TRANSACTION_DIR */.TU}`;
    await host.run(script, {
        signal,
        stdin: { size: data.length, open: () => external_node_stream_.Readable.from([data], { objectMode: false }) },
    });
}

// EXTERNAL MODULE: ./src/steps/patch/cluster-access.ts
var cluster_access = __webpack_require__(8235);
// EXTERNAL MODULE: ./src/steps/patch/reboot.ts
var reboot = __webpack_require__(2841);
// EXTERNAL MODULE: ./src/steps/patch/snapshots/choose-method.ts + 6 modules
var choose_method = __webpack_require__(99269);
;// CONCATENATED MODULE: ./src/steps/patch/recover-patch.ts











function recoverPatch(scene) {
    const { plan } = scene.transaction;
    const cluster = new cluster_access/* ClusterAccess */.t(plan.controlPlanes, scene.reach);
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
                check: (context) => findRestore((0,patch_site/* siteOf */.zU)(scene, context), cluster),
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
            await method.drop();
            if (site.host.etcd && method.scope !== 'files')
                await site.run((0,etcd_hold/* removeHold */.od)(site.host.etcd));
        },
    };
}
async function findRestore(site, cluster) {
    const method = (0,choose_method/* methodOf */.N)(site);
    const { etcd } = site.host;
    const carrier = etcd && method.scope !== 'files' ? new EtcdCarrier(site, etcd, method) : undefined;
    const isTouched = await method.isTouched();
    if (!isTouched && !carrier)
        return (0,step/* done */.Vw)(undefined, 'as it was');
    return {
        kind: isTouched ? 'change' : 'action',
        detail: isTouched ? `restore ${method.summary}` : 'let etcd run',
        async apply({ signal }) {
            if (isTouched)
                await restoreHost(site, method, cluster, carrier);
            await carrier?.putDown();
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
            await carrier?.putDown().catch(() => { });
        throw thrown;
    }
    if (reboots)
        await (0,reboot/* rebootHost */.mZ)(site);
}
async function returnToService(site, cluster) {
    await cluster.awaitHealthy(site);
    await cluster.uncordon(site);
}


/***/ }),

/***/ 24753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ lookUpIdentity),
/* harmony export */   m: () => (/* binding */ hostEnvironment)
/* harmony export */ });
/* harmony import */ var _inventory_task_variables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28683);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);
/* harmony import */ var _host_mark_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78605);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89850);




/** Starts no program on most hosts, as `run` pays for it on every one. */
const askIdentity = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
read -r name </proc/sys/kernel/hostname
# shellcheck disable=SC2086
set -- $SSH_CONNECTION
case \${3:-} in
  '' | 127.* | *:*) address=$(ip -4 route get 192.0.2.1 2>/dev/null | sed -n 's/.* src \([0-9.]*\).*/\1/p') ;;
  *) address=$3 ;;
esac
printf '%s\n' "$name" "$address"
[ ! -r ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .MARK_FILE */ .NN} ] || cat ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .MARK_FILE */ .NN}`;
/** For a host that no step has inspected. A node of ours keeps the name and the address that it joined with. */
async function lookUpIdentity(member, machine, signal) {
    const { stdout } = await machine.host.run(askIdentity, { signal, timeoutMs: 60_000 });
    const [hostname = '', address, ...rest] = stdout.split('\n');
    const mark = rest.join('') ? (0,_host_mark_js__WEBPACK_IMPORTED_MODULE_0__/* .parseMark */ .l)(rest.join('\n')) : undefined;
    return {
        name: member.nodeName ?? mark?.nodeName ?? hostname.toLowerCase(),
        address: machine.nodeAddress ?? mark?.nodeAddress ?? (address || machine.login.address),
    };
}
/** The variables that tell a script which host it is for. `warn` hears of each host variable that is left out. */
function hostEnvironment(member, identity, clusterName, warn) {
    const vars = Object.entries(member.vars).filter(([name, value]) => {
        const problem = (0,_inventory_task_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .whyReserved */ .X$)(name, 'data') ?? (0,_inventory_task_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .whyUnfit */ .VW)(value);
        if (problem)
            warn(`Tasks do not get the host variable ${name}. ${problem}`);
        return !problem;
    });
    return {
        ...Object.fromEntries(vars),
        NODE_NAME: identity.name,
        NODE_ADDRESS: identity.address ?? '',
        NODE_ROLES: member.roles.join(','),
        CLUSTER_NAME: clusterName,
    };
}


/***/ }),

/***/ 81078:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ runUserScript)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/inventory/task-variables.ts
var task_variables = __webpack_require__(28683);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
;// CONCATENATED MODULE: ./src/steps/tasks/output-lines.ts
const LONGEST_LINE = 64 * 1024;
const KEPT_LINES = 40;
/** Turns text that arrives in pieces into lines of bounded length, and remembers the last ones. */
class OutputLines {
    #print;
    #last = [];
    #unfinished = '';
    constructor(print) {
        this.#print = print;
    }
    get tail() {
        return this.#last.join('\n');
    }
    write(text) {
        const lines = (this.#unfinished + text).split('\n');
        const unfinished = lines.pop() ?? '';
        for (const line of lines)
            this.#emit(this.#emitExcess(line));
        this.#unfinished = this.#emitExcess(unfinished);
    }
    end() {
        if (this.#unfinished)
            this.write('\n');
    }
    /** Breaks between words where it can, since a secret that is cut in two is not masked. */
    #emitExcess(line) {
        while (line.length > LONGEST_LINE) {
            const gap = Math.max(...[...' \t\r,"'].map((separator) => line.lastIndexOf(separator, LONGEST_LINE - 1)));
            const splitsPair = (line.codePointAt(LONGEST_LINE - 1) ?? 0) > 0xffff;
            const cut = gap >= 0 ? gap + 1 : LONGEST_LINE - Number(splitsPair);
            this.#emit(line.slice(0, cut));
            line = line.slice(cut);
        }
        return line;
    }
    /** A progress bar redraws itself after a carriage return, and each drawing needs the host's label. */
    #emit(line) {
        const drawings = line.includes('\r') ? line.split('\r').filter(Boolean) : [];
        for (const drawing of drawings.length > 0 ? drawings : [line.replaceAll('\r', '')]) {
            this.#print(drawing);
            if (this.#last.push(drawing) > KEPT_LINES)
                this.#last.shift();
        }
    }
}

;// CONCATENATED MODULE: ./src/steps/tasks/user-script.ts







/** Runs a user's script, in one round trip and never twice. */
async function runUserScript(host, script) {
    const { print = () => { }, timeoutMs = Infinity, signal } = script;
    const end = `end${(0,external_node_crypto_.randomBytes)(12).toString('hex')}`;
    const output = new OutputLines(print);
    const decoder = new external_node_string_decoder_.StringDecoder();
    let held = '';
    let trailer;
    const onOutput = (chunk) => {
        const text = decoder.write(chunk);
        if (trailer !== undefined)
            return void (trailer += text);
        held += text;
        const at = held.indexOf(end);
        // The unfinished line may end in the first half of the mark.
        const sure = at >= 0 ? at : Math.max(held.lastIndexOf('\n') + 1, held.length - end.length);
        output.write(held.slice(0, sure));
        if (at >= 0)
            trailer = held.slice(at + end.length);
        held = at >= 0 ? '' : held.slice(sure);
    };
    const { code, stderr } = await host
        .run(wrap(script, end), { signal, timeoutMs, onOutput, repeatable: false, allowFailure: true })
        .finally(() => (output.write(held), output.end()));
    const [, printed = '', status] = /^\s(.*)status (\d+)\n$/s.exec(trailer ?? '') ?? [];
    if (code !== 0 || !status) {
        throw new failure/* Failure */.HR('The script ended with no exit status.', {
            output: `${output.tail}\n${stderr}`,
            fix: 'Check that it does not signal its own process group, as `kill 0` does.',
        });
    }
    // Trimming what was cut short would pass it off as whole.
    const value = Buffer.byteLength(printed) > task_variables/* MOST_VALUE_BYTES */.Ut + 1 ? printed : printed.replace(/(?<!\n)\n+$/, '');
    return { code: Number(status), value, tail: output.tail };
}
/** As the kernel reads a `#!` line: a program and at most one argument. */
function interpreterOf(text) {
    const [, program, argument] = /^#![ \t]*(\S+)[ \t]*(.*)/.exec(text) ?? [];
    return program ? [program, ...(argument?.trim() ? [argument.trim()] : [])] : ['/bin/sh', '-e'];
}
/*
 * Prints the script's output, a line that ends in END, the captured value, and "STATUS N".
 *
 * The interpreter reads the script from a pipe, so no file is written and none need be executable. The output passes
 * through a relay that stops at a mark, not at the end of its input, which a background process may hold for ever; what
 * such a process writes later is thrown away. "w /dev/stderr" makes sed write each line at once, yet read in blocks.
 */
function wrap({ text, env, capture, print }, end) {
    const start = (0,sh.sh) `printf '%s\n' ${text} | (
exec 4<&0 </dev/null 6>&- 7>&-
[ ! -r ${paths/* ADMIN_KUBECONFIG */.G5} ] || export KUBECONFIG=${paths/* ADMIN_KUBECONFIG */.G5} KUBECACHEDIR=/run/k8s-bootstrap.cache
${(0,sh/* lines */.M)(Object.entries(env).map(([name, value]) => (0,sh.sh) `export ${`${name}=${value}`}`))}
exec ${interpreterOf(text)} /dev/fd/4
)`;
    const drain = (0,sh.sh) `exec 5<&0; cat <&5 >/dev/null 2>&1 6>&- 7>&- &`;
    const relay = (0,sh.sh) `{ sed -n -e 'w /dev/stderr' -e ${`/${end}/q`} 2>&1; ${drain} }`;
    const shown = print ? (0,sh.sh) `` : (0,sh.sh) `>/dev/null 2>&1`;
    if (!capture)
        return (0,sh.sh) `set +e; { { ${start}; } ${shown}; echo ${end} status $?; } 2>&1 | ${relay}`;
    // Standard output has a relay of its own. Its first mark ends a last line that has no newline.
    const mark = end.toUpperCase();
    const split = [
        `s/^${mark} /status /p`,
        't done',
        `/^${mark}$/d`,
        `s/${mark}$//`,
        'p',
        'w /dev/stderr',
        'd',
        ':done',
        'q',
    ];
    const stdout = (0,sh.sh) `{ ${start}; printf '%s\n' ${mark} ${mark}" $?"; } | { sed -n ${split.join('\n')}; ${drain} }`;
    return (0,sh.sh) `set +e; exec 7>&1
captured=$(exec 6>&1; { { ${stdout} | tail -c ${task_variables/* MOST_VALUE_BYTES */.Ut + 100} >&6; } ${shown}; echo ${end}; } 2>&1 | ${relay} >&7)
printf '%s\n' "$captured"`;
}


/***/ })

};
