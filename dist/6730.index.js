export const id = 6730;
export const ids = [6730];
export const modules = {

/***/ 16763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ takeLock),
/* harmony export */   _: () => (/* binding */ lockCluster)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);


/** Outlasts the 30 s after which a host ends the shells of a runner that vanished. */
const WAIT_MS = 40_000;
class Busy extends _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
}
/**
 * Keeps other runs off those of the hosts that `connect` reached. It gets all of their locks or none.
 * With `areNew`, for machines that this run has just made, each is locked as soon as it answers.
 */
function lockCluster(hosts, connect, runLabel, areNew = false) {
    let locking;
    let isBusy = false;
    const apply = async (context) => {
        const hostOf = (name) => context.resultOf(connect, name).host;
        const own = hostOf(context.host);
        const reached = () => hosts.filter((name) => context.hasResult(connect, name)).map(hostOf);
        try {
            if (areNew)
                return await takeLock(own, runLabel, context);
            const troubles = await (locking ??= lockAll(reached(), runLabel, context));
            if (troubles.has(own))
                throw troubles.get(own);
        }
        catch (thrown) {
            isBusy ||= thrown instanceof Busy;
            throw thrown;
        }
    };
    return {
        name: 'Lock the cluster',
        hosts,
        afterAll: areNew ? undefined : [connect],
        onFailure: (host) => (isBusy ? 'stop-run' : (connect.onFailure?.(host) ?? 'stop-run')),
        check: () => ({ kind: 'action', detail: 'keep other runs out', apply }),
    };
}
/** The same for one host, such as one that is logged in to later. */
async function takeLock(host, runLabel, context) {
    const troubles = await lockAll([host], runLabel, context);
    if (troubles.has(host))
        throw troubles.get(host);
}
/** Asks all hosts at once. A run holds no lock while it waits, so two runs cannot wait for each other. */
async function lockAll(hosts, runLabel, context) {
    const { signal } = context;
    const deadline = Date.now() + WAIT_MS;
    const troubles = new Map();
    const onEach = (some, act) => Promise.all(some
        .filter((host) => !troubles.has(host))
        .map((host) => act(host).catch((thrown) => void troubles.set(host, thrown))));
    const firstRefusal = async (some) => {
        const answers = await onEach(some, async (host) => ({ host, holder: await host.lock(runLabel, signal) }));
        return answers.flatMap((one) => (one?.holder === undefined ? [] : { host: one.host, holder: one.holder }))[0];
    };
    for (let busy = [];;) {
        const began = Date.now();
        const refusal = (await firstRefusal(busy)) ?? (await firstRefusal(hosts.filter((host) => !busy.includes(host))));
        if (!refusal)
            return troubles;
        busy = [refusal.host];
        await onEach(hosts, (host) => host.unlock(signal));
        if (Date.now() >= deadline) {
            throw new Busy(`Another run is changing this cluster: ${refusal.holder}`, {
                fix: 'Run again when it has ended. A `concurrency` group makes workflow runs take turns.',
            });
        }
        context.waitingFor(`another run to end: ${refusal.holder}`);
        // At random, and for longer than a try takes, so that two runs that got half each do not meet again.
        await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .pause */ .v)(Math.random() * Math.min(1000 + 3 * (Date.now() - began), 5000), signal);
    }
}


/***/ }),

/***/ 60765:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ checkTasks)
/* harmony export */ });
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14553);
/* harmony import */ var _inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90555);
/* harmony import */ var _inventory_task_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54467);
/* harmony import */ var _source_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14643);
/* harmony import */ var _when_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79060);





/**
 * Refuses patterns that name nothing and files that are not there. It is not part of reading the spec, so that a
 * command is never stopped by tasks that it does not run.
 */
function checkTasks(tasks, members, groups) {
    const problems = new Map();
    const attempt = (place, check) => {
        try {
            check();
        }
        catch (thrown) {
            if (!(thrown instanceof _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp))
                throw thrown;
            // The tasks of a block share its delegate, and with it any mistake.
            for (const problem of thrown.problems)
                problems.set(`${place.key} ${problem.message}`, { ...problem, ...place });
        }
    };
    for (const task of (0,_inventory_task_js__WEBPACK_IMPORTED_MODULE_4__/* .walkTasks */ ._)(tasks)) {
        const { hosts, place } = task;
        if (hosts !== undefined)
            attempt({ ...place, key: `${place.key}.hosts` }, () => (0,_inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .selectHosts */ .s)(hosts, members, groups));
        attempt({ ...place, key: `${place.key}.when` }, () => {
            const message = (0,_when_js__WEBPACK_IMPORTED_MODULE_3__/* .whyNoShellTest */ .S)(task.when ?? '');
            if (message)
                throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp({ message, fix: 'Write it like: test "$tier" = web' });
        });
        if (task.kind === 'copy')
            attempt({ ...place, key: `${place.key}.copy.from` }, () => (0,_source_files_js__WEBPACK_IMPORTED_MODULE_2__/* .listSource */ .K)(task.from));
        if (task.kind === 'block' || !task.delegateTo)
            continue;
        const { pattern } = task.delegateTo;
        attempt(task.delegateTo.place, () => {
            if ((0,_inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .selectHosts */ .s)(pattern, members, groups).length > 0)
                return;
            throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp({ message: `"${pattern}" has no host to delegate to.`, fix: 'Name a group that has one.' });
        });
    }
    if (problems.size > 0)
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp([...problems.values()]);
}


/***/ }),

/***/ 14643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ listSource)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14553);



const MOST_ENTRIES = 20_000;
/** A file, or a folder and all below it, by name and with folders before their contents. Links are followed. */
function listSource(top) {
    const entries = [];
    const visit = (path, relative, ancestors) => {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        const isFolder = stats.isDirectory();
        if (!isFolder && !stats.isFile())
            throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({ message: `${path} is neither a file nor a folder.` });
        if (entries.push({ path, relative, isFolder, size: stats.size, mode: stats.mode & 0o777 }) > MOST_ENTRIES) {
            throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({ message: `${top} holds more than the limit of ${MOST_ENTRIES} files.` });
        }
        if (!isFolder)
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK);
        const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path);
        if (ancestors.includes(real))
            throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({ message: `${path} is a link to a folder that holds it.` });
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path).sort()) {
            visit((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name), relative ? `${relative}/${name}` : name, [...ancestors, real]);
        }
    };
    try {
        visit(top, '', []);
    }
    catch (thrown) {
        const { code, path = top } = thrown;
        if (!code)
            throw thrown;
        const reasons = { ENOENT: 'it does not exist', EACCES: 'permission was denied' };
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({
            message: `Cannot read ${path}: ${reasons[code] ?? code}.`,
            fix: 'Paths are relative to the spec. In a workflow, check out the repository first.',
        });
    }
    return entries;
}


/***/ }),

/***/ 24753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ lookUpIdentity),
/* harmony export */   m: () => (/* binding */ hostEnvironment)
/* harmony export */ });
/* harmony import */ var _inventory_task_variables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28683);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);
/* harmony import */ var _host_mark_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78605);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89850);




/** Starts no program on most hosts, as `run` pays for it on every one. */
const askIdentity = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
read -r name </proc/sys/kernel/hostname
# shellcheck disable=SC2086
set -- $SSH_CONNECTION
case \${3:-} in
  '' | 127.* | *:*) address=$(ip -4 route get 192.0.2.1 2>/dev/null | sed -n 's/.* src \([0-9.]*\).*/\1/p') ;;
  *) address=$3 ;;
esac
printf '%s\n' "$name" "$address"
[ ! -r ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .MARK_FILE */ .NN} ] || cat ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .MARK_FILE */ .NN}`;
/** For a host that no step has inspected. A node of ours keeps the name and the address that it joined with. */
async function lookUpIdentity(member, machine, signal) {
    const { stdout } = await machine.host.run(askIdentity, { signal, timeoutMs: 60_000 });
    const [hostname = '', address, ...rest] = stdout.split('\n');
    const mark = rest.join('') ? (0,_host_mark_js__WEBPACK_IMPORTED_MODULE_0__/* .parseMark */ .l)(rest.join('\n')) : undefined;
    return {
        name: member.nodeName ?? mark?.nodeName ?? hostname.toLowerCase(),
        address: machine.nodeAddress ?? mark?.nodeAddress ?? (address || machine.login.address),
    };
}
/** The variables that tell a script which host it is for. `warn` hears of each host variable that is left out. */
function hostEnvironment(member, identity, clusterName, warn) {
    const vars = Object.entries(member.vars).filter(([name, value]) => {
        const problem = (0,_inventory_task_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .whyReserved */ .X$)(name, 'data') ?? (0,_inventory_task_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .whyUnfit */ .VW)(value);
        if (problem)
            warn(`Tasks do not get the host variable ${name}. ${problem}`);
        return !problem;
    });
    return {
        ...Object.fromEntries(vars),
        NODE_NAME: identity.name,
        NODE_ADDRESS: identity.address ?? '',
        NODE_ROLES: member.roles.join(','),
        CLUSTER_NAME: clusterName,
    };
}


/***/ }),

/***/ 19964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ TaskRunner)
});

// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/inventory/host-pattern.ts
var host_pattern = __webpack_require__(90555);
// EXTERNAL MODULE: ./src/steps/proxy-environment.ts
var proxy_environment = __webpack_require__(94295);
// EXTERNAL MODULE: ./src/steps/tasks/check-tasks.ts
var check_tasks = __webpack_require__(60765);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
;// CONCATENATED MODULE: ./src/steps/tasks/conditions.ts

/** Decides once for each host, after the enclosing block has. Under `once`, hosts must come in their order. */
function gateFor({ when, creates, once }, looks, outer) {
    const verdicts = new Map();
    let first;
    async function decide(context) {
        const refusal = await outer?.(context);
        if (refusal)
            return refusal;
        if (once && (first ??= context.host) !== context.host)
            return `once, for ${first}`;
        if (creates !== undefined) {
            const { stdout } = await looks
                .hostOf(context)
                .run((0,sh.sh) `[ ! -e ${creates} ] || echo yes`, { signal: context.signal });
            if (stdout)
                return `${creates} exists`;
        }
        if (when === undefined || !looks.test)
            return undefined;
        const code = await looks.test(when, context);
        return code === 0 ? undefined : `\`when\` gave exit status ${code}`;
    }
    return (context) => {
        if (!verdicts.has(context.host))
            verdicts.set(context.host, decide(context));
        return verdicts.get(context.host);
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./src/steps/tasks/source-files.ts
var source_files = __webpack_require__(14643);
;// CONCATENATED MODULE: ./src/steps/tasks/copy-files.ts






async function readItems({ from }) {
    const items = [];
    for (const entry of (0,source_files/* listSource */.K)(from)) {
        const hash = (0,external_node_crypto_.createHash)('sha256');
        if (!entry.isFolder)
            for await (const chunk of (0,external_node_fs_.createReadStream)(entry.path))
                hash.update(chunk);
        items.push({ ...entry, sha256: hash.digest('hex') });
    }
    return items;
}
/** Sets `$top`. As with cp, a file that is sent to a folder goes into it. */
function destination({ from, to }, { isFolder }) {
    const inside = (0,sh.sh) `top=$top/${(0,external_node_path_.basename)(from)}`;
    return (0,sh/* lines */.M)((0,sh.sh) `top=${to}`, !isFolder && (to.endsWith('/') ? inside : (0,sh.sh) `[ ! -d "$top" ] || ${inside}`));
}
const pathOf = ({ relative }) => (relative ? (0,sh.sh) `"$top"/${relative}` : (0,sh.sh) `"$top"`);
/** Never more open than its source. */
function newModeOf({ mode, isFolder }) {
    return (mode & (isFolder || mode & 0o100 ? 0o755 : 0o644)).toString(8);
}
/** Only reads. */
async function findDifferences(host, task, items, limits) {
    const mode = task.mode && parseInt(task.mode, 8).toString(8);
    const script = (0,sh/* lines */.M)(destination(task, items[0]), (0,sh.sh) `folder() { [ -d "$2" ] || echo "$1 content"; }
file() {
  if [ ! -f "$2" ] || [ "$(sha256sum <"$2")" != "$3  -" ]; then echo "$1 content"
  elif [ -n "$4" ] && [ "$(stat -L -c %a "$2")" != "$4" ]; then echo "$1 mode"; fi
}`, items.map((item, index) => item.isFolder
        ? (0,sh.sh) `folder ${index} ${pathOf(item)}`
        : (0,sh.sh) `file ${index} ${pathOf(item)} ${item.sha256} ${mode ?? ''}`));
    const { stdout } = await host.run(script, limits);
    return [...stdout.matchAll(/^(\d+) (\w+)$/gm)].map(([, index, what]) => ({
        ...items[Number(index)],
        modeOnly: what === 'mode',
    }));
}
/** Sends all files as one stream. Each is checked beside its place and then moved there, so none is ever half written. */
async function sendDifferences(host, task, top, differences, limits) {
    const { mode = '' } = task;
    const files = differences.filter(({ isFolder, modeOnly }) => !isFolder && !modeOnly);
    const script = (0,sh/* lines */.M)(destination(task, top), !top.isFolder && (0,sh.sh) `mkdir -p "\${top%/*}/"`, (0,sh.sh) `part=''; trap 'rm -f "$part"' EXIT; trap 'exit 1' TERM HUP
put() {
  [ ! -d "$1" ] || { echo "$1 is a folder on the host." >&2; exit 1; }
  part=$(mktemp "\${1%/*}/.k8s-bootstrap.XXXXXX")
  head -c "$2" >"$part"
  [ "$(sha256sum <"$part")" = "$3  -" ] || { echo "$1 did not arrive whole." >&2; exit 1; }
  if [ -e "$1" ]; then chown "$(stat -L -c %u:%g "$1")" "$part"; usual=$(stat -L -c %a "$1"); else usual=$5; fi
  chmod "\${4:-$usual}" "$part"
  mv -f "$part" "$1"
}`, differences.map((item) => {
        if (item.isFolder)
            return (0,sh.sh) `mkdir -p -m ${newModeOf(item)} ${pathOf(item)}`;
        if (item.modeOnly)
            return (0,sh.sh) `chmod ${mode} ${pathOf(item)}`;
        return (0,sh.sh) `put ${pathOf(item)} ${item.size} ${item.sha256} ${mode} ${newModeOf(item)}`;
    }));
    const size = files.reduce((sum, file) => sum + file.size, 0);
    await host.run(script, {
        ...limits,
        stdin: { size, open: () => external_node_stream_.Readable.from(contentsOf(files), { objectMode: false }) },
    });
}
/** The host counts bytes, so a file must give exactly as many as were announced. */
async function* contentsOf(files) {
    for (const { path, size } of files.filter((file) => file.size > 0)) {
        const stream = (0,external_node_fs_.createReadStream)(path, { end: size - 1 });
        yield* stream;
        if (stream.bytesRead < size)
            throw new Error(`${path} changed while it was being copied.`);
    }
}

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/abortable.ts
var abortable = __webpack_require__(80145);
;// CONCATENATED MODULE: ./src/steps/tasks/delegates.ts



const PROBE_TIMEOUT_MS = 15_000;
/** The machine of any host that one of the steps has logged in to. */
function machineOf(name, connects, context) {
    const connect = connects.find((step) => context.hasResult(step, name));
    return connect && context.resultOf(connect, name);
}
/** The first of the candidates that still answers. `silent` remembers those that did not, and they go last. */
async function chooseDelegate(candidates, connects, silent, context) {
    const connected = [...candidates]
        .sort((a, b) => Number(silent.has(a)) - Number(silent.has(b)))
        .flatMap((name) => {
        const machine = machineOf(name, connects, context);
        return machine ? [{ name, machine }] : [];
    });
    for (const delegate of connected) {
        // The last one is worth the whole wait of a reconnection, which the task itself then makes.
        if (delegate === connected.at(-1))
            return delegate;
        const onTimeout = () => new failure/* Unreachable */.LL('It does not answer.');
        try {
            await (0,abortable/* withDeadline */.NE)({ signal: context.signal, timeoutMs: PROBE_TIMEOUT_MS, onTimeout }, (signal) => delegate.machine.host.run((0,sh.sh) `:`, { signal }));
            return delegate;
        }
        catch (thrown) {
            context.signal.throwIfAborted();
            silent.add(delegate.name);
            context.print(`Passing over the delegate ${delegate.name}: ${(0,failure/* asFailure */.h_)(thrown).message}`);
        }
    }
    throw new Error(`No host to delegate to can be reached. Tried: ${candidates.join(', ')}.`);
}

;// CONCATENATED MODULE: ./src/steps/tasks/registered-values.ts
/** What tasks have registered so far. Of two values with one name, the later counts. */
class RegisteredValues {
    #entries = [];
    add(entry) {
        this.#entries.push(entry);
    }
    seenBy(host) {
        return Object.fromEntries(this.#latestOf(host).map(({ name, value }) => [name, value]));
    }
    /** The values that are not secret, of the hosts that have one. */
    facts(hosts) {
        return Object.fromEntries(hosts.flatMap((host) => {
            const shown = this.#latestOf(host).filter(({ secret }) => !secret);
            return shown.length > 0 ? [[host, Object.fromEntries(shown.map(({ name, value }) => [name, value]))]] : [];
        }));
    }
    #latestOf(host) {
        const own = this.#entries.filter((entry) => (entry.host ?? host) === host);
        return [...new Map(own.map((entry) => [entry.name, entry])).values()];
    }
}

// EXTERNAL MODULE: ./src/steps/tasks/task-environment.ts
var task_environment = __webpack_require__(24753);
// EXTERNAL MODULE: ./src/core/poll.ts
var poll = __webpack_require__(88822);
// EXTERNAL MODULE: ./src/inventory/task-variables.ts
var task_variables = __webpack_require__(28683);
// EXTERNAL MODULE: ./src/remote/host-lock.ts
var host_lock = __webpack_require__(9160);
// EXTERNAL MODULE: ./src/steps/tasks/user-script.ts + 2 modules
var user_script = __webpack_require__(91177);
;// CONCATENATED MODULE: ./src/steps/tasks/task-work.ts







const LONGEST_PAUSE_MS = 5000;
function runWork(task, site) {
    const { script: text, register, secret, timeoutMs } = task;
    const attempt = async (context) => {
        const env = { ...(await site.environment()), ...task.env };
        const print = secret ? undefined : (line) => context.print(line);
        const capture = register !== undefined;
        const { code, value, tail } = await (0,user_script/* runUserScript */.U)(site.host, {
            text,
            env,
            capture,
            print,
            timeoutMs,
            signal: context.signal,
        });
        const unfit = (0,task_variables/* whyUnfit */.VW)(value);
        if (register && !unfit)
            site.register(register, value);
        if (code !== 0) {
            const fix = secret ? 'The task is secret, so its output is not shown.' : undefined;
            throw new failure/* Failure */.HR(`The script failed${site.remark} with exit status ${code}.`, { output: tail, fix });
        }
        if (unfit)
            throw new failure/* Failure */.HR(`The output cannot be registered. ${unfit}`, { fix: 'Write it to a file.' });
    };
    return { kind: 'change', detail: `run the script${site.remark}`, apply: (context) => persist(task, context, attempt) };
}
async function copyWork(task, items, site, { signal }) {
    const { timeoutMs = Infinity } = task;
    const differences = await findDifferences(site.host, task, items, { signal });
    if (differences.length === 0)
        return (0,step/* done */.Vw)();
    const files = differences.filter(({ isFolder }) => !isFolder).length;
    const send = (context) => sendDifferences(site.host, task, items[0], differences, { signal: context.signal, timeoutMs });
    return {
        kind: 'change',
        detail: `write ${items.length > 1 ? `${files} of the files in ` : ''}${task.to}${site.remark}`,
        apply: (context) => persist(task, context, send),
    };
}
/** Applies `retries` and `ignore-errors`. Neither covers a lost host or lock, where what happened is unknown. */
async function persist({ retries, ignoreErrors }, context, attempt) {
    for (let retry = 1;; retry++) {
        try {
            return await attempt(context);
        }
        catch (thrown) {
            const isLast = retry > retries;
            const isLost = thrown instanceof failure/* Unreachable */.LL || thrown instanceof host_lock/* LockLost */.yS;
            if (isLost || context.signal.aborted || (isLast && !ignoreErrors))
                throw thrown;
            context.print(`${(0,failure/* asFailure */.h_)(thrown).message} ${isLast ? 'Ignored.' : `Retry ${retry} of ${retries}.`}`);
            if (isLast)
                return;
            await (0,poll/* pause */.v)(Math.min(retry * 1000, LONGEST_PAUSE_MS), context.signal);
        }
    }
}

// EXTERNAL MODULE: ./src/steps/tasks/when.ts
var when = __webpack_require__(79060);
;// CONCATENATED MODULE: ./src/steps/tasks/task-runner.ts











/** Turns tasks into steps. One serves a whole command, so that what a task registers reaches every later one. */
class TaskRunner {
    registered = new RegisteredValues();
    #options;
    #members;
    #silentDelegates = new Set();
    #warnings = new Set();
    constructor(options) {
        this.#options = options;
        this.#members = new Map(options.fleet.members.map((member) => [member.name, member]));
    }
    /** Throws BadInput for patterns and files that are wrong. Call it before the other methods, and before any change. */
    check(tasks) {
        (0,check_tasks/* checkTasks */.L)(tasks, this.#options.fleet.members, this.#options.inventory.groups);
    }
    /** Whom to log in to: those of `hosts` that a task is for, and the others that may be handed one. */
    hostsNeeded(tasks, hosts, ifNamed = []) {
        const placed = this.#place(tasks, { hosts, ifNamed });
        const targets = new Set(placed.flatMap((one) => one.hosts));
        const delegates = placed.flatMap(({ task, hosts }) => {
            const candidates = this.#delegatesOf(task);
            return candidates && hosts.some((host) => !candidates.includes(host)) ? candidates : [];
        });
        return {
            targets: [...hosts, ...ifNamed].filter((host) => targets.has(host)),
            delegates: [...new Set(delegates)].filter((host) => !targets.has(host)),
        };
    }
    /** A step for each task that has hosts, to be performed in this order. Each waits for the one before on all hosts. */
    steps(tasks, placement) {
        const connects = [placement.connect].flat();
        const hostOf = ({ host, ...context }) => context.resultOf(connects.find((step) => context.hasResult(step, host)) ?? connects[0]);
        const environment = this.#environments(placement, connects, hostOf);
        const gates = new Map();
        const gateOf = (task, blocks) => {
            const block = blocks.at(-1);
            const outer = block ? gateOf(block, blocks.slice(0, -1)) : () => Promise.resolve(undefined);
            const looks = { hostOf: (context) => hostOf(context).host };
            if (!this.#options.planOnly) {
                looks.test = async (text, context) => (0,when/* testWhen */.P)(hostOf(context).host, {
                    text,
                    env: { ...(await environment(context)), ...task.env },
                    print: task.secret ? undefined : (line) => context.print(line),
                    timeoutMs: task.timeoutMs,
                    signal: context.signal,
                });
            }
            // With nothing to test, a block leaves `once` to its tasks, whose hosts may differ.
            const isPlain = task.kind === 'block' && task.when === undefined && task.creates === undefined;
            if (!gates.has(task))
                gates.set(task, isPlain ? outer : gateFor(task, looks, outer));
            return gates.get(task);
        };
        const steps = [];
        for (const { task, hosts, blocks } of this.#place(tasks, placement)) {
            const gate = gateOf(task, blocks);
            const candidates = this.#delegatesOf(task);
            const isConditional = this.#options.planOnly && [task, ...blocks].some(({ when }) => when !== undefined);
            let delegate;
            let items;
            steps.push({
                name: task.name,
                hosts,
                afterAll: steps.length > 0 ? steps.slice(-1) : connects,
                concurrency: [task, ...blocks].some(({ once }) => once) ? 1 : undefined,
                // The other hosts may depend on what it registers.
                onFailure: (host) => {
                    const policy = placement.onFailure?.(host) ?? 'stop-run';
                    return task.once && policy === 'stop-host' ? 'stop-run' : policy;
                },
                check: async (context) => {
                    const own = hostOf(context);
                    const reason = await gate(context);
                    if (reason)
                        return (0,step/* skipped */.hT)(reason);
                    const other = candidates && !candidates.includes(context.host)
                        ? await (delegate ??= chooseDelegate(candidates, connects, this.#silentDelegates, context))
                        : undefined;
                    const site = {
                        host: (other?.machine ?? own).host,
                        remark: `${other ? ` on ${other.name}` : ''}${isConditional ? ', if `when` holds' : ''}`,
                        environment: () => environment(context),
                        register: (name, value) => {
                            if (task.secret)
                                this.#options.log.mask(value);
                            this.registered.add({ host: task.once ? undefined : context.host, name, value, secret: task.secret });
                        },
                    };
                    return task.kind === 'run'
                        ? runWork(task, site)
                        : copyWork(task, await (items ??= readItems(task)), site, context);
                },
            });
        }
        return steps;
    }
    #environments({ identify }, connects, hostOf) {
        const { inventory, fleet } = this.#options;
        const known = new Map();
        let nodes;
        const namesOf = ({ name, roles }, context) => {
            const [machine, identity] = [machineOf(name, connects, context), identify?.(name, context)];
            return roles.length > 0
                ? [name, machine?.login.address, machine?.nodeAddress, identity?.name, identity?.address]
                : [];
        };
        const describe = async (context) => {
            const member = this.#members.get(context.host);
            const identity = identify?.(member.name, context) ?? (await (0,task_environment/* lookUpIdentity */.l)(member, hostOf(context), context.signal));
            nodes ??= inventory.proxy
                ? fleet.members.flatMap((one) => namesOf(one, context)).flatMap((name) => name ?? [])
                : [];
            return {
                ...(0,task_environment/* hostEnvironment */.m)(member, identity, fleet.clusterName, (text) => this.#warnOnce(text)),
                ...(0,proxy_environment/* proxyEnvironment */.wP)(inventory, [...nodes, identity.name, identity.address ?? '']),
            };
        };
        return async (context) => {
            if (!known.has(context.host))
                known.set(context.host, await describe(context));
            return { ...known.get(context.host), ...this.registered.seenBy(context.host) };
        };
    }
    #place(tasks, audience, blocks = []) {
        return tasks.flatMap((task) => {
            const { hosts, ifNamed = [] } = audience;
            const named = task.hosts === undefined || task.hosts === 'all' ? undefined : new Set(this.#select(task.hosts));
            const own = named ? { hosts: [...hosts, ...ifNamed].filter((host) => named.has(host)) } : audience;
            if (task.kind === 'block')
                return this.#place(task.tasks, own, [...blocks, task]);
            return own.hosts.length > 0 ? [{ task, hosts: own.hosts, blocks }] : [];
        });
    }
    #delegatesOf({ delegateTo }) {
        return delegateTo && this.#select(delegateTo.pattern);
    }
    #select(pattern) {
        const { fleet, inventory } = this.#options;
        return (0,host_pattern/* selectHosts */.s)(pattern, fleet.members, inventory.groups).map(({ name }) => name);
    }
    #warnOnce(text) {
        if (!this.#warnings.has(text))
            this.#options.log.warn(text);
        this.#warnings.add(text);
    }
}


/***/ }),

/***/ 91177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ SCRIPT_PATH),
  U: () => (/* binding */ runUserScript)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/inventory/task-variables.ts
var task_variables = __webpack_require__(28683);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
;// CONCATENATED MODULE: ./src/steps/tasks/output-lines.ts
const LONGEST_LINE = 64 * 1024;
const KEPT_LINES = 40;
/** Turns text that arrives in pieces into lines of bounded length, and remembers the last ones. */
class OutputLines {
    #print;
    #last = [];
    #unfinished = '';
    constructor(print) {
        this.#print = print;
    }
    get tail() {
        return this.#last.join('\n');
    }
    write(text) {
        const lines = (this.#unfinished + text).split('\n');
        const unfinished = lines.pop() ?? '';
        for (const line of lines)
            this.#emit(this.#emitExcess(line));
        this.#unfinished = this.#emitExcess(unfinished);
    }
    dropUnfinished() {
        this.#unfinished = '';
    }
    end() {
        if (this.#unfinished)
            this.write('\n');
    }
    /** Breaks between words where it can, since a secret that is cut in two is not masked. */
    #emitExcess(line) {
        while (line.length > LONGEST_LINE) {
            const gap = Math.max(...[...' \t\r,"'].map((separator) => line.lastIndexOf(separator, LONGEST_LINE - 1)));
            const splitsPair = (line.codePointAt(LONGEST_LINE - 1) ?? 0) > 0xffff;
            const cut = gap >= 0 ? gap + 1 : LONGEST_LINE - Number(splitsPair);
            this.#emit(line.slice(0, cut));
            line = line.slice(cut);
        }
        return line;
    }
    /** A progress bar redraws itself after a carriage return, and each drawing needs the host's label. */
    #emit(line) {
        const drawings = line.includes('\r') ? line.split('\r').filter(Boolean) : [];
        for (const drawing of drawings.length > 0 ? drawings : [line.replaceAll('\r', '')]) {
            this.#print(drawing);
            if (this.#last.push(drawing) > KEPT_LINES)
                this.#last.shift();
        }
    }
}

;// CONCATENATED MODULE: ./src/steps/tasks/script-variables.ts

/** Linux gives a program 2 MiB for its environment and arguments together. */
const MOST_EXPORTED_BYTES = 1_800_000;
const sizeOf = ([name, value]) => name.length + Buffer.byteLength(value) + 10;
/**
 * Parts a script's variables into those that fit into an environment and the rest, which only a shell can be given.
 * Those that the script names come first, and then the small ones.
 */
function fitVariables(env, text, isShell) {
    const words = new Set(text.match(/\w+/g));
    const rank = (variable) => (sizeOf(variable) < 4096 || words.has(variable[0]) ? 0 : 1);
    let bytes = 0;
    const surplus = Object.entries(env)
        .sort((a, b) => rank(a) - rank(b) || sizeOf(a) - sizeOf(b))
        .filter((variable) => (bytes += sizeOf(variable)) > MOST_EXPORTED_BYTES);
    const named = surplus.filter(([name]) => words.has(name));
    if (named.length > 0 && !isShell) {
        throw new failure/* Failure */.HR(`The script's variables exceed the ${MOST_EXPORTED_BYTES} bytes that an environment holds.`, {
            fix: `Pass these in files: ${named.map(([name]) => name).join(', ')}`,
        });
    }
    const left = new Set(surplus.map(([name]) => name));
    return { exported: Object.entries(env).filter(([name]) => !left.has(name)), surplus };
}

;// CONCATENATED MODULE: ./src/steps/tasks/user-script.ts








const SCRIPT_PATH = '/dev/fd/4';
/** Of what a script prints once its time is up. */
const LAST_WORDS_BYTES = 4096;
/** Runs a user's script, in one round trip and never twice. */
async function runUserScript(host, script) {
    const { print = () => { }, timeoutMs = Infinity, signal } = script;
    const end = `end${(0,external_node_crypto_.randomBytes)(12).toString('hex')}`;
    const output = new OutputLines(print);
    const decoder = new external_node_string_decoder_.StringDecoder();
    let held = '';
    let trailer;
    const take = (chunk) => {
        const text = decoder.write(chunk);
        if (trailer !== undefined)
            return void (trailer += text);
        held += text;
        const at = held.indexOf(end);
        // The unfinished line may end in the first half of the mark.
        const sure = at >= 0 ? at : Math.max(held.lastIndexOf('\n') + 1, held.length - end.length);
        output.write(held.slice(0, sure));
        if (at >= 0)
            trailer = held.slice(at + end.length);
        held = at >= 0 ? '' : held.slice(sure);
    };
    const deadline = Date.now() + timeoutMs;
    let late = Buffer.alloc(0);
    let isCut = false;
    // Printing a backlog would keep the timer, and a cancel, waiting.
    const onOutput = (chunk) => {
        if (trailer !== undefined || (Date.now() < deadline && !signal.aborted))
            return take(chunk);
        late = Buffer.concat([late, chunk]);
        if (late.length <= LAST_WORDS_BYTES || late.includes(end))
            return;
        late = late.subarray(-LAST_WORDS_BYTES);
        isCut = true;
    };
    const finish = () => {
        // Half of a secret would not be masked, so the lines at the cut go.
        if (isCut)
            [held, late] = ['', late.subarray(late.indexOf('\n') + 1 || late.length)];
        if (isCut)
            output.dropUnfinished();
        take(late);
        output.write(held);
        output.end();
    };
    const { code, stderr } = await host
        .run(wrap(script, end), { signal, timeoutMs, onOutput, repeatable: false, allowFailure: true })
        .finally(finish)
        .catch((thrown) => {
        if (!(thrown instanceof failure/* Failure */.HR) || thrown.constructor !== failure/* Failure */.HR || signal.aborted)
            throw thrown;
        throw new failure/* Failure */.HR(thrown.message, { output: output.tail, ...thrown.detail });
    });
    const [, printed = '', status] = /^\s(.*)status (\d+)\n$/s.exec(trailer ?? '') ?? [];
    if (code !== 0 || !status) {
        throw new failure/* Failure */.HR('The script ended with no exit status.', {
            output: `${output.tail}\n${stderr}`,
            fix: 'Check that it does not signal its own process group, as `kill 0` does.',
        });
    }
    // Trimming what was cut short would pass it off as whole.
    const value = Buffer.byteLength(printed) > task_variables/* MOST_VALUE_BYTES */.Ut + 1 ? printed : printed.replace(/(?<!\n)\n+$/, '');
    return { code: Number(status), value, tail: output.tail };
}
/** As the kernel reads a `#!` line: a program and at most one argument. */
function interpreterOf(text) {
    const [, program, argument] = /^#![ \t]*(\S+)[ \t]*(.*)/.exec(text) ?? [];
    return program ? [program, ...(argument?.trim() ? [argument.trim()] : [])] : ['/bin/sh', '-e'];
}
/*
 * Prints the script's output, a line that ends in END, the captured value, and "STATUS N".
 *
 * The interpreter reads the script from a pipe, so no file is written and none need be executable. The output passes
 * through a relay that stops at a mark, not at the end of its input, which a background process may hold for ever; what
 * such a process writes later is thrown away. "w /dev/stderr" makes sed write each line at once, yet read in blocks.
 */
function wrap({ text, env, capture, print }, end) {
    const interpreter = interpreterOf(text);
    const isShell = interpreter.some((word) => /(^|\/)(ba|da|a|k|z)?sh$/.test(word));
    const { exported, surplus } = fitVariables(env, text, isShell);
    if (surplus.length > 0)
        print?.(`Too much for an environment, so not exported: ${surplus.map(([name]) => name).join(', ')}`);
    const assigned = isShell ? surplus.map(([name, value]) => `${name}=${(0,sh.sh) `${value}`.text}\n`).join('') : '';
    const start = (0,sh.sh) `printf '%s\n' ${assigned + text} | (
exec 4<&0 </dev/null 6>&- 7>&-
[ ! -r ${paths/* ADMIN_KUBECONFIG */.G5} ] || export KUBECONFIG=${paths/* ADMIN_KUBECONFIG */.G5} KUBECACHEDIR=/run/k8s-bootstrap.cache
${(0,sh/* lines */.M)(exported.map(([name, value]) => (0,sh.sh) `export ${`${name}=${value}`}`))}
exec ${interpreter} ${SCRIPT_PATH}
)`;
    // A relay outlives a script that is ended, to pass on its unfinished line: often the prompt that it hung on.
    const outlive = (0,sh.sh) `trap '' TERM HUP`;
    const drain = (0,sh.sh) `trap - TERM HUP; exec 5<&0; cat <&5 >/dev/null 2>&1 6>&- 7>&- &`;
    const relay = (0,sh.sh) `{ ${outlive}; sed -n -e 'w /dev/stderr' -e ${`/${end}/q`} 2>&1; ${drain} }`;
    const shown = print ? (0,sh.sh) `` : (0,sh.sh) `>/dev/null 2>&1`;
    if (!capture)
        return (0,sh.sh) `set +e; { { ${start}; } ${shown}; echo ${end} status $?; } 2>&1 | ${relay}`;
    // Standard output has a relay of its own. Its first mark ends a last line that has no newline.
    const mark = end.toUpperCase();
    const split = [
        `s/^${mark} /status /p`,
        't done',
        `/^${mark}$/d`,
        `s/${mark}$//`,
        'p',
        'w /dev/stderr',
        'd',
        ':done',
        'q',
    ];
    const stdout = (0,sh.sh) `{ ${start}; printf '%s\n' ${mark} ${mark}" $?"; } | { ${outlive}; sed -n ${split.join('\n')}; ${drain} }`;
    return (0,sh.sh) `set +e; exec 7>&1
captured=$(exec 6>&1; { { ${stdout} | tail -c ${task_variables/* MOST_VALUE_BYTES */.Ut + 100} >&6; } ${shown}; echo ${end}; } 2>&1 | ${relay} >&7)
printf '%s\n' "$captured"`;
}


/***/ }),

/***/ 79060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ testWhen),
/* harmony export */   S: () => (/* binding */ whyNoShellTest)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _user_script_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91177);


/** What a shell says when the answer is merely no. */
const PLAIN_NO = /: (cd|type|hash|kill): |: cannot open |\d: [^.:]*\/[^:]*: No such file or directory$/;
/** dash gives 127 for these when the program is not installed. */
const LOOKS_FOR_PROGRAM = /(^|[\s;&|(!])(command\s+-[vV]|type|hash)\s/;
const FIX = '`when` is a shell test, run by `sh` unless it has a `#!` line. To look for a program, use `command -v NAME`.';
/** Gives the exit status of a `when`, and throws if it could not run, whatever that status is. */
async function testWhen(host, script) {
    let complaint;
    const print = (line) => {
        script.print?.(line);
        // An interpreter names the script in its own errors, also in those that `!` or `||` would hide.
        if (line.includes(_user_script_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPT_PATH */ .y) && !PLAIN_NO.test(line))
            complaint ??= line;
    };
    const { code, tail } = await (0,_user_script_js__WEBPACK_IMPORTED_MODULE_1__/* .runUserScript */ .U)(host, { ...script, print });
    const wasNotFound = code === 127 && !LOOKS_FOR_PROGRAM.test(script.text);
    const wasKilled = code > 128 && code < 160;
    if (!complaint && !wasNotFound && !wasKilled && code !== 126)
        return code;
    const output = script.print && (tail || complaint);
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`\`when\` could not run (exit status ${code}).`, { output, fix: FIX });
}
/** Why a `when` can be seen not to be a shell's. `a==b` would even pass, as an assignment. */
function whyNoShellTest(when) {
    return /^\s*(\{[{%]|[\w.]+==)/.test(when) ? 'This is a Jinja expression, and `when` is a shell test.' : undefined;
}


/***/ })

};
