import type { RouteTable } from '@aws-sdk/client-ec2'
import ipaddr from 'ipaddr.js'
import { Failure } from '../../core/failure.js'
import type { KubernetesSettings } from '../../inventory/model.js'
import { filters, type Ec2 } from './api.js'
import type { Ec2Settings } from './spec.js'

export interface Subnet {
  id: string
  vpcId: string
  zone: string
  cidr: string
  freeAddresses: number
  /** Where traffic for the internet goes: a gateway, an interface or the like. */
  egress?: string
}

/** A Local or Wavelength Zone has a longer name than region and letter, and few instance types. */
const ORDINARY_ZONE = /^[a-z-]+-\d+[a-z]$/

/** The subnets to launch into, in the order given, or else the default VPC's by zone. */
export async function findSubnets(ec2: Ec2, ids: readonly string[], signal: AbortSignal): Promise<Subnet[]> {
  const query = ids.length > 0 ? { SubnetIds: [...ids] } : { Filters: filters({ 'default-for-az': 'true' }) }
  const all = await ec2.list('DescribeSubnets', query, signal)
  const found = all.filter((subnet) => ids.length > 0 || ORDINARY_ZONE.test(subnet.AvailabilityZone!))
  const [vpcId, otherVpc] = new Set(found.map((subnet) => subnet.VpcId!))
  if (!vpcId) {
    throw new Failure(`${ec2.region} has no default VPC, or it has no default subnets.`, {
      fix: `Name subnets in ec2.subnets, or run: aws ec2 create-default-vpc --region ${ec2.region}`,
    })
  }
  if (otherVpc) {
    throw new Failure(`The subnets are in both ${vpcId} and ${otherVpc}.`, { fix: 'Keep ec2.subnets to one VPC.' })
  }
  const inVpc = { Filters: filters({ 'vpc-id': vpcId }) }
  const tables = await ec2.list('DescribeRouteTables', inVpc, signal)
  return found
    .map(({ SubnetId: id = '', AvailabilityZone: zone = '', CidrBlock: cidr = '', AvailableIpAddressCount }) => {
      return { id, vpcId, zone, cidr, freeAddresses: AvailableIpAddressCount ?? Infinity, egress: egress(tables, id) }
    })
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id) || a.zone.localeCompare(b.zone))
}

function egress(tables: readonly RouteTable[], subnetId: string): string | undefined {
  const table =
    tables.find((each) => each.Associations?.some((link) => link.SubnetId === subnetId)) ??
    tables.find((each) => each.Associations?.some((link) => link.Main))
  const route = table?.Routes?.find((each) => each.DestinationCidrBlock === '0.0.0.0/0' && each.State !== 'blackhole')
  return route && (route.GatewayId ?? route.NatGatewayId ?? route.TransitGatewayId ?? 'an appliance')
}

/** A firewall's endpoint may stand between a public subnet and its gateway. */
export const isPublic = ({ egress = '' }: Subnet): boolean => /^(igw|vpce)-/.test(egress)

export function checkSubnet(subnet: Subnet, connect: Ec2Settings['connect'], ranges: KubernetesSettings): void {
  const { id, cidr, egress } = subnet
  if (!cidr) throw new Failure(`${id} has no IPv4 range.`, { fix: 'Name a subnet that has one in ec2.subnets.' })
  if (connect === 'public' && !isPublic(subnet)) {
    const via = egress ? `: its traffic leaves by ${egress}` : ''
    throw new Failure(`${id} has no route to an internet gateway${via}.`, {
      fix: 'Route 0.0.0.0/0 to one, name a public subnet in ec2.subnets, or set ec2.connect to private.',
    })
  }
  for (const [key, range] of Object.entries({ 'pod-cidr': ranges.podCidr, 'service-cidr': ranges.serviceCidr })) {
    if (contains(range, cidr) || contains(cidr, range)) {
      throw new Failure(`${id} (${cidr}) overlaps kubernetes.${key} (${range}).`, {
        fix: `Set kubernetes.${key} to a range outside the VPC.`,
      })
    }
  }
}

/** AWS keeps the first four addresses of a subnet for itself. */
export function firstAddressOf({ cidr }: Subnet): string {
  return cidr.replace(/(\d+)\/\d+$/, (_, last) => String(Number(last) + 4))
}

export function contains(outer: string, inner: string): boolean {
  const [[network, bits], [address, innerBits]] = [ipaddr.parseCIDR(outer), ipaddr.parseCIDR(inner)]
  return network.kind() === address.kind() && bits <= innerBits && address.match(network, bits)
}
