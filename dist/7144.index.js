export const id = 7144;
export const ids = [7144];
export const modules = {

/***/ 67144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runTunnelChild: () => (/* binding */ runTunnelChild)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _remote_known_hosts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56115);
/* harmony import */ var _remote_tunnel_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38430);





const nothing = () => { };
/** The step that could have shown a message has ended. */
const SILENCE = { info: nothing, warn: nothing, startGroup: nothing, endGroup: nothing, mask: nothing };
/** The process that `startTunnelChild` starts. Returns the exit status. */
async function runTunnelChild() {
    const folder = process.argv[2] ?? '';
    const { routes, keysByFile, knownHosts, ...keys } = (await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.json)(process.stdin));
    const credentials = { ...keys, keysByFile: new Map(keysByFile), knownHosts: new _remote_known_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .KnownHosts */ .B(knownHosts) };
    const tunnel = new _remote_tunnel_js__WEBPACK_IMPORTED_MODULE_4__/* .Tunnel */ .$y(routes, credentials, SILENCE);
    // Any free port: jobs on one runner may share a cluster, and each ends its own tunnel.
    const [port, fault] = await Promise.all([tunnel.listen(0), tunnel.fault()]);
    const answer = { port, warning: fault && `${fault}. ${_remote_tunnel_js__WEBPACK_IMPORTED_MODULE_4__/* .TUNNEL_FIX */ .x7}` };
    process.stdout.write(`${JSON.stringify(answer)}\n`);
    while ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(2000);
    return 0;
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

/***/ 56115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ KnownHosts),
/* harmony export */   T: () => (/* binding */ knownHostsLine)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_wildcard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72829);


const SSH_PORT = 22;
/** The text of an OpenSSH known_hosts file. As in OpenSSH, a line that makes no sense is passed over. */
class KnownHosts {
    text;
    byName = new Map();
    /** Hashed and wildcard lines, which have to be tried one by one. */
    patterned = [];
    revoked = [];
    constructor(text) {
        this.text = text;
        for (const line of text.split(/[\r\n]|\\[nr]/))
            this.add(line.replaceAll('\u200b', '').trim().split(/\s+/));
    }
    /** A key of another type than those pinned counts as changed, or an impostor would only have to pick another type. */
    verdict(address, port, keyBlob) {
        const name = hostName(address, port);
        const bareName = hostName(address, SSH_PORT);
        const revokes = ({ hosts, key }) => key.equals(keyBlob) && (matches(hosts, name) || matches(hosts, bareName));
        if (this.revoked.some(revokes))
            return 'revoked';
        const pinned = this.keysFor(name);
        if (pinned.length > 0)
            return pinned.some((key) => key.equals(keyBlob)) ? 'trusted' : 'changed';
        // Like OpenSSH, let a line without a port vouch for another port, but not speak against it.
        return this.keysFor(bareName).some((key) => key.equals(keyBlob)) ? 'trusted' : 'unknown';
    }
    /** The types to ask the host for first, so that it shows a key that is pinned. */
    keyTypes(address, port) {
        const pinned = this.keysFor(hostName(address, port));
        return [...new Set((pinned.length > 0 ? pinned : this.keysFor(hostName(address, SSH_PORT))).map(keyType))];
    }
    add(fields) {
        const marker = fields[0]?.startsWith('@') ? fields.shift() : undefined;
        const [hosts, type, base64] = fields;
        if (!hosts || !base64 || hosts.startsWith('#'))
            return;
        const key = Buffer.from(base64, 'base64');
        if (keyType(key) !== type)
            return;
        if (marker === '@revoked')
            this.revoked.push({ hosts, key });
        // ssh2 cannot verify host certificates, so a @cert-authority line pins nothing.
        if (marker)
            return;
        if (/[|*?!]/.test(hosts))
            this.patterned.push({ hosts, key });
        else
            for (const name of namesIn(hosts))
                this.byName.set(name, [...(this.byName.get(name) ?? []), key]);
    }
    keysFor(name) {
        const patterned = this.patterned.filter(({ hosts }) => matches(hosts, name)).map(({ key }) => key);
        return [...(this.byName.get(name) ?? []), ...patterned];
    }
}
function knownHostsLine(address, port, keyBlob) {
    return `${hostName(address, port)} ${keyType(keyBlob)} ${keyBlob.toString('base64')}`;
}
function hostName(address, port) {
    return (port === SSH_PORT ? address : `[${address}]:${port}`).toLowerCase();
}
function keyType(blob) {
    return blob.length < 4 ? '' : blob.subarray(4, 4 + blob.readUInt32BE()).toString('latin1');
}
function namesIn(hosts) {
    return hosts
        .toLowerCase()
        .split(',')
        .map((name) => name.replace(/^(!?)\[(.*)\]:22$/, '$1$2'));
}
function matches(hosts, name) {
    if (hosts.startsWith('|1|')) {
        const [salt = '', hash] = hosts.slice(3).split('|');
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha1', Buffer.from(salt, 'base64')).update(name).digest('base64') === hash;
    }
    const hits = namesIn(hosts).filter((pattern) => (0,_core_wildcard_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesWildcard */ ._)(pattern.replace(/^!/, ''), name));
    return hits.length > 0 && !hits.some((pattern) => pattern.startsWith('!'));
}


/***/ }),

/***/ 96581:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ FIRST_LOGIN_PATIENCE_MS),
  Z: () => (/* binding */ SshDialer)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/core/abortable.ts
var abortable = __webpack_require__(80145);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/remote/known-hosts.ts
var known_hosts = __webpack_require__(56115);
;// CONCATENATED MODULE: ./src/remote/host-key-check.ts


const ALGORITHMS = [
    'ssh-ed25519',
    'ecdsa-sha2-nistp256',
    'ecdsa-sha2-nistp384',
    'ecdsa-sha2-nistp521',
    'rsa-sha2-512',
    'rsa-sha2-256',
    'ssh-rsa',
];
class HostKeyRefused extends failure/* Unreachable */.LL {
}
/** Decides which host keys one run trusts. */
class HostKeyPolicy {
    #knownHosts;
    #log;
    /** Keys taken under `accept-new`, which must not change for the rest of the run. */
    #accepted = new Map();
    constructor(knownHosts, log) {
        this.#knownHosts = knownHosts;
        this.#log = log;
    }
    checkFor(login, pinnedHostKeys) {
        const pinned = pinnedHostKeys?.().map((key) => key.split(/\s+/));
        const types = pinned?.map(([type]) => type) ?? this.#knownHosts.keyTypes(login.address, login.port);
        const isHeld = (algorithm) => types.includes(algorithm.startsWith('rsa') ? 'ssh-rsa' : algorithm);
        return {
            algorithms: ALGORITHMS.toSorted((a, b) => Number(isHeld(b)) - Number(isHeld(a))),
            refusal: (key) => {
                if (!pinned)
                    return this.#judge(login, key);
                if (pinned.some(([, base64]) => base64 === key.toString('base64')))
                    return undefined;
                return new HostKeyRefused(`${login.address} shows a host key that is not the one this machine was given.`, {
                    fix: 'Check that the address still belongs to the machine, and that nothing has replaced its host keys.',
                });
            },
        };
    }
    #judge({ address, port, hostKeys }, key) {
        const verdict = this.#knownHosts.verdict(address, port, key);
        const line = (0,known_hosts/* knownHostsLine */.T)(address, port, key);
        const place = `${address} ${port}`;
        const accepted = this.#accepted.get(place);
        if (verdict === 'trusted' || accepted?.equals(key))
            return undefined;
        if (verdict === 'revoked') {
            return new HostKeyRefused(`The host key of ${address} is marked as revoked.`, {
                fix: 'Give the host a new key, and add that to `known-hosts`.',
            });
        }
        if (verdict === 'changed' || accepted) {
            return new HostKeyRefused(`The host key of ${address} has changed. Someone may be intercepting the connection.`, {
                fix: `If you know why it changed, confirm the new key on the host and replace its line in \`known-hosts\`:\n${line}`,
            });
        }
        if (hostKeys === 'strict') {
            return new HostKeyRefused(`The host key of ${address} is not known.`, {
                fix: `Confirm the key on the host, then add this line to \`known-hosts\`:\n${line}`,
            });
        }
        this.#accepted.set(place, key);
        this.#log.warn(`Took an unknown host key on trust. To pin it, add this line to known-hosts: ${line}`);
        return undefined;
    }
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/core/poll.ts
var poll = __webpack_require__(88822);
// EXTERNAL MODULE: ./src/remote/transport.ts
var transport = __webpack_require__(21899);
;// CONCATENATED MODULE: ./src/remote/ssh-transport.ts


/** RFC 4254, section 5.1. */
const ADMINISTRATIVELY_PROHIBITED = 1;
/** A logged-in SSH connection. */
class SshTransport {
    offersTerminal = true;
    #client;
    #socket;
    #lost;
    #opening = new Set();
    #open = true;
    constructor(client, socket) {
        this.#client = client;
        this.#socket = socket;
        this.#lost = new Promise((resolve) => {
            const lose = () => {
                this.#open = false;
                socket.destroy();
                for (const onLoss of this.#opening)
                    onLoss();
                resolve();
            };
            client.on('error', lose).on('end', lose).on('close', lose);
        });
    }
    get isOpen() {
        return this.#open;
    }
    async start(command, { terminal }) {
        const pty = terminal ? { term: 'dumb', modes: { ECHO: 0, ICANON: 0 } } : undefined;
        const stream = await this.#openChannel((reply) => this.#client.exec(command, { pty }, reply));
        // A terminal passes on no end of input. Closing it hangs up on the command, which is what that end stands for.
        if (terminal)
            stream.on('finish', () => stream.close());
        const closed = Promise.race([new Promise((resolve) => stream.on('close', resolve)), this.#lost]);
        return { stdin: stream, stdout: stream, stderr: stream.stderr, closed };
    }
    /** Opens a TCP connection from the host. */
    async forward(address, port, signal) {
        const opening = this.#openChannel((reply) => this.#client.forwardOut('127.0.0.1', 0, address, port, reply));
        try {
            return (await (0,abortable/* abortable */.ZC)(opening, signal)).on('error', () => { });
        }
        catch (thrown) {
            opening.then((late) => late.resume().destroy()).catch(() => { });
            const reason = thrown instanceof transport/* ChannelRefused */.mu && thrown.cause.reason;
            throw reason === ADMINISTRATIVELY_PROHIBITED
                ? new transport/* ForwardingRefused */.id('the bastion does not forward there')
                : thrown;
        }
    }
    close() {
        this.#open = false;
        this.#client.end();
        this.#socket.destroy();
    }
    #openChannel(ask) {
        return new Promise((resolve, reject) => {
            if (!this.#open || !this.#socket.writable)
                return reject(new transport/* ConnectionLost */.pz());
            const onLoss = () => reject(new transport/* ConnectionLost */.pz());
            this.#opening.add(onLoss);
            ask((cause, stream) => {
                this.#opening.delete(onLoss);
                if (!cause)
                    resolve(stream);
                else if (!this.#open)
                    onLoss();
                else
                    reject(new transport/* ChannelRefused */.mu(`The SSH server refused: ${cause.message.trim()}`, { cause }));
            });
        });
    }
}

;// CONCATENATED MODULE: ./src/remote/ssh-login.ts








const DIAL_TIMEOUT_MS = 10_000;
/** A booting machine drops packets, and the kernel's own retries grow too far apart. */
const BOOT_DIAL_TIMEOUT_MS = 3000;
const HANDSHAKE_TIMEOUT_MS = 30_000;
class LoginRefused extends failure/* Unreachable */.LL {
}
async function logInOverSsh(attempt) {
    const deadline = Date.now() + attempt.patienceMs;
    for (;;) {
        let bastion;
        try {
            bastion = await attempt.via?.(attempt.signal);
            return await handshake(await dial(attempt, bastion), attempt);
        }
        catch (thrown) {
            attempt.signal.throwIfAborted();
            const refused = thrown instanceof LoginRefused || thrown instanceof HostKeyRefused;
            // A booting host is no reason to wait for its bastion.
            const final = attempt.via && !bastion ? refused || attempt.booting : refused && !attempt.booting;
            if (final || thrown instanceof transport/* ForwardingRefused */.id || Date.now() >= deadline) {
                throw thrown instanceof failure/* Unreachable */.LL ? thrown : noAnswer(attempt, thrown);
            }
            // sshd blocks an address that gathers five seconds of penalty per refused login faster than they run out.
            await (0,poll/* pause */.v)(thrown instanceof LoginRefused ? 4000 : refused ? 1500 : 300 + Math.random() * 400, attempt.signal);
        }
    }
}
function noAnswer({ login }, cause) {
    const via = login.bastion ? ` through ${login.bastion.address}` : '';
    return new failure/* Unreachable */.LL(`No SSH connection to ${login.address} port ${login.port}${via}: ${(0,failure/* asFailure */.h_)(cause).message}`, {
        fix: cause instanceof transport/* ForwardingRefused */.id
            ? "Allow it in the bastion's sshd: see AllowTcpForwarding, DisableForwarding and PermitOpen."
            : 'Check the address and the port, that sshd runs, and that firewalls let the runner through.',
        cause,
    });
}
function dial({ login, booting, signal }, bastion) {
    const timeoutMs = booting && !bastion ? BOOT_DIAL_TIMEOUT_MS : DIAL_TIMEOUT_MS;
    const onTimeout = () => new Error(`no answer within ${timeoutMs / 1000} s`);
    return (0,abortable/* withDeadline */.NE)({ signal, timeoutMs, onTimeout }, async (deadline) => {
        if (bastion)
            return bastion.forward(login.address, login.port, deadline);
        const socket = (0,external_node_net_.connect)({ host: login.address, port: login.port, noDelay: true });
        try {
            await (0,abortable/* abortable */.ZC)((0,external_node_events_.once)(socket, 'connect'), deadline);
            return socket.on('error', () => { });
        }
        catch (thrown) {
            socket.destroy();
            throw thrown;
        }
    });
}
async function handshake(socket, attempt) {
    const { login, privateKeys, agentSocket } = attempt;
    const username = login.user;
    const methods = privateKeys.map((key) => ({ type: 'publickey', username, key }));
    if (agentSocket)
        methods.push({ type: 'agent', username, agent: agentSocket });
    const check = attempt.hostKeyCheck();
    let refusal;
    const { NodeSSH } = await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(9487)]).then(__webpack_require__.bind(__webpack_require__, 19487));
    const ssh = new NodeSSH();
    const loggedIn = ssh.connect({
        sock: socket,
        username,
        authHandler: methods,
        algorithms: { serverHostKey: check.algorithms },
        // ssh2 takes anything but a literal false, a promise included, for consent.
        hostVerifier: (key) => (refusal = check.refusal(key)) === undefined,
        readyTimeout: HANDSHAKE_TIMEOUT_MS,
        keepaliveInterval: 5000,
        keepaliveCountMax: 4,
    });
    const client = ssh.connection?.on('error', () => { });
    try {
        await (0,abortable/* abortable */.ZC)(loggedIn, attempt.signal);
        if (!client)
            throw new Error('the connection closed');
        return new SshTransport(client, socket);
    }
    catch (thrown) {
        socket.destroy();
        if (refusal)
            throw refusal;
        if (!/^(client-authentication|agent)$/.test(String(thrown.level)))
            throw thrown;
        throw new LoginRefused(`${login.address} refused the login of ${username}.`, {
            fix: methods.length === 0
                ? 'Give a key: `ssh-private-key`, or on the command line --ssh-key or an SSH agent.'
                : `Check \`ssh.user\`, and that the key's public half is in the authorized_keys of ${username}.`,
            cause: thrown,
        });
    }
}

;// CONCATENATED MODULE: ./src/remote/ssh-dialer.ts





/** Rides out an sshd that is restarting, or dropping logins because many are pending. */
const FIRST_LOGIN_PATIENCE_MS = 4000;
/** Makes SSH connections, and owns those to bastions. */
class SshDialer {
    #credentials;
    #policy;
    #bastions = new Map();
    #closing = new AbortController();
    constructor(credentials, log) {
        this.#credentials = credentials;
        this.#policy = new HostKeyPolicy(credentials.knownHosts, log);
        (0,external_node_events_.setMaxListeners)(0, this.#closing.signal);
    }
    logIn(login, patienceMs, options) {
        const { privateKeys, keysByFile, agentSocket } = this.#credentials;
        const ownKey = login.keyFile && keysByFile?.get(login.keyFile);
        const { bastion } = login;
        return logInOverSsh({
            login,
            privateKeys: [...new Set([...(ownKey ? [ownKey] : []), ...privateKeys])],
            agentSocket,
            hostKeyCheck: () => this.#policy.checkFor(login, options.pinnedHostKeys),
            via: bastion && ((signal) => (0,abortable/* abortable */.ZC)(this.bastion(bastion), signal)),
            patienceMs,
            booting: options.bootTimeoutMs !== undefined,
            signal: options.signal,
        });
    }
    /** One connection carries all that is behind a bastion, which keeps within its limit on pending logins. */
    async bastion(login) {
        const key = JSON.stringify(login);
        const current = this.#bastions.get(key);
        const transport = await current;
        if (transport?.isOpen)
            return transport;
        if (this.#bastions.get(key) !== current)
            return this.bastion(login);
        const next = this.logIn(login, FIRST_LOGIN_PATIENCE_MS, { signal: this.#closing.signal });
        this.#bastions.set(key, next);
        next.catch(() => this.#bastions.delete(key));
        return next;
    }
    async close() {
        this.#closing.abort(new failure/* Unreachable */.LL('The connection was closed.'));
        await Promise.allSettled([...this.#bastions.values()].map(async (bastion) => (await bastion).close()));
    }
}


/***/ }),

/***/ 21899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   id: () => (/* binding */ ForwardingRefused),
/* harmony export */   mu: () => (/* binding */ ChannelRefused),
/* harmony export */   pz: () => (/* binding */ ConnectionLost)
/* harmony export */ });
/** The way to a host broke while it was in use. Whatever was running has an unknown result. */
class ConnectionLost extends Error {
    message = 'the connection was lost';
}
/** The host is there, but allows no more commands on this connection. */
class ChannelRefused extends Error {
}
/** The host's sshd does not forward connections, or not to that address. */
class ForwardingRefused extends ChannelRefused {
}


/***/ }),

/***/ 38430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: () => (/* binding */ Tunnel),
/* harmony export */   Ws: () => (/* binding */ LOOPBACK),
/* harmony export */   x7: () => (/* binding */ TUNNEL_FIX)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_abortable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80145);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83333);
/* harmony import */ var _ssh_dialer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96581);





/** kubectl gives a TLS handshake ten seconds, which must leave time for a second route. */
const ROUTE_TIMEOUT_MS = 4000;
const LOOPBACK = '127.0.0.1';
const TUNNEL_FIX = "Let the bastion reach that port: see the firewalls between, and its sshd's PermitOpen.";
/** A local port that leads, for each connection, to the first route that answers. It logs in again as needed. */
class Tunnel {
    #dialer;
    #log;
    #clients = new Set();
    #server = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.createServer)({ noDelay: true, pauseOnConnect: true }, (client) => void this.#serve(client));
    /** The one that last answered comes first. */
    #routes;
    constructor(routes, credentials, log) {
        this.#routes = routes;
        this.#dialer = new _ssh_dialer_js__WEBPACK_IMPORTED_MODULE_4__/* .SshDialer */ .Z(credentials, log);
        this.#log = log;
    }
    /** Gives the port that it listens on, which is any free one if the wish is 0 or taken. */
    async listen(wish) {
        try {
            await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(this.#server.listen(wish, LOOPBACK), 'listening');
        }
        catch (thrown) {
            if (wish === 0)
                throw thrown;
            return this.listen(0);
        }
        return this.#server.address().port;
    }
    /** Says why no route answers, if none does. */
    async fault() {
        try {
            ;
            (await this.#connect()).resume().destroy();
            return undefined;
        }
        catch (thrown) {
            return (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .asFailure */ .h_)(thrown).message;
        }
    }
    async close() {
        this.#server.close();
        for (const client of this.#clients)
            client.destroy();
        await this.#dialer.close();
    }
    async #serve(client) {
        this.#clients.add(client);
        const gone = new Promise((resolve) => client.on('error', () => { }).on('close', resolve));
        void gone.then(() => this.#clients.delete(client));
        try {
            const far = await this.#connect();
            client.pipe(far).pipe(client);
            far.on('close', () => client.end());
            // A channel closes only once it has been read to its end.
            void gone.then(() => far.unpipe().resume().destroy());
        }
        catch (thrown) {
            this.#log.warn((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .asFailure */ .h_)(thrown).message);
            client.destroy();
        }
    }
    async #connect() {
        const reasons = [];
        for (const route of this.#routes) {
            try {
                const far = await this.#follow(route);
                this.#routes = [route, ...this.#routes.filter((other) => other !== route)];
                return far;
            }
            catch (thrown) {
                reasons.push(`${route.address} port ${route.port} through ${route.bastion.address}: ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .asFailure */ .h_)(thrown).message}`);
            }
        }
        throw new Error(`The tunnel does not reach ${reasons.join('; ')}`);
    }
    async #follow({ bastion, address, port }) {
        const transport = await this.#dialer.bastion(bastion);
        const onTimeout = () => new Error('no answer');
        return (0,_core_abortable_js__WEBPACK_IMPORTED_MODULE_2__/* .withDeadline */ .NE)({ timeoutMs: ROUTE_TIMEOUT_MS, onTimeout }, (signal) => transport.forward(address, port, signal));
    }
}


/***/ })

};
