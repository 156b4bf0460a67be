export const id = 8830;
export const ids = [8830];
export const modules = {

/***/ 35385:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const parse = __webpack_require__(16353)
const { safeRe: re, t } = __webpack_require__(95471)

const coerce = (version, options) => {
  if (version instanceof SemVer) {
    return version
  }

  if (typeof version === 'number') {
    version = String(version)
  }

  if (typeof version !== 'string') {
    return null
  }

  options = options || {}

  let match = null
  if (!options.rtl) {
    match = version.match(options.includePrerelease ? re[t.COERCEFULL] : re[t.COERCE])
  } else {
    // Find the right-most coercible string that does not share
    // a terminus with a more left-ward coercible string.
    // Eg, '1.2.3.4' wants to coerce '2.3.4', not '3.4' or '4'
    // With includePrerelease option set, '1.2.3.4-rc' wants to coerce '2.3.4-rc', not '2.3.4'
    //
    // Walk through the string checking with a /g regexp
    // Manually set the index so as to pick up overlapping matches.
    // Stop when we get a match that ends at the string end, since no
    // coercible string can be more right-ward without the same terminus.
    const coerceRtlRegex = options.includePrerelease ? re[t.COERCERTLFULL] : re[t.COERCERTL]
    let next
    while ((next = coerceRtlRegex.exec(version)) &&
        (!match || match.index + match[0].length !== version.length)
    ) {
      if (!match ||
            next.index + next[0].length !== match.index + match[0].length) {
        match = next
      }
      coerceRtlRegex.lastIndex = next.index + next[1].length + next[2].length
    }
    // leave it in a clean state
    coerceRtlRegex.lastIndex = -1
  }

  if (match === null) {
    return null
  }

  const major = match[2]
  const minor = match[3] || '0'
  const patch = match[4] || '0'
  const prerelease = options.includePrerelease && match[5] ? `-${match[5]}` : ''
  const build = options.includePrerelease && match[6] ? `+${match[6]}` : ''

  return parse(`${major}.${minor}.${patch}${prerelease}${build}`, options)
}
module.exports = coerce


/***/ }),

/***/ 32603:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const minor = (a, loose) => new SemVer(a, loose).minor
module.exports = minor


/***/ }),

/***/ 16353:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const parse = (version, options, throwErrors = false) => {
  if (version instanceof SemVer) {
    return version
  }
  try {
    return new SemVer(version, options)
  } catch (er) {
    if (!throwErrors) {
      return null
    }
    throw er
  }
}

module.exports = parse


/***/ }),

/***/ 38830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  restore: () => (/* binding */ restore)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/inventory/require-control-plane.ts
var require_control_plane = __webpack_require__(93788);
// EXTERNAL MODULE: ./src/steps/await-api.ts
var await_api = __webpack_require__(56912);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/iso.js



function datetime(params) {
    return api/* _isoDateTime */.G1(schemas/* ZodISODateTime */.You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}

// EXTERNAL MODULE: ./src/steps/backup/sealed-file.ts
var sealed_file = __webpack_require__(8079);
;// CONCATENATED MODULE: ./src/steps/backup/contents.ts


const filesByPath = schemas/* record */.g1P(schemas/* string */.YjP().regex(/^(?!\/)(?!(.*\/)?\.\.(\/|$))/), schemas/* string */.YjP());
/** What a backup holds beside etcd's snapshot. */
const contents = schemas/* object */.Ikc({
    cluster: schemas/* string */.YjP(),
    id: schemas/* string */.YjP().optional(),
    takenAt: datetime(),
    version: schemas/* string */.YjP().regex(/^\d+\.\d+\.\d+$/),
    network: schemas/* string */.YjP(),
    podCidr: schemas/* string */.YjP(),
    serviceCidr: schemas/* string */.YjP(),
    endpoint: schemas/* string */.YjP().optional(),
    /** The digests of `kubernetes.config`, as in a host's mark. */
    config: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).optional(),
    controlPlanes: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), address: schemas/* string */.YjP() })).min(1),
    /** The addresses of external etcd's members. Empty when etcd is stacked. */
    etcdHosts: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** The files that all control planes share, by their path in the PKI folder. */
    pki: filesByPath,
    /** Those that are not text, in base64. */
    binaryPki: filesByPath.optional(),
});
async function openBackup(path, passphrase, log) {
    const { note, snapshot } = await (0,sealed_file/* openSealedFile */.D)(path, passphrase);
    const stored = contents.parse(JSON.parse(note));
    for (const [name, content] of Object.entries(stored.pki))
        if (name.endsWith('.key'))
            log.mask(content);
    return { ...stored, snapshot };
}
/** The PKI files that `isWanted` accepts, as they are to be written under a folder. */
function pkiFiles(contents, folder, isWanted) {
    const listed = (files, isBase64) => Object.entries(files)
        .filter(([name]) => isWanted(name))
        .map(([name, content]) => ({
        path: `${folder}/${name}`,
        content,
        isBase64,
        mode: /\.(crt|pub)$/.test(name) ? '644' : '600',
    }));
    return [...listed(contents.pki, false), ...listed(contents.binaryPki ?? {}, true)];
}

// EXTERNAL MODULE: ./node_modules/semver/functions/minor.js
var minor = __webpack_require__(32603);
var minor_default = /*#__PURE__*/__webpack_require__.n(minor);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/inventory/kubernetes-version.ts
var kubernetes_version = __webpack_require__(2115);
// EXTERNAL MODULE: ./src/steps/node-identity.ts
var node_identity = __webpack_require__(30878);
// EXTERNAL MODULE: ./src/steps/ownership.ts
var ownership = __webpack_require__(94718);
;// CONCATENATED MODULE: ./src/steps/backup/match-backup.ts






const listed = (items) => items.toSorted().join(', ') || 'none';
function refuseDifferences(settings) {
    const differences = settings.flatMap(([key, had, has]) => (had === has ? [] : `${key}: ${had}, not ${has}`));
    if (differences.length === 0)
        return;
    throw new failure/* Failure */.HR(`The backup differs from the inventory. It has ${differences.join('; ')}.`, {
        fix: 'Use the inventory that the cluster had when the backup was taken, or another backup.',
    });
}
/** What can be told without a host. */
function refuseOtherSettings({ name, inventory: { kubernetes } }, backup) {
    refuseDifferences([
        ['the cluster name', backup.cluster, name],
        ['network', backup.network, kubernetes.network],
        ['pod-cidr', backup.podCidr, kubernetes.podCidr],
        ['service-cidr', backup.serviceCidr, kubernetes.serviceCidr],
        ['endpoint', backup.endpoint ?? 'unset', kubernetes.endpoint ?? 'unset'],
    ]);
}
/** The version that the restored cluster runs: that of the control planes that are left, else the backup's. */
function versionAfterRestore(saved, found) {
    const misfit = found.apiServers.find((version) => minor_default()(version) !== minor_default()(saved)) ??
        found.kubelets.find((version) => minor_default()(version) > minor_default()(saved));
    if (misfit) {
        throw new failure/* Failure */.HR(`The backup is of Kubernetes ${saved}, and the cluster's hosts run ${misfit}.`, {
            fix: `Use a backup of that minor. Or run \`down\`, and then \`restore\` with \`kubernetes-version: ${saved}\`.`,
        });
    }
    const version = found.apiServers[0] ?? saved;
    if (found.asked && !(0,kubernetes_version/* fitsVersion */.vC)(version, found.asked)) {
        throw new failure/* Failure */.HR(`The restored cluster would run ${version}, and the inventory asks for ${found.asked}.`, {
            fix: `Restore with \`kubernetes-version: ${version}\`. \`upgrade\` can move it afterwards.`,
        });
    }
    return version;
}
/** Stands in for the survey, so that the steps of `up` take the cluster in the backup for the one that runs. */
function matchBackup(blueprint, inspect, backup) {
    const { controlPlanes, etcdHosts, inventory } = blueprint;
    return {
        name: 'Compare with the backup',
        readOnly: true,
        hosts: [step/* RUNNER */.zK],
        afterAll: [inspect],
        check(context) {
            const hosts = new Map(inspect.hosts.map((name) => [name, context.resultOf(inspect, name)]));
            const survey = { leader: controlPlanes[0] ?? '', hosts, restoring: true };
            for (const [name, host] of hosts)
                refuseOtherCluster(name, host, backup);
            const identities = (names) => names.map((name) => (0,node_identity/* identify */.l)(name, context.resultOf(inspect, name), blueprint, survey));
            const place = ({ name, address }) => `${name} at ${address}`;
            refuseDifferences([
                ['control planes', listed(backup.controlPlanes.map(place)), listed(identities(controlPlanes).map(place))],
                ['external etcd', listed(backup.etcdHosts), listed(identities(etcdHosts).map(({ address }) => address))],
            ]);
            const joined = [...hosts.values()].map(({ facts }) => facts).filter((facts) => facts.joined);
            const version = versionAfterRestore(backup.version, {
                asked: inventory.kubernetes.version,
                apiServers: joined.flatMap((facts) => facts.apiServerVersion ?? []),
                kubelets: joined.flatMap((facts) => facts.programs.kubelet?.version ?? []),
            });
            const running = { ...identityIn(backup), version };
            return (0,step/* done */.Vw)({ ...survey, running }, `Kubernetes ${backup.version}, taken at ${backup.takenAt}`);
        },
    };
}
function identityIn({ id, pki }) {
    return { id, caCert: pki['ca.crt'] ?? '', etcdCaCert: pki['etcd/ca.crt'] };
}
function refuseOtherCluster(name, { facts }, backup) {
    // The preflight says whose such a host is.
    if (facts.mark?.cluster !== backup.cluster)
        return;
    if (facts.joined && (!facts.caCert || (facts.mark.controlPlane && !facts.apiServerVersion))) {
        throw new failure/* Failure */.HR(`${name} was a node, but its files under /etc/kubernetes are gone.`, {
            fix: 'Replace the host, or run `down` with an inventory of that host alone. Then run `restore` again.',
        });
    }
    if ((0,ownership/* holdsOtherCluster */.nj)(facts, identityIn(backup))) {
        throw new failure/* Failure */.HR(`${name} belongs to another cluster of the same name, not to the backup's.`, {
            fix: 'Check `backup-file`. If that cluster is no longer needed, run `down`, then `restore`.',
        });
    }
}

// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/etcd/await-health.ts
var await_health = __webpack_require__(48387);
// EXTERNAL MODULE: ./src/steps/etcd/data.ts
var data = __webpack_require__(26896);
// EXTERNAL MODULE: ./src/steps/etcd/external.ts
var etcd_external = __webpack_require__(69919);
// EXTERNAL MODULE: ./src/steps/etcd/halt.ts
var etcd_halt = __webpack_require__(13463);
// EXTERNAL MODULE: ./src/steps/etcd/tools.ts
var etcd_tools = __webpack_require__(93417);
// EXTERNAL MODULE: ./src/steps/explain-failure.ts
var explain_failure = __webpack_require__(26359);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
// EXTERNAL MODULE: ./src/steps/kubernetes/await-restart.ts
var await_restart = __webpack_require__(55160);
// EXTERNAL MODULE: ./src/steps/host/files.ts
var files = __webpack_require__(37685);
// EXTERNAL MODULE: ./src/steps/host/services.ts
var services = __webpack_require__(89048);
// EXTERNAL MODULE: ./src/steps/kubernetes/kubeadm-config.ts
var kubeadm_config = __webpack_require__(3362);
// EXTERNAL MODULE: ./src/steps/kubernetes/run-kubeadm.ts
var run_kubeadm = __webpack_require__(53671);
// EXTERNAL MODULE: ./src/steps/node.ts
var steps_node = __webpack_require__(26295);
// EXTERNAL MODULE: ./src/steps/start-external-etcd.ts
var start_external_etcd = __webpack_require__(87810);
;// CONCATENATED MODULE: ./src/steps/backup/rebuild-host.ts











/** The cluster's objects come from the snapshot, and kubeadm's preflight would refuse the data that is in place. */
const SKIPPED_PHASES = 'preflight,upload-config,upload-certs,bootstrap-token,addon,show-join-command';
/** Makes a bare host the control plane that it replaces. It ends only when etcd has a quorum, so all run at once. */
function rebuildControlPlane({ blueprint, backup, rebirth, version, work }, node) {
    const { external } = rebirth;
    const config = (0,kubeadm_config/* initConfig */.pw)(blueprint, node, version, { etcdAddresses: external ? backup.etcdHosts : undefined });
    // The manifest says where the data goes.
    const stacked = (0,sh/* lines */.M)((0,sh.sh) `printf %s ${config} | kubeadm init phase etcd local --config /dev/stdin >&2`, (0,data/* placeData */.Oo)(work, rebirth));
    const withoutKey = (0,sh.sh) `${(0,etcd_external/* makeCertificates */.zs)(node, version, ['apiserver-etcd-client'], paths/* PKI_DIR */.Hw)}
rm ${paths/* PKI_DIR */.Hw}/etcd/ca.key`;
    return (0,run_kubeadm/* runKubeadm */.H)(blueprint, node, {
        detail: `make it ${node.name} again, Kubernetes ${version}`,
        command: 'init',
        flags: ['--skip-phases', SKIPPED_PHASES],
        config,
        controlPlaneAddresses: [
            ...new Set([node.address, ...backup.controlPlanes.map(({ address }) => address).toSorted()]),
        ],
        files: pkiFiles(backup, paths/* PKI_DIR */.Hw, () => true),
        // Starting over would wipe what may by then be a voting member of etcd.
        repeatable: false,
        before: external ? withoutKey : stacked,
        then: run_kubeadm/* recordJoined */.D,
    });
}
/** Makes a bare host the member of external etcd that it replaces. */
function rebuildEtcdHost({ backup, rebirth, version, work }, node, peers, image) {
    return (0,steps_node/* journalledChange */.DR)(node, {
        detail: `start a member of ${peers.length}`,
        units: [etcd_external/* ETCD_UNIT */.M4],
        repeatable: false,
        script: (0,sh.sh) `
${start_external_etcd/* startOver */.zX}
mkdir -p ${paths/* ETCD_PKI_DIR */.qu}/etcd
${(0,sh/* lines */.M)(pkiFiles(backup, paths/* ETCD_PKI_DIR */.qu, (name) => name.startsWith('etcd/ca.')).map(files/* writeFile */._h))}
${(0,etcd_external/* makeCertificates */.zs)(node, version, ['etcd-server', 'etcd-peer', 'apiserver-etcd-client'])}
(${(0,etcd_external/* installEtcdPrograms */.XA)(image, node.facts.binDir)})
${(0,data/* placeData */.Oo)(work, rebirth)}
${(0,services/* startService */.iL)((0,etcd_external/* etcdService */.MU)(node, peers))}
: >${paths/* ETCD_IN_USE_FILE */.mr}`,
    });
}

// EXTERNAL MODULE: ./src/steps/backup/send-snapshot.ts
var send_snapshot = __webpack_require__(751);
;// CONCATENATED MODULE: ./src/steps/backup/restore-steps.ts












const WORK_DIR = `${paths/* STATE_DIR */.e$}/restore`;
/** Grows with the backup's age, so that it also clears the jumps of earlier restores. */
function revisionJumpFor(takenAt, now) {
    return data/* REVISION_JUMP */.PD + 1000 * Math.max(0, now - Date.parse(takenAt));
}
function scripted(node, detail, script, undo) {
    const run = async (text, { signal }) => {
        const units = ['kubelet', ...(node.facts.etcd ? [etcd_external/* ETCD_UNIT */.M4] : [])];
        await node.host.run(text, { signal, timeoutMs: 30 * 60_000 }).catch((0,explain_failure/* explainFailure */.S)(node.host, units, signal));
    };
    return {
        kind: 'change',
        detail,
        apply: (context) => run(script, context),
        undo: undo && ((context) => run(undo, context)),
    };
}
/** Up to API servers that answer from the backup's data. Undone, the hosts have the data that they had. */
function restoreControlPlanes({ blueprint, backup, id, survey, nodes, images }) {
    const { controlPlanes, etcdHosts } = blueprint;
    const external = etcdHosts.length > 0;
    const members = external ? etcdHosts : controlPlanes;
    const revisionJump = revisionJumpFor(backup.takenAt, Date.now());
    const peersOf = (context) => members.map((name) => context.resultOf(nodes, name));
    const rebirthOf = (context) => ({ id, external, revisionJump, peers: peersOf(context) });
    const rebuilding = (context) => {
        const version = context.resultOf(survey, step/* RUNNER */.zK).running?.version ?? backup.version;
        return { blueprint, backup, version, rebirth: rebirthOf(context), work: WORK_DIR };
    };
    const isControlPlane = ({ member, facts }) => controlPlanes.includes(member.name) && facts.joined;
    const isEtcdHost = ({ member, facts }) => etcdHosts.includes(member.name) && facts.etcd === 'in-use';
    const hasData = external ? isEtcdHost : isControlPlane;
    const halt = (node) => (0,sh/* lines */.M)(isControlPlane(node) && (0,etcd_halt/* haltControlPlane */.x)(node.name), isEtcdHost(node) && etcd_halt/* haltExternalEtcd */.L);
    const build = {
        name: "Prepare etcd's data",
        hosts: members,
        check(context) {
            const node = context.resultOf(nodes);
            const tools = (0,etcd_tools/* fetchEtcdTools */.Qh)(WORK_DIR, external, hasData(node) ? undefined : context.resultOf(images).etcd);
            const script = (0,sh/* lines */.M)(tools, (0,data/* buildData */.$s)(WORK_DIR, node, rebirthOf(context)), hasData(node) && [(0,data/* requirePlainData */.E3)(external), (0,data/* requireRoom */.hr)(WORK_DIR, external)]);
            const work = scripted(node, `unpack the snapshot of ${backup.takenAt}`, script, (0,sh.sh) `rm -rf ${WORK_DIR}`);
            const apply = (context) => (0,send_snapshot/* sendSnapshot */.T)(node.host, WORK_DIR, backup.snapshot, context.signal).then(() => work.apply(context));
            return { ...work, apply };
        },
    };
    // No host stops before all, the bare ones too, are ready to start.
    const prepared = { name: 'Be ready to restore', hosts: blueprint.targets, readOnly: true, check: () => (0,step/* done */.Vw)() };
    const stop = {
        name: 'Stop the control plane',
        hosts: blueprint.targets,
        afterAll: [prepared],
        check(context) {
            const node = context.resultOf(nodes);
            const units = [...(isEtcdHost(node) ? [etcd_external/* ETCD_UNIT */.M4] : []), ...(isControlPlane(node) ? ['kubelet'] : [])];
            if (units.length === 0)
                return (0,step/* done */.Vw)();
            // By the time of the undoing, an API server may have run on the backup's data.
            return scripted(node, 'stop it', halt(node), (0,sh/* lines */.M)(halt(node), (0,sh.sh) `systemctl start ${units}`));
        },
    };
    const replace = {
        name: "Replace etcd's data",
        hosts: members,
        afterAll: [stop],
        check(context) {
            const node = context.resultOf(nodes);
            if (!hasData(node))
                return (0,step/* done */.Vw)();
            const rebirth = rebirthOf(context);
            const undo = (0,sh/* lines */.M)(halt(node), (0,data/* bringDataBack */.ob)(rebirth));
            return scripted(node, "save it, and put the backup's in its place", (0,data/* replaceData */.pl)(WORK_DIR, rebirth), undo);
        },
    };
    const startEtcd = {
        name: 'Start etcd',
        hosts: etcdHosts,
        afterAll: [replace],
        check(context) {
            const node = context.resultOf(nodes);
            if (isEtcdHost(node))
                return scripted(node, 'start the member', (0,sh.sh) `systemctl start ${etcd_external/* ETCD_UNIT */.M4}`);
            return rebuildEtcdHost(rebuilding(context), node, peersOf(context), context.resultOf(images).etcd);
        },
    };
    const quorum = {
        name: 'Wait for etcd',
        hosts: etcdHosts,
        afterAll: [startEtcd],
        check: (context) => ({
            ...scripted(context.resultOf(nodes), 'it has a quorum', await_health/* awaitExternalEtcd */.s),
            kind: 'action',
        }),
    };
    const start = {
        name: 'Start the control plane',
        hosts: controlPlanes,
        afterAll: [replace, quorum],
        check(context) {
            const node = context.resultOf(nodes);
            if (!node.facts.joined)
                return rebuildControlPlane(rebuilding(context), node);
            const script = (0,sh/* lines */.M)((0,sh.sh) `systemctl start kubelet`, (0,await_restart/* awaitApiServer */.E9)(node.facts.apiServerVersion ?? ''));
            return scripted(node, 'start it', script);
        },
    };
    return [build, prepared, stop, replace, startEtcd, quorum, start];
}
/** A kubelet that starts anew lists its pods anew, and registers again if the backup is older than its Node. */
function resumeNodes({ blueprint, survey, nodes }) {
    return {
        name: 'Resume the nodes',
        hosts: [...blueprint.members.keys()],
        check(context) {
            const node = context.resultOf(nodes);
            const { joined, programs } = node.facts;
            const isControlPlane = blueprint.controlPlanes.includes(context.host);
            const version = (joined ? programs.kubelet : context.resultOf(survey, step/* RUNNER */.zK).running)?.version ?? '';
            const script = (0,sh/* lines */.M)((0,sh.sh) `rm -rf ${WORK_DIR}`, joined && !isControlPlane && (0,sh.sh) `systemctl restart kubelet`, (joined || isControlPlane) && (0,await_restart/* awaitKubelet */.h8)(node.name, version));
            return { ...scripted(node, 'its kubelet reports to the restored cluster', script), kind: 'action' };
        },
    };
}

// EXTERNAL MODULE: ./src/steps/blueprint.ts + 1 modules
var steps_blueprint = __webpack_require__(44486);
// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/install-nodes.ts + 11 modules
var install_nodes = __webpack_require__(15573);
// EXTERNAL MODULE: ./src/steps/kubernetes/config-digests.ts
var config_digests = __webpack_require__(87680);
// EXTERNAL MODULE: ./src/steps/lock-cluster.ts
var lock_cluster = __webpack_require__(16763);
// EXTERNAL MODULE: ./src/steps/preflight.ts + 3 modules
var preflight = __webpack_require__(41728);
// EXTERNAL MODULE: ./src/commands/check-user-files.ts
var check_user_files = __webpack_require__(1570);
// EXTERNAL MODULE: ./src/commands/job.ts
var commands_job = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/commands/kubeconfig-file.ts
var kubeconfig_file = __webpack_require__(29190);
// EXTERNAL MODULE: ./src/commands/open-fleet.ts + 1 modules
var open_fleet = __webpack_require__(66446);
// EXTERNAL MODULE: ./src/commands/task-phases.ts + 2 modules
var task_phases = __webpack_require__(3134);
// EXTERNAL MODULE: ./src/commands/up.ts + 6 modules
var up = __webpack_require__(85816);
;// CONCATENATED MODULE: ./src/commands/restore.ts




















/** Brings the control planes back, and leaves the rest to `up`: bare workers, the wait for readiness, the outputs. */
async function restore(job) {
    const { request, inventory, front } = job;
    const { workspace, backupFile = '', encryptionKey = '' } = request;
    (0,commands_job/* refuseLimit */.Y$)(job);
    (0,require_control_plane/* requireControlPlane */.v)(inventory);
    (0,kubeconfig_file/* checkKubeconfigPath */.r4)(request.kubeconfigPath);
    const backup = await openBackup((0,external_node_path_.resolve)(workspace, backupFile), encryptionKey, front.log);
    const connections = [];
    const closeAtEnd = (resource) => void connections.push(resource);
    job.closeAtEnd({ close: () => (0,commands_job/* closeAll */.S5)(connections) });
    const restored = await restoreData({ ...job, closeAtEnd }, backup);
    if (!restored)
        return;
    // They hold the lock that `up` needs.
    await (0,commands_job/* closeAll */.S5)(connections.splice(0));
    await (0,up.up)({
        ...(0,commands_job/* asCommand */.AU)(job, 'up'),
        report: (found) => job.report({ ...found, details: { ...restored, ...found.details } }),
    });
}
/** Gives the facts for the summary if it succeeds. */
async function restoreData(job, backup) {
    const { request, inventory, front, run } = job;
    const fleet = await (0,open_fleet/* openFleet */.x)(job);
    const whole = (0,steps_blueprint/* drawBlueprint */.W3)(inventory, fleet);
    const blueprint = (0,steps_blueprint/* drawBlueprint */.W3)(inventory, fleet, [...whole.controlPlanes, ...whole.etcdHosts]);
    (0,check_user_files/* checkUserFiles */.x)(inventory, fleet.members);
    refuseOtherSettings(blueprint, backup);
    (0,config_digests/* refuseChangedConfig */.Z)(inventory.kubernetes.config, backup.config, front.log);
    job.report({ hosts: whole.targets });
    const access = fleet.access(whole.targets, { launch: false });
    const lock = (0,lock_cluster/* lockCluster */._)(whole.targets, access.connect, request.runLabel);
    const inspect = (0,inspect_host/* inspectHost */.x)(access.connect, [lock], front.log);
    const survey = matchBackup(blueprint, inspect, backup);
    const nodes = (0,preflight/* preflight */.M)(blueprint, inspect, survey, survey);
    const { steps, versions, images } = (0,install_nodes/* installNodes */.t)(blueprint, nodes, survey);
    const restoring = { blueprint, backup, id: (0,external_node_crypto_.randomBytes)(6).toString('hex'), survey, nodes, images };
    const planes = restoreControlPlanes(restoring);
    const api = (0,await_api/* awaitApi */.Z)(blueprint, undefined, { nodes, survey, versions }, planes);
    // A fresh host needs what the user's tasks gave the one that it replaces.
    // prettier-ignore
    const succeeded = await (0,task_phases/* performWithTasks */.K)(job, blueprint, { connect: access.connect, inspect, survey, nodes, api }, [
        ...access.steps, lock, inspect, survey,
        'start', nodes, ...steps,
        'installed', ...planes, api,
        'joined',
    ], undefined);
    if (!succeeded)
        return undefined;
    run.commit();
    job.report({ irreversible: `etcd was restored to ${backup.takenAt}` });
    const keptOn = run.results
        .allOf(nodes)
        .filter(({ facts }) => blueprint.etcdHosts.length > 0 ? facts.etcd === 'in-use' : facts.apiServerVersion && facts.joined)
        .map(({ member }) => member.name);
    const details = {
        Restored: `etcd is as it was at ${backup.takenAt}.`,
        ...(keptOn.length > 0 && { 'Replaced etcd data': `${(0,data/* keptDir */.kn)(restoring.id)}/member on ${keptOn.join(', ')}` }),
    };
    job.report({ details });
    return (await run.perform([resumeNodes(restoring)], () => 'stop-host')) ? details : undefined;
}


/***/ }),

/***/ 8079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ openSealedFile),
/* harmony export */   k: () => (/* binding */ writeSealedFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14553);
/* harmony import */ var _core_seal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66466);








/*
 *   "k8s-bootstrap backup 1\n"   salt   nonce   key check   checksum of all before it
 *   AES-256-GCM of: the note's length (32 bits, big-endian), the note, the snapshot
 *   GCM's tag, which also covers the first line above
 *
 * The key check and the checksum add no safety. They tell a wrong key from a damaged file.
 */
const FORMAT = 1;
const FIRST_LINE = Buffer.from(`k8s-bootstrap backup ${FORMAT}\n`);
const SALT_AT = FIRST_LINE.length;
const NONCE_AT = SALT_AT + _core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .SALT_BYTES */ .RW;
const KEY_CHECK_AT = NONCE_AT + _core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .NONCE_BYTES */ .qI;
const CHECKSUM_AT = KEY_CHECK_AT + 16;
const HEADER_BYTES = CHECKSUM_AT + 8;
const LENGTH_BYTES = 4;
const MOST_NOTE_BYTES = 16 * 1024 * 1024;
const keyCheck = (key) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', key).update('key check').digest().subarray(0, 16);
const checksum = (bytes) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest().subarray(0, 8);
/** `produce` gives the snapshot, piece by piece. A file that was there stays until the new one is whole. */
async function writeSealedFile(path, passphrase, note, produce) {
    const noteBytes = Buffer.from(note);
    if (noteBytes.length > MOST_NOTE_BYTES)
        throw new Error("The cluster's keys and certificates exceed 16 MiB.");
    const [salt, nonce] = [(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(_core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .SALT_BYTES */ .RW), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(_core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .NONCE_BYTES */ .qI)];
    const key = (0,_core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .deriveKey */ .Hz)(passphrase, salt);
    const start = Buffer.concat([FIRST_LINE, salt, nonce, keyCheck(key)]);
    const header = Buffer.concat([start, checksum(start)]);
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)('aes-256-gcm', key, nonce).setAAD(header);
    const length = Buffer.alloc(LENGTH_BYTES);
    length.writeUInt32BE(noteBytes.length);
    const part = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}.part`;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true });
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.open)(part, 'wx', 0o600);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(file.fd, Buffer.concat([header, cipher.update(length), cipher.update(noteBytes)]));
        let trouble;
        // Writing blocks, so a slow disk holds the sender back and nothing piles up in memory.
        await produce((chunk) => {
            try {
                if (!trouble)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(file.fd, cipher.update(chunk));
            }
            catch (thrown) {
                trouble = thrown;
            }
        });
        if (trouble)
            throw trouble;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(file.fd, Buffer.concat([cipher.final(), cipher.getAuthTag()]));
        await file.sync();
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(part, path);
    }
    finally {
        await file.close();
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(part, { force: true });
    }
}
function refuse(path, message, fix) {
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_6__/* .BadInput */ .kp({ key: 'backup-file', message: `${path} ${message}`, fix });
}
const refuseDamaged = (path) => refuse(path, 'is damaged: it was cut short or altered.', 'Fetch it again, or use another backup.');
async function* readRange(path, start, end) {
    if (end > start)
        yield* (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(path, { start, end: end - 1 });
}
const bytesAt = (path, start, end) => (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__.buffer)(readRange(path, start, end));
function keyOf(path, header, passphrase) {
    const format = /^k8s-bootstrap backup (\d+)\r?\n/.exec(header.toString('latin1'))?.[1];
    if (!format)
        refuse(path, 'is not a backup.', 'Name a file that `backup` wrote, and unpack it if it is in an archive.');
    if (format !== String(FORMAT)) {
        refuse(path, `has format ${format}, which this release does not know.`, 'Use the release that wrote it.');
    }
    if (!checksum(header.subarray(0, CHECKSUM_AT)).equals(header.subarray(CHECKSUM_AT)))
        refuseDamaged(path);
    const key = (0,_core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .deriveKey */ .Hz)(passphrase, header.subarray(SALT_AT, NONCE_AT));
    if (keyCheck(key).equals(header.subarray(KEY_CHECK_AT, CHECKSUM_AT)))
        return key;
    throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_6__/* .BadInput */ .kp({
        key: 'encryption-key',
        message: `It is not the key that ${path} was encrypted with.`,
        fix: 'Give the one that `backup` had.',
    });
}
/** Reads the whole file once, and returns only if every byte of it is authentic. */
async function openSealedFile(path, passphrase) {
    const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(path).catch(() => undefined);
    if (!found?.isFile())
        refuse(path, found ? 'is not a file.' : 'does not exist.', 'Name a file that `backup` wrote.');
    const header = await bytesAt(path, 0, HEADER_BYTES).catch((thrown) => refuse(path, `cannot be read (${thrown.message}).`, 'Check its owner and mode.'));
    const key = keyOf(path, header, passphrase);
    const end = found.size - _core_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .TAG_BYTES */ .R$;
    if (end < HEADER_BYTES + LENGTH_BYTES)
        refuseDamaged(path);
    const newDecipher = () => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)('aes-256-gcm', key, header.subarray(NONCE_AT, KEY_CHECK_AT)).setAAD(header);
    const decipher = newDecipher().setAuthTag(await bytesAt(path, end, found.size));
    const noteAt = HEADER_BYTES + LENGTH_BYTES;
    const noteLength = decipher.update(await bytesAt(path, HEADER_BYTES, noteAt)).readUInt32BE();
    const snapshotAt = noteAt + noteLength;
    if (noteLength > MOST_NOTE_BYTES || snapshotAt > end)
        refuseDamaged(path);
    const note = decipher.update(await bytesAt(path, noteAt, snapshotAt)).toString();
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for await (const chunk of readRange(path, snapshotAt, end))
        hash.update(decipher.update(chunk));
    try {
        decipher.final();
    }
    catch {
        refuseDamaged(path);
    }
    async function* decrypt() {
        const again = newDecipher();
        again.update(await bytesAt(path, HEADER_BYTES, snapshotAt));
        for await (const chunk of readRange(path, snapshotAt, end))
            yield again.update(chunk);
    }
    const openSnapshot = () => node_stream__WEBPACK_IMPORTED_MODULE_4__.Readable.from(decrypt(), { objectMode: false });
    return { note, snapshot: { size: end - snapshotAt, sha256: hash.digest('hex'), open: openSnapshot } };
}


/***/ }),

/***/ 751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ SNAPSHOT_TIMEOUT_MS),
/* harmony export */   T: () => (/* binding */ sendSnapshot)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _etcd_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26896);
/* harmony import */ var _host_downloads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22427);



/** etcd may hold 8 GiB. */
const SNAPSHOT_TIMEOUT_MS = 60 * 60_000;
async function sendSnapshot(host, work, snapshot, signal) {
    const path = (0,_etcd_data_js__WEBPACK_IMPORTED_MODULE_0__/* .snapshotFile */ .Pu)(work);
    const script = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `umask 077; mkdir -p ${work}; cat >${path}`, (0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_1__/* .requireChecksum */ .hb)(path, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `${snapshot.sha256}`, "etcd's snapshot"), (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `sync ${path}`);
    await host.run(script, { signal, stdin: snapshot, timeoutMs: SNAPSHOT_TIMEOUT_MS });
}


/***/ }),

/***/ 26896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ buildData),
/* harmony export */   E3: () => (/* binding */ requirePlainData),
/* harmony export */   IR: () => (/* binding */ printSnapshot),
/* harmony export */   Oo: () => (/* binding */ placeData),
/* harmony export */   PD: () => (/* binding */ REVISION_JUMP),
/* harmony export */   Pu: () => (/* binding */ snapshotFile),
/* harmony export */   hr: () => (/* binding */ requireRoom),
/* harmony export */   kn: () => (/* binding */ keptDir),
/* harmony export */   ob: () => (/* binding */ bringDataBack),
/* harmony export */   pl: () => (/* binding */ replaceData)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _host_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89850);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93417);



/** etcd's advice: more than a cluster writes in a week. */
const REVISION_JUMP = 1_000_000_000;
const snapshotFile = (work) => `${work}/snapshot.gz`;
/** Holds `member`, the data that a restore replaced, and `replaced-at` once it has been replaced. */
const keptDir = (id) => `${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$}/etcd-before-${id}`;
const findDataDir = (external) => external ? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `data=${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_DATA_DIR */ .UR}` : (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `data=$(sed -n 's/^ *- --data-dir=//p' ${_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .ETCD_MANIFEST */ .jl}); [ -n "$data" ]`;
/** Writes a gzipped snapshot to standard output, and nothing else. */
function printSnapshot(work, external) {
    const pki = external ? _host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_PKI_DIR */ .qu : _host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .PKI_DIR */ .Hw;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${work}/etcdctl --endpoints https://127.0.0.1:2379 --cacert ${pki}/etcd/ca.crt \
  --cert ${pki}/apiserver-etcd-client.crt --key ${pki}/apiserver-etcd-client.key snapshot save ${work}/taken.db >&2
gzip -1 <${work}/taken.db
rm ${work}/taken.db`;
}
/** Makes this member's new data from the snapshot in the folder. The running member is not touched. */
function buildData(work, self, { id, peers, revisionJump }) {
    const url = ({ address }) => `https://${address}:2380`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${(0,_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .findRestorer */ .IO)(work)}
[ -n "$restorer" ] || { echo ${`${work} has no etcdutl.`} >&2; exit 1; }
rm -rf ${work}/built
gzip -d <${snapshotFile(work)} >${work}/unpacked.db
"$restorer" snapshot restore ${work}/unpacked.db --data-dir ${work}/built --name ${self.name} \
  --initial-advertise-peer-urls ${url(self)} --initial-cluster ${peers.map((peer) => `${peer.name}=${url(peer)}`).join(',')} \
  --initial-cluster-token ${id} --bump-revision ${revisionJump} --mark-compacted >&2
rm ${work}/unpacked.db`;
}
/** Fails unless all of a member's data is in the one folder `member`, which is what a restore exchanges. */
function requirePlainData(external) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findDataDir(external)}
refuse() { echo "etcd's data cannot be replaced whole: $1." >&2; exit 1; }
! grep -qs '^ *- --wal-dir=.' ${external ? '/dev/null' : _tools_js__WEBPACK_IMPORTED_MODULE_0__/* .ETCD_MANIFEST */ .jl} || refuse 'its --wal-dir is set'
if [ -e "$data/member" ]; then
  apart=$(find "$data/member" -type l; findmnt -rno TARGET | awk -v dir="$(realpath "$data/member")/" 'index($0 "/", dir) == 1')
  [ -z "$apart" ] || refuse "$apart is a link or a mount"
fi`;
}
/** Fails unless `replaceData` has room for its copies: of the old data where it is kept, and of the new beside it. */
function requireRoom(work, external) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findDataDir(external)}
size() { [ ! -d "$1" ] || du -sk "$1" | cut -f 1; }
room() {
  [ "$(df -Pk "$1" | awk 'NR == 2 { print $4 }')" -gt "$2" ] ||
    { echo "No space left on device: $1 needs $(($2 / 1024)) MiB for a copy of etcd's data." >&2; exit 1; }
}
old=$(size "$data/member") new=$(size ${work}/built)
if [ ! -d "$data" ] || [ "$(stat -c %d "$data/")" = "$(stat -c %d ${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$}/)" ]; then
  room ${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$} $((old + new))
else
  room ${_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_DIR */ .e$} $((old + 0))
  room "$data" "$new"
fi`;
}
/**
 * The data folder may be a disk of its own, so the copy is made beside the old data, and then takes its name. All else
 * in that folder is someone else's, such as a `member.old` that was put aside by hand.
 */
function putInPlace(member, external) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findDataDir(external)}
(umask 077; mkdir -p "$data")
new=$data/.k8s-bootstrap.new old=$data/.k8s-bootstrap.old
rm -rf --one-file-system "$new" "$old"
cp -a ${member} "$new" || { rm -rf "$new"; exit 1; }
sync -f "$data"
[ ! -d "$data/member" ] || mv "$data/member" "$old"
mv "$new" "$data/member"
sync "$data"
rm -rf --one-file-system "$old"`;
}
/** For a member that has no data yet. Any that is there is not ours, and nothing has saved it. */
function placeData(work, { external }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
${findDataDir(external)}
[ ! -e "$data/member" ] || { echo "$data/member holds the data of another etcd. Move it away." >&2; exit 1; }
${putInPlace(`${work}/built/member`, external)}`;
}
/** Saves a stopped member's data, then gives it the new. However often it runs, that happens once. */
function replaceData(work, rebirth) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
kept=${keptDir(rebirth.id)}
if [ ! -e "$kept/replaced-at" ]; then
  ${findDataDir(rebirth.external)}
  (umask 077; mkdir -p "$kept")
  if [ ! -d "$kept/member" ] && [ -d "$data/member" ]; then
    rm -rf "$kept/part"
    cp -a "$data/member" "$kept/part"
    sync -f "$kept"
    mv "$kept/part" "$kept/member"
  fi
  ${putInPlace(`${work}/built/member`, rebirth.external)}
  date -u +%Y-%m-%dT%H:%M:%SZ >"$kept/replaced-at"
  sync "$kept/replaced-at" "$kept"
fi`;
}
/** Undoes `replaceData`, on a stopped member. */
function bringDataBack({ id, external }) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
if [ -d ${keptDir(id)}/member ]; then
  ${putInPlace(`${keptDir(id)}/member`, external)}
fi
rm -rf ${keptDir(id)}`;
}


/***/ }),

/***/ 13463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ haltExternalEtcd),
/* harmony export */   x: () => (/* binding */ haltControlPlane)
/* harmony export */ });
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27703);
/* harmony import */ var _kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96340);
/* harmony import */ var _external_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69919);



/**
 * Stops a control plane's static pods until its kubelet is started again. Other pods run on, whatever their
 * containers are called. An API server must not outlive a restore, as its cache would be ahead of etcd.
 */
const haltControlPlane = (nodeName) => (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `
node=${nodeName}
systemctl stop kubelet
systemctl start containerd
running() {
  ids=$(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_0__/* .CTR */ .c} containers list --quiet \
    "labels.\"io.kubernetes.pod.namespace\"==kube-system,labels.\"io.kubernetes.pod.name\"==\"$1-$node\",labels.\"io.kubernetes.container.name\"==$1")
  tasks=$(${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_0__/* .CTR */ .c} tasks list)
  for id in $ids; do printf '%s\n' "$tasks" | awk -v id="$id" '$1 == id && $3 != "STOPPED" { print id }'; done
}
for name in kube-apiserver kube-controller-manager kube-scheduler etcd; do
  tries=0
  while left=$(running $name) || exit; [ -n "$left" ]; do
    # etcd gets time to write out what it holds. An API server would wait a minute for its watchers.
    if [ $name = etcd ] && [ $tries -lt 30 ]; then signal=SIGTERM; else signal=SIGKILL; fi
    if [ $signal = SIGKILL ] || [ $tries = 0 ]; then
      for id in $left; do ${_kubernetes_ctr_js__WEBPACK_IMPORTED_MODULE_0__/* .CTR */ .c} tasks kill --signal $signal "$id" 2>/dev/null || :; done
    fi
    [ $((tries += 1)) -lt 150 ] || { echo "$name would not stop." >&2; exit 1; }
    sleep 0.3
  done
done`;
const haltExternalEtcd = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_2__.sh) `systemctl stop ${_external_js__WEBPACK_IMPORTED_MODULE_1__/* .ETCD_UNIT */ .M4}`;


/***/ }),

/***/ 93417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: () => (/* binding */ findRestorer),
/* harmony export */   Qh: () => (/* binding */ fetchEtcdTools),
/* harmony export */   RE: () => (/* binding */ parseEtcdTools),
/* harmony export */   U7: () => (/* binding */ cannotRestore),
/* harmony export */   dO: () => (/* binding */ describeEtcdTools),
/* harmony export */   jl: () => (/* binding */ ETCD_MANIFEST)
/* harmony export */ });
/* harmony import */ var semver_functions_coerce_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35385);
/* harmony import */ var semver_functions_coerce_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_functions_coerce_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _remote_sh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27703);
/* harmony import */ var _external_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69919);




const ETCD_MANIFEST = '/etc/kubernetes/manifests/etcd.yaml';
/** Puts etcd's programs in the folder: those of an image, or by default of the member that the host runs. */
function fetchEtcdTools(work, external, image) {
    const fromImage = (0,_external_js__WEBPACK_IMPORTED_MODULE_2__/* .installEtcdPrograms */ .XA)(image ?? (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `"$(sed -n 's/^ *image: //p' ${ETCD_MANIFEST})"`, work);
    const fromService = (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
program=${_external_js__WEBPACK_IMPORTED_MODULE_2__/* .externalEtcdProgram */ .sT}
cp "$program" "$program"ctl ${work}
[ ! -e "$program"utl ] || cp "$program"utl ${work}`;
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)((0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `(umask 077; mkdir -p ${work}); rm -f ${work}/etcdutl`, external && !image ? fromService : (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `(keep() { :; }; ${fromImage})`);
}
/**
 * Sets `$restorer` to the program in the folder that can restore a snapshot, or to nothing. Kubernetes' images of etcd
 * up to 3.6.4 have no etcdutl, and etcdctl can do it only before 3.6.
 */
function findRestorer(work) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `
restorer=
for program in ${work}/etcdctl ${work}/etcdutl; do
  case $("$program" snapshot restore --help 2>&1 || :) in *--bump-revision*) restorer=$program ;; esac
done`;
}
/** Prints what `parseEtcdTools` reads. */
function describeEtcdTools(work) {
    return (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .M)(findRestorer(work), (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `${work}/etcd --version`, (0,_remote_sh_js__WEBPACK_IMPORTED_MODULE_3__.sh) `[ -z "$restorer" ] || echo can-restore`);
}
function parseEtcdTools(output) {
    const version = semver_functions_coerce_js__WEBPACK_IMPORTED_MODULE_0___default()(/^etcd Version: (.*)/m.exec(output)?.[1])?.version;
    if (!version)
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('etcd did not tell its version.', { output });
    return { version, canRestore: /^can-restore$/m.test(output) };
}
function cannotRestore({ version }, consequence, then) {
    return new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`etcd ${version} comes with no program that restores a snapshot, so ${consequence}.`, {
        fix: `Set \`versions.etcd\` to an image that has etcdutl, as 3.6.5-0 and later do, and ${then}.`,
    });
}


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


/***/ })

};
