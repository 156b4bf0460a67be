export const id = 7015;
export const ids = [7015];
export const modules = {

/***/ 67015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  patch: () => (/* binding */ patch)
});

// EXTERNAL MODULE: ./src/core/bad-input.ts
var bad_input = __webpack_require__(14553);
// EXTERNAL MODULE: ./src/engine/step.ts
var engine_step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/inventory/host-pattern.ts
var host_pattern = __webpack_require__(90555);
// EXTERNAL MODULE: ./src/steps/blueprint.ts + 1 modules
var blueprint = __webpack_require__(44486);
// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/lock-cluster.ts
var lock_cluster = __webpack_require__(16763);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/steps/transaction/refuse-open.ts
var refuse_open = __webpack_require__(2439);
// EXTERNAL MODULE: ./src/core/near-miss.ts
var near_miss = __webpack_require__(30450);
// EXTERNAL MODULE: ./src/inventory/task.ts
var task = __webpack_require__(54467);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
;// CONCATENATED MODULE: ./src/steps/patch/absent-paths.ts




async function findAbsentPaths(host, paths, signal) {
    if (paths.length === 0)
        return new Map();
    const script = (0,sh.sh) `set -- ${paths}
for path; do
  [ ! -L "$path" ] && [ ! -e "$path" ] || continue
  above=$path
  until [ -e "$above/" ]; do missing=$above above=\${above%/*}; done
  printf '%s\0%s\0' "$path" "$missing"
  find "$above/" -mindepth 1 -maxdepth 1 -printf '%f/' | head -c 100000
  printf '\0'
done`;
    const { stdout } = await host.run(script, { signal });
    const absent = new Map();
    for (const [, path = '', missing = '', names = ''] of stdout.matchAll(/([^\0]+)\0([^\0]+)\0([^\0]*)\0/g)) {
        const start = missing.lastIndexOf('/') + 1;
        const similar = names.split('/').filter((name) => name && (0,near_miss/* didYouMean */.a)(missing.slice(start), [name]));
        absent.set(path, similar.map((name) => missing.slice(0, start) + name + path.slice(missing.length)));
    }
    return absent;
}
/** A path that no host has is for something that the patch makes, or a typo, with which the rollback covers nothing. */
function refuseTypos({ paths, tasks }, hosts) {
    const nowhere = paths.filter((path) => hosts.every((absent) => absent.has(path)));
    for (const path of nowhere.filter((one) => !(0,task/* walkTasks */._)(tasks).some((task) => names(task, one)))) {
        const [similar] = hosts.flatMap((absent) => absent.get(path) ?? []);
        if (!similar && nowhere.length < paths.length)
            continue;
        throw new failure/* Failure */.HR(`${path} in \`patch.paths\` is on no host, and no task names it, so it would cover nothing.`, {
            fix: `${similar ? `Did you mean ${similar}?` : 'Correct it.'} If the patch makes it, name it in a task, if only in a comment.`,
        });
    }
}
function names(task, path) {
    const own = task.kind === 'run' ? task.script : task.kind === 'copy' ? task.to : '';
    const text = [own, task.creates, ...Object.values(task.env)].join('\n');
    return text
        .split(path)
        .slice(1)
        .some((rest) => !/^[\w-]|^\.\w/.test(rest));
}

// EXTERNAL MODULE: ./src/steps/patch/cluster-access.ts
var cluster_access = __webpack_require__(8235);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
// EXTERNAL MODULE: ./src/steps/tasks/task-environment.ts
var task_environment = __webpack_require__(24753);
// EXTERNAL MODULE: ./src/steps/patch/etcd-member.ts
var etcd_member = __webpack_require__(27629);
// EXTERNAL MODULE: ./src/steps/patch/reboot.ts
var patch_reboot = __webpack_require__(2841);
// EXTERNAL MODULE: ./src/steps/patch/snapshots/choose-method.ts + 9 modules
var choose_method = __webpack_require__(95942);
;// CONCATENATED MODULE: ./src/steps/patch/survey-host.ts











const look = (0,sh.sh) `
${patch_reboot/* readBootId */.wV}
readlink /proc/self/ns/pid
if systemd-detect-virt -qc 2>/dev/null; then echo container; else echo machine; fi
echo "\${SSH_CONNECTION%% *}"
! systemctl -q is-active kubelet 2>/dev/null || echo kubelet
[ ! -e ${paths/* ADMIN_KUBECONFIG */.G5} ] || [ ! -e /etc/kubernetes/manifests/kube-apiserver.yaml ] || echo control-plane`;
function surveyHost({ settings, inventory, fleet, hosts, inspect }) {
    const bastions = bastionsOf(inventory);
    return {
        name: 'Preflight',
        hosts,
        readOnly: true,
        async check(context) {
            const { host: name, signal } = context;
            const inspected = context.resultOf(inspect);
            const { host, login, facts } = inspected;
            const { stdout } = await host.run(look, { signal });
            const [bootId = '', pidNamespace = '', kind, client, ...traits] = stdout.split('\n');
            if (login.connection === 'local' || isRunner(bootId, pidNamespace, kind === 'container'))
                throw cutsOffRollback('The host', 'the runner');
            if (bastions.some(({ address, port }) => address === login.address && port === login.port))
                throw cutsOffRollback('The host', 'a bastion');
            await (0,refuse_open/* refuseOpenTransaction */.f)(inspected, signal);
            const member = fleet.members.find((one) => one.name === name);
            const etcd = await (0,etcd_member/* findEtcdMember */.A0)(host, signal);
            const rootDisk = fleet.rootDisk?.(name);
            const snapshot = await (0,choose_method/* planSnapshot */._)(settings, { host, rootDisk, etcdDataDir: etcd?.dataDir, signal });
            if (etcd && !etcd.unit && snapshot.method !== 'files') {
                throw new failure/* Failure */.HR('No systemd unit is known to start the etcd here, so it could not be stopped for a restore.', {
                    fix: 'Use `snapshot: files`, or leave the host out of `patch.hosts`.',
                });
            }
            const isControlPlane = traits.includes('control-plane');
            const surveyed = {
                name,
                identity: await (0,task_environment/* lookUpIdentity */.l)(member, inspected, signal),
                bootId,
                snapshot,
                etcd,
                alone: isControlPlane || etcd !== undefined || member.roles.some((role) => role !== 'worker'),
                runsKubelet: traits.includes('kubelet'),
                isControlPlane,
                addresses: facts.addresses,
                absentPaths: await findAbsentPaths(host, settings.paths, signal),
                bastionAddress: login.bastion && client,
            };
            return (0,engine_step/* done */.Vw)(surveyed, `snapshot by ${snapshot.method}`);
        },
    };
}
function cutsOffRollback(host, what) {
    return new failure/* Failure */.HR(`${host} is ${what}. A patch that broke it would cut off its own rollback.`, {
        fix: 'Leave it out of `patch.hosts`, and patch it in a run that does not depend on it.',
    });
}
function bastionsOf({ source }) {
    const chain = (bastion) => (bastion ? [bastion, ...chain(bastion.bastion)] : []);
    return source.kind === 'ec2'
        ? chain(source.ec2.ssh.bastion)
        : source.hosts.flatMap(({ login }) => chain(login.bastion));
}
/** Under one kernel, the host is the runner or holds the runner's container, unless it is itself another container. */
function isRunner(bootId, pidNamespace, isContainer) {
    try {
        const sameKernel = (0,external_node_fs_.readFileSync)('/proc/sys/kernel/random/boot_id', 'utf8').trim() === bootId;
        return sameKernel && (!isContainer || (0,external_node_fs_.readlinkSync)('/proc/self/ns/pid') === pidNamespace);
    }
    catch {
        // A runner that is not Linux is none of the hosts.
        return false;
    }
}

;// CONCATENATED MODULE: ./src/steps/patch/draw-plan.ts






/** Finds out which hosts are nodes, and fixes the order. Only reads. */
function drawPlan({ settings, inspect, survey, controlPlanes: listed, reach }) {
    return {
        name: 'Plan the patch',
        hosts: [engine_step/* RUNNER */.zK],
        afterAll: [inspect, survey],
        readOnly: true,
        async check(context) {
            const { signal } = context;
            const hosts = survey.hosts.map((name) => context.resultOf(survey, name));
            for (const name of inspect.hosts.filter((one) => !survey.hosts.includes(one) && context.hasResult(inspect, one))) {
                await (0,refuse_open/* refuseOpenTransaction */.f)(context.resultOf(inspect, name), signal);
            }
            refuseBastion(hosts);
            refuseTypos(settings, hosts.map(({ absentPaths }) => absentPaths));
            const controlPlanes = [
                ...hosts.filter(({ isControlPlane }) => isControlPlane).map(({ name }) => name),
                ...listed.filter((name) => !survey.hosts.includes(name)),
            ];
            const hasNodes = hosts.some(({ runsKubelet }) => runsKubelet);
            const view = hasNodes ? await new cluster_access/* ClusterAccess */.t(controlPlanes, reach).look(signal) : undefined;
            const plans = hosts.map((host) => planHost(host, view, settings));
            refuseWeakQuorum(plans, view);
            const { reboot, drainTimeoutMs, rebootTimeoutMs, snapshot } = settings;
            const { count, percent = 0 } = settings.serial;
            const serial = count ?? Math.max(1, Math.floor((hosts.length * percent) / 100));
            const ordered = [...plans.filter(({ alone }) => alone), ...plans.filter(({ alone }) => !alone)];
            const scripts = typeof snapshot === 'object' ? snapshot : undefined;
            const plan = { hosts: ordered, serial, controlPlanes, reboot, drainTimeoutMs, rebootTimeoutMs, scripts };
            return (0,engine_step/* done */.Vw)(plan, `${hosts.length} to patch, ${serial} at a time`);
        },
    };
}
function planHost(host, view, settings) {
    const { name, identity, bootId, snapshot, etcd, alone } = host;
    // The boot id tells a host's Node in any cluster, whatever it is called. Containers share theirs.
    const sameBoot = view?.nodes.filter((node) => host.runsKubelet && node.bootId === bootId) ?? [];
    const node = sameBoot.length > 1 ? sameBoot.find(({ address }) => host.addresses.includes(address ?? '')) : sameBoot[0];
    if (!node && host.runsKubelet && settings.drain) {
        const cause = view ? 'the cluster has no Node for it' : 'no control plane in the inventory answers';
        throw new failure/* Failure */.HR(`${name} runs a kubelet, and cannot be drained: ${cause}.`, {
            fix: 'List a working control plane of its cluster in the inventory, or set `patch.drain: false`.',
        });
    }
    // The pods of a cluster's only node have nowhere to go.
    const drain = settings.drain && (view?.nodes.length ?? 0) > 1;
    return {
        name,
        identity: { ...identity, name: node?.name ?? identity.name },
        bootId,
        snapshot,
        etcd,
        alone,
        node: node && { name: node.name, wasReady: node.ready, wasCordoned: node.cordoned, drain },
    };
}
/** A bastion may be listed under another address than the one that it is dialled at. */
function refuseBastion(hosts) {
    const seen = new Set(hosts.map(({ bastionAddress }) => bastionAddress));
    const bastion = hosts.find(({ addresses }) => addresses.some((address) => seen.has(address)));
    if (bastion)
        throw cutsOffRollback(bastion.name, 'a bastion');
}
/** Taking one control plane down is safe only while the others are up. */
function refuseWeakQuorum(hosts, view) {
    const down = view?.nodes.filter((node) => node.controlPlane && !node.ready).map(({ name }) => name) ?? [];
    if (down.length === 0 || !hosts.some(({ etcd, node }) => etcd && node?.wasReady))
        return;
    throw new failure/* Failure */.HR(`Patching a control plane could cost etcd its quorum, as these are not Ready: ${down.join(', ')}`, {
        fix: 'Repair or remove them first, or leave the other control planes out of `patch.hosts`.',
    });
}

// EXTERNAL MODULE: ./src/steps/transaction/record-steps.ts
var record_steps = __webpack_require__(91597);
// EXTERNAL MODULE: ./src/steps/transaction/record.ts
var record = __webpack_require__(14699);
// EXTERNAL MODULE: ./src/steps/patch/etcd-hold.ts
var etcd_hold = __webpack_require__(29618);
// EXTERNAL MODULE: ./src/steps/patch/site.ts
var patch_site = __webpack_require__(16647);
;// CONCATENATED MODULE: ./src/steps/patch/patch-steps.ts










const action = (detail, apply) => ({ kind: 'action', detail, apply });
async function enter(state, { scene, context: { host, signal } }) {
    await (0,record_steps/* writeRecord */.rh)(await scene.reach(host, signal), (0,record/* setState */.wb)(scene.transaction, state), signal);
}
function stepOver(scene, hosts) {
    return (name, check, only) => ({
        name,
        hosts: only ?? hosts,
        check: (context) => check((0,patch_site/* siteOf */.zU)(scene, context)),
    });
}
function takeSnapshots(scene) {
    return stepOver(scene, scene.transaction.participants)('Take a snapshot', (site) => {
        const method = (0,choose_method/* methodOf */.N)(site);
        const etcd = method.scope === 'files' ? undefined : site.host.etcd;
        return action(`save ${method.summary}`, async () => {
            await enter('saving', site);
            if (etcd)
                await site.run((0,etcd_hold/* installHold */.rr)(etcd));
            await method.take().finally(() => etcd && site.run(etcd_hold/* releaseHold */.f0));
            await enter('saved', site);
        });
    });
}
/** All that happens to some hosts, from service and back into it. */
function patchBatch(scene, batch, { tasks, verify }) {
    const { plan } = scene.transaction;
    const cluster = new cluster_access/* ClusterAccess */.t(plan.controlPlanes, scene.reach);
    const step = stepOver(scene, batch);
    const those = (test) => plan.hosts.filter((host) => batch.includes(host.name) && test(host)).map(({ name }) => name);
    const drained = those(({ node }) => node?.drain);
    const drain = step('Drain', (site) => action('evict its pods', async () => {
        await enter('changing', site);
        await cluster.drain(site);
    }), drained);
    const begin = step('Begin the patch', (site) => action('from here on, a failure restores the host', async () => {
        await enter('changing', site);
        await site.run((0,sh/* lines */.M)((0,sh.sh) `: >${patch_site/* TOUCHED_FILE */.IF}`, (0,sh.sh) `sync ${paths/* TRANSACTION_DIR */.TU}`));
        await (0,choose_method/* methodOf */.N)(site).beforeChange?.();
    }));
    const reboot = step('Reboot', async (site) => {
        if (plan.reboot === 'never')
            return (0,engine_step/* skipped */.hT)('never');
        const reason = plan.reboot === 'always' ? 'always' : await (0,patch_reboot/* whyRebootIsRequired */.fR)(site);
        return reason
            ? { kind: 'change', detail: `reboot: ${reason}`, apply: () => (0,patch_reboot/* rebootHost */.mZ)(site) }
            : (0,engine_step/* done */.Vw)(undefined, 'not required');
    });
    const healthy = step('Wait until healthy', (site) => action('as it was before', () => cluster.awaitHealthy(site)), those(({ node, etcd }) => node ?? etcd));
    const uncordon = step('Uncordon', (site) => action('let pods back', () => cluster.uncordon(site)), drained);
    const end = step('End the patch', (site) => action('record that the host passed', () => enter('changed', site)));
    // A host of the batch may be another's delegate.
    const afterTasks = { ...reboot, afterAll: tasks.slice(-1) };
    return [drain, begin, ...tasks, afterTasks, healthy, ...verify, uncordon, end].filter(({ hosts }) => hosts.length > 0);
}

;// CONCATENATED MODULE: ./src/steps/patch/plan.ts
/** Control planes and etcd members one by one, then the others. */
function batchesOf({ hosts, serial }) {
    const others = hosts.filter(({ alone }) => !alone).map(({ name }) => name);
    const batches = hosts.filter(({ alone }) => alone).map(({ name }) => [name]);
    for (let start = 0; start < others.length; start += serial)
        batches.push(others.slice(start, start + serial));
    return batches;
}

// EXTERNAL MODULE: ./src/steps/tasks/task-runner.ts + 5 modules
var task_runner = __webpack_require__(19964);
// EXTERNAL MODULE: ./src/commands/job.ts
var commands_job = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/commands/open-fleet.ts + 1 modules
var open_fleet = __webpack_require__(66446);
// EXTERNAL MODULE: ./src/commands/stage.ts
var commands_stage = __webpack_require__(4700);
// EXTERNAL MODULE: ./src/commands/transact.ts + 4 modules
var transact = __webpack_require__(68047);
;// CONCATENATED MODULE: ./src/commands/patch.ts
















async function patch(job) {
    const { request, inventory, front, run } = job;
    const { log } = front;
    const { runLabel } = request;
    const settings = inventory.patch;
    if (!settings) {
        throw new bad_input/* BadInput */.kp({ key: 'patch', message: 'The inventory has no patch.', fix: 'Add this key, with its `tasks`.' });
    }
    const fleet = await (0,open_fleet/* openFleet */.x)(job);
    const runner = new task_runner/* TaskRunner */.u({ inventory, fleet, log });
    const allTasks = [...settings.tasks, ...settings.verify, ...settings.afterRestore];
    runner.check(allTasks);
    const hosts = selectTargets(job, settings, fleet.members);
    job.report({ hosts });
    if (hosts.length === 0)
        return log.warn('The patch is for no host, so there is nothing to do.');
    // Others are needed only to ask the cluster, to keep other runs off it, and for delegated tasks.
    const controlPlanes = fleet.members.filter(blueprint/* isControlPlane */.gx).map(({ name }) => name);
    const needed = [...hosts, ...controlPlanes, ...runner.hostsNeeded(allTasks, hosts).delegates];
    const involved = fleet.members.map(({ name }) => name).filter((name) => needed.includes(name));
    const onFailure = (host) => (hosts.includes(host) ? 'stop-run' : 'tolerate');
    const { steps, connect } = fleet.access(involved, { launch: false, onFailure });
    const stage = (0,commands_stage/* openStage */.j)(job, fleet, connect);
    const { reach } = stage;
    const lock = (0,lock_cluster/* lockCluster */._)(involved, connect, runLabel);
    const inspect = (0,inspect_host/* inspectHost */.x)(connect, [lock], log);
    const survey = surveyHost({ settings, inventory, fleet, hosts, inspect });
    const planning = drawPlan({ settings, inspect, survey, controlPlanes, reach });
    if (!(await run.perform([...steps, lock, inspect, survey, planning])))
        return;
    const plan = run.results.get(planning, engine_step/* RUNNER */.zK);
    const participants = plan.hosts.map(({ name }) => name);
    const transaction = (0,record/* newTransaction */.d$)({ kind: 'patch', runLabel, participants, plan });
    const scene = { transaction, fleet, log, runLabel, reach };
    const identify = (host) => plan.hosts.find(({ name }) => name === host)?.identity;
    await (0,transact/* transact */.hL)(stage, transaction, async () => {
        if (!(await run.perform([takeSnapshots(scene)])))
            return false;
        for (const batch of batchesOf(plan)) {
            const placement = { hosts: batch, connect, identify };
            const own = { tasks: runner.steps(settings.tasks, placement), verify: runner.steps(settings.verify, placement) };
            if (!(await run.perform(patchBatch(scene, batch, own))))
                return false;
        }
        return true;
    });
    job.report({ facts: runner.registered.facts(hosts) });
}
function selectTargets(job, { hosts: { pattern, place } }, members) {
    const limit = (0,commands_job/* limitedTo */.sp)(job, members);
    const selected = (0,bad_input/* blaming */.N9)(place, () => (0,host_pattern/* selectHosts */.s)(pattern, members, job.inventory.groups));
    return selected.map(({ name }) => name).filter((name) => limit?.includes(name) ?? true);
}


/***/ }),

/***/ 2439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ refuseOpenTransaction)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14699);


/** Throws if the host is part of a patch or an upgrade that has not been finished, or of `kind` alone. */
async function refuseOpenTransaction({ host, facts }, signal, kind) {
    const record = facts.inTransaction ? await (0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .readRecord */ .aE)(host, signal) : undefined;
    if (!record || (kind && record.transaction.kind !== kind))
        return;
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`There is an unfinished ${(0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .describeTransaction */ .EJ)(record.transaction)}.`, {
        fix: 'Run `rollback` first, which brings all of its hosts to one side.',
    });
}


/***/ })

};
