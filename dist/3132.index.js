export const id = 3132;
export const ids = [3132];
export const modules = {

/***/ 19744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TZ: () => (/* binding */ runnerFetch),
/* harmony export */   i: () => (/* binding */ RunnerAgent),
/* harmony export */   pb: () => (/* binding */ downloadFetch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var agent_base__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98894);
/* harmony import */ var agent_base__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(agent_base__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var https_proxy_agent__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3669);
/* harmony import */ var https_proxy_agent__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(https_proxy_agent__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77777);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24371);








/** For clients built on node:http, which ignores the runner's proxy variables. It decides for each destination. */
class RunnerAgent extends agent_base__WEBPACK_IMPORTED_MODULE_4__.Agent {
    #plain = new (node_http__WEBPACK_IMPORTED_MODULE_1___default().Agent)({ keepAlive: true });
    #secure = new (node_https__WEBPACK_IMPORTED_MODULE_2___default().Agent)({ keepAlive: true });
    constructor() {
        super({ keepAlive: true });
    }
    connect(request, { secureEndpoint }) {
        const proxy = (0,proxy_from_env__WEBPACK_IMPORTED_MODULE_6__/* .getProxyForUrl */ .T)(`${secureEndpoint ? 'https' : 'http'}://${String(request.getHeader('host'))}`);
        if (proxy)
            return new https_proxy_agent__WEBPACK_IMPORTED_MODULE_5__.HttpsProxyAgent(proxy);
        return secureEndpoint ? this.#secure : this.#plain;
    }
}
function proxiedFetch({ ca, proxyTunnel }) {
    const dispatcher = new undici__WEBPACK_IMPORTED_MODULE_7__.Agent({
        connect: { ca },
        // Asked for each origin, so a redirect to another host gets its own answer.
        factory: (origin, options) => {
            const uri = (0,proxy_from_env__WEBPACK_IMPORTED_MODULE_6__/* .getProxyForUrl */ .T)(String(origin));
            if (!uri)
                return new undici__WEBPACK_IMPORTED_MODULE_7__.Pool(origin, options);
            return new undici__WEBPACK_IMPORTED_MODULE_7__.ProxyAgent({ uri, proxyTunnel, requestTls: { ca }, proxyTls: { ca } });
        },
    });
    return (url, init = {}) => undici__WEBPACK_IMPORTED_MODULE_7__.fetch(url, { ...init, dispatcher });
}
/** `fetch`, by way of the proxy that the runner's variables name for the URL. */
const runnerFetch = proxiedFetch({ proxyTunnel: true });
/** The same, trusting one more authority. A mirror may be plain HTTP, to which most proxies open no tunnel. */
function downloadFetch(ca) {
    // Naming any authority turns Node's own off.
    const extra = process.env.NODE_EXTRA_CA_CERTS;
    const own = () => [
        ...node_tls__WEBPACK_IMPORTED_MODULE_3__.rootCertificates,
        ...(extra && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(extra) ? [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(extra, 'utf8')] : []),
    ];
    return proxiedFetch({ ca: ca ? [...own(), ca] : undefined, proxyTunnel: false });
}


/***/ }),

/***/ 93132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findChecksum: () => (/* binding */ findChecksum),
  viaRunner: () => (/* binding */ viaRunner)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/core/abortable.ts
var abortable = __webpack_require__(80145);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
// EXTERNAL MODULE: ./src/steps/host/downloads.ts
var host_downloads = __webpack_require__(22427);
// EXTERNAL MODULE: ./src/steps/kubernetes/ctr.ts
var ctr = __webpack_require__(96340);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/steps/downloads/cache.ts






/** The last part is the version of the layout. */
function cacheFolder(env) {
    return (0,external_node_path_.join)(env.XDG_CACHE_HOME || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.cache'), 'k8s-bootstrap', 'downloads-1');
}
const sha256Of = (data) => (0,external_node_crypto_.createHash)('sha256').update(data).digest('hex');
/**
 * Files on the runner's disk, under their SHA-256. Several runs may share it: a file appears whole or not at all, and
 * is checked before use. Within a run, all who ask for one thing share one fetch.
 */
class DownloadCache {
    folder;
    #blobs = new Map();
    #names = new Map();
    constructor(folder) {
        this.folder = folder;
    }
    /** `fetch` is called only if the file is missing or damaged, and may call `store` again to start over. */
    blob(sha256, source, fetch) {
        return once(this.#blobs, sha256, async () => {
            const path = (0,external_node_path_.join)(this.folder, 'sha256', sha256);
            if ((await hashOfFile(path)) !== sha256)
                await fetch((bytes) => this.#store(path, bytes, sha256, source));
            return { sha256, path, size: (await (0,promises_.stat)(path)).size };
        });
    }
    /** For a name whose content never changes. `resolve` gives its SHA-256, which is kept once `get` has borne it out. */
    named(name, resolve, get) {
        return once(this.#names, name, async () => {
            const path = (0,external_node_path_.join)(this.folder, 'names', sha256Of(name));
            const known = await (0,promises_.readFile)(path, 'utf8').catch(() => '');
            if (/^[0-9a-f]{64}$/.test(known))
                return get(known);
            const blob = await get(await resolve());
            await this.#write(path, (file) => file.writeFile(blob.sha256));
            return blob;
        });
    }
    #store(path, bytes, sha256, source) {
        return this.#write(path, async (file) => {
            const hash = (0,external_node_crypto_.createHash)('sha256');
            for await (const chunk of bytes) {
                hash.update(chunk);
                await file.appendFile(chunk).catch(this.#unwritable);
            }
            const have = hash.digest('hex');
            if (have === sha256)
                return;
            throw new failure/* Failure */.HR(`Checksum mismatch for ${source}: got ${have}, published ${sha256}.`, {
                fix: 'The download was damaged or altered. Run again; if it recurs, check the proxy or mirror.',
            });
        });
    }
    async #write(path, fill) {
        const part = `${path}.${(0,external_node_crypto_.randomUUID)()}`;
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true, mode: 0o700 }).catch(this.#unwritable);
        const file = await (0,promises_.open)(part, 'wx').catch(this.#unwritable);
        try {
            await fill(file).finally(() => file.close());
            await (0,promises_.rename)(part, path);
        }
        finally {
            await (0,promises_.rm)(part, { force: true });
        }
    }
    #unwritable = (cause) => {
        throw new failure/* Failure */.HR(`The runner cannot write to ${this.folder} (${cause.code}).`, {
            fix: 'Make room there, or set XDG_CACHE_HOME to another folder.',
        });
    };
}
function once(results, key, make) {
    const result = results.get(key) ?? make();
    results.set(key, result);
    return result;
}
async function hashOfFile(path) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    try {
        for await (const chunk of (0,external_node_fs_.createReadStream)(path))
            hash.update(chunk);
    }
    catch {
        return undefined;
    }
    return hash.digest('hex');
}

// EXTERNAL MODULE: ./src/steps/downloads/host-images.ts
var host_images = __webpack_require__(21190);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
;// CONCATENATED MODULE: ./src/steps/downloads/image-archive.ts


const BLOCK = 512;
/** An image as a tar stream in the OCI layout. An upload must state its size first, which tar libraries cannot. */
function imageArchive(name, image) {
    const { mediaType, manifest, parts } = image;
    const annotations = { 'io.containerd.image.name': name };
    const manifests = [{ mediaType, digest: `sha256:${manifest.sha256}`, size: manifest.size, annotations }];
    const blobs = new Map([manifest, ...parts].map((blob) => [blob.sha256, blob]));
    const entries = [
        jsonEntry('oci-layout', { imageLayoutVersion: '1.0.0' }),
        jsonEntry('index.json', { schemaVersion: 2, manifests }),
        ...[...blobs.values()].map(({ sha256, size, path }) => ({
            name: `blobs/sha256/${sha256}`,
            size,
            read: () => (0,external_node_fs_.createReadStream)(path),
        })),
    ];
    async function* bytes() {
        for (const entry of entries) {
            yield header(entry);
            yield* entry.read();
            yield Buffer.alloc(padding(entry));
        }
        yield Buffer.alloc(2 * BLOCK);
    }
    return {
        size: entries.reduce((total, entry) => total + BLOCK + entry.size + padding(entry), 2 * BLOCK),
        open: () => external_node_stream_.Readable.from(bytes(), { objectMode: false }),
    };
}
function jsonEntry(name, value) {
    const content = Buffer.from(JSON.stringify(value));
    return { name, size: content.length, read: () => [content] };
}
const padding = ({ size }) => (BLOCK - (size % BLOCK)) % BLOCK;
/** The ustar header of a plain file. */
function header({ name, size }) {
    const octal = (value, width) => `${value.toString(8).padStart(width - 1, '0')}\0`;
    const block = Buffer.alloc(BLOCK);
    block.write(name);
    // Mode, owner, group, size, time, a blank checksum, and the type.
    block.write([octal(0o644, 8), octal(0, 8), octal(0, 8), octal(size, 12), octal(0, 12), ' '.repeat(8), '0'].join(''), 100);
    block.write('ustar\x0000', 257);
    const checksum = block.reduce((sum, byte) => sum + byte, 0);
    block.write(octal(checksum, 7), 148);
    return block;
}

// EXTERNAL MODULE: ./src/steps/downloads/mirrors.ts
var mirrors = __webpack_require__(97757);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./src/steps/downloads/web.ts
var downloads_web = __webpack_require__(90587);
;// CONCATENATED MODULE: ./src/steps/downloads/registry.ts





const OCI_MANIFEST = 'application/vnd.oci.image.manifest.v1+json';
const ACCEPT = [
    'application/vnd.oci.image.index.v1+json',
    'application/vnd.docker.distribution.manifest.list.v2+json',
    OCI_MANIFEST,
    'application/vnd.docker.distribution.manifest.v2+json',
].join(', ');
// A digest becomes a file's name, so nothing else may pass for one.
const descriptor = schemas/* object */.Ikc({ digest: schemas/* string */.YjP().regex(/^sha256:[0-9a-f]{64}$/) });
const platform = schemas/* object */.Ikc({ os: schemas/* string */.YjP(), architecture: schemas/* string */.YjP() });
const indexShape = schemas/* object */.Ikc({ manifests: schemas/* array */.YOg(descriptor.extend({ platform: platform.optional() })) });
const manifestShape = schemas/* object */.Ikc({ mediaType: schemas/* string */.YjP().optional(), config: descriptor, layers: schemas/* array */.YOg(descriptor) });
const tokenShape = schemas/* object */.Ikc({ token: schemas/* string */.YjP().optional(), access_token: schemas/* string */.YjP().optional() });
/** Takes a full name, such as `registry.k8s.io/pause:3.10`. A tag is resolved once, and then taken to stay as it is. */
async function fetchImage(name, architecture, source) {
    const [, registry, path, tag, digest] = /^([^/]+)\/([^:@]+)(?::([^@]+))?(?:@(sha256:[0-9a-f]{64}))?$/.exec(name) ?? [];
    if (!registry || !path)
        throw new failure/* Failure */.HR(`${name} is not the full name of an image.`);
    const repository = new Repository(registry, path, source);
    let manifest = await (digest ? repository.get('manifests', digest) : repository.tagged(tag ?? 'latest'));
    const index = parse(indexShape, await (0,promises_.readFile)(manifest.path));
    const lacksBuild = new failure/* Failure */.HR(`${name} has no build for linux/${architecture}.`);
    const fits = (built) => built?.os === 'linux' && built.architecture === architecture;
    if (index) {
        const entry = index.manifests.find((one) => fits(one.platform));
        if (!entry)
            throw lacksBuild;
        manifest = await repository.get('manifests', entry.digest);
    }
    const contents = parse(manifestShape, await (0,promises_.readFile)(manifest.path));
    if (!contents)
        throw notAnImage(name);
    const config = await repository.get('blobs', contents.config.digest);
    if (!fits(parse(platform, await (0,promises_.readFile)(config.path))))
        throw lacksBuild;
    const layers = await Promise.all(contents.layers.map((layer) => repository.get('blobs', layer.digest)));
    return { mediaType: contents.mediaType ?? OCI_MANIFEST, manifest, parts: [config, ...layers] };
}
/** The pull side of the OCI distribution API, for anonymous users. */
class Repository {
    path;
    source;
    #root;
    /** Tells a mirror of several registries which one is meant, as containerd does. */
    #query;
    #token;
    constructor(registry, path, source) {
        this.path = path;
        this.source = source;
        const mirror = source.registries.get(registry);
        this.#root = `${mirror ?? `https://${registry === 'docker.io' ? 'registry-1.docker.io' : registry}/v2`}/${path}`;
        this.#query = mirror ? `?ns=${registry}` : '';
    }
    get(kind, digest) {
        const url = `${this.#root}/${kind}/${digest}${this.#query}`;
        return this.source.cache.blob(digest.replace('sha256:', ''), url, (store) => this.#ask((request) => this.source.web.read(url, request, store)));
    }
    tagged(tag) {
        const { web, cache } = this.source;
        const url = `${this.#root}/manifests/${tag}${this.#query}`;
        const resolve = async () => {
            const bytes = await this.#ask((request) => web.bytes(url, request));
            // A proxy's sign-in page must not be remembered as the image.
            if (!parse(indexShape, bytes) && !parse(manifestShape, bytes))
                throw notAnImage(url);
            return (await cache.blob(sha256Of(bytes), url, (store) => store([bytes]))).sha256;
        };
        return cache.named(url, resolve, (sha256) => this.get('manifests', `sha256:${sha256}`));
    }
    /** A registry asks for a token at first, and again when it has run out. */
    async #ask(send) {
        const request = () => ({
            signal: this.source.signal,
            headers: { accept: `${ACCEPT}, */*`, ...(this.#token && { authorization: `Bearer ${this.#token}` }) },
        });
        try {
            return await send(request());
        }
        catch (thrown) {
            if (!(thrown instanceof downloads_web/* Refusal */.P) || thrown.status !== 401)
                throw thrown;
            const field = (name) => new RegExp(`^Bearer\\b.*\\b${name}="([^"]*)"`, 'i').exec(thrown.challenge)?.[1];
            const [realm = '', service, scope] = ['realm', 'service', 'scope'].map(field);
            if (!URL.canParse(realm))
                throw thrown;
            const url = new URL(realm);
            if (service)
                url.searchParams.set('service', service);
            url.searchParams.set('scope', scope ?? `repository:${this.path}:pull`);
            const answer = parse(tokenShape, await this.source.web.bytes(url.href, { signal: this.source.signal }));
            this.#token = answer?.token ?? answer?.access_token;
            return send(request());
        }
    }
}
function parse(shape, json) {
    try {
        return shape.parse(JSON.parse(json.toString()));
    }
    catch {
        return undefined;
    }
}
function notAnImage(what) {
    return new failure/* Failure */.HR(`${what} is not an OCI or Docker image.`, { fix: 'Check `downloads.registries` and the proxy.' });
}

;// CONCATENATED MODULE: ./src/steps/downloads/via-runner.ts












/** The kubelet's garbage collection leaves such an image alone. The host could not get it back. */
const PINNED = 'io.cri-containerd.pinned';
const UPLOAD_TIMEOUT_MS = 60 * 60_000;
/** The runner fetches each thing once, and sends it to the hosts. */
function viaRunner({ downloads, proxy }) {
    const web = new downloads_web/* Web */.N(proxy?.ca);
    const cache = new DownloadCache(cacheFolder(process.env));
    async function fetchArtifact(artifact, signal) {
        const url = (0,mirrors/* mirrored */.V)(artifact.url, downloads);
        const source = (0,mirrors/* withoutLogin */.G)(url);
        const published = async () => {
            const sums = await web.bytes((0,mirrors/* mirrored */.V)(artifact.checksumUrl, downloads), { signal });
            const sha256 = findChecksum(sums.toString(), url.replace(/.*\//, ''));
            if (!sha256)
                throw new failure/* Failure */.HR(`No checksum is published for ${source}.`, { fix: 'Check the proxy or mirror.' });
            return sha256;
        };
        return cache.named(source, published, (sha256) => cache.blob(sha256, source, (store) => web.read(url, { signal }, store)));
    }
    return {
        text: async (url, _, signal) => (await web.bytes((0,mirrors/* mirrored */.V)(url, downloads), { signal })).toString(),
        install: (installers, { run, signal }) => settleAll(installers, async ({ artifact, path, before, after }) => {
            const blob = await (0,abortable/* abortable */.ZC)(fetchArtifact(artifact, signal), signal);
            const store = (0,sh/* lines */.M)(before, (0,sh.sh) `cat >${path}`, (0,host_downloads/* requireChecksum */.hb)(path, (0,sh.sh) `${blob.sha256}`, artifact.url));
            const stdin = { size: blob.size, open: () => (0,external_node_fs_.createReadStream)(blob.path) };
            await run(store, { stdin, timeoutMs: UPLOAD_TIMEOUT_MS });
            // Once it has moved the file it cannot start again.
            await run((0,sh/* lines */.M)((0,sh.sh) `[ -e ${path} ] || exit 0`, after));
        }),
        addImages: (images, { node, run, signal }) => settleAll(images, async (name) => {
            const source = { web, cache, registries: downloads.registries, signal };
            const image = await (0,abortable/* abortable */.ZC)(fetchImage(name, node.architecture, source), signal);
            // containerd files what it imports under the digest that it computes, so a damaged layer is a missing one.
            const script = (0,sh/* lines */.M)((0,host_images/* removeOnUndo */.Q)([name]), (0,sh.sh) `${ctr/* CTR */.c} images import - >/dev/null`);
            await run(script, { stdin: imageArchive(name, image), timeoutMs: UPLOAD_TIMEOUT_MS });
            await run((0,sh.sh) `${ctr/* CTR */.c} images label ${name} ${`${PINNED}=pinned`} >/dev/null`);
        }),
        checkImages: (images, { node, signal }) => settleAll(images, async (name) => {
            await (0,abortable/* abortable */.ZC)(fetchImage(name, node.architecture, { web, cache, registries: downloads.registries, signal }), signal);
        }),
        listImages: (node, signal) => (0,host_images/* imagesOn */.W)(node, [`labels."${PINNED}"==pinned`], signal),
    };
}
/** A list holds one bare hash, or `HASH  NAME` lines, perhaps inside a PGP signature. */
function findChecksum(list, name) {
    const entries = list.split('\n').map((line) => /^([0-9a-f]{64})(?:\s+\*?(\S+))?$/i.exec(line.trim()));
    return entries.find((entry) => entry && (entry[2] ?? name) === name)?.[1]?.toLowerCase();
}
/** Fails only when nothing runs any more, so that a rollback meets no upload under way. */
async function settleAll(items, act) {
    const failed = (await Promise.allSettled(items.map(act))).find((result) => result.status === 'rejected');
    if (failed)
        throw failed.reason;
}


/***/ }),

/***/ 90587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ Web),
/* harmony export */   P: () => (/* binding */ Refusal)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70370);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _core_runner_proxy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19744);
/* harmony import */ var _mirrors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97757);





const TRIES = 4;
const AT_ONCE = 6;
const LARGEST_TEXT = 16 * 2 ** 20;
const PASSING = /^(ECONNRESET|ETIMEDOUT|EPIPE|EAI_AGAIN|UND_ERR_(SOCKET|\w+_TIMEOUT|RES_CONTENT_LENGTH_MISMATCH))$/;
/** The server answered, but not with the file. */
class Refusal extends _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
    status;
    challenge;
    constructor(url, status, challenge) {
        super(`The runner could not download ${url}: HTTP ${status}.`, {
            fix: status === 404
                ? 'Check that `kubernetes.version` and `versions` name releases that exist, and that any mirror has them.'
                : 'Check that the server, and any proxy on the way, lets the runner in.',
        });
        this.status = status;
        this.challenge = challenge;
    }
}
/** The runner's GET requests: through its own proxy, a few at a time, and again after trouble that passes. */
class Web {
    #fetch;
    #limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(AT_ONCE);
    constructor(ca) {
        this.#fetch = (0,_core_runner_proxy_js__WEBPACK_IMPORTED_MODULE_2__/* .downloadFetch */ .pb)(ca);
    }
    /** `consume` starts afresh at each try. */
    async read(url, request, consume) {
        for (let tries = 1;; tries++) {
            try {
                return await this.#limit(() => this.#try(url, request, consume));
            }
            catch (thrown) {
                request.signal.throwIfAborted();
                if (tries === TRIES || !mayPass(thrown))
                    throw thrown instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR ? thrown : unreachable(url, thrown);
                await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .pause */ .v)(250 * 2 ** tries, request.signal);
            }
        }
    }
    bytes(url, request) {
        return this.read(url, request, async (body) => {
            const chunks = [];
            let size = 0;
            for await (const chunk of body) {
                size += chunk.length;
                if (size > LARGEST_TEXT)
                    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${(0,_mirrors_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutLogin */ .G)(url)} is over ${LARGEST_TEXT / 2 ** 20} MiB.`);
                chunks.push(chunk);
            }
            return Buffer.concat(chunks);
        });
    }
    async #try(url, request, consume) {
        const { username, password } = new URL(url);
        const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
        // `fetch` drops the authorization when a redirect leaves the origin.
        const headers = { 'accept-encoding': 'identity', ...(username && { authorization: `Basic ${login}` }) };
        const response = await this.#fetch((0,_mirrors_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutLogin */ .G)(url), {
            // A signal of its own, or each request would leave a listener on the run's.
            signal: AbortSignal.any([request.signal]),
            headers: { ...headers, ...request.headers },
        });
        if (response.ok)
            return consume(response.body ?? []);
        await response.body?.cancel();
        throw new Refusal((0,_mirrors_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutLogin */ .G)(url), response.status, response.headers.get('www-authenticate') ?? '');
    }
}
function rootCause(thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    return error.cause ? rootCause(error.cause) : error;
}
function mayPass(thrown) {
    if (thrown instanceof Refusal)
        return [408, 429, 500, 502, 503, 504].includes(thrown.status);
    return PASSING.test(String(rootCause(thrown).code));
}
function unreachable(url, thrown) {
    const { message, code } = rootCause(thrown);
    return new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The runner could not download ${(0,_mirrors_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutLogin */ .G)(url)}: ${message || code || 'it was refused'}.`, {
        fix: /certificate/i.test(message)
            ? 'If a proxy or mirror has an authority of its own, name its certificate in `proxy.ca`.'
            : "Check the runner's way out, and its HTTPS_PROXY and NO_PROXY.",
    });
}


/***/ })

};
