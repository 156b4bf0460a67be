export const id = 6967;
export const ids = [6967];
export const modules = {

/***/ 66446:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ openFleet)
});

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
;// CONCATENATED MODULE: ./src/providers/existing-hosts.ts


/** Hosts that the user brought. They are only ever logged in to. */
function existingFleet(clusterName, hosts, connector) {
    const byName = new Map(hosts.map((host) => [host.name, host]));
    return {
        clusterName,
        members: hosts,
        isMissing: () => false,
        describe: () => ({}),
        access(names, { onFailure }) {
            const connect = {
                name: 'Connect',
                hosts: names,
                onFailure,
                async check({ host: name, signal }) {
                    const { login, loginProblem, nodeAddress } = byName.get(name);
                    if (loginProblem)
                        throw new failure/* Unreachable */.LL(loginProblem);
                    const host = await connector.connect(login, { signal });
                    return (0,step/* done */.Vw)({ host, login, nodeAddress, labels: {} });
                },
            };
            return { steps: [connect], connect };
        },
    };
}

// EXTERNAL MODULE: ./src/remote/connector.ts + 1 modules
var remote_connector = __webpack_require__(13085);
// EXTERNAL MODULE: ./src/commands/credentials.ts
var credentials = __webpack_require__(14096);
;// CONCATENATED MODULE: ./src/commands/open-fleet.ts



const DEFAULT_CLUSTER_NAME = 'default';
/** Finds the inventory's hosts through their provider. It changes nothing. */
async function openFleet(job) {
    const { request, inventory, front } = job;
    const { source } = inventory;
    // The AWS SDK is half of the program, so only EC2 pays for loading it.
    if (source.kind === 'ec2')
        return (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(965), __webpack_require__.e(5193), __webpack_require__.e(1879), __webpack_require__.e(1627)]).then(__webpack_require__.bind(__webpack_require__, 41627))).openEc2(job, source.ec2);
    const logins = source.hosts.map(({ login }) => login);
    const connector = (0,remote_connector/* createConnector */.U)((0,credentials/* readCredentials */.L)(request, logins, front), front.log);
    job.closeAtEnd(connector);
    const fleet = existingFleet(inventory.name ?? DEFAULT_CLUSTER_NAME, source.hosts, connector);
    job.report({ clusterName: fleet.clusterName });
    return fleet;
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
function writeFile({ path, content, isBase64, mode = '644' }) {
    const part = `${path}.part`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `(umask 077; printf %s ${content} ${isBase64 ? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `| base64 -d` : []} >${part}); chmod ${mode} ${part}; mv -f ${part} ${path}`;
}
/** The same, in a script that is `journalled`. */
function putFiles(files) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .M)(files.flatMap((file) => [(0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `keep ${file.path}`, writeFile(file)]));
}
/** A test that passes when every file has its content. */
function filesMatch(files) {
    if (files.length === 0)
        return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `true`;
    const sums = files.map(({ path, content, isBase64 }) => `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
        .update(content, isBase64 ? 'base64' : 'utf8')
        .digest('hex')}  ${path}`);
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `printf '%s\n' ${sums} | sha256sum -c >/dev/null 2>&1`;
}
function scriptFile(path, script) {
    return { path, mode: '755', content: `#!/bin/sh\n# Written by k8s-bootstrap.\n${script.text.trim()}\n` };
}


/***/ }),

/***/ 78605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ parseMark),
/* harmony export */   r: () => (/* binding */ formatMark)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89850);


const FORMAT = 1;
function formatMark(mark) {
    return `${JSON.stringify({ format: FORMAT, ...mark })}\n`;
}
function parseMark(text) {
    let stored;
    try {
        stored = JSON.parse(text);
    }
    catch (cause) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The host's mark, ${_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .MARK_FILE */ .NN}, is damaged.`, {
            output: text,
            fix: "Copy another node's, and set `nodeName`, `nodeAddress` and `controlPlane` in it to this host's own.",
            cause,
        });
    }
    if (stored.format === FORMAT)
        return stored;
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The host's mark has format ${String(stored.format)}, which this release does not know.`, {
        fix: 'Use the release that made the cluster, or a later one.',
    });
}


/***/ }),

/***/ 89850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G5: () => (/* binding */ ADMIN_KUBECONFIG),
/* harmony export */   Hw: () => (/* binding */ PKI_DIR),
/* harmony export */   Ij: () => (/* binding */ UNITS_DIR),
/* harmony export */   JH: () => (/* binding */ CONTROL_PLANES_FILE),
/* harmony export */   K5: () => (/* binding */ REGISTRY_HOSTS_DIR),
/* harmony export */   L9: () => (/* binding */ CNI_BIN_DIR),
/* harmony export */   Ld: () => (/* binding */ NODE_DIR),
/* harmony export */   NN: () => (/* binding */ MARK_FILE),
/* harmony export */   NU: () => (/* binding */ KUBELET_KUBECONFIG),
/* harmony export */   Oe: () => (/* binding */ CONTAINERD_SOCKET),
/* harmony export */   RD: () => (/* binding */ JOURNAL_FILE),
/* harmony export */   TU: () => (/* binding */ TRANSACTION_DIR),
/* harmony export */   UR: () => (/* binding */ ETCD_DATA_DIR),
/* harmony export */   ZD: () => (/* binding */ JOINED_FILE),
/* harmony export */   e$: () => (/* binding */ STATE_DIR),
/* harmony export */   e6: () => (/* binding */ SAVED_DIR),
/* harmony export */   mr: () => (/* binding */ ETCD_IN_USE_FILE),
/* harmony export */   qu: () => (/* binding */ ETCD_PKI_DIR),
/* harmony export */   rf: () => (/* binding */ PATCHES_DIR),
/* harmony export */   z: () => (/* binding */ CONTAINERD_CONFIG)
/* harmony export */ });
/** All that we keep on a host. docs/formats.md describes it. */
const STATE_DIR = '/var/lib/k8s-bootstrap';
const MARK_FILE = `${STATE_DIR}/mark`;
const JOURNAL_FILE = `${STATE_DIR}/journal`;
const SAVED_DIR = `${STATE_DIR}/saved`;
/** The record of a patch or upgrade that is not finished, and what was saved for it. */
const TRANSACTION_DIR = `${STATE_DIR}/transaction`;
/** What lasts only as long as the host is a node. */
const NODE_DIR = `${STATE_DIR}/node`;
/** Written last by init and join. Kubernetes state without it is a run that was cut short. */
const JOINED_FILE = `${NODE_DIR}/joined`;
const CONTROL_PLANES_FILE = `${NODE_DIR}/control-planes`;
const PATCHES_DIR = `${NODE_DIR}/patches`;
const CNI_BIN_DIR = '/opt/cni/bin';
const CONTAINERD_CONFIG = '/etc/containerd/config.toml';
const CONTAINERD_SOCKET = '/run/containerd/containerd.sock';
const REGISTRY_HOSTS_DIR = '/etc/containerd/certs.d';
const UNITS_DIR = '/etc/systemd/system';
const PKI_DIR = '/etc/kubernetes/pki';
const ADMIN_KUBECONFIG = '/etc/kubernetes/admin.conf';
const KUBELET_KUBECONFIG = '/etc/kubernetes/kubelet.conf';
/** External etcd's own folders. */
const ETCD_DATA_DIR = '/var/lib/etcd-external';
/** Laid out as /etc/kubernetes/pki is. */
const ETCD_PKI_DIR = '/etc/etcd-external';
/** Written once a control plane keeps its state here. From then on the data is never started over. */
const ETCD_IN_USE_FILE = `${ETCD_PKI_DIR}/in-use`;


/***/ }),

/***/ 31978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ inspectHost)
});

// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/kubernetes/node-files.ts
var node_files = __webpack_require__(75784);
// EXTERNAL MODULE: ./src/steps/host/go.ts
var go = __webpack_require__(54278);
// EXTERNAL MODULE: ./src/steps/host/mark.ts
var host_mark = __webpack_require__(78605);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
;// CONCATENATED MODULE: ./src/steps/host/restrictions.ts


/** A part of the facts script, whose functions it uses. */
const gatherRestrictions = (0,sh.sh) `
fit() {
  dir=$1; until [ -d "$dir/" ]; do dir=\${dir%/*}; done
  [ -w "$dir/" ] || { say unfit "$1 read-only"; return; }
  case $(findmnt -no OPTIONS -T "$dir/" | tail -n 1) in *noexec*) say unfit "$1 noexec" ;; esac
}
for path in /usr/local/bin /opt/bin ${paths/* CNI_BIN_DIR */.L9}; do fit "$path"; done

loadable() {
  # A dry run, which shows the "install MODULE /bin/false" of a hardening baseline.
  case $(modprobe -nv "$1" || echo absent) in
    *install*/false* | *install*/true*) say module "$1 forbidden" ;;
    *absent) say module "$1 absent" ;;
    *) ! grep -qsx 1 /proc/sys/kernel/modules_disabled || say module "$1 forbidden" ;;
  esac
}
[ -e /proc/sys/net/bridge/bridge-nf-call-iptables ] || loadable br_netfilter
grep -qw overlay /proc/filesystems || loadable overlay

! has getenforce || say selinux "$(getenforce)"
firewall=''
! has ufw || ! grep -qs '^ENABLED=yes' /etc/ufw/ufw.conf || firewall=ufw
! has firewall-cmd || ! systemctl -q is-active firewalld || firewall=firewalld
[ -z "$firewall" ] || { say firewall $firewall; ip -o -4 address | awk '{ print "card", $2, $4 }'; }

if [ -w /etc/hosts ]; then :; elif [ -L /etc/hosts ] || [ ! -e /etc/hosts ]; then say hosts borrowed; else say hosts locked; fi
for unit in locksmithd zincati; do
  [ ! -e /usr/lib/systemd/system/$unit.service ] || ! systemctl -q is-active $unit || say rebooter $unit
done`;
/** `all` gives the values that the script printed for a key. */
function parseRestrictions(all) {
    const pairs = (key) => all(key).map((value) => value.split(' '));
    const unfit = pairs('unfit').map(([path, option]) => ({ path, option }));
    const binDir = unfit.some(({ path }) => path === '/usr/local/bin') ? '/opt/bin' : '/usr/local/bin';
    return {
        binDir,
        unfitDirs: unfit.filter(({ path }) => path === binDir || path === paths/* CNI_BIN_DIR */.L9),
        missingModules: pairs('module').map(([name, why]) => ({ name, forbidden: why === 'forbidden' })),
        selinuxEnforcing: all('selinux')[0] === 'Enforcing',
        firewall: all('firewall')[0],
        cards: pairs('card').map(([name, cidr]) => ({ name, cidr: cidr.includes('/') ? cidr : `${cidr}/32` })),
        hostsFile: (all('hosts')[0] ?? 'writable'),
        rebooter: all('rebooter')[0],
    };
}

;// CONCATENATED MODULE: ./src/steps/host/facts.ts






const PROGRAMS = ['kubeadm', 'kubelet', 'kubectl', 'containerd', 'runc', 'cniPlugins'];
const COMMANDS = ['curl', 'getent', 'gzip', 'ip', 'iptables', 'mount', 'nsenter', 'tar', 'unshare'];
/** Prints "KEY VALUE" lines. A key repeats for a list, or for the lines of a file. */
const gatherFacts = (0,sh.sh) `
set +e
say() { printf '%s %s\n' "$1" "$2"; }
each() { sed "s/^/$1 /"; }
file() { [ ! -r "$2" ] || { cat "$2"; echo; } | each "$1"; }
has() { command -v "$1" >/dev/null; }
program() { name=$1 path=$(command -v "$2") || return 0; shift 2; say "$name" "$path $("$path" "$@" 2>&1 | head -n 1)"; }

say clock "$(date +%s)"
# shellcheck disable=SC1091
say system "$(. /etc/os-release; echo "$PRETTY_NAME")"
say machine "$(uname -m)"
say hostname "$(uname -n)"
[ ! -d /run/systemd/system ] || say systemd yes
say glibc "$(getconf GNU_LIBC_VERSION)"
say cpus "$(nproc)"
awk '$1 == "MemTotal:" { print "memory", $2 }' /proc/meminfo
data=/var/lib/containerd; [ -d $data ] || data=/var/lib
df -Pk $data | awk 'NR == 2 { print "disk", $4 }'
[ ! -e /sys/fs/cgroup/cgroup.controllers ] || say cgroup2 yes
[ ! -w /proc/sys/kernel/pid_max ] || say sysctls yes
sed -n 's/^CapEff:[[:space:]]*/capabilities /p' /proc/self/status
resolv=/run/systemd/resolve/resolv.conf
if [ -s $resolv ] && grep -q '^nameserver 127\.' /etc/resolv.conf; then say resolved yes; else resolv=/etc/resolv.conf; fi
awk '$1 == "nameserver" { print "name-server", $2 }' $resolv
# CoreOS has a dnf that cannot install.
[ -e /run/ostree-booted ] || for manager in apt-get dnf yum zypper; do ! has $manager || say manager $manager; done
set -- ${COMMANDS}
for command; do has "$command" || say missing "$command"; done
${gatherRestrictions}

awk '/32 host LOCAL/ { print "address", last } { last = $2 }' /proc/net/fib_trie
say ssh "$SSH_CONNECTION"
sed 1d /proc/net/route | head -n 5000 | each route
for path in /sys/class/net/*; do say device "\${path##*/}"; done
# Only asks the routing table: nothing is sent to this documentation address.
ip -4 route get 192.0.2.1 | sed -n 's/.* src \([0-9.]*\).*/default-address \1/p'
cat /proc/net/tcp /proc/net/tcp6 | awk '$4 == "0A" { sub(/.*:/, "", $2); print "port", $2 }'

file containerd-config ${paths/* CONTAINERD_CONFIG */.z}
for path in /usr/lib /lib /usr/local/lib; do [ ! -e $path/systemd/system/containerd.service ] || say containerd-unit yes; done
for path in /etc/cni/net.d/*.conf /etc/cni/net.d/*.conflist /etc/cni/net.d/*.json; do [ ! -e "$path" ] || say cni "$path"; done
file mark ${paths/* MARK_FILE */.NN}
file ca ${`${paths/* PKI_DIR */.Hw}/ca.crt`}
file own-etcd-ca ${`${paths/* ETCD_PKI_DIR */.qu}/etcd/ca.crt`}
file etcd-ca ${`${paths/* PKI_DIR */.Hw}/etcd/ca.crt`}
file api-address ${paths/* CONTROL_PLANES_FILE */.JH}
[ ! -e ${paths/* JOINED_FILE */.ZD} ] || say joined yes
[ ! -d ${paths/* TRANSACTION_DIR */.TU} ] || say transaction yes
[ ! -e ${paths/* ETCD_IN_USE_FILE */.mr} ] || say etcd in-use
[ ! -e ${paths/* MARK_FILE */.NN} ] || [ ! -e ${paths/* ETCD_PKI_DIR */.qu}/etcd/ca.crt ] || say etcd started
[ ! -d ${paths/* NODE_DIR */.Ld} ] || say node yes
sed -n 's/^ *image: .*:v\([0-9][0-9.]*\).*/api-server \1/p' /etc/kubernetes/manifests/kube-apiserver.yaml
for path in ${[...node_files/* CONTROL_PLANE_LOGINS */.ev, `${paths/* PKI_DIR */.Hw}/ca.crt`, `${paths/* ETCD_PKI_DIR */.qu}/etcd/ca.crt`, `${paths/* ETCD_DATA_DIR */.UR}/member`]}; do
  [ ! -e "$path" ] || say taken "$path"
done
find ${node_files/* ETCD_DIR */.$g}/ -mindepth 1 -maxdepth 1 -printf 'etcd-entry %f\n' | head -n 20
for path in ${[...node_files/* KUBELET_CONFIGS */.lW, ...node_files/* STATIC_PODS */.Yp]} \
  /var/lib/kubelet/config.yaml /var/lib/kubelet/kubeconfig /var/lib/kubelet/pki/kubelet-client-* \
  /var/lib/rancher/*/agent /var/lib/k0s/* /var/snap/microk8s/current; do
  [ ! -e "$path" ] || say state "$path"
done

export ${go/* QUICK_START */.b}
program kubeadm kubeadm version -o short &
program kubelet kubelet --version &
program kubectl kubectl version --client &
program containerd containerd --version
program runc runc --version
! [ -x ${`${paths/* CNI_BIN_DIR */.L9}/portmap`} ] || program cniPlugins ${`${paths/* CNI_BIN_DIR */.L9}/bridge`}
wait`;
const CAP_SYS_RESOURCE = 1n << 24n;
/** A line of /proc/net/route, which needs no `ip`. Its numbers are little-endian. */
function parseRoute(line) {
    const [device = '', destination = '', , , , , , mask = ''] = line.split(/\s+/);
    const bits = parseInt(mask, 16).toString(2).replaceAll('0', '').length;
    return { device, range: `${Buffer.from(destination, 'hex').reverse().join('.')}/${bits}` };
}
/** `asked` and `answered` are the runner's times around the script. */
function parseFacts(output, asked, answered) {
    const values = new Map();
    for (const line of output.split('\n')) {
        const [, key, value = ''] = /^(\S+) (.*)$/s.exec(line) ?? [];
        if (key)
            (values.get(key) ?? values.set(key, []).get(key))?.push(value);
    }
    const all = (key) => values.get(key) ?? [];
    const one = (key) => all(key)[0] || undefined;
    const text = (key) => (values.has(key) ? `${all(key).join('\n').trimEnd()}\n` : undefined);
    const mark = text('mark');
    const clock = Number(one('clock')) * 1000;
    const programs = {};
    for (const name of PROGRAMS) {
        const [path, ...words] = one(name)?.split(' ') ?? [];
        if (path)
            programs[name] = { path, version: /\d+\.\d+\.\d+/.exec(words.join(' '))?.[0] };
    }
    return {
        ...parseRestrictions(all),
        system: one('system') ?? 'Linux',
        machine: one('machine') ?? '',
        hostname: one('hostname') ?? '',
        hasSystemd: values.has('systemd'),
        glibc: one('glibc')?.replace('glibc ', ''),
        cpus: Number(one('cpus')),
        memoryMib: Math.floor(Number(one('memory')) / 1024),
        freeDiskMib: Math.floor(Number(one('disk')) / 1024),
        clockSkewMs: Math.max(0, clock - answered) + Math.min(0, clock + 1000 - asked),
        cgroupVersion: values.has('cgroup2') ? 2 : 1,
        canSetGlobalSysctls: values.has('sysctls'),
        canLowerOomScore: (BigInt(`0x${one('capabilities') ?? 0}`) & CAP_SYS_RESOURCE) !== 0n,
        usesSystemdResolved: values.has('resolved'),
        packageManager: one('manager'),
        missingCommands: all('missing'),
        addresses: [...new Set(all('address'))].filter((address) => !address.startsWith('127.')),
        sshAddress: one('ssh')?.split(' ')[2],
        defaultAddress: one('default-address'),
        listeningPorts: all('port').map((port) => parseInt(port, 16)),
        programs,
        containerdConfig: text('containerd-config') ?? '',
        hasContainerdUnit: values.has('containerd-unit'),
        cniConfigs: all('cni'),
        mark: mark === undefined ? undefined : (0,host_mark/* parseMark */.l)(mark),
        kubernetesState: all('state'),
        takenPaths: all('taken'),
        etcdDirEntries: all('etcd-entry'),
        hasNode: values.has('node'),
        nameServers: all('name-server'),
        routes: all('route').map(parseRoute),
        devices: all('device'),
        joined: values.has('joined'),
        inTransaction: values.has('transaction'),
        etcd: one('etcd'),
        caCert: text('ca'),
        etcdCaCert: text('own-etcd-ca') ?? text('etcd-ca'),
        apiAddresses: all('api-address').filter(Boolean),
        apiServerVersion: one('api-server'),
    };
}

;// CONCATENATED MODULE: ./src/steps/inspect-host.ts


function inspectHost(connect, afterAll, log) {
    return {
        name: 'Inspect',
        readOnly: true,
        hosts: connect.hosts,
        afterAll,
        onFailure: connect.onFailure,
        async check(context) {
            const machine = context.resultOf(connect);
            const ignored = machine.host.ignoredProxyVariables;
            if (ignored.length > 0)
                log.warn(`${context.host}: ignored the login's proxy variables: ${ignored.join(', ')}`);
            const asked = Date.now();
            const { stdout } = await machine.host.run(gatherFacts, { signal: context.signal, timeoutMs: 60_000 });
            const facts = parseFacts(stdout, asked, Date.now());
            if (facts.rebooter && !facts.joined) {
                log.warn(`${context.host}: ${facts.rebooter} reboots the host after an update, without draining it first.`);
            }
            return (0,step/* done */.Vw)({ ...machine, facts }, `${facts.system}, ${facts.machine}`);
        },
    };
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

/***/ 75784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ ETCD_DIR),
/* harmony export */   Yp: () => (/* binding */ STATIC_PODS),
/* harmony export */   Yv: () => (/* binding */ removeNodeFiles),
/* harmony export */   ev: () => (/* binding */ CONTROL_PLANE_LOGINS),
/* harmony export */   kM: () => (/* binding */ beginNode),
/* harmony export */   lW: () => (/* binding */ KUBELET_CONFIGS)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89850);
/* harmony import */ var _certificates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85734);



const inConfigDir = (name) => `/etc/kubernetes/${name}`;
const keyPair = (name) => [`${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .PKI_DIR */ .Hw}/${name}.crt`, `${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .PKI_DIR */ .Hw}/${name}.key`];
const isEtcdMembers = (path) => /\/etcd\/(server|peer|healthcheck)|etcd\.yaml$/.test(path);
const STATIC_PODS = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler', 'etcd'].map((name) => inConfigDir(`manifests/${name}.yaml`));
const KUBELET_CONFIGS = ['kubelet.conf', 'bootstrap-kubelet.conf'].map(inConfigDir);
/** kubeadm would go on with those that it found, which are of another cluster or host. */
const CONTROL_PLANE_LOGINS = [..._certificates_js__WEBPACK_IMPORTED_MODULE_0__/* .KUBECONFIGS */ .PM.map(inConfigDir), ..._certificates_js__WEBPACK_IMPORTED_MODULE_0__/* .HOST_CERTIFICATES */ .eq.flatMap(keyPair)];
const ETCD_DIR = '/var/lib/etcd';
const WORKER_FILES = [...KUBELET_CONFIGS, `${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .PKI_DIR */ .Hw}/ca.crt`];
const CONTROL_PLANE_FILES = [
    ...STATIC_PODS,
    ...CONTROL_PLANE_LOGINS,
    ...['ca.key', 'sa.key', 'sa.pub'].map((name) => `${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .PKI_DIR */ .Hw}/${name}`),
    ...['front-proxy-ca', 'etcd/ca'].flatMap(keyPair),
];
const KUBELET_STATE = [
    ...['config.yaml', 'instance-config.yaml', 'kubeadm-flags.env', 'image_manager', 'plugins/kubernetes.io'],
    ...['cpu_manager', 'memory_manager', 'dra_manager', 'pod_status_manager', 'allocated_pods', 'actuated_pods'].map((name) => `${name}_state`),
    'device-plugins/kubelet_internal_checkpoint',
];
/** Copies of what was at kubeadm's paths before it ran, such as a CA that a task brought. */
const BEFORE = 'before';
/** Sets `$own_files` to the paths that kubeadm writes on a host of this role, and `$has_etcd`. */
const findOwnFiles = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
own_files=${WORKER_FILES.join(' ')} has_etcd=''
if grep -qs '"controlPlane": *true' ${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .MARK_FILE */ .NN}; then
  own_files="$own_files "${CONTROL_PLANE_FILES.filter((path) => !isEtcdMembers(path)).join(' ')}
  grep -qs '"externalEtcd": *true' ${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .MARK_FILE */ .NN} || own_files="$own_files "${CONTROL_PLANE_FILES.filter(isEtcdMembers).join(' ')} has_etcd=yes
fi`;
/** Makes the node's folder, which says that kubeadm may have run, with what must outlast the node. */
const beginNode = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findOwnFiles}
before=${`${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .NODE_DIR */ .Ld}.part/${BEFORE}`}
rm -rf "\${before%/*}"
mkdir -p "$before"
for path in $own_files; do
  [ ! -e "$path" ] && [ ! -L "$path" ] || { mkdir -p "$before\${path%/*}"; cp -a "$path" "$before$path"; }
done
[ -z "$has_etcd" ] || [ ! -e ${ETCD_DIR}/member ] || : >"$before/foreign-etcd"
mv -T "\${before%/*}" ${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .NODE_DIR */ .Ld}
# The kubelet is slow to notice a folder that comes later, as for the pod that tries the network.
mkdir -p ${inConfigDir('manifests')}`;
/** Removes what kubeadm and the kubelet wrote, by name, and the folders that are then empty. Needs `remove_tree`. */
const removeNodeFiles = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findOwnFiles}
before=${`${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .NODE_DIR */ .Ld}/${BEFORE}`}
for path in $own_files; do
  remove_tree "$path" "$path.part"
  [ ! -e "$before$path" ] && [ ! -L "$before$path" ] || [ -e "$path" ] || cp -a "$before$path" "$path"
done
if [ -n "$has_etcd" ] && [ ! -e "$before/foreign-etcd" ]; then
  remove_tree ${['member', '.k8s-bootstrap.new', '.k8s-bootstrap.old'].map((name) => `${ETCD_DIR}/${name}`)}
  rmdir ${ETCD_DIR} 2>/dev/null || :
fi
remove_tree /etc/kubernetes/tmp/kubeadm-* ${KUBELET_STATE.map((name) => `/var/lib/kubelet/${name}`)} \
  /var/lib/kubelet/pki/kubelet.crt /var/lib/kubelet/pki/kubelet.key /var/lib/kubelet/pki/kubelet-client* /var/lib/kubelet/pki/kubelet-server*
for pod in /var/lib/kubelet/pods/* /var/log/pods/*_*_*; do
  case \${pod##*[/_]} in *[!0-9a-f-]*) ;; ????????????????????????????????*) remove_tree "$pod" ;; esac
done
for dir in device-plugins plugins plugins_registry pod-resources; do
  [ ! -d /var/lib/kubelet/$dir ] || [ -n "$(mounts_in /var/lib/kubelet/$dir)" ] ||
    find /var/lib/kubelet/$dir -depth '(' -type s -o -type d -empty ')' -delete
done
[ ! -d /var/log/containers ] || find /var/log/containers/ -maxdepth 1 -lname '/var/log/pods/*' -delete
rmdir ${['tmp', 'manifests', 'pki/etcd', 'pki', ''].map(inConfigDir)} /var/lib/kubelet/pods /var/lib/kubelet/pki \
  /var/lib/kubelet/checkpoints /var/lib/kubelet /var/log/pods /var/log/containers 2>/dev/null || :`;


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
