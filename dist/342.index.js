export const id = 342;
export const ids = [342];
export const modules = {

/***/ 43689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  join: () => (/* binding */ join)
});

// EXTERNAL MODULE: ./src/core/bad-input.ts
var bad_input = __webpack_require__(14553);
// EXTERNAL MODULE: ./src/steps/await-ready.ts
var await_ready = __webpack_require__(51483);
// EXTERNAL MODULE: ./src/steps/blueprint.ts + 2 modules
var steps_blueprint = __webpack_require__(21665);
// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/install-nodes.ts + 10 modules
var install_nodes = __webpack_require__(60199);
// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/steps/kubernetes/kubeadm-join.ts
var kubeadm_join = __webpack_require__(26756);
;// CONCATENATED MODULE: ./src/steps/join-with-data.ts


/** Stands in for the survey, as no control plane is logged in to. */
function takeClusterFrom({ kubernetes, caCert }, inspect) {
    return {
        name: 'Read the join data',
        hosts: [step/* RUNNER */.zK],
        readOnly: true,
        afterAll: [inspect],
        check(context) {
            const inspected = inspect.hosts.filter((name) => context.hasResult(inspect, name));
            const hosts = new Map(inspected.map((name) => [name, context.resultOf(inspect, name)]));
            return (0,step/* done */.Vw)({ leader: '', running: { version: kubernetes.version, caCert }, hosts }, `Kubernetes ${kubernetes.version}`);
        },
    };
}
function joinWithData(blueprint, nodes, data) {
    const { token, caCert, controlPlaneAddresses: addresses } = data;
    return {
        name: 'Join the workers',
        hosts: blueprint.targets,
        check(context) {
            const node = context.resultOf(nodes);
            return node.facts.joined ? (0,step/* done */.Vw)() : (0,kubeadm_join/* kubeadmJoin */.u)(blueprint, node, { token, caCert, addresses });
        },
    };
}

// EXTERNAL MODULE: ./src/steps/kubernetes/join-data.ts
var join_data = __webpack_require__(61687);
// EXTERNAL MODULE: ./src/steps/kubernetes/kubectl.ts
var kubectl = __webpack_require__(26898);
// EXTERNAL MODULE: ./src/steps/kubernetes/node-patch.ts
var node_patch = __webpack_require__(32037);
// EXTERNAL MODULE: ./src/steps/label-node.ts
var label_node = __webpack_require__(16902);
// EXTERNAL MODULE: ./src/steps/lock-cluster.ts
var lock_cluster = __webpack_require__(16763);
// EXTERNAL MODULE: ./src/steps/preflight.ts + 2 modules
var preflight = __webpack_require__(77811);
// EXTERNAL MODULE: ./src/commands/check-user-files.ts
var check_user_files = __webpack_require__(1570);
// EXTERNAL MODULE: ./src/commands/job.ts
var commands_job = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/commands/open-fleet.ts + 1 modules
var open_fleet = __webpack_require__(66446);
// EXTERNAL MODULE: ./src/commands/task-phases.ts + 1 modules
var task_phases = __webpack_require__(86525);
;// CONCATENATED MODULE: ./src/commands/join.ts
















async function join(job) {
    const { request, front } = job;
    const data = (0,join_data/* decodeJoinData */.n0)(request.joinData, request.encryptionKey, Date.now());
    for (const secret of [data.token, data.token.slice(7)])
        front.log.mask(secret);
    const inventory = adopt(data, job.inventory);
    const fleet = await (0,open_fleet/* openFleet */.x)({ ...job, inventory });
    (0,check_user_files/* checkUserFiles */.x)(inventory, fleet.members);
    const limit = (0,commands_job/* limitedTo */.s)(job, fleet.members);
    const workers = fleet.members.filter((member) => member.roles.includes('worker') && !(0,steps_blueprint/* isControlPlane */.gx)(member) && (limit?.includes(member.name) ?? true));
    const blueprint = (0,steps_blueprint/* drawBlueprint */.W3)(inventory, fleet, workers.map(({ name }) => name));
    refuseWhatNeedsAnAdmin(blueprint);
    job.report({ hosts: blueprint.targets });
    const onFailure = () => (request.onFailure === 'keep' ? 'stop-host' : 'stop-run');
    const access = fleet.access(blueprint.targets, { launch: false, onFailure });
    const lock = (0,lock_cluster/* lockCluster */._)(blueprint.targets, access.connect, request.runLabel);
    const inspect = (0,inspect_host/* inspectHost */.x)(access.connect, [], front.log);
    const survey = takeClusterFrom(data, inspect);
    const nodes = (0,preflight/* preflight */.M)(blueprint, inspect, survey, survey);
    const installation = (0,install_nodes/* installNodes */.t)(blueprint, nodes, survey);
    const joined = joinWithData(blueprint, nodes, data);
    const view = { afterAll: [], from: (0,kubectl/* asKubelet */.Nm)(nodes), registered: () => undefined };
    const label = (0,label_node/* labelNode */.N)(blueprint, nodes, view);
    const ready = (0,await_ready/* awaitReady */.k)(blueprint, nodes, view);
    // prettier-ignore
    await (0,task_phases/* performWithTasks */.K)({ ...job, inventory }, blueprint, { connect: access.connect, inspect, survey, nodes }, [
        ...access.steps, lock, inspect, survey,
        'start', nodes, ...installation.steps,
        'installed', joined, label,
        'joined', ready,
        'ready',
    ], onFailure);
}
/** The cluster's settings are the join data's. An inventory that names another cluster or version is a mistake. */
function adopt(data, inventory) {
    const { name, kubernetes, source } = inventory;
    const { version } = data.kubernetes;
    const problems = [];
    if (source.kind === 'ec2') {
        problems.push({
            key: 'ec2',
            message: 'join takes hosts that exist.',
            fix: 'Raise the count of workers, and run `up`.',
        });
    }
    if (name !== undefined && name !== data.cluster) {
        problems.push({
            key: 'name',
            message: `The join data is for "${data.cluster}", not "${name}".`,
            fix: 'Leave it out.',
        });
    }
    if (kubernetes.version && !`${version}.`.startsWith(`${kubernetes.version}.`)) {
        problems.push({ key: 'kubernetes.version', message: `The cluster runs ${version}.`, fix: 'Leave it out.' });
    }
    if (problems.length > 0)
        throw new bad_input/* BadInput */.k(problems);
    const pinned = Object.entries(inventory.versions).filter(([, pin]) => pin !== undefined);
    const versions = { ...data.versions, ...Object.fromEntries(pinned) };
    const ClusterConfiguration = data.dnsDomain ? { networking: { dnsDomain: data.dnsDomain } } : undefined;
    const { JoinConfiguration } = kubernetes.config.documents;
    const documents = {
        ...(ClusterConfiguration && { ClusterConfiguration }),
        ...(JoinConfiguration && { JoinConfiguration }),
    };
    return {
        ...inventory,
        name: data.cluster,
        kubernetes: {
            ...kubernetes,
            endpoint: undefined,
            ...data.kubernetes,
            config: { ...kubernetes.config, documents },
            manifests: [],
        },
        versions,
    };
}
function refuseWhatNeedsAnAdmin({ members, targets }) {
    if (targets.length === 0)
        throw new bad_input/* BadInput */.k({ message: 'There is no worker to join.', fix: 'List one under `workers`.' });
    const problems = targets.flatMap((name) => Object.keys(members.get(name)?.labels ?? {})
        .filter((label) => !(0,node_patch/* kubeletMaySet */.UU)(label))
        .map((label) => ({
        key: 'labels',
        message: `Kubernetes does not let ${name} give itself the label ${label}.`,
        fix: 'Leave it out here, and set it with `up` or kubectl.',
    })));
    if (problems.length > 0)
        throw new bad_input/* BadInput */.k(problems);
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

/***/ 30878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ nodeAddressOf),
/* harmony export */   l: () => (/* binding */ identify)
/* harmony export */ });
const NODE_NAME = /^(?=.{1,63}$)[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*$/;
/** Where the cluster reaches a host: as told, else where SSH arrived, which also sees through NAT and DNS names. */
function nodeAddressOf({ nodeAddress, facts }) {
    const kept = facts.joined ? facts.mark?.nodeAddress : undefined;
    const guesses = [facts.sshAddress, facts.defaultAddress, facts.addresses[0]];
    return nodeAddress ?? kept ?? guesses.find((address) => address && facts.addresses.includes(address));
}
/** A node keeps the name that it joined with. A host name that is unusable or shared gives way to the inventory's. */
function identify(name, host, { members }, survey) {
    const { facts } = host;
    const address = nodeAddressOf(host);
    const settledName = (listed, { facts }) => members.get(listed)?.nodeName ?? (facts.joined ? facts.mark?.nodeName : undefined);
    const settled = settledName(name, host);
    if (settled)
        return { name: settled, address };
    const own = facts.hostname.toLowerCase();
    const others = [...survey.hosts].filter(([other]) => other !== name);
    const claimed = new Set([
        ...others.map(([other, inspected]) => settledName(other, inspected) ?? inspected.facts.hostname.toLowerCase()),
        ...(survey.running?.nodes ?? []).filter((node) => node.address !== address).map((node) => node.name),
    ]);
    const isFree = (wish) => NODE_NAME.test(wish) && !/^localhost(\.|$)/.test(wish) && !claimed.has(wish);
    if (isFree(own))
        return { name: own, address };
    const listed = name.toLowerCase();
    const usable = isFree(listed) && /[a-z]/.test(listed) && !others.some(([other]) => other.toLowerCase() === listed);
    return { name: usable ? listed : `node-${address?.replaceAll('.', '-')}`, address };
}


/***/ })

};
