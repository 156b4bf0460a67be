export const id = 1879;
export const ids = [1879];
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

/***/ 59995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   uW: () => (/* binding */ filters),
/* harmony export */   x6: () => (/* binding */ Ec2)
/* harmony export */ });
/* unused harmony exports OPERATIONS, PACE */
/* harmony import */ var _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35193);
/* harmony import */ var _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14553);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _core_runner_proxy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19744);
/* harmony import */ var _ec2_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50506);





/** Every call that we make. docs/iam-policy.json grants these and no others. */
const OPERATIONS = {
    AuthorizeSecurityGroupIngress: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .AuthorizeSecurityGroupIngressCommand */ .N8i,
    CreateReplaceRootVolumeTask: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .CreateReplaceRootVolumeTaskCommand */ .hMS,
    CreateSecurityGroup: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .CreateSecurityGroupCommand */ .x3C,
    CreateSnapshot: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .CreateSnapshotCommand */ .gOh,
    CreateTags: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .CreateTagsCommand */ .RmG,
    DeleteSecurityGroup: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .DeleteSecurityGroupCommand */ .yEh,
    DeleteSnapshot: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .DeleteSnapshotCommand */ .tZN,
    DeleteTags: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .DeleteTagsCommand */ .MVD,
    DescribeImages: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .DescribeImagesCommand */ .ji5,
    DescribeInstances: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .DescribeInstancesCommand */ .bNs,
    DescribeInstanceTypeOfferings: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .DescribeInstanceTypeOfferingsCommand */ .DyC,
    DescribeInstanceTypes: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .DescribeInstanceTypesCommand */ .hkU,
    DescribeReplaceRootVolumeTasks: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .DescribeReplaceRootVolumeTasksCommand */ .nmq,
    DescribeRouteTables: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .DescribeRouteTablesCommand */ .VS8,
    DescribeSecurityGroupRules: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .DescribeSecurityGroupRulesCommand */ .lED,
    DescribeSecurityGroups: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .DescribeSecurityGroupsCommand */ .jsQ,
    DescribeSnapshots: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .DescribeSnapshotsCommand */ .MmI,
    DescribeSubnets: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .DescribeSubnetsCommand */ .jSW,
    GetConsoleOutput: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .GetConsoleOutputCommand */ .Olx,
    RevokeSecurityGroupIngress: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .RevokeSecurityGroupIngressCommand */ .eo3,
    RunInstances: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .RunInstancesCommand */ .zq7,
    TerminateInstances: _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .TerminateInstancesCommand */ .NaF,
};
/** How long to wait for what. */
const PACE = {
    /** Between two looks at something that is changing, and the unit of the delay before a retry. */
    pollMs: 1000,
    /** How far reads may trail writes. */
    lagMs: 10_000,
    /** How long a lock's holder may be silent before it counts as dead. */
    leaseMs: 30_000,
    requestMs: 20_000,
    bootMs: 5 * 60_000,
    terminationMs: 10 * 60_000,
    /** How long a security group may stay in use once its instances are gone. */
    detachMs: 90_000,
};
const MAX_ATTEMPTS = 10;
const MAX_UNANSWERED = 5;
/** One region's EC2 API. */
class Ec2 {
    region;
    pace;
    #client;
    constructor(client, region, pace) {
        this.region = region;
        this.pace = pace;
        this.#client = client;
    }
    static async open(options) {
        const pace = { ...PACE, ...options.pace };
        // The SDK is bundled, so its notice of what its own later releases need is of no use to our users.
        process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
        const agent = new _core_runner_proxy_js__WEBPACK_IMPORTED_MODULE_2__/* .RunnerAgent */ .i();
        const client = new _aws_sdk_client_ec2__WEBPACK_IMPORTED_MODULE_4__/* .EC2Client */ .gu5({
            region: options.region,
            // The SDK would retry a lack of capacity, which comes as a server error, and not a read that lags.
            maxAttempts: 1,
            requestHandler: {
                httpAgent: agent,
                httpsAgent: agent,
                requestTimeout: pace.requestMs,
                throwOnRequestTimeout: true,
            },
            ...options.client,
        });
        const region = await client.config.region().catch(() => {
            throw new _core_bad_input_js__WEBPACK_IMPORTED_MODULE_0__/* .BadInput */ .kp({ key: 'ec2.region', message: 'No AWS region is set.', fix: 'Set this key or AWS_REGION.' });
        });
        return new Ec2(client, region, pace);
    }
    /** Repeats a call that was throttled or got no answer, so every call must be safe to arrive twice. */
    async call(name, input, signal) {
        for (let attempt = 1;; attempt++) {
            signal.throwIfAborted();
            try {
                const Command = OPERATIONS[name];
                return await this.#client.send(new Command(input), { abortSignal: signal });
            }
            catch (thrown) {
                signal.throwIfAborted();
                const error = new _ec2_error_js__WEBPACK_IMPORTED_MODULE_3__/* .Ec2Error */ .lE(name, this.region, thrown);
                if (!error.passes || attempt >= (error.wasRefused ? MAX_ATTEMPTS : MAX_UNANSWERED))
                    throw error;
                await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .pause */ .v)(this.pace.pollMs * Math.min(2 ** (attempt - 3), 8) * (0.5 + Math.random()), signal);
            }
        }
    }
    /** For a call that names a resource made a moment ago, which EC2 may not know of yet, nor IAM its tags. */
    async callOnNew(name, input, signal) {
        const deadline = Date.now() + this.pace.lagMs;
        for (;;) {
            const isLastTry = Date.now() > deadline;
            try {
                return await this.call(name, input, signal);
            }
            catch (error) {
                const mayLag = error instanceof _ec2_error_js__WEBPACK_IMPORTED_MODULE_3__/* .Ec2Error */ .lE && (error.isNotFound || error.code === 'UnauthorizedOperation');
                if (!mayLag || isLastTry)
                    throw error;
                await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .pause */ .v)(this.pace.pollMs / 2, signal);
            }
        }
    }
    /** Throws if EC2 says that it would refuse the call. */
    async dryRun(name, input, signal) {
        await this.call(name, { ...input, DryRun: true }, signal).catch((0,_ec2_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoring */ .O_)(/^DryRunOperation$/));
    }
    /** Reads every page. */
    async list(name, input, itemsOf, signal) {
        const items = [];
        let NextToken;
        do {
            const page = await this.call(name, { ...input, NextToken }, signal);
            items.push(...(itemsOf(page) ?? []));
            NextToken = page.NextToken;
        } while (NextToken);
        return items;
    }
}
function filters(values) {
    return Object.entries(values).map(([Name, value]) => ({ Name, Values: [value].flat() }));
}


/***/ }),

/***/ 50506:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O_: () => (/* binding */ ignoring),
/* harmony export */   lE: () => (/* binding */ Ec2Error),
/* harmony export */   vu: () => (/* binding */ ignoringNotFound)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);

const THROTTLED = /^(RequestLimitExceeded|RequestResourceCountExceeded|Throttling)/;
const NO_CAPACITY = /^(Insufficient\w*Capacity|UnfulfillableCapacity|Unsupported|InsufficientFreeAddressesInSubnet|SpotMaxPriceTooLow|MaxSpotInstanceCountExceeded|VcpuLimitExceeded)$/;
const NETWORK = /^(TimeoutError|E(CONN\w+|PIPE|TIMEDOUT|AI_AGAIN|HOSTUNREACH|NETUNREACH))$/;
const CREDENTIALS = 'In a workflow, run aws-actions/configure-aws-credentials before this step.';
const FIXES = [
    [/^CredentialsProviderError$/, CREDENTIALS],
    [
        /ServiceLinkedRoleCreationNotPermitted$/,
        'Run once for the account: aws iam create-service-linked-role --aws-service-name spot.amazonaws.com',
    ],
    [
        /^(AuthFailure|InvalidClientTokenId|SignatureDoesNotMatch)$/,
        `Check the credentials and the region. ${CREDENTIALS}`,
    ],
    [/^(RequestExpired|ExpiredToken)/, 'The credentials have expired. Make role-duration-seconds cover the whole job.'],
    [
        /^(UnauthorizedOperation|AccessDenied)/,
        (action) => `Allow ${action} for these credentials. docs/iam-policy.json has all that is needed.`,
    ],
    [
        /^(VcpuLimitExceeded|InstanceLimitExceeded)$/,
        'Raise the quota "Running On-Demand instances" for this family in Service Quotas, or free some with `reap`.',
    ],
    [/^MaxSpotInstanceCountExceeded$/, 'Raise the quota "Spot Instance Requests" in Service Quotas.'],
    [/^VolumeLimitExceeded$/, 'Raise the quota "Storage for General Purpose SSD (gp3) volumes" in Service Quotas.'],
    [/^SecurityGroupLimitExceeded$/, 'Raise the quota "VPC security groups per Region", or free some with `reap`.'],
    [/^RulesPerSecurityGroupLimitExceeded$/, 'Shorten ec2.allow, or run `reap` to drop the rules of past jobs.'],
    [/^InsufficientFreeAddressesInSubnet$/, 'Add a subnet with free addresses to ec2.subnets.'],
    [NO_CAPACITY, 'List more instance types in `type`, or subnets in more zones in ec2.subnets.'],
    [/^OptInRequired$/, 'Subscribe to the image in AWS Marketplace, or enable the region for this account.'],
    [/^InvalidInstanceType/, 'Check `type` against the instance types of this region.'],
    [/^InvalidSubnet/, 'Check ec2.subnets and ec2.region.'],
    [
        /^InvalidGroup(Id)?\.(NotFound|Malformed)$/,
        'Check ec2.security-groups, and that no other run is removing the cluster.',
    ],
    [/^InvalidAMIID/, 'Check ec2.image. An AMI id holds in one region only.'],
    [THROTTLED, 'The account is over its EC2 request rate. Run fewer jobs at once.'],
    [NETWORK, "Check the runner's network, and its HTTPS_PROXY and NO_PROXY."],
    [/^ENOTFOUND$/, "Check the region's name, and the runner's DNS and HTTPS_PROXY."],
];
/** A call to EC2 that failed, with the likely fix. */
class Ec2Error extends _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
    code;
    #status;
    constructor(operation, region, cause) {
        const error = cause;
        const code = error.code ?? error.name;
        // The encoded part runs to kilobytes, and only an administrator can decode it.
        const reason = error.message.replace(/\s*Encoded authorization failure message:.*/s, '');
        const action = /to perform: ([\w:]+)/.exec(reason)?.[1] ?? `ec2:${operation}`;
        const fix = FIXES.find(([pattern]) => pattern.test(code))?.[1];
        super(`${operation} failed in ${region} (${code}): ${reason}`, {
            fix: typeof fix === 'function' ? fix(action) : fix,
            cause,
        });
        this.code = code;
        this.#status = error.$metadata?.httpStatusCode;
    }
    /** Whether another instance type, zone or market may do. */
    get lacksCapacity() {
        return NO_CAPACITY.test(this.code);
    }
    get isNotFound() {
        return this.code.endsWith('.NotFound');
    }
    /** Whether EC2 turned this attempt down, so that it surely had no effect. */
    get wasRefused() {
        return (this.lacksCapacity ||
            THROTTLED.test(this.code) ||
            (this.#status !== undefined && this.#status >= 400 && this.#status < 500));
    }
    /** Whether the same call may work in a moment. */
    get passes() {
        if (this.lacksCapacity)
            return false;
        return THROTTLED.test(this.code) || NETWORK.test(this.code) || (this.#status ?? 0) >= 500;
    }
}
/** For `catch`: gives undefined for an error whose code matches, and throws any other. */
function ignoring(codes) {
    return (error) => {
        if (error instanceof Ec2Error && codes.test(error.code))
            return undefined;
        throw error;
    };
}
const ignoringNotFound = ignoring(/\.NotFound$/);


/***/ }),

/***/ 89312:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D$: () => (/* binding */ tagRule),
/* harmony export */   TN: () => (/* binding */ findRules),
/* harmony export */   UI: () => (/* binding */ opens),
/* harmony export */   Xr: () => (/* binding */ revokeRule),
/* harmony export */   ho: () => (/* binding */ ensureRule),
/* harmony export */   oz: () => (/* binding */ ruleRequest)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59995);
/* harmony import */ var _ec2_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50506);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27942);





async function findRules(ec2, query, signal) {
    const input = { Filters: (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .filters */ .uW)(query), MaxResults: 1000 };
    const rules = await ec2.list('DescribeSecurityGroupRules', input, (page) => page.SecurityGroupRules, signal);
    return rules
        .filter((rule) => !rule.IsEgress)
        .map((rule) => ({
        id: rule.SecurityGroupRuleId,
        groupId: rule.GroupId,
        tags: (0,_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .readTags */ .g$)(rule),
        cidr: rule.CidrIpv4,
        port: rule.IpProtocol === 'tcp' && rule.FromPort === rule.ToPort ? rule.FromPort : undefined,
        sourceGroup: rule.IpProtocol === '-1' ? rule.ReferencedGroupInfo?.GroupId : undefined,
    }));
}
function opens(rule, opening) {
    if ('sourceGroup' in opening)
        return rule.sourceGroup === opening.sourceGroup;
    return rule.cidr === opening.cidr && rule.port === opening.port;
}
function ruleRequest(rule) {
    const { groupId, opening, purpose } = rule;
    const Description = `k8s-bootstrap: ${purpose}`;
    const permission = 'sourceGroup' in opening
        ? { IpProtocol: '-1', UserIdGroupPairs: [{ GroupId: opening.sourceGroup, Description }] }
        : {
            IpProtocol: 'tcp',
            FromPort: opening.port,
            ToPort: opening.port,
            IpRanges: [{ CidrIp: opening.cidr, Description }],
        };
    const tags = { ...(0,_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerTags */ .Dh)(rule.cluster), [_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .TAG */ .Dk.rule]: purpose, ...rule.tags };
    return { GroupId: groupId, IpPermissions: [permission], TagSpecifications: (0,_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .tagsFor */ .Nj)(['security-group-rule'], tags) };
}
/** Gives undefined if the group has that opening already. EC2 decides this atomically. */
async function addRule(ec2, rule, signal) {
    const { groupId, opening } = rule;
    const request = ruleRequest(rule);
    const tags = (0,_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .readTags */ .g$)(request.TagSpecifications[0]);
    const added = await ec2
        .callOnNew('AuthorizeSecurityGroupIngress', request, signal)
        .catch((0,_ec2_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoring */ .O_)(/^InvalidPermission\.Duplicate$/));
    return added && { id: added.SecurityGroupRules[0].SecurityGroupRuleId, groupId, tags, ...opening };
}
/** Adds the rule, or else finds the one that is in its way. */
function ensureRule(ec2, wanted, signal) {
    const addOrFind = async () => {
        const added = await addRule(ec2, wanted, signal);
        const rule = added ??
            (await findRules(ec2, { 'group-id': wanted.groupId }, signal)).find((each) => opens(each, wanted.opening));
        return rule && { ...rule, isNew: added !== undefined };
    };
    return (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(addOrFind, {
        signal,
        intervalMs: ec2.pace.pollMs,
        timeoutMs: ec2.pace.lagMs,
        onTimeout: () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`EC2 neither adds nor lists a rule of ${wanted.groupId}.`, { fix: 'Run again.' }),
    });
}
async function tagRule(ec2, { id }, tags, signal) {
    await ec2.callOnNew('CreateTags', { Resources: [id], Tags: (0,_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .tagList */ .Tw)(tags) }, signal);
}
/** By id, so that a like rule which someone has added since is left alone. */
async function revokeRule(ec2, { id, groupId }, signal, isNew = false) {
    const request = { GroupId: groupId, SecurityGroupRuleIds: [id] };
    await ec2[isNew ? 'callOnNew' : 'call']('RevokeSecurityGroupIngress', request, signal).catch(_ec2_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoringNotFound */ .vu);
}


/***/ }),

/***/ 1879:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QO: () => (/* binding */ isStale),
/* harmony export */   To: () => (/* binding */ guardAdmission),
/* harmony export */   jT: () => (/* binding */ withdrawRunner),
/* harmony export */   me: () => (/* binding */ admitRunner)
/* harmony export */ });
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88822);
/* harmony import */ var _ec2_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50506);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89312);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27942);




/** How long a rule lasts if no post step ends it. A job on GitHub's own runners may take six hours. */
const ADMISSION_MS = 24 * 3_600_000;
/** SSH and the API. */
const RULES_PER_RUNNER = 2;
/** Jobs behind one address share a rule. Each puts its own tag on it, and the last to leave revokes it. */
function usersOf({ tags }) {
    return Object.entries(tags)
        .filter(([key]) => key.startsWith(_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .TAG */ .Dk.usedBy))
        .map(([key, until]) => ({ key, lapsed: (0,_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .readTime */ .aQ)(until) <= Date.now() }));
}
function isStale(rule) {
    return rule.tags[_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .TAG */ .Dk.rule] === 'runner' && usersOf(rule).every((user) => user.lapsed);
}
/** Says whether the job has joined a rule that others made, in which case it must `guardAdmission`. */
async function admitRunner(ec2, request, jobId, signal) {
    const own = _tags_js__WEBPACK_IMPORTED_MODULE_3__/* .TAG */ .Dk.usedBy + jobId;
    const tags = { [own]: (0,_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .writeTime */ .Rs)(Date.now() + ADMISSION_MS) };
    const deadline = Date.now() + 2 * ec2.pace.lagMs;
    for (;;) {
        const rule = await (0,_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .ensureRule */ .ho)(ec2, { ...request, purpose: 'runner', tags }, signal);
        if (rule.isNew || rule.tags[_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .TAG */ .Dk.rule] !== 'runner')
            return false;
        const users = usersOf(rule);
        try {
            await untag(ec2, rule, users.filter((user) => user.lapsed), signal);
            await ec2.call('CreateTags', { Resources: [rule.id], Tags: (0,_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .tagList */ .Tw)(tags) }, signal);
            return !users.some((user) => user.key === own && !user.lapsed);
        }
        catch (error) {
            // It was revoked meanwhile, and IAM knows no tags of a rule that is gone.
            const mayBeGone = error instanceof _ec2_error_js__WEBPACK_IMPORTED_MODULE_1__/* .Ec2Error */ .lE && (error.isNotFound || error.code === 'UnauthorizedOperation');
            if (!mayBeGone || Date.now() > deadline)
                throw error;
            await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_0__/* .pause */ .v)(ec2.pace.pollMs, signal);
        }
    }
}
/** Until all reads show this job's tag, another may revoke the rule as unused. This puts it back. */
async function guardAdmission(ec2, request, jobId, signal) {
    const { lagMs, pollMs } = ec2.pace;
    for (let until = Date.now() + lagMs + pollMs; Date.now() < until;) {
        await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_0__/* .pause */ .v)(Math.min(3 * pollMs, until - Date.now()), signal);
        await admitRunner(ec2, request, jobId, signal);
    }
}
/** Ends a job's admission, and says how many rules it had. It looks until it has seen them all, as reads lag. */
async function withdrawRunner(ec2, jobId, signal) {
    const own = _tags_js__WEBPACK_IMPORTED_MODULE_3__/* .TAG */ .Dk.usedBy + jobId;
    const seen = new Set();
    const deadline = Date.now() + ec2.pace.lagMs;
    for (;;) {
        const rules = (await (0,_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .findRules */ .TN)(ec2, { [`tag:${own}`]: '*' }, signal)).filter(({ id }) => !seen.has(id));
        for (const { id } of rules)
            seen.add(id);
        await Promise.all(rules.map((rule) => leaveRule(ec2, rule, own, signal)));
        if (seen.size >= RULES_PER_RUNNER || Date.now() > deadline)
            return seen.size;
        await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_0__/* .pause */ .v)(ec2.pace.pollMs, signal);
    }
}
/** Decides on a read that shows its own tag gone, and with that all who joined or left before. */
async function leaveRule(ec2, rule, own, signal) {
    await untag(ec2, rule, [{ key: own }], signal);
    for (const deadline = Date.now() + ec2.pace.lagMs;; await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_0__/* .pause */ .v)(ec2.pace.pollMs, signal)) {
        const latest = (await (0,_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .findRules */ .TN)(ec2, { 'group-id': rule.groupId }, signal)).find(({ id }) => id === rule.id);
        if (!latest)
            return;
        if (own in latest.tags && Date.now() < deadline)
            continue;
        const others = Object.fromEntries(Object.entries(latest.tags).filter(([key]) => key !== own));
        if (isStale({ ...latest, tags: others }))
            await (0,_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .revokeRule */ .Xr)(ec2, rule, signal);
        return;
    }
}
async function untag(ec2, rule, users, signal) {
    // With no tags named, DeleteTags deletes them all.
    if (users.length === 0)
        return;
    const request = { Resources: [rule.id], Tags: users.map(({ key }) => ({ Key: key })) };
    await ec2.call('DeleteTags', request, signal).catch(_ec2_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoringNotFound */ .vu);
}


/***/ }),

/***/ 27942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ ownerTags),
/* harmony export */   Dk: () => (/* binding */ TAG),
/* harmony export */   Nj: () => (/* binding */ tagsFor),
/* harmony export */   Qm: () => (/* binding */ ownerFilter),
/* harmony export */   Rs: () => (/* binding */ writeTime),
/* harmony export */   Tw: () => (/* binding */ tagList),
/* harmony export */   aQ: () => (/* binding */ readTime),
/* harmony export */   g$: () => (/* binding */ readTags),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
/** The version of what our tags and user data mean. */
const FORMAT = '1';
const PREFIX = 'k8s-bootstrap:';
const TAG = {
    format: `${PREFIX}format`,
    repository: `${PREFIX}repository`,
    cluster: `${PREFIX}cluster`,
    /** An ISO time, or `never`. */
    expires: `${PREFIX}expires`,
    /** On the group: the pull request that the cluster goes with, and the last `up` by one of its jobs. */
    pullRequest: `${PREFIX}pull-request`,
    tiedAt: `${PREFIX}tied-at`,
    /** On the group: the last run to lock the cluster for an `up`. */
    claimedBy: `${PREFIX}claimed-by`,
    /** The run that made the resource. */
    run: `${PREFIX}run`,
    /** On the group of a cluster that was rebuilt: the run that made the first of its line. */
    replaces: `${PREFIX}replaces`,
    member: `${PREFIX}member`,
    pool: `${PREFIX}pool`,
    role: `${PREFIX}role`,
    image: `${PREFIX}image`,
    user: `${PREFIX}user`,
    /** Public half of the host key in user data. Present until that key is out of use. */
    bootHostKey: `${PREFIX}boot-host-key`,
    hostKey: `${PREFIX}host-key`,
    /** On a snapshot: whose root it is, its name among that instance's, and since when the disk may differ from it. */
    instance: `${PREFIX}instance`,
    snapshot: `${PREFIX}snapshot`,
    changed: `${PREFIX}changed`,
    /** What a security group rule is for. */
    rule: `${PREFIX}rule`,
    holder: `${PREFIX}holder`,
    heartbeat: `${PREFIX}heartbeat`,
    /** Followed by the id of a run that uses a runner rule. The value is when that use lapses. */
    usedBy: `${PREFIX}used-by:`,
};
/** What marks a resource as this cluster's. Whatever carries it is removed with the cluster. */
function ownerTags({ repository, name }) {
    return { [TAG.format]: FORMAT, [TAG.repository]: repository, [TAG.cluster]: name };
}
function ownerFilter({ repository, name }) {
    const literal = (value) => value.replace(/[\\*?]/g, '\\$&');
    return { [`tag:${TAG.repository}`]: literal(repository), [`tag:${TAG.cluster}`]: name ? literal(name) : '*' };
}
function readTags(resource) {
    return Object.fromEntries((resource.Tags ?? []).map(({ Key = '', Value = '' }) => [Key, Value]));
}
function tagList(tags) {
    return Object.entries(tags).map(([Key, Value]) => ({ Key, Value }));
}
function tagsFor(types, tags) {
    return types.map((ResourceType) => ({ ResourceType, Tags: tagList(tags) }));
}
/** `Infinity` is never. */
function writeTime(ms) {
    return ms === Infinity ? 'never' : new Date(ms).toISOString().replace(/\.\d+Z$/, 'Z');
}
/** A time that is missing or unreadable counts as never, so that nothing is removed on its word. */
function readTime(text) {
    return /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(text ?? '') ? Date.parse(text) || Infinity : Infinity;
}


/***/ })

};
