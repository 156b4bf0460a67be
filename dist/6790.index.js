export const id = 6790;
export const ids = [6790,8065];
export const modules = {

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
// EXTERNAL MODULE: ./src/steps/blueprint.ts + 1 modules
var steps_blueprint = __webpack_require__(44486);
// EXTERNAL MODULE: ./src/steps/check-pod-network.ts
var check_pod_network = __webpack_require__(82954);
// EXTERNAL MODULE: ./src/steps/fetch-kubeconfig.ts
var fetch_kubeconfig = __webpack_require__(15083);
// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/node-identity.ts
var node_identity = __webpack_require__(30878);
// EXTERNAL MODULE: ./src/steps/etcd/members.ts
var etcd_members = __webpack_require__(28525);
// EXTERNAL MODULE: ./src/steps/kubernetes/certificates.ts
var certificates = __webpack_require__(85734);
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
    return {
        name: 'Read the certificates',
        hosts: controlPlanes,
        onFailure: () => 'tolerate',
        async check(context) {
            const first = await (0,certificates/* readFirstExpiry */.wO)(context.resultOf(inspect).host, context.signal);
            if (!first)
                throw new failure/* Failure */.HR("The control plane's certificates are gone.");
            const ends = `${first.at < Date.now() ? 'expired' : 'expires'} on ${first.day}`;
            if (first.at < Date.now() + WARNING_DAYS * 86_400_000) {
                log.warn(`${first.path} on ${context.host} ${ends}. ${first.fix}`);
            }
            return (0,step/* done */.Vw)(first.day, `the first ${ends}`);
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















/**
 * Succeeds when an API server answers, unless all looks well and is not: a Ready node's pods have no network. Hosts that
 * do not answer, and nodes that are not Ready, are warnings.
 */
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
    const readyHosts = registered.flatMap(({ name, ready }) => (ready && hosts.get(name)?.[0]) || []);
    const looksWell = registered.every(({ ready }) => ready) && run.rows.every(({ failure }) => !failure);
    const probed = inventory.kubernetes.network === 'none' ? [] : readyHosts.filter((name) => found.hosts.get(name)?.facts.joined);
    const pods = (0,check_pod_network/* checkPodNetwork */.A)(probed, inspect, inventory.kubernetes, () => (looksWell ? 'stop-host' : 'tolerate'));
    await run.perform([pods]);
    const isCutOff = (name) => probed.some((host) => host === hosts.get(name)?.[0] && !run.results.has(pods, host));
    const endpoint = inventory.kubernetes.endpoint ?? `${(0,node_identity/* nodeAddressOf */.A)(leader)}:${model/* API_PORT */.l}`;
    await (0,report_cluster/* reportCluster */.f)(job, blueprint, {
        version,
        endpoint,
        kubeconfig: run.results.get(kubeconfig, step/* RUNNER */.zK),
        registered: registered.map((node) => (isCutOff(node.name) ? { ...node, ready: false } : node)),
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

/***/ 82954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ checkPodNetwork),
/* harmony export */   w: () => (/* binding */ findPodTrouble)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40614);
/* harmony import */ var _inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33324);
/* harmony import */ var _explain_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26359);
/* harmony import */ var _kubernetes_service_addresses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40922);
/* harmony import */ var _networks_builtin_network_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86423);
/* harmony import */ var _networks_pod_probe_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45379);







/** A Service picks an endpoint at random, and one of them may be on a node that has just died. */
const TRIES = 4;
/** What a pod on the host still lacks, as the object of "waiting for". */
async function findPodTrouble(host, { serviceCidr, config }, signal) {
    const probe = (0,_networks_pod_probe_js__WEBPACK_IMPORTED_MODULE_5__/* .probeFromPod */ .C)({ ...(0,_kubernetes_service_addresses_js__WEBPACK_IMPORTED_MODULE_3__/* .serviceAddresses */ .s)(serviceCidr), domain: (0,_inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .dnsDomainOf */ .Hp)(config) });
    const { code, stdout, stderr } = await host.run(probe, { signal, allowFailure: true });
    return code === 0 ? undefined : { lacking: stdout.trim() || "a pod's network", output: stderr };
}
/** For Nodes that say that they are Ready. */
function checkPodNetwork(hosts, inspect, kubernetes, onFailure) {
    return {
        name: 'Try the pod network',
        hosts,
        onFailure,
        async check(context) {
            const { signal } = context;
            const { host } = context.resultOf(inspect);
            for (let tries = 1;; tries++) {
                const trouble = await findPodTrouble(host, kubernetes, signal);
                if (!trouble)
                    return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_6__/* .done */ .Vw)(undefined, 'a pod reaches DNS and the API');
                if (tries < TRIES)
                    continue;
                const failure = new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The Node says Ready, but its pods' network fails: waited in vain for ${trouble.lacking}.`, {
                    output: trouble.output,
                    fix: 'Run `up`, which repairs the built-in network. Check that CoreDNS and kube-proxy run.',
                });
                return (0,_explain_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .explainFailure */ .S)(host, [_networks_builtin_network_js__WEBPACK_IMPORTED_MODULE_4__/* .NETWORK_UNIT */ .ms], signal)(failure);
            }
        },
    };
}


/***/ })

};
