export const id = 1627;
export const ids = [1627];
export const modules = {

/***/ 41627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  NO_REPOSITORY: () => (/* binding */ NO_REPOSITORY),
  openEc2: () => (/* binding */ openEc2),
  runIdOf: () => (/* binding */ runIdOf)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/core/bad-input.ts
var bad_input = __webpack_require__(14553);
// EXTERNAL MODULE: ./src/core/failure.ts
var core_failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/engine/step.ts
var step = __webpack_require__(40614);
// EXTERNAL MODULE: ./src/providers/ec2/api.ts
var api = __webpack_require__(59995);
// EXTERNAL MODULE: ./src/providers/ec2/find-resources.ts
var find_resources = __webpack_require__(73272);
// EXTERNAL MODULE: ./src/providers/ec2/pull-request-tie.ts
var pull_request_tie = __webpack_require__(64923);
// EXTERNAL MODULE: ./src/providers/ec2/tags.ts
var ec2_tags = __webpack_require__(27942);
;// CONCATENATED MODULE: ./src/providers/ec2/cluster.ts



/** What we last knew to exist of a cluster. */
class Census {
    group;
    /** The live ones, by member. */
    instances = new Map();
    async refresh(ec2, id, signal) {
        const [groups, all] = await Promise.all([(0,find_resources/* findGroups */._F)(ec2, id, signal), (0,find_resources/* findInstances */.wG)(ec2, id, signal)]);
        const instances = all.filter(find_resources/* isLive */.DG);
        (0,find_resources/* requireKnownFormat */.Wg)([...groups, ...instances]);
        this.group = groups.find((group) => group.id === this.group?.id) ?? this.group ?? groups[0];
        this.instances.clear();
        for (const instance of instances.sort((a, b) => a.launchedAt - b.launchedAt)) {
            const member = instance.tags[ec2_tags/* TAG */.Dk.member];
            // A copy that someone launched with the same tags is surplus, and goes by its id.
            this.instances.set(member === undefined || this.instances.has(member) ? instance.id : member, instance);
        }
    }
    /** Of two runs that raced, the loser may have made the group, but only the winner launched. */
    get creator() {
        const [oldest] = this.instances.values();
        const run = this.group?.tags[ec2_tags/* TAG */.Dk.replaces] ?? (oldest ?? this.group)?.tags[ec2_tags/* TAG */.Dk.run];
        return run === undefined ? undefined : { run, pullRequest: this.tie?.pullRequest };
    }
    get tie() {
        return (0,pull_request_tie/* tieOf */.qY)(this.group, [...this.instances.values()]);
    }
    get resources() {
        return [...(this.group ? [this.group] : []), ...this.instances.values()];
    }
}
/** The tags for whatever this run makes. */
function newResourceTags({ id, run, settings, expiresAt }) {
    return { ...settings.tags, ...(0,ec2_tags/* ownerTags */.Dh)(id), [ec2_tags/* TAG */.Dk.run]: run.id, [ec2_tags/* TAG */.Dk.expires]: (0,ec2_tags/* writeTime */.Rs)(expiresAt) };
}

// EXTERNAL MODULE: ./src/inventory/host-pattern.ts
var host_pattern = __webpack_require__(90555);
;// CONCATENATED MODULE: ./src/providers/ec2/cost.ts
/** US dollars an hour, fitted to the on-demand Linux prices of the t3, c5, m5 and r5 families in us-east-1. */
const RATES = { vcpu: 0.034, gib: 0.0035, burstableGib: 0.0104, armFactor: 0.8, diskGib: 0.08 / 730, address: 0.005 };
function hourlyCost({ type, diskGib, hasPublicAddress, stopped }) {
    if (stopped)
        return diskGib * RATES.diskGib;
    const machine = type.burstable
        ? type.memoryGib * RATES.burstableGib
        : type.vcpus * RATES.vcpu + type.memoryGib * RATES.gib;
    const factor = type.architecture === 'arm64' ? RATES.armFactor : 1;
    return machine * factor + diskGib * RATES.diskGib + (hasPublicAddress ? RATES.address : 0);
}
function describeCost(instances) {
    const total = instances.reduce((sum, each) => sum + hourlyCost(each), 0);
    const basis = [
        'from vCPUs, memory, disks and public addresses at us-east-1 on-demand rates',
        instances.some(({ spot }) => spot) && 'spot costs less',
        instances.some(({ type }) => type.hasGpu) && 'GPUs cost much more, and are not counted',
        instances.some(({ type }) => type.burstable) && 'busy burstable types cost more',
        'traffic is extra',
    ];
    return `about US$${total.toFixed(2)} an hour (${basis.filter(Boolean).join('; ')})`;
}

// EXTERNAL MODULE: ./src/providers/ec2/members.ts
var ec2_members = __webpack_require__(48);
;// CONCATENATED MODULE: ./src/providers/ec2/describe-cluster.ts





/** With `planned`, as the cluster would be after `up`. */
function describeCluster(cluster, planned) {
    const { ec2, census, settings, types } = cluster;
    const toLaunch = planned ? (0,ec2_members/* listEc2Members */.W)(settings).filter(({ name }) => !census.instances.has(name)) : [];
    const live = [...census.instances].filter(([, instance]) => (0,find_resources/* isLive */.DG)(instance));
    const instances = [
        ...live.map(([, { type, spot, state, publicAddress, tags }]) => ({
            stopped: state.startsWith('stop'),
            typeName: type,
            spot,
            hasPublicAddress: publicAddress !== undefined,
            diskGib: settings.pools.find((pool) => pool.name === tags[ec2_tags/* TAG */.Dk.pool])?.diskGib ?? 0,
        })),
        ...toLaunch.map(({ pool: { types, spot, diskGib } }) => ({
            stopped: false,
            typeName: types[0],
            spot,
            hasPublicAddress: settings.connect === 'public',
            diskGib,
        })),
    ];
    if (instances.length === 0)
        return { Region: ec2.region };
    const kinds = instances.map(({ typeName, spot, stopped }) => `${stopped ? 'stopped ' : ''}${spot ? 'spot ' : ''}${typeName}`);
    const billed = instances.map((each) => ({ ...each, type: types.get(each.typeName) }));
    const expiries = new Map(live.map(([name, { tags }]) => [name, (0,ec2_tags/* readTime */.aQ)(tags[ec2_tags/* TAG */.Dk.expires])]));
    return {
        Region: ec2.region,
        Instances: [...new Set(kinds)]
            .map((kind) => `${kinds.filter((each) => each === kind).length} × ${kind}`)
            .join(', '),
        Expires: planned ? (0,ec2_tags/* writeTime */.Rs)(cluster.expiresAt) : describeExpiries(expiries),
        ...(billed.every((each) => each.type) ? { 'Estimated cost': describeCost(billed) } : {}),
    };
}
/** They differ when an `up` did not reach every host. The earliest comes first. */
function describeExpiries(expiries) {
    const times = [...new Set(expiries.values())].sort((a, b) => a - b);
    if (times.length === 1)
        return (0,ec2_tags/* writeTime */.Rs)(times[0]);
    const namesAt = (time) => [...expiries].flatMap(([name, at]) => (at === time ? name : []));
    return times.map((time) => `${(0,ec2_tags/* writeTime */.Rs)(time)} (${(0,host_pattern/* listNames */.Z)(namesAt(time), 3)})`).join(', ');
}

// EXTERNAL MODULE: ./src/remote/sh.ts
var sh = __webpack_require__(27703);
;// CONCATENATED MODULE: ./src/providers/ec2/expiry.ts


const EXPIRY_UNIT = 'k8s-bootstrap-expiry.service';
/** Seconds since the epoch, or `never`. The name carries the format's version. */
const EXPIRY_FILE = '/etc/k8s-bootstrap-expires.v1';
/**
 * Powers off at the expiry, which terminates the instance. It reads the file anew each time, so that a renewal is
 * one write, and a boot after the expiry ends at once. It asks again until the power is off.
 * In a unit `$$` is a dollar and `%%` a per cent sign.
 */
const EXPIRY_UNIT_TEXT = `[Unit]
Description=Terminate this instance when its cluster expires
StartLimitIntervalSec=0

[Service]
ExecStart=/bin/sh -c 'until read -r at <${EXPIRY_FILE} && [ "$$at" != never ] && [ "$$(date +%%s)" -ge "$$at" ]; do sleep 5; done; exec systemctl poweroff --ignore-inhibitors'
Restart=always
RestartSec=5

[Install]
WantedBy=multi-user.target
`;
function expiryFileText(expiresAt) {
    return `${expiresAt === Infinity ? 'never' : Math.floor(expiresAt / 1000)}\n`;
}
function writeExpiry(expiresAt) {
    return (0,sh.sh) `
    printf %s ${expiryFileText(expiresAt)} >${`${EXPIRY_FILE}.new`}
    sync ${`${EXPIRY_FILE}.new`}
    mv -f ${`${EXPIRY_FILE}.new`} ${EXPIRY_FILE}`;
}
/** Also starts the unit, so that the run fails on an image where user data could not set it up. */
function renewExpiry(expiresAt) {
    return (0,sh/* lines */.M)(writeExpiry(expiresAt), (0,sh.sh) `systemctl is-active --quiet ${EXPIRY_UNIT} || systemctl enable --now ${EXPIRY_UNIT}`);
}
async function readExpiry(host, signal) {
    const text = (await host.run((0,sh.sh) `cat ${EXPIRY_FILE}`, { signal })).stdout.trim();
    if (text === 'never')
        return Infinity;
    return /^\d{1,11}$/.test(text) ? Number(text) * 1000 : undefined;
}
/** For after a host has taken the expiry, so that no tag promises more than the host will keep. */
async function tagExpiry(ec2, resources, expiresAt, signal) {
    const expires = { [ec2_tags/* TAG */.Dk.expires]: (0,ec2_tags/* writeTime */.Rs)(expiresAt) };
    const behind = resources.filter(({ tags }) => tags[ec2_tags/* TAG */.Dk.expires] !== expires[ec2_tags/* TAG */.Dk.expires]);
    if (behind.length === 0)
        return;
    await ec2.callOnNew('CreateTags', { Resources: behind.map(({ id }) => id), Tags: (0,ec2_tags/* tagList */.Tw)(expires) }, signal);
    for (const resource of behind)
        resource.tags = { ...resource.tags, ...expires };
}

;// CONCATENATED MODULE: ./src/providers/ec2/expiry-hold.ts





/** For the run to close its connections, and for the `up` that ends a `restore` to log in. */
const GRACE_MS = 2 * 60_000;
const PUT_BACK_TIMEOUT_MS = 30_000;
/** Keeps the hosts of a run from expiring before `until`, and gives them their own expiry back afterwards. */
class ExpiryHold {
    cluster;
    until;
    #visited = new Map();
    constructor(cluster, until) {
        this.cluster = cluster;
        this.until = until;
    }
    /** It fails no run: a host with a full disk must still take the task that empties it. */
    step(connect) {
        const { ec2, census, log } = this.cluster;
        const { until } = this;
        return {
            name: 'Check the expiry',
            hosts: connect.hosts,
            after: [connect],
            onFailure: connect.onFailure,
            check: async (context) => {
                const { host: name, signal } = context;
                const { host } = context.resultOf(connect);
                const instance = census.instances.get(name);
                if (!instance || this.#visited.has(name))
                    return (0,step/* done */.Vw)();
                const tagged = instance.tags[ec2_tags/* TAG */.Dk.expires];
                // The host goes by its own file, whatever the tag says.
                const own = (await readExpiry(host, signal).catch(() => signal.throwIfAborted())) ?? (0,ec2_tags/* readTime */.aQ)(tagged);
                instance.tags = { ...instance.tags, [ec2_tags/* TAG */.Dk.expires]: (0,ec2_tags/* writeTime */.Rs)(own) };
                const visited = { instance, host, own, tagged, state: 'untouched' };
                this.#visited.set(name, visited);
                if (own >= until)
                    return (0,step/* done */.Vw)(undefined, (0,ec2_tags/* writeTime */.Rs)(own));
                return {
                    kind: 'action',
                    detail: `hold off ${(0,ec2_tags/* writeTime */.Rs)(own)} until this run ends`,
                    async apply({ signal }) {
                        visited.state = 'held';
                        try {
                            await host.run(writeExpiry(until), { signal });
                            await tagExpiry(ec2, [instance], until, signal);
                        }
                        catch (error) {
                            signal.throwIfAborted();
                            log.warn(`${name} may end at ${(0,ec2_tags/* writeTime */.Rs)(own)}, even if this run has not: ${(0,core_failure/* asFailure */.h_)(error).message}`);
                        }
                    },
                };
            },
        };
    }
    /** A disk from a snapshot has the expiry of that time. */
    noteRestored(name) {
        const visited = this.#visited.get(name);
        if (visited?.state === 'untouched')
            visited.state = 'restored';
    }
    async end() {
        const { ec2, id, log } = this.cluster;
        const changed = [...this.#visited].filter(([, { state }]) => state !== 'untouched');
        this.#visited.clear();
        if (changed.length === 0)
            return;
        const signal = AbortSignal.timeout(PUT_BACK_TIMEOUT_MS);
        const latest = await (0,find_resources/* findInstances */.wG)(ec2, id, signal).catch(() => []);
        const putBack = async ([name, { instance, host, own, tagged }]) => {
            const found = latest.find((each) => each.id === instance.id) ?? instance;
            if (!(0,find_resources/* isLive */.DG)(instance) || !(0,find_resources/* isLive */.DG)(found))
                return;
            const stated = found.tags[ec2_tags/* TAG */.Dk.expires];
            const wasRenewed = stated !== tagged && stated !== instance.tags[ec2_tags/* TAG */.Dk.expires];
            const expiresAt = wasRenewed ? (0,ec2_tags/* readTime */.aQ)(stated) : Math.max(own, Date.now() + GRACE_MS);
            try {
                await host.run(writeExpiry(expiresAt), { signal });
                await tagExpiry(ec2, [instance], expiresAt, signal);
                if (!wasRenewed && expiresAt > own)
                    log.warn(`${name} is at the end of its TTL. \`up\` renews it.`);
            }
            catch (error) {
                log.warn(`The expiry of ${name} may not be ${(0,ec2_tags/* writeTime */.Rs)(own)} again. \`up\` sets it. ${(0,core_failure/* asFailure */.h_)(error).message}`);
            }
        };
        await Promise.all(changed.map(putBack));
    }
}

// EXTERNAL MODULE: ./src/providers/ec2/ec2-error.ts
var ec2_error = __webpack_require__(50506);
;// CONCATENATED MODULE: ./src/providers/ec2/instance-types.ts



/** Leaves out those that the region does not have. */
async function findInstanceTypes(ec2, names, signal) {
    if (names.length === 0)
        return new Map();
    const query = { Filters: (0,api/* filters */.uW)({ 'instance-type': [...new Set(names)] }) };
    const found = await ec2.list('DescribeInstanceTypes', query, (page) => page.InstanceTypes, signal);
    return new Map(found.map((type) => [
        type.InstanceType,
        {
            name: type.InstanceType,
            architecture: type.ProcessorInfo?.SupportedArchitectures?.includes('arm64') ? 'arm64' : 'x86_64',
            vcpus: type.VCpuInfo?.DefaultVCpus ?? 0,
            memoryGib: (type.MemoryInfo?.SizeInMiB ?? 0) / 1024,
            burstable: type.BurstablePerformanceSupported ?? false,
            hasGpu: Boolean(type.GpuInfo?.Gpus?.length),
            needsEna: type.NetworkInfo?.EnaSupport === 'required',
            bootModes: type.SupportedBootModes,
        },
    ]));
}
/** Tells whether a zone offers a type. Without the permission to ask, all are taken to. */
async function findOfferings(ec2, names, signal) {
    const query = {
        LocationType: 'availability-zone',
        Filters: (0,api/* filters */.uW)({ 'instance-type': [...new Set(names)] }),
    };
    const offerings = await ec2
        .list('DescribeInstanceTypeOfferings', query, (page) => page.InstanceTypeOfferings, signal)
        .catch((0,ec2_error/* ignoring */.O_)(/^UnauthorizedOperation$/));
    return (type, zone) => offerings?.some((each) => each.InstanceType === type && each.Location === zone) ?? true;
}
function requireType(types, name, role, region) {
    const type = types.get(name);
    if (!type)
        throw new core_failure/* Failure */.HR(`${region} has no instance type ${name}.`, { fix: 'Correct `type`, or drop this one.' });
    if (role === 'control-plane' && (type.vcpus < 2 || type.memoryGib < 2)) {
        throw new core_failure/* Failure */.HR(`A ${name} has ${type.vcpus} vCPUs and ${type.memoryGib} GiB; a control plane needs 2 of each.`, {
            fix: 'Set ec2.control-plane.type to t3.small or larger.',
        });
    }
    return type;
}

// EXTERNAL MODULE: ./src/providers/ec2/image-catalogue.ts
var image_catalogue = __webpack_require__(19346);
;// CONCATENATED MODULE: ./src/providers/ec2/find-image.ts



async function findImage(ec2, name, architecture, signal) {
    const named = (0,image_catalogue/* namedImage */.VR)(name);
    const query = named
        ? { Owners: [named.owner], Filters: (0,api/* filters */.uW)({ name: named.pattern, architecture, state: 'available' }) }
        : { ImageIds: [name], IncludeDeprecated: true };
    const images = await ec2.list('DescribeImages', query, (page) => page.Images, signal);
    const [newest] = images.sort((a, b) => (b.CreationDate ?? '').localeCompare(a.CreationDate ?? ''));
    if (!newest) {
        throw new core_failure/* Failure */.HR(`${ec2.region} has no ${name} image for ${architecture}.`, {
            fix: 'Set ec2.image to another name, or to the id of an AMI in this region.',
        });
    }
    if (newest.Architecture !== architecture) {
        throw new core_failure/* Failure */.HR(`${name} is an image for ${newest.Architecture}, but an instance type is ${architecture}.`, {
            fix: 'Change `type` or ec2.image so that they match.',
        });
    }
    const flaw = flawOf(newest);
    if (flaw)
        throw new core_failure/* Failure */.HR(`${name} ${flaw}.`, { fix: 'Set ec2.image to another image.' });
    return newest;
}
function flawOf({ State = 'available', Platform, RootDeviceType }) {
    if (State !== 'available')
        return `is ${State}, and cannot be launched`;
    if (Platform?.toLowerCase() === 'windows')
        return 'is an image of Windows';
    return RootDeviceType === 'instance-store' ? 'has no EBS root volume' : undefined;
}
function requireFit({ ImageId, EnaSupport, BootMode }, type) {
    const fix = 'Change `type` or ec2.image so that they match.';
    if (type.needsEna && EnaSupport === false) {
        throw new core_failure/* Failure */.HR(`A ${type.name} needs an image with ENA support, which ${ImageId} lacks.`, { fix });
    }
    if (BootMode && BootMode !== 'uefi-preferred' && type.bootModes?.length && !type.bootModes.includes(BootMode)) {
        throw new core_failure/* Failure */.HR(`${ImageId} boots by ${BootMode}, which a ${type.name} cannot.`, { fix });
    }
}
/** Flatcar reads Ignition where the others read cloud-config. An AMI given by id is known by its name. */
function usesIgnition(image) {
    return /flatcar|coreos/i.test(`${image.Name} ${image.Description}`);
}
/** Every disk of the image, encrypted and tied to the instance's life, whatever the image says. */
function disksFor(image, rootGib) {
    const disks = (image.BlockDeviceMappings ?? []).filter((disk) => disk.Ebs);
    const root = disks.find((disk) => disk.DeviceName === image.RootDeviceName);
    const leastGib = root?.Ebs?.VolumeSize ?? 0;
    if (rootGib < leastGib) {
        throw new core_failure/* Failure */.HR(`${image.ImageId} needs a disk of ${leastGib} GiB, but the pool asks for ${rootGib}.`, {
            fix: `Set \`disk\` to ${leastGib} or more.`,
        });
    }
    const Ebs = { Encrypted: true, DeleteOnTermination: true };
    return [
        { DeviceName: image.RootDeviceName, Ebs: { ...Ebs, VolumeType: 'gp3', VolumeSize: rootGib } },
        ...disks.filter((disk) => disk !== root).map(({ DeviceName }) => ({ DeviceName, Ebs })),
    ];
}

// EXTERNAL MODULE: ./src/core/poll.ts
var poll = __webpack_require__(88822);
;// CONCATENATED MODULE: ./src/providers/ec2/security-group.ts







function groupRequest(cluster, vpcId) {
    const { id, run } = cluster;
    const tags = {
        Name: id.name,
        ...newResourceTags(cluster),
        ...(0,pull_request_tie/* newTieTags */.uk)(run),
        [ec2_tags/* TAG */.Dk.claimedBy]: run.id,
        ...(run.replaces && { [ec2_tags/* TAG */.Dk.replaces]: run.replaces.run }),
    };
    return {
        GroupName: `k8s-bootstrap/${id.repository}/${id.name}`,
        Description: `Kubernetes cluster ${id.name} of ${id.repository}`,
        VpcId: vpcId,
        TagSpecifications: (0,ec2_tags/* tagsFor */.Nj)(['security-group'], tags),
    };
}
/** A group's name is unique in its VPC, so of two attempts one makes it and the other finds it. */
async function createGroup(cluster, vpcId, signal) {
    const { ec2, id } = cluster;
    const request = groupRequest(cluster, vpcId);
    const tags = (0,ec2_tags/* readTags */.g$)(request.TagSpecifications[0]);
    return (0,poll/* poll */.w)(async () => {
        const made = await ec2.call('CreateSecurityGroup', request, signal).catch((0,ec2_error/* ignoring */.O_)(/^InvalidGroup\.Duplicate$/));
        return made ? { id: made.GroupId, vpcId, tags } : (await (0,find_resources/* findGroups */._F)(ec2, id, signal))[0];
    }, { signal, intervalMs: ec2.pace.pollMs, timeoutMs: ec2.pace.lagMs, onTimeout: () => nameIsTaken(request) });
}
function nameIsTaken({ VpcId, GroupName }) {
    return new core_failure/* Failure */.HR(`${VpcId} has a security group named ${GroupName} that does not carry this cluster's tags.`, {
        fix: 'Delete that group, or give the cluster another name.',
    });
}
/** Throws unless the groups of ec2.security-groups exist in this VPC. */
async function checkExtraGroups({ ec2, settings }, vpcId, signal) {
    if (settings.securityGroups.length === 0)
        return;
    const request = { GroupIds: [...settings.securityGroups] };
    // A step before this one may have made them.
    const { SecurityGroups = [] } = await ec2.callOnNew('DescribeSecurityGroups', request, signal);
    const stray = SecurityGroups.find((group) => group.VpcId !== vpcId);
    if (!stray)
        return;
    throw new core_failure/* Failure */.HR(`The security group ${stray.GroupId} is in ${stray.VpcId}, but the subnets are in ${vpcId}.`, {
        fix: 'Keep ec2.security-groups and ec2.subnets to one VPC.',
    });
}

// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
;// CONCATENATED MODULE: ./src/providers/ec2/subnets.ts



/** A Local or Wavelength Zone has a longer name than region and letter, and few instance types. */
const ORDINARY_ZONE = /^[a-z-]+-\d+[a-z]$/;
/** The subnets to launch into, in the order given, or else the default VPC's by zone. */
async function findSubnets(ec2, ids, signal) {
    const query = ids.length > 0 ? { SubnetIds: [...ids] } : { Filters: (0,api/* filters */.uW)({ 'default-for-az': 'true' }) };
    const all = await ec2.list('DescribeSubnets', query, (page) => page.Subnets, signal);
    const found = all.filter((subnet) => ids.length > 0 || ORDINARY_ZONE.test(subnet.AvailabilityZone));
    const [vpcId, otherVpc] = new Set(found.map((subnet) => subnet.VpcId));
    if (!vpcId) {
        throw new core_failure/* Failure */.HR(`${ec2.region} has no default VPC, or it has no default subnets.`, {
            fix: `Name subnets in ec2.subnets, or run: aws ec2 create-default-vpc --region ${ec2.region}`,
        });
    }
    if (otherVpc) {
        throw new core_failure/* Failure */.HR(`The subnets are in both ${vpcId} and ${otherVpc}.`, { fix: 'Keep ec2.subnets to one VPC.' });
    }
    const inVpc = { Filters: (0,api/* filters */.uW)({ 'vpc-id': vpcId }) };
    const tables = await ec2.list('DescribeRouteTables', inVpc, (page) => page.RouteTables, signal);
    return found
        .map(({ SubnetId: id = '', AvailabilityZone: zone = '', CidrBlock: cidr = '', AvailableIpAddressCount }) => {
        return { id, vpcId, zone, cidr, freeAddresses: AvailableIpAddressCount ?? Infinity, wayOut: wayOut(tables, id) };
    })
        .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id) || a.zone.localeCompare(b.zone));
}
function wayOut(tables, subnetId) {
    const table = tables.find((each) => each.Associations?.some((link) => link.SubnetId === subnetId)) ??
        tables.find((each) => each.Associations?.some((link) => link.Main));
    const route = table?.Routes?.find((each) => each.DestinationCidrBlock === '0.0.0.0/0' && each.State !== 'blackhole');
    return route && (route.GatewayId ?? route.NatGatewayId ?? route.TransitGatewayId ?? 'an appliance');
}
function checkSubnet(subnet, connect, ranges) {
    const { id, cidr, wayOut } = subnet;
    if (!cidr)
        throw new core_failure/* Failure */.HR(`${id} has no IPv4 range.`, { fix: 'Name a subnet that has one in ec2.subnets.' });
    // A firewall's endpoint may stand between a public subnet and its gateway.
    if (connect === 'public' && !/^(igw|vpce)-/.test(wayOut ?? '')) {
        throw new core_failure/* Failure */.HR(`${id} has no route to an internet gateway${wayOut ? `: its traffic leaves by ${wayOut}` : ''}.`, {
            fix: 'Route 0.0.0.0/0 to one, name a public subnet in ec2.subnets, or set ec2.connect to private.',
        });
    }
    for (const [key, range] of Object.entries({ 'pod-cidr': ranges.podCidr, 'service-cidr': ranges.serviceCidr })) {
        if (contains(range, cidr) || contains(cidr, range)) {
            throw new core_failure/* Failure */.HR(`${id} (${cidr}) overlaps kubernetes.${key} (${range}).`, {
                fix: `Set kubernetes.${key} to a range outside the VPC.`,
            });
        }
    }
}
/** AWS keeps the first four addresses of a subnet for itself. */
function firstAddressOf({ cidr }) {
    return cidr.replace(/(\d+)\/\d+$/, (_, last) => String(Number(last) + 4));
}
function contains(outer, inner) {
    const [[network, bits], [address, innerBits]] = [ipaddr_default().parseCIDR(outer), ipaddr_default().parseCIDR(inner)];
    return network.kind() === address.kind() && bits <= innerBits && address.match(network, bits);
}

;// CONCATENATED MODULE: ./src/providers/ec2/launch-plan.ts





/** Looks up and checks all that a launch depends on. It only reads. */
async function planLaunch(cluster, signal) {
    const { ec2, settings, types, ranges, log } = cluster;
    const pools = settings.pools
        .filter((pool) => pool.count > 0)
        .map((pool) => ({ pool, types: pool.types.map((name) => requireType(types, name, pool.role, ec2.region)) }));
    const architectures = [...new Set(pools.flatMap((each) => each.types.map((type) => type.architecture)))];
    const [subnets, images, isOffered] = await Promise.all([
        findSubnets(ec2, settings.subnets, signal),
        Promise.all(architectures.map((architecture) => findImage(ec2, settings.image, architecture, signal))),
        findOfferings(ec2, pools.flatMap(({ pool }) => pool.types), signal),
    ]);
    await checkExtraGroups(cluster, subnets[0].vpcId, signal);
    for (const subnet of subnets) {
        checkSubnet(subnet, settings.connect, ranges);
        if (!subnet.wayOut)
            log.warn(`${subnet.id} has no default route, so its hosts need a proxy or mirrors to download.`);
    }
    for (const { pool } of pools) {
        if (pool.types.some((type) => subnets.some(({ zone }) => isOffered(type, zone))))
            continue;
        const zones = [...new Set(subnets.map(({ zone }) => zone))];
        throw new core_failure/* Failure */.HR(`EC2 offers no ${pool.types.join(' or ')} in ${zones.join(', ')}.`, {
            fix: 'List more instance types in `type`, or subnets in more zones in ec2.subnets.',
        });
    }
    const shapes = new Map(pools.map(({ pool, types }) => [
        pool,
        types.map((type) => {
            const image = images[architectures.indexOf(type.architecture)];
            requireFit(image, type);
            return { type, image, disks: disksFor(image, pool.diskGib) };
        }),
    ]));
    return {
        subnets,
        candidatesFor: ({ pool, index }) => {
            const zones = subnets.map((_, offset) => subnets[(index + offset) % subnets.length]);
            return (pool.spot ? [true, false] : [false]).flatMap((spot) => zones.flatMap((subnet) => shapes.get(pool).map((shape) => ({ ...shape, subnet, spot }))));
        },
    };
}
function requireSameVpc({ subnets }, vpcId) {
    if (vpcId === undefined || subnets[0].vpcId === vpcId)
        return;
    throw new core_failure/* Failure */.HR(`The cluster is in ${vpcId}, but its subnets are now in ${subnets[0].vpcId}.`, {
        fix: 'Put ec2.subnets back, or run `rebuild` to move the cluster.',
    });
}
function describeCandidate({ type, spot, subnet }) {
    return `${spot ? 'spot' : 'on-demand'} ${type.name} in ${subnet.zone}`;
}

// EXTERNAL MODULE: ./src/providers/ec2/list-clusters.ts
var list_clusters = __webpack_require__(1435);
;// CONCATENATED MODULE: ./src/providers/ec2/host-key.ts



const HOST_KEY_FILE = '/etc/ssh/ssh_host_ed25519_key';
/** Only those who may tag the instance can change these, so a runner that never saw it can still verify it. */
function trustedHostKeys({ tags }) {
    return [tags[ec2_tags/* TAG */.Dk.hostKey], tags[ec2_tags/* TAG */.Dk.bootHostKey]].filter((key) => key !== undefined);
}
function hasBootHostKey({ tags }) {
    return ec2_tags/* TAG */.Dk.bootHostKey in tags;
}
/**
 * Replaces the host key from user data by one made on the host. The new key is trusted before it is used, and the old
 * one until it is not, so the host can be verified wherever this stops, and a second call finishes the work.
 */
async function replaceHostKey(ec2, instance, host, signal) {
    const { [ec2_tags/* TAG */.Dk.bootHostKey]: bootKey = '', ...otherTags } = instance.tags;
    const prepare = (0,sh.sh) `
    key=${HOST_KEY_FILE}
    public_half() { ssh-keygen -y -f "$1" | cut -d ' ' -f 1,2; }
    if [ "$(public_half "$key")" = ${bootKey} ]; then
      key=$key.next
      if ! ssh-keygen -y -f "$key" >/dev/null 2>&1; then
        rm -f "$key" "$key.pub"
        ssh-keygen -q -t ed25519 -N '' -C '' -f "$key"
        sync "$key"
      fi
    fi
    public_half "$key"`;
    const newKey = (await host.run(prepare, { signal })).stdout.trim();
    if (!/^ssh-ed25519 [\w+/]{68}$/.test(newKey)) {
        throw new core_failure/* Failure */.HR('ssh-keygen made no ed25519 host key.', { output: newKey, fix: 'Use an image that allows them.' });
    }
    const Resources = [instance.id];
    await ec2.callOnNew('CreateTags', { Resources, Tags: (0,ec2_tags/* tagList */.Tw)({ [ec2_tags/* TAG */.Dk.hostKey]: newKey }) }, signal);
    instance.tags = { ...instance.tags, [ec2_tags/* TAG */.Dk.hostKey]: newKey };
    // An sshd that systemd starts for each connection has no unit to reload.
    const switchOver = (0,sh.sh) `
    key=${HOST_KEY_FILE}
    if [ -e "$key.next" ]; then mv -f "$key.next" "$key"; fi
    rm -f "$key.next.pub"
    printf '%s\n' ${newKey} >"$key.pub"
    if command -v restorecon >/dev/null; then restorecon "$key" "$key.pub"; fi
    sync /etc/ssh
    for unit in ssh.service sshd.service; do
      if systemctl is-active --quiet "$unit"; then exec systemctl reload-or-restart "$unit"; fi
    done`;
    await host.run(switchOver, { signal });
    await ec2.callOnNew('DeleteTags', { Resources, Tags: [{ Key: ec2_tags/* TAG */.Dk.bootHostKey }] }, signal);
    instance.tags = { ...otherTags, [ec2_tags/* TAG */.Dk.hostKey]: newKey };
}

;// CONCATENATED MODULE: ./src/providers/ec2/reach-instance.ts






const CONSOLE_LINES = 60;
/** Waits for instances to run, and logs in to them. */
class InstanceReacher {
    cluster;
    connector;
    #reading;
    constructor(cluster, connector) {
        this.cluster = cluster;
        this.connector = connector;
    }
    async reach(instance, context) {
        const { ec2, settings } = this.cluster;
        await this.#waitUntilRunning(instance, context);
        const login = {
            connection: 'ssh',
            address: this.#addressOf(instance),
            port: settings.ssh.port,
            user: instance.tags[ec2_tags/* TAG */.Dk.user] ?? (0,image_catalogue/* loginUser */.Lx)(settings),
            hostKeys: 'strict',
            bastion: settings.ssh.bastion,
        };
        context.waitingFor(`SSH on ${instance.id} at ${login.address}`);
        try {
            const host = await this.connector.connect(login, {
                signal: context.signal,
                pinnedHostKeys: () => trustedHostKeys(instance),
                // Even a host that is long up needs a moment for the runner's new rule to take effect.
                bootTimeoutMs: hasBootHostKey(instance) ? ec2.pace.bootMs : ec2.pace.lagMs,
            });
            const labels = {
                'topology.kubernetes.io/region': ec2.region,
                'topology.kubernetes.io/zone': instance.zone,
                'node.kubernetes.io/instance-type': instance.type,
            };
            return { host, login, nodeAddress: instance.privateAddress, instanceId: instance.id, labels };
        }
        catch (thrown) {
            context.signal.throwIfAborted();
            throw await this.#explain(instance, (0,core_failure/* asFailure */.h_)(thrown), context.signal);
        }
    }
    #addressOf(instance) {
        return this.cluster.settings.connect === 'public' ? instance.publicAddress : instance.privateAddress;
    }
    /** One call serves all the hosts that are waiting. */
    async #update(instance, signal) {
        const { ec2, id } = this.cluster;
        if (!this.#reading || Date.now() - this.#reading.at >= ec2.pace.pollMs / 2) {
            this.#reading = { at: Date.now(), instances: (0,find_resources/* findInstances */.wG)(ec2, id, signal) };
        }
        const latest = (await this.#reading.instances).find((each) => each.id === instance.id);
        // We know our own tags better than a read that may lag.
        Object.assign(instance, latest, { tags: instance.tags });
    }
    async #waitUntilRunning(instance, { signal, waitingFor }) {
        const { pollMs, bootMs } = this.cluster.ec2.pace;
        waitingFor(`${instance.id} to start`);
        await (0,poll/* poll */.w)(async () => {
            if (instance.state === 'pending')
                await this.#update(instance, signal);
            return instance.state !== 'pending' || undefined;
        }, {
            signal,
            intervalMs: pollMs / 2,
            timeoutMs: bootMs,
            onTimeout: () => new core_failure/* Unreachable */.LL(`${instance.id} is still pending.`, { fix: 'Run again.' }),
        });
        if (instance.state !== 'running')
            throw notRunning(instance);
        if (!this.#addressOf(instance)) {
            throw new core_failure/* Unreachable */.LL(`${instance.id} has no public address.`, {
                fix: 'Set ec2.connect to private, as it was when the instance was launched.',
            });
        }
    }
    async #explain(instance, failure, signal) {
        const [output] = await Promise.all([
            this.#consoleOutput(instance, signal),
            this.#update(instance, signal).catch(() => { }),
        ]);
        const logs = { ...failure.detail.logs, [`Console output of ${instance.id}`]: output };
        const { message, detail } = instance.state === 'running' ? failure : notRunning(instance);
        const usual = hasBootHostKey(instance)
            ? 'Check that the image runs cloud-init or Ignition, and that no network ACL or firewall is in the way.'
            : 'ssh-private-key must be the key that the cluster was launched with.';
        const fix = instance.state === 'running'
            ? `${usual} If SSH leaves the runner from another address than HTTPS does, put that address in ec2.allow.`
            : detail.fix;
        return new core_failure/* Unreachable */.LL(message, { ...detail, fix, logs, cause: failure });
    }
    async #consoleOutput({ id }, signal) {
        const ask = (Latest) => this.cluster.ec2.call('GetConsoleOutput', { InstanceId: id, Latest }, signal);
        try {
            // Only Nitro instances give the latest.
            const { Output = '' } = await ask(true).catch(() => ask(false));
            const text = Buffer.from(Output, 'base64').toString().trimEnd();
            return text ? text.split(/\r?\n/).slice(-CONSOLE_LINES).join('\n') : 'EC2 has none yet.';
        }
        catch (error) {
            return (0,core_failure/* asFailure */.h_)(error).message;
        }
    }
}
function notRunning(instance) {
    const { id, state, reason } = instance;
    const ended = /InternalError|KMS/.test(reason ?? '')
        ? "If the account's default EBS key is your own, let these credentials use that key."
        : 'Run `up` to replace it.';
    return new core_failure/* Unreachable */.LL(`${id} is ${state}${reason ? ` (${reason})` : ''}.`, {
        fix: (0,find_resources/* isLive */.DG)(instance) ? 'Start it, or terminate it and run `up` to replace it.' : ended,
    });
}

// EXTERNAL MODULE: ./src/providers/ec2/remove-cluster.ts
var remove_cluster = __webpack_require__(39836);
;// CONCATENATED MODULE: ./src/providers/ec2/root-volume.ts







/** The first snapshot of a volume copies all of it. */
const SNAPSHOT_TIMEOUT_MS = 3 * 3_600_000;
const REPLACEMENT_TIMEOUT_MS = 30 * 60_000;
const ENDED = ['succeeded', 'failed', 'failed-detached'];
/** An instance's root EBS volume. Its snapshots carry the cluster's tags, so `down` and `reap` remove them. */
class RootVolume {
    cluster;
    instance;
    onRestored;
    constructor(cluster, instance, onRestored) {
        this.cluster = cluster;
        this.instance = instance;
        this.onRestored = onRestored;
    }
    async isUsable(signal) {
        const VolumeId = await this.#volumeId(signal);
        if (!VolumeId)
            return false;
        // A snapshot is of no use if the credentials turn out not to allow the restore.
        const { ec2 } = this.cluster;
        const TagSpecifications = (0,ec2_tags/* tagsFor */.Nj)(['snapshot'], this.#tags);
        await ec2.dryRun('CreateSnapshot', { VolumeId, TagSpecifications }, signal);
        await ec2.dryRun('CreateReplaceRootVolumeTask', this.#replacement, signal);
        return true;
    }
    async take(name, waiting) {
        const { ec2 } = this.cluster;
        const { signal } = waiting;
        const TagSpecifications = (0,ec2_tags/* tagsFor */.Nj)(['snapshot'], { ...this.#tags, [ec2_tags/* TAG */.Dk.snapshot]: name });
        const VolumeId = await this.#volumeId(signal);
        const { SnapshotId: id = '' } = await ec2.call('CreateSnapshot', { VolumeId, TagSpecifications }, signal);
        const isComplete = async () => {
            const [found] = (await ec2.callOnNew('DescribeSnapshots', { SnapshotIds: [id] }, signal)).Snapshots ?? [];
            if (found?.State === 'error')
                throw new core_failure/* Failure */.HR(`The snapshot ${id} failed. ${found.StateMessage ?? ''}`.trim());
            waiting.waitingFor(`the snapshot ${id} to complete: ${found?.Progress || '0%'}`);
            return found?.State === 'completed' ? id : undefined;
        };
        const onTimeout = () => new core_failure/* Failure */.HR(`The snapshot ${id} did not complete.`);
        return (0,poll/* poll */.w)(isComplete, { signal, intervalMs: 2 * ec2.pace.pollMs, timeoutMs: SNAPSHOT_TIMEOUT_MS, onTimeout });
    }
    async markChanged(name, signal) {
        const Resources = [(await this.#requireSnapshot(name, signal)).id];
        const Tags = (0,ec2_tags/* tagList */.Tw)({ [ec2_tags/* TAG */.Dk.changed]: new Date().toISOString() });
        await this.cluster.ec2.call('CreateTags', { Resources, Tags }, signal);
    }
    async isChanged(name, waiting) {
        const snapshots = await this.#snapshots(name, waiting.signal);
        if (!snapshots.some(({ tags }) => ec2_tags/* TAG */.Dk.changed in tags))
            return false;
        const tasks = await this.#awaitTasks(waiting);
        return !tasks.some((task) => task.TaskState === 'succeeded' && snapshots.some(({ id }) => id === task.SnapshotId));
    }
    async restore(name, waiting) {
        const { signal } = waiting;
        const { id: SnapshotId, tags } = await this.#requireSnapshot(name, signal);
        if ((0,ec2_tags/* readTime */.aQ)(tags[ec2_tags/* TAG */.Dk.expires]) < Date.now() + this.cluster.ec2.pace.bootMs) {
            return `${SnapshotId} holds the expiry ${tags[ec2_tags/* TAG */.Dk.expires]}, so the instance would end as it booted from it.`;
        }
        this.onRestored();
        const request = { ...this.#replacement, SnapshotId, ClientToken: (0,external_node_crypto_.randomUUID)() };
        let id;
        try {
            const started = await this.cluster.ec2.call('CreateReplaceRootVolumeTask', request, signal);
            id = started.ReplaceRootVolumeTask?.ReplaceRootVolumeTaskId;
        }
        catch (thrown) {
            if (thrown instanceof ec2_error/* Ec2Error */.lE && thrown.wasRefused)
                return thrown.message;
            throw thrown;
        }
        const task = (await this.#awaitTasks(waiting, id)).find((one) => one.ReplaceRootVolumeTaskId === id);
        if (task?.TaskState === 'succeeded')
            return undefined;
        if (task?.TaskState === 'failed')
            return `EC2 could not replace the root volume (${id}), and left the old one.`;
        throw new core_failure/* Failure */.HR(`EC2 could not replace the root volume (${id}), and ${this.instance.id} now has none.`, {
            fix: `Stop the instance, attach a volume made from ${SnapshotId} as its root, start it, and run \`rollback\`.`,
        });
    }
    async drop(name, signal) {
        for (const { id } of await this.#snapshots(`${name}*`, signal)) {
            await this.cluster.ec2.call('DeleteSnapshot', { SnapshotId: id }, signal).catch(ec2_error/* ignoringNotFound */.vu);
        }
    }
    /** The instance's own expiry, which is what counts for a snapshot that outlives it. */
    get #tags() {
        const { Name = this.instance.id, [ec2_tags/* TAG */.Dk.expires]: expires = 'never', [ec2_tags/* TAG */.Dk.member]: member = '' } = this.instance.tags;
        const ours = { [ec2_tags/* TAG */.Dk.expires]: expires, [ec2_tags/* TAG */.Dk.member]: member, [ec2_tags/* TAG */.Dk.instance]: this.instance.id };
        return { Name, ...this.cluster.settings.tags, ...(0,ec2_tags/* ownerTags */.Dh)(this.cluster.id), ...ours };
    }
    /** The old volume goes at once, as nothing else would remove it. */
    get #replacement() {
        const TagSpecifications = (0,ec2_tags/* tagsFor */.Nj)(['replace-root-volume-task', 'volume'], this.#tags);
        return { InstanceId: this.instance.id, DeleteReplacedRootVolume: true, TagSpecifications };
    }
    async #volumeId(signal) {
        const [found] = await (0,find_resources/* listInstances */.ND)(this.cluster.ec2, { 'instance-id': this.instance.id }, signal);
        return found?.BlockDeviceMappings?.find(({ DeviceName }) => DeviceName === found.RootDeviceName)?.Ebs?.VolumeId;
    }
    /** More than one if a call whose answer was lost was repeated. */
    async #snapshots(name, signal) {
        const ours = { [`tag:${ec2_tags/* TAG */.Dk.instance}`]: this.instance.id, [`tag:${ec2_tags/* TAG */.Dk.snapshot}`]: name };
        const query = { OwnerIds: ['self'], Filters: (0,api/* filters */.uW)({ ...(0,ec2_tags/* ownerFilter */.Qm)(this.cluster.id), ...ours }) };
        const found = await this.cluster.ec2.list('DescribeSnapshots', query, (page) => page.Snapshots, signal);
        return found.map((snapshot) => ({ id: snapshot.SnapshotId, tags: (0,ec2_tags/* readTags */.g$)(snapshot), state: snapshot.State }));
    }
    #requireSnapshot(name, signal) {
        const { pollMs, lagMs } = this.cluster.ec2.pace;
        const find = async () => (await this.#snapshots(name, signal)).find(({ state }) => state === 'completed');
        const onTimeout = () => new core_failure/* Failure */.HR(`The snapshot of ${this.instance.id} is gone.`);
        return (0,poll/* poll */.w)(find, { signal, intervalMs: pollMs, timeoutMs: lagMs, onTimeout });
    }
    /** The instance's replacements, once none is under way and the expected one is listed. */
    #awaitTasks({ signal, waitingFor }, expected) {
        const { ec2 } = this.cluster;
        const query = { Filters: (0,api/* filters */.uW)({ 'instance-id': this.instance.id }) };
        const look = async () => {
            const tasks = await ec2.list('DescribeReplaceRootVolumeTasks', query, (page) => page.ReplaceRootVolumeTasks, signal);
            const isListed = !expected || tasks.some((task) => task.ReplaceRootVolumeTaskId === expected);
            if (isListed && tasks.every(({ TaskState = '' }) => ENDED.includes(TaskState)))
                return tasks;
            waitingFor('EC2 to replace the root volume');
            return undefined;
        };
        const onTimeout = () => new core_failure/* Failure */.HR('EC2 is still replacing the root volume.', { fix: 'Run `rollback` when it has done so.' });
        return (0,poll/* poll */.w)(look, { signal, intervalMs: 2 * ec2.pace.pollMs, timeoutMs: REPLACEMENT_TIMEOUT_MS, onTimeout });
    }
}

// EXTERNAL MODULE: ./src/providers/ec2/rules.ts
var ec2_rules = __webpack_require__(89312);
// EXTERNAL MODULE: ./src/providers/ec2/runner-rules.ts
var runner_rules = __webpack_require__(1879);
// EXTERNAL MODULE: ./src/inventory/model.ts
var model = __webpack_require__(97129);
// EXTERNAL MODULE: ./src/providers/ec2/lock.ts
var ec2_lock = __webpack_require__(33272);
;// CONCATENATED MODULE: ./src/providers/ec2/steps/claim-cluster.ts










/** Makes the security group, takes the lock that lives in it, and notes whose the cluster now is. */
function claimCluster(options) {
    const { cluster } = options;
    const { ec2, id, run, census } = cluster;
    async function lockGroup(context, vpcId) {
        const { signal } = context;
        const group = (census.group ??= await createGroup(cluster, vpcId, signal));
        try {
            options.onLock(await (0,ec2_lock/* takeLock */.H)({ ...context, ec2, cluster: id, groupId: group.id, run }));
        }
        catch (error) {
            if (!(error instanceof ec2_error/* Ec2Error */.lE && error.isNotFound))
                throw error;
            throw new core_failure/* Failure */.HR(`Another run has just removed cluster ${id.name}.`, { fix: 'Run again.', cause: error });
        }
    }
    async function apply(context, vpcId) {
        await lockGroup(context, vpcId);
        // The lock's last holder may have changed anything.
        await census.refresh(ec2, id, context.signal);
        await tagClaim(cluster, census.group, context.signal);
    }
    return {
        name: 'Claim the cluster',
        hosts: [step/* RUNNER */.zK],
        async check({ signal }) {
            refuseChangedImage(cluster);
            const plan = await options.plan(signal);
            if (plan)
                requireSameVpc(plan, census.group?.vpcId);
            const vpcId = plan?.subnets[0].vpcId;
            if (census.group)
                return { kind: 'action', detail: 'lock it', apply: (context) => apply(context, vpcId) };
            if (!vpcId) {
                throw new core_failure/* Failure */.HR(`The security group of cluster ${id.name} is gone, or has lost its tags.`, {
                    fix: 'Run `rebuild`.',
                });
            }
            return {
                kind: 'change',
                detail: `create a security group in ${vpcId}`,
                apply: (context) => apply(context, vpcId),
                async undo(context) {
                    await refuseIfTakenOver(cluster, context.signal);
                    await census.refresh(ec2, id, context.signal);
                    if (census.resources.some(({ tags }) => tags[ec2_tags/* TAG */.Dk.run] !== run.id))
                        return;
                    if (census.group && (await (0,ec2_lock/* isLockedByAnother */.R)(ec2, census.group.id, run, context.signal)))
                        return;
                    const groups = census.group ? [census.group] : [];
                    await (0,remove_cluster/* removeCluster */.hS)({ ...context, ec2, cluster: id, lock: cluster.lock }, { groups, instances: [], snapshots: [] });
                    census.group = undefined;
                    census.instances.clear();
                },
            };
        },
    };
}
/** A cluster goes with a pull request only while all of its `up`s, from the first, come from there. */
async function tagClaim({ ec2, run, census }, group, signal) {
    if (group.tags[ec2_tags/* TAG */.Dk.claimedBy] === run.id)
        return;
    const goesOn = run.pullRequest !== undefined && census.tie?.pullRequest === run.pullRequest;
    const tie = census.instances.size === 0 ? (0,pull_request_tie/* newTieTags */.uk)(run) : goesOn ? { [ec2_tags/* TAG */.Dk.tiedAt]: (0,ec2_tags/* writeTime */.Rs)(Date.now()) } : {};
    const Resources = [group.id];
    if (!(ec2_tags/* TAG */.Dk.tiedAt in tie)) {
        await ec2.callOnNew('DeleteTags', { Resources, Tags: [{ Key: ec2_tags/* TAG */.Dk.pullRequest }, { Key: ec2_tags/* TAG */.Dk.tiedAt }] }, signal);
    }
    await ec2.callOnNew('CreateTags', { Resources, Tags: (0,ec2_tags/* tagList */.Tw)({ ...tie, [ec2_tags/* TAG */.Dk.claimedBy]: run.id }) }, signal);
}
/** Once a run has lost the lock, what it made may have become part of another run's cluster, and must stay. */
async function refuseIfTakenOver({ ec2, id, run, census, lock }, signal) {
    if (!lock?.lost.aborted)
        return;
    const group = (await (0,find_resources/* findGroups */._F)(ec2, id, signal)).find((each) => each.id === census.group?.id);
    if (!group)
        return;
    if (group.tags[ec2_tags/* TAG */.Dk.claimedBy] === run.id && !(await (0,ec2_lock/* isLockedByAnother */.R)(ec2, group.id, run, signal)))
        return;
    throw new core_failure/* Failure */.HR(`Another run has taken cluster ${id.name} over, so this is left to it.`, {
        fix: 'Run `status` when that run has ended, and `down` if the cluster is not wanted.',
    });
}
function refuseChangedImage({ census, settings }) {
    for (const [member, { tags }] of census.instances) {
        if (tags[ec2_tags/* TAG */.Dk.image] === settings.image)
            continue;
        throw new core_failure/* Failure */.HR(`${member} runs the image ${tags[ec2_tags/* TAG */.Dk.image]}, but ec2.image is now ${settings.image}.`, {
            fix: '`up` only adds. Run `rebuild` to change the image.',
        });
    }
}

;// CONCATENATED MODULE: ./src/providers/ec2/steps/open-ports.ts






function openingsFor(cidr, { settings }) {
    return [settings.ssh.port, model/* API_PORT */.l].map((port) => ({ cidr, port }));
}
/** Opens the group to itself and to `ec2.allow`, and closes what we opened and is no longer wanted. */
function openPorts(cluster, claim) {
    const { ec2, id, census, settings } = cluster;
    return {
        name: 'Open the ports',
        hosts: [step/* RUNNER */.zK],
        after: [claim],
        async check({ signal }) {
            // In a plan for a new cluster there is no group, and nothing is applied.
            const groupId = census.group?.id ?? '';
            const rules = groupId ? await (0,ec2_rules/* findRules */.TN)(ec2, { 'group-id': groupId }, signal) : [];
            const wanted = [
                { sourceGroup: groupId },
                ...settings.allow.flatMap((cidr) => openingsFor(cidr, cluster)),
            ];
            const isWanted = (rule) => wanted.some((opening) => (0,ec2_rules/* opens */.UI)(rule, opening));
            const missing = wanted.filter((opening) => !rules.some((rule) => (0,ec2_rules/* opens */.UI)(rule, opening) && !isForRunner(rule)));
            const unwanted = rules.filter((rule) => rule.tags[ec2_tags/* TAG */.Dk.rule] === 'allow' && !isWanted(rule));
            const stale = rules.filter((rule) => (0,runner_rules/* isStale */.QO)(rule) && !isWanted(rule));
            const changes = [
                ...missing.map((each) => `open ${describe(each)}`),
                ...unwanted.map((each) => `close ${describe(each)}`),
            ];
            if (changes.length + stale.length === 0)
                return (0,step/* done */.Vw)();
            const added = [];
            return {
                kind: changes.length > 0 ? 'change' : 'action',
                detail: changes.join(', ') || "tidy past jobs' rules",
                async apply({ signal }) {
                    for (const rule of [...unwanted, ...stale])
                        await (0,ec2_rules/* revokeRule */.Xr)(ec2, rule, signal);
                    for (const opening of missing) {
                        const purpose = 'cidr' in opening ? 'allow' : 'cluster';
                        const rule = await (0,ec2_rules/* ensureRule */.ho)(ec2, { cluster: id, groupId, opening, purpose }, signal);
                        if (rule.isNew && purpose === 'allow')
                            added.push(rule);
                        // A runner's rule for an address that is now allowed must outlive its job.
                        if (isForRunner(rule))
                            await (0,ec2_rules/* tagRule */.D$)(ec2, rule, { [ec2_tags/* TAG */.Dk.rule]: 'allow' }, signal);
                    }
                },
                async undo({ signal }) {
                    await refuseIfTakenOver(cluster, signal);
                    for (const rule of added)
                        await (0,ec2_rules/* revokeRule */.Xr)(ec2, rule, signal);
                    for (const { cidr, port } of unwanted) {
                        await (0,ec2_rules/* ensureRule */.ho)(ec2, { cluster: id, groupId, opening: { cidr: cidr, port: port }, purpose: 'allow' }, signal);
                    }
                },
            };
        },
    };
}
const isForRunner = ({ tags }) => tags[ec2_tags/* TAG */.Dk.rule] === 'runner';
function describe({ cidr, port }) {
    return cidr ? `port ${port} to ${cidr}` : 'all ports within the cluster';
}

;// CONCATENATED MODULE: ./src/providers/ec2/steps/admit-runner.ts






/** Undefined if it cannot be learnt, and something else may admit the runner. */
async function findRunnerAddress({ cluster, admission, plan }, signal) {
    const { census, settings, log } = cluster;
    const known = [...census.instances.values()].find((instance) => instance.privateAddress)?.privateAddress;
    try {
        if (settings.connect === 'public')
            return await admission.findPublicAddress(signal);
        const planned = (await plan(signal))?.subnets[0];
        return await admission.findAddressTowards(planned ? firstAddressOf(planned) : known);
    }
    catch (error) {
        if (!(error instanceof core_failure/* Failure */.HR) || signal.aborted)
            throw error;
        if (settings.allow.length + settings.securityGroups.length === 0)
            throw error;
        log.warn(`${error.message} Relying on ec2.allow and ec2.security-groups.`);
        return undefined;
    }
}
function admitThisRunner(options) {
    const { cluster, admission, planOnly, plan, inBackground } = options;
    const { ec2, id, census, settings, log } = cluster;
    return {
        name: 'Admit this runner',
        hosts: [step/* RUNNER */.zK],
        async check({ signal }) {
            const groupId = census.group?.id;
            if (settings.ssh.bastion)
                return (0,step/* done */.Vw)(undefined, 'it comes through the bastion');
            if (!groupId || (census.instances.size === 0 && !(await plan(signal))))
                return (0,step/* skipped */.hT)('nothing to reach yet');
            const address = await findRunnerAddress(options, signal);
            if (!address)
                return (0,step/* done */.Vw)(undefined, 'its address is unknown');
            const openings = openingsFor(`${address}/32`, cluster);
            const rules = await (0,ec2_rules/* findRules */.TN)(ec2, { 'group-id': groupId }, signal);
            const allowed = settings.allow.find((cidr) => contains(cidr, `${address}/32`) &&
                openingsFor(cidr, cluster).every((opening) => rules.some((rule) => (0,ec2_rules/* opens */.UI)(rule, opening))));
            if (allowed)
                return (0,step/* done */.Vw)(undefined, `${address} is in ${allowed}`);
            if (planOnly && rules.some((rule) => (0,ec2_rules/* opens */.UI)(rule, openings[0])))
                return (0,step/* done */.Vw)(undefined, `${address} is admitted`);
            if (planOnly) {
                log.warn(`The cluster does not admit this runner (${address}) and \`plan\` changes nothing, so it cannot look inside the hosts. Run \`status\` earlier in the job, which admits it.`);
            }
            return {
                kind: 'action',
                detail: `admit ${address} to SSH and the API`,
                async apply({ signal }) {
                    admission.announce(ec2.region);
                    const admit = async (opening) => {
                        const request = { cluster: id, groupId, opening };
                        if (!(await (0,runner_rules/* admitRunner */.me)(ec2, request, admission.jobId, signal)))
                            return;
                        inBackground((signal) => (0,runner_rules/* guardAdmission */.To)(ec2, request, admission.jobId, signal));
                    };
                    await Promise.all(openings.map(admit));
                },
            };
        },
    };
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/remote/private-key.ts
var private_key = __webpack_require__(72851);
;// CONCATENATED MODULE: ./src/providers/ec2/user-data.ts


function cloudConfig({ user, loginKey, hostKey, expiresAt }) {
    const config = {
        // Renames the image's default user, which keeps its right to sudo.
        ...(user === 'root' ? { disable_root: false } : { user: { name: user } }),
        ssh_authorized_keys: [loginKey],
        ssh_keys: { ed25519_private: hostKey.privateKey, ed25519_public: hostKey.publicKey },
        // Some images have cloud-init write /etc/hosts afresh at each boot, which would drop the cluster's own lines.
        manage_etc_hosts: 'localhost',
        write_files: [
            { path: EXPIRY_FILE, content: expiryFileText(expiresAt) },
            { path: `/etc/systemd/system/${EXPIRY_UNIT}`, content: EXPIRY_UNIT_TEXT },
            // For a first boot that is cut short before `runcmd`, which is never tried twice.
            { path: '/etc/systemd/system/multi-user.target.d/k8s-bootstrap.conf', content: `[Unit]\nWants=${EXPIRY_UNIT}\n` },
        ],
        runcmd: [['systemctl', 'enable', '--now', '--no-block', EXPIRY_UNIT]],
    };
    // JSON is YAML, and has one way to read a string where YAML 1.1 and 1.2 differ.
    return `#cloud-config\n${JSON.stringify(config, undefined, 2)}\n`;
}
function ignitionConfig({ user, loginKey, hostKey, expiresAt }) {
    const file = (path, mode, text) => ({
        path,
        mode,
        overwrite: true,
        contents: { source: `data:;base64,${Buffer.from(text).toString('base64')}` },
    });
    const hasSudo = user === 'core' || user === 'root';
    return JSON.stringify({
        ignition: { version: '3.3.0' },
        passwd: { users: [{ name: user, sshAuthorizedKeys: [loginKey] }] },
        storage: {
            files: [
                file(HOST_KEY_FILE, 0o600, hostKey.privateKey),
                file(`${HOST_KEY_FILE}.pub`, 0o644, `${hostKey.publicKey}\n`),
                file(EXPIRY_FILE, 0o644, expiryFileText(expiresAt)),
                ...(hasSudo ? [] : [file('/etc/sudoers.d/k8s-bootstrap', 0o440, `"${user}" ALL=(ALL) NOPASSWD: ALL\n`)]),
            ],
        },
        systemd: {
            units: [
                { name: EXPIRY_UNIT, enabled: true, contents: EXPIRY_UNIT_TEXT },
                // It would reboot a node, undrained, five minutes after an update.
                { name: 'locksmithd.service', mask: true },
            ],
        },
    });
}

;// CONCATENATED MODULE: ./src/providers/ec2/launch-instance.ts











function runInstancesRequest(cluster, launch, candidate) {
    const { settings, expiresAt } = cluster;
    const { member, loginKey, groupId } = launch;
    const { image, spot } = candidate;
    const user = (0,image_catalogue/* loginUser */.Lx)(settings);
    const hostKey = (0,private_key/* generateKeyPair */.T)();
    const userData = (usesIgnition(image) ? ignitionConfig : cloudConfig)({ user, loginKey, hostKey, expiresAt });
    const shared = { Name: `${cluster.id.name}-${member.name}`, ...newResourceTags(cluster), [ec2_tags/* TAG */.Dk.member]: member.name };
    const own = {
        'kubernetes.io/role': member.pool.role === 'control-plane' ? 'master' : 'node',
        ...shared,
        [ec2_tags/* TAG */.Dk.pool]: member.pool.name,
        [ec2_tags/* TAG */.Dk.role]: member.pool.role,
        [ec2_tags/* TAG */.Dk.image]: settings.image,
        [ec2_tags/* TAG */.Dk.user]: user,
        [ec2_tags/* TAG */.Dk.bootHostKey]: hostKey.publicKey,
    };
    const profile = settings.instanceProfile;
    const groups = [...(groupId ? [groupId] : []), ...settings.securityGroups];
    return {
        // The key is new for each request, so the token is shared by that request's retries and by nothing else.
        ClientToken: (0,external_node_crypto_.createHash)('sha256').update(hostKey.publicKey).digest('hex'),
        MinCount: 1,
        MaxCount: 1,
        ImageId: image.ImageId,
        InstanceType: candidate.type.name,
        BlockDeviceMappings: candidate.disks,
        NetworkInterfaces: [
            {
                DeviceIndex: 0,
                SubnetId: candidate.subnet.id,
                Groups: groups.length > 0 ? groups : undefined,
                AssociatePublicIpAddress: settings.connect === 'public' || undefined,
                DeleteOnTermination: true,
            },
        ],
        // One hop keeps pods from the instance's role and user data. Tags in the metadata would forbid "/" in their keys.
        MetadataOptions: {
            HttpEndpoint: 'enabled',
            HttpTokens: 'required',
            HttpPutResponseHopLimit: 1,
            InstanceMetadataTags: 'disabled',
        },
        InstanceInitiatedShutdownBehavior: 'terminate',
        InstanceMarketOptions: spot
            ? { MarketType: 'spot', SpotOptions: { SpotInstanceType: 'one-time', InstanceInterruptionBehavior: 'terminate' } }
            : undefined,
        IamInstanceProfile: profile ? (profile.startsWith('arn:') ? { Arn: profile } : { Name: profile }) : undefined,
        UserData: Buffer.from(userData).toString('base64'),
        TagSpecifications: [...(0,ec2_tags/* tagsFor */.Nj)(['instance'], own), ...(0,ec2_tags/* tagsFor */.Nj)(['volume', 'network-interface'], shared)],
    };
}
/** Takes the first candidate that EC2 has room for. */
async function launchInstance(cluster, launch, candidates, signal) {
    const refusals = [];
    for (const candidate of candidates) {
        const request = runInstancesRequest(cluster, launch, candidate);
        try {
            const { Instances = [] } = await cluster.ec2.callOnNew('RunInstances', request, signal);
            if (refusals.length > 0) {
                cluster.log.warn(`${launch.member.name} is ${describeCandidate(candidate)}, as EC2 refused ${refusals.join(', ')}.`);
            }
            return { ...(0,find_resources/* readInstance */.oK)(Instances[0]), tags: (0,ec2_tags/* readTags */.g$)(request.TagSpecifications[0]) };
        }
        catch (error) {
            if (!(error instanceof ec2_error/* Ec2Error */.lE && error.lacksCapacity))
                throw error;
            refusals.push(`${describeCandidate(candidate)} (${error.code})`);
            if (candidate === candidates.at(-1)) {
                throw new core_failure/* Failure */.HR(error.message, { ...error.detail, output: refusals.join('\n'), cause: error });
            }
        }
    }
    throw new Error('A launch needs a candidate.');
}

;// CONCATENATED MODULE: ./src/providers/ec2/steps/launch-instances.ts












/** EC2 takes a burst of five RunInstances calls. */
const LAUNCHES_AT_ONCE = 5;
function launchInstances({ cluster, loginKey, plan, ...placement }) {
    const { ec2, census, log } = cluster;
    const members = new Map((0,ec2_members/* listEc2Members */.W)(cluster.settings).map((member) => [member.name, member]));
    // Not the step's own limit, which would also hold back its undoing.
    const limit = (0,p_limit/* default */.A)(LAUNCHES_AT_ONCE);
    return {
        name: 'Launch instances',
        ...placement,
        async check({ host, signal }) {
            const member = members.get(host);
            const existing = census.instances.get(host);
            if (existing) {
                if (member && !member.pool.types.includes(existing.type)) {
                    log.warn(`${host} stays a ${existing.type}, as \`up\` only adds. Run \`rebuild\` to change its type.`);
                }
                return (0,step/* done */.Vw)(existing, existing.id);
            }
            const cannotLaunch = new core_failure/* Failure */.HR(`${host} has no instance, and this run cannot launch one.`, { fix: 'Run `up`.' });
            if (!member)
                throw cannotLaunch;
            const candidates = (await plan(signal)).candidatesFor(member);
            const { image } = candidates[0];
            let mayExist = false;
            return {
                kind: 'change',
                detail: `launch ${describeCandidate(candidates[0])}, ${member.pool.diskGib} GiB, from ${image.ImageId} (${image.Name})`,
                apply: ({ signal }) => limit(async () => {
                    signal.throwIfAborted();
                    if (!loginKey)
                        throw cannotLaunch;
                    mayExist = true;
                    const launch = { member, loginKey, groupId: census.group.id };
                    const instance = await launchInstance(cluster, launch, candidates, signal).catch((error) => {
                        mayExist = !wasRefused(error);
                        throw error;
                    });
                    census.instances.set(host, instance);
                    return instance;
                }),
                async undo(context) {
                    const instance = census.instances.get(host) ?? (mayExist ? await findUnconfirmed(cluster, context) : undefined);
                    if (instance)
                        await refuseIfTakenOver(cluster, context.signal);
                    if (instance)
                        await (0,remove_cluster/* terminate */.MH)(ec2, [instance.id], context.signal);
                    census.instances.delete(host);
                },
            };
        },
    };
}
function wasRefused(error) {
    return error instanceof ec2_error/* Ec2Error */.lE ? error.wasRefused : error instanceof core_failure/* Failure */.HR && wasRefused(error.cause);
}
/** A launch that got no answer may have happened all the same. */
async function findUnconfirmed({ ec2, id, run }, { host, signal }) {
    const deadline = Date.now() + ec2.pace.lagMs;
    for (;;) {
        const instances = await (0,find_resources/* findInstances */.wG)(ec2, id, signal);
        const ours = instances.find(({ tags }) => tags[ec2_tags/* TAG */.Dk.run] === run.id && tags[ec2_tags/* TAG */.Dk.member] === host);
        if (ours || Date.now() > deadline)
            return ours;
        await (0,poll/* pause */.v)(ec2.pace.pollMs, signal);
    }
}

;// CONCATENATED MODULE: ./src/providers/ec2/steps/rehearse-rebuild.ts












/** Finds all that can be known to stop the removal or the launch, while the old cluster stands. It writes nothing. */
function rehearseRebuild({ cluster, loginKey, admission, checkBastion }) {
    return {
        name: 'Check the launch',
        hosts: [step/* RUNNER */.zK],
        async check({ signal }) {
            const plan = await planLaunch(cluster, signal);
            const { group } = cluster.census;
            requireAddresses(cluster, plan);
            await rehearseLaunches(cluster, plan, loginKey, signal);
            await rehearseGroup(cluster, plan.subnets[0].vpcId, signal);
            if (group)
                await requireDeletable(cluster, group, signal);
            if (group)
                await rehearseChanges(cluster, group, signal);
            if (cluster.settings.ssh.bastion)
                await checkBastion?.();
            else
                await findRunnerAddress({ cluster, admission, plan: () => Promise.resolve(plan) }, signal);
            return (0,step/* done */.Vw)();
        },
    };
}
function requireAddresses({ settings, census }, { subnets }) {
    const freed = [...census.instances.values()].filter(({ subnetId }) => subnets.some(({ id }) => id === subnetId));
    const free = subnets.reduce((sum, { freeAddresses }) => sum + freeAddresses, freed.length);
    const needed = (0,ec2_members/* listEc2Members */.W)(settings).length;
    if (free >= needed)
        return;
    throw new core_failure/* Failure */.HR(`The subnets have addresses for ${free} instances, and the cluster has ${needed}.`, {
        fix: 'Add a subnet with free addresses to ec2.subnets.',
    });
}
/** Each pool in each subnet, going on to the next candidate where a launch would. */
async function rehearseLaunches(cluster, plan, loginKey, signal) {
    const { ec2, census, settings } = cluster;
    const groupId = census.group?.vpcId === plan.subnets[0].vpcId ? census.group.id : undefined;
    for (const member of (0,ec2_members/* listEc2Members */.W)(settings).filter(({ index }) => index < plan.subnets.length)) {
        const candidates = plan.candidatesFor(member);
        for (const candidate of candidates) {
            try {
                await ec2.dryRun('RunInstances', runInstancesRequest(cluster, { member, loginKey, groupId }, candidate), signal);
                break;
            }
            catch (error) {
                if (!(error instanceof ec2_error/* Ec2Error */.lE && error.lacksCapacity))
                    throw error;
                if (candidate !== candidates.at(-1))
                    continue;
                throw new core_failure/* Failure */.HR(error.message, { ...error.detail, output: candidates.map(describeCandidate).join('\n') });
            }
        }
    }
}
async function rehearseGroup(cluster, vpcId, signal) {
    const { ec2, census } = cluster;
    const request = groupRequest(cluster, vpcId);
    await ec2.dryRun('CreateSecurityGroup', request, signal).catch((0,ec2_error/* ignoring */.O_)(/^InvalidGroup\.Duplicate$/));
    const query = { Filters: (0,api/* filters */.uW)({ 'vpc-id': vpcId, 'group-name': request.GroupName }) };
    const namesakes = await ec2.list('DescribeSecurityGroups', query, (page) => page.SecurityGroups, signal);
    if (namesakes.some(({ GroupId }) => GroupId !== census.group?.id))
        throw nameIsTaken(request);
}
/** EC2 says that a group is in use only once the cluster's instances have gone. */
async function requireDeletable(cluster, group, signal) {
    const { ec2, id, settings } = cluster;
    if (settings.securityGroups.includes(group.id)) {
        throw new core_failure/* Failure */.HR(`${group.id} is the cluster's own security group, which \`rebuild\` replaces.`, {
            fix: 'Take it out of ec2.security-groups.',
        });
    }
    const referring = ['ip-permission.group-id', 'egress.ip-permission.group-id'].map((name) => ec2.list('DescribeSecurityGroups', { Filters: (0,api/* filters */.uW)({ [name]: group.id }) }, (page) => page.SecurityGroups, signal));
    const [inside, ...groups] = await Promise.all([
        (0,find_resources/* listInstances */.ND)(ec2, { 'instance.group-id': group.id }, signal),
        ...referring,
    ]);
    const isOurs = (resource) => (0,ec2_tags/* readTags */.g$)(resource)[ec2_tags/* TAG */.Dk.repository] === id.repository && (0,ec2_tags/* readTags */.g$)(resource)[ec2_tags/* TAG */.Dk.cluster] === id.name;
    const users = new Set([
        ...inside.filter((each) => !isOurs(each) && (0,find_resources/* isLive */.DG)((0,find_resources/* readInstance */.oK)(each))).map((each) => each.InstanceId),
        ...groups.flat().flatMap((each) => (isOurs(each) ? [] : each.GroupId)),
    ]);
    if (users.size === 0)
        return;
    throw new core_failure/* Failure */.HR(`EC2 would not delete the cluster's security group ${group.id}, as ${[...users].join(', ')} use it.`, {
        fix: 'Take those instances out of the group, and remove the rules that name it.',
    });
}
/** The other calls that `down` and `up` make, tried on the old cluster, as the new one will have the same tags. */
async function rehearseChanges(cluster, group, signal) {
    const { ec2, id } = cluster;
    const { instances, snapshots } = await (0,find_resources/* findResources */.rC)(ec2, id, signal);
    const [rule] = await (0,ec2_rules/* findRules */.TN)(ec2, { 'group-id': group.id }, signal);
    const InstanceIds = instances.map((instance) => instance.id);
    const Resources = [group.id, ...InstanceIds.slice(0, 1)];
    const opening = { sourceGroup: group.id };
    const calls = [
        ec2.dryRun('AuthorizeSecurityGroupIngress', (0,ec2_rules/* ruleRequest */.oz)({ cluster: id, groupId: group.id, opening, purpose: 'cluster' }), signal),
        ec2.dryRun('CreateTags', { Resources, Tags: (0,ec2_tags/* tagList */.Tw)({ [ec2_tags/* TAG */.Dk.hostKey]: '' }) }, signal),
        ec2.dryRun('DeleteTags', { Resources, Tags: [{ Key: ec2_tags/* TAG */.Dk.bootHostKey }] }, signal),
        ec2.dryRun('DeleteSecurityGroup', { GroupId: group.id }, signal),
        rule && ec2.dryRun('RevokeSecurityGroupIngress', { GroupId: group.id, SecurityGroupRuleIds: [rule.id] }, signal),
        InstanceIds.length > 0 ? ec2.dryRun('TerminateInstances', { InstanceIds }, signal) : undefined,
        snapshots[0] && ec2.dryRun('DeleteSnapshot', { SnapshotId: snapshots[0].id }, signal),
    ];
    // These answers are about the old cluster, and come only to those who are allowed the call.
    const allowed = (0,ec2_error/* ignoring */.O_)(/^(DependencyViolation|InvalidPermission\.Duplicate)$|\.NotFound$/);
    await Promise.all(calls.map(async (call) => call?.catch(allowed)));
}

;// CONCATENATED MODULE: ./src/providers/ec2/steps/release-cluster.ts







function releaseCluster(options) {
    const { ec2, id, census } = options.cluster;
    const claim = options.isCleanup ? findWhatWasCreated(options) : lockForRemoval(options);
    const terminateInstances = {
        name: 'Terminate instances',
        hosts: options.names,
        afterAll: [claim],
        // The next step tries again, for whatever is left.
        onFailure: () => 'stop-host',
        check(context) {
            const instance = census.instances.get(context.host);
            if (!context.hasResult(claim, step/* RUNNER */.zK))
                return (0,step/* skipped */.hT)();
            if (!instance)
                return (0,step/* done */.Vw)(undefined, 'no instance');
            return {
                kind: 'change',
                detail: `terminate ${instance.id}`,
                apply: ({ signal }) => (0,remove_cluster/* terminate */.MH)(ec2, [instance.id], signal),
            };
        },
    };
    const removeTheRest = {
        name: 'Remove the rest',
        hosts: [step/* RUNNER */.zK],
        afterAll: [terminateInstances],
        async check(context) {
            if (!context.hasResult(claim, step/* RUNNER */.zK))
                return (0,step/* skipped */.hT)();
            const found = await (0,find_resources/* findResources */.rC)(ec2, id, context.signal);
            if (census.group && found.groups.length === 0)
                found.groups.push(census.group);
            if ((0,find_resources/* allOf */.bn)(found).length === 0)
                return (0,step/* done */.Vw)(undefined, 'nothing is left');
            return {
                kind: 'change',
                detail: `remove ${(0,remove_cluster/* describeResources */.j9)(found)}`,
                async apply(context) {
                    await (0,remove_cluster/* removeCluster */.hS)({ ...context, ec2, cluster: id, lock: options.cluster.lock }, found);
                    census.group = undefined;
                    census.instances.clear();
                },
            };
        },
    };
    return [claim, terminateInstances, removeTheRest];
}
function lockForRemoval({ cluster: { ec2, id, run, census }, onLock }) {
    return {
        name: 'Claim the cluster',
        hosts: [step/* RUNNER */.zK],
        check() {
            const groupId = census.group?.id;
            if (!groupId)
                return (0,step/* done */.Vw)(undefined, 'no security group');
            return {
                kind: 'action',
                detail: 'lock it',
                async apply(context) {
                    const lock = await (0,ec2_lock/* takeLock */.H)({ ...context, ec2, cluster: id, groupId, run }).catch(ec2_error/* ignoringNotFound */.vu);
                    if (lock)
                        onLock(lock);
                },
            };
        },
    };
}
/** Takes no lock, as nothing may keep a job from cleaning up. It stands back only from the winner of a race. */
function findWhatWasCreated({ cluster: { ec2, id, run, census }, nameIsGenerated }) {
    return {
        name: 'Find the cluster',
        hosts: [step/* RUNNER */.zK],
        async check(context) {
            const { signal } = context;
            context.waitingFor('EC2 to list what the main step made last');
            // The group is made first, so until it shows, nothing can be said to be absent.
            for (const deadline = Date.now() + ec2.pace.lagMs; !census.group && Date.now() < deadline;) {
                await (0,poll/* pause */.v)(ec2.pace.pollMs, signal);
                await census.refresh(ec2, id, signal);
            }
            const makers = [...census.instances.values()].map(({ tags }) => tags[ec2_tags/* TAG */.Dk.run]);
            const { group } = census;
            if (!group || nameIsGenerated || [...makers, group.tags[ec2_tags/* TAG */.Dk.replaces]].includes(run.id))
                return (0,step/* done */.Vw)();
            const isOursAlone = group.tags[ec2_tags/* TAG */.Dk.run] === run.id && makers.length === 0;
            if (isOursAlone && !(await (0,ec2_lock/* isLockedByAnother */.R)(ec2, group.id, run, signal)))
                return (0,step/* done */.Vw)();
            return (0,step/* skipped */.hT)('another run created it');
        },
    };
}

;// CONCATENATED MODULE: ./src/providers/ec2/steps/secure-instances.ts





async function renew(cluster, instance, host, signal) {
    const { ec2, census, expiresAt } = cluster;
    await host.run(renewExpiry(expiresAt), { signal });
    await tagExpiry(ec2, [instance, census.group], expiresAt, signal);
}
/** Neither half is undone: the old host key is no secret, and a longer life harms no cluster. */
function secureInstances(cluster, connect) {
    const { ec2, census, expiresAt } = cluster;
    return {
        name: 'Set host key and expiry',
        hosts: connect.hosts,
        after: [connect],
        onFailure: connect.onFailure,
        check(context) {
            const { host } = context.resultOf(connect);
            const instance = census.instances.get(context.host);
            const isNew = hasBootHostKey(instance);
            return {
                kind: isNew ? 'change' : 'action',
                detail: `${isNew ? 'replace the host key from user data, ' : ''}expire ${(0,ec2_tags/* writeTime */.Rs)(expiresAt)}`,
                async apply({ signal }) {
                    await renew(cluster, instance, host, signal);
                    if (isNew)
                        await replaceHostKey(ec2, instance, host, signal);
                },
            };
        },
    };
}
/** A cluster expires as one, so hosts that `limit` or the inventory leaves out are renewed too. */
function renewOthers(cluster, reacher, names) {
    return {
        name: 'Renew the other hosts',
        hosts: [step/* RUNNER */.zK],
        check: () => ({
            kind: 'action',
            detail: names.join(', '),
            async apply(context) {
                const { signal } = context;
                const visit = async (name) => {
                    const instance = cluster.census.instances.get(name);
                    if (!instance)
                        return;
                    try {
                        const { host } = await reacher.reach(instance, context);
                        await renew(cluster, instance, host, signal);
                    }
                    catch (error) {
                        signal.throwIfAborted();
                        cluster.log.warn(`${name} keeps its earlier expiry: ${(0,core_failure/* asFailure */.h_)(error).message}`);
                    }
                };
                await Promise.all(names.map(visit));
            },
        }),
    };
}

;// CONCATENATED MODULE: ./src/providers/ec2/open-fleet.ts






















/** Finds a cluster's instances by their tags. It only reads. */
async function openEc2Fleet(options) {
    const { cluster: id, settings, ranges, run, purpose, log, signal } = options;
    const ec2 = await api/* Ec2 */.x6.open({ ...options, region: settings.region });
    const census = new Census();
    await census.refresh(ec2, id, signal);
    const typeNames = [
        ...settings.pools.flatMap((pool) => pool.types),
        ...[...census.instances.values()].map(({ type }) => type),
    ];
    const removes = purpose === 'remove' || purpose === 'cleanup';
    const types = await findInstanceTypes(ec2, removes ? [] : typeNames, signal);
    const expiresAt = Date.now() + options.ttlMs;
    return new Ec2Fleet({ ec2, id, run, settings, ranges, types, census, expiresAt, log }, options);
}
class Ec2Fleet {
    clusterName;
    members;
    creator;
    #cluster;
    #options;
    #plan;
    #hold;
    #background = [];
    constructor(cluster, options) {
        this.#cluster = cluster;
        this.#options = options;
        this.#hold = new ExpiryHold(cluster, options.holdMs ? Date.now() + options.holdMs : 0);
        this.clusterName = cluster.id.name;
        this.creator = cluster.census.creator;
        const listed = (0,ec2_members/* listEc2Members */.W)(cluster.settings);
        const unlisted = [...cluster.census.instances]
            .filter(([name]) => !listed.some((member) => member.name === name))
            .map(([name, { tags }]) => {
            const [roles, groups] = [[tags[ec2_tags/* TAG */.Dk.role]], [tags[ec2_tags/* TAG */.Dk.pool] ?? 'workers']];
            return { name, nodeName: name, roles, groups, labels: {}, taints: [], vars: {} };
        })
            .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
        const builds = options.purpose === 'build' || options.purpose === 'plan';
        this.members = builds ? listed : [...listed, ...unlisted];
        if (builds && unlisted.length > 0) {
            cluster.log.warn(`Not in the inventory, but still running and billed: ${unlisted.map(({ name }) => name).join(', ')}.`);
        }
    }
    /** Stays true for a member that this run launches, whose steps are undone by terminating it. */
    isMissing(name) {
        const instance = this.#cluster.census.instances.get(name);
        return !instance || instance.tags[ec2_tags/* TAG */.Dk.run] === this.#cluster.run.id;
    }
    hasMachine(name) {
        return this.#cluster.census.instances.has(name);
    }
    access(names, { launch, onFailure }) {
        const cluster = this.#cluster;
        const { admission, connector, loginKey, purpose } = this.#options;
        const { census } = cluster;
        const plan = async (signal) => launch && names.some((name) => !census.instances.has(name))
            ? (this.#plan ??= planLaunch(cluster, signal))
            : this.#plan;
        const reacher = new InstanceReacher(cluster, connector);
        const admit = admitThisRunner({
            cluster,
            admission,
            plan,
            planOnly: purpose === 'plan',
            inBackground: this.#inBackground,
        });
        const claim = claimCluster({ cluster, plan, onLock: this.#onLock });
        const launching = launchInstances({ cluster, loginKey, plan, hosts: names, afterAll: [claim], onFailure });
        const connect = {
            name: 'Connect',
            hosts: names,
            afterAll: [admit],
            onFailure,
            async check(context) {
                const instance = launch ? context.resultOf(launching) : census.instances.get(context.host);
                if (!instance) {
                    const message = `Cluster ${cluster.id.name} of ${cluster.id.repository} has no instance ${context.host} in ${cluster.ec2.region}.`;
                    throw new core_failure/* Unreachable */.LL(message, { fix: 'Check the name and the region, or run `up` to launch it.' });
                }
                // A plan for a runner that is not admitted ends here.
                if (census.group)
                    context.resultOf(admit, step/* RUNNER */.zK);
                const machine = await reacher.reach(instance, context);
                return (0,step/* done */.Vw)(machine, `${instance.id} at ${machine.login.address}`);
            },
        };
        if (!launch)
            return { steps: [admit, connect, ...(this.#options.holdMs ? [this.#hold.step(connect)] : [])], connect };
        const others = [...census.instances.keys()].filter((name) => !names.includes(name));
        const renewals = others.length > 0 ? [renewOthers(cluster, reacher, others)] : [];
        return {
            steps: [
                claim,
                openPorts(cluster, claim),
                admit,
                launching,
                connect,
                secureInstances(cluster, connect),
                ...renewals,
            ],
            connect,
        };
    }
    release = () => releaseCluster({
        cluster: this.#cluster,
        names: this.members.map(({ name }) => name).filter((name) => this.hasMachine(name)),
        nameIsGenerated: this.#options.nameIsGenerated,
        isCleanup: this.#options.purpose === 'cleanup',
        onLock: this.#onLock,
    });
    terminate(name) {
        const { ec2, census } = this.#cluster;
        const instance = census.instances.get(name);
        return {
            name: `Terminate ${name}`,
            hosts: [step/* RUNNER */.zK],
            check() {
                if (!instance)
                    return (0,step/* done */.Vw)();
                return {
                    kind: 'change',
                    detail: `terminate ${instance.id}`,
                    async apply({ signal }) {
                        await (0,remove_cluster/* terminate */.MH)(ec2, [instance.id], signal);
                        instance.state = 'shutting-down';
                    },
                };
            },
        };
    }
    rehearse() {
        return rehearseRebuild({ ...this.#options, cluster: this.#cluster });
    }
    rootDisk(name) {
        const instance = this.#cluster.census.instances.get(name);
        return instance && new RootVolume(this.#cluster, instance, () => this.#hold.noteRestored(name));
    }
    describe() {
        return describeCluster(this.#cluster, this.#options.purpose === 'plan');
    }
    async describeAnew() {
        const { ec2, id, census } = this.#cluster;
        if (census.instances.size === 0)
            return this.describe();
        const latest = await (0,find_resources/* findInstances */.wG)(ec2, id, AbortSignal.timeout(ec2.pace.requestMs / 4)).catch(() => []);
        for (const instance of census.instances.values()) {
            instance.state = latest.find((each) => each.id === instance.id)?.state ?? instance.state;
        }
        return this.describe();
    }
    describeClusters(signal) {
        return (0,list_clusters/* describeClusters */.P)(this.#cluster.ec2, this.#cluster.id.repository, signal);
    }
    /** Puts back what it held for the run. The connections must still be open. */
    async close() {
        await Promise.all([this.#cluster.lock?.release(), this.#hold.end(), ...this.#background]);
    }
    get #removes() {
        return this.#options.purpose === 'remove' || this.#options.purpose === 'cleanup';
    }
    #onLock = (lock) => {
        this.#cluster.lock = lock;
        lock.lost.addEventListener('abort', () => this.#options.onLostLock?.(lock.lost.reason));
    };
    #inBackground = (work) => {
        const { signal, log } = this.#options;
        // The rule is about to go with its group.
        if (this.#removes)
            return;
        const warn = (error) => {
            if (!signal.aborted)
                log.warn(`Another job may close the cluster to this runner. ${(0,core_failure/* asFailure */.h_)(error).message}`);
        };
        this.#background.push(work(signal).catch(warn));
    };
}

// EXTERNAL MODULE: external "node:dgram"
var external_node_dgram_ = __webpack_require__(41314);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/core/abortable.ts
var abortable = __webpack_require__(80145);
// EXTERNAL MODULE: ./src/core/runner-proxy.ts
var runner_proxy = __webpack_require__(19744);
;// CONCATENATED MODULE: ./src/providers/ec2/runner-address.ts







const CHECK_IP = 'https://checkip.amazonaws.com/';
/** The address that AWS sees the runner come from. */
async function findPublicAddress(signal, url = CHECK_IP) {
    let reason = '';
    const ask = async () => {
        try {
            const response = await (0,runner_proxy/* runnerFetch */.TZ)(url, { signal: (0,abortable/* orTimeout */.TO)(signal, 4000) });
            // Behind a proxy that forwards for us the answer is a list, and the last is the one that connected.
            const address = (await response.text()).split(',').at(-1).trim();
            if (response.ok && (0,external_node_net_.isIPv4)(address))
                return address;
            reason = response.ok ? 'the answer is not an IPv4 address' : `HTTP status ${response.status}`;
        }
        catch (error) {
            reason = (0,core_failure/* asFailure */.h_)(error.cause ?? error).message;
        }
        return undefined;
    };
    return (0,poll/* poll */.w)(ask, {
        signal,
        intervalMs: 1000,
        timeoutMs: 4500,
        onTimeout: () => new core_failure/* Failure */.HR(`Could not learn this runner's address from ${url}: ${reason}.`, {
            fix: "Let the runner reach it, or put the runner's range in ec2.allow.",
        }),
    });
}
/** The runner's own address on its route to a private one. Connecting a UDP socket sends nothing. */
async function findAddressTowards(target) {
    const socket = (0,external_node_dgram_.createSocket)('udp4');
    try {
        socket.connect(9, target);
        await (0,external_node_events_.once)(socket, 'connect');
        return socket.address().address;
    }
    catch (cause) {
        throw new core_failure/* Failure */.HR(`This runner has no route to ${target}.`, {
            fix: 'With ec2.connect set to private, use a runner that reaches the VPC, or set ssh.bastion.',
            cause,
        });
    }
    finally {
        socket.close();
    }
}

// EXTERNAL MODULE: ./src/remote/connector.ts + 1 modules
var remote_connector = __webpack_require__(13085);
// EXTERNAL MODULE: ./src/commands/credentials.ts
var credentials = __webpack_require__(14096);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/ssh2/lib/index.js
var lib = __webpack_require__(85472);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
;// CONCATENATED MODULE: ./src/commands/ec2-login-key.ts




/**
 * The key of a cluster that ends with its job. It lies beside the kubeconfig of the step that made it, where the
 * job's later steps find it and the post step deletes it.
 */
function keyForTheJob({ request, front }, clusterName, mayMake) {
    const ownFolder = (0,external_node_path_.dirname)(request.kubeconfigPath);
    const fileName = `${clusterName}.key`;
    const steps = (0,external_node_fs_.readdirSync)((0,external_node_path_.dirname)(ownFolder)).filter((name) => name.startsWith('k8s-bootstrap-'));
    const earlier = steps.map((name) => (0,external_node_path_.join)((0,external_node_path_.dirname)(ownFolder), name, fileName)).find((path) => (0,external_node_fs_.existsSync)(path));
    if (!earlier && !mayMake)
        return undefined;
    const privateKey = earlier ? (0,external_node_fs_.readFileSync)(earlier, 'utf8') : (0,private_key/* generateKeyPair */.T)().privateKey;
    front.log.mask(privateKey);
    if (!earlier)
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(ownFolder, fileName), privateKey, { mode: 0o600 });
    return { privateKey, isNew: !earlier };
}
/** As a line of authorized_keys: of the private key, or else of the agent's first. */
async function publicHalfOf(privateKey, agentSocket) {
    const key = privateKey ? lib_default().utils.parseKey(privateKey) : await firstKeyOf(agentSocket);
    return key && `${key.type} ${key.getPublicSSH().toString('base64')}`;
}
function firstKeyOf(agentSocket) {
    return new Promise((resolve) => {
        if (!agentSocket)
            resolve(undefined);
        else
            lib_default().createAgent(agentSocket).getIdentities((_, keys) => resolve(keys?.[0]));
    });
}

// EXTERNAL MODULE: ./src/commands/request.ts
var commands_request = __webpack_require__(19843);
;// CONCATENATED MODULE: ./src/commands/open-ec2-fleet.ts








const DEFAULT_TTL_MS = 4 * 3_600_000;
/** For a command with no time limit: as long as a job on GitHub's own runners may take. */
const LONGEST_HOLD_MS = 6 * 3_600_000;
/** These work on the instances, and do not renew the expiry. */
const HOLDING = ['patch', 'upgrade', 'rollback', 'run', 'backup', 'restore', 'remove'];
const NO_REPOSITORY = {
    key: '--repository',
    message: 'An EC2 cluster belongs to a repository, and none is known.',
    fix: 'Give it as OWNER/NAME, or set GITHUB_REPOSITORY.',
};
function runIdOf({ request, front, replaces }) {
    return {
        id: front.job?.id ?? (0,external_node_crypto_.randomBytes)(8).toString('hex'),
        label: request.runLabel,
        pullRequest: request.pullRequest,
        replaces,
    };
}
async function openEc2(job, settings) {
    const { request, inventory, front } = job;
    const purpose = purposeOf(job);
    const name = inventory.name ?? `k8s-${(0,external_node_crypto_.randomBytes)(6).toString('hex')}`;
    const removes = purpose === 'remove' || purpose === 'cleanup';
    const builds = purpose === 'build';
    // The post step must not fail on a key or file that it has no use for.
    const { bastion } = settings.ssh;
    const logins = bastion ? [bastion] : [];
    const given = removes ? credentialsForRemoval(job, logins) : (0,credentials/* readCredentials */.L)(request, logins, front);
    const logsIn = !removes || inventory.tasks.teardown.length > 0;
    const onCommandLine = request.cleanup === undefined;
    const endsWithJob = request.cleanup === 'always' || (request.cleanup === 'auto' && inventory.name === undefined);
    const jobKey = request.sshPrivateKey || onCommandLine || !logsIn ? undefined : keyForTheJob(job, name, builds && endsWithJob);
    const ownKey = request.sshPrivateKey || onCommandLine ? given.privateKeys[0] : jobKey?.privateKey;
    const loginKey = builds ? await publicHalfOf(ownKey, onCommandLine ? given.agentSocket : undefined) : undefined;
    const noKey = {
        key: onCommandLine ? '--ssh-key' : 'ssh-private-key',
        message: 'A cluster that outlives its job needs a key of your own, as later jobs must log in with it.',
        fix: 'Make one with ssh-keygen -t ed25519, keep it as a secret, and give it here.',
    };
    const problems = [...checkIdentity(job, settings, purpose), ...(builds && !loginKey ? [noKey] : [])];
    if (problems.length > 0)
        throw new bad_input/* BadInput */.kp(problems);
    const connector = (0,remote_connector/* createConnector */.U)({ ...given, privateKeys: [...(jobKey ? [jobKey.privateKey] : []), ...given.privateKeys] }, front.log);
    front.job?.beforeUsingEc2?.();
    job.report({ clusterName: name });
    const { ttl = { ms: DEFAULT_TTL_MS } } = settings;
    const fleet = await openEc2Fleet({
        // GitHub's names ignore case, and EC2's tags do not.
        cluster: { repository: request.repository.toLowerCase(), name },
        settings,
        ranges: inventory.kubernetes,
        run: runIdOf(job),
        purpose,
        nameIsGenerated: front.job?.cleansUp?.nameIsGenerated ?? inventory.name === undefined,
        ttlMs: ttl === 'never' ? Infinity : ttl.ms,
        loginKey: loginKey ?? '',
        holdMs: holdOf(request),
        connector,
        checkBastion: bastion && (() => connector.checkBastion(bastion)),
        onLostLock: (reason) => job.abort(reason),
        admission: {
            jobId: front.job?.id ?? 'command-line',
            announce: (region) => front.job?.beforeAdmitting(region),
            findPublicAddress: findPublicAddress,
            findAddressTowards: findAddressTowards,
        },
        log: front.log,
        signal: front.signal,
    });
    job.closeAtEnd({ close: () => fleet.close().finally(() => connector.close()) });
    if (jobKey?.isNew && fleet.members.some((member) => !fleet.isMissing(member.name))) {
        // `cleanup` leaves a cluster that was there before the step, also one that `rebuild` has replaced.
        if (request.command === 'rebuild')
            throw new bad_input/* BadInput */.kp(noKey);
        throw new bad_input/* BadInput */.kp({
            ...noKey,
            message: `Cluster ${name} exists already.`,
            fix: 'Give the key that it was launched with.',
        });
    }
    return fleet;
}
/** Only teardown tasks log in, and a key that cannot be read must not keep instances alive. */
function credentialsForRemoval({ request, inventory, front }, logins) {
    try {
        if (inventory.tasks.teardown.length > 0)
            return (0,credentials/* readCredentials */.L)(request, logins, front);
    }
    catch (thrown) {
        if (!(thrown instanceof bad_input/* BadInput */.kp))
            throw thrown;
        front.log.warn(`The teardown tasks cannot log in. ${thrown.message}`);
    }
    return (0,credentials/* readCredentials */.L)({ ...request, sshPrivateKey: undefined, knownHosts: undefined }, [], front);
}
function holdOf(request) {
    if (!HOLDING.includes(request.command))
        return undefined;
    const limit = (0,commands_request/* timeLimitOf */.qn)(request);
    return limit === Infinity ? LONGEST_HOLD_MS : limit + commands_request/* ROLLBACK_TIMEOUT_MS */.EK;
}
function purposeOf({ request: { command }, front }) {
    if (command === 'up' || command === 'rebuild')
        return 'build';
    if (command === 'down')
        return front.job?.cleansUp ? 'cleanup' : 'remove';
    return command === 'plan' ? 'plan' : 'use';
}
function checkIdentity({ request, inventory }, { ttl }, purpose) {
    const { command, repository } = request;
    const problems = repository ? [] : [NO_REPOSITORY];
    if (inventory.name === undefined && command !== 'up' && command !== 'plan') {
        problems.push({
            key: 'cluster-name',
            message: `${command} needs the name of the EC2 cluster.`,
            fix: 'Set it, or `name` in the spec. `up` gives a generated name as its output cluster-name.',
        });
    }
    // `restore` ends with `up`, which sets the expiry anew.
    const setsExpiry = purpose === 'build' || purpose === 'plan' || command === 'restore';
    if (inventory.name !== undefined && ttl === undefined && setsExpiry) {
        problems.push({
            key: 'ec2.ttl',
            message: 'A named cluster must state how long it may live.',
            fix: 'Set it, or the input ttl, to a duration such as 3d, or to never. Each `up` starts that time anew.',
        });
    }
    return problems;
}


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

/***/ 1435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ clusterNamesIn),
/* harmony export */   P: () => (/* binding */ describeClusters)
/* harmony export */ });
/* harmony import */ var _inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90555);
/* harmony import */ var _find_resources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73272);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27942);



const NAMES_SHOWN = 30;
function clusterNamesIn(resources) {
    return [...new Set((0,_find_resources_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)(resources).flatMap(({ tags }) => tags[_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.cluster] || []))].sort();
}
/** For someone who asked for a cluster that is not there. */
async function describeClusters(ec2, repository, signal) {
    const names = clusterNamesIn(await (0,_find_resources_js__WEBPACK_IMPORTED_MODULE_1__/* .findResources */ .rC)(ec2, { repository }, signal));
    const which = names.length > 0 ? `these clusters: ${(0,_inventory_host_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .listNames */ .Z)(names, NAMES_SHOWN)}` : 'no cluster';
    return `In ${ec2.region}, ${repository} has ${which}.`;
}


/***/ }),

/***/ 33272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ takeLock),
/* harmony export */   R: () => (/* binding */ isLockedByAnother)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _ec2_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50506);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89312);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27942);





/**
 * The lock is a rule in the cluster's security group, as EC2 refuses a duplicate rule atomically and the hosts may
 * not exist yet. The rule admits nobody: its address is reserved for documentation.
 */
const LOCK = { cidr: '192.0.2.0/32', port: 9 };
/** AWS refuses requests from a clock that is further off than this. */
const MAX_CLOCK_SKEW_MS = 15 * 60_000;
async function isLockedByAnother(ec2, groupId, run, signal) {
    const rules = await (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .findRules */ .TN)(ec2, { 'group-id': groupId }, signal);
    return rules.some((rule) => (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .opens */ .UI)(rule, LOCK) && rule.tags[_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .TAG */ .Dk.run] !== run.id);
}
/** Waits for one lease. By then the holder has finished, or is shown dead by its silence, or this fails. */
async function takeLock(request) {
    const { ec2, cluster, groupId, run, signal } = request;
    const holder = run.label.replace(/[^\w +=.:/@-]/g, ' ').slice(0, 256);
    let first;
    const giveUpAt = Date.now() + 3 * ec2.pace.leaseMs;
    while (Date.now() < giveUpAt) {
        const tags = { [_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .TAG */ .Dk.run]: run.id, [_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .TAG */ .Dk.holder]: holder, [_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .TAG */ .Dk.heartbeat]: new Date().toISOString() };
        // Waiting only reads, as EC2 allows far fewer writes.
        const held = first && (await (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .findRules */ .TN)(ec2, { 'group-id': groupId }, signal)).find((each) => (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .opens */ .UI)(each, LOCK));
        const rule = held ?? (await (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .ensureRule */ .ho)(ec2, { cluster, groupId, opening: LOCK, purpose: 'lock', tags }, signal));
        if (rule.tags[_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .TAG */ .Dk.run] === run.id)
            return hold(ec2, rule, cluster);
        if (first?.rule.id !== rule.id)
            first = { rule, seenAt: Date.now() };
        request.waitingFor(`the cluster's lock, held by ${rule.tags[_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .TAG */ .Dk.holder]}`);
        const beat = rule.tags[_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .TAG */ .Dk.heartbeat];
        const waitedEnough = Date.now() - first.seenAt >= ec2.pace.leaseMs;
        if (waitedEnough && beat !== first.rule.tags[_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .TAG */ .Dk.heartbeat])
            break;
        if (waitedEnough || Date.now() - (0,_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .readTime */ .aQ)(beat) > 2 * MAX_CLOCK_SKEW_MS)
            await (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .revokeRule */ .Xr)(ec2, rule, signal);
        await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .pause */ .v)(2 * ec2.pace.pollMs, signal);
    }
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`Another run is changing cluster ${cluster.name}: ${first?.rule.tags[_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .TAG */ .Dk.holder] ?? 'unknown'}`, {
        fix: 'Run again when it has ended. A `concurrency` group makes workflow runs take turns.',
    });
}
function hold(ec2, rule, { name }) {
    const { leaseMs, requestMs } = ec2.pace;
    const [held, lost] = [new AbortController(), new AbortController()];
    let isWatched = true;
    let hasBeaten = false;
    let trouble = 'EC2 did not answer.';
    const lose = (why) => {
        if (!isWatched || held.signal.aborted)
            return;
        const fix = 'Run again when any other run has ended.';
        lost.abort(new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`This run has lost the lock of cluster ${name}: ${why}`, { fix }));
    };
    // After one lease of silence any other run may take over.
    const lease = setTimeout(() => lose(`it could not be renewed. ${trouble}`), leaseMs).unref();
    const beat = () => {
        const request = { Resources: [rule.id], Tags: (0,_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .tagList */ .Tw)({ [_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .TAG */ .Dk.heartbeat]: new Date().toISOString() }) };
        // A rule that EC2 has once known does not go missing by lag.
        const answer = hasBeaten
            ? ec2.call('CreateTags', request, held.signal)
            : ec2.callOnNew('CreateTags', request, held.signal);
        answer.then(() => {
            hasBeaten = true;
            lease.refresh();
        }, (error) => {
            trouble = (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .asFailure */ .h_)(error).message;
            if (error instanceof _ec2_error_js__WEBPACK_IMPORTED_MODULE_2__/* .Ec2Error */ .lE && error.isNotFound)
                lose('another run has taken it, or its rule was revoked.');
        });
    };
    const timer = setInterval(beat, leaseMs / 4).unref();
    return {
        lost: lost.signal,
        expectRemoval: () => void (isWatched = false),
        async release() {
            if (held.signal.aborted)
                return;
            clearInterval(timer);
            clearTimeout(lease);
            held.abort();
            // A lock that is left behind only costs the next run a wait.
            const isNew = isWatched && !hasBeaten;
            await (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .revokeRule */ .Xr)(ec2, rule, AbortSignal.timeout(requestMs / 4), isNew).catch(() => { });
        },
    };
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

/***/ 64923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _n: () => (/* binding */ pullRequestOf),
/* harmony export */   qY: () => (/* binding */ tieOf),
/* harmony export */   uk: () => (/* binding */ newTieTags)
/* harmony export */ });
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27942);

/** For a cluster that this run creates. `rebuild` keeps a tie, and makes none. */
function newTieTags({ pullRequest, replaces }) {
    if (pullRequest === undefined || (replaces && replaces.pullRequest !== pullRequest))
        return {};
    return { [_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.pullRequest]: String(pullRequest), [_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.tiedAt]: (0,_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .writeTime */ .Rs)(Date.now()) };
}
function pullRequestOf(group) {
    const text = group?.tags[_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.pullRequest];
    return /^\d+$/.test(text ?? '') ? Number(text) : undefined;
}
function tieOf(group, instances) {
    const pullRequest = pullRequestOf(group);
    if (!group || pullRequest === undefined)
        return undefined;
    if (_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.tiedAt in group.tags)
        return { pullRequest, at: (0,_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .readTime */ .aQ)(group.tags[_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.tiedAt]) };
    // Alone, the number says only whose job created the cluster. Any other may have taken it over since, which is
    // unlikely only if its name was generated or is the pull request's own.
    const name = group.tags[_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.cluster] ?? '';
    if (!/^k8s-[0-9a-f]{12}$/.test(name) && !name.split(/\D+/).includes(String(pullRequest)))
        return undefined;
    return { pullRequest, at: Math.max(0, ...instances.map(({ launchedAt }) => launchedAt)) };
}


/***/ }),

/***/ 39836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ terminate),
/* harmony export */   hS: () => (/* binding */ removeCluster),
/* harmony export */   j9: () => (/* binding */ describeResources)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88822);
/* harmony import */ var _ec2_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50506);
/* harmony import */ var _find_resources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73272);




/** One bad id fails a whole call, so each instance gets its own when the call for all is refused. */
async function terminate(ec2, ids, signal) {
    if (ids.length === 0)
        return;
    try {
        await ec2.call('TerminateInstances', { InstanceIds: [...ids] }, signal);
    }
    catch (error) {
        if (!(error instanceof _ec2_error_js__WEBPACK_IMPORTED_MODULE_2__/* .Ec2Error */ .lE && (error.isNotFound || ids.length > 1)))
            throw error;
        const each = ids.map((id) => ec2.callOnNew('TerminateInstances', { InstanceIds: [id] }, signal).catch(_ec2_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoringNotFound */ .vu));
        await Promise.allSettled(each);
        await Promise.all(each);
    }
}
/**
 * Removes whatever carries the cluster's tags, until none is listed. A read may miss a new instance, but EC2 will
 * not delete the security group while that instance lives, nor launch into the group once it is gone.
 */
async function removeCluster(removal, known) {
    const { ec2, cluster, lock, signal, waitingFor } = removal;
    const ended = new Set();
    const groups = new Set(known?.groups.map(({ id }) => id));
    let left = [];
    let firstRound = known;
    let instancesSeenAt = Date.now();
    const onTimeout = () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`EC2 has not removed ${left.join(', ')}.`, {
        fix: 'Look for a network interface or another security group that uses the group, then run `down` again.',
    });
    const round = async () => {
        const found = firstRound ?? (await (0,_find_resources_js__WEBPACK_IMPORTED_MODULE_3__/* .findResources */ .rC)(ec2, cluster, signal));
        const live = found.instances.filter((instance) => (0,_find_resources_js__WEBPACK_IMPORTED_MODULE_3__/* .isLive */ .DG)(instance) && !ended.has(instance.id)).map(({ id }) => id);
        await terminate(ec2, live, signal);
        for (const id of live)
            ended.add(id);
        for (const { id } of found.snapshots.filter((snapshot) => !ended.has(snapshot.id))) {
            await ec2.call('DeleteSnapshot', { SnapshotId: id }, signal).catch(_ec2_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoringNotFound */ .vu);
            ended.add(id);
        }
        for (const { id } of found.groups)
            if (!ended.has(id))
                groups.add(id);
        for (const id of found.instances.length === 0 ? groups : []) {
            lock?.expectRemoval();
            if (!(await deleteGroup(ec2, id, signal)))
                continue;
            groups.delete(id);
            ended.add(id);
        }
        left = [...new Set([...(0,_find_resources_js__WEBPACK_IMPORTED_MODULE_3__/* .allOf */ .bn)(found).map(({ id }) => id), ...groups])];
        waitingFor(`EC2 to remove ${left.join(', ')}`);
        if (found.instances.length > 0)
            instancesSeenAt = Date.now();
        else if (left.length > 0 && Date.now() - instancesSeenAt > ec2.pace.detachMs)
            throw onTimeout();
        const wasRead = !firstRound;
        firstRound = undefined;
        return (wasRead && left.length === 0) || undefined;
    };
    await (0,_core_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(round, { signal, intervalMs: 2 * ec2.pace.pollMs, timeoutMs: ec2.pace.terminationMs, onTimeout });
}
async function deleteGroup(ec2, id, signal) {
    try {
        await ec2.callOnNew('DeleteSecurityGroup', { GroupId: id }, signal).catch(_ec2_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoringNotFound */ .vu);
        return true;
    }
    catch (error) {
        if (error instanceof _ec2_error_js__WEBPACK_IMPORTED_MODULE_2__/* .Ec2Error */ .lE && error.code === 'DependencyViolation')
            return false;
        throw error;
    }
}
function describeResources({ instances, groups, snapshots }) {
    return Object.entries({ instance: instances, 'security group': groups, snapshot: snapshots })
        .filter(([, found]) => found.length > 0)
        .map(([noun, { length }]) => `${length} ${noun}${length === 1 ? '' : 's'}`)
        .join(', ');
}


/***/ })

};
