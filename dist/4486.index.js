export const id = 4486;
export const ids = [4486];
export const modules = {

/***/ 44486:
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
// EXTERNAL MODULE: ./src/steps/downloads/via-hosts.ts
var via_hosts = __webpack_require__(95931);
;// CONCATENATED MODULE: ./src/steps/downloads/downloads.ts


function openDownloads(inventory) {
    let opened;
    const open = async () => inventory.downloads.via === 'runner' ? (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(965), __webpack_require__.e(3132)]).then(__webpack_require__.bind(__webpack_require__, 93132))).viaRunner(inventory) : (0,via_hosts/* viaHosts */.a)(inventory);
    const route = () => (opened ??= open());
    return {
        route,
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

/***/ 99981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ OWN_REGISTRY_FILE),
/* harmony export */   _: () => (/* binding */ registryFile)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89850);


const OWN_REGISTRY_FILE = '# Written by k8s-bootstrap from downloads.registries.';
/** As `server`, the mirror takes the registry's place: a closed network would only wait in vain for a fallback. */
function registryFile([registry, apiRoot]) {
    const settings = { server: apiRoot, override_path: true, capabilities: ['pull', 'resolve'] };
    // Some releases of containerd refuse a file with no table of hosts.
    return {
        path: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .REGISTRY_HOSTS_DIR */ .K5}/${registry}/hosts.toml`,
        content: `${OWN_REGISTRY_FILE}\n${(0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(settings).trimEnd()}\n\n[host]\n`,
    };
}


/***/ }),

/***/ 95931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ printAuthorities),
/* harmony export */   a: () => (/* binding */ viaHosts)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27703);
/* harmony import */ var _explain_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26359);
/* harmony import */ var _host_downloads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22427);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(89850);
/* harmony import */ var _kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96340);
/* harmony import */ var _proxy_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94295);
/* harmony import */ var _host_images_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21190);
/* harmony import */ var _mirrors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97757);
/* harmony import */ var _registry_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99981);









// -q keeps out root's .curlrc, which may name a proxy. URLs come on standard input, as a mirror's may hold a password.
const CURL = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `curl -q -fsSLg --fail-early --retry 3 --connect-timeout 15 --speed-limit 1024 --speed-time 30 -K -`;
/** A slow line is no failure, and curl gives up on one that stalls. */
const TIMEOUT_MS = 60 * 60_000;
/** containerd flushes the whole file system when it makes a container, and the first would wait for all downloads. */
const startWritingOut = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `sync -f /var/lib/ >/dev/null 2>&1 3>&- &`;
function curl(url, options, flags = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) ``) {
    const config = options.map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `printf '%s\n' ${config} | ${CURL} ${flags} || { echo "Could not download" ${(0,_mirrors_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutLogin */ .G)(url)} >&2; exit 1; }`;
}
/** The system's, and one more. */
function printAuthorities(ca) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `{ cat /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt /etc/ssl/ca-bundle.pem 2>/dev/null || :; printf %s ${ca}; }`;
}
/** Each host fetches for itself. */
function viaHosts(inventory) {
    const environment = (node) => (0,_proxy_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .proxyEnvironment */ .wP)(inventory, (0,_proxy_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(node));
    function download({ artifact, path }) {
        const url = (0,_mirrors_js__WEBPACK_IMPORTED_MODULE_7__/* .mirrored */ .V)(artifact.url, inventory.downloads);
        const sums = `${path}.sum`;
        const options = [
            ['url', (0,_mirrors_js__WEBPACK_IMPORTED_MODULE_7__/* .mirrored */ .V)(artifact.checksumUrl, inventory.downloads)],
            ['output', sums],
            ['url', url],
            ['output', path],
        ];
        return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
sums=${sums}
on_undo "rm -f $sums"
${curl(url, options)}
want=$(awk -v name=${url.replace(/.*\//, '')} '{ sub(/\r$/, "") } NF == 1 || $2 == name || $2 == "*" name { print tolower($1) }' "$sums" | grep -E '^[0-9a-f]{64}$' | head -n 1)
rm -f "$sums"
${(0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_1__/* .requireChecksum */ .hb)(path, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `"$want"`, (0,_mirrors_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutLogin */ .G)(url))}`;
    }
    return {
        async text(original, node, signal) {
            const url = (0,_mirrors_js__WEBPACK_IMPORTED_MODULE_7__/* .mirrored */ .V)(original, inventory.downloads);
            const ca = inventory.proxy?.ca;
            // In a plan the host does not trust `proxy.ca` yet.
            const script = ca
                ? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
bundle=$(mktemp -p /run); trap 'rm -f "$bundle"' EXIT
${printAuthorities(ca)} >"$bundle"
${curl(url, [['url', url]], (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `--cacert "$bundle" --proxy-cacert "$bundle"`)}`
                : curl(url, [['url', url]]);
            const options = { signal, env: environment(node) };
            return (await node.host.run(script, options).catch((0,_explain_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .explainFailure */ .S)(node.host, [], signal))).stdout;
        },
        async install(installers, { node, run }) {
            const scripts = installers.map((installer) => (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__/* .lines */ .M)(installer.before, download(installer), installer.after));
            await run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__/* .inParallel */ .H)(scripts), startWritingOut), { env: environment(node), timeoutMs: TIMEOUT_MS });
        },
        async addImages(images, { node, run }) {
            const pulls = images.map((image) => (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
pull() { ${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} images pull --hosts-dir ${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .REGISTRY_HOSTS_DIR */ .K5} ${image} >/dev/null; }
pull || { sleep 2; pull; }`);
            // Before containerd 2, ctr does the fetching itself.
            await run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__/* .lines */ .M)((0,_host_images_js__WEBPACK_IMPORTED_MODULE_4__/* .removeOnUndo */ .Q)(images), (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__/* .inParallel */ .H)(pulls), startWritingOut), {
                env: environment(node),
                timeoutMs: TIMEOUT_MS,
            });
        },
        async checkImages(images, { node, run }) {
            // The mirrors that the inventory names now, over the host's own.
            const mirrors = [...inventory.downloads.registries].map(_registry_file_js__WEBPACK_IMPORTED_MODULE_5__/* .registryFile */ ._);
            const fetches = images.map((image) => {
                const fetch = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} content fetch-object --hosts-dir "$hosts" ${image} >/dev/null`;
                return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `${fetch} 2>/dev/null || { sleep 2; ${fetch}; } || { echo "Could not download" ${image} >&2; exit 1; }`;
            });
            const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `hosts=$(mktemp -d -p /run); trap 'rm -rf "$hosts"' EXIT`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `[ ! -d ${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .REGISTRY_HOSTS_DIR */ .K5} ] || cp -aL ${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .REGISTRY_HOSTS_DIR */ .K5}/. "$hosts"`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `grep -lsxF ${_registry_file_js__WEBPACK_IMPORTED_MODULE_5__/* .OWN_REGISTRY_FILE */ .Q} "$hosts"/*/hosts.toml | xargs -r rm`, mirrors.map(({ path, content }) => (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `file="$hosts"${path.slice(_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .REGISTRY_HOSTS_DIR */ .K5.length)}; mkdir -p "\${file%/*}"; printf %s ${content} >"$file"`), (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__/* .inParallel */ .H)(fetches));
            await run(script, { env: environment(node) });
        },
        listImages: (node, signal) => (0,_host_images_js__WEBPACK_IMPORTED_MODULE_4__/* .imagesOn */ .W)(node, [], signal),
    };
}


/***/ }),

/***/ 26359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ explainFailure)
/* harmony export */ });
/* unused harmony export likelyFix */
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _kubernetes_certificates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85734);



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
    [
        /curl: \(60\).*(has expired|not yet valid)|(pulling|resolve).*certificate has expired/,
        "Check the host's clock. If that is right, the site or the proxy has a certificate that is out of date.",
    ],
    [/returned error: 404|: not found$/m, 'Check that `kubernetes.version` and `versions` name releases that exist.'],
    [
        /Could not resolve host|no such host|Failed to connect|Could not download|failed to resolve/i,
        'The host must reach dl.k8s.io, github.com and registry.k8s.io. Check its DNS and its route out, or set `proxy` or `downloads`.',
    ],
    [/Could not get lock|Waiting for process with pid/, 'Another package manager is running. Run again when it ends.'],
    [{ test: _kubernetes_certificates_js__WEBPACK_IMPORTED_MODULE_1__/* .tellsOfExpiry */ .fZ }, _kubernetes_certificates_js__WEBPACK_IMPORTED_MODULE_1__/* .HOW_TO_RENEW */ .de],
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
            const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `journalctl -q -b -u ${unit} -n 30 -o cat --no-pager | cut -c 1-500`;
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
/* harmony export */   N0: () => (/* binding */ removeStateDir),
/* harmony export */   Nu: () => (/* binding */ replayJournal),
/* harmony export */   bP: () => (/* binding */ journalled),
/* harmony export */   py: () => (/* binding */ stamped),
/* harmony export */   r2: () => (/* binding */ JOURNAL_LINE)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89850);
/* harmony import */ var _spare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77413);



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
 *   claim_dir DIR [P] journals that our programs' files in a directory are to go, if nothing there matches P, or *
 * Paths are our own, and hold no white space or quote.
 */
function journalled(tag) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
tag=${tag} journal=${_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .JOURNAL_FILE */ .RD} saved=${_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .SAVED_DIR */ .e6}
[ -d "$saved" ] || { mkdir -p "$saved"; chmod 700 ${_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_DIR */ .e$}; }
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
  [ -n "$(find "$1/" -mindepth 1 -maxdepth 1 -name "\${2:-*}" ! -name lost+found)" ] || on_undo ": claim $1"
}`;
}
/** A part of a change. The stamp's time tells later edits of the files from ours. */
function stamped(tag, script) {
    const stamp = `${_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .SAVED_DIR */ .e6}/${tag}.done`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .M)(journalled(tag), (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `rm -f ${stamp}`, script, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `: >${stamp}`);
}
/** Needs `remove_tree`. */
const removeStateDir = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
for entry in ${_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_DIR */ .e$}/* ${_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_DIR */ .e$}/.[!.]*; do [ "$entry" = ${_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .MARK_FILE */ .NN} ] || remove_tree "$entry"; done
rm -f ${_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .MARK_FILE */ .NN}
rmdir ${_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_DIR */ .e$} 2>/dev/null || :`;
/**
 * Replays the lines of one tag, or all of them. It goes on past a line that fails, and then keeps the lines.
 * The host's mark goes with the last line, so a host that is not fully undone stays ours to reset.
 */
function replayJournal(tag) {
    const replay = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
[ "$(head -n 1 "$journal")" = ${HEADER} ] || { echo "$journal is from a later release: use that one." >&2; exit 1; }
# Not tac, which needs room for a temporary file.
due=$(sed -n ${`s/^\\(${tag ?? '[^# ]*'} .*\\) #end$/\\1/p`} "$journal" | awk '{ all[NR] = $0 } END { for (n = NR; n; n--) print all[n] }')
${_spare_js__WEBPACK_IMPORTED_MODULE_0__/* .defineUndo */ .W}
printf '%s\n' "$due" | {
  failed=0
  while IFS= read -r line; do
    undo "\${line%% *}" "\${line#* }" </dev/null || { echo "Could not undo with: \${line#* }" >&2; failed=1; }
  done
  exit $failed
}`;
    const forget = tag === undefined
        ? removeStateDir
        : (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
# The lines become comments in place, which works on a full disk too.
grep -ab ${`^${tag} `} "$journal" | while IFS=: read -r offset _; do
  printf '#' | dd of="$journal" bs=1 seek="$offset" conv=notrunc status=none
done
rm -rf ${`${_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .SAVED_DIR */ .e6}/${tag}`} ${`${_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .SAVED_DIR */ .e6}/${tag}.done`}
grep -aq '^[^#].* #end$' "$journal" || { ${removeStateDir}; }`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
journal=${_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .JOURNAL_FILE */ .RD}
if [ -s "$journal" ]; then
${replay}
${forget}
fi`;
}


/***/ }),

/***/ 46301:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ defineRemoveTree)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27703);

/**
 * Defines, for the rest of a script:
 *   mounts_in PATH       prints the mount points at and below a path, one a line, as /proc/mounts escapes them
 *   remove_tree PATH...  is `rm -rf`, but leaves every mount and the folders that lead to it
 * `find -xdev` and `rm --one-file-system` would go through a bind mount of the same file system.
 */
const defineRemoveTree = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
real_path() { printf '%s/%s\n' "$(readlink -f "\${1%/*}/")" "\${1##*/}" | sed 's,^//,/,; s/\\/\\134/g; s/ /\\040/g; s/\t/\\011/g'; }
mounts_in() { top=$(real_path "$1") awk 'index($2 "/", ENVIRON["top"] "/") == 1 { print $2 }' /proc/mounts; }
remove_tree() (
  for path; do
    [ -e "$path" ] || [ -L "$path" ] || continue
    below=$(mounts_in "$path")
    if [ -z "$below" ]; then
      rm -rf "$path" || exit
    elif ! printf '%s\n' "$below" | grep -qxF "$(real_path "$path")"; then
      remove_tree "$path"/* "$path"/.[!.]* "$path"/..?* || exit
    fi
  done
)`;


/***/ }),

/***/ 77413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $P: () => (/* binding */ UPGRADED_STAMP),
/* harmony export */   CJ: () => (/* binding */ keptIn),
/* harmony export */   W: () => (/* binding */ defineUndo),
/* harmony export */   WU: () => (/* binding */ removeExternalEtcd)
/* harmony export */ });
/* unused harmony export ETCD_PKI_FILES */
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89850);
/* harmony import */ var _remove_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46301);



/** Its time is that of the last upgrade, which replaces files that the journal knows from `up`. */
const UPGRADED_STAMP = `${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .SAVED_DIR */ .e6}/upgraded`;
const ETCD_PKI_FILES = [
    ...['ca', 'server', 'peer', 'healthcheck-client'].map((name) => `etcd/${name}`),
    'apiserver-etcd-client',
].flatMap((name) => [`${name}.crt`, `${name}.key`]);
/** Needs `remove_tree`. */
const removeExternalEtcd = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
remove_tree ${['member', '.k8s-bootstrap.new', '.k8s-bootstrap.old'].map((name) => `${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_DATA_DIR */ .UR}/${name}`)}
for name in in-use ${ETCD_PKI_FILES}; do rm -f ${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_PKI_DIR */ .qu}/"$name" ${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_PKI_DIR */ .qu}/"$name.part"; done
rmdir ${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_PKI_DIR */ .qu}/etcd 2>/dev/null || :`;
/** Sets `$runtime` to `ours`, to `shared` if others keep anything in containerd, or to `unknown`. */
const findRuntimeUsers = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
ask() { timeout 30 ctr --address ${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTAINERD_SOCKET */ .Oe} "$@" 2>/dev/null; }
[ ! -e /var/lib/containerd/io.containerd.metadata.v1.bolt ] || systemctl start containerd 2>/dev/null || :
if spaces=$(ask namespaces list --quiet); then
  runtime=ours
  for space in $spaces; do
    if [ "$space" = k8s.io ]; then
      # While the host is a node, pods are there too.
      pods=$(ask -n k8s.io containers list --quiet 'labels."io.cri-containerd.kind"') || :
      held=$(ask -n k8s.io containers list --quiet | grep -vxF "$pods" | grep -v '^k8s-bootstrap-') || :
    else
      held=$(for kind in containers images content leases; do ask -n "$space" $kind list --quiet; done; ask -n "$space" snapshots list | sed 1d)
    fi
    [ -z "$held" ] || runtime=shared
  done
  ! systemctl -q is-active docker 2>/dev/null || runtime=shared
fi`;
const releaseDir = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
release_dir() {
  case $1 in
    /var/lib/containerd)
      if [ "$runtime" = ours ]; then remove_tree "$1"/io.containerd.* "$1/tmpmounts"; fi ;;
    ${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_PKI_DIR */ .qu} | ${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_DATA_DIR */ .UR}) ${removeExternalEtcd} ;;
    *) rmdir "$1/bin" "$1/lib" "$1/net.d" 2>/dev/null || : ;;
  esac
}`;
/** Whether a file has been written since the change TAG wrote it. Without that change's stamp, only /etc can tell. */
const isEdited = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
time_of() { stat -c %Y "$@" 2>/dev/null | sort -n | tail -n 1; }
last_write=$(time_of "$journal" "$(command -v kubelet || :)" ${UPGRADED_STAMP})
is_edited() {
  case $2 in *k8s-bootstrap* | /etc/systemd/* | /etc/ssl/* | /var/*) return 1 ;; esac
  [ -f "$2" ] && ! cmp -s "$2" ${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .SAVED_DIR */ .e6}/"$1$2" || return 1
  [ "$2" != /etc/hosts ] || grep -qv localhost "$2" || return 1
  if [ -e ${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .SAVED_DIR */ .e6}/"$1.done" ]; then
    [ -n "$(find "$2" -newer ${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .SAVED_DIR */ .e6}/"$1.done")" ] && { [ ! -e ${UPGRADED_STAMP} ] || [ -n "$(find "$2" -newer ${UPGRADED_STAMP})" ]; }
  else
    case $1:$2 in upgrade-*) false ;; *:/etc/*) [ "$(time_of "$2")" -gt $((last_write + 5)) ] ;; *) false ;; esac
  fi
}`;
/**
 * Defines `undo TAG COMMAND`, which runs a line of `$journal` unless what it would undo has become someone else's,
 * and then prints "Kept ...". `$due` holds the lines that are about to be replayed.
 */
const defineUndo = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${_remove_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .defineRemoveTree */ .s}
${releaseDir}
${isEdited}
runtime=unknown keeps_runtime=''
case $due in *containerd*) ${findRuntimeUsers} ;; esac
if [ $runtime = shared ] && grep -qF ' systemctl stop containerd.service ' "$journal"; then
  keeps_runtime=yes
  echo 'Kept containerd, runc and the CNI plugins, as other software has come to use containerd.'
fi
undo() {
  case $2 in
    ': claim '*) release_dir "\${2#: claim }"; return ;;
    # Release 1.0.0 wrote a claim so.
    '[ ! -d '*' -xdev -mindepth 1 -delete') dir=\${2#'[ ! -d '}; release_dir "\${dir%% *}"; return ;;
    *"'images' 'remove'"* | *' images remove '* | *'/.k8s-bootstrap-'*) ;;
    *containerd* | *'/bin/runc '* | *'/bin/ctr '* | *' /opt/cni/bin/'*) [ -z "$keeps_runtime" ] || return 0 ;;
    'echo 0 >/proc/sys/net/ipv4/ip_forward '*)
      if ip -o -4 address | grep -qE '^[0-9]+: (docker|br-|podman|cni-|virbr|lx[cd]br|incusbr|nerdctl)' ||
        grep -qsE '^ *net[./]ipv4[./]ip_forward *= *1' /etc/sysctl.conf /etc/sysctl.d/[!z]*.conf; then
        echo 'Kept IP forwarding on, as other software needs it.'
        return 0
      fi ;;
  esac
  case $2 in
    'rm -f '*' kept') file=\${2#rm -f }; file=\${file%% *} ;;
    'cp -a '*'.restored '*) file=\${2##* } ;;
    *) file='' ;;
  esac
  if [ -n "$file" ] && is_edited "$1" "$file"; then
    echo "Kept $file, which has been changed since k8s-bootstrap wrote it."
  else
    sh -c "$2" </dev/null >&2
  fi
}`;
function keptIn(output) {
    return [...new Set(output.match(/^Kept .*/gm))];
}


/***/ }),

/***/ 85734:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PM: () => (/* binding */ KUBECONFIGS),
/* harmony export */   de: () => (/* binding */ HOW_TO_RENEW),
/* harmony export */   eq: () => (/* binding */ HOST_CERTIFICATES),
/* harmony export */   fZ: () => (/* binding */ tellsOfExpiry),
/* harmony export */   wO: () => (/* binding */ readFirstExpiry)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89850);



const AUTHORITIES = ['ca', 'front-proxy-ca', 'etcd/ca'];
/** kubeadm makes these for each control plane, and renews them. */
const HOST_CERTIFICATES = [
    ...['apiserver', 'apiserver-kubelet-client', 'apiserver-etcd-client', 'front-proxy-client'],
    ...['etcd/server', 'etcd/peer', 'etcd/healthcheck-client'],
];
/** The kubeconfigs under /etc/kubernetes that hold a certificate which kubeadm renews. */
const KUBECONFIGS = ['admin', 'super-admin', 'controller-manager', 'scheduler'].map((name) => `${name}.conf`);
const HOW_TO_RENEW = 'Run `kubeadm certs renew all` on each control plane, and reboot them one at a time. `status` then gives a new kubeconfig.';
const HOW_TO_REPLACE = 'Nothing renews a certificate authority. Rotate it by hand, or replace the cluster with `rebuild`.';
/** Of the certificates that a control plane needs, the one that expires first. */
async function readFirstExpiry(host, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
for path in ${[...AUTHORITIES, ...HOST_CERTIFICATES].map((name) => `${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .PKI_DIR */ .Hw}/${name}.crt`)}; do
  [ ! -s "$path" ] || echo "$path $(sed -n '/BEGIN CERTIFICATE/,/END CERTIFICATE/p' "$path" | base64 -w 0)"
done
for path in ${KUBECONFIGS.map((name) => `/etc/kubernetes/${name}`)}; do
  [ ! -s "$path" ] || sed -n "s,^ *client-certificate-data: *,$path ,p" "$path"
done`;
    const { stdout } = await host.run(script, { signal });
    return [...stdout.matchAll(/^(\S+) (\S+)$/gm)]
        .map(([, path = '', pem = '']) => {
        const certificate = new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(Buffer.from(pem, 'base64'));
        const at = Date.parse(certificate.validTo);
        const day = new Date(at).toISOString().slice(0, 10);
        return { path, at, day, fix: certificate.ca ? HOW_TO_REPLACE : HOW_TO_RENEW };
    })
        .toSorted((a, b) => a.at - b.at)[0];
}
/** Whether Go refused a certificate whose end has truly passed. Else the clock of the host that said so is wrong. */
function tellsOfExpiry(output) {
    const end = /x509: certificate has expired.* is after (\d[\dT:+-]*Z?)/.exec(output)?.[1];
    return end !== undefined && Date.parse(end) < Date.now();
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
/* harmony export */   L1: () => (/* binding */ CertificateExpired),
/* harmony export */   NO: () => (/* binding */ kubectlWith),
/* harmony export */   Nm: () => (/* binding */ asKubelet),
/* harmony export */   U1: () => (/* binding */ CONTROL_PLANE_ROLE),
/* harmony export */   iR: () => (/* binding */ listNodes),
/* harmony export */   r3: () => (/* binding */ applyObjects),
/* harmony export */   sp: () => (/* binding */ controlPlaneAddresses),
/* harmony export */   zr: () => (/* binding */ ApiServerSilent)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _inventory_model_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97129);
/* harmony import */ var _remote_shell_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54489);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27703);
/* harmony import */ var _host_go_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54278);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89850);
/* harmony import */ var _certificates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85734);







const CONTROL_PLANE_ROLE = 'node-role.kubernetes.io/control-plane';
/** kubectl on a control plane, talking to that host's own API server. Its cache goes where a reboot clears it. */
const KUBECTL = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `env ${_host_go_js__WEBPACK_IMPORTED_MODULE_2__/* .QUICK_START */ .b} kubectl --kubeconfig ${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .ADMIN_KUBECONFIG */ .G5} --server ${`https://127.0.0.1:${_inventory_model_js__WEBPACK_IMPORTED_MODULE_6__/* .API_PORT */ .l}`} \
  --tls-server-name kubernetes --cache-dir /run/k8s-bootstrap.cache --request-timeout 20s`;
/** A node's own credentials, which can read Nodes and label its own. */
function asKubelet(nodes) {
    const kubectl = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `env ${_host_go_js__WEBPACK_IMPORTED_MODULE_2__/* .QUICK_START */ .b} kubectl --kubeconfig /etc/kubernetes/kubelet.conf --cache-dir /run/k8s-bootstrap.cache --request-timeout 20s`;
    return (context) => ({ host: context.resultOf(nodes).host, kubectl });
}
/** Gives kubectl an object on standard input, which keeps secrets out of its arguments. */
function kubectlWith(object, args, kubectl = KUBECTL) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `printf %s ${JSON.stringify(object)} | ${kubectl} ${args}`;
}
/** Sets the given fields of these objects, and makes those that are not there. */
function applyObjects(items) {
    const args = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `apply --server-side --force-conflicts --field-manager k8s-bootstrap --validate=false -f - >/dev/null`;
    return kubectlWith({ apiVersion: 'v1', kind: 'List', items }, args);
}
async function listNodes(host, signal, kubectl = KUBECTL) {
    const result = await host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `${kubectl} get --raw /api/v1/nodes`, { signal, allowFailure: true });
    if (result.code !== 0)
        throw whyNoAnswer((0,_remote_shell_host_js__WEBPACK_IMPORTED_MODULE_1__/* .endOfOutput */ .I)(result));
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
/** No wait and no restart ends this silence. */
class CertificateExpired extends ApiServerSilent {
}
function whyNoAnswer(output) {
    return (0,_certificates_js__WEBPACK_IMPORTED_MODULE_3__/* .tellsOfExpiry */ .fZ)(output)
        ? new CertificateExpired("The API server's certificate has expired.", { output, fix: _certificates_js__WEBPACK_IMPORTED_MODULE_3__/* .HOW_TO_RENEW */ .de })
        : new ApiServerSilent('The API server does not answer.', { output });
}
/** For `catch`, where a silent API server is something to wait out or to work around. */
function ifSilent(thrown) {
    if (thrown instanceof ApiServerSilent && !(thrown instanceof CertificateExpired))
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
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27703);
/* harmony import */ var _explain_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26359);
/* harmony import */ var _host_journal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42197);
/* harmony import */ var _host_spare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77413);






/** A change that the host's journal undoes. */
function journalledChange(node, { detail, script, units = [], beforeUndo, repeatable }) {
    const tag = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex');
    return {
        kind: 'change',
        detail,
        async apply(context) {
            const { signal } = context;
            const run = (part, options) => node.host
                .run((0,_host_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .stamped */ .py)(tag, part), { repeatable, ...options, signal })
                .catch((0,_explain_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .explainFailure */ .S)(node.host, units, signal));
            await (typeof script === 'function' ? script(run, context) : run(script));
        },
        async undo(context) {
            if (node.launched)
                return;
            const { stdout } = await node.host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__/* .lines */ .M)(beforeUndo, (0,_host_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .replayJournal */ .Nu)(tag)), { signal: context.signal });
            for (const line of (0,_host_spare_js__WEBPACK_IMPORTED_MODULE_3__/* .keptIn */ .CJ)(stdout))
                context.print(line);
        },
    };
}
/** Makes a change unless a shell test, which only reads, passes. */
async function changeUnless(test, node, change, context) {
    const { stdout } = await node.host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `if ${test}; then echo passed; fi`, { signal: context.signal });
    return stdout.endsWith('passed\n') ? (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_5__/* .done */ .Vw)() : journalledChange(node, change);
}
/** The same work, with a result. */
function returning(work, result) {
    return { ...work, apply: (context) => work.apply(context).then(() => result(context)) };
}


/***/ })

};
