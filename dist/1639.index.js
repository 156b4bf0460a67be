export const id = 1639;
export const ids = [1639];
export const modules = {

/***/ 78469:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const compare = (a, b, loose) =>
  new SemVer(a, loose).compare(new SemVer(b, loose))

module.exports = compare


/***/ }),

/***/ 41236:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const compare = __webpack_require__(78469)
const gte = (a, b, loose) => compare(a, b, loose) >= 0
module.exports = gte


/***/ }),

/***/ 68511:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const major = (a, loose) => new SemVer(a, loose).major
module.exports = major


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

/***/ 30191:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: () => (/* binding */ newestPatch),
/* harmony export */   EH: () => (/* binding */ chooseVersion),
/* harmony export */   y: () => (/* binding */ exactVersion)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40614);
/* harmony import */ var _inventory_kubernetes_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2115);
/* harmony import */ var _host_downloads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22427);




const EXACT = /^\d+\.\d+\.\d+$/;
/** A running cluster's version, else the inventory's. For a minor, the first host to get here asks for all. */
function chooseVersion(blueprint, nodes, survey, packages) {
    const asked = blueprint.inventory.kubernetes.version ?? _inventory_kubernetes_version_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_KUBERNETES_VERSION */ .qQ;
    let newest;
    return {
        name: 'Choose the version',
        readOnly: true,
        hosts: blueprint.targets,
        after: [packages],
        async check(context) {
            const node = context.resultOf(nodes);
            let version = context.resultOf(survey, _engine_step_js__WEBPACK_IMPORTED_MODULE_3__/* .RUNNER */ .zK).running?.version ?? asked;
            if (!EXACT.test(version)) {
                const needsCurl = blueprint.inventory.downloads.via === 'hosts' && node.facts.missingCommands.includes('curl');
                if (needsCurl)
                    context.resultOf(packages);
                version = await (newest ??= newestPatch(blueprint, asked, node, context.signal));
            }
            return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_3__/* .done */ .Vw)(version, `Kubernetes ${version}`);
        },
    };
}
async function exactVersion(blueprint, asked, node, signal) {
    return EXACT.test(asked) ? asked : newestPatch(blueprint, asked, node, signal);
}
async function newestPatch({ downloads }, minor, node, signal) {
    const url = (0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_2__/* .newestPatchUrl */ .UF)(minor);
    const text = await downloads.text(url, node, signal);
    const version = text.trim().replace(/^v/, '');
    if (EXACT.test(version) && version.startsWith(`${minor}.`))
        return version;
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${url} does not name a release of ${minor}.`, {
        output: text.slice(0, 500),
        fix: 'Give an exact `kubernetes.version`.',
    });
}


/***/ }),

/***/ 72548:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ configureKubelet),
/* harmony export */   e: () => (/* binding */ kubeletService)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27703);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37685);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89850);
/* harmony import */ var _host_services_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89048);
/* harmony import */ var _kubernetes_api_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90730);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26295);






function kubeletService({ facts }, kubelet) {
    // At boot, cloud-init may have rewritten /etc/hosts, and a swap unit or zram may have turned swap on again.
    const prepare = (0,_host_files_js__WEBPACK_IMPORTED_MODULE_0__/* .scriptFile */ .K4)(`${facts.binDir}/k8s-bootstrap-prepare`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `${_kubernetes_api_name_js__WEBPACK_IMPORTED_MODULE_2__/* .syncApiName */ .z9}
[ -z "$(sed 1d /proc/swaps)" ] || swapoff -a`);
    const unit = `[Unit]
Description=kubelet, the Kubernetes node agent
Wants=network-online.target
After=network-online.target swap.target containerd.service
StartLimitIntervalSec=0

[Service]
Restart=always
RestartSec=2

[Install]
WantedBy=multi-user.target
`;
    // Named as the packaged kubeadm's drop-in is, to take its place.
    const start = `[Service]
# Go's own resolver gives every address that /etc/hosts has for a name, in order.
Environment=GODEBUG=netdns=go
${_kubernetes_api_name_js__WEBPACK_IMPORTED_MODULE_2__/* .QUICK_FAILOVER */ .jq}
${_host_services_js__WEBPACK_IMPORTED_MODULE_1__/* .UNSET_PROXY */ .l4}
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
EnvironmentFile=-/etc/default/kubelet
EnvironmentFile=-/etc/sysconfig/kubelet
ExecStartPre=-${prepare.path}
ExecStart=
ExecStart=${kubelet} --config=/var/lib/kubelet/config.yaml \\
  --bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf --kubeconfig=/etc/kubernetes/kubelet.conf \\
  $KUBELET_KUBEADM_ARGS $KUBELET_EXTRA_ARGS
`;
    return {
        unit: 'kubelet.service',
        files: [
            prepare,
            { path: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .UNITS_DIR */ .Ij}/kubelet.service`, content: unit },
            { path: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .UNITS_DIR */ .Ij}/kubelet.service.d/10-kubeadm.conf`, content: start },
        ],
    };
}
function configureKubelet(blueprint, nodes, programs) {
    return {
        name: 'Configure the kubelet',
        hosts: blueprint.nodeTargets,
        after: [programs],
        check(context) {
            const node = context.resultOf(nodes);
            const service = kubeletService(node, context.resultOf(programs).kubelet);
            if (node.facts.joined) {
                const change = { detail: 'start the kubelet', script: (0,_host_services_js__WEBPACK_IMPORTED_MODULE_1__/* .startService */ .iL)(service), units: ['kubelet'] };
                return (0,_node_js__WEBPACK_IMPORTED_MODULE_3__/* .changeUnless */ .$k)((0,_host_services_js__WEBPACK_IMPORTED_MODULE_1__/* .serviceIsUp */ .tW)(service), node, change, context);
            }
            // kubeadm starts it, once it has a configuration.
            const isInstalled = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `${(0,_host_files_js__WEBPACK_IMPORTED_MODULE_0__/* .filesMatch */ .bR)(service.files)} && systemctl -q is-enabled ${service.unit}`;
            return (0,_node_js__WEBPACK_IMPORTED_MODULE_3__/* .changeUnless */ .$k)(isInstalled, node, { detail: 'enable the kubelet', script: (0,_host_services_js__WEBPACK_IMPORTED_MODULE_1__/* .installService */ .vM)(service) }, context);
        },
    };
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

/***/ 89881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ PROGRAMS),
/* harmony export */   w: () => (/* binding */ installKubernetes)
/* harmony export */ });
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40614);
/* harmony import */ var _host_downloads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22427);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26295);



const PROGRAMS = ['kubeadm', 'kubelet', 'kubectl'];
function installKubernetes(blueprint, nodes, versions) {
    return {
        name: 'Install Kubernetes',
        hosts: blueprint.targets,
        after: [versions],
        check(context) {
            const node = context.resultOf(nodes);
            const { programs, binDir, joined } = node.facts;
            // A node's programs change only through an upgrade.
            const version = (joined ? programs.kubeadm?.version : undefined) ?? context.resultOf(versions);
            const missing = PROGRAMS.filter((name) => (joined ? !programs[name] : programs[name]?.version !== version));
            const present = missing.includes('kubelet') ? undefined : programs.kubelet;
            const result = { version, kubelet: present?.path ?? `${binDir}/kubelet` };
            if (missing.length === 0)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_2__/* .done */ .Vw)(result);
            const installers = missing.map((name) => (0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_0__/* .installProgram */ .G2)((0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_0__/* .kubernetesArtifact */ .bq)(name, version, node.architecture), `${binDir}/${name}`));
            const change = blueprint.downloads.install(node, `install ${missing.join(', ')} ${version}`, installers);
            return (0,_node_js__WEBPACK_IMPORTED_MODULE_1__/* .returning */ .$H)(change, () => result);
        },
    };
}


/***/ }),

/***/ 68713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ installer),
/* harmony export */   IV: () => (/* binding */ installRuntime),
/* harmony export */   PW: () => (/* binding */ missingComponents),
/* harmony export */   Q7: () => (/* binding */ movedComponents)
/* harmony export */ });
/* unused harmony export isUsable */
/* harmony import */ var semver_functions_gte_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41236);
/* harmony import */ var semver_functions_gte_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_functions_gte_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40614);
/* harmony import */ var _host_downloads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22427);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89850);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26295);





const TITLES = { containerd: 'containerd', runc: 'runc', cniPlugins: 'CNI plugins' };
/** With a `root`, the files go under that folder, to be moved to their places later. */
function installer(component, version, { architecture, facts }, root = '') {
    switch (component) {
        case 'containerd':
            return (0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_1__/* .installArchive */ .Gx)((0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_1__/* .containerdArtifact */ .s0)(version, architecture, facts.glibc), {
                folder: 'bin',
                to: root + facts.binDir,
                last: 'containerd',
            });
        case 'runc':
            return (0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_1__/* .installProgram */ .G2)((0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_1__/* .runcArtifact */ .dk)(version, architecture), `${root}${facts.binDir}/runc`);
        case 'cniPlugins':
            return (0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_1__/* .installArchive */ .Gx)((0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_1__/* .cniPluginsArtifact */ .X4)(version, architecture), {
                folder: '.',
                to: root + _host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .CNI_BIN_DIR */ .L9,
                last: 'bridge',
            });
    }
}
/** Today's kubelets need containerd 2, which needs this runc, and our network's configuration needs these plugins. */
const OLDEST = { containerd: '2.0.0', runc: '1.1.0', cniPlugins: '1.0.0' };
/** What the host has stays, unless the inventory pins another version or it is too old. */
function isUsable(component, pinned, { facts }) {
    const present = facts.programs[component];
    if (!present)
        return false;
    if (facts.joined)
        return true;
    // Some builds of the plugins were not told their version. Any other program that tells none does not run.
    if (!present.version)
        return component === 'cniPlugins';
    return pinned ? present.version === pinned : semver_functions_gte_js__WEBPACK_IMPORTED_MODULE_0___default()(present.version, OLDEST[component], { loose: true });
}
/** The parts of a host's runtime that the inventory pins to another version. */
function movedComponents({ inventory: { versions } }, { facts }) {
    return ['containerd', 'runc', 'cniPlugins'].filter((name) => versions[name] && ![facts.mark?.versions[name], facts.programs[name]?.version].includes(versions[name]));
}
function missingComponents({ inventory: { versions } }, node) {
    return Object.keys(TITLES).filter((name) => !isUsable(name, versions[name], node));
}
function installRuntime(blueprint, nodes, after) {
    const { versions } = blueprint.inventory;
    const wanted = (component) => versions[component] ?? _host_downloads_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_VERSIONS */ .iX[component];
    return {
        name: 'Install containerd',
        hosts: blueprint.targets,
        after,
        check(context) {
            const node = context.resultOf(nodes);
            const missing = missingComponents(blueprint, node);
            const present = missing.includes('containerd') ? undefined : node.facts.programs.containerd;
            const containerd = {
                path: present?.path ?? `${node.facts.binDir}/containerd`,
                version: present?.version ?? wanted('containerd'),
                replaced: !present,
            };
            if (missing.length === 0)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .done */ .Vw)(containerd, `containerd ${containerd.version}`);
            const change = blueprint.downloads.install(node, `install ${missing.map((name) => `${TITLES[name]} ${wanted(name)}`).join(', ')}`, missing.map((name) => installer(name, wanted(name), node)));
            return (0,_node_js__WEBPACK_IMPORTED_MODULE_2__/* .returning */ .$H)(change, () => containerd);
        },
    };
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

/***/ 87680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ refuseChangedConfig),
/* harmony export */   s: () => (/* binding */ configDigests)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33324);
/* harmony import */ var _inventory_yaml_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80774);




/** What a host's mark keeps of `kubernetes.config`: enough to tell a change, by kind, and nothing that may be secret. */
function configDigests({ documents }) {
    const sorted = (_, value) => (0,_inventory_yaml_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
    const digests = Object.entries(documents).map(([kind, fields]) => [kind, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(fields, sorted)).digest('hex')]);
    return digests.length > 0 ? Object.fromEntries(digests) : undefined;
}
/** kubeadm reads the documents once, so a later change would have no effect on the nodes that are there. */
function refuseChangedConfig(config, built, log) {
    const wanted = configDigests(config);
    const changed = Object.keys(_inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .API_VERSIONS */ .Bo).filter((kind) => wanted?.[kind] !== built?.[kind]);
    const refused = changed.filter((kind) => kind !== 'JoinConfiguration');
    if (refused.length > 0) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`kubernetes.config has changed since the cluster was made: ${refused.join(', ')}.`, {
            fix: 'Put the inventory back, or use `rebuild` to replace the cluster.',
        });
    }
    if (changed.length > 0) {
        log.warn('The JoinConfiguration in kubernetes.config has changed. Nodes that have joined keep what they had.');
    }
}


/***/ }),

/***/ 22022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ containerdConfig),
/* harmony export */   Z: () => (/* binding */ containerdConfigObstacle)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89850);



const RUNC = 'io.containerd.runc.v2';
const UNUSABLE_FIX = 'Correct it, or move it away: a new one is written.';
function tableAt(root, ...path) {
    return path.reduce((table, key) => (table[key] ??= {}), root);
}
/** The host's own configuration, with what Kubernetes needs set in it. Given its own result, it changes nothing. */
function containerdConfig(existing, settings) {
    const config = parseConfig(existing);
    if (Array.isArray(config.disabled_plugins)) {
        // Docker's package turns the CRI off.
        config.disabled_plugins = config.disabled_plugins.filter((name) => !/(^|\.)cri($|\.)/.test(String(name)));
    }
    if (Number(config.version ?? 1) < 2)
        config.version = settings.major >= 2 ? 3 : 2;
    const split = Number(config.version) >= 3;
    const runtime = tableAt(config, 'plugins', split ? 'io.containerd.cri.v1.runtime' : 'io.containerd.grpc.v1.cri');
    const images = split ? tableAt(config, 'plugins', 'io.containerd.cri.v1.images') : runtime;
    const runtimes = tableAt(runtime, 'containerd', 'runtimes');
    tableAt(runtimes, 'runc').runtime_type ||= RUNC;
    // Others that run through runc, such as NVIDIA's, must agree with the kubelet too.
    for (const one of Object.values(runtimes)) {
        if (one.runtime_type === RUNC)
            tableAt(one, 'options').SystemdCgroup = true;
    }
    if (!settings.canLowerOomScore)
        runtime.restrict_oom_score_adj = true;
    // Debian's package points this at its own folder of plugins.
    const cni = tableAt(runtime, 'cni');
    delete cni.bin_dir;
    delete cni.bin_dirs;
    delete cni.conf_dir;
    if (split)
        tableAt(images, 'pinned_images').sandbox = settings.pauseImage;
    else
        images.sandbox_image = settings.pauseImage;
    const registry = tableAt(images, 'registry');
    // containerd refuses both ways of naming mirrors at once.
    if (Object.keys(registry.mirrors ?? {}).length === 0)
        registry.config_path ||= _host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .REGISTRY_HOSTS_DIR */ .K5;
    return `${(0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(config).trimEnd()}\n`;
}
/** Why the host's own configuration cannot be built on, if it cannot. */
function containerdConfigObstacle(existing) {
    try {
        parseConfig(existing);
        return undefined;
    }
    catch (thrown) {
        if (!(thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR))
            throw thrown;
        return { found: thrown.message, fix: UNUSABLE_FIX };
    }
}
function parseConfig(text) {
    let config;
    try {
        config = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text.replace(/^\uFEFF/, ''));
    }
    catch (thrown) {
        throw unusable(`is not valid TOML${thrown instanceof smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .TomlError */ .zx ? ` at line ${thrown.line}` : ''}`);
    }
    const plugins = (config.plugins ?? {});
    // People often write the later format's long names and leave the version out.
    if (Number(config.version ?? 1) < 2 && Object.keys(plugins).length > 0) {
        if (Object.keys(plugins).some((name) => !name.startsWith('io.containerd.'))) {
            throw unusable('sets plugins in its first format, which is no longer read');
        }
        config.version = plugins['io.containerd.grpc.v1.cri'] ? 2 : 3;
    }
    const socket = (plugins['io.containerd.server.v1.grpc'] ?? config.grpc)?.address;
    if (typeof socket === 'string' && socket && socket.replace(/^\/var/, '') !== _host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .CONTAINERD_SOCKET */ .Oe) {
        throw unusable(`moves the socket from ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .CONTAINERD_SOCKET */ .Oe} to ${socket}`);
    }
    return config;
}
function unusable(reason) {
    return new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The host's ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .CONTAINERD_CONFIG */ .z} ${reason}.`, { fix: UNUSABLE_FIX });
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

/***/ 75566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ listImages)
/* harmony export */ });
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _blueprint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44486);
/* harmony import */ var _host_go_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54278);
/* harmony import */ var _kubernetes_kubeadm_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3362);





/** Each release of kubeadm has its own tags for pause, etcd and CoreDNS, so it is asked. */
function listImages(blueprint, nodes, programs, config) {
    const byVersion = new Map();
    return {
        name: 'List the images',
        readOnly: true,
        hosts: blueprint.targets,
        after: config ? [programs, config] : [programs],
        async check(context) {
            const node = context.resultOf(nodes);
            const { version, kubeadm = 'kubeadm' } = context.resultOf(programs);
            const config = (0,_kubernetes_kubeadm_config_js__WEBPACK_IMPORTED_MODULE_2__/* .initConfig */ .pw)(blueprint, node, version);
            const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `printf %s ${config} | ${_host_go_js__WEBPACK_IMPORTED_MODULE_1__/* .QUICK_START */ .b} ${kubeadm} config images list --config /dev/stdin`;
            const all = byVersion.get(version) ?? (await node.host.run(script, { signal: context.signal })).stdout.trim().split('\n');
            byVersion.set(version, all);
            const named = (name) => all.find((image) => image.includes(`/${name}:`)) ?? '';
            const { etcdHosts, nodeTargets } = blueprint;
            const isNeeded = (image) => {
                if (image === named('etcd') && etcdHosts.length > 0)
                    return etcdHosts.includes(context.host);
                if ((0,_blueprint_js__WEBPACK_IMPORTED_MODULE_0__/* .isControlPlane */ .gx)(node.member))
                    return true;
                return nodeTargets.includes(context.host) && /\/(pause|kube-proxy|coredns):/.test(image);
            };
            return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .done */ .Vw)({ pause: named('pause'), etcd: named('etcd'), needed: all.filter(isNeeded) });
        },
    };
}


/***/ }),

/***/ 41728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ preflight)
});

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/steps/host/downloads.ts
var downloads = __webpack_require__(22427);
// EXTERNAL MODULE: ./src/steps/node-identity.ts
var node_identity = __webpack_require__(30878);
// EXTERNAL MODULE: ./src/steps/ownership.ts
var ownership = __webpack_require__(94718);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
// EXTERNAL MODULE: ./src/steps/blueprint.ts + 1 modules
var blueprint = __webpack_require__(44486);
// EXTERNAL MODULE: ./src/steps/install-runtime.ts
var install_runtime = __webpack_require__(68713);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
// EXTERNAL MODULE: ./src/steps/kubernetes/node-files.ts
var node_files = __webpack_require__(75784);
// EXTERNAL MODULE: ./src/steps/networks/builtin-network.ts
var builtin_network = __webpack_require__(86423);
;// CONCATENATED MODULE: ./src/steps/preflight-leftovers.ts





const MOVE = 'Move it away, or use another host: nothing that is there is ever deleted.';
function liesIn(range, outer) {
    const [[address, bits], cidr] = [ipaddr_default().IPv4.parseCIDR(range), ipaddr_default().IPv4.parseCIDR(outer)];
    return bits >= cidr[1] && address.match(cidr);
}
/** What other software has put where a new node needs the place. What a half-made node of ours left is reset first. */
const leftoverChecks = [
    ({ facts, member }, { etcdHosts }) => {
        const entries = facts.etcdDirEntries.filter((name) => name !== 'lost+found' && !(facts.hasNode && name === 'member'));
        if (!(0,blueprint/* isControlPlane */.gx)(member) || etcdHosts.length > 0 || entries.length === 0)
            return undefined;
        return {
            found: `etcd needs ${node_files/* ETCD_DIR */.$g} to itself, and ${entries.map((name) => `${node_files/* ETCD_DIR */.$g}/${name}`).join(', ')} is there.`,
            fix: MOVE,
        };
    },
    ({ facts, member }, { etcdHosts }) => {
        const asNode = (0,blueprint/* isControlPlane */.gx)(member)
            ? node_files/* CONTROL_PLANE_LOGINS */.ev
            : member.roles.includes('worker')
                ? [`${paths/* PKI_DIR */.Hw}/ca.crt`]
                : [];
        const needed = [
            ...(facts.hasNode ? [] : asNode),
            ...(etcdHosts.includes(member.name) && !facts.etcd
                ? [`${paths/* ETCD_PKI_DIR */.qu}/etcd/ca.crt`, `${paths/* ETCD_DATA_DIR */.UR}/member`]
                : []),
        ];
        const taken = facts.takenPaths.filter((path) => needed.includes(path));
        return taken.length > 0 && { found: `${taken.join(', ')} is where the cluster must write its own.`, fix: MOVE };
    },
    ({ facts, member }, { inventory }) => {
        const { network, podCidr } = inventory.kubernetes;
        if (facts.hasNode || network === 'none' || member.roles.every((role) => role === 'etcd'))
            return undefined;
        const routes = facts.routes.filter(({ range, device }) => device !== '*' && liesIn(range, podCidr));
        const devices = [...new Set(routes.map(({ device }) => device))];
        if (devices.length > 0) {
            return {
                found: `${devices.join(' and ')} would take the pods' traffic, by routes into ${podCidr}: ${routes
                    .slice(0, 5)
                    .map(({ range }) => range)
                    .join(', ')}.`,
                fix: 'If an earlier cluster left them, reboot or run `ip link delete DEVICE`. Otherwise choose another `pod-cidr`.',
            };
        }
        if (network === 'calico' || !facts.devices.includes(builtin_network/* BRIDGE_DEVICE */.NF))
            return undefined;
        return {
            found: `The pod network needs the bridge ${builtin_network/* BRIDGE_DEVICE */.NF} to itself, and the host has one.`,
            fix: `If an earlier cluster left it, reboot or run \`ip link delete ${builtin_network/* BRIDGE_DEVICE */.NF}\`. Otherwise rename it.`,
        };
    },
];

// EXTERNAL MODULE: ./src/inventory/kubernetes-version.ts
var kubernetes_version = __webpack_require__(2115);
// EXTERNAL MODULE: ./src/steps/kubernetes/containerd-config.ts
var containerd_config = __webpack_require__(22022);
;// CONCATENATED MODULE: ./src/steps/preflight-system.ts



/** Until then the kubelet runs on cgroup v1 when told to, as we do. Its removal is announced for this minor or later. */
const FIRST_MINOR_WITHOUT_CGROUP_V1 = 38;
/** What the kernel, the mounts and the software that is there already must allow on a new node. */
const systemChecks = [
    ({ facts }, { inventory }, { running }) => {
        const version = running?.version ?? inventory.kubernetes.version ?? kubernetes_version/* DEFAULT_KUBERNETES_VERSION */.qQ;
        if (facts.cgroupVersion === 2 || Number(version.split('.')[1]) < FIRST_MINOR_WITHOUT_CGROUP_V1)
            return undefined;
        return {
            found: `The host uses cgroup v1, and Kubernetes ${version} needs v2.`,
            fix: `Boot it with systemd.unified_cgroup_hierarchy=1, or use Kubernetes 1.${FIRST_MINOR_WITHOUT_CGROUP_V1 - 1}.`,
        };
    },
    ({ facts }) => facts.missingModules.map(({ name, forbidden }) => forbidden
        ? {
            found: `The kernel module ${name} is not loaded, and loading it is forbidden.`,
            fix: 'Remove its lines from /etc/modprobe.d, or load it at boot if kernel.modules_disabled is set.',
        }
        : {
            found: `The running kernel has no module ${name}.`,
            fix: 'Reboot if the kernel was upgraded; else install linux-modules-extra or kernel-modules-extra for it.',
        }),
    ({ facts }) => facts.unfitDirs.map(({ path, option }) => ({
        found: `${path} must hold programs, and its mount is ${option}.`,
        fix: `Remount it with \`${option === 'noexec' ? 'exec' : 'rw'}\`, in /etc/fstab too, or give the folder a mount of its own.`,
    })),
    ({ facts }) => facts.hostsFile === 'locked' && {
        found: "/etc/hosts cannot be written, and needs a line for the cluster's API.",
        fix: 'Make it writable, for example with `chattr -i /etc/hosts`.',
    },
    ({ facts: { nameServers }, member }, { inventory: { kubernetes } }) => {
        const isSet = kubernetes.config.documents.KubeletConfiguration?.resolvConf !== undefined;
        if (isSet || kubernetes.network === 'none' || member.roles.every((role) => role === 'etcd'))
            return undefined;
        const local = nameServers.filter((address) => /^(127\.|::1$|0\.0\.0\.0$)/.test(address));
        if (local.length === 0 && nameServers.length > 0)
            return undefined;
        return {
            found: local.length > 0
                ? `The host's name server ${local.join(', ')} is on the loopback, where CoreDNS would ask itself and crash.`
                : 'The host has no name server, and CoreDNS does not start without one.',
            fix: 'Put one that pods can reach in /etc/resolv.conf, or in a file that `resolvConf` names in a KubeletConfiguration of `kubernetes.config`.',
        };
    },
    ({ facts }) => (0,containerd_config/* containerdConfigObstacle */.Z)(facts.containerdConfig),
    ({ facts }, { inventory }) => {
        // containerd takes the first by name.
        const rivals = facts.cniConfigs.filter((path) => path < builtin_network/* CNI_CONFIG */._L);
        if (rivals.length === 0 || inventory.kubernetes.network !== 'builtin')
            return undefined;
        return {
            found: `${rivals.join(', ')} would take the place of the pod network.`,
            fix: 'Move it out of that folder.',
        };
    },
];

;// CONCATENATED MODULE: ./src/steps/preflight-checks.ts






const REMAKE = 'Put the inventory back, or `remove` the node and run `up` again.';
/** kubeadm dates certificates five minutes back, so two hosts may differ by that much between them. */
const MOST_SKEW_MS = 120_000;
const forEveryNode = [
    ({ facts, member }, { etcdHosts }, { running, restoring }) => running &&
        !restoring &&
        etcdHosts.includes(member.name) &&
        !facts.etcd && {
        found: 'The host is listed for etcd but is no member, and `up` adds none to a running external etcd.',
        fix: 'Take it out of the etcd group. If it replaces a member at the same address, use `backup` and `restore`.',
    },
    ({ facts }) => !facts.hasSystemd && { found: 'The host does not run systemd.', fix: 'Use a system that does.' },
    ({ facts, address }) => !facts.addresses.includes(address) && {
        found: `The node address ${address} is on none of the host's interfaces, which have ${facts.addresses.join(', ')}.`,
        fix: 'Set `node-address` to one of those.',
    },
    ({ address }, { inventory: { kubernetes } }) => {
        const cidr = [kubernetes.podCidr, kubernetes.serviceCidr].find((range) => ipaddr_default().IPv4.isValid(address) && ipaddr_default().IPv4.parse(address).match(ipaddr_default().IPv4.parseCIDR(range)));
        if (!cidr)
            return undefined;
        return {
            found: `The node address ${address} lies in ${cidr}.`,
            fix: 'Choose another `pod-cidr` or `service-cidr`.',
        };
    },
    ({ address, member, facts }, _, { hosts }) => {
        const twin = [...hosts].find(([name, other]) => name !== member.name && (0,node_identity/* nodeAddressOf */.A)(other) === address);
        if (!twin)
            return undefined;
        return {
            found: `${twin[0]} has the same node address, ${address}.`,
            fix: `Set \`node-address\` to an address that is this host's alone. It has ${facts.addresses.join(', ')}.`,
        };
    },
];
const forJoinedNodes = [
    ({ facts }) => !facts.caCert && {
        found: 'The host was a node, but its files under /etc/kubernetes are gone.',
        fix: '`remove` the node, and run `up` again.',
    },
    ({ facts: { mark }, name, address }) => (mark?.nodeName !== name || mark.nodeAddress !== address) && {
        found: `The host joined as ${mark?.nodeName} at ${mark?.nodeAddress}, and is now listed as ${name} at ${address}.`,
        fix: REMAKE,
    },
    ({ facts: { mark }, member }) => mark?.controlPlane !== (0,blueprint/* isControlPlane */.gx)(member) && {
        found: `The host joined as a ${mark?.controlPlane ? 'control plane' : 'worker'}, and cannot change its role.`,
        fix: REMAKE,
    },
    (node, blueprint) => {
        const [changed] = (0,install_runtime/* movedComponents */.Q7)(blueprint, node);
        if (!changed)
            return undefined;
        return {
            found: `The node has ${changed} ${node.facts.programs[changed]?.version ?? 'of another version'}, not ${blueprint.inventory.versions[changed]}.`,
            fix: 'Use `upgrade` to move it, or `rebuild` to replace the cluster.',
        };
    },
];
const forNewNodes = [
    ({ facts, member }) => (0,blueprint/* isControlPlane */.gx)(member) &&
        facts.cpus < 2 && { found: 'A control plane needs 2 CPUs, and the host has 1.', fix: 'Use a larger machine.' },
    ({ facts, member }) => {
        const needed = (0,blueprint/* isControlPlane */.gx)(member) ? 1700 : 400;
        if (!(facts.memoryMib < needed))
            return undefined;
        return {
            found: `The host has ${facts.memoryMib} MiB of memory, and needs ${needed}.`,
            fix: 'Use a larger machine.',
        };
    },
    ({ facts }) => facts.freeDiskMib < 2048 && {
        found: `The disk under /var/lib has ${facts.freeDiskMib} MiB free, and needs 2048.`,
        fix: 'Free some space, or enlarge the disk.',
    },
    ({ facts }) => Math.abs(facts.clockSkewMs) > MOST_SKEW_MS && {
        found: `The host's clock is ${Math.round(Math.abs(facts.clockSkewMs) / 1000)} s ${facts.clockSkewMs > 0 ? 'ahead of' : 'behind'} the runner's, so certificates would be refused.`,
        fix: 'Set it, for example with `timedatectl set-ntp true`.',
    },
    ({ facts, member }, { etcdHosts }) => {
        const runsEtcd = etcdHosts.length > 0 ? etcdHosts.includes(member.name) && !facts.etcd : (0,blueprint/* isControlPlane */.gx)(member);
        const needed = [10250, ...((0,blueprint/* isControlPlane */.gx)(member) ? [6443, 10257, 10259] : []), ...(runsEtcd ? [2379, 2380] : [])];
        // What a run that was cut short left listening is ours, and is reset first.
        const taken = facts.hasNode ? [] : needed.filter((port) => facts.listeningPorts.includes(port));
        if (taken.length === 0)
            return undefined;
        return { found: `Port ${taken.join(', ')} is in use.`, fix: 'Stop the program that `ss -ltnp` shows there.' };
    },
    ({ facts }) => facts.missingCommands.length > 0 &&
        !facts.packageManager && {
        found: `The host lacks ${facts.missingCommands.join(', ')}, and has no package manager that we know.`,
        fix: 'Install them, or add them to the image.',
    },
    ({ name, address, launched }, _, { running }) => {
        const holder = running?.nodes?.find((node) => node.name === name && node.address !== address && node.ready);
        if (!holder || launched)
            return undefined;
        return {
            found: `The cluster has a node named ${name} already, at ${holder.address}.`,
            fix: 'Give this host another `name`.',
        };
    },
];
function findObstacles(node, blueprint, survey) {
    const checks = [
        ...forEveryNode,
        ...(node.facts.joined ? forJoinedNodes : [...forNewNodes, ...systemChecks, ...leftoverChecks]),
    ];
    return checks.flatMap((check) => check(node, blueprint, survey) || []);
}

// EXTERNAL MODULE: ./src/steps/transaction/refuse-open.ts
var refuse_open = __webpack_require__(2439);
;// CONCATENATED MODULE: ./src/steps/preflight.ts







/** Settles what each host is to be in the cluster, and refuses a host that cannot be it. */
function preflight(blueprint, inspect, survey, compare) {
    return {
        name: 'Preflight',
        readOnly: true,
        hosts: inspect.hosts,
        afterAll: [compare],
        onFailure: () => 'stop-run',
        async check(context) {
            const host = context.resultOf(inspect);
            const found = context.resultOf(survey, step/* RUNNER */.zK);
            (0,ownership/* refuseStranger */.Rx)(host.facts, blueprint.name, found.running);
            await (0,refuse_open/* refuseOpenTransaction */.f)(host, context.signal);
            const architecture = (0,downloads/* architectureOf */.NJ)(host.facts);
            if (!architecture) {
                throw new failure/* Failure */.HR(`The host's processor is ${host.facts.machine}.`, { fix: 'Use an amd64 or arm64 host.' });
            }
            const { name, address } = (0,node_identity/* identify */.l)(context.host, host, blueprint, found);
            if (!address)
                throw new failure/* Failure */.HR('The host has no IPv4 address.', { fix: 'Give it one: the cluster uses IPv4.' });
            const member = blueprint.members.get(context.host);
            const node = { ...host, member, name, address, architecture, launched: blueprint.fleet.isMissing(context.host) };
            const obstacles = findObstacles(node, blueprint, found);
            if (obstacles.length === 0)
                return (0,step/* done */.Vw)(node, `${name} at ${address}`);
            throw new failure/* Failure */.HR(obstacles.map((obstacle) => obstacle.found).join(' '), {
                fix: [...new Set(obstacles.map((obstacle) => obstacle.fix))].join(' '),
            });
        },
    };
}


/***/ }),

/***/ 31586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ containerdService),
/* harmony export */   V: () => (/* binding */ startRuntime)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var semver_functions_major_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68511);
/* harmony import */ var semver_functions_major_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(semver_functions_major_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27703);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37685);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89850);
/* harmony import */ var _host_services_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89048);
/* harmony import */ var _kubernetes_containerd_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22022);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26295);
/* harmony import */ var _proxy_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94295);









const PROXY_FILE = '/etc/containerd/k8s-bootstrap-proxy.env';
/** NO_PROXY with every node in it. Written only when containerd starts anyway, so a new node restarts no other's. */
const NODES_FILE = '/etc/containerd/k8s-bootstrap-nodes.env';
/** In a file for root alone, since systemd shows `Environment=` to every user. The values need no quoting. */
function environmentFile(path, variables) {
    const assignments = Object.entries(variables).map(([name, value]) => `${name}=${value}\n`);
    return { path, mode: '600', content: assignments.join('') };
}
function proxySettings(inventory) {
    const variables = (0,_proxy_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .lastingProxyEnvironment */ .Y)(inventory);
    const files = variables.https_proxy ? [environmentFile(PROXY_FILE, variables)] : [];
    const ca = inventory.proxy?.ca;
    const directives = [
        _host_services_js__WEBPACK_IMPORTED_MODULE_3__/* .UNSET_PROXY */ .l4.replace(/\w+_proxy ?/gi, (name) => (name.trim() in variables ? '' : name)).trim(),
        ...files.flatMap(({ path }) => [`EnvironmentFile=${path}`, `EnvironmentFile=-${NODES_FILE}`]),
        // containerd reads the system's authorities once, so a new one must restart it.
        ...(ca ? [`# proxy.ca: ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(ca).digest('hex')}`] : []),
    ];
    return { directives: directives.join('\n'), files };
}
function containerdService(inventory, { facts }, containerd, images) {
    const proxy = proxySettings(inventory);
    const config = (0,_kubernetes_containerd_config_js__WEBPACK_IMPORTED_MODULE_4__/* .containerdConfig */ .W)(facts.containerdConfig, {
        major: semver_functions_major_js__WEBPACK_IMPORTED_MODULE_1___default()(containerd.version),
        pauseImage: images.pause,
        canLowerOomScore: facts.canLowerOomScore,
    });
    const unit = `[Unit]
Description=containerd container runtime
After=network.target local-fs.target

[Service]
Restart=always
RestartSec=5
Delegate=yes
KillMode=process
TasksMax=infinity
LimitNPROC=infinity
OOMScoreAdjust=-999

[Install]
WantedBy=multi-user.target
`;
    // A drop-in, so that it also wins over the drop-ins of a containerd that the system brings.
    const start = `[Service]
Type=notify
Environment=PATH=${facts.binDir}:/usr/local/sbin:/usr/sbin:/usr/bin:/sbin:/bin
${proxy.directives}
ExecStart=
ExecStart=${containerd.path} --config ${_host_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .CONTAINERD_CONFIG */ .z}
`;
    return {
        unit: 'containerd.service',
        files: [
            { path: _host_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .CONTAINERD_CONFIG */ .z, content: config },
            ...(facts.hasContainerdUnit ? [] : [{ path: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .UNITS_DIR */ .Ij}/containerd.service`, content: unit }]),
            { path: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .UNITS_DIR */ .Ij}/containerd.service.d/zz-k8s-bootstrap.conf`, content: start },
            ...proxy.files,
        ],
    };
}
function startRuntime(blueprint, nodes, runtime, images) {
    const { inventory } = blueprint;
    return {
        name: 'Start containerd',
        hosts: blueprint.targets,
        // New machines otherwise get here before the others' addresses are known.
        afterAll: inventory.proxy?.https ? [nodes] : [],
        check(context) {
            const node = context.resultOf(nodes);
            const containerd = context.resultOf(runtime);
            const service = containerdService(inventory, node, containerd, context.resultOf(images));
            const { no_proxy } = (0,_proxy_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .proxyEnvironment */ .wP)(inventory, (0,_proxy_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .namesOfNodes */ .Fb)(nodes, context));
            const exemptNodes = no_proxy
                ? (0,_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .putFiles */ .po)([environmentFile(NODES_FILE, { no_proxy, NO_PROXY: no_proxy })])
                : (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_8__.sh) `for file in ${[PROXY_FILE, NODES_FILE]}; do [ ! -e "$file" ] || { keep "$file"; rm "$file"; }; done`;
            const change = {
                detail: 'configure and start containerd',
                script: (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_8__.sh) `claim_dir /var/lib/containerd 'io.containerd.*'; claim_dir /opt/containerd; claim_dir /etc/cni
${(0,_host_services_js__WEBPACK_IMPORTED_MODULE_3__/* .installService */ .vM)(service)}
${exemptNodes}
systemctl restart ${service.unit}`,
                units: ['containerd'],
            };
            return containerd.replaced
                ? (0,_node_js__WEBPACK_IMPORTED_MODULE_5__/* .journalledChange */ .DR)(node, change)
                : (0,_node_js__WEBPACK_IMPORTED_MODULE_5__/* .changeUnless */ .$k)((0,_host_services_js__WEBPACK_IMPORTED_MODULE_3__/* .serviceIsUp */ .tW)(service), node, change, context);
        },
    };
}


/***/ })

};
