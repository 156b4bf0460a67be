import type * as sdk from '@aws-sdk/client-ec2'
import type * as balancingSdk from '@aws-sdk/client-elastic-load-balancing-v2'
import { BadInput } from '../../core/bad-input.js'
import { pause } from '../../core/poll.js'
import { retry } from '../../core/retry.js'
import { RunnerAgent } from '../../core/runner-proxy.js'
import type { CloudLogin } from '../provider.js'
import { roleCredentials } from './assume-role.js'
import { Ec2Error, ignoring } from './ec2-error.js'

/** The calls that list, and the field of a page that holds the items. */
const LISTINGS = {
  DescribeImages: 'Images',
  DescribeInstances: 'Reservations',
  DescribeInstanceTypeOfferings: 'InstanceTypeOfferings',
  DescribeInstanceTypes: 'InstanceTypes',
  DescribeNetworkInterfaces: 'NetworkInterfaces',
  DescribeReplaceRootVolumeTasks: 'ReplaceRootVolumeTasks',
  DescribeRouteTables: 'RouteTables',
  DescribeSecurityGroupRules: 'SecurityGroupRules',
  DescribeSecurityGroups: 'SecurityGroups',
  DescribeSnapshots: 'Snapshots',
  DescribeSubnets: 'Subnets',
} as const

/** The calls that go to Elastic Load Balancing. */
const BALANCING = [
  'DeregisterTargets',
  'DescribeListeners',
  'DescribeLoadBalancers',
  'DescribeTargetGroups',
  'DescribeTargetHealth',
  'RegisterTargets',
] as const

/** Every call that we make. docs/iam-policy.json grants these and no others. */
export const OPERATIONS = [
  ...(Object.keys(LISTINGS) as Listing[]),
  ...BALANCING,
  'AssociateAddress',
  'AuthorizeSecurityGroupIngress',
  'CreateReplaceRootVolumeTask',
  'CreateSecurityGroup',
  'CreateSnapshot',
  'CreateTags',
  'DeleteSecurityGroup',
  'DeleteSnapshot',
  'DeleteTags',
  'DescribeAddresses',
  'DisassociateAddress',
  'GetConsoleOutput',
  'RevokeSecurityGroupIngress',
  'RunInstances',
  'TerminateInstances',
] as const

type Operation = (typeof OPERATIONS)[number]
type Command<Name extends Operation> = InstanceType<(typeof sdk & typeof balancingSdk)[`${Name}Command`]>
type Input<Name extends Operation> = Command<Name>['input']
type Output<Name extends Operation> = Awaited<ReturnType<ReturnType<Command<Name>['resolveMiddleware']>>>['output']
type Listing = keyof typeof LISTINGS
type Items<Name extends Listing> = NonNullable<Output<Name>[(typeof LISTINGS)[Name] & keyof Output<Name>]>

/** How long to wait for what. */
export const PACE = {
  /** Between two looks at something that is changing, and the unit of the delay before a retry. */
  pollMs: 1000,
  /** How far reads may trail writes. */
  lagMs: 10_000,
  /** How long a lock's holder may send no heartbeat before it counts as dead. */
  leaseMs: 30_000,
  requestMs: 20_000,
  bootMs: 5 * 60_000,
  terminationMs: 10 * 60_000,
  /** How long a security group may stay in use once its instances are gone. */
  detachMs: 90_000,
  /** How long an instance may take to get a public address in place of an Elastic IP, or to answer at either. */
  addressMs: 5 * 60_000,
  /** How long a new target may take to pass its health checks. */
  healthMs: 10 * 60_000,
  /** How long an instance that is to go waits for a load balancer to turn from it. */
  handOverMs: 3 * 60_000,
}
export type Pace = typeof PACE

export interface Ec2Options {
  client?: sdk.EC2ClientConfig
  pace?: Partial<Pace>
}

const MAX_ATTEMPTS = 10
const MAX_UNANSWERED = 5

/** One region's EC2 API, and that of its load balancers. */
export class Ec2 {
  private constructor(
    private readonly send: (name: Operation, input: unknown, signal: AbortSignal) => Promise<unknown>,
    readonly region: string,
    readonly pace: Pace,
  ) {}

  /** The region defaults to the SDK's. */
  static async open(givenRegion: string | undefined, login?: CloudLogin, options: Ec2Options = {}): Promise<Ec2> {
    const pace = { ...PACE, ...options.pace }
    // The SDK is bundled, so its notice of what its own later releases need is of no use to our users.
    process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true'
    // The SDK is half of the bundle, so only a run that calls EC2 pays for loading it.
    const { aws, balancing, fromWebToken } = await import('./sdk.js')
    const agent = new RunnerAgent()
    const config = {
      region: givenRegion,
      credentials: login && roleCredentials(login, fromWebToken),
      // The SDK would retry a lack of capacity, which comes as a server error, and not a read that lags.
      maxAttempts: 1,
      requestHandler: {
        httpAgent: agent,
        httpsAgent: agent,
        requestTimeout: pace.requestMs,
        throwOnRequestTimeout: true,
      },
      ...options.client,
    }
    const client = new aws.EC2Client(config)
    const region = await client.config.region().catch(() => {
      throw new BadInput({ key: 'ec2.region', message: 'No AWS region is set.', fix: 'Set this key or AWS_REGION.' })
    })
    let balancers: balancingSdk.ElasticLoadBalancingV2Client | undefined
    const send: Ec2['send'] = (name, input, abortSignal) => {
      const isBalancing = BALANCING.some((each) => each === name)
      const commands = (isBalancing ? balancing : aws) as unknown as Record<string, new (input: unknown) => never>
      const command = new commands[`${name}Command`]!(input)
      if (!isBalancing) return client.send(command, { abortSignal })
      // One login serves both.
      const shared = { ...config, region, credentials: client.config.credentials }
      balancers ??= new balancing.ElasticLoadBalancingV2Client(shared)
      return balancers.send(command, { abortSignal })
    }
    return new Ec2(send, region, pace)
  }

  /** Repeats a call that was throttled or got no answer, so every call must be safe to arrive twice. */
  async call<Name extends Operation>(name: Name, input: Input<Name>, signal: AbortSignal): Promise<Output<Name>> {
    const attempt = (): Promise<unknown> =>
      this.send(name, input, signal).catch((thrown: unknown) => Promise.reject(new Ec2Error(name, this.region, thrown)))
    const delayMs = (error: Ec2Error, tries: number): number | undefined =>
      error.isTransient && tries < (error.wasRefused ? MAX_ATTEMPTS : MAX_UNANSWERED)
        ? this.pace.pollMs * Math.min(2 ** (tries - 3), 8) * (0.5 + Math.random())
        : undefined
    return (await retry(attempt, { signal, delayMs })) as Output<Name>
  }

  /** For a call that names a resource made a moment ago, which EC2 may not know of yet, nor IAM its tags. */
  async callOnNew<Name extends Operation>(name: Name, input: Input<Name>, signal: AbortSignal): Promise<Output<Name>> {
    const deadline = Date.now() + this.pace.lagMs
    let isLastTry = false
    const attempt = (): Promise<Output<Name>> => {
      isLastTry = Date.now() > deadline
      return this.call(name, input, signal)
    }
    const delayMs = (error: Ec2Error): number | undefined =>
      error.mayBeUnknownResource && !isLastTry ? this.pace.pollMs / 2 : undefined
    return retry(attempt, { signal, delayMs })
  }

  /** Asks until there is an answer. Gives undefined if there is still none once reads must have caught up. */
  async waitOutLag<Value>(signal: AbortSignal, ask: () => Promise<Value | undefined>): Promise<Value | undefined> {
    for (const deadline = Date.now() + this.pace.lagMs; ; await pause(this.pace.pollMs, signal)) {
      const answer = await ask()
      if (answer !== undefined || Date.now() > deadline) return answer
    }
  }

  /** Throws if EC2 says that it would refuse the call. */
  async dryRun<Name extends Operation>(name: Name, input: Input<Name>, signal: AbortSignal): Promise<void> {
    await this.call(name, { ...input, DryRun: true }, signal).catch(ignoring(/^DryRunOperation$/))
  }

  /** Reads every page. */
  async list<Name extends Listing>(name: Name, input: Input<Name>, signal: AbortSignal): Promise<Items<Name>> {
    const items: unknown[] = []
    let NextToken: string | undefined
    do {
      const page = (await this.call(name, { ...input, NextToken }, signal)) as unknown as Record<string, unknown>
      items.push(...((page[LISTINGS[name]] ?? []) as unknown[]))
      NextToken = page.NextToken as string | undefined
    } while (NextToken)
    return items as Items<Name>
  }
}

export type Query = Readonly<Record<string, string | readonly string[]>>

export function filters(values: Query): sdk.Filter[] {
  return Object.entries(values).map(([Name, value]) => ({ Name, Values: [value].flat() }))
}
