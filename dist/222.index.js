export const id = 222;
export const ids = [222];
export const modules = {

/***/ 33454:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   backup: () => (/* binding */ backup)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(40614);
/* harmony import */ var _inventory_require_control_plane_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93788);
/* harmony import */ var _steps_backup_take_backup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3390);
/* harmony import */ var _steps_blueprint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21665);
/* harmony import */ var _steps_inspect_host_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31978);
/* harmony import */ var _steps_lock_cluster_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16763);
/* harmony import */ var _steps_survey_cluster_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45882);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94773);
/* harmony import */ var _kubeconfig_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29190);
/* harmony import */ var _open_fleet_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66446);











async function backup(job) {
    const { request, inventory, front, run } = job;
    const { workspace, backupFile = '', encryptionKey = '' } = request;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workspace, backupFile);
    (0,_job_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseLimit */ .Y)(job);
    (0,_inventory_require_control_plane_js__WEBPACK_IMPORTED_MODULE_1__/* .requireControlPlane */ .v)(inventory);
    (0,_kubeconfig_file_js__WEBPACK_IMPORTED_MODULE_8__/* .checkWritable */ .ZB)(path, 'backup-file');
    const fleet = await (0,_open_fleet_js__WEBPACK_IMPORTED_MODULE_9__/* .openFleet */ .x)(job);
    const blueprint = (0,_steps_blueprint_js__WEBPACK_IMPORTED_MODULE_3__/* .drawBlueprint */ .W3)(inventory, fleet, []);
    job.report({ hosts: blueprint.involved });
    const access = fleet.access(blueprint.involved, { launch: false, onFailure: () => 'tolerate' });
    const lock = (0,_steps_lock_cluster_js__WEBPACK_IMPORTED_MODULE_5__/* .lockCluster */ ._)(blueprint.controlPlanes, access.connect, request.runLabel);
    const inspect = (0,_steps_inspect_host_js__WEBPACK_IMPORTED_MODULE_4__/* .inspectHost */ .x)(access.connect, [lock], front.log);
    const survey = (0,_steps_survey_cluster_js__WEBPACK_IMPORTED_MODULE_6__/* .surveyCluster */ .v)(blueprint, inspect);
    const take = (0,_steps_backup_take_backup_js__WEBPACK_IMPORTED_MODULE_2__/* .takeBackup */ .a)(blueprint, survey, { path, passphrase: encryptionKey }, front.log);
    if (!(await run.perform([...access.steps, lock, inspect, survey, take])))
        return;
    const { version, takenAt } = run.results.get(take, _engine_step_js__WEBPACK_IMPORTED_MODULE_10__/* .RUNNER */ .zK);
    job.report({ details: { Backup: `${path} holds Kubernetes ${version} as it was at ${takenAt}.` } });
}


/***/ }),

/***/ 29190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZB: () => (/* binding */ checkWritable),
/* harmony export */   fQ: () => (/* binding */ writeKubeconfig),
/* harmony export */   r4: () => (/* binding */ checkKubeconfigPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14553);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83333);




/** Before any change, so that a cluster is not built for credentials that then cannot be saved. */
function checkKubeconfigPath(path) {
    checkWritable(path, 'kubeconfig');
}
/** `key` is the input that names the file. */
function checkWritable(path, key) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile())
            throw new Error('it is not a file');
        let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
        while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
            folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory())
            throw new Error(`${folder} is not a folder`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(folder, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
    }
    catch (thrown) {
        const message = `${path} cannot be written (${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .asFailure */ .h_)(thrown).message}).`;
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .k({ key, message, fix: 'Name a file in a folder that you may write to.' });
    }
}
/** Through a new file, as one that was there could be open to others. */
function writeKubeconfig(path, text) {
    const part = `${path}.${process.pid}.part`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true, mode: 0o700 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(part, { force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(part, text, { mode: 0o600, flag: 'wx' });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(part, path);
}


/***/ }),

/***/ 66466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ unseal),
/* harmony export */   Hz: () => (/* binding */ deriveKey),
/* harmony export */   od: () => (/* binding */ seal)
/* harmony export */ });
/* unused harmony export SALT_BYTES */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const SALT_BYTES = 16;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** The key may be a phrase that someone chose, so guessing it is made slow. These costs are part of every format. */
function deriveKey(phrase, salt) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(phrase.normalize(), salt, 32, { N: 2 ** 15, r: 8, p: 1, maxmem: 64 * 1024 * 1024 });
}
/** AES-256-GCM, laid out as salt, nonce, ciphertext, tag. */
function seal(plain, phrase) {
    const [salt, nonce] = [(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(SALT_BYTES), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(NONCE_BYTES)];
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)('aes-256-gcm', deriveKey(phrase, salt), nonce);
    return Buffer.concat([salt, nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}
/** Undefined when the phrase is wrong or the bytes were altered, which the cipher cannot tell apart. */
function unseal(sealed, phrase) {
    const start = SALT_BYTES + NONCE_BYTES;
    if (sealed.length < start + TAG_BYTES)
        return undefined;
    const key = deriveKey(phrase, sealed.subarray(0, SALT_BYTES));
    const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)('aes-256-gcm', key, sealed.subarray(SALT_BYTES, start));
    decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    try {
        return Buffer.concat([decipher.update(sealed.subarray(start, -TAG_BYTES)), decipher.final()]);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 28525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ healthyMembers),
/* harmony export */   Xp: () => (/* binding */ etcdCurl),
/* harmony export */   YV: () => (/* binding */ listMembers),
/* harmony export */   ci: () => (/* binding */ isMemberOf),
/* harmony export */   pt: () => (/* binding */ removeMember)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _remote_shell_host_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54489);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89850);





function etcdCurl(pkiDir) {
    const client = `${pkiDir}/apiserver-etcd-client`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `curl -q -sS --connect-timeout 2 --max-time 10 --cacert ${`${pkiDir}/etcd/ca.crt`} \
    --cert ${`${client}.crt`} --key ${`${client}.key`}`;
}
/** Gives etcd's answer, which may be a refusal. */
async function ask(controlPlane, path, body, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
for url in $(sed -n 's/.*--etcd-servers=//p' /etc/kubernetes/manifests/kube-apiserver.yaml | tr , ' '); do
  if ${etcdCurl(_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PKI_DIR */ .Hw)} --data ${JSON.stringify(body)} "$url"${path}; then exit 0; fi
done
exit 1`;
    const result = await controlPlane.run(script, { signal, allowFailure: true });
    if (result.code === 0 && result.stdout.startsWith('{'))
        return JSON.parse(result.stdout);
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('etcd does not answer.', { output: (0,_remote_shell_host_js__WEBPACK_IMPORTED_MODULE_2__/* .endOfOutput */ .I)(result), fix: 'Bring most of its members back.' });
}
async function listMembers(controlPlane, signal) {
    const answer = await ask(controlPlane, '/v3/cluster/member/list', {}, signal);
    if (!answer.members)
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('etcd did not list its members.', { output: JSON.stringify(answer) });
    return answer.members.map(({ ID, name = '', peerURLs: [url = ''], isLearner }) => ({
        id: ID,
        name,
        address: new URL(url).hostname,
        votes: !isLearner,
    }));
}
async function healthyMembers(controlPlane, members, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
set -- ${members.map(({ address }) => address)}
for address; do
  { ! ${etcdCurl(_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PKI_DIR */ .Hw)} "https://$address:2379/health" | grep -q '"health": *"true"' || echo "$address"; } &
done
wait`;
    const healthy = (await controlPlane.run(script, { signal })).stdout.split('\n');
    return members.filter(({ address }) => healthy.includes(address));
}
function isMemberOf(member, host) {
    return member.name === host.name || member.address === host.address;
}
/** Takes a host's member out, if it has one. For some seconds after any change etcd refuses the next. */
async function removeMember(controlPlane, host, signal) {
    let output = '';
    const attempt = async () => {
        const member = (await listMembers(controlPlane, signal)).find((one) => isMemberOf(one, host));
        if (!member)
            return true;
        output = JSON.stringify(await ask(controlPlane, '/v3/cluster/member/remove', { ID: member.id }, signal));
        return undefined;
    };
    const onTimeout = () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`etcd would not remove the member ${host.name ?? host.address}.`, {
        output,
        fix: 'Bring its other members back, then run again.',
    });
    await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(attempt, { signal, intervalMs: 500, timeoutMs: 60_000, onTimeout });
}


/***/ }),

/***/ 89048:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iL: () => (/* binding */ startService),
/* harmony export */   l4: () => (/* binding */ UNSET_PROXY),
/* harmony export */   tW: () => (/* binding */ serviceIsUp),
/* harmony export */   vM: () => (/* binding */ installService)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37685);


/** A test that passes when the service is configured, enabled and running. */
function serviceIsUp({ unit, files }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `${(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .filesMatch */ .bR)(files)} && systemctl -q is-enabled ${unit} && systemctl -q is-active ${unit}`;
}
/** Writes a service's files and enables it, in a script that is `journalled`. Undone, it is as it was. */
function installService({ unit, files }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
unit=${unit}
if systemctl -q is-active "$unit"; then was_active=yes; on_undo "systemctl restart $unit"; else was_active=''; fi
on_undo "systemctl daemon-reload; systemctl reset-failed $unit 2>/dev/null || :"
known=$(systemctl show -p LoadState --value "$unit")
${(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .putFiles */ .po)(files)}
# A stop would take along the services that require it, such as Docker, and the restart would not bring them back.
[ -n "$was_active" ] || on_undo "systemctl stop $unit || ! systemctl -q is-active $unit"
if ! systemctl -q is-enabled "$unit"; then
  on_undo "systemctl -q --no-reload disable $unit || :"
  systemctl -q --no-reload enable "$unit"
fi
# systemd loads a new unit by itself, and a reload is slow.
[ "$known" = not-found ] || systemctl daemon-reload`;
}
function startService(service) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `${installService(service)}
systemctl restart ${service.unit}`;
}
/** What services must not take from systemd's own environment: kubelet would reach its cluster through the proxy. */
const UNSET_PROXY = 'UnsetEnvironment=HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy no_proxy';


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

/***/ 45882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ surveyCluster)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40614);
/* harmony import */ var _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26898);



/** Finds out whether the cluster exists, and through which control plane to reach it. */
function surveyCluster(blueprint, inspect) {
    return {
        name: 'Find the cluster',
        readOnly: true,
        hosts: [_engine_step_js__WEBPACK_IMPORTED_MODULE_2__/* .RUNNER */ .zK],
        after: [],
        afterAll: blueprint.allNew ? [] : [inspect],
        async check(context) {
            const inspected = blueprint.allNew ? [] : inspect.hosts.filter((name) => context.hasResult(inspect, name));
            const hosts = new Map(inspected.map((name) => [name, context.resultOf(inspect, name)]));
            const found = await findRunning(blueprint, hosts, context);
            const detail = found ? `Kubernetes ${found.running.version}, through ${found.leader}` : 'none yet';
            return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_2__/* .done */ .Vw)({ leader: blueprint.controlPlanes[0] ?? '', ...found, hosts }, detail);
        },
    };
}
async function findRunning(blueprint, hosts, { signal }) {
    let silent;
    for (const leader of blueprint.controlPlanes) {
        const inspected = hosts.get(leader);
        const { joined, mark, caCert, apiServerVersion } = inspected?.facts ?? {};
        if (!inspected || !joined || mark?.cluster !== blueprint.name || !mark.controlPlane)
            continue;
        if (!caCert || !apiServerVersion) {
            throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${leader} was a control plane, but its files under /etc/kubernetes are gone.`, {
                fix: 'Run `down`, then `up`, to build the cluster anew.',
            });
        }
        const nodes = await (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .listNodes */ .iR)(inspected.host, signal).catch(_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .ifSilent */ .H2);
        const found = { leader, running: { version: apiServerVersion, caCert, nodes } };
        if (nodes)
            return found;
        silent ??= found;
    }
    return silent;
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


/** Throws if the host is part of a patch or an upgrade that has not been finished. */
async function refuseOpenTransaction({ host, facts }, signal) {
    const record = facts.inTransaction ? await (0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .readRecord */ .aE)(host, signal) : undefined;
    if (!record)
        return;
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`There is an unfinished ${(0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .describeTransaction */ .EJ)(record.transaction)}.`, {
        fix: 'Run `rollback` first, which brings all of its hosts to one side.',
    });
}


/***/ })

};
