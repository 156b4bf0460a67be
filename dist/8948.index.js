export const id = 8948;
export const ids = [8948];
export const modules = {

/***/ 14096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readCredentials)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14553);
/* harmony import */ var _core_decode_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5497);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83333);
/* harmony import */ var _inventory_source_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70243);
/* harmony import */ var _remote_known_hosts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56115);
/* harmony import */ var _remote_private_key_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72851);









const MOST_BYTES = 32 * 1024 * 1024;
const DEFAULT_KEYS = ['id_ed25519', 'id_ecdsa', 'id_rsa'];
/** What is around these is comment. */
const PRIVATE_KEY = /-BEGIN [^]*-END /g;
const KNOWN_HOST = /^[ \t]*(@\S+[ \t]+)?[^#\s]\S*([ \t]+\S+){0,2}/gm;
/** Reads the keys and known hosts for these logins. What the request leaves out comes from where ssh would look. */
function readCredentials(request, logins, { env, log }) {
    const sshDir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.ssh');
    const { sshPrivateKey, sshPassphrase } = request;
    const keyOf = (text, source) => (0,_remote_private_key_js__WEBPACK_IMPORTED_MODULE_8__/* .readPrivateKey */ .$)(readable(text, PRIVATE_KEY, source), sshPassphrase, source);
    const keyIn = (path) => keyOf(readText(path, 'private key file'), path);
    const privateKeys = sshPrivateKey
        ? [keyOf(sshPrivateKey, 'ssh-private-key')]
        : DEFAULT_KEYS.flatMap((name) => usableOrNone(() => keyIn((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(sshDir, name))));
    const keysByFile = new Map();
    for (const { keyFile } of logins.flatMap(withBastions)) {
        if (!keyFile || keysByFile.has(keyFile))
            continue;
        // An inventory often names a file on its author's machine, which a key given to the run stands in for.
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(keyFile) && (sshPrivateKey || env.SSH_AUTH_SOCK))
            continue;
        keysByFile.set(keyFile, keyIn(keyFile));
    }
    for (const key of [...privateKeys, ...keysByFile.values()])
        log.mask(key);
    return {
        privateKeys,
        keysByFile,
        agentSocket: env.SSH_AUTH_SOCK || undefined,
        knownHosts: new _remote_known_hosts_js__WEBPACK_IMPORTED_MODULE_7__/* .KnownHosts */ .B(knownHostsText(request, env, sshDir)),
        sudoPassword: request.sudoPassword,
    };
}
function withBastions(login) {
    return [login, ...(login.bastion ? withBastions(login.bastion) : [])];
}
function knownHostsText({ knownHosts, workspace }, env, sshDir) {
    if (!knownHosts) {
        const defaults = [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(sshDir, 'known_hosts'), '/etc/ssh/ssh_known_hosts'];
        return defaults.flatMap((path) => usableOrNone(() => readText(path, 'known-hosts'))).join('\n');
    }
    const file = /\n|\sAAAA/.test(knownHosts.trim()) ? undefined : knownHosts.trim();
    const text = file ? readText((0,_inventory_source_text_js__WEBPACK_IMPORTED_MODULE_6__/* .resolvePath */ .o1)(file, workspace, env), 'known-hosts') : knownHosts;
    // A line that is passed over may be the one that pins or revokes a key.
    return readable(text, KNOWN_HOST, file ?? 'known-hosts');
}
function readable(text, values, file) {
    const line = (0,_core_decode_text_js__WEBPACK_IMPORTED_MODULE_4__/* .firstUnreadableLine */ .us)(text, values);
    if (line)
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp({ file, line, ..._core_decode_text_js__WEBPACK_IMPORTED_MODULE_4__/* .UNREADABLE_LINE */ .nX });
    return text;
}
function readText(path, key) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size > MOST_BYTES)
            throw new Error('it is over 32 MiB');
        const text = (0,_core_decode_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
        if (text.includes('\0'))
            throw new Error('it is not text, or is UTF-16 with no byte-order mark');
        return text;
    }
    catch (thrown) {
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp({
            key,
            message: `${path} cannot be read (${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .asFailure */ .h_)(thrown).message}).`,
            fix: 'Check the path, and that the file is saved as UTF-8.',
        });
    }
}
/** A file that the user did not name is no mistake of theirs if it is missing or locked. */
function usableOrNone(read) {
    try {
        return [read()];
    }
    catch (thrown) {
        if (thrown instanceof _core_bad_input_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp)
            return [];
        throw thrown;
    }
}


/***/ }),

/***/ 13085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ createConnector)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./src/remote/local-transport.ts

const localTransport = {
    isOpen: true,
    offersTerminal: false,
    start(command) {
        // Detached, as a root shell ends its whole session when it is cancelled.
        const child = (0,external_node_child_process_.spawn)('/bin/sh', ['-c', command], { detached: true });
        const closed = new Promise((resolve) => child.on('close', resolve).on('error', () => resolve()));
        return Promise.resolve({ stdin: child.stdin, stdout: child.stdout, stderr: child.stderr, closed });
    },
    close() { },
};

// EXTERNAL MODULE: ./src/remote/shell-host.ts + 5 modules
var shell_host = __webpack_require__(54489);
// EXTERNAL MODULE: ./src/remote/ssh-dialer.ts + 3 modules
var ssh_dialer = __webpack_require__(96581);
;// CONCATENATED MODULE: ./src/remote/connector.ts




function createConnector(credentials, log) {
    const runTag = `k8s-bootstrap-${(0,external_node_crypto_.randomBytes)(8).toString('hex')}`;
    const dialer = new ssh_dialer/* SshDialer */.Z(credentials, log);
    const hosts = [];
    return {
        async connect(login, options) {
            const { pinnedHostKeys, bootTimeoutMs = ssh_dialer/* FIRST_LOGIN_PATIENCE_MS */.q } = options;
            const transport = login.connection === 'local' ? localTransport : await dialer.logIn(login, bootTimeoutMs, options);
            const host = new shell_host/* ShellHost */.R(transport, {
                runTag,
                sudoPassword: login.sudoPassword ?? credentials.sudoPassword,
                reconnect: (patienceMs, signal) => dialer.logIn(login, patienceMs, { signal, pinnedHostKeys }),
            });
            hosts.push(host);
            await host.logIn(options.signal);
            return host;
        },
        checkBastion: async (login) => void (await dialer.bastion(login)),
        async close() {
            await Promise.all(hosts.splice(0).map((host) => host.close()));
            await dialer.close();
        },
    };
}


/***/ }),

/***/ 9160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pg: () => (/* binding */ refuseIfLockLost),
/* harmony export */   hO: () => (/* binding */ guardScript),
/* harmony export */   iB: () => (/* binding */ takeLockScript),
/* harmony export */   qh: () => (/* binding */ quickGuardScript),
/* harmony export */   s: () => (/* binding */ releaseLockScript),
/* harmony export */   yS: () => (/* binding */ LockLost)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);


/*
 * A host's lock names a run's tag, which is `$0` in the run's shells, and holds while one of those shells lives. So no
 * run can leave it behind, and a reboot or a lost connection makes it lapse. Every script therefore checks it first.
 *
 * It is `pending` until its holder runs a script. Until then the file that it replaced is kept beside it, so that a
 * run that only tried the lock leaves no trace for one whose lock had lapsed.
 */
const LOCK_FILE = '/run/k8s-bootstrap.lock';
const LOST_STATUS = 213;
const LOST = /^k8s-bootstrap:lock-lost (.*)/m;
/** Another run has used the host since this one locked it, so what this one knows of the host may be untrue. */
class LockLost extends _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
}
const openLock = (0,_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
lock=${LOCK_FILE}
umask 077
exec 9>>"$lock"
flock 9
field() { sed -n "s/^$1 //p" "$2"; }
is_pending() { grep -qx pending "$lock"; }
holder=$(field run "$lock")`;
const record = (label) => (0,_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `printf 'format 1\nrun %s\nlabel %s\n' "$0" ${label.replace(/\s+/g, ' ')}`;
/** Prints "held LABEL" if it is refused. `lastHolder` keeps a lock that a reboot cleared, as it is about to return. */
function takeLockScript(label, lastHolder) {
    return (0,_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `${openLock}
if [ "$holder" = "$0" ]; then :
elif [ -z "$holder" ] && [ ! -e "$lock.before" ] && ${lastHolder === undefined ? (0,_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `false` : (0,_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `true`}; then
  printf 'held %s\n' ${lastHolder ?? ''}
elif [ -n "$holder" ] && printf '%s\n' "$holder" | grep -qsaF -f - /proc/[0-9]*/cmdline; then
  printf 'held %s\n' "$(field label "$lock")"
else
  is_pending || cat "$lock" >"$lock.before"
  { ${record(label)}; echo pending; } >"$lock"
fi`;
}
const releaseLockScript = (0,_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `${openLock}
if [ "$holder" = "$0" ] && is_pending; then cat "$lock.before" >"$lock"; fi`;
/** Goes before a script. It takes back a lock that lapsed, and stops the script if another run has used the host. */
function guardScript(label) {
    return (0,_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `(${openLock}
last=$lock
if [ "$holder" != "$0" ] && is_pending; then last=$lock.before; fi
case $(field run "$last") in
  '' | "$0") ${record(label)} >"$lock" ;;
  *) printf 'k8s-bootstrap:lock-lost %s\n' "$(field label "$last")" >&2; exit ${LOST_STATUS} ;;
esac
)`;
}
/** For a shell that has passed the guard before. It starts no program while all is well. */
function quickGuardScript(label) {
    const isOurs = (0,_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `{ read -r _ && read -r _ lock_holder; } 2>/dev/null <${LOCK_FILE} && [ "$lock_holder" = "$0" ]`;
    return (0,_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `${isOurs} || ${guardScript(label)}`;
}
function refuseIfLockLost({ code, stderr }) {
    const taker = code === LOST_STATUS ? LOST.exec(stderr)?.[1] : undefined;
    if (taker === undefined)
        return;
    throw new LockLost(`This run lost its lock on the host, and another run has used the host since: ${taker}`, {
        fix: 'A reboot or a lost connection ends a lock. This run now leaves the host alone: run again when the other has ended.',
    });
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

/***/ 72851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readPrivateKey),
/* harmony export */   T: () => (/* binding */ generateKeyPair)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ssh2__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85472);
/* harmony import */ var ssh2__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ssh2__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14553);



/** Sixteen times the largest RSA key that OpenSSH makes. */
const MAX_KEY_CHARACTERS = 256 * 1024;
const ED25519 = 'ssh-ed25519';
const SSH_CURVES = ['prime256v1', 'secp384r1', 'secp521r1'];
const PUBLIC_KEY = /BEGIN [A-Z0-9 ]{0,20}(PUBLIC KEY|CERTIFICATE)|\b(ssh|ecdsa|sk)-[\w@.-]{1,60}\s+AAAA/;
const REFUSALS = {
    empty: [
        'The private key is empty.',
        'Check the name of the secret or file. Pull requests from forks get no secrets.',
    ],
    tooLarge: ['This is far too large for a private key (the limit is 256 KiB).', 'Give the key alone.'],
    public: ['This is a public key.', 'Give the private key: the file of the same name without ".pub".'],
    notAKey: ['This is not a private key.', 'Give the whole text of the key, with its BEGIN and END lines.'],
    putty: ["This key is in PuTTY's format.", 'Convert it: puttygen KEY.ppk -O private-openssh -o KEY'],
    damaged: ['The private key is damaged or cut short.', 'Copy it again, from its BEGIN line to its END line.'],
    locked: ['The private key needs a passphrase.', 'Set ssh-passphrase (K8S_BOOTSTRAP_SSH_PASSPHRASE in a shell).'],
    wrongPassphrase: ['The passphrase does not open the private key.', 'Check ssh-passphrase.'],
    cipher: [
        'The private key uses a cipher that is not supported.',
        'Encrypt it anew: ssh-keygen -p -Z aes256-ctr -f KEY',
    ],
    type: ['This type of key is not supported.', 'Use an ed25519, ECDSA or RSA key, such as from ssh-keygen -t ed25519.'],
};
/** Gives an unencrypted key that ssh2 accepts. `source` names the input or file for errors. */
function readPrivateKey(text, passphrase, source) {
    const key = openKey(text, passphrase || undefined);
    if (typeof key !== 'string')
        return encodeForSsh2(key);
    const [message, fix] = REFUSALS[key];
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({ key: source, message, fix });
}
/** Makes an ed25519 pair. ssh2's own generator drops leading zero bytes, which spoils one key in 256. */
function generateKeyPair() {
    // Asking for text sidesteps a deadlock in Node when a freshly generated KeyObject is exported.
    const { privateKey } = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.generateKeyPairSync)('ed25519', {
        privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
        publicKeyEncoding: { type: 'spki', format: 'pem' },
    });
    return encodeEd25519((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)(privateKey));
}
function openKey(pasted, passphrase) {
    if (pasted.length > MAX_KEY_CHARACTERS)
        return 'tooLarge';
    const text = pasted.replace(/\\+[nr]|\u200b/g, ' ').replace(/\s+/g, ' ');
    if (!text.trim())
        return 'empty';
    if (text.includes('PuTTY-User-Key-File'))
        return 'putty';
    const begin = /BEGIN ((?:[A-Z]+ )?PRIVATE KEY) ?-+/.exec(text);
    if (!begin)
        return PUBLIC_KEY.test(text) ? 'public' : 'notAKey';
    const label = begin[1];
    const end = text.indexOf(`END ${label}`, begin.index);
    if (end < 0)
        return 'damaged';
    const inside = text.slice(begin.index + begin[0].length, end);
    const [headers = '', cipher] = /Proc-Type: ?4,ENCRYPTED DEK-Info: ?([\w-]+,[0-9A-Fa-f]+)/.exec(inside) ?? [];
    const body = inside.replace(headers, '').replace(/[ -]/g, '');
    const pem = armour(label, body, cipher && `Proc-Type: 4,ENCRYPTED\nDEK-Info: ${cipher}\n\n`);
    const key = label.startsWith('OPENSSH')
        ? openOpenSsh(pem, passphrase)
        : openPem(pem, label.startsWith('ENCRYPTED') || cipher !== undefined, passphrase);
    return typeof key === 'string' || isSupported(key) ? key : 'type';
}
function openOpenSsh(pem, passphrase) {
    try {
        const parsed = ssh2__WEBPACK_IMPORTED_MODULE_1___default().utils.parseKey(pem, passphrase);
        if (parsed instanceof Error)
            throw parsed;
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)(parsed.getPrivatePEM());
    }
    catch (error) {
        const reason = String(error);
        if (/no passphrase given/.test(reason))
            return 'locked';
        if (/bad passphrase|unable to authenticate/.test(reason))
            return 'wrongPassphrase';
        if (/key type/.test(reason))
            return 'type';
        return /cipher|initialization vector|key length/i.test(reason) ? 'cipher' : 'damaged';
    }
}
function openPem(pem, encrypted, passphrase) {
    if (encrypted && passphrase === undefined)
        return 'locked';
    try {
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)({ key: pem, passphrase });
    }
    catch {
        // These formats have no integrity check, so a wrong passphrase can surface as any decoding error.
        return encrypted ? 'wrongPassphrase' : 'damaged';
    }
}
function isSupported({ asymmetricKeyType: type, asymmetricKeyDetails: details }) {
    return type === 'rsa' || type === 'ed25519' || (type === 'ec' && SSH_CURVES.includes(details?.namedCurve ?? ''));
}
/** ssh2 reads no PKCS#8, and for ed25519 nothing but OpenSSH's format. */
function encodeForSsh2(key) {
    if (key.asymmetricKeyType === 'ed25519')
        return encodeEd25519(key).privateKey;
    // The trip through JWK turns spelled-out curve parameters, as macOS writes them, into the curve's name.
    const plain = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)({ key: key.export({ format: 'jwk' }), format: 'jwk' });
    return plain.export({ type: key.asymmetricKeyType === 'rsa' ? 'pkcs1' : 'sec1', format: 'pem' }).toString();
}
/** The layout is in OpenSSH's PROTOCOL.key. */
function encodeEd25519(key) {
    const { d, x } = key.export({ format: 'jwk' });
    const point = Buffer.from(x, 'base64url');
    const blob = wireStrings(ED25519, point);
    const check = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4);
    const secret = Buffer.concat([
        check,
        check,
        blob,
        wireStrings(Buffer.concat([Buffer.from(d, 'base64url'), point]), ''),
    ]);
    const padding = Buffer.from([1, 2, 3, 4, 5, 6, 7]).subarray(0, (8 - (secret.length % 8)) % 8);
    const file = Buffer.concat([
        Buffer.from('openssh-key-v1\0'),
        wireStrings('none', 'none', ''),
        uint32(1),
        wireStrings(blob, Buffer.concat([secret, padding])),
    ]);
    return {
        privateKey: armour('OPENSSH PRIVATE KEY', file.toString('base64')),
        publicKey: `${ED25519} ${blob.toString('base64')}`,
    };
}
function wireStrings(...values) {
    return Buffer.concat(values.flatMap((value) => [uint32(value.length), Buffer.from(value)]));
}
function uint32(value) {
    const bytes = Buffer.alloc(4);
    bytes.writeUInt32BE(value);
    return bytes;
}
function armour(label, base64, headers = '') {
    return `-----BEGIN ${label}-----\n${headers}${base64.replace(/.{1,64}/g, '$&\n')}-----END ${label}-----\n`;
}


/***/ }),

/***/ 27703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ inParallel),
/* harmony export */   M: () => (/* binding */ lines),
/* harmony export */   sh: () => (/* binding */ sh)
/* harmony export */ });
/** POSIX shell text in which every value is quoted. Only `sh` and `lines` make one. */
class Script {
    // A private field keeps a plain object with a `text` from passing for a script.
    #text;
    constructor(text) {
        this.#text = text;
    }
    get text() {
        return this.#text;
    }
}
function quote(word) {
    if (word.includes('\0'))
        throw new Error('A shell value cannot hold a NUL character.');
    return `'${word.replaceAll("'", `'\\''`)}'`;
}
function render(value) {
    if (value instanceof Script)
        return value.text;
    if (typeof value === 'object')
        return value.map(render).join(' ');
    return typeof value === 'number' ? String(value) : quote(value);
}
/**
 * Builds a script. A string becomes one quoted word, an array several, and a script goes in as it is,
 * so never put a placeholder inside quotes. Backslashes are the shell's; write `\${` for a shell expansion.
 */
function sh(parts, ...values) {
    const code = parts.raw.map((part) => part.replaceAll('\\${', '${'));
    return new Script(String.raw({ raw: code }, ...values.map(render)));
}
/** Joins scripts one per line, leaving out those that a condition turned off. */
function lines(...scripts) {
    return new Script(scripts
        .flat()
        .flatMap((script) => (script ? [script.text] : []))
        .join('\n'));
}
/** Runs scripts side by side, waits for all of them, and fails if any did. */
function inParallel(scripts) {
    return lines(sh `jobs=''`, scripts.map((script) => lines(sh `(`, script, sh `) & jobs="$jobs $!"`)), sh `status=0; for job in $jobs; do wait "$job" || status=$?; done; [ $status = 0 ] || exit $status`);
}


/***/ }),

/***/ 54489:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ ShellHost),
  I: () => (/* binding */ endOfOutput)
});

// EXTERNAL MODULE: ./src/core/abortable.ts
var abortable = __webpack_require__(80145);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/remote/host-lock.ts
var host_lock = __webpack_require__(9160);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/core/poll.ts
var poll = __webpack_require__(88822);
;// CONCATENATED MODULE: ./src/remote/shell-protocol.ts

/*
 * One root shell stays open and runs script after script, so a script costs one round trip and no login or sudo.
 *
 *   request   "SCRIPT_BYTES INPUT_BYTES\n", the script, then its input. An empty line is a heartbeat; "end" ends.
 *   reply     the script's stdout, MARK, the end of its stderr, "\n", its exit status, MARK
 *
 * Replies use one stream, because a terminal, which sudo may insist on, has only one.
 */
const HEARTBEAT_MS = 5000;
const PASSWORD_PROMPT = 'k8s-bootstrap:password';
const READY = /k8s-bootstrap:ready (\d+)\r*\n/;
const INHERITED = /k8s-bootstrap:inherited (\w+)/g;
const PATH = '/usr/local/sbin:/usr/local/bin:/opt/bin:/usr/sbin:/usr/bin:/sbin:/bin';
const RUN_NEXT_LINE = 'read -r line && eval "$(printf %b "$line")"';
/** Means the same to every login shell, csh and fish included. */
const LOGIN_COMMAND = (0,sh.sh) `exec /bin/sh -c ${RUN_NEXT_LINE}`.text;
function asOneLine(script) {
    return `${script.text.replaceAll('\\', '\\\\').replaceAll('\n', '\\n')}\n`;
}
/** The first line to send. Marks are printed in two halves, so that a terminal's echo of this line holds none. */
function becomeRoot(runTag, hasPassword) {
    const serve = `{ printf '%s:ready %s\\n' k8s-bootstrap $$; ${RUN_NEXT_LINE}; }`;
    // From a terminal, bash's `read` takes more than one line. From a pipe it does not.
    const announce = `if [ -t 0 ]; then stty raw -echo; cat | ${serve}; else ${serve}; fi`;
    const sudo = hasPassword ? (0,sh.sh) `sudo -S -p "$us:password"` : (0,sh.sh) `sudo -n`;
    return asOneLine((0,sh.sh) `
us=k8s-bootstrap
export PATH="\${PATH:-/usr/bin}:/usr/bin:/bin:/usr/local/bin" LC_ALL=C
[ ! -t 0 ] || stty raw -echo
env | sed -n "s/^\([A-Za-z_]*_[Pp][Rr][Oo][Xx][Yy]\)=..*/$us:inherited \1/p"
set -- /usr/bin/env -i PATH=${PATH} HOME=/root LC_ALL=C SSH_CONNECTION="\${SSH_CONNECTION:-}" /bin/sh -c ${announce} ${runTag}
[ "$(id -u)" != 0 ] || exec "$@"
exec ${sudo} -- "$@"`);
}
/** Defines `find_session PID`, which sets `$session`, and `end_session`, which ends every process in it. */
const endSession = (0,sh.sh) `
find_session() { read -r _ _ _ _ _ session _ <"/proc/$1/stat"; }
end_session() {
  read -r self _ </proc/self/stat
  for signal in TERM KILL; do
    # Not this shell, and the others that may be at the same work last, or the newest would be spared.
    members=$(cat /proc/[0-9]*/stat | sed -n "/^$self /d; s/^\([0-9]*\) (.*) . [0-9]* [0-9]* $session .*/\1/p" | sort -rn)
    # shellcheck disable=SC2086
    kill -s "$signal" $members || :
    [ "$signal" = KILL ] || sleep 1
  done
} 2>/dev/null`;
/**
 * The line that makes the root shell serve requests. If its input ends, or stays silent for 30 seconds, the runner
 * is gone: it then ends all that it started, so that the next run meets no leftovers. An upload may take an hour.
 */
function serveRequests(mark) {
    return asOneLine((0,sh.sh) `
umask 022; cd / || exit; exec 3>&1 2>/dev/null
${endSession}
find_session $$
abandon() { trap '' TERM HUP; end_session; exit 1; }
trap abandon HUP
perform() {
  errors=$({ (set -eu; eval "$script") 2>&1 >&3 3>&-; printf '\n%s' $?; } | tail -c 16384)
  printf %s%s%s ${mark} "$errors" ${mark}
}
trap '' USR1 USR2
(
  idle=0; trap idle=0 USR1; trap idle=-3600 USR2; trap abandon HUP
  while [ $idle -lt 30 ]; do sleep 3; idle=$((idle + 3)); done
  abandon
) </dev/null >/dev/null 2>&1 3>&- &
watchdog=$!
trap - USR1 USR2
while read -r script_bytes input_bytes; do
  [ "$script_bytes" != end ] || { kill $watchdog; exit 0; }
  if [ "\${input_bytes:-0}" = 0 ]; then kill -s USR1 $watchdog; else kill -s USR2 $watchdog; fi
  [ -n "$script_bytes" ] || continue
  script=$(dd bs="$script_bytes" count=1 iflag=fullblock 2>/dev/null)
  # A script that was cut short must not run.
  case $script in *${`#${mark}`}) script=\${script%#*} ;; *) break ;; esac
  if [ "$input_bytes" = 0 ]; then perform </dev/null & else head -c "$input_bytes" | { perform; cat >/dev/null; }; fi
done
abandon`);
}
function request(script, mark, inputBytes) {
    const text = `${script.text}\n#${mark}`;
    return `${Buffer.byteLength(text)} ${inputBytes}\n${text}`;
}
/** Ends this run's shells from a lost connection. The tag guards against a process id that was used again. */
function endLostShells(pids) {
    return (0,sh.sh) `
${endSession}
set -- ${pids}
for pid; do
  if [ "$pid" != $$ ] && grep -qsaF -- "$0" "/proc/$pid/cmdline" && find_session "$pid"; then end_session & fi
done
wait`;
}

// EXTERNAL MODULE: ./src/remote/transport.ts
var remote_transport = __webpack_require__(21899);
;// CONCATENATED MODULE: ./src/remote/become-root.ts




const LOGIN_TIMEOUT_MS = 60_000;
const TRANSCRIPT_LIMIT = 256 * 1024;
class SudoNeedsTerminal extends failure/* Failure */.HR {
}
/** Gets from the login user's shell, whatever it is and prints, to a root shell that waits for its next line. */
async function openRootChannel(transport, options) {
    const { runTag, sudoPassword, terminal } = options;
    const channel = await (0,abortable/* abortable */.ZC)(transport.start(LOGIN_COMMAND, { terminal }), options.signal);
    channel.stdin.on('error', () => { });
    channel.stdin.write(becomeRoot(runTag, sudoPassword !== undefined));
    let transcript = '';
    let passwordSent = false;
    let listen = () => { };
    const ready = new Promise((resolve, reject) => {
        listen = (chunk) => {
            transcript = (transcript + chunk.toString()).slice(-TRANSCRIPT_LIMIT);
            if (transcript.includes(PASSWORD_PROMPT)) {
                // A second try would count towards locking the account.
                if (passwordSent)
                    return reject(new failure/* Failure */.HR('sudo refused the password.', { fix: 'Check `sudo-password`.' }));
                passwordSent = true;
                transcript = transcript.replace(PASSWORD_PROMPT, '');
                channel.stdin.write(`${sudoPassword}\n`);
            }
            const pid = READY.exec(transcript)?.[1];
            if (!pid)
                return;
            const ignoredProxyVariables = [...transcript.matchAll(INHERITED)].flatMap((match) => match[1] ?? []);
            resolve({ channel, pid: Number(pid), ignoredProxyVariables });
        };
        void channel.closed.then(() => reject(transport.isOpen ? explainRefusal(transcript) : new remote_transport/* ConnectionLost */.pz()));
    });
    channel.stdout.on('data', listen);
    channel.stderr.on('data', listen);
    const onTimeout = () => new failure/* Failure */.HR('The login gave no shell within a minute.', {
        output: transcript,
        fix: "Look for a command in the user's shell profile that waits for input.",
    });
    try {
        const deadline = { signal: options.signal, timeoutMs: LOGIN_TIMEOUT_MS, onTimeout };
        return await (0,abortable/* withDeadline */.NE)(deadline, (signal) => (0,abortable/* abortable */.ZC)(ready, signal));
    }
    catch (thrown) {
        channel.stdin.end();
        throw thrown;
    }
    finally {
        channel.stdout.off('data', listen);
        channel.stderr.off('data', listen);
    }
}
function explainRefusal(transcript) {
    const output = transcript.replace(INHERITED, '').trim();
    if (/must have a tty/.test(output)) {
        return new SudoNeedsTerminal('sudo insists on a terminal.', {
            output,
            fix: 'Add `Defaults:USER !requiretty` to sudoers, or allow the login a terminal.',
        });
    }
    if (/password is required|authentication is required/.test(output)) {
        return new failure/* Failure */.HR('sudo needs a password.', { output, fix: 'Give `sudo-password`, or allow NOPASSWD in sudoers.' });
    }
    if (/sudo: (command )?not found/.test(output)) {
        return new failure/* Failure */.HR('The user is not root, and the host has no sudo.', { fix: 'Log in as root, or install sudo.' });
    }
    return new failure/* Failure */.HR('The login did not lead to a root shell.', {
        output,
        fix: 'Log in as root, or as a user with a shell who may run any command through sudo.',
    });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/remote/reply-reader.ts

const STDOUT_LIMIT = 64 * 1024 * 1024;
const STREAMED_TAIL = 16 * 1024;
/** Takes one reply of the shell protocol apart, however the network cut it into chunks. */
class ReplyReader {
    #mark;
    #onOutput;
    #unread = Buffer.alloc(0);
    #stdout = [];
    #stdoutBytes = 0;
    #stdoutEnded = false;
    constructor(mark, onOutput) {
        this.#mark = Buffer.from(mark);
        this.#onOutput = onOutput;
    }
    /** Returns the result once the reply is whole. */
    read(chunk) {
        this.#unread = Buffer.concat([this.#unread, chunk]);
        if (!this.#stdoutEnded)
            this.#readStdout();
        const end = this.#stdoutEnded ? this.#unread.indexOf(this.#mark) : -1;
        if (end < 0)
            return undefined;
        const trailer = this.#unread.toString('utf8', 0, end);
        const lastLine = trailer.lastIndexOf('\n');
        const status = trailer.slice(lastLine + 1);
        return {
            // With no status the script's wrapper was killed, which is no success.
            code: /^\d+$/.test(status) ? Number(status) : 255,
            stdout: Buffer.concat(this.#stdout).toString(),
            stderr: trailer.slice(0, Math.max(lastLine, 0)),
        };
    }
    #readStdout() {
        const markAt = this.#unread.indexOf(this.#mark);
        this.#stdoutEnded = markAt >= 0;
        const end = this.#stdoutEnded ? markAt : this.#startOfPossibleMark();
        const output = this.#unread.subarray(0, end);
        this.#unread = this.#unread.subarray(this.#stdoutEnded ? end + this.#mark.length : end);
        if (output.length === 0)
            return;
        this.#stdout.push(output);
        if (this.#onOutput) {
            this.#onOutput(output);
            this.#stdout = [Buffer.concat(this.#stdout).subarray(-STREAMED_TAIL)];
        }
        else if ((this.#stdoutBytes += output.length) > STDOUT_LIMIT) {
            throw new failure/* Failure */.HR('The command printed more than 64 MiB.');
        }
    }
    #startOfPossibleMark() {
        const unread = this.#unread;
        for (let at = Math.max(0, unread.length - this.#mark.length + 1); at < unread.length; at++) {
            if (unread.subarray(at).equals(this.#mark.subarray(0, unread.length - at)))
                return at;
        }
        return unread.length;
    }
}

;// CONCATENATED MODULE: ./src/remote/root-shell.ts








const CLOSE_TIMEOUT_MS = 2500;
/** Our side of one root shell, which runs one script at a time. */
class RootShell {
    pid;
    #channel;
    #mark = `~${(0,external_node_crypto_.randomBytes)(12).toString('hex')}`;
    #open = true;
    #uploading = false;
    #current;
    constructor({ channel, pid }) {
        this.pid = pid;
        this.#channel = channel;
        channel.stdin.write(serveRequests(this.#mark));
        channel.stdout.on('data', (chunk) => this.#current?.onData(chunk));
        channel.stderr.resume();
        const heartbeat = setInterval(() => this.#open && !this.#uploading && channel.stdin.write('\n'), HEARTBEAT_MS);
        heartbeat.unref();
        void channel.closed.then(() => {
            clearInterval(heartbeat);
            this.#open = false;
            this.#current?.onClose();
        });
    }
    get isOpen() {
        return this.#open;
    }
    /** Any error leaves the shell closed, and the script ended if the host can still be told. */
    async run(script, { signal, stdin, onOutput }) {
        if (!this.#open)
            throw new remote_transport/* ConnectionLost */.pz();
        const input = stdin?.size ? external_node_stream_.Readable.from(exactly(stdin.size, stdin.open())) : undefined;
        const reader = new ReplyReader(this.#mark, onOutput);
        const reply = new Promise((resolve, reject) => {
            this.#current = {
                onData(chunk) {
                    try {
                        const result = reader.read(chunk);
                        if (result)
                            resolve(result);
                    }
                    catch (thrown) {
                        reject((0,failure/* asFailure */.h_)(thrown));
                    }
                },
                onClose: () => reject(new remote_transport/* ConnectionLost */.pz()),
            };
            input?.on('error', reject);
        });
        this.#channel.stdin.write(request(script, this.#mark, stdin?.size ?? 0));
        this.#uploading = input !== undefined;
        input?.pipe(this.#channel.stdin, { end: false });
        // A script may end before it has read its input, and the next request must not land in the middle of that.
        const sent = input && new Promise((resolve) => input.on('close', resolve));
        try {
            const result = await (0,abortable/* abortable */.ZC)(reply, signal);
            if (sent)
                await (0,abortable/* abortable */.ZC)(Promise.race([sent, this.#channel.closed]), signal);
            if (input?.errored)
                throw input.errored;
            return result;
        }
        catch (thrown) {
            input?.destroy();
            await this.#finish('');
            throw thrown;
        }
        finally {
            this.#current = undefined;
            this.#uploading = false;
        }
    }
    close() {
        return this.#finish(this.#current ? '' : 'end\n');
    }
    /** Input that ends with no last word makes the shell end all that it started. */
    async #finish(lastWord) {
        if (!this.#open)
            return;
        this.#open = false;
        this.#channel.stdin.end(lastWord);
        await Promise.race([this.#channel.closed, (0,promises_.setTimeout)(CLOSE_TIMEOUT_MS, undefined, { ref: false })]);
    }
}
/** The shell would wait for bytes that are missing, and take any surplus for its next request. */
async function* exactly(size, input) {
    let left = size;
    for await (const chunk of input) {
        left -= Buffer.byteLength(chunk);
        if (left < 0)
            break;
        yield chunk;
    }
    if (left !== 0)
        throw new failure/* Failure */.HR(`What was to be sent is no longer ${size} bytes long.`);
}

;// CONCATENATED MODULE: ./src/remote/shell-pool.ts






// sshd allows ten sessions on a connection by default, and hardened hosts four.
const MOST_SHELLS = 4;
const MOST_REFUSALS = 10;
/** The root shells on one connection, opened as scripts need them. */
class ShellPool {
    transport;
    ignoredProxyVariables = [];
    #login;
    #onLastShellEnd;
    #shells = new Set();
    #idle = [];
    #waiting = [];
    #inUse = 0;
    #capacity = MOST_SHELLS;
    #terminal = false;
    #closed = false;
    constructor(transport, login, onLastShellEnd) {
        this.#onLastShellEnd = onLastShellEnd;
        this.transport = transport;
        this.#login = login;
    }
    /** Process ids of every shell opened, for ending them from another connection. */
    get pids() {
        return [...this.#shells].map((shell) => shell.pid);
    }
    async use(signal, work, refusals = 0) {
        while (this.#inUse >= this.#capacity) {
            await (0,abortable/* abortable */.ZC)(new Promise((resolve) => this.#waiting.push(resolve)), signal);
        }
        this.#inUse++;
        let shell;
        try {
            shell = this.#takeIdle() ?? (await this.#open(signal));
            return await work(shell);
        }
        catch (thrown) {
            if (!(thrown instanceof remote_transport/* ChannelRefused */.mu))
                throw thrown;
            if (refusals === MOST_REFUSALS) {
                throw new failure/* Failure */.HR(thrown.message, { fix: "Check sshd's MaxSessions, and PermitTTY if sudo needs a terminal." });
            }
            this.#capacity = Math.max(1, [...this.#shells].filter(({ isOpen }) => isOpen).length);
        }
        finally {
            this.#inUse--;
            if (shell)
                this.#idle.push(shell);
            for (const wake of this.#waiting.splice(0))
                wake();
        }
        // sshd counts a session for a moment after it has closed.
        await (0,poll/* pause */.v)(refusals * 100, signal);
        return this.use(signal, work, refusals + 1);
    }
    async close() {
        this.#closed = true;
        await Promise.all([...this.#shells].map((shell) => shell.close()));
        this.transport.close();
    }
    #takeIdle() {
        const shell = this.#idle.pop();
        return !shell || shell.isOpen ? shell : this.#takeIdle();
    }
    async #open(signal) {
        const terminal = this.#terminal;
        try {
            const root = await openRootChannel(this.transport, { ...this.#login, terminal, signal });
            this.ignoredProxyVariables = root.ignoredProxyVariables;
            const shell = new RootShell(root);
            this.#shells.add(shell);
            void root.channel.closed.then(() => {
                if (!this.#closed && ![...this.#shells].some(({ isOpen }) => isOpen))
                    this.#onLastShellEnd();
            });
            return shell;
        }
        catch (thrown) {
            if (!(thrown instanceof SudoNeedsTerminal) || terminal || !this.transport.offersTerminal)
                throw thrown;
            this.#terminal = true;
            return this.#open(signal);
        }
    }
}

;// CONCATENATED MODULE: ./src/remote/shell-host.ts







const DEFAULT_TIMEOUT_MS = 10 * 60_000;
/** Long enough for most hosts to reboot. */
const RECONNECT_TIMEOUT_MS = 90_000;
const LOCK_TIMEOUT_MS = 60_000;
const MOST_REPEATS = 3;
const OUTPUT_LINES = 40;
/** Runs scripts in root shells, and reconnects when the way to them is lost. */
class ShellHost {
    #options;
    #closing = new AbortController();
    #pool;
    #reconnecting;
    #givenUp = false;
    #lock;
    #lastHolder;
    constructor(transport, options) {
        this.#options = options;
        this.#pool = this.#poolOn(transport);
    }
    get ignoredProxyVariables() {
        return this.#pool.ignoredProxyVariables;
    }
    /** Opens the first shell, so that trouble with sudo shows as part of logging in. */
    async logIn(signal) {
        await this.#withPool({ signal }, (pool) => pool.use(signal, () => Promise.resolve()));
    }
    async run(script, options) {
        const { timeoutMs = DEFAULT_TIMEOUT_MS, env = {} } = options;
        const exports = Object.entries(env).map(([name, value]) => (0,sh.sh) `export ${`${name}=${value}`}`);
        const onTimeout = () => new failure/* Failure */.HR(`The command did not end within ${timeoutMs / 1000} s.`);
        const result = await this.#withPool(options, (pool) => pool.use(options.signal, (shell) => (0,abortable/* withDeadline */.NE)({ signal: options.signal, timeoutMs, onTimeout }, (signal) => shell.run((0,sh/* lines */.M)(this.#guardFor(shell), exports, script), { ...options, signal }))));
        (0,host_lock/* refuseIfLockLost */.Pg)(result);
        if (result.code === 0 || options.allowFailure)
            return result;
        const output = endOfOutput(options.printsSecrets ? { ...result, stdout: '' } : result);
        throw new failure/* Failure */.HR(`The command failed with exit status ${result.code}.`, { output });
    }
    async lock(label, signal) {
        const script = this.#lock ? (0,sh.sh) `:` : (0,host_lock/* takeLockScript */.iB)(label, this.#lastHolder);
        const { stdout } = await this.run(script, { signal, timeoutMs: LOCK_TIMEOUT_MS });
        this.#lastHolder = /^held (.*)/.exec(stdout)?.[1];
        if (this.#lastHolder === undefined)
            this.#lock ??= { label, guarded: new WeakSet() };
        return this.#lastHolder;
    }
    async unlock(signal) {
        if (!this.#lock)
            return;
        this.#lock = undefined;
        await this.run(host_lock/* releaseLockScript */.s, { signal, timeoutMs: LOCK_TIMEOUT_MS });
    }
    async close() {
        this.#closing.abort(new failure/* Unreachable */.LL('The connection was closed.'));
        await this.#pool.close();
    }
    #poolOn(transport) {
        // The lock lapses with the last shell, so it is taken again at once. The next script reports any trouble.
        return new ShellPool(transport, this.#options, () => {
            if (this.#lock)
                this.run((0,sh.sh) `:`, { signal: this.#closing.signal }).catch(() => { });
        });
    }
    #guardFor(shell) {
        if (!this.#lock)
            return undefined;
        const { label, guarded } = this.#lock;
        if (guarded.has(shell))
            return (0,host_lock/* quickGuardScript */.qh)(label);
        guarded.add(shell);
        return (0,host_lock/* guardScript */.hO)(label);
    }
    async #withPool({ signal, repeatable = true }, work) {
        for (let losses = 0;; losses++) {
            signal.throwIfAborted();
            if (!this.#pool.transport.isOpen) {
                this.#reconnecting ??= this.#reconnect().finally(() => (this.#reconnecting = undefined));
                await (0,abortable/* abortable */.ZC)(this.#reconnecting, signal);
            }
            try {
                return await work(this.#pool);
            }
            catch (thrown) {
                if (!(thrown instanceof remote_transport/* ConnectionLost */.pz))
                    throw thrown;
                if (repeatable && losses < MOST_REPEATS)
                    continue;
                throw new failure/* Unreachable */.LL('The connection was lost while a command ran, so its result is unknown.', {
                    fix: 'Check the host and the network to it, then run again.',
                });
            }
        }
    }
    async #reconnect() {
        const { signal } = this.#closing;
        // A host that stayed away once gets one try at a time, or undoing would wait for it at every step.
        const patienceMs = this.#givenUp ? 0 : RECONNECT_TIMEOUT_MS;
        this.#givenUp = true;
        const pool = this.#poolOn(await this.#options.reconnect(patienceMs, signal));
        try {
            await pool.use(signal, (shell) => shell.run(endLostShells(this.#pool.pids), { signal }));
            signal.throwIfAborted();
        }
        catch (thrown) {
            await pool.close();
            // The caller finds the old connection still closed, and counts that as one more loss.
            if (!(thrown instanceof remote_transport/* ConnectionLost */.pz))
                throw thrown;
            this.#givenUp = false;
            return;
        }
        this.#pool = pool;
        this.#givenUp = false;
    }
}
/** The last lines that a command printed, errors last. */
function endOfOutput({ stdout, stderr }) {
    const text = `${stdout.slice(-16_384).trimEnd()}\n${stderr}`.trim();
    return text.split('\n').slice(-OUTPUT_LINES).join('\n');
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


/***/ })

};
