export const id = 5392;
export const ids = [5392];
export const modules = {

/***/ 85392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/commands/attempt.ts
var attempt = __webpack_require__(47791);
// EXTERNAL MODULE: ./src/report/closing-log.ts
var closing_log = __webpack_require__(92674);
// EXTERNAL MODULE: ./src/report/outputs.ts
var outputs = __webpack_require__(65468);
// EXTERNAL MODULE: ./src/report/proxy-exemption.ts
var proxy_exemption = __webpack_require__(388);
// EXTERNAL MODULE: ./src/report/safe-log.ts + 1 modules
var safe_log = __webpack_require__(82979);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/commands/inputs.ts
var inputs = __webpack_require__(67521);
// EXTERNAL MODULE: ./src/commands/request.ts
var request = __webpack_require__(19843);
// EXTERNAL MODULE: ./src/core/near-miss.ts
var near_miss = __webpack_require__(30450);
;// CONCATENATED MODULE: ./src/cli/flags.ts

/** The flags that are not inputs of the action. */
const OWN_FLAGS = {
    'ssh-key': { value: 'FILE', about: 'The login key. Without one, the SSH agent and `~/.ssh/id_*` are tried.' },
    kubeconfig: {
        value: 'FILE',
        about: 'The kubeconfig to merge the cluster into. By default, a file for this inventory under `~/.kube/k8s-bootstrap`.',
    },
    repository: {
        value: 'OWNER/NAME',
        about: 'The repository that owns an EC2 cluster. By default, `GITHUB_REPOSITORY`.',
    },
    json: { about: 'Print the outputs as one JSON object on stdout, join secrets included, and the log on stderr.' },
    'show-vars': { about: "With `validate`, also show each host's variables, except secrets." },
    help: { short: 'h', about: 'Print the help.' },
    version: { about: 'Print the version of k8s-bootstrap.' },
};
const INPUT_FLAGS = Object.entries(inputs/* INPUTS */.mc)
    .filter(([name, { secret, actionOnly }]) => name !== 'command' && !secret && !actionOnly)
    .map(([name, input]) => {
    const about = input.default ? `${input.about} Default: ${input.default}.` : input.about;
    if (input.isSwitch)
        return [name, { about }];
    return [name, name === 'inventory' ? { about, value: 'FILE', short: 'i' } : { about, value: 'VALUE' }];
});
const FLAGS = new Map([...INPUT_FLAGS, ...Object.entries(OWN_FLAGS)]);
const SECRET_INPUTS = Object.keys(inputs/* INPUTS */.mc).filter((name) => inputs/* INPUTS */.mc[name].secret);
function variableFor(input) {
    return `K8S_BOOTSTRAP_${input.toUpperCase().replaceAll('-', '_')}`;
}
function usageOf(name, { short, value }) {
    return `${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}`;
}

;// CONCATENATED MODULE: ./src/cli/arguments.ts





const OPTIONS = Object.fromEntries([...FLAGS].map(([name, { value, short }]) => [
    name,
    { type: value ? 'string' : 'boolean', ...(short && { short }) },
]));
/** Collects every mistake, where strict parsing stops at the first. It echoes no stray value, as one may be a secret. */
function readArguments(args) {
    const { tokens } = (0,external_node_util_.parseArgs)({ args: [...args], options: OPTIONS, strict: false, tokens: true });
    const read = { flags: new Map(), problems: [] };
    let valueOfUnknownFlag = -1;
    for (const token of tokens) {
        if (token.kind === 'option-terminator')
            continue;
        if (token.kind === 'positional') {
            if (token.index === valueOfUnknownFlag && !Object.hasOwn(request/* COMMANDS */.Lo, token.value))
                continue;
            if (read.command === undefined)
                read.command = token.value;
            else
                read.problems.push({ message: `Argument ${token.index + 1} belongs to no flag.`, fix: 'See --help.' });
        }
        else if (FLAGS.has(token.name)) {
            const message = misuseOf(token, read.flags);
            if (message)
                read.problems.push({ key: token.rawName, message });
            read.flags.set(token.name, token.value ?? '');
        }
        else if (token.index !== valueOfUnknownFlag || /^--?[a-z][\w-]*$/.test(token.rawName)) {
            read.problems.push({ key: token.rawName, ...unknownFlag(token.name) });
            if (token.value === undefined)
                valueOfUnknownFlag = token.index + 1;
        }
    }
    if (!read.command?.trim()) {
        read.problems.unshift({ message: 'No command is given.', fix: `Use one of ${Object.keys(request/* COMMANDS */.Lo).join(', ')}.` });
    }
    return read;
}
function misuseOf({ name, value, inlineValue }, earlier) {
    if (!FLAGS.get(name)?.value)
        return value === undefined ? undefined : 'It takes no value.';
    if (value === undefined || (!inlineValue && /^--?[a-z]/.test(value)))
        return 'It needs a value.';
    return earlier.has(name) ? 'It is given twice. Give it once.' : undefined;
}
function unknownFlag(name) {
    if (inputs/* INPUTS */.mc[name]?.secret) {
        const fix = `Set ${variableFor(name)}${name === 'ssh-private-key' ? ', or use --ssh-key FILE' : ''}.`;
        return { message: 'A secret cannot be a flag, because other users can see arguments.', fix };
    }
    if (inputs/* INPUTS */.mc[name]?.actionOnly)
        return { message: 'Only the action has this input.', fix: 'Remove it.' };
    const flags = [...FLAGS.keys()].map((flag) => `--${flag}`);
    return { message: 'There is no such flag.', fix: (0,near_miss/* didYouMean */.a)(`--${name}`, flags) ?? 'See --help.' };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/commands/kubeconfig-file.ts
var kubeconfig_file = __webpack_require__(29190);
// EXTERNAL MODULE: ./src/core/decode-text.ts
var decode_text = __webpack_require__(5497);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/inventory/source-text.ts
var source_text = __webpack_require__(70243);
;// CONCATENATED MODULE: ./src/cli/build-request.ts










const MAX_KEY_BYTES = 256 * 1024;
/** A flag wins over its variable. Masks the secrets, then throws BadInput with every mistake. */
function buildRequest(args, env, cwd, log) {
    const { flags } = args;
    const problems = [...args.problems];
    const given = Object.fromEntries(Object.keys(inputs/* INPUTS */.mc).map((name) => [name, flags.get(name) ?? env[variableFor(name)]]));
    for (const name of flags.keys())
        if (inputs/* INPUTS */.mc[name]?.isSwitch)
            given[name] = 'true';
    given.command = args.command;
    const keyFile = flags.get('ssh-key');
    if (keyFile)
        given['ssh-private-key'] = readKeyFile(keyFile, cwd, problems);
    for (const secret of (0,inputs/* secretsIn */.VY)(given))
        log.mask(secret);
    const repository = flags.get('repository') || env.GITHUB_REPOSITORY || undefined;
    if (repository && !/^[\w.-]+\/[\w.-]+$/.test(repository)) {
        problems.push({
            key: '--repository',
            message: `"${repository}" is not a repository.`,
            fix: 'Give it as OWNER/NAME.',
        });
    }
    const settings = (0,inputs/* parseInputs */.TL)(given, 'cli', problems);
    return {
        ...settings,
        workspace: cwd,
        kubeconfigPath: (0,source_text/* resolvePath */.o1)(flags.get('kubeconfig') || defaultKubeconfig(settings, cwd, env), cwd, env),
        showVars: flags.has('show-vars'),
        repository,
        runLabel: `${env.USER || env.LOGNAME || 'someone'}@${(0,external_node_os_.hostname)()} (process ${process.pid})`,
    };
}
function readKeyFile(name, cwd, problems) {
    const refuse = (message) => void problems.push({ key: '--ssh-key', message, fix: 'Give the path of a private key.' });
    if (name.includes('PRIVATE KEY'))
        return refuse('This is the text of a key.');
    try {
        const path = (0,external_node_path_.resolve)(cwd, name);
        if ((0,external_node_fs_.statSync)(path).size > MAX_KEY_BYTES)
            return refuse(`${name} is over 256 KiB.`);
        const text = (0,decode_text/* decodeText */.g7)((0,external_node_fs_.readFileSync)(path));
        return text.trim() ? text : refuse(`${name} is empty.`);
    }
    catch (error) {
        return refuse(`${name} cannot be read (${(0,failure/* asFailure */.h_)(error).message}).`);
    }
}
/** One file for each inventory and cluster name, and never ~/.kube/config. */
function defaultKubeconfig({ inventory, clusterName }, cwd, env) {
    const identity = JSON.stringify([(0,external_node_path_.resolve)(cwd, inventory), clusterName]);
    const hash = (0,external_node_crypto_.createHash)('sha256').update(identity).digest('hex').slice(0, 8);
    const label = (clusterName ?? (0,external_node_path_.parse)(inventory).name).replace(/[^\w-]+/g, '-').slice(0, 40);
    return (0,external_node_path_.join)((0,kubeconfig_file/* defaultKubeconfigFolder */.d4)(env), `${label}-${hash}.yaml`);
}

;// CONCATENATED MODULE: ./src/cli/help.ts



const TERM_WIDTH = 32;
const TEXT_LINE = /\S.{0,64}(?=\s|$)/g;
function helpText() {
    const flags = [...FLAGS].map(([name, flag]) => [usageOf(name, flag), flag.about]);
    const secrets = SECRET_INPUTS.map((name) => [variableFor(name), inputs/* INPUTS */.mc[name].about]);
    return [
        'Usage: k8s-bootstrap COMMAND --inventory FILE [FLAGS]',
        'Turns an inventory into a kubeadm cluster, on EC2 or on SSH hosts.',
        section('Commands:', Object.entries(request/* COMMANDS */.Lo)),
        section('Flags:', flags),
        section('Secrets, from the environment only:', secrets),
        'Exit status: 0 done, 1 failed, 2 bad input, 3 rollback incomplete.\n',
    ].join('\n\n');
}
function section(title, entries) {
    const lines = entries.flatMap(([term, about]) => (about.replaceAll('`', '').match(TEXT_LINE) ?? []).map((text, index) => `  ${(index === 0 ? term : '').padEnd(TERM_WIDTH)}${text}`));
    return [title, ...lines].join('\n');
}

;// CONCATENATED MODULE: ./src/cli/run-cli.ts









/** Returns the exit status. `manifest` is the path of the package.json that holds the version. */
async function runCli(execute, manifest) {
    const { env, stdout, stderr } = process;
    const args = readArguments(process.argv.slice(2));
    if (process.argv.length <= 2)
        return print(stderr, helpText(), 2);
    if (args.flags.has('help') || args.command === 'help')
        return print(stdout, helpText(), 0);
    // `up --version 1.36` is a mistake, not a question.
    if (args.flags.has('version') && !args.command)
        return print(stdout, `${versionIn(manifest)}\n`, 0);
    if (args.flags.has('version')) {
        args.problems.push({ key: '--version', message: 'It takes no command.', fix: 'Did you mean --kubernetes-version?' });
    }
    const json = args.flags.has('json');
    const log = terminalLog(json ? stderr : stdout);
    const front = { log, signal: (0,attempt/* abortOnInterruption */.p)(log), env, beforeCreating: () => { } };
    const outcome = await (0,attempt/* attempt */.C)(args.command ?? '', log, () => execute(buildRequest(args, env, process.cwd(), log), front));
    (0,closing_log/* printClosing */.f)(outcome, log, notesOn(outcome, env));
    if (json)
        stdout.write(`${toJson(outcome, log)}\n`);
    return (0,outputs/* exitStatusOf */.et)(outcome);
}
function print(stream, text, status) {
    stream.write(text);
    return status;
}
function versionIn(manifest) {
    return JSON.parse((0,external_node_fs_.readFileSync)(manifest, 'utf8')).version;
}
function terminalLog(stream) {
    return new safe_log/* SafeLog */.k({
        info: (text) => stream.write(`${text}\n`),
        annotate: ({ level, message }) => process.stderr.write(`${level}: ${message}\n`),
        startGroup: (title) => stream.write(`\n${`STEP [${title}] `.padEnd(80, '*')}\n`),
        endGroup: () => { },
        mask: () => { },
    });
}
function notesOn({ cluster, join }, env) {
    if (!cluster)
        return [];
    const proxied = (0,proxy_exemption/* proxyExemption */.U)(cluster.apiAddress, env);
    return [
        `The kubeconfig is ${cluster.kubeconfig}. Set KUBECONFIG to it, or pass it to kubectl --kubeconfig.`,
        ...(cluster.context ? [`Its current context is now ${cluster.context}.`] : []),
        ...(cluster.needsTunnel ? ['It leads through the bastion, so it works while the tunnel command runs.'] : []),
        ...(proxied ? [`kubectl would go through HTTPS_PROXY. To avoid that, set NO_PROXY=${proxied.NO_PROXY}`] : []),
        ...(join ? ['The join command holds a secret, so only --json prints it.'] : []),
    ];
}
function toJson(outcome, log) {
    const hosts = outcome.resolvedHosts?.map(({ vars, ...host }) => ({
        ...host,
        vars: vars && Object.fromEntries(Object.entries(vars).map(([name, value]) => [name, log.redact(value)])),
    }));
    // In a workflow step the runner would obey `##[` even here.
    return JSON.stringify(hosts ? { hosts } : (0,outputs/* outputsOf */.Yz)(outcome), undefined, 2).replaceAll('##[', '#\\u0023[');
}


/***/ }),

/***/ 29190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZB: () => (/* binding */ checkWritable),
/* harmony export */   d4: () => (/* binding */ defaultKubeconfigFolder),
/* harmony export */   fQ: () => (/* binding */ writeKubeconfig),
/* harmony export */   r4: () => (/* binding */ checkKubeconfigPath)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14553);
/* harmony import */ var _core_decode_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5497);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88822);
/* harmony import */ var _kubeconfig_merge_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40378);










/** kubectl holds its lock for the moment of one write. */
const LOCK_PATIENCE_MS = 10_000;
/** Where the command line keeps a file for each inventory, unless told otherwise. */
function defaultKubeconfigFolder(env) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_3__.homedir)(), '.kube', 'k8s-bootstrap');
}
/** Before any change, so that a cluster is not built for credentials that then cannot be saved. */
function checkKubeconfigPath(path) {
    checkWritable(path, 'kubeconfig');
    let text;
    try {
        const target = followLinks(path);
        checkWritable(target, 'kubeconfig');
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(target))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(target, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
        text = textIn(target);
    }
    catch (thrown) {
        if (thrown instanceof _core_bad_input_js__WEBPACK_IMPORTED_MODULE_5__/* .BadInput */ .kp)
            throw thrown;
        const message = `${path} cannot be updated (${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .asFailure */ .h_)(thrown).message}).`;
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_5__/* .BadInput */ .kp({ key: 'kubeconfig', message, fix: 'Name a file that you may read and write.' });
    }
    const lock = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(lockOf(path), { throwIfNoEntry: false });
    if (lock && Date.now() - lock.mtimeMs > LOCK_PATIENCE_MS) {
        const { message, detail } = stillLocked(path);
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_5__/* .BadInput */ .kp({ key: 'kubeconfig', message, fix: detail.fix });
    }
    (0,_kubeconfig_merge_js__WEBPACK_IMPORTED_MODULE_9__/* .parseKubeconfig */ .DU)(text, path);
}
/** `key` is the input that names the file. */
function checkWritable(path, key) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).isFile())
            throw new Error('it is not a file');
        let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(path);
        while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
            folder = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(folder);
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(folder).isDirectory())
            throw new Error(`${folder} is not a folder`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(folder, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
    }
    catch (thrown) {
        const message = `${path} cannot be written (${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .asFailure */ .h_)(thrown).message}).`;
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_5__/* .BadInput */ .kp({ key, message, fix: 'Name a file in a folder that you may write to.' });
    }
}
/** Merges the cluster into the file, and gives the name of its context, which is now the current one. */
async function writeKubeconfig(path, access, { env, log }) {
    const target = followLinks(path);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(target), { recursive: true, mode: 0o700 });
    await takeLock(path);
    try {
        const document = (0,_kubeconfig_merge_js__WEBPACK_IMPORTED_MODULE_9__/* .parseKubeconfig */ .DU)(textIn(target), path);
        const context = (0,_kubeconfig_merge_js__WEBPACK_IMPORTED_MODULE_9__/* .mergeAccess */ .zz)(document, access, (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(path) === defaultKubeconfigFolder(env));
        const wasOpen = (((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(target, { throwIfNoEntry: false })?.mode ?? 0) & 0o077) > 0;
        replaceFile(target, document.toString({ lineWidth: 0, indentSeq: false }));
        if (wasOpen)
            log.warn(`${path} was open to other users. It now holds an admin's key, so its mode is 0600.`);
        return context;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(lockOf(path), { force: true });
    }
}
function textIn(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) ? (0,_core_decode_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)) : '';
}
/** Also to a file that is not there yet. */
function followLinks(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(path);
    }
    catch (thrown) {
        if (thrown.code !== 'ENOENT')
            throw thrown;
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false }))
            return path;
        return followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(path)), (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(path)));
    }
}
/** The lock that kubectl and kind take. */
const lockOf = (path) => `${path}.lock`;
function stillLocked(path) {
    return new _core_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .Failure */ .HR(`The kubeconfig is locked by ${lockOf(path)}.`, {
        fix: 'If no kubectl is running, delete the lock.',
    });
}
async function takeLock(path) {
    const attempt = () => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)(lockOf(path), '', { flag: 'wx' }).then(() => true, (error) => (error.code === 'EEXIST' ? undefined : Promise.reject(error)));
    // Not the run's signal: a cluster that is kept after a cancel still needs its kubeconfig.
    const { signal } = new AbortController();
    await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_8__/* .poll */ .w)(attempt, { signal, intervalMs: 50, timeoutMs: LOCK_PATIENCE_MS, onTimeout: () => stillLocked(path) });
}
/** Through a new file, so that a full disk or a kill leaves the old one whole. */
function replaceFile(path, text) {
    const part = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}.part`;
    const old = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(part, text, { mode: 0o600, flag: 'wx', flush: true });
        // Under sudo, the file stays its user's.
        if (old && process.getuid?.() === 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chownSync)(part, old.uid, old.gid);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(part, path);
    }
    catch (thrown) {
        if (thrown.code !== 'EBUSY')
            throw thrown;
        // A file that is mounted into a container can only be written in place.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(path, 0o600);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path, text);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(part, { force: true });
    }
}


/***/ }),

/***/ 40378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DU: () => (/* binding */ parseKubeconfig),
/* harmony export */   gz: () => (/* binding */ SERVER_NAME),
/* harmony export */   zz: () => (/* binding */ mergeAccess)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14553);
/* harmony import */ var _inventory_unreadable_yaml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19201);





/** Every API server's certificate has this name, whatever NAT or tunnel leads to it. */
const SERVER_NAME = 'kubernetes';
const LISTS = ['clusters', 'users', 'contexts'];
const KEYS = [...LISTS, 'apiVersion', 'kind', 'current-context', 'preferences', 'extensions'];
/** What YAML 1.1, which kubectl reads, takes for text without quotes. */
const PLAIN_TEXT = /^(?!(y|n|yes|no|on|off|true|false|null)$)[a-z]/i;
/** All scalars stay text, so that others' entries are written back as they were typed. */
function parseKubeconfig(text, file) {
    (0,_inventory_unreadable_yaml_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseUnreadableYaml */ .H)(text, file);
    const refuse = (message, line) => {
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp({ file, line, message, fix: 'Repair it, or name another file with --kubeconfig.' });
    };
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .Tp)(text, { schema: 'failsafe' });
    const [error] = document.errors;
    // The library's message quotes the text, which may be a key.
    if (error)
        refuse(`This kubeconfig is not valid YAML (${error.code}).`, error.linePos?.[0].line);
    if (isEmpty(document.contents))
        document.contents = new yaml__WEBPACK_IMPORTED_MODULE_2__/* .YAMLMap */ .CA();
    const root = document.contents;
    const isKubeconfig = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(root) &&
        (root.has('kind') ? root.get('kind') === 'Config' : root.items.every(({ key }) => KEYS.includes(String(key)))) &&
        LISTS.map((list) => root.get(list, true)).every((list) => isEmpty(list) || (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isSeq */ .oP)(list));
    if (!isKubeconfig)
        refuse('This file is not a kubeconfig.');
    try {
        document.toString();
    }
    catch {
        refuse('This kubeconfig has an alias with no anchor.');
    }
    return document;
}
/**
 * Adds or updates the cluster's three entries, and makes its context the current one. They take the cluster's name,
 * or that name with a suffix where it is another's. `isOwnFile` says that the file was made for this inventory.
 */
function mergeAccess(document, access, isOwnFile) {
    const { authority, address, port, user } = access;
    const server = `https://${(0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIPv6)(address) ? `[${address}]` : address}:${port}`;
    const root = document.contents;
    const isJson = root.flow === true;
    const name = chooseName(root, access, (cluster) => {
        // One that we wrote for the same address was for a cluster that this one has replaced.
        return isOwnFile || cluster.get('certificate-authority-data') === authority || cluster.get('server') === server;
    });
    const set = (mapping, fields) => {
        for (const [key, value] of Object.entries(fields)) {
            const scalar = new yaml__WEBPACK_IMPORTED_MODULE_2__/* .Scalar */ .X5(value);
            if (!PLAIN_TEXT.test(value))
                scalar.type = yaml__WEBPACK_IMPORTED_MODULE_2__/* .Scalar */ .X5.QUOTE_DOUBLE;
            if (mapping.get(key) !== value)
                mapping.set(new yaml__WEBPACK_IMPORTED_MODULE_2__/* .Scalar */ .X5(key), scalar);
        }
    };
    const setEntry = (list, entryName, fields) => {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isSeq */ .oP)(root.get(list)))
            root.set(new yaml__WEBPACK_IMPORTED_MODULE_2__/* .Scalar */ .X5(list), new yaml__WEBPACK_IMPORTED_MODULE_2__/* .YAMLSeq */ .Rw());
        const entries = root.get(list);
        let body = bodyOf(root, list, entryName);
        if (!body) {
            const entry = new yaml__WEBPACK_IMPORTED_MODULE_2__/* .YAMLMap */ .CA();
            set(entry, { name: entryName });
            entry.set(new yaml__WEBPACK_IMPORTED_MODULE_2__/* .Scalar */ .X5(list.slice(0, -1)), (body = new yaml__WEBPACK_IMPORTED_MODULE_2__/* .YAMLMap */ .CA()));
            if (entries.items.length === 0)
                entries.flow = isJson;
            entries.add(entry);
        }
        set(body, fields);
    };
    set(root, { apiVersion: 'v1', kind: 'Config', 'current-context': name });
    setEntry('contexts', name, { cluster: name, user: adminOf(name) });
    setEntry('clusters', name, { 'certificate-authority-data': authority, server, 'tls-server-name': SERVER_NAME });
    setEntry('users', adminOf(name), user);
    // What we made has no place in the source, and JSON needs it quoted.
    if (isJson)
        (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .visit */ .YR)(root, { Scalar: (_, node) => void (node.range || (node.type = yaml__WEBPACK_IMPORTED_MODULE_2__/* .Scalar */ .X5.QUOTE_DOUBLE)) });
    return name;
}
/** The name whose entries we wrote for this cluster, or else the first that nothing has. */
function chooseName(root, access, isThisCluster) {
    const entriesOf = (name) => LISTS.map((list) => bodyOf(root, list, list === 'users' ? adminOf(name) : name));
    const isOurs = (name) => {
        const [cluster, user, context] = entriesOf(name);
        return (cluster?.get('tls-server-name') === SERVER_NAME &&
            isThisCluster(cluster) &&
            (!user || user.has('client-key-data')) &&
            (!context || (context.get('cluster') === name && context.get('user') === adminOf(name))));
    };
    const suffixed = `${access.clusterName}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(access.authority).digest('hex').slice(0, 8)}`;
    const names = [access.clusterName, suffixed];
    const isFree = (name) => entriesOf(name).every((entry) => !entry);
    while (!names.some(isFree))
        names.push(`${suffixed}-${names.length}`);
    return names.findLast(isOurs) ?? names.find(isFree);
}
const adminOf = (name) => `${name}-admin`;
/** What stands under `cluster`, `user` or `context` in the entry of that name. */
function bodyOf(root, list, name) {
    const entries = root.get(list);
    const entry = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isSeq */ .oP)(entries) ? entries.items.filter(yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh).find((item) => item.get('name') === name) : undefined;
    const body = entry?.get(list.slice(0, -1));
    return entry && ((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(body) ? body : new yaml__WEBPACK_IMPORTED_MODULE_2__/* .YAMLMap */ .CA());
}
function isEmpty(node) {
    return !node || ((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isScalar */ .jn)(node) && /^(|null|~)$/.test(String(node.value)));
}


/***/ }),

/***/ 88822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ pause),
/* harmony export */   w: () => (/* binding */ poll)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** Like a timer, but an abort rejects with the signal's own reason. */
async function pause(ms, signal) {
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
}
/** Asks until the answer is not undefined. */
async function poll(ask, options) {
    const deadline = Date.now() + options.timeoutMs;
    for (;;) {
        options.signal.throwIfAborted();
        const answer = await ask();
        if (answer !== undefined)
            return answer;
        if (Date.now() >= deadline)
            throw await options.onTimeout();
        await pause(options.intervalMs, options.signal);
    }
}


/***/ }),

/***/ 19201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ refuseUnreadableYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14553);
/* harmony import */ var _core_decode_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5497);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15158);




/** Refuses YAML or JSON that has undecodable bytes anywhere but in a comment. */
function refuseUnreadableYaml(text, file) {
    if (!text.includes(_core_decode_text_js__WEBPACK_IMPORTED_MODULE_2__/* .UNREADABLE */ .mP))
        return;
    const lines = new Set();
    let line = 1;
    let isScalar = false;
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text)) {
        // A block scalar may start with "#" too.
        const isComment = !isScalar && yaml__WEBPACK_IMPORTED_MODULE_0__/* .CST */ .DB.tokenType(lexeme) === 'comment';
        for (const [index, part] of lexeme.split('\n').entries()) {
            if (index > 0)
                line++;
            if (!isComment && part.includes(_core_decode_text_js__WEBPACK_IMPORTED_MODULE_2__/* .UNREADABLE */ .mP))
                lines.add(line);
        }
        isScalar = lexeme === yaml__WEBPACK_IMPORTED_MODULE_0__/* .CST */ .DB.SCALAR;
    }
    if (lines.size > 0)
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__/* .BadInput */ .kp([...lines].slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.problems).map((line) => ({ file, line, ..._core_decode_text_js__WEBPACK_IMPORTED_MODULE_2__/* .UNREADABLE_LINE */ .nX })));
}


/***/ })

};
