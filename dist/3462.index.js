export const id = 3462;
export const ids = [3462];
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
// EXTERNAL MODULE: ./src/inventory/host-pattern.ts
var host_pattern = __webpack_require__(90555);
// EXTERNAL MODULE: ./src/inventory/kubernetes-version.ts
var kubernetes_version = __webpack_require__(2115);
// EXTERNAL MODULE: ./src/steps/await-ready.ts
var await_ready = __webpack_require__(51483);
// EXTERNAL MODULE: ./src/steps/blueprint.ts + 1 modules
var steps_blueprint = __webpack_require__(44486);
// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/install-nodes.ts + 11 modules
var install_nodes = __webpack_require__(15573);
// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/steps/kubernetes/kubeadm-join.ts
var kubeadm_join = __webpack_require__(26756);
;// CONCATENATED MODULE: ./src/steps/join-with-data.ts


/** Stands in for the survey, as no control plane is logged in to. */
function takeClusterFrom({ id, kubernetes, caCert, controlPlaneAddresses: addresses }, inspect) {
    return {
        name: 'Read the join data',
        hosts: [step/* RUNNER */.zK],
        readOnly: true,
        afterAll: [inspect],
        check(context) {
            const inspected = inspect.hosts.filter((name) => context.hasResult(inspect, name));
            const hosts = new Map(inspected.map((name) => [name, context.resultOf(inspect, name)]));
            return (0,step/* done */.Vw)({ leader: '', running: { id, version: kubernetes.version, caCert, addresses }, hosts }, `Kubernetes ${kubernetes.version}`);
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
// EXTERNAL MODULE: ./src/steps/preflight.ts + 3 modules
var preflight = __webpack_require__(41728);
// EXTERNAL MODULE: ./src/commands/check-user-files.ts
var check_user_files = __webpack_require__(1570);
// EXTERNAL MODULE: ./src/commands/job.ts
var commands_job = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/commands/open-fleet.ts + 1 modules
var open_fleet = __webpack_require__(66446);
// EXTERNAL MODULE: ./src/commands/task-phases.ts + 2 modules
var task_phases = __webpack_require__(3134);
;// CONCATENATED MODULE: ./src/commands/join.ts


















async function join(job) {
    const { request, front } = job;
    const data = (0,join_data/* decodeJoinData */.n0)(request.joinData, request.encryptionKey, Date.now());
    for (const secret of [data.token, data.token.slice(7)])
        front.log.mask(secret);
    const inventory = adopt(data, job.inventory);
    const fleet = await (0,open_fleet/* openFleet */.x)({ ...job, inventory });
    (0,check_user_files/* checkUserFiles */.x)(inventory, fleet.members);
    const limit = (0,commands_job/* limitedTo */.sp)(job, fleet.members);
    const workers = fleet.members.filter((member) => member.roles.includes('worker') && !(0,steps_blueprint/* isControlPlane */.gx)(member) && (limit?.includes(member.name) ?? true));
    const blueprint = (0,steps_blueprint/* drawBlueprint */.W3)(inventory, fleet, workers.map(({ name }) => name));
    refuseWhatNeedsAnAdmin(blueprint);
    job.report({ hosts: blueprint.targets });
    const onFailure = () => (request.onFailure === 'keep' ? 'stop-host' : 'stop-run');
    const access = fleet.access(blueprint.targets, { launch: false, onFailure });
    const lock = (0,lock_cluster/* lockCluster */._)(blueprint.targets, access.connect, request.runLabel);
    const inspect = (0,inspect_host/* inspectHost */.x)(access.connect, [lock], front.log);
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
    const registered = blueprint.targets.filter((name) => job.run.rows.some((row) => row.host === name && row.step === joined.name && row.status === 'changed'));
    if (job.run.result === 'ok' || request.onFailure === 'keep' || registered.length === 0)
        return;
    const names = (0,host_pattern/* listNames */.Z)(registered.map((name) => job.run.results.get(nodes, name).name));
    job.report({ details: { 'Not undone': `the Nodes ${names}, which only an admin can delete.` } });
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
    if (kubernetes.version && !(0,kubernetes_version/* fitsVersion */.vC)(version, kubernetes.version)) {
        problems.push({ key: 'kubernetes.version', message: `The cluster runs ${version}.`, fix: 'Leave it out.' });
    }
    if (problems.length > 0)
        throw new bad_input/* BadInput */.kp(problems);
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
        throw new bad_input/* BadInput */.kp({ message: 'There is no worker to join.', fix: 'List one under `workers`.' });
    const problems = targets.flatMap((name) => Object.keys(members.get(name)?.labels ?? {})
        .filter((label) => !(0,node_patch/* kubeletMaySet */.UU)(label))
        .map((label) => ({
        key: 'labels',
        message: `Kubernetes does not let ${name} give itself the label ${label}.`,
        fix: 'Leave it out here, and set it with `up` or kubectl.',
    })));
    if (problems.length > 0)
        throw new bad_input/* BadInput */.kp(problems);
}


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

/***/ 86423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ TUNNEL_PORT),
/* harmony export */   NF: () => (/* binding */ BRIDGE_DEVICE),
/* harmony export */   OT: () => (/* binding */ CNI_TEMPLATE),
/* harmony export */   Sx: () => (/* binding */ NODE_READER_ROLE),
/* harmony export */   _L: () => (/* binding */ CNI_CONFIG),
/* harmony export */   k6: () => (/* binding */ TUNNEL_DEVICE),
/* harmony export */   ms: () => (/* binding */ NETWORK_UNIT),
/* harmony export */   rY: () => (/* binding */ NETWORK_RUN_DIR)
/* harmony export */ });
const NETWORK_UNIT = 'k8s-bootstrap-network.service';
const TUNNEL_PORT = 8472;
const TUNNEL_DEVICE = 'k8s-vxlan';
const BRIDGE_DEVICE = 'cni0';
const CNI_CONFIG = '/etc/cni/net.d/10-k8s-bootstrap.conflist';
/** The service's memory, which ends with a boot. */
const NETWORK_RUN_DIR = '/run/k8s-bootstrap.network';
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
/** For printf, with the MTU and the node's pod range. */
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


/***/ }),

/***/ 45379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ probeFromPod)
/* harmony export */ });
/* unused harmony export askClusterDns */
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _host_go_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54278);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89850);
/* harmony import */ var _kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96340);
/* harmony import */ var _builtin_network_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86423);





/**
 * Asks the DNS Service, for a few seconds. Hosts need have no dig: getent does it, with a resolv.conf that exists in
 * its own mount namespace only. Most tries are short, as a query sent too early is never answered.
 */
function askClusterDns(address, domain) {
    const ask = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
mount -n -t tmpfs tmpfs /etc
echo ${`nameserver ${address}`} >/etc/resolv.conf
for patience in 0.3 0.3 0.3 0.3 0.3 0.3 0.3 0.3 1; do
  ! timeout $patience getent -s dns ahostsv4 ${`kubernetes.default.svc.${domain}.`} || exit 0
  sleep 0.1
done
exit 1`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `unshare --mount --propagation private sh -ec ${ask.text}`;
}
/* Each of these two sets `$pid` to a process that has a pod's network, for as long as the script runs. */
/** The plugin wires an empty namespace as it would a pod's, in a tenth of the time that a pod takes. */
const joinBuiltinNetwork = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
[ -e ${_builtin_network_js__WEBPACK_IMPORTED_MODULE_2__/* .CNI_CONFIG */ ._L} ] || lack 'the pod network to start'
unshare --net sleep 60 </dev/null >/dev/null 2>&1 3>&- &
pid=$!
plugin() {
  sed 's/"plugins":\[{//; s/,{"type":"portmap".*//' ${_builtin_network_js__WEBPACK_IMPORTED_MODULE_2__/* .CNI_CONFIG */ ._L} | CNI_COMMAND=$1 CNI_CONTAINERID=k8s-bootstrap-probe-$pid \
    CNI_NETNS=/proc/$pid/ns/net CNI_IFNAME=eth0 CNI_PATH=${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .CNI_BIN_DIR */ .L9} ${`${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .CNI_BIN_DIR */ .L9}/bridge`} 2>&1
}
trap 'plugin DEL >/dev/null || :; kill $pid' EXIT
while [ "$(readlink /proc/$pid/ns/net)" = "$(readlink /proc/self/ns/net)" ]; do sleep 0.01; done
said=$(plugin ADD) || { echo "$said" >&2; lack 'a pod to get an address'; }`;
/** Other networks serve only pods that the cluster knows. A static one needs no rights in the API. */
const startProbePod = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
name=k8s-bootstrap-probe-$(od -An -N4 -tx4 /dev/urandom | tr -d ' ')
manifest=$(sed -n 's/^staticPodPath: *//p' /var/lib/kubelet/config.yaml)/k8s-bootstrap-probe.yaml
image=$(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_1__/* .CTR */ .c} images list --quiet | grep -m 1 '/pause:') || lack 'the pause image'
trap 'rm -f "$manifest"' EXIT
mkdir -p "\${manifest%/*}"
printf '{"apiVersion":"v1","kind":"Pod","metadata":{"name":"%s","namespace":"kube-system"},"spec":{"terminationGracePeriodSeconds":0,"containers":[{"name":"%s","image":"%s"}]}}\n' \
  "$name" "$name" "$image" >"$manifest"
for _ in $(seq 90); do
  id=$(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_1__/* .CTR */ .c} containers list --quiet "labels.\"io.kubernetes.container.name\"==$name")
  pid=$(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_1__/* .CTR */ .c} tasks list | awk -v id="$id" '$1 == id && $3 == "RUNNING" { print $2 }')
  [ -z "$pid" ] || break
  sleep 0.5
done
[ -n "$pid" ] || lack 'a pod to start'`;
/** Passes if a pod on this node reaches the cluster's DNS and its API. Otherwise it prints what there is to wait for. */
function probeFromPod({ dns, domain, api }) {
    const askApi = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
said=$(nsenter -t "$pid" -n env ${_host_go_js__WEBPACK_IMPORTED_MODULE_0__/* .QUICK_START */ .b} kubectl --kubeconfig ${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .KUBELET_KUBECONFIG */ .NU} --server ${`https://${api}`} \
  --tls-server-name kubernetes --request-timeout 4s get --raw /version 2>&1) || { echo "$said" >&2; lack 'a pod to reach the API'; }`;
    const byMark = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `if grep -q '"network": *"builtin"' ${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .MARK_FILE */ .NN}; then ${joinBuiltinNetwork}; else ${startProbePod}; fi`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `(
lack() { echo "$1"; exit 1; }
trap 'exit 1' TERM HUP
${byMark}
nsenter -t "$pid" -n ${askClusterDns(dns, domain)} >/dev/null || lack 'the cluster DNS to answer a pod'
${api ? askApi : []}
)`;
}


/***/ }),

/***/ 30878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ nodeAddressOf),
/* harmony export */   l: () => (/* binding */ identify)
/* harmony export */ });
/* harmony import */ var _inventory_spec_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81153);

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
    const isFree = (wish) => _inventory_spec_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .NODE_NAME */ .BM.test(wish) && !/^localhost(\.|$)/.test(wish) && !claimed.has(wish);
    if (isFree(own))
        return { name: own, address };
    const listed = name.toLowerCase();
    const usable = isFree(listed) && /[a-z]/.test(listed) && !others.some(([other]) => other.toLowerCase() === listed);
    return { name: usable ? listed : `node-${address?.replaceAll('.', '-')}`, address };
}


/***/ }),

/***/ 94718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NB: () => (/* binding */ isMember),
/* harmony export */   Rx: () => (/* binding */ refuseStranger),
/* harmony export */   b7: () => (/* binding */ naming),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   nj: () => (/* binding */ holdsOtherCluster),
/* harmony export */   vB: () => (/* binding */ refuseForeignHost)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);

/** Certificates count only once they are in use: a run that starts over makes new ones. */
function identityOf({ mark, joined, etcd, caCert, etcdCaCert }) {
    const usesEtcd = etcd === 'in-use' || (joined && mark?.controlPlane);
    return { id: mark?.id, caCert: joined ? caCert : undefined, etcdCaCert: usesEtcd ? etcdCaCert : undefined };
}
/** A node, or a member of etcd that a cluster keeps its state in. A host that is only half built is neither. */
function isMember({ joined, etcd }) {
    return joined || etcd === 'in-use';
}
function holdsOtherCluster(facts, cluster) {
    if (!facts.joined && !facts.etcd && facts.kubernetesState.length === 0)
        return false;
    const own = identityOf(facts);
    return ['id', 'caCert', 'etcdCaCert'].some((part) => {
        const [one, other] = [own[part]?.trim(), cluster[part]?.trim()];
        return one && other && one !== other;
    });
}
/** Throws unless the host bears this name, or is in no cluster. */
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
/** Throws unless the host is in the cluster that the inventory's control planes hold, if they hold one, or in none. */
function refuseStranger(facts, clusterName, running) {
    refuseForeignHost(facts, clusterName);
    if (running && holdsOtherCluster(facts, running)) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR("The host belongs to another cluster of the same name, not to the control plane's.", {
            fix: 'Take it out of the inventory. If that cluster is gone, run `down` with an inventory of that host alone.',
        });
    }
    if (!running && isMember(facts)) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('The host belongs to a cluster, but no control plane in the inventory does.', {
            fix: "Check the inventory. If that cluster's control planes are gone, `restore` a backup, or run `down`, then `up`.",
        });
    }
}
/** Names the host in a refusal, for a step that is the runner's. */
function naming(host, refuse) {
    try {
        refuse();
    }
    catch (thrown) {
        throw thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR ? new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${host}: ${thrown.message}`, thrown.detail) : thrown;
    }
}


/***/ }),

/***/ 45882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ clusterIdOf),
/* harmony export */   v: () => (/* binding */ surveyCluster)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40614);
/* harmony import */ var _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26898);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94718);





/** Finds out whether the cluster exists, and through which control plane to reach it. */
function surveyCluster(blueprint, inspect) {
    return {
        name: 'Find the cluster',
        readOnly: true,
        hosts: [_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .RUNNER */ .zK],
        after: [],
        afterAll: blueprint.allNew ? [] : [inspect],
        async check(context) {
            const inspected = blueprint.allNew ? [] : inspect.hosts.filter((name) => context.hasResult(inspect, name));
            const hosts = new Map(inspected.map((name) => [name, context.resultOf(inspect, name)]));
            const found = await findRunning(blueprint, hosts, context);
            if (found)
                return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .done */ .Vw)({ ...found, hosts }, `Kubernetes ${found.running.version}, through ${found.leader}`);
            const away = blueprint.controlPlanes.filter((name) => !hosts.has(name) && !blueprint.fleet.isMissing(name));
            if (away.length > 0) {
                throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The run needs these control planes, and could not log in to them: ${away.join(', ')}`, {
                    fix: "Mend what each one's own error names. The cluster may well be running.",
                });
            }
            const leader = blueprint.controlPlanes[0] ?? '';
            // A run that was cut short has chosen one already.
            return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .done */ .Vw)({ leader, hosts, newId: hosts.get(leader)?.facts.mark?.id ?? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)() }, 'none yet');
        },
    };
}
function clusterIdOf({ running, newId }) {
    return running ? running.id : newId;
}
async function findRunning(blueprint, hosts, { signal }) {
    let silent;
    let expired;
    for (const leader of blueprint.controlPlanes) {
        const inspected = hosts.get(leader);
        const { joined, mark, caCert, apiServerVersion } = inspected?.facts ?? {};
        if (!inspected || !joined || mark?.cluster !== blueprint.name || !mark.controlPlane)
            continue;
        if (!caCert || !apiServerVersion) {
            throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${leader} was a control plane, but its files under /etc/kubernetes are gone.`, {
                fix: 'Run `down`, then `up`, to build the cluster anew.',
            });
        }
        const nodes = await (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_2__/* .listNodes */ .iR)(inspected.host, signal).catch((thrown) => {
            if (!(thrown instanceof _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_2__/* .CertificateExpired */ .L1))
                return (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_2__/* .ifSilent */ .H2)(thrown);
            expired ??= thrown;
            return undefined;
        });
        const found = { leader, running: { ...(0,_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOf */ .cu)(inspected.facts), version: apiServerVersion, caCert, nodes } };
        if (nodes)
            return found;
        silent ??= found;
    }
    if (expired)
        throw expired;
    return silent;
}


/***/ })

};
