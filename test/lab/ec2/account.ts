import { spotRoleGrant, type Statement } from './iam.js'
import { itemsOf, refusal, valuesOf, type Behaviour, type Call, type Next, type Reply } from './wire.js'

const FREE_PLAN_TYPES = ['t3.micro', 't3.small', 't4g.micro', 't4g.small', 'c7i-flex.large', 'm7i-flex.large']
/** Amazon's account for its own images, in most regions. */
const AMAZON = '137112412989'

/** What depends on the account's age and plan, and on its region. */
export class Account {
  /** AWS's free plan allows few instance types. */
  isOnFreePlan = false
  /** The first spot launch makes it, if its caller may. */
  hasSpotRole = false
  /** Another one in each opt-in region. */
  amazonOwner = AMAZON
  /** The names of the images that are past their time. */
  deprecated?: RegExp

  constructor(
    private readonly policies: Map<string, Statement[]>,
    private readonly usedGrants: Set<string>,
  ) {}

  readonly behaviour: Behaviour = (call, next) => {
    if (call.action === 'DescribeImages') return this.#images(call, next)
    return (call.action === 'RunInstances' && !call.params.has('DryRun') && this.#refuseLaunch(call)) || next(call)
  }

  #refuseLaunch({ params, caller }: Call): Reply | undefined {
    if (this.isOnFreePlan && !FREE_PLAN_TYPES.includes(params.get('InstanceType')!)) {
      return refusal('InvalidParameterCombination', 'The specified instance type is not eligible for Free Tier.')
    }
    if (this.hasSpotRole || params.get('InstanceMarketOptions.MarketType') !== 'spot') return undefined
    const grant = spotRoleGrant(this.policies.get(caller)!)
    if (!grant) {
      const message = 'The provided credentials do not have permission to create the service-linked role.'
      return refusal('AuthFailure.ServiceLinkedRoleCreationNotPermitted', message, 403)
    }
    this.usedGrants.add(grant)
    this.hasSpotRole = true
    return undefined
  }

  /** moto gives every image the alias `amazon`, and knows no deprecation. */
  async #images(call: Call, next: Next): Promise<Reply> {
    const owners = valuesOf(call, /^Owner\./)
    const params = new URLSearchParams([...call.params].filter(([key]) => !key.startsWith('Owner.')))
    const reply = await next({ ...call, params })
    if (reply.status !== 200) return reply
    const item = itemsOf(reply.body.imagesSet).filter((image) => {
      image.imageOwnerAlias = image.imageOwnerId === AMAZON ? 'amazon' : undefined
      if (image.imageOwnerAlias) image.imageOwnerId = this.amazonOwner
      if (this.deprecated?.test(image.name)) image.deprecationTime = '2026-01-01T00:00:00.000Z'
      const isOwned =
        owners.length === 0 || [image.imageOwnerId, image.imageOwnerAlias].some((id) => owners.includes(id))
      return isOwned && (!image.deprecationTime || params.get('IncludeDeprecated') === 'true')
    })
    return { ...reply, body: { imagesSet: { item } } }
  }
}
