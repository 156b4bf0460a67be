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

/***/ 27703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ inParallel),
/* harmony export */   M: () => (/* binding */ lines),
/* harmony export */   sh: () => (/* binding */ sh)
/* harmony export */ });
/** POSIX shell text in which every value is quoted. Only `sh` and `lines` make one. */
class Script {
    // A private field keeps a plain object with a `text` from passing for a script.
    #text;
    constructor(text) {
        this.#text = text;
    }
    get text() {
        return this.#text;
    }
}
function quote(word) {
    if (word.includes('\0'))
        throw new Error('A shell value cannot hold a NUL character.');
    return `'${word.replaceAll("'", `'\\''`)}'`;
}
function render(value) {
    if (value instanceof Script)
        return value.text;
    if (typeof value === 'object')
        return value.map(render).join(' ');
    return typeof value === 'number' ? String(value) : quote(value);
}
/**
 * Builds a script. A string becomes one quoted word, an array several, and a script goes in as it is,
 * so never put a placeholder inside quotes. Backslashes are the shell's; write `\${` for a shell expansion.
 */
function sh(parts, ...values) {
    const code = parts.raw.map((part) => part.replaceAll('\\${', '${'));
    return new Script(String.raw({ raw: code }, ...values.map(render)));
}
/** Joins scripts one per line, leaving out those that a condition turned off. */
function lines(...scripts) {
    return new Script(scripts
        .flat()
        .flatMap((script) => (script ? [script.text] : []))
        .join('\n'));
}
/** Runs scripts side by side, waits for all of them, and fails if any did. */
function inParallel(scripts) {
    return lines(sh `jobs=''`, scripts.map((script) => lines(sh `(`, script, sh `) & jobs="$jobs $!"`)), sh `status=0; for job in $jobs; do wait "$job" || status=$?; done; [ $status = 0 ] || exit $status`);
}


/***/ }),

/***/ 89850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G5: () => (/* binding */ ADMIN_KUBECONFIG),
/* harmony export */   Hw: () => (/* binding */ PKI_DIR),
/* harmony export */   Ij: () => (/* binding */ UNITS_DIR),
/* harmony export */   JH: () => (/* binding */ CONTROL_PLANES_FILE),
/* harmony export */   K5: () => (/* binding */ REGISTRY_HOSTS_DIR),
/* harmony export */   L9: () => (/* binding */ CNI_BIN_DIR),
/* harmony export */   Ld: () => (/* binding */ NODE_DIR),
/* harmony export */   NN: () => (/* binding */ MARK_FILE),
/* harmony export */   NU: () => (/* binding */ KUBELET_KUBECONFIG),
/* harmony export */   Oe: () => (/* binding */ CONTAINERD_SOCKET),
/* harmony export */   RD: () => (/* binding */ JOURNAL_FILE),
/* harmony export */   TU: () => (/* binding */ TRANSACTION_DIR),
/* harmony export */   UR: () => (/* binding */ ETCD_DATA_DIR),
/* harmony export */   ZD: () => (/* binding */ JOINED_FILE),
/* harmony export */   e$: () => (/* binding */ STATE_DIR),
/* harmony export */   e6: () => (/* binding */ SAVED_DIR),
/* harmony export */   mr: () => (/* binding */ ETCD_IN_USE_FILE),
/* harmony export */   qu: () => (/* binding */ ETCD_PKI_DIR),
/* harmony export */   rf: () => (/* binding */ PATCHES_DIR),
/* harmony export */   z: () => (/* binding */ CONTAINERD_CONFIG)
/* harmony export */ });
/** All that we keep on a host. docs/formats.md describes it. */
const STATE_DIR = '/var/lib/k8s-bootstrap';
const MARK_FILE = `${STATE_DIR}/mark`;
const JOURNAL_FILE = `${STATE_DIR}/journal`;
const SAVED_DIR = `${STATE_DIR}/saved`;
/** The record of a patch or upgrade that is not finished, and what was saved for it. */
const TRANSACTION_DIR = `${STATE_DIR}/transaction`;
/** What lasts only as long as the host is a node. */
const NODE_DIR = `${STATE_DIR}/node`;
/** Written last by init and join. Kubernetes state without it is a run that was cut short. */
const JOINED_FILE = `${NODE_DIR}/joined`;
const CONTROL_PLANES_FILE = `${NODE_DIR}/control-planes`;
const PATCHES_DIR = `${NODE_DIR}/patches`;
const CNI_BIN_DIR = '/opt/cni/bin';
const CONTAINERD_CONFIG = '/etc/containerd/config.toml';
const CONTAINERD_SOCKET = '/run/containerd/containerd.sock';
const REGISTRY_HOSTS_DIR = '/etc/containerd/certs.d';
const UNITS_DIR = '/etc/systemd/system';
const PKI_DIR = '/etc/kubernetes/pki';
const ADMIN_KUBECONFIG = '/etc/kubernetes/admin.conf';
const KUBELET_KUBECONFIG = '/etc/kubernetes/kubelet.conf';
/** External etcd's own folders. */
const ETCD_DATA_DIR = '/var/lib/etcd-external';
/** Laid out as /etc/kubernetes/pki is. */
const ETCD_PKI_DIR = '/etc/etcd-external';
/** Written once a control plane keeps its state here. From then on the data is never started over. */
const ETCD_IN_USE_FILE = `${ETCD_PKI_DIR}/in-use`;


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

/***/ 60765:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ checkTasks)
/* harmony export */ });
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14553);
/* harmony import */ var _inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90555);
/* harmony import */ var _inventory_task_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54467);
/* harmony import */ var _source_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14643);
/* harmony import */ var _when_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79060);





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
    for (const task of (0,_inventory_task_js__WEBPACK_IMPORTED_MODULE_4__/* .walkTasks */ ._)(tasks)) {
        const { hosts, place } = task;
        if (hosts !== undefined)
            attempt({ ...place, key: `${place.key}.hosts` }, () => (0,_inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .selectHosts */ .s)(hosts, members, groups));
        attempt({ ...place, key: `${place.key}.when` }, () => {
            const message = (0,_when_js__WEBPACK_IMPORTED_MODULE_3__/* .whyNoShellTest */ .S)(task.when ?? '');
            if (message)
                throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp({ message, fix: 'Write it like: test "$tier" = web' });
        });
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
        if (entries.push({ path, relative, isFolder, size: stats.size, mode: stats.mode & 0o777 }) > MOST_ENTRIES) {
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


/***/ }),

/***/ 91177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ SCRIPT_PATH),
  U: () => (/* binding */ runUserScript)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/inventory/task-variables.ts
var task_variables = __webpack_require__(28683);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/host/paths.ts
var paths = __webpack_require__(89850);
;// CONCATENATED MODULE: ./src/steps/tasks/output-lines.ts
const LONGEST_LINE = 64 * 1024;
const KEPT_LINES = 40;
/** Turns text that arrives in pieces into lines of bounded length, and remembers the last ones. */
class OutputLines {
    #print;
    #last = [];
    #unfinished = '';
    constructor(print) {
        this.#print = print;
    }
    get tail() {
        return this.#last.join('\n');
    }
    write(text) {
        const lines = (this.#unfinished + text).split('\n');
        const unfinished = lines.pop() ?? '';
        for (const line of lines)
            this.#emit(this.#emitExcess(line));
        this.#unfinished = this.#emitExcess(unfinished);
    }
    dropUnfinished() {
        this.#unfinished = '';
    }
    end() {
        if (this.#unfinished)
            this.write('\n');
    }
    /** Breaks between words where it can, since a secret that is cut in two is not masked. */
    #emitExcess(line) {
        while (line.length > LONGEST_LINE) {
            const gap = Math.max(...[...' \t\r,"'].map((separator) => line.lastIndexOf(separator, LONGEST_LINE - 1)));
            const splitsPair = (line.codePointAt(LONGEST_LINE - 1) ?? 0) > 0xffff;
            const cut = gap >= 0 ? gap + 1 : LONGEST_LINE - Number(splitsPair);
            this.#emit(line.slice(0, cut));
            line = line.slice(cut);
        }
        return line;
    }
    /** A progress bar redraws itself after a carriage return, and each drawing needs the host's label. */
    #emit(line) {
        const drawings = line.includes('\r') ? line.split('\r').filter(Boolean) : [];
        for (const drawing of drawings.length > 0 ? drawings : [line.replaceAll('\r', '')]) {
            this.#print(drawing);
            if (this.#last.push(drawing) > KEPT_LINES)
                this.#last.shift();
        }
    }
}

;// CONCATENATED MODULE: ./src/steps/tasks/script-variables.ts

/** Linux gives a program 2 MiB for its environment and arguments together. */
const MOST_EXPORTED_BYTES = 1_800_000;
const sizeOf = ([name, value]) => name.length + Buffer.byteLength(value) + 10;
/**
 * Parts a script's variables into those that fit into an environment and the rest, which only a shell can be given.
 * Those that the script names come first, and then the small ones.
 */
function fitVariables(env, text, isShell) {
    const words = new Set(text.match(/\w+/g));
    const rank = (variable) => (sizeOf(variable) < 4096 || words.has(variable[0]) ? 0 : 1);
    let bytes = 0;
    const surplus = Object.entries(env)
        .sort((a, b) => rank(a) - rank(b) || sizeOf(a) - sizeOf(b))
        .filter((variable) => (bytes += sizeOf(variable)) > MOST_EXPORTED_BYTES);
    const named = surplus.filter(([name]) => words.has(name));
    if (named.length > 0 && !isShell) {
        throw new failure/* Failure */.HR(`The script's variables exceed the ${MOST_EXPORTED_BYTES} bytes that an environment holds.`, {
            fix: `Pass these in files: ${named.map(([name]) => name).join(', ')}`,
        });
    }
    const left = new Set(surplus.map(([name]) => name));
    return { exported: Object.entries(env).filter(([name]) => !left.has(name)), surplus };
}

;// CONCATENATED MODULE: ./src/steps/tasks/user-script.ts








const SCRIPT_PATH = '/dev/fd/4';
/** Of what a script prints once its time is up. */
const LAST_WORDS_BYTES = 4096;
/** Runs a user's script, in one round trip and never twice. */
async function runUserScript(host, script) {
    const { print = () => { }, timeoutMs = Infinity, signal } = script;
    const end = `end${(0,external_node_crypto_.randomBytes)(12).toString('hex')}`;
    const output = new OutputLines(print);
    const decoder = new external_node_string_decoder_.StringDecoder();
    let held = '';
    let trailer;
    const take = (chunk) => {
        const text = decoder.write(chunk);
        if (trailer !== undefined)
            return void (trailer += text);
        held += text;
        const at = held.indexOf(end);
        // The unfinished line may end in the first half of the mark.
        const sure = at >= 0 ? at : Math.max(held.lastIndexOf('\n') + 1, held.length - end.length);
        output.write(held.slice(0, sure));
        if (at >= 0)
            trailer = held.slice(at + end.length);
        held = at >= 0 ? '' : held.slice(sure);
    };
    const deadline = Date.now() + timeoutMs;
    let late = Buffer.alloc(0);
    let isCut = false;
    // Printing a backlog would keep the timer, and a cancel, waiting.
    const onOutput = (chunk) => {
        if (trailer !== undefined || (Date.now() < deadline && !signal.aborted))
            return take(chunk);
        late = Buffer.concat([late, chunk]);
        if (late.length <= LAST_WORDS_BYTES || late.includes(end))
            return;
        late = late.subarray(-LAST_WORDS_BYTES);
        isCut = true;
    };
    const finish = () => {
        // Half of a secret would not be masked, so the lines at the cut go.
        if (isCut)
            [held, late] = ['', late.subarray(late.indexOf('\n') + 1 || late.length)];
        if (isCut)
            output.dropUnfinished();
        take(late);
        output.write(held);
        output.end();
    };
    const { code, stderr } = await host
        .run(wrap(script, end), { signal, timeoutMs, onOutput, repeatable: false, allowFailure: true })
        .finally(finish)
        .catch((thrown) => {
        if (!(thrown instanceof failure/* Failure */.HR) || thrown.constructor !== failure/* Failure */.HR || signal.aborted)
            throw thrown;
        throw new failure/* Failure */.HR(thrown.message, { output: output.tail, ...thrown.detail });
    });
    const [, printed = '', status] = /^\s(.*)status (\d+)\n$/s.exec(trailer ?? '') ?? [];
    if (code !== 0 || !status) {
        throw new failure/* Failure */.HR('The script ended with no exit status.', {
            output: `${output.tail}\n${stderr}`,
            fix: 'Check that it does not signal its own process group, as `kill 0` does.',
        });
    }
    // Trimming what was cut short would pass it off as whole.
    const value = Buffer.byteLength(printed) > task_variables/* MOST_VALUE_BYTES */.Ut + 1 ? printed : printed.replace(/(?<!\n)\n+$/, '');
    return { code: Number(status), value, tail: output.tail };
}
/** As the kernel reads a `#!` line: a program and at most one argument. */
function interpreterOf(text) {
    const [, program, argument] = /^#![ \t]*(\S+)[ \t]*(.*)/.exec(text) ?? [];
    return program ? [program, ...(argument?.trim() ? [argument.trim()] : [])] : ['/bin/sh', '-e'];
}
/*
 * Prints the script's output, a line that ends in END, the captured value, and "STATUS N".
 *
 * The interpreter reads the script from a pipe, so no file is written and none need be executable. The output passes
 * through a relay that stops at a mark, not at the end of its input, which a background process may hold for ever; what
 * such a process writes later is thrown away. "w /dev/stderr" makes sed write each line at once, yet read in blocks.
 */
function wrap({ text, env, capture, print }, end) {
    const interpreter = interpreterOf(text);
    const isShell = interpreter.some((word) => /(^|\/)(ba|da|a|k|z)?sh$/.test(word));
    const { exported, surplus } = fitVariables(env, text, isShell);
    if (surplus.length > 0)
        print?.(`Too much for an environment, so not exported: ${surplus.map(([name]) => name).join(', ')}`);
    const assigned = isShell ? surplus.map(([name, value]) => `${name}=${(0,sh.sh) `${value}`.text}\n`).join('') : '';
    const start = (0,sh.sh) `printf '%s\n' ${assigned + text} | (
exec 4<&0 </dev/null 6>&- 7>&-
[ ! -r ${paths/* ADMIN_KUBECONFIG */.G5} ] || export KUBECONFIG=${paths/* ADMIN_KUBECONFIG */.G5} KUBECACHEDIR=/run/k8s-bootstrap.cache
${(0,sh/* lines */.M)(exported.map(([name, value]) => (0,sh.sh) `export ${`${name}=${value}`}`))}
exec ${interpreter} ${SCRIPT_PATH}
)`;
    // A relay outlives a script that is ended, to pass on its unfinished line: often the prompt that it hung on.
    const outlive = (0,sh.sh) `trap '' TERM HUP`;
    const drain = (0,sh.sh) `trap - TERM HUP; exec 5<&0; cat <&5 >/dev/null 2>&1 6>&- 7>&- &`;
    const relay = (0,sh.sh) `{ ${outlive}; sed -n -e 'w /dev/stderr' -e ${`/${end}/q`} 2>&1; ${drain} }`;
    const shown = print ? (0,sh.sh) `` : (0,sh.sh) `>/dev/null 2>&1`;
    if (!capture)
        return (0,sh.sh) `set +e; { { ${start}; } ${shown}; echo ${end} status $?; } 2>&1 | ${relay}`;
    // Standard output has a relay of its own. Its first mark ends a last line that has no newline.
    const mark = end.toUpperCase();
    const split = [
        `s/^${mark} /status /p`,
        't done',
        `/^${mark}$/d`,
        `s/${mark}$//`,
        'p',
        'w /dev/stderr',
        'd',
        ':done',
        'q',
    ];
    const stdout = (0,sh.sh) `{ ${start}; printf '%s\n' ${mark} ${mark}" $?"; } | { ${outlive}; sed -n ${split.join('\n')}; ${drain} }`;
    return (0,sh.sh) `set +e; exec 7>&1
captured=$(exec 6>&1; { { ${stdout} | tail -c ${task_variables/* MOST_VALUE_BYTES */.Ut + 100} >&6; } ${shown}; echo ${end}; } 2>&1 | ${relay} >&7)
printf '%s\n' "$captured"`;
}


/***/ }),

/***/ 79060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ testWhen),
/* harmony export */   S: () => (/* binding */ whyNoShellTest)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _user_script_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91177);


/** What a shell says when the answer is merely no. */
const PLAIN_NO = /: (cd|type|hash|kill): |: cannot open |\d: [^.:]*\/[^:]*: No such file or directory$/;
/** dash gives 127 for these when the program is not installed. */
const LOOKS_FOR_PROGRAM = /(^|[\s;&|(!])(command\s+-[vV]|type|hash)\s/;
const FIX = '`when` is a shell test, run by `sh` unless it has a `#!` line. To look for a program, use `command -v NAME`.';
/** Gives the exit status of a `when`, and throws if it could not run, whatever that status is. */
async function testWhen(host, script) {
    let complaint;
    const print = (line) => {
        script.print?.(line);
        // An interpreter names the script in its own errors, also in those that `!` or `||` would hide.
        if (line.includes(_user_script_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPT_PATH */ .y) && !PLAIN_NO.test(line))
            complaint ??= line;
    };
    const { code, tail } = await (0,_user_script_js__WEBPACK_IMPORTED_MODULE_1__/* .runUserScript */ .U)(host, { ...script, print });
    const wasNotFound = code === 127 && !LOOKS_FOR_PROGRAM.test(script.text);
    const wasKilled = code > 128 && code < 160;
    if (!complaint && !wasNotFound && !wasKilled && code !== 126)
        return code;
    const output = script.print && (tail || complaint);
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`\`when\` could not run (exit status ${code}).`, { output, fix: FIX });
}
/** Why a `when` can be seen not to be a shell's. `a==b` would even pass, as an assignment. */
function whyNoShellTest(when) {
    return /^\s*(\{[{%]|[\w.]+==)/.test(when) ? 'This is a Jinja expression, and `when` is a shell test.' : undefined;
}


/***/ })

};
