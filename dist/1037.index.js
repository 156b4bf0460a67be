export const id = 1037;
export const ids = [1037];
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
        return (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(965), __webpack_require__.e(5193), __webpack_require__.e(1879), __webpack_require__.e(2266)]).then(__webpack_require__.bind(__webpack_require__, 92266))).openEc2(job, source.ec2);
    const logins = source.hosts.map(({ login }) => login);
    const connector = (0,remote_connector/* createConnector */.U)((0,credentials/* readCredentials */.L)(request, logins, front), front.log);
    job.closeAtEnd(connector);
    const fleet = existingFleet(inventory.name ?? DEFAULT_CLUSTER_NAME, source.hosts, connector);
    job.report({ clusterName: fleet.clusterName });
    return fleet;
}


/***/ }),

/***/ 78605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ parseMark),
/* harmony export */   r: () => (/* binding */ formatMark)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);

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
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR("The host's mark is damaged.", { output: text, fix: 'Restore it from another node.', cause });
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
const COMMANDS = ['curl', 'getent', 'gzip', 'ip', 'iptables', 'mount', 'tar', 'unshare'];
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
[ ! -s /run/systemd/resolve/resolv.conf ] || ! grep -q '^nameserver 127\.' /etc/resolv.conf || say resolved yes
# CoreOS has a dnf that cannot install.
[ -e /run/ostree-booted ] || for manager in apt-get dnf yum zypper; do ! has $manager || say manager $manager; done
set -- ${COMMANDS}
for command; do has "$command" || say missing "$command"; done
${gatherRestrictions}

awk '/32 host LOCAL/ { print "address", last } { last = $2 }' /proc/net/fib_trie
say ssh "$SSH_CONNECTION"
# Only asks the routing table: nothing is sent to this documentation address.
ip -4 route get 192.0.2.1 | sed -n 's/.* src \([0-9.]*\).*/default-address \1/p'
cat /proc/net/tcp /proc/net/tcp6 | awk '$4 == "0A" { sub(/.*:/, "", $2); print "port", $2 }'

file containerd-config ${paths/* CONTAINERD_CONFIG */.z}
for path in /usr/lib /lib /usr/local/lib; do [ ! -e $path/systemd/system/containerd.service ] || say containerd-unit yes; done
for path in /etc/cni/net.d/*.conf /etc/cni/net.d/*.conflist /etc/cni/net.d/*.json; do [ ! -e "$path" ] || say cni "$path"; done
file mark ${paths/* MARK_FILE */.NN}
file ca ${`${paths/* PKI_DIR */.Hw}/ca.crt`}
[ ! -e ${paths/* JOINED_FILE */.ZD} ] || say joined yes
[ ! -d ${paths/* TRANSACTION_DIR */.TU} ] || say transaction yes
[ ! -e ${paths/* ETCD_IN_USE_FILE */.mr} ] || say etcd in-use
[ ! -d ${paths/* ETCD_PKI_DIR */.qu} ] || say etcd started
sed -n 's/^ *image: .*:v\([0-9][0-9.]*\).*/api-server \1/p' /etc/kubernetes/manifests/kube-apiserver.yaml
for path in /etc/kubernetes/*.conf /etc/kubernetes/manifests/*.y*ml /etc/kubernetes/pki/* /etc/kubernetes/ssl/* \
  /var/lib/etcd/member /var/lib/kubelet/config.yaml /var/lib/kubelet/kubeconfig /var/lib/kubelet/pki/kubelet-client-* \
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
        joined: values.has('joined'),
        inTransaction: values.has('transaction'),
        etcd: one('etcd'),
        caCert: text('ca'),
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

/***/ 16763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ takeLock),
/* harmony export */   _: () => (/* binding */ lockCluster)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);



/** Outlasts the 30 s after which a host ends the shells of a runner that vanished. */
const WAIT_MS = 40_000;
/**
 * Keeps other runs out. The lock names a run's tag, which is `$0` in its shells, and holds while one of those shells
 * lives, so it needs no release and no run can leave it behind. Hosts are taken in order, so one of two runs wins.
 */
function lockCluster(hosts, connect, runLabel) {
    return {
        name: 'Lock the cluster',
        hosts,
        concurrency: 1,
        check: () => ({
            kind: 'action',
            detail: 'keep other runs out',
            apply: (context) => takeLock(context.resultOf(connect).host, runLabel, context),
        }),
    };
}
/** One host's lock, which a reboot clears. */
async function takeLock(host, runLabel, context) {
    const takeOrNameHolder = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
lock=/run/k8s-bootstrap.lock
umask 077
exec 9>>$lock
flock 9
holder=$(sed -n 's/^run //p' $lock)
if [ -n "$holder" ] && [ "$holder" != "$0" ] && printf '%s\n' "$holder" | grep -qsaF -f - /proc/[0-9]*/cmdline; then
  sed -n 's/^label /held /p' $lock
else
  printf 'format 1\nrun %s\nlabel %s\n' "$0" ${runLabel.replace(/\s+/g, ' ')} >$lock
fi`;
    const { signal } = context;
    let holder = '';
    const onTimeout = () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`Another run is changing this cluster: ${holder}`, {
        fix: 'Run again when it has ended. A `concurrency` group makes workflow runs take turns.',
    });
    await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(async () => {
        const { stdout } = await host.run(takeOrNameHolder, { signal });
        holder = stdout.replace('held ', '').trim();
        if (holder)
            context.waitingFor(`another run to end: ${holder}`);
        return stdout === '' || undefined;
    }, { signal, intervalMs: 500, timeoutMs: WAIT_MS, onTimeout });
}


/***/ }),

/***/ 14699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BY: () => (/* binding */ GIVEN_UP_FILE),
/* harmony export */   C6: () => (/* binding */ openRecord),
/* harmony export */   EJ: () => (/* binding */ describeTransaction),
/* harmony export */   Fz: () => (/* binding */ clearRemains),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   d$: () => (/* binding */ newTransaction),
/* harmony export */   nT: () => (/* binding */ setDecision),
/* harmony export */   wb: () => (/* binding */ setState),
/* harmony export */   yv: () => (/* binding */ closeRecord)
/* harmony export */ });
/* unused harmony export parseRecord */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92857);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89850);





/*
 * Every host of a transaction keeps a record of it. The record is written before anything is saved, so a snapshot of
 * the disk holds it too: restoring that disk cannot erase it, and only turns it back to `saving`, which is then true.
 */
const FORMAT = 1;
const STATES = ['open', 'saving', 'saved', 'changing', 'changed', 'restored', 'finished'];
const GIVEN_UP_FILE = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}/given-up`;
function newTransaction(about) {
    return { ...about, id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex'), startedAt: new Date().toISOString() };
}
function describeTransaction({ kind, id, startedAt, runLabel }) {
    return `${kind} ${id}, begun at ${startedAt} by ${runLabel}`;
}
function openRecord(transaction, host) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}
if ! grep -qsF ${`"id":"${transaction.id}"`} "$dir/record"; then
  umask 077
  rm -rf "$dir.part"
  mkdir -p "$dir.part"
  printf '%s\n' ${JSON.stringify({ format: FORMAT, host, transaction })} >"$dir.part/record"
  echo open >"$dir.part/state"
  sync "$dir.part/record" "$dir.part/state" "$dir.part"
  mv -T "$dir.part" "$dir"
fi
sync ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_DIR */ .e$} "\${dir%/*/*}"`;
}
/** Defines `put NAME VALUE`, a durable write, after making sure that the record is this transaction's and ours alone. */
function editRecord({ id }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}
refuse() { echo "$1" >&2; exit 1; }
grep -qsF ${`"id":"${id}"`} "$dir/record" || refuse "The record in $dir is gone."
exec 9<"$dir/record"
flock 9
decision=$(cat "$dir/decision" 2>/dev/null) || :
put() { echo "$2" >"$dir/$1.part"; sync "$dir/$1.part"; mv -f "$dir/$1.part" "$dir/$1"; sync "$dir"; }`;
}
/** A run that was overtaken by a `rollback` cannot go on: once there is a decision, only its ends can be recorded. */
function setState(transaction, state) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)(editRecord(transaction), state !== 'restored' && state !== 'finished' && (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ -z "$decision" ] || refuse "Another run chose to $decision."`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `put state ${state}`);
}
/** The first decision on a host stands. */
function setDecision(transaction, decision) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)(editRecord(transaction), (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ "$decision" != ${decision} ] || exit 0`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ -z "$decision" ] || refuse "Another run chose to $decision."`, decision === 'commit' && (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ "$(cat "$dir/state")" = changed ] || refuse "The host no longer holds the change."`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `put decision ${decision}`);
}
/** Removes a record that was left half opened or half closed, and so is none. */
const clearRemains = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}
if [ -d "$dir.part" ]; then
  rm -rf "$dir.part"
  rmdir ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_DIR */ .e$} 2>/dev/null || :
  sync "\${dir%/*/*}"
fi`;
const closeRecord = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
dir=${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}
[ ! -d "$dir" ] || { rm -rf "$dir.part"; mv -T "$dir" "$dir.part"; }
${clearRemains}`;
const storedRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    host: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    transaction: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[0-9a-f]+$/),
        startedAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        runLabel: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        participants: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).min(1),
        plan: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J(),
    }),
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(STATES),
    decision: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['commit', 'abort']).optional(),
    givenUp: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
async function readRecord(host, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
cd ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU} 2>/dev/null || exit 0
for file in record state decision; do printf '%s\n' "$(cat $file 2>/dev/null)"; done
cat ${GIVEN_UP_FILE} 2>/dev/null || :`;
    const { stdout } = await host.run(script, { signal, timeoutMs: 60_000 });
    return stdout === '' ? undefined : parseRecord(stdout);
}
/** Takes the record, the state and the decision, a line each, and then the names that were given up. */
function parseRecord(text) {
    const [json = '', state, decision, ...names] = text.split('\n').map((line) => line.trim());
    const damaged = (cause) => new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The record in ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU} is damaged.`, {
        fix: 'Put the host right by hand, remove that folder, and run `rollback`.',
        cause,
    });
    let stored;
    try {
        stored = { ...JSON.parse(json) };
    }
    catch (cause) {
        throw damaged(cause);
    }
    if (typeof stored.format === 'number' && stored.format !== FORMAT) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The record in ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU} has format ${stored.format}, which this release does not know.`, {
            fix: 'Run `rollback` with the release that wrote it, or a later one.',
        });
    }
    const givenUp = names.filter(Boolean);
    const { data, error } = storedRecord.safeParse({ ...stored, state, decision: decision || undefined, givenUp });
    if (!data)
        throw damaged(error);
    return data;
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
