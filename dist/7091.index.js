export const id = 7091;
export const ids = [7091];
export const modules = {

/***/ 94997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  down: () => (/* binding */ down)
});

// EXTERNAL MODULE: ./src/steps/blueprint.ts + 1 modules
var steps_blueprint = __webpack_require__(44486);
// EXTERNAL MODULE: ./src/steps/check-may-reset.ts
var check_may_reset = __webpack_require__(62917);
// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/lock-cluster.ts
var lock_cluster = __webpack_require__(16763);
// EXTERNAL MODULE: ./src/steps/reset-host.ts
var reset_host = __webpack_require__(74307);
// EXTERNAL MODULE: ./src/commands/job.ts
var commands_job = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/commands/open-fleet.ts + 1 modules
var open_fleet = __webpack_require__(66446);
// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/commands/teardown.ts
var teardown = __webpack_require__(81584);
;// CONCATENATED MODULE: ./src/commands/release-machines.ts


const NO_SUCH_CLUSTER = 'found no such cluster, and changed nothing';
/** `down` of machines that we launched. */
async function releaseMachines(job, fleet, targets) {
    const { run, front } = job;
    job.report({ hosts: targets.filter((name) => fleet.hasMachine?.(name)) });
    const [claim, ...removal] = fleet.release?.() ?? [];
    if (!claim || !(await run.perform([claim])))
        return;
    if (run.results.has(claim, step/* RUNNER */.zK))
        await (0,teardown/* tryToTearDown */.V)(job, fleet, targets);
    if (!(await run.perform(removal)) || run.rows.some(({ status }) => status !== 'ok'))
        return;
    if (job.isPartOfRebuild)
        return;
    job.report({ verdict: NO_SUCH_CLUSTER });
    if (front.job?.cleansUp)
        return;
    const others = (await fleet.describeClusters?.(front.signal)) ?? '';
    front.log.warn(`There is no cluster named ${fleet.clusterName}. ${others}`);
}

;// CONCATENATED MODULE: ./src/commands/down.ts









async function down(job) {
    const { request, inventory, front, run } = job;
    (0,commands_job/* refuseLimit */.Y$)(job);
    const fleet = await (0,open_fleet/* openFleet */.x)(job);
    const blueprint = (0,steps_blueprint/* drawBlueprint */.W3)(inventory, fleet);
    const { targets } = blueprint;
    if (fleet.release)
        return releaseMachines(job, fleet, targets);
    job.report({ hosts: targets });
    // A host that is away fails the run, but does not keep the others from being reset.
    const access = fleet.access(targets, { launch: false, onFailure: () => 'stop-host' });
    const lock = (0,lock_cluster/* lockCluster */._)(targets, access.connect, request.runLabel);
    const inspect = (0,inspect_host/* inspectHost */.x)(access.connect, [lock], front.log);
    const ownership = (0,check_may_reset/* checkMayReset */.n)(blueprint, inspect);
    await run.perform([...access.steps, lock, inspect, ownership]);
    const ours = targets.filter((name) => run.results.has(ownership, name) && run.results.get(inspect, name).facts.mark);
    if (await (0,teardown/* tearDown */.x)(job, fleet, ours, access.connect))
        await run.perform([(0,reset_host/* resetHost */.u)(targets, inspect, [ownership])]);
    if (run.result === 'ok' && ours.length === 0 && !job.isPartOfRebuild)
        job.report({ verdict: NO_SUCH_CLUSTER });
}


/***/ }),

/***/ 81584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ tryToTearDown),
/* harmony export */   x: () => (/* binding */ tearDown)
/* harmony export */ });
/* harmony import */ var _core_abortable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80145);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _engine_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34215);
/* harmony import */ var _report_live_log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99597);
/* harmony import */ var _steps_lock_cluster_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16763);
/* harmony import */ var _steps_tasks_task_runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19964);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19843);







const LONGEST_MS = 10 * 60_000;
/** GitHub gives the steps of a cancelled job five minutes in all. */
const LONGEST_IN_POST_STEP_MS = 2 * 60_000;
/**
 * Runs the `teardown` tasks for the hosts that are about to go, and says whether the removal may go on.
 * `connect` is the step that has logged in to them, if one has.
 */
async function tearDown(job, fleet, leaving, connect) {
    const { inventory, front, run } = job;
    const tasks = inventory.tasks.teardown;
    if (tasks.length === 0 || leaving.length === 0)
        return true;
    const runner = new _steps_tasks_task_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .TaskRunner */ .u({ inventory, fleet, log: front.log });
    runner.check(tasks);
    const outsiders = fleet.members.filter(({ roles }) => roles.length === 0).map(({ name }) => name);
    const audience = { hosts: leaving, ifNamed: outsiders };
    const { targets, delegates } = runner.hostsNeeded(tasks, leaving, outsiders);
    const guests = [...targets, ...delegates].filter((name) => !connect?.hosts.includes(name));
    const policy = fleet.release ? 'tolerate' : 'stop-run';
    const access = guests.length > 0
        ? fleet.access(guests, { launch: false, onFailure: (name) => (targets.includes(name) ? policy : 'tolerate') })
        : undefined;
    const connects = [connect, access?.connect].filter((step) => step !== undefined);
    const steps = [
        ...(access?.steps ?? []),
        // Nothing may keep machines that cost money from being removed.
        ...(access && !fleet.release ? [(0,_steps_lock_cluster_js__WEBPACK_IMPORTED_MODULE_3__/* .lockCluster */ ._)(guests, access.connect, job.request.runLabel)] : []),
        ...runner.steps(tasks, { ...audience, connect: connects, onFailure: () => policy }),
    ];
    const before = run.rows.length;
    await run.perform(steps);
    job.report({ facts: runner.registered.facts(targets) });
    return !run.rows.slice(before).some(({ host, failure }) => failure && targets.includes(host));
}
/** The same for machines that cost money. It has a run and a deadline of its own, so nothing in it can keep one alive. */
async function tryToTearDown(job, fleet, leaving) {
    const { request, front } = job;
    const longest = front.job?.cleansUp ? LONGEST_IN_POST_STEP_MS : LONGEST_MS;
    const timeoutMs = Math.min(longest, (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .timeLimitOf */ .qn)(request) / 2);
    const onTimeout = () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The teardown tasks did not end within ${timeoutMs / 1000} s.`);
    await (0,_core_abortable_js__WEBPACK_IMPORTED_MODULE_0__/* .withDeadline */ .NE)({ signal: front.signal, timeoutMs, onTimeout }, async (signal) => {
        const run = new _engine_run_js__WEBPACK_IMPORTED_MODULE_2__/* .Run */ .K({ signal, observer: (0,_report_live_log_js__WEBPACK_IMPORTED_MODULE_6__/* .liveLog */ .N)(front.log) });
        const present = leaving.filter((name) => fleet.hasMachine?.(name) ?? true);
        await tearDown({ ...job, run }, fleet, present).catch((thrown) => front.log.warn(`The teardown tasks were not run. ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .asFailure */ .h_)(thrown).message}`));
        job.run.rows.push(...run.rows);
    });
}


/***/ }),

/***/ 62917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ checkMayReset)
/* harmony export */ });
/* unused harmony export refuseOtherCluster */
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89850);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94718);
/* harmony import */ var _transaction_refuse_open_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2439);






const ALONE = 'If that cluster is gone for good, run `down` with an inventory of this host alone.';
/** Refuses the hosts that `up` would take for another cluster's, but for what is left of the inventory's own. */
function checkMayReset(blueprint, inspect) {
    return {
        name: 'Check whose the host is',
        hosts: inspect.hosts,
        afterAll: [inspect],
        async check(context) {
            const host = context.resultOf(inspect);
            (0,_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseForeignHost */ .vB)(host.facts, blueprint.name);
            if (!host.facts.mark)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_3__/* .done */ .Vw)();
            const inspected = inspect.hosts.filter((name) => context.hasResult(inspect, name));
            const hosts = new Map(inspected.map((name) => [name, context.resultOf(inspect, name)]));
            await refuseOtherCluster(host.facts, blueprint, hosts, () => isClusterAlive(host, context.signal));
            // A reset would take the record, and strand the patch's snapshots. What an upgrade saved goes with the node.
            await (0,_transaction_refuse_open_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseOpenTransaction */ .f)(host, context.signal, 'patch');
            return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_3__/* .done */ .Vw)();
        },
    };
}
async function refuseOtherCluster(facts, blueprint, hosts, isAlive) {
    const listed = listedCluster(blueprint, hosts);
    if (listed ? !(0,_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsOtherCluster */ .nj)(facts, listed) : !(0,_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .isMember */ .NB)(facts))
        return;
    const known = [...facts.apiAddresses, ...(facts.mark?.controlPlanes ?? [])].filter((address) => !facts.addresses.includes(address));
    const itsOwn = blueprint.controlPlanes.filter((name) => addressesOf(name, blueprint, hosts).some((address) => known.includes(address)));
    if (!listed && itsOwn.some((name) => !hosts.has(name)))
        return;
    const whose = `The host belongs to another cluster named "${blueprint.name}"`;
    const where = known.length > 0 ? `, whose control plane is at ${[...new Set(known)].join(', ')}` : '';
    if (await isAlive()) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${whose}${where}. That cluster is running, and no control plane in the inventory is its own.`, {
            fix: "Take the host out of the inventory, or run `remove` or `down` with that cluster's control planes listed.",
        });
    }
    // Its control plane has been wiped, or made a new cluster's. Then only a worker is sure to hold nothing of value.
    const holdsData = facts.mark?.controlPlane || facts.etcd;
    if (listed ? itsOwn.length > 0 && !holdsData : itsOwn.length > 0 || blueprint.controlPlanes.length === 0)
        return;
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${whose}${where}, and no control plane in the inventory is that cluster's.`, {
        fix: `Take the host out of the inventory. ${ALONE}`,
    });
}
/** That of the first control plane that is in one. Roles may have been swapped since, for a `rebuild`. */
function listedCluster({ name, controlPlanes }, hosts) {
    const joined = (names) => [...names]
        .flatMap((one) => hosts.get(one)?.facts ?? [])
        .filter((facts) => facts.joined && facts.mark?.cluster === name);
    const planes = joined(hosts.keys()).filter((facts) => facts.mark?.controlPlane);
    const candidates = joined(controlPlanes).toSorted((a, b) => Number(planes.includes(b)) - Number(planes.includes(a)));
    const [plane] = candidates.flatMap((facts) => planes.filter((one) => !(0,_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsOtherCluster */ .nj)(facts, (0,_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(one))));
    return plane && (0,_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(plane);
}
function addressesOf(name, { members }, hosts) {
    const { login, nodeAddress } = members.get(name);
    return [login.address, nodeAddress ?? [], hosts.get(name)?.facts.addresses ?? []].flat();
}
/** Whether an API server with the node's own CA answers it, or another machine is a client of its etcd. */
async function isClusterAlive({ host, facts }, signal) {
    const askApi = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `
answer=$(GODEBUG=netdns=go kubectl --kubeconfig ${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .KUBELET_KUBECONFIG */ .NU} --request-timeout 10s get --raw /version 2>&1) || :
case $answer in *gitVersion* | *'Error from server'* | *'must be logged in'*) echo alive ;; esac`;
    // Port 2379, established, from an address that is not the socket's own.
    const findClients = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `
cat /proc/net/tcp /proc/net/tcp6 2>/dev/null |
  awk '{ split($2, here, ":"); split($3, there, ":") } $4 == "01" && here[2] == "094B" && here[1] "" != there[1] "" { print "alive" }'`;
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `${facts.etcd ? findClients : []}
${facts.joined ? askApi : []}`;
    return (await host.run(script, { signal })).stdout.includes('alive');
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

/***/ 74307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ resetHost)
/* harmony export */ });
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27703);
/* harmony import */ var _explain_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26359);
/* harmony import */ var _host_journal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42197);
/* harmony import */ var _host_remove_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46301);
/* harmony import */ var _host_spare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77413);
/* harmony import */ var _kubernetes_reset_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44752);







/** Takes all of ours off a host, once no host has turned out to be someone else's. */
function resetHost(hosts, inspect, afterAll) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_5__/* .lines */ .M)(_kubernetes_reset_node_js__WEBPACK_IMPORTED_MODULE_4__/* .resetNodeIfAny */ .n, (0,_host_journal_js__WEBPACK_IMPORTED_MODULE_1__/* .replayJournal */ .Nu)(), _host_remove_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .defineRemoveTree */ .s, _host_journal_js__WEBPACK_IMPORTED_MODULE_1__/* .removeStateDir */ .N0);
    return {
        name: 'Reset the host',
        hosts,
        afterAll,
        onFailure: () => 'stop-host',
        check(context) {
            const { host, facts } = context.resultOf(inspect);
            if (!facts.mark)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_6__/* .done */ .Vw)(undefined, 'nothing of ours');
            return {
                kind: 'change',
                detail: 'remove the node and all that was installed for it',
                async apply({ signal }) {
                    const { stdout } = await host.run(script, { signal }).catch((0,_explain_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .explainFailure */ .S)(host, ['containerd'], signal));
                    for (const line of (0,_host_spare_js__WEBPACK_IMPORTED_MODULE_3__/* .keptIn */ .CJ)(stdout))
                        context.print(line);
                },
            };
        },
    };
}


/***/ })

};
