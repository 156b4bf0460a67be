export const id = 7346;
export const ids = [7346];
export const modules = {

/***/ 47346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   putComment: () => (/* binding */ putComment)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92413);
/* harmony import */ var _core_runner_proxy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19744);


const TIMEOUT_MS = 30_000;
const INSIDERS = ['OWNER', 'MEMBER', 'COLLABORATOR'];
async function putComment(comment, token, env) {
    if (!token)
        throw new Error('github-token is empty');
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token, {
        baseUrl: env.GITHUB_API_URL || 'https://api.github.com',
        request: { fetch: _core_runner_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .runnerFetch */ .TZ, signal },
    });
    const { issues } = octokit.rest;
    const [owner = '', repo = ''] = env.GITHUB_REPOSITORY?.split('/') ?? [];
    const { marker, body, pullRequest: issue_number } = comment;
    const all = await octokit.paginate(issues.listComments, { owner, repo, issue_number, per_page: 100 });
    // Anyone can post the marker, and could later rewrite what we had put in their comment.
    const ours = all.find((each) => each.body?.startsWith(marker) && (each.user?.type === 'Bot' || INSIDERS.includes(each.author_association ?? '')));
    if (ours)
        await issues.updateComment({ owner, repo, comment_id: ours.id, body });
    else if (!comment.onlyUpdates)
        await issues.createComment({ owner, repo, issue_number, body });
}


/***/ }),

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


/***/ })

};
