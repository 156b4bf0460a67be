import { Failure } from '../../core/failure.js'

const THROTTLED = /^(RequestLimitExceeded|RequestResourceCountExceeded|Throttling)/
const NO_CAPACITY =
  /^(Insufficient\w*Capacity|UnfulfillableCapacity|Unsupported|InsufficientFreeAddressesInSubnet|SpotMaxPriceTooLow|MaxSpotInstanceCountExceeded|VcpuLimitExceeded)$/
const NO_SPOT_ROLE = /ServiceLinkedRoleCreationNotPermitted$/
const NETWORK = /^(TimeoutError|E(CONN\w+|PIPE|TIMEDOUT|AI_AGAIN|HOSTUNREACH|NETUNREACH))$/
const CREDENTIALS =
  'In a workflow, set `role-to-assume`, or run aws-actions/configure-aws-credentials first. On the command line, set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.'

const FIXES: readonly (readonly [RegExp, string | ((action: string) => string)])[] = [
  [/^CredentialsProviderError$/, CREDENTIALS],
  [
    NO_SPOT_ROLE,
    'For spot, allow iam:CreateServiceLinkedRole as in docs/iam-policy.json, or run once for the account: aws iam create-service-linked-role --aws-service-name spot.amazonaws.com',
  ],
  [
    /^(AuthFailure|InvalidClientTokenId|SignatureDoesNotMatch)$/,
    `Check the credentials and the region. ${CREDENTIALS}`,
  ],
  [
    /^(RequestExpired|ExpiredToken)/,
    'The credentials have expired. In a workflow, `role-to-assume` renews them as needed. On the command line, log in to AWS again.',
  ],
  [
    /^(UnauthorizedOperation|AccessDenied)/,
    (action) =>
      `Allow ${action} for these credentials. docs/iam-policy.json has all that is needed${/Address$|Targets$/.test(action) ? ', once it names your address or target group' : ''}.`,
  ],
  [
    /^(VcpuLimitExceeded|InstanceLimitExceeded)$/,
    'Raise the quota "Running On-Demand instances" for this family in Service Quotas, or free some with `reap`.',
  ],
  [/^MaxSpotInstanceCountExceeded$/, 'Raise the quota "Spot Instance Requests" in Service Quotas.'],
  [/^VolumeLimitExceeded$/, 'Raise the quota "Storage for General Purpose SSD (gp3) volumes" in Service Quotas.'],
  [/^SecurityGroupLimitExceeded$/, 'Raise the quota "VPC security groups per Region", or free some with `reap`.'],
  [
    /^RulesPerSecurityGroupLimitExceeded$/,
    'Shorten ec2.allow or ec2.ports, or run `reap` to drop the rules of past jobs.',
  ],
  [/^InsufficientFreeAddressesInSubnet$/, 'Add a subnet with free addresses to ec2.subnets.'],
  [/^NotEligibleForFreeTier$/, "On AWS's free plan, set each pool's `type` to c7i-flex.large or m7i-flex.large."],
  [/^ImageNotEligibleForFreeTier$/, "Set ec2.image to an image that AWS's free plan allows, or upgrade the plan."],
  [
    /^PendingVerification$/,
    'AWS checks an account that is new to a region. Run again when its email says that it has.',
  ],
  [/^Blocked$/, 'AWS has not verified this account. Open a case with AWS Support.'],
  [NO_CAPACITY, 'List more instance types in `type`, or subnets in more zones in ec2.subnets.'],
  [/^OptInRequired$/, 'Subscribe to the image in AWS Marketplace, or enable the region for this account.'],
  [/^InvalidInstanceType/, 'Check `type` against the instance types of this region.'],
  [/^InvalidSubnet/, 'Check ec2.subnets and ec2.region.'],
  [
    /^InvalidGroup(Id)?\.(NotFound|Malformed)$/,
    'Check ec2.security-groups, and that no other run is removing the cluster.',
  ],
  [/^InvalidAMIID/, 'Check ec2.image. An AMI id holds in one region only.'],
  [/^InvalidAllocationID/, 'Check ec2.address and ec2.region.'],
  [/^TargetGroupNotFound/, 'Check ec2.target-group and ec2.region.'],
  [/^Resource\.AlreadyAssociated$/, 'Something else has just taken the address. Free it, and run again.'],
  [THROTTLED, 'The account is over its EC2 request rate. Start fewer runs at once.'],
  [NETWORK, "Check the runner's network, and its HTTPS_PROXY and NO_PROXY."],
  [/^ENOTFOUND$/, "Check the region's name, and the runner's DNS and HTTPS_PROXY."],
]

/** EC2 has no codes of its own for what the free plan forbids. */
function freePlanCode(message: string): string | undefined {
  if (!message.includes('not eligible for Free Tier')) return undefined
  return message.includes('image is not eligible') ? 'ImageNotEligibleForFreeTier' : 'NotEligibleForFreeTier'
}

/** A call to EC2 that failed, with the likely fix. */
export class Ec2Error extends Failure {
  readonly code: string
  readonly #status: number | undefined

  constructor(operation: string, region: string, cause: unknown) {
    const error = cause as Error & { code?: string; $metadata?: { httpStatusCode?: number } }
    const code = freePlanCode(error.message) ?? error.code ?? error.name
    // The encoded part runs to kilobytes, and only an administrator can decode it.
    const reason = error.message.replace(/\s*Encoded authorization failure message:.*/s, '')
    const action = /to perform: ([\w:]+)/.exec(reason)?.[1] ?? `ec2:${operation}`
    const fix = FIXES.find(([pattern]) => pattern.test(code))?.[1]
    // A failure of our own comes from the login, before anything was sent.
    const { message, detail } =
      cause instanceof Failure
        ? cause
        : {
            message: `${operation} failed in ${region} (${code}): ${reason}`,
            detail: { fix: typeof fix === 'function' ? fix(action) : fix },
          }
    super(message, { ...detail, cause })
    this.code = code
    this.#status = error.$metadata?.httpStatusCode
  }

  /** Whether another instance type, zone or market may do. */
  get lacksCapacity(): boolean {
    return NO_CAPACITY.test(this.code)
  }

  /** What the account may launch in no zone. */
  get rulesOut(): 'type' | 'spot' | undefined {
    if (this.code === 'NotEligibleForFreeTier') return 'type'
    return NO_SPOT_ROLE.test(this.code) ? 'spot' : undefined
  }

  get isNotFound(): boolean {
    return this.code.endsWith('.NotFound')
  }

  /** IAM knows no tags of a resource that is too new or gone, and so refuses the call. */
  get mayBeUnknownResource(): boolean {
    return this.isNotFound || this.code === 'UnauthorizedOperation'
  }

  /** Whether EC2 turned this attempt down, so that it surely had no effect. */
  get wasRefused(): boolean {
    return (
      this.lacksCapacity ||
      THROTTLED.test(this.code) ||
      (this.#status !== undefined && this.#status >= 400 && this.#status < 500)
    )
  }

  /** Whether the same call may work in a moment. */
  get isTransient(): boolean {
    if (this.lacksCapacity) return false
    return THROTTLED.test(this.code) || NETWORK.test(this.code) || (this.#status ?? 0) >= 500
  }
}

/** For `catch`: gives undefined for an error whose code matches, and throws any other. */
export function ignoring(codes: RegExp): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof Ec2Error && codes.test(error.code)) return undefined
    throw error
  }
}

export const ignoringNotFound = ignoring(/\.NotFound$/)
