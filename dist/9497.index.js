export const id = 9497;
export const ids = [9497];
export const modules = {

/***/ 51483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ askClusterDns),
/* harmony export */   k: () => (/* binding */ awaitReady)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33324);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27703);
/* harmony import */ var _explain_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26359);
/* harmony import */ var _kubernetes_builtin_network_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44696);
/* harmony import */ var _kubernetes_cluster_view_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60582);
/* harmony import */ var _kubernetes_service_addresses_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40922);
/* harmony import */ var _networks_upstream_networks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11260);









const READY_TIMEOUT_MS = 5 * 60_000;
/** While DNS is silent, a listing of the Nodes serves only to say why, which a short wait need not. */
const QUIET_MS = 8000;
/**
 * Asks the DNS Service from the host, for a few seconds. Hosts need have no dig: getent does it, with a resolv.conf
 * that exists in its own mount namespace only. Most tries are short, as a query sent too early is never answered.
 */
function askClusterDns(address, domain) {
    const ask = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_8__.sh) `
mount -n -t tmpfs tmpfs /etc
echo ${`nameserver ${address}`} >/etc/resolv.conf
for patience in 0.3 0.3 0.3 0.3 0.3 0.3 0.3 0.3 1; do
  ! timeout $patience getent -s dns ahostsv4 ${`kubernetes.default.svc.${domain}.`} || exit 0
  sleep 0.1
done
exit 1`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_8__.sh) `unshare --mount --propagation private sh -ec ${ask.text}`;
}
/**
 * Ready as the contract has it: the Node is Ready, and the cluster's DNS Service answers on its host.
 * With no network it can be neither, and need only be registered.
 */
function awaitReady(blueprint, nodes, view, after) {
    const listNodes = (0,_kubernetes_cluster_view_js__WEBPACK_IMPORTED_MODULE_5__/* .sharedNodeList */ .u)();
    const { network, serviceCidr, config } = blueprint.inventory.kubernetes;
    const hasNetwork = network !== 'none';
    const dnsProbe = askClusterDns((0,_kubernetes_service_addresses_js__WEBPACK_IMPORTED_MODULE_6__/* .serviceAddresses */ .s)(serviceCidr).dns, (0,_inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .dnsDomainOf */ .Hp)(config));
    async function wait(context) {
        const { signal } = context;
        const node = context.resultOf(nodes);
        const client = view.from(context);
        const quietUntil = Date.now() + QUIET_MS;
        let lacking = '';
        const look = async () => {
            const dnsAnswers = hasNetwork && (await node.host.run(dnsProbe, { signal, allowFailure: true })).code === 0;
            if (hasNetwork && !dnsAnswers && Date.now() < quietUntil)
                return undefined;
            const all = await listNodes(client, signal);
            const own = all?.find(({ name }) => name === node.name);
            if (own && (!hasNetwork || (own.ready && dnsAnswers)))
                return own;
            if (!own)
                lacking = all ? `${node.name} to register` : 'the API server to answer';
            else
                lacking = own.ready ? 'the cluster DNS to answer' : `${node.name} to be Ready (${own.reason})`;
            context.waitingFor(lacking);
            return undefined;
        };
        const onTimeout = async () => {
            const pods = await client.host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_8__.sh) `${client.kubectl} get pods -n kube-system -o wide 2>&1 || :`, { signal });
            return new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`Waited ${READY_TIMEOUT_MS / 60_000} minutes for ${lacking}.`, {
                output: pods.stdout,
                fix: `Check the pods above, and that the nodes can reach each other on UDP ${_networks_upstream_networks_js__WEBPACK_IMPORTED_MODULE_7__/* .UPSTREAM_NETWORKS */ .O[network]?.port ?? _kubernetes_builtin_network_js__WEBPACK_IMPORTED_MODULE_4__/* .TUNNEL_PORT */ .$o}, TCP 6443 and TCP 10250.`,
            });
        };
        return (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(look, { signal, intervalMs: 100, timeoutMs: READY_TIMEOUT_MS, onTimeout }).catch((0,_explain_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .explainFailure */ .S)(node.host, ['kubelet', 'containerd', _kubernetes_builtin_network_js__WEBPACK_IMPORTED_MODULE_4__/* .NETWORK_UNIT */ .ms], signal));
    }
    return {
        name: 'Wait until ready',
        hosts: blueprint.nodeTargets,
        after,
        afterAll: view.afterAll,
        check: () => ({
            kind: 'action',
            detail: hasNetwork ? 'the node is Ready, and DNS answers' : 'the node is registered',
            apply: wait,
        }),
    };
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

/***/ 92174:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ RUN_TOKEN_TTL_MS),
/* harmony export */   JZ: () => (/* binding */ caCertHash),
/* harmony export */   Mi: () => (/* binding */ tokenSecret),
/* harmony export */   ni: () => (/* binding */ deleteToken),
/* harmony export */   uv: () => (/* binding */ newToken)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _kubectl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26898);



/** Life of the token that a run joins its own nodes with. The run deletes it, unless it is killed. */
const RUN_TOKEN_TTL_MS = 60 * 60_000;
function newToken(log) {
    const word = (length) => Array.from({ length }, () => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(36).toString(36)).join('');
    const secret = word(16);
    const token = `${word(6)}.${secret}`;
    log.mask(token);
    log.mask(secret);
    return token;
}
const secretName = (token) => `bootstrap-token-${token.slice(0, 6)}`;
/** What `kubeadm token create` would make, which would take the token as an argument. */
function tokenSecret(token, expires) {
    const [id, secret] = token.split('.');
    return {
        apiVersion: 'v1',
        kind: 'Secret',
        type: 'bootstrap.kubernetes.io/token',
        metadata: { name: secretName(token), namespace: 'kube-system' },
        stringData: {
            description: 'Made by k8s-bootstrap',
            'token-id': id,
            'token-secret': secret,
            expiration: expires.toISOString().replace(/\.\d+/, ''),
            'usage-bootstrap-authentication': 'true',
            'usage-bootstrap-signing': 'true',
            'auth-extra-groups': 'system:bootstrappers:kubeadm:default-node-token',
        },
    };
}
function deleteToken(token) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} -n kube-system delete secret ${secretName(token)} --ignore-not-found --wait=false >/dev/null`;
}
/** The value of kubeadm's --discovery-token-ca-cert-hash. */
function caCertHash(caCert) {
    const publicKey = new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(caCert).publicKey.export({ type: 'spki', format: 'der' });
    return `sha256:${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(publicKey).digest('hex')}`;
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

/***/ 3362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E3: () => (/* binding */ DISCOVERY_FILE),
/* harmony export */   EU: () => (/* binding */ discoveryKubeconfig),
/* harmony export */   MP: () => (/* binding */ patchFiles),
/* harmony export */   NN: () => (/* binding */ joinConfig),
/* harmony export */   pw: () => (/* binding */ initConfig),
/* harmony export */   qR: () => (/* binding */ DNS_ON_SEPARATE_NODES)
/* harmony export */ });
/* harmony import */ var _inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33324);
/* harmony import */ var _inventory_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97129);
/* harmony import */ var _blueprint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21665);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89850);
/* harmony import */ var _api_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90730);
/* harmony import */ var _bootstrap_token_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92174);






const KUBEADM_API = 'kubeadm.k8s.io/v1beta4';
/** The default lies under /usr, which some systems mount read-only. */
const VOLUME_PLUGINS_DIR = '/opt/libexec/kubernetes/kubelet-plugins/volume/exec/';
const CONTROLLER_MANAGER_ARGS = [
    { name: 'flex-volume-plugin-dir', value: VOLUME_PLUGINS_DIR },
    // At the default 20 calls a second, it takes five seconds to start its controllers.
    { name: 'kube-api-qps', value: '100' },
    { name: 'kube-api-burst', value: '200' },
    // Its first tries come before the API server has its roles, and by default the next is up to 4.4 s later.
    { name: 'leader-elect-retry-period', value: '500ms' },
];
const DISCOVERY_FILE = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .NODE_DIR */ .Ld}/discovery.conf`;
/** Ours, with the user's merged over them. JSON is YAML in which no text can be taken for anything else. */
function documents({ inventory }, ...ours) {
    return ours
        .map((document) => (0,_inventory_kubeadm_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeDocuments */ .JP)(document, inventory.kubernetes.config.documents[document.kind] ?? {}))
        .map((document) => `---\n${JSON.stringify(document, null, 2)}\n`)
        .join('');
}
function nodeSettings(blueprint, node) {
    return {
        nodeRegistration: {
            name: node.name,
            criSocket: `unix://${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .CONTAINERD_SOCKET */ .Oe}`,
            taints: (0,_blueprint_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOf */ .fl)(node.member, blueprint),
            kubeletExtraArgs: [{ name: 'node-ip', value: node.address }],
            // Our preflight covers the first, which fails wherever the kernel's build options are not on disk.
            // kube-proxy brings its own conntrack.
            ignorePreflightErrors: ['SystemVerification', 'FileExisting-conntrack'],
        },
        patches: { directory: _host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PATCHES_DIR */ .rf },
    };
}
function externalEtcd(addresses) {
    return {
        endpoints: addresses.map((address) => `https://${address}:2379`),
        caFile: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PKI_DIR */ .Hw}/etcd/ca.crt`,
        certFile: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PKI_DIR */ .Hw}/apiserver-etcd-client.crt`,
        keyFile: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PKI_DIR */ .Hw}/apiserver-etcd-client.key`,
    };
}
function initConfig(blueprint, node, version, { token, etcdAddresses } = {}) {
    const { kubernetes, versions } = blueprint.inventory;
    const { facts, login } = node;
    return documents(blueprint, {
        apiVersion: KUBEADM_API,
        kind: 'InitConfiguration',
        bootstrapTokens: token && [{ token, ttl: `${_bootstrap_token_js__WEBPACK_IMPORTED_MODULE_3__/* .RUN_TOKEN_TTL_MS */ .Cy / 1000}s` }],
        localAPIEndpoint: { advertiseAddress: node.address, bindPort: _inventory_model_js__WEBPACK_IMPORTED_MODULE_5__/* .API_PORT */ .l },
        ...nodeSettings(blueprint, node),
    }, {
        apiVersion: KUBEADM_API,
        kind: 'ClusterConfiguration',
        kubernetesVersion: `v${version}`,
        controlPlaneEndpoint: (0,_api_name_js__WEBPACK_IMPORTED_MODULE_2__/* .apiServerOf */ .$d)(kubernetes),
        // Made in milliseconds, where RSA keys take seconds.
        encryptionAlgorithm: 'ECDSA-P256',
        networking: { podSubnet: kubernetes.podCidr, serviceSubnet: kubernetes.serviceCidr },
        apiServer: { certSANs: ['127.0.0.1', login.address.toLowerCase()].filter((name) => /^[a-z0-9.:-]+$/.test(name)) },
        controllerManager: { extraArgs: CONTROLLER_MANAGER_ARGS },
        etcd: etcdAddresses ? { external: externalEtcd(etcdAddresses) } : { local: { imageTag: versions.etcd } },
    }, {
        apiVersion: 'kubelet.config.k8s.io/v1beta1',
        kind: 'KubeletConfiguration',
        cgroupDriver: 'systemd',
        volumePluginDir: VOLUME_PLUGINS_DIR,
    }, {
        apiVersion: 'kubeproxy.config.k8s.io/v1alpha1',
        kind: 'KubeProxyConfiguration',
        conntrack: facts.canSetGlobalSysctls ? undefined : { maxPerCore: 0 },
    });
}
function joinConfig(blueprint, node, token, discovery = DISCOVERY_FILE) {
    return documents(blueprint, {
        apiVersion: KUBEADM_API,
        kind: 'JoinConfiguration',
        // Discovery by token would wait, five seconds at a time, for the controller manager to sign cluster-info.
        discovery: { file: { kubeConfigPath: discovery }, tlsBootstrapToken: token },
        controlPlane: (0,_blueprint_js__WEBPACK_IMPORTED_MODULE_1__/* .isControlPlane */ .gx)(node.member)
            ? { localAPIEndpoint: { advertiseAddress: node.address, bindPort: _inventory_model_js__WEBPACK_IMPORTED_MODULE_5__/* .API_PORT */ .l } }
            : undefined,
        ...nodeSettings(blueprint, node),
    });
}
/** A kubeconfig that names a cluster and no user, as discovery and cluster-info hold. */
function discoveryKubeconfig(server, caCert) {
    const cluster = { server: `https://${server}`, 'certificate-authority-data': Buffer.from(caCert).toString('base64') };
    return JSON.stringify({ apiVersion: 'v1', kind: 'Config', clusters: [{ name: '', cluster }] });
}
/** kubeadm only prefers this, so both DNS pods land on the first node, and DNS would go down with it. */
const DNS_ON_SEPARATE_NODES = {
    requiredDuringSchedulingIgnoredDuringExecution: [
        { labelSelector: { matchLabels: { 'k8s-app': 'kube-dns' } }, topologyKey: 'kubernetes.io/hostname' },
    ],
};
/** What differs from node to node, or has no place in kubeadm's configuration. They stay on the host for upgrades. */
function patchFiles({ controlPlanes, inventory }, { facts }) {
    const given = inventory.kubernetes.config.documents.KubeletConfiguration;
    const kubelet = {
        resolvConf: given?.resolvConf ?? (facts.usesSystemdResolved ? '/run/systemd/resolve/resolv.conf' : '/etc/resolv.conf'),
        failCgroupV1: given?.failCgroupV1 ?? (facts.cgroupVersion === 1 ? false : undefined),
    };
    // At the default period, DNS would stay out of service for ten seconds after it could answer.
    const readinessProbe = { periodSeconds: 1, failureThreshold: 10 };
    const affinity = controlPlanes.length > 1 ? { podAntiAffinity: DNS_ON_SEPARATE_NODES } : undefined;
    const coredns = { spec: { template: { spec: { affinity, containers: [{ name: 'coredns', readinessProbe }] } } } };
    return [
        { path: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PATCHES_DIR */ .rf}/kubeletconfiguration+merge.json`, content: JSON.stringify(kubelet) },
        { path: `${_host_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PATCHES_DIR */ .rf}/corednsdeployment+strategic.json`, content: JSON.stringify(coredns) },
    ];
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


/***/ })

};
