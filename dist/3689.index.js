export const id = 3689;
export const ids = [3689];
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
// EXTERNAL MODULE: ./src/inventory/kubernetes-version.ts
var kubernetes_version = __webpack_require__(2115);
// EXTERNAL MODULE: ./src/steps/await-ready.ts
var await_ready = __webpack_require__(51483);
// EXTERNAL MODULE: ./src/steps/blueprint.ts + 2 modules
var steps_blueprint = __webpack_require__(21665);
// EXTERNAL MODULE: ./src/steps/inspect-host.ts + 2 modules
var inspect_host = __webpack_require__(31978);
// EXTERNAL MODULE: ./src/steps/install-nodes.ts + 11 modules
var install_nodes = __webpack_require__(14094);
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
    const limit = (0,commands_job/* limitedTo */.sp)(job, fleet.members);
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


/***/ })

};
