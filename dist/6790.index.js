export const id = 6790;
export const ids = [6790,8065];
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

/***/ 66446:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ openFleet)
});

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

/***/ 88065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  status: () => (/* binding */ status_status)
});

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/inventory/model.ts
var model = __webpack_require__(97129);
// EXTERNAL MODULE: ./src/inventory/require-control-plane.ts
var require_control_plane = __webpack_require__(93788);
// EXTERNAL MODULE: ./src/steps/blueprint.ts + 2 modules
var steps_blueprint = __webpack_require__(21665);
// EXTERNAL MODULE: ./src/steps/fetch-kubeconfig.ts
var fetch_kubeconfig = __webpack_require__(15083);
// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/node-identity.ts
var node_identity = __webpack_require__(30878);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/etcd/members.ts
var etcd_members = __webpack_require__(28525);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
;// CONCATENATED MODULE: ./src/steps/read-health.ts





const WARNING_DAYS = 30;
/** Gives a line for the summary. */
function readEtcdHealth({ host }, log) {
    return {
        name: 'Ask etcd',
        hosts: [step/* RUNNER */.zK],
        onFailure: () => 'tolerate',
        async check({ signal }) {
            const members = await (0,etcd_members/* listMembers */.YV)(host, signal);
            const healthy = await (0,etcd_members/* healthyMembers */.D3)(host, members, signal);
            for (const member of members) {
                if (!healthy.includes(member))
                    log.warn(`The etcd member ${member.name} at ${member.address} is not healthy.`);
            }
            const line = `${healthy.length} of ${members.length} members healthy`;
            return (0,step/* done */.Vw)(line, line);
        },
    };
}
/** Gives the day on which a control plane's first certificate expires. */
function readCertificateExpiry(controlPlanes, inspect, log) {
    const script = (0,sh.sh) `find ${paths/* PKI_DIR */.Hw} -name '*.crt' -exec cat {} +`;
    return {
        name: 'Read the certificates',
        hosts: controlPlanes,
        onFailure: () => 'tolerate',
        async check(context) {
            const { stdout } = await context.resultOf(inspect).host.run(script, { signal: context.signal });
            const certificates = stdout.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
            const first = Math.min(...certificates.map((pem) => Date.parse(new external_node_crypto_.X509Certificate(pem).validTo)));
            const day = new Date(first).toISOString().slice(0, 10);
            if (first < Date.now() + WARNING_DAYS * 86_400_000) {
                log.warn(`A certificate on ${context.host} expires on ${day}. \`upgrade\` renews it, as does \`kubeadm certs renew all\`.`);
            }
            return (0,step/* done */.Vw)(day, `the first expires on ${day}`);
        },
    };
}

// EXTERNAL MODULE: ./src/steps/survey-cluster.ts
var survey_cluster = __webpack_require__(45882);
// EXTERNAL MODULE: ./src/commands/job.ts
var commands_job = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/commands/kubeconfig-file.ts
var kubeconfig_file = __webpack_require__(29190);
// EXTERNAL MODULE: ./src/commands/open-fleet.ts + 1 modules
var open_fleet = __webpack_require__(66446);
// EXTERNAL MODULE: ./src/commands/report-cluster.ts + 1 modules
var report_cluster = __webpack_require__(38751);
;// CONCATENATED MODULE: ./src/commands/status.ts














/** Succeeds when an API server answers. Hosts that do not, and nodes that are not ready, are warnings. */
async function status_status(job) {
    const { request, inventory, run } = job;
    const { log } = job.front;
    (0,require_control_plane/* requireControlPlane */.v)(inventory);
    (0,kubeconfig_file/* checkKubeconfigPath */.r4)(request.kubeconfigPath);
    const fleet = await (0,open_fleet/* openFleet */.x)(job);
    const blueprint = (0,steps_blueprint/* drawBlueprint */.W3)(inventory, fleet, (0,commands_job/* limitedTo */.sp)(job, fleet.members));
    const notFound = new failure/* Failure */.HR(`No control plane of the cluster "${blueprint.name}" was found.`, {
        fix: 'Check `cluster-name` and the inventory, or run `up` to make the cluster.',
    });
    if (blueprint.allNew)
        throw notFound;
    job.report({ hosts: blueprint.involved, details: fleet.describe() });
    const access = fleet.access(blueprint.involved, { launch: false, onFailure: () => 'tolerate' });
    const inspect = (0,inspect_host/* inspectHost */.x)(access.connect, [], log);
    const survey = (0,survey_cluster/* surveyCluster */.v)(blueprint, inspect);
    if (!(await run.perform([...access.steps, inspect, survey])))
        return;
    const found = run.results.get(survey, step/* RUNNER */.zK);
    if (!found.running)
        throw notFound;
    const { version, nodes: registered } = found.running;
    if (!registered) {
        throw new failure/* Failure */.HR('No API server answers.', {
            fix: 'Run `up`, which starts stopped services and shows their logs.',
        });
    }
    const leader = found.hosts.get(found.leader);
    const kubeconfig = (0,fetch_kubeconfig/* fetchKubeconfig */.U)(blueprint.name, () => leader, [], log);
    const etcd = readEtcdHealth(leader, log);
    const expiry = readCertificateExpiry(blueprint.controlPlanes.filter((name) => found.hosts.get(name)?.facts.joined), inspect, log);
    if (!(await run.perform([kubeconfig, etcd, expiry])))
        return;
    const [health = 'does not answer'] = run.results.allOf(etcd);
    const [firstExpiry = 'unknown'] = run.results.allOf(expiry).toSorted();
    job.report({ details: { ...fleet.describe(), etcd: health, 'Certificates expire': firstExpiry } });
    const hosts = new Map([...found.hosts].map((entry) => [(0,node_identity/* identify */.l)(...entry, blueprint, found).name, entry]));
    for (const node of registered)
        if (!node.ready)
            log.warn(`${node.name} is not Ready: ${node.reason}`);
    for (const [name, [listedAs]] of hosts) {
        if (blueprint.nodeTargets.includes(listedAs) && !registered.some((node) => node.name === name))
            log.warn(`${listedAs} has not joined. \`up\` adds it.`);
    }
    const endpoint = inventory.kubernetes.endpoint ?? `${(0,node_identity/* nodeAddressOf */.A)(leader)}:${model/* API_PORT */.l}`;
    await (0,report_cluster/* reportCluster */.f)(job, blueprint, {
        version,
        endpoint,
        kubeconfig: run.results.get(kubeconfig, step/* RUNNER */.zK),
        registered,
        hosts,
    });
}


/***/ }),

/***/ 16790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tunnel: () => (/* binding */ tunnel)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14553);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83333);
/* harmony import */ var _remote_tunnel_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38430);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94773);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88065);






/** Finds the cluster as `status` does, then holds its tunnel open until the user stops it. */
async function tunnel(job) {
    const { request, front, inventory, cancelled } = job;
    if (front.openTunnel) {
        const fix = 'Use `status`: in the action, it keeps a tunnel open until the job ends.';
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__/* .BadInput */ .kp({ key: 'command', message: 'tunnel is for the command line.', fix });
    }
    const needless = new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__/* .BadInput */ .kp({
        message: 'The control plane is behind no bastion, so it needs no tunnel.',
        fix: 'Run `status` for a kubeconfig that works as it is.',
    });
    if (!hasBastion(inventory))
        throw needless;
    let port;
    const openTunnel = async ({ routes, credentials, usualPort }) => {
        const opened = new _remote_tunnel_js__WEBPACK_IMPORTED_MODULE_3__/* .Tunnel */ .$y(routes, credentials, front.log);
        job.closeAtEnd(opened);
        const fault = await opened.fault();
        if (fault)
            throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(fault, { fix: _remote_tunnel_js__WEBPACK_IMPORTED_MODULE_3__/* .TUNNEL_FIX */ .x7 });
        port = await opened.listen(usualPort);
        if (port !== usualPort)
            front.log.warn(`Port ${usualPort} is taken, so the kubeconfig now names port ${port}.`);
        return port;
    };
    // No root shell should stay open on the hosts for hours.
    await (0,_job_js__WEBPACK_IMPORTED_MODULE_4__/* .runStage */ .Si)(_status_js__WEBPACK_IMPORTED_MODULE_5__.status, { ...job, front: { ...front, openTunnel } });
    if (job.run.result !== 'ok')
        return;
    if (port === undefined)
        throw needless;
    front.log.info(`The tunnel is open on ${_remote_tunnel_js__WEBPACK_IMPORTED_MODULE_3__/* .LOOPBACK */ .Ws}:${port}, for ${request.kubeconfigPath}. Ctrl-C closes it.`);
    if (!cancelled.aborted)
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(cancelled, 'abort');
}
function hasBastion({ source }) {
    if (source.kind === 'ec2')
        return source.ec2.ssh.bastion !== undefined;
    return source.hosts.some(({ roles, login }) => roles.includes('control-plane') && login.bastion);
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

/***/ 31978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ inspectHost)
});

// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/host/go.ts
var go = __webpack_require__(54278);
// EXTERNAL MODULE: ./src/steps/host/mark.ts
var host_mark = __webpack_require__(78605);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
;// CONCATENATED MODULE: ./src/steps/host/restrictions.ts


/** A part of the facts script, whose functions it uses. */
const gatherRestrictions = (0,sh.sh) `
fit() {
  dir=$1; until [ -d "$dir/" ]; do dir=\${dir%/*}; done
  [ -w "$dir/" ] || { say unfit "$1 read-only"; return; }
  case $(findmnt -no OPTIONS -T "$dir/" | tail -n 1) in *noexec*) say unfit "$1 noexec" ;; esac
}
for path in /usr/local/bin /opt/bin ${paths/* CNI_BIN_DIR */.L9}; do fit "$path"; done

loadable() {
  # A dry run, which shows the "install MODULE /bin/false" of a hardening baseline.
  case $(modprobe -nv "$1" || echo absent) in
    *install*/false* | *install*/true*) say module "$1 forbidden" ;;
    *absent) say module "$1 absent" ;;
    *) ! grep -qsx 1 /proc/sys/kernel/modules_disabled || say module "$1 forbidden" ;;
  esac
}
[ -e /proc/sys/net/bridge/bridge-nf-call-iptables ] || loadable br_netfilter
grep -qw overlay /proc/filesystems || loadable overlay

! has getenforce || say selinux "$(getenforce)"
firewall=''
! has ufw || ! grep -qs '^ENABLED=yes' /etc/ufw/ufw.conf || firewall=ufw
! has firewall-cmd || ! systemctl -q is-active firewalld || firewall=firewalld
[ -z "$firewall" ] || { say firewall $firewall; ip -o -4 address | awk '{ print "card", $2, $4 }'; }

if [ -w /etc/hosts ]; then :; elif [ -L /etc/hosts ] || [ ! -e /etc/hosts ]; then say hosts borrowed; else say hosts locked; fi
for unit in locksmithd zincati; do
  [ ! -e /usr/lib/systemd/system/$unit.service ] || ! systemctl -q is-active $unit || say rebooter $unit
done`;
/** `all` gives the values that the script printed for a key. */
function parseRestrictions(all) {
    const pairs = (key) => all(key).map((value) => value.split(' '));
    const unfit = pairs('unfit').map(([path, option]) => ({ path, option }));
    const binDir = unfit.some(({ path }) => path === '/usr/local/bin') ? '/opt/bin' : '/usr/local/bin';
    return {
        binDir,
        unfitDirs: unfit.filter(({ path }) => path === binDir || path === paths/* CNI_BIN_DIR */.L9),
        missingModules: pairs('module').map(([name, why]) => ({ name, forbidden: why === 'forbidden' })),
        selinuxEnforcing: all('selinux')[0] === 'Enforcing',
        firewall: all('firewall')[0],
        cards: pairs('card').map(([name, cidr]) => ({ name, cidr: cidr.includes('/') ? cidr : `${cidr}/32` })),
        hostsFile: (all('hosts')[0] ?? 'writable'),
        rebooter: all('rebooter')[0],
    };
}

;// CONCATENATED MODULE: ./src/steps/host/facts.ts





const PROGRAMS = ['kubeadm', 'kubelet', 'kubectl', 'containerd', 'runc', 'cniPlugins'];
const COMMANDS = ['curl', 'getent', 'gzip', 'ip', 'iptables', 'mount', 'tar', 'unshare'];
/** Prints "KEY VALUE" lines. A key repeats for a list, or for the lines of a file. */
const gatherFacts = (0,sh.sh) `
set +e
say() { printf '%s %s\n' "$1" "$2"; }
each() { sed "s/^/$1 /"; }
file() { [ ! -r "$2" ] || { cat "$2"; echo; } | each "$1"; }
has() { command -v "$1" >/dev/null; }
program() { name=$1 path=$(command -v "$2") || return 0; shift 2; say "$name" "$path $("$path" "$@" 2>&1 | head -n 1)"; }

say clock "$(date +%s)"
# shellcheck disable=SC1091
say system "$(. /etc/os-release; echo "$PRETTY_NAME")"
say machine "$(uname -m)"
say hostname "$(uname -n)"
[ ! -d /run/systemd/system ] || say systemd yes
say glibc "$(getconf GNU_LIBC_VERSION)"
say cpus "$(nproc)"
awk '$1 == "MemTotal:" { print "memory", $2 }' /proc/meminfo
data=/var/lib/containerd; [ -d $data ] || data=/var/lib
df -Pk $data | awk 'NR == 2 { print "disk", $4 }'
[ ! -e /sys/fs/cgroup/cgroup.controllers ] || say cgroup2 yes
[ ! -w /proc/sys/kernel/pid_max ] || say sysctls yes
sed -n 's/^CapEff:[[:space:]]*/capabilities /p' /proc/self/status
[ ! -s /run/systemd/resolve/resolv.conf ] || ! grep -q '^nameserver 127\.' /etc/resolv.conf || say resolved yes
# CoreOS has a dnf that cannot install.
[ -e /run/ostree-booted ] || for manager in apt-get dnf yum zypper; do ! has $manager || say manager $manager; done
set -- ${COMMANDS}
for command; do has "$command" || say missing "$command"; done
${gatherRestrictions}

awk '/32 host LOCAL/ { print "address", last } { last = $2 }' /proc/net/fib_trie
say ssh "$SSH_CONNECTION"
# Only asks the routing table: nothing is sent to this documentation address.
ip -4 route get 192.0.2.1 | sed -n 's/.* src \([0-9.]*\).*/default-address \1/p'
cat /proc/net/tcp /proc/net/tcp6 | awk '$4 == "0A" { sub(/.*:/, "", $2); print "port", $2 }'

file containerd-config ${paths/* CONTAINERD_CONFIG */.z}
for path in /usr/lib /lib /usr/local/lib; do [ ! -e $path/systemd/system/containerd.service ] || say containerd-unit yes; done
for path in /etc/cni/net.d/*.conf /etc/cni/net.d/*.conflist /etc/cni/net.d/*.json; do [ ! -e "$path" ] || say cni "$path"; done
file mark ${paths/* MARK_FILE */.NN}
file ca ${`${paths/* PKI_DIR */.Hw}/ca.crt`}
[ ! -e ${paths/* JOINED_FILE */.ZD} ] || say joined yes
[ ! -d ${paths/* TRANSACTION_DIR */.TU} ] || say transaction yes
[ ! -e ${paths/* ETCD_IN_USE_FILE */.mr} ] || say etcd in-use
[ ! -d ${paths/* ETCD_PKI_DIR */.qu} ] || say etcd started
sed -n 's/^ *image: .*:v\([0-9][0-9.]*\).*/api-server \1/p' /etc/kubernetes/manifests/kube-apiserver.yaml
for path in /etc/kubernetes/*.conf /etc/kubernetes/manifests/*.y*ml /etc/kubernetes/pki/* /etc/kubernetes/ssl/* \
  /var/lib/etcd/member /var/lib/kubelet/config.yaml /var/lib/kubelet/kubeconfig /var/lib/kubelet/pki/kubelet-client-* \
  /var/lib/rancher/*/agent /var/lib/k0s/* /var/snap/microk8s/current; do
  [ ! -e "$path" ] || say state "$path"
done

export ${go/* QUICK_START */.b}
program kubeadm kubeadm version -o short &
program kubelet kubelet --version &
program kubectl kubectl version --client &
program containerd containerd --version
program runc runc --version
! [ -x ${`${paths/* CNI_BIN_DIR */.L9}/portmap`} ] || program cniPlugins ${`${paths/* CNI_BIN_DIR */.L9}/bridge`}
wait`;
const CAP_SYS_RESOURCE = 1n << 24n;
/** `asked` and `answered` are the runner's times around the script. */
function parseFacts(output, asked, answered) {
    const values = new Map();
    for (const line of output.split('\n')) {
        const [, key, value = ''] = /^(\S+) (.*)$/s.exec(line) ?? [];
        if (key)
            (values.get(key) ?? values.set(key, []).get(key))?.push(value);
    }
    const all = (key) => values.get(key) ?? [];
    const one = (key) => all(key)[0] || undefined;
    const text = (key) => (values.has(key) ? `${all(key).join('\n').trimEnd()}\n` : undefined);
    const mark = text('mark');
    const clock = Number(one('clock')) * 1000;
    const programs = {};
    for (const name of PROGRAMS) {
        const [path, ...words] = one(name)?.split(' ') ?? [];
        if (path)
            programs[name] = { path, version: /\d+\.\d+\.\d+/.exec(words.join(' '))?.[0] };
    }
    return {
        ...parseRestrictions(all),
        system: one('system') ?? 'Linux',
        machine: one('machine') ?? '',
        hostname: one('hostname') ?? '',
        hasSystemd: values.has('systemd'),
        glibc: one('glibc')?.replace('glibc ', ''),
        cpus: Number(one('cpus')),
        memoryMib: Math.floor(Number(one('memory')) / 1024),
        freeDiskMib: Math.floor(Number(one('disk')) / 1024),
        clockSkewMs: Math.max(0, clock - answered) + Math.min(0, clock + 1000 - asked),
        cgroupVersion: values.has('cgroup2') ? 2 : 1,
        canSetGlobalSysctls: values.has('sysctls'),
        canLowerOomScore: (BigInt(`0x${one('capabilities') ?? 0}`) & CAP_SYS_RESOURCE) !== 0n,
        usesSystemdResolved: values.has('resolved'),
        packageManager: one('manager'),
        missingCommands: all('missing'),
        addresses: [...new Set(all('address'))].filter((address) => !address.startsWith('127.')),
        sshAddress: one('ssh')?.split(' ')[2],
        defaultAddress: one('default-address'),
        listeningPorts: all('port').map((port) => parseInt(port, 16)),
        programs,
        containerdConfig: text('containerd-config') ?? '',
        hasContainerdUnit: values.has('containerd-unit'),
        cniConfigs: all('cni'),
        mark: mark === undefined ? undefined : (0,host_mark/* parseMark */.l)(mark),
        kubernetesState: all('state'),
        joined: values.has('joined'),
        inTransaction: values.has('transaction'),
        etcd: one('etcd'),
        caCert: text('ca'),
        apiServerVersion: one('api-server'),
    };
}

;// CONCATENATED MODULE: ./src/steps/inspect-host.ts


function inspectHost(connect, afterAll, log) {
    return {
        name: 'Inspect',
        readOnly: true,
        hosts: connect.hosts,
        afterAll,
        onFailure: connect.onFailure,
        async check(context) {
            const machine = context.resultOf(connect);
            const ignored = machine.host.ignoredProxyVariables;
            if (ignored.length > 0)
                log.warn(`${context.host}: ignored the login's proxy variables: ${ignored.join(', ')}`);
            const asked = Date.now();
            const { stdout } = await machine.host.run(gatherFacts, { signal: context.signal, timeoutMs: 60_000 });
            const facts = parseFacts(stdout, asked, Date.now());
            if (facts.rebooter && !facts.joined) {
                log.warn(`${context.host}: ${facts.rebooter} reboots the host after an update, without draining it first.`);
            }
            return (0,step/* done */.Vw)({ ...machine, facts }, `${facts.system}, ${facts.machine}`);
        },
    };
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
