export const id = 1665;
export const ids = [1665];
export const modules = {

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

/***/ 21665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gN: () => (/* binding */ canDoWithout),
  W3: () => (/* binding */ drawBlueprint),
  gx: () => (/* binding */ isControlPlane),
  fl: () => (/* binding */ taintsOf)
});

// EXTERNAL MODULE: ./src/steps/node.ts
var steps_node = __webpack_require__(26295);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/explain-failure.ts
var explain_failure = __webpack_require__(26359);
// EXTERNAL MODULE: ./src/steps/host/downloads.ts
var downloads = __webpack_require__(22427);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
// EXTERNAL MODULE: ./src/steps/kubernetes/ctr.ts
var ctr = __webpack_require__(96340);
// EXTERNAL MODULE: ./src/steps/proxy-environment.ts
var proxy_environment = __webpack_require__(94295);
// EXTERNAL MODULE: ./src/steps/downloads/host-images.ts
var host_images = __webpack_require__(21190);
// EXTERNAL MODULE: ./src/steps/downloads/mirrors.ts
var mirrors = __webpack_require__(97757);
;// CONCATENATED MODULE: ./src/steps/downloads/via-hosts.ts








// -q keeps out root's .curlrc, which may name a proxy. URLs come on standard input, as a mirror's may hold a password.
const CURL = (0,sh.sh) `curl -q -fsSLg --fail-early --retry 3 --connect-timeout 15 --speed-limit 1024 --speed-time 30 -K -`;
/** A slow line is no failure, and curl gives up on one that stalls. */
const TIMEOUT_MS = 60 * 60_000;
/** containerd flushes the whole file system when it makes a container, and the first would wait for all downloads. */
const startWritingOut = (0,sh.sh) `sync -f /var/lib/ >/dev/null 2>&1 3>&- &`;
function curl(url, options, flags = (0,sh.sh) ``) {
    const config = options.map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
    return (0,sh.sh) `printf '%s\n' ${config} | ${CURL} ${flags} || { echo "Could not download" ${(0,mirrors/* withoutLogin */.G)(url)} >&2; exit 1; }`;
}
/** Each host fetches for itself. */
function viaHosts(inventory) {
    const environment = (node) => (0,proxy_environment/* proxyEnvironment */.wP)(inventory, (0,proxy_environment/* namesOf */.eZ)(node));
    function download({ artifact, path }) {
        const url = (0,mirrors/* mirrored */.V)(artifact.url, inventory.downloads);
        const sums = `${path}.sum`;
        const options = [
            ['url', (0,mirrors/* mirrored */.V)(artifact.checksumUrl, inventory.downloads)],
            ['output', sums],
            ['url', url],
            ['output', path],
        ];
        return (0,sh.sh) `
sums=${sums}
on_undo "rm -f $sums"
${curl(url, options)}
want=$(awk -v name=${url.replace(/.*\//, '')} '{ sub(/\r$/, "") } NF == 1 || $2 == name || $2 == "*" name { print tolower($1) }' "$sums" | grep -E '^[0-9a-f]{64}$' | head -n 1)
rm -f "$sums"
${(0,downloads/* requireChecksum */.hb)(path, (0,sh.sh) `"$want"`, (0,mirrors/* withoutLogin */.G)(url))}`;
    }
    return {
        async text(original, node, signal) {
            const url = (0,mirrors/* mirrored */.V)(original, inventory.downloads);
            const ca = inventory.proxy?.ca;
            // In a plan the host does not trust `proxy.ca` yet.
            const script = ca
                ? (0,sh.sh) `
bundle=$(mktemp -p /run); trap 'rm -f "$bundle"' EXIT
{ cat /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt /etc/ssl/ca-bundle.pem 2>/dev/null || :; printf %s ${ca}; } >"$bundle"
${curl(url, [['url', url]], (0,sh.sh) `--cacert "$bundle" --proxy-cacert "$bundle"`)}`
                : curl(url, [['url', url]]);
            const options = { signal, env: environment(node) };
            return (await node.host.run(script, options).catch((0,explain_failure/* explainFailure */.S)(node.host, [], signal))).stdout;
        },
        async install(installers, { node, run }) {
            const scripts = installers.map((installer) => (0,sh/* lines */.M)(installer.before, download(installer), installer.after));
            await run((0,sh/* lines */.M)((0,sh/* inParallel */.H)(scripts), startWritingOut), { env: environment(node), timeoutMs: TIMEOUT_MS });
        },
        async addImages(images, { node, run }) {
            const pulls = images.map((image) => (0,sh.sh) `
pull() { ${ctr/* CTR */.c} images pull --hosts-dir ${paths/* REGISTRY_HOSTS_DIR */.K5} ${image} >/dev/null; }
pull || { sleep 2; pull; }`);
            // Before containerd 2, ctr does the fetching itself.
            await run((0,sh/* lines */.M)((0,host_images/* removeOnUndo */.Q)(images), (0,sh/* inParallel */.H)(pulls), startWritingOut), { env: environment(node) });
        },
        listImages: (node, signal) => (0,host_images/* imagesOn */.W)(node, [], signal),
    };
}

;// CONCATENATED MODULE: ./src/steps/downloads/downloads.ts


function openDownloads(inventory) {
    let opened;
    const open = async () => inventory.downloads.via === 'runner' ? (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(965), __webpack_require__.e(4048)]).then(__webpack_require__.bind(__webpack_require__, 14048))).viaRunner(inventory) : viaHosts(inventory);
    const route = () => (opened ??= open());
    return {
        text: async (url, node, signal) => (await route()).text(url, node, signal),
        install: (node, detail, installers) => (0,steps_node/* journalledChange */.DR)(node, {
            detail,
            script: async (run, { signal }) => (await route()).install(installers, { node, run, signal }),
        }),
        async images(node, images, signal) {
            const present = await (await route()).listImages(node, signal);
            const missing = images.filter((image) => !present.includes(image));
            if (missing.length === 0)
                return undefined;
            const verb = inventory.downloads.via === 'runner' ? 'send' : 'pull';
            return (0,steps_node/* journalledChange */.DR)(node, {
                detail: `${verb} ${missing.map((image) => image.replace(/.*\/|[:@].*/g, '')).join(', ')}`,
                script: async (run, { signal }) => (await route()).addImages(missing, { node, run, signal }),
                units: ['containerd'],
            });
        },
    };
}

// EXTERNAL MODULE: ./src/steps/kubernetes/kubectl.ts
var kubectl = __webpack_require__(26898);
;// CONCATENATED MODULE: ./src/steps/blueprint.ts


function drawBlueprint(inventory, fleet, limit) {
    const nodes = fleet.members.filter(({ roles }) => roles.length > 0);
    const names = nodes.map(({ name }) => name);
    const controlPlanes = nodes.filter(isControlPlane).map(({ name }) => name);
    const etcd = nodes.filter(({ roles }) => roles.includes('etcd')).map(({ name }) => name);
    const etcdHosts = String(etcd) === String(controlPlanes) ? [] : etcd;
    const members = new Map(nodes.map((member) => [member.name, member]));
    const targets = limit ? names.filter((name) => limit.includes(name)) : names;
    return {
        name: fleet.clusterName,
        inventory,
        fleet,
        downloads: openDownloads(inventory),
        members,
        controlPlanes,
        etcdHosts,
        targets,
        nodeTargets: targets.filter((name) => members.get(name)?.roles.some((role) => role !== 'etcd')),
        involved: [...new Set([...controlPlanes, ...etcdHosts, ...targets])],
        allNew: names.every((name) => fleet.isMissing(name)),
    };
}
function isControlPlane(member) {
    return member.roles.includes('control-plane');
}
/** One of several control planes or etcd hosts may be away, if the cluster turns out to be running. */
function canDoWithout(name, { controlPlanes, etcdHosts, fleet }) {
    const groups = [controlPlanes, etcdHosts].filter((group) => group.includes(name));
    return groups.length > 0 && groups.every((group) => group.length > 1) && !fleet.isMissing(name);
}
/** A control plane takes workloads when it is also a worker, or when there are no workers. */
function taintsOf(member, { members }) {
    const hasWorkers = [...members.values()].some(({ roles }) => roles.includes('worker'));
    const reserved = hasWorkers && !member.roles.includes('worker');
    const others = member.taints.filter(({ key }) => !reserved || key !== kubectl/* CONTROL_PLANE_ROLE */.U1);
    return reserved ? [{ key: kubectl/* CONTROL_PLANE_ROLE */.U1, effect: 'NoSchedule' }, ...others] : others;
}


/***/ }),

/***/ 21190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ removeOnUndo),
/* harmony export */   W: () => (/* binding */ imagesOn)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);
/* harmony import */ var _kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96340);


async function imagesOn({ host }, filters, signal) {
    return (await host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_0__/* .CTR */ .c} images list --quiet ${filters}`, { signal })).stdout.split('\n');
}
/** For a script that is `journalled`. */
function removeOnUndo(images) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `on_undo ${(0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_0__/* .CTR */ .c} images remove ${images} >/dev/null 2>&1 || :`.text}`;
}


/***/ }),

/***/ 97757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ withoutLogin),
/* harmony export */   V: () => (/* binding */ mirrored)
/* harmony export */ });
/** Where a file is really fetched from. It may hold the mirror's credentials. */
function mirrored(url, { mirrors }) {
    const { host, pathname, search, href } = new URL(url);
    const mirror = mirrors.get(host);
    return mirror ? `${mirror}${pathname}${search}` : href;
}
function withoutLogin(url) {
    return Object.assign(new URL(url), { username: '', password: '' }).href;
}


/***/ }),

/***/ 26359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ explainFailure)
/* harmony export */ });
/* unused harmony export likelyFix */
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);


/** The first that matches wins, so causes come before their symptoms. */
const LIKELY_FIXES = [
    [/No space left on device|Failure writing output/i, 'The disk is full. Free space under /var/lib and /usr/local.'],
    [/Checksum mismatch/, 'The download was damaged or altered. Run again; if it recurs, check the proxy or mirror.'],
    [
        /(response|error:|code) 407|Proxy Authentication Required/i,
        'The proxy refused the login. Check the user and password in `proxy`.',
    ],
    [
        /CONNECT tunnel failed|from proxy after CONNECT|HTTP response code said error/,
        'The proxy refused the request. Check its login in `proxy`, and that it allows this site and those it redirects to.',
    ],
    [/resolve proxy|proxyconnect/, 'The host cannot reach the proxy. Check its address in `proxy`.'],
    [
        /unable to get local issuer|self.signed certificate|pulling.*unknown authority|resolve.*unknown authority/,
        'If a proxy or mirror has an authority of its own, name its certificate in `proxy.ca`.',
    ],
    [/returned error: 404|: not found$/m, 'Check that `kubernetes.version` and `versions` name releases that exist.'],
    [
        /Could not resolve host|no such host|Failed to connect|Could not download|failed to resolve/i,
        'The host must reach dl.k8s.io, github.com and registry.k8s.io. Check its DNS and its route out, or set `proxy` or `downloads`.',
    ],
    [/Could not get lock|Waiting for process with pid/, 'Another package manager is running. Run again when it ends.'],
    [/not yet valid|certificate has expired/, "Set the host's clock, for example with `timedatectl set-ntp true`."],
    [/address already in use|Port \d+ is in use/, 'Stop the program that holds the port.'],
    [
        /\/bin\/\w+'?: (Permission denied|Operation not permitted)/,
        'Something forbids new programs. If fapolicyd runs, add a rule that allows /usr/local/bin and /opt.',
    ],
    [/swapoff failed/, 'Swap holds more than fits in memory. Stop what uses it, or reboot.'],
    [/running with swap on/, 'Turn swap off, and stop whatever turns it on again.'],
    [
        /:6443.*(no route to host|i\/o timeout|deadline exceeded)/,
        'Let every node reach the control planes on TCP 6443. If a host has several addresses, set its `node-address`.',
    ],
];
function likelyFix(evidence) {
    return LIKELY_FIXES.find(([symptom]) => symptom.test(evidence))?.[1];
}
/** For `catch`: throws the failure again, with the logs of these services and the likely fix. */
function explainFailure(host, units, signal) {
    return async (thrown) => {
        if (!(thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR) || thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreachable */ .LL || signal.aborted)
            throw thrown;
        const logs = {};
        for (const unit of units) {
            const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `journalctl -q -b -u ${unit} -n 30 -o cat --no-pager | cut -c 1-500`;
            // The logs are a courtesy: trouble in getting them must not hide the failure.
            const log = await host.run(script, { signal, timeoutMs: 15_000 }).catch(() => undefined);
            if (log?.stdout.trim())
                logs[unit] = log.stdout.trimEnd();
        }
        const fix = likelyFix(thrown.detail.output ?? '') ??
            thrown.detail.fix ??
            likelyFix(Object.values(logs).join('\n')) ??
            'Run again with `on-failure: keep` to look at the host as it was.';
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(thrown.message, { ...thrown.detail, logs, fix });
    };
}


/***/ }),

/***/ 22427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G2: () => (/* binding */ installProgram),
/* harmony export */   Gx: () => (/* binding */ installArchive),
/* harmony export */   NJ: () => (/* binding */ architectureOf),
/* harmony export */   UF: () => (/* binding */ newestPatchUrl),
/* harmony export */   X4: () => (/* binding */ cniPluginsArtifact),
/* harmony export */   bq: () => (/* binding */ kubernetesArtifact),
/* harmony export */   dk: () => (/* binding */ runcArtifact),
/* harmony export */   hb: () => (/* binding */ requireChecksum),
/* harmony export */   iX: () => (/* binding */ DEFAULT_VERSIONS),
/* harmony export */   s0: () => (/* binding */ containerdArtifact)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27703);

const DEFAULT_VERSIONS = { containerd: '2.3.4', runc: '1.4.3', cniPlugins: '1.9.1' };
function architectureOf({ machine }) {
    return { x86_64: 'amd64', aarch64: 'arm64' }[machine];
}
const github = (repository, version) => `https://github.com/${repository}/releases/download/v${version}`;
function kubernetesArtifact(program, version, architecture) {
    const url = `https://dl.k8s.io/release/v${version}/bin/linux/${architecture}/${program}`;
    return { url, checksumUrl: `${url}.sha256` };
}
function newestPatchUrl(minor) {
    return `https://dl.k8s.io/release/stable-${minor}.txt`;
}
function containerdArtifact(version, architecture, glibc) {
    // The default build needs glibc 2.35.
    const build = Number(glibc?.split('.')[1]) >= 35 ? 'containerd' : 'containerd-static';
    const url = `${github('containerd/containerd', version)}/${build}-${version}-linux-${architecture}.tar.gz`;
    return { url, checksumUrl: `${url}.sha256sum` };
}
function runcArtifact(version, architecture) {
    const release = github('opencontainers/runc', version);
    return { url: `${release}/runc.${architecture}`, checksumUrl: `${release}/runc.sha256sum` };
}
function cniPluginsArtifact(version, architecture) {
    const url = `${github('containernetworking/plugins', version)}/cni-plugins-linux-${architecture}-v${version}.tgz`;
    return { url, checksumUrl: `${url}.sha256` };
}
/** Fails unless the file has this SHA-256. `source` names it in the message. */
function requireChecksum(path, sha256, source) {
    // OpenSSL uses the processor's SHA instructions, which many builds of sha256sum do not.
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
published=${sha256}
have=$(openssl dgst -sha256 -r ${path} 2>/dev/null || sha256sum ${path})
[ "\${have%% *}" = "$published" ] || { echo "Checksum mismatch for "${source}": got \${have%% *}, published \${published:-none}" >&2; exit 1; }`;
}
function installProgram(artifact, to) {
    const path = `${to}.part`;
    return {
        artifact,
        path,
        before: (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `keep ${to}; on_undo ${`rm -f ${path}`}`,
        after: (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `chmod 755 ${path}; mv -f ${path} ${to}`,
    };
}
/** Unpacking is most of an install's work, and apt's zlib does it in 0.6 of gzip's time. A pipe would hide its failure. */
const unpackArchive = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
{ /usr/lib/apt/apt-helper cat-file "$work/archive.gz" && : >"$work/.whole"; } 2>/dev/null |
  tar -xf - -b 2048 -C "$work" --no-same-owner 2>/dev/null && [ -e "$work/.whole" ] ||
  tar -xzf "$work/archive.gz" -C "$work" --no-same-owner`;
/** Installs the programs in one folder of an archive, `last` last. */
function installArchive(artifact, archive) {
    const work = `${archive.to}/.k8s-bootstrap-${archive.last}`;
    const names = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `to=${archive.to} last=${archive.last} work=${work}`;
    const before = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
${names}
make_dir "$to"
on_undo "rm -rf $work"
rm -rf "$work"; mkdir "$work"`;
    const after = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
${names}
${unpackArchive}
for program in "$work"/${archive.folder}/*; do
  name=\${program##*/}
  case $name in "$last" | *[!a-z0-9-]*) continue ;; esac
  [ ! -x "$program" ] || { keep "$to/$name"; mv -f "$program" "$to/$name"; }
done
keep "$to/$last"
mv -f "$work"/${archive.folder}/"$last" "$to/$last"
rm -rf "$work"`;
    return { artifact, path: `${work}/archive.gz`, before, after };
}


/***/ }),

/***/ 37685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ scriptFile),
/* harmony export */   _h: () => (/* binding */ writeFile),
/* harmony export */   bR: () => (/* binding */ filesMatch),
/* harmony export */   po: () => (/* binding */ putFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);


/** Replaces a file in one move. `printf` is built into the shell, so the content is in no argument list. */
function writeFile({ path, content, mode = '644' }) {
    const part = `${path}.part`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `(umask 077; printf %s ${content} >${part}); chmod ${mode} ${part}; mv -f ${part} ${path}`;
}
/** The same, in a script that is `journalled`. */
function putFiles(files) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .M)(files.flatMap((file) => [(0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `keep ${file.path}`, writeFile(file)]));
}
/** A test that passes when every file has its content. */
function filesMatch(files) {
    if (files.length === 0)
        return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `true`;
    const sums = files.map(({ path, content }) => `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex')}  ${path}`);
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `printf '%s\n' ${sums} | sha256sum -c >/dev/null 2>&1`;
}
function scriptFile(path, script) {
    return { path, mode: '755', content: `#!/bin/sh\n# Written by k8s-bootstrap.\n${script.text.trim()}\n` };
}


/***/ }),

/***/ 54278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ QUICK_START)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27703);

/** For Go programs that run briefly. kubectl and kubeadm spend a third of their start on collecting garbage. */
const QUICK_START = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `GOGC=800`;


/***/ }),

/***/ 42197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nu: () => (/* binding */ replayJournal),
/* harmony export */   bP: () => (/* binding */ journalled),
/* harmony export */   r2: () => (/* binding */ JOURNAL_LINE)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27703);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89850);


/*
 * Before a script changes a host, it appends the command that reverses the change to the host's journal, as
 * "TAG COMMAND #end". A rollback replays the lines of one tag, newest first, and `down` replays them all. Each command
 * stands alone and may run twice, so any release can replay a journal, also after a run that was killed.
 */
const HEADER = '# k8s-bootstrap journal, format 1';
/** For printf. A full disk can cut a line short, and what is left of `rm -rf /opt/cni/x` must never run. */
const JOURNAL_LINE = String.raw `\n%s %s #end\n`;
/**
 * Defines, for the rest of a script:
 *   on_undo COMMAND   journals one line of shell
 *   make_dir DIR      creates a directory and its parents
 *   keep FILE         journals a file's present state, so that it may then be written or removed
 *   claim_dir DIR     journals that all that appears in a directory is ours, if it is now empty or absent
 * Paths are our own, and hold no white space or quote.
 */
function journalled(tag) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
tag=${tag} journal=${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .JOURNAL_FILE */ .RD} saved=${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .SAVED_DIR */ .e6}
[ -d "$saved" ] || { mkdir -p "$saved"; chmod 700 ${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$}; }
[ -s "$journal" ] || echo ${HEADER} >>"$journal"
on_undo() { grep -qxF -- "$tag $1 #end" "$journal" || printf ${JOURNAL_LINE} "$tag" "$1" >>"$journal"; }
make_dir() {
  [ ! -d "$1/" ] || return 0
  make_dir "\${1%/*}"
  on_undo "rmdir $1 2>/dev/null || :"
  mkdir -p "$1"
}
keep() {
  copy=$saved/$tag$1
  ! grep -qF -- " $copy " "$journal" || return 0
  make_dir "\${1%/*}"
  if [ -e "$1" ] || [ -L "$1" ]; then
    mkdir -p "\${copy%/*}"
    cp -a "$1" "$copy"
    on_undo "cp -a $copy $1.restored && mv -f $1.restored $1"
  else
    on_undo "rm -f $1 $1.part # no $copy kept"
  fi
}
claim_dir() {
  make_dir "$1"
  [ -n "$(ls -A "$1")" ] || on_undo "[ ! -d $1 ] || find $1/ -xdev -mindepth 1 -delete"
}`;
}
/**
 * Replays the lines of one tag, or all of them. It goes on past a line that fails, and then keeps the lines.
 * The host's mark goes with the last line, so a host that is not fully undone stays ours to reset.
 */
function replayJournal(tag) {
    const replay = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
[ "$(head -n 1 "$journal")" = ${HEADER} ] || { echo "$journal is from a later release: use that one." >&2; exit 1; }
# Not tac, which needs room for a temporary file.
sed -n ${`s/^${tag ?? '[^# ]*'} \\(.*\\) #end$/\\1/p`} "$journal" | awk '{ all[NR] = $0 } END { for (n = NR; n; n--) print all[n] }' | {
  failed=0
  while IFS= read -r command; do
    sh -c "$command" </dev/null || { echo "Could not undo with: $command" >&2; failed=1; }
  done
  exit $failed
}`;
    const forget = tag === undefined
        ? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `rm -rf ${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$}`
        : (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
# The lines become comments in place, which works on a full disk too.
grep -ab ${`^${tag} `} "$journal" | while IFS=: read -r offset _; do
  printf '#' | dd of="$journal" bs=1 seek="$offset" conv=notrunc status=none
done
rm -rf ${`${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .SAVED_DIR */ .e6}/${tag}`}
grep -aq '^[^#].* #end$' "$journal" || rm -rf ${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$}`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
journal=${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .JOURNAL_FILE */ .RD}
if [ -s "$journal" ]; then
${replay}
${forget}
fi`;
}


/***/ }),

/***/ 90730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ apiServerOf),
/* harmony export */   FZ: () => (/* binding */ API_NAME),
/* harmony export */   jH: () => (/* binding */ pointApiNameAt),
/* harmony export */   jq: () => (/* binding */ QUICK_FAILOVER),
/* harmony export */   z9: () => (/* binding */ syncApiName)
/* harmony export */ });
/* harmony import */ var _inventory_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97129);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37685);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89850);




/**
 * Nodes reach the API by this name, which their /etc/hosts gives every control plane's address. Go tries the addresses
 * in turn, so control planes can be added, and can fail, with no load balancer.
 */
const API_NAME = 'api.k8s-bootstrap.internal';
/** The `host:port` that kubelets dial. */
function apiServerOf({ endpoint }) {
    return endpoint ?? `${API_NAME}:${_inventory_model_js__WEBPACK_IMPORTED_MODULE_1__/* .API_PORT */ .l}`;
}
/** Makes Go's clients in a service leave a control plane that has gone silent within ten seconds, not forty-five. */
const QUICK_FAILOVER = 'Environment=HTTP2_READ_IDLE_TIMEOUT_SECONDS=5 HTTP2_PING_TIMEOUT_SECONDS=5';
/** Brings /etc/hosts, and the copies that running pods hold, in line with the list. With no list it removes the name. */
const syncApiName = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
name=${API_NAME}
for file in /etc/hosts /var/lib/kubelet/pods/*/etc-hosts; do
  [ "$file" = /etc/hosts ] || grep -qsF "$name" "$file" || continue
  old=$(cat "$file" 2>/dev/null) || :
  new=$(printf '%s\n' "$old" | sed "/[[:space:]]$name\$/d"; sed "s/\$/ $name/" ${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .CONTROL_PLANES_FILE */ .JH} 2>/dev/null) || :
  [ "$new" != "$old" ] || continue
  # In place, as the file may be mounted elsewhere, and with no moment at which it is empty.
  printf '%s\n' "$new" 1<>"$file"
  truncate -s "$(printf '%s\n' "$new" | wc -c)" "$file"
done`;
function pointApiNameAt(addresses) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${(0,_host_files_js__WEBPACK_IMPORTED_MODULE_0__/* .writeFile */ ._h)({ path: _host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .CONTROL_PLANES_FILE */ .JH, content: addresses.map((address) => `${address}\n`).join('') })}
${syncApiName}`;
}


/***/ }),

/***/ 96340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ CTR)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89850);


/** containerd's own client, on the kubelet's images and containers. Hosts need have no crictl. */
const CTR = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `ctr --address ${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTAINERD_SOCKET */ .Oe} --namespace k8s.io`;


/***/ }),

/***/ 26898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H2: () => (/* binding */ ifSilent),
/* harmony export */   J0: () => (/* binding */ KUBECTL),
/* harmony export */   NO: () => (/* binding */ kubectlWith),
/* harmony export */   Nm: () => (/* binding */ asKubelet),
/* harmony export */   U1: () => (/* binding */ CONTROL_PLANE_ROLE),
/* harmony export */   iR: () => (/* binding */ listNodes),
/* harmony export */   r3: () => (/* binding */ applyObjects),
/* harmony export */   sp: () => (/* binding */ controlPlaneAddresses),
/* harmony export */   zr: () => (/* binding */ ApiServerSilent)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _inventory_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97129);
/* harmony import */ var _remote_shell_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54489);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _host_go_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54278);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89850);






const CONTROL_PLANE_ROLE = 'node-role.kubernetes.io/control-plane';
/** kubectl on a control plane, talking to that host's own API server. Its cache goes where a reboot clears it. */
const KUBECTL = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `env ${_host_go_js__WEBPACK_IMPORTED_MODULE_2__/* .QUICK_START */ .b} kubectl --kubeconfig ${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ADMIN_KUBECONFIG */ .G5} --server ${`https://127.0.0.1:${_inventory_model_js__WEBPACK_IMPORTED_MODULE_5__/* .API_PORT */ .l}`} \
  --tls-server-name kubernetes --cache-dir /run/k8s-bootstrap.cache --request-timeout 20s`;
/** A node's own credentials, which can read Nodes and label its own. */
function asKubelet(nodes) {
    const kubectl = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `env ${_host_go_js__WEBPACK_IMPORTED_MODULE_2__/* .QUICK_START */ .b} kubectl --kubeconfig /etc/kubernetes/kubelet.conf --cache-dir /run/k8s-bootstrap.cache --request-timeout 20s`;
    return (context) => ({ host: context.resultOf(nodes).host, kubectl });
}
/** Gives kubectl an object on standard input, which keeps secrets out of its arguments. */
function kubectlWith(object, args, kubectl = KUBECTL) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `printf %s ${JSON.stringify(object)} | ${kubectl} ${args}`;
}
/** Sets the given fields of these objects, and makes those that are not there. */
function applyObjects(items) {
    const args = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `apply --server-side --force-conflicts --field-manager k8s-bootstrap --validate=false -f - >/dev/null`;
    return kubectlWith({ apiVersion: 'v1', kind: 'List', items }, args);
}
async function listNodes(host, signal, kubectl = KUBECTL) {
    const result = await host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `${kubectl} get --raw /api/v1/nodes`, { signal, allowFailure: true });
    if (result.code !== 0)
        throw new ApiServerSilent('The API server does not answer.', { output: (0,_remote_shell_host_js__WEBPACK_IMPORTED_MODULE_1__/* .endOfOutput */ .I)(result) });
    return JSON.parse(result.stdout).items.map(({ metadata, spec, status }) => {
        const ready = status.conditions?.find(({ type }) => type === 'Ready');
        return {
            name: metadata.name,
            address: status.addresses?.find(({ type }) => type === 'InternalIP')?.address,
            controlPlane: CONTROL_PLANE_ROLE in (metadata.labels ?? {}),
            ready: ready?.status === 'True',
            reason: ready?.message,
            version: status.nodeInfo.kubeletVersion.replace(/^v|[-+].*/g, ''),
            cordoned: spec.unschedulable ?? false,
            bootId: status.nodeInfo.bootID,
            labels: metadata.labels ?? {},
            annotations: metadata.annotations ?? {},
            taints: spec.taints ?? [],
            resourceVersion: metadata.resourceVersion,
        };
    });
}
function controlPlaneAddresses(nodes) {
    return nodes.flatMap(({ controlPlane, address }) => (controlPlane && address ? [address] : []));
}
class ApiServerSilent extends _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
}
/** For `catch`, where a silent API server is something to wait out or to work around. */
function ifSilent(thrown) {
    if (thrown instanceof ApiServerSilent)
        return undefined;
    throw thrown;
}


/***/ }),

/***/ 26295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ returning),
/* harmony export */   $k: () => (/* binding */ changeUnless),
/* harmony export */   DR: () => (/* binding */ journalledChange)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _explain_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26359);
/* harmony import */ var _host_journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42197);





/** A change that the host's journal undoes. */
function journalledChange(node, { detail, script, units = [], beforeUndo, repeatable }) {
    const tag = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex');
    return {
        kind: 'change',
        detail,
        async apply(context) {
            const { signal } = context;
            const run = (part, options) => node.host
                .run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__/* .lines */ .M)((0,_host_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .journalled */ .bP)(tag), part), { repeatable, ...options, signal })
                .catch((0,_explain_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .explainFailure */ .S)(node.host, units, signal));
            await (typeof script === 'function' ? script(run, context) : run(script));
        },
        async undo({ signal }) {
            if (!node.launched)
                await node.host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__/* .lines */ .M)(beforeUndo, (0,_host_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .replayJournal */ .Nu)(tag)), { signal });
        },
    };
}
/** Makes a change unless a shell test, which only reads, passes. */
async function changeUnless(test, node, change, context) {
    const { stdout } = await node.host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `if ${test}; then echo passed; fi`, { signal: context.signal });
    return stdout.endsWith('passed\n') ? (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .done */ .Vw)() : journalledChange(node, change);
}
/** The same work, with a result. */
function returning(work, result) {
    return { ...work, apply: (context) => work.apply(context).then(() => result(context)) };
}


/***/ }),

/***/ 94295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fb: () => (/* binding */ namesOfNodes),
/* harmony export */   Y: () => (/* binding */ lastingProxyEnvironment),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   wP: () => (/* binding */ proxyEnvironment)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_no_proxy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91169);
/* harmony import */ var _inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33324);
/* harmony import */ var _kubernetes_api_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90730);




const LOOPBACK = ['localhost', '127.0.0.1', '127.0.0.0/8', '::1'];
const METADATA = ['169.254.169.254', 'fd00:ec2::254'];
/**
 * The variables for downloads, package managers, image pulls and tasks, and for nothing else. Empty with no proxy.
 * `learned` holds the names and addresses of nodes that the inventory does not spell out: see `namesOfNodes`.
 */
function proxyEnvironment(inventory, learned = []) {
    const { source } = inventory;
    const listed = (source.kind === 'existing' ? source.hosts : [])
        .filter(({ roles }) => roles.length > 0)
        .flatMap(({ name, nodeName, nodeAddress, login }) => [name, nodeName ?? '', nodeAddress ?? '', login.address]);
    return environmentExempting(inventory, [...listed, ...learned]);
}
/** The same without any node, and so the same however the cluster grows. */
function lastingProxyEnvironment(inventory) {
    return environmentExempting(inventory, []);
}
/** What the hosts that have passed preflight by now are called. */
function namesOfNodes(nodes, context) {
    return nodes.hosts.flatMap((host) => (context.hasResult(nodes, host) ? namesOf(context.resultOf(nodes, host)) : []));
}
function namesOf({ name, address, facts, login }) {
    return [name, address, facts.hostname, login.address, ...facts.addresses];
}
function environmentExempting(inventory, nodes) {
    const { proxy, kubernetes } = inventory;
    if (!proxy?.https)
        return {};
    const entries = new Set([
        ...LOOPBACK,
        ...METADATA,
        ...[_kubernetes_api_name_js__WEBPACK_IMPORTED_MODULE_3__/* .API_NAME */ .FZ, kubernetes.podCidr, kubernetes.serviceCidr, '.svc', `.${(0,_inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .dnsDomainOf */ .Hp)(kubernetes.config)}`],
        ...(kubernetes.endpoint ? [kubernetes.endpoint.replace(/:\d+$/, '').replace(/^\[|\]$/g, '')] : []),
        ...proxy.noProxy,
        ...exemptMirrors(inventory, proxy.noProxy),
        ...nodes.map((name) => name.toLowerCase()).filter((name) => /^[\w.:-]+$/.test(name)),
    ]);
    // curl takes `*` as a wildcard only when it stands alone.
    const exempt = entries.has('*') ? '*' : [...entries].join(',');
    const variables = Object.entries({ http_proxy: proxy.http, https_proxy: proxy.https, no_proxy: exempt });
    // Go prefers upper case, and curl and apt read lower case.
    return Object.fromEntries(variables.flatMap(([name, value]) => (value ? [name, name.toUpperCase()].map((spelt) => [spelt, value]) : [])));
}
/** curl reads no port in the list, and before 7.86 no CIDR, so a mirror that such an entry covers is spelled out. */
function exemptMirrors({ downloads }, noProxy) {
    return [...downloads.mirrors.values()].flatMap((mirror) => {
        const { host, hostname } = new URL(mirror);
        const isExempt = noProxy.some((entry) => entry === host || ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(hostname) && (0,_core_no_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .h)(entry, hostname)));
        return isExempt ? [hostname] : [];
    });
}


/***/ })

};
