export const id = 9555;
export const ids = [9555];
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

/***/ 79555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rebuild: () => (/* binding */ rebuild)
});

// EXTERNAL MODULE: ./src/inventory/require-control-plane.ts
var require_control_plane = __webpack_require__(93788);
// EXTERNAL MODULE: ./src/inventory/room-for-nodes.ts
var room_for_nodes = __webpack_require__(69159);
// EXTERNAL MODULE: ./src/commands/check-user-files.ts
var check_user_files = __webpack_require__(1570);
// EXTERNAL MODULE: ./src/commands/down.ts + 1 modules
var down = __webpack_require__(94997);
// EXTERNAL MODULE: ./src/commands/job.ts
var commands_job = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/commands/kubeconfig-file.ts
var kubeconfig_file = __webpack_require__(29190);
// EXTERNAL MODULE: ./src/commands/open-fleet.ts + 1 modules
var open_fleet = __webpack_require__(66446);
// EXTERNAL MODULE: ./src/core/abortable.ts
var abortable = __webpack_require__(80145);
// EXTERNAL MODULE: ./src/engine/run.ts + 1 modules
var engine_run = __webpack_require__(34215);
// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/steps/blueprint.ts + 1 modules
var steps_blueprint = __webpack_require__(44486);
// EXTERNAL MODULE: ./src/steps/check-may-reset.ts
var check_may_reset = __webpack_require__(62917);
// EXTERNAL MODULE: ./src/steps/host/downloads.ts
var host_downloads = __webpack_require__(22427);
// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/lock-cluster.ts
var lock_cluster = __webpack_require__(16763);
// EXTERNAL MODULE: ./src/steps/preflight.ts + 3 modules
var preflight = __webpack_require__(41728);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
;// CONCATENATED MODULE: ./src/steps/rebuild/after-reset.ts



const NETWORK_DEVICES = {
    builtin: /^(cni0|k8s-vxlan)$/,
    flannel: /^(cni0|flannel\.1)$/,
    calico: /^(vxlan\.calico|cali\w+)$/,
};
/** What a look at a host would find after `down`. Where that cannot be told, it finds no obstacle. */
function factsAfterReset(facts, journal) {
    const { mark, hasNode, etcd } = facts;
    if (!mark)
        return facts;
    const wasControlPlane = hasNode && mark.controlPlane;
    const hadEtcd = wasControlPlane && !mark.externalEtcd;
    const ownPorts = [
        ...(hasNode ? [10250] : []),
        ...(wasControlPlane ? [6443, 10257, 10259] : []),
        ...(hadEtcd || etcd ? [2379, 2380] : []),
    ];
    const isOwnDevice = (name) => hasNode && (NETWORK_DEVICES[mark.network] ?? /./).test(name);
    const isOwnPath = (path) => path.startsWith(paths/* ETCD_PKI_DIR */.qu) || path.startsWith(paths/* ETCD_DATA_DIR */.UR)
        ? etcd !== undefined
        : wasControlPlane || (hasNode && path === `${paths/* PKI_DIR */.Hw}/ca.crt`);
    const isInstalled = (path) => journal.includes(` ${path}.part `) || journal.includes(` ${path}.restored `);
    return {
        ...facts,
        mark: undefined,
        joined: false,
        hasNode: false,
        inTransaction: false,
        etcd: undefined,
        kubernetesState: [],
        freeDiskMib: Infinity,
        listeningPorts: facts.listeningPorts.filter((port) => !ownPorts.includes(port)),
        takenPaths: facts.takenPaths.filter((path) => !isOwnPath(path)),
        etcdDirEntries: facts.etcdDirEntries.filter((name) => !hadEtcd || !/^(member$|\.k8s-bootstrap)/.test(name)),
        routes: facts.routes.filter(({ device }) => !isOwnDevice(device)),
        devices: facts.devices.filter((name) => !isOwnDevice(name)),
        cniConfigs: facts.cniConfigs.filter((path) => !path.endsWith(`/10-${mark.network}.conflist`)),
        programs: Object.fromEntries(Object.entries(facts.programs).filter(([name, { path }]) => !isInstalled(name === 'cniPlugins' ? `${paths/* CNI_BIN_DIR */.L9}/bridge` : path))),
    };
}
function foreseeReset(hosts, inspect) {
    return {
        name: 'Foresee the reset',
        readOnly: true,
        hosts,
        async check(context) {
            const inspected = context.resultOf(inspect);
            const { stdout } = await inspected.host.run((0,sh.sh) `grep -av '^#' ${paths/* JOURNAL_FILE */.RD} || :`, { signal: context.signal });
            const { joined, mark, programs } = inspected.facts;
            const controlPlaneVersion = joined && mark?.controlPlane ? programs.kubelet?.version : undefined;
            return (0,step/* done */.Vw)({
                ...inspected,
                journal: stdout,
                controlPlaneVersion,
                facts: factsAfterReset(inspected.facts, stdout),
            });
        },
    };
}

// EXTERNAL MODULE: ./src/inventory/kubernetes-version.ts
var kubernetes_version = __webpack_require__(2115);
// EXTERNAL MODULE: ./src/steps/choose-version.ts
var choose_version = __webpack_require__(30191);
// EXTERNAL MODULE: ./src/steps/downloads/host-images.ts
var host_images = __webpack_require__(21190);
// EXTERNAL MODULE: ./src/steps/downloads/via-hosts.ts
var via_hosts = __webpack_require__(95931);
// EXTERNAL MODULE: ./src/steps/explain-failure.ts
var explain_failure = __webpack_require__(26359);
// EXTERNAL MODULE: ./src/steps/install-kubernetes.ts
var install_kubernetes = __webpack_require__(89881);
// EXTERNAL MODULE: ./src/steps/install-runtime.ts
var install_runtime = __webpack_require__(68713);
// EXTERNAL MODULE: ./src/steps/list-images.ts
var list_images = __webpack_require__(75566);
// EXTERNAL MODULE: ./src/steps/manifests/apply-manifests.ts
var apply_manifests = __webpack_require__(20265);
// EXTERNAL MODULE: ./src/steps/networks/upstream-networks.ts
var upstream_networks = __webpack_require__(11260);
// EXTERNAL MODULE: ./src/steps/validate-config.ts
var validate_config = __webpack_require__(74680);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/steps/manifests/object-batch.ts + 1 modules
var object_batch = __webpack_require__(87636);
// EXTERNAL MODULE: ./src/steps/manifests/secret-errors.ts
var secret_errors = __webpack_require__(35170);
;// CONCATENATED MODULE: ./src/steps/rebuild/check-schemas.ts




/** A custom resource's schema may come anew with the manifests. */
const BUILT_IN = /^([a-z]+\/|(networking|rbac\.authorization|storage|scheduling)\.k8s\.io\/)?v\w+$/;
/** Other refusals may be due to what the old cluster holds, or to its being broken. */
const SCHEMA_ERROR = /field not declared in schema|expected (string|map|list|boolean|numeric)/;
/** Has an API server of the new cluster's minor find misspelt fields and wrong types. */
async function checkSchemas(controlPlane, manifests, signal) {
    const builtIn = manifests.filter(({ text }) => BUILT_IN.test(String((0,dist/* parseDocument */.Tp)(text).get('apiVersion'))));
    for (const group of [builtIn.filter(secret_errors/* holdsSecret */.h), builtIn.filter((one) => !(0,secret_errors/* holdsSecret */.h)(one))]) {
        if (group.length === 0)
            continue;
        const errors = await new object_batch/* ObjectBatch */.c(controlPlane, group, false).dryRunErrors(signal);
        const lasting = errors.filter((line) => SCHEMA_ERROR.test(line));
        if (lasting.length === 0)
            continue;
        throw new failure/* Failure */.HR('The API server would refuse a manifest.', {
            output: lasting.join('\n'),
            fix: 'Correct the field that it names.',
        });
    }
}

;// CONCATENATED MODULE: ./src/steps/rebuild/try-downloads.ts















/** Beside the programs, where a program can run. */
const workDir = ({ facts }) => `${facts.binDir}/.k8s-bootstrap-trial`;
/** With no journal, as all goes into a folder that is removed again. */
function deliveryTo({ inventory }, node, signal) {
    const ca = inventory.proxy?.ca;
    const prelude = (0,sh/* lines */.M)((0,sh.sh) `keep() { :; }; on_undo() { :; }; mkdir -p ${workDir(node)}`, ca !== undefined &&
        (0,sh.sh) `SSL_CERT_FILE=$(mktemp -p ${workDir(node)}); ${(0,via_hosts/* printAuthorities */.J)(ca)} >"$SSL_CERT_FILE"
export SSL_CERT_FILE CURL_CA_BUNDLE="$SSL_CERT_FILE"`);
    return {
        node,
        signal,
        run: (script, options) => node.host.run((0,sh/* lines */.M)(prelude, script), { ...options, signal }).catch((0,explain_failure/* explainFailure */.S)(node.host, [], signal)),
    };
}
/**
 * Tries all that `up` would download, from where it would, and has the new kubeadm judge the configuration. Each file is
 * fetched whole by one host, and the others fetch its checksum. `tidy` removes the files again.
 */
function tryDownloads(blueprint, reset, nodes) {
    const { inventory, downloads, targets } = blueprint;
    const { kubernetes, versions } = inventory;
    const fetched = new Set();
    const kubeadmOn = new Map();
    const visited = [];
    let exact;
    async function fetchPrograms(context) {
        const { signal } = context;
        const node = context.resultOf(nodes);
        visited.push(node);
        const version = await (exact ??= (0,choose_version/* exactVersion */.y)(blueprint, kubernetes.version ?? kubernetes_version/* DEFAULT_KUBERNETES_VERSION */.qQ, node, signal));
        const artifacts = [
            ...install_kubernetes/* PROGRAMS */.i.filter((name) => node.facts.programs[name]?.version !== version).map((name) => (0,host_downloads/* kubernetesArtifact */.bq)(name, version, node.architecture)),
            ...(0,install_runtime/* missingComponents */.PW)(blueprint, node).map((name) => (0,install_runtime/* installer */.$i)(name, versions[name] ?? host_downloads/* DEFAULT_VERSIONS */.iX[name], node).artifact),
        ];
        const pathOf = ({ url }) => `${workDir(node)}/${url.replace(/.*\//, '')}`;
        const own = artifacts.filter(({ url }) => !fetched.has(url));
        for (const { url } of own)
            fetched.add(url);
        const route = await downloads.route();
        const installers = own.map((artifact) => (0,host_downloads/* installProgram */.G2)(artifact, pathOf(artifact)));
        if (own.length > 0)
            await route.install(installers, deliveryTo(blueprint, node, signal));
        if (inventory.downloads.via === 'hosts') {
            for (const artifact of artifacts.filter((one) => !own.includes(one)))
                await downloads.text(artifact.checksumUrl, node, signal);
        }
        const kubeadm = artifacts.find(({ url }) => url.endsWith('/kubeadm'));
        if (!kubeadm || own.includes(kubeadm))
            kubeadmOn.set(context.host, kubeadm ? pathOf(kubeadm) : 'kubeadm');
        return { version, kubelet: '', kubeadm: kubeadmOn.get(context.host) };
    }
    const programs = {
        name: 'Try the downloads',
        hosts: targets,
        check: () => ({ kind: 'action', detail: 'fetch and check the programs', apply: fetchPrograms }),
    };
    /** For what needs the new kubeadm, which one host has. */
    const whereKubeadmIs = (step) => ({
        ...step,
        check: (context) => (kubeadmOn.has(context.host) ? step.check(context) : { kind: 'skipped' }),
    });
    const config = whereKubeadmIs((0,validate_config/* validateConfig */.$)(blueprint, nodes, programs));
    const listing = (0,list_images/* listImages */.v)(blueprint, nodes, programs, config);
    const firstListing = whereKubeadmIs({ ...listing, name: 'Ask kubeadm for the images' });
    // It has kept the answer, so the other hosts need no kubeadm.
    const images = { ...listing, afterAll: [firstListing] };
    const pulls = {
        name: 'Try the images',
        hosts: targets,
        async check(context) {
            const { signal } = context;
            const node = context.resultOf(nodes);
            const { journal } = context.resultOf(reset);
            const present = await (0,host_images/* imagesOn */.W)(node, [], signal).catch(() => undefined);
            if (!present && inventory.downloads.via === 'hosts')
                return { kind: 'skipped', detail: 'no containerd runs' };
            const stays = (image) => Boolean(present?.includes(image)) && !journal.includes(`'${image}'`);
            const needed = context.resultOf(images).needed.filter((image) => !stays(image));
            // A worker pulls CoreDNS only if that moves there.
            const wanted = needed.filter((image) => blueprint.controlPlanes.includes(context.host) || !image.includes('/coredns:'));
            await (await downloads.route()).checkImages(wanted, deliveryTo(blueprint, node, signal));
            return (0,step/* done */.Vw)();
        },
    };
    const manifests = {
        name: 'Try the manifests',
        hosts: [step/* RUNNER */.zK],
        afterAll: [programs],
        async check(context) {
            const node = context.resultOf(nodes, blueprint.controlPlanes.find((name) => targets.includes(name)) ?? targets[0]);
            const network = upstream_networks/* UPSTREAM_NETWORKS */.O[kubernetes.network];
            if (network)
                (0,upstream_networks/* networkObjects */.l)(network, await downloads.text(network.url, node, context.signal), kubernetes.podCidr);
            const sources = await (0,apply_manifests/* readSources */.t)(blueprint, node, context.signal);
            const minor = context.resultOf(programs, targets[0]).version.replace(/\.\d+$/, '');
            const judge = targets
                .map((name) => context.resultOf(reset, name))
                .find(({ controlPlaneVersion }) => controlPlaneVersion && (0,kubernetes_version/* fitsVersion */.vC)(controlPlaneVersion, minor));
            if (judge)
                await checkSchemas(judge.host, sources.flat(), context.signal);
            return (0,step/* done */.Vw)();
        },
    };
    const tidy = async () => {
        const signal = AbortSignal.timeout(60_000);
        await Promise.allSettled(visited.map((node) => node.host.run((0,sh.sh) `rm -rf ${workDir(node)}`, { signal })));
    };
    return { steps: [programs, config, firstListing, images, pulls, manifests], tidy };
}

// EXTERNAL MODULE: ./src/steps/tasks/task-runner.ts + 5 modules
var task_runner = __webpack_require__(19964);
;// CONCATENATED MODULE: ./src/commands/rehearse.ts












/** Less than an instance gets to boot, as a broken one is a common reason to rebuild. */
const STAND_IN_TIMEOUT_MS = 30_000;
/** Finds, while the old cluster stands, all that can be known to stop the `up` of a `rebuild`. */
async function rehearse(job, fleet) {
    const blueprint = (0,steps_blueprint/* drawBlueprint */.W3)(job.inventory, fleet);
    job.report({ hosts: blueprint.targets });
    if (!fleet.rehearse)
        return rehearseOnHosts(job, blueprint);
    if ((await job.run.perform([fleet.rehearse()])) && fleet.creator)
        await rehearseOnInstance(job, blueprint);
}
async function rehearseOnHosts(job, blueprint) {
    const { request, inventory, front, run } = job;
    const { fleet, targets } = blueprint;
    const { teardown, start, ...later } = inventory.tasks;
    const outsiders = fleet.members.map(({ name }) => name).filter((name) => !targets.includes(name));
    const runner = new task_runner/* TaskRunner */.u({ inventory, fleet, log: front.log });
    const guests = [
        ...runner.hostsNeeded([...start, ...teardown, ...Object.values(later).flat()], targets, outsiders).targets,
        ...runner.hostsNeeded(later.ready, outsiders).targets,
    ];
    const access = fleet.access([...new Set([...targets, ...guests])], { launch: false });
    const lock = (0,lock_cluster/* lockCluster */._)(access.connect.hosts, access.connect, request.runLabel);
    const inspect = { ...(0,inspect_host/* inspectHost */.x)(access.connect, [lock], front.log), hosts: targets };
    if (!(await run.perform([...access.steps, lock, inspect, (0,check_may_reset/* checkMayReset */.n)(blueprint, inspect)])))
        return;
    const marked = targets.filter((name) => run.results.get(inspect, name).facts.mark);
    if (marked.length === 0)
        return;
    // A `start` task may yet put a new host right.
    const unsettled = runner.hostsNeeded(start, targets).targets.filter((name) => !marked.includes(name));
    const reset = foreseeReset(targets.filter((name) => !unsettled.includes(name)), inspect);
    const survey = {
        name: 'Foresee the new cluster',
        hosts: [step/* RUNNER */.zK],
        afterAll: [reset],
        check: (context) => (0,step/* done */.Vw)({
            leader: blueprint.controlPlanes[0] ?? '',
            hosts: new Map(reset.hosts.map((name) => [name, context.resultOf(reset, name)])),
        }),
    };
    const nodes = (0,preflight/* preflight */.M)(blueprint, reset, survey, survey);
    if (!(await run.perform([reset, survey, nodes])))
        return;
    const canFetch = (name) => inventory.downloads.via === 'runner' || !run.results.get(reset, name).facts.missingCommands.includes('curl');
    await performDownloads(job, { ...blueprint, targets: reset.hosts.filter(canFetch) }, reset, nodes);
}
/** An old control plane stands in for the new instances, as it has their way out. It need not answer. */
async function rehearseOnInstance(job, blueprint) {
    const { inventory, front, run } = job;
    const { fleet } = blueprint;
    const targets = blueprint.controlPlanes.filter((name) => fleet.hasMachine?.(name)).slice(0, 1);
    const access = fleet.access(targets, { launch: false });
    const inspect = (0,inspect_host/* inspectHost */.x)(access.connect, [], front.log);
    const quiet = new engine_run/* Run */.K({
        signal: (0,abortable/* orTimeout */.TO)(front.signal, STAND_IN_TIMEOUT_MS),
        observer: () => { },
    });
    await quiet.perform([...access.steps, inspect]);
    const [found] = quiet.results.allOf(inspect);
    if (!found?.facts.mark) {
        const { askFromRunner } = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(965), __webpack_require__.e(4806)]).then(__webpack_require__.bind(__webpack_require__, 64806));
        return void (await run.perform([askFromRunner(inventory)]));
    }
    const { nodeName: name, nodeAddress: address } = found.facts.mark;
    const known = { name: 'Inspect', hosts: targets, check: () => (0,step/* done */.Vw)(found) };
    const reset = foreseeReset(targets, known);
    const nodes = {
        name: 'Stand in for the new instances',
        hosts: targets,
        check(context) {
            const [member, architecture = 'amd64'] = [blueprint.members.get(context.host), (0,host_downloads/* architectureOf */.NJ)(found.facts)];
            return (0,step/* done */.Vw)({ ...context.resultOf(reset), member, name, address, architecture, launched: false });
        },
    };
    if (await run.perform([known, reset, nodes]))
        await performDownloads(job, { ...blueprint, targets }, reset, nodes);
}
async function performDownloads({ run }, blueprint, reset, nodes) {
    if (blueprint.targets.length === 0)
        return;
    const { steps, tidy } = tryDownloads(blueprint, reset, nodes);
    await run.perform(steps).finally(tidy);
}

// EXTERNAL MODULE: ./src/commands/up.ts + 6 modules
var up = __webpack_require__(85816);
;// CONCATENATED MODULE: ./src/commands/rebuild.ts









async function rebuild(job) {
    const { front, run } = job;
    const { creator } = await (0,commands_job/* runStage */.Si)(checkBeforeRemoving, job);
    if (run.result !== 'ok')
        return job.report({ verdict: 'failed before anything was removed' });
    const before = run.rows.length;
    await (0,commands_job/* runStage */.Si)(down.down, { ...(0,commands_job/* asCommand */.AU)(job, 'down'), isPartOfRebuild: true });
    const wasThere = run.rows.slice(before).some(({ status }) => status === 'changed');
    const isGone = run.result === 'ok';
    if (wasThere)
        job.report({ irreversible: isGone ? 'the old cluster was removed' : 'the removal of the old cluster had begun' });
    if (!isGone)
        return;
    // `cleanup` never touches a cluster that was there before the step.
    await (0,up.up)({
        ...(0,commands_job/* asCommand */.AU)(job, 'up'),
        replaces: creator,
        front: wasThere ? { ...front, beforeCreating: () => { } } : front,
    });
}
/** Whatever would stop `up` must stop us while the old cluster still stands. */
async function checkBeforeRemoving(job) {
    (0,commands_job/* refuseLimit */.Y$)(job);
    (0,require_control_plane/* requireControlPlane */.v)(job.inventory);
    (0,room_for_nodes/* requireRoomForNodes */.pT)(job.inventory);
    (0,kubeconfig_file/* checkKubeconfigPath */.r4)(job.request.kubeconfigPath);
    const fleet = await (0,open_fleet/* openFleet */.x)(job);
    (0,check_user_files/* checkUserFiles */.x)(job.inventory, fleet.members);
    await rehearse(job, fleet);
    return fleet;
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
