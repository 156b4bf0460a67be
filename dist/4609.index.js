export const id = 4609;
export const ids = [4609];
export const modules = {

/***/ 24609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reap: () => (/* binding */ reap)
});

// EXTERNAL MODULE: ./src/core/abortable.ts
var abortable = __webpack_require__(80145);
// EXTERNAL MODULE: ./src/core/bad-input.ts
var bad_input = __webpack_require__(14553);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/runner-proxy.ts
var runner_proxy = __webpack_require__(19744);
// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/providers/ec2/api.ts
var api = __webpack_require__(59995);
// EXTERNAL MODULE: ./src/providers/ec2/ec2-error.ts
var ec2_error = __webpack_require__(50506);
// EXTERNAL MODULE: ./src/providers/ec2/find-resources.ts
var find_resources = __webpack_require__(73272);
// EXTERNAL MODULE: ./src/providers/ec2/list-clusters.ts
var list_clusters = __webpack_require__(1435);
// EXTERNAL MODULE: ./src/providers/ec2/lock.ts
var ec2_lock = __webpack_require__(33272);
// EXTERNAL MODULE: ./src/providers/ec2/pull-request-tie.ts
var pull_request_tie = __webpack_require__(64923);
// EXTERNAL MODULE: ./src/providers/ec2/remove-cluster.ts
var remove_cluster = __webpack_require__(39836);
// EXTERNAL MODULE: ./src/providers/ec2/rules.ts
var ec2_rules = __webpack_require__(89312);
// EXTERNAL MODULE: ./src/providers/ec2/runner-rules.ts
var runner_rules = __webpack_require__(1879);
// EXTERNAL MODULE: ./src/providers/ec2/tags.ts
var ec2_tags = __webpack_require__(27942);
;// CONCATENATED MODULE: ./src/providers/ec2/reap-clusters.ts












/** A removal makes three reads every two seconds, and EC2 allows the whole account twenty a second. */
const CLUSTERS_AT_ONCE = 5;
/** Finds the repository's clusters in one region. The step has one turn for each, under the cluster's name. */
async function planReaping(options) {
    const { repository, run, log } = options;
    const ec2 = await api/* Ec2 */.x6.open(options);
    const everything = await (0,find_resources/* findResources */.rC)(ec2, { repository }, options.signal);
    const names = (0,list_clusters/* clusterNamesIn */.C)(everything);
    async function reasonToRemove(found) {
        const expiresAt = clusterExpiry(found);
        if (expiresAt === Infinity)
            return undefined;
        if (expiresAt <= Date.now())
            return `it expired at ${(0,ec2_tags/* writeTime */.Rs)(expiresAt)}`;
        const tie = (0,pull_request_tie/* tieOf */.qY)(found.groups[0], found.instances);
        if (!tie)
            return undefined;
        const isClosed = await options.isClosed(tie.pullRequest, tie.at).catch((error) => {
            const { message, detail } = (0,failure/* asFailure */.h_)(error);
            log.warn(`${message} Its cluster stays until it expires. ${detail.fix ?? ''}`.trim());
        });
        return isClosed ? `pull request #${tie.pullRequest} is closed` : undefined;
    }
    async function remove(context, found) {
        const cluster = { repository, name: context.host };
        const groupId = found.groups[0]?.id;
        const lock = groupId
            ? await (0,ec2_lock/* takeLock */.H)({ ...context, ec2, cluster, groupId, run }).catch(ec2_error/* ignoringNotFound */.vu)
            : undefined;
        try {
            // An `up` may have renewed it while we waited.
            const latest = await (0,find_resources/* findResources */.rC)(ec2, cluster, context.signal);
            const reason = await reasonToRemove(latest);
            if (!reason) {
                log.info(`${cluster.name} was renewed or removed meanwhile, and is left as it is.`);
                return undefined;
            }
            const signal = AbortSignal.any([context.signal, ...(lock ? [lock.lost] : [])]);
            await (0,remove_cluster/* removeCluster */.hS)({ ...context, signal, ec2, cluster, lock }, latest);
            return { name: cluster.name, reason, pullRequest: (0,pull_request_tie/* pullRequestOf */._n)(latest.groups[0]) };
        }
        finally {
            await lock?.release();
        }
    }
    async function check({ host: name, signal }) {
        const own = (items) => items.filter(({ tags }) => tags[ec2_tags/* TAG */.Dk.cluster] === name);
        const found = {
            instances: own(everything.instances),
            groups: own(everything.groups),
            snapshots: own(everything.snapshots),
        };
        if ((0,find_resources/* allOf */.bn)(found).some(({ tags }) => tags[ec2_tags/* TAG */.Dk.format] !== ec2_tags/* FORMAT */.uB))
            return (0,step/* skipped */.hT)('another release made it');
        const reason = await reasonToRemove(found);
        if (reason) {
            return {
                kind: 'change',
                detail: `remove ${(0,remove_cluster/* describeResources */.j9)(found)}: ${reason}`,
                apply: (context) => remove(context, found),
            };
        }
        const rules = await Promise.all(found.groups.map(({ id }) => (0,ec2_rules/* findRules */.TN)(ec2, { 'group-id': id }, signal)));
        const stale = rules.flat().filter(runner_rules/* isStale */.QO);
        const expiresAt = clusterExpiry(found);
        if (stale.length === 0) {
            return (0,step/* done */.Vw)(undefined, expiresAt === Infinity ? 'never expires' : `expires ${(0,ec2_tags/* writeTime */.Rs)(expiresAt)}`);
        }
        return {
            kind: 'change',
            detail: `revoke the rules of past jobs: ${[...new Set(stale.map(({ cidr }) => cidr))].join(', ')}`,
            async apply({ signal }) {
                for (const rule of stale)
                    await (0,ec2_rules/* revokeRule */.Xr)(ec2, rule, signal);
                return undefined;
            },
        };
    }
    return {
        region: ec2.region,
        step: { name: 'Reap', hosts: names, concurrency: CLUSTERS_AT_ONCE, onFailure: () => 'stop-host', check },
    };
}
/** Snapshots keep the expiry that they were made with, which counts only once nothing else is left. */
function clusterExpiry({ instances, groups, snapshots }) {
    return (0,find_resources/* expiryOf */.p1)([...instances, ...groups]) ?? (0,find_resources/* expiryOf */.p1)(snapshots) ?? Infinity;
}

// EXTERNAL MODULE: ./src/commands/job.ts
var commands_job = __webpack_require__(94773);
// EXTERNAL MODULE: ./src/commands/open-ec2-fleet.ts + 25 modules
var open_ec2_fleet = __webpack_require__(41627);
;// CONCATENATED MODULE: ./src/commands/reap.ts







async function reap(job) {
    const { request, inventory, front, run } = job;
    const { source } = inventory;
    (0,commands_job/* refuseLimit */.Y$)(job);
    if (!request.repository)
        throw new bad_input/* BadInput */.kp(open_ec2_fleet.NO_REPOSITORY);
    if (source.kind !== 'ec2') {
        throw new bad_input/* BadInput */.kp({
            key: 'inventory',
            message: 'reap is for EC2, and takes only the region from a spec.',
            fix: 'Leave it out.',
        });
    }
    if (request.clusterName) {
        throw new bad_input/* BadInput */.kp({
            key: 'cluster-name',
            message: 'reap looks at every cluster of the repository.',
            fix: 'For one, use down.',
        });
    }
    const { region, step } = await planReaping({
        region: source.ec2.region,
        repository: request.repository.toLowerCase(),
        run: (0,open_ec2_fleet.runIdOf)(job),
        isClosed: (number, openAt) => wasClosedSince(job, number, openAt),
        log: front.log,
        signal: front.signal,
    });
    const details = { Repository: request.repository, Region: region };
    job.report({ hosts: step.hosts, details, isDryRun: request.dryRun });
    await run.perform([step]);
    job.report({ removed: run.results.allOf(step).filter((each) => each !== undefined) });
}
async function wasClosedSince({ request, front }, number, time) {
    const token = request.githubToken ?? front.env.GITHUB_TOKEN;
    const api = front.env.GITHUB_API_URL || 'https://api.github.com';
    try {
        const response = await (0,runner_proxy/* runnerFetch */.TZ)(`${api}/repos/${request.repository}/pulls/${number}`, {
            headers: { accept: 'application/vnd.github+json', ...(token && { authorization: `Bearer ${token}` }) },
            signal: (0,abortable/* orTimeout */.TO)(front.signal, 20_000),
        });
        const text = await response.text();
        if (!response.ok)
            throw new Error(`HTTP status ${response.status}`);
        const { state, closed_at: closedAt } = JSON.parse(text);
        // A job that is run again after the close still has the event of an open pull request.
        return state === 'closed' && (closedAt ? Date.parse(closedAt) : Date.now()) >= time;
    }
    catch (error) {
        const reason = (0,failure/* asFailure */.h_)(error.cause ?? error).message;
        throw new failure/* Failure */.HR(`GitHub did not say whether pull request #${number} is closed (${reason}).`, {
            fix: 'Give the job `pull-requests: read`.',
        });
    }
}


/***/ })

};
