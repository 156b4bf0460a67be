export const id = 3613;
export const ids = [3613];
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

/***/ 93613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   discoverInstances: () => (/* binding */ discoverInstances)
/* harmony export */ });
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59995);
/* harmony import */ var _find_resources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73272);


/** For an aws_ec2 inventory. The instances become existing hosts, which nothing of ours terminates. */
async function discoverInstances(query, signal) {
    const ec2 = await _api_js__WEBPACK_IMPORTED_MODULE_0__/* .Ec2 */ .x6.open({ region: query.region, client: { profile: query.profile } });
    return (0,_find_resources_js__WEBPACK_IMPORTED_MODULE_1__/* .listInstances */ .ND)(ec2, query.filters, signal);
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

/***/ 73272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   ND: () => (/* binding */ listInstances),
/* harmony export */   Wg: () => (/* binding */ requireKnownFormat),
/* harmony export */   _F: () => (/* binding */ findGroups),
/* harmony export */   bn: () => (/* binding */ allOf),
/* harmony export */   oK: () => (/* binding */ readInstance),
/* harmony export */   p1: () => (/* binding */ expiryOf),
/* harmony export */   rC: () => (/* binding */ findResources),
/* harmony export */   wG: () => (/* binding */ findInstances)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59995);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27942);



function readInstance(instance) {
    return {
        id: instance.InstanceId,
        tags: (0,_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .readTags */ .g$)(instance),
        state: instance.State?.Name ?? 'pending',
        reason: instance.StateReason?.Message,
        launchedAt: instance.LaunchTime?.getTime() ?? 0,
        type: instance.InstanceType,
        zone: instance.Placement?.AvailabilityZone ?? '',
        subnetId: instance.SubnetId,
        spot: instance.InstanceLifecycle === 'spot',
        privateAddress: instance.PrivateIpAddress,
        publicAddress: instance.PublicIpAddress,
    };
}
function isLive({ state }) {
    return state !== 'shutting-down' && state !== 'terminated';
}
function listInstances(ec2, query, signal) {
    return ec2.list('DescribeInstances', { Filters: (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .filters */ .uW)(query), MaxResults: 1000 }, (page) => page.Reservations?.flatMap((reservation) => reservation.Instances ?? []), signal);
}
/** Those that ended in the last hour too. */
async function findInstances(ec2, owner, signal) {
    return (await listInstances(ec2, (0,_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .ownerFilter */ .Qm)(owner), signal)).map(readInstance);
}
async function findGroups(ec2, owner, signal) {
    const query = { Filters: (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .filters */ .uW)((0,_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .ownerFilter */ .Qm)(owner)), MaxResults: 1000 };
    const groups = await ec2.list('DescribeSecurityGroups', query, (page) => page.SecurityGroups, signal);
    return groups
        .map((group) => ({ id: group.GroupId, vpcId: group.VpcId, tags: (0,_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .readTags */ .g$)(group) }))
        .sort((a, b) => a.id.localeCompare(b.id));
}
async function findSnapshots(ec2, owner, signal) {
    const query = { OwnerIds: ['self'], Filters: (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .filters */ .uW)((0,_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .ownerFilter */ .Qm)(owner)), MaxResults: 1000 };
    const snapshots = await ec2.list('DescribeSnapshots', query, (page) => page.Snapshots, signal);
    // AWS Backup and the like copy a volume's tags, which name a member, to snapshots that are the user's.
    return snapshots
        .map((snapshot) => ({ id: snapshot.SnapshotId, tags: (0,_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .readTags */ .g$)(snapshot) }))
        .filter(({ tags }) => _tags_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.snapshot in tags || !(_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.member in tags));
}
async function findResources(ec2, owner, signal) {
    const [instances, groups, snapshots] = await Promise.all([
        findInstances(ec2, owner, signal),
        findGroups(ec2, owner, signal),
        findSnapshots(ec2, owner, signal),
    ]);
    return { instances: instances.filter(({ state }) => state !== 'terminated'), groups, snapshots };
}
function allOf({ instances, groups, snapshots }) {
    return [...instances, ...groups, ...snapshots];
}
/** The latest that any of them states, as a renewal may have been cut short. */
function expiryOf(resources) {
    const stated = resources.filter(({ tags }) => _tags_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.expires in tags);
    return stated.length > 0 ? Math.max(...stated.map(({ tags }) => (0,_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .readTime */ .aQ)(tags[_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.expires]))) : undefined;
}
function requireKnownFormat(resources) {
    const strange = resources.find(({ tags }) => tags[_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.format] !== _tags_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT */ .uB);
    if (!strange)
        return;
    const format = strange.tags[_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.format] ?? 'none';
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${strange.id} has tags of format ${format}, and this release reads format ${_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT */ .uB}.`, {
        fix: 'Use the release of k8s-bootstrap that made the cluster, or a newer one.',
    });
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
