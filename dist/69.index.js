export const id = 69;
export const ids = [69];
export const modules = {

/***/ 32603:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const minor = (a, loose) => new SemVer(a, loose).minor
module.exports = minor


/***/ }),

/***/ 80069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  upgrade: () => (/* binding */ upgrade)
});

// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/inventory/model.ts
var model = __webpack_require__(97129);
// EXTERNAL MODULE: ./src/inventory/require-control-plane.ts
var require_control_plane = __webpack_require__(93788);
// EXTERNAL MODULE: ./src/steps/blueprint.ts + 1 modules
var steps_blueprint = __webpack_require__(44486);
// EXTERNAL MODULE: ./src/steps/check-cluster.ts
var check_cluster = __webpack_require__(65900);
// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/lock-cluster.ts
var lock_cluster = __webpack_require__(16763);
// EXTERNAL MODULE: ./src/steps/preflight.ts + 3 modules
var preflight = __webpack_require__(41728);
// EXTERNAL MODULE: ./src/steps/fetch-kubeconfig.ts
var fetch_kubeconfig = __webpack_require__(15083);
// EXTERNAL MODULE: ./src/steps/kubernetes/kubectl.ts
var kubectl = __webpack_require__(26898);
// EXTERNAL MODULE: ./src/steps/survey-cluster.ts
var survey_cluster = __webpack_require__(45882);
// EXTERNAL MODULE: ./src/steps/transaction/record-steps.ts
var record_steps = __webpack_require__(91597);
// EXTERNAL MODULE: ./src/steps/transaction/record.ts
var record = __webpack_require__(14699);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/etcd/await-health.ts
var await_health = __webpack_require__(48387);
// EXTERNAL MODULE: ./src/steps/etcd/external.ts
var external = __webpack_require__(69919);
// EXTERNAL MODULE: ./src/steps/explain-failure.ts
var explain_failure = __webpack_require__(26359);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
// EXTERNAL MODULE: ./src/steps/install-runtime.ts
var install_runtime = __webpack_require__(68713);
// EXTERNAL MODULE: ./src/steps/kubernetes/await-restart.ts
var await_restart = __webpack_require__(55160);
// EXTERNAL MODULE: ./src/steps/kubernetes/drain.ts
var drain = __webpack_require__(23174);
// EXTERNAL MODULE: ./src/steps/upgrade/await-dns.ts
var await_dns = __webpack_require__(47912);
// EXTERNAL MODULE: ./src/steps/upgrade/cluster-objects.ts
var cluster_objects = __webpack_require__(57611);
// EXTERNAL MODULE: ./src/steps/upgrade/host-files.ts
var host_files = __webpack_require__(52834);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/inventory/kubeadm-documents.ts
var kubeadm_documents = __webpack_require__(33324);
// EXTERNAL MODULE: ./src/steps/choose-version.ts
var choose_version = __webpack_require__(30191);
// EXTERNAL MODULE: ./src/steps/etcd/members.ts
var etcd_members = __webpack_require__(28525);
// EXTERNAL MODULE: ./src/steps/kubernetes/service-addresses.ts
var service_addresses = __webpack_require__(40922);
// EXTERNAL MODULE: ./node_modules/semver/functions/coerce.js
var coerce = __webpack_require__(35385);
var coerce_default = /*#__PURE__*/__webpack_require__.n(coerce);
// EXTERNAL MODULE: ./node_modules/semver/functions/compare.js
var compare = __webpack_require__(78469);
var compare_default = /*#__PURE__*/__webpack_require__.n(compare);
// EXTERNAL MODULE: ./node_modules/semver/functions/minor.js
var minor = __webpack_require__(32603);
var minor_default = /*#__PURE__*/__webpack_require__.n(minor);
;// CONCATENATED MODULE: ./src/steps/upgrade/skew.ts




/** How many minors a kubelet may be behind the API servers. */
const KUBELET_LAG = 3;
const oldestOf = (versions) => versions.toSorted((compare_default()))[0] ?? '';
/** `target` may be a minor alone, so that it can be refused before anything is asked of the network. */
function refuseSkew(target, { apiServers, kubelets }) {
    const wanted = Number(target.split('.')[1]);
    const isExact = target.split('.').length === 3;
    const newer = [...apiServers, ...kubelets].find((has) => (isExact ? compare_default()(has, target) > 0 : minor_default()(has) > wanted));
    if (newer) {
        throw new failure/* Failure */.HR(`The cluster runs ${newer}, and Kubernetes cannot be downgraded to ${target}.`, {
            fix: 'Correct `kubernetes.version`. To go back, run `down`, then `restore` a backup of that version.',
        });
    }
    const oldest = oldestOf(apiServers);
    if (wanted > minor_default()(oldest) + 1) {
        throw new failure/* Failure */.HR(`The cluster runs ${oldest}, and ${target} would skip a minor.`, {
            fix: `Upgrade to 1.${minor_default()(oldest) + 1} first.`,
        });
    }
    const straggler = kubelets.find((has) => wanted - minor_default()(has) > KUBELET_LAG);
    if (straggler) {
        throw new failure/* Failure */.HR(`A kubelet runs ${straggler}, more than ${KUBELET_LAG} minors behind ${target}.`, {
            fix: `Upgrade to ${oldest} first, which brings every node level.`,
        });
    }
}
function judgeEtcd(running, tag, isPinned) {
    const [from, to] = [coerce_default()(running), coerce_default()(tag)];
    if (!from || !to)
        throw new failure/* Failure */.HR(`etcd's versions cannot be compared: ${running} and ${tag}.`);
    if (compare_default()(to, from) < 0) {
        if (!isPinned)
            return 'ahead';
        throw new failure/* Failure */.HR(`etcd runs ${from.version}, and cannot be downgraded to ${tag}.`, {
            fix: 'Correct `versions.etcd`.',
        });
    }
    if (to.major !== from.major || to.minor > from.minor + 1) {
        throw new failure/* Failure */.HR(`etcd runs ${from.version}, and ${tag} would skip a minor.`, {
            fix: `Set \`versions.etcd\` to a release of ${from.major}.${from.minor + 1} first.`,
        });
    }
    return to.minor === from.minor ? 'patch' : 'minor';
}

;// CONCATENATED MODULE: ./src/steps/upgrade/plan-upgrade.ts












function etcdPinMoves({ inventory }, { facts }) {
    return inventory.versions.etcd !== facts.mark?.versions.etcd;
}
/** Control planes, the one that leads first; then hosts that only run etcd; then workers. */
function inUpgradeOrder({ controlPlanes, nodeTargets, targets }, leader) {
    return [...new Set([leader, ...controlPlanes, ...targets.filter((name) => !nodeTargets.includes(name)), ...targets])];
}
/** An upgrade takes in the whole cluster, so the inventory must list all of it, and all of it must be well. */
function refuseUnfit(hosts, registered, etcd) {
    const strangers = [
        ...registered.filter(({ name }) => !hosts.some((host) => host.name === name)),
        ...etcd.members.filter(({ address }) => !hosts.some((host) => host.runsEtcd && host.address === address)),
    ];
    if (strangers.length > 0) {
        const names = [...new Set(strangers.map(({ name }) => name))].join(', ');
        throw new failure/* Failure */.HR(`The cluster has members that are not in the inventory: ${names}`, {
            fix: 'An upgrade moves every node or none. List them, or take them out of the cluster.',
        });
    }
    const ills = [
        ...registered.flatMap(({ name, ready, reason }) => (ready ? [] : `${name} is not Ready (${reason})`)),
        ...hosts.flatMap(({ runsEtcd, address, name }) => runsEtcd && !etcd.healthy.some((member) => member.address === address) ? `etcd on ${name} is not healthy` : []),
    ];
    if (ills.length > 0) {
        throw new failure/* Failure */.HR(`The cluster is not healthy: ${ills.join('; ')}.`, { fix: 'Repair that, or `remove` the node.' });
    }
}
/** Refuses what must not be upgraded. Gives no plan when every host is as the inventory has it. */
function planUpgrade(blueprint, survey, nodes) {
    const { etcdHosts, nodeTargets, inventory } = blueprint;
    const { kubernetes } = inventory;
    return {
        name: 'Plan the upgrade',
        readOnly: true,
        hosts: [step/* RUNNER */.zK],
        afterAll: [nodes],
        async check(context) {
            const { signal } = context;
            const { leader: leaderName, running } = context.resultOf(survey);
            if (!running?.nodes) {
                throw new failure/* Failure */.HR(`No API server of the cluster "${blueprint.name}" answers.`, {
                    fix: 'Check `cluster-name` and the inventory. `up` makes a cluster, and starts stopped services.',
                });
            }
            const registered = running.nodes;
            const all = inUpgradeOrder(blueprint, leaderName).map((name) => context.resultOf(nodes, name));
            const listed = all.map(({ member, name, address, facts }) => {
                const own = registered.find((node) => node.name === name);
                if (nodeTargets.includes(member.name) && !(facts.joined && own)) {
                    throw new failure/* Failure */.HR(`${member.name} is in the inventory, and has not joined the cluster.`, {
                        fix: 'Add it with `up` at the present version, or list it only after the upgrade.',
                    });
                }
                return {
                    ...{ host: member.name, name, address, kubelet: own?.version, apiServer: facts.apiServerVersion },
                    runsEtcd: etcdHosts.length > 0 ? etcdHosts.includes(member.name) : (0,steps_blueprint/* isControlPlane */.gx)(member),
                    cordoned: own?.cordoned ?? false,
                };
            });
            const versions = {
                apiServers: listed.flatMap(({ apiServer }) => apiServer ?? []),
                kubelets: listed.flatMap(({ kubelet }) => kubelet ?? []),
            };
            const leader = context.resultOf(nodes, leaderName);
            let to = kubernetes.version ?? running.version;
            refuseSkew(to, versions);
            if (to.split('.').length < 3)
                refuseSkew((to = await (0,choose_version/* newestPatch */.Bd)(blueprint, to, leader, signal)), versions);
            const isThere = (node) => [node.facts.programs.kubeadm, node.facts.programs.kubelet].every((program) => program?.version === to) &&
                (0,install_runtime/* movedComponents */.Q7)(blueprint, node).length === 0 &&
                !((0,steps_blueprint/* isControlPlane */.gx)(node.member) && etcdPinMoves(blueprint, node));
            if (all.every(isThere) && Object.values(versions).every((each) => each.every((version) => version === to))) {
                return (0,step/* done */.Vw)(undefined, `every node runs ${to}`);
            }
            const hosts = listed.map((host) => {
                const moves = host.kubelet !== to || (0,install_runtime/* movedComponents */.Q7)(blueprint, context.resultOf(nodes, host.host)).length > 0;
                return { ...host, drains: host.kubelet !== undefined && moves && (0,drain/* podsCanMove */.ag)(host.name, registered) };
            });
            const members = await (0,etcd_members/* listMembers */.YV)(leader.host, signal);
            refuseUnfit(hosts, registered, { members, healthy: await (0,etcd_members/* healthyMembers */.D3)(leader.host, members, signal) });
            for (const node of all.filter(({ member }) => (0,steps_blueprint/* isControlPlane */.gx)(member)))
                await requireReadyApi(node, signal);
            // A drain that fails comes after the control planes have moved, when going back may cost writes.
            for (const { name } of hosts.filter(({ drains }) => drains))
                await (0,drain/* rehearseDrain */.m9)(leader.host, name, signal);
            const from = oldestOf(versions.apiServers);
            const { network, serviceCidr, config } = kubernetes;
            const dns = network === 'none' ? undefined : { address: (0,service_addresses/* serviceAddresses */.s)(serviceCidr).dns, domain: (0,kubeadm_documents/* dnsDomainOf */.Hp)(config) };
            return (0,step/* done */.Vw)({ format: 1, from, to, externalEtcd: etcdHosts.length > 0, hosts, dns }, `${from} to ${to}`);
        },
    };
}
async function requireReadyApi({ host, name }, signal) {
    const { code, stderr } = await host.run((0,sh.sh) `${kubectl/* KUBECTL */.J0} get --raw /readyz`, { signal, allowFailure: true });
    if (code === 0)
        return;
    throw new failure/* Failure */.HR(`The cluster is not healthy: the API server on ${name} is not ready.`, {
        output: stderr,
        fix: 'Repair that, or `remove` the node.',
    });
}

;// CONCATENATED MODULE: ./src/steps/upgrade/change-steps.ts














/** kubeadm waits five minutes for each of four components, and as long again to put one back. */
const TIMEOUT_MS = 45 * 60_000;
/**
 * Our own checks cover these. kubeadm gives its test Job 15 s, which a busy cluster misses, and its system check fails
 * wherever the kernel's build options are not on disk.
 */
const kubeadmUpgrade = (args) => (0,sh.sh) `GODEBUG=netdns=go kubeadm upgrade ${args} --patches ${paths/* PATCHES_DIR */.rf} --ignore-preflight-errors CreateJob,SystemVerification 2>&1`;
async function runOn({ host, facts }, script, { signal }) {
    const units = ['kubelet', 'containerd', ...(facts.etcd ? [external/* ETCD_UNIT */.M4] : [])];
    await host.run(script, { signal, timeoutMs: TIMEOUT_MS }).catch((0,explain_failure/* explainFailure */.S)(host, units, signal));
}
/**
 * kubeadm's order: etcd, every control plane, then each kubelet, so that none is ever newer than an API server.
 * Each inner list is one sequence, to be begun only when the one before has passed on all its hosts.
 */
function changeSteps(upgrading, objects) {
    const { blueprint, transaction, nodes } = upgrading;
    const { id, plan, participants } = transaction;
    const [leader = ''] = participants;
    const named = (isWanted) => plan.hosts.filter(isWanted).map(({ host }) => host);
    const changing = (0,record/* setState */.wb)(transaction, 'changing');
    const scripted = (about, script) => ({
        ...about,
        check: () => ({
            kind: about.kind ?? 'change',
            detail: about.detail,
            apply: (context) => runOn(context.resultOf(nodes), script(context.resultOf(nodes), context), context),
        }),
    });
    const etcd = scripted({ name: 'Upgrade etcd', hosts: blueprint.etcdHosts, concurrency: 1, detail: 'move the member, if its image has' }, ({ facts }) => (0,sh.sh) `
if ${(0,host_files/* differsFromStaged */.MH)(`${facts.binDir}/etcd`)}; then
${changing}
${(0,host_files/* installStaged */.ki)(id, ['etcd', 'etcdctl', 'etcdutl'])}
systemctl restart ${external/* ETCD_UNIT */.M4}
fi
${await_health/* awaitExternalEtcd */.s}`);
    const controlPlanes = named(({ apiServer }) => apiServer);
    // On all of them first: if the leader is lost, the others' records tell that its API server may have run.
    const begin = scripted({ name: 'Record: changing', hosts: controlPlanes, kind: 'action', detail: 'changing' }, () => changing);
    const planes = scripted({
        name: 'Upgrade the control planes',
        hosts: controlPlanes,
        concurrency: 1,
        detail: `kubeadm upgrade to ${plan.to}`,
    }, (node, context) => {
        const isLeader = context.host === leader;
        const movesEtcd = !plan.externalEtcd && etcdPinMoves(blueprint, node);
        if (plan.from === plan.to && !movesEtcd)
            return (0,host_files/* installStaged */.ki)(id, ['kubeadm']);
        return (0,sh/* lines */.M)((0,host_files/* installStaged */.ki)(id, ['kubeadm']), isLeader && movesEtcd && (0,cluster_objects/* pinEtcd */.Gj)(context.resultOf(objects, step/* RUNNER */.zK), blueprint.inventory.versions.etcd), kubeadmUpgrade(isLeader ? ['apply', `v${plan.to}`, '--yes'] : ['node']), (0,await_restart/* awaitApiServer */.E9)(plan.to), 
        // kubeadm turns to the add-ons once the last control plane has moved.
        context.host === controlPlanes.at(-1) && (0,cluster_objects/* restoreProxyAlias */.Ji)(context.resultOf(objects, step/* RUNNER */.zK)));
    });
    const addOns = scripted({ name: 'Wait for the add-ons', hosts: [leader], kind: 'action', detail: 'kube-proxy and CoreDNS have moved' }, (_, context) => (0,cluster_objects/* awaitRollouts */.ju)(context.resultOf(objects, step/* RUNNER */.zK), plan.hosts.length));
    const verify = scripted({ name: 'Verify the nodes', hosts: participants, kind: 'action', detail: 'the node is Ready, and DNS answers' }, (node, context) => (0,sh/* lines */.M)(blueprint.nodeTargets.includes(context.host) && (0,sh/* lines */.M)((0,await_restart/* awaitKubelet */.h8)(node.name, plan.to), (0,await_dns/* awaitDns */.q)(plan)), (0,record/* setState */.wb)(transaction, 'changed')));
    return [[etcd], [begin], [planes], [upgradeNodes(upgrading)], [addOns], [verify]];
}
function upgradeNodes({ blueprint, transaction, nodes }) {
    const { id, plan, participants } = transaction;
    return {
        name: 'Upgrade the nodes',
        hosts: participants,
        concurrency: 1,
        check(context) {
            const node = context.resultOf(nodes);
            const { host: leader } = context.resultOf(nodes, participants[0]);
            const { kubelet, apiServer, cordoned, drains } = plan.hosts.find(({ host }) => host === context.host);
            const components = (0,install_runtime/* movedComponents */.Q7)(blueprint, node);
            const install = (0,sh/* lines */.M)(kubelet !== undefined &&
                kubelet !== plan.to &&
                !apiServer && [(0,host_files/* installStaged */.ki)(id, ['kubeadm']), kubeadmUpgrade(['node'])], (0,host_files/* installStaged */.ki)(id), host_files/* restartChangedRuntime */._y, kubelet !== undefined && [(0,sh.sh) `systemctl restart kubelet`, (0,await_restart/* awaitKubelet */.h8)(node.name, plan.to)], apiServer !== undefined && (0,await_restart/* awaitApiServer */.E9)(plan.to, await_restart/* STATIC_POD_SETTLING_S */.G5));
            return {
                kind: 'change',
                detail: `${drains ? 'drain, and ' : ''}install ${[`Kubernetes ${plan.to}`, ...components].join(', ')}`,
                async apply(context) {
                    const { signal } = context;
                    await runOn(node, (0,record/* setState */.wb)(transaction, 'changing'), context);
                    context.waitingFor(`${node.name} to drain`);
                    if (drains)
                        await (0,drain/* drainNode */.Tb)(leader, node.name, signal);
                    context.waitingFor(`${node.name} to be Ready on ${plan.to}`);
                    await runOn(node, install, context);
                    if (drains && !cordoned)
                        await (0,drain/* uncordonNode */.xt)(leader, node.name, signal);
                },
            };
        },
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/steps/backup/sealed-file.ts
var sealed_file = __webpack_require__(8079);
// EXTERNAL MODULE: ./src/steps/backup/send-snapshot.ts
var send_snapshot = __webpack_require__(751);
// EXTERNAL MODULE: ./src/steps/backup/take-backup.ts
var take_backup = __webpack_require__(3390);
// EXTERNAL MODULE: ./src/steps/configure-kubelet.ts
var configure_kubelet = __webpack_require__(72548);
// EXTERNAL MODULE: ./src/steps/etcd/data.ts
var data = __webpack_require__(26896);
// EXTERNAL MODULE: ./src/steps/etcd/tools.ts
var etcd_tools = __webpack_require__(93417);
// EXTERNAL MODULE: ./src/steps/host/downloads.ts
var downloads = __webpack_require__(22427);
// EXTERNAL MODULE: ./src/steps/host/files.ts
var steps_host_files = __webpack_require__(37685);
// EXTERNAL MODULE: ./src/steps/host/mark.ts
var host_mark = __webpack_require__(78605);
// EXTERNAL MODULE: ./src/steps/install-kubernetes.ts
var install_kubernetes = __webpack_require__(89881);
// EXTERNAL MODULE: ./src/steps/list-images.ts
var list_images = __webpack_require__(75566);
// EXTERNAL MODULE: ./src/steps/start-runtime.ts
var start_runtime = __webpack_require__(31586);
// EXTERNAL MODULE: ./src/steps/upgrade/plan.ts
var plan = __webpack_require__(99177);
;// CONCATENATED MODULE: ./src/steps/upgrade/prepare-steps.ts


























/** Brings all that is new to every host, and saves all that is old. The cluster runs on as it was. */
function prepareUpgrade(upgrading) {
    const { blueprint, transaction, nodes } = upgrading;
    const programs = downloadPrograms(upgrading);
    const images = (0,list_images/* listImages */.v)(blueprint, nodes, programs);
    const pull = {
        name: 'Pull the images',
        hosts: transaction.participants,
        async check(context) {
            const work = await blueprint.downloads.images(context.resultOf(nodes), context.resultOf(images).needed, context.signal);
            return work ? { ...work, kind: 'action', undo: undefined } : (0,step/* done */.Vw)();
        },
    };
    const etcd = prepareEtcd(upgrading, images);
    const objects = {
        name: "Read kubeadm's objects",
        hosts: [step/* RUNNER */.zK],
        afterAll: [pull, etcd],
        check: async (context) => (0,step/* done */.Vw)(await (0,cluster_objects/* readObjects */.$I)(context.resultOf(nodes, transaction.participants[0]).host, context.signal)),
    };
    const files = {
        name: 'Save the old files',
        hosts: transaction.participants,
        afterAll: [objects],
        check: (context) => ({
            kind: 'action',
            detail: 'keep the programs and their configuration',
            async apply({ signal }) {
                const node = context.resultOf(nodes);
                const content = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: context.resultOf(objects, step/* RUNNER */.zK) });
                const script = (0,sh/* lines */.M)((0,host_files/* stageFiles */.Iz)(configuration(blueprint, node, context.resultOf(programs), context.resultOf(images))), blueprint.controlPlanes.includes(context.host) && (0,steps_host_files/* writeFile */._h)({ path: plan/* OBJECTS_FILE */.q9, content }), host_files/* saveFiles */.PQ);
                await node.host.run(script, { signal });
            },
        }),
    };
    return { steps: [programs, images, pull, etcd, objects, files, saveEtcd(upgrading, files)], objects };
}
function downloadPrograms({ blueprint, transaction, nodes }) {
    const version = transaction.plan.to;
    return {
        name: 'Download the programs',
        hosts: transaction.participants,
        check(context) {
            const node = context.resultOf(nodes);
            const { programs, binDir } = node.facts;
            const names = install_kubernetes/* PROGRAMS */.i.filter((name) => programs[name]?.version !== version);
            const components = (0,install_runtime/* movedComponents */.Q7)(blueprint, node);
            const installers = [
                ...names.map((name) => (0,downloads/* installProgram */.G2)((0,downloads/* kubernetesArtifact */.bq)(name, version, node.architecture), `${plan/* NEW_ROOT */.Gp}${binDir}/${name}`)),
                ...components.map((name) => (0,install_runtime/* installer */.$i)(name, blueprint.inventory.versions[name] ?? '', node, plan/* NEW_ROOT */.Gp)),
            ];
            const detail = `download ${[...names, ...components].join(', ') || 'nothing'}`;
            return {
                kind: 'action',
                detail,
                async apply(context) {
                    const { signal } = context;
                    await node.host.run((0,sh/* lines */.M)((0,record/* setState */.wb)(transaction, 'saving'), (0,sh.sh) `mkdir -p ${plan/* UPGRADE_DIR */.B7}`), { signal });
                    await blueprint.downloads.install(node, detail, installers).apply(context);
                    const kubelet = (names.includes('kubelet') ? undefined : programs.kubelet?.path) ?? `${binDir}/kubelet`;
                    return { version, kubelet, kubeadm: names.includes('kubeadm') ? `${plan/* NEW_ROOT */.Gp}${binDir}/kubeadm` : undefined };
                },
            };
        },
    };
}
/** What `up` would write at the new versions, so that it finds nothing to do afterwards. */
function configuration(blueprint, node, programs, images) {
    const { inventory, nodeTargets } = blueprint;
    const { mark, binDir } = node.facts;
    const present = (0,install_runtime/* movedComponents */.Q7)(blueprint, node).includes('containerd') ? undefined : node.facts.programs.containerd;
    const containerd = {
        path: present?.path ?? `${binDir}/containerd`,
        version: present?.version ?? inventory.versions.containerd ?? '',
        replaced: !present,
    };
    return [
        ...(0,start_runtime/* containerdService */.L)(inventory, node, containerd, images).files,
        ...(nodeTargets.includes(node.member.name) ? (0,configure_kubelet/* kubeletService */.e)(node, programs.kubelet).files : []),
        ...(mark ? [{ path: paths/* MARK_FILE */.NN, content: (0,host_mark/* formatMark */.r)({ ...mark, versions: inventory.versions }) }] : []),
    ];
}
function prepareEtcd({ blueprint, transaction, nodes }, images) {
    const { hosts, externalEtcd, from, to } = transaction.plan;
    return {
        name: "Compare etcd's versions",
        hosts: hosts.filter(({ runsEtcd }) => runsEtcd).map(({ host }) => host),
        check: (context) => ({
            kind: 'action',
            detail: `make ready for ${context.resultOf(images).etcd}`,
            async apply({ signal }) {
                const { host, facts } = context.resultOf(nodes);
                const image = context.resultOf(images).etcd;
                const ask = (0,sh/* lines */.M)((0,etcd_tools/* fetchEtcdTools */.Qh)(plan/* ETCD_WORK_DIR */.Ry, externalEtcd), (0,etcd_tools/* describeEtcdTools */.dO)(plan/* ETCD_WORK_DIR */.Ry));
                const tools = (0,etcd_tools/* parseEtcdTools */.RE)((await host.run(ask, { signal })).stdout);
                const move = judgeEtcd(tools.version, image.replace(/.*:/, ''), blueprint.inventory.versions.etcd !== undefined);
                const mayRestore = move === 'minor' || minor_default()(from) !== minor_default()(to);
                if (mayRestore && !tools.canRestore) {
                    throw (0,etcd_tools/* cannotRestore */.U7)(tools, 'this upgrade could not be undone', `first run \`upgrade\` at Kubernetes ${from}`);
                }
                const script = (0,sh/* lines */.M)(mayRestore && (0,data/* requirePlainData */.E3)(externalEtcd), move === 'minor' && (0,sh.sh) `: >${plan/* ETCD_MINOR_FILE */.kr}`, externalEtcd && move !== 'ahead' && (0,etcd_tools/* fetchEtcdTools */.Qh)(plan/* NEW_ROOT */.Gp + facts.binDir, true, image));
                await host.run(script, { signal });
            },
        }),
    };
}
/** Last of all, so that going back loses the fewest writes. Every member gets the one snapshot. */
function saveEtcd({ transaction, nodes }, files) {
    const { hosts, externalEtcd } = transaction.plan;
    const members = hosts.filter(({ runsEtcd }) => runsEtcd).map(({ host }) => host);
    async function apply(context) {
        const { signal } = context;
        const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'k8s-bootstrap-'));
        // It holds every Secret, so it crosses the runner's disk under a key that exists only in memory.
        const [path, key] = [(0,external_node_path_.join)(folder, 'snapshot'), (0,external_node_crypto_.randomBytes)(32).toString('hex')];
        try {
            const source = context.resultOf(nodes, members[0]).host;
            const takenAt = (await source.run((0,sh.sh) `date -u +%Y-%m-%dT%H:%M:%SZ`, { signal })).stdout;
            await (0,sealed_file/* writeSealedFile */.k)(path, key, '', (write) => (0,take_backup/* streamSnapshot */.V)(source, externalEtcd, write, signal));
            const { snapshot } = await (0,sealed_file/* openSealedFile */.D)(path, key);
            for (const { host } of members.map((name) => context.resultOf(nodes, name))) {
                await (0,send_snapshot/* sendSnapshot */.T)(host, plan/* ETCD_WORK_DIR */.Ry, snapshot, signal);
                await host.run((0,sh/* lines */.M)((0,steps_host_files/* writeFile */._h)({ path: plan/* SNAPSHOT_TIME_FILE */.Ew, content: takenAt }), (0,sh.sh) `sync -f ${plan/* ETCD_WORK_DIR */.Ry}`), {
                    signal,
                });
            }
        }
        finally {
            await (0,promises_.rm)(folder, { recursive: true, force: true });
        }
    }
    const detail = `give a snapshot to ${members.join(', ')}`;
    return { name: 'Save etcd', hosts: [step/* RUNNER */.zK], afterAll: [files], check: () => ({ kind: 'action', detail, apply }) };
}

// EXTERNAL MODULE: ./src/commands/job.ts
var commands_job = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/commands/kubeconfig-file.ts
var kubeconfig_file = __webpack_require__(29190);
// EXTERNAL MODULE: ./src/commands/open-fleet.ts + 1 modules
var open_fleet = __webpack_require__(66446);
// EXTERNAL MODULE: ./src/commands/report-cluster.ts + 1 modules
var report_cluster = __webpack_require__(38751);
// EXTERNAL MODULE: ./src/commands/stage.ts
var commands_stage = __webpack_require__(4700);
// EXTERNAL MODULE: ./src/commands/transact.ts + 4 modules
var transact = __webpack_require__(68047);
;// CONCATENATED MODULE: ./src/commands/upgrade.ts






















async function upgrade(job) {
    const { request, inventory, front, run } = job;
    (0,commands_job/* refuseLimit */.Y$)(job);
    (0,require_control_plane/* requireControlPlane */.v)(inventory);
    (0,kubeconfig_file/* checkKubeconfigPath */.r4)(request.kubeconfigPath);
    const fleet = await (0,open_fleet/* openFleet */.x)(job);
    const blueprint = (0,steps_blueprint/* drawBlueprint */.W3)(inventory, fleet);
    job.report({ hosts: blueprint.targets });
    const access = fleet.access(blueprint.targets, { launch: false });
    const lock = (0,lock_cluster/* lockCluster */._)(blueprint.targets, access.connect, request.runLabel);
    const inspect = (0,inspect_host/* inspectHost */.x)(access.connect, [lock], front.log);
    const survey = (0,survey_cluster/* surveyCluster */.v)(blueprint, inspect);
    // All that `up` refuses is refused here too, but for the versions.
    const kubernetes = { ...inventory.kubernetes, version: undefined };
    const anyVersion = { ...blueprint, inventory: { ...inventory, kubernetes, versions: {} } };
    const compare = (0,check_cluster/* checkCluster */.z)(anyVersion, survey, front.log);
    const nodes = (0,preflight/* preflight */.M)(anyVersion, inspect, survey, compare);
    const planning = planUpgrade(blueprint, survey, nodes);
    if (!(await run.perform([...access.steps, lock, inspect, survey, compare, nodes, planning])))
        return;
    const plan = run.results.get(planning, step/* RUNNER */.zK);
    if (plan) {
        const participants = plan.hosts.map(({ host }) => host);
        const transaction = (0,record/* newTransaction */.d$)({ kind: 'upgrade', runLabel: request.runLabel, participants, plan });
        const stage = (0,commands_stage/* openStage */.j)(job, fleet, access.connect);
        const upgrading = { blueprint, transaction, nodes };
        const { steps, objects } = prepareUpgrade(upgrading);
        const saved = (0,record_steps/* enterState */.Y8)(transaction, 'saved', participants, stage.reach);
        await (0,transact/* transact */.hL)(stage, transaction, async () => {
            for (const sequence of [steps, [saved], ...changeSteps(upgrading, objects)]) {
                if (sequence.some(({ hosts }) => hosts.length > 0) && !(await run.perform(sequence)))
                    return false;
            }
            return true;
        });
    }
    const { leader, running } = run.results.get(survey, step/* RUNNER */.zK);
    if (run.result !== 'ok')
        return;
    const version = plan?.to ?? running?.version ?? '';
    await report(job, blueprint, nodes, { leader, version, before: running?.nodes ?? [] });
}
/** Sets the outputs of `status`. The kubeconfig is a new one, as kubeadm renews its certificate. */
async function report(job, blueprint, nodes, cluster) {
    const { run, front, inventory } = job;
    const leader = run.results.get(nodes, cluster.leader);
    const kubeconfig = (0,fetch_kubeconfig/* fetchKubeconfig */.U)(blueprint.name, () => leader, [], front.log);
    if (!(await run.perform([kubeconfig])))
        return;
    const registered = await (0,kubectl/* listNodes */.iR)(leader.host, front.signal).catch(kubectl/* ifSilent */.H2);
    if (!registered)
        front.log.warn('The API server did not answer at the end. The nodes are listed as last verified.');
    await (0,report_cluster/* reportCluster */.f)(job, blueprint, {
        version: cluster.version,
        endpoint: inventory.kubernetes.endpoint ?? `${leader.address}:${model/* API_PORT */.l}`,
        kubeconfig: run.results.get(kubeconfig, step/* RUNNER */.zK),
        registered: registered ?? cluster.before.map((node) => ({ ...node, version: cluster.version })),
        hosts: new Map(run.results.allOf(nodes).map((node) => [node.name, [node.member.name, node]])),
    });
}


/***/ }),

/***/ 65900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ checkCluster)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40614);
/* harmony import */ var _inventory_kubernetes_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2115);
/* harmony import */ var _kubernetes_config_digests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87680);
/* harmony import */ var _node_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30878);





/** Refuses what `up` cannot do to the cluster as a whole, since it only adds. */
function checkCluster(blueprint, survey, log) {
    return {
        name: 'Compare with the inventory',
        readOnly: true,
        hosts: [_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .RUNNER */ .zK],
        after: [survey],
        check(context) {
            const found = context.resultOf(survey);
            const { running, leader } = found;
            const isAway = (name) => !found.hosts.has(name) && !blueprint.fleet.isMissing(name);
            const away = blueprint.controlPlanes.filter(isAway);
            const allAway = [...new Set([...away, ...blueprint.etcdHosts.filter(isAway)])];
            const strangers = unlistedNodes(blueprint, found);
            // The run can do without a control plane only if that one is in the cluster already.
            if (allAway.length > 0 && (!running || away.length > strangers.filter((node) => node.controlPlane).length)) {
                throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The run needs these hosts, and could not reach them: ${allAway.join(', ')}`);
            }
            if (allAway.length > 0)
                log.warn(`Going on without these hosts: ${allAway.join(', ')}`);
            if (running)
                refuseChangedSettings(blueprint, found, running);
            if (running)
                (0,_kubernetes_config_digests_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseChangedConfig */ .Z)(blueprint.inventory.kubernetes.config, found.hosts.get(leader)?.facts.mark?.config, log);
            const leftOut = running
                ? []
                : [leader, ...blueprint.etcdHosts].filter((name) => !blueprint.targets.includes(name));
            if (leftOut.length > 0) {
                throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`There is no cluster yet, and \`limit\` leaves out ${leftOut.join(', ')}, where it starts.`, {
                    fix: 'Add that to `limit`, or run without one.',
                });
            }
            const voters = blueprint.etcdHosts.length || blueprint.controlPlanes.length;
            if (voters % 2 === 0) {
                log.warn(`etcd has an even number of members, ${voters}, and so outlives no more failures than ${voters - 1} would.`);
            }
            const surplus = strangers.filter((node) => away.length === 0 || !node.controlPlane).map((node) => node.name);
            if (surplus.length > 0 && blueprint.targets.length === blueprint.members.size) {
                log.warn(`These nodes are not in the inventory, and are left as they are: ${surplus.join(', ')}`);
            }
            return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_4__/* .done */ .Vw)();
        },
    };
}
function unlistedNodes(blueprint, survey) {
    const listed = new Set([...survey.hosts].map(([name, host]) => (0,_node_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .identify */ .l)(name, host, blueprint, survey).name));
    return (survey.running?.nodes ?? []).filter((node) => !listed.has(node.name));
}
function refuseChangedSettings({ inventory, etcdHosts }, { hosts, leader }, running) {
    const { version, network, podCidr, serviceCidr, endpoint } = inventory.kubernetes;
    if (version && !(0,_inventory_kubernetes_version_js__WEBPACK_IMPORTED_MODULE_1__/* .fitsVersion */ .vC)(running.version, version)) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The cluster runs Kubernetes ${running.version}, and the inventory asks for ${version}.`, {
            fix: 'Use `upgrade` to move it, or `rebuild` to replace it.',
        });
    }
    const mark = hosts.get(leader)?.facts.mark;
    const settings = [
        ['network', mark?.network, network],
        ['pod-cidr', mark?.podCidr, podCidr],
        ['service-cidr', mark?.serviceCidr, serviceCidr],
        ['endpoint', mark?.endpoint ?? 'unset', endpoint ?? 'unset'],
        ['etcd', mark?.externalEtcd ? 'external' : 'stacked', etcdHosts.length > 0 ? 'external' : 'stacked'],
    ];
    const changes = settings.flatMap(([key, has, wants]) => (has === wants ? [] : `${key} is ${has}, not ${wants}`));
    if (changes.length > 0) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The cluster differs from the inventory: its ${changes.join('; its ')}.`, {
            fix: 'Put the inventory back, or use `rebuild` to replace the cluster.',
        });
    }
}


/***/ }),

/***/ 48387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ awaitExternalEtcd)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89850);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28525);



/** Waits on a host of external etcd until its member is part of a quorum. */
const awaitExternalEtcd = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
deadline=$(($(date +%s) + 120))
until ${(0,_members_js__WEBPACK_IMPORTED_MODULE_0__/* .etcdCurl */ .Xp)(_host_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ETCD_PKI_DIR */ .qu)} https://127.0.0.1:2379/health 2>/dev/null | grep -q '"health": *"true"'; do
  [ "$(date +%s)" -lt $deadline ] || { echo 'etcd has no quorum. Its hosts must reach each other on TCP 2380.' >&2; exit 1; }
  sleep 0.3
done`;


/***/ }),

/***/ 55160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ awaitApiServer),
/* harmony export */   G5: () => (/* binding */ STATIC_POD_SETTLING_S),
/* harmony export */   a0: () => (/* binding */ waitUntil),
/* harmony export */   h8: () => (/* binding */ awaitKubelet)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27703);
/* harmony import */ var _kubectl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26898);


const PATIENCE_S = 300;
/** Repeats a test on the host. What it last left in `$seen` is shown if time runs out. */
function waitUntil(what, test) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
deadline=$(($(date +%s) + ${PATIENCE_S})) seen=
until ${test}; do
  [ "$(date +%s)" -lt $deadline ] || { echo ${`Waited ${PATIENCE_S / 60} minutes for ${what}.`} "$seen" >&2; exit 1; }
  sleep 1
done`;
}
/** For a control plane's own API server to be ready, and to have been so for this many seconds. */
function awaitApiServer(version, steadySeconds = 0) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
since=
is_steady() {
  if ! { seen=$(${_kubectl_js__WEBPACK_IMPORTED_MODULE_0__/* .KUBECTL */ .J0} get --raw /readyz 2>&1) && seen=$(${_kubectl_js__WEBPACK_IMPORTED_MODULE_0__/* .KUBECTL */ .J0} get --raw /version 2>&1) &&
    printf %s "$seen" | grep -q ${`"gitVersion": *"v${version}[-+"]`}; }; then
    since=
    return 1
  fi
  since=\${since:-$(date +%s)}
  [ $(($(date +%s) - since)) -ge ${steadySeconds} ]
}
${waitUntil(`an API server of ${version} to be ready`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `is_steady`)}`;
}
/**
 * A kubelet of another version may replace the static pods just after it has reported. Until then the old ones answer,
 * and to go on to the next control plane would take two members of etcd down at once.
 */
const STATIC_POD_SETTLING_S = 15;
/**
 * For the kubelet that now runs to report its Node Ready. A Node says Ready for a while after its kubelet has stopped,
 * and one from a snapshot says what it said then, so the report must be newer than the process.
 */
function awaitKubelet(node, version) {
    const ready = '.status.conditions[?(@.type=="Ready")]';
    const fields = `jsonpath={${ready}.status} {.status.nodeInfo.kubeletVersion} {${ready}.lastHeartbeatTime} {${ready}.message}`;
    // A control plane that drops packets takes its share of Go's 30 s for dialling, before the next is tried.
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `
has_reported() {
  seen=$(GODEBUG=netdns=go kubectl --kubeconfig /etc/kubernetes/kubelet.conf --cache-dir /run/k8s-bootstrap.cache \
    --request-timeout 40s get node ${node} -o ${fields} 2>&1) || return
  set -- $(printf '%s\n' "$seen" | tail -n 1 | cut -d ' ' -f 1-3)
  [ $# = 3 ] && [ "$1" = True ] && [ "\${2%%[-+]*}" = ${`v${version}`} ] && systemctl -q is-active kubelet || return
  started=$(TZ=UTC systemctl show -p ExecMainStartTimestamp --value kubelet)
  [ "$(date -d "$3" +%s)" -ge "$(date -d "$started" +%s)" ]
}
${waitUntil(`the kubelet ${version} to report ${node} Ready`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_1__.sh) `has_reported`)}`;
}


/***/ }),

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

/***/ 50643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ kubeProxyAlias),
/* harmony export */   v: () => (/* binding */ clusterInfo)
/* harmony export */ });
/* harmony import */ var _api_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90730);
/* harmony import */ var _kubeadm_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3362);


/* A host that joins with the raw kubeadm command has no line for the API's name, so these lead it by address. */
function clusterInfo(endpoint, caCert) {
    return {
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name: 'cluster-info', namespace: 'kube-public' },
        data: { kubeconfig: (0,_kubeadm_config_js__WEBPACK_IMPORTED_MODULE_1__/* .discoveryKubeconfig */ .EU)(endpoint, caCert) },
    };
}
/** Changing it restarts every kube-proxy. */
function kubeProxyAlias(address) {
    return {
        apiVersion: 'apps/v1',
        kind: 'DaemonSet',
        metadata: { name: 'kube-proxy', namespace: 'kube-system' },
        spec: { template: { spec: { hostAliases: [{ ip: address, hostnames: [_api_name_js__WEBPACK_IMPORTED_MODULE_0__/* .API_NAME */ .FZ] }] } } },
    };
}


/***/ }),

/***/ 47912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ awaitDns)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _kubernetes_await_restart_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55160);
/* harmony import */ var _networks_pod_probe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45379);



function awaitDns({ dns }) {
    return (dns &&
        (0,_kubernetes_await_restart_js__WEBPACK_IMPORTED_MODULE_0__/* .waitUntil */ .a0)('the cluster DNS to answer a pod', (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `seen=$( ${(0,_networks_pod_probe_js__WEBPACK_IMPORTED_MODULE_1__/* .probeFromPod */ .C)({ dns: dns.address, domain: dns.domain })} )`));
}


/***/ }),

/***/ 57611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ readObjects),
/* harmony export */   Gj: () => (/* binding */ pinEtcd),
/* harmony export */   Ji: () => (/* binding */ restoreProxyAlias),
/* harmony export */   ju: () => (/* binding */ awaitRollouts),
/* harmony export */   v5: () => (/* binding */ putObjectsBack)
/* harmony export */ });
/* unused harmony export withEtcdTag */
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26898);
/* harmony import */ var _kubernetes_raw_join_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50643);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99177);





const REWRITTEN = [
    ...['kubeadm-config', 'kubelet-config', 'kube-proxy', 'coredns'].map((name) => `configmap/${name}`),
    ...['daemonset/kube-proxy', 'deployment/coredns'],
];
/** The objects in kube-system that kubeadm rewrites, fit to replace whatever is there later. */
async function readObjects(controlPlane, signal) {
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `${_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} get --namespace kube-system --ignore-not-found -o json ${REWRITTEN}`;
    const { items } = JSON.parse((await controlPlane.run(script, { signal })).stdout);
    return items.map((item) => ({ ...item, metadata: { ...item.metadata, resourceVersion: undefined, uid: undefined } }));
}
const putObjectsBack = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `${_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} replace --validate=false -f ${_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .OBJECTS_FILE */ .q9} >/dev/null`;
/** kubeadm takes etcd's tag from the stored configuration. All else in that stays. Undefined if it has this one. */
function withEtcdTag(clusterConfiguration, imageTag) {
    const config = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(clusterConfiguration, { version: '1.1' });
    if (!config.etcd?.local || config.etcd.local.imageTag === imageTag)
        return undefined;
    config.etcd.local.imageTag = imageTag;
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(config, { version: '1.1', lineWidth: 0 });
}
function pinEtcd(objects, imageTag) {
    const stored = objects.find(({ metadata }) => metadata.name === 'kubeadm-config')?.data?.ClusterConfiguration;
    const ClusterConfiguration = stored && withEtcdTag(stored, imageTag);
    if (!ClusterConfiguration)
        return undefined;
    const patch = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `patch --namespace kube-system configmap kubeadm-config --type merge --patch-file /dev/stdin`;
    return (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .kubectlWith */ .NO)({ data: { ClusterConfiguration } }, patch);
}
/** kubeadm writes kube-proxy anew, without the alias by which it finds the API on a node that joined by hand. */
function restoreProxyAlias(objects) {
    const address = objects.find(({ kind }) => kind === 'DaemonSet')?.spec?.template.spec.hostAliases?.[0]?.ip;
    return address ? (0,_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .applyObjects */ .r3)([(0,_kubernetes_raw_join_js__WEBPACK_IMPORTED_MODULE_2__/* .kubeProxyAlias */ .m)(address)]) : undefined;
}
function awaitRollouts(objects, nodeCount) {
    // kube-proxy is replaced one node at a time.
    const timeout = `${300 + 30 * nodeCount}s`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)(objects
        .filter(({ kind }) => kind !== 'ConfigMap')
        .map(({ kind, metadata: { name } }) => (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `${_kubernetes_kubectl_js__WEBPACK_IMPORTED_MODULE_1__/* .KUBECTL */ .J0} rollout status --namespace kube-system --timeout ${timeout} ${`${kind}/${name}`}`));
}


/***/ }),

/***/ 52834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bp: () => (/* binding */ dropSaved),
/* harmony export */   Gp: () => (/* binding */ printTouched),
/* harmony export */   Iz: () => (/* binding */ stageFiles),
/* harmony export */   MH: () => (/* binding */ differsFromStaged),
/* harmony export */   PQ: () => (/* binding */ saveFiles),
/* harmony export */   _y: () => (/* binding */ restartChangedRuntime),
/* harmony export */   il: () => (/* binding */ putFilesBack),
/* harmony export */   ki: () => (/* binding */ installStaged)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27703);
/* harmony import */ var _etcd_tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93417);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37685);
/* harmony import */ var _host_journal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42197);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89850);
/* harmony import */ var _host_spare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77413);
/* harmony import */ var _kubernetes_certificates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85734);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99177);








/* We replace a file in one move, so a hard link saves it. kubeadm writes in place, so its files are copied. */
const API_SERVER_MANIFEST = '/etc/kubernetes/manifests/kube-apiserver.yaml';
const KUBELET_FILES = ['config.yaml', 'kubeadm-flags.env', 'instance-config.yaml'].map((name) => `/var/lib/kubelet/${name}`);
/** All that `kubeadm upgrade` writes. Whatever else lies beside these is the user's. */
const KUBEADM_FILES = [
    ...KUBELET_FILES,
    ...['etcd', 'kube-apiserver', 'kube-controller-manager', 'kube-scheduler'].map((name) => `/etc/kubernetes/manifests/${name}.yaml`),
    ...[..._kubernetes_certificates_js__WEBPACK_IMPORTED_MODULE_4__/* .KUBECONFIGS */ .PM, 'kubelet.conf'].map((name) => `/etc/kubernetes/${name}`),
    ..._kubernetes_certificates_js__WEBPACK_IMPORTED_MODULE_4__/* .HOST_CERTIFICATES */ .eq.flatMap((name) => [`${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PKI_DIR */ .Hw}/${name}.crt`, `${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PKI_DIR */ .Hw}/${name}.key`]),
];
/** What kubeadm wrote anew in the last upgrade, as it was before, with any edits that were made by hand. */
const REWRITTEN_DIR = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .STATE_DIR */ .e$}/before-upgrade`;
const journalTag = (id) => `upgrade-${id}`;
/**
 * Defines `files_in ROOT`, which lists full paths; `same A B`; `put FROM TO`; and `stamp FILE`, which prints what
 * changes when a file is moved, even if it is then moved back.
 */
const functions = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
files_in() { [ ! -d "$1" ] || find "$1" ! -type d | cut -c "$((\${#1} + 1))-"; }
same() {
  [ "$1" -ef "$2" ] || { [ -f "$2" ] && [ "$(wc -c <"$1")" = "$(wc -c <"$2")" ] && [ "$(sha256sum <"$1")" = "$(sha256sum <"$2")" ]; }
}
put() {
  # The kubelet would read any other name in its folder of manifests.
  part=\${2%/*}/.k8s-bootstrap.part
  mkdir -p "\${2%/*}"
  rm -f "$part"
  # A new file takes the SELinux label of its folder.
  cp -P --preserve=mode,ownership "$1" "$part"
  sync "$part"
  mv -f "$part" "$2"
}
stamp() { stat -c '%i %z' "$1" 2>/dev/null || :; }`;
function stageFiles(files) {
    const staged = files.map((file) => ({ ...file, path: _plan_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_ROOT */ .Gp + file.path }));
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `mkdir -p ${staged.map(({ path }) => path.replace(/\/[^/]*$/, ''))}`, staged.map(_host_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeFile */ ._h));
}
/** Saves what the staged files will replace, and all that kubeadm may rewrite. */
const saveFiles = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
${functions}
old=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .OLD_ROOT */ .xD}
rm -rf "$old"
files_in ${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_ROOT */ .Gp} | while IFS= read -r path; do
  [ ! -e "$path" ] || { mkdir -p "$old\${path%/*}"; cp -al "$path" "$old$path" 2>/dev/null || cp -a "$path" "$old$path"; }
done
for path in ${KUBEADM_FILES}; do
  [ ! -e "$path" ] || { mkdir -p "$old\${path%/*}"; cp -a "$path" "$old$path"; }
done
stamp ${API_SERVER_MANIFEST} >${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .UPGRADE_DIR */ .B7}/api-server.stamp
stamp ${_etcd_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .ETCD_MANIFEST */ .jl} >${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .UPGRADE_DIR */ .B7}/etcd.stamp
sync -f "$old"`;
/** Installs the staged files of these names, or all. Those that are new are journalled, for `down` and the way back. */
function installStaged(id, names) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
${(0,_host_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .journalled */ .bP)(journalTag(id))}
${functions}
for path in ${KUBELET_FILES}; do [ -e "$path" ] || keep "$path"; done
new=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_ROOT */ .Gp}
files_in "$new" | grep -E ${`/(${names?.join('|') ?? '.*'})$`} | while IFS= read -r path; do
  [ -e "$path" ] || keep "$path"
  same "$new$path" "$path" || put "$new$path" "$path"
done
: >${_host_spare_js__WEBPACK_IMPORTED_MODULE_3__/* .UPGRADED_STAMP */ .$P}`;
}
/** A test that passes if a program in this folder is not the one that is staged. */
function differsFromStaged(path) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `(${functions}
[ -e ${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_ROOT */ .Gp + path} ] && ! same ${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_ROOT */ .Gp + path} ${path})`;
}
/** Prints `api-server` and `etcd`, each if the upgrade has put, or tried to put, another in its place on this host. */
const printTouched = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
${functions}
dir=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .UPGRADE_DIR */ .B7} old=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .OLD_ROOT */ .xD}
[ ! -e "$dir/api-server.stamp" ] || [ "$(stamp ${API_SERVER_MANIFEST})" = "$(cat "$dir/api-server.stamp")" ] || echo api-server
[ ! -e "$dir/etcd.stamp" ] || [ "$(stamp ${_etcd_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .ETCD_MANIFEST */ .jl})" = "$(cat "$dir/etcd.stamp")" ] || echo etcd
for path in $(files_in "$old" | grep '/bin/etcd$'); do same "$old$path" "$path" || echo etcd; done`;
/** Other containers, and services that are bound to it, feel a restart, so it is made only for new files. */
const restartChangedRuntime = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
${functions}
systemctl daemon-reload
new=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_ROOT */ .Gp} old=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .OLD_ROOT */ .xD}
changed=$(files_in "$new" | grep containerd | while IFS= read -r path; do same "$new$path" "$old$path" || echo "$path"; done)
if [ -n "$changed" ]; then systemctl restart containerd; else systemctl start containerd; fi`;
/** Makes each file that the upgrade or kubeadm may have written what it was when it was saved, and no other. */
function putFilesBack(id) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
${functions}
new=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_ROOT */ .Gp} old=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .OLD_ROOT */ .xD}
[ -d "$old" ] || { echo "$old is gone, and with it the old programs." >&2; exit 1; }
{
  printf '%s\n' ${KUBEADM_FILES}
  files_in "$new" | while IFS= read -r path; do same "$new$path" "$old$path" || echo "$path"; done
} | while IFS= read -r path; do
  [ ! -e "$old$path" ] && [ ! -L "$old$path" ] || same "$old$path" "$path" || put "$old$path" "$path"
done
: >${_host_spare_js__WEBPACK_IMPORTED_MODULE_3__/* .UPGRADED_STAMP */ .$P}
${(0,_host_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .replayJournal */ .Nu)(journalTag(id))}`;
}
/** With the copies that kubeadm made meanwhile, which it never removes, and of which one holds all of etcd. */
const dropSaved = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_6__.sh) `
old=${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .OLD_ROOT */ .xD} kept=${REWRITTEN_DIR}
if grep -qsx commit ${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .TRANSACTION_DIR */ .TU}/decision && [ -d "$old" ]; then
  mkdir -p "$kept"
  for file in "$old"/etc/kubernetes/manifests/*.yaml "$old"/var/lib/kubelet/*; do [ ! -f "$file" ] || cp -p "$file" "$kept"; done
fi
[ ! -d /etc/kubernetes/tmp ] || find /etc/kubernetes/tmp -mindepth 1 -maxdepth 1 \
  '(' -name 'kubeadm-backup-*' -o -name 'kubeadm-upgraded-manifests*' -o -name 'kubeadm-kubelet-config*' ')' \
  -newer ${_host_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .TRANSACTION_DIR */ .TU}/record -exec rm -rf --one-file-system {} +
rmdir /etc/kubernetes/tmp 2>/dev/null || :
rm -rf ${_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .UPGRADE_DIR */ .B7}`;


/***/ }),

/***/ 99177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ UPGRADE_DIR),
/* harmony export */   Ew: () => (/* binding */ SNAPSHOT_TIME_FILE),
/* harmony export */   Gp: () => (/* binding */ NEW_ROOT),
/* harmony export */   Ry: () => (/* binding */ ETCD_WORK_DIR),
/* harmony export */   kr: () => (/* binding */ ETCD_MINOR_FILE),
/* harmony export */   q9: () => (/* binding */ OBJECTS_FILE),
/* harmony export */   xD: () => (/* binding */ OLD_ROOT)
/* harmony export */ });
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89850);

/** All that an upgrade keeps on a host until its side is final. */
const UPGRADE_DIR = `${_host_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .TRANSACTION_DIR */ .TU}/upgrade`;
/** These two hold files under their full paths: what is to be installed, and what was there. */
const NEW_ROOT = `${UPGRADE_DIR}/new`;
const OLD_ROOT = `${UPGRADE_DIR}/old`;
/** On etcd's members: the old release's tools, and the snapshot. */
const ETCD_WORK_DIR = `${UPGRADE_DIR}/etcd`;
const SNAPSHOT_TIME_FILE = `${ETCD_WORK_DIR}/taken-at`;
/** On etcd's members, if etcd goes to another minor. */
const ETCD_MINOR_FILE = `${ETCD_WORK_DIR}/new-minor`;
/** On the control planes: the objects that kubeadm rewrites. */
const OBJECTS_FILE = `${UPGRADE_DIR}/objects.json`;


/***/ })

};
