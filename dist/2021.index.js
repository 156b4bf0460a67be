export const id = 2021;
export const ids = [2021];
export const modules = {

/***/ 1570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ checkUserFiles)
/* harmony export */ });
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14553);
/* harmony import */ var _inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90555);
/* harmony import */ var _steps_manifests_read_manifests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88667);
/* harmony import */ var _steps_tasks_check_tasks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60765);




/**
 * Refuses the tasks, configuration files and manifests that `up` could not use. `down` must work without them.
 * Given the patch, it checks that too.
 */
function checkUserFiles({ tasks, groups, kubernetes }, members, patch) {
    const problems = [...kubernetes.config.unreadable];
    const checks = [
        () => (0,_steps_tasks_check_tasks_js__WEBPACK_IMPORTED_MODULE_3__/* .checkTasks */ .L)(Object.values(tasks).flat(), members, groups),
        ...kubernetes.manifests.map((source) => () => 'path' in source && (0,_steps_manifests_read_manifests_js__WEBPACK_IMPORTED_MODULE_2__/* .readLocalManifests */ .A)(source)),
        () => patch && (0,_core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .blaming */ .N9)(patch.hosts.place, () => (0,_inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .selectHosts */ .s)(patch.hosts.pattern, members, groups)),
        () => patch && (0,_steps_tasks_check_tasks_js__WEBPACK_IMPORTED_MODULE_3__/* .checkTasks */ .L)([...patch.tasks, ...patch.verify, ...patch.afterRestore], members, groups),
    ];
    for (const check of checks) {
        try {
            check();
        }
        catch (thrown) {
            if (!(thrown instanceof _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp))
                throw thrown;
            problems.push(...thrown.problems);
        }
    }
    if (problems.length > 0)
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp(problems);
}


/***/ }),

/***/ 3134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ performWithTasks)
});

// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/inventory/task.ts
var task = __webpack_require__(54467);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/poll.ts
var poll = __webpack_require__(88822);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/kubernetes/kubectl.ts
var kubectl = __webpack_require__(26898);
;// CONCATENATED MODULE: ./src/steps/await-pod-range.ts





const TIMEOUT_MS = 3 * 60_000;
/** A Node gets its range some seconds after it has joined, and a task that reads it should not have to know. */
function awaitPodRange({ members }, hosts, nodes, api) {
    return {
        name: 'Wait for the pod range',
        readOnly: true,
        hosts: hosts.filter((name) => members.get(name)?.roles.some((role) => role !== 'etcd')),
        check: () => ({
            kind: 'action',
            detail: 'the Node has its pod range',
            async apply(context) {
                const { signal } = context;
                const { name } = context.resultOf(nodes);
                const { leader } = context.resultOf(api, step/* RUNNER */.zK);
                const ask = (0,sh.sh) `${kubectl/* KUBECTL */.J0} get node ${name} -o 'jsonpath={.spec.podCIDR}'`;
                const onTimeout = () => new failure/* Failure */.HR(`The Node ${name} was given no pod range.`, { fix: 'Check the log of kube-controller-manager.' });
                const look = async () => (await leader.host.run(ask, { signal, allowFailure: true })).stdout || undefined;
                await (0,poll/* poll */.w)(look, { signal, intervalMs: 500, timeoutMs: TIMEOUT_MS, onTimeout });
            },
        }),
    };
}

// EXTERNAL MODULE: ./src/steps/ownership.ts
var ownership = __webpack_require__(94718);
// EXTERNAL MODULE: ./src/steps/transaction/refuse-open.ts
var refuse_open = __webpack_require__(2439);
;// CONCATENATED MODULE: ./src/steps/check-ownership.ts



/** The part of preflight that must come before any task, which runs as root. */
function checkOwnership(clusterName, inspect, survey) {
    return {
        name: 'Check whose the host is',
        hosts: inspect.hosts,
        async check(context) {
            const host = context.resultOf(inspect);
            (0,ownership/* refuseStranger */.Rx)(host.facts, clusterName, context.resultOf(survey, step/* RUNNER */.zK).running);
            await (0,refuse_open/* refuseOpenTransaction */.f)(host, context.signal);
            return (0,step/* done */.Vw)();
        },
    };
}

// EXTERNAL MODULE: ./src/steps/lock-cluster.ts
var lock_cluster = __webpack_require__(16763);
// EXTERNAL MODULE: ./src/steps/node-identity.ts
var node_identity = __webpack_require__(30878);
// EXTERNAL MODULE: ./src/steps/tasks/task-runner.ts + 5 modules
var task_runner = __webpack_require__(19964);
// EXTERNAL MODULE: ./src/commands/job.ts
var commands_job = __webpack_require__(94773);
;// CONCATENATED MODULE: ./src/commands/task-phases.ts








/**
 * Performs steps, and the user's tasks where their phase is named among them. All hosts meet before and after a phase
 * that has tasks to run. Around one that has none, each goes on at its own pace.
 */
async function performWithTasks(job, blueprint, steps, sequence, onFailure) {
    const { request, inventory, front, run } = job;
    const { fleet, targets } = blueprint;
    const involved = steps.connect.hosts;
    const runner = new task_runner/* TaskRunner */.u({ inventory, fleet, log: front.log, planOnly: request.command === 'plan' });
    const limit = (0,commands_job/* limitedTo */.sp)(job, fleet.members) ?? fleet.members.map(({ name }) => name);
    const hosts = limit.filter((name) => targets.includes(name) || !blueprint.members.has(name));
    const outsiders = hosts.filter((name) => !blueprint.members.has(name));
    const audienceOf = (phase, added) => phase === 'ready' ? { hosts } : { hosts: added, ifNamed: added.length > 0 ? outsiders : [] };
    const phases = task/* PHASES */.Z.filter((phase) => phase !== 'teardown' && inventory.tasks[phase].length > 0);
    // Before any change, so that a host that only tasks need is not found to be away half way through.
    const needs = phases.map((phase) => {
        const { hosts, ifNamed } = audienceOf(phase, targets);
        return runner.hostsNeeded(inventory.tasks[phase], hosts, ifNamed);
    });
    const needed = new Set(needs.flatMap((need) => need.targets));
    const guests = [...new Set([...needed, ...needs.flatMap((need) => need.delegates)])].filter((name) => !involved.includes(name));
    const connects = [steps.connect];
    let pending = [];
    if (guests.length > 0) {
        job.report({ hosts: [...involved, ...guests] });
        const access = fleet.access(guests, {
            launch: false,
            onFailure: (name) => (needed.has(name) ? 'stop-run' : 'tolerate'),
        });
        connects.push(access.connect);
        await run.perform([...access.steps, (0,lock_cluster/* lockCluster */._)(guests, access.connect, request.runLabel)]);
    }
    for (const item of sequence) {
        if (typeof item !== 'string')
            pending.push(item);
        if (typeof item !== 'string' || !phases.includes(item))
            continue;
        await run.perform(pending, onFailure);
        const added = targets.filter((name) => isBeingAdded(name, job, blueprint, steps));
        const tasks = runner.steps(inventory.tasks[item], {
            ...audienceOf(item, added),
            connect: connects,
            onFailure,
            identify: (name, context) => context.hasResult(steps.inspect, name)
                ? (0,node_identity/* identify */.l)(name, context.resultOf(steps.inspect, name), blueprint, context.resultOf(steps.survey, step/* RUNNER */.zK))
                : undefined,
        });
        pending = [];
        if (tasks.length === 0)
            continue;
        if (item === 'start')
            await run.perform([checkOwnership(blueprint.name, steps.inspect, steps.survey)]);
        if (item === 'joined' && steps.api)
            await run.perform([awaitPodRange(blueprint, added, steps.nodes, steps.api)], onFailure);
        await run.perform(tasks);
        // They may have installed programs, mounted disks or renamed the host.
        if (item === 'start' && request.command !== 'plan')
            await run.perform([steps.inspect, steps.survey], onFailure);
    }
    const succeeded = await run.perform(pending, onFailure);
    job.report({ facts: runner.registered.facts(hosts) });
    return succeeded;
}
function isBeingAdded(name, { run: { results } }, blueprint, steps) {
    if (!results.has(steps.inspect, name))
        return blueprint.fleet.isMissing(name);
    const { joined, mark } = results.get(steps.inspect, name).facts;
    const registered = results.has(steps.survey, step/* RUNNER */.zK) ? results.get(steps.survey, step/* RUNNER */.zK).running?.nodes : undefined;
    const isNode = blueprint.members.get(name)?.roles.some((role) => role !== 'etcd');
    return !joined || Boolean(isNode && registered?.every((node) => node.name !== mark?.nodeName));
}


/***/ }),

/***/ 51483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ awaitReady)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27703);
/* harmony import */ var _check_pod_network_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82954);
/* harmony import */ var _explain_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26359);
/* harmony import */ var _networks_builtin_network_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86423);
/* harmony import */ var _kubernetes_cluster_view_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60582);
/* harmony import */ var _networks_upstream_networks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11260);








const READY_TIMEOUT_MS = 5 * 60_000;
/** While pods have no network, a listing of the Nodes serves only to say why, which a short wait need not. */
const QUIET_MS = 8000;
/**
 * Ready as the contract has it: the Node is Ready, and a pod on it reaches the cluster's DNS and API.
 * With no network it can be neither, and need only be registered.
 */
function awaitReady(blueprint, nodes, view, after) {
    const listNodes = (0,_kubernetes_cluster_view_js__WEBPACK_IMPORTED_MODULE_5__/* .sharedNodeList */ .u)();
    const { kubernetes } = blueprint.inventory;
    const { network } = kubernetes;
    const hasNetwork = network !== 'none';
    async function wait(context) {
        const { signal } = context;
        const node = context.resultOf(nodes);
        const client = view.from(context);
        const quietUntil = Date.now() + QUIET_MS;
        let lacking = '';
        let trouble;
        const look = async () => {
            trouble = hasNetwork ? await (0,_check_pod_network_js__WEBPACK_IMPORTED_MODULE_2__/* .findPodTrouble */ .w)(node.host, kubernetes, signal) : undefined;
            if (trouble && Date.now() < quietUntil)
                return undefined;
            const all = await listNodes(client, signal);
            const own = all?.find(({ name }) => name === node.name);
            if (own && (!hasNetwork || (own.ready && !trouble)))
                return own;
            if (!own)
                lacking = all ? `${node.name} to register` : 'the API server to answer';
            else
                lacking = own.ready && trouble ? trouble.lacking : `${node.name} to be Ready (${own.reason})`;
            context.waitingFor(lacking);
            return undefined;
        };
        const onTimeout = async () => {
            const pods = await client.host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__.sh) `${client.kubectl} get pods -n kube-system -o wide 2>&1 || :`, { signal });
            return new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`Waited ${READY_TIMEOUT_MS / 60_000} minutes for ${lacking}.`, {
                output: `${trouble?.output ?? ''}${pods.stdout}`,
                fix: `Check the pods above, and that the nodes can reach each other on UDP ${_networks_upstream_networks_js__WEBPACK_IMPORTED_MODULE_6__/* .UPSTREAM_NETWORKS */ .O[network]?.port ?? _networks_builtin_network_js__WEBPACK_IMPORTED_MODULE_4__/* .TUNNEL_PORT */ .$o}, TCP 6443 and TCP 10250.`,
            });
        };
        return (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(look, { signal, intervalMs: 100, timeoutMs: READY_TIMEOUT_MS, onTimeout }).catch((0,_explain_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .explainFailure */ .S)(node.host, ['kubelet', 'containerd', _networks_builtin_network_js__WEBPACK_IMPORTED_MODULE_4__/* .NETWORK_UNIT */ .ms], signal));
    }
    return {
        name: 'Wait until ready',
        hosts: blueprint.nodeTargets,
        after,
        afterAll: view.afterAll,
        check: () => ({
            kind: 'action',
            detail: hasNetwork ? 'the node is Ready, and a pod reaches DNS and the API' : 'the node is registered',
            apply: wait,
        }),
    };
}


/***/ }),

/***/ 82954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ checkPodNetwork),
/* harmony export */   w: () => (/* binding */ findPodTrouble)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40614);
/* harmony import */ var _inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33324);
/* harmony import */ var _explain_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26359);
/* harmony import */ var _kubernetes_service_addresses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40922);
/* harmony import */ var _networks_builtin_network_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86423);
/* harmony import */ var _networks_pod_probe_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45379);







/** A Service picks an endpoint at random, and one of them may be on a node that has just died. */
const TRIES = 4;
/** What a pod on the host still lacks, as the object of "waiting for". */
async function findPodTrouble(host, { serviceCidr, config }, signal) {
    const probe = (0,_networks_pod_probe_js__WEBPACK_IMPORTED_MODULE_5__/* .probeFromPod */ .C)({ ...(0,_kubernetes_service_addresses_js__WEBPACK_IMPORTED_MODULE_3__/* .serviceAddresses */ .s)(serviceCidr), domain: (0,_inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .dnsDomainOf */ .Hp)(config) });
    const { code, stdout, stderr } = await host.run(probe, { signal, allowFailure: true });
    return code === 0 ? undefined : { lacking: stdout.trim() || "a pod's network", output: stderr };
}
/** For Nodes that say that they are Ready. */
function checkPodNetwork(hosts, inspect, kubernetes, onFailure) {
    return {
        name: 'Try the pod network',
        hosts,
        onFailure,
        async check(context) {
            const { signal } = context;
            const { host } = context.resultOf(inspect);
            for (let tries = 1;; tries++) {
                const trouble = await findPodTrouble(host, kubernetes, signal);
                if (!trouble)
                    return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_6__/* .done */ .Vw)(undefined, 'a pod reaches DNS and the API');
                if (tries < TRIES)
                    continue;
                const failure = new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The Node says Ready, but its pods' network fails: waited in vain for ${trouble.lacking}.`, {
                    output: trouble.output,
                    fix: 'Run `up`, which repairs the built-in network. Check that CoreDNS and kube-proxy run.',
                });
                return (0,_explain_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .explainFailure */ .S)(host, [_networks_builtin_network_js__WEBPACK_IMPORTED_MODULE_4__/* .NETWORK_UNIT */ .ms], signal)(failure);
            }
        },
    };
}


/***/ }),

/***/ 15573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ installNodes)
});

// EXTERNAL MODULE: ./src/steps/choose-version.ts
var choose_version = __webpack_require__(30191);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/host/files.ts
var host_files = __webpack_require__(37685);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
// EXTERNAL MODULE: ./src/steps/node.ts
var steps_node = __webpack_require__(26295);
;// CONCATENATED MODULE: ./src/steps/configure-kernel.ts




const SYSCTLS = ['net/ipv4/ip_forward', 'net/bridge/bridge-nf-call-iptables'];
const SWAP_DROP_IN = `${paths/* UNITS_DIR */.Ij}/swap.d/zz-k8s-bootstrap.conf`;
const FILES = [
    { path: '/etc/modules-load.d/k8s-bootstrap.conf', content: 'overlay\nbr_netfilter\n' },
    // Named to sort last, after a hardening baseline's own ip_forward = 0.
    { path: '/etc/sysctl.d/zz-k8s-bootstrap.conf', content: SYSCTLS.map((key) => `${key} = 1\n`).join('') },
    // Reaches every swap unit, also those that zram and partition generators make anew at each boot.
    { path: SWAP_DROP_IN, content: `[Unit]\nConditionPathExists=!${SWAP_DROP_IN}\n` },
];
const FSTAB_SWAP = String.raw `^[[:space:]]*[^#[:space:]][^[:space:]]*[[:space:]]+[^[:space:]]+[[:space:]]+swap([[:space:]]|$)`;
const isConfigured = (0,sh.sh) `${(0,host_files/* filesMatch */.bR)(FILES)} && [ "$(cd /proc/sys && cat ${SYSCTLS} 2>/dev/null | tr -d '\n')" = 11 ] &&
  [ -z "$(sed 1d /proc/swaps)" ] && ! grep -qsE ${FSTAB_SWAP} /etc/fstab`;
const configure = (0,sh.sh) `
${(0,host_files/* putFiles */.po)(FILES)}
grep -qw overlay /proc/filesystems || modprobe overlay
[ -e /proc/sys/net/bridge/bridge-nf-call-iptables ] || modprobe br_netfilter
set -- ${SYSCTLS}
for key; do
  read -r old <"/proc/sys/$key" || :
  [ "$old" = 1 ] || { on_undo "echo $old >/proc/sys/$key || :"; echo 1 >"/proc/sys/$key"; }
done

if grep -qsE ${FSTAB_SWAP} /etc/fstab; then
  on_undo "sed -i 's/^#k8s-bootstrap# //' /etc/fstab"
  sed -i -E ${`/${FSTAB_SWAP}/s/^/#k8s-bootstrap# /`} /etc/fstab
fi
sed 1d /proc/swaps | while read -r listed _ _ _ priority; do
  # The kernel writes a space as \040.
  device=$(printf %b "$listed")
  case $priority in -*) options='' ;; *) options=" -p $priority" ;; esac
  on_undo "swapon$options '$(printf %s "$device" | sed "s/'/'\\\\''/g")' || :"
  swapoff "$device"
done`;
/** As kubeadm's installation guide asks. */
const relaxSelinux = (0,sh.sh) `
on_undo 'setenforce 1'
setenforce 0
if [ -e /etc/selinux/config ]; then
  keep /etc/selinux/config
  sed -i 's/^[[:space:]]*SELINUX=.*/SELINUX=permissive/' /etc/selinux/config
fi`;
/** Some systems have none, or only a link into the read-only /usr, and the API's name has to go there. */
const ownHostsFile = (0,sh.sh) `
keep /etc/hosts
${(0,host_files/* writeFile */._h)({ path: '/etc/hosts.own', content: '127.0.0.1 localhost\n::1 localhost\n' })}
[ ! -e /etc/hosts ] || cat /etc/hosts >/etc/hosts.own
mv -f /etc/hosts.own /etc/hosts`;
function configureKernelScript({ relax, ownHosts }) {
    return (0,sh/* lines */.M)(configure, relax && relaxSelinux, ownHosts && ownHostsFile);
}
/** Forwarding and bridge filtering on, swap off and SELinux permissive, now and after a reboot. */
function configureKernel(blueprint, nodes, marked) {
    return {
        name: 'Configure the kernel',
        hosts: blueprint.nodeTargets,
        after: [marked],
        check(context) {
            const node = context.resultOf(nodes);
            const { mark, joined, selinuxEnforcing, hostsFile } = node.facts;
            // Whoever makes a running node enforce again means it.
            const relax = selinuxEnforcing && !joined;
            const ownHosts = hostsFile === 'borrowed';
            const change = {
                detail: `forwarding on, swap off${relax ? ', SELinux permissive' : ''}`,
                script: configureKernelScript({ relax, ownHosts }),
            };
            const surelyNeeded = !mark || relax || ownHosts;
            return surelyNeeded ? (0,steps_node/* journalledChange */.DR)(node, change) : (0,steps_node/* changeUnless */.$k)(isConfigured, node, change, context);
        },
    };
}

// EXTERNAL MODULE: ./src/steps/configure-kubelet.ts
var configure_kubelet = __webpack_require__(72548);
// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
;// CONCATENATED MODULE: ./src/steps/head-start.ts

/** Less than the first control plane needs for its further images and `kubeadm init`, so no host is late for it. */
const HEAD_START_MS = 11_000;
/** The downloads of more hosts than this, begun in the middle of `kubeadm init`, starve it until they end. */
const MOST_HOSTS = 5;
/**
 * For `Step.delayMs`. Nothing can join until the first control plane is up. Hosts often share a line, a proxy or a
 * hypervisor, so it downloads first, and the others while it starts.
 */
function headStart(blueprint, survey) {
    const { controlPlanes, etcdHosts, inventory, targets } = blueprint;
    if (targets.length > MOST_HOSTS)
        return () => 0;
    let endsAt;
    return (context) => {
        // Tasks at `installed` make all hosts meet before kubeadm runs.
        if (context.resultOf(survey, step/* RUNNER */.zK).running || inventory.tasks.installed.length > 0)
            return 0;
        endsAt ??= Date.now() + HEAD_START_MS;
        return [controlPlanes[0], ...etcdHosts].includes(context.host) ? 0 : endsAt - Date.now();
    };
}

// EXTERNAL MODULE: ./src/steps/install-kubernetes.ts
var install_kubernetes = __webpack_require__(89881);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/poll.ts
var poll = __webpack_require__(88822);
// EXTERNAL MODULE: ./src/remote/shell-host.ts + 5 modules
var shell_host = __webpack_require__(54489);
// EXTERNAL MODULE: ./src/steps/host/journal.ts
var journal = __webpack_require__(42197);
;// CONCATENATED MODULE: ./src/steps/host/packages.ts


/** EX_TEMPFAIL: another program holds the package manager's lock, and nothing was installed. */
const LOCKED = 75;
/** What apt, dnf, yum, rpm and zypper say then. */
const LOCK_MESSAGES = 'Could not get lock|Unable to lock|Unable to acquire the dpkg|already locked by|holding the yum lock|create transaction lock|management is locked';
function packagesFor(command, manager) {
    const debian = manager === 'apt-get';
    const names = {
        curl: ['curl', 'ca-certificates'],
        getent: [debian ? 'libc-bin' : 'glibc-common'],
        ip: [debian || manager === 'zypper' ? 'iproute2' : 'iproute'],
        mount: [debian ? 'mount' : 'util-linux'],
        nsenter: ['util-linux'],
        unshare: ['util-linux'],
    };
    return names[command] ?? [command];
}
function installCommand(manager, packages) {
    if (manager === 'zypper')
        return (0,sh.sh) `zypper -n install ${packages}`;
    if (manager !== 'apt-get')
        return (0,sh.sh) `${manager} -y --setopt=exit_on_lock=True install ${packages}`;
    // One broken source among many fails the update, and need not stop the install.
    return (0,sh.sh) `
updated=$(apt-get -qq update 2>&1) || :
echo "$updated"
! echo "$updated" | grep -qE ${LOCK_MESSAGES} && apt-get -qq -y --no-install-recommends install ${packages}`;
}
/** One try, in a script that is `journalled`. It never waits for a lock, but exits with `LOCKED`. */
function installWith(manager, packages) {
    const apt = manager === 'apt-get';
    const list = apt
        ? (0,sh.sh) `dpkg-query -W -f '\${db:Status-Status} \${binary:Package}\n' | sed -n 's/^installed //p'`
        : (0,sh.sh) `rpm -qa --qf '%{NAME}\n'`;
    // Neither removes a package that another has come to depend on.
    const remove = `for try in $(seq 100); do ${apt ? 'dpkg --purge' : 'rpm -e'} "$@" 2>&1 | grep -w lock >/dev/null || break; sleep 3; done`;
    const install = (0,sh.sh) `
before=$(${list})
status=0
output=$(exec 2>&1; ${installCommand(manager, packages)}) || status=$?
if [ $status != 0 ] && echo "$output" | grep -qE ${LOCK_MESSAGES}; then
  status=${LOCKED}
else
  # Updates at first boot add packages too. Ours are those that our own command spoke of.
  added=$(${list} | grep -vxF "$before" | grep -xF "$(echo "$output" | tr -s ' \r' '\n\n')" | tr '\n' ' ')
  [ -z "$added" ] || printf ${journal/* JOURNAL_LINE */.r2} "$1" "set -- $added; "${remove} >>"$2"
fi
echo "$output"
exit $status`;
    return (0,sh.sh) `
export DEBIAN_FRONTEND=noninteractive
# In a session of its own, a cancel cannot stop the package manager halfway, nor keep its work out of the journal.
setsid -w sh -c ${install.text} install "$tag" "$journal"`;
}

// EXTERNAL MODULE: ./src/steps/proxy-environment.ts
var proxy_environment = __webpack_require__(94295);
;// CONCATENATED MODULE: ./src/steps/install-packages.ts







const LOCK_TIMEOUT_MINUTES = 10;
function installPackages({ inventory, targets }, nodes) {
    const viaRunner = inventory.downloads.via === 'runner';
    return {
        name: 'Install packages',
        hosts: targets,
        check(context) {
            const node = context.resultOf(nodes);
            const manager = node.facts.packageManager;
            // Besides downloading, curl is how we talk to etcd.
            const needsCurl = !viaRunner || node.member.roles.some((role) => role !== 'worker');
            const missing = node.facts.missingCommands.filter((command) => needsCurl || command !== 'curl');
            if (missing.length === 0)
                return (0,step/* done */.Vw)();
            if (!manager)
                throw new failure/* Failure */.HR(`The host lacks ${missing.join(', ')}.`, { fix: 'Install them.' });
            const packages = [...new Set(missing.flatMap((command) => packagesFor(command, manager)))];
            const names = packages.join(', ');
            const env = (0,proxy_environment/* proxyEnvironment */.wP)(inventory, (0,proxy_environment/* namesOf */.eZ)(node));
            return (0,steps_node/* journalledChange */.DR)(node, {
                detail: `install ${names}`,
                async script(run, context) {
                    let output = '';
                    const attempt = async () => {
                        const result = await run(installWith(manager, packages), { env, allowFailure: true });
                        output = (0,shell_host/* endOfOutput */.I)(result);
                        if (result.code !== LOCKED)
                            return result.code;
                        context.waitingFor(`another program to release ${manager}'s lock`);
                        return undefined;
                    };
                    const onTimeout = () => new failure/* Failure */.HR(`${manager} stayed locked for ${LOCK_TIMEOUT_MINUTES} minutes.`, {
                        output,
                        fix: 'Another package manager is running. Run again when it ends.',
                    });
                    const code = await (0,poll/* poll */.w)(attempt, {
                        signal: context.signal,
                        intervalMs: 2000,
                        timeoutMs: LOCK_TIMEOUT_MINUTES * 60_000,
                        onTimeout,
                    });
                    if (code === 0)
                        return;
                    throw new failure/* Failure */.HR(`${manager} could not install ${names}.`, {
                        output,
                        fix: viaRunner
                            ? `The runner sends no packages. Add ${names} to the host's image, or give it a repository that it can reach.`
                            : `Let the host reach its package repositories, through \`proxy\` if need be, or add ${names} to its image.`,
                    });
                },
            });
        },
    };
}

// EXTERNAL MODULE: ./src/steps/install-runtime.ts
var install_runtime = __webpack_require__(68713);
// EXTERNAL MODULE: ./src/steps/list-images.ts
var list_images = __webpack_require__(75566);
// EXTERNAL MODULE: ./src/steps/blueprint.ts + 1 modules
var steps_blueprint = __webpack_require__(44486);
// EXTERNAL MODULE: ./src/steps/host/mark.ts
var host_mark = __webpack_require__(78605);
// EXTERNAL MODULE: ./src/steps/kubernetes/config-digests.ts
var config_digests = __webpack_require__(87680);
// EXTERNAL MODULE: ./src/steps/kubernetes/reset-node.ts + 1 modules
var reset_node = __webpack_require__(44752);
// EXTERNAL MODULE: ./src/steps/node-identity.ts
var node_identity = __webpack_require__(30878);
// EXTERNAL MODULE: ./src/steps/ownership.ts
var ownership = __webpack_require__(94718);
// EXTERNAL MODULE: ./src/steps/survey-cluster.ts
var survey_cluster = __webpack_require__(45882);
;// CONCATENATED MODULE: ./src/steps/mark-host.ts












function placesOfControlPlanes({ controlPlanes }, { hosts, running }) {
    const places = controlPlanes
        .flatMap((name) => hosts.get(name) ?? [])
        .flatMap((host) => [(0,node_identity/* nodeAddressOf */.A)(host) ?? [], host.login.address]);
    return [...new Set([...places.flat(), ...(running?.addresses ?? [])])];
}
/** The first change on any host. It waits for every host's preflight, so that a refusal finds all of them untouched. */
function markHost(blueprint, nodes, survey, beforeMarking) {
    const { kubernetes, versions } = blueprint.inventory;
    return {
        name: 'Mark the host',
        hosts: blueprint.targets,
        afterAll: blueprint.allNew ? [] : [nodes],
        check(context) {
            const node = context.resultOf(nodes);
            const { joined, mark } = node.facts;
            const found = context.resultOf(survey, step/* RUNNER */.zK);
            const content = (0,host_mark/* formatMark */.r)({
                cluster: blueprint.name,
                id: (0,survey_cluster/* clusterIdOf */.r)(found),
                controlPlanes: (0,ownership/* isMember */.NB)(node.facts) ? mark?.controlPlanes : placesOfControlPlanes(blueprint, found),
                nodeName: node.name,
                nodeAddress: node.address,
                controlPlane: (0,steps_blueprint/* isControlPlane */.gx)(node.member),
                network: kubernetes.network,
                podCidr: kubernetes.podCidr,
                serviceCidr: kubernetes.serviceCidr,
                endpoint: kubernetes.endpoint,
                externalEtcd: blueprint.etcdHosts.length > 0 || undefined,
                config: (0,config_digests/* configDigests */.s)(kubernetes.config),
                versions,
            });
            if (joined || (mark && (0,host_mark/* formatMark */.r)(mark) === content))
                return (0,step/* done */.Vw)();
            const change = (0,steps_node/* journalledChange */.DR)(node, {
                detail: `mark as a node of ${blueprint.name}`,
                script: (0,sh/* lines */.M)(
                // The old mark tells which files of a half-made node are ours.
                mark ? (0,sh/* lines */.M)(reset_node/* resetNodeIfAny */.n, (0,sh.sh) `keep ${paths/* MARK_FILE */.NN}`) : (0,sh.sh) `on_undo ': the mark'`, (0,host_files/* writeFile */._h)({ path: paths/* MARK_FILE */.NN, content })),
            });
            return {
                ...change,
                apply(context) {
                    beforeMarking(context);
                    return change.apply(context);
                },
            };
        },
    };
}

// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
// EXTERNAL MODULE: ./src/inventory/model.ts
var model = __webpack_require__(97129);
;// CONCATENATED MODULE: ./src/steps/host/firewalls.ts

/**
 * Each gives a script that calls `need ADD UNDO` for every rule that the firewall lacks, so one script serves to look
 * and to change. Rules are only ever added, and nothing is reloaded, which would drop those that others have made.
 */
const FIREWALLS = { firewalld, ufw };
function firewalld({ openings, podCidr, cards }) {
    const rules = openings.map(({ port, protocol, from }) => {
        const source = from ? ` family="ipv4" source address="${from}"` : '';
        return `rule${source} port port="${port}" protocol="${protocol}" accept`;
    });
    return (0,sh.sh) `
pods=${podCidr}
set -- ${cards}
zones=$(for card; do firewall-cmd --get-zone-of-interface="$card" 2>/dev/null || firewall-cmd --get-default-zone; done | sort -u)
set -- ${rules}
for when in --permanent ''; do
  for zone in $zones; do
    present=$(firewall-cmd $when --zone="$zone" --list-rich-rules)
    add='' remove=''
    for rule; do
      case $present in *"$rule"*) ;; *) add="$add --add-rich-rule='$rule'" remove="$remove --remove-rich-rule='$rule'" ;; esac
    done
    [ -z "$add" ] || need "firewall-cmd -q $when --zone=$zone$add" "firewall-cmd -q $when --zone=$zone$remove || ! systemctl -q is-active firewalld"
  done
  trust="firewall-cmd -q $when --zone=trusted"
  $trust --query-source="$pods" || need "$trust --add-source=$pods" "$trust --remove-source=$pods || ! systemctl -q is-active firewalld"
done`;
}
function ufw({ openings, podCidr }) {
    // Worded as `ufw show added` gives them back.
    const rules = [
        ...openings.map(({ port, protocol, from }) => from ? `allow from ${from} to any port ${port} proto ${protocol}` : `allow ${port}/${protocol}`),
        `allow from ${podCidr}`,
        `route allow from ${podCidr}`,
        `route allow to ${podCidr}`,
    ];
    return (0,sh/* lines */.M)((0,sh.sh) `present=$(ufw show added | sed 's/ comment .*//')`, rules.map((rule) => {
        const undo = `ufw ${rule.replace('allow', 'delete allow')} >/dev/null`;
        return (0,sh.sh) `printf '%s\n' "$present" | grep -qxF ${`ufw ${rule}`} || need ${`ufw ${rule}`} ${undo}`;
    }));
}

// EXTERNAL MODULE: ./src/steps/networks/builtin-network.ts
var builtin_network = __webpack_require__(86423);
// EXTERNAL MODULE: ./src/steps/networks/upstream-networks.ts
var upstream_networks = __webpack_require__(11260);
;// CONCATENATED MODULE: ./src/steps/open-firewall.ts










const KUBELET_PORT = 10250;
const ETCD_PORTS = [2379, 2380];
/**
 * The pod network takes any packet on trust, so only peers may send to it. A private subnet counts as one peer, which
 * lets a node join later with no login to the others. An instance's security group knows its peers better than we do.
 */
function sourcesFor({ address, facts, instanceId }, peers) {
    if (instanceId)
        return [undefined];
    const others = [...new Set(peers)].filter((peer) => peer !== address && ipaddr_default().IPv4.isValidFourPartDecimal(peer));
    const cidr = facts.cards.find((card) => card.cidr.startsWith(`${address}/`))?.cidr;
    if (!cidr || cidr.endsWith('/32') || ipaddr_default().IPv4.parse(address).range() !== 'private')
        return others;
    const subnet = ipaddr_default().IPv4.parseCIDR(cidr);
    const outside = others.filter((peer) => !ipaddr_default().IPv4.parse(peer).match(subnet));
    return [`${ipaddr_default().IPv4.networkAddressFromCIDR(cidr).toString()}/${subnet[1]}`, ...outside];
}
function firewallNeeds(node, peers, podCidr, tunnelPort = builtin_network/* TUNNEL_PORT */.$o) {
    const { member, facts } = node;
    const tcpPorts = [KUBELET_PORT, ...((0,steps_blueprint/* isControlPlane */.gx)(member) || member.roles.includes('etcd') ? ETCD_PORTS : [])];
    const openings = sourcesFor(node, peers).flatMap((from) => [
        ...tcpPorts.map((port) => ({ port, protocol: 'tcp', from })),
        { port: tunnelPort, protocol: 'udp', from },
    ]);
    if ((0,steps_blueprint/* isControlPlane */.gx)(member))
        openings.push({ port: model/* API_PORT */.l, protocol: 'tcp' });
    const used = facts.cards.filter(({ cidr }) => [node.address, facts.sshAddress].includes(cidr.split('/')[0]));
    return { openings, podCidr, cards: [...new Set(used.map(({ name }) => name))] };
}
/** Lets the cluster's traffic through firewalld or ufw, which stay on. */
function openFirewall(blueprint, nodes, survey, marked) {
    return {
        name: 'Open the firewall',
        hosts: blueprint.targets,
        after: [marked],
        async check(context) {
            const node = context.resultOf(nodes);
            const { firewall } = node.facts;
            if (!firewall)
                return (0,step/* done */.Vw)(undefined, 'none is on');
            const { hosts, running } = context.resultOf(survey, step/* RUNNER */.zK);
            const peers = [...[...hosts.values()].map(node_identity/* nodeAddressOf */.A), ...(running?.nodes ?? []).map(({ address }) => address)];
            const known = peers.filter((peer) => peer !== undefined);
            const { podCidr, network } = blueprint.inventory.kubernetes;
            const findRules = FIREWALLS[firewall](firewallNeeds(node, known, podCidr, upstream_networks/* UPSTREAM_NETWORKS */.O[network]?.port));
            if (node.facts.mark) {
                const look = (0,sh/* lines */.M)((0,sh.sh) `need() { echo lacking; exit; }`, findRules);
                const { stdout } = await node.host.run(look, { signal: context.signal });
                if (stdout === '')
                    return (0,step/* done */.Vw)(undefined, firewall);
            }
            return (0,steps_node/* journalledChange */.DR)(node, {
                detail: `open the cluster's ports in ${firewall}`,
                script: (0,sh/* lines */.M)((0,sh.sh) `need() { on_undo "$2"; eval "$1"; }`, findRules),
            });
        },
    };
}

// EXTERNAL MODULE: ./src/steps/downloads/registry-file.ts
var registry_file = __webpack_require__(99981);
;// CONCATENATED MODULE: ./src/steps/prepare-downloads.ts






/** Sets `anchor`, where the system takes an extra authority, and `refresh`, which makes it read that folder. */
const findTrustStore = (0,sh.sh) `
refresh=update-ca-certificates
if [ -d /etc/pki/ca-trust/source/anchors ]; then anchor=/etc/pki/ca-trust/source/anchors/k8s-bootstrap.crt refresh=update-ca-trust
elif [ -d /etc/pki/trust/anchors ]; then anchor=/etc/pki/trust/anchors/k8s-bootstrap.crt
elif [ -w /usr/local ]; then anchor=/usr/local/share/ca-certificates/k8s-bootstrap.crt
else anchor=/etc/ssl/certs/k8s-bootstrap.pem
fi`;
const isTrusted = (ca) => (0,sh.sh) `{ ${findTrustStore}
printf %s ${ca} | sha256sum | grep -qxF "$(sha256sum 2>/dev/null <"$anchor")" && [ ! -e "$anchor.part" ]; } 2>/dev/null`;
/** In the system's own store, the one place that curl, every package manager, containerd and tasks all read. */
const trust = (ca) => (0,sh.sh) `
if ! ${isTrusted(ca)}; then
  # Debian's tool leaves the links to a removed file unless it starts afresh.
  case $anchor in /usr/*) afresh=--fresh ;; *) afresh= ;; esac
  on_undo "! command -v $refresh >/dev/null || $refresh $afresh >/dev/null 2>&1"
  keep "$anchor"
  # Marks the work as unfinished until the store has been rebuilt.
  : >"$anchor.part"
  printf %s ${ca} >"$anchor"
  if command -v "$refresh" >/dev/null; then
    "$refresh" >/dev/null
  else
    # Enough for apt, until it has installed ca-certificates.
    keep /etc/ssl/certs/ca-certificates.crt
    cat "$anchor" >>/etc/ssl/certs/ca-certificates.crt
  fi
  rm "$anchor.part"
fi`;
/** Makes a host trust `proxy.ca`, and points its containerd at `downloads.registries`. Neither needs a restart here. */
function prepareDownloads({ inventory, targets }, nodes) {
    const ca = inventory.proxy?.ca;
    const { registries } = inventory.downloads;
    const files = [...registries].map(registry_file/* registryFile */._);
    const listDropped = (0,sh.sh) `grep -lsxF ${registry_file/* OWN_REGISTRY_FILE */.Q} ${paths/* REGISTRY_HOSTS_DIR */.K5}/*/hosts.toml | grep -vxF ${files.map(({ path }) => path).join('\n')}`;
    const isPrepared = (0,sh.sh) `${ca ? isTrusted(ca) : (0,sh.sh) `true`} && ${(0,host_files/* filesMatch */.bR)(files)} && [ -z "$(${listDropped})" ]`;
    const parts = [ca && 'trust proxy.ca', files.length > 0 && `use a mirror for ${[...registries.keys()].join(', ')}`];
    const change = {
        detail: parts.filter(Boolean).join(', ') || 'stop using registry mirrors',
        script: (0,sh/* lines */.M)(ca !== undefined && trust(ca), (0,sh.sh) `${listDropped} | while read -r file; do keep "$file"; rm "$file"; done`, (0,host_files/* putFiles */.po)(files)),
    };
    return {
        name: 'Prepare the downloads',
        hosts: targets,
        check(context) {
            const node = context.resultOf(nodes);
            const hasNothingToDo = !ca && files.length === 0 && !node.facts.mark;
            return hasNothingToDo ? (0,step/* done */.Vw)() : (0,steps_node/* changeUnless */.$k)(isPrepared, node, change, context);
        },
    };
}

;// CONCATENATED MODULE: ./src/steps/pull-images.ts


/** All at once, and on workers while the control plane starts, where the kubelet would pull one by one and late. */
function pullImages(blueprint, nodes, images, runtime) {
    return {
        name: 'Pull the images',
        hosts: blueprint.targets,
        after: [runtime],
        async check(context) {
            const node = context.resultOf(nodes);
            // From here on the kubelet looks after a node's images.
            if (node.facts.joined)
                return (0,step/* done */.Vw)();
            context.resultOf(runtime);
            // DNS starts on a control plane, and a worker that can pull fetches its image if it ever moves there.
            const canWait = !(0,steps_blueprint/* isControlPlane */.gx)(node.member) && blueprint.inventory.downloads.via === 'hosts';
            const wanted = context.resultOf(images).needed.filter((image) => !canWait || !image.includes('/coredns:'));
            return (await blueprint.downloads.images(node, wanted, context.signal)) ?? (0,step/* done */.Vw)();
        },
    };
}

// EXTERNAL MODULE: ./src/steps/host/services.ts
var services = __webpack_require__(89048);
// EXTERNAL MODULE: ./src/steps/kubernetes/api-name.ts
var api_name = __webpack_require__(90730);
// EXTERNAL MODULE: ./src/steps/kubernetes/service-addresses.ts
var service_addresses = __webpack_require__(40922);
// EXTERNAL MODULE: ./src/steps/networks/network-rules.ts
var network_rules = __webpack_require__(9911);
;// CONCATENATED MODULE: ./src/steps/networks/network-agent.ts





const CHECK_SECONDS = 3;
const NODE_EVENT = '{.type} {.object.metadata.name} {.object.spec.podCIDR} ' +
    '{.object.status.addresses[?(@.type=="InternalIP")].address}{"\\n"}';
const defineDevices = (0,sh.sh) `
# shellcheck disable=SC2046,SC2183
mac_of() { printf '02:6b:%02x:%02x:%02x:%02x' $(echo "$1" | tr . ' '); }
set_tunnel() {
  [ -e "/sys/class/net/$tunnel" ] || ip link add "$tunnel" address "$(mac_of "$own_address")" mtu $mtu \
    type vxlan id 8472 local "$own_address" dstport ${builtin_network/* TUNNEL_PORT */.$o} nolearning
  ip link set "$tunnel" up
  # With no default route, the host could not dial a Service for kube-proxy's rules to redirect.
  ip route get "$api" >/dev/null 2>&1 || ip route replace "$services" dev "$tunnel" src "$own_address"
}
reach() {
  mac=$(mac_of "$2")
  bridge fdb replace "$mac" dev "$tunnel" dst "$2" self permanent
  ip neighbour replace "\${1%/*}" lladdr "$mac" dev "$tunnel" nud permanent
  ip route replace "$1" via "\${1%/*}" dev "$tunnel" onlink
}
serve_pods() {
  ip address replace "\${1%/*}/32" dev "$tunnel"
  ! grep -qsF "\"$1\"" "$config" || return 0
  mkdir -p "\${config%/*}"
  printf ${`${builtin_network/* CNI_TEMPLATE */.OT}\\n`} "$mtu" "$1" >"$config.part"
  mv "$config.part" "$config"
}
# The CNI plugin makes the bridge, but only for a new pod. Its results tell the ports, and the MAC that pods know.
set_bridge() {
  cat /var/lib/cni/results/k8s-bootstrap-* 2>/dev/null |
    grep -oE '"mac":"[0-9a-f:]*",("mtu":[0-9]*,)?"name":"(cni0|veth[0-9a-f]*)"' | sed 's/"mtu":[0-9]*,//' | cut -d '"' -f 4,8 | tr '"' ' ' |
    awk '$2 == "cni0" { mac = $1; next } { print mac, $2 }' | while read -r mac port; do
    [ -e "/sys/class/net/$port" ] && [ ! -e "/sys/class/net/$port/master" ] || continue
    [ -e "/sys/class/net/$bridge" ] || ip link add "$bridge" address "$mac" mtu $mtu type bridge
    ip link set "$port" master "$bridge" && bridge link set dev "$port" hairpin on
  done
  [ -e "/sys/class/net/$bridge" ] || return 0
  ip link set "$bridge" up
  first=\${1%/*}
  gateway=\${first%.*}.$((\${first##*.} + 1))
  ip -o -4 address show dev "$bridge" | grep -qF " $gateway/" || ip address add "$gateway/\${1#*/}" broadcast + dev "$bridge"
  ip route replace "$1" dev "$bridge" proto kernel scope link src "$gateway"
}`;
/**
 * kube-proxy writes its rules anew only if their chains are gone too, and a mere flush leaves those. Its pod is
 * replaced, as the kubelet would back off from a container that is killed often.
 */
const defineProxyWatch = (0,sh.sh) `
proxy_rest=0 proxy_lacks=''
watch_proxy() {
  if [ "$(printf '%s\n' "$1" | grep -cE -- '-j KUBE-(SERVICES|POSTROUTING) #nat$')" -ge 3 ]; then
    proxy_lacks='' proxy_rest=0; [ -e "$run/proxy" ] || : >"$run/proxy"
  elif [ $proxy_rest != 0 ]; then proxy_rest=$((proxy_rest - 1))
  elif [ ! -e "$run/proxy" ] && ! iptables -w -t nat -S KUBE-POSTROUTING >/dev/null 2>&1; then :
  elif [ -z "$proxy_lacks" ]; then proxy_lacks=yes
  else
    echo "kube-proxy's rules are gone, so it is restarted."
    kubectl --kubeconfig ${paths/* KUBELET_KUBECONFIG */.NU} --cache-dir /run/k8s-bootstrap.cache --request-timeout 5s --namespace kube-system \
      delete pods --selector k8s-app=kube-proxy --field-selector "spec.nodeName=$self" --grace-period 1 --wait=false </dev/null
    rm -f "$run/proxy"
    proxy_lacks='' proxy_rest=20
  fi
}`;
/**
 * The service that runs on every node. Pods hang on a bridge, and each other node's pod range is routed through one
 * VXLAN device. A node's tunnel MAC follows from its address, so the Node list is all that nodes need to share.
 * Every few seconds it looks at its devices and rules, and sets them again if anything has changed.
 */
function networkAgent(node, { podCidr, serviceCidr }) {
    return (0,sh.sh) `
self=${node.name} own_address=${node.address} pods=${podCidr} services=${serviceCidr} api=${(0,service_addresses/* serviceAddresses */.s)(serviceCidr).api}
tunnel=${builtin_network/* TUNNEL_DEVICE */.k6} bridge=${builtin_network/* BRIDGE_DEVICE */.NF} config=${builtin_network/* CNI_CONFIG */._L} run=${builtin_network/* NETWORK_RUN_DIR */.rY}
set -u

# After a boot, too, pods must wait for the rules.
[ -e "/sys/class/net/$tunnel" ] || rm -f "$config"
# A join restarts this service, so it need not look often.
until [ -e ${paths/* JOINED_FILE */.ZD} ]; do sleep 5; done

card=$(ip -o -4 address show to "$own_address/32" | awk '{ print $2; exit }')
[ -n "$card" ] || { echo "No interface has $own_address." >&2; exit 1; }
mtu=$(($(cat "/sys/class/net/$card/mtu") - 50))
mkdir -p "$run/nodes"
${defineDevices}
${network_rules/* defineRules */.x0}
${defineProxyWatch}

look() {
  look_at_rules
  printf '%s\n' "link show dev $tunnel" "address show dev $tunnel" "address show dev $bridge" "link show type veth" \
    "route show root $pods" "route show default" "route show $services" "neighbour show dev $tunnel nud permanent" |
    ip -4 -o -force -batch -
  bridge fdb show dev "$tunnel"
  cat /proc/sys/net/ipv4/ip_forward /proc/sys/net/bridge/bridge-nf-call-iptables "$config" "$run"/nodes/*
} 2>/dev/null
repair() {
  for key in ipv4/ip_forward bridge/bridge-nf-call-iptables; do grep -qs 1 /proc/sys/net/$key || echo 1 >/proc/sys/net/$key; done
  set_tunnel
  set_rules
  for file in "$run"/nodes/*; do
    read -r range address 2>/dev/null <"$file" || continue
    if [ "\${file##*/}" = "$self" ]; then serve_pods "$range"; set_bridge "$range"; else reach "$range" "$address"; fi
  done
}

set_tunnel && set_rules || exit 1
settled=''
{
  while sleep ${CHECK_SECONDS}; do echo CHECK; done &
  while :; do
    kubectl --kubeconfig ${paths/* KUBELET_KUBECONFIG */.NU} --cache-dir /run/k8s-bootstrap.cache --request-timeout 10m \
      get nodes --watch --output-watch-events -o ${`jsonpath=${NODE_EVENT}`} | while read -r line; do echo "$line"; done
    sleep 1
  done
} | while read -r event name range address _; do
  if [ "$event" = CHECK ]; then
    now=$(look)
    watch_proxy "$now"
    [ "$now" != "$settled" ] || continue
    repair </dev/null
    # Only what a repair leaves as it found it is known to be right.
    if [ "$now" = "$(look)" ]; then settled=$now; else settled=''; fi
    continue
  fi
  # A new Node lacks one or the other at first.
  case $range/$address in *.*/*/*.*) ;; *) continue ;; esac
  file=$run/nodes/$name known=''
  [ ! -e "$file" ] || read -r known <"$file"
  if [ "$event" = DELETED ]; then
    rm -f "$file"
    [ "$name" = "$self" ] || ip route del "$range" dev "$tunnel"
  # Most events are of a Node's status, and change no route.
  elif [ "$known" != "$range $address" ] || [ ! -e "$config" ]; then
    # A Node that went while nobody watched may have had this range.
    grep -ls "^$range " "$run"/nodes/* | xargs -r rm -f
    echo "$range $address" >"$file"
    if [ "$name" = "$self" ]; then serve_pods "$range"; else admit_peer "$address"; reach "$range" "$address"; fi
  fi
done`;
}

;// CONCATENATED MODULE: ./src/steps/start-pod-network.ts







/** The service waits for its host to become a node, so it starts early and costs the run no time. */
function startPodNetwork(blueprint, nodes, after) {
    return {
        name: 'Start the pod network',
        hosts: blueprint.inventory.kubernetes.network === 'builtin' ? blueprint.nodeTargets : [],
        after,
        check(context) {
            const node = context.resultOf(nodes);
            const { binDir } = node.facts;
            const agent = (0,host_files/* scriptFile */.K4)(`${binDir}/k8s-bootstrap-network`, networkAgent(node, blueprint.inventory.kubernetes));
            const unit = `[Unit]
Description=Pod network of k8s-bootstrap
Wants=network-online.target
After=network-online.target
StartLimitIntervalSec=0

[Service]
Environment=PATH=${binDir}:/usr/sbin:/usr/bin:/sbin:/bin GODEBUG=netdns=go
${api_name/* QUICK_FAILOVER */.jq}
${services/* UNSET_PROXY */.l4}
ExecStart=${agent.path}
Restart=always
RestartSec=1

[Install]
WantedBy=multi-user.target
`;
            const service = { unit: builtin_network/* NETWORK_UNIT */.ms, files: [agent, { path: `${paths/* UNITS_DIR */.Ij}/${builtin_network/* NETWORK_UNIT */.ms}`, content: unit }] };
            const change = { detail: 'start the built-in network', script: (0,services/* startService */.iL)(service), units: [builtin_network/* NETWORK_UNIT */.ms] };
            return (0,steps_node/* changeUnless */.$k)((0,services/* serviceIsUp */.tW)(service), node, change, context);
        },
    };
}

// EXTERNAL MODULE: ./src/steps/start-runtime.ts
var start_runtime = __webpack_require__(31586);
// EXTERNAL MODULE: ./src/steps/validate-config.ts
var validate_config = __webpack_require__(74680);
;// CONCATENATED MODULE: ./src/steps/install-nodes.ts















/** From a host that has passed preflight to one that lacks only kubeadm's init or join. */
function installNodes(blueprint, nodes, survey, beforeMarking = () => { }) {
    const mark = markHost(blueprint, nodes, survey, beforeMarking);
    const sources = prepareDownloads(blueprint, nodes);
    const packages = installPackages(blueprint, nodes);
    const kernel = configureKernel(blueprint, nodes, mark);
    const firewall = openFirewall(blueprint, nodes, survey, mark);
    const versions = (0,choose_version/* chooseVersion */.EH)(blueprint, nodes, survey, packages);
    const delayMs = headStart(blueprint, survey);
    const runtime = { ...(0,install_runtime/* installRuntime */.IV)(blueprint, nodes, [packages]), delayMs };
    const programs = { ...(0,install_kubernetes/* installKubernetes */.w)(blueprint, nodes, versions), delayMs };
    const config = (0,validate_config/* validateConfig */.$)(blueprint, nodes, programs);
    const images = (0,list_images/* listImages */.v)(blueprint, nodes, programs, config);
    const containerd = (0,start_runtime/* startRuntime */.V)(blueprint, nodes, runtime, images);
    const kubelet = (0,configure_kubelet/* configureKubelet */.T)(blueprint, nodes, programs);
    const network = startPodNetwork(blueprint, nodes, [kubelet]);
    const pull = pullImages(blueprint, nodes, images, containerd);
    // prettier-ignore
    const steps = [mark, sources, packages, kernel, firewall, versions, runtime, programs, config, images, containerd, kubelet, network, pull];
    return { steps, versions, images, pull };
}


/***/ }),

/***/ 60582:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ sharedNodeList)
/* harmony export */ });
/* harmony import */ var _kubectl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26898);

/** Lists Nodes for many hosts at the cost of one: those who ask while a listing is under way share the next. */
function sharedNodeList() {
    const queues = new Map();
    return ({ host, kubectl }, signal) => {
        const queue = queues.get(host) ?? { running: Promise.resolve() };
        queues.set(host, queue);
        queue.next ??= queue.running.then(() => {
            queue.next = undefined;
            return (0,_kubectl_js__WEBPACK_IMPORTED_MODULE_0__/* .listNodes */ .iR)(host, signal, kubectl).catch(_kubectl_js__WEBPACK_IMPORTED_MODULE_0__/* .ifSilent */ .H2);
        });
        queue.running = queue.next.catch(() => { });
        return queue.next;
    };
}


/***/ }),

/***/ 61687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ encodeJoinData),
/* harmony export */   dy: () => (/* binding */ isSealed),
/* harmony export */   n0: () => (/* binding */ decodeJoinData)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14553);
/* harmony import */ var _core_seal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66466);



const FORMAT = 1;
const SHAPE = /^kbjoin(\d+)\.(plain|sealed)\.([\w-]+)\.([0-9a-f]{8})$/;
const MOST_CHARACTERS = 64 * 1024;
/** Tells damage on the way from a wrong key. Only the seal stands against forgery. */
const checksum = (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 8);
/** One line, because GitHub masks each line of a secret by itself. */
function encodeJoinData(data, encryptionKey) {
    const plain = Buffer.from(JSON.stringify(data));
    const [kind, bytes] = encryptionKey ? ['sealed', (0,_core_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .seal */ .od)(plain, encryptionKey)] : ['plain', plain];
    const text = `kbjoin${FORMAT}.${kind}.${bytes.toString('base64url')}`;
    return `${text}.${checksum(text)}`;
}
/** Sealed data is no secret, and masking it would make GitHub drop it from a job's outputs. */
function isSealed(text) {
    return /^\s*kbjoin\d+\.sealed\./.test(text);
}
function refusal(message, fix, key = 'join-data') {
    return new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__/* .BadInput */ .kp({ key, message, fix });
}
function decodeJoinData(given, encryptionKey, now) {
    if ((given?.length ?? 0) > MOST_CHARACTERS)
        throw refusal('It is over 64 KiB.', 'Pass the output of `up` as it is.');
    const text = given?.replace(/\s+/g, '').replace(/^(["'])(.*)\1$/, '$2');
    if (!text) {
        throw refusal('It is empty.', 'Pass the `join-data` output of `up`. Between jobs, give both steps an `encryption-key`: GitHub drops masked outputs.');
    }
    const [, format, kind, body = '', sum] = SHAPE.exec(text) ?? [];
    if (sum !== checksum(text.slice(0, -9))) {
        throw refusal('It has been altered or cut short, or is no join data.', 'Pass the output of `up` as it is.');
    }
    if (Number(format) !== FORMAT)
        throw refusal(`It has format ${format}.`, 'Use the release that made it, or a later one.');
    if (kind === 'sealed' && !encryptionKey) {
        throw refusal('It is missing, and the join data is sealed.', 'Give the key that `up` had.', 'encryption-key');
    }
    const bytes = Buffer.from(body, 'base64url');
    const plain = kind === 'sealed' ? (0,_core_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .unseal */ .Du)(bytes, encryptionKey ?? '') : bytes;
    if (!plain)
        throw refusal('It is the wrong key for this join data.', 'Give the key that `up` had.', 'encryption-key');
    const data = JSON.parse(plain.toString());
    if (Date.parse(data.expires) > now)
        return data;
    throw refusal(`It expired at ${data.expires}.`, 'Run `up` again for a new one, with a longer `join-ttl` if need be.');
}


/***/ }),

/***/ 26756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ joinDetail),
/* harmony export */   u: () => (/* binding */ kubeadmJoin)
/* harmony export */ });
/* harmony import */ var _blueprint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44486);
/* harmony import */ var _api_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90730);
/* harmony import */ var _kubeadm_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3362);
/* harmony import */ var _run_kubeadm_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53671);




function joinDetail(node) {
    return `kubeadm join as ${node.name}`;
}
function kubeadmJoin(blueprint, node, { token, caCert, addresses, pki = [] }) {
    const discovery = (0,_kubeadm_config_js__WEBPACK_IMPORTED_MODULE_2__/* .discoveryKubeconfig */ .EU)((0,_api_name_js__WEBPACK_IMPORTED_MODULE_1__/* .apiServerOf */ .$d)(blueprint.inventory.kubernetes), caCert);
    return (0,_run_kubeadm_js__WEBPACK_IMPORTED_MODULE_3__/* .runKubeadm */ .H)(blueprint, node, {
        detail: joinDetail(node),
        command: 'join',
        config: (0,_kubeadm_config_js__WEBPACK_IMPORTED_MODULE_2__/* .joinConfig */ .NN)(blueprint, node, token),
        controlPlaneAddresses: addresses,
        files: [{ path: _kubeadm_config_js__WEBPACK_IMPORTED_MODULE_2__/* .DISCOVERY_FILE */ .E3, content: discovery }, ...pki],
        // Starting over would wipe what may by then be a voting member of etcd.
        repeatable: !(0,_blueprint_js__WEBPACK_IMPORTED_MODULE_0__/* .isControlPlane */ .gx)(node.member),
        then: _run_kubeadm_js__WEBPACK_IMPORTED_MODULE_3__/* .recordJoined */ .D,
    });
}


/***/ }),

/***/ 32037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UU: () => (/* binding */ kubeletMaySet),
/* harmony export */   VB: () => (/* binding */ managedState),
/* harmony export */   lm: () => (/* binding */ nodePatch)
/* harmony export */ });
/* harmony import */ var _kubectl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26898);

/** Lists the labels and taints that came from the inventory, so that those it drops can be told from the user's own. */
const MANAGED = 'k8s-bootstrap/managed';
const taintId = ({ key, effect }) => `${key}:${effect}`;
const RESERVED = taintId({ key: _kubectl_js__WEBPACK_IMPORTED_MODULE_0__/* .CONTROL_PLANE_ROLE */ .U1, effect: 'NoSchedule' });
/** The API server keeps a node from giving itself Kubernetes' own labels, but for these. */
function kubeletMaySet(label) {
    const isReserved = /(^|\.)(kubernetes|k8s)\.io\//.test(label);
    return !isReserved || /(^|\.)(kubelet|node)\.kubernetes\.io\/|^topology\.kubernetes\.io\/(zone|region)$/.test(label);
}
function managedOn(node) {
    try {
        const { labels, taints } = JSON.parse(node.annotations[MANAGED] ?? '');
        return { labels: [...labels], taints: [...taints] };
    }
    catch {
        return { labels: [], taints: [] };
    }
}
/** The inventory's labels and taints as the Node has them now: what to ask for to put it back. */
function managedState(node, wanted) {
    const managed = managedOn(node);
    const labels = [...managed.labels, ...Object.keys(wanted.labels)];
    const taints = [RESERVED, ...managed.taints, ...wanted.taints.map(taintId)];
    return {
        labels: Object.fromEntries(Object.entries(node.labels).filter(([key]) => labels.includes(key))),
        taints: node.taints.filter((taint) => taints.includes(taintId(taint))),
    };
}
/** The merge patch that gives a Node what is wanted, or undefined if it has it. */
function nodePatch(node, wanted) {
    const current = managedState(node, wanted);
    const labels = {};
    for (const key of Object.keys({ ...current.labels, ...wanted.labels })) {
        if (current.labels[key] !== wanted.labels[key])
            labels[key] = wanted.labels[key] ?? null;
    }
    const spell = (taints) => String(taints.map((t) => `${taintId(t)}=${t.value ?? ''}`).sort());
    const taintsDiffer = spell(current.taints) !== spell(wanted.taints);
    const record = {
        labels: Object.keys(wanted.labels).sort(),
        taints: wanted.taints
            .map(taintId)
            .filter((id) => id !== RESERVED)
            .sort(),
    };
    const annotation = record.labels.length + record.taints.length > 0 ? JSON.stringify({ format: 1, ...record }) : undefined;
    if (Object.keys(labels).length === 0 && !taintsDiffer && annotation === node.annotations[MANAGED])
        return undefined;
    const metadata = { labels, annotations: { [MANAGED]: annotation ?? null } };
    if (!taintsDiffer)
        return { metadata };
    // Taints are replaced as a whole list, so the patch must fail if a controller has changed them meanwhile.
    const taints = [...node.taints.filter((taint) => !current.taints.includes(taint)), ...wanted.taints];
    return { metadata: { ...metadata, resourceVersion: node.resourceVersion }, spec: { taints } };
}


/***/ }),

/***/ 53671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ recordJoined),
/* harmony export */   H: () => (/* binding */ runKubeadm)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27703);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37685);
/* harmony import */ var _host_go_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54278);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(89850);
/* harmony import */ var _networks_builtin_network_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86423);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26295);
/* harmony import */ var _api_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90730);
/* harmony import */ var _kubeadm_config_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3362);
/* harmony import */ var _node_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75784);
/* harmony import */ var _reset_node_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44752);










const CONFIG_FILE = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .NODE_DIR */ .Ld}/kubeadm.yaml`;
/** Until this is written, the next run takes the host for half made, and starts it over. */
const recordJoined = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_9__.sh) `: >${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .JOINED_FILE */ .ZD}
systemctl --no-block try-restart ${_networks_builtin_network_js__WEBPACK_IMPORTED_MODULE_2__/* .NETWORK_UNIT */ .ms} 2>/dev/null || :`;
/** Makes a host a node, from whatever an earlier attempt left. Undone, it is a plain host. */
function runKubeadm(blueprint, node, run) {
    const files = [
        { path: CONFIG_FILE, content: run.config, mode: '600' },
        ...(0,_kubeadm_config_js__WEBPACK_IMPORTED_MODULE_5__/* .patchFiles */ .MP)(blueprint, node),
        ...(run.files ?? []),
    ];
    return (0,_node_js__WEBPACK_IMPORTED_MODULE_3__/* .journalledChange */ .DR)(node, {
        detail: run.detail,
        units: ['kubelet', 'containerd'],
        repeatable: run.repeatable,
        beforeUndo: _reset_node_js__WEBPACK_IMPORTED_MODULE_7__/* .resetNodeIfAny */ .n,
        script: (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_9__.sh) `
# Sent again after a lost connection, it may have ended the first time.
if [ -e ${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .JOINED_FILE */ .ZD} ] && grep -q "^$tag " "$journal"; then exit 0; fi
on_undo ': the node'
${_reset_node_js__WEBPACK_IMPORTED_MODULE_7__/* .resetNodeIfAny */ .n}
${_node_files_js__WEBPACK_IMPORTED_MODULE_6__/* .beginNode */ .kM}
mkdir -p ${_host_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .PATCHES_DIR */ .rf} ${files.map(({ path }) => path.replace(/\/[^/]*$/, ''))}
${(0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_9__/* .lines */ .M)(files.map(_host_files_js__WEBPACK_IMPORTED_MODULE_0__/* .writeFile */ ._h))}
${(0,_api_name_js__WEBPACK_IMPORTED_MODULE_4__/* .pointApiNameAt */ .jH)(blueprint.inventory.kubernetes.endpoint ? [] : run.controlPlaneAddresses)}
${run.before ?? []}
status=0
GODEBUG=netdns=go ${_host_go_js__WEBPACK_IMPORTED_MODULE_1__/* .QUICK_START */ .b} kubeadm ${run.command} ${run.flags ?? []} --config ${CONFIG_FILE} ${run.command === 'init' ? ['--skip-token-print'] : []} 2>&1 || status=$?
rm ${CONFIG_FILE}
[ $status = 0 ] || exit $status
${run.then ?? []}`,
    });
}


/***/ }),

/***/ 16902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ labelNode)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40614);
/* harmony import */ var _remote_shell_host_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54489);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27703);
/* harmony import */ var _blueprint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44486);
/* harmony import */ var _kubernetes_cluster_view_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60582);
/* harmony import */ var _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26898);
/* harmony import */ var _kubernetes_node_patch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32037);









/** Keeps each Node's labels and taints as the inventory has them. A kubelet may not set most labels itself. */
function labelNode(blueprint, nodes, view) {
    const listNodes = (0,_kubernetes_cluster_view_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedNodeList */ .u)();
    async function bringTo(wanted, name, context) {
        const { signal } = context;
        const client = view.from(context);
        let output = 'The Node is not registered.';
        const attempt = async () => {
            const registered = (await listNodes(client, signal))?.find((node) => node.name === name);
            if (!registered)
                return undefined;
            const patch = (0,_kubernetes_node_patch_js__WEBPACK_IMPORTED_MODULE_6__/* .nodePatch */ .lm)(registered, wanted);
            if (!patch)
                return true;
            const script = (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_5__/* .kubectlWith */ .NO)(patch, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_7__.sh) `patch node ${name} --type merge --patch-file /dev/stdin`, client.kubectl);
            const result = await client.host.run(script, { signal, allowFailure: true });
            output = (0,_remote_shell_host_js__WEBPACK_IMPORTED_MODULE_2__/* .endOfOutput */ .I)(result);
            return result.code === 0 || undefined;
        };
        const onTimeout = () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`Could not set the labels and taints of ${name}.`, { output });
        await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(attempt, { signal, intervalMs: 500, timeoutMs: 60_000, onTimeout });
    }
    return {
        name: 'Label the nodes',
        hosts: blueprint.nodeTargets,
        afterAll: view.afterAll,
        check(context) {
            const node = context.resultOf(nodes);
            const wanted = { labels: { ...node.labels, ...node.member.labels }, taints: (0,_blueprint_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOf */ .fl)(node.member, blueprint) };
            const registered = node.facts.joined ? view.registered(context) : [];
            // A node cannot change its own taints, so without a control plane one that has joined is left as it is.
            if (!registered)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_8__/* .done */ .Vw)();
            const before = registered.find(({ name }) => name === node.name);
            const hasOwn = Object.keys(wanted.labels).length > 0 || wanted.taints.some(({ key }) => key !== _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_5__/* .CONTROL_PLANE_ROLE */ .U1);
            if (before ? !(0,_kubernetes_node_patch_js__WEBPACK_IMPORTED_MODULE_6__/* .nodePatch */ .lm)(before, wanted) : !hasOwn)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_8__/* .done */ .Vw)();
            return {
                kind: 'change',
                detail: 'set labels and taints',
                apply: (context) => bringTo(wanted, node.name, context),
                undo: before ? (context) => bringTo((0,_kubernetes_node_patch_js__WEBPACK_IMPORTED_MODULE_6__/* .managedState */ .VB)(before, wanted), node.name, context) : _engine_step_js__WEBPACK_IMPORTED_MODULE_8__/* .goesWithEarlierWork */ .qK,
            };
        },
    };
}


/***/ }),

/***/ 88667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readLocalManifests),
/* harmony export */   Y: () => (/* binding */ parseManifests)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14553);
/* harmony import */ var _inventory_source_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70243);
/* harmony import */ var _inventory_unreadable_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19201);
/* harmony import */ var _inventory_yaml_documents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71622);
/* harmony import */ var _tasks_source_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14643);






function parseManifests(text, file) {
    (0,_inventory_unreadable_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseUnreadableYaml */ .H)(text, file);
    return (0,_inventory_yaml_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .splitDocuments */ .Z)(text).map(({ text, line }) => {
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { uniqueKeys: false });
        const [error] = document.errors;
        if (error) {
            // The library's message quotes the text, which may be a Secret's.
            const at = line + (error.linePos?.[0].line ?? 1) - 1;
            throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__/* .BadInput */ .kp({ file, line: at, message: `This is not valid YAML (${error.code}).` });
        }
        const [kind, apiVersion] = [document.get('kind'), document.get('apiVersion')];
        if (typeof kind !== 'string' || typeof apiVersion !== 'string' || apiVersion.startsWith('kustomize.config.')) {
            const fix = 'Each document needs `apiVersion` and `kind`. Render a chart or a kustomization in an earlier step.';
            throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__/* .BadInput */ .kp({ file, line, message: 'This is not a Kubernetes object.', fix });
        }
        return { kind, text };
    });
}
/** A file, or the YAML and JSON files in a folder and below it, in the order of their names. */
function readLocalManifests({ path, place }) {
    return (0,_core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__/* .blaming */ .N9)(place, () => {
        const manifests = (0,_tasks_source_files_js__WEBPACK_IMPORTED_MODULE_4__/* .listSource */ .K)(path)
            .filter(({ isFolder, relative }) => !isFolder && !/(^|\/)\./.test(relative) && /^$|\.(ya?ml|json)$/i.test(relative))
            .map((entry) => (0,_inventory_source_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readSource */ .o$)(entry.path, process.cwd()))
            .flatMap(({ text, file }) => parseManifests(text, file));
        if (manifests.length > 0)
            return manifests;
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__/* .BadInput */ .kp({ message: `${path} holds no manifest.`, fix: 'In a folder, they end in .yaml, .yml or .json.' });
    });
}


/***/ }),

/***/ 11260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ UPSTREAM_NETWORKS),
/* harmony export */   l: () => (/* binding */ networkObjects)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);


function setEnv(container, ...variables) {
    const others = (container.env ?? []).filter(({ name }) => !variables.some((variable) => variable.name === name));
    container.env = [...others, ...variables];
}
function found(part, what) {
    if (part !== undefined)
        return part;
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The network's manifest has no ${what}.`, {
        fix: 'Check that the mirror serves the upstream file.',
    });
}
/** By default both take the card with the default route, which need not be the one that the cluster uses. */
const UPSTREAM_NETWORKS = {
    flannel: {
        title: 'Flannel 0.28.9',
        url: 'https://github.com/flannel-io/flannel/releases/download/v0.28.9/kube-flannel.yml',
        daemonSet: { namespace: 'kube-flannel', name: 'kube-flannel-ds', container: 'kube-flannel' },
        port: 8472,
        adapt(agent, objects, podCidr) {
            const file = 'net-conf.json';
            const data = found(objects.find((object) => object.data?.[file])?.data, file);
            data[file] = JSON.stringify({ ...JSON.parse(data[file] ?? ''), Network: podCidr }, null, 2);
            setEnv(agent, { name: 'NODE_IP', valueFrom: { fieldRef: { fieldPath: 'status.hostIP' } } });
            agent.args = [...(agent.args ?? []), '--iface=$(NODE_IP)'];
        },
    },
    calico: {
        title: 'Calico 3.32.1',
        url: 'https://raw.githubusercontent.com/projectcalico/calico/v3.32.1/manifests/calico-vxlan.yaml',
        daemonSet: { namespace: 'kube-system', name: 'calico-node', container: 'calico-node' },
        port: 4789,
        adapt(agent, _, podCidr) {
            setEnv(agent, { name: 'CALICO_IPV4POOL_CIDR', value: podCidr }, 
            // Within a subnet upstream sends pod traffic bare, which EC2 drops.
            { name: 'CALICO_IPV4POOL_VXLAN', value: 'Always' }, { name: 'IP_AUTODETECTION_METHOD', value: 'kubernetes-internal-ip' });
        },
    },
};
/** The manifest's objects for this cluster. The DaemonSet comes last, so that its presence shows all are there. */
function networkObjects(network, manifest, podCidr) {
    const objects = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseAllDocuments */ .hR)(manifest, { version: '1.1' }).flatMap((document) => {
        if (document.errors[0])
            throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${network.url} is not valid YAML.`, { output: document.errors[0].message });
        return document.toJS() ?? [];
    });
    const { name, container } = network.daemonSet;
    const daemonSet = found(objects.find(({ kind, metadata }) => kind === 'DaemonSet' && metadata?.name === name), `DaemonSet ${name}`);
    const agent = found(daemonSet.spec?.template?.spec?.containers?.find((one) => one.name === container), `container ${container}`);
    network.adapt(agent, objects, podCidr);
    return [...objects.filter((object) => object !== daemonSet), daemonSet];
}


/***/ }),

/***/ 74680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ validateConfig)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27703);
/* harmony import */ var _remote_shell_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54489);
/* harmony import */ var _kubernetes_kubeadm_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3362);





/** Of the right form, and never valid anywhere. */
const SAMPLE_TOKEN = '000000.0000000000000000';
/** kubeadm only checks that it exists. */
const SAMPLE_DISCOVERY = '/dev/null';
/** `kubeadm init` only warns of a field that it does not know, and would build a cluster without it. */
function validateConfig(blueprint, nodes, programs) {
    const hasConfig = Object.keys(blueprint.inventory.kubernetes.config.documents).length > 0;
    return {
        name: 'Check kubernetes.config',
        readOnly: true,
        hosts: hasConfig ? blueprint.targets : [],
        after: [programs],
        async check(context) {
            const node = context.resultOf(nodes);
            if (node.facts.joined)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_3__/* .done */ .Vw)();
            const { version, kubeadm = 'kubeadm' } = context.resultOf(programs);
            const config = (0,_kubernetes_kubeadm_config_js__WEBPACK_IMPORTED_MODULE_2__/* .initConfig */ .pw)(blueprint, node, version) + (0,_kubernetes_kubeadm_config_js__WEBPACK_IMPORTED_MODULE_2__/* .joinConfig */ .NN)(blueprint, node, SAMPLE_TOKEN, SAMPLE_DISCOVERY);
            const result = await node.host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `printf %s ${config} | ${kubeadm} config validate --config /dev/stdin`, {
                signal: context.signal,
                allowFailure: true,
            });
            if (result.code === 0)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_3__/* .done */ .Vw)();
            throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('kubeadm refuses kubernetes.config.', {
                output: (0,_remote_shell_host_js__WEBPACK_IMPORTED_MODULE_1__/* .endOfOutput */ .I)(result).replace(/^.*Ignored configuration document.*\n/gm, ''),
                fix: 'Correct the field that it names.',
            });
        },
    };
}


/***/ })

};
