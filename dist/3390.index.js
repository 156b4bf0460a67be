export const id = 3390;
export const ids = [3390];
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
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27703);
/* harmony import */ var _etcd_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26896);
/* harmony import */ var _etcd_members_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28525);
/* harmony import */ var _etcd_tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93417);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(89850);
/* harmony import */ var _kubernetes_pki_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72560);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94718);
/* harmony import */ var _transaction_refuse_open_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2439);
/* harmony import */ var _sealed_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8079);
/* harmony import */ var _send_snapshot_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(751);












const WORK_DIR = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .STATE_DIR */ .e$}/backup`;
/** kubeadm makes these for each host, and a restore makes them anew. */
const PER_HOST = /^(apiserver(-kubelet-client|-etcd-client)?|front-proxy-client|etcd\/(server|peer|healthcheck-client))\./;
/** Also what the user keeps there, such as the configuration without which encrypted Secrets cannot be read. */
async function readSharedPki(host, log, signal) {
    const print = async (script) => (await host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_9__.sh) `cd ${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .PKI_DIR */ .Hw}; ${script}`, { signal, printsSecrets: true })).stdout;
    const list = async (test) => (await print((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_9__.sh) `find -L . -type f ${test} -printf '%P\0'`))
        .split('\0')
        .filter((name) => name && !PER_HOST.test(name));
    const read = await readFiles(host, _host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .PKI_DIR */ .Hw, await list((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_9__.sh) `-exec grep -Iq '' {} ';'`), log, signal);
    const pki = Object.fromEntries(Object.entries(read).filter(([, content]) => !content.includes('\uFFFD')));
    const binaryPki = {};
    for (const name of await list((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_9__.sh) `-true`)) {
        if (!Object.hasOwn(pki, name))
            binaryPki[name] = await print((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_9__.sh) `base64 -w 0 <${name}`);
    }
    return { pki, binaryPki };
}
async function readFiles(host, folder, names, log, signal) {
    const files = await (0,_kubernetes_pki_js__WEBPACK_IMPORTED_MODULE_10__/* .readPki */ .t)(host, { from: folder, to: '', names }, log, signal);
    return Object.fromEntries(files.map(({ path, content }) => [path.slice(1), content]));
}
/** Needs one control plane that answers, and one healthy member of etcd. */
function takeBackup(blueprint, survey, file, log) {
    return {
        name: 'Write the backup',
        hosts: [_engine_step_js__WEBPACK_IMPORTED_MODULE_11__/* .RUNNER */ .zK],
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
            await (0,_transaction_refuse_open_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseOpenTransaction */ .f)(leader, signal);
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
            (0,_ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseStranger */ .Rx)(source.facts, blueprint.name, running);
            const { network, podCidr, serviceCidr, endpoint, config } = mark;
            const about = {
                ...{
                    cluster: blueprint.name,
                    id: mark.id,
                    version: running.version,
                    network,
                    podCidr,
                    serviceCidr,
                    endpoint,
                    config,
                },
                controlPlanes: running.nodes.flatMap(({ controlPlane, name, address = '' }) => controlPlane ? [{ name, address }] : []),
                etcdHosts: members.map(({ address }) => address),
            };
            return {
                kind: 'action',
                detail: `save etcd and the PKI to ${file.path}`,
                async apply({ signal }) {
                    await requireRestorable(source.host, external, signal);
                    const { pki: shared, binaryPki } = await readSharedPki(leader.host, log, signal);
                    const pki = {
                        ...shared,
                        ...(external && (await readFiles(source.host, _host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ETCD_PKI_DIR */ .qu, ['etcd/ca.crt', 'etcd/ca.key'], log, signal))),
                    };
                    const contents = { ...about, takenAt: new Date().toISOString(), pki, binaryPki };
                    await (0,_sealed_file_js__WEBPACK_IMPORTED_MODULE_6__/* .writeSealedFile */ .k)(file.path, file.passphrase, JSON.stringify(contents), (write) => streamSnapshot(source.host, external, write, signal));
                    return contents;
                },
            };
        },
    };
}
const inWorkDir = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_9__.sh) `work=${WORK_DIR}; rm -rf "$work"; trap 'rm -rf "$work"' EXIT; trap 'exit 1' TERM HUP PIPE`;
/** `restore` has only the programs that come with the cluster's etcd. */
async function requireRestorable(host, external, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_9__/* .lines */ .M)(inWorkDir, (0,_etcd_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchEtcdTools */ .Qh)(WORK_DIR, external), (0,_etcd_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .describeEtcdTools */ .dO)(WORK_DIR));
    const tools = (0,_etcd_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .parseEtcdTools */ .RE)((await host.run(script, { signal })).stdout);
    if (!tools.canRestore)
        throw (0,_etcd_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .cannotRestore */ .U7)(tools, 'no backup is written', 'run `upgrade`');
}
/** Gives a gzipped snapshot of the host's member, and leaves nothing on the host. */
async function streamSnapshot(host, external, write, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_9__/* .lines */ .M)(inWorkDir, (0,_etcd_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchEtcdTools */ .Qh)(WORK_DIR, external), (0,_etcd_data_js__WEBPACK_IMPORTED_MODULE_1__/* .printSnapshot */ .IR)(WORK_DIR, external));
    const options = { signal, onOutput: write, repeatable: false, allowFailure: true, timeoutMs: _send_snapshot_js__WEBPACK_IMPORTED_MODULE_7__/* .SNAPSHOT_TIMEOUT_MS */ .M };
    const { code, stderr } = await host.run(script, options);
    // The usual message would show the end of standard output, which is the cluster's data.
    if (code !== 0) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('etcd could not be saved.', {
            output: stderr,
            fix: `Check with \`status\` that etcd is healthy, and that ${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .STATE_DIR */ .e$} has room for a copy of it.`,
        });
    }
}


/***/ }),

/***/ 26896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ buildData),
/* harmony export */   E3: () => (/* binding */ requirePlainData),
/* harmony export */   IR: () => (/* binding */ printSnapshot),
/* harmony export */   Oo: () => (/* binding */ placeData),
/* harmony export */   PD: () => (/* binding */ REVISION_JUMP),
/* harmony export */   Pu: () => (/* binding */ snapshotFile),
/* harmony export */   hr: () => (/* binding */ requireRoom),
/* harmony export */   kn: () => (/* binding */ keptDir),
/* harmony export */   ob: () => (/* binding */ bringDataBack),
/* harmony export */   pl: () => (/* binding */ replaceData)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89850);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93417);



/** etcd's advice: more than a cluster writes in a week. */
const REVISION_JUMP = 1_000_000_000;
const snapshotFile = (work) => `${work}/snapshot.gz`;
/** Holds `member`, the data that a restore replaced, and `replaced-at` once it has been replaced. */
const keptDir = (id) => `${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$}/etcd-before-${id}`;
const findDataDir = (external) => external ? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `data=${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_DATA_DIR */ .UR}` : (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `data=$(sed -n 's/^ *- --data-dir=//p' ${_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .ETCD_MANIFEST */ .jl}); [ -n "$data" ]`;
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
${(0,_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .findRestorer */ .IO)(work)}
[ -n "$restorer" ] || { echo ${`${work} has no etcdutl.`} >&2; exit 1; }
rm -rf ${work}/built
gzip -d <${snapshotFile(work)} >${work}/unpacked.db
"$restorer" snapshot restore ${work}/unpacked.db --data-dir ${work}/built --name ${self.name} \
  --initial-advertise-peer-urls ${url(self)} --initial-cluster ${peers.map((peer) => `${peer.name}=${url(peer)}`).join(',')} \
  --initial-cluster-token ${id} --bump-revision ${revisionJump} --mark-compacted >&2
rm ${work}/unpacked.db`;
}
/** Fails unless all of a member's data is in the one folder `member`, which is what a restore exchanges. */
function requirePlainData(external) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findDataDir(external)}
refuse() { echo "etcd's data cannot be replaced whole: $1." >&2; exit 1; }
! grep -qs '^ *- --wal-dir=.' ${external ? '/dev/null' : _tools_js__WEBPACK_IMPORTED_MODULE_0__/* .ETCD_MANIFEST */ .jl} || refuse 'its --wal-dir is set'
if [ -e "$data/member" ]; then
  apart=$(find "$data/member" -type l; findmnt -rno TARGET | awk -v dir="$(realpath "$data/member")/" 'index($0 "/", dir) == 1')
  [ -z "$apart" ] || refuse "$apart is a link or a mount"
fi`;
}
/** Fails unless `replaceData` has room for its copies: of the old data where it is kept, and of the new beside it. */
function requireRoom(work, external) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findDataDir(external)}
size() { [ ! -d "$1" ] || du -sk "$1" | cut -f 1; }
room() {
  [ "$(df -Pk "$1" | awk 'NR == 2 { print $4 }')" -gt "$2" ] ||
    { echo "No space left on device: $1 needs $(($2 / 1024)) MiB for a copy of etcd's data." >&2; exit 1; }
}
old=$(size "$data/member") new=$(size ${work}/built)
if [ ! -d "$data" ] || [ "$(stat -c %d "$data/")" = "$(stat -c %d ${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$}/)" ]; then
  room ${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$} $((old + new))
else
  room ${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$} $((old + 0))
  room "$data" "$new"
fi`;
}
/**
 * The data folder may be a disk of its own, so the copy is made beside the old data, and then takes its name. All else
 * in that folder is someone else's, such as a `member.old` that was put aside by hand.
 */
function putInPlace(member, external) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findDataDir(external)}
(umask 077; mkdir -p "$data")
new=$data/.k8s-bootstrap.new old=$data/.k8s-bootstrap.old
rm -rf --one-file-system "$new" "$old"
cp -a ${member} "$new" || { rm -rf "$new"; exit 1; }
sync -f "$data"
[ ! -d "$data/member" ] || mv "$data/member" "$old"
mv "$new" "$data/member"
sync "$data"
rm -rf --one-file-system "$old"`;
}
/** For a member that has no data yet. Any that is there is not ours, and nothing has saved it. */
function placeData(work, { external }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findDataDir(external)}
[ ! -e "$data/member" ] || { echo "$data/member holds the data of another etcd. Move it away." >&2; exit 1; }
${putInPlace(`${work}/built/member`, external)}`;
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
  ${putInPlace(`${work}/built/member`, rebirth.external)}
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

/***/ 69919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ ETCD_CLIENT_FILES),
/* harmony export */   M4: () => (/* binding */ ETCD_UNIT),
/* harmony export */   MU: () => (/* binding */ etcdService),
/* harmony export */   XA: () => (/* binding */ installEtcdPrograms),
/* harmony export */   sT: () => (/* binding */ externalEtcdProgram),
/* harmony export */   zs: () => (/* binding */ makeCertificates)
/* harmony export */ });
/* harmony import */ var _inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33324);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89850);
/* harmony import */ var _host_services_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89048);
/* harmony import */ var _kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96340);





/* External etcd is a systemd service, in folders of its own, so that its host may also be, or cease to be, a node. */
const ETCD_UNIT = 'etcd-external.service';
/** What an API server needs to talk to it, relative to either PKI folder. */
const ETCD_CLIENT_FILES = ['etcd/ca.crt', 'apiserver-etcd-client.crt', 'apiserver-etcd-client.key'];
/** Has kubeadm make certificates. They last ten years, as no upgrade renews those of an external etcd. */
function makeCertificates(node, version, names, dir = _host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ETCD_PKI_DIR */ .qu) {
    const config = [
        {
            apiVersion: _inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .API_VERSIONS */ .Bo.InitConfiguration,
            kind: 'InitConfiguration',
            localAPIEndpoint: { advertiseAddress: node.address },
            nodeRegistration: { name: node.name },
        },
        {
            apiVersion: _inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .API_VERSIONS */ .Bo.ClusterConfiguration,
            kind: 'ClusterConfiguration',
            kubernetesVersion: `v${version}`,
            certificatesDir: dir,
            encryptionAlgorithm: 'ECDSA-P256',
            certificateValidityPeriod: '87600h',
        },
    ];
    const text = config.map((document) => JSON.stringify(document)).join('\n---\n');
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `
set -- ${names}
for name; do printf '%s\n' --- ${text} | kubeadm init phase certs "$name" --config /dev/stdin; done`;
}
/**
 * Copies etcd's programs out of its image, in a script that is `journalled`. It mounts the snapshot of a container that
 * never starts, as `ctr images mount` always fails in containerd 2.2.0 and 2.2.1, which Ubuntu 24.04 ships.
 */
function installEtcdPrograms(image, binDir) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `(
release() {
  for id in $(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} containers list --quiet 'id~=k8s-bootstrap-etcd'); do ${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} containers delete "$id" || :; done
  rmdir /run/k8s-bootstrap-etcd.* 2>/dev/null || :
}
release
trap release EXIT
# From containerd 2.2 on, a name stays taken until garbage is collected.
root=$(mktemp -d /run/k8s-bootstrap-etcd.XXXXXXXX)
${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} containers create ${image} "\${root##*/}" etcd
mount=$(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} snapshots mounts "$root" "\${root##*/}")
# The mount ends with its namespace. The kernel's newer mount calls take no list of layers beyond 255 bytes.
in_image() { LIBMOUNT_FORCE_MOUNT2=always unshare -m sh -ec "$mount -o ro; cd $root/usr/local/bin; "'exec "$@"' sh "$@"; }
names=$(in_image ls)
for name in etcd etcdctl $(printf '%s\n' "$names" | grep -x etcdutl); do
  to=${binDir}/$name
  keep "$to"
  in_image cp "$name" "$to.part"
  mv -f "$to.part" "$to"
done
)`;
}
/** The program that a host's member runs, whatever other etcd comes first on the path. */
const externalEtcdProgram = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `"$(sed -n 's/^ExecStart=\([^ ]*\).*/\1/p' ${`${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .UNITS_DIR */ .Ij}/${ETCD_UNIT}`})"`;
function etcdService({ name, address, facts }, peers) {
    const pki = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ETCD_PKI_DIR */ .qu}/etcd`;
    const flags = [
        `--name=${name} --data-dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ETCD_DATA_DIR */ .UR}`,
        `--listen-client-urls=https://${address}:2379,https://127.0.0.1:2379 --advertise-client-urls=https://${address}:2379`,
        `--listen-peer-urls=https://${address}:2380 --initial-advertise-peer-urls=https://${address}:2380`,
        `--initial-cluster=${peers.map((peer) => `${peer.name}=https://${peer.address}:2380`).join(',')}`,
        `--client-cert-auth --trusted-ca-file=${pki}/ca.crt --cert-file=${pki}/server.crt --key-file=${pki}/server.key`,
        `--peer-client-cert-auth --peer-trusted-ca-file=${pki}/ca.crt`,
        `--peer-cert-file=${pki}/peer.crt --peer-key-file=${pki}/peer.key`,
    ];
    const content = `[Unit]
Description=etcd for Kubernetes
Wants=network-online.target
After=network-online.target
StartLimitIntervalSec=0

[Service]
${_host_services_js__WEBPACK_IMPORTED_MODULE_1__/* .UNSET_PROXY */ .l4}
ExecStart=${facts.binDir}/etcd ${flags.join(' \\\n  ')}
Restart=always
RestartSec=2
OOMScoreAdjust=-997

[Install]
WantedBy=multi-user.target
`;
    return { unit: ETCD_UNIT, files: [{ path: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .UNITS_DIR */ .Ij}/${ETCD_UNIT}`, content }] };
}


/***/ }),

/***/ 93417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: () => (/* binding */ findRestorer),
/* harmony export */   Qh: () => (/* binding */ fetchEtcdTools),
/* harmony export */   RE: () => (/* binding */ parseEtcdTools),
/* harmony export */   U7: () => (/* binding */ cannotRestore),
/* harmony export */   dO: () => (/* binding */ describeEtcdTools),
/* harmony export */   jl: () => (/* binding */ ETCD_MANIFEST)
/* harmony export */ });
/* harmony import */ var semver_functions_coerce_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35385);
/* harmony import */ var semver_functions_coerce_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_functions_coerce_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _external_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69919);




const ETCD_MANIFEST = '/etc/kubernetes/manifests/etcd.yaml';
/** Puts etcd's programs in the folder: those of an image, or by default of the member that the host runs. */
function fetchEtcdTools(work, external, image) {
    const fromImage = (0,_external_js__WEBPACK_IMPORTED_MODULE_2__/* .installEtcdPrograms */ .XA)(image ?? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `"$(sed -n 's/^ *image: //p' ${ETCD_MANIFEST})"`, work);
    const fromService = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
program=${_external_js__WEBPACK_IMPORTED_MODULE_2__/* .externalEtcdProgram */ .sT}
cp "$program" "$program"ctl ${work}
[ ! -e "$program"utl ] || cp "$program"utl ${work}`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `(umask 077; mkdir -p ${work}); rm -f ${work}/etcdutl`, external && !image ? fromService : (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `(keep() { :; }; ${fromImage})`);
}
/**
 * Sets `$restorer` to the program in the folder that can restore a snapshot, or to nothing. Kubernetes' images of etcd
 * up to 3.6.4 have no etcdutl, and etcdctl can do it only before 3.6.
 */
function findRestorer(work) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
restorer=
for program in ${work}/etcdctl ${work}/etcdutl; do
  case $("$program" snapshot restore --help 2>&1 || :) in *--bump-revision*) restorer=$program ;; esac
done`;
}
/** Prints what `parseEtcdTools` reads. */
function describeEtcdTools(work) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)(findRestorer(work), (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `${work}/etcd --version`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ -z "$restorer" ] || echo can-restore`);
}
function parseEtcdTools(output) {
    const version = semver_functions_coerce_js__WEBPACK_IMPORTED_MODULE_0___default()(/^etcd Version: (.*)/m.exec(output)?.[1])?.version;
    if (!version)
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('etcd did not tell its version.', { output });
    return { version, canRestore: /^can-restore$/m.test(output) };
}
function cannotRestore({ version }, consequence, then) {
    return new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`etcd ${version} comes with no program that restores a snapshot, so ${consequence}.`, {
        fix: `Set \`versions.etcd\` to an image that has etcdutl, as 3.6.5-0 and later do, and ${then}.`,
    });
}


/***/ }),

/***/ 72560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ readPki)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27703);

/** Reads keys and certificates in order to write them on another host. They pass through memory and SSH alone. */
async function readPki(host, { from, to, names }, log, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
cd ${from}
set -- ${names}
for name; do cat "$name"; printf '\0'; done`;
    const contents = (await host.run(script, { signal, printsSecrets: true })).stdout.split('\0');
    return names.map((name, index) => {
        const content = contents[index] ?? '';
        const isKey = name.endsWith('.key');
        if (isKey)
            log.mask(content);
        return { path: `${to}/${name}`, content, mode: isKey ? '600' : '644' };
    });
}


/***/ }),

/***/ 2439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ refuseOpenTransaction)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14699);


/** Throws if the host is part of a patch or an upgrade that has not been finished, or of `kind` alone. */
async function refuseOpenTransaction({ host, facts }, signal, kind) {
    const record = facts.inTransaction ? await (0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .readRecord */ .aE)(host, signal) : undefined;
    if (!record || (kind && record.transaction.kind !== kind))
        return;
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`There is an unfinished ${(0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .describeTransaction */ .EJ)(record.transaction)}.`, {
        fix: 'Run `rollback` first, which brings all of its hosts to one side.',
    });
}


/***/ })

};
