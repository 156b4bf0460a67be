export const id = 5492;
export const ids = [5492];
export const modules = {

/***/ 35492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   down: () => (/* binding */ down)
/* harmony export */ });
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40614);
/* harmony import */ var _steps_blueprint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21665);
/* harmony import */ var _steps_inspect_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31978);
/* harmony import */ var _steps_lock_cluster_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16763);
/* harmony import */ var _steps_reset_host_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74307);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94773);
/* harmony import */ var _open_fleet_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66446);
/* harmony import */ var _teardown_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81584);








async function down(job) {
    const { request, inventory, front, run } = job;
    (0,_job_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseLimit */ .Y)(job);
    const fleet = await (0,_open_fleet_js__WEBPACK_IMPORTED_MODULE_5__/* .openFleet */ .x)(job);
    const { targets, controlPlanes } = (0,_steps_blueprint_js__WEBPACK_IMPORTED_MODULE_0__/* .drawBlueprint */ .W3)(inventory, fleet);
    job.report({ hosts: targets });
    if (fleet.release) {
        const [claim, ...removal] = fleet.release();
        if (!claim || !(await run.perform([claim])))
            return;
        if (run.results.has(claim, _engine_step_js__WEBPACK_IMPORTED_MODULE_7__/* .RUNNER */ .zK))
            await (0,_teardown_js__WEBPACK_IMPORTED_MODULE_6__/* .tryToTearDown */ .V)(job, fleet, targets);
        return void (await run.perform(removal));
    }
    // A host that is away fails the run, but does not keep the others from being reset.
    const access = fleet.access(targets, { launch: false, onFailure: () => 'stop-host' });
    const lock = (0,_steps_lock_cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .lockCluster */ ._)(controlPlanes.length > 0 ? controlPlanes : targets, access.connect, request.runLabel);
    const inspect = (0,_steps_inspect_host_js__WEBPACK_IMPORTED_MODULE_1__/* .inspectHost */ .x)(access.connect, [lock], front.log);
    const ownership = (0,_steps_reset_host_js__WEBPACK_IMPORTED_MODULE_3__/* .checkOwnership */ ._)(fleet.clusterName, inspect);
    await run.perform([...access.steps, lock, inspect, ownership]);
    const ours = targets.filter((name) => run.results.has(ownership, name) && run.results.get(inspect, name).facts.mark);
    if (await (0,_teardown_js__WEBPACK_IMPORTED_MODULE_6__/* .tearDown */ .x)(job, fleet, ours, access.connect))
        await run.perform([(0,_steps_reset_host_js__WEBPACK_IMPORTED_MODULE_3__/* .resetHost */ .u)(targets, inspect, [ownership])]);
}


/***/ }),

/***/ 81584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ tryToTearDown),
/* harmony export */   x: () => (/* binding */ tearDown)
/* harmony export */ });
/* harmony import */ var _core_abortable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80145);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _engine_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34215);
/* harmony import */ var _report_live_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99597);
/* harmony import */ var _steps_tasks_task_runner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19964);





const LONGEST_MS = 10 * 60_000;
/** GitHub gives the steps of a cancelled job five minutes in all. */
const LONGEST_IN_POST_STEP_MS = 2 * 60_000;
/**
 * Runs the `teardown` tasks for the hosts that are about to go, and says whether the removal may go on.
 * `connect` is the step that has logged in to them, if one has.
 */
async function tearDown(job, fleet, leaving, connect) {
    const { inventory, front, run } = job;
    const tasks = inventory.tasks.teardown;
    if (tasks.length === 0 || leaving.length === 0)
        return true;
    const runner = new _steps_tasks_task_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskRunner */ .u({ inventory, fleet, log: front.log });
    runner.check(tasks);
    const outsiders = fleet.members.filter(({ roles }) => roles.length === 0).map(({ name }) => name);
    const audience = { hosts: leaving, ifNamed: outsiders };
    const { targets, delegates } = runner.hostsNeeded(tasks, leaving, outsiders);
    const guests = [...targets, ...delegates].filter((name) => !connect?.hosts.includes(name));
    const policy = fleet.release ? 'tolerate' : 'stop-run';
    const access = guests.length > 0
        ? fleet.access(guests, { launch: false, onFailure: (name) => (targets.includes(name) ? policy : 'tolerate') })
        : undefined;
    const connects = [connect, access?.connect].filter((step) => step !== undefined);
    const steps = [
        ...(access?.steps ?? []),
        ...runner.steps(tasks, { ...audience, connect: connects, onFailure: () => policy }),
    ];
    const before = run.rows.length;
    await run.perform(steps);
    job.report({ facts: runner.registered.facts(targets) });
    return !run.rows.slice(before).some(({ host, failure }) => failure && targets.includes(host));
}
/** The same for machines that cost money. It has a run and a deadline of its own, so nothing in it can keep one alive. */
async function tryToTearDown(job, fleet, leaving) {
    const { request, front } = job;
    const longest = front.job?.cleansUp ? LONGEST_IN_POST_STEP_MS : LONGEST_MS;
    const timeoutMs = Math.min(longest, (request.timeoutMs ?? Infinity) / 2);
    const onTimeout = () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The teardown tasks did not end within ${timeoutMs / 1000} s.`);
    await (0,_core_abortable_js__WEBPACK_IMPORTED_MODULE_0__/* .withDeadline */ .N)({ signal: front.signal, timeoutMs, onTimeout }, async (signal) => {
        const run = new _engine_run_js__WEBPACK_IMPORTED_MODULE_2__/* .Run */ .K({ signal, observer: (0,_report_live_log_js__WEBPACK_IMPORTED_MODULE_4__/* .liveLog */ .N)(front.log) });
        const present = leaving.filter((name) => fleet.hasMachine?.(name) ?? true);
        await tearDown({ ...job, run }, fleet, present).catch((thrown) => front.log.warn(`The teardown tasks were not run. ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .asFailure */ .h_)(thrown).message}`));
        job.run.rows.push(...run.rows);
    });
}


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

/***/ 44696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ TUNNEL_PORT),
/* harmony export */   Ew: () => (/* binding */ networkAgent),
/* harmony export */   NF: () => (/* binding */ BRIDGE_DEVICE),
/* harmony export */   Sx: () => (/* binding */ NODE_READER_ROLE),
/* harmony export */   _L: () => (/* binding */ CNI_CONFIG),
/* harmony export */   k6: () => (/* binding */ TUNNEL_DEVICE),
/* harmony export */   ms: () => (/* binding */ NETWORK_UNIT)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89850);
/* harmony import */ var _service_addresses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40922);



const NETWORK_UNIT = 'k8s-bootstrap-network.service';
const TUNNEL_PORT = 8472;
const TUNNEL_DEVICE = 'k8s-vxlan';
const BRIDGE_DEVICE = 'cni0';
const CNI_CONFIG = '/etc/cni/net.d/10-k8s-bootstrap.conflist';
/** Lets each node follow the Node list with its kubelet's credentials. */
const NODE_READER_ROLE = [
    {
        apiVersion: 'rbac.authorization.k8s.io/v1',
        kind: 'ClusterRole',
        metadata: { name: 'k8s-bootstrap:node-reader' },
        rules: [{ apiGroups: [''], resources: ['nodes'], verbs: ['list', 'watch'] }],
    },
    {
        apiVersion: 'rbac.authorization.k8s.io/v1',
        kind: 'ClusterRoleBinding',
        metadata: { name: 'k8s-bootstrap:node-reader' },
        roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'k8s-bootstrap:node-reader' },
        subjects: [{ apiGroup: 'rbac.authorization.k8s.io', kind: 'Group', name: 'system:nodes' }],
    },
];
const CNI_TEMPLATE = JSON.stringify({
    cniVersion: '1.0.0',
    name: 'k8s-bootstrap',
    plugins: [
        {
            type: 'bridge',
            bridge: BRIDGE_DEVICE,
            isDefaultGateway: true,
            forceAddress: true,
            hairpinMode: true,
            mtu: '%s',
            // In /run, because leases from before a reboot would never be given back.
            ipam: { type: 'host-local', dataDir: '/run/cni/networks', ranges: [[{ subnet: '%s' }]] },
        },
        { type: 'portmap', capabilities: { portMappings: true } },
    ],
}).replace('"mtu":"%s"', '"mtu":%s');
const NODE_EVENT = '{.type} {.object.metadata.name} {.object.spec.podCIDR} ' +
    '{.object.status.addresses[?(@.type=="InternalIP")].address}{"\\n"}';
/**
 * The service that runs on every node. Pods hang on a bridge, and each other node's pod range is routed through one
 * VXLAN device. A node's tunnel MAC follows from its address, so the Node list is all that nodes need to share.
 */
function networkAgent(node, { podCidr, serviceCidr }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
self=${node.name} own_address=${node.address} pods=${podCidr} tunnel=${TUNNEL_DEVICE} config=${CNI_CONFIG}
set -eu
# shellcheck disable=SC2046,SC2183
mac_of() { printf '02:6b:%02x:%02x:%02x:%02x' $(echo "$1" | tr . ' '); }
rule() { table=$1; shift; iptables -w -t "$table" -C "$@" 2>/dev/null || iptables -w -t "$table" -A "$@"; }

# After a boot, too, pods must wait for kube-proxy.
[ -e "/sys/class/net/$tunnel" ] || rm -f "$config"
until [ -e ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .JOINED_FILE */ .ZD} ]; do sleep 0.2; done

card=$(ip -o -4 address show to "$own_address/32" | awk '{ print $2; exit }')
mtu=$(($(cat "/sys/class/net/$card/mtu") - 50))
[ -e "/sys/class/net/$tunnel" ] || ip link add "$tunnel" address "$(mac_of "$own_address")" mtu $mtu \
  type vxlan id 8472 local "$own_address" dstport ${TUNNEL_PORT} nolearning
ip link set "$tunnel" up
rule nat POSTROUTING -s "$pods" ! -d "$pods" -m comment --comment k8s-bootstrap -j MASQUERADE --random-fully
# Docker and ufw make the kernel drop what it would forward.
rule filter FORWARD -s "$pods" -m comment --comment k8s-bootstrap -j ACCEPT
rule filter FORWARD -d "$pods" -m comment --comment k8s-bootstrap -j ACCEPT

serve_pods() {
  ip address replace "\${1%/*}/32" dev "$tunnel"
  ! grep -qsF "\"$1\"" "$config" || return 0
  # A pod that dials the API before kube-proxy has its rules waits 30 s, so the node is not ready until then.
  tries=100
  until [ $((tries -= 1)) = 0 ] || iptables-save -t nat | grep -qF -- ${`-d ${(0,_service_addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .serviceAddresses */ .s)(serviceCidr).api}/32`}; do sleep 0.1; done
  mkdir -p "\${config%/*}"
  printf ${`${CNI_TEMPLATE}\\n`} "$mtu" "$1" >"$config.part"
  mv "$config.part" "$config"
}
reach() {
  mac=$(mac_of "$2")
  bridge fdb replace "$mac" dev "$tunnel" dst "$2" self permanent
  ip neighbour replace "\${1%/*}" lladdr "$mac" dev "$tunnel" nud permanent
  ip route replace "$1" via "\${1%/*}" dev "$tunnel" onlink
}

while :; do
  kubectl --kubeconfig /etc/kubernetes/kubelet.conf --cache-dir /run/k8s-bootstrap.cache \
    get nodes --watch --output-watch-events -o ${`jsonpath=${NODE_EVENT}`} |
    while read -r event name range address _; do
      # A new Node lacks one or the other at first.
      case $range/$address in *.*/*/*.*) ;; *) continue ;; esac
      if [ "$name" = "$self" ]; then
        serve_pods "$range"
      elif [ "$event" = DELETED ]; then
        ip route del "$range" dev "$tunnel" || :
      else
        reach "$range" "$address" || :
      fi
    done
  sleep 1
done`;
}


/***/ }),

/***/ 38752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ resetNode)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89850);
/* harmony import */ var _api_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90730);
/* harmony import */ var _builtin_network_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44696);
/* harmony import */ var _ctr_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96340);





/** Turns iptables-save's output into commands that delete the cluster's rules and chains, and no others. */
const DELETE_RULES = String.raw `
/^\*/ { print; chains = "" }
/^:(KUBE|CNI|FLANNEL|cali)-/ { print "-F", substr($1, 2); chains = chains "-X " substr($1, 2) "\n" }
/^-A / && $2 !~ /^(KUBE|CNI|FLANNEL|cali)-/ && / -[jg] (KUBE|CNI|FLANNEL|cali)-| --comment "?(k8s-bootstrap|cali:)/ { sub(/^-A/, "-D"); print }
/^COMMIT/ { print chains "COMMIT" }`;
/**
 * Makes a node a plain host again, from any state in between, and leaves the programs installed.
 * It needs no API server. Only for hosts that bear our mark.
 */
const resetNode = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
rm -f ${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .JOINED_FILE */ .ZD}
systemctl stop kubelet 2>/dev/null || :
systemctl try-restart ${_builtin_network_js__WEBPACK_IMPORTED_MODULE_1__/* .NETWORK_UNIT */ .ms} 2>/dev/null || :
# All at once, where kubeadm would stop the pods one by one.
systemctl kill -s KILL kubepods.slice 2>/dev/null || :
if command -v kubeadm >/dev/null; then
  systemctl start containerd 2>/dev/null || :
  # With no kubeconfig, kubeadm does not wait for a cluster that may be gone.
  timeout 120 kubeadm reset --force --kubeconfig /nonexistent --cri-socket ${`unix://${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .CONTAINERD_SOCKET */ .Oe}`} >&2 || :
fi
# kubeadm leaves a pod that it has trouble with, and a shim would outlive containerd itself.
for container in $(${_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} containers list --quiet 2>/dev/null); do
  ${_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} tasks delete --force "$container" >/dev/null 2>&1 || :
  ${_ctr_js__WEBPACK_IMPORTED_MODULE_2__/* .CTR */ .c} containers delete "$container" >/dev/null 2>&1 || :
done
# shellcheck disable=SC2013
for process in $(grep -lsazx 'k8s\.io' /proc/[0-9]*/cmdline | cut -d / -f 3); do
  ! grep -qs '^containerd-shim' "/proc/$process/comm" || kill -s KILL "$process" 2>/dev/null || :
done
systemctl stop kubepods.slice 2>/dev/null || :

# The second kind is the shared memory of a pod that had to be ended by force.
mounts() { awk '$2 ~ "^/var/lib/kubelet/|^/run/containerd/io.containerd.grpc.v1.cri/sandboxes/" { print $2 }' /proc/mounts | sort -r; }
mounts | while read -r path; do umount "$path" || :; done
# Deleting through a mount would reach a pod's volume.
[ -z "$(mounts)" ] || { echo "These are still mounted: $(mounts)" >&2; exit 1; }
for dir in /etc/kubernetes /var/lib/etcd /var/lib/kubelet /var/lib/cni /run/cni /run/flannel /var/lib/calico /var/log/pods /var/log/containers; do
  [ ! -d $dir ] || { find $dir/ -xdev -mindepth 1 ! -name lost+found -delete; rmdir $dir 2>/dev/null || :; }
done
rm -rf ${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .NODE_DIR */ .Ld} ${_builtin_network_js__WEBPACK_IMPORTED_MODULE_1__/* .CNI_CONFIG */ ._L} /run/k8s-bootstrap.cache
rm -f /etc/cni/net.d/10-flannel.conflist /etc/cni/net.d/10-calico.conflist /etc/cni/net.d/calico-kubeconfig
(cd /opt && rmdir -p libexec/kubernetes/kubelet-plugins/volume/exec) 2>/dev/null || :
${_api_name_js__WEBPACK_IMPORTED_MODULE_0__/* .syncApiName */ .z9}

for device in ${[_builtin_network_js__WEBPACK_IMPORTED_MODULE_1__/* .TUNNEL_DEVICE */ .k6, _builtin_network_js__WEBPACK_IMPORTED_MODULE_1__/* .BRIDGE_DEVICE */ .NF, 'flannel.1', 'vxlan.calico']}; do [ ! -e "/sys/class/net/$device" ] || ip link delete "$device"; done
for tool in iptables ip6tables; do
  rules=$($tool-save 2>/dev/null | awk ${DELETE_RULES})
  [ -z "$rules" ] || printf '%s\n' "$rules" | $tool-restore --noflush
done`;


/***/ }),

/***/ 40922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ serviceAddresses)
/* harmony export */ });
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_0__);

function nthAddress(cidr, offset) {
    const bytes = Buffer.from(ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv4.networkAddressFromCIDR(cidr).toByteArray());
    bytes.writeUInt32BE(bytes.readUInt32BE() + offset);
    return bytes.join('.');
}
/** kubeadm gives the API the first address of the Service range, and the cluster DNS the tenth. */
function serviceAddresses(serviceCidr) {
    return { api: nthAddress(serviceCidr, 1), dns: nthAddress(serviceCidr, 10) };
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

/***/ 94718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ refuseForeignHost)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);

/** Throws unless the host is this cluster's, or no cluster's. */
function refuseForeignHost({ mark, kubernetesState }, clusterName) {
    if (mark && mark.cluster !== clusterName) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The host belongs to the cluster "${mark.cluster}", not to "${clusterName}".`, {
            fix: `Set \`cluster-name: ${mark.cluster}\` if you mean that cluster, or take the host out of the inventory.`,
        });
    }
    if (!mark && kubernetesState.length > 0) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('The host holds a Kubernetes node that k8s-bootstrap did not make, so it is left as it is.', {
            output: kubernetesState.join('\n'),
            fix: 'Take the host out of the inventory. If that node is not needed, run `kubeadm reset` there yourself.',
        });
    }
}


/***/ }),

/***/ 74307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ checkOwnership),
/* harmony export */   u: () => (/* binding */ resetHost)
/* harmony export */ });
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27703);
/* harmony import */ var _explain_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26359);
/* harmony import */ var _host_journal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42197);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89850);
/* harmony import */ var _kubernetes_reset_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38752);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94718);







function checkOwnership(clusterName, inspect) {
    return {
        name: 'Check whose the host is',
        hosts: inspect.hosts,
        check(context) {
            (0,_ownership_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseForeignHost */ .v)(context.resultOf(inspect).facts, clusterName);
            return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_3__/* .done */ .Vw)();
        },
    };
}
/** Takes all of ours off a host, once no host has turned out to be someone else's. */
function resetHost(hosts, inspect, afterAll) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `if [ -d ${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .NODE_DIR */ .Ld} ]; then`, _kubernetes_reset_node_js__WEBPACK_IMPORTED_MODULE_1__/* .resetNode */ .m, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `fi`, (0,_host_journal_js__WEBPACK_IMPORTED_MODULE_6__/* .replayJournal */ .N)(), (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `rm -rf ${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .STATE_DIR */ .e$}`);
    return {
        name: 'Reset the host',
        hosts,
        afterAll,
        onFailure: () => 'stop-host',
        check(context) {
            const { host, facts } = context.resultOf(inspect);
            if (!facts.mark)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_3__/* .done */ .Vw)(undefined, 'nothing of ours');
            return {
                kind: 'change',
                detail: 'remove the node and all that was installed for it',
                async apply({ signal }) {
                    await host.run(script, { signal }).catch((0,_explain_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .explainFailure */ .S)(host, ['containerd'], signal));
                },
            };
        },
    };
}


/***/ })

};
