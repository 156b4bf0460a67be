export const id = 8621;
export const ids = [8621];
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
// EXTERNAL MODULE: ./src/inventory/require-control-plane.ts
var require_control_plane = __webpack_require__(93788);
// EXTERNAL MODULE: ./src/steps/blueprint.ts + 2 modules
var steps_blueprint = __webpack_require__(21665);
// EXTERNAL MODULE: ./src/steps/fetch-kubeconfig.ts
var fetch_kubeconfig = __webpack_require__(15083);
// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/kubernetes/kubectl.ts
var kubectl = __webpack_require__(26898);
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
    const blueprint = (0,steps_blueprint/* drawBlueprint */.W3)(inventory, fleet, (0,commands_job/* limitedTo */.s)(job, fleet.members));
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
    const endpoint = inventory.kubernetes.endpoint ?? `${(0,node_identity/* nodeAddressOf */.A)(leader)}:${kubectl/* API_PORT */.lL}`;
    await (0,report_cluster/* reportCluster */.f)(job, blueprint, {
        version,
        endpoint,
        kubeconfig: run.results.get(kubeconfig, step/* RUNNER */.zK),
        registered,
        hosts,
    });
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


/***/ })

};
