export const id = 645;
export const ids = [645];
export const modules = {

/***/ 645:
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
// EXTERNAL MODULE: ./src/steps/blueprint.ts + 2 modules
var blueprint = __webpack_require__(21665);
// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/lock-cluster.ts
var lock_cluster = __webpack_require__(16763);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/steps/transaction/refuse-open.ts
var refuse_open = __webpack_require__(2439);
// EXTERNAL MODULE: ./src/steps/patch/cluster-access.ts
var cluster_access = __webpack_require__(8235);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
// EXTERNAL MODULE: ./src/steps/tasks/task-environment.ts
var task_environment = __webpack_require__(24753);
// EXTERNAL MODULE: ./src/steps/patch/etcd-member.ts
var etcd_member = __webpack_require__(27629);
// EXTERNAL MODULE: ./src/steps/patch/reboot.ts
var patch_reboot = __webpack_require__(2841);
// EXTERNAL MODULE: ./src/steps/patch/snapshots/choose-method.ts + 6 modules
var choose_method = __webpack_require__(99269);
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
// EXTERNAL MODULE: ./src/commands/transact.ts + 3 modules
var transact = __webpack_require__(71141);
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
    const allTasks = [...settings.tasks, ...settings.verify];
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
    const reach = (0,transact/* reachThrough */.vf)(job, fleet, connect);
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
    await (0,transact/* transact */.hL)({ job, fleet, reach }, transaction, async () => {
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

/***/ 71141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X1: () => (/* binding */ evidenceOf),
  vf: () => (/* binding */ reachThrough),
  TZ: () => (/* binding */ settleAndReport),
  hL: () => (/* binding */ transact)
});

// EXTERNAL MODULE: ./src/core/abortable.ts
var abortable = __webpack_require__(80145);
// EXTERNAL MODULE: ./src/core/failure.ts
var core_failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/engine/run.ts + 1 modules
var engine_run = __webpack_require__(34215);
;// CONCATENATED MODULE: ./src/steps/transaction/direction.ts
function givenUpIn({ records }) {
    return new Set([...records.values()].flatMap((record) => record?.givenUp ?? []));
}
/**
 * The side that all hosts must end on. The commit is decided by one write, on the first participant, and only once
 * every host is `changed`. The others then get copies, and a host drops what it saved only when it has its copy.
 * So the answer is the same for every runner that gets one, whichever hosts it can reach.
 */
function directionOf(evidence) {
    const { transaction, records } = evidence;
    const known = [...records.values()].filter((record) => record !== undefined);
    if (known.some(({ decision }) => decision === 'commit'))
        return 'forward';
    if (known.some(({ decision, state }) => decision === 'abort' || state !== 'changed'))
        return 'back';
    const [decider = ''] = transaction.participants;
    return records.has(decider) || givenUpIn(evidence).has(decider) ? 'back' : 'in-doubt';
}
/**
 * Whether a host that answers without a record has lost it. None leaves `open` until all records are written, and
 * none is removed until all are `finished`.
 */
function recordsAreDue({ records }) {
    return [...records.values()].some((record) => record && record.state !== 'open' && record.state !== 'finished');
}

// EXTERNAL MODULE: ./src/steps/transaction/record-steps.ts
var record_steps = __webpack_require__(91597);
// EXTERNAL MODULE: ./src/steps/transaction/record.ts
var record = __webpack_require__(14699);
;// CONCATENATED MODULE: ./src/steps/transaction/settle.ts




const carryOn = () => 'stop-host';
/** Brings every host of a transaction to one side, as far as they can be reached, and then closes it. */
async function settle(scene, recovery, options) {
    const direction = options.known ?? directionOf(scene);
    if (direction === 'in-doubt')
        return { direction, arrived: new Set(), closed: false };
    const { transaction, records, reach } = scene;
    const { run, signal } = options;
    const perform = (steps) => run.branch({ signal }).perform(steps, carryOn);
    const givenUp = givenUpIn(scene);
    const expected = transaction.participants.filter((name) => !givenUp.has(name));
    const arrived = await (direction === 'back'
        ? goBack(scene, recovery, options, expected)
        : goForward(scene, options, expected));
    const allArrived = expected.every((name) => arrived.has(name));
    // On the way back all that was saved is kept until every host is back.
    if (direction === 'back' && !allArrived)
        return { direction, arrived, closed: false };
    // A recovery may have brought back a host that did not answer at first.
    const holders = transaction.participants.filter((name) => (records.has(name) ? records.get(name) : arrived.has(name)));
    const toDrop = holders.filter((name) => arrived.has(name) || givenUp.has(name));
    const dropped = await perform([dropSaved(scene, recovery, toDrop)]);
    // A host that is away will need the others' records to learn its side.
    if (!allArrived || !dropped)
        return { direction, arrived, closed: false };
    const about = { name: `Close the ${transaction.kind}`, hosts: holders, detail: 'remove the record' };
    return { direction, arrived, closed: await perform([(0,record_steps/* recordStep */.IC)(about, reach, () => record/* closeRecord */.yv)]) };
}
async function goForward(scene, options, hosts) {
    const told = await spread('commit', scene, options, hosts);
    return new Set(hosts.filter((name) => told.has(name) || (scene.records.has(name) && !scene.records.get(name))));
}
async function goBack(scene, recovery, options, hosts) {
    const { transaction, records, reach } = scene;
    const [decider = ''] = transaction.participants;
    // The run that opened the transaction may still be alive, and have committed since the records were read.
    const mayCommit = [...records.values()].every((record) => record?.state === 'changed' && !record.decision);
    if (mayCommit && !options.known && hosts.includes(decider)) {
        if ((await spread('abort', scene, options, [decider])).size === 0)
            return new Set();
    }
    await spread('abort', scene, options, hosts);
    const unrecorded = hosts.filter((name) => records.has(name) && !records.get(name));
    const lost = recordsAreDue(scene) ? unrecorded : [];
    const idle = hosts.filter((name) => ['open', 'finished'].includes(records.get(name)?.state ?? ''));
    const pending = hosts.filter((name) => !unrecorded.includes(name) && !idle.includes(name));
    const about = { name: 'Record: restored', hosts: pending, detail: 'as it was before' };
    const attest = (0,record_steps/* recordStep */.IC)(about, reach, () => (0,record/* setState */.wb)(transaction, 'restored'));
    const undo = options.run.branch({ signal: options.signal, undoing: true });
    await undo.perform([reportLost(lost), ...recovery.restore(pending), attest], carryOn);
    return new Set(hosts.filter((name) => (pending.includes(name) ? undo.results.has(attest, name) : !lost.includes(name))));
}
/** Writes the decision on the hosts that lack it, and returns those that have it. */
async function spread(decision, scene, options, hosts) {
    const { transaction, records, reach } = scene;
    const holders = hosts.filter((name) => records.get(name));
    const untold = holders.filter((name) => records.get(name)?.decision !== decision);
    const about = { name: `Record: ${decision}`, hosts: untold, detail: decision };
    const step = (0,record_steps/* recordStep */.IC)(about, reach, () => (0,record/* setDecision */.nT)(transaction, decision));
    const branch = options.run.branch({ signal: options.signal });
    await branch.perform([step], carryOn);
    return new Set(holders.filter((name) => !untold.includes(name) || branch.results.has(step, name)));
}
function reportLost(hosts) {
    return {
        name: 'Find the record',
        hosts,
        check() {
            throw new core_failure/* Failure */.HR('The host has lost its record, so nothing shows which side it is on.');
        },
    };
}
function dropSaved({ transaction, records, reach }, recovery, hosts) {
    return {
        name: 'Drop the snapshot',
        hosts: hosts.filter((name) => records.get(name)?.state !== 'finished'),
        check: () => ({
            kind: 'action',
            detail: 'remove what was saved',
            async apply(context) {
                const { host, signal } = context;
                if (records.get(host)?.state !== 'open')
                    await recovery.drop(context);
                await (0,record_steps/* writeRecord */.rh)(await reach(host, signal), (0,record/* setState */.wb)(transaction, 'finished'), signal);
            },
        }),
    };
}

;// CONCATENATED MODULE: ./src/steps/transaction/standing.ts


function standingsOf(evidence, { direction, arrived }) {
    const { transaction, records } = evidence;
    const givenUp = givenUpIn(evidence);
    return transaction.participants.map((host) => {
        const record = records.get(host);
        if (givenUp.has(host))
            return { host, state: 'given up', next: 'nothing' };
        if (arrived.has(host)) {
            const state = direction === 'forward' ? 'changed, and that is final' : 'as it was before';
            return { host, state, next: 'run `rollback` to close the record' };
        }
        if (!records.has(host))
            return { host, state: 'unknown: its record was not read', next: fixThenRollBack };
        if (direction === 'in-doubt') {
            const next = `run \`rollback\` when ${transaction.participants[0]}, which holds the decision, is back`;
            return { host, state: 'changed, and waiting for the decision', next };
        }
        if (!record)
            return { host, state: 'unknown: it has lost its record', next: 'check it by hand, and give it up' };
        const state = direction === 'forward' ? 'changed, and not yet told that it is final' : 'not verified as restored';
        return { host, state, next: fixThenRollBack };
    });
}
const fixThenRollBack = 'fix what failed on it, and run `rollback`';
const HOW_TO_GIVE_UP = `To give up on a host that is gone, or that you put right by hand, run \`echo HOST >>${record/* GIVEN_UP_FILE */.BY}\` ` +
    'as root on any host that has the record, and then `rollback`.';

;// CONCATENATED MODULE: ./src/commands/transact.ts








/** By the kind in the record. A plan is whatever that kind stored. */
const RECOVERIES = {
    patch: async () => (await Promise.all(/* import() */[__webpack_require__.e(7270), __webpack_require__.e(9176)]).then(__webpack_require__.bind(__webpack_require__, 6010))).recoverPatch,
    upgrade: async () => (await Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1665), __webpack_require__.e(9497), __webpack_require__.e(2586)]).then(__webpack_require__.bind(__webpack_require__, 52586))).recoverUpgrade,
};
/** Reaches hosts over the logins that `connect` made, and logs in to any other when it is first asked for. */
function reachThrough({ run }, fleet, connect) {
    const later = new Map();
    return async (name, signal) => {
        const known = run.results.has(connect, name) ? run.results.get(connect, name).host : later.get(name);
        if (known)
            return known;
        if (!fleet.members.some((member) => member.name === name))
            throw new core_failure/* Unreachable */.LL('It is not in the inventory.');
        const access = fleet.access([name], { launch: false });
        const quiet = new engine_run/* Run */.K({ signal, observer: () => { } });
        await quiet.perform(access.steps);
        signal.throwIfAborted();
        const failure = quiet.rows.find((row) => row.failure)?.failure;
        if (failure)
            throw failure;
        const { host } = quiet.results.get(access.connect, name);
        later.set(name, host);
        return host;
    };
}
/**
 * Makes a change on all participants or on none, and settles the run's result. The caller has locked them and refused
 * an open transaction. `change` performs its steps on `job.run`, with no `undo` of their own, and says whether they
 * passed. It takes every host through `saving` and `saved`, and only then each through `changing` to `changed`.
 */
async function transact(stage, transaction, change) {
    const { job, reach } = stage;
    const { run, request } = job;
    const { kind, id, participants } = transaction;
    const about = { name: 'Commit', hosts: participants.slice(0, 1), detail: `decide to keep the ${kind}` };
    const commit = (0,record_steps/* recordStep */.IC)(about, reach, () => (0,record/* setDecision */.nT)(transaction, 'commit'));
    const changed = (await run.perform([(0,record_steps/* openRecords */.tW)(transaction, reach)])) &&
        (await change().catch((thrown) => {
            job.report({ failure: (0,core_failure/* asFailure */.h_)(thrown) });
            run.fail();
            return false;
        }));
    const committed = changed && (await run.perform([commit]));
    if (!committed && request.onFailure === 'keep') {
        return job.report({ details: { [`Unfinished ${kind}`]: `${id} is left open. Run \`rollback\` to end it.` } });
    }
    const known = committed ? 'forward' : changed ? undefined : 'back';
    // A cancel or the time limit may be why the hosts must be settled, so neither applies to that.
    const unlimited = { timeoutMs: Infinity, onTimeout: () => new Error() };
    const { direction, closed } = await (0,abortable/* withDeadline */.N)(unlimited, async (signal) => {
        const reading = run.branch({ signal });
        const read = (0,record_steps/* readRecords */.T3)(participants, reach);
        await reading.perform([read]);
        return settleAndReport(stage, evidenceOf(transaction, reading, read), { run, signal, known });
    });
    if (direction === 'forward')
        run.conclude(closed ? 'ok' : 'failed');
    else
        run.conclude(closed ? 'rolled-back' : 'rollback-incomplete');
}
function evidenceOf(transaction, { results }, read) {
    const answered = transaction.participants.filter((name) => results.has(read, name));
    const recordOf = (name) => {
        const record = results.get(read, name);
        return record?.transaction.id === transaction.id ? record : undefined;
    };
    return { transaction, records: new Map(answered.map((name) => [name, recordOf(name)])) };
}
/** Hands a transaction to the recovery of its kind, and reports where that left it. */
async function settleAndReport(stage, evidence, options) {
    const { job, fleet, reach } = stage;
    const { kind, id } = evidence.transaction;
    const load = Object.hasOwn(RECOVERIES, kind) ? RECOVERIES[kind] : undefined;
    if (!load) {
        throw new core_failure/* Failure */.HR(`This release cannot finish a transaction of the kind "${kind}".`, {
            fix: 'Run `rollback` with the release that began it, or a later one.',
        });
    }
    const scene = { ...evidence, fleet, reach, log: job.front.log, runLabel: job.request.runLabel };
    const recovery = (await load())(scene);
    const settlement = await settle(scene, recovery, options);
    const facts = recovery.describe?.();
    const side = { back: 'undone on every host', forward: 'kept on every host', 'in-doubt': '' }[settlement.direction];
    const givenUp = evidence.transaction.participants.filter((name) => givenUpIn(evidence).has(name));
    const exception = givenUp.length > 0 ? `, except those given up: ${givenUp.join(', ')}` : '';
    if (settlement.closed)
        job.report({ details: { [`The ${kind}`]: `${id} is ${side}${exception}.`, ...facts } });
    else {
        const details = { [`Unfinished ${kind}`]: `${id} is still open. ${HOW_TO_GIVE_UP}`, ...facts };
        job.report({ details, standings: standingsOf(evidence, settlement) });
    }
    return settlement;
}


/***/ }),

/***/ 91597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IC: () => (/* binding */ recordStep),
/* harmony export */   T3: () => (/* binding */ readRecords),
/* harmony export */   Y8: () => (/* binding */ enterState),
/* harmony export */   rh: () => (/* binding */ writeRecord),
/* harmony export */   tW: () => (/* binding */ openRecords)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40614);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14699);



/** Runs one of the record's scripts, whose complaint is a sentence for the user. */
async function writeRecord(host, script, signal) {
    await host.run(script, { signal, timeoutMs: 300_000 }).catch((thrown) => {
        if (!(thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR) || thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreachable */ .LL || !thrown.detail.output)
            throw thrown;
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The record could not be written: ${thrown.detail.output}`);
    });
}
/** A step that only writes to the hosts' records. */
function recordStep(about, reach, script) {
    const apply = async ({ host, signal }) => writeRecord(await reach(host, signal), script(host), signal);
    return { ...about, check: () => ({ kind: 'action', detail: about.detail, apply }) };
}
function openRecords(transaction, reach) {
    const { kind, id, participants } = transaction;
    const about = { name: `Open the ${kind}`, hosts: participants, detail: `record ${kind} ${id}` };
    return recordStep(about, reach, (host) => (0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .openRecord */ .C6)(transaction, host));
}
/** Moves hosts to a state. A kind whose own step does the work can call `setState` there instead. */
function enterState(transaction, state, hosts, reach) {
    return recordStep({ name: `Record: ${state}`, hosts, detail: state }, reach, () => (0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .setState */ .wb)(transaction, state));
}
/** A host whose record cannot be read is left without a result. */
function readRecords(hosts, reach) {
    return {
        name: 'Read the record',
        hosts,
        onFailure: () => 'tolerate',
        async check({ host, signal }) {
            const machine = await reach(host, signal);
            const record = await (0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .readRecord */ .aE)(machine, signal);
            const tidy = () => machine.run(_record_js__WEBPACK_IMPORTED_MODULE_1__/* .clearRemains */ .Fz, { signal }).then(() => undefined);
            if (!record)
                return { kind: 'action', detail: 'none', apply: tidy };
            const { transaction, state, decision } = record;
            if (record.host !== host) {
                throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The host takes part in ${transaction.kind} ${transaction.id} as "${record.host}".`, {
                    fix: 'Give it that name in the inventory, and run `rollback`.',
                });
            }
            return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_2__/* .done */ .Vw)(record, `${transaction.kind} ${transaction.id}: ${[state, decision].filter(Boolean).join(', ')}`);
        },
    };
}


/***/ })

};
