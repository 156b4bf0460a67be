export const id = 2633;
export const ids = [2633];
export const modules = {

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
        return (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(965), __webpack_require__.e(5193), __webpack_require__.e(1879), __webpack_require__.e(1627)]).then(__webpack_require__.bind(__webpack_require__, 41627))).openEc2(job, source.ec2);
    const logins = source.hosts.map(({ login }) => login);
    const connector = (0,remote_connector/* createConnector */.U)((0,credentials/* readCredentials */.L)(request, logins, front), front.log);
    job.closeAtEnd(connector);
    const fleet = existingFleet(inventory.name ?? DEFAULT_CLUSTER_NAME, source.hosts, connector);
    job.report({ clusterName: fleet.clusterName });
    return fleet;
}


/***/ }),

/***/ 94331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runTasks: () => (/* binding */ runTasks)
/* harmony export */ });
/* harmony import */ var _steps_lock_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16763);
/* harmony import */ var _steps_tasks_task_runner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19964);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94773);
/* harmony import */ var _open_fleet_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66446);




/** Nothing here can be undone, so a host that fails drops out and the others go on. */
async function runTasks(job) {
    const { request, inventory, front, run } = job;
    const tasks = inventory.tasks.ready;
    const fleet = await (0,_open_fleet_js__WEBPACK_IMPORTED_MODULE_3__/* .openFleet */ .x)(job);
    const runner = new _steps_tasks_task_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskRunner */ .u({ inventory, fleet, log: front.log });
    runner.check(tasks);
    const hosts = (0,_job_js__WEBPACK_IMPORTED_MODULE_2__/* .limitedTo */ .sp)(job, fleet.members) ?? fleet.members.map(({ name }) => name);
    const { targets, delegates } = runner.hostsNeeded(tasks, hosts);
    job.report({ hosts: targets });
    if (targets.length === 0)
        front.log.warn('No `ready` task is for any of the hosts, so there is nothing to run.');
    const { steps, connect } = fleet.access([...targets, ...delegates], {
        launch: false,
        onFailure: (host) => (delegates.includes(host) ? 'tolerate' : 'stop-host'),
    });
    await run.perform([...steps, (0,_steps_lock_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .lockCluster */ ._)(connect.hosts, connect, request.runLabel)]);
    await run.perform(runner.steps(tasks, { hosts, connect, onFailure: () => 'stop-host' }));
    job.report({ facts: runner.registered.facts(hosts) });
}


/***/ }),

/***/ 91169:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ covers)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_1__);


/** Whether a NO_PROXY entry exempts a host, by Go's rules: a name covers its subdomains, and a range its addresses. */
function covers(entry, host) {
    if (entry === '*' || entry === host)
        return true;
    if (!(0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host))
        return entry !== '' && host.endsWith(`.${entry.replace(/^\*?\./, '')}`);
    if (!ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().isValidCIDR(entry))
        return false;
    const address = ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parse(host);
    const range = ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parseCIDR(entry);
    return address.kind() === range[0].kind() && address.match(range);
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
function writeFile({ path, content, isBase64, mode = '644' }) {
    const part = `${path}.part`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `(umask 077; printf %s ${content} ${isBase64 ? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `| base64 -d` : []} >${part}); chmod ${mode} ${part}; mv -f ${part} ${path}`;
}
/** The same, in a script that is `journalled`. */
function putFiles(files) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .M)(files.flatMap((file) => [(0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `keep ${file.path}`, writeFile(file)]));
}
/** A test that passes when every file has its content. */
function filesMatch(files) {
    if (files.length === 0)
        return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `true`;
    const sums = files.map(({ path, content, isBase64 }) => `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
        .update(content, isBase64 ? 'base64' : 'utf8')
        .digest('hex')}  ${path}`);
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `printf '%s\n' ${sums} | sha256sum -c >/dev/null 2>&1`;
}
function scriptFile(path, script) {
    return { path, mode: '755', content: `#!/bin/sh\n# Written by k8s-bootstrap.\n${script.text.trim()}\n` };
}


/***/ }),

/***/ 78605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ parseMark),
/* harmony export */   r: () => (/* binding */ formatMark)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89850);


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
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The host's mark, ${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .MARK_FILE */ .NN}, is damaged.`, {
            output: text,
            fix: "Copy another node's, and set `nodeName`, `nodeAddress` and `controlPlane` in it to this host's own.",
            cause,
        });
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
/* harmony export */   NU: () => (/* binding */ KUBELET_KUBECONFIG),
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
const KUBELET_KUBECONFIG = '/etc/kubernetes/kubelet.conf';
/** External etcd's own folders. */
const ETCD_DATA_DIR = '/var/lib/etcd-external';
/** Laid out as /etc/kubernetes/pki is. */
const ETCD_PKI_DIR = '/etc/etcd-external';
/** Written once a control plane keeps its state here. From then on the data is never started over. */
const ETCD_IN_USE_FILE = `${ETCD_PKI_DIR}/in-use`;


/***/ }),

/***/ 90730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ apiServerOf),
/* harmony export */   FZ: () => (/* binding */ API_NAME),
/* harmony export */   jH: () => (/* binding */ pointApiNameAt),
/* harmony export */   jq: () => (/* binding */ QUICK_FAILOVER),
/* harmony export */   z9: () => (/* binding */ syncApiName)
/* harmony export */ });
/* harmony import */ var _inventory_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97129);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37685);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89850);




/**
 * Nodes reach the API by this name, which their /etc/hosts gives every control plane's address. Go tries the addresses
 * in turn, so control planes can be added, and can fail, with no load balancer.
 */
const API_NAME = 'api.k8s-bootstrap.internal';
/** The `host:port` that kubelets dial. */
function apiServerOf({ endpoint }) {
    return endpoint ?? `${API_NAME}:${_inventory_model_js__WEBPACK_IMPORTED_MODULE_1__/* .API_PORT */ .l}`;
}
/** Makes Go's clients in a service leave a control plane that has gone silent within ten seconds, not forty-five. */
const QUICK_FAILOVER = 'Environment=HTTP2_READ_IDLE_TIMEOUT_SECONDS=5 HTTP2_PING_TIMEOUT_SECONDS=5';
/** Brings /etc/hosts, and the copies that running pods hold, in line with the list. With no list it removes the name. */
const syncApiName = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
name=${API_NAME}
for file in /etc/hosts /var/lib/kubelet/pods/*/etc-hosts; do
  [ "$file" = /etc/hosts ] || grep -qsF "$name" "$file" || continue
  old=$(cat "$file" 2>/dev/null) || :
  new=$(printf '%s\n' "$old" | sed "/[[:space:]]$name\$/d"; sed "s/\$/ $name/" ${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .CONTROL_PLANES_FILE */ .JH} 2>/dev/null) || :
  [ "$new" != "$old" ] || continue
  # In place, as the file may be mounted elsewhere, and with no moment at which it is empty.
  printf '%s\n' "$new" 1<>"$file"
  truncate -s "$(printf '%s\n' "$new" | wc -c)" "$file"
done`;
function pointApiNameAt(addresses) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${(0,_host_files_js__WEBPACK_IMPORTED_MODULE_0__/* .writeFile */ ._h)({ path: _host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .CONTROL_PLANES_FILE */ .JH, content: addresses.map((address) => `${address}\n`).join('') })}
${syncApiName}`;
}


/***/ }),

/***/ 94295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fb: () => (/* binding */ namesOfNodes),
/* harmony export */   Y: () => (/* binding */ lastingProxyEnvironment),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   wP: () => (/* binding */ proxyEnvironment)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_no_proxy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91169);
/* harmony import */ var _inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33324);
/* harmony import */ var _kubernetes_api_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90730);




const LOOPBACK = ['localhost', '127.0.0.1', '127.0.0.0/8', '::1'];
const METADATA = ['169.254.169.254', 'fd00:ec2::254'];
/**
 * The variables for downloads, package managers, image pulls and tasks, and for nothing else. Empty with no proxy.
 * `learned` holds the names and addresses of nodes that the inventory does not spell out: see `namesOfNodes`.
 */
function proxyEnvironment(inventory, learned = []) {
    const { source } = inventory;
    const listed = (source.kind === 'existing' ? source.hosts : [])
        .filter(({ roles }) => roles.length > 0)
        .flatMap(({ name, nodeName, nodeAddress, login }) => [name, nodeName ?? '', nodeAddress ?? '', login.address]);
    return environmentExempting(inventory, [...listed, ...learned]);
}
/** The same without any node, and so the same however the cluster grows. */
function lastingProxyEnvironment(inventory) {
    return environmentExempting(inventory, []);
}
/** What the hosts that have passed preflight by now are called. */
function namesOfNodes(nodes, context) {
    return nodes.hosts.flatMap((host) => (context.hasResult(nodes, host) ? namesOf(context.resultOf(nodes, host)) : []));
}
function namesOf({ name, address, facts, login }) {
    return [name, address, facts.hostname, login.address, ...facts.addresses];
}
function environmentExempting(inventory, nodes) {
    const { proxy, kubernetes } = inventory;
    if (!proxy?.https)
        return {};
    const entries = new Set([
        ...LOOPBACK,
        ...METADATA,
        ...[_kubernetes_api_name_js__WEBPACK_IMPORTED_MODULE_3__/* .API_NAME */ .FZ, kubernetes.podCidr, kubernetes.serviceCidr, '.svc', `.${(0,_inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .dnsDomainOf */ .Hp)(kubernetes.config)}`],
        ...(kubernetes.endpoint ? [kubernetes.endpoint.replace(/:\d+$/, '').replace(/^\[|\]$/g, '')] : []),
        ...proxy.noProxy,
        ...exemptMirrors(inventory, proxy.noProxy),
        ...nodes.map((name) => name.toLowerCase()).filter((name) => /^[\w.:-]+$/.test(name)),
    ]);
    // curl takes `*` as a wildcard only when it stands alone.
    const exempt = entries.has('*') ? '*' : [...entries].join(',');
    const variables = Object.entries({ http_proxy: proxy.http, https_proxy: proxy.https, no_proxy: exempt });
    // Go prefers upper case, and curl and apt read lower case.
    return Object.fromEntries(variables.flatMap(([name, value]) => (value ? [name, name.toUpperCase()].map((spelt) => [spelt, value]) : [])));
}
/** curl reads no port in the list, and before 7.86 no CIDR, so a mirror that such an entry covers is spelled out. */
function exemptMirrors({ downloads }, noProxy) {
    return [...downloads.mirrors.values()].flatMap((mirror) => {
        const { host, hostname } = new URL(mirror);
        const isExempt = noProxy.some((entry) => entry === host || ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(hostname) && (0,_core_no_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .h)(entry, hostname)));
        return isExempt ? [hostname] : [];
    });
}


/***/ })

};
