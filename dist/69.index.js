export const id = 69;
export const ids = [69];
export const modules = {

/***/ 35385:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const parse = __webpack_require__(16353)
const { safeRe: re, t } = __webpack_require__(95471)

const coerce = (version, options) => {
  if (version instanceof SemVer) {
    return version
  }

  if (typeof version === 'number') {
    version = String(version)
  }

  if (typeof version !== 'string') {
    return null
  }

  options = options || {}

  let match = null
  if (!options.rtl) {
    match = version.match(options.includePrerelease ? re[t.COERCEFULL] : re[t.COERCE])
  } else {
    // Find the right-most coercible string that does not share
    // a terminus with a more left-ward coercible string.
    // Eg, '1.2.3.4' wants to coerce '2.3.4', not '3.4' or '4'
    // With includePrerelease option set, '1.2.3.4-rc' wants to coerce '2.3.4-rc', not '2.3.4'
    //
    // Walk through the string checking with a /g regexp
    // Manually set the index so as to pick up overlapping matches.
    // Stop when we get a match that ends at the string end, since no
    // coercible string can be more right-ward without the same terminus.
    const coerceRtlRegex = options.includePrerelease ? re[t.COERCERTLFULL] : re[t.COERCERTL]
    let next
    while ((next = coerceRtlRegex.exec(version)) &&
        (!match || match.index + match[0].length !== version.length)
    ) {
      if (!match ||
            next.index + next[0].length !== match.index + match[0].length) {
        match = next
      }
      coerceRtlRegex.lastIndex = next.index + next[1].length + next[2].length
    }
    // leave it in a clean state
    coerceRtlRegex.lastIndex = -1
  }

  if (match === null) {
    return null
  }

  const major = match[2]
  const minor = match[3] || '0'
  const patch = match[4] || '0'
  const prerelease = options.includePrerelease && match[5] ? `-${match[5]}` : ''
  const build = options.includePrerelease && match[6] ? `+${match[6]}` : ''

  return parse(`${major}.${minor}.${patch}${prerelease}${build}`, options)
}
module.exports = coerce


/***/ }),

/***/ 32603:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const minor = (a, loose) => new SemVer(a, loose).minor
module.exports = minor


/***/ }),

/***/ 16353:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const parse = (version, options, throwErrors = false) => {
  if (version instanceof SemVer) {
    return version
  }
  try {
    return new SemVer(version, options)
  } catch (er) {
    if (!throwErrors) {
      return null
    }
    throw er
  }
}

module.exports = parse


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

/***/ 80069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  upgrade: () => (/* binding */ upgrade)
});

// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/inventory/model.ts
var model = __webpack_require__(97129);
// EXTERNAL MODULE: ./src/inventory/require-control-plane.ts
var require_control_plane = __webpack_require__(93788);
// EXTERNAL MODULE: ./src/steps/blueprint.ts + 2 modules
var steps_blueprint = __webpack_require__(21665);
// EXTERNAL MODULE: ./src/steps/check-cluster.ts
var check_cluster = __webpack_require__(65900);
// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/lock-cluster.ts
var lock_cluster = __webpack_require__(16763);
// EXTERNAL MODULE: ./src/steps/preflight.ts + 2 modules
var preflight = __webpack_require__(77811);
// EXTERNAL MODULE: ./src/steps/fetch-kubeconfig.ts
var fetch_kubeconfig = __webpack_require__(15083);
// EXTERNAL MODULE: ./src/steps/kubernetes/kubectl.ts
var kubectl = __webpack_require__(26898);
// EXTERNAL MODULE: ./src/steps/survey-cluster.ts
var survey_cluster = __webpack_require__(45882);
// EXTERNAL MODULE: ./src/steps/transaction/record-steps.ts
var record_steps = __webpack_require__(91597);
// EXTERNAL MODULE: ./src/steps/transaction/record.ts
var record = __webpack_require__(14699);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/etcd/await-health.ts
var await_health = __webpack_require__(48387);
// EXTERNAL MODULE: ./src/steps/etcd/external.ts
var external = __webpack_require__(69919);
// EXTERNAL MODULE: ./src/steps/explain-failure.ts
var explain_failure = __webpack_require__(26359);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
// EXTERNAL MODULE: ./src/steps/install-runtime.ts
var install_runtime = __webpack_require__(68713);
// EXTERNAL MODULE: ./src/steps/kubernetes/await-restart.ts
var await_restart = __webpack_require__(55160);
// EXTERNAL MODULE: ./src/steps/kubernetes/drain.ts
var drain = __webpack_require__(23174);
// EXTERNAL MODULE: ./src/steps/upgrade/await-dns.ts
var await_dns = __webpack_require__(47912);
// EXTERNAL MODULE: ./src/steps/upgrade/cluster-objects.ts
var cluster_objects = __webpack_require__(57611);
// EXTERNAL MODULE: ./src/steps/upgrade/host-files.ts
var host_files = __webpack_require__(52834);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/inventory/kubeadm-documents.ts
var kubeadm_documents = __webpack_require__(33324);
// EXTERNAL MODULE: ./src/steps/choose-version.ts
var choose_version = __webpack_require__(30191);
// EXTERNAL MODULE: ./src/steps/etcd/members.ts
var etcd_members = __webpack_require__(28525);
// EXTERNAL MODULE: ./src/steps/kubernetes/service-addresses.ts
var service_addresses = __webpack_require__(40922);
// EXTERNAL MODULE: ./node_modules/semver/functions/coerce.js
var coerce = __webpack_require__(35385);
var coerce_default = /*#__PURE__*/__webpack_require__.n(coerce);
// EXTERNAL MODULE: ./node_modules/semver/functions/compare.js
var compare = __webpack_require__(78469);
var compare_default = /*#__PURE__*/__webpack_require__.n(compare);
// EXTERNAL MODULE: ./node_modules/semver/functions/minor.js
var minor = __webpack_require__(32603);
var minor_default = /*#__PURE__*/__webpack_require__.n(minor);
;// CONCATENATED MODULE: ./src/steps/upgrade/skew.ts




/** How many minors a kubelet may be behind the API servers. */
const KUBELET_LAG = 3;
const oldestOf = (versions) => versions.toSorted((compare_default()))[0] ?? '';
/** `target` may be a minor alone, so that it can be refused before anything is asked of the network. */
function refuseSkew(target, { apiServers, kubelets }) {
    const wanted = Number(target.split('.')[1]);
    const isExact = target.split('.').length === 3;
    const newer = [...apiServers, ...kubelets].find((has) => (isExact ? compare_default()(has, target) > 0 : minor_default()(has) > wanted));
    if (newer) {
        throw new failure/* Failure */.HR(`The cluster runs ${newer}, and Kubernetes cannot be downgraded to ${target}.`, {
            fix: 'Correct `kubernetes.version`. To go back, run `down`, then `restore` a backup of that version.',
        });
    }
    const oldest = oldestOf(apiServers);
    if (wanted > minor_default()(oldest) + 1) {
        throw new failure/* Failure */.HR(`The cluster runs ${oldest}, and ${target} would skip a minor.`, {
            fix: `Upgrade to 1.${minor_default()(oldest) + 1} first.`,
        });
    }
    const straggler = kubelets.find((has) => wanted - minor_default()(has) > KUBELET_LAG);
    if (straggler) {
        throw new failure/* Failure */.HR(`A kubelet runs ${straggler}, more than ${KUBELET_LAG} minors behind ${target}.`, {
            fix: `Upgrade to ${oldest} first, which brings every node level.`,
        });
    }
}
function judgeEtcd(running, tag, isPinned) {
    const [from, to] = [coerce_default()(running), coerce_default()(tag)];
    if (!from || !to)
        throw new failure/* Failure */.HR(`etcd's versions cannot be compared: ${running} and ${tag}.`);
    if (compare_default()(to, from) < 0) {
        if (!isPinned)
            return 'ahead';
        throw new failure/* Failure */.HR(`etcd runs ${from.version}, and cannot be downgraded to ${tag}.`, {
            fix: 'Correct `versions.etcd`.',
        });
    }
    if (to.major !== from.major || to.minor > from.minor + 1) {
        throw new failure/* Failure */.HR(`etcd runs ${from.version}, and ${tag} would skip a minor.`, {
            fix: `Set \`versions.etcd\` to a release of ${from.major}.${from.minor + 1} first.`,
        });
    }
    return to.minor === from.minor ? 'patch' : 'minor';
}

;// CONCATENATED MODULE: ./src/steps/upgrade/plan-upgrade.ts











function etcdPinMoves({ inventory }, { facts }) {
    return inventory.versions.etcd !== facts.mark?.versions.etcd;
}
/** Control planes, the one that leads first; then hosts that only run etcd; then workers. */
function inUpgradeOrder({ controlPlanes, nodeTargets, targets }, leader) {
    return [...new Set([leader, ...controlPlanes, ...targets.filter((name) => !nodeTargets.includes(name)), ...targets])];
}
/** An upgrade takes in the whole cluster, so the inventory must list all of it, and all of it must be well. */
function refuseUnfit(hosts, registered, etcd) {
    const strangers = [
        ...registered.filter(({ name }) => !hosts.some((host) => host.name === name)),
        ...etcd.members.filter(({ address }) => !hosts.some((host) => host.runsEtcd && host.address === address)),
    ];
    if (strangers.length > 0) {
        const names = [...new Set(strangers.map(({ name }) => name))].join(', ');
        throw new failure/* Failure */.HR(`The cluster has members that are not in the inventory: ${names}`, {
            fix: 'An upgrade moves every node or none. List them, or take them out of the cluster.',
        });
    }
    const ills = [
        ...registered.flatMap(({ name, ready, reason }) => (ready ? [] : `${name} is not Ready (${reason})`)),
        ...hosts.flatMap(({ runsEtcd, address, name }) => runsEtcd && !etcd.healthy.some((member) => member.address === address) ? `etcd on ${name} is not healthy` : []),
    ];
    if (ills.length > 0) {
        throw new failure/* Failure */.HR(`The cluster is not healthy: ${ills.join('; ')}.`, { fix: 'Repair that, or `remove` the node.' });
    }
}
/** Refuses what must not be upgraded. Gives no plan when every host is as the inventory has it. */
function planUpgrade(blueprint, survey, nodes) {
    const { etcdHosts, nodeTargets, inventory } = blueprint;
    const { kubernetes } = inventory;
    return {
        name: 'Plan the upgrade',
        readOnly: true,
        hosts: [step/* RUNNER */.zK],
        afterAll: [nodes],
        async check(context) {
            const { signal } = context;
            const { leader: leaderName, running } = context.resultOf(survey);
            if (!running?.nodes) {
                throw new failure/* Failure */.HR(`No API server of the cluster "${blueprint.name}" answers.`, {
                    fix: 'Check `cluster-name` and the inventory. `up` makes a cluster, and starts stopped services.',
                });
            }
            const registered = running.nodes;
            const all = inUpgradeOrder(blueprint, leaderName).map((name) => context.resultOf(nodes, name));
            const hosts = all.map(({ member, name, address, facts }) => {
                const own = registered.find((node) => node.name === name);
                if (nodeTargets.includes(member.name) && !(facts.joined && own)) {
                    throw new failure/* Failure */.HR(`${member.name} is in the inventory, and has not joined the cluster.`, {
                        fix: 'Add it with `up` at the present version, or list it only after the upgrade.',
                    });
                }
                return {
                    ...{ host: member.name, name, address, kubelet: own?.version, apiServer: facts.apiServerVersion },
                    runsEtcd: etcdHosts.length > 0 ? etcdHosts.includes(member.name) : (0,steps_blueprint/* isControlPlane */.gx)(member),
                    cordoned: own?.cordoned ?? false,
                };
            });
            const versions = {
                apiServers: hosts.flatMap(({ apiServer }) => apiServer ?? []),
                kubelets: hosts.flatMap(({ kubelet }) => kubelet ?? []),
            };
            const leader = context.resultOf(nodes, leaderName);
            let to = kubernetes.version ?? running.version;
            refuseSkew(to, versions);
            if (to.split('.').length < 3)
                refuseSkew((to = await (0,choose_version/* newestPatch */.B)(blueprint, to, leader, signal)), versions);
            const isThere = (node) => [node.facts.programs.kubeadm, node.facts.programs.kubelet].every((program) => program?.version === to) &&
                (0,install_runtime/* movedComponents */.Q7)(blueprint, node).length === 0 &&
                !((0,steps_blueprint/* isControlPlane */.gx)(node.member) && etcdPinMoves(blueprint, node));
            if (all.every(isThere) && Object.values(versions).every((each) => each.every((version) => version === to))) {
                return (0,step/* done */.Vw)(undefined, `every node runs ${to}`);
            }
            const members = await (0,etcd_members/* listMembers */.YV)(leader.host, signal);
            refuseUnfit(hosts, registered, { members, healthy: await (0,etcd_members/* healthyMembers */.D3)(leader.host, members, signal) });
            for (const node of all.filter(({ member }) => (0,steps_blueprint/* isControlPlane */.gx)(member)))
                await requireReadyApi(node, signal);
            const from = oldestOf(versions.apiServers);
            const { network, serviceCidr, config } = kubernetes;
            const dns = network === 'none' ? undefined : { address: (0,service_addresses/* serviceAddresses */.s)(serviceCidr).dns, domain: (0,kubeadm_documents/* dnsDomainOf */.Hp)(config) };
            return (0,step/* done */.Vw)({ format: 1, from, to, externalEtcd: etcdHosts.length > 0, hosts, dns }, `${from} to ${to}`);
        },
    };
}
async function requireReadyApi({ host, name }, signal) {
    const { code, stderr } = await host.run((0,sh.sh) `${kubectl/* KUBECTL */.J0} get --raw /readyz`, { signal, allowFailure: true });
    if (code === 0)
        return;
    throw new failure/* Failure */.HR(`The cluster is not healthy: the API server on ${name} is not ready.`, {
        output: stderr,
        fix: 'Repair that, or `remove` the node.',
    });
}

;// CONCATENATED MODULE: ./src/steps/upgrade/change-steps.ts














/** kubeadm waits five minutes for each of four components, and as long again to put one back. */
const TIMEOUT_MS = 45 * 60_000;
/**
 * Our own checks cover these. kubeadm gives its test Job 15 s, which a busy cluster misses, and its system check fails
 * wherever the kernel's build options are not on disk.
 */
const kubeadmUpgrade = (args) => (0,sh.sh) `GODEBUG=netdns=go kubeadm upgrade ${args} --patches ${paths/* PATCHES_DIR */.rf} --ignore-preflight-errors CreateJob,SystemVerification 2>&1`;
async function runOn({ host, facts }, script, { signal }) {
    const units = ['kubelet', 'containerd', ...(facts.etcd ? [external/* ETCD_UNIT */.M4] : [])];
    await host.run(script, { signal, timeoutMs: TIMEOUT_MS }).catch((0,explain_failure/* explainFailure */.S)(host, units, signal));
}
/**
 * kubeadm's order: etcd, every control plane, then each kubelet, so that none is ever newer than an API server.
 * Each inner list is one sequence, to be begun only when the one before has passed on all its hosts.
 */
function changeSteps(upgrading, objects) {
    const { blueprint, transaction, nodes } = upgrading;
    const { id, plan, participants } = transaction;
    const [leader = ''] = participants;
    const named = (isWanted) => plan.hosts.filter(isWanted).map(({ host }) => host);
    const changing = (0,record/* setState */.wb)(transaction, 'changing');
    const scripted = (about, script) => ({
        ...about,
        check: () => ({
            kind: about.kind ?? 'change',
            detail: about.detail,
            apply: (context) => runOn(context.resultOf(nodes), script(context.resultOf(nodes), context), context),
        }),
    });
    const etcd = scripted({ name: 'Upgrade etcd', hosts: blueprint.etcdHosts, concurrency: 1, detail: 'move the member, if its image has' }, ({ facts }) => (0,sh.sh) `
if ${(0,host_files/* differsFromStaged */.MH)(`${facts.binDir}/etcd`)}; then
${changing}
${(0,host_files/* installStaged */.ki)(id, ['etcd', 'etcdctl', 'etcdutl'])}
systemctl restart ${external/* ETCD_UNIT */.M4}
fi
${await_health/* awaitExternalEtcd */.s}`);
    const controlPlanes = named(({ apiServer }) => apiServer);
    // On all of them first: if the leader is lost, the others' records tell that its API server may have run.
    const begin = scripted({ name: 'Record: changing', hosts: controlPlanes, kind: 'action', detail: 'changing' }, () => changing);
    const planes = scripted({
        name: 'Upgrade the control planes',
        hosts: controlPlanes,
        concurrency: 1,
        detail: `kubeadm upgrade to ${plan.to}`,
    }, (node, context) => {
        const isLeader = context.host === leader;
        const movesEtcd = !plan.externalEtcd && etcdPinMoves(blueprint, node);
        if (plan.from === plan.to && !movesEtcd)
            return (0,host_files/* installStaged */.ki)(id, ['kubeadm']);
        return (0,sh/* lines */.M)((0,host_files/* installStaged */.ki)(id, ['kubeadm']), isLeader && movesEtcd && (0,cluster_objects/* pinEtcd */.Gj)(context.resultOf(objects, step/* RUNNER */.zK), blueprint.inventory.versions.etcd), kubeadmUpgrade(isLeader ? ['apply', `v${plan.to}`, '--yes'] : ['node']), (0,await_restart/* awaitApiServer */.E9)(plan.to), 
        // kubeadm turns to the add-ons once the last control plane has moved.
        context.host === controlPlanes.at(-1) && (0,cluster_objects/* restoreProxyAlias */.Ji)(context.resultOf(objects, step/* RUNNER */.zK)));
    });
    const addOns = scripted({ name: 'Wait for the add-ons', hosts: [leader], kind: 'action', detail: 'kube-proxy and CoreDNS have moved' }, (_, context) => (0,cluster_objects/* awaitRollouts */.ju)(context.resultOf(objects, step/* RUNNER */.zK), plan.hosts.length));
    const verify = scripted({ name: 'Verify the nodes', hosts: participants, kind: 'action', detail: 'the node is Ready, and DNS answers' }, (node, context) => (0,sh/* lines */.M)(blueprint.nodeTargets.includes(context.host) && (0,sh/* lines */.M)((0,await_restart/* awaitKubelet */.h8)(node.name, plan.to), (0,await_dns/* awaitDns */.q)(plan)), (0,record/* setState */.wb)(transaction, 'changed')));
    return [[etcd], [begin], [planes], [upgradeNodes(upgrading)], [addOns], [verify]];
}
function upgradeNodes({ blueprint, transaction, nodes }) {
    const { id, plan, participants } = transaction;
    return {
        name: 'Upgrade the nodes',
        hosts: participants,
        concurrency: 1,
        check(context) {
            const node = context.resultOf(nodes);
            const { host: leader } = context.resultOf(nodes, participants[0]);
            const { kubelet, apiServer, cordoned } = plan.hosts.find(({ host }) => host === context.host);
            const components = (0,install_runtime/* movedComponents */.Q7)(blueprint, node);
            const drains = kubelet !== undefined && (kubelet !== plan.to || components.length > 0);
            const install = (0,sh/* lines */.M)(kubelet !== undefined &&
                kubelet !== plan.to &&
                !apiServer && [(0,host_files/* installStaged */.ki)(id, ['kubeadm']), kubeadmUpgrade(['node'])], (0,host_files/* installStaged */.ki)(id), (0,sh.sh) `systemctl daemon-reload; systemctl restart containerd`, kubelet !== undefined && [(0,sh.sh) `systemctl restart kubelet`, (0,await_restart/* awaitKubelet */.h8)(node.name, plan.to)], apiServer !== undefined && (0,await_restart/* awaitApiServer */.E9)(plan.to, await_restart/* STATIC_POD_SETTLING_S */.G5));
            return {
                kind: 'change',
                detail: `${drains ? 'drain, and ' : ''}install ${[`Kubernetes ${plan.to}`, ...components].join(', ')}`,
                async apply(context) {
                    const { signal } = context;
                    await runOn(node, (0,record/* setState */.wb)(transaction, 'changing'), context);
                    context.waitingFor(`${node.name} to drain`);
                    if (drains)
                        await (0,drain/* drainNode */.T)(leader, node.name, signal);
                    context.waitingFor(`${node.name} to be Ready on ${plan.to}`);
                    await runOn(node, install, context);
                    if (drains && !cordoned)
                        await (0,drain/* uncordonNode */.x)(leader, node.name, signal);
                },
            };
        },
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/steps/backup/sealed-file.ts
var sealed_file = __webpack_require__(8079);
// EXTERNAL MODULE: ./src/steps/backup/send-snapshot.ts
var send_snapshot = __webpack_require__(751);
// EXTERNAL MODULE: ./src/steps/backup/take-backup.ts
var take_backup = __webpack_require__(3390);
// EXTERNAL MODULE: ./src/steps/configure-kubelet.ts
var configure_kubelet = __webpack_require__(72548);
// EXTERNAL MODULE: ./src/steps/etcd/data.ts
var data = __webpack_require__(26896);
// EXTERNAL MODULE: ./src/steps/host/downloads.ts
var downloads = __webpack_require__(22427);
// EXTERNAL MODULE: ./src/steps/host/files.ts
var steps_host_files = __webpack_require__(37685);
// EXTERNAL MODULE: ./src/steps/host/mark.ts
var host_mark = __webpack_require__(78605);
// EXTERNAL MODULE: ./src/steps/install-kubernetes.ts
var install_kubernetes = __webpack_require__(89881);
// EXTERNAL MODULE: ./src/steps/list-images.ts
var list_images = __webpack_require__(75566);
// EXTERNAL MODULE: ./src/steps/start-runtime.ts
var start_runtime = __webpack_require__(31586);
// EXTERNAL MODULE: ./src/steps/upgrade/plan.ts
var plan = __webpack_require__(99177);
;// CONCATENATED MODULE: ./src/steps/upgrade/prepare-steps.ts
























/** Brings all that is new to every host, and saves all that is old. The cluster runs on as it was. */
function prepareUpgrade(upgrading) {
    const { blueprint, transaction, nodes } = upgrading;
    const programs = downloadPrograms(upgrading);
    const images = (0,list_images/* listImages */.v)(blueprint, nodes, programs);
    const pull = {
        name: 'Pull the images',
        hosts: transaction.participants,
        async check(context) {
            const work = await blueprint.downloads.images(context.resultOf(nodes), context.resultOf(images).needed, context.signal);
            return work ? { ...work, kind: 'action', undo: undefined } : (0,step/* done */.Vw)();
        },
    };
    const etcd = prepareEtcd(upgrading, images);
    const objects = {
        name: "Read kubeadm's objects",
        hosts: [step/* RUNNER */.zK],
        afterAll: [pull, etcd],
        check: async (context) => (0,step/* done */.Vw)(await (0,cluster_objects/* readObjects */.$I)(context.resultOf(nodes, transaction.participants[0]).host, context.signal)),
    };
    const files = {
        name: 'Save the old files',
        hosts: transaction.participants,
        afterAll: [objects],
        check: (context) => ({
            kind: 'action',
            detail: 'keep the programs and their configuration',
            async apply({ signal }) {
                const node = context.resultOf(nodes);
                const content = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: context.resultOf(objects, step/* RUNNER */.zK) });
                const script = (0,sh/* lines */.M)((0,host_files/* stageFiles */.Iz)(configuration(blueprint, node, context.resultOf(programs), context.resultOf(images))), blueprint.controlPlanes.includes(context.host) && (0,steps_host_files/* writeFile */._h)({ path: plan/* OBJECTS_FILE */.q9, content }), host_files/* saveFiles */.PQ);
                await node.host.run(script, { signal });
            },
        }),
    };
    return { steps: [programs, images, pull, etcd, objects, files, saveEtcd(upgrading, files)], objects };
}
function downloadPrograms({ blueprint, transaction, nodes }) {
    const version = transaction.plan.to;
    return {
        name: 'Download the programs',
        hosts: transaction.participants,
        check(context) {
            const node = context.resultOf(nodes);
            const { programs, binDir } = node.facts;
            const names = install_kubernetes/* PROGRAMS */.i.filter((name) => programs[name]?.version !== version);
            const components = (0,install_runtime/* movedComponents */.Q7)(blueprint, node);
            const installers = [
                ...names.map((name) => (0,downloads/* installProgram */.G2)((0,downloads/* kubernetesArtifact */.bq)(name, version, node.architecture), `${plan/* NEW_ROOT */.Gp}${binDir}/${name}`)),
                ...components.map((name) => (0,install_runtime/* installer */.$i)(name, blueprint.inventory.versions[name] ?? '', node, plan/* NEW_ROOT */.Gp)),
            ];
            const detail = `download ${[...names, ...components].join(', ') || 'nothing'}`;
            return {
                kind: 'action',
                detail,
                async apply(context) {
                    const { signal } = context;
                    await node.host.run((0,sh/* lines */.M)((0,record/* setState */.wb)(transaction, 'saving'), (0,sh.sh) `mkdir -p ${plan/* UPGRADE_DIR */.B7}`), { signal });
                    await blueprint.downloads.install(node, detail, installers).apply(context);
                    const kubelet = (names.includes('kubelet') ? undefined : programs.kubelet?.path) ?? `${binDir}/kubelet`;
                    return { version, kubelet, kubeadm: names.includes('kubeadm') ? `${plan/* NEW_ROOT */.Gp}${binDir}/kubeadm` : undefined };
                },
            };
        },
    };
}
/** What `up` would write at the new versions, so that it finds nothing to do afterwards. */
function configuration(blueprint, node, programs, images) {
    const { inventory, nodeTargets } = blueprint;
    const { mark, binDir } = node.facts;
    const present = (0,install_runtime/* movedComponents */.Q7)(blueprint, node).includes('containerd') ? undefined : node.facts.programs.containerd;
    const containerd = {
        path: present?.path ?? `${binDir}/containerd`,
        version: present?.version ?? inventory.versions.containerd ?? '',
        replaced: !present,
    };
    return [
        ...(0,start_runtime/* containerdService */.L)(inventory, node, containerd, images).files,
        ...(nodeTargets.includes(node.member.name) ? (0,configure_kubelet/* kubeletService */.e)(node, programs.kubelet).files : []),
        ...(mark ? [{ path: paths/* MARK_FILE */.NN, content: (0,host_mark/* formatMark */.r)({ ...mark, versions: inventory.versions }) }] : []),
    ];
}
function prepareEtcd({ blueprint, transaction, nodes }, images) {
    const { hosts, externalEtcd } = transaction.plan;
    return {
        name: "Compare etcd's versions",
        hosts: hosts.filter(({ runsEtcd }) => runsEtcd).map(({ host }) => host),
        check: (context) => ({
            kind: 'action',
            detail: `make ready for ${context.resultOf(images).etcd}`,
            async apply({ signal }) {
                const { host, facts } = context.resultOf(nodes);
                const image = context.resultOf(images).etcd;
                const askVersion = (0,sh/* lines */.M)((0,data/* fetchEtcdTools */.Qh)(plan/* ETCD_WORK_DIR */.Ry, externalEtcd), (0,sh.sh) `${plan/* ETCD_WORK_DIR */.Ry}/etcd --version`);
                const running = (await host.run(askVersion, { signal })).stdout;
                const move = judgeEtcd(running, image.replace(/.*:/, ''), blueprint.inventory.versions.etcd !== undefined);
                const script = (0,sh/* lines */.M)(move === 'minor' && (0,sh.sh) `: >${plan/* ETCD_MINOR_FILE */.kr}`, externalEtcd && move !== 'ahead' && (0,data/* fetchEtcdTools */.Qh)(plan/* NEW_ROOT */.Gp + facts.binDir, true, image));
                await host.run(script, { signal });
            },
        }),
    };
}
/** Last of all, so that going back loses the fewest writes. Every member gets the one snapshot. */
function saveEtcd({ transaction, nodes }, files) {
    const { hosts, externalEtcd } = transaction.plan;
    const members = hosts.filter(({ runsEtcd }) => runsEtcd).map(({ host }) => host);
    async function apply(context) {
        const { signal } = context;
        const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'k8s-bootstrap-'));
        // It holds every Secret, so it crosses the runner's disk under a key that exists only in memory.
        const [path, key] = [(0,external_node_path_.join)(folder, 'snapshot'), (0,external_node_crypto_.randomBytes)(32).toString('hex')];
        try {
            const source = context.resultOf(nodes, members[0]).host;
            const takenAt = (await source.run((0,sh.sh) `date -u +%Y-%m-%dT%H:%M:%SZ`, { signal })).stdout;
            await (0,sealed_file/* writeSealedFile */.k)(path, key, '', (write) => (0,take_backup/* streamSnapshot */.V)(source, externalEtcd, write, signal));
            const { snapshot } = await (0,sealed_file/* openSealedFile */.D)(path, key);
            for (const { host } of members.map((name) => context.resultOf(nodes, name))) {
                await (0,send_snapshot/* sendSnapshot */.T)(host, plan/* ETCD_WORK_DIR */.Ry, snapshot, signal);
                await host.run((0,sh/* lines */.M)((0,steps_host_files/* writeFile */._h)({ path: plan/* SNAPSHOT_TIME_FILE */.Ew, content: takenAt }), (0,sh.sh) `sync -f ${plan/* ETCD_WORK_DIR */.Ry}`), {
                    signal,
                });
            }
        }
        finally {
            await (0,promises_.rm)(folder, { recursive: true, force: true });
        }
    }
    const detail = `give a snapshot to ${members.join(', ')}`;
    return { name: 'Save etcd', hosts: [step/* RUNNER */.zK], afterAll: [files], check: () => ({ kind: 'action', detail, apply }) };
}

// EXTERNAL MODULE: ./src/commands/job.ts
var commands_job = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/commands/kubeconfig-file.ts
var kubeconfig_file = __webpack_require__(29190);
// EXTERNAL MODULE: ./src/commands/open-fleet.ts + 1 modules
var open_fleet = __webpack_require__(66446);
// EXTERNAL MODULE: ./src/commands/report-cluster.ts + 1 modules
var report_cluster = __webpack_require__(38751);
// EXTERNAL MODULE: ./src/commands/transact.ts + 3 modules
var transact = __webpack_require__(71141);
;// CONCATENATED MODULE: ./src/commands/upgrade.ts





















async function upgrade(job) {
    const { request, inventory, front, run } = job;
    (0,commands_job/* refuseLimit */.Y$)(job);
    (0,require_control_plane/* requireControlPlane */.v)(inventory);
    (0,kubeconfig_file/* checkKubeconfigPath */.r4)(request.kubeconfigPath);
    const fleet = await (0,open_fleet/* openFleet */.x)(job);
    const blueprint = (0,steps_blueprint/* drawBlueprint */.W3)(inventory, fleet);
    job.report({ hosts: blueprint.targets });
    const access = fleet.access(blueprint.targets, { launch: false });
    const lock = (0,lock_cluster/* lockCluster */._)(blueprint.controlPlanes, access.connect, request.runLabel);
    const inspect = (0,inspect_host/* inspectHost */.x)(access.connect, [lock], front.log);
    const survey = (0,survey_cluster/* surveyCluster */.v)(blueprint, inspect);
    // All that `up` refuses is refused here too, but for the versions.
    const kubernetes = { ...inventory.kubernetes, version: undefined };
    const anyVersion = { ...blueprint, inventory: { ...inventory, kubernetes, versions: {} } };
    const compare = (0,check_cluster/* checkCluster */.z)(anyVersion, survey, front.log);
    const nodes = (0,preflight/* preflight */.M)(anyVersion, inspect, survey, compare);
    const planning = planUpgrade(blueprint, survey, nodes);
    if (!(await run.perform([...access.steps, lock, inspect, survey, compare, nodes, planning])))
        return;
    const plan = run.results.get(planning, step/* RUNNER */.zK);
    if (plan) {
        const participants = plan.hosts.map(({ host }) => host);
        const transaction = (0,record/* newTransaction */.d$)({ kind: 'upgrade', runLabel: request.runLabel, participants, plan });
        const reach = (0,transact/* reachThrough */.vf)(job, fleet, access.connect);
        const upgrading = { blueprint, transaction, nodes };
        const { steps, objects } = prepareUpgrade(upgrading);
        const saved = (0,record_steps/* enterState */.Y8)(transaction, 'saved', participants, reach);
        await (0,transact/* transact */.hL)({ job, fleet, reach }, transaction, async () => {
            for (const sequence of [steps, [saved], ...changeSteps(upgrading, objects)]) {
                if (sequence.some(({ hosts }) => hosts.length > 0) && !(await run.perform(sequence)))
                    return false;
            }
            return true;
        });
    }
    const { leader, running } = run.results.get(survey, step/* RUNNER */.zK);
    if (run.result === 'ok')
        await report(job, blueprint, nodes, { leader, version: plan?.to ?? running?.version ?? '' });
}
/** Sets the outputs of `status`. The kubeconfig is a new one, as kubeadm renews its certificate. */
async function report(job, blueprint, nodes, cluster) {
    const { run, front, inventory } = job;
    const leader = run.results.get(nodes, cluster.leader);
    const kubeconfig = (0,fetch_kubeconfig/* fetchKubeconfig */.U)(blueprint.name, () => leader, [], front.log);
    if (!(await run.perform([kubeconfig])))
        return;
    await (0,report_cluster/* reportCluster */.f)(job, blueprint, {
        version: cluster.version,
        endpoint: inventory.kubernetes.endpoint ?? `${leader.address}:${model/* API_PORT */.l}`,
        kubeconfig: run.results.get(kubeconfig, step/* RUNNER */.zK),
        registered: await (0,kubectl/* listNodes */.iR)(leader.host, front.signal),
        hosts: new Map(run.results.allOf(nodes).map((node) => [node.name, [node.member.name, node]])),
    });
}


/***/ }),

/***/ 8079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ openSealedFile),
/* harmony export */   k: () => (/* binding */ writeSealedFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14553);
/* harmony import */ var _core_seal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66466);








/*
 *   "k8s-bootstrap backup 1\n"   salt   nonce   key check   checksum of all before it
 *   AES-256-GCM of: the note's length (32 bits, big-endian), the note, the snapshot
 *   GCM's tag, which also covers the first line above
 *
 * The key check and the checksum add no safety. They tell a wrong key from a damaged file.
 */
const FORMAT = 1;
const FIRST_LINE = Buffer.from(`k8s-bootstrap backup ${FORMAT}\n`);
const SALT_AT = FIRST_LINE.length;
const NONCE_AT = SALT_AT + _core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .SALT_BYTES */ .RW;
const KEY_CHECK_AT = NONCE_AT + _core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .NONCE_BYTES */ .qI;
const CHECKSUM_AT = KEY_CHECK_AT + 16;
const HEADER_BYTES = CHECKSUM_AT + 8;
const LENGTH_BYTES = 4;
const MOST_NOTE_BYTES = 16 * 1024 * 1024;
const keyCheck = (key) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', key).update('key check').digest().subarray(0, 16);
const checksum = (bytes) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest().subarray(0, 8);
/** `produce` gives the snapshot, piece by piece. A file that was there stays until the new one is whole. */
async function writeSealedFile(path, passphrase, note, produce) {
    const noteBytes = Buffer.from(note);
    if (noteBytes.length > MOST_NOTE_BYTES)
        throw new Error("The cluster's keys and certificates exceed 16 MiB.");
    const [salt, nonce] = [(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(_core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .SALT_BYTES */ .RW), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(_core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .NONCE_BYTES */ .qI)];
    const key = (0,_core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .deriveKey */ .Hz)(passphrase, salt);
    const start = Buffer.concat([FIRST_LINE, salt, nonce, keyCheck(key)]);
    const header = Buffer.concat([start, checksum(start)]);
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)('aes-256-gcm', key, nonce).setAAD(header);
    const length = Buffer.alloc(LENGTH_BYTES);
    length.writeUInt32BE(noteBytes.length);
    const part = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}.part`;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true });
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.open)(part, 'wx', 0o600);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(file.fd, Buffer.concat([header, cipher.update(length), cipher.update(noteBytes)]));
        let trouble;
        // Writing blocks, so a slow disk holds the sender back and nothing piles up in memory.
        await produce((chunk) => {
            try {
                if (!trouble)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(file.fd, cipher.update(chunk));
            }
            catch (thrown) {
                trouble = thrown;
            }
        });
        if (trouble)
            throw trouble;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(file.fd, Buffer.concat([cipher.final(), cipher.getAuthTag()]));
        await file.sync();
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(part, path);
    }
    finally {
        await file.close();
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(part, { force: true });
    }
}
function refuse(path, message, fix) {
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_6__/* .BadInput */ .kp({ key: 'backup-file', message: `${path} ${message}`, fix });
}
const refuseDamaged = (path) => refuse(path, 'is damaged: it was cut short or altered.', 'Fetch it again, or use another backup.');
async function* readRange(path, start, end) {
    if (end > start)
        yield* (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(path, { start, end: end - 1 });
}
const bytesAt = (path, start, end) => (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__.buffer)(readRange(path, start, end));
function keyOf(path, header, passphrase) {
    const format = /^k8s-bootstrap backup (\d+)\r?\n/.exec(header.toString('latin1'))?.[1];
    if (!format)
        refuse(path, 'is not a backup.', 'Name a file that `backup` wrote, and unpack it if it is in an archive.');
    if (format !== String(FORMAT)) {
        refuse(path, `has format ${format}, which this release does not know.`, 'Use the release that wrote it.');
    }
    if (!checksum(header.subarray(0, CHECKSUM_AT)).equals(header.subarray(CHECKSUM_AT)))
        refuseDamaged(path);
    const key = (0,_core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .deriveKey */ .Hz)(passphrase, header.subarray(SALT_AT, NONCE_AT));
    if (keyCheck(key).equals(header.subarray(KEY_CHECK_AT, CHECKSUM_AT)))
        return key;
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_6__/* .BadInput */ .kp({
        key: 'encryption-key',
        message: `It is not the key that ${path} was encrypted with.`,
        fix: 'Give the one that `backup` had.',
    });
}
/** Reads the whole file once, and returns only if every byte of it is authentic. */
async function openSealedFile(path, passphrase) {
    const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(path).catch(() => undefined);
    if (!found?.isFile())
        refuse(path, found ? 'is not a file.' : 'does not exist.', 'Name a file that `backup` wrote.');
    const header = await bytesAt(path, 0, HEADER_BYTES).catch((thrown) => refuse(path, `cannot be read (${thrown.message}).`, 'Check its owner and mode.'));
    const key = keyOf(path, header, passphrase);
    const end = found.size - _core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .TAG_BYTES */ .R$;
    if (end < HEADER_BYTES + LENGTH_BYTES)
        refuseDamaged(path);
    const newDecipher = () => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)('aes-256-gcm', key, header.subarray(NONCE_AT, KEY_CHECK_AT)).setAAD(header);
    const decipher = newDecipher().setAuthTag(await bytesAt(path, end, found.size));
    const noteAt = HEADER_BYTES + LENGTH_BYTES;
    const noteLength = decipher.update(await bytesAt(path, HEADER_BYTES, noteAt)).readUInt32BE();
    const snapshotAt = noteAt + noteLength;
    if (noteLength > MOST_NOTE_BYTES || snapshotAt > end)
        refuseDamaged(path);
    const note = decipher.update(await bytesAt(path, noteAt, snapshotAt)).toString();
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for await (const chunk of readRange(path, snapshotAt, end))
        hash.update(decipher.update(chunk));
    try {
        decipher.final();
    }
    catch {
        refuseDamaged(path);
    }
    async function* decrypt() {
        const again = newDecipher();
        again.update(await bytesAt(path, HEADER_BYTES, snapshotAt));
        for await (const chunk of readRange(path, snapshotAt, end))
            yield again.update(chunk);
    }
    const openSnapshot = () => node_stream__WEBPACK_IMPORTED_MODULE_4__.Readable.from(decrypt(), { objectMode: false });
    return { note, snapshot: { size: end - snapshotAt, sha256: hash.digest('hex'), open: openSnapshot } };
}


/***/ }),

/***/ 751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ SNAPSHOT_TIMEOUT_MS),
/* harmony export */   T: () => (/* binding */ sendSnapshot)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _etcd_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26896);
/* harmony import */ var _host_downloads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22427);



/** etcd may hold 8 GiB. */
const SNAPSHOT_TIMEOUT_MS = 60 * 60_000;
async function sendSnapshot(host, work, snapshot, signal) {
    const path = (0,_etcd_data_js__WEBPACK_IMPORTED_MODULE_0__/* .snapshotFile */ .Pu)(work);
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `umask 077; mkdir -p ${work}; cat >${path}`, (0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_1__/* .requireChecksum */ .hb)(path, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${snapshot.sha256}`, "etcd's snapshot"), (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `sync ${path}`);
    await host.run(script, { signal, stdin: snapshot, timeoutMs: SNAPSHOT_TIMEOUT_MS });
}


/***/ }),

/***/ 3390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ streamSnapshot),
/* harmony export */   a: () => (/* binding */ takeBackup)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27703);
/* harmony import */ var _etcd_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26896);
/* harmony import */ var _etcd_members_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28525);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89850);
/* harmony import */ var _kubernetes_pki_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72560);
/* harmony import */ var _transaction_refuse_open_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2439);
/* harmony import */ var _sealed_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8079);
/* harmony import */ var _send_snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(751);










const WORK_DIR = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .STATE_DIR */ .e$}/backup`;
/** kubeadm makes these for each host, and a restore makes them anew. */
const PER_HOST = /^(apiserver(-kubelet-client|-etcd-client)?|front-proxy-client|etcd\/(server|peer|healthcheck-client))\./;
/** Also what the user keeps there, such as the configuration without which encrypted Secrets cannot be read. */
async function readSharedPki(host, log, signal) {
    const list = async (test) => (await host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__.sh) `cd ${_host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .PKI_DIR */ .Hw}; find -L . -type f ${test} -print`, { signal })).stdout
        .split('\n')
        .map((line) => line.slice('./'.length))
        .filter((name) => name && !PER_HOST.test(name));
    const read = await readFiles(host, _host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .PKI_DIR */ .Hw, await list((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__.sh) `-exec grep -Iq '' {} ';'`), log, signal);
    const texts = Object.fromEntries(Object.entries(read).filter(([, content]) => !content.includes('\uFFFD')));
    const others = (await list((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__.sh) `-size +0`)).filter((name) => !Object.hasOwn(texts, name));
    if (others.length > 0)
        log.warn(`These files in ${_host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .PKI_DIR */ .Hw} are not text, and are not saved: ${others.join(', ')}`);
    return texts;
}
async function readFiles(host, folder, names, log, signal) {
    const files = await (0,_kubernetes_pki_js__WEBPACK_IMPORTED_MODULE_8__/* .readPki */ .t)(host, { from: folder, to: '', names }, log, signal);
    return Object.fromEntries(files.map(({ path, content }) => [path.slice(1), content]));
}
/** Needs one control plane that answers, and one healthy member of etcd. */
function takeBackup(blueprint, survey, file, log) {
    return {
        name: 'Write the backup',
        hosts: [_engine_step_js__WEBPACK_IMPORTED_MODULE_9__/* .RUNNER */ .zK],
        after: [survey],
        async check(context) {
            const { signal } = context;
            const { hosts, leader: leaderName, running } = context.resultOf(survey);
            const leader = hosts.get(leaderName);
            const mark = leader?.facts.mark;
            if (!running?.nodes || !leader || !mark) {
                throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`No API server of the cluster "${blueprint.name}" answers.`, {
                    fix: 'Check `cluster-name` and the inventory. `up` starts stopped services.',
                });
            }
            await (0,_transaction_refuse_open_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseOpenTransaction */ .f)(leader, signal);
            const external = mark.externalEtcd === true;
            const members = external ? await (0,_etcd_members_js__WEBPACK_IMPORTED_MODULE_2__/* .listMembers */ .YV)(leader.host, signal) : [];
            const healthy = external ? await (0,_etcd_members_js__WEBPACK_IMPORTED_MODULE_2__/* .healthyMembers */ .D3)(leader.host, members, signal) : [];
            const source = external
                ? [...hosts.values()].find(({ facts }) => healthy.some(({ address }) => address === facts.mark?.nodeAddress))
                : leader;
            if (!source) {
                throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('No healthy member of the external etcd could be logged in to.', {
                    fix: "List etcd's hosts in the inventory.",
                });
            }
            const { network, podCidr, serviceCidr, endpoint, config } = mark;
            const about = {
                ...{ cluster: blueprint.name, version: running.version, network, podCidr, serviceCidr, endpoint, config },
                controlPlanes: running.nodes.flatMap(({ controlPlane, name, address = '' }) => controlPlane ? [{ name, address }] : []),
                etcdHosts: members.map(({ address }) => address),
            };
            return {
                kind: 'action',
                detail: `save etcd and the PKI to ${file.path}`,
                async apply({ signal }) {
                    const pki = {
                        ...(await readSharedPki(leader.host, log, signal)),
                        ...(external && (await readFiles(source.host, _host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .ETCD_PKI_DIR */ .qu, ['etcd/ca.crt', 'etcd/ca.key'], log, signal))),
                    };
                    const contents = { ...about, takenAt: new Date().toISOString(), pki };
                    await (0,_sealed_file_js__WEBPACK_IMPORTED_MODULE_4__/* .writeSealedFile */ .k)(file.path, file.passphrase, JSON.stringify(contents), (write) => streamSnapshot(source.host, external, write, signal));
                    return contents;
                },
            };
        },
    };
}
/** Gives a gzipped snapshot of the host's member, and leaves nothing on the host. */
async function streamSnapshot(host, external, write, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__.sh) `work=${WORK_DIR}; rm -rf "$work"; trap 'rm -rf "$work"' EXIT; trap 'exit 1' TERM HUP PIPE`, (0,_etcd_data_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchEtcdTools */ .Qh)(WORK_DIR, external), (0,_etcd_data_js__WEBPACK_IMPORTED_MODULE_1__/* .printSnapshot */ .IR)(WORK_DIR, external));
    const options = { signal, onOutput: write, repeatable: false, allowFailure: true, timeoutMs: _send_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .SNAPSHOT_TIMEOUT_MS */ .M };
    const { code, stderr } = await host.run(script, options);
    // The usual message would show the end of standard output, which is the cluster's data.
    if (code !== 0) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('etcd could not be saved.', {
            output: stderr,
            fix: `Check with \`status\` that etcd is healthy, and that ${_host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .STATE_DIR */ .e$} has room for a copy of it.`,
        });
    }
}


/***/ }),

/***/ 26896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ buildData),
/* harmony export */   IR: () => (/* binding */ printSnapshot),
/* harmony export */   Oo: () => (/* binding */ placeData),
/* harmony export */   PD: () => (/* binding */ REVISION_JUMP),
/* harmony export */   Pu: () => (/* binding */ snapshotFile),
/* harmony export */   Qh: () => (/* binding */ fetchEtcdTools),
/* harmony export */   jl: () => (/* binding */ ETCD_MANIFEST),
/* harmony export */   kn: () => (/* binding */ keptDir),
/* harmony export */   ob: () => (/* binding */ bringDataBack),
/* harmony export */   pl: () => (/* binding */ replaceData)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89850);
/* harmony import */ var _external_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69919);



/* Scripts for a host that runs an etcd member, stacked or external. They work in a folder that the caller owns. */
const ETCD_MANIFEST = '/etc/kubernetes/manifests/etcd.yaml';
/** etcd's advice: more than a cluster writes in a week. */
const REVISION_JUMP = 1_000_000_000;
const snapshotFile = (work) => `${work}/snapshot.gz`;
/** Holds `member`, the data that a restore replaced, and `replaced-at` once it has been replaced. */
const keptDir = (id) => `${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$}/etcd-before-${id}`;
const findDataDir = (external) => external ? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `data=${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_DATA_DIR */ .UR}` : (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `data=$(sed -n 's/^ *- --data-dir=//p' ${ETCD_MANIFEST}); [ -n "$data" ]`;
/** Puts etcd's programs in the folder: those of an image, or by default of the member that the host runs. */
function fetchEtcdTools(work, external, image) {
    const fromImage = (0,_external_js__WEBPACK_IMPORTED_MODULE_0__/* .installEtcdPrograms */ .XA)(image ?? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `"$(sed -n 's/^ *image: //p' ${ETCD_MANIFEST})"`, work);
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `(umask 077; mkdir -p ${work})`, external && !image
        ? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `for name in etcd etcdctl etcdutl; do cp "$(command -v $name)" ${work}; done`
        : (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `(keep() { :; }; ${fromImage})`);
}
/** Writes a gzipped snapshot to standard output, and nothing else. */
function printSnapshot(work, external) {
    const pki = external ? _host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_PKI_DIR */ .qu : _host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .PKI_DIR */ .Hw;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${work}/etcdctl --endpoints https://127.0.0.1:2379 --cacert ${pki}/etcd/ca.crt \
  --cert ${pki}/apiserver-etcd-client.crt --key ${pki}/apiserver-etcd-client.key snapshot save ${work}/taken.db >&2
gzip -1 <${work}/taken.db
rm ${work}/taken.db`;
}
/** Makes this member's new data from the snapshot in the folder. The running member is not touched. */
function buildData(work, self, { id, peers, revisionJump }) {
    const url = ({ address }) => `https://${address}:2380`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
rm -rf ${work}/built
gzip -d <${snapshotFile(work)} >${work}/unpacked.db
${work}/etcdutl snapshot restore ${work}/unpacked.db --data-dir ${work}/built --name ${self.name} \
  --initial-advertise-peer-urls ${url(self)} --initial-cluster ${peers.map((peer) => `${peer.name}=${url(peer)}`).join(',')} \
  --initial-cluster-token ${id} --bump-revision ${revisionJump} --mark-compacted >&2
rm ${work}/unpacked.db`;
}
/** The data folder may be a disk of its own, so the copy is made beside the old data, and then takes its name. */
function putInPlace(member, external) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findDataDir(external)}
(umask 077; mkdir -p "$data")
rm -rf "$data/member.new" "$data/member.old"
cp -a ${member} "$data/member.new"
sync -f "$data"
[ ! -d "$data/member" ] || mv "$data/member" "$data/member.old"
mv "$data/member.new" "$data/member"
sync "$data"
rm -rf "$data/member.old"`;
}
/** For a member that has no data yet. */
function placeData(work, { external }) {
    return putInPlace(`${work}/built/member`, external);
}
/** Saves a stopped member's data, then gives it the new. However often it runs, that happens once. */
function replaceData(work, rebirth) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
kept=${keptDir(rebirth.id)}
if [ ! -e "$kept/replaced-at" ]; then
  ${findDataDir(rebirth.external)}
  (umask 077; mkdir -p "$kept")
  if [ ! -d "$kept/member" ] && [ -d "$data/member" ]; then
    rm -rf "$kept/part"
    cp -a "$data/member" "$kept/part"
    sync -f "$kept"
    mv "$kept/part" "$kept/member"
  fi
  ${placeData(work, rebirth)}
  date -u +%Y-%m-%dT%H:%M:%SZ >"$kept/replaced-at"
  sync "$kept/replaced-at" "$kept"
fi`;
}
/** Undoes `replaceData`, on a stopped member. */
function bringDataBack({ id, external }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
if [ -d ${keptDir(id)}/member ]; then
  ${putInPlace(`${keptDir(id)}/member`, external)}
fi
rm -rf ${keptDir(id)}`;
}


/***/ }),

/***/ 55160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ awaitApiServer),
/* harmony export */   G5: () => (/* binding */ STATIC_POD_SETTLING_S),
/* harmony export */   a0: () => (/* binding */ waitUntil),
/* harmony export */   h8: () => (/* binding */ awaitKubelet)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);
/* harmony import */ var _kubectl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26898);


const PATIENCE_S = 300;
/** Repeats a test on the host. What it last left in `$seen` is shown if time runs out. */
function waitUntil(what, test) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
deadline=$(($(date +%s) + ${PATIENCE_S})) seen=
until ${test}; do
  [ "$(date +%s)" -lt $deadline ] || { echo ${`Waited ${PATIENCE_S / 60} minutes for ${what}.`} "$seen" >&2; exit 1; }
  sleep 1
done`;
}
/** For a control plane's own API server to be ready, and to have been so for this many seconds. */
function awaitApiServer(version, steadySeconds = 0) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
since=
is_steady() {
  if ! { seen=$(${_kubectl_js__WEBPACK_IMPORTED_MODULE_0__/* .KUBECTL */ .J0} get --raw /readyz 2>&1) && seen=$(${_kubectl_js__WEBPACK_IMPORTED_MODULE_0__/* .KUBECTL */ .J0} get --raw /version 2>&1) &&
    printf %s "$seen" | grep -q ${`"gitVersion": *"v${version}[-+"]`}; }; then
    since=
    return 1
  fi
  since=\${since:-$(date +%s)}
  [ $(($(date +%s) - since)) -ge ${steadySeconds} ]
}
${waitUntil(`an API server of ${version} to be ready`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `is_steady`)}`;
}
/**
 * A kubelet of another version may replace the static pods just after it has reported. Until then the old ones answer,
 * and to go on to the next control plane would take two members of etcd down at once.
 */
const STATIC_POD_SETTLING_S = 15;
/**
 * For the kubelet that now runs to report its Node Ready. A Node says Ready for a while after its kubelet has stopped,
 * and one from a snapshot says what it said then, so the report must be newer than the process.
 */
function awaitKubelet(node, version) {
    const ready = '.status.conditions[?(@.type=="Ready")]';
    const fields = `jsonpath={${ready}.status} {.status.nodeInfo.kubeletVersion} {${ready}.lastHeartbeatTime} {${ready}.message}`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
has_reported() {
  seen=$(GODEBUG=netdns=go kubectl --kubeconfig /etc/kubernetes/kubelet.conf --cache-dir /run/k8s-bootstrap.cache \
    --request-timeout 10s get node ${node} -o ${fields} 2>&1) || return
  set -- $(printf '%s\n' "$seen" | tail -n 1 | cut -d ' ' -f 1-3)
  [ $# = 3 ] && [ "$1" = True ] && [ "\${2%%[-+]*}" = ${`v${version}`} ] && systemctl -q is-active kubelet || return
  started=$(TZ=UTC systemctl show -p ExecMainStartTimestamp --value kubelet)
  [ "$(date -d "$3" +%s)" -ge "$(date -d "$started" +%s)" ]
}
${waitUntil(`the kubelet ${version} to report ${node} Ready`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `has_reported`)}`;
}


/***/ }),

/***/ 23174:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ drainNode),
/* harmony export */   x: () => (/* binding */ uncordonNode)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _kubectl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26898);



const DRAIN_TIMEOUT_MS = 5 * 60_000;
/** Cordons a Node and evicts its pods, as far as their disruption budgets allow before the deadline. */
async function drainNode(controlPlane, name, signal, timeoutMs = DRAIN_TIMEOUT_MS) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} drain ${name} --ignore-daemonsets --delete-emptydir-data --force \
    --timeout ${`${timeoutMs}ms`} 2>&1`;
    try {
        await controlPlane.run(script, { signal, timeoutMs: timeoutMs + 120_000 });
    }
    catch (thrown) {
        if (!(thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR) || thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreachable */ .LL || signal.aborted)
            throw thrown;
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${name} could not be drained within ${timeoutMs / 1000} s.`, {
            output: thrown.detail.output,
            fix: 'Give the pods named above room on another node, or loosen their PodDisruptionBudget.',
        });
    }
}
async function uncordonNode(controlPlane, name, signal) {
    await controlPlane.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} uncordon ${name}`, { signal });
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


/***/ }),

/***/ 47912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ awaitDns)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _await_ready_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51483);
/* harmony import */ var _kubernetes_await_restart_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55160);



function awaitDns({ dns }) {
    return dns && (0,_kubernetes_await_restart_js__WEBPACK_IMPORTED_MODULE_1__/* .waitUntil */ .a0)('the cluster DNS to answer', (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${(0,_await_ready_js__WEBPACK_IMPORTED_MODULE_0__/* .askClusterDns */ .j)(dns.address, dns.domain)} >/dev/null`);
}


/***/ }),

/***/ 57611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ readObjects),
/* harmony export */   Gj: () => (/* binding */ pinEtcd),
/* harmony export */   Ji: () => (/* binding */ restoreProxyAlias),
/* harmony export */   ju: () => (/* binding */ awaitRollouts),
/* harmony export */   v5: () => (/* binding */ putObjectsBack)
/* harmony export */ });
/* unused harmony export withEtcdTag */
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26898);
/* harmony import */ var _kubernetes_raw_join_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50643);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99177);





const REWRITTEN = [
    ...['kubeadm-config', 'kubelet-config', 'kube-proxy', 'coredns'].map((name) => `configmap/${name}`),
    ...['daemonset/kube-proxy', 'deployment/coredns'],
];
/** The objects in kube-system that kubeadm rewrites, fit to replace whatever is there later. */
async function readObjects(controlPlane, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `${_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} get --namespace kube-system --ignore-not-found -o json ${REWRITTEN}`;
    const { items } = JSON.parse((await controlPlane.run(script, { signal })).stdout);
    return items.map((item) => ({ ...item, metadata: { ...item.metadata, resourceVersion: undefined, uid: undefined } }));
}
const putObjectsBack = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `${_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} replace --validate=false -f ${_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .OBJECTS_FILE */ .q9} >/dev/null`;
/** kubeadm takes etcd's tag from the stored configuration. All else in that stays. Undefined if it has this one. */
function withEtcdTag(clusterConfiguration, imageTag) {
    const config = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(clusterConfiguration, { version: '1.1' });
    if (!config.etcd?.local || config.etcd.local.imageTag === imageTag)
        return undefined;
    config.etcd.local.imageTag = imageTag;
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(config, { version: '1.1', lineWidth: 0 });
}
function pinEtcd(objects, imageTag) {
    const stored = objects.find(({ metadata }) => metadata.name === 'kubeadm-config')?.data?.ClusterConfiguration;
    const ClusterConfiguration = stored && withEtcdTag(stored, imageTag);
    if (!ClusterConfiguration)
        return undefined;
    const patch = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `patch --namespace kube-system configmap kubeadm-config --type merge --patch-file /dev/stdin`;
    return (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .kubectlWith */ .NO)({ data: { ClusterConfiguration } }, patch);
}
/** kubeadm writes kube-proxy anew, without the alias by which it finds the API on a node that joined by hand. */
function restoreProxyAlias(objects) {
    const address = objects.find(({ kind }) => kind === 'DaemonSet')?.spec?.template.spec.hostAliases?.[0]?.ip;
    return address ? (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .applyObjects */ .r3)([(0,_kubernetes_raw_join_js__WEBPACK_IMPORTED_MODULE_2__/* .kubeProxyAlias */ .m)(address)]) : undefined;
}
function awaitRollouts(objects, nodeCount) {
    // kube-proxy is replaced one node at a time.
    const timeout = `${300 + 30 * nodeCount}s`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)(objects
        .filter(({ kind }) => kind !== 'ConfigMap')
        .map(({ kind, metadata: { name } }) => (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `${_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} rollout status --namespace kube-system --timeout ${timeout} ${`${kind}/${name}`}`));
}


/***/ }),

/***/ 52834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bp: () => (/* binding */ dropSaved),
/* harmony export */   Gp: () => (/* binding */ printTouched),
/* harmony export */   Iz: () => (/* binding */ stageFiles),
/* harmony export */   MH: () => (/* binding */ differsFromStaged),
/* harmony export */   PQ: () => (/* binding */ saveFiles),
/* harmony export */   il: () => (/* binding */ putFilesBack),
/* harmony export */   ki: () => (/* binding */ installStaged)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _etcd_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26896);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37685);
/* harmony import */ var _host_journal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42197);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89850);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99177);






/* We replace a file in one move, so a hard link saves it. kubeadm writes in place, so its files are copied. */
const API_SERVER_MANIFEST = '/etc/kubernetes/manifests/kube-apiserver.yaml';
const KUBELET_FILES = ['config.yaml', 'kubeadm-flags.env', 'instance-config.yaml'].map((name) => `/var/lib/kubelet/${name}`);
const journalTag = (id) => `upgrade-${id}`;
/**
 * Defines `files_in ROOT`, which lists full paths; `same A B`; `put FROM TO`; and `stamp FILE`, which prints what
 * changes when a file is moved, even if it is then moved back.
 */
const functions = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
files_in() { [ ! -d "$1" ] || find "$1" ! -type d | cut -c "$((\${#1} + 1))-"; }
same() {
  [ "$1" -ef "$2" ] || { [ -f "$2" ] && [ "$(wc -c <"$1")" = "$(wc -c <"$2")" ] && [ "$(sha256sum <"$1")" = "$(sha256sum <"$2")" ]; }
}
put() {
  # The kubelet would read any other name in its folder of manifests.
  part=\${2%/*}/.k8s-bootstrap.part
  mkdir -p "\${2%/*}"
  rm -f "$part"
  # A new file takes the SELinux label of its folder.
  cp -P --preserve=mode,ownership "$1" "$part"
  sync "$part"
  mv -f "$part" "$2"
}
stamp() { stat -c '%i %z' "$1" 2>/dev/null || :; }`;
function stageFiles(files) {
    const staged = files.map((file) => ({ ...file, path: _plan_js__WEBPACK_IMPORTED_MODULE_3__/* .NEW_ROOT */ .Gp + file.path }));
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `mkdir -p ${staged.map(({ path }) => path.replace(/\/[^/]*$/, ''))}`, staged.map(_host_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeFile */ ._h));
}
/** Saves what the staged files will replace, and all that kubeadm may rewrite. */
const saveFiles = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${functions}
old=${_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .OLD_ROOT */ .xD}
rm -rf "$old"
files_in ${_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .NEW_ROOT */ .Gp} | while IFS= read -r path; do
  [ ! -e "$path" ] || { mkdir -p "$old\${path%/*}"; cp -al "$path" "$old$path" 2>/dev/null || cp -a "$path" "$old$path"; }
done
{ files_in /etc/kubernetes | sed '\,^/tmp/,d; s,^,/etc/kubernetes,'; printf '%s\n' ${KUBELET_FILES}; } | while IFS= read -r path; do
  [ ! -e "$path" ] || { mkdir -p "$old\${path%/*}"; cp -a "$path" "$old$path"; }
done
stamp ${API_SERVER_MANIFEST} >${_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .UPGRADE_DIR */ .B7}/api-server.stamp
stamp ${_etcd_data_js__WEBPACK_IMPORTED_MODULE_0__/* .ETCD_MANIFEST */ .jl} >${_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .UPGRADE_DIR */ .B7}/etcd.stamp
sync -f "$old"`;
/** Installs the staged files of these names, or all. Those that are new are journalled, for `down` and the way back. */
function installStaged(id, names) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${(0,_host_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .journalled */ .bP)(journalTag(id))}
${functions}
for path in ${KUBELET_FILES}; do [ -e "$path" ] || keep "$path"; done
new=${_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .NEW_ROOT */ .Gp}
files_in "$new" | grep -E ${`/(${names?.join('|') ?? '.*'})$`} | while IFS= read -r path; do
  [ -e "$path" ] || keep "$path"
  same "$new$path" "$path" || put "$new$path" "$path"
done`;
}
/** A test that passes if a program in this folder is not the one that is staged. */
function differsFromStaged(path) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `(${functions}
[ -e ${_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .NEW_ROOT */ .Gp + path} ] && ! same ${_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .NEW_ROOT */ .Gp + path} ${path})`;
}
/** Prints `api-server` and `etcd`, each if the upgrade has put, or tried to put, another in its place on this host. */
const printTouched = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${functions}
dir=${_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .UPGRADE_DIR */ .B7} old=${_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .OLD_ROOT */ .xD}
[ ! -e "$dir/api-server.stamp" ] || [ "$(stamp ${API_SERVER_MANIFEST})" = "$(cat "$dir/api-server.stamp")" ] || echo api-server
[ ! -e "$dir/etcd.stamp" ] || [ "$(stamp ${_etcd_data_js__WEBPACK_IMPORTED_MODULE_0__/* .ETCD_MANIFEST */ .jl})" = "$(cat "$dir/etcd.stamp")" ] || echo etcd
for path in $(files_in "$old" | grep '/bin/etcd$'); do same "$old$path" "$path" || echo etcd; done`;
/** Makes every file what it was when it was saved. */
function putFilesBack(id) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${functions}
old=${_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .OLD_ROOT */ .xD}
[ -d "$old" ] || { echo "$old is gone, and with it the old programs." >&2; exit 1; }
files_in "$old" | while IFS= read -r path; do same "$old$path" "$path" || put "$old$path" "$path"; done
${(0,_host_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .replayJournal */ .Nu)(journalTag(id))}`;
}
/** With the copies that kubeadm made meanwhile, which it never removes, and of which one holds all of etcd. */
const dropSaved = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
[ ! -d /etc/kubernetes/tmp ] || find /etc/kubernetes/tmp -mindepth 1 -maxdepth 1 -name 'kubeadm-*' \
  -newer ${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .TRANSACTION_DIR */ .TU}/record -exec rm -rf {} +
rm -rf ${_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .UPGRADE_DIR */ .B7}`;


/***/ }),

/***/ 99177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ UPGRADE_DIR),
/* harmony export */   Ew: () => (/* binding */ SNAPSHOT_TIME_FILE),
/* harmony export */   Gp: () => (/* binding */ NEW_ROOT),
/* harmony export */   Ry: () => (/* binding */ ETCD_WORK_DIR),
/* harmony export */   kr: () => (/* binding */ ETCD_MINOR_FILE),
/* harmony export */   q9: () => (/* binding */ OBJECTS_FILE),
/* harmony export */   xD: () => (/* binding */ OLD_ROOT)
/* harmony export */ });
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89850);

/** All that an upgrade keeps on a host until its side is final. */
const UPGRADE_DIR = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .TRANSACTION_DIR */ .TU}/upgrade`;
/** These two hold files under their full paths: what is to be installed, and what was there. */
const NEW_ROOT = `${UPGRADE_DIR}/new`;
const OLD_ROOT = `${UPGRADE_DIR}/old`;
/** On etcd's members: the old release's tools, and the snapshot. */
const ETCD_WORK_DIR = `${UPGRADE_DIR}/etcd`;
const SNAPSHOT_TIME_FILE = `${ETCD_WORK_DIR}/taken-at`;
/** On etcd's members, if etcd goes to another minor. */
const ETCD_MINOR_FILE = `${ETCD_WORK_DIR}/new-minor`;
/** On the control planes: the objects that kubeadm rewrites. */
const OBJECTS_FILE = `${UPGRADE_DIR}/objects.json`;


/***/ })

};
