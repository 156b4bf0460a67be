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
    (0,_job_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseLimit */ .Y$)(job);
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
/* harmony import */ var _report_live_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99597);
/* harmony import */ var _steps_tasks_task_runner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19964);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19843);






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
    const timeoutMs = Math.min(longest, (0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .timeLimitOf */ .qn)(request) / 2);
    const onTimeout = () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The teardown tasks did not end within ${timeoutMs / 1000} s.`);
    await (0,_core_abortable_js__WEBPACK_IMPORTED_MODULE_0__/* .withDeadline */ .N)({ signal: front.signal, timeoutMs, onTimeout }, async (signal) => {
        const run = new _engine_run_js__WEBPACK_IMPORTED_MODULE_2__/* .Run */ .K({ signal, observer: (0,_report_live_log_js__WEBPACK_IMPORTED_MODULE_5__/* .liveLog */ .N)(front.log) });
        const present = leaving.filter((name) => fleet.hasMachine?.(name) ?? true);
        await tearDown({ ...job, run }, fleet, present).catch((thrown) => front.log.warn(`The teardown tasks were not run. ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .asFailure */ .h_)(thrown).message}`));
        job.run.rows.push(...run.rows);
    });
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

# After a boot, too, pods must wait for the rules below.
[ -e "/sys/class/net/$tunnel" ] || rm -f "$config"
# A join restarts this service, so it need not look often.
until [ -e ${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .JOINED_FILE */ .ZD} ]; do sleep 5; done

card=$(ip -o -4 address show to "$own_address/32" | awk '{ print $2; exit }')
mtu=$(($(cat "/sys/class/net/$card/mtu") - 50))
[ -e "/sys/class/net/$tunnel" ] || ip link add "$tunnel" address "$(mac_of "$own_address")" mtu $mtu \
  type vxlan id 8472 local "$own_address" dstport ${TUNNEL_PORT} nolearning
ip link set "$tunnel" up
rule nat POSTROUTING -s "$pods" ! -d "$pods" -m comment --comment k8s-bootstrap -j MASQUERADE --random-fully
# Let out before kube-proxy has its rules, a pod's dial of the API would hang for 30 s. Dropped, it is soon sent again.
rule filter FORWARD -d ${(0,_service_addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .serviceAddresses */ .s)(serviceCidr).api} -m comment --comment k8s-bootstrap -j DROP
# Docker and ufw make the kernel drop what it would forward.
rule filter FORWARD -s "$pods" -m comment --comment k8s-bootstrap -j ACCEPT
rule filter FORWARD -d "$pods" -m comment --comment k8s-bootstrap -j ACCEPT

serve_pods() {
  ip address replace "\${1%/*}/32" dev "$tunnel"
  ! grep -qsF "\"$1\"" "$config" || return 0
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

# Each watch starts afresh, and so puts back what someone has removed.
while :; do
  seen=
  kubectl --kubeconfig /etc/kubernetes/kubelet.conf --cache-dir /run/k8s-bootstrap.cache --request-timeout 10m \
    get nodes --watch --output-watch-events -o ${`jsonpath=${NODE_EVENT}`} |
    while read -r event name range address _; do
      # A new Node lacks one or the other at first.
      case $range/$address in *.*/*/*.*) ;; *) continue ;; esac
      # Most events are of a Node's status, and change no route.
      case $event:$seen in DELETED:*) seen= ;; *" $range@$address "*) continue ;; esac
      if [ "$name" = "$self" ]; then
        serve_pods "$range"
      elif [ "$event" = DELETED ]; then
        ip route del "$range" dev "$tunnel" || :
      else
        reach "$range" "$address" || continue
      fi
      [ "$event" = DELETED ] || seen="$seen $range@$address "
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

# A pod that was ended by force leaves its namespace, and its port on the bridge.
ip -o link show master ${_builtin_network_js__WEBPACK_IMPORTED_MODULE_1__/* .BRIDGE_DEVICE */ .NF} 2>/dev/null | while read -r _ port details; do
  ip link delete "\${port%%[@:]*}" || :
  case $details in *' link-netns cni-'*) ip netns delete "\${details##* }" || : ;; esac
done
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
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40614);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27703);
/* harmony import */ var _explain_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26359);
/* harmony import */ var _host_journal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42197);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89850);
/* harmony import */ var _kubernetes_reset_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38752);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94718);
/* harmony import */ var _transaction_refuse_open_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2439);








function checkOwnership(clusterName, inspect) {
    return {
        name: 'Check whose the host is',
        hosts: inspect.hosts,
        async check(context) {
            const host = context.resultOf(inspect);
            (0,_ownership_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseForeignHost */ .v)(host.facts, clusterName);
            // A reset would take the record, and strand the patch's snapshots. What an upgrade saved goes with the node.
            if (host.facts.mark)
                await (0,_transaction_refuse_open_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseOpenTransaction */ .f)(host, context.signal, 'patch');
            return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .done */ .Vw)();
        },
    };
}
/** Takes all of ours off a host, once no host has turned out to be someone else's. */
function resetHost(hosts, inspect, afterAll) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_5__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_5__.sh) `if [ -d ${_host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .NODE_DIR */ .Ld} ]; then`, _kubernetes_reset_node_js__WEBPACK_IMPORTED_MODULE_1__/* .resetNode */ .m, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_5__.sh) `fi`, (0,_host_journal_js__WEBPACK_IMPORTED_MODULE_7__/* .replayJournal */ .Nu)(), (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_5__.sh) `rm -rf ${_host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .STATE_DIR */ .e$}`);
    return {
        name: 'Reset the host',
        hosts,
        afterAll,
        onFailure: () => 'stop-host',
        check(context) {
            const { host, facts } = context.resultOf(inspect);
            if (!facts.mark)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .done */ .Vw)(undefined, 'nothing of ours');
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
