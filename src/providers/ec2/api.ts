import * as sdk from '@aws-sdk/client-ec2'
import { BadInput } from '../../core/bad-input.js'
import { pause } from '../../core/poll.js'
import { RunnerAgent } from '../../core/runner-proxy.js'
import { Ec2Error, ignoring } from './ec2-error.js'

/** Every call that we make. docs/iam-policy.json grants these and no others. */
export const OPERATIONS = {
  AuthorizeSecurityGroupIngress: sdk.AuthorizeSecurityGroupIngressCommand,
  CreateReplaceRootVolumeTask: sdk.CreateReplaceRootVolumeTaskCommand,
  CreateSecurityGroup: sdk.CreateSecurityGroupCommand,
  CreateSnapshot: sdk.CreateSnapshotCommand,
  CreateTags: sdk.CreateTagsCommand,
  DeleteSecurityGroup: sdk.DeleteSecurityGroupCommand,
  DeleteSnapshot: sdk.DeleteSnapshotCommand,
  DeleteTags: sdk.DeleteTagsCommand,
  DescribeImages: sdk.DescribeImagesCommand,
  DescribeInstances: sdk.DescribeInstancesCommand,
  DescribeInstanceTypeOfferings: sdk.DescribeInstanceTypeOfferingsCommand,
  DescribeInstanceTypes: sdk.DescribeInstanceTypesCommand,
  DescribeReplaceRootVolumeTasks: sdk.DescribeReplaceRootVolumeTasksCommand,
  DescribeRouteTables: sdk.DescribeRouteTablesCommand,
  DescribeSecurityGroupRules: sdk.DescribeSecurityGroupRulesCommand,
  DescribeSecurityGroups: sdk.DescribeSecurityGroupsCommand,
  DescribeSnapshots: sdk.DescribeSnapshotsCommand,
  DescribeSubnets: sdk.DescribeSubnetsCommand,
  GetConsoleOutput: sdk.GetConsoleOutputCommand,
  RevokeSecurityGroupIngress: sdk.RevokeSecurityGroupIngressCommand,
  RunInstances: sdk.RunInstancesCommand,
  TerminateInstances: sdk.TerminateInstancesCommand,
}

type Operation = keyof typeof OPERATIONS
type Command<Name extends Operation> = InstanceType<(typeof OPERATIONS)[Name]>
type Input<Name extends Operation> = Command<Name>['input']
type Output<Name extends Operation> = Awaited<ReturnType<ReturnType<Command<Name>['resolveMiddleware']>>>['output']
type Listing = Extract<Operation, `Describe${string}`>

/** How long to wait for what. */
export const PACE = {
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
}
export type Pace = typeof PACE

export interface Ec2Options {
  /** Default: the SDK's usual chain. */
  region?: string
  client?: sdk.EC2ClientConfig
  pace?: Partial<Pace>
}

const MAX_ATTEMPTS = 10
const MAX_UNANSWERED = 5

/** One region's EC2 API. */
export class Ec2 {
  readonly #client: sdk.EC2Client

  private constructor(
    client: sdk.EC2Client,
    readonly region: string,
    readonly pace: Pace,
  ) {
    this.#client = client
  }

  static async open(options: Ec2Options): Promise<Ec2> {
    const pace = { ...PACE, ...options.pace }
    // The SDK is bundled, so its notice of what its own later releases need is of no use to our users.
    process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true'
    const agent = new RunnerAgent()
    const client = new sdk.EC2Client({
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
    })
    const region = await client.config.region().catch(() => {
      throw new BadInput({ key: 'ec2.region', message: 'No AWS region is set.', fix: 'Set this key or AWS_REGION.' })
    })
    return new Ec2(client, region, pace)
  }

  /** Repeats a call that was throttled or got no answer, so every call must be safe to arrive twice. */
  async call<Name extends Operation>(name: Name, input: Input<Name>, signal: AbortSignal): Promise<Output<Name>> {
    for (let attempt = 1; ; attempt++) {
      signal.throwIfAborted()
      try {
        const Command = OPERATIONS[name] as unknown as new (input: unknown) => never
        return await this.#client.send(new Command(input), { abortSignal: signal })
      } catch (thrown) {
        signal.throwIfAborted()
        const error = new Ec2Error(name, this.region, thrown)
        if (!error.passes || attempt >= (error.wasRefused ? MAX_ATTEMPTS : MAX_UNANSWERED)) throw error
        await pause(this.pace.pollMs * Math.min(2 ** (attempt - 3), 8) * (0.5 + Math.random()), signal)
      }
    }
  }

  /** For a call that names a resource made a moment ago, which EC2 may not know of yet, nor IAM its tags. */
  async callOnNew<Name extends Operation>(name: Name, input: Input<Name>, signal: AbortSignal): Promise<Output<Name>> {
    const deadline = Date.now() + this.pace.lagMs
    for (;;) {
      const isLastTry = Date.now() > deadline
      try {
        return await this.call(name, input, signal)
      } catch (error) {
        const mayLag = error instanceof Ec2Error && (error.isNotFound || error.code === 'UnauthorizedOperation')
        if (!mayLag || isLastTry) throw error
        await pause(this.pace.pollMs / 2, signal)
      }
    }
  }

  /** Throws if EC2 says that it would refuse the call. */
  async dryRun<Name extends Operation>(name: Name, input: Input<Name>, signal: AbortSignal): Promise<void> {
    await this.call(name, { ...input, DryRun: true }, signal).catch(ignoring(/^DryRunOperation$/))
  }

  /** Reads every page. */
  async list<Name extends Listing, Item>(
    name: Name,
    input: Input<Name>,
    itemsOf: (page: Output<Name>) => Item[] | undefined,
    signal: AbortSignal,
  ): Promise<Item[]> {
    const items: Item[] = []
    let NextToken: string | undefined
    do {
      const page = await this.call(name, { ...input, NextToken }, signal)
      items.push(...(itemsOf(page) ?? []))
      NextToken = (page as { NextToken?: string }).NextToken
    } while (NextToken)
    return items
  }
}

export function filters(values: Readonly<Record<string, string | readonly string[]>>): sdk.Filter[] {
  return Object.entries(values).map(([Name, value]) => ({ Name, Values: [value].flat() }))
}
