export const id = 3564;
export const ids = [3564];
export const modules = {

/***/ 47791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ attempt),
/* harmony export */   p: () => (/* binding */ abortOnInterruption)
/* harmony export */ });
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14553);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _steps_kubernetes_join_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61687);



/** Gives a front an outcome to report even when the request could not be made, with the join secrets masked. */
async function attempt(command, log, act) {
    try {
        const outcome = await act();
        if (outcome.join)
            log.mask(outcome.join.token);
        if (outcome.join && !(0,_steps_kubernetes_join_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isSealed */ .dy)(outcome.join.data))
            log.mask(outcome.join.data);
        return outcome.facts ? { ...outcome, facts: withoutSecrets(outcome.facts, log) } : outcome;
    }
    catch (thrown) {
        const nothing = { command, result: 'failed', hosts: [], rows: [], problems: [], details: {} };
        if (thrown instanceof _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp)
            return { ...nothing, problems: thrown.problems };
        return { ...nothing, failure: (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .asFailure */ .h_)(thrown) };
    }
}
/** Facts leave as data, which no masking reaches. */
function withoutSecrets(facts, log) {
    const shown = Object.entries(facts).flatMap(([host, values]) => {
        const open = Object.entries(values).filter(([, value]) => !log.holdsSecret(value));
        return open.length > 0 ? [[host, Object.fromEntries(open)]] : [];
    });
    return Object.fromEntries(shown);
}
/**
 * Aborts when the process is told to stop, and at an error that nothing caught: either way the run then ends in good
 * order, with its rollback and its report, where Node would die on the spot and print the error unmasked.
 */
function abortOnInterruption(log) {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        // Only once, so that a second Ctrl-C ends the process.
        process.once(name, () => {
            if (!controller.signal.aborted)
                log.info(`Stopping on ${name}.`);
            controller.abort(new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The run was cancelled (${name}).`));
        });
    }
    process.on('uncaughtException', (error) => {
        const output = error instanceof Error ? error.stack : undefined;
        const failure = new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`Internal error: ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .asFailure */ .h_)(error).message}`, { output, fix: 'Please report it.' });
        if (controller.signal.aborted)
            log.warn(failure.message);
        controller.abort(failure);
    });
    return controller.signal;
}


/***/ }),

/***/ 67521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TL: () => (/* binding */ parseInputs),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   mc: () => (/* binding */ INPUTS)
/* harmony export */ });
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14553);
/* harmony import */ var _core_duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98571);
/* harmony import */ var _core_near_miss_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30450);
/* harmony import */ var _steps_kubernetes_join_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61687);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19843);





const MINUTE_MS = 60_000;
const MAX_TIMEOUT_MINUTES = 7 * 24 * 60;
const COMMAND_NAMES = Object.keys(_request_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMANDS */ .Lo);
/** Both fronts, action.yml and the reference come from this table: run `npm run reference` after changing it. */
const INPUTS = {
    command: {
        about: `One of ${COMMAND_NAMES.map((name) => `\`${name}\``).join(', ')}.`,
        default: 'up',
        read: (text) => ({ command: oneOf(text, COMMAND_NAMES) }),
    },
    inventory: {
        about: 'A spec or an Ansible inventory: its path, or the text itself. `reap` needs none, nor do `status` and `down` of a named EC2 cluster.',
        // Trimming a text would shift its line numbers and the indentation of its first line.
        read: (text) => ({ inventory: text.trim().includes('\n') ? text : text.trim() }),
    },
    'cluster-name': { about: "Replaces the spec's `name`.", read: (text) => ({ clusterName: text.trim() }) },
    'kubernetes-version': {
        about: "Replaces the spec's `kubernetes.version`. Quote it in YAML, which reads 1.40 as 1.4.",
        read: (text) => ({ kubernetesVersion: text.trim() }),
    },
    ttl: { about: "Replaces the spec's `ec2.ttl`.", read: (text) => ({ ttl: text.trim() }) },
    'ssh-private-key': {
        about: 'The text of the login key, in OpenSSH, PEM or PKCS#8 form. Without it, EC2 gets a key made for the run.',
        secret: true,
        read: (text) => ({ sshPrivateKey: text }),
    },
    'ssh-passphrase': {
        about: 'The passphrase of the login key.',
        secret: true,
        read: (text) => ({ sshPassphrase: withoutLineEnd(text) }),
    },
    'sudo-password': {
        about: 'The password for hosts where sudo asks for one.',
        secret: true,
        read: (text) => ({ sudoPassword: withoutLineEnd(text) }),
    },
    'known-hosts': {
        about: "The hosts' keys as an OpenSSH known_hosts file: its path, or the text. Launched instances need none.",
        read: (text) => ({ knownHosts: text.trim() }),
    },
    limit: {
        about: 'A host pattern: only these hosts are acted on. A blank one is refused.',
        default: 'all',
        read: (text) => (text.trim() === 'all' ? {} : { limit: text.trim() }),
    },
    'join-data': {
        about: 'For `join`: the output of that name.',
        secret: true,
        read: (text) => ({ joinData: text }),
    },
    'join-ttl': {
        about: 'How long the token in the join outputs lasts, such as `30m`. `0` makes no token.',
        default: '1h',
        read: (text) => ({ joinTtlMs: duration(text.trim()) }),
    },
    'encryption-key': {
        about: 'A long random secret. It encrypts a backup, and seals `join-data`, which can then pass between jobs.',
        secret: true,
        read: (text) => ({ encryptionKey: text.trim() }),
    },
    'backup-file': {
        about: 'The file that `backup` writes and `restore` reads.',
        read: (text) => ({ backupFile: text.trim() }),
    },
    cleanup: {
        about: 'Whether a cluster that this step created is removed when the job ends: `always`, `on-success`, `never`, ' +
            'or `auto`, which removes an EC2 cluster whose name was generated.',
        default: 'auto',
        actionOnly: true,
        read: (text) => ({ cleanup: oneOf(text, ['auto', 'always', 'on-success', 'never']) }),
    },
    'on-failure': {
        about: '`rollback` undoes what a failed run did. `keep` leaves it, to debug or resume.',
        default: 'rollback',
        read: (text) => ({ onFailure: oneOf(text, ['rollback', 'keep']) }),
    },
    'timeout-minutes': {
        about: `How long the command may take; unless set, ${_request_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_TIMEOUT_MINUTES */ .EV}, and no limit for \`patch\`, \`upgrade\` and \`rollback\`. Undoing a failed run gets time of its own.`,
        read: (text) => ({ timeoutMs: minutes(text.trim()) }),
    },
    'export-kubeconfig': {
        about: 'Whether to set `KUBECONFIG` for later steps.',
        default: 'true',
        actionOnly: true,
        read: (text) => ({ exportKubeconfig: oneOf(text, ['true', 'false']) === 'true' }),
    },
    'dry-run': {
        about: 'With `reap`: list what it would remove, and remove nothing.',
        isSwitch: true,
        read: (text) => ({ dryRun: oneOf(text, ['true', 'false']) === 'true' }),
    },
    comment: {
        about: 'Whether to keep one comment on the pull request for the cluster, updated in place.',
        default: 'false',
        actionOnly: true,
        read: (text) => (oneOf(text, ['true', 'false']), {}),
    },
    'github-token': {
        about: 'For `comment`, and for `reap` to learn which pull requests are closed.',
        default: '${{ github.token }}',
        secret: true,
        read: (text) => (text.startsWith('${{') ? {} : { githubToken: text.trim() }),
    },
    'job-status': {
        about: 'Leave this unset. It tells the post step how the job ended, for `cleanup: on-success`.',
        default: '${{ job.status }}',
        actionOnly: true,
        read: () => ({}),
    },
};
function secretsIn(given) {
    return Object.entries(INPUTS).flatMap(([name, { secret }]) => secret && given[name] && !(0,_steps_kubernetes_join_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isSealed */ .dy)(given[name]) ? [given[name]] : []);
}
/** Reads inputs by name; a blank one counts as not given. Throws every mistake at once, the front's own with them. */
function parseInputs(given, front, found = []) {
    const problems = [...found];
    const settings = {};
    for (const [key, input] of Object.entries(INPUTS)) {
        if (input.actionOnly && front !== 'action')
            continue;
        const text = given[key]?.trim() ? given[key] : input.default;
        try {
            if (text !== undefined)
                Object.assign(settings, input.read(text));
        }
        catch (error) {
            if (!(error instanceof _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp))
                throw error;
            problems.push(...error.problems.map((problem) => ({ ...problem, key })));
        }
    }
    const { command, clusterName } = settings;
    // Tags say all that these need to know.
    if (command === 'reap' || (clusterName && (command === 'down' || command === 'status')))
        settings.inventory ??= 'ec2: {}';
    if (settings.inventory === undefined) {
        problems.push({ key: 'inventory', message: 'It is missing.', fix: 'Set it to a spec or an Ansible inventory.' });
    }
    if (settings.dryRun && command !== 'reap') {
        problems.push({ key: 'dry-run', message: 'Only reap has a dry run.', fix: 'To see what up would do, use plan.' });
    }
    if (command === 'backup' || command === 'restore') {
        const message = `${command} needs it.`;
        if (!settings.backupFile)
            problems.push({ key: 'backup-file', message, fix: 'Name the file.' });
        if (!settings.encryptionKey)
            problems.push({ key: 'encryption-key', message, fix: 'Check that the secret is set.' });
    }
    if (command === 'remove' && !settings.limit) {
        problems.push({ key: 'limit', message: 'remove needs it.', fix: 'Name the hosts to remove.' });
    }
    if (problems.length > 0)
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp(problems);
    return settings;
}
function refuse(message, fix) {
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp({ message, fix });
}
function oneOf(text, choices) {
    const word = text.trim().toLowerCase();
    return (choices.find((choice) => choice === word) ??
        refuse(`"${text.trim()}" is not one of ${choices.join(', ')}.`, (0,_core_near_miss_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(word, choices) ?? 'Use one of them.'));
}
function duration(text) {
    return (0,_core_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDuration */ .E9)(text) ?? refuse(`"${text}" is not a length of time.`, _core_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .DURATION_FIX */ .Nw);
}
function minutes(text) {
    const count = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
    if (count > 0 && count <= MAX_TIMEOUT_MINUTES)
        return Math.ceil(count * MINUTE_MS);
    refuse(`"${text}" is not a number of minutes.`, `Give a number above 0 and up to ${MAX_TIMEOUT_MINUTES}.`);
}
/** Spaces may be part of a password. A line end is what `echo` or a YAML block left behind. */
function withoutLineEnd(text) {
    return text.replace(/(?<![\r\n])[\r\n]+$/, '');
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

/***/ 91169:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ covers)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_1__);


/** Whether a NO_PROXY entry exempts a host, by Go's rules: a name covers its subdomains, and a range its addresses. */
function covers(entry, host) {
    if (entry === '*' || entry === host)
        return true;
    if (!(0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host))
        return entry !== '' && host.endsWith(`.${entry.replace(/^\*?\./, '')}`);
    if (!ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().isValidCIDR(entry))
        return false;
    const address = ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parse(host);
    const range = ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parseCIDR(entry);
    return address.kind() === range[0].kind() && address.match(range);
}


/***/ }),

/***/ 66466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ unseal),
/* harmony export */   Hz: () => (/* binding */ deriveKey),
/* harmony export */   R$: () => (/* binding */ TAG_BYTES),
/* harmony export */   RW: () => (/* binding */ SALT_BYTES),
/* harmony export */   od: () => (/* binding */ seal),
/* harmony export */   qI: () => (/* binding */ NONCE_BYTES)
/* harmony export */ });
/* unused harmony exports encrypt, decrypt */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const SALT_BYTES = 16;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** The key may be a phrase that someone chose, so guessing it is made slow. These costs are part of every format. */
function deriveKey(phrase, salt) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(phrase.normalize(), salt, 32, { N: 2 ** 15, r: 8, p: 1, maxmem: 64 * 1024 * 1024 });
}
/** AES-256-GCM, laid out as nonce, ciphertext, tag. */
function encrypt(plain, key) {
    const nonce = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(NONCE_BYTES);
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)('aes-256-gcm', key, nonce);
    return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}
/** Undefined when the key is wrong or the bytes were altered, which the cipher cannot tell apart. */
function decrypt(encrypted, key) {
    if (encrypted.length < NONCE_BYTES + TAG_BYTES)
        return undefined;
    try {
        const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)('aes-256-gcm', key, encrypted.subarray(0, NONCE_BYTES));
        decipher.setAuthTag(encrypted.subarray(-TAG_BYTES));
        return Buffer.concat([decipher.update(encrypted.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
    }
    catch {
        return undefined;
    }
}
/** The same under a phrase, whose salt comes first. */
function seal(plain, phrase) {
    const salt = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(SALT_BYTES);
    return Buffer.concat([salt, encrypt(plain, deriveKey(phrase, salt))]);
}
function unseal(sealed, phrase) {
    return decrypt(sealed.subarray(SALT_BYTES), deriveKey(phrase, sealed.subarray(0, SALT_BYTES)));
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

/***/ 92674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ printClosing)
/* harmony export */ });
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14553);
/* harmony import */ var _incidents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54333);
/* harmony import */ var _recap_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12601);
/* harmony import */ var _tables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46677);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90687);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25594);






const INCIDENTS_WITH_EVIDENCE = 10;
const WIDEST_COLUMN = 60;
/** Ends the log: what was found, what went wrong, the verdict, the front's own notes, and last the recap. */
function printClosing(outcome, log, notes = []) {
    log.endGroup();
    for (const table of (0,_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .tablesOf */ .t)(outcome))
        log.info(`\n${renderTable(table)}`);
    for (const problem of outcome.problems) {
        const { file, line } = problem;
        log.annotate({ level: 'error', title: 'Bad input', message: (0,_core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProblem */ .BJ)(problem), file, line });
    }
    printIncidents(outcome, log);
    const details = Object.entries(outcome.details).map(([label, value]) => `${label}: ${value}`);
    log.info(['', (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictOf */ .V)(outcome), ...details, ...notes].join('\n'));
    if (outcome.rows.length > 0)
        log.info(`\n${(0,_recap_js__WEBPACK_IMPORTED_MODULE_2__/* .renderRecap */ .Mx)(outcome)}`);
}
function printIncidents(outcome, log) {
    const level = outcome.result === 'ok' ? 'warning' : 'error';
    for (const [index, { title, failure, evidence }] of (0,_incidents_js__WEBPACK_IMPORTED_MODULE_1__/* .incidentsOf */ .D)(outcome).entries()) {
        const fix = failure.detail.fix ? `\nFix: ${failure.detail.fix}` : '';
        log.info('');
        log.annotate({ level, title, message: `${title}: ${failure.message}${fix}` });
        if (index >= INCIDENTS_WITH_EVIDENCE)
            continue;
        for (const [name, text] of evidence)
            log.info(`${name}:\n${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .lastLines */ .w$)(log.clean(text)).replace(/^/gm, '  | ')}`);
    }
}
function renderTable({ head, rows }) {
    const lines = [head.map((name) => name.toUpperCase()), ...rows.map((row) => row.map(oneLine))];
    const widths = head.map((_, column) => lines.reduce((widest, row) => Math.max(widest, row[column].length), 0));
    const pad = (cell, column) => cell.padEnd(Math.min(widths[column], WIDEST_COLUMN));
    return lines.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
function oneLine(cell) {
    return cell.replace(/[\r\n]+/g, ' ');
}


/***/ }),

/***/ 54333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ incidentsOf)
/* harmony export */ });
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40614);
/* harmony import */ var _inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90555);


const HOSTS_NAMED = 5;
/** Causes before their consequences: hosts that could not be reached, other failures, and last those of undoing. */
function incidentsOf({ rows, failure, command }) {
    const isTold = rows.some((row) => row.failure?.message === failure?.message);
    const among = (status) => groupAlike(rows.filter((row) => row.status === status));
    return [
        ...among('unreachable'),
        ...among('failed'),
        ...(failure && !isTold ? [incident(`${command} failed`, failure)] : []),
        ...among('rollback-failed'),
    ];
}
function groupAlike(rows) {
    const alike = new Map();
    for (const { step: name, host, status, failure } of rows) {
        if (!failure)
            continue;
        const step = status === 'rollback-failed' && !/^undo/i.test(name) ? `Undo: ${name}` : name;
        const key = JSON.stringify([step, failure.message, failure.detail.fix]);
        if (!alike.has(key))
            alike.set(key, { step, hosts: [], failure });
        if (host !== _engine_step_js__WEBPACK_IMPORTED_MODULE_1__/* .RUNNER */ .zK)
            alike.get(key).hosts.push(host);
    }
    return [...alike.values()].map(({ step, hosts, failure }) => incident(hosts.length > 0 ? `${step} failed on ${(0,_inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .listNames */ .Z)(hosts, HOSTS_NAMED)}` : `${step} failed`, failure, hosts[0]));
}
function incident(title, failure, host) {
    const { output = '', logs = {} } = failure.detail;
    const texts = [['End of the output', output], ...Object.entries(logs)];
    const evidence = texts
        .filter(([, text]) => text.trim())
        .map(([name, text]) => [host ? `${name} (${host})` : name, text.trimEnd()]);
    return { title, failure, evidence };
}


/***/ }),

/***/ 85066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GD: () => (/* binding */ wasRefused),
/* harmony export */   fs: () => (/* binding */ changesOf),
/* harmony export */   q5: () => (/* binding */ isPlan)
/* harmony export */ });
/** Whether the rows that say `changed` are changes that were only found. */
function isPlan({ command, isDryRun }) {
    return command === 'plan' || isDryRun === true;
}
/** The changes that a run made or, in a plan, would make. For `rollback`, undoing is the change. */
function changesOf({ command, rows }) {
    return rows.filter(({ status }) => status === 'changed' || (command === 'rollback' && status === 'rolled-back'));
}
/** Whether the run ended at a mistake in the input, with nothing touched. */
function wasRefused(outcome) {
    return outcome.problems.length > 0 && !outcome.irreversible && (isPlan(outcome) || changesOf(outcome).length === 0);
}


/***/ }),

/***/ 65468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yz: () => (/* binding */ outputsOf),
/* harmony export */   et: () => (/* binding */ exitStatusOf)
/* harmony export */ });
/* unused harmony export OUTPUTS */
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85066);
/* harmony import */ var _recap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12601);


/** action.yml and the reference are generated from this table: run `npm run reference` after changing it. */
// prettier-ignore
const OUTPUTS = {
    kubeconfig: { of: ({ cluster }) => cluster?.kubeconfig, about: 'Path of a kubeconfig (mode 0600) that works from the runner, with TLS verified.' },
    'cluster-name': { of: ({ clusterName }) => clusterName, about: 'The name of the cluster, given or generated.' },
    'kubernetes-version': { of: ({ cluster }) => cluster?.kubernetesVersion, about: 'The exact version that the cluster runs.' },
    endpoint: { of: ({ cluster }) => cluster?.endpoint, about: 'The `host:port` that nodes join through.' },
    'join-command': { of: ({ join }) => join?.command, about: 'The `kubeadm join` command for a worker.' },
    'join-token': { of: ({ join }) => join?.token, about: 'The token in that command. Masked.' },
    'ca-cert-hash': { of: ({ join }) => join?.caCertHash, about: "The `sha256:` hash of the cluster's CA in that command." },
    'join-data': { of: ({ join }) => join?.data, about: 'All that a worker needs to join, as one value. Masked, or with `encryption-key` sealed instead.' },
    'control-plane-ips': { of: (outcome) => addressesOf(outcome, 'control-plane'), about: "The control planes' addresses, comma-separated." },
    'worker-ips': { of: (outcome) => addressesOf(outcome, 'worker'), about: "The workers' addresses, comma-separated." },
    nodes: { of: ({ cluster }) => cluster?.nodes.map(publicFields), about: 'JSON: `[{name, roles, address, nodeAddress, instanceId?}]`.' },
    facts: { of: ({ facts }) => facts, about: 'JSON: `{HOST: {NAME: value}}` of the values that tasks registered, secret ones aside.' },
    recap: { of: (outcome) => Object.fromEntries((0,_recap_js__WEBPACK_IMPORTED_MODULE_0__/* .countByHost */ .nM)(outcome)), about: 'JSON: `{HOST: {ok, changed, unreachable, failed, skipped, rolledBack}}`. In a plan, `changed` counts what would change. Always set.' },
    changed: { of: (outcome) => (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .changesOf */ .fs)(outcome).length > 0, about: '`true` if a step changed something or, in a plan, would. Always set.' },
    'failed-hosts': { of: failedHosts, about: 'The hosts that failed or were unreachable, comma-separated, to pass to `limit`. Blank if there are none, which `limit` refuses.' },
    result: { of: ({ result }) => result, about: '`ok`, `failed`, `rolled-back` or `rollback-incomplete`. Always set.' },
};
function outputsOf(outcome) {
    const outputs = {};
    for (const [name, output] of Object.entries(OUTPUTS)) {
        const value = output.of(outcome);
        if (value !== undefined)
            outputs[name] = value;
    }
    return outputs;
}
function exitStatusOf(outcome) {
    const { result } = outcome;
    if (result === 'rollback-incomplete')
        return 3;
    if ((0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .wasRefused */ .GD)(outcome))
        return 2;
    return result === 'ok' ? 0 : 1;
}
function addressesOf({ cluster }, role) {
    return cluster?.nodes.flatMap(({ roles, address }) => (roles.includes(role) ? [address] : [])).join(',');
}
function publicFields({ name, roles, address, nodeAddress, instanceId }) {
    return { name, roles, address, nodeAddress, instanceId };
}
function failedHosts(outcome) {
    return [...(0,_recap_js__WEBPACK_IMPORTED_MODULE_0__/* .countByHost */ .nM)(outcome)].flatMap(([host, counts]) => ((0,_recap_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(counts) ? [host] : [])).join(',');
}


/***/ }),

/***/ 388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ proxyExemption)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_no_proxy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91169);


/**
 * The NO_PROXY variables that let kubectl reach the API server directly, or undefined if it already would.
 * The rules are Go's: upper case wins, a name covers its subdomains, and a range covers its addresses.
 */
function proxyExemption(apiAddress, env) {
    if (!(env.HTTPS_PROXY || env.https_proxy))
        return undefined;
    const host = ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(apiAddress) ? apiAddress : apiAddress.replace(/:\d+$/, '').replace(/^\[|\]$/g, '')).toLowerCase();
    const upper = env.NO_PROXY || env.no_proxy || '';
    const lower = env.no_proxy || upper;
    const entries = ['localhost', '127.0.0.0/8', '::1', ...upper.split(',')];
    if (entries.some((entry) => (0,_core_no_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .h)(entry.trim().toLowerCase(), host)))
        return undefined;
    // curl takes `*` as a wildcard only when it stands alone.
    const extend = (list) => (list === '*' ? list : [list, host].filter(Boolean).join(','));
    return { NO_PROXY: extend(upper), no_proxy: extend(lower) };
}


/***/ }),

/***/ 12601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BZ: () => (/* binding */ rowsByHost),
/* harmony export */   Mx: () => (/* binding */ renderRecap),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   cT: () => (/* binding */ COUNTERS),
/* harmony export */   nM: () => (/* binding */ countByHost)
/* harmony export */ });
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40614);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85066);


const COUNTERS = ['ok', 'changed', 'unreachable', 'failed', 'skipped', 'rolledBack'];
/** As in Ansible, a change counts as ok too. */
const COUNTED_AS = {
    ok: ['ok'],
    changed: ['ok', 'changed'],
    skipped: ['skipped'],
    failed: ['failed'],
    unreachable: ['unreachable'],
    'rolled-back': ['rolledBack'],
    'rollback-failed': ['failed'],
};
function countByHost({ hosts, rows }) {
    const recap = new Map();
    for (const [host, own] of rowsByHost({ hosts, rows })) {
        if (host === _engine_step_js__WEBPACK_IMPORTED_MODULE_0__/* .RUNNER */ .zK)
            continue;
        const counts = { ok: 0, changed: 0, unreachable: 0, failed: 0, skipped: 0, rolledBack: 0 };
        for (const counter of own.flatMap(({ status }) => COUNTED_AS[status]))
            counts[counter]++;
        recap.set(host, counts);
    }
    return recap;
}
/** In the inventory's order, with the hosts that no step reached. */
function rowsByHost({ hosts, rows }) {
    const byHost = new Map(hosts.map((host) => [host, []]));
    for (const row of rows) {
        if (!byHost.has(row.host))
            byHost.set(row.host, []);
        byHost.get(row.host).push(row);
    }
    return byHost;
}
function hasFailed({ failed, unreachable }) {
    return failed + unreachable > 0;
}
function renderRecap(outcome) {
    const recap = countByHost(outcome);
    const labelOf = (counter) => (counter === 'changed' && (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlan */ .q5)(outcome) ? 'wouldChange' : counter);
    const width = [...recap.keys()].reduce((widest, host) => Math.max(widest, host.length), 26);
    const lines = [...recap].map(([host, counts]) => {
        const cells = COUNTERS.map((counter) => `${labelOf(counter)}=${String(counts[counter]).padEnd(4)}`);
        return `${host.padEnd(width)} : ${cells.join(' ')}`.trimEnd();
    });
    return [`${(0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlan */ .q5)(outcome) ? 'PLAN' : 'PLAY'} RECAP `.padEnd(80, '*'), ...lines].join('\n');
}


/***/ }),

/***/ 82979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ SafeLog)
});

;// CONCATENATED MODULE: ./src/report/redactor.ts
const HIDDEN = '***';
/** A shorter piece of a secret gives nothing away, and hiding it would blank ordinary words. */
const SHORTEST_PIECE = 6;
/** Hides secrets, line by line and in the encodings that tools print them in. */
class Redactor {
    forms = new Set();
    /** Returns the forms that are new, each a single line, for a front that has a masker of its own to tell. */
    add(secret) {
        const fresh = [...new Set(formsOf(secret))].filter((form) => !this.forms.has(form));
        for (const form of fresh)
            this.forms.add(form);
        return fresh;
    }
    /** A secret of a few characters turns up in other values by chance, and does not count. */
    isIn(text) {
        return [...this.forms].some((form) => (form.length > 3 ? text.includes(form) : text.trim() === form));
    }
    /** Finds every match before it replaces any, so that secrets that overlap leave no stump. */
    redact(text) {
        const spans = [];
        for (const form of this.forms) {
            for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + 1))
                spans.push([at, at + form.length]);
        }
        let result = '';
        let done = 0;
        for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
            if (start >= done)
                result += text.slice(done, start) + HIDDEN;
            done = Math.max(done, end);
        }
        return result + text.slice(done);
    }
}
function formsOf(secret) {
    const whole = Buffer.from(secret.trim()).toString();
    if (!whole)
        return [];
    const lines = whole.split(/[\r\n]+/).map((line) => line.trim());
    const pieces = lines.filter((line) => line.length >= SHORTEST_PIECE && !/^-+(BEGIN|END) [A-Z ]+-+$/.test(line));
    return [
        ...(lines.length === 1 ? lines : pieces),
        JSON.stringify(whole).slice(1, -1),
        encodeURIComponent(whole),
        new URLSearchParams({ '': whole }).toString().slice(1),
        ...base64Forms(Buffer.from(whole)).filter((form) => form.length >= SHORTEST_PIECE),
    ];
}
/** Inside longer data, such as `user:password`, a secret encodes in one of three ways, by its offset. */
function base64Forms(bytes) {
    const embedded = [0, 1, 2].map((offset) => {
        const shifted = Buffer.concat([Buffer.alloc(offset), bytes]);
        return shifted.toString('base64').slice(Math.ceil((offset * 4) / 3), Math.floor((shifted.length * 4) / 3));
    });
    return [bytes.toString('base64'), bytes.toString('base64url'), ...embedded];
}

;// CONCATENATED MODULE: ./src/report/safe-log.ts

// eslint-disable-next-line no-control-regex -- colours, cursor moves and window titles
const TERMINAL_SEQUENCE = /\x1b\[[0-?]{0,64}[ -/]{0,8}[@-~]|\x1b\][^\x07\x1b\n]{0,512}(?:\x07|\x1b\\)/g;
const INVISIBLE = /(?![\n\t])[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
/** The one way out for text: it hides secrets, and lets nothing command a terminal or a workflow runner. */
class SafeLog {
    sink;
    redactor = new Redactor();
    groupIsOpen = false;
    constructor(sink) {
        this.sink = sink;
    }
    /** Redacts twice, as a secret may hold control characters, or be split by them. */
    clean = (text) => {
        const redacted = this.redactor.redact(text);
        const plain = redacted
            .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
            .replace(TERMINAL_SEQUENCE, '')
            .replace(INVISIBLE, '');
        return defuse(plain === redacted ? plain : this.redactor.redact(plain));
    };
    /** For data, which has its own escaping. */
    redact(text) {
        return this.redactor.redact(text);
    }
    holdsSecret(text) {
        return this.redactor.isIn(text);
    }
    info(text) {
        this.sink.info(this.clean(text));
    }
    warn(text) {
        this.annotate({ level: 'warning', message: text });
    }
    annotate({ level, message, title, file, line }) {
        const clean = this.clean;
        this.sink.annotate({
            level,
            message: clean(message),
            title: title && clean(title),
            file: file && clean(file),
            line,
        });
    }
    startGroup(title) {
        this.endGroup();
        this.groupIsOpen = true;
        this.sink.startGroup(this.clean(title).replaceAll('\n', ' '));
    }
    endGroup() {
        if (this.groupIsOpen)
            this.sink.endGroup();
        this.groupIsOpen = false;
    }
    mask(secret) {
        for (const form of this.redactor.add(secret))
            this.sink.mask(form);
    }
}
/**
 * A runner obeys `##[` anywhere and `::` at the start of a line. A word that starts with `::name` is broken too, in
 * case something strips what is before it. IPv6 addresses stay as they are.
 */
function defuse(text) {
    return text
        .replaceAll('##[', '## [')
        .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
        .replace(/(\s):(?=:[a-z-]{4})/gi, '$1: ');
}


/***/ }),

/***/ 46677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ tablesOf)
/* harmony export */ });
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40614);
/* harmony import */ var _inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90555);
/* harmony import */ var _recap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12601);



const NODE_COLUMNS = {
    Name: ({ name }) => name,
    Roles: ({ roles }) => roles.join(', '),
    Status: ({ ready }) => (ready === undefined ? undefined : ready ? 'Ready' : 'NotReady'),
    Version: ({ version }) => version,
    Address: ({ address }) => address,
    'Node address': ({ address, nodeAddress }) => (nodeAddress === address ? undefined : nodeAddress),
    Instance: ({ instanceId }) => instanceId,
};
const HOST_COLUMNS = {
    Name: ({ name }) => name,
    Address: ({ address }) => address ?? '(not launched)',
    Port: ({ port }) => String(port),
    User: ({ user }) => user,
    Roles: ({ roles }) => roles.join(', '),
    Groups: ({ groups }) => groups.join(', '),
};
/** What the command found, leaving out the tables and columns that would be empty. */
function tablesOf(outcome) {
    const hosts = outcome.resolvedHosts ?? [];
    const variables = hosts.flatMap(({ name, vars = {} }) => Object.entries(vars).map((pair) => [name, ...pair]));
    const standings = (outcome.standings ?? []).map(({ host, state, next }) => [host, state, next]);
    return [
        tabulate('Hosts', HOST_COLUMNS, hosts),
        { title: 'Variables', head: ['Host', 'Variable', 'Value'], rows: variables },
        { title: 'Plan', head: ['Host', 'Step', 'Change'], rows: outcome.command === 'plan' ? planOf(outcome) : [] },
        { title: 'Clusters', head: ['Name', outcome.isDryRun ? 'Plan' : 'Result'], rows: reapedOf(outcome) },
        tabulate('Nodes', NODE_COLUMNS, outcome.cluster?.nodes ?? []),
        { title: 'Not undone', head: ['Not undone', 'Hosts'], rows: notUndoneOf(outcome) },
        { title: 'Unfinished', head: ['Host', 'State', 'Next'], rows: standings },
    ].filter(({ rows }) => rows.length > 0);
}
function tabulate(title, columns, items) {
    const used = Object.entries(columns).filter(([, cell]) => items.some(cell));
    return {
        title,
        head: used.map(([name]) => name),
        rows: items.map((item) => used.map(([, cell]) => cell(item) || '-')),
    };
}
function notUndoneOf({ notUndone = [] }) {
    return [...new Set(notUndone.map(({ step }) => step))].map((name) => [
        name,
        (0,_inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .listNames */ .Z)(notUndone.flatMap(({ step, host }) => (step === name ? host : []))),
    ]);
}
function reapedOf({ command, rows }) {
    return command === 'reap' ? rows.map(({ host, detail, status }) => [host, detail ?? status]) : [];
}
function planOf(outcome) {
    return [...(0,_recap_js__WEBPACK_IMPORTED_MODULE_1__/* .rowsByHost */ .BZ)(outcome)].flatMap(([host, rows]) => {
        const changes = rows.filter(({ status }) => status === 'changed').map((row) => [row.step, row.detail ?? '-']);
        if (host === _engine_step_js__WEBPACK_IMPORTED_MODULE_2__/* .RUNNER */ .zK && changes.length === 0)
            return [];
        // A failure stops the checks on every host, so no plan is known to be whole.
        if (outcome.result !== 'ok')
            changes.push(['-', 'unknown: the plan was cut short']);
        else if (rows.some(({ failure }) => failure))
            changes.push(['-', 'unknown: it could not be checked']);
        else if (changes.length === 0)
            changes.push(['-', 'none']);
        return changes.map((cells, index) => [index === 0 ? host : '', ...cells]);
    });
}


/***/ }),

/***/ 90687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ verdictOf),
/* harmony export */   e: () => (/* binding */ spanOf)
/* harmony export */ });
/* harmony import */ var _inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90555);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85066);
/* harmony import */ var _recap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12601);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25594);




const MOST_NAMED = 3;
/** How the run ended, in a sentence. */
function verdictOf(outcome) {
    const { command, clusterName, problems, rows } = outcome;
    if ((0,_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .wasRefused */ .GD)(outcome))
        return `The input has ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .countOf */ .pq)(problems.length, 'mistake')}. Nothing was changed.`;
    const run = clusterName && command !== 'validate' ? `${command} of cluster ${clusterName}` : command;
    const { start, end } = spanOf(rows);
    const time = rows.length > 0 ? ` (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(end - start)})` : '';
    return `${run} ${outcome.verdict ?? describeEnding(outcome)}${time}.`;
}
function spanOf(rows) {
    return {
        start: rows.reduce((first, row) => Math.min(first, row.startedAt), Infinity),
        end: rows.reduce((last, row) => Math.max(last, row.endedAt), -Infinity),
    };
}
function describeEnding(outcome) {
    const { result, irreversible, notUndone = [] } = outcome;
    if (result === 'ok')
        return `succeeded: ${describeSuccess(outcome)}${describeFailedHosts(outcome)}`;
    const failed = irreversible ? `failed after ${irreversible}` : 'failed';
    if (result === 'rollback-incomplete')
        return `${failed}, and some of its changes could not be rolled back`;
    if (irreversible)
        return failed;
    const steps = (0,_inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .listNames */ .Z)([...new Set(notUndone.map(({ step }) => `"${step}"`))], MOST_NAMED);
    if (result === 'failed')
        return steps ? `failed, and the changes of ${steps} were not undone` : 'failed';
    return `failed, and its changes were rolled back${steps && `, except those of ${steps}`}`;
}
function describeSuccess(outcome) {
    const { cluster, resolvedHosts } = outcome;
    if (resolvedHosts)
        return `the inventory has ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .countOf */ .pq)(resolvedHosts.length, 'host')}`;
    const count = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .changesOf */ .fs)(outcome).length;
    const changes = count > 0 ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .countOf */ .pq)(count, 'change') : 'no changes';
    if ((0,_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlan */ .q5)(outcome))
        return `${changes} to make`;
    return cluster ? `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .countOf */ .pq)(cluster.nodes.length, 'node')}, ${changes}` : changes;
}
/** Those whose failure the command could do without. */
function describeFailedHosts(outcome) {
    const hosts = [...(0,_recap_js__WEBPACK_IMPORTED_MODULE_1__/* .countByHost */ .nM)(outcome)].flatMap(([host, counts]) => ((0,_recap_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(counts) ? host : []));
    return hosts.length > 0 ? `, but it failed on ${(0,_inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .listNames */ .Z)(hosts, MOST_NAMED)}` : '';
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


/***/ }),

/***/ 61687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ encodeJoinData),
/* harmony export */   dy: () => (/* binding */ isSealed),
/* harmony export */   n0: () => (/* binding */ decodeJoinData)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14553);
/* harmony import */ var _core_seal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66466);



const FORMAT = 1;
const SHAPE = /^kbjoin(\d+)\.(plain|sealed)\.([\w-]+)\.([0-9a-f]{8})$/;
const MOST_CHARACTERS = 64 * 1024;
/** Tells damage on the way from a wrong key. Only the seal stands against forgery. */
const checksum = (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 8);
/** One line, because GitHub masks each line of a secret by itself. */
function encodeJoinData(data, encryptionKey) {
    const plain = Buffer.from(JSON.stringify(data));
    const [kind, bytes] = encryptionKey ? ['sealed', (0,_core_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .seal */ .od)(plain, encryptionKey)] : ['plain', plain];
    const text = `kbjoin${FORMAT}.${kind}.${bytes.toString('base64url')}`;
    return `${text}.${checksum(text)}`;
}
/** Sealed data is no secret, and masking it would make GitHub drop it from a job's outputs. */
function isSealed(text) {
    return /^\s*kbjoin\d+\.sealed\./.test(text);
}
function refusal(message, fix, key = 'join-data') {
    return new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__/* .BadInput */ .kp({ key, message, fix });
}
function decodeJoinData(given, encryptionKey, now) {
    if ((given?.length ?? 0) > MOST_CHARACTERS)
        throw refusal('It is over 64 KiB.', 'Pass the output of `up` as it is.');
    const text = given?.replace(/\s+/g, '').replace(/^(["'])(.*)\1$/, '$2');
    if (!text) {
        throw refusal('It is empty.', 'Pass the `join-data` output of `up`. Between jobs, give both steps an `encryption-key`: GitHub drops masked outputs.');
    }
    const [, format, kind, body = '', sum] = SHAPE.exec(text) ?? [];
    if (sum !== checksum(text.slice(0, -9))) {
        throw refusal('It has been altered or cut short, or is no join data.', 'Pass the output of `up` as it is.');
    }
    if (Number(format) !== FORMAT)
        throw refusal(`It has format ${format}.`, 'Use the release that made it, or a later one.');
    if (kind === 'sealed' && !encryptionKey) {
        throw refusal('It is missing, and the join data is sealed.', 'Give the key that `up` had.', 'encryption-key');
    }
    const bytes = Buffer.from(body, 'base64url');
    const plain = kind === 'sealed' ? (0,_core_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .unseal */ .Du)(bytes, encryptionKey ?? '') : bytes;
    if (!plain)
        throw refusal('It is the wrong key for this join data.', 'Give the key that `up` had.', 'encryption-key');
    const data = JSON.parse(plain.toString());
    if (Date.parse(data.expires) > now)
        return data;
    throw refusal(`It expired at ${data.expires}.`, 'Run `up` again for a new one, with a longer `join-ttl` if need be.');
}


/***/ })

};
