export const id = 4806;
export const ids = [4806];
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


/***/ }),

/***/ 64806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   askFromRunner: () => (/* binding */ askFromRunner)
/* harmony export */ });
/* harmony import */ var _core_abortable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80145);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14553);
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40614);
/* harmony import */ var _inventory_kubernetes_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2115);
/* harmony import */ var _downloads_mirrors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97757);
/* harmony import */ var _downloads_web_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90587);
/* harmony import */ var _host_downloads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22427);
/* harmony import */ var _manifests_read_manifests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88667);








/** For when no host can be asked. Hosts may reach more than the runner does, so only "no such file" counts. */
function askFromRunner({ kubernetes, versions, downloads, proxy }) {
    const { version = _inventory_kubernetes_version_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_KUBERNETES_VERSION */ .qQ } = kubernetes;
    const { containerd, runc, cniPlugins } = versions;
    const lists = [
        version.split('.').length === 2
            ? (0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_4__/* .newestPatchUrl */ .UF)(version)
            : (0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_4__/* .kubernetesArtifact */ .bq)('kubeadm', version, 'amd64').checksumUrl,
        containerd && (0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_4__/* .containerdArtifact */ .s0)(containerd, 'amd64', '2.35').checksumUrl,
        runc && (0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_4__/* .runcArtifact */ .dk)(runc, 'amd64').checksumUrl,
        cniPlugins && (0,_host_downloads_js__WEBPACK_IMPORTED_MODULE_4__/* .cniPluginsArtifact */ .X4)(cniPlugins, 'amd64').checksumUrl,
    ].flatMap((url) => url || []);
    const manifests = kubernetes.manifests.flatMap((source) => ('url' in source ? source.url : []));
    return {
        name: 'Try the downloads from the runner',
        hosts: [_engine_step_js__WEBPACK_IMPORTED_MODULE_6__/* .RUNNER */ .zK],
        async check(context) {
            const web = new _downloads_web_js__WEBPACK_IMPORTED_MODULE_3__/* .Web */ .N(proxy?.ca);
            const signal = (0,_core_abortable_js__WEBPACK_IMPORTED_MODULE_0__/* .orTimeout */ .TO)(context.signal, 30_000);
            const ask = async (url) => {
                try {
                    const bytes = await web.bytes((0,_downloads_mirrors_js__WEBPACK_IMPORTED_MODULE_7__/* .mirrored */ .V)(url, downloads), { signal });
                    if (manifests.includes(url))
                        (0,_manifests_read_manifests_js__WEBPACK_IMPORTED_MODULE_5__/* .parseManifests */ .Y)(bytes.toString(), (0,_downloads_mirrors_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutLogin */ .G)(url));
                }
                catch (thrown) {
                    if (thrown instanceof _core_bad_input_js__WEBPACK_IMPORTED_MODULE_1__/* .BadInput */ .kp || (thrown instanceof _downloads_web_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P && thrown.status === 404))
                        throw thrown;
                }
            };
            await Promise.all([...lists, ...manifests].map(ask));
            return (0,_engine_step_js__WEBPACK_IMPORTED_MODULE_6__/* .done */ .Vw)();
        },
    };
}


/***/ })

};
