export const id = 9732;
export const ids = [9732];
export const modules = {

/***/ 99655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CF: () => (/* binding */ saveAwsLogin),
/* harmony export */   cf: () => (/* binding */ awsLogins),
/* harmony export */   iV: () => (/* binding */ useAwsLogin)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);



const FILE = 'aws.json';
const SECRETS = ['AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN'];
const variablesOf = (env) => Object.fromEntries(Object.entries(env).flatMap(([name, value]) => (name.startsWith('AWS_') && value ? [[name, value]] : [])));
/** A later step may point AWS at another account or region, and its post step blanks the credentials before ours. */
function saveAwsLogin(folder, env) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, FILE), JSON.stringify(variablesOf(env)), { mode: 0o600 });
}
/** What the post step should try: the main step's login, and then the job's, which may have been renewed since. */
function awsLogins(folder, env, log) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, FILE);
    const latest = variablesOf(env);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return [latest];
    const saved = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8'));
    for (const name of SECRETS)
        if (saved[name])
            log.mask(saved[name]);
    const isRegion = ([name]) => name.endsWith('_REGION');
    const renewed = Object.fromEntries([
        ...Object.entries(latest).filter((entry) => !isRegion(entry)),
        ...Object.entries(saved).filter(isRegion),
    ]);
    const isBlanked = saved.AWS_ACCESS_KEY_ID && !renewed.AWS_ACCESS_KEY_ID && !renewed.AWS_PROFILE;
    return isBlanked || (0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(saved, renewed) ? [saved] : [saved, renewed];
}
function useAwsLogin(variables, env) {
    for (const name of Object.keys(env))
        if (name.startsWith('AWS_'))
            delete env[name];
    Object.assign(env, variables);
}


/***/ }),

/***/ 28716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ updateComments)
});

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/report/incidents.ts
var report_incidents = __webpack_require__(54333);
// EXTERNAL MODULE: ./src/report/markdown.ts
var report_markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/outcome.ts
var report_outcome = __webpack_require__(85066);
// EXTERNAL MODULE: ./src/report/tables.ts
var report_tables = __webpack_require__(46677);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
;// CONCATENATED MODULE: ./src/report/comment.ts





/** GitHub refuses a comment of over 65,536 characters. */
const MAX_CHARACTERS = 60_000;
const MAX_NODES = 50;
const MAX_INCIDENTS = 3;
/** What the pull requests should say after a run: at most one comment for each cluster. */
function commentsFor(outcome, clean, runUrl) {
    const { command, clusterName, result, removed = [] } = outcome;
    const markdown = new report_markdown/* Markdown */.oz(clean);
    const compose = (name, parts) => {
        const marker = `<!-- k8s-bootstrap format=1 cluster=${encodeURIComponent(name)} -->`;
        const text = parts.join('\n\n').slice(0, MAX_CHARACTERS);
        return { marker, body: [marker, text, ...(runUrl ? [`[Log and summary](${runUrl})`] : [])].join('\n\n') };
    };
    const removal = (name, reason) => ({
        ...compose(name, [
            `### 🗑️ Cluster ${markdown.text(name)} was removed${reason ? `: ${markdown.text(reason)}` : ''}.`,
        ]),
        onlyUpdates: true,
    });
    if (command === 'reap') {
        return removed.flatMap(({ name, reason, pullRequest }) => pullRequest ? { ...removal(name, reason), pullRequest } : []);
    }
    if (!clusterName || command === 'plan' || command === 'validate')
        return [];
    const isOver = command === 'down' && result === 'ok';
    if (isOver && (0,report_outcome/* changesOf */.fs)(outcome).length > 0)
        return [removal(clusterName)];
    const { cluster, details } = outcome;
    const incidents = (0,report_incidents/* incidentsOf */.D)(outcome).slice(0, MAX_INCIDENTS);
    const facts = Object.entries(cluster ? { Kubernetes: cluster.kubernetesVersion, ...details } : {});
    const tables = [...(0,report_tables/* tablesOf */.t)(outcome), { title: 'Details', head: ['Item', 'Value'], rows: facts }];
    const parts = [
        `### ${result === 'ok' ? '✅' : '❌'} ${markdown.text((0,verdict/* verdictOf */.V)(outcome))}`,
        ...incidents.map(({ title, failure }) => `${markdown.text(title)}: ${markdown.text(failure.message)}`),
        ...tables
            .filter(({ rows }) => rows.length > 0)
            .map(({ rows, title, head }) => {
            const shown = rows.length > MAX_NODES ? `${title}, the first ${MAX_NODES}` : title;
            return markdown.table({ title: shown, head, rows: rows.slice(0, MAX_NODES) });
        }),
    ];
    return [{ ...compose(clusterName, parts), onlyUpdates: isOver }];
}

// EXTERNAL MODULE: ./src/action/job.ts
var job = __webpack_require__(45461);
;// CONCATENATED MODULE: ./src/action/comment.ts



/** Keeps the pull request's comment on each cluster up to date. Nothing here fails the step. */
async function updateComments(outcome, given, log, env) {
    if (given.comment?.trim().toLowerCase() !== 'true')
        return;
    for (const comment of commentsFor(outcome, log.clean, (0,job/* runUrlOf */.Qm)(env))) {
        const pullRequest = comment.pullRequest ?? (0,job/* pullRequestOf */._n)(env)?.number;
        if (pullRequest === undefined)
            return log.info('No comment is written, as this job is not for a pull request.');
        try {
            const { putComment } = await Promise.all(/* import() */[__webpack_require__.e(965), __webpack_require__.e(2413), __webpack_require__.e(7346)]).then(__webpack_require__.bind(__webpack_require__, 47346));
            await putComment({ ...comment, pullRequest }, given['github-token']?.trim() ?? '', env);
        }
        catch (error) {
            log.warn(`The comment on pull request #${pullRequest} could not be written: ${(0,failure/* asFailure */.h_)(error).message}. ` +
                'The job needs `pull-requests: write`, which pull requests from forks do not get.');
        }
    }
}


/***/ }),

/***/ 45461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ workspaceOf),
/* harmony export */   Ko: () => (/* binding */ readInputs),
/* harmony export */   Qm: () => (/* binding */ runUrlOf),
/* harmony export */   ZD: () => (/* binding */ surroundingsOf),
/* harmony export */   _n: () => (/* binding */ pullRequestOf),
/* harmony export */   qs: () => (/* binding */ unknownInputs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _commands_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67521);
/* harmony import */ var _core_near_miss_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30450);



const PREFIX = 'INPUT_';
/** The step's inputs by name. Unlike `core.getInput` it sees those that are not declared, and trims nothing. */
function readInputs(env) {
    const variables = Object.entries(env).filter(([name]) => name.startsWith(PREFIX));
    return Object.fromEntries(variables.map(([name, value]) => [name.slice(PREFIX.length).toLowerCase(), value]));
}
/** The runner only warns of these, and a misspelt `cleanup` must not go by. */
function unknownInputs(given) {
    const known = Object.keys(_commands_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .INPUTS */ .mc);
    return Object.keys(given)
        .filter((key) => !known.includes(key))
        .map((key) => ({
        key,
        message: 'The action has no such input.',
        fix: (0,_core_near_miss_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(key, known) ?? `Remove it from "with", or rename the variable ${PREFIX}${key.toUpperCase()}.`,
    }));
}
function workspaceOf(env) {
    return env.GITHUB_WORKSPACE || process.cwd();
}
function surroundingsOf(env, kubeconfigPath) {
    const { GITHUB_REPOSITORY: repository, GITHUB_JOB: job } = env;
    const url = runUrlOf(env) ?? 'a workflow run';
    const pullRequest = pullRequestOf(env);
    return {
        workspace: workspaceOf(env),
        kubeconfigPath,
        showVars: false,
        repository: repository || undefined,
        pullRequest: pullRequest?.state === 'closed' ? undefined : pullRequest?.number,
        runLabel: job ? `${url} (job ${job})` : url,
    };
}
function runUrlOf(env) {
    const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run } = env;
    return server && repository && run ? `${server}/${repository}/actions/runs/${run}` : undefined;
}
function pullRequestOf({ GITHUB_EVENT_PATH: path }) {
    try {
        const event = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path ?? '', 'utf8'));
        return event.action === 'closed' ? { ...event.pull_request, state: 'closed' } : event.pull_request;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 19887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Vs: () => (/* binding */ exportAccess),
  n0: () => (/* binding */ setOutputs),
  Sy: () => (/* binding */ writeSummary)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/report/outputs.ts
var outputs = __webpack_require__(65468);
// EXTERNAL MODULE: ./src/report/proxy-exemption.ts
var proxy_exemption = __webpack_require__(388);
// EXTERNAL MODULE: ./src/report/incidents.ts
var report_incidents = __webpack_require__(54333);
// EXTERNAL MODULE: ./src/report/markdown.ts
var report_markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/outcome.ts
var report_outcome = __webpack_require__(85066);
// EXTERNAL MODULE: ./src/report/recap.ts
var recap = __webpack_require__(12601);
// EXTERNAL MODULE: ./src/report/tables.ts
var tables = __webpack_require__(46677);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/timeline.ts


const MAX_BARS = 80;
const MAX_TICKS = 8;
const TICK_SECONDS = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800];
const UNCHANGED = 'done, ';
const HOUR_MS = 3_600_000;
/**
 * A Mermaid Gantt chart with a bar per step, from its first host's start to its last host's end.
 * A step that changed nothing and took next to no time is left out.
 */
function renderTimeline(rows, clean) {
    const steps = new Map();
    for (const row of rows.filter(({ status }) => status !== 'skipped')) {
        const name = isUndo(row) && !/^undo/i.test(row.step) ? `Undo ${row.step}` : row.step;
        if (!steps.has(name))
            steps.set(name, []);
        steps.get(name).push(row);
    }
    const run = (0,verdict/* spanOf */.e)(rows);
    const length = run.end - run.start;
    const bars = [...steps]
        .map(([name, own]) => ({ name, tag: tagOf(own), ...(0,verdict/* spanOf */.e)(own) }))
        .filter(({ tag, start, end }) => tag !== UNCHANGED || end - start >= length / 100)
        .sort((a, b) => b.end - b.start - (a.end - a.start))
        .slice(0, MAX_BARS)
        .sort((a, b) => a.start - b.start || a.end - b.end)
        .map(({ name, tag, start, end }, index) => {
        const visibleEnd = Math.max(end, start + length / 400, start + 1);
        // The number keeps a name from being read as one of Mermaid's keywords.
        const label = `${index + 1}. ${plainWords(clean(name))} (${(0,wording/* formatDuration */.a3)(end - start)})`;
        return `${label} :${tag}s${index}, ${clock(start - run.start)}, ${clock(visibleEnd - run.start)}`;
    });
    if (bars.length === 0)
        return undefined;
    return ['gantt', 'dateFormat YYYY-MM-DDTHH:mm:ss.SSS', ...axisFor(length), 'todayMarker off', ...bars].join('\n');
}
/** Left to itself Mermaid draws up to twenty grid lines, through the labels. */
function axisFor(lengthMs) {
    const seconds = TICK_SECONDS.find((tick) => lengthMs <= tick * 1000 * MAX_TICKS) ?? 3600;
    return [
        `axisFormat ${lengthMs < HOUR_MS ? '%M:%S' : '%H:%M:%S'}`,
        `tickInterval ${seconds < 60 ? `${seconds}second` : `${seconds / 60}minute`}`,
    ];
}
function isUndo({ status }) {
    return status === 'rolled-back' || status === 'rollback-failed';
}
/** Red for a failure, grey for a step that changed nothing. */
function tagOf(rows) {
    if (rows.some(({ failure }) => failure))
        return 'crit, ';
    return rows.every(({ status }) => status === 'ok') ? UNCHANGED : 'active, ';
}
/** A Gantt label has no quoting, so only characters that mean nothing to Mermaid are kept. */
function plainWords(name) {
    return (0,wording/* clip */.$Q)(name.replace(/[^\p{L}\p{N}.,'()/*+_-]+/gu, ' ').trim(), 60);
}
/** A time with no zone, so that the axis starts at zero wherever the reader is. */
function clock(ms) {
    return new Date(Date.UTC(2001, 0, 1) + ms).toISOString().slice(0, -1);
}

;// CONCATENATED MODULE: ./src/report/summary.ts








// GitHub drops a summary of over 1 MiB whole, so every part has a bound.
const MAX_INCIDENTS = 10;
const MAX_INCIDENT_BYTES = 200_000;
const MAX_EVIDENCE = 4;
const MAX_MESSAGE_CHARACTERS = 2000;
const MARKS = { ok: '✅', failed: '❌', 'rolled-back': '❌', 'rollback-incomplete': '🚨' };
/** The job summary, in Markdown. `clean` hides secrets. */
function renderSummary(outcome, clean) {
    const markdown = new report_markdown/* Markdown */.oz(clean);
    const incidents = (0,report_incidents/* incidentsOf */.D)(outcome);
    const told = (0,report_markdown/* takeWithin */.Dh)(MAX_INCIDENT_BYTES, incidents.slice(0, MAX_INCIDENTS).map((incident) => renderIncident(incident, markdown)));
    // A plan's bars would show work that was not done.
    const timeline = (0,report_outcome/* isPlan */.q5)(outcome) ? undefined : renderTimeline(outcome.rows, clean);
    const parts = [
        `## ${MARKS[outcome.result]} ${markdown.text((0,verdict/* verdictOf */.V)(outcome))}`,
        ...renderProblems(outcome, markdown),
        ...told,
        ...(0,report_markdown/* noteOfRest */.Es)(incidents.length - told.length),
        ...[...(0,tables/* tablesOf */.t)(outcome), detailsTable(outcome), recapTable(outcome)]
            .filter(({ rows }) => rows.length > 0)
            .map((table) => markdown.table(table)),
        ...(timeline ? ['### Timeline', (0,report_markdown/* codeBlock */.DV)('mermaid', timeline)] : []),
    ];
    return `${parts.join('\n\n')}\n`;
}
function renderIncident({ title, failure, evidence }, markdown) {
    const { fix } = failure.detail;
    const folds = evidence.slice(0, MAX_EVIDENCE).map(([name, text], index) => {
        const block = (0,report_markdown/* codeBlock */.DV)('text', (0,wording/* lastLines */.w$)(markdown.clean(text)));
        return `<details${index === 0 ? ' open' : ''}><summary>${markdown.text(name)}</summary>\n\n${block}\n\n</details>`;
    });
    return [
        `### ${markdown.text(title)}`,
        `**Cause:** ${markdown.text(failure.message, MAX_MESSAGE_CHARACTERS)}`,
        ...(fix ? [`**Fix:** ${markdown.text(fix, MAX_MESSAGE_CHARACTERS)}`] : []),
        ...folds,
    ].join('\n\n');
}
function renderProblems({ problems }, markdown) {
    const rows = problems.map(({ file, line, key, message, fix }) => [
        [file, line].filter(Boolean).join(':'),
        key ?? '',
        message,
        fix ?? '',
    ]);
    return rows.length > 0 ? [markdown.table({ title: 'Mistakes', head: ['Where', 'Key', 'Mistake', 'Fix'], rows })] : [];
}
function detailsTable({ cluster, details }) {
    const known = cluster && { Kubernetes: cluster.kubernetesVersion, Endpoint: cluster.endpoint };
    return { title: 'Details', head: ['Item', 'Value'], rows: Object.entries({ ...known, ...details }) };
}
/** Hosts that failed come first, so that a table that is cut short still has them. */
function recapTable(outcome) {
    const rows = [...(outcome.rows.length > 0 ? (0,recap/* countByHost */.nM)(outcome) : [])]
        .sort(([, a], [, b]) => Number((0,recap/* hasFailed */.WN)(b)) - Number((0,recap/* hasFailed */.WN)(a)))
        .map(([host, counts]) => [(0,recap/* hasFailed */.WN)(counts) ? `❌ ${host}` : host, ...recap/* COUNTERS */.cT.map((name) => String(counts[name]))]);
    const changed = (0,report_outcome/* isPlan */.q5)(outcome) ? 'would change' : 'changed';
    return { title: 'Recap', head: ['Host', 'ok', changed, 'unreachable', 'failed', 'skipped', 'rolled back'], rows };
}

;// CONCATENATED MODULE: ./src/action/publish.ts






function setOutputs(outcome) {
    for (const [name, value] of Object.entries((0,outputs/* outputsOf */.Yz)(outcome)))
        core.setOutput(name, value);
}
/** Lets the kubectl of later steps reach the cluster. Returns notes for the log. */
function exportAccess(cluster, env, exportKubeconfig) {
    if (exportKubeconfig)
        core.exportVariable('KUBECONFIG', cluster.kubeconfig);
    const exemption = (0,proxy_exemption/* proxyExemption */.U)(cluster.apiAddress, env);
    for (const [name, value] of Object.entries(exemption ?? {}))
        core.exportVariable(name, value);
    return [
        ...(exportKubeconfig ? ['KUBECONFIG is set for later steps.'] : []),
        ...(exemption ? [`${cluster.apiAddress} is added to NO_PROXY for later steps.`] : []),
    ];
}
/** A summary that cannot be written does not fail the step. */
function writeSummary(outcome, log, env) {
    if (!env.GITHUB_STEP_SUMMARY)
        return;
    try {
        (0,external_node_fs_.appendFileSync)(env.GITHUB_STEP_SUMMARY, renderSummary(outcome, log.clean));
    }
    catch (error) {
        log.warn(`The job summary could not be written: ${(0,failure/* asFailure */.h_)(error).message}`);
    }
}


/***/ }),

/***/ 77121:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ runnerLog)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96421);
/* harmony import */ var _report_safe_log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82979);




/** A log that speaks in the runner's workflow commands. */
function runnerLog(workspace) {
    return new _report_safe_log_js__WEBPACK_IMPORTED_MODULE_3__/* .SafeLog */ .k({
        info: _actions_core__WEBPACK_IMPORTED_MODULE_2__.info,
        startGroup: _actions_core__WEBPACK_IMPORTED_MODULE_2__.startGroup,
        endGroup: _actions_core__WEBPACK_IMPORTED_MODULE_2__.endGroup,
        mask: _actions_core__WEBPACK_IMPORTED_MODULE_2__.setSecret,
        annotate({ level, message, title, file, line }) {
            const path = file && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workspace, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, file));
            // An inline inventory has a name but no file, and GitHub can only point at the repository's files.
            const inRepository = path && !path.startsWith('../') && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path));
            _actions_core__WEBPACK_IMPORTED_MODULE_2__[level](message, inRepository ? { title, file: path, startLine: line } : { title });
        },
    });
}


/***/ }),

/***/ 33175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ loadState),
/* harmony export */   LZ: () => (/* binding */ saveState),
/* harmony export */   mX: () => (/* binding */ originalInventory),
/* harmony export */   x8: () => (/* binding */ recordCreation)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96421);
/* harmony import */ var _core_decode_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5497);
/* harmony import */ var _inventory_source_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70243);





const FORMAT = 1;
/** Synchronous, so that the state is there even if the process is killed straight after. */
function saveState(state) {
    _actions_core__WEBPACK_IMPORTED_MODULE_2__.saveState('step', JSON.stringify({ format: FORMAT, ...state }));
}
function loadState(env) {
    if (!env.STATE_step)
        return undefined;
    const { format, ...state } = JSON.parse(env.STATE_step);
    if (format !== FORMAT)
        throw new Error(`The main step saved state of format ${format}; this one reads ${FORMAT}.`);
    return state;
}
function recordCreation(state, cluster, request, env) {
    const path = (0,_inventory_source_text_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(request.inventory, request.workspace, env);
    const inventoryPath = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? path : undefined;
    const text = inventoryPath ? textOf(inventoryPath) : request.inventory;
    if (text !== undefined)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(state.folder, 'inventory'), text, { mode: 0o600 });
    state.created = { ...cluster, cleanup: request.cleanup, inventoryPath };
    saveState(state);
}
/** The inventory that the cluster was made from, even if a later step has edited or deleted its file. */
function originalInventory(folder, { inventoryPath }) {
    const copy = textOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'inventory'));
    if (!inventoryPath)
        return copy === undefined ? {} : { inventory: copy };
    if (copy === undefined || copy === textOf(inventoryPath))
        return { inventory: inventoryPath };
    return { inventory: copy, workspace: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(inventoryPath) };
}
function textOf(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile() ? (0,_core_decode_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)) : undefined;
}


/***/ }),

/***/ 51141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ startTunnelChild),
/* harmony export */   w: () => (/* binding */ endTunnelChild)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96421);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83333);






/** The runner ends a job's stray processes by this variable, should the post step never run. */
const INHERITED_VARIABLES = ['RUNNER_TRACKING_ID', 'SystemRoot'];
/** Starts a tunnel that outlives this step, and gives its port. It lasts no longer than `folder`. */
async function startTunnelChild({ routes, credentials }, folder, log) {
    const entry = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(process.argv[1] ?? ''), 'tunnel.js');
    const env = Object.fromEntries(INHERITED_VARIABLES.map((name) => [name, process.env[name]]));
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [entry, folder], { detached: true, env, stdio: ['pipe', 'pipe', 'ignore'] });
    _actions_core__WEBPACK_IMPORTED_MODULE_4__.saveState('tunnel', String(child.pid));
    const order = {
        ...credentials,
        routes,
        keysByFile: [...(credentials.keysByFile ?? [])],
        knownHosts: credentials.knownHosts.text,
    };
    child.stdin.on('error', () => { }).end(JSON.stringify(order));
    for await (const line of (0,node_readline__WEBPACK_IMPORTED_MODULE_3__.createInterface)(child.stdout)) {
        const { port, warning } = JSON.parse(line);
        if (warning)
            log.warn(warning);
        log.info(`A tunnel through the bastion stays open on port ${port} until the job ends.`);
        child.unref();
        return port;
    }
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR('The tunnel through the bastion did not start.');
}
function endTunnelChild(folder, { STATE_tunnel: pid }) {
    try {
        // The id may have gone to another process.
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${Number(pid)}/cmdline`, 'utf8').includes(folder))
            process.kill(Number(pid));
    }
    catch {
        // There is none, or this system has no /proc, where it ends when it sees its folder gone.
    }
}


/***/ }),

/***/ 54285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   Dh: () => (/* binding */ takeWithin),
/* harmony export */   Es: () => (/* binding */ noteOfRest),
/* harmony export */   oz: () => (/* binding */ Markdown)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);

const MAX_TABLE_ROWS = 200;
const MAX_TABLE_BYTES = 80_000;
/** Writes GitHub's Markdown in which the text given stays text. `clean` hides secrets, before any cut or escape. */
class Markdown {
    clean;
    constructor(clean) {
        this.clean = clean;
    }
    /** For the inside of a line. Character references hold in table cells and in HTML alike, where backslashes do not. */
    text(text, maxLength = 300) {
        return (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(this.clean(text).trim(), maxLength)
            .replace(/[&<>|\\`*_[\]~$#@]|:(?=\/\/)|(?<=www)\./gi, (character) => `&#${character.charCodeAt(0)};`)
            .replaceAll('\n', '<br>');
    }
    table({ title, head, rows }) {
        const line = (cells) => `| ${cells.map((cell) => this.text(cell)).join(' | ')} |`;
        const shown = takeWithin(MAX_TABLE_BYTES, rows.slice(0, MAX_TABLE_ROWS).map(line));
        const table = [line(head), `|${' :-- |'.repeat(head.length)}`, ...shown].join('\n');
        return [`### ${title}`, table, ...noteOfRest(rows.length - shown.length)].join('\n\n');
    }
}
/** The fence is longer than any run of backticks inside it. */
function codeBlock(language, code) {
    const longest = (code.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${code}\n${fence}`;
}
/** The leading parts that fit in so many bytes. */
function takeWithin(bytes, parts) {
    let used = 0;
    return parts.filter((part) => (used += Buffer.byteLength(part)) <= bytes);
}
function noteOfRest(count) {
    return count > 0 ? [`The log has ${count} more.`] : [];
}


/***/ })

};
