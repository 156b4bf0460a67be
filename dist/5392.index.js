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
        about: 'Where to write the kubeconfig. By default, a file for this inventory under `~/.kube/k8s-bootstrap`.',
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
// EXTERNAL MODULE: ./src/core/decode-text.ts
var decode_text = __webpack_require__(5497);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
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
        kubeconfigPath: (0,external_node_path_.resolve)(cwd, flags.get('kubeconfig') || defaultKubeconfig(settings, cwd, env)),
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
        const text = (0,decode_text/* decodeText */.g)((0,external_node_fs_.readFileSync)(path));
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
    return (0,external_node_path_.join)(env.HOME || (0,external_node_os_.homedir)(), '.kube', 'k8s-bootstrap', `${label}-${hash}.yaml`);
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


/***/ })

};
