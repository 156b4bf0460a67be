export const id = 3536;
export const ids = [3536];
export const modules = {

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
;// CONCATENATED MODULE: ./src/commands/api-access.ts








/** Above the common services, and below NodePorts and the ports that kernels give to outgoing connections. */
const USUAL_PORTS = { first: 20_000, count: 10_000 };
/** The user's load balancer outlives any one control plane, but may be for the cluster's own network alone. */
async function servesCluster(host, port, { authority }) {
    const socket = (0,external_node_tls_.connect)({ host, port, servername: 'kubernetes', ca: Buffer.from(authority, 'base64') });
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
    if (endpoint && (await servesCluster(host, balancerPort, kubeconfig))) {
        (0,kubeconfig_file/* writeKubeconfig */.fQ)(request.kubeconfigPath, kubeconfig.textFor(host, balancerPort));
        return { apiAddress: host, needsTunnel: false };
    }
    if (login.connection === 'local' || !login.bastion) {
        const apiAddress = login.connection === 'local' ? tunnel/* LOOPBACK */.Ws : login.address;
        (0,kubeconfig_file/* writeKubeconfig */.fQ)(request.kubeconfigPath, kubeconfig.textFor(apiAddress, model/* API_PORT */.l));
        return { apiAddress, needsTunnel: false };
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
    (0,kubeconfig_file/* writeKubeconfig */.fQ)(request.kubeconfigPath, kubeconfig.textFor(tunnel/* LOOPBACK */.Ws, port ?? usualPort));
    return { apiAddress: tunnel/* LOOPBACK */.Ws, needsTunnel: port === undefined };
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
        return (0,_core_abortable_js__WEBPACK_IMPORTED_MODULE_2__/* .withDeadline */ .N)({ timeoutMs: ROUTE_TIMEOUT_MS, onTimeout }, (signal) => transport.forward(address, port, signal));
    }
}


/***/ }),

/***/ 65900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ checkCluster)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40614);
/* harmony import */ var _inventory_kubernetes_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2115);
/* harmony import */ var _kubernetes_config_digests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87680);
/* harmony import */ var _node_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30878);





/** Refuses what `up` cannot do to the cluster as a whole, since it only adds. */
function checkCluster(blueprint, survey, log) {
    return {
        name: 'Compare with the inventory',
        readOnly: true,
        hosts: [_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .RUNNER */ .zK],
        after: [survey],
        check(context) {
            const found = context.resultOf(survey);
            const { running, leader } = found;
            const isAway = (name) => !found.hosts.has(name) && !blueprint.fleet.isMissing(name);
            const away = blueprint.controlPlanes.filter(isAway);
            const allAway = [...new Set([...away, ...blueprint.etcdHosts.filter(isAway)])];
            const strangers = unlistedNodes(blueprint, found);
            // The run can do without a control plane only if that one is in the cluster already.
            if (allAway.length > 0 && (!running || away.length > strangers.filter((node) => node.controlPlane).length)) {
                throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The run needs these hosts, and could not reach them: ${allAway.join(', ')}`);
            }
            if (allAway.length > 0)
                log.warn(`Going on without these hosts: ${allAway.join(', ')}`);
            if (running)
                refuseChangedSettings(blueprint, found, running);
            if (running)
                (0,_kubernetes_config_digests_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseChangedConfig */ .Z)(blueprint.inventory.kubernetes.config, found.hosts.get(leader)?.facts.mark?.config, log);
            const leftOut = running
                ? []
                : [leader, ...blueprint.etcdHosts].filter((name) => !blueprint.targets.includes(name));
            if (leftOut.length > 0) {
                throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`There is no cluster yet, and \`limit\` leaves out ${leftOut.join(', ')}, where it starts.`, {
                    fix: 'Add that to `limit`, or run without one.',
                });
            }
            const voters = blueprint.etcdHosts.length || blueprint.controlPlanes.length;
            if (voters % 2 === 0) {
                log.warn(`etcd has an even number of members, ${voters}, and so outlives no more failures than ${voters - 1} would.`);
            }
            const surplus = strangers.filter((node) => away.length === 0 || !node.controlPlane).map((node) => node.name);
            if (surplus.length > 0 && blueprint.targets.length === blueprint.members.size) {
                log.warn(`These nodes are not in the inventory, and are left as they are: ${surplus.join(', ')}`);
            }
            return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .done */ .Vw)();
        },
    };
}
function unlistedNodes(blueprint, survey) {
    const listed = new Set([...survey.hosts].map(([name, host]) => (0,_node_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .identify */ .l)(name, host, blueprint, survey).name));
    return (survey.running?.nodes ?? []).filter((node) => !listed.has(node.name));
}
function refuseChangedSettings({ inventory, etcdHosts }, { hosts, leader }, running) {
    const { version, network, podCidr, serviceCidr, endpoint } = inventory.kubernetes;
    if (version && !(0,_inventory_kubernetes_version_js__WEBPACK_IMPORTED_MODULE_1__/* .fitsVersion */ .vC)(running.version, version)) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The cluster runs Kubernetes ${running.version}, and the inventory asks for ${version}.`, {
            fix: 'Use `upgrade` to move it, or `rebuild` to replace it.',
        });
    }
    const mark = hosts.get(leader)?.facts.mark;
    const settings = [
        ['network', mark?.network, network],
        ['pod-cidr', mark?.podCidr, podCidr],
        ['service-cidr', mark?.serviceCidr, serviceCidr],
        ['endpoint', mark?.endpoint ?? 'unset', endpoint ?? 'unset'],
        ['etcd', mark?.externalEtcd ? 'external' : 'stacked', etcdHosts.length > 0 ? 'external' : 'stacked'],
    ];
    const changes = settings.flatMap(([key, has, wants]) => (has === wants ? [] : `${key} is ${has}, not ${wants}`));
    if (changes.length > 0) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The cluster differs from the inventory: its ${changes.join('; its ')}.`, {
            fix: 'Put the inventory back, or use `rebuild` to replace the cluster.',
        });
    }
}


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

/***/ 15083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ fetchKubeconfig)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89850);





/** The admin's kubeconfig, to be pointed at wherever the runner reaches the API. */
function fetchKubeconfig(clusterName, leaderOf, after, log) {
    return {
        name: 'Fetch the kubeconfig',
        hosts: [_engine_step_js__WEBPACK_IMPORTED_MODULE_2__/* .RUNNER */ .zK],
        after,
        check: () => ({
            kind: 'action',
            detail: 'read the admin credentials',
            async apply(context) {
                const { host, login } = leaderOf(context);
                const { stdout } = await host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `cat ${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ADMIN_KUBECONFIG */ .G5}`, { signal: context.signal, printsSecrets: true });
                const admin = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(stdout, { prettyErrors: false });
                const user = admin.users[0]?.user ?? {};
                if (user['client-key-data'])
                    log.mask(user['client-key-data']);
                const authority = admin.clusters[0]?.cluster['certificate-authority-data'] ?? '';
                const textFor = (address, port) => kubeconfigText(clusterName, user, {
                    'certificate-authority-data': authority,
                    server: `https://${(0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv6)(address) ? `[${address}]` : address}:${port}`,
                    // Every API server's certificate has this name, whatever NAT or tunnel leads to it.
                    'tls-server-name': 'kubernetes',
                });
                return { login, authority, textFor };
            },
        }),
    };
}
function kubeconfigText(clusterName, user, cluster) {
    const admins = `${clusterName}-admin`;
    return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)({
        apiVersion: 'v1',
        kind: 'Config',
        'current-context': clusterName,
        contexts: [{ name: clusterName, context: { cluster: clusterName, user: admins } }],
        clusters: [{ name: clusterName, cluster }],
        users: [{ name: admins, user }],
    }, 
    // kubectl reads YAML 1.1, in which a cluster named "no" would be false.
    { version: '1.1', lineWidth: 0 });
}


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
