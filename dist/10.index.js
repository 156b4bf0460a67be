export const id = 10;
export const ids = [10];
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
        () => patch && (0,_steps_tasks_check_tasks_js__WEBPACK_IMPORTED_MODULE_3__/* .checkTasks */ .L)([...patch.tasks, ...patch.verify], members, groups),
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

/***/ 30010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   validate: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _providers_ec2_image_catalogue_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19346);
/* harmony import */ var _providers_ec2_members_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48);
/* harmony import */ var _check_user_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1570);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94773);




function validate(job) {
    const { source, name: clusterName } = job.inventory;
    const hosts = source.kind === 'existing' ? source.hosts : toBeLaunched(source.ec2);
    (0,_check_user_files_js__WEBPACK_IMPORTED_MODULE_2__/* .checkUserFiles */ .x)(job.inventory, hosts, job.inventory.patch);
    // No error, as a spec that is only for `status` or `down` needs none.
    if (source.kind === 'ec2' && clusterName !== undefined && source.ec2.ttl === undefined) {
        job.front.log.warn('`up` will refuse this cluster, as it has a name and no `ttl`.');
    }
    const limit = (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .limitedTo */ .sp)(job, hosts);
    const selected = limit && new Set(limit);
    const resolvedHosts = hosts
        .filter(({ name }) => selected?.has(name) ?? true)
        .map(({ name, login: { address, port, user }, roles, groups, vars }) => ({
        ...{ name, address, port, user, roles, groups },
        vars: job.request.showVars ? vars : undefined,
    }));
    job.report({ clusterName, resolvedHosts });
}
function toBeLaunched(ec2) {
    const login = { address: null, port: ec2.ssh.port, user: (0,_providers_ec2_image_catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .loginUser */ .Lx)(ec2) };
    return (0,_providers_ec2_members_js__WEBPACK_IMPORTED_MODULE_1__/* .listEc2Members */ .W)(ec2).map((member) => ({ ...member, login }));
}


/***/ }),

/***/ 19346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ loginUser),
/* harmony export */   VR: () => (/* binding */ namedImage)
/* harmony export */ });
/* unused harmony export IMAGES */
const IMAGES = {
    'ubuntu-24.04': {
        owner: '099720109477',
        pattern: 'ubuntu/images/hvm-ssd-gp3/ubuntu-noble-24.04-*-server-*',
        user: 'ubuntu',
    },
    'ubuntu-22.04': {
        owner: '099720109477',
        pattern: 'ubuntu/images/hvm-ssd/ubuntu-jammy-22.04-*-server-*',
        user: 'ubuntu',
    },
    // The five characters are the architecture. They keep out "debian-12-backports-amd64".
    'debian-12': { owner: '136693071363', pattern: 'debian-12-?????-2*', user: 'admin' },
    'debian-13': { owner: '136693071363', pattern: 'debian-13-?????-2*', user: 'admin' },
    al2023: { owner: '137112412989', pattern: 'al2023-ami-2*-kernel-6.1-*', user: 'ec2-user' },
    'rocky-9': { owner: '792107900819', pattern: 'Rocky-9-EC2-Base-9.*', user: 'rocky' },
    flatcar: { owner: '075585003325', pattern: 'Flatcar-stable-*-hvm', user: 'core' },
};
function namedImage(image) {
    return Object.hasOwn(IMAGES, image) ? IMAGES[image] : undefined;
}
/** User data creates this user, so any name works on an AMI whose own we cannot know. */
function loginUser({ image, ssh }) {
    return ssh.user ?? namedImage(image)?.user ?? 'ec2-user';
}


/***/ }),

/***/ 48:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ listEc2Members)
/* harmony export */ });
/* harmony import */ var _inventory_spec_ec2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12668);

/** The hosts that the pools call for: `control-plane-1`, `worker-1`, `POOL-1` and so on. */
function listEc2Members({ pools }) {
    return pools.flatMap((pool) => Array.from({ length: pool.count }, (_, index) => {
        const name = `${(0,_inventory_spec_ec2_js__WEBPACK_IMPORTED_MODULE_0__/* .memberPrefix */ .nu)(pool.name)}-${index + 1}`;
        const { role, labels, taints } = pool;
        return { name, nodeName: name, roles: [role], groups: [pool.name], labels, taints, vars: {}, pool, index };
    }));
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
/* harmony import */ var _inventory_yaml_documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71622);
/* harmony import */ var _tasks_source_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14643);





function parseManifests(text, file) {
    return (0,_inventory_yaml_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .splitDocuments */ .Z)(text).map(({ text, line }) => {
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
        const manifests = (0,_tasks_source_files_js__WEBPACK_IMPORTED_MODULE_3__/* .listSource */ .K)(path)
            .filter(({ isFolder, relative }) => !isFolder && !/(^|\/)\./.test(relative) && /^$|\.(ya?ml|json)$/i.test(relative))
            .map((entry) => (0,_inventory_source_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readSource */ .o$)(entry.path, process.cwd()))
            .flatMap(({ text, file }) => parseManifests(text, file));
        if (manifests.length > 0)
            return manifests;
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__/* .BadInput */ .kp({ message: `${path} holds no manifest.`, fix: 'In a folder, they end in .yaml, .yml or .json.' });
    });
}


/***/ }),

/***/ 60765:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ checkTasks)
/* harmony export */ });
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14553);
/* harmony import */ var _inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90555);
/* harmony import */ var _inventory_task_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54467);
/* harmony import */ var _source_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14643);




/**
 * Refuses patterns that name nothing and files that are not there. It is not part of reading the spec, so that a
 * command is never stopped by tasks that it does not run.
 */
function checkTasks(tasks, members, groups) {
    const problems = new Map();
    const attempt = (place, check) => {
        try {
            check();
        }
        catch (thrown) {
            if (!(thrown instanceof _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp))
                throw thrown;
            // The tasks of a block share its delegate, and with it any mistake.
            for (const problem of thrown.problems)
                problems.set(`${place.key} ${problem.message}`, { ...problem, ...place });
        }
    };
    for (const task of (0,_inventory_task_js__WEBPACK_IMPORTED_MODULE_3__/* .walkTasks */ ._)(tasks)) {
        const { hosts, place } = task;
        if (hosts !== undefined)
            attempt({ ...place, key: `${place.key}.hosts` }, () => (0,_inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .selectHosts */ .s)(hosts, members, groups));
        if (task.kind === 'copy')
            attempt({ ...place, key: `${place.key}.copy.from` }, () => (0,_source_files_js__WEBPACK_IMPORTED_MODULE_2__/* .listSource */ .K)(task.from));
        if (task.kind === 'block' || !task.delegateTo)
            continue;
        const { pattern } = task.delegateTo;
        attempt(task.delegateTo.place, () => {
            if ((0,_inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .selectHosts */ .s)(pattern, members, groups).length > 0)
                return;
            throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp({ message: `"${pattern}" has no host to delegate to.`, fix: 'Name a group that has one.' });
        });
    }
    if (problems.size > 0)
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp([...problems.values()]);
}


/***/ }),

/***/ 14643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ listSource)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14553);



const MOST_ENTRIES = 20_000;
/** A file, or a folder and all below it, by name and with folders before their contents. Links are followed. */
function listSource(top) {
    const entries = [];
    const visit = (path, relative, ancestors) => {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        const isFolder = stats.isDirectory();
        if (!isFolder && !stats.isFile())
            throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({ message: `${path} is neither a file nor a folder.` });
        if (entries.push({ path, relative, isFolder, size: stats.size, executable: (stats.mode & 0o100) > 0 }) > MOST_ENTRIES) {
            throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({ message: `${top} holds more than the limit of ${MOST_ENTRIES} files.` });
        }
        if (!isFolder)
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK);
        const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path);
        if (ancestors.includes(real))
            throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({ message: `${path} is a link to a folder that holds it.` });
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path).sort()) {
            visit((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name), relative ? `${relative}/${name}` : name, [...ancestors, real]);
        }
    };
    try {
        visit(top, '', []);
    }
    catch (thrown) {
        const { code, path = top } = thrown;
        if (!code)
            throw thrown;
        const reasons = { ENOENT: 'it does not exist', EACCES: 'permission was denied' };
        throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_2__/* .BadInput */ .kp({
            message: `Cannot read ${path}: ${reasons[code] ?? code}.`,
            fix: 'Paths are relative to the spec. In a workflow, check out the repository first.',
        });
    }
    return entries;
}


/***/ })

};
