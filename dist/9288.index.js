export const id = 9288;
export const ids = [9288];
export const modules = {

/***/ 4700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ openStage)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _engine_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34215);


/** Reaches hosts over the logins that `connect` made, and logs in to any other when it is first asked for. */
function openStage(job, fleet, connect) {
    const { results } = job.run;
    const later = new Map();
    const machineOf = async (name, signal) => {
        const known = results.has(connect, name) ? results.get(connect, name) : later.get(name);
        if (known)
            return known;
        if (!fleet.members.some((member) => member.name === name))
            throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreachable */ .LL('It is not in the inventory.');
        const access = fleet.access([name], { launch: false });
        const quiet = new _engine_run_js__WEBPACK_IMPORTED_MODULE_1__/* .Run */ .K({ signal, observer: () => { } });
        await quiet.perform(access.steps);
        signal.throwIfAborted();
        const failure = quiet.rows.find((row) => row.failure)?.failure;
        if (failure)
            throw failure;
        const machine = quiet.results.get(access.connect, name);
        later.set(name, machine);
        return machine;
    };
    return { job, fleet, machineOf, reach: async (name, signal) => (await machineOf(name, signal)).host };
}


/***/ }),

/***/ 68047:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X1: () => (/* binding */ evidenceOf),
  TZ: () => (/* binding */ settleAndReport),
  hL: () => (/* binding */ transact)
});

// EXTERNAL MODULE: ./src/core/abortable.ts
var abortable = __webpack_require__(80145);
// EXTERNAL MODULE: ./src/core/failure.ts
var core_failure = __webpack_require__(83333);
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

// EXTERNAL MODULE: ./src/engine/run.ts + 1 modules
var engine_run = __webpack_require__(34215);
// EXTERNAL MODULE: ./src/engine/step.ts
var engine_step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/steps/tasks/task-runner.ts + 5 modules
var task_runner = __webpack_require__(19964);
;// CONCATENATED MODULE: ./src/commands/after-restore.ts




/** The tasks are a part of each host's restore, since it may not become healthy without them. */
function afterRestoreOf({ job: { inventory, front }, fleet, machineOf }) {
    const tasks = inventory.patch?.afterRestore ?? [];
    if (tasks.length === 0)
        return undefined;
    const runner = new task_runner/* TaskRunner */.u({ inventory, fleet, log: front.log });
    return async (identity, context) => {
        const { host, signal } = context;
        runner.check(tasks);
        const connect = {
            name: 'Connect',
            hosts: [host, ...runner.hostsNeeded(tasks, [host]).delegates.filter((name) => name !== host)],
            onFailure: (name) => (name === host ? 'stop-run' : 'tolerate'),
            check: async ({ host: name }) => (0,engine_step/* done */.Vw)(await machineOf(name, signal)),
        };
        const run = new engine_run/* Run */.K({
            signal,
            observer(event) {
                if (event.kind === 'output')
                    context.print(event.line);
                if (event.kind === 'row' && event.index > 0)
                    context.print(`after-restore: ${event.row.step}: ${event.row.status}`);
            },
        });
        if (await run.perform([connect, ...runner.steps(tasks, { hosts: [host], connect, identify: () => identity })]))
            return;
        signal.throwIfAborted();
        const { step, failure } = run.rows.find((row) => row.host === host && row.failure) ?? {};
        throw new core_failure/* Failure */.HR(`The host was restored, but "${step}" of \`patch.after-restore\` failed. ${failure?.message}`, {
            ...failure?.detail,
            fix: 'Put the task or the host right, then run `rollback`.',
        });
    };
}

;// CONCATENATED MODULE: ./src/commands/transact.ts








/** By the kind in the record. A plan is whatever that kind stored. */
const RECOVERIES = {
    patch: async () => (await Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(8441), __webpack_require__.e(6399)]).then(__webpack_require__.bind(__webpack_require__, 7926))).recoverPatch,
    upgrade: async () => (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(7163), __webpack_require__.e(4486), __webpack_require__.e(2586)]).then(__webpack_require__.bind(__webpack_require__, 52586))).recoverUpgrade,
};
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
    const { direction, closed } = await (0,abortable/* withDeadline */.NE)(unlimited, async (signal) => {
        const reading = run.branch({ signal });
        const read = (0,record_steps/* readRecords */.T3)(participants, reach);
        await reading.perform([read]);
        return settleAndReport(stage, evidenceOf(transaction, reading, read), { run, signal, known });
    });
    if (direction === 'forward')
        job.report({ irreversible: `the ${kind} was committed` });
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
    const scene = {
        ...evidence,
        fleet,
        reach,
        log: job.front.log,
        runLabel: job.request.runLabel,
        afterRestore: afterRestoreOf(stage),
    };
    const recovery = (await load())(scene);
    const settlement = await settle(scene, recovery, options);
    const facts = recovery.describe?.();
    const extent = settlement.closed && settlement.direction === 'back' ? recovery.extent?.() : undefined;
    if (extent)
        job.report({ verdict: `${job.request.command === 'rollback' ? 'succeeded:' : 'failed, and'} ${extent}` });
    const side = {
        back: extent ? 'rolled back as far as its snapshots reach' : 'undone on every host',
        forward: 'kept on every host',
        'in-doubt': '',
    }[settlement.direction];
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


/***/ }),

/***/ 14699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BY: () => (/* binding */ GIVEN_UP_FILE),
/* harmony export */   C6: () => (/* binding */ openRecord),
/* harmony export */   EJ: () => (/* binding */ describeTransaction),
/* harmony export */   Fz: () => (/* binding */ clearRemains),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   d$: () => (/* binding */ newTransaction),
/* harmony export */   nT: () => (/* binding */ setDecision),
/* harmony export */   wb: () => (/* binding */ setState),
/* harmony export */   yv: () => (/* binding */ closeRecord)
/* harmony export */ });
/* unused harmony export parseRecord */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92857);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89850);





/*
 * Every host of a transaction keeps a record of it. The record is written before anything is saved, so a snapshot of
 * the disk holds it too: restoring that disk cannot erase it, and only turns it back to `saving`, which is then true.
 */
const FORMAT = 1;
const STATES = ['open', 'saving', 'saved', 'changing', 'changed', 'restored', 'finished'];
const GIVEN_UP_FILE = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}/given-up`;
function newTransaction(about) {
    return { ...about, id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex'), startedAt: new Date().toISOString() };
}
function describeTransaction({ kind, id, startedAt, runLabel }) {
    return `${kind} ${id}, begun at ${startedAt} by ${runLabel}`;
}
function openRecord(transaction, host) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}
if ! grep -qsF ${`"id":"${transaction.id}"`} "$dir/record"; then
  umask 077
  rm -rf "$dir.part"
  mkdir -p "$dir.part"
  printf '%s\n' ${JSON.stringify({ format: FORMAT, host, transaction })} >"$dir.part/record"
  echo open >"$dir.part/state"
  sync "$dir.part/record" "$dir.part/state" "$dir.part"
  mv -T "$dir.part" "$dir"
fi
sync ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_DIR */ .e$} "\${dir%/*/*}"`;
}
/** Defines `put NAME VALUE`, a durable write, after making sure that the record is this transaction's and ours alone. */
function editRecord({ id }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}
refuse() { echo "$1" >&2; exit 1; }
grep -qsF ${`"id":"${id}"`} "$dir/record" || refuse "The record in $dir is gone."
exec 9<"$dir/record"
flock 9
decision=$(cat "$dir/decision" 2>/dev/null) || :
put() { echo "$2" >"$dir/$1.part"; sync "$dir/$1.part"; mv -f "$dir/$1.part" "$dir/$1"; sync "$dir"; }`;
}
/** A run that was overtaken by a `rollback` cannot go on: once there is a decision, only its ends can be recorded. */
function setState(transaction, state) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)(editRecord(transaction), state !== 'restored' && state !== 'finished' && (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ -z "$decision" ] || refuse "Another run chose to $decision."`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `put state ${state}`);
}
/** The first decision on a host stands. */
function setDecision(transaction, decision) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)(editRecord(transaction), (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ "$decision" != ${decision} ] || exit 0`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ -z "$decision" ] || refuse "Another run chose to $decision."`, decision === 'commit' && (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ "$(cat "$dir/state")" = changed ] || refuse "The host no longer holds the change."`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `put decision ${decision}`);
}
/** Removes a record that was left half opened or half closed, and so is none. */
const clearRemains = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}
if [ -d "$dir.part" ]; then
  rm -rf "$dir.part"
  rmdir ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_DIR */ .e$} 2>/dev/null || :
  sync "\${dir%/*/*}"
fi`;
const closeRecord = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}
[ ! -d "$dir" ] || { rm -rf "$dir.part"; mv -T "$dir" "$dir.part"; }
${clearRemains}`;
const storedRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    host: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    transaction: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[0-9a-f]+$/),
        startedAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        runLabel: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        participants: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).min(1),
        plan: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J(),
    }),
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(STATES),
    decision: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['commit', 'abort']).optional(),
    givenUp: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
async function readRecord(host, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
cd ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU} 2>/dev/null || exit 0
for file in record state decision; do printf '%s\n' "$(cat $file 2>/dev/null)"; done
cat ${GIVEN_UP_FILE} 2>/dev/null || :`;
    const { stdout } = await host.run(script, { signal, timeoutMs: 60_000 });
    return stdout === '' ? undefined : parseRecord(stdout);
}
/** Takes the record, the state and the decision, a line each, and then the names that were given up. */
function parseRecord(text) {
    const [json = '', state, decision, ...names] = text.split('\n').map((line) => line.trim());
    const damaged = (cause) => new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The record in ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU} is damaged.`, {
        fix: 'Put the host right by hand, remove that folder, and run `rollback`.',
        cause,
    });
    let stored;
    try {
        stored = { ...JSON.parse(json) };
    }
    catch (cause) {
        throw damaged(cause);
    }
    if (typeof stored.format === 'number' && stored.format !== FORMAT) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The record in ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU} has format ${stored.format}, which this release does not know.`, {
            fix: 'Run `rollback` with the release that wrote it, or a later one.',
        });
    }
    const givenUp = names.filter(Boolean);
    const { data, error } = storedRecord.safeParse({ ...stored, state, decision: decision || undefined, givenUp });
    if (!data)
        throw damaged(error);
    return data;
}


/***/ })

};
