export const id = 2650;
export const ids = [2650];
export const modules = {

/***/ 44752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ resetNodeIfAny)
});

// UNUSED EXPORTS: resetNode

// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
// EXTERNAL MODULE: ./src/steps/host/remove-tree.ts
var remove_tree = __webpack_require__(46301);
// EXTERNAL MODULE: ./src/steps/networks/builtin-network.ts
var builtin_network = __webpack_require__(86423);
// EXTERNAL MODULE: ./src/steps/networks/network-rules.ts
var network_rules = __webpack_require__(9911);
;// CONCATENATED MODULE: ./src/steps/networks/reset-network.ts




/** Of the kubelet and kube-proxy. Other software's chains may start with KUBE- too. */
const KUBE_CHAINS = [
    ...['SERVICES', 'EXTERNAL-SERVICES', 'NODEPORTS', 'POSTROUTING', 'MARK-MASQ', 'MARK-DROP', 'FORWARD', 'FIREWALL'],
    ...['PROXY-FIREWALL', 'PROXY-CANARY', 'KUBELET-CANARY', 'IPTABLES-HINT', 'NODE-PORT', 'LOAD-BALANCER'],
    ...['SOURCE-RANGES-FIREWALL', 'IPVS-FILTER', 'IPVS-OUT-FILTER', `(SVC|SVL|SEP|EXT|FW)-${'[A-Z2-7]'.repeat(16)}`],
];
/**
 * Turns iptables-save's output into commands that delete the cluster's rules and chains, and no others. Podman and
 * nerdctl share the chains of host ports with our pods, so these go only if no other network has a port there.
 */
const DELETE_RULES = String.raw `
function isOurs(chain) { return chain ~ ("^(" ENVIRON["chains"] ")$") || chain in ports || (chain ~ /^CNI-HOSTPORT-(DNAT|SETMARK|MASQ)$/ && !isShared) }
function isOurPort(rule) { return index(rule, "dnat name: \\\"" ENVIRON["cni"] "\\\"") }
/^\*/ { print; count = rules = isShared = 0; split("", ports) }
/^:/ { name[++count] = substr($1, 2) }
/^-A / { rule[++rules] = $0 }
/^-A CNI-HOSTPORT-DNAT / { if (isOurPort($0)) ports[$NF]; else isShared = 1 }
/^COMMIT/ {
  for (n = 1; n <= count; n++) if (isOurs(name[n])) print "-F", name[n]
  for (n = 1; n <= rules; n++) {
    last = split(rule[n], word, " ")
    isMarked = rule[n] ~ / --comment "?${network_rules/* RULE_COMMENT */.fv}"? -j / || (ENVIRON["network"] == "calico" && rule[n] ~ / --comment "?cali:/)
    if (!isOurs(word[2]) && (isMarked || (word[last - 1] ~ /^-[jg]$/ && isOurs(word[last])))) print "-D" substr(rule[n], 3)
  }
  for (n = 1; n <= count; n++) if (isOurs(name[n])) print "-X", name[n]
  print
}`;
/** Runs once the host no longer counts as joined, before its pods are ended. */
const pauseNetwork = (0,sh.sh) `systemctl try-restart ${builtin_network/* NETWORK_UNIT */.ms} 2>/dev/null || :`;
/**
 * Takes the pod network that the mark names, and kube-proxy's rules, off a host whose pods have ended. Needs
 * `remove_tree`.
 */
const resetNetwork = (0,sh.sh) `
marked() { sed -n "s/.*\"$1\": *\"\([^\"]*\)\".*/\1/p" ${paths/* MARK_FILE */.NN} 2>/dev/null || :; }
network=$(marked network) cni='' devices='' chains=${[`KUBE-(${KUBE_CHAINS.join('|')})`, ...network_rules/* OWN_CHAINS */.Uc].join('|')}
case $network in
  builtin)
    cni=k8s-bootstrap devices=${`${builtin_network/* TUNNEL_DEVICE */.k6} ${builtin_network/* BRIDGE_DEVICE */.NF}`}
    remove_tree ${builtin_network/* CNI_CONFIG */._L} ${builtin_network/* NETWORK_RUN_DIR */.rY} /run/cni/networks/$cni ;;
  flannel)
    cni=cbr0 devices=${`flannel.1 ${builtin_network/* BRIDGE_DEVICE */.NF}`} chains="$chains|FLANNEL-(FWD|POSTRTG)"
    remove_tree /etc/cni/net.d/10-flannel.conflist /run/flannel/subnet.env /var/lib/cni/flannel /var/lib/cni/networks/$cni ;;
  calico)
    cni=k8s-pod-network devices=vxlan.calico chains="$chains|cali-.*"
    remove_tree /etc/cni/net.d/10-calico.conflist /etc/cni/net.d/calico-kubeconfig /var/lib/calico/nodename /var/lib/calico/mtu
    ip route flush root "$(marked podCidr)" proto 80 || : ;;
esac
grep -ls K8S_POD_INFRA_CONTAINER_ID /var/lib/cni/results/* | xargs -r rm -f
rmdir /var/lib/cni/results /var/lib/cni/networks /var/lib/cni /run/cni/networks /run/cni /run/flannel /var/lib/calico 2>/dev/null || :
for device in $devices kube-ipvs0; do
  [ -e "/sys/class/net/$device" ] || continue
  # A pod that was ended by force leaves its namespace, and its port on the bridge.
  ip -o link show master "$device" | while read -r _ port details; do
    case $details in *' link-netns cni-'*) ip link delete "\${port%%[@:]*}" || :; ip netns delete "\${details##* }" || : ;; esac
  done
  ip link delete "$device"
done
for tool in $({ ${network_rules/* listIptables */.Zw}; } 2>/dev/null) ip6tables; do
  rules=$("$tool-save" 2>/dev/null | chains=$chains cni=$cni network=$network awk ${DELETE_RULES})
  [ -z "$rules" ] || printf '%s\n' "$rules" | "$tool-restore" -w --noflush
done
if command -v nft >/dev/null; then
  nft -a list ruleset 2>/dev/null | awk ${network_rules/* DELETE_NFT_RULES */.rb} | nft -f - || :
  for family in ip ip6; do nft delete table $family kube-proxy 2>/dev/null || :; done
fi`;

// EXTERNAL MODULE: ./src/steps/kubernetes/api-name.ts
var api_name = __webpack_require__(90730);
// EXTERNAL MODULE: ./src/steps/kubernetes/ctr.ts
var ctr = __webpack_require__(96340);
// EXTERNAL MODULE: ./src/steps/kubernetes/node-files.ts
var node_files = __webpack_require__(75784);
;// CONCATENATED MODULE: ./src/steps/kubernetes/reset-node.ts







/**
 * kubeadm is the host's only client of the CRI, which takes pods down with their network. It also empties folders
 * whatever they hold, so it is shown empty ones. With no kubeconfig, it does not wait for a cluster that may be gone.
 */
const removePods = (0,sh.sh) `
for dir in /var/lib /etc/kubernetes /run/kubernetes; do [ ! -d $dir ] || mount -n -t tmpfs tmpfs $dir; done
exec timeout 120 kubeadm reset --force --kubeconfig /nonexistent --cri-socket ${`unix://${paths/* CONTAINERD_SOCKET */.Oe}`}`;
/** kubeadm leaves a pod that it has trouble with, and a shim would outlive containerd itself. */
const removeStuckPods = (0,sh.sh) `
for container in $(${ctr/* CTR */.c} containers list --quiet 'labels."io.cri-containerd.kind"' 2>/dev/null); do
  ${ctr/* CTR */.c} tasks delete --force "$container" >/dev/null 2>&1 || :
  ${ctr/* CTR */.c} containers delete "$container" >/dev/null 2>&1 || :
done
if others=$(${ctr/* CTR */.c} containers list --quiet 2>/dev/null); then
  # shellcheck disable=SC2013
  for process in $(grep -lsazx 'k8s\.io' /proc/[0-9]*/cmdline | cut -d / -f 3); do
    grep -qs '^containerd-shim' "/proc/$process/comm" || continue
    grep -qsazxF ${paths/* CONTAINERD_SOCKET */.Oe} "/proc/$process/cmdline" || continue
    [ -n "$others" ] && grep -qsazxF "$others" "/proc/$process/cmdline" || kill -s KILL "$process" 2>/dev/null || :
  done
fi`;
/** The last folder holds the shared memory of a pod that had to be ended by force. Needs `mounts_in`. */
const unmountPods = (0,sh.sh) `
pod_mounts() {
  for dir in /var/lib/kubelet/pods /var/lib/kubelet/plugins/kubernetes.io /run/containerd/io.containerd.grpc.v1.cri/sandboxes; do
    [ ! -d $dir ] || mounts_in "$(readlink -f $dir)" | grep -vxF "$(readlink -f $dir)" || :
  done
}
decoded() { sed 's/\\\([0-7]\{3\}\)/\\0\1/g' | while read -r path; do printf '%b\n' "$path"; done; }
# Otherwise what is mounted below a volume would be unmounted at its source too.
pod_mounts | decoded | while IFS= read -r path; do mount --make-rprivate "$path" || :; done
pod_mounts | sort -r | decoded | while IFS= read -r path; do umount "$path" || :; done
[ -z "$(pod_mounts)" ] || { echo "These are still mounted: $(pod_mounts)" >&2; exit 1; }`;
/**
 * Makes a node a plain host again, from any state in between, and leaves the programs installed.
 * It needs no API server. Only for hosts that bear our mark, which tells what is ours.
 */
const resetNode = (0,sh.sh) `
${remove_tree/* defineRemoveTree */.s}
rm -f ${paths/* JOINED_FILE */.ZD}
systemctl stop kubelet 2>/dev/null || :
${pauseNetwork}
# All at once, where kubeadm would stop the pods one by one.
systemctl kill -s KILL kubepods.slice 2>/dev/null || :
if command -v kubeadm >/dev/null; then
  systemctl start containerd 2>/dev/null || :
  unshare --mount --propagation private sh -ec ${removePods.text} >&2 || :
fi
${removeStuckPods}
systemctl stop kubepods.slice 2>/dev/null || :
${unmountPods}
${node_files/* removeNodeFiles */.Yv}
(cd /opt && rmdir -p libexec/kubernetes/kubelet-plugins/volume/exec) 2>/dev/null || :
${resetNetwork}
remove_tree ${paths/* NODE_DIR */.Ld} /run/k8s-bootstrap.cache
${api_name/* syncApiName */.z9}`;
const resetNodeIfAny = (0,sh.sh) `if [ -d ${paths/* NODE_DIR */.Ld} ]; then
${resetNode}
fi`;


/***/ }),

/***/ 9911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uc: () => (/* binding */ OWN_CHAINS),
/* harmony export */   Zw: () => (/* binding */ listIptables),
/* harmony export */   fv: () => (/* binding */ RULE_COMMENT),
/* harmony export */   rb: () => (/* binding */ DELETE_NFT_RULES),
/* harmony export */   x0: () => (/* binding */ defineRules)
/* harmony export */ });
/* harmony import */ var _inventory_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97129);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89850);
/* harmony import */ var _builtin_network_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86423);




/*
 * The built-in network's firewall rules, for the service's script. They come first in each hook, so that no rule of the
 * host's cuts pods off, and only ever add: the host's own rules stay as they are.
 */
const RULE_COMMENT = 'k8s-bootstrap';
const OWN_CHAINS = ['INPUT', 'FORWARD', 'OUTPUT', 'PEERS'].map((name) => `K8S-BOOTSTRAP-${name}`);
const CONTROL_PLANE_PORTS = [_inventory_model_js__WEBPACK_IMPORTED_MODULE_1__/* .API_PORT */ .l, 2379, 2380].join(',');
const PEER_PORTS = `${CONTROL_PLANE_PORTS},10250`;
/** Prints "FAMILY TABLE CHAIN HOOK FIRST_RULE" for each chain of `nft -a list ruleset` that iptables does not reach. */
const FIND_NFT_CHAINS = String.raw `
function flush(   n) { if (drops) for (n = 1; n <= count; n++) print found[n], first[n]; count = drops = wanted = 0 }
$1 == "table" { flush(); family = $2; table = $3; next }
$1 == "chain" { chain = $2; wanted = 0; next }
/(^|[ \t])(drop|reject)([ ;]|$)/ { drops = 1 }
$1 == "type" && $2 == "filter" && $4 ~ /^(input|forward|output)$/ {
  isOthers = table ~ /^(firewalld|kube-proxy|calico.*)$/ || (family == "ip" && table == "filter" && chain == toupper($4))
  if (family ~ /^(ip|inet)$/ && !isOthers) { found[++count] = family " " table " " chain " " $4; first[count] = ""; wanted = 1 }
  next
}
wanted { first[count] = $0; wanted = 0 }
END { flush() }`;
/** Prints the commands that delete our rules from `nft -a list ruleset`, or from one chain of it. */
const DELETE_NFT_RULES = String.raw `
$1 == "table" { table = $2 " " $3 }
$1 == "chain" { chain = $2 }
/ comment "${RULE_COMMENT} [0-9]+" # handle [0-9]+$/ { print "delete rule", table, chain, "handle", $NF }`;
/** Prints the iptables programs that have rules here: a host may use both kinds. */
const listIptables = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
echo iptables
case $(iptables --version) in
  *nf_tables*) if grep -qsx filter /proc/net/ip_tables_names && command -v iptables-legacy >/dev/null; then echo iptables-legacy; fi ;;
  *) if iptables-nft-save 2>/dev/null | grep -qx '\*filter'; then echo iptables-nft; fi ;;
esac`;
const setIptables = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
set_iptables() {
  present=$($1 -w -S) || return
  {
    echo '*filter'
    printf ':%s - [0:0]\n' ${OWN_CHAINS}
    to=K8S-BOOTSTRAP
    for peer in $peers; do echo "-A $to-PEERS -s $peer -j ACCEPT"; done
    echo "-A $to-INPUT -s $pods -i $bridge -j ACCEPT"
    echo "-A $to-INPUT -s $pods -i $tunnel -j ACCEPT"
    echo "-A $to-INPUT -p udp --dport $tunnel_port -j $to-PEERS"
    for port in $(echo ${PEER_PORTS} | tr , ' '); do echo "-A $to-INPUT -p tcp --dport $port -j $to-PEERS"; done
    for port in $(echo ${CONTROL_PLANE_PORTS} | tr , ' '); do
      [ -z "$subnet" ] || echo "-A $to-INPUT -s $subnet -p tcp --dport $port -j ACCEPT"
    done
    echo "-A $to-OUTPUT -p udp --dport $tunnel_port -j ACCEPT"
    # The host's own rules still decide about the cloud's metadata service.
    echo "-A $to-FORWARD -d 169.254.0.0/16 -j RETURN"
    # kube-proxy refuses some connections, and must still be asked first.
    for chain in PROXY-FIREWALL SERVICES EXTERNAL-SERVICES; do
      case $present in *"-N KUBE-$chain"*)
        echo "-A $to-FORWARD -m conntrack --ctstate NEW -j KUBE-$chain"
        [ $chain = EXTERNAL-SERVICES ] || echo "-A $to-OUTPUT -d $pods -m conntrack --ctstate NEW -j KUBE-$chain" ;;
      esac
    done
    case $present in *'-N KUBE-FORWARD'*) echo "-A $to-FORWARD -j KUBE-FORWARD" ;; esac
    # Let out before kube-proxy has its rules, a pod's dial of the API would hang for 30 s. Dropped, it is soon sent again.
    echo "-A $to-FORWARD -d $api -j DROP"
    printf -- "-A $to-%s $pods -j ACCEPT\n" 'FORWARD -s' 'FORWARD -d' 'OUTPUT -d'
    for hook in INPUT FORWARD OUTPUT; do
      jump="$hook -m comment --comment $comment -j $to-$hook"
      # Others that must come first, such as a policy engine, would fight us for the place.
      first=$(printf '%s\n' "$present" | grep "^-A $hook " | grep -vE -- '-j (KUBE|cali)-[A-Za-z-]*$' | head -n 1)
      [ "$first" != "-A $jump" ] || continue
      printf '%s\n' "$present" | grep -xF -- "-A $jump" | sed 's/^-A/-D/'
      echo "-I $jump"
    done
    last="FORWARD -s $pods -m comment --comment $comment -j ACCEPT"
    printf '%s\n' "$present" | grep -qxF -- "-A $last" || echo "-A $last"
    echo COMMIT
  } | "$1-restore" -w --noflush
}`;
/** A packet must pass every table of nftables, so the rules go into each chain that may drop it. */
const setNftables = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
set_nftables() {
  from=$(echo "$peers" | tr '\n' , | sed 's/,$//')
  note="comment \"$comment $(echo "$from $subnet" | cksum | cut -d ' ' -f 1)\""
  nft -a list ruleset 2>/dev/null | awk ${FIND_NFT_CHAINS} | while read -r family table chain hook first; do
    case $first in *"$note"*) continue ;; esac
    {
      nft -a list chain "$family" "$table" "$chain" | awk ${DELETE_NFT_RULES}
      case $hook in
        input)
          printf 'ip saddr %s iifname %s\n' "$pods" "$bridge" "$pods" "$tunnel"
          printf 'ip saddr { %s } %s dport { %s }\n' "$from" udp $tunnel_port "$from" tcp ${PEER_PORTS}
          [ -z "$subnet" ] || printf 'ip saddr %s tcp dport { %s }\n' "$subnet" ${CONTROL_PLANE_PORTS} ;;
        forward) printf '%s\n' "ip saddr $pods ip daddr != 169.254.0.0/16" "ip daddr $pods" ;;
        output) printf '%s\n' "ip daddr $pods" "udp dport $tunnel_port" ;;
      esac | while read -r match; do echo "insert rule $family $table $chain $match accept $note"; done
    } | nft -f -
  done
}`;
/** Defines `set_rules`, `admit_peer ADDRESS`, and `look_at_rules`, whose output changes when the rules may be wrong. */
const defineRules = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
comment=${RULE_COMMENT} tunnel_port=${_builtin_network_js__WEBPACK_IMPORTED_MODULE_0__/* .TUNNEL_PORT */ .$o} subnet=''
# A new node dials a control plane before any Node tells of it. As for ufw, a private subnet counts as one peer.
if grep -qs '"controlPlane": *true' ${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .MARK_FILE */ .NN}; then
  case $own_address in 10.* | 192.168.* | 172.1[6-9].* | 172.2[0-9].* | 172.3[01].*)
    subnet=$(ip -o -4 address show to "$own_address/32" | awk '{ print $4; exit }') ;;
  esac
fi
list_iptables() { ${listIptables}; }
${setIptables}
${setNftables}
admit_peer() { iptables -w -A K8S-BOOTSTRAP-PEERS -s "$1" -j ACCEPT; }
set_rules() {
  peers=$({ echo "$own_address"; cat "$run"/nodes/* 2>/dev/null | cut -d ' ' -f 2; } | sort -u)
  ! command -v nft >/dev/null || set_nftables
  for tool in $(list_iptables | sed 1d); do set_iptables "$tool"; done
  set -- POSTROUTING -s "$pods" ! -d "$pods" -m comment --comment "$comment" -j MASQUERADE --random-fully
  set_iptables iptables && { iptables -w -t nat -C "$@" 2>/dev/null || iptables -w -t nat -A "$@"; }
}
look_at_rules() {
  for tool in $(list_iptables); do $tool -w -S; done
  for hook in PREROUTING OUTPUT POSTROUTING; do iptables -w -t nat -S $hook; done | sed 's/$/ #nat/'
  ! command -v nft >/dev/null || nft -s -t -a list ruleset | awk ${FIND_NFT_CHAINS}
}`;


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
