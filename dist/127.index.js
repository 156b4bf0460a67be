export const id = 127;
export const ids = [127];
export const modules = {

/***/ 72041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  remove: () => (/* binding */ remove)
});

// EXTERNAL MODULE: ./src/core/bad-input.ts
var bad_input = __webpack_require__(14553);
// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/inventory/require-control-plane.ts
var require_control_plane = __webpack_require__(93788);
// EXTERNAL MODULE: ./src/steps/blueprint.ts + 1 modules
var steps_blueprint = __webpack_require__(44486);
// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/kubernetes/kubectl.ts
var kubectl = __webpack_require__(26898);
// EXTERNAL MODULE: ./src/steps/lock-cluster.ts
var lock_cluster = __webpack_require__(16763);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/steps/etcd/members.ts
var etcd_members = __webpack_require__(28525);
;// CONCATENATED MODULE: ./src/steps/etcd/quorum.ts
const majorityOf = (voters) => Math.floor(voters / 2) + 1;
/** Whether most voters are healthy now, and after each removal. Those that are down go first, which only helps. */
function keepsQuorum(members, healthy, leaving) {
    const holds = (group) => {
        const voters = group.filter(({ votes }) => votes);
        return voters.filter((voter) => healthy.includes(voter)).length >= majorityOf(voters.length);
    };
    return holds(members) && holds(members.filter((member) => !leaving.includes(member)));
}

// EXTERNAL MODULE: ./src/steps/node-identity.ts
var node_identity = __webpack_require__(30878);
// EXTERNAL MODULE: ./src/steps/ownership.ts
var ownership = __webpack_require__(94718);
// EXTERNAL MODULE: ./src/steps/transaction/refuse-open.ts
var refuse_open = __webpack_require__(2439);
;// CONCATENATED MODULE: ./src/steps/plan-removal.ts








/** A host that does not answer is known by what the inventory says of it. */
function guessIdentity(name, { members }) {
    const { nodeName, nodeAddress, login } = members.get(name);
    return { name: nodeName ?? name.toLowerCase(), address: nodeAddress ?? login?.address };
}
/** Unless its name is certain, a host is found by its address, and never takes a Node that is alive at another. */
function findNode(nodes, { name, address }, isNamed) {
    const named = nodes.find((node) => node.name === name);
    const there = nodes.filter((node) => address !== undefined && node.address === address);
    if (isNamed || (named && there.includes(named)))
        return named;
    if (there.length > 1) {
        throw new failure/* Failure */.HR(`Several Nodes are at ${address}: ${there.map((node) => node.name).join(', ')}`, {
            fix: "Set the host's `name` to that of its Node.",
        });
    }
    const isElsewhere = named?.ready && address !== undefined && named.address !== undefined && (0,external_node_net_.isIP)(address) !== 0;
    return there[0] ?? (isElsewhere ? undefined : named);
}
function planRemoval(blueprint, survey, log) {
    return {
        name: 'Check the removal',
        hosts: [step/* RUNNER */.zK],
        async check(context) {
            const found = context.resultOf(survey);
            const leader = found.hosts.get(found.leader);
            const nodes = found.running?.nodes;
            if (!leader || !nodes) {
                throw new failure/* Failure */.HR(`No control plane of "${blueprint.name}" that is to stay has an API server that answers.`, {
                    fix: 'Check `cluster-name`, and bring most of the control planes back. `down` removes the whole cluster.',
                });
            }
            for (const host of found.hosts.values())
                await (0,refuse_open/* refuseOpenTransaction */.f)(host, context.signal);
            const members = await (0,etcd_members/* listMembers */.YV)(leader.host, context.signal);
            const departures = blueprint.targets.map((name) => {
                const host = found.hosts.get(name);
                if (host)
                    (0,ownership/* naming */.b7)(name, () => (0,ownership/* refuseStranger */.Rx)(host.facts, blueprint.name, found.running));
                const identity = host ? (0,node_identity/* identify */.l)(name, host, blueprint, found) : guessIdentity(name, blueprint);
                const isNamed = host ? host.facts.joined : blueprint.members.get(name)?.nodeName !== undefined;
                const node = findNode(nodes, identity, isNamed);
                const own = node ?? identity;
                const others = nodes.filter((one) => one !== node).map((one) => one.name);
                const member = members.find((one) => (0,etcd_members/* isMemberOf */.ci)(one, own) && !others.includes(one.name));
                if (!host && !node && !member)
                    log.warn(`${name} does not answer, and no Node has its name or address.`);
                else if (!host && !blueprint.fleet.terminate)
                    log.warn(`${name} does not answer, so it is not reset. Once it is back it registers again: remove it again then.`);
                return { name, host, node, member };
            });
            const leaving = departures.flatMap(({ member }) => member ?? []);
            const healthy = leaving.length > 0 ? await (0,etcd_members/* healthyMembers */.D3)(leader.host, members, context.signal) : [];
            if (leaving.length > 0 && !keepsQuorum(members, healthy, leaving)) {
                const down = members.filter((member) => !healthy.includes(member)).map(({ name, address }) => name || address);
                throw new failure/* Failure */.HR(`This would cost etcd its quorum: of its ${members.length} members, ${down.length} are down.`, {
                    fix: down.length > 0 ? `First remove, or bring back: ${down.join(', ')}` : '`down` removes the whole cluster.',
                });
            }
            const isUp = ({ member }) => Number(member !== undefined && healthy.includes(member));
            return (0,step/* done */.Vw)({
                leader,
                departures: departures.toSorted((a, b) => isUp(a) - isUp(b)),
                staying: nodes.filter((node) => !departures.some((departure) => departure.node === node)),
            });
        },
    };
}

// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/kubernetes/drain.ts
var drain = __webpack_require__(23174);
// EXTERNAL MODULE: ./src/steps/kubernetes/raw-join.ts
var raw_join = __webpack_require__(50643);
;// CONCATENATED MODULE: ./src/steps/remove-node.ts







/** The engine gives no turn to a host that does not answer, so the cluster's part of its removal is the runner's. */
function stepFor({ name, host }, title, work) {
    return { name: `${title} ${name}`, hosts: [host ? name : step/* RUNNER */.zK], check: () => ({ kind: 'change', ...work }) };
}
/** A Node that is not Ready would never confirm that its pods have ended. They go when it is deleted. */
function drainDeparture(departure, { leader }) {
    const { node } = departure;
    if (!departure.host || !node?.ready)
        return [];
    const wasCordoned = node.taints.some(({ key }) => key === 'node.kubernetes.io/unschedulable');
    return [
        stepFor(departure, 'Drain', {
            detail: `evict the pods of ${node.name}`,
            apply: ({ signal }) => (0,drain/* emptyNode */.ib)(leader.host, node.name, signal),
            undo: wasCordoned ? undefined : ({ signal }) => (0,drain/* uncordonNode */.xt)(leader.host, node.name, signal),
        }),
    ];
}
function leaveEtcd(departure, { leader }) {
    const { member } = departure;
    if (!member)
        return [];
    return [
        stepFor(departure, 'Remove the etcd member of', {
            detail: `remove the member at ${member.address}`,
            apply: ({ signal }) => (0,etcd_members/* removeMember */.pt)(leader.host, member, signal),
        }),
    ];
}
/** Comes after the host's reset, as a running kubelet could register again. */
function deleteNode(departure, { leader }) {
    const { node } = departure;
    if (!node)
        return [];
    const aliases = (0,sh.sh) `${kubectl/* KUBECTL */.J0} -n kube-system get daemonset kube-proxy --ignore-not-found \
    -o 'jsonpath={.spec.template.spec.hostAliases[0].ip}'`;
    const moveAlias = (0,sh.sh) `[ "$(${aliases})" != ${node.address ?? 'none'} ] || ${(0,kubectl/* applyObjects */.r3)([(0,raw_join/* kubeProxyAlias */.m)((0,node_identity/* nodeAddressOf */.A)(leader) ?? '')])}`;
    const script = (0,sh/* lines */.M)(node.controlPlane && moveAlias, (0,sh.sh) `${kubectl/* KUBECTL */.J0} delete node ${node.name} --ignore-not-found`);
    return [
        stepFor(departure, 'Delete the Node of', {
            detail: `delete the Node ${node.name}`,
            apply: async ({ signal }) => void (await leader.host.run(script, { signal })),
        }),
    ];
}

// EXTERNAL MODULE: ./src/steps/reset-host.ts
var reset_host = __webpack_require__(74307);
// EXTERNAL MODULE: ./src/steps/share-addresses.ts
var share_addresses = __webpack_require__(34057);
// EXTERNAL MODULE: ./src/steps/survey-cluster.ts
var survey_cluster = __webpack_require__(45882);
// EXTERNAL MODULE: ./src/commands/job.ts
var commands_job = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/commands/open-fleet.ts + 1 modules
var open_fleet = __webpack_require__(66446);
// EXTERNAL MODULE: ./src/commands/teardown.ts
var teardown = __webpack_require__(81584);
;// CONCATENATED MODULE: ./src/commands/remove.ts















async function remove(job) {
    const { request, inventory, front, run } = job;
    (0,require_control_plane/* requireControlPlane */.v)(inventory);
    const fleet = await (0,open_fleet/* openFleet */.x)(job);
    const blueprint = (0,steps_blueprint/* drawBlueprint */.W3)(inventory, fleet, (0,commands_job/* limitedTo */.sp)(job, fleet.members) ?? []);
    const { targets, controlPlanes } = blueprint;
    const staying = controlPlanes.filter((name) => !targets.includes(name));
    if (targets.length === 0) {
        throw new bad_input/* BadInput */.kp({ key: 'limit', message: 'It names no host of the cluster.', fix: 'Name the hosts to remove.' });
    }
    if (staying.length === 0) {
        throw new bad_input/* BadInput */.kp({
            key: 'limit',
            message: 'It leaves no control plane.',
            fix: '`down` removes the whole cluster.',
        });
    }
    // Every node is told when a control plane goes.
    const tellsAll = staying.length < controlPlanes.length && !inventory.kubernetes.endpoint;
    const involved = tellsAll ? [...blueprint.members.keys()] : [...staying, ...targets];
    job.report({ hosts: involved });
    const access = fleet.access(involved, { launch: false, onFailure: () => 'tolerate' });
    const lock = (0,lock_cluster/* lockCluster */._)(involved, access.connect, request.runLabel);
    const inspect = (0,inspect_host/* inspectHost */.x)(access.connect, [lock], front.log);
    const survey = (0,survey_cluster/* surveyCluster */.v)({ ...blueprint, controlPlanes: staying }, inspect);
    const plan = planRemoval(blueprint, survey, front.log);
    if (!(await run.perform([...access.steps, lock, inspect, survey, plan])))
        return;
    const removal = run.results.get(plan, step/* RUNNER */.zK);
    const { departures } = removal;
    const leaving = departures.flatMap(({ name, host }) => (host ? [name] : []));
    if (fleet.terminate)
        await (0,teardown/* tryToTearDown */.V)(job, fleet, leaving);
    else if (!(await (0,teardown/* tearDown */.x)(job, fleet, leaving, access.connect)))
        return;
    if (!(await run.perform(departures.flatMap((departure) => drainDeparture(departure, removal)))))
        return;
    run.commit();
    for (const departure of departures) {
        const { name, host } = departure;
        const wipe = fleet.terminate ? fleet.terminate(name) : (0,reset_host/* resetHost */.u)(host ? [name] : [], inspect, []);
        for (const step of [...leaveEtcd(departure, removal), wipe, ...deleteNode(departure, removal)]) {
            if (!(await run.perform([step])))
                return;
        }
    }
    if (!tellsAll)
        return;
    const { hosts: inspected, running } = run.results.get(survey, step/* RUNNER */.zK);
    const hosts = involved.filter((name) => !targets.includes(name) && inspected.get(name)?.facts.caCert === running?.caCert);
    await run.perform([(0,share_addresses/* shareAddresses */.w)({ hosts, inspect, afterAll: [], addresses: () => (0,kubectl/* controlPlaneAddresses */.sp)(removal.staying) })], () => 'stop-host');
    run.commit();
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

/***/ 23174:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tb: () => (/* binding */ drainNode),
/* harmony export */   ag: () => (/* binding */ podsCanMove),
/* harmony export */   ib: () => (/* binding */ emptyNode),
/* harmony export */   m9: () => (/* binding */ rehearseDrain),
/* harmony export */   xt: () => (/* binding */ uncordonNode)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _kubectl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26898);



const DRAIN_TIMEOUT_MS = 5 * 60_000;
/** Long enough for kubectl to ask again, should a budget be spent only for the moment. */
const REHEARSAL_TIMEOUT_MS = 12_000;
/** kubectl can spare a pod only by a label, which these bear while it drains. */
const STAYS = 'k8s-bootstrap/stays';
const PODS_WITHOUT_CONTROLLER = 'go-template={{range .items}}{{$bare := true}}{{range .metadata.ownerReferences}}{{if .controller}}{{$bare = false}}{{end}}{{end}}' +
    '{{if $bare}}{{.metadata.namespace}}/{{.metadata.name}} {{end}}{{end}}';
const drain = (name, timeoutMs) => (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} drain ${name} --ignore-daemonsets --delete-emptydir-data --timeout ${`${timeoutMs}ms`}`;
async function runDrain(host, script, name, signal, timeoutMs) {
    try {
        await host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `exec 2>&1; ${script}`, { signal, timeoutMs: 2 * timeoutMs + 120_000 });
    }
    catch (thrown) {
        const output = thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR && !(thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreachable */ .LL) ? thrown.detail.output : undefined;
        if (signal.aborted || !output || !/error when (evicting|waiting for) pod|global timeout/.test(output))
            throw thrown;
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${name} could not be drained within ${timeoutMs / 1000} s.`, {
            output,
            fix: 'Give the pods named above room on another node, or loosen their PodDisruptionBudget.',
        });
    }
}
/**
 * Cordons a Node that will be back, and evicts its pods, as far as their disruption budgets allow before the deadline.
 * Nothing would make a pod without a controller again, so that stays, once its budget allows a disruption.
 */
function drainNode(controlPlane, name, signal, timeoutMs = DRAIN_TIMEOUT_MS) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} cordon ${name}
bare=$(${_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} get pods --all-namespaces --field-selector ${`spec.nodeName=${name}`} -o ${PODS_WITHOUT_CONTROLLER})
label() { for pod in $bare; do ${_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} label pod --overwrite --namespace "\${pod%/*}" "\${pod#*/}" "$1" >/dev/null || :; done; }
unlabel() { label ${`${STAYS}-`}; }
trap unlabel EXIT
trap 'exit 1' TERM HUP
label ${`${STAYS}=true`}
[ -z "$bare" ] || ${drain(name, timeoutMs)} --pod-selector ${STAYS} --force --dry-run=server
${drain(name, timeoutMs)} --pod-selector ${`!${STAYS}`}`;
    return runDrain(controlPlane, script, name, signal, timeoutMs);
}
/** For a Node that leaves the cluster, where no pod can stay. */
function emptyNode(controlPlane, name, signal) {
    return runDrain(controlPlane, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${drain(name, DRAIN_TIMEOUT_MS)} --force`, name, signal, DRAIN_TIMEOUT_MS);
}
/** Changes nothing, and fails if a disruption budget forbids the eviction of any of a Node's pods. */
function rehearseDrain(controlPlane, name, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${drain(name, REHEARSAL_TIMEOUT_MS)} --force --dry-run=server`;
    return runDrain(controlPlane, script, name, signal, REHEARSAL_TIMEOUT_MS);
}
/** Whether another Node takes the pods that this one does. If none does, a drain only stops them. */
function podsCanMove(name, nodes) {
    const barriers = ({ taints }) => taints.flatMap(({ key, value = '', effect }) => (effect === 'PreferNoSchedule' ? [] : `${key}=${value}:${effect}`));
    const tolerated = nodes.filter((node) => node.name === name).flatMap(barriers);
    return nodes.some((node) => node.name !== name && node.ready && !node.cordoned && barriers(node).every((taint) => tolerated.includes(taint)));
}
async function uncordonNode(controlPlane, name, signal) {
    await controlPlane.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} uncordon ${name}`, { signal });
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
