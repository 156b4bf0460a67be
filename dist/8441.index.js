export const id = 8441;
export const ids = [8441];
export const modules = {

/***/ 23174:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tb: () => (/* binding */ drainNode),
/* harmony export */   ag: () => (/* binding */ podsCanMove),
/* harmony export */   ib: () => (/* binding */ emptyNode),
/* harmony export */   m9: () => (/* binding */ rehearseDrain),
/* harmony export */   xt: () => (/* binding */ uncordonNode)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _kubectl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26898);



const DRAIN_TIMEOUT_MS = 5 * 60_000;
/** Long enough for kubectl to ask again, should a budget be spent only for the moment. */
const REHEARSAL_TIMEOUT_MS = 12_000;
/** kubectl can spare a pod only by a label, which these bear while it drains. */
const STAYS = 'k8s-bootstrap/stays';
const PODS_WITHOUT_CONTROLLER = 'go-template={{range .items}}{{$bare := true}}{{range .metadata.ownerReferences}}{{if .controller}}{{$bare = false}}{{end}}{{end}}' +
    '{{if $bare}}{{.metadata.namespace}}/{{.metadata.name}} {{end}}{{end}}';
const drain = (name, timeoutMs) => (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} drain ${name} --ignore-daemonsets --delete-emptydir-data --timeout ${`${timeoutMs}ms`}`;
async function runDrain(host, script, name, signal, timeoutMs) {
    try {
        await host.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `exec 2>&1; ${script}`, { signal, timeoutMs: 2 * timeoutMs + 120_000 });
    }
    catch (thrown) {
        const output = thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR && !(thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreachable */ .LL) ? thrown.detail.output : undefined;
        if (signal.aborted || !output || !/error when (evicting|waiting for) pod|global timeout/.test(output))
            throw thrown;
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${name} could not be drained within ${timeoutMs / 1000} s.`, {
            output,
            fix: 'Give the pods named above room on another node, or loosen their PodDisruptionBudget.',
        });
    }
}
/**
 * Cordons a Node that will be back, and evicts its pods, as far as their disruption budgets allow before the deadline.
 * Nothing would make a pod without a controller again, so that stays, once its budget allows a disruption.
 */
function drainNode(controlPlane, name, signal, timeoutMs = DRAIN_TIMEOUT_MS) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} cordon ${name}
bare=$(${_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} get pods --all-namespaces --field-selector ${`spec.nodeName=${name}`} -o ${PODS_WITHOUT_CONTROLLER})
label() { for pod in $bare; do ${_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} label pod --overwrite --namespace "\${pod%/*}" "\${pod#*/}" "$1" >/dev/null || :; done; }
unlabel() { label ${`${STAYS}-`}; }
trap unlabel EXIT
trap 'exit 1' TERM HUP
label ${`${STAYS}=true`}
[ -z "$bare" ] || ${drain(name, timeoutMs)} --pod-selector ${STAYS} --force --dry-run=server
${drain(name, timeoutMs)} --pod-selector ${`!${STAYS}`}`;
    return runDrain(controlPlane, script, name, signal, timeoutMs);
}
/** For a Node that leaves the cluster, where no pod can stay. */
function emptyNode(controlPlane, name, signal) {
    return runDrain(controlPlane, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${drain(name, DRAIN_TIMEOUT_MS)} --force`, name, signal, DRAIN_TIMEOUT_MS);
}
/** Changes nothing, and fails if a disruption budget forbids the eviction of any of a Node's pods. */
function rehearseDrain(controlPlane, name, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${drain(name, REHEARSAL_TIMEOUT_MS)} --force --dry-run=server`;
    return runDrain(controlPlane, script, name, signal, REHEARSAL_TIMEOUT_MS);
}
/** Whether another Node takes the pods that this one does. If none does, a drain only stops them. */
function podsCanMove(name, nodes) {
    const barriers = ({ taints }) => taints.flatMap(({ key, value = '', effect }) => (effect === 'PreferNoSchedule' ? [] : `${key}=${value}:${effect}`));
    const tolerated = nodes.filter((node) => node.name === name).flatMap(barriers);
    return nodes.some((node) => node.name !== name && node.ready && !node.cordoned && barriers(node).every((taint) => tolerated.includes(taint)));
}
async function uncordonNode(controlPlane, name, signal) {
    await controlPlane.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} uncordon ${name}`, { signal });
}


/***/ }),

/***/ 8235:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ ClusterAccess)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _kubernetes_drain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23174);
/* harmony import */ var _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26898);
/* harmony import */ var _etcd_member_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27629);
/* harmony import */ var _reboot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2841);






const READY_TIMEOUT_MS = 5 * 60_000;
/** Asks the cluster through whichever control plane answers, since each of them is down in its turn. */
class ClusterAccess {
    reach;
    #controlPlanes;
    constructor(controlPlanes, reach) {
        this.reach = reach;
        this.#controlPlanes = controlPlanes;
    }
    async look(signal, only) {
        for (const name of only ? [only] : this.#controlPlanes) {
            try {
                const through = await this.reach(name, signal);
                return { through, nodes: await (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_3__/* .listNodes */ .iR)(through, signal) };
            }
            catch (thrown) {
                if (!(thrown instanceof _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_3__/* .ApiServerSilent */ .zr || thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreachable */ .LL))
                    throw thrown;
                this.#controlPlanes = [...this.#controlPlanes.filter((other) => other !== name), name];
            }
        }
        return undefined;
    }
    async drain({ host, plan, context }) {
        if (!host.node?.drain)
            return;
        const view = await this.look(context.signal);
        if (!view)
            throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`No API server answers, so ${host.node.name} cannot be drained.`);
        context.waitingFor(`the pods of ${host.node.name} to be evicted`);
        await (0,_kubernetes_drain_js__WEBPACK_IMPORTED_MODULE_2__/* .drainNode */ .Tb)(view.through, host.node.name, context.signal, plan.drainTimeoutMs);
    }
    /** Waits for what worked on the host before: its etcd, its own API server, and its Node, Ready in this boot. */
    async awaitHealthy(site) {
        await (0,_etcd_member_js__WEBPACK_IMPORTED_MODULE_4__/* .awaitEtcd */ .rm)(site);
        const { host, plan, context } = site;
        if (!host.node?.wasReady)
            return;
        const { name } = host.node;
        const bootId = await (0,_reboot_js__WEBPACK_IMPORTED_MODULE_5__/* .bootIdOf */ .Nc)(site);
        const own = plan.controlPlanes.includes(host.name) ? host.name : undefined;
        let seen = '';
        const isReady = async () => {
            const view = await this.look(context.signal, own);
            const node = view?.nodes.find((one) => one.name === name);
            if (!node)
                seen = view ? 'It is not registered.' : 'The API server does not answer.';
            else
                seen = node.bootId === bootId ? (node.reason ?? '') : 'Its kubelet has not reported since the boot.';
            return (node?.ready && node.bootId === bootId) || undefined;
        };
        context.waitingFor(`${name} to be Ready`);
        await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(isReady, {
            signal: context.signal,
            intervalMs: 1000,
            timeoutMs: READY_TIMEOUT_MS,
            onTimeout: () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${name} did not become Ready. ${seen}`, { fix: 'Look at `journalctl -u kubelet`.' }),
        });
    }
    async uncordon({ host: { node }, context: { signal } }) {
        if (!node?.drain || node.wasCordoned)
            return;
        let refusal;
        // An API server that has just started answers reads before it takes writes.
        const attempt = async () => {
            const view = await this.look(signal);
            const done = view && (0,_kubernetes_drain_js__WEBPACK_IMPORTED_MODULE_2__/* .uncordonNode */ .xt)(view.through, node.name, signal).then(() => true);
            return done?.catch((thrown) => void (refusal = thrown));
        };
        const onTimeout = () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${node.name} could not be uncordoned.`, refusal instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR ? refusal.detail : {});
        await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(attempt, { signal, intervalMs: 1000, timeoutMs: READY_TIMEOUT_MS, onTimeout });
    }
}


/***/ }),

/***/ 29618:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ stopAndPack),
/* harmony export */   M9: () => (/* binding */ PACKED_FILE),
/* harmony export */   Zb: () => (/* binding */ HOLD_FILE),
/* harmony export */   Zf: () => (/* binding */ askHold),
/* harmony export */   d$: () => (/* binding */ KEY_FILE),
/* harmony export */   f0: () => (/* binding */ releaseHold),
/* harmony export */   l1: () => (/* binding */ unpack),
/* harmony export */   od: () => (/* binding */ removeHold),
/* harmony export */   rr: () => (/* binding */ installHold)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27703);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37685);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89850);
/* harmony import */ var _etcd_member_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27629);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16647);





/*
 * etcd must never start on the data of a snapshot: alone it would lose every write since, and among others it would
 * have forgotten what it promised them. So its unit does not start while HOLD_FILE exists, and the snapshot is taken
 * with that file in it. Before a restore the member is stopped and its data packed; afterwards the data is put back.
 */
const HOLD_FILE = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .TRANSACTION_DIR */ .TU}/etcd-hold`;
const PACKED_FILE = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .TRANSACTION_DIR */ .TU}/etcd.tar.gz`;
/** Seals the data while another host keeps it. Being in the snapshot, it outlives the restore. */
const KEY_FILE = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .TRANSACTION_DIR */ .TU}/etcd-key`;
const dropInFolder = ({ unit }) => `${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .UNITS_DIR */ .Ij}/${unit}.d`;
const dropIn = (etcd) => `${dropInFolder(etcd)}/k8s-bootstrap-hold.conf`;
const hold = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `: >${HOLD_FILE}; sync ${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .TRANSACTION_DIR */ .TU}`;
const releaseHold = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `rm -f ${HOLD_FILE}; sync ${_host_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .TRANSACTION_DIR */ .TU}`;
/** Does not disturb the running member. */
function installHold(etcd) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `
od -An -v -N32 -tx1 /dev/urandom | tr -d ' \n' >${KEY_FILE}
mkdir -p ${dropInFolder(etcd)}
${(0,_host_files_js__WEBPACK_IMPORTED_MODULE_0__/* .writeFile */ ._h)({ path: dropIn(etcd), content: `[Unit]\nConditionPathExists=!${HOLD_FILE}\n` })}
systemctl daemon-reload
${hold}`;
}
function removeHold(etcd) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `
rm -f ${dropIn(etcd)} ${`${dropIn(etcd)}.part`}
rmdir ${dropInFolder(etcd)} 2>/dev/null || :
systemctl daemon-reload`;
}
function stopAndPack({ dataDir, unit }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `
[ -e ${_site_js__WEBPACK_IMPORTED_MODULE_2__/* .TOUCHED_FILE */ .IF} ] || { echo 'The disk was restored meanwhile.' >&2; exit 1; }
rm -f ${PACKED_FILE}
${hold}
systemctl stop ${unit}
${(0,_etcd_member_js__WEBPACK_IMPORTED_MODULE_1__/* .findProcess */ .RF)(dataDir)}
if [ -n "$pid" ]; then
  kill "$pid"
  # Its log is on disk before it answers a write, so it loses nothing by being killed.
  timeout 20 tail -s 0.1 --pid "$pid" -f /dev/null || kill -s KILL "$pid" || :
  timeout 60 tail -s 0.1 --pid "$pid" -f /dev/null
fi
(umask 077; tar -cz --numeric-owner -C ${dataDir} -f ${`${PACKED_FILE}.part`} member)
sync ${`${PACKED_FILE}.part`}
mv ${`${PACKED_FILE}.part`} ${PACKED_FILE}`;
}
/** Prints `free` or `running` if there is nothing to put back, `packed` if it is here, and else `missing`. */
function askHold({ dataDir }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `${(0,_etcd_member_js__WEBPACK_IMPORTED_MODULE_1__/* .findProcess */ .RF)(dataDir)}
if [ ! -e ${HOLD_FILE} ]; then echo free
elif [ -n "$pid" ]; then echo running
elif [ -e ${PACKED_FILE} ]; then echo packed
else echo missing; fi`;
}
function unpack({ dataDir }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_4__.sh) `
gzip -t ${PACKED_FILE}
rm -rf ${`${dataDir}/member`}
tar -xzp --numeric-owner -C ${dataDir} -f ${PACKED_FILE}
sync -f ${dataDir}`;
}


/***/ }),

/***/ 27629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A0: () => (/* binding */ findEtcdMember),
/* harmony export */   RF: () => (/* binding */ findProcess),
/* harmony export */   rm: () => (/* binding */ awaitEtcd)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);



const HEALTH_TIMEOUT_MS = 5 * 60_000;
/** Prints "PID DATA_DIR" for each etcd that keeps its data at the same path on the host, which a workload's does not. */
const listMembers = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
grep -lsx etcd /proc/[0-9]*/comm | while IFS=/ read -r _ _ pid _; do
  for descriptor in /proc/"$pid"/fd/*; do
    file=$(readlink "$descriptor") || continue
    case $file in */member/snap/db) ;; *) continue ;; esac
    [ "$(stat -L -c %i "$descriptor")" != "$(stat -c %i "$file" 2>/dev/null)" ] || echo "$pid \${file%/member/snap/db}"
  done
done`;
/** Sets `$pid` to the member's process, or to nothing. */
function findProcess(dataDir) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `pid=$({ ${listMembers}
} | while read -r pid dir; do [ "$dir" != ${dataDir} ] || echo "$pid"; done | head -n 1)`;
}
/** Asks the member itself, with the addresses and certificates that it was started with. Prints "healthy" if it is. */
function askHealth(dataDir) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${findProcess(dataDir)}
[ -n "$pid" ] || exit 0
setting() {
  cat "/proc/$pid/cmdline" "/proc/$pid/environ" 2>/dev/null | tr '\0' '\n' |
    sed -n "s/^--$1=//p; s/^ETCD_$(echo "$1" | tr a-z- A-Z_)=//p; /^--$1\$/{n;p;}" | head -n 1 | cut -d , -f 1
}
url=$(setting listen-metrics-urls)
[ -n "$url" ] || url=$(setting advertise-client-urls)
case $url in
  https:*) set -- --cacert "$(setting trusted-ca-file)" --cert "$(setting peer-cert-file)" --key "$(setting peer-key-file)" ;;
  *) set -- ;;
esac
! curl -q -fs -m 10 "$@" "\${url:-http://127.0.0.1:2379}/health" | grep -q '"health":"true"' || echo healthy`;
}
/** The etcd that a host runs, whoever set it up. `unit` is empty if nothing is known to start it. */
async function findEtcdMember(host, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
dir=$(sed -n 's/^ *- --data-dir=//p' /etc/kubernetes/manifests/etcd.y*ml 2>/dev/null) || :
if [ -n "$dir" ]; then echo kubelet.service "$(realpath -m "$dir")"; exit 0; fi
{ ${listMembers}
} | head -n 1 | while read -r pid dir; do
  unit=$(sed -n 's|.*/system\.slice/\([^/]*\.service\).*|\1|p' "/proc/$pid/cgroup" | head -n 1)
  [ -n "$unit" ] || unit=$(cd /etc/systemd/system && grep -lsF -- "$dir" ./*.service | head -n 1 | cut -c 3-)
  echo "$unit $dir"
done`;
    const [, unit = '', dataDir] = /^(\S*) (.+)/.exec((await host.run(script, { signal })).stdout) ?? [];
    if (!dataDir)
        return undefined;
    return { dataDir, unit, wasHealthy: (await host.run(askHealth(dataDir), { signal })).stdout !== '' };
}
/** A member is healthy when it has a leader and can read through it, so the next one can then be spared. */
async function awaitEtcd(site) {
    const { etcd } = site.host;
    if (!etcd?.wasHealthy)
        return;
    site.context.waitingFor('etcd to be healthy');
    await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(async () => (await site.run(askHealth(etcd.dataDir))) || undefined, {
        signal: site.context.signal,
        intervalMs: 1000,
        timeoutMs: HEALTH_TIMEOUT_MS,
        onTimeout: () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('etcd on this host is not healthy.', { fix: `Look at \`journalctl -u ${etcd.unit}\`.` }),
    });
}


/***/ }),

/***/ 2841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ awaitBoot),
/* harmony export */   Nc: () => (/* binding */ bootIdOf),
/* harmony export */   fR: () => (/* binding */ whyRebootIsRequired),
/* harmony export */   mZ: () => (/* binding */ rebootHost),
/* harmony export */   wV: () => (/* binding */ readBootId)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _remote_host_lock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9160);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89850);
/* harmony import */ var _lock_cluster_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16763);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16647);







const readBootId = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_5__.sh) `cat /proc/sys/kernel/random/boot_id`;
/** Debian asks for a reboot only where unattended-upgrades is installed, so a new kernel counts too. */
const askIfRequired = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_5__.sh) `
if [ -e /run/reboot-required ] || [ -e /run/reboot-needed ]; then echo 'the host asks for it'
elif [ -n "$(find /boot -maxdepth 1 -name 'vmlinuz-*' -cnewer ${`${_host_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .TRANSACTION_DIR */ .TU}/record`} 2>/dev/null)" ]; then
  echo 'it has a new kernel'
elif command -v needs-restarting >/dev/null && needs-restarting -r 2>/dev/null | grep -q '^Reboot is required'; then
  echo 'needs-restarting asks for it'
fi`;
async function whyRebootIsRequired(site) {
    return (await site.run(askIfRequired)).trim();
}
async function bootIdOf(site) {
    return (await site.run(readBootId, { timeoutMs: 60_000 })).trim();
}
async function rebootHost(site) {
    const before = await bootIdOf(site);
    // The shutdown may end the script that asked for it, with a signal or with the connection.
    const ask = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_5__.sh) `trap '' TERM HUP
systemctl --no-block reboot || [ "$(systemctl is-system-running)" = stopping ] || reboot`;
    await site.run(ask, { repeatable: false }).catch((thrown) => {
        if (!(thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreachable */ .LL))
            (0,_site_js__WEBPACK_IMPORTED_MODULE_4__/* .meaning */ .ak)('The host refused to reboot.')(thrown);
    });
    await awaitBoot(site, before);
}
/** Waits until the host has started up under a boot id that is not `before`, and locks it again. */
async function awaitBoot(site, before) {
    const { scene, context, plan } = site;
    const { signal } = context;
    let seen = '';
    const look = async () => {
        try {
            seen = 'It still has its old boot id.';
            if ((await bootIdOf(site)) === before)
                return undefined;
            await site.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_5__.sh) `timeout 120 systemctl is-system-running --wait || :`);
            return true;
        }
        catch (thrown) {
            if (thrown instanceof _remote_host_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .LockLost */ .yS)
                throw thrown;
            // While a host goes down or comes up, sshd and sudo refuse in many ways.
            seen = (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .asFailure */ .h_)(thrown).message;
            return undefined;
        }
    };
    context.waitingFor('the host to boot');
    await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(look, {
        signal,
        intervalMs: 500,
        timeoutMs: plan.rebootTimeoutMs,
        onTimeout: () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreachable */ .LL(`The host was not back within ${plan.rebootTimeoutMs / 1000} s of its reboot. ${seen}`, {
            fix: 'Look at its console. If it is only slow, raise `patch.reboot-timeout`.',
        }),
    });
    await (0,_lock_cluster_js__WEBPACK_IMPORTED_MODULE_3__/* .takeLock */ .H)(await scene.reach(context.host, signal), scene.runLabel, context);
}


/***/ }),

/***/ 18800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ RestoreNotes),
/* harmony export */   fe: () => (/* binding */ FILES_DIFFERED_FILE),
/* harmony export */   y8: () => (/* binding */ MOUNTS_LEFT_FILE)
/* harmony export */ });
/* harmony import */ var _inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90555);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89850);
/* harmony import */ var _snapshots_mounts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73160);




/** Exists once a restore of files has found something to put back. */
const FILES_DIFFERED_FILE = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}/differed`;
/** Lines of "old POINT", "new POINT" or "gone POINT", for the mounts below the paths. */
const MOUNTS_LEFT_FILE = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .TRANSACTION_DIR */ .TU}/mounts-left`;
const MOST_NAMED = 5;
const MOUNT_NOTES = {
    old: 'the file system at',
    new: 'the new mount at',
    gone: 'the unmounting of',
};
/** Gathers what the restores of a patch did and did not bring back, for the verdict. */
class RestoreNotes {
    plan;
    hasAfterRestore;
    #hostsByNote = new Map();
    #differed = [];
    #same = [];
    constructor(plan, hasAfterRestore) {
        this.plan = plan;
        this.hasAfterRestore = hasAfterRestore;
    }
    /** Before the host's snapshot is dropped. */
    async read(site) {
        const { name, snapshot } = site.host;
        if (snapshot.method !== 'files')
            return;
        const printed = await site.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
[ -e ${MOUNTS_LEFT_FILE} ] || exit 0
if [ -e ${FILES_DIFFERED_FILE} ]; then echo differed; else echo same; fi
cat ${MOUNTS_LEFT_FILE}`);
        for (const [kind = '', point] of printed.split('\n').map((line) => line.split(' '))) {
            if (kind === 'differed')
                this.#differed.push(name);
            if (kind === 'same')
                this.#same.push(name);
            if (!point)
                continue;
            const note = `${MOUNT_NOTES[kind]} ${(0,_snapshots_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .unescapeName */ .E6)(point)}`;
            this.#hostsByNote.set(note, [...(this.#hostsByNote.get(note) ?? []), name]);
        }
    }
    /** What came back, where that is less than the hosts. */
    get extent() {
        if (this.#differed.length + this.#same.length === 0)
            return undefined;
        if (this.#differed.length === 0)
            return 'nothing in `patch.paths` had changed, so no file was restored';
        return `the files in ${this.#paths} were restored, and nothing outside them`;
    }
    describe() {
        const on = (hosts) => `on ${(0,_inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .listNames */ .Z)(hosts.toSorted(), MOST_NAMED)}`;
        if (!this.extent)
            return {};
        const mounts = [...this.#hostsByNote].map(([note, hosts]) => `${note} ${on(hosts)}`);
        const processes = this.hasAfterRestore
            ? 'running processes that `patch.after-restore` does not restart'
            : 'running processes, which `patch.after-restore` can restart';
        return {
            ...(this.#differed.length > 0 && { Undone: `changes to files in ${this.#paths} ${on(this.#differed)}.` }),
            ...(this.#same.length > 0 && { 'Nothing to undo': `no file in ${this.#paths} had changed ${on(this.#same)}.` }),
            'Not undone': `${['changes outside those paths', ...mounts.slice(0, 20), processes].join('; ')}.`,
        };
    }
    get #paths() {
        const paths = this.plan.hosts.flatMap(({ snapshot }) => (snapshot.method === 'files' ? snapshot.paths : []));
        return (0,_inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .listNames */ .Z)([...new Set(paths)], MOST_NAMED);
    }
}


/***/ }),

/***/ 16647:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IF: () => (/* binding */ TOUCHED_FILE),
/* harmony export */   ak: () => (/* binding */ meaning),
/* harmony export */   zU: () => (/* binding */ siteOf)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89850);


/** Written just before a host's first task, so it is in no snapshot, and a restore of the disk removes it. */
const TOUCHED_FILE = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .TRANSACTION_DIR */ .TU}/touched`;
function siteOf(scene, context) {
    const { plan } = scene.transaction;
    const { host: name, signal } = context;
    return {
        scene,
        plan,
        context,
        host: plan.hosts.find((host) => host.name === name),
        run: async (script, options) => (await (await scene.reach(name, signal)).run(script, { signal, ...options })).stdout,
    };
}
/** For `catch`: says what a script's failure means, and keeps its output. */
function meaning(message, fix, Kind = _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR) {
    return (thrown) => {
        if (!(thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR) || thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreachable */ .LL || thrown.detail.output === undefined)
            throw thrown;
        throw new Kind(message, { output: thrown.detail.output, fix });
    };
}


/***/ }),

/***/ 95942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ methodOf),
  _: () => (/* binding */ planSnapshot)
});

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/patch/reboot.ts
var reboot = __webpack_require__(2841);
// EXTERNAL MODULE: ./src/steps/patch/snapshots/method.ts
var method = __webpack_require__(90383);
;// CONCATENATED MODULE: ./src/steps/patch/snapshots/ebs.ts




/** EC2 replaces the root volume, so this also brings back a host that no longer boots. */
function ebsMethod(site) {
    const { scene, context } = site;
    const { id } = scene.transaction;
    const disk = scene.fleet.rootDisk?.(context.host);
    if (!disk)
        throw new failure/* Unreachable */.LL('The inventory has no such instance on EC2.');
    return {
        summary: 'the root volume',
        scope: 'disk',
        worksFromOutside: true,
        async take() {
            // A snapshot has only what has reached the volume.
            await site.run((0,sh.sh) `sync`);
            await disk.take(id, context);
        },
        beforeChange: () => disk.markChanged(id, context.signal),
        async isTouched() {
            if (await disk.isChanged(id, context))
                return true;
            // An earlier run may have replaced the volume a moment ago.
            if (!(await scene.reach(context.host, context.signal).then(() => true, isAway)))
                await (0,reboot/* awaitBoot */.N4)(site);
            return (0,method/* hasTouchedFile */.l)(site);
        },
        takeLastState: () => disk.take(`${id}-${Date.now()}`, context),
        async restore() {
            const refusal = await disk.restore(id, context);
            if (refusal)
                throw new method/* RestoreEnded */.z(refusal, { fix: 'Look at the instance in the EC2 console, then run `rollback`.' });
            await (0,reboot/* awaitBoot */.N4)(site);
            if (await (0,method/* hasTouchedFile */.l)(site))
                throw new failure/* Failure */.HR('EC2 reports a new root volume, but the host still has the patch.');
        },
        drop: () => disk.drop(id, context.signal),
    };
}
function isAway(thrown) {
    if (thrown instanceof failure/* Unreachable */.LL)
        return false;
    throw thrown;
}

// EXTERNAL MODULE: ./src/steps/host/paths.ts
var host_paths = __webpack_require__(89850);
// EXTERNAL MODULE: ./src/steps/patch/site.ts
var patch_site = __webpack_require__(16647);
// EXTERNAL MODULE: ./src/steps/patch/snapshots/mounts.ts
var mounts = __webpack_require__(73160);
;// CONCATENATED MODULE: ./src/steps/patch/snapshots/coverage.ts



/** What belongs to running pods or to the cluster, and would be damaged by going back. */
function neverCovered({ etcdDataDir }) {
    const fixed = [host_paths/* TRANSACTION_DIR */.TU, '/var/lib/containerd', '/var/lib/kubelet/pods', '/var/lib/etcd', host_paths/* ETCD_DATA_DIR */.UR];
    return etcdDataDir ? [...fixed, etcdDataDir] : fixed;
}
/**
 * - `link_above ROOT NAME` tells whether an ancestor of the name is a link, which may lead anywhere.
 * - `walk ROOT EXPRESSION...` is find over `$tops` below ROOT. It leaves out `$never`, and the mount points in `$left`.
 * - `describe ROOT FILE` lists all that is restored, as NUL-ended "FACT PATH" entries.
 */
const walkFunctions = (0,sh.sh) `
link_above() (
  unescape_name "$2"
  rest=\${name#/} above=\${1%/}
  while [ "$rest" != "\${rest#*/}" ]; do
    above=$above/\${rest%%/*} rest=\${rest#*/}
    [ ! -L "$above" ] || exit 0
  done
  exit 1
)
as_tests() {
  unescape | sed -z "s/[\\\\*?[]/\\\\&/g; s/'/'\\\\''/g; s|.*|-path '.&' -o |" | tr -d '\0'
}
# shellcheck disable=SC2086
walk() (
  root=$1; shift
  cd "$root"
  for top in $tops; do
    for one in $never; do case $top/ in "$one"/*) continue 2 ;; esac; done
    ! link_above "$root" "$top" || continue
    unescape_name "$top"
    [ -L ".$name" ] || [ -e ".$name" ] || continue
    tests=$(for one in $never $left; do case $one in "$top"/*) each "$one" ;; esac; done | as_tests)
    eval 'find ".$name" -xdev -ignore_readdir_race \(' "$tests" '-type s \) -prune -o "$@"'
  done
)
describe() {
  walk "$1" -printf 'type:%y %p\0mode:%m:%U:%G %p\0' -type f -printf 'time:%Ts %p\0' >"$2"
  walk "$1" -type f -exec sha256sum -z {} + >"$work/sums"
  sed -z 's/  / /' "$work/sums" >>"$2"
  walk "$1" -type l -printf 'link:%l\0%p\0' >"$work/links"
  sed -z 's/%/%25/g; s/ /%20/g; N; s/\x00/ /' "$work/links" >>"$2"
  sort -zu -o "$2" "$2"
}`;
/** A script with the functions above and those of mounts.ts, and with `$dir`, `$copy` and `$work` set. */
function withCoverage(coverage, script) {
    return (0,mounts/* inOwnNamespace */.n7)(coverage.paths, coverageScript(coverage, script));
}
function coverageScript(coverage, script) {
    const words = (names) => names.map(mounts/* escapeName */.L$).join(' ');
    return (0,sh/* lines */.M)((0,sh.sh) `dir=${host_paths/* TRANSACTION_DIR */.TU}`, (0,sh.sh) `copy=$dir/files work=$dir/work tops=${words(coverage.paths)} never=${words(neverCovered(coverage))} left=''`, mounts/* nameFunctions */.PK, mounts/* mountFunctions */.rg, walkFunctions, script);
}

// EXTERNAL MODULE: ./src/steps/patch/restore-notes.ts
var restore_notes = __webpack_require__(18800);
;// CONCATENATED MODULE: ./src/steps/patch/snapshots/restore-files.ts


/*
 * Lists in `$work` are sorted lines in the notation of mounts.ts: "FACT ./PATH", or "./PATH" alone.
 */
const listFunctions = (0,sh.sh) `
facts() { describe "$1" "$work/facts"; escape 2 <"$work/facts" | sort -u >"$2"; }
paths() { awk '{ print $NF }' | sort -u; }
parents() { sed 's|/[^/]*$||' | sort -u; }
except() { awk -v list="$1" 'BEGIN { while ((getline path <list) > 0) listed[path] } !($NF in listed)'; }
fail_if_any() {
  sed 's/^\.//' | head -n 20 >"$work/wrong"
  [ -s "$work/wrong" ] || return 0
  { unescape <"$work/wrong" | tr '\0' '\n'; echo "$1"; } >&2
  exit 1
}`;
const checkCopy = (0,sh.sh) `
rm -rf "$work"
mkdir "$work"
[ -d "$copy" ] || { echo "$copy is gone." >&2; exit 1; }
[ ! -e "$dir/mounts" ] || left=$(awk '$1 != "holder" { print $2 }' "$dir/mounts")
facts "$copy" "$work/saved"
escape 2 <"$dir/manifest" | sort -u | comm -3 - "$work/saved" | paths | fail_if_any "These have changed in $copy."
paths <"$work/saved" >"$work/saved-paths"`;
/**
 * What was a mount at the snapshot is in no copy, and stays as it is. A newer mount is detached, so that what it hides
 * is restored beneath it. One that hides nothing of the copy may be an old one that was moved, and is left as well.
 */
const setMountsAside = (0,sh.sh) `
old=$left mounted=$(mounts below $tops) gone='' new=''
for top in $tops; do
  until holder=$(holder_of "$top"); grep -qxF "holder $top $holder" "$dir/mounts"; do
    if [ "$holder" = / ] || ! detach "\${holder%% *}"; then
      each "$top" | fail_if_any 'This is not on the file system that it was saved from. Mount that one again.'
    fi
    mounted="$mounted \${holder%% *}"
  done
done
mounted=$(each $mounted $(mounts below $tops) | sort -u)
for point in $old; do each $mounted | grep -qxF "$point" || gone="$gone $point"; done
for point in $mounted; do
  ! each $old | grep -qxF "$point" || continue
  new="$new $point"
  grep -qxF ".$point" "$work/saved-paths" || left="$left $point"
done
detach_below "$tops" "$dir"
left="$left $(mounts below $tops)"`;
/**
 * A snapshot of the first release names no mounts, and may hold what was in them. So all mounts stay as they are. A
 * file that is older than the snapshot, and not in it, shows that its folder was not the one in sight back then.
 */
const inferMounts = (0,sh.sh) `
mounted=$(mounts below $tops) gone='' new=''
old=$mounted left=$mounted
detach_below "$tops" "$dir"
walk / ! -cnewer "$dir/record" -print0 | escape | sort -u >"$work/older"
comm -23 "$work/older" "$work/saved-paths" | parents | comm -12 - "$work/saved-paths" >"$work/swapped"
mounts way $tops | sed 's/^/./' | comm -12 - "$work/swapped" |
  fail_if_any 'A file system was mounted here after the snapshot. Unmount it.'
walk / -print0 | escape | sort -u | comm -12 - "$work/saved-paths" | parents >"$work/familiar"
gone=$(comm -12 "$work/swapped" "$work/older" | comm -23 - "$work/familiar" | sed 's/^\.//')
left="$left $gone"`;
/** Mount points, and the folders that lead to them or to what is never covered, cannot be removed or replaced. */
const findPinned = (0,sh.sh) `
{
  each $mounted; mounts way $tops
  for one in $never; do unescape_name "$one"; [ ! -e "$name" ] || each "$one"; done
} | awk '{ for (path = $0; path != ""; sub(/\/[^\/]*$/, "", path)) print "." path }' | sort -u >"$work/pinned"
paths <"$work/saved" | comm -13 - "$work/pinned" >"$work/kept"
compare() {
  facts / "$work/all"
  except "$work/kept" <"$work/all" >"$work/now"
}`;
/** Each file is replaced in one move, so that none is ever missing or half written. */
const putBack = (0,sh.sh) `
copy=$1 how=$2; shift 2
for path; do
  saved=$copy/$path
  [ -d "\${path%/*}/" ] || mkdir -p "\${path%/*}"
  if [ -d "$saved" ] && [ ! -L "$saved" ]; then
    mkdir -p "$path"
    chown --reference="$saved" "$path"
    chmod --reference="$saved" "$path"
  elif [ "$how" = in-place ]; then cp -aT --no-preserve=links "$saved" "$path"
  else
    part=\${path%/*}/.k8s-bootstrap.part
    rm -f "$part"
    cp -a "$saved" "$part"
    mv -fT "$part" "$path"
  fi
done`;
/** Takes "INODE PATH" entries, and makes the paths of one inode one file again. */
const relink = (0,sh.sh) `
work=$1; shift
for entry; do
  path=\${entry#* } first=$work/inode-\${entry%% *}
  if [ ! -L "$first" ]; then ln -s "/$path" "$first"
  elif [ "$(stat -L -c %d:%i "$first")" != "$(stat -c %d:%i "$path")" ]; then ln -fL "$first" "$path"; fi
done`;
/** For `withCoverage`. Changes only what differs from the copy, and fails unless nothing differs afterwards. */
const restoreFiles = (0,sh.sh) `${listFunctions}
${checkCopy}
checked=$left
if [ -e "$dir/mounts" ]; then ${setMountsAside}
else ${inferMounts}
fi
[ "$(each $left)" = "$(each $checked)" ] || facts "$copy" "$work/saved"
${findPinned}

cd /
compare
comm -13 "$work/saved" "$work/now" | sed -n '/^type:/p' | paths >"$work/added"
comm -12 "$work/added" "$work/pinned" |
  fail_if_any 'The snapshot has another kind of file here, and a mount is in the way. Unmount it.'
# The manifest has no extended attributes or ACLs, but a change to them shows in a file's change time.
walk / -type f -cnewer "$dir/manifest" -print0 | escape | sort -u | comm -12 - "$work/saved-paths" >"$work/touched"
comm -23 "$work/saved" "$work/now" | cat - "$work/touched" | paths >"$work/changed"
if [ -s "$work/added" ] || [ -s "$work/changed" ]; then : >${restore_notes/* FILES_DIFFERED_FILE */.fe}; fi

unescape <"$work/added" | xargs -0r rm -rf --one-file-system
for top in $tops; do ! link_above / "$top" || each "$top"; done |
  fail_if_any 'A folder above this has become a link. Make it a folder again.'
comm -23 "$work/changed" "$work/pinned" | unescape | xargs -0r sh -ec ${putBack.text} sh "$copy" by-moving
comm -12 "$work/changed" "$work/pinned" | unescape | xargs -0r sh -ec ${putBack.text} sh "$copy" in-place
walk "$copy" -type f -links +1 -printf '%i %p\0' | escape 2 | except "$work/pinned" | unescape |
  xargs -0r sh -ec ${relink.text} sh "$work"
for point in $gone; do
  unescape_name "$point"
  if grep -qsxF "folder $point" "$dir/mounts" && [ ! -L "$name" ] && [ ! -e "$name" ]; then mkdir "$name"; fi
done
sync
compare
comm -3 "$work/saved" "$work/now" | paths | fail_if_any 'These still differ from the snapshot.'
{
  each $old $gone | sort -u | grep -vxF "$(each $gone $tops)" | sed 's/^/old /'
  each $new | sed 's/^/new /'
  each $gone | sed 's/^/gone /'
} >${restore_notes/* MOUNTS_LEFT_FILE */.y8}`;

;// CONCATENATED MODULE: ./src/steps/patch/snapshots/save-files.ts

/* These are for `withCoverage`. */
const leaveOutMounts = (0,sh.sh) `
left=$(mounts below $tops)
detach_below "$tops" "$dir"`;
/** Prints how many KiB a copy takes. */
const measureFiles = (0,sh.sh) `${leaveOutMounts}
walk / -printf '%k\n' | awk '{ sum += $1 } END { printf "%.0f\n", sum }'`;
const attributes = (0,sh.sh) `--numeric-owner --acls --selinux --xattrs --xattrs-include='*'`;
/** Beside the copy and its manifest it notes the mounts: "holder PATH MOUNT", and "folder POINT" or "file POINT". */
const saveFiles = (0,sh.sh) `${leaveOutMounts}
rm -rf "$copy" "$copy.part" "$work"
mkdir "$copy.part" "$work"
{
  for top in $tops; do each "holder $top $(holder_of "$top")"; done
  for point in $left; do
    unescape_name "$point"
    if [ -d "$name" ]; then each "folder $point"; else each "file $point"; fi
  done
} >"$dir/mounts"
walk / -print0 >"$work/names"
sort -zu -o "$work/names" "$work/names"
# Status 1 means that a file changed while it was read.
{ tar -c -C / --format=posix --sparse ${attributes} --null --no-recursion -T "$work/names" || [ $? = 1 ] || touch "$work/failed"; } |
  tar -x -C "$copy.part" -p ${attributes} --warning=no-timestamp
[ ! -e "$work/failed" ]
describe "$copy.part" "$dir/manifest"
sync -f "$copy.part"
mv -T "$copy.part" "$copy"
sync "$dir"`;

;// CONCATENATED MODULE: ./src/steps/patch/snapshots/files.ts







const COPY_TIMEOUT_MS = 60 * 60_000;
function filesMethod(site, paths) {
    const coverage = { paths, etcdDataDir: site.host.etcd?.dataDir };
    const options = { timeoutMs: COPY_TIMEOUT_MS };
    return {
        summary: `the files in ${paths.join(', ')}`,
        scope: 'files',
        async take() {
            await site.run(withCoverage(coverage, saveFiles), options).catch((0,patch_site/* meaning */.ak)('The files could not be copied.'));
        },
        isTouched: () => (0,method/* hasTouchedFile */.l)(site),
        async restore() {
            await site
                .run(withCoverage(coverage, restoreFiles), options)
                .catch((0,patch_site/* meaning */.ak)('The files could not be restored.', 'Put right what the output names, then run `rollback`.'));
            // Units may be among them.
            await site.run((0,sh.sh) `[ ! -d /run/systemd/system ] || systemctl daemon-reload`);
        },
        async drop() {
            await site.run((0,sh.sh) `cd ${host_paths/* TRANSACTION_DIR */.TU}; rm -rf files files.part`, options);
        },
    };
}

// EXTERNAL MODULE: ./src/core/poll.ts
var poll = __webpack_require__(88822);
;// CONCATENATED MODULE: ./src/steps/patch/snapshots/lvm.ts







const MERGE_TIMEOUT_MS = 60 * 60_000;
const BY_HAND = 'The host keeps the patch. Put it right by hand, and give it up.';
/**
 * A snapshot of each system volume, merged back by a reboot. A merge that fails looks much like one that worked, so each
 * volume gets a witness file after its snapshot: it is restored when that file is gone.
 */
function lvmMethod(site, { volumes, paths }) {
    const { id } = site.scene.transaction;
    const boot = paths.length > 0 ? filesMethod(site, paths) : undefined;
    const variables = ({ group, name, mount, snapshotMib }) => (0,sh.sh) `origin=${`${group}/${name}`} snapshot=${`${group}/${name}-k8s-bootstrap-${id}`} \
      mount=${mount} witness=${`${mount.replace(/\/$/, '')}/.k8s-bootstrap-${id}`} mib=${snapshotMib}`;
    const forEach = (script) => (0,sh/* lines */.M)((0,sh.sh) `export LVM_SUPPRESS_FD_WARNINGS=1
refuse() { echo "$1" >&2; exit 1; }
field() { lvs -a --noheadings --nosuffix --units m -o "$1" "$2" 2>/dev/null | tr -d ' '; }
on_volume() {`, script, (0,sh.sh) `}`, volumes.map((volume) => (0,sh.sh) `${variables(volume)}; on_volume`));
    const witnesses = async () => site.run(forEach((0,sh.sh) `[ ! -e "$witness" ] || echo "$origin"`));
    /** The old content shows at once, but a merge may sit unfinished until it is polled. */
    async function awaitMerges() {
        const merging = forEach((0,sh.sh) `
case $(field lv_attr "$origin") in O*)
  [ -e "$witness" ] || { lvchange --poll y "$origin" >/dev/null; echo "$origin"; }
esac`);
        site.context.waitingFor('the snapshots to be merged');
        await (0,poll/* poll */.w)(async () => (await site.run(merging)) === '' || undefined, {
            signal: site.context.signal,
            intervalMs: 2000,
            timeoutMs: MERGE_TIMEOUT_MS,
            onTimeout: () => new failure/* Failure */.HR('The snapshots are still being merged.', { fix: 'Watch `lvs -a`, then run `rollback`.' }),
        });
    }
    return {
        summary: `the volumes ${volumes.map(({ group, name }) => `${group}/${name}`).join(', ')}`,
        scope: 'disk',
        async take() {
            await boot?.take();
            const create = (0,sh.sh) `
extents=$(awk -v mib="$mib" -v extent="$(field vg_extent_size "$origin")" 'BEGIN { printf "%.0f", int(mib / extent) }')
[ -n "$(field lv_attr "$snapshot")" ] || lvcreate -q -y -s -l "$extents" -n "\${snapshot#*/}" "$origin"`;
            await site.run(forEach(create)).catch((0,patch_site/* meaning */.ak)('LVM did not make the snapshot.'));
        },
        async beforeChange() {
            await site.run(forEach((0,sh.sh) `[ ! -w "$mount" ] || { : >"$witness"; sync "$mount"; }`));
        },
        async isTouched() {
            if (await witnesses())
                return true;
            await awaitMerges();
            return false;
        },
        async checkUsable() {
            const check = (0,sh.sh) `
case $(field lv_attr "$snapshot") in
  ????[IS]*) refuse "The snapshot of $origin overflowed." ;;
  '') [ ! -e "$witness" ] || refuse "The snapshot of $origin is gone." ;;
esac`;
            await site
                .run((0,sh/* lines */.M)((0,sh.sh) `sync`, forEach(check)))
                .catch((0,patch_site/* meaning */.ak)('An LVM snapshot has overflowed or is gone, so the host cannot be restored.', BY_HAND));
        },
        // A snapshot can be written to, and what is written there is what the merge brings.
        async carry(path) {
            const copy = (0,sh.sh) `
if [ "$(findmnt -n -o TARGET -T ${path} | tail -n 1)" = "$mount" ]; then
  case $(field lv_attr "$origin") in O*) return 0 ;; esac
  room=$(awk -v mib="$(field lv_size "$snapshot")" -v used="$(field snap_percent "$snapshot")" \
    'BEGIN { printf "%.0f", mib * (100 - used) / 100 }')
  [ "$room" -gt $(($(stat -c %s ${path}) / 1048576 + 32)) ] || refuse "The snapshot of $origin has only $room MiB left."
  options=rw; [ "$(findmnt -n -o FSTYPE "$mount")" != xfs ] || options=nouuid
  file=${path}
  # In a mount namespace of its own, so that it is unmounted however this ends.
  unshare --mount sh -ec 'mount -o "$1" "$2" /mnt; cp -p "$3" "/mnt/$4"; umount /mnt' sh \
    "$options" "/dev/$snapshot" "$file" "\${file#"$mount"}"
fi`;
            await site
                .run(forEach(copy))
                .catch((0,patch_site/* meaning */.ak)("etcd's data could not be kept, so the host was not restored.", undefined, method/* RestoreEnded */.z));
        },
        async restore() {
            // A kernel in /boot must not outlive its modules.
            await boot?.restore();
            const merge = (0,sh.sh) `
case $(field lv_attr "$origin") in O*) return 0 ;; esac
[ -z "$(field lv_attr "$snapshot")" ] || lvconvert -q --merge --background "$snapshot"`;
            await site.run(forEach(merge)).catch((0,patch_site/* meaning */.ak)('LVM did not take up the merge.'));
            await (0,reboot/* rebootHost */.mZ)(site);
            const kept = (await witnesses()).trim().split('\n').join(', ');
            if (kept) {
                await this.checkUsable?.().catch((0,patch_site/* meaning */.ak)('An LVM snapshot overflowed before it was merged.', BY_HAND, method/* RestoreEnded */.z));
                throw new failure/* Failure */.HR(`The host rebooted, but these volumes were not merged: ${kept}`, {
                    fix: 'Look at `lvs -a` on the host, then run `rollback`.',
                });
            }
            await awaitMerges();
        },
        async drop() {
            const remove = (0,sh.sh) `
[ -z "$(field lv_attr "$snapshot")" ] || lvremove -q -y "$snapshot"
[ ! -e "$witness" ] || rm "$witness"`;
            await site.run(forEach(remove)).catch((0,patch_site/* meaning */.ak)('LVM did not remove the snapshot.'));
        },
    };
}

;// CONCATENATED MODULE: ./src/steps/patch/snapshots/plan-files.ts






/** Left for the patch itself, and for the record. */
const SPARE_MIB = 64;
/** Refuses a host that cannot hold a copy. Returns the paths with their links followed, and the links themselves. */
async function planFiles(host, coverage, signal) {
    const resolve = (0,sh.sh) `
tar --version | grep -q GNU && find . -maxdepth 0 -printf '' && sha256sum -z /dev/null >/dev/null || exit 1
set -- ${coverage.paths}
for path; do
  printf '%s/%s\0' "$(realpath -m "\${path%/*}/")" "\${path##*/}"
  realpath -zm "$path"
done`;
    const { stdout } = await host
        .run(resolve, { signal })
        .catch((0,patch_site/* meaning */.ak)('A snapshot of files needs GNU tar, findutils and coreutils 8.30.', 'Install them on the host.'));
    const resolved = stdout.replaceAll('//', '/').split('\0');
    const paths = coverage.paths.flatMap((typed, index) => {
        const [itself = typed, target = typed] = resolved.slice(2 * index);
        refuseUncoverable(typed, target, coverage);
        // A link to the kernel's files, such as a masked unit, is saved as a link.
        return /^\/(proc|sys|dev)\//.test(target) && target !== itself ? [itself] : [itself, target];
    });
    const plan = { ...coverage, paths: [...new Set(paths)] };
    await refuseTooLittleRoom(host, plan, signal);
    return plan.paths;
}
function refuseUncoverable(typed, target, coverage) {
    const fix = 'Take it out of `patch.paths`.';
    if (target === '/')
        throw new failure/* Failure */.HR(`${typed} leads to /, which a copy of files cannot cover.`, { fix });
    const never = neverCovered(coverage).find((folder) => `${target}/`.startsWith(`${folder}/`));
    if (never)
        throw new failure/* Failure */.HR(`${typed} would cover nothing: what is in ${never} is never restored.`, { fix });
}
async function refuseTooLittleRoom(host, coverage, signal) {
    const free = (0,sh.sh) `{ df -Pk ${host_paths/* STATE_DIR */.e$} 2>/dev/null || df -Pk /var/lib; } | awk 'NR == 2 { print $4 }'`;
    const sizes = (await host.run((0,sh/* lines */.M)(withCoverage(coverage, measureFiles), free), { signal })).stdout.split('\n');
    const [neededMib = 0, freeMib = 0] = sizes.map((kib) => Math.ceil(Number(kib) / 1024));
    if (neededMib + SPARE_MIB <= freeMib)
        return;
    const needs = `it needs ${neededMib + SPARE_MIB} MiB in /var/lib, which has ${freeMib}`;
    throw new failure/* Failure */.HR(`There is too little room for a snapshot: ${needs}.`, {
        fix: 'Make room there, or narrow `patch.paths`.',
    });
}

;// CONCATENATED MODULE: ./src/steps/patch/snapshots/plan-volumes.ts


/** Where packages put their files and their database. Data with a volume of its own, such as /home, is left alone. */
const SYSTEM_PATHS = ['/', '/etc', '/usr', '/usr/local', '/opt', '/var', '/var/lib', '/var/lib/dpkg', '/var/lib/rpm'];
const BOOT_PATHS = ['/boot', '/boot/efi', '/efi'];
const LEAST_MIB = 256;
const LEAST_SHARE = 0.1;
/** Prints "mount TARGET DEVICE" and "volume DEVICE GROUP NAME ATTRIBUTES MIB FREE_MIB", with devices as numbers. */
const listVolumes = (0,sh.sh) `
command -v lvs >/dev/null || exit 0
set -- ${SYSTEM_PATHS} ${BOOT_PATHS}
for path; do [ ! -d "$path" ] || findmnt -nr -o TARGET,MAJ:MIN -T "$path" | tail -n 1 | sed 's/^/mount /'; done
lvs --noheadings --nosuffix --units m -o lv_kernel_major,lv_kernel_minor,vg_name,lv_name,lv_attr,lv_size,vg_free |
  awk '{ print "volume", $1 ":" $2, $3, $4, $5, $6, $7 }'`;
/** Returns why LVM cannot cover this host, if it cannot. Throws if it could, but for room. */
async function planVolumes(host, signal) {
    return chooseVolumes((await host.run(listVolumes, { signal })).stdout);
}
function chooseVolumes(listing) {
    const rows = listing.split('\n').map((line) => line.split(' '));
    const mounts = new Map(rows.filter(([kind]) => kind === 'mount').map(([, target = '', device]) => [target, device]));
    if (mounts.size === 0)
        return 'LVM is not installed';
    const found = [];
    const paths = [];
    for (const [mount, device] of mounts) {
        const [, , group = '', name = '', attributes, mib, freeMib] = rows.find(([kind, number]) => kind === 'volume' && number === device) ?? [];
        if (!attributes && BOOT_PATHS.includes(mount))
            paths.push(mount);
        else if (!attributes)
            return `${mount} is not on LVM`;
        else if (attributes.startsWith('V'))
            return `${mount} is on a thin volume`;
        else if (attributes.startsWith('O'))
            return `a snapshot is being merged into ${group}/${name}`;
        else if (!found.some((other) => other.group === group && other.name === name)) {
            found.push({ group, name, mount, mib: Number(mib), freeMib: Number(freeMib) });
        }
    }
    const volumes = found.map(({ mib, freeMib, ...volume }) => {
        const inGroup = found.filter(({ group }) => group === volume.group);
        const least = (size) => Math.min(size, Math.max(LEAST_MIB, size * LEAST_SHARE));
        const sum = (of) => inGroup.reduce((total, one) => total + of(one.mib), 0);
        if (freeMib < sum(least)) {
            const needs = `${Math.ceil(sum(least))} MiB in the volume group ${volume.group}, which has ${Math.floor(freeMib)} free`;
            throw new failure/* Failure */.HR(`There is too little room for a snapshot: it needs ${needs}.`, {
                fix: 'Extend the group, or remove a volume that is not needed.',
            });
        }
        // What is spare is shared by size. A little more than the volume itself can never overflow.
        const share = least(mib) + ((freeMib - sum(least)) * mib) / sum((size) => size);
        return { ...volume, snapshotMib: Math.floor(Math.min(share, mib * 1.02 + 8)) };
    });
    return { volumes, paths };
}

// EXTERNAL MODULE: ./src/steps/tasks/task-environment.ts
var task_environment = __webpack_require__(24753);
// EXTERNAL MODULE: ./src/steps/tasks/user-script.ts + 2 modules
var user_script = __webpack_require__(91177);
;// CONCATENATED MODULE: ./src/steps/patch/snapshots/scripts.ts






const TAKEN_FILE = `${host_paths/* TRANSACTION_DIR */.TU}/taken`;
const DROPPING_FILE = `${host_paths/* TRANSACTION_DIR */.TU}/dropping`;
/** The user's own scripts. Only their exit status tells us that they worked. */
function scriptsMethod(site, scripts) {
    const { scene, context } = site;
    const { signal } = context;
    async function perform(name, Kind = failure/* Failure */.HR) {
        const text = scripts[name];
        if (text === undefined)
            return;
        const host = await scene.reach(context.host, signal);
        const member = scene.fleet.members.find((one) => one.name === context.host);
        const own = (0,task_environment/* hostEnvironment */.m)(member, site.host.identity, scene.fleet.clusterName, () => { });
        const env = { ...own, PATCH_ID: scene.transaction.id };
        const { code, tail } = await (0,user_script/* runUserScript */.U)(host, { text, env, signal, print: (line) => context.print(line) });
        if (code !== 0)
            throw new Kind(`The \`${name}\` script failed with exit status ${code}.`, { output: tail });
    }
    return {
        summary: 'what your scripts cover',
        scope: 'unknown',
        async take() {
            await perform('take');
            await site.run((0,sh.sh) `: >${TAKEN_FILE}`);
        },
        isTouched: () => (0,method/* hasTouchedFile */.l)(site),
        restore: () => perform('restore', method/* RestoreEnded */.z),
        async drop() {
            // A `take` that failed, or a `drop` that was cut short, may have left nothing for this one to find.
            const look = (0,sh.sh) `[ ! -e ${TAKEN_FILE} ] || [ -e ${DROPPING_FILE} ] || echo yes; : >${DROPPING_FILE}`;
            const isWhole = (await site.run(look)) !== '';
            try {
                await perform('drop', method/* RestoreEnded */.z);
            }
            catch (thrown) {
                if (!(thrown instanceof method/* RestoreEnded */.z))
                    throw thrown;
                if (!isWhole)
                    return scene.log.warn(`${context.host}: ${thrown.message} There may have been nothing to drop.`);
                await site.run((0,sh.sh) `rm -f ${DROPPING_FILE}`);
                throw thrown;
            }
        },
    };
}

;// CONCATENATED MODULE: ./src/steps/patch/snapshots/choose-method.ts







/** Settles how a host is to be saved, or refuses it. Only reads. */
async function planSnapshot({ snapshot, paths }, candidate) {
    const { host, etcdDataDir, signal } = candidate;
    if (typeof snapshot === 'object')
        return { method: 'scripts' };
    if (snapshot === 'files')
        return { method: 'files', paths: await planFiles(host, { paths, etcdDataDir }, signal) };
    const reasons = [];
    if (snapshot !== 'ebs') {
        const found = await planVolumes(host, signal);
        if (typeof found === 'string')
            reasons.push(found);
        else {
            const bootPaths = found.paths.length > 0 ? await planFiles(host, found, signal) : [];
            return { method: 'lvm', volumes: found.volumes, paths: bootPaths };
        }
    }
    if (snapshot !== 'lvm') {
        if (await candidate.rootDisk?.isUsable(signal))
            return { method: 'ebs' };
        reasons.push("it is not an instance of the spec's `ec2` with its root on EBS");
    }
    throw new failure/* Failure */.HR(`The host has no usable snapshot method: ${reasons.join(', and ')}.`, {
        fix: 'Set `patch.snapshot` to `files`, with `patch.paths`, or to scripts of your own.',
    });
}
function methodOf(site) {
    const { snapshot } = site.host;
    switch (snapshot.method) {
        case 'files':
            return filesMethod(site, snapshot.paths);
        case 'lvm':
            return lvmMethod(site, snapshot);
        case 'ebs':
            return ebsMethod(site);
        case 'scripts':
            return scriptsMethod(site, site.plan.scripts);
    }
}


/***/ }),

/***/ 90383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ hasTouchedFile),
/* harmony export */   z: () => (/* binding */ RestoreEnded)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16647);



/** A restore failed and is over: nothing of it is left to take effect later. */
class RestoreEnded extends _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
}
async function hasTouchedFile(site) {
    return (await site.run((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `[ ! -e ${_site_js__WEBPACK_IMPORTED_MODULE_1__/* .TOUCHED_FILE */ .IF} ] || echo yes`)) !== '';
}


/***/ }),

/***/ 73160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E6: () => (/* binding */ unescapeName),
/* harmony export */   L$: () => (/* binding */ escapeName),
/* harmony export */   PK: () => (/* binding */ nameFunctions),
/* harmony export */   n7: () => (/* binding */ inOwnNamespace),
/* harmony export */   rg: () => (/* binding */ mountFunctions)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27703);

/*
 * `find -xdev` cannot tell a bind mount from a folder, so mounts are taken from /proc/self/mountinfo. Names stay in
 * that file's notation, with blanks, line ends and backslashes in octal, so that any name is one word of a list.
 */
function escapeName(name) {
    return name.replace(/[ \t\n\\]/g, (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`);
}
function unescapeName(word) {
    return word.replace(/\\(040|011|012|134)/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
}
/** `escape` turns NUL-ended names into lines, and `unescape` turns them back. `unescape_name WORD` sets `$name`. */
const nameFunctions = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
set -f
escape() { sed -z 's/\\/\\134/g; s/\n/\\012/g; s/\t/\\011/g; s/ /\\040/'"\${1:-}g" | tr '\0' '\n'; }
unescape() { tr '\n' '\0' | sed -z 's/\\040/ /g; s/\\011/\t/g; s/\\012/\n/g; s/\\134/\\/g'; }
unescape_name() { name=$(printf '%s.' "$1" | unescape); name=\${name%.}; }
each() { [ $# = 0 ] || printf '%s\n' "$@"; }`;
/** Follows the tree of mounts as the kernel does, so a mount that another one hides is not listed. */
const traceMounts = String.raw `
function isChild(n) { return holder == "" ? !(parent[n] in listed) || parent[n] == id[n] : parent[n] == holder && id[n] != holder }
function isBelow(path, folder) { return index(path, folder "/") == 1 }
{
  id[NR] = $1; listed[$1]; parent[NR] = $2; root[NR] = $4; point[NR] = $5
  sub(/\/\/deleted$/, "", root[NR])
  for (i = 7; $i != "-"; i++);
  source[NR] = $(i + 1) " " $(i + 2)
}
END {
  do {
    first = 0
    for (n = 1; n <= NR; n++) {
      if (!isChild(n) || !(point[n] == "/" ? holder == "" : isBelow(ENVIRON["at"] "/", point[n]))) continue
      if (!first || length(point[n]) < length(point[first])) first = n
    }
    if (first) { holder = id[first]; print "way", point[first], root[first], source[first] }
  } while (first)
  for (n = 1; n <= NR; n++) if (isChild(n) && isBelow(point[n], ENVIRON["at"])) below[point[n]]
  for (one in below) {
    isHidden = 0
    for (other in below) if (isBelow(one, other)) isHidden = 1
    if (!isHidden) print "below", one
  }
}`;
/**
 * - `mounts way NAME...` prints the mount points that lead to the names, and `mounts below NAME...` those under them.
 * - `holder_of NAME` describes the mount that holds a name, in words that outlast a reboot.
 * - `detach POINT` takes a mount out of this script's sight, and fails where the host allows no mount namespace.
 * - `detach_below 'NAME...' OTHER` does so with all below the names, but for those that lead to a name or to OTHER.
 */
const mountFunctions = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
trace_mounts() { at=$1 awk ${traceMounts} /proc/self/mountinfo; }
mounts() (
  kind=$1; shift
  for at; do trace_mounts "$at"; done | awk -v kind="$kind" '$1 == kind { print $2 }' | sort -u
)
holder_of() {
  trace_mounts "$1" | grep '^way ' | tail -n 1 | {
    read -r _ point root type source || point=/
    [ "$point" != / ] || { echo /; exit; }
    # Disks may be numbered differently at each boot.
    [ ! -b "$source" ] || source=$(blkid -c /dev/null -s UUID -o value "$source" 2>/dev/null || printf %s "$source")
    printf '%s\n' "$point $root $type $source"
  }
}
detach() { [ "$has_namespace" = yes ] && unescape_name "$1" && umount -ncil "$name" 2>/dev/null; }
# shellcheck disable=SC2086
detach_below() {
  needed=$(mounts way $1 "$2")
  while
    progress=no
    for point in $(mounts below $1 | grep -vxF "$needed"); do ! detach "$point" || progress=yes; done
    [ $progress = yes ]
  do :; done
}`;
/**
 * Runs a script in a mount namespace of its own, where it can detach mounts while the host keeps them. It must not
 * remove or replace their mount points: the kernel would then unmount them for the host too.
 */
function inOwnNamespace(paths, script) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_0__.sh) `
set -- ${paths}
# An automount would not reach the new namespace.
for path; do [ -L "$path" ] || [ -e "$path/." ] || :; done
if unshare --mount --propagation private true 2>/dev/null; then set -- env has_namespace=yes unshare --mount --propagation private
else set -- env has_namespace=no; fi
"$@" sh -euc ${script.text}`;
}


/***/ })

};
