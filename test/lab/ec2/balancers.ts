import { XMLBuilder } from 'fast-xml-parser'
import type { Lab } from '../lab.js'
import type { Instances } from './instances.js'
import type { Network } from './network.js'
import { TargetGroup, type BalancerOptions } from './target-group.js'
import { itemsOf, refusal, valuesOf, type Behaviour, type Call, type Next, type Reply } from './wire.js'

/** Tells the calls of Elastic Load Balancing from EC2's. */
export const BALANCING_VERSION = '2015-12-01'

export const toBalancingXml = (action: string, { status, body }: Reply): string =>
  new XMLBuilder().build(
    status === 200 ? { [`${action}Response`]: { [`${action}Result`]: body } } : { ErrorResponse: body.Errors },
  )

const list = (...member: unknown[]) => ({ member })
const answer = (body: object): Reply => ({ status: 200, body })

/** The API of the user's load balancers. */
export class Balancers {
  readonly #groups: TargetGroup[] = []

  constructor(
    private readonly lab: Lab,
    private readonly moto: Next,
    private readonly instances: Instances,
    private readonly network: Network,
  ) {}

  /** A target group in the default VPC, behind a Network Load Balancer. */
  async create(options: BalancerOptions = {}): Promise<TargetGroup> {
    const params = new URLSearchParams({ 'Filter.1.Name': 'default-for-az', 'Filter.1.Value.1': 'true' })
    const { body } = await this.moto({ action: 'DescribeSubnets', params, caller: '', region: 'eu-west-1' })
    const subnets = itemsOf(body.subnetSet)
    const place = { vpcId: subnets[0].vpcId, zones: subnets.map((subnet) => subnet.availabilityZone) }
    const group = new TargetGroup(this.#groups.length + 1, { ...place, ...options }, this.instances)
    this.#groups.push(group)
    await group.start(this.lab, this.network)
    return group
  }

  stop(): void {
    for (const group of this.#groups) group.stop()
  }

  readonly behaviour: Behaviour = (call, next) => {
    const values = [...call.params.values()]
    if (call.action === 'DescribeNetworkInterfaces') {
      const owners = this.#groups.filter(({ balancerArn }) => values.includes(balancerArn.replace(/.*:\w+\//, 'ELB ')))
      const item = owners.map(({ privateAddress }) => ({ privateIpAddress: privateAddress }))
      return answer({ networkInterfaceSet: { item } })
    }
    if (call.params.get('Version') !== BALANCING_VERSION) return next(call)
    const group = this.#groups.find(({ arn, balancerArn }) => values.includes(arn) || values.includes(balancerArn))
    if (!group) return refusal('TargetGroupNotFound', 'One or more target groups not found')
    return call.action.startsWith('Describe') ? answer(describe(call.action, group)) : this.#change(call, group)
  }

  #change(call: Call, group: TargetGroup): Reply {
    const ports = valuesOf(call, /^Targets\..*\.Port$/).map(Number)
    for (const [index, id] of valuesOf(call, /^Targets\..*\.Id$/).entries()) {
      if (id.startsWith('i-') === (group.options.type === 'ip')) return refusal('ValidationError', `'${id}' is invalid`)
      if (call.action === 'DeregisterTargets') group.deregister(id, ports[index])
      else if (!id.startsWith('i-') || this.instances.get(id)?.state === 'running') group.register(id, ports[index])
      else return refusal('InvalidTarget', `The following targets are not in a running state: '${id}'`)
    }
    return answer({})
  }
}

function describe(action: string, group: TargetGroup): object {
  const { arn: TargetGroupArn, balancerArn: LoadBalancerArn, options } = group
  switch (action) {
    case 'DescribeTargetGroups':
      return {
        TargetGroups: list({
          ...{ TargetGroupArn, TargetGroupName: group.name, Protocol: 'TCP', Port: 6443, VpcId: options.vpcId },
          ...{ HealthCheckProtocol: 'TCP', HealthCheckPort: 'traffic-port', TargetType: options.type ?? 'instance' },
          LoadBalancerArns: list(LoadBalancerArn),
          ...options.group,
        }),
      }
    case 'DescribeLoadBalancers': {
      const AvailabilityZones = list(...options.zones.map((ZoneName) => ({ ZoneName })))
      return {
        LoadBalancers: list({ LoadBalancerArn, DNSName: group.dnsName, AvailabilityZones, ...options.balancer }),
      }
    }
    case 'DescribeListeners': {
      const DefaultActions = list({ Type: 'forward', TargetGroupArn })
      return { Listeners: list({ Port: group.port, Protocol: 'TCP', DefaultActions, ...options.listener }) }
    }
    default: {
      const health = group.targets.map(({ id: Id, port: Port, state: State }) => ({
        Target: { Id, Port },
        TargetHealth: { State, Description: State === 'unhealthy' ? 'Health checks failed' : undefined },
      }))
      return { TargetHealthDescriptions: list(...health) }
    }
  }
}
