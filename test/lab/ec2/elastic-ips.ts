import { randomBytes } from 'node:crypto'
import type { Instances, LabInstance } from './instances.js'
import type { Network } from './network.js'
import { refusal, valuesOf, type Behaviour, type Call, type Reply } from './wire.js'

export interface ElasticIp {
  /** Its allocation id. */
  id: string
  address: string
  /** The instance that it leads to. */
  readonly instanceId: string | undefined
  /** Oldest first, for reads that lag. */
  associations: { at: number; id?: string; instance?: LabInstance; interfaceId?: string }[]
}

const newId = (prefix: string) => `${prefix}-${randomBytes(9).toString('hex').slice(1)}`
const isThere = (instance?: LabInstance) => instance !== undefined && instance.state !== 'terminated'

/** An Elastic IP replaces its instance's public address. One that loses it gets a new one a while later. */
export class ElasticIps extends Map<string, ElasticIp> {
  newAddressMs = 1500
  #allocated = 0
  #replaced = 0

  constructor(
    private readonly instances: Instances,
    private readonly network: Network,
    private readonly lagOf: (call: Call) => number,
  ) {
    super()
  }

  /** With `interfaceId` it is in use, as by a NAT gateway. */
  allocate(interfaceId?: string): ElasticIp {
    const ip: ElasticIp = {
      id: newId('eipalloc'),
      address: `10.77.40.${++this.#allocated}`,
      associations: [{ at: 0, interfaceId, id: interfaceId && newId('eipassoc') }],
      get instanceId() {
        const { instance } = ip.associations.at(-1)!
        return isThere(instance) ? instance!.id : undefined
      },
    }
    this.set(ip.id, ip)
    return ip
  }

  namedIn({ params }: Call): ElasticIp | undefined {
    const isAssociated = (ip: ElasticIp) => ip.associations.at(-1)!.id === params.get('AssociationId')
    return this.get(params.get('AllocationId') ?? '') ?? [...this.values()].find(isAssociated)
  }

  readonly behaviour: Behaviour = async (call, next) => {
    const { action, params } = call
    if (action === 'DescribeAddresses') return this.#describe(call)
    if (!action.endsWith('ssociateAddress')) return next(call)
    const ip = this.namedIn(call)
    if (!ip)
      return refusal(params.has('AllocationId') ? 'InvalidAllocationID.NotFound' : 'InvalidAssociationID.NotFound')
    if (params.has('DryRun')) return refusal('DryRunOperation', 'Request would have succeeded.', 412)
    const instance = this.instances.get(params.get('InstanceId') ?? '')
    if (instance && instance.state !== 'running' && instance.state !== 'stopped') {
      return refusal('InvalidInstanceID', `The instance '${instance.id}' is not in a valid state for this operation.`)
    }
    const holder = ip.instanceId ?? ip.associations.at(-1)!.interfaceId
    if (instance?.id !== holder) {
      if (holder && params.get('AllowReassociation') === 'false') return refusal('Resource.AlreadyAssociated')
      const displaced = instance && [...this.values()].find((each) => each.instanceId === instance.id)
      if (displaced) this.#move(displaced, undefined)
      this.#move(ip, instance)
      await this.network.update()
    }
    return { status: 200, body: { return: true, associationId: ip.associations.at(-1)!.id } }
  }

  #move(ip: ElasticIp, instance: LabInstance | undefined): void {
    const loser = this.instances.get(ip.instanceId ?? '')
    ip.associations.push({ at: Date.now(), instance, id: instance && newId('eipassoc') })
    if (instance) instance.publicAddress = ip.address
    if (!loser) return
    loser.publicAddress = undefined
    if (valuesOf(loser.call, /AssociatePublicIpAddress$/)[0] !== 'true') return
    const giveNew = () => {
      loser.publicAddress ??= `10.77.43.${++this.#replaced}`
      // The lab may have stopped.
      this.network.update().catch(() => {})
    }
    setTimeout(giveNew, this.newAddressMs).unref()
  }

  #describe(call: Call): Reply {
    const ids = valuesOf(call, /^AllocationId\./)
    const unknown = ids.find((id) => !this.has(id))
    if (unknown) return refusal('InvalidAllocationID.NotFound', `The allocation ID '${unknown}' does not exist`)
    const asOf = Date.now() - this.lagOf(call)
    const all = [...this.values()].map(({ id: allocationId, address: publicIp, associations }) => {
      const { id, instance, interfaceId } = associations.findLast(({ at }) => at <= asOf)!
      const used = isThere(instance)
        ? { associationId: id, instanceId: instance!.id, networkInterfaceId: instance!.id.replace('i', 'eni') }
        : interfaceId && { associationId: id, networkInterfaceId: interfaceId }
      return { allocationId, publicIp, domain: 'vpc', instanceId: '', ...used }
    })
    const instanceIds = call.params.get('Filter.1.Name') === 'instance-id' && valuesOf(call, /^Filter\.1\.Value/)
    const item = all.filter(({ allocationId, instanceId }) =>
      instanceIds ? instanceIds.includes(instanceId) : ids.length === 0 || ids.includes(allocationId),
    )
    return { status: 200, body: { addressesSet: { item } } }
  }
}
