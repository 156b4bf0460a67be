import { createHash } from 'node:crypto'
import type { RunInstancesRequest } from '@aws-sdk/client-ec2'
import pLimit from 'p-limit'
import { inTurn } from '../../../core/activity.js'
import { Failure } from '../../../core/failure.js'
import { done, type Step, type StepContext } from '../../../engine/step.js'
import { generateKeyPair } from '../../../remote/private-key.js'
import { newResourceTags, type Ec2Cluster } from '../cluster.js'
import { Ec2Error } from '../ec2-error.js'
import { findInstances, readInstance, type FoundInstance } from '../find-resources.js'
import { describeCandidate, type Candidate, type FindLaunchPlan } from '../launch-plan.js'
import type { Ec2Member } from '../spec.js'
import { readTags, TAG, tagsFor } from '../tags.js'
import { terminate } from '../terminate.js'
import { describeRefusals, tryCandidates } from '../try-candidates.js'
import { cloudConfig, ignitionConfig } from '../user-data.js'
import { refuseIfTakenOver } from './claim-cluster.js'
import { explainQuota } from './replace-cluster.js'

/** EC2 takes a burst of five RunInstances calls. */
const LAUNCHES_AT_ONCE = 5

export function launchInstances(
  cluster: Ec2Cluster,
  hosts: readonly string[],
  plan: FindLaunchPlan,
): Step<FoundInstance> {
  const { ec2, resources, loginKey, log } = cluster
  const members = new Map(cluster.settings.members.map((member) => [member.name, member]))
  // Not the step's own limit, which would also hold back its undoing.
  const limit = pLimit(LAUNCHES_AT_ONCE)

  return {
    name: 'Launch instances',
    hosts,
    async check({ host, signal }) {
      const member = members.get(host)
      const existing = resources.instances.get(host)
      if (existing) {
        if (member && ![...member.pool.types, ...member.pool.freePlanTypes].includes(existing.type)) {
          log.warn(`${host} stays a ${existing.type}, as \`up\` only adds. Run \`rebuild\` to change its type.`)
        }
        return done(existing, existing.id)
      }
      const cannotLaunch = new Failure(`${host} has no instance, and this run cannot launch one.`, { fix: 'Run `up`.' })
      if (!member) throw cannotLaunch
      const candidates = (await plan(signal))!.candidatesFor(member)
      const { image } = candidates[0]!
      let mayExist = false
      return {
        kind: 'change',
        detail: `launch ${describeCandidate(candidates[0]!)}, ${member.pool.diskGib} GiB, from ${image.ImageId} (${image.Name})`,
        apply: ({ signal }) =>
          inTurn(limit, async () => {
            signal.throwIfAborted()
            if (!loginKey) throw cannotLaunch
            mayExist = true
            const instance = await launchInstance(cluster, member, candidates, signal).catch((error: unknown) => {
              mayExist = !wasRefused(error)
              return explainQuota(cluster)(error)
            })
            resources.instances.set(host, instance)
            return instance
          }),
        async undo(context) {
          const instance =
            resources.instances.get(host) ?? (mayExist ? await findUnconfirmed(cluster, context) : undefined)
          if (instance) await refuseIfTakenOver(cluster, context.signal)
          if (instance) await terminate(ec2, [instance], { abruptly: true, signal: context.signal })
          resources.instances.delete(host)
        },
      }
    },
  }
}

function wasRefused(error: unknown): boolean {
  return error instanceof Ec2Error ? error.wasRefused : error instanceof Failure && wasRefused(error.cause)
}

/** A launch that got no answer may have happened all the same. */
function findUnconfirmed({ ec2, id, run }: Ec2Cluster, context: StepContext): Promise<FoundInstance | undefined> {
  const isOurs = ({ tags }: FoundInstance): boolean => tags[TAG.run] === run.id && tags[TAG.member] === context.host
  return ec2.waitOutLag(context.signal, async () => (await findInstances(ec2, id, context.signal)).find(isOurs))
}

export function runInstancesRequest(
  cluster: Ec2Cluster,
  member: Ec2Member,
  candidate: Candidate,
  groupId?: string,
): RunInstancesRequest {
  const { settings, expiresAt, loginKey = '' } = cluster
  const { image, spot, subnet } = candidate
  const { user } = settings.ssh
  const hostKey = generateKeyPair()
  // Flatcar reads Ignition where the others read cloud-config. An AMI given by id is known by its name.
  const usesIgnition = /flatcar|coreos/i.test(`${image.Name} ${image.Description}`)
  const userData = (usesIgnition ? ignitionConfig : cloudConfig)({ user, loginKey, hostKey, expiresAt })
  const shared = { Name: `${cluster.id.name}-${member.name}`, ...newResourceTags(cluster), [TAG.member]: member.name }
  const own = {
    'kubernetes.io/role': member.pool.role === 'control-plane' ? 'master' : 'node',
    ...shared,
    [TAG.pool]: member.pool.name,
    [TAG.role]: member.pool.role,
    [TAG.image]: settings.image,
    [TAG.user]: user,
    [TAG.bootHostKey]: hostKey.publicKey,
  }
  const profile = settings.instanceProfile
  const groups = [...(groupId ? [groupId] : []), ...settings.securityGroups]
  return {
    // The key is new for each request, so the token is shared by that request's retries and by nothing else.
    ClientToken: createHash('sha256').update(hostKey.publicKey).digest('hex'),
    MinCount: 1,
    MaxCount: 1,
    ImageId: image.ImageId,
    InstanceType: candidate.type.name,
    // These types start with no credits, so under an account's default of `standard` they would build throttled.
    CreditSpecification: candidate.type.burstable ? { CpuCredits: 'unlimited' } : undefined,
    BlockDeviceMappings: candidate.disks,
    NetworkInterfaces: [
      {
        DeviceIndex: 0,
        SubnetId: subnet.id,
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
    TagSpecifications: [...tagsFor(['instance'], own), ...tagsFor(['volume', 'network-interface'], shared)],
  }
}

function launchInstance(
  cluster: Ec2Cluster,
  member: Ec2Member,
  candidates: readonly Candidate[],
  signal: AbortSignal,
): Promise<FoundInstance> {
  return tryCandidates(candidates, async (candidate, refusals) => {
    const request = runInstancesRequest(cluster, member, candidate, cluster.resources.group!.id)
    const { Instances = [] } = await cluster.ec2.callOnNew('RunInstances', request, signal)
    if (refusals.length > 0) {
      const refused = describeRefusals(refusals).join(', ')
      const fix = refusals.find(({ error }) => error.rulesOut === 'spot')?.error.detail.fix ?? ''
      cluster.log.warn(`${member.name} is ${describeCandidate(candidate)}, as EC2 refused ${refused}. ${fix}`.trim())
    }
    return { ...readInstance(Instances[0]!), tags: readTags(request.TagSpecifications![0]!) }
  })
}
