export const id = 8468;
export const ids = [8468];
export const modules = {

/***/ 88468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  execute: () => (/* binding */ execute)
});

// EXTERNAL MODULE: ./src/core/abortable.ts
var abortable = __webpack_require__(80145);
// EXTERNAL MODULE: ./src/core/bad-input.ts
var bad_input = __webpack_require__(14553);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/engine/run.ts + 1 modules
var engine_run = __webpack_require__(34215);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/near-miss.ts
var near_miss = __webpack_require__(30450);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/core/decode-text.ts
var decode_text = __webpack_require__(5497);
// EXTERNAL MODULE: ./src/inventory/limits.ts
var limits = __webpack_require__(15158);
// EXTERNAL MODULE: ./src/inventory/source-text.ts
var source_text = __webpack_require__(70243);
// EXTERNAL MODULE: ./src/inventory/yaml-data.ts + 1 modules
var yaml_data = __webpack_require__(80774);
;// CONCATENATED MODULE: ./src/inventory/ansible/run-script.ts









/** By its first bytes: every file looks executable on some mounts, and a script may have lost the bit. */
function isScript(path) {
    try {
        if (!(0,external_node_fs_.statSync)(path).isFile())
            return false;
        const start = Buffer.alloc(4);
        const descriptor = (0,external_node_fs_.openSync)(path, 'r');
        (0,external_node_fs_.readSync)(descriptor, start);
        (0,external_node_fs_.closeSync)(descriptor);
        return /^(#! ?\/|\x7fELF)/.test(start.toString('latin1'));
    }
    catch {
        // Reading it as a file then says what is wrong.
        return false;
    }
}
async function listFromScript(path, reading) {
    const value = await call(path, ['--list'], reading);
    if (!(0,yaml_data/* isMapping */.pi)(value._meta) || !('hostvars' in value._meta)) {
        // An old script is asked for the variables of each host in turn.
        const listed = Object.values(value).flatMap((group) => ((0,yaml_data/* isMapping */.pi)(group) ? group.hosts : group));
        const hosts = [...new Set(listed)].filter((host) => typeof host === 'string').slice(0, limits/* LIMITS */.b.hosts);
        const limit = (0,p_limit/* default */.A)(4);
        const ask = async (host) => [host, await call(path, ['--host', host], reading)];
        value._meta = { hostvars: Object.fromEntries(await limit.map(hosts, ask).finally(() => limit.clearQueue())) };
    }
    return { value, lineOf: () => undefined, repeatedKeys: [] };
}
async function call(path, args, { workspace, env }) {
    const file = (0,source_text/* displayPath */.Gt)(path, workspace);
    const running = (0,external_node_util_.promisify)(external_node_child_process_.execFile)(path, args, {
        cwd: workspace,
        env,
        encoding: 'buffer',
        maxBuffer: limits/* LIMITS */.b.scriptOutputBytes,
        timeout: limits/* LIMITS */.b.scriptSeconds * 1000,
        killSignal: 'SIGKILL',
    });
    running.child.stdin?.end();
    const { stdout } = await running.catch((error) => {
        throw new bad_input/* BadInput */.kp({ file, ...explain(error, args, file) });
    });
    const printed = (0,decode_text/* decodeText */.g7)(stdout);
    const line = (0,decode_text/* firstUnreadableLine */.us)(printed);
    if (line) {
        const message = `Line ${line} of what the inventory script printed for ${args.join(' ')} is not valid UTF-8.`;
        throw new bad_input/* BadInput */.kp({ file, message, fix: 'Have it print UTF-8.' });
    }
    const text = printed.trim();
    const value = parseJson(text || (args[0] === '--host' ? '{}' : ''));
    if ((0,yaml_data/* isMapping */.pi)(value))
        return value;
    throw new bad_input/* BadInput */.kp({
        file,
        message: `The inventory script did not print a JSON object for ${args.join(' ')}.`,
        fix: 'Send anything else that it prints to standard error.',
    });
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function explain({ code, killed, signal, stderr }, args, file) {
    const script = 'The inventory script';
    if (code === 'EACCES')
        return { message: `${script} is not executable.`, fix: `Run: chmod +x ${file}` };
    if (code === 'ENOENT') {
        return {
            message: `${script} names an interpreter that is not there.`,
            fix: 'Install it, or correct the "#!" line, which must not end in CRLF.',
        };
    }
    if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') {
        return { message: `${script} printed more than the limit of ${limits/* LIMITS */.b.scriptOutputBytes / 2 ** 20} MiB.` };
    }
    if (killed)
        return { message: `${script} ran longer than the limit of ${limits/* LIMITS */.b.scriptSeconds} seconds.` };
    const end = (0,decode_text/* decodeText */.g7)(stderr ?? Buffer.alloc(0))
        .trim()
        .slice(-600)
        .replace(/\s+/g, ' ');
    return {
        message: `${script} failed for ${args.join(' ')} (${typeof code === 'number' ? `exit status ${code}` : (code ?? signal)})${end ? `: ${end}` : '.'}`,
    };
}

;// CONCATENATED MODULE: ./src/inventory/detect-format.ts

const YAML_START = /^(---|%YAML|\/\/|\{|- |\[\s*(["{]|$)|("[^"]*"|'[^']*'|[^\s=]+)\s*:(\s|$|[[{]))/;
/** By the first line that says anything, because an extension is often missing or wrong. */
function isYaml({ text, file }) {
    const line = /^[^\S\n]*([^\s#;].*)/m.exec(text.replaceAll('\u200b', ''))?.[1] ?? '';
    if (/^\[[\w.:-]+\]/.test(line) || /^[\da-f]*:[\da-f:]*:/i.test(line))
        return false;
    return YAML_START.test(line) || (/\.(ya?ml|json)$/i.test(file) && !/^\[[\w.:-]+\]\s*$/m.test(text));
}
/** Tells an Ansible inventory from a spec, even one with a group named like a spec's key, such as `kubernetes`. */
function isAnsibleData(value, specKeys) {
    if (!(0,yaml_data/* isMapping */.pi)(value))
        return false;
    if ('_meta' in value || 'plugin' in value)
        return true;
    const filled = Object.entries(value).filter(([, body]) => body !== undefined);
    const isSpec = filled.some(([key, body]) => key === 'hosts' ? !isGroupBody(body) : specKeys.includes(key) && !isGroup(body));
    return !isSpec && ('all' in value || filled.some(([, body]) => isGroup(body)));
}
function isGroupBody(body) {
    return ((0,yaml_data/* isMapping */.pi)(body) &&
        ['hosts', 'children', 'vars'].some((key) => key in body) &&
        !('workers' in body || 'control-plane' in body));
}
function isGroup(body) {
    return isGroupBody(body) || (Array.isArray(body) && body.length > 0 && body.every((host) => typeof host === 'string'));
}

;// CONCATENATED MODULE: ./src/inventory/findings.ts


/** What reading an inventory turns up besides its model. Readers go on after a problem, so that all are told at once. */
class Findings {
    warnings = new Set();
    secrets = new Set();
    /** By description, as a group's bad variable is met once for each of its hosts. */
    problems = new Map();
    get hasProblems() {
        return this.problems.size > 0;
    }
    report(place, message, fix) {
        const problem = { file: place.file, line: place.line, key: place.key, message, fix };
        this.problems.set((0,bad_input/* describeProblem */.BJ)(problem), problem);
        if (this.problems.size >= limits/* LIMITS */.b.problems)
            this.stop({}, `Stopped after ${limits/* LIMITS */.b.problems} mistakes.`);
    }
    /** For a problem after which reading on makes no sense. */
    stop(place, message, fix) {
        throw new ReadingStopped([...this.sorted(), { ...place, message, fix }]);
    }
    /** Runs `read`, and turns a BadInput from it into problems, at `place` unless they have their own. */
    attempt(place, read) {
        try {
            return read();
        }
        catch (error) {
            if (!(error instanceof bad_input/* BadInput */.kp) || error instanceof ReadingStopped)
                throw error;
            for (const problem of error.problems)
                this.report(problem.file ? problem : place, problem.message, problem.fix);
            return undefined;
        }
    }
    warn(place, message) {
        this.warnings.add((0,bad_input/* describeProblem */.BJ)({ ...place, message }));
    }
    describe() {
        return this.sorted().map(bad_input/* describeProblem */.BJ).join(' ');
    }
    throwProblems() {
        if (this.hasProblems)
            throw new bad_input/* BadInput */.kp(this.sorted());
    }
    sorted() {
        return [...this.problems.values()].sort((a, b) => (a.file ?? '').localeCompare(b.file ?? '') || (a.line ?? 0) - (b.line ?? 0));
    }
}
class ReadingStopped extends bad_input/* BadInput */.kp {
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
// EXTERNAL MODULE: ./src/inventory/address.ts
var inventory_address = __webpack_require__(61584);
;// CONCATENATED MODULE: ./src/inventory/check-hosts.ts



/** One private address can be two machines, behind two bastions. */
function route({ address, port, bastion }) {
    return `${(0,inventory_address/* canonicalAddress */.Z5)(address)} port ${port}${bastion ? ` behind ${route(bastion)}` : ''}`;
}
const IDENTITIES = {
    address: ({ login }) => (login.connection === 'local' ? 'the runner itself' : route(login)),
    name: ({ name }) => name,
    'node name': ({ nodeName }) => nodeName,
    'node address': ({ nodeAddress, login: { address, port, bastion, connection } }) => {
        // A forwarded port or a bastion says nothing of the address that the host has itself.
        const own = nodeAddress ?? (connection === 'ssh' && (0,external_node_net_.isIP)(address) && port === 22 && !bastion ? address : undefined);
        return own && (0,inventory_address/* canonicalAddress */.Z5)(own);
    },
};
function describePlace({ file, line }, from) {
    if (line === undefined)
        return `in ${file}`;
    return file === from.file ? `on line ${line}` : `at ${file}:${line}`;
}
function checkDuplicates(hosts, findings) {
    const reported = new Set();
    for (const [what, identify] of Object.entries(IDENTITIES)) {
        const seen = new Map();
        for (const { host, place } of hosts) {
            const identity = identify(host);
            if (identity === undefined)
                continue;
            const first = seen.get(identity);
            if (!first)
                seen.set(identity, { host, place });
            else if (!reported.has(host)) {
                reported.add(host);
                findings.report(place, `${host.name} has the same ${what} (${identity}) as ${first.host.name} ${describePlace(first.place, place)}.`, 'Correct one, or list the host under one name.');
            }
        }
    }
}
/** The hosts that have an address inside an IPv4 CIDR. */
function hostsInside(cidr, hosts) {
    const range = ipaddr_default().IPv4.parseCIDR(cidr);
    return hosts.flatMap((placed) => {
        const address = [placed.host.nodeAddress, placed.host.login.address].find((candidate) => candidate && (0,external_node_net_.isIPv4)(candidate) && ipaddr_default().IPv4.parse(candidate).match(range));
        return address ? [{ ...placed, address }] : [];
    });
}

;// CONCATENATED MODULE: ./src/inventory/host-variables.ts

const SECRET_NAME = /(^|_|db|sql|admin|root|user)(pass|pwd|pw)(_?\d+)?$|(^|_|access|private|licen[cs]e|signing|encryption|auth|ssh)key(_?\d+)?$|passw(or)?d|passphrase|secret|token|credential|apikey/i;
/** Whether a variable is handed to tasks, which get it in their environment. */
function isTaskVariable(name) {
    return /^[a-z_]\w*$/i.test(name) && !/^(ansible_|(https?|ftp|all|no)_proxy$)/i.test(name);
}
/** The parts of a variable that must not be printed: all of it where its name says so, else a URL's password. */
function secretsIn(name, held) {
    if (Array.isArray(held))
        return held.flatMap((item) => secretsIn(name, item));
    if ((0,yaml_data/* isMapping */.pi)(held)) {
        return Object.entries(held).flatMap(([key, item]) => (key === 'key' ? [] : secretsIn(key, item)));
    }
    const value = typeof held === 'string' || typeof held === 'number' ? String(held) : '';
    const words = name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[-. ]/g, '_');
    const isSecretName = SECRET_NAME.test(words) || SECRET_NAME.test(name);
    const isAboutASecret = /_(file|path|dir|name|namespace|ttl|enabled?)$|pub(lic)?_?key/i.test(words);
    // Masking a switch or a small number would blank out half the log.
    if (isSecretName && !isAboutASecret && value.length > 3 && !/^(true|false|none)$/i.test(value))
        return [value];
    return [...value.matchAll(/:\/\/[^\s/:@]*:([^\s/]+)@/g)].flatMap(([, password]) => password ?? []);
}

;// CONCATENATED MODULE: ./src/inventory/ansible/template.ts

/** Why a variable has no value for us. It is an error only where we need that variable, so it is returned, not thrown. */
class Unresolved {
    reason;
    isUndefined;
    constructor(reason, 
    /** Whether it is merely not defined, which `default()` covers. */
    isUndefined = false) {
        this.reason = reason;
        this.isUndefined = isUndefined;
    }
}
const TOKEN = /\s*('[^'\\]*'|"[^"\\]*"|[A-Za-z_]\w*|-?\d+(?:\.\d+)*|\S)/y;
const UNSUPPORTED = new Unresolved("it uses Jinja beyond {{ variable }}, default() and lookup('env')");
const CONSTANTS = new Map([
    ['true', true],
    ['false', false],
    ['none', null],
]);
/** Thousands of hosts may share one list. */
const collectionTexts = new WeakMap();
function toText(value) {
    if (typeof value === 'string')
        return value;
    if (typeof value === 'number' || typeof value === 'boolean')
        return String(value);
    if (typeof value !== 'object' || value === null)
        return '';
    const text = collectionTexts.get(value) ?? JSON.stringify(value, (_, item) => item ?? null);
    collectionTexts.set(value, text);
    return text;
}
/** A template that is one expression keeps that expression's type. */
function render(template, scope) {
    if (/\{[%#]/.test(template) && /[%#]\}/.test(template))
        return UNSUPPORTED;
    const [head = '', ...rest] = template.split('{{');
    let text = head;
    for (const piece of rest) {
        const end = piece.indexOf('}}');
        const value = end < 0 ? UNSUPPORTED : evaluate(piece.slice(0, end).replace(/^-|-$/g, ''), scope);
        if (value instanceof Unresolved || (rest.length === 1 && !head && end + 2 === piece.length))
            return value;
        text += toText(value) + piece.slice(end + 2);
        if (text.length > limits/* LIMITS */.b.variableLength)
            return new Unresolved(`it grows past the limit of ${limits/* LIMITS */.b.variableLength} characters`);
    }
    return text;
}
function evaluate(source, scope) {
    const tokens = [];
    TOKEN.lastIndex = 0;
    for (let match = TOKEN.exec(source); match; match = TOKEN.exec(source))
        tokens.push(match[1] ?? '');
    if (tokens.length > 4 * limits/* LIMITS */.b.nesting)
        return UNSUPPORTED;
    let position = 0;
    let isUnderstood = true;
    const take = (token) => tokens[position] === token && ++position > 0;
    const expect = (token) => {
        isUnderstood &&= take(token);
    };
    function expression() {
        let value = filtered();
        while (take('~')) {
            const parts = [value, filtered()];
            value =
                parts.find((part) => part instanceof Unresolved) ??
                    parts
                        .map(toText)
                        .join('')
                        .slice(0, limits/* LIMITS */.b.variableLength + 1);
            if (typeof value === 'string' && value.length > limits/* LIMITS */.b.variableLength)
                return UNSUPPORTED;
        }
        return value;
    }
    function filtered() {
        let value = accessed();
        while (take('|')) {
            const filter = tokens[position++];
            const [fallback = '', whenEmpty] = take('(') ? callArguments() : [];
            if (filter !== 'default' && filter !== 'd')
                isUnderstood = false;
            else if (value instanceof Unresolved ? value.isUndefined : whenEmpty === true && !value)
                value = fallback;
        }
        return value;
    }
    function accessed() {
        let value = atom();
        for (;;) {
            let key;
            if (take('.'))
                key = tokens[position++];
            else if (take('[')) {
                key = expression();
                expect(']');
            }
            else
                return value;
            if (!(value instanceof Unresolved))
                value = key instanceof Unresolved ? key : scope.item(value, toText(key));
        }
    }
    function atom() {
        const token = tokens[position++] ?? '';
        if (/^['"]./.test(token))
            return token.slice(1, -1);
        if (/^-?\d/.test(token))
            return token;
        if (token === '(')
            return callArguments()[0];
        if (!/^\w/.test(token))
            isUnderstood = false;
        if (CONSTANTS.has(token.toLowerCase()))
            return CONSTANTS.get(token.toLowerCase());
        if (!take('('))
            return scope.variable(token);
        const [plugin, name, fallback = ''] = callArguments();
        if (token !== 'lookup' || (plugin !== 'env' && plugin !== 'ansible.builtin.env'))
            return UNSUPPORTED;
        return name instanceof Unresolved ? name : (scope.environment(toText(name)) ?? fallback);
    }
    function callArguments() {
        const values = [];
        if (take(')'))
            return values;
        do {
            // The only keywords, `default=` of lookup and `boolean=` of default, stand where they would without a name.
            if (tokens[position + 1] === '=' && ['default', 'boolean'].includes(tokens[position] ?? ''))
                position += 2;
            values.push(expression());
        } while (isUnderstood && take(','));
        expect(')');
        return values;
    }
    const value = expression();
    return isUnderstood && position === tokens.length ? value : UNSUPPORTED;
}

;// CONCATENATED MODULE: ./src/inventory/ansible/host-scope.ts



const HOSTVARS = Symbol('hostvars');
const notDefined = (name) => new Unresolved(`"${name}" is not defined`, true);
const plainCollections = new WeakMap();
/** Whether a value needs no rendering, and so can be shared by all the hosts that inherit it. */
function isPlain(value, depth = 0) {
    if (typeof value !== 'object' || value === null)
        return !(typeof value === 'string' && value.includes('{'));
    if (value instanceof yaml_data/* Tagged */.d2 || depth > limits/* LIMITS */.b.nesting)
        return false;
    const plain = plainCollections.get(value) ?? Object.values(value).every((item) => isPlain(item, depth + 1));
    plainCollections.set(value, plain);
    return plain;
}
/** One host's variables, rendered when asked for. */
class HostScope {
    host;
    shared;
    rendered;
    constructor(host, shared) {
        this.host = host;
        this.shared = shared;
    }
    names() {
        const names = new Set();
        for (const layer of this.host.layers)
            for (const name of layer.keys())
                names.add(name);
        return names;
    }
    /** The first of these variables that is set and not empty. */
    setting(...names) {
        for (const key of names) {
            const variable = this.find(key);
            if (!variable)
                continue;
            const place = { file: variable.file, line: variable.line, key };
            const value = this.variable(key);
            if (value instanceof Unresolved)
                return { text: '', place, unresolved: value };
            if (toText(value))
                return { text: toText(value), place };
        }
        return undefined;
    }
    variable(name) {
        const variable = this.find(name);
        if (!variable)
            return this.builtIn(name);
        const { value } = variable;
        if (isPlain(value))
            return value;
        if (this.rendered?.has(name))
            return this.rendered.get(name);
        const { rendering } = this.shared;
        const id = `${this.host.name} ${name}`;
        if (rendering.includes(id))
            return new Unresolved(`"${name}" refers to itself`);
        if (rendering.length > limits/* LIMITS */.b.nesting)
            return new Unresolved(`variables refer to each other more than ${limits/* LIMITS */.b.nesting} deep`);
        rendering.push(id);
        const result = this.renderValue(value, { left: limits/* LIMITS */.b.variableLength });
        rendering.pop();
        this.rendered ??= new Map();
        this.rendered.set(name, result);
        return result;
    }
    item(value, key) {
        if (value === HOSTVARS)
            return this.shared.scopeOf(key) ?? notDefined(key);
        if (value instanceof HostScope)
            return value.variable(key);
        if (Array.isArray(value))
            return (/^-?\d+$/.test(key) ? value.at(Number(key)) : undefined) ?? notDefined(key);
        return (0,yaml_data/* isMapping */.pi)(value) && Object.hasOwn(value, key) ? value[key] : notDefined(key);
    }
    environment(name) {
        return Object.hasOwn(this.shared.env, name) ? this.shared.env[name] : undefined;
    }
    /** Keeps `{{ hostvars[name] }}` from printing the whole inventory. */
    toJSON() {
        return this.host.name;
    }
    find(name) {
        return this.host.layers.findLast((layer) => layer.has(name))?.get(name);
    }
    builtIn(name) {
        switch (name) {
            case 'inventory_hostname':
            case 'ansible_host':
                return this.host.name;
            case 'inventory_hostname_short':
                return this.host.name.split('.')[0];
            case 'inventory_dir':
                return this.shared.directory;
            case 'group_names':
                return this.host.groups;
            case 'groups':
                return this.shared.groups();
            case 'hostvars':
                return HOSTVARS;
            case 'omit':
                return null;
            default:
                return notDefined(name);
        }
    }
    /** `room` stops lists that repeat each other from growing without end. */
    renderValue(value, room, depth = 0) {
        if (value instanceof yaml_data/* Tagged */.d2)
            return value.tag === '!unsafe' ? value.text : new Unresolved('it is encrypted with Ansible Vault');
        if (depth > limits/* LIMITS */.b.nesting)
            return new Unresolved(`it is nested deeper than the limit of ${limits/* LIMITS */.b.nesting} levels`);
        if (typeof value === 'string') {
            const result = render(value, this);
            if (depth > 0 && !(result instanceof Unresolved))
                room.left -= toText(result).length;
            return room.left < 0 ? new Unresolved(`it grows past the limit of ${limits/* LIMITS */.b.variableLength} characters`) : result;
        }
        if (typeof value !== 'object' || value === null)
            return value;
        const entries = [];
        for (const [key, item] of Object.entries(value)) {
            const result = this.renderValue(item, room, depth + 1);
            if (result instanceof Unresolved)
                return result;
            entries.push([key, result ?? null]);
        }
        return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
    }
}

// EXTERNAL MODULE: ./src/inventory/host-pattern.ts
var host_pattern = __webpack_require__(90555);
;// CONCATENATED MODULE: ./src/inventory/ansible/ignored-settings.ts

const HONOURED = ['kube_version', 'kube_override_hostname'];
/** Names the variables that look as if they shaped the cluster or a login, and do not. */
function warnOfIgnoredSettings(nodes, findings) {
    const layers = new Set(nodes.flatMap(({ host }) => host.layers));
    const names = new Set([...layers].flatMap((layer) => [...layer.keys()]));
    const ignored = [...names].filter((name) => name.startsWith('kube_') && !HONOURED.includes(name)).sort();
    if (ignored.length > 0)
        findings.warnings.add(`These Kubespray settings have no effect here: ${(0,host_pattern/* listNames */.Z)(ignored)}.`);
    for (const name of names) {
        if (name === name.toLowerCase() ||
            !/^ansible_(ssh_)?(host|port|user|connection|private_key_file|common_args)$/i.test(name))
            continue;
        findings.warnings.add(`The variable ${name} has no effect. Did you mean ${name.toLowerCase()}?`);
    }
    if (['ansible_password', 'ansible_ssh_pass', 'ansible_ssh_password'].some((name) => names.has(name))) {
        findings.warnings.add('The SSH password in the inventory is not used: logins need a key.');
    }
}

// EXTERNAL MODULE: ./src/inventory/kubernetes-version.ts
var kubernetes_version = __webpack_require__(2115);
// EXTERNAL MODULE: ./src/inventory/spec/fields.ts
var spec_fields = __webpack_require__(81153);
;// CONCATENATED MODULE: ./src/inventory/ansible/setting.ts
function textOfSetting(setting, findings, fix = "Set it to a plain value, or to {{ lookup('env', 'NAME') }}.") {
    if (!setting?.unresolved)
        return setting?.text;
    return findings.report(setting.place, `Its value is needed, but ${setting.unresolved.reason}.`, fix);
}
/** An INI `:vars` line keeps its comment, which can be no part of a value that is parsed. */
function parseSetting(setting, parse, findings) {
    const text = textOfSetting(setting, findings);
    return setting && text ? findings.attempt(setting.place, () => parse(text.replace(/\s[#;].*/, '').trim())) : undefined;
}

;// CONCATENATED MODULE: ./src/inventory/ansible/kubespray.ts





/** How a host appears in the cluster. */
function readNodeIdentity(scope, login, findings) {
    // `ip` is on an interface, as a node's address must be. `access_ip` may be NAT, so it counts only without `ip`.
    const nodeAddress = parseSetting(scope.setting('ip', 'access_ip'), checkIp, findings);
    const nodeName = parseSetting(scope.setting('kube_override_hostname'), checkNodeName, findings) ?? aliasOf(scope.host.name, login);
    return { ...(nodeName && { nodeName }), ...(nodeAddress && { nodeAddress }) };
}
/** A name that is more than the host's address is the Node's name too, as in a spec and in Kubespray. */
function aliasOf(name, { address, connection }) {
    const alias = name.toLowerCase().replaceAll('_', '-');
    const isAlias = (name !== address || connection === 'local') && !(0,external_node_net_.isIP)(name) && alias !== 'localhost';
    return isAlias && spec_fields/* NODE_NAME */.BM.test(alias) ? alias : undefined;
}
function checkIp(text) {
    if ((0,external_node_net_.isIP)(text))
        return text;
    throw new bad_input/* BadInput */.kp({ message: `"${text}" is not an IP address.` });
}
function checkNodeName(text) {
    if (spec_fields/* NODE_NAME */.BM.test(text.toLowerCase()))
        return text.toLowerCase();
    throw new bad_input/* BadInput */.kp({
        message: `"${text}" is not a valid node name.`,
        fix: 'Use up to 63 letters, digits, "-" and ".".',
    });
}
function readKubeVersion(nodes, findings) {
    let first;
    for (const scope of nodes) {
        const setting = scope.setting('kube_version');
        const version = parseSetting(setting, kubernetes_version/* parseKubernetesVersion */.i6, findings);
        if (!setting || !version)
            continue;
        first ??= { version, host: scope.host.name };
        if (version !== first.version) {
            const message = `It is ${version} here, but ${first.version} for ${first.host}.`;
            findings.report(setting.place, message, 'Give the whole cluster one version.');
        }
    }
    return first?.version;
}

;// CONCATENATED MODULE: ./src/inventory/ansible/tally.ts

const COUNTED = { listings: 'memberships of groups', hostVariables: 'variables' };
/** Ranges and inheritance multiply, so a small file can stand for more than fits in memory. */
class Tally {
    findings;
    counts = { listings: 0, hostVariables: 0 };
    constructor(findings) {
        this.findings = findings;
    }
    add(what, count, place) {
        this.counts[what] += count;
        if (this.counts[what] <= limits/* LIMITS */.b[what])
            return;
        this.findings.stop(place, `The hosts together have more than the limit of ${limits/* LIMITS */.b[what]} ${COUNTED[what]}.`);
    }
}

;// CONCATENATED MODULE: ./src/inventory/ansible/precedence.ts


const isOwnGroup = (name) => name !== 'all' && name !== 'ungrouped';
/**
 * Ansible's order, weakest first: groups in the inventory, group_vars, the host in the inventory, host_vars. Among groups
 * a child beats its parent, then the higher `ansible_group_priority` wins, then the later name.
 */
function flattenHosts(graph, findings) {
    const depths = groupDepths(graph, findings);
    const tally = new Tally(findings);
    const priority = (group) => Number(group.vars.get('ansible_group_priority')?.value ?? 1);
    const weakestFirst = (a, b) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0) || priority(a) - priority(b) || (a.name < b.name ? -1 : 1);
    return [...graph.hosts.values()].map(({ name, place, groups: listedIn, vars, fileVars }) => {
        const own = [...listedIn].filter((group) => isOwnGroup(group.name));
        const ancestry = new Set([graph.all, ...(own.length > 0 ? own : [graph.group('ungrouped', {})])]);
        for (const group of ancestry)
            for (const parent of group.parents)
                ancestry.add(parent);
        const groups = [...ancestry].sort(weakestFirst);
        const layers = [...groups.map((group) => group.vars), ...groups.map((group) => group.fileVars), vars, fileVars];
        tally.add('listings', groups.length - 1, place);
        tally.add('hostVariables', layers.reduce((sum, layer) => sum + (layer?.size ?? 0), 0), place);
        return {
            name,
            place,
            groups: groups
                .map((group) => group.name)
                .filter(isOwnGroup)
                .sort(),
            layers: layers.filter((layer) => Boolean(layer?.size)),
        };
    });
}
/** The longest way from `all` to each group. */
function groupDepths(graph, findings) {
    const depths = new Map([[graph.all, 0]]);
    const tooDeep = (group) => findings.stop(group.place, `Groups are nested deeper than the limit of ${limits/* LIMITS */.b.nesting} levels.`);
    function depthOf(group, below) {
        const known = depths.get(group);
        if (known !== undefined)
            return known;
        if (below.includes(group)) {
            const circle = [...below.slice(below.indexOf(group)), group].map(({ name }) => name).join(' in ');
            findings.stop(group.place, `A group is its own child: ${circle}.`, 'Remove one of them from its parent.');
        }
        if (below.length > limits/* LIMITS */.b.nesting)
            tooDeep(group);
        let depth = 1;
        for (const parent of group.parents)
            depth = Math.max(depth, depthOf(parent, [...below, group]) + 1);
        if (depth > limits/* LIMITS */.b.nesting)
            tooDeep(group);
        depths.set(group, depth);
        return depth;
    }
    graph.group('ungrouped', {});
    for (const group of graph.groups.values())
        depthOf(group, []);
    return depths;
}

;// CONCATENATED MODULE: ./src/inventory/ansible/shell-words.ts

/** Splits a line as Python's shlex does, which is how Ansible reads host lines and SSH arguments. */
function shellWords(line, { comments = false } = {}) {
    const words = [];
    let word;
    let quote;
    for (let index = 0; index < line.length; index++) {
        const character = line.charAt(index);
        const next = line.charAt(index + 1);
        if (character === quote)
            quote = undefined;
        else if (character === '\\' && (!quote || (quote === '"' && /["\\]/.test(next))))
            word = (word ?? '') + line.charAt(++index);
        else if (quote)
            word += character;
        else if (character === '"' || character === "'")
            [quote, word] = [character, word ?? ''];
        else if (character === '#' && comments)
            break;
        else if (!/\s/.test(character))
            word = (word ?? '') + character;
        else if (word !== undefined) {
            words.push(word);
            word = undefined;
        }
    }
    if (quote)
        throw new bad_input/* BadInput */.kp({ message: `A ${quote} quote is not closed.` });
    return word === undefined ? words : [...words, word];
}

;// CONCATENATED MODULE: ./src/inventory/ansible/read-ini.ts




const SECTION = /^\[\s*([^:\]\s]+)\s*(?::\s*(\w+)\s*)?\]\s*(?:[#;].*)?$/;
const ESCAPES = { n: '\n', t: '\t', r: '\r', '\\': '\\', '"': '"', "'": "'" };
function readIni({ text, file }, graph, findings) {
    let group = graph.all;
    let kind = 'hosts';
    for (const [index, typed] of text.split('\n').entries()) {
        const line = typed.replaceAll('\u200b', '').trim();
        if (!line || /^[#;]/.test(line))
            continue;
        const place = { file, line: index + 1 };
        const [, name, suffix = 'hosts'] = SECTION.exec(line) ?? [];
        if (name) {
            isReadable([name], place, findings);
            group = graph.group(name, place);
            kind = suffix;
            if (kind !== 'vars')
                group.isDefined = true;
            if (!['hosts', 'vars', 'children'].includes(kind)) {
                findings.report(place, `":${kind}" is not a kind of section.`, (0,near_miss/* didYouMean */.a)(kind, ['vars', 'children']) ?? 'Use :vars or :children.');
            }
        }
        else if (/^\[[^\]:]*(\]|(:(vars|children))?$)/.test(line)) {
            findings.report(place, 'This is not a valid section heading.', 'Write [name], with no spaces in the name.');
            kind = 'unreadable';
        }
        else if (kind === 'hosts')
            readHostLine(line, group, place, graph, findings);
        else if (kind === 'vars') {
            const [key, value] = splitAssignment(line) ?? [];
            if (!isReadable([key, value], place, findings))
                continue;
            if (key)
                group.vars.set(key, { value, ...place });
            else
                findings.report(place, `A line under [${group.name}:vars] must be name=value.`);
        }
        else if (kind === 'children') {
            const child = /^([^:\]\s]+)\s*(?:[#;].*)?$/.exec(line)?.[1];
            if (!isReadable([child], place, findings))
                continue;
            if (child)
                graph.addChild(group, child, place);
            else
                findings.report(place, `A line under [${group.name}:children] must be the name of one group.`);
        }
    }
}
/** Once every file is read, as a folder's static groups often name those of a script that comes later. */
function checkGroupsAreDefined(graph, findings) {
    const groups = [...graph.groups.values()].filter(({ name }) => isOwnGroup(name));
    const defined = groups.filter(({ isDefined }) => isDefined).map(({ name }) => name);
    for (const { name, place } of groups.filter(({ isDefined }) => !isDefined)) {
        findings.report(place, `The group "${name}" is not defined.`, (0,near_miss/* didYouMean */.a)(name, defined) ?? `Add a [${name}] section.`);
    }
}
function readHostLine(line, group, place, graph, findings) {
    const [entry, ...words] = findings.attempt(place, () => shellWords(line, { comments: true })) ?? [];
    const comment = words.findIndex((word) => word.startsWith(';'));
    if (entry === undefined || !isReadable([entry, ...(comment < 0 ? words : words.slice(0, comment))], place, findings))
        return;
    if (entry.includes('=')) {
        return findings.report(place, 'This line has a variable but no host.', `Move it under [${group.name}:vars].`);
    }
    const hosts = graph.addHosts(entry, group, place);
    graph.tally.add('hostVariables', hosts.length * words.length, place);
    for (const word of joinTemplates(words)) {
        if (word.startsWith(';'))
            break;
        const [key, value] = splitAssignment(word) ?? [];
        // The word is not quoted, as it may be the second half of a password.
        if (!key)
            return findings.report(place, `Only name=value may follow the host ${entry}.`, 'Put one host on each line, and quote values that hold spaces.');
        const variable = { value, ...place };
        for (const host of hosts)
            host.vars.set(key, variable);
    }
}
/** Reports the line if it is not. */
function isReadable(values, place, findings) {
    if (!values.some((value) => typeof value === 'string' && value.includes(decode_text/* UNREADABLE */.mP)))
        return true;
    findings.report(place, decode_text/* UNREADABLE_LINE */.nX.message, decode_text/* UNREADABLE_LINE */.nX.fix);
    return false;
}
/** Puts an unquoted `a={{ b }}` together again. */
function joinTemplates(words) {
    const joined = [];
    let isOpen = false;
    for (const word of words) {
        const continues = isOpen && !/^\w+=/.test(word);
        joined.push(continues ? `${joined.pop()} ${word}` : word);
        isOpen = word.lastIndexOf('{{') > word.lastIndexOf('}}') || (continues && !word.includes('}}'));
    }
    return joined;
}
function splitAssignment(text) {
    const equals = text.indexOf('=');
    return equals > 0 ? [text.slice(0, equals).trim(), literal(text.slice(equals + 1).trim())] : undefined;
}
/** Ansible reads a value as a Python literal where it can, and only then does a comment after it fall away. */
function literal(text) {
    const [, word, quoted] = /^(?:(-?\d+(?:\.\d+)?|True|False|None)|("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'))\s*(?:#.*)?$/.exec(text) ?? [];
    if (quoted)
        return quoted.slice(1, -1).replace(/\\(.)/g, (escape, character) => ESCAPES[character] ?? escape);
    if (word === 'None')
        return undefined;
    return word === 'True' || word === 'False' ? word === 'True' : (word ?? text);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
;// CONCATENATED MODULE: ./src/inventory/spec/ssh.ts



const DEFAULT_USER = 'root';
/** The keys that a single host may set too. */
const loginKeys = {
    user: (0,spec_fields/* matching */.wC)(inventory_address/* USER_NAME */.iw, 'a user name', 'Use letters, digits, ".", "_" and "-".').describe("Who logs in: root, or a user with sudo. Default: the image's user on EC2, else root."),
    port: spec_fields/* port */.Oh.describe('The SSH port. Default: 22.'),
    bastion: schemas/* string */.YjP().min(1).describe('A jump host as [user@]host[:port], several joined by commas, or none.'),
};
const sshSchema = schemas/* strictObject */.rej({
    ...loginKeys,
    'host-keys': schemas/* enum */.k5n(['strict', 'accept-new'])
        .describe('Whether an unknown host key is refused (strict, the default) or taken. A changed key is always refused.'),
})
    .partial()
    .describe('How to log in to the hosts.');
function readSsh(section = {}, at) {
    const { user, port = 22, 'host-keys': hostKeys, bastion } = section;
    return { user, port, hostKeys, bastion: readBastion(bastion, { user, hostKeys }, at.child('bastion')) };
}
function readBastion(typed, { user = DEFAULT_USER, hostKeys = 'strict' }, at) {
    return typed === undefined ? undefined : at.attempt(() => (0,inventory_address/* parseJumpHosts */.hF)(typed, { user, hostKeys }));
}

;// CONCATENATED MODULE: ./src/inventory/ansible/ssh-arguments.ts




const FLAGS_WITH_VALUE = 'BbcDEeFIiJLlmOoPpQRSWw';
const FLAG_OPTIONS = {
    F: 'configfile',
    i: 'identityfile',
    J: 'proxyjump',
    l: 'user',
    p: 'port',
    W: 'forward',
};
function parseSshArguments(words) {
    const options = new Map();
    const operands = [];
    for (let index = 0; index < words.length; index++) {
        const word = words[index] ?? '';
        if (!word.startsWith('-')) {
            operands.push(word);
            continue;
        }
        const at = [...word].findIndex((letter) => FLAGS_WITH_VALUE.includes(letter));
        if (at < 0)
            continue;
        const given = word.slice(at + 1) || (words[++index] ?? '');
        const [, name, value = ''] = word[at] === 'o' ? (/^\s*(\w+)[\s=]+(.*)$/s.exec(given) ?? []) : [word, FLAG_OPTIONS[word.charAt(at)], given];
        // For ssh, the first value of an option counts.
        if (name && !options.has(name.toLowerCase()))
            options.set(name.toLowerCase(), value.trim().replace(/^"([^"]*)"$/, '$1'));
    }
    return { options, operands };
}
function acceptsNewKeys({ options }) {
    return /^(no|off|false|accept-new)$/i.test(options.get('stricthostkeychecking') ?? '');
}
/** The jump host that ProxyJump or ProxyCommand names. Throws for a command that is not ssh to a jump host. */
function jumpHostOf({ options }, defaults) {
    const { resolveKeyFile, ...login } = defaults;
    const [name, value] = [...options].find(([option]) => option === 'proxyjump' || option === 'proxycommand') ?? [];
    if (!value || value.toLowerCase() === 'none')
        return undefined;
    if (name === 'proxyjump')
        return (0,inventory_address/* parseJumpHosts */.hF)(value.replaceAll('%r', login.user), login);
    const [program = '', ...words] = shellWords(value.replaceAll('%r', login.user).replace(/^exec\s+/, ''));
    const inner = parseSshArguments(words);
    const [destination, relay = ''] = inner.operands;
    if ((0,external_node_path_.basename)(program) !== 'ssh' ||
        !destination ||
        !(inner.options.has('forward') || /^(\S*\/)?(nc|ncat|netcat)\b/.test(relay))) {
        throw new bad_input/* BadInput */.kp({
            message: 'Its ProxyCommand is not an ssh to a jump host, and no other command is run.',
            fix: 'Use ProxyJump=user@host, or ProxyCommand="ssh -W %h:%p user@host".',
        });
    }
    const { host, user = login.user, port = 22 } = (0,inventory_address/* parseDestination */.G2)(destination);
    const identity = inner.options.get('identityfile');
    const keyFile = identity ? resolveKeyFile(identity) : login.keyFile;
    const bastion = jumpHostOf(inner, defaults);
    return {
        address: (0,inventory_address/* checkAddress */.l_)(host),
        port: (0,inventory_address/* parsePort */.pz)(inner.options.get('port') ?? String(port)),
        user: (0,inventory_address/* checkUser */.Og)(inner.options.get('user') ?? user),
        hostKeys: acceptsNewKeys(inner) ? 'accept-new' : login.hostKeys,
        ...(keyFile && { keyFile }),
        ...(bastion && { bastion }),
    };
}

;// CONCATENATED MODULE: ./src/inventory/ansible/read-login.ts









const SSH_CONNECTIONS = ['ssh', 'smart', 'paramiko', 'paramiko_ssh', 'libssh'];
/** Where a variable has several names, they stand in this file in the order in which Ansible prefers them. */
function readLogin(scope, context) {
    const { ssh, findings } = context;
    const { name, place } = scope.host;
    const host = scope.setting('ansible_ssh_host', 'ansible_host');
    const typedPort = scope.setting('ansible_ssh_port', 'ansible_port');
    const isImplicitlyLocal = !host && !typedPort && name === 'localhost' && scope.host.groups.length === 0;
    const connection = parseSetting(scope.setting('ansible_connection'), parseConnection, findings) ??
        (isImplicitlyLocal ? 'local' : 'ssh');
    const given = connection === 'ssh' ? readSshArguments(scope, findings) : undefined;
    const option = (key) => {
        const text = given?.options.get(key);
        return given && text ? { text, place: given.place } : undefined;
    };
    // A local connection uses none of these, so nothing in them can be wrong.
    const read = (setting, parse) => parseSetting(setting, parse, connection === 'ssh' ? findings : new Findings());
    const keyPath = (typed) => resolveKeyFile(typed, context);
    const address = read(host ?? { text: name, place }, parseAddress) ?? name;
    const port = read(typedPort ?? option('port'), inventory_address/* parsePort */.pz) ?? ssh.port;
    const user = read(scope.setting('ansible_ssh_user', 'ansible_user') ?? option('user'), inventory_address/* checkUser */.Og) ?? ssh.user ?? DEFAULT_USER;
    const keyFile = read(scope.setting('ansible_ssh_private_key_file', 'ansible_private_key_file') ?? option('identityfile'), keyPath);
    const shared = { user, hostKeys: readHostKeyPolicy(scope, given, context), ...(keyFile && { keyFile }) };
    const sudoPassword = readSudoPassword(scope, context);
    const login = { connection, address, port, ...shared, ...(sudoPassword && { sudoPassword }) };
    if (connection === 'local')
        return login;
    const namesJump = given && (given.options.has('proxyjump') || given.options.has('proxycommand'));
    const jump = namesJump
        ? findings.attempt(given.place, () => jumpHostOf(given, { ...shared, resolveKeyFile: keyPath }))
        : (ssh.bastion ?? context.bastion);
    // The jump host is often listed too, under arguments meant for the others.
    const bastion = jump?.address === address && jump.port === port ? jump.bastion : jump;
    return { ...login, ...(bastion && { bastion }) };
}
function readSudoPassword(scope, { findings, hasSudoPassword }) {
    const setting = scope.setting('ansible_sudo_pass', 'ansible_become_pass', 'ansible_become_password');
    if (setting?.unresolved && hasSudoPassword)
        return undefined;
    const password = textOfSetting(setting, findings, 'Pass the password as sudo-password instead.');
    if (password)
        findings.secrets.add(password);
    return password;
}
function readHostKeyPolicy(scope, given, { ssh, findings }) {
    if (ssh.hostKeys)
        return ssh.hostKeys;
    const checking = scope.setting('ansible_ssh_host_key_checking', 'ansible_host_key_checking');
    if (!(given && acceptsNewKeys(given)) && !/^(false|no|off|0)$/i.test(checking?.text ?? ''))
        return 'strict';
    findings.warnings.add('The inventory turns off StrictHostKeyChecking, so unknown host keys are accepted. A changed key is still refused. To verify them, set known-hosts, and ssh.host-keys to strict.');
    return 'accept-new';
}
const parseAddress = (text) => (0,inventory_address/* checkAddress */.l_)(text.replace(/^\[(.*:.*)\]$/, '$1'));
function parseConnection(text) {
    const plugin = text.replace(/^ansible\.\w+\./, '');
    if (plugin === 'local')
        return plugin;
    if (SSH_CONNECTIONS.includes(plugin))
        return 'ssh';
    throw new bad_input/* BadInput */.kp({ message: `The connection "${text}" is not supported.`, fix: 'Use ssh or local.' });
}
function readSshArguments(scope, findings) {
    const settings = ['ansible_ssh_args', 'ansible_ssh_common_args', 'ansible_ssh_extra_args'].flatMap((name) => scope.setting(name) ?? []);
    const place = (settings.find(({ text }) => /proxy|-J/i.test(text)) ?? settings[0])?.place;
    if (!place)
        return undefined;
    const given = parseSshArguments(settings.flatMap((setting) => findings.attempt(setting.place, () => shellWords(textOfSetting(setting, findings) ?? '')) ?? []));
    if (given.options.has('configfile')) {
        findings.warnings.add('The SSH configuration file that the inventory names with -F is not read. Set its hosts, users and jump hosts as variables.');
    }
    return { ...given, place };
}
/** Ansible starts from where it is run, which is the workspace or else most often the inventory's folder. */
function resolveKeyFile(typed, { workspace, directory, env }) {
    const expanded = typed.replace(/^(\$HOME|\$\{HOME\}|%d)\//, '~/');
    const fromWorkspace = (0,source_text/* resolvePath */.o1)(expanded, workspace, env);
    const besideInventory = (0,source_text/* resolvePath */.o1)(expanded, directory, env);
    return fromWorkspace !== besideInventory && !(0,external_node_fs_.existsSync)(fromWorkspace) && (0,external_node_fs_.existsSync)(besideInventory)
        ? besideInventory
        : fromWorkspace;
}

;// CONCATENATED MODULE: ./src/inventory/service-url.ts

/** Takes credentials typed plainly or percent-encoded. Errors never repeat the text, which may hold a password. */
function parseServiceUrl(typed, defaultScheme) {
    const [, scheme = defaultScheme, login, place = ''] = /^(?:([a-z]\w*):\/\/)?(?:(.*)@)?(.*)$/is.exec(typed.trim()) ?? [];
    if (!/^https?$/i.test(scheme))
        throw new bad_input/* BadInput */.kp({ message: 'Only http:// and https:// URLs are supported.' });
    if (!/^[^/]/.test(place) || /[\s?#"'\\]/.test(place) || !URL.canParse(`${scheme}://${place}`)) {
        throw new bad_input/* BadInput */.kp({ message: 'It is not a URL.', fix: `Write it like ${defaultScheme}://host.example.com:3128.` });
    }
    const url = new URL(`${scheme}://${place}`);
    if (!login)
        return { url, secrets: [] };
    const [user = '', ...rest] = login.split(':');
    const password = rest.join(':');
    url.username = encode(decode(user));
    url.password = encode(decode(password));
    // A long user name that stands alone is a token.
    const secret = password || (user.length >= 16 ? user : '');
    return { url, secrets: [...new Set([secret, decode(secret), encode(decode(secret))])].filter(Boolean) };
}
/** Text that is not valid percent-encoding, such as `100%`, was typed plainly. */
function decode(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
function encode(text) {
    const escape = (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
    return Buffer.from(text)
        .toString('latin1')
        .replace(/[^\w.-]/g, escape);
}

;// CONCATENATED MODULE: ./src/inventory/proxy-values.ts




/** With its port spelled out, as curl and Go assume different ones. */
function parseProxyUrl(typed, findings) {
    const { url, secrets } = parseServiceUrl(typed, 'http');
    for (const secret of secrets)
        findings.secrets.add(secret);
    if (url.pathname !== '/') {
        throw new bad_input/* BadInput */.kp({
            message: "A proxy's URL has no path.",
            fix: "Give the proxy's own host and port: a PAC file is not read.",
        });
    }
    const login = url.username || url.password ? `${url.username}:${url.password}@` : '';
    return `${url.protocol}//${login}${url.hostname}:${url.port || (url.protocol === 'https:' ? 443 : 80)}`;
}
/** Splits a list, and respells `*.example.com`, which curl does not understand. */
function parseNoProxy(typed) {
    const entries = typed.toLowerCase().split(/[\s,;]+/);
    return entries.filter(Boolean).map((entry) => {
        const plain = entry.replace(/^\*\./, '.');
        if (plain === '*' || (0,external_node_net_.isIP)(plain) || ipaddr_default().isValidCIDR(plain) || /^[\w.-]+(:\d+)?$/.test(plain))
            return plain;
        throw new bad_input/* BadInput */.kp({
            message: `"${entry.slice(0, 100)}" is not a name, a domain, an address or a CIDR.`,
            fix: 'Write it like git.example.com, .example.com or 10.0.0.0/8.',
        });
    });
}

;// CONCATENATED MODULE: ./src/inventory/ansible/read-proxy.ts



const FIX = 'Set `proxy` in a spec that names this inventory.';
/** Names that only a playbook gives a meaning to, and one that is a path on the hosts. */
const IGNORED = ['proxy_env', 'proxy_environment', 'https_proxy_cert_file'];
/** Kubespray's `http_proxy`, `https_proxy`, `no_proxy` and `additional_no_proxy`, which must suit every node. */
function readProxyVariables(nodes, findings) {
    const layers = [...new Set(nodes.flatMap(({ host }) => host.layers))];
    const isSet = (name) => layers.some((layer) => layer.has(name));
    for (const name of IGNORED.filter(isSet))
        findings.warnings.add(`The variable ${name} has no effect here. ${FIX}`);
    const urlsOf = (name) => {
        const names = [name, name.toUpperCase()].filter(isSet);
        const parse = (text) => parseProxyUrl(text, findings);
        return names.length ? [...new Set(nodes.map((node) => parseSetting(node.setting(...names), parse, findings)))] : [];
    };
    const [http, ...otherHttp] = urlsOf('http_proxy');
    const [https = http, ...otherHttps] = urlsOf('https_proxy');
    if (otherHttp.length + otherHttps.length > 0) {
        findings.warnings.add(`The nodes differ in http_proxy or https_proxy, so no proxy is used. ${FIX}`);
        return undefined;
    }
    if (!https)
        return undefined;
    // These lists are often a Jinja loop over the nodes, which are exempt here anyway.
    const unreadable = new Findings();
    const noProxy = new Set();
    for (const name of ['no_proxy', 'NO_PROXY', 'additional_no_proxy'].filter(isSet)) {
        const settings = new Map(nodes.map((node) => node.setting(name)).map((setting) => [setting?.text, setting]));
        for (const setting of settings.values()) {
            for (const entry of parseSetting(setting, parseList, unreadable) ?? [])
                noProxy.add(entry);
        }
    }
    if (unreadable.hasProblems)
        findings.warnings.add(`Not all of no_proxy is used: ${unreadable.describe()}`);
    return { http, https, noProxy: [...noProxy] };
}
/** A YAML list arrives as JSON. */
function parseList(text) {
    return parseNoProxy(text.replace(/^\[|\]$|["']/g, ''));
}

;// CONCATENATED MODULE: ./src/inventory/ansible/aws-ec2-instance.ts


/** Filter names that `hostnames` takes, where the attribute is not the same words. */
const ATTRIBUTES = {
    'dns-name': 'public_dns_name',
    'ip-address': 'public_ip_address',
    'availability-zone': 'placement.availability_zone',
    'network-interface.association.public-ip': 'public_ip_address',
    'network-interface.addresses.private-ip-address': 'private_ip_address',
};
const OPERAND = String.raw `('[^']*'|"[^"]*"|[^\s'"]+(?:['"][^'"]*['"][^\s'"]*)*|\(.*\))`;
const COMPARISON = new RegExp(`^${OPERAND} (==|!=|in|not in) ${OPERAND}$`);
const groupName = (name) => name.replace(/\W/g, '_');
function snakeCased(value) {
    if (Array.isArray(value))
        return value.map(snakeCased);
    if (value instanceof Date)
        return value.toISOString();
    if (!(0,yaml_data/* isMapping */.pi)(value))
        return value;
    const snake = (key) => key.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toLowerCase();
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [snake(key), snakeCased(item)]));
}
/** An instance as the aws_ec2 plugin's expressions see it. */
class PluginInstance {
    id;
    attributes;
    #tags;
    /** Takes an item of DescribeInstances. */
    constructor(described) {
        const { InstanceId, Tags = [] } = described;
        this.id = InstanceId;
        this.#tags = new Map(Tags.map(({ Key, Value }) => [Key, Value]));
        const attributes = snakeCased(described);
        const region = /^[a-z-]+\d+/.exec(attributes.placement?.availability_zone ?? '')?.[0];
        const tags = Object.fromEntries(this.#tags);
        this.attributes = { ...attributes, placement: { ...attributes.placement, region }, tags, ec2_tags: tags };
    }
    /** A value, or Unresolved. Beyond what a variable may hold, it takes `.get()`, `| lower` and one comparison. */
    evaluate(expression) {
        const source = expression.trim().replace(/^\((.*)\)$/, '$1');
        const [, left, operator, right] = (source.length < 500 && COMPARISON.exec(source)) || [];
        if (left && right)
            return compare(this.evaluate(left), operator, this.evaluate(right));
        const [, inner] = /^(.*)\| ?lower$/.exec(source) ?? [];
        if (inner) {
            const value = this.evaluate(inner);
            return value instanceof Unresolved ? value : toText(value).toLowerCase();
        }
        const item = (owner, key) => (typeof owner === 'object' && owner !== null && Object.hasOwn(owner, key)
            ? owner[key]
            : undefined) ?? new Unresolved(`${key} is not defined`, true);
        const plain = source.replace(/\.get\(('[^']*'|"[^"]*")\)/g, "[$1] | default('')");
        return render(`{{ ${plain} }}`, {
            variable: (name) => item(this.attributes, name),
            item,
            environment: () => undefined,
        });
    }
    /** The first of the preferences that gives a name. */
    hostname(preferences) {
        const name = preferences.map((preference) => this.#nameBy(preference)).find(Boolean);
        // A colon or bracket would be read as a port or a range.
        return name && /[:[\]]/.test(name) ? groupName(name) : name;
    }
    #nameBy(preference) {
        if (typeof preference !== 'string') {
            const [prefix, name] = [preference.prefix && this.#nameBy(preference.prefix), this.#nameBy(preference.name)];
            return name && prefix ? `${prefix}${preference.separator ?? '_'}${name}` : name;
        }
        if (preference.startsWith('tag:')) {
            const names = preference
                .slice('tag:'.length)
                .split(',')
                .map((wanted) => {
                const [key = '', value] = wanted.split('=');
                return value === undefined ? this.#tags.get(key) : this.#tags.get(key) === value && `${key}_${value}`;
            });
            return names.find(Boolean) || undefined;
        }
        const asAttribute = /^[a-z-]+$/.test(preference) ? preference.replaceAll('-', '_') : preference;
        const value = this.evaluate(ATTRIBUTES[preference] ?? asAttribute);
        return value instanceof Unresolved ? undefined : toText(value);
    }
}
function compare(left, operator, right) {
    const unreadable = [left, right].find((side) => side instanceof Unresolved && !side.isUndefined);
    if (unreadable)
        return unreadable;
    if (operator === '==' || operator === '!=')
        return (left === right) === (operator === '==');
    if (right instanceof Unresolved || left instanceof Unresolved)
        return right instanceof Unresolved ? right : left;
    const holds = (0,yaml_data/* isMapping */.pi)(right)
        ? Object.hasOwn(right, toText(left))
        : (Array.isArray(right) ? right : toText(right)).includes(toText(left));
    return holds === (operator === 'in');
}

;// CONCATENATED MODULE: ./src/inventory/ansible/aws-ec2-options.ts





const flag = spec_fields/* text */.Qq.transform((typed) => /^(true|yes|on|1)$/i.test(typed));
const filters = schemas/* record */.g1P(schemas/* string */.YjP(), (0,spec_fields/* oneOrMany */.Pl)(spec_fields/* text */.Qq));
const schema = schemas/* object */.Ikc({
    regions: (0,spec_fields/* oneOrMany */.Pl)(spec_fields/* text */.Qq),
    region: spec_fields/* text */.Qq,
    profile: spec_fields/* text */.Qq,
    aws_profile: spec_fields/* text */.Qq,
    boto_profile: spec_fields/* text */.Qq,
    filters,
    include_filters: schemas/* array */.YOg(filters),
    exclude_filters: schemas/* array */.YOg(filters),
    hostnames: (0,spec_fields/* oneOrMany */.Pl)(schemas/* union */.KCZ([spec_fields/* text */.Qq, schemas/* object */.Ikc({ name: spec_fields/* text */.Qq, prefix: spec_fields/* text */.Qq.optional(), separator: spec_fields/* text */.Qq.optional() })])),
    compose: schemas/* record */.g1P(schemas/* string */.YjP(), spec_fields/* text */.Qq),
    groups: schemas/* record */.g1P(schemas/* string */.YjP(), spec_fields/* text */.Qq),
    keyed_groups: schemas/* array */.YOg(schemas/* object */.Ikc({
        key: spec_fields/* text */.Qq,
        prefix: spec_fields/* text */.Qq.optional(),
        separator: spec_fields/* text */.Qq.optional(),
        parent_group: spec_fields/* text */.Qq.optional(),
        default_value: spec_fields/* text */.Qq.optional(),
        trailing_separator: flag.optional(),
    })),
    leading_separator: flag,
    strict: flag,
})
    .partial();
/** These change nothing about which hosts are found, or we always do the stricter thing. */
const WITHOUT_EFFECT = /^(plugin|cache(_\w+)?|strict_permissions|include_extra_api_calls|use_extra_vars)$/;
const CREDENTIALS = /access_key|secret|token|role_arn/;
function readAwsEc2Options(data, file, { findings, env }) {
    const typed = data.value;
    const placeOf = (key) => ({
        file,
        line: data.lineOf(typed, key),
        key,
    });
    const scope = {
        variable: (name) => new Unresolved(`${name} is not defined`, true),
        item: () => new Unresolved('it is not defined', true),
        environment: (name) => env[name],
    };
    let isUsable = true;
    const refuse = (key, message, fix) => {
        isUsable = false;
        findings.report(placeOf(key), message, fix);
    };
    const expand = (value, key) => {
        if (Array.isArray(value))
            return value.map((item) => expand(item, key));
        if ((0,yaml_data/* isMapping */.pi)(value))
            return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, expand(item, key)]));
        const rendered = typeof value === 'string' ? render(value, scope) : (value ?? undefined);
        if (!(rendered instanceof Unresolved))
            return rendered;
        refuse(key, `"${String(value)}" cannot be read: ${rendered.reason}.`);
        return value;
    };
    const known = Object.keys(schema.shape);
    const given = {};
    for (const [key, value] of Object.entries(typed)) {
        if (known.includes(key))
            given[key] = /region|profile|filters/.test(key) ? expand(value, key) : (value ?? undefined);
        else if (CREDENTIALS.test(key))
            findings.warn(placeOf(key), "Skipped: AWS credentials come from the SDK's usual chain.");
        else if (!WITHOUT_EFFECT.test(key) && value !== false) {
            refuse(key, 'This option of aws_ec2 is not supported.', (0,near_miss/* didYouMean */.a)(key, known) ?? 'Remove it.');
        }
    }
    const { data: options, error } = schema.safeParse(given);
    for (const { path } of error?.issues ?? []) {
        refuse(String(path[0]), `The value at ${path.join('.')} is not what aws_ec2 takes there.`, "See the plugin's manual.");
    }
    return isUsable ? options : undefined;
}

;// CONCATENATED MODULE: ./src/inventory/ansible/aws-ec2.ts




const LIVE = { 'instance-state-name': ['pending', 'running', 'stopping', 'stopped'] };
/** The attributes that become a host's variables. The rest are there for `compose`. */
const VARIABLES = /^(instance_(id|type)|(private|public)_(ip_address|dns_name)|(image|subnet|vpc)_id|placement|(ec2_)?tags)$/;
const isAwsEc2Plugin = (value) => (0,yaml_data/* isMapping */.pi)(value) && (value.plugin === 'aws_ec2' || value.plugin === 'amazon.aws.aws_ec2');
/** Asks EC2 what an aws_ec2 plugin file asks, and gives the hosts as an inventory script would. */
async function listFromAwsEc2(data, file, reading) {
    const { findings } = reading;
    const options = readAwsEc2Options(data, file, reading);
    const placeOf = (key) => ({
        file,
        line: data.lineOf(data.value, key),
        key,
    });
    const groups = new Map();
    const group = (name) => groups.get(name) ?? groups.set(name, { hosts: [], children: [] }).get(name);
    const hostvars = new Map();
    const noted = new Set();
    for (const instance of options ? await findInstances(options, reading) : []) {
        const { hostnames = ['dns-name', 'private-dns-name'], compose = {}, strict } = options;
        const name = instance.hostname(hostnames);
        const twin = name && hostvars.get(name);
        if (!name)
            findings.warn(placeOf('hostnames'), `Skipped ${instance.id}: none of these gives it a name.`);
        if (twin) {
            const message = `${toText(twin.instance_id)} and ${instance.id} are both named "${name}".`;
            findings.report(placeOf('hostnames'), message, 'Name them by instance-id or private-dns-name.');
        }
        if (!name || twin)
            continue;
        const valueOf = (key, expression) => {
            const value = instance.evaluate(expression);
            if (!(value instanceof Unresolved))
                return value;
            if ((strict || !value.isUndefined) && !noted.has(expression)) {
                noted.add(expression);
                const message = `"${expression}" has no value for ${name}: ${value.reason}.`;
                if (strict || /^compose\.ansible_/.test(key))
                    findings.report(placeOf(key.split('.')[0]), message);
                else
                    findings.warn(placeOf(key.split('.')[0]), message);
            }
            return undefined;
        };
        const vars = Object.fromEntries(Object.entries(instance.attributes).filter(([key]) => VARIABLES.test(key)));
        for (const [key, expression] of Object.entries(compose)) {
            const value = valueOf(`compose.${key}`, expression);
            if (value !== undefined)
                vars[key] = instance.attributes[key] = value;
        }
        hostvars.set(name, withoutTemplates(vars));
        group('aws_ec2').hosts.push(name);
        for (const [groupKey, condition] of Object.entries(options.groups ?? {})) {
            if (valueOf('groups', condition))
                group(groupName(groupKey)).hosts.push(name);
        }
        for (const keyed of options.keyed_groups ?? []) {
            for (const child of keyedNames(valueOf('keyed_groups', keyed.key), keyed, options)) {
                group(child).hosts.push(name);
                if (keyed.parent_group)
                    group(groupName(keyed.parent_group)).children.push(child);
            }
        }
    }
    const value = { ...Object.fromEntries(groups), _meta: { hostvars: Object.fromEntries(hostvars) } };
    return { value, lineOf: () => undefined, repeatedKeys: [] };
}
async function findInstances(options, { findInstances: ask }) {
    if (!ask)
        throw new Error('This reader was given no way to ask EC2.');
    const { filters, include_filters: included = [], exclude_filters: excluded = [] } = options;
    const regions = options.regions?.length ? options.regions : [options.region];
    const profile = options.profile ?? options.aws_profile ?? options.boto_profile;
    const matching = async (alternatives) => {
        const queries = regions.flatMap((region) => alternatives.map((each) => ({ region, profile, filters: { ...LIVE, ...each } })));
        const instances = (await Promise.all(queries.map(ask))).flat().map((described) => new PluginInstance(described));
        return new Map(instances.map((instance) => [instance.id, instance]));
    };
    const wanted = [...(filters && Object.keys(filters).length > 0 ? [filters] : []), ...included];
    const [found, unwanted] = await Promise.all([matching(wanted.length > 0 ? wanted : [{}]), matching(excluded)]);
    return [...found.values()].filter(({ id }) => !unwanted.has(id)).sort((a, b) => a.id.localeCompare(b.id));
}
function keyedNames(value, keyed, options) {
    const { prefix = '', separator = '_', default_value: fallback, trailing_separator: trailing = true } = keyed;
    const orFallback = (item) => toText(item) || (fallback ?? '');
    const words = (0,yaml_data/* isMapping */.pi)(value)
        ? Object.entries(value).map(([key, item]) => orFallback(item) || trailing ? key + separator + orFallback(item) : key)
        : [value ?? []].flat().map(orFallback).filter(Boolean);
    const lead = prefix || options.leading_separator !== false ? prefix + separator : '';
    return words.map((word) => groupName(lead + word));
}
/** A tag is data that others may write, so it must not be read as a template, which can look into the environment. */
function withoutTemplates(values) {
    return Object.fromEntries(Object.entries(values).flatMap(([key, value]) => {
        if ((0,yaml_data/* isMapping */.pi)(value))
            return [[key, withoutTemplates(value)]];
        return /\{[{%#]/.test(toText(value)) ? [] : [[key, value]];
    }));
}

;// CONCATENATED MODULE: ./src/inventory/ansible/graph.ts



/** Hosts and groups as Ansible sees them. Every format adds to one of these. */
class Graph {
    findings;
    hosts = new Map();
    groups = new Map();
    all = this.group('all', {});
    tally;
    constructor(findings) {
        this.findings = findings;
        this.tally = new Tally(findings);
    }
    group(name, place) {
        const group = this.groups.get(name) ?? { name, place, isDefined: false, parents: new Set(), vars: new Map() };
        this.groups.set(name, group);
        return group;
    }
    addChild(parent, name, place) {
        const child = this.group(name, place);
        if (child === this.all)
            this.findings.report(place, `"all" cannot be a child of "${parent.name}".`);
        else
            child.parents.add(parent);
        return child;
    }
    addHost(name, group, place) {
        const host = this.hosts.get(name) ?? { name, place, groups: new Set(), vars: new Map() };
        this.hosts.set(name, host);
        host.groups.add(group);
        if (this.hosts.size > limits/* LIMITS */.b.hosts)
            this.findings.stop(place, `There are more than the limit of ${limits/* LIMITS */.b.hosts} hosts.`);
        this.tally.add('listings', 1, place);
        return host;
    }
    /** Adds the hosts of an entry such as `web[1:3]:2222`. */
    addHosts(entry, group, place) {
        const added = this.findings.attempt(place, () => {
            const { host: pattern, port } = (0,inventory_address/* splitPort */.yY)(entry);
            return (0,inventory_address/* expandRanges */.hL)(pattern).map((name) => {
                // As in Ansible, only the first mention of a host sets its port this way.
                const isNew = !this.hosts.has(name);
                const host = this.addHost(name, group, place);
                if (port && isNew)
                    host.vars.set('ansible_port', { value: port, ...place });
                return host;
            });
        });
        return added ?? [];
    }
}

;// CONCATENATED MODULE: ./src/inventory/ansible/read-groups.ts


const GROUP_KEYS = ['hosts', 'children', 'vars'];
function setVariables(into, values, data, file) {
    for (const [name, value] of Object.entries(values))
        into.set(name, { value, file, line: data.lineOf(values, name) });
}
/** Reads both shapes: a YAML inventory's, where hosts and children are mappings, and a script's, where they are lists. */
function readGroups(data, file, graph, findings) {
    const placeOf = (parent, key) => ({ file, line: data.lineOf(parent, key) });
    /** The names under `hosts` or `children`, each with what it holds. */
    function entries(listed, place) {
        if ((0,yaml_data/* isMapping */.pi)(listed))
            return Object.entries(listed).map(([name, body]) => [name, body, placeOf(listed, name)]);
        if (listed === undefined || listed === null)
            return [];
        return [listed].flat().flatMap((item, index) => {
            if ((0,yaml_data/* isMapping */.pi)(item))
                return entries(item, place);
            if (typeof item === 'string' || typeof item === 'number')
                return [[String(item), undefined, { file, line: data.lineOf(listed, index) ?? place.line }]];
            return findings.report(place, 'It must hold names.') ?? [];
        });
    }
    function readVariables(into, values, place) {
        if ((0,yaml_data/* isMapping */.pi)(values))
            setVariables(into, values, data, file);
        else if (values !== undefined && values !== null)
            findings.report(place, 'Variables must be a mapping.', 'Write each as "name: value".');
    }
    function readHosts(group, listed, place) {
        for (const [entry, values, hostPlace] of entries(listed, place)) {
            const hosts = graph.addHosts(entry, group, hostPlace);
            if ((0,yaml_data/* isMapping */.pi)(values))
                graph.tally.add('hostVariables', hosts.length * Object.keys(values).length, hostPlace);
            for (const host of hosts)
                readVariables(host.vars, values, { ...hostPlace, key: entry });
        }
    }
    function readGroup(group, body, place) {
        group.isDefined = true;
        if (body === undefined || body === null)
            return;
        if (Array.isArray(body))
            return readHosts(group, body, place);
        if (!(0,yaml_data/* isMapping */.pi)(body))
            return findings.report({ ...place, key: group.name }, 'A group must be a mapping of hosts, children and vars.');
        for (const [key, value] of Object.entries(body)) {
            const at = { ...placeOf(body, key), key: `${group.name}.${key}` };
            if (key === 'hosts')
                readHosts(group, value, at);
            else if (key === 'vars')
                readVariables(group.vars, value, at);
            else if (key === 'children') {
                for (const [name, child, childPlace] of entries(value, at))
                    readGroup(graph.addChild(group, name, childPlace), child, childPlace);
            }
            else {
                // Ansible skips any such key, but a misspelt one would quietly cost the cluster its hosts.
                const guess = (0,near_miss/* didYouMean */.a)(key, GROUP_KEYS);
                if (guess)
                    findings.report(at, 'Unknown key.', guess);
                else
                    findings.warn(at, 'Skipped: a group holds only hosts, children and vars.');
            }
        }
    }
    const { value: root } = data;
    if (root === undefined)
        return;
    if (!(0,yaml_data/* isMapping */.pi)(root))
        return findings.report({ file }, 'An inventory must be a mapping of groups.');
    for (const { key, line } of data.repeatedKeys)
        findings.warn({ file, line, key }, 'This key is repeated. As in Ansible, the last one counts.');
    for (const [name, body] of Object.entries(root)) {
        if (name !== '_meta')
            readGroup(graph.group(name, placeOf(root, name)), body, placeOf(root, name));
    }
    const hostVars = (0,yaml_data/* isMapping */.pi)(root._meta) ? root._meta.hostvars : undefined;
    for (const [name, values, place] of entries(hostVars, { file })) {
        // As in Ansible, variables alone do not make a host.
        const host = graph.hosts.get(name);
        if (host)
            readVariables(host.vars, values, { ...place, key: name });
    }
}

;// CONCATENATED MODULE: ./src/inventory/ansible/read-sources.ts











/** What Ansible passes over in an inventory folder, and the three folders that Kubespray keeps in one. */
const NOT_INVENTORY = /^\.|^(group_vars|host_vars|vars_plugins|credentials|artifacts|patches)$|(~|\.(pyc|pyo|swp|bak|rpm|md|txt|rst|orig|cfg|retry))$/;
const VARS_EXTENSIONS = ['', '.yml', '.yaml', '.json'];
/** Reads every file of an inventory. `directory` is Ansible's `inventory_dir`. */
async function readSources(input, reading) {
    const { findings } = reading;
    const graph = new Graph(findings);
    if ('source' in input) {
        const { directory } = input.source;
        await readText(input.source, input.data, graph, reading);
        if (!input.inline)
            readVarsFolders(directory, graph, reading);
        return { graph, directory };
    }
    const { path, namedAt } = input;
    for (const file of filesUnder(path, (name) => !NOT_INVENTORY.test(name))) {
        await readFile(file, graph, reading).catch((error) => findings.attempt(namedAt, () => {
            throw error;
        }));
    }
    const directory = isFolder(path) ? path : (0,external_node_path_.dirname)(path);
    readVarsFolders(directory, graph, reading);
    return { graph, directory };
}
async function readFile(file, graph, reading) {
    const { workspace } = reading;
    if (isScript(file))
        return readData(await listFromScript(file, reading), (0,source_text/* displayPath */.Gt)(file, workspace), graph, reading);
    const source = (0,source_text/* readSource */.o$)(file, workspace);
    if (!isScriptSettings(file, source))
        await readText(source, undefined, graph, reading);
}
/** Such as the ec2.ini beside ec2.py. */
function isScriptSettings(path, { text }) {
    return (path.endsWith('.ini') &&
        ['.py', '.sh', ''].some((end) => isScript(path.slice(0, -4) + end)) &&
        /^\w+ *=/m.test(text));
}
async function readText(source, data, graph, reading) {
    if (isVault(source)) {
        reading.findings.report({ file: source.file }, 'It is encrypted with Ansible Vault.', 'Decrypt it in an earlier step.');
    }
    else if (data ?? isYaml(source))
        await readData(data ?? (0,yaml_data/* readYaml */.gM)(source.text, source.file), source.file, graph, reading);
    else
        readIni(source, graph, reading.findings);
}
async function readData(data, file, graph, reading) {
    const { findings } = reading;
    const { value } = data;
    if (isAwsEc2Plugin(value))
        return readGroups(await listFromAwsEc2(data, file, reading), file, graph, findings);
    if (!(0,yaml_data/* isMapping */.pi)(value) || typeof value.plugin !== 'string')
        return readGroups(data, file, graph, findings);
    findings.report({ file, line: data.lineOf(value, 'plugin'), key: 'plugin' }, `The inventory plugin ${value.plugin} is not supported.`, `Save its hosts with "ansible-inventory -i ${file} --list > hosts.json", and use that file.`);
}
function readVarsFolders(directory, graph, reading) {
    for (const [folderName, owners] of [
        ['group_vars', graph.groups],
        ['host_vars', graph.hosts],
    ]) {
        const folder = (0,external_node_path_.join)(directory, folderName);
        const present = new Set(isFolder(folder) ? (0,external_node_fs_.readdirSync)(folder) : []);
        if (present.size === 0)
            continue;
        for (const [name, owner] of owners) {
            // Ansible takes the first of these that exists, and only that.
            const found = VARS_EXTENSIONS.map((extension) => name + extension).find((entry) => present.has(entry));
            if (!found)
                continue;
            const vars = new Map();
            owner.fileVars = vars;
            const isVarsFile = (entry) => /^[^.]*[^.~]$|^[^.].*\.(ya?ml|json)$/.test(entry);
            for (const file of filesUnder((0,external_node_path_.join)(folder, found), isVarsFile)) {
                reading.findings.attempt({}, () => readVarsFile((0,source_text/* readSource */.o$)(file, reading.workspace), vars, reading));
            }
        }
    }
}
function readVarsFile(source, into, { findings }) {
    const { file, text } = source;
    if (isVault(source))
        return findings.warn({ file }, 'Skipped: it is encrypted with Ansible Vault.');
    const data = (0,yaml_data/* readYaml */.gM)(text, file);
    if ((0,yaml_data/* isMapping */.pi)(data.value))
        setVariables(into, data.value, data, file);
    else if (data.value !== undefined)
        throw new bad_input/* BadInput */.kp({ file, message: 'Variables must be a mapping.', fix: 'Write each as "name: value".' });
}
const isVault = ({ text }) => text.trimStart().startsWith('$ANSIBLE_VAULT;');
function isFolder(path) {
    try {
        return (0,external_node_fs_.statSync)(path).isDirectory();
    }
    catch {
        return false;
    }
}
/** The path itself, or the files below it in order of name. `seen` stops a link that leads back up. */
function filesUnder(path, isWanted, seen = new Set()) {
    if (!isFolder(path))
        return [path];
    const real = (0,external_node_fs_.realpathSync)(path);
    if (seen.has(real))
        return [];
    seen.add(real);
    return (0,external_node_fs_.readdirSync)(path)
        .filter(isWanted)
        .sort()
        .flatMap((name) => filesUnder((0,external_node_path_.join)(path, name), isWanted, seen));
}

;// CONCATENATED MODULE: ./src/inventory/ansible/roles.ts

const KEYS = { 'control-plane': 'control-plane', worker: 'workers', etcd: 'etcd' };
const PRODUCT = '(?:(?:k8s|kube|kubernetes|kubeadm|k3s|k0s|rke2?)_?)?';
const MACHINES = '(?:_?(?:node|host|server)s?)?';
/** Whole names only: `elasticsearch_master` and `del-master` are not control planes, and `control` may be Ansible's own machine. */
const NAMES = {
    'control-plane': new RegExp(`^${PRODUCT}(?:(?:(?:primary|secondary|initial|first|other|additional)_)?(?:masters?|control_?planes?|controllers?)${MACHINES}|servers?)$`),
    worker: new RegExp(`^${PRODUCT}(?:(?:worker|minion|slave|agent)s?${MACHINES}|nodes?)$`),
    etcd: new RegExp(`^${PRODUCT}etcds?${MACHINES}$`),
};
/** Names that mean a role only where no clearer group has it. */
const VAGUE = /^(servers?|controllers?|agents?)$/;
/** `tag_KEY_VALUE`, as ec2.py names groups, or a keyed group such as `role_worker`. */
const TAG_PREFIX = /^(?:tag_(?:[a-z0-9]+_)*?(?:[a-z0-9]*(?:role|type|group)s?)_|tag_[a-z0-9]+_|tag_|(?:(?:k8s|kube|kubernetes|node)_?)?(?:role|type)s?_|_)/;
const asWords = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, '_');
function roleOfGroup(name) {
    const words = asWords(name);
    const value = words.replace(TAG_PREFIX, '');
    // `tag_Name_web_server` and `tag_App_agent` say nothing of Kubernetes.
    if (value !== words && /^(servers?|agents?)$/.test(value))
        return undefined;
    return Object.keys(NAMES).find((role) => NAMES[role].test(words) || NAMES[role].test(value));
}
/** Beside `masters`, neither `tag_mysql_master` nor `servers` is the control plane. `controller` beside `initial_controller` is. */
function clearestOf(names) {
    const plain = names.filter((name) => !TAG_PREFIX.test(asWords(name)));
    const clear = plain.filter((name) => !VAGUE.test(asWords(name)));
    const isKin = (name) => clear.some((other) => asWords(other).includes(asWords(name).replace(/s$/, '')));
    if (clear.length > 0)
        return plain.filter(isKin);
    return plain.length < names.length ? names.filter((name) => !plain.includes(name)) : plain;
}
function assignRoles(hosts, groups, roleGroups, findings) {
    const members = hosts.map(({ name, groups }) => ({ name, groups, roles: [] }));
    const filled = new Set(hosts.flatMap((host) => host.groups));
    const recognised = [...filled].map((name) => ({ name, role: roleOfGroup(name) }));
    const roles = new Map(hosts.map(({ name }) => [name, []]));
    for (const [role, key] of Object.entries(KEYS)) {
        const pattern = roleGroups.patterns[key];
        const named = recognised.filter((group) => group.role === role).map(({ name }) => name);
        const chosen = new Set(clearestOf(named));
        const selected = pattern === undefined
            ? members.filter((member) => member.groups.some((group) => chosen.has(group)))
            : pattern && findings.attempt(roleGroups.placeOf(key), () => (0,host_pattern/* selectHosts */.s)(pattern, members, groups));
        for (const { name } of selected || [])
            roles.get(name)?.push(role);
    }
    return roles;
}

;// CONCATENATED MODULE: ./src/inventory/ansible/read-ansible.ts













const BASTION_GROUP = /^(bastions?|jump_?hosts?)$/i;
async function readAnsible(input, { roleGroups, ...defaults }, reading) {
    const { findings } = reading;
    const { graph, directory } = await readSources(input, reading);
    checkGroupsAreDefined(graph, findings);
    const groups = [...graph.groups.keys()].filter(isOwnGroup);
    const hosts = flattenHosts(graph, findings);
    if (hosts.length === 0 && !findings.hasProblems)
        findings.warnings.add('The inventory lists no hosts.');
    const roles = assignRoles(hosts, groups, roleGroups, findings);
    const scopes = makeScopes(hosts, groups, { env: reading.env, directory });
    const isInCluster = ({ host }) => Boolean(roles.get(host.name)?.length);
    const direct = { ...reading, ...defaults, directory };
    const isBastion = ({ host }) => host.groups.some((group) => BASTION_GROUP.test(group));
    const jump = scopes.find(isBastion) ?? scopes.find(({ host }) => host.name === 'bastion');
    const jumpLogin = jump && readLogin(jump, direct);
    const behindBastion = { ...direct, bastion: jumpLogin?.connection === 'ssh' ? asJumpHost(jumpLogin) : undefined };
    const hasCluster = scopes.some(isInCluster);
    const searched = new Set();
    const placed = scopes.map((scope) => {
        const { name, place, groups } = scope.host;
        const context = scope === jump || isBastion(scope) ? direct : behindBastion;
        const { login, ...trouble } = isInCluster(scope) || !hasCluster ? { login: readLogin(scope, context) } : readOutsider(scope, context);
        const identity = isInCluster(scope) ? readNodeIdentity(scope, login, findings) : trouble;
        const vars = readTaskVariables(scope, searched, findings);
        return {
            place,
            host: { name, roles: roles.get(name) ?? [], groups, labels: {}, taints: [], vars, login, ...identity },
        };
    });
    // Outside the cluster, a second name for one machine is common and harmless.
    checkDuplicates(placed.filter(({ host }) => host.roles.length > 0), findings);
    const nodes = scopes.filter(isInCluster);
    warnOfIgnoredSettings(nodes, findings);
    return {
        placed,
        groups,
        kubernetesVersion: () => readKubeVersion(nodes, findings),
        proxy: () => readProxyVariables(nodes, findings),
    };
}
/** A Windows server or a switch elsewhere in the inventory must not stop the cluster from being built. */
function readOutsider(scope, context) {
    const own = new Findings();
    const login = readLogin(scope, { ...context, findings: own });
    for (const secret of own.secrets)
        context.findings.secrets.add(secret);
    for (const warning of own.warnings)
        context.findings.warnings.add(warning);
    if (!own.hasProblems)
        return { login };
    const loginProblem = own.describe();
    context.findings.warnings.add(`A host outside the cluster cannot be logged in to: ${loginProblem}`);
    return { login, loginProblem };
}
function asJumpHost({ address, port, user, hostKeys, keyFile, bastion }) {
    return { address, port, user, hostKeys, ...(keyFile && { keyFile }), ...(bastion && { bastion }) };
}
function makeScopes(hosts, groups, base) {
    let members;
    function listMembers() {
        const lists = Object.fromEntries(['all', ...groups].map((group) => [group, []]));
        for (const host of hosts)
            for (const group of ['all', ...host.groups])
                lists[group]?.push(host.name);
        return lists;
    }
    const shared = {
        ...base,
        rendering: [],
        groups: () => (members ??= listMembers()),
        scopeOf: (name) => scopes.get(name),
    };
    const scopes = new Map(hosts.map((host) => [host.name, new HostScope(host, shared)]));
    return [...scopes.values()];
}
/** Leaves out what cannot be rendered. A list or a mapping becomes JSON, and is searched for secrets only once. */
function readTaskVariables(scope, searched, findings) {
    const vars = [];
    for (const name of scope.names()) {
        const value = scope.variable(name);
        if (value instanceof Unresolved)
            continue;
        const text = toText(value);
        if (!searched.has(value))
            for (const secret of secretsIn(name, value))
                findings.secrets.add(secret);
        if (typeof value === 'object')
            searched.add(value);
        if (isTaskVariable(name))
            vars.push([name, text]);
    }
    return Object.fromEntries(vars);
}

;// CONCATENATED MODULE: ./src/inventory/spec/spec-key.ts

/** A position in the spec, such as `hosts.workers[2].port`, through which a section reports and reads files. */
class SpecKey {
    spec;
    path;
    constructor(spec, path = []) {
        this.spec = spec;
        this.path = path;
    }
    /** Takes indexes into the value that the section was given, from which refused items are gone. */
    child(...steps) {
        let key = new SpecKey(this.spec, this.path);
        for (const step of steps) {
            // A list of one may be written as its item alone.
            if (typeof step === 'number' && !Array.isArray(key.locate().value))
                continue;
            const isShifted = typeof step === 'number' && this.spec.refused.size > 0;
            key = new SpecKey(this.spec, [...key.path, isShifted ? key.indexAsTyped(step) : step]);
        }
        return key;
    }
    /** The line is that of the nearest key that the spec has. */
    get place() {
        return { file: this.spec.source.file, line: this.locate().line, key: keyName(this.path) || undefined };
    }
    get isSet() {
        return this.locate().value !== undefined;
    }
    /** Whether its value was refused, so that a check on the default in its place would mislead. */
    get isRefused() {
        return this.path.some((_, index) => this.spec.refused.has(keyName(this.path.slice(0, index + 1))));
    }
    /** Whether a key below it was refused, and so may only seem to be missing. */
    get hasRefusedKeys() {
        return [...this.spec.refused].some((name) => name.startsWith(`${keyName(this.path)}.`));
    }
    get reading() {
        return this.spec.reading;
    }
    get findings() {
        return this.spec.reading.findings;
    }
    report(message, fix) {
        return this.findings.report(this.place, message, fix);
    }
    warn(message) {
        this.findings.warn(this.place, message);
    }
    /** Runs `read`. A BadInput from it is reported at this key, and gives undefined. */
    attempt(read) {
        return this.findings.attempt(this.place, read);
    }
    /** The absolute form of a path that is relative to the spec. */
    resolvePath(typed) {
        return (0,source_text/* resolvePath */.o1)(typed, this.spec.source.directory, this.reading.env);
    }
    /** The text of a file relative to the spec, or undefined after reporting why not. */
    readFile(typed) {
        return this.attempt(() => (0,source_text/* readSource */.o$)(this.resolvePath(typed), this.reading.workspace).text);
    }
    locate() {
        let line;
        let value = this.spec.data.value;
        for (const step of this.path) {
            line = this.spec.data.lineOf(value, step) ?? line;
            value = value?.[step];
        }
        return { value, line };
    }
    indexAsTyped(index) {
        const prefix = `${keyName(this.path)}[`;
        const gone = [...this.spec.refused]
            .filter((name) => name.startsWith(prefix))
            .map((name) => Number(name.slice(prefix.length, -1)))
            .filter(Number.isInteger)
            .sort((a, b) => a - b);
        return gone.reduce((typed, removed) => (removed <= typed ? typed + 1 : typed), index);
    }
}
function keyName(path) {
    return path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step)).join('');
}

;// CONCATENATED MODULE: ./src/inventory/spec/check-shape.ts



const KINDS = {
    object: 'a mapping',
    record: 'a mapping',
    array: 'a list',
    string: 'text',
    number: 'a number',
    int: 'a whole number',
    boolean: 'true or false',
};
/**
 * Reports every value that the schema refuses, and returns the spec without them, so that the checks across keys still
 * run on the rest.
 */
function checkShape(schema, spec) {
    const root = new SpecKey(spec);
    for (let round = 0;; round++) {
        const value = spec.refused.size > 0 ? without(spec.refused, spec.data.value, []) : spec.data.value;
        const result = schema.safeParse(value, { reportInput: true, error: knownKeys });
        if (result.success)
            return result.data;
        const places = result.error.issues
            .flatMap((issue) => check_shape_explain(issue, []))
            // A key that goes missing in a later round was removed by us: its parent goes too, with nothing more to say.
            .map((mistake) => ({ ...mistake, key: root.child(...mistake.path) }))
            .map((mistake) => mistake.key.isRefused ? { ...mistake, key: root.child(...mistake.path.slice(0, -1)) } : mistake);
        const before = spec.refused.size;
        for (const { key, message, fix } of places) {
            if (round === 0)
                key.report(message, fix);
            spec.refused.add(key.place.key ?? '');
        }
        if (spec.refused.size === before)
            spec.reading.findings.throwProblems();
    }
}
/** An issue does not say which keys were allowed, so they travel as its message. */
const knownKeys = (issue) => issue.code === 'unrecognized_keys' ? Object.keys(issue.inst.shape).join(' ') : undefined;
function without(refused, value, path) {
    const kept = (step, item) => refused.has(keyName([...path, step])) ? [] : [without(refused, item, [...path, step])];
    if (Array.isArray(value))
        return value.flatMap((item, index) => kept(index, item));
    if (!(0,yaml_data/* isMapping */.pi)(value))
        return value;
    return Object.fromEntries(Object.entries(value).flatMap(([key, item]) => kept(key, item).map((rest) => [key, rest])));
}
function check_shape_explain(issue, parent) {
    const path = [...parent, ...issue.path];
    switch (issue.code) {
        case 'unrecognized_keys': {
            const known = issue.message.split(' ');
            const fix = (key) => (0,near_miss/* didYouMean */.a)(key, known) ?? `The keys here are: ${known.join(', ')}.`;
            return issue.keys.map((key) => ({ path: [...path, key], message: 'Unknown key.', fix: fix(key) }));
        }
        case 'invalid_union': {
            const fitting = issue.errors.filter((issues) => expectedKinds(issues).length === 0);
            const closest = fitting.sort((a, b) => a.length - b.length)[0];
            return (closest?.flatMap((inner) => check_shape_explain(inner, path)) ?? [
                wrongKind(path, expectedKinds([issue], true), issue.input),
            ]);
        }
        case 'invalid_type':
            return [wrongKind(path, [issue.expected], issue.input)];
        case 'invalid_value': {
            const allowed = issue.values.map(String);
            const typed = typeof issue.input === 'string' ? issue.input : undefined;
            const message = `${typed === undefined ? 'It' : `"${typed}" is not supported: it`} must be ${allowed.length > 1 ? 'one of ' : ''}${allowed.join(', ')}.`;
            return [{ path, message, fix: typed && (0,near_miss/* didYouMean */.a)(typed, allowed) }];
        }
        case 'invalid_key':
            return issue.issues.flatMap((inner) => check_shape_explain(inner, path));
        case 'too_small':
            return [
                {
                    path,
                    message: issue.origin === 'number'
                        ? `It must be at least ${issue.minimum}.`
                        : issue.minimum === 1
                            ? 'It must not be empty.'
                            : issue.message,
                },
            ];
        case 'too_big':
            return [
                { path, message: `It must be at most ${issue.maximum}${issue.origin === 'string' ? ' characters long' : ''}.` },
            ];
        default:
            return [{ path, message: issue.message }];
    }
}
/** What a union's branch wanted, where the value was not even of its kind. */
function expectedKinds(issues, anywhere = false) {
    return issues.flatMap((issue) => {
        if (issue.path.length > 0 && !anywhere)
            return [];
        if (issue.code === 'invalid_type')
            return [issue.expected];
        const branches = issue.code === 'invalid_union' ? issue.errors.map((inner) => expectedKinds(inner)) : [];
        return branches.every((kinds) => kinds.length > 0) ? branches.flat() : [];
    });
}
function wrongKind(path, expected, input) {
    const wanted = [...new Set(expected.map((kind) => KINDS[kind] ?? kind))].join(' or ');
    if (input === undefined)
        return { path, message: `It needs a value: ${wanted}.` };
    const found = Array.isArray(input)
        ? 'a list'
        : typeof input === 'object'
            ? (0,yaml_data/* isMapping */.pi)(input)
                ? 'a mapping'
                : 'a tagged value'
            : KINDS[typeof input];
    return { path, message: `It must be ${wanted}, not ${found}.` };
}

;// CONCATENATED MODULE: ./src/inventory/spec/downloads.ts



const urlsByHost = (example) => schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[A-Za-z0-9][A-Za-z0-9.-]*(:\d+)?$/, `This is not a host name. Write it like ${example}.`), schemas/* string */.YjP());
const downloadsSchema = schemas/* strictObject */.rej({
    via: schemas/* enum */.k5n(['hosts', 'runner'])
        .describe('Who downloads: each host (the default), or the runner, which sends programs and images over SSH.'),
    mirrors: urlsByHost('dl.k8s.io').describe('For dl.k8s.io or github.com, the URL that has the same paths under it.'),
    registries: urlsByHost('docker.io').describe('For an image registry, the URL of the one to ask in its place.'),
})
    .partial()
    .describe('Where programs and images come from.');
function readDownloads(section = {}, at) {
    const read = (key, spell) => {
        const urls = new Map();
        for (const [host, typed] of Object.entries(section[key] ?? {})) {
            if (!typed.trim())
                continue;
            at.child(key, host).attempt(() => {
                const { url, secrets } = parseServiceUrl(typed, 'https');
                for (const secret of secrets)
                    at.findings.secrets.add(secret);
                const name = host.toLowerCase().replace(/^(index|registry-1)\.docker\.io$/, 'docker.io');
                urls.set(name, spell(url).replace(/\/+$/, ''));
            });
        }
        return urls;
    };
    return { via: section.via ?? 'hosts', mirrors: read('mirrors', String), registries: read('registries', apiRoot) };
}
/** A path is a project in the registry, as in an image's name, unless it already says where `v2` goes. */
function apiRoot({ origin, pathname, username, password }) {
    if (username || password) {
        throw new bad_input/* BadInput */.kp({ message: 'A registry cannot be given a login.', fix: 'Use one that allows anonymous pulls.' });
    }
    return pathname.split('/').includes('v2') ? `${origin}${pathname}` : `${origin}/v2${pathname}`;
}

// EXTERNAL MODULE: ./src/inventory/spec/ec2.ts
var spec_ec2 = __webpack_require__(12668);
;// CONCATENATED MODULE: ./src/inventory/spec/hosts.ts









const hostKeys = schemas/* strictObject */.rej({
    name: spec_fields/* nodeName */.qp.describe("Its name here, and its Node's. Without it the Node takes the host's own, in lower case."),
    address: schemas/* string */.YjP().min(1).describe('Where SSH goes. May hold a range. Default: the name.'),
    ...loginKeys,
    'node-address': schemas/* string */.YjP()
        .refine(external_node_net_.isIP, { error: ({ input }) => `"${String(input)}" is not an IP address.` })
        .meta({ pattern: '^[0-9A-Fa-f:.]+$' })
        .describe('The IP address at which the cluster reaches it.'),
    connection: schemas/* enum */.k5n(['ssh', 'local']).describe('local is the runner itself. Default: ssh.'),
    groups: (0,spec_fields/* oneOrMany */.Pl)(spec_fields/* groupName */.hv).describe('Groups for host patterns.'),
    labels: spec_fields/* labels */.WD,
    taints: spec_fields/* taints */.Se,
    vars: schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[A-Za-z_]\w*$/, 'This is not a variable name. Use letters, digits and "_".'), spec_fields/* text */.Qq.optional())
        .describe('Variables of this host.'),
})
    .partial();
const list = (0,spec_fields/* oneOrMany */.Pl)(schemas/* union */.KCZ([schemas/* string */.YjP().min(1).describe('[user@]address[:port], with ranges such as 10.0.0.[4:9].'), hostKeys])).meta({ id: 'hosts' });
const hostsSchema = schemas/* strictObject */.rej({
    'control-plane': list.describe('They take workloads when also listed as workers, or when there are no workers.'),
    workers: list.describe('The hosts that run workloads.'),
    etcd: list.describe('Default: on the control planes.'),
    other: list.describe('Hosts outside the cluster.'),
})
    .partial()
    .describe('Hosts that already exist.');
const IDENTIFYING_KEYS = ['name', 'address', 'port', 'connection', 'bastion'];
const ROLES = { 'control-plane': ['control-plane'], workers: ['worker'], etcd: ['etcd'], other: [] };
function readHosts(section = {}, ssh, at) {
    const entries = mergeEntries(listEntries(section, at), ssh);
    const unnamed = new Map();
    for (const { keys } of entries)
        if (!keys.name)
            unnamed.set(keys.address, (unnamed.get(keys.address) ?? 0) + 1);
    const hosts = entries.map((entry) => {
        const { name, address = name ?? 'localhost', port = ssh.port } = entry.keys;
        // Forwarded ports of one address are told apart by their ports.
        const withPort = `${address.includes(':') ? `[${address}]` : address}:${port}`;
        const ownName = name ?? ((unnamed.get(address) ?? 0) > 1 ? withPort : address);
        return { host: toHost(ownName, address, entry, ssh), place: entry.at.place };
    });
    checkDuplicates(hosts, at.findings);
    return hosts;
}
function* listEntries(section, at) {
    for (const name of Object.keys(ROLES)) {
        for (const [index, item] of (section[name] ?? []).entries()) {
            const itemKey = at.child(name, index);
            for (const keys of expand(item, itemKey))
                yield { keys, lists: [name], at: itemKey };
        }
    }
}
function expand(item, at) {
    const keys = typeof item === 'string' ? { address: item } : item;
    const { address, name } = keys;
    // Without a key that says which host it is, it would pass for another.
    if (IDENTIFYING_KEYS.some((key) => at.child(key).isRefused))
        return [];
    if (address === undefined) {
        if (name !== undefined || keys.connection === 'local')
            return [keys];
        if (!at.hasRefusedKeys)
            at.report('The host has no address.', 'Give it "address" or "name".');
        return [];
    }
    const expanded = (typeof item === 'string' ? at : at.child('address')).attempt(() => {
        const { host, user, port } = (0,inventory_address/* parseDestination */.G2)(address);
        return (0,inventory_address/* expandRanges */.hL)(host).map((one) => ({
            ...keys,
            address: (0,inventory_address/* checkAddress */.l_)(one),
            user: keys.user ?? user,
            port: keys.port ?? port,
        }));
    });
    if (expanded && expanded.length > 1 && (name ?? keys['node-address'])) {
        return at.report('The hosts of a range cannot share a name or a node-address.', 'List them one by one.') ?? [];
    }
    return expanded ?? [];
}
/** A host may be in several lists, under its name or its address, with its keys in any of them. */
function mergeEntries(listed, ssh) {
    const entries = [];
    const byName = new Map();
    const byAddress = new Map();
    for (const entry of listed) {
        const { name, address = name ?? 'localhost', port, bastion } = entry.keys;
        const endpoint = `${(0,inventory_address/* canonicalAddress */.Z5)(address)} ${port ?? ssh.port}`;
        const sameAddress = byAddress.get(endpoint) ?? [];
        const first = byName.get(name ?? (port === undefined && !bastion ? address : '')) ??
            sameAddress.find(({ keys }) => !(name && keys.name) && !(bastion && keys.bastion && bastion !== keys.bastion));
        if (first)
            merge(first, entry);
        else {
            if (entries.push(entry) > limits/* LIMITS */.b.hosts)
                entry.at.findings.stop(entry.at.place, `There are more than the limit of ${limits/* LIMITS */.b.hosts} hosts.`);
            byAddress.set(endpoint, [...sameAddress.slice(-8), entry]);
        }
        if (name ?? port === undefined)
            byName.set(name ?? address, first ?? entry);
    }
    return entries;
}
function merge(first, { keys, lists, at }) {
    const name = keys.name ?? keys.address ?? 'localhost';
    const where = `on line ${first.at.place.line}`;
    if (lists.some((list) => list === 'other' || first.lists.includes(list))) {
        return at.report(`${name} is a duplicate of the host ${where}.`, 'Remove one of them.');
    }
    first.lists.push(...lists);
    // The earlier entry was only this host's name.
    if (!first.keys.name && first.keys.address === keys.name)
        first.keys = { ...first.keys, address: keys.address };
    const merged = { ...first.keys };
    for (const [key, value] of Object.entries(keys)) {
        const isSameHost = key === 'address' &&
            [first.keys.name, (0,inventory_address/* canonicalAddress */.Z5)(first.keys.address ?? '')].includes((0,inventory_address/* canonicalAddress */.Z5)(keys.address ?? ''));
        if (value === undefined || isSameHost)
            continue;
        if (merged[key] === undefined || (0,external_node_util_.isDeepStrictEqual)(merged[key], value))
            merged[key] = value;
        else
            at.child(key).report(`${name} has a different ${key} ${where}.`, 'Set it in one place, or give each host its own name.');
    }
    first.keys = merged;
}
function toHost(name, address, { keys, lists, at }, ssh) {
    const { user = ssh.user ?? DEFAULT_USER, port = ssh.port, connection = 'ssh', 'node-address': nodeAddress } = keys;
    const { hostKeys = 'strict' } = ssh;
    const bastion = keys.bastion ? readBastion(keys.bastion, { user, hostKeys }, at.child('bastion')) : ssh.bastion;
    const vars = Object.entries(keys.vars ?? {}).map(([variable, value = '']) => [variable, value]);
    for (const [variable, value] of vars) {
        for (const secret of secretsIn(variable, value))
            at.findings.secrets.add(secret);
        if (!isTaskVariable(variable))
            at.child('vars', variable).warn('Ansible and proxy variables have no effect here.');
    }
    return {
        name,
        ...(keys.name && { nodeName: keys.name }),
        ...(nodeAddress && { nodeAddress }),
        roles: lists.flatMap((list) => ROLES[list]),
        groups: [...new Set(keys.groups)],
        labels: keys.labels ?? {},
        taints: keys.taints ?? [],
        vars: Object.fromEntries(vars.filter(([variable]) => isTaskVariable(variable))),
        login: { connection, address, port, user, hostKeys, ...(bastion && connection === 'ssh' && { bastion }) },
    };
}

// EXTERNAL MODULE: ./src/inventory/model.ts
var model = __webpack_require__(97129);
// EXTERNAL MODULE: ./src/inventory/room-for-nodes.ts
var room_for_nodes = __webpack_require__(69159);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/inventory/kubeadm-documents.ts
var kubeadm_documents = __webpack_require__(33324);
// EXTERNAL MODULE: ./src/inventory/yaml-documents.ts
var yaml_documents = __webpack_require__(71622);
;// CONCATENATED MODULE: ./src/inventory/spec/config-rules.ts
const words = (text) => text.trim().split(/\s+/);
const COMPONENT = words('extraArgs extraVolumes extraEnvs');
const NODE = words('name criSocket taints kubeletExtraArgs ignorePreflightErrors imagePullPolicy imagePullSerial');
/** The fields of kubeadm's own kinds, by the path of their parent. Any other is refused. */
const KUBEADM_FIELDS = {
    InitConfiguration: {
        '': words('bootstrapTokens dryRun nodeRegistration localAPIEndpoint certificateKey skipPhases patches timeouts'),
        nodeRegistration: NODE,
    },
    JoinConfiguration: {
        '': words('dryRun nodeRegistration caCertPath discovery controlPlane skipPhases patches timeouts'),
        nodeRegistration: NODE,
    },
    ClusterConfiguration: {
        '': words(`etcd networking kubernetesVersion controlPlaneEndpoint apiServer controllerManager scheduler dns proxy
      certificatesDir imageRepository featureGates clusterName encryptionAlgorithm certificateValidityPeriod
      caCertificateValidityPeriod`),
        networking: words('serviceSubnet podSubnet dnsDomain'),
        apiServer: [...COMPONENT, 'certSANs'],
        controllerManager: COMPONENT,
        scheduler: COMPONENT,
        etcd: words('local external'),
        'etcd.local': words('imageRepository imageTag dataDir extraArgs extraEnvs serverCertSANs peerCertSANs'),
    },
};
/** These kinds gain fields with every release, so only a slip in a common one is refused here. kubeadm finds the rest. */
const COMMON_FIELDS = {
    KubeletConfiguration: words(`maxPods podPidsLimit evictionHard evictionSoft evictionSoftGracePeriod systemReserved
    kubeReserved featureGates serverTLSBootstrap rotateCertificates failSwapOn memorySwap cpuManagerPolicy resolvConf
    topologyManagerPolicy containerLogMaxSize containerLogMaxFiles imageGCHighThresholdPercent clusterDomain clusterDNS
    imageGCLowThresholdPercent serializeImagePulls maxParallelImagePulls shutdownGracePeriod protectKernelDefaults
    allowedUnsafeSysctls seccompDefault cgroupDriver`),
    KubeProxyConfiguration: words('conntrack metricsBindAddress nodePortAddresses featureGates clusterCIDR'),
};
const OURS = 'Leave it out.';
const NEEDED = 'Leave it out: the cluster is not ready without it.';
function settledFields(kind, { podCidr, serviceCidr }) {
    const pods = 'Set `kubernetes.pod-cidr`.';
    const services = 'Set `kubernetes.service-cidr`.';
    const node = [
        ['nodeRegistration.name', "Set the host's `name`."],
        ['nodeRegistration.taints', "Set the host's `taints`."],
        ['nodeRegistration.kubeletExtraArgs.node-ip', "Set the host's `node-address`."],
        ['nodeRegistration.kubeletExtraArgs.hostname-override', "Set the host's `name`."],
        ['nodeRegistration.criSocket', OURS, 'unix:///run/containerd/containerd.sock'],
        ['patches', OURS],
        ['dryRun', OURS, false],
    ];
    const settled = {
        InitConfiguration: [
            ...node,
            ['localAPIEndpoint', "Set the host's `node-address`."],
            ['bootstrapTokens', 'Use the output `join-token`.'],
            ...['addon', 'addon/coredns', 'addon/kube-proxy'].map((phase) => [`skipPhases.${phase}`, NEEDED]),
        ],
        JoinConfiguration: [...node, ['discovery', OURS], ['controlPlane', 'List the host under `control-plane`.']],
        ClusterConfiguration: [
            ['kubernetesVersion', 'Set `kubernetes.version`.'],
            ['controlPlaneEndpoint', 'Set `kubernetes.endpoint`.'],
            ['networking.podSubnet', pods, podCidr],
            ['networking.serviceSubnet', services, serviceCidr],
            ['apiServer.extraArgs.service-cluster-ip-range', services],
            ['apiServer.extraArgs.advertise-address', "Set the host's `node-address`."],
            ['apiServer.extraArgs.secure-port', OURS],
            ['controllerManager.extraArgs.cluster-cidr', pods],
            ['controllerManager.extraArgs.allocate-node-cidrs', OURS],
            ['etcd.external', 'List the hosts under `etcd`.'],
            ['etcd.local.imageTag', 'Set `versions.etcd`.'],
            ['etcd.local.dataDir', 'Mount the disk at /var/lib/etcd, in a `start` task.', '/var/lib/etcd'],
            ['certificatesDir', OURS, '/etc/kubernetes/pki'],
            ['dns.disabled', NEEDED, false],
            ['proxy.disabled', NEEDED, false],
        ],
        KubeletConfiguration: [
            ['cgroupDriver', OURS, 'systemd'],
            ['staticPodPath', OURS, '/etc/kubernetes/manifests'],
            ['clusterDomain', 'Set `networking.dnsDomain` in a ClusterConfiguration.', 'cluster.local'],
        ],
        KubeProxyConfiguration: [['clusterCIDR', pods, podCidr]],
    };
    return settled[kind];
}

;// CONCATENATED MODULE: ./src/inventory/spec/kubernetes-config.ts











const configSchema = (0,spec_fields/* oneOrMany */.Pl)(schemas/* union */.KCZ([schemas/* string */.YjP().min(1), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())])).describe('kubeadm, kubelet and kube-proxy documents, or files of them, merged over ours by kind.');
function readConfig(items = [], ranges, at) {
    const documents = {};
    const unreadable = [];
    const take = (document, key) => {
        const [kind, fields] = readDocument(document, ranges, key) ?? [];
        if (kind && fields)
            documents[kind] = (0,kubeadm_documents/* mergeDocuments */.JP)(documents[kind] ?? {}, fields);
    };
    const takeAll = (source, key, firstLine = 1) => {
        for (const { text, line } of (0,yaml_documents/* splitDocuments */.Z)(source.text)) {
            const data = key.attempt(() => (0,yaml_data/* readYaml */.gM)('\n'.repeat(firstLine + line - 2) + text, source.file));
            if (data)
                take(data.value, new SpecKey({ source, data, reading: at.reading, refused: new Set() }));
        }
    };
    for (const [index, item] of items.entries()) {
        const key = at.child(index);
        if (typeof item !== 'string')
            take(item, key);
        else if (item.includes('\n')) {
            const { file = '', line = 0 } = key.place;
            takeAll({ text: item, file, directory: '' }, key, line + 1);
        }
        else {
            try {
                takeAll((0,source_text/* readSource */.o$)(key.resolvePath(item), at.reading.workspace), key);
            }
            catch (thrown) {
                if (!(thrown instanceof bad_input/* BadInput */.kp))
                    throw thrown;
                unreadable.push(...thrown.problems.map((problem) => ({ ...key.place, ...problem })));
            }
        }
    }
    return { documents, unreadable };
}
function readDocument(document, ranges, at) {
    const kinds = Object.keys(kubeadm_documents/* API_VERSIONS */.Bo);
    const { kind: typed, apiVersion, ...typedFields } = (0,yaml_data/* isMapping */.pi)(document) ? document : {};
    const kind = kinds.find((known) => known === typed);
    if (!kind) {
        const guess = typeof typed === 'string' ? (0,near_miss/* didYouMean */.a)(typed, kinds) : undefined;
        return at.child('kind').report(`It must be one of ${kinds.join(', ')}.`, guess);
    }
    if (apiVersion !== undefined && apiVersion !== kubeadm_documents/* API_VERSIONS */.Bo[kind]) {
        const fix = 'Leave it out, or convert an older document with `kubeadm config migrate`.';
        at.child('apiVersion').report(`It must be ${kubeadm_documents/* API_VERSIONS */.Bo[kind]}.`, fix);
    }
    const fields = normalise(typedFields, at);
    checkNames(kind, fields, at);
    for (const [path, fix, settled] of settledFields(kind, ranges)) {
        const value = (0,kubeadm_documents/* valueAt */.fK)(fields, path);
        if (value !== undefined && value !== settled)
            at.child(...path.split('.')).report('The spec settles this.', fix);
    }
    const domain = (0,kubeadm_documents/* valueAt */.fK)(fields, 'networking.dnsDomain');
    if (domain !== undefined && !(typeof domain === 'string' && spec_fields/* NODE_NAME */.BM.test(domain))) {
        at.child('networking', 'dnsDomain').report('It is not a DNS name.', 'Write it like cluster.local.');
    }
    return [kind, fields];
}
function checkNames(kind, fields, at) {
    for (const [path, known] of Object.entries(KUBEADM_FIELDS[kind] ?? {})) {
        const [parent, key] = path ? [(0,kubeadm_documents/* valueAt */.fK)(fields, path), at.child(...path.split('.'))] : [fields, at];
        if (parent !== undefined && !(0,yaml_data/* isMapping */.pi)(parent))
            key.report('It must be a mapping.');
        for (const name of Object.keys((0,yaml_data/* isMapping */.pi)(parent) ? parent : {}).filter((name) => !known.includes(name))) {
            key.child(name).report('Unknown key.', (0,near_miss/* didYouMean */.a)(name, known) ?? `The keys here are: ${known.join(', ')}.`);
        }
    }
    const common = COMMON_FIELDS[kind] ?? [];
    for (const name of Object.keys(fields).filter((name) => !common.includes(name))) {
        const meant = common.find((known) => (0,mod/* distance */.Io)(known.toLowerCase(), name.toLowerCase()) <= 2);
        if (meant)
            at.child(name).report('Unknown key.', `Did you mean "${meant}"?`);
    }
}
/** Drops empty keys, and takes arguments as people write them: as a mapping too, and with values that are not text. */
function normalise(mapping, at) {
    return Object.fromEntries(Object.entries(mapping).flatMap(([name, value]) => {
        if (value === undefined)
            return [];
        const key = at.child(name);
        if (/^(kubeletE|e)xtraArgs$/.test(name))
            return [[name, readArguments(value, key)]];
        if (/certSANs$/i.test(name))
            return [[name, [value].flat()]];
        return [[name, (0,yaml_data/* isMapping */.pi)(value) ? normalise(value, key) : value]];
    }));
}
const argument = schemas/* strictObject */.rej({
    name: schemas/* string */.YjP().transform((name) => name.replace(/^--/, '')),
    value: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]).default('').transform(String),
});
function readArguments(typed, at) {
    const entries = (0,yaml_data/* isMapping */.pi)(typed) ? Object.entries(typed).map(([name, value]) => ({ name, value })) : [typed].flat();
    return entries.flatMap((entry, index) => argument.safeParse(entry).data ??
        at.child(index).report('It is not an argument.', 'Write it like {name: v, value: 2}.') ??
        []);
}

;// CONCATENATED MODULE: ./src/inventory/spec/manifests.ts



const manifestsSchema = (0,spec_fields/* oneOrMany */.Pl)(schemas/* string */.YjP().min(1)).describe('Files, folders or URLs, applied once the cluster is ready.');
function readManifestSources(items = [], at) {
    return items.flatMap((item, index) => {
        const key = at.child(index);
        const typed = item.trim();
        if (!/^\w+:\/\//.test(typed))
            return [{ path: key.resolvePath(typed), place: key.place }];
        for (const secret of secretsIn('', typed))
            at.findings.secrets.add(secret);
        if (/^https?:/i.test(typed) && URL.canParse(typed))
            return [{ url: typed }];
        return key.report('It is not an http:// or https:// URL.') ?? [];
    });
}

;// CONCATENATED MODULE: ./src/inventory/spec/kubernetes.ts










const DEFAULTS = { 'pod-cidr': '10.244.0.0/16', 'service-cidr': '10.96.0.0/12' };
/** `shortest` and `longest` are the prefix lengths that kubeadm takes. */
function cidr(key, shortest, longest) {
    const error = ({ input }) => `"${String(input)}" is not an IPv4 CIDR. Write it like ${DEFAULTS[key]}.`;
    return schemas/* string */.YjP()
        .regex(/^\d+\.\d+\.\d+\.\d+\/([12]?\d|3[0-2])$/, { error, abort: true })
        .superRefine((typed, context) => {
        const [address = '', prefix] = typed.split('/');
        if (!(0,external_node_net_.isIPv4)(address))
            return context.addIssue(error({ input: typed }));
        const network = ipaddr_default().IPv4.networkAddressFromCIDR(typed).toString();
        if (Number(prefix) < shortest || Number(prefix) > longest) {
            context.addIssue(`${typed} is too ${Number(prefix) < shortest ? 'large' : 'small'}. Use a prefix from /${shortest} to /${longest}.`);
        }
        else if (network !== address)
            context.addIssue(`${typed} does not start its range. Did you mean ${network}/${prefix}?`);
    })
        .meta({ default: DEFAULTS[key] });
}
const kubernetesSchema = schemas/* strictObject */.rej({
    version: schemas/* union */.KCZ([
        schemas/* string */.YjP().meta({ pattern: kubernetes_version/* SUPPORTED_VERSION_PATTERN */.fA }),
        schemas/* number */.aig().meta({ minimum: 1.31, exclusiveMaximum: 2 }),
    ])
        .transform(String)
        .describe(`A minor (its newest patch) or an exact version, 1.31 and up. Default: ${kubernetes_version/* DEFAULT_KUBERNETES_VERSION */.qQ}.`),
    network: schemas/* enum */.k5n(['builtin', 'flannel', 'calico', 'none'])
        .describe('The pod network. builtin is VXLAN with no image to pull; with none, you install your own.'),
    'pod-cidr': cidr('pod-cidr', 8, room_for_nodes/* NODE_PREFIX */.GL).describe('Addresses for pods. Each node takes a /24.'),
    'service-cidr': cidr('service-cidr', 12, 28).describe('Addresses for Services.'),
    endpoint: schemas/* string */.YjP().describe('HOST:PORT of your own load balancer for the API. High availability needs none.'),
    config: configSchema,
    manifests: manifestsSchema,
})
    .partial()
    .describe('The cluster.');
function readKubernetes(section = {}, at) {
    const { version, endpoint } = section;
    const ranges = {
        podCidr: section['pod-cidr'] ?? DEFAULTS['pod-cidr'],
        serviceCidr: section['service-cidr'] ?? DEFAULTS['service-cidr'],
    };
    return {
        version: version === undefined ? undefined : at.child('version').attempt(() => (0,kubernetes_version/* parseKubernetesVersion */.i6)(version)),
        network: section.network ?? 'builtin',
        ...ranges,
        config: readConfig(section.config, ranges, at.child('config')),
        manifests: readManifestSources(section.manifests, at.child('manifests')),
        endpoint: endpoint === undefined ? undefined : at.child('endpoint').attempt(() => parseEndpoint(endpoint)),
    };
}
function parseEndpoint(typed) {
    const { host: address, port = model/* API_PORT */.l } = (0,inventory_address/* splitPort */.yY)(typed.trim().replace(/^https:\/\/|\/$/g, ''));
    const host = (0,inventory_address/* checkAddress */.l_)(address).toLowerCase();
    return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}
/** Checks the two ranges against each other and against the cluster's hosts. */
function checkCidrs({ podCidr, serviceCidr }, cluster, at) {
    const [podKey, serviceKey] = [at.child('pod-cidr'), at.child('service-cidr')];
    const [pods, services] = [ipaddr_default().IPv4.parseCIDR(podCidr), ipaddr_default().IPv4.parseCIDR(serviceCidr)];
    if (!podKey.isRefused && !serviceKey.isRefused && (pods[0].match(services) || services[0].match(pods))) {
        const changed = podCidr === DEFAULTS['pod-cidr'] ? serviceKey : podKey;
        changed.report(`The pod CIDR ${podCidr} overlaps the service CIDR ${serviceCidr}.`, 'Move one of them.');
    }
    const lack = podKey.isRefused ? undefined : (0,room_for_nodes/* lackOfRoom */.Ic)(podCidr, cluster.source);
    if (lack && podKey.isSet)
        podKey.report(lack.message, lack.fix);
    else if (lack)
        podKey.warn(`${lack.message} ${lack.fix}`);
    for (const [key, range] of [
        [podKey, podCidr],
        [serviceKey, serviceCidr],
    ]) {
        const [first, ...others] = key.isRefused ? [] : hostsInside(range, cluster.hosts);
        if (!first)
            continue;
        const place = key.place.line === undefined ? { ...first.place, key: key.place.key } : key.place;
        const more = others.length > 0 ? `, and those of ${others.length} more` : '';
        at.findings.report(place, `${range} overlaps the address ${first.address} of the host ${describePlace(first.place, place)}${more}.`, 'Set a range in the spec that your network does not use.');
    }
}

// EXTERNAL MODULE: ./src/inventory/task.ts
var task = __webpack_require__(54467);
// EXTERNAL MODULE: ./src/inventory/task-variables.ts
var task_variables = __webpack_require__(28683);
;// CONCATENATED MODULE: ./src/inventory/spec/tasks.ts





const ACTIONS = ['run', 'copy', 'tasks'];
const LONGEST_NAME = 60;
const filled = spec_fields/* text */.Qq
    .refine((typed) => typed.trim() !== '', 'It must not be empty.')
    .refine((typed) => !typed.includes('\0'), 'It must not hold a NUL character.');
const hostPath = (0,spec_fields/* matching */.wC)(
// eslint-disable-next-line no-control-regex
/^\/[^\x00]*$/, 'an absolute path', 'Start it with "/". Variables are not expanded here.');
const variable = schemas/* string */.YjP().regex(task_variables/* VARIABLE_NAME */.nN, 'This is not a variable name. Use letters, digits and "_".');
/** Also as Ansible's users write it, and in the quotes that an expression in a workflow often leaves. */
const tasks_flag = schemas/* union */.KCZ([schemas/* boolean */.zMY(), schemas/* string */.YjP().regex(/^([Tt]rue|[Ff]alse|[Yy]es|[Nn]o)$/, 'It must be true or false.')])
    .transform((typed) => /^[ty]/i.test(String(typed)));
const ownKeys = schemas/* strictObject */.rej({
    name: spec_fields/* text */.Qq.describe('Its title in the log. Default: the start of what it does.'),
    run: filled.describe('A script, run as root under sh -e or its own #! line.'),
    copy: schemas/* strictObject */.rej({
        from: filled.describe('A file or folder, relative to the spec.'),
        to: hostPath.describe('Where the file, or the contents of the folder, go on the host.'),
        mode: (0,spec_fields/* matching */.wC)(/^0?[0-7]{3,4}$/, 'a file mode', 'Write it like 0644.')
            .optional()
            .describe('Default: a file keeps its mode, and a new one gets 0644, or 0755 if it is executable.'),
    })
        .describe('Copies files from the runner.'),
    hosts: spec_fields/* hostPattern */.JF.describe('A host pattern. Default: all.'),
    when: filled.describe('A shell test, on the host that the task is for.'),
    creates: hostPath.describe('Skips the task if this path exists on the host that it is for.'),
    'delegate-to': spec_fields/* hostPattern */.JF.describe('A host pattern. A host in it runs the task itself; others hand it to one that is.'),
    once: tasks_flag.describe('Runs for the first host only. Every host sees what it registers.'),
    register: variable.describe("The variable in which later tasks get this one's standard output."),
    secret: tasks_flag.describe('Prints nothing of the task, and masks what it registers.'),
    env: schemas/* record */.g1P(variable, spec_fields/* text */.Qq.optional()).describe('Environment variables.'),
    timeout: spec_fields/* duration */.p0.refine((ms) => ms > 0, 'It must be longer than zero.').describe('How long one try may take.'),
    retries: (0,spec_fields/* wholeNumber */.rD)(0, 1000).describe('How many more times to try after a failure. Default: 0.'),
    'ignore-errors': tasks_flag.describe('Goes on after a failure.'),
});
/** A new one for each use, or the JSON Schema would move it, with its description, into a definition. */
function block() {
    return schemas/* lazy */.RZV(() => taskListSchema)
        .optional()
        .describe('A block: its tasks inherit the other keys.');
}
/** Tasks with no `at`, as in a block. Read them with `readTaskList`. */
const taskListSchema = (0,spec_fields/* oneOrMany */.Pl)(ownKeys.partial().extend({ tasks: block() })).meta({
    id: 'tasks',
});
const tasksSchema = (0,spec_fields/* oneOrMany */.Pl)(ownKeys.partial().extend({ tasks: block(), at: schemas/* enum */.k5n(task/* PHASES */.Z).optional().describe('When it runs. Default: ready.') })).describe('Scripts to run and files to copy, in order.');
function readTasks(section = [], at) {
    const phases = { start: [], installed: [], joined: [], ready: [], teardown: [] };
    for (const [index, keys] of section.entries())
        phases[keys.at ?? 'ready'].push(...readTask(keys, at.child(index)));
    return phases;
}
function readTaskList(list = [], at, outer) {
    return list.flatMap((keys, index) => readTask(keys, at.child(index), outer));
}
const tasks_DEFAULTS = { once: false, secret: false, env: {}, retries: 0, ignoreErrors: false };
function readTask(keys, at, outer = tasks_DEFAULTS) {
    const { run, copy, tasks, register, hosts, when, creates } = keys;
    const settings = readSettings(keys, at, outer);
    const conditions = { hosts, when, creates, once: settings.once, place: at.place };
    const [action, ...surplus] = ACTIONS.filter((key) => keys[key] !== undefined);
    for (const key of surplus)
        at.child(key).report(`A task cannot have both "${action}" and "${key}".`, 'Make it two.');
    if (!action && !at.hasRefusedKeys)
        at.report('The task does nothing.', 'Give it "run", "copy" or "tasks".');
    if (register && action && action !== 'run') {
        at.child('register').report('Only a "run" has output to register.', 'Move it to the task that prints the value.');
    }
    const reserved = register && (0,task_variables/* whyReserved */.X$)(register, 'data');
    if (reserved)
        at.child('register').report(reserved, 'Choose another name.');
    const title = (own) => [outer.title, keys.name?.trim() || own].filter(Boolean).join(': ');
    if (run !== undefined) {
        const name = title(settings.secret ? 'Run a secret script' : `Run ${gistOf(run)}`);
        return [{ kind: 'run', ...conditions, ...settings, name, script: run, register }];
    }
    if (copy) {
        const name = title(`Copy ${copy.from}`);
        return [{ kind: 'copy', ...conditions, ...settings, name, ...copy, from: at.resolvePath(copy.from) }];
    }
    const inner = readTaskList(tasks, at.child('tasks'), { ...settings, title: title() });
    return [{ kind: 'block', ...conditions, ...settings, tasks: inner }];
}
function readSettings(keys, at, outer) {
    const env = Object.entries(keys.env ?? {}).map(([name, value = '']) => [name, value]);
    for (const [name, value] of env) {
        const problem = (0,task_variables/* whyReserved */.X$)(name, 'env') ?? (0,task_variables/* whyUnfit */.VW)(value);
        if (problem)
            at.child('env', name).report(problem);
        for (const secret of secretsIn(name, value))
            at.findings.secrets.add(secret);
    }
    const delegate = keys['delegate-to'];
    return {
        delegateTo: delegate === undefined ? outer.delegateTo : { pattern: delegate, place: at.child('delegate-to').place },
        once: keys.once ?? outer.once,
        secret: keys.secret ?? outer.secret,
        env: { ...outer.env, ...Object.fromEntries(env) },
        timeoutMs: keys.timeout ?? outer.timeoutMs,
        retries: keys.retries ?? outer.retries,
        ignoreErrors: keys['ignore-errors'] ?? outer.ignoreErrors,
    };
}
/** Cut between words, as half a secret would not be masked. */
function gistOf(script) {
    const [first = '', ...rest] = script.split('\n').filter((line) => /^\s*[^\s#]/.test(line));
    const line = first.trim();
    if (line.length <= LONGEST_NAME)
        return rest.length > 0 ? `${line} ...` : line;
    return `${line.slice(0, LONGEST_NAME + 1).replace(/\S*$/, '')}...`;
}

;// CONCATENATED MODULE: ./src/inventory/spec/patch.ts




const scripts = schemas/* strictObject */.rej({
    take: filled.describe('Saves the host.'),
    restore: filled.describe('Brings it back, and fails unless it did. It may be run twice.'),
    drop: filled.describe('Removes what was saved. Optional.'),
})
    .partial();
const deadline = spec_fields/* duration */.p0.refine((ms) => ms >= 1000, 'It must be a second or more.');
const patchSchema = schemas/* strictObject */.rej({
    hosts: spec_fields/* hostPattern */.JF.describe('A host pattern. Default: all.'),
    snapshot: schemas/* union */.KCZ([schemas/* enum */.k5n(['auto', 'lvm', 'ebs', 'files']), scripts])
        .describe('How each host is saved. Default: auto, which is lvm or ebs.'),
    paths: (0,spec_fields/* oneOrMany */.Pl)(hostPath).describe('The files and folders that "snapshot: files" covers.'),
    serial: (0,spec_fields/* matching */.wC)(/^(?:[1-9]\d{0,5}|(?:[1-9]\d?|100) ?%)$/, 'a number of hosts or a percentage', 'Write it like 2 or 25%.').describe('How many hosts at a time, or what percentage. Default: 1. Control planes always go one at a time.'),
    drain: tasks_flag.describe('Whether a node is drained first. Default: true.'),
    'drain-timeout': deadline.describe('How long a drain may take. Default: 5m.'),
    reboot: schemas/* enum */.k5n(['never', 'if-required', 'always']).describe('After the tasks. Default: if-required.'),
    'reboot-timeout': deadline.describe('How long a host may take to come back. Default: 10m.'),
    tasks: taskListSchema.describe('The patch.'),
    verify: taskListSchema.describe('Tasks that fail if a patched host is not well.'),
    'after-restore': taskListSchema.describe('Tasks for each host that was rolled back, such as restarting a service.'),
})
    .partial()
    .describe('What the patch command does, on every host or on none.');
function readPatch(section, at) {
    if (!section)
        return undefined;
    const snapshot = readSnapshot(section.snapshot, at.child('snapshot'));
    const { serial = '1', reboot = 'if-required', drain = true } = section;
    const paths = (section.paths ?? []).map((path, index) => readPath(path, at.child('paths', index)));
    if (snapshot === 'files' && paths.length === 0 && !at.hasRefusedKeys) {
        at.child('paths').report('"snapshot: files" needs it.', 'List what the patch may change, such as [/etc, /opt/app].');
    }
    if (snapshot !== 'files' && paths.length > 0 && !at.child('snapshot').isRefused) {
        at.child('paths').report('Only "snapshot: files" uses it.', 'Set that, or leave this out.');
    }
    if (!section.tasks?.length && reboot !== 'always' && !at.hasRefusedKeys) {
        at.report('The patch does nothing.', 'Give it "tasks".');
    }
    return {
        hosts: { pattern: section.hosts ?? 'all', place: at.child('hosts').place },
        snapshot,
        paths,
        serial: serial.endsWith('%') ? { percent: parseInt(serial) } : { count: Number(serial) },
        drain,
        drainTimeoutMs: section['drain-timeout'] ?? 5 * 60_000,
        reboot,
        rebootTimeoutMs: section['reboot-timeout'] ?? 10 * 60_000,
        tasks: readTaskList(section.tasks, at.child('tasks')),
        verify: readTaskList(section.verify, at.child('verify')),
        afterRestore: readTaskList(section['after-restore'], at.child('after-restore')),
    };
}
function readSnapshot(typed = 'auto', at) {
    if (typeof typed === 'string')
        return typed;
    const { take = '', restore = '', drop } = typed;
    if (!(take && restore) && !at.hasRefusedKeys)
        at.report('Scripts of your own need both "take" and "restore".');
    return { take, restore, drop };
}
function readPath(typed, at) {
    const path = external_node_path_.posix.normalize(typed).replace(/\/$/, '');
    if (/[*?]/.test(path))
        at.report('Wildcards are not expanded here.', 'Name the folder that holds the files.');
    if (path === '')
        at.report('A copy of files cannot cover a whole running system.', 'Name folders, or use lvm or ebs.');
    if (/^\/(proc|sys|dev)(\/|$)/.test(path))
        at.report("The kernel's files cannot be saved and restored.");
    return path;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/inventory/spec/proxy.ts








const CERTIFICATE = /-----BEGIN CERTIFICATE-----([^-]*)(-----END)?/g;
const proxySchema = schemas/* strictObject */.rej({
    http: schemas/* string */.YjP().describe('The proxy through which hosts download, as http://[user:password@]host:port.'),
    https: schemas/* string */.YjP().describe('The proxy for https:// addresses. Default: the same as http.'),
    'no-proxy': (0,spec_fields/* oneOrMany */.Pl)(schemas/* string */.YjP()).describe("Names, domains, addresses and CIDRs to reach directly. The cluster's own are added."),
    ca: schemas/* string */.YjP().describe('A file of certificates to trust, or its text: for a proxy that opens TLS, or a mirror.'),
})
    .partial()
    .describe("The hosts' way out, for downloads, packages, image pulls and tasks. The cluster itself never uses it.");
/** An empty URL, as an unset secret leaves it, means no proxy. With neither key, an Ansible inventory's are used. */
function readProxy(section = {}, at, fromVariables) {
    const inherited = (section.http ?? section.https) === undefined ? fromVariables?.() : undefined;
    const [http, https] = ['http', 'https'].map((key) => {
        const typed = section[key]?.trim();
        return typed ? at.child(key).attempt(() => parseProxyUrl(typed, at.findings)) : undefined;
    });
    const noProxy = (section['no-proxy'] ?? []).flatMap((typed, index) => at.child('no-proxy', index).attempt(() => parseNoProxy(typed)) ?? []);
    const ca = section.ca?.trim();
    return {
        http,
        https: https ?? http,
        ...inherited,
        noProxy: [...(inherited?.noProxy ?? []), ...noProxy],
        ca: ca ? readAuthorities(ca, at.child('ca')) : undefined,
    };
}
/** Gives clean PEM, and so leaves behind a private key that was saved in the same file. */
function readAuthorities(typed, at) {
    const isText = typed.includes('-----BEGIN');
    const binary = isText ? undefined : readDer(at.resolvePath(typed));
    const text = binary ?? (isText ? typed : at.readFile(typed));
    if (text === undefined)
        return undefined;
    const line = (0,decode_text/* firstUnreadableLine */.us)(text, CERTIFICATE);
    if (line)
        return at.findings.report({ file: typed, line }, decode_text/* UNREADABLE_LINE */.nX.message, decode_text/* UNREADABLE_LINE */.nX.fix);
    const blocks = [...text.matchAll(CERTIFICATE)];
    if (blocks.length === 0)
        return at.report('It holds no certificate.', "Give the authority's certificate, PEM or DER.");
    return at.attempt(() => blocks.map(([, base64 = '']) => toPem(Buffer.from(base64, 'base64'))).join(''));
}
/** Windows exports a certificate as binary DER unless told otherwise. */
function readDer(path) {
    if (!(0,external_node_fs_.existsSync)(path) || !(0,external_node_fs_.statSync)(path).isFile() || (0,external_node_fs_.statSync)(path).size > limits/* LIMITS */.b.fileBytes)
        return undefined;
    try {
        const bytes = (0,external_node_fs_.readFileSync)(path);
        return bytes[0] === 0x30 && !bytes.includes('-----BEGIN') ? toPem(bytes) : undefined;
    }
    catch {
        return undefined;
    }
}
function toPem(der) {
    try {
        return new external_node_crypto_.X509Certificate(der).toString();
    }
    catch {
        throw new bad_input/* BadInput */.kp({ message: 'A certificate in it is damaged.', fix: 'Export or copy it again, whole.' });
    }
}

;// CONCATENATED MODULE: ./src/inventory/spec/ansible.ts


const ansibleSchema = schemas/* strictObject */.rej({
    inventory: schemas/* string */.YjP().min(1).describe('An INI, YAML or JSON file, a folder of them, or an inventory script.'),
    groups: schemas/* strictObject */.rej({
        'control-plane': spec_fields/* hostPattern */.JF.describe('A host pattern for the control planes.'),
        workers: spec_fields/* hostPattern */.JF.describe('A host pattern for the workers.'),
        etcd: spec_fields/* hostPattern */.JF.describe('A host pattern for the etcd members.'),
    })
        .partial()
        .optional()
        .describe('Which hosts have which role, where the names of the groups do not say.'),
})
    .describe('Hosts from an Ansible inventory.');

;// CONCATENATED MODULE: ./src/inventory/spec/versions.ts


const exact = (example) => (0,spec_fields/* matching */.wC)(/^[vV]?\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$/, 'an exact version', `Write it like ${example}.`).transform((typed) => typed.replace(/^v/i, ''));
const versionsSchema = schemas/* strictObject */.rej({
    containerd: exact('2.3.4').describe('The containerd release to install.'),
    runc: exact('1.4.3').describe('The runc release to install.'),
    'cni-plugins': exact('1.9.1').describe('The release of the CNI reference plugins to install.'),
    etcd: exact('3.6.8-0').describe("The tag of the etcd image. Default: kubeadm's."),
})
    .partial()
    .describe('Exact versions of the parts beside Kubernetes.');
function readVersions(section = {}) {
    const { 'cni-plugins': cniPlugins, ...rest } = section;
    return { ...rest, ...(cniPlugins && { cniPlugins }) };
}

;// CONCATENATED MODULE: ./src/inventory/spec/spec-schema.ts












/** A spec has exactly one of these. */
const HOST_SOURCES = ['hosts', 'ansible', 'ec2'];
/** A new section adds its schema here and its reader in read-spec.ts. `npm run schema` then publishes it. */
const specSchema = schemas/* strictObject */.rej({
    name: spec_fields/* clusterName */.SL.describe('The name of the cluster. Default: "default" on existing hosts, generated on EC2.'),
    kubernetes: kubernetesSchema,
    versions: versionsSchema,
    ssh: sshSchema,
    hosts: hostsSchema,
    ansible: ansibleSchema,
    ec2: spec_ec2/* ec2Schema */.gG,
    proxy: proxySchema,
    downloads: downloadsSchema,
    tasks: tasksSchema,
    patch: patchSchema,
})
    .partial();

;// CONCATENATED MODULE: ./src/inventory/spec/read-spec.ts

















async function readSpec(input) {
    const { file, inline, overrides } = input;
    const { findings } = file.reading;
    const root = new SpecKey(file);
    for (const { key, line, firstLine } of file.data.repeatedKeys) {
        findings.report({ file: file.source.file, line, key }, `This key is already on line ${firstLine}.`, 'Merge the two.');
    }
    const spec = checkShape(specSchema, file);
    const hosts = await readHostSource(spec, root, input);
    const kubernetes = readKubernetes(spec.kubernetes, root.child('kubernetes'));
    const { kubernetesVersion } = overrides;
    kubernetes.version = kubernetesVersion?.trim()
        ? findings.attempt({ key: 'kubernetes-version' }, () => (0,kubernetes_version/* parseKubernetesVersion */.i6)(kubernetesVersion))
        : (kubernetes.version ?? hosts.kubernetesVersion?.());
    const clusterHosts = hosts.placed.filter(({ host }) => host.roles.length > 0);
    checkCidrs(kubernetes, { hosts: clusterHosts, source: hosts.source }, root.child('kubernetes'));
    const inventory = {
        name: readInput('cluster-name', overrides.clusterName, spec_fields/* clusterName */.SL, findings) ?? spec.name,
        kubernetes,
        versions: readVersions(spec.versions),
        proxy: readProxy(spec.proxy, root.child('proxy'), hosts.proxy),
        downloads: readDownloads(spec.downloads, root.child('downloads')),
        source: hosts.source,
        tasks: readTasks(spec.tasks, root.child('tasks')),
        patch: readPatch(spec.patch, root.child('patch')),
        groups: hosts.groups,
        origin: { file: file.source.file, inline, ansibleInventory: hosts.ansibleInventory },
    };
    findings.throwProblems();
    return { ...inventory, secrets: [...findings.secrets], warnings: [...findings.warnings] };
}
async function readHostSource(spec, root, input) {
    const { findings, reading } = root;
    const typed = input.file.data.value;
    const [kind, ...surplus] = HOST_SOURCES.filter((key) => (0,yaml_data/* isMapping */.pi)(typed) && key in typed);
    for (const key of surplus)
        root.child(key).report(`Hosts cannot come from both "${kind}" and "${key}".`, 'Keep one.');
    const ssh = readSsh(spec.ssh, root.child('ssh'));
    const ttl = readInput('ttl', input.overrides.ttl, spec_ec2/* ttlSchema */.yQ, findings);
    if (kind === 'ec2') {
        const ec2 = (0,spec_ec2/* readEc2 */.R8)(spec.ec2, ssh, root.child('ec2'));
        return {
            source: { kind, ec2: { ...ec2, ttl: ttl ?? ec2.ttl } },
            groups: ec2.pools.map(({ name }) => name),
            placed: [],
        };
    }
    if (ttl)
        findings.warn({ key: 'ttl' }, 'Only a cluster on EC2 expires, so it has no effect on existing hosts.');
    const named = root.child('ansible', 'inventory');
    const path = spec.ansible && named.resolvePath(spec.ansible.inventory);
    const ansible = input.ansible ?? (path === undefined ? undefined : { path, namedAt: named.place });
    if (ansible) {
        const patterns = {
            patterns: spec.ansible?.groups ?? {},
            placeOf: (key) => root.child('ansible', 'groups', key).place,
        };
        const { placed, ...rest } = await readAnsible(ansible, { ssh, roleGroups: patterns, hasSudoPassword: Boolean(input.overrides.sudoPassword) }, reading);
        const ansibleInventory = path === undefined ? input.file.source.file : (0,source_text/* displayPath */.Gt)(path, reading.workspace);
        return { ...rest, placed, ansibleInventory, source: existing(placed) };
    }
    const placed = readHosts(spec.hosts, ssh, root.child('hosts'));
    if (!kind && !input.file.refused.size)
        root.report('The spec names no hosts.', 'Add one of "hosts", "ansible" and "ec2".');
    if (kind === 'ansible' && !root.child(kind).isRefused)
        named.report('It needs a value: the path of an inventory.');
    if (kind === 'hosts' && placed.length === 0 && !findings.hasProblems) {
        root.child(kind).report('It lists no hosts.', 'Add "control-plane: [ADDRESS]".');
    }
    return { placed, source: existing(placed), groups: [...new Set(placed.flatMap(({ host }) => host.groups))] };
}
const existing = (placed) => ({
    kind: 'existing',
    hosts: placed.map(({ host }) => host),
});
function readInput(key, typed, schema, findings) {
    if (!typed?.trim())
        return undefined;
    const { data, error } = schema.safeParse(typed.trim());
    for (const { message } of error?.issues ?? [])
        findings.report({ key }, message);
    return data;
}

// EXTERNAL MODULE: ./src/inventory/require-control-plane.ts
var require_control_plane = __webpack_require__(93788);
;// CONCATENATED MODULE: ./src/inventory/load-inventory.ts













const LONGEST_PATH = 4096;
const EMPTY_SPEC = { value: {}, lineOf: () => undefined, repeatedKeys: [] };
/** Reads a spec or an Ansible inventory. Throws one BadInput that holds every mistake. */
async function loadInventory(options) {
    const { inventory, workspace, env, overrides = {} } = options;
    const reading = { workspace, env, findings: new Findings(), findInstances: options.findInstances };
    const path = findPath(options);
    const read = (source, data, ansible) => readSpec({ file: { source, data, reading, refused: new Set() }, inline: !path, overrides, ansible });
    if (path && ((0,external_node_fs_.statSync)(path).isDirectory() || isScript(path))) {
        return read({ file: (0,source_text/* displayPath */.Gt)(path, workspace), directory: workspace }, EMPTY_SPEC, { path, namedAt: {} });
    }
    const source = path
        ? (0,source_text/* readSource */.o$)(path, workspace)
        : { text: (0,source_text/* textOf */.b6)(Buffer.from(inventory), 'inventory'), file: 'inventory', directory: workspace };
    if (!/^[^\S\n]*[^\s#;]/m.test(source.text))
        throw new bad_input/* BadInput */.kp({ file: source.file, message: 'The inventory is empty.' });
    if (!isYaml(source))
        return read(source, EMPTY_SPEC, { source, inline: !path });
    const data = (0,yaml_data/* readYaml */.gM)(source.text, source.file);
    if (isAnsibleData(data.value, Object.keys(specSchema.shape)))
        return read(source, EMPTY_SPEC, { source, data, inline: !path });
    if ((0,yaml_data/* isMapping */.pi)(data.value))
        return read(source, data);
    throw new bad_input/* BadInput */.kp({
        file: source.file,
        message: data.value === undefined ? 'The inventory is empty.' : 'This is neither a spec nor an Ansible inventory.',
        fix: 'A spec starts with "hosts:", "ansible:" or "ec2:".',
    });
}
/** Undefined when the input is the text itself. */
function findPath({ inventory, workspace, env }) {
    const typed = inventory.trim();
    const key = 'inventory';
    if (!typed)
        throw new bad_input/* BadInput */.kp({ key, message: 'It is empty.', fix: 'Give a path, or the text of an inventory.' });
    if (/[\r\n]/.test(typed) || typed.length > LONGEST_PATH)
        return undefined;
    const path = (0,source_text/* resolvePath */.o1)(typed, workspace, env);
    if ((0,external_node_fs_.existsSync)(path))
        return path;
    if (/^\{|:\s|\s\w+=/.test(typed))
        return undefined;
    const folder = (0,external_node_path_.dirname)(path);
    const siblings = (0,external_node_fs_.existsSync)(folder) && (0,external_node_fs_.statSync)(folder).isDirectory() ? (0,external_node_fs_.readdirSync)(folder) : [];
    throw new bad_input/* BadInput */.kp({
        key,
        message: `The file ${typed} does not exist (looked for ${path}).`,
        fix: (0,near_miss/* didYouMean */.a)((0,external_node_path_.basename)(path), siblings) ?? 'Check the path. In a workflow, check out the repository first.',
    });
}

// EXTERNAL MODULE: ./src/report/live-log.ts
var live_log = __webpack_require__(99597);
// EXTERNAL MODULE: ./src/commands/job.ts
var job = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/commands/request.ts
var commands_request = __webpack_require__(19843);
;// CONCATENATED MODULE: ./src/commands/execute.ts








const COMMANDS = {
    up: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(3292), __webpack_require__.e(7163), __webpack_require__.e(8948), __webpack_require__.e(4486), __webpack_require__.e(6967), __webpack_require__.e(6730), __webpack_require__.e(9698), __webpack_require__.e(2650), __webpack_require__.e(1639), __webpack_require__.e(2021), __webpack_require__.e(5816)]).then(__webpack_require__.bind(__webpack_require__, 85816))).up,
    plan: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(3292), __webpack_require__.e(7163), __webpack_require__.e(8948), __webpack_require__.e(4486), __webpack_require__.e(6967), __webpack_require__.e(6730), __webpack_require__.e(9698), __webpack_require__.e(2650), __webpack_require__.e(1639), __webpack_require__.e(2021), __webpack_require__.e(5816)]).then(__webpack_require__.bind(__webpack_require__, 85816))).up,
    validate: async () => (await __webpack_require__.e(/* import() */ 10).then(__webpack_require__.bind(__webpack_require__, 30010))).validate,
    join: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(3292), __webpack_require__.e(7163), __webpack_require__.e(8948), __webpack_require__.e(4486), __webpack_require__.e(6967), __webpack_require__.e(6730), __webpack_require__.e(2650), __webpack_require__.e(1639), __webpack_require__.e(2021), __webpack_require__.e(3462)]).then(__webpack_require__.bind(__webpack_require__, 43689))).join,
    status: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(3292), __webpack_require__.e(8948), __webpack_require__.e(4486), __webpack_require__.e(6967), __webpack_require__.e(9698), __webpack_require__.e(8065)]).then(__webpack_require__.bind(__webpack_require__, 88065))).status,
    patch: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(3292), __webpack_require__.e(8948), __webpack_require__.e(4486), __webpack_require__.e(6967), __webpack_require__.e(6730), __webpack_require__.e(9288), __webpack_require__.e(8441), __webpack_require__.e(7015)]).then(__webpack_require__.bind(__webpack_require__, 67015))).patch,
    upgrade: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(3292), __webpack_require__.e(7163), __webpack_require__.e(8948), __webpack_require__.e(4486), __webpack_require__.e(6967), __webpack_require__.e(6730), __webpack_require__.e(9698), __webpack_require__.e(1639), __webpack_require__.e(9288), __webpack_require__.e(3390), __webpack_require__.e(69)]).then(__webpack_require__.bind(__webpack_require__, 80069))).upgrade,
    rollback: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(8948), __webpack_require__.e(6730), __webpack_require__.e(9288), __webpack_require__.e(4690)]).then(__webpack_require__.bind(__webpack_require__, 51356))).rollback,
    run: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(8948), __webpack_require__.e(6730), __webpack_require__.e(2633)]).then(__webpack_require__.bind(__webpack_require__, 94331))).runTasks,
    remove: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(3292), __webpack_require__.e(8948), __webpack_require__.e(4486), __webpack_require__.e(6967), __webpack_require__.e(6730), __webpack_require__.e(2650), __webpack_require__.e(127)]).then(__webpack_require__.bind(__webpack_require__, 72041))).remove,
    tunnel: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(3292), __webpack_require__.e(8948), __webpack_require__.e(4486), __webpack_require__.e(6967), __webpack_require__.e(9698), __webpack_require__.e(6790)]).then(__webpack_require__.bind(__webpack_require__, 16790))).tunnel,
    backup: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(3292), __webpack_require__.e(7163), __webpack_require__.e(8948), __webpack_require__.e(4486), __webpack_require__.e(6967), __webpack_require__.e(3390), __webpack_require__.e(1188)]).then(__webpack_require__.bind(__webpack_require__, 33454))).backup,
    restore: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(3292), __webpack_require__.e(7163), __webpack_require__.e(8948), __webpack_require__.e(4486), __webpack_require__.e(6967), __webpack_require__.e(6730), __webpack_require__.e(9698), __webpack_require__.e(2650), __webpack_require__.e(1639), __webpack_require__.e(2021), __webpack_require__.e(5816), __webpack_require__.e(8830)]).then(__webpack_require__.bind(__webpack_require__, 38830))).restore,
    down: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(3292), __webpack_require__.e(8948), __webpack_require__.e(4486), __webpack_require__.e(6967), __webpack_require__.e(6730), __webpack_require__.e(2650), __webpack_require__.e(7091)]).then(__webpack_require__.bind(__webpack_require__, 94997))).down,
    rebuild: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(3292), __webpack_require__.e(7163), __webpack_require__.e(8948), __webpack_require__.e(4486), __webpack_require__.e(6967), __webpack_require__.e(6730), __webpack_require__.e(9698), __webpack_require__.e(2650), __webpack_require__.e(1639), __webpack_require__.e(2021), __webpack_require__.e(5816), __webpack_require__.e(9555)]).then(__webpack_require__.bind(__webpack_require__, 79555))).rebuild,
    reap: async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(6752), __webpack_require__.e(965), __webpack_require__.e(5193), __webpack_require__.e(8948), __webpack_require__.e(1879), __webpack_require__.e(1627), __webpack_require__.e(4609)]).then(__webpack_require__.bind(__webpack_require__, 24609))).reap,
};
/** Carries out a request, and rolls it back if it fails. What went wrong is in the outcome. */
async function execute(request, front) {
    const { command } = request;
    const timeoutMs = (0,commands_request/* timeLimitOf */.qn)(request);
    const onTimeout = () => new failure/* Failure */.HR(`${command} did not end within ${timeoutMs / 60_000} minutes.`, { fix: 'Raise `timeout-minutes`.' });
    const stopping = new AbortController();
    return (0,abortable/* withDeadline */.NE)({ signal: AbortSignal.any([front.signal, stopping.signal]), timeoutMs, onTimeout }, async (signal) => {
        const planOnly = command === 'plan' || request.dryRun;
        const run = new engine_run/* Run */.K({ signal, observer: (0,live_log/* liveLog */.N)(front.log, planOnly), planOnly });
        const resources = [];
        const outcome = { command, result: 'ok', hosts: [], rows: run.rows, problems: [], details: {} };
        try {
            const [inventory, perform] = await Promise.all([
                readInventory(request, { ...front, signal }),
                COMMANDS[command](),
            ]);
            await perform({
                request,
                inventory,
                front: { ...front, signal },
                cancelled: front.signal,
                run,
                report: (findings) => void Object.assign(outcome, findings),
                abort: (reason) => stopping.abort(reason),
                closeAtEnd: (resource) => void resources.push(resource),
            });
        }
        catch (thrown) {
            run.fail();
            if (thrown instanceof bad_input/* BadInput */.kp)
                outcome.problems = thrown.problems;
            else
                outcome.failure = (0,failure/* asFailure */.h_)(thrown);
        }
        if (run.result !== 'ok' && signal.aborted && !run.rows.some((row) => row.failure === signal.reason)) {
            outcome.failure ??= (0,failure/* asFailure */.h_)(signal.reason);
        }
        if (run.result !== 'ok' && request.onFailure === 'rollback') {
            await rollBack(run);
            outcome.notUndone = run.lastingChanges;
        }
        await (0,job/* closeAll */.S5)(resources);
        return { ...outcome, result: outcome.irreversible && run.result === 'rolled-back' ? 'failed' : run.result };
    });
}
async function readInventory(request, { env, log, signal }) {
    const { inventory: given, workspace, clusterName, kubernetesVersion, ttl, sudoPassword } = request;
    const overrides = { clusterName, kubernetesVersion, ttl, sudoPassword };
    const findInstances = async (query) => (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(965), __webpack_require__.e(5193), __webpack_require__.e(3613)]).then(__webpack_require__.bind(__webpack_require__, 93613))).discoverInstances(query, signal);
    const inventory = await loadInventory({ findInstances, inventory: given, workspace, env, overrides });
    for (const secret of inventory.secrets)
        log.mask(secret);
    for (const warning of inventory.warnings)
        log.warn(warning);
    return inventory;
}
/** On time of its own, since a cancel or the time limit may be why it is needed. */
function rollBack(run) {
    const onTimeout = () => new failure/* Failure */.HR('The rollback ran out of time.', {
        fix: 'Run the command again, which goes on from what is left. `down` removes the whole cluster.',
    });
    return (0,abortable/* withDeadline */.NE)({ timeoutMs: commands_request/* ROLLBACK_TIMEOUT_MS */.EK, onTimeout }, (signal) => run.rollBack(signal));
}


/***/ }),

/***/ 94773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ asCommand),
/* harmony export */   S5: () => (/* binding */ closeAll),
/* harmony export */   Si: () => (/* binding */ runStage),
/* harmony export */   Y$: () => (/* binding */ refuseLimit),
/* harmony export */   sp: () => (/* binding */ limitedTo)
/* harmony export */ });
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14553);
/* harmony import */ var _inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90555);


async function closeAll(resources) {
    await Promise.allSettled(resources.map((resource) => resource.close()));
}
/** Runs one command as a part of another, and closes its connections, and with them its locks, when it ends. */
async function runStage(command, job) {
    const resources = [];
    try {
        return await command({ ...job, closeAtEnd: (resource) => void resources.push(resource) });
    }
    finally {
        await closeAll(resources);
    }
}
function asCommand(job, command) {
    return { ...job, request: { ...job.request, command } };
}
/** The names that `limit` selects, or undefined when there is no limit. */
function limitedTo({ request, inventory }, members) {
    const { limit } = request;
    if (limit === undefined)
        return undefined;
    return (0,_core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .blaming */ .N9)({ key: 'limit' }, () => (0,_inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .selectHosts */ .s)(limit, members, inventory.groups)).map(({ name }) => name);
}
function refuseLimit({ request }) {
    if (request.limit === undefined)
        return;
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp({ key: 'limit', message: `${request.command} acts on the whole cluster.`, fix: 'Leave it out.' });
}


/***/ }),

/***/ 19843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EK: () => (/* binding */ ROLLBACK_TIMEOUT_MS),
/* harmony export */   EV: () => (/* binding */ DEFAULT_TIMEOUT_MINUTES),
/* harmony export */   Lo: () => (/* binding */ COMMANDS),
/* harmony export */   qn: () => (/* binding */ timeLimitOf)
/* harmony export */ });
/** The help, action.yml and the reference come from this table: run `npm run reference` after changing it. */
const COMMANDS = {
    up: 'Adds what the inventory has and the cluster lacks, and waits until it is ready. Run again, it changes nothing.',
    plan: 'Shows what `up` would do on each host. Only reads.',
    validate: 'Checks the inventory and prints its hosts. Logs in to none of them.',
    join: "Prepares the inventory's workers and joins them with `join-data` alone, with no login to a control plane.",
    status: 'Finds the cluster, reports its health, and sets the outputs of `up` except the join data.',
    patch: "Applies the inventory's `patch` to every host or to none. Needs no cluster.",
    upgrade: 'Moves every node to `kubernetes.version` and the pinned `versions`, or none.',
    rollback: 'Finishes a patch or upgrade that was cut short: undoes it, or completes it if every host had passed.',
    run: "Runs the inventory's `ready` tasks and nothing else. Needs no cluster.",
    backup: 'Saves etcd and the PKI to `backup-file`, encrypted with `encryption-key`.',
    restore: 'Brings the cluster back from `backup-file`, also onto fresh control planes at the same addresses.',
    remove: "Drains and removes the nodes that `limit` names, also dead ones. Refuses to break etcd's quorum.",
    down: 'Terminates the instances that `up` launched, and resets other hosts. Succeeds when nothing is there.',
    rebuild: 'Checks all that it can of the new cluster, downloads included, then runs `down`, then `up`.',
    reap: "Removes this repository's EC2 clusters that are past their TTL or whose pull request is closed.",
    tunnel: 'On the command line only: holds open the tunnel that the kubeconfig needs behind a bastion, until stopped.',
};
const DEFAULT_TIMEOUT_MINUTES = 30;
const ROLLBACK_TIMEOUT_MS = 15 * 60_000;
/** Their time grows with the number of hosts, and each of their waits has a deadline of its own. */
const UNLIMITED = ['patch', 'upgrade', 'rollback'];
/** In milliseconds. */
function timeLimitOf({ command, timeoutMs }) {
    return timeoutMs ?? (UNLIMITED.includes(command) ? Infinity : DEFAULT_TIMEOUT_MINUTES * 60_000);
}


/***/ }),

/***/ 80145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NE: () => (/* binding */ withDeadline),
/* harmony export */   TO: () => (/* binding */ orTimeout),
/* harmony export */   ZC: () => (/* binding */ abortable)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);


/** Stops waiting for a promise when the signal aborts, with the signal's reason. The work itself goes on. */
async function abortable(promise, signal) {
    let onAbort = () => { };
    const aborted = new Promise((_, reject) => {
        onAbort = () => reject(signal.reason);
        if (signal.aborted)
            onAbort();
        signal.addEventListener('abort', onAbort);
    });
    return Promise.race([aborted, promise]).finally(() => signal.removeEventListener('abort', onAbort));
}
/** Runs work under a signal that also aborts, with the given error, when time runs out. */
async function withDeadline({ signal, timeoutMs, onTimeout }, work) {
    const controller = new AbortController();
    // Every host of a run listens to the one signal.
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, controller.signal);
    const forward = () => controller.abort(signal?.reason);
    if (signal?.aborted)
        forward();
    signal?.addEventListener('abort', forward);
    // Node fires a longer timer at once.
    const timer = timeoutMs < 2 ** 31 ? setTimeout(() => controller.abort(onTimeout()), timeoutMs) : undefined;
    try {
        return await work(controller.signal);
    }
    finally {
        clearTimeout(timer);
        signal?.removeEventListener('abort', forward);
    }
}
/** With `AbortSignal.timeout` in place of the timer, Node 20 may collect it as garbage, and never abort. */
function orTimeout(signal, timeoutMs) {
    const timer = new AbortController();
    setTimeout(() => timer.abort(new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`No answer came within ${timeoutMs / 1000} s.`)), timeoutMs).unref();
    return AbortSignal.any([signal, timer.signal]);
}


/***/ }),

/***/ 14553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ describeProblem),
/* harmony export */   N9: () => (/* binding */ blaming),
/* harmony export */   kp: () => (/* binding */ BadInput)
/* harmony export */ });
function describeProblem({ file, line, key, message, fix }) {
    const place = file && (line === undefined ? file : `${file}:${line}`);
    return [place, key, fix ? `${message} ${fix}` : message].filter(Boolean).join(': ');
}
/** Every mistake found in what the user gave us. Thrown before anything changes. */
class BadInput extends Error {
    problems;
    constructor(problems) {
        const all = [problems].flat();
        super(all.map(describeProblem).join('\n'));
        this.problems = all;
    }
}
/** Runs `read`, and gives a place to those of its mistakes that name no file. */
function blaming(place, read) {
    try {
        return read();
    }
    catch (thrown) {
        if (!(thrown instanceof BadInput))
            throw thrown;
        throw new BadInput(thrown.problems.map((problem) => (problem.file ? problem : { ...problem, ...place })));
    }
}


/***/ }),

/***/ 5497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   mP: () => (/* binding */ UNREADABLE),
/* harmony export */   nX: () => (/* binding */ UNREADABLE_LINE),
/* harmony export */   us: () => (/* binding */ firstUnreadableLine)
/* harmony export */ });
const BYTE_ORDER_MARKS = { fffe: 'utf-16le', feff: 'utf-16be' };
/** Stands in decoded text for bytes that are not text. A comment may hold it, and each reader refuses a value that does. */
const UNREADABLE = '\uFFFD';
/** The mistake to report. It does not quote the value, which may be a secret. */
const UNREADABLE_LINE = {
    message: 'This line has bytes that are not valid UTF-8, or the U+FFFD that stands for such bytes.',
    fix: 'Type the character again, and save the file as UTF-8.',
};
/** The text of a file, with LF line ends. It is UTF-8 unless its byte-order mark says otherwise. */
function decodeText(bytes) {
    return (new TextDecoder(BYTE_ORDER_MARKS[bytes.toString('hex', 0, 2)] ?? 'utf-8')
        .decode(bytes)
        // CR CR LF is a Windows file that was converted twice.
        .replace(/\r\r?\n|\r/g, '\n')
        // Files joined with `cat` carry a mark at the start of each part.
        .replace(/^\uFEFF+/gm, ''));
}
/** The number of the first line on which one of the text's `values` cannot be read. */
function firstUnreadableLine(text, values = /[^]+/g) {
    if (!text.includes(UNREADABLE))
        return undefined;
    const found = [...text.matchAll(values)].find(([value]) => value.includes(UNREADABLE));
    return found && text.slice(0, text.indexOf(UNREADABLE, found.index)).split('\n').length;
}


/***/ }),

/***/ 98571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cq: () => (/* binding */ DURATION_PATTERN),
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   Nw: () => (/* binding */ DURATION_FIX)
/* harmony export */ });
const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const PART = String.raw `(\d{1,9}(?:\.\d{1,9})?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)`;
/** A whole duration, for schemas. */
const DURATION_PATTERN = `(?:0|(?:${PART} ?)+)`;
/** What to tell a user whose duration was refused. */
const DURATION_FIX = 'Write a number and a unit in lower case, such as 90s, 30m (minutes), 4h, 1h30m or 7d.';
/** Milliseconds, or undefined if it is no duration. Only `0` needs no unit. Case counts: `6M` may mean months. */
function parseDuration(text) {
    const typed = text.trim();
    if (!new RegExp(`^${DURATION_PATTERN}$`).test(typed))
        return undefined;
    let total = 0;
    for (const [, amount, unit = ''] of typed.matchAll(new RegExp(PART, 'g'))) {
        total += Number(amount) * (UNIT_MS[unit.charAt(0)] ?? 0);
    }
    return Math.round(total);
}


/***/ }),

/***/ 83333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HR: () => (/* binding */ Failure),
/* harmony export */   LL: () => (/* binding */ Unreachable),
/* harmony export */   h_: () => (/* binding */ asFailure)
/* harmony export */ });
/** Something that went wrong on a host or in a service, described for the user. */
class Failure extends Error {
    detail;
    constructor(message, detail = {}) {
        super(message, { cause: detail.cause });
        this.detail = detail;
    }
}
/** The host could not be logged in to, or stopped answering. */
class Unreachable extends Failure {
}
function asFailure(thrown) {
    if (thrown instanceof Failure)
        return thrown;
    return new Failure(thrown instanceof Error ? thrown.message : String(thrown), { cause: thrown });
}


/***/ }),

/***/ 30450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ didYouMean)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const bare = (word) => word.toLowerCase().replace(/[-_ ]/g, '');
const letters = (word) => [...word].sort().join('');
/** "Did you mean X?" when one of `known` is a slip of the finger away from `typed`. */
function didYouMean(typed, known) {
    const word = bare(typed.slice(0, 256));
    let best;
    let limit = Math.max(1, Math.floor(word.length / 3)) + 1;
    for (const candidate of known) {
        const other = bare(candidate);
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word, other);
        // Two letters swapped count as two edits, but are one slip.
        const slips = edits === 2 && letters(word) === letters(other) ? 1 : edits;
        if (slips < limit)
            [best, limit] = [candidate, slips];
    }
    return best === undefined ? undefined : `Did you mean "${best}"?`;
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

/***/ 72829:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ matchesWildcard)
/* harmony export */ });
/** Whether `text` fits a pattern of `*` and `?`. Unlike a regular expression, many stars cannot make it slow. */
function matchesWildcard(pattern, text) {
    let inPattern = 0;
    let inText = 0;
    let star = -1;
    let swallowedTo = 0;
    while (inText < text.length) {
        if (pattern[inPattern] === '*') {
            star = inPattern++;
            swallowedTo = inText;
        }
        else if (pattern[inPattern] === '?' || pattern[inPattern] === text[inText]) {
            inPattern++;
            inText++;
        }
        else if (star >= 0) {
            inPattern = star + 1;
            inText = ++swallowedTo;
        }
        else
            return false;
    }
    while (pattern[inPattern] === '*')
        inPattern++;
    return inPattern === pattern.length;
}


/***/ }),

/***/ 34215:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ Run)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/core/abortable.ts
var abortable = __webpack_require__(80145);
// EXTERNAL MODULE: ./src/core/failure.ts
var core_failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/poll.ts
var poll = __webpack_require__(88822);
// EXTERNAL MODULE: ./src/engine/step.ts
var engine_step = __webpack_require__(40614);
;// CONCATENATED MODULE: ./src/engine/step-results.ts
/** A step asked for a result that does not exist, because the step that gives it failed or was only planned. */
class NoResult extends Error {
}
/** What each step gave for each host, typed by the step. */
class StepResults {
    #byStep = new Map();
    set(step, host, result) {
        const byHost = this.#byStep.get(step) ?? new Map();
        this.#byStep.set(step, byHost.set(host, result));
    }
    has(step, host) {
        return this.#byStep.get(step)?.has(host) ?? false;
    }
    get(step, host) {
        if (!this.has(step, host))
            throw new NoResult(`"${step.name}" did not finish on ${host}.`);
        return this.#byStep.get(step)?.get(host);
    }
    /** The results that there are, in the order of the step's hosts. */
    allOf(step) {
        return step.hosts.filter((host) => this.has(step, host)).map((host) => this.get(step, host));
    }
}

;// CONCATENATED MODULE: ./src/engine/run.ts







const WAITING_NOTICE_MS = 10_000;
/** Runs steps over hosts, each host as far ahead as its steps allow, and keeps what is needed to undo them. */
class Run {
    rows;
    results = new StepResults();
    #options;
    #begun = new Map();
    /** The changes that were begun and that no rollback reaches. */
    #lasting = [];
    #droppedHosts = new Set();
    #stopping = new AbortController();
    #result = 'ok';
    #hasCommittedChanges = false;
    #isConcluded = false;
    constructor(options, rows = []) {
        this.#options = options;
        this.rows = rows;
        (0,external_node_events_.setMaxListeners)(0, this.#stopping.signal);
    }
    get #stopped() {
        return this.#stopping.signal.aborted;
    }
    get result() {
        return this.#result;
    }
    /** What a rollback leaves: changes that have no undo, or were committed. A command that concludes knows better. */
    get lastingChanges() {
        return this.#isConcluded ? [] : this.#lasting;
    }
    /**
     * Returns once nothing is running, and says whether the run is still without failure. May be called again.
     * `onFailure` is for the steps that have none of their own.
     */
    async perform(steps, onFailure) {
        const { observer, signal } = this.#options;
        observer({ kind: 'sequence', steps: steps.map((step) => step.name) });
        const turns = new Map();
        const ends = new Map();
        for (const [index, step] of steps.entries()) {
            if (!this.#begun.has(step))
                this.#begun.set(step, new Map());
            const limit = (0,p_limit/* default */.A)(step.concurrency ?? Infinity);
            const barrier = Promise.all((step.afterAll ?? []).flatMap((earlier) => ends.get(earlier) ?? []));
            const earlierSteps = step.after ?? steps.slice(0, index);
            const own = new Map();
            for (const host of step.hosts) {
                const start = Promise.all([barrier, ...earlierSteps.flatMap((earlier) => turns.get(earlier)?.get(host) ?? [])]);
                // The slot is taken before the wait, so that limited steps keep the order of their hosts.
                own.set(host, limit(() => start.then(() => this.#take({ index, step, host, signal }, step.onFailure ?? onFailure))));
            }
            turns.set(step, own);
            ends.set(step, Promise.all([barrier, ...own.values()]).then(() => observer({ kind: 'step-end', index })));
        }
        await Promise.all(ends.values());
        return this.#result === 'ok';
    }
    /** Undoes the work that was begun, newest step first. It goes on past errors. */
    async rollBack(signal) {
        const { observer } = this.#options;
        const undoable = [...this.#begun].filter(([, works]) => works.size > 0).reverse();
        this.#begun.clear();
        if (undoable.length === 0)
            return;
        observer({ kind: 'sequence', steps: undoable.map(([step]) => `Undo: ${step.name}`) });
        let complete = true;
        for (const [index, [step, works]] of undoable.entries()) {
            await (0,p_limit/* default */.A)(step.concurrency ?? Infinity).map([...works].reverse(), ([host, work]) => this.#record({ index, step, host, signal }, async (context) => {
                try {
                    await work.undo?.(context);
                    return { status: 'rolled-back', detail: work.detail };
                }
                catch (thrown) {
                    complete = false;
                    return { status: 'rollback-failed', detail: work.detail, failure: (0,core_failure/* asFailure */.h_)(thrown) };
                }
            }));
            observer({ kind: 'step-end', index });
        }
        if (!complete)
            this.#result = 'rollback-incomplete';
        else if (!this.#isConcluded && !this.#hasCommittedChanges)
            this.#result = 'rolled-back';
    }
    /** A run with a fresh start that adds to this one's log and rows, for what must be done after a failure. */
    branch(options) {
        return new Run({ observer: this.#options.observer, ...options }, this.rows);
    }
    /** Settles the result, for a command that has done its own undoing in branches. A rollback can only worsen it. */
    conclude(result) {
        this.#result = result;
        this.#isConcluded = result !== 'ok';
    }
    /** Makes the work done so far final: a later failure does not undo it, and so does not end as `rolled-back`. */
    commit() {
        for (const [step, works] of this.#begun) {
            for (const [host, { kind }] of works)
                if (kind === 'change')
                    this.#lasting.push({ step: step.name, host });
        }
        this.#hasCommittedChanges = this.#lasting.length > 0;
        this.#begun.clear();
    }
    /** Ends a run for a reason that belongs to no step. */
    fail() {
        this.#stopping.abort();
        if (this.#result === 'ok')
            this.#result = 'failed';
    }
    async #take(turn, onFailure) {
        const { step, host, signal } = turn;
        if (signal.aborted)
            this.fail();
        // After a failure a host still makes the checks that are its own affair, so that all refusals come at once.
        if (signal.aborted || (this.#stopped && step.afterAll?.length))
            this.#droppedHosts.add(host);
        if (this.#droppedHosts.has(host))
            return;
        await this.#record(turn, async (context) => {
            try {
                return await this.#checkAndApply(step, context);
            }
            catch (thrown) {
                return this.#endInError(turn, thrown, onFailure);
            }
        });
    }
    async #checkAndApply(step, context) {
        const finding = await step.check(context);
        const { detail } = finding;
        if (finding.kind === 'skipped')
            return { status: 'skipped', detail };
        if (finding.kind === 'done') {
            this.results.set(step, context.host, finding.result);
            return { status: 'ok', detail };
        }
        if (!this.#options.planOnly)
            await this.#putOff(step.delayMs?.(context) ?? 0, context);
        if (this.#stopped) {
            this.#droppedHosts.add(context.host);
            return undefined;
        }
        if (this.#options.planOnly)
            return finding.kind === 'change' ? { status: 'changed', detail } : undefined;
        if (finding.undo)
            this.#begun.get(step)?.set(context.host, finding);
        else if (finding.kind === 'change')
            this.#lasting.push({ step: step.name, host: context.host });
        context.waitingFor(finding.detail);
        this.results.set(step, context.host, await finding.apply(context));
        if (finding.kind === 'action')
            return { status: 'ok', detail };
        return { status: this.#options.undoing ? 'rolled-back' : 'changed', detail };
    }
    async #putOff(ms, { signal }) {
        if (ms <= 0)
            return;
        const stopOrTime = (0,poll/* pause */.v)(ms, this.#stopping.signal).catch(() => { });
        await (0,abortable/* abortable */.ZC)(stopOrTime, signal);
    }
    #endInError({ step, host, signal }, thrown, onFailure) {
        if (thrown instanceof NoResult && this.#stopped) {
            this.#droppedHosts.add(host);
            return undefined;
        }
        if (thrown instanceof NoResult && this.#options.planOnly) {
            return step.readOnly ? undefined : { status: 'changed', detail: 'as needed, after the changes before it' };
        }
        const policy = signal.aborted ? 'stop-run' : (onFailure?.(host) ?? 'stop-run');
        // The runner's steps have nothing in common but the place where they run.
        if (host !== engine_step/* RUNNER */.zK || policy !== 'tolerate')
            this.#droppedHosts.add(host);
        if (policy === 'stop-run')
            this.#stopping.abort();
        if (policy !== 'tolerate')
            this.#result = 'failed';
        const failure = (0,core_failure/* asFailure */.h_)(signal.aborted ? signal.reason : thrown);
        if (failure instanceof core_failure/* Unreachable */.LL)
            return { status: 'unreachable', failure };
        return { status: this.#options.undoing ? 'rollback-failed' : 'failed', failure };
    }
    async #record(turn, act) {
        const { index, step, host, signal } = turn;
        const { observer } = this.#options;
        const startedAt = Date.now();
        let what = step.name;
        const notices = setInterval(() => observer({ kind: 'waiting', index, host, what, elapsedMs: Date.now() - startedAt }), WAITING_NOTICE_MS);
        const ending = await act({
            host,
            signal,
            resultOf: (earlier, of = host) => this.results.get(earlier, of),
            hasResult: (earlier, of = host) => this.results.has(earlier, of),
            waitingFor: (text) => void (what = text),
            print: (line) => observer({ kind: 'output', index, host, line }),
        }).finally(() => clearInterval(notices));
        if (!ending)
            return;
        const row = { step: step.name, host, startedAt, endedAt: Date.now(), ...ending };
        this.rows.push(row);
        observer({ kind: 'row', index, row });
    }
}


/***/ }),

/***/ 40614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vw: () => (/* binding */ done),
/* harmony export */   hT: () => (/* binding */ skipped),
/* harmony export */   qK: () => (/* binding */ goesWithEarlierWork),
/* harmony export */   zK: () => (/* binding */ RUNNER)
/* harmony export */ });
/** Stands in `Step.hosts` for work that belongs to no host, such as making a security group. */
const RUNNER = '(runner)';
function done(result, detail) {
    return { kind: 'done', result, detail };
}
/** The `undo` of a change to something that an earlier step of the run made, and that its undo removes whole. */
function goesWithEarlierWork() {
    return Promise.resolve();
}
function skipped(detail) {
    return { kind: 'skipped', detail };
}


/***/ }),

/***/ 61584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G2: () => (/* binding */ parseDestination),
/* harmony export */   Og: () => (/* binding */ checkUser),
/* harmony export */   Z5: () => (/* binding */ canonicalAddress),
/* harmony export */   hF: () => (/* binding */ parseJumpHosts),
/* harmony export */   hL: () => (/* binding */ expandRanges),
/* harmony export */   iw: () => (/* binding */ USER_NAME),
/* harmony export */   l_: () => (/* binding */ checkAddress),
/* harmony export */   pz: () => (/* binding */ parsePort),
/* harmony export */   yY: () => (/* binding */ splitPort)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14553);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15158);




const RANGE = /\[([a-z]|\d*):([a-z]|\d+)(?::(\d+))?\]/i;
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const USER_NAME = /^[\w][\w.@\\$-]*$/;
function parsePort(text) {
    const port = /^\d{1,5}$/.test(text) ? Number(text) : 0;
    if (port >= 1 && port <= 65535)
        return port;
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({ message: `"${text}" is not a port.`, fix: 'Use a number from 1 to 65535.' });
}
/** Splits `host:port` and `[IPv6]:port`. The colons of a range or a bare IPv6 address are left alone. */
function splitPort(text) {
    const [, literal, literalPort] = /^\[(.*)\](?::(\d+))?$/.exec(text) ?? [];
    const withoutRanges = (host) => host.replace(new RegExp(RANGE, 'gi'), '0');
    if (literal && (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv6)(withoutRanges(literal))) {
        return { host: literal, port: literalPort === undefined ? undefined : parsePort(literalPort) };
    }
    const [, host, port] = /^((?:[^:[\]]|\[[^[\]]*\])+):([^:[\]]*)$/.exec(text) ?? [];
    return host ? { host, port: parsePort(port ?? '') } : { host: text };
}
/** `[user@]host[:port]`, as ssh takes it. */
function parseDestination(typed) {
    const text = typed.trim().replace(/^ssh:\/\//, '');
    const at = text.lastIndexOf('@');
    return { ...splitPort(text.slice(at + 1)), user: at < 0 ? undefined : checkUser(text.slice(0, at)) };
}
function checkUser(user) {
    if (USER_NAME.test(user))
        return user;
    // Not quoted, as `user:password@host` ends up here.
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({ message: 'This is not a user name.', fix: 'Use letters, digits, ".", "_" and "-".' });
}
function checkAddress(address) {
    const isName = /^\w[\w-]*(\.[\w-]+)*\.?$/.test(address) && !/^[\d.]+$/.test(address) && address.length <= 254;
    if (isName || (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address))
        return address;
    const fix = /[\s,]/.test(address) ? 'List each host by itself.' : undefined;
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({ message: `"${address.slice(0, 300)}" is neither an IP address nor a host name.`, fix });
}
/** One spelling for each address, to compare them by. */
function canonicalAddress(address) {
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv6)(address) && ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().isValid(address)
        ? ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().process(address).toString()
        : address.toLowerCase().replace(/\.$/, '');
}
/** A ProxyJump list, nearest hop first, as the login of its last hop. */
function parseJumpHosts(list, defaults) {
    if (list.trim().toLowerCase() === 'none')
        return undefined;
    const hops = list.split(',');
    if (hops.length > _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.nesting)
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({ message: `The limit is ${_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.nesting} jump hosts.` });
    return hops.reduce((bastion, hop) => {
        const { user = defaults.user, host, port = 22 } = parseDestination(hop);
        return { ...defaults, address: checkAddress(host), port, user, ...(bastion && { bastion }) };
    }, undefined);
}
/** The names that `web[01:20:2].rack[a:c]` stands for. */
function expandRanges(pattern) {
    if (pattern.length > 1024)
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({ message: 'This is too long for the name of a host.' });
    let names = [''];
    let rest = pattern;
    for (let range = RANGE.exec(rest); range; range = RANGE.exec(rest)) {
        const head = rest.slice(0, range.index);
        const items = rangeItems(range, _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.rangeHosts / names.length);
        names = names.flatMap((name) => items.map((item) => name + head + item));
        rest = rest.slice(range.index + range[0].length);
    }
    names = names.map((name) => name + rest);
    if (/[[\]]/.test(names[0] ?? '')) {
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({
            message: `"${pattern}" has a malformed range.`,
            fix: 'Write it like [1:5], [01:20] or [a:f].',
        });
    }
    return names;
}
function rangeItems([range, from = '', to = '', stride = '1'], room) {
    const refuse = (reason) => {
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({ message: `The range ${range} ${reason}.` });
    };
    const isLetters = /\D/.test(from);
    if (isLetters !== /\D/.test(to))
        refuse('mixes letters and numbers');
    const width = /^0\d/.test(from) ? from.length : 0;
    if (width && to.length !== width)
        refuse('needs as many digits at its end as at its zero-padded start');
    const [first, last] = isLetters ? [LETTERS.indexOf(from), LETTERS.indexOf(to)] : [Number(from), Number(to)];
    const step = Number(stride);
    if (first > last)
        refuse('ends before it starts');
    if (step < 1)
        refuse('has a step of zero');
    const length = Math.floor((last - first) / step) + 1;
    if (!(length <= room))
        refuse(`makes more than the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.rangeHosts} hosts`);
    return Array.from({ length }, (_, index) => {
        const item = first + index * step;
        return isLetters ? LETTERS.charAt(item) : String(item).padStart(width, '0');
    });
}


/***/ }),

/***/ 90555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ listNames),
/* harmony export */   s: () => (/* binding */ selectHosts)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14553);
/* harmony import */ var _core_near_miss_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30450);
/* harmony import */ var _core_wildcard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72829);




/**
 * The members that an Ansible host pattern names, in their own order. As in Ansible, plain terms are joined first, then
 * `&` terms narrow them and `!` terms are taken away, wherever each stands.
 */
function selectHosts(pattern, members, groups) {
    const byGroup = indexGroups(members, groups);
    const byName = new Map(members.map((member) => [member.name, member]));
    const terms = splitTerms(pattern, (name) => byName.has(name) || byGroup.has(name));
    if (terms.length === 0)
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__/* .BadInput */ .kp({ message: 'The host pattern is empty.', fix: 'Name hosts or groups.' });
    const problems = [];
    const matches = terms.map((term) => {
        const sign = /^[!&]/.exec(term)?.[0] ?? '';
        const name = term.slice(sign.length);
        const found = lookUp(name, byName, byGroup);
        if (!found && !(sign === '!' && /[*?]/.test(name))) {
            const guess = problems.length < 10 ? (0,_core_near_miss_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(name, [...byGroup.keys(), ...byName.keys()]) : undefined;
            problems.push({
                message: `No host or group matches "${name}".`,
                fix: `${guess ?? ''} The groups are: ${listNames([...byGroup.keys()])}.`.trim(),
            });
        }
        return { sign, hosts: found ?? [] };
    });
    if (problems.length > 0)
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__/* .BadInput */ .kp(problems);
    const signed = (sign) => matches.filter((m) => m.sign === sign).map((m) => m.hosts);
    const wanted = new Set(signed('').length > 0 ? signed('').flat() : members);
    const required = signed('&').map((hosts) => new Set(hosts));
    const excluded = new Set(signed('!').flat());
    return members.filter((host) => wanted.has(host) && !excluded.has(host) && required.every((set) => set.has(host)));
}
/** Names for a message, cut short where there are very many. */
function listNames(names, most = 40) {
    const shown = names.slice(0, most).join(', ');
    return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}
function indexGroups(members, groups) {
    const etcdRole = members.some(({ roles }) => roles.includes('etcd')) ? 'etcd' : 'control-plane';
    const index = new Map(['all', 'control-plane', 'workers', 'etcd', ...groups].map((name) => [name, []]));
    for (const member of members) {
        const names = new Set(['all', ...member.groups]);
        if (member.roles.includes('control-plane'))
            names.add('control-plane');
        if (member.roles.includes('worker'))
            names.add('workers');
        if (member.roles.includes(etcdRole))
            names.add('etcd');
        for (const name of names) {
            if (!index.has(name))
                index.set(name, []);
            index.get(name)?.push(member);
        }
    }
    return index;
}
/** A colon joins terms, except inside a name, an IPv6 address or brackets. */
function splitTerms(pattern, isKnown) {
    return pattern
        .replace(/([!&])\s+/g, '$1')
        .split(/[,\s]+/)
        .flatMap((piece) => {
        const name = piece.replace(/^[!&]/, '');
        if (isKnown(name) || (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv6)(name) || name.startsWith('~'))
            return [piece];
        return piece.match(/(?:\[[^[\]]*\]|[^:])+/g) ?? [];
    })
        .filter(Boolean);
}
function lookUp(name, byName, byGroup) {
    const host = byName.get(name) ?? byName.get(name.replace(/^\[(.*)\]$/, '$1'));
    if (host)
        return [host, ...(byGroup.get(name) ?? [])];
    if (byGroup.has(name))
        return byGroup.get(name);
    if (name === 'ungrouped')
        return [...byName.values()].filter(({ groups }) => groups.length === 0);
    if (name === 'other')
        return [...byName.values()].filter(({ roles }) => roles.length === 0);
    const [, base, from, colon, to] = /^([^~[][^[]*)\[(-?\d*)(:?)(\d*)\]$/.exec(name) ?? [];
    if (base && (from || colon)) {
        // Ansible's slices include their end.
        const last = colon ? Number(to || -1) : Number(from);
        return lookUp(base, byName, byGroup)?.slice(Number(from), last + 1 || undefined);
    }
    const fits = matcherFor(name);
    if (!fits)
        return undefined;
    const groups = [...byGroup].filter(([group]) => fits(group));
    const hosts = [...byName.values()].filter((member) => fits(member.name));
    return groups.length + hosts.length > 0 ? [...groups.flatMap(([, members]) => members), ...hosts] : undefined;
}
function matcherFor(name) {
    if (!name.startsWith('~'))
        return /[*?]/.test(name) ? (candidate) => (0,_core_wildcard_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesWildcard */ ._)(name, candidate) : undefined;
    try {
        const expression = new RegExp(`^(?:${name.slice(1)})`);
        return (candidate) => expression.test(candidate);
    }
    catch {
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__/* .BadInput */ .kp({ message: `"${name}" is not a valid regular expression.` });
    }
}


/***/ }),

/***/ 33324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bo: () => (/* binding */ API_VERSIONS),
/* harmony export */   Hp: () => (/* binding */ dnsDomainOf),
/* harmony export */   JP: () => (/* binding */ mergeDocuments),
/* harmony export */   fK: () => (/* binding */ valueAt)
/* harmony export */ });
/* harmony import */ var _yaml_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80774);

const API_VERSIONS = {
    InitConfiguration: 'kubeadm.k8s.io/v1beta4',
    ClusterConfiguration: 'kubeadm.k8s.io/v1beta4',
    JoinConfiguration: 'kubeadm.k8s.io/v1beta4',
    KubeletConfiguration: 'kubelet.config.k8s.io/v1beta1',
    KubeProxyConfiguration: 'kubeproxy.config.k8s.io/v1alpha1',
};
const ADDED_TO = /^(certSANs|serverCertSANs|peerCertSANs|ignorePreflightErrors)$/;
const NAMED = /^(extraArgs|kubeletExtraArgs|extraEnvs|extraVolumes)$/;
/** Mappings merge key by key. A named entry replaces those of its name, names are added, and other lists replace. */
function mergeDocuments(base, over) {
    const merged = new Map(Object.entries(base));
    for (const [key, value] of Object.entries(over)) {
        if (value !== undefined)
            merged.set(key, mergeValues(key, merged.get(key), value));
    }
    return Object.fromEntries(merged);
}
function mergeValues(key, base, over) {
    if ((0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(base) && (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(over))
        return mergeDocuments(base, over);
    if (!Array.isArray(base) || !Array.isArray(over))
        return over;
    const [ours, theirs] = [base, over];
    if (ADDED_TO.test(key))
        return [...new Set([...ours, ...theirs])];
    if (!NAMED.test(key))
        return over;
    const names = new Set(theirs.map((entry) => valueAt(entry, 'name')));
    return [...ours.filter((entry) => !names.has(valueAt(entry, 'name'))), ...theirs];
}
/** The value at a dotted path. In a list, a step picks the entry of that name, or that text itself. */
function valueAt(document, path) {
    return path.split('.').reduce((value, step) => {
        if (!Array.isArray(value))
            return (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(value) ? value[step] : undefined;
        return value.find((entry) => ((0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(entry) ? entry.name : entry) === step);
    }, document);
}
function dnsDomainOf({ documents }) {
    const domain = valueAt(documents.ClusterConfiguration, 'networking.dnsDomain');
    return typeof domain === 'string' ? domain : 'cluster.local';
}


/***/ }),

/***/ 2115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fA: () => (/* binding */ SUPPORTED_VERSION_PATTERN),
/* harmony export */   i6: () => (/* binding */ parseKubernetesVersion),
/* harmony export */   qQ: () => (/* binding */ DEFAULT_KUBERNETES_VERSION),
/* harmony export */   vC: () => (/* binding */ fitsVersion)
/* harmony export */ });
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14553);

const DEFAULT_KUBERNETES_VERSION = '1.36';
const OLDEST_MINOR = 31;
/** Exactly the versions that `parseKubernetesVersion` takes, for editors. */
const SUPPORTED_VERSION_PATTERN = String.raw `^[vV]?1\.(3[1-9]|[4-9]\d|[1-9]\d\d)(\.(0|[1-9]\d*))?$`;
/** `1.36` or `1.36.2`, with no leading `v`. */
function parseKubernetesVersion(typed) {
    const version = typed.trim().replace(/^v/i, '');
    if (new RegExp(SUPPORTED_VERSION_PATTERN).test(version))
        return version;
    const fix = `Use 1.${OLDEST_MINOR} or later: a minor such as ${DEFAULT_KUBERNETES_VERSION}, or an exact version such as ${DEFAULT_KUBERNETES_VERSION}.0.`;
    if (!/^\d+\.\d+(\.\d+)?$/.test(version))
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp({ message: `"${typed}" is not a Kubernetes version.`, fix });
    // A workflow's own YAML turns an unquoted 1.40 into 1.4 before we see it.
    const hint = /^1\.[4-9]$/.test(version) ? ` If you meant ${version}0, put it in quotes.` : '';
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp({ message: `Kubernetes ${version} is not supported.`, fix: fix + hint });
}
/** Whether an exact version is the one asked for, or a patch of the minor that is. */
function fitsVersion(exact, asked) {
    return `${exact}.`.startsWith(`${asked}.`);
}


/***/ }),

/***/ 15158:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
/** Far above real use: they only stop a slip, such as one digit too many in a range, from eating the runner. */
const LIMITS = {
    fileBytes: 8 * 2 ** 20,
    scriptOutputBytes: 64 * 2 ** 20,
    scriptSeconds: 120,
    hosts: 50_000,
    rangeHosts: 20_000,
    /** A host that is in three groups counts three times. */
    listings: 1_000_000,
    /** Over all hosts, inherited ones included. */
    hostVariables: 5_000_000,
    /** Values that a YAML file's aliases stand for. */
    aliasedValues: 1_000_000,
    /** Of YAML, groups, folders and variables that refer to variables. */
    nesting: 64,
    variableLength: 2 ** 16,
    problems: 200,
};


/***/ }),

/***/ 97129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ API_PORT),
/* harmony export */   q: () => (/* binding */ EC2_IMAGES)
/* harmony export */ });
const API_PORT = 6443;
const EC2_IMAGES = [
    'ubuntu-24.04',
    'ubuntu-22.04',
    'debian-12',
    'debian-13',
    'al2023',
    'rocky-9',
    'flatcar',
];


/***/ }),

/***/ 93788:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ requireControlPlane)
/* harmony export */ });
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14553);
/* harmony import */ var _host_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90555);


/** For commands that need a cluster. `join`, `run` and `patch` do without. */
function requireControlPlane({ source, groups, origin }) {
    const file = origin?.file;
    const message = 'The inventory has no control plane.';
    if (source.kind === 'ec2') {
        if (source.ec2.pools.some(({ role, count }) => role === 'control-plane' && count > 0))
            return;
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp({ file, key: 'ec2.control-plane', message, fix: 'Set "control-plane: {count: 1}".' });
    }
    if (source.hosts.some(({ roles }) => roles.includes('control-plane')))
        return;
    if (!origin?.ansibleInventory) {
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp({ file, key: 'hosts', message, fix: 'Add "control-plane: [ADDRESS]" under "hosts".' });
    }
    const filled = new Set(source.hosts.flatMap((host) => host.groups));
    const listed = (0,_host_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .listNames */ .Z)(groups.map((group) => (filled.has(group) ? group : `${group} (empty)`)));
    const line = 'groups: {control-plane: GROUP}';
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp({
        file,
        message: `${message} ${groups.length > 0 ? `Its groups are: ${listed}.` : 'It has no groups.'}`,
        fix: origin.ansibleInventory === file
            ? `Put a host in a group named "masters", or name its group in a spec: ansible: {inventory: ${origin.inline ? 'FILE' : file}, ${line}}`
            : `Name its group under "ansible": ${line}`,
    });
}


/***/ }),

/***/ 69159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GL: () => (/* binding */ NODE_PREFIX),
/* harmony export */   Ic: () => (/* binding */ lackOfRoom),
/* harmony export */   pT: () => (/* binding */ requireRoomForNodes)
/* harmony export */ });
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14553);

/** Each node takes a /24 of the pod range. */
const NODE_PREFIX = 24;
function lackOfRoom(podCidr, source) {
    const capacity = 2 ** (NODE_PREFIX - Number(podCidr.split('/')[1]));
    const nodes = source.kind === 'ec2'
        ? source.ec2.pools.reduce((sum, { count }) => sum + count, 0)
        : source.hosts.filter(({ roles }) => roles.some((role) => role !== 'etcd')).length;
    if (nodes <= capacity)
        return undefined;
    return {
        key: 'kubernetes.pod-cidr',
        message: `${podCidr} has room for ${capacity} node${capacity > 1 ? 's' : ''} at a /${NODE_PREFIX} each, and there are ${nodes}.`,
        fix: `Set a /${NODE_PREFIX - Math.ceil(Math.log2(nodes))} or larger in the spec.`,
    };
}
/** For commands that create nodes. The loader only warns when the default range is too small, as others have no use for it. */
function requireRoomForNodes({ kubernetes, source, origin }) {
    const problem = lackOfRoom(kubernetes.podCidr, source);
    if (problem)
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp({ file: origin?.file, ...problem });
}


/***/ }),

/***/ 70243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   o$: () => (/* binding */ readSource),
/* harmony export */   o1: () => (/* binding */ resolvePath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14553);
/* harmony import */ var _core_decode_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5497);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15158);






function resolvePath(typed, directory, env) {
    return typed.startsWith('~/') ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.HOME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), typed.slice(2)) : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(directory, typed);
}
/** Relative to the workspace where it lies inside, as annotations need. */
function displayPath(path, workspace) {
    const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(workspace, path);
    return inside.startsWith('..') || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(inside) ? path : inside || '.';
}
function readSource(path, workspace) {
    const file = displayPath(path, workspace);
    return { text: textOf(readBytes(path, file), file), file, directory: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path, '..') };
}
function textOf(bytes, file) {
    if (bytes.length > _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.fileBytes) {
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp({ message: `${file} is larger than the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.fileBytes / 2 ** 20} MiB.` });
    }
    // Some Windows tools end a file with NUL or Ctrl-Z.
    // eslint-disable-next-line no-control-regex
    const text = (0,_core_decode_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(bytes).replace(/[\0\x1a]\n?$/, '');
    if (text.includes('\0')) {
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp({
            message: `${file} is not a text file, or is UTF-16 with no byte-order mark.`,
            fix: 'Save it as UTF-8.',
        });
    }
    return withoutFence(text);
}
/** A block copied from Markdown with its fence. The lines keep their numbers. */
function withoutFence(text) {
    const isFenced = /^```\w*[^\S\n]*\n/.test(text.trimStart()) && text.trimEnd().endsWith('```');
    return isFenced
        ? text
            .trimEnd()
            .slice(0, -3)
            .replace(/```\w*/, '')
        : text;
}
/** Reads in pieces and stops past the limit, because a pipe has no size to look at first. */
function readBytes(path, file) {
    let descriptor;
    try {
        descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
        const pieces = [];
        const buffer = Buffer.allocUnsafe(2 ** 16);
        for (let total = 0, size = 1; size > 0 && total <= _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.fileBytes; total += size) {
            size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer);
            pieces.push(Buffer.from(buffer.subarray(0, size)));
        }
        return Buffer.concat(pieces);
    }
    catch (error) {
        const { code = 'an error' } = error;
        const reasons = {
            ENOENT: 'it does not exist',
            EACCES: 'permission was denied',
            EISDIR: 'it is a folder',
        };
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp({ message: `Cannot read ${file}: ${reasons[code] ?? code}.` });
    }
    finally {
        if (descriptor !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}


/***/ }),

/***/ 12668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ readEc2),
/* harmony export */   gG: () => (/* binding */ ec2Schema),
/* harmony export */   nu: () => (/* binding */ memberPrefix),
/* harmony export */   yQ: () => (/* binding */ ttlSchema)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92857);
/* harmony import */ var _core_duration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98571);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97129);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81153);






/** EC2's limit is 50 on a resource, ours included. */
const MAX_TAGS = 30;
/** Each takes two of a security group's 60 rules, and runners need some too. */
const MAX_ALLOWED = 20;
const MAX_TTL_MS = 10 * 365 * 86_400_000;
const ttlSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(new RegExp(`^(never|${_core_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .DURATION_PATTERN */ .Cq})$`), 'a duration or "never"', _core_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .DURATION_FIX */ .Nw)
    .transform((typed) => typed === 'never' ? typed : { ms: (0,_core_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDuration */ .E9)(typed) ?? 0 })
    .refine((ttl) => ttl === 'never' || ttl.ms > 0, 'It must be longer than zero. For no expiry, write "never".')
    .refine((ttl) => ttl === 'never' || ttl.ms <= MAX_TTL_MS, 'It is over ten years. For no expiry, write "never".');
const awsId = (prefix, what) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(new RegExp(`^${prefix}-[0-9a-f]{8,17}$`), what, `Write it like ${prefix}-0123456789abcdef0.`);
const distinct = (item) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOrMany */ .Pl)(item).transform((all) => [...new Set(all)]);
const notACidr = ({ input }) => `"${String(input)}" is not an IPv4 CIDR. Write it like 203.0.113.0/24.`;
const allowedRange = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .regex(/^[\d.]+(\/([12]?\d|3[0-2]))?$/, { error: notACidr, abort: true })
    .superRefine((typed, context) => {
    const [address = '', prefix = '32'] = typed.split('/');
    if (!(0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv4)(address))
        return context.addIssue(notACidr({ input: typed }));
    const network = ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().IPv4.networkAddressFromCIDR(`${address}/${prefix}`).toString();
    if (network !== address)
        context.addIssue(`${typed} does not start its range. Did you mean ${network}/${prefix}?`);
})
    .transform((typed) => (typed.includes('/') ? typed : `${typed}/32`));
const tags = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .min(1)
    .max(128, "A tag's name has at most 128 characters.")
    .refine((key) => !/^(aws|k8s-bootstrap):/i.test(key), 'Names that start with "aws:" or "k8s-bootstrap:" are reserved.'), _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.refine((value) => value.length <= 256, "A tag's value has at most 256 characters.").optional())
    .refine((all) => Object.keys(all).length <= MAX_TAGS, `At most ${MAX_TAGS} tags fit beside ours.`)
    .transform((all) => Object.fromEntries(Object.entries(all).map(([key, value]) => [key, value ?? ''])));
const poolKeys = {
    count: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeNumber */ .rD)(0, 1000).describe('How many instances. Default: 1.'),
    type: distinct((0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(/^[a-z][a-z0-9-]*\.[a-z0-9-]+$/, 'an instance type', 'Write it like t3.medium.'))
        .refine((types) => types.length > 0, 'It must not be empty.')
        .describe('An instance type, or several in order of preference. Default: t3.medium.'),
    disk: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeNumber */ .rD)(8, 16384).describe('The size of the root disk in GiB. Default: 30.'),
    spot: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['true', 'false']).transform((typed) => typed === 'true')])
        .describe('Whether to try spot capacity before on-demand. Default: false.'),
    labels: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .labels */ .WD,
    taints: _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .taints */ .Se,
};
// Its instances are NAME-1, NAME-2 and so on, and those are the Nodes' names.
const poolName = (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(/^[a-z0-9](?:[a-z0-9-]{0,55}[a-z0-9])?$/, 'a pool name', 'Use up to 57 lower-case letters, digits and "-", with a letter or digit at each end.').refine((name) => name !== 'all' && name !== 'etcd', 'A built-in group has this name. Choose another.');
const workerPool = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ name: poolName.describe('Names its instances, and is a group for host patterns.'), ...poolKeys })
    .partial();
const ec2Schema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    region: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(/^[a-z]{2,4}(-[a-z]+)+-\d+$/, 'an AWS region', 'Write it like eu-west-1.').describe("Default: the AWS SDK's."),
    image: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_model_js__WEBPACK_IMPORTED_MODULE_5__/* .EC2_IMAGES */ .q), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^ami-[0-9a-f]{8,17}$/, { abort: true })])
        .describe('A system by name, or an AMI id. Default: ubuntu-24.04.'),
    subnets: distinct(awsId('subnet', 'a subnet id')).describe("Subnets of one VPC. Default: the default VPC's."),
    'security-groups': distinct(awsId('sg', 'a security group id')).describe("Added to the cluster's own."),
    allow: distinct(allowedRange)
        .refine((all) => all.length <= MAX_ALLOWED, `At most ${MAX_ALLOWED} fit. Put more in a group of "security-groups".`)
        .describe('CIDRs that may reach SSH and the API. Each job also admits its own runner until it ends.'),
    connect: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['public', 'private']).describe('Which address of an instance to connect to. Default: public.'),
    'instance-profile': (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(/^(arn:[a-z-]+:iam::\d{12}:instance-profile\/\S+|[\w+=,.@-]{1,128})$/, 'an instance profile', 'Give its name or its ARN.').describe('The IAM instance profile of every instance.'),
    tags: tags.describe('Tags for the instances, their disks and the security group.'),
    ttl: ttlSchema.describe('How long the cluster may live, such as 4h, or never.'),
    'control-plane': zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej(poolKeys).partial().describe('The control plane instances.'),
    workers: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOrMany */ .Pl)(workerPool).describe('One pool of workers, or a list of named pools.'),
})
    .partial()
    .describe('Instances to launch.');
function readEc2(section = {}, ssh, at) {
    const pools = [toPool('control-plane', 'control-plane', section['control-plane'] ?? {})];
    for (const [index, pool] of (section.workers ?? []).entries()) {
        const { name = 'workers' } = pool;
        const poolKey = at.child('workers', index);
        if (pools.some((other) => memberPrefix(other.name) === memberPrefix(name)) && !poolKey.child('name').isRefused) {
            poolKey.child('name').report(`Another pool is named "${name}".`, 'Give each pool its own name.');
        }
        pools.push(toPool(name, 'worker', pool));
    }
    const { subnets = [], 'security-groups': securityGroups = [], allow = [], connect = 'public', tags = {} } = section;
    const isRefused = at.child('allow').isRefused || at.child('security-groups').isRefused;
    if (ssh.bastion && allow.length + securityGroups.length === 0 && !isRefused) {
        at.child('allow').report('Nothing admits the bastion.', 'Put its address here, or a group that admits it in "security-groups".');
    }
    return {
        region: section.region,
        image: section.image ?? 'ubuntu-24.04',
        subnets,
        securityGroups,
        allow,
        connect,
        instanceProfile: section['instance-profile'],
        tags,
        ttl: section.ttl,
        pools,
        ssh: { user: ssh.user, port: ssh.port, bastion: ssh.bastion },
    };
}
/** What the names of a pool's instances start with. */
const memberPrefix = (poolName) => (poolName === 'workers' ? 'worker' : poolName);
function toPool(name, role, pool) {
    const { count = 1, type: types = ['t3.medium'], disk: diskGib = 30, spot = false, labels = {}, taints = [] } = pool;
    return { name, role, count, types, diskGib, spot, labels, taints };
}


/***/ }),

/***/ 81153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ NODE_NAME),
/* harmony export */   JF: () => (/* binding */ hostPattern),
/* harmony export */   Oh: () => (/* binding */ port),
/* harmony export */   Pl: () => (/* binding */ oneOrMany),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   SL: () => (/* binding */ clusterName),
/* harmony export */   Se: () => (/* binding */ taints),
/* harmony export */   WD: () => (/* binding */ labels),
/* harmony export */   hv: () => (/* binding */ groupName),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   qp: () => (/* binding */ nodeName),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   wC: () => (/* binding */ matching)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92857);
/* harmony import */ var _core_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98571);


/** Any scalar, as it was typed. */
const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()]).transform(String);
/** Text that fits a pattern. YAML may have taken it for a number. */
function matching(pattern, what, fix) {
    const error = ({ input }) => `"${String(input).slice(0, 300)}" is not ${what}. ${fix}`;
    const number = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().refine((value) => pattern.test(String(value)), { error });
    // A number gets the same message either way, but an editor offers one only where it can fit.
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(pattern, { error }), pattern.test('1') ? number : number.meta({ not: {} })])
        .transform(String);
}
/** In quotes too, as an expression in a workflow often leaves it. */
function wholeNumber(min, max) {
    const error = ({ input }) => `"${String(input)}" is not a whole number from ${min} to ${max}.`;
    const fits = (value) => Number.isInteger(+value) && +value >= min && +value <= max;
    const number = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().refine(fits, { error }).meta({ type: 'integer', minimum: min, maximum: max });
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([number, zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\d+$/, { error, abort: true }).refine(fits, { error })]).transform(Number);
}
/** A list, or its one item alone. */
function oneOrMany(item) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item), item.transform((one) => [one])]);
}
/** A host pattern, or a list of its terms. */
const hostPattern = oneOrMany(text).transform((terms) => terms.join(','));
/** In milliseconds. */
const duration = matching(new RegExp(`^${_core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .DURATION_PATTERN */ .Cq}$`), 'a duration', _core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .DURATION_FIX */ .Nw).transform((typed) => (0,_core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDuration */ .E9)(typed) ?? 0);
const port = wholeNumber(1, 65535);
const groupName = matching(/^[\w][\w.-]*$/, 'a group name', 'Use letters, digits, "_", "." and "-".');
const DNS_LABEL = '[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?';
const DNS_NAME = String.raw `${DNS_LABEL}(?:\.${DNS_LABEL})*`;
const DNS_FIX = 'Use up to 63 lower-case letters, digits, "-" and ".", with a letter or digit at each end.';
/** No longer than a label's value, because the kubelet puts it in one. */
const NODE_NAME = new RegExp(`^(?=.{1,63}$)${DNS_NAME}$`);
const nodeName = matching(NODE_NAME, 'a valid node name', DNS_FIX);
const clusterName = matching(NODE_NAME, 'a valid cluster name', DNS_FIX);
const LABEL_WORD = String.raw `[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?`;
const LABEL_KEY = `(?:(?=[^/]{1,253}/)${DNS_NAME}/)?${LABEL_WORD}`;
const LABEL_FIX = 'Use up to 63 letters, digits, "-", "_" and ".", with a letter or digit at each end.';
const labels = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .regex(new RegExp(`^${LABEL_KEY}$`), `This is not a valid label name. ${LABEL_FIX} A "domain/" may lead.`), zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([matching(new RegExp(`^(?:${LABEL_WORD})?$`), 'a valid label value', LABEL_FIX), zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()]).optional())
    .transform((all) => Object.fromEntries(Object.entries(all).map(([key, value]) => [key, String(value ?? '')])))
    .describe('Labels for the Node.');
const TAINT = new RegExp(`^(${LABEL_KEY})(?:=(${LABEL_WORD})?)?:(NoSchedule|PreferNoSchedule|NoExecute)$`);
const taints = oneOrMany(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .regex(TAINT, {
    error: ({ input }) => `"${String(input)}" is not a taint. Write key=value:Effect or key:Effect, with NoSchedule, PreferNoSchedule or NoExecute.`,
})
    .transform((typed) => {
    const [, key = '', value, effect] = TAINT.exec(typed) ?? [];
    return { key, ...(value && { value }), effect: effect };
})).describe('Taints for the Node, each as key=value:Effect or key:Effect.');


/***/ }),

/***/ 28683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ut: () => (/* binding */ MOST_VALUE_BYTES),
/* harmony export */   VW: () => (/* binding */ whyUnfit),
/* harmony export */   X$: () => (/* binding */ whyReserved),
/* harmony export */   nN: () => (/* binding */ VARIABLE_NAME)
/* harmony export */ });
/** Linux takes 128 KiB for one variable, its name included. */
const MOST_VALUE_BYTES = 128_000;
const VARIABLE_NAME = /^[A-Za-z_]\w{0,254}$/;
const OURS = /^(NODE_NAME|NODE_ADDRESS|NODE_ROLES|CLUSTER_NAME)$/;
/** A shell stops when one of these is assigned. */
const SHELLS_OWN = /^(BASHOPTS|BASH_VERSINFO|EUID|OPTIND|PPID|SHELLOPTS|UID)$/;
/** These choose what a script runs, or are themselves run. */
const STEERING = /^(PATH|HOME|IFS|ENV|BASH_ENV|CDPATH|PS4|KUBECONFIG|GCONV_PATH|LD_\w+)$/;
/** Why a variable cannot have this name. Only a task's own `env` may steer it. */
function whyReserved(name, source) {
    if (OURS.test(name))
        return `${name} is set for every task.`;
    if (SHELLS_OWN.test(name))
        return `${name} belongs to the shell.`;
    return source === 'data' && STEERING.test(name) ? `${name} changes how scripts run: only "env" sets it.` : undefined;
}
/** Why no environment can hold this value. */
function whyUnfit(value) {
    if (value.includes('\0'))
        return 'It holds a NUL character, which no variable can.';
    if (Buffer.byteLength(value) <= MOST_VALUE_BYTES)
        return undefined;
    return `It is longer than the ${MOST_VALUE_BYTES} bytes that a variable can hold.`;
}


/***/ }),

/***/ 54467:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ PHASES),
/* harmony export */   _: () => (/* binding */ walkTasks)
/* harmony export */ });
const PHASES = ['start', 'installed', 'joined', 'ready', 'teardown'];
/** Every task and block, each block before its own. */
function walkTasks(tasks) {
    return tasks.flatMap((task) => (task.kind === 'block' ? [task, ...walkTasks(task.tasks)] : [task]));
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


/***/ }),

/***/ 80774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d2: () => (/* binding */ Tagged),
  pi: () => (/* binding */ isMapping),
  gM: () => (/* binding */ readYaml)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/core/bad-input.ts
var bad_input = __webpack_require__(14553);
// EXTERNAL MODULE: ./src/inventory/limits.ts
var limits = __webpack_require__(15158);
// EXTERNAL MODULE: ./src/inventory/unreadable-yaml.ts
var unreadable_yaml = __webpack_require__(19201);
;// CONCATENATED MODULE: ./src/inventory/yaml-syntax.ts




const FIXES = {
    TAB_AS_INDENT: 'Indent with spaces.',
    BAD_INDENT: 'Line it up with the keys beside it.',
    BLOCK_AS_IMPLICIT_KEY: 'Check its indentation, and quote a value that holds ": ".',
    MULTILINE_IMPLICIT_KEY: 'Check for a missing ":" or a missing space after one.',
};
/** One YAML or JSON document. Text that is not valid as it stands gets a second try with the marks of pasting removed. */
function parseYaml(text, file) {
    const uncommented = /^\s*(\/\/|\{)/.test(text) ? text.replace(/^([ \t]*)\/\//gm, '$1#') : text;
    const cleaned = dedent(uncommented.replace(/^[ \u00a0\u200b]+/gm, toSpaces).replace(/(?<=[:,-])\u00a0/g, ' '));
    (0,unreadable_yaml/* refuseUnreadableYaml */.H)(cleaned, file);
    const first = compose(cleaned, file);
    if (!(first instanceof bad_input/* BadInput */.kp))
        return first;
    // Where tabs and spaces mix, the meaning depends on the width of a tab, which we cannot know.
    const tab = /^ *\t[ \t]*[^\s#]/m.exec(cleaned);
    if (tab && /^ [ \t]*[^\s#]/m.test(cleaned)) {
        const line = cleaned.slice(0, tab.index).split('\n').length;
        throw new bad_input/* BadInput */.kp({ file, line, message: 'It is indented with both tabs and spaces.', fix: FIXES.TAB_AS_INDENT });
    }
    const untabbed = cleaned.replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '));
    for (const repaired of new Set([dedent(untabbed), dedentAfterFirstLine(untabbed)])) {
        const again = repaired === cleaned ? first : compose(repaired, file);
        if (!(again instanceof bad_input/* BadInput */.kp))
            return again;
    }
    throw first;
}
const toSpaces = (indent) => indent.replaceAll('\u200b', '').replaceAll('\u00a0', ' ');
function dedent(text) {
    let common = Infinity;
    for (const [indent] of text.matchAll(/^ *(?=[^\s#]|\t)/gm))
        common = Math.min(common, indent.length);
    return common > 0 && common < Infinity ? text.replace(new RegExp(`^ {1,${common}}`, 'gm'), '') : text;
}
/** An indented block whose first line was trimmed, as happens to an action's input. */
function dedentAfterFirstLine(text) {
    const end = text.indexOf('\n') + 1;
    return text.slice(0, end) + dedent(text.slice(end));
}
function compose(text, file) {
    const lines = new dist/* LineCounter */.HN();
    const lineAt = (offset) => lines.linePos(offset).line;
    lines.addNewLine(0);
    const parser = new dist/* Parser */.iX(lines.addNewLine);
    function* tokens() {
        for (const lexeme of new dist/* Lexer */.JG().lex(text)) {
            yield* parser.next(lexeme);
            if (parser.stack.length > limits/* LIMITS */.b.nesting + 2) {
                const message = `It is nested deeper than the limit of ${limits/* LIMITS */.b.nesting} levels.`;
                throw new bad_input/* BadInput */.kp({ file, line: lineAt(parser.offset), message });
            }
        }
        yield* parser.end();
    }
    // The library's own check for repeated keys takes quadratic time.
    const all = [...new dist/* Composer */.Dk({ uniqueKeys: false }).compose(tokens(), true, text.length)];
    const errors = all.flatMap((document) => document.errors);
    if (errors.length > 0) {
        // Errors after the first on a line, or far down the file, are mostly its echoes.
        const byLine = new Map(errors
            .slice(0, 5)
            .reverse()
            .map((error) => [lineAt(error.pos[0]), error]));
        return new bad_input/* BadInput */.kp([...byLine].reverse().map(([line, { code, message }]) => {
            // The library quotes the text at fault, which may be a password.
            const reason = message.split(/: \S/)[0];
            const hasRange = /\w\[\w+:\w+\]|\.\[\d|-\[\d/.test(text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]));
            const fix = hasRange ? 'Inside [ ] or { }, put an address with a range in quotes.' : FIXES[code];
            return { file, line, message: `This is not valid YAML: ${reason}.`, fix };
        }));
    }
    const [document, second] = all.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
    if (second) {
        const message = 'A second YAML document starts here.';
        throw new bad_input/* BadInput */.kp({ file, line: lineAt(second.range[0]), message, fix: 'Remove the "---" to make them one.' });
    }
    return { root: document?.contents ?? null, lineAt };
}

;// CONCATENATED MODULE: ./src/inventory/yaml-data.ts




const isMapping = (value) => typeof value === 'object' &&
    value !== null &&
    [null, Object.prototype].includes(Object.getPrototypeOf(value));
/** A value under one of Ansible's tags. */
class Tagged {
    tag;
    text;
    constructor(tag, text) {
        this.tag = tag;
        this.text = text;
    }
    toJSON() {
        return this.text;
    }
}
function readYaml(text, file) {
    const syntax = parseYaml(text, file);
    const lines = new Map();
    const anchors = new Map();
    const repeatedKeys = [];
    const lineOfNode = (node) => syntax.lineAt(node.range[0]);
    const refuse = (node, message, fix) => {
        throw new bad_input/* BadInput */.kp({ file, line: lineOfNode(node), message, fix });
    };
    let values = 0;
    let aliased = 0;
    let deepest = 0;
    function convert(node, depth) {
        if (!node)
            return undefined;
        if ((0,dist/* isAlias */.Vj)(node)) {
            const anchor = anchors.get(node.source) ??
                refuse(node, 'This alias has no anchor above it.', 'Quote a value that starts with "*".');
            values += anchor.size;
            aliased += anchor.size;
            deepest = Math.max(deepest, depth + anchor.depth);
            if (aliased > limits/* LIMITS */.b.aliasedValues) {
                refuse(node, `Its aliases stand for more than the limit of ${limits/* LIMITS */.b.aliasedValues} values.`);
            }
            if (deepest > limits/* LIMITS */.b.nesting)
                refuse(node, `It is nested deeper than the limit of ${limits/* LIMITS */.b.nesting} levels.`);
            return anchor.value;
        }
        if (node.tag && !/^(tag:yaml\.org|!vault$|!unsafe$)/.test(node.tag)) {
            refuse(node, 'YAML reads a leading "!" as a tag.', 'Put the value in quotes.');
        }
        const before = { values: values++, deepest };
        deepest = depth;
        let value;
        if ((0,dist/* isMap */.jh)(node))
            value = convertMapping(node, depth);
        else if ((0,dist/* isSeq */.oP)(node)) {
            value = node.items.map((item) => convert(item, depth + 1));
            lines.set(value, new Map(node.items.map((item, index) => [index, lineOfNode(item)])));
        }
        else {
            value = convertScalar(node);
            // Long text weighs as much as many short values.
            values += node.source.length >> 6;
        }
        if (node.anchor)
            anchors.set(node.anchor, { value, size: values - before.values, depth: deepest - depth });
        deepest = Math.max(deepest, before.deepest);
        return value;
    }
    function convertMapping(node, depth) {
        // With no prototype, `constructor` and `__proto__` are keys like any other.
        const mapping = Object.create(null);
        const keyLines = new Map();
        const own = new Set();
        for (const pair of node.items) {
            const name = convert(pair.key, depth + 1);
            if (typeof name === 'object')
                refuse(pair.key, 'A key must be plain text.', 'Quote a value that starts with "{{".');
            const key = (0,dist/* isScalar */.jn)(pair.key) ? pair.key.source : String(name);
            const value = convert(pair.value, depth + 1);
            if (key === '<<') {
                for (const merged of [value].flat()) {
                    if (!isMapping(merged))
                        return refuse(pair.key, '"<<" merges only mappings.');
                    for (const mergedKey of Object.keys(merged).filter((candidate) => !(candidate in mapping))) {
                        mapping[mergedKey] = merged[mergedKey];
                        keyLines.set(mergedKey, lines.get(merged)?.get(mergedKey) ?? lineOfNode(pair.key));
                    }
                }
                continue;
            }
            if (own.has(key))
                repeatedKeys.push({ key, line: lineOfNode(pair.key), firstLine: keyLines.get(key) });
            own.add(key);
            mapping[key] = value;
            keyLines.set(key, lineOfNode(pair.key));
        }
        lines.set(mapping, keyLines);
        return mapping;
    }
    return { value: convert(syntax.root, 0), lineOf: (parent, key) => lines.get(parent)?.get(key), repeatedKeys };
}
function convertScalar({ value, source, tag }) {
    if (tag === '!vault' || tag === '!unsafe')
        return new Tagged(tag, source);
    if (value === null)
        return undefined;
    if (typeof value === 'boolean' || (typeof value === 'number' && String(value) === source))
        return value;
    return source;
}


/***/ }),

/***/ 71622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ splitDocuments)
/* harmony export */ });
/** The documents of a YAML stream, split as Kubernetes' tools split it, each with the line that it starts on. */
function splitDocuments(text) {
    let line = 1;
    return text.split(/^---(?=[ \t]*(?:#.*)?$)/m).flatMap((part) => {
        const first = line;
        line += part.split('\n').length - 1;
        return /^[^\S\n]*[^\s#]/m.test(part) ? [{ text: part, line: first }] : [];
    });
}


/***/ }),

/***/ 99597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ liveLog)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);

const MAX_HELD_CHARACTERS = 2_000_000;
/**
 * Prints a group per step. Steps overlap and groups cannot, so the group that is open belongs to the earliest
 * unfinished step, and the lines of later steps are held until their turn.
 */
function liveLog(log, isPlan = false) {
    const groups = new StepGroups(log, isPlan);
    return (event) => groups.observe(event);
}
class StepGroups {
    log;
    isPlan;
    steps = [];
    current = 0;
    groupIsOpen = false;
    heldCharacters = 0;
    constructor(log, isPlan) {
        this.log = log;
        this.isPlan = isPlan;
    }
    observe(event) {
        if (event.kind === 'sequence')
            return this.begin(event.steps);
        const step = this.steps[event.index];
        if (!step)
            return;
        switch (event.kind) {
            case 'row': {
                const line = describeRow(event.row, this.isPlan);
                if (event.row.failure && event.index > this.current)
                    this.printOutOfTurn(step, line);
                return this.printInTurn(event.index, step, line);
            }
            case 'output':
                return this.printInTurn(event.index, step, `${event.host} | ${event.line}`);
            case 'waiting': {
                const line = `${event.host}: waiting - ${event.what} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(event.elapsedMs)} so far)`;
                return event.index === this.current ? this.print(step, line) : this.printOutOfTurn(step, line);
            }
            case 'step-end':
                step.ended = true;
                return this.advance();
        }
    }
    begin(names) {
        for (const step of this.steps)
            step.ended = true;
        this.advance();
        this.steps = names.map((name) => ({ name, held: [], ended: false }));
        this.current = 0;
    }
    advance() {
        for (let step; (step = this.steps[this.current]); this.current++) {
            for (const line of this.release(step))
                this.print(step, line);
            if (!step.ended)
                return;
            if (this.groupIsOpen)
                this.log.endGroup();
            this.groupIsOpen = false;
        }
    }
    printInTurn(index, step, line) {
        if (index === this.current)
            return this.print(step, line);
        if (index < this.current)
            return this.printOutOfTurn(step, line);
        step.held.push(line);
        this.heldCharacters += line.length;
        if (this.heldCharacters <= MAX_HELD_CHARACTERS)
            return;
        // Past the bound, order gives way: no line is lost.
        for (const held of this.release(step))
            this.printOutOfTurn(step, held);
    }
    release(step) {
        const lines = step.held.splice(0);
        for (const line of lines)
            this.heldCharacters -= line.length;
        return lines;
    }
    print(step, line) {
        if (!this.groupIsOpen)
            this.log.startGroup(step.name);
        this.groupIsOpen = true;
        this.log.info(line);
    }
    printOutOfTurn(step, line) {
        this.log.info(`${line} [${step.name}]`);
    }
}
function describeRow({ host, status, detail, failure, startedAt, endedAt }, isPlan) {
    const ending = isPlan && status === 'changed' ? 'would change' : status;
    const said = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .firstLine */ .TM)(failure?.message ?? detail ?? '');
    return `${host}: ${ending}${said && ` - ${said}`} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(endedAt - startedAt)})`;
}


/***/ }),

/***/ 25594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   pq: () => (/* binding */ countOf),
/* harmony export */   w$: () => (/* binding */ lastLines)
/* harmony export */ });
/** A length of time as people read it: `0.4s`, `31s`, `2m05s`. */
function formatDuration(ms) {
    if (ms < 9950)
        return `${(Math.max(ms, 0) / 1000).toFixed(1)}s`;
    const seconds = Math.round(ms / 1000);
    return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m${String(seconds % 60).padStart(2, '0')}s`;
}
function countOf(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function firstLine(text) {
    return text.trim().split(/[\r\n]/, 1)[0] ?? '';
}
/** The end of a text, as much as a person would read. Redact first: a cut can split a secret. */
function lastLines(text) {
    return text.slice(-8000).split('\n').slice(-40).join('\n');
}
function clip(text, length) {
    return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}


/***/ })

};
