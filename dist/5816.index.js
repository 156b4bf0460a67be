export const id = 5816;
export const ids = [5816];
export const modules = {

/***/ 85816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  up: () => (/* binding */ up)
});

// EXTERNAL MODULE: ./src/engine/step.ts
var engine_step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/inventory/require-control-plane.ts
var require_control_plane = __webpack_require__(93788);
// EXTERNAL MODULE: ./src/inventory/room-for-nodes.ts
var room_for_nodes = __webpack_require__(69159);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/kubernetes/kubectl.ts
var kubectl = __webpack_require__(26898);
// EXTERNAL MODULE: ./src/steps/networks/upstream-networks.ts
var upstream_networks = __webpack_require__(11260);
;// CONCATENATED MODULE: ./src/steps/apply-pod-network.ts




/** For Flannel and Calico. Once one is there it is the user's to tune, and is not applied again. */
function applyPodNetwork({ inventory, downloads }, api) {
    const network = upstream_networks/* UPSTREAM_NETWORKS */.O[inventory.kubernetes.network];
    if (!network)
        return [];
    const { namespace, name } = network.daemonSet;
    const step = {
        name: 'Apply the pod network',
        hosts: [engine_step/* RUNNER */.zK],
        after: [api],
        async check(context) {
            const { leader } = context.resultOf(api);
            const find = (0,sh.sh) `${kubectl/* KUBECTL */.J0} -n ${namespace} get daemonset ${name} --ignore-not-found -o name`;
            if ((await leader.host.run(find, { signal: context.signal })).stdout)
                return (0,engine_step/* done */.Vw)();
            return {
                kind: 'change',
                detail: `apply ${network.title}`,
                async apply({ signal }) {
                    const manifest = await downloads.text(network.url, leader, signal);
                    const objects = (0,upstream_networks/* networkObjects */.l)(network, manifest, inventory.kubernetes.podCidr);
                    await leader.host.run((0,sh/* lines */.M)((0,kubectl/* applyObjects */.r3)(objects.slice(0, -1)), (0,kubectl/* applyObjects */.r3)(objects.slice(-1))), { signal });
                },
            };
        },
    };
    return [step];
}

// EXTERNAL MODULE: ./src/steps/await-api.ts
var await_api = __webpack_require__(56912);
// EXTERNAL MODULE: ./src/steps/await-ready.ts
var await_ready = __webpack_require__(51483);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/poll.ts
var poll = __webpack_require__(88822);
// EXTERNAL MODULE: ./src/steps/explain-failure.ts
var explain_failure = __webpack_require__(26359);
;// CONCATENATED MODULE: ./src/steps/await-service-account.ts






/** The API refuses pods until the controller manager has made this account. */
function awaitServiceAccount(api, afterAll) {
    const script = (0,sh.sh) `${kubectl/* KUBECTL */.J0} get --raw /api/v1/namespaces/default/serviceaccounts/default`;
    return {
        name: 'Wait for the default service account',
        hosts: [engine_step/* RUNNER */.zK],
        after: [api],
        afterAll,
        check: () => ({
            kind: 'action',
            detail: 'the default service account exists',
            async apply(context) {
                const { signal } = context;
                const { host } = context.resultOf(api).leader;
                const exists = async () => (await host.run(script, { signal, allowFailure: true })).code === 0 || undefined;
                const onTimeout = () => new failure/* Failure */.HR('The default service account was not made within two minutes.', {
                    fix: 'Look at the log of the kube-controller-manager pod.',
                });
                await (0,poll/* poll */.w)(exists, { signal, intervalMs: 1000, timeoutMs: 120_000, onTimeout }).catch((0,explain_failure/* explainFailure */.S)(host, ['kubelet'], signal));
            },
        }),
    };
}

// EXTERNAL MODULE: ./src/steps/blueprint.ts + 1 modules
var steps_blueprint = __webpack_require__(44486);
// EXTERNAL MODULE: ./src/steps/check-cluster.ts
var check_cluster = __webpack_require__(65900);
// EXTERNAL MODULE: ./src/steps/fetch-kubeconfig.ts
var fetch_kubeconfig = __webpack_require__(15083);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
// EXTERNAL MODULE: ./src/steps/networks/builtin-network.ts
var builtin_network = __webpack_require__(86423);
// EXTERNAL MODULE: ./src/steps/kubernetes/kubeadm-config.ts
var kubeadm_config = __webpack_require__(3362);
// EXTERNAL MODULE: ./src/steps/kubernetes/raw-join.ts
var raw_join = __webpack_require__(50643);
// EXTERNAL MODULE: ./src/steps/kubernetes/run-kubeadm.ts
var run_kubeadm = __webpack_require__(53671);
// EXTERNAL MODULE: ./src/steps/node.ts
var steps_node = __webpack_require__(26295);
;// CONCATENATED MODULE: ./src/steps/init-control-plane.ts










/** Gives the certificate of the new cluster's CA, or nothing when the cluster was there already. */
function initControlPlane(blueprint, steps, etcd, runToken) {
    const { endpoint } = blueprint.inventory.kubernetes;
    const [etcdHost] = etcd.hosts;
    return {
        name: 'Initialise the control plane',
        hosts: blueprint.controlPlanes.slice(0, 1).filter((name) => blueprint.targets.includes(name)),
        afterAll: etcdHost ? [etcd] : [],
        check(context) {
            if (context.resultOf(steps.survey, engine_step/* RUNNER */.zK).running)
                return (0,engine_step/* done */.Vw)(undefined);
            const node = context.resultOf(steps.nodes);
            const version = context.resultOf(steps.versions);
            const external = etcdHost ? context.resultOf(etcd, etcdHost) : undefined;
            const init = (0,run_kubeadm/* runKubeadm */.H)(blueprint, node, {
                detail: `kubeadm init, Kubernetes ${version}`,
                command: 'init',
                config: (0,kubeadm_config/* initConfig */.pw)(blueprint, node, version, { token: runToken, etcdAddresses: external?.addresses }),
                controlPlaneAddresses: [node.address],
                files: external?.clientFiles,
                // An external etcd would still hold the first attempt's objects.
                repeatable: !external,
            });
            return (0,steps_node/* returning */.$H)(init, async ({ signal }) => {
                const apply = (0,kubectl/* applyObjects */.r3)([...(endpoint ? [] : [(0,raw_join/* kubeProxyAlias */.m)(node.address)]), ...builtin_network/* NODE_READER_ROLE */.Sx]);
                const script = (0,sh/* lines */.M)(apply, run_kubeadm/* recordJoined */.D, (0,sh.sh) `cat ${`${paths/* PKI_DIR */.Hw}/ca.crt`}`);
                return (await node.host.run(script, { signal }).catch((0,explain_failure/* explainFailure */.S)(node.host, ['kubelet'], signal))).stdout;
            });
        },
    };
}

// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/install-nodes.ts + 11 modules
var install_nodes = __webpack_require__(15573);
// EXTERNAL MODULE: ./src/inventory/kubeadm-documents.ts
var kubeadm_documents = __webpack_require__(33324);
// EXTERNAL MODULE: ./src/steps/kubernetes/bootstrap-token.ts
var bootstrap_token = __webpack_require__(92174);
// EXTERNAL MODULE: ./src/steps/kubernetes/join-data.ts
var join_data = __webpack_require__(61687);
;// CONCATENATED MODULE: ./src/steps/issue-join-data.ts







function issueJoinData(blueprint, api, joins, { runToken, ttlMs, encryptionKey, log, addresses }) {
    const { kubernetes, versions } = blueprint.inventory;
    return {
        name: 'Issue the join token',
        hosts: [engine_step/* RUNNER */.zK],
        after: [api],
        afterAll: joins,
        check: () => ({
            kind: 'action',
            detail: ttlMs > 0 ? 'make a token for the join outputs' : 'leave no token',
            async apply(context) {
                const { leader, id, version, caCert, endpoint } = context.resultOf(api);
                const token = (0,bootstrap_token/* newToken */.uv)(log);
                const expires = new Date(Date.now() + ttlMs);
                const admit = (0,kubectl/* applyObjects */.r3)([(0,bootstrap_token/* tokenSecret */.Mi)(token, expires), (0,raw_join/* clusterInfo */.v)(endpoint, caCert)]);
                const scripts = [(0,bootstrap_token/* deleteToken */.ni)(runToken), ...(ttlMs > 0 ? [admit] : [])];
                await leader.host.run((0,sh/* inParallel */.H)(scripts), { signal: context.signal });
                if (ttlMs === 0)
                    return undefined;
                const { network, podCidr, serviceCidr } = kubernetes;
                const contents = {
                    cluster: blueprint.name,
                    id,
                    kubernetes: { version, network, podCidr, serviceCidr, endpoint: kubernetes.endpoint },
                    dnsDomain: (0,kubeadm_documents/* dnsDomainOf */.Hp)(kubernetes.config),
                    versions,
                    controlPlaneAddresses: addresses(context),
                    caCert,
                    token,
                    expires: expires.toISOString(),
                };
                const data = (0,join_data/* encodeJoinData */.BB)(contents, encryptionKey);
                if (!encryptionKey)
                    log.mask(data);
                const hash = (0,bootstrap_token/* caCertHash */.JZ)(caCert);
                const command = `kubeadm join ${endpoint} --token ${token} --discovery-token-ca-cert-hash ${hash}`;
                return { command, token, caCertHash: hash, data };
            },
        }),
    };
}

// EXTERNAL MODULE: ./src/steps/etcd/external.ts
var external = __webpack_require__(69919);
// EXTERNAL MODULE: ./src/steps/etcd/members.ts
var members = __webpack_require__(28525);
// EXTERNAL MODULE: ./src/steps/kubernetes/kubeadm-join.ts
var kubeadm_join = __webpack_require__(26756);
// EXTERNAL MODULE: ./src/steps/kubernetes/pki.ts
var kubernetes_pki = __webpack_require__(72560);
;// CONCATENATED MODULE: ./src/steps/join-nodes.ts










const SHARED_PKI = ['ca.crt', 'ca.key', 'sa.key', 'sa.pub', 'front-proxy-ca.crt', 'front-proxy-ca.key'];
/** One at a time, as etcd takes one learner at a time. Keys are copied, so no uploaded certificate can have expired. */
function joinControlPlanes(joining) {
    const { controlPlanes, targets } = joining.blueprint;
    return {
        name: 'Join the control planes',
        hosts: controlPlanes.length > 1 ? controlPlanes.filter((name) => targets.includes(name)) : [],
        afterAll: [joining.api],
        concurrency: 1,
        check: (context) => joinIfNeeded(joining, context),
    };
}
function joinWorkers(joining) {
    const { controlPlanes, nodeTargets } = joining.blueprint;
    return {
        name: 'Join the workers',
        hosts: nodeTargets.filter((name) => !controlPlanes.includes(name)),
        afterAll: [joining.api],
        check: (context) => joinIfNeeded(joining, context),
    };
}
function joinIfNeeded({ blueprint, nodes, api, runToken, log }, context) {
    const node = context.resultOf(nodes);
    const { leader, caCert, addresses, isNew, registered } = context.resultOf(api, engine_step/* RUNNER */.zK);
    const controlPlane = (0,steps_blueprint/* isControlPlane */.gx)(node.member);
    const own = registered.find(({ name }) => name === node.name);
    // A control plane that was removed while it was down registers again when it is back, but without its role.
    if (node === leader || (node.facts.joined && own && (own.controlPlane || !controlPlane)))
        return (0,engine_step/* done */.Vw)();
    const stacked = blueprint.etcdHosts.length === 0;
    const hasMember = controlPlane && stacked && !isNew;
    const names = [...SHARED_PKI, ...(stacked ? ['etcd/ca.crt', 'etcd/ca.key'] : external/* ETCD_CLIENT_FILES */.H)];
    const deleteNode = (0,sh.sh) `${kubectl/* KUBECTL */.J0} delete node ${node.name} --ignore-not-found`;
    let join;
    return {
        kind: 'change',
        detail: (0,kubeadm_join/* joinDetail */.e)(node),
        async apply(context) {
            const { signal } = context;
            // A member or Node of this name is what is left of a machine that was replaced, or of a join that was cut short.
            if (hasMember)
                await (0,members/* removeMember */.pt)(leader.host, node, signal);
            const admit = (0,kubectl/* applyObjects */.r3)([(0,bootstrap_token/* tokenSecret */.Mi)(runToken, new Date(Date.now() + bootstrap_token/* RUN_TOKEN_TTL_MS */.Cy))]);
            if (!isNew)
                await leader.host.run((0,sh/* lines */.M)(admit, own && deleteNode), { signal });
            const pki = controlPlane ? await (0,kubernetes_pki/* readPki */.t)(leader.host, { from: paths/* PKI_DIR */.Hw, to: paths/* PKI_DIR */.Hw, names }, log, signal) : [];
            join = (0,kubeadm_join/* kubeadmJoin */.u)(blueprint, node, { token: runToken, caCert, addresses, pki });
            await join.apply(context);
        },
        async undo(context) {
            const { signal } = context;
            // While the member still runs: with two members, etcd needs both to agree.
            if (hasMember && join)
                await (0,members/* removeMember */.pt)(leader.host, node, signal);
            try {
                await join?.undo?.(context);
            }
            finally {
                if (!isNew)
                    await leader.host.run((0,sh/* lines */.M)(join && deleteNode, (0,bootstrap_token/* deleteToken */.ni)(runToken)), { signal });
            }
        },
    };
}

// EXTERNAL MODULE: ./src/steps/label-node.ts
var label_node = __webpack_require__(16902);
// EXTERNAL MODULE: ./src/steps/lock-cluster.ts
var lock_cluster = __webpack_require__(16763);
// EXTERNAL MODULE: ./src/steps/manifests/apply-manifests.ts
var apply_manifests = __webpack_require__(20265);
// EXTERNAL MODULE: ./src/steps/preflight.ts + 3 modules
var preflight = __webpack_require__(41728);
// EXTERNAL MODULE: ./src/steps/share-addresses.ts
var share_addresses = __webpack_require__(34057);
;// CONCATENATED MODULE: ./src/steps/spread-dns.ts




/** For a cluster that began with one control plane, where both DNS pods still sit. */
function spreadDns(blueprint, api, joined) {
    return {
        name: 'Spread the cluster DNS',
        hosts: blueprint.controlPlanes.length > 1 ? [engine_step/* RUNNER */.zK] : [],
        after: [api],
        afterAll: [joined],
        async check(context) {
            const { host } = context.resultOf(api).leader;
            const script = (0,sh.sh) `${kubectl/* KUBECTL */.J0} -n kube-system get deployment coredns --ignore-not-found -o json`;
            const { stdout } = await host.run(script, { signal: context.signal });
            const [rule = ''] = Object.keys(kubeadm_config/* DNS_ON_SEPARATE_NODES */.qR);
            if (stdout === '' || stdout.includes(rule))
                return (0,engine_step/* done */.Vw)();
            const set = async (podAntiAffinity, { signal }) => {
                const patch = { spec: { template: { spec: { affinity: { podAntiAffinity } } } } };
                const args = (0,sh.sh) `-n kube-system patch deployment coredns --type merge --patch-file /dev/stdin`;
                await host.run((0,kubectl/* kubectlWith */.NO)(patch, args), { signal });
            };
            return {
                kind: 'change',
                detail: 'keep the DNS pods on separate nodes',
                apply: (context) => set(kubeadm_config/* DNS_ON_SEPARATE_NODES */.qR, context),
                undo: (context) => set({ [rule]: null }, context),
            };
        },
    };
}

// EXTERNAL MODULE: ./src/steps/start-external-etcd.ts
var start_external_etcd = __webpack_require__(87810);
// EXTERNAL MODULE: ./src/steps/survey-cluster.ts
var survey_cluster = __webpack_require__(45882);
// EXTERNAL MODULE: ./src/commands/check-user-files.ts
var check_user_files = __webpack_require__(1570);
// EXTERNAL MODULE: ./src/commands/job.ts
var commands_job = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/commands/kubeconfig-file.ts
var kubeconfig_file = __webpack_require__(29190);
// EXTERNAL MODULE: ./src/commands/open-fleet.ts + 1 modules
var open_fleet = __webpack_require__(66446);
// EXTERNAL MODULE: ./src/commands/report-cluster.ts + 1 modules
var report_cluster = __webpack_require__(38751);
// EXTERNAL MODULE: ./src/commands/task-phases.ts + 2 modules
var task_phases = __webpack_require__(3134);
;// CONCATENATED MODULE: ./src/commands/up.ts






























/** Also `plan`, for which the engine runs the checks alone. */
async function up(job) {
    const { request, inventory, front, run } = job;
    const { log } = front;
    (0,require_control_plane/* requireControlPlane */.v)(inventory);
    (0,room_for_nodes/* requireRoomForNodes */.pT)(inventory);
    (0,kubeconfig_file/* checkKubeconfigPath */.r4)(request.kubeconfigPath);
    const fleet = await (0,open_fleet/* openFleet */.x)(job);
    (0,check_user_files/* checkUserFiles */.x)(inventory, fleet.members);
    const blueprint = (0,steps_blueprint/* drawBlueprint */.W3)(inventory, fleet, (0,commands_job/* limitedTo */.sp)(job, fleet.members));
    const { controlPlanes, etcdHosts, involved, allNew } = blueprint;
    job.report({ hosts: involved });
    const runToken = (0,bootstrap_token/* newToken */.uv)(log);
    const nameIsGenerated = inventory.source.kind === 'ec2' && inventory.name === undefined;
    const announce = () => front.beforeCreating({ clusterName: fleet.clusterName, nameIsGenerated });
    // When nothing is to be undone, one worker's failure need not hold the others back.
    const onFailure = (host) => request.onFailure === 'keep' && host !== engine_step/* RUNNER */.zK && ![...controlPlanes, ...etcdHosts].includes(host)
        ? 'stop-host'
        : 'stop-run';
    const access = fleet.access(involved, {
        launch: true,
        onFailure: (host) => ((0,steps_blueprint/* canDoWithout */.gN)(host, blueprint) ? 'tolerate' : onFailure(host)),
    });
    const lock = (0,lock_cluster/* lockCluster */._)(involved, access.connect, request.runLabel, allNew);
    const inspect = (0,inspect_host/* inspectHost */.x)(access.connect, allNew ? [] : [lock], log);
    const survey = (0,survey_cluster/* surveyCluster */.v)(blueprint, inspect);
    const compare = (0,check_cluster/* checkCluster */.z)(blueprint, survey, log);
    const nodes = (0,preflight/* preflight */.M)(blueprint, inspect, survey, compare);
    const installation = (0,install_nodes/* installNodes */.t)(blueprint, nodes, survey, (context) => void (context.resultOf(survey, engine_step/* RUNNER */.zK).running ?? announce()));
    const { versions, images, pull } = installation;
    const earlier = { nodes, survey, versions };
    const etcd = (0,start_external_etcd/* startExternalEtcd */.m$)(blueprint, earlier, images, pull, log);
    const init = initControlPlane(blueprint, earlier, etcd.start, runToken);
    const api = (0,await_api/* awaitApi */.Z)(blueprint, init, earlier, allNew ? [init] : [nodes, init]);
    const network = applyPodNetwork(blueprint, api);
    const protect = (0,start_external_etcd/* protectExternalEtcd */.Hb)(etcd, earlier, api);
    const planes = joinControlPlanes({ blueprint, nodes, api, runToken, log });
    const join = joinWorkers({ blueprint, nodes, api, runToken, log });
    const addresses = (context) => {
        const joined = planes.hosts.filter((name) => context.hasResult(planes, name));
        return [
            ...new Set([
                ...context.resultOf(api, engine_step/* RUNNER */.zK).addresses,
                ...joined.map((name) => context.resultOf(nodes, name).address),
            ]),
        ];
    };
    const hosts = inventory.kubernetes.endpoint ? [] : blueprint.nodeTargets;
    const share = (0,share_addresses/* shareAddresses */.w)({ hosts, inspect, afterAll: [planes], addresses });
    const spread = spreadDns(blueprint, api, planes);
    const label = (0,label_node/* labelNode */.N)(blueprint, nodes, (0,await_api/* viewFromLeader */.q)(api));
    const ready = (0,await_ready/* awaitReady */.k)(blueprint, nodes, { ...(0,await_api/* viewFromLeader */.q)(api), afterAll: [api, ...network] }, [
        ...installation.steps,
        init,
        planes,
        join,
    ]);
    const kubeconfig = (0,fetch_kubeconfig/* fetchKubeconfig */.U)(blueprint.name, (context) => context.resultOf(api).leader, [api], log);
    const joinData = issueJoinData(blueprint, api, [planes, join], {
        runToken,
        addresses,
        ttlMs: request.joinTtlMs,
        encryptionKey: request.encryptionKey,
        log,
    });
    const account = awaitServiceAccount(api, [join]);
    const manifests = (0,apply_manifests/* applyManifests */.Z)(blueprint, api, [account, ready]);
    if (allNew && request.command !== 'plan')
        announce();
    // prettier-ignore
    const succeeded = await (0,task_phases/* performWithTasks */.K)(job, blueprint, { connect: access.connect, inspect, survey, nodes, api }, [
        ...access.steps, lock, inspect, survey, compare,
        'start', nodes, ...installation.steps,
        'installed', ...etcd.steps, init, api, ...network, protect, planes, join, label, share, spread,
        'joined', kubeconfig, joinData, account, ready, manifests,
        'ready',
    ], onFailure);
    job.report({ details: fleet.describe() });
    // By then a rollback may have terminated instances.
    if (!succeeded)
        job.closeAtEnd({ close: async () => job.report({ details: (await fleet.describeAnew?.()) ?? {} }) });
    const { results } = run;
    if (!results.has(kubeconfig, engine_step/* RUNNER */.zK) || (!succeeded && request.onFailure === 'rollback'))
        return;
    const { version, endpoint, registered } = results.get(api, engine_step/* RUNNER */.zK);
    await (0,report_cluster/* reportCluster */.f)(job, blueprint, {
        version,
        endpoint,
        kubeconfig: results.get(kubeconfig, engine_step/* RUNNER */.zK),
        registered: [...registered, ...results.allOf(ready)],
        hosts: new Map(results.allOf(nodes).map((node) => [node.name, [node.member.name, node]])),
    });
    job.report({ join: results.allOf(joinData)[0] });
}


/***/ }),

/***/ 56912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ awaitApi),
/* harmony export */   q: () => (/* binding */ viewFromLeader)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40614);
/* harmony import */ var _inventory_model_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97129);
/* harmony import */ var _explain_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26359);
/* harmony import */ var _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26898);
/* harmony import */ var _survey_cluster_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45882);







function viewFromLeader(api) {
    return {
        afterAll: [api],
        from: (context) => ({ host: context.resultOf(api, _engine_step_js__WEBPACK_IMPORTED_MODULE_5__/* .RUNNER */ .zK).leader.host, kubectl: _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_3__/* .KUBECTL */ .J0 }),
        registered: (context) => context.resultOf(api, _engine_step_js__WEBPACK_IMPORTED_MODULE_5__/* .RUNNER */ .zK).registered,
    };
}
/** Follows the cluster's initialisation, or the repair of its services, up to an API server that answers. */
function awaitApi(blueprint, init, steps, afterAll) {
    return {
        name: 'Reach the API',
        readOnly: true,
        hosts: [_engine_step_js__WEBPACK_IMPORTED_MODULE_5__/* .RUNNER */ .zK],
        afterAll,
        check(context) {
            const found = context.resultOf(steps.survey);
            const { leader: name, running } = found;
            const leader = context.resultOf(steps.nodes, name);
            const describe = (registered) => ({
                leader,
                id: (0,_survey_cluster_js__WEBPACK_IMPORTED_MODULE_4__/* .clusterIdOf */ .r)(found),
                version: running?.version ?? context.resultOf(steps.versions, name),
                caCert: running?.caCert ?? (init && context.resultOf(init, name)) ?? '',
                endpoint: blueprint.inventory.kubernetes.endpoint ?? `${leader.address}:${_inventory_model_js__WEBPACK_IMPORTED_MODULE_6__/* .API_PORT */ .l}`,
                addresses: [...new Set([leader.address, ...(0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_3__/* .controlPlaneAddresses */ .sp)(registered)])],
                isNew: !running,
                registered,
            });
            if (!running || running.nodes)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_5__/* .done */ .Vw)(describe(running?.nodes ?? []));
            return {
                kind: 'action',
                detail: `wait for the API server on ${name}`,
                async apply({ signal }) {
                    const onTimeout = () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The API server on ${name} does not answer.`);
                    const wait = { signal, intervalMs: 1000, timeoutMs: 180_000, onTimeout };
                    const registered = await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(() => (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_3__/* .listNodes */ .iR)(leader.host, signal).catch(_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_3__/* .ifSilent */ .H2), wait).catch((0,_explain_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .explainFailure */ .S)(leader.host, ['kubelet', 'containerd'], signal));
                    return describe(registered);
                },
            };
        },
    };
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
/* harmony export */   sT: () => (/* binding */ externalEtcdProgram),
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
/**
 * Copies etcd's programs out of its image, in a script that is `journalled`. It mounts the snapshot of a container that
 * never starts, as `ctr images mount` always fails in containerd 2.2.0 and 2.2.1, which Ubuntu 24.04 ships.
 */
function installEtcdPrograms(image, binDir) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `(
release() {
  for id in $(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} containers list --quiet 'id~=k8s-bootstrap-etcd'); do ${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} containers delete "$id" || :; done
  rmdir /run/k8s-bootstrap-etcd.* 2>/dev/null || :
}
release
trap release EXIT
# From containerd 2.2 on, a name stays taken until garbage is collected.
root=$(mktemp -d /run/k8s-bootstrap-etcd.XXXXXXXX)
${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} containers create ${image} "\${root##*/}" etcd
mount=$(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} snapshots mounts "$root" "\${root##*/}")
# The mount ends with its namespace. The kernel's newer mount calls take no list of layers beyond 255 bytes.
in_image() { LIBMOUNT_FORCE_MOUNT2=always unshare -m sh -ec "$mount -o ro; cd $root/usr/local/bin; "'exec "$@"' sh "$@"; }
names=$(in_image ls)
for name in etcd etcdctl $(printf '%s\n' "$names" | grep -x etcdutl); do
  to=${binDir}/$name
  keep "$to"
  in_image cp "$name" "$to.part"
  mv -f "$to.part" "$to"
done
)`;
}
/** The program that a host's member runs, whatever other etcd comes first on the path. */
const externalEtcdProgram = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `"$(sed -n 's/^ExecStart=\([^ ]*\).*/\1/p' ${`${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .UNITS_DIR */ .Ij}/${ETCD_UNIT}`})"`;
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

/***/ 20265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ applyManifests),
/* harmony export */   t: () => (/* binding */ readSources)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40614);
/* harmony import */ var _downloads_mirrors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97757);
/* harmony import */ var _object_batch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87636);
/* harmony import */ var _read_manifests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88667);
/* harmony import */ var _secret_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35170);







const COME_FIRST = ['Namespace', 'CustomResourceDefinition'];
/** An earlier manifest may have started what a later one needs. */
const PASSING = /failed calling webhook|unable to handle the request|serviceaccount "default" not found|no matches for kind/;
const PATIENCE_MS = 2 * 60_000;
function applyManifests(blueprint, api, afterAll) {
    return {
        name: 'Apply the manifests',
        hosts: blueprint.inventory.kubernetes.manifests.length > 0 ? [_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .RUNNER */ .zK] : [],
        afterAll,
        async check(context) {
            const { leader, isNew } = context.resultOf(api);
            const sources = await readSources(blueprint, leader, context.signal);
            const comesFirst = ({ kind }) => COME_FIRST.includes(kind);
            const groups = [sources.flat().filter(comesFirst), ...sources.map((all) => all.filter((one) => !comesFirst(one)))];
            const due = [];
            for (const manifests of groups.flatMap(setSecretsApart).filter((group) => group.length > 0)) {
                // A new cluster is undone as a whole.
                const batch = new _object_batch_js__WEBPACK_IMPORTED_MODULE_2__/* .ObjectBatch */ .c(leader.host, manifests, !isNew);
                if (isNew || !(await batch.isApplied(context.signal)))
                    due.push(batch);
            }
            if (due.length === 0)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .done */ .Vw)();
            const kinds = new Set(due.flatMap(({ manifests }) => manifests.map(({ kind }) => kind)));
            return {
                kind: 'change',
                detail: `apply ${[...kinds].join(', ')}`,
                async apply(context) {
                    for (const batch of due)
                        for (const line of await applyPatiently(batch, context))
                            context.print(line);
                },
                async undo({ signal }) {
                    const failures = [];
                    for (const batch of [...due].reverse())
                        await batch.undo(signal).catch((thrown) => failures.push(thrown));
                    if (failures.length > 0)
                        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .asFailure */ .h_)(failures[0]);
                },
            };
        },
    };
}
/** In their order. Errors about Secrets are cut down, and those about other objects should not be. */
function setSecretsApart(manifests) {
    const runs = [];
    for (const manifest of manifests) {
        const last = runs.at(-1);
        if (last?.some(_secret_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsSecret */ .h) === (0,_secret_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsSecret */ .h)(manifest))
            last.push(manifest);
        else
            runs.push([manifest]);
    }
    return runs;
}
function readSources({ inventory, downloads }, leader, signal) {
    return Promise.all(inventory.kubernetes.manifests.map(async (source) => 'path' in source
        ? (0,_read_manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .readLocalManifests */ .A)(source)
        : (0,_read_manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .parseManifests */ .Y)(await downloads.text(source.url, leader, signal), (0,_downloads_mirrors_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutLogin */ .G)(source.url))));
}
function applyPatiently(batch, context) {
    const { signal } = context;
    let last;
    const attempt = () => batch.apply(signal).catch((thrown) => {
        const reason = thrown instanceof _object_batch_js__WEBPACK_IMPORTED_MODULE_2__/* .KubectlRefused */ .r && PASSING.exec(thrown.detail.output ?? '');
        if (!reason)
            throw thrown;
        context.waitingFor(`this to pass: ${reason[0]}`);
        last = thrown;
        return undefined;
    });
    return (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(attempt, { signal, intervalMs: 1000, timeoutMs: PATIENCE_MS, onTimeout: () => (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .asFailure */ .h_)(last) });
}


/***/ }),

/***/ 87636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ KubectlRefused),
  c: () => (/* binding */ ObjectBatch)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/kubernetes/kubectl.ts
var kubectl = __webpack_require__(26898);
// EXTERNAL MODULE: ./src/inventory/yaml-data.ts + 1 modules
var yaml_data = __webpack_require__(80774);
;// CONCATENATED MODULE: ./src/steps/manifests/revert-object.ts


const FIELD_MANAGER = 'k8s-bootstrap';
function ownedFields({ metadata }) {
    const sets = (metadata.managedFields ?? []).flatMap(({ manager, fieldsV1 = {} }) => manager === FIELD_MANAGER ? [fieldsV1] : []);
    // What is applied to a Secret as stringData is stored as data.
    return sets.flatMap((set) => (set['f:stringData'] ? [set, { 'f:data': set['f:stringData'] }] : [set]));
}
/** The object as it is `now`, less what our apply changed from `before` to `after`. What others wrote stays. */
function revertObject(before, after, now) {
    const owned = [...ownedFields(before), ...ownedFields(after)];
    return revert(before, after, now, owned);
}
function revert(before, after, now, owned) {
    if (owned?.length === 0 || (0,external_node_util_.isDeepStrictEqual)(before, after))
        return now;
    if (!owned && (0,external_node_util_.isDeepStrictEqual)(now, after))
        return before;
    const values = [before, after, now];
    if (values.every((value) => value === undefined || (0,yaml_data/* isMapping */.pi)(value))) {
        const [old = {}, applied = {}, latest = {}] = values;
        const entries = [...new Set([...Object.keys(old), ...Object.keys(latest)])]
            .map((key) => [key, revert(old[key], applied[key], latest[key], below(owned, key))])
            .filter(([, value]) => value !== undefined);
        return entries.length > 0 || before ? Object.fromEntries(entries) : undefined;
    }
    if ((0,external_node_util_.isDeepStrictEqual)(now, after))
        return before;
    const named = values.map(byName);
    return named.includes(undefined) ? now : Object.values(revert(named[0], named[1], named[2], undefined) ?? {});
}
/** A set that lists no fields below a field has it whole. */
function below(owned, key) {
    const sets = owned?.map((set) => set[`f:${key}`]).filter(yaml_data/* isMapping */.pi);
    return sets?.some((set) => Object.keys(set).length === 0) ? undefined : sets;
}
/** Containers, variables, ports and the like are told apart by their names. */
function byName(list = []) {
    if (!Array.isArray(list) || !list.every((item) => (0,yaml_data/* isMapping */.pi)(item) && typeof item.name === 'string'))
        return undefined;
    const named = Object.fromEntries(list.map((item) => [`name ${item.name}`, item]));
    return Object.keys(named).length === list.length ? named : undefined;
}

// EXTERNAL MODULE: ./src/steps/manifests/secret-errors.ts
var secret_errors = __webpack_require__(35170);
;// CONCATENATED MODULE: ./src/steps/manifests/object-batch.ts






/** On the server, as the annotation of a client-side apply cannot hold a large CRD. */
const APPLY = (0,sh.sh) `apply --server-side --force-conflicts --field-manager ${FIELD_MANAGER}`;
const MOST_CONFLICTS = 5;
const listOf = (items) => JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
const counterpart = ({ metadata }, others) => others.find((other) => other.metadata.uid === metadata.uid);
/** Without what changes by itself. */
function contentOf(object) {
    return {
        ...object,
        metadata: { ...object.metadata, resourceVersion: undefined, managedFields: undefined },
        status: undefined,
    };
}
class KubectlRefused extends failure/* Failure */.HR {
}
/** Manifests that are applied together, through one control plane. */
class ObjectBatch {
    manifests;
    mayBeUndone;
    #host;
    #text;
    #attempts = [];
    constructor(host, manifests, mayBeUndone) {
        this.manifests = manifests;
        this.mayBeUndone = mayBeUndone;
        this.#host = host;
        // A comment first, or kubectl would take a stream that starts with JSON for JSON throughout.
        this.#text = manifests.map(({ text }) => `# -\n${text}\n`).join('---\n');
    }
    /** Whether applying would change nothing. Only reads. */
    async isApplied(signal) {
        try {
            const wanted = await this.#objects((0,sh.sh) `${APPLY} --dry-run=server`, signal);
            return (0,external_node_util_.isDeepStrictEqual)(wanted.map(contentOf), (await this.#present(signal)).map(contentOf));
        }
        catch (thrown) {
            // Its namespace or its kind is yet to be made. Any other reason comes up again in `apply`.
            if (thrown instanceof KubectlRefused)
                return false;
            throw thrown;
        }
    }
    async dryRunErrors(signal) {
        try {
            await this.#kubectl((0,sh.sh) `${APPLY} --dry-run=server --request-timeout 10s`, this.#text, signal);
            return [];
        }
        catch (thrown) {
            if (thrown instanceof KubectlRefused)
                return thrown.detail.output?.split('\n') ?? [];
            throw thrown;
        }
    }
    /** Returns a line for each object. */
    async apply(signal) {
        const attempt = this.mayBeUndone ? { before: await this.#present(signal) } : undefined;
        if (attempt)
            this.#attempts.push(attempt);
        try {
            return (await this.#kubectl(APPLY, this.#text, signal)).trim().split('\n');
        }
        finally {
            if (attempt)
                attempt.after = await this.#present(signal).catch(() => undefined);
        }
    }
    /** Deletes what `apply` made, and puts back the fields that it changed, unless others have written them since. */
    async undo(signal) {
        for (const attempt of this.#attempts.toReversed()) {
            attempt.after ??= await this.#present(signal);
            if ((0,external_node_util_.isDeepStrictEqual)(attempt.before, attempt.after))
                continue;
            for (let conflicts = 1;; conflicts++) {
                try {
                    await this.#revert(attempt.before, attempt.after, signal);
                    break;
                }
                catch (thrown) {
                    if (!(thrown instanceof KubectlRefused) || conflicts === MOST_CONFLICTS)
                        throw thrown;
                }
            }
        }
    }
    async #revert(before, after, signal) {
        const made = [];
        const reverted = [];
        for (const now of await this.#present(signal)) {
            const [old, applied] = [counterpart(now, before), counterpart(now, after)];
            if (!applied || ownedFields(applied).length === 0)
                continue;
            const wanted = old && revertObject(old, applied, now);
            if (!wanted)
                made.unshift(now);
            else if (!(0,external_node_util_.isDeepStrictEqual)(wanted, now))
                reverted.push(wanted);
        }
        if (made.length > 0)
            await this.#kubectl((0,sh.sh) `delete --ignore-not-found --wait=false`, listOf(made), signal);
        // Each has its resourceVersion, so a write that came in between is not lost.
        if (reverted.length > 0)
            await this.#kubectl((0,sh.sh) `replace --field-manager ${FIELD_MANAGER}`, listOf(reverted), signal);
    }
    #present(signal) {
        return this.#objects((0,sh.sh) `get --ignore-not-found`, signal);
    }
    async #objects(command, signal) {
        const printed = await this.#kubectl((0,sh.sh) `${command} -o json --show-managed-fields`, this.#text, signal);
        const answer = printed.trim() ? JSON.parse(printed) : undefined;
        return answer?.kind === 'List' ? (answer.items ?? []) : answer ? [answer] : [];
    }
    async #kubectl(command, input, signal) {
        const script = (0,sh.sh) `printf %s ${input} | ${kubectl/* KUBECTL */.J0} ${command} -f -`;
        const { code, stdout, stderr } = await this.#host.run(script, { signal, allowFailure: true });
        if (code === 0)
            return stdout;
        // Standard output may hold a Secret.
        throw new KubectlRefused('The API server refused a manifest.', {
            output: this.manifests.some(secret_errors/* holdsSecret */.h) ? (0,secret_errors/* withoutValues */.l)(stderr) : stderr,
            fix: 'Correct the object that it names.',
        });
    }
}


/***/ }),

/***/ 35170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ holdsSecret),
/* harmony export */   l: () => (/* binding */ withoutValues)
/* harmony export */ });
/** The parts of kubectl's errors that say where and why, and can hold no value. */
const SAFE_PARTS = [
    /Secret "[\w.-]+"|\([\w.-]*\/[\w.-]+; \/v1, Kind=Secret\)|namespaces "[\w-]+" not found/,
    /(?<=: )\.?(stringData|data|type|metadata|immutable)([.[][\w./[\]-]+)?(?=: )/,
    /expected (string|map|list|boolean)|illegal base64 data|field not declared in schema|unknown field|field is immutable/,
    /Required value|Invalid value|Too long|[Ff]orbidden|exceeded quota|denied the request|entity too large/,
    /failed calling webhook|unable to handle the request|no matches for kind|connection refused/,
];
function holdsSecret({ kind, text }) {
    return kind === 'Secret' || (kind.endsWith('List') && text.includes('Secret'));
}
/** The API server quotes a value that it refuses, in forms that no masking foresees, such as 8.675309421e+09. */
function withoutValues(errors) {
    const safe = new RegExp(SAFE_PARTS.map(({ source }) => source).join('|'), 'g');
    const lines = errors.split('\n').flatMap((line) => line
        .replace(/, got .*/, '')
        .match(safe)
        ?.join(': ') ?? []);
    return [
        ...lines,
        "The rest is not shown, as it may quote a Secret's value. A value must be text: put it in quotes.",
    ].join('\n');
}


/***/ }),

/***/ 34057:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ shareAddresses)
/* harmony export */ });
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89850);
/* harmony import */ var _kubernetes_api_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90730);
/* harmony import */ var _node_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30878);





/** Tells each node where the control planes are. Nothing restarts: Go reads /etc/hosts anew when it dials. */
function shareAddresses(sharing) {
    return {
        name: "Share the control planes' addresses",
        hosts: sharing.hosts,
        afterAll: sharing.afterAll,
        async check(context) {
            const inspected = context.resultOf(sharing.inspect);
            const { host, facts } = inspected;
            const all = sharing.addresses(context).toSorted();
            // A control plane turns to itself first.
            const wanted = [...new Set([...all.filter((address) => address === (0,_node_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeAddressOf */ .A)(inspected)), ...all])];
            const { stdout } = await host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `cat ${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .CONTROL_PLANES_FILE */ .JH} 2>/dev/null || :`, { signal: context.signal });
            const before = stdout.split('\n').filter(Boolean);
            if (String(before) === String(wanted))
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .done */ .Vw)();
            const point = async (addresses, { signal }) => void (await host.run((0,_kubernetes_api_name_js__WEBPACK_IMPORTED_MODULE_0__/* .pointApiNameAt */ .jH)(addresses), { signal }));
            return {
                kind: 'change',
                detail: `reach the API at ${wanted.join(', ')}`,
                apply: (context) => point(wanted, context),
                undo: facts.joined ? (context) => point(before, context) : _engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .goesWithEarlierWork */ .qK,
            };
        },
    };
}


/***/ }),

/***/ 87810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hb: () => (/* binding */ protectExternalEtcd),
/* harmony export */   m$: () => (/* binding */ startExternalEtcd),
/* harmony export */   zX: () => (/* binding */ startOver)
/* harmony export */ });
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27703);
/* harmony import */ var _etcd_await_health_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48387);
/* harmony import */ var _etcd_external_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69919);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37685);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(89850);
/* harmony import */ var _host_remove_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46301);
/* harmony import */ var _host_services_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89048);
/* harmony import */ var _host_spare_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77413);
/* harmony import */ var _kubernetes_pki_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72560);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26295);











/** Only for a host whose etcd holds nothing of value: no control plane uses it yet, or a backup replaces it. */
const startOver = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__.sh) `
systemctl stop ${_etcd_external_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_UNIT */ .M4} 2>/dev/null || :
${_host_remove_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .defineRemoveTree */ .s}
${_host_spare_js__WEBPACK_IMPORTED_MODULE_5__/* .removeExternalEtcd */ .WU}
make_dir ${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ETCD_PKI_DIR */ .qu}
make_dir ${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ETCD_DATA_DIR */ .UR}
on_undo ${`: claim ${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ETCD_PKI_DIR */ .qu}`}
chmod 700 ${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ETCD_DATA_DIR */ .UR}`;
/** Has no hosts when etcd is stacked. */
function startExternalEtcd(blueprint, earlier, images, pull, log) {
    const { nodes, survey, versions } = earlier;
    const hosts = blueprint.etcdHosts.filter((name) => blueprint.targets.includes(name));
    const authority = {
        name: "Make etcd's certificate authority",
        hosts: hosts.slice(0, 1),
        check(context) {
            if (context.resultOf(survey, _engine_step_js__WEBPACK_IMPORTED_MODULE_9__/* .RUNNER */ .zK).running)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_9__/* .done */ .Vw)([]);
            const node = context.resultOf(nodes);
            const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__/* .lines */ .M)(startOver, (0,_etcd_external_js__WEBPACK_IMPORTED_MODULE_1__/* .makeCertificates */ .zs)(node, context.resultOf(versions), ['etcd-ca', 'apiserver-etcd-client']));
            const copy = { from: _host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ETCD_PKI_DIR */ .qu, to: _host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ETCD_PKI_DIR */ .qu, names: ['etcd/ca.key', ..._etcd_external_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_CLIENT_FILES */ .H] };
            const change = (0,_node_js__WEBPACK_IMPORTED_MODULE_6__/* .journalledChange */ .DR)(node, { detail: 'make a CA and a client certificate', script });
            return (0,_node_js__WEBPACK_IMPORTED_MODULE_6__/* .returning */ .$H)(change, ({ signal }) => (0,_kubernetes_pki_js__WEBPACK_IMPORTED_MODULE_10__/* .readPki */ .t)(node.host, copy, log, signal));
        },
    };
    const start = {
        name: 'Start etcd',
        hosts,
        // Members wait for each other, so all have their image before one starts.
        afterAll: hosts.length > 0 ? [authority, pull] : [],
        check(context) {
            if (context.resultOf(survey, _engine_step_js__WEBPACK_IMPORTED_MODULE_9__/* .RUNNER */ .zK).running)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_9__/* .done */ .Vw)(undefined);
            const node = context.resultOf(nodes);
            const peers = hosts.map((name) => context.resultOf(nodes, name));
            const files = context.resultOf(authority, hosts[0]);
            const change = (0,_node_js__WEBPACK_IMPORTED_MODULE_6__/* .journalledChange */ .DR)(node, {
                detail: `start a member of ${hosts.length}`,
                units: [_etcd_external_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_UNIT */ .M4],
                script: (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__.sh) `
${startOver}
mkdir -p ${`${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ETCD_PKI_DIR */ .qu}/etcd`}
${(0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__/* .lines */ .M)(files.map(_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeFile */ ._h))}
${(0,_etcd_external_js__WEBPACK_IMPORTED_MODULE_1__/* .makeCertificates */ .zs)(node, context.resultOf(versions), ['etcd-server', 'etcd-peer'])}
${(0,_etcd_external_js__WEBPACK_IMPORTED_MODULE_1__/* .installEtcdPrograms */ .XA)(context.resultOf(images).etcd, node.facts.binDir)}
${(0,_host_services_js__WEBPACK_IMPORTED_MODULE_4__/* .startService */ .iL)((0,_etcd_external_js__WEBPACK_IMPORTED_MODULE_1__/* .etcdService */ .MU)(node, peers))}
${_etcd_await_health_js__WEBPACK_IMPORTED_MODULE_0__/* .awaitExternalEtcd */ .s}`,
            });
            return (0,_node_js__WEBPACK_IMPORTED_MODULE_6__/* .returning */ .$H)(change, () => ({
                addresses: peers.map(({ address }) => address),
                clientFiles: files.slice(1).map((file) => ({ ...file, path: file.path.replace(_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ETCD_PKI_DIR */ .qu, _host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .PKI_DIR */ .Hw) })),
            }));
        },
    };
    return { steps: [authority, start], start };
}
function protectExternalEtcd({ start }, { nodes }, api) {
    return {
        name: "Protect etcd's data",
        hosts: start.hosts,
        afterAll: [api],
        check(context) {
            const node = context.resultOf(nodes);
            if (node.facts.etcd === 'in-use')
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_9__/* .done */ .Vw)();
            return (0,_node_js__WEBPACK_IMPORTED_MODULE_6__/* .journalledChange */ .DR)(node, { detail: 'mark the data as in use', script: (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__.sh) `: >${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ETCD_IN_USE_FILE */ .mr}` });
        },
    };
}


/***/ })

};
